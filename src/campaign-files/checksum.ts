import { hash } from 'node:crypto';
import { inKeyOrder } from '../campaigns/records/act-once';
import type { ExportedEncounter } from './campaign-file.shapes';

/** Shows damage and edits by hand. It is no signature, so an import still tries the battle out. */
export function checksumOf({ name, checksum, ...battle }: Partial<ExportedEncounter>): string {
  return hash('sha256', JSON.stringify(battle, inKeyOrder));
}
