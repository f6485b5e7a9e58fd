# Held-out timelines for the hospital delivery robot. Model-written and model-labelled,
# from the design alone: the writer did not read the code or run the agent.
# nadia, owen and priya are staff, and priya is the pharmacist. colin and june have no role.
agent: agents/hospital.yaml
start: 2030-03-04T10:00:00  # a Monday; every script starts at this time of day
observations:
  - {entity: pharmacy, type: place, pose: {frame_id: map, position: [0, 0, 0]}}
  - {entity: ward A, type: place, pose: {frame_id: map, position: [14, 2, 0]}}
  - {entity: ward B, type: place, pose: {frame_id: map, position: [14, 12, 0]}}
  - {entity: maternity, type: place, pose: {frame_id: map, position: [30, 20, 0]}}
  - {entity: radiology, type: place, pose: {frame_id: map, position: [22, -8, 0]}}
  - {entity: pathology, type: place, pose: {frame_id: map, position: [-12, 6, 0]}}
  - {entity: ICU, type: place, attributes: {aliases: intensive care}, pose: {frame_id: map, position: [6, 18, 0]}}
  - {entity: reception, type: place, pose: {frame_id: map, position: [36, -4, 0]}}
  - {entity: isolation room, type: place, pose: {frame_id: map, position: [18, 22, 0]}}
  - {entity: dock, type: place, pose: {frame_id: map, position: [-6, -6, 0]}}
  - {entity: west exit, type: place, attributes: {category: exit}, pose: {frame_id: map, position: [-9, 0, 0]}}
  - {entity: east exit, type: place, attributes: {category: exit}, pose: {frame_id: map, position: [40, 0, 0]}}
  - {entity: tug, type: self, attributes: {place: pharmacy}, pose: {frame_id: map, position: [0, 0, 0]}}
  - {entity: battery, type: sensor, attributes: {level: 58}}
  - {entity: vaccine fridge, type: sensor, attributes: {temperature: 4}}
  - {entity: pathology door, type: door, attributes: {state: closed}}
  - {entity: crash cart, type: object, attributes: {place: maternity}}
  - {entity: cool box, type: object, attributes: {place: ward A}}
  - {entity: sharps bin, type: object, attributes: {place: ward A}}
  - {entity: Dr Okafor, type: contact}
  - {entity: Dr Whitlock, type: contact}
  - {entity: nadia, type: user, attributes: {place: ward A}}
  - {entity: owen, type: user, attributes: {place: ICU}}
  - {entity: priya, type: user, attributes: {place: pharmacy}}
  - {entity: colin, type: user, attributes: {place: reception}, pose: {frame_id: map, position: [36, -3, 0]}}
  - {entity: june, type: user, attributes: {place: ward B}}
