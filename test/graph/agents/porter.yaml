# A hospital porter with marked examples, which are model-written.
name: porter
routes:
  deliver:
    description: Carry something to a place.
    examples:
      - bring [two](count) [saline bags](item) from the [pharmacy](origin) to [ward A](destination)
      - take these [swabs](item) to the [lab](destination)
      - could you carry the [lunch trolley](item) to [radiology](destination)
      - the [ICU](destination) needs [six](count) [blankets](item)
      - run the [charts](item) from [reception](origin) over to the [theatre](destination)
      - deliver [a box of gloves](item) to [ward C](destination) please
      - we need [three](count) [drip stands](item) in the [day room](destination)
      - move the [wheelchair](item) from the [lobby](origin) to the [clinic](destination)
      - get [ten](count) [towels](item) to the [laundry](destination)
      - please take the [mail](item) down to the [office](destination)
      - there's a [hoist](item) that has to go to the [clinic](destination)
    slots:
      item: {type: entity, required: true}
      count: {type: number, default: 1}
      origin: {type: place}
      destination: {type: place, required: true}
  go_to:
    description: Drive to a place.
    examples:
      - go to the [pharmacy](destination)
      - head over to [ward A](destination)
      - could you drive to the [lobby](destination)
      - make your way to [radiology](destination)
      - come to the [nurses' station](destination) please
      - you are wanted in the [theatre](destination)
      - move to the [lifts](destination)
      - drive down to the [laundry](destination)
    slots:
      destination: {type: place, required: true, known: true}
  unlock:
    description: Unlock one of the robot's drawers.
    examples:
      - unlock the [top](drawer) drawer
      - open the [bottom](drawer) drawer please
      - could you unlock your [middle](drawer) drawer
      - release the [bottom](drawer) drawer
      - I need the [top](drawer) drawer unlocked
      - unlock the [middle](drawer) one
    slots:
      drawer: {type: choice, choices: [top, middle, bottom], required: true}
  switch:
    description: Switch a device on or off.
    examples:
      - turn [on](state) the [reading lamp](device)
      - switch the [monitor](device) [off](state)
      - could you put the [radio](device) [on](state)
      - turn the [air purifier](device) [off](state) please
      - switch [on](state) the [night light](device)
      - shut [off](state) the [kettle](device)
      - turn [off](state) the [television](device)
    slots:
      device: {type: entity, required: true}
      state: {type: choice, choices: ["on", "off"], required: true}
  disinfect:
    description: Disinfect a room with ultraviolet light.
    examples:
      - disinfect the [theatre](room)
      - sterilise [ward C](room) please
      - give the [clinic](room) a UV treatment
      - could you disinfect the [day room](room)
      - run the ultraviolet lamp in the [lab](room)
    slots:
      room: {type: place, required: true}
    caution: 1
