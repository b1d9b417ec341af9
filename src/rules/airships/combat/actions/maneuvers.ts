import type { Action, Candidate, Refusal } from '../../../core/encounter/combat';
import { isHeld, linkBetween } from '../../../core/encounter/links';
import { nearestEnemiesBy, nearestEnemyBy, targetOrNearest } from '../../../core/encounter/targets';
import { inWords } from '../../../core/ids';
import { weaponsNamed } from '../../../core/ship/fittings';
import type { AirshipsContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import { isRam, type Weapon } from '../../ship/build';
import { whyHelpless } from '../../ship/piloting';
import { ADJACENT } from '../../ship/tiers';
import {
  type AirshipsBattle,
  type AirshipsEngine,
  type AirshipsShip,
  inEnemyRange,
  isFoe,
  type Maneuver,
  PARTED,
  tierBetween,
} from '../battle';
import type { AirshipsCommand } from '../battle.shapes';
import { contestChance, volleyOdds } from '../odds';
import { BARE_RAM, isBareRam, workingRams } from '../ramming';

export const nearestFoes = (battle: AirshipsBattle, ship: AirshipsShip): AirshipsShip[] =>
  nearestEnemiesBy(battle, ship, tierBetween).filter((other) => isFoe(ship, other));

export const targetIn = targetOrNearest((battle: AirshipsBattle, ship: AirshipsShip) =>
  nearestEnemyBy(battle, ship, tierBetween),
);

export function refuseTarget(ship: AirshipsShip, target: AirshipsShip): Refusal | undefined {
  if (target !== ship && !target.out && tierBetween(ship, target) !== PARTED) return undefined;
  return {
    rule: 'many-ships',
    field: 'target',
    message: 'Name another ship that is still in the fight with this one.',
  };
}

export function refuseUnlessAdjacent(ship: AirshipsShip, target: AirshipsShip): Refusal | undefined {
  if (tierBetween(ship, target) === ADJACENT) return undefined;
  return { rule: HEADINGS.distance, field: 'target', message: `${target.name} is not adjacent. Close in first.` };
}

export const hasChosen = ({ orders }: AirshipsShip): boolean =>
  orders.maneuver !== undefined || orders.relief !== undefined;

export const CHOSEN: Refusal = { rule: 'round-order', message: "This round's maneuver has been chosen. End the turn." };

export function declare(ship: AirshipsShip, what: string, ctx: AirshipsContext, ends = !ship.sharesTurn): void {
  ship.orders.declared = ends;
  ctx.events?.add({
    ship: ship.key,
    kind: ends ? 'declared' : 'order',
    rule: 'round-order',
    text: `${ship.name} ${ends ? 'has declared' : 'gives an order'}.`,
    detail: `${what}.`,
    private: true,
  });
}

interface ManeuverRule {
  takes?: readonly ('weapon' | 'workRigging')[];
  /** The ways to do it against one target, where there is more than one. */
  variants?(ship: AirshipsShip, target: AirshipsShip): Candidate<AirshipsEngine>[];
  refuse?(
    ship: AirshipsShip,
    target: AirshipsShip,
    command: AirshipsCommand,
    battle: AirshipsBattle,
    ctx: AirshipsContext,
  ): Refusal | undefined;
  prepare?(ship: AirshipsShip, command: AirshipsCommand, ctx: AirshipsContext): void;
}

function refuseWhileLocked(
  id: Maneuver,
  battle: AirshipsBattle,
  ship: AirshipsShip,
  target: AirshipsShip,
): Refusal | undefined {
  if (id === 'attack' || !isHeld(battle, ship)) return undefined;
  if (id === 'gain-distance' && linkBetween(battle, ship, target, 'locked')) return undefined;
  return {
    rule: 'locked',
    message: `${ship.name} is locked. Attack, or gain distance from the ship that it is locked to.`,
  };
}

const maneuver = (id: Maneuver, rule: ManeuverRule = {}): Action<AirshipsEngine> => ({
  takes: ['target', ...(rule.takes ?? [])],
  shots: (battle, ship, command) => (id === 'attack' ? volleyOdds(ship, targetIn(battle, ship, command)) : undefined),
  candidates: (battle, ship) =>
    nearestFoes(battle, ship).flatMap(
      (target) => rule.variants?.(ship, target) ?? { label: `${inWords(id)}: ${target.name}`, target: target.key },
    ),
  refuse(battle, ship, command, ctx) {
    const target = targetIn(battle, ship, command);
    if (hasChosen(ship)) return CHOSEN;
    const helpless = whyHelpless(ship);
    if (helpless)
      return {
        rule: helpless.rule,
        message: `${ship.name} has no maneuver while ${helpless.reason}. End its turn, or recover it.`,
      };
    return (
      refuseTarget(ship, target) ??
      refuseWhileLocked(id, battle, ship, target) ??
      rule.refuse?.(ship, target, command, battle, ctx)
    );
  },
  apply(battle, ship, command, ctx) {
    const target = targetIn(battle, ship, command);
    ship.orders.maneuver = id;
    ship.orders.target = target.index;
    rule.prepare?.(ship, command, ctx);
    declare(ship, ctx.events ? `${inWords(id)}: ${target.name}` : '', ctx);
  },
});

export const canWorkRigging = ({ design, orders }: AirshipsShip): boolean =>
  design.rigged && design.helm.entry.evadesWithRigging === true && orders.shots.length + orders.own.length === 0;

const evade = maneuver('evade', {
  takes: ['workRigging'],
  variants: (_ship, { key: target, name }) => [
    { label: `Evade: ${name}`, target },
    { label: `Evade with all hands at the rigging: ${name}`, target, workRigging: true },
  ],
  refuse(ship, _target, { workRigging }, battle, ctx) {
    if (inEnemyRange(battle, ship, ctx.hides))
      return { rule: 'evade-count', message: "Gain distance until out of every enemy's range, then evade." };
    if (!workRigging || canWorkRigging(ship)) return undefined;
    return {
      rule: 'air-evade',
      field: 'workRigging',
      message: 'That needs an air helm, sail rigging and no shots or spells this round. Evade without it.',
    };
  },
  prepare: (ship, { workRigging = false }) => void (ship.orders.worksRigging = workRigging),
});

/** The named ram; left out, the first that works. */
function ramIn(ship: AirshipsShip, { weapon }: AirshipsCommand, ctx: AirshipsContext) {
  if (weapon === undefined) return workingRams(ship)[0];
  return isBareRam(weapon) ? undefined : weaponsNamed(workingRams(ship), weapon, ctx.catalog, '/weapon')[0];
}

const ram = maneuver('ram', {
  takes: ['weapon'],
  variants: (ship, { key: target, name }) => [
    ...workingRams(ship).map(({ key, entry }) => ({
      label: `Ram with the ${entry.name.toLowerCase()}: ${name}`,
      target,
      weapon: key,
    })),
    { label: `Ram with the bare hull: ${name}`, target, weapon: BARE_RAM },
  ],
  refuse(ship, target, command, _battle, ctx) {
    if (command.weapon === undefined || isBareRam(command.weapon) || ramIn(ship, command, ctx))
      return refuseUnlessAdjacent(ship, target);
    return {
      rule: 'ram-choice',
      field: 'weapon',
      message: `${ship.name} has no such working ram. Name one, or "${BARE_RAM}" for the hull.`,
    };
  },
  prepare: (ship, command, ctx) => void (ship.orders.ram = ramIn(ship, command, ctx)?.key),
});

const enginesNamed = ({ design }: AirshipsShip, weapon: string, ctx: AirshipsContext): Weapon[] =>
  weaponsNamed(design.weapons, weapon, ctx.catalog, '/weapon').filter((one) => !isRam(one));

/** With `weapon`, the rest of the battery stays out of the volley. */
const attack = maneuver('attack', {
  takes: ['weapon'],
  refuse: (ship, _target, { weapon }, _battle, ctx) =>
    weapon === undefined || enginesNamed(ship, weapon, ctx).length > 0
      ? undefined
      : {
          rule: HEADINGS.weapons,
          field: 'weapon',
          message: `Name a ballista or catapult of ${ship.name}. A ram has its own action.`,
        },
  prepare(ship, { weapon }, ctx) {
    if (weapon !== undefined) ship.orders.volleyWeapons = enginesNamed(ship, weapon, ctx).map(({ key }) => key);
  },
});

export const MANEUVERS: Record<Maneuver, Action<AirshipsEngine>> = {
  attack,
  'close-in': maneuver('close-in'),
  'gain-distance': maneuver('gain-distance'),
  evade,
  ram: { ...ram, rehearse: (battle, ship, command, ctx) => contestChance(ship, targetIn(battle, ship, command), ctx) },
};
