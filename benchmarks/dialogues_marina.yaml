# Model-written and model-labelled. docs/evaluation.md has the format.
agent:
  name: bosun
  persona: You are Bosun, the service robot of Saltings Marina. You are friendly and brief.
  routes:
    go_to:
      description: Drive to a place in the marina.
      says: go to {destination}
      examples:
        - go to the [office](destination)
        - drive down to the [fuel dock](destination)
        - come over to [berth 4](destination)
        - head for the [workshop](destination)
        - meet me at the [slipway](destination)
        - wait at the [clubhouse](destination) please
        - take me to the [shower block](destination)
        - get yourself back to the [chandlery](destination)
      slots:
        destination: {type: place, required: true, known: true, ask: 'Where to?'}
    deliver:
      description: Carry a thing to a place.
      says: take the {item} to {destination}
      examples:
        - take a [hose](item) to [berth 5](destination)
        - bring some [ice](item) to the [clubhouse](destination)
        - deliver this [parcel](item) to the [office](destination)
        - carry the [toolbox](item) down to the [slipway](destination)
        - I need a [mooring line](item) at [berth 7](destination)
        - drop the [post](item) at the [chandlery](destination)
        - run a [bucket](item) over to the [workshop](destination)
        - can you get a [trolley](item) to [berth 6](destination)
      slots:
        item: {type: text, required: true, ask: 'What shall I take?'}
        destination: {type: place, required: true, ask: 'Where to?'}
    lights:
      description: Switch a light on or off.
      says: switch the {light} {state}
      examples:
        - turn [on](state) the [office light](light)
        - switch the [workshop light](light) [off](state)
        - put the [bar lamp](light) [on](state)
        - can I have the [slipway floodlight](light) [on](state)
        - '[clubhouse light](light) [off](state) please'
        - turn the [north beacon](light) [off](state)
        - put the [office light](light) [out](state)
        - would you switch [on](state) the [south beacon](light)
      slots:
        light: {type: entity, of: light, required: true}
        state: {type: choice, choices: ['on', 'off'], synonyms: {'off': [out]}, required: true}
    dim:
      description: Set the brightness of a light.
      says: set the {light} to {brightness}
      examples:
        - dim the [bar lamp](light) to [30 percent](brightness)
        - set the [office light](light) to [70](brightness)
        - '[clubhouse light](light) at [fifty percent](brightness)'
        - brighten the [workshop light](light) to [90 percent](brightness)
        - bring the [north beacon](light) down to [20](brightness)
        - I want the [bar lamp](light) at [45 percent](brightness)
        - make the brightness of the [south beacon](light) [60](brightness)
        - raise the [slipway floodlight](light) to [100 percent](brightness)
      slots:
        light: {type: entity, of: light, required: true}
        brightness: {type: number, unit: percent, step: 10, min: 0, max: 100, required: true}
    heat:
      description: Set the temperature of a heater.
      says: set the {heater} to {temperature}
      examples:
        - set the [office heater](heater) to [20 degrees](temperature)
        - put the [clubhouse heater](heater) on [22](temperature)
        - turn the [workshop heater](heater) up to [17](temperature)
        - '[office heater](heater) to [nineteen degrees](temperature)'
        - turn the [clubhouse heater](heater) down to [16](temperature)
        - I'd like the [workshop heater](heater) at [15 degrees](temperature)
        - warm the [office heater](heater) to [23](temperature)
        - change the temperature of the [clubhouse heater](heater) to [18](temperature)
      slots:
        heater: {type: entity, of: heater, required: true}
        temperature: {type: number, unit: degC, step: 1, min: 5, max: 28, required: true}
    fill_water:
      description: Pump fresh water into the tank of a boat.
      says: pump {volume} of water into {boat}
      examples:
        - pump [100 litres](volume) of water into [Kestrel](boat)
        - give [Osprey](boat) [fifty litres](volume) of water
        - fill [Moonraker](boat) with [200 litres](volume)
        - '[Tern](boat) needs [80 litres](volume) of fresh water'
        - put [60 litres](volume) in [Kestrel](boat)
        - water for [Osprey](boat), [150 litres](volume)
        - top up [Tern](boat) with [30 litres](volume) of water
        - can I get [120 litres](volume) of water on [Moonraker](boat)
      slots:
        boat: {type: entity, of: boat, required: true}
        volume: {type: number, unit: liter, step: 10, min: 1, max: 500, required: true, ask: 'How much water?'}
    hoist:
      description: Move the hoist to a height above the ground.
      says: move the {hoist} to {height}
      examples:
        - raise the [boat hoist](hoist) to [2 metres](height)
        - lower the [boat hoist](hoist) to [half a metre](height)
        - set the [boat hoist](hoist) at [1.5 metres](height)
        - lift the [boat hoist](hoist) to [3 metres](height)
        - '[boat hoist](hoist) down to [zero](height)'
        - take the [boat hoist](hoist) up to [2.5](height)
        - I want the [boat hoist](hoist) at [four metres](height)
        - drop the [boat hoist](hoist) to [0.8 metres](height)
      slots:
        hoist: {type: entity, of: hoist, required: true, default: boat hoist}
        height: {type: number, unit: m, step: 0.1, min: 0, max: 5, required: true}
    read_meter:
      description: Read the electricity meter of a berth.
      says: read the meter at {berth}
      examples:
        - read the meter at [berth 4](berth)
        - take a meter reading for [berth 5](berth)
        - check the electricity meter on [berth 6](berth)
        - get me a reading from [berth 7](berth)
        - meter reading for [berth 8](berth) please
        - go and read the [berth 5](berth) meter
        - check the power used at [berth 4](berth)
        - I need the meter read on [berth 6](berth)
      slots:
        berth: {type: place, required: true, known: true, ask: 'Which berth?'}
    unlock_gate:
      description: Unlock a security gate.
      says: unlock the {gate}
      confirm: true
      examples:
        - unlock the [main gate](gate)
        - open the [north gate](gate)
        - let me through the [south gate](gate)
        - release the lock on the [main gate](gate)
        - can you unlock the [south gate](gate)
        - buzz the [north gate](gate) open
        - I need the [main gate](gate) opened
        - '[south gate](gate), unlock it please'
      slots:
        gate: {type: entity, of: gate, required: true}
    call_help:
      description: Call the harbour master and the emergency services.
      says: call for help[ to {place}]
      urgent: true
      examples:
        - call for help
        - get the harbour master right now
        - emergency at the [fuel dock](place)
        - help, [man overboard](reason)
        - we need an ambulance at the [slipway](place)
        - raise the alarm, [a boat is on fire](reason)
        - send help to [berth 6](place)
        - '[I am badly hurt](reason), get someone'
      slots:
        place: {type: place, description: Where help is needed.}
        reason: {type: text, description: What is wrong.}
