import { auditServer } from 'graphql-http';
import { useApp } from '../../support/app';

const api = useApp();

it("passes all of graphql-http's audit of GraphQL over HTTP", async () => {
  const results = await auditServer({ url: `${api.url}/graphql` });
  expect(results.length).toBeGreaterThan(50);
  expect(results.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
});
