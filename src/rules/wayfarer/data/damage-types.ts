import type { DamageType } from '../../core/catalog/figures';

export const OBJECT_IMMUNITIES: DamageType[] = ['poison', 'psychic'];

/** What Mending undoes. Every other type is unsustainable, under that variant. */
export const MENDABLE_TYPES: readonly DamageType[] = ['bludgeoning', 'thunder', 'lightning', 'force'];

export const PHYSICAL_TYPES: DamageType[] = ['bludgeoning', 'piercing', 'slashing'];
