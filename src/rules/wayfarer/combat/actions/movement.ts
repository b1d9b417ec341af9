import { isEnemy } from '../../../core/encounter/battle';
import type { Refusal } from '../../../core/encounter/combat';
import { sameHex } from '../../../core/geometry/hex';
import { hexesAlong } from '../../../core/geometry/hex-course';
import { narrator } from '../../../core/narrator';
import { counted } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import type { PathStep, WayfarerCommand } from '../battle.shapes';
import type { Offer, ShipAction } from '../engine';
import { retire } from '../hits/casualties';
import { rollAll, takeHit } from '../hits/damage';
import { addStatus } from '../model/figures';
import { isPiloted, seated, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import { hexesBetween, hexText, loosenBonds } from '../model/space';
import { statusOf, statusThat } from '../model/statuses';
import { refusal } from '../refusal';
import { actorOf } from './actor';
import { Course, speedLeft } from './course';
import { NO_PILOT } from './helm';
import { nearestEnemies } from './targets';

const ESCAPE_HEXES = 20;

/** Any move but straight ahead strains a ship that is under Wavy, once. */
export function strain(ship: WayfarerShip): void {
  const wavy = statusOf(ship, 'wavy');
  if (!wavy || wavy.amount === 0) return;
  wavy.amount = 0;
  addStatus(ship, { id: 'wavy-strain' });
}

export function courseRefusal(
  course: Course,
  ship: WayfarerShip,
  path: readonly PathStep[] | undefined,
  field: keyof WayfarerCommand,
): Refusal | undefined {
  if (course.follow(path)) return undefined;
  if (ship.turn.halted)
    return refusal(
      'Rams',
      'The ship has rammed, or flown the course that it plotted for a miss. It moves again next turn.',
      field,
    );
  if (ship.speed === 0) {
    const cause = ship.inGrapple ? 'grappled' : statusThat(ship, 'stops')?.id;
    const message = cause
      ? `The ship has Speed 0 while it is ${cause}. End that, or wait.`
      : 'The ship has Speed 0. Free it or power it first.';
    return refusal('speed-floor', message, field);
  }
  return refusal(
    'hex-facing',
    `That path takes more than the ${speedLeft(ship)} Speed that is left. Shorten it.`,
    field,
  );
}

export function fly(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  path: readonly PathStep[] | undefined,
  reckless: boolean | undefined,
  ctx: WayfarerContext,
): void {
  if (!path?.length) return;
  const course = new Course(battle, ship, reckless);
  const { speedLeft: speed, freeTurnsLeft } = course;
  course.follow(path);
  const { turn, position, facing } = ship;
  ship.position = course.position;
  ship.facing = course.facing;
  turn.speedSpent += speed - course.speedLeft;
  turn.freeTurnsSpent += freeTurnsLeft - course.freeTurnsLeft;
  turn.straightHexes = course.straightHexes;
  turn.hexesMoved += course.hexes;
  if (course.turns > 0) strain(ship);
  if (battle.links.length > 0) loosenBonds(battle, ctx);
  narrator(ctx, ship)?.add({
    kind: 'move',
    rule: 'hex-facing',
    text:
      course.hexes === 0
        ? `${ship.name} turns to face ${ship.facing}.`
        : `${ship.name} flies ${counted(course.hexes, 'hex', 'hexes')} to ${hexText(ship.position)}, and faces ${ship.facing}.`,
    detail: `It has ${course.speedLeft} Speed left.`,
    data: { path: hexesAlong({ q: position.q, r: position.r, facing }, course.path) },
  });
  if (!course.forced || turn.forcedDebris) return;
  turn.forcedDebris = true;
  const dice = ctx.catalog.find('spells', course.forced.spell ?? '')?.hazardDamage ?? [];
  takeHit(battle, ship, rollAll(dice, 'debris', ctx), { rule: 'debris-field', ignoresThreshold: true }, ctx);
}

const MANEUVERS = [
  { words: 'Close with', hexes: 1 },
  { words: 'Enter the hex of', hexes: 0 },
  { words: 'Run from', hexes: Infinity },
];

function movesOffered(battle: WayfarerBattle, ship: WayfarerShip): Offer[] {
  const far = new Course(battle, ship);
  if (far.speedLeft === 0 && far.freeTurnsLeft <= 0) return [];
  while (far.take('forward'));
  const offers: Offer[] = [{ label: 'Fly 1 hex ahead', path: ['forward'] }];
  if (far.hexes > 1) offers.push({ label: `Fly ${far.hexes} hexes ahead`, path: far.path });
  offers.push({ label: 'Turn left', path: ['left'] }, { label: 'Turn right', path: ['right'] });
  for (const enemy of nearestEnemies(battle, ship)) {
    for (const { words, hexes } of MANEUVERS) {
      // From the enemy's own hex, a range of 1 would take the ship away.
      if (hexes === 1 && sameHex(ship.position, enemy.position)) continue;
      const { path, position } = new Course(battle, ship).keepRange(enemy.position, hexes, hexes);
      const arrives = hexes > 0 || sameHex(position, enemy.position);
      if (path.length > 0 && arrives) offers.push({ label: `${words} ${enemy.name}`, path });
    }
  }
  return offers;
}

export const move: ShipAction = {
  takes: ['character', 'path', 'reckless'],
  candidates: movesOffered,
  refuse(battle, ship, command) {
    if (!command.path?.length) return refusal('hex-facing', 'Give a path of forward, left and right.', 'path');
    if (!isPiloted(ship)) return NO_PILOT;
    if ((actorOf(ship, command) ?? seated(ship)) !== seated(ship))
      return refusal('Helmsman Actions', 'Only the pilot can fly the ship.', 'character');
    return courseRefusal(new Course(battle, ship, command.reckless), ship, command.path, 'path');
  },
  apply: (battle, ship, { path, reckless }, ctx) => fly(battle, ship, path, reckless, ctx),
};

/** The reach of an enemy that `hides` covers is not counted. */
export const canEscape = (battle: WayfarerBattle, ship: WayfarerShip, hides?: WayfarerContext['hides']): boolean =>
  ship.speed > 0 &&
  battle.ships.every(
    (other) =>
      !isEnemy(ship, other) ||
      hexesBetween(ship, other) >= (hides?.(other) ? 0 : other.design.reachHexes) + ESCAPE_HEXES,
  );

const TOO_NEAR = refusal(
  'start-and-escape',
  `A ship escapes under power, from ${ESCAPE_HEXES} hexes beyond every enemy's reach. Fly farther.`,
);

export const flee: ShipAction = {
  takes: [],
  candidates: () => [{ label: 'Escape from the battle' }],
  refuse: (battle, ship, _command, ctx) => (canEscape(battle, ship, ctx.hides) ? undefined : TOO_NEAR),
  apply(battle, ship, _command, ctx) {
    if (canEscape(battle, ship)) return retire(battle, ship, 'escaped', 'start-and-escape', ctx);
    ship.turn.triedEscape = true;
    const text = `${ship.name} tries to slip away, but an enemy is still too near.`;
    ctx.events?.add({ ship: ship.key, kind: 'no-effect', rule: 'start-and-escape', text });
  },
};
