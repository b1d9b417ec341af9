import { calculation } from '../../../core/calculations/calculation';
import { sheetAnswer, SheetWeapon, ShipStats, withShip } from '../../../core/calculations/sheet.shapes';
import { Abilities, Mount } from '../../../core/catalog/figures';
import { sumOf, tidy } from '../../../core/numbers';
import { Bonus, Choice, Flag, Int, Nested, Text } from '../../../core/shapes/fields';
import type { WayfarerContext } from '../../data/context';
import { RUN_HEXES } from '../../data/units';
import { shipOf } from '../../ship/build';
import type { ShipWeapon, WayfarerDesign } from '../../ship/design';
import { type Broadside, BROADSIDES, WayfarerSpec } from '../../ship/spec';
import { hasFaded, isPilotDrained, stats, type Stats } from '../../ship/stats';
import { cargoRoom, review } from './limits';
import { priceOf } from './price';

export class WayfarerStats extends ShipStats {
  @Text('What it is built of.') material?: string;
  @Nested('Ability scores.', Abilities) abilities?: Abilities;
  @Nested('Places for weapons.', Mount, { list: 50 }) mounts?: Mount[];
  @Bonus('Movement Rating.') movementRating?: number;
  @Int('The Full Caster Level at the helm, outside combat.') casterLevel?: number;
  @Int('Helm Rating.') helmRating?: number;
  @Int('Speed: hexes of 100 ft in a one-minute round.', { required: true }) speedHexes!: number;
  @Int('Turns each round that cost no Speed.') freeTurns?: number;
  @Bonus('Added to initiative.') initiativeBonus?: number;
  @Flag('Whether it has advantage on initiative.') initiativeAdvantage?: boolean;
  @Bonus("The pilot's bonus, for any check that the game master calls for.") pilotCheckBonus?: number;
  @Int('The holes at which it breaks apart.') holeLimit?: number;
  @Int('The hands that all its weapons need, on top of `crewMin`.') weaponCrew?: number;
}

class WayfarerSheetWeapon extends SheetWeapon {
  @Bonus('Added to its damage, and already in `attackBonus`.') magicBonus?: number;
  @Choice('The side that it faces.', 'Broadside', BROADSIDES) broadside?: Broadside;
  @Flag('Whether it is out of action.') disabled?: boolean;
}

export function statsOnSheet(design: WayfarerDesign, now: Stats, weaponCrew: number): WayfarerStats {
  const { hull, body, drive } = design;
  return {
    ac: now.ac,
    hp: now.maxHp,
    currentHp: design.condition.hp,
    damageThreshold: now.damageThreshold,
    tonnage: body.tonnage,
    cargoTons: Math.max(0, tidy(cargoRoom(design, now) - design.cargoUsedTons)),
    crewMin: design.crewNeeded,
    crewMax: body.crewMax,
    crewCount: now.crewCount,
    aboardCount: design.crew.eaters,
    weaponCrew,
    lengthFt: hull.lengthFt,
    beamFt: hull.beamFt,
    material: body.material,
    abilities: { ...hull.abilities, str: body.str, dex: now.dex, con: body.con },
    mounts: hull.mounts,
    movementRating: now.movementRating,
    casterLevel: drive.scale === 'none' ? undefined : now.helmLevel,
    helmRating: now.helmRating,
    speedHexes: now.speedHexes,
    freeTurns: body.turnsFreely ? now.freeTurns : undefined,
    initiativeBonus: now.initiativeBonus,
    initiativeAdvantage: now.boon.initiativeAdvantage,
    pilotCheckBonus: design.spec.pilot?.checkBonus,
    holeLimit: design.holeLimit,
  };
}

function weaponOnSheet(weapon: ShipWeapon, design: WayfarerDesign, now: Stats): WayfarerSheetWeapon {
  const { key, entry } = weapon;
  const state = design.condition.weapons?.find((one) => one.key === key);
  return {
    key,
    id: entry.id,
    name: entry.name,
    attackBonus: entry.neverMisses || entry.save ? undefined : weapon.attackBonus + (now.boon.attackBonus ?? 0),
    damage: [...weapon.damage],
    magicBonus: weapon.magicBonus || undefined,
    rangeFt: entry.rangeFt,
    crew: weapon.crew,
    ac: weapon.ac,
    hp: state?.hp ?? weapon.hp,
    mount: entry.mount,
    broadside: weapon.broadside,
    disabled: state?.hp === 0 || (state?.ruined ?? state?.disabled),
  };
}

