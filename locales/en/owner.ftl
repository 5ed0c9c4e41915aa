owner-crashes = **I keep crashing.** It has happened { $count ->
        [one] { $count } time
       *[other] { $count } times
    } in the last day.
owner-backup-failed = **I could not make the daily backup.** I try again every hour. The reason:
owner-what-to-do = On the computer where I run, read my log and run `{ $command }`. I send at most one such message a day.
