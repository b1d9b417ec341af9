import { Injectable } from '@nestjs/common';
import { Gate } from '../campaigns/access/gate.service';
import { readableShipIds } from '../campaigns/access/roles';
import { type Calendar, calendarQuery } from '../campaigns/calendar';
import type { KeyedCall } from '../campaigns/records/keyed-call';
import { CampaignPlaces } from '../campaigns/rules/campaign-places.service';
import { prepared } from '../platform/database/session';
import { type Course, linesOf } from '../rules/core';
import { type ChartView, drawChart, whereaboutsIn } from '../rules/world';
import type { Chart } from './places.shapes';

/** For a day that a ship has passed, the first voyage that ended after it says where the ship was. */
const SHIPS = prepared(`
  SELECT id, name, day, ledger ->> 'placeId' AS "placeId", ledger -> 'course' AS course, (
    SELECT entry -> 'course' FROM log_entries
    WHERE ships.day > $2 AND ship_id = ships.id AND entry -> 'course' IS NOT NULL
      AND (entry ->> 'day')::float8 + (entry ->> 'days')::float8 > $2
    ORDER BY seq LIMIT 1
  ) AS earlier
  FROM ships WHERE campaign_id = $1 AND ($3::uuid[] IS NULL OR id = ANY($3)) ORDER BY seq`);

interface ShipOnChart {
  id: string;
  name: string;
  day: number;
  placeId: string | null;
  course: Course | null;
  earlier: Course | null;
}

@Injectable()
export class ChartService {
  constructor(
    private readonly gate: Gate,
    private readonly places: CampaignPlaces,
  ) {}

  /** A key is shown the ships whose records it may read. */
  async draw(call: KeyedCall<'campaignId', unknown, ChartView>): Promise<Chart> {
    const access = await this.gate.readWith<Calendar>(call, calendarQuery);
    const { session, campaign, key, row: calendar } = access;
    const day = call.query.day ?? calendar?.day ?? 0;
    const readable = key.role === 'gm' ? null : readableShipIds(key);
    const rows = await session.sql<ShipOnChart>(SHIPS, [campaign.id, day, readable]);
    const atlas = await this.places.of(access);
    const ships = rows.map(({ placeId, course, earlier, ...ship }) => ({
      ...ship,
      ...whereaboutsIn(
        atlas,
        earlier ? { course: earlier } : { placeId: placeId ?? undefined, course: course ?? undefined },
      ),
    }));
    const svg = drawChart(atlas, { day, of: call.query.of, width: call.query.width, ships });
    call.caller.budget.addLines(linesOf(svg.length));
    return { day, svg };
  }
}
