import type { Advantage } from '../../../core/dice/dice';
import type { Refusal } from '../../../core/encounter/combat';
import { narrator } from '../../../core/narrator';
import type { NavalContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import { BREAK_FREE_PENALTY, checkText, type Contest, maneuverCheck } from '../../ship/checks';
import type { NavalShipState } from '../../ship/state';
import { whyUncontrolled } from '../../ship/stats';
import { naming } from '../naming';

export const MANEUVERS = ['shear', 'grapple', 'break-grapple'] as const;
export type Maneuver = (typeof MANEUVERS)[number];

const ATTEMPTS: Record<Maneuver, { rule: string; extra: number; aim: string; link: string }> = {
  shear: { rule: HEADINGS.shearing, extra: 0, aim: 'shear off the oars', link: 'of' },
  grapple: { rule: HEADINGS.boarding, extra: 0, aim: 'grapple', link: 'with' },
  'break-grapple': { rule: HEADINGS.boarding, extra: BREAK_FREE_PENALTY, aim: 'break free', link: 'of' },
};

/** Any sailing check needs a pilot, a helm and half a crew. */
export function refuseUnpiloted(ship: NavalShipState, means = ship.means): Refusal | undefined {
  const why = whyUncontrolled(ship, means);
  if (why === undefined) return undefined;
  return {
    rule: HEADINGS.crew,
    message: `${ship.name} can make no sailing check, as ${why}. It can only run uncontrolled.`,
  };
}

export function refuseShearing(target: NavalShipState): Refusal | undefined {
  if (target.design.parts.oars.hp > 0) return undefined;
  return {
    rule: HEADINGS.shearing,
    field: 'target',
    message: `${target.name} has no oars to shear. Ram or fire instead.`,
  };
}

/** Makes the check. A shear that succeeds leaves the oars at half their hit points, or where they were if lower. */
export function attempt(
  maneuver: Maneuver,
  ship: NavalShipState,
  target: NavalShipState,
  advantage: Advantage,
  ctx: NavalContext,
): Contest {
  const { rule, extra, aim, link } = ATTEMPTS[maneuver];
  const contest = maneuverCheck(ship, target, extra, advantage, ctx);
  const success = contest.margin >= 0;
  if (success && maneuver === 'shear') target.oars = Math.min(target.oars, Math.floor(target.design.parts.oars.hp / 2));
  narrator(ctx)?.add({
    ship: ship.key,
    target: target.key,
    kind: maneuver,
    rule,
    text: `${ship.name} tries to ${aim}${naming(`${link} ${target.name}`, ctx)}, and ${success ? 'succeeds' : 'fails'}.`,
    detail: checkText(contest.roll, contest.dc),
  });
  return contest;
}
