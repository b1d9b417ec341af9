import { inWords } from '../../rules/core/ids';
import { ApiError, ask } from './api/client';
import { box, fill, h } from './dom';
import { labelled, select } from './form/controls';
import { loadTable } from './table';
import { Work } from './widgets/work';
import { addressOf, PANEL_NAMES, Workspace } from './workspace';

interface Book {
  id: string;
  title: string;
  author?: string;
}

const stage = box('');
const work = new Work(stage);
const workspaces = new Map<string, Workspace>();
const tabs = PANEL_NAMES.map((name) => ({ name, link: h('a', {}, inWords(name)) }));
const credit = h('p', { className: 'note credit' });

/** The address after # says what is shown, so links, reloads and the back button all work. */
function wanted(books: readonly Book[]) {
  const [id, panel] = location.hash.slice(1).split('/');
  return {
    book: books.find((book) => book.id === id) ?? books[0],
    panel: PANEL_NAMES.find((name) => name === panel) ?? 'build',
  };
}

function show(books: readonly Book[], chooser: HTMLSelectElement): Promise<void> {
  return work.run(async (step, signal) => {
    const { book, panel } = wanted(books);
    if (!book) throw new ApiError('The server has no rulesets.');
    chooser.value = book.id;
    credit.textContent = book.author ? `${book.title}, by ${book.author}` : book.title;
    for (const { name, link } of tabs)
      Object.assign(link, { href: addressOf(book.id, name), ariaCurrent: name === panel ? 'page' : null });
    fill(stage);
    const workspace = workspaces.get(book.id) ?? new Workspace(await step(loadTable(book.id, signal)));
    workspaces.set(book.id, workspace);
    fill(stage, workspace.panel(panel));
  });
}

document.getElementById('panel')?.append(work.alert, stage);

void work.run(async () => {
  const { items: books } = await ask<{ items: Book[] }>({ path: '/v1/rulesets' });
  const chooser = select(
    books.map(({ id }) => [id, inWords(id)]),
    '',
    (id) => (location.hash = addressOf(id, wanted(books).panel)),
  );
  const panels = h(
    'nav',
    { className: 'tabs', ariaLabel: 'Panels' },
    tabs.map(({ link }) => link),
  );
  document.getElementById('toolbar')?.append(labelled('Ruleset', chooser), credit, panels);
  addEventListener('hashchange', () => show(books, chooser));
  void show(books, chooser);
});
