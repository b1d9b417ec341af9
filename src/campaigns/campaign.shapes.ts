import { Choice, Decimal, Flag, HouseRuleChoice, Id, Int, Json, LAST_DAY, Named, Nested, Text } from '../rules/core';
import { METADATA } from './records/metadata';

export const PLAYER_DICE = ['own', 'server'] as const;
export type PlayerDice = (typeof PLAYER_DICE)[number];

@Named('CampaignRequest', 'A new campaign.')
export class CampaignRequest {
  @Text('What the table calls it.', { required: true, min: 1 }) name!: string;
  @Id('The book that it goes by, for good.', { required: true }) ruleset!: string;
  @Nested("The table's choices where the book is open.", HouseRuleChoice, { list: true })
  houseRules?: HouseRuleChoice[];
  @Choice(
    'Whether players may send their own dice in a battle, or the server rolls them all.',
    'PlayerDice',
    PLAYER_DICE,
    { default: 'own' },
  )
  playerDice?: PlayerDice;
  @Json(METADATA) metadata?: unknown;
}

@Named('CampaignChange', 'What to change in a campaign. A field that is left out stays as it is.')
export class CampaignChange {
  @Text('A new name.', { min: 1 }) name?: string;
  @Nested('All its house rules, in place of the old ones.', HouseRuleChoice, { list: true })
  houseRules?: HouseRuleChoice[];
  @Choice("Who rolls the players' dice from now on.", 'PlayerDice', PLAYER_DICE) playerDice?: PlayerDice;
  @Decimal('A later day. Each ship keeps its own.', { max: LAST_DAY }) day?: number;
  @Flag("Lets `day` go back, as far as the latest ship's.") rewind?: boolean;
  @Json(METADATA) metadata?: unknown;
}

@Named('Campaign', "One table's ships, house rules and homebrew.")
export class Campaign extends CampaignRequest {
  @Id('The id.', { required: true }) id!: string;
  @Text("The game master's key, shown only in the first answer that creates the campaign.") gmKey?: string;
  @Text('From an import into another book: what changed or was lost.', { list: 100_000, max: 2000 })
  warnings?: string[];
  @Decimal("Its latest ship's day, or a later one that the game master has set.", { required: true }) day!: number;
  @Int('Rises with each change of its settings. It is also the ETag.', { required: true }) version!: number;
  @Int('How much of its 16 MiB it uses.', { required: true }) storedBytes!: number;
  @Text('When it was created, in ISO 8601.', { required: true }) createdAt!: string;
}
