import type { AttackPlan, Tally } from '../attack-plan';
import { Budget } from '../budget';
import type { Context } from '../context';
import { sumOf } from '../numbers';
import { copyOf, memoized } from '../objects';
import { type AttackOdds, exactOdds } from '../odds/exact-odds';
import { HitProbe } from '../odds/hit-probe';
import { Problem } from '../problem';
import { type Battle, type Combatant, shipNamed } from './battle';
import type { Combat, PlannedShots } from './combat';
import { actionOf, contextFor, type KnownCatalog, type Option, type OptionOdds } from './commands';
import type { Encounter } from './encounter';
import { copyOfBattle } from './muster';
import { WORK_PER_SHIP_COPIED, workPerStepIn } from './work';

/** A few milliseconds, which only huge dice or a splash take. Such an attack has only its chance to hit. */
const MOST_WORK_AN_OPTION = 2000;
/** Only a fleet's options take this much. The rest then go without odds. */
const MOST_WORK = 30_000;
const WORK_PER_PRODUCT = 0.005;

const MOST_REMEMBERED = 1000;
const LONGEST_REMEMBERED = 10_000;
/** Most commands of a turn leave its attacks as they were. The work is kept too, so that a repeat counts the same. */
const remembered = new Map<string, { odds: OptionOdds | undefined; work: number }>();
let designCount = 0;
const numberOf = memoized((_design: object) => designCount++);

const AIMED_GROUPS: readonly Option['group'][] = ['attack', 'personal', 'magic'];

const rounded = (value: number): number => Math.round(value * 1e6) / 1e6;
const anyOf = (chances: readonly number[]): number => rounded(1 - chances.reduce((none, one) => none * (1 - one), 1));

/** The mean of the shots' damage together, where no more than `hp` can be lost. */
function meanUpTo(hp: number, shots: readonly AttackOdds[], { budget }: Context): number {
  if (sumOf(shots, ({ distribution }) => distribution.at(-1)?.damage ?? 0) <= hp)
    return sumOf(shots, ({ expectedDamage }) => expectedDamage);
  let totals = Float64Array.of(1);
  for (const { distribution } of shots) {
    budget.spend(totals.length * distribution.length * WORK_PER_PRODUCT);
    const next = new Float64Array(1 + Math.min(hp, totals.length - 1 + (distribution.at(-1)?.damage ?? 0)));
    for (const { damage, chance } of distribution) {
      for (let total = 0; total < totals.length; total++) {
        const sum = Math.min(hp, total + damage);
        next[sum] = (next[sum] ?? 0) + (totals[total] ?? 0) * chance;
      }
    }
    totals = next;
  }
  return totals.reduce((mean, chance, total) => mean + chance * total, 0);
}

/** Like shots are walked once, and each is taken against the target as it stands now. */
function walked({ shots, hp }: PlannedShots, ctx: Context): OptionOdds {
  const known = new Map<string, AttackOdds>();
  const each = shots.map(({ like, plan }) => {
    const odds = known.get(like) ?? exactOdds(plan() as AttackPlan<Tally>, ctx);
    known.set(like, odds);
    return odds;
  });
  return {
    hitChance: anyOf(each.map(({ hitChance }) => hitChance)),
    criticalChance: anyOf(each.map(({ criticalChance }) => criticalChance)),
    expectedDamage: rounded(meanUpTo(hp, each, ctx)),
  };
}

function walkedIfShort(planned: PlannedShots, ctx: Context) {
  const budget = new Budget({ work: MOST_WORK_AN_OPTION, lines: Infinity });
  try {
    return { odds: walked(planned, { ...ctx, budget }), work: budget.spent.work };
  } catch (error) {
    if (!(error instanceof Problem && error.code === 'too-large')) throw error;
    return { odds: undefined, work: MOST_WORK_AN_OPTION };
  }
}

