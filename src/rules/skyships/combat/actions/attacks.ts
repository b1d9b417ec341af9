import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import { inStock } from '../../../core/ship/totals';
import { counted, listed } from '../../../core/words';
import { SkyshipsAmmunition } from '../../data/ammunition';
import type { SkyshipsContext } from '../../ship/context';
import { engineAt } from '../../ship/state';
import { namesFireArrows } from '../attacks/archery';
import { refuseSiegeMark } from '../attacks/siege';
import { type BattleAction, nearEnemies, rangeFt, type SkyshipsShip, targetOf } from '../battle';
import type { SkyshipsCommand } from '../battle.shapes';
import {
  aimEngine,
  ammunitionOf,
  angled,
  enginesFor,
  enginesNamed,
  fireEngine,
  isReady,
  plannedShots,
  refuseEngine,
  tellHeldFire,
} from '../firing';
import { type Part, PARTS } from '../harm/damage';
import { aimedPartOf, refuseMark } from '../harm/hit';
import { archery, arrowsAreLit, engageArchers, incendiary, refuseFireArrows, refuseVolley } from './archers';
import { AIMING, refuseAny, refuseAttacking } from './attack-step';

const SIEGE = [...AIMING, 'weapon', 'ammunition', 'creaturesWithin5Ft', 'creaturesWithin30Ft'] as const;

const NO_SUCH_ENGINE: Refusal = {
  rule: 'Skyship Siege Engine Attacks',
  message: 'The ship has no such engine. See its sheet.',
  field: 'weapon',
};

function refuseSiege(
  ship: SkyshipsShip,
  target: SkyshipsShip,
  command: SkyshipsCommand,
  range: number | undefined,
  ctx: SkyshipsContext,
): Refusal | undefined {
  const ammunition = ammunitionOf(command, ctx);
  const mark = aimedPartOf(target, command, 'hull', ctx);
  const refusal = refuseMark(mark, command.targetWeapon, ctx) ?? refuseSiegeMark(mark, ammunition, command, ctx);
  if (refusal) return refusal;
  if (ammunition && inStock(ship.state.shots, ammunition.id) === 0) {
    return {
      rule: 'special-shot',
      message: `The ship has no ${ammunition.name}. Use plain shot.`,
      field: 'ammunition',
    };
  }
  let first: Refusal | undefined;
  for (const engine of enginesNamed(ship, command.weapon, ctx)) {
    const why = refuseEngine(ship, engine, ammunition, range);
    if (!why) return undefined;
    first ??= why;
  }
  return first ?? NO_SUCH_ENGINE;
}

function readyKinds(ship: SkyshipsShip) {
  const { engines } = ship.design;
  const kinds = new Set(engines.map(({ entry }) => entry));
  return [...kinds].filter((kind) => engines.some((engine) => engine.entry === kind && isReady(ship, engine)));
}

function bestAimOf({ creaturesOnly, riggingMultiplier }: SkyshipsAmmunition): Part {
  if (creaturesOnly) return 'crew';
  return riggingMultiplier ? 'rigging' : 'hull';
}

const siege: BattleAction = {
  takes: SIEGE,
  *candidates(battle, ship) {
    for (const { key: target, name } of nearEnemies(battle, ship)) {
      for (const { id: weapon, name: engine } of readyKinds(ship)) {
        for (const aim of PARTS) yield { label: `Fire each ${engine} at ${name}'s ${aim}`, target, weapon, aim };
        if (ship.rally) yield { label: `Fire each ${engine} at ${name}, using Rally`, target, weapon, useRally: true };
        for (const { entry } of ship.design.ammunition) {
          const aim = bestAimOf(entry);
          const label = `Fire ${entry.name} from a ${engine} at ${name}'s ${aim}`;
          yield { label, target, weapon, aim, ammunition: entry.id, count: 1 };
        }
      }
    }
  },
  refuse(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    return (
      refuseAny(battle, ship, target, command) ??
      refuseSiege(ship, target, angled(battle, ship, target, command), rangeFt(battle, ship, target), ctx)
    );
  },
  shots(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    const engines = enginesFor(ship, command, rangeFt(battle, ship, target), ctx);
    return plannedShots(engines.map((engine) => aimEngine(battle, ship, engine, target, command, ctx)));
  },
  apply(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    const range = rangeFt(battle, ship, target);
    const engines = enginesFor(ship, command, range, ctx);
    if (ctx.events) tellHeldFire(ship, command, engines, range, ctx);
    for (const engine of engines) fireEngine(battle, ship, engine, target, command, ctx);
  },
};

const fieryIn = ({ weapon }: SkyshipsCommand): boolean | undefined =>
  weapon === undefined ? undefined : namesFireArrows(weapon);

const ready: BattleAction = {
  takes: SIEGE,
  *candidates(battle, ship) {
    for (const { key: target, name } of nearEnemies(battle, ship)) {
      yield { label: `Ready the engines to fire at ${name} after the move`, target };
      yield { label: `Ready a volley at ${name} for after the move`, target, weapon: 'archers' };
    }
  },
  refuse(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    const fiery = fieryIn(command);
    const refusal = refuseAny(battle, ship, target, command);
    if (refusal || fiery === undefined)
      return refusal ?? refuseSiege(ship, target, angled(battle, ship, target, command), undefined, ctx);
    if (fiery && !arrowsAreLit(battle, ship))
      return { rule: 'fire-arrows', message: 'Light them a turn before, with incendiary-attack.' };
    return (
      (fiery ? refuseFireArrows(battle, ship, command) : undefined) ??
      refuseVolley(ship, target, angled(battle, ship, target, command), fiery, undefined, ctx)
    );
  },
  apply(battle, ship, command, ctx) {
    const target = targetOf(battle, ship, command);
    const fiery = fieryIn(command);
    const chosen = fiery === undefined ? enginesFor(ship, command, undefined, ctx) : [];
    if (ctx.events && fiery === undefined) tellHeldFire(ship, command, chosen, undefined, ctx);
    const engines = chosen.map(({ index }) => index);
    for (const index of engines) engineAt(ship.state, index).spent = true;
    const archers = fiery === undefined ? 0 : engageArchers(battle, ship, command, fiery);
    ship.readied.push({ command, target: target.index, engines, archers, fiery: fiery ?? false });
    ship.attacked = true;
    narrator(ctx, ship)?.add({
      kind: 'ready',
      rule: 'Skyship Ready Action',
      text: `${ship.name} readies an attack on ${target.name}.`,
      detail: `After the move it shoots with ${archers ? counted(archers, 'archer') : listed(chosen.map(({ key }) => key))}.`,
      target: target.key,
    });
  },
};

const brace: BattleAction = {
  takes: [],
  candidates: () => [{ label: 'Brace for impact instead of attacking' }],
  refuse: (battle, ship) =>
    refuseAttacking(battle, ship) ??
    (ship.attacked ? { rule: 'brace', message: 'Bracing replaces attacks. Brace next turn instead.' } : undefined),
  apply(_battle, ship, _command, ctx) {
    ship.state.braced = true;
    narrator(ctx, ship)?.add({
      kind: 'brace',
      rule: 'Brace for Impact',
      text: `All aboard ${ship.name} brace for impact.`,
    });
  },
};

export const ATTACK_ACTIONS = {
  'skyship-siege-engine-attacks': siege,
  'skyship-archery-attacks': archery,
  'incendiary-attack': incendiary,
  'skyship-ready-action': ready,
  'brace-for-impact': brace,
};
