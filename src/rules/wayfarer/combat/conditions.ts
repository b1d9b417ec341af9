import type { Ability, DamageDice } from '../../core/catalog/figures';
import { parseDice, rollDice } from '../../core/dice/expression';
import { type Condition, type ConditionRules, ConditionTable, type TimedHook } from '../../core/encounter/conditions';
import { RoundClock } from '../../core/encounter/round-clock';
import { narrator } from '../../core/narrator';
import { sumOf } from '../../core/numbers';
import { ROUNDS_PER_MINUTE } from '../../core/units';
import { counted } from '../../core/words';
import { airOf } from '../calculations/voyage/air';
import { untraced, type WayfarerContext } from '../data/context';
import { dealing } from '../data/effects';
import type { WayfarerEngine } from './engine';
import { hurtHands, hurtPerson } from './hits/casualties';
import { dealCritical } from './hits/criticals';
import { destroy, rollAll, takeHit } from './hits/damage';
import { bareHit } from './hits/hit';
import { personTest, shipTest } from './hits/saves';
import { addStatus, changesFigures, dropStatus, refresh } from './model/figures';
import { handsStanding, peopleAboard } from './model/hands';
import { HANDS } from './model/people';
import { armOf, type Bond, isCreature, isPiloted, seated, type WayfarerBattle, type WayfarerShip } from './model/ship';
import { untie } from './model/space';
import { has, type Status, STATUS_RULES, type StatusKey, statusOf, USUAL_DC } from './model/statuses';
import { despiteBarbs } from './spells/reactions';

type Hooks = Condition<WayfarerEngine, Status>;
type Tick = (ship: WayfarerShip, battle: WayfarerBattle, ctx: WayfarerContext, status: Status) => void;

/** For a condition that is kept as statuses, whose hooks always have one. */
const forStatus =
  (tick: Tick): TimedHook<WayfarerEngine, Status> =>
  (ship, battle, ctx, status) =>
    status && tick(ship, battle, ctx, status);

/** Deals the status's own dice, or else `usual`. */
const hurts = (usual: readonly DamageDice[] = [], alwaysPasses = false) =>
  forStatus((ship, battle, ctx, { id, damage = usual, ignoresThreshold = alwaysPasses, lowersMaxHp }) => {
    const source = { rule: STATUS_RULES[id].rule, ignoresThreshold, lowersMaxHp };
    if (damage.length > 0) takeHit(battle, ship, rollAll(damage, `being ${id}`, ctx), source, ctx);
  });

const endsOnSave = (ability: Ability, onFailure?: Tick) =>
  forStatus((ship, battle, ctx, status) => {
    const { id, dc = USUAL_DC } = status;
    const { rule } = STATUS_RULES[id];
    const test = {
      kind: 'save',
      ability,
      dc,
      rule,
      against: `being ${id}`,
      failsWithoutPilot: true,
      magical: true,
      byAnyone: STATUS_RULES[id].stunsCrew,
    } as const;
    if (despiteBarbs(battle, ship, 'save', () => shipTest(battle, ship, test, ctx), ctx)) dropStatus(ship, status);
    else onFailure?.(ship, battle, ctx, status);
  });

const changesAir = (change: 'purify' | 'contaminate') =>
  forStatus((ship, _battle, ctx, { id }) => {
    const air = airOf({ ...ship.design, condition: { airUsedDays: ship.airUsedDays } }, untraced(ctx));
    if (!air) return;
    air[change]();
    ship.airUsedDays = air.usedDays;
    const text = `The air of ${ship.name} is now ${air.quality} for good.`;
    narrator(ctx, ship)?.add({ kind: 'air', rule: STATUS_RULES[id].rule, text });
  });

const bondAt = (end: 'holder' | 'held', kind: Bond['kind']) => {
  const isIt = (bond: Bond, { index }: WayfarerShip) => bond.kind === kind && bond[end] === index;
  return {
    isOn: (ship: WayfarerShip, battle: WayfarerBattle) => battle.links.some((bond) => isIt(bond, ship)),
    clear: (ship: WayfarerShip, battle: WayfarerBattle) => untie(battle, (bond) => isIt(bond, ship)),
  };
};

const GRAPPLED = bondAt('held', 'grappled');

/** The conditions that are kept in the ship's own figures, or in the battle's links. */
const DERIVED: Record<string, Hooks> = {
  burning: {
    isOn: ({ fires }) => fires > 0,
    set: (ship) => void (ship.fires = 1),
    clear: (ship) => void (ship.fires = 0),
    onTurnStart(ship, battle, ctx) {
      const each = ctx.houseRules.get('fire-damage');
      if (each === 'none') return;
      const amount = rollDice(ctx.dice, parseDice(each), 'burning fires', ship.fires);
      const text = `${ship.name} burns in ${counted(ship.fires, 'place')}.`;
      narrator(ctx, ship)?.add({ kind: 'burning', rule: 'fire-damage', text });
      takeHit(battle, ship, [{ amount, type: 'fire' }], { rule: 'fire-damage', ignoresThreshold: true }, ctx);
    },
  },
  holed: {
    isOn: ({ holes }) => holes > 0,
    set: (ship) => void (ship.holes = 1),
    clear: (ship) => void (ship.holes = 0),
  },
  grappled: {
    isOn: (ship, battle) => (ship.inGrapple && GRAPPLED.isOn(ship, battle)) || has(ship, 'pinned'),
    set: (ship) => addStatus(ship, { id: 'pinned' }),
    clear(ship, battle) {
      GRAPPLED.clear(ship, battle);
      dropStatus(ship, statusOf(ship, 'pinned'));
    },
    onTurnStart(ship, battle, ctx) {
      for (const { held, damage } of battle.links) {
        if (held === ship.index && damage && ship.out === undefined)
          takeHit(battle, ship, rollAll(damage, 'being grappled', ctx), { rule: 'grapple' }, ctx);
      }
    },
  },
  grappling: bondAt('holder', 'grappled'),
  boarding: bondAt('holder', 'boarding'),
  boarded: bondAt('held', 'boarding'),
};

