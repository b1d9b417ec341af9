import type { Row } from '../../core/catalog/entries';
import type { DamageDice, DamageType, Trait } from '../../core/catalog/figures';
import { PHYSICAL_TYPES } from './damage-types';
import { dealing, halfOnSave } from './effects';
import { printed } from './ids';
import { scores } from './sample-ships';
import type { StatBlockAttack, WayfarerCreature } from './shapes/creature';

type CreatureRow = Row<WayfarerCreature>;
type Body = [size: string, type: string, ac: number, hp: number, hitDice: string, speedFt: number, challenge: number];

function creature(name: string, summary: string, body: Body, more: Partial<CreatureRow>): CreatureRow {
  const [size, creatureType, ac, hp, hitDice, speedFt, challengeRating] = body;
  const entry = printed(name, summary);
  return { ...entry, size, creatureType, ac, hp, hitDice, ...(speedFt && { speedFt }), challengeRating, ...more };
}

function attack(name: string, attackBonus: number, [normal, long]: number[], ...damage: DamageDice[]): StatBlockAttack {
  return { name, attackBonus, rangeFt: { normal, ...(long && { long }) }, damage };
}

const times = (count: number, one: StatBlockAttack): StatBlockAttack => ({ ...one, count });
const legendary = (one: StatBlockAttack): StatBlockAttack => ({ ...one, count: 3, legendary: true });
const holding = (one: StatBlockAttack, damage: DamageDice[]): StatBlockAttack => ({
  ...one,
  hitEffects: [{ kind: 'grapple', damage }],
});
const traits = (named: Record<string, string>): Trait[] =>
  Object.entries(named).map(([name, summary]) => ({ name, summary }));
const slashing = (dice: string, average?: number) => dealing(dice, 'slashing', average);
const piercing = (dice: string, average?: number) => dealing(dice, 'piercing', average);

const scro = (uses: number) => ({
  Relentless: `${uses} a day, it drops to 1 hit point instead of 0, or shrugs off instant death.`,
  Aggressive: 'A bonus action moves it up to its speed toward a foe.',
});

const SPIRIT_WARRIOR: Partial<CreatureRow> = {
  abilities: scores([25, 12, 23, 3, 6, 5]),
  damageImmunities: ['poison', 'psychic'],
  saveBonuses: { dex: 4, wis: 1 },
  conditionImmunities: ['charmed', 'exhaustion', 'frightened', 'paralyzed', 'petrified', 'poisoned'],
  leftToGameMaster: 'Its rider, and what it does on foot.',
  details: 'Dex +4, Wis +1. Cannot be charmed, exhausted, frightened, paralyzed, petrified or poisoned.',
};
const RIDDEN = {
  Operator: "One Medium rider fits inside. It takes the rider's damage, psychic aside, and physical saves.",
  'Deferring Mind': 'The rider may make its mental saves.',
  'Turn Resistance': 'Advantage against being turned.',
  'Unusual Nature': 'Needs no air, food, drink or sleep.',
  'Eject or Choose Rider': 'A bonus action puts its rider out, or takes a willing one in.',
};
const LONGSWORD = attack('Longsword', 10, [10], slashing('3d8+7', 21));
const CLAWS = times(2, attack('Claws', 10, [5], slashing('3d6+7', 18)));
const LONGBOW = attack('Longbow', 4, [300, 600], piercing('3d8+1', 15));
const SPIRIT_ARMS = [LONGSWORD, CLAWS, LONGBOW];
const SPIRIT = 'undead construct';

const HALBERD = attack('Halberd', 11, [10], slashing('2d10+6', 17));
const GREATSWORD = attack('Greatsword', 16, [15], slashing('5d6+8', 26), dealing('2d8', 'radiant', 9));
const GULLET = [dealing('4d6+17', 'bludgeoning', 31), dealing('2d10', 'acid', 1)];
const CAUSTIC: DamageType[] = ['acid', 'poison', 'fire'];
const MARAUDER = { conditionImmunities: ['charmed', 'frightened', 'paralyzed', 'poisoned'] };
const FEARLESS = 'Cannot be charmed, frightened, paralyzed or poisoned.';
const CONSUME = 'It eats a marauder no larger than itself and gains its hit points.';

