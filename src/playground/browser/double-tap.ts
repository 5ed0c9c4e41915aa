const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 30;

/**
 * Drops the second tap of a double tap on a control. The answer to the first tap may have replaced the
 * control, so the second tap is dropped wherever it lands.
 */
export function ignoreDoubleTaps(): void {
  let first: MouseEvent | null = null;
  const repeatsFirst = ({ timeStamp, clientX, clientY }: MouseEvent) =>
    first !== null &&
    timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_TAP_PX;

  function onClick(event: MouseEvent): void {
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard) return;
    if (repeatsFirst(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const isControl =
      event.target instanceof Element &&
      event.target.closest('.control, .menu, .choice, .mention, .message header');
    first = isControl ? event : null;
  }

  addEventListener('click', onClick, { capture: true });
}