/** What statuses do as time passes. What they do to the ship's figures is in `STATUS_RULES`. */
const TIMED: Partial<Record<StatusKey, Hooks>> = {
  corroding: { onTurnStart: hurts() },
  electrified: { onTurnEnd: hurts() },
  ensnared: { onTurnStart: hurts([dealing('1d6', 'piercing')], true) },
  softwood: { onTurnEnd: endsOnSave('con') },
  held: { onTurnEnd: endsOnSave('wis') },
  immolated: {
    onTurnEnd: endsOnSave('dex', (ship, battle, ctx, status) => {
      hurts([dealing('4d6', 'fire')])(ship, battle, ctx, status);
      dealCritical(bareHit(battle, ship, ship, STATUS_RULES.immolated.rule), 'fire', {}, ctx);
    }),
  },
  hasted: { clear: (ship) => addStatus(ship, { id: 'lethargic', rounds: 1 }) },
  chilled: {
    onTurnStart(ship, battle, ctx) {
      const ticks = ctx.houseRules.is('snow-shot', 'once') ? 1 : ROUNDS_PER_MINUTE;
      const rule = 'snow-shot';
      const damage = ctx.dice.sum(ticks, 4, 'the chill');
      const text = `The cold bites everyone aboard ${ship.name}.`;
      narrator(ctx, ship)?.add({ kind: 'chilled', rule, text, detail: `Each takes ${ticks}d4 = ${damage}.` });
      // It comes a little at a time, so it fells people and kills nobody outright.
      const each = Math.min(damage, ship.design.crew.hp);
      hurtHands(battle, ship, new Array<number>(handsStanding(ship)).fill(each), rule, ctx);
      for (const soul of peopleAboard(ship))
        hurtPerson(battle, ship, soul, Math.min(damage, soul.hp + soul.tempHp), rule, ctx);
    },
  },
  fouled: {
    onTurnStart: forStatus((ship, _battle, ctx, { dc = USUAL_DC }) => {
      const bonus = ship.design.crew.saveBonus;
      const test = { kind: 'save', ability: 'con', bonus, dc, rule: 'Waste Shot', against: 'the filth' } as const;
      if (isCreature(ship) || personTest(ship, HANDS, test, ctx)) return;
      addStatus(ship, { id: 'sickened', rounds: 1 });
      const text = `The crew of ${ship.name} is too sick to work this turn.`;
      narrator(ctx, ship)?.add({ kind: 'sickened', rule: 'Waste Shot', text, detail: `Its Speed is ${ship.speed}.` });
    }),
  },
  'wavy-strain': {
    onTurnStart(ship, battle, ctx, status) {
      dropStatus(ship, status);
      for (const id of ['spelljammer-shock', 'ship-shaken'] as const)
        dealCritical(bareHit(battle, ship, ship, 'Wavy'), id, {}, ctx);
    },
  },
  'helm-disabled': {
    onTurnStart: forStatus((ship, battle, ctx, { damage = [] }) => {
      if (!isPiloted(ship) || ship.design.drive.casterless) return;
      const total = sumOf(rollAll(damage, 'a disabled helm', ctx), ({ amount }) => amount);
      hurtPerson(battle, ship, seated(ship), total, 'Disable Helm', ctx);
    }),
  },
  'weapon-damaged': {
    onExpiry: forStatus((ship, _battle, _ctx, { on }) => {
      for (const gun of ship.guns) if (armOf(ship, gun).key === on) gun.disabled = gun.hp === 0;
    }),
  },
  'breaking-apart': {
    onExpiry: (ship, battle, ctx) => destroy(battle, ship, 'force-cannons', 'is not mended in time', ctx),
  },
  'item-awake': {
    onExpiry: forStatus((ship, _battle, _ctx, { on }) => {
      ship.activeItems = ship.activeItems.filter((key) => key !== on);
      refresh(ship);
    }),
  },
  'air-purified': { onExpiry: changesAir('purify') },
  'air-contaminated': { onExpiry: changesAir('contaminate') },
};

function conditionFor(id: StatusKey): Hooks {
  const { rule, inward: hidden, untilTurnStart } = STATUS_RULES[id];
  const own = TIMED[id];
  return {
    ...own,
    hidden,
    untilTurnStart,
    onExpiry(ship, battle, ctx, status) {
      own?.onExpiry?.(ship, battle, ctx, status);
      if (!hidden) narrator(ctx, ship)?.add({ kind: 'expired', rule, text: `On ${ship.name}, ${id} ends.` });
    },
  };
}

const RULES: ConditionRules<WayfarerEngine, Status> = {
  rule: 'Ship Combat',
  conditions: {
    ...DERIVED,
    ...Object.fromEntries((Object.keys(STATUS_RULES) as StatusKey[]).map((id) => [id, conditionFor(id)])),
  },
  timersOf: ({ statuses }) => statuses,
  timersChanged(ship, ended) {
    if (!ended || ended.some(changesFigures)) refresh(ship);
  },
};

export const CONDITIONS = new ConditionTable(RULES);
export const CLOCK = new RoundClock(RULES);
