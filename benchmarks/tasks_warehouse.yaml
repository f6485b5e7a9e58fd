# Held-out task scripts for a warehouse picking robot. Model-written and model-labelled.
agent: agents/warehouse.yaml
start: "2031-06-10T09:00:00"  # a Tuesday
observations:
  - {entity: North Dock, type: place, attributes: {category: dock, uses: 21}}
  - {entity: South Dock, type: place, attributes: {category: dock, uses: 2}}
  - {entity: aisle 4, type: place, attributes: {category: aisle, uses: 6}}
  - {entity: aisle 14, type: place, attributes: {category: aisle, uses: 5}}
  - {entity: cold store, type: place, attributes: {category: store, uses: 4}}
  - {entity: packing bench, type: place, attributes: {category: bench, uses: 9}}
  - {entity: returns cage, type: place, attributes: {category: cage, uses: 3}}
  - {entity: Marta Kowal, type: contact}
  - {entity: Dev Raman, type: contact}
  - {entity: Tobias Finch, type: contact}
  - {entity: packing tape, type: object}
  - {entity: cable ties, type: object}
  - {entity: barcode scanner, type: object}
  - {entity: safety gloves, type: object}
scripts:
  - name: pick_in_words
    kind: new_user
    turns:
      - say: "grab me twelve cable ties would you"
        status: ok
        actions:
          - {route: pick_item, slots: {item: cable ties, quantity: 12}}

  - name: pick_unlisted_thing
    kind: new_user
    turns:
      - say: "Could you fetch a box cutter?"
        status: ok
        actions:
          - {route: pick_item, slots: {item: box cutter, quantity: 1}}

  - name: pick_too_many
    kind: new_user
    turns:
      - say: "Pick 200 safety gloves."
        status: needs_input
      - say: "ok just 40 then"
        status: ok
        actions:
          - {route: pick_item, slots: {item: safety gloves, quantity: 40}}

  - name: pallet_stated_as_need
    kind: new_user
    turns:
      - say: "There's a pallet in aisle 14 that has to go to the cold store."
        status: needs_confirmation
      - say: "Yep."
        status: ok
        actions:
          - {route: move_pallet, slots: {origin: aisle 14, destination: cold store}}

  - name: page_asks_message
    kind: new_user
    turns:
      - say: "can you page dev for me"
        status: needs_input
      - say: "the label printer is jammed again"
        status: ok
        actions:
          - {route: page_worker, slots: {recipient: Dev Raman, message: the label printer is jammed again}}

  - name: usual_dock
    kind: returning_user
    turns:
      - say: "Head to the usual dock."
        status: ok
        actions:
          - {route: drive_to, slots: {destination: North Dock}}

  - name: remembered_supervisor
    kind: returning_user
    turns:
      - say: "My supervisor is Marta Kowal."
        status: ok
      - say: "Tell my supervisor that the count is finished."
        status: ok
        actions:
          - {route: page_worker, slots: {recipient: Marta Kowal, message: the count is finished}}

  - name: remembered_station
    kind: returning_user
    turns:
      - say: "remember that my workstation is the packing bench"
        status: ok
      - say: "come over to my workstation"
        status: ok
        actions:
          - {route: drive_to, slots: {destination: packing bench}}

  - name: chat_during_question
    kind: interruption
    turns:
      - say: "I need you to pause picking."
        status: needs_input
      - say: "how are you doing today anyway"
      - say: "Make it a quarter of an hour."
        status: ok
        actions:
          - {route: pause_picking, slots: {duration: 900}}

  - name: task_during_question
    kind: interruption
    turns:
      - say: "Can you book a carrier collection?"
        status: needs_input
      - say: "hang on, first get me the barcode scanner"
        status: ok
        actions:
          - {route: pick_item, slots: {item: barcode scanner, quantity: 1}}
      - say: "Right, the collection: tomorrow at 3 pm."
        status: needs_confirmation
      - say: "yes"
        status: ok
        actions:
          - {route: book_collection, slots: {time: '2031-06-11T15:00', service: standard}}

  - name: service_corrected
    kind: corrected_preference
    turns:
      - say: "Set up a collection for Thursday at 11 am."
        status: needs_confirmation
      - say: "no make that express"
        status: needs_confirmation
      - say: "Go ahead."
        status: ok
        actions:
          - {route: book_collection, slots: {time: '2031-06-12T11:00', service: express}}

  - name: destination_corrected
    kind: corrected_preference
    turns:
      - say: "move the pallet from the returns cage to aisle 4"
        status: needs_confirmation
      - say: "Sorry, to aisle 14."
        status: needs_confirmation
      - say: "that's it"
        status: ok
        actions:
          - {route: move_pallet, slots: {origin: returns cage, destination: aisle 14}}

  - name: supervisor_changed
    kind: corrected_preference
    turns:
      - say: "My shift lead is Dev Raman."
        status: ok
      - say: "Actually, my shift lead is Tobias Finch now."
        status: ok
      - say: "let my shift lead know the scanner is broken"
        status: ok
        actions:
          - {route: page_worker, slots: {recipient: Tobias Finch, message: the scanner is broken}}

  - name: drive_then_pick
    kind: several_steps
    turns:
      - say: "Go to aisle 4 and then pick six rolls of packing tape."
        status: ok
        actions:
          - {route: drive_to, slots: {destination: aisle 4}}
          - {route: pick_item, slots: {item: packing tape, quantity: 6}}

  - name: drive_then_pause
    kind: several_steps
    turns:
      - say: "drive over to the south dock then take a break for twenty minutes"
        status: ok
        actions:
          - {route: drive_to, slots: {destination: South Dock}}
          - {route: pause_picking, slots: {duration: 1200}}

  - name: pallet_declined
    kind: refusal
    turns:
      - say: "Take the pallet at the North Dock over to the cold store."
        status: needs_confirmation
      - say: "nah leave it"
        status: cancelled

  - name: negated_pick
    kind: refusal
    turns:
      - say: "Don't pick any more cable ties."

  - name: hypothetical_collection
    kind: refusal
    turns:
      - say: "what would happen if i booked a freight collection for friday"

  - name: drive_retried
    kind: recovery
    fail_once: [drive_to]
    turns:
      - say: "Make your way to the returns cage, please."
        status: ok
        actions:
          - {route: drive_to, slots: {destination: returns cage}}

  - name: drive_unlisted_retried
    kind: recovery
    fail_once: [drive_to]
    turns:
      - say: "go to the mezzanine"
        status: ok
        actions:
          - {route: drive_to, slots: {destination: mezzanine}}
