"""How an app above this one takes part in what happens to a table or an account."""

from django.dispatch import Signal

#: Sent once for each table, when it is finished or abandoned, with its `Snapshot` as `state`.
#: Receivers run under the table's lock, in the transaction that ends it, after its rows and
#: results are written. If one of them raises, the table has not ended.
table_ended = Signal()
#: Sent with the tables `old` and `new`, in the transaction that opens a rematch.
rematch_opened = Signal()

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
