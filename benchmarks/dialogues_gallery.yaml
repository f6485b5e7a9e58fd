# Model-written and model-labelled. docs/evaluation.md has the format.
agent:
  name: verity
  persona: You are Verity, the building assistant of the Aldous Gallery, with a wheeled body. You are courteous and brief.
  routes:
    go_to:
      description: Drive to a place in the gallery, or lead someone there.
      says: go to {destination}
      examples:
        - go to the [foyer](destination)
        - take me to the [print room](destination)
        - lead us to [room 21](destination)
        - come up to the [library](destination)
        - wait in the [cafe](destination) please
        - show this visitor to the [sculpture court](destination)
      slots:
        destination: {type: place, required: true, known: true, ask: 'Where to?'}
    lights:
      description: Switch a light on or off, or set its brightness.
      says: set {light}[ {state}][ to {brightness}]
      examples:
        - switch [on](state) the [foyer light](light)
        - turn the [cafe light](light) [off](state)
        - dim the [room 11 light](light) to [35 percent](brightness)
        - set the [library light](light) to [sixty percent](brightness)
        - '[print room light](light) [on](state) please'
        - raise the [room 22 light](light) to [95](brightness)
        - put the [workshop light](light) [off](state)
      slots:
        light: {type: entity, of: light, required: true}
        state: {type: choice, choices: ['on', 'off']}
        brightness: {type: number, unit: percent, step: 5, min: 0, max: 100}
    climate:
      description: Set a thermostat's temperature.
      says: set {thermostat} to {temperature}
      examples:
        - set the [vault thermostat](thermostat) to [15 degrees](temperature)
        - put the [cafe thermostat](thermostat) on [21](temperature)
        - cool the [print room](thermostat) to [seventeen degrees](temperature)
        - warm the [library](thermostat) up to [22 degrees](temperature)
        - I want the [foyer thermostat](thermostat) at [20](temperature)
      slots:
        thermostat: {type: entity, of: thermostat, required: true}
        temperature: {type: number, unit: degC, step: 0.5, min: 10, max: 26, required: true}
    blinds:
      description: Set how far a blind is open.
      says: set {blind} to {opening}
      examples:
        - open the [cafe blind](blind) to [60 percent](opening)
        - set the [library blind](blind) to [ten percent](opening)
        - lower the [east blind](blind) to [20](opening)
        - raise the [west blind](blind) to [90 percent](opening)
        - put the [cafe blind](blind) at [45](opening)
      slots:
        blind: {type: entity, of: blind, required: true}
        opening: {type: number, unit: percent, step: 10, min: 0, max: 100, required: true}
    doors:
      description: Lock or unlock a door.
      says: set {door} to {state}
      examples:
        - '[lock](state) the [front door](door)'
        - '[unlock](state) the [vault door](door)'
        - please [lock](state) the [loading door](door)
        - can you [unlock](state) the [front door](door)
        - I need the [vault door](door) [locked](state)
      slots:
        door: {type: entity, of: door, required: true}
        state: {type: choice, choices: [locked, unlocked], required: true, synonyms: {locked: [lock], unlocked: [unlock]}}
      confirm: true
    video:
      description: Play or pause a projector.
      says: set {projector} to {state}
      examples:
        - '[play](state) the [room 12 projector](projector)'
        - '[pause](state) the [room 23 projector](projector)'
        - '[start](state) the [room 23 projector](projector)'
        - please [pause](state) the film in [room 12](projector)
        - '[resume](state) the video in [room 23](projector)'
      slots:
        projector: {type: entity, of: projector, required: true}
        state: {type: choice, choices: [playing, paused], required: true, synonyms: {playing: [play, start, resume], paused: [pause]}}
    rotate:
      description: Rotate a display turntable.
      says: rotate {turntable} {angle} {direction}
      examples:
        - rotate the [turntable](turntable) [30 degrees](angle) [clockwise](direction)
        - turn the [turntable](turntable) [anticlockwise](direction) by [ten degrees](angle)
        - spin the [turntable](turntable) [120 degrees](angle) [clockwise](direction)
        - move the [turntable](turntable) [counterclockwise](direction) [15 degrees](angle)
        - '[turntable](turntable) [clockwise](direction) [sixty degrees](angle)'
      slots:
        turntable: {type: entity, of: turntable, required: true}
        angle: {type: number, unit: rad, step: 0.1, min: 0, max: 6.3, required: true}
        direction: {type: choice, choices: [right, left], required: true, synonyms: {right: [clockwise], left: [anticlockwise, counterclockwise]}}
    hoist:
      description: Set the height of a picture hoist.
      says: set {hoist} to {height}
      examples:
        - raise the [picture hoist](hoist) to [2 metres](height)
        - lower the [picture hoist](hoist) to [half a metre](height)
        - set the [picture hoist](hoist) at [1.4 m](height)
        - bring the [picture hoist](hoist) down to [80 centimetres](height)
        - '[picture hoist](hoist) up to [three metres](height)'
      slots:
        hoist: {type: entity, of: hoist, required: true}
        height: {type: number, unit: m, step: 0.05, min: 0, max: 4, required: true}
    measure_humidity:
      description: Measure the humidity in a room.
      says: measure the humidity in {room}
      examples:
        - measure the humidity in the [vault](room)
        - take a humidity reading in [room 11](room)
        - check the humidity in the [library](room)
        - go and test the humidity of [room 22](room)
        - get a damp reading from the [workshop](room)
      slots:
        room: {type: place, required: true, known: true, ask: 'Which room?'}
    ventilate:
      description: Air a room for some time.
      says: air {room} for {duration}
      examples:
        - air the [workshop](room) for [ten minutes](duration)
        - ventilate the [cafe](room) for [an hour](duration)
        - run the fans in [room 14](room) for [20 minutes](duration)
        - give the [library](room) [five minutes](duration) of fresh air
        - ventilate [room 21](room) for [two hours](duration)
      slots:
        room: {type: place, required: true, known: true, ask: 'Which room?'}
        duration: {type: duration, required: true, ask: 'For how long?'}
    call_help:
      description: Call the duty manager and a first aider to an emergency.
      says: call for help
      examples:
        - call for help
        - get security to the [foyer](place)
        - we have an emergency
        - send a first aider to [room 22](place)
        - I need help in the [vault](place) right now
        - someone is injured
      slots:
        place: {type: place, description: Where help is needed.}
      urgent: true
  places:
    roof terrace: {at: [12, 40, 1.57], aliases: [sky deck]}
