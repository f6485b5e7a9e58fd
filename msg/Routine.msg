# Between nodes: a name for some steps, both in the user's words.
string name
string steps
