import { type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { PageWords } from '../words/language.js';

/** Hands the language down to every component. `App` always provides one. */
export const WordsContext = createContext<PageWords | null>(null) as Context<PageWords>;

export function useWords(): PageWords {
  return useContext(WordsContext);
}
