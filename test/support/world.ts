/** A ship of each book that can sail and fight. */
export const SHIPS = {
  skyships: { hull: 'caravel', pilot: { level: 17 }, weapons: [{ id: 'light-ballista', count: 2 }] },
  concordance: { hull: 'galleon', crew: { count: 20 }, weapons: [{ id: 'medium-ballista', count: 2 }] },
  wayfarer: { hull: 'galleon', pilot: { level: 9 }, crew: { count: 20 } },
  naval: { hull: 'sailing-ship', weapons: [{ id: 'light-ballista', count: 2 }] },
  airships: { weapons: [{ id: 'ballista' }] },
};

export const BOOKS = Object.keys(SHIPS);
export const SPACE_BOOKS = ['skyships', 'concordance', 'wayfarer'];

export const sphere = (id, more = {}) => ({ id, kind: 'sphere', ...more });

export const body = (id, parent, radiusMiles?, periodDays?, angleDeg?, planetClass = 'E') => ({
  id,
  kind: 'body',
  parent,
  planetClass,
  ...(radiusMiles && { orbit: JSON.parse(JSON.stringify({ radiusMiles, periodDays, angleDeg })) }),
});

export const port = (id, parent?, xMiles = 0, yMiles = 0, more = {}) => ({
  id,
  kind: 'port',
  ...(parent && { parent }),
  position: { xMiles, yMiles },
  ...more,
});
