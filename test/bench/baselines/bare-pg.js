const { Client } = require('pg');
const { repeat } = require('../harness/load');

async function connectTo(connectionString) {
  const client = new Client({ connectionString });
  await client.connect();
  return client;
}

async function rowsOf(url, sql, values) {
  const client = await connectTo(url);
  return (await client.query(sql, values).finally(() => client.end())).rows;
}

/** A load of transactions, each of which inserts one of these JSON texts. */
async function pgLoad(url, texts, connections) {
  await rowsOf(url, 'CREATE TABLE IF NOT EXISTS bench_writes (id bigserial PRIMARY KEY, content json NOT NULL)');
  const open = await Promise.all(repeat(connections, () => connectTo(url)));
  const insert = { name: 'insert', text: 'INSERT INTO bench_writes (content) VALUES ($1)' };
  let next = 0;
  const write = async (client) => {
    await client.query('BEGIN');
    await client.query({ ...insert, values: [texts[next++ % texts.length]] });
    await client.query('COMMIT');
  };
  return {
    clients: open.map((client) => () => write(client)),
    close: () => Promise.all(open.map((client) => client.end())),
  };
}

module.exports = { pgLoad, rowsOf };
