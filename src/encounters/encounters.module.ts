import { Module } from '@nestjs/common';
import { WorkersModule } from '../workers/workers.module';
import { Seats } from './access/seats.service';
import { EncountersController } from './encounters.controller';
import { EncountersResolver } from './encounters.resolver';
import { EncountersService } from './encounters.service';
import { EventsService } from './live/events.service';
import { LiveVersions } from './live/live-versions.service';
import { Streams } from './live/streams.service';
import { FinishService } from './play/finish.service';
import { VersionCache } from './play/version-cache.service';
import { MoveRunner } from './play/move.runner';
import { MovesService } from './play/moves.service';
import { BattlefieldCache } from './play/battlefield-cache.service';

@Module({
  imports: [WorkersModule],
  controllers: [EncountersController],
  providers: [
    BattlefieldCache,
    VersionCache,
    MoveRunner,
    Seats,
    LiveVersions,
    Streams,
    EncountersService,
    MovesService,
    FinishService,
    EventsService,
    EncountersResolver,
  ],
  exports: [Seats],
})
export class EncountersModule {}
