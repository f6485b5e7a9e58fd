# Held-out task scripts for the hospital ward helper. Model-written and model-labelled,
# from the design alone: the writer did not read the code or run the agent.
agent: agents/ward.yaml
start: "2032-06-08T09:00:00"  # a Tuesday
observations:
  - {entity: "Bay 2", type: place, attributes: {category: bay, uses: 9}}
  - {entity: "Bay 4", type: place, attributes: {category: bay, uses: 8}}
  - {entity: "treatment room", type: place, attributes: {category: room, uses: 5}}
  - {entity: "Radiology", type: place, attributes: {category: department, uses: 7}}
  - {entity: "Physiotherapy", type: place, attributes: {category: department, uses: 3}}
  - {entity: "Outpatient Pharmacy", type: place, attributes: {category: pharmacy, uses: 21}}
  - {entity: "Night Pharmacy", type: place, attributes: {category: pharmacy, uses: 1}}
  - {entity: "Priya Raman", type: contact}
  - {entity: "Declan Foy", type: contact}
  - {entity: "Marta Okonkwo", type: contact}
  - {entity: "blanket", type: object}
  - {entity: "walking frame", type: object}
  - {entity: "dressing pack", type: object}
scripts:
  - name: supplies_in_one_turn
    kind: new_user
    turns:
      - say: "Bay 4 has run out, could you drop off four dressing packs there?"
        status: ok
        actions:
          - {route: deliver_supply, slots: {item: "dressing pack", destination: "Bay 4", quantity: 4}}

  - name: guide_to_unlisted_place
    kind: new_user
    turns:
      - say: "hiya um could you show me how to get to the chapel"
        status: ok
        actions:
          - {route: guide_visitor, slots: {destination: "chapel"}}

  - name: page_asks_for_words
    kind: new_user
    turns:
      - say: "Would you bleep Declan for me?"
        status: needs_input
      - say: "The discharge letter needs signing."
        status: ok
        actions:
          - {route: page_staff, slots: {recipient: "Declan Foy", message: "The discharge letter needs signing"}}

  - name: porter_asks_for_time
    kind: new_user
    turns:
      - say: "we're going to need a porter with a trolley to radiology"
        status: needs_input
      - say: "quarter past three this afternoon"
        status: needs_confirmation
      - say: "yep go ahead"
        status: ok
        actions:
          - {route: book_porter, slots: {destination: "Radiology", time: "2032-06-08T15:15", transport: "trolley"}}

  - name: usual_pharmacy
    kind: returning_user
    turns:
      - say: "Walk me down to the usual pharmacy, would you?"
        status: ok
        actions:
          - {route: guide_visitor, slots: {destination: "Outpatient Pharmacy"}}

  - name: remembered_drink
    kind: returning_user
    turns:
      - say: "Remember that my usual drink is coffee."
        status: ok
      - say: "could you order my usual drink"
        session: s2
        status: needs_confirmation
      - say: "yes thanks"
        session: s2
        status: ok
        actions:
          - {route: order_drink, slots: {drink: "coffee", sugar: false}}

  - name: remembered_doctor
    kind: returning_user
    turns:
      - say: "My consultant is Marta Okonkwo."
        status: ok
      - say: "Page my consultant and say the drip has finished."
        session: s2
        status: ok
        actions:
          - {route: page_staff, slots: {recipient: "Marta Okonkwo", message: "the drip has finished"}}

  - name: quiet_during_delivery
    kind: interruption
    turns:
      - say: "can you bring over a walking frame"
        status: needs_input
      - say: "oh hang on, mute yourself for ten minutes first"
        status: ok
        actions:
          - {route: quiet_mode, slots: {duration: 600}}
      - say: "the walking frame goes to bay 2"
        status: ok
        actions:
          - {route: deliver_supply, slots: {item: "walking frame", destination: "Bay 2", quantity: 1}}

  - name: memory_during_porter
    kind: interruption
    turns:
      - say: "Please book a porter for tomorrow at 11 am."
        status: needs_input
      - say: "By the way, remember that my locker number is 58."
        status: ok
      - say: "The porter is going to Physiotherapy."
        status: needs_confirmation
      - say: "Correct."
        status: ok
        actions:
          - {route: book_porter, slots: {destination: "Physiotherapy", time: "2032-06-09T11:00", transport: "wheelchair"}}

  - name: small_talk_before_answer
    kind: interruption
    turns:
      - say: "I'd like you to stay in quiet mode for a while."
        status: needs_input
      - say: "Sorry, what are you called?"
        status: ok
      - say: "Make the quiet mode forty-five minutes."
        status: ok
        actions:
          - {route: quiet_mode, slots: {duration: 2700}}

  - name: drink_changed_at_confirmation
    kind: corrected_preference
    turns:
      - say: "i could murder a tea with sugar"
        status: needs_confirmation
      - say: "actually no make that a coffee"
        status: needs_confirmation
      - say: "that's it"
        status: ok
        actions:
          - {route: order_drink, slots: {drink: "coffee", sugar: true}}

  - name: porter_time_changed
    kind: corrected_preference
    turns:
      - say: "Get a porter to move Mr Ashby to Endoscopy on Thursday at 10 am."
        status: needs_confirmation
      - say: "Sorry, 11:30 am, not 10."
        status: needs_confirmation
      - say: "Yes, book it."
        status: ok
        actions:
          - {route: book_porter, slots: {destination: "Endoscopy", time: "2032-06-10T11:30", transport: "wheelchair"}}

  - name: favourite_drink_revised
    kind: corrected_preference
    turns:
      - say: "My favourite drink is tea."
        status: ok
      - say: "Actually, my favourite drink is juice now."
        status: ok
      - say: "Please order me my favourite drink."
        session: s2
        status: needs_confirmation
      - say: "Yes."
        session: s2
        status: ok
        actions:
          - {route: order_drink, slots: {drink: "juice", sugar: false}}

  - name: deliver_then_page
    kind: several_steps
    turns:
      - say: "Take two blankets to Bay 2, then tell Priya Raman that the linen is running low."
        status: ok
        actions:
          - {route: deliver_supply, slots: {item: "blanket", destination: "Bay 2", quantity: 2}}
          - {route: page_staff, slots: {recipient: "Priya Raman", message: "the linen is running low"}}

  - name: unlisted_item_then_quiet
    kind: several_steps
    turns:
      - say: "run a thermometer over to the treatment room and after that keep quiet for half an hour"
        status: ok
        actions:
          - {route: deliver_supply, slots: {item: "thermometer", destination: "treatment room", quantity: 1}}
          - {route: quiet_mode, slots: {duration: 1800}}

  - name: porter_declined
    kind: refusal
    turns:
      - say: "Line up a porter to Radiology for 4 pm today."
        status: needs_confirmation
      - say: "No, leave it, they've cancelled the scan."
        status: cancelled

  - name: negated_page
    kind: refusal
    turns:
      - say: "don't page declan about this, he's on his break"
        status: ok

  - name: quiet_mode_retried
    kind: recovery
    fail_once: [quiet_mode]
    turns:
      - say: "people are sleeping so no beeping for an hour and a half please"
        status: ok
        actions:
          - {route: quiet_mode, slots: {duration: 5400}}

  - name: quantity_out_of_range
    kind: recovery
    turns:
      - say: "Bring 25 blankets to the treatment room."
        status: needs_input
      - say: "Fine, eight will do."
        status: ok
        actions:
          - {route: deliver_supply, slots: {item: "blanket", destination: "treatment room", quantity: 8}}

  - name: drink_not_offered
    kind: recovery
    turns:
      - say: "Can you order me a hot chocolate to drink?"
        status: needs_input
      - say: "oh well just water then"
        status: needs_confirmation
      - say: "please do"
        status: ok
        actions:
          - {route: order_drink, slots: {drink: "water", sugar: false}}
