import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Controller } from '@nestjs/common';
import { notFound } from '../rules/core/problem';
import { ReadyAnswer } from '../platform/http/ready-answer';
import { type Call, Route } from '../platform/http/route';
import { PACKAGE_ROOT } from '../platform/version';

/** What the build makes of the `page` folder. */
const TYPES = new Map([
  ['index.html', 'text/html; charset=utf-8'],
  ['main.js', 'text/javascript; charset=utf-8'],
  ['main.css', 'text/css; charset=utf-8'],
  ['icon.svg', 'image/svg+xml'],
]);

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

@Controller()
export class PlaygroundController {
  private readonly files = new Map<string, ReadyAnswer>();

  @Route('GET /', { summary: 'The playground', status: 200 })
  readPlayground(call: Call) {
    return this.send('index.html', call);
  }

  @Route('GET /playground/:file', { summary: 'A file of the playground', status: 200 })
  readPlaygroundFile(call: Call<'file'>) {
    return this.send(call.params.file, call);
  }

  private send(name: string, call: Call): Buffer | undefined {
    const type = TYPES.get(name);
    if (!type) throw notFound('file', name);
    const file =
      this.files.get(name) ?? new ReadyAnswer(readFileSync(join(PACKAGE_ROOT, 'dist/page', name), 'utf8'), type);
    this.files.set(name, file);
    const bytes = file.sendTo(call);
    // Checked on every visit, so that an upgrade never pairs an old script with a new page.
    call.reply.headers({
      'cache-control': 'no-cache',
      'content-security-policy': POLICY,
      'x-content-type-options': 'nosniff',
    });
    return bytes;
  }
}
