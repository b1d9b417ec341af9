import type { Refusal } from '../../../core/encounter/combat';
import { weaponsNamed } from '../../../core/ship/fittings';
import { type WayfarerShip, pilotOf } from '../model/ship';
import { addStatus } from '../model/figures';
import type { Status } from '../model/statuses';
import { refusal } from '../refusal';
import type { Deed } from './actor';

const KEYS_SUGGESTED = 12;

/** The keys of the siege weapons, then of the people. */
export const likelyRecipients = ({ design: { arms, people } }: WayfarerShip): string[] =>
  [...arms.filter(({ kind }) => kind === 'siege'), ...people].map(({ key }) => key);

/** Whom a command names as `recipients` or `weapon`, or else the first of the `usual` ones. */
export function recipientsOf({ ship, command, ctx }: Deed, most: number, usual = likelyRecipients): string[] {
  if (command.recipients) return command.recipients;
  if (command.weapon === undefined) return usual(ship).slice(0, most);
  const named = weaponsNamed(ship.design.arms, command.weapon, ctx.catalog, '/weapon');
  return named.slice(0, most).map(({ key }) => key);
}

/** Refuses recipients who are not aboard, repeats, and more than `most`. */
export function recipientsRefusal(deed: Deed, most: number, rule: string, weaponsToo = true): Refusal | undefined {
  const { recipients, weapon } = deed.command;
  if (weapon !== undefined && (recipients || recipientsOf(deed, 1).length === 0))
    return refusal(rule, 'Name a weapon that the ship has, or else recipients.', 'weapon');
  if (!recipients) return undefined;
  const { people, arms } = deed.ship.design;
  const isAboard = (key: string) =>
    people.some((one) => one.key === key) || (weaponsToo && arms.some((one) => one.key === key));
  if (recipients.some((key, at) => !isAboard(key) || recipients.indexOf(key) < at)) {
    const known = [...people, ...(weaponsToo ? arms : [])].slice(0, KEYS_SUGGESTED).map(({ key }) => key);
    return refusal(rule, `Name each at most once, by key: ${known.join(', ')}.`, 'recipients');
  }
  return recipients.length > most ? refusal(rule, `This serves at most ${most}. Name fewer.`, 'recipients') : undefined;
}

/** Gives each a bonus to their rolls. A ram's, or that of blades or claws, goes to the pilot who rolls for it. */
export function boost(ship: WayfarerShip, recipients: readonly string[], { id, rounds, amount, caster }: Status): void {
  for (const key of recipients) {
    const melee = ship.design.arms.some((arm) => arm.key === key && arm.kind !== 'siege');
    addStatus(ship, { id, rounds, amount, caster, on: melee ? pilotOf(ship).key : key });
  }
}
