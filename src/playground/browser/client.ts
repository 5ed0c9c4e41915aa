import type { Endpoints, PageSetup, PageTextId } from '../protocol.js';

export const setup: PageSetup = await (await fetch('/api/setup')).json();

export function t(id: PageTextId): string {
  return setup.words[id] ?? id;
}

export class OfflineError extends Error {}

/** Fires `answer` whenever the server answers a call. */
export const connection = new EventTarget();

/** On failure, the error message can be shown to the player. */
export async function callApi<Name extends keyof Endpoints>(
  name: Name,
  input: Endpoints[Name]['in'],
): Promise<Endpoints[Name]['out']> {
  const response = await fetch(`/api/${name}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(input),
  }).catch(() => {
    throw new OfflineError(t('playground-offline'));
  });
  connection.dispatchEvent(new Event('answer'));
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Calls `onChange` when data changes, or when the server stops or starts. A browser allows only six
 * connections to a host, so one tab holds the event stream and notifies the others.
 */
export function watchChanges(onChange: () => void): void {
  const tabs = new BroadcastChannel('changes');
  tabs.onmessage = onChange;

  function listen(): void {
    const events = new EventSource('/api/events');
    events.onmessage = events.onerror = () => {
      tabs.postMessage(null);
      onChange();
      // The browser usually reconnects by itself, but after some errors it stops trying.
      if (events.readyState === EventSource.CLOSED) setTimeout(listen, 1000);
    };
  }

  // The lock is held until the tab closes. A browser that blocks site data has no locks.
  navigator.locks.request('changes', () => new Promise(listen)).catch(listen);
}
