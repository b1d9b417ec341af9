import type { Refusal } from '../../../core/encounter/combat';
import { dropLinksBetween } from '../../../core/encounter/links';
import { adjustWithPeople } from '../../../core/people/table-actions';
import type { NavalContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import { isDestroyed } from '../../ship/stats';
import type { NavalEngine, NavalShip } from '../battle';
import type { NavalCommand } from '../battle.shapes';
import { takeStock } from '../casualties';
import { CONDITIONS } from '../conditions';
import { grappledTo } from '../grapples';
import { applyDamage, glancesOff } from '../harm/damage';
import { isRefusal, loseHands, markOn, setHp } from '../harm/mark';
import { PEOPLE } from '../people-rules';
import { distance, type Pose, setPose } from '../sailing/grid';
import { blocker } from '../sea';

const rule = HEADINGS.damage;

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

/** `damage` and `hp` go to the part that `aim` names. */
export const adjust = adjustWithPeople<NavalEngine>(PEOPLE, rule, {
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
    if ((command.position ?? command.facing) !== undefined && blocker(battle, ship, poseIn(ship, command))) {
      return { rule: 'grid', field: 'position', message: 'The ship would share a square there. Choose another.' };
    }
    return CONDITIONS.refuse(battle, ship, command.conditions, ctx) ?? refuseHarm(ship, command, ctx);
  },
  apply(battle, ship, command, ctx) {
    const { damage, hp, conditions, crewLoss = 0, dealtBy } = command;
    if (conditions && !isDestroyed(ship)) CONDITIONS.setConditions(battle, ship, conditions, ctx);
    const mark = markOn(ship, command, ctx);
    if (!isRefusal(mark)) {
      if (hp !== undefined) setHp(mark, hp);
      if (damage) applyDamage(mark, damage, { halved: glancesOff(mark, dealtBy) }, ctx);
    }
    loseHands(ship, crewLoss);
    ship.speedFt = command.speedFt ?? ship.speedFt;
    setPose(ship, poseIn(ship, command));
    for (const other of grappledTo(battle, ship)) if (distance(ship, other) > 1) dropLinksBetween(battle, ship, other);
    battle.windFrom = command.windFrom ?? battle.windFrom;
    for (const each of battle.ships) takeStock(battle, each, ctx);
    if (battle.phase === 'upper-hand' && battle.upperHand === ship.index && ship.hull === 0) battle.phase = 'turns';
  },
});
