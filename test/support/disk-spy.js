// Preloaded into a server under test, between embedded Postgres and the disk. It adds a mark to DATA_DIR/syncs for
// each fsync, and fails every write while DATA_DIR/disk-full exists.
const fs = require('node:fs');
const { join } = require('node:path');
const { isMainThread } = require('node:worker_threads');

const { fsyncSync, writeSync } = fs;
const file = (name) => join(process.env.DATA_DIR, name);

if (!isMainThread) {
  const syncs = fs.openSync(file('syncs'), 'a');
  fs.fsyncSync = (descriptor) => {
    fsyncSync(descriptor);
    writeSync(syncs, '.');
  };
  fs.writeSync = (...args) => {
    if (fs.existsSync(file('disk-full'))) throw Object.assign(new Error('No space left'), { code: 'ENOSPC' });
    return writeSync(...args);
  };
}
