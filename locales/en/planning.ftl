button-close-plan = Close
plan-nothing = You have nothing to plan just now.
