## /game list

list-heading = **{ $count } { $count ->
        [one] table
       *[other] tables
    }**, { $waiting } waiting on you
list-your-turn = 👉 **Your turn**
list-your-choice = 👉 **Your choice** before the start
list-choosing = Waiting for the others to choose
list-seat-kept = 👉 **The computer is playing for you** until you come back
list-dormant = 👉 **Paused until a player comes back**
list-empty = You are not at any table. On a server, find one with `/game tables`, or open one with { $commands }.
tables-in-dm = Tables are listed for each server. Use this command on one, or `/game list` for your own.
tables-none = I found no table that you can see on this server. Open one with { $commands }.
tables-section-open = Open seats
tables-section-running = Being played
tables-section-closed-seats = Not yet started
tables-free-seat = Under way, with a free seat.
tables-awaited = **{ $name }** is to play; the turn began { $relative }.

## /game stats

stats-in-dm = Ratings are kept for each server. `/game stats` shows them there.
stats-none = **{ $name }**: no results on this server yet.
stats-titles = ### Titles of { $name }
stats-results = **{ $name }**: { $played } { $played ->
        [one] game
       *[other] games
    }, { $won } { $won ->
        [one] win
       *[other] wins
    }.
stats-rating = Rating **{ $points }**.
stats-unlisted = { $count } more rated { $count ->
        [one] game
       *[other] games
    } to be on the leaderboard.
stats-leader = { $place } { $name } · **{ $points }** · 🏆 { $won }/{ $played }
stats-note = The leaderboard lists those with { $count } rated games. Games with hints, or that began with a computer player, are not rated.

## /game settings

settings-heading = **Your settings**, on every server
settings-saved = ✅ **Your settings are saved**
settings-notify = 🔔 Told by: { $way }
settings-language = 💬 Language: { $language }
settings-zone = 🌍 Time zone: { $zone }, where it is { $time }
settings-quiet = 🌙 Quiet hours: { $from }–{ $to }
settings-no-quiet = 🌙 Quiet hours: none
settings-away = 🏝️ Away until { $date } ({ $relative })
settings-away-runs = ⚠️ In these tournament games your clock runs before you are back, from:
settings-away-capped = ⚠️ Each game of the tournament in { $channel } waits for you { $limit } at most.
settings-away-ignored = ⚠️ The tournament in { $channel } does not wait for absent players.
settings-away-round = ⚠️ The round in { $channel } ends { $date }, and its games are then placed as they stand.
settings-help = In quiet hours I make no sound. Then, and while you are away, your clocks stand still; a tournament limits absences.
settings-bad-zone = I do not know that time zone. Type a large city near you, such as `Kyiv`, or an offset such as `UTC+2`.
settings-bad-quiet = I could not read those quiet hours. Write them like `23:00-08:00` or `11pm-8am`, or `off`.
settings-long-quiet = Quiet hours can last up to { $limit } hours a day, on a 24-hour clock, such as `23:00-08:00`.
settings-bad-away = I need a day to come, such as `tomorrow` or `1 March`, a length such as `5 days`, or `off`.
settings-long-away = Days that you asked for: { $days }. You can be away { $limit } days in any { $period }, and have { $left } left. Choose an earlier day, or ask for your games to be paused.
settings-which-zone = “{ $text }” names more than one time zone. Write yours: { $choices }.
settings-which-quiet = Those hours could be in the day or at night. Write { $choices }.
settings-which-day = “{ $text }” could have the day or the month first. Write { $choices }.
settings-which-number = “{ $text }” could be a date or a number of days. Write { $choices }.
settings-fixed-offset = A fixed offset does not follow daylight saving. A city does.
settings-quiet-cut = You have changed your quiet hours, so until this time tomorrow only a part of them counts: the limit is { $limit } hours in any 24.
settings-dms-off = 📪 Direct messages are off. Pings and reminders come in the channel, and `/game hand` shows your cards.
settings-button = Settings
settings-form-preferences = Preferences
settings-form-times = Time and absence
settings-field-notify = How I tell you of your turn
settings-field-dms = Direct messages
settings-field-language = Language
settings-field-confirm = Ending a turn
settings-field-board-text = The board in words
settings-field-time-zone = Time zone
settings-field-quiet-hours = Quiet hours
settings-field-away-until = Away until
settings-hint-time-zone = A large city near you, such as Kyiv, or an offset such as UTC+2
settings-hint-quiet-hours = Such as 23:00-08:00 or 11pm-8am. Empty for none
settings-hint-away-until = Such as tomorrow, 1 March or 5 days. Empty if you are here

## Any panel of settings

field-refused = ⚠️ **{ $label }**: { $cause }
fields-others-saved = ✅ **Your other changes are saved**
fields-none-saved = { $cause } Nothing changed.

## A typed turn time

clock-unreadable = I could not read that time. Write it like `90s`, `30m`, `24h` or `3d`, or `off` for no clock.
clock-out-of-range = A turn can last from 30 seconds to 14 days. For longer, use `off`.
clock-which-unit = That time has no unit. Write { $choices }.

## Anything typed

typed-or = { $first } or { $rest }
typed-comma = { $first }, { $rest }
typed-which-path = “{ $text }” could be one step or two, so your ship has not moved. Write `{ $diagonal }` for one, or `{ $first } { $second }` for two.
