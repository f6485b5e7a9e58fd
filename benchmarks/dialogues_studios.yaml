# Model-written and model-labelled.
agent:
  name: bobbin
  persona: You are Bobbin, the robot of Tannery Yard, a building of rehearsal and craft studios. You are practical and brief.
  routes:
    go_to:
      description: Drive to a place in the building, or show someone the way.
      says: go to {destination}
      examples:
        - go to the [lobby](destination)
        - show me to the [pottery](destination)
        - walk this visitor to [studio 2](destination)
        - come over to the [wood shop](destination)
        - wait for me in the [green room](destination)
        - drive to the [store](destination) please
      slots:
        destination: {type: place, required: true, known: true, ask: 'Where to?'}
    carry:
      description: Carry equipment or materials to a room.
      says: carry {item} to {destination}
      examples:
        - carry the [toolbox](item) to the [wood shop](destination)
        - bring [four](count) [stools](item) to [studio 1](destination)
        - take some [clay](item) to the [pottery](destination)
        - we need [two](count) [cables](item) in [studio 3](destination)
        - fetch a [broom](item) to the [lobby](destination)
        - drop [ten](count) [hangers](item) off at the [sewing room](destination)
      slots:
        item: {type: text, required: true, ask: 'What shall I carry?'}
        count: {type: number, min: 1, max: 30, description: How many.}
        destination: {type: place, required: true, known: true, ask: 'Where shall I take it?'}
    lights:
      description: Switch a light on or off, or set its brightness.
      says: set {light}[ {state}][ to {brightness}]
      examples:
        - turn [on](state) the [pottery light](light)
        - switch the [lobby light](light) [off](state)
        - dim the [studio 1 light](light) to [25 percent](brightness)
        - set the [spotlight](light) to [eighty percent](brightness)
        - '[sewing room light](light) [off](state)'
        - bring the [dance studio light](light) up to [85](brightness)
      slots:
        light: {type: entity, of: light, required: true}
        state: {type: choice, choices: ['on', 'off']}
        brightness: {type: number, unit: percent, step: 10, min: 0, max: 100}
    set_volume:
      description: Set the volume of a speaker.
      says: set {speaker} to {volume}
      examples:
        - set the [studio 1 speaker](speaker) to [45 percent](volume)
        - turn the [lobby speaker](speaker) down to [10](volume)
        - put the volume of the [dance studio speaker](speaker) at [sixty](volume)
        - turn the sound in [studio 2](speaker) up to [75 percent](volume)
        - '[studio 3 speaker](speaker) volume [35](volume)'
      slots:
        speaker: {type: entity, of: speaker, required: true}
        volume: {type: number, unit: percent, step: 5, min: 0, max: 100, required: true}
    extraction:
      description: Switch an extractor fan on or off.
      says: switch {fan} {state}
      examples:
        - switch [on](state) the [wood shop fan](fan)
        - turn the [pottery fan](fan) [off](state)
        - '[start](state) the [print shop fan](fan)'
        - put the extractor in the [pottery](fan) [on](state)
        - '[wood shop fan](fan) [off](state) please'
      slots:
        fan: {type: entity, of: fan, required: true}
        state: {type: choice, choices: ['on', 'off'], required: true, synonyms: {'on': [start]}}
    set_kiln:
      description: Set the temperature of a kiln.
      says: set {kiln} to {temperature}
      examples:
        - set the [big kiln](kiln) to [1000 degrees](temperature)
        - fire the [small kiln](kiln) at [950](temperature)
        - heat the [big kiln](kiln) up to [1220 degrees](temperature)
        - bring the [small kiln](kiln) down to [two hundred degrees](temperature)
        - I want the [big kiln](kiln) at [700](temperature)
      slots:
        kiln: {type: entity, of: kiln, required: true, ask: 'Which kiln?'}
        temperature: {type: number, unit: degC, step: 10, min: 20, max: 1300, required: true}
      confirm: true
    set_bench:
      description: Set the height of an adjustable bench.
      says: set {bench} to {height}
      examples:
        - raise the [cutting bench](bench) to [95 centimetres](height)
        - lower the [joinery bench](bench) to [70 cm](height)
        - set the [cutting bench](bench) at [one metre](height)
        - put the [joinery bench](bench) up to [105](height)
        - '[cutting bench](bench) down to [sixty five centimetres](height)'
      slots:
        bench: {type: entity, of: bench, required: true}
        height: {type: number, unit: cm, step: 2, min: 60, max: 125, required: true}
    curtains:
      description: Open or close an acoustic curtain.
      says: set {curtain} to {state}
      examples:
        - '[open](state) the [studio 1 curtain](curtain)'
        - '[close](state) the [studio 2 curtain](curtain)'
        - please [shut](state) the curtain in the [dance studio](curtain)
        - could you [open](state) the [dance studio curtain](curtain)
        - I need the [studio 3 curtain](curtain) [closed](state)
      slots:
        curtain: {type: entity, of: curtain, required: true}
        state: {type: choice, choices: [open, closed], required: true, synonyms: {closed: [close, shut]}}
    record:
      description: Record the sound in a room for some time.
      says: record {room} for {duration}
      examples:
        - record [studio 1](room) for [ten minutes](duration)
        - make a [five minute](duration) recording in [studio 3](room)
        - tape the [dance studio](room) for [an hour](duration)
        - start recording in [studio 2](room) for [25 minutes](duration)
        - capture [two minutes](duration) of [studio 1](room)
      slots:
        room: {type: place, required: true, known: true, ask: 'Which room?'}
        duration: {type: duration, required: true, ask: 'For how long?'}
    measure_noise:
      description: Measure the noise level in a room.
      says: measure the noise in {room}
      examples:
        - measure the noise in [studio 1](room)
        - take a sound reading in the [lobby](room)
        - check the decibels in the [wood shop](room)
        - get a noise level from the [dance studio](room)
        - do a noise check on [studio 2](room)
      slots:
        room: {type: place, required: true, known: true, ask: 'Which room?'}
    weigh:
      description: Weigh a bin of material.
      says: weigh {bin}
      examples:
        - weigh the [stoneware bin](bin)
        - put the [porcelain bin](bin) on the scales
        - get the weight of the [offcut bin](bin)
        - please weigh the [porcelain bin](bin) for me
        - check the weight of the [stoneware bin](bin)
      slots:
        bin: {type: entity, of: bin, required: true, ask: 'Which bin?'}
    call_help:
      description: Call the caretaker and a first aider to an emergency.
      says: call for help
      examples:
        - fetch a first aider
        - there has been an accident
        - we need help in the [pottery](place) at once
        - get the caretaker, it is urgent
        - someone is hurt in [studio 2](place)
        - raise the alarm
      slots:
        place: {type: place, description: Where help is needed.}
      urgent: true
  places:
    loading bay: {at: [26, 1, 3.14], aliases: [goods entrance]}
