import { type DiceExpression, parseDice } from '../../core/dice/expression';
import { charactersThenPilot, type Person } from '../../core/people/person';
import { notInRuleset } from '../../core/problem';
import { weaponFittings } from '../../core/ship/custom-weapon';
import { eachWeapon, type Fitting, fitting, fittings, refuseRepeatedKeys } from '../../core/ship/fittings';
import type { AirshipsContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { type AirshipEquipment, type AirshipHelm, type AirshipWeapon, TIERS } from '../data/shapes';
import { type Helmsman, helmsmanOf } from './helmsman';
import type { AirshipHelmChoice, AirshipsSpec, AirshipsWeaponChoice } from './ship.shapes';
import { type Status, statusOf } from './status';
import { ADJACENT, OUT_OF_RANGE, tierAt } from './tiers';

/** What a homebrew weapon deals if it gives no damage. */
const ONE_POINT = [{ dice: '1' }];

export interface Weapon {
  key: string;
  entry: AirshipWeapon;
  damage: readonly DiceExpression[];
  /** Places in `TIERS`. */
  tiers: readonly number[];
}

export interface Hand extends Helmsman {
  key: string;
  name: string;
  barrage: number;
}

/** What does not change in a fight. */
export interface AirshipsDesign {
  helm: Fitting<AirshipHelm, AirshipHelmChoice>;
  fittedWeapons: Fitting<AirshipWeapon, AirshipsWeaponChoice>[];
  equipment: Fitting<AirshipEquipment>[];
  wooden: boolean;
  waterborne: boolean;
  rigged: boolean;
  weapons: Weapon[];
  rams: Weapon[];
  /** For each tier, the ballistas and catapults that work there. */
  enginesAt: Weapon[][];
  /** The farthest tier that any weapon works at, short of the last, which is always out of range. */
  reach: number;
  pilot: Helmsman;
  characters: Hand[];
  /** The characters, and then the ship's own pilot. */
  people: Person[];
  /** As the request gave it. A battle works on a copy. */
  status: Status;
}

export const isRam = ({ entry }: Weapon): boolean => entry.fireKind === 'melee';

/** A homebrew weapon may give its range in feet, or not at all. */
function tiersOf({ tiers, fireKind, rangeFt }: AirshipWeapon): number[] {
  if (fireKind === 'melee') return [ADJACENT];
  if (tiers) return tiers.map((tier) => TIERS.indexOf(tier)).filter((tier, index, all) => all.indexOf(tier) === index);
  const nearest = tierAt(rangeFt?.min ?? 0);
  const farthest = tierAt(rangeFt?.long ?? rangeFt?.normal ?? 1000);
  return [0, 1, 2, 3].filter((tier) => tier >= nearest && tier <= farthest);
}

function fitHelm(spec: AirshipsSpec, ctx: AirshipsContext): AirshipsDesign['helm'] {
  if (!spec.helm) ctx.trace?.add(HEADINGS.power, 'No helm is given, so the ship has an air helm.');
  const helm = fitting(ctx.catalog, 'helms', spec.helm ?? { id: 'air-helm' }, '/helm');
  const { necrotic, name } = helm.entry;
  const foreign = necrotic
    ? (['bond', 'temper', 'selfPiloting'] as const)
    : (['core', 'lifeForce', 'controlled'] as const);
  const misplaced = foreign.find((field) => spec.helm?.[field] !== undefined);
  if (misplaced) throw notInRuleset(`${name} has no use for ${misplaced}.`, `/helm/${misplaced}`);
  const {
    bond = 'permanent',
    temper = 'trained',
    core = 'intact',
    lifeForce = 'regenerating-creature',
    controlled = true,
  } = spec.helm ?? {};
  ctx.trace?.add(
    HEADINGS.power,
    necrotic
      ? `The ${name}'s core is ${core}, its life force is ${lifeForce}, and its disk is ${controlled ? 'held' : 'not held'}.`
      : `The ${name} holds a ${temper} elemental on a ${bond} bond.`,
  );
  return helm;
}

export function build(spec: AirshipsSpec, ctx: AirshipsContext): AirshipsDesign {
  const helm = fitHelm(spec, ctx);
  const fittedWeapons = weaponFittings(ctx.catalog, spec.weapons);
  const equipment = fittings(ctx.catalog, 'equipment', spec.equipment, '/equipment');
  if (!spec.weapons) ctx.trace?.add(HEADINGS.weapons, 'No weapons are given, so the ship has none.');
  if (!spec.pilot) ctx.trace?.add('helm-skills', 'No pilot is given, so the pilot has +0.');
  refuseRepeatedKeys(spec.characters, '/characters');

  const weapons = eachWeapon(fittedWeapons, ({ entry }, key) => ({
    key,
    entry,
    damage: (entry.damage ?? ONE_POINT).map(({ dice }) => parseDice(dice)),
    tiers: tiersOf(entry),
  }));
  const enginesAt = TIERS.map((): Weapon[] => []);
  for (const weapon of weapons) if (!isRam(weapon)) for (const tier of weapon.tiers) enginesAt[tier]?.push(weapon);
  return {
    helm,
    fittedWeapons,
    equipment,
    wooden: spec.wooden ?? false,
    waterborne: spec.waterborne ?? false,
    rigged: equipment.some(({ entry }) => entry.givesRigging),
    weapons,
    rams: weapons.filter(isRam),
    enginesAt,
    reach: Math.max(
      ADJACENT,
      enginesAt.findLastIndex((engines, tier) => tier < OUT_OF_RANGE && engines.length > 0),
    ),
    pilot: helmsmanOf(spec.pilot ?? {}, helm.entry, '/pilot/helmSkill'),
    people: charactersThenPilot(spec.characters),
    characters: (spec.characters ?? []).map((character) => ({
      key: character.key,
      name: character.name ?? character.key,
      barrage: character.skillBonuses?.barrage ?? 0,
      ...helmsmanOf(character, helm.entry, ''),
    })),
    status: statusOf(spec, weapons, ctx),
  };
}
