import { Module } from '@nestjs/common';
import { BattleMapController } from './battle-map.controller';

@Module({ controllers: [BattleMapController] })
export class BattleMapModule {}
