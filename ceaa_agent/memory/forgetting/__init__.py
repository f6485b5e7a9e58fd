"""Forgetting: choosing what was pointed at, asking when in doubt, and erasing."""
