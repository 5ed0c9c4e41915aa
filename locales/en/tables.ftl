## Names

name-computer = Computer ({ $level })
name-erased = Former player
table-number = Table { $number }
table-by-dm = by DM
level-easy = easy
level-casual = casual
level-keen = keen
level-normal = normal
level-sharp = sharp
level-hard = hard
level-expert = expert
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

new-opened = Your table is open. Friends can join from its message in the channel.
new-opened-private = Your table is open. Invite each player with `/game invite`.
new-invited = Your invitation is out. The game starts as soon as it is accepted.
new-against-self = You cannot invite yourself. Pick only other people.
new-against-bot = A bot cannot take a seat, but I can play you myself.
new-wrong-count = With you, that makes { $seats } players, and this game takes { $min } to { $max }.
new-challenge-in-dm = Here you can play only the computer. Challenge a person on a server that you share.
new-busy = There is already a game in this channel. Yours can have a thread of its own.
new-thread-opened = Your table is open in a thread of its own.
new-thread-opened-private = Your table is open in a thread of its own. Go there, and invite each player with `/game invite`.
new-thread-opening = I have had this request already. If your table opened, it is in a new thread under this channel.
new-no-thread = I could not open a thread here. Start your game in another channel.
new-private-thread = I am not in this private thread, so I cannot post here. Mention me in a message here to let me in, then try again.
new-thread-forbidden = Your game needs a thread here, and I may not open one. Use another channel, or ask a moderator to allow me **Create Public Threads**.
new-too-many-threads = This server has as many active threads as Discord allows. Try again when some have been closed, or start your game in another channel.
new-rematch-early = A rematch has to wait until this game is over.
new-rematch-stranger = Only someone who had a seat at the end can ask for a rematch, but you can open a new game.
new-rematch-running = A rematch is under way already, so no other was opened.
new-rematch-other-level = A rematch is open already, with the computer at another level. Whoever opened it can remove that computer and add another.
new-playing-on = You play on against the computer. This game does not count.

## The lobby

lobby-seats = { $taken } of { $max } seats taken; { $min } are enough to start.
lobby-seats-short = { $taken } of { $max } seats
lobby-under-way = The game has begun. Turn order, drawn by lot:
lobby-match-choosing = Make your choices. The game begins when everyone has, or { $relative }; what is left is then dealt.
lobby-match-under-way = The game has begun. Turn order:
lobby-closed = This table closed before the game began.
lobby-awaited = Invited: { $guests }
lobby-challenge = ⚔️ **{ $name }** challenges { $guests }: **{ $title }**
lobby-rematch = ⚔️ **{ $name }** offers a rematch to { $guests }: **{ $title }**
lobby-declined = You have declined.
lobby-withdrawn = Your invitation is withdrawn.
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
lobby-took-over = The seat is yours. This game does not count in your results.
lobby-returned = The seat is yours again, and the game counts for you as if you had not left.
lobby-started = The game has begun.
lobby-which-level = How well should the computer play? The weakest level comes first. A game with a computer player is not rated.
lobby-bot-added = A computer player ({ $level }) has a seat.
lobby-bot-alike = In this game, that level is as strong as “{ $level }”.
lobby-bot-removed = The computer player has left the table.
lobby-invited = { $player } is invited.
lobby-choose = Choose…
lobby-chosen = Your choice: { $picks }

## Told to the channel. These ids are stored in outboxes, so they must stay.

remark-full = { $players }, your table is full and ready to start.
remark-guests-seated = { $players }, everyone you invited has a seat, so you can start.
remark-declines-invitation = { $players }, **{ $name }** has declined your invitation.
remark-start-by-hand = The table stays open for the others, until one of you presses **Start**.
remark-withdraws-invitation = **{ $name }** has withdrawn the invitation.
remark-settings-changed = { $players }, **{ $name }** has changed the table: { $settings }
remark-settings-changed-again = **{ $name }** has changed the table again: { $settings }
remark-clock-shortened = { $players }, **{ $name }** has set a faster clock. Join again if it suits you: { $settings }
remark-has-left = **{ $name }** has left the game.
remark-resigns = 🏳️ **{ $name }** resigns.
remark-someone-left = A player has left the game.
remark-removed = **{ $manager }** has freed the seat of **{ $name }**.
remark-counts-as-loss = That counts as a loss.
remark-no-result = That does not count as a loss.
remark-no-rival = No rival is left, so the game ends with no result.
remark-plays-on = **{ $name }** plays on against the computer.
remark-seat-for-anyone = The computer plays that seat until someone takes it over.
remark-seat-for-guest = The computer plays that seat until someone who is invited takes it over.
remark-forfeits-on-time = ⏰ **{ $name }** has missed { $count } turns in a row, and forfeits this game.
remark-forfeits = **{ $name }** is out, and forfeits this game.
remark-seat-for-computer = The computer plays that seat to the end.
remark-may-take-win = **{ $name }** is the last one playing, and may claim the win.
remark-returned = **{ $name }** is back, and plays for a result again.
remark-not-counted = The game does not count in their results.
remark-seat-may-be-freed = Until then you are in last place, and the others may free your seat.
remark-proposes-cancel = { $players }, **{ $name }** proposes to cancel the game.
remark-proposes-pause = { $players }, **{ $name }** proposes to pause the game.
remark-proposal-terms = Everyone must agree; { $days } days with no answer and no move count as a yes.
remark-accepts-cancel = **{ $name }** agrees to cancel the game.
remark-accepts-pause = **{ $name }** agrees to pause the game.
remark-declines-cancel = **{ $name }** does not want to cancel, so the game stands.
remark-declines-pause = **{ $name }** does not want a pause, so the game goes on.
remark-agreed-cancel = Everyone has agreed, so the game is cancelled.
remark-agreed-pause = ⏸️ Everyone has agreed, so the game is paused. Any player can go on with `/game resume`.
remark-unanswered-cancel = Nobody has objected for { $days } days, so the game is cancelled.
remark-unanswered-pause = ⏸️ Nobody has objected for { $days } days, so the game is paused. Any player can go on with `/game resume`.
remark-proposal-lapsed = The players have changed, so the open proposal is withdrawn.
remark-invited = { $players }, **{ $name }** invites you to this table.
remark-took-over = **{ $name }** has taken over a seat from the computer.
remark-seat-kept = ⏰ { $players }, you have missed { $count } turns in a row. The computer keeps your seat until you press the button.
remark-back = **{ $name }** is back at the table.
remark-dormant = ⏸️ Everyone has gone quiet, so the game is paused. It goes on as soon as a player presses the button.
remark-paused = ⏸️ **{ $name }** has paused the game. `/game resume` continues it.
remark-resumed = ▶️ **{ $name }** has resumed the game.
remark-cancelled = **{ $name }** has cancelled the game.
remark-deserted = No person is left, so the table is closed.
remark-abandoned = Nothing has happened here for { $days } days, so the table is closed.
remark-too-long = The game has reached the limit of { $limit } actions and is cancelled. `/game export` has its record.
remark-restored = ♻️ This game was restored from a backup. Any turns played after that backup are lost, and play goes on from here.
remark-dms-closed = { $players }, I cannot send you direct messages. To get them, open this server’s menu, choose **Privacy Settings** and allow **Direct Messages**. You can play without: `/game hand` shows your cards privately.
remark-dms-suspended = { $players }, Discord does not let me send direct messages to anyone for now. Your settings are fine. I will call you here, and `/game hand` shows your cards privately.

