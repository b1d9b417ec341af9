import type { Row } from '../../core/catalog/entries';
import { Abilities, type Trait } from '../../core/catalog/figures';
import { Int, Nested, Text } from '../../core/shapes/fields';
import { printed } from './ids';
import { TalentedOption, TALENTS } from './talents';

export class WayfarerCharacterOption extends TalentedOption {
  @Text('What it needs.') prerequisite?: string;
  @Text('Size.') size?: string;
  @Text('Creature type.') creatureType?: string;
  @Int('Walking speed.', { max: 1000 }) speedFt?: number;
  @Nested('The usual increases to ability scores.', Abilities) abilityIncreases?: Abilities;
  @Text('Languages.', { list: 10 }) languages?: string[];
}

type OptionRow = Row<WayfarerCharacterOption>;
type Feature = [name: string, summary: string, level?: number];

const traits = (...features: Feature[]): Trait[] =>
  features.map(([name, summary, level]) => ({ name, summary, ...(level && { level }) }));

const option =
  (category: string) =>
  (name: string, summary: string, more: Partial<OptionRow>): OptionRow => ({
    ...printed(name, summary),
    category,
    leftToGameMaster: TALENTS[name] ? 'Whatever does not touch a ship.' : 'All of it: nothing in it touches a ship.',
    ...more,
    ...(TALENTS[name] && { talent: TALENTS[name] }),
  });

const race = option('race');
const subclass = option('subclass');
const feat = option('feat');

const body = (size: string, creatureType: string, speedFt: number, ...languages: string[]) => ({
  size,
  ...(creatureType && { creatureType }),
  speedFt,
  ...(languages.length > 0 && { languages }),
});

const DARKVISION: Feature = ['Darkvision', 'Sees 60 ft in the dark.'];
const NATURAL_ARMOR = 'Armor class is 13 plus the Dexterity modifier without armor.';
const MANY_LEGS = 'Carries and drags as one size larger, but each foot of climbing costs four extra.';

