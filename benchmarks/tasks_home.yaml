# Held-out task scripts for the home XR companion. Model-written and model-labelled,
# from the design alone: the writer did not read the code or run the agent.
agent: agents/home.yaml
start: "2032-10-14T17:00:00"  # a Thursday
observations:
  - {entity: "kitchen", type: place, attributes: {category: room, uses: 14}}
  - {entity: "living room", type: place, attributes: {category: room, uses: 15}}
  - {entity: "study", type: place, attributes: {category: room, uses: 4}}
  - {entity: "Main Bedroom", type: place, attributes: {category: bedroom, uses: 19}}
  - {entity: "Guest Bedroom", type: place, attributes: {category: bedroom, uses: 1}}
  - {entity: "Noor Haddad", type: contact}
  - {entity: "Sam Whitlock", type: contact}
  - {entity: "Sam Ferreira", type: contact}
  - {entity: "Elspeth Grant", type: contact}
  - {entity: "car keys", type: object}
  - {entity: "reading glasses", type: object}
  - {entity: "watering can", type: object}
scripts:
  - name: lights_in_words
    kind: new_user
    turns:
      - say: "bit bright in the living room, bring the lights down to thirty five percent"
        status: ok
        actions:
          - {route: set_lights, slots: {room: "living room", brightness: 35}}

  - name: compound_timer
    kind: new_user
    turns:
      - say: "The roast needs an hour and twenty minutes, so time that for me, please."
        status: ok
        actions:
          - {route: start_timer, slots: {duration: 4800}}

  - name: event_asks_for_time
    kind: new_user
    turns:
      - say: "Could you add piano lesson to the calendar?"
        status: needs_input
      - say: "Saturday at half past ten in the morning."
        status: needs_confirmation
      - say: "Yes, that's right."
        status: ok
        actions:
          - {route: add_event, slots: {title: "piano lesson", time: "2032-10-16T10:30"}}

  - name: highlight_unlisted_object
    kind: new_user
    turns:
      - say: "uh can you point out the stepladder for me"
        status: ok
        actions:
          - {route: highlight_object, slots: {object: "stepladder"}}

  - name: usual_bedroom
    kind: returning_user
    turns:
      - say: "Put the lights at 15 percent in the usual bedroom."
        status: ok
        actions:
          - {route: set_lights, slots: {room: "Main Bedroom", brightness: 15}}

  - name: remembered_neighbour
    kind: returning_user
    turns:
      - say: "Elspeth Grant is my neighbour."
        status: ok
      - say: "give my neighbour a ring"
        session: s2
        status: needs_confirmation
      - say: "yeah"
        session: s2
        status: ok
        actions:
          - {route: call_person, slots: {person: "Elspeth Grant", video: false}}

  - name: remembered_scene
    kind: returning_user
    turns:
      - say: "just so you know my favourite scene is the forest"
        status: ok
      - say: "Put on my favourite scene."
        session: s2
        status: ok
        actions:
          - {route: change_scene, slots: {scene: "forest", sound: true}}

  - name: timer_during_call
    kind: interruption
    turns:
      - say: "I'd like to video call someone."
        status: needs_input
      - say: "oops wait, start a timer for three minutes"
        status: ok
        actions:
          - {route: start_timer, slots: {duration: 180}}
      - say: "Okay, the video call is to Noor."
        status: needs_confirmation
      - say: "Go for it."
        status: ok
        actions:
          - {route: call_person, slots: {person: "Noor Haddad", video: true}}

  - name: lights_during_event
    kind: interruption
    turns:
      - say: "stick book club on the calendar"
        status: needs_input
      - say: "Oh, and switch the study lights on."
        status: ok
        actions:
          - {route: set_lights, slots: {room: "study", brightness: 100}}
      - say: "right so book club is tomorrow at 8 pm"
        status: needs_confirmation
      - say: "yes"
        status: ok
        actions:
          - {route: add_event, slots: {title: "book club", time: "2032-10-15T20:00"}}

  - name: call_changed_to_video
    kind: corrected_preference
    turns:
      - say: "Get Noor Haddad on the phone."
        status: needs_confirmation
      - say: "Actually, make it a video call."
        status: needs_confirmation
      - say: "Sure."
        status: ok
        actions:
          - {route: call_person, slots: {person: "Noor Haddad", video: true}}

  - name: event_day_changed
    kind: corrected_preference
    turns:
      - say: "Add vet appointment to my calendar on Monday at 9 am."
        status: needs_confirmation
      - say: "no sorry it's tuesday at 9 am"
        status: needs_confirmation
      - say: "perfect"
        status: ok
        actions:
          - {route: add_event, slots: {title: "vet appointment", time: "2032-10-19T09:00"}}

  - name: favourite_scene_revised
    kind: corrected_preference
    turns:
      - say: "Remember that my favourite scene is the beach."
        status: ok
      - say: "I've changed my mind, my favourite scene is space."
        status: ok
      - say: "load up my favourite scene"
        session: s2
        status: ok
        actions:
          - {route: change_scene, slots: {scene: "space", sound: true}}

  - name: scene_then_timer
    kind: several_steps
    turns:
      - say: "Give me the mountains scene without sound, and then run a timer for 25 minutes."
        status: ok
        actions:
          - {route: change_scene, slots: {scene: "mountains", sound: false}}
          - {route: start_timer, slots: {duration: 1500}}

  - name: three_steps
    kind: several_steps
    turns:
      - say: "set the garage lights to 80 then highlight my car keys and then start a ninety second timer"
        status: ok
        actions:
          - {route: set_lights, slots: {room: "garage", brightness: 80}}
          - {route: highlight_object, slots: {object: "car keys"}}
          - {route: start_timer, slots: {duration: 90}}

  - name: step_needs_confirmation
    kind: several_steps
    turns:
      - say: "Highlight my reading glasses, then phone Uncle Ravi."
        status: needs_confirmation
        actions:
          - {route: highlight_object, slots: {object: "reading glasses"}}
      - say: "Yes, call him."
        status: ok
        actions:
          - {route: call_person, slots: {person: "Uncle Ravi", video: false}}

  - name: call_declined
    kind: refusal
    turns:
      - say: "phone elspeth would you"
        status: needs_confirmation
      - say: "hmm no not right now"
        status: cancelled

  - name: hypothetical_scene
    kind: refusal
    turns:
      - say: "What would happen if I asked you to switch to the beach scene?"
        status: unknown

  - name: lights_retried
    kind: recovery
    fail_once: [set_lights]
    turns:
      - say: "Could I have the study lights at 60%?"
        status: ok
        actions:
          - {route: set_lights, slots: {room: "study", brightness: 60}}

  - name: brightness_out_of_range
    kind: recovery
    turns:
      - say: "crank the kitchen lights up to 150 percent"
        status: needs_input
      - say: "ok 90 then"
        status: ok
        actions:
          - {route: set_lights, slots: {room: "kitchen", brightness: 90}}

  - name: scene_not_offered
    kind: recovery
    turns:
      - say: "Change the scenery to a desert."
        status: needs_input
      - say: "The beach will do."
        status: ok
        actions:
          - {route: change_scene, slots: {scene: "beach", sound: true}}
