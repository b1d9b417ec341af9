import { detailedSchema, type Direction, type Field, inputNameOf, type JsonSchema, type Shape, titleOf, unionForm, unionOf } from '../../rules/core';
import { describedFields } from './descriptions';

/** The named schemas of a document. Each is the union of all books, under the same name as in GraphQL. */
export class Components {
  readonly schemas: Record<string, JsonSchema> = {};

  /** A reference to the shape's schema, which is added if it is new. An unnamed shape is written out. */
  schemaOf(shape: Shape, direction: Direction): JsonSchema {
    const title = titleOf(shape);
    if (!title) return this.whole(shape, direction);
    const name = direction === 'request' ? inputNameOf(title.name) : title.name;
    if (!this.schemas[name]) {
      // In place before its fields are, for a shape that holds itself.
      const schema = (this.schemas[name] = { description: title.description });
      Object.assign(schema, this.whole(shape, direction));
    }
    return { $ref: `#/components/schemas/${name}` };
  }

  private whole(shape: Shape, direction: Direction): JsonSchema {
    const detail = (field: Field) => field.shape && this.schemaOf(field.shape, direction);
    const form = unionForm(shape);
    return detailedSchema(titleOf(shape) ? { ...form, fields: describedFields(unionOf(shape)) } : form, direction, detail);
  }
}
