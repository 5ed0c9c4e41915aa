import { here, hrefOf } from './address.js';
import { call, reasonOf, say, setup } from './client.js';
import { button, el, icon } from './dom.js';

/** In "Race: Odesa to Gdańsk", what comes before the colon stands out. */
function variantButton(label: string, onClick: () => void): HTMLElement {
  const [name, ...gloss] = label.split(/: (.*)/);
  return button(
    { class: 'control primary' },
    onClick,
    el('span', {}, el('b', {}, name), ' ', ...gloss),
    icon('send'),
  );
}

/** The first screen: each game against the computer in one click, or an empty channel. */
export function homeElement(): HTMLElement {
  const problem = el('p', { class: 'problem', role: 'alert' });

  async function open(start?: { offer: number; variant: number }): Promise<void> {
    if (home.hasAttribute('aria-busy')) return;
    home.setAttribute('aria-busy', 'true');
    problem.replaceChildren();
    try {
      location.assign(hrefOf(await call('open-channel', { seat: here().seat, start })));
    } catch (error) {
      problem.textContent = reasonOf(error);
      problem.scrollIntoView({ block: 'nearest' });
    }
    home.removeAttribute('aria-busy');
  }

  const offers = setup.offers.map(({ title, description, variants }, offer) =>
    el(
      'section',
      { class: 'offer', 'aria-label': title },
      el('img', { src: `/offers/${offer}`, alt: '' }),
      el('header', {}, el('h3', {}, title), el('p', {}, description)),
      el(
        'div',
        { class: 'variants' },
        el('h4', {}, say('playground-play')),
        ...variants.map((label, variant) => variantButton(label, () => void open({ offer, variant }))),
      ),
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
      button({ class: 'control' }, () => void open(), say('playground-open-channel')),
    ),
    problem,
  );
  return home;
}
