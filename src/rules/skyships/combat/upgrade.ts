import { startTimer } from '../../core/encounter/timers';
import { vitalsOf } from '../../core/people/vitals';
import { engineAt, type Status } from '../ship/state';
import { archersOf } from './attacks/archery';
import { NOBODY, shipAt, type SkyshipsBattle, type SkyshipsShip } from './battle';
import { link } from './holds';

/** What a ship held in format 1. The first three are the indexes of other ships. */
interface FirstShip extends SkyshipsShip {
  following?: number;
  grappling?: number;
  boarding?: number;
  reeling?: boolean;
  shaken?: boolean;
  state: Status & { stunned?: number[] };
}

const LINK_FIELDS = [
  ['following', 'alongside'],
  ['grappling', 'grappled'],
  ['boarding', 'boarding'],
] as const;

function upgradeShip(battle: SkyshipsBattle, ship: FirstShip): void {
  for (const [field, kind] of LINK_FIELDS) {
    const index = ship[field];
    const other = index === undefined ? undefined : shipAt(battle.ships, index);
    if (other) link(battle, kind, ship, other);
    ship[field] = undefined;
  }
  const { design, state } = ship;
  ship.vitals = vitalsOf(design.people);
  ship.vitals.forEach(
    ({ conditions }, index) => state.stunned?.[index] && conditions.push({ id: 'stunned', rounds: 1 }),
  );
  delete state.stunned;
  ship.pilotDown = false;
  ship.matching = NOBODY;
  ship.arrowsLit = archersOf(ship, true);
  state.handsHindered = state.handsAlight = 0;
  for (const { index, crew } of design.engines)
    engineAt(state, index).shortHanded = engineAt(state, index).hands < crew;
  state.lowerSailsLost = false;
  state.hpAfterCrewRepair = design.hp;
  state.cripplingPointsAfterCrewRepair = design.body.cripplingPoints;
  state.timers = [];
  if (ship.reeling) startTimer(state.timers, 'rammed', 1);
  if (ship.shaken) startTimer(state.timers, 'shaken', 1);
  ship.reeling = ship.shaken = undefined;
}

/** Brings a battle that was stored in format 1 up to date. */
export function upgrade(battle: SkyshipsBattle & { turn?: number }): void {
  battle.place = battle.turn ?? battle.place;
  delete battle.turn;
  battle.links = [];
  for (const ship of battle.ships) upgradeShip(battle, ship);
}
