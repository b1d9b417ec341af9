import { auditServer } from 'graphql-http';
import { useApp } from '../../support/app';

const api = useApp();

/** Apollo answers these with a 400, as it does under application/graphql-response+json. */
const WANTS_200_FOR_A_BAD_QUERY = /^SHOULD use .*200 .*failure when accepting application\/json$/;

it("passes graphql-http's audit of GraphQL over HTTP, but for the status of a bad query in plain JSON", async () => {
  const results = await auditServer({ url: `${api.url}/graphql` });
  expect(results.length).toBeGreaterThan(50);
  const unmet = results.filter(({ status, name }) => status !== 'ok' && !WANTS_200_FOR_A_BAD_QUERY.test(name));
  expect(unmet.map(({ name }) => name)).toEqual([]);
});
