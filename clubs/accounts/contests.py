"""The contests: their part in exporting, deleting and transferring an account."""
