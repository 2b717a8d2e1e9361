// `npm run bench` runs every part, and `npm run bench -- terminal` only those named.
import { cpus } from 'node:os';

const PARTS = [
  'terminal',
  'history',
  'results',
  'page',
  'check',
  'mark',
  'workshop',
  'desk',
  'opponents',
];

const named = process.argv.slice(2);
console.log(
  `Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0].model}\n`,
);
for (const part of named.length > 0 ? named : PARTS) await (await import(`./${part}.js`)).measure();
