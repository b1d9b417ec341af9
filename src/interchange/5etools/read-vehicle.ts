import { damageTypesIn, type OutlineWeapon, quoted, type Warnings } from '../../rules/conversion';
import { ABILITIES, abilityModifier, invalidRequest, isRecord, memoized } from '../../rules/core';
import type { Reading } from '../design';
import { at, countAt, listAt, numberAt, textAt } from '../importing/loose-json';
import { OutlineBuilder } from '../importing/outline-builder';
import type { Measure, Stat } from '../importing/stat-text';
import { weaponIn } from '../importing/weapon-text';
import { proseOf } from './entry-text';

const WAR_MACHINE = 'INFWAR';
const WAR_MACHINE_AC = 19;
const MODES = ['fly', 'swim', 'walk', 'burrow', 'climb'];

/** Ships keep their figures in `hull`. War machines, objects, creatures and items each have other places. */
const PLACES: readonly [Stat | Measure, ...paths: string[]][] = [
  ['ac', 'hull.ac', 'ac.0.ac', 'ac.0.special', 'ac.0', 'ac.ac', 'ac.special', 'ac', 'vehAc'],
  ['hp', 'hull.hp', 'hp.hp', 'hp.average', 'hp.special', 'hp', 'vehHp'],
  ['damageThreshold', 'hull.dt', 'hp.dt', 'vehDmgThresh'],
  ['crew', 'capCrew', 'crew'],
  ['crewMin', 'crewMin'],
  ['crewMax', 'crewMax', 'capCreature'],
  ['passengers', 'capPassenger'],
  ['size', 'size.0', 'size'],
  ['lengthFt', 'dimensions.0'],
  ['beamFt', 'dimensions.1'],
  ['pace', ...MODES.flatMap((mode) => [`pace.${mode}.number`, `pace.${mode}`]), 'pace', 'vehSpeed'],
  ...ABILITIES.map((ability): [Stat, string] => [ability, ability]),
];

/** The lists that may hold attacks, with what the other things in each are. */
const PARTS = {
  weapon: 'weapon',
  station: 'station',
  actionStation: 'station',
  action: 'action',
  actionEntries: 'action',
  bonus: 'action',
  reaction: 'reaction',
  control: 'control',
  trait: 'trait',
  other: 'part',
};

const isPlain = (value: unknown): boolean => typeof value === 'string' || typeof value === 'number';

const titleOf = (part: unknown): string => proseOf(textAt(part, 'name'));

/** Copies of a vehicle share its parts, which are then read once. */
const weaponOf = memoized((part: object): OutlineWeapon => {
  const [ac, hp, damageThreshold, crew] = ['ac', 'hp', 'dt', 'crew'].map((path) => numberAt(part, path));
  const copper = numberAt(part, 'costs.0.cost');
  const costGp = copper === undefined ? undefined : copper / 100;
  return weaponIn(titleOf(part), proseOf(part), {
    count: countAt(part, 'count'),
    ac,
    hp,
    damageThreshold,
    crew,
    costGp,
  });
});

function readPart(part: unknown, noun: string, ship: OutlineBuilder): void {
  const title = titleOf(part);
  if (!isRecord(part) || title === '') return ship.warnings.leaveOut(`its ${noun} entries`);
  const weapon = weaponOf(part);
  const attacks = weapon.damage && (weapon.attackBonus !== undefined || (weapon.save && noun !== 'trait'));
  if (noun === 'weapon' || (attacks && noun !== 'reaction')) ship.addWeapon(weapon);
  else if (title !== 'Rules') ship.addPart(noun, title, weapon.count);
}

function readSpeeds(vehicle: unknown, ship: OutlineBuilder): void {
  const speed = at(vehicle, 'speed');
  const speeds = MODES.map((mode) => numberAt(speed, `${mode}.number`) ?? numberAt(speed, mode) ?? 0);
  ship.take('speedFt', isPlain(speed) ? speed : Math.max(...speeds));
  for (const drive of listAt(vehicle, 'movement')) {
    ship.addDrive(titleOf(drive), proseOf([at(drive, 'speed'), at(drive, 'locomotion')]));
  }
}

/** A vehicle of any of the six kinds, or a ship that is kept as an item. */
export function readVehicle(vehicle: unknown, warnings: Warnings): Reading {
  const name = titleOf(vehicle);
  if (name === '') throw invalidRequest('A 5etools vehicle needs a "name".', '/name');
  const isWarMachine = at(vehicle, 'vehicleType') === WAR_MACHINE;
  const ship = new OutlineBuilder(name, warnings);
  for (const [stat, ...paths] of PLACES) {
    ship.take(stat, paths.map((path) => at(vehicle, path)).find(isPlain));
  }
  ship.take('cargoTons', at(vehicle, 'capCargo'), isWarMachine ? 'lb' : 'tons');
  ship.take('costGp', at(vehicle, 'cost') ?? at(vehicle, 'value'), 'cp');
  if (isWarMachine) {
    ship.take('ac', WAR_MACHINE_AC + abilityModifier(ship.outline.figures.dex ?? 10));
    // Its capacity is everybody aboard, and one of them drives.
    ship.take('crewMin', 1);
  }
  readSpeeds(vehicle, ship);
  for (const [list, noun] of Object.entries(PARTS))
    for (const part of listAt(vehicle, list)) readPart(part, noun, ship);
  if (at(vehicle, 'entries') !== undefined) {
    ship.takeProse(proseOf(at(vehicle, 'entries')));
    warnings.leaveOut('the rules in its description');
  }
  ship.take('damageThreshold', 0);
  if (at(vehicle, 'hp.mt') !== undefined) warnings.leaveOut('its mishap threshold');
  if (at(vehicle, 'weight') !== undefined)
    warnings.leaveOut(`its weight of ${quoted(`${textAt(vehicle, 'weight')} lb.`)}`);

  const typesAt = (path: string) => (at(vehicle, path) === undefined ? undefined : damageTypesIn(at(vehicle, path)));
  ship.outline.defenses = {
    immunities: typesAt('immune'),
    resistances: typesAt('resist'),
    vulnerabilities: typesAt('vulnerable'),
  };
  return { outline: ship.outline, design: at(vehicle, 'foundryFlags.skyhelm') };
}
