import type { Defenses, Figures } from './figures';

export interface OutlineWeapon {
  name: string;
  count: number;
  /** Its key on the sheet, where it is one that we wrote. */
  key?: string;
  /** Dice, such as 3d10. */
  damage?: string;
  /** Its other figures in the file's own terms, to tell whether they were edited. */
  figures?: string;
  currentHp?: number;
}

/** A ship as another tool's file describes it, in no book's terms. */
export interface Outline {
  figures: Figures;
  defenses: Defenses;
  currentHp?: number;
  weapons: OutlineWeapon[];
}

export const DESIGN_VERSION = 1;

/** What an export carries under the flag `skyhelm`. */
export interface Design {
  version: number;
  ruleset: string;
  ship: unknown;
  /** Ids and values, for a warning: an import has no table to give them to. */
  houseRules?: string;
  /** The ship names a campaign's own entries, which an import cannot look up. */
  homebrew?: boolean;
  /** The file as it was written. Whatever differs from this is an edit. */
  written: Outline;
}

export interface Reading {
  name?: string;
  outline: Outline;
  design?: unknown;
}
