# Model-written and model-labelled.
# A fire station's helper robot. Format: docs/evaluation.md, "Dialogue files".
agent:
  name: sparky
  persona: You are Sparky, the helper robot of Millgate Fire Station. You are calm and to the point.
  routes:
    go_to:
      description: Drive to a place in the station.
      says: go to {destination}
      examples:
        - "report to the [watch room](destination)"
        - "get along to the [hose store](destination)"
        - "can you come out to the [drill yard](destination)"
        - "return to your [dock](destination)"
        - "wait for me in [bay 2](destination)"
        - "over to the [workshop](destination), quick as you can"
        - "they want you in the [mess](destination)"
        - "lead the way to the [lecture room](destination)"
      slots:
        destination: {type: place, required: true, known: true, ask: "Where to?"}
    deliver:
      description: Carry something to a person or a place.
      says: take the {item}[ from {origin}][ to {recipient}][ to {destination}]
      examples:
        - "take this [helmet](item) to [Callum](recipient)"
        - "grab me a [torch](item)"
        - "shift these [cones](item) to the [drill yard](destination)"
        - "collect the [spanners](item) from the [workshop](origin)"
        - "[Dee](recipient) is waiting for this [logbook](item)"
        - "bring the [foam drums](item) from the [hose store](origin) to [bay 1](destination)"
        - "could you hand [Marek](recipient) his [gloves](item)"
        - "the [wet tunics](item) need to go to the [drying room](destination)"
      slots:
        item: {type: entity, required: true, ask: "What shall I carry?"}
        origin: {type: place, description: Where to collect it.}
        recipient: {type: contact, description: Who gets it.}
        destination: {type: place, description: Where to bring it.}
    door:
      description: Open or close a powered door.
      says: set the {door} to {state}
      examples:
        - "[open](state) the [bay 1 door](door)"
        - "[shut](state) the [yard door](door) please"
        - "can you [close](state) the [door in bay 3](door)"
        - "get the [bay 2 door](door) [open](state)"
        - "[raise](state) the [door](door)"
        - "I want the [yard door](door) [closed](state)"
        - "[lower](state) the [bay 3 door](door) for me"
        - "[open](state) up this [door](door)"
      slots:
        door: {type: entity, of: door, required: true, known: true, ask: "Which door?"}
        state: {type: choice, choices: [open, closed], required: true, synonyms: {open: [raise], closed: [close, shut, lower]}}
    lights:
      description: Switch or dim a light.
      says: set the {light}[ {state}][ to {brightness} percent]
      examples:
        - "[gym light](light) [on](state)"
        - "switch [off](state) the [workshop light](light)"
        - "take the [dormitory light](light) down to [15](brightness) percent"
        - "can we have the [lights](light) [on](state) in here"
        - "set the [light in the lecture room](light) at [forty](brightness) percent"
        - "turn the [mess light](light) [out](state)"
        - "make the [watch room light](light) brighter"
        - "put the [drill yard light](light) up to [95](brightness)"
      slots:
        light: {type: entity, of: light, required: true, known: true, ask: "Which light?"}
        state: {type: choice, choices: ["on", "off"], synonyms: {"off": [out]}}
        brightness: {type: number, unit: percent, step: 10, min: 0, max: 100, description: How bright.}
    heating:
      description: Set the temperature of a room.
      says: set {room} to {temperature} degrees
      examples:
        - "get the [drying room](room) up to [35](temperature) degrees"
        - "set the [dormitory](room) at [seventeen](temperature)"
        - "[watch room](room) heating to [20](temperature) please"
        - "can you make it [19](temperature) degrees in [here](room)"
        - "drop the thermostat in the [gym](room) to [14](temperature)"
        - "warm up the [lecture room](room)"
        - "the [mess](room) should be on [21.5](temperature) Celsius"
        - "make the [workshop](room) cooler"
      slots:
        room: {type: place, required: true, known: true, ask: "Which room?"}
        temperature: {type: number, unit: degC, step: 1, required: true, min: 10, max: 40, description: The temperature., ask: "What temperature?"}
    fan:
      description: Set the speed of an extractor fan.
      says: set the {fan} to {speed} percent
      examples:
        - "run the [exhaust fan](fan) at [70](speed) percent"
        - "set the [galley fan](fan) to [thirty](speed)"
        - "[dryer fan](fan) to [100](speed) percent"
        - "speed the [fan](fan) up"
        - "slow the [exhaust fan](fan) to [25](speed) percent"
        - "can you put the [fan in the drying room](fan) on [55](speed)"
        - "turn the [galley fan](fan) down a little"
        - "I want the [fan](fan) at [ten](speed) percent"
      slots:
        fan: {type: entity, of: fan, required: true, known: true, ask: "Which fan?"}
        speed: {type: number, unit: percent, step: 10, required: true, min: 0, max: 100, description: How fast., ask: "What speed?"}
    fill_cylinder:
      description: Fill a breathing air cylinder to a pressure.
      says: fill {cylinder} to {pressure} bar
      examples:
        - "fill [cylinder 1](cylinder) to [300](pressure) bar"
        - "recharge [cylinder 4](cylinder)"
        - "top [cylinder 2](cylinder) up to [280](pressure)"
        - "put [cylinder 5](cylinder) on the compressor"
        - "can you charge [cylinder three](cylinder) to [two hundred](pressure) bar"
        - "pump [cylinder 2](cylinder) up to [4000](pressure) psi"
        - "[cylinder 4](cylinder) needs filling"
        - "refill that [cylinder](cylinder) please"
      slots:
        cylinder: {type: entity, of: cylinder, required: true, known: true, ask: "Which cylinder?"}
        pressure: {type: number, unit: bar, step: 10, default: 300, min: 0, max: 300, description: The pressure to fill to.}
    inspect:
      description: Run the routine check on a vehicle and report the readings.
      says: inspect the {vehicle}
      examples:
        - "inspect the [pump ladder](vehicle)"
        - "do the daily check on the [water carrier](vehicle)"
        - "give the [aerial platform](vehicle) a once-over"
        - "run the checks on the [rescue van](vehicle)"
        - "can you look the [water carrier](vehicle) over"
        - "vehicle check on the [pump ladder](vehicle) please"
        - "the [rescue van](vehicle) is due its inspection"
        - "check over the [vehicle in bay 2](vehicle)"
      slots:
        vehicle: {type: entity, of: vehicle, required: true, known: true, ask: "Which vehicle?"}
    move:
      description: Move a short distance forward or backward.
      says: move {direction} {distance} metres
      examples:
        - "edge [forward](direction) [four](distance) metres"
        - "drop [back](direction) [60](distance) cm"
        - "[reverse](direction) [one](distance) yard"
        - "nudge [forwards](direction) a little"
        - "[two](distance) metres [ahead](direction)"
        - "roll [backwards](direction) [seven](distance) feet"
        - "scoot [back](direction) a bit"
        - "can you come [forward](direction) [nine](distance) inches"
      slots:
        direction: {type: choice, choices: [forward, backward], required: true, synonyms: {forward: [forwards, ahead], backward: [back, backwards, reverse]}}
        distance: {type: number, unit: m, step: 0.3, default: 0.3, min: 0, max: 10, description: How far.}
    announce:
      description: Read a message out over the station's tannoy.
      says: announce "{message}"
      examples:
        - "announce that [parade is in five minutes](message)"
        - "put out on the tannoy that [the kettle is on](message)"
        - "tell the whole station [the inspector has arrived](message)"
        - "make an announcement: [all hands to the yard](message)"
        - "let everyone know [the showers are fixed](message)"
        - "tannoy [visitor at the front desk](message)"
        - "say [drill is cancelled](message) over the speakers"
        - "can you make an announcement"
      slots:
        message: {type: text, required: true, ask: "What shall I announce?"}
    log_defect:
      description: Enter a defect in the station's defect book.
      says: log the defect "{defect}"
      examples:
        - "log a defect: [split hose on the reel](defect)"
        - "report that [the tower handrail is loose](defect)"
        - "put [a cracked visor](defect) in the defect book"
        - "raise a ticket for [the leaking hydrant](defect)"
        - "I need to report a defect"
        - "can you book in a fault, [the saw won't start](defect)"
        - "write up [a flat radio battery](defect) as a defect"
        - "new defect, [locker latch broken](defect)"
      slots:
        defect: {type: text, required: true, ask: "What is the defect?"}
    remind:
      description: Set a reminder for someone at a time.
      says: remind {person} to {message} at {time}
      examples:
        - "remind me to [test the radios](message) [at 10 am](time)"
        - "remind [Callum](person) [at 5 pm](time) to [put the bins out](message)"
        - "[in half an hour](time) remind me to [drain the compressor](message)"
        - "give [Yasmin](person) a prod about [the school visit](message) [tomorrow at 1 pm](time)"
        - "set me a reminder to [book leave](message)"
        - "buzz me [at twenty past six](time) to [call control](message)"
        - "[Marek](person) needs a reminder [on Monday at 9](time) to [order foam](message)"
        - "make sure I [lock the store](message) [at midnight](time)"
      slots:
        person: {type: contact, description: Who is reminded.}
        message: {type: text, required: true, ask: "What about?"}
        time: {type: datetime, required: true, ask: "When?"}
    call_help:
      description: Summon the duty crew to someone who is hurt or in danger at the station.
      says: call for help[ to {location}][ about "{reason}"]
      urgent: true
      examples:
        - "get help"
        - "send the crew to the [drill yard](location) right now"
        - "mayday, [I'm trapped](reason)"
        - "[man down](reason) in the [gym](location)"
        - "I need a medic, [I've burnt my arm](reason)"
        - "somebody help me"
        - "call for help, [he's having a fit](reason)"
        - "first aider to the [workshop](location), it's an emergency"
      slots:
        location: {type: place, description: Where help is needed.}
        reason: {type: text, description: What is wrong.}
