## The list

past-button = Past games
past-heading = ### Your past games: { $count }
past-heading-of = ### Past games of { $player }: { $count }
past-none = You have finished no game in the last { $days } days.
past-none-seen = { $player } has finished no game that you can see in the last { $days } days.
past-result-won = 🏆 Won
past-result-lost = Lost
past-result-level = 🤝 Level
past-result-placed = Place { $place }
past-result-left = 🚪 Forfeited
past-result-none = Not counted
past-against = Against { $rivals } · { $relative }
past-pick = Open a game…
past-out-of-sight = That game is shown only to its players, and to those who can see its channel.

## One game

past-button-result = Result
past-button-replay = Replay
past-button-record = Record
past-button-share = Share
past-no-replay = A rule has been corrected since this game, so it has no replay. Its record is whole.
export-lobby = This table has not started, so it has no record yet. `/game stats` lists past games, with their records.
export-before-rematch = Here is the record of the game before this rematch.

## Sharing a result

past-shared = { $player } shares a game of **{ $game }**.
past-share-done = The result is in the channel.
past-share-stranger = Only its players can share a game, once it is played to the end.
past-share-how = To post this result in another channel, use `/play` there, open it from **Past games** and press **Share**.
past-share-elsewhere = On this server I post only in { $channels }.
past-share-private = Not everyone here could see that table, so I do not post its result here.
past-share-failed = I could not post here.
past-share-copy = You can also copy this, and save the picture:

## A rivalry, and a rating over time

past-score = ⚔️ You **{ $ahead }–{ $behind }** { $name }{ $level ->
        [0] {""}
       *[other] , and { $level } level
    }, in the last { $days } days.
past-score-none = ⚔️ You and { $name } have no result against each other in the last { $days } days.
past-picture-rating = Rating
past-alt-rating = The rating at { $game } has gone from { $from } to { $to }.
