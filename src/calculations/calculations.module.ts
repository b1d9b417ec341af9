import { Module } from '@nestjs/common';
import { WorkersModule } from '../workers/workers.module';
import { CalculationRunner } from './calculation.runner';
import { CalculationsController } from './calculations.controller';
import { CalculationsResolver } from './calculations.resolver';
import { CalculationsService } from './calculations.service';

@Module({
  imports: [WorkersModule],
  controllers: [CalculationsController],
  providers: [CalculationsService, CalculationRunner, CalculationsResolver],
  exports: [CalculationsService],
})
export class CalculationsModule {}
