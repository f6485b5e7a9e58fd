# On "action_result": a server's word on an ActionRequest. Any status acknowledges it.
# On "action_outcome": how each action ended, whatever its backend.
uint8 STATUS_ACCEPTED=0
uint8 STATUS_PROGRESS=1
uint8 STATUS_SUCCEEDED=2  # This status and those below are final.
uint8 STATUS_FAILED=3
uint8 STATUS_CANCELLED=4
uint8 STATUS_UNAVAILABLE=5  # Nothing took the request.
uint8 STATUS_UNKNOWN=6  # It was sent, and no outcome came.
uint8 STATUS_REFUSED=7  # Dispatch did not send it: it lacked approval or broke a rule.

std_msgs/Header header
string action_id
string turn_id  # Servers may leave this and route empty.
string route
uint8 status
string text  # Told to the user.
KeyValue[] values  # A later step takes a missing slot from the value of the same name.
Attachment[] attachments
KeyValue[] extras  # Later additions. Ignore keys that you do not know.
