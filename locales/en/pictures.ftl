pictures-player = Player { $number }
