# One thing in a picture.
string label  # Its class, such as cup.
float64 score  # The detector's, from 0 to 1.
bool is_sure  # Only these reach the blackboard and the index.
float64[] box  # Left, top, right and bottom, as fractions of the picture. Empty if it has none.
string entity  # Its name on the blackboard, or empty.
