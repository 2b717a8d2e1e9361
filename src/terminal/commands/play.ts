import { localDate } from '../../game/calendar.js';
import { startGame, step } from '../../game/machine.js';
import { type GameOptions, OptionError } from '../../game/start.js';
import type { Step } from '../../game/state.js';
import { promptOf } from '../../game/view.js';
import { describePrompt } from '../../game/words/prompts.js';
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
export async function play(flags: PlayFlags, offerMenu = false): Promise<void> {
  process.on('SIGINT', () => process.exit(EXIT.interrupted));
  const screen = new Screen(flags.plain);
  const input = await openInput();
  const saves = flags.save !== false && !process.env.HILO_UNDER_CHECK;
  try {
    const hasMenu = offerMenu && process.stdout.isTTY && process.stdin.isTTY;
    const mode = hasMenu ? await chooseMode(screen, input) : flags.mode;
    if (mode !== null) await run(start({ ...flags, mode }), screen, input, saves);
  } finally {
    input.release();
  }
}

function start(flags: PlayFlags): Step {
  try {
    return startGame({ ...flags, seed: flags.seed ?? secureSeed(), today: localDate(new Date()) });
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    const subject = error.option === 'code' ? 'that game code' : `--${error.option}`;
    throw new Failure(`${subject} ${error.fault}.`, EXIT.usage);
  }
}

async function run(first: Step, screen: Screen, input: Input, saves: boolean): Promise<void> {
  let { game, events } = first;
  for (;;) {
    const lines: string[][] = [];
    for (const event of events) {
      lines.push(drawEvent(screen, event));
      if (event.type === 'finished' && saves) {
        // Saved before a word is written, in case the reader has gone.
        const { saveGame } = await import('../history/save.js');
        lines.push(screen.lines(saveGame(event.result)));
      }
    }
    const prompt = promptOf(game);
    if (!prompt) return writeLines(lines.flat());

    if (prompt.kind === 'again' && lines.length > 1) lines.push(['']);
    const asked = screen.fit(describePrompt(prompt));
    await writeLines([...lines.flat(), ...asked.slice(0, -1)]);
    const line = await input.read(asked.at(-1) ?? '', prompt.kind === 'secret');
    ({ game, events } = step(game, line ?? 'quit'));
  }
}
