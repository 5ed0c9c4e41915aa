import { here, hrefOf } from './address.js';
import { call, reasonOf, say, setup } from './client.js';
import { button, el, icon } from './dom.js';

/** The first screen: each game against the computer in one click, or an empty channel. */
export function homeElement(): HTMLElement {
  const problem = el('p', { class: 'problem', role: 'alert' });

  async function open(offer: number | null): Promise<void> {
    if (home.hasAttribute('aria-busy')) return;
    home.setAttribute('aria-busy', 'true');
    problem.replaceChildren();
    try {
      location.assign(hrefOf(await call('open-channel', { seat: here().seat, offer })));
    } catch (error) {
      problem.textContent = reasonOf(error);
      problem.scrollIntoView({ block: 'nearest' });
    }
    home.removeAttribute('aria-busy');
  }

  const offers = setup.offers.map(({ title, description }, index) =>
    button(
      { class: 'offer' },
      () => void open(index),
      el('img', { src: `/offers/${index}`, alt: '' }),
      el('b', {}, title),
      el('span', { class: 'about' }, description),
      el('span', { class: 'go' }, say('playground-play'), icon('send')),
    ),
  );
  const home = el(
    'div',
    { class: 'home' },
    el('h2', {}, say('playground-home-title')),
    el('p', { class: 'lead' }, say('playground-home-about')),
    el('div', { class: 'offers' }, ...offers),
    el(
      'div',
      { class: 'friends' },
      el('div', {}, el('h3', {}, say('playground-friends')), el('p', {}, say('playground-friends-about'))),
      button({ class: 'control' }, () => void open(null), say('playground-open-channel')),
    ),
    problem,
  );
  return home;
}
