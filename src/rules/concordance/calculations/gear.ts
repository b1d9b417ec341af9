import { calculation } from '../../core/calculations/calculation';
import { d20Text, rollAttack, rollCheck } from '../../core/dice/d20';
import { type Advantage, ADVANTAGES, netAdvantage } from '../../core/dice/dice';
import { parseDice, rollDice } from '../../core/dice/expression';
import { sumOf } from '../../core/numbers';
import { notAllowed } from '../../core/problem';
import { Bonus, Choice, Decimal, Flag, Gold, Id, Int, Nested } from '../../core/shapes/fields';
import { Named } from '../../core/shapes/shape';
import type { ConcordanceContext } from '../data/catalog';
import type { ConcordanceEquipment } from '../data/equipment';

const RULE = 'New Weapon Properties';
const ADJACENT_FT = 5;
const USUAL_RANGE_FT = 30;
const BLAST_DC = 12;

const rollDamage = ({ damage = [], name }: ConcordanceEquipment, diceTimes: number, ctx: ConcordanceContext): number =>
  sumOf(damage, ({ dice }) => rollDice(ctx.dice, parseDice(dice), `${name} damage`, diceTimes));

@Named('FirearmTarget', 'A creature that is shot at.')
class FirearmTarget {
  @Int('Its AC.', { required: true, max: 100 }) ac!: number;
  @Decimal('How far away it is.', { default: USUAL_RANGE_FT }) rangeFt?: number;
}

class FirearmInput {
  @Id('The firearm.', { required: true, kind: 'equipment' }) firearm!: string;
  @Nested('One target, or all in the cone of a scattergun.', FirearmTarget, { required: true, list: 50, minItems: 1 })
  targets!: FirearmTarget[];
  @Bonus('The bonus to hit.', { default: 0 }) attackBonus?: number;
  @Bonus('The bonus to damage.', { default: 0 }) damageBonus?: number;
  @Choice('On top of what the range gives; the two cancel.', 'Advantage', ADVANTAGES) advantage?: Advantage;
  @Int('The shots in it. Left out, it is full.', { max: 100 }) shotsLoaded?: number;
  @Bonus("An Intelligence check with tinker's tools, to clear a misfire. Left out, nobody tries.") repairBonus?: number;
}

class FirearmAnswer {
  @Flag('Whether it misfired.', { required: true }) misfired!: boolean;
  @Int('The damage to each target; 0 for a miss.', { required: true, list: 50 }) damageByTarget!: number[];
  @Int('The shots left before an action must go to reloading.', { required: true }) shotsLoaded!: number;
  @Id('After a misfire: jammed, cleared or broken.') result?: string;
  @Gold('What it costs to mend, if broken.') repairCostGp?: number;
  @Int('The fire damage to all within 5 feet of a hit who fail a Dexterity save.') blastDamage?: number;
}

function refuseShot(gun: ConcordanceEquipment, { targets, shotsLoaded }: FirearmInput): void {
  const { name, reloadShots, scatterFt, rangeFt } = gun;
  if (reloadShots === undefined)
    throw notAllowed('New Weapons', `${name} is not a firearm. Name one, such as musket.`, '/firearm');
  if (shotsLoaded === 0) throw notAllowed(RULE, `The ${name} is empty. Spend an action to reload.`, '/shotsLoaded');
  if ((shotsLoaded ?? 0) > reloadShots)
    throw notAllowed(RULE, `A ${name} holds ${reloadShots}. Give that or fewer.`, '/shotsLoaded');
  if (!scatterFt && targets.length > 1)
    throw notAllowed(RULE, `A ${name} hits one creature. Give one target.`, '/targets');
  const reachFt = scatterFt ?? rangeFt?.long ?? rangeFt?.normal ?? Infinity;
  const beyond = targets.findIndex((target) => (target.rangeFt ?? USUAL_RANGE_FT) > reachFt);
  if (beyond >= 0)
    throw notAllowed('New Weapons', `A ${name} reaches ${reachFt} feet. Move closer.`, `/targets/${beyond}/rangeFt`);
}

function afterMisfire(
  { misfire = 0, costGp }: ConcordanceEquipment,
  repairBonus: number | undefined,
  ctx: ConcordanceContext,
) {
  if (repairBonus === undefined) return { result: 'jammed' };
  const check = rollCheck(ctx.dice, 'clearing a misfire', repairBonus, 8 + misfire);
  ctx.trace?.add(RULE, `Clearing it takes an action and DC ${8 + misfire}: ${d20Text(check)}.`);
  return check.success ? { result: 'cleared' } : { result: 'broken', repairCostGp: costGp && costGp / 2 };
}

