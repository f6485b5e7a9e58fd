# A mobile indoor service robot, whose servers examples/simulated_robot.py provides.
# The examples are model-written.
name: service_robot
persona: You are a mobile service robot in an office building. You are friendly and brief.
roles: {operator: [default]}
routes:
  go_to:
    description: Drive to a place in the building.
    says: go to {destination}
    uses: [base]
    examples:
      - "Go to the kitchen."
      - "head over to reception"
      - "Could you drive to the meeting room, please?"
      - "move to the loading bay"
      - "you're needed in the lab"
      - "make your way to the east corridor"
      - "Navigate to the storeroom."
      - "come to my office"
      - "off you go to the lobby"
      - "i want you over by the lifts"
      - "Meet me at the front door."
      - "can you go somewhere for me"
    slots:
      destination: {type: place, required: true, description: Where the robot should go.}
    backend:
      type: ros_action
      name: robot/drive_to
      interface: ceaa_agent/action/DriveTo
      fields: {pose: "{destination.pose}", place: "{destination}"}
      timeout_s: 300
      retries: 1  # driving to a place twice does no harm
  fetch_item:
    description: Pick up an object and bring it back, or bring it to a place.
    says: fetch the {item}[ and bring it to {destination}]
    uses: [base]
    examples:
      - "Fetch the toolbox."
      - "bring me my mug"
      - "Can you get the first aid kit and bring it to the lab?"
      - "grab the stapler for me"
      - "go get the red crate"
      - "I need the extension lead in the meeting room."
      - "pick up the parcel"
      - "Bring the projector to reception, please."
      - "i could do with a bottle of water"
      - "carry the blue bin to the storeroom"
      - "Would you collect my laptop?"
      - "fetch something for me"
    slots:
      item: {type: entity, required: true, description: The object to fetch.}
      destination: {type: place, description: Where to bring the object.}
  deliver_item:
    description: Take an object to a person and hand it over.
    says: deliver the {item} to {recipient}
    uses: [base]
    examples:
      - "Deliver the parcel to Ada Brook."
      - "take these keys to Joren"
      - "Give the folder to Mirela, please."
      - "hand the badge over to Osric Lane"
      - "can you drop the mail off with Tindra"
      - "Send the samples to Dr Pellam."
      - "this envelope needs to get to Kasimir"
      - "bring Yevane the charger"
      - "Pass the tablet on to my manager."
      - "i've got a delivery for Hollis"
      - "Make sure Bettany gets the contract."
      - "deliver this box"
    slots:
      item: {type: entity, required: true, description: The object to deliver.}
      recipient: {type: contact, required: true, description: The person who gets it.}
    confirm: true
  dock:
    description: Return to the charging dock and recharge.
    says: return to the dock
    uses: [base]
    examples:
      - "Dock."
      - "go charge yourself"
      - "Return to your charging station."
      - "back to the dock please"
      - "your battery's low go plug in"
      - "Time to recharge."
      - "head back to base"
      - "Could you park on your charger?"
      - "go and top up your battery"
      - "you're done for today go dock"
      - "Start docking."
      - "get some charge"
      - "Drive to the dock."
      - "go to the charger now"
    backend:
      type: ros_action
      name: robot/drive_to
      interface: ceaa_agent/action/DriveTo
      fields: {pose.header.frame_id: map, place: charger}
      retries: 1
  set_speed:
    description: Set how fast the robot drives.
    says: set the speed to {speed} metres per second
    examples:
      - "Set your speed to 0.5."
      - "drive at one metre per second"
      - "Slow down to 0.3."
      - "speed up to 1.2"
      - "change the speed"
      - "Limit your speed to 0.8 metres a second."
      - "speed zero point four"
      - "you're going too fast"
      - "Can you move a bit faster?"
      - "keep it to half a metre per second"
      - "Make your top speed 1.5."
      - "reduce velocity to 0.2"
    slots:
      speed: {type: number, required: true, unit: m/s, min: 0.1, max: 1.5, description: The speed in metres per second.}
  announce:
    description: Say a message aloud to everyone nearby.
    says: announce "{message}"
    examples:
      - "Announce that lunch is ready."
      - "tell everyone the meeting starts in five minutes"
      - "Make an announcement."
      - "say over the speaker that the lift is out of order"
      - "Let everybody know the visitors have arrived."
      - "broadcast please clear the corridor"
      - "Call out that the doors are closing."
      - "can you announce the fire drill is over"
      - "Warn people that the floor is wet."
      - "shout last call for the post"
      - "Put out a message: the car park closes early today."
      - "tell the whole room happy friday"
    slots:
      message: {type: text, required: true, description: The words to say.}
  wait:
    description: Stay in place for a length of time.
    says: wait for {duration}
    uses: [base]
    examples:
      - "Wait for five minutes."
      - "hold on for 30 seconds"
      - "Stay where you are for an hour."
      - "pause for ten seconds"
      - "Stand by for 2 minutes, please."
      - "wait here"
      - "hang around for a quarter of an hour"
      - "Stay put for twenty minutes."
      - "give it 45 seconds"
      - "Could you hold your position for a minute?"
      - "sit tight for three minutes"
      - "wait a while"
    slots:
      duration: {type: duration, required: true, description: How long to wait.}
  take_photo:
    description: Take a photo with the robot's camera.
    says: take a photo
    examples:
      - "Take a photo."
      - "snap a picture"
      - "Can you photograph this?"
      - "get a shot of what's in front of you"
      - "Capture an image, please."
      - "take a pic"
      - "I'd like a photo of this."
      - "grab a snapshot"
      - "Use your camera and save what you see."
      - "picture please"
      - "take a photo of us"
      - "Shoot a quick still for the record."
    backend: {type: ros_service, name: robot/take_photo, interface: std_srvs/srv/Trigger}
  clean_area:
    description: Clean the floor of a room or area.
    says: "{mode} the floor of {area}"
    uses: [base]
    examples:
      - "Clean the kitchen."
      - "vacuum the meeting room"
      - "Mop the lobby, please."
      - "can you sweep the loading bay"
      - "the corridor floor is filthy"
      - "Give the lab a clean."
      - "hoover my office"
      - "There are crumbs all over the canteen, sort it out."
      - "start cleaning"
      - "The entrance needs mopping."
      - "clean the storeroom in sweep mode"
      - "Could you do the floors in reception?"
    slots:
      area: {type: place, required: true, description: The room or area to clean.}
      mode: {type: choice, choices: [vacuum, mop, sweep], default: vacuum, description: How to clean.}
  lights:
    description: Switch a light on or off, or set its brightness.
    says: set the {light}[ to {state}][ to {brightness} percent]
    examples:
      - "Turn [on](state) the [corridor light](light)."
      - "switch the [lab lights](light) [off](state)"
      - "put the [desk lamp](light) [on](state) please"
      - "[lobby lights](light) [off](state)"
      - "Can you shut [off](state) the [storeroom light](light)?"
      - "Dim the [meeting room light](light) to [30](brightness) percent."
      - "set the [canteen lights](light) to [eighty](brightness) percent"
      - "brighten the [stairwell light](light) to [100](brightness)"
    slots:
      light: {type: entity, of: light, required: true}
      state: {type: choice, choices: ["on", "off"]}
      brightness: {type: number, unit: percent, step: 20, min: 0, max: 100}
  self_test:
    description: Run the diagnostic self-test of the motors and sensors.
    says: run a self-test
    uses: [base]
    roles: [operator]
    examples:
      - "Run a self-test."
      - "run your diagnostics"
      - "Start the diagnostic routine, please."
      - "test your motors and sensors"
      - "Could you do a full system check?"
      - "perform a hardware self-test"

inputs:
  - topic: robot/battery
    interface: std_msgs/msg/Float32
    entity: battery
    type: sensor
    attributes: {level: data}  # 0 to 100. Of a BatteryState, take: percentage * 100
    ttl_s: 10
  - topic: robot/pose
    interface: geometry_msgs/msg/PoseStamped
    entity: robot
    type: self
    pose: .
    ttl_s: 10
  - topic: robot/people
    interface: geometry_msgs/msg/PoseArray
    each: poses
    entity: passer-by {index}
    type: person
    pose: .
    ttl_s: 2
  - {topic: speech, interface: std_msgs/msg/String, text: data}

attention:
  door_left_open:
    when: {type: door, attribute: state, equals: open}
    say: "The {entity} is open."

goals:
  recharge:
    when: {entity: battery, attribute: level, below: 20}
    priority: 90
    say: My battery is low.
    do: [{route: dock}]
  greet:
    when: {type: visitor}
    priority: 30
    do: [{route: announce, slots: {message: "Welcome, {entity}!"}}]

capabilities:
  gesture: [nod, shake_head, tilt_head]
  gaze: [user, away, down]
  expression: [neutral, thinking, happy, sad, curious]
