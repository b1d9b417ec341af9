import type { Row } from '../../core/catalog/entries';
import type { DamageType } from '../../core/catalog/figures';
import type { NavalWeapon } from './entry.shapes';
import { HEADINGS } from './headings';
import { fromConversion, fromUltimateCombat, ruled } from './sources';

const FIGURES = fromUltimateCombat('costGp', 'rangeFt', 'crew', 'loadActions', 'aimActions', 'pathfinderDamage');
const RULED = ruled('See the rulings siege-attack and reload.', 'attackBonus', 'ac', 'rangeFt.long', 'cycleRounds');
const D10 = ruled('See the ruling siege-dice.', 'damage');

const dice = (d10s: string, pathfinder: string, type: DamageType) => ({
  damage: [{ dice: d10s, type }],
  pathfinderDamage: [{ dice: pathfinder, type }],
});

const engine = (row: Omit<Row<NavalWeapon>, 'source' | 'provenance'>): Row<NavalWeapon> => ({
  source: HEADINGS.engines,
  provenance: 'borrowed',
  figureSources: [FIGURES, RULED, D10],
  ac: 15,
  ...row,
});

// prettier-ignore
export const WEAPONS = [
  engine({
    id: 'light-ballista', name: 'Light Ballista', summary: 'A giant crossbow that one hand can work.',
    mount: 'large', fire: 'direct', costGp: 500, attackBonus: 6, ...dice('3d10', '3d8', 'piercing'),
    rangeFt: { normal: 120, long: 480 }, crew: 1, loadActions: 2, aimActions: 0, cycleRounds: 3,
    hp: 50, damageThreshold: 5, ammunitionId: 'light-ballista-bolt',
  }),
  engine({
    id: 'heavy-ballista', name: 'Heavy Ballista', summary: 'A larger ballista that reaches further and reloads sooner.',
    mount: 'huge', fire: 'direct', costGp: 800, attackBonus: 6, ...dice('4d10', '4d8', 'piercing'),
    rangeFt: { normal: 180, long: 720 }, crew: 3, loadActions: 3, aimActions: 2, cycleRounds: 2,
    hp: 100, damageThreshold: 5, ammunitionId: 'heavy-ballista-bolt',
  }),
  engine({
    id: 'light-catapult', name: 'Light Catapult', summary: 'Lobs a stone or a pot of fire, but not at a ship alongside.',
    mount: 'large', fire: 'indirect', costGp: 550, attackBonus: 5, ...dice('4d10', '4d6', 'bludgeoning'),
    rangeFt: { min: 50, normal: 150, long: 600 }, crew: 2, loadActions: 3, aimActions: 2, cycleRounds: 3,
    hp: 50, damageThreshold: 5, ammunitionId: 'light-catapult-stone',
    figureSources: [FIGURES, RULED, fromConversion('damage')],
  }),
  engine({
    id: 'standard-catapult', name: 'Standard Catapult', summary: 'The hardest-hitting engine, with the longest reach.',
    mount: 'huge', fire: 'indirect', costGp: 800, attackBonus: 5, ...dice('6d10', '6d6', 'bludgeoning'),
    rangeFt: { min: 100, normal: 200, long: 800 }, crew: 3, loadActions: 3, aimActions: 2, cycleRounds: 2,
    hp: 100, damageThreshold: 5, ammunitionId: 'standard-catapult-stone',
  }),
  engine({
    id: 'arrow-springal', name: 'Arrow Springal', summary: 'Rains a sheaf of arrows on a 15-foot burst.',
    mount: 'huge', fire: 'indirect', costGp: 1000, attackBonus: 5, ...dice('3d10', '3d8', 'piercing'), burstFt: 15,
    rangeFt: { min: 50, normal: 100, long: 400 }, crew: 3, loadActions: 3, aimActions: 2, cycleRounds: 2,
    hp: 100, damageThreshold: 5, ammunitionId: 'springal-arrows',
    figureSources: [FIGURES, RULED, D10, ruled('Those of the other Huge engines.', 'hp', 'damageThreshold')],
  }),
  engine({
    id: 'firedrake', name: 'Firedrake',
    summary: 'Sprays burning fuel in a line or a cone. It makes no attack roll, and a Dexterity save halves the damage.',
    mount: 'huge', fire: 'direct', costGp: 4000, damage: [{ dice: '6d6', type: 'fire' }],
    save: { ability: 'dex', dc: 15, onSuccess: 'half' }, lineFt: 60, coneFt: 30,
    rangeFt: { normal: 60 }, crew: 3, loadActions: 5, aimActions: 2, cycleRounds: 3,
    hp: 70, damageThreshold: 10, ammunitionId: 'firedrake-fuel',
    figureSources: [fromUltimateCombat('costGp', 'damage', 'save', 'crew', 'hp'), ruled('See the ruling reload.', 'cycleRounds')],
  }),
  engine({
    id: 'corvus', name: 'Corvus',
    summary: 'A hinged bridge dropped on a grappled ship, so that boarders cross on a sure footing. It needs no mount.',
    costGp: 100, crew: 1, bridgeDc: 10,
    figureSources: [fromUltimateCombat('costGp', 'crew', 'bridgeDc'), ruled('See the ruling siege-attack.', 'ac')],
  }),
];
