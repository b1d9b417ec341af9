import { Controller } from '@nestjs/common';
import { CampaignRoute, type RestCall } from '../campaigns/records/campaign-route';
import { etagOf } from '../campaigns/records/versions';
import { asPicture, SVG } from '../platform/http/picture';
import { pageOf, PageQuery } from '../platform/paging/paging';
import { ChartView, Place } from '../rules/world';
import { ChartService } from './chart.service';
import { type PlaceIds, PlacesService, type VersionedPlace } from './places.service';
import { PlaceList, PlaceRequest } from './places.shapes';

const tag = 'World';

const HARBOR = { kind: 'port', name: 'Saltmarket', position: { xMiles: 120, yMiles: -40 } } as const;

/** The body is the bare place, as `route` takes it, so its version goes only in the ETag. */
function send({ reply }: RestCall, { place, version, created }: VersionedPlace): Place {
  reply.header('etag', etagOf(version)).status(created ? 201 : 200);
  return place;
}

@Controller()
export class PlacesController {
  constructor(
    private readonly places: PlacesService,
    private readonly charts: ChartService,
  ) {}

  @CampaignRoute('GET /:campaignId/places', {
    role: 'viewer',
    tag,
    summary: 'List places',
    query: PageQuery,
    answer: pageOf(Place),
  })
  listPlaces(call: RestCall<'campaignId', unknown, PageQuery>) {
    return this.places.list(call);
  }

  @CampaignRoute('POST /:campaignId/places', {
    role: 'gm',
    tag,
    summary: 'Add several new places, such as a star system',
    body: PlaceList,
    answer: PlaceList,
    status: 201,
    problems: ['unknown-id', 'conflict'],
    example: { places: [{ id: 'saltmarket', ...HARBOR }] },
  })
  addPlaces(call: RestCall<'campaignId', PlaceList>) {
    return this.places.add(call);
  }

  @CampaignRoute('GET /:campaignId/places/:placeId', { role: 'viewer', tag, summary: 'Read a place', answer: Place })
  async getPlace(call: RestCall<PlaceIds>) {
    return send(call, await this.places.get(call));
  }

  @CampaignRoute('PUT /:campaignId/places/:placeId', {
    role: 'gm',
    tag,
    summary: 'Add or replace a place',
    body: PlaceRequest,
    answer: Place,
    otherStatus: 201,
    problems: ['unknown-id'],
    example: HARBOR,
  })
  async putPlace(call: RestCall<PlaceIds, PlaceRequest>) {
    return send(call, await this.places.put(call));
  }

  @CampaignRoute('DELETE /:campaignId/places/:placeId', {
    role: 'gm',
    tag,
    summary: 'Delete a place',
    problems: ['conflict'],
  })
  deletePlace(call: RestCall<PlaceIds>) {
    return this.places.delete(call);
  }

  @CampaignRoute('GET /:campaignId/chart.svg', {
    role: 'viewer',
    tag,
    summary: 'Draw the places and ships on one day, as the key may see them',
    query: ChartView,
    produces: [SVG],
    problems: ['unknown-id'],
  })
  async drawChart(call: RestCall<'campaignId', unknown, ChartView>) {
    return asPicture((await this.charts.draw(call)).svg, call.reply);
  }
}
