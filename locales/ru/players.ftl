## /game list

list-heading = **{ $count } { $count ->
        [one] стол
        [few] стола
       *[other] столов
    }**, ждут вас: { $waiting }
list-your-turn = 👉 **Ваш ход**
list-your-choice = 👉 **Ваш выбор** перед началом
list-choosing = Ждёт выбора остальных
list-seat-kept = 👉 **За вас играет компьютер**, пока вы не вернётесь
list-dormant = 👉 **Пауза, пока кто-нибудь из игроков не вернётся**
list-empty = Вы не играете ни за одним столом. На сервере найдите стол через `/game tables` или откройте свой: { $commands }.
tables-in-dm = Столы показываются для каждого сервера отдельно. Введите эту команду на сервере или `/game list` для своих.
tables-none = Я не нашёл на этом сервере ни одного стола, который вам виден. Откройте свой: { $commands }.
tables-section-open = Свободные места
tables-section-running = Идущие игры
tables-section-closed-seats = Ещё не начались
tables-free-seat = Игра идёт, есть свободное место.
tables-awaited = Ходит **{ $name }**; ход начался { $relative }.

## /game stats

stats-in-dm = Рейтинги ведутся отдельно для каждого сервера. Там их покажет `/game stats`.
stats-none = **{ $name }**: на этом сервере результатов ещё нет.
stats-titles = ### Титулы: { $name }
stats-results = **{ $name }**: { $played } { $played ->
        [one] игра
        [few] игры
       *[other] игр
    }, { $won } { $won ->
        [one] победа
        [few] победы
       *[other] побед
    }.
stats-rating = Рейтинг **{ $points }**.
stats-unlisted = До таблицы лидеров не хватает рейтинговых игр: { $count }.
stats-leader = { $place } { $name } · **{ $points }** · 🏆 { $won }/{ $played }
stats-note = В таблице лидеров те, кто сыграл { $count } рейтинговые игры. Игры с подсказками или начатые с компьютером не рейтинговые.

## /game settings

settings-heading = **Ваши настройки** для всех серверов
settings-saved = ✅ **Настройки сохранены**
settings-notify = 🔔 Уведомления: { $way }
settings-language = 💬 Язык: { $language }
settings-zone = 🌍 Часовой пояс: { $zone }, сейчас там { $time }
settings-quiet = 🌙 Тихие часы: { $from }–{ $to }
settings-no-quiet = 🌙 Тихие часы: нет
settings-away = 🏝️ Вас нет до { $date } ({ $relative })
settings-away-runs = ⚠️ В этих турнирных партиях ваши часы пойдут ещё до вашего возвращения, с:
settings-away-capped = ⚠️ Каждая партия турнира в { $channel } ждёт вас не дольше чем: { $limit }.
settings-away-ignored = ⚠️ Турнир в { $channel } не ждёт отсутствующих.
settings-away-round = ⚠️ Тур в { $channel } заканчивается { $date }, и места в его партиях определят по положению на тот момент.
settings-help = В тихие часы я пишу без звука. Тогда и пока вас нет ваши часы стоят; турнир ограничивает отсутствие.
settings-bad-zone = Такого часового пояса я не знаю. Введите крупный город поблизости, например `Киев`, или смещение, например `UTC+2`.
settings-bad-quiet = Не удалось прочитать тихие часы. Напишите, например, `23:00-08:00` или `с 23 до 8`, либо `off`.
settings-long-quiet = Тихие часы могут длиться до { $limit } часов в сутки, например `23:00-08:00`.
settings-bad-away = Нужен будущий день, например `завтра` или `1 марта`, длительность вроде `5 дней` или `off`.
settings-long-away = Вы просите дней: { $days }. Разрешено до { $limit } { $limit ->
        [one] дня
        [few] дней
       *[other] дней
    } отсутствия за { $period }; у вас осталось { $left }. Выберите дату поближе или попросите приостановить ваши игры.
settings-which-zone = «{ $text }» — название нескольких часовых поясов. Напишите свой: { $choices }.
settings-which-quiet = Эти часы могут быть и днём, и ночью. Напишите { $choices }.
settings-which-day = В «{ $text }» первым может быть и день, и месяц. Напишите { $choices }.
settings-which-number = «{ $text }» может быть и датой, и числом дней. Напишите { $choices }.
settings-fixed-offset = Постоянное смещение не учитывает летнее время. Город учитывает.
settings-quiet-cut = Вы изменили тихие часы, поэтому в течение суток действует лишь их часть: предел — { $limit } ч за любые 24.
settings-dms-off = 📪 Личные сообщения выключены. Упоминания и напоминания приходят в канал, а карты покажет `/game hand`.
settings-button = Настройки
settings-form-preferences = Предпочтения
settings-form-times = Время и отсутствие
settings-field-notify = Как сообщать о вашем ходе
settings-field-dms = Личные сообщения
settings-field-language = Язык
settings-field-confirm = Завершение хода
settings-field-board-text = Поле словами
settings-field-time-zone = Часовой пояс
settings-field-quiet-hours = Тихие часы
settings-field-away-until = Меня нет до
settings-hint-time-zone = Крупный город поблизости, например Киев, или смещение вроде UTC+2
settings-hint-quiet-hours = Например 23:00-08:00 или с 23 до 8. Пусто — нет
settings-hint-away-until = Например завтра, 1 марта или 5 дней. Пусто — вы здесь

## Any panel of settings

field-refused = ⚠️ **{ $label }**: { $cause }
fields-others-saved = ✅ **Остальные изменения сохранены**
fields-none-saved = { $cause } Ничего не изменилось.

## A typed turn time

clock-unreadable = Не удалось прочитать это время. Напишите, например, `90s`, `30m`, `24h` или `3d`, либо `off`, чтобы играть без часов.
clock-out-of-range = Ход может длиться от 30 секунд до 14 дней. Если нужно дольше, укажите `off`.
clock-which-unit = У этого времени нет единицы. Напишите { $choices }.

## Anything typed

typed-or = { $first } или { $rest }
typed-comma = { $first }, { $rest }
typed-which-path = «{ $text }» может быть и одним шагом, и двумя, поэтому корабль не двинулся. Напишите `{ $diagonal }` для одного или `{ $first } { $second }` для двух.
