// node:http and nothing else. A GET gets stored bytes; for a POST it parses the body and serialises a stored answer.
const { createServer } = require('node:http');
const { ANSWERS } = require('../harness/probe');

let cases = [];

ANSWERS.learn = (texts) => {
  cases = texts.map((text) => ({ bytes: Buffer.from(text), value: text.startsWith('{') ? JSON.parse(text) : text }));
};

function send(response, body, length) {
  response.writeHead(200, { 'content-type': 'application/json; charset=utf-8', 'content-length': length }).end(body);
}

const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
  const { bytes, value } = cases[request.headers['x-case']];
  if (request.method === 'GET') return send(response, bytes, bytes.length);
  const chunks = [];
  request.on('data', (chunk) => chunks.push(chunk));
  request.on('end', () => {
    JSON.parse(Buffer.concat(chunks).toString());
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    send(response, text, Buffer.byteLength(text));
  });
});

server.listen(0, '127.0.0.1', () => console.log(JSON.stringify({ url: `http://127.0.0.1:${server.address().port}` })));
