import type { Aim } from '../../../core/calculations/attack.shapes';
import type { Candidate, PlannedShots, Refusal } from '../../../core/encounter/combat';
import { weaponsNamed } from '../../../core/ship/fittings';
import type { NavalContext } from '../../data/catalog';
import type { NavalAmmunition } from '../../data/entry.shapes';
import { HEADINGS } from '../../data/headings';
import { SQUARE_FT } from '../../data/terms';
import type { EngineKind, SiegeEngine } from '../../ship/engines';
import { siegeMarkOn } from '../attacks/deck';
import { grab } from '../attacks/grab';
import { isMasked, newTally, refuseBroadside, refuseShot, shoot, type ShotTally, worstGunner } from '../attacks/shot';
import { discharge, isLoaded, readyBroadside, readyEngines, shotsLeft } from '../batteries';
import type { NavalBattle, NavalEngine, NavalShip } from '../battle';
import type { NavalCommand } from '../battle.shapes';
import { takeStock } from '../casualties';
import { isRefusal, type Mark } from '../harm/mark';
import { PEOPLE } from '../people-rules';
import { onTurn } from '../rounds';
import { ARCS_FROM, arcsHolding, distance } from '../sailing/grid';
import { nearestEnemies, refuseTarget, targetOf } from '../sea';
import { isPersonal, refusePersonal, strikePersonally } from './personal';
import { reportUnfired } from './unfired';

const FIRING = ['target', 'weapon', 'count', 'aim', 'ammunition', 'advantage'] as const;
const OTHER_AIMS: readonly Aim[] = ['rigging', 'oars', 'helm', 'weapon', 'crew'];

const NO_SHOT: Refusal = {
  rule: HEADINGS.engines,
  field: 'ammunition',
  message: 'None of that shot is aboard. Fire something else.',
};

interface Volley {
  target: NavalShip;
  mark: Mark;
  kind: EngineKind;
  engines: SiegeEngine[];
  rangeFt: number;
  ammunition: NavalAmmunition | undefined;
}

function whySilent(
  battle: NavalBattle,
  ship: NavalShip,
  engines: readonly SiegeEngine[],
  arcs: number,
  broadside: boolean,
): Refusal {
  const loaded = engines.filter((engine) => isLoaded(battle, ship, engine));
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
  battle: NavalBattle,
  ship: NavalShip,
  command: NavalCommand,
  broadside: boolean,
  ctx: NavalContext,
): Volley | Refusal {
  const { engines: all, kinds } = ship.design;
  const target = targetOf(battle, ship, command);
  const mark = refuseTarget(ship, target) ?? siegeMarkOn(target, command, ctx);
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
      (broadside ? refuseBroadside(kind, ctx.hides(target) ? command : mark) : undefined) ??
      (shots > 0 ? undefined : NO_SHOT);
    if (barred) {
      refusal ??= barred;
      continue;
    }
    const engines = readyOf(battle, ship, named, kind, arcs, Math.min(shots, command.count ?? Infinity));
    if (engines.length >= fewest) return { target, mark, kind, engines, rangeFt, ammunition };
    const alike = named.filter((engine) => engine.kind === kind);
    refusal ??= whySilent(battle, ship, alike, arcs, broadside);
  }
  const message = `${ship.name} carries no such engine. Ram, or grapple and board.`;
  return refusal ?? { rule: HEADINGS.engines, field: 'weapon', message };
}

function refuseVolley(
  battle: NavalBattle,
  ship: NavalShip,
  command: NavalCommand,
  broadside: boolean,
  ctx: NavalContext,
): Refusal | undefined {
  const volley = volleyOf(battle, ship, command, broadside, ctx);
  return isRefusal(volley) ? volley : undefined;
}

const shotOf = (
  ship: NavalShip,
  { mark, kind, rangeFt, ammunition }: Volley,
  engines: readonly SiegeEngine[],
  { advantage }: NavalCommand,
) => ({
  attacker: ship,
  mark,
  kind,
  count: engines.length,
  bonus: worstGunner(engines),
  rangeFt,
  ammunition,
  advantage,
});

