import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { invalidRequest } from '../../rules/core';
import { bodyOf, explain } from '../errors/problem-body';
import type { ProblemBody } from '../errors/problem.shapes';

const LONGEST_MESSAGE = 400;

/** graphql-js quotes the whole of a bad value, in the middle of its message. */
const shortened = (message: string): string =>
  message.length > LONGEST_MESSAGE
    ? `${message.slice(0, LONGEST_MESSAGE / 2)} … ${message.slice(-LONGEST_MESSAGE / 2)}`.toWellFormed()
    : message;

/** graphql-js gives the place of a bad variable only in words: `at "input.legs[0].miles"`. */
function pointerIn(message: string): string {
  const [, place = ''] = /^Variable "\$\w+" got invalid value .* at "\w+([\w.[\]]*)";/s.exec(message) ?? [];
  return place.replace(/[.[]/g, '/').replaceAll(']', '');
}

/** An error in the query or its variables, before anything ran. */
const requestProblem = (message: string): ProblemBody => bodyOf(invalidRequest(shortened(message), pointerIn(message)));

/** The same code and details as REST gives, in `extensions`. */
export function withProblem(error: GraphQLError, requestId: string): GraphQLError {
  const { path, locations, originalError: cause } = error;
  // An argument that GraphQL itself refuses has a path too, but is the caller's doing.
  const inField = path !== undefined && !error.message.startsWith('Argument "');
  // What a subscription's source throws has no path.
  const ran = inField || (cause !== undefined && !(cause instanceof GraphQLError));
  const { detail, ...extensions } = ran ? explain(cause ?? error, requestId) : requestProblem(error.message);
  return Object.assign(new GraphQLError(detail, { path, extensions }), { locations });
}

/** For the errors that Apollo raises, or gives a code of its own, before anything runs. */
export function formatError(error: GraphQLFormattedError): GraphQLFormattedError {
  const { code, type } = error.extensions ?? {};
  if (type === `/problems/${code}`) return error;
  const { detail, ...extensions } = requestProblem(error.message);
  return { ...error, message: detail, extensions };
}
