### The words that people type. Each message is a list, with commas between its entries. The lists of all languages
### are read together, so a language gives only its own words, and leaves out a list that it has no use for.
###
### Case does not matter. After a letter, `*` is any letters or none and `+` at least one. `[abc]` is one of those.
### In some lists an entry is `word = meaning`; the meaning stays as it is in English. `{""}` is an empty list.

## Lengths of time

# Turns a setting off.
words-off = off, none, no, never, disable, disabled
# Units after a number, as in "3 days".
words-fortnights = fortnight, fortnights
words-weeks = w, wk, wks, week, weeks
words-days = d, day, days
words-hours = h, hr, hrs, hour, hours
words-minutes = m, min, mins, minute, minutes
words-seconds = s, sec, secs, second, seconds
# Units that mean one of them with no number.
words-one-fortnight = fortnight
words-one-week = week
words-one-day = day
words-one-hour = hour
words-one-minute = minute
# As in "1h30".
words-hour-letter = h
words-numbers =
    half = 0.5, half a = 0.5, half an = 0.5, a = 1, an = 1, one = 1, two = 2, couple = 2, couple of = 2,
    a couple = 2, a couple of = 2, three = 3, four = 4, five = 5, six = 6, seven = 7, eight = 8, nine = 9,
    ten = 10, twelve = 12, fifteen = 15, twenty = 20, thirty = 30
words-and-a-half = and a half, and one half
# A "half" that is written in one word with a unit, and the beginnings of the units that take it.
words-half-prefix = {""}
words-halved-units = {""}
# These join the parts of a length, or several moves.
words-and = and
words-then = then

## Times of day

# As in "from 23 to 7".
words-from = from, between
words-to = to, til, till, until, and
# Before a time.
words-at = at, by, around, @
# After an hour.
words-oclock = h, o’clock
words-sharp = sharp
# Joined to an hour’s digits, with or without a hyphen.
words-hour-endings = {""}
# After an hour, in place of "am" or "pm".
words-of-morning = in the morning
words-of-afternoon = in the afternoon
words-of-evening = in the evening
words-of-night = at night
words-midnight = midnight, 12 midnight
words-noon = noon, 12 noon, midday
# Beside a day, as in "tomorrow morning".
words-morning = morning, in the morning
words-afternoon = afternoon, in the afternoon
words-evening = evening, in the evening
words-night = night, at night
# Words for the night that can also mean the small hours with which the day begins.
words-night-or-small-hours = {""}
# These are replaced before a day and its time are read.
words-idioms =
    tonight = today night, this morning = today morning, this afternoon = today afternoon,
    this evening = today evening

## Days. The names of weekdays and months, and "tomorrow", are read by chrono-node if it has the language.

words-until = until, til, till, to, back
# As in "in 3 days" and "for 3 days".
words-in = in
words-for = for
# Ignored before a day.
words-on = on, the, this, coming
words-last = last*, past*
words-next = next
# After a word of `words-next`.
words-next-week = week
words-next-month = month
# As in "Friday next week". This list and the next are for what chrono-node misreads.
words-of-next-week = next week
words-day-after-tomorrow = day after tomorrow
# Joined to the digits of a day that has no month, as in "the 20th".
words-ordinal-endings = st, nd, rd, th
# A separate word after those digits.
words-day-of-month = {""}
# Endings of a day’s digits before a month, which chrono-node does not read.
words-date-endings = {""}

## Time zones and names

words-utc = utc, gmt, z, zulu
# As in "MSK+2".
words-moscow-time = msk
# As in "7pm in London" and "7pm London time".
words-before-zone = in
words-after-zone = time
# The forms that a city’s name takes there, each with the city’s English name.
words-zone-forms = {""}
# Letters that count as another, or as none, in the name of a city or a port. Accents are ignored anyway.
words-same-letters = ø = o, ł = l, ı = i
# Another alphabet in Latin letters, to find a city that has only an English name.
words-latin-letters = {""}

## Cartagena’s moves, as in "skull 9, back 18"

cartagena-words-back = back, backward, backwards
cartagena-words-end = end, done, pass
cartagena-words-to = to
cartagena-words-ignored = play, move, forward, from, the, a, my, turn
# As in a pasted label that ends with "draw 2 cards".
cartagena-words-draw = draw, drew
cartagena-words-cards = card, cards
# Other names, and other forms of the names, for the two ends of the tunnel and for the cards.
cartagena-words-cell = entrance, start, prison, jail
cartagena-words-boat = ship
cartagena-words-card-names = tricorn = hat
# A card’s name may lose an ending of the first list, and take one of the second.
cartagena-words-name-endings = {""}
cartagena-words-case-endings = {""}

## Voyage’s paths, as in "north then north-east"

voyage-words-headings =
    north = N, south = S, east = E, west = W, northeast = NE, northwest = NW, southeast = SE, southwest = SW
# Words that only begin a diagonal.
voyage-words-halves = {""}
# Ignored between steps.
voyage-words-links = and
