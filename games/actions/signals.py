"""What the apps above `games` can listen to."""

from django.dispatch import Signal

#: Sent once for each table, when it is finished or abandoned, with its `Snapshot` as `state`.
#: Receivers run under the table's lock, in the transaction that ends it, after its rows and
#: results are written. If one of them raises, the table has not ended.
table_ended = Signal()
#: Sent with the tables `old` and `new`, in the transaction that opens a rematch.
rematch_opened = Signal()
