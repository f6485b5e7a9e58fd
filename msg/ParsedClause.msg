# Between nodes: one clause as the parser read it. ceaa_agent/model/labels.py orders the labels.
uint32[] word_starts  # In characters of the turn's text.
uint32[] word_ends
uint32 end  # Past the last word, if the turn was too long to be read whole.
float32[] acts  # These and the rest are probabilities.
float32[] features
float32[] begins_clause  # These and the rest have a row for each word.
float32[] roles
float32[] parts
float32[] cues
