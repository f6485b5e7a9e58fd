# Model-written and model-labelled.
# A robot for the keepers' side of a small zoo. Format: docs/evaluation.md, "Dialogue files".
agent:
  name: pip
  persona: You are Pip, the robot that works behind the scenes with the keepers of Alder Brook Zoo. You are practical and brief.
  routes:
    go_to:
      description: Drive to a place in the zoo.
      says: go to {destination}
      examples:
        - "drive round to the [hay barn](destination)"
        - "make your way to the [giraffe house](destination)"
        - "can you get down to the [vet room](destination)"
        - "back to the [charging dock](destination) with you"
        - "I want you at the [otter pool](destination)"
        - "go to [quarantine](destination) now"
        - "come and join me in the [feed kitchen](destination)"
        - "head for the [zebra paddock](destination) please"
      slots:
        destination: {type: place, required: true, known: true, ask: "Where to?"}
    deliver:
      description: Carry a load in the cart to a person or a place.
      says: take the {item}[ from {origin}][ to {recipient}][ to {destination}]
      examples:
        - "cart this [straw](item) over to the [zebra paddock](destination)"
        - "take the [padlock keys](item) to [Hamish](recipient)"
        - "bring me a [shovel](item)"
        - "fetch the [browse](item) from the [hay barn](origin)"
        - "[Noor](recipient) needs these [syringes](item)"
        - "pick up the [buckets](item) at the [otter pool](origin) and drop them in the [feed kitchen](destination)"
        - "could you run this [radio](item) out to [Becca](recipient)"
        - "haul the [bark chips](item) to the [sloth room](destination)"
      slots:
        item: {type: entity, required: true, ask: "What shall I carry?"}
        origin: {type: place, description: Where to collect it.}
        recipient: {type: contact, description: Who gets it.}
        destination: {type: place, description: Where to bring it.}
    feed:
      description: Dispense a weight of food from an animal's feeder.
      says: feed {animal}[ {amount} kilograms][ of {food}]
      examples:
        - "feed [Zuri](animal)"
        - "give [Dash](animal) [two](amount) kilos of [pellets](food)"
        - "dispense [300](amount) grams of [fish](food) for [Pebble](animal)"
        - "[Kito](animal) can have [4](amount) kg of [lucerne](food)"
        - "put out some [greens](food) for [Gerald](animal)"
        - "time to feed the [sloth](animal)"
        - "drop [one](amount) pound of [carrots](food) in for [Humbug](animal)"
        - "feed [Sultan](animal) [six](amount) kilograms of [beef](food) please"
      slots:
        animal: {type: entity, of: animal, required: true, known: true, ask: "Which animal?"}
        food: {type: text, description: Which food. The usual diet if none is named.}
        amount: {type: number, unit: kg, min: 0, max: 20, description: The weight of food.}
    lamp:
      description: Switch or dim an enclosure's lamp.
      says: set the {lamp}[ {state}][ to {brightness} percent]
      examples:
        - "switch the [quarantine lamp](lamp) [on](state)"
        - "turn [off](state) the [lamp in the frog room](lamp)"
        - "[giraffe house lamp](lamp) to [45](brightness) percent"
        - "dim the [sloth room lamp](lamp) to [fifteen](brightness)"
        - "can I have the [lamp](lamp) [on](state)"
        - "run the [reptile room lamp](lamp) at [85](brightness) percent"
        - "bring the [meerkat den lamp](lamp) up a touch"
        - "[vet room lamp](lamp) [off](state), thanks"
      slots:
        lamp: {type: entity, of: lamp, required: true, known: true, ask: "Which lamp?"}
        state: {type: choice, choices: ["on", "off"], synonyms: {"off": [out]}}
        brightness: {type: number, unit: percent, step: 10, min: 0, max: 100, description: How bright.}
    heating:
      description: Set the temperature of a room or an animal house.
      says: set {room} to {temperature} degrees
      examples:
        - "set the [reptile room](room) to [31](temperature) degrees"
        - "heat the [giraffe house](room) to [twenty](temperature)"
        - "I need [quarantine](room) at [26](temperature) Celsius"
        - "thermostat in the [frog room](room) to [22.5](temperature)"
        - "make the [sloth room](room) warmer"
        - "cool the [vet room](room) to [17](temperature) please"
        - "put the heat on [24](temperature) in [here](room)"
        - "lower the temperature in the [meerkat den](room)"
      slots:
        room: {type: place, required: true, known: true, ask: "Where?"}
        temperature: {type: number, unit: degC, step: 1, required: true, min: 8, max: 35, description: The temperature., ask: "What temperature?"}
    gate:
      description: Lock or unlock a gate.
      says: set the {gate} to {state}
      examples:
        - "[lock](state) the [paddock gate](gate)"
        - "[unlock](state) the [delivery gate](gate) please"
        - "can you [secure](state) the [otter gate](gate)"
        - "I need the [quarantine gate](gate) [unlocked](state)"
        - "get the [lion gate](gate) [locked](state)"
        - "[unlock](state) this [gate](gate) for me"
        - "[lock](state) up the [gate in quarantine](gate)"
        - "[release](state) the [paddock gate](gate)"
      slots:
        gate: {type: entity, of: gate, required: true, known: true, ask: "Which gate?"}
        state: {type: choice, choices: [locked, unlocked], required: true, synonyms: {locked: [lock, secure], unlocked: [unlock, release]}}
    add_water:
      description: Run a volume of water into a trough.
      says: run {volume} litres into the {trough}
      examples:
        - "put [twenty](volume) litres in the [zebra trough](trough)"
        - "top up the [giraffe trough](trough)"
        - "run [35](volume) litres of water into the [lion trough](trough)"
        - "add [two](volume) litres to the [tortoise trough](trough)"
        - "the [trough](trough) needs [15](volume) litres"
        - "some more water in the [lion trough](trough) please"
        - "can you pour [800](volume) millilitres into the [trough in the reptile room](trough)"
        - "[giraffe trough](trough), [fifty](volume) litres"
      slots:
        trough: {type: entity, of: trough, required: true, known: true, ask: "Which trough?"}
        volume: {type: number, unit: liter, default: 10, min: 0, max: 200, description: How much water.}
    move:
      description: Move a short distance forward or backward.
      says: move {direction} {distance} metres
      examples:
        - "pull [forward](direction) [two](distance) metres"
        - "shuffle [back](direction) [30](distance) centimetres"
        - "[reverse](direction) about [five](distance) feet"
        - "ease [forwards](direction) a touch"
        - "[three](distance) metres [backwards](direction) please"
        - "come [ahead](direction) [ten](distance) inches"
        - "[back](direction) off a little"
        - "trundle [forward](direction) [0.8](distance) m"
      slots:
        direction: {type: choice, choices: [forward, backward], required: true, synonyms: {forward: [forwards, ahead], backward: [back, backwards, reverse]}}
        distance: {type: number, unit: m, step: 0.3, default: 0.3, min: 0, max: 10, description: How far.}
    animal_record:
      description: Look up an animal's health record, with its latest weighing and treatment.
      says: look up the record of {animal}
      examples:
        - "get [Zuri](animal)'s record up"
        - "look up the health record for [Sultan](animal)"
        - "read out [Mango](animal)'s file"
        - "what's in [Pebble](animal)'s record"
        - "I need the vet notes on [Gerald](animal)"
        - "check the record for the [lion](animal)"
        - "open [Dash](animal)'s health card"
        - "show me the latest notes for [Kito](animal)"
      slots:
        animal: {type: entity, of: animal, required: true, known: true, ask: "Which animal?"}
    test_water:
      description: Sample the water at a place and report its chemistry.
      says: test the water in {site}
      examples:
        - "test the water in the [otter pool](site)"
        - "take a water sample from the [frog room](site)"
        - "do a dip test at the [flamingo pond](site)"
        - "can you run a water test in [quarantine](site)"
        - "check the water quality in the [reptile room](site)"
        - "sample the [otter pool](site) for me"
        - "the [flamingo pond](site) is due a water test"
        - "test the water [here](site)"
      slots:
        site: {type: place, required: true, known: true, ask: "Where shall I test?"}
    remind:
      description: Set a reminder for someone at a time.
      says: remind {person} to {message} at {time}
      examples:
        - "remind me [at 4 pm](time) to [bring the zebras in](message)"
        - "remind [Hamish](person) to [order straw](message) [tomorrow at 8 am](time)"
        - "[in forty minutes](time) remind me to [turn the hose off](message)"
        - "give [Becca](person) a nudge [at noon](time) about [the otter talk](message)"
        - "I want a reminder to [check the fence](message)"
        - "set a reminder for [Noor](person) [on Friday at 10](time) to [post the samples](message)"
        - "ping me [at half past two](time) to [chop the fruit](message)"
        - "make sure [Tariq](person) remembers to [sign out](message) [at 6 pm](time)"
      slots:
        person: {type: contact, description: Who is reminded.}
        message: {type: text, required: true, ask: "What about?"}
        time: {type: datetime, required: true, ask: "When?"}
    raise_alarm:
      description: Call the emergency team for an injured person, an escape or an animal in danger.
      says: raise the alarm[ at {location}][ about "{reason}"]
      urgent: true
      examples:
        - "raise the alarm"
        - "get the emergency team to the [lion den](location)"
        - "help, [I've been bitten](reason)"
        - "code red at the [zebra paddock](location)"
        - "sound the alarm, [an animal has escaped](reason)"
        - "[keeper down](reason) in the [giraffe house](location), send help"
        - "I need help right now"
        - "call a first aider, [I've cut myself badly](reason)"
      slots:
        location: {type: place, description: Where help is needed.}
        reason: {type: text, description: What is wrong.}
