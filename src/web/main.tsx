import { render } from 'preact';
import { App } from './app.js';
import { openStores } from './storage/stores.js';

render(<App stores={openStores()} />, document.getElementById('app') ?? document.body);