// prettier-ignore
export const CREATURES: readonly CreatureRow[] = [
  creature('Argosborn Nobel', 'A noble with the argosborn template.', ['Medium', 'humanoid', 15, 9, '2d8', 30, 0.125], { id: 'argosborn-noble',
    abilities: scores([11, 12, 11, 14, 14, 18]),
    details: 'Deception +6, Insight +4, Perception +4, Persuasion +6. Deep Speech and two other languages.',
    statBlockAttacks: [attack('Rapier', 3, [5], piercing('1d8+1', 5)), { ...attack('Eye Beam', 6, [30], { dice: '1d10+4' }), uses: 2 }],
    leftToGameMaster: "The type of its eye beam's damage, and what it does on foot.",
    traits: traits({ Enlighten: 'A spare eye casts Light at will.', Watcher: 'Advantage on Perception.', 'Spider Climb': 'Walks on walls and ceilings.',
      'Eye Beam': 'Twice a day. A d6 picks acid, cold, fire, lightning, poison or thunder.' }) }),
  creature('Orbus', 'A witless beholder-kin that serves as a helm.', ['Medium', 'aberration', 15, 76, '8d10+32', 0, 0.125], {
    flySpeedFt: 20, abilities: scores([8, 13, 18, 3, 13, 13]), details: 'Con +6, Wis +3. Perception +3.',
    saveBonuses: { con: 6, wis: 3 }, antimagicConeHexes: 0,
    statBlockAttacks: [attack('Bite', 3, [5], piercing('1d6+1', 4))],
    traits: traits({ 'Antimagic Cone': 'Its central eye suppresses magic in a 30 ft cone.' }) }),
  creature('Scro Fighter', 'A soldier of the scro empire.', ['Medium', 'humanoid', 14, 95, '10d10+40', 30, 5], {
    abilities: scores([18, 15, 18, 17, 12, 10]),
    details: 'Str +6, Int +5, Wis +3. Athletics +6, Intimidation +2, Perception +3. Darkvision 60 ft. Elvish, Orcish; understands Common.',
    statBlockAttacks: [times(2, attack('Glaive', 6, [10], slashing('2d10+4', 15))), times(2, attack('Javelin', 6, [5], piercing('2d6+4', 11)))],
    mostAttacks: 2, saveBonuses: { str: 6, int: 5, wis: 3 }, relentlessUses: 1, leftToGameMaster: 'Its bonus move on foot.',
    traits: traits(scro(1)) }),
  creature('Scro Accountant', 'An auditor who hunts down tax dodgers in person.', ['Medium', 'humanoid', 17, 168, '16d10+80', 30, 18], {
    abilities: scores([22, 15, 20, 20, 16, 12]),
    details: 'Str +11, Int +10, Wis +8. Athletics +11, Intimidation +7, Perception +8. Darkvision 60 ft. Elvish, Orcish, Common and two more.',
    statBlockAttacks: [times(3, HALBERD), times(3, attack('Musket', 7, [60, 120], piercing('2d8+2', 11))), legendary({ ...HALBERD, name: 'Legendary Halberd' })],
    multiattacks: ['halberd+musket'], mostAttacks: 3, saveBonuses: { str: 11, int: 10, wis: 8 }, relentlessUses: 2,
    leftToGameMaster: 'Its spells, its mark and its strikes, which are meant for one person, and its moves on foot.',
    traits: traits({ ...scro(2), Hunter: 'Once a fight it marks a foe for 1d8 extra damage. With its blood, it attacks and tracks it with advantage.',
      Spellcasting: "DC 18, twice a day each: Hunter's Mark, Ashardalon's Stride, Conjure Barrage.",
      Strike: 'After a hit, a bonus action forces a DC 18 save against a 15 ft teleport (Cha), 3d6 fire (Dex), or 2d6 piercing and restraint (Str).',
      'Legendary Actions': 'Three a round: an attack, a safe move, or for two an attack with a Strike.' }) }),
  creature("Scro Ethic's Committee", "A divine enforcer of the scro empire's morals.", ['Large', 'humanoid', 17, 350, '28d10+196', 30, 28], {
    flySpeedFt: 15, abilities: scores([26, 20, 24, 25, 18, 19]),
    details: 'Str +16, Int +15, Wis +12, Cha +12. Athletics +16, Intimidation +12, Perception +12. Darkvision 120 ft, truesight 10 ft. Celestial, Elvish, Orcish, Common.',
    statBlockAttacks: [times(4, GREATSWORD), times(4, attack('Javelin', 16, [5], piercing('3d6+8', 19), dealing('1d8', 'radiant', 5))),
      legendary({ ...GREATSWORD, name: 'Legendary Greatsword' })],
    mostAttacks: 4, saveBonuses: { str: 16, int: 15, wis: 12, cha: 12 }, relentlessUses: 3, revivalHp: 300, magicResistance: true,
    leftToGameMaster: 'Its spells and smites, which are meant for one person, its mythic actions, and its moves on foot.',
    traits: traits({ ...scro(3), 'Tool Proficiency': 'Double proficiency with tools.', 'Magic Resistance': 'Advantage on saves against magic.',
      Relentlessness: 'Once a long rest, 0 hit points become 300 and it turns mythic (challenge 30) for an hour.',
      Spellcasting: 'DC 23. Three a day each: Command, Hold Person, Dispel Magic, Zone of Truth. Two: Destructive Wave, Find Greater Steed.',
      Smite: 'After a hit, a bonus action blinds, frightens or charms for a minute on a failed DC 23 Constitution save. One at a time.',
      'Legendary Actions': 'Three a round: an attack, or for two a swap of places with +1d6 armor class.',
      'Mythic Actions': 'That swap for one, two attacks, or a spell.' }) }),
  creature('Herbivore Spirit Warrior', "An elven aristocrat's undead insect armor.", ['Huge', SPIRIT, 25, 412, '33d12+198', 50, 20], {
    ...SPIRIT_WARRIOR, flySpeedFt: 80, statBlockAttacks: SPIRIT_ARMS,
    actionIds: ['camouflage'], multiattacks: ['claws', 'longsword', 'longbow', 'camouflage'],
    aura: { name: 'Sonic Blast', radiusFt: 100, hitEffects: [{ kind: 'crew-damage', damage: [dealing('2d10', 'thunder')], save: halfOnSave('con', 17) }] },
    traits: traits({ ...RIDDEN, 'Standing Leap': 'Jumps 40 ft long or 20 ft high, and gains advantage by vaulting a foe.',
      Camouflage: 'Casts Greater Invisibility on itself, and hides as a bonus action.',
      'Sonic Blast': 'A lasting screech deals 2d10 thunder damage and deafens within 100 ft; a DC 17 Constitution save leaves half the damage only.' }) }),
  creature('Carnivore Spirit Warrior', "An elven honor guard's undead insect armor.", ['Huge', SPIRIT, 25, 337, '27d12+162', 60, 16], {
    ...SPIRIT_WARRIOR, flySpeedFt: 60, mostAttacks: 2,
    statBlockAttacks: [LONGSWORD, holding(CLAWS, [dealing('1d6', 'bludgeoning')]), LONGBOW, times(1, attack('Bite', 10, [5], piercing('5d6+7', 25)))],
    traits: traits({ ...RIDDEN, Claws: 'Each claw grapples, restrains a smaller creature, and crushes for 1d6 a turn. A bite may replace one.' }) }),
  creature('Omnivore Spirit Warrior', "An elven commander's undead insect armor.", ['Huge', SPIRIT, 25, 450, '36d12+216', 20, 17], {
    ...SPIRIT_WARRIOR, flySpeedFt: 120, statBlockAttacks: [...SPIRIT_ARMS, times(3, attack('Stinger', 4, [100, 200], dealing('3d6+6', 'fire', 17)))],
    traits: traits({ ...RIDDEN, Multiattack: 'Two claws, or three stingers, which set loose objects alight.' }) }),
  creature('Wadaven', 'A fish-tailed elf of the Phlogiston.', ['Medium', 'fey', 12, 9, '2d8', 10, 2], {
    flySpeedFt: 40, abilities: scores([10, 15, 12, 12, 12, 14]), damageResistances: ['fire'], leftToGameMaster: 'Its portals, and saves against charm.',
    details: 'Perception +3, Persuasion +4. Swims 40 ft. Darkvision 60 ft. Elvish, Primordial.',
    statBlockAttacks: [attack('Club', 3, [5], piercing('1d8+1', 5))],
    traits: traits({ Enlighten: 'Advantage on saves against charm.', Spherebent: 'Opens a portal in a crystal shell by passing through it.',
      Spaceborn: 'Needs no breath or drink, but must visit the Phlogiston yearly.' }) }),
  creature('Primary Witchlight Marauder', 'A world-eating slug that spawns lesser marauders.', ['Colossal', 'aberration', 20, 825, '50d8+600', 60, 30], {
    flySpeedFt: 1000, regenerationHp: 20, abilities: scores([30, 6, 30, 3, 4, 1]), ...MARAUDER,
    damageImmunities: CAUSTIC, nonmagicalImmunities: PHYSICAL_TYPES, damageResistances: ['cold', ...PHYSICAL_TYPES],
    saveBonuses: { str: 20, dex: 6, con: 20 }, legendaryResistances: 6, immuneToSpellsUpTo: 6, magicResistance: true,
    aura: { name: 'Poison Cloud', radiusFt: 30, hitEffects: [{ kind: 'crew-damage', damage: [dealing('5d8', 'poison')], save: halfOnSave('con', 18) }] },
    leftToGameMaster: 'Eating, trampling and spawning marauders, what its cloud hides, and cutting a way out of it.',
    details: `Str +20, Dex +6, Con +20. Burrows 30 ft, and floats only in space. Tremorsense and blindsight 120 ft. It only resists magic weapons. ${FEARLESS}`,
    statBlockAttacks: [times(6, attack('Secondary Bite', 19, [10], { dice: '6d6+17', printedAverage: 38 })),
      { ...times(1, holding(attack('Swallow Whole', 21, [20], ...GULLET), GULLET)), maxTargetTons: 4 },
      legendary({ name: 'Tail Swipe', save: halfOnSave('dex', 20), rangeFt: { normal: 30 }, damage: [{ dice: '6d6+7', printedAverage: 38 }] })],
    traits: traits({ 'Legendary Resistance': 'Turns six failed saves a day into successes.', Regeneration: 'Regains 20 hit points a turn.',
      'Limited Magic Immunity': 'Ignores spells of 6th level or lower, and saves against other magic with advantage.',
      'Poison Cloud': 'Gas obscures 30 ft around it and deals 5d8 poison damage, or half on a DC 18 Constitution save.', Consume: CONSUME,
      'Swallow Whole': 'The damage repeats each turn until the victim cuts its way out with 25 damage.',
      'Full Belly': 'After two bites it spews 2d10 secondary marauders, at least 3, up to 100 ft.',
      'Legendary Actions': 'Three a round: a tail swipe, eating ground for 3d20 hit points, spewing 2d4 marauders, or for two a trample (5d8 acid and 5d8 bludgeoning, DC 18 Dexterity for half).' }) }),
  creature('Secondary Marauder', 'The spawn of a primary marauder.', ['Huge', 'aberration', 16, 157, '15d8+90', 60, 11], {
    regenerationHp: 5, abilities: scores([25, 10, 23, 4, 8, 1]), ...MARAUDER, damageResistances: CAUSTIC, nonmagicalResistances: PHYSICAL_TYPES,
    saveBonuses: { str: 12, dex: 5, con: 11 }, legendaryResistances: 2, leftToGameMaster: 'Eating and spawning marauders, its reactions, and being poisoned by its claw.',
    details: `Str +12, Dex +5, Con +11. Tremorsense 30 ft, blindsight 15 ft. It does not resist magic weapons. ${FEARLESS}`,
    statBlockAttacks: [{ ...times(1, attack('Claw', 17, [15], slashing('2d6+9', 13))), hitEffects: [{ kind: 'extra-damage', damage: [{ dice: '1d10' }], save: { ability: 'con', dc: 20 } }] },
       times(1, attack('Bite', 17, [5], piercing('3d6+9'))),
      times(1, attack('Tail', 17, [10], piercing('2d10+9'))),
      { name: 'Acid Breath', count: 1, rechargeOn: 5, save: halfOnSave('dex', 17), rangeFt: { normal: 30 }, damage: [dealing('3d8+6', 'acid')] }],
    traits: traits({ 'Legendary Resistance': 'Turns two failed saves a day into successes.', Regeneration: 'Regains 5 hit points a turn.', Consume: CONSUME,
      'Always Ready': 'Opportunity attacks are free, and a reaction claws anything that comes within 10 ft.', 'Spider Climb': 'Walks on walls and ceilings.',
      'Full Belly': 'After two bites it spews 1d4 + 1 tertiary marauders.', Claw: 'A failed DC 20 Constitution save adds 1d10 damage and poisons.',
      'Acid Breath': 'A 30 ft line that recharges on a 5 or 6.' }) }),
  creature('Tertiary Marauder', 'The bladed, raging spawn of a secondary marauder.', ['Medium', 'aberration', 16, 157, '15d8+90', 40, 3], {
    abilities: scores([18, 17, 14, 3, 8, 1]), ...MARAUDER, damageResistances: [...CAUSTIC, ...PHYSICAL_TYPES], rages: true, details: `Tremorsense 30 ft. ${FEARLESS}`,
    statBlockAttacks: [times(2, attack('Blade', 11, [5], { dice: '1d8+8', printedAverage: 8 }))],
    traits: traits({ Rage: 'Advantage on Strength checks and saves.' }) }),
];
