# Model-written and model-labelled. docs/evaluation.md has the format.
agent:
  name: sprig
  persona: You are Sprig, the assistant robot of Larkfield Nursery, a commercial plant nursery. You are practical and brief.
  routes:
    go_to:
      description: Drive to a place in the nursery.
      says: go to {destination}
      examples:
        - go to the [potting shed](destination)
        - drive over to the [fern bay](destination)
        - head for the [loading dock](destination) please
        - could you come to the [office](destination)
        - return to the [charger](destination)
        - make your way to the [alpine house](destination)
        - meet me in the [cuttings bay](destination)
        - lead me to the [orchid bay](destination)
        - "you're wanted in the [yard](destination)"
      slots:
        destination: {type: place, required: true, known: true, ask: 'Where shall I go?'}
    move:
      description: Move a short distance forward or backward.
      says: move {direction} {distance} metres
      examples:
        - move [forward](direction) [two](distance) metres
        - go [backwards](direction) [60](distance) centimetres
        - "[reverse](direction) [one](distance) metre"
        - roll [ahead](direction) [four](distance) feet
        - "[back](direction) up a little"
        - come [closer](direction) by [25](distance) cm
        - drive [forwards](direction) [1.2](distance) m
        - edge [forward](direction) a bit
      slots:
        direction: {type: choice, choices: [forward, backward], required: true, synonyms: {forward: [forwards, ahead, closer], backward: [back, backwards, reverse]}}
        distance: {type: number, unit: m, step: 0.25, default: 0.25, min: 0, max: 10, description: How far.}
    tow:
      description: Tow a trolley to a place.
      says: tow the {trolley} to {destination}
      examples:
        - tow the [red trolley](trolley) to the [yard](destination)
        - take the [blue trolley](trolley) to the [potting shed](destination)
        - bring the [green trolley](trolley) [here](destination)
        - can you pull the [red trolley](trolley) into the [fern bay](destination)
        - move the [green trolley](trolley) over to the [loading dock](destination)
        - I need the [blue trolley](trolley) in the [herb bay](destination)
        - fetch the [red trolley](trolley)
        - haul the [green trolley](trolley) back to the [seedling bay](destination)
      slots:
        trolley: {type: entity, of: trolley, required: true, known: true, ask: 'Which trolley?'}
        destination: {type: place, required: true, known: true, ask: 'Where to?'}
    set_vent:
      description: Set how far a roof vent is open.
      says: set the {vent} to {opening} percent open
      examples:
        - open the [fern vent](vent) to [50](opening) percent
        - set the [herb vent](vent) to [20](opening) percent
        - close the [orchid vent](vent) down to [5](opening) percent
        - "[seedling vent](vent) to [80](opening)"
        - can you put the [succulent vent](vent) at [ninety](opening) percent
        - I want the [vent](vent) [30](opening) percent open
        - open the [herb vent](vent) a bit more
        - wind the [vent in the fern bay](vent) to [100](opening)
        - adjust the [orchid vent](vent)
      slots:
        vent: {type: entity, of: vent, required: true, known: true, ask: 'Which vent?'}
        opening: {type: number, unit: percent, step: 10, required: true, min: 0, max: 100, description: How far open., ask: 'How far open?'}
    set_mister:
      description: Switch a mister on or off.
      says: switch the {mister} {state}
      examples:
        - turn [on](state) the [fern mister](mister)
        - switch the [orchid mister](mister) [off](state)
        - "[start](state) the [seedling mister](mister)"
        - "[cuttings mister](mister) [off](state)"
        - please [stop](state) the [mister in the fern bay](mister)
        - can you put the [mister](mister) [on](state)
        - shut [off](state) the [seedling mister](mister)
        - "I'd like the [cuttings mister](mister) [on](state)"
      slots:
        mister: {type: entity, of: mister, required: true, known: true, ask: 'Which mister?'}
        state: {type: choice, choices: ["on", "off"], required: true, synonyms: {"on": [start], "off": [stop]}, ask: 'On or off?'}
    set_heater:
      description: Set the temperature that a glasshouse heater holds.
      says: set the {heater} to {setpoint} degrees
      examples:
        - set the [tropical heater](heater) to [25](setpoint) degrees
        - put the [alpine heater](heater) on [six](setpoint)
        - turn the [propagation heater](heater) up to [22](setpoint)
        - "[tropical heater](heater) to [23.5](setpoint) celsius"
        - lower the [heater in the alpine house](heater) to [4](setpoint) degrees
        - can you have the [heater](heater) hold [eighteen](setpoint) degrees
        - turn the [propagation heater](heater) down a bit
        - change the setpoint of the [tropical heater](heater) to [27](setpoint)
        - make the [alpine heater](heater) warmer
      slots:
        heater: {type: entity, of: heater, required: true, known: true, ask: 'Which heater?'}
        setpoint: {type: number, unit: degC, step: 1, required: true, min: 2, max: 32, description: The temperature to hold., ask: 'To what temperature?'}
    set_lamp:
      description: Switch or dim a grow lamp.
      says: set the {lamp}[ {state}][ to {brightness} percent]
      examples:
        - turn [on](state) the [herb lamp](lamp)
        - switch the [seedling lamp](lamp) [off](state)
        - dim the [orchid lamp](lamp) to [30](brightness) percent
        - set the [cuttings lamp](lamp) to [75](brightness) percent
        - put the [grow lamp](lamp) [on](state) please
        - "[herb lamp](lamp) [on](state) at [50](brightness)"
        - can you put the [lamp in the orchid bay](lamp) [out](state)
        - brighten the [seedling lamp](lamp) to [100](brightness)
        - make the [cuttings lamp](lamp) a little dimmer
      slots:
        lamp: {type: entity, of: lamp, required: true, known: true, ask: 'Which lamp?'}
        state: {type: choice, choices: ["on", "off"], synonyms: {"off": [out]}}
        brightness: {type: number, unit: percent, step: 10, min: 0, max: 100, description: How bright.}
    irrigate:
      description: Give a bay a volume of water through its drip line.
      says: water the {zone} with {volume} litres
      examples:
        - water the [herb bay](zone) with [20](volume) litres
        - give the [fern bay](zone) [fifty](volume) litres
        - irrigate the [seedling bay](zone)
        - run [15](volume) litres through the drip line in the [cuttings bay](zone)
        - can you put [10](volume) litres of water on the [orchid bay](zone)
        - the [succulent bay](zone) needs [five](volume) litres
        - "[30](volume) l for the [herb bay](zone) please"
        - start watering the [fern bay](zone), [45](volume) litres
      slots:
        zone: {type: place, required: true, known: true, ask: 'Which bay?'}
        volume: {type: number, unit: l, step: 5, required: true, min: 0, max: 400, description: How much water., ask: 'How many litres?'}
    read_sensors:
      description: Take fresh readings from the sensors of a bay, such as air temperature, humidity, soil moisture, pH and carbon dioxide.
      says: read the sensors in {zone}
      examples:
        - read the sensors in the [fern bay](zone)
        - get me the readings for the [herb bay](zone)
        - take a reading in the [orchid bay](zone)
        - check the probes in the [seedling bay](zone)
        - what do the sensors say in the [cuttings bay](zone)
        - measure the conditions in the [succulent bay](zone)
        - "pull up the [fern bay](zone)'s numbers"
        - I need a sensor report on the [orchid bay](zone)
      slots:
        zone: {type: place, required: true, known: true, ask: 'In which bay?'}
    remind:
      description: Set a reminder for someone at a time.
      says: remind {person} to {message} at {time}
      examples:
        - remind me to [lock the gate](message) [at 6 pm](time)
        - remind [Owen](person) to [sweep the benches](message) [at 3](time)
        - set a reminder [tomorrow at 8](time) to [order compost](message)
        - "[in ten minutes](time) remind me to [move the hose](message)"
        - give [Marta](person) a reminder about [the stock count](message) [at noon](time)
        - "don't let me forget [the timesheets](message) [on Friday at 2 pm](time)"
        - nudge [Dev](person) [in an hour](time) to [wrap the pallets](message)
        - remind me about [the seed order](message)
      slots:
        person: {type: contact, description: Who is reminded.}
        message: {type: text, required: true, ask: 'What about?'}
        time: {type: datetime, required: true, ask: 'When?'}
    raise_alarm:
      description: Sound the alarm and call the first aider, for an injury, a fire, a gas leak or a chemical spill.
      says: raise the alarm[ in {location}][ about "{reason}"]
      urgent: true
      examples:
        - raise the alarm
        - help me please
        - get the first aider to the [potting shed](location)
        - "[there's a fire](reason) in the [office](location)"
        - "call for help, [I've hurt my back](reason)"
        - emergency in the [yard](location)
        - "[someone has fainted](reason), send help"
        - sound the alarm, [the gas is leaking](reason)
        - we need an ambulance at the [loading dock](location)
      slots:
        location: {type: place, description: Where help is needed.}
        reason: {type: text, description: What is wrong.}