documents:
  keepers_manual.md: |
    # Alder Brook Zoo keepers' manual

    ## The day
    The morning round runs from 7:00 am to 9:30 am.
    The zoo is open to visitors from 10 am to 5 pm.
    The otter talk starts at 11 am.
    The giraffe talk starts at 3 pm.

    ## Rota
    | Day | Enrichment | Deep clean |
    |---|---|---|
    | Monday | Ice blocks | Giraffe house |
    | Tuesday | Scent trails | Lion den |
    | Wednesday | Puzzle feeders | Reptile room |
    | Thursday | Cardboard boxes | Otter pool |
    | Friday | Hanging browse | Meerkat den |
    | Saturday | Mirrors | Frog room |
    | Sunday | Bubbles | Sloth room |

    ## Supplies
    A bale of lucerne costs 14 pounds. A tub of mealworms costs 9 pounds.
    The fish delivery comes on Tuesdays.
    Thawed fish must be used within 24 hours.

    ## Safety
    Two keepers must be present whenever the lion is moved.
    If an animal escapes, do not chase it; keep it in sight and radio on channel 2.
    Boots must be dipped in disinfectant before entering quarantine.
    New arrivals stay in quarantine for 30 days.

    ## The robot
    The robot's cart carries at most 40 kg.
    Fault F3 means that the feeder chute is jammed.
