import type { Sheet } from '../calculations/sheet.shapes';
import { sumOf, tidy } from '../numbers';
import { invalidRequest, Problem } from '../problem';
import { type Field, fieldsOf } from '../shapes/shape';
import { carriedOver } from '../ship/carried-over';
import type { ShipCondition, ShipSpec } from '../ship/ship.shapes';
import type { Clock } from './clock';
import type { EntryRule } from './entry-rule';

/** These stay aboard through a refit, unless the new `ship` names others. */
const ABOARD = ['crew', 'pilot', 'coPilots', 'characters', 'cargo', 'condition'];

type Refit = ShipSpec & { ship?: ShipSpec };

function newBuild(old: ShipSpec, { ship, ...parts }: Refit): ShipSpec {
  const [part] = Object.keys(parts);
  if (!ship && !part) throw invalidRequest('A refit needs the new ship, or parts of it such as weapons.', '/ship');
  if (ship && part) throw invalidRequest('Give the whole new ship or its changed parts, not both.', `/${part}`);
  if (!ship) return { ...old, ...parts };
  return { ...Object.fromEntries(Object.entries(old).filter(([name]) => ABOARD.includes(name))), ...ship };
}

function sheetOfBuild(clock: Clock, build: ShipSpec, { ship }: Refit): Sheet {
  try {
    return clock.sheetOf({ ...build, condition: undefined });
  } catch (error) {
    throw error instanceof Problem && !ship ? error.outOf('/ship') : error;
  }
}

/** The hull lacks as many hit points as before, but no refit sinks a ship or raises one. */
function sameDamage(condition: ShipCondition, before: Sheet, after: Sheet): ShipCondition {
  const hp = condition.hp && Math.max(1, condition.hp + after.stats.hp - before.stats.hp);
  return carriedOver({ ...condition, hp }, after);
}

function fitted(ship: ShipSpec, id: string): number {
  const choices: { id?: string; count?: number }[] = Object.values(ship).flat();
  return sumOf(choices, (choice) => (choice?.id === id ? (choice.count ?? 1) : 0));
}

export const refit: EntryRule<Refit> = {
  fields({ ship }) {
    const whole: Field = {
      name: 'ship',
      type: 'nested',
      shape: ship,
      description: 'For a refit: the whole new build.',
    };
    return [whole, ...fieldsOf(ship).filter(({ name }) => name !== 'shipId' && !ABOARD.includes(name))];
  },
  enter(clock, input) {
    const old = clock.accounts.spec;
    const build = newBuild(old, input);
    const before = clock.sheetOf({ ...old, condition: undefined });
    const after = sheetOfBuild(clock, build, input);
    const addedGp = tidy(after.cost.totalGp - before.cost.totalGp);
    if (addedGp < 0) clock.ctx.warnings.add(`The new build is worth ${-addedGp} gp less. Enter any sale as money.`);
    clock.accounts.spec = { ...build, condition: build.condition && sameDamage(build.condition, before, after) };
    clock.charge({ refitGp: Math.max(0, addedGp) });
    const isNew = (id: string) => !before.cost.unpriced.includes(id) || fitted(build, id) > fitted(old, id);
    return { unpriced: after.cost.unpriced.filter(isNew) };
  },
};
