import { damageAnswer, Effect } from '../../../core/calculations/attack.shapes';
import { calculation } from '../../../core/calculations/calculation';
import { d20Text, rollCheck } from '../../../core/dice/d20';
import { netAdvantage } from '../../../core/dice/dice';
import { notAllowed } from '../../../core/problem';
import { Bonus, Flag, Id, Int, Nested } from '../../../core/shapes/fields';
import { sceneOf, stage } from '../attack/scene';
import { destroy, rollAll, takeHit } from '../../combat/hits/damage';
import { conditionOf } from '../../combat/model/aftermath';
import type { WayfarerShip } from '../../combat/model/ship';
import type { WayfarerContext } from '../../data/context';
import { rollOn } from '../../data/printed-tables';
import { WayfarerCondition } from '../../ship/condition';
import { WayfarerSpec } from '../../ship/spec';

const RULE = 'Collapse Portal';
const COLLAPSE_LEVEL = 8;
const DEFAULT_DC = 15;
const COLLAPSE_FIELDS = ['saveDc', 'inShipCombat', 'portalLevel', 'portalDc', 'arcanaBonus'] as const;

class PortalInput {
  @Nested('The ship that is passing through.', WayfarerSpec, { required: true }) target!: WayfarerSpec;
  @Flag('A portal in a shell is dispelled or ends early. Left out, Collapse Portal is cast.') dispelled?: boolean;
  @Int('The save DC of Collapse Portal.', { max: 50, default: DEFAULT_DC }) saveDc?: number;
  @Flag('Outside ship combat, a ship makes Dexterity saves with disadvantage.') inShipCombat?: boolean;
  @Int('The level at which the portal was cast.', { min: 1, max: 9, default: 5 }) portalLevel?: number;
  @Int("The save DC of the portal's caster.", { max: 50, default: DEFAULT_DC }) portalDc?: number;
  @Bonus('The Arcana bonus of whoever collapses it.', { default: 0 }) arcanaBonus?: number;
}

class PortalFate extends damageAnswer(WayfarerCondition, Effect) {
  @Id("A row of the spell's table; or still-open, where the spell fails; or saved, where the ship may choose.", {
    required: true,
  })
  portalResult!: string;
}

function collapses(
  { portalLevel = 5, portalDc = DEFAULT_DC, arcanaBonus = 0 }: PortalInput,
  ctx: WayfarerContext,
): boolean {
  if (portalLevel < COLLAPSE_LEVEL) return true;
  const check = rollCheck(ctx.dice, 'Arcana against the portal', arcanaBonus, portalDc);
  ctx.trace?.add(
    RULE,
    `A portal of level ${portalLevel} takes an Arcana check: ${d20Text(check)} against DC ${portalDc}.`,
  );
  return check.success;
}

function dodges(ship: WayfarerShip, { saveDc = DEFAULT_DC, inShipCombat }: PortalInput, ctx: WayfarerContext): boolean {
  const advantage = netAdvantage(ship.design.boon.dexSaveAdvantage === true, !inShipCombat);
  const save = rollCheck(ctx.dice, "the ship's save against the closing portal", ship.dexModifier, saveDc, advantage);
  ctx.trace?.add(RULE, `The ship's Dexterity save is ${d20Text(save)} against DC ${saveDc}.`);
  return save.success;
}

function resultOf(ship: WayfarerShip, input: PortalInput, ctx: WayfarerContext): string {
  if (input.dispelled) {
    const unused = COLLAPSE_FIELDS.find((field) => input[field] !== undefined);
    if (unused) throw notAllowed('Create Portal', `A dispelled portal has no use for ${unused}.`, `/${unused}`);
    return rollOn('create-portal', ctx).id;
  }
  if (!collapses(input, ctx)) return 'still-open';
  return dodges(ship, input, ctx) ? 'saved' : rollOn('collapse-portal', ctx).id;
}

function cut(ship: WayfarerShip, inTwo: boolean, effects: Effect[], ctx: WayfarerContext): number {
  const scene = sceneOf([ship]);
  const { damage = [] } = ctx.catalog.get('spells', 'collapse-portal');
  const before = ship.hp;
  takeHit(scene, ship, rollAll(damage, 'the closing portal', ctx), { rule: RULE }, ctx);
  if (inTwo) destroy(scene, ship, 'portals', 'is cut in two', ctx);
  const rounds = ctx.dice.sum(1, 4, 'minutes of Spelljammer Shock');
  const text = `The pilot suffers Spelljammer Shock with no save, for ${rounds} minutes.`;
  effects.push({ id: 'spelljammer-shock', rounds, text });
  ctx.trace?.add(RULE, text);
  return inTwo ? before : before - ship.hp;
}

export const closePortal = calculation({
  summary: 'The fate of a ship in a portal that is dispelled or collapsed.',
  input: PortalInput,
  answer: PortalFate,
  examples: [
    { target: { hull: 'galleon' }, saveDc: 19 },
    { target: { hull: 'wasp' }, dispelled: true },
  ],
  run(input, ctx: WayfarerContext) {
    const effects: Effect[] = [];
    const ship = stage('target', input.target, effects, ctx);
    const portalResult = resultOf(ship, input, ctx);
    const inTwo = portalResult === 'cut-in-two';
    const damageDealt = inTwo || portalResult === 'sliced' ? cut(ship, inTwo, effects, ctx) : 0;
    const condition = conditionOf(ship);
    return { portalResult, damageDealt, targetHp: condition.hp, effects, condition };
  },
});
