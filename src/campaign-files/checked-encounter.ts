import type { CampaignRules } from '../campaigns/rules/campaign-rules';
import { shapesOf } from '../encounters/encounter.shapes';
import { checkAnswer, checkVariant } from '../rules/core/validation/check';
import type { Setup } from '../rules/core/encounter/setup.shapes';
import { atPath, invalidRequest } from '../rules/core/problem';
import { type ExportedEncounter, ExportedEvent } from './campaign-file.shapes';
import { checkedRules, withCheckedTime } from './checked-parts';
import { checksumOf } from './checksum';

export interface CheckedEncounter extends ExportedEncounter {
  rules: CampaignRules;
  setup: Setup;
}

function checkEvents(events: readonly unknown[]): void {
  events.forEach((event, index) => {
    const { id } = atPath(`/events/${index}`, () => checkAnswer(ExportedEvent, event));
    if (id !== index + 1) throw invalidRequest('Event ids count from 1 without a gap.', `/events/${index}/id`);
  });
}

function checkHistory({ snapshots, version }: ExportedEncounter): void {
  snapshots.forEach((one, index) => {
    if (one.version > (snapshots[index - 1]?.version ?? 0) && one.version > (one.previous ?? 0)) return;
    throw invalidRequest('Versions must rise.', `/snapshots/${index}/version`);
  });
  if (snapshots.at(-1)?.version === version) return;
  throw invalidRequest(`The last snapshot must be of version ${version}.`, '/snapshots');
}

/** All that can be checked without running the battle. */
export function checkedEncounter(exported: ExportedEncounter): CheckedEncounter {
  const encounter = withCheckedTime(exported);
  if (checksumOf(encounter) !== encounter.checksum) {
    const message = 'This encounter has changed since it was exported. Export it again, or take it out of the file.';
    throw invalidRequest(message, '/checksum');
  }
  const rules = checkedRules(encounter);
  const { id, combat } = rules.ruleset;
  const setup = atPath('/setup', () => checkVariant(shapesOf(combat).setup, encounter.setup, id));
  const { ships } = atPath('/state', () => checkAnswer(combat.state, encounter.state));
  if (ships.length !== setup.ships.length || ships.some(({ key }, index) => key !== setup.ships[index]?.key)) {
    throw invalidRequest('The state must have the ships of the setup.', '/state/ships');
  }
  checkEvents(encounter.events);
  checkHistory(encounter);
  return { ...encounter, rules, setup };
}
