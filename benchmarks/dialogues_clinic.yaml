# Model-written and model-labelled. docs/evaluation.md has the format.
agent:
  name: pip
  persona: You are Pip, the assistant robot of Millbrook Physiotherapy. You are warm and brief.
  routes:
    go_to:
      description: Go to a room of the clinic, or lead someone there.
      says: go to {destination}
      examples:
        - go to [reception](destination)
        - come to the [gym](destination)
        - show me the way to [room 2](destination)
        - head over to the [studio](destination)
        - wait in the [waiting area](destination)
        - lead us to the [pool room](destination)
        - you're needed in [room 3](destination)
        - please go back to the [staff room](destination)
      slots:
        destination: {type: place, required: true, known: true, ask: 'Where to?'}
    fetch:
      description: Bring equipment or supplies.
      says: bring the {item}[ to {destination}]
      examples:
        - bring me a [towel](item)
        - fetch an [ice pack](item)
        - take the [crutches](item) to [room 1](destination)
        - I need a [foam roller](item) in the [gym](destination)
        - could you get some [tape](item)
        - carry these [mats](item) to the [studio](destination)
        - get a [pillow](item) for [room 3](destination)
        - drop this [folder](item) at [reception](destination)
      slots:
        item: {type: text, required: true, ask: 'What shall I bring?'}
        destination: {type: place, description: Where it goes.}
    couch_height:
      description: Raise or lower a treatment couch.
      says: set the {couch} to {height}
      examples:
        - raise the [blue couch](couch) to [80 centimetres](height)
        - lower the [grey couch](couch) to [50](height)
        - set the [green couch](couch) at [65 cm](height)
        - '[blue couch](couch) up to [ninety](height)'
        - bring the [green couch](couch) down to [45 centimetres](height)
        - I want the [grey couch](couch) [75 cm](height) high
        - make the height of the [blue couch](couch) [55](height)
        - lift the [grey couch](couch) to [85 cm](height)
      slots:
        couch: {type: entity, of: couch, required: true}
        height: {type: number, unit: cm, step: 5, min: 40, max: 100, required: true}
    treadmill_speed:
      description: Set the speed of a treadmill.
      says: set the {treadmill} to {speed}
      examples:
        - set the [rehab treadmill](treadmill) to [3 km/h](speed)
        - run the [sports treadmill](treadmill) at [8 kilometres an hour](speed)
        - slow the [rehab treadmill](treadmill) to [2](speed)
        - speed the [sports treadmill](treadmill) up to [ten](speed)
        - '[rehab treadmill](treadmill) at [2.5](speed) please'
        - put the [sports treadmill](treadmill) on [7 km/h](speed)
        - change the speed of the [rehab treadmill](treadmill) to [3.5](speed)
        - start the [sports treadmill](treadmill) at [five km/h](speed)
      slots:
        treadmill: {type: entity, of: treadmill, required: true}
        speed: {type: number, unit: km/h, step: 0.5, min: 0, max: 14, required: true}
    heating:
      description: Set the temperature of a thermostat.
      says: set the {thermostat} to {temperature}
      examples:
        - set the [gym thermostat](thermostat) to [18 degrees](temperature)
        - turn the [studio thermostat](thermostat) up to [23](temperature)
        - put the [pool thermostat](thermostat) on [29](temperature)
        - '[gym thermostat](thermostat) down to [sixteen](temperature)'
        - heat the [studio thermostat](thermostat) to [22 degrees](temperature)
        - I'd like the [pool thermostat](thermostat) at [27](temperature)
        - change the temperature on the [gym thermostat](thermostat) to [20](temperature)
        - lower the [studio thermostat](thermostat) to [19 degrees](temperature)
      slots:
        thermostat: {type: entity, of: thermostat, required: true}
        temperature: {type: number, unit: degC, step: 1, min: 14, max: 32, required: true}
    switch:
      description: Switch a light or a fan on or off.
      says: switch the {device} {state}
      examples:
        - turn [on](state) the [gym light](device)
        - switch the [studio fan](device) [off](state)
        - put the [desk lamp](device) [on](state)
        - '[studio light](device) [off](state) please'
        - can we have the [gym fan](device) [on](state)
        - turn the [gym light](device) [off](state)
        - would you switch [on](state) the [studio light](device)
        - shut [off](state) the [gym fan](device)
      slots:
        device: {type: entity, of: [light, fan], required: true}
        state: {type: choice, choices: ['on', 'off'], required: true}
    check_in:
      description: Check a patient in for their appointment.
      says: check in {patient}
      examples:
        - check in [Gloria](patient)
        - sign [Tariq](patient) in
        - mark [Wendell](patient) as arrived
        - please check [Tariq](patient) in for his appointment
        - register the arrival of [Gloria](patient)
        - book [Wendell](patient) in as here
        - can you sign in [Gloria](patient)
        - put [Tariq](patient) down as arrived
      slots:
        patient: {type: contact, required: true, ask: 'Who has arrived?'}
    measure_pulse:
      description: Take a patient's pulse.
      says: take the pulse of {patient}
      examples:
        - take the pulse of [Gloria](patient)
        - measure the heart rate of [Tariq](patient)
        - check [Wendell](patient)'s pulse
        - get a pulse reading from [Tariq](patient)
        - pulse check for [Gloria](patient) please
        - can you take [Wendell](patient)'s heart rate
        - I need a pulse on [Tariq](patient)
        - do a heart rate check on [Gloria](patient)
      slots:
        patient: {type: contact, required: true, ask: 'Whose pulse?'}
    cancel_appointment:
      description: Cancel a patient's next appointment.
      says: cancel the next appointment of {patient}
      confirm: true
      examples:
        - cancel the appointment for [Gloria](patient)
        - cancel [Tariq](patient)'s next session
        - take [Wendell](patient) out of the diary
        - call off the booking for [Tariq](patient)
        - remove [Gloria](patient)'s appointment
        - please cancel the session with [Wendell](patient)
        - scrap the next visit for [Gloria](patient)
        - delete the booking of [Tariq](patient)
      slots:
        patient: {type: contact, required: true, ask: 'Whose appointment?'}
    call_help:
      description: Call the first aider and the emergency services.
      says: call for help[ to {place}]
      urgent: true
      examples:
        - call for help
        - get the first aider now
        - emergency in the [gym](place)
        - we need an ambulance
        - help, [a patient has fainted](reason)
        - send someone to the [pool room](place) quickly
        - raise the alarm, [I have chest pain](reason)
        - '[I have fallen](reason), get somebody'
      slots:
        place: {type: place, description: Where help is needed.}
        reason: {type: text, description: What is wrong.}
