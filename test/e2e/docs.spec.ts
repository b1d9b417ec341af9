import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { useApp } from '../support/app';

const root = join(__dirname, '..', '..');
const DOCUMENTED_URL = 'http://localhost:3000';
const ANYTHING = '…';

/** A curl command, the part of its answer that matters, and the values that it hands to later commands. */
const EXAMPLE = /```sh\n(curl [^`]*)```(?:\s*```json\n([^`]*)```)?(?:\s*<!-- set (.*?) -->)?/g;

const read = (page: string) => ({ page, text: readFileSync(join(root, page), 'utf8') });

const pages = ['README.md', ...readdirSync(join(root, 'docs'), { recursive: true }).map((file) => join('docs', file))]
  .filter((page) => page.endsWith('.md'))
  .map(read);

const anchorsIn = (text: string): string[] =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

/** The answer, cut down to what the page shows of it. */
function shownPart(answer, shown) {
  if (shown === ANYTHING && answer !== undefined) return ANYTHING;
  if (typeof shown !== 'object' || typeof answer !== 'object' || !shown || !answer) return answer;
  if (Array.isArray(shown))
    return shown.length === 0 ? answer : shown.map((item, index) => shownPart(answer[index], item));
  return Object.fromEntries(Object.keys(shown).map((key) => [key, shownPart(answer[key], shown[key])]));
}

describe('the manual', () => {
  const api = useApp();

  it.each(pages.filter(({ text }) => text.includes('```sh\ncurl ')))(
    'gives the answers that $page shows',
    async ({ text }) => {
      const env = { PATH: process.env.PATH };
      for (const [, command, shown, settings] of text.matchAll(EXAMPLE)) {
        const script = command
          .replace('curl ', `curl -sS ${shown ? '' : '--fail '}`)
          .replaceAll(DOCUMENTED_URL, api.url);
        const { stdout } = await promisify(execFile)('bash', ['-c', script], { env, maxBuffer: 1 << 26 });
        if (!shown) continue;
        const answer = JSON.parse(stdout);
        expect({ command, answer: shownPart(answer, JSON.parse(shown)) }).toEqual({
          command,
          answer: JSON.parse(shown),
        });
        for (const [name, path] of settings?.split(' ').map((setting) => setting.split('=')) ?? []) {
          env[name] = path.split('.').reduce((value, key) => value[key], answer);
        }
      }
    },
  );

  it.each([...pages, ...['CHANGELOG.md', 'CONTRIBUTING.md'].map(read)])(
    'links from $page only to files and headings that exist',
    ({ page, text }) => {
      const links = [...text.matchAll(/\]\((?!https?:)([^)]+)/g)].map(([, link]) => link);
      const leadsSomewhere = (link: string) => {
        const [file, anchor] = link.split('#');
        const target = file ? join(page, '..', file) : page;
        return existsSync(join(root, target)) && (!anchor || anchorsIn(read(target).text).includes(anchor));
      };
      expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
    },
  );
});
