import type { AttackStep } from '../../core/attack-plan';
import { attackCalculations } from '../../core/calculations/attack';
import { attackAnswer, attackInput, Effect } from '../../core/calculations/attack.shapes';
import { looseKey } from '../../core/ids';
import { bestOf, sumOf } from '../../core/numbers';
import { notAllowed } from '../../core/problem';
import { insist } from '../../core/refusal';
import { Choice, Id } from '../../core/shapes/fields';
import { omit } from '../../core/shapes/shape';
import { weaponsNamed } from '../../core/ship/fittings';
import { refuseUnpiloted } from '../combat/attacks/maneuvers';
import { ram } from '../combat/attacks/ramming';
import {
  isMasked,
  newTally,
  refuseBroadside,
  refuseShot,
  shoot,
  type ShotTally,
  worstGunner,
} from '../combat/attacks/shot';
import type { Mark } from '../combat/harm/mark';
import type { NavalContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { BY, type Cover, COVERS, SQUARE_FT } from '../data/terms';
import { sailingAdvantage } from '../ship/checks';
import { type EngineKind, type SiegeEngine, stockFor } from '../ship/engines';
import { NavalCondition, NavalSpec } from '../ship/ship.shapes';
import { type NavalShipState, shipAt } from '../ship/state';
import { bestSpeedFt, isSinking, spareHands } from '../ship/stats';
import { MERCHANTMAN, RAIDER } from './examples';
import { aftermath, markIn, watch } from './hit';

class NavalAttackInput extends omit(attackInput(NavalSpec), 'straightHexes') {
  @Id('With the aim weapon: its id or key. Left out, the first that stands in the open.') targetWeapon?: string;
  @Choice('The cover of an occupant or engine. Left out, where it stands.', 'ShipCover', COVERS) deckCover?: Cover;
}

type Step = AttackStep<ShotTally, NavalContext>;

/** The engines that fire: one, or a broadside's worth from the side that has the most. */
function enginesFiring(
  ship: NavalShipState,
  { weapon, count = 1 }: NavalAttackInput,
  ctx: NavalContext,
): [SiegeEngine, ...SiegeEngine[]] {
  const carried = weaponsNamed(ship.design.engines, weapon, ctx.catalog, '/weapon');
  if (carried.length === 0)
    throw notAllowed(HEADINGS.engines, `The attacker carries no ${weapon}. Add it to its weapons.`, '/weapon');
  const standing = carried.filter(({ index }) => ship.engineHp[index]);
  if (standing.length === 0)
    throw notAllowed(HEADINGS.damage, 'That engine is destroyed. Repair it, or fire another.', '/weapon');
  const clear = standing.filter((engine) => !isMasked(ship, engine));
  const sides = ['starboard', 'port'].map((far) => clear.filter(({ place }) => place !== far));
  const [first, ...rest] = bestOf(sides, ({ length }) => length) ?? [];
  if (!first)
    throw notAllowed(
      HEADINGS.engines,
      'Its side banks cannot fire while it is rowed. Go under sail.',
      '/attacker/condition/propulsion',
    );
  if (rest.length + 1 < count) {
    throw notAllowed(
      HEADINGS.broadsides,
      `Only ${rest.length + 1} of them can fire to one side. Lower count.`,
      '/count',
    );
  }
  return [first, ...rest.slice(0, count - 1)];
}

function ammunitionFor(
  ship: NavalShipState,
  kind: EngineKind,
  { ammunition, count = 1 }: NavalAttackInput,
  ctx: NavalContext,
) {
  const named = ammunition === undefined ? undefined : ctx.catalog.get('ammunition', ammunition, '/ammunition');
  const stock = stockFor(ship.design.ammunition, kind, named);
  const left = sumOf(stock, (shot) => shot.count);
  if (stock.length > 0 && left < count) {
    throw notAllowed(
      HEADINGS.engines,
      `The attacker has ${left} of that shot left, and needs ${count}.`,
      '/attacker/ammunition',
    );
  }
  return named;
}

function shotStep(attacker: NavalShipState, mark: Mark, input: NavalAttackInput, ctx: NavalContext): Step {
  if (input.speedFt !== undefined)
    throw notAllowed(HEADINGS.ramming, 'speedFt is for a ram. Leave it out.', '/speedFt');
  const engines = enginesFiring(attacker, input, ctx);
  const [{ kind }] = engines;
  const { rangeFt = kind.normalFt, advantage } = input;
  if (input.rangeFt === undefined)
    ctx.trace?.add('siege-attack', `No range is given, so it is the normal ${rangeFt} ft.`);
  const ammunition = ammunitionFor(attacker, kind, input, ctx);
  insist(refuseShot(kind, rangeFt, ammunition), 'rangeFt');
  if (engines.length > 1) insist(refuseBroadside(kind, mark), 'count');
  if (spareHands(attacker) < kind.crew * engines.length) {
    ctx.warnings.add('The attacker lacks the spare hands to work these engines at full pace in a battle.');
  }
  const bonus = input.gunnerBonus ?? worstGunner(engines);
  const shot = { attacker, mark, kind, count: engines.length, bonus, rangeFt, ammunition, advantage };
  return (tally, stepCtx) => shoot(shot, tally, stepCtx);
}

function refuseRamRun(ship: NavalShipState, input: NavalAttackInput, speedFt: number): void {
  const refuse = (field: string, message: string) => insist({ rule: HEADINGS.ramming, message }, field);
  for (const field of ['ammunition', 'gunnerBonus'] as const) {
    if (input[field] !== undefined) refuse(field, `A ram is a sailing check, with no use for ${field}. Leave it out.`);
  }
  if ((input.count ?? 1) > 1) refuse('count', 'A ship rams once. Leave count out.');
  if ((input.aim ?? 'hull') !== 'hull') refuse('aim', 'A ram strikes the hull. Leave aim out.');
  if ((input.rangeFt ?? 0) > SQUARE_FT) refuse('rangeFt', 'A ram needs the ships adjacent. Give rangeFt 0.');
  if (speedFt < SQUARE_FT) refuse('speedFt', `A ram needs a run of at least ${SQUARE_FT} ft.`);
  const top = bestSpeedFt(ship, true);
  if (speedFt > top && !(ship.means & BY.current)) refuse('speedFt', `This ship makes at most ${top} ft a round.`);
}

function ramStep(attacker: NavalShipState, { ship: target }: Mark, input: NavalAttackInput, ctx: NavalContext): Step {
  const { speedFt = attacker.speedFt } = input;
  if (input.speedFt === undefined)
    ctx.trace?.add(HEADINGS.ramming, `No speedFt is given, so the run is ${speedFt} ft.`);
  insist(refuseUnpiloted(attacker), 'attacker');
  refuseRamRun(attacker, input, speedFt);
  const advantage = sailingAdvantage(attacker, false, input.advantage);
  return (tally, stepCtx) => ram(attacker, target, advantage, tally, stepCtx);
}

function ramEffects(target: NavalShipState, wasMoving: boolean): Effect[] {
  if (target.speedFt > 0 || isSinking(target)) return [];
  const grappled = { id: 'grappled', text: 'Both ships lie still, locked together' };
  return wasMoving ? [{ id: 'stopped', text: 'The ram stops it' }, grappled] : [grappled];
}

export const attacks = attackCalculations({
  summary: 'One shot, one broadside or one ram.',
  input: NavalAttackInput,
  answer: omit(attackAnswer(NavalCondition, Effect), 'hits'),
  examples: [
    { attacker: MERCHANTMAN, target: RAIDER, weapon: 'light-catapult', rangeFt: 120 },
    { attacker: MERCHANTMAN, target: RAIDER, weapon: 'light-catapult', count: 10, rangeFt: 300 },
    { attacker: RAIDER, target: MERCHANTMAN, weapon: 'ram', rangeFt: 0, speedFt: 60 },
  ],
  plan(input, ctx: NavalContext) {
    const attacker = shipAt('attacker', input.attacker, ctx);
    const mark = markIn(shipAt('target', input.target, ctx), input, ctx);
    if (isSinking(attacker))
      throw notAllowed('sinking-clock', 'A sinking ship cannot attack.', '/attacker/condition/hp');
    const ramming = looseKey(input.weapon) === 'ram';
    const changes = watch(mark.ship);
    const hullBefore = attacker.hull;
    const wasMoving = mark.ship.speedFt > 0;
    return {
      tally: newTally(),
      steps: [(ramming ? ramStep : shotStep)(attacker, mark, input, ctx)],
      answer: ({ hit, critical, damageDealt, damageRolled }: ShotTally) => ({
        hit,
        critical,
        damageDealt,
        damageRolled,
        ...aftermath(mark, ramming ? [...changes(), ...ramEffects(mark.ship, wasMoving)] : changes()),
        attackerDamage: ramming ? hullBefore - attacker.hull : undefined,
      }),
    };
  },
});
