import type { Migration } from '../src/platform/database/migrate';
import { Campaigns1798860000000 } from './1798860000000-campaigns';

/** Oldest first. TypeORM orders them by the time at the end of each class name. */
export const MIGRATIONS: readonly Migration[] = [Campaigns1798860000000];
