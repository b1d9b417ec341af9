const { inEachBook } = require('../harness/requests');

const ROUNDS = 5;

const bookNamed = (id) => require(`../../../dist/src/rules/${id}`)[id];

function rateOf(call, seconds) {
  const began = performance.now();
  let calls = 0;
  while (performance.now() - began < seconds * 1000) for (let batch = 0; batch < 50; batch++) call(calls++);
  return (calls * 1000) / (performance.now() - began);
}

/** The two take turns, so that a slow spell of the machine falls on both. */
function medianRates(calls, seconds) {
  for (const call of calls) rateOf(call, seconds / 2);
  const rounds = Array.from({ length: ROUNDS }, () => calls.map((call) => rateOf(call, seconds / ROUNDS)));
  return calls.map((_, index) => rounds.map((round) => round[index]).sort((a, b) => a - b)[ROUNDS >> 1]);
}

const perSecond = (rate) => `${Math.round(rate).toLocaleString('en')}/s`;

const checkedSheet = (id) => async (rig, name) => {
  const book = bookNamed(id);
  const { examples } = book.untyped.ruleset.calculations.sheet;
  const sheet = (index) => book.sheet(examples[index % examples.length]);
  const [ours, theirs] = medianRates([sheet, require(rig.peer('smogon'))], rig.options.seconds);
  return {
    name,
    result: perSecond(ours),
    baseline: `@smogon/calc: ${perSecond(theirs)}`,
    value: ours / theirs,
    least: 2,
  };
};

module.exports = inEachBook('A checked sheet in process', checkedSheet);
