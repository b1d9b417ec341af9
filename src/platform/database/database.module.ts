import { Global, Module } from '@nestjs/common';
import { Database } from './database.service';
import { Signals } from './signals.service';

@Global()
@Module({ providers: [Database, Signals], exports: [Database, Signals] })
export class DatabaseModule {}
