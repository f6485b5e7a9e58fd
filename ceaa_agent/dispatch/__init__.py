"""Backends, approval, replies and behaviours."""
