import { dataTable } from '../../core/catalog/catalog';
import { Ammunition } from '../../core/catalog/entries';
import { Flag, Id, Int, Nested, Text } from '../../core/shapes/fields';
import { dealing, halfOnSave, HitEffect } from './effects';
import { printed } from './ids';
import { WATER_EFFECTS } from './weapons';

export class WayfarerAmmunition extends Ammunition {
  @Text('Rarity.') rarity?: string;
  @Id('Besides the weapons that it lists, it fits any with this `shotKind`.') shotKind?: string;
  @Flag("Its damage takes the place of the weapon's. Otherwise it is added.") replacesDamage?: boolean;
  @Flag("Its damage is dealt once for each of the weapon's damage dice.") perWeaponDie?: boolean;
  @Flag('Its damage passes the damage threshold.') ignoresThreshold?: boolean;
  @Flag("Its damage also lowers the ship's hit point maximum.") lowersMaxHp?: boolean;
  @Nested('What a hit does besides damage.', HitEffect, { list: 5 }) hitEffects?: HitEffect[];
  @Int('After a miss it hunts ships this near.', { min: 1, max: 100 }) seekRangeHexes?: number;
  @Int('How far it moves in a round while hunting.', { min: 1, max: 100 }) speedHexes?: number;
}

const named = (name: string, rarity: string, summary: string, source = name) => ({
  ...printed(name, summary, source),
  rarity,
});

const FOR_WATER_CANNON = { weaponIds: ['water-cannon'], shotKind: 'liquid', replacesDamage: true };

export const AMMUNITION = dataTable(WayfarerAmmunition, [
  {
    ...named('Shrapnel Shot', 'rare', 'Bursts into splinters that pass the threshold.', 'Shrapnal Shot'),
    aliases: ['Shrapnal Shot'],
    hitEffects: [
      {
        kind: 'extra-damage',
        damage: [dealing('4d8', 'slashing')],
        save: halfOnSave('dex', 17),
        ignoresThreshold: true,
      },
      { kind: 'splash', damage: [dealing('4d8', 'slashing')], save: halfOnSave('dex', 17) },
    ],
  },
  {
    ...named('Warp Shot', 'rare', 'Warps a hull a little each round, for good, until it is scraped off.'),
    damage: [dealing('1', 'acid')],
    replacesDamage: true,
    perWeaponDie: true,
    ignoresThreshold: true,
    lowersMaxHp: true,
    hitEffects: [{ kind: 'lingering', ignoresThreshold: true, lowersMaxHp: true }],
  },
  {
    ...named('Water Shot', 'common', 'Corrodes a hull each round, or rocks the ship instead.'),
    ...FOR_WATER_CANNON,
    damage: [dealing('3d2', 'acid', 4)],
    hitEffects: WATER_EFFECTS,
  },
  {
    ...named('Waste Shot', 'uncommon', 'Poisons the crew and sickens them until the ship is scrubbed.'),
    ...FOR_WATER_CANNON,
    hitEffects: [
      { kind: 'crew-damage', damage: [dealing('6d6', 'poison', 21)], save: halfOnSave('con', 18) },
      { kind: 'fouled', crewDc: 15 },
    ],
  },
  {
    ...named('Acid Shot', 'very rare', 'Strong acid that burns again each round until it is scraped off.'),
    ...FOR_WATER_CANNON,
    damage: [dealing('12d4', 'acid', 30)],
    hitEffects: [{ kind: 'lingering' }],
  },
  {
    ...named('Spelljamming Mine', 'very rare', 'A bomb that hunts the nearest ship if it misses.'),
    weaponIds: ['light-mangonel', 'heavy-mangonel'],
    shotKind: 'mine',
    damage: [dealing('6d10', 'piercing'), dealing('10d6', 'fire')],
    replacesDamage: true,
    seekRangeHexes: 10,
    speedHexes: 3,
    leftToGameMaster: "Landing on it and disarming it: Investigation at DC 18, then thieves' tools at DC 19.",
  },
]);
