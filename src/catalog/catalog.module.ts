import { Module } from '@nestjs/common';
import { CatalogController } from './catalog.controller';
import { CatalogResolver } from './catalog.resolver';
import { CatalogService } from './catalog.service';

@Module({ controllers: [CatalogController], providers: [CatalogService, CatalogResolver], exports: [CatalogService] })
export class CatalogModule {}
