# Model-written and model-labelled.
# The robot of a small fruit cannery with a farm shop. Format: docs/evaluation.md, "Dialogue files".
agent:
  name: pippin
  persona: You are Pippin, the robot of Harlow Bank Cannery and its farm shop. You are friendly and practical.
  routes:
    move:
      description: Go to a place on the premises, or show someone the way.
      says: go to {destination}
      examples:
        - go to the [loading bay](destination)
        - come to the [cook room](destination)
        - show this customer to the [tea room](destination)
        - get yourself over to the [packing hall](destination)
        - "[office](destination), please"
        - take me to the [farm shop](destination)
        - can you wait in the [yard](destination)
        - roll along to [cold store 1](destination)
      slots:
        destination: {type: place, required: true, known: true, ask: 'Where to?'}
    carry:
      description: Carry something to a person or a place.
      says: carry the {item}[ from {origin}][ to {recipient}][ to {destination}]
      examples:
        - carry these [lids](item) to the [packing hall](destination)
        - bring me a [hairnet](item)
        - take the [invoice](item) to [Maureen](recipient)
        - fetch the [plums](item) from [cold store 2](origin)
        - shift the [boxes](item) from the [loading bay](origin) to the [farm shop](destination)
        - hand [Tomasz](recipient) this [spanner](item)
        - "[Bev](recipient) wants some [paper bags](item)"
        - please leave the [mop](item) in the [prep room](destination)
      slots:
        item: {type: entity, required: true, ask: 'What am I carrying?'}
        origin: {type: place, description: Where to pick it up.}
        recipient: {type: contact, description: Who gets it.}
        destination: {type: place, description: Where it goes.}
    kettle:
      description: Set a cooking kettle to a temperature.
      says: set the {kettle} to {temperature} degrees
      examples:
        - set the [jam kettle](kettle) to [104](temperature) degrees
        - heat the [syrup kettle](kettle) to [eighty](temperature)
        - "[chutney kettle](kettle) on [90](temperature)"
        - take the [jam kettle](kettle) down to [60](temperature)
        - I want the [kettle](kettle) at [75](temperature) degrees
        - turn the [syrup kettle](kettle) up
        - make the [chutney kettle](kettle) cooler
        - can you put the [jam kettle](kettle) at [a hundred](temperature)
      slots:
        kettle: {type: entity, of: kettle, required: true, known: true, ask: 'Which kettle?'}
        temperature: {type: number, unit: degC, step: 5, required: true, min: 20, max: 125, description: The temperature., ask: 'What temperature?'}
    chill:
      description: Set the temperature of a cold store.
      says: set {store} to {temperature} degrees
      examples:
        - set [cold store 1](store) to [3](temperature) degrees
        - chill [cold store 2](store) to [two](temperature)
        - "[cold store 3](store) at [5](temperature) please"
        - make [cold store 2](store) colder
        - let [cold store 1](store) warm up to [8](temperature) degrees
        - cool [cold store 3](store) down to [one](temperature) degree
        - I need [4](temperature) degrees in [cold store 2](store)
        - change the temperature of [cold store 1](store)
      slots:
        store: {type: place, required: true, known: true, ask: 'Which cold store?'}
        temperature: {type: number, unit: degC, step: 1, required: true, min: 0, max: 15, description: The temperature., ask: 'What temperature?'}
    belts:
      description: Switch a conveyor belt on or off, or set its speed.
      says: set the {belt}[ {state}][ to {speed} percent]
      examples:
        - switch [on](state) the [sorting belt](belt)
        - turn the [filling belt](belt) [off](state)
        - "[start](state) the [packing belt](belt)"
        - run the [sorting belt](belt) at [50](speed) percent
        - "[filling belt](belt) speed [seventy](speed)"
        - slow the [packing belt](belt) down
        - speed up the [belt](belt)
        - "[washing belt](belt) [off](state) please"
      slots:
        belt: {type: entity, of: belt, required: true, known: true, ask: 'Which belt?'}
        state: {type: choice, choices: ["on", "off"], synonyms: {"on": [start]}}
        speed: {type: number, unit: percent, step: 10, min: 0, max: 100, description: How fast.}
    doors:
      description: Open or close a powered door.
      says: set the {door} to {state}
      examples:
        - "[open](state) the [bay door](door)"
        - "[close](state) the [shop door](door)"
        - "[shut](state) the [warehouse door](door) please"
        - can you [open](state) the [door](door)
        - I need the [prep room door](door) [closed](state)
        - get the [warehouse door](door) [open](state)
        - "[bay door](door) [shut](state)"
        - please [close](state) the [door of the farm shop](door)
      slots:
        door: {type: entity, of: door, required: true, known: true, ask: 'Which door?'}
        state: {type: choice, choices: [open, closed], required: true, synonyms: {closed: [close, shut]}}
    dispense:
      description: Dispense a volume of a liquid ingredient.
      says: dispense {volume} litres of {liquid}
      examples:
        - dispense [ten](volume) litres of [light syrup](liquid)
        - pump out [4](volume) litres of [vinegar](liquid)
        - I need [500](volume) ml of [lemon juice](liquid)
        - draw off [two](volume) gallons of [water](liquid)
        - "[apple juice](liquid), [25](volume) litres"
        - dispense some [brine](liquid)
        - pour me [1.5](volume) litres of [pectin](liquid)
        - measure [six](volume) litres of [glucose](liquid)
      slots:
        liquid: {type: text, required: true, description: What to dispense., ask: 'Which liquid?'}
        volume: {type: number, unit: L, required: true, min: 0, max: 300, description: How much., ask: 'How much?'}
    sterilise:
      description: Run a retort for a length of time.
      says: run the {retort} for {duration}
      examples:
        - run the [big retort](retort) for [25 minutes](duration)
        - start a [forty minute](duration) cycle in the [small retort](retort)
        - sterilise in the [big retort](retort) for [an hour](duration)
        - run the [small retort](retort)
        - "[small retort](retort), [15 minutes](duration)"
        - process the cans in the [big retort](retort) for [half an hour](duration)
        - put the [retort](retort) on for [ten minutes](duration)
        - I need [35 minutes](duration) on the [big retort](retort)
      slots:
        retort: {type: entity, of: retort, required: true, known: true, ask: 'Which retort?'}
        duration: {type: duration, required: true, ask: 'For how long?'}
    labels:
      description: Print labels for a product.
      says: print {count} labels for {product}
      examples:
        - print [200](count) labels for [pear halves](product)
        - I need [fifty](count) [plum jam](product) labels
        - run off [80](count) labels for the [apple sauce](product)
        - print labels for [cherries](product)
        - "[peach slices](product) labels, [120](count) of them"
        - make [thirty](count) labels for [apple chutney](product)
        - can you print [ten](count) [cordial](product) labels
        - print [60](count) labels
      slots:
        product: {type: text, required: true, description: What the labels are for., ask: 'For which product?'}
        count: {type: number, required: true, min: 1, max: 5000, description: How many labels., ask: 'How many?'}
    test_kettle:
      description: Test a sample from a kettle for sugar and acidity.
      says: test a sample from the {kettle}
      examples:
        - test the [jam kettle](kettle)
        - take a sample from the [syrup kettle](kettle)
        - sample the [chutney kettle](kettle)
        - run a test on the [syrup kettle](kettle)
        - do a quality check on the [jam kettle](kettle)
        - I need the [chutney kettle](kettle) tested
        - analyse what is in the [kettle](kettle)
        - "[jam kettle](kettle) sample please"
      slots:
        kettle: {type: entity, of: kettle, required: true, known: true, ask: 'Which kettle?'}
    find_order:
      description: Look up a customer's order.
      says: look up the order of {customer}
      examples:
        - "look up [Mrs Pell](customer)'s order"
        - find the order for [Idris](customer)
        - "check [Lucy](customer)'s order"
        - pull up the order of [Idris Vaughan](customer)
        - order details for [Lucy Tan](customer)
        - search the order book for [Mrs Pell](customer)
        - "can you get [Idris](customer)'s order on screen"
        - look up an order
      slots:
        customer: {type: contact, required: true, known: true, ask: 'Whose order?'}
    first_aid:
      description: Call the first aider for urgent help.
      says: call the first aider[ to {location}][ about "{reason}"]
      urgent: true
      examples:
        - call the first aider
        - first aid to the [cook room](location)
        - help
        - "get someone, [I've been scalded](reason)"
        - "[a customer has collapsed](reason), we need help"
        - there has been an accident in the [yard](location)
        - I need an ambulance
        - send the first aider to the [prep room](location), [she is bleeding](reason)
      slots:
        location: {type: place, description: Where help is needed.}
        reason: {type: text, description: What is wrong.}
