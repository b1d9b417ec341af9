import { type GqlCall, Mutation, type OperationSpec, Query, Subscription } from '../../platform/graphql/operation';
import { replaceMethod } from '../../platform/http/methods';
import { defineShape, type Field, fieldsOf, Int, inWords, Text } from '../../rules/core';
import { type RequiredRole, RequiresRole } from '../access/role.guard';
import type { KeyedCall } from './keyed-call';
import { etagOf } from './versions';

interface CampaignOperationSpec extends OperationSpec {
  role: RequiredRole;
  /** The arguments that are the path's parameters in REST. The default is `campaignId` alone. */
  ids?: readonly string[];
  /** Adds the argument `ifVersion`, which is REST's `If-Match`. */
  versioned?: boolean;
  /** Adds the argument `idempotencyKey`, for what is a POST in REST. */
  idempotent?: boolean;
}

class IfVersion {
  @Int("The record's `version`. If it has changed since, the write is refused.", { max: 2e9 }) ifVersion?: number;
}

class IdempotencyKey {
  @Text('Under a key, a repeat within 24 hours gives the first answer again.', { max: 255 }) idempotencyKey?: string;
}

const idField = (name: string): Field => ({
  name,
  type: 'id',
  required: true,
  max: 200,
  description: `${inWords(name)}.`,
});

function keyedCall(operation: string, spec: CampaignOperationSpec, call: GqlCall<IfVersion & IdempotencyKey>) {
  const { caller, catalogs, input: body } = call;
  const { ifVersion, idempotencyKey = caller.headers['idempotency-key']?.toString(), ...rest } = call.args;
  const isId = ([name]: [string, unknown]) => spec.ids?.includes(name);
  return {
    operation,
    caller,
    catalogs,
    body,
    ids: Object.fromEntries(Object.entries<string>(rest).filter(isId)),
    query: Object.fromEntries(Object.entries(rest).filter((argument) => !isId(argument))),
    ifMatch: ifVersion === undefined ? caller.headers['if-match'] : etagOf(ifVersion),
    idempotencyKey: spec.idempotent ? idempotencyKey : undefined,
  } satisfies KeyedCall<string>;
}

const campaignOperation =
  (declare: typeof Query) =>
  ({ ids = ['campaignId'], ...spec }: CampaignOperationSpec) =>
  (target: object, name: string, descriptor: PropertyDescriptor): void => {
    const more = [spec.args, spec.versioned && IfVersion, spec.idempotent && IdempotencyKey];
    const args = defineShape([...ids.map(idField), ...more.flatMap((shape) => (shape ? fieldsOf(shape) : []))]);
    const method: (call: KeyedCall<string>) => unknown = descriptor.value;
    replaceMethod(descriptor, function (this: object, call: GqlCall<IfVersion & IdempotencyKey>) {
      return method.call(this, keyedCall(name, { ...spec, ids }, call));
    });
    RequiresRole(spec.role)(target, name, descriptor);
    declare({ ...spec, args })(target, name, descriptor);
  };

/** These declare a GraphQL field whose method takes a `KeyedCall`. `args` arrive as its `query`, `input` as its `body`. */
export const CampaignQuery = campaignOperation(Query);
export const CampaignMutation = campaignOperation(Mutation);
export const CampaignSubscription = campaignOperation(Subscription);
