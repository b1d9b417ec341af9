import { type DiceExpression, parseDice } from '../../core/dice/expression';
import { sumOf } from '../../core/numbers';
import { charactersThenPilot, type Person } from '../../core/people/person';
import { invalidRequest } from '../../core/problem';
import { weaponFittings } from '../../core/ship/custom-weapon';
import { type Fitting, fittings, refuseRepeatedKeys } from '../../core/ship/fittings';
import { totalOf } from '../../core/ship/totals';
import type { NavalContext } from '../data/catalog';
import { type NavalAmmunition, type NavalHelm } from '../data/entry.shapes';
import { HEADINGS } from '../data/headings';
import type { Attitude, PartId } from '../data/terms';
import { type Creature, creatureOf } from './creature';
import { type EngineKind, enginesOf, type SiegeEngine, type WeaponFitting } from './engines';
import { type FullHull, hullOf } from './hull';
import { type Berth, mountsOf } from './mounts';
import { concealedPorts, type Gear, type Part, partsOf, type Refit } from './parts';
import type { NavalPilot, NavalSpec } from './ship.shapes';

const LEAST_INTELLIGENCE = 3;

const ROWING_SKILL = {
  friendly: 'persuasionBonus',
  indifferent: 'persuasionBonus',
  hostile: 'intimidationBonus',
  beasts: 'animalHandlingBonus',
} as const satisfies Record<Attitude, keyof NavalPilot>;

/** Somebody who can stand at the helm. */
export interface Steersman {
  modifier: number;
  /** The better of Wisdom and the skill that these rowers answer to. */
  rowingModifier: number;
  initiativeBonus: number;
  able: boolean;
}

interface Relief {
  key: string;
  name: string;
  asPilot: Steersman;
}

/** All that is fixed about a ship, worked out once. */
export interface NavalDesign {
  spec: NavalSpec;
  creature: Creature | undefined;
  hull: FullHull;
  helm: NavalHelm;
  parts: Record<PartId, Part>;
  refits: Refit[];
  equipment: Gear[];
  weapons: WeaponFitting[];
  ammunition: Fitting<NavalAmmunition>[];
  engines: SiegeEngine[];
  kinds: EngineKind[];
  berths: Berth[];
  pilot: Steersman;
  characters: Relief[];
  /** The characters, and then the ship's own pilot. */
  people: Person[];
  crew: number;
  /** The hands that all its engines need. */
  engineCrew: number;
  friendlyRowers: boolean;
  sailingBonus: number;
  upperHandBonus: number;
  ramDice: DiceExpression;
  fittedRam: DiceExpression | undefined;
}

function steersman(pilot: NavalPilot | undefined, attitude: Attitude): Steersman {
  const modifier = pilot?.checkBonus ?? 0;
  return {
    modifier,
    rowingModifier: Math.max(modifier, pilot?.[ROWING_SKILL[attitude]] ?? modifier),
    initiativeBonus: pilot?.initiativeBonus ?? 0,
    able: (pilot?.intelligence ?? LEAST_INTELLIGENCE) >= LEAST_INTELLIGENCE,
  };
}

function crewOf({ crew }: NavalSpec, forShip: number, forEngines: number, ctx: NavalContext): number {
  const grouped = crew?.groups && sumOf(crew.groups, ({ count }) => count);
  if (grouped !== undefined && (crew?.count ?? grouped) !== grouped) {
    throw invalidRequest(`The groups add up to ${grouped}. Leave count out, or make it the same.`, '/crew/count');
  }
  const given = crew?.count ?? grouped;
  if (given !== undefined) return given;
  ctx.trace?.add(
    'crew-count',
    `No crew is given: ${forShip} for the ship + ${forEngines} for its engines = ${forShip + forEngines}.`,
  );
  return forShip + forEngines;
}

