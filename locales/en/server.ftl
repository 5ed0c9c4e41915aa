## /server settings

server-not-manager = That is for those with **Manage Server**, on their own server.
server-heading = **This server’s settings**
server-saved = ✅ **The server’s settings are saved**
server-language = 💬 Language of new tables: { $language }
server-language-auto = That of the table’s maker
server-turn-time = ⏰ Time for a turn: { $length }
server-channels = 📍 Tables open only in { $channels }, and in threads there
server-any-channel = 📍 Tables open in any channel
server-threads-on = 🧵 Each game gets a thread
server-threads-off = 🧵 A game gets a thread only if its channel is busy
server-boards-kept = 🖼️ Old boards are kept
server-boards-shrunk = 🖼️ Old boards shrink to a line
server-notice-board = 📌 Notice board: { $channel }
server-no-notice-board = 📌 No notice board
server-notice-scope = It shows the tables and tournaments that all its readers can see.
server-help = Whoever opens a table may still choose its language and time.
server-settings-not-manager = A server is set up by someone who has **Manage Server** on it, so ask one of them. Your own settings are in `/game settings`.
server-button = Server settings
server-form-tables = Tables
server-form-channels = Channels
server-field-language = Language of new tables
server-field-turn-time = Time for a turn
server-field-threads = Where games are played
server-field-keep-boards = Boards of past turns
server-field-channels = Channels for tables
server-field-notice-board = Notice board
server-hint-turn-time = From 30s to 14d, such as 24h. Empty for no clock
server-hint-channels = With none, tables open in any channel
server-hint-notice-board = The channel that lists open tables, sign-ups and results
server-too-many-channels = At most { $limit } channels can be named. Take one off with `remove-channel`.
server-channel-not-listed = That channel is not on the list. To keep tables out of it, name the others with `allow-channel`.
server-cannot-post = I cannot post in that channel. Allow me **View Channel** and **Send Messages** there.
button-threads-on = A thread for each game
button-threads-off = Games in the channel
button-keep-boards = Keep old boards
button-shrink-boards = Shrink old boards
button-only-here = Tables only here
button-allow-here = Tables here too
button-any-channel = Tables in any channel
button-no-notice-board = No notice board
button-ban = Ban

## /server ban and unban

server-ban-self = You cannot ban yourself. `/game leave` gives up a seat.
server-ban-question = Ban { $player } from every table on this server? I will tell them.
server-ban-no-games = They have no game here now.
server-ban-ends = Games that this ends: { $channels }
server-ban-frees = Tables that go on without them: { $channels }
server-ban-withdraws = Tournaments that they are out of, with their games forfeited: { $channels }
server-banned = { $player } can no longer open or join a table on this server.
server-ban-untold = I could not tell them by DM.
server-ban-news = A moderator of **{ $server }** has banned you from my tables there. Your games on other servers go on.
server-ban-kept = They keep their seat in the rated games that you have played in: { $channels }. Another moderator can free it.
server-ban-kept-tournament = They stay in any tournament that you are playing in. Another moderator can use `/tournament remove`.
server-unbanned = { $player } may play on this server again. A table that they were removed from has to invite them.
server-not-banned = { $player } is not banned here, so nothing changed.
server-bans = **Banned here: { $count }**
server-no-bans = Nobody is banned here.
server-ban-nameless = Someone whose name is not stored
server-lift-a-ban = Lift a ban…
server-lift-ban = Lift ban { $number }

## The notice board

notice-greeting = 📌 Open tables, sign-ups and results are posted here from now on.
notice-started = the game has begun
notice-closed = closed
