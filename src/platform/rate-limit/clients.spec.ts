import { Clients } from './clients';

const request = (remoteAddress, headers = {}) => ({ socket: { remoteAddress }, headers }) as never;

describe('a client', () => {
  it.each([
    [false, '192.0.2.1', '198.51.100.7', '192.0.2.1'],
    [false, '::ffff:192.0.2.1', undefined, '192.0.2.1'],
    [false, '2001:db8:1:2:aaaa::1', undefined, '2001:db8:1:2::'],
    [false, 'fe80::1%eth0', undefined, 'fe80::'],
    [true, '192.0.2.1', '203.0.113.9, 198.51.100.7', '203.0.113.9'],
    [1, '192.0.2.1', '203.0.113.9, 198.51.100.7', '198.51.100.7'],
    [1, '192.0.2.1', '198.51.100.7:5120', '198.51.100.7'],
    [1, '192.0.2.1', '[2001:DB8::5]:5120', '2001:db8::'],
    [1, '192.0.2.1', 'unknown', '192.0.2.1'],
    [['192.0.2.0/24'], '192.0.2.1', '203.0.113.9, 198.51.100.7, 192.0.2.2', '198.51.100.7'],
    [['loopback'], '192.0.2.1', '198.51.100.7', '192.0.2.1'],
  ])('with TRUST_PROXY %j, from %s, forwarded for %s, is %s', (trust, peer, forwardedFor, name) => {
    expect(new Clients(trust).nameOf(request(peer, { 'x-forwarded-for': forwardedFor }))).toBe(name);
  });
});
