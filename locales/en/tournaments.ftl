## The command

tournament-command = Tournaments and leagues that run themselves
tournament-command-new = Open the sign-up for a tournament in this channel
tournament-command-join = Sign up for this channel’s tournament
tournament-command-leave = Leave this channel’s tournament
tournament-command-start = Close the sign-up and start the games
tournament-command-standings = Show the standings and the running games
tournament-command-export = Get the results as a spreadsheet file
tournament-command-remove = Take a player out of the tournament
tournament-command-cancel = Cancel the tournament
tournament-command-result = Set a game’s result, as a moderator who is not playing
tournament-option-name = What it is called
tournament-option-game = The game and its variant
tournament-option-format = Who plays whom
tournament-option-turn-time = Time for a turn, such as 12h or 2d. The default is 24h
tournament-option-starts = When it starts by itself, such as Monday, 1 March 18:00 or 3d
tournament-option-players = It starts as soon as this many have joined
tournament-option-table-size = Swiss: the most players at a table. The default is 2
tournament-option-rounds = Swiss: how many rounds. The default follows the number of players
tournament-option-all-at-once = Round robin: open every game at the start
tournament-option-round-days = Days after which a round’s unfinished games are placed as they stand
tournament-option-away-days = Days of absence that stop a player’s clock in each game. The default is 3
tournament-option-league = When a season ends, open the next one’s sign-up
tournament-option-language = The language of its messages and games
tournament-option-player = Who is to be taken out
tournament-option-table = The number of the game’s table
tournament-option-first = Who takes first place. Those not named share the last
tournament-option-second = Who takes second place
tournament-option-third = Who takes third place
tournament-option-fourth = Who takes fourth place
tournament-option-level = Everyone shares first place
tournament-choice-round-robin = Round robin: everyone plays everyone, 3 to 16 players
tournament-choice-swiss = Swiss: close scores meet, 3 to 128 players

## Refusals

tournament-in-dm = A tournament belongs to a channel. Use this command there, or in one of its games’ threads.
tournament-none = There is no tournament in this channel. `/tournament new` opens one.
tournament-gone = That tournament no longer exists. `/tournament standings` shows this channel’s latest.
tournament-needs-channel = Each game of a tournament gets a thread, so open it in a server’s text channel, and not in a thread or voice chat.
tournament-needs-threads = Each game of a tournament gets a thread. Ask a moderator to allow me **Create Public Threads** here.
tournament-needs-name = That name shows nothing. Give the tournament one with some letters in it.
tournament-needs-clock = A tournament always has a clock, of 30 seconds to 14 days a turn. Write it like `30m`, `24h` or `3d`.
tournament-bad-start = I need a start within the next { $days } days, such as `Monday`, `1 March 18:00` or `3d`.
tournament-foreign-option = This game has no `{ $option }`. Leave that option out.
tournament-only-swiss = A round robin is played in twos, until everyone has met. For `table-size` or `rounds`, choose Swiss.
tournament-only-round-robin = In Swiss each round follows from the last. For `all-at-once`, choose a round robin.
tournament-too-large = This format takes at most { $limit } players. Swiss takes the most.
tournament-table-too-large = This game seats at most { $limit }. Choose a smaller table.
tournament-channel-busy = This channel has a tournament already. See it with `/tournament standings`, or use another channel.
tournament-over = That tournament is over. `/tournament standings` shows how it ended.
tournament-started = The tournament has started, so its sign-up is closed. `/tournament standings` shows how it stands.
tournament-already-in = You are in this tournament already.
tournament-not-in = You are not in this tournament, so nothing changed.
tournament-you-are-done = You have no game left in this tournament, so nothing changed. Your results stand.
tournament-player-is-done = That player has no game left, so nothing changed. `/tournament result` corrects a game.
tournament-results-final = This tournament ended more than { $days } days ago, so its results are final.
tournament-same-result = Table { $number } has been given that result already. Nothing changed.
tournament-barred = You were removed from this tournament, and cannot join it again.
tournament-no-such-player = That person is not playing in this tournament. `/tournament standings` shows who is.
tournament-too-few = A tournament needs at least { $min } players. Wait for more to join.
tournament-not-organiser = Only the organiser, or a moderator who is not playing in it, can do that.
tournament-not-neutral = Once it has started, no player can remove another. Ask a moderator who is not playing in it.
tournament-not-referee = Only a moderator who is not playing in this tournament can set a result.
tournament-no-such-table = No game at table { $number } can be given a result here. **Manage**, under the standings, lists those that can.
tournament-bad-order = Name only players of table { $number }, and each once. Nothing changed.
tournament-name-places = Either name the places in order, starting with `first`, or set `level`. Nothing changed.
tournament-no-results = No game has finished yet, so there is nothing to export.
tournament-no-games = No game of this tournament is being played now.
tournament-out-of-sight = That tournament is in a channel that you cannot see. `/play` lists those that you can.
tournament-nobody-to-remove = No other player has a game left, so there is nobody to remove.

