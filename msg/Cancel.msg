# On "cancel": ends the open turn with this turn_id or request_id or, with neither,
# every open turn of the user's session.
# On "action_cancel": asks the server of a topic backend to stop the action with this action_id.
std_msgs/Header header
string turn_id
string request_id
string user  # Empty means "default", and so does an empty session.
string session
string action_id
KeyValue[] extras  # Later additions. Ignore keys that you do not know.