documents:
  visiting.md: |
    # The Aldous Gallery

    ## Lunchtime talks

    | Day | Talk |
    |---|---|
    | Monday | Etching |
    | Tuesday | Portraits |
    | Wednesday | Bauhaus |
    | Thursday | Ceramics |
    | Friday | Seascapes |
    | Saturday | Tapestry |
    | Sunday | Frescoes |

    ## Cafe soup

    | Day | Soup |
    |---|---|
    | Monday | lentil |
    | Tuesday | minestrone |
    | Wednesday | parsnip |
    | Thursday | mushroom |
    | Friday | chowder |
    | Saturday | tomato |
    | Sunday | watercress |

    ## Hours

    The gallery is open from 10 am to 6 pm.

    The guided tour runs from 2:15 pm to 3 pm.

    ## Visitors

    Photography is allowed without flash. Sketching is welcome, in pencil only. Rucksacks must be left in the lockers.
world:
  - {entity: basement, type: place, at: [0, 1]}
  - {entity: vault, type: place, attributes: {place: basement}, at: [3, 1]}
  - {entity: workshop, type: place, attributes: {place: basement}, at: [9, 1]}
  - {entity: ground floor, type: place, at: [0, 13]}
  - {entity: foyer, type: place, attributes: {place: ground floor}, at: [3, 13]}
  - {entity: cafe, type: place, attributes: {place: ground floor}, at: [9, 13]}
  - {entity: sculpture court, type: place, attributes: {place: ground floor}, at: [15, 13]}
  - {entity: room 11, type: place, attributes: {place: ground floor, visitors: 17}, at: [21, 13]}
  - {entity: room 12, type: place, attributes: {place: ground floor, visitors: 6}, at: [27, 13]}
  - {entity: room 14, type: place, attributes: {place: ground floor}, at: [33, 13]}
  - {entity: first floor, type: place, at: [0, 25]}
  - {entity: room 21, type: place, attributes: {place: first floor, visitors: 29}, at: [3, 25]}
  - {entity: room 22, type: place, attributes: {place: first floor}, at: [9, 25]}
  - {entity: room 23, type: place, attributes: {place: first floor}, at: [15, 25]}
  - {entity: print room, type: place, attributes: {place: first floor}, at: [21, 25]}
  - {entity: library, type: place, attributes: {place: first floor}, at: [27, 25]}
  - {entity: north office, type: place, attributes: {place: first floor}, at: [33, 25]}
  - {entity: south office, type: place, attributes: {place: first floor}, at: [39, 25]}
  - {entity: vault light, type: light, attributes: {place: vault, state: 'off', brightness: 0}}
  - {entity: workshop light, type: light, attributes: {place: workshop, state: 'on', brightness: 100}}
  - {entity: foyer light, type: light, attributes: {place: foyer, state: 'on', brightness: 90}}
  - {entity: cafe light, type: light, attributes: {place: cafe, state: 'on', brightness: 70}}
  - {entity: room 11 light, type: light, attributes: {place: room 11, state: 'on', brightness: 60}}
  - {entity: room 12 light, type: light, attributes: {place: room 12, state: 'on', brightness: 20}}
  - {entity: room 14 light, type: light, attributes: {place: room 14, state: 'on', brightness: 55}}
  - {entity: room 21 light, type: light, attributes: {place: room 21, state: 'on', brightness: 65}}
  - {entity: room 22 light, type: light, attributes: {place: room 22, state: 'off', brightness: 0}}
  - {entity: room 23 light, type: light, attributes: {place: room 23, state: 'off', brightness: 0}}
  - {entity: print room light, type: light, attributes: {place: print room, state: 'on', brightness: 30}}
  - {entity: library light, type: light, attributes: {place: library, state: 'on', brightness: 80}}
  - {entity: north office light, type: light, attributes: {place: north office, state: 'on', brightness: 75}}
  - {entity: south office light, type: light, attributes: {place: south office, state: 'on', brightness: 85}}
  - {entity: vault thermostat, type: thermostat, attributes: {place: vault, temperature: 14}}
  - {entity: foyer thermostat, type: thermostat, attributes: {place: foyer, temperature: 19}}
  - {entity: cafe thermostat, type: thermostat, attributes: {place: cafe, temperature: 23}}
  - {entity: print room thermostat, type: thermostat, attributes: {place: print room, temperature: 18}}
  - {entity: library thermostat, type: thermostat, attributes: {place: library, temperature: 21}}
  - {entity: east blind, type: blind, attributes: {place: sculpture court, opening: 80}}
  - {entity: west blind, type: blind, attributes: {place: sculpture court, opening: 40}}
  - {entity: cafe blind, type: blind, attributes: {place: cafe, opening: 100}}
  - {entity: library blind, type: blind, attributes: {place: library, opening: 30}}
  - {entity: front door, type: door, attributes: {place: foyer, state: unlocked}}
  - {entity: loading door, type: door, attributes: {place: workshop, state: unlocked}}
  - {entity: vault door, type: door, attributes: {place: vault, state: locked}}
  - {entity: room 12 projector, type: projector, attributes: {place: room 12, state: playing}}
  - {entity: room 23 projector, type: projector, attributes: {place: room 23, state: paused}}
  - {entity: turntable, type: turntable, attributes: {place: sculpture court}}
  - {entity: picture hoist, type: hoist, attributes: {place: room 14, height: 1.5}}
  - {entity: Blue Orchard, type: painting, attributes: {place: room 21, artist: Ilse Varga, year: 1931}}
  - {entity: Low Tide, type: painting, attributes: {place: room 11, artist: Osei Mensah, year: 1968}}
  - {entity: The Glassblower, type: painting, attributes: {place: room 21, artist: Petra Lindqvist, year: 1887}}
  - {entity: Noor, type: person, attributes: {place: workshop, office: north office}}
  - {entity: Fabian, type: person, attributes: {place: cafe, office: south office}}
  - {entity: Hattie, type: person, attributes: {place: workshop}}
  - {entity: Kwame, type: person, attributes: {place: library}}
  - {entity: robot, type: self, at: [27, 19]}
