import fc from 'fast-check';
import { handWrittenJson } from './hand-written-json';

it('reads any JSON as JSON.parse does', () => {
  fc.assert(
    fc.property(fc.json(), (text) => void expect(handWrittenJson(text)).toEqual(JSON.parse(text))),
    { seed: 1 },
  );
});

it('passes over comments and trailing commas, but not their like in a text', () => {
  const text = '// the "fleet\n{ "a": [1, 2,], /* } */ "url": "http://a/*b*/,]", }';
  expect(handWrittenJson(text)).toEqual({ a: [1, 2], url: 'http://a/*b*/,]' });
});

it.each([
  ['{\n"a": 1\n"b": 2}', 'line 3, column 1: comma expected'],
  ['[1,,2]', 'value expected'],
  ['{} {}', 'end of file expected'],
  ['/* " */' + '['.repeat(501), 'at most 500 objects and lists inside one another'],
  [`{${'"a":1,'.repeat(10_001)}}`, 'at most 10000 fields'],
])('refuses what is broken or too large (%#)', (text, message) => expect(() => handWrittenJson(text)).toThrow(message));
