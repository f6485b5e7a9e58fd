# Task scripts for the XR greenhouse guide. Model-written and model-labelled.
agent: agents/greenhouse.yaml
start: "2031-03-12T10:00:00"  # a Wednesday
observations:
  - {entity: "orchid room", type: place, attributes: {category: room, uses: 5}}
  - {entity: "fern grotto", type: place, attributes: {category: room, uses: 4}}
  - {entity: "chilli bed", type: place, attributes: {category: bed, uses: 15}}
  - {entity: "strawberry bed", type: place, attributes: {category: bed, uses: 2}}
  - {entity: "ghost orchid", type: object, attributes: {place: "orchid room"}}
  - {entity: "pitcher plant", type: object, attributes: {place: "orchid room"}}
  - {entity: "staghorn fern", type: object, attributes: {place: "fern grotto"}}
scripts:
  - name: first_visit
    kind: new_user
    turns:
      - say: "Hi, could you walk me to the orchid room?"
        status: ok
        actions:
          - {route: guide_to, slots: {destination: "orchid room"}}
      - say: "highlight the ghost orchid for me"
        status: ok
        actions:
          - {route: highlight_plant, slots: {plant: "ghost orchid", colour: yellow}}

  - name: watering_asks_duration
    kind: new_user
    turns:
      - say: "Please water the strawberry bed."
        status: needs_input
      - say: "three minutes"
        status: ok
        actions:
          - {route: water_bed, slots: {zone: "strawberry bed", duration: 180}}

  - name: feeding_on_friday
    kind: new_user
    turns:
      - say: "put the fern grotto down for fertiliser on friday at 9:15 am"
        status: ok
        actions:
          - {route: schedule_feeding, slots: {zone: "fern grotto", time: "2031-03-14T09:15"}}

  - name: usual_bed
    kind: returning_user
    turns:
      - say: "Water the usual bed for 45 seconds."
        status: ok
        actions:
          - {route: water_bed, slots: {zone: "chilli bed", duration: 45}}

  - name: morning_routine
    kind: returning_user
    turns:
      - say: "When I say morning round, open the vents and then water the fern grotto for two minutes."
      - say: "morning round"
        session: s2
        status: ok
        actions:
          - {route: set_vents, slots: {position: open}}
          - {route: water_bed, slots: {zone: "fern grotto", duration: 120}}

  - name: statement_before_time
    kind: interruption
    turns:
      - say: "Set up a feeding for the chilli bed."
        status: needs_input
      - say: "my apprentice is called Wystan by the way"
        status: ok
        kind: remember
      - say: "tomorrow at 2 pm"
        status: ok
        actions:
          - {route: schedule_feeding, slots: {zone: "chilli bed", time: "2031-03-13T14:00"}}

  - name: question_before_yes
    kind: interruption
    turns:
      - say: "My gloves are in the potting shed."
        status: ok
        kind: remember
      - say: "Bring the temperature up to twenty-four degrees."
        status: needs_confirmation
      - say: "Wait, where are my gloves?"
        status: ok
        kind: recall
        must: [["potting shed"]]
      - say: "Yes, go ahead."
        status: ok
        actions:
          - {route: set_temperature, slots: {degrees: 24}}

  - name: temperature_changed
    kind: corrected_preference
    turns:
      - say: "make it 19 degrees in here"
        status: needs_confirmation
      - say: "actually 21"
        status: needs_confirmation
      - say: "yes"
        status: ok
        actions:
          - {route: set_temperature, slots: {degrees: 21}}

  - name: highlight_colour_corrected
    kind: corrected_preference
    turns:
      - say: "I prefer my highlights in red."
        status: ok
        kind: remember
      - say: "Actually, I prefer my highlights in blue."
        status: ok
        kind: remember
      - say: "Highlight the pitcher plant."
        session: s2
        status: ok
        actions:
          - {route: highlight_plant, slots: {plant: "pitcher plant", colour: blue}}

  - name: guide_and_water_it
    kind: several_steps
    turns:
      - say: "take me to the strawberry bed and water it for half a minute"
        status: ok
        actions:
          - {route: guide_to, slots: {destination: "strawberry bed"}}
          - {route: water_bed, slots: {zone: "strawberry bed", duration: 30}}

  - name: three_steps
    kind: several_steps
    turns:
      - say: "Close the vents, lead me to the fern grotto, then mark the staghorn fern in red."
        status: ok
        actions:
          - {route: set_vents, slots: {position: closed}}
          - {route: guide_to, slots: {destination: "fern grotto"}}
          - {route: highlight_plant, slots: {plant: "staghorn fern", colour: red}}

  - name: temperature_declined
    kind: refusal
    turns:
      - say: "Turn the thermostat to 30."
        status: needs_confirmation
      - say: "yes"
        user: bystander
      - say: "nah, that's too hot, leave it"
        status: cancelled

  - name: negated_and_hypothetical
    kind: refusal
    turns:
      - say: "do not water the chilli bed today"
      - say: "If you opened the vents, would the orchids suffer?"

  - name: vents_fail_once
    kind: recovery
    fail_once: [set_vents]
    turns:
      - say: "It's stuffy, get those roof vents open."
        status: ok
        actions:
          - {route: set_vents, slots: {position: open}}
