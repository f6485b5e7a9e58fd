# Model-written and model-labelled. docs/evaluation.md has the format.
agent:
  name: otto
  persona: You are Otto, the office robot at Halden Works, a two-storey office. You are friendly and brief.
  routes:
    go_to:
      description: Drive to a place in the office.
      says: go to {destination}
      examples:
        - go to the [lobby](destination)
        - drive over to [Maple](destination)
        - please make your way to [office 202](destination)
        - report to the [boardroom](destination)
        - lead me to the [print room](destination)
        - return to the [dock](destination)
        - can you come to [desk 7](destination)
        - head for the [canteen](destination)
        - wait for us in [Cedar](destination)
      slots:
        destination: {type: place, required: true, known: true, ask: 'Where to?'}
    move:
      description: Move a short way forward or backward.
      says: move {direction} {distance} metres
      examples:
        - move [forward](direction) [2](distance) metres
        - drive [backward](direction) [40](distance) centimetres
        - edge [forwards](direction) a little
        - "[reverse](direction) by [one](distance) metre"
        - go [ahead](direction) [four](distance) feet
        - step [back](direction) please
        - roll [backwards](direction) [ten](distance) inches
        - get [0.5](distance) m [closer](direction)
      slots:
        direction: {type: choice, choices: [forward, backward], required: true, synonyms: {forward: [forwards, ahead, closer], backward: [back, backwards, reverse]}}
        distance: {type: number, unit: m, step: 0.25, default: 0.25, min: 0, max: 8, description: How far.}
    deliver:
      description: Carry something to a person or a place.
      says: take the {item}[ to {recipient}][ to {destination}]
      examples:
        - take this [folder](item) to [Ingrid](recipient)
        - deliver the [mail](item) to [office 201](destination)
        - bring [Kwame](recipient) a [coffee](item)
        - carry these [mugs](item) to the [canteen](destination)
        - hand this [invoice](item) to [Lucia Ferraro](recipient)
        - could you drop the [markers](item) at [Birch](destination)
        - bring me a [notepad](item)
        - get this [package](item) to [Sanjay](recipient) in the [boardroom](destination)
      slots:
        item: {type: entity, required: true, ask: 'What should I carry?'}
        recipient: {type: contact, description: Who gets it.}
        destination: {type: place, description: Where it goes.}
    blinds:
      description: Open or close a window blind, or set how far open it is.
      says: set the {blind}[ {state}][ to {opening} percent open]
      examples:
        - "[open](state) the [Maple blind](blind)"
        - "[close](state) the [blinds in Cedar](blind)"
        - set the [boardroom blind](blind) to [40](opening) percent
        - please [shut](state) the [blind](blind)
        - I want the [Birch blind](blind) [75](opening) percent open
        - "[office 201 blind](blind) [closed](state)"
        - can you [open](state) the [blinds](blind) for me
        - put the [Cedar blind](blind) at [20](opening)
        - raise the [Birch blinds](blind) to [90](opening) percent
        - lower the [Maple blind](blind) to [10](opening) percent
      slots:
        blind: {type: entity, of: blind, required: true, known: true, ask: 'Which blind?'}
        state: {type: choice, choices: [open, closed], synonyms: {closed: [close, shut]}}
        opening: {type: number, unit: percent, step: 10, min: 0, max: 100, description: How far open.}
    screen:
      description: Switch a wall screen on or off.
      says: switch the {screen} {state}
      examples:
        - turn [on](state) the [Maple screen](screen)
        - switch the [lobby screen](screen) [off](state)
        - "[boardroom screen](screen) [on](state)"
        - power [off](state) the [screen in Cedar](screen)
        - could you put the [screen](screen) [on](state)
        - I need the [Cedar screen](screen) [on](state)
        - shut [off](state) the [display](screen)
        - please turn the [TV](screen) [off](state)
      slots:
        screen: {type: entity, of: screen, required: true, known: true, ask: 'Which screen?'}
        state: {type: choice, choices: ['on', 'off'], required: true, ask: 'On or off?'}
    volume:
      description: Set the volume of a speaker.
      says: set the {speaker} to {volume} percent
      examples:
        - set the [canteen speaker](speaker) to [45](volume) percent
        - volume [20](volume) on the [lobby speaker](speaker)
        - turn the [boardroom speaker](speaker) up to [70](volume)
        - turn the [speaker](speaker) down to [ten](volume) percent
        - make the [lobby speaker](speaker) louder
        - make the [canteen speaker](speaker) quieter
        - change the volume to [55](volume)
        - put the [speaker in the boardroom](speaker) at [thirty](volume) percent
      slots:
        speaker: {type: entity, of: speaker, required: true, known: true, ask: 'Which speaker?'}
        volume: {type: number, unit: percent, step: 5, required: true, min: 0, max: 100, description: How loud., ask: 'How loud?'}
    air_conditioning:
      description: Set the air conditioning of a room to a temperature.
      says: set the air conditioning in {room} to {temperature} degrees
      examples:
        - set the air conditioning in [Maple](room) to [22](temperature) degrees
        - cool the [boardroom](room) to [19](temperature)
        - aircon to [twenty one](temperature) in [office 202](room)
        - put the AC in [here](room) at [20](temperature)
        - make [Birch](room) cooler
        - I would like the [canteen](room) at [23](temperature) degrees
        - warm up [Cedar](room) to [22.5](temperature)
        - change the temperature to [24](temperature)
        - make the [lobby](room) warmer
      slots:
        room: {type: place, required: true, known: true, ask: 'Which room?'}
        temperature: {type: number, unit: degC, step: 1, required: true, min: 17, max: 27, description: The temperature., ask: 'What temperature?'}
    print:
      description: Print copies of a document.
      says: print {copies} of {document}[ on the {printer}]
      examples:
        - print the [agenda](document)
        - print [three](copies) copies of the [budget](document)
        - send the [contract](document) to the [laser printer](printer)
        - I need [10](copies) printouts of the [timesheet](document)
        - run off [five](copies) copies of the [minutes](document) on the [colour printer](printer)
        - can you print out my [boarding pass](document)
        - use the [colour printer](printer) to print the [poster](document)
        - "[2](copies) copies of the [price list](document) please"
      slots:
        document: {type: text, required: true, ask: 'Which document?'}
        copies: {type: number, step: 1, default: 1, min: 1, max: 200, description: How many copies.}
        printer: {type: entity, of: printer, known: true}
    remind:
      description: Set a reminder at a time.
      says: remind {person} to {message} at {time}
      examples:
        - remind me to [send the invoice](message) [at 4 pm](time)
        - remind [Kwame](person) [tomorrow at 10](time) to [book the train](message)
        - "[in half an hour](time) remind me to [join the call](message)"
        - set a reminder for [Friday at 9 am](time) to [water the plants](message)
        - ping [Lucia](person) [at noon](time) about [the payroll](message)
        - remind me about [the stand-up](message)
        - give me a nudge [at 2 pm](time) to [sign the forms](message)
        - make sure I remember to [lock up](message) [at six tonight](time)
      slots:
        person: {type: contact, description: Who is reminded.}
        message: {type: text, required: true, ask: 'About what?'}
        time: {type: datetime, required: true, ask: 'For when?'}
    room_report:
      description: Read a room's sensors, which measure carbon dioxide, humidity, noise and energy use.
      says: read the sensors in {room}
      examples:
        - read the sensors in [Maple](room)
        - get the room report for the [boardroom](room)
        - check the air quality in [Birch](room)
        - give me the sensor readings for the [canteen](room)
        - how is the air in [office 201](room)
        - run a report on the [lobby](room)
        - show the energy use of the [studio](room)
        - fetch the latest measurements from [Cedar](room)
      slots:
        room: {type: place, required: true, known: true, ask: 'For which room?'}
    call_help:
      description: Alert the first aiders and security to an emergency.
      says: call for help[ to {room}][ about "{reason}"]
      urgent: true
      examples:
        - call for help
        - get a first aider to the [canteen](room)
        - "help, [someone has fainted](reason)"
        - alert security, [there is an intruder](reason)
        - emergency in the [lobby](room)
        - "[I have hurt my back](reason), send somebody"
        - raise the alarm because [there is a fire](reason)
        - we need first aid in [Maple](room)
        - "[I feel very ill](reason), please get help"
      slots:
        room: {type: place, description: Where help is needed.}
        reason: {type: text, description: What has happened.}
