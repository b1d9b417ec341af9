import type { LoggerService } from '@nestjs/common';
import pino, { type DestinationStream, type Level, type LevelWithSilent, type Logger } from 'pino';
import { StartupError } from '../config/startup-error';

/** Nest's running commentary on start-up. */
const CHATTY = /^(Nest(Factory|Application)|InstanceLoader|RoutesResolver|RouterExplorer|GraphQLModule)$/;

/** Only these: a database error also carries its query's parameters, which may be secret. */
const err = (error: unknown) =>
  error instanceof Error ? { type: error.name, message: error.message, stack: error.stack } : String(error);

/** Sends Nest's `Logger` to pino, one JSON line each. A message is text, an error, or fields with a `msg`. */
export class JsonLogger implements LoggerService {
  private readonly pino: Logger;

  constructor(level: LevelWithSilent, destination?: DestinationStream) {
    this.pino = pino({ level, serializers: { err } }, destination);
  }

  log = this.writer('info');
  error = this.writer('error');
  warn = this.writer('warn');
  debug = this.writer('debug');
  verbose = this.writer('trace');
  fatal = this.writer('fatal');

  private writer(level: Level) {
    return (message: unknown, ...rest: unknown[]): void => {
      // The command prints this one itself, without a stack.
      if (message instanceof StartupError) return;
      const context = rest.at(-1);
      const write = this.pino[level === 'info' && CHATTY.test(String(context)) ? 'trace' : level].bind(this.pino);
      if (message instanceof Error) write({ context, err: message }, message.message);
      else if (typeof message === 'object') write({ context, ...message });
      else write({ context, stack: rest.length > 1 ? rest[0] : undefined }, String(message));
    };
  }
}
