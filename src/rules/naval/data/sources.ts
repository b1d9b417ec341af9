import type { FigureSource } from '../../core/catalog/figures';

const borrowedFrom =
  (note: string) =>
  (...fields: string[]): FigureSource => ({ fields, provenance: 'borrowed', note });

export const fromPlayersGuide = borrowedFrom("Skull & Shackles Player's Guide (Paizo).");
export const fromUltimateCombat = borrowedFrom('Pathfinder Ultimate Combat (Paizo).');
export const fromCoreRulebook = borrowedFrom('Pathfinder Core Rulebook (Paizo).');
export const fromDungeonMastersGuide = borrowedFrom("Dungeon Master's Guide, 5th edition (Wizards of the Coast).");
export const fromConversion = borrowedFrom('Other public excerpts of the same conversion.');

export const ruled = (note: string, ...fields: string[]): FigureSource => ({
  fields,
  provenance: 'reconstructed',
  note,
});
