// Hosts a battle, follows it live as a player, and rolls that player's dice at the table.
import { EventSource } from 'eventsource'; // A browser has its own.

const SKYHELM = process.env.SKYHELM_URL ?? 'http://localhost:3000';

async function post(path, key, body, headers) {
  const response = await fetch(SKYHELM + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }), ...headers },
    body: JSON.stringify(body ?? {}),
  });
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.detail), answer);
  return answer;
}

/** Stands in for the player, or for your tabletop's dice tray. */
function askForDice({ count, sides, reason }) {
  console.log(`Roll ${count}d${sides} for ${reason}.`);
  return Array.from({ length: count }, () => ({ sides, value: sides - 1 }));
}

/** Sends no dice at first. A refusal stores nothing and names the dice that it needs next. */
async function sendWithOwnDice(battle, key, version, command, rolls = []) {
  try {
    return await post(`${battle}/commands`, key, { command, dice: { rolls } }, { 'if-match': `"${version}"` });
  } catch (problem) {
    if (problem.code !== 'dice-needed') throw problem;
    return sendWithOwnDice(battle, key, version, command, [...rolls, ...askForDice(problem.needed)]);
  }
}

// The game master sets the table.
const { id, gmKey } = await post('/v1/campaigns', undefined, { name: 'Tonight', ruleset: 'naval' });
const campaign = `/v1/campaigns/${id}`;
const design = { hull: 'sailing-ship', weapons: [{ id: 'light-catapult' }] };
const ship = await post(`${campaign}/ships`, gmKey, { name: 'Gull', ship: design });
const player = await post(`${campaign}/keys`, gmKey, { role: 'player', ships: [ship.id] });
const created = await post(`${campaign}/encounters`, gmKey, {
  ships: [
    { key: 'gull', side: 'party', shipId: ship.id },
    { key: 'raider', side: 'pirates', ship: design },
  ],
  autopilot: ['raider'],
  dice: { seed: 'recipe' }, // Leave this out at a real table.
});
const battle = `${campaign}/encounters/${created.id}`;

// The player's page follows the log. EventSource resumes by itself after a dropped connection.
const { ticket } = await post(`${battle}/tickets`, player.key);
const stream = new EventSource(`${SKYHELM}${battle}/events?ticket=${ticket}`);
stream.onmessage = ({ data }) => {
  const event = JSON.parse(data);
  console.log(`${event.id}. ${event.text}${event.rolls.some(({ own }) => own) ? ' (own dice)' : ''}`);
};

// A page would show each option's label as a button. This takes the first shot on offer, and stops.
const response = await fetch(SKYHELM + battle, { headers: { authorization: `Bearer ${player.key}` } });
let table = await response.json();
for (let fired = false; !fired && table.state.status === 'active';) {
  const offered = (action) => table.options.find(({ command }) => command.action === action);
  const { command } = offered('attack') ?? offered('end-turn') ?? table.options[0];
  table = await sendWithOwnDice(battle, player.key, table.version, command);
  fired = command.action === 'attack';
}

// Finishing writes the damage to the ship's record and ends the stream.
stream.onerror = () => stream.close();
await post(`${battle}/finish`, gmKey);
