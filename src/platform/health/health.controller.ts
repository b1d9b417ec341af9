import { Controller } from '@nestjs/common';
import { Named, Text } from '../../rules/core';
import { Database } from '../database/database.service';
import { type Call, Route } from '../http/route';
import { VERSION } from '../version';

@Named('Health', 'The state of the server.')
class Health {
  @Text('Always "ok": anything else is a 503.', { required: true }) status!: string;
  @Text("Skyhelm's version.", { required: true }) version!: string;
}

@Controller()
export class HealthController {
  constructor(private readonly database: Database) {}

  @Route('GET /health', {
    summary: 'Whether the server and its database answer',
    tag: 'Service',
    answer: Health,
    problems: ['unavailable'],
  })
  async readHealth({ reply }: Call): Promise<Health> {
    reply.header('cache-control', 'no-store');
    await this.database.sql('SELECT 1');
    return { status: 'ok', version: VERSION };
  }
}
