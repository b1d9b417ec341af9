import { vitalsOf } from '../../core/people/vitals';
import { LONGEST_DOWN_ROUNDS } from '../ship/condition';
import { seatOf } from '../ship/stats';
import { type ConcordanceBattle, type ConcordanceShip, noFireTaken, noHelpers, type Tie } from './battle';
import { labelTie } from './close-quarters/ties';

type FirstTie = Omit<Tie, 'kind' | 'holder' | 'held'> & { a: number; b: number };

function upgradeShip(ship: ConcordanceShip & { victimDrained?: number }): void {
  const { condition, design, victimDrained = 0 } = ship;
  ship.drainedHp = design.helm.fuel === 'life' ? [victimDrained, 0] : [0, victimDrained];
  delete ship.victimDrained;
  ship.itemsBurnt = [0, 0];
  ship.worked = design.weapons.map(() => 0);
  ship.prone = ship.boarders = 0;
  ship.timers = [];
  condition.woundedHp = [];
  condition.destroyedBackups = [];
  condition.linksDown = 0;
  ship.vitals = vitalsOf(design.people);
  ship.seat = seatOf(ship);
  ship.helpers = noHelpers();
  ship.fireTaken = noFireTaken();
  condition.downRounds = condition.helmsmenDown > 0 ? LONGEST_DOWN_ROUNDS : 0;
}

/** Brings a battle that was stored with no `format` up to date. */
export function upgrade(battle: ConcordanceBattle & { ties?: FirstTie[] }): void {
  battle.ships.forEach(upgradeShip);
  battle.turn.singed = false;
  battle.turn.acted = battle.turn.acted.map((key) => key || 'pilot');
  battle.links = (battle.ties ?? []).map(({ a, b, ...rest }) => {
    const tie: Tie = { ...rest, kind: 'lines', holder: a, held: b };
    labelTie(tie);
    return tie;
  });
  delete battle.ties;
}
