import { Warnings } from '../../rules/conversion';
import { ABILITIES } from '../../rules/core';
import { designOf, type ExportedShip, sizeOf } from '../exporting/exported-ship';
import { creditOf, STAND_IN_AC, standInNote, thresholdNote } from '../exporting/notes';
import { linesOf } from '../exporting/stat-block';
import { readActor } from './read-actor';
import { asRichText as html } from './rich-text';
import { weaponItem } from './weapon-item';

const SIZES = { large: 'lg', huge: 'huge', gargantuan: 'grg' };
const SQUARE_FT = 5;
const PICTURE = 'icons/environment/settlement/ship.webp';

/** The versions whose data model this follows. Foundry migrates from them. */
const WRITTEN_FOR = { coreVersion: '13.351', systemId: 'dnd5e', systemVersion: '5.3.3' };

/** Foundry takes a cargo of 0 for no limit, so a ship with no room has the least that it can show. */
const NO_CARGO = { value: 1, units: 'lb' };

function biography(exported: ExportedShip, notes: readonly string[]): string {
  const lines = linesOf(exported);
  return [
    ...notes.map((note) => `<p><em>${html(note)}</em></p>`),
    `<ul>${lines.map(([label, text]) => `<li><strong>${html(label)}</strong> ${html(text)}</li>`).join('')}</ul>`,
    `<p>${html(creditOf(exported))}</p>`,
  ].join('');
}

function attributes({ figures, sheet, setting }: ExportedShip) {
  const { ac = STAND_IN_AC, hp, damageThreshold, cargoTons, costGp = null, speedMph, speedFt } = figures;
  const initiative = sheet.stats.initiativeBonus;
  // Foundry adds the Dexterity modifier, which the book's bonus already holds or has no use for.
  const initiativeBonus = `${typeof initiative === 'number' ? initiative : 0} - @abilities.dex.mod`;
  return {
    ac: { calc: 'flat', flat: ac },
    hp: { value: sheet.stats.currentHp ?? hp, max: hp, dt: damageThreshold ?? null, temp: 0, tempmax: 0, mt: null },
    init: { ability: 'dex', bonus: initiativeBonus },
    // Left out, the crew's quality is 4, which Foundry adds to initiative.
    quality: { value: 0 },
    actions: { stations: true },
    capacity: {
      cargo: cargoTons !== undefined && cargoTons <= 0 ? NO_CARGO : { value: cargoTons ?? null, units: 'tn' },
    },
    movement: { [setting === 'water' ? 'swim' : 'fly']: speedFt ?? 0, units: 'ft' },
    price: { value: costGp, denomination: 'gp' },
    travel: { units: 'mph', speeds: speedMph ? { [setting === 'water' ? 'water' : 'air']: String(speedMph) } : {} },
  };
}

/** A dnd5e vehicle actor, as Foundry's Import Data takes it. */
export function writeActor(exported: ExportedShip): object {
  const { book, name, figures, defenses, setting, weapons } = exported;
  const notes = [thresholdNote(exported, 'Foundry') ?? [], standInNote(exported) ?? []].flat();
  const squares = (feet = 2 * SQUARE_FT) => Math.max(1, Math.round(feet / SQUARE_FT));
  const scores = ABILITIES.flatMap((ability) => (ability in figures ? [[ability, { value: figures[ability] }]] : []));
  const actor = {
    name,
    type: 'vehicle',
    img: PICTURE,
    system: {
      abilities: Object.fromEntries(scores),
      attributes: attributes(exported),
      crew: { max: figures.crewMax ?? figures.crewMin ?? null, value: [] },
      passengers: { max: figures.passengers ?? null, value: [] },
      details: { type: setting, biography: { value: biography(exported, notes), public: '' } },
      source: { custom: book.ruleset.title, rules: '2014' },
      traits: {
        size: SIZES[sizeOf(exported)],
        keel: { value: figures.lengthFt ?? null, units: 'ft' },
        beam: { value: figures.beamFt ?? null, units: 'ft' },
        di: { value: defenses.immunities },
        dr: { value: defenses.resistances },
      },
    },
    prototypeToken: {
      name,
      actorLink: true,
      width: squares(figures.beamFt),
      height: squares(figures.lengthFt),
      texture: { src: PICTURE },
      bar1: { attribute: 'attributes.hp' },
    },
    items: weapons.map(weaponItem),
    effects: [],
    _stats: WRITTEN_FOR,
  };
  const { outline } = readActor({ ...actor, flags: { skyhelm: {} } }, new Warnings());
  return { ...actor, flags: { skyhelm: { ...designOf(exported, outline), notes } } };
}
