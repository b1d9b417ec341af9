import { type Advantage, netAdvantage } from '../../../core/dice/dice';
import type { Refusal } from '../../../core/encounter/combat';
import { signed } from '../../../core/words';
import type { SkyshipsAmmunition } from '../../data/ammunition';
import type { SkyshipsContext } from '../../ship/context';
import { isCrewProne, isCrewStunned } from '../../ship/handling';
import type { SkyshipsShipState } from '../../ship/state';
import type { Mark } from '../harm/damage';
import { NO_ENGINE, type Shot } from './shot';
import { acOf, coverOf, RIGGING_PENALTY, type Stance } from './strike';

export const BROADSIDE_CHECKS = ['passed', 'failed'] as const;
export type BroadsideCheck = (typeof BROADSIDE_CHECKS)[number];

/** What a request or a command says of a shot, besides who shoots at what. */
export interface ShotChoice extends Stance {
  gunnerBonus?: number;
  advantage?: Advantage;
  creaturesWithin5Ft?: number;
  creaturesWithin30Ft?: number;
}

/** What the moment adds to it. */
export interface Circumstances {
  rangeFt: number;
  favoured: boolean;
  hindered: boolean;
  broadside: BroadsideCheck | undefined;
}

export function refuseRings(
  mark: Mark,
  ammunition: SkyshipsAmmunition | undefined,
  choice: ShotChoice,
): Refusal | undefined {
  const { creaturesWithin5Ft = 0, creaturesWithin30Ft = 0 } = choice;
  if (creaturesWithin5Ft + creaturesWithin30Ft === 0 || (ammunition?.splashFt && !mark.ship.design.body.monster))
    return undefined;
  const field = creaturesWithin5Ft > 0 ? 'creaturesWithin5Ft' : 'creaturesWithin30Ft';
  return { rule: 'special-shot', message: `${field} needs shot that splashes, aimed at a ship. Leave it out.`, field };
}

const sentences = (all: readonly [applies: boolean, text: string][]): string =>
  all.map(([applies, text]) => (applies ? ` ${text}` : '')).join('');

/** What a shot from an engine and a volley have in common. The caller fills in its label, rule and damage. */
export function shotAt(
  attacker: SkyshipsShipState,
  mark: Mark,
  engine: number,
  normalFt: number,
  choice: ShotChoice,
  now: Circumstances,
  ctx: SkyshipsContext,
): Shot {
  const { crewLevel, ballad } = attacker.state;
  const far = now.rangeFt > normalFt;
  const smoky = attacker.state.smoke || mark.ship.state.smoke;
  const penalty = mark.aim === 'rigging' ? RIGGING_PENALTY : 0;
  if (far)
    ctx.trace?.add('Notes to Siege Weapon Table', `${now.rangeFt} feet is past the normal ${normalFt}: disadvantage.`);
  if (choice.gunnerBonus === undefined)
    ctx.trace?.add('Crew Level', `The crew's level adds ${crewLevel} to the attack.`);
  if (penalty > 0) ctx.trace?.add('cover', `An attack on rigging is at ${signed(-penalty)}.`);
  const atCrew = mark.aim === 'crew';
  const stunned = atCrew && isCrewStunned(mark.ship);
  const prone = atCrew && now.rangeFt > 5 && isCrewProne(mark.ship);
  const cover = ctx.events ? coverOf(mark, engine !== NO_ENGINE, choice) : 0;
  const notes =
    ctx.events &&
    sentences([
      [far, 'Long range gives disadvantage.'],
      [smoky, 'Smoke gives disadvantage.'],
      [now.hindered, 'Evading, or an enemy that made way, gives disadvantage.'],
      [now.favoured, 'A Rally or a spotted weakness gives advantage.'],
      [stunned, 'A stunned crew gives advantage.'],
      [prone, 'A prone crew gives disadvantage.'],
      [penalty > 0, `Rigging is ${penalty} harder to hit.`],
      [cover > 0, `Cover is ${cover} of the AC.`],
    ]);
  return {
    attacker,
    mark,
    notes,
    label: '',
    rule: '',
    bonus: (choice.gunnerBonus ?? crewLevel) + ballad - penalty,
    ac: acOf(mark, engine !== NO_ENGINE, choice, ctx),
    advantage: netAdvantage(
      now.favoured || stunned || now.broadside === 'passed',
      now.hindered || far || smoky || prone || now.broadside === 'failed',
      choice.advantage,
    ),
    criticals: 'usual',
    hits: 0,
    damageRolled: 0,
    attackerDamage: 0,
    damage: [],
    damageBonus: 0,
    missiles: 1,
    engine,
    ammunition: undefined,
    innerRing: choice.creaturesWithin5Ft ?? 0,
    outerRing: choice.creaturesWithin30Ft ?? 0,
    creatureHp: 0,
    ignoresThreshold: false,
  };
}
