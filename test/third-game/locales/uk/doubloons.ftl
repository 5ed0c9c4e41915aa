doubloons-name = Дублони
doubloons-rules = Перемагає той, хто забере останню монету.
doubloons-take = Візьміть від однієї до трьох монет із тих, що лишилися.
doubloons-pile = Лишилося монет: { $coins }
doubloons-goal = Найменша кількість монет у купі
