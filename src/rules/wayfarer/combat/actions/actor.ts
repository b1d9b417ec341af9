import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import { extended } from '../../../core/objects';
import { oneOf } from '../../../core/problem';
import { canAct } from '../../../core/people/vitals';
import type { Station } from '../../data/actions';
import type { WayfarerContext } from '../../data/context';
import type { WayfarerCommand } from '../battle.shapes';
import type { Offer, ShipAction } from '../engine';
import { personTest } from '../hits/saves';
import { idleHands } from '../model/hands';
import type { Person } from '../model/people';
import { isAtHelm, itemAt, personOf, type Soul, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import { has, statusThat } from '../model/statuses';
import { refusal } from '../refusal';

const RULE = 'action-budget';
const SHAKEN_DC = 10;
const RINGING_DC = 15;

export const peopleKeys = ({ design }: WayfarerShip): string[] => design.people.map(({ key }) => key);

/** The character that a command names, or nothing for the unnamed hands. */
export function actorOf(ship: WayfarerShip, { character }: Pick<WayfarerCommand, 'character'>): Soul | undefined {
  if (character === undefined) return undefined;
  const keys = peopleKeys(ship);
  return itemAt(ship.vitals, keys.indexOf(oneOf('character', character, keys, '/character')));
}

/** What keeps someone from acting at all. */
export function unfit(ship: WayfarerShip, soul: Soul | undefined, cleaning = false): Refusal | undefined {
  const { name, key } = personOf(ship, soul);
  if (soul?.hp === 0)
    return refusal('casualties', `${name} is down. Use Mass Stabilize, or send someone else.`, 'character');
  if (soul && !canAct(soul)) return refusal('people', `${name} cannot act. Send someone else.`, 'character');
  if (soul && isAtHelm(ship, soul))
    return refusal('Helmsman Actions', `${name} is at the helm and can only fly. Send someone else.`, 'character');
  const stun = statusThat(ship, 'stunsCrew');
  if (!stun || has(ship, 'cured', key) || (cleaning && stun.id === 'sickened')) return undefined;
  return refusal('lasting-effects', `The crew is ${stun.id} and cannot work. End the turn.`);
}

export const ALREADY_ACTED = refusal(
  RULE,
  'That character has taken a ship action this round. Send someone else.',
  'character',
);

/** Shaken people and deafened crews need a check to act. On a failure the action is spent for nothing. */
export function fumbles(ship: WayfarerShip, person: Person, usesCrew: boolean, ctx: WayfarerContext): boolean {
  if (ship.statuses.length === 0) return false;
  const passes = (ability: 'dex' | 'cha', dc: number, rule: string, against: string) =>
    personTest(ship, person, { kind: 'check', ability, dc, rule, against }, ctx);
  const deafened = usesCrew && has(ship, 'ringing') && !has(ship, 'cured', person.key);
  const steady = !has(ship, 'shaken', person.key) || passes('dex', SHAKEN_DC, 'ship-shaken', 'being shaken');
  if (steady && (!deafened || passes('cha', RINGING_DC, 'Ring-Shot', 'the ringing'))) return false;
  narrator(ctx, ship)?.add({
    kind: 'wasted',
    rule: steady ? 'Ring-Shot' : 'ship-shaken',
    text: `The action of ${person.name} on ${ship.name} is wasted.`,
  });
  return true;
}

export interface Deed {
  battle: WayfarerBattle;
  ship: WayfarerShip;
  command: WayfarerCommand;
  soul: Soul | undefined;
  person: Person;
  ctx: WayfarerContext;
}

interface CrewAction {
  takes: readonly (keyof WayfarerCommand)[];
  /** It needs no hand, so a stat block or a lone pilot may take it too. */
  bodily?: boolean;
  /** It takes no ship action. */
  free?(deed: Deed): boolean;
  /** What rules it out whatever the command says, so that nothing is offered either. */
  unavailable?(ship: WayfarerShip, person: Person): Refusal | undefined;
  offers(battle: WayfarerBattle, ship: WayfarerShip, soul: Soul | undefined, ctx: WayfarerContext): Offer[];
  refuse?(deed: Deed): Refusal | undefined;
  apply(deed: Deed): void;
}

const stationOf = (id: string, ctx: WayfarerContext): Station | undefined => ctx.catalog.find('actions', id)?.station;

/** Ship Worker's extra action, which needs no station. Its Nail Down serves only a weapon. */
const isExtra = ({ soul, person, command }: Deed): boolean =>
  soul?.usedFreeAction === false &&
  person.talent.freeActionIds?.includes(command.action) === true &&
  (command.action !== 'nail-down' || command.weapon !== undefined);

const NO_HAND_FREE = refusal('station-crew', 'No hand is free for that this round. Name a character.', 'character');

function budgetRefusal(deed: Deed, needsHand: boolean): Refusal | undefined {
  const { ship, soul, command, ctx } = deed;
  if (isExtra(deed)) return undefined;
  if (soul && soul.acted !== 'no') return ALREADY_ACTED;
  const station = stationOf(command.action, ctx);
  if (station && ship.turn[station] >= ship.design.crew.stations[station]) {
    return refusal(RULE, `No ${station} station is free this round. Take another action.`, 'action');
  }
  if (!soul && needsHand && idleHands(ship, ctx) < 1) return NO_HAND_FREE;
  if (soul || station || !ship.turn.handsActed) return undefined;
  return refusal(
    'unnamed-hands',
    'The unnamed hands have taken their ship action this round. Name a character.',
    'character',
  );
}

function spendAction(deed: Deed, station: Station | undefined): void {
  const { ship, soul } = deed;
  if (soul && isExtra(deed)) {
    soul.usedFreeAction = true;
    return;
  }
  if (station) ship.turn[station]++;
  if (soul) soul.acted = 'yes';
  else if (!station) ship.turn.handsActed = true;
}

function deedOf(battle: WayfarerBattle, ship: WayfarerShip, command: WayfarerCommand, ctx: WayfarerContext): Deed {
  const soul = actorOf(ship, command);
  return { battle, ship, command, soul, person: personOf(ship, soul), ctx };
}

/** The same offer for a character, or as it is for the unnamed hands. */
export function offeredBy(ship: WayfarerShip, soul: Soul | undefined, offer: Offer): Offer {
  const { key, name } = personOf(ship, soul);
  return soul ? extended(offer, { character: key, label: `${name}: ${offer.label}` }) : offer;
}

export const everyActor = (ship: WayfarerShip): (Soul | undefined)[] => [
  undefined,
  ...ship.vitals.filter((soul) => canAct(soul) && !isAtHelm(ship, soul)),
];

const isSpent = (soul: Soul | undefined, { talent }: Person): boolean =>
  soul !== undefined && soul.acted !== 'no' && (soul.usedFreeAction || !talent.freeActionIds);

function crewOffers(action: CrewAction, battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): Offer[] {
  const offers: Offer[] = [];
  for (const soul of everyActor(ship)) {
    const person = personOf(ship, soul);
    if ((!action.free && isSpent(soul, person)) || action.unavailable?.(ship, person)) continue;
    for (const offer of action.offers(battle, ship, soul, ctx)) offers.push(offeredBy(ship, soul, offer));
  }
  return offers;
}

/** A ship action of one character or of the unnamed hands. The catalog says which station it takes. */
export const crewAction = (action: CrewAction): ShipAction => ({
  takes: ['character', ...action.takes],
  candidates: (battle, ship, ctx) => crewOffers(action, battle, ship, ctx),
  refuse(battle, ship, command, ctx) {
    const deed = deedOf(battle, ship, command, ctx);
    if (ship.design.statBlock && !action.bodily && !deed.soul) {
      return refusal(
        'sample-figures',
        'A stat block takes only its printed actions. Fire, move or end the turn.',
        'action',
      );
    }
    return (
      unfit(ship, deed.soul, command.action === 'clear') ??
      (action.free?.(deed) ? undefined : budgetRefusal(deed, !action.bodily)) ??
      action.unavailable?.(ship, deed.person) ??
      action.refuse?.(deed)
    );
  },
  apply(battle, ship, command, ctx) {
    const deed = deedOf(battle, ship, command, ctx);
    if (action.free?.(deed)) return action.apply(deed);
    const station = stationOf(command.action, ctx);
    spendAction(deed, station);
    if (!deed.soul && !action.bodily) ship.turn.stationHands++;
    if (!fumbles(ship, deed.person, station !== undefined, ctx)) action.apply(deed);
  },
});