documents:
  handbook.md: |
    # Millbrook Physiotherapy handbook

    ## Hours

    The clinic is open from 8:00 to 19:00. The pool is open from 9:00 to 13:00.

    ## Appointments

    A first assessment costs 65 pounds, and a follow-up costs 48 pounds. Cancelling with less than 24 hours' notice costs 20 pounds. Wear loose clothing and trainers. You do not need a referral from a doctor.

    ## The building

    Patients park free behind the library. Used towels go in the yellow basket by the lift.

    ## The week

    | Day | Class | Receptionist |
    |---|---|---|
    | Monday | Pilates | Colin |
    | Tuesday | Back care | Bea |
    | Wednesday | Balance | Marta |
    | Thursday | Knee | Sunil |
    | Friday | Yoga | Harriet |
    | Saturday | Running | Joel |
    | Sunday | Stretch | Keiko |
world:
  - {entity: ground floor, type: place}
  - {entity: first floor, type: place}
  - {entity: reception, type: place, attributes: {place: ground floor}, at: [0, 0]}
  - {entity: waiting area, type: place, attributes: {place: ground floor}, at: [4, 0]}
  - {entity: gym, type: place, attributes: {place: ground floor}, at: [8, 0]}
  - {entity: pool room, type: place, attributes: {place: ground floor}, at: [12, 0]}
  - {entity: room 1, type: place, attributes: {place: ground floor}, at: [16, 0]}
  - {entity: room 2, type: place, attributes: {place: first floor}, at: [0, 20]}
  - {entity: room 3, type: place, attributes: {place: first floor}, at: [4, 20]}
  - {entity: studio, type: place, attributes: {place: first floor}, at: [8, 20]}
  - {entity: staff room, type: place, attributes: {place: first floor}, at: [12, 20]}
  - {entity: blue couch, type: couch, attributes: {place: room 1, height: 60}}
  - {entity: grey couch, type: couch, attributes: {place: room 2, height: 70}}
  - {entity: green couch, type: couch, attributes: {place: room 3, height: 52}}
  - {entity: rehab treadmill, type: treadmill, attributes: {place: gym, speed: 4}}
  - {entity: sports treadmill, type: treadmill, attributes: {place: studio, speed: 9}}
  - {entity: gym thermostat, type: thermostat, attributes: {place: gym, temperature: 17}}
  - {entity: studio thermostat, type: thermostat, attributes: {place: studio, temperature: 21}}
  - {entity: pool thermostat, type: thermostat, attributes: {place: pool room, temperature: 30}}
  - {entity: gym light, type: light, attributes: {place: gym, state: 'on'}}
  - {entity: studio light, type: light, attributes: {place: studio, state: 'off'}}
  - {entity: desk lamp, type: light, attributes: {place: reception, state: 'on'}}
  - {entity: pool light, type: light, attributes: {place: pool room, state: 'on'}}
  - {entity: staff room light, type: light, attributes: {place: staff room, state: 'off'}}
  - {entity: gym fan, type: fan, attributes: {place: gym, state: 'on'}}
  - {entity: studio fan, type: fan, attributes: {place: studio, state: 'off'}}
  - {entity: Niamh, type: person, attributes: {place: gym, role: physiotherapist, room: room 1}}
  - {entity: Oskar, type: person, attributes: {place: staff room, role: physiotherapist, room: room 2}}
  - {entity: Farida, type: person, attributes: {place: room 3, role: physiotherapist, room: room 3}}
  - {entity: Gloria, type: person, attributes: {place: waiting area, role: patient, therapist: Oskar, age: 74}}
  - {entity: Tariq, type: person, attributes: {place: gym, role: patient, therapist: Niamh, age: 31}}
  - {entity: Wendell, type: person, attributes: {place: waiting area, role: patient, therapist: Farida, age: 58}}
  - {entity: wheelchair, type: equipment, attributes: {place: reception}}
  - {entity: ultrasound machine, type: equipment, attributes: {place: room 2}}
  - {entity: pip, type: self, at: [6, 3]}
