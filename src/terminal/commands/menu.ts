import { parseNumber } from '../../game/input/numbers.js';
import { asCommand } from '../../game/input/text.js';
import { isModeName, MODE_NAMES, type ModeName } from '../../game/mode-names.js';
import { DEFAULT_MODE } from '../../game/modes.js';
import { MODE_WORDS } from '../../game/words/modes.js';
import { say } from '../../game/words/phrasing.js';
import type { Screen } from '../draw/screen.js';
import type { Input } from '../io/input.js';
import { writeLines } from '../io/output.js';

const HOW_TO_CHOOSE = `Type a game's name, or its number from 1 to ${MODE_NAMES.length}. Type quit to leave.`;

/** Null if the player leaves instead. */
export async function chooseMode(screen: Screen, input: Input): Promise<ModeName | null> {
  const menu = screen.lines([
    say('hilo: guess the number', 'heading'),
    ...MODE_NAMES.map((name, i) => say(`${i + 1} ${name.padEnd(8)} ${MODE_WORDS[name].summary}`)),
  ]);
  await writeLines(menu);
  for (;;) {
    const command = asCommand(
      (await input.read(`Which game? (Enter for ${DEFAULT_MODE.name}) > `)) ?? 'quit',
    );
    if (command === 'quit' || command === 'exit') return null;
    const mode = modeFor(command);
    if (mode) {
      await writeLines(['']);
      return mode;
    }
    await writeLines([
      ...(command === 'help' ? menu : []),
      ...screen.lines([say(HOW_TO_CHOOSE, 'notice')]),
    ]);
  }
}

function modeFor(command: string): ModeName | undefined {
  if (command === '') return DEFAULT_MODE.name;
  const number = parseNumber(command);
  if (typeof number === 'number') return MODE_NAMES[number - 1];
  return isModeName(command) ? command : undefined;
}
