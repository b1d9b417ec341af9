import { Modification, type Row } from '../../core/catalog/entries';
import { Bonus, Decimal, Flag, Id, Int, Nested, Text } from '../../core/shapes/fields';
import { Named } from '../../core/shapes/shape';
import { printed } from './ids';

@Named('HullChange', 'What one use of a modification does to a hull.')
export class HullChange {
  @Id('The value of `option`, where the modification has several forms.') id?: string;
  @Int('Hit points gained for each ton of the ship.', { max: 100 }) hpPerTon?: number;
  @Bonus('Added to the damage threshold.') thresholdBonus?: number;
  @Bonus('Added to the Movement Rating.') movementBonus?: number;
  @Int('The wood that shoring up then uses.', { max: 10_000 }) shoringWoodLb?: number;
  @Text('The material that the hull is rebuilt in.') material?: string;
  @Int('The armor class and Strength of that material.', { max: 50 }) materialScore?: number;
  @Int('The least damage threshold of that material.', { max: 1000 }) minThreshold?: number;
  @Flag('Whether crew and weapons on deck have half cover against siege weapons.') deckCover?: boolean;
  @Flag("Whether the ship's Dexterity modifier gives it free turns each round.") freeTurns?: boolean;
}

export class WayfarerModification extends Modification {
  @Nested('What a use does: one entry for each option.', HullChange, { list: 20 }) changes?: HullChange[];
  @Int('How often one option may be fitted.', { min: 1, max: 1000 }) maxCountPerOption?: number;
  @Bonus('Added to the Movement Rating for each use after the first.') movementPerRepeat?: number;
  @Bonus('Added to armor class for each use after the first.') acPerRepeat?: number;
  @Decimal("The share of the hull's minimum crew added for each use after the first.", { max: 10 })
  crewSharePerRepeat?: number;
}

const modification = (
  name: string,
  summary: string,
  figures: Partial<WayfarerModification>,
): Row<WayfarerModification> => ({ ...printed(name, summary), ...figures });

export const MODIFICATIONS: readonly Row<WayfarerModification>[] = [
  modification('Armor Plating', 'Adds hit points or threshold. Later uses slow the ship.', {
    options: ['hit-points', 'threshold'],
    maxCount: 4,
    maxCountPerOption: 2,
    movementPerRepeat: -1,
    changes: [
      { id: 'hit-points', hpPerTon: 1 },
      { id: 'threshold', thresholdBonus: 5, shoringWoodLb: 100 },
    ],
  }),
  modification(
    'Open Netting',
    'Nets over the deck shelter its crew and weapons from siege fire, until boarders cut them.',
    {
      maxCount: 1,
      changes: [{ deckCover: true }],
    },
  ),
  modification('Material Improvements', 'Rebuilds the whole hull in another material.', {
    options: ['ceramic', 'basic-wood', 'metal'],
    maxCount: 1,
    changes: [
      { id: 'ceramic', material: 'ceramic', materialScore: 13, minThreshold: 10 },
      { id: 'basic-wood', material: 'wood', materialScore: 15, minThreshold: 10 },
      { id: 'metal', material: 'metal', materialScore: 19, minThreshold: 15 },
    ],
  }),
  modification('Improved Rigging', 'Adds 1 Movement Rating. Later uses need more crew.', {
    maxCount: 3,
    crewSharePerRepeat: 0.5,
    changes: [{ movementBonus: 1 }],
  }),
  modification('Stripped Hull', 'Adds 1 Movement Rating. Later uses each cost 1 armor class.', {
    maxCount: 3,
    acPerRepeat: -1,
    changes: [{ movementBonus: 1 }],
  }),
  modification('Wheel-Rudder', "Free turns each round, as many as the ship's Dexterity modifier.", {
    maxCount: 1,
    changes: [{ freeTurns: true }],
  }),
];
