import { Module } from '@nestjs/common';
import { InterchangeController } from './interchange.controller';
import { InterchangeService } from './interchange.service';

@Module({ controllers: [InterchangeController], providers: [InterchangeService] })
export class InterchangeModule {}
