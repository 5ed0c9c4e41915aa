pictures-player = Гравець { $number }
