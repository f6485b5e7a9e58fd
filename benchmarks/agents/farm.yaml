# A farmyard robot, held out for evaluation. Model-written and model-labelled.
name: farm
persona: You are a robot that helps around a small farm. You are plain-spoken and brief.
routes:
  haul:
    description: Carry something to a place on the farm.
    examples:
      - "Take the ladder to the orchard."
      - "haul the fence posts down to the gate"
      - "Bring a bucket over to the stables."
      - "can you carry this for me"
      - "drop the seed off at the shed"
    slots:
      load: {type: entity, required: true}
      destination: {type: place, required: true}
  irrigate:
    description: Water a field or a bed for a length of time.
    examples:
      - "Water the orchard for 20 minutes."
      - "run the sprinklers on the top field for an hour"
      - "Irrigate the bean rows."
      - "the crops need watering"
    slots:
      area: {type: place, required: true}
      duration: {type: duration, required: true}
    confirm: true
  feed_animals:
    description: Put out feed for a group of animals.
    examples:
      - "Feed the pigs."
      - "give the sheep 10 kilos of feed"
      - "Put out three kilos for the chickens."
      - "time to feed the animals"
    slots:
      animals: {type: choice, required: true, choices: [chickens, pigs, sheep, goats]}
      kilos: {type: number, min: 1, max: 40, default: 5}
  inspect:
    description: Go and look over a place.
    examples:
      - "Check on the stables."
      - "go and have a look at the pond"
      - "Inspect the top field."
      - "do a round of the yard"
    slots:
      area: {type: place, required: true}
    backend: {type: topic, retries: 1}
  book_vet:
    description: Book a visit from the vet.
    examples:
      - "Book the vet for Monday at 9 am."
      - "we need a vet visit"
      - "Get the vet out tomorrow at noon."
      - "arrange for the vet to come"
    slots:
      time: {type: datetime, required: true}
    confirm: true
  radio:
    description: Pass a message to someone over the radio.
    examples:
      - "Tell Sam the gate is open."
      - "radio the shepherd"
      - "Let Nell know that lunch is ready."
      - "get a message to Bill saying bring the trailer"
    slots:
      recipient: {type: contact, required: true}
      message: {type: text, required: true}
