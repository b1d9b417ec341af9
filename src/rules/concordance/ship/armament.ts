import { canonicalJson } from '../../core/canonical-json';
import type { DamageDice, DamageType } from '../../core/catalog/figures';
import { type DiceExpression, meanOf, parseDice } from '../../core/dice/expression';
import { sumOf } from '../../core/numbers';
import { eachWeapon, fitting, type Fitting } from '../../core/ship/fittings';
import { weaponFittings } from '../../core/ship/custom-weapon';
import type { ConcordanceContext } from '../data/catalog';
import { HEX_FT } from '../data/flight';
import type { ConcordanceWeapon, CrewActions, RamFigures } from '../data/weapons';
import type { Frame } from './hull';
import type { ConcordanceWeaponChoice } from './ship.shapes';

const MOUNT_TONS: Record<string, number | undefined> = { light: 1, medium: 2, heavy: 3 };
const PLAIN_WEAPON = { attackBonus: 5, ac: 15, hp: 50, crew: 3, rangeHexes: 4, tonnage: 1 };

export interface DamagePart {
  dice: DiceExpression;
  type: DamageType | undefined;
}

/** One weapon or ram, as it is fitted. */
export interface MountedWeapon {
  key: string;
  index: number;
  entry: ConcordanceWeapon;
  path: string;
  costGp: number | undefined;
  builtIn: boolean;
  tonnage: number;
  /** Whether it sits in one of the hull's own mounts, and so takes no cargo space. */
  free: boolean;
  turret: boolean;
  specialist: boolean;
  facing: number;
  attackBonus: number;
  damage: readonly DamagePart[];
  meanDamage: number;
  rangeHexes: number;
  minRangeHexes: number;
  normalRangeFt: number;
  longRangeFt: number;
  actions: CrewActions;
  /** The team that fires it every round. */
  crew: number;
  ac: number;
  hp: number;
  radiusFt: number;
  ram: RamFigures | undefined;
}

type Choice = Fitting<ConcordanceWeapon, ConcordanceWeaponChoice>;

export const damageParts = (damage: readonly DamageDice[] | undefined, path = ''): DamagePart[] =>
  (damage ?? []).map(({ dice, type }) => ({ dice: parseDice(dice, path), type }));

/** Whether a weapon can be the one that a stat block names: it is that one, or one of the same make. */
function standsFor(weapon: ConcordanceWeapon, printed: ConcordanceWeapon): boolean {
  if (weapon === printed) return true;
  if (weapon.provenance !== 'homebrew' || !weapon.family || weapon.family !== printed.family) return false;
  return weapon.mount === printed.mount && canonicalJson(weapon.ramFigures) === canonicalJson(printed.ramFigures);
}

function chosenWeapons(
  frame: Frame,
  choices: ConcordanceWeaponChoice[] | undefined,
  ctx: ConcordanceContext,
): Choice[] {
  const standard = frame.armament
    .filter(({ optional }) => !optional)
    .map(({ id, count }) => fitting(ctx.catalog, 'weapons', { id, count }, '/hull'));
  if (!choices) {
    const names = () => standard.map(({ entry, count }) => `${count} × ${entry.name}`).join(', ');
    ctx.trace?.add(
      'Armaments',
      `No weapons are given, so ${frame.name} has its standard armament: ${names() || 'none'}.`,
    );
    return standard;
  }
  const chosen = weaponFittings(ctx.catalog, choices);
  const rams = standard.filter(
    ({ entry }) => entry.ramFigures && !chosen.some((other) => standsFor(other.entry, entry)),
  );
  for (const { entry } of rams) ctx.trace?.add('ship-price', `The ${entry.name} is built into ${frame.name}.`);
  return [...chosen, ...rams];
}

