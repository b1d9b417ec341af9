import { rollDice } from '../../core/dice/expression';
import { capture, isEnemy, unattended } from '../../core/encounter/battle';
import { dropLinksBetween, linkBetween, linkOn } from '../../core/encounter/links';
import { narrator } from '../../core/narrator';
import { resolveBoardingWithPeople, settleBoarding } from '../../core/people/table-actions';
import { hasDefenders } from '../../core/people/vitals';
import type { SkyshipsContext } from '../ship/context';
import { hpOfNext, skeletonOf } from '../ship/crew';
import { isCrewProne, isCrewStunned } from '../ship/handling';
import { muster } from '../ship/state';
import { rollToHit, strikeAt } from './attacks/strike';
import { ALONGSIDE_FT, rangeFt, type SkyshipsBattle, type SkyshipsEngine, type SkyshipsShip } from './battle';
import { applyDamage, markOn } from './harm/damage';
import { tallyFor } from './harm/tally';
import { holds, inDeckFight } from './holds';
import { PEOPLE } from './people-rules';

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

export function keepBack(ship: SkyshipsShip, keptBack: number | undefined): void {
  ship.state.keptBack = keptBack;
  muster(ship.design, ship.state);
}

/** Once a ship is in no deck fight, all its hands work it again. */
export function returnToPosts(battle: SkyshipsBattle, ship: SkyshipsShip, ctx: SkyshipsContext): void {
  if (linkOn(battle, ship, 'boarding')) return;
  keepBack(ship, undefined);
  if (ship.out === undefined)
    narrator(ctx, ship)?.add({ kind: 'boarding-ended', rule: 'boarding', text: `${ship.name}'s deck fight is over.` });
}

/** With nobody else left to defend the deck, the skeleton crew does. */
function callAllHands(defender: SkyshipsShip, ctx: SkyshipsContext): void {
  if (fightersOf(defender) > 0 || defender.state.standing === 0) return;
  keepBack(defender, 0);
  const text = `The last of ${defender.name}'s sailors leave the sails to defend it.`;
  narrator(ctx, defender)?.add({ kind: 'all-hands', rule: 'boarding-crew-combat', text });
}

/** The crews' fight settles a boarding only where the beaten side has no named character to fight on. */
function judge(battle: SkyshipsBattle, boarder: SkyshipsShip, defender: SkyshipsShip, ctx: SkyshipsContext): void {
  const beaten = [defender, boarder].find((ship) => fightersOf(ship) === 0);
  if (!beaten) return;
  const rule = 'boarding-crew-combat';
  const told = narrator(ctx, defender);
  if (hasDefenders(beaten)) {
    const text = `None of ${beaten.name}'s crew is left in the deck fight, which its named characters must decide.`;
    told?.add({ kind: 'leaders-fight', rule: 'Winning', text, target: boarder.key });
    if (unattended(battle)) settleBoarding(resolveBoarding, battle, boarder, defender, ctx);
  } else if (beaten === defender) {
    told?.add({
      kind: 'overrun',
      rule,
      text: `${boarder.name}'s boarders take ${defender.name}.`,
      target: boarder.key,
    });
    capture(battle, defender, boarder.side, rule, ctx);
  } else {
    told?.add({ kind: 'repelled', rule, text: `${defender.name} has beaten off ${boarder.name}'s boarders.` });
    dropLinksBetween(battle, boarder, defender, 'boarding');
  }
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
  rollToHit(
    strikeAt(
      ship,
      mark,
      'melee',
      RULE,
      bonus,
      ac,
      isCrewStunned(enemy) || isCrewProne(enemy) ? 'advantage' : undefined,
    ),
    tally,
    ctx,
  );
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
  const [boarder, defender] = holds(battle, 'boarding', ship, enemy) ? [ship, enemy] : [enemy, ship];
  if (ctx.houseRules.is('boarding-crew-combat', 'skipped')) {
    if (unattended(battle)) settleBoarding(resolveBoarding, battle, boarder, defender, ctx);
    return;
  }
  callAllHands(defender, ctx);
  if (fightersOf(ship) > 0 && fightersOf(enemy) > 0 && !isCrewStunned(ship)) strike(ship, enemy, ctx);
  callAllHands(defender, ctx);
  judge(battle, boarder, defender, ctx);
}

export function loseHands(ship: SkyshipsShip, count: number, ctx: SkyshipsContext): void {
  if (!ship.design.body.monster)
    applyDamage(markOn(ship, 'crew'), hpOfNext(ship.design.crew, ship.state.crewDamage, count), ctx);
}

export const resolveBoarding = resolveBoardingWithPeople<SkyshipsEngine>(PEOPLE, 'Winning', {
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
      muster(winner.design, winner.state);
      narrator(ctx, winner)?.add({
        kind: 'recovery',
        rule: 'boarding-crew-combat',
        text: `Beaten sailors make up ${winner.name}'s losses.`,
      });
    }
    dropLinksBetween(battle, ship, opponent, 'boarding');
  },
});
