# A hospital delivery robot, for held-out evaluation. Model-written and model-labelled.
name: tug
persona: You are the delivery robot of a hospital. You are calm and brief, and give no medical advice.
roles: {staff: [nadia, owen, priya], pharmacist: [priya]}
routes:
  deliver:
    description: Carry something to a place.
    examples:
      - "bring [two](count) [drip stands](item) to [recovery](destination)"
      - "Take the [case notes](item) to the [fracture clinic](destination)."
      - "[theatre](destination) needs [five](count) [suture kits](item)"
      - "could you drop the [crutches](item) off at [physiotherapy](destination)"
      - "deliver a [commode](item) to [ward D](destination) please"
      - "run these [swabs](item) down to the [lab](destination)"
      - "We're out of [aprons](item) in the [day room](destination), can you fetch some?"
      - "get [12](count) [syringes](item) over to [dialysis](destination)"
      - "carry the [oxygen cylinder](item) for me"
      - "I have a delivery for you"
    slots:
      item: {type: entity, required: true, ask: "What shall I carry?"}
      count: {type: number, min: 1, max: 50, default: 1}
      destination: {type: place, required: true, known: true, ask: "Where to?"}
    uses: [base]
  go_to:
    description: Drive to a place, carrying nothing.
    examples:
      - "go to the [day room](destination)"
      - "Come to [recovery](destination), please."
      - "head over to [ward D](destination)"
      - "can you make your way to [theatre](destination)"
      - "drive back to the [dock](destination)"
      - "you're wanted in the [fracture clinic](destination)"
      - "Wait at the [lifts](destination)."
      - "get yourself down to the [lab](destination)"
      - "return to the [pharmacy](destination)"
      - "I need you to go somewhere"
    slots:
      destination: {type: place, required: true, known: true, ask: "Where to?"}
    uses: [base]
  escort:
    description: Lead a person to a place.
    examples:
      - "show me the way to the [chapel](destination)"
      - "Can you walk us to [dialysis](destination)?"
      - "lead this gentleman to the [lifts](destination)"
      - "take me to [ward D](destination)"
      - "guide the family to the [day room](destination) please"
      - "I can't find [physiotherapy](destination), will you show me"
      - "escort her to the [fracture clinic](destination)"
      - "I'll follow you to the [car park](destination)"
      - "Help me get to [recovery](destination)."
      - "i'm lost, can you guide me"
    slots:
      destination: {type: place, required: true, known: true, ask: "Where would you like to go?"}
    uses: [base]
  disinfect:
    description: Disinfect a room with ultraviolet light.
    examples:
      - "disinfect the [day room](room)"
      - "Run a UV cycle in [theatre](room)."
      - "[recovery](room) needs sterilising"
      - "can you sanitise [ward D](room)"
      - "give the [side room](room) a UV clean"
      - "decontaminate the [sluice](room) please"
      - "Use the lamps on the [fracture clinic](room)."
      - "we need [dialysis](room) disinfected"
      - "do a deep clean of the [lab](room)"
      - "start a disinfection"
    slots:
      room: {type: place, required: true, known: true, ask: "Which room?"}
    uses: [base]
    roles: [staff]
    confirm: true
  unlock_drawer:
    description: Unlock one of the robot's medicine drawers.
    examples:
      - "unlock drawer [one](drawer)"
      - "Open drawer [4](drawer), please."
      - "I need to get into drawer [two](drawer)"
      - "release the lock on drawer [six](drawer)"
      - "can you open medicine drawer [3](drawer)"
      - "drawer [five](drawer), unlock it"
      - "give me access to compartment [2](drawer)"
      - "Let me into drawer number [one](drawer)."
      - "open the drugs drawer"
      - "unlock a drawer for me"
    slots:
      drawer: {type: number, required: true, min: 1, max: 6, ask: "Which drawer?"}
    roles: [pharmacist]
  page:
    description: Ring the pager of a member of staff.
    examples:
      - "page [Dr Lund](recipient)"
      - "Bleep the [registrar](recipient), please."
      - "can you get hold of [Tomas](recipient)"
      - "send a page to the [charge nurse](recipient)"
      - "I need [Dr Sato](recipient) paged"
      - "buzz the [anaesthetist](recipient) for me"
      - "Put a call out for [Sister Moss](recipient)."
      - "try [Helen](recipient) on her pager"
      - "give the [night porter](recipient) a bleep"
      - "I need to page someone"
    slots:
      recipient: {type: contact, required: true, ask: "Whom shall I page?"}
  order_meal:
    description: Order a patient's meal from the kitchen.
    examples:
      - "order a [vegetarian](diet) meal"
      - "Get the kitchen to make a [halal](diet) lunch."
      - "we need a [diabetic](diet) dinner"
      - "can you put in for a [soft](diet) meal"
      - "ask catering for a [standard](diet) tray"
      - "one [veggie](diet) supper please"
      - "The new patient needs a [halal](diet) meal."
      - "request a [regular](diet) lunch from the kitchen"
      - "order some food for a patient"
      - "I'd like to order a meal"
    slots:
      diet:
        type: choice
        required: true
        choices: [standard, vegetarian, halal, diabetic, soft]
        synonyms: {standard: [regular], vegetarian: [veggie]}
        ask: "Which diet?"
