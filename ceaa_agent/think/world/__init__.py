"""What the agent knows of its body and its surroundings, and the words that speak of them."""
