import {
  type DocumentNode,
  execute,
  type ExecutionResult,
  getOperationAST,
  GraphQLError,
  type GraphQLSchema,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import { withProblem } from './errors';
import { copiesIn, inputFault, usesIn, validateWithinLimits } from './limits';
import type { GraphqlContext } from './operation';

/** Compiling costs as much as many plain runs, so a query that comes once is never compiled. */
const PLAIN_RUNS = 2;

/** Compiled code reports every fault in its variables, with no cap, so large ones take the plain path. */
const MOST_COMPILED_BYTES = 8192;

export interface Run {
  source: string;
  document: DocumentNode;
  operationName?: string;
  variables?: Record<string, unknown>;
  /** The size of the request that holds the variables. */
  bytes: number;
  context: GraphqlContext;
}

interface Prepared {
  faults: readonly GraphQLError[];
  copies: number;
  uses: number;
  runs: number;
  compiled?: CompiledQuery;
}

/** Checks each query once, and compiles those that come again. */
export class Executor {
  private readonly prepared = new LRUCache<string, Prepared>({
    max: 200,
    maxSize: 500_000,
    sizeCalculation: (_, key) => key.length,
  });

  constructor(private readonly schema: GraphQLSchema) {}

  async run(run: Run): Promise<ExecutionResult> {
    const result = await this.execute(run);
    if (!result.errors) return result;
    return { ...result, errors: result.errors.map((error) => withProblem(error, run.context.caller.requestId)) };
  }

  private async execute(run: Run): Promise<ExecutionResult> {
    const { document, operationName, variables, context } = run;
    const { faults, copies, uses, compiled } = this.prepare(run);
    if (faults.length > 0) return { errors: faults };
    const tooMuch = inputFault(run.bytes, uses);
    if (tooMuch) return { errors: [tooMuch] };
    // An answer that aliases copy four times may be only a quarter as long.
    if (copies > 1) context.caller.budget.addLines(Math.floor(context.caller.budget.left.lines * (1 - 1 / copies)));
    if (compiled && run.bytes <= MOST_COMPILED_BYTES) {
      const result = await compiled.query(undefined, context, variables);
      // Without data nothing ran: the variables are bad, and the plain path words that better.
      if (result.data !== undefined) return result;
    }
    const options = { maxCoercionErrors: 20 };
    return execute({
      schema: this.schema,
      document,
      operationName,
      variableValues: variables,
      contextValue: context,
      options,
    });
  }

  private prepare({ source, document, operationName }: Run): Prepared {
    const key = operationName === undefined ? source : `${JSON.stringify(operationName)}${source}`;
    let prepared = this.prepared.get(key);
    if (!prepared) {
      const faults = this.faultsOf(document, operationName);
      this.prepared.set(
        key,
        (prepared = { faults, copies: faults.length > 0 ? 1 : copiesIn(document), uses: usesIn(document), runs: 0 }),
      );
    }
    if (prepared.runs++ === PLAIN_RUNS && prepared.faults.length === 0 && source.length <= MOST_COMPILED_BYTES) {
      const compiled = compileQuery(this.schema, document, operationName);
      if (isCompiledQuery(compiled)) prepared.compiled = compiled;
    }
    return prepared;
  }

  private faultsOf(document: DocumentNode, operationName?: string): readonly GraphQLError[] {
    if (getOperationAST(document, operationName)?.operation !== 'subscription') {
      return validateWithinLimits(this.schema, document);
    }
    return [new GraphQLError('A subscription needs a WebSocket to /graphql, with the graphql-transport-ws protocol.')];
  }
}
