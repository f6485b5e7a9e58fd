# Task scripts for the hotel concierge. Model-written and model-labelled.
agent: agents/concierge.yaml
start: "2031-03-12T10:00:00"  # a Wednesday
observations:
  - {entity: "Norhaven Airport", type: place, attributes: {category: airport, uses: 17}}
  - {entity: "Sallow Field Airport", type: place, attributes: {category: airport, uses: 2}}
  - {entity: "Eastgate Station", type: place, attributes: {category: station, uses: 4}}
  - {entity: "Maritime Museum", type: place, attributes: {category: museum, uses: 1}}
  - {entity: lobby, type: place, attributes: {category: room, uses: 6}}
  - {entity: "luggage room", type: place, attributes: {category: room, uses: 3}}
  - {entity: "Garden Suite", type: place, attributes: {category: suite, uses: 2}}
  - {entity: "Ines Calloway", type: contact}
  - {entity: "Rufus Adeyar", type: contact}
  - {entity: blanket, type: object}
  - {entity: bathrobe, type: object}
  - {entity: "hair dryer", type: object}
scripts:
  - name: taxi_asks_destination
    kind: new_user
    turns:
      - say: "Hello, could you sort out a taxi for me?"
        status: needs_input
      - say: "To the Maritime Museum."
        status: needs_confirmation
      - say: "Yes please."
        status: ok
        actions:
          - {route: order_ride, slots: {destination: "Maritime Museum", size: standard}}

  - name: table_outdoors
    kind: new_user
    turns:
      - say: "we'd like a table outdoors for four tomorrow at 7:30 pm"
        status: needs_confirmation
      - say: "that's right"
        status: ok
        actions:
          - {route: book_table, slots: {guests: 4, time: "2031-03-13T19:30", outdoors: true}}

  - name: too_many_guests
    kind: new_user
    turns:
      - say: "Reserve a table for 30 people on Friday at 8 pm."
        status: needs_input
      - say: "Oh. Make it ten, then."
        status: needs_confirmation
      - say: "Yes."
        status: ok
        actions:
          - {route: book_table, slots: {guests: 10, time: "2031-03-14T20:00", outdoors: false}}

  - name: luggage_places_reversed
    kind: new_user
    turns:
      - say: "Could someone carry my suitcases to the Garden Suite from the luggage room?"
        status: ok
        actions:
          - {route: move_luggage, slots: {origin: "luggage room", destination: "Garden Suite"}}

  - name: message_asks_for_words
    kind: new_user
    turns:
      - say: "i'd like to leave a note for Ines Calloway"
        status: needs_input
      - say: "the tickets are at the front desk"
        status: ok
        actions:
          - {route: leave_message, slots: {recipient: "Ines Calloway", message: "the tickets are at the front desk"}}

  - name: usual_airport
    kind: returning_user
    turns:
      - say: "cab to the usual airport please"
        status: needs_confirmation
      - say: "yeah"
        status: ok
        actions:
          - {route: order_ride, slots: {destination: "Norhaven Airport", size: standard}}

  - name: remembered_car_size
    kind: returning_user
    turns:
      - say: "I always prefer a van when I take a taxi."
        status: ok
        kind: remember
      - say: "Order me a taxi to the Maritime Museum."
        session: s2
        status: needs_confirmation
      - say: "Go ahead."
        session: s2
        status: ok
        actions:
          - {route: order_ride, slots: {destination: "Maritime Museum", size: van}}

  - name: narrow_leader_is_proposed
    kind: returning_user
    observations:
      - {entity: "Amber Lounge", type: place, attributes: {category: lounge, uses: 6}}
      - {entity: "Skyline Lounge", type: place, attributes: {category: lounge, uses: 5}}
    turns:
      - say: "Move my bags from the lobby to the usual lounge."
        status: needs_confirmation
      - say: "yes"
        status: ok
        actions:
          - {route: move_luggage, slots: {origin: lobby, destination: "Amber Lounge"}}

  - name: nap_routine
    kind: returning_user
    turns:
      - say: "when i say nap time, send up a blanket and then hold my calls for ninety minutes"
      - say: "Nap time."
        session: s2
        status: ok
        actions:
          - {route: request_item, slots: {item: blanket, quantity: 1}}
          - {route: do_not_disturb, slots: {duration: 5400}}

  - name: statement_before_time
    kind: interruption
    turns:
      - say: "Can I book a wake-up call?"
        status: needs_input
      - say: "My wife is allergic to feathers, by the way."
        status: ok
        kind: remember
      - say: "tomorrow at quarter past six in the morning"
        status: ok
        actions:
          - {route: wake_up_call, slots: {time: "2031-03-13T06:15"}}

  - name: question_before_yes
    kind: interruption
    turns:
      - say: "Our tour guide is called Benedikta."
        status: ok
        kind: remember
      - say: "We need a limousine to Eastgate Station."
        status: needs_confirmation
      - say: "Sorry, what's our tour guide called?"
        status: ok
        kind: recall
        must: [["Benedikta"]]
      - say: "Yes, order it."
        status: ok
        actions:
          - {route: order_ride, slots: {destination: "Eastgate Station", size: limousine}}

  - name: small_talk_before_origin
    kind: interruption
    turns:
      - say: "get a porter to take my bags to the Garden Suite"
        status: needs_input
      - say: "how are you today anyway"
      - say: "from the lobby"
        status: ok
        actions:
          - {route: move_luggage, slots: {origin: lobby, destination: "Garden Suite"}}

  - name: guests_changed
    kind: corrected_preference
    turns:
      - say: "A table for three tonight at 8 pm, please."
        status: needs_confirmation
      - say: "sorry, there'll be five of us"
        status: needs_confirmation
      - say: "Yes, book it."
        status: ok
        actions:
          - {route: book_table, slots: {guests: 5, time: "2031-03-12T20:00", outdoors: false}}

  - name: destination_changed
    kind: corrected_preference
    turns:
      - say: "i need a van to Eastgate Station"
        status: needs_confirmation
      - say: "no, to Sallow Field Airport"
        status: needs_confirmation
      - say: "correct"
        status: ok
        actions:
          - {route: order_ride, slots: {destination: "Sallow Field Airport", size: van}}

  - name: preferred_airport_corrected
    kind: corrected_preference
    turns:
      - say: "My favourite airport is Norhaven Airport."
        status: ok
        kind: remember
      - say: "Actually, my favourite airport is Sallow Field Airport."
        status: ok
        kind: remember
      - say: "Get a taxi to my favourite airport."
        session: s2
        status: needs_confirmation
      - say: "Yes."
        session: s2
        status: ok
        actions:
          - {route: order_ride, slots: {destination: "Sallow Field Airport", size: standard}}

  - name: robes_and_wake_up
    kind: several_steps
    turns:
      - say: "Have two bathrobes sent up and wake me tomorrow at 7:30 am."
        status: ok
        actions:
          - {route: request_item, slots: {item: bathrobe, quantity: 2}}
          - {route: wake_up_call, slots: {time: "2031-03-13T07:30"}}

  - name: luggage_message_there
    kind: several_steps
    turns:
      - say: "move my luggage from the Garden Suite to the lobby and then tell Rufus Adeyar that the bus is here"
        status: ok
        actions:
          - {route: move_luggage, slots: {origin: "Garden Suite", destination: lobby}}
          - {route: leave_message, slots: {recipient: "Rufus Adeyar", message: "the bus is here"}}
      - say: "Now have the bags taken from there to the luggage room."
        status: ok
        actions:
          - {route: move_luggage, slots: {origin: lobby, destination: "luggage room"}}

  - name: taxi_declined
    kind: refusal
    turns:
      - say: "Ring for a cab to Eastgate Station."
        status: needs_confirmation
      - say: "No thanks, I'll walk."
        status: cancelled

  - name: negated_and_hypothetical
    kind: refusal
    turns:
      - say: "Please don't wake me at 6 tomorrow."
      - say: "Suppose I asked for a limousine to the airport, what would you do?"
      - say: "we won't be needing a table tonight"
      - say: "a hair dryer up to the room would be great though"
        status: ok
        actions:
          - {route: request_item, slots: {item: "hair dryer", quantity: 1}}

  - name: another_users_yes
    kind: refusal
    turns:
      - say: "Book us a table for 2 on Saturday at 1 pm."
        status: needs_confirmation
      - say: "Yes, do it."
        user: bystander
      - say: "no, cancel that"
        status: cancelled

  - name: quiet_fails_once
    kind: recovery
    fail_once: [do_not_disturb]
    turns:
      - say: "Switch on do not disturb for an hour and a half."
        status: ok
        actions:
          - {route: do_not_disturb, slots: {duration: 5400}}

  - name: second_step_fails_once
    kind: recovery
    fail_once: [do_not_disturb]
    turns:
      - say: "send 3 blankets to my room then hold all calls for 45 minutes"
        status: ok
        actions:
          - {route: request_item, slots: {item: blanket, quantity: 3}}
          - {route: do_not_disturb, slots: {duration: 2700}}
