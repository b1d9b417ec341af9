import { narrator } from '../../../core/narrator';
import { sumOf } from '../../../core/numbers';
import { listed } from '../../../core/words';
import { addStatus } from '../model/figures';
import { type Person, witsOf } from '../model/people';
import { personOf, type WayfarerShip } from '../model/ship';
import { has, statusThat, THROUGH_NEXT_TURN } from '../model/statuses';
import { refusal } from '../refusal';
import { crewAction, type Deed, peopleKeys } from './actor';
import { boost, likelyRecipients, recipientsOf, recipientsRefusal } from './recipients';

const isCook = ({ tools }: Person): boolean => tools.includes('cooks-utensils');

const cookies = (cook: Person): number => (isCook(cook) ? Math.max(1, witsOf(cook)) : 1);
const cups = (cook: Person): number => (isCook(cook) ? cook.level : cook.proficiency);
const doses = (cook: Person): number => Math.max(1, cook.proficiency + (isCook(cook) ? witsOf(cook) : 0));

const offer = (dish: string, recipients: string[]) =>
  recipients.length > 0 ? [{ label: `Serve ${dish} to ${listed(recipients)}`, recipients }] : [];

export const fortunateCookies = crewAction({
  takes: ['recipients', 'weapon'],
  offers: (_battle, ship, soul) =>
    offer('Fortunate Cookies', likelyRecipients(ship).slice(0, cookies(personOf(ship, soul)))),
  refuse: (deed) => recipientsRefusal(deed, cookies(deed.person), 'kitchen'),
  apply(deed) {
    const { ship, person, ctx } = deed;
    const recipients = recipientsOf(deed, cookies(person));
    boost(ship, recipients, { id: 'cookie', rounds: THROUGH_NEXT_TURN });
    narrator(ctx, ship)?.add({
      kind: 'cookies',
      rule: 'Fortunate Cookies',
      text: `${person.name} on ${ship.name} serves cookies.`,
      detail: `${listed(recipients)} may add 1d4 to a roll.`,
    });
  },
});

export const heartyNoodles = crewAction({
  takes: ['recipients'],
  offers: (_battle, ship, soul) => offer('Hearty Noodles', peopleKeys(ship).slice(0, cups(personOf(ship, soul)))),
  refuse: (deed) => recipientsRefusal(deed, cups(deed.person), 'kitchen', false),
  apply(deed) {
    const { ship, person, ctx } = deed;
    const recipients = recipientsOf(deed, cups(person), peopleKeys);
    const bonus = person.proficiency + (isCook(person) ? person.level + witsOf(person) : 0);
    const amount = Math.max(0, ctx.dice.sum(1, 10, 'Hearty Noodles') + bonus);
    for (const soul of ship.vitals) {
      if (soul.hp > 0 && recipients.includes(personOf(ship, soul).key)) soul.tempHp = Math.max(soul.tempHp, amount);
    }
    narrator(ctx, ship)?.add({
      kind: 'noodles',
      rule: 'Hearty Noodles',
      text: `${person.name} on ${ship.name} serves noodles.`,
      detail: `Each of ${listed(recipients)} has ${amount} temporary hit points.`,
    });
  },
});

/** A weapon's crew takes a dose for each of its hands. */
const dosesFor = (ship: WayfarerShip, key: string): number =>
  ship.design.arms.find((arm) => arm.key === key)?.crew ?? 1;

const dosed = (deed: Deed): string[] => recipientsOf(deed, doses(deed.person), peopleKeys);

export const antitoxin = crewAction({
  takes: ['recipients', 'weapon'],
  offers: (_battle, ship, soul) =>
    statusThat(ship, 'stunsCrew') || has(ship, 'ringing') || has(ship, 'fouled')
      ? offer('Antitoxin', peopleKeys(ship).slice(0, doses(personOf(ship, soul))))
      : [],
  refuse(deed) {
    const { ship, person } = deed;
    const barred = recipientsRefusal(deed, Infinity, 'kitchen');
    if (barred || sumOf(dosed(deed), (key) => dosesFor(ship, key)) <= doses(person)) return barred;
    return refusal(
      'kitchen',
      `There are ${doses(person)} doses, and a weapon takes one for each of its crew. Name fewer.`,
      'recipients',
    );
  },
  apply(deed) {
    const { ship, person, ctx } = deed;
    const recipients = dosed(deed);
    for (const on of recipients) addStatus(ship, { id: 'cured', on });
    narrator(ctx, ship)?.add({
      kind: 'antitoxin',
      rule: 'Antitoxin',
      text: `${person.name} on ${ship.name} hands out antitoxin.`,
      detail: `${listed(recipients)} can work again.`,
    });
  },
});
