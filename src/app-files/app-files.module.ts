import { Module } from '@nestjs/common';
import { AppFilesController } from './app-files.controller';

@Module({ controllers: [AppFilesController] })
export class AppFilesModule {}
