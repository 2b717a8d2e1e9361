import { asCommand } from '../../game/input/lines.js';
import { parseNumber } from '../../game/input/numbers.js';
import { DEFAULT_MODE, isModeName, MODE_NAMES, type ModeName } from '../../game/modes.js';
import type { TerminalWords } from '../../words/language.js';
import { say } from '../../words/message.js';
import { asPrompt } from '../../words/prompts.js';
import type { Screen } from '../draw/screen.js';
import type { Input } from '../io/input.js';
import { writeLines } from '../io/output.js';

/** Null if the player leaves instead. */
export async function chooseMode(
  { terminal, modes }: TerminalWords,
  screen: Screen,
  input: Input,
): Promise<ModeName | null> {
  const menu = screen.lines([
    say(terminal.menuTitle, 'heading'),
    ...MODE_NAMES.map((name, i) =>
      say(`${i + 1} ${modes[name].name.padEnd(8)} ${modes[name].summary}`),
    ),
  ]);
  await writeLines(menu);
  const question = asPrompt(terminal.whichGame(modes[DEFAULT_MODE.name].name));
  for (;;) {
    const command = asCommand((await input.read(question)) ?? 'quit');
    if (command === 'quit' || command === 'exit') return null;
    const mode = modeFor(command);
    if (mode) {
      await writeLines(['']);
      return mode;
    }
    await writeLines([
      ...(command === 'help' ? menu : []),
      ...screen.lines([say(terminal.howToChoose(MODE_NAMES.length), 'notice')]),
    ]);
  }
}

function modeFor(command: string): ModeName | undefined {
  if (command === '') return DEFAULT_MODE.name;
  const number = parseNumber(command);
  if (typeof number === 'number') return MODE_NAMES[number - 1];
  return isModeName(command) ? command : undefined;
}
