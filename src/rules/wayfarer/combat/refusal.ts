import type { Refusal } from '../../core/encounter/combat';
import type { WayfarerCommand } from './battle.shapes';

export const refusal = (rule: string, message: string, field?: keyof WayfarerCommand): Refusal => ({
  rule,
  message,
  field,
});
