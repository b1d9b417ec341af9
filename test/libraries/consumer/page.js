import { seededWork } from './seeded.js';

if (globalThis.document) {
  globalThis.inPage = seededWork;
  globalThis.inWorker = (setups) =>
    new Promise((resolve, reject) => {
      const worker = new Worker('/page.js', { type: 'module' });
      Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: reject }).postMessage(setups);
    });
} else globalThis.onmessage = ({ data }) => postMessage(seededWork(data));
