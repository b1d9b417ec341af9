import { Injectable } from '@nestjs/common';
import { notFound } from '../platform/errors/not-found';
import { Problem } from '../rules/core/problem';
import { rulesetNamed } from '../rules/registry';
import { exhibitOf } from './exporting/exhibit';
import { EXPORTERS } from './exporting/exporters';
import { importFile, type Upload } from './importing/import-file';
import type { ExportRequest } from './interchange.shapes';
import { Book } from './ships/book';

export interface Download {
  type: string;
  fileName: string;
  text: string;
}

/** Letters and digits alone, so that no name can act in a header, a path or a shell. */
const fileStem = (name: string): string => (name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['ship']).join('-').toLowerCase();

@Injectable()
export class InterchangeService {
  write(format: string, request: ExportRequest): Download {
    const exporter = EXPORTERS.get(format);
    if (!exporter) throw notFound('export format', format, [...EXPORTERS.keys()]);
    if (request.vehicleType && format !== '5etools') {
      throw new Problem('invalid-request', '"vehicleType" is only for 5etools.', { path: '/vehicleType' });
    }
    const exhibit = exhibitOf(new Book(rulesetNamed(request.ruleset), request.houseRules), request);
    const stem = [...fileStem(exhibit.name)].slice(0, 60).join('');
    return { type: exporter.type, fileName: stem + exporter.ending, text: exporter.write(exhibit) };
  }

  /** The answer, as JSON text. */
  read(upload: Upload): Promise<string> {
    return importFile(upload);
  }
}
