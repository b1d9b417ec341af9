import { catalogKnownTo, isOpen } from '../catalog/known-homebrew';
import { notAllowed } from '../problem';
import { Battlefield } from './battlefield';
import type { Encounter, Snapshot } from './encounter';
import { withStandIns } from './stand-ins';

/**
 * A battle and its field with nothing in them that is hidden from the side of these ships. A step that waits for an
 * answer is left out, since it holds the real dice.
 */
export function blindCopy(real: Battlefield, encounter: Encounter, ownShips: readonly string[]) {
  const { combat, rules, setup } = real;
  const viewer = encounter.battle.ships.find(({ key }) => ownShips.includes(key));
  if (!viewer) throw notAllowed(combat.turnRule, 'That side has no ship left in the battle.', '');
  const battle = withStandIns(combat, encounter.battle, viewer, encounter.ctx);
  const standIn = combat.standIn.spec(viewer);
  const entrants = real.entrants.map((entrant) =>
    ownShips.includes(entrant.key)
      ? entrant
      : { key: entrant.key, side: entrant.side, name: entrant.name, ship: standIn },
  );
  battle.joined &&= entrants.slice(setup.ships.length);
  battle.partyTurns = battle.partyTurns?.filter(({ ship }) => battle.ships[ship]?.side === viewer.side);
  const catalog = catalogKnownTo(
    entrants.map(({ ship }) => ship),
    rules.catalog,
    (entry, kind) => isOpen(entry) && (kind === 'spells' || rules.catalog.replacesPrinted(kind, entry)),
  );
  const blind = { ...setup, ships: entrants.slice(0, setup.ships.length), joined: battle.joined };
  const snapshot: Snapshot = { format: encounter.live.format, battle };
  return { field: new Battlefield(combat, { catalog, houseRules: rules.houseRules }, blind), snapshot };
}
