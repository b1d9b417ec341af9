import { d20Text, rollCheck, rollD20 } from '../../../core/dice/d20';
import { rollDice } from '../../../core/dice/expression';
import { capture, isEnemy, unattended } from '../../../core/encounter/battle';
import type { Refusal } from '../../../core/encounter/combat';
import { dropLinksBetween, linkBetween, linkOn } from '../../../core/encounter/links';
import { resolveBoardingAction } from '../../../core/encounter/table-actions';
import { narrator } from '../../../core/narrator';
import type { SkyshipsContext } from '../../ship/context';
import { hpOfNext, skeletonOf } from '../../ship/crew';
import { FOOTING } from '../../ship/footing';
import { checkBonusOf, modifierOf, type Person } from '../../ship/people';
import { muster } from '../../ship/state';
import { rollToHit, strikeAt } from '../attacks/strike';
import {
  ALONGSIDE_FT,
  type BattleAction,
  nearEnemies,
  rangeFt,
  refuseEngagement,
  type SkyshipsBattle,
  type SkyshipsEngine,
  type SkyshipsShip,
  targetOf,
} from '../battle';
import type { SkyshipsCommand } from '../battle.shapes';
import { applyDamage, markOn } from '../harm/damage';
import { tallyFor } from '../harm/tally';
import { holds, inDeckFight, link } from '../holds';
import { refuseAttacking } from './attacks';
import { actorOf, refuseActor } from './personal';

const RULE = 'Boarding Crew Combat';
const FIGHTERS_PER_BONUS = 5;

/** Those in the deck fight, or who could be: everyone but a skeleton crew. A creature is one fighter. */
export function fightersOf({ design, state }: SkyshipsShip): number {
  if (design.body.monster) return state.hp > 0 ? 1 : 0;
  return Math.max(0, state.standing - (state.keptBack ?? skeletonOf(design.body.crewMin)));
}

export function mayBoard(battle: SkyshipsBattle, ship: SkyshipsShip, target: SkyshipsShip): boolean {
  if (target.design.body.monster || !isEnemy(ship, target)) return false;
  const range = rangeFt(battle, ship, target);
  if (ship.design.body.monster) return range <= ALONGSIDE_FT;
  return (
    linkBetween(battle, ship, target, 'grappled') !== undefined ||
    (ship.rammed === target.index && ship.ramRound === battle.round - 1 && range === 0)
  );
}

function keepBack(ship: SkyshipsShip, keptBack: number | undefined): void {
  ship.state.keptBack = keptBack;
  muster(ship.design, ship.state);
}

/** Once a ship is in no deck fight, all its hands work it again. */
export function returnToPosts(battle: SkyshipsBattle, ship: SkyshipsShip): void {
  if (ship.state.keptBack !== undefined && !linkOn(battle, ship, 'boarding')) keepBack(ship, undefined);
}

export function endDeckFight(battle: SkyshipsBattle, a: SkyshipsShip, b: SkyshipsShip): void {
  dropLinksBetween(battle, a, b, 'boarding');
  returnToPosts(battle, a);
  returnToPosts(battle, b);
}

function judge(battle: SkyshipsBattle, a: SkyshipsShip, b: SkyshipsShip, ctx: SkyshipsContext): void {
  const [boarder, defender] = holds(battle, 'boarding', a, b) ? [a, b] : [b, a];
  if (fightersOf(defender) === 0) capture(battle, defender, boarder.side, 'boarding-crew-combat', ctx);
  else if (fightersOf(boarder) > 0) return;
  else
    narrator(ctx, defender)?.add({
      kind: 'repelled',
      rule: 'boarding-crew-combat',
      text: `${defender.name} has beaten off ${boarder.name}'s boarders.`,
    });
  endDeckFight(battle, a, b);
}

