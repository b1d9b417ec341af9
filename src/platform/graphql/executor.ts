import {
  type DocumentNode,
  execute,
  type ExecutionResult,
  getOperationAST,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  parse,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import { withProblem } from './errors';
import { copiesIn, inputFault, MOST_TOKENS, validateWithinLimits } from './limits';
import type { GraphqlContext } from './operation';

/** Compiling costs as much as many plain runs, so a query that has been kept still runs plainly this often. */
const PLAIN_RUNS = 1;

/** Compiled code reports every fault in its variables, with no cap, so large ones take the plain path. */
const MOST_COMPILED_BYTES = 8192;

const PLAIN = { maxCoercionErrors: 20 };

const NO_DOCUMENT: DocumentNode = { kind: Kind.DOCUMENT, definitions: [] };
const USE_A_SOCKET = 'A subscription needs a WebSocket to /graphql, with the graphql-transport-ws protocol.';

export interface Run {
  source: string;
  operationName?: string;
  variables?: Record<string, unknown>;
  /** The size of the request that holds the variables. */
  bytes: number;
  context: GraphqlContext;
}

interface Prepared {
  document: DocumentNode;
  faults: readonly GraphQLError[];
  copies: number;
  runs: number;
  compiled?: CompiledQuery;
}

const keyOf = ({ source, operationName }: Run): string =>
  operationName === undefined ? source : `${JSON.stringify(operationName)}${source}`;

async function runCompiled({ compiled }: Prepared, run: Run): Promise<ExecutionResult | undefined> {
  if (!compiled || run.bytes > MOST_COMPILED_BYTES) return undefined;
  const result = await compiled.query(undefined, run.context, run.variables);
  // Without data nothing ran: the variables are bad, and the plain path words that better.
  return result.data === undefined ? undefined : result;
}

function explained(result: ExecutionResult, { context }: Run): ExecutionResult {
  if (!result.errors) return result;
  return { ...result, errors: result.errors.map((error) => withProblem(error, context.caller.requestId)) };
}

/** Checks each query once, and compiles those that come again. */
export class Executor {
  /** A document is kept from its second use, since keeping those of one-off queries costs a tenth more in garbage collection. */
  private readonly prepared = new LRUCache<string, Prepared | 'seen once'>({
    max: 200,
    maxSize: 500_000,
    sizeCalculation: (_, key) => key.length,
  });

  constructor(private readonly schema: GraphQLSchema) {}

  /** A result without `data` means that nothing ran. */
  async run(run: Run): Promise<ExecutionResult> {
    const { operationName, variables: variableValues, context: contextValue } = run;
    const prepared = this.prepare(run);
    const { document } = prepared;
    if (prepared.faults.length > 0) return explained({ errors: prepared.faults }, run);
    const tooMuch = inputFault(run.bytes, document);
    if (tooMuch) return explained({ errors: [tooMuch] }, run);
    if (prepared.copies > 1) contextValue.caller.budget.divideLines(prepared.copies);
    const result =
      (await runCompiled(prepared, run)) ??
      (await execute({ schema: this.schema, document, operationName, variableValues, contextValue, options: PLAIN }));
    return explained(result, run);
  }

  private prepare(run: Run): Prepared {
    const { source, operationName } = run;
    const key = keyOf(run);
    const known = this.prepared.get(key);
    const prepared = typeof known === 'object' ? known : this.check(run);
    if (prepared !== known) this.prepared.set(key, known || prepared.faults.length > 0 ? prepared : 'seen once');
    if (prepared.runs++ === PLAIN_RUNS && prepared.faults.length === 0 && source.length <= MOST_COMPILED_BYTES) {
      const compiled = compileQuery(this.schema, prepared.document, operationName);
      if (isCompiledQuery(compiled)) prepared.compiled = compiled;
    }
    return prepared;
  }

  private check({ source, operationName }: Run): Prepared {
    const refused = (faults: readonly GraphQLError[]) => ({
      document: NO_DOCUMENT,
      faults,
      copies: 1,
      runs: 0,
    });
    try {
      const document = parse(source, { maxTokens: MOST_TOKENS });
      if (getOperationAST(document, operationName)?.operation === 'subscription') throw new GraphQLError(USE_A_SOCKET);
      const faults = validateWithinLimits(this.schema, document);
      return faults.length > 0 ? refused(faults) : { document, faults, copies: copiesIn(document), runs: 0 };
    } catch (error) {
      return refused([new GraphQLError((error as Error).message)]);
    }
  }
}
