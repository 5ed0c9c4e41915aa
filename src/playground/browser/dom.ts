type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;
export type Child = Node | string | false | null | undefined;

/** Strings become text nodes. Nothing on this page is ever parsed as HTML, and the CSP forbids it. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function button(attributes: Attributes, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const element = el('button', { type: 'button', ...attributes }, ...children);
  element.addEventListener('click', onClick);
  return element;
}

const ICONS = {
  check: 'M5 12l5 5 9-10',
  close: 'M6 6l12 12M18 6L6 18',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  down: 'M6 9l6 6 6-6',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  eye: 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 100 6 3 3 0 000-6z',
  external: 'M7 17L17 7M9 7h8v8',
  envelope: 'M3 6h18v13H3zM3 7l9 7 9-7',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5',
  members: 'M9 4a4 4 0 100 8 4 4 0 000-8zM2 21a7 6 0 0114 0M16 4a4 4 0 010 8M19 16a6 6 0 013 5',
  menu: 'M4 6h16M4 12h16M4 18h16',
  pen: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  plus: 'M12 5v14M5 12h14',
  send: 'M5 12h14M13 6l6 6-6 6',
} as const;

export function icon(name: keyof typeof ICONS): SVGElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', ICONS[name]);
  return svg;
}

export function iconButton(name: keyof typeof ICONS, label: string, onClick: () => void): HTMLButtonElement {
  return button({ class: 'icon-button', 'aria-label': label, title: label }, onClick, icon(name));
}

export function botAvatar(): HTMLElement {
  return el('img', { class: 'avatar', src: '/rose.svg', alt: '' });
}

/** Has the element show that an answer is awaited. */
export function whilePending<T>(element: HTMLElement, answer: Promise<T>): Promise<T> {
  element.classList.add('pending');
  return answer.finally(() => element.classList.remove('pending'));
}

/** Marks the element as busy during the action. While it is busy, further actions are dropped. */
export async function whileBusy(element: HTMLElement, action: () => Promise<unknown>): Promise<void> {
  if (element.hasAttribute('aria-busy')) return;
  element.setAttribute('aria-busy', 'true');
  await action();
  element.removeAttribute('aria-busy');
}

/** Replaces an element's children. The focus moves to the new child with the same `data-key`. */
export function replaceKeepingFocus(parent: HTMLElement, children: readonly HTMLElement[]): void {
  const markup = children.map((child) => child.outerHTML).join('');
  // Replacing a button between mouse down and mouse up would lose the click.
  if (markup === parent.innerHTML) return;
  const key = parent.contains(document.activeElement) && document.activeElement?.getAttribute('data-key');
  parent.replaceChildren(...children);
  if (key) parent.querySelector<HTMLElement>(`[data-key="${key}"]`)?.focus();
}
