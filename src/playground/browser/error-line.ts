import { connection, errorMessage, OfflineError } from './client.js';
import { el } from './dom.js';

/** Says why a request failed. If the server did not answer, the line is cleared when the server is back. */
export class ErrorLine {
  readonly element = el('p', { class: 'error', role: 'alert' });

  /** Runs the request, and shows its error if it fails. Returns true if it succeeded. */
  async attempt(request: () => Promise<void>): Promise<boolean> {
    this.clear();
    try {
      await request();
      return true;
    } catch (error) {
      this.clear();
      this.element.textContent = errorMessage(error);
      if (error instanceof OfflineError) connection.addEventListener('answer', this.clear);
      return false;
    }
  }

  readonly clear = (): void => {
    connection.removeEventListener('answer', this.clear);
    this.element.replaceChildren();
  };
}
