### The words that people type. locales/en/typed-words.ftl explains each list.

## Lengths of time

words-off = вимк, вимкнути, вимкнено, ні, нема, немає
words-weeks = тиж*, нед*
words-days = д, дн*, день, доба, доби, добу, добі, діб
words-hours = г, год, годин*
words-minutes = хв*
words-seconds = с, сек*
words-one-week = тиждень
words-one-day = день, доба, добу
words-one-hour = година, годину
words-one-minute = хвилина, хвилину
words-hour-letter = г
words-numbers =
    пів = 0.5, один = 1, одна = 1, одну = 1, одні = 1, півтора = 1.5, півтори = 1.5, два = 2, дві = 2, двоє = 2,
    пара = 2, пару = 2, три = 3, троє = 3, чотири = 4, п’ять = 5, шість = 6, сім = 7, вісім = 8, дев’ять = 9,
    десять = 10, дванадцять = 12, п’ятнадцять = 15, двадцять = 20, тридцять = 30
words-and-a-half = з половиною
words-half-prefix = пів
words-halved-units = год, дн, доб, тиж, хв
words-and = і, й, та
words-then = потім

## Times of day

words-from = з, із, від
words-to = до, по
words-at = о, об, в, у, на
words-oclock = год*, год*.
words-sharp = рівно
words-hour-endings = й, ій, ї, ої
words-of-morning = ранку
words-of-afternoon = дня
words-of-evening = вечора
words-of-night = ночі
words-midnight = північ, півночі, опівніч, опівночі
words-noon = полудень, полудня, опівдні
words-morning = вранці, уранці, зранку, ранком, ранку, з ранку, ранок
words-afternoon = вдень, удень, після обіду, по обіді
words-evening = ввечері, увечері, вечором, вечора, вечір
words-night-or-small-hours = вночі, уночі, ночі, ніч

## Days

words-until = до
words-in = через, за
words-for = на
words-on = в, у, о, на, цієї, цього, цю
words-last = минул*, попередн*
words-next = наступн+
words-next-week = тиж+
words-next-month = місяц*
words-ordinal-endings = го, -го, го числа, -го числа
words-day-of-month = числа
words-date-endings = го, е

## Time zones and names

words-utc = гринвіч
words-moscow-time = мск
words-before-zone = за, по
words-after-zone = часом
words-zone-forms = києв* = Kyiv, київ* = Kyiv, москв* = Moscow, московс* = Moscow
words-same-letters = ґ = г, є = е, і = и, ь =
words-latin-letters =
    а = a, б = b, в = v, г = g, д = d, е = e, ж = zh, з = z, и = i, к = k, л = l, м = m, н = n, о = o, п = p,
    р = r, с = s, т = t, у = u, ф = f, х = h, ц = ts, ч = ch, ш = sh, щ = shch, ю = iu, я = ia

## Cartagena’s moves

cartagena-words-back = назад
cartagena-words-end = кінець, завершити, пас
cartagena-words-to = на, до, в, у
cartagena-words-ignored = з, із, зі, від, вперед, хід, ходу
cartagena-words-draw = взяти, узяти
cartagena-words-cards = карт*
cartagena-words-cell = камери, вхід, старт
cartagena-words-boat = шлюпки, шлюпку, човен, човна
cartagena-words-card-names = трикутка = hat
cartagena-words-name-endings = а, ь
cartagena-words-case-endings = [аеиіоуюя], [аеиіоуюя][мюй]

## Voyage’s paths

voyage-words-headings = північ = N, південь = S, схід = E, захід = W
voyage-words-halves = північний = N, північно = N, південний = S, південно = S
voyage-words-links = на
