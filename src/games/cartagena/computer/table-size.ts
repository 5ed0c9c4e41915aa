/** A game for two is so unlike the others that it has its own network. */
export const TABLE_SIZES = { twoPlayers: [2], morePlayers: [3, 4, 5] };
export type TableSize = keyof typeof TABLE_SIZES;

export const tableSizeOf = (seats: number): TableSize => (seats === 2 ? 'twoPlayers' : 'morePlayers');