## Replies

tournament-opened = The sign-up is open. You need not play, but you can.
tournament-joined = You are signed up. I will call you to each of your games.
tournament-joined-last = With you the tournament is full, so it has started. I will call you to each of your games.
tournament-begun = The tournament has started. Its games open by themselves, each in a thread.
tournament-ask-leave = Leave the tournament? You cannot come back.
tournament-ask-remove = Take **{ $name }** out of the tournament? They cannot come back.
tournament-ask-cancel = Cancel the tournament? It will have no champion, and that cannot be undone.
tournament-ask-result = Set this result for table { $number } of **{ $title }**: { $outcome }?
tournament-ask-result-ends = The game ends with it now, and is rated so for good.
tournament-ask-result-replaces = It replaces the game’s result in the standings. Ratings stay as they are.
tournament-ask-result-podium = The podium and the titles follow.
tournament-ask-result-correctable = The standings can be corrected until { $days } days after the tournament’s end.
tournament-ask-games-go-on = Games under way are played out, and stay rated.
tournament-ask-forfeits-swiss = A game under way is forfeited, which is a rated loss. Finished games keep their points.
tournament-ask-forfeits-round-robin = Games under way are forfeited, which are rated losses. If any game is left, the finished ones count for nobody in the standings.
tournament-done-leave = You have left the tournament.
tournament-done-remove = That player is out of the tournament.
tournament-done-cancel = The tournament is cancelled.
tournament-done-result = The result is set, and its players are being told.
tournament-exported = The results, with a row for each player in each finished game, and for each bye.
tournament-games-heading = **Games being played: { $count }**
tournament-button-standings = Standings
tournament-button-games = Games
tournament-button-export = Export
tournament-button-leave = Leave the tournament
tournament-button-remove = Remove the player
tournament-button-cancel = Cancel the tournament
tournament-button-result = Set the result
tournament-button-show = Tournament
tournament-button-join = Join { $title }
tournament-signed-up = { $count } signed up

## Managing

tournament-button-manage = Manage
tournament-button-pick-removed = Remove a player
tournament-button-pick-result = Set a result
tournament-pick-removed = Who is to be taken out of the tournament?
tournament-pick-result = Which game is to get a result?
tournament-pick-place = Table { $number }: who takes place { $place }?
tournament-pick-player = Pick a player…
tournament-pick-game = Pick a game…
tournament-rest-share = The rest share this place
tournament-game-running = Being played
tournament-game-finished = Has a result

## A new tournament’s panel

tournament-button-new = New tournament
tournament-button-open = Open the sign-up
tournament-draft-heading = ### 🏆 New tournament
tournament-draft-changed = That panel was out of date, so nothing was opened. This is how it stands now.
tournament-bad-number = Write a whole number from { $min } to { $max }.
tournament-form-basics = Basics
tournament-form-rounds = Rounds
tournament-form-more = More
tournament-field-name = Name
tournament-field-game = Game
tournament-field-format = Format
tournament-field-turn-time = Time for a turn
tournament-field-starts = Starts
tournament-field-players = Players
tournament-field-table-size = Players at a table
tournament-field-rounds = Rounds
tournament-field-all-at-once = All games at once
tournament-field-round-days = Days for a round
tournament-field-away-days = Days of absence in a game
tournament-field-league = League
tournament-field-language = Language
tournament-field-pirates = Pirates each
tournament-field-goal = Tokens to win
tournament-field-wind = Wind
tournament-name-round-robin = Round robin
tournament-name-swiss = Swiss
tournament-hint-turn-time = Such as 12h or 2d
tournament-hint-starts = Such as Monday, 1 March 18:00 or 3d. Empty for no date
tournament-hint-players = The tournament starts as soon as this many have joined
tournament-hint-league = When a season ends, the next one’s sign-up opens
tournament-unset-starts = When it is full, or you start it
tournament-unset-players = Up to { $max }
tournament-unset-rounds = By the number of players
tournament-unset-round-days = No limit
tournament-unset-pirates = { $max }, the full game
tournament-as-usual = As usual
tournament-yes = Yes
tournament-no = No

## The card

tournament-season = { $name }, season { $season }
tournament-format-round-robin = round robin
tournament-format-at-once = round robin, all games at once
tournament-format-swiss = Swiss, up to { $size } at a table
tournament-no-entrants = Nobody has joined yet.
tournament-entrants = **Players: { $count }** · { $names }
tournament-forecast = With { $players } players, each has { $games } { $games ->
        [one] game
       *[other] games
    }, over about { $length }.
