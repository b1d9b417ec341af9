import { canonicalJson } from '../../core/canonical-json';
import { carryOf } from '../../core/log/carry';
import { quietly } from '../../core/quietly';
import type { Purser } from '../../core/log/purser';
import { ROUNDS_PER_DAY } from '../../core/units';
import { isOnFire } from '../combat/harm/fire';
import { makesDeathSaves, settle } from '../combat/harm/settling';
import type { SkyshipsContext } from '../ship/context';
import { survivors } from '../ship/crew';
import type { SkyshipsCondition, SkyshipsSpec } from '../ship/ship.shapes';
import { shipIn, type SkyshipsShipState, specAfter } from '../ship/state';

const LONG_REST_ROUNDS = ROUNDS_PER_DAY / 3;

const shipOf = (spec: SkyshipsSpec, ctx: SkyshipsContext): SkyshipsShipState => shipIn('ship', spec, quietly(ctx));

const designOf = (spec: SkyshipsSpec, ctx: SkyshipsContext) => shipOf({ ...spec, condition: undefined }, ctx).design;

const withCondition = (spec: SkyshipsSpec, changes: SkyshipsCondition): SkyshipsSpec => ({
  ...spec,
  condition: { ...spec.condition, ...changes },
});

/** The wounds of one hand, which pass to whoever would now fall first and never kill. */
function withWound(spec: SkyshipsSpec, wound: number, ctx: SkyshipsContext): SkyshipsSpec {
  const { frontHp } = survivors(designOf(spec, ctx).crew, 0);
  return withCondition(spec, { crewDamage: Math.max(0, Math.min(wound, frontHp - 1)) || undefined });
}

/** A new helm on a hull with no points stays as dead, or as crippled, as the old one. */
function helmAfterRefit(
  spec: SkyshipsSpec,
  old: SkyshipsSpec,
  given: SkyshipsSpec,
  ctx: SkyshipsContext,
): SkyshipsSpec {
  const [was, now] = [designOf(old, ctx).helmFitting, designOf(spec, ctx).helmFitting];
  // The book has one helm, so naming it again replaces a destroyed one. One with a price would come free that way.
  const isRenewed = old.condition?.helmHp === 0 && given.helm !== undefined && now.costGp === undefined;
  if (!spec.condition || (was.entry.id === now.entry.id && !isRenewed)) return spec;
  const { hp, poweredDown, crippledHelm } = spec.condition;
  return withCondition(spec, {
    helmHp: undefined,
    poweredDown: (hp === 0 && (poweredDown ?? old.condition?.helmHp === 0)) || undefined,
    crippledHelm: (hp !== undefined && crippledHelm) || undefined,
  });
}

export const purser: Purser<SkyshipsSpec, SkyshipsContext> = {
  settle(accounts, ctx) {
    if (!accounts.spec.condition) return;
    const ship = shipOf(accounts.spec, ctx);
    if (!isOnFire(ship) && !makesDeathSaves(ship) && ship.state.pilotState === 'steering') return;
    settle(ship, ctx);
    accounts.spec = specAfter(ship, accounts.spec);
  },

  isStranded: ({ condition }) => condition?.hp === 0 && condition.poweredDown === true,

  elapse(accounts, rounds, ctx) {
    const { spec } = accounts;
    const { crewDamage = 0 } = spec.condition ?? {};
    const { wound } = survivors(designOf(spec, ctx).crew, crewDamage);
    const carry = carryOf(ctx);
    if (wound > 0 && carry.periodsEnded('rounds-of-rest', rounds, LONG_REST_ROUNDS) === 0) return;
    carry.set('rounds-of-rest', 0);
    if (wound === 0) return;
    accounts.spec = withCondition(spec, { crewDamage: crewDamage - wound || undefined });
    ctx.trace?.add('after-the-battle', `After a long rest the wounded regain ${wound}.`);
  },

  changeCrew(accounts, _change, recount, ctx) {
    if (!accounts.spec.condition?.crewDamage) {
      recount();
      return {};
    }
    accounts.spec = specAfter(shipOf(accounts.spec, ctx), accounts.spec);
    recount();
    accounts.spec = withWound(accounts.spec, accounts.spec.condition?.crewDamage ?? 0, ctx);
    return {};
  },

  pools(spec, ctx) {
    const { hp, body, helm } = designOf(spec, ctx);
    const { cripplingPoints } = body;
    return { cripplingPoints, helmHp: helm.hp, hpAfterCrewRepair: hp, cripplingPointsAfterCrewRepair: cripplingPoints };
  },

  parts: (spec, ctx) => ({
    'lower-sails': { identity: designOf(spec, ctx).deployedMph, state: ['lowerSailsLost', 'lowerSailsStowed'] },
  }),

  afterRefit(accounts, old, given, ctx) {
    accounts.spec = helmAfterRefit(accounts.spec, old, given, ctx);
    if (!given.crew || given.condition || !old.condition?.crewDamage) return;
    // The crew that the entry names counts only the living.
    const { wound } = survivors(designOf(old, ctx).crew, old.condition.crewDamage);
    if (canonicalJson(given.crew) !== canonicalJson(old.crew)) accounts.spec = withWound(accounts.spec, wound, ctx);
  },
};
