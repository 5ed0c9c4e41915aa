panel-colour = Вы — { $mark } { $colour }
