# A home XR companion, for held-out evaluation. Model-written and model-labelled.
name: home
persona: You are a companion who appears in a mixed-reality headset at home. You are warm and brief.
routes:
  set_lights:
    description: Set the brightness of the lights in a room, in percent.
    examples:
      - "Set the hall lights to 50 percent."
      - "dim the bedroom to 20"
      - "Turn on the lights in the bathroom."
      - "change the lighting"
    slots:
      room: {type: place, required: true}
      brightness: {type: number, min: 0, max: 100, default: 100}
    backend: {type: topic, retries: 1}
  start_timer:
    description: Start a countdown timer that floats in view.
    examples:
      - "Set a timer for five minutes."
      - "count down 30 seconds"
      - "I need a timer."
      - "start a one hour timer"
    slots:
      duration: {type: duration, required: true}
  call_person:
    description: Place a call to a person, with or without video.
    examples:
      - "Call Hugo."
      - "video call my sister"
      - "Can you phone Aunt Bea for me?"
      - "i want to make a call"
      - "Ring Lars without video."
    slots:
      person: {type: contact, required: true}
      video: {type: boolean, default: false}
    confirm: true
  add_event:
    description: Add an event to the family calendar.
    examples:
      - "Put haircut in the calendar for Monday at 3 pm."
      - "add football practice tomorrow at 5 pm"
      - "Make a new calendar entry."
      - "schedule an event called team lunch on friday at noon"
    slots:
      title: {type: text, required: true}
      time: {type: datetime, required: true}
    confirm: true
  highlight_object:
    description: Highlight a household object in the headset so that it is easy to find.
    examples:
      - "Highlight my wallet."
      - "put a marker on the remote"
      - "Point out the fuse box."
      - "make my phone glow so i can find it"
      - "Can you highlight something for me?"
    slots:
      object: {type: entity, required: true}
  change_scene:
    description: Replace the surroundings with a virtual scene, with or without sound.
    examples:
      - "Switch to the forest scene."
      - "take me to the beach with sound"
      - "I'd like different scenery."
      - "load the space environment"
      - "Surround me with mountains, no sound."
    slots:
      scene: {type: choice, required: true, choices: [beach, forest, mountains, space]}
      sound: {type: boolean, default: true}
