import type { Catalog } from '../../catalog/catalog';
import { looseKey } from '../../ids';
import { invalidRequest, unknownId } from '../../problem';
import { type Field, fieldsOf, type Shape, shapeAt } from '../../shapes/shape';
import type { Price } from './advice.shapes';

export const HAND = 'hand';

/** The parts of a ship that advice shops for, and the catalog of each. */
export const WARES = { weapons: 'weapons', modifications: 'modifications', helm: 'helms' } as const;

/** The fields of one part of a book's ship: none, if its ships have no such part. */
export function fieldsUnder(ship: Shape, part: string): readonly Field[] {
  const shape = shapeAt(ship, part);
  return shape ? fieldsOf(shape) : [];
}

interface CrewGrade {
  id: string;
  field: string;
  value: string | number;
}

/** A book states its crew's skill as a `level` or a `quality`, or not at all. */
export function crewGrades(ship: Shape): CrewGrade[] {
  return fieldsUnder(ship, 'crew')
    .filter(({ name }) => name === 'level' || name === 'quality')
    .flatMap(({ name, choices, min = 0, max = 0 }) => {
      const values: readonly (string | number)[] =
        choices ?? Array.from({ length: max - min + 1 }, (_, step) => min + step);
      return values.map((value) => ({ id: `crew-${name}-${value}`, field: name, value }));
    });
}

/** The caller's prices by id. Problems point into `/prices`. */
export function priceList(prices: readonly Price[], ship: Shape, catalog: Catalog): Map<string, number> {
  const kinds = Object.entries(WARES).flatMap(([part, kind]) =>
    fieldsUnder(ship, part).some(({ name }) => name === 'costGp') ? [kind] : [],
  );
  const people = fieldsUnder(ship, 'crew').length > 0 ? [HAND, ...crewGrades(ship).map(({ id }) => id)] : [];
  const list = new Map<string, number>();
  prices.forEach(({ id: given, costGp }, index) => {
    const path = `/prices/${index}/id`;
    const id =
      kinds.map((kind) => catalog.find(kind, given)?.id).find(Boolean) ??
      people.find((one) => looseKey(one) === looseKey(given));
    if (id === undefined) {
      const known = [...kinds.flatMap((kind) => catalog.list(kind).map((entry) => entry.id)), ...people];
      throw unknownId(`${catalog.ruleset} weapon, modification, helm or crew`, given, known, path);
    }
    if (list.has(id)) throw invalidRequest(`${id} is priced twice.`, path);
    list.set(id, costGp);
  });
  return list;
}
