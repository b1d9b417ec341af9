import { d20Text, rollD20 } from '../../core/dice/d20';
import type { Battle, Combatant } from '../../core/encounter/battle';
import type { Combat } from '../../core/encounter/combat';
import { allyOf } from '../../core/encounter/join';
import { arrivalHex, givenPositions } from '../../core/encounter/line-up';
import { BEFORE_FIRST_TURN, insertInOrder, turnOrder } from '../../core/encounter/turn-order';
import { stepped, turned } from '../../core/geometry/hex';
import type { Heading } from '../../core/geometry/hex-course';
import { mapped } from '../../core/objects';
import { notAllowed } from '../../core/problem';
import type { ConcordanceContext } from '../data/catalog';
import { HEX_FT } from '../data/flight';
import { BEARINGS } from '../data/tables';
import { conditionOf } from '../ship/condition';
import { vitalsAboard } from '../ship/people';
import type { ConcordanceDesign } from '../ship/state';
import { bestRating, driveInUse, initiativeBonus, seatOf, shipRating } from '../ship/stats';
import { type ConcordanceBattle, type ConcordanceEngine, type ConcordanceShip, noFireTaken, noHelpers } from './battle';
import type { ConcordanceEntrant, ConcordanceSetup } from './battle.shapes';
import { firstTeams, pointsOf, sailorsOf } from './gunnery/teams';
import { boostRoundsOf } from './helm';
import { rollAppearanceHexes } from './movement/distances';
import { newTurn } from './turns';

const ORIGIN: Heading = { q: 0, r: 0, facing: 0 };
/** With a given range, the bearings of further sides from the first. */
const SPREAD = [0, 1, 5, 2, 4, 3];

function shipFrom(bare: Combatant<ConcordanceDesign>, entrant: Partial<ConcordanceEntrant>): ConcordanceShip {
  const { design } = bare;
  const condition = conditionOf(design);
  const vitals = vitalsAboard(design);
  return {
    design,
    index: bare.index,
    key: bare.key,
    name: bare.name,
    side: bare.side,
    tactics: bare.tactics,
    fleeBelowHp: bare.fleeBelowHp,
    skill: bare.skill,
    stance: undefined,
    autopilot: bare.autopilot,
    out: condition.hp === 0 ? 'destroyed' : undefined,
    capturedBy: undefined,
    revealedTo: bare.revealedTo,
    condition,
    vitals,
    seat: seatOf({ design, condition, vitals }),
    running: 1,
    q: 0,
    r: 0,
    facing: 0,
    initiative: 0,
    teams: firstTeams(design, design.crew.count - condition.crewLost),
    progress: mapped(design.weapons, ({ crew }) => (entrant.loaded ? crew : 0)),
    firedRound: mapped(design.weapons, () => 0),
    worked: mapped(design.weapons, () => 0),
    shots: mapped(design.ammunition, ({ count }) => count),
    strays: [],
    firefighters: 0,
    helpers: noHelpers(),
    fireTaken: noFireTaken(),
    boarders: 0,
    handsUsed: 0,
    hooksThrown: 0,
    boostRounds: 0,
    slotsSpent: mapped(design.pilots, () => 0),
    drainedHp: [0, 0],
    itemsBurnt: [0, 0],
    prone: 0,
    stalled: false,
    driftFacing: 0,
    driftHexes: 0,
    hovering: false,
    bracedFromRound: undefined,
    boardersReady: false,
    holdsFire: false,
    shaken: false,
    deadlyAirRounds: 0,
    mendedRound: undefined,
    fearless: entrant.fearless ?? false,
    moraleDue: entrant.surprised ? ['surprised'] : [],
    moraleAdvantage: undefined,
    moraleSpent: [],
    lostBefore: condition.crewLost,
    markers: [],
    timers: [],
  };
}

