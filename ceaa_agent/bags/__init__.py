"""Reading, writing and recording rosbag2 files."""
