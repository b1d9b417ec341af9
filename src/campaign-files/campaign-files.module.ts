import { Module } from '@nestjs/common';
import { CampaignFilesController } from './campaign-files.controller';
import { ExportService } from './export.service';
import { ImportService } from './import.service';

@Module({ controllers: [CampaignFilesController], providers: [ExportService, ImportService] })
export class CampaignFilesModule {}
