# One message of a prompt.
string role  # system, user or assistant.
string content
