import { dropLinksOn } from '../../core/encounter/links';
import { adjustWithPeople } from '../../core/people/table-actions';
import type { ConcordanceContext } from '../data/catalog';
import { loseCrew } from './harm/casualties';
import { restore } from './harm/mending';
import { breakUp } from './harm/strike';
import { hurt, suffer } from './aftermath';
import type { ConcordanceEngine, ConcordanceBattle, ConcordanceShip } from './battle';
import { CONDITIONS } from './conditions';
import { PEOPLE } from './people/people-rules';

function setHp(battle: ConcordanceBattle, ship: ConcordanceShip, hp: number, ctx: ConcordanceContext): void {
  const before = ship.condition.hp;
  restore(ship, hp - before);
  if (hp === 0 && before > 0) suffer(battle, ship, ctx, (effects) => breakUp(ship, effects, ctx));
  if (hp === 0 || ship.out !== 'destroyed') return;
  ship.out = undefined;
  const wreck = battle.wrecks.findIndex(({ q, r }) => q === ship.q && r === ship.r);
  if (wreck >= 0) battle.wrecks.splice(wreck, 1);
}

export const adjust = adjustWithPeople<ConcordanceEngine>(PEOPLE, 'Combat', {
  takes: ['damage', 'disintegrates', 'hp', 'conditions', 'crewLoss', 'position', 'facing'],
  refuse(battle, ship, { hp = 0, conditions }, ctx) {
    const { name, design } = ship;
    return hp > design.hull.hp
      ? {
          rule: 'Hit Points',
          message: `${name} has ${design.hull.hp} hit points when whole. Give that or less.`,
          field: 'hp',
        }
      : CONDITIONS.refuse(battle, ship, conditions, ctx);
  },
  apply(battle, ship, { damage, disintegrates, hp, conditions, crewLoss, position, facing }, ctx) {
    if (position) {
      dropLinksOn(battle, ship);
      ship.q = position.q;
      ship.r = position.r;
    }
    ship.facing = facing ?? ship.facing;
    if (conditions) CONDITIONS.setConditions(battle, ship, conditions, ctx);
    if (hp !== undefined) setHp(battle, ship, hp, ctx);
    if (damage?.length) hurt(battle, ship, damage, ctx, disintegrates);
    if (crewLoss) suffer(battle, ship, ctx, (effects) => loseCrew(ship, crewLoss, effects, ctx));
  },
});
