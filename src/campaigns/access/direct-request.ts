import { isLoopback } from '../../platform/config/loopback';
import type { Caller } from '../../platform/http/caller';
import { isForwarded } from '../../platform/http/forwarded';

const namesThisMachine = (url: string): boolean => URL.canParse(url) && isLoopback(new URL(url).hostname);

/** A proxy, a page from another site and a rebound DNS name all connect from loopback too. Their headers tell them apart. */
export function isDirectRequest({ socketAddress = '', headers }: Pick<Caller, 'socketAddress' | 'headers'>): boolean {
  return (
    isLoopback(socketAddress) &&
    !isForwarded(headers) &&
    namesThisMachine(`http://${headers.host}`) &&
    (headers.origin === undefined || namesThisMachine(headers.origin))
  );
}
