import type { Context } from '../context';
import { rollAttack } from '../dice/d20';
import type { Dice } from '../dice/dice';
import { rollDice } from '../dice/expression';
import { narrator } from '../narrator';
import { bestOf, sumOf } from '../numbers';
import { repeated } from '../objects';
import { areaSqFt } from '../spells/area';
import { lowestSlot, spellAttackOf, spellsOffered, spendSlot } from '../spells/spell-figures';
import { counted } from '../words';
import { type Hands, type HandWounds, rollHandSaves, woundHands } from './hands';
import { afterSave, meanDamage, type PersonalAttack, rollDamage, totalOf, weaponsOf } from './personal-attack';
import { advantageBetween, canAct, charactersOf, type Crewed, isDying, type Member } from './vitals';
import { hurt, rollDeathSave, rollSave, stabilize } from './wounds';

const RULE = 'quick-deck-fight';
const MOST_ROUNDS = 20;
/** The hands who can reach one character. */
const MOST_AROUND = 4;
/** More hands than this attack in parties. */
const MOST_ROLLS = 10;
/** The deck that an area must cover to catch one foe and no friend, and the most that it catches. */
const SQ_FT_A_FOE = 150;
const MOST_CAUGHT = 8;
const USUAL = { attackBonus: 3, melee: { count: 1, sides: 6, bonus: 1 } };

/** One ship's people in a deck fight. Its hands are a copy, whose losses the book takes afterwards. */
export interface Party {
  ship: Crewed;
  hands: Hands;
  wounds: HandWounds;
  handsAtStart: number;
  /** Those who were standing when it began. */
  leaders: Member[];
}

const partyOf = (ship: Crewed, hands: Hands): Party => ({
  ship,
  hands: { ...hands },
  wounds: [],
  handsAtStart: hands.standing,
  leaders: charactersOf(ship).filter(({ vitals }) => vitals.hp > 0),
});

const standing = ({ leaders }: Party): Member[] => leaders.filter(({ vitals }) => vitals.hp > 0);

/** A side fights while a leader stands. One that never had any yields when half its hands are down. */
const isBeaten = (party: Party): boolean =>
  party.leaders.length > 0
    ? standing(party).length === 0
    : party.hands.standing <= (party.hands.fearless ? 0 : party.handsAtStart / 2);

const strengthOf = ({ hands, leaders }: Party): number =>
  hands.standing * hands.hp + sumOf(leaders, ({ vitals }) => vitals.hp);

function cutDown(party: Party, blows: readonly number[]): void {
  party.hands.standing -= woundHands(party.wounds, party.hands, blows);
}

const foesReached = ({ area, count }: PersonalAttack): number =>
  area ? Math.min(MOST_CAUGHT, Math.ceil(areaSqFt(area) / SQ_FT_A_FOE)) : count;

/** The weapon or spell that deals the most. It spends the slot. */
function chooseAttack({ person, vitals }: Member, foes: number, ctx: Context): PersonalAttack | undefined {
  const spells = spellsOffered(person, ctx).flatMap((spell) => {
    const slot = lowestSlot(vitals, spell.level ?? 0);
    const harms = spell.damage && !spell.indirect && !spell.onWeaponHit;
    return harms && slot !== undefined ? [{ attack: spellAttackOf(spell, person, slot), slot }] : [];
  });
  const best = bestOf(
    [...weaponsOf(person).map((attack) => ({ attack, slot: 0 })), ...spells],
    ({ attack }) => meanDamage(attack) * (attack.darts ? attack.count : Math.min(foes, foesReached(attack))),
  );
  if (best) spendSlot(vitals, best.slot);
  return best?.attack;
}

/** A character goes for the enemy's leaders, the weakest first, and then for its hands. */
function fightAsLeader(member: Member, enemy: Party, ctx: Context): void {
  const attack = chooseAttack(member, standing(enemy).length + enemy.hands.standing, ctx);
  if (!attack) return;
  const dice = ctx.dice.of(member.ship, 'secret');
  const { attackBonus, save, name, darts, melee } = attack;
  for (let blow = 0; blow < (darts ? attack.count : 1); blow++) {
    const reached = darts ? 1 : foesReached(attack);
    const leaders = standing(enemy)
      .sort((a, b) => a.vitals.hp - b.vitals.hp)
      .slice(0, reached);
    const advantage = advantageBetween(member.vitals, leaders[0]?.vitals, melee);
    const ac = leaders[0]?.person.ac ?? enemy.hands.ac;
    const roll = attackBonus === undefined ? undefined : rollAttack(dice, `${name} attack`, attackBonus, ac, advantage);
    if (roll?.hit === false) continue;
    const damage = totalOf(rollDamage(dice, attack, roll?.critical ?? false));
    for (const leader of leaders)
      hurt(leader, afterSave(damage, save, save !== undefined && rollSave(leader, save, name, ctx)), ctx);
    const hands = Math.min(enemy.hands.standing, reached - leaders.length);
    const saves = save && rollHandSaves(enemy.ship, hands, { dc: save.dc, bonus: enemy.hands.saveBonus }, ctx);
    cutDown(
      enemy,
      Array.from({ length: hands }, (_, nth) => afterSave(damage, save, saves?.[nth] ?? false)),
    );
  }
}

