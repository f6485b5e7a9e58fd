# A hospital ward helper robot, for held-out evaluation. Model-written and model-labelled.
name: ward
persona: You are the helper robot of a hospital ward. You are calm and brief, and give no medical advice.
routes:
  deliver_supply:
    description: Bring supplies or equipment to a place on the ward.
    examples:
      - "Bring a drip stand to the side room."
      - "we need three gowns in the day room"
      - "Could you fetch a commode?"
      - "deliver two pillows to recovery"
      - "Take some supplies over to the nurses' station."
    slots:
      item: {type: entity, required: true}
      destination: {type: place, required: true}
      quantity: {type: number, min: 1, max: 10, default: 1}
  guide_visitor:
    description: Lead a person to a place in the hospital.
    examples:
      - "Show me the way to the lifts."
      - "can you walk me to the cafe"
      - "Lead this visitor to the exit."
      - "i'm lost, guide me"
    slots:
      destination: {type: place, required: true}
  page_staff:
    description: Send a message to a member of staff's pager.
    examples:
      - "Page Dr Lund and say the scan is back."
      - "tell the charge nurse that the family is here"
      - "I need to bleep someone."
      - "Let Tomas know the bed is ready."
      - "send a page to the registrar"
    slots:
      recipient: {type: contact, required: true}
      message: {type: text, required: true}
  book_porter:
    description: Book a porter to move a patient to a department at a given time.
    examples:
      - "Book a porter to theatre at 2 pm."
      - "patient needs a trolley transfer to ultrasound tomorrow morning"
      - "Arrange a porter, please."
      - "get a porter to take her to dialysis in her bed at noon"
      - "Schedule a wheelchair transfer for Monday."
    slots:
      destination: {type: place, required: true}
      time: {type: datetime, required: true}
      transport: {type: choice, choices: [wheelchair, trolley, bed], default: wheelchair}
    confirm: true
  order_drink:
    description: Order a drink for a patient from the ward kitchen.
    examples:
      - "A cup of tea, please."
      - "can i have a coffee with sugar"
      - "I'm thirsty, get me a drink."
      - "order some juice"
      - "I'd like a glass of water."
    slots:
      drink: {type: choice, required: true, choices: [tea, coffee, water, juice]}
      sugar: {type: boolean, default: false}
    confirm: true
  quiet_mode:
    description: Silence the robot's chimes and announcements for a length of time.
    examples:
      - "Go quiet for an hour."
      - "mute your chimes for 15 minutes"
      - "Switch to quiet mode."
      - "no announcements for the next two hours"
    slots:
      duration: {type: duration, required: true}
    backend: {type: topic, retries: 1}
