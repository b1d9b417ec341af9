import type { Aim } from '../../../core/calculations/attack.shapes';
import type { Candidate, Refusal } from '../../../core/encounter/combat';
import { weaponsNamed } from '../../../core/ship/fittings';
import { isMasked, newTally, refuseBroadside, refuseShot, shoot, worstGunner } from '../../attacks/shot';
import type { NavalContext } from '../../data/catalog';
import type { NavalAmmunition } from '../../data/entry.shapes';
import { HEADINGS } from '../../data/headings';
import { SQUARE_FT } from '../../data/terms';
import { isRefusal, type Mark, markOn } from '../../harm/mark';
import type { EngineKind, SiegeEngine } from '../../ship/engines';
import { discharge, isLoaded, readyBroadside, readyEngines, shotsLeft } from '../batteries';
import type { NavalEngine, Sea, Ship } from '../battle';
import type { NavalCommand } from '../battle.shapes';
import { takeStock } from '../casualties';
import { onTurn } from '../rounds';
import { ARCS_FROM, arcsHolding, distance } from '../sailing/grid';
import { nearestEnemies, refuseTarget, targetOf } from '../sea';
import { isPersonal, refusePersonal, strikePersonally } from './personal';

const FIRING = ['target', 'weapon', 'count', 'aim', 'ammunition', 'advantage'] as const;
const OTHER_AIMS: readonly Aim[] = ['rigging', 'oars', 'helm', 'weapon', 'crew'];

const NO_SHOT: Refusal = {
  rule: HEADINGS.engines,
  field: 'ammunition',
  message: 'None of that shot is aboard. Fire something else.',
};

interface Volley {
  target: Ship;
  mark: Mark;
  kind: EngineKind;
  engines: SiegeEngine[];
  rangeFt: number;
  ammunition: NavalAmmunition | undefined;
}

function whySilent(sea: Sea, ship: Ship, engines: readonly SiegeEngine[], arcs: number, broadside: boolean): Refusal {
  const loaded = engines.filter((engine) => isLoaded(sea, ship, engine));
  const bearing = loaded.filter(({ place }) => ARCS_FROM[place] & arcs);
  if (loaded.length === 0)
    return { rule: 'reload', message: 'No such engine is standing and loaded. Wait for it to reload.' };
  if (bearing.length === 0) return { rule: 'arcs', message: 'No loaded engine bears on that ship. Turn first.' };
  if (bearing.every((engine) => isMasked(ship, engine))) {
    return {
      rule: HEADINGS.engines,
      message: 'Side banks cannot fire while the ship is rowed. Go under sail, or stop.',
    };
  }
  if (broadside) {
    return {
      rule: HEADINGS.broadsides,
      message: 'A broadside takes two or more like engines, loaded and crewed, with the target abeam. Use attack.',
    };
  }
  return { rule: 'crew-count', message: 'No hands are free to work it. Wait for those who are reloading.' };
}

/** The engines that a command fires. Where it names none, the first kind that can. */
function volleyOf(
  sea: Sea,
  ship: Ship,
  command: NavalCommand,
  broadside: boolean,
  ctx: NavalContext,
): Volley | Refusal {
  const { engines: all, kinds } = ship.design;
  const target = targetOf(sea, ship, command);
  const mark = refuseTarget(ship, target) ?? markOn(target, command, ctx);
  if (isRefusal(mark)) return mark;
  const named = command.weapon === undefined ? all : weaponsNamed(all, command.weapon, ctx.catalog, '/weapon');
  const ammunition =
    command.ammunition === undefined ? undefined : ctx.catalog.get('ammunition', command.ammunition, '/ammunition');
  const rangeFt = distance(ship, target) * SQUARE_FT;
  const arcs = arcsHolding(ship, target);
  const readyOf = broadside ? readyBroadside : readyEngines;
  const fewest = broadside ? 2 : 1;
  let refusal: Refusal | undefined;
  for (const kind of kinds) {
    if (named !== all && named[0]?.kind !== kind) continue;
    const shots = shotsLeft(ship, kind, ammunition);
    const barred =
      refuseShot(kind, rangeFt, ammunition) ??
      (broadside ? refuseBroadside(kind, mark) : undefined) ??
      (shots > 0 ? undefined : NO_SHOT);
    if (barred) {
      refusal ??= barred;
      continue;
    }
    const engines = readyOf(sea, ship, named, kind, arcs, Math.min(shots, command.count ?? Infinity));
    if (engines.length >= fewest) return { target, mark, kind, engines, rangeFt, ammunition };
    const alike = named.filter((engine) => engine.kind === kind);
    refusal ??= whySilent(sea, ship, alike, arcs, broadside);
  }
  const message = `${ship.name} carries no such engine. Ram, or grapple and board.`;
  return refusal ?? { rule: HEADINGS.engines, field: 'weapon', message };
}

