## The list

past-button = Прошлые игры
past-heading = ### Ваши прошлые игры: { $count }
past-heading-of = ### Прошлые игры { $player }: { $count }
past-none = За последние { $days } дней вы не завершили ни одной игры.
past-none-seen = За последние { $days } дней у { $player } нет завершённых игр, которые вам видны.
past-result-won = 🏆 Победа
past-result-lost = Поражение
past-result-level = 🤝 Ничья
past-result-placed = Место { $place }
past-result-left = 🚪 Техническое поражение
past-result-none = Не засчитано
past-against = Против: { $rivals } · { $relative }
past-pick = Открыть игру…
past-out-of-sight = Эту игру видят только её игроки и те, кто видит её канал.

## One game

past-button-result = Результат
past-button-replay = Повтор
past-button-record = Запись
past-button-share = Поделиться
past-no-replay = После этой игры правило было исправлено, поэтому повтора нет. Её запись цела.
export-lobby = Этот стол ещё не начал игру, поэтому записи пока нет. Прошлые игры и их записи покажет `/game stats`.
export-before-rematch = Вот запись игры, которая была перед этим реваншем.

## Sharing a result

past-shared = { $player } делится игрой: **{ $game }**.
past-share-done = Результат уже в канале.
past-share-stranger = Поделиться игрой могут только её игроки, когда она доиграна до конца.
past-share-how = Чтобы показать результат в другом канале, введите там `/play`, откройте игру в **Прошлые игры** и нажмите **Поделиться**.
past-share-elsewhere = На этом сервере я пишу только здесь: { $channels }.
past-share-private = Не всем здесь был виден тот стол, поэтому я не публикую здесь его результат.
past-share-failed = Мне не удалось написать здесь.
past-share-copy = Ещё можно скопировать это и сохранить картинку:

## A rivalry, and a rating over time

past-score = ⚔️ Вы **{ $ahead }–{ $behind }** { $name }{ $level ->
        [0] {""}
       *[other] , ничьих: { $level }
    }, за последние { $days } дней.
past-score-none = ⚔️ За последние { $days } дней у вас с { $name } нет результатов друг против друга.
past-picture-rating = Рейтинг
past-alt-rating = Рейтинг в игре { $game }: было { $from }, стало { $to }.
