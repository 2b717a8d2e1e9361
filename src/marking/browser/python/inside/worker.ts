// Runs in the sandbox: Pyodide, the replay harness and then one program. Nothing here is trusted
// once the program has started.
import { loadPyodide, type PyodideAPI } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import HARNESS from '../../../run/replay/harness.py?raw';
import type { Job, News, Parts, Started } from '../protocol.js';
import { limitFiles, limitMemory } from './limits.js';

const FOLDER = '/program';

/** Pyodide would download its parts. It also only logs a failure to start, and then waits for ever. */
async function supply({ wasm, library }: Parts, fail: (error: unknown) => void): Promise<void> {
  const module = await WebAssembly.compile(wasm);
  const { fetch } = self;
  self.fetch = async (address) => new Response(`${address}`.endsWith('.zip') ? library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    self.fetch = fetch;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(fail);
    return { module, instance: await instance };
  };
}

async function start({ snapshot }: Parts): Promise<PyodideAPI> {
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: 'https://pyodide.invalid/',
    lockFileContents: PYODIDE_LOCK,
    // Or a set of words would come out in another order each time.
    env: { PYTHONHASHSEED: '0' },
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  if (!snapshot) {
    pyodide.FS.writeFile('hilo_harness.py', HARNESS);
    pyodide.runPython('import hilo_harness');
  }
  return pyodide;
}

function load(
  pyodide: PyodideAPI,
  { files, main }: Job,
  tell: (...news: News) => void,
): (request: string) => string {
  const { FS } = pyodide;
  for (const { name, contents } of files) {
    try {
      FS.mkdirTree(`${FOLDER}/${name.replace(/[^/]*$/, '')}`);
      FS.writeFile(`${FOLDER}/${name}`, contents);
    } catch {
      // A zip can hold a file and a folder of one name.
    }
  }
  FS.chdir(`${FOLDER}/${main.replace(/[^/]*$/, '')}`);
  const allowWriting = limitFiles(pyodide);
  pyodide.runPython('import sys; sys.path = [folder for folder in sys.path if folder]');
  const answer = pyodide.pyimport('hilo_harness').load(main.replace(/.*\//, ''), tell);
  return (request) => {
    allowWriting();
    return answer(request);
  };
}

export async function serve(port: MessagePort, parts: Parts): Promise<void> {
  const tell = (started: Started, transfer?: ArrayBuffer[]): void =>
    port.postMessage(started, { transfer });
  limitMemory();
  await supply(parts, (error) => tell({ failure: `${error}` }));
  const pyodide = await start(parts);
  const snapshot = parts.snapshot
    ? undefined
    : (pyodide.makeMemorySnapshot().buffer as ArrayBuffer);
  tell({ snapshot }, snapshot && [snapshot]);

  let answer: (request: string) => string;
  port.onmessage = ({ data }: MessageEvent<Job | string>) => {
    try {
      if (typeof data === 'string') port.postMessage(answer(data));
      else answer = load(pyodide, data, (...news) => port.postMessage(news));
    } catch {
      port.postMessage('');
    }
  };
}
