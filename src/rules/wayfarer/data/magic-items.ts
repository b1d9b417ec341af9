import type { Row } from '../../core/catalog/entries';
import { critical, dealing, halfOnSave } from './effects';
import { printed } from './ids';
import type { MagicItemForm, WayfarerMagicItem } from './shapes/magic-item';

type ItemRow = Row<WayfarerMagicItem>;
type Figures = Partial<ItemRow>;

const item = (name: string, rarity: string, summary: string, more?: Figures): ItemRow => ({
  ...printed(name, summary),
  category: 'wondrous-item',
  rarity,
  attunement: more?.shipAttunement ?? false,
  ...more,
});

const form = (id: string, rarity: string, summary: string, more?: Partial<MagicItemForm>): MagicItemForm => ({
  id,
  summary,
  rarity,
  ...more,
});

const forms = (...itemForms: MagicItemForm[]): Figures => ({ options: itemForms.map(({ id }) => id), itemForms });

const pluses = (...rarities: string[]): Figures =>
  forms(...rarities.map((rarity, at) => form(`plus-${at + 1}`, rarity, `A +${at + 1} bonus.`, { magicBonus: at + 1 })));

const armored = (acBonus: number, rarity: string): MagicItemForm =>
  form(`armored-${acBonus}`, rarity, `The ship gains ${acBonus} armor class.`, { boon: { acBonus } });

const sounding = (rarity: string, rangeMiles: number): MagicItemForm =>
  form(rarity.replace(' ', '-'), rarity, `It reaches ${rangeMiles} miles.`, { rangeMiles });

const woken = (minutes: number, rechargeHours: number) => ({ activation: { minutes, rechargeHours } });

const SHOT = { category: 'ammunition', enchants: 'ammunition' } as const;
const SHIP_ATTUNED = { shipAttunement: true };
const PERSONAL = { leftToGameMaster: 'All of it: it serves one person, not the ship.' };
const STORY = { leftToGameMaster: 'All of it: it changes no figure of the ship.' };

