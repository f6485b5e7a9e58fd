# What the body should show. Names come from the agent file's capabilities; empty means no change.
uint8 STATE_THINKING=0
uint8 STATE_SPEAKING=1
uint8 STATE_ASKING=2
uint8 STATE_SUCCESS=3
uint8 STATE_FAILURE=4

std_msgs/Header header
string turn_id
string request_id  # As in the utterance, like user and session.
string user
string session
uint8 state
string gesture
string gaze
string expression
KeyValue[] extras  # Later additions. Ignore keys that you do not know.
