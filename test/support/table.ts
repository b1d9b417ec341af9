import { Budget } from '../../src/rules/core/budget';
import { Battlefield } from '../../src/rules/core/encounter/battlefield';
import { Game } from '../../src/rules/core/encounter/game';
import { Sight } from '../../src/rules/core/encounter/secrets';
import { playMove } from '../../src/rules/core/encounter/stored-move';
import { Problem } from '../../src/rules/core/problem';
import { asJson } from './rules';

/** A stored battle without its database. The player has ship `a`, and the game master the rest. */
export class Table {
  private constructor(
    readonly field,
    readonly played,
  ) {}

  static of(book, setup, seed = 'table', homebrew = {}) {
    const rules = { catalog: book.catalog.with(homebrew), houseRules: book.houseRules };
    const field = new Battlefield(book.combat, rules, setup);
    const order = { move: { kind: 'start' }, dice: { seed, position: 0 }, lastEventId: 0, forPlayer: true };
    return new Table(field, playMove(field, order, new Budget()));
  }

  private after(move) {
    const { snapshot, dice } = this.played;
    const order = { move: { kind: 'command', ...move }, snapshot, dice, lastEventId: 0, forPlayer: true };
    return new Table(this.field, playMove(this.field, order, new Budget()));
  }

  gm = (command) => this.after({ command });
  player = (command, rolls?) => this.after({ command, dice: { rolls }, byPlayer: true });

  /** The same battle, with other dice still to come. */
  reseeded = (seed) => new Table(this.field, { ...this.played, dice: { seed, position: 0 } });

  /** What a try shows before anything is stored. */
  answerTo(command, rolls?) {
    try {
      this.player(command, rolls);
      return { code: 'taken' };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return { code: error.code, message: error.message, ...error.details };
    }
  }

  /** The manual's loop: it adds the dice that are asked for, until the command is taken or refused. */
  askedFor(command, faceOf) {
    const [rolls, asked] = [[], []];
    for (;;) {
      const answer = this.answerTo(command, rolls);
      if (answer.code !== 'dice-needed') return { rolls, asked, answer };
      const { count, sides } = answer.needed;
      asked.push(answer.needed);
      for (let die = 0; die < count; die++) rolls.push({ sides, value: faceOf(sides, rolls.length) });
    }
  }

  get seen() {
    const { state, options } = this.played;
    const { combat, rules } = this.field;
    const sight = new Sight(state.ships, new Set(['party']));
    const mine = sight.options(options).filter(({ command }) => !combat.actions[command.action]?.gameMaster);
    return asJson({ state: sight.state(state, combat.state, rules.catalog), options: mine });
  }

  /** The same battle in the package, where the player asks by side. */
  get game() {
    const { snapshot, dice } = this.played;
    return Game.resume(this.field, { snapshot: JSON.parse(snapshot), dice, lastEventId: 0 });
  }

  /** The last move's events, as the player reads them. */
  get told() {
    const sight = new Sight(this.played.state.ships, new Set(['party']));
    return asJson(this.played.events.map((event) => sight.event(event)));
  }

  /** Has the game master end the others' turns until `a` is awaited. */
  toOurTurn() {
    const [ship] = this.awaited;
    if (this.played.state.turn.phase === 'upper-hand') return this.gm({ ship, action: 'upper-hand' }).toOurTurn();
    return this.awaited.includes('a') ? this : this.gm({ ship, action: 'end-turn' }).toOurTurn();
  }

  get rolls() {
    return this.played.events.flatMap(({ rolls }) => rolls);
  }

  get awaited() {
    return this.played.state.turn.waitingOn;
  }
}

export const against = (a, b, more = {}) => ({
  ships: [
    { key: 'a', side: 'party', ship: a },
    { key: 'b', side: 'pirates', ship: b },
  ],
  ...more,
});
