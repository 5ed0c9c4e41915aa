/** A seat has one colour and one mark in every picture; `emoji` stands for it in text. */
export const SEAT_STYLES = [
  { colour: '#d93a32', mark: 'circle', emoji: '🔴' },
  { colour: '#2b74d6', mark: 'square', emoji: '🟦' },
  { colour: '#f5c623', mark: 'star', emoji: '⭐' },
  { colour: '#2f9e4f', mark: 'clover', emoji: '🍀' },
  { colour: '#9455cf', mark: 'heart', emoji: '💜' },
  { colour: '#f0832a', mark: 'diamond', emoji: '🔶' },
] as const;
