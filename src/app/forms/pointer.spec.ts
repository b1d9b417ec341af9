import { withValueAt } from './pointer';

it.each([
  [{ hull: 'wasp' }, '/crew/groups/0', { count: 1 }, { hull: 'wasp', crew: { groups: [{ count: 1 }] } }],
  [{ hull: 'wasp', crew: { groups: [{ count: 1 }] } }, '/crew/groups/0', undefined, { hull: 'wasp' }],
  [{ cargo: [{ tons: 1 }, { tons: 2 }] }, '/cargo/0/tons', undefined, { cargo: [{}, { tons: 2 }] }],
  [{ cargo: [{ tons: 1 }, { tons: 2 }] }, '/cargo/0', undefined, { cargo: [{ tons: 2 }] }],
  [{ slots: [2, 1] }, '/slots/1', 0, { slots: [2, 0] }],
  [{ hull: 'wasp' }, '/hull', undefined, {}],
])('%j with %s set to %j is %j', (before, path, value, after) => {
  const untouched = structuredClone(before);
  expect(withValueAt(before, path, value)).toStrictEqual(after);
  expect(before).toEqual(untouched);
});
