import type { Row } from '../../core/catalog/entries';
import type { NavalCreature } from './entry.shapes';
import { HEADINGS } from './headings';

export const CREATURES: Row<NavalCreature>[] = [
  {
    id: 'clockwork-nautiloid',
    name: 'Clockwork Nautiloid',
    summary:
      'A wind-up hunter of the deep sea, with a spiral metal shell and tentacles. Its figures are for Pathfinder.',
    source: HEADINGS.nautiloid,
    provenance: 'printed',
    figureSources: [{ fields: ['challengeRating'], provenance: 'borrowed', note: 'Pathfinder #125 (Paizo).' }],
    leftToGameMaster: 'Its senses, diving, winding and reflective shell, and weapons of adamantine.',
    gameSystem: 'pathfinder',
    size: 'huge',
    creatureType: 'construct',
    ac: 31,
    hp: 161,
    abilities: { str: 31, dex: 20, wis: 11, cha: 1 },
    challengeRating: 14,
    traits: [
      { name: 'Deep Dweller', summary: 'Neither cold nor the pressure of deep water harms it.' },
      { name: 'Winding', summary: 'It runs only while wound, and a pair can keep each other going.' },
    ],
    // prettier-ignore
    pathfinder: {
      alignment: 'neutral', xp: 38_400, hitDice: '22d10+40', initiativeBonus: 9, touchAc: 13, flatFootedAc: 26,
      fortitude: 7, reflex: 14, will: 7, damageReduction: '10/adamantine and bludgeoning',
      immunities: ['cold', 'water pressure', 'construct traits', 'trip'], vulnerabilities: ['electricity'],
      reductionPoints: 10, immuneTo: ['cold'], vulnerableTo: ['lightning'], swimBonus: 18,
      senses: ['blindsense 60 ft', 'darkvision 60 ft', 'low-light vision'],
      speedFt: 10, swimSpeedFt: 40, spaceFt: 15, reachFt: 15,
      attacks: [
        { name: 'Bite', count: 1, attackBonus: 30, dice: '2d6+10', type: 'piercing' },
        { name: 'Tentacle', count: 4, attackBonus: 25, dice: '1d8+5', type: 'bludgeoning', grab: true },
        { name: 'Constrict', count: 1, dice: '1d8+5', type: 'bludgeoning', constricts: true },
      ],
      baseAttackBonus: 22, maneuverBonus: 34, grappleBonus: 38, maneuverDefense: 49,
      skills: ['Perception +8', 'Swim +18'], feats: ['Improved Initiative', 'Lightning Reflexes'],
      specialQualities: ['deep dweller', 'reflective shell', 'tenacious grappler', 'enhanced senses', 'swift reactions', 'winding'],
    },
  },
];
