import { canonicalJson } from '../../canonical-json';
import type { Entry } from '../../catalog/entries';
import { inWords } from '../../ids';
import { sumOf } from '../../numbers';
import { weaponFittings } from '../../ship/custom-weapon';
import { MOST_CREW, MOST_WEAPONS, type WeaponChoice } from '../../ship/ship.shapes';
import { type Build, type Outfitter, valueAt } from './outfitter';
import { crewGrades, fieldsUnder, HAND, WARES } from './price-list';

/** One change that can be made to many builds. Nothing where it does not fit. */
export type Move = (from: Build) => Build | undefined;

type Counted = (from: Build, count: number) => Build | undefined;

interface Chosen {
  id?: string;
  count?: number;
}

const countOf = ({ count = 1 }: Chosen): number => count;

/** By value, since a build may have been stored in between. */
const differ = (a: unknown, b: unknown): boolean => canonicalJson(a) !== canonicalJson(b);

/** The largest count that fits, by bisection. */
function mostThatFit(from: Build, make: Counted, limit: number): number {
  if (limit < 1 || !make(from, 1)) return 0;
  let [fits, tooMany] = [1, limit + 1];
  while (tooMany - fits > 1) {
    const count = Math.min(fits * 2, (fits + tooMany) >> 1);
    if (make(from, count)) fits = count;
    else tooMany = count;
  }
  return fits;
}

/** As many as fit, or this share of them, which leaves room and money for something else. */
const inAmounts = (make: Counted, limitOf: (from: Build) => number, shares: readonly number[]): Move[] =>
  shares.map((share) => (from) => {
    const most = mostThatFit(from, make, limitOf(from));
    return most > 0 ? make(from, Math.max(1, Math.floor(most * share))) : undefined;
  });

/** The list with more of one choice. */
function adding<C extends Chosen>(list: readonly C[], choice: C, count: number): C[] {
  const index = list.findIndex((held) => !differ({ ...held, count: 0 }, { ...choice, count: 0 }));
  const held = list[index];
  return held ? list.with(index, { ...held, count: countOf(held) + count }) : [...list, { ...choice, count }];
}

/** Each entry that a part of the ship can hold, in each of its forms, at the caller's price if there is one. */
function choicesFor({ book, ctx, prices }: Outfitter, part: keyof typeof WARES) {
  const fields = fieldsUnder(book.ship, part).map(({ name }) => name);
  const entries: readonly (Entry & { options?: string[] })[] = fields.length > 0 ? ctx.catalog.list(WARES[part]) : [];
  return entries.flatMap(({ id, name, options }) =>
    (fields.includes('option') && options?.length ? options : [undefined]).map((option) => ({
      name: option ? `${name} (${option})` : name,
      choice: { id, ...(option && { option }), ...(prices.has(id) && { costGp: prices.get(id) }) },
    })),
  );
}

function weaponMoves(shop: Outfitter): Move[] {
  const { catalog } = shop.ctx;
  const armsOf = ({ ship }: Build) => ship.weapons ?? shop.armament;
  const arm = (from: Build, weapons: WeaponChoice[], id: string, change: string, count: number) =>
    shop.judge(from, shop.manned({ ...from.ship, weapons }), id, change, count);
  const kindOf = (held: WeaponChoice): Pick<Entry, 'id' | 'name'> =>
    weaponFittings(catalog, [held])[0]?.entry ?? { id: '', name: '' };

  const purchases = choicesFor(shop, 'weapons').flatMap(({ name, choice }) => {
    const add: Counted = (from, count) =>
      arm(from, adding(armsOf(from), choice, count), choice.id, `Add # × ${name}.`, count);
    const swaps = [...new Map(shop.armament.map(kindOf).map((kind) => [kind.id, kind])).values()]
      .filter(({ id }) => id !== choice.id)
      .flatMap((old) => {
        const heldIn = (from: Build) => armsOf(from).findLast((held) => kindOf(held).id === old.id);
        const swap: Counted = (from, count) => {
          const held = heldIn(from);
          const kept = armsOf(from).map((one) => (one === held ? { ...one, count: countOf(one) - count } : one));
          const weapons = adding(kept.filter(countOf), choice, count);
          return arm(from, weapons, choice.id, `Replace # × ${old.name} with ${name}.`, count);
        };
        return inAmounts(swap, (from) => countOf(heldIn(from) ?? { id: old.id, count: 0 }), [1]);
      });
    return [...inAmounts(add, (from) => MOST_WEAPONS - sumOf(armsOf(from), countOf), [1, 0.5, 0]), ...swaps];
  });

  // Turrets and the like: any flag of a weapon that the sheet charges for.
  const extras = fieldsUnder(shop.book.ship, 'weapons')
    .filter(({ type }) => type === 'flag')
    .flatMap(({ name }) =>
      [0, -1].map((place): Move => (from) => {
        const plain = armsOf(from)
          .filter((held) => !valueAt(held, name))
          .at(place);
        if (!plain) return undefined;
        const weapons = armsOf(from).map((held) => (held === plain ? { ...held, [name]: true } : held));
        return arm(from, weapons, name, `${inWords(name)} for # × ${kindOf(plain).name}.`, countOf(plain));
      }),
    );
  return [...purchases, ...extras];
}

function modificationMoves(shop: Outfitter): Move[] {
  const mostEach = fieldsUnder(shop.book.ship, 'modifications').find(({ name }) => name === 'count')?.max ?? 1;
  return choicesFor(shop, 'modifications').flatMap(({ name, choice }) => {
    const fit: Counted = (from, count) => {
      const modifications = adding(from.ship.modifications ?? [], choice, count);
      return shop.judge(from, { ...from.ship, modifications }, choice.id, `Fit # × ${name}.`, count);
    };
    return inAmounts(fit, ({ ship }) => mostEach - sumOf(ship.modifications ?? [], countOf), [1, 0]);
  });
}

/** A refit changes the helm once at most, and likewise the crew's skill. */
const helmMoves = (shop: Outfitter): Move[] =>
  choicesFor(shop, 'helm').map(
    ({ name, choice }) =>
      (from) =>
        differ(from.ship.helm, shop.given.helm)
          ? undefined
          : shop.judge(from, { ...from.ship, helm: choice }, choice.id, `Change the helm to ${name}.`),
  );

function crewMoves(shop: Outfitter): Move[] {
  const training = crewGrades(shop.book.ship).map(({ id, field, value }): Move => (from) => {
    if (differ(valueAt(from.ship.crew, field), valueAt(shop.given.crew, field))) return undefined;
    const ship = { ...from.ship, crew: { ...from.ship.crew, [field]: value } };
    const build = shop.judge(from, ship, id, `Bring the crew to ${field} ${value}.`);
    if (!build && !shop.prices.has(id)) shop.unpriced.add(id);
    return build;
  });
  const fillPosts: Move = (from) => shop.judge(from, shop.manned(from.ship), HAND, 'Hire the hands that it lacks.');
  const hire: Counted = (from, count) =>
    shop.judge(from, shop.withHands(from.ship, count), HAND, 'Hire # more of the crew.', count);
  const room = ({ ship }: Build) => Math.min(MOST_CREW, shop.sheet.stats.crewMax ?? 0) - (ship.crew?.count ?? 0);
  return [...training, fillPosts, ...(shop.prices.has(HAND) ? inAmounts(hire, room, [1, 0.25]) : [])];
}

/** Every change that the catalog and the shape of the book's ships allow, always in the same order. */
export const movesFor = (shop: Outfitter): Move[] =>
  [weaponMoves, modificationMoves, helmMoves, crewMoves].flatMap((moves) => moves(shop));
