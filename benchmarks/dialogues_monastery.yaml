# Model-written and model-labelled.
# The robot of a monastery's guesthouse and workshops. Format: docs/evaluation.md, "Dialogue files".
agent:
  name: bede
  persona: You are Bede, the robot of the guesthouse and workshops of Thornwell Abbey. You are courteous and sparing with words.
  routes:
    go_to:
      description: Drive to a place in the abbey.
      says: go to {destination}
      examples:
        - go to the [refectory](destination)
        - please come to the [bindery](destination)
        - lead me to the [chapel](destination)
        - make your way to [room 3](destination)
        - "you are wanted in the [parlour](destination)"
        - return to the [lodge](destination)
        - show our guest to the [library](destination)
        - could you wait in the [cloister](destination)
      slots:
        destination: {type: place, required: true, known: true, ask: 'Where shall I go?'}
    bring:
      description: Carry something to a person or a place.
      says: bring the {item}[ from {origin}][ to {recipient}][ to {destination}]
      examples:
        - take this [letter](item) to [Brother Aidan](recipient)
        - bring me a [pillow](item)
        - carry the [candles](item) to the [chapel](destination)
        - fetch the [bread](item) from the [bakery](origin)
        - collect the [bowls](item) from the [pottery](origin) and leave them in the [refectory](destination)
        - give [Helen](recipient) her [key](item)
        - "[Father Gregory](recipient) would like the [ledger](item)"
        - could you drop some [soap](item) in [room 2](destination)
      slots:
        item: {type: entity, required: true, ask: 'What shall I bring?'}
        origin: {type: place, description: Where to collect it.}
        recipient: {type: contact, description: Who gets it.}
        destination: {type: place, description: Where to bring it.}
    lamps:
      description: Switch or dim a lamp.
      says: set the {lamp}[ {state}][ to {brightness} percent]
      examples:
        - turn [on](state) the [library lamp](lamp)
        - put the [parlour lamp](lamp) [out](state)
        - "[bindery lamp](lamp) [off](state)"
        - dim the [chapel lamp](lamp) to [15](brightness) percent
        - switch the [light in room 2](lamp) [on](state)
        - may I have the [lamp](lamp) at [seventy](brightness) percent
        - brighten the [refectory lamp](lamp)
        - please switch [off](state) the [light](lamp)
      slots:
        lamp: {type: entity, of: light, required: true, known: true, ask: 'Which lamp?'}
        state: {type: choice, choices: ["on", "off"], synonyms: {"off": [out]}}
        brightness: {type: number, unit: percent, step: 10, min: 0, max: 100, description: How bright.}
    heating:
      description: Set the heating of a room to a temperature.
      says: set the heating in {room} to {temperature} degrees
      examples:
        - heat [room 1](room) to [19](temperature) degrees
        - set the [parlour](room) to [twenty](temperature)
        - put the radiator in the [library](room) on [18](temperature)
        - thermostat at [seventeen](temperature) degrees please
        - make the [bindery](room) warmer
        - turn the heating down in the [refectory](room)
        - we should like [16.5](temperature) degrees in the [chapel](room)
        - warm [room 4](room) up to [21](temperature)
      slots:
        room: {type: place, required: true, known: true, ask: 'In which room?'}
        temperature: {type: number, unit: degC, step: 1, required: true, min: 8, max: 26, description: The temperature., ask: 'To what temperature?'}
    oven:
      description: Set an oven to a temperature.
      says: set the {oven} to {temperature} degrees
      examples:
        - set the [bread oven](oven) to [230](temperature) degrees
        - preheat the [pastry oven](oven) to [170](temperature)
        - "[bread oven](oven) at [two hundred](temperature) please"
        - bring the [pastry oven](oven) down to [150](temperature) degrees
        - I need the [oven](oven) on [190](temperature)
        - make the [bread oven](oven) hotter
        - turn the [pastry oven](oven) down
        - get the [bread oven](oven) up to [250](temperature)
      slots:
        oven: {type: entity, of: oven, required: true, known: true, ask: 'Which oven?'}
        temperature: {type: number, unit: degC, step: 10, required: true, min: 30, max: 300, description: The temperature., ask: 'How hot?'}
    weigh_out:
      description: Weigh out an amount of a material from the stores.
      says: weigh out {weight} kilograms of {material}
      examples:
        - weigh out [five](weight) kilos of [flour](material)
        - I need [300](weight) grams of [salt](material) weighed
        - measure out [2](weight) kg of [beeswax](material)
        - weigh me [three](weight) pounds of [clay](material)
        - "[oats](material), [1.5](weight) kilograms, please"
        - weigh some [sugar](material)
        - put [ten](weight) kilos of [barley](material) on the scales
        - could you portion [750](weight) g of [raisins](material)
      slots:
        material: {type: text, required: true, description: What to weigh., ask: 'Of what?'}
        weight: {type: number, unit: kg, required: true, min: 0, max: 50, description: How much., ask: 'How much?'}
    water:
      description: Water a garden bed for a length of time.
      says: water the {bed} for {duration}
      examples:
        - water the [herb bed](bed) for [ten minutes](duration)
        - give the [rose bed](bed) [20 minutes](duration) of water
        - run the sprinkler on the [bean bed](bed) for [an hour](duration)
        - please water the [rose bed](bed)
        - irrigate the [bean bed](bed) for [five minutes](duration)
        - "[25 minutes](duration) of watering for the [herb bed](bed)"
        - soak the [rose bed](bed) for [half an hour](duration)
        - the [herb bed](bed) needs watering for [8 minutes](duration)
      slots:
        bed: {type: entity, of: bed, required: true, known: true, ask: 'Which bed?'}
        duration: {type: duration, required: true, ask: 'For how long?'}
    windows:
      description: Open or close a window.
      says: set the {window} to {state}
      examples:
        - "[open](state) the [bakery window](window)"
        - "[close](state) the [library window](window)"
        - would you [shut](state) the [window](window)
        - please [open](state) the [window in the pottery](window)
        - I want the [bindery window](window) [closed](state)
        - "[shut](state) the [pottery window](window) for me"
        - can we have the [library window](window) [open](state)
        - get the [bakery window](window) [shut](state)
      slots:
        window: {type: entity, of: window, required: true, known: true, ask: 'Which window?'}
        state: {type: choice, choices: [open, closed], required: true, synonyms: {closed: [close, shut]}}
    booking:
      description: "Look up a guest's booking in the register."
      says: look up the booking of {guest}
      examples:
        - "look up [Helen](guest)'s booking"
        - find the reservation for [Mr Adeyemi](guest)
        - check the register for [Ingrid](guest)
        - "read me [Marco](guest)'s booking details"
        - open the booking of [Helen Marsh](guest)
        - "I need [Ingrid Dahl](guest)'s reservation"
        - show the register entry for [Marco Ferri](guest)
        - booking for [Mr Adeyemi](guest), please
      slots:
        guest: {type: contact, required: true, known: true, ask: 'Whose booking?'}
    count_stock:
      description: Count the stock of a product of the workshops.
      says: count the stock of {product}
      examples:
        - count the [candles](product) in stock
        - do a stock check on [honey](product)
        - check our stock of [notebooks](product)
        - take stock of the [mugs](product)
        - run an inventory of the [incense](product)
        - stock count for [marmalade](product) please
        - go through the shelves and count the [rosaries](product)
        - I need a stocktake of the [fruit cakes](product)
      slots:
        product: {type: text, required: true, description: What to count., ask: 'Which product?'}
    remind:
      description: Set a reminder for someone at a time.
      says: remind {person} to {message} at {time}
      examples:
        - remind me to [ring the bell](message) [at noon](time)
        - remind [Brother Luke](person) [at 4 pm](time) to [cover the clay](message)
        - "[tomorrow at 7](time) remind me to [strip the bed](message)"
        - set a reminder [in forty minutes](time) to [turn the loaves](message)
        - remind me about [choir practice](message)
        - give [Helen](person) a reminder about [her train](message) [on Monday at 9 am](time)
        - "see that I don't forget [the post](message) [at half past two](time)"
        - prompt [Marco](person) [at 8 pm](time) to [return his key](message)
      slots:
        person: {type: contact, description: Who is reminded.}
        message: {type: text, required: true, ask: 'What about?'}
        time: {type: datetime, required: true, ask: 'When?'}
    call_infirmarian:
      description: Call the infirmarian for urgent help.
      says: call the infirmarian[ to {room}][ about "{reason}"]
      urgent: true
      examples:
        - call the infirmarian
        - we need first aid in the [pottery](room)
        - "get help, [I have cut myself](reason)"
        - somebody help
        - "[a guest has fainted](reason), fetch someone"
        - send the infirmarian to [room 2](room)
        - I need a doctor, [I feel very ill](reason)
        - summon help to the [cloister](room) because [he has had a fall](reason)
      slots:
        room: {type: place, description: Where help is needed.}
        reason: {type: text, description: What is wrong.}
