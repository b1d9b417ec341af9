import { hash } from 'node:crypto';
import { FT_PER_MPH, Warnings } from '../../rules/conversion';
import { ABILITIES } from '../../rules/core';
import { attackText, type Markup } from '../exporting/attack-text';
import { countedWeapons, designOf, type ExportedShip, type ShownWeapon, sizeOf } from '../exporting/exported-ship';
import { creditOf, STAND_IN_AC, standInNote, thresholdNote } from '../exporting/notes';
import { linesOf } from '../exporting/stat-block';
import type { VehicleType } from '../interchange.shapes';
import { escapeEntry } from './entry-text';
import { readVehicle } from './read-vehicle';

const COPPER_PER_GP = 100;
const TERRAINS = { space: ['space', 'sea', 'air'], air: ['air'], water: ['sea'] };
const TAGS: Markup = {
  words: escapeEntry,
  label: (text) => `{@i ${text}}`,
  hit: (bonus) => `{@hit ${bonus}}`,
  dice: (dice) => `{@damage ${dice}}`,
};

const copper = (gp: number | undefined) => (gp === undefined ? undefined : Math.round(gp * COPPER_PER_GP));

const attackEntries = (weapon: ShownWeapon): string[] => [attackText(weapon, TAGS)].filter(Boolean);

const summaryEntries = (summary: string): string[] => (summary ? [escapeEntry(summary)] : []);

function notesOf(exported: ExportedShip): string[] {
  return [thresholdNote(exported, 'Fifth edition'), standInNote(exported), creditOf(exported)].flatMap((note) =>
    note ? escapeEntry(note) : [],
  );
}

const LAYOUTS: Record<VehicleType, (exported: ExportedShip) => object> = {
  SHIP: (exported) => ({
    size: sizeOf(exported).charAt(0).toUpperCase(),
    capPassenger: exported.figures.passengers,
    pace: exported.figures.speedMph ?? (exported.figures.speedFt ?? 0) / FT_PER_MPH,
    ...Object.fromEntries(ABILITIES.map((ability) => [ability, exported.figures[ability]])),
    immune: exported.defenses.immunities?.length ? exported.defenses.immunities : undefined,
    resist: exported.defenses.resistances?.length ? exported.defenses.resistances : undefined,
    trait: [{ name: 'Rules', entries: notesOf(exported) }],
    weapon: countedWeapons(exported).map((weapon) => {
      const { name, count, ac, hp, damageThreshold: dt, summary } = weapon;
      return {
        name: escapeEntry(name),
        count,
        ac,
        hp,
        dt,
        entries: [...attackEntries(weapon), ...summaryEntries(summary)],
      };
    }),
  }),
  SPELLJAMMER: (exported) => {
    const { figures, setting } = exported;
    const mode = setting === 'water' ? 'swim' : 'fly';
    const weapons = countedWeapons(exported).map((weapon) => {
      const { name, count, ac, hp, crew, costGp, summary } = weapon;
      const costs = costGp === undefined ? undefined : [{ cost: copper(costGp) }];
      const entries = attackEntries(weapon);
      const action = entries.length > 0 ? [{ name: 'Attack', entries }] : undefined;
      return { name: escapeEntry(name), count, crew, ac, hp, costs, entries: summaryEntries(summary), action };
    });
    return {
      cost: copper(figures.costGp),
      // The site shows the label "Speed:" whether or not there is one.
      speed: { [mode]: figures.speedFt ?? 0 },
      pace: figures.speedMph ? { [mode]: figures.speedMph } : undefined,
      weapon: weapons.length > 0 ? weapons : undefined,
    };
  },
};

/** A homebrew file with one vehicle. */
export function writeHomebrew(exported: ExportedShip): object {
  const { book, figures, setting, vehicleType = setting === 'space' ? 'SPELLJAMMER' : 'SHIP' } = exported;
  const { ac = STAND_IN_AC, hp, damageThreshold, crewMin, cargoTons, lengthFt, beamFt } = figures;
  const name = escapeEntry(exported.name);
  // 5etools replaces a file with a later one of the same source, so each ship has its own.
  const source = `Skyhelm-${book.id}-${hash('sha1', exported.name).slice(0, 8)}`;
  const lines = linesOf(exported);
  const items = lines.map(([label, text]) => `{@b ${escapeEntry(label)}} ${escapeEntry(text)}`);
  const vehicle = {
    name,
    source,
    vehicleType,
    terrain: TERRAINS[setting],
    dimensions: lengthFt ? [lengthFt, beamFt].flatMap((feet) => (feet ? `${feet} ft.` : [])) : undefined,
    capCrew: crewMin,
    capCargo: cargoTons === undefined ? undefined : Math.max(0, cargoTons),
    hull: { ac, hp, dt: damageThreshold || undefined },
    ...LAYOUTS[vehicleType](exported),
    fluff: { entries: [{ type: 'list', items }, ...notesOf(exported)] },
  };
  const now = Math.floor(Date.now() / 1000);
  const sources = [{ json: source, abbreviation: 'SKY', full: `Skyhelm: ${name}`, version: book.ruleset.rulesVersion }];
  const skyhelm = designOf(exported, readVehicle(vehicle, new Warnings()).outline);
  return {
    _meta: { sources, edition: 'classic', dateAdded: now, dateLastModified: now },
    // The one free-form field that the schema allows a vehicle.
    vehicle: [{ ...vehicle, foundryFlags: { skyhelm } }],
  };
}
