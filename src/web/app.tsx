import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { focusMain } from './focus.js';
import type { Page, ScreenName } from './page.js';
import { PlayScreen } from './play/play-screen.js';
import { CodeScreen } from './screens/code-screen.js';
import { ExploreScreen } from './screens/explore-screen.js';
import { StatsScreen } from './screens/stats-screen.js';

const THEME_KEY = 'hilo:theme';

const SCREENS: readonly (readonly [ScreenName, string, (props: { page: Page }) => VNode])[] = [
  ['play', 'Play', PlayScreen],
  ['explore', 'Explore', ExploreScreen],
  ['stats', 'Stats', StatsScreen],
  ['code', 'Code', CodeScreen],
];

export function App({ page }: { page: Page }): VNode {
  const dismiss = (): void => {
    focusMain();
    page.dismissNotice();
  };
  return (
    <>
      <header class="top">
        <p class="logo">
          <span>hi</span>
          <span>lo</span>
        </p>
        <nav class="sections" aria-label="Sections">
          {SCREENS.map(([name, label]) => (
            <button
              key={name}
              type="button"
              aria-current={page.screen === name && 'page'}
              onClick={() => page.show(name)}
            >
              {label}
            </button>
          ))}
        </nav>
        <ThemeSwitch page={page} />
      </header>
      <main>
        <LiveRegion page={page} />
        <div role="alert" class="notices">
          {page.notice && (
            <p class="banner">
              {page.notice}
              <button type="button" class="soft" onClick={dismiss}>
                OK
              </button>
            </p>
          )}
        </div>
        {SCREENS.map(
          ([name, , Screen]) => page.screen === name && <Screen key={name} page={page} />,
        )}
      </main>
    </>
  );
}

/** It outlasts every screen, since a region that appears with its text is often not spoken. */
function LiveRegion({ page }: { page: Page }): VNode {
  return (
    <div class="unseen" role="log" aria-live="polite">
      {page.run.scene.spoken.map((message) => (
        // Keyed by the object, so that the same words said twice are announced twice.
        <p key={message}>{message.text}</p>
      ))}
    </div>
  );
}

/** The system's theme holds until the player picks one, as a teacher may for a projector. */
function ThemeSwitch({ page }: { page: Page }): VNode {
  const [chosen, setChosen] = useState(() => page.shelf.get(THEME_KEY));
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen ?? '';
  }, [chosen]);
  const toggle = (): void => {
    const isDark = chosen ? chosen === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    const theme = isDark ? 'light' : 'dark';
    page.shelf.set(THEME_KEY, theme);
    setChosen(theme);
  };
  return (
    <button
      type="button"
      class="theme"
      aria-label="Switch between light and dark"
      onClick={toggle}
    />
  );
}
