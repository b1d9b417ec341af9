import type { Row } from '../../core/catalog/entries';
import { critical, dealing } from './effects';
import { printed } from './ids';
import type { WayfarerSpell } from './shapes/spell';

export type SpellRow = Row<WayfarerSpell>;
type Casting = [level: number, school: string, time: string, range: string, components: string, duration: string];

export function spell(name: string, casting: Casting, summary: string, more?: Partial<SpellRow>): SpellRow {
  const [level, school, castingTime, range, components, duration] = casting;
  return {
    ...printed(name, summary),
    category: more?.shipSpellKind ? 'ship-action' : 'other',
    level,
    school,
    castingTime,
    range,
    components,
    duration,
    concentration: duration.startsWith('Concentration'),
    ritual: false,
    ...more,
  };
}

const TEN_MINUTES = 'Concentration, up to 10 minutes';
const AN_HOUR = 'Concentration, up to 1 hour';

const inSixSecondRounds = (sixSecondCastingTime: string, sixSecondDuration: string) => ({
  sixSecondCastingTime,
  sixSecondDuration,
});

// prettier-ignore
export const SHIP_SPELLS: readonly SpellRow[] = [
  spell('Enhance/Diminish Rating',
    [1, 'enchantment', '1 minute', '200 feet', 'V, S, M (white powder)', TEN_MINUTES],
    "Raises or lowers a ship's Movement Rating by 1 for each level of the slot, but never stops it. An unwilling ship saves.",
    { shipSpellKind: 'rating', classes: ['artificer', 'bard', 'cleric', 'druid', 'ranger', 'sorcerer', 'wizard'],
      reachFt: 200, rounds: 10, save: { ability: 'con' }, maxTons: 40, movementPerLevel: 1,
      ...inSixSecondRounds('1 action', 'Concentration, up to 1 minute') }),
  spell('Purify or Contaminate Air',
    [1, 'transmutation', '1 minute', '100 feet', 'V, S, M (a flower)', TEN_MINUTES],
    'Makes an air envelope of under 2,000 ft in radius one grade better or worse, for good if it is held to the end.',
    { shipSpellKind: 'air', classes: ['cleric', 'paladin', 'sorcerer'], ritual: true, reachFt: 100, rounds: 10,
      ...inSixSecondRounds('1 minute', 'Concentration, up to 1 minute') }),
  spell('Chill Fire',
    [2, 'abjuration', '1 minute', 'Self', 'V, S, M (glass or ice)', AN_HOUR],
    'Keeps the Phlogiston from catching fire in a cube around the caster.',
    { shipSpellKind: 'self', classes: ['artificer', 'cleric', 'druid', 'ranger', 'wizard'], ritual: true, rounds: 60,
      cubeFt: 150, cubeFtPerLevel: 100, scalesAboveLevel: 3, leftToGameMaster: "What else lies in the cube. In a battle it covers the caster's ship.",
      hitEffects: [{ kind: 'status', status: 'fire-chilled', rounds: '60' }], ...inSixSecondRounds('1 minute', AN_HOUR) }),
  spell('Seiche',
    [3, 'enchantment', '1 action', '300 feet', 'V, S', '1 minute'],
    'On a failed save the caster may shove the ship once, a hex for each point of spellcasting modifier. That shakes it, and can pull it out of the way of an attack.',
    { shipSpellKind: 'shove', classes: ['bard', 'druid', 'sorcerer', 'wizard'], reachFt: 300, rounds: 1,
      save: { ability: 'wis' }, failsWithoutPilot: true, hitEffects: [critical('ship-shaken')],
      ...inSixSecondRounds('1 bonus action', '1 round') }),
  spell("Ship's Hex",
    [3, 'enchantment', '1 minute', '800 feet', "V, S, M (a petrified newt's eye)", AN_HOUR],
    "Curses a ship: attacks from the caster's ship that damage it deal extra necrotic damage, and its checks with one ability have disadvantage. The curse can move on when the ship breaks up.",
    { shipSpellKind: 'curse', classes: ['warlock'], reachFt: 800, rounds: 60, maxTons: 50, maxTonsPerLevel: 25,
      damage: [dealing('3d8', 'necrotic')], ...inSixSecondRounds('1 action', AN_HOUR) }),
  spell('Shockwave',
    [3, 'evocation', '1 minute', 'Self', "V, S, M (a goat's horn)", 'Instantaneous'],
    'A blast that hurts, shakes and throws every other ship within 600 ft to its edge. A save halves the damage and cuts the push to 300 ft.',
    { shipSpellKind: 'blast', classes: ['artificer', 'cleric', 'paladin', 'sorcerer', 'warlock', 'wizard'], radiusHexes: 6,
      damage: [dealing('7d10', 'thunder')], save: { ability: 'con', onSuccess: 'half' },
      hitEffects: [{ kind: 'push', hexes: 6 }, critical('ship-shaken')], saveEffects: [{ kind: 'push', hexes: 3 }],
      ...inSixSecondRounds('1 action', 'Instantaneous') }),
  spell('Softwood',
    [4, 'necromancy', '1 minute', 'Touch', 'V, S, M (tree bark)', '10 minutes'],
    'Turns a hull to sponge, so that every hit holes it. The ship saves again after each hit and as each of its turns ends.',
    { shipSpellKind: 'afflict', classes: ['artificer', 'bard', 'cleric', 'druid', 'paladin', 'ranger', 'warlock'],
      reachFt: 0, rounds: 10, save: { ability: 'con' }, failsWithoutPilot: true,
      hitEffects: [{ kind: 'status', status: 'softwood', rounds: '10' }], ...inSixSecondRounds('1 action', '1 minute') }),
  spell('Conjure Debris Field',
    [5, 'conjuration', '1 minute', '800 feet', 'V, S, M (a small rock)', TEN_MINUTES],
    'Fills a 500 ft cube with rocks that batter and hole the ships in it, give them half cover and slow them. The caster can stir it with a ship action.',
    { shipSpellKind: 'debris-field', classes: ['druid', 'sorcerer', 'ranger', 'warlock', 'wizard'], reachFt: 800,
      cubeFt: 500, radiusHexes: 2, rounds: 10, damage: [dealing('9d12', 'bludgeoning')],
      save: { ability: 'dex', onSuccess: 'half' }, hitEffects: [critical('hull-holed')],
      repeatDamage: [dealing('5d12', 'bludgeoning')], hazardDamage: [{ dice: '4d10' }],
      ...inSixSecondRounds('1 action', TEN_MINUTES) }),
  spell('Disable Helm',
    [6, 'abjuration', '1 minute', '100 feet', 'V, S', 'Instantaneous'],
    'Stalls a helm for 1d4 minutes. Its pilot takes psychic damage and cannot fly for a day, and anyone who tries it meanwhile is hurt each round.',
    { shipSpellKind: 'disable-helm', classes: ['cleric', 'sorcerer', 'warlock', 'wizard'], reachFt: 100,
      hitEffects: [{ kind: 'pilot-damage', damage: [dealing('7d8', 'psychic')] }, { kind: 'status', status: 'helm-disabled', rounds: '1d4' }],
      hazardDamage: [dealing('2d6', 'psychic')], ...inSixSecondRounds('1 action', 'Instantaneous') }),
];
