// Writes openapi/ from the code. With --check it writes nothing, and fails if those files are out of date.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lexicographicSortSchema, printSchema } from 'graphql';
import './create-app';
import { buildSchema } from './platform/graphql/schema';
import { openApiDocument } from './platform/openapi/document';
import { PACKAGE_ROOT } from './platform/version';

const folder = join(PACKAGE_ROOT, 'openapi');

const files = {
  'openapi.json': JSON.stringify(openApiDocument(), null, 2),
  'schema.graphql': printSchema(lexicographicSortSchema(buildSchema({}, new Map()))),
};

for (const [name, text] of Object.entries(files)) {
  const path = join(folder, name);
  if (!process.argv.includes('--check')) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, `${text}\n`);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== `${text}\n`) {
    console.error(`openapi/${name} is out of date. Run "npm run schemas".`);
    process.exitCode = 1;
  }
}