function startHelm(ship: ConcordanceShip, asked: number | undefined, path = `/ships/${ship.index}/shipRating`): void {
  const drive = driveInUse(ship);
  const best = bestRating(ship);
  if ((asked ?? 0) > best) {
    throw notAllowed("Ship's Rating", `${ship.name} has SR ${best} at most. Ask for that or less.`, path);
  }
  if (!drive) return;
  ship.running = asked ?? (drive.entry.explosionPercent ? drive.steadyRating : best);
  ship.boostRounds = boostRoundsOf(drive, ship.running);
}

/** Where the `nth` side after the first appears, heading for it. */
function appearance(
  nth: number,
  { rangeFt, setting = 'space' }: ConcordanceSetup,
  side: string,
  ctx: ConcordanceContext,
): Heading {
  const hexes = rangeFt === undefined ? rollAppearanceHexes(ctx) : Math.ceil(rangeFt / HEX_FT[setting]);
  const direction = rangeFt === undefined ? ctx.dice.sum(1, 6, 'direction') - 1 : (SPREAD[nth % 6] ?? 0);
  ctx.events?.add({
    kind: 'start',
    rule: 'Encounters, Evasion, and Running Away',
    text: `Side ${side} appears ${hexes} hexes away, ${BEARINGS[direction]}.`,
  });
  const { q, r } = stepped(ORIGIN, direction, hexes);
  return { q, r, facing: turned(direction, 3) };
}

/** The ships of a side sail in a V behind their leader, so that none starts nearer the enemy. */
function place(ships: readonly ConcordanceShip[], setup: ConcordanceSetup, ctx: ConcordanceContext): void {
  const positions = givenPositions(setup);
  const sides = new Map<string, { lead: Heading; count: number }>();
  for (const ship of ships) {
    ctx.dice.handTo(ship);
    const position = positions?.[ship.index];
    const side = sides.get(ship.side) ?? {
      lead: position || sides.size === 0 ? ORIGIN : appearance(sides.size - 1, setup, ship.side, ctx),
      count: 0,
    };
    sides.set(ship.side, side);
    const { q, r } =
      position ?? stepped(side.lead, turned(side.lead.facing, side.count % 2 === 0 ? 2 : 4), Math.ceil(side.count / 2));
    side.count++;
    ship.q = q;
    ship.r = r;
    ship.facing = setup.ships[ship.index]?.facing ?? side.lead.facing;
  }
}

function rollInitiative(ships: readonly ConcordanceShip[], ctx: ConcordanceContext): number[] {
  for (const ship of ships) {
    const roll = rollD20(ctx.dice.of(ship), 'initiative', initiativeBonus(ship, sailorsOf(ship)));
    ship.initiative = roll.total;
    ctx.events?.add({
      ship: ship.key,
      kind: 'initiative',
      rule: 'initiative',
      text: `${ship.name} rolls initiative.`,
      detail: `It is ${d20Text(roll)}.`,
    });
  }
  return turnOrder(ships, pointsOf, shipRating);
}

export function start(
  bare: Battle<Combatant<ConcordanceDesign>>,
  setup: ConcordanceSetup,
  ctx: ConcordanceContext,
): ConcordanceBattle {
  const ships = mapped(bare.ships, (ship) => shipFrom(ship, setup.ships[ship.index] ?? {}));
  for (const ship of ships) startHelm(ship, setup.ships[ship.index]?.shipRating);
  place(ships, setup, ctx);
  return {
    round: bare.round,
    maxRounds: bare.maxRounds,
    ships,
    lastOut: ships.find(({ out }) => out)?.out,
    outcome: undefined,
    setting: setup.setting ?? 'space',
    order: rollInitiative(ships, ctx),
    place: BEFORE_FIRST_TURN,
    turn: newTurn(),
    links: [],
    wrecks: [],
  };
}

export const join: Combat<ConcordanceEngine>['join'] = (battle, bare, entrant, near, ctx) => {
  const ship = shipFrom(bare, entrant);
  startHelm(ship, entrant.shipRating, '/shipRating');
  Object.assign(
    ship,
    arrivalHex(entrant, allyOf(battle, bare), near, () => rollAppearanceHexes(ctx)),
  );
  battle.ships.push(ship);
  rollInitiative([ship], ctx);
  insertInOrder(battle, ship, pointsOf, shipRating);
};
