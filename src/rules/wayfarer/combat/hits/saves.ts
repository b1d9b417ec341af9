import type { Ability } from '../../../core/catalog/figures';
import { d20Text, rollCheck } from '../../../core/dice/d20';
import { netAdvantage } from '../../../core/dice/dice';
import { narrator } from '../../../core/narrator';
import { abilityModifier, sumOf } from '../../../core/numbers';
import { extended } from '../../../core/objects';
import { modifierOf, saveBonusOf } from '../../../core/people/person';
import { isHelpless, isRestrained } from '../../../core/people/vitals';
import type { WayfarerContext } from '../../data/context';
import type { HitEffect } from '../../data/effects';
import { creatureOf, timesSpent } from '../model/creature';
import { dropStatus } from '../model/figures';
import { handsStanding } from '../model/hands';
import type { Person } from '../model/people';
import { isPiloted, personOf, pilotOf, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import { coverOf } from '../model/space';
import { has, type StatusKey, statusOf, USUAL_DC } from '../model/statuses';
import type { Hit } from './hit';

type RollKind = 'attack' | 'check' | 'save';

const LEGENDARY_RESISTANCE = 'legendary-resistance';
const BOOST_DIE = 4;
/** Dice that one person or weapon may add to each kind of roll. Only a blessing lasts. */
const BOOSTS: Record<RollKind, readonly StatusKey[]> = {
  attack: ['blessed', 'cookie', 'inspired'],
  save: ['blessed', 'cookie', 'inspired'],
  check: ['guided', 'cookie', 'inspired'],
};

/** What boosts add to a roll that is `short` by this much. A die is spent only where it could close the gap. */
export function boostFor(ship: WayfarerShip, on: string, kind: RollKind, short: number, ctx: WayfarerContext): number {
  if (!ship.statuses.some((status) => status.on === on)) return 0;
  const held = BOOSTS[kind].map((id) => statusOf(ship, id, on)).filter((status) => status !== undefined);
  if (sumOf(held, ({ amount = BOOST_DIE }) => amount) < short) return 0;
  let added = 0;
  for (const status of held) {
    if (added >= short) break;
    added += ctx.dice.of(ship).sum(1, status.amount ?? BOOST_DIE, `${status.id} bonus`);
    if (status.id !== 'blessed') dropStatus(ship, status);
  }
  return added;
}

function take(ship: WayfarerShip, id: StatusKey, on?: string): boolean {
  const status = statusOf(ship, id, on);
  if (status) dropStatus(ship, status);
  return status !== undefined;
}

/** Whether Help or Silvery Barbs gave this person or weapon advantage, which is now spent. */
export const takeHelp = (ship: WayfarerShip, on: string): boolean =>
  take(ship, 'helped', on) || take(ship, 'emboldened');

/** What Mind Sliver takes off the pilot's next save, or the ship's. */
function sliverOn(ship: WayfarerShip, on: string, ctx: WayfarerContext): number {
  if (!has(ship, 'slivered') || on !== pilotOf(ship).key) return 0;
  if (ctx.inPlay) take(ship, 'slivered');
  return ctx.dice.of(ship).sum(1, BOOST_DIE, 'Mind Sliver');
}

interface Test {
  kind: 'check' | 'save';
  ability: Ability;
  dc: number;
  rule: string;
  /** What it is against, such as "the hole". */
  against: string;
  bonus?: number;
  advantage?: boolean;
  disadvantage?: boolean;
  failsWithoutPilot?: boolean;
  /** The best of those aboard makes it for the ship. */
  byAnyone?: boolean;
  /** It is against a spell. */
  magical?: boolean;
}

function rollTest(
  ship: WayfarerShip,
  name: string,
  on: string,
  bonus: number,
  test: Test,
  ctx: WayfarerContext,
): boolean {
  const { kind, ability, dc, against } = test;
  const helped = kind === 'check' ? takeHelp(ship, on) : ctx.inPlay && take(ship, 'emboldened');
  const penalty = kind === 'save' ? sliverOn(ship, on, ctx) : 0;
  const advantage = netAdvantage(helped || test.advantage === true, test.disadvantage === true);
  const roll = rollCheck(ctx.dice.of(ship), `${ability} ${kind} against ${against}`, bonus - penalty, dc, advantage);
  const boost = roll.success ? 0 : boostFor(ship, on, kind, dc - roll.total, ctx);
  const success = roll.total + boost >= dc;
  narrator(ctx, ship)?.add({
    kind,
    rule: test.rule,
    text: `${name} ${success ? 'makes' : 'fails'} a ${ability.toUpperCase()} ${kind} against ${against}.`,
    detail: `${d20Text(roll)}${boost ? `, and ${boost} more,` : ''} against DC ${dc}.`,
  });
  return success;
}

export function personTest(ship: WayfarerShip, person: Person, test: Test, ctx: WayfarerContext): boolean {
  const { kind, ability, bonus = 0 } = test;
  const vitals = ship.vitals[ship.design.people.indexOf(person)];
  const dodges = kind === 'save' && (ability === 'dex' || ability === 'str');
  if (vitals && dodges && isHelpless(vitals)) return false;
  const own =
    kind === 'check' ? modifierOf(person, ability) : ability === 'con' ? person.conSave : saveBonusOf(person, ability);
  const hampered = vitals && dodges && ability === 'dex' && isRestrained(vitals);
  return rollTest(ship, person.name, person.key, own + bonus, hampered ? { ...test, disadvantage: true } : test, ctx);
}

function shipModifier(battle: WayfarerBattle, ship: WayfarerShip, { ability, kind }: Test): number {
  const { body, hull, statBlock } = ship.design;
  const trained = kind === 'save' ? creatureOf(ship)?.saveBonuses?.[ability] : undefined;
  if (ability === 'dex') return (trained ?? ship.dexModifier) + (kind === 'save' ? coverOf(battle, ship) : 0);
  if (trained !== undefined) return trained;
  if (ability === 'str' || ability === 'con') return abilityModifier(body[ability]);
  return statBlock ? abilityModifier(hull.abilities?.[ability] ?? 10) : pilotOf(ship).mentalSave;
}

const isCursed = (battle: WayfarerBattle, ship: WayfarerShip, ability: Ability): boolean =>
  battle.ships.some(({ statuses }) =>
    statuses.some(
      (one) => (one.id === 'cursing' || one.id === 'marking') && one.other === ship.index && one.ability === ability,
    ),
  );

function asShipRollsIt(battle: WayfarerBattle, ship: WayfarerShip, test: Test, on: string): Test {
  const { kind, ability, magical } = test;
  const creature = creatureOf(ship);
  const strong = ability === 'str' && creature?.rages === true;
  if (kind === 'check') {
    const disadvantage = isCursed(battle, ship, ability) || has(ship, 'shaken', on);
    return extended(test, { advantage: test.advantage === true || strong, disadvantage });
  }
  const nimble = ability === 'dex' && (ship.design.boon.dexSaveAdvantage === true || has(ship, 'hasted'));
  return nimble || strong || (magical && creature?.magicResistance) ? extended(test, { advantage: true }) : test;
}

function resistsByLegend(ship: WayfarerShip, ctx: WayfarerContext): boolean {
  const uses = creatureOf(ship)?.legendaryResistances;
  if (!uses || timesSpent(ship, LEGENDARY_RESISTANCE) >= uses) return false;
  if (ctx.inPlay) ship.spent.push(LEGENDARY_RESISTANCE);
  const text = `${ship.name} succeeds instead, by its legendary resistance.`;
  narrator(ctx, ship)?.add({ kind: LEGENDARY_RESISTANCE, rule: 'creatures-as-ships', text });
  return true;
}

/** Among the hands and the characters who are away from the helm. */
function bestSaveAboard(ship: WayfarerShip, ability: Ability): number {
  const others = ship.vitals.filter((soul) => soul.hp > 0 && soul.at !== ship.seat);
  const hands = handsStanding(ship) > 0 ? ship.design.crew.saveBonus : -Infinity;
  return Math.max(hands, ...others.map((soul) => saveBonusOf(personOf(ship, soul), ability)));
}

/** A ship's own save or check. `on` is the person whose boosts count, if not the pilot. */
export function shipTest(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  test: Test,
  ctx: WayfarerContext,
  on = pilotOf(ship).key,
): boolean {
  const { ability, kind } = test;
  const mental = ability === 'int' || ability === 'wis' || ability === 'cha';
  const best = test.byAnyone ? bestSaveAboard(ship, ability) : -Infinity;
  if ((mental || test.failsWithoutPilot) && !isPiloted(ship) && best === -Infinity) {
    narrator(ctx, ship)?.add({
      kind,
      rule: 'ship-saves',
      text: `With no pilot, ${ship.name} fails its ${kind} against ${test.against}.`,
    });
    return false;
  }
  const bonus = test.byAnyone && !isPiloted(ship) ? best : Math.max(best, shipModifier(battle, ship, test));
  const passed = rollTest(ship, ship.name, on, bonus, asShipRollsIt(battle, ship, test, on), ctx);
  return passed || (kind === 'save' && resistsByLegend(ship, ctx));
}

export const dcOf = (hit: Hit, { save }: Pick<HitEffect, 'save'>): number => save?.dc ?? hit.spell?.dc ?? USUAL_DC;

/** The ship's save against an effect that has one. */
export function shrugsOff(
  hit: Hit,
  effect: Pick<HitEffect, 'save'>,
  ctx: WayfarerContext,
  advantage?: boolean,
): boolean {
  if (!effect.save) return false;
  const { name: against, rule } = hit.blow;
  const magical = hit.spell !== undefined;
  const test = {
    kind: 'save',
    ability: effect.save.ability,
    dc: dcOf(hit, effect),
    rule,
    against,
    advantage,
    magical,
  } as const;
  return shipTest(hit.battle, hit.target, test, ctx);
}
