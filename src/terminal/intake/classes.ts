// Tells a class from one pupil's work.
import { imports, languageOf, programsIn, sourceOf } from '../../run/sources.js';
import { looksLikeGame } from './likeliest-game.js';
import {
  isBuildFile,
  isCode,
  isOtherArchive,
  isProjectFolder,
  isPupilsDocument,
  isZip,
  namesTheWork,
} from './names.js';
import { type Upload, uploadNamed } from './platforms.js';
import { everythingIn, type Item, titleOf } from './tree.js';

export function uploadOf({ name, kind }: Item): Upload | undefined {
  return uploadNamed(name, kind === 'folder');
}

/** A folder, archive or code, as against a document or a stale binary. */
export function couldHoldProgram({ kind, name }: Item): boolean {
  return kind !== 'file' || isZip(name) || isOtherArchive(name) || isCode(name);
}

export function couldBePupil(item: Item): boolean {
  return couldHoldProgram(item) || isPupilsDocument(item.name) || uploadOf(item) !== undefined;
}

/** The item, and each folder or zip inside that is all there is to its parent. */
export function wrappersFrom(item: Item): Item[] {
  const [only, ...others] = item.children.filter(
    (child) => couldHoldProgram(child) || uploadOf(child),
  );
  const isWrapped = only && others.length === 0 && !uploadOf(only);
  return isWrapped && (only.kind !== 'file' || only.problem)
    ? [item, ...wrappersFrom(only)]
    : [item];
}

export function unwrapped(item: Item): Item {
  return wrappersFrom(item).at(-1) ?? item;
}

export function isPlatformDownload(folder: Item): boolean {
  return folder.children.some(uploadOf);
}

/** Two entries that seem to be different people's make a class. A lone PATH needs less to show. */
export function isClass(folder: Item, isOnlyPath: boolean): boolean {
  if (isPlatformDownload(folder)) return true;
  const entries = entriesBesideHelpers(folder).filter(couldHoldProgram);
  if (entries.length < 2) return false;
  const isOwnProgram = (item: Item): boolean => isCode(item.name) && namesTheWork(titleOf(item));
  const isProject = folder.children.some((item) => isBuildFile(item.name) || isOwnProgram(item));
  const programs = new Set(programsIn(folder.path));
  const seemsAPupil = (item: Item): boolean => {
    if (isOwnProgram(item) || isProjectFolder(item.name)) return false;
    const isSource = item.kind === 'file' && languageOf(item.name) !== undefined;
    if (isSource && !programs.has(item.path)) return false;
    const needsGame = isProject || (isSource && !isOnlyPath);
    return !needsGame || everythingIn([item]).some(looksLikeGame);
  };
  return entries.filter(seemsAPupil).length >= 2;
}

/** A module that another loose file imports is no pupil. */
export function entriesBesideHelpers({ children }: Item): Item[] {
  const sources = children.filter(({ kind, name }) => kind === 'file' && languageOf(name));
  const helpers = new Set(
    sources.flatMap((source) => {
      const text = sourceOf(source.path);
      return sources.filter((other) => other !== source && imports(text, titleOf(other)));
    }),
  );
  return children.filter((child) => !helpers.has(child));
}
