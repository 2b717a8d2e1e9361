// Loaded into the command with --require, to set what it takes for the present: FAKE_NOW, or the
// text of the file FAKE_NOW_FILE, which a test can change while the command runs.
import { readFileSync } from 'node:fs';

const { FAKE_NOW, FAKE_NOW_FILE } = process.env;
const now = () => Date.parse(FAKE_NOW ?? readFileSync(FAKE_NOW_FILE, 'utf8'));

globalThis.Date = class extends Date {
  constructor(...given) {
    super(...(given.length > 0 ? given : [now()]));
  }
};
