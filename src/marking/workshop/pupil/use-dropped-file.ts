import { useListener } from '../../../common/browser/hooks.js';
import { useNoStrayDrops } from '../../desk/hooks.js';

/** Takes a file that is dropped anywhere on the page. */
export function useDroppedFile(open: (files: readonly [File]) => void): void {
  useNoStrayDrops();
  const take = (event: DragEvent): void => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    open([file]);
  };
  // Before the editor, which would paste the file into its text.
  useListener('drop', take, true);
}
