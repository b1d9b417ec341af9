import { Injectable } from '@nestjs/common';
import { Gate, type Visit } from '../campaigns/access/gate.service';
import { nextVersion } from '../campaigns/homebrew/homebrew.service';
import type { KeyedCall } from '../campaigns/records/keyed-call';
import { bytesOfRecord, spendBytes } from '../campaigns/records/quotas';
import { checkVersion } from '../campaigns/records/versions';
import { CampaignPlaces } from '../campaigns/rules/campaign-places.service';
import { type Page, type PageQuery, paginate } from '../platform/paging/paging';
import { checkShape, invalidRequest, notFound, Problem, sumOf } from '../rules/core';
import { Atlas, MOST_PLACES, nameOf, Place } from '../rules/world';
import { PlaceRow } from './place.entity';
import type { PlaceList, PlaceRequest } from './places.shapes';

export type PlaceIds = 'campaignId' | 'placeId';

export interface VersionedPlace {
  place: Place;
  version: number;
  created?: boolean;
}

const STORE = `
  INSERT INTO places (campaign_id, id, place, version, bytes)
  SELECT $1, id, place, $2, bytes FROM json_populate_recordset(NULL::places, $3) WITH ORDINALITY ORDER BY ordinality
  ON CONFLICT (campaign_id, id) DO UPDATE SET place = excluded.place, version = excluded.version, bytes = excluded.bytes`;

const SHIP_THERE = `
  SELECT name, ledger ->> 'placeId' = $2 AS "isThere" FROM ships WHERE campaign_id = $1 AND (
    $2 IN (ledger ->> 'placeId', ledger -> 'course' ->> 'from', ledger -> 'course' ->> 'to')
    OR EXISTS (SELECT FROM json_array_elements(ledger -> 'course' -> 'ahead') track WHERE track ->> 'within' = $2)
  ) ORDER BY seq LIMIT 1`;

/** The new places are checked first, so that a refusal points at one of them where it can. */
function checkTogether(atlas: Atlas, added: readonly Place[], pathOf: (index: number) => string): void {
  const ids = new Set(added.map(({ id }) => id));
  const all = [...added, ...atlas.places.filter(({ id }) => !ids.has(id))];
  if (all.length > MOST_PLACES)
    throw new Problem('too-large', `A campaign holds at most ${MOST_PLACES} places. Delete one first.`);
  Atlas.checked(all, (index) => (index < added.length ? pathOf(index) : ''));
}

async function store(visit: Visit, atlas: Atlas, places: readonly Place[]): Promise<number> {
  const rows = places.map((place) => ({ id: place.id, place, bytes: bytesOfRecord(place) }));
  const replaced = places.flatMap(({ id }) => atlas.at(id) ?? []);
  await spendBytes(visit, sumOf(rows, ({ bytes }) => bytes) - sumOf(replaced, bytesOfRecord));
  const version = await nextVersion(visit);
  await visit.session.sql(STORE, [visit.campaign.id, version, JSON.stringify(rows)]);
  return version;
}

async function refuseInUse({ session, campaign }: Visit, atlas: Atlas, place: Place): Promise<void> {
  const inUse = (why: string) => new Problem('conflict', `${nameOf(place)} (${place.id}) cannot be deleted: ${why}.`);
  const [ship] = await session.sql<{ name: string; isThere?: boolean }>(SHIP_THERE, [campaign.id, place.id]);
  if (ship) throw inUse(`the ship ${ship.name} is ${ship.isThere ? 'there' : 'on a voyage that needs it'}`);
  const other = atlas.places.find(({ parent, flowsTo }) => parent === place.id || flowsTo?.includes(place.id));
  if (other) throw inUse(`${nameOf(other)} (${other.id}) ${other.parent === place.id ? 'is in it' : 'flows to it'}`);
}

const rowOf = ({ session, campaign }: Visit, id: string) =>
  session.orm.findOneBy(PlaceRow, { campaignId: campaign.id, id });

@Injectable()
export class PlacesService {
  constructor(
    private readonly gate: Gate,
    private readonly places: CampaignPlaces,
  ) {}

  list(call: KeyedCall<'campaignId', unknown, PageQuery>): Promise<Page<Place>> {
    return this.gate.read(call, async (visit) => {
      const page = paginate((await this.places.of(visit)).places, call.query);
      call.caller.budget.addLines(sumOf(page.items, ({ goods }) => 1 + (goods?.length ?? 0)));
      return page;
    });
  }

  get(call: KeyedCall<PlaceIds>): Promise<VersionedPlace> {
    return this.gate.read(call, (visit) => this.find(visit, call.ids.placeId));
  }

  put(call: KeyedCall<PlaceIds, PlaceRequest>): Promise<VersionedPlace> {
    const id = call.ids.placeId;
    if ((call.body.id ?? id) !== id) throw invalidRequest(`"id" must be "${id}", as in the URL, or left out.`, '/id');
    const place = checkShape(Place, { id, ...call.body });
    return this.gate.write(call, async (visit) => {
      const [atlas, old] = [await this.places.of(visit), await rowOf(visit, id)];
      checkVersion(call, old?.version);
      checkTogether(atlas, [place], () => '');
      return { place, version: await store(visit, atlas, [place]), created: !old };
    });
  }

  /** All or none, and only new ones, so that one system never overwrites another. */
  add(call: KeyedCall<'campaignId', PlaceList>): Promise<PlaceList> {
    const { places } = call.body;
    return this.gate.write(call, async (visit) => {
      const atlas = await this.places.of(visit);
      const taken = places.findIndex(({ id }) => atlas.at(id));
      if (taken >= 0) {
        const message = `There is already a place ${places[taken]?.id}. PUT replaces one.`;
        throw new Problem('conflict', message, { path: `/places/${taken}/id` });
      }
      checkTogether(atlas, places, (index) => `/places/${index}`);
      await store(visit, atlas, places);
      return { places };
    });
  }

  delete(call: KeyedCall<PlaceIds>): Promise<void> {
    return this.gate.write(call, async (visit) => {
      const { place, version } = await this.find(visit, call.ids.placeId);
      checkVersion(call, version);
      await refuseInUse(visit, await this.places.of(visit), place);
      await visit.session.orm.delete(PlaceRow, { campaignId: visit.campaign.id, id: place.id });
      await spendBytes(visit, -bytesOfRecord(place));
      await nextVersion(visit);
    });
  }

  private async find(visit: Visit, id: string): Promise<VersionedPlace> {
    const atlas = await this.places.of(visit);
    const place = atlas.at(id);
    const row = place && (await rowOf(visit, id));
    if (row) return { place, version: row.version };
    throw notFound(
      'place',
      id,
      atlas.places.map((one) => one.id),
    );
  }
}
