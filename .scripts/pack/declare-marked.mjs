// Goes into skyhelm-rules, where it does the work of a shape's decorators. See set-notes-aside.js.

/**
 * A field is a decorator, or `[factory, ...the arguments after its description]`. The title is a decorator, or
 * `[Named, name]`. The mark `{names.row.column}` says where the table has a description, or a label that is given as
 * `true`. `row` tells apart the shapes whose fields have the same names.
 */
export function declareMarked(shape, fields, title, row = 0) {
  const names = Object.keys(fields).join();
  let column = 0;
  const nextMark = () => `{${names}.${row}.${column++}}`;
  const withLabel = (options) => (options?.label === true ? { ...options, label: nextMark() } : options);
  for (const [name, field] of Object.entries(fields)) {
    const decorate = Array.isArray(field) ? field[0](nextMark(), ...field.slice(1).map(withLabel)) : field;
    decorate(shape.prototype, name);
  }
  if (title) (Array.isArray(title) ? title[0](title[1], nextMark()) : title)(shape);
}
