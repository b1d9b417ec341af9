import { COMMON_SPELLS } from './common-spells';
import { dealing } from './effects';
import { SHIP_SPELLS, spell, type SpellRow } from './ship-spells';

const PORTAL_STONE = 'V, S, M (a stone of obsidian and diamond)';

// prettier-ignore
export const SPELLS: readonly SpellRow[] = [
  ...SHIP_SPELLS,
  spell('Create Portal',
    [5, 'conjuration', '1 minute', 'Half a mile', 'V, S, M (a large hammer worth 30 gp)', '1 hour'],
    'Opens a way 100 ft in radius through a crystal shell. If it is closed early, a d10 tells who got through.',
    { ritual: true, reachFt: 2640, tableId: 'create-portal' }),
  spell('Create/Destroy Atmosphere',
    [8, 'transmutation', '8 hours', 'Touch', 'V, S, M (a living plant and a flask of water)', '500 days'],
    'Makes a self-renewing atmosphere up to 100 miles in radius, or clears the air from such a sphere. Each casting drains 1 hit point until Greater Restoration.',
    { reachFt: 0, leftToGameMaster: 'The atmosphere, and the drained hit point.' }),
  spell('Collapse Portal',
    [8, 'conjuration', '1 action', 'Sight', PORTAL_STONE, 'Instantaneous'],
    'Shuts a portal; one of equal or higher level takes an Arcana check. Whatever is passing through saves or rolls on the table, and a ship that is cut suffers Spelljammer Shock with no save.',
    { save: { ability: 'dex' }, damage: [dealing('10d8', 'slashing')], indirect: true, tableId: 'collapse-portal' }),
  spell('Locate Portal',
    [2, 'divination', '10 minutes', 'Half a mile', 'V, S, M (a conch shell)', '1 minute'],
    'Tells the caster which way an open portal lies, and how far.',
    { ritual: true, reachFt: 2640, leftToGameMaster: 'Where the portal is.' }),
  spell('Open Portal',
    [8, 'conjuration', '1 hour', '1 mile', PORTAL_STONE, '10 minutes'],
    'Links a point in sight with one up to a billion miles away on the same plane, by portals 200 ft across.',
    { reachFt: 5280, leftToGameMaster: 'Where the ship comes out.' }),
  spell('Spark Burst',
    [2, 'evocation', '1 action', '120 feet', 'V, S', 'Instantaneous'],
    'A lightning spell attack. In the Phlogiston its sparks also burn the target and all within 5 ft, hit or miss.',
    { reachFt: 120, attack: 'ranged', damage: [dealing('3d8', 'lightning')], flowDamage: [dealing('3d6', 'fire')] }),
  spell('Remove Gravity',
    [5, 'transmutation', '1 action', '60 feet', 'V, S, M (scissors)', 'Concentration, up to 1 minute'],
    'Makes a cylinder weightless, 30 ft in radius and 150 ft each way. The caster can push a creature in it with an action.',
    { reachFt: 60, leftToGameMaster: 'Weightless creatures in a deck fight.' }),
  spell('Summon Smalljammer',
    [4, 'conjuration', '1 minute', '500 feet', 'V, S, M (a topaz worth 4,000 gp)', '24 hours'],
    'Conjures a small unarmed boat that one person drives, with no Helm Rating. A higher slot makes it larger.',
    { reachFt: 500, cubeFt: 10, cubeFtPerLevel: 5, hullId: 'summoned-smalljammer' }),
  spell('Conjure Spelljammer',
    [7, 'conjuration', '10 minutes', '500 feet', 'V, S, M (a ship in a bottle, worth 60,000 gp)', '7 days'],
    'Conjures an armed ship of up to 250 by 90 by 80 ft, with a major helm, a phantom crew, meals and air that freshens daily.',
    { reachFt: 500, hullId: 'summoned-spelljammer' }),
  ...COMMON_SPELLS,
];
