## /game list

list-heading = **{ $count } { $count ->
        [one] table
       *[other] tables
    }**, { $waiting } waiting on you
list-your-turn = 👉 **Your turn**
list-empty = You are not at any table. Open one in a channel with { $commands }.

## /game stats

stats-in-dm = Results are kept for each server. Use this command on one.
stats-none = **{ $name }**: no finished games yet.
stats-results = **{ $name }**: { $played } { $played ->
        [one] game
       *[other] games
    }, { $won } { $won ->
        [one] win
       *[other] wins
    }.
stats-rating = Rating **{ $points }**.
stats-leader = { $place } { $name } · **{ $points }** · 🏆 { $won }/{ $played }
stats-note = Games with hints, or that began with a computer player, are not rated.

## /game settings

settings-heading = **Your settings**, on every server
settings-saved = ✅ **Your settings are saved**
settings-notify = 🔔 Told by: { $way }
settings-language = 💬 Language: { $language }
settings-zone = 🌍 Time zone: { $zone }
settings-quiet = 🌙 Quiet hours: { $from }–{ $to }
settings-no-quiet = 🌙 Quiet hours: none
settings-away = 🏝️ Away until { $date } ({ $relative })
settings-help = In quiet hours and while you are away, your clocks stand still and no reminder comes. Set them with the options of `/game settings`.
settings-change-notify = Change how you are told…
settings-change-language = Change your language…
settings-bad-zone = I do not know that time zone, so nothing changed. Type a big city near you in English and pick from the list, such as `Europe/Kyiv`.
settings-bad-quiet = I could not read those quiet hours, so nothing changed. Write them like `23:00-08:00`, or `off`.
settings-long-quiet = Quiet hours can last up to { $limit } hours a day, on a 24-hour clock, such as `23:00-08:00`. Nothing changed.
settings-bad-away = I need a day to come, written year-month-day, or a length such as `5d`, or `off`. Nothing changed.
settings-long-away = You can be away { $limit } days in any { $period }, and have { $left } left. Choose an earlier day, or ask for your games to be paused.

## A typed turn time

clock-unreadable = I could not read that time. Write it like `90s`, `30m`, `24h` or `3d`, or `off` for no clock.
clock-out-of-range = A turn can last from 30 seconds to 14 days. For longer, use `off`.
