"""The mind of a robot or an XR character, as a ROS 2 node graph."""

import os
import pkgutil

# ONNX Runtime reports its use unless this is set before it loads, by us or by a library.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

# Lets a checkout find the generated msg, srv and action packages where they are installed.
__path__ = pkgutil.extend_path(__path__, __name__)
__version__ = "0.1.0"
