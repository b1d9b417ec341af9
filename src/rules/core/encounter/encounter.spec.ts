import { Budget } from '../budget';
import { Catalog } from '../catalog/catalog';
import { GivenSource } from '../dice/given-source';
import { PlayDice } from '../dice/play-dice';
import { FixedSource, SeededSource } from '../dice/sources';
import { playContext } from '../play-context';
import { knockOut, nextRound } from './battle';
import { Encounter } from './encounter';
import { EventLog } from './events';

/** The smallest book: ships take turns to shoot for 1d6, and the target may halve it after seeing the roll. */
const combat = {
  turnRule: 'Turns',
  weaponCount: () => 0,
  strengthOf: ({ hp }) => ({ hp }),
  view: () => ({}),
  start: (bare) => ({ ...bare, turn: 0, ships: bare.ships.map((ship) => ({ ...ship, hp: 10, shots: 0 })) }),
  waitingOn: ({ ships, turn }) => ships.slice(turn, turn + 1),
  advance(battle) {
    battle.turn = 0;
    nextRound(battle);
  },
  mayReact: () => true,
  autopilot: (_battle, { key }) => ({ ship: key, action: 'shoot' }),
  actions: {
    shoot: {
      takes: [],
      candidates: () => [{ label: 'Shoot' }],
      apply(battle, ship, _command, ctx) {
        const target = battle.ships[1 - ship.index];
        ship.shots++;
        const rolled = ctx.dice.sum(1, 6, 'damage');
        ctx.events.add({ kind: 'shot', rule: 'Turns', text: 'A shot.' });
        const braced = ctx.ask({
          ship: target.key,
          text: 'Brace?',
          rule: 'Turns',
          choices: [{ id: 'brace', label: 'Brace' }],
        });
        target.hp -= braced ? Math.floor(rolled / 2) : rolled;
        if (target.hp <= 0) knockOut(battle, target, 'sunk', 'Turns', ctx);
        battle.turn++;
      },
    },
  },
};

function contextOf(source) {
  const budget = new Budget();
  const dice = new PlayDice(source, budget, []);
  return {
    ...playContext({ catalog: Catalog.of('toy', {}) }, dice, budget),
    events: new EventLog(dice.record, budget),
  };
}

const ships = [
  { key: 'a', side: 'red' },
  { key: 'b', side: 'blue' },
];
const start = (setup, source = new FixedSource('max')) =>
  Encounter.start(combat, { ships, ...setup }, [], contextOf(source));
const shoot = { ship: 'a', action: 'shoot' };

describe('the encounter loop', () => {
  it('plays the autopilot until one side is left', () => {
    expect(start({ autopilot: ['a', 'b'] }).battle).toMatchObject({
      round: 2,
      outcome: { winner: 'red', reason: 'sunk' },
    });
  });

  it('ends in a draw after the last round', () => {
    expect(start({ autopilot: ['a', 'b'], maxRounds: 3 }, new FixedSource('min')).battle).toMatchObject({
      round: 3,
      outcome: { reason: 'max-rounds' },
    });
  });

  it('refuses a command out of turn, or with a field that the action does not read, and changes nothing', () => {
    const encounter = start({});
    const before = encounter.snapshot;
    expect(() => encounter.play({ ship: 'b', action: 'shoot' })).toThrow('Send a command for a.');
    expect(() => encounter.play({ ...shoot, target: 'b' })).toThrow('shoot has no use for target');
    expect(encounter.snapshot).toBe(before);
  });

  it('stops for a reaction with the battle as it was, and offers only the answers', () => {
    const encounter = start({});
    encounter.play(shoot);
    expect(encounter.battle.ships[0].shots).toBe(0);
    expect(encounter.ctx.events.events.map(({ kind }) => kind)).toEqual(['update', 'pending']);
    expect(encounter.options().map(({ command }) => command.action)).toEqual(['react', 'pass']);
    expect(() => encounter.play(shoot)).toThrow('b must first answer');
  });

  it.each([
    ['react', 8],
    ['pass', 5],
  ])('goes on from storage after %s, with the dice that were already rolled', (action, hp) => {
    const paused = start({});
    paused.play(shoot, new GivenSource([{ sides: 6, value: 5 }], undefined, 'own'));
    const encounter = Encounter.resume(combat, JSON.parse(paused.snapshot), [], contextOf(new SeededSource('other')));
    encounter.play({ ship: 'b', action });
    expect(encounter.battle.ships).toMatchObject([{ shots: 1 }, { hp }]);
    expect(encounter.ctx.events.events).toMatchObject([{ kind: 'shot', rolls: [{ value: 5, own: true }] }]);
  });

  it("never rolls a player's dice for the autopilot", () => {
    const encounter = start({ autopilot: ['b'] });
    const two = [
      { sides: 6, value: 1 },
      { sides: 6, value: 1 },
    ];
    expect(() => encounter.play(shoot, new GivenSource(two, undefined))).toThrow('no use for 1 roll');
  });
});
