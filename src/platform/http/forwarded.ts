import type { IncomingHttpHeaders } from 'node:http';

const PROXY_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip|cf-connecting-ip|true-client-ip)$/;

/** Whether a request says that it came through a proxy. */
export function isForwarded(headers: IncomingHttpHeaders): boolean {
  for (const name in headers) if (PROXY_HEADER.test(name)) return true;
  return false;
}
