# What `ceaa agent from-graph` knows beside agents/nav2_robot.yaml. It puts in the names that it
# finds. The examples are model-written.
routes:
  dock:
    description: Drive onto the charging dock.
    says: return to the dock
    uses: [base]
    examples: [Dock., go charge yourself, get on your charger, "Time to recharge.", back to the dock please]
    backend: {interface: irobot_create_msgs/action/Dock}
  undock:
    description: Leave the charging dock.
    says: leave the dock
    uses: [base]
    examples: [Undock., come off your charger, "Leave the dock, please.", stop charging and pull out]
    backend: {interface: irobot_create_msgs/action/Undock}
  set_gripper:
    description: Open the gripper to a width.
    says: open the gripper to {width} metres
    uses: [gripper]
    confirm: true  # what its position means depends on the gripper
    examples:
      - "Open the gripper to [four centimetres](width)."
      - "set the jaws to [25 mm](width)"
      - "close the gripper to [half an inch](width)"
    slots:
      width: {type: number, unit: m, required: true, min: 0}
    backend: {interface: control_msgs/action/GripperCommand, fields: {command.position: "{width}"}}
inputs:
  - {topic: /odom, interface: nav_msgs/msg/Odometry, entity: robot, type: self, pose: ., ttl_s: 10}
  - topic: /temperature
    interface: sensor_msgs/msg/Temperature
    entity: thermometer
    type: sensor
    attributes: {temperature: temperature}
    ttl_s: 60
