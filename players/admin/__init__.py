"""The admin's frame, and its pages about accounts. `games.admin` adds to them and registers all."""
