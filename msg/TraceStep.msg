# One step of a turn.
uint8 STAGE_TRANSPORT=0
uint8 STAGE_QUEUE=1
uint8 STAGE_ROUTING=2
uint8 STAGE_RETRIEVAL=3
uint8 STAGE_PLANNING=4
uint8 STAGE_PROMPT=5
uint8 STAGE_GENERATION=6
uint8 STAGE_DATABASE=7
uint8 STAGE_BACKEND=8

uint8 stage
string name
string input
string output
string[] memories  # Ids of the memories that were read.
string[] failed_checks
uint32 prompt_tokens  # Evaluated, so not counting cached ones.
uint32 generated_tokens
float64 started  # Unix seconds on the wall clock.
float64 duration_ms
KeyValue[] extras  # Later additions. Ignore keys that you do not know.
