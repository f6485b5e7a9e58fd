# One resolved parameter of a request.
uint8 TYPE_TEXT=0
uint8 TYPE_NUMBER=1
uint8 TYPE_BOOLEAN=2
uint8 TYPE_CHOICE=3
uint8 TYPE_DATETIME=4
uint8 TYPE_DURATION=5
uint8 TYPE_PLACE=6
uint8 TYPE_CONTACT=7
uint8 TYPE_ENTITY=8

uint8 LEVEL_HIGH=0  # Named outright, a clear leader, or confirmed.
uint8 LEVEL_MEDIUM=1  # Proposed. It needs a yes.

string name
uint8 type
string text  # The value as text. A datetime is ISO 8601 with its offset.
float64 number  # A number, a duration in seconds, a datetime in Unix seconds, a boolean as 0 or 1.
string source  # utterance, conversation, memory, blackboard, step, goal or default.
uint8 level
bool has_pose
geometry_msgs/PoseStamped pose  # Of a place, contact or entity that the blackboard locates.
KeyValue[] extras  # Later additions. Ignore keys that you do not know.
