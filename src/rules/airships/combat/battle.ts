import { type Battle, type Combatant, isEnemy, knockOut } from '../../core/encounter/battle';
import type { Combat } from '../../core/encounter/combat';
import { allyOf } from '../../core/encounter/join';
import type { ShipLink } from '../../core/encounter/links';
import { hasParty, type ShipEntrant } from '../../core/encounter/stations';
import { mapped } from '../../core/objects';
import { type Vitals, vitalsOf } from '../../core/people/vitals';
import type { AirshipsContext } from '../data/catalog';
import type { Release } from '../data/shapes';
import type { AirshipsDesign } from '../ship/build';
import type { AirshipsSpec } from '../ship/ship.shapes';
import type { AirshipsShipState } from '../ship/state';
import { isDowned } from '../ship/status';
import { ADJACENT, CLOSE, givenTier, OUT_OF_RANGE, tierInWords } from '../ship/tiers';
import type { AirshipsCommand, AirshipsSetup, AirshipsShipView } from './battle.shapes';
import { noSightings, type Sightings } from './sightings';

/** Stands in the place of a tier for two ships that have evaded each other. */
export const PARTED = OUT_OF_RANGE + 1;

export type Maneuver = 'close-in' | 'gain-distance' | 'evade' | 'ram' | 'attack';

/** What a ship will do this round. Ships are named by their index. */
interface Declaration {
  declared: boolean;
  maneuver: Maneuver | undefined;
  target: number | undefined;
  /** The key of the ram that strikes; none for the bare hull. */
  ram: string | undefined;
  tether: number | undefined;
  worksRigging: boolean;
  holdsFire: boolean;
  volleyTarget: number | undefined;
  /** The keys of the only weapons in the volley. */
  volleyWeapons: string[] | undefined;
  shots: { character: string; weapon: string; target: number; creatureAc?: number; victim?: string }[];
  /** People's own spells and weapons, each with the person's place among the design's people. */
  own: { place: number; command: AirshipsCommand }[];
  /** The character who takes over the disabled ship. */
  relief: string | undefined;
}

export interface AirshipsShip extends Combatant<AirshipsDesign>, AirshipsShipState {
  /** The tier to each ship, by index. */
  tiers: number[];
  vitals: Vitals[];
  pilotKey: string | undefined;
  evadeSuccesses: number;
  seen: Sightings;
  orders: Declaration;
  /** Whether several stations give its commands, so that its maneuver does not end its turn. */
  sharesTurn?: boolean;
}

/** A ram that holds two ships together. */
export interface Lock extends ShipLink {
  kind: 'locked';
  ram: string;
  release: Release;
}

interface DeckFight extends ShipLink {
  kind: 'boarding';
  loose: true;
}

export interface AirshipsBattle extends Battle<AirshipsShip> {
  links: (Lock | DeckFight)[];
}

export interface AirshipsEngine {
  ctx: AirshipsContext;
  spec: AirshipsSpec;
  ship: AirshipsShip;
  battle: AirshipsBattle;
  setup: AirshipsSetup;
  command: AirshipsCommand;
  view: AirshipsShipView;
}

export const noDeclaration = (): Declaration => ({
  declared: false,
  maneuver: undefined,
  target: undefined,
  ram: undefined,
  tether: undefined,
  worksRigging: false,
  holdsFire: false,
  volleyTarget: undefined,
  volleyWeapons: undefined,
  shots: [],
  own: [],
  relief: undefined,
});

/** Written as one literal, which V8 makes several times faster than it merges fields in. */
function launch(bare: Combatant<AirshipsDesign>, entrant: ShipEntrant | undefined, tiers: number[]): AirshipsShip {
  const { design, index, key, name, side, tactics, fleeBelowHp, skill, autopilot, out, capturedBy, revealedTo } = bare;
  // prettier-ignore
  return {
    design, index, key, name, side, tactics, fleeBelowHp, skill, stance: undefined, autopilot, out, capturedBy, revealedTo,
    status: { ...design.status, lostRams: design.status.lostRams.slice() },
    pilot: design.pilot, pilotKey: undefined, vitals: vitalsOf(design.people), tiers, evadeSuccesses: 0,
    seen: noSightings(), orders: noDeclaration(),
    sharesTurn: hasParty(entrant) || entrant?.hands === 'autopilot' || undefined,
  };
}

const beyondReach = (ships: readonly Combatant<AirshipsDesign>[]): number =>
  Math.max(...ships.map(({ design }) => design.reach)) + 1;

export function start(
  bare: Battle<Combatant<AirshipsDesign>>,
  setup: AirshipsSetup,
  ctx: AirshipsContext,
): AirshipsBattle {
  const gap = givenTier(setup, ctx.trace) ?? beyondReach(bare.ships);
  const ships = mapped(bare.ships, (ship) =>
    launch(
      ship,
      setup.ships[ship.index],
      mapped(bare.ships, ({ side }) => (side === ship.side ? CLOSE : gap)),
    ),
  );
  const battle = Object.assign(bare, { ships, links: [] });
  ctx.events?.add({ kind: 'start', rule: 'tier-edges', text: `The sides start ${tierInWords(gap)}.` });
  for (const ship of ships) checkDowned(battle, ship, ctx);
  return battle;
}

export const join: Combat<AirshipsEngine>['join'] = (battle, bare, entrant, _near, ctx) => {
  const ally = allyOf(battle, bare);
  const gap = beyondReach([...battle.ships, bare]);
  const ship = launch(bare, entrant, []);
  battle.ships.push(ship);
  for (const other of battle.ships) {
    const toEnemy = ally ? Math.min(tierBetween(ally, other), OUT_OF_RANGE) : gap;
    setTier(ship, other, other.side === ship.side ? CLOSE : toEnemy);
  }
  checkDowned(battle, ship, ctx);
};

export const tierBetween = (ship: AirshipsShip, other: AirshipsShip): number => ship.tiers[other.index] ?? PARTED;

export function setTier(ship: AirshipsShip, other: AirshipsShip, tier: number): void {
  ship.tiers[other.index] = other.tiers[ship.index] = tier;
}

/** Whether the person at this place among the design's people has a shot or a spell declared. */
export const hasActed = ({ design, orders }: AirshipsShip, place: number): boolean =>
  orders.own.some((own) => own.place === place) ||
  orders.shots.some(({ character }) => character === design.characters[place]?.key);

export const isFoe = (ship: AirshipsShip, other: AirshipsShip): boolean =>
  isEnemy(ship, other) && tierBetween(ship, other) !== PARTED;

/** An enemy that `hides` covers is taken to reach no farther than a ram. */
export function inEnemyRange(battle: AirshipsBattle, ship: AirshipsShip, hides?: AirshipsContext['hides']): boolean {
  return battle.ships.some(
    (other) => isFoe(ship, other) && tierBetween(ship, other) <= (hides?.(other) ? ADJACENT : other.design.reach),
  );
}

export function checkDowned(battle: AirshipsBattle, ship: AirshipsShip, ctx: AirshipsContext): void {
  if (!isDowned(ship.design, ship.status, ctx)) return;
  knockOut(battle, ship, 'downed', ship.status.core === 'destroyed' ? 'necrodrive-use' : 'ten-point-limit', ctx);
}