/** The odds of one ship's options. */
class OddsMaker {
  private readonly figuresOf = memoized(
    ({ design, ...state }: Combatant) => `${numberOf(design as object)} ${JSON.stringify(state)}`,
  );

  constructor(
    private readonly combat: Combat,
    private readonly battle: Battle,
    private readonly ship: Combatant,
    private readonly ctx: Context,
  ) {}

  oddsOf({ group, command }: Option): OptionOdds | undefined {
    const { battle, ctx } = this;
    const { target: key } = command as { target?: string };
    if (!AIMED_GROUPS.includes(group) || key === undefined) return undefined;
    const target = shipNamed(battle, key, '');
    return ctx.hides(target) ? undefined : (this.planned(command, target) ?? this.probed(command));
  }

  private planned(command: Option['command'], target: Combatant): OptionOdds | undefined {
    const { combat, battle, ship, ctx } = this;
    const action = actionOf(combat, command);
    if (!action.shots) return undefined;
    ctx.budget.spend(WORK_PER_SHIP_COPIED);
    const spare = { ...copyOf({ ...ship, design: undefined }), design: ship.design };
    const planned = action.shots({ ...battle, ships: battle.ships.with(ship.index, spare) }, spare, command, ctx);
    if (!planned?.shots.length) return undefined;
    const likes = planned.shots.map(({ like }, at, all) => (like === all[at - 1]?.like ? '' : like));
    const name = [command.action, numberOf(ship.design as object), this.figuresOf(target), ...likes].join('|');
    const result = remembered.get(name) ?? walkedIfShort(planned, ctx);
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    if (name.length <= LONGEST_REMEMBERED) remembered.set(name, result);
    ctx.budget.spend(result.work);
    return result.odds && { ...result.odds };
  }

  /** For an attack that has no plan: it is played in a copy, to see what its attack rolls, check or save need. */
  private probed(command: Option['command']): OptionOdds | undefined {
    const { combat, battle, ship, ctx } = this;
    ctx.budget.spend(WORK_PER_SHIP_COPIED * battle.ships.length + workPerStepIn(combat, battle));
    const trial = copyOfBattle(battle);
    const { spell } = command as { spell?: string };
    const dice = new HitProbe(ship.key, spell && ctx.catalog.find('spells', spell)?.name);
    const action = actionOf(combat, command);
    const scene = [trial, shipNamed(trial, ship.key, ''), command, { ...ctx, dice, ask: () => undefined }] as const;
    const check = action.rehearse ? action.rehearse(...scene) : void action.apply(...scene);
    if (dice.attacks.length === 0) {
      const chance = check ?? dice.failedSave;
      const decidedBy = check === undefined ? 'save' : 'check';
      return chance === undefined ? undefined : { hitChance: rounded(chance), criticalChance: 0, decidedBy };
    }
    return {
      hitChance: anyOf(dice.attacks.map(({ hit }) => hit)),
      criticalChance: anyOf(dice.attacks.map(({ critical }) => critical)),
    };
  }
}

/** The encounter's options, each attack with its odds unless its target's figures are hidden from the player. */
export function optionsWithOdds(encounter: Encounter, forPlayer?: KnownCatalog): Option[] {
  const { combat, battle, ctx, question } = encounter;
  const options = encounter.options(forPlayer);
  if (question || battle.outcome) return options;
  for (const ship of combat.waitingOn(battle)) {
    const budget = new Budget({ work: MOST_WORK / combat.waitingOn(battle).length, lines: Infinity });
    const maker = new OddsMaker(combat, battle, ship, {
      ...contextFor(ship, ctx, forPlayer),
      budget,
      warnings: new Set(),
    });
    try {
      for (const option of options) {
        const odds = option.command.ship === ship.key ? maker.oddsOf(option) : undefined;
        if (odds) option.odds = odds;
      }
    } catch (error) {
      if (!(error instanceof Problem && error.code === 'too-large')) throw error;
    }
    ctx.budget.spend(Math.min(budget.spent.work, MOST_WORK));
  }
  return options;
}
