/** Gives a whole number from 0 up to, but not including, `count`. */
export type Picker = (count: number) => number;

export const pickOne = <T>(items: readonly T[], pick: Picker): T | undefined => items[pick(items.length || 1)];

const words = (text: string): string[] => text.split(' ');

const FLAGS = {
  pirates: {
    kind: 'pirate',
    first: words('Black Crimson Gilded Grinning Hungry Ragged Restless Rusty Salt Sly Spiteful Wicked'),
    second: words('Adder Crow Cutlass Eel Fortune Gallows Jackal Kestrel Magpie Shrike Tempest Widow'),
  },
  navy: {
    kind: 'navy',
    first: words("Crown's Queen's Regent's Duke's Admiral's Warden's Marshal's Consul's"),
    second: words('Answer Bulwark Charter Errand Herald Justice Lantern Oath Resolve Sentinel Valour Vigil'),
  },
};

export type Flag = keyof typeof FLAGS;

export const flagKindOf = (flag: Flag): string => FLAGS[flag].kind;

/** Different names, however many are asked for. */
export function shipNames(flag: Flag, count: number, pick: Picker): string[] {
  const { first, second } = FLAGS[flag];
  const names = new Set<string>();
  const owner = pick(first.length);
  // The ships of a navy serve one lord, until that would leave too few names.
  const firstWord = () => (flag === 'navy' ? first[(owner + (names.size >> 3)) % first.length] : pickOne(first, pick));
  while (names.size < count) names.add(`${firstWord()} ${pickOne(second, pick)}`);
  return [...names];
}
