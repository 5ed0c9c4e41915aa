## At a table

table-gone = That table no longer exists. `/game list` shows your games.
table-over = That game is over. `/game list` shows the ones that you have running.
table-banned = This server’s moderators keep you from its tables. Ask them if you think that is a mistake.
table-wrong-channel = On this server, tables open only in { $channels }.
table-out-of-sight = That table is in a channel that you cannot see. `/game tables` lists those that you can.
table-channel-busy = A table is already open here. See it with `/game board`, or start yours in another channel or thread.
table-server-full = This server has reached its limit of { $limit } open tables. Finish or cancel one first.
table-already-started = The game has already started. `/game board` shows how it stands.
table-not-started = The game has not started yet. It begins when one of its players presses **Start**.
table-join-first = You have no seat at this table. If one is free for you, **Join** takes it.
table-not-playing = You are not playing at this table, but you can watch with `/game board`.
table-already-seated = You already have a seat here. `/game leave` gives it up.
table-full = The table is full: all { $seats } seats are taken. Start a game of your own in another channel or thread.
table-too-few = The game needs at least { $min } players. Wait for someone to join; the table’s maker can also add a computer player.
table-not-maker = Only the table’s maker can add or remove a computer player.
table-no-room-for-computer = Every seat is taken, so there is none for a computer player.
table-barred = You were removed from this table, and can come back only if you are invited.
table-too-many-returns = You have come back to this game { $limit } times, which is the limit. You can watch with `/game board`.
table-guest-banned = That person is banned from this server’s tables, so nobody was invited.
table-no-seat-for-guest = There is no seat here that this person could take, so nobody was invited.
table-already-invited = That person is invited already, and is not pinged again.
table-no-computer = There is no computer player to remove.
table-not-invited = This table is for invited players. Ask its maker to use `/game invite`.
table-guest-seated = That player already has a seat here.
table-too-many-guests = A table can invite at most { $limit } people. Open a new one for more.
table-no-free-seat = The game has already started and has no seat free for you. You can watch with `/game board`.
table-no-such-player = That person has no seat at this table. `/game board` shows who has.
table-choice-taken = Another player has taken that. Choose a different one.
table-not-manager = Only the table’s maker or a moderator can do that, so ask one of them.
table-not-outsider = This game is rated. Only its players, or a moderator who has not played in it, can do that.
table-seat-not-kept = In a rated game you can free a seat only once the computer is keeping it for missed turns. Before that, ask a moderator who is not playing.
table-proposal-waiting = You have agreed to that already. Others have yet to answer.
table-proposal-open = Another proposal is open, and has to be settled first.
table-proposal-too-soon = You can make one proposal a day, so your next can be made { $relative }.
table-proposal-gone = That proposal is no longer open. `/game board` shows how things stand.
table-no-win = The win can be taken only by the last person at the table, once the others have lost by leaving.
table-ruling-changed = The game has moved on, so nothing was done. Please read this again.
table-paused-rated = The game is paused. Any of its players can use `/game resume`.
table-already-paused = The game is paused already.
table-not-allowed = That cannot be done at this table. `/game board` shows what can.
table-paused = The game is paused. The table’s maker or a moderator can use `/game resume`.
table-not-paused = The game is not paused. `/game board` shows whose turn it is.
table-not-your-turn = It is not your turn: **{ $name }** is to play. You will be told when it is yours.
table-computer-moving = It is not your turn: the computer is moving. You will be told when it is yours.
table-out-of-time = Your time ran out, so the computer is finishing this turn. The next one is yours again.
table-out-of-date = That was out of date: nothing changed.
table-nothing-to-undo = There is nothing to undo: only actions of the current turn can be taken back.
table-no-order = You have no standing orders here, so there is nothing to withdraw.
table-cannot-undo = That action revealed something new, so it stands. Play on from here.

## Anywhere

request-no-table = There is no game in this channel. Open one with { $commands }.
request-no-own-table = You have no such game running. `/game list` shows those you have.
request-which-table = You are at several tables. Pick one with `/game list`, or use the command in its channel.
request-pick-table = You are at several tables. Which one is this for?
request-other-game = This channel’s table holds another game. Use `/{ $game }` here.
request-name-player = Pick a person in the `player` option.
request-unknown-control = I do not know that command or button. `/game board` has the current ones.
request-server-not-served = This bot does not serve that server. Its host can add the server to `ALLOWED_SERVERS`.
request-too-fast = That is too many commands at once. Wait a few seconds and try again.
request-one-at-a-time = I am still working on what you last asked for. Ask again when it has arrived.
request-not-saved = Not saved: the bot’s storage is not answering. Your game is safe; try again in a minute.
request-maybe-saved = The bot’s storage stopped answering, and I cannot tell whether that went through. Check `/game board` before you repeat it.
request-saved-only = That is saved, but I could not show you the result. See it with `/game board`.
request-unreadable-damaged = What is stored for this cannot be read. The bot’s host can restore it from a backup; meanwhile you can open a new game.
request-unreadable-newer = A newer version of the bot saved this, so it is left untouched. Ask the bot’s host to upgrade.
request-fault = Something went wrong in the bot, and nothing changed. Try again, and tell its host if it keeps happening.

## When the channel takes no messages. Permissions are named as in Discord's settings.

blocked-no-permission = I cannot post in the game’s channel. Ask a moderator to allow me: **{ $permissions }**.
blocked-channel-gone = The game’s channel has been deleted.
blocked-thread-locked = The game’s thread is locked. A moderator can unlock it.
blocked-no-access = I cannot see the game’s channel: I lack **View Channel** there (or **Connect**, in voice chat), or was removed from the server. If it is a private thread, mention me there to let me in.
blocked-words-refused = The server’s word filter refused my message in the game’s channel. A moderator can check **AutoMod**.
blocked-rejected = Discord refused my message in the game’s channel.
blocked-play-here = The game goes on here.
permission-view = View Channel
permission-send = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-attach = Attach Files
permission-create-threads = Create Public Threads
permission-connect = Connect
refused-picture = Discord refused this picture: { $description }
refused-file = Discord refused the file { $name }.