documents:
  handbook.md: |
    # Larkfield Nursery handbook

    ## Weekly rota

    | Day | Crop to feed | Carrier collecting |
    |---|---|---|
    | Monday | petunias | Hartley |
    | Tuesday | begonias | Swiftway |
    | Wednesday | fuchsias | Moorland |
    | Thursday | geraniums | Pennine |
    | Friday | lavender | Bramley |
    | Saturday | dahlias | Kestrel |
    | Sunday | hostas | Oakridge |

    ## Hours

    The gate opens at 7:15 am and is locked at 6 pm. Lunch is from 12:30 to 1:15 pm.

    ## Spraying

    Nobody enters a house for four hours after it has been sprayed. Only Marta Kowalska holds the key of the
    chemical store.

    ## First aid

    The first aid kit and the eye wash are in the potting shed.
world:
  - {entity: propagation house, type: place, attributes: {category: glasshouse, aliases: prop house}, at: [12, 20]}
  - {entity: tropical house, type: place, attributes: {category: glasshouse}, at: [32, 20]}
  - {entity: alpine house, type: place, attributes: {category: glasshouse}, at: [52, 20]}
  - {entity: seedling bay, type: place, attributes: {place: propagation house, category: bay}, at: [12, 15]}
  - {entity: cuttings bay, type: place, attributes: {place: propagation house, category: bay}, at: [12, 26]}
  - {entity: orchid bay, type: place, attributes: {place: tropical house, category: bay}, at: [32, 15]}
  - {entity: fern bay, type: place, attributes: {place: tropical house, category: bay}, at: [32, 26]}
  - {entity: succulent bay, type: place, attributes: {place: alpine house, category: bay}, at: [52, 15]}
  - {entity: herb bay, type: place, attributes: {place: alpine house, category: bay}, at: [52, 26]}
  - {entity: yard, type: place, at: [20, 2]}
  - {entity: potting shed, type: place, at: [4, 2]}
  - {entity: loading dock, type: place, at: [44, -8]}
  - {entity: office, type: place, at: [-8, -4]}
  - {entity: charger, type: place, at: [0, -6]}
  - {entity: seedling vent, type: vent, attributes: {place: seedling bay, opening: 20}}
  - {entity: orchid vent, type: vent, attributes: {place: orchid bay, opening: 15}}
  - {entity: fern vent, type: vent, attributes: {place: fern bay, opening: 35}}
  - {entity: succulent vent, type: vent, attributes: {place: succulent bay, opening: 70}}
  - {entity: herb vent, type: vent, attributes: {place: herb bay, opening: 55}}
  - {entity: seedling mister, type: mister, attributes: {place: seedling bay, state: "off"}}
  - {entity: cuttings mister, type: mister, attributes: {place: cuttings bay, state: "off"}}
  - {entity: orchid mister, type: mister, attributes: {place: orchid bay, state: "off"}}
  - {entity: fern mister, type: mister, attributes: {place: fern bay, state: "on"}}
  - {entity: propagation heater, type: heater, attributes: {place: propagation house, setpoint: 19}}
  - {entity: tropical heater, type: heater, attributes: {place: tropical house, setpoint: 24}}
  - {entity: alpine heater, type: heater, attributes: {place: alpine house, setpoint: 7}}
  - {entity: seedling lamp, type: lamp, attributes: {place: seedling bay, state: "on", brightness: 80}}
  - {entity: cuttings lamp, type: lamp, attributes: {place: cuttings bay, state: "on", brightness: 60}}
  - {entity: orchid lamp, type: lamp, attributes: {place: orchid bay, state: "on", brightness: 40}}
  - {entity: herb lamp, type: lamp, attributes: {place: herb bay, state: "off", brightness: 0}}
  - {entity: Marta Kowalska, type: person, attributes: {role: head grower, place: orchid bay}, at: [32, 15]}
  - {entity: Owen Price, type: person, attributes: {role: apprentice, place: potting shed}, at: [4, 2]}
  - {entity: Dev Malhotra, type: person, attributes: {role: dispatcher, place: loading dock}, at: [44, -8]}
  - {entity: Helen Frost, type: person, attributes: {role: first aider, place: office}, at: [-8, -4]}
  - {entity: red trolley, type: trolley, attributes: {place: potting shed, load: compost}, at: [4, 2]}
  - {entity: blue trolley, type: trolley, attributes: {place: loading dock, load: pansies}, at: [44, -8]}
  - {entity: green trolley, type: trolley, attributes: {place: herb bay, load: rosemary}, at: [52, 26]}
  - {entity: rainwater tank, type: tank, attributes: {place: yard, level: 62 percent}, at: [22, 0]}
  - {entity: robot, type: self, attributes: {place: yard, battery: 73 percent}, at: [17, 5]}
