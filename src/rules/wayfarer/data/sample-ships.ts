import { type Row, SampleShip } from '../../core/catalog/entries';
import { Abilities, Armament, type DamageDice } from '../../core/catalog/figures';
import { Bonus, Decimal, Id, Int, Nested, Text } from '../../core/shapes/fields';
import { critical, dealing, halfOnSave } from './effects';
import { idFrom, printed } from './ids';
import { WayfarerWeapon } from './weapons';

export class WayfarerSampleShip extends SampleShip {
  @Int('Armor class.', { max: 100, label: 'AC' }) ac?: number;
  @Int('Hit points.', { min: 1, label: 'Hit points' }) hp?: number;
  @Int('Damage threshold.', { max: 1000 }) damageThreshold?: number;
  @Int('The threshold that it fights with, where the print is a slip.', { max: 1000 }) playedThreshold?: number;
  @Bonus('Movement Rating, which is its whole Speed.') movementRating?: number;
  @Decimal('Size in tons.', { max: 100_000 }) tonnage?: number;
  @Int('The crew aboard.', { max: 100_000 }) crewCount?: number;
  @Text('What it is built of.') material?: string;
  @Nested('Ability scores.', Abilities) abilities?: Abilities;
  @Nested('Weapons from the catalog.', Armament, { list: 50 }) armament?: Armament[];
  @Nested('Weapons of its own.', WayfarerWeapon, { list: 10 }) ownWeapons?: WayfarerWeapon[];
  @Text('The ways to spend its turn: each is weapon and action ids joined by "+". Left out, it uses all its weapons.', {
    list: 10,
  })
  multiattacks?: string[];
  @Id('Actions that only it takes.', { list: 10, kind: 'actions', follow: 'actions' }) actionIds?: string[];
}

type SampleRow = Row<WayfarerSampleShip>;

export const scores = ([str, dex, con, int, wis, cha]: number[]): Abilities => ({ str, dex, con, int, wis, cha });

function sample(name: string, summary: string, abilities: number[], figures: number[], more: Partial<SampleRow>) {
  const [ac, hp, damageThreshold, movementRating, tonnage] = figures;
  const entry = printed(name, summary);
  return { ...entry, abilities: scores(abilities), ac, hp, damageThreshold, movementRating, tonnage, ...more };
}

function weapon(name: string, summary: string, damage: DamageDice[], more: Partial<WayfarerWeapon>): WayfarerWeapon {
  const source = 'Sample Ship Combat Stat Blocks';
  const entry = { id: idFrom(name), ruleset: 'wayfarer', name, summary, source, provenance: 'printed' } as const;
  return { ...entry, weaponKind: 'siege', selfLoading: true, crew: 0, damage, ...more };
}

const ARROW = { hullId: 'kobold-arrow', material: 'metal' };

// prettier-ignore
export const SAMPLE_SHIPS: readonly SampleRow[] = [
  sample('Lunar Arrow', "A kobold arrow that sprays its dragon master's cold.", [19, 26, 11, 8, 7, 8], [19, 50, 15, 10, 1], {
    ...ARROW, crewCount: 5,
    ownWeapons: [weapon('Alchemist Projector', 'A short jet of freezing liquid.', [dealing('5d10', 'cold', 27)],
      { attackBonus: 6, rangeFt: { normal: 100, long: 200 } })] }),
  sample('Blazing Arrow', 'A kobold arrow packed with explosives and flown into its target.', [19, 26, 11, 10, 9, 14], [19, 50, 150, 10, 3], {
    ...ARROW, crewCount: 1, playedThreshold: 15,
    ownWeapons: [weapon('Suicide', 'The ship blows itself up against a target no heavier than itself.',
      [dealing('4d10', 'bludgeoning', 22), dealing('10d10', 'fire', 55)],
      { attackBonus: 4, rangeFt: { normal: 0 }, noHeavierTargets: true, destroysAttacker: true,
        missEffects: [{ kind: 'extra-damage', damage: [dealing('8d10', 'fire', 44)], save: halfOnSave('dex', 12) }] })] }),
  sample('Ancient Lunar Dragon', 'A dragon that fights as a ship: it breathes and phases, or rakes and lashes.', [27, 12, 24, 12, 15, 17], [18, 297, 20, 7, 4], {
    actionIds: ['phase'], multiattacks: ['cold-breath+phase', 'shearing-back+tail'],
    figureSources: [{ fields: ['ownWeapons'], provenance: 'reconstructed', note: "The breath's DC is 8 + proficiency 6 + Constitution 7, and the tail's damage is bludgeoning." }],
    ownWeapons: [
      weapon('Cold Breath', "A cone of frost that ices over the siege weapons of ships that fail the save.", [dealing('12d8', 'cold', 54)],
        { rangeFt: { normal: 900 }, coneHexes: 9, save: halfOnSave('con', 21), hitEffects: [{ kind: 'iced' }] }),
      weapon('Shearing Back', 'Spines that rake a hull and deal a chosen critical.', [dealing('8d6+8', 'slashing', 43)],
        { attackBonus: 7, rangeFt: { normal: 5 }, hitEffects: [critical('hull-holed', 'rigging-sheared', 'deck-crew-damage', 'weapon-damaged')] }),
      weapon('Tail', 'A blow that passes the damage threshold.', [dealing('2d6+8', 'bludgeoning', 15)],
        { attackBonus: 14, rangeFt: { normal: 20 }, ignoresThreshold: true }),
    ] }),
  sample('Example Tyrant Scout', 'A beholder scout, crewed by beholder-kin and an orbus.', [17, 20, 14, 13, 14, 11], [17, 200, 20, 5, 14],
    { hullId: 'tyrant-scout', material: 'stone', crewCount: 5, armament: [{ id: 'dart-shot', count: 1 }] }),
  sample('Example Tyrant Ship', "A beholder's warship, with its kin and four orbuses aboard.", [17, 18, 16, 17, 15, 17], [17, 300, 20, 4, 38],
    { hullId: 'tyrant-ship', material: 'stone', crewCount: 9, armament: [{ id: 'eyestalk-cannon', count: 3 }] }),
];
