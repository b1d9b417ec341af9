import { parseDice, rollDice } from '../../../core/dice/expression';
import type { WayfarerContext } from '../../data/context';
import type { WayfarerCondition } from '../../ship/condition';
import type { WayfarerDesign } from '../../ship/design';
import { stats } from '../../ship/stats';

const RULE = 'after-the-battle';

/** The fires burn each round, and then each engineering crew douses 1d4 of them. */
function burnOut(design: WayfarerDesign, ctx: WayfarerContext): WayfarerCondition {
  const each = ctx.houseRules.get('fire-damage');
  if (each === 'none' || design.immunities.includes('fire')) return {};
  const now = stats(design);
  const crews = now.spareCrew === Infinity ? 1 : Math.min(now.crewCount, Math.max(1, design.crew.stations.engineering));
  if (crews === 0) {
    ctx.trace?.add(RULE, 'With nobody to douse them, the fires burn the ship away.');
    return { hp: 0, tempHp: undefined };
  }
  const { tempHp = 0, fires = 0 } = design.condition;
  let damage = 0;
  for (let left = fires; left > 0 && damage < now.hp + tempHp; left -= ctx.dice.sum(crews, 4, 'fires doused'))
    damage += rollDice(ctx.dice, parseDice(each), 'burning fires', left);
  ctx.trace?.add(RULE, `The fires deal ${damage} damage before they are out.`);
  return { hp: Math.max(0, now.hp - Math.max(0, damage - tempHp)), tempHp: Math.max(0, tempHp - damage) || undefined };
}

/** Only what a critical hit jammed is mended in a few rounds. */
function unjammed({ weapons, condition }: WayfarerDesign): WayfarerCondition['weapons'] {
  const hurt = condition.weapons?.flatMap((state) => {
    const fullHp = weapons.find(({ key }) => key === state.key)?.hp;
    if (state.ruined || state.hp === 0 || fullHp === undefined) return [state];
    return (state.hp ?? fullHp) < fullHp ? [{ key: state.key, hp: state.hp }] : [];
  });
  return hurt?.length ? hurt : undefined;
}

/** The ship's condition a few minutes after a battle: its fires are out, and what takes rounds to mend is mended. */
export function settledCondition(design: WayfarerDesign, ctx: WayfarerContext): WayfarerCondition {
  const { condition, drive } = design;
  const { fires, speedLoss, helmBroken, weapons } = condition;
  const tinkered = helmBroken === true && drive.helm?.entry.levelSource === 'roll-each-round';
  if (!fires && !speedLoss && !tinkered && !weapons?.some(({ disabled, hp }) => disabled && hp !== 0)) return condition;
  const burnt = { ...condition, ...(fires && burnOut(design, ctx)), fires: undefined };
  const { wrecked, crewCount, spareCrew } = stats(design, burnt);
  if (wrecked || crewCount + spareCrew === 0) return burnt;
  if (speedLoss) ctx.trace?.add(RULE, 'The crew mends the rigging.');
  if (tinkered) ctx.trace?.add(RULE, 'The crew gets the helm running again.');
  return { ...burnt, speedLoss: undefined, weapons: unjammed(design), helmBroken: tinkered ? undefined : helmBroken };
}

export const withCondition = (design: WayfarerDesign, condition: WayfarerCondition): WayfarerDesign =>
  condition === design.condition ? design : { ...design, condition };

export const settled = (design: WayfarerDesign, ctx: WayfarerContext): WayfarerDesign =>
  withCondition(design, settledCondition(design, ctx));
