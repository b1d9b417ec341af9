import { Column, type EntityTarget, type FindOptionsOrder, type FindOptionsWhere, LessThan, MoreThan } from 'typeorm';
import type { Session } from '../../platform/database/session';
import { cursorAt, type Page, type PageQuery, windowOf } from '../../platform/paging/paging';

/** What every record inside a campaign has. */
export abstract class CampaignRecord {
  @Column('uuid', { name: 'campaign_id' }) campaignId!: string;
  /** The order of creation, which the database counts. */
  @Column({ type: 'bigint', insert: false, update: false }) seq!: string;
}

/** Postgres raises an error for any other text in a uuid column, where we want "not found". */
export const isRecordId = (id: string): boolean => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(id);

/** For a uuid parameter: any other text finds nothing. */
export const asRecordId = (id: string): string | null => (isRecordId(id) ? id : null);

/** A record by its id, if it belongs to this campaign. */
export async function findRecord<Row extends CampaignRecord & { id: string }>(
  { session, campaign }: { session: Session; campaign: { id: string } },
  entity: EntityTarget<Row>,
  id: string,
): Promise<Row | undefined> {
  if (!isRecordId(id)) return undefined;
  return (await session.orm.findOneBy(entity, { id, campaignId: campaign.id } as FindOptionsWhere<Row>)) ?? undefined;
}

/** One page of records, oldest first unless the query asks for the newest. Its cursor stays right while records come and go. */
export async function storedPage<Row extends { seq: string }, Item>(
  { orm }: Session,
  entity: EntityTarget<Row>,
  where: FindOptionsWhere<Row>,
  query: PageQuery & { order?: 'oldest' | 'newest' },
  present: (row: Row) => Item,
): Promise<Page<Item>> {
  const { position, limit } = windowOf(query);
  const isBackward = query.order === 'newest';
  const seq = isBackward && position > 0 ? LessThan(position) : MoreThan(position);
  const order = { seq: isBackward ? 'DESC' : 'ASC' } as FindOptionsOrder<Row>;
  const rows = await orm.find(entity, { where: { ...where, seq }, order, take: limit + 1 });
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit).map(present),
    total: await orm.countBy(entity, where),
    nextCursor: last && cursorAt(Number(last.seq)),
  };
}
