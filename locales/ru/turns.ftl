## In the channel

turn-first = Игра начинается!
turn-number = Ход { $number }
turn-call = { $player }, ваш ход: **{ $title }**
turn-deadline = ⏰ До { $date } ({ $relative })
turn-reminder = ⏰ { $player }, вас ждёт ход: **{ $title }**. Время истекает { $relative } ({ $date }), и тогда ход за вас сделает компьютер.
turn-nudge = 👋 { $player }, ваш ход ждёт: **{ $title }**. Другой игрок попросил вам напомнить.
turn-waiting = 🌅 { $player }, вас ждёт игр: { $count }.
absence-until = 🏝️ **{ $name }** в отъезде до { $date } ({ $relative }).
absence-over = **{ $name }** больше не в отъезде.
absence-deadline = Время на текущий ход теперь истечёт { $date } ({ $relative }).
absence-clock-waits = До тех пор часы этого игрока будут стоять.
absence-clock-runs = В этой партии лимит отсутствия исчерпан, поэтому часы идут дальше.
absence-clock-capped = Отсутствие в этой партии ограничено, поэтому часы стоят только до { $date } ({ $relative }).
story-timed-out = { $name } ⏰ время вышло, ход сделал компьютер — { $told }
story-run = За { $count } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }:
story-omitted = Ещё { $count } { $count ->
        [one] предыдущий ход
        [few] предыдущих хода
       *[other] предыдущих ходов
    } — в `/game history`.
result-winner = 🏆 Побеждает { $name }!
result-last-left = 🏆 Побеждает { $name }! Соперников не осталось.
result-level = 🤝 Первое место поделено.
result-nobody = Победителя нет: все получили техническое поражение.
result-rating = рейтинг { $points } ({ $change })
result-left = выход из игры: поражение
result-absent = пропущенные ходы: поражение
result-not-counted = не засчитано
result-credited = В результаты победу получает { $name }: все остальные, кто начинал игру, вышли.
result-thanks = Спасибо за игру, { $players }
result-replay = Вся игра ещё раз, а также её запись.
result-replay-alt = Анимация игрового поля от первого хода до последнего.

## The turn panel

panel-since = После вашего последнего хода
panel-so-far = Что уже произошло
panel-deadline = ⏰ Время истечёт { $relative }
panel-this-turn = Этот ход — { $told }
panel-played = ✅ Ваш ход — { $told }
panel-saved = ✅ Сохранено.
panel-next = Дальше ходит { $name }
panel-won = 🏆 Вы победили!
panel-undone = Последнее действие отменено.
panel-old-message = То сообщение устарело; вот как дела теперь.
panel-welcome-back = С возвращением: место снова ваше.
panel-order = ⏩ Постоянный приказ: { $order }.
panel-order-given = ✅ Приказ отдан.
panel-order-withdrawn = Приказ отозван; дальше вы ходите вручную.
panel-under-orders = Этот ход выполняется по вашему приказу.
panel-no-hints = За этим столом играют без подсказок. Чтобы играть с ними, откройте игру с `hints: True`.

## Looking at a game

board-to-play = Ходит { $name }.
board-last-turn = Последний ход: { $told }
board-no-hand = В этой игре вы ничего не держите на руках. Всё видно через `/game board`.
status-lobby = Ждёт игроков.
status-no-seat = У вас больше нет места за этим столом.
status-paused = ⏸️ Приостановлено.
status-dormant = ⏸️ Приостановлено, пока кто-то из игроков не введёт `/game turn`.
status-finished = Игра окончена.
status-cancelled = Игра отменена.
history-heading = **История** · страница { $page } из { $pages }
history-empty = Ещё не сделано ни одного хода.
history-menu = Показать поле после хода…
history-board = **Поле после хода { $turn }** из { $turns }
history-no-such-turn = Такого хода не было. Укажите число от 1 до { $turns }.
history-no-board = Это поле не получается нарисовать: с тех пор одно из правил исправили.
rules-no-table = Какую игру хотите изучить? Чтобы сыграть, откройте стол: { $commands }.
export-attached = Вот запись игры.
export-early = Запись раскрыла бы колоду, поэтому она будет только после игры. Сделанные ходы покажет `/game history`.
export-never-started = Эта игра так и не началась, поэтому записи нет.
review-early = Разбор возможен только для доигранной партии. Попробуйте, когда кто-нибудь победит.
review-stranger = Разбор доступен тем, кто был за столом в конце. Ходы покажет `/game history`.
nudge-sent = Напоминание отправлено: **{ $name }**.
nudge-again = У игрока **{ $name }** уже есть напоминание об этом ходе. Больше одного на ход нельзя.
nudge-resting = У игрока **{ $name }** сейчас тихие часы или отъезд, поэтому я ничего не отправил. Попробуйте позже.
nudge-self = Сейчас ваш собственный ход. Его откроет `/game turn`.
nudge-computer = Этот ход делается автоматически, поэтому напоминать некому.
nudge-paused = Игра приостановлена, поэтому ходить никому не нужно.
review-none = Для этой игры разбора нет. Её ходы покажет `/game history`.