// prettier-ignore
const GENERAL: readonly ItemRow[] = [
  item('The Military Drum', 'rare', "A bard's ship action gives one person or weapon a Bardic Inspiration die for a roll this round.",
    { attunement: true, boon: { inspires: true } }),
  item('Phlo Recreation Tattoo', 'varies', 'A tattoo with one power at uncommon, up to four at legendary: a pocket in the body, floating boxes, a sigil that pulls the wearer 30 ft, or a weapon of ink.',
    { ...PERSONAL, category: 'tattoo' }),
  item('Wildspace Shard', 'rare', "A sorcerer's focus. With metamagic it can make a creature weightless, empty its lungs, or deal 3d8 force damage (Constitution save for half).",
    { ...PERSONAL, attunement: true }),
  item('Fractine Shard', 'rare', "A sorcerer's mirror shard that can bounce a spell attack to a second target, reroll a failed roll once a long rest, or reroll a damage die. Rerolls may alter the user's body.",
    { ...PERSONAL, attunement: true }),
  item('Anti-magic Egg', 'legendary', 'A sling stone that suppresses all magic within 30 ft of where it lands for a day, and travels with a ship that it hits.',
    { category: 'ammunition', leftToGameMaster: 'Where it lands, and what magic lies within 30 ft.' }),
  item('+1,+2,+3 Siege Weapon', 'varies', 'A siege weapon with a bonus to attack and damage rolls.',
    { id: 'magic-siege-weapon', category: 'siege-weapon', enchants: 'siege-weapon', ...pluses('rare', 'very rare', 'legendary') }),
  item('Figureheads', 'varies', 'A carving for the bow, whose look tells its power. A ship attunes to only one.', {
    ...SHIP_ATTUNED, category: 'ship-ornament', onePerShip: true, aliases: ['Figurehead'],
    leftToGameMaster: 'Divination and fear, for the eyes-closed and sideways-glancing forms.',
    ...forms(
      form('smiling', 'rare', 'The ship has advantage on initiative and Dexterity saves.', { boon: { initiativeAdvantage: true, dexSaveAdvantage: true } }),
      form('helmeted', 'very rare', 'Once in 72 hours, a second d20 may replace a roll by the ship or an attack on it.', { boon: { luckyRoll: true } }),
      form('armless', 'very rare', 'The ship gains 2 Dexterity.', { boon: { dexBonus: 2 } }),
      armored(1, 'rare'), armored(2, 'very rare'), armored(3, 'legendary'),
      form('full-bodied', 'uncommon', 'Every 30 days the air improves by a grade and gains 1d12 days.', { boon: { purifiesAirDays: 30, extraAirDays: '1d12' } }),
      form('eyes-closed', 'very rare', 'The ship is hidden from divination, as by Nondetection.'),
      form('sideways-glancing', 'uncommon', 'The crew has advantage on saves against fear.'),
    ) }),
  item('Flying Net', 'uncommon', 'A net that cannot miss a creature within 120 ft, once.', { ...PERSONAL, category: 'weapon' }),
  item('+1,+2,+3 ammunition', 'varies', 'Siege shot with a bonus to attack and damage rolls.',
    { id: 'magic-ammunition', ...SHOT, ...pluses('uncommon', 'rare', 'very rare') }),
  item('Helmseeker', 'legendary', 'Shot that flies unerringly to a helm within a mile, and deals its damage to the pilot too.',
    { ...SHOT, neverMisses: true, rangeMiles: 1, hitEffects: [{ kind: 'pilot-damage' }] }),
  item('Blast Shot', 'rare', 'Shot that adds force damage and brings on Spelljammer Shock.',
    { ...SHOT, damage: [dealing('4d4', 'force')], hitEffects: [critical('spelljammer-shock')] }),
  item('Lyre of the Stars', 'rare', "A bard's instrument that casts four spells of air, portals and gravity.",
    { leftToGameMaster: 'Its spells outside a battle, and that only a bard can play it.', category: 'instrument', spellIds: ['purify-or-contaminate-air', 'locate-portal', 'create-portal', 'remove-gravity'] }),
  item('Ring-Shot', 'rare', 'Shot that deafens a ship for 1d4 minutes, so that actions with a crew need a DC 15 Charisma check.',
    { ...SHOT, hitEffects: [{ kind: 'status', status: 'ringing', rounds: '1d4' }] }),
  item('Dust-Shot', 'very rare', 'Shot that wraps a ship in dust for 1d4 minutes. Attacks on it have disadvantage, its own shots miss, and it can take no navigation action.',
    { ...SHOT, hitEffects: [{ kind: 'status', status: 'dust-cloud', rounds: '1d4' }] }),
  item('Snow-Shot', 'rare', 'Shot that chills a ship for a minute, dealing 1d4 cold damage a round to all aboard.',
    { ...SHOT, hitEffects: [{ kind: 'status', status: 'chilled', rounds: '1' }] }),
  item('Magical Ram +1,+2,+3', 'varies', 'A ram with a bonus to attack and damage rolls.',
    { id: 'magic-ram', category: 'siege-weapon', enchants: 'ram', ...pluses('rare', 'very rare', 'legendary') }),
  item('Rudder of Propulsion', 'rare', 'Makes any larger object a ship with Dexterity 12 and Movement Rating 1. It reaches spelljamming speed, but has no Helm Rating.',
    { aliases: ['Rudder of Maneuverability'], boon: { driveDex: 12 } }),
  item('Salt Statue', 'varies', 'A life-size figure that a command word brings to life to serve the ship. A ship attunes to only one.', {
    ...SHIP_ATTUNED, onePerShip: true,
    leftToGameMaster: 'Statues that heal, fight, play, clean, fish or tell the weather.',
    ...forms(
      form('medic-with-bag', 'very rare', 'A commoner who casts five Cure Wounds and two Lesser Restorations, or Greater Restoration, between long rests; or Heal, and then rests a week.'),
      form('old-pirate-with-pipe', 'rare', "A guard whose advice adds 1 to the ship's initiative and attack rolls.", { ...woken(10, 24), boon: { initiativeBonus: 1, attackBonus: 1 } }),
      form('pirate-with-peg-leg', 'legendary', 'A commoner with 2 hit points, whose tune is an Irresistible Dance to enemies who fail a DC 18 Charisma save.', woken(60, 24)),
      form('pirate-with-parrot', 'uncommon', 'A swashbuckler who fights for the crew. It has 3 charges, and each returns a day after use.', woken(60, 24)),
      form('cabin-boy-with-rope', 'very rare', 'A bandit who works the rigging and gives the ship 2 Dexterity. Several add up.', { ...woken(60, 72), stacks: true, boon: { dexBonus: 2 } }),
      form('old-sailor-with-raincoat', 'uncommon', "It never wakes, but dresses for the next day's weather."),
      form('boy-with-bucket', 'common', 'A spy who will not fight, and mops 5 ft a round until the ship is clean.', { activation: { rechargeHours: 168 } }),
      form('weaponmaster', 'rare', 'A bandit captain who works one siege weapon alone.', { ...woken(60, 12), boon: { worksWeapons: 1 } }),
      form('sailor-with-harpoon', 'rare', 'A gladiator who catches 1d12 fish, and fights only whales: with a +2 weapon and double damage.', { activation: { rechargeHours: 24 } }),
    ) }),
  item('Handcrank of Portals', 'very rare', 'Casts two portal spells, then needs a day in Wildspace.',
    { ...SHIP_ATTUNED, charges: 2, spellIds: ['open-portal', 'collapse-portal', 'create-portal'], leftToGameMaster: 'Counting its charges.' }),
  item('Trident of the Phlogiston', 'artifact', 'A +3 returning trident that adds 3d6 fire damage. Its bearer flies, spelljams, always has air and is immune to fire, but starves without a yearly visit to the Phlogiston. Charges cast spells or pierce resistances and thresholds.',
    { leftToGameMaster: 'All but the ship action spells that it casts in a battle.', category: 'weapon', attunement: true, magicBonus: 3, charges: 14, freeSpellIds: ['seiche', 'enhance-diminish-rating', 'chill-fire', 'create-portal'],
      spellIds: ['remove-gravity', 'open-portal', 'create-destroy-atmosphere', 'softwood', 'seiche', 'enhance-diminish-rating', 'disable-helm', 'chill-fire', 'create-portal'] }),
  item('Vane of Location', 'rare', 'Points to any sphere or celestial body that it is asked for.',
    { ...SHIP_ATTUNED, leftToGameMaster: 'Where it points.' }),
  item('Spark Shot', 'uncommon', 'Shot that adds fire damage and starts fires. The Phlogiston triples the damage, unless Chill Fire is up.',
    { ...SHOT, damage: [dealing('3d6', 'fire')], flowDamage: [dealing('9d6', 'fire')], hitEffects: [critical('fire')] }),
  item('Paddle of Sigils', 'rare', 'Stamps two sigils on things, and with a bonus action pulls one straight to the other.', PERSONAL),
  item('Coat of Seas', 'uncommon', 'Keeps its wearer dry, afloat, and supplied with air when overboard in space.', PERSONAL),
  item('Elemental Glaive', 'rare', 'While a barbarian rages, it adds 1d4 damage of a chosen element and gives resistance to it.',
    { ...PERSONAL, category: 'weapon', attunement: true }),
  item('Boat Figurine', 'rare', 'Grows into a 10 by 15 ft dinghy, a 5th-level smalljammer. It returns whole after a day of rest, unless it was wrecked.',
    { hullId: 'summoned-smalljammer', spellLevel: 5, leftToGameMaster: 'Its day of rest.' }),
  item('Bottled Ship', 'legendary', 'Releases a 7th-level summoned spelljammer, which fades unless the bottle is rubbed each day.',
    { hullId: 'summoned-spelljammer', spellLevel: 7 }),
];

