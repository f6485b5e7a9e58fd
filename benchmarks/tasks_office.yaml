# Held-out task scripts for an office desk companion. Model-written and model-labelled.
agent: agents/office.yaml
start: "2031-06-10T09:00:00"  # a Tuesday
observations:
  - {entity: Cedar Room, type: place, attributes: {category: meeting room, uses: 19}}
  - {entity: Birch Room, type: place, attributes: {category: meeting room, uses: 2}}
  - {entity: Glass Pod, type: place, attributes: {category: booth, uses: 4}}
  - {entity: Priya Nair, type: contact}
  - {entity: Tom Okafor, type: contact}
  - {entity: Hannah Weiss, type: contact}
  - {entity: sticky notes, type: object}
  - {entity: whiteboard markers, type: object}
  - {entity: stapler, type: object}
  - {entity: HDMI cable, type: object}
scripts:
  - name: drink_with_milk
    kind: new_user
    turns:
      - say: "could really use a coffee, with milk please"
        status: ok
        actions:
          - {route: order_drink, slots: {drink: coffee, milk: true}}

  - name: room_in_full
    kind: new_user
    turns:
      - say: "Can you get the Birch Room for eight people on Thursday at 1 pm?"
        status: needs_confirmation
      - say: "Yes, thanks."
        status: ok
        actions:
          - {route: book_room, slots: {room: Birch Room, time: '2031-06-12T13:00', people: 8}}

  - name: supplies_unlisted
    kind: new_user
    turns:
      - say: "order me a laptop stand"
        status: needs_confirmation
      - say: "sure"
        status: ok
        actions:
          - {route: order_supplies, slots: {item: laptop stand, quantity: 1}}

  - name: message_asks_words
    kind: new_user
    turns:
      - say: "I'd like to message Hannah."
        status: needs_input
      - say: "The slides are in the shared folder."
        status: ok
        actions:
          - {route: message_colleague, slots: {recipient: Hannah Weiss, message: The slides are in the shared folder}}

  - name: lamp_out_of_range
    kind: new_user
    turns:
      - say: "crank the lamp up to 150"
        status: needs_input
      - say: "fine, ninety"
        status: ok
        actions:
          - {route: set_lamp, slots: {brightness: 90}}

  - name: usual_room
    kind: returning_user
    turns:
      - say: "Book the usual meeting room for tomorrow at 9:30 am."
        status: needs_confirmation
      - say: "yep"
        status: ok
        actions:
          - {route: book_room, slots: {room: Cedar Room, time: '2031-06-11T09:30', people: 2}}

  - name: remembered_manager
    kind: returning_user
    turns:
      - say: "my manager is Priya Nair"
        status: ok
      - say: "Let my manager know the report is ready."
        status: ok
        actions:
          - {route: message_colleague, slots: {recipient: Priya Nair, message: the report is ready}}

  - name: remembered_drink
    kind: returning_user
    turns:
      - say: "My favourite drink is hot chocolate."
        status: ok
      - say: "order my favourite drink"
        status: ok
        actions:
          - {route: order_drink, slots: {drink: hot chocolate, milk: false}}

  - name: chat_during_question
    kind: interruption
    turns:
      - say: "Turn on focus mode."
        status: needs_input
      - say: "ugh what a morning"
      - say: "forty five minutes"
        status: ok
        actions:
          - {route: focus_mode, slots: {duration: 2700}}

  - name: task_during_question
    kind: interruption
    turns:
      - say: "i need to reserve the glass pod"
        status: needs_input
      - say: "Oh, and put the lamp on 70 percent."
        status: ok
        actions:
          - {route: set_lamp, slots: {brightness: 70}}
      - say: "Back to the booking, today at 4 pm."
        status: needs_confirmation
      - say: "Confirmed."
        status: ok
        actions:
          - {route: book_room, slots: {room: Glass Pod, time: '2031-06-10T16:00', people: 2}}

  - name: quantity_corrected
    kind: corrected_preference
    turns:
      - say: "Please order ten whiteboard markers."
        status: needs_confirmation
      - say: "hmm make it a dozen"
        status: needs_confirmation
      - say: "Yes."
        status: ok
        actions:
          - {route: order_supplies, slots: {item: whiteboard markers, quantity: 12}}

  - name: room_corrected
    kind: corrected_preference
    turns:
      - say: "book the cedar room friday at 11 am for four"
        status: needs_confirmation
      - say: "Not Cedar, the Birch Room."
        status: needs_confirmation
      - say: "sounds good"
        status: ok
        actions:
          - {route: book_room, slots: {room: Birch Room, time: '2031-06-13T11:00', people: 4}}

  - name: drink_changed
    kind: corrected_preference
    turns:
      - say: "My usual drink is coffee."
        status: ok
      - say: "I've switched, my usual drink is tea now."
        status: ok
      - say: "Get me my usual drink."
        status: ok
        actions:
          - {route: order_drink, slots: {drink: tea, milk: false}}

  - name: lamp_and_focus
    kind: several_steps
    turns:
      - say: "dim the lamp to thirty and silence my notifications for two hours"
        status: ok
        actions:
          - {route: set_lamp, slots: {brightness: 30}}
          - {route: focus_mode, slots: {duration: 7200}}

  - name: message_then_drink
    kind: several_steps
    turns:
      - say: "Tell Tom the client has arrived, then get me a tea, no milk."
        status: ok
        actions:
          - {route: message_colleague, slots: {recipient: Tom Okafor, message: the client has arrived}}
          - {route: order_drink, slots: {drink: tea, milk: false}}

  - name: order_declined
    kind: refusal
    turns:
      - say: "I need a new stapler ordered."
        status: needs_confirmation
      - say: "oh never mind, found mine"
        status: cancelled

  - name: negated_message
    kind: refusal
    turns:
      - say: "Please don't tell Priya that I'm leaving early."

  - name: hypothetical_focus
    kind: refusal
    turns:
      - say: "if i turned on focus mode for an hour would i still get calls"

  - name: lamp_retried
    kind: recovery
    fail_once: [set_lamp]
    turns:
      - say: "Bring the desk lamp down to 15%."
        status: ok
        actions:
          - {route: set_lamp, slots: {brightness: 15}}

  - name: lamp_asked_then_retried
    kind: recovery
    fail_once: [set_lamp]
    turns:
      - say: "can you adjust the lamp"
        status: needs_input
      - say: "sixty percent"
        status: ok
        actions:
          - {route: set_lamp, slots: {brightness: 60}}
