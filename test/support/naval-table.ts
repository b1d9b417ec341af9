import { checkVariant } from '../../src/rules/core/validation/check';
import { Budget } from '../../src/rules/core/budget';
import { GivenSource, rollerOf } from '../../src/rules/core/dice/given-source';
import { PlayDice } from '../../src/rules/core/dice/play-dice';
import { Encounter } from '../../src/rules/core/encounter/encounter';
import { EventLog } from '../../src/rules/core/encounter/events';
import { buildDesigns } from '../../src/rules/core/encounter/muster';
import { stateIn } from '../../src/rules/core/encounter/state';
import { playContext } from '../../src/rules/core/play-context';
import { Problem } from '../../src/rules/core/problem';
import { rulesetNamed } from '../../src/rules/registry';
import { asJson, rolls, unknownRules } from './rules';

export const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];

const naval = rulesetNamed('naval');

/** An entrant: a hull's id or a whole ship, with its bow at x,y. */
export const at = (x, y, facing, ship, more = {}) => ({
  position: { x, y },
  facing,
  ship: typeof ship === 'string' ? { hull: ship } : ship,
  ...more,
});

/**
 * A naval battle that a test plays by hand. The ships are a, b, c and so on, each on its own side, and the wind is from
 * the west. Dice that are not given are average, so a d20 is 10 and a moves first. Unless `upperHand` is set, whoever
 * wins it declines.
 */
export function table(
  entrants,
  { houseRules = [], upperHand = false, dice = {}, ...setup }: Record<string, unknown> = {},
) {
  const ships = entrants.map((entrant, index) => ({ key: 'abcd'[index], side: 'abcd'[index], ...entrant }));
  const whole = asJson({ ships, windFrom: WEST, ...setup });
  const [budget, record, average] = [new Budget(), [], rollerOf({ mode: 'average' })];
  const given = (faces) => new GivenSource(rolls(faces).rolls, average);
  const rules = { catalog: naval.catalog, houseRules: naval.houseRules.with(houseRules as []) };
  const log = new EventLog(record, budget);
  const ctx = { ...playContext(rules, new PlayDice(given(dice), budget, record), budget), events: log };
  const encounter = Encounter.start(naval.combat, whole, buildDesigns(naval.combat, whole, ctx), ctx);
  const state = () => asJson(stateIn(encounter));
  const decline = () => {
    const { phase, waitingOn } = state().turn;
    if (!upperHand && phase === 'upper-hand') encounter.play({ ship: waitingOn[0], action: 'upper-hand' });
  };
  decline();

  const game = {
    state,
    events: log.events,
    ship: (key) => state().ships.find((ship) => ship.key === key),
    /** `faces` are the command's own dice, such as `{20: [15]}`, and must all be used. */
    play(ship, action, fields = {}, faces = {}) {
      encounter.play(checkVariant(naval.combat.command, { ship, action, ...fields }, 'naval'), given(faces));
      decline();
      expect(unknownRules(naval, log.events)).toEqual([]);
      return game;
    },
    /** Ends every turn until that round opens. */
    skipTo(round) {
      while (state().round < round && state().status === 'active') game.play(state().turn.waitingOn[0], 'end-turn');
      return game;
    },
    /** The rule that forbids a command. */
    ruleAgainst(ship, action, fields = {}) {
      try {
        game.play(ship, action, fields);
      } catch (error) {
        if (error instanceof Problem) return error.details.rule;
        throw error;
      }
      throw new Error(`${action} was not refused.`);
    },
    after: (index) => asJson(naval.combat.shipAfter(encounter.battle.ships[index], ships[index].ship, ctx)),
  };
  return game;
}
