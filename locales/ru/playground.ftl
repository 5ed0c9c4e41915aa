## The page

playground-bot = Portolan
playground-server = Песочница
playground-home-title = Выберите игру — и в море
playground-home-about = Это весь бот на вашем компьютере, без Discord. Игры сохраняются, так что можно уйти и вернуться.
playground-play = Играть с компьютером
playground-learn = Обучение: «{ $game }» за пять минут
playground-puzzle = Задача дня: выиграйте за один ход
playground-friends = Или играйте за всех
playground-friends-about = Откройте стол командой, а затем смените место вверху, чтобы присоединиться под другим именем.
playground-open-channel = Открыть пустой канал
playground-channel-name = Гавань
playground-new-game = Новая игра
playground-channels = Каналы
playground-system-channel = основной
playground-create-channel = Создать канал
playground-add-to-server = Добавить бота на новый сервер
playground-members = Участники
playground-apps = Приложения
playground-app = БОТ
playground-unknown-channel = удалённый канал
playground-empty-channel = Здесь пока штиль. Откройте стол одной из этих команд или введите /, чтобы увидеть все.
playground-delete = Удалить канал
playground-delete-question = Удалить этот канал с сообщениями и ветками? Игра продолжится в личных сообщениях игроков: там /game board откроет её, а /game cancel отменит или предложит это остальным.
playground-direct = Личные
playground-direct-empty = Писем пока нет. Сюда приходят тайные карты и напоминания для этого места. Здесь можно и сыграть с компьютером.
playground-unread = Есть новое
playground-skip = Перейти к игре
playground-skip-direct = Перейти к личным
playground-seats = За кого вы играете
playground-seat-name = Игрок { $number }
playground-moderator = модератор
playground-rename = Изменить имя
playground-rename-label = Имя (оставьте пустым, чтобы вернуть номер)
playground-save = Сохранить
playground-cancel = Отмена
playground-close = Закрыть

## Messages

playground-only-you = Только для вас
playground-thinking = Portolan думает…
playground-dismiss = Убрать
playground-enlarge = Увеличить изображение
playground-zoom = Вписать в экран или показать в полном размере
playground-download = Скачать
playground-file-gone = Этот старый файл удалён, чтобы освободить место.

## Forms

playground-form-notice = Эту форму получит Portolan. Не указывайте пароли и другие конфиденциальные данные.
playground-pick = Сделайте выбор
playground-clear = Очистить
playground-required = Это обязательное поле.
playground-submit = Отправить
playground-pick-gone = Выбранный канал удалён. Выберите другой.

## Commands

playground-composer = Команда
playground-composer-example = Введите / для команд
playground-commands = Команды
playground-send = Отправить
playground-unknown-command = Команды «{ $text }» нет. Введите /, чтобы увидеть все.
playground-no-options = У { $command } нет параметров. Уберите текст после команды.
playground-stray-text = Перед каждым значением пишите название параметра: { $usage }
playground-option-missing = Этой команде нужен параметр «{ $option }». Добавьте { $option }: и значение.
playground-option-twice = Параметр «{ $option }» указан дважды. Уберите один.
playground-bad-choice = Возможные значения «{ $option }»: { $values }.
playground-bad-integer = Значение «{ $option }» должно быть целым числом.
playground-too-small = Наименьшее значение «{ $option }» — { $min }.
playground-too-large = Наибольшее значение «{ $option }» — { $max }.

## Errors

playground-gone = Этого сообщения или канала уже нет. Обновите страницу.
playground-too-many-channels = В песочнице уже наибольшее число каналов: { $limit }. Удалите ненужный.
playground-offline = Песочница не отвечает. Запустите её снова, и страница продолжит работу сама.
playground-fault = Песочнице не удалось это сделать. Причина указана в терминале, где она запущена.
