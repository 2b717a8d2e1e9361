// Keeps the docs true. After a change of wording, `npx vitest run test/docs -u` rewrites the runs.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { hilo, scratch } from './support/command.js';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const RUN = /(?:<!-- secret: (\d+) -->\n)?```console\n\$ hilo ([^\n]*)\n(.*?)```/gs;
const read = (page) => readFileSync(page, 'utf8');

test.each(PAGES.filter((page) => read(page).includes('```console')))(
  'the sample runs in %s are real',
  async (page) => {
    const home = scratch();
    let text = read(page);
    for (const [block, secret, command, shown] of text.matchAll(RUN)) {
      const typed = [...shown.matchAll(/^(.*) >(?: (.*))?$/gm)].map(([, prompt, line = '']) =>
        prompt.includes('secret') ? secret : line,
      );
      const { stdout } = await hilo(command.split(' '), typed, { home });
      const real = stdout.replace(/ +$/gm, '');
      text = text.replace(block, () => `${block.slice(0, -shown.length - 3)}${real}\`\`\``);
    }
    await expect(text).toMatchFileSnapshot(resolve(page));
  },
);

test('every link between pages leads somewhere', () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) =>
      resolve(dirname(page), link),
    ),
  );
  expect(links.length).toBeGreaterThan(5);
  expect(links.filter((link) => !existsSync(link))).toEqual([]);
});

test('the classroom page shows the example as it is', () => {
  expect(read('docs/classroom.md')).toContain(read('examples/classic.js'));
});

test("the library page's program prints what the page says", async () => {
  const [, code, output] = /```js\n(.*?)```.*?```text\n(.*?)\n```/s.exec(read('docs/library.md'));
  expect((await execa(process.execPath, ['--input-type=module', '-e', code])).stdout).toBe(output);
});
