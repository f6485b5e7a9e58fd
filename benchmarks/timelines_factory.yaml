# Held-out timelines for the factory floor robot. Model-written and model-labelled,
# from the design alone: the writer did not read the code or run the agent.
# marek is the supervisor, and lena and sam are technicians. dev and tess have no role.
agent: agents/factory.yaml
start: 2030-03-04T08:00:00  # a Monday; every script starts at this time of day
observations:
  - {entity: stores, type: place, pose: {frame_id: map, position: [0, 0, 0]}}
  - {entity: line 1, type: place, pose: {frame_id: map, position: [15, 5, 0]}}
  - {entity: line 2, type: place, pose: {frame_id: map, position: [15, 15, 0]}}
  - {entity: paint shop, type: place, pose: {frame_id: map, position: [32, 20, 0]}}
  - {entity: welding, type: place, pose: {frame_id: map, position: [28, -10, 0]}}
  - {entity: loading bay, type: place, pose: {frame_id: map, position: [48, 2, 0]}}
  - {entity: quality control, type: place, attributes: {aliases: QC}, pose: {frame_id: map, position: [-12, 14, 0]}}
  - {entity: warehouse, type: place, pose: {frame_id: map, position: [-25, -6, 0]}}
  - {entity: north charger, type: place, attributes: {category: charger}, pose: {frame_id: map, position: [10, 34, 0]}}
  - {entity: south charger, type: place, attributes: {category: charger}, pose: {frame_id: map, position: [4, -9, 0]}}
  - {entity: mule, type: self, attributes: {place: stores}, pose: {frame_id: map, position: [0, 0, 0]}}
  - {entity: battery, type: sensor, attributes: {level: 46}}
  - {entity: compressor, type: machine, attributes: {state: running, pressure: 7}}
  - {entity: oven, type: machine, attributes: {temperature: 185}}
  - {entity: conveyor, type: machine, attributes: {state: running}}
  - {entity: lathe, type: machine, attributes: {state: idle}}
  - {entity: roller door, type: door, attributes: {state: closed}}
  - {entity: forklift, type: vehicle, attributes: {place: warehouse}}
  - {entity: yellow crate, type: object, attributes: {place: line 2}}
  - {entity: marek, type: user, attributes: {place: loading bay}}
  - {entity: lena, type: user, attributes: {place: welding}}
  - {entity: sam, type: user, attributes: {place: paint shop}}
  - {entity: dev, type: user, attributes: {place: line 1}}
  - {entity: tess, type: user, attributes: {place: line 2}}
