import type { Refusal } from '../../../core/encounter/combat';
import { adjustAction } from '../../../core/encounter/table-actions';
import { oneOf } from '../../../core/problem';
import type { NavalContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import { applyDamage, glancesOff } from '../harm/damage';
import { putOut } from '../harm/fire';
import { isRefusal, markOn, setHp } from '../harm/mark';
import { isDestroyed } from '../../ship/stats';
import type { NavalEngine, NavalBattle, NavalShip } from '../battle';
import type { NavalCommand } from '../battle.shapes';
import { takeStock } from '../casualties';
import { distance, type Pose, setPose } from '../sailing/grid';
import { blocker, grappledTo, grappleOn, release } from '../sea';
import { conditionsIn } from '../view';

const rule = HEADINGS.damage;
const SETTABLE = ['on-fire', 'pilotless', 'sinking', 'destroyed'];
/** These follow from hit points or from the map. A list may keep those that the ship has, so that a view can be sent back. */
const DERIVED = [
  'broken',
  'grappled',
  'in-irons',
  'boarding',
  'boarders-exposed',
  'rigging-broken',
  'rigging-destroyed',
  'oars-broken',
  'oars-destroyed',
  'helm-broken',
  'helm-destroyed',
];

const conditionsNamed = (names: readonly string[]): string[] =>
  names.map((name, at) => oneOf('naval condition', name, [...SETTABLE, ...DERIVED], `/conditions/${at}`));

const poseIn = ({ x, y, facing, squares }: NavalShip, command: NavalCommand): Pose => ({
  x,
  y,
  squares,
  ...command.position,
  facing: command.facing ?? facing,
});

function refuseHarm(ship: NavalShip, command: NavalCommand, ctx: NavalContext): Refusal | undefined {
  const { damage, hp, aim, targetWeapon, dealtBy } = command;
  if (!damage && hp === undefined) {
    return (aim ?? targetWeapon ?? dealtBy)
      ? { rule, field: 'damage', message: 'Give damage or hp for the part that is named.' }
      : undefined;
  }
  const mark = markOn(ship, command, ctx);
  if (isRefusal(mark)) return mark;
  return hp !== undefined && hp > mark.part.hp
    ? { rule, field: 'hp', message: `That is more than the ${mark.part.name} can have. Lower hp.` }
    : undefined;
}

function setConditions(battle: NavalBattle, ship: NavalShip, conditions: readonly string[]): void {
  if (conditions.includes('on-fire')) ship.onFire = true;
  else putOut(ship);
  ship.piloted = !conditions.includes('pilotless');
  if (conditions.includes('destroyed')) ship.sinkingRounds = 0;
  if (conditions.includes('destroyed') || conditions.includes('sinking')) ship.hull = 0;
  if (!conditions.includes('grappled') && grappleOn(battle, ship)) release(battle, ship);
}

/** `damage` and `hp` go to the part that `aim` names. */
export const adjust = adjustAction<NavalEngine>(rule, {
  takes: [
    'damage',
    'hp',
    'aim',
    'targetWeapon',
    'dealtBy',
    'conditions',
    'crewLoss',
    'position',
    'facing',
    'speedFt',
    'windFrom',
  ],
  refuse(battle, ship, command, ctx) {
    const has = conditionsIn(battle, ship);
    const unearned = conditionsNamed(command.conditions ?? []).find((id) => DERIVED.includes(id) && !has.includes(id));
    if (unearned)
      return {
        rule,
        field: 'conditions',
        message: `${unearned} follows from hit points or from the map. Adjust those instead.`,
      };
    if ((command.position ?? command.facing) !== undefined && blocker(battle, ship, poseIn(ship, command))) {
      return { rule: 'grid', field: 'position', message: 'The ship would share a square there. Choose another.' };
    }
    return refuseHarm(ship, command, ctx);
  },
  apply(battle, ship, command, ctx) {
    const { damage, hp, conditions, crewLoss = 0, dealtBy } = command;
    if (conditions && !isDestroyed(ship)) setConditions(battle, ship, conditionsNamed(conditions));
    const mark = markOn(ship, command, ctx);
    if (!isRefusal(mark)) {
      if (hp !== undefined) setHp(mark, hp);
      if (damage) applyDamage(mark, damage, { halved: glancesOff(mark, dealtBy) }, ctx);
    }
    ship.crew = Math.max(0, ship.crew - crewLoss);
    ship.speedFt = command.speedFt ?? ship.speedFt;
    setPose(ship, poseIn(ship, command));
    for (const other of grappledTo(battle, ship)) if (distance(ship, other) > 1) release(battle, ship, other);
    battle.windFrom = command.windFrom ?? battle.windFrom;
    for (const each of battle.ships) takeStock(battle, each, ctx);
    if (battle.phase === 'upper-hand' && battle.upperHand === ship.index && ship.hull === 0) battle.phase = 'turns';
  },
});