function strike(ship: SkyshipsShip, enemy: SkyshipsShip, ctx: SkyshipsContext): void {
  const own = ship.design.body.monster;
  const beast = enemy.design.body.monster;
  const fighters = Math.min(fightersOf(ship), beast?.surroundedBy ?? Infinity);
  const sizeBonus = Math.max(0, Math.floor((fighters - fightersOf(enemy)) / FIGHTERS_PER_BONUS));
  const bonus = own?.attackBonus ?? ship.state.crewLevel + ship.state.ballad + sizeBonus;
  const mark = markOn(enemy, beast ? 'hull' : 'crew');
  const tally = tallyFor(mark);
  const ac = beast ? enemy.design.body.ac : enemy.state.crewAc + enemy.state.ballad;
  if (sizeBonus > 0)
    ctx.trace?.add('boarding', `${fighters} against ${fightersOf(enemy)} adds ${sizeBonus} to the attack.`);
  rollToHit(strikeAt(ship, mark, 'melee', RULE, bonus, ac), tally, ctx);
  if (!tally.hit) return;
  const each = rollDice(ctx.dice, own?.melee ?? ship.design.crew.melee, 'melee damage', tally.critical ? 2 : 1);
  narrator(ctx, ship)?.add({
    kind: 'damage-roll',
    rule: RULE,
    text: 'Melee damage is rolled.',
    detail: `It is ${each} × ${fighters} = ${each * fighters}.`,
  });
  const reachable = beast ? Infinity : hpOfNext(enemy.design.crew, enemy.state.crewDamage, fightersOf(enemy));
  applyDamage(mark, Math.min(each * fighters, reachable), ctx);
}

/** The ship's one attack roll of the round in its deck fight. */
export function fightOnDeck(battle: SkyshipsBattle, ship: SkyshipsShip, ctx: SkyshipsContext): void {
  if (ship.state.keptBack === undefined) return;
  const enemy = battle.ships.find((other) => inDeckFight(battle, ship, other));
  if (!enemy) return;
  if (ctx.houseRules.is('boarding-crew-combat', 'skipped')) {
    if (unattended(battle)) battle.outcome = { reason: 'boarded' };
    return;
  }
  if (fightersOf(ship) > 0 && fightersOf(enemy) > 0) strike(ship, enemy, ctx);
  judge(battle, ship, enemy, ctx);
}

/** The order of the leaders' fight, which the table plays in the boarded ship's turn. */
function secondaryInitiative(deck: SkyshipsShip, visitors: readonly Person[], ctx: SkyshipsContext): void {
  const people = [...deck.design.people, ...visitors].filter(({ named }) => named);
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
  const most = fightersOf(ship);
  if (most >= (count ?? 1)) return refuseEngagement(battle, ship, target);
  return {
    rule: 'Board',
    message: `A skeleton crew must stay, which leaves ${most} to board. Send fewer, or attack another way.`,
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
    const boarders = command.count ?? fightersOf(ship);
    link(battle, 'boarding', ship, target);
    ship.attacked = true;
    keepBack(ship, Math.max(0, ship.state.standing - boarders));
    keepBack(target, target.state.keptBack ?? skeletonOf(target.design.body.crewMin));
    narrator(ctx, ship)?.add({
      kind: 'board',
      rule: 'Board',
      text: `${ship.name} boards ${target.name}.`,
      detail: `${boarders} meet ${fightersOf(target)}.`,
      target: target.key,
    });
    secondaryInitiative(target, ship.design.people, ctx);
    fightOnDeck(battle, ship, ctx);
  },
};

export function loseHands(ship: SkyshipsShip, count: number, ctx: SkyshipsContext): void {
  applyDamage(markOn(ship, 'crew'), hpOfNext(ship.design.crew, ship.state.crewDamage, count), ctx);
}

export const resolveBoarding = resolveBoardingAction<SkyshipsEngine>('Winning', {
  opponents: (battle, ship) =>
    battle.ships.filter(
      (other) =>
        isEnemy(ship, other) &&
        ship.out === undefined &&
        (inDeckFight(battle, ship, other) || mayBoard(battle, ship, other) || mayBoard(battle, other, ship)),
    ),
  loseCrew: (_battle, ship, count, ctx) => loseHands(ship, count, ctx),
  end(battle, ship, opponent, ctx) {
    const winner = [ship, opponent].find(({ side }) => side === (ship.capturedBy ?? opponent.capturedBy));
    if (winner && ctx.houseRules.is('boarding-crew-combat', 'skipped')) {
      winner.state.crewDamage = winner.crewDamageAtStart = 0;
      narrator(ctx, winner)?.add({
        kind: 'recovery',
        rule: 'boarding-crew-combat',
        text: `Beaten sailors make up ${winner.name}'s losses.`,
      });
    }
    endDeckFight(battle, ship, opponent);
  },
});
