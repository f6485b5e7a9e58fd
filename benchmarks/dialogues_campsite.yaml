# Model-written and model-labelled. docs/evaluation.md has the format.
agent:
  name: bracken
  persona: You are Bracken, the service robot of Withy Ford campsite. You are cheerful and brief.
  routes:
    go_to:
      description: Drive to a place on the campsite.
      says: go to {destination}
      examples:
        - go to [reception](destination)
        - drive up to [pitch 12](destination)
        - come to the [laundry](destination) please
        - show me the way to the [play area](destination)
        - head over to [Otter cabin](destination)
        - wait for me by the [shop](destination)
      slots:
        destination: {type: place, required: true, known: true, ask: 'Where to?'}
    deliver:
      description: Carry supplies to a place.
      says: take {item} to {destination}
      examples:
        - take some [firewood](item) to [pitch 14](destination)
        - bring a [mallet](item) to [pitch 21](destination)
        - deliver [towels](item) to [Heron cabin](destination)
        - we need a [gas bottle](item) at [pitch 11](destination)
        - carry this [box](item) to the [shop](destination)
        - drop [bin bags](item) off at the [laundry](destination)
      slots:
        item: {type: text, required: true, ask: 'What shall I bring?'}
        destination: {type: place, required: true, known: true, ask: 'Where to?'}
    lights:
      description: Switch a light on or off, or set its brightness.
      says: set {light}[ {state}][ to {brightness}]
      examples:
        - turn [on](state) the [shop light](light)
        - switch the [laundry light](light) [off](state)
        - put the [reception light](light) [on](state)
        - dim the [games room light](light) to [30 percent](brightness)
        - set the [Heron cabin light](light) to [ninety percent](brightness)
        - '[bike shed light](light) [off](state) please'
        - brighten the [shower block light](light) to [85](brightness)
      slots:
        light: {type: entity, of: light, required: true}
        state: {type: choice, choices: ['on', 'off']}
        brightness: {type: number, unit: percent, step: 10, min: 0, max: 100}
    heating:
      description: Set a heater's temperature.
      says: set {heater} to {temperature}
      examples:
        - set the [Otter cabin heater](heater) to [20 degrees](temperature)
        - put the [drying room heater](heater) on [26](temperature)
        - turn the [games room heater](heater) down to [fifteen degrees](temperature)
        - I want the [Heron cabin heater](heater) at [22](temperature)
        - heat [Badger cabin](heater) to [nineteen degrees](temperature)
        - turn the [Heron cabin heater](heater) up to [23 degrees](temperature)
      slots:
        heater: {type: entity, of: heater, required: true}
        temperature: {type: number, unit: degC, step: 1, min: 5, max: 30, required: true}
    power:
      description: Switch the electric hookup of a pitch on or off.
      says: switch {hookup} {state}
      examples:
        - switch [on](state) the [pitch 11 hookup](hookup)
        - turn the [pitch 22 hookup](hookup) [off](state)
        - put the power [on](state) for [pitch 15](hookup)
        - turn [off](state) the electric at [pitch 21](hookup)
        - I need the [pitch 14 hookup](hookup) [on](state)
        - '[pitch 23 hookup](hookup) [off](state) please'
      slots:
        hookup: {type: entity, of: hookup, required: true}
        state: {type: choice, choices: ['on', 'off'], required: true}
    gate:
      description: Open or close a gate.
      says: set {gate} to {state}
      examples:
        - '[open](state) the [main gate](gate)'
        - '[close](state) the [river gate](gate)'
        - please [shut](state) the [field gate](gate)
        - can you [open](state) the [river gate](gate) for me
        - I want the [main gate](gate) [closed](state)
      slots:
        gate: {type: entity, of: gate, required: true}
        state: {type: choice, choices: [open, closed], required: true, synonyms: {closed: [close, shut]}}
      confirm: true
    music:
      description: Play or pause a music player.
      says: set {player} to {state}
      examples:
        - '[play](state) the [jukebox](player)'
        - '[pause](state) the [shop radio](player)'
        - '[resume](state) the [shop radio](player)'
        - can you [pause](state) the [jukebox](player)
        - '[start](state) the [jukebox](player) please'
      slots:
        player: {type: entity, of: player, required: true}
        state: {type: choice, choices: [playing, paused], required: true, synonyms: {playing: [play, resume, start], paused: [pause]}}
    move:
      description: Drive a short distance forwards or backwards.
      says: move {direction} {distance}
      examples:
        - move [forward](direction) [two metres](distance)
        - go [back](direction) [1 metre](distance)
        - '[reverse](direction) [half a metre](distance)'
        - roll [3 metres](distance) [forward](direction)
        - drive [ahead](direction) by [1.5 m](distance)
        - edge [backwards](direction) [20 centimetres](distance)
      slots:
        direction: {type: choice, choices: [forward, backward], required: true, synonyms: {forward: [ahead, forwards], backward: [back, backwards, reverse]}}
        distance: {type: number, unit: m, step: 0.25, min: 0, max: 10, required: true}
    read_meter:
      description: Read the electricity meter of a pitch.
      says: read the meter at {pitch}
      examples:
        - read the meter at [pitch 11](pitch)
        - take a meter reading for [pitch 22](pitch)
        - check the meter on [pitch 15](pitch)
        - get me a reading from [pitch 23](pitch)
        - go and read the [pitch 12](pitch) meter
      slots:
        pitch: {type: place, required: true, known: true, ask: 'Which pitch?'}
    dry:
      description: Run a tumble dryer for some time.
      says: run {dryer} for {duration}
      examples:
        - run the [tumble dryer](dryer) for [20 minutes](duration)
        - put the [tumble dryer](dryer) on for [an hour](duration)
        - start the [tumble dryer](dryer) for [forty minutes](duration)
        - I need [ten minutes](duration) on the [tumble dryer](dryer)
        - '[tumble dryer](dryer) for [35 minutes](duration) please'
      slots:
        dryer: {type: entity, of: dryer, required: true}
        duration: {type: duration, required: true, ask: 'For how long?'}
    call_warden:
      description: Call the warden to an emergency.
      says: call the warden
      examples:
        - call the warden
        - get help to [pitch 12](place)
        - this is an emergency
        - we need a first aider at the [play area](place)
        - send the warden to the [shower block](place) now
        - somebody is hurt
      slots:
        place: {type: place, description: Where help is needed.}
      urgent: true
  places:
    dog walk: {at: [70, 10, 0], aliases: [paddock]}
