import type { AttackStep } from '../../../core/attack-plan';
import { attackCalculations } from '../../../core/calculations/attack';
import { attackAnswer, attackInput, Effect } from '../../../core/calculations/attack.shapes';
import { sumOf } from '../../../core/numbers';
import { notAllowed, notInRuleset } from '../../../core/problem';
import { insist } from '../../../core/refusal';
import { Choice, Flag, Id, Int } from '../../../core/shapes/fields';
import { omit } from '../../../core/shapes/shape';
import { weaponsNamed } from '../../../core/ship/fittings';
import { MOST_CREW } from '../../../core/ship/ship.shapes';
import { counted } from '../../../core/words';
import { actorOf } from '../../combat/actions/actor';
import { isHit, type Strike } from '../../combat/hits/attack-roll';
import { newTally, STRIKE_STEPS, type StrikeTally } from '../../combat/hits/strike';
import {
  afterStrike,
  afterUse,
  choicesRefusal,
  needsRun,
  NO_RUN,
  reachRefusal,
  weaponStrike,
} from '../../combat/hits/weapon-attack';
import { RUN_HEXES } from '../../data/units';
import { conditionOf } from '../../combat/model/aftermath';
import type { Blow } from '../../combat/model/blow';
import type { Arm } from '../../combat/model/design';
import { addStatus } from '../../combat/model/figures';
import { armOf, type Gun, hpLeft, isWorking, itemAt, personOf, type WayfarerShip } from '../../combat/model/ship';
import { blowWith, firesShot, MADE_SHOT, type Shot, shotNamed } from '../../combat/model/shots';
import { SPINS, WAYFARER_AIMS, type WayfarerAim } from '../../data/aims';
import type { WayfarerContext } from '../../data/context';
import { WayfarerCondition } from '../../ship/condition';
import { WayfarerSpec } from '../../ship/spec';
import { aimedPart, sceneOf, stage } from './scene';

class AttackInput extends omit(attackInput(WayfarerSpec), 'speedFt', 'aim') {
  @Choice('The part that is aimed at. Only blades and claws pick out rigging or crew.', 'Aim', WAYFARER_AIMS, {
    default: 'hull',
  })
  aim?: WayfarerAim;
  @Id("With aim weapon: the key or id of the target's weapon. Left out, the first unbroken one.") targetWeapon?: string;
  @Id('With aim crew: the key of the character on deck who is aimed at. Left out, a hand.') targetCharacter?: string;
  @Id("The key of the attacker's character who directs the weapon.") character?: string;
  @Id('Where a hit offers a choice: a critical result, or no-grapple.') option?: string;
  @Choice('Which way Spun! turns the target.', 'Spin', SPINS, { default: 'right' }) spin?: (typeof SPINS)[number];
  @Flag('The weapon was aimed, for advantage.') aimed?: boolean;
  @Int('How many took Train Aim. Each widens the critical range by 1.', { max: 18 }) trainAim?: number;
  @Flag('The target has half cover, from a barrel roll or debris.') halfCover?: boolean;
  @Flag('The target is braced, for 5 more threshold.') braced?: boolean;
  @Flag('The ships are in the Phlogiston, with no Chill Fire.') inFlow?: boolean;
  @Int("How many of the target's hands are near the impact. Left out, their share of the deck.", { max: MOST_CREW })
  splashCrew?: number;
  @Id("The keys of the target's characters who are near the impact.", { list: 30 }) splashCharacters?: string[];
}

