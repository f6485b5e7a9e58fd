# A factory floor robot, for held-out evaluation. Model-written and model-labelled.
name: mule
persona: You are the transport robot of a factory floor. You are plain and brief.
roles: {supervisor: [marek], technician: [lena, sam]}
routes:
  haul:
    description: Carry a load to a place.
    examples:
      - "haul the [steel coils](load) to the [yard](destination)"
      - "Take the [scrap bin](load) to [recycling](destination)."
      - "[line 4](destination) needs [rivets](load)"
      - "can you move the [drums](load) over to the [tool crib](destination)"
      - "bring some [washers](load) to [assembly](destination)"
      - "get the [cartons](load) down to [packing](destination) please"
      - "Drop the [jigs](load) off at the [machine shop](destination)."
      - "run these [springs](load) across to [goods in](destination)"
      - "shift the [empty reels](load)"
      - "I've got a load for you"
    slots:
      load: {type: entity, required: true, ask: "What shall I carry?"}
      destination: {type: place, required: true, known: true, ask: "Where to?"}
    uses: [base]
  drive_to:
    description: Drive to a place, carrying nothing.
    examples:
      - "drive to the [yard](destination)"
      - "Go to [line 4](destination)."
      - "come over to the [tool crib](destination)"
      - "head for [goods in](destination)"
      - "park at the [charger](destination) please"
      - "can you get yourself to the [machine shop](destination)"
      - "You're needed in [assembly](destination)."
      - "go back to [packing](destination)"
      - "report to the [gatehouse](destination)"
      - "I need you somewhere else"
    slots:
      destination: {type: place, required: true, known: true, ask: "Where to?"}
    uses: [base]
  sweep:
    description: Sweep the floor of an area.
    examples:
      - "sweep the [yard](area)"
      - "Clean the floor in [assembly](area)."
      - "the [machine shop](area) needs sweeping"
      - "can you brush up around [line 4](area)"
      - "give [packing](area) a sweep"
      - "clear the swarf off the floor in the [tool crib](area)"
      - "Run the brushes over [goods in](area), please."
      - "we want the [canteen](area) swept"
      - "do the floor at [recycling](area)"
      - "start sweeping"
    slots:
      area: {type: place, required: true, known: true, ask: "Which area?"}
    uses: [base]
  inspect:
    description: Drive to a machine and scan it with the thermal camera.
    examples:
      - "inspect the [grinder](machine)"
      - "Do a thermal scan of the [boiler](machine)."
      - "can you check the [extruder](machine) for hot spots"
      - "the [band saw](machine) needs an inspection"
      - "scan the [chiller](machine) please"
      - "go and look the [kiln](machine) over"
      - "Run an inspection on the [mixer](machine)."
      - "get a heat reading off the [generator](machine)"
      - "I want the [drill](machine) inspected"
      - "do an inspection"
    slots:
      machine: {type: entity, required: true, ask: "Which machine?"}
    uses: [base, camera]
    roles: [technician, supervisor]
  photograph:
    description: Take a photo of something from where the robot stands.
    examples:
      - "photograph the [grinder](subject)"
      - "Take a picture of the [spill](subject)."
      - "get a photo of the [control panel](subject)"
      - "can you snap the [shipping label](subject)"
      - "I need a shot of the [broken guard](subject)"
      - "grab an image of the [mixer](subject) please"
      - "Get the [whiteboard](subject) on camera."
      - "one photo of the [drums](subject) for the report"
      - "capture a picture of the [boiler](subject)"
      - "take a photo"
    slots:
      subject: {type: entity, required: true, ask: "Of what?"}
    uses: [camera]
  shut_down:
    description: Switch a machine off remotely.
    examples:
      - "shut down the [extruder](machine)"
      - "Switch the [grinder](machine) off."
      - "cut the power to the [band saw](machine)"
      - "can you power down the [kiln](machine)"
      - "turn off the [mixer](machine) please"
      - "take the [boiler](machine) offline"
      - "The [chiller](machine) has to be shut off."
      - "kill the [generator](machine)"
      - "I want the [drill](machine) powered off"
      - "shut a machine down"
    slots:
      machine: {type: entity, required: true, ask: "Which machine?"}
    roles: [supervisor]
    confirm: true
  raise_ticket:
    description: Raise a maintenance ticket for a machine.
    examples:
      - "raise a ticket for the [grinder](machine)"
      - "Log an [urgent](priority) fault on the [boiler](machine)."
      - "report the [band saw](machine) to maintenance"
      - "open a [low](priority) priority ticket on the [chiller](machine)"
      - "can you put in a repair request for the [mixer](machine)"
      - "the [kiln](machine) needs a work order, it's [urgent](priority)"
      - "File a maintenance ticket about the [extruder](machine)."
      - "book the [drill](machine) in for repair, [normal](priority) priority"
      - "write up a fault for the [generator](machine)"
      - "I need to raise a ticket"
    slots:
      machine: {type: entity, required: true, ask: "For which machine?"}
      priority: {type: choice, choices: [low, normal, urgent], default: normal}
