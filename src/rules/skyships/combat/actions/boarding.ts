import { d20Text, rollCheck, rollD20 } from '../../../core/dice/d20';
import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import { sumOf } from '../../../core/numbers';
import { modifierOf } from '../../../core/people/person';
import type { SkyshipsContext } from '../../ship/context';
import { skeletonOf } from '../../ship/crew';
import { FOOTING } from '../../ship/footing';
import { checkBonusOf, type Person } from '../../ship/people';
import {
  type BattleAction,
  nearEnemies,
  refuseEngagement,
  type SkyshipsBattle,
  type SkyshipsShip,
  targetOf,
} from '../battle';
import type { SkyshipsCommand } from '../battle.shapes';
import { fightersOf, fightOnDeck, keepBack, mayBoard } from '../deck-fight';
import { inDeckFight, link } from '../holds';
import { refuseAttacking } from './attack-step';
import { actorOf, refuseActor } from './personal';

/** The order of the leaders' fight, which the table plays in the boarded ship's turn. */
function secondaryInitiative(deck: SkyshipsShip, visitors: readonly Person[], ctx: SkyshipsContext): void {
  const standing = deck.design.people.filter((_, index) => deck.vitals[index]?.hp);
  const people = [...standing, ...visitors].filter(({ named }) => named);
  if (people.length === 0) return;
  const rolled = people.map((person) => ({
    person,
    ...rollD20(
      deck.design.people.includes(person) ? ctx.dice.of(deck) : ctx.dice,
      'secondary initiative',
      modifierOf(person, 'dex'),
    ),
  }));
  rolled.sort((a, b) => b.total - a.total || b.bonus - a.bonus);
  const order = rolled.map(({ person, total }) => `${person.name} ${total}`).join(', ');
  narrator(ctx, deck)?.add({
    kind: 'secondary-initiative',
    rule: 'Initiative',
    text: `In ${deck.name}'s turn the order on its deck is: ${order}.`,
  });
}

function leap(ship: SkyshipsShip, target: SkyshipsShip, command: SkyshipsCommand, ctx: SkyshipsContext): void {
  const { person, index } = actorOf(ship, command);
  const { dc, rule, roll: reason } = FOOTING[target.fending ? 'board-fended-off' : 'board'];
  const best = Math.max(checkBonusOf(person, 'str', ['athletics']), checkBonusOf(person, 'dex', ['acrobatics']));
  const roll = rollCheck(ctx.dice, reason, command.checkBonus ?? best, dc);
  ship.acted.push(index);
  const text = `${person.name} ${roll.success ? 'gets' : 'fails to get'} aboard ${target.name}.`;
  narrator(ctx, ship)?.add({ kind: 'board', rule, text, detail: `The roll is ${d20Text(roll)} against DC ${dc}.` });
  if (roll.success) secondaryInitiative(target, [person], ctx);
}

/** Those who have worked an engine or a bow this turn cannot also cross. */
function freeToBoard(ship: SkyshipsShip): number {
  const busy = ship.archersBusy + sumOf(ship.state.engines, ({ spent, hands }) => (spent ? hands : 0));
  return Math.max(0, fightersOf(ship) - busy);
}

function refuseBoarders(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  { count, checkBonus }: SkyshipsCommand,
): Refusal | undefined {
  if (checkBonus !== undefined)
    return { rule: 'fend-off', message: 'Crews cross without a check. Leave it out.', field: 'checkBonus' };
  if (ship.state.keptBack !== undefined)
    return { rule: 'boarding', message: 'The crew is already in a deck fight. Finish that first.' };
  const most = freeToBoard(ship);
  if (most >= (count ?? 1)) return refuseEngagement(battle, ship, target);
  return {
    rule: 'Board',
    message: `A skeleton crew must stay, and so must those who have shot this turn, which leaves ${most} to board. Send fewer, or attack another way.`,
  };
}

export const board: BattleAction = {
  takes: ['target', 'count', 'character', 'checkBonus'],
  *candidates(battle, ship) {
    for (const { key: target, name } of nearEnemies(battle, ship)) {
      yield { label: `Board ${name}`, target };
      for (const person of ship.design.people) {
        if (person.named) yield { label: `${person.name} leaps aboard ${name}`, target, character: person.key };
      }
    }
  },
  refuse(battle, ship, command) {
    const target = targetOf(battle, ship, command);
    if (!mayBoard(battle, ship, target) && !inDeckFight(battle, ship, target)) {
      return {
        rule: 'boarding',
        message: 'Boarding needs a grapple, or a ram last round and a range of 0. Do one first.',
      };
    }
    if (command.character === undefined)
      return refuseAttacking(battle, ship) ?? refuseBoarders(battle, ship, target, command);
    if (command.count === undefined) return refuseActor(ship, command);
    return { rule: 'Board', message: 'A character crosses alone. Send the crew in another command.', field: 'count' };
  },
  apply(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    if (command.character !== undefined) return leap(ship, target, command, ctx);
    const boarders = command.count ?? freeToBoard(ship);
    link(battle, 'boarding', ship, target);
    ship.attacked = true;
    keepBack(ship, Math.max(0, ship.state.standing - boarders));
    keepBack(target, target.state.keptBack ?? skeletonOf(target.design.body.crewMin));
    narrator(ctx, ship)?.add({
      kind: 'board',
      rule: 'Board',
      text: `${ship.name} boards ${target.name}.`,
      detail: `It is ${boarders} against ${fightersOf(target) || target.state.standing}.`,
      target: target.key,
    });
    secondaryInitiative(target, ship.design.people, ctx);
    fightOnDeck(battle, ship, ctx);
  },
};
