import type { Book } from '../book/book';
import { Budget } from '../budget';
import { seededContext } from '../play-context';
import { Clock } from './clock';
import type { Accounts, Outlook } from './ledger';

/** The air that is left and the next payday, of a ship that has a sheet. */
export const outlookOf = (book: Book, accounts: Accounts): Outlook =>
  new Clock(book.ruleset, accounts, seededContext(book, '', new Budget())).outlook;
