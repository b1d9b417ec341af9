import type { AttackStep, Tally } from '../../core/attack-plan';
import { attackCalculations } from '../../core/calculations/attack';
import { attackAnswer, attackInput, Effect } from '../../core/calculations/attack.shapes';
import { netAdvantage } from '../../core/dice/dice';
import { invalidRequest, notAllowed } from '../../core/problem';
import { Choice, Flag, Int } from '../../core/shapes/fields';
import { omit } from '../../core/shapes/shape';
import { weaponsNamed } from '../../core/ship/fittings';
import { counted, listed } from '../../core/words';
import { aimedShotHits, rollShipDamage, shootCreature, volleyHits } from '../combat/gunnery';
import { isBareRam, rollRamDamage, rollRecoil } from '../combat/ramming';
import type { AirshipsContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { type Tier, TIERS } from '../data/shapes';
import { isRam, type Weapon } from '../ship/build';
import { BATTERY, RAIDER } from '../ship/examples';
import { helmAdvantage, margin, rerollsTie, rollPilot, whyHelpless } from '../ship/piloting';
import { AirshipsCondition, AirshipsSpec } from '../ship/ship.shapes';
import { type AirshipsShipState, shipAt } from '../ship/state';
import { applyDamage, conditionOf, hpOf, isDowned } from '../ship/status';
import { ADJACENT, givenTier, tierName } from '../ship/tiers';
import { effectsOn, targetOf } from './damage';

const AIMS = ['hull', 'crew'] as const;
const DEFAULT_CREATURE_AC = 10;

class AttackInput extends omit(attackInput(AirshipsSpec), 'aim', 'ammunition', 'straightHexes', 'speedFt') {
  @Choice('The ship, or a creature aboard it.', 'Aim', AIMS, { default: 'hull' }) aim?: (typeof AIMS)[number];
  @Choice('The distance, in place of `rangeFt`.', 'RangeTier', TIERS) tier?: Tier;
  @Flag('Fires every weapon in range as one volley, even if there is only one.') volley?: boolean;
  @Int("The creature's armor class.", { max: 100, default: DEFAULT_CREATURE_AC, label: 'Target AC' }) targetAc?: number;
}

interface AirshipTally extends Tally {
  /** Hits whose damage is still to be rolled. */
  due: number;
  rerolls: number;
}

type Step = AttackStep<AirshipTally, AirshipsContext>;

/** One attack being worked out. Only play writes to `report`. */
interface Attack {
  input: AttackInput;
  attacker: AirshipsShipState;
  target: AirshipsShipState;
  /** The most that the aimed part can lose. */
  hp: number;
  report: { damageRolled: number; hits?: number; attackerDamage?: number; effects: Effect[] };
}

function deal(damage: number, tally: AirshipTally, { hp, report }: Attack, ctx: AirshipsContext): undefined {
  tally.hit = true;
  tally.damageDealt = Math.min(hp, tally.damageDealt + damage);
  if (ctx.inPlay) report.damageRolled += damage;
}

function ramSteps(ram: Weapon | undefined, attack: Attack): Step[] {
  const { input, attacker, target, report } = attack;
  if (input.aim === 'crew') throw notAllowed(HEADINGS.weapons, 'A ram cannot be aimed at a creature.', '/aim');
  if (input.volley || (input.count ?? 1) > 1)
    throw notAllowed('ram-choice', 'A ship strikes with one ram at a time.', '/count');
  const helpless = whyHelpless(attacker);
  if (helpless) throw notAllowed(helpless.rule, `The attacker cannot ram while ${helpless.reason}.`, '/attacker');
  if (input.gunnerBonus !== undefined) attacker.pilot = { ...attacker.pilot, bonus: input.gunnerBonus };

  const contest: Step = (tally, ctx) => {
    tally.hit = whyHelpless(target) !== undefined;
    if (tally.hit) return;
    const rammer = rollPilot(attacker, helmAdvantage(attacker, false, input.advantage), ctx);
    const defender = rollPilot(target, helmAdvantage(target), ctx);
    if (ctx.inPlay && rammer.total < 0) report.effects.push({ id: 'attacker-disabled' });
    if (ctx.inPlay && defender.total < 0) target.status.disabled = true;
    if (rammer.total < 0) return;
    const lead = margin(rammer, defender, ctx);
    tally.hit = lead > 0;
    return lead === 0 && rerollsTie(tally.rerolls++, ctx) ? 'again' : undefined;
  };
  const strike: Step = (tally, ctx) => {
    ctx.trace?.add('aimed-shot', `The rammer ${tally.hit ? 'wins' : 'does not win'} the contest of pilots.`);
    if (!tally.hit) return;
    deal(rollRamDamage(ram, ctx), tally, attack, ctx);
    if (!ctx.inPlay) return;
    report.attackerDamage = rollRecoil(ram, ctx) || undefined;
    if (ram?.entry.locksUntil)
      report.effects.push({ id: 'locked', text: `The ships are locked until ${ram.entry.locksUntil}.` });
  };
  return [contest, strike];
}

function volleySteps(weapon: Weapon, tier: number, advantage: AttackInput['advantage'], attack: Attack): Step[] {
  const { input, attacker, report } = attack;
  const inRange = attacker.design.enginesAt[tier] ?? [];
  const count = input.count ?? inRange.length;
  if (input.aim === 'crew')
    throw notAllowed('creature-shot', 'A volley goes at a ship. Aim one weapon at a creature.', '/aim');
  if (input.gunnerBonus !== undefined)
    throw notAllowed('volley-dice', 'A volley has no attack roll. Leave gunnerBonus out.', '/gunnerBonus');
  if (count > inRange.length) {
    throw notAllowed('volley-dice', `Only ${counted(inRange.length, 'weapon')} can fire at this tier.`, '/count');
  }
  const firing = inRange.toSorted((a, b) => Number(b.entry === weapon.entry) - Number(a.entry === weapon.entry));
  const fire: Step = (tally, ctx) => {
    tally.due = volleyHits(count, advantage, ctx);
    if (ctx.inPlay) report.hits = tally.due;
  };
  const land: Step = (tally, ctx) => {
    if (tally.due === 0) return;
    deal(rollShipDamage(firing[--tally.due] ?? weapon, ctx), tally, attack, ctx);
    return 'again';
  };
  return [fire, land];
}

function shotSteps(weapon: Weapon, tier: number, attack: Attack, ctx: AirshipsContext): Step[] {
  const { input, attacker, target } = attack;
  const { gunnerBonus = 0, targetAc = DEFAULT_CREATURE_AC } = input;
  const advantage = netAdvantage(false, attacker.status.disabled, input.advantage);
  if (attacker.status.disabled) ctx.trace?.add('disabled', 'The crew of a disabled ship fires at disadvantage.');
  if (input.volley || (input.count ?? 1) > 1) return volleySteps(weapon, tier, advantage, attack);
  if (input.gunnerBonus === undefined) ctx.trace?.add('aimed-shot', 'No gunnerBonus is given, so barrage is +0.');
  const atCreature: Step = (tally, stepCtx) => {
    const damage = shootCreature(weapon, gunnerBonus, advantage, targetAc, stepCtx);
    if (damage !== undefined) deal(damage, tally, attack, stepCtx);
  };
  const atShip: Step = (tally, stepCtx) => {
    if (aimedShotHits(gunnerBonus, advantage, target, stepCtx))
      deal(rollShipDamage(weapon, stepCtx), tally, attack, stepCtx);
  };
  return [input.aim === 'crew' ? atCreature : atShip];
}

function stepsOf(attack: Attack, ctx: AirshipsContext): Step[] {
  const { input, attacker } = attack;
  const bare = isBareRam(input.weapon);
  const [weapon] = bare ? [] : weaponsNamed(attacker.design.weapons, input.weapon, ctx.catalog, '/weapon');
  if (!bare && (!weapon || attacker.status.lostRams.includes(weapon.entry.id))) {
    throw notAllowed(
      HEADINGS.weapons,
      `The attacker has no working ${input.weapon}. Add it to its weapons.`,
      '/weapon',
    );
  }
  const tiers = weapon?.tiers ?? [ADJACENT];
  const given = givenTier(input, ctx.trace);
  const tier = given ?? tiers[0] ?? ADJACENT;
  if (given === undefined) ctx.trace?.add('tier-edges', `No distance is given, so it is ${tierName(tier)}.`);
  if (!tiers.includes(tier)) {
    const message = `${weapon?.entry.name ?? 'A ram'} works at ${listed(tiers.map(tierName), 'or')}, not at ${tierName(tier)}.`;
    throw notAllowed(HEADINGS.weapons, message, input.tier ? '/tier' : '/rangeFt');
  }
  return weapon && !isRam(weapon) ? shotSteps(weapon, tier, attack, ctx) : ramSteps(weapon, attack);
}

export const attacks = attackCalculations({
  summary: 'One shot, volley or ram, from the roll to its effects.',
  input: AttackInput,
  answer: attackAnswer(AirshipsCondition, Effect),
  examples: [
    { attacker: BATTERY, target: RAIDER, weapon: 'ballista', rangeFt: 800, gunnerBonus: 5 },
    { attacker: BATTERY, target: RAIDER, weapon: 'ballista', tier: 'long', volley: true, advantage: 'advantage' },
    { attacker: RAIDER, target: BATTERY, weapon: 'blunt-ram', rangeFt: 0 },
    { attacker: RAIDER, target: BATTERY, weapon: 'ballista', rangeFt: 100, aim: 'crew', targetAc: 14, targetHp: 30 },
  ],
  plan(input, ctx: AirshipsContext) {
    const atCreature = input.aim === 'crew';
    if (!atCreature && input.targetAc !== undefined)
      throw invalidRequest('targetAc is for a creature: set aim to crew.', '/targetAc');
    if (input.volley === false && (input.count ?? 1) > 1)
      throw invalidRequest('Several weapons fire only as a volley. Leave volley or count out.', '/volley');
    const attacker = shipAt('attacker', input.attacker, ctx);
    const target = targetOf(input.target, atCreature ? undefined : input.targetHp, ctx);
    if (isDowned(attacker.design, attacker.status, ctx))
      throw notAllowed('ten-point-limit', 'A downed ship cannot attack.', '/attacker');
    const hp = atCreature ? (input.targetHp ?? Infinity) : hpOf(target.status);
    const attack: Attack = { input, attacker, target, hp, report: { damageRolled: 0, effects: [] } };
    return {
      tally: { hit: false, critical: false, damageDealt: 0, due: 0, rerolls: 0 },
      steps: stepsOf(attack, ctx),
      answer({ hit, damageDealt }: AirshipTally) {
        const { effects, ...report } = attack.report;
        if (hit && !atCreature) applyDamage(target.status, report.damageRolled, ctx);
        return {
          hit,
          critical: false,
          ...report,
          damageDealt,
          targetHp: Number.isFinite(hp) ? hp - damageDealt : undefined,
          effects: [...effects, ...effectsOn(target, ctx)],
          condition: conditionOf(target.status),
        };
      },
    };
  },
});
