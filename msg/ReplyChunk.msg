# Partial output of a turn that is still open. The Reply always holds the whole text.
uint8 TYPE_TEXT=0  # The next piece of generated text.
uint8 TYPE_PROGRESS=1  # A whole sentence about a running action.

std_msgs/Header header
string turn_id
string request_id  # As in the utterance, like user and session.
string user
string session
uint32 index  # Counts from 0 within the turn.
uint8 type
string text
KeyValue[] extras  # Later additions. Ignore keys that you do not know.
