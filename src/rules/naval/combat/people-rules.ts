import type { PeopleRules } from '../../core/people/people-rules';
import { MELEE_FT } from '../../core/people/personal-attack';
import { landBlow } from '../../core/people/strikes';
import { canAct, memberAt } from '../../core/people/vitals';
import { HEADINGS } from '../data/headings';
import { COVER_AC } from '../data/tables';
import { SQUARE_FT } from '../data/terms';
import { placeOf, refuseSecondAction, spendAction, steersmanAt } from './actions/personal';
import { deckOf } from './attacks/deck';
import { markSaves } from './attacks/shot';
import type { NavalEngine } from './battle';
import { takeStock } from './casualties';
import { applyDamage, glancesOff, tellCasualties } from './harm/damage';
import { isRefusal, markOn, partMark, sailorOf, woundSailors } from './harm/mark';
import { distance } from './sailing/grid';

export const PEOPLE: PeopleRules<NavalEngine> = {
  handsOf: (ship) => ({ standing: ship.crew, ...sailorOf(ship), saveBonus: 0 }),
  hurtHands(_battle, ship, blows, ctx) {
    tellCasualties(ship, woundSailors(ship, blows), ctx);
  },
  // Cleared as the ship's own turn ends, so they lose just that turn.
  hinderHands: (ship, count) => void (ship.handsBusy = Math.min(ship.crew, ship.handsBusy + count)),
  deckOf,
  afterHarm(battle, ship, ctx) {
    const { person, vitals } = memberAt(ship, placeOf(ship, ship.steersman));
    if (ship.piloted && !canAct(vitals)) {
      ship.piloted = false;
      const text = `${person.name} can no longer steer ${ship.name}.`;
      ctx.events?.add({ ship: ship.key, kind: 'pilot-down', rule: HEADINGS.control, text });
    }
    takeStock(battle, ship, ctx);
  },

  pilotOf: (ship) => placeOf(ship, ship.steersman),
  refuseAction: ({ battle, ship }, place) => refuseSecondAction(battle, ship, steersmanAt(ship, place)),
  spendAction: ({ battle, ship }, place) => spendAction(battle, ship, steersmanAt(ship, place)),

  // Ships in adjacent squares lie rail to rail.
  distanceFt: (_battle, a, b) => (distance(a, b) <= 1 ? MELEE_FT : distance(a, b) * SQUARE_FT),
  takes: ['aim', 'targetWeapon', 'deckCover', 'advantage'],
  refuseTarget({ command, ctx }, target) {
    const { aim, deckCover } = command;
    if (deckCover === 'port')
      return { rule: HEADINGS.attacks, field: 'deckCover', message: 'A port or hatch is total cover. Aim elsewhere.' };
    const mark =
      aim === undefined || aim === 'crew'
        ? markOn(target, { targetWeapon: command.targetWeapon }, ctx)
        : markOn(target, command, ctx);
    return isRefusal(mark) ? mark : undefined;
  },
  advantageOf: ({ command }) => command.advantage,
  coverOf: ({ command }) => COVER_AC[command.deckCover ?? 'deck'] ?? 0,
  strikeShip(scene, target, blow) {
    const { command, ctx } = scene;
    const aimed = blow.aimed && command.aim !== 'crew' ? markOn(target, command, ctx) : undefined;
    const mark = aimed && !isRefusal(aimed) ? aimed : partMark(target, 'hull');
    const hit = landBlow(scene, target, blow, {
      ac: mark.ac,
      saves: (save) => markSaves(mark, { ...save, against: blow.name }, ctx),
    });
    const shot = command.action === 'personal-attack' && !blow.melee;
    if (hit?.damage.length) applyDamage(mark, hit.damage, { halved: shot && glancesOff(mark, 'ranged-weapon') }, ctx);
  },
};
