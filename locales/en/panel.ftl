panel-colour = You are { $mark } { $colour }
