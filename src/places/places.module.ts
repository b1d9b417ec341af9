import { Module } from '@nestjs/common';
import { ChartService } from './chart.service';
import { PlacesController } from './places.controller';
import { PlacesResolver } from './places.resolver';
import { PlacesService } from './places.service';

@Module({ controllers: [PlacesController], providers: [PlacesService, ChartService, PlacesResolver] })
export class PlacesModule {}
