import { Controller } from '@nestjs/common';
import contentDisposition from 'content-disposition';
import { JSON_TYPE } from '../platform/http/ready-answer';
import { type Call, Route } from '../platform/http/route';
import { EXPORTERS } from './exporting/exporters';
import { IMPORTERS } from './importing/importers';
import { InterchangeService } from './interchange.service';
import { ExportRequest, ImportAnswer, ImportQuery, MOST_IMPORT_BYTES } from './interchange.shapes';

const FILES = { tag: 'Files', problems: ['unknown-id', 'not-in-ruleset', 'not-allowed'] } as const;

@Controller()
export class InterchangeController {
  constructor(private readonly files: InterchangeService) {}

  @Route('POST /v1/exports/:format', {
    ...FILES,
    summary: "Write a ship as another tool's file",
    choices: { format: [...EXPORTERS.keys()] },
    key: 'optional',
    body: ExportRequest,
    produces: [...new Set([...EXPORTERS.values()].map(({ type }) => type))],
    example: { ruleset: 'wayfarer', name: 'Morning Star', ship: { hull: 'galleon' } },
  })
  async exportShip({ params, body, caller, reply }: Call<'format', ExportRequest>) {
    const { type, fileName, text } = await this.files.write(params.format, body, caller);
    reply
      .type(`${type}; charset=utf-8`)
      .header('content-disposition', contentDisposition(fileName))
      .header('content-security-policy', "default-src 'none'; style-src 'unsafe-inline'")
      .header('x-content-type-options', 'nosniff');
    return text;
  }

  @Route('POST /v1/imports/:format', {
    ...FILES,
    summary: "Read the ships in another tool's file",
    description: 'The body is the file, under any content type. Nothing is stored.',
    choices: { format: [...IMPORTERS.keys()] },
    key: 'optional',
    query: ImportQuery,
    file: {
      types: ['application/json', 'text/csv', 'text/markdown', 'application/yaml', 'application/octet-stream'],
      maxBytes: MOST_IMPORT_BYTES,
    },
    answer: ImportAnswer,
  })
  async importShips({ params, query, body, caller, reply }: Call<'format', Buffer, ImportQuery>) {
    const json = await this.files.read(params.format, query, body, caller);
    reply.type(JSON_TYPE);
    return json;
  }
}
