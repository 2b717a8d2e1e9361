import { localDate } from '../../game/calendar.js';
import { settle, takeLine } from '../../game/machine.js';
import { type GameOptions, openGame } from '../../game/start.js';
import type { Step } from '../../game/state.js';
import { promptOf } from '../../game/view.js';
import type { TerminalWords } from '../../words/language.js';
import { describeOptionFault } from '../../words/problems.js';
import { describePrompt } from '../../words/prompts.js';
import { drawEvent } from '../draw/events.js';
import { Screen } from '../draw/screen.js';
import { EXIT, Failure } from '../exit.js';
import type { Input } from '../io/input.js';
import { openInput } from '../io/open-input.js';
import { writeLines } from '../io/output.js';
import { secureSeed } from '../secure-seed.js';
import { chooseMode } from './menu.js';

export interface PlayFlags extends Partial<GameOptions> {
  readonly plain?: boolean;
  readonly save?: boolean;
}

/** With `offerMenu`, a person at a terminal chooses the mode first. */
export async function play(
  words: TerminalWords,
  flags: PlayFlags,
  offerMenu = false,
): Promise<void> {
  process.on('SIGINT', () => process.exit(EXIT.interrupted));
  const screen = new Screen(flags.plain);
  const input = await openInput();
  const saves = flags.save !== false && !process.env.HILO_UNDER_CHECK;
  try {
    const hasMenu = offerMenu && process.stdout.isTTY && process.stdin.isTTY;
    const mode = hasMenu ? await chooseMode(words, screen, input) : flags.mode;
    if (mode !== null) await run(words, start(words, { ...flags, mode }), screen, input, saves);
  } finally {
    input.release();
  }
}

function start(words: TerminalWords, flags: PlayFlags): Step {
  const seed = flags.seed ?? secureSeed();
  const opened = openGame({ ...flags, seed, today: localDate(new Date()) });
  if (!('reason' in opened)) return settle(opened);
  const subject = opened.option === 'code' ? words.terminal.thatCode : `--${opened.option}`;
  throw new Failure(words.problems.closed(describeOptionFault(words, subject, opened)), EXIT.usage);
}

async function run(
  words: TerminalWords,
  first: Step,
  screen: Screen,
  input: Input,
  saves: boolean,
): Promise<void> {
  let { game, events } = first;
  for (;;) {
    const lines: string[][] = [];
    for (const event of events) {
      lines.push(drawEvent(words, screen, event));
      if (event.type === 'finished' && saves) {
        // Saved before a word is written, in case the reader has gone.
        const { addToHistory } = await import('../history/save.js');
        lines.push(screen.lines(addToHistory(words, event.result)));
      }
    }
    const prompt = promptOf(game);
    if (!prompt) return writeLines(lines.flat());

    if (prompt.kind === 'again' && lines.length > 1) lines.push(['']);
    const asked = screen.fit(describePrompt(words, prompt));
    await writeLines([...lines.flat(), ...asked.slice(0, -1)]);
    const line = await input.read(asked.at(-1) ?? '', prompt.kind === 'secret');
    ({ game, events } = settle(takeLine(game, line ?? 'quit')));
  }
}