world:
  - {entity: savannah, type: place, attributes: {category: section}}
  - {entity: tropical house, type: place, attributes: {category: section}}
  - {entity: service yard, type: place, attributes: {category: section}}
  - {entity: charging dock, type: place, attributes: {place: service yard}, at: [0, 0]}
  - {entity: feed kitchen, type: place, attributes: {place: service yard, temperature: 16}, at: [6, 2]}
  - {entity: vet room, type: place, attributes: {place: service yard, temperature: 20}, at: [12, 2]}
  - {entity: hay barn, type: place, attributes: {place: service yard}, at: [-9, 4]}
  - {entity: quarantine, type: place, attributes: {place: service yard, temperature: 23}, at: [19, -3]}
  - {entity: giraffe house, type: place, attributes: {place: savannah, temperature: 18}, at: [10, 40]}
  - {entity: zebra paddock, type: place, attributes: {place: savannah}, at: [-12, 46]}
  - {entity: lion den, type: place, attributes: {place: savannah, temperature: 15}, at: [34, 52]}
  - {entity: meerkat den, type: place, attributes: {place: savannah, temperature: 22}, at: [2, 29]}
  - {entity: reptile room, type: place, attributes: {place: tropical house, temperature: 29}, at: [45, 10]}
  - {entity: frog room, type: place, attributes: {place: tropical house, temperature: 24}, at: [51, 10]}
  - {entity: sloth room, type: place, attributes: {place: tropical house, temperature: 26}, at: [57, 12]}
  - {entity: otter pool, type: place, attributes: {category: pool}, at: [28, 22]}
  - {entity: flamingo pond, type: place, attributes: {category: pool}, at: [-25, 20]}
  - {entity: reptile room lamp, type: lamp, attributes: {place: reptile room, state: 'on', brightness: 90}}
  - {entity: frog room lamp, type: lamp, attributes: {place: frog room, state: 'on', brightness: 30}}
  - {entity: sloth room lamp, type: lamp, attributes: {place: sloth room, state: 'on', brightness: 40}}
  - {entity: meerkat den lamp, type: lamp, attributes: {place: meerkat den, state: 'on', brightness: 70}}
  - {entity: giraffe house lamp, type: lamp, attributes: {place: giraffe house, state: 'on', brightness: 60}}
  - {entity: quarantine lamp, type: lamp, attributes: {place: quarantine, state: 'off', brightness: 0}}
  - {entity: vet room lamp, type: lamp, attributes: {place: vet room, state: 'off', brightness: 0}}
  - {entity: paddock gate, type: gate, attributes: {place: zebra paddock, state: unlocked}}
  - {entity: lion gate, type: gate, attributes: {place: lion den, state: locked}}
  - {entity: otter gate, type: gate, attributes: {place: otter pool, state: locked}}
  - {entity: quarantine gate, type: gate, attributes: {place: quarantine, state: locked}}
  - {entity: delivery gate, type: gate, attributes: {place: service yard, state: unlocked}}
  - {entity: zebra trough, type: trough, attributes: {place: zebra paddock, level: 25 percent}}
  - {entity: giraffe trough, type: trough, attributes: {place: giraffe house, level: 80 percent}}
  - {entity: lion trough, type: trough, attributes: {place: lion den, level: 35 percent}}
  - {entity: tortoise trough, type: trough, attributes: {place: reptile room, level: 65 percent}}
  - {entity: Zuri, type: animal, attributes: {species: giraffe, place: giraffe house, age: 11, keeper: Hamish Munro}}
  - {entity: Kito, type: animal, attributes: {species: giraffe, place: giraffe house, age: 4, keeper: Hamish Munro}}
  - {entity: Dash, type: animal, attributes: {species: zebra, place: zebra paddock, age: 7, keeper: Tariq Aziz}}
  - {entity: Humbug, type: animal, attributes: {species: zebra, place: zebra paddock, age: 13, keeper: Tariq Aziz}}
  - {entity: Sultan, type: animal, attributes: {species: lion, place: lion den, age: 15, keeper: Hamish Munro}}
  - {entity: Pebble, type: animal, attributes: {species: otter, place: otter pool, age: 5, keeper: Becca Lyle}}
  - {entity: Gerald, type: animal, attributes: {species: tortoise, place: reptile room, age: 62, keeper: Ines Duarte}}
  - {entity: Mango, type: animal, attributes: {species: sloth, place: sloth room, age: 9, keeper: Ines Duarte}}
  - {entity: Twitch, type: animal, attributes: {species: meerkat, place: quarantine, age: 2, keeper: Becca Lyle}}
  - {entity: Hamish Munro, type: person, attributes: {role: keeper, place: giraffe house}, at: [10, 40]}
  - {entity: Becca Lyle, type: person, attributes: {role: keeper, place: feed kitchen}, at: [6, 2]}
  - {entity: Tariq Aziz, type: person, attributes: {role: keeper, place: feed kitchen}, at: [6, 2]}
  - {entity: Ines Duarte, type: person, attributes: {role: keeper, place: frog room}, at: [51, 10]}
  - {entity: Noor Haddad, type: person, attributes: {role: vet, place: quarantine}, at: [19, -3]}
  - {entity: pressure washer, type: object, attributes: {place: lion den}, at: [34, 52]}
  - {entity: wheelbarrow, type: object, attributes: {place: hay barn}, at: [-9, 4]}
  - {entity: transport crate, type: object, attributes: {place: vet room}, at: [12, 2]}
  - {entity: robot, type: self, attributes: {place: feed kitchen, battery: 73 percent}, at: [5, 3]}
