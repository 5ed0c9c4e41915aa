## The list

past-button = Минулі ігри
past-heading = ### Ваші минулі ігри: { $count }
past-heading-of = ### Минулі ігри { $player }: { $count }
past-none = За останні { $days } днів ви не завершили жодної гри.
past-none-seen = За останні { $days } днів { $player } не має завершених ігор, які вам видно.
past-result-won = 🏆 Перемога
past-result-lost = Поразка
past-result-level = 🤝 Нічия
past-result-placed = Місце { $place }
past-result-left = 🚪 Технічна поразка
past-result-none = Не зараховано
past-against = Проти: { $rivals } · { $relative }
past-pick = Відкрити гру…
past-out-of-sight = Цю гру видно лише її гравцям і тим, хто бачить її канал.

## One game

past-button-result = Результат
past-button-replay = Повтор
past-button-record = Запис
past-button-share = Поділитися
past-no-replay = Після цієї гри правило було виправлено, тож повтору немає. Її запис цілий.
export-lobby = Цей стіл ще не почав гру, тож запису поки немає. Минулі ігри та їхні записи покаже `/game stats`.
export-before-rematch = Ось запис гри, що була перед цим реваншем.

## Sharing a result

past-shared = { $player } ділиться грою: **{ $game }**.
past-share-done = Результат уже в каналі.
past-share-stranger = Поділитися грою можуть лише її гравці, коли її дограно до кінця.
past-share-how = Щоб показати результат в іншому каналі, введіть там `/play`, відкрийте гру в **Минулі ігри** й натисніть **Поділитися**.
past-share-elsewhere = На цьому сервері я пишу лише тут: { $channels }.
past-share-private = Не всім тут було видно той стіл, тож я не публікую тут його результат.
past-share-failed = Мені не вдалося написати тут.
past-share-copy = Ще можна скопіювати це й зберегти зображення:

## A rivalry, and a rating over time

past-score = ⚔️ Ви **{ $ahead }–{ $behind }** { $name }{ $level ->
        [0] {""}
       *[other] , нічиїх: { $level }
    }, за останні { $days } днів.
past-score-none = ⚔️ За останні { $days } днів у вас із { $name } немає результатів одне проти одного.
past-picture-rating = Рейтинг
past-alt-rating = Рейтинг у грі { $game }: було { $from }, стало { $to }.
