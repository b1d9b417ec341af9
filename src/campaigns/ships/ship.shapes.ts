import {
  Cargo,
  Course,
  Decimal,
  Gold,
  Id,
  Int,
  Json,
  Named,
  Nested,
  Outlook,
  type Shape,
  type SheetAnswer,
  ShipCondition,
  ShipSpec,
  Text,
} from '../../rules/core';
import { CALCULATIONS } from '../../rules/registry';
import { METADATA } from '../records/metadata';

/** Any book's variant stands for all of them in the API. */
const SHEET = CALCULATIONS.get('sheet')?.[0]?.answer as Shape<SheetAnswer>;

@Named('ShipRecordChange', 'What to change in a ship record. A field that is left out stays as it is.')
export class ShipRecordChange {
  @Text('A new name.', { min: 1 }) name?: string;
  @Nested('The whole new build. Without a `condition`, the ship keeps its damage.', ShipSpec) ship?: ShipSpec;
  @Nested('Its whole condition, in place of `ship.condition`. An empty one makes it whole.', ShipCondition)
  condition?: ShipCondition;
  @Id('Puts it at this place, in no time, and ends any voyage.') placeId?: string;
  @Json(METADATA) metadata?: unknown;
}

@Named('ShipRecordRequest', 'A ship to keep in a campaign.')
export class ShipRecordRequest {
  @Text("The ship's name.", { required: true, min: 1 }) name!: string;
  @Nested('Its build. An illegal one is kept too, and its sheet says why.', ShipSpec, { required: true })
  ship!: ShipSpec;
  @Nested('Its condition, in place of `ship.condition`.', ShipCondition) condition?: ShipCondition;
  @Gold('The purse that it starts with.', { min: -1e12, default: 0 }) balanceGp?: number;
  @Id('The place that it starts at.') placeId?: string;
  @Json(METADATA) metadata?: unknown;
}

@Named('ShipRecord', 'A ship that a campaign keeps.')
export class ShipRecord extends Outlook {
  @Id('The id, which calculations and encounters take as `shipId`.', { required: true }) id!: string;
  @Text("The ship's name.", { required: true }) name!: string;
  @Id('The campaign that keeps it.') campaignId?: string;
  @Id("The campaign's book.", { required: true }) ruleset!: string;
  @Nested('The ship as it is tonight, ready for any calculation.', ShipSpec, { required: true }) ship!: ShipSpec;
  @Nested("Its sheet, by the campaign's house rules and homebrew.", SHEET) sheet?: SheetAnswer;
  @Text('In place of `sheet`, why a newer version of the rules cannot build it.') sheetProblem?: string;
  @Nested('Its damage and lasting effects, with `hp` filled in.', ShipCondition, { required: true })
  condition!: ShipCondition;
  @Decimal("The day that its log has reached. It starts on the campaign's.", { required: true }) day!: number;
  @Gold('Its purse; below 0, a debt.', { required: true, min: -1e12 }) balanceGp!: number;
  @Id('The place that it is at. Left out while it is under way.') placeId?: string;
  @Nested('Its way, while it is between two places.', Course) course?: Course;
  @Nested('The goods that it has bought, in a book whose ships have no `cargo`.', Cargo, { list: true }) hold?: Cargo[];
  @Id('The unfinished encounter that holds it. Until that ends, the record cannot be changed.') encounterId?: string;
  @Json(METADATA) metadata?: unknown;
  @Int('Rises with each change. It is also the ETag.', { required: true }) version!: number;
  @Text('When it was stored, in ISO 8601.', { required: true }) createdAt!: string;
}
