# Between nodes: a user's memories were erased, so all copies of them must go.
string user
string[] task_ids  # The tasks that went with them, whichever user's they were.