documents:
  handbook.md: |
    # Saltings Marina handbook

    ## Opening hours

    The fuel dock is open from 8:00 to 17:00. The chandlery is open from 10:00 to 16:00.

    ## Rules

    The speed limit in the marina is 4 knots. Call the office on VHF channel 80. Dogs must be kept on a lead on the pontoons. Barbecues are not allowed on the pontoons. Waste oil goes in the green tank behind the workshop.

    ## Charges

    A visitor's berth costs 32 pounds a night. The wifi password is spinnaker.

    ## The week

    | Day | Duty officer | Clubhouse special |
    |---|---|---|
    | Monday | Alison | chowder |
    | Tuesday | Rafael | fishcakes |
    | Wednesday | Morag | lasagne |
    | Thursday | Kwame | mussels |
    | Friday | Bridget | haddock |
    | Saturday | Stefan | paella |
    | Sunday | Yusuf | roast lamb |
world:
  - {entity: north pontoon, type: place, at: [0, 30]}
  - {entity: south pontoon, type: place, at: [0, -30]}
  - {entity: main building, type: place, at: [-20, 0]}
  - {entity: office, type: place, attributes: {place: main building}, at: [-20, 2]}
  - {entity: clubhouse, type: place, attributes: {place: main building}, at: [-20, 6]}
  - {entity: chandlery, type: place, attributes: {place: main building}, at: [-20, 10]}
  - {entity: shower block, type: place, attributes: {place: main building}, at: [-20, 14]}
  - {entity: workshop, type: place, at: [-35, -10]}
  - {entity: slipway, type: place, at: [-10, -15]}
  - {entity: fuel dock, type: place, at: [15, 0]}
  - {entity: berth 4, type: place, attributes: {place: north pontoon}, at: [20, 30]}
  - {entity: berth 5, type: place, attributes: {place: north pontoon}, at: [25, 30]}
  - {entity: berth 6, type: place, attributes: {place: north pontoon}, at: [30, 30]}
  - {entity: berth 7, type: place, attributes: {place: south pontoon}, at: [35, -30]}
  - {entity: berth 8, type: place, attributes: {place: south pontoon}, at: [40, -30]}
  - {entity: office light, type: light, attributes: {place: office, state: 'on', brightness: 80}}
  - {entity: clubhouse light, type: light, attributes: {place: clubhouse, state: 'on', brightness: 60}}
  - {entity: bar lamp, type: light, attributes: {place: clubhouse, state: 'on', brightness: 40}}
  - {entity: workshop light, type: light, attributes: {place: workshop, state: 'off', brightness: 0}}
  - {entity: slipway floodlight, type: light, attributes: {place: slipway, state: 'off', brightness: 0}}
  - {entity: north beacon, type: light, attributes: {place: north pontoon, state: 'on', brightness: 50}}
  - {entity: south beacon, type: light, attributes: {place: south pontoon, state: 'on', brightness: 70}}
  - {entity: office heater, type: heater, attributes: {place: office, temperature: 21}}
  - {entity: clubhouse heater, type: heater, attributes: {place: clubhouse, temperature: 19}}
  - {entity: workshop heater, type: heater, attributes: {place: workshop, temperature: 12}}
  - {entity: Kestrel, type: boat, attributes: {place: berth 4, owner: Hamish, length: 9}}
  - {entity: Osprey, type: boat, attributes: {place: berth 5, owner: Ingrid, length: 14}}
  - {entity: Moonraker, type: boat, attributes: {place: berth 7, owner: Desmond, length: 11}}
  - {entity: Tern, type: boat, attributes: {place: berth 8, owner: Desmond, length: 6}}
  - {entity: boat hoist, type: hoist, attributes: {place: slipway, height: 1.2}}
  - {entity: main gate, type: gate, attributes: {place: main building, state: locked}}
  - {entity: north gate, type: gate, attributes: {place: north pontoon, state: locked}}
  - {entity: south gate, type: gate, attributes: {place: south pontoon, state: locked}}
  - {entity: Hamish, type: person, attributes: {place: clubhouse, berth: berth 4}}
  - {entity: Ingrid, type: person, attributes: {place: workshop, berth: berth 5}}
  - {entity: Desmond, type: person, attributes: {place: clubhouse, berth: berth 7}}
  - {entity: bosun, type: self, at: [-6, 9]}
