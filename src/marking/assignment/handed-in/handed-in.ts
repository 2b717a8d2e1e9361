import type { Evidence } from '../../referee/evidence.js';
import type { Make, OwnFile } from '../../run/program.js';

/** What a requirement about the hand-in may look at. */
export interface HandedIn {
  readonly pupil: string;
  readonly platformId: string | null;
  /** The zip or folder that the files were taken out of. */
  readonly wrapper?: string;
  readonly files: readonly string[];
  readonly readable: readonly OwnFile[];
  /** The program that was played, and what that showed, if it could be. */
  readonly file?: string;
  readonly evidence?: Evidence;
  readonly wasPlayed: boolean;
  /** A browser has none. */
  readonly make?: Make;
  /** Whether the row `files` has already failed for want of a file with this name. */
  readonly isPaidFor: (name: string) => boolean;
}

export function pathsOf({ wrapper, files }: Pick<HandedIn, 'wrapper' | 'files'>): string[] {
  return files.map((file) => (wrapper ? `${wrapper}/${file}` : file));
}
