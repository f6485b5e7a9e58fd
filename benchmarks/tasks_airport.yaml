# Held-out task scripts for a terminal assistance robot. Model-written and model-labelled.
agent: agents/airport.yaml
start: "2031-09-17T10:00:00"  # a Wednesday
observations:
  - {entity: Aurora Lounge, type: place, attributes: {category: lounge, uses: 19}}
  - {entity: Meridian Lounge, type: place, attributes: {category: lounge, uses: 2}}
  - {entity: Gate 14, type: place, attributes: {category: gate, uses: 4}}
  - {entity: Gate 27, type: place, attributes: {category: gate, uses: 4}}
  - {entity: pharmacy, type: place, attributes: {category: shop, uses: 3}}
  - {entity: food court, type: place, attributes: {category: restaurant, uses: 8}}
  - {entity: transfer desk, type: place, attributes: {category: desk, uses: 5}}
  - {entity: train station, type: place, attributes: {category: station, uses: 6}}
  - {entity: Noor Haddad, type: contact}
  - {entity: Felix Brandt, type: contact}
  - {entity: Imogen Clarke, type: contact}
scripts:
  - name: escort_listed
    kind: new_user
    turns:
      - say: "Hi, I'm a bit turned around, would you mind walking me over to gate 27?"
        status: ok
        actions:
          - {route: escort, slots: {destination: Gate 27}}

  - name: drink_default
    kind: new_user
    turns:
      - say: "any chance you could fetch me a cup of tea"
        status: ok
        actions:
          - {route: order_drink, slots: {drink: tea, quantity: 1}}

  - name: lost_asks_item
    kind: new_user
    turns:
      - say: "Excuse me, I think I've lost something and I'd like it reported."
        status: needs_input
      - say: "It's a green umbrella."
        status: ok
        actions:
          - {route: report_lost, slots: {item: green umbrella}}

  - name: bags_asks_count
    kind: new_user
    turns:
      - say: "these suitcases weigh a ton, can you get them to the train station for us"
        status: needs_input
      - say: "there's four of them"
        status: ok
        actions:
          - {route: carry_bags, slots: {bags: 4, destination: train station}}

  - name: pod_with_shower
    kind: new_user
    turns:
      - say: "I'm shattered. Put me down for a sleep pod for ninety minutes, with a shower."
        status: needs_confirmation
      - say: "Yes, that's fine."
        status: ok
        actions:
          - {route: reserve_pod, slots: {duration: 5400, shower: true}}

  - name: usual_lounge
    kind: returning_user
    turns:
      - say: "Morning! Walk me to my usual lounge, would you?"
        status: ok
        actions:
          - {route: escort, slots: {destination: Aurora Lounge}}

  - name: remembered_companion
    kind: returning_user
    turns:
      - say: "Just so you know, my interpreter is Noor Haddad."
        status: ok
      - say: "Could you tell my interpreter that the queue is moving slowly?"
        status: ok
        actions:
          - {route: message_person, slots: {recipient: Noor Haddad, message: the queue is moving slowly}}

  - name: place_from_conversation
    kind: returning_user
    turns:
      - say: "run these two holdalls down to the transfer desk please"
        status: ok
        actions:
          - {route: carry_bags, slots: {bags: 2, destination: transfer desk}}
      - say: "and now show me the way there"
        status: ok
        actions:
          - {route: escort, slots: {destination: transfer desk}}

  - name: chat_during_question
    kind: interruption
    turns:
      - say: "My mum can't walk far, so could you sort out a wheelchair for her?"
        status: needs_input
      - say: "goodness, this place is enormous"
      - say: "Tomorrow at 6:45 am."
        status: needs_confirmation
      - say: "yes please"
        status: ok
        actions:
          - {route: book_assistance, slots: {vehicle: wheelchair, time: '2031-09-18T06:45'}}

  - name: task_during_question
    kind: interruption
    turns:
      - say: "i'd like to hire a pod to sleep in"
        status: needs_input
      - say: "Oh, hang on, get us two coffees first."
        status: ok
        actions:
          - {route: order_drink, slots: {drink: coffee, quantity: 2}}
      - say: "Right, make the pod three hours."
        status: needs_confirmation
      - say: "go ahead"
        status: ok
        actions:
          - {route: reserve_pod, slots: {duration: 10800, shower: false}}

  - name: stranger_cannot_confirm
    kind: interruption
    turns:
      - say: "Have a golf cart ready for me today at 4:15 pm."
        status: needs_confirmation
      - say: "Yes."
        user: bystander
      - say: "Yes, book it."
        status: ok
        actions:
          - {route: book_assistance, slots: {vehicle: buggy, time: '2031-09-17T16:15'}}

  - name: vehicle_corrected
    kind: corrected_preference
    turns:
      - say: "We'll be wanting a wheelchair on Saturday at 11 am."
        status: needs_confirmation
      - say: "Sorry, make that the buggy instead."
        status: needs_confirmation
      - say: "Yep, correct."
        status: ok
        actions:
          - {route: book_assistance, slots: {vehicle: buggy, time: '2031-09-20T11:00'}}

  - name: gate_changed
    kind: corrected_preference
    turns:
      - say: "Remember that my departure gate is Gate 14."
        status: ok
      - say: "They've moved it, my departure gate is Gate 27 now."
        status: ok
      - say: "ok, bring me to my departure gate"
        status: ok
        actions:
          - {route: escort, slots: {destination: Gate 27}}

  - name: bags_then_escort
    kind: several_steps
    turns:
      - say: "Drop my three cases at Gate 14, and once that's done take me to the pharmacy."
        status: ok
        actions:
          - {route: carry_bags, slots: {bags: 3, destination: Gate 14}}
          - {route: escort, slots: {destination: pharmacy}}

  - name: lost_and_message
    kind: several_steps
    turns:
      - say: "log my passport as missing and then let felix know we might be late"
        status: ok
        actions:
          - {route: report_lost, slots: {item: passport}}
          - {route: message_person, slots: {recipient: Felix Brandt, message: we might be late}}

  - name: pod_declined
    kind: refusal
    turns:
      - say: "Can I grab a nap pod for forty-five minutes?"
        status: needs_confirmation
      - say: "Oh, no, leave it, they've just called my flight."
        status: cancelled

  - name: negated_message
    kind: refusal
    turns:
      - say: "Please don't tell Imogen that we've landed, it's meant to be a surprise."

  - name: hypothetical_bags
    kind: refusal
    turns:
      - say: "if I were to ask you to carry five bags to the food court, would that cost anything?"

  - name: escort_retried
    kind: recovery
    fail_once: [escort]
    turns:
      - say: "The kids are starving, lead us to the food court."
        status: ok
        actions:
          - {route: escort, slots: {destination: food court}}

  - name: too_many_drinks
    kind: recovery
    turns:
      - say: "can we get twelve bottles of water brought over"
        status: needs_input
      - say: "fine, six then"
        status: ok
        actions:
          - {route: order_drink, slots: {drink: water, quantity: 6}}
