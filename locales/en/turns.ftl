## In the channel

turn-first = The game begins!
turn-number = Turn { $number }
turn-call = { $player }, it’s your turn: **{ $title }**
turn-deadline = ⏰ Due { $date } ({ $relative })
turn-reminder = ⏰ { $player }, your turn is waiting: **{ $title }**. Time runs out { $relative }, on { $date }; then the computer plays it for you.
turn-nudge = 👋 { $player }, your turn is waiting: **{ $title }**. Another player asked me to remind you.
turn-waiting = 🌅 { $player }, { $count ->
        [one] a game is
       *[other] { $count } games are
    } waiting for you.
absence-until = 🏝️ **{ $name }** is away until { $date } ({ $relative }).
absence-over = **{ $name }** is no longer away.
absence-deadline = Their turn is now due { $date } ({ $relative }).
absence-clock-waits = Their clock stands still until then.
absence-clock-runs = This game allows them no more absence, so their clock runs on.
absence-clock-capped = Absences are capped in this game, so their clock stands still only until { $date } ({ $relative }).
story-timed-out = { $name } ⏰ ran out of time, so the computer played — { $told }
story-run = Over { $count } { $count ->
        [one] turn
       *[other] turns
    }:
story-omitted = { $count } earlier { $count ->
        [one] turn is
       *[other] turns are
    } in `/game history`.
result-winner = 🏆 { $name } wins!
result-last-left = 🏆 { $name } wins! No rival is left.
result-level = 🤝 The game ends level at the top.
result-nobody = Nobody wins: everyone has forfeited.
result-rating = rating { $points } ({ $change })
result-left = left the game: a loss
result-absent = stopped playing: a loss
result-not-counted = not counted
result-credited = The results record a win for { $name }, as the last of those who began.
result-thanks = Thanks for playing, { $players }
result-replay = The whole game once more, and its record.
result-replay-alt = An animation of the board, from the first turn to the last.

## The turn panel

panel-since = Since your last turn
panel-so-far = The game so far
panel-deadline = ⏰ Due { $relative }
panel-this-turn = This turn — { $told }
panel-played = ✅ Turn played — { $told }
panel-saved = ✅ Saved.
panel-next = Next: { $name }
panel-won = 🏆 You have won!
panel-undone = Your last action is taken back.
panel-old-message = That message is out of date; here is how things stand now.
panel-welcome-back = Welcome back: the seat is yours again.
panel-order = ⏩ Standing orders: { $order }.
panel-order-given = ✅ Your orders are given.
panel-order-withdrawn = Your orders are withdrawn; you make your own turns again.
panel-under-orders = Your standing orders are making this turn.
panel-no-hints = This table plays without hints. For a game with them, open one with `hints: True`.

## Looking at a game

board-to-play = { $name } is to play.
board-last-turn = The last turn: { $told }
board-no-hand = You hold nothing in this game. `/game board` shows it all.
status-lobby = Waiting for players.
status-no-seat = You no longer have a seat at this table.
status-paused = ⏸️ Paused.
status-dormant = ⏸️ Paused until a player uses `/game turn`.
status-finished = The game is over.
status-cancelled = The game was cancelled.
history-heading = **History** · page { $page } of { $pages }
history-empty = No turn has been played yet.
history-menu = Show the board after…
history-board = **The board after turn { $turn }** of { $turns }
history-no-such-turn = There is no such turn. Give a number from 1 to { $turns }.
history-no-board = This board cannot be drawn, because a rule has been corrected since it was played.
rules-no-table = Which game would you like to learn? To play, open a table with { $commands }.
export-attached = Here is the game’s record.
export-early = The record would show the deck, so it has to wait until the game is over. `/game history` shows the turns so far.
export-never-started = That game never started, so it has no record.
review-early = A review needs a game played to the end. Ask again once someone has won.
review-stranger = A review is for those who had a seat at the end. `/game history` shows you the turns.
nudge-sent = **{ $name }** has been reminded.
nudge-again = **{ $name }** has been nudged in this turn already. Once a turn is the limit.
nudge-resting = **{ $name }** is in their quiet hours or away, so I sent nothing. Try again later.
nudge-self = It is your own turn. `/game turn` opens it.
nudge-computer = This turn is being made automatically, so there is nobody to remind.
nudge-paused = The game is paused, so nobody has to move.
review-none = There is no review for this game. `/game history` shows its turns.
