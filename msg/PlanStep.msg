# One step of a task.
uint8 STATE_PENDING=0
uint8 STATE_RUNNING=1
uint8 STATE_DONE=2
uint8 STATE_UNKNOWN=3  # It was running when a node died, and is not run again.

string route
string text
uint8 state
Slot[] facts  # Values with a source.
Slot[] hypotheses  # Values that wait for a yes.
string result
KeyValue[] values
Attachment[] attachments
uint32 attempts
KeyValue[] extras  # Later additions. Ignore keys that you do not know.
