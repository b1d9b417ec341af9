import type { Caller } from '../platform/http/caller';
import type { CalculationRequest } from '../rules/core/calculations/calculation';
import type { BookCalculation, Scope } from '../rules/core/calculations/run';

/** What a campaign brings to a calculation: its house rules and homebrew, and the ship records that the request names. */
export type CampaignScope = Pick<Scope, 'rules' | 'ships'>;

/** Provided by whoever stores campaigns, so that calculations need not know of keys or a database. */
export abstract class CampaignScopes {
  /** Throws unless the caller's key is one of that campaign's. */
  abstract scopeOf(
    campaignId: string,
    book: BookCalculation,
    request: CalculationRequest,
    caller: Caller,
  ): Promise<CampaignScope>;
}
