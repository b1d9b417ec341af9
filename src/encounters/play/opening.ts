import { randomBytes } from 'node:crypto';
import type { Visit } from '../../campaigns/access/gate.service';
import { CampaignRules } from '../../campaigns/rules/campaign-rules';
import { shipLookupFor } from '../../campaigns/ships/ship-records';
import { checkVariant } from '../../platform/validation';
import type { DiceChoice } from '../../rules/core/dice/dice.shapes';
import { rollerOf } from '../../rules/core/dice/given-source';
import type { BattleDice } from '../../rules/core/encounter/move';
import type { Setup } from '../../rules/core/encounter/setup.shapes';
import { invalidRequest, notInRuleset } from '../../rules/core/problem';
import { withStoredShips } from '../../rules/core/ship/stored-ships';
import { rulesetNamed } from '../../rules/registry';
import { shapesOf, type StoredEncounterRequest } from '../encounter.shapes';
import { Stage } from './stages.service';

const SEED_BYTES = 16;

export const recordIdsIn = ({ ships }: Setup): string[] => ships.flatMap(({ shipId }) => shipId ?? []);

function checkRecords({ ships }: Setup, ours: CampaignRules, rules: CampaignRules): void {
  ships.forEach(({ shipId }, index) => {
    if (shipId === undefined) return;
    const path = `/ships/${index}/shipId`;
    if (rules.ruleset !== ours.ruleset) {
      throw notInRuleset(`This campaign's ships go by ${ours.ruleset.id}, not ${rules.ruleset.id}.`, path);
    }
    if (ships.findIndex((other) => other.shipId === shipId) < index) {
      throw invalidRequest('A ship record can enter a battle only once. For a copy, use "ship": {"shipId": …}.', path);
    }
  });
}

/** The stage that a request asks for, with the ship records as they are now. `ours` are the campaign's rules. */
export async function stageFor(visit: Visit, ours: CampaignRules, request: StoredEncounterRequest): Promise<Stage> {
  const { name: _name, commands: _commands, dice: _dice, ruleset: asked, houseRules = [], ...setup } = request;
  const ruleset = asked === undefined ? ours.ruleset : rulesetNamed(asked);
  const shapes = shapesOf(ruleset.combat);
  checkVariant(shapes.request, request, ruleset.id);
  const rules =
    ruleset === ours.ruleset
      ? ours.withHouseRules(ours.houseRules.with(houseRules).chosen)
      : new CampaignRules(ruleset, {}, houseRules);
  checkRecords(setup, ours, rules);
  const written = withStoredShips(shapes.setup, setup, await shipLookupFor(visit, shapes.setup, setup));
  // A copied record must fit this book too.
  return new Stage(rules, rules.ruleset === ours.ruleset ? written : checkVariant(shapes.setup, written, ruleset.id));
}

export function diceFor(choice: DiceChoice = {}): BattleDice {
  rollerOf(choice);
  return { seed: choice.seed ?? randomBytes(SEED_BYTES).toString('hex'), position: 0, mode: choice.mode };
}
