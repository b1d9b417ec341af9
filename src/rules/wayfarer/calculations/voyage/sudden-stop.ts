import { calculation } from '../../../core/calculations/calculation';
import { withShip } from '../../../core/calculations/sheet.shapes';
import { rollCheck } from '../../../core/dice/d20';
import { parseDice, rollDice } from '../../../core/dice/expression';
import { abilityModifier } from '../../../core/numbers';
import { notAllowed } from '../../../core/problem';
import { Flag, Id, Int, Nested } from '../../../core/shapes/fields';
import { Named } from '../../../core/shapes/shape';
import type { WayfarerContext } from '../../data/context';
import { shipOf } from '../../ship/build';
import { WayfarerCondition } from '../../ship/condition';
import { isHelmsman } from '../../ship/helmsman';
import { WayfarerSpec } from '../../ship/spec';

@Named('ThrownCharacter', 'How one character fares in a sudden stop.')
class ThrownCharacter {
  @Id('The character.', { required: true }) key!: string;
  @Int('The damage taken.', { required: true }) damage!: number;
  @Flag('Whether they fall.', { required: true }) prone!: boolean;
}

class SuddenStop {
  @Int('The damage on a failed save.', { required: true }) damageRolled!: number;
  @Nested('Each named character, and the pilot.', ThrownCharacter, { required: true, list: 31 })
  thrown!: ThrownCharacter[];
  @Int('The hands who drop to 0 hit points.', { required: true }) crewLoss!: number;
  @Nested("The ship's condition afterwards.", WayfarerCondition, { required: true }) condition!: WayfarerCondition;
}

export const suddenStop = calculation({
  summary: 'What happens aboard when an anchor of staying is dropped at spelljamming speed.',
  input: withShip(WayfarerSpec),
  answer: SuddenStop,
  examples: [{ ship: { hull: 'wasp', magicItems: [{ id: 'anchor-of-staying' }], characters: [{ key: 'mate' }] } }],
  run(input, ctx: WayfarerContext) {
    const design = shipOf(input, ctx);
    const { crew, condition, spec } = design;
    const anchor = design.items.find(({ entry }) => entry.stopDamage);
    if (!anchor?.entry.stopDamage)
      throw notAllowed('Anchor of Staying', 'The ship needs an anchor of staying.', '/ship/magicItems');
    const { source, stopDamage, save } = anchor.entry;
    const damageRolled = rollDice(ctx.dice, parseDice(stopDamage.dice), 'the sudden stop');
    const fare = (who: string, bonus: number) => {
      const prone = !rollCheck(ctx.dice, `${who}'s save against the sudden stop`, bonus, save?.dc ?? 10).success;
      return { prone, damage: prone ? damageRolled : Math.floor(damageRolled / 2) };
    };
    const thrown = (spec.characters ?? []).map(({ key, abilities }) => ({
      key,
      ...fare(key, abilityModifier(abilities?.dex ?? 10)),
    }));
    const unnamedPilot = crew.living > thrown.length && !spec.characters?.some(isHelmsman);
    const hands = Math.max(0, crew.living - thrown.length - Number(unnamedPilot));
    let crewLoss = 0;
    for (let hand = 0; hand < hands; hand++) if (fare('a hand', crew.saveBonus).damage >= crew.hp) crewLoss++;
    if (unnamedPilot) thrown.push({ key: 'pilot', ...fare('the pilot', 0) });
    ctx.trace?.add(
      source,
      `All aboard take ${stopDamage.dice} = ${damageRolled}, or half on a save. ${crewLoss} of ${hands} hands with ${crew.hp} hit points drop.`,
    );
    const activeItems = [...new Set([...(condition.activeItems ?? []), anchor.key])];
    return {
      damageRolled,
      thrown,
      crewLoss,
      condition: { ...condition, activeItems, crewLoss: (condition.crewLoss ?? 0) + crewLoss },
    };
  },
});