## Only outboxes of earlier formats hold these.

remark-rematch-offered = { $players }, **{ $name }** invites you to a rematch.
remark-rematch = { $players }, **{ $name }** wants a rematch and has kept your seats. Press **Leave** to sit it out.
remark-left = **{ $name }** has left the game. The computer plays that seat until someone takes it over.
remark-erased = A player has left the game. The computer plays that seat until someone takes it over.
remark-replaced = **{ $keeper }** has freed the seat of **{ $name }**. The computer plays it until someone takes it over.

## Confirmations

confirm-cancel = Cancel this game for everyone? That cannot be undone.
confirm-propose-cancel = This game is rated, so cancelling it is a proposal. Make it?
confirm-accept-cancel = Cancelling this game has been proposed. Agree?
confirm-counts-for-nobody = A cancelled game counts for nobody.
confirm-leavers-lose = A cancelled game is still a loss for those who have left it, and counts for nobody else.
confirm-pause = Pause this game? Nobody can move until it is resumed.
confirm-propose-pause = This game is rated, so pausing it is a proposal. Make it?
confirm-accept-pause = Pausing this game has been proposed. Agree?
confirm-proposal-terms = Everyone at the table must agree, and { $days } days of silence count as a yes.
confirm-decline = The game is not paused, but a proposal is open. Decline it?
confirm-resume = Resume this game?
confirm-full-clock = The player to move gets a full clock.
confirm-leave = Leave this game?
confirm-resign = Resign this game?
confirm-rival-wins = It ends now, and your rival wins.
confirm-loss-leave = It is recorded as a loss when the game ends, unless you are back in your seat by then.
confirm-no-result-leave = That costs you nothing: the game will not count in your results.
confirm-replace = Free the seat of **{ $name }**?
confirm-loss-replace = It is recorded as their loss when the game ends.
confirm-no-result-replace = The game will not count in their results.
confirm-loss = That counts as a loss.
confirm-forfeit = You forfeit it: that is a loss, and you cannot come back. A second forfeit takes you out of its tournament.
confirm-computer-plays = The computer takes the seat.
confirm-closes = No person will be left, so the table closes.
confirm-ends = Only one player would be left, so the game ends.
confirm-stays-out = They cannot come back until they are invited.
confirm-win = The others have left or stopped playing, so you can end the game now and claim the win. Do that?
confirm-forget = Erase your settings, results, ratings, titles and puzzle streak on every server? You will also leave your tournaments and running games, which counts for the others as if you had lost, and your name will be taken out of stored ones. Bans and messages already in Discord stay. This cannot be undone.
confirm-dismissed = Nothing changed.
confirmed-cancel = The game is cancelled.
confirmed-pause = The game is paused.
confirmed-resume = The game goes on.
confirmed-leave = You have left the game.
confirmed-loss = You have left the game, which counts as a loss.
confirmed-resign = You have resigned.
confirmed-win = 🏆 The game is over, and the win is yours.
confirmed-propose = The others have been asked. Until they agree, nothing changes.
confirmed-accept = You have agreed. Others have yet to answer.
confirmed-decline = The proposal is off, so nothing changes.
confirmed-replace = The seat is free. Someone else can take it with **Join**.
confirmed-replace-invite-only = The seat is free. Only someone invited with `/game invite` can take it.
confirmed-replace-closed = The seat is freed. No person is left, so the table is closed.
proposal-open-cancel = Cancelling the game is proposed. If nobody objects or plays on, that happens { $relative }.
proposal-open-pause = Pausing the game is proposed. If nobody objects or plays on, that happens { $relative }.
confirmed-forget = Your data is erased.
