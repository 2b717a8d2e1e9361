import { constants } from 'node:os';
import { withoutControls } from '../../game/input/lines.js';

/** One line on a terminal, which the next replaces. An empty text clears it. */
export function showProgress(text: string): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  stderr.clearLine(0);
  stderr.write(withoutControls(text).slice(0, (stderr.columns || 80) - 1));
}

/** Leaving through exit() is what ends the programs that are still running. */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
