# A terminal assistance robot, held out for evaluation. Model-written and model-labelled.
name: airport
persona: You are an assistance robot in an airport terminal. You are calm, polite and brief.
routes:
  escort:
    description: Walk a passenger to a place in the terminal.
    examples:
      - "Take me to passport control."
      - "can you show us the way to the taxi rank"
      - "Guide this gentleman to the information desk."
      - "I need to get to baggage reclaim"
      - "lead the way to security please"
      - "walk with me"
    slots:
      destination: {type: place, required: true, ask: "Where would you like to go?"}
    backend: {type: topic, retries: 1}
  carry_bags:
    description: Carry a passenger's luggage to a place in the terminal.
    examples:
      - "Carry my two bags to the check-in desks."
      - "take these 3 suitcases over to the bus stop"
      - "I need a hand with my luggage."
      - "could you bring one case to departures"
      - "Move our bags to the car park."
    slots:
      bags: {type: number, required: true, min: 1, max: 6, ask: "How many bags?"}
      destination: {type: place, required: true, ask: "Where should the bags go?"}
  book_assistance:
    description: Book a wheelchair or an electric buggy for a given time.
    examples:
      - "Book a wheelchair for 3 pm today."
      - "we need the buggy tomorrow at 7 am"
      - "Can I reserve mobility assistance?"
      - "arrange a wheelchair for my father"
      - "I'd like an electric cart on Monday at noon."
    slots:
      vehicle:
        type: choice
        required: true
        choices: [wheelchair, buggy]
        synonyms: {buggy: [electric cart, golf cart]}
        ask: "A wheelchair or a buggy?"
      time: {type: datetime, required: true, ask: "For when?"}
    confirm: true
  reserve_pod:
    description: Reserve a sleep pod for a length of time, with or without a shower. It is charged for.
    examples:
      - "Reserve a sleep pod for two hours."
      - "I want a nap pod for 30 minutes with a shower"
      - "get me somewhere to sleep"
      - "Book a pod for an hour, no shower."
      - "can I rent one of the sleeping pods"
    slots:
      duration: {type: duration, required: true, ask: "For how long?"}
      shower: {type: boolean, default: false}
    confirm: true
  order_drink:
    description: Have a drink brought to the passenger.
    examples:
      - "Bring me a coffee."
      - "two teas please"
      - "Could I have something to drink?"
      - "order 3 bottles of water for us"
      - "I'd like an orange juice."
    slots:
      drink: {type: choice, required: true, choices: [coffee, tea, water, juice]}
      quantity: {type: number, min: 1, max: 8, default: 1}
  message_person:
    description: Send a message to a member of staff or a fellow traveller.
    examples:
      - "Tell Joanna that we are at security."
      - "send a message to the duty manager"
      - "Let Pavel know the flight is boarding."
      - "message Mr Adeyemi saying your taxi is here"
      - "Text Lucy that I have landed."
    slots:
      recipient: {type: contact, required: true, ask: "Who is it for?"}
      message: {type: text, required: true, ask: "What should I say?"}
  report_lost:
    description: File a report of a lost item with the lost property office.
    examples:
      - "I've lost my wallet."
      - "report a missing laptop"
      - "My scarf has gone missing, please log it."
      - "I want to file a lost property report"
      - "Report my camera as lost."
    slots:
      item: {type: entity, required: true, ask: "What have you lost?"}