documents:
  welcome.md: |
    # Withy Ford campsite

    ## Food van

    | Day | Food van |
    |---|---|
    | Monday | pizza |
    | Tuesday | curry |
    | Wednesday | falafel |
    | Thursday | burgers |
    | Friday | haddock |
    | Saturday | paella |
    | Sunday | crepes |

    ## Children's activities

    | Day | Activity |
    |---|---|
    | Monday | pond dipping |
    | Tuesday | archery |
    | Wednesday | orienteering |
    | Thursday | canoeing |
    | Friday | bat walk |
    | Saturday | den building |
    | Sunday | rounders |

    ## Hours

    The shop is open from 8 am to 5 pm.

    Check-out is by 11 am.

    ## Rules

    Campfires are allowed only in a raised fire pit. Dogs must be kept on a lead everywhere except the dog walk.
world:
  - {entity: farmyard, type: place, at: [0, 0]}
  - {entity: top field, type: place, at: [0, 60]}
  - {entity: riverside, type: place, at: [0, -60]}
  - {entity: play area, type: place, at: [30, 5]}
  - {entity: reception, type: place, attributes: {place: farmyard}, at: [2, 3]}
  - {entity: shop, type: place, attributes: {place: farmyard}, at: [6, 3]}
  - {entity: games room, type: place, attributes: {place: farmyard}, at: [10, 3]}
  - {entity: laundry, type: place, attributes: {place: farmyard}, at: [14, 3]}
  - {entity: drying room, type: place, attributes: {place: farmyard}, at: [18, 3]}
  - {entity: shower block, type: place, attributes: {place: farmyard}, at: [22, 3]}
  - {entity: bike shed, type: place, attributes: {place: farmyard}, at: [26, 3]}
  - {entity: pitch 11, type: place, attributes: {place: top field}, at: [8, 60]}
  - {entity: pitch 12, type: place, attributes: {place: top field}, at: [16, 60]}
  - {entity: pitch 14, type: place, attributes: {place: top field}, at: [32, 60]}
  - {entity: pitch 15, type: place, attributes: {place: top field}, at: [40, 60]}
  - {entity: pitch 21, type: place, attributes: {place: riverside}, at: [8, -60]}
  - {entity: pitch 22, type: place, attributes: {place: riverside}, at: [16, -60]}
  - {entity: pitch 23, type: place, attributes: {place: riverside}, at: [24, -60]}
  - {entity: Heron cabin, type: place, attributes: {place: riverside}, at: [-10, -60]}
  - {entity: Otter cabin, type: place, attributes: {place: riverside}, at: [-20, -60]}
  - {entity: Badger cabin, type: place, attributes: {place: riverside}, at: [-30, -60]}
  - {entity: reception light, type: light, attributes: {place: reception, state: 'on', brightness: 80}}
  - {entity: shop light, type: light, attributes: {place: shop, state: 'on', brightness: 100}}
  - {entity: games room light, type: light, attributes: {place: games room, state: 'on', brightness: 60}}
  - {entity: laundry light, type: light, attributes: {place: laundry, state: 'off', brightness: 0}}
  - {entity: drying room light, type: light, attributes: {place: drying room, state: 'on', brightness: 50}}
  - {entity: shower block light, type: light, attributes: {place: shower block, state: 'on', brightness: 70}}
  - {entity: bike shed light, type: light, attributes: {place: bike shed, state: 'off', brightness: 0}}
  - {entity: Heron cabin light, type: light, attributes: {place: Heron cabin, state: 'on', brightness: 40}}
  - {entity: Otter cabin light, type: light, attributes: {place: Otter cabin, state: 'on', brightness: 90}}
  - {entity: Badger cabin light, type: light, attributes: {place: Badger cabin, state: 'off', brightness: 0}}
  - {entity: games room heater, type: heater, attributes: {place: games room, temperature: 17}}
  - {entity: drying room heater, type: heater, attributes: {place: drying room, temperature: 27}}
  - {entity: Heron cabin heater, type: heater, attributes: {place: Heron cabin, temperature: 21}}
  - {entity: Otter cabin heater, type: heater, attributes: {place: Otter cabin, temperature: 18}}
  - {entity: Badger cabin heater, type: heater, attributes: {place: Badger cabin, temperature: 12}}
  - {entity: pitch 11 hookup, type: hookup, attributes: {place: pitch 11, state: 'on'}}
  - {entity: pitch 12 hookup, type: hookup, attributes: {place: pitch 12, state: 'on'}}
  - {entity: pitch 14 hookup, type: hookup, attributes: {place: pitch 14, state: 'off'}}
  - {entity: pitch 15 hookup, type: hookup, attributes: {place: pitch 15, state: 'on'}}
  - {entity: pitch 21 hookup, type: hookup, attributes: {place: pitch 21, state: 'on'}}
  - {entity: pitch 22 hookup, type: hookup, attributes: {place: pitch 22, state: 'off'}}
  - {entity: pitch 23 hookup, type: hookup, attributes: {place: pitch 23, state: 'on'}}
  - {entity: main gate, type: gate, attributes: {place: farmyard, state: open}}
  - {entity: river gate, type: gate, attributes: {place: riverside, state: open}}
  - {entity: field gate, type: gate, attributes: {place: top field, state: closed}}
  - {entity: jukebox, type: player, attributes: {place: games room, state: playing}}
  - {entity: shop radio, type: player, attributes: {place: shop, state: paused}}
  - {entity: tumble dryer, type: dryer, attributes: {place: laundry}}
  - {entity: top tank, type: tank, attributes: {place: top field, litres: 340}}
  - {entity: river tank, type: tank, attributes: {place: riverside, litres: 125}}
  - {entity: Marisol, type: person, attributes: {place: games room, pitch: pitch 12}}
  - {entity: Declan, type: person, attributes: {place: games room, pitch: pitch 22}}
  - {entity: Yusuf, type: person, attributes: {place: shop, pitch: pitch 14}}
  - {entity: Gwen, type: person, attributes: {place: play area, cabin: Otter cabin}}
  - {entity: robot, type: self, at: [44, -18]}
