from django.dispatch import Signal

#: Sent with `player_id`, after the commit, when a token or session of that player stops working.
access_revoked = Signal()
