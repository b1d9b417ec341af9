import { Id, Int, Json, Named, Nested } from '../rules/core';

@Named('BatchItem', 'One calculation of a batch.')
export class BatchItem {
  @Id("The name in the calculation's path, such as attack-odds.", { required: true }) name!: string;
  @Json('Its body, as REST takes it.', { required: true }) body!: unknown;
}

@Named('BatchRequest', 'Several calculations in one request.')
export class BatchRequest {
  @Nested('The calculations.', BatchItem, { required: true, list: 200 }) requests!: BatchItem[];
}

@Named('BatchResult', 'What one calculation of a batch would have answered alone.')
export class BatchResult {
  @Int('The HTTP status.', { required: true }) status!: number;
  @Json('The answer or the problem.', { required: true }) body!: unknown;
}

@Named('BatchAnswer', 'The answers of a batch.')
export class BatchAnswer {
  @Nested('One for each request, in order.', BatchResult, { required: true, list: true }) results!: BatchResult[];
}
