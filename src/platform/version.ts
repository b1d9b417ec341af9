import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder of package.json. The build lies one level deeper than the source. */
export const PACKAGE_ROOT = join(__dirname, __filename.endsWith('.ts') ? '../..' : '../../..');

export const VERSION: string = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')).version;
