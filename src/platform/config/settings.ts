import 'reflect-metadata';
import { isIP } from 'node:net';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { Expose, Transform } from 'class-transformer';
import { IsBoolean, isFQDN, IsIn, IsInt, IsOptional, Matches, Max, Min, ValidateBy } from 'class-validator';
import envPaths from 'env-paths';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const ADDRESS_GROUPS = ['loopback', 'linklocal', 'uniquelocal'];

export const DEFAULT_RATE_LIMIT = 1200;

/** Every proxy, so many hops, or these addresses. */
export type TrustProxy = boolean | number | string[];

/** Every environment variable that the server reads, with its property and its line in the help. */
export const SETTINGS: Record<string, { property: string; help: string }> = {};

const all =
  (...decorators: PropertyDecorator[]): PropertyDecorator =>
  (target, property) =>
    decorators.forEach((decorate) => decorate(target, property));

const Setting = (name: string, help: string) =>
  all(Expose({ name }), IsOptional(), (_, property) => (SETTINGS[name] = { property: String(property), help }));

const Parsed = (parse: (text: string) => unknown) =>
  Transform(({ value }) => (typeof value === 'string' ? parse(value) : value));

/** A message says what the value must be. It never quotes the value, which may hold a password. */
const Satisfies = <T>(validate: (value: T) => boolean, message: string) =>
  ValidateBy({ name: validate.name, validator: { validate } }, { message });

function WholeNumber(min: number, max: number) {
  const options = { message: `a whole number from ${min} to ${max}` };
  const toNumber = Parsed((text) => (/^\d+$/.test(text) ? Number(text) : text));
  return all(toNumber, IsInt(options), Min(min, options), Max(max, options));
}

function toFlag(text: string): unknown {
  if (/^(true|t|yes|on|1)$/.test(text)) return true;
  return /^(false|f|no|off|0)$/.test(text) ? false : text;
}

function toProxies(text: string): TrustProxy {
  if (text === 'true' || text === 'false') return text === 'true';
  return /^\d{1,2}$/.test(text) ? Number(text) : text.split(',').map((item) => item.trim());
}

function isAddressRange(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  const family = isIP(address);
  return family !== 0 && Number(bits) >= 1 && Number(bits) <= (family === 4 ? 32 : 128);
}

const areProxies = (value: TrustProxy) =>
  !Array.isArray(value) || value.every((item) => ADDRESS_GROUPS.includes(item) || isAddressRange(item));

const isHost = (text: string) => isIP(text) !== 0 || isFQDN(text, { require_tld: false });

const isPostgresUrl = (text: string) =>
  /^postgres(ql)?:\/\//.test(text) && URL.canParse(text.replace('@/', '@localhost/'));

/** The checked settings. The class is also their injection token. */
export class Config {
  @Setting('PORT', 'The port to listen on; 0 picks a free one.')
  @WholeNumber(0, 65_535)
  readonly port: number = 3000;

  @Setting('HOST', 'The address to listen on. Beyond loopback, set ADMIN_KEY or OPEN_SIGNUP.')
  @Satisfies(isHost, 'an address or a host name')
  readonly host: string = '127.0.0.1';

  @Setting('DATABASE_URL', 'A Postgres server. Left out, Postgres is embedded.')
  @Satisfies(isPostgresUrl, 'a URL such as postgres://user:password@host:5432/database')
  readonly databaseUrl?: string;

  @Setting('DATA_DIR', 'Where embedded Postgres keeps its data.')
  @Parsed(resolve)
  readonly dataDir: string = envPaths('skyhelm', { suffix: '' }).data;

  @Setting('ADMIN_KEY', 'Needed to create a campaign; also issues game master keys.')
  @Matches(/^[!-~]([ -~]{0,498}[!-~])?$/, {
    message: 'at most 500 printable ASCII characters, with no space at an end',
  })
  readonly adminKey?: string;

  @Setting('OPEN_SIGNUP', 'Whether anyone may create a campaign.')
  @Parsed(toFlag)
  @IsBoolean({ message: 'true or false' })
  readonly openSignup: boolean = false;

  @Setting(
    'RATE_LIMIT',
    `Requests a minute for one client; 0 is off. Left out, ${DEFAULT_RATE_LIMIT}, and this machine is not limited.`,
  )
  @WholeNumber(0, 1e9)
  readonly rateLimit?: number;

  @Setting('TRUST_PROXY', 'The proxies whose forwarded address is believed.')
  @Parsed(toProxies)
  @Satisfies(
    areProxies,
    `true, a count of hops, or a comma-separated list of addresses, CIDR ranges and ${ADDRESS_GROUPS.join(', ')}`,
  )
  readonly trustProxy: TrustProxy = false;

  @Setting('WORKERS', 'Threads for each kind of long work. Left out, one a core, up to 4.')
  @WholeNumber(1, 256)
  readonly workers: number = Math.min(availableParallelism(), 4);

  @Setting('WORK_QUEUE', 'Requests for simulation or advice under way at once; more get a 503.')
  @WholeNumber(1, 10_000)
  readonly workQueue: number = 32;

  @Setting('LOG_LEVEL', `One of ${LOG_LEVELS.join(', ')}.`)
  @IsIn(LOG_LEVELS, { message: `one of ${LOG_LEVELS.join(', ')}` })
  readonly logLevel: (typeof LOG_LEVELS)[number] = 'info';
}
