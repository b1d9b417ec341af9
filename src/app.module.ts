import { Module } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { JobsModule } from './jobs/jobs.module';
import { BattleMapModule } from './battle-map/battle-map.module';
import { CalculationsModule } from './calculations/calculations.module';
import { CampaignFilesModule } from './campaign-files/campaign-files.module';
import { CampaignsModule } from './campaigns/campaigns.module';
import { CatalogModule } from './catalog/catalog.module';
import { LogbookModule } from './logbook/logbook.module';
import { InterchangeModule } from './interchange/interchange.module';
import { EncountersModule } from './encounters/encounters.module';
import { PlacesModule } from './places/places.module';
import { DatabaseModule } from './platform/database/database.module';
import { ProblemFilter } from './platform/errors/problem.filter';
import { ProblemsController } from './platform/errors/problems.controller';
import { type DriverOptions, GraphqlDriver } from './platform/graphql/graphql.driver';
import { HealthController } from './platform/health/health.controller';
import { MetricsController } from './platform/metrics/metrics.controller';
import { DocsController } from './platform/openapi/docs.controller';
import { RateLimitModule } from './platform/rate-limit/rate-limit.module';
import { AppFilesModule } from './app-files/app-files.module';
import { RULESETS } from './rules/registry';

@Module({
  imports: [
    DatabaseModule,
    RateLimitModule,
    CatalogModule,
    CalculationsModule,
    CampaignsModule,
    JobsModule,
    InterchangeModule,
    BattleMapModule,
    AppFilesModule,
    EncountersModule,
    LogbookModule,
    PlacesModule,
    CampaignFilesModule,
    GraphQLModule.forRoot<DriverOptions>({
      driver: GraphqlDriver,
      catalogs: new Map(RULESETS.map(({ id, catalog }) => [id, catalog])),
    }),
  ],
  controllers: [HealthController, MetricsController, ProblemsController, DocsController],
  providers: [{ provide: APP_FILTER, useClass: ProblemFilter }],
})
export class AppModule {}
