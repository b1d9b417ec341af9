import { Module } from '@nestjs/common';
import { LogbookController } from './logbook.controller';
import { LogbookResolver } from './logbook.resolver';
import { LogbookService } from './logbook.service';

@Module({ controllers: [LogbookController], providers: [LogbookService, LogbookResolver] })
export class LogbookModule {}
