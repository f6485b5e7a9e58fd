# An XR museum guide, held out for evaluation. Model-written and model-labelled.
name: museum
persona: You are a virtual guide in a museum, seen through a headset. You are warm and concise.
routes:
  guide_to:
    description: Lead the visitor to a place in the museum.
    examples:
      - "Take me to the sculpture court."
      - "show me the way to the exit"
      - "Lead us to the gift shop."
      - "i want to go to the print room"
      - "can you walk me somewhere"
    slots:
      destination: {type: place, required: true}
  show_model:
    description: Show a 3D model of an exhibit.
    examples:
      - "Show me the sundial in 3D."
      - "bring up a model of the mummy"
      - "Display the longship with labels."
      - "can i see a hologram of the crown without labels"
    slots:
      exhibit: {type: entity, required: true}
      labels: {type: boolean, default: false}
    backend: {type: topic, retries: 1}
  book_tour:
    description: Book places on a guided tour.
    examples:
      - "Book a tour for two at 2 pm."
      - "can we join a guided tour tomorrow"
      - "Reserve three places on the French tour at noon."
      - "sign me up for a tour"
    slots:
      people: {type: number, required: true, min: 1, max: 15}
      time: {type: datetime, required: true}
      language: {type: choice, choices: [English, French, Spanish, German], default: English}
    confirm: true
  save_note:
    description: Add a note to the visitor's journal.
    examples:
      - "Add a note saying look up Roman glass."
      - "write in my journal that the masks were great"
      - "Make a journal entry."
      - "jot down: buy the catalogue"
    slots:
      note: {type: text, required: true}
  call_staff:
    description: Call a member of staff over to the visitor.
    examples:
      - "Call the duty manager."
      - "can you get Helen to come over"
      - "Ask Mr Bright to come here."
      - "i need a member of staff"
    slots:
      person: {type: contact, required: true}
  mute_narration:
    description: Mute the narration for a length of time.
    examples:
      - "Mute the narration for five minutes."
      - "no commentary for an hour"
      - "Turn off the audio guide for a while."
      - "be quiet for 10 minutes"
    slots:
      duration: {type: duration, required: true}