documents:
  guest-notes.md: |
    # Thornwell Abbey: notes for guests

    ## Services
    Lauds is at 6:30 am in the chapel.
    Mass is at 9 am in the chapel.
    Vespers is at 5:30 pm in the chapel.
    Compline is at 8 pm in the chapel.

    ## The house
    The library is open from 10 am to 4 pm.
    Meals are taken in silence in the refectory.
    Guests may not enter the monks' enclosure.
    Mobile phones may be used only in the parlour.

    ## The week
    | Day | Dinner | Class |
    |---|---|---|
    | Monday | Barley stew | Calligraphy |
    | Tuesday | Onion tart | Bookbinding |
    | Wednesday | Lentil bake | Plainchant |
    | Thursday | Chicken casserole | Beekeeping |
    | Friday | Smoked haddock | Icon painting |
    | Saturday | Macaroni cheese | Basket weaving |
    | Sunday | Roast pork | Gardening |

    ## Prices
    A night in the guesthouse costs 55 pounds.
    A class costs 18 pounds.
    A jar of honey costs 7 pounds.

    ## Safety
    If someone is burned, cool the burn under running water for twenty minutes and call the infirmarian.
    If the fire bell rings, gather in the orchard.
    Oven fault F2 means that the door is ajar.
    Oven fault F4 means that the probe has failed.