/** The helm that the ship lists, if it can stand in for the hull's own. One that cannot is a problem of the build. */
function helmOf(spec: NavalSpec, hull: FullHull, { catalog }: NavalContext): NavalHelm {
  const own = catalog.get('helms', hull.helmId, `${hull.path}/helmId`);
  if (!spec.helm) return own;
  const listed = catalog.get('helms', spec.helm.id, '/helm/id');
  return (listed.device ?? own.device) === own.device && !listed.steersByOars === !own.steersByOars ? listed : own;
}

export function build(spec: NavalSpec, ctx: NavalContext): NavalDesign {
  const creature = creatureOf(spec, ctx);
  // A creature has no pilot, helm or engines whose defaults are worth a line.
  return designOf(spec, creature, creature ? { ...ctx, trace: undefined } : ctx);
}

function designOf(spec: NavalSpec, creature: Creature | undefined, ctx: NavalContext): NavalDesign {
  const { catalog, trace } = ctx;
  const hull = hullOf(spec, ctx, creature?.body);
  const helm = helmOf(spec, hull, ctx);
  if (!spec.helm) trace?.add(HEADINGS.control, `The helm is the hull's own: ${helm.name.toLowerCase()}.`);
  if (spec.pilot?.checkBonus === undefined)
    trace?.add(HEADINGS.sailingCheck, "The pilot's sailing modifier is not given, so it is +0.");
  if (!spec.weapons)
    trace?.add(
      HEADINGS.engines,
      `No weapons are given: the hull's standard armament is ${hull.given.armament?.length ? 'used' : 'none'}.`,
    );
  refuseRepeatedKeys(spec.characters, '/characters');

  const refits = fittings(catalog, 'modifications', spec.modifications, '/modifications');
  const equipment = fittings(catalog, 'equipment', spec.equipment, '/equipment');
  const weapons: WeaponFitting[] = spec.weapons
    ? weaponFittings(catalog, spec.weapons)
    : (creature?.attacks ?? fittings(catalog, 'weapons', hull.given.armament, `${hull.path}/armament`));

  const { engines, berths, kinds } = enginesOf(
    weapons,
    mountsOf(hull.given.mounts, refits),
    concealedPorts(refits),
    creature !== undefined,
    ctx,
  );
  const engineCrew = sumOf(engines, ({ kind }) => kind.crew);
  const attitude = spec.crew?.attitude ?? 'indifferent';
  const parts = partsOf(hull, helm, refits, equipment, ctx);
  if (creature) parts.hull.name = 'body';
  const ram = refits.find(({ entry }) => entry.ramDice !== undefined);
  return {
    spec,
    creature,
    hull,
    helm,
    parts,
    refits,
    equipment,
    weapons,
    ammunition: fittings(catalog, 'ammunition', spec.ammunition, '/ammunition'),
    engines,
    kinds,
    berths,
    pilot: steersman(creature ? { initiativeBonus: creature.initiativeBonus } : spec.pilot, attitude),
    people: charactersThenPilot(spec.characters),
    characters: (spec.characters ?? []).map(({ key, name = key, asPilot }) => ({
      key,
      name,
      asPilot: steersman(asPilot, attitude),
    })),
    crew: crewOf(spec, hull.crewMin, engineCrew, ctx),
    engineCrew,
    friendlyRowers: attitude === 'friendly',
    sailingBonus: creature?.swimBonus ?? totalOf(refits, 'sailingBonus'),
    upperHandBonus: totalOf(refits, 'upperHandBonus'),
    ramDice: parseDice(hull.ramDice, `${hull.path}/ramDice`),
    fittedRam: ram?.entry.ramDice === undefined ? undefined : parseDice(ram.entry.ramDice, `${ram.path}/id`),
  };
}

/** A fitted ram counts only when the bow strikes. */
export function ramDiceOf({ ramDice, fittedRam }: NavalDesign, bowFirst: boolean): DiceExpression[] {
  if (!fittedRam || !bowFirst) return [ramDice];
  if (fittedRam.sides !== ramDice.sides) return [ramDice, fittedRam];
  return [{ count: ramDice.count + fittedRam.count, sides: ramDice.sides, bonus: ramDice.bonus + fittedRam.bonus }];
}
