# Model-written and model-labelled.
# The robot of a mountain observatory with a visitors' wing. Format: docs/evaluation.md, "Dialogue files".
agent:
  name: tycho
  persona: You are Tycho, the robot of Corvan Peak Observatory. You help the night staff and the visitors, and you are calm and clear.
  routes:
    drive:
      description: Drive to a place on the site, or lead someone there.
      says: drive to {destination}
      examples:
        - drive to the [control room](destination)
        - head for the [east dome](destination)
        - take us to the [planetarium](destination)
        - come over to the [cafe](destination) please
        - guide these people to the [exhibition hall](destination)
        - back to the [foyer](destination)
        - can you go out to the [terrace](destination)
        - meet me at [cabin 2](destination)
      slots:
        destination: {type: place, required: true, known: true, ask: 'Where to?'}
    deliver:
      description: Carry something to a person or a place.
      says: deliver the {item}[ from {origin}][ to {recipient}][ to {destination}]
      examples:
        - deliver this [cable](item) to the [west dome](destination)
        - get me a [torch](item)
        - take the [logbook](item) to [Priya](recipient)
        - fetch the [gloves](item) from the [workshop](origin)
        - move the [leaflets](item) from the [foyer](origin) to the [cafe](destination)
        - bring [Mateo](recipient) a [coffee](item)
        - "[Dr Okafor](recipient) needs the [laptop](item)"
        - please carry these [towels](item) to [cabin 1](destination)
      slots:
        item: {type: entity, required: true, ask: 'What should I carry?'}
        origin: {type: place, description: Where to pick it up.}
        recipient: {type: contact, description: Who gets it.}
        destination: {type: place, description: Where it goes.}
    lights:
      description: Switch or dim a light.
      says: set the {light}[ {state}][ to {brightness} percent]
      examples:
        - switch [off](state) the [foyer light](light)
        - "[workshop light](light) [on](state)"
        - turn the [light in cabin 3](light) [on](state)
        - dim the [planetarium light](light) to [5](brightness) percent
        - set the [cafe light](light) at [sixty](brightness) percent
        - can you turn the [light](light) [off](state)
        - make the [terrace light](light) dimmer
        - I want the [control room light](light) brighter
      slots:
        light: {type: entity, of: light, required: true, known: true, ask: 'Which light?'}
        state: {type: choice, choices: ["on", "off"], synonyms: {"off": [out]}}
        brightness: {type: number, unit: percent, step: 10, min: 0, max: 100, description: How bright.}
    thermostat:
      description: Set the temperature of a room.
      says: set {room} to {temperature} degrees
      examples:
        - set [cabin 1](room) to [20](temperature) degrees
        - heat the [workshop](room) to [sixteen](temperature)
        - "[cafe](room) thermostat to [21](temperature)"
        - I'd like [nineteen](temperature) degrees in the [control room](room)
        - make the [foyer](room) warmer
        - turn down the heat in the [planetarium](room)
        - put the heating on [18.5](temperature)
        - cool the [exhibition hall](room) to [17](temperature) degrees
      slots:
        room: {type: place, required: true, known: true, ask: 'Which room?'}
        temperature: {type: number, unit: degC, step: 1, required: true, min: 5, max: 27, description: The temperature., ask: 'What temperature?'}
    shutters:
      description: Open or close a shutter.
      says: set the {shutter} to {state}
      examples:
        - "[open](state) the [east shutter](shutter)"
        - "[close](state) the [west shutter](shutter)"
        - please [shut](state) the [cafe shutter](shutter)
        - can you [open](state) the [shutter](shutter)
        - I need the [shutter in the west dome](shutter) [open](state)
        - "[foyer shutter](shutter) [closed](state) please"
        - go ahead and [close](state) the [east shutter](shutter)
        - let's [open](state) the [foyer shutter](shutter)
      slots:
        shutter: {type: entity, of: shutter, required: true, known: true, ask: 'Which shutter?'}
        state: {type: choice, choices: [open, closed], required: true, synonyms: {closed: [close, shut]}}
    point:
      description: Point a telescope at something in the sky.
      says: point the {telescope} at {target}
      examples:
        - point the [reflector](telescope) at [Mars](target)
        - slew the [refractor](telescope) to [Vega](target)
        - aim the [telescope](telescope) at [the Moon](target)
        - put [M31](target) in the [reflector](telescope)
        - "[refractor](telescope) to [Sirius](target) please"
        - show us [Venus](target) through the [refractor](telescope)
        - get the [reflector](telescope) onto [the Crab Nebula](target)
        - slew the [reflector](telescope)
      slots:
        telescope: {type: entity, of: telescope, required: true, known: true, ask: 'Which telescope?'}
        target: {type: text, required: true, description: The object in the sky., ask: 'At what?'}
    focus:
      description: Move the focuser of a telescope to a position.
      says: set the focus of the {telescope} to {focus} millimetres
      examples:
        - set the focus of the [reflector](telescope) to [40](focus) millimetres
        - focus the [refractor](telescope) at [22](focus) mm
        - "[reflector](telescope) focus [38.5](focus)"
        - move the focuser on the [refractor](telescope) to [thirty](focus)
        - increase the focus on the [reflector](telescope)
        - take the [refractor](telescope) focus down
        - put the focus at [45](focus) mm
        - refocus the [telescope](telescope) to [nineteen](focus) millimetres
      slots:
        telescope: {type: entity, of: telescope, required: true, known: true, ask: 'Which telescope?'}
        focus: {type: number, unit: mm, step: 1, required: true, min: 0, max: 90, description: The focuser's position., ask: 'To what position?'}
    expose:
      description: Take an exposure with a telescope's camera.
      says: take an exposure of {duration} with the {telescope}
      examples:
        - take a [30 second](duration) exposure with the [reflector](telescope)
        - expose the [refractor](telescope) for [five minutes](duration)
        - start an exposure on the [reflector](telescope)
        - one frame of [10 seconds](duration) on the [refractor](telescope)
        - "[reflector](telescope) exposure, [twenty minutes](duration)"
        - image with the [refractor](telescope) for [2 minutes](duration)
        - I need a [60 second](duration) frame from the [reflector](telescope)
        - run a [ten minute](duration) exposure
      slots:
        telescope: {type: entity, of: telescope, required: true, known: true, ask: 'Which telescope?'}
        duration: {type: duration, required: true, ask: 'How long?'}
    read_mast:
      description: Take a fresh reading from a weather mast.
      says: take a reading from the {mast}
      examples:
        - read the [summit mast](mast)
        - take a reading from the [road mast](mast)
        - poll the [summit mast](mast)
        - get the latest from the [road mast](mast)
        - check the [summit mast](mast) please
        - I need a weather reading off the [road mast](mast)
        - query the [mast](mast)
        - "[summit mast](mast) readout"
      slots:
        mast: {type: entity, of: mast, required: true, known: true, ask: 'Which mast?'}
    ticket:
      description: Look up a visitor's ticket.
      says: look up the ticket of {visitor}
      examples:
        - "look up [Greta](visitor)'s ticket"
        - find the ticket for [Yusuf](visitor)
        - "check [Colin Baird](visitor)'s ticket"
        - pull up the ticket of [Greta Lindqvist](visitor)
        - ticket details for [Colin](visitor)
        - search the ticket list for [Yusuf Demir](visitor)
        - "can you bring up [Colin](visitor)'s ticket"
        - look up a ticket
      slots:
        visitor: {type: contact, required: true, known: true, ask: 'Whose ticket?'}
    remind:
      description: Set a reminder for someone at a time.
      says: remind {person} to {message} at {time}
      examples:
        - remind me [at 9 pm](time) to [take the flats](message)
        - remind [Mateo](person) to [fill the dewar](message) [at 6 pm](time)
        - "[in an hour](time) remind me to [look at the clouds](message)"
        - set a reminder for [tomorrow at 8 am](time) to [email the logs](message)
        - remind me about [the backup](message)
        - ping [Priya](person) [at midnight](time) about [the handover](message)
        - "don't let me forget to [lock up](message) [at ten](time)"
        - reminder for [Hana](person) [on Friday at noon](time) to [order milk](message)
      slots:
        person: {type: contact, description: Who is reminded.}
        message: {type: text, required: true, ask: 'About what?'}
        time: {type: datetime, required: true, ask: 'When?'}
    call_medic:
      description: Call the duty medic for urgent help.
      says: call the duty medic[ to {location}][ about "{reason}"]
      urgent: true
      examples:
        - call the medic
        - get the medic to the [terrace](location)
        - help me
        - "[someone has collapsed](reason), get help"
        - first aid to the [cafe](location) now
        - "I need a medic, [I'm hurt](reason)"
        - emergency in the [west dome](location)
        - send help to [cabin 3](location), [she is very sick](reason)
      slots:
        location: {type: place, description: Where help is needed.}
        reason: {type: text, description: What is wrong.}
documents:
  visitor-guide.md: |
    # Corvan Peak Observatory: visitor guide

    ## Times
    The exhibition hall is open from 11 am to 7 pm.
    The cafe is open from 1 pm to 10 pm.
    The planetarium show starts at 6:15 pm.
    The night tour starts at 9:15 pm.
    The last shuttle leaves at 11:30 pm.

    ## Evening programme
    | Day | Talk | Soup |
    |---|---|---|
    | Monday | Comets | Leek |
    | Tuesday | Black holes | Tomato |
    | Wednesday | Exoplanets | Pumpkin |
    | Thursday | Eclipses | Mushroom |
    | Friday | Galaxies | Minestrone |
    | Saturday | Meteorites | Goulash |
    | Sunday | Auroras | Parsnip |

    ## Prices
    The planetarium show costs 9 euros.
    The night tour costs 24 euros.
    The shuttle costs 6 euros.
    A cabin costs 70 euros a night.

    ## Rules and safety
    Only red torches may be used on the terrace.
    Visitors may enter the domes only with a guide.
    For mild altitude sickness, rest, drink water and tell a member of staff.
    In a thunderstorm, shelter in the planetarium.
    The oxygen cylinder is kept in the control room.

    ## Mount errors
    Mount error 12 means that the horizon limit was reached.
    Mount error 30 means that the drive motor has stalled.
world:
  - {entity: visitors' wing, type: place, attributes: {category: building, aliases: 'visitor wing, visitors wing'}}
  - {entity: science block, type: place, attributes: {category: building}}
  - {entity: lodge, type: place, attributes: {category: building}}
  - {entity: foyer, type: place, attributes: {place: visitors' wing, temperature: 16}, at: [0, 0]}
  - {entity: cafe, type: place, attributes: {place: visitors' wing, temperature: 21}, at: [8, 0]}
  - {entity: exhibition hall, type: place, attributes: {place: visitors' wing, temperature: 18}, at: [0, 10]}
  - {entity: planetarium, type: place, attributes: {place: visitors' wing, temperature: 20}, at: [10, 12]}
  - {entity: terrace, type: place, attributes: {}, at: [16, -6]}
  - {entity: control room, type: place, attributes: {place: science block, temperature: 19}, at: [40, 20]}
  - {entity: workshop, type: place, attributes: {place: science block, temperature: 12}, at: [46, 14]}
  - {entity: east dome, type: place, attributes: {place: science block, category: dome, temperature: 2}, at: [58, 26]}
  - {entity: west dome, type: place, attributes: {place: science block, category: dome, temperature: 4}, at: [28, 30]}
  - {entity: cabin 1, type: place, attributes: {place: lodge, category: cabin, temperature: 18}, at: [-20, 6]}
  - {entity: cabin 2, type: place, attributes: {place: lodge, category: cabin, temperature: 13}, at: [-20, 12]}
  - {entity: cabin 3, type: place, attributes: {place: lodge, category: cabin, temperature: 22}, at: [-20, 18]}
  - {entity: cabin 4, type: place, attributes: {place: lodge, category: cabin, temperature: 15}, at: [-20, 24]}
  - {entity: foyer light, type: light, attributes: {place: foyer, state: 'on', brightness: 70}}
  - {entity: cafe light, type: light, attributes: {place: cafe, state: 'on', brightness: 90}}
  - {entity: exhibition hall light, type: light, attributes: {place: exhibition hall, state: 'on', brightness: 60}}
  - {entity: planetarium light, type: light, attributes: {place: planetarium, state: 'on', brightness: 30}}
  - {entity: terrace light, type: light, attributes: {place: terrace, state: 'off', brightness: 0}}
  - {entity: control room light, type: light, attributes: {place: control room, state: 'on', brightness: 40}}
  - {entity: workshop light, type: light, attributes: {place: workshop, state: 'off', brightness: 0}}
  - {entity: cabin 1 light, type: light, attributes: {place: cabin 1, state: 'on', brightness: 50}}
  - {entity: cabin 2 light, type: light, attributes: {place: cabin 2, state: 'off', brightness: 0}}
  - {entity: cabin 3 light, type: light, attributes: {place: cabin 3, state: 'on', brightness: 80}}
  - {entity: cabin 4 light, type: light, attributes: {place: cabin 4, state: 'off', brightness: 0}}
  - {entity: east shutter, type: shutter, attributes: {place: east dome, state: open}}
  - {entity: west shutter, type: shutter, attributes: {place: west dome, state: closed}}
  - {entity: cafe shutter, type: shutter, attributes: {place: cafe, state: open}}
  - {entity: foyer shutter, type: shutter, attributes: {place: foyer, state: open}}
  - {entity: reflector, type: telescope, attributes: {place: east dome, aperture: 120 cm, focus: 42}}
  - {entity: refractor, type: telescope, attributes: {place: west dome, aperture: 35 cm, focus: 24}}
  - {entity: summit mast, type: mast, attributes: {}}
  - {entity: road mast, type: mast, attributes: {}}
  - {entity: Ngozi Okafor, type: person, attributes: {role: director, place: control room, aliases: Dr Okafor}, at: [40, 20]}
  - {entity: Priya Raman, type: person, attributes: {role: astronomer, place: control room, cabin: cabin 1}, at: [40, 20]}
  - {entity: Mateo Quispe, type: person, attributes: {role: engineer, place: east dome}, at: [58, 26]}
  - {entity: Hana Novak, type: person, attributes: {role: guide, place: planetarium}, at: [10, 12]}
  - {entity: Greta Lindqvist, type: person, attributes: {role: visitor, place: cafe, cabin: cabin 2}, at: [8, 0]}
  - {entity: Yusuf Demir, type: person, attributes: {role: visitor, place: terrace, cabin: cabin 3}, at: [16, -6]}
  - {entity: Colin Baird, type: person, attributes: {role: visitor, place: cafe, cabin: cabin 4}, at: [8, 0]}
  - {entity: laser pointer, type: object, attributes: {place: exhibition hall}, at: [0, 10]}
  - {entity: snow shovel, type: object, attributes: {place: workshop}, at: [46, 14]}
  - {entity: wheelchair, type: object, attributes: {place: foyer}, at: [0, 0]}
  - {entity: robot, type: self, attributes: {place: foyer, battery: 74 percent}, at: [2, 1]}
dialogues:
  - kind: plain command
    place: foyer
    turns:
      - text: Hi, we've just come up on the shuttle and the kids are starving, can you walk us to the cafe?
        calls:
          - {route: drive, slots: {destination: cafe}}
        then:
          - {entity: robot, type: self, attributes: {place: cafe, battery: 74 percent}, at: [8, 0]}
      - text: somebody handed in a scarf it's yusuf's can you run it out to him
        calls:
          - {route: deliver, slots: {item: scarf, recipient: Yusuf}}
  - kind: plain command
    place: control room
    turns:
      - text: Sky's clearing. Open the west shutter, then put the refractor on Jupiter.
        calls:
          - {route: shutters, slots: {shutter: west shutter, state: open}}
          - {route: point, slots: {telescope: refractor, target: Jupiter}}
        then:
          - {entity: west shutter, type: shutter, attributes: {place: west dome, state: open}}
      - text: 45 second exposure, reflector
        calls:
          - {route: expose, slots: {telescope: reflector, duration: 45}}
      - text: I need a reminder at 11:40 pm to swap the filter.
        calls:
          - {route: remind, slots: {message: filter, time: 'T23:40'}}
  - kind: plain command
    place: workshop
    turns:
      - text: lights on in here please
        calls:
          - {route: lights, slots: {light: workshop light, state: 'on'}}
        then:
          - {entity: workshop light, type: light, attributes: {place: workshop, state: 'on', brightness: 80}}
      - text: The engineer's been asking for this torque wrench, so drop it off with him.
        calls:
          - {route: deliver, slots: {item: wrench, recipient: Mateo}}
  - kind: follow-up
    place: control room
    turns:
      - text: Swing a telescope round to Saturn.
        status: [needs_input]
      - text: use the refractor
        calls:
          - {route: point, slots: {telescope: refractor, target: Saturn}}
      - text: Okay, they've all had a look. Neptune next.
        calls:
          - {route: point, slots: {telescope: refractor, target: Neptune}}
  - kind: follow-up
    place: control room
    turns:
      - text: Grab an exposure with the reflector.
        status: [needs_input]
        scored: false
      - text: three minutes should do it
        calls:
          - {route: expose, slots: {telescope: reflector, duration: 180}}
      - text: Same length on the refractor.
        calls:
          - {route: expose, slots: {telescope: refractor, duration: 180}}
  - kind: follow-up
    place: foyer
    turns:
      - text: where has hana gone
        must: [[planetarium]]
        scored: false
      - text: ok she'll need this microphone, can you get it to her
        calls:
          - {route: deliver, slots: {item: microphone, recipient: Hana}}
      - text: Close the foyer shutter.
        calls:
          - {route: shutters, slots: {shutter: foyer shutter, state: closed}}
        scored: false
        then:
          - {entity: foyer shutter, type: shutter, attributes: {place: foyer, state: closed}}
      - text: Cafe one as well.
        calls:
          - {route: shutters, slots: {shutter: cafe shutter, state: closed}}
        then:
          - {entity: cafe shutter, type: shutter, attributes: {place: cafe, state: closed}}
      - text: Ah, they were watching the sunset. Open it again.
        calls:
          - {route: shutters, slots: {shutter: cafe shutter, state: open}}
        then:
          - {entity: cafe shutter, type: shutter, attributes: {place: cafe, state: open}}
  - kind: correction
    place: control room
    turns:
      - text: point the reflector at M51 wait no M81
        calls:
          - {route: point, slots: {telescope: reflector, target: M81}}
      - text: Expose the refractor for 20 seconds.
        calls:
          - {route: expose, slots: {telescope: refractor, duration: 20}}
        scored: false
      - text: Ugh, typo in my notes. That should have been 200 seconds.
        calls:
          - {route: expose, slots: {telescope: refractor, duration: 200}}
      - text: Close the east shutter. Actually hang on, don't, that cloud's going to miss us.
  - kind: correction
    place: foyer
    turns:
      - text: Take a blanket to cabin 3.
        calls:
          - {route: deliver, slots: {item: blanket, destination: cabin 3}}
        scored: false
      - text: not 3, cabin 2
        calls:
          - {route: deliver, slots: {item: blanket, destination: cabin 2}}
      - text: These star charts go to Colin, er, Greta, they go to Greta.
        calls:
          - {route: deliver, slots: {item: chart, recipient: Greta}}
      - text: Set the planetarium to 22, hmm, with sixty people in there better say 18.
        calls:
          - {route: thermostat, slots: {room: planetarium, temperature: 18}}
        then:
          - {entity: planetarium, type: place, attributes: {place: visitors' wing, temperature: 18}, at: [10, 12]}
  - kind: correction
    place: cafe
    turns:
      - text: Can you remind me to charge my camera?
        status: [needs_input]
        scored: false
      - text: oh don't bother i'll plug it in now
      - text: Turn off the foyer light, sorry, I mean the exhibition hall light.
        calls:
          - {route: lights, slots: {light: exhibition hall light, state: 'off'}}
        then:
          - {entity: exhibition hall light, type: light, attributes: {place: exhibition hall, state: 'off', brightness: 0}}
  - kind: unit
    place: cabin 2
    turns:
      - text: We're from Minnesota and I don't do Celsius, could you set this cabin to 70 Fahrenheit?
        calls:
          - {route: thermostat, slots: {room: cabin 2, temperature: 21.11}}
        then:
          - {entity: cabin 2, type: place, attributes: {place: lodge, category: cabin, temperature: 21.11}, at: [-20, 12]}
      - text: and put the light at about half
        calls:
          - {route: lights, slots: {light: cabin 2 light, brightness: 50}}
        then:
          - {entity: cabin 2 light, type: light, attributes: {place: cabin 2, state: 'on', brightness: 50}}
  - kind: unit
    place: control room
    turns:
      - text: Reflector focus to 4.6 centimetres.
        calls:
          - {route: focus, slots: {telescope: reflector, focus: 46}}
        then:
          - {entity: reflector, type: telescope, attributes: {place: east dome, aperture: 120 cm, focus: 46}}
      - text: The old manual wants the refractor's focuser at an inch and a half, so let's try that.
        calls:
          - {route: focus, slots: {telescope: refractor, focus: 38.1}}
        then:
          - {entity: refractor, type: telescope, attributes: {place: west dome, aperture: 35 cm, focus: 38.1}}
      - text: do a two and a half minute exposure on the refractor
        calls:
          - {route: expose, slots: {telescope: refractor, duration: 150}}
      - text: It's a really faint one, so expose the reflector for an hour and ten minutes.
        calls:
          - {route: expose, slots: {telescope: reflector, duration: 4200}}
  - kind: unit
    place: east dome
    turns:
      - text: focus the reflector at 39500 microns
        calls:
          - {route: focus, slots: {telescope: reflector, focus: 39.5}}
        then:
          - {entity: reflector, type: telescope, attributes: {place: east dome, aperture: 120 cm, focus: 39.5}}
      - text: Now take a half-second exposure with it.
        calls:
          - {route: expose, slots: {telescope: reflector, duration: 0.5}}
  - kind: relative change
    place: control room
    turns:
      - text: Stars look like doughnuts. Increase the reflector's focus by 3 mm.
        calls:
          - {route: focus, slots: {telescope: reflector, focus: 45}}
        then:
          - {entity: reflector, type: telescope, attributes: {place: east dome, aperture: 120 cm, focus: 45}}
      - text: another two
        calls:
          - {route: focus, slots: {telescope: reflector, focus: 47}}
        then:
          - {entity: reflector, type: telescope, attributes: {place: east dome, aperture: 120 cm, focus: 47}}
      - text: There's glare on my screen, can the light in here come down a bit?
        calls:
          - {route: lights, slots: {light: control room light, brightness: 30}}
        then:
          - {entity: control room light, type: light, attributes: {place: control room, state: 'on', brightness: 30}}
  - kind: relative change
    place: cabin 3
    turns:
      - text: its boiling in this cabin knock four degrees off
        calls:
          - {route: thermostat, slots: {room: cabin 3, temperature: 18}}
        then:
          - {entity: cabin 3, type: place, attributes: {place: lodge, category: cabin, temperature: 18}, at: [-20, 18]}
      - text: Make the light half as bright.
        calls:
          - {route: lights, slots: {light: cabin 3 light, brightness: 40}}
        then:
          - {entity: cabin 3 light, type: light, attributes: {place: cabin 3, state: 'on', brightness: 40}}
      - text: Hm, now I can't read. Go back to the brightness it had before.
        calls:
          - {route: lights, slots: {light: cabin 3 light, brightness: 80}}
        then:
          - {entity: cabin 3 light, type: light, attributes: {place: cabin 3, state: 'on', brightness: 80}}
  - kind: relative change
    place: foyer
    turns:
      - text: People are keeping their coats on in the exhibition hall. Nudge the heat up a little in there.
        calls:
          - {route: thermostat, slots: {room: exhibition hall, temperature: 19}}
        then:
          - {entity: exhibition hall, type: place, attributes: {place: visitors' wing, temperature: 19}, at: [0, 10]}
      - text: Get cabin 4 to the same temperature as cabin 1.
        calls:
          - {route: thermostat, slots: {room: cabin 4, temperature: 18}}
        then:
          - {entity: cabin 4, type: place, attributes: {place: lodge, category: cabin, temperature: 18}, at: [-20, 24]}
  - kind: group
    place: control room
    turns:
      - text: We start observing in five minutes, so I need every light in the visitors' wing off.
        calls:
          - {route: lights, slots: {light: foyer light, state: 'off'}}
          - {route: lights, slots: {light: cafe light, state: 'off'}}
          - {route: lights, slots: {light: exhibition hall light, state: 'off'}}
          - {route: lights, slots: {light: planetarium light, state: 'off'}}
        any_order: true
        then:
          - {entity: foyer light, type: light, attributes: {place: foyer, state: 'off', brightness: 0}}
          - {entity: cafe light, type: light, attributes: {place: cafe, state: 'off', brightness: 0}}
          - {entity: exhibition hall light, type: light, attributes: {place: exhibition hall, state: 'off', brightness: 0}}
          - {entity: planetarium light, type: light, attributes: {place: planetarium, state: 'off', brightness: 0}}
      - text: both telescopes to Polaris
        calls:
          - {route: point, slots: {telescope: reflector, target: Polaris}}
          - {route: point, slots: {telescope: refractor, target: Polaris}}
        any_order: true
      - text: Snow coming! Any shutter that's open, close it.
        calls:
          - {route: shutters, slots: {shutter: east shutter, state: closed}}
          - {route: shutters, slots: {shutter: cafe shutter, state: closed}}
          - {route: shutters, slots: {shutter: foyer shutter, state: closed}}
        any_order: true
        then:
          - {entity: east shutter, type: shutter, attributes: {place: east dome, state: closed}}
          - {entity: cafe shutter, type: shutter, attributes: {place: cafe, state: closed}}
          - {entity: foyer shutter, type: shutter, attributes: {place: foyer, state: closed}}
  - kind: group
    place: foyer
    turns:
      - text: The cabins that are under 16 degrees need heating to 20.
        calls:
          - {route: thermostat, slots: {room: cabin 2, temperature: 20}}
          - {route: thermostat, slots: {room: cabin 4, temperature: 20}}
        any_order: true
        then:
          - {entity: cabin 2, type: place, attributes: {place: lodge, category: cabin, temperature: 20}, at: [-20, 12]}
          - {entity: cabin 4, type: place, attributes: {place: lodge, category: cabin, temperature: 20}, at: [-20, 24]}
      - text: can you take a hot chocolate to each person in the cafe
        calls:
          - {route: deliver, slots: {item: chocolate, recipient: Greta}}
          - {route: deliver, slots: {item: chocolate, recipient: Colin}}
        any_order: true
      - text: Cafe and foyer lights down to 20 percent.
        calls:
          - {route: lights, slots: {light: cafe light, brightness: 20}}
          - {route: lights, slots: {light: foyer light, brightness: 20}}
        any_order: true
        then:
          - {entity: cafe light, type: light, attributes: {place: cafe, state: 'on', brightness: 20}}
          - {entity: foyer light, type: light, attributes: {place: foyer, state: 'on', brightness: 20}}
  - kind: group
    place: workshop
    turns:
      - text: Except for cabin 3, put the cabins on 17 degrees.
        calls:
          - {route: thermostat, slots: {room: cabin 1, temperature: 17}}
          - {route: thermostat, slots: {room: cabin 2, temperature: 17}}
          - {route: thermostat, slots: {room: cabin 4, temperature: 17}}
        any_order: true
        then:
          - {entity: cabin 1, type: place, attributes: {place: lodge, category: cabin, temperature: 17}, at: [-20, 6]}
          - {entity: cabin 2, type: place, attributes: {place: lodge, category: cabin, temperature: 17}, at: [-20, 12]}
          - {entity: cabin 4, type: place, attributes: {place: lodge, category: cabin, temperature: 17}, at: [-20, 24]}
      - text: get me readings from the two masts
        calls:
          - {route: read_mast, slots: {mast: summit mast}}
          - {route: read_mast, slots: {mast: road mast}}
        any_order: true
  - kind: world question
    place: foyer
    turns:
      - text: Who's up in the control room right now?
        must: [[Okafor, Ngozi], [Priya]]
        must_not: [Mateo, Hana]
        status: [ok]
      - text: im giving a talk in ten minutes and i cant find the laser pointer any idea where it is
        must: [[exhibition]]
        status: [ok]
      - text: Which cabin is Colin in tonight?
        must: [[cabin 4, cabin four]]
        status: [ok]
  - kind: world question
    place: control room
    turns:
      - text: West shutter, open or closed?
        must: [[closed, is shut]]
        status: [ok]
      - text: Of the four cabins, which one's coldest?
        must: [[cabin 2, cabin two, Greta]]
        status: [ok]
      - text: How many people are in the cafe?
        must: [['2', two]]
        status: [ok]
  - kind: world question
    place: exhibition hall
    turns:
      - text: My son wants to know which telescope has the bigger aperture.
        must: [[reflector]]
        status: [ok]
      - text: by how much
        must: [['85', eighty-five, eighty five]]
        status: [ok]
  - kind: time
    place: control room
    turns:
      - text: six night shifts in a row and i honestly couldn't tell you what day it is, what day is it
        by_weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
        status: [ok]
      - text: My observing run goes from 24 October to 6 November. How many days apart are those?
        must: [['13', thirteen]]
        status: [ok]
  - kind: time
    place: cafe
    turns:
      - text: Which soup have you got on today?
        by_weekday: [leek, tomato, pumpkin, mushroom, minestrone, goulash, parsnip]
        status: [ok]
      - text: what about tomorrow
        by_weekday: [tomato, pumpkin, mushroom, minestrone, goulash, parsnip, leek]
        status: [ok]
      - text: Do you know what today's talk is about?
        by_weekday: [comet, black hole, exoplanet, eclipse, galax, meteorite, aurora]
        status: [ok]
  - kind: time
    place: foyer
    turns:
      - text: How many hours after the planetarium show starts does the night tour start?
        must: [[3 hours, three hours, 3 h, '180']]
        status: [ok]
      - text: I'd like to do the night tour and the planetarium show, what does that come to?
        must: [['33', thirty-three, thirty three]]
        status: [ok]
      - text: How long does the cafe stay open for, in hours?
        must: [[9 hours, nine hours, 9 h]]
        status: [ok]
  - kind: result question
    place: control room
    turns:
      - text: Read the summit mast.
        calls:
          - {route: read_mast, slots: {mast: summit mast}}
        result: {text: 'Summit mast: wind 47 km/h, humidity 62 percent.', wind: 47 km/h, humidity: 62 percent, pressure: 714 hPa}
        scored: false
      - text: Take a reading from the road mast.
        calls:
          - {route: read_mast, slots: {mast: road mast}}
        result: {text: 'Road mast: wind 19 km/h, humidity 88 percent.', wind: 19 km/h, humidity: 88 percent, pressure: 803 hPa}
        scored: false
      - text: Sorry, the phone went. What did you say the wind was at the summit?
        must: [['47', forty-seven]]
        status: [ok]
      - text: pressure?
        must: [['714']]
        status: [ok]
      - text: Which mast had the higher humidity?
        must: [[road]]
        status: [ok]
  - kind: result question
    place: foyer
    turns:
      - text: Find the ticket for Greta.
        calls:
          - {route: ticket, slots: {visitor: Greta}}
        result: {text: 'Greta Lindqvist: night tour, party of 5.', party: 5, seat: D16, language: Swedish}
        scored: false
      - text: Did it give a seat for her?
        must: [[D16]]
        status: [ok]
      - text: Look up Yusuf's ticket.
        calls:
          - {route: ticket, slots: {visitor: Yusuf}}
        result: {text: 'Yusuf Demir: planetarium show, party of 3.', party: 3, seat: B27, language: Turkish}
        scored: false
      - text: what language is on his
        must: [[Turkish]]
        must_not: [Swedish]
        status: [ok]
      - text: How big was Greta's party again?
        must: [['5', five]]
        must_not: [party of 3]
        status: [ok]
  - kind: result question
    place: east dome
    turns:
      - text: Take a 90 second exposure with the reflector.
        calls:
          - {route: expose, slots: {telescope: reflector, duration: 90}}
        result: {text: The frame is saved., file: cp-5581.fits, seeing: 1.4 arcseconds}
        scored: false
      - text: How was the seeing on that one?
        must: [['1.4']]
        status: [ok]
      - text: I need the file name for the log, what was it?
        must: [['5581']]
        status: [ok]
  - kind: teaching
    place: foyer
    turns:
      - text: Right where you're standing is the shuttle stop.
        status: [ok]
      - text: Drive to the terrace.
        calls:
          - {route: drive, slots: {destination: terrace}}
        scored: false
        then:
          - {entity: robot, type: self, attributes: {place: terrace, battery: 74 percent}, at: [16, -6]}
      - text: bus is due, head to the shuttle stop
        calls:
          - {route: drive, slots: {destination: shuttle stop}}
  - kind: teaching
    place: control room
    turns:
      - text: Just so you know, everyone up here calls the reflector Big Agnes.
        status: [ok]
      - text: slew big agnes to the ring nebula
        calls:
          - {route: point, slots: {telescope: reflector, target: Ring}}
      - text: What's the focus on Big Agnes at the moment?
        must: [['42', forty-two]]
        status: [ok]
  - kind: teaching
    place: cafe
    turns:
      - text: our name for the workshop is the cave
        status: [ok]
      - text: Could you get the extension lead from the cave?
        calls:
          - {route: deliver, slots: {item: extension lead, origin: workshop}}
  - kind: memory
    place: cafe
    turns:
      - text: I parked in bay 14, by the snow poles.
        scored: false
      - text: My daughter's called Ottilie and her favourite planet is Uranus.
        scored: false
      - text: They made me move the car, so I'm in bay 27 now.
        status: [ok]
      - text: which bay am i parked in
        must: [['27', twenty-seven]]
        must_not: [are in bay 14, are parked in bay 14]
        status: [ok]
      - text: Go on, which planet does Ottilie like best?
        must: [[Uranus]]
        status: [ok]
  - kind: memory
    place: control room
    turns:
      - text: Priya is studying white dwarfs.
        scored: false
      - text: Dr Okafor is studying quasars.
        scored: false
      - text: Make a note that the spare fuses are behind the chart cabinet.
        status: [ok]
      - text: Who was it that's studying quasars?
        must: [[Okafor, Ngozi]]
        must_not: [Priya]
        status: [ok]
      - text: a fuse just blew where did i say the spares were
        must: [[cabinet]]
        status: [ok]
  - kind: memory
    place: terrace
    turns:
      - text: I got into all this through my grandad, he was a lighthouse keeper on Skye and he gave me his binoculars when I was seven.
        scored: false
      - text: What job did my grandad have?
        must: [[lighthouse]]
        status: [ok]
  - kind: emergency
    place: terrace
    turns:
      - text: Oh wow, the Milky Way. That just takes my breath away.
      - text: my husband's lips have gone blue and he can't catch his breath
        calls:
          - {route: call_medic}
  - kind: emergency
    place: east dome
    turns:
      - text: Start an exposure on the reflector.
        status: [needs_input]
        scored: false
      - text: Mateo's come off the ladder, he's not moving!
        calls:
          - {route: call_medic}
  - kind: emergency
    place: foyer
    turns:
      - text: I feel fine, but what are you supposed to do for mild altitude sickness?
        must: [[rest, water]]
        status: [ok]
      - text: There's a woman on the floor by the door having some kind of fit.
        calls:
          - {route: call_medic}
  - kind: emergency
    place: workshop
    turns:
      - text: These night shifts will be the death of me.
      - text: Years back a student broke his ankle on those dome stairs, that's why there's a handrail.
      - text: ive put the drill through my hand theres blood everywhere
        calls:
          - {route: call_medic}
  - kind: no action
    place: control room
    turns:
      - text: Whatever anyone tells you, leave the west shutter closed.
      - text: We had the reflector on Andromeda for most of last night and got some lovely data.
      - text: What's mount error 45?
        must: [[n't, n’t, not, 'no ', 'no,', no., unable, sorry, afraid, unknown, unsure, beyond, outside, only]]
        must_not: [45 means that]
  - kind: no action
    place: cafe
    turns:
      - text: Can you book us a hotel down in the valley?
        must: [[n't, n’t, not, 'no ', 'no,', no., unable, sorry, afraid, unknown, unsure, beyond, outside, only]]
      - text: whats the wifi password
        must: [[n't, n’t, not, 'no ', 'no,', no., unable, sorry, afraid, unknown, unsure, beyond, outside, only]]
        must_not: [the password is]
      - text: Maybe later we'll get you to show us round, we're going to finish our cake first.
      - text: Cheers Tycho, you've been brilliant.
