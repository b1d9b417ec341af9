import { calculation } from '../../core/calculations/calculation';
import { withShip } from '../../core/calculations/sheet.shapes';
import { rollTable } from '../../core/dice/dice';
import { invalidRequest } from '../../core/problem';
import { Decimal, Flag, Id, Nested } from '../../core/shapes/fields';
import type { ConcordanceContext } from '../data/catalog';
import { PORTAL_ROWS } from '../data/tables';
import { shipAt } from '../ship/build';
import { conditionView } from '../ship/condition';
import { ConcordanceCondition, ConcordanceSpec } from '../ship/ship.shapes';
import type { ConcordanceShipState } from '../ship/state';

const EARLY_CLOSING = rollTable<(typeof PORTAL_ROWS)[number]>(10, PORTAL_ROWS);

const opensShells = ({ design }: ConcordanceShipState): boolean =>
  design.magicItems.some(({ entry }) => entry.opensShells);

export function portalSearchDays(ship: ConcordanceShipState, createPortal: boolean, ctx: ConcordanceContext): number {
  if (createPortal || opensShells(ship)) {
    ctx.trace?.add('shell-crossing', `${ship.name} opens its own portal and loses no time.`);
    return 0;
  }
  const days = ctx.dice.sum(2, 10, 'days to a portal');
  ctx.trace?.add('shell-crossing', `The nearest portal is 2d10 = ${days} days along the shell.`);
  return days;
}

class PortalInput extends withShip(ConcordanceSpec) {
  @Flag('Whether somebody aboard casts create portal.', { default: false }) createPortal?: boolean;
  @Flag('Whether that portal ends while the ship is passing.', { default: false }) endsEarly?: boolean;
}

class PortalAnswer {
  @Decimal('The days spent reaching a portal.', { required: true }) days!: number;
  @Flag('Whether the ship gets through.', { required: true }) through!: boolean;
  @Id('If it ends early: closes-ahead, cut-in-half or closes-behind.') result?: string;
  @Nested("The ship's condition afterwards.", ConcordanceCondition, { required: true })
  condition!: ConcordanceCondition;
}

export const portal = calculation({
  summary: 'Finds or makes a way through a crystal shell.',
  input: PortalInput,
  answer: PortalAnswer,
  examples: [{ ship: { hull: 'wasp' } }, { ship: { hull: 'wasp' }, createPortal: true, endsEarly: true }],
  run({ ship: spec, createPortal = false, endsEarly }, ctx: ConcordanceContext) {
    const ship = shipAt('ship', spec, ctx);
    if (endsEarly && !createPortal && !opensShells(ship))
      throw invalidRequest('Only a created portal can end early. Set createPortal.', '/endsEarly');
    const days = portalSearchDays(ship, createPortal, ctx);
    const row = endsEarly ? ctx.dice.table(EARLY_CLOSING, 'the portal ending early') : undefined;
    if (row) ctx.trace?.add('Create Portal', `The portal ends early. ${row.text}`);
    if (row?.id === 'cut-in-half') ship.condition.hp = 0;
    return { days, through: !row || row.id === 'closes-behind', result: row?.id, condition: conditionView(ship) };
  },
});
