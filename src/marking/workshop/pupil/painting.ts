// A terminal's colour codes, such as colorama's, as classes of painting.css.
import Anser from 'anser';
import { plainText } from '../../run/output.js';
import type { Said } from '../../run/runner.js';

export interface Shown extends Said {
  readonly look?: string;
}

const ESCAPE = '\u001b';
const COLOUR_CODE = new RegExp(`(${ESCAPE}\\[[\\d;]*m)`);
/** Text before the first code would not get the colour that an earlier reply left on. */
const NO_CHANGE = `${ESCAPE}[10m`;

/** For one run, whose colour lasts from one reply to the next. */
export function painter(): (printed: string) => Shown[] {
  const terminal = new Anser();
  return (printed) => {
    const parts = printed
      .split(COLOUR_CODE)
      .map((part, place) => (place % 2 ? part : plainText(part)));
    return terminal
      .ansiToJson(NO_CHANGE + parts.join(''), { use_classes: true, remove_empty: true })
      .map(({ content, fg, bg, decorations }) => {
        const looks = [fg, bg && `on-${bg}`, ...decorations.map((one) => `ansi-${one}`)];
        const look = looks.filter(Boolean).join(' ').replaceAll('bright-', '');
        return { by: 'program', text: content, look: look || undefined };
      });
  };
}
