import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { WorkerPool } from '../workers/worker-pool';
import { CampaignScopes } from '../campaigns/rules/campaign-scopes';
import type { Caller } from '../platform/http/caller';
import { Book, noStoredShips, notFound, Problem, withStoredShips } from '../rules/core';
import { rulesetNamed } from '../rules/registry';
import { exportedShipOf } from './exporting/exported-ship';
import { EXPORTERS } from './exporting/exporters';
import { importFile, type Upload } from './importing/import-file';
import type { Outcome } from './importing/import.worker';
import { ExportRequest, type ImportQuery } from './interchange.shapes';

/** Parsing cannot pause, so a larger file goes to a thread. A smaller one is spared the thread's start. */
const MOST_BYTES_READ_HERE = 512 * 1024;
const MOST_LINES_READ_HERE = 2500;
const MOST_LARGE_FILES_WAITING = 8;

interface Download {
  type: string;
  fileName: string;
  text: string;
}

function hasManyLines(bytes: Buffer, lineEnd: string): boolean {
  let at = -1;
  for (let lines = 0; lines <= MOST_LINES_READ_HERE; lines++) {
    at = bytes.indexOf(lineEnd, at + 1);
    if (at < 0) return false;
  }
  return true;
}

/** JSON is parsed natively. The other formats cost by the line. */
const isSmall = ({ bytes, format }: Upload<Buffer>): boolean =>
  bytes.length <= MOST_BYTES_READ_HERE &&
  (format === '5etools' || !['\n', '\r'].some((end) => hasManyLines(bytes, end)));

/** Letters and digits alone, so that no name can act in a header, a path or a shell. */
const fileStem = (name: string): string => (name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['ship']).join('-').toLowerCase();

@Injectable()
export class InterchangeService implements OnApplicationShutdown {
  private readonly pool = new WorkerPool(1);
  private readonly shutdown = new AbortController();
  private largeFiles = 0;

  constructor(private readonly campaigns: CampaignScopes) {}

  async write(format: string, request: ExportRequest, caller: Caller): Promise<Download> {
    const exporter = EXPORTERS.get(format);
    if (!exporter) throw notFound('export format', format, [...EXPORTERS.keys()]);
    if (request.vehicleType && format !== '5etools') {
      throw new Problem('invalid-request', '"vehicleType" is only for 5etools.', { path: '/vehicleType' });
    }
    const { book, ships } = await this.tableOf(request, caller);
    const played = book.withHouseRules(book.houseRules.with(request.houseRules).chosen);
    const exported = exportedShipOf(played, withStoredShips(ExportRequest, request, ships));
    const stem = [...fileStem(exported.name)].slice(0, 60).join('');
    return { type: exporter.type, fileName: stem + exporter.ending, text: exporter.write(exported) };
  }

  /** The answer, as JSON text. */
  async read(format: string, query: ImportQuery, bytes: Buffer, caller: Caller): Promise<string> {
    const { id: ruleset, homebrew, houseRules } = (await this.tableOf(query, caller)).book;
    const contentType = caller.headers['content-type'];
    const upload = { format, ruleset, homebrew, houseRules: houseRules.chosen, bytes, contentType };
    if (isSmall(upload)) return importFile(upload);
    if (this.largeFiles >= MOST_LARGE_FILES_WAITING) {
      const message = `${MOST_LARGE_FILES_WAITING} large files are waiting to be imported. Try again shortly.`;
      throw new Problem('unavailable', message, { retryAfterSeconds: 5 });
    }
    this.largeFiles++;
    const outcome = await this.pool
      .runIn<Outcome>(require.resolve('./importing/import.worker'), 'read', upload, this.shutdown.signal)
      .finally(() => this.largeFiles--);
    if (typeof outcome === 'string') return outcome;
    throw new Problem(outcome.code, outcome.message, outcome.details);
  }

  /** The printed book, or the book as the campaign plays it, with the ship records that the request names. */
  private async tableOf(request: ImportQuery, caller: Caller) {
    const book = new Book(rulesetNamed(request.ruleset));
    if (request.campaignId === undefined) return { book, ships: noStoredShips };
    const { rules, ships } = await this.campaigns.scopeOf(
      request.campaignId,
      book.calculation('sheet'),
      request,
      caller,
    );
    return { book: rules, ships };
  }

  onApplicationShutdown(): Promise<void> {
    this.shutdown.abort();
    return this.pool.close();
  }
}
