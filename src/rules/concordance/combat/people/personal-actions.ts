import { netAdvantage } from '../../../core/dice/dice';
import type { Refusal } from '../../../core/encounter/combat';
import { linkBetween } from '../../../core/encounter/links';
import { hexDistance } from '../../../core/geometry/hex';
import { MELEE_FT } from '../../../core/people/personal-attack';
import { personalActions } from '../../../core/people/personal-actions';
import type { PeopleRules } from '../../../core/people/people-rules';
import type { ConcordanceAction, ConcordanceEngine } from '../battle';
import { shakeMorale } from '../morale';
import { mendingOptions, mendShip, refuseMending, spellThatMends } from './mending-spells';
import { PEOPLE, spellIn } from './people-rules';

const tooFar = (message: string): Refusal => ({ rule: 'hex-size', message, field: 'target' });

/** Whatever its range, a ranged weapon reaches its own hex and the next. A blade needs the ships grappled. */
export const HAND_WEAPONS: PeopleRules<ConcordanceEngine> = {
  ...PEOPLE,
  // A foot for each hex only tells which enemy is the nearest.
  distanceFt: (battle, a, b) => (linkBetween(battle, a, b)?.since === undefined ? MELEE_FT + 1 + hexDistance(a, b) : 0),
  refuseTarget: (scene, target) =>
    PEOPLE.refuseTarget?.(scene, target) ??
    (hexDistance(scene.ship, target) > 1
      ? tooFar('A hand weapon reaches this hex and the next. Close the range first.')
      : undefined),
  advantageOf(scene, target) {
    const far = hexDistance(scene.ship, target) > 0;
    return far ? netAdvantage(false, true, scene.command.advantage) : PEOPLE.advantageOf?.(scene, target);
  },
};

const SPELLS: PeopleRules<ConcordanceEngine> = {
  ...PEOPLE,
  refuseTarget(scene, target) {
    const { ship, command, ctx } = scene;
    const rangeUnknown = command.rangeFt === undefined && !spellIn(command, ctx);
    return (
      PEOPLE.refuseTarget?.(scene, target) ??
      (rangeUnknown && hexDistance(ship, target) > 0
        ? tooFar('With no rangeFt it reaches only this hex. Give its range, or close first.')
        : undefined)
    );
  },
};

export const personalAttack = personalActions(HAND_WEAPONS)['personal-attack'];

const common = personalActions(SPELLS, ['ignites', 'disintegrates'])['cast-spell'];

export const castSpell: ConcordanceAction = {
  takes: common.takes,
  candidates: (battle, ship, ctx) => [...mendingOptions(ship, ctx), ...(common.candidates?.(battle, ship, ctx) ?? [])],
  refuse(battle, ship, command, ctx) {
    const spell = spellThatMends(command, ctx);
    return spell ? refuseMending({ battle, ship, command, ctx }, spell) : common.refuse?.(battle, ship, command, ctx);
  },
  apply(battle, ship, command, ctx) {
    const spell = spellThatMends(command, ctx);
    if (spell) return mendShip({ battle, ship, command, ctx }, spell);
    const lostBefore = battle.ships.map(({ condition }) => condition.crewLost);
    common.apply(battle, ship, command, ctx);
    for (const other of battle.ships)
      if (other.condition.crewLost > (lostBefore[other.index] ?? 0)) shakeMorale(other, 'slain-by-magic');
  },
};
