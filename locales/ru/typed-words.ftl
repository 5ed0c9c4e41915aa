### The words that people type. locales/en/typed-words.ftl explains each list.

## Lengths of time

words-off = выкл, выключить, выключено, откл, отключить, нет
words-weeks = нед*
words-days = д, дн*, день, сут, сутки, суток
words-hours = ч, час*
words-minutes = м, мин*
words-seconds = с, сек*
words-one-week = неделя, неделю
words-one-day = день, сутки
words-one-hour = час
words-one-minute = минута, минуту
words-hour-letter = ч
words-numbers =
    пол = 0.5, один = 1, одна = 1, одну = 1, одни = 1, полтора = 1.5, полторы = 1.5, два = 2, две = 2, двое = 2,
    пара = 2, пару = 2, три = 3, трое = 3, четыре = 4, четверо = 4, пять = 5, шесть = 6, семь = 7, восемь = 8,
    девять = 9, десять = 10, двенадцать = 12, пятнадцать = 15, двадцать = 20, тридцать = 30
words-and-a-half = с половиной
words-half-prefix = пол
words-halved-units = час, дн, сут, нед, мин
words-and = и
words-then = потом, затем

## Times of day

words-from = с, со, от
words-to = до, по
words-at = в, к, на
words-oclock = час*, ч, ч.
words-sharp = ровно
words-hour-endings = й
words-of-morning = утра
words-of-afternoon = дня
words-of-evening = вечера
words-of-night = ночи
words-midnight = полночь, полночи, полуночи
words-noon = полдень, полудня
words-morning = утром, утра, с утра, утро
words-afternoon = днем, днём, после обеда
words-evening = вечером, вечера, вечер
words-night-or-small-hours = ночью, ночи, ночь

## Days

words-until = до
words-in = через, за
words-for = на
words-on = в, во, на, эту, этот, это, этой, этого
words-last = прошл*
words-next = следующ+
words-next-week = недел+
words-next-month = месяц*
words-ordinal-endings = го, -го, го числа, -го числа
words-day-of-month = числа
words-date-endings = го, е

## Time zones and names

words-utc = гринвич
words-moscow-time = мск
words-before-zone = по
words-after-zone = времени
words-zone-forms = киев* = Kyiv, москв* = Moscow, московс* = Moscow
words-same-letters = э = е, ы = и, ь =, ъ =
words-latin-letters =
    а = a, б = b, в = v, г = g, д = d, е = e, ж = zh, з = z, и = i, к = k, л = l, м = m, н = n, о = o, п = p,
    р = r, с = s, т = t, у = u, ф = f, х = h, ц = ts, ч = ch, ш = sh, щ = shch, ю = iu, я = ia

## Cartagena’s moves

cartagena-words-back = назад
cartagena-words-end = конец, завершить, закончить, пас
cartagena-words-to = на, до, в
cartagena-words-ignored = с, со, из, от, вперед, вперёд, ход, ходу, хода
cartagena-words-draw = взять
cartagena-words-cards = карт*
cartagena-words-cell = камеры, вход, старт
cartagena-words-boat = шлюпки, шлюпку, лодка, лодки
cartagena-words-card-names = шляпа = hat
cartagena-words-name-endings = а, ь
cartagena-words-case-endings = [аеиоуыюя], [аеиоуыюя][мюй]

## Voyage’s paths

voyage-words-headings =
    север = N, юг = S, восток = E, запад = W, северовосток = NE, северозапад = NW, юговосток = SE, югозапад = SW
voyage-words-halves = северо = N, юго = S
voyage-words-links = на