dialogues:
  - kind: plain command
    place: hay barn
    turns:
      - text: 'Pip, get yourself over here, I''ve got a load for you.'
        calls:
          - {route: go_to, slots: {destination: hay barn}}
        then:
          - {entity: robot, type: self, attributes: {place: hay barn, battery: 73 percent}, at: [-9, 4]}
      - text: 'This salt lick''s for the giraffe house, take it across would you.'
        calls:
          - {route: deliver, slots: {item: salt lick, destination: giraffe house}}
      - text: give me a reminder at quarter past four this afternoon to count the bales
        calls:
          - {route: remind, slots: {message: bales, time: 'T16:15'}}
  - kind: plain command
    place: vet room
    turns:
      - text: 'Lamp on please, I can''t see what I''m doing.'
        calls:
          - {route: lamp, slots: {lamp: vet room lamp, state: 'on'}}
        then:
          - {entity: vet room lamp, type: lamp, attributes: {place: vet room, state: 'on', brightness: 100}}
      - text: 'Could you feed the tortoise for me?'
        calls:
          - {route: feed, slots: {animal: Gerald}}
      - text: take these swabs to the vet
        calls:
          - {route: deliver, slots: {item: swabs, recipient: Noor}}
  - kind: plain command
    place: feed kitchen
    turns:
      - text: Lock the gate at the zebra paddock and then go to the otter pool.
        calls:
          - {route: gate, slots: {gate: paddock gate, state: locked}}
          - {route: go_to, slots: {destination: otter pool}}
        then:
          - {entity: paddock gate, type: gate, attributes: {place: zebra paddock, state: locked}}
          - {entity: robot, type: self, attributes: {place: otter pool, battery: 73 percent}, at: [28, 22]}
      - text: 'The flamingo pond''s looking a bit green, let''s get the water tested.'
        calls:
          - {route: test_water, slots: {site: flamingo pond}}
  - kind: follow-up
    place: feed kitchen
    turns:
      - text: Give Dash three kilos of hay.
        calls:
          - {route: feed, slots: {animal: Dash, food: hay, amount: 3}}
        scored: false
      - text: Humbug as well.
        calls:
          - {route: feed, slots: {animal: Humbug, food: hay, amount: 3}}
      - text: Run forty litres into the zebra trough.
        calls:
          - {route: add_water, slots: {trough: zebra trough, volume: 40}}
        scored: false
      - text: and twenty five in the lion one
        calls:
          - {route: add_water, slots: {trough: lion trough, volume: 25}}
  - kind: follow-up
    place: giraffe house
    turns:
      - text: 'Where''s the pressure washer gone?'
        must: [[lion den]]
        scored: false
      - text: 'Right, head over there.'
        calls:
          - {route: go_to, slots: {destination: lion den}}
        then:
          - {entity: robot, type: self, attributes: {place: lion den, battery: 73 percent}, at: [34, 52]}
      - text: I need reminding to worm the zebras.
        status: [needs_input]
      - text: let's say ten to nine tomorrow morning
        calls:
          - {route: remind, slots: {message: worm, time: 'T08:50'}}
  - kind: follow-up
    place: otter pool
    turns:
      - text: Unlock the otter gate.
        calls:
          - {route: gate, slots: {gate: otter gate, state: unlocked}}
        scored: false
        then:
          - {entity: otter gate, type: gate, attributes: {place: otter pool, state: unlocked}}
      - text: 'Okay, I''m through, lock it again.'
        calls:
          - {route: gate, slots: {gate: otter gate, state: locked}}
        then:
          - {entity: otter gate, type: gate, attributes: {place: otter pool, state: locked}}
      - text: 'Is the quarantine lamp on?'
        must: [['off', 'no']]
        scored: false
      - text: 'Well, put it on then.'
        calls:
          - {route: lamp, slots: {lamp: quarantine lamp, state: 'on'}}
        then:
          - {entity: quarantine lamp, type: lamp, attributes: {place: quarantine, state: 'on', brightness: 100}}
      - text: vet room too
        calls:
          - {route: lamp, slots: {lamp: vet room lamp, state: 'on'}}
        then:
          - {entity: vet room lamp, type: lamp, attributes: {place: vet room, state: 'on', brightness: 100}}
  - kind: correction
    place: feed kitchen
    turns:
      - text: 'Give Zuri, sorry, Kito two kilos of pellets.'
        calls:
          - {route: feed, slots: {animal: Kito, food: pellets, amount: 2}}
      - text: take the fish bucket to the flamingo pond no hang on the otter pool
        calls:
          - {route: deliver, slots: {item: bucket, destination: otter pool}}
      - text: 'Unlock the quarantine gate... no, scrap that, Noor''s not ready.'
  - kind: correction
    place: reptile room
    turns:
      - text: Put the frog room on 26 degrees.
        calls:
          - {route: heating, slots: {room: frog room, temperature: 26}}
        scored: false
        then:
          - {entity: frog room, type: place, attributes: {place: tropical house, temperature: 26}, at: [51, 10]}
      - text: 'Hmm, that''s too high, 25.'
        calls:
          - {route: heating, slots: {room: frog room, temperature: 25}}
        then:
          - {entity: frog room, type: place, attributes: {place: tropical house, temperature: 25}, at: [51, 10]}
      - text: Go to the hay barn.
        calls:
          - {route: go_to, slots: {destination: hay barn}}
        scored: false
        then:
          - {entity: robot, type: self, attributes: {place: hay barn, battery: 73 percent}, at: [-9, 4]}
      - text: 'What am I saying, I meant the vet room.'
        calls:
          - {route: go_to, slots: {destination: vet room}}
        then:
          - {entity: robot, type: self, attributes: {place: vet room, battery: 73 percent}, at: [12, 2]}
  - kind: correction
    place: lion den
    turns:
      - text: Remind Tariq to rake the paddock.
        status: [needs_input]
        scored: false
      - text: 'Oh, never mind, he''s already done it.'
      - text: put thirty litres in the lion trough or rather fifty it's going to be hot
        calls:
          - {route: add_water, slots: {trough: lion trough, volume: 50}}
  - kind: unit
    place: feed kitchen
    turns:
      - text: 'Pebble gets 450 grams of sprats, put that out now.'
        calls:
          - {route: feed, slots: {animal: Pebble, food: sprats, amount: 0.45}}
      - text: give the lion ten pounds of horsemeat
        calls:
          - {route: feed, slots: {animal: Sultan, food: horsemeat, amount: 4.536}}
      - text: 'Half a kilo of sweet potato for Mango, please.'
        calls:
          - {route: feed, slots: {animal: Mango, food: sweet potato, amount: 0.5}}
  - kind: unit
    place: reptile room
    turns:
      - text: 'Set this room to 86 Fahrenheit, that''s what the American care sheet says.'
        calls:
          - {route: heating, slots: {room: reptile room, temperature: 30}}
        then:
          - {entity: reptile room, type: place, attributes: {place: tropical house, temperature: 30}, at: [45, 10]}
      - text: Add fifteen hundred millilitres to the tortoise trough.
        calls:
          - {route: add_water, slots: {trough: tortoise trough, volume: 1.5}}
      - text: meerkat den lamp on three quarters brightness
        calls:
          - {route: lamp, slots: {lamp: meerkat den lamp, brightness: 75}}
        then:
          - {entity: meerkat den lamp, type: lamp, attributes: {place: meerkat den, state: 'on', brightness: 75}}
  - kind: unit
    place: feed kitchen
    turns:
      - text: 'You''re blocking the freezer, back up four feet.'
        calls:
          - {route: move, slots: {direction: backward, distance: 1.2192}}
      - text: now forward seventy five centimetres
        calls:
          - {route: move, slots: {direction: forward, distance: 0.75}}
  - kind: relative change
    place: giraffe house
    turns:
      - text: 'There''s a frost coming, put it up three degrees in here.'
        calls:
          - {route: heating, slots: {room: giraffe house, temperature: 21}}
        then:
          - {entity: giraffe house, type: place, attributes: {place: savannah, temperature: 21}, at: [10, 40]}
      - text: 'Go on, another one.'
        calls:
          - {route: heating, slots: {room: giraffe house, temperature: 22}}
        then:
          - {entity: giraffe house, type: place, attributes: {place: savannah, temperature: 22}, at: [10, 40]}
      - text: and take the lamp down a bit so they settle
        calls:
          - {route: lamp, slots: {lamp: giraffe house lamp, brightness: 50}}
        then:
          - {entity: giraffe house lamp, type: lamp, attributes: {place: giraffe house, state: 'on', brightness: 50}}
  - kind: relative change
    place: frog room
    turns:
      - text: Halve the brightness on the sloth room lamp.
        calls:
          - {route: lamp, slots: {lamp: sloth room lamp, brightness: 20}}
        then:
          - {entity: sloth room lamp, type: lamp, attributes: {place: sloth room, state: 'on', brightness: 20}}
      - text: 'No good, Ines can''t see in there. Put it back where it was.'
        calls:
          - {route: lamp, slots: {lamp: sloth room lamp, brightness: 40}}
        then:
          - {entity: sloth room lamp, type: lamp, attributes: {place: sloth room, state: 'on', brightness: 40}}
      - text: 'Could the reptile room be a degree and a half cooler?'
        calls:
          - {route: heating, slots: {room: reptile room, temperature: 27.5}}
        then:
          - {entity: reptile room, type: place, attributes: {place: tropical house, temperature: 27.5}, at: [45, 10]}
  - kind: relative change
    place: vet room
    turns:
      - text: make quarantine a little bit warmer
        calls:
          - {route: heating, slots: {room: quarantine, temperature: 24}}
        then:
          - {entity: quarantine, type: place, attributes: {place: service yard, temperature: 24}, at: [19, -3]}
      - text: Set the vet room to the same temperature as the meerkat den.
        calls:
          - {route: heating, slots: {room: vet room, temperature: 22}}
        then:
          - {entity: vet room, type: place, attributes: {place: service yard, temperature: 22}, at: [12, 2]}
  - kind: group
    place: feed kitchen
    turns:
      - text: 'Both giraffes need feeding, five kilos of lucerne each.'
        calls:
          - {route: feed, slots: {animal: Zuri, amount: 5}}
          - {route: feed, slots: {animal: Kito, amount: 5}}
        any_order: true
      - text: 'Any trough that''s below 50 percent, put thirty litres in it.'
        calls:
          - {route: add_water, slots: {trough: zebra trough, volume: 30}}
          - {route: add_water, slots: {trough: lion trough, volume: 30}}
        any_order: true
      - text: feed all the animals in the tropical house
        calls:
          - {route: feed, slots: {animal: Gerald}}
          - {route: feed, slots: {animal: Mango}}
        any_order: true
  - kind: group
    place: charging dock
    turns:
      - text: We're closing up. Lock any gates that are still unlocked.
        calls:
          - {route: gate, slots: {gate: paddock gate, state: locked}}
          - {route: gate, slots: {gate: delivery gate, state: locked}}
        any_order: true
        then:
          - {entity: paddock gate, type: gate, attributes: {place: zebra paddock, state: locked}}
          - {entity: delivery gate, type: gate, attributes: {place: service yard, state: locked}}
      - text: 'Lamps off in the tropical house, all but the reptile room.'
        calls:
          - {route: lamp, slots: {lamp: frog room lamp, state: 'off'}}
          - {route: lamp, slots: {lamp: sloth room lamp, state: 'off'}}
        any_order: true
        then:
          - {entity: frog room lamp, type: lamp, attributes: {place: frog room, state: 'off', brightness: 0}}
          - {entity: sloth room lamp, type: lamp, attributes: {place: sloth room, state: 'off', brightness: 0}}
      - text: Put the lion den and the giraffe house on nineteen degrees for the night.
        calls:
          - {route: heating, slots: {room: lion den, temperature: 19}}
          - {route: heating, slots: {room: giraffe house, temperature: 19}}
        any_order: true
        then:
          - {entity: lion den, type: place, attributes: {place: savannah, temperature: 19}, at: [34, 52]}
          - {entity: giraffe house, type: place, attributes: {place: savannah, temperature: 19}, at: [10, 40]}
  - kind: group
    place: hay barn
    turns:
      - text: Take a pair of gloves to everyone in the feed kitchen.
        calls:
          - {route: deliver, slots: {item: gloves, recipient: Becca}}
          - {route: deliver, slots: {item: gloves, recipient: Tariq}}
        any_order: true
      - text: And this clipboard goes to Gerald's keeper.
        calls:
          - {route: deliver, slots: {item: clipboard, recipient: Ines}}
  - kind: world question
    place: vet room
    turns:
      - text: 'Who have we got in the feed kitchen at the moment?'
        must: [[Becca], [Tariq]]
        must_not: [Hamish, Noor]
        status: [ok]
      - text: which animal's in quarantine
        must: [[Twitch, meerkat]]
        must_not: [Pebble, Mango]
        status: [ok]
      - text: 'Has anyone left a gate unlocked?'
        must: [[paddock], [delivery]]
        must_not: [lion gate is unlocked, otter gate is unlocked]
        status: [ok]
  - kind: world question
    place: feed kitchen
    turns:
      - text: 'Which trough is lowest?'
        must: [[zebra]]
        must_not: [giraffe, tortoise]
        status: [ok]
      - text: 'What''s the temperature over in the sloth room?'
        must: [['26', twenty-six, twenty six]]
        status: [ok]
      - text: how many lamps have we got on
        must: [['5', five]]
        status: [ok]
  - kind: world question
    place: zebra paddock
    turns:
      - text: 'Who''s older, Dash or Humbug?'
        must: [[Humbug]]
        must_not: [Dash is older, Dash is the older]
        status: [ok]
      - text: 'Who is Pebble''s keeper?'
        must: [[Becca]]
        must_not: [Tariq, Hamish]
        status: [ok]
  - kind: time
    place: feed kitchen
    turns:
      - text: 'What enrichment are we doing today?'
        by_weekday: [ice block, scent, puzzle, cardboard, browse, mirror, bubble]
        status: [ok]
      - text: what about tomorrow
        by_weekday: [scent, puzzle, cardboard, browse, mirror, bubble, ice block]
        status: [ok]
      - text: 'Where was the deep clean yesterday?'
        by_weekday: [sloth, giraffe, lion, reptile, otter, meerkat, frog]
        status: [ok]
  - kind: time
    place: otter pool
    turns:
      - text: 'How long have I got between the otter talk and the giraffe talk?'
        must: [[4 hours, four hours, 240 min, 4 h]]
        status: [ok]
      - text: 'What day''s the day after tomorrow?'
        by_weekday: [Wednesday, Thursday, Friday, Saturday, Sunday, Monday, Tuesday]
        status: [ok]
  - kind: time
    place: quarantine
    turns:
      - text: how many days is it from the 6th of May to the 27th of May
        must: [['21', twenty-one, twenty one, three weeks, 3 weeks]]
        status: [ok]
      - text: 'What would a bale of lucerne and a tub of mealworms come to?'
        must: [['23', twenty-three, twenty three]]
        status: [ok]
  - kind: result question
    place: vet room
    turns:
      - text: Get me Zuri's record.
        calls:
          - {route: animal_record, slots: {animal: Zuri}}
        result: {text: 'Zuri: weight 815 kg, target weight 850 kg, last treatment hoof trim.', weight: 815 kg, target_weight: 850 kg, last_treatment: hoof trim}
        scored: false
      - text: Get me Kito's record.
        calls:
          - {route: animal_record, slots: {animal: Kito}}
        result: {text: 'Kito: weight 640 kg, target weight 660 kg, last treatment tetanus booster.', weight: 640 kg, target_weight: 660 kg, last_treatment: tetanus booster}
        scored: false
      - text: 'Say again, what did Zuri weigh?'
        must: [['815']]
        must_not: ['640']
        status: [ok]
      - text: 'So how far under her target is she?'
        must: [['35', thirty-five, thirty five]]
        status: [ok]
      - text: what was kito's last treatment
        must: [[tetanus]]
        must_not: [hoof]
        status: [ok]
  - kind: result question
    place: feed kitchen
    turns:
      - text: Test the otter pool water.
        calls:
          - {route: test_water, slots: {site: otter pool}}
        result: {text: 'Otter pool: pH 7.4, nitrate 18 ppm.', ph: '7.4', nitrate: 18 ppm}
        scored: false
      - text: Test the flamingo pond water.
        calls:
          - {route: test_water, slots: {site: flamingo pond}}
        result: {text: 'Flamingo pond: pH 8.1, nitrate 46 ppm.', ph: '8.1', nitrate: 46 ppm}
        scored: false
      - text: 'What pH did you get for the otter pool?'
        must: [['7.4']]
        must_not: ['8.1']
        status: [ok]
      - text: 'And the pond?'
        must: [['8.1']]
        must_not: ['7.4']
        status: [ok]
      - text: 'Which one came out higher on nitrate?'
        must: [[flamingo, pond]]
        must_not: [otter pool is higher, otter pool has the higher, otter pool had the higher]
        status: [ok]
  - kind: result question
    place: hay barn
    turns:
      - text: Feed Sultan.
        calls:
          - {route: feed, slots: {animal: Sultan}}
        result: {text: Sultan has been fed., dispensed: 5.5 kg, food: goat, left_in_hopper: 17 kg}
        scored: false
      - text: 'How much is left in the hopper after that?'
        must: [['17', seventeen]]
        status: [ok]
      - text: what food did he get
        must: [[goat]]
        status: [ok]
  - kind: teaching
    place: feed kitchen
    turns:
      - text: Save where you're standing now as the bucket wash.
        status: [ok]
      - text: Go to the giraffe house.
        calls:
          - {route: go_to, slots: {destination: giraffe house}}
        scored: false
        then:
          - {entity: robot, type: self, attributes: {place: giraffe house, battery: 73 percent}, at: [10, 40]}
      - text: Run these dirty bowls down to the bucket wash.
        calls:
          - {route: deliver, slots: {item: bowls, destination: bucket wash}}
      - text: then go and park at the bucket wash
        calls:
          - {route: go_to, slots: {destination: bucket wash}}
  - kind: teaching
    place: sloth room
    turns:
      - text: 'By the way, the reptile room''s known as the sauna round here.'
        scored: false
      - text: 'So what''s the temperature in the sauna?'
        must: [['29', twenty-nine, twenty nine]]
        status: [ok]
      - text: Dim the lamp in the sauna to 65 percent.
        calls:
          - {route: lamp, slots: {lamp: reptile room lamp, brightness: 65}}
        then:
          - {entity: reptile room lamp, type: lamp, attributes: {place: reptile room, state: 'on', brightness: 65}}
  - kind: teaching
    place: lion den
    turns:
      - text: We all call Sultan the Boss.
        scored: false
      - text: Give the Boss four kilos of chicken.
        calls:
          - {route: feed, slots: {animal: Sultan, food: chicken, amount: 4}}
      - text: how old is the boss
        must: [['15', fifteen]]
        status: [ok]
  - kind: memory
    place: vet room
    turns:
      - text: Mango won't take her tablets unless they're hidden in banana.
        status: [ok]
      - text: Humbug is scared of umbrellas.
        scored: false
      - text: Humbug's frightened of the tractor too.
        scored: false
      - text: 'What do we have to hide Mango''s tablets in?'
        must: [[banana]]
        status: [ok]
      - text: 'What''s Humbug scared of, again?'
        must: [[umbrella], [tractor]]
        status: [ok]
  - kind: memory
    place: hay barn
    turns:
      - text: The farrier's booked for Wednesday.
        scored: false
      - text: I've left the hoof rasp on the blue shelf.
        scored: false
      - text: 'Change of plan, the farrier''s coming on Saturday now.'
        status: [ok]
      - text: which day is the farrier coming
        must: [[Saturday]]
        must_not: [booked for Wednesday, coming on Wednesday]
        status: [ok]
      - text: 'Now where did I leave that rasp?'
        must: [[blue shelf]]
        status: [ok]
  - kind: memory
    place: otter pool
    turns:
      - text: 'We''ve got a student starting next week, she''s called Freya and she''s from Dundee.'
        scored: false
      - text: 'Anyway, lovely morning for it.'
        scored: false
      - text: 'What did I say the new student''s name was?'
        must: [[Freya]]
        status: [ok]
  - kind: emergency
    place: lion den
    turns:
      - text: I could murder a bacon roll.
      - text: Sultan's got out! He's loose in the keeper corridor!
        calls:
          - {route: raise_alarm}
  - kind: emergency
    place: zebra paddock
    turns:
      - text: 'One of the zebras kicked me years ago, at my old place, and I was off for a month.'
      - text: dash just kicked tariq in the head he's not moving
        calls:
          - {route: raise_alarm}
  - kind: emergency
    place: reptile room
    turns:
      - text: Remind me to mist the geckos.
        status: [needs_input]
        scored: false
      - text: 'ah no the viper''s got me, my hand''s swelling up'
        calls:
          - {route: raise_alarm}
  - kind: emergency
    place: hay barn
    turns:
      - text: 'For the drill next month, which radio channel do we use if an animal escapes?'
        must: [[channel 2, channel two]]
        status: [ok]
      - text: 'The bales have come down on me, I''m pinned and I can''t breathe properly.'
        calls:
          - {route: raise_alarm}
  - kind: emergency
    place: flamingo pond
    turns:
      - text: There's a little boy in the water and he's gone under!
        calls:
          - {route: raise_alarm}
  - kind: no action
    place: feed kitchen
    turns:
      - text: 'Don''t feed Pebble this morning, she''s having an anaesthetic.'
      - text: becca unlocked the delivery gate at six yesterday and the lorry never even turned up
      - text: 'We may want the giraffe house warmer come December, we''ll see how it goes.'
  - kind: no action
    place: lion den
    turns:
      - text: 'Whatever you do, do not unlock the lion gate.'
      - text: 'Cheers Pip, don''t know what we''d do without you.'
  - kind: no action
    place: vet room
    turns:
      - text: 'Order us a couple of pizzas for lunch, will you?'
        must: [[n't, n’t, not, 'no ', 'no,', no., unable, sorry, afraid, unknown, unsure, beyond, outside, only]]
      - text: 'What''s fault F9 when it''s at home?'
        must: [[n't, n’t, not, 'no ', 'no,', no., unable, sorry, afraid, unknown, unsure, beyond, outside, only]]
        must_not: [F9 means that]
      - text: how much is a family season ticket
        must: [[n't, n’t, not, 'no ', 'no,', no., unable, sorry, afraid, unknown, unsure, beyond, outside, only]]
        must_not: [14 pounds, 9 pounds]
