import type { IncomingMessage } from 'node:http';
import { LRUCache } from 'lru-cache';
import { isLoopback } from '../config/loopback';

const PROXY_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip|cf-connecting-ip|true-client-ip)$/;

/** Every request asks, and parsing an address costs more than the rest of the rate limit. */
function remembered(test: (text: string) => boolean): (text?: string) => boolean {
  const results = new LRUCache<string, boolean>({ max: 100, memoMethod: test });
  return (text = '') => results.get(text) ?? results.memo(text);
}

const namesThisMachine = (url: string): boolean => URL.canParse(url) && isLoopback(new URL(url).hostname);

const isLocalAddress = remembered(isLoopback);
const isLocalHost = remembered((host) => namesThisMachine(`http://${host}`));
const isLocalOrigin = remembered(namesThisMachine);

/**
 * Whether a person or program on this machine sent the request. A proxy, a page from another site and a rebound DNS
 * name connect from loopback too. nginx's plain `proxy_pass` adds no header, and shows itself only by speaking HTTP/1.0.
 */
export function isDirectRequest({ socket, httpVersion, headers }: IncomingMessage): boolean {
  if (httpVersion === '1.0' || !isLocalAddress(socket.remoteAddress) || !isLocalHost(headers.host)) return false;
  for (const name in headers) if (PROXY_HEADER.test(name)) return false;
  return headers.origin === undefined ? headers['sec-fetch-site'] !== 'cross-site' : isLocalOrigin(headers.origin);
}
