import { expect, it } from 'vitest';
import { gameModule } from '../../../commands/voyage/index.js';
import { render } from '../../../renderer/render.js';
import { attach, button, message } from '../../../src/chat/message.js';
import { fitsPhone } from '../../../src/chat/phone.js';
import { memoised } from '../../../src/memoised.js';
import { LANGUAGES, translator } from '../../../src/text/translate.js';
import { EVERY_TABLE } from '../../games/voyage/sea.js';
import { castOf } from '../../renderer/scenes.js';

/** A picture has one size in every language, so each is drawn once. */
const drawn = memoised((picture: string) => ({
  name: 'page.png',
  ...render(gameModule.painter, JSON.parse(picture), castOf(0)),
}));

it.each(LANGUAGES)(
  'every page of the rules fits a phone with two rows of buttons, in %s',
  { timeout: 60_000 },
  (language) => {
    const pages = EVERY_TABLE.flatMap((options) => gameModule.lessons(options, translator(language)));
    const row = [button('Next', 'next')];
    const tooLong = pages.filter(
      ({ text, pictures }) =>
        !fitsPhone(message(text, attach(...pictures.map((each) => drawn(JSON.stringify(each)))), row, row)),
    );
    expect(tooLong.map(({ text }) => text)).toEqual([]);
  },
);
