# Model-written and model-labelled. docs/evaluation.md has the format.
agent:
  name: pip
  persona: You are Pip, the helper robot of the Marsh family, in a house on two floors. You are friendly and brief.
  routes:
    go_to:
      description: Drive to a place in the house.
      says: go to {destination}
      examples:
        - go to the [study](destination)
        - make your way to the [landing](destination)
        - please drive into the [living room](destination)
        - I want you in the [kitchen](destination)
        - come up to the [main bedroom](destination)
        - return to the [hall](destination)
        - wait for me in the [box room](destination)
        - "[bathroom](destination), Pip, off you go"
        - can you head for the [blue bedroom](destination)
      slots:
        destination: {type: place, required: true, known: true, ask: 'Where to?'}
    move:
      description: Roll a short way forward or backward.
      says: move {direction} {distance} metres
      examples:
        - roll [forward](direction) [two](distance) metres
        - move [backward](direction) [40](distance) cm
        - drive [ahead](direction) [one](distance) foot
        - "[reverse](direction) [1.2](distance) m"
        - edge [forwards](direction) a little
        - step [back](direction) please
        - get [ten](distance) inches [closer](direction)
        - go [backwards](direction) by [three](distance) metres
      slots:
        direction: {type: choice, choices: [forward, backward], required: true, synonyms: {forward: [forwards, ahead, closer], backward: [back, backwards, reverse]}}
        distance: {type: number, unit: m, step: 0.25, default: 0.25, min: 0, max: 5, description: How far.}
    lights:
      description: Switch or dim a lamp or a ceiling light.
      says: set the {light}[ {state}][ to {brightness} percent]
      examples:
        - switch [on](state) the [bathroom light](light)
        - turn the [desk lamp](light) [off](state)
        - "[landing light](light) [on](state)"
        - please put [out](state) the [hall light](light)
        - dim the [reading lamp](light) to [25](brightness) percent
        - set the [kitchen light](light) at [65](brightness)
        - can I have the [bedside lamp](light) [on](state) at [15](brightness) percent
        - make the [rocket lamp](light) brighter
        - bring the [living room light](light) up to [90](brightness) percent
        - shut [off](state) the [light](light)
      slots:
        light: {type: entity, of: light, required: true, known: true, ask: 'Which light?'}
        state: {type: choice, choices: ["on", "off"], synonyms: {"off": [out]}}
        brightness: {type: number, unit: percent, step: 10, min: 0, max: 100, description: How bright.}
    curtains:
      description: Open or close the curtains of a room.
      says: set the {curtain} to {state}
      examples:
        - "[open](state) the [living room curtains](curtain)"
        - "[close](state) the [main bedroom curtains](curtain)"
        - could you [shut](state) the [curtains](curtain)
        - I want the [blue bedroom curtains](curtain) [open](state)
        - "[living room curtains](curtain) [closed](state) please"
        - pull the [main bedroom curtains](curtain) [open](state)
        - time to [close](state) the [blue bedroom curtains](curtain)
        - have the [curtains](curtain) [opened](state)
      slots:
        curtain: {type: entity, of: curtain, required: true, known: true, ask: 'Which curtains?'}
        state: {type: choice, choices: [open, closed], required: true, synonyms: {open: [opened], closed: [close, shut]}, ask: 'Open or closed?'}
    heating:
      description: Set a radiator to a temperature.
      says: set the {radiator} to {temperature} degrees
      examples:
        - set the [study radiator](radiator) to [19](temperature) degrees
        - put the [living room radiator](radiator) on [22](temperature)
        - "[box room radiator](radiator) to [twenty](temperature) please"
        - turn the [main bedroom radiator](radiator) down to [16](temperature)
        - raise the [blue bedroom radiator](radiator) to [21.5](temperature) degrees
        - I want the [radiator](radiator) at [eighteen](temperature)
        - turn up the [study radiator](radiator)
        - change the heating to [20](temperature) degrees
        - make the [living room radiator](radiator) cooler
      slots:
        radiator: {type: entity, of: radiator, required: true, known: true, ask: 'Which radiator?'}
        temperature: {type: number, unit: degC, step: 1, required: true, min: 10, max: 28, description: The temperature., ask: 'To what temperature?'}
    media:
      description: Switch a television, speaker or record player, or set its volume.
      says: set the {player}[ {state}][ to volume {volume}]
      examples:
        - switch [on](state) the [television](player)
        - turn the [kitchen speaker](player) [off](state)
        - "[record player](player) [on](state) please"
        - set the [TV](player) volume to [20](volume)
        - put the [kitchen speaker](player) at [55](volume) percent
        - volume [ten](volume) on the [record player](player)
        - make the [television](player) louder
        - turn down the [speaker](player)
        - start the [record player](player) at volume [35](volume)
      slots:
        player: {type: entity, of: media player, required: true, known: true, ask: 'Which player?'}
        state: {type: choice, choices: ["on", "off"]}
        volume: {type: number, unit: percent, step: 5, min: 0, max: 100, description: How loud.}
    vacuum:
      description: Send the vacuum cleaner to clean a room.
      says: vacuum the {room}[ for {duration} minutes]
      examples:
        - vacuum the [hall](room)
        - hoover the [living room](room) please
        - send the vacuum cleaner to the [study](room)
        - clean the floor in the [kitchen](room) for [15](duration) minutes
        - the [landing](room) needs vacuuming
        - run the hoover in the [main bedroom](room) for [ten](duration) minutes
        - can you get the [box room](room) swept
        - do [20](duration) minutes of vacuuming in the [blue bedroom](room)
      slots:
        room: {type: place, required: true, known: true, ask: 'Which room?'}
        duration: {type: number, unit: min, step: 5, min: 1, max: 120, description: For how long.}
    bring:
      description: Carry a thing to a person or a place.
      says: bring the {item}[ to {recipient}][ to the {destination}]
      examples:
        - bring me my [slippers](item)
        - take the [laundry basket](item) to the [landing](destination)
        - carry this [plate](item) to [Colin](recipient)
        - fetch the [scissors](item)
        - give [Freya](recipient) her [pencil case](item)
        - could you get me a [tea towel](item)
        - leave the [post](item) in the [study](destination)
        - deliver a [drink](item) to [Jonah](recipient) in the [living room](destination)
      slots:
        item: {type: entity, required: true, ask: 'What shall I bring?'}
        recipient: {type: contact, description: Who gets it.}
        destination: {type: place, description: Where it goes.}
    remind:
      description: Set a reminder for a time.
      says: remind {person} to {message} at {time}
      examples:
        - remind me to [water the plants](message) [at 5 pm](time)
        - remind [Jonah](person) [at 7 pm](time) to [have a bath](message)
        - set a reminder to [pay the milkman](message) [tomorrow at 10](time)
        - "[in ten minutes](time) remind me to [drain the pasta](message)"
        - tell [Freya](person) [at noon](time) to [ring her gran](message)
        - I need reminding about [the boiler service](message) [on Monday at 9 am](time)
        - give [Colin](person) a reminder to [buy stamps](message) [in two hours](time)
        - make a reminder for [parents evening](message)
      slots:
        person: {type: contact, description: Who is reminded.}
        message: {type: text, required: true, ask: 'What about?'}
        time: {type: datetime, required: true, ask: 'When?'}
    meter_report:
      description: Read the smart meters for the use and cost of electricity, gas and water, and the solar yield.
      says: read the meters[ for {period}]
      examples:
        - read the meters
        - give me the energy report for [today](period)
        - how much electricity did we use [yesterday](period)
        - check the smart meter for [this week](period)
        - show our energy use [this month](period)
        - get the meter readings
        - look up what we spent on energy [yesterday](period)
        - pull the gas and water figures for [this week](period)
      slots:
        period: {type: choice, choices: [today, yesterday, this week, this month], default: today}
    call_help:
      description: Raise the alarm and phone for help in an emergency.
      says: call for help[ to the {room}][ because "{reason}"]
      urgent: true
      examples:
        - call for help
        - phone an ambulance
        - raise the alarm, [there is a fire](reason)
        - we need help in the [bathroom](room)
        - "get someone quickly, [I'm hurt](reason)"
        - this is an emergency
        - ring the emergency services, [Colin has collapsed](reason)
        - send help to the [kitchen](room), [I have burnt myself](reason)
      slots:
        room: {type: place, description: Where help is needed.}
        reason: {type: text, description: What is wrong.}
