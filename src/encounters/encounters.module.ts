import { Module } from '@nestjs/common';
import { WorkersModule } from '../workers/workers.module';
import { Seats } from './access/seats.service';
import { EncountersController } from './encounters.controller';
import { EncountersResolver } from './encounters.resolver';
import { EncountersService } from './encounters.service';
import { EventsService } from './live/events.service';
import { Scenes } from './live/scenes.service';
import { Streams } from './live/streams.service';
import { FinishService } from './play/finish.service';
import { LooksService } from './play/looks.service';
import { MoveRunner } from './play/move.runner';
import { MovesService } from './play/moves.service';
import { Stages } from './play/stages.service';

@Module({
  imports: [WorkersModule],
  controllers: [EncountersController],
  providers: [
    Stages,
    LooksService,
    MoveRunner,
    Seats,
    Scenes,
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
