import { setup } from './client.js';
import { el } from './dom.js';

const STYLES: Readonly<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: 'short' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;
const relativeFormat = new Intl.RelativeTimeFormat(setup.locale);

function formatRelative(time: number): string {
  const ahead = time - Date.now();
  const [unit, length] = UNITS.find(([, each]) => Math.abs(ahead) >= each) ?? ['second', 1000];
  return relativeFormat.format(Math.round(ahead / length), unit);
}

/** `style` is `t`, `f` or `R`, as in Discord's timestamps. `R`, the relative one, updates every second. */
export function timeElement(time: number, style: string): HTMLElement {
  const date = new Date(time);
  return el(
    'time',
    {
      datetime: date.toISOString(),
      title: date.toLocaleString(setup.locale, STYLES.F),
      'data-style': style,
      'aria-live': 'off',
    },
    style === 'R' ? formatRelative(time) : date.toLocaleString(setup.locale, STYLES[style]),
  );
}

setInterval(() => {
  for (const element of document.querySelectorAll<HTMLTimeElement>('time[data-style=R]')) {
    const text = formatRelative(Date.parse(element.dateTime));
    if (element.textContent !== text) element.textContent = text;
  }
}, 1000);
