# A robot with one base that many people share. The examples are model-written.
name: ward_robot
roles: {staff: [ada, ben], pharmacist: [cy]}
routes:
  deliver:
    description: Carry something to a place.
    uses: [base]
    examples:
      - bring [two](count) [saline bags](item) to [ward A](destination)
      - take these [swabs](item) to the [lab](destination)
      - could you carry the [lunch trolley](item) to [radiology](destination)
      - the [ICU](destination) needs [six](count) [blankets](item)
      - run the [charts](item) over to the [theatre](destination)
      - deliver [a box of gloves](item) to [ward C](destination) please
      - we need [three](count) [drip stands](item) in the [day room](destination)
      - move the [wheelchair](item) to the [clinic](destination)
      - get [ten](count) [towels](item) to the [laundry](destination)
      - bring me a [thermometer](item)
    slots:
      item: {type: entity, required: true}
      count: {type: number, default: 1}
      destination: {type: place, required: true}
  go_to:
    description: Drive to a place.
    uses: [base]
    examples:
      - go to the [pharmacy](destination)
      - head over to [ward A](destination)
      - could you drive to the [lobby](destination)
      - make your way to [radiology](destination)
      - come to the [nurses' station](destination) please
      - you are wanted in the [theatre](destination)
      - come over here please
      - move to the [lifts](destination)
      - drive down to the [laundry](destination)
    slots:
      destination: {type: place, required: true}
  disinfect:
    description: Disinfect a room with ultraviolet light.
    uses: [base, lamp]
    roles: [staff]
    confirm: true
    examples:
      - disinfect the [theatre](room)
      - sterilise [ward C](room) please
      - give the [clinic](room) a UV treatment
      - could you disinfect the [day room](room)
      - run the ultraviolet lamp in the [lab](room)
    slots:
      room: {type: place, required: true}
  order:
    description: Order stock from the supplier.
    uses: [phone]
    backend: {type: http, url: "http://127.0.0.1:8099/order"}
    examples:
      - order [twenty](count) [masks](item)
      - please order more [gauze](item)
      - could you order [five](count) [catheters](item) from the supplier
      - reorder the [syringes](item)
      - place an order for [ten](count) [aprons](item)
    slots:
      item: {type: entity, required: true}
      count: {type: number, default: 1}
  chime:
    description: Sound the chime.
    examples: [sound the chime, ring your bell, play the chime please, give us a chime, chime now]
goals:
  recharge:
    when: {entity: battery, attribute: level, below: 0.1}
    priority: 90
    do: [{route: go_to, slots: {destination: charger}}]