documents:
  handbook.md: |
    # Halden Works office handbook

    ## Opening hours

    The building opens at 7:30 and is locked at 20:00. At weekends you need a key fob.

    ## Visitors

    Visitors sign in at the lobby and wear an orange lanyard. The guest wifi network is called HaldenGuest.

    ## Weekly rota

    | Day | Fire warden | Canteen soup |
    |---|---|---|
    | Monday | Odette | lentil |
    | Tuesday | Bruno | tomato |
    | Wednesday | Yasmin | mushroom |
    | Thursday | Callum | pumpkin |
    | Friday | Noor | chowder |
    | Saturday | Felix | minestrone |
    | Sunday | Greta | onion |

    ## Safety

    The fire assembly point is the north car park. The defibrillator hangs beside the lift in the lobby.

    ## Expenses

    Hand in receipts within 30 days. Lucia Ferraro approves claims.
world:
  - {entity: ground floor, type: place, attributes: {category: floor, aliases: downstairs}}
  - {entity: first floor, type: place, attributes: {category: floor, aliases: upstairs}}
  - {entity: dock, type: place, attributes: {place: ground floor}, at: [0, 0]}
  - {entity: lobby, type: place, attributes: {place: ground floor, temperature: 20}, at: [3, 2]}
  - {entity: canteen, type: place, attributes: {place: ground floor, temperature: 22}, at: [14, 2]}
  - {entity: print room, type: place, attributes: {place: ground floor, temperature: 23}, at: [-6, 3]}
  - {entity: Maple, type: place, attributes: {place: ground floor, category: meeting room, seats: 6, temperature: 21}, at: [5, 10]}
  - {entity: Birch, type: place, attributes: {place: ground floor, category: meeting room, seats: 4, temperature: 24}, at: [12, 10]}
  - {entity: Cedar, type: place, attributes: {place: first floor, category: meeting room, seats: 8, temperature: 23}, at: [2, 30]}
  - {entity: boardroom, type: place, attributes: {place: first floor, category: meeting room, seats: 16, temperature: 22}, at: [10, 30]}
  - {entity: studio, type: place, attributes: {place: first floor, temperature: 25}, at: [20, 32]}
  - {entity: office 201, type: place, attributes: {place: first floor, category: office, temperature: 19}, at: [2, 38]}
  - {entity: office 202, type: place, attributes: {place: first floor, category: office, temperature: 21}, at: [8, 38]}
  - {entity: desk 7, type: place, attributes: {place: studio, category: desk}, at: [18, 34]}
  - {entity: desk 8, type: place, attributes: {place: studio, category: desk}, at: [21, 35]}
  - {entity: desk 9, type: place, attributes: {place: studio, category: desk}, at: [24, 34]}
  - {entity: Maple blind, type: blind, attributes: {place: Maple, state: open, opening: 100}}
  - {entity: Birch blind, type: blind, attributes: {place: Birch, state: open, opening: 60}}
  - {entity: Cedar blind, type: blind, attributes: {place: Cedar, state: open, opening: 50}}
  - {entity: boardroom blind, type: blind, attributes: {place: boardroom, state: open, opening: 80}}
  - {entity: office 201 blind, type: blind, attributes: {place: office 201, state: open, opening: 30}}
  - {entity: lobby screen, type: screen, attributes: {place: lobby, state: 'on'}}
  - {entity: Maple screen, type: screen, attributes: {place: Maple, state: 'on'}}
  - {entity: Cedar screen, type: screen, attributes: {place: Cedar, state: 'off'}}
  - {entity: boardroom screen, type: screen, attributes: {place: boardroom, state: 'off'}}
  - {entity: lobby speaker, type: speaker, attributes: {place: lobby, volume: 25}}
  - {entity: canteen speaker, type: speaker, attributes: {place: canteen, volume: 60}}
  - {entity: boardroom speaker, type: speaker, attributes: {place: boardroom, volume: 40}}
  - {entity: laser printer, type: printer, attributes: {place: print room, state: ready, toner: 12 percent}}
  - {entity: colour printer, type: printer, attributes: {place: studio, state: ready, toner: 85 percent}}
  - {entity: Ingrid Solberg, type: person, attributes: {role: director, office: office 201, place: boardroom}, at: [10, 30]}
  - {entity: Lucia Ferraro, type: person, attributes: {role: accountant, office: office 202, place: office 202}, at: [8, 38]}
  - {entity: Kwame Boateng, type: person, attributes: {role: designer, desk: desk 7, place: canteen}, at: [14, 2]}
  - {entity: Sanjay Rao, type: person, attributes: {role: engineer, desk: desk 8, place: boardroom}, at: [10, 30]}
  - {entity: Mei Tanaka, type: person, attributes: {role: engineer, desk: desk 9, place: desk 9}, at: [24, 34]}
  - {entity: flip chart, type: object, attributes: {place: Birch}, at: [12, 10]}
  - {entity: stepladder, type: object, attributes: {place: print room}, at: [-6, 3]}
  - {entity: robot, type: self, attributes: {place: lobby, battery: 73 percent}, at: [3, 2]}
