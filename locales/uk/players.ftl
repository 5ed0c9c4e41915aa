## /game list

list-heading = **{ $count } { $count ->
        [one] стіл
        [few] столи
       *[other] столів
    }**, чекають на вас: { $waiting }
list-your-turn = 👉 **Ваш хід**
list-your-choice = 👉 **Ваш вибір** перед початком
list-choosing = Чекає на вибір інших
list-seat-kept = 👉 **За вас грає комп’ютер**, доки ви не повернетеся
list-dormant = 👉 **Пауза, доки хтось із гравців не повернеться**
list-empty = Ви не граєте за жодним столом. На сервері знайдіть стіл через `/game tables` або відкрийте свій: { $commands }.
tables-in-dm = Столи показуються для кожного сервера окремо. Введіть цю команду на сервері або `/game list` для власних.
tables-none = Я не знайшов на цьому сервері жодного столу, який вам видно. Відкрийте свій: { $commands }.
tables-section-open = Вільні місця
tables-section-running = Ігри, що тривають
tables-section-closed-seats = Ще не почалися
tables-free-seat = Гра триває, є вільне місце.
tables-awaited = Ходить **{ $name }**; хід почався { $relative }.

## /game stats

stats-in-dm = Рейтинги ведуться окремо для кожного сервера. Там їх покаже `/game stats`.
stats-none = **{ $name }**: на цьому сервері результатів ще немає.
stats-titles = ### Титули: { $name }
stats-results = **{ $name }**: { $played } { $played ->
        [one] гра
        [few] гри
       *[other] ігор
    }, { $won } { $won ->
        [one] перемога
        [few] перемоги
       *[other] перемог
    }.
stats-rating = Рейтинг **{ $points }**.
stats-unlisted = До таблиці лідерів бракує рейтингових ігор: { $count }.
stats-leader = { $place } { $name } · **{ $points }** · 🏆 { $won }/{ $played }
stats-note = У таблиці лідерів ті, хто зіграв { $count } рейтингові гри. Ігри з підказками або розпочаті з комп’ютером не рейтингові.

## /game settings

settings-heading = **Ваші налаштування** для всіх серверів
settings-saved = ✅ **Налаштування збережено**
settings-notify = 🔔 Сповіщення: { $way }
settings-language = 💬 Мова: { $language }
settings-zone = 🌍 Часовий пояс: { $zone }, зараз там { $time }
settings-quiet = 🌙 Тихі години: { $from }–{ $to }
settings-no-quiet = 🌙 Тихі години: немає
settings-away = 🏝️ Вас немає до { $date } ({ $relative })
settings-away-runs = ⚠️ У цих турнірних партіях ваш годинник піде ще до вашого повернення, з:
settings-away-capped = ⚠️ Кожна партія турніру в { $channel } чекає на вас щонайбільше: { $limit }.
settings-away-ignored = ⚠️ Турнір у { $channel } не чекає на відсутніх.
settings-away-round = ⚠️ Тур у { $channel } закінчується { $date }, і місця в його партіях визначать за станом на той час.
settings-help = У тихі години я пишу без звуку. Тоді й поки вас немає ваші годинники стоять; турнір обмежує відсутність.
settings-bad-zone = Такого часового поясу я не знаю. Введіть велике місто поблизу, як-от `Київ`, або зсув, як-от `UTC+2`.
settings-bad-quiet = Не вдалося прочитати тихі години. Напишіть, наприклад, `23:00-08:00` чи `з 23 до 8`, або `off`.
settings-long-quiet = Тихі години можуть тривати до { $limit } годин на добу, наприклад `23:00-08:00`.
settings-bad-away = Потрібен майбутній день, як-от `завтра` чи `1 березня`, тривалість, як-от `5 днів`, або `off`.
settings-long-away = Ви просите днів: { $days }. Дозволено до { $limit } { $limit ->
        [one] дня
        [few] днів
       *[other] днів
    } відсутності за { $period }; у вас лишилося { $left }. Оберіть ближчу дату або попросіть призупинити ваші ігри.
settings-which-zone = «{ $text }» — назва кількох часових поясів. Напишіть свій: { $choices }.
settings-which-quiet = Ці години можуть бути і вдень, і вночі. Напишіть { $choices }.
settings-which-day = У «{ $text }» першим може бути і день, і місяць. Напишіть { $choices }.
settings-which-number = «{ $text }» може бути і датою, і кількістю днів. Напишіть { $choices }.
settings-fixed-offset = Сталий зсув не враховує літнього часу. Місто враховує.
settings-quiet-cut = Ви змінили тихі години, тож протягом доби діє лише їх частина: межа — { $limit } год на будь-які 24.
settings-dms-off = 📪 Особисті повідомлення вимкнено. Згадки й нагадування надходять у канал, а карти покаже `/game hand`.
settings-button = Налаштування
settings-form-preferences = Уподобання
settings-form-times = Час і відсутність
settings-field-notify = Як повідомляти про ваш хід
settings-field-dms = Особисті повідомлення
settings-field-language = Мова
settings-field-confirm = Завершення ходу
settings-field-board-text = Поле словами
settings-field-time-zone = Часовий пояс
settings-field-quiet-hours = Тихі години
settings-field-away-until = Мене немає до
settings-hint-time-zone = Велике місто поблизу, як-от Київ, або зсув, як-от UTC+2
settings-hint-quiet-hours = Як-от 23:00-08:00 чи з 23 до 8. Порожньо — немає
settings-hint-away-until = Як-от завтра, 1 березня чи 5 днів. Порожньо — ви тут

## Any panel of settings

field-refused = ⚠️ **{ $label }**: { $cause }
fields-others-saved = ✅ **Інші зміни збережено**
fields-none-saved = { $cause } Нічого не змінилося.

## A typed turn time

clock-unreadable = Не вдалося прочитати цей час. Напишіть, наприклад, `90s`, `30m`, `24h` чи `3d`, або `off`, щоб грати без годинника.
clock-out-of-range = Хід може тривати від 30 секунд до 14 днів. Якщо треба довше, вкажіть `off`.
clock-which-unit = У цьому часі немає одиниці. Напишіть { $choices }.

## Anything typed

typed-or = { $first } або { $rest }
typed-comma = { $first }, { $rest }
typed-which-path = «{ $text }» може бути і одним кроком, і двома, тож корабель не рушив. Напишіть `{ $diagonal }` для одного або `{ $first } { $second }` для двох.
