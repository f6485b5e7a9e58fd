# Model-written and model-labelled.
# The helper robot of a lifeboat station and its visitor centre. Format: docs/evaluation.md, "Dialogue files".
agent:
  name: bosun
  persona: You are Bosun, the helper robot of Skerry Point lifeboat station and its visitor centre. You are friendly and to the point.
  routes:
    go_to:
      description: Drive to a place at the station.
      says: go to {destination}
      examples:
        - go to the [boat hall](destination)
        - head down to the [workshop](destination)
        - could you come to the [shop](destination)
        - take us to the [gallery](destination)
        - "they want you in the [crew room](destination)"
        - drive back to the [dock](destination)
        - show these people the way to the [cafe](destination)
        - wait for me in the [kit room](destination)
      slots:
        destination: {type: place, required: true, known: true, ask: 'Where to?'}
    carry:
      description: Carry something to a person or a place.
      says: carry the {item}[ from {origin}][ to {recipient}][ to {destination}]
      examples:
        - take these [gloves](item) to [Morag](recipient)
        - bring me a [torch](item)
        - carry the [leaflets](item) to the [shop](destination)
        - fetch a [shackle](item) from the [workshop](origin)
        - get the [mugs](item) from the [cafe](origin) and take them to the [crew room](destination)
        - give [Callum](recipient) this [pager](item)
        - drop the [wet towels](item) in the [kit room](destination)
        - "[Jess](recipient) needs the [clipboard](item) from the [ops room](origin)"
      slots:
        item: {type: entity, required: true, ask: 'What shall I carry?'}
        origin: {type: place, description: Where to collect it.}
        recipient: {type: contact, description: Who gets it.}
        destination: {type: place, description: Where to bring it.}
    lights:
      description: Switch or dim a light.
      says: set the {light}[ {state}][ to {brightness} percent]
      examples:
        - switch [on](state) the [workshop light](light)
        - turn the [shop lights](light) [off](state)
        - "[cafe light](light) [on](state)"
        - dim the [gallery light](light) to [40](brightness) percent
        - put the [light in the crew room](light) [out](state)
        - can I have the [floodlight](light) at [90](brightness) percent
        - make the [cinema light](light) brighter
        - turn the [light](light) [off](state) please
      slots:
        light: {type: entity, of: light, required: true, known: true, ask: 'Which light?'}
        state: {type: choice, choices: ["on", "off"], synonyms: {"off": [out]}}
        brightness: {type: number, unit: percent, step: 10, min: 0, max: 100, description: How bright.}
    heating:
      description: Set the heating of a room to a temperature.
      says: set the heating in {room} to {temperature} degrees
      examples:
        - set the [crew room](room) to [20](temperature) degrees
        - heat the [kit room](room) to [twenty six](temperature)
        - put the heating in the [shop](room) on [19](temperature)
        - thermostat to [eighteen](temperature) please
        - I want [21](temperature) degrees in the [gallery](room)
        - turn the heating up in the [workshop](room)
        - make the [cafe](room) cooler
        - bring the [ops room](room) down to [17.5](temperature) degrees
      slots:
        room: {type: place, required: true, known: true, ask: 'In which room?'}
        temperature: {type: number, unit: degC, step: 1, required: true, min: 8, max: 30, description: The temperature., ask: 'To what temperature?'}
    doors:
      description: Open or close a powered door.
      says: set the {door} to {state}
      examples:
        - "[open](state) the [sea door](door)"
        - "[close](state) the [main door](door)"
        - can you [shut](state) the [workshop door](door)
        - get the [terrace door](door) [open](state)
        - please [close](state) the [door in the cafe](door)
        - "we need the [road door](door) [opened](state)"
        - "[shut](state) the [door](door)"
        - would you [open](state) the [main door](door) for us
      slots:
        door: {type: entity, of: door, required: true, known: true, ask: 'Which door?'}
        state: {type: choice, choices: [open, closed], required: true, synonyms: {open: [opened], closed: [close, shut]}}
    sound:
      description: Set the volume of a speaker.
      says: set the {speaker} to {volume} percent
      examples:
        - set the [gallery speaker](speaker) to [35](volume) percent
        - "[cafe speaker](speaker) volume [20](volume)"
        - turn the [cinema speaker](speaker) up to [75](volume)
        - put the [speaker in the cafe](speaker) on [fifteen](volume) percent
        - make the [gallery speaker](speaker) quieter
        - turn the volume down to [10](volume) percent
        - I want the [cinema speaker](speaker) louder
        - can you have the [speaker](speaker) at [sixty](volume)
      slots:
        speaker: {type: entity, of: speaker, required: true, known: true, ask: 'Which speaker?'}
        volume: {type: number, unit: percent, step: 5, required: true, min: 0, max: 100, description: How loud., ask: 'How loud?'}
    winch:
      description: Pay out or haul in a length of cable on the slipway winch.
      says: winch {direction} {length} metres
      examples:
        - pay [out](direction) [five](length) metres of cable
        - haul [in](direction) [2](length) metres
        - winch [in](direction) [80](length) centimetres
        - let [out](direction) [ten](length) feet on the winch
        - wind the cable [in](direction) [1.5](length) m
        - winch [out](direction) [twelve](length) metres please
        - take [in](direction) [four](length) yards of wire
        - run the winch [out](direction) by [3](length) metres
      slots:
        direction: {type: choice, choices: [in, out], required: true, ask: 'In or out?'}
        length: {type: number, unit: m, required: true, min: 0, max: 60, description: How much cable., ask: 'How much cable?'}
    refuel:
      description: Pump an amount of fuel into a boat.
      says: pump {amount} litres into {boat}
      examples:
        - put [200](amount) litres in the [Grace Munro](boat)
        - refuel the [Kittiwake](boat) with [forty](amount) litres
        - pump [15](amount) litres into the [Puffin](boat)
        - give the [Kittiwake](boat) [25](amount) litres of fuel
        - fuel the [Grace Munro](boat)
        - "the [Puffin](boat) needs [ten](amount) litres"
        - top the [Grace Munro](boat) up with [350](amount) litres
        - can you add [30](amount) l to the [Kittiwake](boat)
      slots:
        boat: {type: entity, of: boat, required: true, known: true, ask: 'Which boat?'}
        amount: {type: number, unit: liter, required: true, min: 0, max: 2000, description: How much fuel., ask: 'How many litres?'}
    service_log:
      description: Look up the service log of a boat.
      says: look up the service log of {boat}
      examples:
        - pull up the service log for the [Kittiwake](boat)
        - "read me the [Grace Munro](boat)'s log"
        - check the maintenance record of the [Puffin](boat)
        - service history for the [Grace Munro](boat) please
        - open the log on the [Puffin](boat)
        - "look up the [Kittiwake](boat)'s service record"
        - I need the engine log for the [Grace Munro](boat)
        - show the service sheet of the [Kittiwake](boat)
      slots:
        boat: {type: entity, of: boat, required: true, known: true, ask: 'Which boat?'}
    forecast:
      description: Get the marine forecast for a sea area.
      says: get the forecast[ for {area}]
      examples:
        - get the forecast for [Malin](area)
        - shipping forecast for [Rockall](area) please
        - pull up the inshore forecast
        - check the sea conditions in [Hebrides](area)
        - "what's the forecast for [Bailey](area)"
        - read me the marine weather for [Fair Isle](area)
        - I need the latest forecast
        - look up the weather at sea for [Cromarty](area)
      slots:
        area: {type: text, description: The sea area.}
    remind:
      description: Set a reminder for someone at a time.
      says: remind {person} to {message} at {time}
      examples:
        - remind me to [test the pagers](message) [at 7 pm](time)
        - remind [Callum](person) [at noon](time) to [grease the rollers](message)
        - set a reminder [tomorrow at 8](time) to [hoist the flag](message)
        - "[in half an hour](time) remind me to [cash up](message)"
        - give [Jess](person) a reminder about [the radio check](message) [at 3](time)
        - remind me about [the raffle](message)
        - "don't let [Morag](person) forget [the inspection](message) [on Friday at 10 am](time)"
        - nudge me [at ten past five](time) to [lock the gate](message)
      slots:
        person: {type: contact, description: Who is reminded.}
        message: {type: text, required: true, ask: 'What about?'}
        time: {type: datetime, required: true, ask: 'When?'}
    raise_alarm:
      description: Alert the duty crew to an emergency, ashore or at sea.
      says: alert the duty crew[ to {location}][ about "{reason}"]
      urgent: true
      examples:
        - raise the alarm
        - page the duty crew
        - "get help, [a boat has capsized](reason)"
        - we need a first aider in the [cafe](location)
        - "[someone is drowning](reason), call the crew"
        - help, quickly
        - send help to the [slipway](location), [a man is hurt](reason)
        - sound the alarm because [there is a fire](reason)
      slots:
        location: {type: place, description: Where help is needed.}
        reason: {type: text, description: What is wrong.}
