import { createClient, type RemoteCampaign } from 'skyhelm-client';
import type { AnyTypes, BookId } from '../books/books';

/** A person is waiting, so it gives up early and leaves the next try to them. */
const SETTINGS = { url: location.origin, retries: 1, timeoutMs: 15_000 };

export const skyhelm = createClient(SETTINGS);

export type Campaign = RemoteCampaign<AnyTypes>;

export const campaignOf = ({ book, id, key }: { book: BookId; id: string; key: string }) =>
  skyhelm.book(book).campaign(id, key) as Campaign;

/** For a call outside a campaign's routes that should still know its homebrew. */
export const clientFor = (campaign?: { key: string }) => createClient({ ...SETTINGS, key: campaign?.key });

/** For what takes the server long: a search, a voyage that meets an enemy, or a whole campaign as a file. */
export const patientClient = (key?: string) => createClient({ ...SETTINGS, timeoutMs: 180_000, key });
