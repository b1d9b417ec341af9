import { Module } from '@nestjs/common';
import { Workers } from './workers.service';

@Module({ providers: [Workers], exports: [Workers] })
export class WorkersModule {}
