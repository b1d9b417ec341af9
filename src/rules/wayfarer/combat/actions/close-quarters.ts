import { isEnemy, unattended } from '../../../core/encounter/battle';
import { dropLinksBetween, linkFrom, linkOn, linkTo } from '../../../core/encounter/links';
import { sameHex } from '../../../core/geometry/hex';
import { narrator } from '../../../core/narrator';
import { resolveBoardingWithPeople, settleBoarding } from '../../../core/people/table-actions';
import type { WayfarerEngine } from '../engine';
import { loseCrew, retire } from '../hits/casualties';
import { shipTest } from '../hits/saves';
import { addStatus, dropStatus } from '../model/figures';
import { itemAt, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import { bind, untie } from '../model/space';
import { has, statusOf, USUAL_DC } from '../model/statuses';
import { refusal } from '../refusal';
import { despiteBarbs } from '../spells/reactions';
import { crewAction } from './actor';
import { PEOPLE } from './people-rules';
import { targetOf, targetRefusal } from './targets';

/** The spell or the game master's word that holds a ship, where no other ship does. */
const snareOn = (ship: WayfarerShip) => statusOf(ship, 'pinned') ?? statusOf(ship, 'ensnared');

export const isCaught = (battle: WayfarerBattle, ship: WayfarerShip): boolean =>
  (linkTo(battle, ship, 'grappled') ?? snareOn(ship)) !== undefined;

export const escapeGrapple = crewAction({
  takes: [],
  bodily: true,
  offers: (battle, ship) => (isCaught(battle, ship) ? [{ label: 'Try to break loose' }] : []),
  refuse: ({ battle, ship }) =>
    isCaught(battle, ship) ? undefined : refusal('grapple', 'Nothing holds the ship. Take another action.', 'action'),
  apply({ battle, ship, person, ctx }) {
    const grapple = linkTo(battle, ship, 'grappled');
    const hold = grapple ?? snareOn(ship);
    const test = {
      kind: 'check',
      ability: 'str',
      dc: hold?.dc ?? USUAL_DC,
      rule: 'grapple',
      against: 'what holds it',
    } as const;
    const roll = (again: boolean) =>
      shipTest(battle, ship, { ...test, advantage: !again && has(ship, 'break-free') }, ctx, person.key);
    if (!despiteBarbs(battle, ship, 'check', roll, ctx)) return;
    if (grapple) untie(battle, (bond) => bond === grapple);
    else dropStatus(ship, snareOn(ship));
  },
});

export const releaseGrapple = crewAction({
  takes: [],
  bodily: true,
  offers: (battle, ship) => (linkFrom(battle, ship, 'grappled') ? [{ label: 'Release the grapple' }] : []),
  refuse: ({ battle, ship }) =>
    linkFrom(battle, ship, 'grappled')
      ? undefined
      : refusal('grapple', 'The ship holds no other. Take another action.', 'action'),
  apply({ battle, ship, ctx }) {
    const grapple = linkFrom(battle, ship, 'grappled');
    const held = itemAt(battle.ships, grapple?.held ?? ship.index);
    untie(battle, (bond) => bond === grapple);
    narrator(ctx, ship)?.add({
      kind: 'released',
      rule: 'grapple',
      target: held.key,
      text: `${ship.name} lets go of ${held.name}.`,
    });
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
    return linkOn(battle, ship, 'boarding')
      ? refusal('boarding', 'A deck fight is under way. Report it with resolve-boarding.', 'action')
      : undefined;
  },
  apply({ battle, ship, command, ctx }) {
    const target = targetOf(battle, command);
    if (target.design.body.deckCover && !has(target, 'net-cut')) {
      addStatus(target, { id: 'net-cut' });
      return narrator(ctx, ship)?.add({
        kind: 'net-cut',
        rule: 'Open Netting',
        target: target.key,
        text: `Boarders from ${ship.name} cut the netting of ${target.name}.`,
      });
    }
    bind(battle, { kind: 'boarding', holder: ship.index, held: target.index, loose: true });
    narrator(ctx, ship)?.add({
      kind: 'boarding',
      rule: 'boarding',
      target: target.key,
      text: `${ship.name} boards ${target.name}.${unattended(battle) ? '' : ' The table plays the deck fight.'}`,
    });
    if (unattended(battle)) settleBoarding(resolveBoarding, battle, ship, target, ctx);
  },
});

export const resolveBoarding = resolveBoardingWithPeople<WayfarerEngine>(PEOPLE, 'boarding', {
  opponents: alongside,
  loseCrew,
  end(battle, ship, opponent, ctx) {
    dropLinksBetween(battle, ship, opponent, 'boarding');
    for (const one of [ship, opponent]) if (one.out !== undefined) retire(battle, one, one.out, 'boarding', ctx);
  },
});
