import { netAdvantage } from '../../core/dice/dice';
import { removeTimers } from '../../core/encounter/timers';
import { narrator } from '../../core/narrator';
import { sumOf } from '../../core/numbers';
import type { PeopleRules } from '../../core/people/people-rules';
import { canAct } from '../../core/people/vitals';
import type { SkyshipsContext } from '../ship/context';
import { hpOfNext, survivors } from '../ship/crew';
import { refuseActor } from './actions/personal';
import { NO_ENGINE } from './attacks/shot';
import { refuseCasting, strikeWithSpell } from './attacks/spell';
import { beamOf, hinderHand } from './attacks/splash';
import { coverOf } from './attacks/strike';
import { rangeFt, refuseRally, type SkyshipsEngine, type SkyshipsShip } from './battle';
import { isEvading, spendAdvantage } from './firing';
import { applyDamage, markOn } from './harm/damage';
import { aimedPartOf, orHull, refuseMark } from './harm/hit';
import { speedInCombatFt } from './moves/motion';

export const PEOPLE: PeopleRules<SkyshipsEngine> = {
  handsOf({ design: { crew, body }, state }) {
    const { monster } = body;
    if (monster)
      return {
        standing: 1,
        ac: body.ac,
        hp: state.hp,
        saveBonus: 0,
        attackBonus: monster.attackBonus,
        melee: monster.melee,
      };
    return {
      standing: state.standing,
      ac: state.crewAc + state.ballad,
      hp: survivors(crew, state.crewDamage).frontHp,
      saveBonus: crew.saveBonus,
      attackBonus: state.crewLevel + state.ballad,
      melee: crew.melee,
    };
  },
  // The book pools the crew's hit points, so the pool is this book's store of wounds.
  hurtHands(_battle, ship, blows, ctx) {
    const { design, state } = ship;
    const { frontHp } = survivors(design.crew, state.crewDamage);
    const total = sumOf(blows, (blow) => Math.min(blow, frontHp));
    applyDamage(markOn(ship, 'crew'), Math.min(total, hpOfNext(design.crew, state.crewDamage, blows.length)), ctx);
  },
  hinderHands(ship, count) {
    for (let hand = 0; hand < count; hand++) hinderHand(ship, false);
  },
  deckOf: ({ design: { body } }) => (body.monster ? undefined : { lengthFt: body.lengthFt, beamFt: beamOf(body) }),

  pilotOf: ({ state }) => state.pilot,
  refuseAction({ ship, command }) {
    if (!ship.design.body.monster) return refuseActor(ship, command) ?? refuseRally(ship, command);
    return ship.attacked
      ? { rule: 'Monsters in Combat', message: 'The creature has attacked. End the turn.' }
      : undefined;
  },
  spendAction({ ship }, person) {
    if (ship.design.body.monster) ship.attacked = true;
    else ship.acted.push(person);
  },

  distanceFt: rangeFt,
  apartFt: (battle, a, b) => (a.side === b.side ? Infinity : rangeFt(battle, a, b)),
  takes: ['aim', 'targetWeapon', 'inCastle', 'useRally', 'ignoresThreshold'],
  refuseTarget({ battle, ship, command, ctx }, target) {
    if (battle.chasing && target.side !== ship.side) {
      const message = `${target.name} is not in combat. Close, or name another ship.`;
      return { rule: 'Pre-combat positioning', message, field: 'target' };
    }
    const mark = aimedPartOf(target, command, 'hull', ctx);
    return refuseMark(mark, command.targetWeapon, ctx) ?? refuseCasting(mark, command, ctx);
  },
  advantageOf: ({ battle, ship, command }, target) =>
    netAdvantage(
      spendAdvantage(ship, target, NO_ENGINE, command),
      isEvading(battle, ship) || ship.state.smoke || target.state.smoke,
    ),
  coverOf: ({ command }, target) => coverOf(markOn(target, 'crew'), false, command),
  strikeShip({ battle, ship, command, ctx }, target, blow) {
    const mark = blow.aimed ? orHull(aimedPartOf(target, command, 'hull', ctx)) : markOn(target, 'hull');
    strikeWithSpell(mark, blow, command, { ship, targetSpeedFt: speedInCombatFt(battle, target, ctx) }, ctx);
  },
};

/** The helm needs a pilot in their senses. Being stunned by a ram is that rule's own affair. */
export function watchPilot(ship: SkyshipsShip, ctx: SkyshipsContext): void {
  const vitals = ship.vitals[ship.state.pilot];
  const down = vitals !== undefined && !canAct(vitals) && (vitals.hp === 0 || vitals.conditions[0]?.id !== 'stunned');
  if (down === ship.pilotDown) return;
  ship.pilotDown = down;
  if (!down && ship.state.pilotState !== 'unconscious') return;
  ship.state.pilotState = down ? 'unconscious' : 'steering';
  const text = `${ship.name}'s pilot ${down ? 'can no longer steer' : 'steers again'}.`;
  narrator(ctx, ship)?.add({ kind: down ? 'pilot-down' : 'take-helm', rule: 'Pilots', text });
}

export function endStuns({ vitals }: SkyshipsShip): void {
  for (const { conditions } of vitals) removeTimers(conditions, ({ id, rounds }) => id === 'stunned' && rounds === 1);
}
