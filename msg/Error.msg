# Why a service or an action did not do what was asked.
uint8 CODE_NONE=0
uint8 CODE_BAD_INPUT=1
uint8 CODE_UNAVAILABLE=2
uint8 CODE_BUSY=3
uint8 CODE_STORAGE=4  # The database is full, locked, damaged or from a newer release.
uint8 CODE_FAILED=5
uint8 code
string message  # Names the cause, for a person.