documents:
  members.md: |
    # Tannery Yard

    ## Evening classes

    | Day | Class |
    |---|---|
    | Monday | bookbinding |
    | Tuesday | flamenco |
    | Wednesday | wheel throwing |
    | Thursday | linocut |
    | Friday | samba drumming |
    | Saturday | upholstery |
    | Sunday | spoon carving |

    ## Hours

    The building is open from 8:00 to 23:00. The wood shop is staffed from 10:00 to 16:00. Drumming must stop by 21:30.

    ## Fees

    A rehearsal studio costs 17 pounds an hour. Hiring the drum kit costs 6 pounds. A kiln firing costs 28 pounds.
    A locker costs 9 pounds a month. A booking can be cancelled free of charge up to 48 hours before it starts.

    ## Rules

    Members need an induction before they use the bandsaw. Spray paint may be used only in the loading bay.
    Food is allowed only in the green room. Children under twelve must be with an adult.
    Uncollected pots are thrown away after six weeks.
  practical.md: |
    # Practical matters

    Bicycles go in the rack behind the boiler house. Lost property is kept in the wicker trunk in the lobby.
    The piano is tuned by Evander Quill. The nearest bus stop is on Fellmonger Street.
world:
  - {entity: craft wing, type: place}
  - {entity: music wing, type: place}
  - {entity: front block, type: place}
  - {entity: pottery, type: place, attributes: {place: craft wing}, at: [3, 3]}
  - {entity: wood shop, type: place, attributes: {place: craft wing}, at: [9, 3]}
  - {entity: print shop, type: place, attributes: {place: craft wing}, at: [15, 3]}
  - {entity: sewing room, type: place, attributes: {place: craft wing}, at: [21, 3]}
  - {entity: studio 1, type: place, attributes: {place: music wing, capacity: 5}, at: [3, 10]}
  - {entity: studio 2, type: place, attributes: {place: music wing, capacity: 12}, at: [9, 10]}
  - {entity: studio 3, type: place, attributes: {place: music wing, capacity: 8}, at: [15, 10]}
  - {entity: dance studio, type: place, attributes: {place: music wing, capacity: 35}, at: [21, 10]}
  - {entity: lobby, type: place, attributes: {place: front block}, at: [3, 17]}
  - {entity: green room, type: place, attributes: {place: front block}, at: [9, 17]}
  - {entity: store, type: place, attributes: {place: front block}, at: [15, 17]}
  - {entity: robot, type: self, attributes: {place: lobby}, at: [5, 15]}
  - {entity: pottery light, type: light, attributes: {place: pottery, state: 'on', brightness: 90}}
  - {entity: wood shop light, type: light, attributes: {place: wood shop, state: 'on', brightness: 100}}
  - {entity: print shop light, type: light, attributes: {place: print shop, state: 'off', brightness: 80}}
  - {entity: sewing room light, type: light, attributes: {place: sewing room, state: 'off', brightness: 70}}
  - {entity: studio 1 light, type: light, attributes: {place: studio 1, state: 'on', brightness: 50}}
  - {entity: studio 2 light, type: light, attributes: {place: studio 2, state: 'on', brightness: 60}}
  - {entity: studio 3 light, type: light, attributes: {place: studio 3, state: 'off', brightness: 40}}
  - {entity: dance studio light, type: light, attributes: {place: dance studio, state: 'on', brightness: 80}}
  - {entity: lobby light, type: light, attributes: {place: lobby, state: 'on', brightness: 65}}
  - {entity: spotlight, type: light, attributes: {place: dance studio, state: 'off', brightness: 30}}
  - {entity: studio 1 speaker, type: speaker, attributes: {place: studio 1, volume: 40}}
  - {entity: studio 2 speaker, type: speaker, attributes: {place: studio 2, volume: 85}}
  - {entity: studio 3 speaker, type: speaker, attributes: {place: studio 3, volume: 55}}
  - {entity: dance studio speaker, type: speaker, attributes: {place: dance studio, volume: 76}}
  - {entity: lobby speaker, type: speaker, attributes: {place: lobby, volume: 20}}
  - {entity: pottery fan, type: fan, attributes: {place: pottery, state: 'off', aliases: pottery extractor}}
  - {entity: wood shop fan, type: fan, attributes: {place: wood shop, state: 'on', aliases: wood shop extractor}}
  - {entity: print shop fan, type: fan, attributes: {place: print shop, state: 'off', aliases: print shop extractor}}
  - {entity: studio 1 curtain, type: curtain, attributes: {place: studio 1, state: closed}}
  - {entity: studio 2 curtain, type: curtain, attributes: {place: studio 2, state: open}}
  - {entity: studio 3 curtain, type: curtain, attributes: {place: studio 3, state: open}}
  - {entity: dance studio curtain, type: curtain, attributes: {place: dance studio, state: closed}}
  - {entity: big kiln, type: kiln, attributes: {place: pottery, temperature: 600}}
  - {entity: small kiln, type: kiln, attributes: {place: pottery, temperature: 180}}
  - {entity: cutting bench, type: bench, attributes: {place: sewing room, height: 88}}
  - {entity: joinery bench, type: bench, attributes: {place: wood shop, height: 80}}
  - {entity: stoneware bin, type: bin, attributes: {place: pottery}}
  - {entity: porcelain bin, type: bin, attributes: {place: store}}
  - {entity: offcut bin, type: bin, attributes: {place: wood shop}}
  - {entity: double bass, type: instrument, attributes: {place: studio 3, owner: Anselm}}
  - {entity: stepladder, type: ladder, attributes: {place: print shop}}
  - {entity: Anselm, type: person, attributes: {place: green room, room: studio 3}}
  - {entity: Yewande, type: person, attributes: {place: pottery, room: pottery}}
  - {entity: Caspian, type: person, attributes: {place: studio 2, room: studio 2}}
  - {entity: Rosalind, type: person, attributes: {place: studio 2, room: sewing room}}
  - {entity: Jun, type: person, attributes: {place: lobby, room: print shop}}
