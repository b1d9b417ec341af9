import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Controller } from '@nestjs/common';
import { memoized, notFound } from '../../rules/core';
import { ReadyAnswer } from '../http/ready-answer';
import { type Call, Route } from '../http/route';
import { openApiDocument } from './document';
import { ASSETS, EXPLORER_PAGE, REFERENCE_PAGE } from './pages';

const HTML = 'text/html; charset=utf-8';

const assetAt = memoized(([packageName, file]: [string, string]) => {
  const text = readFileSync(join(dirname(require.resolve(`${packageName}/package.json`)), file), 'utf8');
  return new ReadyAnswer(text, `text/${file.endsWith('.css') ? 'css' : 'javascript'}; charset=utf-8`);
});

/** The API's description, and two pages that browse it without a network. */
@Controller()
export class DocsController {
  private readonly reference = new ReadyAnswer(REFERENCE_PAGE, HTML);
  private readonly explorer = new ReadyAnswer(EXPLORER_PAGE, HTML);
  private document?: ReadyAnswer;

  @Route('GET /openapi.json', { summary: 'This document', tag: 'Service', produces: ['application/json'], cached: true })
  readOpenApi(call: Call) {
    return (this.document ??= ReadyAnswer.json(openApiDocument())).sendTo(call);
  }

  @Route('GET /docs', { summary: 'The REST reference', produces: [HTML] })
  readReference(call: Call) {
    return this.reference.sendTo(call);
  }

  @Route('GET /graphiql', { summary: 'The GraphQL explorer', produces: [HTML] })
  readExplorer(call: Call) {
    return this.explorer.sendTo(call);
  }

  @Route('GET /docs/assets/:file', { summary: 'A script or style sheet', status: 200 })
  readAsset(call: Call<'file'>) {
    const asset = ASSETS.get(call.params.file);
    if (!asset) throw notFound('file', call.params.file);
    return assetAt(asset).sendTo(call);
  }
}
