import { isLoopback } from '../../platform/config/loopback';
import type { Caller } from '../../platform/http/caller';

const PROXY_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip|cf-connecting-ip|true-client-ip)$/;

const namesThisMachine = (url: string): boolean => URL.canParse(url) && isLoopback(new URL(url).hostname);

/** A proxy, a page from another site and a rebound DNS name all connect from loopback too. Their headers tell them apart. */
export function isDirectRequest({ socketAddress = '', headers }: Pick<Caller, 'socketAddress' | 'headers'>): boolean {
  return (
    isLoopback(socketAddress) &&
    !Object.keys(headers).some((name) => PROXY_HEADER.test(name)) &&
    namesThisMachine(`http://${headers.host}`) &&
    (headers.origin === undefined || namesThisMachine(headers.origin))
  );
}
