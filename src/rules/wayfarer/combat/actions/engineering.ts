import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import { abilityModifier } from '../../../core/numbers';
import { oneOf } from '../../../core/problem';
import { counted, listed } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import { gunAimedAt } from '../hits/weapon-attack';
import { answersTo } from '../model/design';
import { addStatus, BRACING, dropStatuses, refresh, WAVY_SPEED } from '../model/figures';
import type { Person } from '../model/people';
import { armOf, type Gun, type WayfarerShip } from '../model/ship';
import { has, THROUGH_NEXT_TURN } from '../model/statuses';
import { refusal } from '../refusal';
import { crewAction, type Deed } from './actor';

const isCarpenter = ({ tools }: Person): boolean => tools.includes('carpenters-tools');

const woodFor = ({ command, ctx }: Deed): number => ctx.catalog.get('actions', command.action).woodLb ?? 0;

const woodRefusal = (deed: Deed): Refusal | undefined =>
  deed.ship.woodLb < woodFor(deed)
    ? refusal('Buying', `That takes ${woodFor(deed)} lb of wood. List some in the ship's equipment.`, 'action')
    : undefined;

function holdTogether(ship: WayfarerShip, ctx: WayfarerContext): void {
  if (!has(ship, 'breaking-apart')) return;
  dropStatuses(ship, ({ id }) => id === 'breaking-apart');
  narrator(ctx, ship)?.add({ kind: 'repair', rule: 'force-cannons', text: `${ship.name} is held together.` });
}

export const rushJob = crewAction({
  takes: [],
  offers: (_battle, ship) => (ship.hp < ship.maxHp ? [{ label: 'Rush Job: repair the hull' }] : []),
  refuse: (deed) =>
    deed.ship.spent.includes('rush-job')
      ? refusal('engineering', 'A ship gets one Rush Job a fight. Use Quick Fix or Nail Down.', 'action')
      : woodRefusal(deed),
  apply(deed) {
    const { ship, person, ctx } = deed;
    const dice = Math.max(1, abilityModifier(ship.design.body.con));
    const amount = ctx.dice.sum(dice, 12, 'Rush Job') + (isCarpenter(person) ? person.level + person.proficiency : 0);
    ship.woodLb -= woodFor(deed);
    ship.spent.push('rush-job');
    ship.hp = Math.min(ship.maxHp, ship.hp + amount);
    narrator(ctx, ship)?.add({
      kind: 'repair',
      rule: 'Rush Job',
      text: `${person.name} on ${ship.name} patches the hull.`,
      detail: `${dice}d12 and any carpentry restore ${amount}, to ${ship.hp}.`,
    });
    holdTogether(ship, ctx);
  },
});

const brokenGuns = (ship: WayfarerShip, weapon?: string): Gun[] =>
  ship.guns.filter((gun) => gun.disabled && !gun.ruined && answersTo(armOf(ship, gun), weapon));

interface Fix {
  label: string;
  needed(ship: WayfarerShip, weapon?: string): boolean;
  /** `more` is what helpers add. It gives what was done, in words. */
  mend(ship: WayfarerShip, more: number, weapon: string | undefined, ctx: WayfarerContext): string;
}

/** The most pressing first. */
const FIXES = {
  fire: {
    label: 'douse fires',
    needed: ({ fires }) => fires > 0,
    mend(ship, more, _weapon, ctx) {
      const doused = Math.min(ship.fires, ctx.dice.sum(1, 4, 'fires doused') + more);
      ship.fires -= doused;
      return `douses ${counted(doused, 'fire')}`;
    },
  },
  hole: {
    label: 'patch a hole',
    needed: ({ holes }) => holes > 0,
    mend(ship, more) {
      const patched = Math.min(ship.holes, 1 + more);
      ship.holes -= patched;
      return `patches ${counted(patched, 'hole')}`;
    },
  },
  weapon: {
    label: 'mend a weapon',
    needed: (ship, weapon?: string) => brokenGuns(ship, weapon).length > 0,
    mend(ship, more, weapon) {
      const guns = brokenGuns(ship, weapon).slice(0, 1 + more);
      const keys = guns.map((gun) => armOf(ship, gun).key);
      for (const gun of guns) {
        gun.disabled = false;
        // Putting a smashed weapon together takes its whole round.
        if (gun.hp === 0) Object.assign(gun, { hp: 1, acted: true });
      }
      dropStatuses(ship, ({ id, on = '' }) => id === 'weapon-damaged' && keys.includes(on));
      return `mends ${listed(keys)}`;
    },
  },
  rigging: {
    label: 'restore the rigging',
    needed: (ship) => ship.speedLoss > 0 || has(ship, 'rigging-sheared'),
    mend(ship) {
      ship.speedLoss = 0;
      dropStatuses(ship, ({ id }) => id === 'rigging-sheared' || id === 'electrified');
      refresh(ship);
      return 'restores the rigging';
    },
  },
  frame: {
    label: 'hold the ship together',
    needed: (ship) => has(ship, 'breaking-apart'),
    mend: () => 'shores up the frame',
  },
} satisfies Record<string, Fix>;

