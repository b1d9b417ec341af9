import { reveal } from '../../../core/encounter/battle';
import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import { oneOf } from '../../../core/problem';
import { counted } from '../../../core/words';
import { addStatus } from '../model/figures';
import type { WayfarerShip } from '../model/ship';
import { has } from '../model/statuses';
import { refusal } from '../refusal';
import { crewAction, type Deed } from './actor';
import { nearestEnemies, targetOf, targetRefusal } from './targets';

const dustRefusal = (ship: WayfarerShip): Refusal | undefined =>
  has(ship, 'dust-cloud')
    ? refusal('Dust-Shot', 'Nothing can be seen through the dust. Take another action.', 'action')
    : undefined;

const SIGHTINGS = {
  'hit-points': ({ hp, maxHp }: WayfarerShip) => `It has ${hp} of ${maxHp} hit points.`,
  size: ({ design: { body } }: WayfarerShip) =>
    `It weighs ${counted(body.tonnage, 'ton')} and needs a crew of ${body.crewMin}.`,
  weapons: ({ guns }: WayfarerShip) => `It carries ${counted(guns.length, 'weapon')}.`,
  markings: () => 'The game master tells of its flags and markings.',
};
const SIGHTING_IDS = Object.keys(SIGHTINGS) as (keyof typeof SIGHTINGS)[];

const sightingOf = ({ command: { option = 'hit-points' } }: Deed) =>
  oneOf('Spyglass option', option, SIGHTING_IDS, '/option');

export const spyglass = crewAction({
  takes: ['target', 'option'],
  offers: (battle, ship) =>
    nearestEnemies(battle, ship).map(({ key, name }) => ({ label: `Spyglass: size up ${name}`, target: key })),
  unavailable: dustRefusal,
  refuse(deed) {
    sightingOf(deed);
    return targetRefusal(deed.battle, deed.ship, deed.command);
  },
  apply(deed) {
    const { battle, ship, command, person, ctx } = deed;
    const target = targetOf(battle, command);
    const sighting = sightingOf(deed);
    addStatus(ship, { id: 'spied', other: target.index });
    if (sighting === 'hit-points') reveal(target, ship.side);
    const text = `${ship.name} has ${person.name} study ${target.name} through a spyglass.`;
    ctx.events?.add({
      ship: ship.key,
      target: target.key,
      kind: 'spyglass',
      rule: 'Spyglass',
      text,
      detail: SIGHTINGS[sighting](target),
      private: true,
    });
  },
});

export const hail = crewAction({
  takes: ['target', 'message'],
  offers: (battle, ship) =>
    nearestEnemies(battle, ship)
      .slice(0, 1)
      .map(({ key, name }) => ({ label: `Hail ${name}`, target: key })),
  unavailable: dustRefusal,
  refuse: ({ battle, ship, command }) => targetRefusal(battle, ship, command),
  apply({ battle, ship, command, ctx }) {
    const target = targetOf(battle, command);
    // The message is the player's own, so it goes past the narrator, which mends capitals.
    const text = `${ship.name} hails ${target.name}${command.message ? `: ${command.message}` : '.'}`;
    ctx.events?.add({ ship: ship.key, target: target.key, kind: 'hail', rule: 'Hail!', text });
  },
});

export const trainAim = crewAction({
  takes: [],
  offers: (_battle, ship) =>
    ship.guns.length > 0 ? [{ label: 'Train Aim: widen the critical range this round' }] : [],
  unavailable: dustRefusal,
  apply({ ship, person, ctx }) {
    ship.turn.trainedAim++;
    narrator(ctx, ship)?.add({
      kind: 'train-aim',
      rule: 'Train Aim',
      text: `${person.name} on ${ship.name} spots for the weapons.`,
      detail: `A natural ${Math.max(2, 20 - ship.turn.trainedAim)} or more is a critical hit.`,
    });
  },
});
