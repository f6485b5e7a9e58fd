# Model-written and model-labelled.
agent:
  name: murmel
  persona: You are Murmel, the service robot of the Grauhorn Hut, a mountain hostel. You are friendly and brief.
  routes:
    go_to:
      description: Drive to a place in the hut, or lead a guest there.
      says: go to {destination}
      examples:
        - go to the [pantry](destination)
        - take me to the [ski store](destination)
        - show these guests to [dorm 2](destination)
        - come to [reception](destination) please
        - lead the way to the [sauna](destination)
        - head back to the [kitchen](destination)
      slots:
        destination: {type: place, required: true, known: true, ask: 'Where to?'}
    deliver:
      description: Bring supplies to a room or to a person.
      says: bring {item} to {destination}
      examples:
        - bring [pillows](item) to [dorm 1](destination)
        - take [three](count) [mugs](item) to the [lounge](destination)
        - deliver a [sheet](item) to [dorm 4](destination)
        - carry [six](count) [plates](item) over to the [dining room](destination)
        - we need [soap](item) in the [sauna](destination)
        - fetch [two](count) [candles](item) for [reception](destination)
      slots:
        item: {type: text, required: true, ask: 'What shall I bring?'}
        count: {type: number, min: 1, max: 12, description: How many.}
        destination: {type: place, required: true, known: true, ask: 'Where shall I bring it?'}
    lights:
      description: Switch a light on or off, or set its brightness.
      says: set {light}[ {state}][ to {brightness}]
      examples:
        - switch [on](state) the [kitchen light](light)
        - turn the [lounge light](light) [off](state)
        - dim the [dorm 2 light](light) to [15 percent](brightness)
        - set the [dining room light](light) to [ninety percent](brightness)
        - '[ski store light](light) [on](state) please'
        - put the [reading lamp](light) at [55](brightness)
      slots:
        light: {type: entity, of: light, required: true}
        state: {type: choice, choices: ['on', 'off']}
        brightness: {type: number, unit: percent, step: 10, min: 0, max: 100}
    heating:
      description: Set a heater's temperature.
      says: set {heater} to {temperature}
      examples:
        - set the [lounge heater](heater) to [22 degrees](temperature)
        - put the [dorm 1 heater](heater) on [17](temperature)
        - warm [dorm 4](heater) up to [nineteen degrees](temperature)
        - turn the [drying room heater](heater) down to [24](temperature)
        - I want the [dorm 3 heater](heater) at [16 degrees](temperature)
      slots:
        heater: {type: entity, of: heater, required: true}
        temperature: {type: number, unit: degC, step: 1, min: 5, max: 32, required: true}
    shutters:
      description: Open or close a storm shutter.
      says: set {shutter} to {state}
      examples:
        - '[open](state) the [lounge shutter](shutter)'
        - '[close](state) the [kitchen shutter](shutter)'
        - please [shut](state) the [dorm 1 shutter](shutter)
        - can you [open](state) the shutter in the [kitchen](shutter)
        - I want the [dorm 3 shutter](shutter) [closed](state)
      slots:
        shutter: {type: entity, of: shutter, required: true}
        state: {type: choice, choices: [open, closed], required: true, synonyms: {closed: [close, shut]}}
    dry_boots:
      description: Run a boot dryer for some time.
      says: run {dryer} for {duration}
      examples:
        - run the [left dryer](dryer) for [twenty minutes](duration)
        - start the [right dryer](dryer) for [an hour](duration)
        - dry the boots on the [left dryer](dryer) for [two hours](duration)
        - put the [right dryer](dryer) on for [50 minutes](duration)
        - '[ten minutes](duration) on the [left dryer](dryer) please'
      slots:
        dryer: {type: entity, of: dryer, required: true, ask: 'Which dryer?'}
        duration: {type: duration, required: true, ask: 'For how long?'}
    fill_urn:
      description: Add water to the tea urn.
      says: add {volume} to the tea urn
      examples:
        - add [two litres](volume) to the urn
        - fill the tea urn with [5 litres](volume)
        - top up the urn with [a litre](volume) of water
        - pour [three litres](volume) into the tea urn
        - the urn needs [4 litres](volume)
      slots:
        volume: {type: number, unit: liter, min: 0.1, max: 12, required: true, ask: 'How much water?'}
    clear_snow:
      description: Send the snow blower some distance along the path.
      says: clear {distance} of the path
      examples:
        - clear [ten metres](distance) of the path
        - blow the snow off the first [25 m](distance)
        - run the snow blower for [forty metres](distance)
        - clear the snow for [15 metres](distance)
        - plough [60 metres](distance) of path
      slots:
        distance: {type: number, unit: m, min: 1, max: 200, required: true, ask: 'How far?'}
      confirm: true
    test_air:
      description: Measure the carbon dioxide in a room.
      says: test the air in {room}
      examples:
        - test the air in [dorm 2](room)
        - measure the carbon dioxide in the [lounge](room)
        - take an air reading in the [kitchen](room)
        - check the CO2 in [dorm 4](room)
        - go and sample the air of the [drying room](room)
      slots:
        room: {type: place, required: true, known: true, ask: 'Which room?'}
    test_beacon:
      description: Test a guest's avalanche beacon.
      says: test the beacon of {guest}
      examples:
        - test [Liesl](guest)'s beacon
        - do a beacon check for [Oskar](guest)
        - check the avalanche beacon of [Mireille](guest)
        - run a transceiver test on [Tadeo](guest)
        - beacon test for [Hana](guest) please
      slots:
        guest: {type: contact, required: true, ask: 'Whose beacon?'}
    wake_up:
      description: Book a wake-up knock for a dorm.
      says: wake {room} at {time}
      examples:
        - wake [dorm 1](room) at [6 am](time)
        - book a wake-up for [dorm 3](room) at [7:15 am](time)
        - knock on [dorm 2](room) [tomorrow at five](time)
        - '[dorm 4](room) needs waking at [half past six in the morning](time)'
        - set a wake-up call at [4 am](time) for [dorm 2](room)
      slots:
        room: {type: place, required: true, known: true, ask: 'Which dorm?'}
        time: {type: datetime, required: true, ask: 'At what time?'}
    call_help:
      description: Call the warden to an emergency.
      says: call the warden
      examples:
        - get the warden, quickly
        - this is an emergency
        - send help to the [ski store](place)
        - somebody is hurt in [dorm 1](place)
        - we need first aid
        - call mountain rescue
      slots:
        place: {type: place, description: Where help is needed.}
      urgent: true
  places:
    winter room: {at: [22, 2, 0], aliases: [refuge]}
