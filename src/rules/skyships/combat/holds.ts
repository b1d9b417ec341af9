import { dropLinks, linkBetween, linkFrom, type LinkStore, type ShipLink } from '../../core/encounter/links';

/** The holder lies alongside the other ship, has hooks in it, or has boarded it. It makes one link of each kind at most. */
export interface SkyshipsLink extends ShipLink {
  kind: 'alongside' | 'grappled' | 'boarding';
}

type Links = LinkStore<SkyshipsLink>;
type Indexed = { index: number };

export function link(battle: Links, kind: SkyshipsLink['kind'], holder: Indexed, held: Indexed): void {
  battle.links.push({ kind, holder: holder.index, held: held.index, loose: kind === 'alongside' });
}

export const holds = (battle: Links, kind: SkyshipsLink['kind'], holder: Indexed, held: Indexed): boolean =>
  linkFrom(battle, holder, kind)?.held === held.index;

export const inDeckFight = (battle: Links, a: Indexed, b: Indexed): boolean =>
  linkBetween(battle, a, b, 'boarding') !== undefined;

/** The holder takes out its hooks and stops lying alongside: that ship, or any. A deck fight goes on. */
export function letGo(battle: Links, holder: Indexed, held?: Indexed): void {
  dropLinks(
    battle,
    (one) => one.kind !== 'boarding' && one.holder === holder.index && (!held || one.held === held.index),
  );
}
