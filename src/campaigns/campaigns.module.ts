import { Global, Module } from '@nestjs/common';
import { Gate } from './access/gate.service';
import { CampaignsController } from './campaigns.controller';
import { CampaignsResolver } from './campaigns.resolver';
import { CampaignsService } from './campaigns.service';
import { HomebrewController } from './homebrew/homebrew.controller';
import { HomebrewResolver } from './homebrew/homebrew.resolver';
import { HomebrewService } from './homebrew/homebrew.service';
import { KeysController } from './keys/keys.controller';
import { KeysResolver } from './keys/keys.resolver';
import { KeysService } from './keys/keys.service';
import { Changes } from './records/changes.service';
import { CampaignPlaces } from './rules/campaign-places.service';
import { CampaignRulesService } from './rules/campaign-rules.service';
import { CampaignScopes } from './rules/campaign-scopes';
import { ShipsController } from './ships/ships.controller';
import { ShipsResolver } from './ships/ships.resolver';
import { ShipsService } from './ships/ships.service';

/** Global, so that calculations and the modules that keep more in a campaign need not import it. */
@Global()
@Module({
  controllers: [CampaignsController, KeysController, ShipsController, HomebrewController],
  providers: [
    Gate,
    CampaignRulesService,
    CampaignPlaces,
    CampaignScopes,
    Changes,
    CampaignsService,
    CampaignsResolver,
    KeysService,
    KeysResolver,
    ShipsService,
    ShipsResolver,
    HomebrewService,
    HomebrewResolver,
  ],
  exports: [Gate, Changes, CampaignRulesService, CampaignPlaces, CampaignScopes],
})
export class CampaignsModule {}
