import { a, armedWith, b, caravel, fight } from '../../../../test/support/skyships';

const logOf = ({ events }) => events.map(({ text }) => text).join('\n');

describe('a skyship battle and its log', () => {
  it('says that a threshold stopped a hit', () => {
    const setup = { first: armedWith('heavy-ballista'), rangeFt: 100, dice: { 20: [13], 10: [5, 5, 4] } };
    expect(logOf(fight(setup, a('skyship-siege-engine-attacks')))).toContain(
      "b's hull is unharmed. 14 is under its threshold of 15.",
    );
  });

  it('shows how many arrows share a damage roll', () => {
    const setup = { first: caravel({ crew: { count: 30 } }), rangeFt: 80, dice: { 20: [12], 6: [4] } };
    expect(logOf(fight(setup, a('skyship-archery-attacks')))).toMatch(/4 piercing for each of 10 arrows.\n.*loses 40/);
  });

  it('says what is readied', () => {
    const setup = { first: armedWith('heavy-ballista', 2), rangeFt: 100 };
    expect(logOf(fight(setup, a('skyship-ready-action')))).toContain('with heavy-ballista-1 and heavy-ballista-2.');
  });

  it('says why a check fails without a roll, and when a range does not change', () => {
    const log = logOf(fight({ rangeFt: 10 }, a('assign-crew', { handlers: 0 }), a('close'), a('end-turn')));
    expect(log).toContain('That leaves nobody at the sails.');
    expect(log).toContain('without a roll, since it has less than a skeleton crew.');
    expect(log).toContain("a's range to b stays at 10 feet.");
  });

  it('says whose crew a ram throws down', () => {
    const log = logOf(fight({ rangeFt: 50, dice: { 20: [15] } }, a('ram'), a('end-turn')));
    expect(log).toContain('The crew of b is prone.');
  });

  // A quarter of the 88 hit points of 8 sailors is 2 of them.
  it.each([
    ['water', 14],
    ['tactical', 12],
  ])('recovery: with its helm dead in the %s mode, a sound ship ends with %i of 20', (speedMode, crew) => {
    expect(fight({ speedMode }, b('adjust', { crewLoss: 8, conditions: ['powered-down'] })).b.crew).toBe(crew);
  });
});