world:
  - {entity: guesthouse, type: place, attributes: {category: building}}
  - {entity: workshop wing, type: place, attributes: {category: building, aliases: workshops}}
  - {entity: lodge, type: place, attributes: {}, at: [0, 0]}
  - {entity: cloister, type: place, attributes: {}, at: [6, 6]}
  - {entity: garden, type: place, attributes: {}, at: [6, -12]}
  - {entity: chapel, type: place, attributes: {temperature: 13}, at: [6, 18]}
  - {entity: refectory, type: place, attributes: {place: guesthouse, temperature: 18}, at: [-6, 4]}
  - {entity: parlour, type: place, attributes: {place: guesthouse, temperature: 21}, at: [-6, 9]}
  - {entity: library, type: place, attributes: {place: guesthouse, temperature: 17}, at: [-6, 14]}
  - {entity: room 1, type: place, attributes: {place: guesthouse, category: bedroom, temperature: 19}, at: [-14, 4]}
  - {entity: room 2, type: place, attributes: {place: guesthouse, category: bedroom, temperature: 16}, at: [-14, 8]}
  - {entity: room 3, type: place, attributes: {place: guesthouse, category: bedroom, temperature: 20}, at: [-14, 12]}
  - {entity: room 4, type: place, attributes: {place: guesthouse, category: bedroom, temperature: 15}, at: [-14, 16]}
  - {entity: bakery, type: place, attributes: {place: workshop wing, category: workshop, temperature: 24}, at: [18, 2]}
  - {entity: pottery, type: place, attributes: {place: workshop wing, category: workshop, temperature: 14}, at: [18, 8]}
  - {entity: bindery, type: place, attributes: {place: workshop wing, category: workshop, temperature: 18}, at: [18, 14]}
  - {entity: chapel lamp, type: light, attributes: {place: chapel, state: 'on', brightness: 20}}
  - {entity: refectory lamp, type: light, attributes: {place: refectory, state: 'on', brightness: 80}}
  - {entity: parlour lamp, type: light, attributes: {place: parlour, state: 'on', brightness: 60}}
  - {entity: library lamp, type: light, attributes: {place: library, state: 'off', brightness: 0}}
  - {entity: room 1 lamp, type: light, attributes: {place: room 1, state: 'on', brightness: 50}}
  - {entity: room 2 lamp, type: light, attributes: {place: room 2, state: 'on', brightness: 70}}
  - {entity: room 3 lamp, type: light, attributes: {place: room 3, state: 'on', brightness: 40}}
  - {entity: room 4 lamp, type: light, attributes: {place: room 4, state: 'off', brightness: 0}}
  - {entity: bakery lamp, type: light, attributes: {place: bakery, state: 'on', brightness: 100}}
  - {entity: pottery lamp, type: light, attributes: {place: pottery, state: 'on', brightness: 90}}
  - {entity: bindery lamp, type: light, attributes: {place: bindery, state: 'on', brightness: 60}}
  - {entity: bakery window, type: window, attributes: {place: bakery, state: open}}
  - {entity: pottery window, type: window, attributes: {place: pottery, state: open}}
  - {entity: bindery window, type: window, attributes: {place: bindery, state: closed}}
  - {entity: library window, type: window, attributes: {place: library, state: closed}}
  - {entity: bread oven, type: oven, attributes: {place: bakery, temperature: 220}}
  - {entity: pastry oven, type: oven, attributes: {place: bakery, temperature: 160}}
  - {entity: herb bed, type: bed, attributes: {place: garden, moisture: 42}}
  - {entity: rose bed, type: bed, attributes: {place: garden, moisture: 55}}
  - {entity: bean bed, type: bed, attributes: {place: garden, moisture: 23}}
  - {entity: Father Gregory, type: person, attributes: {role: guestmaster, place: lodge}, at: [0, 0]}
  - {entity: Brother Aidan, type: person, attributes: {role: baker, place: bakery}, at: [18, 2]}
  - {entity: Brother Luke, type: person, attributes: {role: potter, place: pottery}, at: [18, 8]}
  - {entity: Brother Simeon, type: person, attributes: {role: bookbinder, place: chapel}, at: [6, 18]}
  - {entity: Helen Marsh, type: person, attributes: {role: guest, room: room 1, place: parlour}, at: [-6, 9]}
  - {entity: Samuel Adeyemi, type: person, attributes: {role: guest, room: room 2, place: room 2, aliases: Mr Adeyemi}, at: [-14, 8]}
  - {entity: Ingrid Dahl, type: person, attributes: {role: guest, room: room 3, place: parlour}, at: [-6, 9]}
  - {entity: Marco Ferri, type: person, attributes: {role: guest, room: room 4, place: garden}, at: [6, -12]}
  - {entity: stepladder, type: object, attributes: {place: bindery}, at: [18, 14]}
  - {entity: handcart, type: object, attributes: {place: garden}, at: [6, -12]}
  - {entity: tea urn, type: object, attributes: {place: refectory}, at: [-6, 4]}
  - {entity: sewing box, type: object, attributes: {place: library}, at: [-6, 14]}
  - {entity: robot, type: self, attributes: {place: cloister, battery: 58 percent}, at: [5, 7]}
