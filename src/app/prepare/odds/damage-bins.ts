const MOST_BINS = 30;

export interface DamageChance {
  damage: number;
  chance: number;
}

const chanceOf = (some: readonly DamageChance[]) => some.reduce((sum, { chance }) => sum + chance, 0);

/** Equal spans from the least damage above 0 to the most, each with its chance and the chance of at least as much. */
export function binsOf(distribution: readonly DamageChance[]) {
  const hurting = distribution.filter(({ damage }) => damage > 0);
  const [least, most] = [hurting[0]?.damage ?? 1, hurting.at(-1)?.damage ?? 0];
  const width = Math.max(1, Math.ceil((most - least + 1) / MOST_BINS));
  return Array.from({ length: Math.ceil((most - least + 1) / width) }, (_, index) => {
    const from = least + index * width;
    const to = Math.min(most, from + width - 1);
    const onward = hurting.filter(({ damage }) => damage >= from);
    return { from, to, chance: chanceOf(onward.filter(({ damage }) => damage <= to)), atLeast: chanceOf(onward) };
  });
}
