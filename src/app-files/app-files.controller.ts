import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { Controller } from '@nestjs/common';
import { ReadyAnswer } from '../platform/http/ready-answer';
import { type Call, Route } from '../platform/http/route';
import { PACKAGE_ROOT } from '../platform/version';
import { notFound } from '../rules/core';

const FOLDER = join(PACKAGE_ROOT, 'dist/app');

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** The build puts a hash of its content in the name of every file but the page. */
const ASSET_NAME = /^[\w.-]+\.(js|css|svg|woff2)$/;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
const UNFRAMED = `${POLICY}; frame-ancestors 'none'`;

/** The page is checked on every visit, and may come with a query from the site that links to it. */
const PAGE = { status: 200, unchecked: 'query' } as const;

/** Serves what the build makes of `src/app`. */
@Controller()
export class AppFilesController {
  private readonly files = new Map<string, ReadyAnswer>();

  @Route('GET /', { ...PAGE, summary: 'The app' })
  readApp(call: Call) {
    return this.send('index.html', call, 'no-cache', UNFRAMED);
  }

  /** At this path the app only shows a battle and takes no commands, so another site may frame it. */
  @Route('GET /watch', { ...PAGE, summary: "The spectator's view" })
  readSpectatorView(call: Call) {
    return this.send('index.html', call, 'no-cache', POLICY);
  }

  @Route('GET /app/:file', { summary: 'A file of the app', status: 200 })
  readAppFile(call: Call<'file'>) {
    const { file } = call.params;
    if (!ASSET_NAME.test(file)) throw notFound('file', file);
    return this.send(file, call, 'public, max-age=31536000, immutable', UNFRAMED);
  }

  private send(name: string, call: Call, caching: string, policy: string): Buffer | undefined {
    const file = this.files.get(name) ?? this.read(name);
    this.files.set(name, file);
    const bytes = file.sendTo(call);
    call.reply.headers({
      'cache-control': caching,
      'content-security-policy': policy,
      'referrer-policy': 'no-referrer',
      'x-content-type-options': 'nosniff',
    });
    return bytes;
  }

  private read(name: string): ReadyAnswer {
    const path = join(FOLDER, name);
    if (!existsSync(path)) throw notFound('file', name);
    return new ReadyAnswer(readFileSync(path), TYPES[extname(name)]);
  }
}
