import { dataTable } from '../../core/catalog/catalog';
import { type Row, Weapon } from '../../core/catalog/entries';
import { DAMAGE_TYPES, type DamageDice, type DamageType, SavingThrow } from '../../core/catalog/figures';
import { Choice, Decimal, Flag, Gold, Id, Int, Nested, Text } from '../../core/shapes/fields';
import { OBJECT_IMMUNITIES } from './damage-types';
import { critical, dealing, halfOnSave, HitEffect } from './effects';
import { printed } from './ids';

const WEAPON_KINDS = ['siege', 'ram', 'blades', 'claws'] as const;
export type WeaponKind = (typeof WEAPON_KINDS)[number];

export class WayfarerWeapon extends Weapon {
  @Choice('How it attacks. Left out, it is a siege weapon.', 'WayfarerWeaponKind', WEAPON_KINDS)
  weaponKind?: WeaponKind;
  @Text('Its size as an object.') size?: string;
  @Choice('Damage that does not harm it.', 'DamageType', DAMAGE_TYPES, { list: 13 }) damageImmunities?: DamageType[];
  @Gold('The price of one plain shot.') shotCostGp?: number;
  @Decimal('The cargo room that it takes.', { max: 1000 }) weightTons?: number;
  @Decimal("Its price as a share of the bare hull's.", { max: 10 }) hullCostShare?: number;
  @Int('It needs its crew once for every started this many tons of ship.', { min: 1, max: 1000 }) crewPerTons?: number;
  @Int('Its damage dice are rolled once for every this many tons of ship.', { min: 1, max: 1000 }) dicePerTons?: number;
  @Id('The only hulls that it fits.', { list: 20, kind: 'hulls', follow: 'hulls' }) hullIds?: string[];
  @Id('The kind of special shot that it takes, besides shot that fits any weapon.') shotKind?: string;
  @Nested('What a hit does besides damage.', HitEffect, { list: 5 }) hitEffects?: HitEffect[];
  @Flag('It fires every round, with no loading and no crew.') selfLoading?: boolean;
  @Flag('It hits with no attack roll, unless the target is shielded.') neverMisses?: boolean;
  @Flag('Its damage passes the damage threshold.') ignoresThreshold?: boolean;
  @Flag('It must be set up before it is loaded.') needsSetUp?: boolean;
  @Flag("It bursts when fired, unless a d100 is at or under the director's level.") bursts?: boolean;
  @Flag('It cannot attack a ship heavier than its own.') noHeavierTargets?: boolean;
  @Decimal('The heaviest target that it can attack.', { max: 100_000 }) maxTargetTons?: number;
  @Int('A self-loading weapon is ready again only when a d6 at the start of a turn shows this or more.', {
    min: 1,
    max: 6,
  })
  rechargeOn?: number;
  @Int('How often a self-loading weapon can be used in a battle.', { min: 1, max: 100 }) uses?: number;
  @Flag("It is a legendary action, and goes with any of a stat block's multiattacks.") legendary?: boolean;
  @Int('One roll attacks every ship this near to the chosen hex.', { max: 20 }) blastRadiusHexes?: number;
  @Int('It strikes every ship in a cone this long.', { min: 1, max: 100 }) coneHexes?: number;
  @Nested('The save that takes the place of an attack roll.', SavingThrow) save?: SavingThrow;
  @Flag('Its own ship is destroyed, hit or miss.') destroysAttacker?: boolean;
  @Nested('What a miss does.', HitEffect, { list: 5 }) missEffects?: HitEffect[];
}

type WeaponRow = Row<WayfarerWeapon>;
type Figures = Omit<WeaponRow, 'id' | 'name' | 'summary' | 'source' | 'provenance'>;

function weapon(name: string, summary: string, ...figures: Figures[]): WeaponRow {
  const row: WeaponRow = { ...printed(name, summary), weaponKind: 'siege' };
  return figures.reduce<WeaponRow>((whole, part) => ({ ...whole, ...part }), row);
}

const body = (size: string, ac: number, hp: number, costGp: number, shotCostGp: number, crew: number): Figures => ({
  size,
  ac,
  hp,
  damageImmunities: OBJECT_IMMUNITIES,
  costGp,
  shotCostGp,
  crew,
});

function shoots(attackBonus: number, [normal, long, min]: number[], ...damage: DamageDice[]): Figures {
  return { attackBonus, damage, rangeFt: { ...(min && { min }), normal, ...(long && { long }) } };
}

