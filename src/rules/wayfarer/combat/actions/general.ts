import { narrator } from '../../../core/narrator';
import { oneOf } from '../../../core/problem';
import { counted } from '../../../core/words';
import { setHp } from '../../../core/people/wounds';
import type { ShipAction } from '../engine';
import { addStatus, dropStatus, dropStatuses, refresh } from '../model/figures';
import type { WayfarerShip } from '../model/ship';
import {
  has,
  type Status,
  STATUS_RULES,
  type StatusKey,
  statusOf,
  statusThat,
  THROUGH_NEXT_TURN,
} from '../model/statuses';
import { refusal } from '../refusal';
import { crewAction, type Deed } from './actor';
import { fixNeeded } from './engineering';
import { fitsRoutine } from './guns';
import { boost, likelyRecipients, recipientsOf, recipientsRefusal } from './recipients';

const EMPOWERED_ROUNDS = 10;
const CHANNEL_DIVINITY_LEVEL = 3;
const HELPS = ['speech', 'quick-fix', 'stunt'] as const;

const helpOf = ({ command: { option = 'speech' } }: Deed) => oneOf('Help option', option, HELPS, '/option');

export const help = crewAction({
  takes: ['option', 'recipients', 'weapon'],
  offers: (_battle, ship) => [
    ...likelyRecipients(ship)
      .slice(0, 1)
      .map((key) => ({ label: `Help: give ${key} advantage`, recipients: [key] })),
    ...(fixNeeded(ship) ? [{ label: 'Help the next Quick Fix', option: 'quick-fix' }] : []),
    ...(ship.turn.helmActed ? [] : [{ label: "Help with the pilot's stunt", option: 'stunt' }]),
  ],
  refuse(deed) {
    if (helpOf(deed) === 'speech') return recipientsRefusal(deed, 1, 'help');
    const named = (['recipients', 'weapon'] as const).find((field) => deed.command[field] !== undefined);
    return named && refusal('help', 'Only a speech has a recipient. Leave it out.', named);
  },
  apply(deed) {
    const { ship, person, ctx } = deed;
    const kind = helpOf(deed);
    const on = kind === 'speech' ? recipientsOf(deed, 1)[0] : undefined;
    if (on) boost(ship, [on], { id: 'helped' });
    else ship.turn[kind === 'stunt' ? 'stuntHelpers' : 'fixHelpers']++;
    narrator(ctx, ship)?.add({
      kind: 'help',
      rule: 'Help',
      text: `${person.name} on ${ship.name} lends a hand.`,
      detail: on ? `${on} has advantage on its next roll.` : `It serves this turn's ${kind}.`,
    });
  },
});

export const anyoneDown = (ship: WayfarerShip): boolean =>
  ship.downed > 0 || ship.vitals.some(({ hp, dead }) => hp === 0 && !dead);

export const massStabilize = crewAction({
  takes: [],
  offers: () => [{ label: 'Mass Stabilize: raise the fallen' }],
  unavailable: (ship) =>
    anyoneDown(ship)
      ? undefined
      : refusal('Mass Stabilize', 'Nobody aboard is down and alive. Take another action.', 'action'),
  apply({ ship, person, ctx }) {
    const souls = ship.vitals.filter(({ hp, dead }) => hp === 0 && !dead);
    for (const soul of souls) setHp(soul, 1);
    narrator(ctx, ship)?.add({
      kind: 'stabilize',
      rule: 'Mass Stabilize',
      text: `${person.name} on ${ship.name} tends the fallen.`,
      detail: `It raises ${counted(ship.downed + souls.length, 'person', 'people')} to 1 hit point.`,
    });
    ship.wounded = new Array<number>(ship.downed).fill(1).concat(ship.wounded);
    ship.crewLoss -= ship.downed;
    ship.downed = 0;
    refresh(ship);
  },
});

const CLEARABLE = (Object.keys(STATUS_RULES) as StatusKey[]).filter((id) => STATUS_RULES[id].clearable);

function toClear({ ship, command: { option, weapon } }: Deed) {
  if (weapon !== undefined) return statusOf(ship, 'iced', weapon);
  return option === undefined
    ? statusThat(ship, 'clearable')
    : statusOf(ship, oneOf('thing to clear', option, CLEARABLE, '/option'));
}

