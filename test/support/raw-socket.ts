import { once } from 'node:events';
import { connect } from 'node:net';
import WebSocket from 'ws';

/** A bare connection to a server under test. `heard` is all that the server sent, once it has closed. */
export async function rawSocket(url: string) {
  const { hostname, port } = new URL(url);
  const socket = connect(Number(port), hostname);
  await once(socket, 'connect');
  let text = '';
  socket.on('data', (chunk) => (text += chunk)).on('error', () => socket.destroy());
  const heard = new Promise<string>((resolve) => socket.once('close', () => resolve(text)));
  return { socket, heard, soFar: () => text };
}

/** A WebSocket to /graphql, past its greeting. A refusal rejects with the HTTP answer. */
export function openWebSocket(url: string, headers = {}): Promise<WebSocket> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', { headers });
  return new Promise((resolve, reject) => {
    socket.once('open', () => socket.send('{"type":"connection_init"}'));
    socket.once('message', () => resolve(socket));
    socket.once('unexpected-response', (_request, response) => reject(response.resume()));
    socket.on('error', reject);
  });
}
