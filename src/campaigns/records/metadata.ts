import { invalidRequest, isRecord } from '../../rules/core';

const MOST_FIELDS = 20;
const LONGEST_NAME = 60;
const LONGEST_VALUE = 500;

export type Metadata = Record<string, string>;

export const METADATA = `An object of at most ${MOST_FIELDS} strings, for other programs' ids. Skyhelm only keeps it.`;

const isText = (value: unknown, longest: number): boolean =>
  typeof value === 'string' && value.length <= longest && !/[\0\p{Cs}]/u.test(value);

export function checkedMetadata(metadata: unknown, path = '/metadata'): Metadata | undefined {
  if (metadata === undefined) return undefined;
  if (!isRecord(metadata) || Object.keys(metadata).length > MOST_FIELDS) {
    throw invalidRequest(`"metadata" must be an object of at most ${MOST_FIELDS} strings.`, path);
  }
  for (const [name, value] of Object.entries(metadata)) {
    if (isText(name, LONGEST_NAME) && isText(value, LONGEST_VALUE)) continue;
    const limits = `a name of at most ${LONGEST_NAME} characters and a string of at most ${LONGEST_VALUE}`;
    throw invalidRequest(`Each field of "metadata" must have ${limits}.`, path);
  }
  return metadata as Metadata;
}
