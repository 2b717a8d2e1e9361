// The names that Moodle and Canvas give to what was handed in.
import { namesTheWork } from './names.js';

export type Upload = {
  readonly pupil: string;
  /** The platform's number for the pupil, which tells namesakes apart. */
  readonly id: string;
  /** The pupil's name for the file. Empty for Moodle's folder. */
  readonly ownName: string;
  /** Higher is later. */
  readonly attachment: number;
  readonly copy: number;
};

const MOODLE = /^(.+)_(\d+)_assignsubmission_(?:file|onlinetext)(?:_(.*)|\.zip)?$/i;
const CANVAS = /^(.+?)(?:_LATE)?_(\d+)_(\d+)_(.+)$/;
// A browser adds ` (1)`, and Canvas `-1`. A `words-1.txt` is likelier to be the pupil's own name.
const COPY_MARK = / ?\((\d+)\)(?=(?:\.[^.]+)?$)|-(\d{1,2})(?=\.(?:py|js|java|cs|c|cpp|h|zip)$)/gi;

export function uploadNamed(name: string, isFolder: boolean): Upload | undefined {
  const moodle = MOODLE.exec(name);
  if (moodle) {
    const [, pupil = '', id = '', ownName = ''] = moodle;
    return { pupil, id, ownName: unlessDots(ownName), attachment: 0, copy: 0 };
  }
  const canvas = isFolder ? null : CANVAS.exec(name);
  if (!canvas) return undefined;
  const [, pupil = '', id = '', attachment, file = ''] = canvas;
  // Such as guess_1_100_final.py.
  if (namesTheWork(pupil)) return undefined;
  const [mark] = file.matchAll(COPY_MARK);
  const unmarked = file.replace(COPY_MARK, '');
  return {
    pupil,
    id,
    ownName: unlessDots(unmarked),
    attachment: Number(attachment),
    copy: Number(mark?.[1] ?? mark?.[2] ?? 0),
  };
}

/** `..` cannot be a file's name. */
function unlessDots(name: string): string {
  return /^\.+$/.test(name) ? '' : name;
}
