"""How the network is made: self-play, with nothing but NumPy."""
