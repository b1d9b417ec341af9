import { calculation } from '../../core/calculations/calculation';
import {
  type BuildBudget,
  type BuildProblem,
  sheetAnswer,
  SheetWeapon,
  ShipStats,
  withShip,
} from '../../core/calculations/sheet.shapes';
import { DamageDice } from '../../core/catalog/figures';
import { Choice, Decimal, Flag, Int, Nested } from '../../core/shapes/fields';
import { pick } from '../../core/shapes/shape';
import { Bill } from '../../core/ship/bill';
import { signed } from '../../core/words';
import type { AirshipsContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { HELM_SKILLS, type HelmSkill, type Tier, TIERS } from '../data/shapes';
import type { AirshipsDesign } from '../ship/build';
import { BATTERY } from '../ship/examples';
import { whyHelpless } from '../ship/piloting';
import { AirshipsSpec } from '../ship/ship.shapes';
import { cruiseSpeedMph, TACTICAL_SPEED_FT } from '../ship/speed';
import { type AirshipsShipState, shipAt } from '../ship/state';
import { hpOf, isDowned, MAX_HP } from '../ship/status';
import { tierName } from '../ship/tiers';

class AirshipStats extends pick(ShipStats, 'hp', 'currentHp') {
  @Decimal('Speed over a journey.', { required: true }) cruiseSpeedMph!: number;
  @Int('Speed in a round of battle.', { required: true }) tacticalSpeedFt!: number;
  @Choice('The skill that steers.', 'HelmSkill', HELM_SKILLS, { required: true }) helmSkill!: HelmSkill;
  @Int("The bonus to the pilot's checks, after damage.", { required: true, min: -10_000 }) maneuverBonus!: number;
}

class AirshipSheetWeapon extends pick(SheetWeapon, 'key', 'id', 'name', 'damage') {
  @Choice('The tiers that it works at.', 'RangeTier', TIERS, { required: true, list: true }) tiers!: Tier[];
  @Nested('Damage to a creature.', DamageDice) damageToCreatures?: DamageDice;
  @Flag('Whether it is out of action.') disabled?: boolean;
}

function ramBudgets({ rams }: AirshipsDesign): BuildBudget[] {
  const kinds = new Set(rams.map(({ entry }) => entry.id));
  return [...kinds].map((id) => ({ id, used: rams.filter(({ entry }) => entry.id === id).length, max: 1 }));
}

function problemsOf(design: AirshipsDesign, budgets: readonly BuildBudget[]): BuildProblem[] {
  const { entry: helm, count, choice } = design.helm;
  const problems = budgets
    .filter(({ used, max }) => used > max)
    .map(({ id, used }) => ({
      code: 'too-many-rams',
      path: `/ship${design.fittedWeapons.findLast(({ entry }) => entry.id === id)?.path}`,
      message: `A ship may fit one ${id}, not ${used}.`,
      rule: 'ram-choice',
    }));
  if (count > 1) {
    problems.push({
      code: 'too-many-helms',
      path: '/ship/helm/count',
      message: 'A ship has one helm.',
      rule: HEADINGS.power,
    });
  }
  if (helm.burnsWood && design.wooden) {
    const message = `${helm.name} would set a wooden ship alight.`;
    problems.push({ code: 'wooden-ship', path: '/ship/wooden', message, rule: HEADINGS.power });
  }
  if (choice.selfPiloting && design.status.wild) {
    const message = 'A wild elemental will not steer by itself.';
    problems.push({ code: 'wild-self-piloting', path: '/ship/helm/selfPiloting', message, rule: 'wild-elemental' });
  }
  return problems;
}

function statsOf(ship: AirshipsShipState, hasCondition: boolean, ctx: AirshipsContext): AirshipStats {
  const { design, status, pilot } = ship;
  const halted = whyHelpless(ship);
  if (halted) ctx.trace?.add(halted.rule, `The ship has no speed, because ${halted.reason}.`);
  if (isDowned(design, status, ctx)) ctx.warnings.add('The ship is downed.');
  if (status.core === 'breached')
    ctx.warnings.add('The breached core pours out necrotic energy. The book gives no figure for it.');
  ctx.trace?.add('ten-point-limit', `Every ship has ${MAX_HP} hit points.`);
  ctx.trace?.add(
    'helm-skills',
    `The pilot steers with ${pilot.skill} at ${signed(pilot.bonus)}, less ${status.damage} damage.`,
  );
  if (!halted) ctx.trace?.add(HEADINGS.movement, `Every helm makes ${TACTICAL_SPEED_FT} ft a round in battle.`);
  return {
    hp: MAX_HP,
    currentHp: hasCondition ? hpOf(status) : undefined,
    cruiseSpeedMph: halted ? 0 : cruiseSpeedMph(design, design.waterborne, ctx),
    tacticalSpeedFt: halted ? 0 : TACTICAL_SPEED_FT,
    helmSkill: pilot.skill,
    maneuverBonus: pilot.bonus - status.damage,
  };
}

export const sheet = calculation({
  summary: "A ship's figures, weapons, budgets and cost, with every problem of its build.",
  input: withShip(AirshipsSpec),
  answer: sheetAnswer(AirshipStats, AirshipSheetWeapon),
  examples: [{ ship: BATTERY }],
  run(input, ctx: AirshipsContext) {
    const ship = shipAt('ship', input.ship, ctx);
    const design = ship.design;
    const budgets = ramBudgets(design);
    const problems = problemsOf(design, budgets);
    const bill = new Bill();
    for (const { entry, count, costGp } of [design.helm, ...design.fittedWeapons, ...design.equipment])
      bill.add(entry, count, costGp);
    return {
      legal: problems.length === 0,
      problems,
      stats: statsOf(ship, input.ship.condition !== undefined, ctx),
      weapons: design.weapons.map(({ key, entry: { id, name, damage, damageToCreatures }, tiers }) => ({
        key,
        id,
        name,
        damage,
        damageToCreatures,
        tiers: tiers.map(tierName),
        disabled: design.status.lostRams.includes(id) || undefined,
      })),
      budgets,
      cost: bill.cost,
    };
  },
});