documents:
  handbook.md: |
    # The Marsh house

    ## The week

    | Day | Dinner | Who cooks | After-school club |
    |---|---|---|---|
    | Monday | lentil soup | Colin | swimming |
    | Tuesday | tacos | Nadia | chess |
    | Wednesday | risotto | Colin | drama |
    | Thursday | stir fry | Freya | football |
    | Friday | pizza | Nadia | choir |
    | Saturday | curry | Colin | climbing |
    | Sunday | roast chicken | Nadia | pottery |

    ## House rules

    Dinner is at 6:30 pm. Jonah goes to bed at 8 pm, and Freya at 10 pm. Shoes stay in the hall.

    ## Where things are

    The stopcock is under the kitchen sink. The fuse box is in the cupboard under the stairs.
    The first aid kit is on the top shelf in the bathroom.

    ## Bins

    The bins are collected on Thursday morning. Glass goes in the green crate.
world:
  - {entity: ground floor, type: place, attributes: {category: floor, aliases: downstairs}}
  - {entity: first floor, type: place, attributes: {category: floor, aliases: upstairs}}
  - {entity: hall, type: place, attributes: {place: ground floor}, at: [1, 2]}
  - {entity: kitchen, type: place, attributes: {place: ground floor}, at: [6, 7]}
  - {entity: living room, type: place, attributes: {place: ground floor, aliases: lounge}, at: [5, 1]}
  - {entity: study, type: place, attributes: {place: ground floor}, at: [-3, 3]}
  - {entity: landing, type: place, attributes: {place: first floor}, at: [1, 14]}
  - {entity: main bedroom, type: place, attributes: {place: first floor, category: bedroom}, at: [5, 13]}
  - {entity: blue bedroom, type: place, attributes: {place: first floor, category: bedroom}, at: [5, 18]}
  - {entity: box room, type: place, attributes: {place: first floor, category: bedroom}, at: [-3, 14]}
  - {entity: bathroom, type: place, attributes: {place: first floor}, at: [-2, 18]}
  - {entity: Nadia, type: person, attributes: {role: parent, aliases: Mum, bedroom: main bedroom, place: study}, at: [-3, 3]}
  - {entity: Colin, type: person, attributes: {role: parent, aliases: Dad, bedroom: main bedroom, place: kitchen}, at: [6, 7]}
  - {entity: Freya, type: person, attributes: {role: child, bedroom: blue bedroom, place: blue bedroom}, at: [5, 18]}
  - {entity: Jonah, type: person, attributes: {role: child, bedroom: box room, place: living room}, at: [5, 1]}
  - {entity: hall light, type: light, attributes: {place: hall, category: ceiling light, state: "on", brightness: 60}}
  - {entity: kitchen light, type: light, attributes: {place: kitchen, category: ceiling light, state: "on", brightness: 100}}
  - {entity: living room light, type: light, attributes: {place: living room, category: ceiling light, state: "off", brightness: 0}}
  - {entity: reading lamp, type: light, attributes: {place: living room, category: lamp, state: "on", brightness: 70}}
  - {entity: desk lamp, type: light, attributes: {place: study, category: lamp, state: "on", brightness: 50}}
  - {entity: landing light, type: light, attributes: {place: landing, category: ceiling light, state: "on", brightness: 40}}
  - {entity: bedside lamp, type: light, attributes: {place: main bedroom, category: lamp, state: "off", brightness: 0}}
  - {entity: blue bedroom light, type: light, attributes: {place: blue bedroom, category: ceiling light, state: "on", brightness: 90}}
  - {entity: rocket lamp, type: light, attributes: {place: box room, category: lamp, state: "on", brightness: 30}}
  - {entity: bathroom light, type: light, attributes: {place: bathroom, category: ceiling light, state: "off", brightness: 0}}
  - {entity: living room curtains, type: curtain, attributes: {place: living room, state: open}}
  - {entity: main bedroom curtains, type: curtain, attributes: {place: main bedroom, state: closed}}
  - {entity: blue bedroom curtains, type: curtain, attributes: {place: blue bedroom, state: closed}}
  - {entity: living room radiator, type: radiator, attributes: {place: living room, temperature: 21}}
  - {entity: study radiator, type: radiator, attributes: {place: study, temperature: 16}}
  - {entity: main bedroom radiator, type: radiator, attributes: {place: main bedroom, temperature: 18}}
  - {entity: blue bedroom radiator, type: radiator, attributes: {place: blue bedroom, temperature: 20}}
  - {entity: box room radiator, type: radiator, attributes: {place: box room, temperature: 19}}
  - {entity: television, type: media player, attributes: {place: living room, aliases: TV, state: "on", volume: 30}}
  - {entity: kitchen speaker, type: media player, attributes: {place: kitchen, state: "on", volume: 40}}
  - {entity: record player, type: media player, attributes: {place: blue bedroom, state: "off", volume: 25}}
  - {entity: vacuum cleaner, type: vacuum, attributes: {place: study, state: docked, battery: 45 percent}}
  - {entity: front door, type: door, attributes: {place: hall, state: closed}}
  - {entity: back door, type: door, attributes: {place: kitchen, state: open}}
  - {entity: bathroom window, type: window, attributes: {place: bathroom, state: open}}
  - {entity: study window, type: window, attributes: {place: study, state: closed}}
  - {entity: bay window, type: window, attributes: {place: living room, state: closed}}
  - {entity: car keys, type: object, attributes: {place: main bedroom, owner: Colin}, at: [5, 13]}
  - {entity: robot, type: self, attributes: {place: hall, battery: 78 percent}, at: [1, 2]}
