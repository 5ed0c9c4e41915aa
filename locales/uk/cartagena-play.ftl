## Commands

cartagena-name = Картахена
cartagena-title-crew = { $crew } { $crew ->
        [one] пірат
        [few] пірати
       *[other] піратів
    }
cartagena-command = Проведіть своїх піратів тунелем до шлюпки
cartagena-command-forward = Зіграти карту й посунути пірата вперед
cartagena-command-back = Відступити піратом і взяти карти
cartagena-command-end = Завершити хід або спасувати, якщо ходити нічим
cartagena-command-play = Зіграти кілька дій одразу
cartagena-option-mode = Закриті чи відкриті карти (типово «Ямайка»)
cartagena-option-pirates = Піратів у команді: що менше, то коротша гра (типово 6)
cartagena-option-card = Яку карту зіграти
cartagena-option-from = Поле пірата: 0 — камера, 37 — шлюпка
cartagena-option-moves = Наприклад: череп 9, назад 18, ключ камера. Якщо дій менше трьох, «кінець» завершує хід
cartagena-choice-jamaica = Ямайка: закриті карти
cartagena-choice-tortuga = Тортуга: відкриті карти
cartagena-unknown-mode = Режим — це `jamaica` або `tortuga`. Оберіть зі списку.
cartagena-unknown-crew = У команді від 3 до 6 піратів. Вкажіть одне з цих чисел.
cartagena-unknown-card = Такої карти немає. Оберіть зі списку, що з’являється під час введення.
cartagena-unknown-space = Поля мають номери від 0 (камера) до 37 (шлюпка). Оберіть зі списку.
cartagena-play-unreadable = Не вдалося прочитати ці дії, тож нічого не зіграно. Вкажіть карту або «назад», а тоді поле пірата: `череп 9, назад 18, ключ камера`.
cartagena-play-unknown-word = «{ $word }» — це не карта, не поле, не «назад» і не «кінець», тож нічого не зіграно. Пишіть так: `череп 9, назад 18, ключ камера`.
cartagena-play-refused = Нічого не зіграно через дію { $number }. { $why }
cartagena-play-which = Підходить кілька піратів. Вкажіть, який саме: { $choices }.
cartagena-play-elsewhere = Пірат не потрапить на вказане поле ({ $to }). Можна так: { $choices }.
cartagena-play-too-many = Ваш хід завершився б після дії { $count }, тож нічого не зіграно. Приберіть решту.
cartagena-play-stopped = ⏸️ Хід зупинено після взяття карт: далі потрібна карта, якої у вас ще не було ({ $card }). Продовжуйте звідси.

## Moves

cartagena-space-cell = камера
cartagena-space-boat = шлюпка
cartagena-label-forward = { $card }: { $way }
cartagena-label-back = Назад { $way }
cartagena-label-pass = Пас +{ $drew }
cartagena-standing = у шлюпці { $aboard } з { $crew }
cartagena-hand = Ваші карти ({ $count }): { $cards }
cartagena-hand-empty = У вас немає карт.

## The turn panel

cartagena-prompt = **Дія { $action } з { $actions }**
cartagena-prompt-pass = Жоден ваш пірат не може відступити, тож ви пасуєте й берете карту.
cartagena-prompt-last = Ця дія завершує хід, її не скасувати.
cartagena-caption-back = Назад по карти. Скільки — вказує +.
cartagena-caption-back-final = Назад по карти. Цього не скасувати.
cartagena-caption-back-two-final = Назад по карти. Хід із +2 не скасувати.
cartagena-no-undo = Скасувати вже не можна: ви бачили нові карти.
cartagena-off-turn = За теперішньої позиції ви могли б зіграти: { $moves }
cartagena-menu-other = Інші ходи вперед…
cartagena-menu-back = Ходи назад, по карти…
cartagena-note-ahead = На { $spaces } { $spaces ->
        [one] поле
        [few] поля
       *[other] полів
    } уперед
cartagena-note-boards = Пірат сідає у шлюпку
cartagena-confirm-last =
    { "**" }{ $action }**
    Це завершить ваш хід. Ходимо?
cartagena-confirm-win =
    { "**" }{ $action }**
    Це принесе перемогу. Ходимо?
cartagena-confirm-end = **Завершити хід**, не використавши { $left } { $left ->
        [one] дію
        [few] дії
       *[other] дій
    }?
cartagena-button-end = Кінець ходу
cartagena-button-pass = Пас
cartagena-button-confirm = Підтвердити
cartagena-button-change = Повернутися
cartagena-prompt-aim = Доведіть усіх піратів ({ $crew }) із камери 0 до шлюпки 37. За хід — до трьох дій.
