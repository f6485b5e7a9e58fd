# Something that a user said. It gets exactly one Reply.
std_msgs/Header header  # When it was said; zero means now. Dates in the text count from here.
string request_id  # Chosen by the client. A repeat by the same user and session is not run again.
string user  # Whose memory is used. Empty means "default".
string session  # Names the conversation. Empty means "default".
string text
Attachment[] attachments  # Passed on to the backend.
KeyValue[] extras  # Later additions. Ignore keys that you do not know.
