// The seat and the open channel are kept in the URL, so that each tab has its own and Back works.

export const DM_HREF = '#dms';

export interface Address {
  readonly seat: number;
  readonly channel: string | null;
}

export function currentAddress(): Address {
  const fields = new URLSearchParams(location.hash.slice(1));
  const seat = fields.get('seat') ?? '';
  return {
    seat: /^[1-6]$/.test(seat) ? Number(seat) - 1 : 0,
    channel: fields.get('channel')?.slice(0, 20) ?? null,
  };
}

export function hrefOf(change: Partial<Address>): string {
  const { seat, channel } = { ...currentAddress(), ...change };
  return `#seat=${seat + 1}${channel ? `&channel=${channel}` : ''}`;
}

/** A link to a Discord channel or to the DM opens it in the playground. Other links open in a new tab. */
export function linkAttributes(url: string): Record<string, string> {
  if (url.startsWith('https://discord.com/channels/@me/')) return { href: DM_HREF };
  const channel = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)/.exec(url)?.[1];
  return channel
    ? { href: hrefOf({ channel }) }
    : { href: url, target: '_blank', rel: 'noopener noreferrer' };
}
