import { adjustAction } from '../../../core/encounter/table-actions';
import { oneOf } from '../../../core/problem';
import type { WayfarerEngine } from '../engine';
import { loseCrew } from '../hits/casualties';
import { destroy, takeHit } from '../hits/damage';
import type { WayfarerShip } from '../model/ship';
import { addStatus, dropStatuses, refresh } from '../model/figures';
import { loosenBonds, relocate } from '../model/space';
import { has, STATUS_RULES, type StatusKey } from '../model/statuses';
import { refusal } from '../refusal';

const RULE = 'Ship Combat';
const VISIBLE = (Object.keys(STATUS_RULES) as StatusKey[]).filter((id) => !STATUS_RULES[id].inward);
const CONDITIONS = ['burning', 'holed', ...VISIBLE] as const;

/** What anyone can see of a ship's state. */
export const conditionsOf = ({ fires, holes, statuses }: WayfarerShip): string[] => [
  ...(fires > 0 ? ['burning'] : []),
  ...(holes > 0 ? ['holed'] : []),
  ...new Set(statuses.map(({ id }) => id).filter((id) => !STATUS_RULES[id].inward)),
];

const idsOf = (conditions: readonly string[]) =>
  conditions.map((id, at) => oneOf('condition', id, CONDITIONS, `/conditions/${at}`));

function setConditions(ship: WayfarerShip, others: readonly WayfarerShip[], conditions: readonly string[]): void {
  const ids = idsOf(conditions);
  ship.fires = ids.includes('burning') ? Math.max(1, ship.fires) : 0;
  ship.holes = ids.includes('holed') ? Math.max(1, ship.holes) : 0;
  const cut = ship.statuses.filter(({ id }) => STATUS_RULES[id].binds && !ids.includes(id)).map(({ other }) => other);
  for (const partner of others) {
    if (cut.includes(partner.index))
      dropStatuses(partner, ({ id, other }) => STATUS_RULES[id].binds === true && other === ship.index);
  }
  dropStatuses(ship, ({ id }) => !STATUS_RULES[id].inward && !ids.includes(id));
  for (const id of VISIBLE) if (ids.includes(id) && !has(ship, id)) addStatus(ship, { id });
}

export const adjust = adjustAction<WayfarerEngine>(RULE, {
  takes: ['damage', 'hp', 'conditions', 'crewLoss', 'position', 'facing'],
  refuse(_battle, ship, { hp = 0, conditions = [] }) {
    idsOf(conditions);
    return hp > ship.maxHp ? refusal(RULE, `${ship.name} has at most ${ship.maxHp} hit points.`, 'hp') : undefined;
  },
  apply(battle, ship, { damage, hp, conditions, crewLoss, position, facing }, ctx) {
    if (conditions) setConditions(ship, battle.ships, conditions);
    if (hp !== undefined) ship.hp = hp;
    if (hp && ship.out === 'destroyed' && ship.holes < ship.design.holeLimit) ship.out = undefined;
    if (damage) takeHit(battle, ship, damage, { rule: 'Damage Threshold' }, ctx);
    if (ship.hp === 0) destroy(battle, ship, 'hull-holed', 'is out of hit points', ctx);
    if (crewLoss) loseCrew(battle, ship, crewLoss, ctx);
    if (position) relocate(battle, ship, position);
    ship.facing = facing ?? ship.facing;
    loosenBonds(battle);
    refresh(ship);
  },
});
