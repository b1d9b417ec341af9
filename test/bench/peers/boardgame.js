// Prints how many moves a second boardgame.io's reducer plays, where a move is one d20 and 6d10.
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');

const MOVES_IN_A_GAME = 20;

const game = {
  setup: () => ({ hp: [1000, 1000], attacks: 0 }),
  moves: {
    attack({ G, ctx, random }) {
      const [roll, dice] = [random.D20(), random.D10(6)];
      if (roll + 6 >= 15) G.hp[1 - Number(ctx.currentPlayer)] -= dice.reduce((sum, die) => sum + die);
      G.attacks++;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
};

const reducer = CreateGameReducer({ game });
const start = InitializeGame({ game, numPlayers: 2 });

function play(seconds) {
  const began = performance.now();
  let moves = 0;
  while (performance.now() - began < seconds * 1000) {
    let state = start;
    for (let move = 0; move < MOVES_IN_A_GAME; move++) {
      const payload = { type: 'attack', args: [], playerID: state.ctx.currentPlayer };
      state = reducer(state, { type: 'MAKE_MOVE', payload });
    }
    if (state.G.attacks !== MOVES_IN_A_GAME) throw new Error('The reducer refused a move.');
    moves += MOVES_IN_A_GAME;
  }
  return { moves, seconds: (performance.now() - began) / 1000 };
}

const duration = Number(process.argv[2]);
play(duration);
const before = process.cpuUsage();
const { moves, seconds } = play(duration);
const { user, system } = process.cpuUsage(before);
console.log(JSON.stringify({ rate: moves / seconds, cpuUs: (user + system) / moves }));
