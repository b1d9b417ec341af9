import { isEnemy } from '../../core/encounter/battle';
import type { BattleView } from '../../core/encounter/combat';
import { linkViews } from '../../core/encounter/links';
import type { PairRange, Remaining, ShipIdentity } from '../../core/encounter/state.shapes';
import { keysInOrder, shipInTurn } from '../../core/encounter/turn-order';
import { extended } from '../../core/objects';
import { characterViews, withCharactersAfter } from '../../core/people/records';
import { inStock } from '../../core/ship/totals';
import type { SkyshipsContext } from '../ship/context';
import type { SkyshipsSpec } from '../ship/ship.shapes';
import { engineAt, specAfter } from '../ship/state';
import { refuseAttacking } from './actions/attack-step';
import { isFree } from './actions/personal';
import { archersOf } from './attacks/archery';
import type { SkyshipsBattle, SkyshipsShip } from './battle';
import type { SkyshipsShipView } from './battle.shapes';
import { CONDITIONS } from './conditions';
import { isReady } from './firing';
import { shownRangeFt, speedInCombatFt } from './moves/motion';
import { refuseMoving } from './moves/moves';

function remainingOf(battle: SkyshipsBattle, ship: SkyshipsShip): Remaining[] {
  const { key, design } = ship;
  const armed = !refuseAttacking(battle, ship);
  const loaded = design.engines.filter((engine) => isReady(ship, engine));
  return [
    { ship: key, id: 'move', count: refuseMoving(battle, ship) ? 0 : 1 },
    { ship: key, id: 'engines', count: armed ? loaded.length : 0 },
    { ship: key, id: 'archers', count: armed && !ship.volleyed ? archersOf(ship, false, ship.archersBusy) : 0 },
    ...design.people.map((person, index) => ({
      ship: key,
      id: 'personal-action',
      count: isFree(ship, index) ? 1 : 0,
      character: person.key,
    })),
  ];
}

export function view(battle: SkyshipsBattle): BattleView {
  const { ships } = battle;
  const acting = battle.acting ? shipInTurn(battle) : undefined;
  const ranges: PairRange[] = [];

  for (const a of ships) {
    for (const b of ships) {
      if (a.index < b.index && (isEnemy(a, b) || isEnemy(b, a)))
        ranges.push({ ships: [a.key, b.key], rangeFt: shownRangeFt(battle, a, b) });
    }
  }
  return {
    order: keysInOrder(battle),
    phase: battle.chasing ? 'chase' : 'combat',
    remaining: acting ? remainingOf(battle, acting) : [],
    map: 'ranges',
    ranges,
    links: linkViews(battle),
  };
}

export function shipView(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  ctx: SkyshipsContext,
): Omit<SkyshipsShipView, keyof ShipIdentity> {
  const { design, state } = ship;
  const { body } = design;
  const conditions = CONDITIONS.shown(battle, ship, ctx);
  const foundering = conditions.includes('foundering');
  const common = {
    conditions,
    hp: state.hp,
    maxHp: design.hp,
    ac: body.ac + state.defence,
    combatSpeedFt: speedInCombatFt(battle, ship, ctx),
    initiative: ship.initiative,
    move: battle.acting && shipInTurn(battle) === ship ? ship.move?.command.action : undefined,
    heightFt: battle.altitude ? ship.heightFt : undefined,
  };
  if (body.monster) return extended(common, { huge: body.monster.huge });
  return extended(common, {
    hull: body.id,
    cripplingPoints: state.cripplingPoints,
    maxCripplingPoints: body.cripplingPoints,
    tempHp: state.bracing + state.damageControl || undefined,
    helmHp: state.helmHp,
    crew: state.standing,
    crewLevel: state.crewLevel,
    characters: characterViews(ship),
    deathSaveSuccesses: foundering ? state.deathSuccesses : undefined,
    deathSaveFailures: foundering ? state.deathFailures : undefined,
    speedMode: ship.speedMode,
    weapons: design.engines.map((engine) => {
      const now = engineAt(state, engine.index);
      return {
        key: engine.key,
        id: engine.entry.id,
        ready: isReady(ship, engine),
        disabled: now.hp === 0 || now.disabled || undefined,
        hp: now.hp,
        roundsToReady: Math.max(now.wait, now.idle),
        crewAssigned: now.hands,
      };
    }),
  });
}

export function shipAfter(ship: SkyshipsShip, spec: SkyshipsSpec): SkyshipsSpec {
  const { design, state } = ship;
  const after = withCharactersAfter(specAfter(ship, spec), ship);
  if (!spec.ammunition) return after;
  const unclaimed = { ...state.shots };
  after.ammunition = design.ammunition.map(({ entry, choice, count }) => {
    const left = Math.min(count, inStock(unclaimed, entry.id));
    unclaimed[entry.id] = inStock(unclaimed, entry.id) - left;
    return extended(choice, { count: left });
  });
  return after;
}
