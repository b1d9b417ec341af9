import type { Link } from './state.shapes';

/** A grapple, lock, tether or deck fight between two ships, named by index. A book adds its own plain fields. */
export interface ShipLink {
  /** As the state shows it. */
  kind: string;
  /** The ship that made the link. */
  holder: number;
  held: number;
  /** Whether both ships may still move freely, as when they only lie alongside. */
  loose?: boolean;
}

export interface LinkStore<L extends ShipLink = ShipLink> {
  links: L[];
}

interface Indexed {
  index: number;
}

export const involves = ({ holder, held }: ShipLink, { index }: Indexed): boolean => holder === index || held === index;

/** Whichever of the two made it. */
export const joins = ({ holder, held }: ShipLink, a: Indexed, b: Indexed): boolean =>
  (holder === a.index && held === b.index) || (holder === b.index && held === a.index);

const isOfKind = (link: ShipLink, kind: string | undefined): boolean => kind === undefined || link.kind === kind;

/** The ship's first link, at either end. Here and below, a `kind` that is left out means any. */
export function linkOn<L extends ShipLink>({ links }: LinkStore<L>, ship: Indexed, kind?: L['kind']): L | undefined {
  for (const link of links) if (involves(link, ship) && isOfKind(link, kind)) return link;
  return undefined;
}

/** The first link that the ship made. */
export function linkFrom<L extends ShipLink>({ links }: LinkStore<L>, ship: Indexed, kind?: L['kind']): L | undefined {
  for (const link of links) if (link.holder === ship.index && isOfKind(link, kind)) return link;
  return undefined;
}

/** The first link that another made to the ship. */
export function linkTo<L extends ShipLink>({ links }: LinkStore<L>, ship: Indexed, kind?: L['kind']): L | undefined {
  for (const link of links) if (link.held === ship.index && isOfKind(link, kind)) return link;
  return undefined;
}

export function linkBetween<L extends ShipLink>(
  { links }: LinkStore<L>,
  a: Indexed,
  b: Indexed,
  kind?: L['kind'],
): L | undefined {
  for (const link of links) if (joins(link, a, b) && isOfKind(link, kind)) return link;
  return undefined;
}

/** Whether anything at all keeps the ship from moving freely. A hold binds both of its ships. */
export function isHeld({ links }: LinkStore, ship: Indexed): boolean {
  for (const link of links) if (!link.loose && involves(link, ship)) return true;
  return false;
}

export const otherEnd = <Ship extends Indexed>({ ships }: { ships: Ship[] }, link: ShipLink, ship: Ship): Ship =>
  ships[link.holder === ship.index ? link.held : link.holder] ?? ship;

/** The ship, then every ship that is held to it or to those. */
export function heldTogether<Ship extends Indexed>(battle: { ships: Ship[] } & LinkStore, ship: Ship): Ship[] {
  const group = [ship];
  for (const member of group) {
    for (const link of battle.links) {
      const other = !link.loose && involves(link, member) ? otherEnd(battle, link, member) : member;
      if (!group.includes(other)) group.push(other);
    }
  }
  return group;
}

/** Replaces the list, so a loop over the old one is safe. */
export function dropLinks<L extends ShipLink>(store: LinkStore<L>, ends: (link: L) => boolean): void {
  if (store.links.length > 0) store.links = store.links.filter((link) => !ends(link));
}

export const dropLinksOn = <L extends ShipLink>(store: LinkStore<L>, ship: Indexed, kind?: L['kind']): void =>
  dropLinks(store, (link) => involves(link, ship) && isOfKind(link, kind));

export const dropLinksBetween = <L extends ShipLink>(
  store: LinkStore<L>,
  a: Indexed,
  b: Indexed,
  kind?: L['kind'],
): void => dropLinks(store, (link) => joins(link, a, b) && isOfKind(link, kind));

/** The state's `links`. */
export const linkViews = ({ ships, links }: { ships: { key: string }[] } & LinkStore): Link[] =>
  links.map(({ holder, held, kind }) => ({ ships: [holder, held].map((index) => ships[index]?.key ?? ''), kind }));
