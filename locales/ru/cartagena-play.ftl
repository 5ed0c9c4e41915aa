## Commands

cartagena-name = Картахена
cartagena-command = Проведите шестерых пиратов по туннелю к шлюпке
cartagena-command-forward = Сыграть карту и передвинуть пирата вперёд
cartagena-command-back = Отступить пиратом и взять карты
cartagena-command-end = Завершить ход или спасовать, если ходить нечем
cartagena-command-play = Сыграть несколько действий сразу
cartagena-option-mode = Закрытые или открытые карты (по умолчанию «Ямайка»)
cartagena-option-card = Какую карту сыграть
cartagena-option-from = Поле пирата: 0 — камера, 37 — шлюпка
cartagena-option-moves = Например: череп 9, назад 18, ключ камера. Если действий меньше трёх, «конец» завершает ход
cartagena-choice-jamaica = Ямайка: закрытые карты
cartagena-choice-tortuga = Тортуга: открытые карты
cartagena-unknown-mode = Режим — это `jamaica` или `tortuga`. Выберите из списка.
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
cartagena-label-forward = { $card }: { $from } → { $to }
cartagena-label-back = Назад { $from } → { $to }, взять { $drew }
cartagena-label-short-back = { $from } → { $to }, взять { $drew }
cartagena-label-pass = Пас, взять { $drew }
cartagena-narrate-back = ↩️ Назад { $from } → { $to }, +{ $drew } { $drew ->
        [one] карта
        [few] карты
       *[other] карт
    }
cartagena-narrate-pass = Пас, +{ $drew } { $drew ->
        [one] карта
        [few] карты
       *[other] карт
    }
cartagena-standing = в шлюпке { $aboard } из { $crew }
cartagena-hand = Ваши карты ({ $count }): { $cards }
cartagena-hand-empty = У вас нет карт.

## The turn panel

cartagena-prompt = **Действие { $action }/{ $actions }**
cartagena-prompt-pass = Ни один ваш пират не может отступить, поэтому вы пасуете и берёте карту.
cartagena-prompt-last = Это действие завершает ход, его не отменить.
cartagena-prompt-final = { $mark } открывает карты, этого не отменить.
cartagena-prompt-brief = Серые ходы — назад; +2 — взятые карты.
cartagena-prompt-brief-final = Серые ходы — назад за картами, их не отменить.
cartagena-prompt-brief-two-final = Серые ходы — назад. Ход с +2 не отменить.
cartagena-no-undo = Отменить уже нельзя: вы видели новые карты.
cartagena-off-turn = В нынешней позиции вы могли бы сыграть: { $moves }
cartagena-menu-other = Другие ходы…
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

## /game rules

cartagena-lesson-forward =
    ### Картахена
    Проведите шестерых пиратов из камеры по туннелю к шлюпке. Побеждает тот, у кого **все шестеро в шлюпке**.
    Ход — это **от одного до трёх действий**, вперёд или назад, в любом порядке.
    ### Вперёд: потратить карту
    Передвиньте пирата на ближайшее **свободное** поле с этим символом. Занятые он перепрыгивает, так что толпа впереди означает длинный прыжок. Если свободных нет, пират садится в шлюпку.
    -# Жёлтый играет череп с поля 9. Черепа на 12 и 17 заняты, поэтому пират встаёт на 23.
cartagena-lesson-back =
    ### Назад: получить карты
    Отступите пиратом на ближайшее поле, где стоит **один или два** пирата любого цвета, и возьмите столько же карт. Пустые поля и поля с тремя он минует. Новую карту можно сыграть сразу.
cartagena-lesson-jamaica =
    ### Ямайка
    Карты игроков закрыты, а новые берут из колоды. Свои вы увидите в личных сообщениях и через `/game hand`.
cartagena-lesson-tortuga =
    ### Тортуга
    Все карты открыты. Новые берут из открытого ряда в двенадцать карт, начиная от стрелки, так что набор можно планировать.
cartagena-lesson-rulings =
    Пират может отступить из шлюпки, но не в камеру. Если нет ни одного действия, вы пасуете и берёте одну карту.
    -# Красный отступает с 8 мимо пустого 7 к двум пиратам на 6 и берёт две карты.
cartagena-prompt-aim = Доведите всех шестерых пиратов до шлюпки; за ход — от одного до трёх действий.