export const firearm = calculation({
  summary: 'One shot from a firearm, with misfire, reload and scatter.',
  input: FirearmInput,
  answer: FirearmAnswer,
  examples: [{ firearm: 'scattergun', attackBonus: 5, targets: [{ ac: 12, rangeFt: 5 }, { ac: 15 }], repairBonus: 2 }],
  run(input, ctx: ConcordanceContext) {
    const { targets, attackBonus = 0, damageBonus = 0 } = input;
    const gun = ctx.catalog.get('equipment', input.firearm, '/firearm');
    refuseShot(gun, input);
    const shotsLoaded = (input.shotsLoaded ?? gun.reloadShots ?? 1) - 1;
    const far = targets.some(({ rangeFt = USUAL_RANGE_FT }) => rangeFt > (gun.rangeFt?.normal ?? Infinity));
    const easiest = Math.min(...targets.map(({ ac }) => ac));
    const roll = rollAttack(
      ctx.dice,
      `${gun.name} attack`,
      attackBonus,
      easiest,
      netAdvantage(false, far, input.advantage),
    );
    const misfired = roll.natural <= (gun.misfire ?? 0);
    ctx.trace?.add(
      RULE,
      `The attack roll is ${d20Text(roll)}, and the ${gun.name} misfires on ${gun.misfire ?? 0} or less.`,
    );
    if (misfired || !roll.hit) {
      return {
        misfired,
        damageByTarget: targets.map(() => 0),
        shotsLoaded,
        ...(misfired && afterMisfire(gun, input.repairBonus, ctx)),
      };
    }
    const damage = Math.max(0, rollDamage(gun, roll.critical ? 2 : 1, ctx) + damageBonus);
    const damageByTarget = targets.map(({ ac, rangeFt = USUAL_RANGE_FT }) => {
      const times = gun.scatterFt && rangeFt <= ADJACENT_FT ? 2 : 1;
      return roll.critical || roll.total >= ac ? damage * times : 0;
    });
    ctx.trace?.add(
      RULE,
      `A hit deals ${damage}${gun.scatterFt ? ', doubled when adjacent' : ''}: ${damageByTarget.join(', ')}.`,
    );
    return {
      misfired,
      damageByTarget,
      shotsLoaded,
      blastDamage: gun.explosive ? ctx.dice.sum(1, 8, 'the blast') : undefined,
    };
  },
});

class BlastInput {
  @Id('The container, such as powderhorn.', { required: true, kind: 'equipment' }) container!: string;
  @Bonus('The Dexterity save of each creature in the blast.', { list: 100 }) saveBonuses?: number[];
}

class BlastAnswer {
  @Int('The fire damage.', { required: true }) damageRolled!: number;
  @Int('The radius.', { required: true }) radiusFt!: number;
  @Int('The DC of the Dexterity save for half.', { required: true }) dc!: number;
  @Int('The damage to each creature.', { required: true, list: 100 }) damageByTarget!: number[];
}

export const powderBlast = calculation({
  summary: 'Gunpowder that is set alight.',
  input: BlastInput,
  answer: BlastAnswer,
  examples: [{ container: 'gunpowder-keg', saveBonuses: [2, 0] }],
  run({ container, saveBonuses = [] }, ctx: ConcordanceContext) {
    const item = ctx.catalog.get('equipment', container, '/container');
    const { radiusFt, name } = item;
    if (!radiusFt) throw notAllowed('Firearms', `${name} holds no powder. Name a keg or a powderhorn.`, '/container');
    const damageRolled = rollDamage(item, 1, ctx);
    const saved = saveBonuses.map((bonus) => rollCheck(ctx.dice, 'a Dexterity save', bonus, BLAST_DC).success);
    ctx.trace?.add(
      'Firearms',
      `The ${name} deals ${damageRolled} fire damage within ${radiusFt} feet, halved by a DC ${BLAST_DC} save.`,
    );
    return {
      damageRolled,
      radiusFt,
      dc: BLAST_DC,
      damageByTarget: saved.map((half) => (half ? Math.floor(damageRolled / 2) : damageRolled)),
    };
  },
});

class LifeBoatInput {
  @Id('The life boat.', { required: true, kind: 'equipment' }) lifeBoat!: string;
}

class LifeBoatAnswer {
  @Int('The people that it holds.', { required: true }) seats!: number;
  @Int('The minutes before it can be launched.', { required: true }) setupMinutes!: number;
}

export const lifeBoat = calculation({
  summary: 'How soon a life boat can leave, and with how many.',
  input: LifeBoatInput,
  answer: LifeBoatAnswer,
  examples: [{ lifeBoat: 'medium-collapsible-life-boat' }],
  run(input, ctx: ConcordanceContext) {
    const { name, source, seats, setupMinutesDice = '0' } = ctx.catalog.get('equipment', input.lifeBoat, '/lifeBoat');
    if (!seats) throw notAllowed('Other Spelljamming Equipment', `${name} is not a life boat. Name one.`, '/lifeBoat');
    const setupMinutes = rollDice(ctx.dice, parseDice(setupMinutesDice), 'minutes to set up');
    ctx.trace?.add(source, `The ${name} holds ${seats} and is ready in ${setupMinutes} minutes.`);
    return { seats, setupMinutes };
  },
});
