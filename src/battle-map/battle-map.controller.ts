import { Controller } from '@nestjs/common';
import { CampaignRoute, type RestCall } from '../campaigns/records/campaign-route';
import { Seats } from '../encounters/access/seats.service';
import { type EncounterIds, TicketQuery } from '../encounters/encounter.shapes';
import { asPicture, SVG } from '../platform/http/picture';
import { type Call, Route } from '../platform/http/route';
import { drawMap, type MapState } from '../rules/board';
import { atPath } from '../rules/core';
import { checkedState } from './checked-state';
import { MapRequest } from './map.shapes';

const EXAMPLE: MapState = {
  round: 1,
  status: 'active',
  map: 'ranges',
  turn: { order: ['a', 'b'], waitingOn: ['a'], remaining: [] },
  ships: [
    { key: 'a', name: 'Kestrel', side: 'party', conditions: [], hp: 240, maxHp: 300 },
    { key: 'b', name: 'Black Gull', side: 'pirates', conditions: ['on-fire'] },
  ],
  ranges: [{ ships: ['a', 'b'], rangeFt: 450 }],
};

@Controller()
export class BattleMapController {
  constructor(private readonly seats: Seats) {}

  @CampaignRoute('GET /:campaignId/encounters/:encounterId/map.svg', {
    role: 'viewer',
    summary: 'Draw a stored battle, as the key or ticket may see it',
    tag: 'Maps',
    key: 'optional',
    query: TicketQuery,
    produces: [SVG],
  })
  async drawEncounterMap(call: RestCall<EncounterIds, unknown, TicketQuery>) {
    return asPicture(drawMap((await this.seats.view(call)).state), call.reply);
  }

  @Route('POST /v1/maps', {
    summary: 'Draw a battle from its state',
    tag: 'Maps',
    body: MapRequest,
    produces: [SVG],
    example: { state: EXAMPLE },
  })
  drawMap({ body, reply }: Call<never, MapRequest>) {
    const state = atPath('/state', () => checkedState(body.state));
    return asPicture(drawMap(state), reply);
  }
}
