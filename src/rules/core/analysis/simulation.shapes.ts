import { Decimal, Gold, Id, Int, Json, Nested, Text } from '../shapes/fields';
import { Named } from '../shapes/shape';
import { WinRate } from './study.shapes';

const MOST_ALTERNATIVES = 20;

@Named('Vary', 'Alternatives to compare on the same dice.')
export class Vary {
  @Text('A JSON Pointer into the setup or houseRules, such as /ships/0/ship/pilot/checkBonus.', { required: true })
  path!: string;
  @Json('What to put there in turn. Null leaves the field out.', {
    required: true,
    list: MOST_ALTERNATIVES,
    minItems: 1,
  })
  values!: unknown[];
}

@Named('SideResult', 'How one side fared.')
export class SideResult extends WinRate {
  @Id('The side.', { required: true }) side!: string;
}

@Named('OutcomeRate', 'One way in which the battles ended.')
export class OutcomeRate {
  @Id('The side that won. Left out for a draw.') winner?: string;
  @Id('Why the battle ended.', { required: true }) reason!: string;
  @Int('How many runs ended so.', { required: true }) count!: number;
  @Decimal('Their share of all runs.', { required: true }) rate!: number;
  @Text('The seed of the first of them.', { required: true }) sampleSeed!: string;
}

@Named('ShipResult', 'What the battles did to one ship.')
export class ShipResult {
  @Id('Its key.', { required: true }) key!: string;
  @Id('Its side.', { required: true }) side!: string;
  @Decimal('The hull points that it lost, on average.', { required: true }) meanDamage!: number;
  @Decimal('The crew that it lost, on average. Left out where the book counts none.') meanCrewLoss?: number;
  @Decimal('The share of runs that it did not fight to the end: sunk, taken, fled and so on.', { required: true })
  outRate!: number;
  @Gold("A shipyard's mean bill, over the runs that have one. Left out if none has.") meanRepairGp?: number;
  @Decimal('The share of runs that left it beyond repair.', { required: true }) beyondRepairRate!: number;
  @Decimal('The share of runs whose repair the book puts no price on.', { required: true }) unpricedRepairRate!: number;
}

export class Results {
  @Nested('Each side, in the order of the setup.', SideResult, { required: true, list: true }) sides!: SideResult[];
  @Decimal('The share of runs that nobody won.', { required: true }) drawRate!: number;
  @Decimal('How long a battle lasted, on average.', { required: true }) meanRounds!: number;
  @Nested('How the battles ended, commonest first.', OutcomeRate, { required: true, list: true })
  outcomes!: OutcomeRate[];
  @Nested('Each ship.', ShipResult, { required: true, list: true }) ships!: ShipResult[];
  @Text('A seed for each outcome. With every ship on autopilot, `encounter` plays that very battle from it.', {
    required: true,
    list: true,
  })
  sampleSeeds!: string[];
}

@Named('Alternative', 'The results with one of the values of `vary`.')
class Alternative extends Results {
  @Json('The value.') value?: unknown;
}

export class Simulation extends Results {
  @Int('The battles that were played, for the setup and for each alternative.', { required: true }) runs!: number;
  @Nested('One for each of `vary.values`, in order.', Alternative, { list: true }) alternatives?: Alternative[];
  @Text('What the figures take for granted.', { required: true, list: true }) assumptions!: string[];
}
