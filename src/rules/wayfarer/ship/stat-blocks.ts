import { extended } from '../../core/objects';
import type { WayfarerContext } from '../data/context';
import type { WayfarerSampleShip } from '../data/sample-ships';
import type { StatBlockAttack, WayfarerCreature } from '../data/shapes/creature';
import type { WayfarerHull } from '../data/shapes/hull';
import type { WayfarerWeapon } from '../data/weapons';
import type { StatBlock } from './design';

const TONS_BY_SIZE = new Map([
  ['colossal', 8],
  ['gargantuan', 4],
  ['huge', 2],
]);
/** A minute is ten 6-second moves, and a hex is 100 ft. */
const FT_OF_SPEED_PER_HEX = 10;
const LONGEST_REACH_FT = 30;

export const sampleAsHull = (sample: WayfarerSampleShip): WayfarerHull =>
  extended(sample, {
    damageThreshold: sample.playedThreshold ?? sample.damageThreshold,
    cargoTons: 0,
    crewMin: 0,
    crewMax: sample.crewCount ?? 0,
  });

export function sampleBlock(sample: WayfarerSampleShip, ctx: WayfarerContext): StatBlock {
  ctx.trace?.add('sample-figures', `${sample.name} uses its printed figures, and needs no helm, crew or loading.`);
  const listed = (sample.armament ?? []).map(({ id, count = 1 }) => ({
    entry: ctx.catalog.get('weapons', id, '/sampleShip'),
    count,
  }));
  return {
    crewCount: sample.crewCount ?? 0,
    weapons: [...listed, ...(sample.ownWeapons ?? []).map((entry) => ({ entry, count: 1 }))],
    multiattacks: (sample.multiattacks ?? []).map((routine) => routine.split('+')),
  };
}

export function creatureAsHull(creature: WayfarerCreature, ctx: WayfarerContext): WayfarerHull {
  const speedFt = Math.max(creature.speedFt ?? 0, creature.flySpeedFt ?? 0);
  const movementRating = Math.floor(speedFt / FT_OF_SPEED_PER_HEX);
  const tonnage = TONS_BY_SIZE.get(creature.size?.toLowerCase() ?? '') ?? 1;
  ctx.trace?.add(
    'creatures-as-ships',
    `${creature.name} moves ${speedFt} ft, which is Speed ${movementRating}, and counts as ${tonnage} tons.`,
  );
  return extended(creature, { movementRating, tonnage, damageThreshold: 0, cargoTons: 0, crewMin: 0, crewMax: 0 });
}

function attackAsWeapon({ ruleset, source, provenance }: WayfarerCreature, attack: StatBlockAttack): WayfarerWeapon {
  const { count, ...figures } = attack;
  const id = attack.name.toLowerCase().replaceAll(' ', '-');
  return { id, ruleset, summary: attack.name, source, provenance, selfLoading: true, crew: 0, ...figures };
}

/** The close attacks of a multiattack go together. Any other attack takes a turn of its own. */
export function creatureBlock(creature: WayfarerCreature): StatBlock {
  const weapons: { entry: WayfarerWeapon; count: number }[] = [];
  const together: string[] = [];
  const alone: string[][] = [];
  for (const attack of creature.statBlockAttacks ?? []) {
    const entry = attackAsWeapon(creature, attack);
    weapons.push({ entry, count: attack.count ?? 1 });
    if (attack.legendary) continue;
    if (attack.count && (attack.rangeFt.normal ?? 0) <= LONGEST_REACH_FT) together.push(entry.id);
    else alone.push([entry.id]);
  }
  return {
    crewCount: 0,
    creature,
    weapons,
    multiattacks:
      creature.multiattacks?.map((routine) => routine.split('+')) ??
      (together.length > 0 ? [together, ...alone] : alone),
  };
}
