import { Command, CommanderError, type Option } from 'commander';
import { DEFAULT_MODE, MODE_LIST } from '../game/modes.js';
import { modes } from '../words/en/modes.js';
import type { TerminalWords } from '../words/language.js';
import { checkFlags } from './check-flags.js';
import { play } from './commands/play.js';
import { EXIT, Failure } from './exit.js';
import { jsonFlag, plainFlag, playFlags, settingFlag } from './flags.js';
import { write, writeError } from './io/output.js';

const EXAMPLES = `Examples:
  hilo                 pick a game
  hilo classic         1 to 100, 7 tries
  hilo daily           today's puzzle
  hilo custom --min -10 --max 10
  hilo numble --opponent hard
  hilo solve --min 1 --max 1000
  hilo check -- python3 guess.py
`;

const CHECK_EXAMPLES = `Examples:
  hilo check -- python3 guess.py
  hilo check --guesses 7 -- ./guess
  hilo check --each *.py -- python3 {}

It runs the program with your rights.
It is no sandbox.
`;

/** The build fills this in from package.json. */
declare const HILO_VERSION: string;

/** Whatever a game does not need is loaded only when its command runs. */
export async function runProgram(words: TerminalWords): Promise<void> {
  try {
    await createProgram(words).parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // Commander has already printed its help or its advice.
    process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  }
}

function createProgram(words: TerminalWords): Command {
  const program = new Command('hilo')
    .description('Guess the number, and learn how well you guessed.')
    .usage('[command] [options]')
    .version(HILO_VERSION, '-V, --version', 'show the version')
    .helpOption('-h, --help', 'show this help')
    .addHelpText('before', EXAMPLES)
    .configureHelp({ minWidthToWrap: 12, subcommandTerm: (command) => command.name() })
    .configureOutput({
      writeOut: write,
      writeErr: writeError,
      outputError: (text, out) => out(text.replace(/^error/, 'hilo')),
    })
    .showHelpAfterError('Add --help to see what is allowed.')
    .enablePositionalOptions()
    .exitOverride();
  addGames(words, program);
  addTools(words, program);
  program.helpCommand('help [command]', "Show a command's options");

  for (const flag of [...DEFAULT_MODE.settings.map(settingFlag), ...playFlags()])
    program.addOption(flag);
  return program.allowExcessArguments().action((flags) => {
    const [word] = program.args;
    if (word === undefined) return play(words, flags, flags.guesses === undefined);
    const known = program.commands.map((command) => command.name()).join(', ');
    throw new Failure(
      `unknown command '${word}'. The commands are ${known}.\nAdd --help to see what each does.`,
      EXIT.usage,
    );
  });
}

function add(program: Command, usage: string, summary: string, flags: readonly Option[]): Command {
  const command = program.command(usage).description(summary);
  for (const flag of flags) command.addOption(flag);
  return command;
}

/** A command's flags, with any that were given before its name. */
function flagsOf<Flags>(command: Command): Flags {
  const { save = true, ...before } = command.parent?.opts() ?? {};
  return { ...before, ...command.opts(), ...(!save && { save }) } as Flags;
}

function addGames(words: TerminalWords, program: Command): void {
  program.commandsGroup('Games:');
  for (const { name, settings } of MODE_LIST) {
    add(program, name, modes[name].summary, [...settings.map(settingFlag), ...playFlags()]).action(
      (_, command) => play(words, { ...flagsOf(command), mode: name }),
    );
  }
  add(program, 'play <code...>', 'Play the game of a code', [
    settingFlag('name'),
    ...playFlags(),
  ]).action((pieces: string[], _, command) =>
    play(words, { ...flagsOf(command), code: pieces.join('') }),
  );
}

function addTools(words: TerminalWords, program: Command): void {
  program.commandsGroup('Tools:');
  const { range } = DEFAULT_MODE;
  add(program, 'solve', 'Explain the best play', [
    settingFlag('min').default(range.min),
    settingFlag('max').default(range.max),
    settingFlag('guesses'),
    jsonFlag(),
    plainFlag(),
  ]).action(async (_, command) =>
    (await import('./commands/solve.js')).solveRange(words, flagsOf(command)),
  );

  add(program, 'review', 'Go over your last game', [jsonFlag(), plainFlag()]).action(
    async (_, command) =>
      (await import('./commands/review.js')).reviewLastGame(words, flagsOf(command)),
  );
  add(program, 'stats', 'Show your statistics', [jsonFlag(), plainFlag()]).action(
    async (_, command) => (await import('./commands/stats.js')).showStats(words, flagsOf(command)),
  );
  add(program, 'web', 'Play in your browser', [])
    .option('--out <file>', 'write a copy of the page instead')
    .option('--force', 'overwrite the file if it exists')
    .action(async ({ out, force = false }) =>
      (await import('./commands/web.js')).web(words, out, force),
    );
  add(program, 'check <command...>', "Find a guessing game's bugs", checkFlags())
    .usage('[options] -- COMMAND')
    .addHelpText('before', CHECK_EXAMPLES)
    .action(async (command, flags) =>
      (await import('./commands/check.js')).checkProgram(command, flags),
    );
  add(program, 'export [file]', 'Copy your history out', [])
    .option('--force', 'overwrite the file if it exists')
    .action(async (file, { force = false }) =>
      (await import('./commands/transfer.js')).exportHistory(words, file, force),
    );
  add(program, 'import <file>', 'Add games to your history', []).action(async (file) =>
    (await import('./commands/transfer.js')).importHistory(words, file),
  );
}
