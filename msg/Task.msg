# The working memory of one request or standing goal.
uint8 STATE_RUNNING=0
uint8 STATE_NEEDS_ROUTE=1  # The user was asked which of two services is meant.
uint8 STATE_NEEDS_INPUT=2
uint8 STATE_NEEDS_CONFIRMATION=3
uint8 STATE_SUSPENDED=4  # A more urgent task has the body. It resumes by itself.
uint8 STATE_INTERRUPTED=5  # It resumes when the user asks.
uint8 STATE_DONE=6
uint8 STATE_FAILED=7
uint8 STATE_CANCELLED=8

string id
string user
string session
string goal  # The user's words, or the name of the standing goal.
bool standing  # Started by a standing goal.
uint8 priority  # From 0 to 100. A user's request has 50.
uint8 state
PlanStep[] steps
string[] errors
string next_action  # The open question, or what is being done.
string[] awaited  # The slot that was asked for, or the routes to choose between.
uint32 repairs  # Answers and attempts that failed a check.
Attachment[] attachments
string[] turn_ids
builtin_interfaces/Time stamp  # Of its last turn.
KeyValue[] extras  # Later additions. Ignore keys that you do not know.
