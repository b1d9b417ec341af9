import { Module } from '@nestjs/common';
import { Lanes } from './lanes.service';

@Module({ providers: [Lanes], exports: [Lanes] })
export class WorkersModule {}
