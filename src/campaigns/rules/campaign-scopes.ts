import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/http/caller';
import {
  type BookCalculation,
  type CalculationRequest,
  fieldNamed,
  notInRuleset,
  type ShipSpec,
} from '../../rules/core';
import type { World, WorldScope } from '../../rules/world';
import { Gate, type Visit } from '../access/gate.service';
import { calendarOf } from '../calendar';
import { findRecord } from '../records/stored-records';
import { shipLookupFor } from '../ships/ship-records';
import { ShipRow } from '../ships/ship.entity';
import { CampaignPlaces } from './campaign-places.service';
import { CampaignRulesService } from './campaign-rules.service';

/** What a campaign brings to a calculation: its house rules, homebrew and places, and the ship records that the request names. */
export type CampaignScope = Pick<WorldScope, 'rules' | 'ships' | 'world'>;

@Injectable()
export class CampaignScopes {
  constructor(
    private readonly gate: Gate,
    private readonly rules: CampaignRulesService,
    private readonly places: CampaignPlaces,
  ) {}

  /** Throws unless the caller's key is one of that campaign's. The calculation then runs with no connection held. */
  scopeOf(campaignId: string, book: BookCalculation, request: CalculationRequest, caller: Caller) {
    const { ruleset, request: shape } = book;
    return this.gate.read({ caller, ids: { campaignId } }, async (visit) => {
      // A conversion is between two books, and the campaign may go by either.
      const from = book.name === 'conversion' && 'from' in request && request.from;
      if (ruleset.id !== visit.campaign.ruleset && from !== visit.campaign.ruleset) {
        throw notInRuleset(`This campaign goes by ${visit.campaign.ruleset}, not ${ruleset.id}.`, '/ruleset');
      }
      const scope = { rules: await this.rules.of(visit), ships: await shipLookupFor(visit, shape, request) };
      return fieldNamed(shape, 'places') ? { ...scope, world: await this.worldFor(visit, request) } : scope;
    });
  }

  /** A record that the key may not read is refused when the calculation looks its ship up. */
  private async worldFor(
    visit: Visit,
    { ship, day }: CalculationRequest & { ship?: ShipSpec; day?: number },
  ): Promise<World> {
    const row = ship?.shipId === undefined ? undefined : await findRecord(visit, ShipRow, ship.shipId);
    const record = row && { day: row.day, balanceGp: row.balanceGp, ledger: row.ledger };
    return { atlas: await this.places.of(visit), day: day ?? row?.day ?? (await calendarOf(visit)).day, record };
  }
}
