export function mention(userId: string): string {
  return `<@${userId}>`;
}

/** Shown in each reader's own time zone and language: `f` as a date and time, `R` as "in 2 days". */
export function timestamp(time: number, style: 'f' | 'R'): string {
  return `<t:${Math.floor(time / 1000)}:${style}>`;
}

export function channelUrl({ serverId, channelId }: { serverId: string; channelId: string }): string {
  return `https://discord.com/channels/${serverId}/${channelId}`;
}

/** Shown as a link with the channel's present name. */
export function channelMention(channelId: string): string {
  return `<#${channelId}>`;
}