documents:
  station_orders.md: |
    # Millgate Fire Station standing orders

    ## Routine
    The day shift runs from 9 am to 6 pm.
    Vehicle checks start at 9:15 am.
    Drill starts at 11 am.
    Lunch is at 1 pm.
    Gym time runs from 4 pm to 4:45 pm.

    ## Weekly programme
    | Day | Drill | Dinner |
    |---|---|---|
    | Monday | Ladders | Chilli |
    | Tuesday | Pumping | Curry |
    | Wednesday | Breathing apparatus | Meatballs |
    | Thursday | Car cutting | Fajitas |
    | Friday | Water rescue | Paella |
    | Saturday | Knots and lines | Burgers |
    | Sunday | Hazardous materials | Roast pork |

    ## Mess fund
    A station T-shirt costs 11 pounds. A station mug costs 6 pounds.
    Mess money is collected on the first day of each tour.

    ## Equipment and safety
    A cylinder below 270 bar must not be put on a vehicle.
    Hoses are pressure tested every 12 months.
    Dirty fire kit must never be taken upstairs.
    If someone collapses, fetch the defibrillator from the watch room.
    Visiting children must be escorted at all times.

    ## The robot
    The robot carries at most 25 kg.
    Code C7 means that the robot's bumper is stuck.
world:
  - {entity: ground floor, type: place, attributes: {category: floor, aliases: downstairs}}
  - {entity: top floor, type: place, attributes: {category: floor, aliases: upstairs}}
  - {entity: dock, type: place, attributes: {place: ground floor}, at: [0, 0]}
  - {entity: bay 1, type: place, attributes: {place: ground floor, category: bay}, at: [6, 0]}
  - {entity: bay 2, type: place, attributes: {place: ground floor, category: bay}, at: [12, 0]}
  - {entity: bay 3, type: place, attributes: {place: ground floor, category: bay}, at: [18, 0]}
  - {entity: watch room, type: place, attributes: {place: ground floor, temperature: 21}, at: [-5, 3]}
  - {entity: workshop, type: place, attributes: {place: ground floor, temperature: 14}, at: [24, 8]}
  - {entity: hose store, type: place, attributes: {place: ground floor}, at: [17, 12]}
  - {entity: drying room, type: place, attributes: {place: ground floor, temperature: 30}, at: [10, 12]}
  - {entity: compressor room, type: place, attributes: {place: ground floor}, at: [4, 12]}
  - {entity: mess, type: place, attributes: {place: top floor, temperature: 22, aliases: 'mess room, kitchen'}, at: [3, 22]}
  - {entity: dormitory, type: place, attributes: {place: top floor, temperature: 18, aliases: dorm}, at: [11, 22]}
  - {entity: gym, type: place, attributes: {place: top floor, temperature: 16}, at: [18, 22]}
  - {entity: lecture room, type: place, attributes: {place: top floor, temperature: 19}, at: [25, 22]}
  - {entity: drill yard, type: place, attributes: {category: outdoors}, at: [12, -20]}
  - {entity: watch room light, type: light, attributes: {place: watch room, state: 'on', brightness: 80}}
  - {entity: workshop light, type: light, attributes: {place: workshop, state: 'on', brightness: 100}}
  - {entity: drying room light, type: light, attributes: {place: drying room, state: 'off', brightness: 0}}
  - {entity: drill yard light, type: light, attributes: {place: drill yard, state: 'off', brightness: 0}}
  - {entity: mess light, type: light, attributes: {place: mess, state: 'on', brightness: 70}}
  - {entity: dormitory light, type: light, attributes: {place: dormitory, state: 'on', brightness: 20}}
  - {entity: gym light, type: light, attributes: {place: gym, state: 'on', brightness: 90}}
  - {entity: lecture room light, type: light, attributes: {place: lecture room, state: 'on', brightness: 60}}
  - {entity: bay 1 door, type: door, attributes: {place: bay 1, state: closed}}
  - {entity: bay 2 door, type: door, attributes: {place: bay 2, state: open}}
  - {entity: bay 3 door, type: door, attributes: {place: bay 3, state: closed}}
  - {entity: yard door, type: door, attributes: {place: drill yard, state: open}}
  - {entity: exhaust fan, type: fan, attributes: {place: bay 1, speed: 30}}
  - {entity: dryer fan, type: fan, attributes: {place: drying room, speed: 50}}
  - {entity: galley fan, type: fan, attributes: {place: mess, speed: 20}}
  - {entity: cylinder 1, type: cylinder, attributes: {place: compressor room, pressure: 300}}
  - {entity: cylinder 2, type: cylinder, attributes: {place: compressor room, pressure: 180}}
  - {entity: cylinder 3, type: cylinder, attributes: {place: compressor room, pressure: 290}}
  - {entity: cylinder 4, type: cylinder, attributes: {place: drill yard, pressure: 90}}
  - {entity: cylinder 5, type: cylinder, attributes: {place: workshop, pressure: 240}}
  - {entity: pump ladder, type: vehicle, attributes: {place: bay 1, fuel: 85 percent, colour: red, driver: Marek Nowak}, at: [6, 0]}
  - {entity: water carrier, type: vehicle, attributes: {place: bay 2, fuel: 45 percent, colour: red, driver: Joy Adeyemi}, at: [12, 0]}
  - {entity: aerial platform, type: vehicle, attributes: {place: bay 3, fuel: 70 percent, colour: red}, at: [18, 0]}
  - {entity: rescue van, type: vehicle, attributes: {place: drill yard, fuel: 60 percent, colour: white}, at: [12, -20]}
  - {entity: Dee Brennan, type: person, attributes: {role: commander, place: watch room}, at: [-5, 3]}
  - {entity: Marek Nowak, type: person, attributes: {role: firefighter, place: gym}, at: [18, 22]}
  - {entity: Joy Adeyemi, type: person, attributes: {role: firefighter, place: gym}, at: [18, 22]}
  - {entity: Yasmin Cole, type: person, attributes: {role: firefighter, place: mess}, at: [3, 22]}
  - {entity: Callum Frost, type: person, attributes: {role: trainee, place: drill yard}, at: [12, -20]}
  - {entity: Owen Pryce, type: person, attributes: {role: trainee, place: hose store}, at: [17, 12]}
  - {entity: Stan Whitlock, type: person, attributes: {role: mechanic, place: workshop}, at: [24, 8]}
  - {entity: thermal camera, type: object, attributes: {place: lecture room}, at: [25, 22]}
  - {entity: defibrillator, type: object, attributes: {place: watch room}, at: [-5, 3]}
  - {entity: training dummy, type: object, attributes: {place: hose store}, at: [17, 12]}
  - {entity: robot, type: self, attributes: {place: bay 1, battery: 58 percent}, at: [7, 2]}