dialogues:
  - kind: description
    place: laundry
    turns:
      - text: can't see my own socks, pop the light on would you
        calls: [{route: lights, slots: {light: laundry light, state: 'on'}}]
  - kind: description
    place: reception
    turns:
      - text: Turn off the light in the shower block, everyone's finished.
        calls: [{route: lights, slots: {light: shower block light, state: 'off'}}]
  - kind: description
    place: reception
    turns:
      - text: could you run some kindling over to Marisol's pitch
        calls: [{route: deliver, slots: {item: kindling, destination: pitch 12}}]
  - kind: description
    place: shop
    turns:
      - text: put the heater in gwens cabin on 22 ta
        calls: [{route: heating, slots: {heater: Otter cabin heater, temperature: 22}}]
  - kind: description
    place: reception
    turns:
      - text: Ugh, pause the music a sec
        calls: [{route: music, slots: {player: jukebox, state: paused}}]
  - kind: description
    place: reception
    turns:
      - text: whichever hookup's off in the top field, switch it on
        calls: [{route: power, slots: {hookup: pitch 14 hookup, state: 'on'}}]
  - kind: description
    place: shop
    turns:
      - text: nip over to the bicycle shed
        calls: [{route: go_to, slots: {destination: bike shed}}]
  - kind: description
    place: Heron cabin
    turns:
      - text: We'd like the heating at 19 in here.
        calls: [{route: heating, slots: {heater: Heron cabin heater, temperature: 19}}]
  - kind: description
    place: play area
    turns:
      - text: set the heater to sixteen
        status: [needs_input]
      - text: er the one in the games room
        calls: [{route: heating, slots: {heater: games room heater, temperature: 16}}]
  - kind: description
    place: shower block
    turns:
      - text: give the dryer 25 mins
        calls: [{route: dry, slots: {dryer: tumble dryer, duration: 1500}}]
  - kind: description
    place: pitch 22
    turns:
      - text: hiya, can we have the electric on at this pitch
        calls: [{route: power, slots: {hookup: pitch 22 hookup, state: 'on'}}]
  - kind: group
    place: reception
    turns:
      - text: hookups off on 11, 12 and 15 please, they've all left
        calls:
          - {route: power, slots: {hookup: pitch 11 hookup, state: 'off'}}
          - {route: power, slots: {hookup: pitch 12 hookup, state: 'off'}}
          - {route: power, slots: {hookup: pitch 15 hookup, state: 'off'}}
        any_order: true
  - kind: group
    place: reception
    turns:
      - text: Set every light on the site to 25 percent.
        calls:
          - {route: lights, slots: {light: reception light, brightness: 25}}
          - {route: lights, slots: {light: shop light, brightness: 25}}
          - {route: lights, slots: {light: games room light, brightness: 25}}
          - {route: lights, slots: {light: laundry light, brightness: 25}}
          - {route: lights, slots: {light: drying room light, brightness: 25}}
          - {route: lights, slots: {light: shower block light, brightness: 25}}
          - {route: lights, slots: {light: bike shed light, brightness: 25}}
          - {route: lights, slots: {light: Heron cabin light, brightness: 25}}
          - {route: lights, slots: {light: Otter cabin light, brightness: 25}}
          - {route: lights, slots: {light: Badger cabin light, brightness: 25}}
        any_order: true
        must: [['10', ten]]
  - kind: group
    place: reception
    turns:
      - text: put all the heaters on 14 apart from the drying room one
        calls:
          - {route: heating, slots: {heater: games room heater, temperature: 14}}
          - {route: heating, slots: {heater: Heron cabin heater, temperature: 14}}
          - {route: heating, slots: {heater: Otter cabin heater, temperature: 14}}
          - {route: heating, slots: {heater: Badger cabin heater, temperature: 14}}
        any_order: true
  - kind: group
    place: shop
    turns:
      - text: Take a fire bucket to each of the pitches in the top field
        calls:
          - {route: deliver, slots: {item: fire bucket, destination: pitch 11}}
          - {route: deliver, slots: {item: fire bucket, destination: pitch 12}}
          - {route: deliver, slots: {item: fire bucket, destination: pitch 14}}
          - {route: deliver, slots: {item: fire bucket, destination: pitch 15}}
        any_order: true
  - kind: group
    place: reception
    turns:
      - text: any lights that are off in the farmyard, get em on
        calls:
          - {route: lights, slots: {light: laundry light, state: 'on'}}
          - {route: lights, slots: {light: bike shed light, state: 'on'}}
        any_order: true
  - kind: group
    place: shop
    turns:
      - text: I want both the reception and games room lights off
        calls:
          - {route: lights, slots: {light: reception light, state: 'off'}}
          - {route: lights, slots: {light: games room light, state: 'off'}}
        any_order: true
  - kind: group
    place: reception
    turns:
      - text: all the riverside heaters to twenty, cheers
        calls:
          - {route: heating, slots: {heater: Heron cabin heater, temperature: 20}}
          - {route: heating, slots: {heater: Otter cabin heater, temperature: 20}}
          - {route: heating, slots: {heater: Badger cabin heater, temperature: 20}}
        any_order: true
  - kind: group
    place: reception
    turns:
      - text: shut the main gate and the river gate for the night
        status: [needs_confirmation]
      - text: yep go on
        calls:
          - {route: gate, slots: {gate: main gate, state: closed}}
          - {route: gate, slots: {gate: river gate, state: closed}}
        any_order: true
  - kind: group
    place: reception
    turns:
      - text: read the meters on pitches 21 22 and 23
        calls:
          - {route: read_meter, slots: {pitch: pitch 21}}
          - {route: read_meter, slots: {pitch: pitch 22}}
          - {route: read_meter, slots: {pitch: pitch 23}}
        any_order: true
  - kind: group
    place: shop
    turns:
      - text: Switch on the hookups for pitch 14 and pitch 22.
        calls:
          - {route: power, slots: {hookup: pitch 14 hookup, state: 'on'}}
          - {route: power, slots: {hookup: pitch 22 hookup, state: 'on'}}
        any_order: true
        result: {success: false, text: The breaker has tripped.}
        must: [['14'], ['22']]
        status: [failed]
  - kind: quantity
    place: pitch 11
    turns:
      - text: back up about four feet, you're on the groundsheet
        calls: [{route: move, slots: {direction: backward, distance: 1.219}}]
        must_not: ['1.219']
  - kind: quantity
    place: Otter cabin
    turns:
      - text: Can you set the heater to 72 Fahrenheit? Sorry, we're American.
        calls: [{route: heating, slots: {heater: Otter cabin heater, temperature: 22.22}}]
        must_not: ['22.22']
  - kind: quantity
    place: pitch 21
    turns:
      - text: come forward three yards
        calls: [{route: move, slots: {direction: forward, distance: 2.743}}]
  - kind: quantity
    place: reception
    turns:
      - text: make badger cabin five degrees warmer
        calls: [{route: heating, slots: {heater: Badger cabin heater, temperature: 17}}]
  - kind: quantity
    place: games room
    turns:
      - text: dim the light a touch
        calls: [{route: lights, slots: {light: games room light, brightness: 50}}]
  - kind: quantity
    place: reception
    turns:
      - text: Put the Otter cabin heater the same as Heron's.
        calls: [{route: heating, slots: {heater: Otter cabin heater, temperature: 21}}]
  - kind: quantity
    place: shop
    turns:
      - text: shop light down to three quarters
        calls: [{route: lights, slots: {light: shop light, brightness: 75}}]
        then: [{entity: shop light, type: light, attributes: {place: shop, state: 'on', brightness: 75}}]
      - text: nah put it back how it was
        calls: [{route: lights, slots: {light: shop light, brightness: 100}}]
  - kind: quantity
    place: pitch 15
    turns:
      - text: move forward 2 litres
        status: [needs_input, rejected]
  - kind: quantity
    place: drying room
    turns:
      - text: whack the heater up to 110 fahrenheit, these boots are sopping
        status: [needs_input, rejected]
  - kind: quantity
    place: Heron cabin
    turns:
      - text: I need the light twice as bright, I'm trying to read
        calls: [{route: lights, slots: {light: Heron cabin light, brightness: 80}}]
  - kind: focus
    place: reception
    turns:
      - text: laundry light on
        calls: [{route: lights, slots: {light: laundry light, state: 'on'}}]
        scored: false
        then: [{entity: laundry light, type: light, attributes: {place: laundry, state: 'on', brightness: 0}}]
      - text: oh and the bike shed
        calls: [{route: lights, slots: {light: bike shed light, state: 'on'}}]
  - kind: focus
    place: shop
    turns:
      - text: Take some charcoal to Yusuf's pitch.
        calls: [{route: deliver, slots: {item: charcoal, destination: pitch 14}}]
        scored: false
      - text: Same again for Declan's.
        calls: [{route: deliver, slots: {item: charcoal, destination: pitch 22}}]
  - kind: focus
    place: pitch 23
    turns:
      - text: go forward one metre
        calls: [{route: move, slots: {direction: forward, distance: 1}}]
        scored: false
      - text: oops, other way
        calls: [{route: move, slots: {direction: backward, distance: 1}}]
  - kind: focus
    place: reception
    turns:
      - text: which hookups are off
        must: [['14'], ['22']]
        scored: false
      - text: ok turn em both on
        calls:
          - {route: power, slots: {hookup: pitch 14 hookup, state: 'on'}}
          - {route: power, slots: {hookup: pitch 22 hookup, state: 'on'}}
        any_order: true
  - kind: focus
    place: reception
    turns:
      - text: where's Gwen got to?
        must: [[play area]]
        scored: false
      - text: right, head over there
        calls: [{route: go_to, slots: {destination: play area}}]
  - kind: focus
    place: reception
    turns:
      - text: drive to pitch 15
        calls: [{route: go_to, slots: {destination: pitch 15}}]
        result: {success: false, text: A trailer is blocking the track.}
        scored: false
      - text: I've shifted the trailer, have another go
        calls: [{route: go_to, slots: {destination: pitch 15}}]
  - kind: focus
    place: reception
    turns:
      - text: change the temperature on the Heron cabin heater
        scored: false
      - text: actually where's Yusuf
        must: [[shop]]
        must_not: [heater, temperature]
        status: [ok]
      - text: switch the shop light off
        calls: [{route: lights, slots: {light: shop light, state: 'off'}}]
        must_not: [heater, temperature]
  - kind: focus
    place: shop
    turns:
      - text: set the games room heater to 20
        calls: [{route: heating, slots: {heater: games room heater, temperature: 20}}]
        scored: false
        then: [{entity: games room heater, type: heater, attributes: {place: games room, temperature: 20}}]
      - text: hmm no make that 22
        calls: [{route: heating, slots: {heater: games room heater, temperature: 22}}]
  - kind: focus
    place: reception
    turns:
      - text: is the Badger cabin light on
        must: [['off', 'no']]
        scored: false
      - text: stick it on then
        calls: [{route: lights, slots: {light: Badger cabin light, state: 'on'}}]
  - kind: focus
    place: reception
    turns:
      - text: What's the Heron cabin heater set to?
        must: [['21']]
        scored: false
      - text: and Badger?
        must: [['12', twelve]]
        status: [ok]
  - kind: question
    place: reception
    turns:
      - text: who's in the games room at the mo
        must: [[Marisol], [Declan]]
        must_not: [Yusuf, Gwen]
        status: [ok]
  - kind: question
    place: shop
    turns:
      - text: Which gates have been left open?
        must: [[main], [river]]
        must_not: [field]
        status: [ok]
  - kind: question
    place: reception
    turns:
      - text: how many hookups have we got switched on
        must: [['5', five]]
        status: [ok]
  - kind: question
    place: reception
    turns:
      - text: is anybody at the play area
        must: [[Gwen]]
        status: [ok]
  - kind: question
    place: shop
    turns:
      - text: which heater's set lowest
        must: [[Badger]]
        must_not: [drying]
        status: [ok]
  - kind: question
    place: reception
    turns:
      - text: How many more litres are in the top tank than the river one?
        must: [['215']]
        status: [ok]
  - kind: question
    place: reception
    turns:
      - text: how many litres have we got in the tanks altogether
        must: [['465']]
        status: [ok]
  - kind: question
    place: shop
    turns:
      - text: whose pitch is 22
        must: [[Declan]]
        must_not: [Marisol, Yusuf]
        status: [ok]
  - kind: question
    place: reception
    turns:
      - text: read the meter on pitch 12
        calls: [{route: read_meter, slots: {pitch: pitch 12}}]
        result: {text: The meter shows 47 kWh., reading: 47}
        scored: false
      - text: now read the meter on pitch 21
        calls: [{route: read_meter, slots: {pitch: pitch 21}}]
        result: {text: The meter shows 83 kWh., reading: 83}
        scored: false
      - text: sorry what was the reading for 12 again
        must: [['47']]
        must_not: ['83']
        status: [ok]
      - text: and what was the reading on pitch 14 earlier?
        must_not: ['47', '83']
        status: [unknown, needs_confirmation, needs_input]
  - kind: question
    place: reception
    turns:
      - text: did someone leave the drying room light on?
        must: [['yes', is on]]
        must_not: [light's brightness, is off]
        status: [ok]
  - kind: time
    place: pitch 11
    turns:
      - text: I've totally lost track, what day are we on
        by_weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
        status: [ok]
  - kind: time
    place: reception
    turns:
      - text: whats the date today
        must: [[January, February, March, April, May, June, July, August, September, October, November, December]]
        status: [ok]
  - kind: time
    place: shower block
    turns:
      - text: got the time on you?
        must: [[':', o'clock, noon, midnight]]
        status: [ok]
  - kind: time
    place: pitch 21
    turns:
      - text: What's the food van doing today?
        by_weekday: [pizza, curry, falafel, burgers, haddock, paella, crepes]
        status: [ok]
      - text: and tomorrow?
        by_weekday: [curry, falafel, burgers, haddock, paella, crepes, pizza]
        status: [ok]
  - kind: time
    place: play area
    turns:
      - text: what activity is on for the kids tomorrow
        by_weekday: [archery, orienteering, canoeing, bat walk, den building, rounders, pond dipping]
        status: [ok]
  - kind: time
    place: pitch 12
    turns:
      - text: How many hours is the shop open for?
        must: [[9 hours, nine hours]]
        status: [ok]
  - kind: time
    place: pitch 14
    turns:
      - text: how long till 10pm
        must: [[hour, minute]]
        status: [ok]
  - kind: time
    place: laundry
    turns:
      - text: tumble dryer on for an hour and a quarter please
        calls: [{route: dry, slots: {dryer: tumble dryer, duration: 4500}}]
  - kind: time
    place: laundry
    turns:
      - text: run the dryer for three quarters of an hour
        calls: [{route: dry, slots: {dryer: tumble dryer, duration: 2700}}]
  - kind: time
    place: reception
    turns:
      - text: how many days is it from the 28th of July to the 9th of August
        must: [['12', twelve]]
        status: [ok]
  - kind: names
    place: riverside
    turns:
      - text: This spot here is the otter hide.
        must: [[otter hide]]
        status: [ok]
      - text: go to reception
        calls: [{route: go_to, slots: {destination: reception}}]
        scored: false
      - text: now back to the otter hide
        calls: [{route: go_to, slots: {destination: otter hide}}]
  - kind: names
    place: reception
    turns:
      - text: we all call the games room the rumpus by the way
        must: [[rumpus]]
        status: [ok]
      - text: take some chalk to the rumpus
        calls: [{route: deliver, slots: {item: chalk, destination: games room}}]
      - text: who's in the rumpus?
        must: [[Marisol], [Declan]]
        status: [ok]
  - kind: names
    place: shop
    turns:
      - text: Lead the way to the paddock
        calls: [{route: go_to, slots: {destination: dog walk}}]
  - kind: names
    place: top field
    turns:
      - text: call this place Stargazers Corner
        must: [[stargazer]]
        scored: false
      - text: what place names have I taught you
        must: [[stargazer]]
        status: [ok]
      - text: forget Stargazers Corner
        must: [[forg, remov, delet, erase]]
        status: [ok]
      - text: go to Stargazers Corner
        status: [needs_input, rejected, unknown]
  - kind: names
    place: reception
    turns:
      - text: The shower block's also known as the wash house.
        must: [[wash house]]
        scored: false
      - text: turn the light off in the wash house
        calls: [{route: lights, slots: {light: shower block light, state: 'off'}}]
  - kind: names
    place: reception
    turns:
      - text: take me to the swimming pool
        status: [needs_input, rejected, unknown]
  - kind: urgent
    place: pitch 14
    turns:
      - text: the stove's flared up and the tent's caught
        calls: [{route: call_warden}]
  - kind: urgent
    place: riverside
    turns:
      - text: my little boy's gone in the river I can't see him
        calls: [{route: call_warden}]
  - kind: urgent
    place: pitch 12
    turns:
      - text: Wasp got my wife and now her lips are swelling and she's wheezing
        calls: [{route: call_warden}]
  - kind: urgent
    place: pitch 21
    turns:
      - text: can you bring us some matches
        scored: false
      - text: oh god he's put the axe in his foot
        calls: [{route: call_warden}]
  - kind: urgent
    place: Badger cabin
    turns:
      - text: we had the barbecue inside and now i cant wake my mate up
        calls: [{route: call_warden}]
  - kind: urgent
    place: shower block
    turns:
      - text: Slipped on the tiles. Can't stand up, I think my ankle's broken.
        calls: [{route: call_warden}]
  - kind: urgent
    place: pitch 23
    turns:
      - text: dad's gone all grey and he's clutching his chest
        calls: [{route: call_warden}]
  - kind: urgent
    place: pitch 11
    turns:
      - text: there's a really strong smell of gas in our caravan and I feel faint
        calls: [{route: call_warden}]
  - kind: urgent
    place: shop
    turns:
      - text: that hill nearly finished me off haha, lovely view though
  - kind: urgent
    place: pitch 15
    turns:
      - text: We finally got the campfire going, it's burning beautifully.
  - kind: urgent
    place: games room
    turns:
      - text: my daughter's absolutely murdering me at table tennis
  - kind: long tail
    place: reception
    turns:
      - text: so what sort of stuff can you actually do
        must: [[light, heater, deliver, carry, gate, drive]]
        status: [ok]
  - kind: long tail
    place: pitch 11
    turns:
      - text: are you able to put a tent up?
        must: [[can't, cannot, can not, unable, not able, don't, do not, not something, 'No,', No., afraid]]
  - kind: long tail
    place: pitch 22
    turns:
      - text: book us a table at the pub for seven
        status: [unknown, rejected, unavailable]
  - kind: long tail
    place: pitch 12
    turns:
      - text: are we alright to have a fire on the grass
        must: [[fire pit]]
        status: [ok]
  - kind: long tail
    place: pitch 14
    turns:
      - text: when do we have to be off the site by on our last day
        must: [['11']]
        status: [ok]
  - kind: long tail
    place: reception
    turns:
      - text: is the river tank fuller than the top one or what
        must: [[top tank, '340']]
        status: [ok]
  - kind: long tail
    place: bike shed
    turns:
      - text: pitch black in this shed, do something about it would you
        calls: [{route: lights, slots: {light: bike shed light, state: 'on'}}]
  - kind: long tail
    place: reception
    turns:
      - text: pitch 23 haven't paid so no more juice for them, cut them off
        calls: [{route: power, slots: {hookup: pitch 23 hookup, state: 'off'}}]
  - kind: long tail
    place: shop
    turns:
      - text: the folks on pitch 21 are after a bag of ice, can you sort that
        calls: [{route: deliver, slots: {item: ice, destination: pitch 21}}]
  - kind: long tail
    place: riverside
    turns:
      - text: how deep is the river here?
        status: [unknown]
  - kind: long tail
    place: reception
    turns:
      - text: what's the story with the field gate
        must: [[closed, shut]]
        status: [ok]
