panel-colour = Ви — { $mark } { $colour }
