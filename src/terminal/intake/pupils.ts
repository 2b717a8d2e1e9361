// Decides whose each item is.
import { copyFileSync, mkdtempSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import {
  couldBePupil,
  couldHoldProgram,
  entriesBesideHelpers,
  isClass,
  isPlatformDownload,
  unwrapped,
  uploadOf,
  wrappersFrom,
} from './classes.js';
import { namesTheWork } from './names.js';
import type { Upload } from './platforms.js';
import { type Item, titleOf } from './tree.js';

export type Pupil = {
  readonly name: string;
  /** What might tell this pupil from a namesake, the most helpful first. */
  readonly marks: readonly string[];
  /** The folders to look for programs in. Loose files stand for themselves. */
  readonly folders: readonly string[];
  readonly items: readonly Item[];
};

/** An item that is all or part of one pupil's work, and the folder or zip that it came in. */
type Entry = { readonly item: Item; readonly from: string };
type Uploaded = Entry & { readonly upload: Upload };

export function pupilsIn(roots: readonly Item[], scratch: string): Pupil[] {
  const isOnlyPath = roots.length === 1;
  const entries = roots.flatMap((root): Entry[] => {
    if (!uploadOf(root) && isClass(unwrapped(root), isOnlyPath)) return entriesOfClass(root);
    // `class/*` brings grades.csv along.
    const isWork = isOnlyPath || couldBePupil(root);
    return isWork ? [{ item: root, from: basename(dirname(root.path)) }] : [];
  });
  const uploads = new Map<string, Uploaded[]>();
  const others: Entry[] = [];
  for (const entry of entries) {
    const upload = uploadOf(entry.item);
    if (!upload) others.push(entry);
    else {
      const key = `${upload.id}/${upload.pupil}`;
      uploads.set(key, [...(uploads.get(key) ?? []), { ...entry, upload }]);
    }
  }
  return [
    ...[...uploads.values()].flatMap((group) => platformPupil(group, scratch)),
    ...plainPupils(others),
  ];
}

function entriesOfClass(root: Item): Entry[] {
  const folder = unwrapped(root);
  const isDownload = isPlatformDownload(folder);
  return entriesBesideHelpers(folder).flatMap((item): Entry[] => {
    // One download for each group, kept in one folder.
    if (!uploadOf(item) && isPlatformDownload(unwrapped(item))) return entriesOfClass(item);
    const isWork = isDownload ? uploadOf(item) || couldHoldProgram(item) : couldBePupil(item);
    return isWork ? [{ item, from: titleOf(root) }] : [];
  });
}

function plainPupils(entries: readonly Entry[]): Pupil[] {
  // ada.pdf goes with ada.py or ada/, or else with the first of her documents.
  const owners = [...entries.filter(({ item }) => couldHoldProgram(item)), ...entries];
  const ownerOf = (entry: Entry): Entry | undefined =>
    couldHoldProgram(entry.item)
      ? entry
      : owners.find(({ item, from }) => from === entry.from && isNamedAfter(entry.item, item));
  const owned = entries.map((entry) => ({ entry, owner: ownerOf(entry) }));
  return entries.flatMap((entry): Pupil[] => {
    const { item, from } = entry;
    const documents = owned.filter((other) => other.owner === entry && other.entry !== entry);
    if (ownerOf(entry) !== entry) return [];
    const titles = wrappersFrom(item).map(titleOf);
    const isLoose = item.kind === 'file' || item.problem !== undefined;
    return [
      {
        name: (/\d/.test(item.name) ? undefined : titles.find(namesAPerson)) ?? titleOf(item),
        marks: [item.name, from],
        folders: isLoose ? [] : [item.path],
        items: [...(isLoose ? [item] : item.children), ...documents.map(({ entry }) => entry.item)],
      },
    ];
  });
}

function namesAPerson(title: string): boolean {
  return !namesTheWork(title);
}

function isNamedAfter(document: Item, owner: Item): boolean {
  const title = titleOf(document).toLowerCase();
  const name = titleOf(owner).toLowerCase();
  return title === name || (couldHoldProgram(owner) && title.startsWith(`${name}_`));
}

/** Loose files are copied together under their own names, so that imports and includes work. */
function platformPupil(group: readonly Uploaded[], scratch: string): Pupil[] {
  const oldestFirst = [...group].sort(
    ({ upload: a }, { upload: b }) => a.attachment - b.attachment || a.copy - b.copy,
  );
  const latest = new Map(
    oldestFirst.map(({ item, upload }) => [upload.ownName || item.name, { item, upload }]),
  );
  const gathered = mkdtempSync(join(scratch, 'pupil-'));
  const folders = [gathered];
  const items = [...latest].flatMap(([name, { item, upload }]): readonly Item[] => {
    if (item.kind !== 'file') {
      if (!item.problem) folders.push(item.path);
      return upload.ownName === '' && !item.problem ? item.children : [{ ...item, name }];
    }
    const path = join(gathered, name);
    copyFileSync(item.path, path);
    return [{ ...item, name, path }];
  });
  return group.slice(0, 1).map(({ upload }) => ({
    name: upload.pupil,
    marks: [upload.id],
    folders,
    items,
  }));
}
