import { oneOf } from '../../../core/problem';
import { crewAction, type Deed, nearestEnemies, refusal, targetOf } from '../actions/actor';
import { endConcentration, isConcentrating } from '../hits/casualties';
import { addStatus, dropStatus, itemAt } from '../model/fighter';
import { log } from '../model/log';
import { shipsWithin } from '../model/space';
import type { Status } from '../model/statuses';
import { castOf, reachRefusal } from './cast';
import { shove } from './reactions';
import { blowOf, type Cast, strikeAll } from './ship-spells';

const RULE = 'Ship Action Spells';
const DIRECTED = { stir: 'conjuring', shove: 'seiche', curse: 'cursing' } as const;
const DIRECTIONS = ['stir', 'shove', 'curse', 'end'] as const;
const DIRECTION_LABELS = {
  stir: 'Stir the debris field',
  shove: 'Shove with Seiche',
  curse: 'Move the curse on',
  end: 'Stop concentrating',
};

const directionOf = ({ command: { option = '' } }: Deed) =>
  oneOf('way to direct a spell', option, DIRECTIONS, '/option');

function directed(deed: Deed): Status | undefined {
  const way = directionOf(deed);
  return deed.ship.statuses.find(({ id, on }) => way !== 'end' && id === DIRECTED[way] && on === deed.person.key);
}

const recast = (deed: Deed, { spell, amount = 0 }: Status): Cast => ({
  ...castOf({ ...deed, command: { ...deed.command, spell } }),
  above: amount,
});

export const directSpell = crewAction({
  takes: ['option', 'target'],
  free: (deed) => directionOf(deed) === 'shove' || directionOf(deed) === 'end',
  offers: (battle, ship, soul) =>
    soul
      ? DIRECTIONS.map((option) => ({
          label: DIRECTION_LABELS[option],
          option,
          target: option === 'curse' ? nearestEnemies(battle, ship)[0]?.key : undefined,
        }))
      : [],
  refuse(deed) {
    const { battle, ship, soul, command } = deed;
    const way = directionOf(deed);
    const status = directed(deed);
    if (way === 'end' ? !soul || !isConcentrating(battle, ship, soul) : !status)
      return refusal(RULE, 'Name a character who holds such a spell.', 'character');
    if (way !== 'curse' || !status)
      return command.target === undefined
        ? undefined
        : refusal(RULE, 'Only a curse moves to a target. Leave it out.', 'target');
    if (itemAt(battle.ships, status.other ?? 0).out === undefined)
      return refusal("Ship's Hex", 'The curse moves on only once its ship is gone.', 'option');
    return reachRefusal(recast(deed, status));
  },
  apply(deed) {
    const { battle, ship, soul, command, ctx } = deed;
    const status = directed(deed);
    if (!status) return soul && endConcentration(battle, ship, soul, ctx);
    if (status.id === 'seiche') return shove(battle, ship, status, ctx);
    const { spell } = recast(deed, status);
    if (status.area)
      return strikeAll(deed, shipsWithin(battle, status.area, status.area.radius), {
        ...blowOf(spell, spell.repeatDamage ?? []),
        hitEffects: [],
      });
    dropStatus(ship, status);
    addStatus(ship, { ...status, other: targetOf(battle, command).index }, true);
    log(ship, ctx)?.add('spell-effect', spell.source, `The curse moves to ${targetOf(battle, command).name}.`);
  },
});
