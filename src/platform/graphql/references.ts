import type { GraphQLFieldResolver } from 'graphql';
import { type Catalog, type Field, type Kind, type Shape, unionForm } from '../../rules/core';
import type { GraphqlContext } from './operation';

/** What a followed entry counts for in the request's budget. References can go round in circles. */
const LINES_PER_ENTRY = 10;

export type PrintedCatalogs = ReadonlyMap<unknown, Catalog>;

type Parent = Record<string, unknown>;
type Resolver = GraphQLFieldResolver<Parent, GraphqlContext>;

/** Whether anything inside this shape has a reference to follow. */
export function holdsReferences(shape: Shape, seen = new Set<object>()): boolean {
  const form = unionForm(shape);
  if (seen.has(form)) return false;
  seen.add(form);
  return form.fields.some((field) => field.follow || (field.shape && holdsReferences(field.shape, seen)));
}

/** A nested object does not say which book it is from, so each parent hands its catalog down to its children. */
export class References {
  constructor(private readonly printed: PrintedCatalogs) {}

  handDown({ name }: Field): Resolver {
    return (parent, _, context) => {
      const catalog = this.catalogOf(parent, context);
      const held = parent[name];
      if (catalog && held)
        for (const child of Array.isArray(held) ? held : [held]) context.catalogs.set(child, catalog);
      return held;
    };
  }

  follow({ name }: Field, kind: Kind): Resolver {
    return (parent, _, context) => {
      const catalog = this.catalogOf(parent, context);
      const held = parent[name];
      if (!catalog || held === undefined) return undefined;
      const entries = [held].flat().flatMap((id) => catalog.find(kind, String(id)) ?? []);
      context.caller.budget.addLines(entries.length * LINES_PER_ENTRY);
      for (const entry of entries) context.catalogs.set(entry, catalog);
      return Array.isArray(held) ? entries : entries[0];
    };
  }

  private catalogOf(parent: Parent, context: GraphqlContext): Catalog | undefined {
    return context.catalogs.get(parent) ?? this.printed.get(parent.ruleset);
  }
}
