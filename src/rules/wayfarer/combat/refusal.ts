import type { Refusal } from '../../core/encounter/combat';
import type { Order } from './engine';

export const refusal = (rule: string, message: string, field?: keyof Order): Refusal => ({ rule, message, field });
