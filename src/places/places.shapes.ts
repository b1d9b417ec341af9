import { Decimal, defineShape, fieldsOf, Id, Named, Nested, Text } from '../rules/core';
import { MOST_PLACES, Place } from '../rules/world';

@Named('PlaceRequest', 'A place to keep in a campaign.')
export class PlaceRequest extends defineShape<Omit<Place, 'id'>>(fieldsOf(Place).filter(({ name }) => name !== 'id')) {
  @Id('The id in the path, or left out.') id?: string;
}

@Named('PlaceList', 'Several places, such as a rolled star system.')
export class PlaceList {
  @Nested('The places, in any order.', Place, { required: true, list: MOST_PLACES, minItems: 1 }) places!: Place[];
}

@Named('Chart', "A picture of a campaign's places and ships.")
export class Chart {
  @Decimal('The day that it shows.', { required: true }) day!: number;
  @Text('The picture.', { required: true }) svg!: string;
}
