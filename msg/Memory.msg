# One version of something that the agent remembers.
uint8 SCOPE_USER=0  # Lasting.
uint8 SCOPE_CONVERSATION=1  # Lapses with its session.
uint8 SCOPE_TASK=2  # Lapses with its task.

uint8 TYPE_SEMANTIC=0  # A fact.
uint8 TYPE_CORE=1  # Who the user is. Always at hand.
uint8 TYPE_EPISODIC=2  # A timed event.
uint8 TYPE_PROCEDURAL=3  # Named steps.
uint8 TYPE_RESOURCE=4  # A passage of a document, or an asset.
uint8 TYPE_VAULT=5  # A secret. Its text is masked here.
uint8 TYPE_EXAMPLE=6  # A sentence that a user taught the router.

string id  # The same for all versions.
uint32 version  # Counts from 1.
bool current  # False once superseded.
string user  # The owner. Empty for an event that all users may know.
uint8 scope
uint8 type
string name  # Of a procedure or a document, or the route of an example.
string text  # The fact as it now reads, with corrections and pronouns worked in.
string words  # What the user said, word for word.
string session
string task_id
string turn_id
builtin_interfaces/Time stamp  # When it was said. It is valid from then.
builtin_interfaces/Time valid_until  # When it lapses or was superseded. Zero if neither.
bool shared  # Known to this agent's other users.
bool shareable  # May be exported to another device.
uint32 doubts  # How often the user called an answer from it wrong.
string[] links  # Extracted structure, as "subject | relation | value".
Attachment[] attachments
KeyValue[] extras  # Later additions. Ignore keys that you do not know.
