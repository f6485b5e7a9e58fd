"""Thin nodes, message conversion and the client. Only this package imports rclpy."""
