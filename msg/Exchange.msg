# Between nodes: one finished turn of the transcript.
Percept turn
Reply reply
KeyValue[] extras  # Later additions. Ignore keys that you do not know.
