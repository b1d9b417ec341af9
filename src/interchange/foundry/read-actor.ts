import { damageTypesIn, quoted, type Warnings } from '../../rules/conversion';
import { ABILITIES, invalidRequest, isRecord, tidy } from '../../rules/core';
import type { Reading } from '../design';
import { at, countAt, listAt, numberAt, textAt } from '../importing/loose-json';
import { OutlineBuilder } from '../importing/outline-builder';
import type { Measure, Stat } from '../importing/stat-text';
import { systemOf, typeOf, valueOfFormula } from './formula';
import { weaponOf } from './read-weapon';
import { proseOf } from './rich-text';

const VEHICLE_HOURS_A_DAY = 24;
const MODES = ['air', 'water', 'land'];

/** Where `system` keeps each figure, and then its unit. The newest shape is first. */
const PLACES: readonly [Stat | Measure, value: string, unit?: string][] = [
  ['hp', 'attributes.hp.max'],
  ['currentHp', 'attributes.hp.value'],
  ['damageThreshold', 'attributes.hp.dt'],
  ['costGp', 'attributes.price.value', 'attributes.price.denomination'],
  ['crewMax', 'crew.max'],
  ['passengers', 'passengers.max'],
  ['lengthFt', 'traits.keel.value', 'traits.keel.units'],
  ['beamFt', 'traits.beam.value', 'traits.beam.units'],
  ['dimensions', 'traits.dimensions'],
  ['size', 'traits.size'],
  ...ABILITIES.map((ability): [Stat, string] => [ability, `abilities.${ability}.value`]),
];

function readArmorClass(system: unknown, ship: OutlineBuilder): void {
  const formula = at(system, 'attributes.ac.calc') === 'custom' ? textAt(system, 'attributes.ac.formula') : undefined;
  ship.take('ac', valueOfFormula(formula, system) ?? formula);
  // An AC of 0 is what Foundry shows for none.
  for (const path of ['flat', 'value']) ship.take('ac', at(system, `attributes.ac.${path}`) || undefined);
}

/** Foundry takes a cargo of 0 for no limit, which is no figure. */
function readCargo(system: unknown, ship: OutlineBuilder): void {
  const cargo = at(system, 'attributes.capacity.cargo');
  ship.take('cargoTons', (isRecord(cargo) ? cargo.value : cargo) || undefined, textAt(cargo, 'units'));
}

/** A speed is by the hour, and a pace by the day. Older vehicles keep either as movement in miles, or as text. */
function readSpeeds(system: unknown, ship: OutlineBuilder): void {
  const travel = at(system, 'attributes.travel');
  const hours = numberAt(travel, 'time') || VEHICLE_HOURS_A_DAY;
  const own = textAt(system, 'details.type') ?? '';
  for (const mode of [...MODES.filter((one) => one === own), ...MODES]) {
    const speed = textAt(travel, `speeds.${mode}`) ?? textAt(travel, mode);
    const pace = valueOfFormula(textAt(travel, `paces.${mode}`), system);
    ship.take('speedMph', valueOfFormula(speed, system) ?? speed, textAt(travel, 'units'));
    ship.take('speedMph', pace && tidy(Math.round((100 * pace) / hours) / 100), textAt(travel, 'units'));
  }
  const units = textAt(system, 'attributes.movement.units') ?? 'ft';
  const fastest = Math.max(
    ...['fly', 'swim', 'walk'].map((mode) => numberAt(system, `attributes.movement.${mode}`) ?? 0),
  );
  if (units === 'mi' || units === 'km') ship.take('speedMph', fastest, units === 'mi' ? 'mph' : 'kph');
  else if (fastest > 0) ship.take('speedFt', fastest, units);
  if (/\d/.test(textAt(system, 'attributes.speed') ?? '')) ship.take('speed', textAt(system, 'attributes.speed'));
}

