import { isDirectRequest } from './direct-request';

const from = (remoteAddress, headers = {}, httpVersion = '1.1') =>
  ({ socket: { remoteAddress }, httpVersion, headers: { host: 'localhost:3000', ...headers } }) as never;

describe('a direct request from this machine', () => {
  it.each([
    from('127.0.0.1'),
    from('::1', { host: '[::1]:3000' }),
    from('::ffff:127.0.0.1', { host: '127.0.0.1' }),
    from('127.0.0.1', { origin: 'http://localhost:5173' }),
    from('127.0.0.1', { origin: 'http://127.0.0.1:5173', 'sec-fetch-site': 'cross-site' }),
  ])('is %j', (request) => expect(isDirectRequest(request)).toBe(true));

  it.each([
    from('192.0.2.7'),
    from(undefined),
    from('192.0.2.7', { 'x-forwarded-for': '127.0.0.1' }),
    from('127.0.0.1', {}, '1.0'),
    from('127.0.0.1', { 'sec-fetch-site': 'cross-site' }),
    from('127.0.0.1', { 'x-forwarded-for': '127.0.0.1' }),
    from('127.0.0.1', { forwarded: 'for=192.0.2.7' }),
    from('127.0.0.1', { host: 'localhost.example' }),
    from('127.0.0.1', { host: undefined }),
    from('127.0.0.1', { origin: 'https://ships.example' }),
    from('127.0.0.1', { origin: 'null' }),
  ])('is not %j', (request) => expect(isDirectRequest(request)).toBe(false));
});
