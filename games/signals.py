"""How an app above this one takes part in what happens to an account."""

from django.dispatch import Signal

#: Sent with `player`. Each receiver returns a dictionary, whose keys are added to the export.
exporting = Signal()
#: Sent with `player` and with no lock held, before their seats are given up. It is sent again once
#: the account is erased, for whatever was added meanwhile.
deleting = Signal()
#: Sent with `guest` and `account`, after the guest's tables have moved. It may be sent again.
transferring = Signal()
#: Sent with `player` and `other_id`, in the transaction in which the one blocks the other.
blocking = Signal()
#: Sent by the housekeeping task, for the removal of rows that have served their purpose.
tidying = Signal()
