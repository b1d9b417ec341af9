import type { Refusal } from '../../../core/encounter/combat';
import { actorOf, refuseActor } from '../../../core/people/aiming';
import type { Person } from '../../../core/people/person';
import { charactersOf } from '../../../core/people/vitals';
import { weaponsNamed } from '../../../core/ship/fittings';
import type { ConcordanceContext } from '../../data/catalog';
import type { MountedWeapon } from '../../ship/armament';
import { workingWeapons } from '../../ship/stats';
import type { ConcordanceAction, ConcordanceShip } from '../battle';
import { actionsNeeded, sailorsOf } from '../gunnery/teams';
import { helmsmanOf } from '../harm/helmsmen';
import { type ConcordanceScene, PEOPLE } from './people-rules';

const RULE = 'lending-a-hand';
const MOST_OFFERED = 4;

const isGunner = ({ character }: Person): boolean => character.stations?.includes('guns') ?? false;

const canBeLaid = (ship: ConcordanceShip, person: Person, { specialist, index }: MountedWeapon): boolean =>
  isGunner(person) && !specialist && !ship.helpers.layers.includes(index);

/** Those of the weapons that have yet to fire, and that the person can load or lay. */
const inNeed = (
  round: number,
  ship: ConcordanceShip,
  person: Person,
  weapons: readonly MountedWeapon[],
  ctx: ConcordanceContext,
): MountedWeapon[] =>
  workingWeapons(ship).filter(
    (weapon) =>
      weapons.includes(weapon) &&
      ship.firedRound[weapon.index] !== round &&
      (actionsNeeded(ship, weapon, ctx) > 0 || canBeLaid(ship, person, weapon)),
  );

function weaponIn({ battle, ship, ctx }: ConcordanceScene, person: Person, name: string): MountedWeapon | undefined {
  return inNeed(battle.round, ship, person, weaponsNamed(ship.design.weapons, name, ctx.catalog, '/weapon'), ctx)[0];
}

const isBurning = ({ condition }: ConcordanceShip): boolean => condition.fireDice !== undefined;

const isShortHanded = (ship: ConcordanceShip): boolean =>
  sailorsOf(ship) + ship.helpers.rigging < ship.design.hull.crewMin;

function refuse(scene: ConcordanceScene): Refusal | undefined {
  const { ship, command } = scene;
  const refusal = (message: string, field?: string) => ({ rule: RULE, message, field });
  if (command.character === undefined) return refusal('Name the character who lends a hand.', 'character');
  const helper = actorOf(PEOPLE, scene);
  const { person, index } = helper;
  if (index === helmsmanOf(ship)) return refusal(`${person.name} must stay at the helm. Name another.`, 'character');
  const busy = refuseActor(PEOPLE, scene, helper);
  if (busy) return busy;
  if (command.weapon === undefined)
    return isBurning(ship) || isShortHanded(ship)
      ? undefined
      : refusal('There is no fire, and the rigging is manned. Name a weapon.', 'weapon');
  return weaponIn(scene, person, command.weapon)
    ? undefined
    : refusal(`No such weapon has any use for ${person.name} this turn. Name another.`, 'weapon');
}

/** Gives what was done, in words. */
function help(scene: ConcordanceScene, person: Person): string {
  const { ship, command, ctx } = scene;
  const weapon = command.weapon === undefined ? undefined : weaponIn(scene, person, command.weapon);
  if (!weapon) {
    ship.helpers[isBurning(ship) ? 'fire' : 'rigging']++;
    return isBurning(ship) ? 'fights the fire' : 'works the rigging';
  }
  const { index, entry } = weapon;
  const lays = canBeLaid(ship, person, weapon);
  if (lays) ship.helpers.layers.push(index);
  if (actionsNeeded(ship, weapon, ctx) > 0) ship.progress[index] = (ship.progress[index] ?? 0) + 1;
  ship.helpers.weapons.push(index);
  return lays ? `lays the ${entry.name}, for +1 to hit` : `helps to load the ${entry.name}`;
}

/** A character spends their action on a sailor's work. */
export const lendHand: ConcordanceAction = {
  takes: ['character', 'weapon'],
  *candidates({ round }, ship, ctx) {
    for (const { person } of charactersOf(ship)) {
      const { key: character, name } = person;
      yield { label: `${name} ${isBurning(ship) ? 'fights the fire' : 'works the rigging'}`, character };
      for (const weapon of inNeed(round, ship, person, ship.design.weapons, ctx).slice(0, MOST_OFFERED)) {
        const verb = canBeLaid(ship, person, weapon) ? 'lays' : 'loads';
        yield { label: `${name} ${verb} ${weapon.key}`, character, weapon: weapon.key };
      }
    }
  },
  refuse: (battle, ship, command, ctx) => refuse({ battle, ship, command, ctx }),
  apply(battle, ship, command, ctx) {
    const scene = { battle, ship, command, ctx };
    const { person, index } = actorOf(PEOPLE, scene);
    PEOPLE.spendAction(scene, index);
    const work = help(scene, person);
    ctx.events?.add({ ship: ship.key, kind: 'crew', rule: RULE, text: `${person.name} of ${ship.name} ${work}.` });
  },
};
