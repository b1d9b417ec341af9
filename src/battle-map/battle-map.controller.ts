import { Controller } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CampaignRoute, type RestCall } from '../campaigns/records/campaign-route';
import { Seats } from '../encounters/access/seats.service';
import { type EncounterIds, TicketQuery } from '../encounters/encounter.shapes';
import { type Call, Route } from '../platform/http/route';
import { drawMap, type MapState } from '../rules/board';
import { atPath } from '../rules/core/problem';
import { checkedState } from './checked-state';
import { MapRequest } from './map.shapes';

const SVG = 'image/svg+xml';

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

/** Opened by itself, an SVG is a document that could run scripts. This one may load and run nothing. */
function picture(state: MapState, reply: FastifyReply): string {
  const drawn = drawMap(state);
  reply.type(`${SVG}; charset=utf-8`);
  reply.header('content-security-policy', "default-src 'none'").header('x-content-type-options', 'nosniff');
  return drawn;
}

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
    return picture((await this.seats.view(call)).state, call.reply);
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
    return picture(state, reply);
  }
}
