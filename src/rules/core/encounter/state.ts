import type { Encounter } from './encounter';
import type { EncounterState, ShipView } from './state.shapes';
import { turnOf } from './party-turn';
import { doneAboard } from './secrets';
import { hasParty } from './stations';
import { linesToShow } from './work';

function shipViews(encounter: Encounter): ShipView[] {
  const { combat, battle, ctx } = encounter;
  return battle.ships.map((ship) => {
    const { key, name, side, out, capturedBy } = ship;
    ctx.budget.addLines(linesToShow(combat.weaponCount(ship.design)));
    const revealedTo = ship.revealedTo.length > 0 ? [...ship.revealedTo] : undefined;
    const done = hasParty(encounter.entrantOf(ship)) ? [...(turnOf(battle, ship)?.done ?? [])] : undefined;
    return { key, name, side, out, capturedBy, revealedTo, done, ...combat.shipView(battle, ship, ctx) };
  });
}

/** The battle as the game master sees it. */
export function stateIn(encounter: Encounter): EncounterState {
  const { combat, battle, question } = encounter;
  const { order, phase, remaining, ...scene } = combat.view(battle, encounter.ctx);
  const awaited = question ? [question.ship] : combat.waitingOn(battle).map(({ key }) => key);
  const ships = shipViews(encounter);
  const done = doneAboard(ships);
  return {
    round: battle.round,
    status: battle.outcome ? 'ended' : 'active',
    turn: battle.outcome
      ? { order, waitingOn: [], remaining: [] }
      : { order, waitingOn: awaited, phase, remaining, done },
    outcome: battle.outcome,
    pending: question,
    ships,
    ...scene,
  };
}
