// Goes into skyhelm-rules, where it does the work of a shape's decorators. See lean-shapes.js.

/**
 * A field is a decorator, or `[factory, ...the arguments after its description]`. The title is a decorator, or
 * `[Named, name]`. The mark `{row.column}` says where the table of descriptions has the text.
 */
export function declareMarked(shape, row, fields, title) {
  let column = 0;
  const nextMark = () => `{${row}.${column++}}`;
  for (const [name, field] of Object.entries(fields)) {
    const decorate = Array.isArray(field) ? field[0](nextMark(), ...field.slice(1)) : field;
    decorate(shape.prototype, name);
  }
  if (title) (Array.isArray(title) ? title[0](title[1], nextMark()) : title)(shape);
}
