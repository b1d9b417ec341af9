// A client that does next to nothing for a request. A general one is slower than a bare server, which would hold the
// baseline down and flatter every ratio.
const { connect } = require('node:net');

const PATIENCE_MS = 60_000;

/** In a path, a header or a body, it becomes a number that no other request of the run has. */
const FRESH = '########';
let count = 10 ** (FRESH.length - 1);

const fresh = () => String(count++);

/** `{method, path, body, key, headers, failure}` as text. An answer that holds the text `failure` is no success. */
function encode({ path, body, method = body ? 'POST' : 'GET', key, headers = {}, failure }, index = 0) {
  const text = body ? JSON.stringify(body) : '';
  const head = [`${method} ${path} HTTP/1.1`, 'host: 127.0.0.1', `x-case: ${index}`];
  if (key) head.push(`authorization: Bearer ${key}`);
  for (const [name, value] of Object.entries(headers)) head.push(`${name}: ${value}`);
  if (body) head.push('content-type: application/json', `content-length: ${Buffer.byteLength(text)}`);
  return { path, failure, parts: `${head.join('\r\n')}\r\n\r\n${text}`.split(FRESH) };
}

/** One kept-alive connection, with one request at a time. It opens with the first, since servers hang up on a silent one. */
class Connection {
  #chunks = [];
  #received = 0;
  #head;
  #call;
  #socket;

  constructor(url) {
    this.url = url;
  }

  #open() {
    const { hostname: host, port } = new URL(this.url);
    return connect({ host, port, noDelay: true, timeout: PATIENCE_MS })
      .on('data', (chunk) => this.#read(chunk))
      .on('timeout', () => this.close())
      .on('error', (error) => this.#call?.reject(error))
      .on('close', () => this.#call?.reject(new Error('The connection closed before the answer.')));
  }

  /** Gives the answer's bytes, and throws unless it is a success. */
  send(request) {
    return new Promise((resolve, reject) => {
      this.#call = { request, resolve, reject };
      this.#socket ??= this.#open();
      if (this.#socket.destroyed) reject(new Error('The connection has closed.'));
      else this.#socket.write(request.parts.join(fresh()));
    });
  }

  close() {
    this.#socket?.destroy();
  }

  #read(chunk) {
    this.#chunks.push(chunk);
    this.#received += chunk.length;
    this.#head ??= headOf(this.#bytes());
    if (!this.#head || this.#received < this.#head.end) return;
    const [{ status, start }, { request, resolve, reject }] = [this.#head, this.#call];
    const body = this.#bytes().subarray(start);
    [this.#chunks, this.#received, this.#head] = [[], 0, undefined];
    if (status < 300 && body.length > 0 && !(request.failure && body.includes(request.failure))) resolve(body);
    else reject(new Error(`${request.path} answered ${status}: ${body.toString('utf8', 0, 300)}`));
  }

  #bytes() {
    return this.#chunks.length === 1 ? this.#chunks[0] : Buffer.concat(this.#chunks);
  }
}

function headOf(bytes) {
  const start = bytes.indexOf('\r\n\r\n') + 4;
  if (start < 4) return undefined;
  const head = bytes.latin1Slice(0, start);
  const [, length = 0] = /content-length: (\d+)/i.exec(head) ?? [];
  return { status: Number(head.slice(9, 12)), start, end: start + Number(length) };
}

/** One request, outside any rate. A `file` is sent as it is. Throws unless the status is a success, or `expected`. */
async function call({ url }, request) {
  const { path, body, file, method = body || file ? 'POST' : 'GET', key, failure, expected } = request;
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
  for (const [name, value] of Object.entries(request.headers ?? {})) headers[name] = value.replace(FRESH, fresh());
  const sent = file ?? JSON.stringify(body)?.replaceAll(FRESH, fresh());
  const began = performance.now();
  const response = await fetch(url + path.replace(FRESH, fresh()), { method, headers, body: sent });
  const text = await response.text();
  const ms = performance.now() - began;
  if ((expected ? response.status !== expected : !response.ok) || (failure && text.includes(failure))) {
    throw new Error(`${path} answered ${response.status}: ${text.slice(0, 300)}`);
  }
  return { ms, text, json: () => JSON.parse(text) };
}

module.exports = { call, Connection, encode, FRESH };
