import { enemiesOf } from '../../../core/encounter/battle';
import type { Refusal } from '../../../core/encounter/combat';
import { dropLinksBetween } from '../../../core/encounter/links';
import { adjustWithPeople } from '../../../core/people/table-actions';
import type { SkyshipsContext } from '../../ship/context';
import {
  ALONGSIDE_FT,
  setLevelFt,
  type SkyshipsBattle,
  type SkyshipsEngine,
  type SkyshipsShip,
  targetOf,
} from '../battle';
import type { SkyshipsCommand } from '../battle.shapes';
import { CONDITIONS } from '../conditions';
import { loseHands } from '../deck-fight';
import { applyDamage, markOn, regainHull } from '../harm/damage';
import { aimedPartOf, refuseMark, takeHit } from '../harm/hit';
import { PEOPLE } from '../people-rules';

const RULE = 'Damaging a Skyship';

function refuse(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  command: SkyshipsCommand,
  ctx: SkyshipsContext,
): Refusal | undefined {
  const { hp = 0, cripplingPoints = 0, conditions = [], target, rangeFt, aim, damage } = command;
  const refusal = (field: string, message: string): Refusal => ({ rule: RULE, message, field });
  if (hp > ship.design.hp) return refusal('hp', `The hull has at most ${ship.design.hp} points.`);
  if (cripplingPoints > ship.design.body.cripplingPoints)
    return refusal('cripplingPoints', `The rigging has at most ${ship.design.body.cripplingPoints} points.`);
  if (command.ignoresThreshold !== undefined && !damage)
    return refusal('ignoresThreshold', 'ignoresThreshold goes with damage. Send that too.');
  if (aim !== undefined && !damage) return refusal('aim', 'aim says where damage lands. Send damage too.');
  if (target !== undefined && (rangeFt === undefined || targetOf(battle, ship, command) === ship)) {
    return refusal('target', 'target is the other ship for rangeFt. Send both, or neither.');
  }

  return (
    CONDITIONS.refuse(battle, ship, conditions, ctx) ??
    refuseMark(aimedPartOf(ship, command, 'hull', ctx), command.targetWeapon, ctx)
  );
}

function setHull(ship: SkyshipsShip, hp: number, ctx: SkyshipsContext): void {
  const { state } = ship;
  if (hp >= state.hp) regainHull(ship, hp - state.hp);
  else {
    state.bracing = state.damageControl = 0;
    applyDamage(markOn(ship, 'hull'), state.hp - hp, ctx);
  }
}

function setRange(battle: SkyshipsBattle, ship: SkyshipsShip, command: SkyshipsCommand, feet: number): void {
  for (const other of command.target === undefined ? enemiesOf(battle, ship) : [targetOf(battle, ship, command)]) {
    ship.heightFt = other.heightFt;
    setLevelFt(battle, ship, other, feet);
    if (feet > ALONGSIDE_FT) dropLinksBetween(battle, ship, other);
  }
}

export const adjust = adjustWithPeople<SkyshipsEngine>(PEOPLE, RULE, {
  takes: [
    'damage',
    'ignoresThreshold',
    'aim',
    'targetWeapon',
    'hp',
    'cripplingPoints',
    'conditions',
    'crewLoss',
    'target',
    'rangeFt',
  ],
  refuse,
  apply(battle, ship, command, ctx) {
    const { damage, hp, cripplingPoints, conditions, crewLoss, rangeFt } = command;
    if (damage)
      takeHit(aimedPartOf(ship, command, 'hull', ctx), damage, { ignoresThreshold: command.ignoresThreshold }, ctx);
    if (hp !== undefined) setHull(ship, hp, ctx);
    if (cripplingPoints !== undefined) ship.state.cripplingPoints = cripplingPoints;
    if (crewLoss) loseHands(ship, crewLoss, ctx);
    if (conditions) CONDITIONS.setConditions(battle, ship, conditions, ctx);
    if (rangeFt !== undefined) setRange(battle, ship, command, rangeFt);
  },
});
