import { isIP } from 'node:net';
import { availableParallelism } from 'node:os';
import envPaths from 'env-paths';
import { bool, host, makeValidator, str } from 'envalid';

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
export const DEFAULT_RATE_LIMIT = 1200;

/** The forms that Fastify's `trustProxy` takes. */
export type TrustProxy = boolean | number | string[];

const ADDRESS_GROUPS = ['loopback', 'linklocal', 'uniquelocal'];

/** These messages never quote the value, which may hold a password. */
function ensure(condition: boolean, expected: string): void {
  if (!condition) throw new Error(`It must be ${expected}`);
}

const wholeNumber = (min: number, max: number) =>
  makeValidator((text) => {
    ensure(/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max, `a whole number from ${min} to ${max}`);
    return Number(text);
  });

const port = wholeNumber(0, 65_535);
const requestCount = wholeNumber(0, 1e9);
const threadCount = wholeNumber(1, 256);
const queueLength = wholeNumber(1, 10_000);

const postgresUrl = makeValidator((text) => {
  const parses = URL.canParse(text.replace('@/', '@localhost/'));
  ensure(/^postgres(ql)?:\/\//.test(text) && parses, 'a URL such as postgres://user:password@host:5432/database');
  return text;
});

const bearerToken = makeValidator((text) => {
  ensure(/^[!-~]([ -~]{0,498}[!-~])?$/.test(text), 'at most 500 printable ASCII characters, with no space at an end');
  return text;
});

function isAddressRange(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  const family = isIP(address);
  return family !== 0 && Number(bits) >= 1 && Number(bits) <= (family === 4 ? 32 : 128);
}

const proxies = makeValidator<TrustProxy>((text) => {
  if (text === 'true' || text === 'false') return text === 'true';
  if (/^\d{1,2}$/.test(text)) return Number(text);
  const list = text.split(',').map((item) => item.trim());
  ensure(
    list.every((item) => ADDRESS_GROUPS.includes(item) || isAddressRange(item)),
    `true, a count of hops, or a comma-separated list of addresses, CIDR ranges and ${ADDRESS_GROUPS.join(', ')}`,
  );
  return list;
});

/** Every environment variable that the server reads. `desc` is its line in the help. */
export const SETTINGS = {
  PORT: port({ default: 3000, desc: 'The port to listen on; 0 picks a free one.' }),
  HOST: host({
    default: '127.0.0.1',
    desc: 'The address to listen on. Beyond loopback, set ADMIN_KEY or OPEN_SIGNUP.',
  }),
  DATABASE_URL: postgresUrl({ default: undefined, desc: 'A Postgres server. Left out, Postgres is embedded.' }),
  DATA_DIR: str({ default: envPaths('skyhelm', { suffix: '' }).data, desc: 'Where embedded Postgres keeps its data.' }),
  ADMIN_KEY: bearerToken({ default: undefined, desc: 'Needed to create a campaign; also issues game master keys.' }),
  OPEN_SIGNUP: bool({ default: false, desc: 'Whether anyone may create a campaign.' }),
  RATE_LIMIT: requestCount({
    default: undefined,
    desc: `Requests a minute for one client; 0 is off. Left out, ${DEFAULT_RATE_LIMIT}, and this machine is not limited.`,
  }),
  TRUST_PROXY: proxies<TrustProxy>({ default: false, desc: 'The proxies whose forwarded address is believed.' }),
  WORKERS: threadCount({
    default: Math.min(availableParallelism(), 4),
    desc: 'Threads for each kind of long work. Left out, one a core, up to 4.',
  }),
  WORK_QUEUE: queueLength({
    default: 32,
    desc: 'Requests for simulation or advice under way at once; more get a 503.',
  }),
  LOG_LEVEL: str({ choices: LOG_LEVELS, default: 'info', desc: `One of ${LOG_LEVELS.join(', ')}.` }),
};
