import type { DamageDice } from '../../core/catalog/figures';
import { parseDice, rollDice } from '../../core/dice/expression';
import { sumOf } from '../../core/numbers';
import { counted } from '../../core/words';
import { type WayfarerContext, untraced } from '../data/context';
import { dealing } from '../data/effects';
import { airOf } from '../calculations/voyage/air';
import { blastCrew, charactersOf, handsStanding, hurtPerson } from './hits/casualties';
import { dealCritical } from './hits/criticals';
import { destroy, rollAll, takeHit } from './hits/damage';
import { bareHit } from './hits/hit';
import { personTest, shipTest } from './hits/saves';
import { armOf, type WayfarerBattle, type WayfarerShip, isPiloted, seated } from './model/ship';
import { addStatus, dropStatus, dropStatuses } from './model/figures';
import { log } from './model/log';
import { HANDS } from './model/people';
import { type Status, STATUS_RULES, type StatusKey, USUAL_DC } from './model/statuses';

type Tick = (battle: WayfarerBattle, ship: WayfarerShip, status: Status, ctx: WayfarerContext) => void;
type Ticks = Partial<Record<StatusKey, Tick>>;

/** Deals the status's own dice, or else `usual`. */
const hurts =
  (usual: readonly DamageDice[] = [], alwaysPasses = false): Tick =>
  (battle, ship, { id, damage = usual, ignoresThreshold = alwaysPasses, lowersMaxHp }, ctx) => {
    if (damage.length > 0)
      takeHit(
        battle,
        ship,
        rollAll(damage, `being ${id}`, ctx),
        { rule: STATUS_RULES[id].rule, ignoresThreshold, lowersMaxHp },
        ctx,
      );
  };

const AT_TURN_START: Ticks = {
  corroding: hurts(),
  grappled: hurts(),
  ensnared: hurts([dealing('1d6', 'piercing')], true),
  chilled(battle, ship, _status, ctx) {
    const damage = ctx.dice.sum(1, 4, 'the chill');
    log(ship, ctx)?.add(
      'chilled',
      'Snow-Shot',
      `The cold bites everyone aboard ${ship.name}.`,
      `Each takes ${damage}.`,
    );
    blastCrew(
      battle,
      ship,
      {
        hands: handsStanding(ship),
        souls: charactersOf(ship),
        damage,
        save: undefined,
        dc: 0,
        cover: 0,
        rule: 'Snow-Shot',
      },
      ctx,
    );
  },
  fouled(_battle, ship, { dc = USUAL_DC }, ctx) {
    const test = {
      kind: 'save',
      ability: 'con',
      bonus: ship.design.crew.saveBonus,
      dc,
      rule: 'Waste Shot',
      against: 'the filth',
    } as const;
    if (!personTest(ship, HANDS, test, ctx)) addStatus(ship, { id: 'sickened', rounds: 1 });
  },
  'wavy-strain'(battle, ship, status, ctx) {
    dropStatus(ship, status);
    for (const id of ['spelljammer-shock', 'ship-shaken'] as const)
      dealCritical(bareHit(battle, ship, ship, 'Wavy'), id, {}, ctx);
  },
  'helm-disabled'(battle, ship, { damage = [] }, ctx) {
    if (!isPiloted(ship) || ship.design.drive.casterless) return;
    hurtPerson(
      battle,
      ship,
      seated(ship),
      sumOf(rollAll(damage, 'a disabled helm', ctx), ({ amount }) => amount),
      'Disable Helm',
      ctx,
    );
  },
};

/** After a failed save, for a status that a save ends. */
const AT_TURN_END: Ticks = {
  electrified: hurts(),
  immolated(battle, ship, status, ctx) {
    hurts([dealing('4d6', 'fire')])(battle, ship, status, ctx);
    dealCritical(bareHit(battle, ship, ship, STATUS_RULES.immolated.rule), 'fire', {}, ctx);
  },
};

const changesAir =
  (change: 'purify' | 'contaminate'): Tick =>
  (_battle, ship, { id }, ctx) => {
    const air = airOf({ ...ship.design, condition: { airUsedDays: ship.airUsedDays } }, untraced(ctx));
    if (!air) return;
    air[change]();
    ship.airUsedDays = air.usedDays;
    log(ship, ctx)?.add('air', STATUS_RULES[id].rule, `The air of ${ship.name} is now ${air.quality} for good.`);
  };

const ON_EXPIRY: Ticks = {
  'weapon-damaged'(_battle, ship, { on }) {
    for (const gun of ship.guns) if (armOf(ship, gun).key === on) gun.disabled = gun.hp === 0;
  },
  'breaking-apart': (battle, ship, _status, ctx) =>
    destroy(battle, ship, 'force-cannons', 'is not mended in time', ctx),
  'item-awake'(_battle, ship, { on }) {
    ship.activeItems = ship.activeItems.filter((key) => key !== on);
  },
  'air-purified': changesAir('purify'),
  'air-contaminated': changesAir('contaminate'),
};

function burn(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): void {
  const each = ctx.houseRules.get('fire-damage');
  if (each === 'none') return;
  const amount = rollDice(ctx.dice, parseDice(each), 'burning fires', ship.fires);
  log(ship, ctx)?.add('burning', 'fire-damage', `${ship.name} burns in ${counted(ship.fires, 'place')}.`);
  takeHit(battle, ship, [{ amount, type: 'fire' }], { rule: 'fire-damage', ignoresThreshold: true }, ctx);
}

function regenerate(ship: WayfarerShip, amount: number, ctx: WayfarerContext): void {
  ship.hp = Math.min(ship.maxHp, ship.hp + amount);
  log(ship, ctx)?.add(
    'repair',
    'creatures-as-ships',
    `${ship.name} heals.`,
    `It regains up to ${amount}, to ${ship.hp}.`,
  );
}

export function tickAtTurnStart(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): void {
  const regenerationHp = ship.design.statBlock?.regenerationHp;
  if (regenerationHp && ship.hp < ship.maxHp) regenerate(ship, regenerationHp, ctx);
  if (ship.fires > 0) burn(battle, ship, ctx);
  if (ship.statuses.length === 0) return;
  dropStatuses(ship, ({ id }) => STATUS_RULES[id].untilTurnStart === true);
  for (const status of ship.statuses) if (ship.out === undefined) AT_TURN_START[status.id]?.(battle, ship, status, ctx);
}

export function tickAtTurnEnd(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): void {
  if (ship.statuses.length === 0) return;
  for (const status of ship.statuses) {
    if (ship.out !== undefined) return;
    const { id, dc = USUAL_DC } = status;
    const { saveEnds: ability, rule } = STATUS_RULES[id];
    const failsWithoutPilot = id !== 'held';
    if (
      ability &&
      shipTest(battle, ship, { kind: 'save', ability, dc, rule, against: `being ${id}`, failsWithoutPilot }, ctx)
    )
      dropStatus(ship, status);
    else AT_TURN_END[id]?.(battle, ship, status, ctx);
  }
  for (const status of ship.statuses) {
    if (status.rounds === undefined || --status.rounds > 0) continue;
    ON_EXPIRY[status.id]?.(battle, ship, status, ctx);
    if (!STATUS_RULES[status.id].inward)
      log(ship, ctx)?.add('expired', STATUS_RULES[status.id].rule, `On ${ship.name}, ${status.id} ends.`);
  }
  dropStatuses(ship, ({ rounds }) => rounds === 0);
}
