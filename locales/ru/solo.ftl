## Play with no table

command-learn = Научиться играть за пять минут
command-puzzle = Задача дня: выиграть за один ход
name-you = Вы
button-learn = 🎓 Обучение
button-try-again = Ещё раз
button-first-game = Играть с лёгким компьютером
button-waiting-table = Ваш ход: { $table }
button-puzzle = 🧩 Задача дня
button-give-up = Сдаться
button-show-answer = Показать ответ
button-keep-trying = Думать дальше
button-play-through = Сыграть это
button-share = Поделиться
learn-heading = 🎓 **{ $number }/{ $count } · { $title }**
learn-done = Это всё, что нужно знать. Сыграем по-настоящему?
puzzle-heading = 🧩 **Задача на { $date }** { $difficulty }
puzzle-task = Вы — { $seat }. Выиграйте за этот ход.
puzzle-streak = 🔥 Серия: { $streak } { $streak ->
        [one] день
        [few] дня
       *[other] дней
    }.
puzzle-already-solved = Вы её уже решили. { puzzle-streak }
puzzle-already-given-up = Вы видели ответ, поэтому эта задача уже не засчитается.
puzzle-missed = 🤔 Не так: ход закончился, а { $standing }.
puzzle-solved = 🏆 Решено с попытки № { $tries }! { puzzle-streak }
puzzle-solved-late = ✅ Это победа. { puzzle-already-given-up }
puzzle-answer = Ответ: { $told }
puzzle-ways = Выигрышных вариантов хода: { $winning } из { $all }.
puzzle-next = Следующая задача — { $relative }.
puzzle-next-ready = Следующая задача уже вышла.
puzzle-confirm-give-up = Если увидите ответ, ваша серия ({ $streak } { $streak ->
        [one] день
        [few] дня
       *[other] дней
    }) прервётся.
puzzle-too-old = ⚠️ Время той задачи вышло. Вот сегодняшняя.
puzzle-shared =
    🧩 { $player } решает задачу на { $date } («{ $game }») с попытки № { $tries }.
    { $difficulty } · { puzzle-streak }
puzzle-share-done = Ваш результат в канале. Ходов в нём нет.
puzzle-share-nothing = У меня нет вашей решённой задачи за тот день, поэтому ничего не опубликовано.
puzzle-share-twice = Этим результатом вы уже поделились.
puzzle-share-banned = Вы заблокированы в играх этого сервера, поэтому здесь я ничего для вас не публикую.
puzzle-share-elsewhere = На этом сервере я пишу только в { $channels }. Откройте задачу там, чтобы поделиться результатом.
puzzle-share-failed = Не удалось здесь написать. Ваш результат сохранён: попробуйте ещё раз или откройте задачу в другом канале.
