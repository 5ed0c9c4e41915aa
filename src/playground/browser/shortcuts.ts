const isTyping = ({ target }: Event) => target instanceof HTMLInputElement;

/** The keys that work anywhere on the page, unless a control or a dialog wants them. */
export function listenForShortcuts({ onSlash, onEscape }: { onSlash(): void; onEscape(): void }): void {
  // A held key would run through the confirmation that it has just opened.
  addEventListener(
    'keydown',
    (event) => {
      if (!event.repeat || !(event.key === 'Enter' || (event.key === ' ' && !isTyping(event)))) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || document.querySelector('dialog')) return;
    if (event.key === 'Escape') onEscape();
    if (event.key !== '/' || isTyping(event)) return;
    event.preventDefault();
    onSlash();
  });
}
