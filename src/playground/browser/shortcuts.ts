const isTyping = ({ target }: Event) => target instanceof HTMLInputElement;

/** Shortcuts for the whole page. They do nothing if a dialog is open or a control handled the key. */
export function listenForShortcuts({ onSlash, onEscape }: { onSlash(): void; onEscape(): void }): void {
  // Ignores key repeat, or a held key would accept the confirmation that it has just opened.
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