function refuseVolley(
  sea: Sea,
  ship: Ship,
  command: NavalCommand,
  broadside: boolean,
  ctx: NavalContext,
): Refusal | undefined {
  const volley = volleyOf(sea, ship, command, broadside, ctx);
  return isRefusal(volley) ? volley : undefined;
}

function fire(
  sea: Sea,
  ship: Ship,
  volley: Volley,
  engines: SiegeEngine[],
  { advantage }: NavalCommand,
  ctx: NavalContext,
): void {
  const { target, mark, kind, rangeFt, ammunition } = volley;
  discharge(sea, ship, engines, ammunition);
  shoot(
    { attacker: ship, mark, kind, count: engines.length, bonus: worstGunner(engines), rangeFt, ammunition, advantage },
    newTally(),
    ctx,
  );
  takeStock(sea, target, ctx);
}

/** Each engine has its own roll, and the rest hold their fire once nothing is left to hit. */
function fireEach(sea: Sea, ship: Ship, command: NavalCommand, ctx: NavalContext): void {
  const volley = volleyOf(sea, ship, command, false, ctx);
  if (isRefusal(volley)) return;
  for (const engine of volley.engines) {
    const mark = markOn(volley.target, command, ctx);
    if (isRefusal(mark) || volley.target.out !== undefined) return;
    // A hull at 0 is still worth a shot, which sinks it sooner.
    if (mark.hp === 0 && mark.aim !== 'hull' && engine !== volley.engines[0]) return;
    // A sailor who is only wounded is still the one who is aimed at.
    if (mark.aim !== 'crew' || volley.mark.hp === 0) volley.mark = mark;
    fire(sea, ship, volley, [engine], command, ctx);
  }
}

function* volleys(sea: Sea, ship: Ship, verb: string, aims: readonly Aim[]): Iterable<Candidate<NavalEngine>> {
  const special = ship.design.ammunition.filter(({ entry }) => entry.damage);
  for (const [rank, { key: target, name }] of nearestEnemies(sea, ship).entries()) {
    for (const { entry } of ship.design.kinds) {
      const label = `${verb} ${entry.name} at ${name}`;
      yield { label, target, weapon: entry.id };
      for (const shot of special)
        yield { label: `${label}, with ${shot.entry.name}`, target, weapon: entry.id, ammunition: shot.entry.id };
      if (rank === 0)
        for (const aim of aims) yield { label: `${label}, aiming for the ${aim}`, target, weapon: entry.id, aim };
    }
  }
}

export const attack = onTurn({
  takes: [...FIRING, 'targetWeapon', 'deckCover', 'character', 'damage', 'attackBonus', 'save', 'dealtBy'],
  candidates: (sea, ship) => volleys(sea, ship, 'Fire each', OTHER_AIMS),
  refuse: (sea, ship, command, ctx) =>
    isPersonal(command) ? refusePersonal(sea, ship, command, ctx) : refuseVolley(sea, ship, command, false, ctx),
  apply: (sea, ship, command, ctx) => (isPersonal(command) ? strikePersonally : fireEach)(sea, ship, command, ctx),
});

export const broadside = onTurn({
  takes: FIRING,
  candidates: (sea, ship) => volleys(sea, ship, 'Broadside of', ['rigging', 'oars']),
  refuse: (sea, ship, command, ctx) => refuseVolley(sea, ship, command, true, ctx),
  apply(sea, ship, command, ctx) {
    const volley = volleyOf(sea, ship, command, true, ctx);
    if (!isRefusal(volley)) fire(sea, ship, volley, volley.engines, command, ctx);
  },
});
