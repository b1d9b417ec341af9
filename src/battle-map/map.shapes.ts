import { Json } from '../rules/core/shapes/fields';
import { Named } from '../rules/core/shapes/shape';

@Named('MapRequest', 'A battle to draw.')
export class MapRequest {
  @Json("An encounter's `state`, as it was answered.", { required: true }) state!: unknown;
}
