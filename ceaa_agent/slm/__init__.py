"""The model catalogue, the llama.cpp engine, its scheduler and the sentence encoder."""
