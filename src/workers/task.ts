import {
  type BookCalculation,
  type CalculationRequest,
  changesOf,
  checkVariant,
  type Homebrew,
  type HouseRuleChoice,
  inAlternative,
  invalidRequest,
  noStoredShips,
  type Vary,
  withChange,
  withStoredShips,
} from '../rules/core';
import { Atlas, type Place, type World, type WorldScope } from '../rules/world';

/** A checked calculation and all that it depends on, as plain JSON: it gives one answer on any thread, on any day. */
export interface Task {
  name: string;
  ruleset: string;
  /** With stored ships written out. */
  request: CalculationRequest;
  /** For a request that names none. */
  seed: string;
  homebrew: Homebrew;
  houseRules: readonly HouseRuleChoice[];
  world?: PlainWorld;
}

export type PlainWorld = Omit<World, 'atlas'> & { places: readonly Place[] };

export const plainWorld = ({ atlas, ...rest }: World): PlainWorld => ({ ...rest, places: atlas.places });

export const worldFrom = ({ places, ...rest }: PlainWorld): World => ({ ...rest, atlas: new Atlas(places) });

/** Each value of `vary` must make a request that would have been accepted by itself. */
function checkAlternatives({ ruleset, request: shape }: BookCalculation, asked: CalculationRequest & { vary?: Vary }) {
  const { vary, ...request } = asked;
  changesOf(vary).forEach((change, index) =>
    inAlternative(change, index, () => {
      checkVariant(shape, withChange(ruleset.combat, request, change), ruleset.id);
      // Stored ships are loaded before the alternatives are laid over them.
      if (/\/shipId",|"shipId":/.test(JSON.stringify(change))) {
        throw invalidRequest("It cannot hold a shipId. Give the record's ship in its place.", '');
      }
    }),
  );
}

export function taskOf(
  book: BookCalculation,
  asked: CalculationRequest,
  seed: string,
  campaign?: Pick<WorldScope, 'rules' | 'ships' | 'world'>,
): Task {
  const { ruleset } = book;
  const { rules = ruleset, ships = noStoredShips } = campaign ?? {};
  const request = withStoredShips(book.request, asked, ships);
  checkAlternatives(book, request);
  const world = campaign?.world && plainWorld(campaign.world);
  const homebrew = rules.catalog.homebrew;
  return { name: book.name, ruleset: ruleset.id, request, seed, homebrew, houseRules: rules.houseRules.chosen, world };
}
