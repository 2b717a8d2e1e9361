import { resolve } from 'node:path';
import envPaths from 'env-paths';

export function historyPath(): string {
  return resolve(process.env.HILO_HOME || envPaths('hilo', { suffix: '' }).data, 'history.jsonl');
}
