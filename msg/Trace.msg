# Why a turn was answered as it was. Secrets are masked.
std_msgs/Header header  # The time of the utterance.
string text  # What the user said.
Reply reply
TraceStep[] steps  # In order of their start.
KeyValue[] extras  # Later additions. Ignore keys that you do not know.