const blunt = (dice: string, average?: number) => dealing(dice, 'bludgeoning', average);

const ram = (type: DamageType): Figures => ({
  weaponKind: 'ram',
  damage: [dealing('4d10', type, 22)],
  dicePerTons: 25,
  rangeFt: { normal: 0 },
  damageImmunities: OBJECT_IMMUNITIES,
  weightTons: 5,
  hullCostShare: 0.5,
  crew: 0,
});

const LIGHT = { mount: 'light' };
const HEAVY = { mount: 'heavy' };
const HOLE = critical('hull-holed');
const SPLASH: Figures = {
  shotKind: 'mine',
  hitEffects: [{ kind: 'splash', radiusFt: 15, save: halfOnSave('dex', 15) }],
};
const CHAIN: HitEffect = { ...critical('rigging-sheared', 'deck-crew-damage'), crewDc: 20, entangles: true };
const GRAPPLES: Figures = { hitEffects: [{ kind: 'grapple' }] };
const holeUnless = (dc: number): Figures => ({ hitEffects: [{ ...HOLE, save: { ability: 'dex', dc } }] });

export const WATER_EFFECTS: HitEffect[] = [{ kind: 'lingering' }, { ...critical('ship-shaken'), replacesDamage: true }];

// prettier-ignore
export const WEAPONS = dataTable(WayfarerWeapon, [
  weapon('Light Ballista', 'The cheapest bolt thrower.',
    LIGHT, body('Large', 15, 40, 50, 5, 3), shoots(5, [400, 800, 60], blunt('3d10', 17))),
  weapon('Heavy Ballista', 'A bolt thrower with twice the dice of the light one and half again its reach.',
    HEAVY, body('Huge', 15, 70, 100, 50, 3), shoots(7, [600, 1200, 60], blunt('6d10', 33))),
  weapon('Light Mangonel', 'A small stone thrower whose shot also hurts those near where it lands.',
    LIGHT, body('Large', 15, 100, 100, 35, 5), shoots(4, [400, 800, 100], blunt('4d10', 22)), SPLASH),
  weapon('Heavy Mangonel', 'A large stone thrower whose shot also hurts those near where it lands.',
    HEAVY, body('Huge', 15, 140, 150, 350, 5), shoots(6, [500, 1000, 100], blunt('8d10', 44)), SPLASH),
  weapon('Light Trebuchet', 'A counterweight engine that holes a ship too slow to dodge.',
    LIGHT, body('Huge', 15, 165, 400, 65, 6), shoots(6, [600, 1200, 200], blunt('6d10', 33)), holeUnless(15)),
  weapon('Heavy Trebuchet', 'A long-reaching counterweight engine that holes a ship too slow to dodge.',
    HEAVY, body('Gargantuan', 15, 200, 600, 650, 6), shoots(8, [800, 1600, 200], blunt('10d10', 55)), holeUnless(17)),
  weapon('Light Cannon', 'A powder gun. Every hit holes the hull, but it is useless up close.',
    LIGHT, body('Huge', 17, 500, 800, 100, 8), shoots(8, [1000, 2000, 400], blunt('8d10', 44)), { hitEffects: [HOLE] }),
  weapon('Heavy Cannon', 'A great powder gun. Every hit holes the hull, but it is useless up close.',
    HEAVY, body('Gargantuan', 17, 800, 1000, 1000, 8), shoots(10, [1000, 2000, 400], blunt('12d10', 66)),
    { hitEffects: [HOLE] }),
  weapon('Fire Alchemist Projector', 'Sprays burning oil over a short distance and sets the target alight.',
    HEAVY, body('Huge', 15, 200, 1000, 400, 4), shoots(6, [100, 200], dealing('5d10', 'fire', 27)),
    { hitEffects: [critical('fire')] }),
  weapon('Giff Gun', 'A portable cannon that needs no mount and seldom outlives its first shot.',
    body('Huge', 15, 50, 600, 1000, 5), shoots(8, [400, 800], blunt('12d10', 66)),
    { needsSetUp: true, bursts: true, leftToGameMaster: 'Two hands with Powerful Build are crew enough.' }),
  weapon('Force Cannons', 'A wave of force that strikes every ship in a wide area and can shake them apart.',
    HEAVY, body('Enormous', 17, 1000, 100_000, 1000, 5), shoots(18, [2000, 4000], blunt('16d12')),
    { blastRadiusHexes: 2, hitEffects: [{ kind: 'breaking-apart', save: { ability: 'con', dc: 15 } }],
      leftToGameMaster: 'Whether the crew are Intelligence casters of 6th level or higher, as they must be.' }),
  weapon('Gnomish Sweeper', 'Twin bolts joined by a chain, which cut rigging or sweep a deck.',
    LIGHT, body('Large', 15, 60, 500, 80, 6), shoots(5, [100, 200], blunt('6d10')), { hitEffects: [CHAIN] }),
  weapon('Super Sweeper', 'A sweeper whose charged chain keeps shocking the target until it is cleared away.',
    HEAVY, body('Huge', 15, 140, 800, 180, 8), shoots(8, [100, 200], blunt('7d10', 38), dealing('5d10', 'lightning', 27)),
    { damageImmunities: [...OBJECT_IMMUNITIES, 'lightning'],
      hitEffects: [CHAIN, { kind: 'lingering', damage: [dealing('2d10', 'lightning')], ignoresThreshold: true, atTurnEnd: true }] }),
  weapon('Water Cannon', 'A close-range jet that corrodes a hull round after round, or rocks the ship instead.',
    LIGHT, body('Large', 16, 25, 400, 80, 2), shoots(12, [100], dealing('3d2', 'acid', 4)),
    { damageImmunities: [...OBJECT_IMMUNITIES, 'acid'], shotKind: 'liquid', hitEffects: WATER_EFFECTS }),
  weapon('Tangle Line Guns', "Sticky lines that foul a ship's rigging.",
    LIGHT, body('Large', 15, 40, 50, 100, 3), shoots(10, [100], blunt('1d10', 6)),
    { hitEffects: [critical('rigging-sheared')],
      leftToGameMaster: 'A creature that it hits is reeled in, and gets free with a DC 20 Strength check or save.' }),
  weapon('Piercing Ram', 'A pointed ram that holes what it strikes.', ram('piercing'), { hitEffects: [HOLE] }),
  weapon('Blunt Ram', 'A plain ram whose blow grows with the weight behind it.', ram('bludgeoning')),
  weapon('Grappling Ram', 'A hooked ram that can lock both ships together.', ram('piercing'), GRAPPLES),
  weapon('Tentacles', 'Arms that batter a ship and can hold it fast.', ram('bludgeoning'), GRAPPLES),
  weapon('Slashing Blades', 'Crewed blades that rake a ship in passing, with no recoil and no stop.', ram('slashing'),
    { weaponKind: 'blades', rangeFt: { normal: 10 }, ac: 19, hp: 50, weightTons: 10, crew: 4 }),
  weapon('Claws', 'Crewed pincers that seize a ship no heavier than their own and crush it each turn.',
    { weaponKind: 'claws', damage: [blunt('2d10', 11)], rangeFt: { normal: 20 }, hp: 50, damageImmunities: OBJECT_IMMUNITIES },
    { weightTons: 1, hullCostShare: 0.5, crew: 2, crewPerTons: 50, noHeavierTargets: true },
    { hitEffects: [{ kind: 'grapple', damage: [blunt('2d10', 11)] }] }),
  weapon('Bombard', 'The one huge gun of the ship of that name. A hit holes the hull twice.',
    HEAVY, body('Enormous', 17, 500, 1000, 1000, 8), shoots(10, [2000, 4000, 800], blunt('16d10', 88)),
    { hullIds: ['bombard'], hitEffects: [{ ...HOLE, count: 2 }],
      figureSources: [{ fields: ['crew'], provenance: 'reconstructed', note: 'None is printed, so it is that of a cannon.' }] }),
  weapon('Dart Shot', 'Six darts of force from an eye beam. They never miss and pass the threshold, but Shield stops them.',
    { damage: [dealing('6d6', 'force')], rangeFt: { normal: 1000 }, crew: 0, hullIds: ['tyrant-scout'] },
    { selfLoading: true, neverMisses: true, ignoresThreshold: true,
      figureSources: [{ fields: ['damage'], provenance: 'reconstructed', note: 'Six darts, as Magic Missile gives at 4th level, of a d6 each.' }] }),
  weapon('Eyestalk Cannon', 'A beam of force from one of the eyes of a beholder ship.',
    shoots(8, [300, 600], dealing('10d6', 'force', 35)),
    { crew: 0, selfLoading: true, hullIds: ['tyrant-ship', 'mother-ship'] }),
]);
