import type { Row } from '../catalog/entries';
import type { Ability, DamageType } from '../catalog/figures';
import { counted } from '../words';
import type { CastableSpell, SpellArea } from './spell.shapes';

export type Figures = Partial<Row<CastableSpell>>;

/** A number of feet. An area that starts at the caster reaches as far as its size. */
type Reach = number | 'Self' | 'Touch' | 'Sight';

/** "2d8 bludgeoning + 4d6 cold". */
const damageOf = (text: string) =>
  text.split(' + ').map((part) => {
    const [dice = '', type] = part.split(' ');
    return type ? { dice, type: type as DamageType } : { dice };
  });

/** The figures in words. */
function summaryOf(
  { level, area, attack, save, targets = 1, darts, healing, inflicts }: Figures,
  damage: string,
): string {
  const parts = [
    level ? `A spell of level ${level}` : 'A cantrip',
    damage && `${damage} damage`,
    healing && `heals ${healing.dice}`,
    inflicts,
    area && `${area.sizeFt}-foot ${area.shape}`,
    targets > 1 && counted(targets, darts ? 'dart' : 'target'),
    attack && `${attack} attack`,
    save && `${save.ability} save for ${save.onSuccess}`,
  ];
  return `${parts.filter(Boolean).join('; ')}.`;
}

export function spell(name: string, level: number, reach: Reach, damage = '', ...more: Figures[]): Row<CastableSpell> {
  const figures: Figures = { level, range: typeof reach === 'number' ? `${reach} feet` : reach };
  Object.assign(figures, damage && { damage: damageOf(damage) }, ...more);
  if (reach !== 'Sight')
    figures.reachFt ??= typeof reach === 'number' ? reach : reach === 'Self' ? (figures.area?.sizeFt ?? 0) : 0;
  const settled = !figures.indirect && (damage || figures.healing || figures.inflicts);
  return {
    id: name.toLowerCase().replaceAll("'", '').replace(/[ /]/g, '-'),
    name,
    summary: summaryOf(figures, damage),
    source: 'SRD 5.1',
    provenance: 'borrowed',
    ...(!settled && { leftToGameMaster: 'Its usual effect.' }),
    ...figures,
  };
}

const area =
  (shape: SpellArea['shape']) =>
  (sizeFt: number): Figures => ({ area: { shape, sizeFt } });

export const sphere = area('sphere');
export const cylinder = area('cylinder');
export const cone = area('cone');
export const cube = area('cube');
export const line = area('line');

export const half = (ability: Ability): Figures => ({ save: { ability, onSuccess: 'half' } });
export const avoid = (ability: Ability): Figures => ({ save: { ability, onSuccess: 'none' } });
export const up = (dicePerLevel: string, levelsPerStep?: number): Figures => ({
  dicePerLevel,
  ...(levelsPerStep && { levelsPerStep }),
});
export const darts = (targets: number): Figures => ({ targets, targetsPerLevel: 1, darts: true });
export const focus = (minutes = 1): Figures => ({ concentration: true, sustainRounds: 10 * minutes });
export const causes = (inflicts: string, inflictsRounds = 10): Figures => ({ inflicts, inflictsRounds });
export const alias = (name: string): Figures => ({ aliases: [name] });
export const left = (leftToGameMaster: string): Figures => ({ leftToGameMaster });

export const MELEE: Figures = { attack: 'melee' };
export const RANGED: Figures = { attack: 'ranged' };
export const LIVING: Figures = { creaturesOnly: true };
export const AGAIN: Figures = { repeats: true };
export const RIDER: Figures = { onWeaponHit: true };
export const INDIRECT: Figures = { indirect: true };
export const HOLDS: Figures = { stopsWork: true };
