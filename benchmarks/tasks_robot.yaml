# Task scripts for the service robot. Model-written and model-labelled.
agent: ../config/agents/service_robot.yaml
start: "2031-03-12T10:00:00"  # a Wednesday
observations:
  - {entity: kitchen, type: place, attributes: {category: room, uses: 4}}
  - {entity: workshop, type: place, attributes: {category: room, uses: 3}}
  - {entity: "mail room", type: place, attributes: {category: room, uses: 2}}
  - {entity: "loading bay", type: place, attributes: {category: bay, uses: 3}}
  - {entity: "Heron Room", type: place, attributes: {category: "meeting room", uses: 19}}
  - {entity: "Plover Room", type: place, attributes: {category: "meeting room", uses: 2}}
  - {entity: "Ada Brook", type: contact}
  - {entity: "Tomas Wrenfield", type: contact}
  - {entity: "Nuala Fenn", type: contact}
  - {entity: "red crate", type: object, attributes: {place: "loading bay"}}
  - {entity: "label printer", type: object, attributes: {place: workshop}}
  - {entity: "step ladder", type: object, attributes: {place: workshop}}
  - {entity: "brown envelope", type: object, attributes: {place: "mail room"}}
scripts:
  - name: named_place_then_charge
    kind: new_user
    turns:
      - say: "Would you pop over to the workshop?"
        status: ok
        actions:
          - {route: go_to, slots: {destination: workshop}}
      - say: "ok go and charge up now"
        status: ok
        actions:
          - {route: dock, slots: {}}

  - name: asks_what_to_fetch
    kind: new_user
    turns:
      - say: "I need you to fetch something."
        status: needs_input
      - say: "the label printer"
        status: ok
        actions:
          - {route: fetch_item, slots: {item: "label printer"}}
      - say: "now bring the step ladder to the mail room"
        status: ok
        actions:
          - {route: fetch_item, slots: {item: "step ladder", destination: "mail room"}}

  - name: delivery_asks_then_confirms
    kind: new_user
    turns:
      - say: "please deliver the brown envelope"
        status: needs_input
      - say: "It's for Tomas Wrenfield."
        status: needs_confirmation
      - say: "yep go ahead"
        status: ok
        actions:
          - {route: deliver_item, slots: {item: "brown envelope", recipient: "Tomas Wrenfield"}}

  - name: speed_out_of_range
    kind: new_user
    turns:
      - say: "Put your speed at 4 metres per second."
        status: needs_input
      - say: "fine, zero point nine"
        status: ok
        actions:
          - {route: set_speed, slots: {speed: 0.9}}

  - name: usual_meeting_room
    kind: returning_user
    turns:
      - say: "head to the usual meeting room"
        status: ok
        actions:
          - {route: go_to, slots: {destination: "Heron Room"}}

  - name: narrow_leader_is_proposed
    kind: returning_user
    observations:
      - {entity: "wet lab", type: place, attributes: {category: lab, uses: 8}}
      - {entity: "optics lab", type: place, attributes: {category: lab, uses: 7}}
    turns:
      - say: "Drive to the usual lab."
        status: needs_confirmation
      - say: "Yes, that one."
        status: ok
        actions:
          - {route: go_to, slots: {destination: "wet lab"}}

  - name: routine_in_later_session
    kind: returning_user
    turns:
      - say: "When I say closing time, mop the kitchen and then go to your dock."
      - say: "closing time"
        session: s2
        status: ok
        actions:
          - {route: clean_area, slots: {area: kitchen, mode: mop}}
          - {route: dock, slots: {}}

  - name: remembered_office
    kind: returning_user
    observations:
      - {entity: "Larch Studio", type: place, attributes: {category: office, uses: 1}}
      - {entity: "Rowan Studio", type: place, attributes: {category: office, uses: 1}}
    turns:
      - say: "My office is the Larch Studio."
        status: ok
        kind: remember
      - say: "could you vacuum my office"
        session: s2
        status: ok
        actions:
          - {route: clean_area, slots: {area: "Larch Studio", mode: vacuum}}

  - name: statement_before_answer
    kind: interruption
    turns:
      - say: "I'd like you to do some mopping."
        status: needs_input
      - say: "Oh, by the way, my sister's name is Ilsabet."
        status: ok
        kind: remember
      - say: "the mail room"
        status: ok
        actions:
          - {route: clean_area, slots: {area: "mail room", mode: mop}}

  - name: question_before_yes
    kind: interruption
    turns:
      - say: "my bike is in the north shed"
        status: ok
        kind: remember
      - say: "take the red crate to Ada Brook"
        status: needs_confirmation
      - say: "hang on where's my bike"
        status: ok
        kind: recall
        must: [["north shed"]]
      - say: "yes deliver it"
        status: ok
        actions:
          - {route: deliver_item, slots: {item: "red crate", recipient: "Ada Brook"}}

  - name: last_seen_before_answer
    kind: interruption
    turns:
      - say: "I want you to announce something."
        status: needs_input
      - say: "Where did you last see the red crate?"
        status: ok
        must: [["loading bay"]]
      - say: "The pizza has arrived."
        status: ok
        actions:
          - {route: announce, slots: {message: "the pizza has arrived"}}

  - name: recipient_changed
    kind: corrected_preference
    turns:
      - say: "Hand the brown envelope to Ada Brook."
        status: needs_confirmation
      - say: "no wait, give it to Nuala Fenn instead"
        status: needs_confirmation
      - say: "Yes."
        status: ok
        actions:
          - {route: deliver_item, slots: {item: "brown envelope", recipient: "Nuala Fenn"}}

  - name: preferred_speed_corrected
    kind: corrected_preference
    turns:
      - say: "My preferred speed for you is 0.6."
        status: ok
        kind: remember
      - say: "Actually, my preferred speed is 0.4."
        status: ok
        kind: remember
      - say: "Set your speed to my preferred one."
        session: s2
        status: ok
        actions:
          - {route: set_speed, slots: {speed: 0.4}}

  - name: favourite_room_corrected
    kind: corrected_preference
    turns:
      - say: "my favourite room is the kitchen"
        status: ok
        kind: remember
      - say: "actually my favourite room is the workshop now"
        status: ok
        kind: remember
      - say: "go to my favourite room"
        status: ok
        actions:
          - {route: go_to, slots: {destination: workshop}}

  - name: go_photo_dock
    kind: several_steps
    turns:
      - say: "Drive down to the loading bay, take a picture and then return to your charger."
        status: ok
        actions:
          - {route: go_to, slots: {destination: "loading bay"}}
          - {route: take_photo, slots: {}}
          - {route: dock, slots: {}}

  - name: there_and_it
    kind: several_steps
    turns:
      - say: "go to the workshop and sweep there"
        status: ok
        actions:
          - {route: go_to, slots: {destination: workshop}}
          - {route: clean_area, slots: {area: workshop, mode: sweep}}
      - say: "Get me the label printer."
        status: ok
        actions:
          - {route: fetch_item, slots: {item: "label printer"}}
      - say: "now deliver it to Nuala"
        status: needs_confirmation
      - say: "sure"
        status: ok
        actions:
          - {route: deliver_item, slots: {item: "label printer", recipient: "Nuala Fenn"}}

  - name: speed_wait_announce
    kind: several_steps
    turns:
      - say: "set the speed to 0.7 then wait two and a half minutes then announce that the tour is starting"
        status: ok
        actions:
          - {route: set_speed, slots: {speed: 0.7}}
          - {route: wait, slots: {duration: 150}}
          - {route: announce, slots: {message: "the tour is starting"}}

  - name: delivery_declined
    kind: refusal
    turns:
      - say: "Run the step ladder over to Tomas Wrenfield."
        status: needs_confirmation
      - say: "Hmm, no, leave it."
        status: cancelled
      - say: "yes"

  - name: negated_and_hypothetical
    kind: refusal
    turns:
      - say: "Don't go to the loading bay."
      - say: "what would happen if i told you to mop the workshop"
      - say: "no need to take a photo"
      - say: "Just stay there for 40 seconds."
        status: ok
        actions:
          - {route: wait, slots: {duration: 40}}

  - name: another_users_yes
    kind: refusal
    turns:
      - say: "Deliver the label printer to Ada Brook."
        status: needs_confirmation
      - say: "yes"
        user: bystander
      - say: "Yes, please."
        status: ok
        actions:
          - {route: deliver_item, slots: {item: "label printer", recipient: "Ada Brook"}}

  - name: drive_fails_once
    kind: recovery
    fail_once: [go_to]
    turns:
      - say: "roll on over to the mail room and snap a photo"
        status: ok
        actions:
          - {route: go_to, slots: {destination: "mail room"}}
          - {route: take_photo, slots: {}}

  - name: dock_fails_once
    kind: recovery
    fail_once: [dock]
    turns:
      - say: "Please get back on your charger."
        status: ok
        actions:
          - {route: dock, slots: {}}