scripts:
  - name: camera_is_shared_too
    kind: queue
    events:
      - say: "go give the compressor a thermal scan"
        user: lena
        hold: true
        actions: [{route: inspect, slots: {machine: compressor}}]
      - {say: "get us a quick pic of the conveyor", user: dev, waits: true}
      - say: "stick a ticket in for the lathe will you"
        user: tess
        actions: [{route: raise_ticket, slots: {machine: lathe, priority: normal}}]
      - finish: true
        actions: [{route: photograph, slots: {subject: conveyor}}]

  - name: plan_is_not_split
    kind: queue
    events:
      - say: "take the brackets over to welding and after that sweep line 1"
        user: dev
        hold: true
        actions: [{route: haul, slots: {load: brackets, destination: welding}}]
      - {say: "mule i need you at the loading bay", user: marek, waits: true}
      - say: "can you snap a photo of the forklift"
        user: tess
        actions: [{route: photograph, slots: {subject: forklift}}]
      - finish: true
        hold: true
        actions: [{route: sweep, slots: {area: line 1}}]
      - finish: true
        actions: [{route: drive_to, slots: {destination: loading bay}}]

  - name: preempting_ones_own_task
    kind: queue
    events:
      - say: "could you sweep up in the warehouse"
        user: tess
        hold: true
        actions: [{route: sweep, slots: {area: warehouse}}]
      - say: "ah no drop everything and run the bearings to line 2"
        user: tess
        cancels: [sweep]
        actions:
          - {route: haul, slots: {load: bearings, destination: line 2}}
          - {route: sweep, slots: {area: warehouse}}
      - {pass_s: 120}

  - name: wrong_load
    kind: amend
    events:
      - say: "fetch the bolts over to line 1 mate"
        user: dev
        hold: true
        actions: [{route: haul, slots: {load: bolts, destination: line 1}}]
      - say: "wait i meant the gaskets not the bolts"
        user: dev
        hold: true
        cancels: [haul]
        actions: [{route: haul, slots: {load: gaskets, destination: line 1}}]
      - {finish: true}

  - name: waiting_task_changes_place
    kind: amend
    events:
      - say: "the castings need to go to qc"
        user: sam
        hold: true
        actions: [{route: haul, slots: {load: castings, destination: quality control}}]
      - {say: "take the pallets to the warehouse please", user: tess, waits: true}
      - {say: "er change of plan send them to the loading bay instead", user: tess}
      - finish: true
        actions: [{route: haul, slots: {load: pallets, destination: loading bay}}]

  - name: cancel_after_a_stop
    kind: amend
    events:
      - say: "lug the motors across to the paint shop"
        user: lena
        hold: true
        actions: [{route: haul, slots: {load: motors, destination: paint shop}}]
      - {say: "stop", user: lena, cancels: [haul]}
      - {say: "yeah call off the motors we don't need them", user: lena, must: [[motors, paint shop]]}
      - {say: "ok carry on", user: lena}
      - say: "go back to stores"
        user: lena
        actions: [{route: drive_to, slots: {destination: stores}}]

  - name: long_overdue_is_reported
    kind: later
    events:
      - {say: "at quarter past nine shift the offcuts to the loading bay", user: dev}
      - {pass_s: 3600}
      - {pass_s: 6300, must: [[offcuts, loading bay]]}  # 10:45
      - {pass_s: 300}

  - name: due_while_busy
    kind: later
    events:
      - {say: "five minutes from now come over to the paint shop", user: sam}
      - {pass_s: 200}
      - say: "get the panels down to line 2 please"
        user: tess
        hold: true
        actions: [{route: haul, slots: {load: panels, destination: line 2}}]
      - {pass_s: 130}
      - finish: true
        actions: [{route: drive_to, slots: {destination: paint shop}}]
      - {pass_s: 330}

  - name: daily_sweep
    kind: later
    events:
      - {say: "can you sweep the loading bay at 4 pm every day", user: marek}
      - {say: "remind me what's on your schedule", user: marek, must: [[loading bay]]}
      - {pass_s: 28500}  # 15:55
      - pass_s: 360
        actions: [{route: sweep, slots: {area: loading bay}}]
      - {pass_s: 43200}
      - pass_s: 43200
        actions: [{route: sweep, slots: {area: loading bay}}]

  - name: waits_for_a_number
    kind: condition
    events:
      - {say: "when the oven drops below 60 take the frames to the paint shop", user: sam}
      - {observe: {entity: oven, type: machine, attributes: {temperature: 120}}}
      - {pass_s: 300}
      - {observe: {entity: oven, type: machine, attributes: {temperature: 61}}}
      - observe: {entity: oven, type: machine, attributes: {temperature: 54}}
        actions: [{route: haul, slots: {load: frames, destination: paint shop}}]
      - {observe: {entity: oven, type: machine, attributes: {temperature: 40}}}

  - name: checked_when_due
    kind: condition
    events:
      - {say: "in 10 mins take the gearboxes to the loading bay if the roller door is open", user: marek}
      - {say: "in 20 mins scan the lathe unless it's running", user: lena}
      - {pass_s: 480}
      - {observe: {entity: roller door, type: door, attributes: {state: open}}}
      - pass_s: 150
        actions: [{route: haul, slots: {load: gearboxes, destination: loading bay}}]
      - {pass_s: 450}
      - {observe: {entity: lathe, type: machine, attributes: {state: running}}}
      - {pass_s: 150}

  - name: true_false_and_unknown
    kind: condition
    events:
      - say: "if the compressor pressure is above 6 log an urgent ticket for the compressor"
        user: lena
        actions: [{route: raise_ticket, slots: {machine: compressor, priority: urgent}}]
      - {say: "sweep the warehouse but only if the forklift isn't in the warehouse", user: dev}
      - {say: "bring the clamps to line 2 unless the night shift already did", user: tess}
      - {pass_s: 300}

  - name: nearest_and_readings
    kind: situation
    events:
      - {say: "which charger's closest to you", user: dev, must: [[south]]}
      - {say: "what's your battery at", user: dev, must: [["46"]]}
      - {observe: {entity: conveyor, type: machine, attributes: {state: jammed}}}
      - {say: "is the conveyor still running", user: tess, must: [[jammed]]}
      - {say: "what's the temperature of the furnace", user: tess, status: unknown, must_not: ["185"]}

  - name: forklift_an_hour_ago
    kind: situation
    events:
      - {pass_s: 1800}
      - {observe: {entity: forklift, type: vehicle, attributes: {place: paint shop}}}
      - {pass_s: 4500}  # 09:45
      - {observe: {entity: forklift, type: vehicle, attributes: {place: loading bay}}}
      - {pass_s: 300}
      - {say: "where was the forklift about an hour ago", user: marek, must: [[paint shop]]}
      - {say: "and where's it now", user: marek, must: [[loading bay]]}

  - name: ticket_and_current_task
    kind: situation
    results: {raise_ticket: {ticket_number: M2071}}
    events:
      - say: "conveyor needs a maintenance ticket, low priority"
        user: dev
        actions: [{route: raise_ticket, slots: {machine: conveyor, priority: low}}]
      - say: "now go and sweep the paint shop"
        user: dev
        hold: true
        actions: [{route: sweep, slots: {area: paint shop}}]
      - {say: "what's the ticket number you got", user: dev, must: [[M2071]]}
      - {say: "what job are you on right now", user: dev, must: [[paint shop]]}
      - {finish: true}

  - name: that_and_here
    kind: scene
    observations:
      - {entity: lena, type: user, attributes: {place: welding, looking_at: lathe}}
      - {entity: dev, type: user, attributes: {place: line 1, looking_at: yellow crate}}
      - {entity: sam, type: user, attributes: {place: paint shop, looking_at: oven}}
    events:
      - say: "put a ticket in for this one, urgent"
        user: lena
        actions: [{route: raise_ticket, slots: {machine: lathe, priority: urgent}}]
      - say: "bring that over here"
        user: dev
        actions: [{route: haul, slots: {load: yellow crate, destination: line 1}}]
      - {say: "can you run an inspection", user: sam, status: needs_input}
      - say: "the compressor"
        user: sam
        actions: [{route: inspect, slots: {machine: compressor}}]

  - name: other_frame_is_not_nearer
    kind: scene
    observations:
      - {entity: annex charger, type: place, attributes: {category: charger}, pose: {frame_id: annex, position: [1, 1, 0]}}
    events:
      - say: "go park yourself at the nearest charger"
        user: tess
        actions: [{route: drive_to, slots: {destination: south charger}}]

  - name: only_the_supervisor_says_yes
    kind: roles
    events:
      - {say: "switch off the conveyor quick", user: dev}
      - {say: "yes do it", user: dev}
      - {say: "right power the conveyor down", user: marek, status: needs_confirmation}
      - {say: "yes", user: dev}
      - say: "yes"
        user: marek
        actions: [{route: shut_down, slots: {machine: conveyor}}]

  - name: barred_step_comes_last
    kind: roles
    events:
      - {say: "drop the filters at welding then inspect the lathe", user: tess}
      - say: "take the hoses to line 1 and then inspect the oven"
        user: marek
        actions:
          - {route: haul, slots: {load: hoses, destination: line 1}}
          - {route: inspect, slots: {machine: oven}}

  - name: waiting_gives_no_role
    kind: roles
    events:
      - {say: "do a thermal scan on the compressor at 8:30 am", user: dev}
      - {say: "once the lathe is running go and inspect it", user: tess}
      - {observe: {entity: lathe, type: machine, attributes: {state: running}}}
      - {pass_s: 1860}
      - say: "have a look over the compressor for hot spots please"
        user: sam
        actions: [{route: inspect, slots: {machine: compressor}}]
