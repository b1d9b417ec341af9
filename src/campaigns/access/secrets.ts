import { hash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Caller } from '../../platform/http/caller';

/** The prefix lets secret scanners recognise a leaked key. */
export const newSecret = (): string => `skyhelm_${randomBytes(32).toString('base64url')}`;

/** A key is 256 random bits, so a slow hash would add nothing. */
export const hashOf = (secret: string): string => hash('sha256', secret);

export const bearerOf = ({ headers }: Caller): string | undefined =>
  /^bearer +(\S.*)$/i.exec(headers.authorization ?? '')?.[1];

export const sameSecret = (a: string, b: string): boolean =>
  timingSafeEqual(Buffer.from(hashOf(a)), Buffer.from(hashOf(b)));
