import { narrator } from '../../../core/narrator';
import { oneOf } from '../../../core/problem';
import { crewAction, type Deed } from '../actions/actor';
import { nearestEnemies, targetOf } from '../actions/targets';
import { endConcentration, isConcentrating } from '../hits/casualties';
import { addStatus, dropStatus } from '../model/figures';
import { itemAt, personOf, type Soul, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import { shipsWithin } from '../model/space';
import { type Status, statusOf } from '../model/statuses';
import { refusal } from '../refusal';
import { castOf, isInVain, reachRefusal } from './cast';
import { shove } from './reactions';
import { blowOf, type Cast, strikeAll } from './ship-spells';

const RULE = 'Ship Action Spells';
const DIRECTED = { stir: 'conjuring', shove: 'seiche', curse: 'cursing' } as const;
const DIRECTIONS = ['stir', 'shove', 'curse', 'end'] as const;
type Direction = (typeof DIRECTIONS)[number];
const DIRECTION_LABELS = {
  stir: 'Stir the debris field',
  shove: 'Shove with Seiche',
  curse: 'Move the curse on',
  end: 'Stop concentrating',
};

const NO_TARGET = refusal(RULE, 'Only a curse moves to a target. Leave it out.', 'target');

const directionOf = ({ command: { option = '' } }: Deed) =>
  oneOf('way to direct a spell', option, DIRECTIONS, '/option');

function heldFor(ship: WayfarerShip, soul: Soul | undefined, way: Direction): Status | undefined {
  const { key } = personOf(ship, soul);
  const mark = way === 'curse' ? statusOf(ship, 'marking', key) : undefined;
  if (mark?.other !== undefined) return mark;
  return way === 'end' ? undefined : statusOf(ship, DIRECTED[way], key);
}

const canDirect = (battle: WayfarerBattle, ship: WayfarerShip, soul: Soul, way: Direction): boolean =>
  way === 'end' ? isConcentrating(battle, ship, soul) : heldFor(ship, soul, way) !== undefined;

const recast = (deed: Deed, { id, spell, amount = 0 }: Status): Cast => ({
  ...castOf({ ...deed, command: { ...deed.command, spell } }),
  above: id === 'marking' ? 0 : amount,
});

export const directSpell = crewAction({
  takes: ['option', 'target'],
  free: (deed) => directionOf(deed) === 'shove' || directionOf(deed) === 'end',
  offers: (battle, ship, soul) =>
    soul
      ? DIRECTIONS.filter((way) => canDirect(battle, ship, soul, way)).map((option) => ({
          label: DIRECTION_LABELS[option],
          option,
          target: option === 'curse' ? nearestEnemies(battle, ship)[0]?.key : undefined,
        }))
      : [],
  refuse(deed) {
    const { battle, ship, soul, command } = deed;
    const way = directionOf(deed);
    const status = heldFor(ship, soul, way);
    if (!soul || !canDirect(battle, ship, soul, way))
      return refusal(RULE, 'Name a character who holds such a spell.', 'character');
    if (way !== 'curse' || !status) return command.target === undefined ? undefined : NO_TARGET;
    if (itemAt(battle.ships, status.other ?? 0).out === undefined)
      return refusal("Ship's Hex", 'The curse moves on only once its ship is gone.', 'option');
    return reachRefusal(recast(deed, status));
  },
  apply(deed) {
    const { battle, ship, soul, command, ctx } = deed;
    const status = heldFor(ship, soul, directionOf(deed));
    if (!status) return soul && endConcentration(battle, ship, soul, ctx);
    if (status.id === 'seiche') return shove(battle, ship, status, ctx);
    const { spell } = recast(deed, status);
    if (status.area)
      return strikeAll(recast(deed, status), shipsWithin(battle, status.area, status.area.radius), {
        ...blowOf(spell, spell.repeatDamage ?? []),
        hitEffects: [],
      });
    if (isInVain(recast(deed, status))) return;
    dropStatus(ship, status);
    addStatus(ship, { ...status, other: targetOf(battle, command).index }, true);
    narrator(ctx, ship)?.add({
      kind: 'spell-effect',
      rule: spell.source,
      text: `The curse moves to ${targetOf(battle, command).name}.`,
    });
  },
});
