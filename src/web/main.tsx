import { render } from 'preact';
import { App } from './app.js';
import { Page } from './page.js';

const root = document.getElementById('app') ?? document.body;
const page: Page = new Page(() => render(<App page={page} />, root));

page.open();
addEventListener('pagehide', () => page.close());
addEventListener('hashchange', () => page.followAddress());
// Another tab has finished a game, which the statistics should show.
addEventListener('storage', () => page.redraw());
