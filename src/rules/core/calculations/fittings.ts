import type { Context } from '../context';
import { PlayDice } from '../dice/play-dice';
import { FixedSource } from '../dice/sources';
import { sumOf, tidy } from '../numbers';
import { playContext } from '../play-context';
import { Problem } from '../problem';
import { Flag, Gold, Id, Nested, Text } from '../shapes/fields';
import { fieldNamed, Named, type Shape, shapeAt } from '../shapes/shape';
import { armamentOf } from '../ship/armament';
import type { ShipSpec } from '../ship/ship.shapes';
import { type Calculation, calculation } from './calculation';
import { BuildProblem, type Sheet, withShip } from './sheet.shapes';

const WORK_PER_SHEET = 40;
const WORK_PER_WEAPON = 2;

/** The catalogs that a builder chooses from, and the part of a ship that each goes into. */
const PARTS = [
  ['weapons', 'weapons'],
  ['helms', 'helm'],
  ['modifications', 'modifications'],
  ['equipment', 'equipment'],
] as const;

type Part = (typeof PARTS)[number][1];

@Named('Addition', 'One more of something that a ship could have.')
class Addition {
  @Id('Its catalog: weapons, helms, modifications or equipment.', { required: true }) kind!: string;
  @Id('Its id there.', { required: true }) id!: string;
  @Text('Its name.', { required: true }) name!: string;
  @Gold('What one costs on this ship. Left out where the book gives no price.') costGp?: number;
  @Flag('Whether the build would be legal with it. A helm takes the place of the one aboard.', { required: true })
  legal!: boolean;
  @Nested('The first rule that the build would break.', BuildProblem) problem?: BuildProblem;
}

class Fittings {
  @Nested('Each weapon, helm, modification and piece of equipment.', Addition, { required: true, list: true })
  additions!: Addition[];
}

/** A calculation on average dice, with no trace or warnings. It gives the book's refusal in place of throwing it. */
export function onTrial<Answer>(asked: Calculation, ctx: Context): (input: object) => Answer | Problem {
  const quiet = playContext(ctx, new PlayDice(new FixedSource('average'), ctx.budget), ctx.budget);
  return (input) => {
    try {
      return asked.run(input, quiet) as Answer;
    } catch (error) {
      if (!(error instanceof Problem) || ctx.budget.overdrawn) throw error;
      return error;
    }
  };
}

/** The book's sheet on trial, paid for from the request's budget. */
export function trialSheets(sheet: Calculation, ctx: Context): (ship: ShipSpec) => Sheet | Problem {
  const trySheet = onTrial<Sheet>(sheet, ctx);
  return (ship) => {
    const answer = trySheet({ ship });
    ctx.budget.spend(WORK_PER_SHEET + WORK_PER_WEAPON * (unlessRefused(answer)?.weapons.length ?? 0));
    return answer;
  };
}

export const unlessRefused = <T>(result: T | Problem): T | undefined =>
  result instanceof Problem ? undefined : result;

/** Each as the rest of a sentence that begins with the ship's name. */
export function flawsIn(sheet: Sheet | Problem): string[] {
  const { problems: [first, ...others] = [], weapons } = unlessRefused(sheet) ?? {};
  const more = others.length > 0 ? ` Its sheet lists ${others.length} more.` : '';
  return [
    ...(first ? [`is not a legal build: ${first.message}${more}`] : []),
    ...(weapons?.length === 0 ? ['is unarmed: it has no weapons.'] : []),
  ];
}

/** A plain one of the kind that is aboard already is counted up, as a builder would. */
function withOneMore(choices: readonly { id?: string; count?: number }[] = [], id: string, counts: boolean) {
  const same = choices.find(({ count, ...choice }) => choice.id === id && Object.keys(choice).length === 1);
  if (!same || !counts) return [...choices, { id }];
  return choices.map((choice) => (choice === same ? { id, count: (same.count ?? 1) + 1 } : choice));
}

function priceOf(id: string, before: Sheet, after: Sheet, replaces: boolean): number | undefined {
  if (after.cost.unpriced.includes(id)) return undefined;
  const linesOf = ({ cost }: Sheet) => cost.lines.filter((line) => line.id === id);
  const paid = (sheet: Sheet) => sumOf(linesOf(sheet), ({ costGp }) => costGp);
  if (linesOf(after).length === 0) return Math.max(0, tidy(after.cost.totalGp - before.cost.totalGp));
  return tidy(paid(after) - (replaces ? 0 : paid(before)));
}

function problemWith(before: Sheet, after: Sheet): BuildProblem | undefined {
  const known = new Set(before.problems.map(({ message }) => message));
  return after.problems.find(({ message }) => !known.has(message)) ?? after.problems[0];
}

export function fittingsCalculation(shape: Shape<ShipSpec>, sheet: Calculation) {
  const parts = PARTS.filter(([, part]) => fieldNamed(shape, part));
  const counts = (part: Part) => fieldNamed(shapeAt(shape, part), 'count') !== undefined;
  return calculation({
    summary:
      'What can be added to a ship: the price of one more of each thing, and whether the build would stay legal.',
    input: withShip(shape),
    answer: Fittings,
    examples: (sheet.examples as { ship: ShipSpec }[]).slice(0, 1).map(({ ship }) => ({ ship })),
    exact: true,
    heavy: true,
    run({ ship }, ctx: Context) {
      const trySheet = trialSheets(sheet, ctx);
      const before = trySheet(ship);
      if (before instanceof Problem) throw before;
      // A stat block's own attacks are in no catalog, so no list can name them.
      const weapons = armamentOf(shape, ship, before, (one) => unlessRefused(trySheet(one))).filter(
        ({ id }) => id === undefined || ctx.catalog.find('weapons', id),
      );
      const listed = { ...ship, weapons };
      const additions = parts.flatMap(([kind, part]) =>
        ctx.catalog.list(kind).map(({ id, name, source, costGp }): Addition => {
          const added = part === 'helm' ? { id } : withOneMore(listed[part], id, counts(part));
          const after = trySheet({ ...ship, [part]: added });
          if (!(after instanceof Problem)) {
            const price = priceOf(id, before, after, part === 'helm');
            return { kind, id, name, costGp: price, legal: after.legal, problem: problemWith(before, after) };
          }
          const { code, message, details } = after;
          const problem = { code, path: details.errors[0]?.path ?? '', message, rule: details.rule ?? source };
          return { kind, id, name, costGp, legal: false, problem };
        }),
      );
      ctx.budget.addLines(additions.length);
      return { additions };
    },
  });
}
