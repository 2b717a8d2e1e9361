import { describe, expect, test } from 'vitest';
import { makeChallenge } from '../src/index.js';
import { LANGUAGE_CODES, LANGUAGES } from '../src/words/languages.js';
import { CHROMIUM, newProfile, openTab, useBrowser } from './support/browser.js';
import { englishIn, wordsIn } from './support/messages.js';
import { DAY, playOnPage, SCRIPTS, translated } from './support/scripts.js';

const CODE = '#1C9C-RN6R-K3V4';

const languageOf = ({ page }) =>
  page.evaluate(() => `${document.documentElement.lang} ${document.dir}`);
const choose = ({ page }, code) =>
  page.locator('.language select').selectOption({ label: LANGUAGES[code].name });

/** Where each piece of an element's text is drawn, from the left. */
const placesOf = (locator, pieces) =>
  locator.evaluate((element, pieces) => {
    const node = [...element.childNodes].find((child) => child instanceof Text);
    return pieces.map((piece) => {
      const range = new Range();
      range.setStart(node, node.data.indexOf(piece));
      range.setEnd(node, node.data.indexOf(piece) + piece.length);
      return range.getBoundingClientRect().left;
    });
  }, pieces);
const expectInOrder = (places) =>
  expect(places).toEqual([...new Set(places)].sort((a, b) => a - b));

/** A random code can spell an English word, as 1HAS-… does. */
function fixChance() {
  let made = 0;
  crypto.getRandomValues = (bytes) => bytes.fill(++made);
}

describe.skipIf(!CHROMIUM)('languages on the page', () => {
  useBrowser();

  test.each(LANGUAGE_CODES.filter((code) => code !== 'en'))(
    'every mode and screen in %s, on a narrow phone',
    async (code) => {
      const words = wordsIn(code);
      const { frame, friends } = words.page;
      const profile = await newProfile({ locale: code, viewport: { width: 320, height: 640 } });
      await profile.clock.setFixedTime(DAY);
      await profile.addInitScript(fixChance);
      const tab = await openTab(profile);
      expect(await languageOf(tab)).toBe(`${code} ${LANGUAGES[code].dir}`);
      const look = async () => {
        const labels = await tab.page.$$eval('[aria-label], [placeholder]', (all) =>
          all.map(({ ariaLabel, placeholder }) => [ariaLabel, placeholder].join(' ')),
        );
        const text = [
          await tab.page.title(),
          await tab.page.locator('main').innerText(),
          await tab.page.locator('nav').innerText(),
          ...labels,
        ].join(' ');
        expect(englishIn(text, code)).toEqual([]);
        await tab.expectAccessible();
      };
      const press = (name) => tab.button(name).press('Space');
      let result = '';
      for (const [mode, script] of Object.entries(SCRIPTS)) {
        await playOnPage(
          tab,
          words,
          mode,
          translated(script, words),
          mode === 'numble' || mode === 'reverse' ? look : null,
        );
        await look();
        if (mode === 'daily') result = await tab.page.locator('.shared textarea').inputValue();
      }
      for (const screen of ['games', 'levels', 'explore', 'stats', 'friends']) {
        await press(frame.screens[screen]);
        await look();
      }
      await tab.page.getByLabel(friends.paste).fill(result);
      await press(friends.add);
      await look();
      await press(words.game.unnamed);
      await look();
      await press(frame.screens.friends);
      await tab.page.getByLabel(friends.secret).fill('42');
      await press(friends.make);
      await look();
    },
    180_000,
  );

  test.each([
    ['es-MX', 'es ltr'],
    ['ar-EG', 'ar rtl'],
    ['de-DE', 'en ltr'],
  ])('a browser in %s gets %s', async (locale, expected) => {
    expect(await languageOf(await openTab(await newProfile({ locale })))).toBe(expected);
  });

  test('a switch in mid-game loses nothing, and holds after a reload and in other tabs', async () => {
    const profile = await newProfile({ locale: 'fr' });
    const tab = await openTab(profile, { hash: CODE });
    const other = await openTab(profile, { hash: '#stats' });
    await tab.type(50);
    await tab.page.keyboard.insertText('74');
    await choose(tab, 'es');
    await tab.shows(/Demasiado bajo.*Te quedan 6 intentos/s);
    await tab.click('Probar');
    await tab.shows('Lo encontraste en 2 intentos');
    await other.shows('Tus estadísticas');
    await tab.page.reload();
    expect(await languageOf(tab)).toBe('es ltr');
    await choose(tab, 'en');
    await tab.shows('you found it in 2 guesses');
  });

  test('a notice does not outlast its language, and a Spanish number is stored as digits', async () => {
    const tab = await openTab(await newProfile({ locale: 'es' }), { hash: '#explore' });
    await tab.page.getByLabel('Máximo').fill('10.000');
    await tab.shows('Del 1 al 10.000 hay');
    await tab.page.getByLabel('Mínimo').fill('');
    await tab.shows('Escribe el número mínimo');
    await choose(tab, 'en');
    await tab.shows(/^(?!.*Escribe).*From 1 to 10,000/s);
    await tab.page.reload();
    await tab.shows('From 1 to 10,000');
  });

  test('Arabic mirrors the layout, but not the number line or a minus sign', async () => {
    const tab = await openTab(await newProfile({ locale: 'ar' }), { hash: '#level-7' });
    const left = async (selector) => (await tab.page.locator(selector).boundingBox()).x;
    expectInOrder([await left('.side'), await left('.stage')]);
    expectInOrder([await left('.labels > :first-child'), await left('.labels > :last-child')]);
    expectInOrder(await placesOf(tab.page.locator('.caption b'), ['إلى', '-', '50', 'من']));
  });

  test.each([
    ['ar', 'Ana B.', ['فما', 'Ana', '.', 'هذا']],
    ['en', '(علي) 5', ['5', 'علي', 'has']],
  ])('in %s, the name %s keeps its order and its place', async (locale, name, fromTheLeft) => {
    const hash = `#${makeChallenge({ secret: 5, seed: '1', name })}`;
    const tab = await openTab(await newProfile({ locale }), { hash });
    expectInOrder(await placesOf(tab.page.locator('.title p'), fromTheLeft));
  });
});
