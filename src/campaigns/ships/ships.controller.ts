import { Controller } from '@nestjs/common';
import { pageOf, PageQuery } from '../../platform/paging/paging';
import { CampaignRoute, type RestCall } from '../records/campaign-route';
import { ShipRecord, ShipRecordChange, ShipRecordRequest } from './ship.shapes';
import { type ShipIds, ShipsService } from './ships.service';

const BUILD_PROBLEMS = ['unknown-id', 'not-in-ruleset', 'not-allowed'] as const;

@Controller()
export class ShipsController {
  constructor(private readonly ships: ShipsService) {}

  @CampaignRoute('POST /:campaignId/ships', {
    role: 'gm',
    summary: 'Store a ship',
    body: ShipRecordRequest,
    answer: ShipRecord,
    status: 201,
    problems: BUILD_PROBLEMS,
    example: { name: 'Moondancer', ship: { hull: 'galleon' } },
  })
  createShip(call: RestCall<'campaignId', ShipRecordRequest>) {
    return this.ships.create(call);
  }

  @CampaignRoute('GET /:campaignId/ships', {
    role: 'viewer',
    summary: 'List the ship records that the key may read',
    query: PageQuery,
    answer: pageOf(ShipRecord),
  })
  listShips(call: RestCall<'campaignId', unknown, PageQuery>) {
    return this.ships.list(call);
  }

  @CampaignRoute('GET /:campaignId/ships/:shipId', {
    role: 'viewer',
    summary: 'Read a ship record',
    answer: ShipRecord,
  })
  getShip(call: RestCall<ShipIds>) {
    return this.ships.get(call);
  }

  @CampaignRoute('PATCH /:campaignId/ships/:shipId', {
    role: 'gm',
    summary: "Change a ship's name, build or condition",
    body: ShipRecordChange,
    answer: ShipRecord,
    problems: [...BUILD_PROBLEMS, 'conflict'],
    example: { condition: { hp: 120 } },
  })
  changeShip(call: RestCall<ShipIds, ShipRecordChange>) {
    return this.ships.change(call);
  }

  @CampaignRoute('DELETE /:campaignId/ships/:shipId', {
    role: 'gm',
    summary: 'Delete a ship record',
    problems: ['conflict'],
  })
  deleteShip(call: RestCall<ShipIds>) {
    return this.ships.delete(call);
  }
}
