import { prepared, type Statement } from '../platform/database/session';
import { Problem } from '../rules/core';
import { besideKey } from './access/gate.service';
import type { CampaignChange } from './campaign.shapes';
import type { Access } from './records/change';

const dayIn = (campaignId: string) => `
  SELECT greatest(least_day, latest) AS day, coalesce(latest, 0) AS "latestShipsDay"
  FROM campaigns, (SELECT max(day) AS latest FROM ships WHERE campaign_id = ${campaignId}) ships WHERE id = ${campaignId}`;

const CALENDAR = prepared(dayIn('$1'));

export interface Calendar {
  /** The latest ship's day, or a later one that the game master has set. */
  day: number;
  latestShipsDay: number;
}

/** Reads the calendar in the query that checks the key. */
export const calendarQuery: [Statement, unknown] = [besideKey(`${dayIn('k.campaign_id')} AND $2`), true];

export async function calendarOf({ session, campaign }: Pick<Access, 'session' | 'campaign'>): Promise<Calendar> {
  const [calendar] = await session.sql<Calendar>(CALENDAR, [campaign.id]);
  return calendar ?? { day: 0, latestShipsDay: 0 };
}

export function checkNewDay({ day, rewind }: CampaignChange, now: Calendar): void {
  if (day === undefined && rewind) throw new Problem('invalid-request', 'rewind needs a day.', { path: '/day' });
  if (day === undefined || day >= (rewind ? now.latestShipsDay : now.day)) return;
  const remedy =
    day < now.latestShipsDay ? `A ship's log has reached day ${now.latestShipsDay}.` : 'To mend a slip, add rewind.';
  throw new Problem('conflict', `The campaign is on day ${now.day}, and only goes forward. ${remedy}`, {
    path: '/day',
  });
}
