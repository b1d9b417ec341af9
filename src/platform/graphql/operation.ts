import type { IncomingMessage } from 'node:http';
import * as nest from '@nestjs/graphql';
import { type Catalog, checkShape, type Form, memoized, type Shape, unionForm } from '../../rules/core';
import type { Caller } from '../http/caller';
import { decorateParameters, replaceMethod } from '../http/methods';

export interface OperationSpec {
  description: string;
  /** Each of its fields is an argument. */
  args?: Shape;
  /** The named shape of one more argument, `input`: what REST takes as the body. */
  input?: Shape;
  /** The service checks `input` itself. */
  unchecked?: 'input';
  /** Left out, the operation answers `true`. For a subscription, the shape of each message. */
  answer?: Shape;
  /** Makes a query a field of another type too. `ids` gives, for each argument, the parent's field that fills it. */
  edge?: { from: Shape; name: string; ids: Record<string, string> };
}

export interface GraphqlContext {
  /** The HTTP request, or the one that opened the WebSocket, where Nest's guards expect it. */
  req: Pick<IncomingMessage, 'headers' | 'method' | 'url' | 'socket'>;
  caller: Caller;
  /**
   * Where the ids inside an object of the answer lead. Left unset, they lead into the printed catalog of its
   * `ruleset`, or else of the object that holds it.
   */
  catalogs: Map<object, Catalog>;
}

/** What a resolver method is given, already checked. */
export interface GqlCall<Args = unknown, Input = unknown> extends Omit<GraphqlContext, 'req'> {
  args: Args;
  input: Input;
}

export type RootType = 'Query' | 'Mutation' | 'Subscription';

export const DECLARED_OPERATIONS: Record<RootType, Map<string, OperationSpec>> = {
  Query: new Map(),
  Mutation: new Map(),
  Subscription: new Map(),
};

const nestedShapes = memoized((form: Form) => new Map(form.fields.map(({ name, shape }) => [name, shape])));

/** A copy in which null means left out, as in REST. Free JSON stays as it is. */
function withoutNulls(value: unknown, shape: Shape | undefined): unknown {
  if (!shape || typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item, shape));
  const shapes = nestedShapes(unionForm(shape));
  const copy: Record<string, unknown> = {};
  for (const [name, item] of Object.entries(value)) {
    if (item != null) copy[name] = withoutNulls(item, shapes.get(name));
  }
  return copy;
}

function callOf(spec: OperationSpec, { input, ...args }: Record<string, unknown>, context: GraphqlContext): GqlCall {
  const given = withoutNulls(input ?? {}, spec.input);
  return {
    caller: context.caller,
    catalogs: context.catalogs,
    args: spec.args && checkShape(spec.args, withoutNulls(args, spec.args)),
    input: spec.input && (spec.unchecked ? given : checkShape(spec.input, given)),
  };
}

const NEST_DECORATORS: Record<RootType, (name: string) => MethodDecorator> = {
  Query: (name) => nest.Query(name),
  Mutation: (name) => nest.Mutation(name),
  Subscription: (name) => nest.Subscription(name, { resolve: (message: unknown) => message }),
};

const operation =
  (root: RootType) =>
  (spec: OperationSpec) =>
  (target: object, name: string, descriptor: PropertyDescriptor): void => {
    if (DECLARED_OPERATIONS[root].has(name)) throw new Error(`${root}.${name} is declared twice.`);
    DECLARED_OPERATIONS[root].set(name, spec);
    const method: (call: GqlCall) => unknown = descriptor.value;
    replaceMethod(descriptor, function (this: object, args: Record<string, unknown>, context: GraphqlContext) {
      const answer = method.call(this, callOf(spec, args, context));
      return spec.answer ? answer : Promise.resolve(answer).then(() => true);
    });
    decorateParameters(target, name, [nest.Args(), nest.Context()]);
    NEST_DECORATORS[root](name)(target, name, descriptor);
  };

/** A query named after the method, which takes a `GqlCall`. Its class is a `@Resolver()`. */
export const Query = operation('Query');

export const Mutation = operation('Mutation');

/** The method returns an async iterator of messages, whose `return` is called when the reader leaves. */
export const Subscription = operation('Subscription');
