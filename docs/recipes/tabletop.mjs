// Hosts a battle, follows it live as a player, and rolls that player's dice at the table.
import { createClient } from 'skyhelm-client';

const skyhelm = createClient({ url: process.env.SKYHELM_URL ?? 'http://localhost:3000' });

// The game master sets the table.
const { id, gmKey } = await skyhelm.createCampaign({ name: 'Tonight', ruleset: 'naval' });
const gameMaster = skyhelm.book('naval').campaign(id, gmKey);
const design = { hull: 'sailing-ship', weapons: [{ id: 'light-catapult' }] };
const ship = await gameMaster.createShip({ name: 'Gull', ship: design });
const { key } = await gameMaster.createKey({ role: 'player', ships: [ship.id] });
const battle = await gameMaster.createEncounter({
  ships: [
    { key: 'gull', side: 'party', shipId: ship.id },
    { key: 'raider', side: 'pirates', ship: design },
  ],
  autopilot: ['raider'],
  dice: { seed: 'recipe' }, // Leave this out at a real table.
});

const player = skyhelm.book('naval').campaign(id, key);

/** Shows the log as it grows. It ends when the battle is finished. */
async function showLog() {
  for await (const { type, event } of player.follow(battle.id)) {
    if (type !== 'event') continue;
    console.log(`${event.id}. ${event.text}${event.rolls.some(({ own }) => own) ? ' (own dice)' : ''}`);
  }
}

/** Stands in for the player, or for your tabletop's dice tray. */
function askForDice({ count, sides, reason }) {
  console.log(`Roll ${count}d${sides} for ${reason}.`);
  return Array.from({ length: count }, () => ({ sides, value: sides - 1 }));
}

/** Sends no dice at first. A refusal stores nothing and names the dice that it needs next. */
async function sendWithOwnDice(command, version, rolls = []) {
  try {
    return await player.sendCommand(battle.id, { command, dice: { rolls } }, { ifVersion: version });
  } catch (problem) {
    if (problem.code !== 'dice-needed') throw problem;
    return sendWithOwnDice(command, version, [...rolls, ...askForDice(problem.details.needed)]);
  }
}

const log = showLog();

// A page would show each option's label as a button. This takes the first shot on offer, and stops.
let table = await player.getEncounter(battle.id);
for (let fired = false; !fired && table.state.status === 'active';) {
  const offered = (action) => table.options.find(({ command }) => command.action === action);
  const { command } = offered('attack') ?? offered('end-turn') ?? table.options[0];
  table = await sendWithOwnDice(command, table.version);
  fired = command.action === 'attack';
}

// Finishing writes the damage to the ship's record.
await gameMaster.finishEncounter(battle.id);
await log;
