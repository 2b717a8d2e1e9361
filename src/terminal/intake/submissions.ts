import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { holdsEverything } from '../../run/confine/reach.js';
import { looseProgram } from '../../run/files-beside.js';
import type { SourceProgram } from '../../run/program.js';
import { languageOf, programsIn } from '../../run/sources.js';
import { unwrapped } from './classes.js';
import { likeliestGame } from './likeliest-game.js';
import { isOtherArchive, isOtherLanguage } from './names.js';
import { type Pupil, pupilsIn } from './pupils.js';
import { everythingIn, type Item, readTree } from './tree.js';

export type Submission = {
  readonly pupil: string;
  /** Every file handed in, relative to the pupil's folder, with forward slashes. */
  readonly files: readonly string[];
} & (
  | {
      /** Real path of the program to play. */
      readonly source: string;
      /** As the pupil named it. */
      readonly file: string;
      readonly program: SourceProgram;
    }
  | {
      /** A sentence: why there is nothing to run. */
      readonly reason: string;
    }
);

/** A wrong call: a path that doesn't exist, or an archive that cannot be opened. */
export class BadSubmissions extends Error {}

/** Sorted by pupil. `scratch` is an empty folder that the caller removes. `sift` drops what is no one's work. */
export async function collectSubmissions(
  paths: readonly string[],
  scratch: string,
  sift: (roots: readonly Item[]) => readonly Item[] = (roots) => roots,
): Promise<Submission[]> {
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined) throw new BadSubmissions(`${missing} does not exist.`);
  const realScratch = realpathSync(scratch);
  const roots: Item[] = [];
  for (const path of new Map(paths.map((path) => [realpathSync(path), path])).values()) {
    const root = await readTree(path, realScratch);
    if (root.problem) throw new BadSubmissions(`${path} ${root.problem}.`);
    const { name, problem } = unwrapped(root);
    if (problem && root.kind === 'zip') throw new BadSubmissions(`${name} in ${path} ${problem}.`);
    roots.push(root);
  }
  return toldApart(pupilsIn(sift(roots), realScratch))
    .map((pupil, _, all) => submissionOf(pupil, all.length > 1))
    .sort((a, b) => a.pupil.localeCompare(b.pupil, 'en', { numeric: true }));
}

/** Namesakes get the first mark that differs among them, or else a number. */
function toldApart(pupils: readonly Pupil[]): Pupil[] {
  return pupils.map((pupil) => {
    const namesakes = pupils.filter(({ name }) => name === pupil.name);
    if (namesakes.length === 1) return pupil;
    const mark = pupil.marks.find((mark) =>
      namesakes.every((other) => other === pupil || !other.marks.includes(mark)),
    );
    return { ...pupil, name: `${pupil.name} (${mark ?? namesakes.indexOf(pupil) + 1})` };
  });
}

function submissionOf({ name: pupil, folders, items }: Pupil, hasClassmates: boolean): Submission {
  const everything = everythingIn(items);
  const handedIn = everything.filter(({ kind }) => kind === 'file');
  const files = handedIn.map(({ name }) => name).sort();
  const unpacked = everything.filter(({ kind }) => kind === 'zip').map(({ path }) => path);
  const programs = new Set([...folders, ...unpacked].flatMap(programsIn));
  const game = likeliestGame(
    handedIn.filter(({ name, path }) =>
      folders.length > 0 ? programs.has(path) : languageOf(name),
    ),
  );
  if (!game) return { pupil, files, reason: whyNothingRuns(everything, files) };
  const own = handedIn.map(({ name, path }) => ({
    name,
    size: statSync(path).size,
    read: () => readFileSync(path),
  }));
  const isLoose = folders.every(holdsEverything);
  const program = isLoose
    ? looseProgram(game.path, hasClassmates)
    : { files: own, main: game.name, origin: game.path };
  return { pupil, files, source: game.path, file: game.name, program };
}

function whyNothingRuns(everything: readonly Item[], files: readonly string[]): string {
  const unopened = everything.find(({ problem }) => problem);
  if (unopened) return `${unopened.name} ${unopened.problem}.`;
  const archive = files.find(isOtherArchive);
  if (archive) return `${archive} is an archive that hilo cannot open: it opens only zips.`;
  const code = files.find(isOtherLanguage);
  if (code) return `${code} is in a language that hilo cannot run.`;
  if (files.length === 0) return 'No files were handed in.';
  const more = files.length > 3 ? ` and ${files.length - 3} more` : '';
  return `There is no program that hilo can run, only ${files.slice(0, 3).join(', ')}${more}.`;
}