function fire(
  battle: NavalBattle,
  ship: NavalShip,
  volley: Volley,
  engines: SiegeEngine[],
  command: NavalCommand,
  ctx: NavalContext,
): void {
  const { target, kind, ammunition } = volley;
  discharge(battle, ship, engines, ammunition);
  ship.firedIn = battle.round;
  const { aim } = command;
  if (aim === 'helm' || aim === 'weapon' || aim === 'crew')
    (target.shotsTaken ??= { helm: 0, weapon: 0, crew: 0 })[aim]++;
  const tally = newTally();
  shoot(shotOf(ship, volley, engines, command), tally, ctx);
  if (volley.mark.aim === 'crew') PEOPLE.afterHarm?.(battle, target, ctx);
  else takeStock(battle, target, ctx);
  if (tally.hit) grab(battle, ship, target, kind, ctx);
}

/** Each engine has its own roll, and the rest hold their fire once nothing is left to hit. */
function fireEach(battle: NavalBattle, ship: NavalShip, command: NavalCommand, ctx: NavalContext): void {
  const volley = volleyOf(battle, ship, command, false, ctx);
  if (isRefusal(volley)) return;
  reportUnfired(battle, ship, volley, command, ctx);
  for (const engine of volley.engines) {
    const mark = siegeMarkOn(volley.target, command, ctx);
    if (isRefusal(mark) || volley.target.out !== undefined) return;
    // A hull at 0 is still worth a shot, which sinks it sooner.
    if (mark.hp === 0 && mark.aim !== 'hull' && engine !== volley.engines[0]) return;
    volley.mark = mark;
    fire(battle, ship, volley, [engine], command, ctx);
  }
}

function shotsOf(
  battle: NavalBattle,
  ship: NavalShip,
  command: NavalCommand,
  broadside: boolean,
  ctx: NavalContext,
): PlannedShots | undefined {
  const volley = volleyOf(battle, ship, command, broadside, ctx);
  if (isRefusal(volley)) return undefined;
  const { mark, kind, engines, ammunition } = volley;
  const shots = (broadside ? [engines] : engines.map((engine) => [engine])).map((together) => {
    const shot = shotOf(ship, volley, together, command);
    const step = (tally: ShotTally, now: NavalContext) => shoot(shot, tally, now);
    const like = [
      kind.entry.id,
      shot.count,
      shot.bonus,
      shot.rangeFt,
      mark.aim,
      mark.part.name,
      mark.ac,
      mark.hp,
      ammunition?.id,
    ].join();
    return { like, plan: () => ({ tally: newTally(), steps: [step] }) };
  });
  // When a sailor falls, the next shot is at another.
  return { shots, hp: mark.aim === 'crew' && !mark.member ? Infinity : mark.hp };
}

function* volleys(
  battle: NavalBattle,
  ship: NavalShip,
  verb: string,
  aims: readonly Aim[],
): Iterable<Candidate<NavalEngine>> {
  const special = ship.design.ammunition.filter(({ entry }) => entry.damage);
  for (const [rank, { key: target, name }] of nearestEnemies(battle, ship).entries()) {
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
  takes: [
    ...FIRING,
    'targetWeapon',
    'targetCharacter',
    'deckCover',
    'character',
    'damage',
    'attackBonus',
    'save',
    'dealtBy',
  ],
  candidates: (battle, ship) => volleys(battle, ship, 'Fire each', OTHER_AIMS),
  shots: (battle, ship, command, ctx) => shotsOf(battle, ship, command, false, ctx),
  refuse: (battle, ship, command, ctx) =>
    isPersonal(command) ? refusePersonal(battle, ship, command, ctx) : refuseVolley(battle, ship, command, false, ctx),
  apply: (battle, ship, command, ctx) =>
    (isPersonal(command) ? strikePersonally : fireEach)(battle, ship, command, ctx),
});

export const broadside = onTurn({
  takes: FIRING,
  candidates: (battle, ship) => volleys(battle, ship, 'Broadside of', ['rigging', 'oars']),
  shots: (battle, ship, command, ctx) => shotsOf(battle, ship, command, true, ctx),
  refuse: (battle, ship, command, ctx) => refuseVolley(battle, ship, command, true, ctx),
  apply(battle, ship, command, ctx) {
    const volley = volleyOf(battle, ship, command, true, ctx);
    if (isRefusal(volley)) return;
    reportUnfired(battle, ship, volley, command, ctx);
    fire(battle, ship, volley, volley.engines, command, ctx);
  },
});
