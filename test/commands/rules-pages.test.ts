import { describe, expect, test } from 'vitest';
import { gameModule as cartagena } from '../../commands/cartagena/index.js';
import { gameModule as voyage } from '../../commands/voyage/index.js';
import { render } from '../../renderer/render.js';
import { attach, button, message } from '../../src/chat/message.js';
import { fitsPhone } from '../../src/chat/phone.js';
import { memoised } from '../../src/memoised.js';
import { LANGUAGES, translator } from '../../src/text/translate.js';
import { EVERY_TABLE } from '../games/voyage/sea.js';
import { castOf } from '../renderer/scenes.js';

describe.each([
  ['Cartagena', cartagena, cartagena.showcase],
  ['Voyage', voyage, EVERY_TABLE],
])('every page of the rules of %s', (_, gameModule, variants) => {
  /** A picture has one size in every language, so each is drawn once. */
  const drawn = memoised((picture: string) => ({
    name: 'page.png',
    ...render(gameModule.painter, JSON.parse(picture), castOf(0)),
  }));

  test.each(LANGUAGES)('fits a phone with two rows of buttons, in %s', { timeout: 60_000 }, (language) => {
    const pages = variants.flatMap((options) => gameModule.lessons(options, translator(language)));
    const row = [button('Next', 'next')];
    const tooLong = pages.filter(
      ({ text, pictures }) =>
        !fitsPhone(message(text, attach(...pictures.map((each) => drawn(JSON.stringify(each)))), row, row)),
    );
    expect(tooLong.map(({ text }) => text)).toEqual([]);
  });
});
