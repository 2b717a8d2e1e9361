import type { Screen } from '../../../common/terminal/screen.js';
import { say } from '../../../common/text/message.js';
import { barsWithin } from '../../referee/guesser/pace.js';
import type { GuesserFacts } from '../../referee/report.js';

const COLUMNS = { fewest: 5, most: 50 };
const MOST_ROWS = 12;
/** For the scale on the left, and the words on the right. */
const MARGINS = 22;

/** A column for each secret, or for the worst of a few, as high as its guesses. */
export function drawPace(screen: Screen, { secrets, enough, sentences }: GuesserFacts): string[] {
  const said = screen.lines(sentences.map((sentence) => say(sentence)));
  const room = Math.min(COLUMNS.most, screen.width - MARGINS);
  if (Math.min(room, secrets.length) < COLUMNS.fewest) return said;
  const bars = barsWithin(secrets, room);
  const top = Math.max(enough, ...bars.map(({ guesses }) => guesses ?? 0));
  const step = Math.ceil(top / MOST_ROWS);
  const rows: string[] = [];
  // One row ends just at the guesses that are enough.
  for (let height = enough % step || step; height - step < top; height += step) {
    const block = screen.paint('█', height > enough ? 'notice' : 'plain');
    const cells = bars.map(({ guesses }) => {
      if (guesses === null) return rows.length === 0 ? screen.paint('X', 'bad') : ' ';
      return guesses > height - step ? block : ' ';
    });
    const label = height === enough ? ` ${enough} are enough` : '';
    rows.unshift(`${`${height}`.padStart(4)} ${cells.join('')}${label}`.trimEnd());
  }
  const [first = '', last = ''] = [secrets[0], secrets.at(-1)].map((one) => `${one?.secret}`);
  const title = [
    bars.length < secrets.length
      ? 'Guesses, for the worst of a few secrets in each column.'
      : 'Guesses for each secret.',
    ...(bars.some(({ guesses }) => guesses === null) ? ['X is a secret that was not found.'] : []),
  ];
  return [
    ...said,
    '',
    ...screen.lines([say(title.join(' '))]),
    ...rows,
    `     ${first.padEnd(bars.length - last.length - 1)} ${last}`,
  ];
}
