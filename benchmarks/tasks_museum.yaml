# Held-out task scripts for an XR museum guide. Model-written and model-labelled.
agent: agents/museum.yaml
start: "2031-06-10T09:00:00"  # a Tuesday
observations:
  - {entity: Egyptian Gallery, type: place, attributes: {category: gallery, uses: 14}}
  - {entity: Modern Gallery, type: place, attributes: {category: gallery, uses: 1}}
  - {entity: Dinosaur Hall, type: place, attributes: {category: hall, uses: 5}}
  - {entity: Rooftop Cafe, type: place, attributes: {category: cafe, uses: 3}}
  - {entity: cloakroom, type: place, attributes: {category: service, uses: 2}}
  - {entity: Amara Osei, type: contact}
  - {entity: Julian Pryce, type: contact}
  - {entity: bronze helmet, type: object}
  - {entity: astrolabe, type: object}
  - {entity: jade dragon, type: object}
  - {entity: whale skeleton, type: object}
scripts:
  - name: guide_by_short_name
    kind: new_user
    turns:
      - say: "we're starving, can you take us to the cafe"
        status: ok
        actions:
          - {route: guide_to, slots: {destination: Rooftop Cafe}}

  - name: guide_unlisted
    kind: new_user
    turns:
      - say: "Please lead me to the lecture theatre."
        status: ok
        actions:
          - {route: guide_to, slots: {destination: lecture theatre}}

  - name: model_with_labels
    kind: new_user
    turns:
      - say: "I'd love to see the astrolabe in 3D, with the labels on."
        status: ok
        actions:
          - {route: show_model, slots: {exhibit: astrolabe, labels: true}}

  - name: tour_asks_people
    kind: new_user
    turns:
      - say: "Could I book the Spanish tour tomorrow at 11 am?"
        status: needs_input
      - say: "there are five of us"
        status: needs_confirmation
      - say: "Yes, perfect."
        status: ok
        actions:
          - {route: book_tour, slots: {people: 5, time: '2031-06-11T11:00', language: Spanish}}

  - name: note_dictated
    kind: new_user
    turns:
      - say: "put a note in my journal saying the helmet was found in a river"
        status: ok
        actions:
          - {route: save_note, slots: {note: the helmet was found in a river}}

  - name: usual_gallery
    kind: returning_user
    turns:
      - say: "take me to my usual gallery"
        status: ok
        actions:
          - {route: guide_to, slots: {destination: Egyptian Gallery}}

  - name: favourite_exhibit
    kind: returning_user
    turns:
      - say: "My favourite exhibit is the jade dragon."
        status: ok
      - say: "Bring up the model of my favourite exhibit."
        status: ok
        actions:
          - {route: show_model, slots: {exhibit: jade dragon, labels: false}}

  - name: remembered_host
    kind: returning_user
    turns:
      - say: "remember my host is Amara Osei"
        status: ok
      - say: "Could you call my host over?"
        status: ok
        actions:
          - {route: call_staff, slots: {person: Amara Osei}}

  - name: chat_during_question
    kind: interruption
    turns:
      - say: "could you mute the commentary"
        status: needs_input
      - say: "Wow, this place is huge."
      - say: "half an hour"
        status: ok
        actions:
          - {route: mute_narration, slots: {duration: 1800}}

  - name: task_during_question
    kind: interruption
    turns:
      - say: "We'd like a guided tour for three people."
        status: needs_input
      - say: "oh wait show me the whale skeleton in 3d first"
        status: ok
        actions:
          - {route: show_model, slots: {exhibit: whale skeleton, labels: false}}
      - say: "OK, the tour. Today at 2:30 pm."
        status: needs_confirmation
      - say: "yes please"
        status: ok
        actions:
          - {route: book_tour, slots: {people: 3, time: '2031-06-10T14:30', language: English}}

  - name: people_corrected
    kind: corrected_preference
    turns:
      - say: "Put four of us on the German tour on Saturday at 10 am."
        status: needs_confirmation
      - say: "oh no sorry we're six"
        status: needs_confirmation
      - say: "Correct."
        status: ok
        actions:
          - {route: book_tour, slots: {people: 6, time: '2031-06-14T10:00', language: German}}

  - name: favourite_changed
    kind: corrected_preference
    turns:
      - say: "My favourite room is the Modern Gallery."
        status: ok
      - say: "No, actually my favourite room is the Dinosaur Hall."
        status: ok
      - say: "Walk me to my favourite room."
        status: ok
        actions:
          - {route: guide_to, slots: {destination: Dinosaur Hall}}

  - name: guide_then_model
    kind: several_steps
    turns:
      - say: "Take me to the Dinosaur Hall, then show me a model of the whale skeleton."
        status: ok
        actions:
          - {route: guide_to, slots: {destination: Dinosaur Hall}}
          - {route: show_model, slots: {exhibit: whale skeleton, labels: false}}

  - name: mute_and_call
    kind: several_steps
    turns:
      - say: "mute the narration for two minutes and ask julian to come over"
        status: ok
        actions:
          - {route: mute_narration, slots: {duration: 120}}
          - {route: call_staff, slots: {person: Julian Pryce}}

  - name: note_then_guide
    kind: several_steps
    turns:
      - say: "Add a note saying come back on Sunday, and then lead me to the cloakroom."
        status: ok
        actions:
          - {route: save_note, slots: {note: come back on Sunday}}
          - {route: guide_to, slots: {destination: cloakroom}}

  - name: tour_declined
    kind: refusal
    turns:
      - say: "book two places on the tour at 4 pm today"
        status: needs_confirmation
      - say: "Hmm, no, we won't have time."
        status: cancelled

  - name: negated_call
    kind: refusal
    turns:
      - say: "There's no need to call Julian, I'm fine."

  - name: hypothetical_guide
    kind: refusal
    turns:
      - say: "If I asked you to take me to the Modern Gallery, would it be a long walk?"

  - name: model_retried
    kind: recovery
    fail_once: [show_model]
    turns:
      - say: "let me see a 3d model of the bronze helmet"
        status: ok
        actions:
          - {route: show_model, slots: {exhibit: bronze helmet, labels: false}}

  - name: model_unlisted_retried
    kind: recovery
    fail_once: [show_model]
    turns:
      - say: "Show the samurai armour with labels."
        status: ok
        actions:
          - {route: show_model, slots: {exhibit: samurai armour, labels: true}}
