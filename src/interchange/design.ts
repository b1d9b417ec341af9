import type { Outline } from '../rules/conversion';

export const DESIGN_VERSION = 1;

/** What an export carries under the flag `skyhelm`, so that a round trip loses nothing. */
export interface Design {
  version: number;
  ruleset: string;
  ship: unknown;
  /** Ids and values, for a warning: a ship does not carry them. */
  houseRules?: string;
  /** The ship names a campaign's own entries. */
  homebrew?: boolean;
  /** The file as it was written. Whatever differs from this is an edit. */
  written: Outline;
}

/** One ship of a file, and the design that the file carries if we wrote it. */
export interface Reading {
  outline: Outline;
  design?: unknown;
}
