import { Sight } from './secrets';

describe("the game master's note in an event that was stored in format 1", () => {
  const ships = [
    { key: 'a', side: 'party' },
    { key: 'b', side: 'pirates', revealedTo: ['party'] },
  ];
  const textFor = (ship: string) =>
    new Sight(ships, new Set(['party'])).event({
      id: 1,
      round: 1,
      rolls: [],
      ship,
      kind: 'adjust',
      rule: 'Combat',
      text: `The game master adjusts ${ship}: Its captain is a lich: AC 17.`,
    }).text;

  it("is cut from an enemy's, even a revealed one's", () => expect(textFor('b')).toBe('The game master adjusts b.'));

  it("is read by the ship's own side", () => expect(textFor('a')).toContain('lich'));
});
