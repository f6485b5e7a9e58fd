name: porter
persona: You are the lobby robot of a small hotel.
roles: {staff: [ada, ben]}
routes:
  order_ride:
    description: Order a taxi to a place.
    says: order a {size} taxi to {destination}
    examples:
      - get me a cab to the [harbour](destination)
      - I need a [minibus](size) into [town](destination)
      - taxi to the station please
    slots:
      destination: {type: place, required: true, ask: "Where to?"}
      size: {type: choice, choices: [standard, van], default: standard, synonyms: {van: [minibus]}}
    confirm: true
    backend: {type: http, url: "http://127.0.0.1:8081/ride"}
  lead_to:
    description: Lead the guest to a place.
    examples: [take me to the spa, show me the way to breakfast, lead us to the lifts]
    slots:
      destination: {type: place, required: true, known: true}
    caution: 0.7
    uses: [base]
    roles: [staff]
    backend:
      type: ros_action
      name: /navigate_to_pose
      interface: nav2_msgs/action/NavigateToPose
      fields: {pose: "{destination.pose}"}
      retries: 1

inputs:
  - {topic: /speech, interface: std_msgs/msg/String, text: data}
  - topic: /battery_state
    interface: sensor_msgs/msg/BatteryState
    entity: battery
    type: sensor
    attributes: {level: percentage}
    ttl_s: 10
  - topic: /people
    interface: geometry_msgs/msg/PoseArray
    each: poses
    entity: passer-by {index}
    type: person
    pose: .
    ttl_s: 2

attention:
  door_left_open:
    when: {type: door, attribute: state, equals: open}
    say: "The {entity} is open."
goals:
  recharge:
    when: {entity: battery, attribute: level, below: 0.2}
    priority: 90
    do: [{route: lead_to, slots: {destination: charger}}]

language: en
replies: {unknown: "No idea, I'm afraid."}
encoder: english
refuse: true
examples:
  chat: [who built this hotel]
  remember: [the spa closes at nine]
  unserved: [book me a flight]
capabilities: {gesture: [nod, wave], gaze: [user, away], expression: [smile]}
behaviours: {success: {gesture: wave}}
phrases: {stop: [stop, halt], accept: [very well], decline: [certainly not]}
