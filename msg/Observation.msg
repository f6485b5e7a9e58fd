# The present state of one thing. It replaces the last observation of that entity and user.
std_msgs/Header header  # When it was observed; zero means now.
string entity  # Its name, as people say it.
string type  # Free text. Slots look for the types "place" and "contact".
KeyValue[] attributes  # A saved place has "category" and "uses"; a thing may have "place".
string user  # Empty makes it visible to all.
string source
float64 ttl_s  # Lifetime in seconds. Zero lasts until it is replaced.
bool has_pose
geometry_msgs/PoseStamped pose
KeyValue[] extras  # Later additions. Ignore keys that you do not know.