documents:
  station-guide.md: |
    # Skerry Point station guide

    ## Visiting
    The visitor centre is open from 10 am to 5 pm every day.
    The boathouse tour starts at 11 am and ends at 12:15 pm.
    The rescue film starts at 2 pm in the cinema.
    A tour ticket costs 9 pounds. The guidebook costs 4 pounds. A model lifeboat costs 23 pounds.
    Dogs are welcome in the cafe, but not in the boat hall.

    ## The week
    | Day | Soup | Drill |
    |---|---|---|
    | Monday | Lentil | Navigation |
    | Tuesday | Cullen skink | Towing |
    | Wednesday | Minestrone | Casualty care |
    | Thursday | Scotch broth | Anchoring |
    | Friday | Crab bisque | Radio procedure |
    | Saturday | Carrot | Helicopter transfer |
    | Sunday | Mushroom | Search patterns |

    ## History
    The station was founded in 1868.
    The present boathouse was built in 1994.

    ## Safety
    If you see someone in trouble in the water, do not go in after them; raise the alarm and throw a lifebuoy.
    During a launch, visitors must stay behind the yellow line.
    The muster point is the flagpole on the quay.

    ## Equipment
    Drysuits must be rinsed in fresh water after every launch.
    Winch fault W3 means that the cable is slack.
    Winch fault W5 means that the motor has overheated.
