import { excerpt } from './reading/output-text.js';
import type { Finding, Said } from './report.js';

// These two can be found before any game has been played.

export function crashFinding(hasFlooded: boolean, transcript: readonly Said[]): Finding {
  const guess = transcript.findLast(({ by }) => by === 'player')?.text;
  return {
    kind: 'guess-crashes',
    sentence: `The valid guess ${guess} ${hasFlooded ? 'made it print without stopping' : 'crashed it'}.`,
    cause: hasFlooded
      ? 'The loop goes round again without reading a new guess.'
      : 'The last lines of the transcript name the error, and where it happened.',
    transcript,
  };
}

export function compileFinding(errors: string): Finding {
  return {
    kind: 'does-not-compile',
    sentence: 'The source does not compile.',
    cause: 'The first error is the one to fix. Later ones often follow from it.',
    transcript: [{ by: 'program', text: excerpt(errors) }],
  };
}