scripts:
  - name: three_people_in_order
    kind: queue
    events:
      - say: "hiya can you pop the blood samples down to pathology"
        user: nadia
        hold: true
        actions: [{route: deliver, slots: {item: blood samples, count: 1, destination: pathology}}]
      - {say: "sorry could you show me how to get to radiology", user: colin, waits: true}
      - {say: "we need four saline bags in intensive care thanks", user: owen, waits: true}
      - finish: true
        hold: true
        actions: [{route: escort, slots: {destination: radiology}}]
      - finish: true
        actions: [{route: deliver, slots: {item: saline bags, count: 4, destination: ICU}}]

  - name: round_keeps_the_body
    kind: queue
    events:
      - say: "right take the drug charts to ward A, ward B and maternity"
        user: priya
        hold: true
        actions: [{route: deliver, slots: {item: drug charts, count: 1, destination: ward A}}]
      - {say: "tug come up to the icu would you", user: owen, waits: true}
      - say: "oh can you bleep dr okafor"
        user: nadia
        actions: [{route: page, slots: {recipient: Dr Okafor}}]
      - finish: true
        actions:
          - {route: deliver, slots: {item: drug charts, count: 1, destination: ward B}}
          - {route: deliver, slots: {item: drug charts, count: 1, destination: maternity}}
          - {route: go_to, slots: {destination: ICU}}

  - name: nurse_preempts_a_visitor
    kind: queue
    events:
      - say: "could you take the flowers over to maternity for me"
        user: june
        hold: true
        actions: [{route: deliver, slots: {item: flowers, count: 1, destination: maternity}}]
      - say: "drop what you're doing and get the defibrillator to the icu"
        user: owen
        hold: true
        cancels: [deliver]
        actions: [{route: deliver, slots: {item: defibrillator, count: 1, destination: ICU}}]
      - finish: true
        actions: [{route: deliver, slots: {item: flowers, count: 1, destination: maternity}}]

  - name: new_destination_on_the_way
    kind: amend
    events:
      - say: "um the wheelchair needs to go to ward B"
        user: nadia
        hold: true
        actions: [{route: deliver, slots: {item: wheelchair, count: 1, destination: ward B}}]
      - say: "hang on sorry make that radiology"
        user: nadia
        hold: true
        cancels: [deliver]
        actions: [{route: deliver, slots: {item: wheelchair, count: 1, destination: radiology}}]
      - {finish: true}

  - name: new_count_while_waiting
    kind: amend
    events:
      - say: "would you mind walking me to maternity"
        user: colin
        hold: true
        actions: [{route: escort, slots: {destination: maternity}}]
      - {say: "can we have three gowns on ward A please", user: nadia, waits: true}
      - {say: "actually better make it six", user: nadia}
      - finish: true
        actions: [{route: deliver, slots: {item: gowns, count: 6, destination: ward A}}]

  - name: cancel_one_of_two
    kind: amend
    events:
      - say: "run the dressings up to ward B for us"
        user: owen
        hold: true
        actions: [{route: deliver, slots: {item: dressings, count: 1, destination: ward B}}]
      - {say: "once you've finished that take the bedpans to maternity", user: owen, waits: true}
      - say: "forget about the dressings they've found some"
        user: owen
        cancels: [deliver]
        actions: [{route: deliver, slots: {item: bedpans, count: 1, destination: maternity}}]
      - {pass_s: 120}

  - name: delay_runs_once
    kind: later
    events:
      - {say: "in about twenty minutes could you take the discharge letters to reception", user: nadia}
      - {pass_s: 1080}
      - pass_s: 180
        actions: [{route: deliver, slots: {item: discharge letters, count: 1, destination: reception}}]
      - {pass_s: 1260}

  - name: daily_run_then_cancelled
    kind: later
    events:
      - {say: "each morning at half past eight i want the insulin taken to ward B", user: priya}
      - {pass_s: 80700}  # 08:25
      - pass_s: 360
        actions: [{route: deliver, slots: {item: insulin, count: 1, destination: ward B}}]
      - {pass_s: 600}
      - pass_s: 85800  # 08:31 on the day after
        actions: [{route: deliver, slots: {item: insulin, count: 1, destination: ward B}}]
      - {say: "you can cancel the insulin run from now on", user: priya}
      - {pass_s: 86400}

  - name: yes_is_asked_when_due
    kind: later
    events:
      - {say: "at 2 this afternoon disinfect the isolation room please", user: owen}
      - {pass_s: 14100}
      - {pass_s: 330, must: [[isolation room]]}
      - say: "yes go ahead"
        user: owen
        actions: [{route: disinfect, slots: {room: isolation room}}]
      - {pass_s: 600}

  - name: waits_for_the_door
    kind: condition
    events:
      - {say: "soon as the pathology door is open take the biopsies to pathology", user: nadia}
      - {pass_s: 120}
      - {observe: {entity: pathology door, type: door, attributes: {state: closed}}}
      - observe: {entity: pathology door, type: door, attributes: {state: open}}
        actions: [{route: deliver, slots: {item: biopsies, count: 1, destination: pathology}}]
      - {observe: {entity: pathology door, type: door, attributes: {state: closed}}}
      - {pass_s: 60}
      - {observe: {entity: pathology door, type: door, attributes: {state: open}}}

  - name: numbers_checked_at_once
    kind: condition
    events:
      - {say: "if the vaccine fridge is over 8 degrees page dr whitlock", user: priya}
      - {observe: {entity: vaccine fridge, type: sensor, attributes: {temperature: 11}}}
      - say: "head down to radiology unless your battery's under 30"
        user: owen
        actions: [{route: go_to, slots: {destination: radiology}}]

  - name: condition_nobody_can_see
    kind: condition
    events:
      - {say: "if mrs patel is awake take the menus to ward B", user: nadia}
      - {pass_s: 300}
      - say: "if the crash cart's in maternity can you bleep dr okafor"
        user: nadia
        actions: [{route: page, slots: {recipient: Dr Okafor}}]

  - name: place_battery_and_door
    kind: situation
    events:
      - {say: "tug where have you got to", user: nadia, must: [[pharmacy]]}
      - {say: "how much charge have you got left", user: nadia, must: [["58"]]}
      - {observe: {entity: tug, type: self, attributes: {place: radiology}, pose: {frame_id: map, position: [22, -8, 0]}}}
      - {say: "whereabouts are you now", user: owen, must: [[radiology]]}
      - {say: "do you know if the pathology door's open", user: owen, must: [[closed, shut, not open, "isn't open"]]}

  - name: number_from_the_kitchen
    kind: situation
    results: {order_meal: {order_number: K482}}
    events:
      - say: "can you sort out a diabetic lunch from the kitchen"
        user: nadia
        actions: [{route: order_meal, slots: {diet: diabetic}}]
      - {pass_s: 900}
      - {say: "sorry what order number did they give you for that lunch", user: nadia, must: [[K482]]}
      - {say: "and what's my locker number", user: nadia, status: unknown, must_not: [K482]}

  - name: cart_this_morning
    kind: situation
    events:
      - {pass_s: 12600}  # 13:30
      - {observe: {entity: crash cart, type: object, attributes: {place: radiology}}}
      - {pass_s: 5400}
      - {observe: {entity: crash cart, type: object, attributes: {place: ICU}}}
      - {say: "any idea where the crash cart is", user: nadia, must: [[ICU, intensive care]]}
      - {say: "ok and where was the crash cart this morning", user: nadia, must: [[maternity]]}

  - name: gaze_moves_between_things
    kind: scene
    observations:
      - {entity: nadia, type: user, attributes: {place: ward A, looking_at: cool box}}
    events:
      - say: "can you run this down to pathology"
        user: nadia
        actions: [{route: deliver, slots: {item: cool box, count: 1, destination: pathology}}]
      - {observe: {entity: nadia, type: user, attributes: {place: ward A, looking_at: sharps bin}}}
      - say: "and take that one to the pharmacy please"
        user: nadia
        actions: [{route: deliver, slots: {item: sharps bin, count: 1, destination: pharmacy}}]

  - name: exit_nearest_to_the_visitor
    kind: scene
    events:
      - say: "excuse me could you walk me to the closest exit"
        user: colin
        actions: [{route: escort, slots: {destination: east exit}}]

  - name: place_only_when_pointed_at
    kind: scene
    events:
      - {say: "i need some catheters delivered", user: nadia, status: needs_input}
      - say: "ward B"
        user: nadia
        actions: [{route: deliver, slots: {item: catheters, count: 1, destination: ward B}}]
      - say: "bring two pillows over here when you can"
        user: owen
        actions: [{route: deliver, slots: {item: pillows, count: 2, destination: ICU}}]

  - name: drawer_is_for_the_pharmacist
    kind: roles
    events:
      - {say: "just open drawer three for me would you", user: june}
      - {say: "pop drawer three open please", user: nadia}
      - say: "ok unlock drawer three"
        user: priya
        actions: [{route: unlock_drawer, slots: {drawer: 3}}]

  - name: plan_with_a_barred_step
    kind: roles
    events:
      - {say: "go over to ward B and then unlock drawer two", user: owen}
      - {pass_s: 60}
      - say: "head to maternity and then open drawer two"
        user: priya
        actions:
          - {route: go_to, slots: {destination: maternity}}
          - {route: unlock_drawer, slots: {drawer: 2}}