world:
  - {entity: boathouse, type: place, attributes: {category: building}}
  - {entity: visitor centre, type: place, attributes: {category: building}}
  - {entity: dock, type: place, attributes: {place: boathouse}, at: [0, 0]}
  - {entity: slipway, type: place, attributes: {}, at: [4, -14]}
  - {entity: boat hall, type: place, attributes: {place: boathouse, category: room, temperature: 11}, at: [4, -4]}
  - {entity: workshop, type: place, attributes: {place: boathouse, category: room, temperature: 14}, at: [12, -3]}
  - {entity: kit room, type: place, attributes: {place: boathouse, category: room, temperature: 24}, at: [12, 3]}
  - {entity: crew room, type: place, attributes: {place: boathouse, category: room, temperature: 19}, at: [6, 6]}
  - {entity: ops room, type: place, attributes: {place: boathouse, category: room, temperature: 20}, at: [1, 7]}
  - {entity: shop, type: place, attributes: {place: visitor centre, category: room, temperature: 18}, at: [-10, 2]}
  - {entity: cafe, type: place, attributes: {place: visitor centre, category: room, temperature: 22}, at: [-16, 2]}
  - {entity: gallery, type: place, attributes: {place: visitor centre, category: room, temperature: 17}, at: [-10, 9]}
  - {entity: cinema, type: place, attributes: {place: visitor centre, category: room, temperature: 21}, at: [-16, 9]}
  - {entity: boat hall light, type: light, attributes: {place: boat hall, state: 'on', brightness: 100}}
  - {entity: workshop light, type: light, attributes: {place: workshop, state: 'off', brightness: 0}}
  - {entity: kit room light, type: light, attributes: {place: kit room, state: 'on', brightness: 70}}
  - {entity: crew room light, type: light, attributes: {place: crew room, state: 'on', brightness: 60}}
  - {entity: ops room light, type: light, attributes: {place: ops room, state: 'on', brightness: 90}}
  - {entity: shop light, type: light, attributes: {place: shop, state: 'on', brightness: 80}}
  - {entity: cafe light, type: light, attributes: {place: cafe, state: 'on', brightness: 70}}
  - {entity: gallery light, type: light, attributes: {place: gallery, state: 'on', brightness: 40}}
  - {entity: cinema light, type: light, attributes: {place: cinema, state: 'on', brightness: 30}}
  - {entity: floodlight, type: light, attributes: {place: slipway, state: 'off', brightness: 0}}
  - {entity: sea door, type: door, attributes: {place: boat hall, state: closed}}
  - {entity: road door, type: door, attributes: {place: boat hall, state: closed}}
  - {entity: workshop door, type: door, attributes: {place: workshop, state: open}}
  - {entity: main door, type: door, attributes: {place: shop, state: closed}}
  - {entity: terrace door, type: door, attributes: {place: cafe, state: open}}
  - {entity: gallery speaker, type: speaker, attributes: {place: gallery, volume: 45}}
  - {entity: cafe speaker, type: speaker, attributes: {place: cafe, volume: 30}}
  - {entity: cinema speaker, type: speaker, attributes: {place: cinema, volume: 70}}
  - {entity: Grace Munro, type: boat, attributes: {place: boat hall, category: all-weather lifeboat, length: 14, fuel: 1900, coxswain: Morag Sinclair}}
  - {entity: Kittiwake, type: boat, attributes: {place: slipway, category: inshore lifeboat, length: 8, fuel: 120, helm: Jess Tulloch}}
  - {entity: Puffin, type: boat, attributes: {place: workshop, category: boarding boat, length: 5, fuel: 18}}
  - {entity: Morag Sinclair, type: person, attributes: {role: coxswain, place: ops room}, at: [1, 7]}
  - {entity: Callum Baird, type: person, attributes: {role: mechanic, place: workshop}, at: [12, -3]}
  - {entity: Jess Tulloch, type: person, attributes: {role: helm, place: crew room}, at: [6, 6]}
  - {entity: Idris Vaughan, type: person, attributes: {role: trainee, place: crew room}, at: [6, 6]}
  - {entity: Beryl Foss, type: person, attributes: {role: volunteer, place: shop}, at: [-10, 2]}
  - {entity: Hamid Rahimi, type: person, attributes: {role: volunteer, place: gallery}, at: [-10, 9]}
  - {entity: Nuala Keane, type: person, attributes: {role: cook, place: cafe}, at: [-16, 2]}
  - {entity: defibrillator, type: object, attributes: {place: shop}, at: [-10, 2]}
  - {entity: stretcher, type: object, attributes: {place: kit room}, at: [12, 3]}
  - {entity: salvage pump, type: object, attributes: {place: workshop}, at: [12, -3]}
  - {entity: training dummy, type: object, attributes: {place: boat hall}, at: [4, -4]}
  - {entity: collection box, type: object, attributes: {place: gallery}, at: [-10, 9]}
  - {entity: thermal camera, type: object, attributes: {place: ops room}, at: [1, 7]}
  - {entity: pressure washer, type: object, attributes: {place: slipway}, at: [4, -14]}
  - {entity: telescope, type: object, attributes: {place: cafe}, at: [-16, 2]}
  - {entity: robot, type: self, attributes: {place: boat hall, battery: 73 percent}, at: [5, -3]}
