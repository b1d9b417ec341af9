import type { Ctx } from '../context';
import { FIRES, isOnFire } from '../harm/fire';
import type { Fight, Ship } from './battle';
import type { SkyshipsCommand } from './battle.shapes';
import { isFree, mayTry, PERSONAL_ACTIONS } from './personal-actions';

/** What the autopilot has a named character try, the most useful first. */
const CHORES = [
  'boost-morale',
  'bloodthirsty-ballad',
  'mock-enemies',
  'look-alive',
  'hustle-crews',
  'load-aim-fire',
  'sea-chanty',
  'repair-sail-rigging-damage',
  'reinforce-hull',
  'repair-hull-damage',
];
const WHEN_FOUNDERING = ['repair-hull-damage', ...CHORES];

/** The next personal action. A pilot who is not a named character only fights fires. */
export function chore(battle: Fight, ship: Ship, ctx: Ctx): SkyshipsCommand | undefined {
  const { design, state, key } = ship;
  const fire =
    isOnFire(ship) && mayTry(battle, ship, 'damage-control-check') && FIRES.find(({ field }) => state[field]);
  for (let index = design.people.length - 1; index >= 0; index--) {
    const person = design.people[index];
    if (!person || (!person.named && !fire) || !isFree(ship, index)) continue;
    const character = person.key;
    if (state.pilotState !== 'steering' && person.spellcaster) return { ship: key, action: 'take-helm', character };
    if (fire) return { ship: key, action: 'damage-control-check', character, aim: fire.part };
    for (const action of state.hp === 0 ? WHEN_FOUNDERING : CHORES) {
      const command = mayTry(battle, ship, action) && { ship: key, action, character };
      if (command && !PERSONAL_ACTIONS[action]?.refuse?.(battle, ship, command, ctx)) return command;
    }
  }
  return undefined;
}
