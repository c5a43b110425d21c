"""`hearts connect`: a client of the API that plays an outside program as a bot account."""
