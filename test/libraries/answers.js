// Seeded work for the packed rules and their source to compare. Each answer is JSON text, under a name.
const { KINDS } = require('../../src/rules/core/catalog/kinds');
const { camelCase } = require('../../src/rules/core/ids');
const { RULESETS } = require('../../src/rules/registry');

const dice = { seed: 'same' };
const MOVES = 40;
const ALL_SHIPS = RULESETS.map(({ combat }) => combat.examples[0].ships[0].ship);

class Answers extends Map {
  /** A refusal is an answer too. */
  add(name, work) {
    try {
      this.set(name, JSON.stringify(work()));
    } catch (error) {
      if (error.name !== 'Problem') throw error;
      this.set(name, JSON.stringify([error.code, error.message, error.details]));
    }
  }
}

const seededExamples = ({ examples, exact }) => examples.map((body) => (exact ? body : { dice, ...body }));

/** Plays options in turn, from a saved game now and then. */
function playByHand(book, setup) {
  let game = book.start({ ...setup, dice });
  const seen = [];
  for (let move = 0; move < MOVES && game.options().length > 0; move++) {
    const options = game.options();
    seen.push(options, game.play(options[(move * 7) % options.length].command), game.view(setup.ships[0].side));
    if (move % 10 === 0) game = book.resume(JSON.parse(JSON.stringify(game)));
  }
  return [seen, game.ships(), game];
}

/** What a book's own entry gives: catalogs, calculations, refusals, homebrew, battles and saved games. */
function bookAnswers(book, { id, calculations, combat }) {
  const answers = new Answers();
  for (const kind of KINDS) answers.add(`${id} ${kind}`, () => book.catalog.list(kind));
  for (const [name, calculation] of Object.entries(calculations)) {
    const call = book[camelCase(name)];
    if (!call) continue;
    const bodies = seededExamples(calculation);
    const spoilt = Object.keys(bodies[0]).map((field) => ({ ...bodies[0], [field]: [null], [`${field}s`]: 1 }));
    [...bodies, ...spoilt].forEach((body, index) => answers.add(`${id} ${name} ${index}`, () => call(body)));
  }
  ALL_SHIPS.forEach((ship, index) => answers.add(`${id} ship ${index}`, () => book.sheet({ ship, dice })));
  const hulls = [{ ...book.catalog.list('hulls')[0], id: 'ours', name: 'Ours' }];
  answers.add(`${id} homebrew`, () => book.with({ homebrew: { hulls } }).sheet({ ship: { hull: 'ours' }, dice }));
  combat.examples.forEach((setup, index) => answers.add(`${id} battle ${index}`, () => playByHand(book, setup)));
  return answers;
}

/** What the entries that serve every book give for one. `modules` holds each entry by its name. */
function otherAnswers(modules, { id, calculations, combat }) {
  const { analysis, board, conversion, core, forms, players, registry, world } = modules;
  const book = modules[id][id];
  const answers = new Answers();
  const add = (name, work) => answers.add(`${id} ${name}`, work);
  const setup = { ...combat.examples[0], dice };

  add('title page', () => forms.titlePage(book));
  add('ship form', () => forms.shipFields(book));
  for (const kind of KINDS) add(`${kind} form`, () => forms.entryFields(book, kind));
  for (const action of Object.keys(combat.actions)) add(`${action} command`, () => forms.commandFields(book, action));
  for (const name of Object.keys(book.untyped.ruleset.calculations)) {
    add(`${name} form`, () => ['requestFields', 'answerFields', 'examples'].map((part) => forms[part](book, name)));
  }
  for (const [name, variants] of registry.CALCULATIONS) {
    const own = variants.filter(({ ruleset }) => ruleset.id === id);
    add(`${name} schema`, () => own.map(({ request }) => core.detailedSchema(core.variantForm(request), 'request')));
  }
  for (const kind of core.fieldNamed(core.LogEntryRequest, 'kind').choices)
    add(`${kind} log form`, () => world.logEntryFields(book, kind));
  for (const [name, call] of Object.entries({
    route: world.route,
    'star-system': world.starSystem,
    conversion: conversion.conversion,
  })) {
    if (calculations[name]) add(name, () => seededExamples(calculations[name]).map((body) => call(book, body)));
  }
  add('simulation', () => analysis.simulation(book, { ...setup, runs: 5, maxRounds: 20 }));
  add('a player', () => {
    const { side } = setup.ships[0];
    const player = players.asPlayer(players.knownTo(book.start(setup), side), side);
    return [player.options(), player.play(player.options()[0].command), player.view()];
  });
  add('map', () => board.drawMap(book.start(setup).view()));
  return answers;
}

module.exports = { bookAnswers, otherAnswers };