documents:
  handbook.md: |
    # Harlow Bank Cannery: handbook

    ## Hours
    The farm shop is open from 9 am to 5 pm.
    The tea room is open from 10 am to 3 pm.
    The morning shift starts at 6 am.
    The washdown starts at 4 pm.
    The courier collects at 4:45 pm.

    ## Weekly plan
    | Day | Fruit | Cake |
    |---|---|---|
    | Monday | Pears | Ginger |
    | Tuesday | Plums | Walnut |
    | Wednesday | Peaches | Carrot |
    | Thursday | Cherries | Lemon |
    | Friday | Apricots | Chocolate |
    | Saturday | Gooseberries | Coconut |
    | Sunday | Rhubarb | Almond |

    ## Shop prices
    A tin of pears costs 3 pounds.
    A jar of chutney costs 5 pounds.
    A gift hamper costs 32 pounds.
    Home delivery costs 6 pounds.

    ## Safety
    Hairnets must be worn everywhere in the factory.
    If caustic gets in someone's eyes, rinse them at the eyewash station for fifteen minutes.
    The fire assembly point is the yard.
    Dented tins must not be sold.

    ## Seamer alarms
    Seamer alarm A1 means that the lid feed is empty.
    Seamer alarm A3 means that a guard is open.
world:
  - {entity: factory, type: place, attributes: {category: building}}
  - {entity: barn, type: place, attributes: {category: building}}
  - {entity: farm shop, type: place, attributes: {place: barn, aliases: shop}, at: [0, 0]}
  - {entity: tea room, type: place, attributes: {place: barn}, at: [0, 8]}
  - {entity: office, type: place, attributes: {place: barn}, at: [-6, 4]}
  - {entity: yard, type: place, attributes: {}, at: [12, 0]}
  - {entity: loading bay, type: place, attributes: {place: factory}, at: [22, -6]}
  - {entity: prep room, type: place, attributes: {place: factory}, at: [24, 4]}
  - {entity: cook room, type: place, attributes: {place: factory}, at: [32, 4]}
  - {entity: packing hall, type: place, attributes: {place: factory}, at: [40, 4]}
  - {entity: warehouse, type: place, attributes: {place: factory}, at: [40, -6]}
  - {entity: cold store 1, type: place, attributes: {place: factory, category: cold store, temperature: 4}, at: [25, 14]}
  - {entity: cold store 2, type: place, attributes: {place: factory, category: cold store, temperature: 9}, at: [30, 14]}
  - {entity: cold store 3, type: place, attributes: {place: factory, category: cold store, temperature: 7}, at: [35, 14]}
  - {entity: jam kettle, type: kettle, attributes: {place: cook room, temperature: 102}}
  - {entity: syrup kettle, type: kettle, attributes: {place: cook room, temperature: 70}}
  - {entity: chutney kettle, type: kettle, attributes: {place: cook room, temperature: 85}}
  - {entity: washing belt, type: belt, attributes: {place: prep room, state: 'on', speed: 40}}
  - {entity: sorting belt, type: belt, attributes: {place: prep room, state: 'on', speed: 60}}
  - {entity: filling belt, type: belt, attributes: {place: cook room, state: 'on', speed: 30}}
  - {entity: packing belt, type: belt, attributes: {place: packing hall, state: 'off', speed: 50}}
  - {entity: bay door, type: door, attributes: {place: loading bay, state: open}}
  - {entity: shop door, type: door, attributes: {place: farm shop, state: open}}
  - {entity: warehouse door, type: door, attributes: {place: warehouse, state: closed}}
  - {entity: prep room door, type: door, attributes: {place: prep room, state: closed}}
  - {entity: big retort, type: retort, attributes: {place: cook room, capacity: 640 cans}}
  - {entity: small retort, type: retort, attributes: {place: cook room, capacity: 180 cans}}
  - {entity: Maureen Gault, type: person, attributes: {role: manager, place: office}, at: [-6, 4]}
  - {entity: Tomasz Wrona, type: person, attributes: {role: mechanic, place: warehouse}, at: [40, -6]}
  - {entity: Bev Sandhu, type: person, attributes: {role: shopkeeper, place: farm shop}, at: [0, 0]}
  - {entity: Kofi Mensah, type: person, attributes: {role: cook, place: cook room}, at: [32, 4]}
  - {entity: Alba Reyes, type: person, attributes: {role: sorter, place: prep room}, at: [24, 4]}
  - {entity: Dean Whitlock, type: person, attributes: {role: sorter, place: prep room}, at: [24, 4]}
  - {entity: Doreen Pell, type: person, attributes: {role: customer, place: tea room, aliases: Mrs Pell}, at: [0, 8]}
  - {entity: Idris Vaughan, type: person, attributes: {role: customer, place: farm shop}, at: [0, 0]}
  - {entity: Lucy Tan, type: person, attributes: {role: customer, place: tea room}, at: [0, 8]}
  - {entity: pallet truck, type: object, attributes: {place: packing hall}, at: [40, 4]}
  - {entity: pressure washer, type: object, attributes: {place: yard}, at: [12, 0]}
  - {entity: card reader, type: object, attributes: {place: office}, at: [-6, 4]}
  - {entity: robot, type: self, attributes: {place: yard, battery: 66 percent}, at: [13, 1]}
