cartagena-picture-winner = Winner
cartagena-picture-new-row = A new row will be laid
cartagena-picture-suggested = Hint: not played yet
cartagena-picture-answer = The answer
cartagena-picture-cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
cartagena-picture-empty-hand = No cards. Move a pirate back to draw.
cartagena-picture-played = You played
cartagena-picture-better = Better
cartagena-picture-race = The race to the boat
cartagena-picture-round = Round

cartagena-alt-turn = Cartagena board, { $mode }. To move: { $name }.
cartagena-alt-winner = Cartagena board, { $mode }. Winner: { $name }.
cartagena-alt-cell = { $count } in the cell
cartagena-alt-spaces = on { $spaces }
cartagena-alt-aboard = { $count } aboard
cartagena-alt-moves = Arrows for { $name }: { $moves }.
cartagena-alt-suggested = Suggested, and not played yet: { $moves }.
cartagena-alt-forward = { $card } from { $from } to { $to }
cartagena-alt-back = back from { $from } to { $to }, drawing { $count }
cartagena-alt-pass = pass
cartagena-alt-row = Row, next card first: { $cards }.
cartagena-alt-holds = { $name } holds: { $cards }.
cartagena-alt-hand = Your hand: { $cards }.
cartagena-alt-close-up = Close-up of spaces { $from } to { $to }.
cartagena-alt-arrows = Arrows: { $moves }.
cartagena-alt-taken = Pirates by space: { $spaces }.
cartagena-alt-comparison = Two ways to play the turn. Played: { $played }. Better: { $better }.
cartagena-alt-race = Chart of how far each crew had come, round by round.
cartagena-alt-race-crew = { $name }: { $middle }% at mid-game, { $end }% at the end.
cartagena-alt-race-marks = Rounds flagged: { $rounds }.

cartagena-text-deck = Cards in the deck: { $count }.
cartagena-text-actions = Actions left in this turn: { $left }.
cartagena-text-tunnel = The tunnel, from the cell to the boat:
cartagena-text-space = { $space } { $symbol }{ $pirates ->
    [0] {""}
    [one] , { $pirates } pirate
   *[other] , { $pirates } pirates
}
