import { Module } from '@nestjs/common';
import { WorkersModule } from '../workers/workers.module';
import { CorrectionsService } from './corrections.service';
import { EntryRunner } from './entry.runner';
import { LogbookController } from './logbook.controller';
import { LogbookResolver } from './logbook.resolver';
import { LogbookService } from './logbook.service';

@Module({
  imports: [WorkersModule],
  controllers: [LogbookController],
  providers: [LogbookService, CorrectionsService, EntryRunner, LogbookResolver],
})
export class LogbookModule {}
