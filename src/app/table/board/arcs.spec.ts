import { concordance } from '../../../rules/concordance';
import { naval } from '../../../rules/naval';
import { wayfarer } from '../../../rules/wayfarer';
import { arcsOf } from './arcs';

function arcsIn(book, ship, more = {}) {
  const game = book.start({ ships: ['a', 'b'].map((key) => ({ key, side: key, ship })), dice: { seed: 'a' }, ...more });
  return arcsOf(game.view().ships[0]);
}
const names = (arcs) => arcs.map(({ name }) => name);

it('gives a naval engine at the bow the fore arc and both sides', () => {
  const armed = (place) => ({ hull: 'junk', weapons: [{ id: 'light-catapult', place }] });
  expect(names(arcsIn(naval, armed('fore')))).toEqual(['fore', 'port', 'starboard']);
  expect(names(arcsIn(naval, armed('port')))).toEqual(['port']);
});

it("gives a concordance weapon its line, the house rule's wedge, or no arc at all", () => {
  const ship = { hull: 'galleon', weapons: [{ id: 'light-ballista', facing: 3 }] };
  const under = (value) => arcsIn(concordance, ship, { houseRules: [{ id: 'firing-arcs', value }] });
  expect(under('fixed-line')).toMatchObject([{ turnDeg: 180, outline: expect.not.stringContaining('A') }]);
  expect(under('fields-of-fire')).toMatchObject([{ turnDeg: 180, outline: 'M0 0L-6.93 -4.00A8 8 0 0 1 6.93 -4.00z' }]);
  expect(under('none')).toEqual([]);
});

it('gives a wayfarer weapon an arc only in a broadside', () => {
  const hull = wayfarer.catalog.list('hulls').find((one) => one.lightWeaponsPerSide).id;
  const weapons = [{ id: 'light-ballista', broadside: 'port', loaded: true }];
  expect(arcsIn(wayfarer, { hull, weapons })).toMatchObject([{ name: 'port', turnDeg: -90, isReady: true }]);
  expect(arcsIn(wayfarer, { hull: 'wasp' })).toEqual([]);
});