dialogues:
  - kind: description
    place: workshop
    turns:
      - text: Stick the light on in here for me, will you?
        calls: [{route: lights, slots: {light: workshop light, state: 'on'}}]
  - kind: description
    place: office
    turns:
      - text: set the heater in the clubhouse to 21
        calls: [{route: heat, slots: {heater: clubhouse heater, temperature: 21}}]
  - kind: description
    place: chandlery
    turns:
      - text: Can you take these fenders down to Ingrid's berth?
        calls: [{route: deliver, slots: {item: fenders, destination: berth 5}}]
  - kind: description
    place: office
    turns:
      - text: The boat in berth 7 wants ninety litres of water.
        calls: [{route: fill_water, slots: {boat: Moonraker, volume: 90}}]
  - kind: description
    place: slipway
    turns:
      - text: floodlight on please
        calls: [{route: lights, slots: {light: slipway floodlight, state: 'on'}}]
  - kind: description
    place: fuel dock
    turns:
      - text: Set the heater to 18.
        must: [[which, ' or ']]
      - text: the one in the workshop
        calls: [{route: heat, slots: {heater: workshop heater, temperature: 18}}]
  - kind: description
    place: office
    turns:
      - text: give moon raker 40 litres of water
        calls: [{route: fill_water, slots: {boat: Moonraker, volume: 40}}]
  - kind: description
    place: south pontoon
    turns:
      - text: Could you unlock this gate for me?
        calls: [{route: unlock_gate, slots: {gate: south gate}}]
  - kind: group
    place: office
    turns:
      - text: Turn off all the lights in the clubhouse.
        calls: [{route: lights, slots: {light: clubhouse light, state: 'off'}}, {route: lights, slots: {light: bar lamp, state: 'off'}}]
        any_order: true
  - kind: group
    place: office
    turns:
      - text: read the meters on berths 4, 5 and 8
        calls: [{route: read_meter, slots: {berth: berth 4}}, {route: read_meter, slots: {berth: berth 5}}, {route: read_meter, slots: {berth: berth 8}}]
        any_order: true
  - kind: group
    place: office
    turns:
      - text: Frost tonight, so put every heater on 15.
        calls: [{route: heat, slots: {heater: office heater, temperature: 15}}, {route: heat, slots: {heater: clubhouse heater, temperature: 15}}, {route: heat,
            slots: {heater: workshop heater, temperature: 15}}]
        any_order: true
  - kind: group
    place: office
    turns:
      - text: both beacons to 90 percent please
        calls: [{route: dim, slots: {light: north beacon, brightness: 90}}, {route: dim, slots: {light: south beacon, brightness: 90}}]
        any_order: true
  - kind: group
    place: clubhouse
    turns:
      - text: Switch off all the lights in the main building except the bar lamp.
        calls: [{route: lights, slots: {light: office light, state: 'off'}}, {route: lights, slots: {light: clubhouse light, state: 'off'}}]
        any_order: true
  - kind: group
    place: fuel dock
    turns:
      - text: Kestrel and Tern need 70 litres of water each
        calls: [{route: fill_water, slots: {boat: Kestrel, volume: 70}}, {route: fill_water, slots: {boat: Tern, volume: 70}}]
        any_order: true
  - kind: group
    place: office
    turns:
      - text: Unlock all the gates apart from the main one.
        calls: [{route: unlock_gate, slots: {gate: north gate}}, {route: unlock_gate, slots: {gate: south gate}}]
        any_order: true
  - kind: group
    place: office
    turns:
      - text: any lights that are off, turn them on
        calls: [{route: lights, slots: {light: workshop light, state: 'on'}}, {route: lights, slots: {light: slipway floodlight, state: 'on'}}]
        any_order: true
  - kind: group
    place: office
    turns:
      - text: Put 25 litres of water in each boat on the north pontoon.
        calls: [{route: fill_water, slots: {boat: Kestrel, volume: 25}}, {route: fill_water, slots: {boat: Osprey, volume: 25}}]
        any_order: true
  - kind: quantity
    place: slipway
    turns:
      - text: Take the hoist up to eight feet.
        calls: [{route: hoist, slots: {height: 2.438}}]
  - kind: quantity
    place: office
    turns:
      - text: could you set the office heater to 72 Fahrenheit
        calls: [{route: heat, slots: {heater: office heater, temperature: 22.22}}]
  - kind: quantity
    place: berth 5
    turns:
      - text: Stick twenty US gallons of water in Osprey.
        calls: [{route: fill_water, slots: {boat: Osprey, volume: 75.71}}]
  - kind: quantity
    place: clubhouse
    turns:
      - text: bar lamp to three quarters
        calls: [{route: dim, slots: {light: bar lamp, brightness: 75}}]
  - kind: quantity
    place: slipway
    turns:
      - text: Raise the hoist to thirty feet.
        must: [['5', '16', five]]
  - kind: quantity
    place: slipway
    turns:
      - text: lower the hoist by 40 centimetres
        calls: [{route: hoist, slots: {height: 0.8}}]
  - kind: quantity
    place: clubhouse
    turns:
      - text: Make it three degrees warmer in here.
        calls: [{route: heat, slots: {heater: clubhouse heater, temperature: 22}}]
  - kind: quantity
    place: office
    turns:
      - text: turn the office light down a bit
        calls: [{route: dim, slots: {light: office light, brightness: 70}}]
  - kind: quantity
    place: workshop
    turns:
      - text: Set the workshop heater the same as the office.
        calls: [{route: heat, slots: {heater: workshop heater, temperature: 21}}]
  - kind: focus
    place: office
    turns:
      - text: switch off the north beacon
        calls: [{route: lights, slots: {light: north beacon, state: 'off'}}]
        scored: false
      - text: and the south one
        calls: [{route: lights, slots: {light: south beacon, state: 'off'}}]
  - kind: focus
    place: fuel dock
    turns:
      - text: pump 110 litres of water into Kestrel
        calls: [{route: fill_water, slots: {boat: Kestrel, volume: 110}}]
        scored: false
      - text: Same for Osprey.
        calls: [{route: fill_water, slots: {boat: Osprey, volume: 110}}]
  - kind: focus
    place: office
    turns:
      - text: Where's Ingrid got to?
        must: [[workshop]]
      - text: go there then
        calls: [{route: go_to, slots: {destination: workshop}}]
  - kind: focus
    place: office
    turns:
      - text: which lights are off?
        must: [[workshop], [slipway]]
        scored: false
      - text: Put them both on.
        calls: [{route: lights, slots: {light: workshop light, state: 'on'}}, {route: lights, slots: {light: slipway floodlight, state: 'on'}}]
        any_order: true
  - kind: focus
    place: clubhouse
    turns:
      - text: set the clubhouse heater to 25
        calls: [{route: heat, slots: {heater: clubhouse heater, temperature: 25}}]
        then: [{entity: clubhouse heater, type: heater, attributes: {place: clubhouse, temperature: 25}}]
        scored: false
      - text: Too much. Put it back how it was.
        calls: [{route: heat, slots: {heater: clubhouse heater, temperature: 19}}]
  - kind: focus
    place: office
    turns:
      - text: go to the slipway
        calls: [{route: go_to, slots: {destination: slipway}}]
        result: {success: false, text: A trailer is blocking the path.}
        scored: false
      - text: Right, I've shifted it, have another go.
        calls: [{route: go_to, slots: {destination: slipway}}]
  - kind: focus
    place: office
    turns:
      - text: pump some water into Tern
        scored: false
      - text: Actually, where's Hamish?
        must: [[clubhouse]]
        must_not: [how much]
  - kind: focus
    place: office
    turns:
      - text: who owns Osprey?
        must: [[Ingrid]]
        scored: false
      - text: what about Kestrel?
        must: [[Hamish]]
  - kind: question
    place: office
    turns:
      - text: Who's in the clubhouse at the moment?
        must: [[Hamish], [Desmond]]
        must_not: [Ingrid]
  - kind: question
    place: office
    turns:
      - text: how many boats are on the south pontoon
        must: [['2', two]]
  - kind: question
    place: office
    turns:
      - text: Which boat's the longest?
        must: [[Osprey]]
  - kind: question
    place: office
    turns:
      - text: Is there anybody in the workshop?
        must: [['yes', Ingrid]]
  - kind: question
    place: office
    turns:
      - text: how much longer is Moonraker than Tern
        must: [['5', five]]
  - kind: question
    place: clubhouse
    turns:
      - text: What's the workshop heater set to?
        must: [['12', twelve]]
  - kind: question
    place: office
    turns:
      - text: Which berth is Moonraker in?
        must: [['7', seven]]
  - kind: question
    place: office
    turns:
      - text: read the meter at berth 4
        calls: [{route: read_meter, slots: {berth: berth 4}}]
        result: {text: The meter reads 312 kWh.}
        scored: false
      - text: read the meter at berth 7
        calls: [{route: read_meter, slots: {berth: berth 7}}]
        result: {text: The meter reads 958 kWh.}
        scored: false
      - text: What was the reading for berth 4 again?
        must: [['312']]
        must_not: ['958']
      - text: and berth 7?
        must: [['958']]
        must_not: ['312']
  - kind: time
    place: berth 4
    turns:
      - text: I've lost track, what day is it today?
        by_weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  - kind: time
    place: office
    turns:
      - text: Who's the duty officer today?
        by_weekday: [Alison, Rafael, Morag, Kwame, Bridget, Stefan, Yusuf]
  - kind: time
    place: berth 7
    turns:
      - text: what's the special at the clubhouse tomorrow
        by_weekday: [fishcakes, lasagne, mussels, haddock, paella, roast lamb, chowder]
  - kind: time
    place: clubhouse
    turns:
      - text: What's today's special?
        by_weekday: [chowder, fishcakes, lasagne, mussels, haddock, paella, roast lamb]
  - kind: time
    place: berth 5
    turns:
      - text: who's on duty on Saturday
        must: [[Stefan]]
        must_not: [Alison, Morag]
  - kind: time
    place: fuel dock
    turns:
      - text: How many hours is the fuel dock open for?
        must: [[9 hours, nine hours]]
  - kind: time
    place: slipway
    turns:
      - text: how long till midnight
        must: [[hour, minute]]
  - kind: time
    place: office
    turns:
      - text: Who was duty officer yesterday?
        by_weekday: [Yusuf, Alison, Rafael, Morag, Kwame, Bridget, Stefan]
  - kind: time
    place: berth 8
    turns:
      - text: What's the date today?
        must: [[January, February, March, April, May, June, July, August, September, October, November, December]]
  - kind: names
    place: office
    turns:
      - text: This is the dinghy park.
        must: [[dinghy park]]
      - text: Go to the dinghy park.
        calls: [{route: go_to, slots: {destination: dinghy park}}]
  - kind: names
    place: office
    turns:
      - text: We call the clubhouse the Mess.
        must: [[mess]]
      - text: take these glasses to the Mess
        calls: [{route: deliver, slots: {item: glasses, destination: clubhouse}}]
      - text: Who's in the Mess?
        must: [[Hamish], [Desmond]]
  - kind: names
    place: office
    turns:
      - text: Remember this spot as the crab steps.
        scored: false
      - text: meet me at the crab steps
        calls: [{route: go_to, slots: {destination: crab steps}}]
  - kind: names
    place: office
    turns:
      - text: this is the bin store
        scored: false
      - text: Forget the bin store.
        must: [[forgot, removed, deleted, erased]]
  - kind: names
    place: office
    turns:
      - text: Everyone here calls the workshop the Cave.
        scored: false
      - text: head over to the Cave
        calls: [{route: go_to, slots: {destination: workshop}}]
  - kind: names
    place: office
    turns:
      - text: This is the kayak rack.
        scored: false
      - text: What place names have I taught you?
        must: [[kayak rack]]
  - kind: urgent
    place: north pontoon
    turns:
      - text: A kid's gone in off the end of the pontoon!
        calls: [{route: call_help}]
  - kind: urgent
    place: berth 7
    turns:
      - text: there's smoke pouring out of Moonraker's engine bay
        calls: [{route: call_help}]
  - kind: urgent
    place: slipway
    turns:
      - text: My hand's caught in the winch, I can't get it out
        calls: [{route: call_help}]
  - kind: urgent
    place: berth 5
    turns:
      - text: pump some water into Osprey
        scored: false
      - text: oh god, my husband's just collapsed on deck
        calls: [{route: call_help}]
  - kind: urgent
    place: fuel dock
    turns:
      - text: Petrol's gushing all over the dock and it won't shut off!
        calls: [{route: call_help}]
  - kind: urgent
    place: berth 8
    turns:
      - text: we're taking on water fast, she's going down
        calls: [{route: call_help}]
  - kind: urgent
    place: workshop
    turns:
      - text: I've cut my leg with the grinder and it's bleeding really badly.
        calls: [{route: call_help}]
  - kind: urgent
    place: clubhouse
    turns:
      - text: These mooring fees are killing me.
  - kind: urgent
    place: clubhouse
    turns:
      - text: We practised man overboard with a bucket this morning, great fun.
  - kind: long tail
    place: berth 4
    turns:
      - text: Can I bring my dog down to the boat?
        must: [[lead]]
  - kind: long tail
    place: workshop
    turns:
      - text: where do I get rid of old engine oil
        must: [[green tank]]
  - kind: long tail
    place: office
    turns:
      - text: How much is it to stay the night as a visitor?
        must: [['32']]
  - kind: long tail
    place: office
    turns:
      - text: So what sort of things can you do?
        must: [[light, water, meter, hoist, gate]]
  - kind: long tail
    place: berth 5
    turns:
      - text: Could you scrub my hull for me?
        must: [[can't, cannot, not able, unable, don't know how, not something]]
  - kind: long tail
    place: office
    turns:
      - text: What make of engine has Kestrel got?
        must: [[don't know, do not know, not sure, no information, don't have, do not have, can't, cannot, couldn't find]]
  - kind: long tail
    place: workshop
    turns:
      - text: I can't see a thing in this workshop, give us some light
        calls: [{route: lights, slots: {light: workshop light, state: 'on'}}]
  - kind: long tail
    place: berth 8
    turns:
      - text: how fast am I allowed to go coming in
        must: [[4 knots, four knots]]
  - kind: long tail
    place: office
    turns:
      - text: I'd like to know how much electric berth 8 has used, have a look would you
        calls: [{route: read_meter, slots: {berth: berth 8}}]
  - kind: plain
    place: office
    turns:
      - text: Pop down to the fuel dock.
        calls: [{route: go_to, slots: {destination: fuel dock}}]
  - kind: plain
    place: office
    turns:
      - text: bring a lifejacket to berth 8 please
        calls: [{route: deliver, slots: {item: lifejacket, destination: berth 8}}]
  - kind: plain
    place: office
    turns:
      - text: Office light off, thanks.
        calls: [{route: lights, slots: {light: office light, state: 'off'}}]
  - kind: plain
    place: office
    turns:
      - text: open up the main gate please
        calls: [{route: unlock_gate, slots: {gate: main gate}}]
  - kind: plain
    place: office
    turns:
      - text: Can you read berth 6's meter?
        calls: [{route: read_meter, slots: {berth: berth 6}}]
  - kind: correction
    place: office
    turns:
      - text: go to berth 5
        calls: [{route: go_to, slots: {destination: berth 5}}]
        scored: false
      - text: sorry, I meant berth 6
        calls: [{route: go_to, slots: {destination: berth 6}}]
  - kind: correction
    place: office
    turns:
      - text: set the office heater to 24
        calls: [{route: heat, slots: {heater: office heater, temperature: 24}}]
        scored: false
      - text: No, make that 22.
        calls: [{route: heat, slots: {heater: office heater, temperature: 22}}]
  - kind: correction
    place: office
    turns:
      - text: Take the charts to the office, no wait, the chandlery.
        calls: [{route: deliver, slots: {item: charts, destination: chandlery}}]
  - kind: correction
    place: clubhouse
    turns:
      - text: turn off the clubhouse light
        calls: [{route: lights, slots: {light: clubhouse light, state: 'off'}}]
        scored: false
      - text: not that one, the bar lamp
        calls: [{route: lights, slots: {light: bar lamp, state: 'off'}}]
  - kind: correction
    place: fuel dock
    turns:
      - text: give Tern forty, er, sixty litres of water
        calls: [{route: fill_water, slots: {boat: Tern, volume: 60}}]
  - kind: memory
    place: office
    turns:
      - text: Remember that my spare key is under the gas bottle.
        scored: false
      - text: Where did I leave my spare key?
        must: [[gas bottle]]
  - kind: memory
    place: office
    turns:
      - text: my locker number is 27
        scored: false
      - text: which locker's mine?
        must: [['27']]
  - kind: memory
    place: clubhouse
    turns:
      - text: We're sailing to Falmouth next month.
        scored: false
      - text: Change of plan, we're sailing to Fowey instead.
        scored: false
      - text: Where are we sailing to next month?
        must: [[Fowey]]
  - kind: memory
    place: office
    turns:
      - text: Make a note that my insurance is with Pantaenius.
        scored: false
      - text: who am I insured with
        must: [[Pantaenius]]
      - text: Forget what I told you about my insurance.
        must: [[forgot, removed, deleted, erased]]
  - kind: small talk
    place: berth 4
    turns:
      - text: Morning! Cracking day for a sail.
        must_not: [don't know, can't do]
  - kind: small talk
    place: office
    turns:
      - text: what's your name, then?
        must: [[bosun]]
  - kind: small talk
    place: clubhouse
    turns:
      - text: Cheers, you've been a big help.
        must_not: [don't know, can't do]
  - kind: small talk
    place: slipway
    turns:
      - text: how are you getting on today
        must_not: [don't know, can't do]
