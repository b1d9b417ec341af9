import type { MapShip, MapState, Position } from '../rules/board';
import { checkReturned, EncounterState, invalidRequest, listed, type MapKind, MOST_SHIPS, TIERS } from '../rules/core';

/** Far beyond where any ship can sail, and still exact in a picture's arithmetic. */
const FARTHEST = 1e12;

const GRIDS: Partial<Record<MapKind, { axes: (keyof Position)[]; facings: number }>> = {
  hexes: { axes: ['q', 'r'], facings: 6 },
  squares: { axes: ['x', 'y'], facings: 4 },
};

function checkWithin(value: number | undefined, least: number, most: number, path: string): void {
  if (value !== undefined && value >= least && value <= most) return;
  throw invalidRequest(`${path.slice(1)} must be a number from ${least} to ${most}.`, path);
}

function checkPlaces({ map, ships, hazards = [], obstacles = [], windFrom, current }: MapState): void {
  const grid = GRIDS[map];
  if (!grid) return;
  const lists: Record<string, Pick<MapShip, 'position'>[]> = { ships, hazards, obstacles };
  for (const [name, things] of Object.entries(lists)) {
    things.forEach(({ position }, at) => {
      for (const axis of grid.axes)
        checkWithin(position?.[axis], -FARTHEST, FARTHEST, `/${name}/${at}/position/${axis}`);
    });
  }
  ships.forEach(({ facing, squares = 1 }, at) => {
    checkWithin(facing, 0, grid.facings - 1, `/ships/${at}/facing`);
    checkWithin(squares, 1, 1_000_000, `/ships/${at}/squares`);
  });
  checkWithin(windFrom ?? 0, 0, grid.facings - 1, '/windFrom');
  checkWithin(current?.facing ?? 0, 0, grid.facings - 1, '/current/facing');
}

function checkPairs({ ships, ranges = [], links = [] }: MapState): void {
  const keys = new Set(ships.map(({ key }) => key));
  for (const [name, pairs] of Object.entries({ ranges, links })) {
    const at = pairs.findIndex((pair) => pair.ships.length !== 2 || !pair.ships.every((key) => keys.has(key)));
    if (at >= 0) throw invalidRequest("A pair must be the keys of two of the state's ships.", `/${name}/${at}/ships`);
  }
  ranges.forEach(({ rangeFt = 0, tier }, at) => {
    checkWithin(rangeFt, 0, FARTHEST, `/ranges/${at}/rangeFt`);
    if (tier !== undefined && !TIERS.some((name) => name === tier))
      throw invalidRequest(`A tier is ${listed(TIERS, 'or')}.`, `/ranges/${at}/tier`);
  });
}

/** A state that a caller sent back, if it can be drawn truthfully. */
export function checkedState(value: unknown): MapState {
  const state: MapState = checkReturned(EncounterState, value);
  if (state.ships.length < 1 || state.ships.length > MOST_SHIPS)
    throw invalidRequest(`A map holds from 1 to ${MOST_SHIPS} ships.`, '/ships');
  checkPlaces(state);
  checkPairs(state);
  return state;
}
