import { expect, it } from 'vitest';
import { attach, message } from '../../src/chat/message.js';
import { range } from '../../src/lists.js';
import { describeWith } from '../support/programs.js';
import { messages, USUAL_PHONE, useBrowser } from './browser.js';
import { button, menu, openWithFakeBot, picture } from './fake-bot.js';

/** The size of each element, and its distance from the first. */
async function boxesOf(locator) {
  await locator.first().waitFor();
  const boxes = await Promise.all((await locator.all()).map((each) => each.boundingBox()));
  return boxes.map(({ x, y, width, height }) => ({
    x: Math.round(x - boxes[0].x),
    y: Math.round(y - boxes[0].y),
    size: `${Math.round(width)}×${Math.round(height)}`,
  }));
}

const sizesOf = async (locator) => (await boxesOf(locator)).map(({ size }) => size);

/** The texts, pictures and controls of a message, from the top down. */
function partsOf(shown) {
  return shown
    .locator('.markdown p, .picture img, .control')
    .evaluateAll((parts) =>
      parts
        .toSorted((one, other) => one.getBoundingClientRect().top - other.getBoundingClientRect().top)
        .map((part) => part.alt ?? part.textContent),
    );
}

describeWith('chromium', 'the layout of messages in the playground', () => {
  const openPage = useBrowser();

  it('shows a plain message as text, pictures and controls, and an ordered one in its order', async () => {
    const { page, messenger, place, post } = await openWithFakeBot(openPage);
    const [first, second] = ['First', 'Second'].map((alt) => attach(picture(alt, 110, 70)));
    const review = message('One', first, [button('Go')], 'Two', second, menu, 'Three');
    const { id } = await messenger.post(place, review, 'a');
    await post({ text: 'Later' });
    await page.getByText('Later').waitFor();
    const shown = () => partsOf(messages(page).first());
    expect(await shown()).toEqual(['One', 'Two', 'Three', 'First', 'Second', 'Go', 'Pick a port']);

    await messenger.edit(place, id, { ...review, inOrder: true });
    await expect.poll(shown).toEqual(['One', 'First', 'Go', 'Two', 'Second', 'Pick a port', 'Three']);
    expect(await messages(page).count()).toBe(2);
  });

  it.each([
    ['a desktop', {}, ['550×350', '280×350', '550×110', '200×100']],
    ['a phone', USUAL_PHONE, ['330×210', '330×413', '330×66', '200×100']],
  ])('fits a picture as Discord does on %s, and never enlarges it', async (_, device, expected) => {
    const { page, post } = await openWithFakeBot(openPage, device);
    const sizes = [
      [1100, 700],
      [1080, 1350],
      [1000, 200],
      [200, 100],
    ];
    for (const [width, height] of sizes) await post({ files: [picture('A board', width, height)] });
    await expect.poll(() => sizesOf(page.locator('.picture img'))).toEqual(expected);
  });

  it.each([
    [2, ['273×273', '273×273']],
    [3, ['365×350', '181×173', '181×173']],
    [4, Array(4).fill('273×173')],
    [5, ['273×273', '273×273', ...Array(3).fill('181×181')]],
    [10, ['550×280', ...Array(9).fill('181×181')]],
  ])('makes a gallery of %i pictures', async (count, expected) => {
    const { page, post } = await openWithFakeBot(openPage);
    await post({ files: range(count).map((index) => picture(`Board ${index}`, 1100, 700)) });
    expect(await sizesOf(page.locator('.picture img'))).toEqual(expected);
  });

  it('has Discord’s sizes of text, and wraps buttons at a pitch of 44 px on a phone', async () => {
    const { page, post } = await openWithFakeBot(openPage, USUAL_PHONE);
    const labels = ['Go', 'Roll and sail for Cape Town', 'Sail there under orders'];
    await post({
      text: 'Your turn\n-# Due soon',
      rows: [labels.map((label) => button(label)), [button('Hint')]],
    });
    const buttons = await boxesOf(page.locator('.message .control'));
    expect(buttons.map(({ x, y }) => [x, y])).toEqual([
      [0, 0],
      [68, 0],
      [0, 44],
      [0, 88],
    ]);
    expect(buttons[0].size).toBe('60×44');
    const fonts = await page
      .locator('.markdown p')
      .evaluateAll((lines) =>
        lines.map((line) => getComputedStyle(line)).map((style) => `${style.fontSize}/${style.lineHeight}`),
      );
    expect(fonts).toEqual(['16px/22px', '13px/17.875px']);
    expect(await page.locator('.current-channel .message-list').boundingBox()).toEqual({
      x: 0,
      y: 52,
      width: 390,
      height: 612,
    });
  });
});
