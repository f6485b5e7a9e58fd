# Work for the server of a topic backend. The server acknowledges on "action_result"
# within two seconds, and sends the outcome there later.
std_msgs/Header header
string action_id
string turn_id
string user
string session
string route  # Servers ignore routes that are not theirs.
string text  # The user's words for this step.
Slot[] slots
Attachment[] attachments  # From the utterance and from earlier steps.
KeyValue[] extras  # Later additions. Ignore keys that you do not know.
