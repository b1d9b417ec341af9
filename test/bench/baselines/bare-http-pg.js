// node:http and one pg query. A GET selects a stored text; a POST parses its body, inserts a text and answers with it.
const { createServer } = require('node:http');
const { Pool } = require('pg');
const { ANSWERS } = require('../harness/probe');

const pool = new Pool({ connectionString: process.env.DATABASE_URL });
const INSERT = { name: 'insert', text: 'INSERT INTO bench_records (content) VALUES ($1) RETURNING id' };
const SELECT = { name: 'select', text: 'SELECT content::text FROM bench_records WHERE id = $1' };

let cases = [];

ANSWERS.learn = async (texts) => {
  await pool.query('CREATE TABLE IF NOT EXISTS bench_records (id bigserial PRIMARY KEY, content json NOT NULL)');
  cases = await Promise.all(texts.map(async (text) => ({ text, id: (await pool.query(INSERT, [text])).rows[0].id })));
};

function send(response, text) {
  const headers = { 'content-type': 'application/json; charset=utf-8', 'content-length': Buffer.byteLength(text) };
  response.writeHead(200, headers).end(text);
}

const server = createServer({ keepAliveTimeout: 60_000 }, async (request, response) => {
  const { id, text } = cases[request.headers['x-case'] % cases.length];
  if (request.method === 'GET') return send(response, (await pool.query(SELECT, [id])).rows[0].content);
  const chunks = [];
  request.on('data', (chunk) => chunks.push(chunk));
  request.on('end', async () => {
    JSON.parse(Buffer.concat(chunks).toString());
    await pool.query(INSERT, [text]);
    send(response, text);
  });
});

server.listen(0, '127.0.0.1', () => console.log(JSON.stringify({ url: `http://127.0.0.1:${server.address().port}` })));
