import { isAbsolute } from 'node:path';
import { loadConfig } from './config';

describe('settings', () => {
  it('serves only this machine from embedded storage by default', () => {
    const config = loadConfig({ DATABASE_URL: '' });
    expect(config).toMatchObject({ port: 3000, host: '127.0.0.1', databaseUrl: undefined, openSignup: false });
    expect(config).toMatchObject({ trustProxy: false, rateLimit: undefined, logLevel: 'info' });
    expect(isAbsolute(config.dataDir)).toBe(true);
  });

  it('limits this machine too once RATE_LIMIT is set', () => {
    expect(loadConfig({ RATE_LIMIT: '5' })).toMatchObject({ rateLimit: 5 });
  });

  it.each([
    ['true', true],
    ['2', 2],
    ['loopback, 10.0.0.0/8,::1', ['loopback', '10.0.0.0/8', '::1']],
  ])('reads TRUST_PROXY=%s', (text, trustProxy) => {
    expect(loadConfig({ TRUST_PROXY: text }).trustProxy).toEqual(trustProxy);
  });

  it.each([
    ['PORT', '80a'],
    ['PORT', '65536'],
    ['HOST', 'not a host'],
    ['DATABASE_URL', 'mysql://localhost/ships'],
    ['ADMIN_KEY', 'clé'],
    ['OPEN_SIGNUP', 'maybe'],
    ['RATE_LIMIT', '-1'],
    ['TRUST_PROXY', '10.0.0.0/33'],
    ['LOG_LEVEL', 'loud'],
  ])('names %s when it is %s', (name, value) => {
    expect(() => loadConfig({ [name]: value })).toThrow(`The setting ${name} is wrong.`);
  });

  it('keeps a password out of the message', () => {
    expect(() => loadConfig({ DATABASE_URL: 'postgres://me:hunter2@db:port/x' })).toThrow(/^(?!.*hunter2)/s);
  });

  it.each(['localhost', '127.0.0.2', '::1'])('starts unguarded on %s', (HOST) => {
    expect(loadConfig({ HOST }).host).toBe(HOST);
  });

  it.each(['0.0.0.0', '::', 'ships.example'])('needs ADMIN_KEY or OPEN_SIGNUP on %s', (HOST) => {
    expect(() => loadConfig({ HOST })).toThrow(/ADMIN_KEY.*OPEN_SIGNUP/);
    expect(loadConfig({ HOST, ADMIN_KEY: 'secret' }).adminKey).toBe('secret');
    expect(loadConfig({ HOST, OPEN_SIGNUP: 'true' }).openSignup).toBe(true);
  });
});
