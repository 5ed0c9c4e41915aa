cartagena-hint-title = Подсказка:
cartagena-hint-end = Завершите ход
cartagena-hint-provisional = Новые карты могут дать больше.

cartagena-why-wins = Это победа.
cartagena-why-sure-win = Какие бы карты ни выпали, вы сможете выиграть этим же ходом.
cartagena-why-stops-win = Так { $name } теряет верную победу.
cartagena-why-ends = Ни одно из оставшихся действий не стоит своей цены.
cartagena-why-passes = Карт нет, отступить некуда, так что остаётся только пас.
cartagena-why-least-harm = Брать уже нечего, а этот ход вредит меньше всего.
cartagena-why-chain = { $card } перепрыгивает { $taken ->
        [one] { $taken } занятое поле
        [few] { $taken } занятых поля
       *[many] { $taken } занятых полей
    } с этим символом: { $spaces ->
        [one] { $spaces } поле
        [few] { $spaces } поля
       *[many] { $spaces } полей
    } за одну карту.
cartagena-why-own-chain = Вы сами строите цепочку, и { $card } ведёт по ней дальше: { $spaces ->
        [one] { $spaces } поле
        [few] { $spaces } поля
       *[many] { $spaces } полей
    } за одну карту.
cartagena-why-draws = Отступление даёт { $cards ->
        [one] { $cards } карту
        [few] { $cards } карты
       *[many] { $cards } карт
    }, а стоит { $spaces ->
        [one] { $spaces } поле
        [few] { $spaces } поля
       *[many] { $spaces } полей
    }.
cartagena-why-boards = { $count ->
        [one] В шлюпку садится пират
        [few] В шлюпку садятся { $count } пирата
       *[many] В шлюпку садится { $count } пиратов
    }, остаётся довести ещё { $left }.
cartagena-why-last-pirate = Никто не отстаёт: вся ваша команда будет на поле { $space } или дальше.
cartagena-why-breaks-chain = Самый длинный прыжок, который может сделать { $name }, сокращается с { $was } до { $now }.
cartagena-why-advances = Вы проходите { $spaces ->
        [one] { $spaces } поле
        [few] { $spaces } поля
       *[many] { $spaces } полей
    } за { $cards ->
        [one] одну карту
        [few] { $cards } карты
       *[many] { $cards } карт
    }.
cartagena-why-rival-jump = После вашего хода { $name } может прыгнуть на { $was ->
        [one] { $was } поле
        [few] { $was } поля
       *[many] { $was } полей
    }, а после лучшего — на { $now }.
cartagena-why-further = Так команда проходит на { $spaces ->
        [one] { $spaces } поле
        [few] { $spaces } поля
       *[many] { $spaces } полей
    } дальше, а карт остаётся { $cards ->
        [0] столько же
       *[other] на { $cards } больше
    }.
cartagena-why-richer = Так на следующие ходы остаётся на { $cards ->
        [one] { $cards } карту
        [few] { $cards } карты
       *[many] { $cards } карт
    } больше.
cartagena-why-refills = Придётся отступить далеко, зато число карт вырастет с { $was } до { $now }.
cartagena-why-sets-up = Это готовит на следующий ход прыжок на { $spaces ->
        [one] { $spaces } поле
        [few] { $spaces } поля
       *[many] { $spaces } полей
    }, если цепочка уцелеет.
cartagena-why-later = Выгода появится позже: после вероятных ответов ваша позиция лучше.

cartagena-review-title = Разбор вашей игры
cartagena-review-won = Вы победили в раунде { $rounds }.
cartagena-review-lost = Игра закончилась в раунде { $rounds }; ваших пиратов в шлюпке: { $aboard } из { $crew }.
cartagena-review-mistakes = Метки на графике — ходы, которые обошлись вам дороже всего.
cartagena-review-clean = Компьютер не нашёл хода, который сделал бы заметно лучше.
cartagena-review-round = Метка { $rank }: раунд { $round }
cartagena-review-chances = шанс на победу { $played }% вместо { $better }%
cartagena-review-played = Ваш ход — { $moves }
cartagena-review-better = Лучше — { $moves }
cartagena-review-better-start = Лучше — { $moves }, а дальше смотря по новым картам
cartagena-review-basis = Учтено только то, что вы тогда видели. Шансы — оценка компьютера при условии, что дальше все играют хорошо.
