# The final answer to one turn, or an unprompted notice.
uint8 KIND_CHAT=0
uint8 KIND_REMEMBER=1
uint8 KIND_RECALL=2
uint8 KIND_FORGET=3
uint8 KIND_SERVICE=4
uint8 KIND_CONTROL=5  # Cancel, undo, feedback, and questions about a task.
uint8 KIND_NOTICE=6  # Unprompted.

uint8 STATUS_OK=0
uint8 STATUS_UNKNOWN=1  # The answer is not in memory, or a fault hides what was done.
uint8 STATUS_NEEDS_INPUT=2  # The text is a question. The next turn can answer it.
uint8 STATUS_NEEDS_CONFIRMATION=3  # The text is a proposal. Nothing runs without a yes.
uint8 STATUS_CANCELLED=4
uint8 STATUS_BUSY=5  # A queue is full and nothing was done. Try again.
uint8 STATUS_REJECTED=6  # Bad input. The text gives the reason.
uint8 STATUS_UNAVAILABLE=7  # A backend or a node did not answer.
uint8 STATUS_FAILED=8

std_msgs/Header header
string turn_id
string request_id  # As in the utterance, like user and session.
string user
string session
uint8 kind
uint8 status
string text
string route  # The service that was chosen, or empty.
Slot[] slots
Memory[] evidence  # The memories that the answer rests on.
string decided_by  # encoder, slm, rule, task or goal.
float64 confidence  # Of the routing decision, from 0 to 1.
float64 latency_ms  # From the arrival of the utterance.
string task_id
Attachment[] attachments  # What the backends returned.
# question_id and question_expires: of the open question. clock: the device's is not set.
KeyValue[] extras  # Ignore keys that you do not know.
