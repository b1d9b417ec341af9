import { Resolver } from '@nestjs/graphql';
import { Campaign } from '../campaigns/campaign.shapes';
import { CampaignMutation, CampaignQuery } from '../campaigns/records/campaign-operation';
import type { KeyedCall } from '../campaigns/records/keyed-call';
import { pageOf, PageQuery } from '../platform/paging/paging';
import { ChartView, Place } from '../rules/world';
import { ChartService } from './chart.service';
import { type PlaceIds, PlacesService } from './places.service';
import { Chart, PlaceList, PlaceRequest } from './places.shapes';

const ids = ['campaignId', 'placeId'];

@Resolver()
export class PlacesResolver {
  constructor(
    private readonly service: PlacesService,
    private readonly charts: ChartService,
  ) {}

  @CampaignQuery({
    role: 'viewer',
    description: 'The places that the key may know of.',
    args: PageQuery,
    answer: pageOf(Place),
    edge: { from: Campaign, name: 'places', ids: { campaignId: 'id' } },
  })
  places(call: KeyedCall<'campaignId', unknown, PageQuery>) {
    return this.service.list(call);
  }

  @CampaignQuery({ role: 'viewer', description: 'A place.', ids, answer: Place })
  async place(call: KeyedCall<PlaceIds>) {
    return (await this.service.get(call)).place;
  }

  @CampaignQuery({ role: 'viewer', description: 'The places and ships on one day.', args: ChartView, answer: Chart })
  chart(call: KeyedCall<'campaignId', unknown, ChartView>) {
    return this.charts.draw(call);
  }

  @CampaignMutation({
    role: 'gm',
    description: 'Adds several new places.',
    input: PlaceList,
    answer: PlaceList,
    idempotent: true,
  })
  addPlaces(call: KeyedCall<'campaignId', PlaceList>) {
    return this.service.add(call);
  }

  @CampaignMutation({
    role: 'gm',
    description: 'Adds or replaces a place.',
    ids,
    input: PlaceRequest,
    answer: Place,
    versioned: true,
  })
  async putPlace(call: KeyedCall<PlaceIds, PlaceRequest>) {
    return (await this.service.put(call)).place;
  }

  @CampaignMutation({ role: 'gm', description: 'Deletes a place.', ids, versioned: true })
  deletePlace(call: KeyedCall<PlaceIds>) {
    return this.service.delete(call);
  }
}
