import { addStatus } from './model/figures';
import type { WayfarerBattle, WayfarerShip } from './model/ship';
import { loosenBonds } from './model/space';
import type { Status } from './model/statuses';

/** The first format kept a grapple or a deck fight as a status on each of its two ships. */
const BONDS = ['grappled', 'grappling', 'boarding', 'boarded'];

function moveBondsToLinks(battle: WayfarerBattle, ship: WayfarerShip): void {
  const isBond = ({ id }: Status) => BONDS.includes(id);
  const bonds = ship.statuses.filter(isBond);
  ship.statuses = ship.statuses.filter((status) => !isBond(status));
  for (const { id, other, dc, damage } of bonds as (Omit<Status, 'id'> & { id: string })[]) {
    if (other === undefined) {
      if (id.startsWith('grappl')) addStatus(ship, { id: 'pinned' });
    } else if (id === 'grappled') battle.links.push({ kind: id, holder: other, held: ship.index, dc, damage });
    else if (id === 'boarding') battle.links.push({ kind: id, holder: ship.index, held: other, loose: true });
  }
}

/** Brings a battle that was stored with no `format` up to date. */
export function upgrade(battle: WayfarerBattle): void {
  battle.links = [];
  for (const ship of battle.ships) {
    ship.inGrapple = false;
    moveBondsToLinks(battle, ship);
  }
  loosenBonds(battle);
}
