import type { Catalog } from '../../core/catalog/catalog';
import type { Context } from '../../core/context';
import type { CATALOG } from '../data/catalog';

export type SkyshipsContext = Context<typeof CATALOG extends Catalog<infer Tables> ? Tables : never>;