/** Older ships keep their hull, sails and oars as equipment, and an attack may be a feature. */
function readItem(item: unknown, actor: unknown, ship: OutlineBuilder): void {
  const [name = '', type = 'item'] = [textAt(item, 'name'), typeOf(item)];
  const system = systemOf(item);
  const weapon = type === 'weapon' || type === 'feat' ? weaponOf(item, actor) : undefined;
  const speed = numberAt(system, 'speed.value');
  if (weapon && (type === 'weapon' || (weapon.damage && weapon.attackBonus !== undefined))) ship.addWeapon(weapon);
  else if (speed) ship.addDrive(name, `${speed} ${textAt(system, 'speed.units') ?? 'ft'}`);
  else if (name.toLowerCase() !== 'hull')
    ship.addPart(type === 'feat' ? 'feature' : 'item', name, countAt(system, 'quantity'));
  else {
    ship.take('ac', at(system, 'armor.value'));
    ship.take('hp', at(system, 'hp.max'));
    ship.take('currentHp', at(system, 'hp.value'));
    ship.take('damageThreshold', at(system, 'hp.dt'));
  }
}

function nameWhatIsLeft(actor: unknown, system: unknown, warnings: Warnings): void {
  for (const effect of listAt(actor, 'effects')) {
    warnings.leaveOut(`the effect ${quoted(textAt(effect, 'name') ?? textAt(effect, 'label') ?? '')}`);
  }
  if (['crew.value.0', 'passengers.value.0', 'cargo.crew.0', 'cargo.passengers.0'].some((path) => at(system, path))) {
    warnings.leaveOut('the people aboard');
  }
  if (numberAt(system, 'attributes.hp.temp')) warnings.leaveOut('temporary hit points');
  if (numberAt(system, 'attributes.hp.mt')) warnings.leaveOut('its mishap threshold');
  const flags = at(actor, 'flags');
  for (const [module, held] of Object.entries(isRecord(flags) ? flags : {})) {
    const isFoundrys = ['core', 'dnd5e', 'skyhelm', 'exportSource'].includes(module);
    if (!isFoundrys && isRecord(held) && Object.keys(held).length > 0)
      warnings.leaveOut(`what the module ${quoted(module)} keeps`);
  }
}

export function readActor(actor: unknown, warnings: Warnings): Reading {
  const system = systemOf(actor);
  const type = typeOf(actor);
  if (type !== 'vehicle') {
    throw invalidRequest(`This is not a Foundry vehicle: its "type" is ${type ? quoted(type) : 'missing'}.`, '/type');
  }
  if (!isRecord(system))
    throw invalidRequest('This Foundry vehicle has no "system", where its figures are.', '/system');

  const design = at(actor, 'flags.skyhelm');
  const ship = new OutlineBuilder(textAt(actor, 'name'), warnings);
  for (const [stat, path, unitPath] of PLACES) {
    // A new vehicle has 0 of 0 hit points, and a threshold of 0.
    const value = stat === 'currentHp' && !ship.has('hp') ? undefined : at(system, path);
    ship.take(stat, stat === 'damageThreshold' ? value || undefined : value, unitPath && textAt(system, unitPath));
  }
  for (const read of [readArmorClass, readCargo, readSpeeds]) read(system, ship);
  for (const item of listAt(actor, 'items')) readItem(item, system, ship);
  // Our own biography repeats the fields, and goes stale when they are edited.
  if (design === undefined) ship.takeProse(proseOf(textAt(system, 'details.biography.value')));
  const capacity = textAt(system, 'attributes.capacity.creature') ?? '';
  if (/\d/.test(capacity)) ship.take('crew', capacity);
  ship.take('damageThreshold', 0);
  nameWhatIsLeft(actor, system, warnings);

  ship.outline.defenses = {
    immunities: damageTypesIn(at(system, 'traits.di.value')),
    resistances: damageTypesIn(at(system, 'traits.dr.value')),
    vulnerabilities: damageTypesIn(at(system, 'traits.dv.value')),
  };
  return { outline: ship.outline, design };
}
