# What is kept of a view. The picture is not.
std_msgs/Header header  # When the view was last seen.
string place  # Where the robot was, or empty.
bool has_pose
geometry_msgs/PoseStamped pose  # The robot's.
string[] labels  # Of the things that were detected.