// prettier-ignore
const LORE: readonly ItemRow[] = [
  item('Anchor of Staying', 'rare', 'Stops a ship dead. At spelljamming speed it throws everyone aboard.',
    { activation: {}, boon: { anchors: true }, save: halfOnSave('dex', 12), stopDamage: dealing('3d10', 'bludgeoning') }),
  item('Cursed Anchor of Staying', 'very rare', 'Passes for an anchor of staying, but stills the helm and drags the ship toward the nearest great body. After a day it cannot be raised.',
    { activation: {}, boon: { anchors: true }, leftToGameMaster: 'The drift, and lifting the curse.' }),
  item('Neverending Barrel', 'uncommon', "A 10 lb barrel that holds a day's food or drink for a whole ship, every day.",
    forms(form('rations', 'uncommon', 'Salt meat and pickles for the whole crew.', { boon: { feedsCrew: true } }), form('grog', 'uncommon', 'Weak rum for the whole crew.'))),
  item('Lighthouse', 'uncommon', 'An orb whose direction and distance its attuned owner always knows.', { ...STORY, attunement: true }),
  item('Returning Weapons', 'common', 'A thrown weapon that comes back after a miss. Boarders tie ropes to them.', { ...PERSONAL, category: 'weapon' }),
  item('Antennae of Triagulation', 'very rare', "Shows a linked helmet's wearer everything within 2,000 ft of the ship. A failed save leaves them unable to move freely for a minute.",
    { id: 'antennae-of-triangulation', ...STORY, save: { ability: 'wis', dc: 15 } }),
  item('Astrolabe', 'very rare', "Projects a moving model of the system, and the ship's place in it, in a dark room.", STORY),
  item('The Plank', 'uncommon', 'A gangplank that stretches until it meets something. Each step on it covers four.', STORY),
  item('Basket of Devouring', 'rare', 'A small box that shreds papers and eats objects like a bag of devouring.', STORY),
  item('Helm of Spelljamming Helms', 'legendary', 'A helmet that lets the pilot walk and act while flying. After a fight spent so, the pilot saves against exhaustion.',
    { ...SHIP_ATTUNED, category: 'armor', costGp: 400_000, boon: { freesPilot: true }, save: { ability: 'con', dc: 18 }, leftToGameMaster: 'The save against exhaustion after a fight.' }),
  item('Cold Light', 'uncommon', 'A lamp with no heat or flame. The uncommon kind dims, to give a ship its nights.', STORY),
  item('Flash Lamps', 'uncommon', 'Signal lamps: three yellow flashes for distress, two green or blue for peace, blinking red for a threat.', STORY),
  item('Hold of Holding', 'rare', 'A knocker that makes a door open on an extradimensional hold of 15 tons.',
    { boon: { cargoTons: 15 }, leftToGameMaster: 'The Phlogiston: the knocker cannot be hung there, and an open hold spills.' }),
  item("Bosun's Unseen Whistle", 'very rare', "Calls unseen servants enough for the ship's minimum crew, for 16 hours a day.",
    { ...SHIP_ATTUNED, activation: { minutes: 960, rechargeHours: 8, notInFlow: true }, boon: { fillsCrew: true }, leftToGameMaster: 'It ends if over half the servants die at once.' }),
  item('Saragasso Detector', 'rare', 'A compass that hums and points when a sargasso is near.', { id: 'sargasso-detector', ...STORY, rangeMiles: 1_000_000 }),
  item('Sounder', 'varies', 'A glass slate that shows moving objects far beyond sight.',
    { ...STORY, ...forms(sounding('uncommon', 2000), sounding('rare', 4000), sounding('very rare', 8000), sounding('legendary', 10_000)) }),
  item('Loud Cone', 'uncommon', 'Carries a voice to everyone within a mile, or to one ship within 1,000 ft.', { ...STORY, rangeMiles: 1 }),
  item('Stones of Communication', 'rare', 'A pair of stones that carry speech to each other.', { ...STORY, rangeMiles: 1_200_000 }),
  item('Dragon Anklet of Spelljamming', 'rare', 'Lets a dragon reach spelljamming speed, and renews its air each hour.', { ...PERSONAL, attunement: true }),
  item('Wooden Cookware', 'uncommon', 'Pots that heat themselves, for cooking in the Phlogiston without a spark.', { ...STORY, category: 'tools' }),
  item('Glass of Distant Vision', 'uncommon', 'A spyglass that holds its image steady at vast distances.', { ...STORY, rangeMiles: 80_000 }),
];

export const MAGIC_ITEMS: readonly ItemRow[] = [...GENERAL, ...LORE.map((row) => ({ ...row, lore: true }))];
