// Keeps mark's own reports from being taken for a pupil's work.
import { isCode, isOtherArchive } from '../intake/names.js';
import { everythingIn, type Item } from '../intake/tree.js';
import { isSameFile } from '../io/same-file.js';
import { holdsMarks } from './marks-folder.js';
import { isGradescopeReport, isJunitReport, isMarksPage } from './recognise.js';

/** `destinations` are the folders that this marking will write in, which may yet be empty. */
export function withoutReports(
  roots: readonly Item[],
  destinations: readonly string[],
): readonly Item[] {
  function sift(item: Item): Item[] {
    const { kind, name, path } = item;
    if (kind === 'file') {
      const isReport =
        /\.(?:xml|json)$/i.test(name) && (isJunitReport(path) || isGradescopeReport(path));
      return isReport ? [] : [item];
    }
    // hilo writes into no zip.
    if (kind === 'zip' || item.problem) return [item];
    const isMarks = holdsMarks(path);
    // A program is never dropped, wherever it lies.
    if (isMarks && !everythingIn(item.children).some(mayBeProgram)) return [];
    const children = item.children.filter((child) => !(isMarks && isPages(child))).flatMap(sift);
    const isForReports =
      children.length === 0 &&
      (item.children.length > 0 || destinations.some((folder) => isSameFile(folder, path)));
    return isForReports ? [] : [{ ...item, children }];
  }
  const sifted = roots.flatMap(sift);
  // A row that says there is no program is clearer than a class of none.
  return sifted.length > 0 ? sifted : roots;
}

function mayBeProgram({ kind, name }: Item): boolean {
  return kind === 'zip' || (kind === 'file' && (isCode(name) || isOtherArchive(name)));
}

/** A page of marks, or a folder of kept ones. */
function isPages({ kind, name, path, children }: Item): boolean {
  if (kind === 'file') return name.endsWith('.html') && isMarksPage(path);
  return /^kept-\d+$/.test(name) && children.every(isPages);
}
