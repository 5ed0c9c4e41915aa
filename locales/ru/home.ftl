## The score in a list of games

score-aboard = { $score } в шлюпке
score-to-go = { $score } до финиша
score-tokens = жетоны { $score }

## The welcome

welcome =
    ### ⚓ Настольные игры, ход за ходом
    Я веду игры { $games }. Ходите, когда есть минутка, а я позову следующего.
    -# Начать всегда можно с `/play`.
button-play = ▶️ Играть
button-set-up = ⚙️ Настроить

## The home panel

home-newcomer = **Впервые здесь?** Научитесь, играя, за пять минут.
home-waiting = Ждут вас: { $count }
home-invitation = ⚔️ Принять: { $rivals }
home-start = Начать игру
home-open = Можно присоединиться: { $count }
home-running = Сейчас играют: { $count }
home-more = Ещё
list-against = против: { $rivals }
button-computer = Играть с компьютером
button-new-game = Новая игра
button-all-tables = Все столы

## The forms for a new game and for a lobby's settings

form-new-game = Новая игра
form-table-settings = Условия стола
form-game = Игра и её длина
form-people = Кого пригласить
form-people-help = Если не выбрать ни людей, ни компьютеров, присоединиться сможет любой.
form-computers = Компьютерные игроки
form-no-computers = Ни одного
form-level = Уровень компьютера
form-level-help = Если в игре меньше уровней, будет ближайший.
form-clock = Время на ход
form-extras = Дополнительно
form-hints = С подсказками, без рейтинга
form-invite-only = Только по приглашению
form-language = Язык сообщений стола
button-back-to-form = Назад к форме

## A game in the DM

direct-busy = У вас уже есть игра с компьютером. Завершите её, чтобы начать другую.
direct-started = Эту игру видите только вы. `/play` вернёт к ней.
direct-no-clock = Игра здесь идёт без часов. Не указывайте `turn-time`.
direct-no-dm = Эта игра хранится в личных со мной, а Discord их не открывает. Выберите **Новая игра** в `/play`, чтобы сыграть с компьютером здесь.
direct-not-member = Я играю только с участниками серверов, которые обслуживаю. Сначала вступите в один из них.
direct-unchecked = Discord не ответил, на каких вы серверах. Попробуйте через минуту.
direct-too-many-games = Со мной можно начать { $limit } игр в час. Попробуйте через пять минут.
direct-too-many-moves = Это предел: { $limit } ходов и подсказок в час. Игра сохранена, продолжите через несколько минут.
direct-too-many-reviews = Это предел: { $limit } разборов и повторов в час. Попробуйте через несколько минут.
button-go-on = Продолжить её
button-end-game = Завершить её

## Help

help-intro =
    ### ⚓ Настольные игры, ход за ходом
    Ходите, когда есть минутка. Я позову вас на следующий ход.
    - `/play`: всё сразу — ваши игры, новая игра, настройки.
help-new = - { $commands } открывают стол. Добавьте `opponent`, чтобы бросить вызов.
help-new-in-dm = - { $commands } начинают игру со мной.
help-playing =
    - `/game turn` открывает ваш ход.
    - `/game rules` учит игре.
    - `/game leave` освобождает ваше место.
    - `/game settings`: ваши тихие часы.
help-tournament = - `/tournament new` открывает запись.
help-server = - `/server settings` настраивает меня.