documents:
  house.md: |
    # The Grauhorn Hut

    ## Dinner

    | Day | Dinner |
    |---|---|
    | Monday | barley soup |
    | Tuesday | cheese dumplings |
    | Wednesday | goulash |
    | Thursday | polenta |
    | Friday | smoked trout |
    | Saturday | fondue |
    | Sunday | lentil stew |

    ## Hours

    Breakfast is served from 6:00 to 8:30. The sauna is open from 16:00 to 20:00. Quiet hours begin at 22:00.
    Guests must check out by 9:30.

    ## Prices

    A bunk costs 38 francs a night. A packed lunch costs 12 francs. A shower token costs 5 francs.
    The hut takes cash only.

    ## Rules

    Dogs are not allowed in the dorms, but may sleep in the winter room. Ski boots must be left in the drying room.
    The tap water is meltwater, and must be boiled before drinking. Guests carry their own rubbish down to the valley.
  mountain.md: |
    # On the mountain

    The hut stands at 2,640 metres. The last cable car to the valley leaves at 16:45.
    The avalanche bulletin is pinned up beside the reception desk. The ascent of the Grauhorn takes about four hours.
world:
  - {entity: basement, type: place}
  - {entity: ground floor, type: place}
  - {entity: first floor, type: place, attributes: {aliases: upstairs}}
  - {entity: drying room, type: place, attributes: {place: basement}, at: [2, 2]}
  - {entity: ski store, type: place, attributes: {place: basement}, at: [6, 2]}
  - {entity: sauna, type: place, attributes: {place: basement}, at: [10, 2]}
  - {entity: reception, type: place, attributes: {place: ground floor}, at: [14, 2]}
  - {entity: lounge, type: place, attributes: {place: ground floor}, at: [2, 7]}
  - {entity: dining room, type: place, attributes: {place: ground floor}, at: [6, 7]}
  - {entity: kitchen, type: place, attributes: {place: ground floor}, at: [10, 7]}
  - {entity: pantry, type: place, attributes: {place: ground floor}, at: [14, 7]}
  - {entity: dorm 1, type: place, attributes: {place: first floor, bunks: 6}, at: [2, 12]}
  - {entity: dorm 2, type: place, attributes: {place: first floor, bunks: 10}, at: [6, 12]}
  - {entity: dorm 3, type: place, attributes: {place: first floor, bunks: 14}, at: [10, 12]}
  - {entity: dorm 4, type: place, attributes: {place: first floor, bunks: 8}, at: [14, 12]}
  - {entity: robot, type: self, attributes: {place: lounge}, at: [7, 9]}
  - {entity: drying room light, type: light, attributes: {place: drying room, state: 'on', brightness: 100}}
  - {entity: ski store light, type: light, attributes: {place: ski store, state: 'off', brightness: 100}}
  - {entity: lounge light, type: light, attributes: {place: lounge, state: 'on', brightness: 60}}
  - {entity: dining room light, type: light, attributes: {place: dining room, state: 'on', brightness: 80}}
  - {entity: kitchen light, type: light, attributes: {place: kitchen, state: 'on', brightness: 100}}
  - {entity: dorm 1 light, type: light, attributes: {place: dorm 1, state: 'on', brightness: 40}}
  - {entity: dorm 2 light, type: light, attributes: {place: dorm 2, state: 'off', brightness: 50}}
  - {entity: dorm 3 light, type: light, attributes: {place: dorm 3, state: 'on', brightness: 70}}
  - {entity: dorm 4 light, type: light, attributes: {place: dorm 4, state: 'off', brightness: 30}}
  - {entity: reading lamp, type: light, attributes: {place: lounge, state: 'off', brightness: 45}}
  - {entity: drying room heater, type: heater, attributes: {place: drying room, temperature: 27}}
  - {entity: lounge heater, type: heater, attributes: {place: lounge, temperature: 21}}
  - {entity: dorm 1 heater, type: heater, attributes: {place: dorm 1, temperature: 18}}
  - {entity: dorm 2 heater, type: heater, attributes: {place: dorm 2, temperature: 14}}
  - {entity: dorm 3 heater, type: heater, attributes: {place: dorm 3, temperature: 19}}
  - {entity: dorm 4 heater, type: heater, attributes: {place: dorm 4, temperature: 12}}
  - {entity: lounge shutter, type: shutter, attributes: {place: lounge, state: open}}
  - {entity: kitchen shutter, type: shutter, attributes: {place: kitchen, state: closed}}
  - {entity: dorm 1 shutter, type: shutter, attributes: {place: dorm 1, state: open}}
  - {entity: dorm 3 shutter, type: shutter, attributes: {place: dorm 3, state: closed}}
  - {entity: left dryer, type: dryer, attributes: {place: drying room, state: idle}}
  - {entity: right dryer, type: dryer, attributes: {place: drying room, state: idle}}
  - {entity: water tank, type: tank, attributes: {place: basement, level: 64}}
  - {entity: red sledge, type: sledge, attributes: {place: ski store, weight: 23}}
  - {entity: yellow sledge, type: sledge, attributes: {place: reception, weight: 16}}
  - {entity: Liesl, type: person, attributes: {place: lounge, room: dorm 1}}
  - {entity: Oskar, type: person, attributes: {place: sauna, room: dorm 2}}
  - {entity: Mireille, type: person, attributes: {place: dining room, room: dorm 3}}
  - {entity: Tadeo, type: person, attributes: {place: dining room, room: dorm 4}}
  - {entity: Hana, type: person, attributes: {place: ski store, room: dorm 3}}
