import { DatabaseError } from 'pg';
import { QueryFailedError, QueryRunnerAlreadyReleasedError } from 'typeorm';
import { Problem } from '../../rules/core';

/** SQLSTATEs of a lost connection, a deadlock, a lack of resources, a shutdown, an I/O error and a read-only standby. */
const PASSING_STATES = /^(08|40|53|57|58|25006)/;

/** SQLSTATEs of a wrong user or password, a missing database and missing rights. Waiting cures none of them. */
const MISCONFIGURED_STATES = /^(28|3D|3F|42501)/;

const DISK_FULL_STATE = '53100';

const causeOf = (error: unknown): unknown => (error instanceof QueryFailedError ? error.driverError : error);

const stateOf = (error: unknown): string | undefined => {
  const cause = causeOf(error);
  return cause instanceof DatabaseError ? cause.code : undefined;
};

/** Whether the database failed, as against the code that used it. */
export function isOutage(error: unknown): boolean {
  if (error instanceof QueryRunnerAlreadyReleasedError) return true;
  if (!(error instanceof QueryFailedError)) return false;
  const state = stateOf(error);
  return state === undefined ? !(error.driverError instanceof TypeError) : PASSING_STATES.test(state);
}

/** Whether a write broke a unique constraint. */
export const isDuplicate = (error: unknown): boolean => stateOf(error) === '23505';

/** `pg` has no codes for these. */
export const isTlsFailure = (error: unknown): boolean => /SSL|certificate/i.test(String(error));

/** Whether Postgres would not let this user in, or at the tables. */
export const isAccessRefused = (error: unknown): boolean => MISCONFIGURED_STATES.test(stateOf(error) ?? '');

export const isMisconfigured = (error: unknown): boolean => isTlsFailure(error) || isAccessRefused(error);

/** A refused connection to a name with several addresses has a code and no message. */
export function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || String(code);
}

export function unavailable(error?: unknown): Problem {
  const diskFull = stateOf(error) === DISK_FULL_STATE || /no space left|quota exceeded/i.test(String(error));
  return diskFull
    ? new Problem('unavailable', "The database's disk is full. Try again once the host has freed some space.", {
        retryAfterSeconds: 60,
      })
    : new Problem('unavailable', 'The database is not available. Catalogs and calculations still work.', {
        retryAfterSeconds: 2,
      });
}

/** Whether a refusal is a 503, and so may pass by itself. */
export const isUnavailable = (error: unknown): boolean => error instanceof Problem && error.code === 'unavailable';
