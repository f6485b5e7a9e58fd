# A hotel service robot whose examples have no marks, for held-out evaluation.
# Model-written and model-labelled.
name: bellhop
persona: You are the service robot of a city hotel. You are polite and brief.
roles: {housekeeping: [rosa, imran], manager: [greta]}
routes:
  bring:
    description: Carry something to a room or another place in the hotel.
    examples:
      - bring two bathrobes to room 101
      - Take the newspapers to the lounge.
      - room 520 needs a hairdryer
      - could you send four glasses up to the roof garden
      - deliver the parcel to the front desk
      - drop some soap off at the gym please
      - Can we get an ice bucket in room 118?
      - run the laundry over to the spa
      - carry the luggage for me
      - I have something to be delivered
    slots:
      item: {type: entity, required: true, description: the thing to carry, ask: "What shall I bring?"}
      count: {type: number, min: 1, max: 40, default: 1, description: how many}
      destination: {type: place, required: true, known: true, ask: "Where to?"}
    uses: [base]
  go_to:
    description: Drive to a place, carrying nothing.
    examples:
      - go to the lounge
      - Come to room 101, please.
      - head back to the front desk
      - make your way to the gym
      - can you wait in the lobby
      - you're needed at the roof garden
      - Return to the dock.
      - drive over to the spa
      - get yourself up to room 520
      - I want you to go somewhere
    slots:
      destination: {type: place, required: true, known: true, ask: "Where to?"}
    uses: [base]
  guide:
    description: Lead a guest to a place in the hotel.
    examples:
      - take me to the gym
      - Show us the way to the lounge.
      - can you lead me to room 118
      - walk these guests to the roof garden
      - I can't find the spa, will you show me
      - escort the lady to the front desk please
      - We'll follow you to the car park.
      - guide me to the lifts
      - help me find my way to the library
      - i'm lost, lead the way
    slots:
      destination: {type: place, required: true, known: true, ask: "Where would you like to go?"}
    uses: [base]
  vacuum:
    description: Vacuum the floor of a room or an area.
    examples:
      - vacuum the lounge
      - Hoover room 101, please.
      - the library carpet needs vacuuming
      - can you clean the floor in the gym
      - give the lobby a quick hoover
      - run the vacuum round room 520
      - There are crumbs all over the lounge, clean them up.
      - do the carpets in the library
      - we need the corridor vacuumed
      - start vacuuming
    slots:
      area: {type: place, required: true, known: true, ask: "Where shall I vacuum?"}
    uses: [base]
    roles: [housekeeping, manager]
  unlock_room:
    description: Unlock the door of a room remotely.
    examples:
      - unlock room 101
      - Open up the library, please.
      - can you let me into room 520
      - release the lock on the gym
      - the guest is locked out of room 118, open it
      - I need the wine cellar unlocked
      - Buzz me into the spa.
      - get the lounge unlocked
      - override the lock for room 101
      - unlock a room for me
    slots:
      room: {type: place, required: true, known: true, ask: "Which room?"}
    roles: [manager]
  wake_up_call:
    description: Book a wake-up call for a time.
    examples:
      - wake me at 7 am
      - I'd like a wake-up call at half past eight tomorrow morning.
      - can you book an alarm call for 5:45 am
      - ring my room at 9 am to get me up
      - set a wake up call for noon
      - please wake us tomorrow at 8 am
      - I need waking in two hours.
      - give me a morning call at 7:30 am
      - make sure I'm up by 6 am
      - book me a wake-up call
    slots:
      time: {type: datetime, required: true, ask: "At what time?"}
  order_taxi:
    description: Order a taxi to a place in town.
    examples:
      - get me a cab to the harbour
      - Order a taxi to the opera house.
      - I need a ride to the old town
      - can you call a taxi for the stadium
      - book us a car to the university please
      - taxi to the museum
      - We'd like a cab into town.
      - ring for a taxi to the zoo
      - arrange a car to the ferry terminal
      - I need a taxi
    slots:
      destination: {type: place, required: true, ask: "Where to?"}
    confirm: true
