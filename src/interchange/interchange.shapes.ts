import { Choice, HouseRuleChoice, Id, Named, Nested, ShipSpec, Text } from '../rules/core';

export const MOST_IMPORT_BYTES = 20 * 1024 * 1024;
export const MOST_IMPORTED_SHIPS = 25_000;
export const LONGEST_NAME = 200;

const VEHICLE_TYPES = ['SHIP', 'SPELLJAMMER'] as const;
export type VehicleType = (typeof VEHICLE_TYPES)[number];

@Named('ExportRequest', 'A ship to write as a file.')
export class ExportRequest {
  @Id('The book to go by.', { required: true }) ruleset!: string;
  @Nested('The ship.', ShipSpec, { required: true }) ship!: ShipSpec;
  @Text("The ship's name. Left out, its hull's.", { max: LONGEST_NAME }) name?: string;
  @Nested("The table's choices where the book is open.", HouseRuleChoice, { list: true })
  houseRules?: HouseRuleChoice[];
  @Id("With that campaign's key: use its house rules, homebrew and ships.") campaignId?: string;
  @Choice('For 5etools. Left out, SPELLJAMMER for a ship that sails in space.', 'VehicleType', VEHICLE_TYPES)
  vehicleType?: VehicleType;
}

export class ImportQuery {
  @Id('The book that the ships are for.', { required: true }) ruleset!: string;
  @Id("With that campaign's key: know its homebrew and house rules.") campaignId?: string;
}

@Named('ImportedShip', 'One ship of a file.')
export class ImportedShip {
  @Text('Its name.', { required: true }) name!: string;
  @Nested('Ready for any call that takes a ship.', ShipSpec, { required: true }) ship!: ShipSpec;
  @Text('What was lost or assumed.', { required: true, list: true, max: 2000 }) warnings!: string[];
}

@Named('ImportAnswer', 'The ships of a file, in its order.')
export class ImportAnswer {
  @Nested('Each ship.', ImportedShip, { required: true, list: MOST_IMPORTED_SHIPS }) ships!: ImportedShip[];
}
