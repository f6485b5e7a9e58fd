"""The mind of a robot or an XR character, as a ROS 2 node graph."""

import pkgutil

# Lets a checkout find the generated msg, srv and action packages where they are installed.
__path__ = pkgutil.extend_path(__path__, __name__)
__version__ = "0.1.0"