export const clear = crewAction({
  takes: ['option', 'weapon'],
  bodily: true,
  offers: (_battle, ship) =>
    CLEARABLE.filter((id) => has(ship, id)).map((option) => ({
      label: `Clear what leaves the ship ${option}`,
      option,
    })),
  refuse: (deed) =>
    toClear(deed) ? undefined : refusal('lasting-effects', 'The ship has nothing like that to clear.', 'option'),
  apply(deed) {
    const { ship, person, ctx } = deed;
    const status = toClear(deed);
    if (!status) return;
    const { id, amount = 1 } = status;
    if (id === 'fouled' && amount > 1) status.amount = amount - 1;
    else if (id === 'iced') dropStatus(ship, status);
    else dropStatuses(ship, (one) => one.id === id || (id === 'entangled' && one.id === 'electrified'));
    narrator(ctx, ship)?.add({
      kind: 'clear',
      rule: STATUS_RULES[id].rule,
      text: `${person.name} on ${ship.name} works at it, and the ship is ${has(ship, id) ? 'still' : 'no longer'} ${id}.`,
    });
  },
});

export const empoweredCrew = crewAction({
  takes: [],
  free: () => true,
  offers: () => [{ label: 'Empowered Crew: give the siege weapons advantage' }],
  unavailable: (ship, person) =>
    person.talent.leadsVessel && person.level >= CHANNEL_DIVINITY_LEVEL && !ship.spent.includes(`channel:${person.key}`)
      ? undefined
      : refusal(
          'Channel Divinity',
          'This takes a paladin of the stars, of level 3, who has not used it in this fight.',
          'character',
        ),
  apply({ ship, person, ctx }) {
    ship.spent.push(`channel:${person.key}`);
    addStatus(ship, { id: 'empowered', rounds: EMPOWERED_ROUNDS });
    narrator(ctx, ship)?.add({
      kind: 'empowered',
      rule: 'Channel Divinity',
      text: `${person.name} empowers the crew of ${ship.name}.`,
    });
  },
});

/** An action that a stat block takes in place of some of its attacks, and that leaves a status on it. */
const ownAction = (id: string, status: Status, label: string, deed: string): ShipAction => ({
  takes: [],
  candidates: (_battle, { design }) => (design.hull.actionIds?.includes(id) ? [{ label }] : []),
  refuse: (_battle, ship) =>
    ship.design.hull.actionIds?.includes(id) && !ship.turn.routine?.includes(id) && fitsRoutine(ship, id)
      ? undefined
      : refusal(
          'sample-figures',
          `Only a stat block with ${id} takes it, once in a turn that has room for it.`,
          'action',
        ),
  apply(_battle, ship, _command, ctx) {
    (ship.turn.routine ??= []).push(id);
    addStatus(ship, status);
    narrator(ctx, ship)?.add({ kind: id, rule: ctx.catalog.get('actions', id).source, text: `${ship.name} ${deed}.` });
  },
});

export const phase = ownAction(
  'phase',
  { id: 'phased', rounds: THROUGH_NEXT_TURN },
  'Phase: resist physical damage',
  'fades',
);

/** Greater Invisibility lasts a minute. */
export const camouflage = ownAction(
  'camouflage',
  { id: 'invisible', rounds: THROUGH_NEXT_TURN },
  'Camouflage: turn invisible',
  'vanishes',
);

export const hasten: ShipAction = {
  takes: [],
  candidates: () => [{ label: "Take Haste's second action" }],
  refuse: (_battle, ship) =>
    has(ship, 'hasted') && !ship.turn.hastened
      ? undefined
      : refusal('lasting-effects', 'Only a hasted ship acts again, once a turn.', 'action'),
  apply(_battle, ship, _command, ctx) {
    Object.assign(ship.turn, {
      hastened: true,
      kitchen: 0,
      engineering: 0,
      navigation: 0,
      busyHands: 0,
      stationHands: 0,
      busyStatues: 0,
    });
    for (const gun of ship.guns) gun.acted = false;
    narrator(ctx, ship)?.add({
      kind: 'haste',
      rule: 'Powercast and Space Rulings',
      text: `The crew of ${ship.name} acts again.`,
    });
  },
};