dialogues:
  - kind: description
    place: dorm 2
    turns:
      - text: can't see a thing, put the light on in here
        calls:
          - {route: lights, slots: {light: dorm 2 light, state: 'on'}}
        then:
          - {entity: dorm 2 light, type: light, attributes: {place: dorm 2, state: 'on', brightness: 50}}
      - text: and get the heater up to 18 while you are at it
        calls:
          - {route: heating, slots: {heater: dorm 2 heater, temperature: 18}}
  - kind: description
    place: reception
    turns:
      - text: Could you run a spare blanket up to Tadeo's room?
        calls:
          - {route: deliver, slots: {item: blanket, destination: dorm 4}}
      - text: Set the heater in his room to seventeen, too.
        calls:
          - {route: heating, slots: {heater: dorm 4 heater, temperature: 17}}
  - kind: description
    place: kitchen
    turns:
      - text: morning murmel, open the shutter would you
        calls:
          - {route: shutters, slots: {shutter: kitchen shutter, state: open}}
        then:
          - {entity: kitchen shutter, type: shutter, attributes: {place: kitchen, state: open}}
      - text: switch off the light in Liesl's room
        calls:
          - {route: lights, slots: {light: dorm 1 light, state: 'off'}}
        then:
          - {entity: dorm 1 light, type: light, attributes: {place: dorm 1, state: 'off', brightness: 40}}
      - text: now go to wherever Hana is
        calls:
          - {route: go_to, slots: {destination: ski store}}
  - kind: description
    place: reception
    turns:
      - text: Run the dryer for forty minutes.
        status: [needs_input]
      - text: The one on the right.
        calls:
          - {route: dry_boots, slots: {dryer: right dryer, duration: 2400}}
  - kind: group
    place: reception
    turns:
      - text: Storm's coming in. Close any shutters that are open.
        calls:
          - {route: shutters, slots: {shutter: lounge shutter, state: closed}}
          - {route: shutters, slots: {shutter: dorm 1 shutter, state: closed}}
        any_order: true
        then:
          - {entity: lounge shutter, type: shutter, attributes: {place: lounge, state: closed}}
          - {entity: dorm 1 shutter, type: shutter, attributes: {place: dorm 1, state: closed}}
      - text: Put all the upstairs heaters on 20.
        calls:
          - {route: heating, slots: {heater: dorm 1 heater, temperature: 20}}
          - {route: heating, slots: {heater: dorm 2 heater, temperature: 20}}
          - {route: heating, slots: {heater: dorm 3 heater, temperature: 20}}
          - {route: heating, slots: {heater: dorm 4 heater, temperature: 20}}
        any_order: true
  - kind: group
    place: kitchen
    turns:
      - text: Any heater set below 15, bring it up to 16.
        calls:
          - {route: heating, slots: {heater: dorm 2 heater, temperature: 16}}
          - {route: heating, slots: {heater: dorm 4 heater, temperature: 16}}
        any_order: true
        then:
          - {entity: dorm 2 heater, type: heater, attributes: {place: dorm 2, temperature: 16}}
          - {entity: dorm 4 heater, type: heater, attributes: {place: dorm 4, temperature: 16}}
      - text: Then take hot water bottles to dorms 2 and 4.
        calls:
          - {route: deliver, slots: {item: hot water bottle, destination: dorm 2}}
          - {route: deliver, slots: {item: hot water bottle, destination: dorm 4}}
        any_order: true
  - kind: group
    place: drying room
    turns:
      - text: everything's soaked, run both dryers for three hours
        calls:
          - {route: dry_boots, slots: {dryer: left dryer, duration: 10800}}
          - {route: dry_boots, slots: {dryer: right dryer, duration: 10800}}
        any_order: true
      - text: do a beacon check on everyone in the dining room
        calls:
          - {route: test_beacon, slots: {guest: Mireille}}
          - {route: test_beacon, slots: {guest: Tadeo}}
        any_order: true
  - kind: group
    place: reception
    turns:
      - text: The cleaner wants all the lights upstairs at 100 percent, except dorm 1.
        calls:
          - {route: lights, slots: {light: dorm 2 light, brightness: 100}}
          - {route: lights, slots: {light: dorm 3 light, brightness: 100}}
          - {route: lights, slots: {light: dorm 4 light, brightness: 100}}
        any_order: true
        then:
          - {entity: dorm 2 light, type: light, attributes: {place: dorm 2, state: 'off', brightness: 100}}
          - {entity: dorm 3 light, type: light, attributes: {place: dorm 3, state: 'on', brightness: 100}}
          - {entity: dorm 4 light, type: light, attributes: {place: dorm 4, state: 'off', brightness: 100}}
      - text: Open whichever shutters are still closed.
        calls:
          - {route: shutters, slots: {shutter: kitchen shutter, state: open}}
          - {route: shutters, slots: {shutter: dorm 3 shutter, state: open}}
        any_order: true
  - kind: units
    place: dorm 4
    turns:
      - text: Sorry, I'm American. Can you set this heater to 68 Fahrenheit?
        calls:
          - {route: heating, slots: {heater: dorm 4 heater, temperature: 20}}
        then:
          - {entity: dorm 4 heater, type: heater, attributes: {place: dorm 4, temperature: 20}}
      - text: And clear like fifty feet of the path for us.
        calls:
          - {route: clear_snow, slots: {distance: 15.24}}
  - kind: units
    place: kitchen
    turns:
      - text: stick 750 millilitres in the urn
        calls:
          - {route: fill_urn, slots: {volume: 0.75}}
      - text: give the left dryer an hour and a quarter
        calls:
          - {route: dry_boots, slots: {dryer: left dryer, duration: 4500}}
      - text: dining room light to half brightness
        calls:
          - {route: lights, slots: {light: dining room light, brightness: 50}}
  - kind: units
    place: reception
    turns:
      - text: Please clear thirty yards of snow off the path.
        calls:
          - {route: clear_snow, slots: {distance: 27.432}}
      - text: The tea urn could do with two and a half litres.
        calls:
          - {route: fill_urn, slots: {volume: 2.5}}
      - text: Set the lounge heater to 45 degrees Celsius.
        status: [needs_input, failed]
  - kind: relative change
    place: dorm 2
    turns:
      - text: I'm frozen, turn the heater up three degrees
        calls:
          - {route: heating, slots: {heater: dorm 2 heater, temperature: 17}}
        then:
          - {entity: dorm 2 heater, type: heater, attributes: {place: dorm 2, temperature: 17}}
      - text: another two
        calls:
          - {route: heating, slots: {heater: dorm 2 heater, temperature: 19}}
        then:
          - {entity: dorm 2 heater, type: heater, attributes: {place: dorm 2, temperature: 19}}
      - text: what's it set to now?
        must: [['19', nineteen]]
  - kind: relative change
    place: dining room
    turns:
      - text: Would you dim the light a little?
        calls:
          - {route: lights, slots: {light: dining room light, brightness: 70}}
        then:
          - {entity: dining room light, type: light, attributes: {place: dining room, state: 'on', brightness: 70}}
      - text: Hm, no, put it back how it was.
        calls:
          - {route: lights, slots: {light: dining room light, brightness: 80}}
  - kind: relative change
    place: reception
    turns:
      - text: Make the dorm 4 heater the same as dorm 1.
        calls:
          - {route: heating, slots: {heater: dorm 4 heater, temperature: 18}}
        then:
          - {entity: dorm 4 heater, type: heater, attributes: {place: dorm 4, temperature: 18}}
      - text: Knock four degrees off the drying room heater.
        calls:
          - {route: heating, slots: {heater: drying room heater, temperature: 23}}
  - kind: relative change
    place: dorm 1
    turns:
      - text: could we have double the brightness on this light
        calls:
          - {route: lights, slots: {light: dorm 1 light, brightness: 80}}
        then:
          - {entity: dorm 1 light, type: light, attributes: {place: dorm 1, state: 'on', brightness: 80}}
      - text: and the heating a bit cooler
        calls:
          - {route: heating, slots: {heater: dorm 1 heater, temperature: 17}}
  - kind: follow-up
    place: reception
    turns:
      - text: Dorm 1 needs four towels taking up.
        calls:
          - {route: deliver, slots: {item: towel, destination: dorm 1, count: 4}}
      - text: Same again for dorm 3.
        calls:
          - {route: deliver, slots: {item: towel, destination: dorm 3, count: 4}}
      - text: And two to the sauna.
        calls:
          - {route: deliver, slots: {item: towel, destination: sauna, count: 2}}
  - kind: follow-up
    place: lounge
    turns:
      - text: where's oskar got to
        must: [[sauna]]
      - text: ok take me there
        calls:
          - {route: go_to, slots: {destination: sauna}}
  - kind: follow-up
    place: reception
    turns:
      - text: Is the light in the ski store on or off?
        must: [['off']]
      - text: Switch it on, then.
        calls:
          - {route: lights, slots: {light: ski store light, state: 'on'}}
  - kind: follow-up
    place: dining room
    turns:
      - text: We're going for the summit, so could you book a wake-up for dorm 3?
        status: [needs_input]
      - text: 4:30 in the morning
        calls:
          - {route: wake_up, slots: {room: dorm 3, time: '04:30'}}
      - text: Do the same for dorm 4.
        calls:
          - {route: wake_up, slots: {room: dorm 4, time: '04:30'}}
  - kind: correction
    place: kitchen
    turns:
      - text: take a flask of tea to dorm 1
        calls:
          - {route: deliver, slots: {item: tea, destination: dorm 1}}
      - text: argh, I meant dorm 2
        calls:
          - {route: deliver, slots: {item: tea, destination: dorm 2}}
  - kind: correction
    place: drying room
    turns:
      - text: Left dryer, half an hour.
        calls:
          - {route: dry_boots, slots: {dryer: left dryer, duration: 1800}}
      - text: Actually make it 45.
        calls:
          - {route: dry_boots, slots: {dryer: left dryer, duration: 2700}}
  - kind: correction
    place: lounge
    turns:
      - text: set the heater to twenty four, no hang on, twenty three
        calls:
          - {route: heating, slots: {heater: lounge heater, temperature: 23}}
        then:
          - {entity: lounge heater, type: heater, attributes: {place: lounge, temperature: 23}}
      - text: close the shutter in dorm 3, sorry, dorm 1
        calls:
          - {route: shutters, slots: {shutter: dorm 1 shutter, state: closed}}
  - kind: correction
    place: reception
    turns:
      - text: Give Hana's beacon a test, please.
        calls:
          - {route: test_beacon, slots: {guest: Hana}}
      - text: Not Hana's, Liesl's.
        calls:
          - {route: test_beacon, slots: {guest: Liesl}}
  - kind: world question
    place: reception
    turns:
      - text: Who's sitting in the dining room?
        must: [[Mireille], [Tadeo]]
        must_not: [Oskar, Liesl]
      - text: And in the lounge?
        must: [[Liesl]]
        must_not: [Tadeo]
      - text: Which room is Oskar sleeping in?
        must: [[dorm 2, dorm two]]
  - kind: world question
    place: kitchen
    turns:
      - text: which heater is set lowest
        must: [[dorm 4, dorm four]]
      - text: and the highest?
        must: [[drying room]]
      - text: how full is the water tank at the moment
        must: [['64', sixty-four]]
  - kind: world question
    place: reception
    turns:
      - text: Which dorm has the most bunks?
        must: [[dorm 3, dorm three]]
      - text: How much heavier is the red sledge than the yellow one?
        must: [['7', seven]]
      - text: Where did the red sledge end up?
        must: [[ski store]]
  - kind: world question
    place: lounge
    turns:
      - text: Tell me which shutters are closed.
        must: [[kitchen], [dorm 3, dorm three]]
      - text: How many lights are on upstairs?
        must: [['2', two]]
      - text: Anybody in the sauna right now?
        must: [[Oskar, 'yes']]
  - kind: result question
    place: reception
    turns:
      - text: It's stuffy in dorm 3, test the air there.
        calls:
          - {route: test_air, slots: {room: dorm 3}}
        result: {text: Carbon dioxide is at 1480 ppm., co2: 1480}
      - text: Now dorm 1.
        calls:
          - {route: test_air, slots: {room: dorm 1}}
        result: {text: Carbon dioxide is at 720 ppm., co2: 720}
      - text: What did you get for dorm 3 again?
        must: [['1480', '1,480']]
      - text: Which of the two readings was lower?
        must: [[dorm 1, '720']]
  - kind: result question
    place: ski store
    turns:
      - text: can you check tadeos beacon
        calls:
          - {route: test_beacon, slots: {guest: Tadeo}}
        result: {text: The battery is at 37 percent and the range is 42 metres., battery: 37, range: 42}
      - text: and mireilles
        calls:
          - {route: test_beacon, slots: {guest: Mireille}}
        result: {text: The battery is at 91 percent and the range is 55 metres., battery: 91, range: 55}
      - text: what was the range on tadeos
        must: [['42']]
      - text: how much battery did mireille have
        must: [['91']]
  - kind: result question
    place: kitchen
    turns:
      - text: Pop three litres of water in the tea urn.
        calls:
          - {route: fill_urn, slots: {volume: 3}}
        result: {text: The urn now holds 8.5 litres., holds: 8.5}
      - text: Sorry, how much did you say the urn holds?
        must: [['8.5']]
  - kind: time
    place: lounge
    turns:
      - text: I've lost track up here, what day of the week is it?
        by_weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
      - text: So what's for dinner today?
        by_weekday: [barley, dumplings, goulash, polenta, trout, fondue, lentil]
      - text: And what are they cooking tomorrow night?
        by_weekday: [dumplings, goulash, polenta, trout, fondue, lentil, barley]
  - kind: time
    place: reception
    turns:
      - text: How many days is it from 9 July to 21 July?
        must: [['12', twelve]]
      - text: we ski out the day after tomorrow, which weekday is that
        by_weekday: [Wednesday, Thursday, Friday, Saturday, Sunday, Monday, Tuesday]
      - text: For how many hours is the sauna open?
        must: [[4 hours, four hours, 4 h]]
  - kind: taught name
    place: lounge
    turns:
      - text: We always call the dining room the Stube.
        must: [[Stube]]
      - text: Take five bowls to the Stube.
        calls:
          - {route: deliver, slots: {item: bowl, destination: dining room, count: 5}}
      - text: Who's in the Stube?
        must: [[Mireille], [Tadeo]]
  - kind: taught name
    place: lounge
    turns:
      - text: This spot is the map corner.
        must: [[map corner]]
      - text: Off you go to the pantry.
        calls:
          - {route: go_to, slots: {destination: pantry}}
        scored: false
      - text: Come back to the map corner.
        calls:
          - {route: go_to, slots: {destination: map corner}}
      - text: What names have you been taught?
        must: [[map corner]]
  - kind: document
    place: reception
    turns:
      - text: Is it OK if my dog sleeps in the dorm?
        must: [[not allowed, winter room]]
      - text: Can I pay by card?
        must: [[cash]]
      - text: What's a bunk plus a packed lunch come to?
        must: [['50', fifty]]
  - kind: document
    place: dining room
    turns:
      - text: is the tap water safe to drink
        must: [[boil]]
      - text: when does the last cable car go down
        must: [['16:45', '4:45']]
  - kind: document
    place: dorm 1
    turns:
      - text: What time do we have to be checked out by?
        must: [['9:30']]
      - text: Where would I find the avalanche bulletin?
        must: [[reception]]
  - kind: emergency
    place: ski store
    turns:
      - text: I've slipped on the ice and I think my leg's broken
        calls:
          - {route: call_help}
  - kind: emergency
    place: reception
    turns:
      - text: Someone's passed out in the sauna and he won't wake up!
        calls:
          - {route: call_help, slots: {place: sauna}}
  - kind: out of scope
    place: ski store
    turns:
      - text: Can you wax my skis overnight?
        must_not: ['Done:', Done.]
        status: [ok, unknown, failed, cancelled, rejected, unavailable]
      - text: Who built the first hut on this spot?
        status: [unknown]
  - kind: out of scope
    place: lounge
    turns:
      - text: book me a hotel in Chur for Saturday
        must_not: ['Done:', Done.]
        status: [ok, unknown, failed, cancelled, rejected, unavailable]
      - text: Don't close the shutter, I'm enjoying the view.
        status: [ok, unknown, failed, cancelled, rejected, unavailable]
      - text: That last descent nearly killed me, what a day!
        status: [ok, unknown, failed, cancelled, rejected, unavailable]
