import { sumOf } from '../../rules/core/numbers';
import type { WeaponChoice, WeaponCondition } from '../../rules/core/ship/ship.shapes';
import { shapeAt } from '../../rules/core/shapes/shape';
import { type Book, fitted, type Ship } from '../ships/book';
import type { OutlineWeapon } from '../ships/outline';
import { countAt, listAt, numberAt, textAt } from './loose-json';
import { quoted, type Warnings } from './warnings';
import { weaponIdFor } from './weapons';

type Damaged = Ship & { condition?: { weapons?: WeaponCondition[] } };

const writtenWeapon = (weapon: unknown): OutlineWeapon => ({
  name: textAt(weapon, 'name') ?? '',
  count: countAt(weapon, 'count'),
  key: textAt(weapon, 'key'),
  damage: textAt(weapon, 'damage'),
  figures: textAt(weapon, 'figures'),
  currentHp: numberAt(weapon, 'currentHp'),
});

/** A weapon is known by its key where the format keeps one, so that it may be renamed. */
const identityOf = ({ key, name }: OutlineWeapon): string => key ?? name;
const figuresText = (weapon: OutlineWeapon): string => `${identityOf(weapon)} ${weapon.damage} ${weapon.figures}`;

/** The ship's weapons one by one, as a request names them. A built-in ram is not among them. */
function singleChoices(ship: Ship, book: Book): WeaponChoice[] {
  const { catalog } = book.ruleset;
  if (ship.weapons) {
    return ship.weapons.flatMap(({ count = 1, ...choice }) =>
      Array.from({ length: count }, () => ({ ...choice, id: catalog.get('weapons', choice.id ?? '').id })),
    );
  }
  const builtIn = new Set(book.trySheet({ ...ship, weapons: [], condition: undefined })?.weapons.map(({ key }) => key));
  const shape = shapeAt(book.ruleset.ship, 'weapons');
  return book
    .sheet(ship)
    .weapons.flatMap((weapon) => (builtIn.has(weapon.key) ? [] : { ...fitted(shape, weapon), id: weapon.id }));
}

function rearmed(ship: Damaged, changes: ReadonlyMap<string, number>, book: Book, warnings: Warnings): Ship {
  const weapons = singleChoices(ship, book);
  for (const [id, change] of changes) {
    if (change > 0) weapons.push({ id, count: change });
    for (let gone = 0; gone < -change; gone++) {
      const index = weapons.findLastIndex((choice) => choice.id === id);
      if (index >= 0) weapons.splice(index, 1);
      else return keptAsDesigned(ship, `the removal of ${id}, which is built in`, warnings);
    }
  }
  const { weapons: _damaged, ...condition } = ship.condition ?? {};
  const changed = { ...ship, weapons, condition: ship.condition && condition };
  return book.trySheet(changed)
    ? changed
    : keptAsDesigned(ship, 'the changes to its weapons, which the rules refuse', warnings);
}

function keptAsDesigned(ship: Ship, lost: string, warnings: Warnings): Ship {
  warnings.leaveOut(lost);
  return ship;
}

/** Each weapon of the file takes the next of its kind on the sheet, since a removal renumbers them. */
function withWeaponDamage(
  ship: Damaged,
  weapons: readonly [id: string, OutlineWeapon][],
  book: Book,
  warnings: Warnings,
): Ship {
  const unmatched = [...book.sheet(ship).weapons];
  const damaged = weapons.flatMap(([id, { currentHp, count }]) => {
    const index = count > 0 ? unmatched.findIndex((weapon) => weapon.id === id) : -1;
    const [{ key, hp = 0 } = {}] = index < 0 ? [] : unmatched.splice(index, 1);
    const before = ship.condition?.weapons?.find((weapon) => weapon.key === key);
    if (key === undefined || currentHp === undefined || (currentHp >= hp && !before)) return [];
    return { ...before, key, hp: Math.min(currentHp, hp) };
  });
  if (damaged.length === 0) return ship;
  const changed = { ...ship, condition: { ...ship.condition, weapons: damaged } };
  return book.trySheet(changed) ? changed : keptAsDesigned(ship, 'the damage to its weapons', warnings);
}

/** Follows the weapons that were added, removed or damaged since the export. */
export function withEditedWeapons(
  ship: Ship,
  written: unknown,
  now: readonly OutlineWeapon[],
  book: Book,
  warnings: Warnings,
): Ship {
  const before = listAt(written, 'weapons').map(writtenWeapon);
  if (JSON.stringify(before) === JSON.stringify(now.map(writtenWeapon))) return ship;

  const onSheet = book.sheet(ship).weapons;
  const ids = new Map(
    onSheet.flatMap(
      ({ key, name, id }) =>
        [
          [key, id],
          [name, id],
        ] as const,
    ),
  );
  const asWritten = new Set(before.map(figuresText));
  const identified = (weapon: OutlineWeapon): [string, OutlineWeapon][] => {
    const known = ids.get(identityOf(weapon));
    if (known && !asWritten.has(figuresText(weapon)))
      warnings.leaveOut(`the changed figures of ${quoted(weapon.name)}`);
    const id = known ?? weaponIdFor(weapon, book, warnings);
    return id === undefined ? [] : [[id, weapon]];
  };
  const weapons = now.flatMap(identified);
  const changes = new Map<string, number>();
  for (const id of new Set([...ids.values(), ...weapons.map(([id]) => id)])) {
    const wanted = sumOf(weapons, ([other, { count }]) => (other === id ? count : 0));
    const change = wanted - onSheet.filter((weapon) => weapon.id === id).length;
    if (change !== 0) changes.set(id, change);
  }
  return withWeaponDamage(changes.size > 0 ? rearmed(ship, changes, book, warnings) : ship, weapons, book, warnings);
}
