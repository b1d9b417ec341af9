// V8 spends a second optimizing embedded Postgres at each start, which a test never wins back. This leaves it the hottest code.
const { setFlagsFromString } = require('node:v8');
const { isMainThread } = require('node:worker_threads');

if (isMainThread) setFlagsFromString('--wasm-tiering-budget=200000000');
