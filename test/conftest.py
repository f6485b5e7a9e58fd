import ctypes
import os
import sys
from pathlib import Path

os.environ["ROS_PYTHON_CHECK_FIELDS"] = "1"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# The stand-ins of test/interfaces, which `make test` builds where ROS 2 comes as wheels.
if (stand_ins := Path(sys.prefix, "stand_ins")).is_dir():
    sys.path.append(str(stand_ins / "python"))
    for variable, folder in (("PYTHONPATH", "python"), ("LD_LIBRARY_PATH", "lib")):
        paths = [os.environ.get(variable), str(stand_ins / folder)]
        os.environ[variable] = os.pathsep.join(filter(None, paths))
    for library in stand_ins.glob("lib/*__rosidl_typesupport_*_c.so"):
        ctypes.CDLL(str(library))  # this process has already read its LD_LIBRARY_PATH

# A DDS domain has ports for a few graphs only, so each worker takes two domains of its own.
if worker := os.environ.get("PYTEST_XDIST_WORKER"):
    first = int(os.environ.get("ROS_DOMAIN_ID") or 0)
    os.environ["ROS_DOMAIN_ID"] = str((first + 2 * int(worker.removeprefix("gw"))) % 100)
