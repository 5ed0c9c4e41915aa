doubloons-name = Дублоны
doubloons-rules = Побеждает тот, кто заберёт последнюю монету.
doubloons-take = Возьмите от одной до трёх монет из оставшихся.
doubloons-pile = Осталось монет: { $coins }
doubloons-goal = Наименьшее число монет в куче
