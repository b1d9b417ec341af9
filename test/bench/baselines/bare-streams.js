// node:http and pg. A GET opens a table's event stream; a POST inserts an event and sends it there by NOTIFY.
const { createServer } = require('node:http');
const { json } = require('node:stream/consumers');
const { Pool } = require('pg');
const { ANSWERS } = require('../harness/probe');

const pool = new Pool({ connectionString: process.env.DATABASE_URL });
const INSERT = {
  name: 'insert',
  text: `WITH added AS (INSERT INTO bench_events (content) VALUES ($2) RETURNING id, content)
    SELECT pg_notify('bench', concat_ws(E'\\n', $1::text, id, content)) FROM added`,
};

const streams = new Map();
let content;

ANSWERS.learn = async (events) => {
  content = JSON.stringify(events);
  await pool.query('CREATE TABLE IF NOT EXISTS bench_events (id bigserial PRIMARY KEY, content json NOT NULL)');
  const listener = await pool.connect();
  listener.on('notification', ({ payload }) => {
    const [table, id, data] = payload.split('\n');
    for (const stream of streams.get(table) ?? []) stream.write(`id: ${id}\ndata: ${data}\n\n`);
  });
  await listener.query('LISTEN bench');
};

const server = createServer({ keepAliveTimeout: 60_000 }, async (request, response) => {
  const table = request.url.slice(0, request.url.lastIndexOf('/'));
  if (request.method === 'GET') {
    streams.set(table, [...(streams.get(table) ?? []), response]);
    return response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
  }
  await json(request);
  await pool.query(INSERT, [table, content]);
  response.writeHead(200, { 'content-type': 'application/json', 'content-length': Buffer.byteLength(content) });
  response.end(content);
});

server.listen(0, '127.0.0.1', () => console.log(JSON.stringify({ url: `http://127.0.0.1:${server.address().port}` })));