// prettier-ignore
export const CHARACTER_OPTIONS: readonly OptionRow[] = [
  race('Scro', 'Disciplined, scholarly orcs bred for war.', {
    ...body('Medium', 'humanoid', 30, 'Elvish', 'Orcish'), abilityIncreases: { str: 2, int: 1 },
    traits: traits(
      ['Ability Score Increase', '+2 to Strength or Intelligence and +1 to the other, or +2 to both and -2 to Charisma.'],
      DARKVISION, ['Powerful Build', 'Carries, drags and lifts as one size larger.'],
      ['Well Rounded', 'Proficient with three martial weapons and one tool.'],
      ['Savage Attacks', 'A melee critical hit rolls one more weapon die.'],
      ['Relentless Endurance', 'Once a long rest, drops to 1 hit point instead of 0.']) }),
  race('Argosborn', 'Gray, many-eyed people split off from an argos.', {
    ...body('Medium', 'humanoid', 30, 'Deep Speech', 'Common', 'one at random'), abilityIncreases: { int: 2, cha: 1 },
    traits: traits(
      ['Ability Score Increase', '+2 to Intelligence or Charisma and +1 to the other.'],
      ['Spider Climb', 'Walks on walls and ceilings with hands free.', 3],
      ['Argosian Legacy', 'Fires a random eye beam from its table, as often as the proficiency bonus each long rest. The DC is 8 plus proficiency plus Intelligence or Charisma, and its dice grow at levels 5, 11 and 17.'],
      ['Watcher', 'Advantage on Perception by sight when using more than two eyes.'],
      ['Enlighten', 'One eye can shine like the Light spell, and is blind meanwhile.']) }),
  race('Dracon', 'Sociable, ceremonious dragon-centaurs.', {
    ...body('Medium', '', 40, 'Common', 'Draconic'), abilityIncreases: { cha: 2, str: 1 },
    traits: traits(DARKVISION, ['Quadruped', MANY_LEGS],
      ['Herd Mentality', 'A rest gives up to six friends temporary hit points: half the level plus the Charisma modifier, at least 1.'],
      ['Dracon Wrestling', 'Grapples with the tail, at full speed, and escapes grapples with advantage.']) }),
  race('Dohwar', 'Small, telepathic fey merchants.', {
    ...body('Small', 'fey', 25, 'Common', 'Dohwar'), abilityIncreases: { int: 2, cha: 1 },
    traits: traits(['Hold Breath', 'Holds its breath for 15 minutes, and swims 40 ft.'],
      ['Cold Adaptation', 'Resists cold damage and bears climates down to -45 degrees.'],
      ['Alcohol Oddity', 'Gets drunk on sweets and never on drink.'],
      ["Merchant's Sense", 'Advantage to appraise or haggle, as often as the proficiency bonus each long rest.'],
      ['Telepathic Link', 'A touch links willing minds within 30 ft, as many as the proficiency bonus.'],
      ['Mind Reading', 'Casts Detect Thoughts with Intelligence and no slot, as often as the proficiency bonus.']) }),
  race('Xixchil', 'Bladed insect folk who remake bodies by surgery.', {
    ...body('Medium', 'monstrosity', 30, 'Xixchil', 'one other'), abilityIncreases: { dex: 2, con: 1 },
    traits: traits(['Ability Score Increase', '+2 Dexterity, with +1 Constitution or with +2 Constitution and -2 Charisma.'],
      DARKVISION, ['Natural Exoskeleton', NATURAL_ARMOR],
      ['Natural Weapon', 'Blades deal 1d6 plus Dexterity slashing damage, and smaller ones 1d4 as a bonus action.'],
      ['Venomous Nature', "After tasting a foe's blood, brews a venom that deals its level in poison damage and paralyzes for a minute on a failed Constitution save."],
      ['Body Modification', 'Proficient in Medicine and in surgery, which can give +3 to a physical score (up to 24), 60 ft wings, natural weapons, extra arms or darkvision.']) }),
  race('Grommams', 'Ape folk who live in clans of warriors and clerics.', {
    ...body('Medium', 'humanoid', 30, 'Common', 'Grommam sign language'),
    traits: traits(['Landspeed', 'Runs at double speed with empty hands, and climbs 30 ft.'],
      ["Ape's Agility", 'Proficient in Acrobatics, with advantage when climbing.'],
      ['Dexterous Feet', 'Handles objects with the feet as a bonus action. A magic object fails on a 1 on a d8. Optional.'],
      ['Warrior Grommam', '+2 Strength and Dexterity, -1 Wisdom and Intelligence. Has Athletics, and dual-wields weapons that are not light.'],
      ['Clerical Grommam', '+2 Wisdom and Intelligence, -1 Strength and Dexterity. Knows Thaumaturgy and Word of Radiance, and adds a modifier to cantrip damage once a day.']) }),
  race('Wadaven', 'Fish-tailed elves of the Phlogiston.', {
    ...body('Medium', 'fey', 10, 'Sylvan', 'Primordial'), abilityIncreases: { dex: 2 },
    traits: traits(['Ability Score Increase', '+2 Dexterity, and +1 to Strength, Wisdom or Constitution.'], DARKVISION,
      ['Spaceborn', 'Swims 40 ft through water, the void or, with concentration, air. Needs no breath or drink, but starves without a yearly visit to the Phlogiston.'],
      ['Phloborn', 'Resists fire damage.'], ['Spherebent', 'Opens a portal in a crystal shell by passing through it.'],
      ['Fey Ancestry', 'Advantage on saves against charm.'], ['Trance', 'Rests in a waking trance of 4 hours, and cannot be put to sleep.']) }),
  race('Rastpeedes', 'Six-legged burrowing traders with a knack for helms.', {
    ...body('Medium', 'monstrosity', 35), abilityIncreases: { cha: 2, con: 1 },
    traits: traits(['Hexapod', MANY_LEGS], ['Hard Shell', NATURAL_ARMOR], ['Incisors', 'A bite deals 1d6 plus Strength piercing damage.'],
      ['Dealmaker', 'Proficient in Deception and Persuasion, doubly when selling.'],
      ["Tunneler's Descendant", 'Has Perception and senses tunnels within 10 ft. From level 3 it senses 30 ft and burrows 10 ft.'],
      ['Innate Spelljammer', 'Uses a helm as an innate caster does.']) }),
  race('Huwaerti', 'Web-footed reptile folk, heirs to a fallen empire.', {
    ...body('Medium', '', 30, 'Common', 'Draconic', 'Deep Speech'), abilityIncreases: { wis: 2, dex: 1 },
    traits: traits(['Leaper', 'Jumps twice as far, and swims 30 ft.'], ['Ancient Vendetta', 'Has aberrations as a favored enemy.'],
      ['Natural Armor', NATURAL_ARMOR],
      ['Natural Fog', "Breathes out a Fog Cloud that restores a day's air to a ship of up to 10 tons for each level.", 3]) }),
  subclass('Carpenter', 'An artificer who animates wood and pins attacks in midair.', {
    prerequisite: 'Artificer',
    traits: traits(['Tool Proficiency', "Carpenter's tools, and at level 9 mason's or woodworker's.", 3],
      ['Carpenter Spells', 'Always has the spells of its table prepared.', 3],
      ['Unanimated Wood', 'Balls of wood that become any rigid object within a 5 ft cube, or block two hits with +7 armor class.', 3],
      ['Wooden Creations', 'A familiar can be made of that wood and reshaped.', 3],
      ['Psychic Nail', 'A reaction holds an attack within 60 ft in place until the next turn ends, as often as the Intelligence modifier each long rest.', 5],
      ['Improved Wooden Creations', 'A flock of familiars can be wooden too, and permanent for 150 gp.', 5],
      ['Re-Nail Gun', 'A bonus action sends a held attack at another target.', 9],
      ['Ironwood', 'Ten minutes and 400 gp give 10 lb of wood +2 armor class.', 15],
      ['Tough Hands', 'Resists bludgeoning and piercing damage.', 15]) }),
  subclass('Oath of the Stars', 'A paladin sworn to hunt the monsters of space and guard a crew.', {
    prerequisite: 'Paladin',
    traits: traits(['Oath Spells', 'Always has the spells of its table prepared.', 3],
      ["Vessel's Leader", 'For a day, a Chosen Helmsman flies at total level, with any helm as a major one, or any chair as a minor one.', 3],
      ['Empowered Crew', 'For 10 minutes, allies (Charisma modifier plus proficiency) have advantage on siege attacks, Athletics and Strength saves, twice the air, and stabilize once.', 3],
      ['Levitating Aura', 'Allies who start a turn within 10 ft can hover 15 ft. Both become 30 ft at level 18.', 7],
      ['Weightless Aura', 'Weightless allies within 100 ft fly at their own speed; 500 ft at level 18.', 7],
      ['Weightless Opportunity', 'A reaction attacks a creature that falls, floats or flies.', 15],
      ['Starriest Form', 'For a minute: resists force and psychic damage, flies 100 ft, teleports 500 ft and needs no air.', 20]) }),
  feat('Rocket Rider', '+1 Constitution or Intelligence. Suffers nothing from weightlessness, floats 5 ft for each point of Intelligence modifier, and has twice the breath and personal air.', {}),
  feat('Ship Worker', 'Proficient with ships, keeps their feet when shaken, resists Spelljammer Shock, and has one chosen action free each round.', {}),
  feat('Siege Master', 'Rerolls 1s and 2s on siege damage, and aims one weapon for free each round.', {}),
  feat('Dockmaster', "+1 Intelligence or Dexterity. Shores up more, even on a failed check, and can reckon a ship's supplies in an hour.", {}),
  feat('Experienced Helmsman', 'Keeps concentration at the helm, with a check whenever the ship is damaged. Failing against Spelljammer Shock costs the spell or a level of exhaustion.',
    { prerequisite: 'A concentration spell' }),
  feat('Powerful Damage', 'May take average melee damage once a round, and maximum damage once a long rest.', { prerequisite: 'Half-orc, orc or scro' }),
  feat('Mercane Touched', 'Triples the Full Caster Level at a helm, and makes one stunt a day free.',
    { prerequisite: 'Rastpeede' }),
];
