# An office desk companion, held out for evaluation. Model-written and model-labelled.
name: office
persona: You are a small companion that sits on an office desk. You are friendly and brief.
routes:
  book_room:
    description: Reserve a meeting room.
    examples:
      - "Book the boardroom for 3 pm."
      - "i need a meeting room tomorrow"
      - "Reserve the Oak Room on Monday at 10 am for six people."
      - "get us a room for a meeting"
    slots:
      room: {type: place, required: true}
      time: {type: datetime, required: true}
      people: {type: number, min: 1, max: 20, default: 2}
    confirm: true
  message_colleague:
    description: Send a chat message to a colleague.
    examples:
      - "Tell Jo I'm running late."
      - "ping Arun saying the build is green"
      - "Send a message to Mei."
      - "let Carl know the meeting has moved"
    slots:
      recipient: {type: contact, required: true}
      message: {type: text, required: true}
  focus_mode:
    description: Silence notifications for a length of time.
    examples:
      - "Focus mode for an hour."
      - "mute my notifications for 20 minutes"
      - "I need to concentrate for a while."
      - "start a focus session"
    slots:
      duration: {type: duration, required: true}
  order_supplies:
    description: Order office supplies.
    examples:
      - "Order five notebooks."
      - "we need more pens"
      - "Get me a new mouse."
      - "put in an order for 2 ink cartridges"
    slots:
      item: {type: entity, required: true}
      quantity: {type: number, min: 1, max: 30, default: 1}
    confirm: true
  order_drink:
    description: Order a drink to the desk.
    examples:
      - "Get me a coffee."
      - "i'd like a tea with milk"
      - "Order a hot chocolate without milk."
      - "can i have something to drink"
    slots:
      drink: {type: choice, required: true, choices: [coffee, tea, hot chocolate]}
      milk: {type: boolean, default: false}
  set_lamp:
    description: Set the brightness of the desk lamp, in percent.
    examples:
      - "Set the lamp to 50 percent."
      - "dim the light to 20"
      - "Change the lamp brightness."
      - "desk light at 100 please"
    slots:
      brightness: {type: number, required: true, min: 0, max: 100}
    backend: {type: topic, retries: 1}
