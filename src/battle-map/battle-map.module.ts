import { Module } from '@nestjs/common';
import { EncountersModule } from '../encounters/encounters.module';
import { BattleMapController } from './battle-map.controller';

@Module({ imports: [EncountersModule], controllers: [BattleMapController] })
export class BattleMapModule {}