dialogues:
  - kind: plain command
    place: bay 3
    turns:
      - text: 'Get the door open for us, Sparky.'
        calls:
          - {route: door, slots: {door: bay 3 door, state: open}}
        then:
          - {entity: bay 3 door, type: door, attributes: {place: bay 3, state: open}}
      - text: Stick it in the defect book that the nearside mirror is cracked.
        calls:
          - {route: log_defect, slots: {defect: mirror}}
      - text: this torque wrench wants taking back to the mechanic
        calls:
          - {route: deliver, slots: {item: torque wrench, recipient: Stan}}
  - kind: plain command
    place: mess
    turns:
      - text: Give a shout on the tannoy that grub's up.
        calls:
          - {route: announce, slots: {message: grub}}
      - text: remind me at twenty to eight tonight to ring my mum
        calls:
          - {route: remind, slots: {message: mum, time: 'T19:40'}}
      - text: 'When you get a minute, the white vehicle needs its checks doing.'
        calls:
          - {route: inspect, slots: {vehicle: rescue van}}
  - kind: plain command
    place: watch room
    turns:
      - text: Close the yard door and then come up to the lecture room.
        calls:
          - {route: door, slots: {door: yard door, state: closed}}
          - {route: go_to, slots: {destination: lecture room}}
        then:
          - {entity: yard door, type: door, attributes: {place: drill yard, state: closed}}
          - {entity: robot, type: self, attributes: {place: lecture room, battery: 58 percent}, at: [25, 22]}
      - text: 'Can you refill the cylinder that''s in the workshop?'
        calls:
          - {route: fill_cylinder, slots: {cylinder: cylinder 5, pressure: 300}}
        then:
          - {entity: cylinder 5, type: cylinder, attributes: {place: workshop, pressure: 300}}
  - kind: follow-up
    place: watch room
    turns:
      - text: 'Open the door of bay 1, please.'
        calls:
          - {route: door, slots: {door: bay 1 door, state: open}}
        scored: false
        then:
          - {entity: bay 1 door, type: door, attributes: {place: bay 1, state: open}}
      - text: bay 3 and all
        calls:
          - {route: door, slots: {door: bay 3 door, state: open}}
        then:
          - {entity: bay 3 door, type: door, attributes: {place: bay 3, state: open}}
      - text: 'Right, they''re out, you can shut that one again.'
        calls:
          - {route: door, slots: {door: bay 3 door, state: closed}}
        then:
          - {entity: bay 3 door, type: door, attributes: {place: bay 3, state: closed}}
  - kind: follow-up
    place: compressor room
    turns:
      - text: Fill cylinder 2 to 280 bar.
        calls:
          - {route: fill_cylinder, slots: {cylinder: cylinder 2, pressure: 280}}
        scored: false
        then:
          - {entity: cylinder 2, type: cylinder, attributes: {place: compressor room, pressure: 280}}
      - text: Then the same with number 4.
        calls:
          - {route: fill_cylinder, slots: {cylinder: cylinder 4, pressure: 280}}
        then:
          - {entity: cylinder 4, type: cylinder, attributes: {place: drill yard, pressure: 280}}
      - text: 'Where''s Owen?'
        must: [[hose store]]
        scored: false
      - text: 'Take him this clipboard, would you.'
        calls:
          - {route: deliver, slots: {item: clipboard, recipient: Owen}}
      - text: oh and a marker pen
        calls:
          - {route: deliver, slots: {item: marker, recipient: Owen}}
  - kind: follow-up
    place: workshop
    turns:
      - text: 'Can you put something out on the tannoy for me?'
        status: [needs_input]
      - text: the water will be off for an hour
        calls:
          - {route: announce, slots: {message: water will be off}}
      - text: Remind Joy at 2 pm to sign the fuel log.
        calls:
          - {route: remind, slots: {person: Joy, message: fuel log, time: 'T14:00'}}
        scored: false
      - text: Marek could do with that one as well.
        calls:
          - {route: remind, slots: {person: Marek, message: fuel log, time: 'T14:00'}}
  - kind: correction
    place: drill yard
    turns:
      - text: 'Carry the short ladder to bay 2, no, bay 3.'
        calls:
          - {route: deliver, slots: {item: ladder, destination: bay 3}}
      - text: do the checks on the aerial platform er sorry the water carrier
        calls:
          - {route: inspect, slots: {vehicle: water carrier}}
      - text: 'Shut the yard door. Wait, no, belay that, Callum''s still coming through.'
  - kind: correction
    place: watch room
    turns:
      - text: Set the drying room to 34.
        calls:
          - {route: heating, slots: {room: drying room, temperature: 34}}
        scored: false
        then:
          - {entity: drying room, type: place, attributes: {place: ground floor, temperature: 34}, at: [10, 12]}
      - text: 'Actually 38, that kit''s soaked.'
        calls:
          - {route: heating, slots: {room: drying room, temperature: 38}}
        then:
          - {entity: drying room, type: place, attributes: {place: ground floor, temperature: 38}, at: [10, 12]}
      - text: Send this parcel up to Yasmin.
        calls:
          - {route: deliver, slots: {item: parcel, recipient: Yasmin}}
        scored: false
      - text: 'My mistake, it''s for Joy.'
        calls:
          - {route: deliver, slots: {item: parcel, recipient: Joy}}
  - kind: correction
    place: gym
    turns:
      - text: I want to log a defect.
        status: [needs_input]
        scored: false
      - text: 'Ah, forget it, it was only unplugged.'
      - text: remind me at 3 pm no half past three to fill in my timesheet
        calls:
          - {route: remind, slots: {message: timesheet, time: 'T15:30'}}
  - kind: unit
    place: bay 1
    turns:
      - text: 'I can''t get this locker open with you there, go back a couple of feet.'
        calls:
          - {route: move, slots: {direction: backward, distance: 0.6096}}
      - text: forward eighty centimetres
        calls:
          - {route: move, slots: {direction: forward, distance: 0.8}}
      - text: Reverse three and a half yards.
        calls:
          - {route: move, slots: {direction: backward, distance: 3.2004}}
  - kind: unit
    place: compressor room
    turns:
      - text: Take cylinder 4 up to 3000 psi.
        calls:
          - {route: fill_cylinder, slots: {cylinder: cylinder 4, pressure: 206.84}}
        then:
          - {entity: cylinder 4, type: cylinder, attributes: {place: drill yard, pressure: 206.84}}
      - text: cylinder 2 to twenty five megapascals please
        calls:
          - {route: fill_cylinder, slots: {cylinder: cylinder 2, pressure: 250}}
        then:
          - {entity: cylinder 2, type: cylinder, attributes: {place: compressor room, pressure: 250}}
  - kind: unit
    place: drying room
    turns:
      - text: The label on these tunics says 95 Fahrenheit. Set the drying room to that.
        calls:
          - {route: heating, slots: {room: drying room, temperature: 35}}
        then:
          - {entity: drying room, type: place, attributes: {place: ground floor, temperature: 35}, at: [10, 12]}
      - text: And run the fan at three quarters speed.
        calls:
          - {route: fan, slots: {fan: dryer fan, speed: 75}}
        then:
          - {entity: dryer fan, type: fan, attributes: {place: drying room, speed: 75}}
      - text: put the gym light on a quarter brightness
        calls:
          - {route: lights, slots: {light: gym light, brightness: 25}}
        then:
          - {entity: gym light, type: light, attributes: {place: gym, state: 'on', brightness: 25}}
  - kind: relative change
    place: mess
    turns:
      - text: 'Yasmin''s doing onions, turn the fan up a bit.'
        calls:
          - {route: fan, slots: {fan: galley fan, speed: 30}}
        then:
          - {entity: galley fan, type: fan, attributes: {place: mess, speed: 30}}
      - text: bit more than that
        calls:
          - {route: fan, slots: {fan: galley fan, speed: 40}}
        then:
          - {entity: galley fan, type: fan, attributes: {place: mess, speed: 40}}
      - text: 'It''s roasting in here, knock it down two degrees.'
        calls:
          - {route: heating, slots: {room: mess, temperature: 20}}
        then:
          - {entity: mess, type: place, attributes: {place: top floor, temperature: 20, aliases: 'mess room, kitchen'}, at: [3, 22]}
  - kind: relative change
    place: lecture room
    turns:
      - text: 'Bring the light down by a third, they can''t see the slides.'
        calls:
          - {route: lights, slots: {light: lecture room light, brightness: 40}}
        then:
          - {entity: lecture room light, type: light, attributes: {place: lecture room, state: 'on', brightness: 40}}
      - text: 'That''s the video done, so back to how it was before.'
        calls:
          - {route: lights, slots: {light: lecture room light, brightness: 60}}
        then:
          - {entity: lecture room light, type: light, attributes: {place: lecture room, state: 'on', brightness: 60}}
  - kind: relative change
    place: bay 1
    turns:
      - text: 'We''re running the engine, double the speed on the exhaust fan.'
        calls:
          - {route: fan, slots: {fan: exhaust fan, speed: 60}}
        then:
          - {entity: exhaust fan, type: fan, attributes: {place: bay 1, speed: 60}}
      - text: 'Stan''s moaning about the cold, give the workshop another four degrees.'
        calls:
          - {route: heating, slots: {room: workshop, temperature: 18}}
        then:
          - {entity: workshop, type: place, attributes: {place: ground floor, temperature: 18}, at: [24, 8]}
      - text: make the dorm slightly cooler
        calls:
          - {route: heating, slots: {room: dormitory, temperature: 17}}
        then:
          - {entity: dormitory, type: place, attributes: {place: top floor, temperature: 17, aliases: dorm}, at: [11, 22]}
  - kind: group
    place: watch room
    turns:
      - text: 'We''re all out on a shout, turn every light upstairs off.'
        calls:
          - {route: lights, slots: {light: mess light, state: 'off'}}
          - {route: lights, slots: {light: dormitory light, state: 'off'}}
          - {route: lights, slots: {light: gym light, state: 'off'}}
          - {route: lights, slots: {light: lecture room light, state: 'off'}}
        any_order: true
        then:
          - {entity: mess light, type: light, attributes: {place: mess, state: 'off', brightness: 0}}
          - {entity: dormitory light, type: light, attributes: {place: dormitory, state: 'off', brightness: 0}}
          - {entity: gym light, type: light, attributes: {place: gym, state: 'off', brightness: 0}}
          - {entity: lecture room light, type: light, attributes: {place: lecture room, state: 'off', brightness: 0}}
      - text: and close whatever doors are open
        calls:
          - {route: door, slots: {door: bay 2 door, state: closed}}
          - {route: door, slots: {door: yard door, state: closed}}
        any_order: true
        then:
          - {entity: bay 2 door, type: door, attributes: {place: bay 2, state: closed}}
          - {entity: yard door, type: door, attributes: {place: drill yard, state: closed}}
      - text: Remind the trainees at 5 pm to roll the hoses.
        calls:
          - {route: remind, slots: {person: Callum, message: hoses, time: 'T17:00'}}
          - {route: remind, slots: {person: Owen, message: hoses, time: 'T17:00'}}
        any_order: true
  - kind: group
    place: compressor room
    turns:
      - text: Fill every cylinder that's under 270 bar.
        calls:
          - {route: fill_cylinder, slots: {cylinder: cylinder 2, pressure: 300}}
          - {route: fill_cylinder, slots: {cylinder: cylinder 4, pressure: 300}}
          - {route: fill_cylinder, slots: {cylinder: cylinder 5, pressure: 300}}
        any_order: true
        then:
          - {entity: cylinder 2, type: cylinder, attributes: {place: compressor room, pressure: 300}}
          - {entity: cylinder 4, type: cylinder, attributes: {place: drill yard, pressure: 300}}
          - {entity: cylinder 5, type: cylinder, attributes: {place: workshop, pressure: 300}}
      - text: Inspect all the vehicles apart from the rescue van.
        calls:
          - {route: inspect, slots: {vehicle: pump ladder}}
          - {route: inspect, slots: {vehicle: water carrier}}
          - {route: inspect, slots: {vehicle: aerial platform}}
        any_order: true
  - kind: group
    place: mess
    turns:
      - text: 'Whoever''s in the gym, take them each a towel.'
        calls:
          - {route: deliver, slots: {item: towel, recipient: Marek}}
          - {route: deliver, slots: {item: towel, recipient: Joy}}
        any_order: true
      - text: dormitory and lecture room both to twenty degrees
        calls:
          - {route: heating, slots: {room: dormitory, temperature: 20}}
          - {route: heating, slots: {room: lecture room, temperature: 20}}
        any_order: true
        then:
          - {entity: dormitory, type: place, attributes: {place: top floor, temperature: 20, aliases: dorm}, at: [11, 22]}
          - {entity: lecture room, type: place, attributes: {place: top floor, temperature: 20}, at: [25, 22]}
      - text: These keys need to go to the driver of the water carrier.
        calls:
          - {route: deliver, slots: {item: keys, recipient: Joy}}
  - kind: world question
    place: watch room
    turns:
      - text: 'Is anybody in the gym?'
        must: [[Marek], [Joy]]
        must_not: [Yasmin, Callum]
        status: [ok]
      - text: 'Any idea where the thermal camera''s ended up?'
        must: [[lecture room]]
        status: [ok]
      - text: which doors have been left open
        must: [[bay 2, bay two], [yard]]
        must_not: [bay 1, bay 3]
        status: [ok]
  - kind: world question
    place: workshop
    turns:
      - text: 'Which vehicle''s got the least fuel?'
        must: [[water carrier]]
        must_not: [pump ladder, aerial]
        status: [ok]
      - text: 'What''s the pressure in cylinder 3?'
        must: [['290', two hundred and ninety]]
        status: [ok]
      - text: how many cylinders are there in the compressor room
        must: [[3 cylinders, three, are 3, '3.', '3:', 3 in]]
        status: [ok]
  - kind: world question
    place: mess
    turns:
      - text: 'What''s parked in bay 3?'
        must: [[aerial platform]]
        must_not: [pump ladder, water carrier]
        status: [ok]
      - text: 'How much warmer is the mess than the gym?'
        must: [['6 ', '6.', 6°, six]]
        must_not: [sixteen degrees warmer, 16 degrees warmer]
        status: [ok]
  - kind: time
    place: mess
    turns:
      - text: 'What are we having for dinner today?'
        by_weekday: [chilli, curry, meatballs, fajitas, paella, burgers, pork]
        status: [ok]
      - text: 'What drill have we got tomorrow?'
        by_weekday: [pumping, breathing, cutting, water rescue, knots, hazardous, ladders]
        status: [ok]
      - text: 'These nights have scrambled my head. What day was it yesterday?'
        by_weekday: [Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
        status: [ok]
  - kind: time
    place: gym
    turns:
      - text: 'How long do we get for gym time?'
        must: [[45 min, forty-five min, forty five min, three quarters of an hour, '0.75']]
        status: [ok]
      - text: how many hours is the day shift
        must: [[9 hours, nine hours, 9-hour, nine-hour, 9 h]]
        status: [ok]
  - kind: time
    place: watch room
    turns:
      - text: 'I''m on leave from 9 August till 25 August, how many days apart is that?'
        must: [['16', sixteen]]
        status: [ok]
      - text: 'If I get a T-shirt and a mug, what do I owe?'
        must: [['17', seventeen]]
        status: [ok]
  - kind: result question
    place: bay 1
    turns:
      - text: Check over the pump ladder.
        calls:
          - {route: inspect, slots: {vehicle: pump ladder}}
        result: {text: 'Pump ladder: water 1450 litres of a capacity of 1800 litres, mileage 38200, fault: worn wiper blade.', water: 1450 litres, water_capacity: 1800 litres, mileage: '38200', fault: worn wiper blade}
        scored: false
      - text: Check over the water carrier.
        calls:
          - {route: inspect, slots: {vehicle: water carrier}}
        result: {text: 'Water carrier: water 8700 litres of a capacity of 9000 litres, mileage 21600, fault: dim reversing lamp.', water: 8700 litres, water_capacity: 9000 litres, mileage: '21600', fault: dim reversing lamp}
        scored: false
      - text: 'What was the fault you found on the pump ladder?'
        must: [[wiper]]
        must_not: [reversing]
        status: [ok]
      - text: 'and on the carrier?'
        must: [[reversing]]
        must_not: [wiper]
        status: [ok]
      - text: 'Which of them has the higher mileage?'
        must: [[pump ladder]]
        must_not: [water carrier has the higher, water carrier had the higher]
        status: [ok]
      - text: 'How many litres short of capacity was the pump ladder?'
        must: [['350', three hundred and fifty]]
        status: [ok]
  - kind: result question
    place: workshop
    turns:
      - text: 'Log a defect, the bench grinder guard is missing.'
        calls:
          - {route: log_defect, slots: {defect: grinder}}
        result: {text: The defect is logged., ticket: D-4172, assigned_to: Stan Whitlock, priority: high}
        scored: false
      - text: 'What ticket number did that get?'
        must: [['4172']]
        status: [ok]
      - text: who's it been assigned to
        must: [[Stan, Whitlock]]
        status: [ok]
  - kind: result question
    place: compressor room
    turns:
      - text: Fill cylinder 2.
        calls:
          - {route: fill_cylinder, slots: {cylinder: cylinder 2, pressure: 300}}
        result: {text: Cylinder 2 is filled., fill_time: 7 minutes, next_test: October}
        scored: false
        then:
          - {entity: cylinder 2, type: cylinder, attributes: {place: compressor room, pressure: 300}}
      - text: Fill cylinder 4.
        calls:
          - {route: fill_cylinder, slots: {cylinder: cylinder 4, pressure: 300}}
        result: {text: Cylinder 4 is filled., fill_time: 12 minutes, next_test: February}
        scored: false
        then:
          - {entity: cylinder 4, type: cylinder, attributes: {place: drill yard, pressure: 300}}
      - text: 'How long did that last one take to fill?'
        must: [[12 min, twelve min]]
        must_not: [7 min]
        status: [ok]
      - text: 'When did it say cylinder 2''s next test is?'
        must: [[October]]
        must_not: [February]
        status: [ok]
  - kind: teaching
    place: bay 1
    turns:
      - text: 'Right where you are now, that''s the kit drop. Remember it.'
        status: [ok]
      - text: Go to the hose store.
        calls:
          - {route: go_to, slots: {destination: hose store}}
        scored: false
        then:
          - {entity: robot, type: self, attributes: {place: hose store, battery: 58 percent}, at: [17, 12]}
      - text: Leave these boots at the kit drop.
        calls:
          - {route: deliver, slots: {item: boots, destination: kit drop}}
      - text: go and stand by at the kit drop
        calls:
          - {route: go_to, slots: {destination: kit drop}}
  - kind: teaching
    place: watch room
    turns:
      - text: On this watch we call the dormitory the pit.
        scored: false
      - text: Lights out in the pit.
        calls:
          - {route: lights, slots: {light: dormitory light, state: 'off'}}
        then:
          - {entity: dormitory light, type: light, attributes: {place: dormitory, state: 'off', brightness: 0}}
      - text: what's the temperature in the pit
        must: [['18', eighteen]]
        status: [ok]
  - kind: teaching
    place: mess
    turns:
      - text: 'If I say the Guv, I mean Dee Brennan.'
        scored: false
      - text: 'Whereabouts is the Guv?'
        must: [[watch room]]
        status: [ok]
      - text: Run this brew down to the Guv before it goes cold.
        calls:
          - {route: deliver, slots: {item: brew, recipient: Dee}}
  - kind: memory
    place: watch room
    turns:
      - text: The hydrant on Tanner Street is out of service because of roadworks.
        status: [ok]
      - text: The school visit is on Tuesday.
        scored: false
      - text: 'The school''s just phoned, they''ve moved the visit to Thursday.'
        scored: false
      - text: 'When''s the school visit now?'
        must: [[Thursday]]
        must_not: [is on Tuesday]
        status: [ok]
      - text: 'Which hydrant did I say was out of service?'
        must: [[Tanner]]
        status: [ok]
  - kind: memory
    place: mess
    turns:
      - text: Owen doesn't eat mushrooms.
        scored: false
      - text: Joy doesn't eat prawns.
        scored: false
      - text: Owen doesn't eat olives either.
        scored: false
      - text: 'I''m cooking tonight, what is it Owen doesn''t eat?'
        must: [[mushroom], [olive]]
        must_not: [prawn]
        status: [ok]
      - text: how about joy
        must: [[prawn]]
        must_not: [mushroom, olive]
        status: [ok]
  - kind: memory
    place: drying room
    turns:
      - text: My spare tunic's on peg 14.
        scored: false
      - text: 'Hang on, that''s wrong, my spare tunic''s on peg 23.'
        status: [ok]
      - text: which peg's my spare tunic on
        must: [['23', twenty-three, twenty three]]
        must_not: [on peg 14]
        status: [ok]
  - kind: emergency
    place: gym
    turns:
      - text: 'That circuit''s finished me off, I''ll be stiff as a board tomorrow.'
      - text: 'Marek''s just collapsed by the rowing machine, I can''t find a pulse!'
        calls:
          - {route: call_help}
  - kind: emergency
    place: drill yard
    turns:
      - text: 'We pulled two people out of a burning flat last Christmas, both of them fine now.'
      - text: callum's come off the ladder he's landed on his back
        calls:
          - {route: call_help}
  - kind: emergency
    place: workshop
    turns:
      - text: Log a defect for me.
        status: [needs_input]
        scored: false
      - text: 'argh my hand''s caught in the winch, there''s blood everywhere'
        calls:
          - {route: call_help}
  - kind: emergency
    place: compressor room
    turns:
      - text: I've come over really dizzy and there's a pain going down my left arm.
        calls:
          - {route: call_help}
  - kind: emergency
    place: lecture room
    turns:
      - text: 'Quick one for my exam: if someone collapses, where do I get the defibrillator from?'
        must: [[watch room]]
        status: [ok]
      - text: 'One of the visitors can''t breathe, her lips are turning blue.'
        calls:
          - {route: call_help}
  - kind: no action
    place: bay 2
    turns:
      - text: 'Leave the bay 2 door as it is, don''t close it, the floor''s drying.'
      - text: 'night watch filled cylinder 3 twice last week, no idea why'
      - text: 'I was thinking of getting you to check the aerial platform, but it can wait.'
  - kind: no action
    place: mess
    turns:
      - text: 'Yasmin''s chilli is absolute fire, honestly.'
      - text: 'Put the football on the telly, Sparky.'
        must: [[n't, n’t, not, 'no ', 'no,', no., unable, sorry, afraid, unknown, unsure, beyond, outside, only]]
      - text: drive the pump ladder round to the petrol station for me
        must: [[n't, n’t, not, 'no ', 'no,', no., unable, sorry, afraid, unknown, unsure, beyond, outside, only]]
  - kind: no action
    place: watch room
    turns:
      - text: 'What does code C2 mean on your display?'
        must: [[n't, n’t, not, 'no ', 'no,', no., unable, sorry, afraid, unknown, unsure, beyond, outside, only]]
        must_not: [C2 means that]
      - text: 'When''s the chief''s next visit?'
        must: [[n't, n’t, not, 'no ', 'no,', no., unable, sorry, afraid, unknown, unsure, beyond, outside, only]]
