import type { Command } from 'commander';
import type { TerminalWords } from '../play/words/language.js';
import { checkFlags, runFlags, setupFlag } from './check-flags.js';
import { addCommand, flagsOf, jsonFlag, plainFlag, settingFlag } from './flags.js';

const CHECK_EXAMPLES = `Examples:
  hilo check guess.py
  hilo check class/*.java
  hilo check --guesses 7 -- ./guess

The program runs in a sandbox.
`;

const MARK_EXAMPLES = `Examples:
  hilo mark classic class.zip --out marks
  hilo mark classic --show > mine.json
  hilo mark mine.json -- ruby guess.rb

The assignments classic, marathon,
hotseat, custom and guesser are
built in. Each program runs in a
sandbox.
`;

const WORKSHOP_EXAMPLES = `Examples:
  hilo workshop
  hilo workshop classic --out class.html
  hilo workshop mine.json --out 7b.html

Pupils write, run and check the game
in it. Teachers mark a class there.
`;

// Each tool's code is loaded only when its command runs.

export function addWeb(words: TerminalWords, program: Command): void {
  addCommand(program, 'web', 'Play in your browser', [])
    .option('--out <file>', 'write a copy of the page instead')
    .addOption(
      program
        .createOption('--site <folder>', 'write a site that installs and plays offline')
        .conflicts('out'),
    )
    .option('--force', 'overwrite files that exist')
    .action(async ({ out, site, force = false }) =>
      site === undefined
        ? (await import('../play/terminal/commands/web.js')).web(words, out, force)
        : (await import('./site.js')).writeSite(words, site, force),
    );
}

export function addPlayersTools(words: TerminalWords, program: Command): void {
  addCommand(program, 'review', 'Go over your last game', [jsonFlag(), plainFlag()]).action(
    async (_, command) =>
      (await import('../play/terminal/commands/review.js')).reviewLastGame(words, flagsOf(command)),
  );
  addCommand(program, 'stats', 'Show your statistics', [jsonFlag(), plainFlag()]).action(
    async (_, command) =>
      (await import('../play/terminal/commands/stats.js')).showStats(words, flagsOf(command)),
  );
  addCommand(program, 'solve', 'Explain the best play', [
    program.createOption('--mode <mode>', 'classic, eggs, toll or steep (default: classic)'),
    ...(['min', 'max', 'guesses', 'eggs', 'cost'] as const).map(settingFlag),
    jsonFlag(),
    plainFlag(),
  ])
    .addHelpText('after', '\nThe range is 1 to 100, or 1 to 20 in toll.')
    .action(async (_, command) =>
      (await import('../play/terminal/commands/solve.js')).explainBestPlay(words, flagsOf(command)),
    );

  addCommand(program, 'export [file]', 'Copy your history out', [])
    .option('--force', 'overwrite the file if it exists')
    .action(async (file, { force = false }) =>
      (await import('../play/terminal/commands/transfer.js')).exportHistory(words, file, force),
    );
  addCommand(program, 'import <file>', 'Add games to your history', [])
    .addHelpText('after', '\nA file of - means standard input.')
    .action(async (file) =>
      (await import('../play/terminal/commands/transfer.js')).importHistory(words, file),
    );
}

export function addFriendsTools(words: TerminalWords, program: Command): void {
  addCommand(
    program,
    'challenge',
    'Choose a number for others',
    (['min', 'max', 'guesses'] as const).map(settingFlag),
  )
    .option('--name <text>', 'your name, which the players see')
    .option('--url <address>', 'a hosted page, for a link and its QR code')
    .action(async (_, command) =>
      (await import('../play/terminal/commands/challenge.js')).setChallenge(
        words,
        flagsOf(command),
      ),
    );
  addCommand(program, 'results <file...>', 'Make tables of result codes', [jsonFlag(), plainFlag()])
    .addOption(program.createOption('--csv', 'print CSV').conflicts('json'))
    .addHelpText('after', '\nA file of - means standard input.')
    .action(async (files, _, command) =>
      (await import('../play/terminal/commands/results.js')).showResults(
        words,
        files,
        flagsOf(command),
      ),
    );
}

export function addClassroomTools(program: Command): void {
  addCommand(program, 'workshop [assignment]', 'Write the game in a browser', [])
    .option('--out <file>', 'write it as one file to hand out')
    .option('--force', 'overwrite the file if it exists')
    .addHelpText('before', WORKSHOP_EXAMPLES)
    .action(async (assignment, flags) =>
      (await import('../marking/terminal/workshop.js')).workshop(assignment, flags),
    );
  addCommand(program, 'check <program...>', "Find a guessing game's bugs", checkFlags())
    .usage('[options] FILE... | [options] -- COMMAND')
    .addHelpText('before', CHECK_EXAMPLES)
    .action(async (program, _, command) =>
      (await import('../marking/terminal/check.js')).checkProgram(program, flagsOf(command)),
    );
  addCommand(program, 'mark <assignment> [path...]', "Mark a class's games", [
    setupFlag(),
    ...runFlags(),
    jsonFlag(),
  ])
    .option('--out <folder>', 'write marks.csv and pages of feedback there')
    .option('--junit <file>', 'write JUnit XML')
    .option('--gradescope <file>', "write one submission's results.json")
    .addOption(
      program
        .createOption('--as <what>', 'take each path as one pupil, or as a class')
        .choices(['pupil', 'class'])
        .conflicts('gradescope'),
    )
    .option('--name-encoding <name>', 'of the names in a zip, such as cp850 or gbk')
    .option('--show', 'print the assignment, to copy and change')
    .usage('ASSIGNMENT PATH... [options] | ASSIGNMENT -- COMMAND')
    .addHelpText('before', MARK_EXAMPLES)
    .action(async (assignment, paths, _, command) =>
      (await import('../marking/terminal/mark.js')).mark(assignment, paths, flagsOf(command)),
    );
  addCommand(program, 'assignment <answer>', 'Turn your answer into a task', [
    setupFlag(),
    ...runFlags(),
  ])
    .requiredOption('--out <file>', 'write the assignment there, such as mine.json')
    .option('--force', 'overwrite the file if it exists')
    .action(async (answer, _, command) =>
      (await import('../marking/terminal/propose.js')).propose(answer, flagsOf(command)),
    );
}
