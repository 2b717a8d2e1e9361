// The file that a pupil starts from.
import type { Assignment } from '../../assignment/assignment.js';
import { isForGuesser, kindOf } from '../../assignment/requirements.js';

export function fileNameOf(assignment: Pick<Assignment, 'file' | 'name'>): string {
  return assignment.file ?? `${stemOf(assignment)}.py`;
}

/** The assignment's name, as any system takes it for a file's. */
export function stemOf({ name }: Pick<Assignment, 'name'>): string {
  return name.match(/[\p{L}\p{N}]+/gu)?.join('_') ?? 'game';
}

/** No comment touches a function, because that would earn the points for documenting it. */
export function starterFor(assignment: Assignment): string {
  const { starter, asks, requirements } = assignment;
  if (starter?.trim()) return starter.replace(/\r\n?/g, '\n');
  const named = requirements.flatMap((row) => {
    const kind = kindOf(row);
    const [name] = kind?.look?.(row, assignment) ?? [];
    return kind?.function && name ? [[name, kind.function.parameters.join(', ')] as const] : [];
  });
  const functions = [...new Map(named)].map(([name, parameters]) => ({ name, parameters }));
  const chart = [...functions.map(({ name }) => name), 'The game'].map(
    (part) => `#\n# ${part}\n#   Input:\n#   Process:\n#   Output:\n`,
  );
  const head = [
    requirements.some(({ id, look }) => id === 'documentation' && !look) &&
      `# IPO chart: say what each part takes in, does and gives out.\n${chart.join('')}`,
    !asks.includes('secret') && !isForGuesser(assignment) && 'import random\n',
  ];
  return [
    head.filter(Boolean).join('\n'),
    ...functions.map(({ name, parameters }) => `def ${name}(${parameters}):\n    pass\n`),
    '# Write the game here.\n',
  ]
    .filter(Boolean)
    .join('\n\n');
}
