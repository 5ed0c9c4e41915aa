## Commands

cartagena-name = Cartagena
cartagena-title-crew = { $crew } pirates
cartagena-command = Lead your pirates through the tunnel to the boat
cartagena-command-forward = Play a card and move a pirate forward
cartagena-command-back = Move a pirate back and draw cards
cartagena-command-end = End your turn, or pass if you cannot act
cartagena-command-play = Play several actions at once
cartagena-option-mode = Hidden or open hands (default: Jamaica)
cartagena-option-pirates = Pirates in each crew: fewer make a shorter game (default: 6)
cartagena-option-card = The card to play
cartagena-option-from = The pirate’s space: 0 is the cell, 37 the boat
cartagena-option-moves = Such as: skull 9, back 18, key cell. After fewer than three, add “end” to end your turn
cartagena-choice-jamaica = Jamaica: hidden hands
cartagena-choice-tortuga = Tortuga: open hands
cartagena-unknown-mode = The mode is `jamaica` or `tortuga`. Pick one from the list.
cartagena-unknown-crew = A crew has 3 to 6 pirates. Give one of those numbers.
cartagena-unknown-card = There is no such card. Pick one from the list that appears as you type.
cartagena-unknown-space = Spaces run from 0 (the cell) to 37 (the boat). Pick one from the list.
cartagena-play-unreadable = I could not read those moves, so nothing was played. Name a card or “back”, and then the pirate’s space: `skull 9, back 18, key cell`.
cartagena-play-unknown-word = “{ $word }” is not a card, a space, “back” or “end”, so nothing was played. Write it like `skull 9, back 18, key cell`.
cartagena-play-refused = Nothing was played, because of action { $number }. { $why }
cartagena-play-which = More than one pirate fits. Say which: { $choices }.
cartagena-play-elsewhere = It does not end on { $to }. It can go: { $choices }.
cartagena-play-too-many = Your turn would be over after action { $count }, so nothing was played. Leave out the rest.
cartagena-play-stopped = ⏸️ I stopped at your draw, because the rest needs a card that you did not hold yet ({ $card }). Go on from here.

## Moves

cartagena-space-cell = cell
cartagena-space-boat = boat
cartagena-label-forward = { $card }: { $way }
cartagena-label-back = Back { $way }
cartagena-label-pass = Pass +{ $drew }
cartagena-standing = { $aboard } of { $crew } aboard
cartagena-hand = Your hand ({ $count }): { $cards }
cartagena-hand-empty = Your hand is empty.

## The turn panel

cartagena-prompt = **Action { $action } of { $actions }**
cartagena-prompt-pass = No pirate of yours can move back, so you pass and draw a card.
cartagena-prompt-last = This action ends your turn, and cannot be undone.
cartagena-caption-back = Back for cards. The + says how many.
cartagena-caption-back-final = Back for cards. This cannot be undone.
cartagena-caption-back-two-final = Back for cards. A +2 cannot be undone.
cartagena-no-undo = Undo is gone, because you have seen new cards.
cartagena-off-turn = As the board stands, you could play: { $moves }
cartagena-menu-other = More moves forward…
cartagena-menu-back = Moves back, for cards…
cartagena-note-ahead = { $spaces } { $spaces ->
        [one] space
       *[other] spaces
    } ahead
cartagena-note-boards = Boards the boat
cartagena-confirm-last =
    { "**" }{ $action }**
    This ends your turn. Play it?
cartagena-confirm-win =
    { "**" }{ $action }**
    This wins the game. Play it?
cartagena-confirm-end = **End your turn** with { $left } { $left ->
        [one] action
       *[other] actions
    } unused?
cartagena-button-end = End turn
cartagena-button-pass = Pass
cartagena-button-confirm = Confirm
cartagena-button-change = Go back
cartagena-prompt-aim = Get all { $crew } pirates from the cell (0) to the boat (37), with one to three actions a turn.
