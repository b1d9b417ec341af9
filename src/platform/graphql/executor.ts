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

const PLAIN = { maxCoercionErrors: 20 };

export interface Run {
  source: string;
  document: DocumentNode;
  operationName?: string;
  variables?: Record<string, unknown>;
  /** The size of the request that holds the variables. */
  bytes: number;
  context: GraphqlContext;
}

type Rerun = Omit<Run, 'document'>;

interface Prepared {
  faults: readonly GraphQLError[];
  copies: number;
  uses: number;
  runs: number;
  compiled?: CompiledQuery;
}

const keyOf = ({ source, operationName }: Rerun): string =>
  operationName === undefined ? source : `${JSON.stringify(operationName)}${source}`;

/** An answer that aliases copy four times may be only a quarter as long. */
function chargeForCopies({ copies }: Prepared, { context: { caller } }: Rerun): void {
  if (copies > 1) caller.budget.addLines(Math.floor(caller.budget.left.lines * (1 - 1 / copies)));
}

async function runCompiled({ compiled }: Prepared, run: Rerun): Promise<ExecutionResult | undefined> {
  if (!compiled || run.bytes > MOST_COMPILED_BYTES) return undefined;
  const result = await compiled.query(undefined, run.context, run.variables);
  // Without data nothing ran: the variables are bad, and the plain path words that better.
  return result.data === undefined ? undefined : result;
}

function explained(result: ExecutionResult, { context }: Rerun): ExecutionResult {
  if (!result.errors) return result;
  return { ...result, errors: result.errors.map((error) => withProblem(error, context.caller.requestId)) };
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
    const { document, operationName, variables: variableValues, context: contextValue } = run;
    const prepared = this.prepare(run);
    if (prepared.faults.length > 0) return explained({ errors: prepared.faults }, run);
    const tooMuch = inputFault(run.bytes, prepared.uses);
    if (tooMuch) return explained({ errors: [tooMuch] }, run);
    chargeForCopies(prepared, run);
    const result =
      (await runCompiled(prepared, run)) ??
      (await execute({ schema: this.schema, document, operationName, variableValues, contextValue, options: PLAIN }));
    return explained(result, run);
  }

  /** Runs a query that is already compiled, and so needs no parsing. With no result, nothing has run. */
  async rerun(run: Rerun): Promise<ExecutionResult | undefined> {
    const prepared = this.prepared.get(keyOf(run));
    if (!prepared || inputFault(run.bytes, prepared.uses)) return undefined;
    chargeForCopies(prepared, run);
    const result = await runCompiled(prepared, run);
    return result && explained(result, run);
  }

  private prepare(run: Run): Prepared {
    const { source, document, operationName } = run;
    const key = keyOf(run);
    let prepared = this.prepared.get(key);
    if (!prepared) {
      const faults = this.faultsOf(document, operationName);
      prepared = { faults, copies: faults.length > 0 ? 1 : copiesIn(document), uses: usesIn(document), runs: 0 };
      this.prepared.set(key, prepared);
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
