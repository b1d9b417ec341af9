import type { ApiRequest } from './client';

/** Inside single quotes a POSIX shell expands nothing, and only the quote itself needs care. */
const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

export function curlOf({ path, body }: ApiRequest, origin: string): string {
  const parts = [`curl ${quoted(origin + path)}`];
  if (body) parts.push("-H 'Content-Type: application/json'", `-d ${quoted(JSON.stringify(body))}`);
  return parts.join(' \\\n  ');
}
