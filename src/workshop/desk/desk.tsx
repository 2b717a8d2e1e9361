import type { JSX } from 'preact';
import type { Assignment } from '../../mark/assignment.js';
import type { Python } from '../python/python.js';
import { PythonStatus } from '../python/status.js';

export function Desk({ python }: { python: Python; assignment?: Assignment }): JSX.Element {
  return <PythonStatus python={python} />;
}