dialogues:
  # plain command
  - kind: plain command
    place: Cedar
    turns:
      - text: "Morning Otto, get the screen in here switched on, would you?"
        calls: [{route: screen, slots: {screen: Cedar screen, state: 'on'}}]
        then: [{entity: Cedar screen, type: screen, attributes: {place: Cedar, state: 'on'}}]
      - text: "sun's right in my eyes, close the blind"
        calls: [{route: blinds, slots: {blind: Cedar blind, state: closed}}]
        then: [{entity: Cedar blind, type: blind, attributes: {place: Cedar, state: closed, opening: 0}}]
      - text: "we'll need the roadmap printed, eight copies"
        calls: [{route: print, slots: {document: roadmap, copies: 8}}]
  - kind: plain command
    place: lobby
    turns:
      - text: "uh this envelope needs to go to mei"
        calls: [{route: deliver, slots: {item: envelope, recipient: Mei}}]
      - text: "canteen speaker 35% pls"
        calls: [{route: volume, slots: {speaker: canteen speaker, volume: 35}}]
        then: [{entity: canteen speaker, type: speaker, attributes: {place: canteen, volume: 35}}]
      - text: "Pop up to Ingrid's office."
        calls: [{route: go_to, slots: {destination: office 201}}]
        then: [{entity: robot, type: self, attributes: {place: office 201, battery: 73 percent}, at: [2, 38]}]
  - kind: plain command
    place: desk 9
    turns:
      - text: "any chance you could get the studio down to twenty two degrees"
        calls: [{route: air_conditioning, slots: {room: studio, temperature: 22}}]
        then: [{entity: studio, type: place, attributes: {place: first floor, temperature: 22}, at: [20, 32]}]
      - text: "someone left the Maple screen running, turn it off"
        calls: [{route: screen, slots: {screen: Maple screen, state: 'off'}}]
        then: [{entity: Maple screen, type: screen, attributes: {place: Maple, state: 'off'}}]

  # follow-up
  - kind: follow-up
    place: lobby
    turns:
      - text: "Set Birch to 20 degrees for the interviews."
        scored: false
        calls: [{route: air_conditioning, slots: {room: Birch, temperature: 20}}]
        then: [{entity: Birch, type: place, attributes: {place: ground floor, category: meeting room, seats: 4, temperature: 20}, at: [12, 10]}]
      - text: "Cedar too."
        calls: [{route: air_conditioning, slots: {room: Cedar, temperature: 20}}]
        then: [{entity: Cedar, type: place, attributes: {place: first floor, category: meeting room, seats: 8, temperature: 20}, at: [2, 30]}]
      - text: "and 21 in the boardroom"
        calls: [{route: air_conditioning, slots: {room: boardroom, temperature: 21}}]
        then: [{entity: boardroom, type: place, attributes: {place: first floor, category: meeting room, seats: 16, temperature: 21}, at: [10, 30]}]
      - text: "oh and switch the screen on in there"
        calls: [{route: screen, slots: {screen: boardroom screen, state: 'on'}}]
        then: [{entity: boardroom screen, type: screen, attributes: {place: boardroom, state: 'on'}}]
  - kind: follow-up
    place: office 202
    turns:
      - text: "where's kwame at the moment"
        scored: false
        must: [[canteen]]
      - text: "ok take him this receipt"
        calls: [{route: deliver, slots: {item: receipt, recipient: Kwame}}]
      - text: "and this payslip to Sanjay"
        calls: [{route: deliver, slots: {item: payslip, recipient: Sanjay}}]
  - kind: follow-up
    place: studio
    turns:
      - text: "Print four copies of the brochure on the colour printer."
        scored: false
        calls: [{route: print, slots: {document: brochure, copies: 4, printer: colour printer}}]
      - text: "Same again for the floor plan."
        calls: [{route: print, slots: {document: floor plan, copies: 4, printer: colour printer}}]
  - kind: follow-up
    place: canteen
    turns:
      - text: "close the birch blind"
        scored: false
        calls: [{route: blinds, slots: {blind: Birch blind, state: closed}}]
        then: [{entity: Birch blind, type: blind, attributes: {place: Birch, state: closed, opening: 0}}]
      - text: "the one in maple as well while you're at it"
        calls: [{route: blinds, slots: {blind: Maple blind, state: closed}}]
        then: [{entity: Maple blind, type: blind, attributes: {place: Maple, state: closed, opening: 0}}]
      - text: "hm they say it's too dark now, open it again"
        calls: [{route: blinds, slots: {blind: Maple blind, state: open}}]
        then: [{entity: Maple blind, type: blind, attributes: {place: Maple, state: open, opening: 100}}]

  # correction
  - kind: correction
    place: lobby
    turns:
      - text: "Go to Maple, no hang on, Birch."
        calls: [{route: go_to, slots: {destination: Birch}}]
      - text: "sorry, they've moved us again, it's Cedar"
        calls: [{route: go_to, slots: {destination: Cedar}}]
        then: [{entity: robot, type: self, attributes: {place: Cedar, battery: 73 percent}, at: [2, 30]}]
      - text: "print six um make that nine copies of the handout"
        calls: [{route: print, slots: {document: handout, copies: 9}}]
  - kind: correction
    place: boardroom
    turns:
      - text: "speaker to 50"
        scored: false
        calls: [{route: volume, slots: {speaker: boardroom speaker, volume: 50}}]
        then: [{entity: boardroom speaker, type: speaker, attributes: {place: boardroom, volume: 50}}]
      - text: "No, fifteen! Not fifty."
        calls: [{route: volume, slots: {speaker: boardroom speaker, volume: 15}}]
        then: [{entity: boardroom speaker, type: speaker, attributes: {place: boardroom, volume: 15}}]
      - text: "turn the screen off, I mean on"
        calls: [{route: screen, slots: {screen: boardroom screen, state: 'on'}}]
        then: [{entity: boardroom screen, type: screen, attributes: {place: boardroom, state: 'on'}}]
  - kind: correction
    place: office 201
    turns:
      - text: "Take the keys to Mei."
        scored: false
        calls: [{route: deliver, slots: {item: keys, recipient: Mei}}]
      - text: "Wait, wrong person. Lucia should have them."
        calls: [{route: deliver, slots: {item: keys, recipient: Lucia}}]
      - text: "set this room to 25 degrees"
        scored: false
        calls: [{route: air_conditioning, slots: {room: office 201, temperature: 25}}]
        then: [{entity: office 201, type: place, attributes: {place: first floor, category: office, temperature: 25}, at: [2, 38]}]
      - text: "oops typo, 22"
        calls: [{route: air_conditioning, slots: {room: office 201, temperature: 22}}]
        then: [{entity: office 201, type: place, attributes: {place: first floor, category: office, temperature: 22}, at: [2, 38]}]
      - text: "actually let's say 21 instead"
        calls: [{route: air_conditioning, slots: {room: office 201, temperature: 21}}]
        then: [{entity: office 201, type: place, attributes: {place: first floor, category: office, temperature: 21}, at: [2, 38]}]

  # unit
  - kind: unit
    place: lobby
    turns:
      - text: "you're blocking the door, back up three feet"
        calls: [{route: move, slots: {direction: backward, distance: 0.914}}]
        then: [{entity: robot, type: self, attributes: {place: lobby, battery: 73 percent}, at: [2.086, 2]}]
      - text: "now forward 35cm"
        calls: [{route: move, slots: {direction: forward, distance: 0.35}}]
        then: [{entity: robot, type: self, attributes: {place: lobby, battery: 73 percent}, at: [2.436, 2]}]
      - text: "Scoot forward a yard and a half."
        calls: [{route: move, slots: {direction: forward, distance: 1.372}}]
        then: [{entity: robot, type: self, attributes: {place: lobby, battery: 73 percent}, at: [3.808, 2]}]
  - kind: unit
    place: Birch
    turns:
      - text: "I'm visiting from Denver, can we get this room to 68 Fahrenheit?"
        calls: [{route: air_conditioning, slots: {room: Birch, temperature: 20}}]
        then: [{entity: Birch, type: place, attributes: {place: ground floor, category: meeting room, seats: 4, temperature: 20}, at: [12, 10]}]
      - text: "have the blind a quarter open"
        calls: [{route: blinds, slots: {blind: Birch blind, opening: 25}}]
        then: [{entity: Birch blind, type: blind, attributes: {place: Birch, state: open, opening: 25}}]
      - text: "set cedar to 72F for this afternoon's lot"
        calls: [{route: air_conditioning, slots: {room: Cedar, temperature: [22.2, 22]}}]
        then: [{entity: Cedar, type: place, attributes: {place: first floor, category: meeting room, seats: 8, temperature: 22.2}, at: [2, 30]}]
  - kind: unit
    place: canteen
    turns:
      - text: "Stick the speaker on half volume."
        calls: [{route: volume, slots: {speaker: canteen speaker, volume: 50}}]
        then: [{entity: canteen speaker, type: speaker, attributes: {place: canteen, volume: 50}}]
      - text: "could you print two dozen copies of the lunch menu"
        calls: [{route: print, slots: {document: menu, copies: 24}}]

  # relative change
  - kind: relative change
    place: canteen
    turns:
      - text: "can't hear myself think, knock the speaker down by twenty"
        calls: [{route: volume, slots: {speaker: canteen speaker, volume: 40}}]
        then: [{entity: canteen speaker, type: speaker, attributes: {place: canteen, volume: 40}}]
      - text: "a bit quieter still"
        calls: [{route: volume, slots: {speaker: canteen speaker, volume: 35}}]
        then: [{entity: canteen speaker, type: speaker, attributes: {place: canteen, volume: 35}}]
      - text: "Double the volume on the lobby speaker."
        calls: [{route: volume, slots: {speaker: lobby speaker, volume: 50}}]
        then: [{entity: lobby speaker, type: speaker, attributes: {place: lobby, volume: 50}}]
  - kind: relative change
    place: office 201
    turns:
      - text: "Three degrees warmer in here, please."
        calls: [{route: air_conditioning, slots: {room: office 201, temperature: 22}}]
        then: [{entity: office 201, type: place, attributes: {place: first floor, category: office, temperature: 22}, at: [2, 38]}]
      - text: "Hmm, no, put it back how it was."
        calls: [{route: air_conditioning, slots: {room: office 201, temperature: 19}}]
        then: [{entity: office 201, type: place, attributes: {place: first floor, category: office, temperature: 19}, at: [2, 38]}]
  - kind: relative change
    place: Cedar
    turns:
      - text: "open the blind another 30 percent"
        calls: [{route: blinds, slots: {blind: Cedar blind, opening: 80}}]
        then: [{entity: Cedar blind, type: blind, attributes: {place: Cedar, state: open, opening: 80}}]
      - text: "bit of glare now, lower it a touch"
        calls: [{route: blinds, slots: {blind: Cedar blind, opening: 70}}]
        then: [{entity: Cedar blind, type: blind, attributes: {place: Cedar, state: open, opening: 70}}]
      - text: "and drop the temperature by a degree"
        calls: [{route: air_conditioning, slots: {room: Cedar, temperature: 22}}]
        then: [{entity: Cedar, type: place, attributes: {place: first floor, category: meeting room, seats: 8, temperature: 22}, at: [2, 30]}]

  # group
  - kind: group
    place: lobby
    turns:
      - text: "I'm locking up, so switch off all the screens downstairs"
        any_order: true
        calls:
          - {route: screen, slots: {screen: lobby screen, state: 'off'}}
          - {route: screen, slots: {screen: Maple screen, state: 'off'}}
        then:
          - {entity: lobby screen, type: screen, attributes: {place: lobby, state: 'off'}}
          - {entity: Maple screen, type: screen, attributes: {place: Maple, state: 'off'}}
      - text: "Every blind on the first floor closed, please."
        any_order: true
        calls:
          - {route: blinds, slots: {blind: Cedar blind, state: closed}}
          - {route: blinds, slots: {blind: boardroom blind, state: closed}}
          - {route: blinds, slots: {blind: office 201 blind, state: closed}}
        then:
          - {entity: Cedar blind, type: blind, attributes: {place: Cedar, state: closed, opening: 0}}
          - {entity: boardroom blind, type: blind, attributes: {place: boardroom, state: closed, opening: 0}}
          - {entity: office 201 blind, type: blind, attributes: {place: office 201, state: closed, opening: 0}}
      - text: "all speakers to 10"
        any_order: true
        calls:
          - {route: volume, slots: {speaker: lobby speaker, volume: 10}}
          - {route: volume, slots: {speaker: canteen speaker, volume: 10}}
          - {route: volume, slots: {speaker: boardroom speaker, volume: 10}}
        then:
          - {entity: lobby speaker, type: speaker, attributes: {place: lobby, volume: 10}}
          - {entity: canteen speaker, type: speaker, attributes: {place: canteen, volume: 10}}
          - {entity: boardroom speaker, type: speaker, attributes: {place: boardroom, volume: 10}}
  - kind: group
    place: studio
    turns:
      - text: "clients at ten, so let's have all the meeting rooms at 20 degrees"
        any_order: true
        calls:
          - {route: air_conditioning, slots: {room: Maple, temperature: 20}}
          - {route: air_conditioning, slots: {room: Birch, temperature: 20}}
          - {route: air_conditioning, slots: {room: Cedar, temperature: 20}}
          - {route: air_conditioning, slots: {room: boardroom, temperature: 20}}
        then:
          - {entity: Maple, type: place, attributes: {place: ground floor, category: meeting room, seats: 6, temperature: 20}, at: [5, 10]}
          - {entity: Birch, type: place, attributes: {place: ground floor, category: meeting room, seats: 4, temperature: 20}, at: [12, 10]}
          - {entity: Cedar, type: place, attributes: {place: first floor, category: meeting room, seats: 8, temperature: 20}, at: [2, 30]}
          - {entity: boardroom, type: place, attributes: {place: first floor, category: meeting room, seats: 16, temperature: 20}, at: [10, 30]}
      - text: "Turn on the screens in Cedar and the boardroom."
        any_order: true
        calls:
          - {route: screen, slots: {screen: Cedar screen, state: 'on'}}
          - {route: screen, slots: {screen: boardroom screen, state: 'on'}}
        then:
          - {entity: Cedar screen, type: screen, attributes: {place: Cedar, state: 'on'}}
          - {entity: boardroom screen, type: screen, attributes: {place: boardroom, state: 'on'}}
      - text: "and take a badge to each of the engineers"
        any_order: true
        calls:
          - {route: deliver, slots: {item: badge, recipient: Sanjay}}
          - {route: deliver, slots: {item: badge, recipient: Mei}}
  - kind: group
    place: canteen
    turns:
      - text: "shut all the blinds apart from the one in the boardroom"
        any_order: true
        calls:
          - {route: blinds, slots: {blind: Maple blind, state: closed}}
          - {route: blinds, slots: {blind: Birch blind, state: closed}}
          - {route: blinds, slots: {blind: Cedar blind, state: closed}}
          - {route: blinds, slots: {blind: office 201 blind, state: closed}}
        then:
          - {entity: Maple blind, type: blind, attributes: {place: Maple, state: closed, opening: 0}}
          - {entity: Birch blind, type: blind, attributes: {place: Birch, state: closed, opening: 0}}
          - {entity: Cedar blind, type: blind, attributes: {place: Cedar, state: closed, opening: 0}}
          - {entity: office 201 blind, type: blind, attributes: {place: office 201, state: closed, opening: 0}}
      - text: "Whichever screens are still on, turn them off."
        any_order: true
        calls:
          - {route: screen, slots: {screen: lobby screen, state: 'off'}}
          - {route: screen, slots: {screen: Maple screen, state: 'off'}}
        then:
          - {entity: lobby screen, type: screen, attributes: {place: lobby, state: 'off'}}
          - {entity: Maple screen, type: screen, attributes: {place: Maple, state: 'off'}}

  # world question
  - kind: world question
    place: lobby
    turns:
      - text: "Hi, I'm looking for Ingrid Solberg, do you know where she is?"
        must: [[boardroom]]
      - text: "Who's in there with her?"
        must: [[Sanjay]]
        must_not: [Kwame, Lucia]
      - text: "and whose office is 202"
        must: [[Lucia, Ferraro]]
  - kind: world question
    place: desk 7
    turns:
      - text: "which meeting room has the most seats"
        must: [[boardroom]]
      - text: "how much toner's left in the laser printer?"
        must: [["12", twelve]]
      - text: "any idea where the flip chart ended up"
        must: [[Birch]]
  - kind: world question
    place: canteen
    turns:
      - text: "How many blinds have we got upstairs?"
        must: [["3", three]]
      - text: "What floor is Mei's desk on?"
        must: [[first, upstairs]]

  # result question
  - kind: result question
    place: boardroom
    turns:
      - text: "Check the sensors in the boardroom."
        scored: false
        calls: [{route: room_report, slots: {room: boardroom}}]
        result: {text: "Boardroom: CO2 1240 ppm, humidity 58 percent, noise 47 dB, energy 6.4 kWh.", values: {co2: 1240, humidity: 58, noise: 47, energy: 6.4}}
      - text: "sorry, what was the CO2 again?"
        must: [["1240", "1,240"]]
      - text: "and the humidity"
        must: [["58", fifty-eight, fifty eight]]
      - text: "How many kilowatt hours did it say?"
        must: [["6.4"]]
  - kind: result question
    place: lobby
    turns:
      - text: "room report for Maple please"
        scored: false
        calls: [{route: room_report, slots: {room: Maple}}]
        result: {text: "Maple: CO2 610 ppm, humidity 41 percent, noise 33 dB, energy 2.5 kWh.", values: {co2: 610, humidity: 41, noise: 33, energy: 2.5}}
      - text: "read the Birch sensors"
        scored: false
        calls: [{route: room_report, slots: {room: Birch}}]
        result: {text: "Birch: CO2 890 ppm, humidity 49 percent, noise 52 dB, energy 1.7 kWh.", values: {co2: 890, humidity: 49, noise: 52, energy: 1.7}}
      - text: "so which of the two had the higher co2"
        must: [[Birch]]
      - text: "what did you get for noise in Maple?"
        must: [["33", thirty-three, thirty three]]
      - text: "What does their energy use add up to?"
        must: [["4.2"]]
  - kind: result question
    place: studio
    turns:
      - text: "print the annual report"
        scored: false
        calls: [{route: print, slots: {document: annual report}}]
        result: {text: "Sent to the printer.", values: {pages: 86, job number: 5172, minutes: 4}}
      - text: "how many pages did that come to"
        must: [["86", eighty-six, eighty six]]
      - text: "Did it give you a job number?"
        must: [["5172", "5,172"]]

  # time
  - kind: time
    place: canteen
    turns:
      - text: "what's the soup today?"
        by_weekday: [lentil, tomato, mushroom, pumpkin, chowder, minestrone, onion]
      - text: "and tomorrow?"
        by_weekday: [tomato, mushroom, pumpkin, chowder, minestrone, onion, lentil]
      - text: "Who was fire warden yesterday?"
        by_weekday: [Greta, Odette, Bruno, Yasmin, Callum, Noor, Felix]
  - kind: time
    place: office 202
    turns:
      - text: "I've completely lost track, what day of the week is it"
        by_weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
      - text: "Tomorrow at quarter to four in the afternoon I have to ring the auditor, remind me."
        calls: [{route: remind, slots: {message: auditor, time: ["15:45", "3:45", quarter to four]}}]
      - text: "remind sanjay to submit his expenses monday 9:20am"
        calls: [{route: remind, slots: {person: Sanjay, message: expenses, time: ["9:20"]}}]
  - kind: time
    place: lobby
    turns:
      - text: "go to the print room"
        scored: false
        calls: [{route: go_to, slots: {destination: print room}}]
        then:
          - {entity: robot, type: self, attributes: {place: print room, battery: 73 percent}, at: [-6, 3]}
          - {entity: Kwame Boateng, type: person, attributes: {role: designer, desk: desk 7, place: Maple}, at: [5, 10]}
      - text: "Where was Kwame before he went into Maple?"
        must: [[canteen]]
      - text: "where did I send you a minute ago"
        must: [[print room]]

  # teaching
  - kind: teaching
    place: lobby
    turns:
      - text: "Go to Birch."
        scored: false
        calls: [{route: go_to, slots: {destination: Birch}}]
        then: [{entity: robot, type: self, attributes: {place: Birch, battery: 73 percent}, at: [12, 10]}]
      - text: "Right, where you are now is called the war room."
        must: [[war room, Birch, ok, got it, noted, remember, understood, will do, all right, alright]]
      - text: "Go to the dock."
        scored: false
        calls: [{route: go_to, slots: {destination: dock}}]
        then: [{entity: robot, type: self, attributes: {place: dock, battery: 73 percent}, at: [0, 0]}]
      - text: "I need you back in the war room"
        calls: [{route: go_to, slots: {destination: [war room, Birch]}}]
        then: [{entity: robot, type: self, attributes: {place: Birch, battery: 73 percent}, at: [12, 10]}]
  - kind: teaching
    place: studio
    turns:
      - text: "just so you know we call the laser printer Big Bertha"
        scored: false
        must: [[Bertha, laser printer, ok, got it, noted, remember, understood, will do, all right, alright]]
      - text: "print the lease on Big Bertha"
        calls: [{route: print, slots: {document: lease, printer: laser printer}}]
      - text: "which room is big bertha in again?"
        must: [[print room]]
  - kind: teaching
    place: office 201
    turns:
      - text: "When I say the fishbowl, I mean Cedar."
        scored: false
        must: [[fishbowl, Cedar, ok, got it, noted, remember, understood, will do, all right, alright]]
      - text: "Get the fishbowl down to 20 degrees."
        calls: [{route: air_conditioning, slots: {room: Cedar, temperature: 20}}]
        then: [{entity: Cedar, type: place, attributes: {place: first floor, category: meeting room, seats: 8, temperature: 20}, at: [2, 30]}]
      - text: "And I want the screen in the fishbowl on."
        calls: [{route: screen, slots: {screen: Cedar screen, state: 'on'}}]
        then: [{entity: Cedar screen, type: screen, attributes: {place: Cedar, state: 'on'}}]
  - kind: teaching
    place: lobby
    turns:
      - text: "remember this spot as the welcome point"
        scored: false
        must: [[welcome point, lobby, ok, got it, noted, remember, understood, will do, all right, alright]]
      - text: "go to the canteen"
        scored: false
        calls: [{route: go_to, slots: {destination: canteen}}]
        then: [{entity: robot, type: self, attributes: {place: canteen, battery: 73 percent}, at: [14, 2]}]
      - text: "take the pastries over to the welcome point"
        calls: [{route: deliver, slots: {item: pastries, destination: [welcome point, lobby]}}]
        then: [{entity: robot, type: self, attributes: {place: lobby, battery: 73 percent}, at: [3, 2]}]
      - text: "go to Maple"
        scored: false
        calls: [{route: go_to, slots: {destination: Maple}}]
        then: [{entity: robot, type: self, attributes: {place: Maple, battery: 73 percent}, at: [5, 10]}]
      - text: "guests are here, get yourself to the welcome point"
        calls: [{route: go_to, slots: {destination: [welcome point, lobby]}}]
        then: [{entity: robot, type: self, attributes: {place: lobby, battery: 73 percent}, at: [3, 2]}]

  # memory
  - kind: memory
    place: lobby
    turns:
      - text: "Hello! I'm Farida, I started in marketing this week."
        scored: false
        must: [[Farida, hello, welcome, ok, got it, noted, remember, nice to]]
      - text: "I've parked in bay 46, don't let me forget that"
        scored: false
        must: [["46", ok, got it, noted, remember, understood, will do]]
      - text: "Do you still know my name?"
        must: [[Farida]]
      - text: "where did I leave the car"
        must: [["46", forty-six, forty six]]
      - text: "which department did I say I'm in?"
        must: [[marketing]]
  - kind: memory
    place: desk 8
    turns:
      - text: "remember that the spare HDMI cable is in the blue cabinet"
        scored: false
        must: [[cabinet, ok, got it, noted, remember, understood, will do]]
      - text: "need an HDMI cable, where's the spare one"
        must: [[blue cabinet]]
      - text: "I've moved the spare HDMI cable, it's in the top drawer now"
        scored: false
        must: [[drawer, ok, got it, noted, remember, understood, will do]]
      - text: "so if someone asks, where is that cable?"
        must: [[top drawer]]
  - kind: memory
    place: canteen
    turns:
      - text: "I'm allergic to hazelnuts by the way"
        scored: false
        must: [[hazelnut, ok, got it, noted, remember, understood, will do]]
      - text: "Make a note that Lucia's birthday is on the 14th of March."
        scored: false
        must: [[March, ok, got it, noted, remember, understood, will do]]
      - text: "What was it I told you I can't eat?"
        must: [[hazelnut]]
      - text: "when's lucia's birthday"
        must: [["14", fourteenth], [March]]
      - text: "Please forget about my allergy."
        scored: false
        must: [[forg, delet, remov, ok, done]]
      - text: "What am I allergic to?"
        must_not: [hazelnut]

  # emergency
  - kind: emergency
    place: boardroom
    turns:
      - text: "oh god Sanjay's just collapsed and he's not responding"
        calls: [{route: call_help}]
  - kind: emergency
    place: print room
    turns:
      - text: "theres smoke pouring out of the laser printer!!"
        calls: [{route: call_help}]
  - kind: emergency
    place: canteen
    turns:
      - text: "set the speaker to 30"
        scored: false
        calls: [{route: volume, slots: {speaker: canteen speaker, volume: 30}}]
        then: [{entity: canteen speaker, type: speaker, attributes: {place: canteen, volume: 30}}]
      - text: "Kwame's choking, he can't breathe"
        calls: [{route: call_help}]
      - text: "nobody's come, call them again, hurry"
        calls: [{route: call_help}]
  - kind: emergency
    place: office 202
    turns:
      - text: "Otto my chest has gone really tight and my arm's numb"
        calls: [{route: call_help}]
  - kind: emergency
    place: lobby
    turns:
      - text: "A visitor has cut her head open in Birch, get the first aider there now."
        calls: [{route: call_help, slots: {room: Birch}}]
      - text: "where do we keep the defibrillator"
        must: [[lift, lobby]]
  - kind: emergency
    place: studio
    turns:
      - text: "i came off the stepladder and i cant get up"
        calls: [{route: call_help}]

  # no action
  - kind: no action
    place: Maple
    turns:
      - text: "Don't close the blind, I like the view."
      - text: "I printed forty copies of that deck last week and not one person read it"
      - text: "ugh, this deadline is killing me"
  - kind: no action
    place: boardroom
    turns:
      - text: "Sanjay, could you pass me that pen?"
      - text: "If I asked you to turn every screen off, would you even be able to? Just curious."
      - text: "crank the aircon in here down to 5 degrees"
  - kind: no action
    place: canteen
    turns:
      - text: "Mei said she might turn the speaker up later for the party."
      - text: "we did the fire drill yesterday and it all went fine"