function mounted(
  { entry, choice, costGp, path }: Choice,
  key: string,
  frame: Frame,
  ctx: ConcordanceContext,
): MountedWeapon {
  const byStatBlock = ctx.houseRules.is('medium-catapult', 'stat-block');
  const crewActions = (byStatBlock ? entry.statBlockCrewActions : undefined) ?? entry.crewActions;
  const hexes = (byStatBlock ? entry.statBlockRangeHexes : undefined) ?? entry.rangeHexes;
  const ram = entry.ramFigures;
  const turret = choice.turret ?? false;
  const specialist = choice.specialist ?? false;
  const { load, aim, fire } = crewActions ?? { load: entry.crew ?? (ram ? 0 : PLAIN_WEAPON.crew), aim: 0, fire: 0 };
  const actions = { load, aim: aim + (turret && !ram ? 1 : 0), fire };
  const damage = damageParts(entry.damage, path);
  const farthestFt = entry.rangeFt?.long ?? entry.rangeFt?.normal;
  const rangeHexes =
    hexes ?? (farthestFt === undefined ? PLAIN_WEAPON.rangeHexes : Math.ceil(farthestFt / HEX_FT.space));
  const longRangeFt = farthestFt ?? rangeHexes * HEX_FT.space;
  return {
    key,
    index: 0,
    entry,
    path,
    costGp: costGp ?? (entry.costGpPerTon === undefined ? undefined : entry.costGpPerTon * frame.tonnage),
    builtIn: false,
    tonnage: entry.tonnage ?? MOUNT_TONS[entry.mount ?? ''] ?? PLAIN_WEAPON.tonnage,
    free: false,
    turret,
    specialist,
    facing: choice.facing ?? 0,
    attackBonus: (entry.attackBonus ?? PLAIN_WEAPON.attackBonus) + (specialist ? 1 : 0),
    damage,
    meanDamage: sumOf(damage, ({ dice }) => meanOf(dice)),
    rangeHexes,
    minRangeHexes: entry.minRangeHexes ?? 0,
    normalRangeFt: entry.rangeFt?.normal ?? longRangeFt,
    longRangeFt,
    actions,
    crew: actions.load + actions.aim + actions.fire,
    ac: entry.ac ?? PLAIN_WEAPON.ac,
    hp: entry.hp ?? PLAIN_WEAPON.hp,
    radiusFt: entry.radiusFt ?? 0,
    ram,
  };
}

/** The stat block's own rams are built in, and its own facings outrank a choice. */
function applyStatBlock(weapons: readonly MountedWeapon[], frame: Frame, ctx: ConcordanceContext): void {
  for (const { id, count = 1, optional, facing } of frame.armament) {
    const printed = ctx.catalog.get('weapons', id, '/hull');
    let left = count;
    for (const weapon of weapons) {
      if (!standsFor(weapon.entry, printed) || left-- <= 0) continue;
      weapon.builtIn = Boolean(weapon.ram) && !optional;
      if (facing === undefined) continue;
      if (weapon.facing !== 0 && weapon.facing !== facing)
        ctx.warnings.add(`${weapon.key} keeps its printed facing, ${facing}.`);
      weapon.facing = facing;
    }
  }
}

/** The heaviest weapons take the mounts first, which leaves the most cargo space. */
function fillMounts(weapons: readonly MountedWeapon[], frame: Frame): void {
  const waiting = weapons.toSorted((a, b) => Number(b.builtIn) - Number(a.builtIn) || b.tonnage - a.tonnage);
  for (const { size, count, tonnage = MOUNT_TONS[size] ?? 1 } of frame.mounts) {
    let room = count;
    for (const weapon of waiting) {
      const fits = size === 'ram' ? weapon.ram : !weapon.ram && weapon.tonnage <= tonnage;
      if (fits && !weapon.free && room-- > 0) weapon.free = true;
    }
  }
}

function explainGaps({ entry }: Choice, ctx: ConcordanceContext): void {
  if (entry.provenance !== 'homebrew' || entry.ramFigures) return;
  const gaps = Object.keys(PLAIN_WEAPON).filter((figure) => !(figure in entry));
  if (gaps.length > 0)
    ctx.trace?.add(
      "Ships' Weapons",
      `${entry.name} gives no ${gaps.join(', ')}, so a middling weapon's figures stand in.`,
    );
}

export function armamentOf(
  frame: Frame,
  choices: ConcordanceWeaponChoice[] | undefined,
  ctx: ConcordanceContext,
): MountedWeapon[] {
  const chosen = chosenWeapons(frame, choices, ctx);
  for (const choice of chosen) explainGaps(choice, ctx);
  const weapons = eachWeapon(chosen, (choice, key) => mounted(choice, key, frame, ctx));
  weapons.forEach((weapon, index) => (weapon.index = index));
  applyStatBlock(weapons, frame, ctx);
  fillMounts(weapons, frame);
  return weapons;
}
