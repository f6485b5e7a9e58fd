# Held-out task scripts for an XR assistant in a machine workshop. Model-written and model-labelled.
agent: agents/workshop.yaml
start: "2031-11-03T08:30:00"  # a Monday
observations:
  - {entity: north bench, type: place, attributes: {category: bench, uses: 22}}
  - {entity: window bench, type: place, attributes: {category: bench, uses: 3}}
  - {entity: welding bay, type: place, attributes: {category: bay, uses: 6}}
  - {entity: inspection room, type: place, attributes: {category: room, uses: 9}}
  - {entity: tool crib, type: place, attributes: {category: store, uses: 7}}
  - {entity: loading dock, type: place, attributes: {category: dock, uses: 4}}
  - {entity: Dariusz Wolny, type: contact}
  - {entity: Hattie Marsh, type: contact}
  - {entity: Owen Sackey, type: contact}
  - {entity: torque wrench, type: object}
  - {entity: dial indicator, type: object}
  - {entity: micrometer, type: object}
  - {entity: gearbox housing, type: object}
  - {entity: steel blanks, type: object}
  - {entity: rotary table, type: object}
scripts:
  - name: drawing_synonym
    kind: new_user
    turns:
      - say: "Pull up the cutaway for me, with the dimensions on."
        status: ok
        actions:
          - {route: show_drawing, slots: {view: section, dimensions: true}}

  - name: timer_plain
    kind: new_user
    turns:
      - say: "glue's on, give me a twelve minute countdown"
        status: ok
        actions:
          - {route: start_timer, slots: {duration: 720}}

  - name: spindle_asks_machine
    kind: new_user
    turns:
      - say: "Can you take the spindle up to 1450 rpm?"
        status: needs_input
      - say: "I'm on the Bridgeport."
        status: needs_confirmation
      - say: "Yep, go for it."
        status: ok
        actions:
          - {route: set_spindle, slots: {machine: mill, rpm: 1450}}

  - name: message_asks_text
    kind: new_user
    turns:
      - say: "drop hattie a message for me"
        status: needs_input
      - say: "We are out of cutting oil."
        status: ok
        actions:
          - {route: message_colleague, slots: {recipient: Hattie Marsh, message: we are out of cutting oil}}

  - name: cart_asks_place
    kind: new_user
    turns:
      - say: "I need the rotary table shifted, can the cart take it?"
        status: needs_input
      - say: "Over to the grinding room."
        status: ok
        actions:
          - {route: send_cart, slots: {load: rotary table, destination: grinding room}}

  - name: usual_bench
    kind: returning_user
    turns:
      - say: "Get the steel blanks sent over to the usual bench."
        status: ok
        actions:
          - {route: send_cart, slots: {load: steel blanks, destination: north bench}}

  - name: remembered_apprentice
    kind: returning_user
    turns:
      - say: "Owen Sackey is my apprentice."
        status: ok
      - say: "let my apprentice know the fixtures need cleaning"
        status: ok
        actions:
          - {route: message_colleague, slots: {recipient: Owen Sackey, message: the fixtures need cleaning}}

  - name: item_from_conversation
    kind: returning_user
    turns:
      - say: "Mark the gearbox housing in my view, would you?"
        status: ok
        actions:
          - {route: highlight, slots: {item: gearbox housing}}
      - say: "Good, now have it taken to the inspection room."
        status: ok
        actions:
          - {route: send_cart, slots: {load: gearbox housing, destination: inspection room}}

  - name: chat_during_question
    kind: interruption
    turns:
      - say: "The drill's making a horrible noise, we should get a service booked."
        status: needs_input
      - say: "honestly, what a start to the week"
      - say: "Wednesday at 1:30 pm would do."
        status: needs_confirmation
      - say: "Yes, put it in."
        status: ok
        actions:
          - {route: book_service, slots: {machine: drill, time: '2031-11-05T13:30'}}

  - name: task_during_question
    kind: interruption
    turns:
      - say: "I want a different speed on the lathe."
        status: needs_input
      - say: "hold on, show me the side view first"
        status: ok
        actions:
          - {route: show_drawing, slots: {view: side, dimensions: false}}
      - say: "Okay, put the lathe at three hundred and twenty rpm."
        status: needs_confirmation
      - say: "confirmed"
        status: ok
        actions:
          - {route: set_spindle, slots: {machine: lathe, rpm: 320}}

  - name: speed_corrected
    kind: corrected_preference
    turns:
      - say: "stick the drill on 1100 rpm"
        status: needs_confirmation
      - say: "no wait, that's too quick for stainless, make it 450"
        status: needs_confirmation
      - say: "yeah that's right"
        status: ok
        actions:
          - {route: set_spindle, slots: {machine: drill, rpm: 450}}

  - name: machine_corrected
    kind: corrected_preference
    turns:
      - say: "Line up maintenance on the lathe for Friday at 10 am."
        status: needs_confirmation
      - say: "Sorry, I meant the milling machine."
        status: needs_confirmation
      - say: "Yes, thanks."
        status: ok
        actions:
          - {route: book_service, slots: {machine: mill, time: '2031-11-07T10:00'}}

  - name: station_changed
    kind: corrected_preference
    turns:
      - say: "Keep in mind that my workstation is the window bench."
        status: ok
      - say: "Actually, my workstation is the welding bay now."
        status: ok
      - say: "cart the torque wrench over to my workstation"
        status: ok
        actions:
          - {route: send_cart, slots: {load: torque wrench, destination: welding bay}}

  - name: three_steps
    kind: several_steps
    turns:
      - say: "Put the exploded view up, then highlight the dial indicator, then set a timer for half an hour."
        status: ok
        actions:
          - {route: show_drawing, slots: {view: exploded, dimensions: false}}
          - {route: highlight, slots: {item: dial indicator}}
          - {route: start_timer, slots: {duration: 1800}}

  - name: cart_and_message
    kind: several_steps
    turns:
      - say: "send the gearbox housing down to the loading dock and tell dariusz the order is ready to ship"
        status: ok
        actions:
          - {route: send_cart, slots: {load: gearbox housing, destination: loading dock}}
          - {route: message_colleague, slots: {recipient: Dariusz Wolny, message: the order is ready to ship}}

  - name: spindle_declined
    kind: refusal
    turns:
      - say: "Crank the mill up to 3200 rpm."
        status: needs_confirmation
      - say: "Nope, the guard's still open."
        status: cancelled

  - name: negated_cart
    kind: refusal
    turns:
      - say: "No need to send the micrometer to the tool crib, I'm still using it."

  - name: hypothetical_timer
    kind: refusal
    turns:
      - say: "What would happen if I started a twenty minute timer and then took the headset off?"

  - name: highlight_retried
    kind: recovery
    fail_once: [highlight]
    turns:
      - say: "can't see the micrometer for looking, light it up for me"
        status: ok
        actions:
          - {route: highlight, slots: {item: micrometer}}

  - name: speed_out_of_range
    kind: recovery
    turns:
      - say: "Get the lathe turning at 8000 rpm."
        status: needs_input
      - say: "oops, eight hundred"
        status: needs_confirmation
      - say: "Yes, set it."
        status: ok
        actions:
          - {route: set_spindle, slots: {machine: lathe, rpm: 800}}
