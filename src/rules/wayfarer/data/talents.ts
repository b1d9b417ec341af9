import { CharacterOption, type Row } from '../../core/catalog/entries';
import { Flag, Id, Int, Nested, Text } from '../../core/shapes/fields';
import { Named } from '../../core/shapes/shape';
import { idFrom } from './ids';

@Named('ShipTalent', 'What a race, subclass or feat lets a character do with a ship.')
export class ShipTalent {
  @Flag('Can use a helm at level 1 with no class.') innateMagic?: boolean;
  @Int('Multiplies the Full Caster Level.', { min: 1, max: 10 }) casterLevelFactor?: number;
  @Int('Stunts a day that cost nothing.', { max: 10 }) freeStunts?: number;
  @Flag('Can name a Chosen Helmsman, and empower the crew.') leadsVessel?: boolean;
  @Flag('Never falls to Ship Shaken, and saves against Spelljammer Shock with advantage.') seaLegs?: boolean;
  @Id('Actions, one of which is free each round.', { list: 10, kind: 'actions', follow: 'freeActions' })
  freeActionIds?: string[];
  @Int('Rerolls siege damage dice that show up to this.', { max: 5 }) rerollsUpTo?: number;
  @Flag('Aims one weapon for free each round.') freeAim?: boolean;
  @Int('Hit points added to shoring up for every two dice.', { max: 100 }) shoringBonus?: number;
  @Text('What a failed shoring up still restores, as dice.', { max: 40 }) failedShoringDice?: string;
  @Flag('Can keep concentration while at the helm.') concentratesAtHelm?: boolean;
  @Flag("Is proficient with carpenter's tools.") carpenter?: boolean;
  @Int("Can restore a day's air to a ship of this many tons for each level.", { max: 100 }) fogTonsPerLevel?: number;
  @Flag('Needs no air.') breathless?: boolean;
}

/** Every race, subclass and feat by name, with what it does for a ship. */
export const TALENTS: Readonly<Record<string, ShipTalent | undefined>> = {
  Scro: undefined,
  Argosborn: undefined,
  Dracon: undefined,
  Dohwar: { innateMagic: true },
  Xixchil: undefined,
  Grommams: undefined,
  Wadaven: { breathless: true },
  Rastpeedes: { innateMagic: true },
  Huwaerti: { fogTonsPerLevel: 10 },
  Carpenter: { carpenter: true },
  'Oath of the Stars': { leadsVessel: true },
  'Rocket Rider': undefined,
  'Ship Worker': { seaLegs: true, freeActionIds: ['train-aim', 'mass-stabilize', 'nail-down'] },
  'Siege Master': { rerollsUpTo: 2, freeAim: true },
  Dockmaster: { shoringBonus: 5, failedShoringDice: '1d12+3' },
  'Experienced Helmsman': { concentratesAtHelm: true },
  'Powerful Damage': undefined,
  'Mercane Touched': { innateMagic: true, casterLevelFactor: 3, freeStunts: 1 },
};

export class TalentedOption extends CharacterOption {
  @Nested('What it does for a ship.', ShipTalent) talent?: ShipTalent;
}

/** As much of each as a sheet reads. */
export const TALENTED_OPTIONS: readonly Row<TalentedOption>[] = Object.entries(TALENTS).map(([name, talent]) => ({
  id: idFrom(name),
  name,
  summary: name,
  source: name,
  provenance: 'printed',
  talent,
}));