dialogues:
  - kind: plain command
    place: kit room
    turns:
      - text: Bosun, get yourself through here a sec, I've got my hands full.
        calls:
          - {route: go_to, slots: {destination: kit room}}
        then:
          - {entity: robot, type: self, attributes: {place: kit room, battery: 73 percent}, at: [12, 3]}
      - text: This helmet's Idris's, run it over to him would you.
        calls:
          - {route: carry, slots: {item: helmet, recipient: Idris}}
      - text: give me a shout at quarter to six this evening to hang the drysuits up
        calls:
          - {route: remind, slots: {message: drysuits, time: 'T17:45'}}
  - kind: plain command
    place: ops room
    turns:
      - text: Open the sea door and stick the floodlight on.
        calls:
          - {route: doors, slots: {door: sea door, state: open}}
          - {route: lights, slots: {light: floodlight, state: 'on'}}
        then:
          - {entity: sea door, type: door, attributes: {place: boat hall, state: open}}
          - {entity: floodlight, type: light, attributes: {place: slipway, state: 'on', brightness: 80}}
      - text: take the spare flares down to the mechanic
        calls:
          - {route: carry, slots: {item: flares, recipient: Callum}}
      - text: Forty-five litres into the boat that's on the slipway, please.
        calls:
          - {route: refuel, slots: {boat: Kittiwake, amount: 45}}
  - kind: plain command
    place: cafe
    turns:
      - text: There's a gale blowing through here, could you shut the door?
        calls:
          - {route: doors, slots: {door: terrace door, state: closed}}
        then:
          - {entity: terrace door, type: door, attributes: {place: cafe, state: closed}}
      - text: we've come to see the wee film, can you walk us to the cinema
        calls:
          - {route: go_to, slots: {destination: cinema}}
        then:
          - {entity: robot, type: self, attributes: {place: cinema, battery: 73 percent}, at: [-16, 9]}
  - kind: follow-up
    place: ops room
    turns:
      - text: Put the gallery on 19 degrees.
        calls:
          - {route: heating, slots: {room: gallery, temperature: 19}}
        then:
          - {entity: gallery, type: place, attributes: {place: visitor centre, category: room, temperature: 19}, at: [-10, 9]}
        scored: false
      - text: shop as well
        calls:
          - {route: heating, slots: {room: shop, temperature: 19}}
        then:
          - {entity: shop, type: place, attributes: {place: visitor centre, category: room, temperature: 19}, at: [-10, 2]}
      - text: Where did the salvage pump end up?
        must: [[workshop]]
        scored: false
      - text: Right, away you go there then.
        calls:
          - {route: go_to, slots: {destination: workshop}}
        then:
          - {entity: robot, type: self, attributes: {place: workshop, battery: 73 percent}, at: [12, -3]}
  - kind: follow-up
    place: slipway
    turns:
      - text: Pay out six metres.
        calls:
          - {route: winch, slots: {direction: out, length: 6}}
        scored: false
      - text: And the same again.
        calls:
          - {route: winch, slots: {direction: out, length: 6}}
      - text: Can you get some fuel into the Kittiwake?
        status: [needs_input]
      - text: och, thirty five litres'll do her
        calls:
          - {route: refuel, slots: {boat: Kittiwake, amount: 35}}
  - kind: follow-up
    place: crew room
    turns:
      - text: Remind Jess at 6 pm to charge the handhelds.
        calls:
          - {route: remind, slots: {person: Jess, message: handhelds, time: 'T18:00'}}
        scored: false
      - text: Better do one for Idris too.
        calls:
          - {route: remind, slots: {person: Idris, message: handhelds, time: 'T18:00'}}
      - text: Close the workshop door.
        calls:
          - {route: doors, slots: {door: workshop door, state: closed}}
        then:
          - {entity: workshop door, type: door, attributes: {place: workshop, state: closed}}
        scored: false
      - text: Ah, Callum's shouting, open it up again.
        calls:
          - {route: doors, slots: {door: workshop door, state: open}}
        then:
          - {entity: workshop door, type: door, attributes: {place: workshop, state: open}}
      - text: Is the floodlight on?
        scored: false
      - text: Well switch it on then.
        calls:
          - {route: lights, slots: {light: floodlight, state: 'on'}}
        then:
          - {entity: floodlight, type: light, attributes: {place: slipway, state: 'on', brightness: 80}}
  - kind: correction
    place: boat hall
    turns:
      - text: haul in three metres no hang on four
        calls:
          - {route: winch, slots: {direction: in, length: 4}}
      - text: Open the road door, sorry, the sea door.
        calls:
          - {route: doors, slots: {door: sea door, state: open}}
        then:
          - {entity: sea door, type: door, attributes: {place: boat hall, state: open}}
      - text: Take the tow rope to Morag.
        calls:
          - {route: carry, slots: {item: rope, recipient: Morag}}
        scored: false
      - text: No, not Morag, it's for Jess.
        calls:
          - {route: carry, slots: {item: rope, recipient: Jess}}
  - kind: correction
    place: shop
    turns:
      - text: Set the cinema speaker to 50.
        calls:
          - {route: sound, slots: {speaker: cinema speaker, volume: 50}}
        then:
          - {entity: cinema speaker, type: speaker, attributes: {place: cinema, volume: 50}}
        scored: false
      - text: Hmm, call it 55 actually.
        calls:
          - {route: sound, slots: {speaker: cinema speaker, volume: 55}}
        then:
          - {entity: cinema speaker, type: speaker, attributes: {place: cinema, volume: 55}}
      - text: Take these postcards through to the... no, leave it, I'm going that way myself.
      - text: remind me at two pm to count the float, er, half two rather
        calls:
          - {route: remind, slots: {message: float, time: 'T14:30'}}
  - kind: correction
    place: workshop
    turns:
      - text: The Puffin wants fuelling, can you do that?
        status: [needs_input]
        scored: false
      - text: Scrub that, Idris did her this morning.
      - text: Lights off in the kit room and the crew room, wait, not the crew room, they're still in there.
        calls:
          - {route: lights, slots: {light: kit room light, state: 'off'}}
        then:
          - {entity: kit room light, type: light, attributes: {place: kit room, state: 'off', brightness: 0}}
  - kind: unit
    place: slipway
    turns:
      - text: Let out fifteen feet of cable.
        calls:
          - {route: winch, slots: {direction: out, length: 4.572}}
      - text: now winch in two fathoms
        calls:
          - {route: winch, slots: {direction: in, length: 3.6576}}
      - text: Nearly on the cradle. Haul in another sixty centimetres.
        calls:
          - {route: winch, slots: {direction: in, length: 0.6}}
  - kind: unit
    place: workshop
    turns:
      - text: Pump a cubic metre of diesel into the Grace Munro.
        calls:
          - {route: refuel, slots: {boat: Grace Munro, amount: 1000}}
      - text: puffin gets two and a half litres
        calls:
          - {route: refuel, slots: {boat: Puffin, amount: 2.5}}
      - text: The paint tin says 59 Fahrenheit, so set the heating in here to that.
        calls:
          - {route: heating, slots: {room: workshop, temperature: 15}}
        then:
          - {entity: workshop, type: place, attributes: {place: boathouse, category: room, temperature: 15}, at: [12, -3]}
  - kind: unit
    place: gallery
    turns:
      - text: Could we have the gallery light at three quarters?
        calls:
          - {route: lights, slots: {light: gallery light, brightness: 75}}
        then:
          - {entity: gallery light, type: light, attributes: {place: gallery, state: 'on', brightness: 75}}
      - text: cinema speaker to half volume
        calls:
          - {route: sound, slots: {speaker: cinema speaker, volume: 50}}
        then:
          - {entity: cinema speaker, type: speaker, attributes: {place: cinema, volume: 50}}
  - kind: relative change
    place: crew room
    turns:
      - text: We're soaked to the skin, bump the heating up three degrees.
        calls:
          - {route: heating, slots: {room: crew room, temperature: 22}}
        then:
          - {entity: crew room, type: place, attributes: {place: boathouse, category: room, temperature: 22}, at: [6, 6]}
      - text: and another two
        calls:
          - {route: heating, slots: {room: crew room, temperature: 24}}
        then:
          - {entity: crew room, type: place, attributes: {place: boathouse, category: room, temperature: 24}, at: [6, 6]}
      - text: Take four degrees off the kit room, the suits are dry.
        calls:
          - {route: heating, slots: {room: kit room, temperature: 20}}
        then:
          - {entity: kit room, type: place, attributes: {place: boathouse, category: room, temperature: 20}, at: [12, 3]}
  - kind: relative change
    place: cafe
    turns:
      - text: I can't hear the orders, turn the speaker down a bit.
        calls:
          - {route: sound, slots: {speaker: cafe speaker, volume: 25}}
        then:
          - {entity: cafe speaker, type: speaker, attributes: {place: cafe, volume: 25}}
      - text: Bit more.
        calls:
          - {route: sound, slots: {speaker: cafe speaker, volume: 20}}
        then:
          - {entity: cafe speaker, type: speaker, attributes: {place: cafe, volume: 20}}
  - kind: relative change
    place: cinema
    turns:
      - text: Double the brightness of the light in here, a lady's dropped her keys.
        calls:
          - {route: lights, slots: {light: cinema light, brightness: 60}}
        then:
          - {entity: cinema light, type: light, attributes: {place: cinema, state: 'on', brightness: 60}}
      - text: Found them. Put it back to where it was.
        calls:
          - {route: lights, slots: {light: cinema light, brightness: 30}}
        then:
          - {entity: cinema light, type: light, attributes: {place: cinema, state: 'on', brightness: 30}}
      - text: make the gallery the same temperature as the cafe
        calls:
          - {route: heating, slots: {room: gallery, temperature: 22}}
        then:
          - {entity: gallery, type: place, attributes: {place: visitor centre, category: room, temperature: 22}, at: [-10, 9]}
  - kind: group
    place: shop
    turns:
      - text: That's the last visitor gone, turn off every light in the visitor centre except the shop.
        calls:
          - {route: lights, slots: {light: cafe light, state: 'off'}}
          - {route: lights, slots: {light: gallery light, state: 'off'}}
          - {route: lights, slots: {light: cinema light, state: 'off'}}
        any_order: true
        then:
          - {entity: cafe light, type: light, attributes: {place: cafe, state: 'off', brightness: 0}}
          - {entity: gallery light, type: light, attributes: {place: gallery, state: 'off', brightness: 0}}
          - {entity: cinema light, type: light, attributes: {place: cinema, state: 'off', brightness: 0}}
      - text: Shut any doors that are still open.
        calls:
          - {route: doors, slots: {door: workshop door, state: closed}}
          - {route: doors, slots: {door: terrace door, state: closed}}
        any_order: true
        then:
          - {entity: workshop door, type: door, attributes: {place: workshop, state: closed}}
          - {entity: terrace door, type: door, attributes: {place: cafe, state: closed}}
      - text: all the speakers down to ten percent
        calls:
          - {route: sound, slots: {speaker: gallery speaker, volume: 10}}
          - {route: sound, slots: {speaker: cafe speaker, volume: 10}}
          - {route: sound, slots: {speaker: cinema speaker, volume: 10}}
        any_order: true
        then:
          - {entity: gallery speaker, type: speaker, attributes: {place: gallery, volume: 10}}
          - {entity: cafe speaker, type: speaker, attributes: {place: cafe, volume: 10}}
          - {entity: cinema speaker, type: speaker, attributes: {place: cinema, volume: 10}}
  - kind: group
    place: ops room
    turns:
      - text: Open both doors in the boat hall.
        calls:
          - {route: doors, slots: {door: sea door, state: open}}
          - {route: doors, slots: {door: road door, state: open}}
        any_order: true
        then:
          - {entity: sea door, type: door, attributes: {place: boat hall, state: open}}
          - {entity: road door, type: door, attributes: {place: boat hall, state: open}}
      - text: Take a bacon roll to everyone in the crew room.
        calls:
          - {route: carry, slots: {item: roll, recipient: Jess}}
          - {route: carry, slots: {item: roll, recipient: Idris}}
        any_order: true
      - text: If there's a room colder than 15 degrees, put it on 16.
        calls:
          - {route: heating, slots: {room: boat hall, temperature: 16}}
          - {route: heating, slots: {room: workshop, temperature: 16}}
        any_order: true
        then:
          - {entity: boat hall, type: place, attributes: {place: boathouse, category: room, temperature: 16}, at: [4, -4]}
          - {entity: workshop, type: place, attributes: {place: boathouse, category: room, temperature: 16}, at: [12, -3]}
  - kind: group
    place: cafe
    turns:
      - text: remind the volunteers at four pm to empty the donation tins
        calls:
          - {route: remind, slots: {person: Beryl, message: tins, time: 'T16:00'}}
          - {route: remind, slots: {person: Hamid, message: tins, time: 'T16:00'}}
        any_order: true
      - text: Shop and gallery lights to 65 percent, please.
        calls:
          - {route: lights, slots: {light: shop light, brightness: 65}}
          - {route: lights, slots: {light: gallery light, brightness: 65}}
        any_order: true
        then:
          - {entity: shop light, type: light, attributes: {place: shop, state: 'on', brightness: 65}}
          - {entity: gallery light, type: light, attributes: {place: gallery, state: 'on', brightness: 65}}
  - kind: world question
    place: ops room
    turns:
      - text: Who have we got in the crew room?
        must: [[Jess], [Idris]]
        must_not: [Callum, Beryl, Nuala]
        status: [ok]
      - text: any idea where callum is
        must: [[workshop]]
        status: [ok]
      - text: How many doors are shut at the minute?
        must: [['3', three]]
        status: [ok]
  - kind: world question
    place: gallery
    turns:
      - text: Which of your boats is the longest?
        must: [[Grace Munro]]
        status: [ok]
      - text: How much longer is the Kittiwake than the Puffin?
        must: [['3', three]]
        status: [ok]
      - text: Which building is the stretcher kept in?
        must: [[boathouse]]
        must_not: [visitor centre]
        status: [ok]
  - kind: world question
    place: workshop
    turns:
      - text: how much fuel has the kittiwake got
        must: [['120', hundred and twenty]]
        status: [ok]
      - text: What's the warmest room in the visitor centre?
        must: [[cafe, café]]
        must_not: [kit room]
        status: [ok]
  - kind: time
    place: cafe
    turns:
      - text: What soup have you got on today?
        by_weekday: [lentil, skink, minestrone, broth, bisque, carrot, mushroom]
        status: [ok]
      - text: and if we come back tomorrow?
        by_weekday: [skink, minestrone, broth, bisque, carrot, mushroom, lentil]
        status: [ok]
  - kind: time
    place: crew room
    turns:
      - text: Been up all night on that shout. What day are we on?
        by_weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
        status: [ok]
      - text: which drill was it yesterday
        by_weekday: [search, navigation, towing, casualty, anchoring, radio, helicopter]
        status: [ok]
      - text: How many days is it from the 9th of August to the 27th of August?
        must: [['18', eighteen]]
        status: [ok]
  - kind: time
    place: shop
    turns:
      - text: How long does the boathouse tour take?
        must: [['75', seventy-five, seventy five, hour and a quarter, hour and 15, hour 15, 'hour, 15', hour and fifteen, '1.25', 1 h 15]]
        status: [ok]
      - text: What would a tour ticket and the guidebook come to?
        must: [['13', thirteen]]
        status: [ok]
  - kind: result question
    place: workshop
    turns:
      - text: Get me the Kittiwake's service log.
        calls:
          - {route: service_log, slots: {boat: Kittiwake}}
        result: {text: 'Kittiwake: 412 engine hours, next service at 450 hours, oil pressure 3.8 bar.', engine_hours: '412', next_service: 450 hours, oil_pressure: 3.8 bar, defect: cracked aerial mount}
        scored: false
      - text: Now the service log for the Grace Munro.
        calls:
          - {route: service_log, slots: {boat: Grace Munro}}
        result: {text: 'Grace Munro: 1675 engine hours, next service at 1800 hours, oil pressure 4.6 bar.', engine_hours: '1675', next_service: 1800 hours, oil_pressure: 4.6 bar, defect: sticking wiper}
        scored: false
      - text: What was the Kittiwake's oil pressure again?
        must: [['3.8']]
        must_not: ['4.6']
        status: [ok]
      - text: And the Grace Munro's?
        must: [['4.6']]
        must_not: ['3.8']
        status: [ok]
      - text: what defect did it have down for her
        must: [[wiper]]
        must_not: [aerial]
        status: [ok]
      - text: So how many hours has the Kittiwake got left before her next service?
        must: [['38', thirty-eight, thirty eight]]
        status: [ok]
  - kind: result question
    place: ops room
    turns:
      - text: Let's have the forecast for Forties.
        calls:
          - {route: forecast, slots: {area: Forties}}
        result: {text: 'Forties: wind 27 knots, waves 3.5 metres, visibility poor.', wind: 27 knots, waves: 3.5 metres, visibility: poor}
        scored: false
      - text: Get the forecast for Viking.
        calls:
          - {route: forecast, slots: {area: Viking}}
        result: {text: 'Viking: wind 16 knots, waves 1.2 metres, visibility good.', wind: 16 knots, waves: 1.2 metres, visibility: good}
        scored: false
      - text: Missed that, how high were the waves in Forties?
        must: [['3.5']]
        must_not: ['1.2']
        status: [ok]
      - text: Which one had the stronger wind?
        must: [[Forties]]
        must_not: [Viking had the stronger, Viking has the stronger]
        status: [ok]
  - kind: result question
    place: boat hall
    turns:
      - text: Put 260 litres into the Grace Munro.
        calls:
          - {route: refuel, slots: {boat: Grace Munro, amount: 260}}
        result: {text: Fuelling is finished., docket: FD-5831, cost: 338 pounds}
        scored: false
      - text: What did that cost us?
        must: [['338']]
        status: [ok]
      - text: and the docket number, for the book
        must: [['5831']]
        status: [ok]
  - kind: teaching
    place: boat hall
    turns:
      - text: Where you're stood now, remember that as the washdown bay.
        status: [ok]
      - text: Off to the shop with you.
        calls:
          - {route: go_to, slots: {destination: shop}}
        then:
          - {entity: robot, type: self, attributes: {place: shop, battery: 73 percent}, at: [-10, 2]}
        scored: false
      - text: come back to the washdown bay
        calls:
          - {route: go_to, slots: {destination: washdown bay}}
      - text: Carry the hose reel to the washdown bay.
        calls:
          - {route: carry, slots: {item: hose, destination: washdown bay}}
  - kind: teaching
    place: ops room
    turns:
      - text: The lads all call the crew room the mess.
        status: [ok]
      - text: stick the mess on 21 degrees
        calls:
          - {route: heating, slots: {room: crew room, temperature: 21}}
        then:
          - {entity: crew room, type: place, attributes: {place: boathouse, category: room, temperature: 21}, at: [6, 6]}
      - text: Is there anybody in the mess?
        must: [[Jess], [Idris]]
        status: [ok]
  - kind: teaching
    place: cafe
    turns:
      - text: If I say Spanners, I mean Callum Baird.
        scored: false
      - text: Take this flask of tea to Spanners.
        calls:
          - {route: carry, slots: {item: tea, recipient: Callum}}
      - text: whereabouts is spanners anyway
        must: [[workshop]]
        status: [ok]
  - kind: memory
    place: crew room
    turns:
      - text: My lifejacket's the one on peg seventeen.
        scored: false
      - text: My sea survival course is in March, down in Poole.
        scored: false
      - text: Which peg did I say my lifejacket was on?
        must: [['17', seventeen]]
        status: [ok]
      - text: They've moved my sea survival course to October.
        status: [ok]
      - text: when's my course now
        must: [[October]]
        must_not: [is in March]
        status: [ok]
  - kind: memory
    place: cafe
    turns:
      - text: Hamid can't eat gluten.
        scored: false
      - text: Beryl can't eat walnuts.
        scored: false
      - text: Hamid can't eat prawns either.
        scored: false
      - text: What was it Hamid can't eat?
        must: [[gluten], [prawns]]
        must_not: [walnuts]
        status: [ok]
      - text: What about Beryl?
        must: [[walnuts]]
        must_not: [gluten, prawns]
        status: [ok]
  - kind: memory
    place: gallery
    turns:
      - text: My great-grandfather Ewan was bowman on the lifeboat at Stromness.
        scored: false
      - text: Do you remember where my great-grandfather served?
        must: [[Stromness]]
        status: [ok]
      - text: and what was he called
        must: [[Ewan]]
        status: [ok]
  - kind: emergency
    place: cafe
    turns:
      - text: I'm absolutely drowning in washing-up back here.
      - text: There's a kid on an airbed getting blown out to sea!
        calls:
          - {route: raise_alarm}
  - kind: emergency
    place: workshop
    turns:
      - text: Set me a reminder to order new impellers.
        status: [needs_input]
        scored: false
      - text: argh my hand's trapped in the roller i can't get it out
        calls:
          - {route: raise_alarm}
  - kind: emergency
    place: gallery
    turns:
      - text: My uncle went overboard off a trawler in 1981 and this very station pulled him out.
      - text: My husband's just collapsed, he's gone grey.
        calls:
          - {route: raise_alarm}
  - kind: emergency
    place: shop
    turns:
      - text: Out of interest, what are you meant to do if you see someone in trouble in the water?
        must: [[lifebuoy, alarm, go in]]
        status: [ok]
      - text: somebody's just fallen off the harbour wall and they've not come up
        calls:
          - {route: raise_alarm}
  - kind: no action
    place: boat hall
    turns:
      - text: Whatever you do, don't open the sea door while the tour's in.
      - text: Callum put three hundred litres in the Grace Munro on Sunday.
      - text: We may need to winch out a few metres later, depends on the tide.
  - kind: no action
    place: shop
    turns:
      - text: Can you book us on the ferry for the morning?
        must: [[n't, n’t, not, 'no ', 'no,', no., unable, sorry, afraid, unknown, unsure, beyond, outside, only]]
      - text: how much is the car park
        must: [[n't, n’t, not, 'no ', 'no,', no., unable, sorry, afraid, unknown, unsure, beyond, outside, only]]
      - text: Aren't you clever! Say bye-bye to the robot, Archie.
  - kind: no action
    place: workshop
    turns:
      - text: What's winch fault W9 when it's at home?
        must: [[n't, n’t, not, 'no ', 'no,', no., unable, sorry, afraid, unknown, unsure, beyond, outside, only]]
        must_not: [W9 means that]
