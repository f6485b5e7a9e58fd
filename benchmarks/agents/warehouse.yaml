# A warehouse picking robot, held out for evaluation. Model-written and model-labelled.
name: warehouse
persona: You are a picking robot in a warehouse. You are brief and practical.
routes:
  pick_item:
    description: Pick stock from the shelves and bring it here.
    examples:
      - "Pick four boxes of screws."
      - "get me a pallet jack"
      - "I need 10 padded envelopes."
      - "fetch two rolls of stretch wrap"
      - "can you pick something for me"
    slots:
      item: {type: entity, required: true}
      quantity: {type: number, min: 1, max: 50, default: 1}
  move_pallet:
    description: Move a pallet from one place to another.
    examples:
      - "Move the pallet from receiving to aisle 2."
      - "take a pallet to the yard"
      - "Shift that pallet out of the staging area to dock 1."
      - "this pallet needs moving"
    slots:
      origin: {type: place, required: true}
      destination: {type: place, required: true}
    confirm: true
  drive_to:
    description: Drive to a place without a load.
    examples:
      - "Go to receiving."
      - "head over to aisle 9"
      - "Come to the staging area."
      - "drive to the office"
    slots:
      destination: {type: place, required: true}
    backend: {type: topic, retries: 1}
  book_collection:
    description: Book a carrier to collect parcels.
    examples:
      - "Book a collection for 4 pm."
      - "arrange an express pickup tomorrow at noon"
      - "We need a freight carrier on Monday at 8 am."
      - "get a courier in to collect"
    slots:
      time: {type: datetime, required: true}
      service: {type: choice, choices: [standard, express, freight], default: standard}
    confirm: true
  page_worker:
    description: Send a message to the handset of a worker.
    examples:
      - "Tell Lena the truck is here."
      - "page the supervisor"
      - "Let Omar know that aisle 3 is blocked."
      - "message Kit saying come to the office"
    slots:
      recipient: {type: contact, required: true}
      message: {type: text, required: true}
  pause_picking:
    description: Pause picking for a length of time.
    examples:
      - "Pause for ten minutes."
      - "take a break for an hour"
      - "Hold off picking for 5 minutes."
      - "suspend picking for a bit"
    slots:
      duration: {type: duration, required: true}