function warnOfCrew(design: WayfarerDesign, now: Stats, weaponCrew: number, { warnings }: WayfarerContext): void {
  const { crew, body } = design;
  if (crew.eaters > body.crewMax) warnings.add(`${crew.eaters} are aboard, over the maximum of ${body.crewMax}.`);
  if (now.shortOfCrew) warnings.add(`${now.crewCount} hands are under the minimum of ${design.crewNeeded}.`);
  if (weaponCrew > now.spareCrew) warnings.add(`Its weapons need ${weaponCrew} hands, and ${now.spareCrew} are spare.`);
  if (
    now.speedHexes > 0 &&
    now.speedHexes < RUN_HEXES &&
    design.weapons.some(({ entry }) => /ram|blades/.test(entry.weaponKind ?? ''))
  )
    warnings.add(`At Speed ${now.speedHexes} it cannot make the run of ${RUN_HEXES} hexes that a ram or blades need.`);
  if (hasFaded(design)) warnings.add('The spell that summoned it has ended.');
  if (isPilotDrained(design, design.condition)) warnings.add('The helm has drained its pilot to death.');
  if (design.boon.driveDex !== undefined && design.drive.helm)
    warnings.add('With a helm named, the rudder is only a spare.');
}

function explain(design: WayfarerDesign, now: Stats, sheet: WayfarerStats, { trace }: WayfarerContext): void {
  if (!trace) return;
  trace.add(
    'What Is A Ship?',
    `Cargo room is ${cargoRoom(design, now)} − ${design.cargoUsedTons} taken = ${sheet.cargoTons} tons.`,
  );
  trace.add(
    'weapon-crew',
    `Of ${sheet.aboardCount} aboard, ${sheet.crewCount} are crew, and the weapons need ${sheet.weaponCrew}.`,
  );
  trace.add('initiative', `With Dexterity ${now.dex}, initiative is ${sheet.initiativeBonus}.`);
  trace.add('hull-holed', `At ${sheet.tonnage} tons, it breaks up at ${sheet.holeLimit} holes.`);
}

export const sheet = calculation({
  summary: "A ship's figures, cost and limits, and whether the build is legal.",
  input: withShip(WayfarerSpec),
  answer: sheetAnswer(WayfarerStats, WayfarerSheetWeapon),
  examples: [
    { ship: { hull: 'galleon', pilot: { level: 9 }, weapons: [{ id: 'light-ballista', count: 2 }] } },
    {
      ship: {
        hull: 'squidship',
        helm: { id: 'major-helm' },
        pilot: { classes: [{ class: 'wizard', level: 9 }], spellAttackBonus: 8 },
        weapons: [{ id: 'heavy-ballista' }, { id: 'piercing-ram' }],
        modifications: [{ id: 'armor-plating', option: 'hit-points' }],
        magicItems: [{ id: 'figureheads', option: 'armless' }],
      },
    },
    { ship: { hull: 'summoned-spelljammer', spellLevel: 8, pilot: { level: 15 } } },
    { ship: { sampleShip: 'ancient-lunar-dragon' } },
    { ship: { creature: 'primary-witchlight-marauder' } },
  ],
  run(input, ctx: WayfarerContext) {
    const design = shipOf(input, ctx);
    const now = stats(design, design.condition, ctx.trace);
    const weaponCrew = sumOf(design.weapons, ({ crew }) => crew);
    const { problems, budgets } = review(design, now);
    const figures = statsOnSheet(design, now, weaponCrew);
    warnOfCrew(design, now, weaponCrew, ctx);
    explain(design, now, figures, ctx);
    return {
      legal: problems.length === 0,
      problems,
      stats: figures,
      weapons: design.weapons.map((weapon) => weaponOnSheet(weapon, design, now)),
      budgets,
      cost: priceOf(design, ctx),
    };
  },
});
