"""Friends, clubs, contests and the daily deal. It opens tables through the actions of `games`."""
