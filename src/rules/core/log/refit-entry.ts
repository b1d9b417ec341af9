import type { Sheet } from '../calculations/sheet.shapes';
import { inCoins, sumOf } from '../numbers';
import { invalidRequest, Problem } from '../problem';
import { type Field, fieldsOf } from '../shapes/shape';
import type { ShipSpec } from '../ship/ship.shapes';
import type { Clock } from './clock';
import type { EntryRule } from './entry-rule';
import { conditionAfterRefit } from './refit-condition';

/** These stay aboard through a refit, unless the new `ship` names others. */
export const ABOARD = ['crew', 'pilot', 'coPilots', 'characters', 'cargo', 'condition'];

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

/** A crew that is left out follows the build, but a refit neither hires nor dismisses. */
function withSameHands(build: ShipSpec, before: Sheet, after: Sheet): ShipSpec {
  const count = before.stats.crewCount;
  const isCounted = ['count', 'groups'].some((field) => field in (build.crew ?? {}));
  if (isCounted || count === undefined || count === after.stats.crewCount) return build;
  return { ...build, crew: { ...build.crew, count } };
}

function fitted(ship: ShipSpec, id: string): number {
  const choices: { id?: string; count?: number }[] = Object.values(ship).flat();
  return sumOf(choices, (choice) => (choice?.id === id ? (choice.count ?? 1) : 0));
}

/** Changes the build, and charges nothing. */
export function rebuild(clock: Clock, input: Refit) {
  const old = clock.accounts.spec;
  const asked = newBuild(old, input);
  const before = clock.sheetOf({ ...old, condition: undefined });
  const build = withSameHands(asked, before, sheetOfBuild(clock, asked, input));
  const after = sheetOfBuild(clock, build, input);
  const [was, now] = [
    { spec: old, sheet: before },
    { spec: build, sheet: after },
  ];
  clock.accounts.spec = {
    ...build,
    condition: build.condition && conditionAfterRefit(clock, build.condition, was, now),
  };
  clock.ruleset.purser?.afterRefit?.(clock.accounts, old, input.ship ?? input, clock.ctx);
  return { before, after, build };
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
    const { before, after, build } = rebuild(clock, input);
    const addedGp = inCoins(after.cost.totalGp - before.cost.totalGp);
    if (addedGp < 0) clock.ctx.warnings.add(`The new build is worth ${-addedGp} gp less. Enter any sale as money.`);
    clock.charge({ refitGp: Math.max(0, addedGp) });
    const isNew = (id: string) => !before.cost.unpriced.includes(id) || fitted(build, id) > fitted(old, id);
    return { unpriced: after.cost.unpriced.filter(isNew) };
  },
};
