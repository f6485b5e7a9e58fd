ObjectHypothesisWithPose[] results
BoundingBox2D bbox
