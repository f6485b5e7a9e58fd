# A robot that stock Nav2 drives. docs/nav2.md shows how to name its places.
# `ceaa agent from-graph` takes its routes and inputs from here. The examples are model-written.
name: nav2_robot
persona: You are a mobile robot that drives around a building. You are friendly and brief.
places: {}  # such as kitchen: {at: [2.5, 2.5, 0.0]}, which is x, y and yaw in `map`
routes:
  go_to:
    description: Drive to a place.
    says: go to {destination}
    uses: [base]
    examples:
      - "Go to the [pantry](destination)."
      - "head over to the [workshop](destination)"
      - "Could you drive to the [meeting room](destination), please?"
      - "move to the [loading bay](destination)"
      - "visit the [library](destination)"
      - "make your way to the [east corridor](destination)"
      - "Navigate to the [storeroom](destination)."
      - "come to the [study](destination)"
      - "go back to the [entrance](destination)"
      - "return to the [charger](destination)"
      - "Meet me at the [front door](destination)."
      - "stop by the [post room](destination)"
    slots:
      destination: {type: place, required: true, known: true, ask: "Where to?"}
    backend:
      type: ros_action
      name: /navigate_to_pose
      interface: nav2_msgs/action/NavigateToPose
      fields: {pose: "{destination.pose}"}
      outcomes: &arrival
        succeeded: "I have arrived: {destination}."
        failed: The way may be blocked.  # Humble's Nav2 gives no reason
  go_via:
    description: Drive to a place by way of another, without stopping there.
    says: go to {destination} by way of {waypoint}
    uses: [base]
    examples:
      - "Go to the [pantry](destination) via the [workshop](waypoint)."
      - "drive through the [atrium](waypoint) to the [library](destination)"
      - "head to the [storeroom](destination) by way of the [east corridor](waypoint)"
      - "Get to the [entrance](destination) through the [canteen](waypoint)."
      - "go via the [lobby](waypoint) to the [study](destination)"
      - "go through the [workshop](waypoint) to the [meeting room](destination)"
      - "drive via the [canteen](waypoint) to the [loading bay](destination)"
      - "Drive through the [lobby](waypoint) to get to the [pantry](destination)."
      - "head via the [atrium](waypoint) to the [front door](destination)"
      - "drive to the [charger](destination), passing through the [post room](waypoint)"
    slots:
      destination: {type: place, required: true, known: true, ask: "Where to?"}
      waypoint: {type: place, required: true, known: true, ask: "By way of where?"}
    backend:
      type: ros_action
      name: /navigate_through_poses
      interface: nav2_msgs/action/NavigateThroughPoses
      fields: {poses: ["{waypoint.pose}", "{destination.pose}"]}
      outcomes: *arrival
  turn:
    description: Turn left or right on the spot, by an angle.
    says: turn {direction} by {angle}
    uses: [base]
    examples:
      - "Turn [right](direction) [45 degrees](angle)."
      - "rotate [seventy degrees](angle) towards the [left](direction)"
      - "turn [left](direction)"
      - "Spin [clockwise](direction) by [120 degrees](angle)."
      - "could you turn to your [right](direction)"
      - "pivot [left](direction) [15 degrees](angle)"
      - "turn [60 degrees](angle) [anticlockwise](direction)"
      - "swing [right](direction) by [ten degrees](angle)"
      - "rotate [20 degrees](angle)"
    slots:
      direction:
        type: choice
        choices: [left, right]
        synonyms: {left: [anticlockwise, counterclockwise], right: [clockwise]}
        required: true
        ask: Left or right?
      angle: {type: number, unit: rad, default: 1.5708, step: 0.26, min: 0, max: 6.3}
    backend:
      type: ros_action
      name: /spin
      interface: nav2_msgs/action/Spin
      values: {direction: {left: 1, right: -1}}
      fields: {target_yaw: "{direction} * {angle}", time_allowance: 30}
      outcomes: &move
        succeeded: Done.
        failed: Something may be in the way.
  turn_around:
    description: Turn around, to face the opposite way.
    says: turn around
    uses: [base]
    examples:
      - "Turn around."
      - "face the other way"
      - "about turn"
      - "Could you turn round, please?"
      - "spin around to look behind you"
    backend:
      type: ros_action
      name: /spin
      interface: nav2_msgs/action/Spin
      fields: {target_yaw: 3.14159, time_allowance: 30}
      outcomes: *move
  back_up:
    description: Drive straight backwards by a distance.
    says: back up {distance} metres
    uses: [base]
    examples:
      - "Back up [half a metre](distance)."
      - "reverse [20 centimetres](distance)"
      - "move back [two feet](distance)"
      - "go backwards [one metre](distance)"
      - "Could you back away [ten inches](distance)?"
      - "drive [30 cm](distance) in reverse"
      - "back up"
      - "step back [a metre](distance)"
    slots:
      distance: {type: number, unit: m, required: true, step: 0.2, min: 0.01, max: 2, ask: "How far?"}
    backend:
      type: ros_action
      name: /backup
      interface: nav2_msgs/action/BackUp
      fields: {target.x: "{distance}", speed: 0.1, time_allowance: 40}
      outcomes: *move
  go_forward:
    description: Drive straight ahead by a distance.
    says: go forward {distance} metres
    uses: [base]
    examples:
      - "Go forward [half a metre](distance)."
      - "move ahead [40 centimetres](distance)"
      - "drive forwards [three feet](distance)"
      - "advance [two metres](distance)"
      - "Could you roll forward [six inches](distance)?"
      - "go straight on for [1.5 metres](distance)"
      - "move forward"
      - "come [a metre](distance) forward"
    slots:
      distance: {type: number, unit: m, required: true, step: 0.2, min: 0.01, max: 5, ask: "How far?"}
    backend:
      type: ros_action
      name: /drive_on_heading
      interface: nav2_msgs/action/DriveOnHeading
      fields: {target.x: "{distance}", speed: 0.2, time_allowance: 50}
      outcomes: *move
  wait:
    description: Stay in place for a length of time.
    says: wait for {duration}
    uses: [base]
    examples:
      - "Wait for [two minutes](duration)."
      - "hold still for [20 seconds](duration)"
      - "stay there for [a minute](duration)"
      - "pause for [five seconds](duration)"
      - "Stand by for [3 minutes](duration), please."
    slots:
      duration: {type: duration, required: true, max: 3600, ask: "For how long?"}
    backend:
      type: ros_action
      name: /wait
      interface: nav2_msgs/action/Wait
      fields: {time: "{duration}"}
      outcomes: {succeeded: I have waited.}
      timeout_s: 7200

inputs:
  - topic: /amcl_pose  # with tf2, the pose comes from tf, also under SLAM
    interface: geometry_msgs/msg/PoseWithCovarianceStamped
    entity: robot
    type: self
    pose: .
  - topic: /battery_state
    interface: sensor_msgs/msg/BatteryState
    entity: battery
    type: sensor
    attributes: {level: percentage * 100}
    ttl_s: 30

attention:
  battery_low:
    when: {entity: battery, attribute: level, below: 20}
    say: My battery is low.
    cooldown_s: 300
