import type { Advantage } from '../../core/dice/dice';
import { d20Text, rollCheck } from '../../core/dice/d20';
import type { Action, Refusal } from '../../core/encounter/combat';
import type { PeopleRules } from '../../core/people/people-rules';
import { personalActions } from '../../core/people/personal-actions';
import { MELEE_FT, type Save, totalOf } from '../../core/people/personal-attack';
import { landBlow } from '../../core/people/strikes';
import { canAct, type Member, memberAt, memberNamed } from '../../core/people/vitals';
import type { AirshipsContext } from '../data/catalog';
import { whyHelpless } from '../ship/piloting';
import { type AirshipsBattle, type AirshipsEngine, type AirshipsShip, hasActed, tierBetween } from './battle';
import { reportDisabled } from './contests';
import { modeOf } from './odds';

const RULE = 'own-attacks';
export const SHIP_AC = 15;
/** A ballista's 2d20 against a creature is 1 point against a ship. */
export const HP_A_POINT = 20;
/** How near two ships pass at each tier. */
const TIER_FT = [MELEE_FT, 120, 500, 1000, 1500];
const DECK = { lengthFt: 100, beamFt: 30 };
const NO_HANDS = { standing: 0, ac: 12, hp: 11, saveBonus: 0 };
const BOARDING_PARTY = { ...NO_HANDS, standing: 10 };

const pilotOf = ({ design: { people }, pilotKey }: AirshipsShip): number =>
  pilotKey === undefined ? people.length - 1 : people.findIndex(({ key }) => key === pilotKey);

function dodges(ship: AirshipsShip, { dc }: Save, name: string, ctx: AirshipsContext): boolean {
  if (whyHelpless(ship)) return false;
  const save = rollCheck(ctx.dice.of(ship), `save against ${name}`, ship.pilot.navigation - ship.status.damage, dc);
  const text = `${ship.name} ${save.success ? 'saves' : 'fails to save'} against ${name}.`;
  ctx.events?.add({
    ship: ship.key,
    kind: 'save',
    rule: RULE,
    text,
    detail: `It is ${d20Text(save)} against DC ${dc}.`,
  });
  return save.success;
}

/** As a command is declared. The book counts no hands, so only a deck fight has any. */
export const PEOPLE: PeopleRules<AirshipsEngine> = {
  handsOf: () => NO_HANDS,
  boardingPartyOf: () => BOARDING_PARTY,
  hurtHands: () => undefined,
  deckOf: () => DECK,
  afterHarm(_battle, ship, ctx) {
    if (ship.out || ship.status.disabled || canAct(memberAt(ship, pilotOf(ship)).vitals)) return;
    ship.status.disabled = true;
    reportDisabled(ship, ctx);
  },
  pilotOf,
  refuseAction({ ship }, place) {
    const { name } = memberAt(ship, place).person;
    if (ship.orders.worksRigging) return { rule: 'air-evade', message: 'All hands are at the rigging. End the turn.' };
    if (!hasActed(ship, place)) return undefined;
    return { rule: 'rate-of-fire', field: 'character', message: `${name} is busy this round. Name another character.` };
  },
  spendAction: () => undefined,
  distanceFt: (_battle, a, b) => TIER_FT[tierBetween(a, b)] ?? Infinity,
  takes: ['aim'],
  strikeShip: () => undefined,
};

const AT_ONCE = personalActions(PEOPLE);

/** All act at once, so a spell or shot is only declared, and happens with the round's other fire. */
const declaring = (action: Action<AirshipsEngine>): Action<AirshipsEngine> => ({
  ...action,
  rehearse(battle, ship, command, ctx) {
    const round = { modeAgainst: () => modeOf(ship), charge() {} };
    actionsIn(round, ctx)[command.action as keyof typeof AT_ONCE].apply(battle, ship, command, ctx);
    return undefined;
  },
  apply(_battle, ship, command, ctx) {
    const { character, spell = 'an attack' } = command;
    const place =
      character === undefined ? pilotOf(ship) : ship.design.people.findIndex(({ key }) => key === character);
    ship.orders.own.push({ place, command: { ...command } });
    const detail = `${memberAt(ship, place).person.name} readies ${spell}.`;
    ctx.events?.add({
      ship: ship.key,
      kind: 'order',
      rule: RULE,
      text: `${ship.name} gives an order.`,
      detail,
      private: true,
    });
  },
});

export const OWN_ATTACKS = {
  'cast-spell': declaring(AT_ONCE['cast-spell']),
  'personal-attack': declaring(AT_ONCE['personal-attack']),
};

const AS_DECLARED = personalActions<AirshipsEngine>({ ...PEOPLE, refuseAction: () => undefined });

/**
 * Drops the shots and spells that have become impossible since they were declared. Call it for every ship before any
 * fires, so that nobody's attack depends on the order in which the ships are listed.
 */
export function dropLostAttacks(battle: AirshipsBattle, ship: AirshipsShip, ctx: AirshipsContext): void {
  const { orders } = ship;
  if (orders.shots.length + orders.own.length === 0) return;
  const isLost = ({ person, vitals }: Member, refuse?: () => Refusal | undefined): boolean => {
    const detail = canAct(vitals) ? refuse?.()?.message : `${person.name} can no longer act.`;
    const text = `${person.name} of ${ship.name} loses the chance to act.`;
    if (detail) ctx.events?.add({ ship: ship.key, kind: 'unfired', rule: 'round-order', text, detail });
    return detail !== undefined;
  };
  orders.shots = orders.shots.filter(({ character }) => !isLost(memberNamed(ship, character, '/character')));
  if (orders.own.length === 0) return;
  const blind = { ...ctx, hides: () => true };
  orders.own = orders.own.filter(({ place, command }) => {
    const action = AS_DECLARED[command.action as keyof typeof AS_DECLARED];
    return !isLost(memberAt(ship, place), () => action.refuse?.(battle, ship, command, blind));
  });
}

/** What the round gives an attack, and takes from it. */
interface Round {
  modeAgainst(target: AirshipsShip): Advantage;
  charge(target: AirshipsShip, points: number): void;
}

const actionsIn = (round: Round, ctx: AirshipsContext) =>
  personalActions<AirshipsEngine>({
    ...PEOPLE,
    advantageOf: (_scene, target) => round.modeAgainst(target),
    strikeShip(scene, target, blow) {
      const hit = landBlow(scene, target, blow, { ac: SHIP_AC, saves: (save) => dodges(target, save, blow.name, ctx) });
      const felt = totalOf(hit?.damage.filter(({ type }) => type !== 'poison' && type !== 'psychic') ?? []);
      const points = Math.floor(felt / HP_A_POINT);
      round.charge(target, points);
      if (felt === 0) return;
      const [text, detail] = [`${blow.name} strikes ${target.name}.`, `${felt} damage is ${points} to a ship.`];
      ctx.events?.add({ ship: scene.ship.key, target: target.key, kind: 'damage-roll', rule: RULE, text, detail });
    },
  });

export function resolveOwnAttacks(
  battle: AirshipsBattle,
  ship: AirshipsShip,
  round: Round,
  ctx: AirshipsContext,
): void {
  const actions = actionsIn(round, ctx);
  for (const { place, command } of ship.orders.own) {
    actions[command.action as keyof typeof actions].apply(battle, ship, command, ctx);
    const { vitals } = memberAt(ship, place);
    // Somebody who falls in this same round still acts, but keeps up no spell.
    if (!canAct(vitals)) vitals.sustained = undefined;
  }
}
