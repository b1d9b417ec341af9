import { d20Text, rollCheck } from '../../core/dice/d20';
import { netAdvantage } from '../../core/dice/dice';
import { capture } from '../../core/encounter/battle';
import { shipsInOrder } from '../../core/encounter/turn-order';
import type { ConcordanceContext } from '../data/catalog';
import { CREW_STATUS } from '../data/crews';
import type { MoraleTrigger } from '../data/morale';
import { type ConcordanceBattle, type ConcordanceShip, nearest, type ConcordanceAction } from './battle';

const RULE = 'Morale (Optional Rule)';
const MORALE_DC = 10;

const shareLost = ({ design, condition }: ConcordanceShip): number => condition.crewLost / design.crew.count;

/** Each of these is tested once, however long it lasts. */
const LASTING: [MoraleTrigger, (ship: ConcordanceShip) => boolean][] = [
  ['low-hit-points', ({ design, condition }) => condition.hp <= 50 && design.hull.hp > 100],
  ['quarter-of-crew-lost', (ship) => shareLost(ship) >= 0.25],
  ['half-of-crew-lost', (ship) => shareLost(ship) >= 0.5],
];

export function shakeMorale({ moraleDue }: ConcordanceShip, trigger: MoraleTrigger): void {
  if (!moraleDue.includes(trigger)) moraleDue.push(trigger);
}

export function keepsNerve(ship: ConcordanceShip, why: string, ctx: ConcordanceContext): boolean {
  const { quality, moraleBonus } = ship.design.crew;
  const { morale } = CREW_STATUS[quality];
  const advantage = netAdvantage(morale === 'advantage', morale === 'disadvantage', ship.moraleAdvantage);
  const check = rollCheck(ctx.dice.of(ship), 'morale', moraleBonus, MORALE_DC, advantage);
  ship.moraleAdvantage = undefined;
  ctx.events?.add({
    ship: ship.key,
    kind: 'morale',
    rule: 'morale-checks',
    text: `The crew of ${ship.name} ${check.success ? 'keeps' : 'loses'} its nerve.`,
    detail: `For ${why} it rolls ${d20Text(check)} against DC ${MORALE_DC}.`,
  });
  return check.success;
}

function noteTriggers(ship: ConcordanceShip): void {
  for (const [trigger, applies] of LASTING) {
    if (ship.moraleSpent.includes(trigger) || !applies(ship)) continue;
    ship.moraleSpent.push(trigger);
    shakeMorale(ship, trigger);
  }
  const { crewLost } = ship.condition;
  if (crewLost > ship.lostBefore && ship.lostBefore * 2 >= ship.design.crew.count)
    shakeMorale(ship, 'slain-after-half');
  ship.lostBefore = crewLost;
}

/** The end of a round: one check for each crew with any trigger. */
export function testMorale(battle: ConcordanceBattle, ctx: ConcordanceContext): void {
  if (ctx.houseRules.is('morale-checks', 'off')) return;
  for (const ship of shipsInOrder(battle)) {
    if (ship.out !== undefined || ship.fearless) continue;
    const captor = nearest(battle, ship);
    if (!captor) return;
    noteTriggers(ship);
    const triggers = ship.moraleDue.splice(0);
    if (triggers.length === 0 || keepsNerve(ship, `the trigger ${triggers.join(' and ')}`, ctx)) continue;
    capture(battle, ship, captor.side, RULE, ctx, 'surrendered');
  }
}

export const reportMorale: ConcordanceAction = {
  takes: ['trigger', 'advantage'],
  anyTime: true,
  gameMaster: true,
  refuse(_battle, ship, { trigger }, ctx) {
    if (ctx.houseRules.is('morale-checks', 'off'))
      return { rule: 'morale-checks', message: 'Morale is off. Set the house rule morale-checks to on.' };
    if (ship.fearless || ship.out !== undefined)
      return { rule: RULE, message: `${ship.name} makes no morale checks. Name another ship.`, field: 'ship' };
    return trigger ? undefined : { rule: RULE, message: 'Name the trigger.', field: 'trigger' };
  },
  apply(_battle, ship, { trigger = 'superior-force', advantage }, ctx) {
    shakeMorale(ship, trigger);
    ship.moraleAdvantage = advantage ?? ship.moraleAdvantage;
    ctx.events?.add({
      ship: ship.key,
      kind: 'morale',
      rule: RULE,
      text: `${ship.name} will test morale as the round ends: ${trigger}.`,
    });
  },
};
