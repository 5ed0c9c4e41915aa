## Play with no table

command-learn = Навчитися грати за п’ять хвилин
command-puzzle = Задача дня: виграти за один хід
name-you = Ви
button-learn = 🎓 Навчання
button-try-again = Ще раз
button-first-game = Грати з легким комп’ютером
button-waiting-table = Ваш хід: { $table }
button-puzzle = 🧩 Задача дня
button-give-up = Здатися
button-show-answer = Показати відповідь
button-keep-trying = Думати далі
button-play-through = Зіграти це
button-share = Поділитися
learn-heading = 🎓 **{ $number }/{ $count } · { $title }**
learn-done = Це все, що треба знати. Зіграємо по-справжньому?
puzzle-heading = 🧩 **Задача на { $date }** { $difficulty }
puzzle-task = Ви — { $seat }. Виграйте за цей хід.
puzzle-streak = 🔥 Серія: { $streak } { $streak ->
        [one] день
        [few] дні
       *[other] днів
    }.
puzzle-already-solved = Ви її вже розв’язали. { puzzle-streak }
puzzle-already-given-up = Ви бачили відповідь, тож ця задача вже не зарахується.
puzzle-missed = 🤔 Не так: хід скінчився, а { $standing }.
puzzle-solved = 🏆 Розв’язано зі спроби № { $tries }! { puzzle-streak }
puzzle-solved-late = ✅ Це перемога. { puzzle-already-given-up }
puzzle-answer = Відповідь: { $told }
puzzle-ways = Виграшних варіантів ходу: { $winning } з { $all }.
puzzle-next = Наступна задача — { $relative }.
puzzle-next-ready = Наступна задача вже вийшла.
puzzle-confirm-give-up = Якщо побачите відповідь, ваша серія ({ $streak } { $streak ->
        [one] день
        [few] дні
       *[other] днів
    }) обірветься.
puzzle-too-old = ⚠️ Час тієї задачі минув. Ось сьогоднішня.
puzzle-shared =
    🧩 { $player } розв’язує задачу на { $date } («{ $game }») зі спроби № { $tries }.
    { $difficulty } · { puzzle-streak }
puzzle-share-done = Ваш результат у каналі. Ходів у ньому немає.
puzzle-share-nothing = У мене немає вашої розв’язаної задачі за той день, тож нічого не опубліковано.
puzzle-share-twice = Цим результатом ви вже поділилися.
puzzle-share-banned = Вас заблоковано в іграх цього сервера, тож тут я нічого для вас не публікую.
puzzle-share-elsewhere = На цьому сервері я пишу лише в { $channels }. Відкрийте задачу там, щоб поділитися результатом.
puzzle-share-failed = Не вдалося тут написати. Ваш результат збережено: спробуйте ще раз або відкрийте задачу в іншому каналі.
