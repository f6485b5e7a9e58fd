# Parameters for a Jetson Orin NX 8GB, whose GPU shares about 5 GB of free memory with the CPU.
/**/slm:
  ros__parameters:
    gpu: required  # refuse to start rather than run slowly on the CPU
    gpu_layers: -1
    threads: 4  # of six cores, leaving two for the other nodes and the robot
    context_tokens: 4096
    max_tokens: 420
/**/memory:
  ros__parameters:
    trace_megabytes: 16.0
