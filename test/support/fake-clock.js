// Loaded into the command with --import, to set what it takes for the present.
const now = Date.parse(process.env.FAKE_NOW);

globalThis.Date = class extends Date {
  constructor(...given) {
    super(...(given.length > 0 ? given : [now]));
  }
};
