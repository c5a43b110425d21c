"""How the network is made. These modules import PyTorch, the `train` extra, only to learn."""
