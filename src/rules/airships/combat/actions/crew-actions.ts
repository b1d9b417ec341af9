import { unattended } from '../../../core/encounter/battle';
import type { Action, Refusal } from '../../../core/encounter/combat';
import { isHeld, linkBetween } from '../../../core/encounter/links';
import { settleBoarding } from '../../../core/people/table-actions';
import { canAct, memberAt, memberNamed } from '../../../core/people/vitals';
import { unknownId } from '../../../core/problem';
import { weaponsNamed } from '../../../core/ship/fittings';
import type { AirshipsContext } from '../../data/catalog';
import { type Hand, isRam, type Weapon } from '../../ship/build';
import { type AirshipsEngine, type AirshipsShip, hasActed } from '../battle';
import type { AirshipsCommand } from '../battle.shapes';
import { aimedShotOdds, volleyOdds } from '../odds';
import { grapplingRam } from '../ramming';
import { resolveBoarding } from './game-master';
import { CHOSEN, declare, hasChosen, nearestFoes, refuseTarget, refuseUnlessAdjacent, targetIn } from './maneuvers';

const NEEDS_CHARACTER: Refusal = {
  rule: 'rate-of-fire',
  field: 'character',
  message: "Name one of the ship's characters.",
};

function characterIn({ design }: AirshipsShip, { character }: AirshipsCommand): Hand | undefined {
  const found = design.characters.find(({ key }) => key === character);
  if (found || character === undefined) return found;
  throw unknownId(
    'character',
    character,
    design.characters.map(({ key }) => key),
    '/character',
  );
}

export const freeEngines = ({ design, orders }: AirshipsShip): Weapon[] =>
  design.weapons.filter((weapon) => !isRam(weapon) && !orders.shots.some((shot) => shot.weapon === weapon.key));

/** A gunner fires one weapon, and the pilot has the helm to mind. */
export function isFree(ship: AirshipsShip, hand: Hand): boolean {
  const place = ship.design.characters.indexOf(hand);
  return hand.key !== ship.pilotKey && !hasActed(ship, place) && canAct(memberAt(ship, place).vitals);
}

function engineIn(ship: AirshipsShip, { weapon }: AirshipsCommand, ctx: AirshipsContext): Weapon | undefined {
  if (weapon === undefined) return freeEngines(ship)[0];
  return weaponsNamed(ship.design.weapons, weapon, ctx.catalog, '/weapon').find((one) =>
    freeEngines(ship).includes(one),
  );
}

function announce(ship: AirshipsShip, detail: string, ctx: AirshipsContext): void {
  ctx.events?.add({
    ship: ship.key,
    kind: 'order',
    rule: 'round-order',
    text: `${ship.name} gives an order.`,
    detail,
    private: true,
  });
}

export const aimedShot: Action<AirshipsEngine> = {
  takes: ['character', 'weapon', 'target', 'targetAc', 'targetCharacter'],
  *candidates(battle, ship) {
    const kinds = new Set(freeEngines(ship).map(({ entry }) => entry));
    for (const { key: character, name } of ship.design.characters) {
      for (const { id: weapon } of kinds) {
        for (const foe of nearestFoes(battle, ship))
          yield { label: `${name} aims a ${weapon} at ${foe.name}`, character, weapon, target: foe.key };
      }
    }
  },
  refuse(battle, ship, command, ctx) {
    const gunner = characterIn(ship, command);
    if (!gunner) return NEEDS_CHARACTER;
    if (ship.orders.worksRigging)
      return { rule: 'round-order', message: 'All hands are at the rigging. End the turn.' };
    if (!isFree(ship, gunner))
      return { ...NEEDS_CHARACTER, message: `${gunner.name} cannot take a weapon this round. Name another character.` };
    const target = targetIn(battle, ship, command);
    const { targetCharacter } = command;
    if (targetCharacter !== undefined && !ctx.hides(target)) memberNamed(target, targetCharacter, '/targetCharacter');
    if (engineIn(ship, command, ctx)) return refuseTarget(ship, target);
    return {
      rule: 'rate-of-fire',
      field: 'weapon',
      message: 'Name a ballista or catapult that nobody aims this round.',
    };
  },
  shots(battle, ship, command, ctx) {
    const [gunner, weapon] = [characterIn(ship, command), engineIn(ship, command, ctx)];
    return gunner && weapon && aimedShotOdds(ship, targetIn(battle, ship, command), weapon, gunner.barrage);
  },
  apply(battle, ship, command, ctx) {
    const weapon = engineIn(ship, command, ctx)?.key ?? '';
    const target = targetIn(battle, ship, command);
    ship.orders.shots.push({
      character: command.character ?? '',
      weapon,
      target: target.index,
      creatureAc: command.targetAc,
      victim: command.targetCharacter,
    });
    announce(ship, `${command.character} will aim ${weapon} at ${target.name}.`, ctx);
  },
};

