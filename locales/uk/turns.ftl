## In the channel

turn-first = Гра починається!
turn-number = Хід { $number }
turn-call = { $player }, ваш хід: **{ $title }**
turn-deadline = ⏰ До { $date } ({ $relative })
turn-reminder = ⏰ { $player }, на вас чекає хід: **{ $title }**. Час спливає { $relative } ({ $date }), і тоді за вас походить комп’ютер.
turn-nudge = 👋 { $player }, ваш хід чекає: **{ $title }**. Інший гравець попросив вам нагадати.
turn-waiting = 🌅 { $player }, на вас чекає ігор: { $count }.
absence-until = 🏝️ **{ $name }** у від’їзді до { $date } ({ $relative }).
absence-over = **{ $name }** уже не у від’їзді.
absence-deadline = Час на поточний хід тепер спливе { $date } ({ $relative }).
absence-clock-waits = Доти годинник цього гравця стоятиме.
absence-clock-runs = У цій партії ліміт відсутності вичерпано, тож годинник іде далі.
absence-clock-capped = Відсутність у цій партії обмежено, тож годинник стоїть лише до { $date } ({ $relative }).
story-timed-out = { $name } ⏰ час вичерпано, походив комп’ютер — { $told }
story-run = За { $count } { $count ->
        [one] хід
        [few] ходи
       *[other] ходів
    }:
story-omitted = Ще { $count } { $count ->
        [one] попередній хід
        [few] попередні ходи
       *[other] попередніх ходів
    } — у `/game history`.
result-winner = 🏆 Перемагає { $name }!
result-last-left = 🏆 Перемагає { $name }! Суперників не лишилося.
result-level = 🤝 Перше місце поділено.
result-nobody = Переможця немає: усі дістали технічну поразку.
result-rating = рейтинг { $points } ({ $change })
result-left = вихід із гри: поразка
result-absent = пропущені ходи: поразка
result-not-counted = не зараховано
result-credited = У результати перемогу отримує { $name }: усі інші, хто починав гру, вийшли.
result-thanks = Дякую за гру, { $players }
result-replay = Уся гра ще раз, а також її запис.
result-replay-alt = Анімація ігрового поля від першого ходу до останнього.

## The turn panel

panel-since = Після вашого останнього ходу
panel-so-far = Що вже сталося
panel-deadline = ⏰ Час спливе { $relative }
panel-this-turn = Цей хід — { $told }
panel-played = ✅ Ваш хід — { $told }
panel-saved = ✅ Збережено.
panel-next = Далі ходить { $name }
panel-won = 🏆 Ви перемогли!
panel-undone = Останню дію скасовано.
panel-old-message = Те повідомлення застаріло; ось як справи тепер.
panel-welcome-back = З поверненням: місце знову ваше.
panel-order = ⏩ Постійний наказ: { $order }.
panel-order-given = ✅ Наказ віддано.
panel-order-withdrawn = Наказ відкликано; далі ви ходите власноруч.
panel-under-orders = Цей хід виконується за вашим наказом.
panel-no-hints = За цим столом грають без підказок. Щоб грати з ними, відкрийте гру з `hints: True`.

## Looking at a game

board-to-play = Ходить { $name }.
board-last-turn = Останній хід: { $told }
board-no-hand = У цій грі ви нічого не тримаєте на руках. Усе видно через `/game board`.
status-lobby = Чекає на гравців.
status-no-seat = У вас більше немає місця за цим столом.
status-paused = ⏸️ Призупинено.
status-dormant = ⏸️ Призупинено, доки хтось із гравців не введе `/game turn`.
status-finished = Гру завершено.
status-cancelled = Гру скасовано.
history-heading = **Історія** · сторінка { $page } з { $pages }
history-empty = Ще не зроблено жодного ходу.
history-menu = Показати поле після ходу…
history-board = **Поле після ходу { $turn }** з { $turns }
history-no-such-turn = Такого ходу не було. Вкажіть число від 1 до { $turns }.
history-no-board = Це поле не вдається намалювати: відтоді одне з правил виправили.
rules-no-table = Яку гру хочете вивчити? Щоб зіграти, відкрийте стіл: { $commands }.
export-attached = Ось запис гри.
export-early = Запис розкрив би колоду, тож він буде лише після гри. Зроблені ходи покаже `/game history`.
export-never-started = Ця гра так і не почалася, тож запису немає.
review-early = Розбір можливий лише для дограної партії. Спробуйте, коли хтось переможе.
review-stranger = Розбір доступний тим, хто був за столом наприкінці. Ходи покаже `/game history`.
nudge-sent = Нагадування надіслано: **{ $name }**.
nudge-again = **{ $name }** уже має нагадування про цей хід. Більше одного на хід не можна.
nudge-resting = **{ $name }** зараз має тихі години або у від’їзді, тож я нічого не надіслав. Спробуйте пізніше.
nudge-self = Зараз ваш власний хід. Його відкриє `/game turn`.
nudge-computer = Цей хід робиться автоматично, тож нагадувати нікому.
nudge-paused = Гру призупинено, тож ходити нікому не треба.
review-none = Для цієї гри розбору немає. Її ходи покаже `/game history`.
