import { render } from 'preact';
import { forPage } from '../words/en/index.js';
import { App } from './app.js';
import { openStores } from './storage/stores.js';

render(
  <App words={forPage} stores={openStores()} />,
  document.getElementById('app') ?? document.body,
);
