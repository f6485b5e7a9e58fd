"""The HTTP gateway and the web console."""
