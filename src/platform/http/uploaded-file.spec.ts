import { jsonFrom } from './uploaded-file';

it('does not count the brackets in a string as objects, even after an escaped quote', () => {
  const name = `"${'{'.repeat(2_000_001)}`;
  expect(jsonFrom(JSON.stringify({ name }))).toEqual({ name });
});

it('counts those after a string that ends in a backslash', () => {
  expect(() => jsonFrom(`["\\\\",${'['.repeat(2_000_000)}`)).toThrow('at most 2000000 objects and lists');
});
