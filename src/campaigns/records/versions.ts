import { Problem } from '../../rules/core';

export const etagOf = (version: number): string => `"${version}"`;

/** Refuses a write whose `If-Match` does not name the record's version. A record that does not exist has none. */
export function checkVersion({ ifMatch }: { ifMatch?: string }, version: number | undefined): void {
  if (ifMatch === undefined) return;
  // A proxy that compresses may add W/ or, like Caddy and Apache, the encoding: "3" becomes "3-gzip".
  const tags = ifMatch.split(',').map((tag) => tag.trim().replace(/^W\/|(-(gzip|br|zstd|deflate))*"/g, ''));
  if (version !== undefined && (tags.includes('*') || tags.includes(String(version)))) return;
  const now = version === undefined ? 'does not exist' : `is now at version ${version}`;
  throw new Problem('stale-version', `The record ${now}. Read it again, then repeat the change.`);
}
