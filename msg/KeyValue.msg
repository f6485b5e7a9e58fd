# One named value. Numbers and booleans are written as in JSON.
string key
string value
