"""Input checks, attention and the blackboard."""
