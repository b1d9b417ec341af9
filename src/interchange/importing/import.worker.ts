import { Problem } from '../../rules/core';
import { importFile, type Upload } from './import-file';

/** The answer as JSON text, or a refusal as data. */
export type Outcome = string | Pick<Problem, 'code' | 'message' | 'details'>;

export const read = (upload: Upload): Promise<Outcome> =>
  importFile(upload).catch((error: unknown) => {
    if (!(error instanceof Problem)) throw error;
    return { code: error.code, message: error.message, details: error.details };
  });
