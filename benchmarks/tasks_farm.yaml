# Held-out task scripts for a farmyard robot. Model-written and model-labelled.
agent: agents/farm.yaml
start: "2031-06-10T09:00:00"  # a Tuesday
observations:
  - {entity: Long Meadow, type: place, attributes: {category: field, uses: 16}}
  - {entity: Brook Field, type: place, attributes: {category: field, uses: 2}}
  - {entity: hay barn, type: place, attributes: {category: barn, uses: 7}}
  - {entity: hen house, type: place, attributes: {category: pen, uses: 5}}
  - {entity: polytunnel, type: place, attributes: {category: garden, uses: 6}}
  - {entity: lambing shed, type: place, attributes: {category: shed, uses: 3}}
  - {entity: Gwen Pritchard, type: contact}
  - {entity: Iwan Tully, type: contact}
  - {entity: Rosa Mendes, type: contact}
  - {entity: wheelbarrow, type: object}
  - {entity: salt lick, type: object}
  - {entity: toolbox, type: object}
  - {entity: straw bales, type: object}
scripts:
  - name: haul_listed
    kind: new_user
    turns:
      - say: "run the toolbox up to the lambing shed for me"
        status: ok
        actions:
          - {route: haul, slots: {load: toolbox, destination: lambing shed}}

  - name: haul_asks_place
    kind: new_user
    turns:
      - say: "Could you carry the chainsaw for me?"
        status: needs_input
      - say: "To the woodpile."
        status: ok
        actions:
          - {route: haul, slots: {load: chainsaw, destination: woodpile}}

  - name: feed_default
    kind: new_user
    turns:
      - say: "The goats haven't had breakfast, go and feed them."
        status: ok
        actions:
          - {route: feed_animals, slots: {animals: goats, kilos: 5}}

  - name: feed_too_much
    kind: new_user
    turns:
      - say: "give the pigs 90 kilos"
        status: needs_input
      - say: "sorry, nineteen"
        status: ok
        actions:
          - {route: feed_animals, slots: {animals: pigs, kilos: 19}}

  - name: water_asks_duration
    kind: new_user
    turns:
      - say: "The polytunnel could do with a watering."
        status: needs_input
      - say: "an hour and a half"
        status: needs_confirmation
      - say: "Yes, do it."
        status: ok
        actions:
          - {route: irrigate, slots: {area: polytunnel, duration: 5400}}

  - name: usual_field
    kind: returning_user
    turns:
      - say: "go check the usual field"
        status: ok
        actions:
          - {route: inspect, slots: {area: Long Meadow}}

  - name: remembered_neighbour
    kind: returning_user
    turns:
      - say: "My neighbour is Iwan Tully."
        status: ok
      - say: "Radio my neighbour and say the ewes are on the road."
        status: ok
        actions:
          - {route: radio, slots: {recipient: Iwan Tully, message: the ewes are on the road}}

  - name: remembered_workshop
    kind: returning_user
    turns:
      - say: "remember that my workshop is the hay barn"
        status: ok
      - say: "Take the wheelbarrow to my workshop."
        status: ok
        actions:
          - {route: haul, slots: {load: wheelbarrow, destination: hay barn}}

  - name: chat_during_question
    kind: interruption
    turns:
      - say: "We'd better get the vet booked."
        status: needs_input
      - say: "blimey it's cold this morning"
      - say: "Friday at 8:30 am."
        status: needs_confirmation
      - say: "yeah"
        status: ok
        actions:
          - {route: book_vet, slots: {time: '2031-06-13T08:30'}}

  - name: task_during_question
    kind: interruption
    turns:
      - say: "get on the radio to gwen"
        status: needs_input
      - say: "Wait, feed the chickens two kilos first."
        status: ok
        actions:
          - {route: feed_animals, slots: {animals: chickens, kilos: 2}}
      - say: "Now tell Gwen the tractor is fixed."
        status: ok
        actions:
          - {route: radio, slots: {recipient: Gwen Pritchard, message: the tractor is fixed}}

  - name: duration_corrected
    kind: corrected_preference
    turns:
      - say: "Put the water on Brook Field for forty minutes."
        status: needs_confirmation
      - say: "actually twenty five is enough"
        status: needs_confirmation
      - say: "OK."
        status: ok
        actions:
          - {route: irrigate, slots: {area: Brook Field, duration: 1500}}

  - name: day_corrected
    kind: corrected_preference
    turns:
      - say: "have the vet come tomorrow at 2 pm"
        status: needs_confirmation
      - say: "No, Thursday at 2 pm."
        status: needs_confirmation
      - say: "That's the one."
        status: ok
        actions:
          - {route: book_vet, slots: {time: '2031-06-12T14:00'}}

  - name: foreman_changed
    kind: corrected_preference
    turns:
      - say: "My foreman is Iwan Tully."
        status: ok
      - say: "that's changed, my foreman is Rosa Mendes now"
        status: ok
      - say: "Let my foreman know the trough is leaking."
        status: ok
        actions:
          - {route: radio, slots: {recipient: Rosa Mendes, message: the trough is leaking}}

  - name: feed_then_inspect
    kind: several_steps
    turns:
      - say: "Give the sheep eight kilos, and after that check on the hen house."
        status: ok
        actions:
          - {route: feed_animals, slots: {animals: sheep, kilos: 8}}
          - {route: inspect, slots: {area: hen house}}

  - name: haul_and_radio
    kind: several_steps
    turns:
      - say: "take the salt lick to long meadow and tell rosa the gate is shut"
        status: ok
        actions:
          - {route: haul, slots: {load: salt lick, destination: Long Meadow}}
          - {route: radio, slots: {recipient: Rosa Mendes, message: the gate is shut}}

  - name: water_declined
    kind: refusal
    turns:
      - say: "Water Long Meadow for two hours."
        status: needs_confirmation
      - say: "no don't, it's about to rain"
        status: cancelled

  - name: negated_feed
    kind: refusal
    turns:
      - say: "don't feed the pigs, i've already done them"

  - name: hypothetical_haul
    kind: refusal
    turns:
      - say: "Suppose I wanted the straw bales taken to the hay barn, how long would that take?"

  - name: inspect_retried
    kind: recovery
    fail_once: [inspect]
    turns:
      - say: "Pop over and look at the lambing shed, will you?"
        status: ok
        actions:
          - {route: inspect, slots: {area: lambing shed}}

  - name: inspect_unlisted_retried
    kind: recovery
    fail_once: [inspect]
    turns:
      - say: "go and inspect the slurry pit"
        status: ok
        actions:
          - {route: inspect, slots: {area: slurry pit}}