function gunsFor(ship: WayfarerShip, { weapon, count = 1 }: AttackInput, ctx: WayfarerContext): Gun[] {
  const { arms } = ship.design;
  const named =
    weapon === 'ram' ? arms.filter(({ kind }) => kind === 'ram') : weaponsNamed(arms, weapon, ctx.catalog, '/weapon');
  const guns = ship.guns.filter((gun) => named.includes(armOf(ship, gun)) && isWorking(gun));
  const [arm] = named;
  if (!arm) throw notAllowed('Ship Weapons', `The attacker has no ${weapon}. Add it to its weapons.`, '/weapon');
  if (guns.length === 0)
    throw notAllowed('Critical Hit Table', `${arm.entry.name} is out of action. Repair it first.`, '/weapon');
  const most = arm.kind === 'siege' ? guns.length : 1;
  if (count > most) throw notAllowed('Ship Weapons', `At most ${most} of these can attack together.`, '/count');
  const hands = arm.crew * Math.max(0, count - (arm.kind === 'siege' ? ship.statues : 0));
  if (hands > ship.spareCrew) {
    const message = `That takes ${counted(hands, 'hand')} on top of the ship's minimum crew, and ${ship.spareCrew} are free. Add crew.`;
    throw notAllowed('weapon-crew', message, '/attacker/crew');
  }
  return guns.slice(0, count);
}

function shotFor(
  ship: WayfarerShip,
  arm: Arm,
  { ammunition, count = 1 }: AttackInput,
  ctx: WayfarerContext,
): Shot | undefined {
  if (ammunition === undefined) {
    if (arm.shots === 0)
      throw notAllowed('Load', `${arm.entry.name} has no plain shot left. Give ammunition.`, '/weapon');
    return undefined;
  }
  const shot = shotNamed(ammunition, ship.design, ctx);
  if (!firesShot(arm, shot))
    throw notAllowed(shot.source, `${arm.entry.name} cannot fire ${shot.name}. Use another weapon.`, '/ammunition');
  const stock = ship.design.stocks.filter((one) => one.shot.id === shot.id && shot !== MADE_SHOT);
  if (stock.length > 0 && sumOf(stock, (one) => one.count) < count)
    throw notAllowed('Load', `Too little ${shot.name} is left. Fire fewer.`, '/ammunition');
  return shot;
}

function checkRun(ship: WayfarerShip, arm: Arm, { straightHexes }: AttackInput, ctx: WayfarerContext): void {
  if (arm.kind === 'siege' && straightHexes !== undefined) {
    throw notAllowed('ram-run', `${arm.entry.name} makes no run, so leave out straightHexes.`, '/straightHexes');
  }
  if (!needsRun(arm)) return;
  if (straightHexes === undefined)
    ctx.trace?.add('ram-run', `With no run given, it is the ${RUN_HEXES} straight hexes that are needed.`);
  else if (straightHexes < RUN_HEXES) insist(NO_RUN, 'straightHexes');
  if (ship.speed < (straightHexes ?? RUN_HEXES))
    ctx.warnings.add(`The attacker's Speed of ${ship.speed} is too low for this run without a stunt.`);
}

function rangeFor(arm: Arm, { rangeFt }: AttackInput, ctx: WayfarerContext): number {
  if (rangeFt === undefined)
    ctx.trace?.add('range', `With no range given, it is the weapon's normal range of ${arm.normalFt} ft.`);
  else if (rangeFt > arm.normalFt)
    ctx.trace?.add('range', `${rangeFt} ft is past the normal range of ${arm.normalFt} ft, which gives disadvantage.`);
  return rangeFt ?? arm.normalFt;
}

function checkChoices(arm: Arm, blow: Blow, target: WayfarerShip, input: AttackInput): void {
  const refusal = choicesRefusal(arm, blow, target, input);
  // The book gives rigging and crew no figures of their own to shoot at.
  if (refusal?.field === 'aim') throw notInRuleset(refusal.message, '/aim');
  insist(refusal, 'weapon');
}

function situate(attacker: WayfarerShip, target: WayfarerShip, input: AttackInput, ctx: WayfarerContext): void {
  attacker.turn.trainedAim = input.trainAim ?? 0;
  if (input.trainAim) ctx.trace?.add('Train Aim', `A natural ${20 - input.trainAim} or more is a critical hit.`);
  if (input.halfCover) {
    addStatus(target, { id: 'barrel-roll' });
    ctx.trace?.add('attack-bonus', 'Half cover adds 2 to armor class and Dexterity saves.');
  }
  if (input.braced) addStatus(target, { id: 'braced' });
}

