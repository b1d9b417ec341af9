import { jsonFrom } from './uploaded-file';

it('does not count the brackets in a string as objects, even after an escaped quote', () => {
  const name = `"${'{'.repeat(2_000_001)}`;
  expect(jsonFrom(JSON.stringify({ name }))).toEqual({ name });
});

it('counts those after a string that ends in a backslash', () => {
  expect(() => jsonFrom(`["\\\\",${'['.repeat(2_000_000)}`)).toThrow('at most 2000000 objects and lists');
});

it("counts each object's own fields, on both sides of those that it holds", () => {
  const objectOf = (count, value) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`a:${n}`, value]));
  const widest = objectOf(10_000, { inner: [':'] });
  expect(jsonFrom(JSON.stringify([widest, widest]))).toEqual([widest, widest]);
  expect(() => jsonFrom(JSON.stringify({ ...widest, more: 1 }))).toThrow('at most 10000 fields in one object');
});
