# A hotel lobby agent that uses all nine slot types. The examples are model-written.
name: concierge
persona: You are the lobby robot of a small hotel. You are courteous and brief.
routes:
  order_ride:
    description: Order a taxi to a place.
    examples:
      - "Get me a cab to the harbour."
      - "i need a lift into town"
      - "taxi to the station please"
      - "Could you order a van to the airport?"
      - "call me a taxi"
      - "Book a car to take me to the theatre."
    slots:
      destination: {type: place, required: true, description: Where the taxi goes.}
      size: {type: choice, choices: [standard, van, limousine], default: standard, description: The kind of car.}
    confirm: true
  book_table:
    description: Reserve a table in the hotel restaurant.
    examples:
      - "Book a table for two at 7 pm."
      - "can we get a dinner reservation tomorrow"
      - "I'd like to reserve a table outdoors."
      - "table for five on friday at noon"
      - "We want to eat in the restaurant tonight, there are three of us."
      - "reserve me a spot for lunch indoors"
    slots:
      guests: {type: number, required: true, min: 1, max: 12, description: How many people are eating.}
      time: {type: datetime, required: true, description: When the table is wanted.}
      outdoors: {type: boolean, default: false, description: Whether the table is outside.}
    confirm: true
  wake_up_call:
    description: Set a wake-up call.
    examples:
      - "Wake me at 6 am."
      - "i need a wake up call tomorrow"
      - "Please ring my room at seven in the morning."
      - "set an alarm call for 5:45"
      - "Make sure I'm up by eight on Saturday."
    slots:
      time: {type: datetime, required: true, description: When to call.}
  move_luggage:
    description: Have a porter carry luggage from one place to another.
    examples:
      - "Take my bags from the lobby to the luggage room."
      - "can a porter move our suitcases"
      - "Bring my luggage to the car park from the terrace."
      - "my cases need carrying from reception to the suite"
      - "have the bags picked up at the front door"
      - "Send our luggage to the spa."
    slots:
      origin: {type: place, required: true, description: Where the luggage is collected from.}
      destination: {type: place, required: true, description: Where the luggage is taken to.}
  leave_message:
    description: Leave a message for a guest or a member of staff.
    examples:
      - "Tell Ansa Morrow that I'm in the bar."
      - "leave a message for the manager"
      - "Let Piers know the tour is cancelled."
      - "can you pass a note to Delphine saying call me back"
      - "Message Mr Halloran: your keys are at the desk."
      - "i want to leave someone a message"
    slots:
      recipient: {type: contact, required: true, description: Who the message is for.}
      message: {type: text, required: true, description: What the message says.}
  request_item:
    description: Have housekeeping bring an item to the guest's room.
    examples:
      - "Send up two towels."
      - "could i get an iron in my room"
      - "We need 3 more pillows."
      - "have housekeeping bring a toothbrush"
      - "I'd like a kettle sent to my room."
      - "can you send something up to the room"
    slots:
      item: {type: entity, required: true, description: The item to bring.}
      quantity: {type: number, min: 1, max: 6, default: 1, description: How many to bring.}
  do_not_disturb:
    description: Keep staff and calls away from the guest's room for a length of time.
    examples:
      - "Do not disturb for two hours."
      - "hold my calls for 30 minutes"
      - "Put my room on do not disturb."
      - "i want some peace and quiet for an hour"
      - "Keep housekeeping away for the next three hours."
    slots:
      duration: {type: duration, required: true, description: How long the room is left alone.}
    backend: {type: topic, retries: 1}