/** What the request says in place of a battle's state. */
function applyRequest(strike: Strike, { advantage, aimed, gunnerBonus }: AttackInput, longRange: boolean): void {
  strike.advantage ||= advantage === 'advantage' || aimed === true;
  strike.disadvantage ||= advantage === 'disadvantage' || longRange;
  if (gunnerBonus !== undefined) strike.bonus = gunnerBonus + strike.blow.magicBonus + strike.attacker.attackBonus;
}

function plan(input: AttackInput, ctx: WayfarerContext) {
  const effects: Effect[] = [];
  const attacker = stage('attacker', input.attacker, effects, ctx);
  const target = stage('target', input.target, effects, ctx);
  const battle = sceneOf([target, attacker], input.inFlow);
  const guns = gunsFor(attacker, input, ctx);
  const first = armOf(attacker, itemAt(guns, 0));
  const shot = shotFor(attacker, first, input, ctx);
  const blowOf = ({ blow }: Arm) => (shot ? blowWith(blow, shot, battle.inFlow) : blow);
  const rangeFt = rangeFor(first, input, ctx);
  insist(reachRefusal(attacker, first, target, rangeFt, shot), 'rangeFt');
  checkRun(attacker, first, input, ctx);
  checkChoices(first, blowOf(first), target, input);
  situate(attacker, target, input, ctx);
  const director = personOf(attacker, actorOf(attacker, input));
  const strikes: Strike[] = [];
  const steps: AttackStep<StrikeTally, WayfarerContext>[] = [];
  const attackerHp = attacker.hp;
  let hits = 0;
  for (const gun of guns) {
    const arm = armOf(attacker, gun);
    const strike = weaponStrike(battle, attacker, gun, target, blowOf(arm), input, director, ctx);
    applyRequest(strike, input, rangeFt > arm.normalFt);
    strikes.push(strike);
    for (const step of STRIKE_STEPS) steps.push((tally, now) => step(strike, tally, now));
    steps.push(({ result }, now) => {
      if (!now.inPlay) return;
      if (isHit(result)) hits++;
      afterStrike(strike, gun, result, now);
      afterUse(battle, attacker, gun, director, now);
      if (result === 'miss' && shot?.seekRangeHexes)
        effects.push({ id: 'mine-adrift', text: "The mine is left in the target's hex." });
    });
  }
  const part = aimedPart(target, input) ?? target;
  const answer = ({ hit, critical, damageDealt }: StrikeTally) => ({
    hit,
    critical,
    hits: guns.length > 1 ? hits : undefined,
    damageRolled: sumOf(strikes, ({ rolled }) => rolled),
    damageDealt,
    targetHp: part.hp,
    attackerDamage: first.kind === 'ram' || first.entry.destroysAttacker ? attackerHp - hpLeft(attacker) : undefined,
    effects,
    condition: conditionOf(target),
  });
  return { tally: newTally(), steps, answer };
}

const HAMMERSHIP = {
  hull: 'hammership',
  pilot: { level: 9, spellAttackBonus: 8 },
  weapons: [{ id: 'heavy-ballista', count: 2 }, { id: 'light-cannon' }, { id: 'piercing-ram' }],
};

export const attacks = attackCalculations({
  summary: 'One attack with a siege weapon, a ram, blades or claws, with its criticals and effects.',
  input: AttackInput,
  answer: attackAnswer(WayfarerCondition, Effect),
  examples: [
    { attacker: HAMMERSHIP, target: { hull: 'galleon' }, weapon: 'heavy-ballista', rangeFt: 600 },
    { attacker: HAMMERSHIP, target: { hull: 'galleon' }, weapon: 'heavy-ballista', count: 2, rangeFt: 900 },
    { attacker: HAMMERSHIP, target: { hull: 'squidship' }, weapon: 'piercing-ram', rangeFt: 0, straightHexes: 3 },
    {
      attacker: HAMMERSHIP,
      target: { hull: 'wasp' },
      weapon: 'light-cannon',
      ammunition: 'shrapnel-shot',
      rangeFt: 800,
    },
  ],
  plan,
});
