import type { Damage } from '../../../core/calculations/attack.shapes';
import type { DamageDice } from '../../../core/catalog/figures';
import { diceText } from '../../../core/dice/expression';
import { clamp } from '../../../core/numbers';
import type { PersonalAttack } from '../../../core/people/personal-attack';
import { diceOf, hasFigures, spellAttackOf } from '../../../core/spells/spell-figures';
import type { SpellArea } from '../../../core/spells/spell.shapes';
import { oneOf } from '../../../core/problem';
import { minutesFor, powercast as figures, SCALE, spellCalled } from '../../calculations/magic/powercast';
import { untraced } from '../../data/context';
import type { PowercastRuling, WayfarerSpell } from '../../data/shapes/spell';
import type { Deed } from '../actions/actor';
import { levelIn } from './casting';

export const RULE = 'Powercast and Space Rulings';
/** The length of a spell that gives none, in 6-second rounds. */
const ONE_MINUTE = 10;
/** The most that a dice expression holds. */
const LARGEST_AMOUNT = 99_999;

/** One powercasting, with every figure settled. */
export interface Powercast extends Deed {
  name: string;
  spell: WayfarerSpell | undefined;
  ruling: Partial<PowercastRuling>;
  /** The level of its effect, which is one below that of its slot. */
  level: number;
  /** It is kept up from an earlier turn, and strikes again for no slot. */
  again: boolean;
  rounds: number;
  maxTons: number;
  /** Infinity where it reaches as far as the caster sees. */
  rangeHexes: number;
  /** At ship scale. One that is `fromCaster` starts at the caster's ship. */
  area: (SpellArea & { fromCaster: boolean }) | undefined;
  attack: PersonalAttack;
  dice: DamageDice[];
}

/** A known amount, as dice that always give it. */
export const asDice = ({ amount, type }: Damage): DamageDice => ({
  dice: String(clamp(amount, 0, LARGEST_AMOUNT)),
  type,
});

function areaOf({ command }: Deed, spell: WayfarerSpell | undefined): Powercast['area'] {
  const { areaFt, radiusFt, rangeFt } = command;
  const sizeFt = radiusFt ?? areaFt ?? spell?.area?.sizeFt;
  if (!sizeFt) return undefined;
  const fromCaster = rangeFt === undefined && (spell ? spell.range === 'Self' : radiusFt === undefined);
  const shape = radiusFt ? 'sphere' : (spell?.area?.shape ?? (fromCaster ? 'line' : 'sphere'));
  return { shape, sizeFt: sizeFt * SCALE, fromCaster };
}

function attackOf({ command, person }: Deed, spell: WayfarerSpell | undefined, level: number): PersonalAttack {
  const attack = spellAttackOf(spell, person, level, command);
  const ruling = spell?.powercastRuling;
  const isListed = spell && attack.damage.length === 0 && ruling?.damageLingers;
  const damage = isListed ? diceOf(spell, person, level) : attack.damage;
  const choices = spell?.damageChoices;
  const chosen = choices && command.option !== undefined && oneOf('damage type', command.option, choices, '/option');
  const usualSave = command.attackBonus === undefined ? ruling?.save : undefined;
  const save = attack.save ?? (usualSave && { dc: person.spellDc, onSuccess: 'none' as const, ...usualSave });
  const mustRoll = !save && (ruling?.attacks ?? (!spell && damage.length > 0));
  const moreTargets = (spell?.targetsPerLevel ?? 0) * (level - (spell?.level ?? 0));
  return {
    ...attack,
    damage: chosen ? damage.map((part) => ({ ...part, type: chosen })) : damage,
    save,
    attackBonus: attack.attackBonus ?? (mustRoll ? person.spellAttack : undefined),
    count: spell
      ? attack.count + (isListed ? moreTargets : 0)
      : Math.max(1, command.targets?.length ?? 0) + Number(Boolean(command.targets && command.target)),
  };
}

export function powercastOf(deed: Deed): Powercast {
  const { command, soul, ctx } = deed;
  const spell = spellCalled(command.spell, ctx);
  const asked = levelIn(command, 1);
  const kept = soul?.sustainsPowercast && asked === undefined && spell?.repeats ? soul.sustained : undefined;
  const again = kept !== undefined && kept.spell === spell?.id;
  if (!spell && asked === undefined && command.spell !== undefined && !hasFigures(command))
    ctx.catalog.get('spells', command.spell, '/spell');
  const input = { spell: command.spell, level: again ? kept.slotLevel : asked, rangeFt: command.rangeFt };
  const { slotLevel, maxTons, rangeHexes } = figures.run(input, untraced(ctx));
  const level = slotLevel - 1;
  const attack = attackOf(deed, spell, level);
  const area = areaOf(deed, spell);
  return {
    ...deed,
    name: spell?.name ?? command.spell ?? 'a spell',
    spell,
    ruling: spell?.powercastRuling ?? {},
    level,
    again,
    rounds: Math.ceil(minutesFor(spell?.sustainRounds ?? ONE_MINUTE)),
    maxTons,
    rangeHexes: rangeHexes ?? (area?.fromCaster || spell?.range === 'Self' ? 0 : Infinity),
    area,
    attack,
    dice: attack.damage.map(({ dice, type }) =>
      dice.count > 0 ? { dice: diceText(dice), type } : asDice({ amount: dice.bonus, type }),
    ),
  };
}

/** Whether it does anything that an enemy would mind. */
export const isHostile = ({
  spell,
  ruling,
  attack,
}: Pick<Powercast, 'spell' | 'ruling'> & { attack?: PersonalAttack }): boolean =>
  !ruling.friendly &&
  !spell?.healing &&
  !(spell?.onWeaponHit && spell.range === 'Self') &&
  Boolean(
    ruling.hitEffects ??
    ruling.teleportHexes ??
    attack?.save ??
    (attack ? attack.damage.length : spell?.damage && !spell.indirect),
  );

export const aimsAtCrew = ({ command: { aim, targetCharacter } }: Deed): boolean =>
  aim === 'crew' || targetCharacter !== undefined;
