## The page

playground-bot = Portolan
playground-server = Пісочниця
playground-home-title = Оберіть гру — і в море
playground-home-about = Це весь бот на вашому комп’ютері, без Discord. Ігри зберігаються, тож можна піти й повернутися.
playground-play = Грати з комп’ютером
playground-learn = Навчання: «{ $game }» за п’ять хвилин
playground-puzzle = Задача дня: виграйте за один хід
playground-friends = Або грайте за всіх
playground-friends-about = Відкрийте стіл командою, а тоді змініть місце вгорі, щоб приєднатися від іншого імені.
playground-open-channel = Відкрити порожній канал
playground-channel-name = Гавань
playground-new-game = Нова гра
playground-channels = Канали
playground-system-channel = загальний
playground-create-channel = Створити канал
playground-add-to-server = Додати бота на новий сервер
playground-members = Учасники
playground-apps = Застосунки
playground-app = БОТ
playground-unknown-channel = видалений канал
playground-empty-channel = Тут поки штиль. Відкрийте стіл однією з цих команд або введіть /, щоб побачити всі.
playground-delete = Видалити канал
playground-delete-question = Видалити цей канал із повідомленнями та гілками? Гра триватиме в особистих повідомленнях гравців: там /game board відкриє її, а /game cancel скасує чи запропонує це іншим.
playground-direct = Особисті
playground-direct-empty = Листів ще немає. Сюди надходять таємні карти й нагадування для цього місця. Тут можна й зіграти з комп’ютером.
playground-unread = Є нове
playground-skip = Перейти до гри
playground-skip-direct = Перейти до особистих
playground-seats = За кого ви граєте
playground-seat-name = Гравець { $number }
playground-moderator = модератор
playground-rename = Змінити ім’я
playground-rename-label = Ім’я (залиште порожнім, щоб повернути номер)
playground-save = Зберегти
playground-cancel = Скасувати
playground-close = Закрити

## Messages

playground-only-you = Лише для вас
playground-thinking = Portolan думає…
playground-dismiss = Прибрати
playground-enlarge = Збільшити зображення
playground-zoom = Вмістити в екран або показати в повному розмірі
playground-download = Завантажити
playground-file-gone = Цей старий файл видалено, щоб звільнити місце.

## Forms

playground-form-notice = Цю форму отримає Portolan. Не вказуйте паролів чи інших конфіденційних даних.
playground-pick = Зробіть вибір
playground-clear = Очистити
playground-required = Це поле обов’язкове.
playground-submit = Надіслати
playground-pick-gone = Вибраний канал видалено. Виберіть інший.

## Commands

playground-composer = Команда
playground-composer-example = Введіть / для команд
playground-commands = Команди
playground-send = Надіслати
playground-unknown-command = Команди «{ $text }» немає. Введіть /, щоб побачити всі.
playground-no-options = { $command } не має параметрів. Приберіть текст після команди.
playground-stray-text = Перед кожним значенням пишіть назву параметра: { $usage }
playground-option-missing = Цій команді потрібен параметр «{ $option }». Додайте { $option }: і значення.
playground-option-twice = Параметр «{ $option }» вказано двічі. Приберіть один.
playground-bad-choice = Можливі значення «{ $option }»: { $values }.
playground-bad-integer = Значення «{ $option }» має бути цілим числом.
playground-too-small = Найменше значення «{ $option }» — { $min }.
playground-too-large = Найбільше значення «{ $option }» — { $max }.

## Errors

playground-gone = Цього повідомлення чи каналу вже немає. Оновіть сторінку.
playground-too-many-channels = У пісочниці вже найбільша кількість каналів: { $limit }. Видаліть непотрібний.
playground-offline = Пісочниця не відповідає. Запустіть її знову, і сторінка продовжить роботу сама.
playground-fault = Пісочниці не вдалося це зробити. Причину вказано в терміналі, де її запущено.
