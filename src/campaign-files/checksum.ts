import { hash } from 'node:crypto';
import { canonicalJson } from '../rules/core';
import type { ExportedEncounter } from './campaign-file.shapes';

/** Shows damage and edits by hand. It is no signature, so an import still tries the battle out. */
export function checksumOf({ name, hidden, metadata, checksum, ...battle }: Partial<ExportedEncounter>): string {
  return hash('sha256', canonicalJson(battle));
}
