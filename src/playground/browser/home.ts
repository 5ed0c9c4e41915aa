import { currentAddress, hrefOf } from './address.js';
import { callApi, setup, t } from './client.js';
import { button, el, icon, whileBusy } from './dom.js';
import { ErrorLine } from './error-line.js';

/** In a label such as "Race: Odesa to Gdańsk", the part before the colon is bold. */
function presetButton(label: string, onClick: () => void): HTMLElement {
  const [name, ...description] = label.split(/: (.*)/);
  return button(
    { class: 'control primary' },
    onClick,
    el('span', {}, el('b', {}, name), ' ', ...description),
    icon('send'),
  );
}

/** The home page. One click starts a game against the computer, or opens an empty channel. */
export function homeElement(): HTMLElement {
  const errorLine = new ErrorLine();

  const openChannel = (start?: { offer: number; variant: number }): Promise<void> =>
    whileBusy(home, async () => {
      const isOpened = await errorLine.attempt(async () =>
        location.assign(hrefOf(await callApi('open-channel', { seat: currentAddress().seat, start }))),
      );
      if (!isOpened) errorLine.element.scrollIntoView({ block: 'nearest' });
    });

  const buttonsOf = (offer: number, isSolo: boolean) =>
    (setup.offers[offer]?.variants ?? []).flatMap((label, variant) =>
      setup.offers[offer]?.solo.includes(variant) === isSolo
        ? presetButton(label, () => void openChannel({ offer, variant }))
        : [],
    );
  const games = setup.offers.map(({ title, description }, offer) =>
    el(
      'section',
      { class: 'featured-game', 'aria-label': title },
      el('img', { loading: 'lazy', src: `/offers/${offer}`, alt: '' }),
      el('header', {}, el('h3', {}, title), el('p', {}, description)),
      el('div', { class: 'presets' }, el('h4', {}, t('playground-play')), ...buttonsOf(offer, false)),
    ),
  );
  const home = el(
    'div',
    { class: 'home' },
    el('h2', {}, t('playground-home-title')),
    el('p', { class: 'lead' }, t('playground-home-about')),
    el('div', { class: 'solo' }, ...setup.offers.flatMap((_, offer) => buttonsOf(offer, true))),
    el('div', { class: 'featured-games' }, ...games),
    el(
      'div',
      { class: 'manual-start' },
      el('div', {}, el('h3', {}, t('playground-friends')), el('p', {}, t('playground-friends-about'))),
      button({ class: 'control' }, () => void openChannel(), t('playground-open-channel')),
    ),
    errorLine.element,
  );
  return home;
}
