doctor-notice = 🩺 The host is checking this bot. The messages that follow are samples. They belong to no game, and are removed when the check ends.
doctor-prompt = 🩺 Look at the samples above, then press the button within a minute to finish the check.
doctor-button = Finish the check
doctor-reply = 🩺 The press arrived. Only you should see this reply. Below is a sample turn panel, whose controls play no move.
doctor-thread = Portolan check
doctor-direct = 🩺 The host is checking this bot. This is a sample, and it is removed when the check ends.
doctor-player = Anne
