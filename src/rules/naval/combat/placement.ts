import { givenPositions } from '../../core/encounter/line-up';
import { notAllowed } from '../../core/problem';
import { counted } from '../../core/words';
import type { NavalContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { SQUARE_FT } from '../data/terms';
import type { NavalBattle, NavalShip } from './battle';
import type { NavalSetup } from './battle.shapes';
import { BEARINGS, distance, type Pose, shift } from './sailing/grid';
import { blocker } from './sea';

/** Allies start this many squares apart, which leaves them room to swerve. */
const STATION = 3;

const crowding = ({ name }: NavalShip, path: string) =>
  notAllowed('grid', `${name} would share a square: a ship fills those behind its bow too. Move it.`, path);

function placeAsGiven(battle: NavalBattle, positions: readonly Pick<Pose, 'x' | 'y'>[]): void {
  for (const ship of battle.ships) {
    const { x, y } = positions[ship.index] ?? ship;
    ship.x = x;
    ship.y = y;
  }
  const crowded = battle.ships.findLast((ship) => blocker(battle, ship, ship));
  if (crowded) throw crowding(crowded, `/ships/${crowded.index}/position`);
}

/** Slides a ship from where it is until it has room. */
function slideClear(
  battle: NavalBattle,
  ship: NavalShip,
  bearing: number,
  placed: readonly NavalShip[],
  apart: number,
  ctx: NavalContext,
): void {
  for (;;) {
    ctx.budget.spend((placed.length + battle.rocks.length) / 20);
    let lacking = battle.rocks.some((rock: Pose) => distance(ship, rock) === 0) ? 1 : 0;
    for (const other of placed)
      lacking = Math.max(lacking, (other.side === ship.side ? STATION : apart) - distance(ship, other));
    if (lacking === 0) return;
    shift(ship, bearing, lacking);
  }
}

/** The first side defends, with its first bow at 0,0. Each other side lies along a bearing of its own, in line abreast. */
function placeByDice(battle: NavalBattle, { rangeFt }: NavalSetup, ctx: NavalContext): void {
  const placed: NavalShip[] = [];
  let apart = STATION;
  for (const side of new Set(battle.ships.map((ship) => ship.side))) {
    const [leader, ...consorts] = battle.ships.filter((ship) => ship.side === side);
    if (!leader) continue;
    let bearing = leader.facing * 2;
    if (placed.length > 0) {
      ctx.dice.handTo(leader);
      bearing = ctx.dice.sum(1, 8, "attacker's bearing") - 1;
      const gap =
        rangeFt === undefined
          ? ctx.dice.sum(1, 4, 'starting gap') + 2
          : Math.max(0, Math.ceil(rangeFt / SQUARE_FT) - 1);
      apart = gap + 1;
      const text = `${leader.name} starts to the ${BEARINGS[bearing]}, beyond ${counted(gap, 'empty square')}.`;
      ctx.trace?.add('placement', text);
      ctx.events?.add({ ship: leader.key, kind: 'setup', rule: 'placement', text });
    }
    slideClear(battle, leader, bearing, placed, apart, ctx);
    placed.push(leader);
    consorts.forEach((ship, number) => {
      ship.x = leader.x;
      ship.y = leader.y;
      slideClear(battle, ship, ship.facing * 2 + (number % 2 === 0 ? 2 : 6), placed, apart, ctx);
      placed.push(ship);
    });
  }
}

/** The heading that the ships share, their squares and the wind, each rolled unless the setup gives it. */
export function placeShips(battle: NavalBattle, setup: NavalSetup, ctx: NavalContext): void {
  const heading = setup.ships.some(({ facing }) => facing === undefined) ? ctx.dice.sum(1, 4, 'heading') - 1 : 0;
  for (const ship of battle.ships) ship.facing = setup.ships[ship.index]?.facing ?? heading;
  const positions = givenPositions(setup);
  if (positions) placeAsGiven(battle, positions);
  else placeByDice(battle, setup, ctx);
  battle.windFrom = setup.windFrom ?? ctx.dice.sum(1, 4, 'wind') - 1;
  const text = `The wind is from the ${BEARINGS[battle.windFrom * 2]}.`;
  ctx.trace?.add('wind', text);
  ctx.events?.add({ kind: 'setup', rule: HEADINGS.setup, text });
}

/** Where it is given, or else abeam of its ally, or else abeam of `near` beyond the usual gap. */
export function placeLatecomer(
  battle: NavalBattle,
  ship: NavalShip,
  { position, facing }: NavalSetup['ships'][number],
  ally: NavalShip | undefined,
  near: NavalShip,
  ctx: NavalContext,
): void {
  const guide = ally ?? near;
  const { x, y } = position ?? guide;
  Object.assign(ship, { x, y, facing: facing ?? guide.facing });
  if (!position) {
    const apart = ally ? STATION : ctx.dice.sum(1, 4, 'starting gap') + 3;
    slideClear(battle, ship, guide.facing * 2 + 2, battle.ships, apart, ctx);
  } else if (blocker(battle, ship, ship)) throw crowding(ship, '/position');
}