type FixId = keyof typeof FIXES;
const FIX_IDS = Object.keys(FIXES) as FixId[];

export const fixNeeded = (ship: WayfarerShip): FixId | undefined => FIX_IDS.find((id) => FIXES[id].needed(ship));

function fixOf({ ship, command: { option, weapon } }: Deed): Fix {
  if (option !== undefined) return FIXES[oneOf('Quick Fix', option, FIX_IDS, '/option')];
  return weapon === undefined ? FIXES[fixNeeded(ship) ?? 'hole'] : FIXES.weapon;
}

export const quickFix = crewAction({
  takes: ['option', 'weapon'],
  offers: (_battle, ship) =>
    FIX_IDS.filter((id) => FIXES[id].needed(ship)).map((option) => ({
      label: `Quick Fix: ${FIXES[option].label}`,
      option,
    })),
  refuse(deed) {
    const { weapon } = deed.command;
    const fix = fixOf(deed);
    if (weapon !== undefined && fix !== FIXES.weapon)
      return refusal('Quick Fix', 'Name a weapon only with the option weapon.', 'weapon');
    return fix.needed(deed.ship, weapon)
      ? undefined
      : refusal('Quick Fix', 'The ship has no such damage. Fix something else.', 'option');
  },
  apply(deed) {
    const { ship, command, person, ctx } = deed;
    const done = fixOf(deed).mend(ship, ship.turn.fixHelpers, command.weapon, ctx);
    ship.turn.fixHelpers = 0;
    narrator(ctx, ship)?.add({ kind: 'repair', rule: 'Quick Fix', text: `${person.name} on ${ship.name} ${done}.` });
    holdTogether(ship, ctx);
  },
});

export const nailDown = crewAction({
  takes: ['weapon'],
  offers: () => [{ label: 'Nail Down: give the ship temporary hit points' }],
  refuse(deed) {
    const { weapon } = deed.command;
    const lacking = weapon !== undefined && !gunAimedAt(deed.ship, weapon);
    return lacking
      ? refusal('Nail Down', 'Name an unbroken weapon by key or id, or none for the ship.', 'weapon')
      : woodRefusal(deed);
  },
  apply(deed) {
    const { ship, command, person, ctx } = deed;
    const part = (command.weapon !== undefined && gunAimedAt(ship, command.weapon)) || ship;
    const amount = ctx.dice.sum(4, 6, 'Nail Down') + (isCarpenter(person) ? 2 * person.level : 0);
    ship.woodLb -= woodFor(deed);
    part.tempHp = Math.max(part.tempHp, amount);
    narrator(ctx, ship)?.add({
      kind: 'repair',
      rule: 'Nail Down',
      text: `${person.name} on ${ship.name} nails down ${command.weapon ?? 'the hull'}.`,
      detail: `It has ${part.tempHp} temporary hit points.`,
    });
  },
});

export const bracing = crewAction({
  takes: [],
  offers: () => [{ label: `Bracing: raise the damage threshold by ${BRACING}` }],
  apply({ ship, person, ctx }) {
    addStatus(ship, { id: 'braced', rounds: THROUGH_NEXT_TURN });
    narrator(ctx, ship)?.add({
      kind: 'bracing',
      rule: 'Bracing',
      text: `${person.name} on ${ship.name} braces the hull.`,
      detail: `Its threshold is ${ship.threshold}.`,
    });
  },
});

export const wavy = crewAction({
  takes: [],
  offers: () => [{ label: `Wavy: gain ${WAVY_SPEED} Speed, straight ahead` }],
  unavailable: (ship) =>
    ship.design.hull.actionIds?.includes('wavy')
      ? undefined
      : refusal('Wavy', 'Only a triop has the fins for this.', 'action'),
  apply({ ship, ctx }) {
    addStatus(ship, { id: 'wavy', rounds: THROUGH_NEXT_TURN });
    narrator(ctx, ship)?.add({
      kind: 'wavy',
      rule: 'Wavy',
      text: `${ship.name} bounds along on its fins.`,
      detail: `Its Speed is ${ship.speed}.`,
    });
  },
});
