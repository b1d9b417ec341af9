import { adjustWithPeople } from '../../../core/people/table-actions';
import { CONDITIONS } from '../conditions';
import type { WayfarerEngine } from '../engine';
import { loseCrew } from '../hits/casualties';
import { destroy, takeHit } from '../hits/damage';
import { refresh } from '../model/figures';
import { loosenBonds, relocate } from '../model/space';
import { refusal } from '../refusal';
import { PEOPLE } from './people-rules';

const RULE = 'Ship Combat';

export const adjust = adjustWithPeople<WayfarerEngine>(PEOPLE, RULE, {
  takes: ['damage', 'hp', 'conditions', 'crewLoss', 'position', 'facing'],
  refuse: (battle, ship, { hp = 0, conditions }, ctx) =>
    CONDITIONS.refuse(battle, ship, conditions, ctx) ??
    (hp > ship.maxHp ? refusal(RULE, `${ship.name} has at most ${ship.maxHp} hit points.`, 'hp') : undefined),
  apply(battle, ship, { damage, hp, conditions, crewLoss, position, facing }, ctx) {
    if (conditions) CONDITIONS.setConditions(battle, ship, conditions, ctx);
    if (hp !== undefined) ship.hp = hp;
    if (hp && ship.out === 'destroyed' && ship.holes < ship.design.holeLimit) ship.out = undefined;
    if (damage) takeHit(battle, ship, damage, { rule: 'Damage Threshold' }, ctx);
    if (ship.hp === 0) destroy(battle, ship, 'hull-holed', 'is out of hit points', ctx);
    if (crewLoss) loseCrew(battle, ship, crewLoss, ctx);
    if (position) relocate(battle, ship, position, ctx);
    ship.facing = facing ?? ship.facing;
    loosenBonds(battle);
    refresh(ship);
  },
});