export const volley: Action<AirshipsEngine> = {
  takes: ['target'],
  shots: (battle, ship, command) => volleyOdds(ship, targetIn(battle, ship, command)),
  candidates(battle, ship) {
    const foes = nearestFoes(battle, ship);
    const undecided = foes.length > 1 && ship.orders.volleyTarget === undefined && freeEngines(ship).length > 0;
    return undecided ? foes.map(({ key, name }) => ({ label: `Send the volley at ${name}`, target: key })) : [];
  },
  refuse: (battle, ship, command) => refuseTarget(ship, targetIn(battle, ship, command)),
  apply(battle, ship, command, ctx) {
    const target = targetIn(battle, ship, command);
    ship.orders.volleyTarget = target.index;
    ship.orders.holdsFire = false;
    announce(ship, `The volley will go at ${target.name}.`, ctx);
  },
};

export const holdFire: Action<AirshipsEngine> = {
  takes: [],
  candidates: (_battle, ship) =>
    ship.orders.holdsFire || freeEngines(ship).length === 0 ? [] : [{ label: 'Fire no volley this round' }],
  apply(_battle, ship, _command, ctx) {
    ship.orders.holdsFire = true;
    announce(ship, 'There will be no volley.', ctx);
  },
};

export const canRecover = (ship: AirshipsShip, hand: Hand): boolean =>
  isFree(ship, hand) && hand.bonus > ship.status.damage;

export const recover: Action<AirshipsEngine> = {
  takes: ['character'],
  candidates: (_battle, { design }) =>
    design.characters.map(({ key, name }) => ({ label: `${name} takes the helm`, character: key })),
  refuse(_battle, ship, command) {
    const hand = characterIn(ship, command);
    if (hasChosen(ship)) return CHOSEN;
    if (!ship.status.disabled)
      return { rule: 'recovery', message: `${ship.name} is not disabled. Declare a maneuver.` };
    if (hand && canRecover(ship, hand)) return undefined;
    return {
      rule: 'recovery',
      field: 'character',
      message: `Name another free character, whose bonus is above ${ship.status.damage}.`,
    };
  },
  apply(_battle, ship, { character }, ctx) {
    ship.orders.relief = character;
    declare(ship, `${character} will take the helm`, ctx);
  },
};

export const board: Action<AirshipsEngine> = {
  takes: ['target'],
  candidates: (battle, ship) =>
    nearestFoes(battle, ship).map(({ key, name }) => ({ label: `Board ${name}`, target: key })),
  refuse(battle, ship, command) {
    const target = targetIn(battle, ship, command);
    const fighting = linkBetween(battle, ship, target, 'boarding');
    const again = fighting
      ? { rule: 'boarding', message: 'That deck fight has begun. Report it with resolve-boarding.' }
      : undefined;
    return refuseTarget(ship, target) ?? refuseUnlessAdjacent(ship, target) ?? again;
  },
  apply(battle, ship, command, ctx) {
    const target = targetIn(battle, ship, command);
    battle.links.push({ kind: 'boarding', holder: ship.index, held: target.index, loose: true });
    ctx.events?.add({
      ship: ship.key,
      target: target.key,
      kind: 'board',
      rule: 'boarding',
      text: `${ship.name} boards ${target.name}.`,
    });
    if (unattended(battle)) settleBoarding(resolveBoarding, battle, ship, target, ctx);
  },
};

export const tether: Action<AirshipsEngine> = {
  takes: ['target'],
  candidates: (battle, ship) =>
    grapplingRam(ship) && ship.orders.tether === undefined
      ? nearestFoes(battle, ship).map(({ key, name }) => ({ label: `Tether ${name}`, target: key }))
      : [],
  refuse(battle, ship, command) {
    const target = targetIn(battle, ship, command);
    const locked = isHeld(battle, ship)
      ? { rule: 'locked', message: `${ship.name} is locked already. Gain distance first.` }
      : undefined;
    return refuseTarget(ship, target) ?? refuseUnlessAdjacent(ship, target) ?? locked;
  },
  apply(battle, ship, command, ctx) {
    const target = targetIn(battle, ship, command);
    if (grapplingRam(ship)) {
      ship.orders.tether = target.index;
      announce(ship, `The crew will tether ${target.name}.`, ctx);
      return;
    }
    const text = `${ship.name} tethers ${target.name}, but nothing holds it without a grappling ram.`;
    ctx.events?.add({ ship: ship.key, target: target.key, kind: 'tether', rule: 'boarding', text });
  },
};

export const endTurn: Action<AirshipsEngine> = {
  takes: [],
  candidates: (_battle, ship) => [{ label: hasChosen(ship) ? 'End the turn' : 'Declare no maneuver' }],
  apply: (_battle, ship, _command, ctx) =>
    declare(ship, hasChosen(ship) ? 'Its orders stand' : 'No maneuver', ctx, true),
};
