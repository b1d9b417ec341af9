import type { Kind } from '../catalog/kinds';

/** A class whose decorated fields define one shape for TypeScript, validation, OpenAPI and GraphQL alike. */
export type Shape<T extends object = object> = new () => T;

export interface FieldOptions {
  required?: boolean;
  /** Makes the field a list: of at most this many, or of at most 100. */
  list?: number | true;
  /** The fewest items that a list may hold. */
  minItems?: number;
  /** Shown in forms and docs only. The rules apply defaults, and name them in the trace. */
  default?: string | number | boolean;
  /** The form label, where the field's name in words would not do. */
  label?: string;
  /** In a battle, the enemy sees this field too. Every other field of a ship is hidden until revealed. */
  open?: boolean;
  /** In a battle, only the ship's own side sees this field, even once its figures are revealed. */
  private?: boolean;
}

export interface Field extends FieldOptions {
  name: string;
  description: string;
  type: 'int' | 'decimal' | 'flag' | 'text' | 'id' | 'choice' | 'nested' | 'json';
  /** Bounds of a number, or of a string's length. They bind requests only. */
  min?: number;
  max?: number;
  /** The catalog that an id belongs to. */
  kind?: Kind;
  /** The GraphQL field that leads from this id to its catalog entry. */
  follow?: string;
  enumName?: string;
  choices?: readonly string[];
  shape?: Shape;
}

export interface ShapeTitle {
  name: string;
  description: string;
}

export const maxItemsOf = (field: Field): number => (typeof field.list === 'number' ? field.list : 100);

const ownFields = new Map<Shape, Field[]>();
const titles = new Map<Shape, ShapeTitle>();
const allFields = new Map<Shape, readonly Field[]>();
const variants = new Map<string, Shape[]>();

const parentOf = (shape: Shape): Shape | undefined => {
  const parent: unknown = Object.getPrototypeOf(shape);
  return parent === Function.prototype ? undefined : (parent as Shape);
};

/**
 * Gives a shape its name in the API. Subclasses and picks keep the name: each is one book's variant of the shape,
 * and OpenAPI and GraphQL show the union of all variants.
 */
export function Named(name: string, description: string): (shape: Shape) => void {
  return (shape) => {
    titles.set(shape, { name, description });
    declare(shape, ownFields.get(shape) ?? []);
  };
}

export function addField(shape: Shape, field: Field): void {
  declare(shape, [...(ownFields.get(shape) ?? []), field]);
}

function declare(shape: Shape, fields: Field[]): void {
  ownFields.set(shape, fields);
  variants.clear();
}

export function titleOf(shape: Shape): ShapeTitle | undefined {
  const parent = parentOf(shape);
  return titles.get(shape) ?? (parent && titleOf(parent));
}

export function fieldsOf(shape: Shape): readonly Field[] {
  let fields = allFields.get(shape);
  if (!fields) {
    const parent = parentOf(shape);
    const declared = [...(parent ? fieldsOf(parent) : []), ...(ownFields.get(shape) ?? [])];
    fields = [...new Map(declared.map((field) => [field.name, field])).values()];
    allFields.set(shape, fields);
  }
  return fields;
}

export const fieldNamed = (shape: Shape | undefined, name: string): Field | undefined =>
  shape && fieldsOf(shape).find((field) => field.name === name);

export const shapeAt = (shape: Shape | undefined, name: string): Shape | undefined => fieldNamed(shape, name)?.shape;

/** Every shape that goes by this name, in the order of declaration. */
export function variantsNamed(name: string): readonly Shape[] {
  const named = variants.get(name) ?? [...ownFields.keys()].filter((shape) => titleOf(shape)?.name === name);
  variants.set(name, named);
  return named;
}

export function defineShape<T extends object>(fields: readonly Field[], title?: ShapeTitle): Shape<T> {
  const shape = class {} as Shape<T>;
  declare(shape, [...fields]);
  if (title) titles.set(shape, title);
  return shape;
}

/** A variant with only the fields that a book has a use for. */
export function pick<T extends object, K extends keyof T>(shape: Shape<T>, ...names: K[]): Shape<Pick<T, K>> {
  const fields = fieldsOf(shape).filter((field) => names.includes(field.name as K));
  return defineShape(fields, titleOf(shape));
}

/** A variant without some fields. */
export function omit<T extends object, K extends keyof T>(shape: Shape<T>, ...names: K[]): Shape<Omit<T, K>> {
  const fields = fieldsOf(shape).filter((field) => !names.includes(field.name as K));
  return defineShape(fields, titleOf(shape));
}

/** A new, unnamed shape with the same fields, less those left out, and none of them required. */
export function partial<T extends object, K extends keyof T = never>(
  shape: Shape<T>,
  ...leftOut: K[]
): Shape<Partial<Omit<T, K>>> {
  const fields = fieldsOf(shape).filter((field) => !leftOut.includes(field.name as K));
  return defineShape(fields.map((field) => ({ ...field, required: false })));
}

/** A new shape with the fields of both. */
export function combine<A extends object, B extends object>(
  a: Shape<A>,
  b: Shape<B>,
  title?: ShapeTitle,
): Shape<A & B> {
  return defineShape([...fieldsOf(a), ...fieldsOf(b)], title);
}
