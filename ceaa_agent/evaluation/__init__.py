"""Benchmarks, bags and reports."""
