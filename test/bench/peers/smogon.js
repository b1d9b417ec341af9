// One call of @smogon/calc that checks nothing and explains its answer, on Pokémon that are made beforehand.
const { calculate, Generations, Move, Pokemon } = require('@smogon/calc');

const generation = Generations.get(9);
const attacker = new Pokemon(generation, 'Gengar', { item: 'Choice Specs', nature: 'Timid', evs: { spa: 252 } });
const defender = new Pokemon(generation, 'Chansey', { item: 'Eviolite', nature: 'Calm', evs: { hp: 252, spd: 252 } });
const move = new Move(generation, 'Focus Blast');

module.exports = () => calculate(generation, attacker, defender, move).desc();
