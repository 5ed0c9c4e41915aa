## /game list

list-heading = **{ $count } { $count ->
        [one] стіл
        [few] столи
       *[other] столів
    }**, з вашим ходом: { $waiting }
list-your-turn = 👉 **Ваш хід**
list-empty = Ви не граєте за жодним столом. Відкрийте його в каналі: { $commands }.

## /game stats

stats-in-dm = Результати ведуться для кожного сервера окремо. Введіть цю команду на сервері.
stats-none = **{ $name }**: завершених ігор ще немає.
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
stats-leader = { $place } { $name } · **{ $points }** · 🏆 { $won }/{ $played }
stats-note = Ігри з підказками або з комп’ютером від початку не впливають на рейтинг.

## /game settings

settings-heading = **Ваші налаштування** для всіх серверів
settings-saved = ✅ **Налаштування збережено**
settings-notify = 🔔 Сповіщення: { $way }
settings-language = 💬 Мова: { $language }
settings-zone = 🌍 Часовий пояс: { $zone }
settings-quiet = 🌙 Тихі години: { $from }–{ $to }
settings-no-quiet = 🌙 Тихі години: немає
settings-away = 🏝️ Вас немає до { $date } ({ $relative })
settings-help = У тихі години й поки вас немає, ваші годинники стоять, а нагадування не надходять. Задайте їх у параметрах `/game settings`.
settings-change-notify = Змінити спосіб сповіщень…
settings-change-language = Змінити мову…
settings-bad-zone = Такого часового поясу я не знаю, тож нічого не змінилося. Введіть англійською велике місто поблизу й оберіть зі списку, наприклад `Europe/Kyiv`.
settings-bad-quiet = Не вдалося прочитати тихі години, тож нічого не змінилося. Напишіть, наприклад, `23:00-08:00` або `off`.
settings-long-quiet = Тихі години можуть тривати до { $limit } годин на добу, наприклад `23:00-08:00`. Нічого не змінилося.
settings-bad-away = Потрібна майбутня дата у вигляді рік-місяць-день, тривалість на кшталт `5d` або `off`. Нічого не змінилося.
settings-long-away = Дозволено до { $limit } { $limit ->
        [one] дня
        [few] днів
       *[other] днів
    } відсутності за { $period }; у вас лишилося { $left }. Оберіть ближчу дату або попросіть призупинити ваші ігри.

## A typed turn time

clock-unreadable = Не вдалося прочитати цей час. Напишіть, наприклад, `90s`, `30m`, `24h` чи `3d`, або `off`, щоб грати без годинника.
clock-out-of-range = Хід може тривати від 30 секунд до 14 днів. Якщо треба довше, вкажіть `off`.
