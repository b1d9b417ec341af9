import type { AttackStep } from '../../../core/attack-plan';
import { d20Text, rollAttack } from '../../../core/dice/d20';
import type { Advantage } from '../../../core/dice/dice';
import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import { firstStanding } from '../../../core/people/caught';
import type { Member } from '../../../core/people/vitals';
import { plus } from '../../../core/words';
import type { SkyshipsContext } from '../../ship/context';
import type { SkyshipsShipState } from '../../ship/state';
import { type Mark, partName } from '../harm/damage';
import { type HarmTally, tallyFor } from '../harm/tally';

/** All about an attack that is settled before any die is rolled. */
export interface Strike {
  attacker: SkyshipsShipState;
  mark: Mark;
  /** What strikes, such as "heavy ballista". */
  label: string;
  rule: string;
  bonus: number;
  ac: number;
  advantage: Advantage;
  criticals: 'usual' | 'on-19' | 'never';
  /** For a battle's log: what helps or hinders it, in sentences. */
  notes?: string;
  /** Play fills these in. Exact odds leave them alone. */
  hits: number;
  damageRolled: number;
  attackerDamage: number;
}

export function strikeAt(
  attacker: SkyshipsShipState,
  mark: Mark,
  label: string,
  rule: string,
  bonus: number,
  ac: number,
  advantage?: Advantage,
): Strike {
  return {
    attacker,
    mark,
    label,
    rule,
    bonus,
    ac,
    advantage,
    criticals: 'usual',
    hits: 0,
    damageRolled: 0,
    attackerDamage: 0,
  };
}

export type Step<S extends Strike> = (strike: S, tally: HarmTally, ctx: SkyshipsContext) => 'again' | undefined;

/** For the `attack` calculation and its odds. */
export const planned = <S extends Strike>(
  strike: S,
  steps: readonly Step<S>[],
): AttackStep<HarmTally, SkyshipsContext>[] => steps.map((step) => (tally, ctx) => step(strike, tally, ctx));

/** For a battle, which runs the same steps without laying out a plan. */
export function play<S extends Strike>(strike: S, steps: readonly Step<S>[], ctx: SkyshipsContext): HarmTally {
  const tally = tallyFor(strike.mark);
  for (const step of steps) while (step(strike, tally, ctx) === 'again');
  return tally;
}

/** Sets `tally.blow`, and gives the natural roll. */
export function rollToHit(strike: Strike, tally: HarmTally, ctx: SkyshipsContext): number {
  const { attacker, mark, label, bonus, ac, criticals } = strike;
  const criticalFrom = criticals === 'on-19' && 19 + bonus >= ac ? 19 : 20;
  const roll = rollAttack(ctx.dice, `${label} attack`, bonus, ac, strike.advantage, criticalFrom);
  const critical = roll.critical && criticals !== 'never';
  if (roll.hit) {
    tally.hit = true;
    tally.critical ||= critical;
    tally.blow = critical ? 'critical' : 'hit';
    if (ctx.inPlay) strike.hits++;
  }
  narrator(ctx, attacker)?.add({
    kind: 'attack',
    rule: strike.rule,
    text: `${attacker.name}'s ${label} ${VERBS[tally.blow]} ${partName(mark)}.`,
    detail: `The roll is ${d20Text(roll)} against AC ${ac}.${strike.notes ?? ''}`,
    target: mark.ship.key,
    // A label names any special shot in brackets.
    data: { weapon: label.replace(/ \(.*/, ''), hit: roll.hit, critical },
  });
  return roll.natural;
}

const VERBS = { none: 'misses', hit: 'hits', critical: 'scores a critical hit on' };

export const HALF_COVER = 2;
export const THREE_QUARTERS_COVER = 5;
export const STEEP_DEGREES = 45;
export const RIGGING_PENALTY = 2;

/** Where the target stands. */
export interface Stance {
  inCastle?: boolean;
  angleDegrees?: number;
}

/** Whom a shot at the crew finds once no hand is left. */
export const characterAt = ({ ship, aim }: Mark): Member | undefined =>
  aim === 'crew' && ship.state.standing === 0 ? firstStanding(ship) : undefined;

function bareAc({ ship: { design, state }, aim, engine }: Mark): number {
  if (aim === 'crew') return state.crewAc + state.ballad;
  if (aim === 'weapon') return design.engines[engine]?.ac ?? 0;
  return aim === 'helm' ? design.helm.ac : design.body.ac + state.defence;
}

export function coverOf({ ship, aim }: Mark, bySiege: boolean, { inCastle, angleDegrees = 0 }: Stance): number {
  if (ship.design.body.monster) return angleDegrees > STEEP_DEGREES ? THREE_QUARTERS_COVER : 0;
  if (aim === 'hull' || aim === 'rigging') return 0;
  const hiding = aim === 'crew' && bySiege && !ship.state.surprised;
  return hiding || inCastle ? THREE_QUARTERS_COVER : HALF_COVER;
}

export function acOf(mark: Mark, bySiege: boolean, stance: Stance, ctx: SkyshipsContext): number {
  const ac = characterAt(mark)?.person.ac ?? bareAc(mark);
  const cover = coverOf(mark, bySiege, stance);
  if (cover > 0) ctx.trace?.add('cover', `${partName(mark)} has AC ${ac}${plus(cover)} for cover = ${ac + cover}.`);
  return ac + cover;
}

export function refuseAngle({ ship }: Mark, bySiege: boolean, { angleDegrees }: Stance): Refusal | undefined {
  const { monster } = ship.design.body;
  if (!monster) {
    if (angleDegrees === undefined) return undefined;
    return {
      rule: 'creatures',
      message: 'The angle counts against creatures only. Leave it out.',
      field: 'angleDegrees',
    };
  }
  if (bySiege && (!monster.huge || (angleDegrees ?? 0) > STEEP_DEGREES)) {
    const message = 'Engines hit only a Huge or larger creature within 45 degrees of level. Use archers.';
    return { rule: 'Creatures and Artillery fire', message, field: 'target' };
  }
  if (angleDegrees !== 90) return undefined;
  const message = 'No missile reaches a creature straight above or below. Wait until it moves.';
  return { rule: 'Creatures and Archery fire', message, field: 'angleDegrees' };
}
