import { Resolver } from '@nestjs/graphql';
import { pageOf, PageQuery } from '../../platform/paging/paging';
import { Campaign } from '../campaign.shapes';
import { CampaignMutation, CampaignQuery } from '../records/campaign-operation';
import type { KeyedCall } from '../records/keyed-call';
import { ShipRecord, ShipRecordChange, ShipRecordRequest } from './ship.shapes';
import { type ShipIds, ShipsService } from './ships.service';

const ids = ['campaignId', 'shipId'];

@Resolver()
export class ShipsResolver {
  constructor(private readonly service: ShipsService) {}

  @CampaignMutation({
    role: 'gm',
    description: 'Stores a ship.',
    input: ShipRecordRequest,
    answer: ShipRecord,
    idempotent: true,
  })
  createShip(call: KeyedCall<'campaignId', ShipRecordRequest>) {
    return this.service.create(call);
  }

  @CampaignQuery({
    role: 'viewer',
    description: 'The ship records that the key may read.',
    args: PageQuery,
    answer: pageOf(ShipRecord),
    edge: { from: Campaign, name: 'ships', ids: { campaignId: 'id' } },
  })
  ships(call: KeyedCall<'campaignId', unknown, PageQuery>) {
    return this.service.list(call);
  }

  @CampaignQuery({ role: 'viewer', description: 'A ship record.', ids, answer: ShipRecord })
  ship(call: KeyedCall<ShipIds>) {
    return this.service.get(call);
  }

  @CampaignMutation({
    role: 'gm',
    description: "Changes a ship's name, build or condition.",
    ids,
    input: ShipRecordChange,
    answer: ShipRecord,
    versioned: true,
  })
  changeShip(call: KeyedCall<ShipIds, ShipRecordChange>) {
    return this.service.change(call);
  }

  @CampaignMutation({ role: 'gm', description: 'Deletes a ship record.', ids, versioned: true })
  deleteShip(call: KeyedCall<ShipIds>) {
    return this.service.delete(call);
  }
}