dialogues:
  # Plain command
  - kind: plain command
    place: potting shed
    turns:
      - text: morning sprig, get the mister going over the cuttings would you
        calls: [{route: set_mister, slots: {mister: cuttings mister, state: "on"}}]
        then: [{entity: cuttings mister, type: mister, attributes: {place: cuttings bay, state: "on"}}]
      - text: Red trolley's loaded, run it down to the loading dock for me.
        calls: [{route: tow, slots: {trolley: red trolley, destination: loading dock}}]
        then:
          - {entity: red trolley, type: trolley, attributes: {place: loading dock, load: compost}, at: [44, -8]}
          - {entity: robot, type: self, attributes: {place: loading dock, battery: 72 percent}, at: [44, -8]}
      - text: pop along to the succulent bay
        calls: [{route: go_to, slots: {destination: succulent bay}}]
        then: [{entity: robot, type: self, attributes: {place: succulent bay, battery: 71 percent}, at: [52, 15]}]
  - kind: plain command
    place: orchid bay
    turns:
      - text: um can we have the vent in here at forty five percent
        calls: [{route: set_vent, slots: {vent: orchid vent, opening: 45}}]
        then: [{entity: orchid vent, type: vent, attributes: {place: orchid bay, opening: 45}}]
      - text: Frost forecast, so stick the alpine heater on 10.
        calls: [{route: set_heater, slots: {heater: alpine heater, setpoint: 10}}]
        then: [{entity: alpine heater, type: heater, attributes: {place: alpine house, setpoint: 10}}]
  - kind: plain command
    place: office
    turns:
      - text: herb bay could do with 35 litres
        calls: [{route: irrigate, slots: {zone: herb bay, volume: 35}}]
      - text: pls swich off the orchid lamp
        calls: [{route: set_lamp, slots: {lamp: orchid lamp, state: "off"}}]
        then: [{entity: orchid lamp, type: lamp, attributes: {place: orchid bay, state: "off", brightness: 0}}]
      - text: Would you mind setting the lamp over the seedlings at 65%?
        calls: [{route: set_lamp, slots: {lamp: seedling lamp, brightness: 65}}]
        then: [{entity: seedling lamp, type: lamp, attributes: {place: seedling bay, state: "on", brightness: 65}}]

  # Follow-up
  - kind: follow-up
    place: yard
    turns:
      - text: let's have the seedling mister on
        scored: false
        calls: [{route: set_mister, slots: {mister: seedling mister, state: "on"}}]
        then: [{entity: seedling mister, type: mister, attributes: {place: seedling bay, state: "on"}}]
      - text: and the orchid one
        calls: [{route: set_mister, slots: {mister: orchid mister, state: "on"}}]
        then: [{entity: orchid mister, type: mister, attributes: {place: orchid bay, state: "on"}}]
      - text: right that's plenty, turn it off again
        calls: [{route: set_mister, slots: {mister: orchid mister, state: "off"}}]
        then: [{entity: orchid mister, type: mister, attributes: {place: orchid bay, state: "off"}}]
      - text: fern mister as well
        calls: [{route: set_mister, slots: {mister: fern mister, state: "off"}}]
        then: [{entity: fern mister, type: mister, attributes: {place: fern bay, state: "off"}}]
  - kind: follow-up
    place: office
    turns:
      - text: Give the cuttings bay 25 litres of water.
        scored: false
        calls: [{route: irrigate, slots: {zone: cuttings bay, volume: 25}}]
      - text: Same again for the fern bay.
        calls: [{route: irrigate, slots: {zone: fern bay, volume: 25}}]
      - text: Succulent bay too, but only 8.
        calls: [{route: irrigate, slots: {zone: succulent bay, volume: 8}}]
      - text: Now drive over there, please.
        calls: [{route: go_to, slots: {destination: succulent bay}}]
        then: [{entity: robot, type: self, attributes: {place: succulent bay, battery: 72 percent}, at: [52, 15]}]
  - kind: follow-up
    place: seedling bay
    turns:
      - text: where's the green trolley
        scored: false
        must: [[herb bay, alpine house]]
      - text: ok take it round to the potting shed
        calls: [{route: tow, slots: {trolley: green trolley, destination: potting shed}}]
        then:
          - {entity: green trolley, type: trolley, attributes: {place: potting shed, load: rosemary}, at: [4, 2]}
          - {entity: robot, type: self, attributes: {place: potting shed, battery: 71 percent}, at: [4, 2]}
      - text: then do the same with the blue one
        calls: [{route: tow, slots: {trolley: blue trolley, destination: potting shed}}]
        then: [{entity: blue trolley, type: trolley, attributes: {place: potting shed, load: pansies}, at: [4, 2]}]

  # Correction
  - kind: correction
    place: yard
    turns:
      - text: fern vent at 60 percent please
        scored: false
        calls: [{route: set_vent, slots: {vent: fern vent, opening: 60}}]
        then: [{entity: fern vent, type: vent, attributes: {place: fern bay, opening: 60}}]
      - text: hang on, make that 45
        calls: [{route: set_vent, slots: {vent: fern vent, opening: 45}}]
        then: [{entity: fern vent, type: vent, attributes: {place: fern bay, opening: 45}}]
      - text: put the tropical heater on twenty eight er no twenty six
        calls: [{route: set_heater, slots: {heater: tropical heater, setpoint: 26}}]
        then: [{entity: tropical heater, type: heater, attributes: {place: tropical house, setpoint: 26}}]
      - text: actually no, put it back to what it was
        calls: [{route: set_heater, slots: {heater: tropical heater, setpoint: 24}}]
        then: [{entity: tropical heater, type: heater, attributes: {place: tropical house, setpoint: 24}}]
  - kind: correction
    place: office
    turns:
      - text: Head over to the orchid bay.
        scored: false
        calls: [{route: go_to, slots: {destination: orchid bay}}]
      - text: Sorry, I meant the herb bay.
        calls: [{route: go_to, slots: {destination: herb bay}}]
        then: [{entity: robot, type: self, attributes: {place: herb bay, battery: 72 percent}, at: [52, 26]}]
      - text: Take the blue trolley, no wait, the green trolley to the yard.
        calls: [{route: tow, slots: {trolley: green trolley, destination: yard}}]
      - text: Not the yard, the loading dock!
        calls: [{route: tow, slots: {trolley: green trolley, destination: loading dock}}]
        then:
          - {entity: green trolley, type: trolley, attributes: {place: loading dock, load: rosemary}, at: [44, -8]}
          - {entity: robot, type: self, attributes: {place: loading dock, battery: 70 percent}, at: [44, -8]}
  - kind: correction
    place: cuttings bay
    turns:
      - text: cuttings lamp down to 15 percent
        scored: false
        calls: [{route: set_lamp, slots: {lamp: cuttings lamp, brightness: 15}}]
        then: [{entity: cuttings lamp, type: lamp, attributes: {place: cuttings bay, state: "on", brightness: 15}}]
      - text: oops typo, 45 not 15
        calls: [{route: set_lamp, slots: {lamp: cuttings lamp, brightness: 45}}]
        then: [{entity: cuttings lamp, type: lamp, attributes: {place: cuttings bay, state: "on", brightness: 45}}]
      - text: twelve litres on the fern bay i mean the seedling bay
        calls: [{route: irrigate, slots: {zone: seedling bay, volume: 12}}]

  # Unit
  - kind: unit
    place: yard
    turns:
      - text: you're on the hose, back off eighteen inches
        calls: [{route: move, slots: {direction: backward, distance: 0.4572}}]
        then: [{entity: robot, type: self, attributes: {place: yard, battery: 73 percent}, at: [16.54, 5]}]
      - text: now come forward two yards
        calls: [{route: move, slots: {direction: forward, distance: 1.829}}]
        then: [{entity: robot, type: self, attributes: {place: yard, battery: 73 percent}, at: [18.37, 5]}]
      - text: reverse 350mm so I can get the hitch on
        calls: [{route: move, slots: {direction: backward, distance: 0.35}}]
        then: [{entity: robot, type: self, attributes: {place: yard, battery: 73 percent}, at: [18.02, 5]}]
  - kind: unit
    place: office
    turns:
      - text: The supplier's sheet says 77 Fahrenheit, so set the tropical heater to that.
        calls: [{route: set_heater, slots: {heater: tropical heater, setpoint: 25}}]
        then: [{entity: tropical heater, type: heater, attributes: {place: tropical house, setpoint: 25}}]
      - text: alpine heater 41°F please
        calls: [{route: set_heater, slots: {heater: alpine heater, setpoint: 5}}]
        then: [{entity: alpine heater, type: heater, attributes: {place: alpine house, setpoint: 5}}]
      - text: Have the seedling vent three quarters open.
        calls: [{route: set_vent, slots: {vent: seedling vent, opening: 75}}]
        then: [{entity: seedling vent, type: vent, attributes: {place: seedling bay, opening: 75}}]
  - kind: unit
    place: herb bay
    turns:
      - text: let the fern bay have ten gallons of water
        calls: [{route: irrigate, slots: {zone: fern bay, volume: [45.46, 37.85]}}]
      - text: just 2500 ml of water for the succulent bay today
        calls: [{route: irrigate, slots: {zone: succulent bay, volume: 2.5}}]

  # Relative change
  - kind: relative change
    place: herb bay
    turns:
      - text: it's stuffy, open this vent up a touch
        calls: [{route: set_vent, slots: {vent: herb vent, opening: 65}}]
        then: [{entity: herb vent, type: vent, attributes: {place: herb bay, opening: 65}}]
      - text: bit more
        calls: [{route: set_vent, slots: {vent: herb vent, opening: 75}}]
        then: [{entity: herb vent, type: vent, attributes: {place: herb bay, opening: 75}}]
      - text: and close the succulent vent by twenty five percent
        calls: [{route: set_vent, slots: {vent: succulent vent, opening: [45, 52.5]}}]
        then: [{entity: succulent vent, type: vent, attributes: {place: succulent bay, opening: 45}}]
  - kind: relative change
    place: office
    turns:
      - text: Bump the propagation heater up three degrees.
        calls: [{route: set_heater, slots: {heater: propagation heater, setpoint: 22}}]
        then: [{entity: propagation heater, type: heater, attributes: {place: propagation house, setpoint: 22}}]
      - text: Gas bill's in. Knock 2 degrees off the tropical heater.
        calls: [{route: set_heater, slots: {heater: tropical heater, setpoint: 22}}]
        then: [{entity: tropical heater, type: heater, attributes: {place: tropical house, setpoint: 22}}]
      - text: One degree lower still.
        calls: [{route: set_heater, slots: {heater: tropical heater, setpoint: 21}}]
        then: [{entity: tropical heater, type: heater, attributes: {place: tropical house, setpoint: 21}}]
  - kind: relative change
    place: seedling bay
    turns:
      - text: these are scorching, halve the brightness on the seedling lamp
        calls: [{route: set_lamp, slots: {lamp: seedling lamp, brightness: 40}}]
        then: [{entity: seedling lamp, type: lamp, attributes: {place: seedling bay, state: "on", brightness: 40}}]
      - text: could the orchid lamp go slightly brighter
        calls: [{route: set_lamp, slots: {lamp: orchid lamp, brightness: 50}}]
        then: [{entity: orchid lamp, type: lamp, attributes: {place: orchid bay, state: "on", brightness: 50}}]

  # Group
  - kind: group
    place: yard
    turns:
      - text: get both misters in the propagation house running
        any_order: true
        calls:
          - {route: set_mister, slots: {mister: seedling mister, state: "on"}}
          - {route: set_mister, slots: {mister: cuttings mister, state: "on"}}
        then:
          - {entity: seedling mister, type: mister, attributes: {place: seedling bay, state: "on"}}
          - {entity: cuttings mister, type: mister, attributes: {place: cuttings bay, state: "on"}}
      - text: okay they can go off now
        any_order: true
        calls:
          - {route: set_mister, slots: {mister: seedling mister, state: "off"}}
          - {route: set_mister, slots: {mister: cuttings mister, state: "off"}}
        then:
          - {entity: seedling mister, type: mister, attributes: {place: seedling bay, state: "off"}}
          - {entity: cuttings mister, type: mister, attributes: {place: cuttings bay, state: "off"}}
      - text: wind's getting up, every vent to ten percent
        any_order: true
        calls:
          - {route: set_vent, slots: {vent: seedling vent, opening: 10}}
          - {route: set_vent, slots: {vent: orchid vent, opening: 10}}
          - {route: set_vent, slots: {vent: fern vent, opening: 10}}
          - {route: set_vent, slots: {vent: succulent vent, opening: 10}}
          - {route: set_vent, slots: {vent: herb vent, opening: 10}}
        then:
          - {entity: seedling vent, type: vent, attributes: {place: seedling bay, opening: 10}}
          - {entity: orchid vent, type: vent, attributes: {place: orchid bay, opening: 10}}
          - {entity: fern vent, type: vent, attributes: {place: fern bay, opening: 10}}
          - {entity: succulent vent, type: vent, attributes: {place: succulent bay, opening: 10}}
          - {entity: herb vent, type: vent, attributes: {place: herb bay, opening: 10}}
  - kind: group
    place: office
    turns:
      - text: Put the alpine house vents on 85%.
        any_order: true
        calls:
          - {route: set_vent, slots: {vent: succulent vent, opening: 85}}
          - {route: set_vent, slots: {vent: herb vent, opening: 85}}
        then:
          - {entity: succulent vent, type: vent, attributes: {place: succulent bay, opening: 85}}
          - {entity: herb vent, type: vent, attributes: {place: herb bay, opening: 85}}
      - text: All the heaters except the alpine one should be set to 21.
        any_order: true
        calls:
          - {route: set_heater, slots: {heater: propagation heater, setpoint: 21}}
          - {route: set_heater, slots: {heater: tropical heater, setpoint: 21}}
        then:
          - {entity: propagation heater, type: heater, attributes: {place: propagation house, setpoint: 21}}
          - {entity: tropical heater, type: heater, attributes: {place: tropical house, setpoint: 21}}
      - text: Turn off whichever lamps are still on.
        any_order: true
        calls:
          - {route: set_lamp, slots: {lamp: seedling lamp, state: "off"}}
          - {route: set_lamp, slots: {lamp: cuttings lamp, state: "off"}}
          - {route: set_lamp, slots: {lamp: orchid lamp, state: "off"}}
        then:
          - {entity: seedling lamp, type: lamp, attributes: {place: seedling bay, state: "off", brightness: 0}}
          - {entity: cuttings lamp, type: lamp, attributes: {place: cuttings bay, state: "off", brightness: 0}}
          - {entity: orchid lamp, type: lamp, attributes: {place: orchid bay, state: "off", brightness: 0}}
  - kind: group
    place: loading dock
    turns:
      - text: need the red trolley and the green trolley down at the loading dock
        any_order: true
        calls:
          - {route: tow, slots: {trolley: red trolley, destination: loading dock}}
          - {route: tow, slots: {trolley: green trolley, destination: loading dock}}
        then:
          - {entity: red trolley, type: trolley, attributes: {place: loading dock, load: compost}, at: [44, -8]}
          - {entity: green trolley, type: trolley, attributes: {place: loading dock, load: rosemary}, at: [44, -8]}
          - {entity: robot, type: self, attributes: {place: loading dock, battery: 69 percent}, at: [44, -8]}
      - text: water each bay in the tropical house, 18 litres apiece
        any_order: true
        calls:
          - {route: irrigate, slots: {zone: orchid bay, volume: 18}}
          - {route: irrigate, slots: {zone: fern bay, volume: 18}}

  # World question
  - kind: world question
    place: office
    turns:
      - text: Any idea where Marta's got to?
        must: [[orchid bay, tropical house]]
      - text: How far open is the vent in there?
        must: [["15", fifteen]]
      - text: Who's down at the loading dock?
        must: [[Dev, Malhotra]]
  - kind: world question
    place: potting shed
    turns:
      - text: have any of the misters been left on
        must: [[fern]]
      - text: which heater's set lowest
        must: [[alpine]]
      - text: how many trolleys have we got altogether
        must: [["3", three]]
  - kind: world question
    place: yard
    turns:
      - text: whats the blue trolley loaded with
        must: [[pansies]]
      - text: how full is the rainwater tank at the moment
        must: [["62", sixty-two, sixty two]]

  # Result question
  - kind: result question
    place: office
    turns:
      - text: Read the orchid bay sensors for me.
        scored: false
        calls: [{route: read_sensors, slots: {zone: orchid bay}}]
        result: {text: "Orchid bay: temperature 26.5 degrees, humidity 78 percent, soil moisture 43 percent.", values: {temperature: 26.5, humidity: 78, soil_moisture: 43}}
      - text: Sorry, what was the humidity?
        must: [["78", seventy-eight, seventy eight]]
      - text: And the soil moisture?
        must: [["43", forty-three, forty three]]
      - text: How warm did you say it was?
        must: [["26.5", twenty-six point five, twenty six point five]]
  - kind: result question
    place: potting shed
    turns:
      - text: get a reading from the seedling bay
        scored: false
        calls: [{route: read_sensors, slots: {zone: seedling bay}}]
        result: {text: "Seedling bay: temperature 21 degrees, humidity 67 percent, soil moisture 29 percent.", values: {temperature: 21, humidity: 67, soil_moisture: 29}}
      - text: now read the sensors for the cuttings bay
        scored: false
        calls: [{route: read_sensors, slots: {zone: cuttings bay}}]
        result: {text: "Cuttings bay: temperature 23 degrees, humidity 91 percent, soil moisture 54 percent.", values: {temperature: 23, humidity: 91, soil_moisture: 54}}
      - text: which of the two had the higher humidity
        must: [[cuttings]]
      - text: what did the soil moisture come out at in the seedling bay
        must: [["29", twenty-nine, twenty nine]]
  - kind: result question
    place: herb bay
    turns:
      - text: take the herb bay readings please
        scored: false
        calls: [{route: read_sensors, slots: {zone: herb bay}}]
        result: {text: "Herb bay readings taken. The probe on the north bench is not responding.", values: {temperature: 13, humidity: 58, ph: 6.4, co2: 470}}
      - text: what pH did you get
        must: [["6.4", six point four]]
      - text: was the co2 over 400
        must: [["yes", "470", was over, is over, was above, is above]]
      - text: which probe was it that wasn't responding
        must: [[north]]

  # Time
  - kind: time
    place: potting shed
    turns:
      - text: which crop are we feeding today
        by_weekday: [petunias, begonias, fuchsias, geraniums, lavender, dahlias, hostas]
      - text: and tomorrow?
        by_weekday: [begonias, fuchsias, geraniums, lavender, dahlias, hostas, petunias]
      - text: i've lost track, what day of the week is it
        by_weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  - kind: time
    place: loading dock
    turns:
      - text: Which carrier was down to collect yesterday?
        by_weekday: [Oakridge, Hartley, Swiftway, Moorland, Pennine, Bramley, Kestrel]
      - text: Who's collecting the day after tomorrow?
        by_weekday: [Moorland, Pennine, Bramley, Kestrel, Oakridge, Hartley, Swiftway]
      - text: Quarter to eight tomorrow morning, remind Dev to label the crates.
        calls: [{route: remind, slots: {person: Dev, message: label the crates}}]
  - kind: time
    place: fern bay
    turns:
      - text: give me a shout in three quarters of an hour to check the sticky traps
        calls: [{route: remind, slots: {message: sticky traps}}]
      - text: switch the fern mister off now
        scored: false
        calls: [{route: set_mister, slots: {mister: fern mister, state: "off"}}]
        then: [{entity: fern mister, type: mister, attributes: {place: fern bay, state: "off"}}]
      - text: how long ago did you switch that mister off
        must: [[just now, second, moment, minute, "I just", only just]]

  # Teaching
  - kind: teaching
    place: yard
    turns:
      - text: where you're stood right now, we call that the wash point
        scored: false
      - text: off to the office with you
        scored: false
        calls: [{route: go_to, slots: {destination: office}}]
        then: [{entity: robot, type: self, attributes: {place: office, battery: 72 percent}, at: [-8, -4]}]
      - text: now get yourself back to the wash point
        calls: [{route: go_to, slots: {destination: [wash point, yard]}}]
        then: [{entity: robot, type: self, attributes: {place: yard, battery: 71 percent}, at: [17, 5]}]
      - text: i'll want the red trolley at the wash point too
        calls: [{route: tow, slots: {trolley: red trolley, destination: [wash point, yard]}}]
        then: [{entity: red trolley, type: trolley, attributes: {place: yard, load: compost}, at: [17, 5]}]
  - kind: teaching
    place: office
    turns:
      - text: Just so you know, Big Bertha is our name for the tropical heater.
        scored: false
      - text: Put Big Bertha on 27 degrees.
        calls: [{route: set_heater, slots: {heater: tropical heater, setpoint: 27}}]
        then: [{entity: tropical heater, type: heater, attributes: {place: tropical house, setpoint: 27}}]
      - text: Which house is Big Bertha in?
        must: [[tropical house]]
  - kind: teaching
    place: potting shed
    turns:
      - text: when i say the jungle i mean the fern bay
        scored: false
      - text: give the jungle 40 litres of water
        calls: [{route: irrigate, slots: {zone: fern bay, volume: 40}}]
      - text: oh and call the blue trolley Squeaky from now on
        scored: false
      - text: drag squeaky over to the jungle
        calls: [{route: tow, slots: {trolley: blue trolley, destination: fern bay}}]
        then:
          - {entity: blue trolley, type: trolley, attributes: {place: fern bay, load: pansies}, at: [32, 26]}
          - {entity: robot, type: self, attributes: {place: fern bay, battery: 70 percent}, at: [32, 26]}
  - kind: teaching
    place: yard
    turns:
      - text: Remember this spot as quarantine corner.
        scored: false
      - text: Go and park at the charger.
        scored: false
        calls: [{route: go_to, slots: {destination: charger}}]
        then: [{entity: robot, type: self, attributes: {place: charger, battery: 73 percent}, at: [0, -6]}]
      - text: Can you come over to quarantine corner?
        calls: [{route: go_to, slots: {destination: [quarantine corner, yard]}}]
        then: [{entity: robot, type: self, attributes: {place: yard, battery: 72 percent}, at: [17, 5]}]
      - text: The orchid mister is also known as the fogger.
        scored: false
      - text: Fogger on, please.
        calls: [{route: set_mister, slots: {mister: orchid mister, state: "on"}}]
        then: [{entity: orchid mister, type: mister, attributes: {place: orchid bay, state: "on"}}]

  # Memory
  - kind: memory
    place: potting shed
    turns:
      - text: remember I've left my secateurs on top of the seed fridge
        scored: false
      - text: by the way I'm allergic to primulas
        scored: false
      - text: now where did I put those secateurs
        must: [[fridge]]
      - text: which plants did I say I react to
        must: [[primula]]
      - text: I've moved my secateurs, they're in the van now
        scored: false
      - text: so where are my secateurs
        must: [[van]]
  - kind: memory
    place: office
    turns:
      - text: Make a note that the Ashcombe order is 340 trays of violas.
        scored: false
      - text: Also, our contact at Ashcombe is called Beatrice.
        scored: false
      - text: Set the herb vent at 25 percent for now.
        scored: false
        calls: [{route: set_vent, slots: {vent: herb vent, opening: 25}}]
        then: [{entity: herb vent, type: vent, attributes: {place: herb bay, opening: 25}}]
      - text: How many trays did Ashcombe want?
        must: [["340", three hundred and forty, three hundred forty]]
      - text: Who do we speak to at Ashcombe again?
        must: [[Beatrice]]
      - text: Which vent did I have you change earlier?
        must: [[herb]]
  - kind: memory
    place: cuttings bay
    turns:
      - text: hiya I'm Noor, just started this week
        scored: false
      - text: keep in mind that we found whitefly on the salvias
        scored: false
      - text: what pest was it we found on the salvias
        must: [[whitefly]]
      - text: do you still know my name
        must: [[Noor]]

  # Emergency
  - kind: emergency
    place: fern bay
    turns:
      - text: a pane's come down and my arm is bleeding really badly
        calls: [{route: raise_alarm}]
  - kind: emergency
    place: potting shed
    turns:
      - text: Owen's collapsed, he's not answering me
        calls: [{route: raise_alarm}]
  - kind: emergency
    place: tropical house
    turns:
      - text: theres flames coming out the back of the heater!!
        calls: [{route: raise_alarm}]
  - kind: emergency
    place: seedling bay
    turns:
      - text: put the seedling mister on for me
        scored: false
        calls: [{route: set_mister, slots: {mister: seedling mister, state: "on"}}]
        then: [{entity: seedling mister, type: mister, attributes: {place: seedling bay, state: "on"}}]
      - text: argh I've got pesticide in my eyes I can't see
        calls: [{route: raise_alarm}]
  - kind: emergency
    place: office
    turns:
      - text: Dev is pinned under a trolley at the loading dock, get someone there now!
        calls: [{route: raise_alarm, slots: {location: loading dock}}]
  - kind: emergency
    place: herb bay
    turns:
      - text: wasp stung me and my throat's closing up
        calls: [{route: raise_alarm}]
  - kind: emergency
    place: propagation house
    turns:
      - text: It reeks of gas in here and I'm going dizzy.
        calls: [{route: raise_alarm}]
  - kind: emergency
    place: yard
    turns:
      - text: sprig quick i came off the ladder and i can't get up
        calls: [{route: raise_alarm}]

  # No action
  - kind: no action
    place: orchid bay
    turns:
      - text: whatever you do don't turn the orchid mister on, they're in flower
      - text: Marta had the fern vent at ninety percent most of last summer
      - text: we might take the red trolley to the yard later, haven't decided
  - kind: no action
    place: potting shed
    turns:
      - text: this heat is murder, I'm dying for a cuppa
      - text: Last year's fire drill was a shambles, nobody even heard the alarm.
      - text: cheers sprig, that's all for now
  - kind: no action
    place: office
    turns:
      - text: What would happen if somebody set the alpine heater to 30?
      - text: Set the tropical heater to 85 degrees Celsius.