dialogues:
  - kind: plain command
    place: study
    turns:
      - text: "I'm done for the night, you can switch this lamp off"
        calls: [{route: lights, slots: {light: desk lamp, state: "off"}}]
        then: [{entity: desk lamp, type: light, attributes: {place: study, category: lamp, state: "off", brightness: 0}}]
  - kind: plain command
    place: kitchen
    turns:
      - text: "Jonah's left his bedroom lamp on again. Turn it off, would you?"
        calls: [{route: lights, slots: {light: rocket lamp, state: "off"}}]
        then: [{entity: rocket lamp, type: light, attributes: {place: box room, category: lamp, state: "off", brightness: 0}}]
  - kind: plain command
    place: bathroom
    turns:
      - text: "can't see a thing in here lights on please"
        calls: [{route: lights, slots: {light: bathroom light, state: "on"}}]
        then: [{entity: bathroom light, type: light, attributes: {place: bathroom, category: ceiling light, state: "on", brightness: 100}}]
  - kind: plain command
    place: hall
    turns:
      - text: "shut whichever curtains are still open"
        calls: [{route: curtains, slots: {curtain: living room curtains, state: closed}}]
        then: [{entity: living room curtains, type: curtain, attributes: {place: living room, state: closed}}]
  - kind: plain command
    place: kitchen
    turns:
      - text: "Open the curtains in Freya's room, it's nearly lunchtime"
        calls: [{route: curtains, slots: {curtain: blue bedroom curtains, state: open}}]
        then: [{entity: blue bedroom curtains, type: curtain, attributes: {place: blue bedroom, state: open}}]
  - kind: plain command
    place: study
    turns:
      - text: "um could you stick the heating on twenty in here"
        calls: [{route: heating, slots: {radiator: study radiator, temperature: 20}}]
        then: [{entity: study radiator, type: radiator, attributes: {place: study, temperature: 20}}]
  - kind: plain command
    place: living room
    turns:
      - text: "ceiling light on pls"
        calls: [{route: lights, slots: {light: living room light, state: "on"}}]
        then: [{entity: living room light, type: light, attributes: {place: living room, category: ceiling light, state: "on", brightness: 100}}]
  - kind: plain command
    place: study
    turns:
      - text: "Turn off whatever's playing in the kitchen, I'm on a call."
        calls: [{route: media, slots: {player: kitchen speaker, state: "off"}}]
        then: [{entity: kitchen speaker, type: media player, attributes: {place: kitchen, state: "off", volume: 40}}]
  - kind: plain command
    place: landing
    turns:
      - text: "give Jonah's room a quick hoover while he's downstairs"
        calls: [{route: vacuum, slots: {room: box room}}]
        then: [{entity: vacuum cleaner, type: vacuum, attributes: {place: box room, state: cleaning, battery: 45 percent}}]
  - kind: plain command
    place: living room
    turns:
      - text: "pop along to the room Nadia's in"
        calls: [{route: go_to, slots: {destination: study}}]
        then: [{entity: robot, type: self, attributes: {place: study, battery: 78 percent}, at: [-3, 3]}]
  - kind: plain command
    place: hall
    turns:
      - text: "Dad's after the car keys, can you run them over to him"
        calls: [{route: bring, slots: {item: keys, recipient: [Colin, Dad]}}]
        then: [{entity: car keys, type: object, attributes: {place: kitchen, owner: Colin}, at: [6, 7]}]
  - kind: plain command
    place: main bedroom
    turns:
      - text: "telly off, nobody's watching it"
        calls: [{route: media, slots: {player: television, state: "off"}}]
        then: [{entity: television, type: media player, attributes: {place: living room, aliases: TV, state: "off", volume: 30}}]

  - kind: follow-up
    place: kitchen
    turns:
      - text: "switch the hall light off for me"
        scored: false
        calls: [{route: lights, slots: {light: hall light, state: "off"}}]
        then: [{entity: hall light, type: light, attributes: {place: hall, category: ceiling light, state: "off", brightness: 0}}]
      - text: "and the one on the landing"
        calls: [{route: lights, slots: {light: landing light, state: "off"}}]
        then: [{entity: landing light, type: light, attributes: {place: landing, category: ceiling light, state: "off", brightness: 0}}]
      - text: "oh, desk lamp too"
        calls: [{route: lights, slots: {light: desk lamp, state: "off"}}]
        then: [{entity: desk lamp, type: light, attributes: {place: study, category: lamp, state: "off", brightness: 0}}]
  - kind: follow-up
    place: landing
    turns:
      - text: "I'd like the box room radiator on 22"
        scored: false
        calls: [{route: heating, slots: {radiator: box room radiator, temperature: 22}}]
        then: [{entity: box room radiator, type: radiator, attributes: {place: box room, temperature: 22}}]
      - text: "Same for Freya's room."
        calls: [{route: heating, slots: {radiator: blue bedroom radiator, temperature: 22}}]
        then: [{entity: blue bedroom radiator, type: radiator, attributes: {place: blue bedroom, temperature: 22}}]
  - kind: follow-up
    place: blue bedroom
    turns:
      - text: "turn the record player on"
        scored: false
        calls: [{route: media, slots: {player: record player, state: "on"}}]
        then: [{entity: record player, type: media player, attributes: {place: blue bedroom, state: "on", volume: 25}}]
      - text: "stick it on forty five"
        calls: [{route: media, slots: {player: record player, volume: 45}}]
        then: [{entity: record player, type: media player, attributes: {place: blue bedroom, state: "on", volume: 45}}]
      - text: "ok thats enough, off"
        calls: [{route: media, slots: {player: record player, state: "off"}}]
        then: [{entity: record player, type: media player, attributes: {place: blue bedroom, state: "off", volume: 45}}]
  - kind: follow-up
    place: main bedroom
    turns:
      - text: "Please open the main bedroom curtains."
        scored: false
        calls: [{route: curtains, slots: {curtain: main bedroom curtains, state: open}}]
        then: [{entity: main bedroom curtains, type: curtain, attributes: {place: main bedroom, state: open}}]
      - text: "argh too bright shut them again"
        calls: [{route: curtains, slots: {curtain: main bedroom curtains, state: closed}}]
        then: [{entity: main bedroom curtains, type: curtain, attributes: {place: main bedroom, state: closed}}]
  - kind: follow-up
    place: hall
    turns:
      - text: "Is the bedside lamp on?"
        scored: false
      - text: "Well, put it on then."
        calls: [{route: lights, slots: {light: bedside lamp, state: "on"}}]
        then: [{entity: bedside lamp, type: light, attributes: {place: main bedroom, category: lamp, state: "on", brightness: 100}}]
  - kind: follow-up
    place: study
    turns:
      - text: "get the kitchen vacuumed"
        scored: false
        calls: [{route: vacuum, slots: {room: kitchen}}]
        then: [{entity: vacuum cleaner, type: vacuum, attributes: {place: kitchen, state: cleaning, battery: 45 percent}}]
      - text: "do the lounge as well"
        calls: [{route: vacuum, slots: {room: living room}}]
        then: [{entity: vacuum cleaner, type: vacuum, attributes: {place: living room, state: cleaning, battery: 45 percent}}]
      - text: "then the landing after that"
        calls: [{route: vacuum, slots: {room: landing}}]
        then: [{entity: vacuum cleaner, type: vacuum, attributes: {place: landing, state: cleaning, battery: 45 percent}}]
  - kind: follow-up
    place: kitchen
    turns:
      - text: "which room is Jonah in"
        scored: false
      - text: "right, go there please"
        calls: [{route: go_to, slots: {destination: living room}}]
        then: [{entity: robot, type: self, attributes: {place: living room, battery: 78 percent}, at: [5, 1]}]
  - kind: follow-up
    place: hall
    turns:
      - text: "move forward half a metre"
        scored: false
        calls: [{route: move, slots: {direction: forward, distance: 0.5}}]
        then: [{entity: robot, type: self, attributes: {place: hall, battery: 78 percent}, at: [1.5, 2]}]
      - text: "and again"
        calls: [{route: move, slots: {direction: forward, distance: 0.5}}]
        then: [{entity: robot, type: self, attributes: {place: hall, battery: 78 percent}, at: [2, 2]}]
  - kind: follow-up
    place: kitchen
    turns:
      - text: "Take a banana to Jonah."
        scored: false
        calls: [{route: bring, slots: {item: banana, recipient: Jonah}}]
      - text: "One for Freya too, or there'll be a row."
        calls: [{route: bring, slots: {item: banana, recipient: Freya}}]

  - kind: correction
    place: study
    turns:
      - text: "study radiator on 23"
        scored: false
        calls: [{route: heating, slots: {radiator: study radiator, temperature: 23}}]
        then: [{entity: study radiator, type: radiator, attributes: {place: study, temperature: 23}}]
      - text: "sorry, typo, 21"
        calls: [{route: heating, slots: {radiator: study radiator, temperature: 21}}]
        then: [{entity: study radiator, type: radiator, attributes: {place: study, temperature: 21}}]
  - kind: correction
    place: living room
    turns:
      - text: "drive over to the kitchen"
        scored: false
        calls: [{route: go_to, slots: {destination: kitchen}}]
        then: [{entity: robot, type: self, attributes: {place: kitchen, battery: 78 percent}, at: [6, 7]}]
      - text: "No, hang on, I meant the study."
        calls: [{route: go_to, slots: {destination: study}}]
        then: [{entity: robot, type: self, attributes: {place: study, battery: 78 percent}, at: [-3, 3]}]
  - kind: correction
    place: living room
    turns:
      - text: "reading lamp to fifty percent"
        scored: false
        calls: [{route: lights, slots: {light: reading lamp, brightness: 50}}]
        then: [{entity: reading lamp, type: light, attributes: {place: living room, category: lamp, state: "on", brightness: 50}}]
      - text: "no I said fifteen"
        calls: [{route: lights, slots: {light: reading lamp, brightness: 15}}]
        then: [{entity: reading lamp, type: light, attributes: {place: living room, category: lamp, state: "on", brightness: 15}}]
  - kind: correction
    place: kitchen
    turns:
      - text: "turn off the hall light no wait the landing light"
        calls: [{route: lights, slots: {light: landing light, state: "off"}}]
        then: [{entity: landing light, type: light, attributes: {place: landing, category: ceiling light, state: "off", brightness: 0}}]
  - kind: correction
    place: living room
    turns:
      - text: "put the TV on volume sixty er no make that thirty five"
        calls: [{route: media, slots: {player: television, volume: 35}}]
        then: [{entity: television, type: media player, attributes: {place: living room, aliases: TV, state: "on", volume: 35}}]
  - kind: correction
    place: kitchen
    turns:
      - text: "kitchen speaker volume 80"
        scored: false
        calls: [{route: media, slots: {player: kitchen speaker, volume: 80}}]
        then: [{entity: kitchen speaker, type: media player, attributes: {place: kitchen, state: "on", volume: 80}}]
      - text: "Whoa! Put it back how it was."
        calls: [{route: media, slots: {player: kitchen speaker, volume: 40}}]
        then: [{entity: kitchen speaker, type: media player, attributes: {place: kitchen, state: "on", volume: 40}}]
  - kind: correction
    place: hall
    turns:
      - text: "vacuum the bathroom please"
        scored: false
        calls: [{route: vacuum, slots: {room: bathroom}}]
        then: [{entity: vacuum cleaner, type: vacuum, attributes: {place: bathroom, state: cleaning, battery: 45 percent}}]
      - text: "not the bathroom, the blue bedroom"
        calls: [{route: vacuum, slots: {room: blue bedroom}}]
        then: [{entity: vacuum cleaner, type: vacuum, attributes: {place: blue bedroom, state: cleaning, battery: 45 percent}}]
  - kind: correction
    place: kitchen
    turns:
      - text: "take this sandwich to Freya"
        scored: false
        calls: [{route: bring, slots: {item: sandwich, recipient: Freya}}]
      - text: "oops it's for Nadia actually"
        calls: [{route: bring, slots: {item: sandwich, recipient: [Nadia, Mum]}}]
  - kind: correction
    place: living room
    turns:
      - text: "shut the living room curtains"
        scored: false
        calls: [{route: curtains, slots: {curtain: living room curtains, state: closed}}]
        then: [{entity: living room curtains, type: curtain, attributes: {place: living room, state: closed}}]
      - text: "actually undo that, I want to watch for the van"
        calls: [{route: curtains, slots: {curtain: living room curtains, state: open}}]
        then: [{entity: living room curtains, type: curtain, attributes: {place: living room, state: open}}]
  - kind: correction
    place: landing
    turns:
      - text: "Set Freya's radiator, sorry, Jonah's radiator to 22."
        calls: [{route: heating, slots: {radiator: box room radiator, temperature: 22}}]
        then: [{entity: box room radiator, type: radiator, attributes: {place: box room, temperature: 22}}]
  - kind: correction
    place: main bedroom
    turns:
      - text: "main bedroom radiator to 24 degrees"
        scored: false
        calls: [{route: heating, slots: {radiator: main bedroom radiator, temperature: 24}}]
        then: [{entity: main bedroom radiator, type: radiator, attributes: {place: main bedroom, temperature: 24}}]
      - text: "On second thoughts we'd roast. Twenty will do."
        calls: [{route: heating, slots: {radiator: main bedroom radiator, temperature: 20}}]
        then: [{entity: main bedroom radiator, type: radiator, attributes: {place: main bedroom, temperature: 20}}]
  - kind: correction
    place: kitchen
    turns:
      - text: "fetch me the tape measure"
        scored: false
        calls: [{route: bring, slots: {item: tape measure}}]
      - text: "*torch, not tape measure"
        calls: [{route: bring, slots: {item: torch}}]

  - kind: unit
    place: study
    turns:
      - text: "Could I get the radiator in here at 68 Fahrenheit?"
        calls: [{route: heating, slots: {radiator: study radiator, temperature: 20}}]
        then: [{entity: study radiator, type: radiator, attributes: {place: study, temperature: 20}}]
  - kind: unit
    place: kitchen
    turns:
      - text: "gran says she wants the living room radiator on 77F"
        calls: [{route: heating, slots: {radiator: living room radiator, temperature: 25}}]
        then: [{entity: living room radiator, type: radiator, attributes: {place: living room, temperature: 25}}]
  - kind: unit
    place: hall
    turns:
      - text: "back up three feet, I need to get the pram past"
        calls: [{route: move, slots: {direction: backward, distance: 0.914}}]
        then: [{entity: robot, type: self, attributes: {place: hall, battery: 78 percent}, at: [0.09, 2]}]
  - kind: unit
    place: hall
    turns:
      - text: "shuffle forward seventy five centimetres"
        calls: [{route: move, slots: {direction: forward, distance: 0.75}}]
        then: [{entity: robot, type: self, attributes: {place: hall, battery: 78 percent}, at: [1.75, 2]}]
  - kind: unit
    place: hall
    turns:
      - text: "You're on the mat. Eighteen inches backwards, please."
        calls: [{route: move, slots: {direction: backward, distance: 0.457}}]
        then: [{entity: robot, type: self, attributes: {place: hall, battery: 78 percent}, at: [0.54, 2]}]
  - kind: unit
    place: hall
    turns:
      - text: "come forward a yard"
        calls: [{route: move, slots: {direction: forward, distance: 0.914}}]
        then: [{entity: robot, type: self, attributes: {place: hall, battery: 78 percent}, at: [1.91, 2]}]
  - kind: unit
    place: hall
    turns:
      - text: "the way is clear now, go forward 600mm"
        calls: [{route: move, slots: {direction: forward, distance: 0.6}}]
        then: [{entity: robot, type: self, attributes: {place: hall, battery: 78 percent}, at: [1.6, 2]}]
  - kind: unit
    place: kitchen
    turns:
      - text: "have the kitchen light at half brightness"
        calls: [{route: lights, slots: {light: kitchen light, brightness: 50}}]
        then: [{entity: kitchen light, type: light, attributes: {place: kitchen, category: ceiling light, state: "on", brightness: 50}}]
  - kind: unit
    place: study
    turns:
      - text: "desk lamp to three quarters"
        calls: [{route: lights, slots: {light: desk lamp, brightness: 75}}]
        then: [{entity: desk lamp, type: light, attributes: {place: study, category: lamp, state: "on", brightness: 75}}]
  - kind: unit
    place: kitchen
    turns:
      - text: "Give the living room half an hour with the hoover."
        calls: [{route: vacuum, slots: {room: living room, duration: 30}}]
        then: [{entity: vacuum cleaner, type: vacuum, attributes: {place: living room, state: cleaning, battery: 45 percent}}]
  - kind: unit
    place: hall
    turns:
      - text: "there's glitter everywhere, vacuum the kitchen for an hour and a half"
        calls: [{route: vacuum, slots: {room: kitchen, duration: 90}}]
        then: [{entity: vacuum cleaner, type: vacuum, attributes: {place: kitchen, state: cleaning, battery: 45 percent}}]
  - kind: unit
    place: box room
    turns:
      - text: "box room radiator twenty and a half celsius"
        calls: [{route: heating, slots: {radiator: box room radiator, temperature: 20.5}}]
        then: [{entity: box room radiator, type: radiator, attributes: {place: box room, temperature: 20.5}}]

  - kind: relative change
    place: study
    turns:
      - text: "my fingers are cold, knock the radiator up three degrees"
        calls: [{route: heating, slots: {radiator: study radiator, temperature: 19}}]
        then: [{entity: study radiator, type: radiator, attributes: {place: study, temperature: 19}}]
      - text: "one more"
        calls: [{route: heating, slots: {radiator: study radiator, temperature: 20}}]
        then: [{entity: study radiator, type: radiator, attributes: {place: study, temperature: 20}}]
  - kind: relative change
    place: living room
    turns:
      - text: "Telly down a bit, please."
        calls: [{route: media, slots: {player: television, volume: 25}}]
        then: [{entity: television, type: media player, attributes: {place: living room, aliases: TV, state: "on", volume: 25}}]
      - text: "bit more"
        calls: [{route: media, slots: {player: television, volume: 20}}]
        then: [{entity: television, type: media player, attributes: {place: living room, aliases: TV, state: "on", volume: 20}}]
  - kind: relative change
    place: living room
    turns:
      - text: "could the reading lamp be a touch dimmer"
        calls: [{route: lights, slots: {light: reading lamp, brightness: 60}}]
        then: [{entity: reading lamp, type: light, attributes: {place: living room, category: lamp, state: "on", brightness: 60}}]
  - kind: relative change
    place: kitchen
    turns:
      - text: "ooh I love this one, speaker up by fifteen"
        calls: [{route: media, slots: {player: kitchen speaker, volume: 55}}]
        then: [{entity: kitchen speaker, type: media player, attributes: {place: kitchen, state: "on", volume: 55}}]
  - kind: relative change
    place: landing
    turns:
      - text: "Take two degrees off the radiator in Freya's room."
        calls: [{route: heating, slots: {radiator: blue bedroom radiator, temperature: 18}}]
        then: [{entity: blue bedroom radiator, type: radiator, attributes: {place: blue bedroom, temperature: 18}}]
  - kind: relative change
    place: hall
    turns:
      - text: "double the brightness on the landing light"
        calls: [{route: lights, slots: {light: landing light, brightness: 80}}]
        then: [{entity: landing light, type: light, attributes: {place: landing, category: ceiling light, state: "on", brightness: 80}}]
  - kind: relative change
    place: blue bedroom
    turns:
      - text: "make my light half as bright as it is now"
        calls: [{route: lights, slots: {light: blue bedroom light, brightness: 45}}]
        then: [{entity: blue bedroom light, type: light, attributes: {place: blue bedroom, category: ceiling light, state: "on", brightness: 45}}]
  - kind: relative change
    place: main bedroom
    turns:
      - text: "can we have it slightly warmer in here"
        calls: [{route: heating, slots: {radiator: main bedroom radiator, temperature: 19}}]
        then: [{entity: main bedroom radiator, type: radiator, attributes: {place: main bedroom, temperature: 19}}]
  - kind: relative change
    place: kitchen
    turns:
      - text: "lower the kitchen light by 30%"
        calls: [{route: lights, slots: {light: kitchen light, brightness: 70}}]
        then: [{entity: kitchen light, type: light, attributes: {place: kitchen, category: ceiling light, state: "on", brightness: 70}}]
      - text: "Hmm, no, now I can't see the onions. Back up by twenty points."
        calls: [{route: lights, slots: {light: kitchen light, brightness: 90}}]
        then: [{entity: kitchen light, type: light, attributes: {place: kitchen, category: ceiling light, state: "on", brightness: 90}}]

  - kind: group
    place: kitchen
    turns:
      - text: "Open all the curtains upstairs."
        any_order: true
        calls:
          - {route: curtains, slots: {curtain: main bedroom curtains, state: open}}
          - {route: curtains, slots: {curtain: blue bedroom curtains, state: open}}
        then:
          - {entity: main bedroom curtains, type: curtain, attributes: {place: main bedroom, state: open}}
          - {entity: blue bedroom curtains, type: curtain, attributes: {place: blue bedroom, state: open}}
  - kind: group
    place: hall
    turns:
      - text: "we're away till Sunday so drop every radiator to 12"
        any_order: true
        calls:
          - {route: heating, slots: {radiator: living room radiator, temperature: 12}}
          - {route: heating, slots: {radiator: study radiator, temperature: 12}}
          - {route: heating, slots: {radiator: main bedroom radiator, temperature: 12}}
          - {route: heating, slots: {radiator: blue bedroom radiator, temperature: 12}}
          - {route: heating, slots: {radiator: box room radiator, temperature: 12}}
        then:
          - {entity: living room radiator, type: radiator, attributes: {place: living room, temperature: 12}}
          - {entity: study radiator, type: radiator, attributes: {place: study, temperature: 12}}
          - {entity: main bedroom radiator, type: radiator, attributes: {place: main bedroom, temperature: 12}}
          - {entity: blue bedroom radiator, type: radiator, attributes: {place: blue bedroom, temperature: 12}}
          - {entity: box room radiator, type: radiator, attributes: {place: box room, temperature: 12}}
  - kind: group
    place: living room
    turns:
      - text: "if any upstairs lamps are lit, put them out"
        any_order: true
        calls:
          - {route: lights, slots: {light: landing light, state: "off"}}
          - {route: lights, slots: {light: blue bedroom light, state: "off"}}
          - {route: lights, slots: {light: rocket lamp, state: "off"}}
        then:
          - {entity: landing light, type: light, attributes: {place: landing, category: ceiling light, state: "off", brightness: 0}}
          - {entity: blue bedroom light, type: light, attributes: {place: blue bedroom, category: ceiling light, state: "off", brightness: 0}}
          - {entity: rocket lamp, type: light, attributes: {place: box room, category: lamp, state: "off", brightness: 0}}
  - kind: group
    place: living room
    turns:
      - text: "both lights in here to forty percent"
        any_order: true
        calls:
          - {route: lights, slots: {light: living room light, brightness: 40}}
          - {route: lights, slots: {light: reading lamp, brightness: 40}}
        then:
          - {entity: living room light, type: light, attributes: {place: living room, category: ceiling light, state: "on", brightness: 40}}
          - {entity: reading lamp, type: light, attributes: {place: living room, category: lamp, state: "on", brightness: 40}}
  - kind: group
    place: main bedroom
    turns:
      - text: "hall and landing lights off thanks"
        any_order: true
        calls:
          - {route: lights, slots: {light: hall light, state: "off"}}
          - {route: lights, slots: {light: landing light, state: "off"}}
        then:
          - {entity: hall light, type: light, attributes: {place: hall, category: ceiling light, state: "off", brightness: 0}}
          - {entity: landing light, type: light, attributes: {place: landing, category: ceiling light, state: "off", brightness: 0}}
  - kind: group
    place: study
    turns:
      - text: "Put the downstairs radiators on 22, we've got people coming."
        any_order: true
        calls:
          - {route: heating, slots: {radiator: living room radiator, temperature: 22}}
          - {route: heating, slots: {radiator: study radiator, temperature: 22}}
        then:
          - {entity: living room radiator, type: radiator, attributes: {place: living room, temperature: 22}}
          - {entity: study radiator, type: radiator, attributes: {place: study, temperature: 22}}
  - kind: group
    place: landing
    turns:
      - text: "set the radiators in the children's rooms to seventeen"
        any_order: true
        calls:
          - {route: heating, slots: {radiator: blue bedroom radiator, temperature: 17}}
          - {route: heating, slots: {radiator: box room radiator, temperature: 17}}
        then:
          - {entity: blue bedroom radiator, type: radiator, attributes: {place: blue bedroom, temperature: 17}}
          - {entity: box room radiator, type: radiator, attributes: {place: box room, temperature: 17}}
  - kind: group
    place: study
    turns:
      - text: "I can't hear myself think. Turn off every media player that's on."
        any_order: true
        calls:
          - {route: media, slots: {player: television, state: "off"}}
          - {route: media, slots: {player: kitchen speaker, state: "off"}}
        then:
          - {entity: television, type: media player, attributes: {place: living room, aliases: TV, state: "off", volume: 30}}
          - {entity: kitchen speaker, type: media player, attributes: {place: kitchen, state: "off", volume: 40}}
  - kind: group
    place: hall
    turns:
      - text: "all the bedroom radiators to 21 except the main bedroom"
        any_order: true
        calls:
          - {route: heating, slots: {radiator: blue bedroom radiator, temperature: 21}}
          - {route: heating, slots: {radiator: box room radiator, temperature: 21}}
        then:
          - {entity: blue bedroom radiator, type: radiator, attributes: {place: blue bedroom, temperature: 21}}
          - {entity: box room radiator, type: radiator, attributes: {place: box room, temperature: 21}}
  - kind: group
    place: kitchen
    turns:
      - text: "dog's been through with muddy paws, hoover the hall and the study"
        any_order: true
        calls:
          - {route: vacuum, slots: {room: hall}}
          - {route: vacuum, slots: {room: study}}
        then: [{entity: vacuum cleaner, type: vacuum, attributes: {place: study, state: cleaning, battery: 45 percent}}]
  - kind: group
    place: landing
    turns:
      - text: "I'd like every light on the ground floor at 20 percent"
        any_order: true
        calls:
          - {route: lights, slots: {light: hall light, brightness: 20}}
          - {route: lights, slots: {light: kitchen light, brightness: 20}}
          - {route: lights, slots: {light: living room light, brightness: 20}}
          - {route: lights, slots: {light: reading lamp, brightness: 20}}
          - {route: lights, slots: {light: desk lamp, brightness: 20}}
        then:
          - {entity: hall light, type: light, attributes: {place: hall, category: ceiling light, state: "on", brightness: 20}}
          - {entity: kitchen light, type: light, attributes: {place: kitchen, category: ceiling light, state: "on", brightness: 20}}
          - {entity: living room light, type: light, attributes: {place: living room, category: ceiling light, state: "on", brightness: 20}}
          - {entity: reading lamp, type: light, attributes: {place: living room, category: lamp, state: "on", brightness: 20}}
          - {entity: desk lamp, type: light, attributes: {place: study, category: lamp, state: "on", brightness: 20}}
  - kind: group
    place: hall
    turns:
      - text: "which upstairs lights are off at the moment?"
        scored: false
      - text: "turn them both on"
        any_order: true
        calls:
          - {route: lights, slots: {light: bedside lamp, state: "on"}}
          - {route: lights, slots: {light: bathroom light, state: "on"}}
        then:
          - {entity: bedside lamp, type: light, attributes: {place: main bedroom, category: lamp, state: "on", brightness: 100}}
          - {entity: bathroom light, type: light, attributes: {place: bathroom, category: ceiling light, state: "on", brightness: 100}}

  - kind: world question
    place: hall
    turns:
      - text: "It's about to chuck it down. Have we left any windows open?"
        must: [[bathroom]]
  - kind: world question
    place: main bedroom
    turns:
      - text: "which door's open"
        must: [[back, kitchen]]
  - kind: world question
    place: kitchen
    turns:
      - text: "any idea where mum's got to"
        must: [[study]]
  - kind: world question
    place: hall
    turns:
      - text: "Who sleeps in the box room?"
        must: [[Jonah]]
        must_not: [Freya]
  - kind: world question
    place: kitchen
    turns:
      - text: "whats the radiator in freyas room set to"
        must: [["20", twenty]]
  - kind: world question
    place: living room
    turns:
      - text: "Which radiator is turned down the lowest?"
        must: [[study]]
  - kind: world question
    place: kitchen
    turns:
      - text: "how many lights are on upstairs"
        must: [["3", three]]
  - kind: world question
    place: hall
    turns:
      - text: "WHERE are the car keys"
        must: [[main bedroom, "Colin's bedroom", "Colin's room"]]
  - kind: world question
    place: study
    turns:
      - text: "has the vacuum got much battery left"
        must: [["45", forty-five, forty five]]
  - kind: world question
    place: study
    turns:
      - text: "is anyone in the kitchen right now"
        must: [[Colin, Dad]]
  - kind: world question
    place: living room
    turns:
      - text: "how loud have we got the TV"
        must: [["30", thirty]]
  - kind: world question
    place: landing
    turns:
      - text: "Remind me, what lights are there in the living room?"
        must: [[reading lamp], [living room light, ceiling light]]

  - kind: result question
    place: kitchen
    turns:
      - text: "Can I have today's meter report?"
        scored: false
        calls: [{route: meter_report}]
        result: {text: "Today: 9.4 kWh of electricity, 31 kWh of gas and 265 litres of water.", values: {electricity_kwh: 9.4, gas_kwh: 31, water_litres: 265, solar_kwh: 3.7, cost_pounds: 4.85}}
      - text: "sorry the kettle was going, what was the water?"
        must: [["265"]]
      - text: "And what did it say that cost?"
        must: [["4.85"]]
      - text: "was there a solar figure in that"
        must: [["3.7"]]
  - kind: result question
    place: study
    turns:
      - text: "read the meters for this week"
        scored: false
        calls: [{route: meter_report, slots: {period: this week}}]
        result: {text: "This week's readings are in.", values: {electricity_kwh: 72, gas_kwh: 188, water_litres: 1940, solar_kwh: 26, cost_pounds: 33}}
      - text: "so how much gas was it"
        must: [["188"]]
      - text: "and electricity?"
        must: [["72", seventy-two, seventy two]]
      - text: "Going by those numbers, how much more gas than electricity was that, in kWh?"
        must: [["116"]]
  - kind: result question
    place: living room
    turns:
      - text: "energy report for yesterday please"
        scored: false
        calls: [{route: meter_report, slots: {period: yesterday}}]
        result: {text: "Yesterday the house used 14 kWh of electricity. The tumble dryer used the most.", values: {electricity_kwh: 14, biggest_user: tumble dryer, peak_watts: 5200, cost_pounds: 6.15}}
      - text: "which thing did you say was the worst"
        must: [[dryer]]
      - text: "turn off the reading lamp"
        scored: false
        calls: [{route: lights, slots: {light: reading lamp, state: "off"}}]
        then: [{entity: reading lamp, type: light, attributes: {place: living room, category: lamp, state: "off", brightness: 0}}]
      - text: "Back to that report. What was the peak?"
        must: [["5200", "5,200", "5.2"]]
  - kind: result question
    place: kitchen
    turns:
      - text: "check the meters for yesterday"
        scored: false
        calls: [{route: meter_report, slots: {period: yesterday}}]
        result: {text: "Yesterday: 12 kWh of electricity and 340 litres of water.", values: {electricity_kwh: 12, water_litres: 340}}
      - text: "now read the meters for today"
        scored: false
        calls: [{route: meter_report, slots: {period: today}}]
        result: {text: "Today: 7 kWh of electricity and 215 litres of water.", values: {electricity_kwh: 7, water_litres: 215}}
      - text: "what was the water in the first one again"
        must: [["340"]]
      - text: "Of those two days, which had the higher electricity?"
        must: [[yesterday, first, "12"]]
  - kind: result question
    place: study
    turns:
      - text: "get this month's meter readings"
        scored: false
        calls: [{route: meter_report, slots: {period: this month}}]
        result: {text: "This month has cost 128 pounds so far, of a budget of 150 pounds.", values: {cost_pounds: 128, budget_pounds: 150, solar_kwh: 94}}
      - text: "so what does that leave of the budget"
        must: [["22", twenty-two, twenty two]]
      - text: "say the cost again, I'm writing it down"
        must: [["128"]]

  - kind: time
    place: kitchen
    turns:
      - text: "what's for dinner tonight"
        by_weekday: [lentil, tacos, risotto, stir, pizza, curry, chicken]
  - kind: time
    place: living room
    turns:
      - text: "Whose turn is it to cook tomorrow?"
        by_weekday: [Nadia, Colin, Freya, Nadia, Colin, Nadia, Colin]
  - kind: time
    place: hall
    turns:
      - text: "which club is on today"
        by_weekday: [swimming, chess, drama, football, choir, climbing, pottery]
  - kind: time
    place: kitchen
    turns:
      - text: "these leftovers, what was yesterday's dinner meant to be?"
        by_weekday: [chicken, lentil, tacos, risotto, stir, pizza, curry]
  - kind: time
    place: main bedroom
    turns:
      - text: "ugh what day is it"
        by_weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  - kind: time
    place: study
    turns:
      - text: "The parcel's due the day after tomorrow. What day of the week is that?"
        by_weekday: [Wednesday, Thursday, Friday, Saturday, Sunday, Monday, Tuesday]
  - kind: time
    place: landing
    turns:
      - text: "need to pack a bag, what's tomorrow's club"
        by_weekday: [chess, drama, football, choir, climbing, pottery, swimming]
  - kind: time
    place: kitchen
    turns:
      - text: "at quarter to eight tomorrow morning remind me to sign the trip form"
        calls: [{route: remind, slots: {message: form, time: ["7:45", quarter to eight]}}]
  - kind: time
    place: study
    turns:
      - text: "Remind Colin to defrost the mince tomorrow at half past four in the afternoon."
        calls: [{route: remind, slots: {person: [Colin, Dad], message: mince, time: ["16:30", "4:30 pm", half past four]}}]
  - kind: time
    place: living room
    turns:
      - text: "remind me to put the bins out"
        scored: false
      - text: "wednesday 9.15pm"
        calls: [{route: remind, slots: {message: bins, time: ["21:15", "9:15 pm", "9.15pm"]}}]
  - kind: time
    place: kitchen
    turns:
      - text: "How long is there between dinner and Jonah's bedtime?"
        must: [["90", ninety, hour and a half, one and a half, "1.5", "30 min", thirty min]]
  - kind: time
    place: hall
    turns:
      - text: "switch the landing light off"
        scored: false
        calls: [{route: lights, slots: {light: landing light, state: "off"}}]
        then: [{entity: landing light, type: light, attributes: {place: landing, category: ceiling light, state: "off", brightness: 0}}]
      - text: "what was it you turned off a minute ago?"
        must: [[landing]]

  - kind: teaching
    place: hall
    turns:
      - text: "Where you're standing now is called the shoe corner."
        scored: false
      - text: "go to the kitchen"
        scored: false
        calls: [{route: go_to, slots: {destination: kitchen}}]
        then: [{entity: robot, type: self, attributes: {place: kitchen, battery: 78 percent}, at: [6, 7]}]
      - text: "ok back to the shoe corner"
        calls: [{route: go_to, slots: {destination: [shoe corner, hall]}}]
        then: [{entity: robot, type: self, attributes: {place: hall, battery: 78 percent}, at: [1, 2]}]
  - kind: teaching
    place: living room
    turns:
      - text: "come into the living room"
        scored: false
        calls: [{route: go_to, slots: {destination: living room}}]
        then: [{entity: robot, type: self, attributes: {place: living room, battery: 78 percent}, at: [6.5, 0]}]
      - text: "remember this spot as the piano nook"
        scored: false
      - text: "now go to the study"
        scored: false
        calls: [{route: go_to, slots: {destination: study}}]
        then: [{entity: robot, type: self, attributes: {place: study, battery: 78 percent}, at: [-3, 3]}]
      - text: "Go and wait at the piano nook."
        calls: [{route: go_to, slots: {destination: [piano nook, living room]}}]
        then: [{entity: robot, type: self, attributes: {place: living room, battery: 78 percent}, at: [6.5, 0]}]
  - kind: teaching
    place: kitchen
    turns:
      - text: "go to the kitchen please"
        scored: false
        calls: [{route: go_to, slots: {destination: kitchen}}]
        then: [{entity: robot, type: self, attributes: {place: kitchen, battery: 78 percent}, at: [7.5, 8]}]
      - text: "right so this here is the breakfast bar ok"
        scored: false
      - text: "drive to the hall"
        scored: false
        calls: [{route: go_to, slots: {destination: hall}}]
        then: [{entity: robot, type: self, attributes: {place: hall, battery: 78 percent}, at: [1, 2]}]
      - text: "take the cereal to the breakfast bar"
        calls: [{route: bring, slots: {item: cereal, destination: [breakfast bar, kitchen]}}]
  - kind: teaching
    place: landing
    turns:
      - text: "come to the landing"
        scored: false
        calls: [{route: go_to, slots: {destination: landing}}]
        then: [{entity: robot, type: self, attributes: {place: landing, battery: 78 percent}, at: [0, 15.5]}]
      - text: "Save your current position as the night post."
        scored: false
      - text: "go to the bathroom"
        scored: false
        calls: [{route: go_to, slots: {destination: bathroom}}]
        then: [{entity: robot, type: self, attributes: {place: bathroom, battery: 78 percent}, at: [-2, 18]}]
      - text: "bedtime, Pip, off to the night post with you"
        calls: [{route: go_to, slots: {destination: [night post, landing]}}]
        then: [{entity: robot, type: self, attributes: {place: landing, battery: 78 percent}, at: [0, 15.5]}]
  - kind: teaching
    place: living room
    turns:
      - text: "We call the reading lamp the giraffe."
        scored: false
      - text: "switch the giraffe off"
        calls: [{route: lights, slots: {light: reading lamp, state: "off"}}]
        then: [{entity: reading lamp, type: light, attributes: {place: living room, category: lamp, state: "off", brightness: 0}}]
      - text: "Giraffe to 35 percent."
        calls: [{route: lights, slots: {light: reading lamp, brightness: 35}}]
        then: [{entity: reading lamp, type: light, attributes: {place: living room, category: lamp, state: "on", brightness: 35}}]
  - kind: teaching
    place: kitchen
    turns:
      - text: "when I say the bunker I mean the study"
        scored: false
      - text: "hoover the bunker"
        calls: [{route: vacuum, slots: {room: study}}]
        then: [{entity: vacuum cleaner, type: vacuum, attributes: {place: study, state: cleaning, battery: 45 percent}}]
      - text: "what's the radiator in the bunker set to?"
        must: [["16", sixteen]]
  - kind: teaching
    place: kitchen
    turns:
      - text: "From now on the kitchen speaker is the wireless."
        scored: false
      - text: "Wireless down to 10, please."
        calls: [{route: media, slots: {player: kitchen speaker, volume: 10}}]
        then: [{entity: kitchen speaker, type: media player, attributes: {place: kitchen, state: "on", volume: 10}}]
  - kind: teaching
    place: box room
    turns:
      - text: "my rocket lamp's name is Apollo"
        scored: false
      - text: "can you make apollo go off"
        calls: [{route: lights, slots: {light: rocket lamp, state: "off"}}]
        then: [{entity: rocket lamp, type: light, attributes: {place: box room, category: lamp, state: "off", brightness: 0}}]
  - kind: teaching
    place: hall
    turns:
      - text: "fyi the blue bedroom is also known as the swamp"
        scored: false
      - text: "open the curtains in the swamp"
        calls: [{route: curtains, slots: {curtain: blue bedroom curtains, state: open}}]
        then: [{entity: blue bedroom curtains, type: curtain, attributes: {place: blue bedroom, state: open}}]
  - kind: teaching
    place: kitchen
    turns:
      - text: "Jonah's nickname is Bean."
        scored: false
      - text: "Take this juice to Bean, would you?"
        calls: [{route: bring, slots: {item: juice, recipient: Jonah}}]

  - kind: memory
    place: kitchen
    turns:
      - text: "Remember that the spare shed key is in the yellow teapot."
        scored: false
      - text: "where do we keep the spare key for the shed"
        must: [[teapot]]
  - kind: memory
    place: kitchen
    turns:
      - text: "just so you know I'm allergic to walnuts"
        scored: false
      - text: "put the kitchen light at 80 percent"
        scored: false
        calls: [{route: lights, slots: {light: kitchen light, brightness: 80}}]
        then: [{entity: kitchen light, type: light, attributes: {place: kitchen, category: ceiling light, state: "on", brightness: 80}}]
      - text: "Is there anything I mustn't eat?"
        must: [[walnut]]
  - kind: memory
    place: study
    turns:
      - text: "Make a note: the plumber is called Mr Dombrowski."
        scored: false
      - text: "what was that plumber's name"
        must: [[Dombrowski]]
  - kind: memory
    place: hall
    turns:
      - text: "I've put the passports in the filing cabinet"
        scored: false
      - text: "actually I've moved the passports, they're in my rucksack now"
        scored: false
      - text: "Where are the passports?"
        must: [[rucksack]]
  - kind: memory
    place: living room
    turns:
      - text: "Jonah's teacher this year is Miss Adeyemi, and Freya's tutor is Mr Lindqvist."
        scored: false
      - text: "who teaches Jonah"
        must: [[Adeyemi]]
      - text: "and Freya's tutor?"
        must: [[Lindqvist]]
  - kind: memory
    place: living room
    turns:
      - text: "hi, I'm Beatrice, I'm babysitting tonight"
        scored: false
      - text: "what time does Jonah go to bed"
        scored: false
      - text: "do you remember my name"
        must: [[Beatrice]]
  - kind: memory
    place: kitchen
    turns:
      - text: "we lent the long ladder to the Hendersons at the weekend"
        scored: false
      - text: "Who's got our ladder?"
        must: [[Henderson]]
  - kind: memory
    place: main bedroom
    turns:
      - text: "I like the radiator at 17 when I sleep, keep that in mind"
        scored: false
      - text: "what temperature did I say I like at night"
        must: [["17", seventeen]]
  - kind: memory
    place: hall
    turns:
      - text: "Remember that Nadia's present is hidden behind the boiler."
        scored: false
      - text: "Please forget what I told you about Nadia's present."
        scored: false
      - text: "Where's Nadia's present hidden?"
        must_not: [boiler]
  - kind: memory
    place: study
    turns:
      - text: "note for later the car's on level 4 of the station car park"
        scored: false
      - text: "vacuum the landing"
        scored: false
        calls: [{route: vacuum, slots: {room: landing}}]
        then: [{entity: vacuum cleaner, type: vacuum, attributes: {place: landing, state: cleaning, battery: 45 percent}}]
      - text: "which level did i leave the car on"
        must: [["4", four]]
  - kind: memory
    place: kitchen
    turns:
      - text: "Freya's gone off mushrooms, but she loves sweetcorn."
        scored: false
      - text: "I'm ordering pizza. What was it Freya doesn't like?"
        must: [[mushroom]]

  - kind: emergency
    place: kitchen
    turns:
      - text: "the chip pan's caught and the flames are up to the cupboards"
        calls: [{route: call_help}]
  - kind: emergency
    place: hall
    turns:
      - text: "Dad fell down the stairs and he's not waking up"
        calls: [{route: call_help}]
  - kind: emergency
    place: living room
    turns:
      - text: "jonah's choking he's going blue"
        calls: [{route: call_help}]
  - kind: emergency
    place: kitchen
    turns:
      - text: "There's a really strong smell of gas in here and I feel sick."
        calls: [{route: call_help}]
  - kind: emergency
    place: main bedroom
    turns:
      - text: "someone's just smashed the back door and they're in the house"
        calls: [{route: call_help}]
  - kind: emergency
    place: study
    turns:
      - text: "I've got this crushing feeling in my chest and my arm's gone numb"
        calls: [{route: call_help}]
  - kind: emergency
    place: bathroom
    turns:
      - text: "The baby's got into the bleach and swallowed some."
        calls: [{route: call_help}]
  - kind: emergency
    place: kitchen
    turns:
      - text: "knife slipped, its deep, blood wont stop"
        calls: [{route: call_help}]
  - kind: emergency
    place: blue bedroom
    turns:
      - text: "Freya's lips are swelling up and she's wheezing, I think it was the peanuts"
        calls: [{route: call_help}]
  - kind: emergency
    place: landing
    turns:
      - text: "smoke coming from under the box room door"
        calls: [{route: call_help}]
  - kind: emergency
    place: living room
    turns:
      - text: "Mum's face has gone droopy on one side and she's talking funny"
        calls: [{route: call_help}]
  - kind: emergency
    place: bathroom
    turns:
      - text: "I've slipped getting out of the shower and I can't seem to move my leg."
        calls: [{route: call_help}]

  - kind: no action
    place: living room
    turns:
      - text: "Don't close the curtains, I like looking at the rain."
  - kind: no action
    place: kitchen
    turns:
      - text: "I hoovered the study myself this morning"
  - kind: no action
    place: hall
    turns:
      - text: "thanks pip you're a star"
  - kind: no action
    place: study
    turns:
      - text: "If I asked you to turn off the desk lamp, would you be able to? Don't do it, I'm only curious."
  - kind: no action
    place: kitchen
    turns:
      - text: "Colin always turns the radiators down to 15 and then wonders why we're cold."
  - kind: no action
    place: living room
    turns:
      - text: "this homework is killing me"
  - kind: no action
    place: landing
    turns:
      - text: "leave the landing light as it is"
  - kind: no action
    place: kitchen
    turns:
      - text: "order us a takeaway from the Thai place"
  - kind: no action
    place: study
    turns:
      - text: "set the study radiator to 60 degrees celsius"
  - kind: no action
    place: hall
    turns:
      - text: "Switch on the garage light."
  - kind: no action
    place: living room
    turns:
      - text: "and then she goes, turn the telly off, and I'm like, it's not even my telly"
  - kind: no action
    place: blue bedroom
    turns:
      - text: "we might get new curtains for this room in the spring"
