import { atPath, invalidRequest } from '../problem';
import { Flag, Nested } from '../shapes/fields';
import { type Shape, shapeAt } from '../shapes/shape';
import type { Battle, Combatant } from './battle';
import type { Action, Combat, Engine, Refusal } from './combat';
import { bareShip, buildDesign, warnOfFlaws } from './muster';
import { type BareCommand, MOST_SHIPS } from './setup.shapes';
import type { ShipEntrant } from './stations';

export type JoinCommand = BareCommand & { entrant?: ShipEntrant; autopilot?: boolean };

const rule = 'reinforcements';

/** The ship beside which a newcomer comes in. */
export const allyOf = <Ship extends Combatant>({ ships }: Battle<Ship>, { side, index }: Combatant): Ship | undefined =>
  ships.find((ship) => ship.side === side && ship.out === undefined && ship.index !== index);

function refuseEntrant({ ships }: Battle, entrant: ShipEntrant | undefined): Refusal | undefined {
  const field = 'entrant';
  if (!entrant) return { rule, field, message: 'Give the entrant who joins.' };
  if (ships.length >= MOST_SHIPS) return { rule, field, message: `A battle holds at most ${MOST_SHIPS} ships.` };
  if (!ships.some(({ key }) => key === entrant.key)) return undefined;
  return { rule, field: 'entrant/key', message: `${entrant.key} is in the battle already. Give another key.` };
}

const joinAction = (combat: Combat): Action<Engine & { command: JoinCommand }> => ({
  takes: ['entrant', 'autopilot'],
  anyTime: true,
  gameMaster: true,
  refuse: (battle, _ship, { entrant }) => refuseEntrant(battle, entrant),
  apply(battle, near, { entrant, autopilot }, ctx) {
    if (!entrant) throw invalidRequest('Give the entrant who joins.', '/entrant');
    const design = atPath('/entrant', () => buildDesign(combat, entrant, ctx));
    warnOfFlaws(combat, [entrant], ctx);
    const allies = battle.ships.filter(({ side }) => side === entrant.side);
    const isLikeAllies = allies.length > 0 && allies.every((ally) => ally.autopilot);
    const bare = bareShip(entrant, design, battle.ships.length, autopilot ?? isLikeAllies);
    const { key, name, side } = bare;
    // The event comes first, so that nothing is told of a ship that a client has yet to hear of.
    const told = ctx.events?.events.length ?? 0;
    ctx.events?.add({ ship: key, kind: 'join', rule, text: `${name} joins the battle for ${side}.`, data: { side } });
    ctx.dice.handTo(bare);
    atPath('/entrant', () => combat.join(battle, bare, entrant, near, ctx));
    battle.joined = [...(battle.joined ?? []), entrant];
    ctx.events?.introduce(told, key);
  },
});

/** A book's combat with the game master's `join`, whose entrant is of the book's own shape. */
export function withJoin(combat: Combat): Combat {
  const entrant = shapeAt(combat.setup, 'ships') as Shape<ShipEntrant>;
  class BookCommand extends combat.command {
    @Nested('For join: the ship or creature that comes in.', entrant) entrant?: ShipEntrant;
    @Flag('For join: whether the autopilot plays it. Left out, only if it plays all of that side.') autopilot?: boolean;
  }
  return { ...combat, command: BookCommand, actions: { ...combat.actions, join: joinAction(combat) as Action } };
}
