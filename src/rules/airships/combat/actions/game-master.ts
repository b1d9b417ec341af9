import { shipNamed } from '../../../core/encounter/battle';
import type { Action } from '../../../core/encounter/combat';
import { dropLinks, dropLinksBetween, linkBetween, linkFrom } from '../../../core/encounter/links';
import { sumOf } from '../../../core/numbers';
import { adjustWithPeople, resolveBoardingWithPeople } from '../../../core/people/table-actions';
import { weaponsNamed } from '../../../core/ship/fittings';
import type { AirshipsContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import { TIERS } from '../../data/shapes';
import { attemptTask } from '../../ship/piloting';
import { damageAt } from '../../ship/status';
import { ADJACENT } from '../../ship/tiers';
import {
  type AirshipsBattle,
  type AirshipsEngine,
  type AirshipsShip,
  checkDowned,
  isFoe,
  setTier,
  tierBetween,
} from '../battle';
import type { AirshipsCommand } from '../battle.shapes';
import { CONDITIONS } from '../conditions';
import { PEOPLE } from '../people-rules';
import { workingRams } from '../ramming';
import { takeDamage } from '../round';

export const adjust = adjustWithPeople<AirshipsEngine>(PEOPLE, HEADINGS.damage, {
  takes: ['damage', 'hp', 'conditions', 'target', 'tier'],
  refuse(battle, ship, { target, tier, conditions }, ctx) {
    if ((target === undefined) === (tier === undefined) && target !== ship.key)
      return CONDITIONS.refuse(battle, ship, conditions, ctx);
    return {
      rule: 'tier-edges',
      field: 'target',
      message: 'To move a ship, give both tier and another ship as target.',
    };
  },
  apply(battle, ship, { damage, hp, conditions, target, tier }, ctx) {
    if (hp !== undefined) ship.status.damage = damageAt(hp, '/hp');
    if (conditions) CONDITIONS.setConditions(battle, ship, conditions, ctx);
    if (target !== undefined && tier) {
      const other = shipNamed(battle, target, '/target');
      setTier(ship, other, TIERS.indexOf(tier));
      if (tier !== 'adjacent') dropLinksBetween(battle, ship, other);
    }
    if (damage)
      takeDamage(
        battle,
        ship,
        sumOf(damage, ({ amount }) => amount),
        ctx,
      );
    checkDowned(battle, ship, ctx);
  },
});

export const resolveBoarding = resolveBoardingWithPeople<AirshipsEngine>(PEOPLE, 'boarding', {
  opponents: (battle, ship) =>
    battle.ships.filter(
      (other) =>
        isFoe(ship, other) &&
        !ship.out &&
        (tierBetween(ship, other) === ADJACENT || linkBetween(battle, ship, other, 'boarding')),
    ),
  end: (battle, ship, opponent) => dropLinksBetween(battle, ship, opponent, 'boarding'),
});

/** The named ram; left out, the one that holds a lock. */
function doomedRam(
  battle: AirshipsBattle,
  ship: AirshipsShip,
  { weapon }: AirshipsCommand,
  ctx: AirshipsContext,
): string | undefined {
  const lock = linkFrom(battle, ship, 'locked');
  if (weapon === undefined) return lock?.kind === 'locked' ? lock.ram : undefined;
  return weaponsNamed(workingRams(ship), weapon, ctx.catalog, '/weapon').find(({ entry }) => entry.locksUntil)?.entry
    .id;
}

export const destroyRam: Action<AirshipsEngine> = {
  takes: ['weapon'],
  anyTime: true,
  gameMaster: true,
  candidates: (_battle, { name }) => [{ label: `Report that the ram of ${name} is destroyed` }],
  refuse: (battle, ship, command, ctx) =>
    doomedRam(battle, ship, command, ctx)
      ? undefined
      : { rule: 'ram-destroyed', field: 'weapon', message: `Name a piercing or grappling ram of ${ship.name}.` },
  apply(battle, ship, command, ctx) {
    const id = doomedRam(battle, ship, command, ctx) ?? '';
    ship.status.lostRams.push(id);
    dropLinks(battle, (link) => link.kind === 'locked' && link.holder === ship.index && link.ram === id);
    ctx.events?.add({
      ship: ship.key,
      kind: 'ram-destroyed',
      rule: 'ram-destroyed',
      text: `${ship.name} loses its ${id}.`,
    });
  },
};

export const taskCheck: Action<AirshipsEngine> = {
  takes: ['dc', 'advantage', 'failureDamage'],
  anyTime: true,
  gameMaster: true,
  apply(battle, ship, command, ctx) {
    const { success, total } = attemptTask(ship, command, ctx);
    const text = `${ship.name} ${success ? 'succeeds at' : 'fails'} a task${ship.status.disabled ? ', and is disabled' : ''}.`;
    ctx.events?.add({
      ship: ship.key,
      kind: 'check',
      rule: 'task-dc',
      text,
      detail: total === undefined ? undefined : `The total is ${total}.`,
    });
    checkDowned(battle, ship, ctx);
  },
};
