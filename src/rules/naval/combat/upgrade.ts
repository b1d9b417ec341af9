import { BEFORE_FIRST_TURN } from '../../core/encounter/turn-order';
import { vitalsOf } from '../../core/people/vitals';
import type { Grapple, NavalBattle } from './battle';

interface FirstFormat {
  grapples?: Omit<Grapple, 'kind'>[];
  turnAt?: number;
}

/** Brings a battle that was stored with no `format` up to date. */
export function upgrade(battle: NavalBattle & FirstFormat): void {
  const { grapples = [], turnAt = 0, phase, order } = battle;
  battle.links = grapples.map((grapple) => ({ ...grapple, kind: grapple.boardedIn > 0 ? 'boarding' : 'grappled' }));
  battle.place = phase !== 'opening' && turnAt < order.length ? turnAt : BEFORE_FIRST_TURN;
  battle.turn.crewWorked = battle.turn.handHelps = false;
  for (const ship of battle.ships)
    Object.assign(ship, { wounds: [], handsBusy: 0, vitals: vitalsOf(ship.design.people) });
  delete battle.grapples;
  delete battle.turnAt;
}
