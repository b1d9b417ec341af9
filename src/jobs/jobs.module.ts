import { Module } from '@nestjs/common';
import { WorkersModule } from '../workers/workers.module';
import { JobQueue } from './job-queue.service';
import { JobRunner } from './job-runner.service';
import { JobStore } from './job-store.service';
import { JobsController } from './jobs.controller';
import { JobsResolver } from './jobs.resolver';
import { JobsService } from './jobs.service';

@Module({
  imports: [WorkersModule],
  controllers: [JobsController],
  providers: [JobQueue, JobStore, JobRunner, JobsService, JobsResolver],
})
export class JobsModule {}
