import { isEnemy, unattended } from '../../../core/encounter/battle';
import { resolveBoardingAction } from '../../../core/encounter/table-actions';
import { sameHex } from '../../../core/geometry/hex';
import type { WayfarerEngine } from '../engine';
import { loseCrew, retire } from '../hits/casualties';
import { shipTest } from '../hits/saves';
import { type WayfarerBattle, type WayfarerShip, itemAt } from '../model/ship';
import { addStatus, dropStatus, dropStatuses } from '../model/figures';
import { log } from '../model/log';
import { has, type StatusKey, statusOf, USUAL_DC } from '../model/statuses';
import { refusal } from '../refusal';
import { crewAction } from './actor';
import { targetOf, targetRefusal } from './targets';

function untie(ship: WayfarerShip, other: WayfarerShip, ids: readonly StatusKey[]): void {
  dropStatuses(ship, ({ id, other: index }) => index === other.index && ids.includes(id));
  dropStatuses(other, ({ id, other: index }) => index === ship.index && ids.includes(id));
}

const GRAPPLE = ['grappled', 'grappling'] as const;

const holdOn = (ship: WayfarerShip) => statusOf(ship, 'grappled') ?? statusOf(ship, 'ensnared');

export const escapeGrapple = crewAction({
  takes: [],
  bodily: true,
  offers: () => [{ label: 'Try to break loose' }],
  unavailable: (ship) =>
    holdOn(ship) ? undefined : refusal('grapple', 'Nothing holds the ship. Take another action.', 'action'),
  apply({ battle, ship, person, ctx }) {
    const hold = holdOn(ship);
    const test = {
      kind: 'check',
      ability: 'str',
      dc: hold?.dc ?? USUAL_DC,
      rule: 'grapple',
      against: 'what holds it',
      advantage: has(ship, 'break-free'),
    } as const;
    if (!shipTest(battle, ship, test, ctx, person.key)) return;
    if (hold?.other === undefined) dropStatus(ship, hold);
    else untie(ship, itemAt(battle.ships, hold.other), GRAPPLE);
  },
});

export const releaseGrapple = crewAction({
  takes: [],
  bodily: true,
  offers: () => [{ label: 'Release the grapple' }],
  unavailable: (ship) =>
    has(ship, 'grappling') ? undefined : refusal('grapple', 'The ship holds no other. Take another action.', 'action'),
  apply({ battle, ship, ctx }) {
    const held = itemAt(battle.ships, statusOf(ship, 'grappling')?.other ?? ship.index);
    untie(ship, held, GRAPPLE);
    log(ship, ctx)?.add('released', 'grapple', `${ship.name} lets go of ${held.name}.`, undefined, held);
  },
});

const alongside = (battle: WayfarerBattle, ship: WayfarerShip): WayfarerShip[] =>
  ship.out === undefined
    ? battle.ships.filter((other) => isEnemy(ship, other) && sameHex(other.position, ship.position))
    : [];

export const board = crewAction({
  takes: ['target'],
  offers: (battle, ship) => alongside(battle, ship).map(({ key, name }) => ({ label: `Board ${name}`, target: key })),
  refuse({ battle, ship, command }) {
    const barred = targetRefusal(battle, ship, command);
    if (barred) return barred;
    if (!alongside(battle, ship).includes(targetOf(battle, command)))
      return refusal('boarding', 'Only an enemy in the same hex can be boarded. Fly there first.', 'target');
    return has(ship, 'boarding') || has(ship, 'boarded')
      ? refusal('boarding', 'A deck fight is under way. Report it with resolve-boarding.', 'action')
      : undefined;
  },
  apply({ battle, ship, command, ctx }) {
    const target = targetOf(battle, command);
    if (target.design.body.deckCover && !has(target, 'net-cut')) {
      addStatus(target, { id: 'net-cut' });
      return log(ship, ctx)?.add(
        'net-cut',
        'Open Netting',
        `Boarders from ${ship.name} cut the netting of ${target.name}.`,
        undefined,
        target,
      );
    }
    addStatus(ship, { id: 'boarding', other: target.index });
    addStatus(target, { id: 'boarded', other: ship.index });
    log(ship, ctx)?.add(
      'boarding',
      'boarding',
      `${ship.name} boards ${target.name}. The table plays the deck fight.`,
      undefined,
      target,
    );
    if (unattended(battle)) battle.outcome = { reason: 'boarded' };
  },
});

export const resolveBoarding = resolveBoardingAction<WayfarerEngine>('boarding', {
  opponents: alongside,
  loseCrew,
  end(battle, ship, opponent, ctx) {
    untie(ship, opponent, ['boarding', 'boarded']);
    for (const one of [ship, opponent]) if (one.out !== undefined) retire(battle, one, one.out, 'boarding', ctx);
  },
});
