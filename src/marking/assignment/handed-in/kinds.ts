// The requirements that are about what a pupil hands in.
import { couldNot, failed, NOTHING_SHOWN, PASSED, untested } from '../../referee/checks/check.js';
import type { Outcome } from '../../referee/report.js';
import { languageOf } from '../../source/file-names.js';
import type { RequirementKind, Row } from '../requirement-kind.js';
import { baseOf, fits, judgeFiles } from './files.js';
import { judgeGamesShown } from './games-shown.js';
import { type HandedIn, pathsOf } from './handed-in.js';
import { judgeZipName } from './zip-name.js';

const MAKEFILE = /^(?:GNU)?makefile$/i;

/** One missing file fails one row. */
function absent(name: string, what: string, { files, isPaidFor }: HandedIn): Outcome {
  if (files.some((file) => fits(file, name))) return couldNot(what, `it cannot read ${name}`);
  return isPaidFor(name)
    ? couldNot(what, `${name} is missing`)
    : failed('unmet', `${name} is missing.`, NOTHING_SHOWN);
}

async function judgeMake(handedIn: HandedIn): Promise<Outcome> {
  const { readable, file = '', wasPlayed, make } = handedIn;
  const isAbove = (name: string): boolean => file.startsWith(name.slice(0, -baseOf(name).length));
  const makefiles = readable.map(({ name }) => name).filter((name) => MAKEFILE.test(baseOf(name)));
  const main = makefiles.filter(isAbove).sort((a, b) => b.length - a.length)[0] ?? makefiles[0];
  if (!main) return absent('Makefile', 'run make', handedIn);
  if (!make) return untested('A browser cannot run make. Use the command: hilo mark.');
  const made = await make({ files: readable, main });
  if ('doubt' in made) return couldNot('judge the Makefile', made.doubt);
  if ('errors' in made)
    return wasPlayed
      ? failed('unmet', 'make stops with an error.', NOTHING_SHOWN, made.errors, { file: main })
      : couldNot('judge the Makefile', 'make fails, and the program could not be played either');
  return made.hasProgram || !['c', 'c++'].includes(languageOf(file) ?? '')
    ? PASSED
    : failed('unmet', 'make ends without leaving a program to run.', NOTHING_SHOWN);
}

/** Where the file lies is for the row `files` to judge. Of several that fit, the best counts. */
async function judgeRecord({ file = '', games = 1 }: Row, handedIn: HandedIn): Promise<Outcome> {
  const outcomes: Outcome[] = [];
  for (const record of handedIn.readable.filter(({ name }) => fits(baseOf(name), baseOf(file))))
    outcomes.push(await judgeGamesShown(record, games, handedIn.evidence));
  const [best] = ['passed', 'untested', 'failed'].flatMap((wanted) =>
    outcomes.filter(({ status }) => status === wanted),
  );
  return best ?? absent(baseOf(file), 'count the games', handedIn);
}

// The workshop has only the program, and leaves these rows to the teacher's eye.
export const HANDED_IN = {
  files: {
    name: 'Files',
    text: 'The files have the names that were asked for.',
    look: () => [],
    handedIn: async ({ files = [] }, handedIn) => judgeFiles(pathsOf(handedIn), files),
  },
  'zip-name': {
    name: 'Zip name',
    text: 'The zip has the name that was asked for.',
    look: () => [],
    handedIn: async ({ pattern = '*' }, handedIn) => judgeZipName(handedIn, pattern),
  },
  make: {
    name: 'Make',
    text: 'The command make builds it.',
    look: () => [],
    handedIn: (_, handedIn) => judgeMake(handedIn),
  },
  'games-shown': {
    name: 'Games shown',
    text: 'A text file shows the output of several games.',
    look: () => [],
    needsPlayer: true,
    handedIn: judgeRecord,
  },
} satisfies Record<string, RequirementKind>;
