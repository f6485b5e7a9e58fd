ObjectHypothesisWithPose[] results
BoundingBox3D bbox
