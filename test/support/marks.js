// Marks as `hilo mark` gives them, for the tests of its reports.

export const HOSTILE_NAMES = ['=1+1', '<img src=x>', '../x', 'Zoë "Z" O\'Neil, Jr & co'];

const transcript = [
  { by: 'program', text: 'Guess a <b>number</b>\nYour guess: ' },
  { by: 'player', text: '101' },
  { by: 'program', text: 'Too High ...' },
];

const JUDGEMENTS = {
  passed: {},
  failed: { detail: '101 cost a guess.', cause: 'The range is never checked.', transcript },
  untested: { detail: 'No game was lost.' },
  'by-eye': { detail: 'Look at the head of the file.' },
};

export const REMARK = {
  kind: 'text-crashes',
  sentence: 'It crashes on "abc".',
  cause: 'The text is converted unchecked.',
  transcript: [{ by: 'player', text: 'abc' }],
};

/** One requirement of 5 points for each status, with the ids `rule-1`, `rule-2` and so on. */
export function submissionOf(pupil, statuses = Object.keys(JUDGEMENTS), changes = {}) {
  const worth = (...wanted) => 5 * statuses.filter((status) => wanted.includes(status)).length;
  return {
    pupil,
    file: 'guess.py',
    problem: null,
    notes: [],
    points: worth('passed'),
    undecidedPoints: worth('untested', 'by-eye'),
    maxPoints: 5 * statuses.length,
    requirements: statuses.map((status, index) => ({
      id: `rule-${index + 1}`,
      text: `It keeps rule ${index + 1}.`,
      points: 5,
      status,
      ...JUDGEMENTS[status],
    })),
    remarks: [],
    platformId: null,
    late: null,
    ...changes,
  };
}

export function unplayedOf(pupil, requirements = 4) {
  const changes = { file: null, problem: 'No program was found.' };
  return submissionOf(pupil, Array(requirements).fill('untested'), changes);
}

export function classOf(...submissions) {
  return { assignment: 'classic', submissions, notes: [], setAside: [], samePrograms: [] };
}