dialogues:
  - kind: plain command
    place: library
    turns:
      - text: I can hardly see the page. Might I have the lamp on?
        calls:
          - {route: lamps, slots: {lamp: library lamp, state: 'on'}}
        then:
          - {entity: library lamp, type: light, attributes: {place: library, state: 'on', brightness: 80}}
      - text: Sorry, I'm new and hopelessly lost, which way's the refectory? Could you take me?
        calls:
          - {route: go_to, slots: {destination: refectory}}
        then:
          - {entity: robot, type: self, attributes: {place: refectory, battery: 58 percent}, at: [-6, 4]}
      - text: remind me at ten past five this afternoon to walk over for vespers
        calls:
          - {route: remind, slots: {message: vespers, time: 'T17:10'}}
  - kind: plain command
    place: lodge
    turns:
      - text: Bede, be so good as to take a hot water bottle to Ingrid's room.
        calls:
          - {route: bring, slots: {item: bottle, destination: room 3}}
      - text: this parcel's for the potter, would you take it to him
        calls:
          - {route: bring, slots: {item: parcel, recipient: Luke}}
      - text: Go along to the bindery and open the window there.
        calls:
          - {route: go_to, slots: {destination: bindery}}
          - {route: windows, slots: {window: bindery window, state: open}}
        then:
          - {entity: robot, type: self, attributes: {place: bindery, battery: 58 percent}, at: [18, 14]}
          - {entity: bindery window, type: window, attributes: {place: bindery, state: open}}
  - kind: plain command
    place: garden
    turns:
      - text: Whichever bed is driest, give it twelve minutes of water.
        calls:
          - {route: water, slots: {bed: bean bed, duration: 720}}
  - kind: follow-up
    place: bakery
    turns:
      - text: Weigh out four kilos of rye flour.
        calls:
          - {route: weigh_out, slots: {material: rye, weight: 4}}
        scored: false
      - text: And the same of spelt.
        calls:
          - {route: weigh_out, slots: {material: spelt, weight: 4}}
      - text: Put the oven on 210.
        status: [needs_input]
      - text: the bread one
        calls:
          - {route: oven, slots: {oven: bread oven, temperature: 210}}
        then:
          - {entity: bread oven, type: oven, attributes: {place: bakery, temperature: 210}}
  - kind: follow-up
    place: garden
    turns:
      - text: Would you water the herb bed?
        status: [needs_input]
        scored: false
      - text: Oh, six minutes or so.
        calls:
          - {route: water, slots: {bed: herb bed, duration: 360}}
      - text: then the rose bed
        calls:
          - {route: water, slots: {bed: rose bed, duration: 360}}
  - kind: follow-up
    place: lodge
    turns:
      - text: Where's Brother Simeon at present?
        must: [[chapel]]
        scored: false
      - text: Take him these spectacles, then.
        calls:
          - {route: bring, slots: {item: spectacles, recipient: Simeon}}
      - text: Put out the refectory lamp.
        calls:
          - {route: lamps, slots: {lamp: refectory lamp, state: 'off'}}
        then:
          - {entity: refectory lamp, type: light, attributes: {place: refectory, state: 'off', brightness: 0}}
        scored: false
      - text: Likewise the parlour.
        calls:
          - {route: lamps, slots: {lamp: parlour lamp, state: 'off'}}
        then:
          - {entity: parlour lamp, type: light, attributes: {place: parlour, state: 'off', brightness: 0}}
      - text: Oh dear, there are people in there. Switch it back on.
        calls:
          - {route: lamps, slots: {lamp: parlour lamp, state: 'on'}}
        then:
          - {entity: parlour lamp, type: light, attributes: {place: parlour, state: 'on', brightness: 80}}
  - kind: correction
    place: pottery
    turns:
      - text: weigh me eight kilos of stoneware no sorry porcelain
        calls:
          - {route: weigh_out, slots: {material: porcelain, weight: 8}}
      - text: Take this jug to the parlour, or rather to the refectory.
        calls:
          - {route: bring, slots: {item: jug, destination: refectory}}
      - text: Shut the window, would you... no, on second thoughts leave it, the glaze stinks.
  - kind: correction
    place: lodge
    turns:
      - text: Warm room 2 to 20 degrees.
        calls:
          - {route: heating, slots: {room: room 2, temperature: 20}}
        then:
          - {entity: room 2, type: place, attributes: {place: guesthouse, category: bedroom, temperature: 20}, at: [-14, 8]}
        scored: false
      - text: Forgive me, I meant room 4.
        calls:
          - {route: heating, slots: {room: room 4, temperature: 20}}
        then:
          - {entity: room 4, type: place, attributes: {place: guesthouse, category: bedroom, temperature: 20}, at: [-14, 16]}
      - text: Remind Marco at 3 pm to see the abbot.
        calls:
          - {route: remind, slots: {person: Marco, message: abbot, time: 'T15:00'}}
        scored: false
      - text: No, it's at half past three, I misread the diary.
        calls:
          - {route: remind, slots: {person: Marco, message: abbot, time: 'T15:30'}}
  - kind: correction
    place: bakery
    turns:
      - text: pastry oven to one ninety um no make it 175
        calls:
          - {route: oven, slots: {oven: pastry oven, temperature: 175}}
        then:
          - {entity: pastry oven, type: oven, attributes: {place: bakery, temperature: 175}}
      - text: I want some currants weighed out.
        status: [needs_input]
        scored: false
      - text: Never mind, there's an open bag here.
      - text: Close the bakery window and put the lamp out, no, keep the lamp on.
        calls:
          - {route: windows, slots: {window: bakery window, state: closed}}
        then:
          - {entity: bakery window, type: window, attributes: {place: bakery, state: closed}}
  - kind: unit
    place: bakery
    turns:
      - text: It's Brother Cuthbert's old recipe, so weigh out seven pounds of wholemeal.
        calls:
          - {route: weigh_out, slots: {material: wholemeal, weight: 3.175}}
      - text: and twelve ounces of butter
        calls:
          - {route: weigh_out, slots: {material: butter, weight: 0.3402}}
      - text: He has the pastry oven at 375 Fahrenheit, so set it to that.
        calls:
          - {route: oven, slots: {oven: pastry oven, temperature: 190.6}}
        then:
          - {entity: pastry oven, type: oven, attributes: {place: bakery, temperature: 190.6}}
  - kind: unit
    place: pottery
    turns:
      - text: Measure out two hundred and fifty grams of feldspar.
        calls:
          - {route: weigh_out, slots: {material: feldspar, weight: 0.25}}
      - text: I'll want a kilo and a quarter of grog weighed too.
        calls:
          - {route: weigh_out, slots: {material: grog, weight: 1.25}}
      - text: lamp down to a quarter please
        calls:
          - {route: lamps, slots: {lamp: pottery lamp, brightness: 25}}
        then:
          - {entity: pottery lamp, type: light, attributes: {place: pottery, state: 'on', brightness: 25}}
  - kind: unit
    place: garden
    turns:
      - text: Let the bean bed have three quarters of an hour with the sprinkler.
        calls:
          - {route: water, slots: {bed: bean bed, duration: 2700}}
      - text: water the herb bed for just ninety seconds
        calls:
          - {route: water, slots: {bed: herb bed, duration: 90}}
  - kind: relative change
    place: room 2
    turns:
      - text: These stone walls are perishing. Could I have it three degrees warmer?
        calls:
          - {route: heating, slots: {room: room 2, temperature: 19}}
        then:
          - {entity: room 2, type: place, attributes: {place: guesthouse, category: bedroom, temperature: 19}, at: [-14, 8]}
      - text: Turn the lamp down a touch, I'd like to pray.
        calls:
          - {route: lamps, slots: {lamp: room 2 lamp, brightness: 60}}
        then:
          - {entity: room 2 lamp, type: light, attributes: {place: room 2, state: 'on', brightness: 60}}
      - text: a touch lower still
        calls:
          - {route: lamps, slots: {lamp: room 2 lamp, brightness: 50}}
        then:
          - {entity: room 2 lamp, type: light, attributes: {place: room 2, state: 'on', brightness: 50}}
  - kind: relative change
    place: bakery
    turns:
      - text: The crusts are catching, drop the bread oven by fifteen degrees.
        calls:
          - {route: oven, slots: {oven: bread oven, temperature: 205}}
        then:
          - {entity: bread oven, type: oven, attributes: {place: bakery, temperature: 205}}
      - text: That batch is out, so put it back as it was.
        calls:
          - {route: oven, slots: {oven: bread oven, temperature: 220}}
        then:
          - {entity: bread oven, type: oven, attributes: {place: bakery, temperature: 220}}
      - text: pastry oven a bit hotter
        calls:
          - {route: oven, slots: {oven: pastry oven, temperature: 170}}
        then:
          - {entity: pastry oven, type: oven, attributes: {place: bakery, temperature: 170}}
  - kind: relative change
    place: lodge
    turns:
      - text: Halve the brightness of the refectory lamp.
        calls:
          - {route: lamps, slots: {lamp: refectory lamp, brightness: 40}}
        then:
          - {entity: refectory lamp, type: light, attributes: {place: refectory, state: 'on', brightness: 40}}
      - text: Raise the heating in Marco's room by four degrees before he comes in.
        calls:
          - {route: heating, slots: {room: room 4, temperature: 19}}
        then:
          - {entity: room 4, type: place, attributes: {place: guesthouse, category: bedroom, temperature: 19}, at: [-14, 16]}
  - kind: group
    place: cloister
    turns:
      - text: Work's over for the day. Put out all the lamps in the workshop wing.
        calls:
          - {route: lamps, slots: {lamp: bakery lamp, state: 'off'}}
          - {route: lamps, slots: {lamp: pottery lamp, state: 'off'}}
          - {route: lamps, slots: {lamp: bindery lamp, state: 'off'}}
        any_order: true
        then:
          - {entity: bakery lamp, type: light, attributes: {place: bakery, state: 'off', brightness: 0}}
          - {entity: pottery lamp, type: light, attributes: {place: pottery, state: 'off', brightness: 0}}
          - {entity: bindery lamp, type: light, attributes: {place: bindery, state: 'off', brightness: 0}}
      - text: it's coming on to rain, close whatever windows are open
        calls:
          - {route: windows, slots: {window: bakery window, state: closed}}
          - {route: windows, slots: {window: pottery window, state: closed}}
        any_order: true
        then:
          - {entity: bakery window, type: window, attributes: {place: bakery, state: closed}}
          - {entity: pottery window, type: window, attributes: {place: pottery, state: closed}}
      - text: Set all the bedrooms to 18 apart from Helen's.
        calls:
          - {route: heating, slots: {room: room 2, temperature: 18}}
          - {route: heating, slots: {room: room 3, temperature: 18}}
          - {route: heating, slots: {room: room 4, temperature: 18}}
        any_order: true
        then:
          - {entity: room 2, type: place, attributes: {place: guesthouse, category: bedroom, temperature: 18}, at: [-14, 8]}
          - {entity: room 3, type: place, attributes: {place: guesthouse, category: bedroom, temperature: 18}, at: [-14, 12]}
          - {entity: room 4, type: place, attributes: {place: guesthouse, category: bedroom, temperature: 18}, at: [-14, 16]}
  - kind: group
    place: lodge
    turns:
      - text: Every guest is to have a psalter, would you take them round?
        calls:
          - {route: bring, slots: {item: psalter, recipient: Helen}}
          - {route: bring, slots: {item: psalter, recipient: Adeyemi}}
          - {route: bring, slots: {item: psalter, recipient: Ingrid}}
          - {route: bring, slots: {item: psalter, recipient: Marco}}
        any_order: true
      - text: Heat any bedroom that's below 17 to 19.
        calls:
          - {route: heating, slots: {room: room 2, temperature: 19}}
          - {route: heating, slots: {room: room 4, temperature: 19}}
        any_order: true
        then:
          - {entity: room 2, type: place, attributes: {place: guesthouse, category: bedroom, temperature: 19}, at: [-14, 8]}
          - {entity: room 4, type: place, attributes: {place: guesthouse, category: bedroom, temperature: 19}, at: [-14, 16]}
      - text: lamps in rooms one and three to thirty percent
        calls:
          - {route: lamps, slots: {lamp: room 1 lamp, brightness: 30}}
          - {route: lamps, slots: {lamp: room 3 lamp, brightness: 30}}
        any_order: true
        then:
          - {entity: room 1 lamp, type: light, attributes: {place: room 1, state: 'on', brightness: 30}}
          - {entity: room 3 lamp, type: light, attributes: {place: room 3, state: 'on', brightness: 30}}
  - kind: group
    place: bakery
    turns:
      - text: Both ovens to 180, please.
        calls:
          - {route: oven, slots: {oven: bread oven, temperature: 180}}
          - {route: oven, slots: {oven: pastry oven, temperature: 180}}
        any_order: true
        then:
          - {entity: bread oven, type: oven, attributes: {place: bakery, temperature: 180}}
          - {entity: pastry oven, type: oven, attributes: {place: bakery, temperature: 180}}
      - text: Water all the beds but the rose bed for a quarter of an hour.
        calls:
          - {route: water, slots: {bed: herb bed, duration: 900}}
          - {route: water, slots: {bed: bean bed, duration: 900}}
        any_order: true
  - kind: world question
    place: lodge
    turns:
      - text: Is anyone sitting in the parlour?
        must: [[Helen], [Ingrid]]
        must_not: [Marco, Adeyemi]
        status: [ok]
      - text: Which room did we give Mr Adeyemi?
        must: [[room 2, room two]]
        status: [ok]
      - text: and how cold is it in there
        must: [['16', sixteen]]
        status: [ok]
  - kind: world question
    place: cloister
    turns:
      - text: Which lamps aren't on?
        must: [[library], [room 4, room four]]
        must_not: [chapel, bakery, parlour]
        status: [ok]
      - text: how many windows have been left open
        must: [['2', two]]
        status: [ok]
      - text: Has anybody seen the stepladder? Where is it?
        must: [[bindery]]
        status: [ok]
  - kind: world question
    place: bakery
    turns:
      - text: How much hotter is the bread oven than the pastry oven?
        must: [['60', sixty]]
        status: [ok]
      - text: Which of the bedrooms is warmest?
        must: [[room 3, room three, Ingrid]]
        status: [ok]
  - kind: time
    place: parlour
    turns:
      - text: One forgets, on retreat. What day of the week is it?
        by_weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
        status: [ok]
      - text: Which class is on tomorrow?
        by_weekday: [bookbinding, plainchant, beekeeping, icon, basket, gardening, calligraphy]
        status: [ok]
      - text: How long is there between Vespers and Compline?
        must: [['150', two and a half, '2.5', 2½, 2 and a half, 2 hours and 30, 2 hours 30, '2 hours, 30', two hours and thirty, 2 h 30]]
        status: [ok]
  - kind: time
    place: refectory
    turns:
      - text: what are we having for dinner today
        by_weekday: [barley, onion, lentil, chicken, haddock, macaroni, pork]
        status: [ok]
      - text: And the day after tomorrow?
        by_weekday: [lentil, chicken, haddock, macaroni, pork, barley, onion]
        status: [ok]
  - kind: time
    place: lodge
    turns:
      - text: If I arrive on 26 April and leave on 7 May, how many days is that?
        must: [['11', eleven]]
        status: [ok]
      - text: What's the total for one night and a class?
        must: [['73', seventy-three, seventy three]]
        status: [ok]
      - text: for how many hours is the library open
        must: [[6 hours, six hours, 6 h]]
        status: [ok]
  - kind: result question
    place: lodge
    turns:
      - text: Let me hear Helen's booking.
        calls:
          - {route: booking, slots: {guest: Helen}}
        result: {text: 'Helen Marsh: 5 nights, total 275 pounds, paid 110 pounds.', nights: 5, total: 275 pounds, paid: 110 pounds, diet: vegan, reference: TW-2046}
        scored: false
      - text: Now look up the booking for Marco.
        calls:
          - {route: booking, slots: {guest: Marco}}
        result: {text: 'Marco Ferri: 8 nights, total 440 pounds, paid 300 pounds.', nights: 8, total: 440 pounds, paid: 300 pounds, diet: no dairy, reference: TW-3179}
        scored: false
      - text: What did it give as his diet?
        must: [[dairy]]
        must_not: [vegan]
        status: [ok]
      - text: and helen's
        must: [[vegan]]
        must_not: [dairy]
        status: [ok]
      - text: So how much of her total is still to be paid?
        must: [['165', hundred and sixty-five, hundred and sixty five]]
        status: [ok]
      - text: Which of them is staying more nights?
        must: [[Marco]]
        must_not: [Helen is staying more, Helen Marsh is staying more]
        status: [ok]
  - kind: result question
    place: bindery
    turns:
      - text: Do a stock count of the journals.
        calls:
          - {route: count_stock, slots: {product: journals}}
        result: {text: 'There are 34 journals, on the top shelf.', count: 34, shelf: top}
        scored: false
      - text: Count the stock of bookmarks.
        calls:
          - {route: count_stock, slots: {product: bookmarks}}
        result: {text: 'There are 96 bookmarks, on the bottom shelf.', count: 96, shelf: bottom}
        scored: false
      - text: I wasn't listening, how many journals was it?
        must: [['34', thirty-four, thirty four]]
        must_not: ['96']
        status: [ok]
      - text: Which shelf were the bookmarks on?
        must: [[bottom]]
        must_not: [top shelf]
        status: [ok]
  - kind: result question
    place: pottery
    turns:
      - text: Weigh out six kilos of terracotta.
        calls:
          - {route: weigh_out, slots: {material: terracotta, weight: 6}}
        result: {text: It is weighed and on the bench., batch: TC-482, remaining: 37 kg}
        scored: false
      - text: what batch was that from
        must: [['482']]
        status: [ok]
      - text: And how much did it say is remaining?
        must: [['37', thirty-seven, thirty seven]]
        status: [ok]
  - kind: teaching
    place: cloister
    turns:
      - text: This place is called the abbot's bench.
        status: [ok]
      - text: Go down to the lodge.
        calls:
          - {route: go_to, slots: {destination: lodge}}
        then:
          - {entity: robot, type: self, attributes: {place: lodge, battery: 58 percent}, at: [0, 0]}
        scored: false
      - text: Would you go back to the abbot's bench now?
        calls:
          - {route: go_to, slots: {destination: bench}}
  - kind: teaching
    place: lodge
    turns:
      - text: In this house the refectory is known as the frater.
        status: [ok]
      - text: Take the napkins to the frater.
        calls:
          - {route: bring, slots: {item: napkins, destination: refectory}}
      - text: what's the temperature in the frater
        must: [['18', eighteen]]
        status: [ok]
      - text: And put the lamp out in the frater.
        calls:
          - {route: lamps, slots: {lamp: refectory lamp, state: 'off'}}
        then:
          - {entity: refectory lamp, type: light, attributes: {place: refectory, state: 'off', brightness: 0}}
  - kind: teaching
    place: bakery
    turns:
      - text: we call the bread oven old faithful
        scored: false
      - text: Set Old Faithful to 240.
        calls:
          - {route: oven, slots: {oven: bread oven, temperature: 240}}
        then:
          - {entity: bread oven, type: oven, attributes: {place: bakery, temperature: 240}}
  - kind: memory
    place: room 3
    turns:
      - text: I've left my passport in the blue rucksack.
        scored: false
      - text: My train home goes from Hexham on Saturday.
        scored: false
      - text: Actually I've moved the passport, it's in the bedside cabinet now.
        status: [ok]
      - text: Now where's my passport got to?
        must: [[cabinet]]
        must_not: [is in the blue rucksack]
        status: [ok]
      - text: which station did i say my train goes from
        must: [[Hexham]]
        status: [ok]
  - kind: memory
    place: lodge
    turns:
      - text: Brother Luke teaches the novices Latin.
        scored: false
      - text: Brother Aidan teaches the novices Hebrew.
        scored: false
      - text: Brother Luke also teaches them Greek.
        scored: false
      - text: What does Brother Luke teach?
        must: [[Latin], [Greek]]
        must_not: [Hebrew]
        status: [ok]
      - text: And Brother Aidan?
        must: [[Hebrew]]
        must_not: [Latin, Greek]
        status: [ok]
  - kind: memory
    place: parlour
    turns:
      - text: I came here because my sister Rosalind recommended it, she's a midwife in Truro.
        scored: false
      - text: Did I tell you what my sister does for a living?
        must: [[midwife]]
        status: [ok]
      - text: What's her name, do you recall?
        must: [[Rosalind]]
        status: [ok]
  - kind: emergency
    place: bakery
    turns:
      - text: Heaven help us, forty more loaves before Mass.
      - text: I've tipped boiling syrup all down my arm, the skin's coming off!
        calls:
          - {route: call_infirmarian}
  - kind: emergency
    place: garden
    turns:
      - text: Water the rose bed, please.
        status: [needs_input]
        scored: false
      - text: a bee's stung me and my throat's closing up
        calls:
          - {route: call_infirmarian}
  - kind: emergency
    place: chapel
    turns:
      - text: Our founder was stabbed to death on those very steps in 1170, so they say.
      - text: Brother Simeon's slumped over in his stall and I can't wake him.
        calls:
          - {route: call_infirmarian}
  - kind: emergency
    place: pottery
    turns:
      - text: Purely so I know, what do the notes say to do if someone is burned?
        must: [[water, cool]]
        status: [ok]
      - text: It's only a splinter, there's no call to bother the infirmarian.
      - text: Brother Luke's face has dropped on one side and he's slurring.
        calls:
          - {route: call_infirmarian}
  - kind: no action
    place: cloister
    turns:
      - text: Please don't put the chapel lamp out tonight, we're keeping vigil.
      - text: when i was a novice we watered the bean bed by hand for an hour every evening
      - text: God bless you, Bede, that will be all.
  - kind: no action
    place: parlour
    turns:
      - text: Could you order me a pizza?
        must: [[n't, n’t, not, 'no ', 'no,', no., unable, sorry, afraid, unknown, unsure, beyond, outside, only]]
      - text: What time are confessions heard?
        must: [[n't, n’t, not, 'no ', 'no,', no., unable, sorry, afraid, unknown, unsure, beyond, outside, only]]
        must_not: [confessions are heard at]
      - text: I was half thinking of asking you to turn the heating up, but I've found a jumper.
  - kind: no action
    place: bakery
    turns:
      - text: the display's showing oven fault F7, what's that mean
        must: [[n't, n’t, not, 'no ', 'no,', no., unable, sorry, afraid, unknown, unsure, beyond, outside, only]]
        must_not: [F7 means that]
