## Names

name-computer = Computer ({ $level })
name-erased = Former player
level-easy = easy
level-normal = normal
level-hard = hard
colour-0 = Red
colour-1 = Blue
colour-2 = Yellow
colour-3 = Green
colour-4 = Purple
colour-5 = Orange
clock-days = { $count } { $count ->
        [one] day
       *[other] days
    }
clock-hours = { $count } { $count ->
        [one] hour
       *[other] hours
    }
clock-minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
clock-seconds = { $count } { $count ->
        [one] second
       *[other] seconds
    }

## Opening a table

new-in-dm = A game needs a channel. Use this command on a server.
new-opened = Your table is open. Friends press **Join**, and then any of you presses **Start**.
new-opened-private = Your table is open. Invite each player with `/game invite`.
new-busy = There is already a game in this channel. Yours can have a thread of its own.
new-thread-opened = Your table is open in a thread of its own.
new-thread-opening = Your table is in a new thread under this channel.
new-no-thread = I could not open a thread here. Start your game in another channel.
new-private-thread = I am not in this private thread, so I cannot post here. Mention me in a message here to let me in, then try again.
new-thread-forbidden = There is already a game in this channel, and I may not open a thread for yours. Use another channel, or ask a moderator to allow me **Create Public Threads**.
new-too-many-threads = This server has as many active threads as Discord allows. Try again when some have been closed, or start your game in another channel.
new-rematch-early = A rematch has to wait until this game is over.
new-rematch-stranger = Only someone who played can ask for a rematch, but you can open a new game.
new-rematch-opened = The rematch is set, with the same players. Press **Start** when you are ready.

## The lobby

lobby-seats = { $taken } of { $max } seats taken; { $min } are enough to start.
lobby-under-way = The game has begun. Turn order, drawn by lot:
lobby-closed = This table closed before the game began.
lobby-awaited = Invited: { $guests }
lobby-clock = { $length } a turn
lobby-no-clock = No clock
lobby-hints = hints on, unrated
lobby-length = About { $count } { $count ->
    [one] turn
   *[other] turns
} each
lobby-invite-only = by invitation
lobby-joined = You have a seat.
lobby-left = You have left the table.
lobby-took-over = The seat is yours.
lobby-started = The game has begun.
lobby-which-level = How well should the computer play? A game with a computer player is not rated.
lobby-bot-added = A computer player ({ $level }) has a seat.
lobby-bot-removed = The computer player has left the table.
lobby-invited = { $player } is invited.
lobby-choose = Choose…
lobby-chosen = Your choice: { $picks }

## Told to the channel. These ids are stored in outboxes, so they must stay.

remark-full = { $players }, your table is full and ready to start.
remark-invited = { $players }, **{ $name }** invites you to this table.
remark-rematch = { $players }, **{ $name }** wants a rematch and has kept your seats. Press **Leave** to sit it out.
remark-left = **{ $name }** has left the game. The computer plays that seat until someone takes it over.
remark-erased = A player has left the game. The computer plays that seat until someone takes it over.
remark-replaced = **{ $keeper }** has freed the seat of **{ $name }**. The computer plays it until someone takes it over.
remark-took-over = **{ $name }** has taken over a seat from the computer.
remark-seat-kept = ⏰ { $players }, you have missed { $count } turns in a row. The computer keeps your seat until you press the button.
remark-back = **{ $name }** is back at the table.
remark-dormant = ⏸️ Everyone has gone quiet, so the game is paused. It goes on as soon as a player presses the button.
remark-paused = ⏸️ **{ $name }** has paused the game. `/game resume` continues it.
remark-resumed = ▶️ **{ $name }** has resumed the game.
remark-cancelled = **{ $name }** has cancelled the game.
remark-deserted = Everyone has left, so the table is closed.
remark-abandoned = Nothing has happened here for { $days } days, so the table is closed.
remark-too-long = The game has reached the limit of { $limit } actions and is cancelled. `/game export` has its record.
remark-restored = ♻️ This game was restored from a backup. Any turns played after that backup are lost, and play goes on from here.
remark-dms-closed = { $players }, I cannot send you direct messages. To get them, open this server’s menu, choose **Privacy Settings** and allow **Direct Messages**. You can play without: `/game hand` shows your cards privately.
remark-dms-suspended = { $players }, Discord does not let me send direct messages to anyone for now. Your settings are fine. I will call you here, and `/game hand` shows your cards privately.

## Confirmations

confirm-cancel = Cancel this game for everyone? That cannot be undone.
confirm-pause = Pause this game? Nobody can move, and the clock stops, until it is resumed.
confirm-resume = Resume this game? The player to move gets a full clock.
confirm-leave = Leave this game? It counts as a loss, and the computer takes your seat.
confirm-replace = Free the seat of **{ $name }**? Another person can then take it; in a running game the computer plays it meanwhile.
confirm-forget = Erase your settings, results and ratings on every server? You will also leave your running games, and your name will be taken out of stored ones. Messages already in Discord stay. This cannot be undone.
confirm-dismissed = Nothing changed.
confirmed-cancel = The game is cancelled.
confirmed-pause = The game is paused.
confirmed-resume = The game goes on.
confirmed-leave = You have left the game.
confirmed-replace = The seat is free. Anyone invited or watching can take it with **Join**.
confirmed-forget = Your data is erased.
