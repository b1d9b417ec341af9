import { plainToInstance } from 'class-transformer';
import { validateSync } from 'class-validator';
import { isLoopback } from './loopback';
import { Config, SETTINGS } from './settings';
import { StartupError } from './startup-error';

export { Config };

/** Throws a `StartupError` that names every bad setting. An empty value counts as left out. */
export function loadConfig(env: NodeJS.ProcessEnv = process.env): Config {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== ''));
  const config = plainToInstance(Config, given, { excludeExtraneousValues: true, exposeDefaultValues: true });
  const faults = validateSync(config).map(({ property, constraints = {} }) => {
    const name = Object.keys(SETTINGS).find((known) => SETTINGS[known]?.property === property);
    return `The setting ${name} is wrong. It must be ${Object.values(constraints)[0]}.`;
  });
  if (faults.length > 0) throw new StartupError(faults.join('\n'));
  if (!isLoopback(config.host) && !config.adminKey && !config.openSignup) {
    throw new StartupError(
      `HOST is ${config.host}, which other machines can reach. ` +
        'Set ADMIN_KEY to choose who may create campaigns, or OPEN_SIGNUP=true to let anyone.',
    );
  }
  return config;
}
