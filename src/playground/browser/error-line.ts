import { connection, errorMessage, OfflineError } from './client.js';
import { el } from './dom.js';

/** Says why a request failed. If the server did not answer, the line clears as soon as it does. */
export class ErrorLine {
  readonly element = el('p', { class: 'error', role: 'alert' });

  show(error: unknown): void {
    this.clear();
    this.element.textContent = errorMessage(error);
    if (error instanceof OfflineError) connection.addEventListener('answer', this.clear);
  }

  readonly clear = (): void => {
    connection.removeEventListener('answer', this.clear);
    this.element.replaceChildren();
  };
}
