import { Module } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { DatabaseModule } from './platform/database/database.module';
import { ProblemFilter } from './platform/errors/problem.filter';
import { ProblemsController } from './platform/errors/problems.controller';
import { type DriverOptions, GraphqlDriver } from './platform/graphql/graphql.driver';
import { HealthController } from './platform/health/health.controller';

@Module({
  imports: [
    // One line for each module, in the order that /docs lists them.
    DatabaseModule,
    GraphQLModule.forRoot<DriverOptions>({ driver: GraphqlDriver, catalogs: new Map() }),
  ],
  controllers: [HealthController, ProblemsController],
  providers: [{ provide: APP_FILTER, useClass: ProblemFilter }],
})
export class AppModule {}
