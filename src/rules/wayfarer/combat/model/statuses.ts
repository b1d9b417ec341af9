import type { Ability, DamageDice } from '../../../core/catalog/figures';
import type { Timer } from '../../../core/encounter/timers';
import type { StatusId } from '../../data/effects';
import type { Rider } from './blow';

/** The `rounds` of what lasts until the ship's next turn ends. */
export const THROUGH_NEXT_TURN = 2;

/** For an effect that gives no DC of its own. */
export const USUAL_DC = 10;

interface StatusRule {
  rule: string;
  /** The ship has Speed 0. */
  stops?: true;
  halfCover?: true;
  /** Attacks on the ship have disadvantage. */
  obscures?: true;
  /** The ship's own attacks have advantage. */
  unseen?: true;
  /** The crew can take no action. */
  stunsCrew?: true;
  /** It ends as the ship's next turn starts. */
  untilTurnStart?: true;
  /** It ends with the next turn of the `other` ship, which cast it. */
  untilCastersNextTurnEnds?: true;
  concentration?: true;
  /** The `clear` action removes it. */
  clearable?: true;
  /** Other ships cannot see it, and the game master cannot set it. */
  inward?: true;
  /** It comes and goes every turn and changes none of the ship's figures, so they are not worked out again. */
  fleeting?: true;
}

const SPELL = 'Powercast and Space Rulings';
const CRITICAL = 'Critical Hit Table';

const FROM_DATA = {
  ringing: { rule: 'Ring-Shot' },
  'dust-cloud': { rule: 'Dust-Shot', obscures: true },
  chilled: { rule: 'Snow-Shot' },
  phased: { rule: 'Ancient Lunar Dragon' },
  softwood: { rule: 'Softwood' },
  shielded: { rule: SPELL, untilTurnStart: true },
  blurred: { rule: SPELL, obscures: true, concentration: true },
  invisible: { rule: SPELL, obscures: true, unseen: true, concentration: true },
  vanished: { rule: SPELL, obscures: true, unseen: true, concentration: true },
  darkness: { rule: SPELL, obscures: true, concentration: true },
  'mirror-image': { rule: SPELL },
  'mage-armor': { rule: SPELL },
  hasted: { rule: SPELL, concentration: true },
  lethargic: { rule: SPELL, stops: true },
  held: { rule: SPELL, stunsCrew: true, concentration: true },
  frozen: { rule: SPELL, stops: true, clearable: true },
  ensnared: { rule: SPELL, stops: true, concentration: true },
  immolated: { rule: SPELL, concentration: true },
  headwind: { rule: SPELL, concentration: true },
  frightened: { rule: SPELL, concentration: true },
  blessed: { rule: SPELL, concentration: true, inward: true },
  guided: { rule: SPELL, concentration: true, inward: true },
  'pilot-jolted': { rule: SPELL },
  'helm-disabled': { rule: 'Disable Helm', stops: true },
  'fire-chilled': { rule: 'Chill Fire', concentration: true },
  baned: { rule: SPELL, concentration: true },
  branded: { rule: SPELL, concentration: true },
  slivered: { rule: SPELL, untilCastersNextTurnEnds: true },
} satisfies Record<StatusId, StatusRule>;