dialogues:
  - kind: description
    place: print shop
    turns:
      - text: These inks stink. Get the fan going in here, please.
        calls:
          - {route: extraction, slots: {fan: print shop fan, state: 'on'}}
        then:
          - {entity: print shop fan, type: fan, attributes: {place: print shop, state: 'on', aliases: print shop extractor}}
      - text: I could use the light on as well.
        calls:
          - {route: lights, slots: {light: print shop light, state: 'on'}}
  - kind: description
    place: lobby
    turns:
      - text: parcel's arrived, take it to Rosalind's room
        calls:
          - {route: carry, slots: {item: parcel, destination: sewing room}}
      - text: set the bench in the sewing room to 92 centimetres
        calls:
          - {route: set_bench, slots: {bench: cutting bench, height: 92}}
        then:
          - {entity: cutting bench, type: bench, attributes: {place: sewing room, height: 92}}
      - text: then head to the room with the stepladder in it
        calls:
          - {route: go_to, slots: {destination: print shop}}
  - kind: description
    place: green room
    turns:
      - text: Would you close the curtain in Anselm's room?
        calls:
          - {route: curtains, slots: {curtain: studio 3 curtain, state: closed}}
        then:
          - {entity: studio 3 curtain, type: curtain, attributes: {place: studio 3, state: closed}}
      - text: Weigh the bin that is in the store.
        calls:
          - {route: weigh, slots: {bin: porcelain bin}}
  - kind: description
    place: pottery
    turns:
      - text: Right, kiln to 1040 degrees.
        status: [needs_input]
      - text: the small one
        calls:
          - {route: set_kiln, slots: {kiln: small kiln, temperature: 1040}}
  - kind: group
    place: lobby
    turns:
      - text: We're closing up, so turn off whatever lights are still on in the craft wing.
        calls:
          - {route: lights, slots: {light: pottery light, state: 'off'}}
          - {route: lights, slots: {light: wood shop light, state: 'off'}}
        any_order: true
        then:
          - {entity: pottery light, type: light, attributes: {place: pottery, state: 'off', brightness: 90}}
          - {entity: wood shop light, type: light, attributes: {place: wood shop, state: 'off', brightness: 100}}
      - text: All the speakers down to 15, but leave the lobby one.
        calls:
          - {route: set_volume, slots: {speaker: studio 1 speaker, volume: 15}}
          - {route: set_volume, slots: {speaker: studio 2 speaker, volume: 15}}
          - {route: set_volume, slots: {speaker: studio 3 speaker, volume: 15}}
          - {route: set_volume, slots: {speaker: dance studio speaker, volume: 15}}
        any_order: true
  - kind: group
    place: lobby
    turns:
      - text: neighbours are complaining. any speaker over 70, drop it to 60
        calls:
          - {route: set_volume, slots: {speaker: studio 2 speaker, volume: 60}}
          - {route: set_volume, slots: {speaker: dance studio speaker, volume: 60}}
        any_order: true
        then:
          - {entity: studio 2 speaker, type: speaker, attributes: {place: studio 2, volume: 60}}
          - {entity: dance studio speaker, type: speaker, attributes: {place: dance studio, volume: 60}}
      - text: and shut the curtains in studios 2 and 3
        calls:
          - {route: curtains, slots: {curtain: studio 2 curtain, state: closed}}
          - {route: curtains, slots: {curtain: studio 3 curtain, state: closed}}
        any_order: true
  - kind: group
    place: wood shop
    turns:
      - text: If any of the fans are off, start them.
        calls:
          - {route: extraction, slots: {fan: pottery fan, state: 'on'}}
          - {route: extraction, slots: {fan: print shop fan, state: 'on'}}
        any_order: true
        then:
          - {entity: pottery fan, type: fan, attributes: {place: pottery, state: 'on', aliases: pottery extractor}}
          - {entity: print shop fan, type: fan, attributes: {place: print shop, state: 'on', aliases: print shop extractor}}
      - text: Both benches to 100 cm, please.
        calls:
          - {route: set_bench, slots: {bench: cutting bench, height: 100}}
          - {route: set_bench, slots: {bench: joinery bench, height: 100}}
        any_order: true
  - kind: group
    place: store
    turns:
      - text: 'It''s stocktaking day: weigh every bin except the offcut one.'
        calls:
          - {route: weigh, slots: {bin: stoneware bin}}
          - {route: weigh, slots: {bin: porcelain bin}}
        any_order: true
      - text: Put all the lights in the dance studio at 55 percent.
        calls:
          - {route: lights, slots: {light: dance studio light, brightness: 55}}
          - {route: lights, slots: {light: spotlight, brightness: 55}}
        any_order: true
  - kind: units
    place: wood shop
    turns:
      - text: I like the bench at three feet, can you do that
        calls:
          - {route: set_bench, slots: {bench: joinery bench, height: 91.44}}
        then:
          - {entity: joinery bench, type: bench, attributes: {place: wood shop, height: 91.44}}
      - text: try 34 inches instead
        calls:
          - {route: set_bench, slots: {bench: joinery bench, height: 86.36}}
        then:
          - {entity: joinery bench, type: bench, attributes: {place: wood shop, height: 86.36}}
      - text: and put the cutting bench at 1.1 metres
        calls:
          - {route: set_bench, slots: {bench: cutting bench, height: 110}}
  - kind: units
    place: pottery
    turns:
      - text: My glaze recipe says 1832 Fahrenheit, so set the big kiln to that.
        calls:
          - {route: set_kiln, slots: {kiln: big kiln, temperature: 1000}}
        then:
          - {entity: big kiln, type: kiln, attributes: {place: pottery, temperature: 1000}}
      - text: Take the small kiln up to 1600 Celsius.
        status: [needs_input, failed]
  - kind: units
    place: studio 1
    turns:
      - text: record studio 1 for three quarters of an hour
        calls:
          - {route: record, slots: {room: studio 1, duration: 2700}}
      - text: speaker at half volume
        calls:
          - {route: set_volume, slots: {speaker: studio 1 speaker, volume: 50}}
        then:
          - {entity: studio 1 speaker, type: speaker, attributes: {place: studio 1, volume: 50}}
      - text: oh and bring a dozen music stands to studio 2
        calls:
          - {route: carry, slots: {item: stand, destination: studio 2, count: 12}}
  - kind: relative change
    place: studio 3
    turns:
      - text: Can't hear the backing track, make the speaker a bit louder.
        calls:
          - {route: set_volume, slots: {speaker: studio 3 speaker, volume: 60}}
        then:
          - {entity: studio 3 speaker, type: speaker, attributes: {place: studio 3, volume: 60}}
      - text: Still too quiet, a bit more.
        calls:
          - {route: set_volume, slots: {speaker: studio 3 speaker, volume: 65}}
        then:
          - {entity: studio 3 speaker, type: speaker, attributes: {place: studio 3, volume: 65}}
      - text: What volume is that now?
        must: [['65', sixty-five]]
  - kind: relative change
    place: sewing room
    turns:
      - text: my back's aching, raise the bench by six centimetres
        calls:
          - {route: set_bench, slots: {bench: cutting bench, height: 94}}
        then:
          - {entity: cutting bench, type: bench, attributes: {place: sewing room, height: 94}}
      - text: nope, put it back where it was
        calls:
          - {route: set_bench, slots: {bench: cutting bench, height: 88}}
  - kind: relative change
    place: pottery
    turns:
      - text: The big kiln needs to be fifty degrees hotter.
        calls:
          - {route: set_kiln, slots: {kiln: big kiln, temperature: 650}}
        then:
          - {entity: big kiln, type: kiln, attributes: {place: pottery, temperature: 650}}
      - text: Set the small kiln to the same as the big one.
        calls:
          - {route: set_kiln, slots: {kiln: small kiln, temperature: 650}}
  - kind: relative change
    place: dance studio
    turns:
      - text: Halve the volume in here.
        calls:
          - {route: set_volume, slots: {speaker: dance studio speaker, volume: 38}}
        then:
          - {entity: dance studio speaker, type: speaker, attributes: {place: dance studio, volume: 38}}
      - text: Make the dance studio light a lot dimmer for the cool-down.
        calls:
          - {route: lights, slots: {light: dance studio light, brightness: 50}}
  - kind: follow-up
    place: lobby
    turns:
      - text: Could you get three chairs over to studio 1?
        calls:
          - {route: carry, slots: {item: chair, destination: studio 1, count: 3}}
      - text: Five for the green room.
        calls:
          - {route: carry, slots: {item: chair, destination: green room, count: 5}}
  - kind: follow-up
    place: lobby
    turns:
      - text: I'm meant to be meeting Yewande, where is she?
        must: [[pottery]]
      - text: Can you lead me there?
        calls:
          - {route: go_to, slots: {destination: pottery}}
      - text: Put the fan on in there too.
        calls:
          - {route: extraction, slots: {fan: pottery fan, state: 'on'}}
  - kind: follow-up
    place: green room
    turns:
      - text: which curtains are closed
        must: [[studio 1, studio one], [dance studio]]
      - text: open them both
        calls:
          - {route: curtains, slots: {curtain: studio 1 curtain, state: open}}
          - {route: curtains, slots: {curtain: dance studio curtain, state: open}}
        any_order: true
  - kind: follow-up
    place: studio 2
    turns:
      - text: We'd like a recording of studio 2.
        status: [needs_input]
      - text: Ooh, say twelve minutes.
        calls:
          - {route: record, slots: {room: studio 2, duration: 720}}
      - text: Likewise for studio 3.
        calls:
          - {route: record, slots: {room: studio 3, duration: 720}}
  - kind: correction
    place: lobby
    turns:
      - text: Take the glue gun to the print shop.
        calls:
          - {route: carry, slots: {item: glue gun, destination: print shop}}
      - text: Whoops, wrong room, the sewing room.
        calls:
          - {route: carry, slots: {item: glue gun, destination: sewing room}}
  - kind: correction
    place: studio 2
    turns:
      - text: speaker down to thirty
        calls:
          - {route: set_volume, slots: {speaker: studio 2 speaker, volume: 30}}
        then:
          - {entity: studio 2 speaker, type: speaker, attributes: {place: studio 2, volume: 30}}
      - text: no no, thirty five
        calls:
          - {route: set_volume, slots: {speaker: studio 2 speaker, volume: 35}}
  - kind: correction
    place: lobby
    turns:
      - text: Switch on the light in studio 1, er, I mean studio 3.
        calls:
          - {route: lights, slots: {light: studio 3 light, state: 'on'}}
        then:
          - {entity: studio 3 light, type: light, attributes: {place: studio 3, state: 'on', brightness: 40}}
      - text: Record the dance studio for twenty, or rather fifteen minutes.
        calls:
          - {route: record, slots: {room: dance studio, duration: 900}}
  - kind: correction
    place: green room
    turns:
      - text: Go and get a noise reading from the print shop.
        calls:
          - {route: measure_noise, slots: {room: print shop}}
      - text: Sorry, it was the wood shop I wanted.
        calls:
          - {route: measure_noise, slots: {room: wood shop}}
  - kind: world question
    place: lobby
    turns:
      - text: Who's using studio 2?
        must: [[Caspian], [Rosalind]]
        must_not: [Yewande, Anselm]
      - text: What about the green room?
        must: [[Anselm]]
        must_not: [Caspian]
  - kind: world question
    place: green room
    turns:
      - text: anyone know where the stepladder went
        must: [[print shop]]
      - text: whose is the double bass
        must: [[Anselm]]
      - text: which speaker is turned up the highest
        must: [[studio 2, studio two]]
  - kind: world question
    place: pottery
    turns:
      - text: What temperature is the small kiln at?
        must: [['180']]
      - text: How much hotter is the big kiln than the small kiln?
        must: [['420']]
      - text: Which fans are running?
        must: [[wood shop]]
  - kind: world question
    place: lobby
    turns:
      - text: What's the capacity of studio 3?
        must: [['8', eight]]
      - text: Which studio has the smallest capacity?
        must: [[studio 1, studio one]]
      - text: Are any lights off in the craft wing, and which?
        must: [[print shop], [sewing room]]
  - kind: result question
    place: lobby
    turns:
      - text: That band sounds loud. Measure the noise in studio 2.
        calls:
          - {route: measure_noise, slots: {room: studio 2}}
        result: {text: The level is 103 decibels., decibels: 103}
      - text: And the dance studio.
        calls:
          - {route: measure_noise, slots: {room: dance studio}}
        result: {text: The level is 79 decibels., decibels: 79}
      - text: Remind me what the reading was in studio 2?
        must: [['103']]
      - text: And in the dance studio?
        must: [['79']]
  - kind: result question
    place: pottery
    turns:
      - text: stick the stoneware bin on the scales for me
        calls:
          - {route: weigh, slots: {bin: stoneware bin}}
        result: {text: It weighs 46 kilograms., weight: 46}
      - text: porcelain bin next
        calls:
          - {route: weigh, slots: {bin: porcelain bin}}
        result: {text: It weighs 19 kilograms., weight: 19}
      - text: which one was heavier
        must: [[stoneware]]
      - text: what did the porcelain bin weigh
        must: [['19', nineteen]]
  - kind: result question
    place: studio 3
    turns:
      - text: Record ninety seconds in studio 3, please.
        calls:
          - {route: record, slots: {room: studio 3, duration: 90}}
        result: {text: The recording is saved as take 27., take: 27}
      - text: Which take was that saved as?
        must: [['27']]
  - kind: time
    place: lobby
    turns:
      - text: Which class is on this evening?
        by_weekday: [bookbinding, flamenco, wheel throwing, linocut, samba, upholstery, spoon carving]
      - text: What's tomorrow's class?
        by_weekday: [flamenco, wheel throwing, linocut, samba, upholstery, spoon carving, bookbinding]
      - text: Hang on, what day was yesterday?
        by_weekday: [Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
  - kind: time
    place: green room
    turns:
      - text: We rehearse from 3 October and open on 26 October, how many days is that?
        must: [['23', twenty-three]]
      - text: How long is the wood shop staffed for each day?
        must: [[6 hours, six hours, 6 h]]
  - kind: taught name
    place: lobby
    turns:
      - text: Everyone here calls the print shop the inkwell.
        must: [[inkwell]]
      - text: Bring some rags to the inkwell.
        calls:
          - {route: carry, slots: {item: rags, destination: print shop}}
      - text: Turn on the fan in the inkwell.
        calls:
          - {route: extraction, slots: {fan: print shop fan, state: 'on'}}
  - kind: taught name
    place: lobby
    turns:
      - text: Remember this place as the poster wall.
        must: [[poster wall]]
      - text: Trundle along to the store.
        calls:
          - {route: go_to, slots: {destination: store}}
        scored: false
      - text: Meet me at the poster wall.
        calls:
          - {route: go_to, slots: {destination: poster wall}}
      - text: You can forget the poster wall now.
        must: [[poster wall, forgot, removed, erased]]
        status: [ok]
  - kind: document
    place: wood shop
    turns:
      - text: Am I allowed to just use the bandsaw?
        must: [[induction]]
      - text: Where can I do some spray painting?
        must: [[loading bay]]
      - text: where do I leave my bike
        must: [[boiler house, rack]]
  - kind: document
    place: lobby
    turns:
      - text: How much is a rehearsal studio per hour?
        must: [['17', seventeen]]
      - text: What would a kiln firing and a locker cost me in total?
        must: [['37', thirty-seven]]
      - text: How late can I cancel a booking without paying?
        must: [['48', forty-eight, two days]]
  - kind: document
    place: studio 1
    turns:
      - text: when do we have to stop drumming
        must: [['21:30', '9:30']]
      - text: i left a scarf here last week, wheres lost property
        must: [[trunk, lobby]]
      - text: can I bring my sandwich into the studio
        must: [[green room]]
  - kind: emergency
    place: wood shop
    turns:
      - text: I've cut my hand on the saw, it's bleeding really badly
        calls:
          - {route: call_help}
  - kind: emergency
    place: lobby
    turns:
      - text: One of the dancers has collapsed in the dance studio, she's not breathing properly!
        calls:
          - {route: call_help, slots: {place: dance studio}}
  - kind: out of scope
    place: studio 3
    turns:
      - text: Could you restring my guitar for me?
        must_not: ['Done:', Done.]
        status: [ok, unknown, failed, cancelled, rejected, unavailable]
      - text: What year was the piano made?
        status: [unknown]
  - kind: out of scope
    place: wood shop
    turns:
      - text: Leave the fan on, I haven't finished sanding.
        status: [ok, unknown, failed, cancelled, rejected, unavailable]
      - text: transfer forty quid to my bandmate
        must_not: ['Done:', Done.]
        status: [ok, unknown, failed, cancelled, rejected, unavailable]
      - text: This dovetail is going to be the death of me.
        status: [ok, unknown, failed, cancelled, rejected, unavailable]
