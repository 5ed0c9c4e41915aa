## Commands

cartagena-name = Картахена
cartagena-title-crew = { $crew } { $crew ->
        [one] пират
        [few] пирата
       *[other] пиратов
    }
cartagena-command = Проведите своих пиратов по туннелю к шлюпке
cartagena-command-forward = Сыграть карту и передвинуть пирата вперёд
cartagena-command-back = Отступить пиратом и взять карты
cartagena-command-end = Завершить ход или спасовать, если ходить нечем
cartagena-command-play = Сыграть несколько действий сразу
cartagena-option-mode = Закрытые или открытые карты (по умолчанию «Ямайка»)
cartagena-option-pirates = Пиратов в команде: чем меньше, тем короче игра (по умолчанию 6)
cartagena-option-card = Какую карту сыграть
cartagena-option-from = Поле пирата: 0 — камера, 37 — шлюпка
cartagena-option-moves = Например: череп 9, назад 18, ключ камера. Если действий меньше трёх, «конец» завершает ход
cartagena-choice-jamaica = Ямайка: закрытые карты
cartagena-choice-tortuga = Тортуга: открытые карты
cartagena-unknown-mode = Режим — это `jamaica` или `tortuga`. Выберите из списка.
cartagena-unknown-crew = В команде от 3 до 6 пиратов. Укажите одно из этих чисел.
cartagena-unknown-card = Такой карты нет. Выберите из списка, который появляется при вводе.
cartagena-unknown-space = Поля нумеруются от 0 (камера) до 37 (шлюпка). Выберите из списка.
cartagena-play-unreadable = Не удалось прочитать эти действия, поэтому ничего не сыграно. Укажите карту или «назад», а затем поле пирата: `череп 9, назад 18, ключ камера`.
cartagena-play-unknown-word = «{ $word }» — это не карта, не поле, не «назад» и не «конец», поэтому ничего не сыграно. Пишите так: `череп 9, назад 18, ключ камера`.
cartagena-play-refused = Ничего не сыграно из-за действия { $number }. { $why }
cartagena-play-which = Подходит несколько пиратов. Укажите, какой именно: { $choices }.
cartagena-play-elsewhere = Пират не попадёт на указанное поле ({ $to }). Можно так: { $choices }.
cartagena-play-too-many = Ваш ход закончился бы после действия { $count }, поэтому ничего не сыграно. Уберите остальные.
cartagena-play-stopped = ⏸️ Ход остановлен после взятия карт: дальше нужна карта, которой у вас ещё не было ({ $card }). Продолжайте отсюда.

## Moves

cartagena-space-cell = камера
cartagena-space-boat = шлюпка
cartagena-label-forward = { $card }: { $way }
cartagena-label-back = Назад { $way }
cartagena-label-pass = Пас +{ $drew }
cartagena-standing = в шлюпке { $aboard } из { $crew }
cartagena-hand = Ваши карты ({ $count }): { $cards }
cartagena-hand-empty = У вас нет карт.

## The turn panel

cartagena-prompt = **Действие { $action }/{ $actions }**
cartagena-prompt-pass = Ни один ваш пират не может отступить, поэтому вы пасуете и берёте карту.
cartagena-prompt-last = Это действие завершает ход, его не отменить.
cartagena-caption-back = Назад за картами. Сколько — указывает +.
cartagena-caption-back-final = Назад за картами. Этого не отменить.
cartagena-caption-back-two-final = Назад за картами. Ход с +2 не отменить.
cartagena-no-undo = Отменить уже нельзя: вы видели новые карты.
cartagena-off-turn = В нынешней позиции вы могли бы сыграть: { $moves }
cartagena-menu-other = Другие ходы вперёд…
cartagena-menu-back = Ходы назад, за картами…
cartagena-note-ahead = На { $spaces } { $spaces ->
        [one] поле
        [few] поля
       *[other] полей
    } вперёд
cartagena-note-boards = Пират садится в шлюпку
cartagena-confirm-last =
    { "**" }{ $action }**
    Это завершит ваш ход. Ходим?
cartagena-confirm-win =
    { "**" }{ $action }**
    Это принесёт победу. Ходим?
cartagena-confirm-end = **Завершить ход**, не использовав { $left } { $left ->
        [one] действие
        [few] действия
       *[other] действий
    }?
cartagena-button-end = Конец хода
cartagena-button-pass = Пас
cartagena-button-confirm = Подтвердить
cartagena-button-change = Вернуться
cartagena-prompt-aim = Доведите всех пиратов ({ $crew }) из камеры 0 в шлюпку 37. За ход — до трёх действий.
