# Between nodes: a checked input with its turn id.
uint8 ORIGIN_USER=0
uint8 ORIGIN_STOP=1  # A stop phrase. Dispatch acts on it at once.
uint8 ORIGIN_EVENT=2  # An attention rule matched.
uint8 ORIGIN_GOAL=3  # The condition of a standing goal became true.

std_msgs/Header header
string turn_id
string request_id  # As in the utterance, like user and session.
string user
string session
uint8 origin
string text
Attachment[] attachments
string problem  # Why the input is rejected, or empty.
string rule  # The name of the attention rule or goal.
string entity  # What set off the rule or goal.
float64 received  # Unix seconds on the wall clock.
KeyValue[] extras  # Later additions. Ignore keys that you do not know.
