import { Json, Named } from '../rules/core';

@Named('MapRequest', 'A battle to draw.')
export class MapRequest {
  @Json("An encounter's `state`, as it was answered.", { required: true }) state!: unknown;
}
