import { addStatus, refresh } from './model/figures';
import { handsOf, handsStanding } from './model/hands';
import { gunsOf, soulsOf } from './model/muster';
import type { Soul, WayfarerBattle, WayfarerShip } from './model/ship';
import { loosenBonds } from './model/space';
import { has, type Status } from './model/statuses';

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

/** The first format knew nothing of death saves, so whoever was down is stable. */
function moveSoulsToVitals(ship: WayfarerShip & { souls?: Partial<Soul>[] }): void {
  ship.vitals = soulsOf(ship.design).map((soul) => ({ ...soul, ...ship.souls?.[soul.at] }));
  delete ship.souls;
}

/** Brings a battle that was stored with no `format` up to date. */
export function upgrade(battle: WayfarerBattle): void {
  battle.links = [];
  for (const ship of battle.ships) {
    moveSoulsToVitals(ship);
    ship.inGrapple = false;
    ship.turn.stationHands = 0;
    moveBondsToLinks(battle, ship);
    // Creatures have gained attacks, all of them after those that they had.
    ship.guns.push(...gunsOf(ship.design).slice(ship.guns.length));
    // The pilot was one of the hands.
    ship.crewLoss = Math.min(ship.crewLoss, handsOf(ship.design));
    ship.downed = Math.min(ship.downed, ship.crewLoss);
    ship.wounded = ship.wounded.toSorted((a, b) => a - b).slice(0, handsStanding(ship));
    if (ship.design.hull.invisible && !has(ship, 'invisible')) addStatus(ship, { id: 'invisible' });
  }
  loosenBonds(battle);
  for (const ship of battle.ships) refresh(ship);
}