dialogues:
  - kind: description
    place: room 22
    turns:
      - text: Could we have the lights on in here?
        calls: [{route: lights, slots: {light: room 22 light, state: 'on'}}]
  - kind: description
    place: foyer
    turns:
      - text: noor's gone home so switch off the light in her office
        calls: [{route: lights, slots: {light: north office light, state: 'off'}}]
  - kind: description
    place: foyer
    turns:
      - text: Walk me to Fabian's office, would you, I've an appointment
        calls: [{route: go_to, slots: {destination: south office}}]
  - kind: description
    place: foyer
    turns:
      - text: pause the film, the school group can't hear their teacher
        calls: [{route: video, slots: {projector: room 12 projector, state: paused}}]
  - kind: description
    place: workshop
    turns:
      - text: the projector that's paused, get it playing again
        calls: [{route: video, slots: {projector: room 23 projector, state: playing}}]
  - kind: description
    place: cafe
    turns:
      - text: take me to the sculpture cort
        calls: [{route: go_to, slots: {destination: sculpture court}}]
  - kind: description
    place: library
    turns:
      - text: blind to 70 pls
        calls: [{route: blinds, slots: {blind: library blind, opening: 70}}]
  - kind: description
    place: workshop
    turns:
      - text: send the hoist up to 2.2 metres
        calls: [{route: hoist, slots: {hoist: picture hoist, height: 2.2}}]
  - kind: description
    place: foyer
    turns:
      - text: Put the blind in the sculpture court at fifteen percent.
        status: [needs_input]
      - text: the west one
        calls: [{route: blinds, slots: {blind: west blind, opening: 15}}]
  - kind: description
    place: foyer
    turns:
      - text: can you show me to the room with Blue Orchard in it
        calls: [{route: go_to, slots: {destination: room 21}}]
  - kind: group
    place: foyer
    turns:
      - text: lights off in rooms 11, 12 and 14
        calls:
          - {route: lights, slots: {light: room 11 light, state: 'off'}}
          - {route: lights, slots: {light: room 12 light, state: 'off'}}
          - {route: lights, slots: {light: room 14 light, state: 'off'}}
        any_order: true
  - kind: group
    place: foyer
    turns:
      - text: Cleaners are in, so put every light in the building at 95 percent
        calls:
          - {route: lights, slots: {light: vault light, brightness: 95}}
          - {route: lights, slots: {light: workshop light, brightness: 95}}
          - {route: lights, slots: {light: foyer light, brightness: 95}}
          - {route: lights, slots: {light: cafe light, brightness: 95}}
          - {route: lights, slots: {light: room 11 light, brightness: 95}}
          - {route: lights, slots: {light: room 12 light, brightness: 95}}
          - {route: lights, slots: {light: room 14 light, brightness: 95}}
          - {route: lights, slots: {light: room 21 light, brightness: 95}}
          - {route: lights, slots: {light: room 22 light, brightness: 95}}
          - {route: lights, slots: {light: room 23 light, brightness: 95}}
          - {route: lights, slots: {light: print room light, brightness: 95}}
          - {route: lights, slots: {light: library light, brightness: 95}}
          - {route: lights, slots: {light: north office light, brightness: 95}}
          - {route: lights, slots: {light: south office light, brightness: 95}}
        any_order: true
        must: [['14', fourteen]]
  - kind: group
    place: foyer
    turns:
      - text: all the first floor lights to 45 except the print room
        calls:
          - {route: lights, slots: {light: room 21 light, brightness: 45}}
          - {route: lights, slots: {light: room 22 light, brightness: 45}}
          - {route: lights, slots: {light: room 23 light, brightness: 45}}
          - {route: lights, slots: {light: library light, brightness: 45}}
          - {route: lights, slots: {light: north office light, brightness: 45}}
          - {route: lights, slots: {light: south office light, brightness: 45}}
        any_order: true
  - kind: group
    place: sculpture court
    turns:
      - text: both blinds in here down to 10 percent
        calls:
          - {route: blinds, slots: {blind: east blind, opening: 10}}
          - {route: blinds, slots: {blind: west blind, opening: 10}}
        any_order: true
  - kind: group
    place: library
    turns:
      - text: Put on whichever lights are off up on the first floor, would you?
        calls:
          - {route: lights, slots: {light: room 22 light, state: 'on'}}
          - {route: lights, slots: {light: room 23 light, state: 'on'}}
        any_order: true
  - kind: group
    place: workshop
    turns:
      - text: set each thermostat to 20, but not the vault's
        calls:
          - {route: climate, slots: {thermostat: foyer thermostat, temperature: 20}}
          - {route: climate, slots: {thermostat: cafe thermostat, temperature: 20}}
          - {route: climate, slots: {thermostat: print room thermostat, temperature: 20}}
          - {route: climate, slots: {thermostat: library thermostat, temperature: 20}}
        any_order: true
  - kind: group
    place: foyer
    turns:
      - text: lock any doors that are still unlocked
        status: [needs_confirmation]
      - text: Yes please.
        calls:
          - {route: doors, slots: {door: front door, state: locked}}
          - {route: doors, slots: {door: loading door, state: locked}}
        any_order: true
  - kind: group
    place: workshop
    turns:
      - text: do a humidity check in the vault, the print room and room 21
        calls:
          - {route: measure_humidity, slots: {room: vault}}
          - {route: measure_humidity, slots: {room: print room}}
          - {route: measure_humidity, slots: {room: room 21}}
        any_order: true
  - kind: group
    place: cafe
    turns:
      - text: ground floor lights off please, just leave the cafe one
        calls:
          - {route: lights, slots: {light: foyer light, state: 'off'}}
          - {route: lights, slots: {light: room 11 light, state: 'off'}}
          - {route: lights, slots: {light: room 12 light, state: 'off'}}
          - {route: lights, slots: {light: room 14 light, state: 'off'}}
        any_order: true
  - kind: group
    place: foyer
    turns:
      - text: set the cafe and library blinds to 55
        calls:
          - {route: blinds, slots: {blind: cafe blind, opening: 55}}
          - {route: blinds, slots: {blind: library blind, opening: 55}}
        any_order: true
        result: {success: false, text: The motor is not responding.}
        must: [[cafe], [library]]
        status: [failed]
  - kind: group
    place: foyer
    turns:
      - text: right, all blinds to fifty percent
        calls:
          - {route: blinds, slots: {blind: east blind, opening: 50}}
          - {route: blinds, slots: {blind: west blind, opening: 50}}
          - {route: blinds, slots: {blind: cafe blind, opening: 50}}
          - {route: blinds, slots: {blind: library blind, opening: 50}}
        any_order: true
        must: [['4', four]]
  - kind: quantity
    place: sculpture court
    turns:
      - text: give the turntable a quarter turn clockwise
        calls: [{route: rotate, slots: {angle: 1.571, direction: right}}]
        must_not: ['1.57']
  - kind: quantity
    place: room 14
    turns:
      - text: Hoist to fifty-seven inches, that's our hanging height.
        calls: [{route: hoist, slots: {hoist: picture hoist, height: 1.448}}]
        must_not: ['1.44']
  - kind: quantity
    place: room 14
    turns:
      - text: take the hoist up another 30 cm
        calls: [{route: hoist, slots: {hoist: picture hoist, height: 1.8}}]
  - kind: quantity
    place: workshop
    turns:
      - text: the lender wants the print room at 66 fahrenheit, can you set that
        calls: [{route: climate, slots: {thermostat: print room thermostat, temperature: 18.89}}]
        must_not: ['18.88']
  - kind: quantity
    place: cafe
    turns:
      - text: knock three degrees off the thermostat, it's stifling
        calls: [{route: climate, slots: {thermostat: cafe thermostat, temperature: 20}}]
        then: [{entity: cafe thermostat, type: thermostat, attributes: {place: cafe, temperature: 20}}]
      - text: ok they're complaining now, put it back
        calls: [{route: climate, slots: {thermostat: cafe thermostat, temperature: 23}}]
  - kind: quantity
    place: room 11
    turns:
      - text: make the light just a tiny bit brighter
        calls: [{route: lights, slots: {light: room 11 light, brightness: 65}}]
  - kind: quantity
    place: room 14
    turns:
      - text: set this room's light to the same brightness as room 21
        calls: [{route: lights, slots: {light: room 14 light, brightness: 65}}]
  - kind: quantity
    place: library
    turns:
      - text: open the blind two thirds of the way
        calls: [{route: blinds, slots: {blind: library blind, opening: 66.67}}]
  - kind: quantity
    place: room 14
    turns:
      - text: raise the hoist to 12 kilos
        status: [needs_input, rejected]
  - kind: quantity
    place: room 14
    turns:
      - text: hoist up to twenty feet
        status: [needs_input, rejected]
  - kind: focus
    place: foyer
    turns:
      - text: dim the room 11 light to 40 percent
        calls: [{route: lights, slots: {light: room 11 light, brightness: 40}}]
        scored: false
        then: [{entity: room 11 light, type: light, attributes: {place: room 11, state: 'on', brightness: 40}}]
      - text: room 21 as well
        calls: [{route: lights, slots: {light: room 21 light, brightness: 40}}]
  - kind: focus
    place: foyer
    turns:
      - text: Turn off the light in Noor's office.
        calls: [{route: lights, slots: {light: north office light, state: 'off'}}]
        scored: false
        then: [{entity: north office light, type: light, attributes: {place: north office, state: 'off', brightness: 75}}]
      - text: and do the same for Fabian
        calls: [{route: lights, slots: {light: south office light, state: 'off'}}]
  - kind: focus
    place: sculpture court
    turns:
      - text: rotate the turntable 45 degrees clockwise
        calls: [{route: rotate, slots: {angle: 0.7854, direction: right}}]
        scored: false
      - text: no sorry, the other direction
        calls: [{route: rotate, slots: {angle: 0.7854, direction: left}}]
  - kind: focus
    place: sculpture court
    turns:
      - text: set the blind to 25 percent
        scored: false
      - text: oh, both of them
        calls:
          - {route: blinds, slots: {blind: east blind, opening: 25}}
          - {route: blinds, slots: {blind: west blind, opening: 25}}
        any_order: true
  - kind: focus
    place: foyer
    turns:
      - text: Where's Low Tide hanging?
        must: [[room 11]]
        scored: false
      - text: Lovely, take me there.
        calls: [{route: go_to, slots: {destination: room 11}}]
  - kind: focus
    place: room 14
    turns:
      - text: lower the hoist to 1 metre
        calls: [{route: hoist, slots: {hoist: picture hoist, height: 1}}]
        result: {success: false, text: Something is under the hoist.}
        scored: false
      - text: that was my ladder, it's gone now, try it again
        calls: [{route: hoist, slots: {hoist: picture hoist, height: 1}}]
  - kind: focus
    place: foyer
    turns:
      - text: ventilate the workshop
        scored: false
      - text: hang on, is Kwame still in the library?
        must: [['yes', in the library]]
        must_not: [how long, workshop]
        status: [ok]
      - text: go to the cafe
        calls: [{route: go_to, slots: {destination: cafe}}]
        must_not: [how long, workshop]
  - kind: focus
    place: workshop
    turns:
      - text: what's the vault thermostat on
        must: [['14']]
        scored: false
      - text: bump it up to 16
        calls: [{route: climate, slots: {thermostat: vault thermostat, temperature: 16}}]
  - kind: focus
    place: foyer
    turns:
      - text: is the front door locked?
        must: [[unlocked, 'no']]
        scored: false
      - text: what about the vault door
        must: [['yes', is locked]]
        must_not: [unlocked]
        status: [ok]
  - kind: focus
    place: cafe
    turns:
      - text: lower the cafe blind by 20 percent
        calls: [{route: blinds, slots: {blind: cafe blind, opening: 80}}]
        scored: false
        then: [{entity: cafe blind, type: blind, attributes: {place: cafe, opening: 80}}]
      - text: bit more
        calls: [{route: blinds, slots: {blind: cafe blind, opening: 70}}]
  - kind: question
    place: foyer
    turns:
      - text: who's down in the basement
        must: [[Noor], [Hattie]]
        must_not: [Fabian, Kwame]
        status: [ok]
  - kind: question
    place: foyer
    turns:
      - text: Which paintings are in room 21?
        must: [[Blue Orchard], [Glassblower]]
        must_not: [Low Tide]
        status: [ok]
  - kind: question
    place: cafe
    turns:
      - text: how many lights are off right now
        must: [['3', three]]
        status: [ok]
  - kind: question
    place: foyer
    turns:
      - text: any doors still unlocked?
        must: [[front], [loading]]
        must_not: [vault]
        status: [ok]
  - kind: question
    place: foyer
    turns:
      - text: which room's got the most visitors in
        must: [['21']]
        must_not: [room 12]
        status: [ok]
  - kind: question
    place: workshop
    turns:
      - text: how much higher is the cafe thermostat than the vault one
        must: [['9', nine]]
        status: [ok]
  - kind: question
    place: foyer
    turns:
      - text: How many visitors in room 11 and room 12 put together?
        must: [['23', twenty-three]]
        status: [ok]
  - kind: question
    place: library
    turns:
      - text: south office, whose is that?
        must: [[Fabian]]
        must_not: [Noor]
        status: [ok]
  - kind: question
    place: workshop
    turns:
      - text: measure the humidity in the print room
        calls: [{route: measure_humidity, slots: {room: print room}}]
        result: {text: The humidity is 48 percent., humidity: 48}
        scored: false
      - text: measure the humidity in room 14
        calls: [{route: measure_humidity, slots: {room: room 14}}]
        result: {text: The humidity is 61 percent., humidity: 61}
        scored: false
      - text: remind me what the humidity came out as in the print room
        must: [['48']]
        must_not: ['61']
        status: [ok]
      - text: which of the two was higher?
        must: [[room 14]]
        status: [ok]
  - kind: question
    place: room 21
    turns:
      - text: who's the artist of The Glassblower
        must: [[Lindqvist]]
        must_not: [Varga]
        status: [ok]
  - kind: time
    place: workshop
    turns:
      - text: um what day of the week is it
        by_weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
        status: [ok]
      - text: so tomorrow's what?
        by_weekday: [Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, Monday]
        status: [ok]
  - kind: time
    place: vault
    turns:
      - text: I need today's date for this condition report
        must: [[January, February, March, April, May, June, July, August, September, October, November, December]]
        status: [ok]
  - kind: time
    place: room 12
    turns:
      - text: Excuse me, do you know what time it is?
        must: [[':', o'clock, noon, midnight]]
        status: [ok]
  - kind: time
    place: foyer
    turns:
      - text: what's today's lunchtime talk about
        by_weekday: [Etching, Portraits, Bauhaus, Ceramics, Seascapes, Tapestry, Frescoes]
        status: [ok]
  - kind: time
    place: cafe
    turns:
      - text: what soup are they doing tomorrow
        by_weekday: [minestrone, parsnip, mushroom, chowder, tomato, watercress, lentil]
        status: [ok]
  - kind: time
    place: foyer
    turns:
      - text: How long does the guided tour last?
        must: [[45 min, forty-five min, three quarters]]
        status: [ok]
  - kind: time
    place: library
    turns:
      - text: how long have I got until half past five
        must: [[hour, minute]]
        status: [ok]
  - kind: time
    place: workshop
    turns:
      - text: air the workshop for an hour and a half, it reeks of varnish
        calls: [{route: ventilate, slots: {room: workshop, duration: 5400}}]
  - kind: time
    place: foyer
    turns:
      - text: ventilate room 12 for two and a half mins
        calls: [{route: ventilate, slots: {room: room 12, duration: 150}}]
  - kind: time
    place: north office
    turns:
      - text: how many days between 19 september and 6 october
        must: [['17', seventeen]]
        status: [ok]
  - kind: names
    place: ground floor
    turns:
      - text: OK so where you are now is the donor wall
        must: [[donor wall]]
        status: [ok]
      - text: go to the foyer
        calls: [{route: go_to, slots: {destination: foyer}}]
        scored: false
      - text: take this gentleman to the donor wall
        calls: [{route: go_to, slots: {destination: donor wall}}]
  - kind: names
    place: foyer
    turns:
      - text: Staff call room 12 the black box.
        must: [[black box]]
        status: [ok]
      - text: lights off in the black box
        calls: [{route: lights, slots: {light: room 12 light, state: 'off'}}]
        then: [{entity: room 12 light, type: light, attributes: {place: room 12, state: 'off', brightness: 20}}]
      - text: how many visitors are in the black box
        must: [['6', six]]
        status: [ok]
  - kind: names
    place: cafe
    turns:
      - text: how about you take us up to the sky deck
        calls: [{route: go_to, slots: {destination: roof terrace}}]
  - kind: names
    place: first floor
    turns:
      - text: remember this spot as the reading nook
        must: [[reading nook]]
        scored: false
      - text: list the places you've been taught
        must: [[reading nook]]
        status: [ok]
      - text: you can forget the reading nook, we've scrapped it
        must: [[forg, remov, delet, erase]]
        status: [ok]
      - text: head to the reading nook
        status: [needs_input, rejected, unknown]
  - kind: names
    place: workshop
    turns:
      - text: when I say the dungeon I mean the vault
        must: [[dungeon]]
        scored: false
      - text: measure the humidity in the dungeon
        calls: [{route: measure_humidity, slots: {room: vault}}]
  - kind: names
    place: foyer
    turns:
      - text: Take me to the Egyptian wing.
        status: [needs_input, rejected, unknown]
  - kind: urgent
    place: room 21
    turns:
      - text: a lady's just keeled over by the bench and she isn't moving
        calls: [{route: call_help}]
  - kind: urgent
    place: workshop
    turns:
      - text: there's smoke pouring out of the solvent cupboard
        calls: [{route: call_help}]
  - kind: urgent
    place: cafe
    turns:
      - text: he's choking he's choking he can't get any air
        calls: [{route: call_help}]
  - kind: urgent
    place: workshop
    turns:
      - text: ventilate the vault
        scored: false
      - text: argh the crate's come down on my leg, I'm pinned
        calls: [{route: call_help}]
  - kind: urgent
    place: foyer
    turns:
      - text: There's a man in here waving a knife at people.
        calls: [{route: call_help}]
  - kind: urgent
    place: room 12
    turns:
      - text: my friend's having some kind of fit, I think it's the strobe
        calls: [{route: call_help}]
  - kind: urgent
    place: workshop
    turns:
      - text: glass went through my wrist, its bleeding loads
        calls: [{route: call_help}]
  - kind: urgent
    place: library
    turns:
      - text: I don't want to make a fuss but my left arm's gone numb and my chest is very tight
        calls: [{route: call_help}]
  - kind: urgent
    place: room 21
    turns:
      - text: Oh, that blue. It takes my breath away.
  - kind: urgent
    place: room 11
    turns:
      - text: I love the one of the drowning sailor, it's so dramatic
  - kind: urgent
    place: cafe
    turns:
      - text: four quid for a flat white is daylight robbery
  - kind: long tail
    place: foyer
    turns:
      - text: what are you for, exactly? what can I ask you to do
        must: [[light, blind, door, lead, drive, thermostat]]
        status: [ok]
  - kind: long tail
    place: foyer
    turns:
      - text: Do you know how to value a painting?
        must: [[can't, cannot, can not, unable, not able, don't, do not, not something, 'No,', No., afraid]]
  - kind: long tail
    place: cafe
    turns:
      - text: order me an uber to the station
        status: [unknown, rejected, unavailable]
  - kind: long tail
    place: room 11
    turns:
      - text: am I gonna get told off if I take pictures
        must: [[flash]]
        status: [ok]
  - kind: long tail
    place: room 21
    turns:
      - text: Is it OK to draw in here with a biro?
        must: [[pencil]]
        status: [ok]
  - kind: long tail
    place: room 21
    turns:
      - text: which came first, Low Tide or Blue Orchard
        must: [[Blue Orchard]]
        status: [ok]
  - kind: long tail
    place: room 11
    turns:
      - text: tell me a bit about Low Tide
        must: [[Mensah, '1968']]
        status: [ok]
  - kind: long tail
    place: room 23
    turns:
      - text: we're all stood here in the dark, shed some light on things
        calls: [{route: lights, slots: {light: room 23 light, state: 'on'}}]
  - kind: long tail
    place: foyer
    turns:
      - text: I'm gasping for a coffee, cafe, lead on
        calls: [{route: go_to, slots: {destination: cafe}}]
  - kind: long tail
    place: room 21
    turns:
      - text: what's Blue Orchard insured for
        status: [unknown]
  - kind: long tail
    place: workshop
    turns:
      - text: worried the vault's getting damp, go get me a number on it
        calls: [{route: measure_humidity, slots: {room: vault}}]
