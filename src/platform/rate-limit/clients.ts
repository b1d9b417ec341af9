import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import proxyAddr from '@fastify/proxy-addr';
import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import type { TrustProxy } from '../config/settings';

/** Some proxies add the client's port. */
const withoutPort = (address: string): string => address.replace(/^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/, '$1$2');

/** An IPv4 address, or the /64 of an IPv6 one, since one household holds all of that. */
function networkOf(address: string): string {
  // A socket that has already closed has no address.
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return String(parsed.kind() === 'ipv4' ? parsed : ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`));
}

function trustOf(setting: TrustProxy): (address: string, hop: number) => boolean {
  if (Array.isArray(setting)) return proxyAddr.compile(setting);
  return (_address, hop) => setting === true || hop < Number(setting);
}

/** Tells clients apart, in HTTP requests and WebSocket upgrades alike. */
export class Clients {
  /** Parsing an address costs more than the rest of the limit. */
  private readonly known = new LRUCache<string, string>({
    max: 10_000,
    maxSize: 1_000_000,
    sizeCalculation: (_, chain) => chain.length + 1,
  });
  private readonly trust;

  constructor(private readonly trustProxy: TrustProxy) {
    this.trust = trustOf(trustProxy);
  }

  nameOf(request: IncomingMessage): string {
    const peer = request.socket.remoteAddress ?? '';
    const forwardedFor = this.trustProxy && request.headers['x-forwarded-for'];
    const chain = forwardedFor ? `${forwardedFor},${peer}` : peer;
    let name = this.known.get(chain);
    if (name === undefined) {
      const address = forwardedFor && peer ? withoutPort(proxyAddr(request, this.trust)) : peer;
      this.known.set(chain, (name = networkOf((isIP(address) ? address : peer).replace(/%.*/, ''))));
    }
    return name;
  }
}
