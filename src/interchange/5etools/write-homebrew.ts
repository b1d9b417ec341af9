import { hash } from 'node:crypto';
import { FT_PER_MPH, Warnings } from '../../rules/conversion';
import { ABILITIES } from '../../rules/core';
import { attackText, type Markup } from '../exporting/attack-text';
import { countedWeapons, designOf, type Exhibit, type ShownWeapon, sizeOf } from '../exporting/exhibit';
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

function notesOf(exhibit: Exhibit): string[] {
  return [thresholdNote(exhibit, 'Fifth edition'), standInNote(exhibit), creditOf(exhibit)].flatMap((note) =>
    note ? escapeEntry(note) : [],
  );
}

const LAYOUTS: Record<VehicleType, (exhibit: Exhibit) => object> = {
  SHIP: (exhibit) => ({
    size: sizeOf(exhibit).charAt(0).toUpperCase(),
    capPassenger: exhibit.figures.passengers,
    pace: exhibit.figures.speedMph ?? (exhibit.figures.speedFt ?? 0) / FT_PER_MPH,
    ...Object.fromEntries(ABILITIES.map((ability) => [ability, exhibit.figures[ability]])),
    immune: exhibit.defenses.immunities?.length ? exhibit.defenses.immunities : undefined,
    resist: exhibit.defenses.resistances?.length ? exhibit.defenses.resistances : undefined,
    trait: [{ name: 'Rules', entries: notesOf(exhibit) }],
    weapon: countedWeapons(exhibit).map((weapon) => {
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
  SPELLJAMMER: (exhibit) => {
    const { figures, setting } = exhibit;
    const mode = setting === 'water' ? 'swim' : 'fly';
    const weapons = countedWeapons(exhibit).map((weapon) => {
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
export function writeHomebrew(exhibit: Exhibit): object {
  const { book, figures, setting, vehicleType = setting === 'space' ? 'SPELLJAMMER' : 'SHIP' } = exhibit;
  const { ac = STAND_IN_AC, hp, damageThreshold, crewMin, cargoTons, lengthFt, beamFt } = figures;
  const name = escapeEntry(exhibit.name);
  // 5etools replaces a file with a later one of the same source, so each ship has its own.
  const source = `Skyhelm-${book.id}-${hash('sha1', exhibit.name).slice(0, 8)}`;
  const lines = linesOf(exhibit);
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
    ...LAYOUTS[vehicleType](exhibit),
    fluff: { entries: [{ type: 'list', items }, ...notesOf(exhibit)] },
  };
  const now = Math.floor(Date.now() / 1000);
  const sources = [{ json: source, abbreviation: 'SKY', full: `Skyhelm: ${name}`, version: book.ruleset.rulesVersion }];
  const skyhelm = designOf(exhibit, readVehicle(vehicle, new Warnings()).outline);
  return {
    _meta: { sources, edition: 'classic', dateAdded: now, dateLastModified: now },
    // The one free-form field that the schema allows a vehicle.
    vehicle: [{ ...vehicle, foundryFlags: { skyhelm } }],
  };
}
