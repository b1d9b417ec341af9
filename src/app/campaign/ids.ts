/** An id made from a name, which none of `taken` has. */
export function freeId(name: string, taken: readonly string[]): string {
  const stem =
    name
      .toLowerCase()
      .slice(0, 40)
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'unnamed';
  const loosely = (id: string) => id.replaceAll('-', '');
  let id = stem;
  for (let count = 2; taken.map(loosely).includes(loosely(id)); count++) id = `${stem}-${count}`;
  return id;
}
