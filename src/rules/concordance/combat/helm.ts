import { memberAt } from '../../core/people/vitals';
import { lowestSlot, spendSlot } from '../../core/spells/spell-figures';
import { ROUNDS_PER_MINUTE } from '../../core/units';
import type { ConcordanceContext } from '../data/catalog';
import { furnaceExplodes } from './harm/furnace';
import { boostCost, type Drive } from '../ship/drive';
import { slotLevelsOf } from '../ship/people';
import { bestRating, burnItem, drainVictim, driveInUse, itemsLeft, pilotOf, victimHpLeft } from '../ship/stats';
import { suffer } from './aftermath';
import type { ConcordanceBattle, ConcordanceShip, ConcordanceAction } from './battle';
import { PEOPLE } from './people/people-rules';

export const boostRoundsOf = (drive: Drive, rating: number): number =>
  rating > drive.steadyRating ? (drive.entry.boostMinutes ?? 0) * ROUNDS_PER_MINUTE : 0;

function slotsLeft(ship: ConcordanceShip): number {
  const seat = PEOPLE.pilotOf(ship);
  const { person, vitals } = memberAt(ship, seat);
  return (slotLevelsOf(pilotOf(ship), person, vitals.slots) ?? Infinity) - (ship.slotsSpent[seat] ?? 0);
}

/** A slot gives no change, so a character spends the largest that fit, and then the smallest that covers the rest. */
function spendSlotLevels(ship: ConcordanceShip, levels: number): void {
  const seat = PEOPLE.pilotOf(ship);
  const { vitals } = memberAt(ship, seat);
  if (pilotOf(ship).slotLevels !== undefined || slotsLeft(ship) === Infinity) {
    ship.slotsSpent[seat] = (ship.slotsSpent[seat] ?? 0) + levels;
    return;
  }
  for (let due = levels; due > 0;) {
    const fitting = vitals.slots.findLastIndex((left, at) => left > 0 && at < due) + 1;
    const level = fitting || (lowestSlot(vitals, due) ?? due);
    spendSlot(vitals, level);
    due -= level;
  }
}

/** Whether a boost is sure to be paid for without mishap. */
export function boostIsSafe(ship: ConcordanceShip, drive: Drive, rating: number): boolean {
  const cost = boostCost(drive, rating);
  if (drive.fuel === 'spell-slots') return cost <= slotsLeft(ship);
  if (drive.fuel === 'life') return cost * 8 < victimHpLeft(ship, drive);
  return cost === 0 || !drive.entry.explosionPercent;
}

/** Gives what was paid, or nothing if the helm failed in the paying. */
function pay(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  drive: Drive,
  cost: number,
  ctx: ConcordanceContext,
): string | undefined {
  if (drive.fuel === 'magic-items') {
    burnItem(ship, drive);
    return suffer(battle, ship, ctx, (effects) => furnaceExplodes(ship, drive, effects, ctx))
      ? undefined
      : 'a second item';
  }
  if (drive.fuel === 'life') {
    const drained = ctx.dice.sum(cost, 8, 'lifejammer drain');
    drainVictim(ship, drive, drained);
    if (victimHpLeft(ship, drive) > 0) return `${drained} of the victim's hit points`;

    ctx.events?.add({
      ship: ship.key,
      kind: 'helm-stopped',
      rule: 'Lifejammer',
      text: `The lifejammer of ${ship.name} drains its victim dry, and stops.`,
    });
    return undefined;
  }
  if (drive.fuel === 'spell-slots') spendSlotLevels(ship, cost);
  return `${cost} ${drive.fuel === 'spell-slots' ? 'slot levels' : 'innate spells'}`;
}

export const boost: ConcordanceAction = {
  takes: ['shipRating'],
  *candidates(_battle, ship) {
    for (let shipRating = bestRating(ship); shipRating > ship.running; shipRating--)
      yield { label: `Boost to SR ${shipRating}`, shipRating };
  },
  refuse(_battle, ship, command) {
    const drive = driveInUse(ship);
    if (!drive) return { rule: 'Power Type', message: `${ship.name} has no working helm. Restore one first.` };
    const { shipRating = bestRating(ship) } = command;
    if (shipRating > bestRating(ship))
      return {
        rule: drive.entry.source,
        message: `Its helm gives SR ${bestRating(ship)} at most. Ask for that or less.`,
        field: 'shipRating',
      };
    if (boostCost(drive, shipRating) > 0 && itemsLeft(ship, drive) <= 0)
      return { rule: 'furnace', message: 'There is no second item to burn. Ask for less.', field: 'shipRating' };
    if (drive.fuel !== 'spell-slots' || boostIsSafe(ship, drive, shipRating)) return undefined;
    return {
      rule: 'helm-boost',
      message: `That takes ${boostCost(drive, shipRating)} slot levels, and ${slotsLeft(ship)} are left. Ask for less.`,
      field: 'shipRating',
    };
  },
  apply(battle, ship, { shipRating = bestRating(ship) }, ctx) {
    const drive = driveInUse(ship);
    if (!drive) return;
    const cost = boostCost(drive, shipRating);
    const paid = cost === 0 ? 'nothing' : pay(battle, ship, drive, cost, ctx);
    ship.running = paid ? shipRating : (driveInUse(ship)?.steadyRating ?? 1);
    ship.boostRounds = paid ? boostRoundsOf(drive, shipRating) : 0;
    if (paid)
      ctx.events?.add({
        ship: ship.key,
        kind: 'boost',
        rule: 'helm-boost',
        text: `${ship.name} resets its helm.`,
        detail: `SR ${shipRating} costs ${paid}.`,
      });
  },
};

export function runDownBoost(ship: ConcordanceShip, ctx: ConcordanceContext): void {
  if (--ship.boostRounds > 0) return;
  ship.running = driveInUse(ship)?.steadyRating ?? 1;
  ctx.events?.add({
    ship: ship.key,
    kind: 'boost-lapsed',
    rule: 'battle-power',
    text: `The boost of ${ship.name} runs out.`,
  });
}

export const breakLink: ConcordanceAction = {
  takes: ['controller'],
  anyTime: true,
  gameMaster: true,
  refuse(_battle, ship, { controller }) {
    const { helm } = ship.design;
    if (!helm.linked || driveInUse(ship) !== helm)
      return { rule: 'Series Helm', message: `${ship.name} runs on no series helm or orbi. Use adjust instead.` };
    return controller && !helm.entry.helmsman
      ? { rule: 'Orbus', message: 'No orbus is in control. Leave controller out.', field: 'controller' }
      : undefined;
  },
  apply(_battle, ship, { controller = false }, ctx) {
    const { helm } = ship.design;
    ship.condition.linksLost++;
    if (helm.entry.boostMinutes) ship.running = Math.max(1, ship.running - 1);
    ship.stalled ||= controller;
    const text = `${ship.name} loses one of those who power it${controller ? ', and is without power for a turn' : ''}.`;
    ctx.events?.add({ ship: ship.key, kind: 'link-lost', rule: helm.entry.source, text });
  },
};