/** The damage of one hand's attack. */
function swing(dice: Dice, hands: Hands, ac: number, victim?: Member): number {
  const { attackBonus = USUAL.attackBonus, melee = USUAL.melee } = hands;
  const advantage = victim && advantageBetween(undefined, victim.vitals, true);
  const { hit, critical } = rollAttack(dice, "a hand's attack", attackBonus, ac, advantage);
  return hit ? rollDice(dice, melee, "a hand's damage", critical ? 2 : 1) : 0;
}

/** Hands pair off with the enemy's. Those left over, or one for each if there are none, close on its leaders. */
function fightAsHands({ ship, hands }: Party, count: number, enemy: Party, opposed: number, ctx: Context): void {
  const dice = ctx.dice.of(ship, 'secret');
  const leaders = standing(enemy);
  const around = Math.min(count, MOST_AROUND * leaders.length, Math.max(leaders.length, count - opposed));
  for (let nth = 0; nth < around; nth++) {
    const leader = leaders[nth % leaders.length];
    if (leader && leader.vitals.hp > 0) hurt(leader, swing(dice, hands, leader.person.ac, leader), ctx);
  }
  const engaged = Math.min(count - around, MOST_AROUND * opposed);
  const size = Math.ceil(engaged / MOST_ROLLS);
  for (let left = engaged; left > 0; left -= size) {
    const damage = swing(dice, hands, enemy.hands.ac);
    if (damage > 0) cutDown(enemy, repeated(damage, Math.min(size, left)));
  }
}

const ableLeaders = ({ leaders }: Party): Member[] => leaders.filter(({ vitals }) => canAct(vitals));

function takeTurn(
  own: Party,
  able: readonly Member[],
  hands: number,
  enemy: Party,
  opposed: number,
  ctx: Context,
): void {
  ctx.budget.spend(1 + own.leaders.length + hands / 100);
  for (const member of own.leaders) if (isDying(member.vitals) && !able.includes(member)) rollDeathSave(member, ctx);
  for (const member of able) fightAsLeader(member, enemy, ctx);
  fightAsHands(own, hands, enemy, opposed, ctx);
}

/** Both sides strike with whoever stood as the round began. */
function fightRound(boarders: Party, defenders: Party, ctx: Context): void {
  const boarding = boarders.hands.standing;
  const defending = defenders.hands.standing;
  const ableDefenders = ableLeaders(defenders);
  takeTurn(boarders, ableLeaders(boarders), boarding, defenders, defending, ctx);
  takeTurn(defenders, ableDefenders, defending, boarders, boarding, ctx);
}

const tally = ({ ship, hands, leaders }: Party): string =>
  `${ship.name} has ${[counted(hands.standing, 'hand'), ...leaders.map(({ person, vitals }) => `${person.name} ${vitals.dead ? 'dead' : `at ${vitals.hp}`}`)].join(', ')}.`;

/** Fights a boarding to its end. It wounds the characters and spends their slots, and leaves the hands to the caller. */
export function fightItOut(
  boarder: Crewed,
  defender: Crewed,
  handsOf: (ship: Crewed) => Hands,
  ctx: Context,
): { winner: Party; loser: Party } {
  const [boarders, defenders] = [partyOf(boarder, handsOf(boarder)), partyOf(defender, handsOf(defender))];
  const quiet = ctx.events || ctx.trace ? { ...ctx, events: undefined, trace: undefined } : ctx;
  for (let round = 1; round <= MOST_ROUNDS && !isBeaten(boarders) && !isBeaten(defenders); round++) {
    fightRound(boarders, defenders, quiet);
    narrator(ctx, boarder)?.add({
      kind: 'deck-fight',
      rule: RULE,
      target: defender.key,
      text: `The deck fight goes through round ${round}.`,
      detail: `${tally(boarders)} ${tally(defenders)}`,
    });
  }
  for (const { vitals } of [...boarders.leaders, ...defenders.leaders]) if (isDying(vitals)) stabilize(vitals);
  const taken =
    isBeaten(boarders) === isBeaten(defenders) ? strengthOf(boarders) > strengthOf(defenders) : isBeaten(defenders);
  return taken ? { winner: boarders, loser: defenders } : { winner: defenders, loser: boarders };
}
