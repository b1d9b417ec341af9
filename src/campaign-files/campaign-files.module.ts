import { Module } from '@nestjs/common';
import { CampaignFilesController } from './campaign-files.controller';
import { ExportService } from './export.service';
import { ImportService } from './import.service';
import { Rehearsals } from './rehearsals.service';

@Module({ controllers: [CampaignFilesController], providers: [ExportService, ImportService, Rehearsals] })
export class CampaignFilesModule {}
