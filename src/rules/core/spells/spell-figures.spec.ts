import { diceText } from '../dice/expression';
import { spellAttackOf } from './spell-figures';
import { SRD_SPELLS } from './srd-spells';

function cast(id: string, level: number, slotLevel?: number) {
  const spell = SRD_SPELLS.find((row) => row.id === id);
  const caster = { level, spellAttack: 7, spellDc: 15, spellModifier: 4 };
  const { damage, count } = spellAttackOf(spell && { ...spell, ruleset: '' }, caster, slotLevel);
  return `${count} × ${damage.map(({ dice }) => diceText(dice)).join(' + ')}`;
}

describe("the SRD's figures", () => {
  it.each([
    ['fire-bolt', 4, undefined, '1 × 1d10'],
    ['fire-bolt', 17, undefined, '1 × 4d10'],
    ['eldritch-blast', 11, undefined, '3 × 1d10'],
    ['magic-missile', 5, 3, '5 × 1d4+1'],
    ['scorching-ray', 7, 4, '5 × 2d6'],
    ['ice-storm', 11, 6, '1 × 4d8 + 4d6'],
    ['disintegrate', 13, 7, '1 × 13d6+40'],
    ['spiritual-weapon', 5, 3, '1 × 1d8+4'],
    ['spiritual-weapon', 7, 4, '1 × 2d8+4'],
    ['chain-lightning', 13, 7, '5 × 10d8'],
    ['cure-wounds', 3, 2, '1 × 2d8+4'],
  ])('%s at level %i with slot %s is %s', (id, level, slotLevel, figures) => {
    expect(cast(id, level, slotLevel)).toBe(figures);
  });
});
