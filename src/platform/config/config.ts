import { resolve } from 'node:path';
import { cleanEnv, type ReporterOptions } from 'envalid';
import { isLoopback } from './loopback';
import { DEFAULT_RATE_LIMIT, type LOG_LEVELS, SETTINGS, type TrustProxy } from './settings';
import { StartupError } from './startup-error';

/** The checked settings. The class is also their injection token. */
export class Config {
  readonly port!: number;
  readonly host!: string;
  readonly databaseUrl?: string;
  readonly dataDir!: string;
  readonly adminKey?: string;
  readonly openSignup!: boolean;
  /** Requests a minute for one client; 0 is off. */
  readonly rateLimit!: number;
  /** Direct requests from this machine are limited only when RATE_LIMIT is set. */
  readonly rateLimitsLoopback!: boolean;
  readonly trustProxy!: TrustProxy;
  readonly workers!: number;
  readonly workQueue!: number;
  readonly logLevel!: (typeof LOG_LEVELS)[number];
}

function reporter({ errors }: ReporterOptions<unknown>): void {
  const lines = Object.entries<Error>(errors).map(([name, { message }]) => `The setting ${name} is wrong. ${message}.`);
  if (lines.length > 0) throw new StartupError(lines.join('\n'));
}

/** Throws a `StartupError` that names every bad setting. An empty value counts as left out. */
export function loadConfig(env: NodeJS.ProcessEnv = process.env): Config {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== ''));
  const settings = cleanEnv(given, SETTINGS, { reporter });
  if (!isLoopback(settings.HOST) && !settings.ADMIN_KEY && !settings.OPEN_SIGNUP) {
    throw new StartupError(
      `HOST is ${settings.HOST}, which other machines can reach. ` +
        'Set ADMIN_KEY to choose who may create campaigns, or OPEN_SIGNUP=true to let anyone.',
    );
  }
  return {
    port: settings.PORT,
    host: settings.HOST,
    databaseUrl: settings.DATABASE_URL,
    dataDir: resolve(settings.DATA_DIR),
    adminKey: settings.ADMIN_KEY,
    openSignup: settings.OPEN_SIGNUP,
    rateLimit: settings.RATE_LIMIT ?? DEFAULT_RATE_LIMIT,
    rateLimitsLoopback: settings.RATE_LIMIT !== undefined,
    trustProxy: settings.TRUST_PROXY,
    workers: settings.WORKERS,
    workQueue: settings.WORK_QUEUE,
    logLevel: settings.LOG_LEVEL,
  };
}
