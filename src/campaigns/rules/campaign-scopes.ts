import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/http/caller';
import type { CalculationRequest } from '../../rules/core/calculations/calculation';
import type { BookCalculation } from '../../rules/core/calculations/run';
import type { Scope } from '../../rules/core/calculations/scope';
import { notInRuleset } from '../../rules/core/problem';
import { Gate } from '../access/gate.service';
import { shipLookupFor } from '../ships/ship-records';
import { CampaignRulesService } from './campaign-rules.service';

/** What a campaign brings to a calculation: its house rules and homebrew, and the ship records that the request names. */
export type CampaignScope = Pick<Scope, 'rules' | 'ships'>;

@Injectable()
export class CampaignScopes {
  constructor(
    private readonly gate: Gate,
    private readonly rules: CampaignRulesService,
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
      return { rules: await this.rules.of(visit), ships: await shipLookupFor(visit, shape, request) };
    });
  }
}