const FROM_PLAY = {
  'rigging-sheared': { rule: 'timed-repairs' },
  'weapon-damaged': { rule: 'timed-repairs', inward: true },
  'spelljammer-shock': { rule: 'spelljammer-shock' },
  shaken: { rule: CRITICAL, inward: true },
  corroding: { rule: 'special-shot', clearable: true },
  electrified: { rule: 'Super Sweeper', clearable: true },
  entangled: { rule: 'Gnomish Sweeper', clearable: true },
  /** So many hands are held by a spell on deck. */
  hindered: { rule: 'casting', inward: true },
  fouled: { rule: 'Waste Shot', clearable: true },
  sickened: { rule: 'Waste Shot', stunsCrew: true },
  iced: { rule: 'Ancient Lunar Dragon', clearable: true },
  'breaking-apart': { rule: 'force-cannons' },
  /** The game master has declared it grappled, by no ship of the battle. */
  pinned: { rule: 'grapple', stops: true, inward: true },
  'net-cut': { rule: 'Open Netting' },
  stalled: { rule: 'tinkered-helm', stops: true },
  braced: { rule: 'Bracing' },
  'barrel-roll': { rule: 'Barrel Roll', halfCover: true, untilTurnStart: true, fleeting: true },
  'break-free': { rule: 'Break Free', untilTurnStart: true },
  wavy: { rule: 'Wavy' },
  'wavy-strain': { rule: 'wavy', inward: true },
  enhanced: { rule: 'Enhance/Diminish Rating' },
  diminished: { rule: 'Enhance/Diminish Rating' },
  'air-purified': { rule: 'Purify or Contaminate Air' },
  'air-contaminated': { rule: 'Purify or Contaminate Air' },
  empowered: { rule: 'Channel Divinity' },
  cursing: { rule: "Ship's Hex", inward: true },
  /** The ship's hits deal more, to the `other` ship or else to any. */
  marking: { rule: SPELL, inward: true },
  emboldened: { rule: SPELL, inward: true },
  seiche: { rule: 'Seiche', inward: true },
  conjuring: { rule: 'Conjure Debris Field', inward: true },
  smite: { rule: SPELL, inward: true },
  cookie: { rule: 'Fortunate Cookies', inward: true, fleeting: true },
  inspired: { rule: 'The Military Drum', inward: true },
  helped: { rule: 'Help', untilTurnStart: true, inward: true, fleeting: true },
  cured: { rule: 'Antitoxin', inward: true },
  spied: { rule: 'Spyglass', inward: true },
  'barred-from-helm': { rule: 'Disable Helm', inward: true },
  'item-awake': { rule: 'Magic Items', inward: true },
} satisfies Record<string, StatusRule>;

export type StatusKey = StatusId | keyof typeof FROM_PLAY;

export const STATUS_RULES: Readonly<Record<StatusKey, StatusRule>> = { ...FROM_DATA, ...FROM_PLAY };

/** Something that lasts, on a ship or on one of its people or weapons. */
export interface Status extends Omit<Timer, 'fresh'> {
  id: StatusKey;
  amount?: number;
  dc?: number;
  /** The key of the person, weapon or item that it is on. */
  on?: string;
  /** The index of the other ship that it concerns. */
  other?: number;
  /** Who concentrates on it: a ship's index and a person's key. */
  caster?: string;
  spell?: string;
  ability?: Ability;
  damage?: DamageDice[];
  ignoresThreshold?: boolean;
  lowersMaxHp?: boolean;
  rider?: Rider;
  /** The middle and radius of a debris field. */
  area?: { q: number; r: number; radius: number };
}

/** With every field present, so that all statuses share one fast shape. */
export function spelledOut(status: Status): Status {
  // prettier-ignore
  const { id, rounds, amount, dc, on, other, caster, spell, ability, damage, ignoresThreshold, lowersMaxHp, rider, area } = status;
  // prettier-ignore
  return {
    id, rounds, amount, dc, on, other, caster, spell, ability, damage, ignoresThreshold, lowersMaxHp, rider, area,
  } satisfies Record<keyof Status, unknown>;
}

interface Bearer {
  statuses: Status[];
}

export function statusOf({ statuses }: Bearer, id: StatusKey, on?: string): Status | undefined {
  for (let at = 0; at < statuses.length; at++) {
    const status = statuses[at] as Status;
    if (status.id === id && (on === undefined || status.on === on)) return status;
  }
  return undefined;
}

export const has = (ship: Bearer, id: StatusKey, on?: string): boolean => statusOf(ship, id, on) !== undefined;

type Trait = Exclude<keyof StatusRule, 'rule'>;

const WITH_TRAIT: Record<string, string[]> = {};
for (const [id, rule] of Object.entries(STATUS_RULES)) for (const trait in rule) (WITH_TRAIT[trait] ??= []).push(id);

export function statusThat({ statuses }: Bearer, trait: Trait): Status | undefined {
  const ids = WITH_TRAIT[trait] ?? [];
  for (const status of statuses) for (const id of ids) if (status.id === id) return status;
  return undefined;
}

/** Whether attacks on the ship have disadvantage. A brand's light shows an invisible ship. */
export function isObscured(ship: Bearer): boolean {
  if (!statusThat(ship, 'obscures')) return false;
  return !has(ship, 'branded') || ship.statuses.some(({ id }) => STATUS_RULES[id].obscures && !STATUS_RULES[id].unseen);
}