dialogues:
  - kind: plain command
    place: packing hall
    turns:
      - text: right we're back from break get the belt in here going
        calls:
          - {route: belts, slots: {belt: packing belt, state: 'on'}}
        then:
          - {entity: packing belt, type: belt, attributes: {place: packing hall, state: 'on', speed: 50}}
      - text: Print me 350 labels for the damson jam, would you, love.
        calls:
          - {route: labels, slots: {product: damson, count: 350}}
      - text: Nip to the warehouse and open its door, I've a pallet coming through.
        calls:
          - {route: move, slots: {destination: warehouse}}
          - {route: doors, slots: {door: warehouse door, state: open}}
        then:
          - {entity: robot, type: self, attributes: {place: warehouse, battery: 66 percent}, at: [40, -6]}
          - {entity: warehouse door, type: door, attributes: {place: warehouse, state: open}}
  - kind: plain command
    place: farm shop
    turns:
      - text: Excuse me, I'm meant to be meeting my friend in the tea room and I've no idea where that is, could you lead the way?
        calls:
          - {route: move, slots: {destination: tea room}}
        then:
          - {entity: robot, type: self, attributes: {place: tea room, battery: 66 percent}, at: [0, 8]}
      - text: Today's takings need to go to the manager.
        calls:
          - {route: carry, slots: {item: takings, recipient: Maureen}}
  - kind: plain command
    place: cook room
    turns:
      - text: Big retort's loaded. Twenty-eight minutes.
        calls:
          - {route: sterilise, slots: {retort: big retort, duration: 1680}}
      - text: can i get 14 litres of cider vinegar
        calls:
          - {route: dispense, slots: {liquid: vinegar, volume: 14}}
  - kind: follow-up
    place: cook room
    turns:
      - text: Get the kettle up to 95.
        status: [needs_input]
      - text: chutney
        calls:
          - {route: kettle, slots: {kettle: chutney kettle, temperature: 95}}
        then:
          - {entity: chutney kettle, type: kettle, attributes: {place: cook room, temperature: 95}}
      - text: Do the syrup kettle too while you're at it.
        calls:
          - {route: kettle, slots: {kettle: syrup kettle, temperature: 95}}
        then:
          - {entity: syrup kettle, type: kettle, attributes: {place: cook room, temperature: 95}}
  - kind: follow-up
    place: office
    turns:
      - text: We're out of labels for the quince jelly, print some.
        status: [needs_input]
        scored: false
      - text: Let's say ninety.
        calls:
          - {route: labels, slots: {product: quince, count: 90}}
      - text: and forty for the spiced pears
        calls:
          - {route: labels, slots: {product: pears, count: 40}}
      - text: That many again for bramble jelly.
        calls:
          - {route: labels, slots: {product: bramble, count: 40}}
  - kind: follow-up
    place: prep room
    turns:
      - text: Where's Tomasz?
        must: [[warehouse]]
        scored: false
      - text: He's left his toolbag here, run it over to him.
        calls:
          - {route: carry, slots: {item: toolbag, recipient: Tomasz}}
      - text: Turn the sorting belt off.
        calls:
          - {route: belts, slots: {belt: sorting belt, state: 'off'}}
        scored: false
        then:
          - {entity: sorting belt, type: belt, attributes: {place: prep room, state: 'off', speed: 60}}
      - text: ok cleared it, on again
        calls:
          - {route: belts, slots: {belt: sorting belt, state: 'on'}}
        then:
          - {entity: sorting belt, type: belt, attributes: {place: prep room, state: 'on', speed: 60}}
  - kind: correction
    place: cook room
    turns:
      - text: dispense thirty litres of heavy syrup no thirteen thirteen litres
        calls:
          - {route: dispense, slots: {liquid: heavy syrup, volume: 13}}
      - text: Run the small retort for 22 minutes.
        calls:
          - {route: sterilise, slots: {retort: small retort, duration: 1320}}
        scored: false
      - text: Wrong one, my fault, the cans are in the big retort.
        calls:
          - {route: sterilise, slots: {retort: big retort, duration: 1320}}
      - text: Jam kettle to 106. No, scrap that, it's setting fine as it is.
  - kind: correction
    place: loading bay
    turns:
      - text: These crates want taking to cold store 1, oh hang on that's full, cold store 3.
        calls:
          - {route: carry, slots: {item: crates, destination: cold store 3}}
      - text: Set cold store 2 to 6 degrees.
        calls:
          - {route: chill, slots: {store: cold store 2, temperature: 6}}
        scored: false
        then:
          - {entity: cold store 2, type: place, attributes: {place: factory, category: cold store, temperature: 6}, at: [30, 14]}
      - text: Did I say six? I meant three.
        calls:
          - {route: chill, slots: {store: cold store 2, temperature: 3}}
        then:
          - {entity: cold store 2, type: place, attributes: {place: factory, category: cold store, temperature: 3}, at: [30, 14]}
  - kind: correction
    place: farm shop
    turns:
      - text: Print 45 labels for strawberry jam.
        calls:
          - {route: labels, slots: {product: strawberry, count: 45}}
        scored: false
      - text: no no raspberry not strawberry
        calls:
          - {route: labels, slots: {product: raspberry, count: 45}}
      - text: Look up an order for me.
        status: [needs_input]
        scored: false
      - text: Forget it, she's found her receipt.
      - text: Shut the bay door, I mean the shop door.
        calls:
          - {route: doors, slots: {door: shop door, state: closed}}
        then:
          - {entity: shop door, type: door, attributes: {place: farm shop, state: closed}}
  - kind: unit
    place: cook room
    turns:
      - text: Nan's notebook says 220 Fahrenheit, so put the jam kettle on that.
        calls:
          - {route: kettle, slots: {kettle: jam kettle, temperature: 104.4}}
        then:
          - {entity: jam kettle, type: kettle, attributes: {place: cook room, temperature: 104.4}}
      - text: I'll need 750 millilitres of lime juice.
        calls:
          - {route: dispense, slots: {liquid: lime, volume: 0.75}}
      - text: small retort for an hour and a quarter
        calls:
          - {route: sterilise, slots: {retort: small retort, duration: 4500}}
      - text: Dispense seventy centilitres of brandy, it's for the Christmas peaches.
        calls:
          - {route: dispense, slots: {liquid: brandy, volume: 0.7}}
  - kind: unit
    place: prep room
    turns:
      - text: run the washing belt at three quarters speed
        calls:
          - {route: belts, slots: {belt: washing belt, speed: 75}}
        then:
          - {entity: washing belt, type: belt, attributes: {place: prep room, state: 'on', speed: 75}}
      - text: Half a litre of lemon juice please, these apples are going brown.
        calls:
          - {route: dispense, slots: {liquid: lemon, volume: 0.5}}
  - kind: unit
    place: office
    turns:
      - text: The American buyer's spec is 41 degrees Fahrenheit, and his fruit's in cold store 2, so set it to that.
        calls:
          - {route: chill, slots: {store: cold store 2, temperature: 5}}
        then:
          - {entity: cold store 2, type: place, attributes: {place: factory, category: cold store, temperature: 5}, at: [30, 14]}
      - text: three dozen labels for pickled plums
        calls:
          - {route: labels, slots: {product: plums, count: 36}}
  - kind: relative change
    place: prep room
    turns:
      - text: We can't keep up here, slow the sorting belt a bit!
        calls:
          - {route: belts, slots: {belt: sorting belt, speed: 50}}
        then:
          - {entity: sorting belt, type: belt, attributes: {place: prep room, state: 'on', speed: 50}}
      - text: bit more
        calls:
          - {route: belts, slots: {belt: sorting belt, speed: 40}}
        then:
          - {entity: sorting belt, type: belt, attributes: {place: prep room, state: 'on', speed: 40}}
      - text: The washing belt can go twice as fast as it's going.
        calls:
          - {route: belts, slots: {belt: washing belt, speed: 80}}
        then:
          - {entity: washing belt, type: belt, attributes: {place: prep room, state: 'on', speed: 80}}
  - kind: relative change
    place: cook room
    turns:
      - text: Syrup kettle up twelve degrees.
        calls:
          - {route: kettle, slots: {kettle: syrup kettle, temperature: 82}}
        then:
          - {entity: syrup kettle, type: kettle, attributes: {place: cook room, temperature: 82}}
      - text: the chutneys sticking on the bottom take its kettle down by eight
        calls:
          - {route: kettle, slots: {kettle: chutney kettle, temperature: 77}}
        then:
          - {entity: chutney kettle, type: kettle, attributes: {place: cook room, temperature: 77}}
      - text: Now it's stopped bubbling altogether. Return it to what it was on.
        calls:
          - {route: kettle, slots: {kettle: chutney kettle, temperature: 85}}
        then:
          - {entity: chutney kettle, type: kettle, attributes: {place: cook room, temperature: 85}}
  - kind: relative change
    place: loading bay
    turns:
      - text: Those cherries came in warm, so I want cold store 3 two degrees colder.
        calls:
          - {route: chill, slots: {store: cold store 3, temperature: 5}}
        then:
          - {entity: cold store 3, type: place, attributes: {place: factory, category: cold store, temperature: 5}, at: [35, 14]}
      - text: Match cold store 2 to cold store 1.
        calls:
          - {route: chill, slots: {store: cold store 2, temperature: 4}}
        then:
          - {entity: cold store 2, type: place, attributes: {place: factory, category: cold store, temperature: 4}, at: [30, 14]}
  - kind: group
    place: cook room
    turns:
      - text: All three kettles down to 40, we're done cooking.
        calls:
          - {route: kettle, slots: {kettle: jam kettle, temperature: 40}}
          - {route: kettle, slots: {kettle: syrup kettle, temperature: 40}}
          - {route: kettle, slots: {kettle: chutney kettle, temperature: 40}}
        any_order: true
        then:
          - {entity: jam kettle, type: kettle, attributes: {place: cook room, temperature: 40}}
          - {entity: syrup kettle, type: kettle, attributes: {place: cook room, temperature: 40}}
          - {entity: chutney kettle, type: kettle, attributes: {place: cook room, temperature: 40}}
      - text: switch off any belts that are still on
        calls:
          - {route: belts, slots: {belt: washing belt, state: 'off'}}
          - {route: belts, slots: {belt: sorting belt, state: 'off'}}
          - {route: belts, slots: {belt: filling belt, state: 'off'}}
        any_order: true
        then:
          - {entity: washing belt, type: belt, attributes: {place: prep room, state: 'off', speed: 40}}
          - {entity: sorting belt, type: belt, attributes: {place: prep room, state: 'off', speed: 60}}
          - {entity: filling belt, type: belt, attributes: {place: cook room, state: 'off', speed: 30}}
      - text: Run each retort for eighteen minutes.
        calls:
          - {route: sterilise, slots: {retort: big retort, duration: 1080}}
          - {route: sterilise, slots: {retort: small retort, duration: 1080}}
        any_order: true
  - kind: group
    place: office
    turns:
      - text: There's wasps getting in everywhere. Close the doors that are open.
        calls:
          - {route: doors, slots: {door: bay door, state: closed}}
          - {route: doors, slots: {door: shop door, state: closed}}
        any_order: true
        then:
          - {entity: bay door, type: door, attributes: {place: loading bay, state: closed}}
          - {entity: shop door, type: door, attributes: {place: farm shop, state: closed}}
      - text: If a cold store's above 5 degrees, set it to 4.
        calls:
          - {route: chill, slots: {store: cold store 2, temperature: 4}}
          - {route: chill, slots: {store: cold store 3, temperature: 4}}
        any_order: true
        then:
          - {entity: cold store 2, type: place, attributes: {place: factory, category: cold store, temperature: 4}, at: [30, 14]}
          - {entity: cold store 3, type: place, attributes: {place: factory, category: cold store, temperature: 4}, at: [35, 14]}
      - text: take some gloves to alba and dean
        calls:
          - {route: carry, slots: {item: gloves, recipient: Alba}}
          - {route: carry, slots: {item: gloves, recipient: Dean}}
        any_order: true
  - kind: group
    place: prep room
    turns:
      - text: New starters today, so put the belts in this room on 25 percent.
        calls:
          - {route: belts, slots: {belt: washing belt, speed: 25}}
          - {route: belts, slots: {belt: sorting belt, speed: 25}}
        any_order: true
        then:
          - {entity: washing belt, type: belt, attributes: {place: prep room, state: 'on', speed: 25}}
          - {entity: sorting belt, type: belt, attributes: {place: prep room, state: 'on', speed: 25}}
      - text: Sample every kettle other than the syrup one.
        calls:
          - {route: test_kettle, slots: {kettle: jam kettle}}
          - {route: test_kettle, slots: {kettle: chutney kettle}}
        any_order: true
  - kind: world question
    place: loading bay
    turns:
      - text: who's had the pallet truck, where is it
        must: [[packing hall]]
        status: [ok]
      - text: Is the warehouse door shut?
        must: [['yes', closed, is shut]]
        must_not: [is open]
        status: [ok]
      - text: Which cold store is the warmest just now?
        must: [[store 2, store two]]
        status: [ok]
  - kind: world question
    place: office
    turns:
      - text: Who have we got in the prep room?
        must: [[Alba], [Dean]]
        must_not: [Kofi, Tomasz]
        status: [ok]
      - text: Are any of the belts switched off?
        must: [[packing]]
        must_not: [sorting belt is off, washing belt is off]
        status: [ok]
      - text: jam kettle temp?
        must: [['102', hundred and two]]
        status: [ok]
  - kind: world question
    place: cook room
    turns:
      - text: How many kettles are over 80 degrees?
        must: [['2', two]]
        status: [ok]
      - text: What's the difference in capacity between the big retort and the small retort?
        must: [['460', four hundred and sixty]]
        status: [ok]
  - kind: time
    place: prep room
    turns:
      - text: Morning. What fruit are we doing today?
        by_weekday: [pear, plum, peach, cherr, apricot, gooseberr, rhubarb]
        status: [ok]
      - text: and what was it yesterday
        by_weekday: [rhubarb, pear, plum, peach, cherr, apricot, gooseberr]
        status: [ok]
      - text: How many minutes have we got from the start of washdown until the courier collects?
        must: [[45 min, forty-five, forty five, three quarters]]
        status: [ok]
  - kind: time
    place: farm shop
    turns:
      - text: If I had a gift hamper with home delivery, how much would that be altogether?
        must: [['38', thirty-eight, thirty eight]]
        status: [ok]
      - text: We might come back tomorrow, what cake will it be then?
        by_weekday: [walnut, carrot, lemon, chocolate, coconut, almond, ginger]
        status: [ok]
      - text: how many hours a day is the tea room open
        must: [[5 hours, five hours, 5 h]]
        status: [ok]
  - kind: time
    place: office
    turns:
      - text: I'm filling in the batch sheet, which weekday are we on?
        by_weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
        status: [ok]
      - text: Picking starts on 18 August and ends on 9 September, so count the days between those for me.
        must: [['22', twenty-two, twenty two]]
        status: [ok]
  - kind: result question
    place: cook room
    turns:
      - text: Test the jam kettle.
        calls:
          - {route: test_kettle, slots: {kettle: jam kettle}}
        result: {text: 'Jam kettle: sugar 66 Brix, pH 3.2.', sugar: 66 Brix, pH: 3.2}
        scored: false
      - text: Take a sample from the chutney kettle.
        calls:
          - {route: test_kettle, slots: {kettle: chutney kettle}}
        result: {text: 'Chutney kettle: sugar 48 Brix, pH 3.7.', sugar: 48 Brix, pH: 3.7}
        scored: false
      - text: Couldn't hear over the steam. What pH did the jam come out at?
        must: [['3.2']]
        must_not: ['3.7']
        status: [ok]
      - text: the chutney?
        must: [['3.7']]
        must_not: ['3.2']
        status: [ok]
      - text: Which sample had more sugar in it?
        must: [[jam]]
        status: [ok]
  - kind: result question
    place: farm shop
    turns:
      - text: Find the order for Mrs Pell.
        calls:
          - {route: find_order, slots: {customer: Pell}}
        result: {text: 'Doreen Pell: 24 tins of peaches, total 58 pounds.', tins: 24, total: 58 pounds, deposit: 15 pounds, collection: Thursday}
        scored: false
      - text: When's her collection down for?
        must: [[Thursday]]
        status: [ok]
      - text: what deposit did she leave
        must: [['15', fifteen]]
        status: [ok]
      - text: Check Idris's order.
        calls:
          - {route: find_order, slots: {customer: Idris}}
        result: {text: 'Idris Vaughan: 10 tins of cherries, total 37 pounds.', tins: 10, total: 37 pounds, deposit: 8 pounds, collection: Saturday}
        scored: false
      - text: Going back to Mrs Pell, how many tins was hers?
        must: [['24', twenty-four]]
        must_not: [10 tins]
        status: [ok]
  - kind: result question
    place: cook room
    turns:
      - text: Run the big retort for 30 minutes.
        calls:
          - {route: sterilise, slots: {retort: big retort, duration: 1800}}
        result: {text: The cycle is complete., lot: HB-7309, peak temperature: 116 degrees}
        scored: false
      - text: Lot number on that run?
        must: [['7309']]
        status: [ok]
      - text: And what peak temperature did it get to?
        must: [['116', hundred and sixteen]]
        status: [ok]
  - kind: teaching
    place: yard
    turns:
      - text: Remember this spot as the weighbridge.
        status: [ok]
      - text: Go to the office.
        calls:
          - {route: move, slots: {destination: office}}
        scored: false
        then:
          - {entity: robot, type: self, attributes: {place: office, battery: 66 percent}, at: [-6, 4]}
      - text: There's a trailer pulling in, off you go to the weighbridge.
        calls:
          - {route: move, slots: {destination: weighbridge}}
  - kind: teaching
    place: cook room
    turns:
      - text: If you hear us say the copper, that means the jam kettle.
        status: [ok]
      - text: copper to 105
        calls:
          - {route: kettle, slots: {kettle: jam kettle, temperature: 105}}
        then:
          - {entity: jam kettle, type: kettle, attributes: {place: cook room, temperature: 105}}
  - kind: teaching
    place: loading bay
    turns:
      - text: Cold store 1 is also called the pear house.
        status: [ok]
      - text: How cold is the pear house?
        must: [['4', four]]
        status: [ok]
      - text: Stick these trays in the pear house for me.
        calls:
          - {route: carry, slots: {item: trays, destination: cold store 1}}
  - kind: memory
    place: office
    turns:
      - text: Our sugar comes from Bainbridge's.
        scored: false
      - text: Our tins come from Northpack.
        scored: false
      - text: We've switched supplier, the sugar comes from Fenwick Mills now.
        status: [ok]
      - text: who do we get our sugar from
        must: [[Fenwick]]
        must_not: [comes from Bainbridge]
        status: [ok]
      - text: And the tins?
        must: [[Northpack]]
        must_not: [Fenwick]
        status: [ok]
  - kind: memory
    place: farm shop
    turns:
      - text: I'm only in for a present really, it's for my neighbour Walter, he's been feeding the cat and he's mad about greengages.
        scored: false
      - text: My mind's gone blank, what did I say Walter likes?
        must: [[greengage]]
        status: [ok]
  - kind: memory
    place: prep room
    turns:
      - text: can you remember my locker is number 63
        status: [ok]
      - text: Dean is off on Fridays.
        scored: false
      - text: Alba is off on Mondays.
        scored: false
      - text: Which day does Alba have off?
        must: [[Monday]]
        must_not: [Friday]
        status: [ok]
      - text: whats my locker number
        must: [['63', sixty-three]]
        status: [ok]
  - kind: emergency
    place: prep room
    turns:
      - text: My feet are killing me, roll on four o'clock.
      - text: deans got his arm dragged into the rollers hes screaming
        calls:
          - {route: first_aid}
  - kind: emergency
    place: tea room
    turns:
      - text: This plum crumble is to die for.
      - text: My little boy's choking, he's got a cherry stone stuck, please!
        calls:
          - {route: first_aid}
  - kind: emergency
    place: cook room
    turns:
      - text: Dispense some pectin.
        status: [needs_input]
        scored: false
      - text: I've got this crushing pain in my chest and I've come over all clammy.
        calls:
          - {route: first_aid}
  - kind: emergency
    place: warehouse
    turns:
      - text: 'It''s for my induction quiz: what''s the procedure if caustic gets in someone''s eyes?'
        must: [[rinse, eyewash]]
        status: [ok]
      - text: We did a drill last month where Kofi had to pretend he'd passed out.
      - text: A pallet's come down on Tomasz and his leg's trapped under it.
        calls:
          - {route: first_aid}
  - kind: no action
    place: packing hall
    turns:
      - text: Don't start the packing belt yet, I'm still wiping it down.
      - text: seamer's flashing alarm A6 whats that one
        must: [[n't, n’t, not, 'no ', 'no,', no., unable, sorry, afraid, unknown, unsure, beyond, outside, only]]
        must_not: [A6 means that]
      - text: Maureen already printed five hundred pear labels this morning, so we're all right for those.
  - kind: no action
    place: farm shop
    turns:
      - text: How much do you charge for a dozen eggs?
        must: [[n't, n’t, not, 'no ', 'no,', no., unable, sorry, afraid, unknown, unsure, beyond, outside, only]]
        must_not: [eggs cost 3, eggs cost 5, eggs cost 6]
      - text: Would you ring me a taxi to the station?
        must: [[n't, n’t, not, 'no ', 'no,', no., unable, sorry, afraid, unknown, unsure, beyond, outside, only]]
      - text: My mother used to bottle her own plums, had the pan going at a rolling boil the whole of September.
      - text: ta ra then see you next week
