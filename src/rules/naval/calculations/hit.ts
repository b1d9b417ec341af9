import type { Effect } from '../../core/calculations/attack.shapes';
import { inWords } from '../../core/ids';
import { notAllowed } from '../../core/problem';
import { type Aiming, isRefusal, type Mark, markOn, setHp } from '../combat/harm/mark';
import type { NavalContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { conditionsOf } from '../ship/conditions';
import { conditionAfter, type NavalShipState } from '../ship/state';
import { isSinking } from '../ship/stats';

/** The aimed part of a request, at `targetHp` if that is given. */
export function markIn(target: NavalShipState, input: Aiming & { targetHp?: number }, ctx: NavalContext): Mark {
  const first = markOn(target, input, ctx);
  if (isRefusal(first)) throw notAllowed(first.rule, first.message, `/${first.field}`);
  const { aim, part } = first;
  if (input.aim === undefined) ctx.trace?.add(HEADINGS.attacks, 'No aim is given, so it is the hull.');
  if (aim === 'crew')
    ctx.trace?.add(
      HEADINGS.attacks,
      `One sailor has AC ${part.ac} and ${part.hp} hp; with ${first.cover} cover, AC ${first.ac}.`,
    );
  if (input.targetHp === undefined) return first;
  if (input.targetHp > part.hp)
    throw notAllowed(HEADINGS.damage, `The ${part.name} can have at most ${part.hp} hit points.`, '/targetHp');
  if (aim === 'crew') return { ...first, hp: input.targetHp };
  setHp(first, input.targetHp);
  if (aim !== 'hull') return first;
  // Fewer hit points can break or sink the hull, which changes its AC.
  if (isSinking(target)) target.speedFt = 0;
  return markIn(target, { aim }, ctx);
}

/** Notes how the ship stands, and later says what has changed. */
export function watch(ship: NavalShipState): () => Effect[] {
  const before = {
    conditions: conditionsOf(ship),
    crew: ship.crew,
    rounds: ship.sinkingRounds,
    engineHp: [...ship.engineHp],
  };
  return () => {
    const gained = conditionsOf(ship).filter((id) => !before.conditions.includes(id));
    if (ship.sinkingRounds < before.rounds && ship.sinkingRounds > 0) gained.push('sinking');
    const effects = gained.map((id): Effect => ({
      id,
      text: inWords(id),
      rounds: id === 'sinking' ? ship.sinkingRounds : undefined,
    }));
    if (ship.crew < before.crew)
      effects.push({
        id: 'crew-lost',
        text: before.crew - ship.crew > 1 ? 'Sailors fall' : 'A sailor falls',
        amount: before.crew - ship.crew,
      });
    for (const { key, index } of ship.design.engines) {
      if (before.engineHp[index] && !ship.engineHp[index])
        effects.push({ id: 'weapon-destroyed', text: 'An engine is wrecked', weapon: key });
    }
    return effects;
  };
}

export function aftermath({ ship, aim, hp }: Mark, effects: Effect[]) {
  return { targetHp: aim === 'hull' ? ship.hull : hp, effects, condition: conditionAfter(ship) };
}
