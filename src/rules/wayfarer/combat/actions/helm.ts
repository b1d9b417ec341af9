import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import { saveBonusOf } from '../../../core/people/person';
import type { WayfarerCommand } from '../battle.shapes';
import type { ShipAction } from '../engine';
import { endConcentration } from '../hits/casualties';
import { personTest } from '../hits/saves';
import { dropStatus, refresh } from '../model/figures';
import { isPiloted, pilotOf, seated, type WayfarerShip } from '../model/ship';
import { has, statusOf, USUAL_DC } from '../model/statuses';
import { refusal } from '../refusal';
import { actorOf, crewAction } from './actor';

export const NO_PILOT = refusal('spelljammer-shock', 'Nobody is fit to fly. Have a caster use take-helm, or wait.');

/** What keeps the pilot from taking the turn's one helm action. */
export function helmRefusal(ship: WayfarerShip, command: Pick<WayfarerCommand, 'character'>): Refusal | undefined {
  if (!isPiloted(ship)) return NO_PILOT;
  if ((actorOf(ship, command) ?? seated(ship)) !== seated(ship)) {
    return refusal('Helmsman Actions', 'Only the pilot can do this. Leave character out.', 'character');
  }
  if (has(ship, 'held') && !has(ship, 'cured', pilotOf(ship).key))
    return refusal('lasting-effects', 'The pilot is paralyzed, and can take no action.');
  if (has(ship, 'pilot-jolted'))
    return refusal('Powercast and Space Rulings', 'The pilot is jolted and can take no action this turn.');
  return ship.turn.helmActed
    ? refusal('action-budget', 'The pilot has taken a helm action this turn. Move, or end the turn.')
    : undefined;
}

/** These helms take their level from whoever sits down. */
const hasCasterHelm = ({ design: { drive } }: WayfarerShip): boolean =>
  !drive.casterless && !drive.runsAllDay && drive.scale !== 'none';

export const takeHelm = crewAction({
  takes: [],
  offers: (_battle, ship, soul) => (soul && !isPiloted(ship) ? [{ label: 'Take the helm' }] : []),
  refuse({ ship, soul, person }) {
    if (!soul || soul.at === ship.seat)
      return refusal('spelljammer-shock', 'Name a character who is not at the helm.', 'character');
    if (has(ship, 'spelljammer-shock', person.key) || has(ship, 'barred-from-helm', person.key)) {
      return refusal('spelljammer-shock', `${person.name} cannot fly yet. Send someone else.`, 'character');
    }
    return hasCasterHelm(ship) && person.casterLevel === 0
      ? refusal('caster-level', `${person.name} has no casterLevel. Send a caster.`, 'character')
      : undefined;
  },
  apply({ battle, ship, soul = seated(ship), person, ctx }) {
    ship.seat = soul.at;
    if (hasCasterHelm(ship)) ship.helmLevel = soul.at === 0 ? undefined : person.casterLevel;
    ship.turn.helmActed = true;
    if (!person.talent.concentratesAtHelm && !ship.design.boon.freesPilot) endConcentration(battle, ship, soul, ctx);
    refresh(ship);
    narrator(ctx, ship)?.add({
      kind: 'take-helm',
      rule: 'spelljammer-shock',
      text: `${person.name} takes the helm of ${ship.name}.`,
      detail: `Its Speed is ${ship.speed}.`,
    });
  },
});

export const repairHelm = crewAction({
  takes: [],
  bodily: true,
  offers: () => [{ label: 'Repair the helm' }],
  unavailable: (ship) =>
    ship.helmBroken ? undefined : refusal('tinkered-helm', 'The helm is not broken. Take another action.', 'action'),
  apply({ ship, person, ctx }) {
    ship.helmBroken = false;
    refresh(ship);
    narrator(ctx, ship)?.add({
      kind: 'repair',
      rule: 'tinkered-helm',
      text: `${person.name} repairs the helm of ${ship.name}.`,
    });
  },
});

export const steadyNerves: ShipAction = {
  takes: ['character'],
  candidates: () => [{ label: 'Have the pilot shake off fear' }],
  refuse: (_battle, ship, command) =>
    has(ship, 'frightened')
      ? helmRefusal(ship, command)
      : refusal('Powercast and Space Rulings', 'The pilot is not frightened.', 'action'),
  apply(_battle, ship, _command, ctx) {
    const fear = statusOf(ship, 'frightened');
    const pilot = pilotOf(ship);
    const test = {
      kind: 'save',
      ability: 'wis',
      bonus: pilot.mentalSave - saveBonusOf(pilot, 'wis'),
      dc: fear?.dc ?? USUAL_DC,
      rule: 'Powercast and Space Rulings',
      against: 'fear',
    } as const;
    ship.turn.helmActed = true;
    if (personTest(ship, pilot, test, ctx)) dropStatus(ship, fear);
  },
};
