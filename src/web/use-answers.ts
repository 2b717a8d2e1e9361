import { useLayoutEffect, useState } from 'preact/hooks';
import type { Page } from './page.js';

/** Redraws a component as soon as a guess is answered, ahead of the rest of the screen. */
export function useAnswers(page: Page): void {
  const [, setScene] = useState(page.run.scene);
  useLayoutEffect(() => {
    const listener = (): void => setScene(page.run.scene);
    page.answerListeners.add(listener);
    return () => {
      page.answerListeners.delete(listener);
    };
  }, [page]);
}