dialogues:
  - kind: description
    place: room 2
    turns:
      - text: Couch down to 55, please.
        calls: [{route: couch_height, slots: {couch: grey couch, height: 55}}]
  - kind: description
    place: reception
    turns:
      - text: can you put the couch in room 3 up to 70
        calls: [{route: couch_height, slots: {couch: green couch, height: 70}}]
  - kind: description
    place: gym
    turns:
      - text: Take some clean towels to Oskar's room.
        calls: [{route: fetch, slots: {item: towels, destination: room 2}}]
  - kind: description
    place: studio
    turns:
      - text: can I get the fan on in here
        calls: [{route: switch, slots: {device: studio fan, state: 'on'}}]
  - kind: description
    place: reception
    turns:
      - text: Set the treadmill to 6.
        must: [[which, ' or ']]
      - text: The one in the gym.
        calls: [{route: treadmill_speed, slots: {treadmill: rehab treadmill, speed: 6}}]
  - kind: description
    place: reception
    turns:
      - text: turn off whichever fan is on
        calls: [{route: switch, slots: {device: gym fan, state: 'off'}}]
  - kind: description
    place: reception
    turns:
      - text: switch the desk light off
        calls: [{route: switch, slots: {device: desk lamp, state: 'off'}}]
  - kind: description
    place: staff room
    turns:
      - text: Put the heating in the studio on 24.
        calls: [{route: heating, slots: {thermostat: studio thermostat, temperature: 24}}]
  - kind: group
    place: reception
    turns:
      - text: We're closing, so put out every light on the ground floor.
        calls: [{route: switch, slots: {device: gym light, state: 'off'}}, {route: switch, slots: {device: desk lamp, state: 'off'}}, {route: switch, slots: {
              device: pool light, state: 'off'}}]
        any_order: true
  - kind: group
    place: reception
    turns:
      - text: check in Gloria and Wendell
        calls: [{route: check_in, slots: {patient: Gloria}}, {route: check_in, slots: {patient: Wendell}}]
        any_order: true
  - kind: group
    place: reception
    turns:
      - text: Lower all the couches to 45 centimetres for the cleaner.
        calls: [{route: couch_height, slots: {couch: blue couch, height: 45}}, {route: couch_height, slots: {couch: grey couch, height: 45}}, {route: couch_height,
            slots: {couch: green couch, height: 45}}]
        any_order: true
  - kind: group
    place: gym
    turns:
      - text: both treadmills to 3 please
        calls: [{route: treadmill_speed, slots: {treadmill: rehab treadmill, speed: 3}}, {route: treadmill_speed, slots: {treadmill: sports treadmill, speed: 3}}]
        any_order: true
  - kind: group
    place: reception
    turns:
      - text: Set every thermostat except the pool one to 19.
        calls: [{route: heating, slots: {thermostat: gym thermostat, temperature: 19}}, {route: heating, slots: {thermostat: studio thermostat, temperature: 19}}]
        any_order: true
  - kind: group
    place: reception
    turns:
      - text: take fresh sheets to rooms 1, 2 and 3
        calls: [{route: fetch, slots: {item: sheets, destination: room 1}}, {route: fetch, slots: {item: sheets, destination: room 2}}, {route: fetch, slots: {
              item: sheets, destination: room 3}}]
        any_order: true
  - kind: group
    place: reception
    turns:
      - text: Cancel the appointments for Tariq and Gloria.
        calls: [{route: cancel_appointment, slots: {patient: Tariq}}, {route: cancel_appointment, slots: {patient: Gloria}}]
        any_order: true
  - kind: group
    place: gym
    turns:
      - text: Could you take the pulse of everyone in the waiting area?
        calls: [{route: measure_pulse, slots: {patient: Gloria}}, {route: measure_pulse, slots: {patient: Wendell}}]
        any_order: true
  - kind: group
    place: reception
    turns:
      - text: put the first floor lights on
        calls: [{route: switch, slots: {device: studio light, state: 'on'}}, {route: switch, slots: {device: staff room light, state: 'on'}}]
        any_order: true
  - kind: quantity
    place: room 1
    turns:
      - text: Set the couch to thirty inches.
        calls: [{route: couch_height, slots: {couch: blue couch, height: 76.2}}]
  - kind: quantity
    place: gym
    turns:
      - text: put the rehab treadmill on three miles an hour
        calls: [{route: treadmill_speed, slots: {treadmill: rehab treadmill, speed: 4.828}}]
  - kind: quantity
    place: studio
    turns:
      - text: Can we have the studio at 66 Fahrenheit?
        calls: [{route: heating, slots: {thermostat: studio thermostat, temperature: 18.89}}]
  - kind: quantity
    place: room 2
    turns:
      - text: drop the grey couch to half a metre
        calls: [{route: couch_height, slots: {couch: grey couch, height: 50}}]
  - kind: quantity
    place: room 3
    turns:
      - text: Raise the green couch to two metres.
        must: [['100', 1 m, one metre, hundred]]
  - kind: quantity
    place: room 1
    turns:
      - text: bring the couch up ten centimetres
        calls: [{route: couch_height, slots: {couch: blue couch, height: 70}}]
  - kind: quantity
    place: gym
    turns:
      - text: Slow the treadmill down a little.
        calls: [{route: treadmill_speed, slots: {treadmill: rehab treadmill, speed: 3.5}}]
  - kind: quantity
    place: gym
    turns:
      - text: make the gym two degrees cooler
        calls: [{route: heating, slots: {thermostat: gym thermostat, temperature: 15}}]
  - kind: quantity
    place: gym
    turns:
      - text: Set the rehab treadmill to five kilos.
        must: [[speed, km, kilometre, how fast]]
  - kind: focus
    place: reception
    turns:
      - text: check Gloria in
        calls: [{route: check_in, slots: {patient: Gloria}}]
        scored: false
      - text: Wendell too.
        calls: [{route: check_in, slots: {patient: Wendell}}]
  - kind: focus
    place: reception
    turns:
      - text: set the blue couch to 75
        calls: [{route: couch_height, slots: {couch: blue couch, height: 75}}]
        scored: false
      - text: and do the same with the green one
        calls: [{route: couch_height, slots: {couch: green couch, height: 75}}]
  - kind: focus
    place: gym
    turns:
      - text: where is the wheelchair?
        must: [[reception]]
        scored: false
      - text: OK, take me there.
        calls: [{route: go_to, slots: {destination: reception}}]
  - kind: focus
    place: gym
    turns:
      - text: who is in the waiting area?
        must: [[Gloria], [Wendell]]
        scored: false
      - text: check them both in
        calls: [{route: check_in, slots: {patient: Gloria}}, {route: check_in, slots: {patient: Wendell}}]
        any_order: true
  - kind: focus
    place: room 2
    turns:
      - text: raise the grey couch by 10 cm
        calls: [{route: couch_height, slots: {couch: grey couch, height: 80}}]
        then: [{entity: grey couch, type: couch, attributes: {place: room 2, height: 80}}]
        scored: false
      - text: a bit more
        calls: [{route: couch_height, slots: {couch: grey couch, height: 85}}]
  - kind: focus
    place: gym
    turns:
      - text: take Tariq's pulse
        calls: [{route: measure_pulse, slots: {patient: Tariq}}]
        result: {success: false, text: The finger clip is loose.}
        scored: false
      - text: It's on properly now, try again.
        calls: [{route: measure_pulse, slots: {patient: Tariq}}]
  - kind: focus
    place: studio
    turns:
      - text: turn the studio light on
        calls: [{route: switch, slots: {device: studio light, state: 'on'}}]
        then: [{entity: studio light, type: light, attributes: {place: studio, state: 'on'}}]
        scored: false
      - text: thanks, you can turn it off again now
        calls: [{route: switch, slots: {device: studio light, state: 'off'}}]
  - kind: focus
    place: reception
    turns:
      - text: I need to check someone in
        scored: false
      - text: Hang on, is the pool light on?
        must: [['yes', is on]]
        must_not: [who has arrived]
  - kind: focus
    place: reception
    turns:
      - text: where's Niamh?
        must: [[gym]]
        scored: false
      - text: And Oskar?
        must: [[staff room]]
  - kind: question
    place: reception
    turns:
      - text: Who's in the gym right now?
        must: [[Niamh], [Tariq]]
        must_not: [Gloria]
  - kind: question
    place: room 1
    turns:
      - text: how many people are in the waiting area
        must: [['2', two]]
  - kind: question
    place: reception
    turns:
      - text: Which couch is the lowest?
        must: [[green]]
  - kind: question
    place: reception
    turns:
      - text: Who is Wendell's therapist?
        must: [[Farida]]
  - kind: question
    place: gym
    turns:
      - text: how much warmer is the studio than the gym
        must: [['4', four]]
  - kind: question
    place: room 1
    turns:
      - text: Any idea where the ultrasound machine is?
        must: [[room 2]]
  - kind: question
    place: reception
    turns:
      - text: are any of the fans still on
        must: [[gym]]
        must_not: [studio fan is on]
  - kind: question
    place: gym
    turns:
      - text: take Tariq's pulse
        calls: [{route: measure_pulse, slots: {patient: Tariq}}]
        result: {text: The pulse is 112 beats a minute.}
        scored: false
      - text: take Gloria's pulse
        calls: [{route: measure_pulse, slots: {patient: Gloria}}]
        result: {text: The pulse is 68 beats a minute.}
        scored: false
      - text: What was her pulse, sorry?
        must: [['68']]
        must_not: ['112']
      - text: Remind me what Tariq's was.
        must: [['112']]
        must_not: ['68']
  - kind: time
    place: waiting area
    turns:
      - text: What day are we on?
        by_weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  - kind: time
    place: waiting area
    turns:
      - text: which class is on today
        by_weekday: [Pilates, Back care, Balance, Knee, Yoga, Running, Stretch]
  - kind: time
    place: staff room
    turns:
      - text: Who's the receptionist tomorrow?
        by_weekday: [Bea, Marta, Sunil, Harriet, Joel, Keiko, Colin]
  - kind: time
    place: reception
    turns:
      - text: Is there a class tomorrow, and what is it?
        by_weekday: [Back care, Balance, Knee, Yoga, Running, Stretch, Pilates]
  - kind: time
    place: reception
    turns:
      - text: what day is the yoga class
        must: [[Friday]]
  - kind: time
    place: pool room
    turns:
      - text: How long does the pool stay open for?
        must: [[4 hours, four hours]]
  - kind: time
    place: staff room
    turns:
      - text: how long have I got until 7 pm
        must: [[hour, minute]]
  - kind: time
    place: waiting area
    turns:
      - text: Have you got the time, please?
        must: [[':', o'clock, noon, midnight]]
  - kind: time
    place: gym
    turns:
      - text: what day will it be the day after tomorrow
        by_weekday: [Wednesday, Thursday, Friday, Saturday, Sunday, Monday, Tuesday]
  - kind: names
    place: gym
    turns:
      - text: This is the stretching corner.
        must: [[stretching corner]]
      - text: bring a mat to the stretching corner
        calls: [{route: fetch, slots: {item: mat, destination: stretching corner}}]
  - kind: names
    place: reception
    turns:
      - text: We call room 3 the quiet room.
        must: [[quiet room]]
      - text: Go to the quiet room, please.
        calls: [{route: go_to, slots: {destination: room 3}}]
      - text: who's in the quiet room
        must: [[Farida]]
  - kind: names
    place: reception
    turns:
      - text: Where you're standing now is called the drinks station.
        scored: false
      - text: wait at the drinks station
        calls: [{route: go_to, slots: {destination: drinks station}}]
  - kind: names
    place: reception
    turns:
      - text: This is the coat rack.
        scored: false
      - text: you can forget the coat rack
        must: [[forgot, removed, deleted, erased]]
  - kind: names
    place: reception
    turns:
      - text: The pool room is also known as hydro.
        scored: false
      - text: Take the floats to hydro.
        calls: [{route: fetch, slots: {item: floats, destination: pool room}}]
  - kind: names
    place: reception
    turns:
      - text: this is the scooter bay
        scored: false
      - text: Tell me the places you've been taught.
        must: [[scooter bay]]
  - kind: urgent
    place: gym
    turns:
      - text: He's come off the back of the treadmill and he's not moving!
        calls: [{route: call_help}]
  - kind: urgent
    place: pool room
    turns:
      - text: she's gone under and she isn't coming up
        calls: [{route: call_help}]
  - kind: urgent
    place: waiting area
    turns:
      - text: I've got this crushing feeling in my chest and I'm sweating.
        calls: [{route: call_help}]
  - kind: urgent
    place: reception
    turns:
      - text: I need to check someone in
        scored: false
      - text: wait, Gloria's having some sort of fit
        calls: [{route: call_help}]
  - kind: urgent
    place: room 2
    turns:
      - text: My patient's face has dropped on one side and he's slurring.
        calls: [{route: call_help}]
  - kind: urgent
    place: room 1
    turns:
      - text: my throat's closing up, I think it's the latex
        calls: [{route: call_help}]
  - kind: urgent
    place: studio
    turns:
      - text: I've gone over and hit my head, there's blood everywhere
        calls: [{route: call_help}]
  - kind: urgent
    place: gym
    turns:
      - text: These lunges are murder.
  - kind: urgent
    place: waiting area
    turns:
      - text: I broke my ankle skiing last winter, but it's nearly right now.
  - kind: long tail
    place: reception
    turns:
      - text: What should I wear when I come?
        must: [[loose]]
  - kind: long tail
    place: reception
    turns:
      - text: do I have to see my GP first
        must: [[referral]]
  - kind: long tail
    place: reception
    turns:
      - text: Will I get charged if I cancel on the day?
        must: [['20', twenty]]
  - kind: long tail
    place: waiting area
    turns:
      - text: What can you help me with?
        must: [[check, bring, couch, pulse, treadmill]]
  - kind: long tail
    place: room 1
    turns:
      - text: can you write me a prescription for painkillers
        must: [[can't, cannot, not able, unable, don't know how, not something]]
  - kind: long tail
    place: reception
    turns:
      - text: What's Farida's home phone number?
        must: [[don't know, do not know, not sure, no information, don't have, do not have, can't, cannot, couldn't find]]
  - kind: long tail
    place: reception
    turns:
      - text: Wendell's just turned up for his half past two.
        calls: [{route: check_in, slots: {patient: Wendell}}]
  - kind: long tail
    place: waiting area
    turns:
      - text: where's best to leave the car
        must: [[library]]
  - kind: long tail
    place: reception
    turns:
      - text: Tariq rang, he can't make his next one so take it off
        calls: [{route: cancel_appointment, slots: {patient: Tariq}}]
  - kind: plain
    place: reception
    turns:
      - text: Could you show me to the gym?
        calls: [{route: go_to, slots: {destination: gym}}]
  - kind: plain
    place: room 1
    turns:
      - text: grab me a resistance band
        calls: [{route: fetch, slots: {item: resistance band}}]
  - kind: plain
    place: gym
    turns:
      - text: Take Wendell's pulse for me.
        calls: [{route: measure_pulse, slots: {patient: Wendell}}]
  - kind: plain
    place: gym
    turns:
      - text: gym fan off
        calls: [{route: switch, slots: {device: gym fan, state: 'off'}}]
  - kind: plain
    place: reception
    turns:
      - text: I need to cancel Gloria's next appointment.
        calls: [{route: cancel_appointment, slots: {patient: Gloria}}]
  - kind: correction
    place: gym
    turns:
      - text: set the rehab treadmill to 5
        calls: [{route: treadmill_speed, slots: {treadmill: rehab treadmill, speed: 5}}]
        scored: false
      - text: no, four and a half
        calls: [{route: treadmill_speed, slots: {treadmill: rehab treadmill, speed: 4.5}}]
  - kind: correction
    place: reception
    turns:
      - text: take a towel to room 1
        calls: [{route: fetch, slots: {item: towel, destination: room 1}}]
        scored: false
      - text: Sorry, room 2.
        calls: [{route: fetch, slots: {item: towel, destination: room 2}}]
  - kind: correction
    place: reception
    turns:
      - text: Check in Gloria, I mean Wendell.
        calls: [{route: check_in, slots: {patient: Wendell}}]
  - kind: correction
    place: reception
    turns:
      - text: set the gym thermostat to 22
        calls: [{route: heating, slots: {thermostat: gym thermostat, temperature: 22}}]
        scored: false
      - text: oops, I meant the studio
        calls: [{route: heating, slots: {thermostat: studio thermostat, temperature: 22}}]
  - kind: correction
    place: reception
    turns:
      - text: go to the studio, actually no, the staff room
        calls: [{route: go_to, slots: {destination: staff room}}]
  - kind: memory
    place: gym
    turns:
      - text: Remember that I do three sets of twelve squats.
        scored: false
      - text: How many squats do I do?
        must: [[twelve, '12']]
  - kind: memory
    place: room 1
    turns:
      - text: It's my left shoulder that's being treated.
        scored: false
      - text: which shoulder did I say it was
        must: [[left]]
  - kind: memory
    place: gym
    turns:
      - text: I use the red band.
        scored: false
      - text: I've moved up, I use the black band now.
        scored: false
      - text: What colour band do I use?
        must: [[black]]
  - kind: memory
    place: reception
    turns:
      - text: please remember my daughter Elise is picking me up
        scored: false
      - text: Who's collecting me?
        must: [[Elise]]
      - text: forget the bit about my daughter
        must: [[forgot, removed, deleted, erased]]
  - kind: small talk
    place: waiting area
    turns:
      - text: Hello there, horrible weather out.
        must_not: [don't know, can't do]
  - kind: small talk
    place: waiting area
    turns:
      - text: And what do they call you?
        must: [[pip]]
  - kind: small talk
    place: gym
    turns:
      - text: do you like working here
        must_not: [can't do]
  - kind: small talk
    place: reception
    turns:
      - text: Thanks ever so much, see you next week.
        must_not: [don't know, can't do]
