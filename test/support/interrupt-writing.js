// Loaded with --import: Ctrl-C arrives when a file is half written, and the writing goes no further.
import files from 'node:fs/promises';

const { writeFile } = files;

files.writeFile = async (path) => {
  await writeFile(path, 'half');
  process.kill(process.pid, 'SIGINT');
  await new Promise((wake) => setTimeout(wake, 60_000));
};
