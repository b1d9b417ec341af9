import type { Context } from '../context';
import { copyOf, mapped } from '../objects';
import { atPath, invalidRequest, unknownId } from '../problem';
import { refuseRepeatedKeys } from '../ship/fittings';
import type { Battle, Combatant } from './battle';
import type { Combat } from './combat';
import { DEFAULT_MAX_ROUNDS, type Entrant, type Setup } from './setup.shapes';
import { workToBuild } from './work';

/** Checks a setup and builds its ships, once for any number of battles. */
export function buildDesigns(combat: Combat, setup: Setup, ctx: Context): unknown[] {
  refuseRepeatedKeys(setup.ships, '/ships');
  if (new Set(setup.ships.map(({ side }) => side)).size < 2)
    throw invalidRequest('A battle needs two sides or more.', '/ships');
  const keys = setup.ships.map(({ key }) => key);
  setup.autopilot?.forEach((key, index) => {
    if (!keys.includes(key)) throw unknownId('ship', key, keys, `/autopilot/${index}`);
  });
  return setup.ships.map((entrant, index) => atPath(`/ships/${index}`, () => buildDesign(combat, entrant, ctx)));
}

export function buildDesign(combat: Combat, { ship }: Setup['ships'][number], ctx: Context): unknown {
  if (!ship) throw invalidRequest('Give ship, or shipId in a campaign.', '/ship');
  const design = atPath('/ship', () => combat.build(ship, ctx));
  ctx.budget.spend(workToBuild(combat.weaponCount(design)));
  return design;
}

export function bareShip(entrant: Entrant, design: unknown, index: number, autopilot: boolean): Combatant {
  const { key, name = key, side, tactics = 'destroy', fleeBelowHp = 0, skill } = entrant;
  // prettier-ignore
  return { design, index, key, name, side, tactics, fleeBelowHp, skill, stance: undefined, autopilot, out: undefined, capturedBy: undefined, revealedTo: [] };
}

export function bareBattle(setup: Setup, designs: readonly unknown[]): Battle {
  return {
    round: 1,
    maxRounds: setup.maxRounds ?? DEFAULT_MAX_ROUNDS,
    ships: mapped(setup.ships, (entrant, index) =>
      bareShip(entrant, designs[index], index, setup.autopilot?.includes(entrant.key) ?? false),
    ),
    lastOut: undefined,
    outcome: undefined,
  };
}

export function withDesigns(battle: Battle, designs: readonly unknown[]): Battle {
  for (const ship of battle.ships) ship.design = designs[ship.index];
  return battle;
}

export const dropDesigns = (battle: Battle): Battle => withDesigns(battle, []);

/** `whole` as JSON, less the designs of the battle in it. Taking them out for a moment is quicker than copying ships. */
export function jsonWithoutDesigns(battle: Battle, whole: object = battle): string {
  const designs = battle.ships.map(({ design }) => design);
  dropDesigns(battle);
  const json = JSON.stringify(whole);
  withDesigns(battle, designs);
  return json;
}

/** A copy of `whole` in which the battle's ships have no designs. */
export function copyWithoutDesigns<Whole extends { battle: Battle }>(whole: Whole): Whole {
  const ships = mapped(whole.battle.ships, (ship) => ({ ...ship, design: undefined }));
  return copyOf({ ...whole, battle: { ...whole.battle, ships } });
}

/** A copy to play in, which shares only the designs. */
export const copyOfBattle = (battle: Battle): Battle =>
  withDesigns(
    copyWithoutDesigns({ battle }).battle,
    battle.ships.map(({ design }) => design),
  );

/** A ship that breaks the rules or has no weapons may still fight, but whoever reads the result must know. */
export function warnOfFlaws(combat: Combat, entrants: Setup['ships'], ctx: Context): void {
  for (const { key, name = key, ship = {} } of entrants) {
    for (const flaw of combat.flawsOf?.(ship, ctx) ?? []) ctx.warnings.add(`${name} ${flaw}`);
  }
}
