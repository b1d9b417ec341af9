import { shipNamed } from '../../../core/encounter/battle';
import type { Action } from '../../../core/encounter/combat';
import { adjustAction, resolveBoardingAction } from '../../../core/encounter/table-actions';
import { sumOf } from '../../../core/numbers';
import { oneOf } from '../../../core/problem';
import { weaponsNamed } from '../../../core/ship/fittings';
import type { AirshipsContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import { TIERS } from '../../data/shapes';
import { attemptTask } from '../../ship/piloting';
import { damageAt, type Status } from '../../ship/status';
import { ADJACENT } from '../../ship/tiers';
import {
  type AirshipsBattle,
  type AirshipsEngine,
  checkDowned,
  dropHolds,
  involves,
  isFoe,
  joins,
  setTier,
  type AirshipsShip,
  tierBetween,
} from '../battle';
import type { AirshipsCommand } from '../battle.shapes';
import { workingRams } from '../ramming';
import { takeDamage } from '../round';

/** The conditions that the game master can set, and whether a status has each. */
export const CONDITIONS: Record<string, (status: Status) => boolean> = {
  disabled: ({ disabled }) => disabled,
  wild: ({ wild }) => wild,
  'core-breached': ({ core }) => core === 'breached',
  'core-destroyed': ({ core }) => core === 'destroyed',
  unfuelled: ({ fuelled }) => !fuelled,
  uncontrolled: ({ controlled }) => !controlled,
};

/** These follow from the battle. A client may send them back, and leaving one out ends it. */
const HOLDS = ['locked', 'boarding', 'downed'];

function setConditions(battle: AirshipsBattle, ship: AirshipsShip, names: readonly string[]): void {
  const { status, design } = ship;
  const helmStates = design.helm.entry.necrotic
    ? ['core-breached', 'core-destroyed', 'unfuelled', 'uncontrolled']
    : ['wild'];
  const has = new Set(
    names.map((name, index) => oneOf('condition', name, ['disabled', ...helmStates, ...HOLDS], `/conditions/${index}`)),
  );
  status.disabled = has.has('disabled');
  status.wild = has.has('wild');
  status.core = has.has('core-breached') ? 'breached' : 'intact';
  if (has.has('core-destroyed')) status.core = 'destroyed';
  status.fuelled = !has.has('unfuelled');
  status.controlled = !has.has('uncontrolled');
  if (!has.has('locked')) battle.locks = battle.locks.filter((lock) => !involves(lock, ship));
  if (!has.has('boarding')) battle.boardings = battle.boardings.filter((boarding) => !involves(boarding, ship));
}

export const adjust = adjustAction<AirshipsEngine>(HEADINGS.damage, {
  takes: ['damage', 'hp', 'conditions', 'target', 'tier'],
  refuse(_battle, ship, { target, tier }) {
    if ((target === undefined) === (tier === undefined) && target !== ship.key) return undefined;
    return {
      rule: 'tier-edges',
      field: 'target',
      message: 'To move a ship, give both tier and another ship as target.',
    };
  },
  apply(battle, ship, { damage, hp, conditions, target, tier }, ctx) {
    if (hp !== undefined) ship.status.damage = damageAt(hp, '/hp');
    if (conditions) setConditions(battle, ship, conditions);
    if (target !== undefined && tier) {
      const other = shipNamed(battle, target, '/target');
      setTier(ship, other, TIERS.indexOf(tier));
      if (tier !== 'adjacent') dropHolds(battle, (hold) => joins(hold, ship, other));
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

export const resolveBoarding = resolveBoardingAction<AirshipsEngine>('boarding', {
  opponents: (battle, ship) =>
    battle.ships.filter(
      (other) =>
        isFoe(ship, other) &&
        !ship.out &&
        (tierBetween(ship, other) === ADJACENT || battle.boardings.some((one) => joins(one, ship, other))),
    ),
  end(battle, ship, opponent) {
    battle.boardings = battle.boardings.filter((boarding) => !joins(boarding, ship, opponent));
    for (const taken of [ship, opponent]) if (taken.out) dropHolds(battle, (hold) => involves(hold, taken));
  },
});

/** The named ram; left out, the one that holds a lock. */
function doomedRam(
  battle: AirshipsBattle,
  ship: AirshipsShip,
  { weapon }: AirshipsCommand,
  ctx: AirshipsContext,
): string | undefined {
  if (weapon === undefined) return battle.locks.find(({ holder }) => holder === ship.index)?.ram;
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
    battle.locks = battle.locks.filter(({ holder, ram }) => holder !== ship.index || ram !== id);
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
