import type { forPage, forTerminal, shared } from './en/index.js';

// English gives the catalogue its shape, so a message that another language lacks is a compile
// error. An entry is a label or a whole sentence. Nothing is built of fragments outside its language.

/** What the terminal, the page and the library all say. */
export type Words = typeof shared;

export type TerminalWords = typeof forTerminal;

export type PageWords = typeof forPage;
