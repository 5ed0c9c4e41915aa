## /game list

list-heading = **{ $count } { $count ->
        [one] стол
        [few] стола
       *[other] столов
    }**, с вашим ходом: { $waiting }
list-your-turn = 👉 **Ваш ход**
list-empty = Вы не играете ни за одним столом. Откройте его в канале: { $commands }.

## /game stats

stats-in-dm = Результаты ведутся для каждого сервера отдельно. Введите эту команду на сервере.
stats-none = **{ $name }**: завершённых игр пока нет.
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
stats-leader = { $place } { $name } · **{ $points }** · 🏆 { $won }/{ $played }
stats-note = Игры с подсказками или с компьютером с самого начала не влияют на рейтинг.

## /game settings

settings-heading = **Ваши настройки** для всех серверов
settings-saved = ✅ **Настройки сохранены**
settings-notify = 🔔 Уведомления: { $way }
settings-language = 💬 Язык: { $language }
settings-zone = 🌍 Часовой пояс: { $zone }
settings-quiet = 🌙 Тихие часы: { $from }–{ $to }
settings-no-quiet = 🌙 Тихие часы: нет
settings-away = 🏝️ Вас нет до { $date } ({ $relative })
settings-help = В тихие часы и пока вас нет, ваши часы стоят, а напоминания не приходят. Задайте их в параметрах `/game settings`.
settings-change-notify = Изменить способ уведомлений…
settings-change-language = Изменить язык…
settings-bad-zone = Такого часового пояса я не знаю, поэтому ничего не изменилось. Введите по-английски крупный город поблизости и выберите из списка, например `Europe/Kyiv`.
settings-bad-quiet = Не удалось прочитать тихие часы, поэтому ничего не изменилось. Напишите, например, `23:00-08:00` или `off`.
settings-long-quiet = Тихие часы могут длиться до { $limit } часов в сутки, например `23:00-08:00`. Ничего не изменилось.
settings-bad-away = Нужна будущая дата в виде год-месяц-день, длительность вроде `5d` или `off`. Ничего не изменилось.
settings-long-away = Разрешено до { $limit } { $limit ->
        [one] дня
        [few] дней
       *[other] дней
    } отсутствия за { $period }; у вас осталось { $left }. Выберите дату поближе или попросите приостановить ваши игры.

## A typed turn time

clock-unreadable = Не удалось прочитать это время. Напишите, например, `90s`, `30m`, `24h` или `3d`, либо `off`, чтобы играть без часов.
clock-out-of-range = Ход может длиться от 30 секунд до 14 дней. Если нужно дольше, укажите `off`.
