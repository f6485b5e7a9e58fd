# Between nodes: latched, and sent again on each change.
uint8 STATE_INACTIVE=0
uint8 STATE_STARTING=1  # Loading.
uint8 STATE_FITTING=2  # Active, and answering without the model's probes until they are fitted.
uint8 STATE_READY=3

string instance  # New each time the process starts.
uint8 state
string detail  # From slm, the identity of its probe vectors.
string runner  # Which `ceaa up` started the node.
bool repeated  # It is sent every few seconds, so silence means that the node is out of reach.