tournament-round-time = at most { $length } a round
tournament-away = absences of up to { $length } a game
tournament-no-away = absences do not stop the clock
tournament-starts = It starts { $ways }. It needs { $min } players.
tournament-starts-at = on { $date } ({ $relative })
tournament-starts-full = when { $size } have joined
tournament-starts-organiser = or when { $organiser } starts it
tournament-starts-moderator = or when a moderator starts it
tournament-consent = By joining you agree to be seated at its games. They are rated, and three missed turns in a row forfeit one.
tournament-card-closed = The sign-up is closed.
tournament-card-cancelled = It was cancelled before it began.

## Standings

tournament-stage-sign-up = Sign-up
tournament-stage-round = Round { $round } of { $rounds }
tournament-stage-games = { $done } of { $games } games
tournament-stage-finished = Final standings
tournament-stage-cancelled = Cancelled
tournament-last-day = ⏰ Games that are unfinished on { $date } ({ $relative }) are placed as they stand.
tournament-running = ⛵ Being played: { $links }
tournament-blocked-too-many-threads = This server has as many active threads as Discord allows. The next game opens once some are closed.
tournament-blocked-too-many-tables = This server has reached its limit of open tables. The next game opens once some have ended.
tournament-blocked-no-permission = The next game opens once a moderator allows me **{ $permissions }** in this channel.
tournament-blocked-no-thread = Discord refuses me a thread in this channel. A moderator can check that I see it, and **AutoMod**.
tournament-tie-break-round-robin = SB
tournament-tie-break-swiss = BH
tournament-row-beat = beat { $rivals }
tournament-row-drew = drew { $rivals }
tournament-row-lost = lost to { $rivals }
tournament-row-deserted = both forfeited with { $rivals }
tournament-row-bye = 1 (bye)
tournament-row-playing = playing { $rivals }
tournament-row-rounds = by round: { $results }
tournament-row-withdrawn = withdrawn
tournament-key-round-robin = Rivals go by their row’s number. Ties are broken by SB (Sonneborn–Berger: the points of those you beat, and half for a draw), then by the games between those level.
tournament-key-swiss = First place scores 1 and last 0, in even steps. Ties are broken by BH (Buchholz: your opponents’ points), then by Sonneborn–Berger, then by the games between those level.
tournament-key-annulled = The games of someone who withdrew count for nobody.
tournament-key-bye = +1 is a bye: a point for a round with no opponent.
tournament-champions = 🏆 { $count ->
        [0] { $title } is over, with no champion.
        [1] { $names } wins { $title }!
       *[other] { $names } share the title of { $title }!
    }
tournament-congratulations = Congratulations, { $players }
tournament-picture-columns-round-robin = Against
tournament-picture-columns-swiss = Round
tournament-picture-points = Pts
tournament-picture-score = { $points } { $points ->
        [one] pt
       *[other] pts
    }
tournament-alt-standings = The tournament’s cross-table. The message gives each of its rows as text.
tournament-alt-podium = A podium with the first three places. The message names them.
tournament-thread-round = Round { $round }

## Told to a channel. These ids are stored, so they must stay.

tournament-table-call = 🏆 { $players }, this is your game in round { $round } of **{ $title }**.
tournament-table-decided = The tournament has a result for this game, so it ends here.
tournament-table-last-day = ⏰ The round’s time is up, so the game is placed as it stands.
tournament-news-round = **{ $title }**: round { $round } of { $rounds } begins.
tournament-news-bye = { $players }, you have no game in this round, and get a point for it.
tournament-news-left = **{ $name }** has left the tournament.
tournament-news-someone-left = A player has left the tournament.
tournament-news-removed = **{ $manager }** has taken **{ $name }** out of the tournament.
tournament-news-forfeits = **{ $name }** has forfeited { $count } games, and is withdrawn from the tournament.
tournament-news-decided = ⚖️ **{ $manager }** has ended the game at table { $number } with this result: { $outcome }. { $players }
tournament-news-corrected = ⚖️ **{ $manager }** has corrected the result of table { $number }: { $outcome }. This one counts in the tournament; ratings stay as they are. { $players }
tournament-news-damaged = ⚠️ The saved game of table { $number } cannot be read, so it counts as level. A moderator can change that with `/tournament result`. { $players }
tournament-news-podium = { $players }, that changes your place on the podium of **{ $title }**. The podium and the titles follow.
tournament-outcome-places = { $places }
tournament-outcome-level = its players are level
tournament-news-cancelled = **{ $name }** has cancelled **{ $title }**.
tournament-news-too-few = **{ $title }** is cancelled, because fewer than { $min } players joined.
tournament-news-lapsed = **{ $title }** is cancelled, because nobody started it in { $days } days.
tournament-news-blocked = ⚠️ I cannot open the next game of **{ $title }**, and will keep trying. `/tournament standings` says what is in the way.
tournament-news-given-up = **{ $title }** is cancelled, because no game could be opened for { $days } days.
tournament-news-no-channel = **{ $title }** is cancelled, because its channel is gone.
tournament-news-season = { $players }, the sign-up for **{ $title }** is open, and you are invited.
