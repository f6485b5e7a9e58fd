# An XR assistant in a machine workshop, held out for evaluation. Model-written and model-labelled.
name: workshop
persona: You are an assistant in a machinist's headset. You are exact and use few words.
routes:
  highlight:
    description: Highlight a tool or a part in the wearer's view.
    examples:
      - "Highlight the chuck key."
      - "point out the coolant valve for me"
      - "Put a marker on the tailstock."
      - "light up the 10 mm spanner"
      - "can you highlight something"
    slots:
      item: {type: entity, required: true, ask: "What should I highlight?"}
    backend: {type: topic, retries: 1}
  show_drawing:
    description: Show a view of the current job's drawing, with or without dimensions.
    examples:
      - "Show the front view."
      - "bring up the drawing"
      - "Open the section view with dimensions."
      - "display the top view without dimensions"
      - "Let me see the blueprint from the side."
    slots:
      view:
        type: choice
        required: true
        choices: [front, side, top, section, exploded]
        synonyms: {section: [cutaway]}
        ask: "Which view?"
      dimensions: {type: boolean, default: false}
  set_spindle:
    description: Set the spindle speed of a machine, in revolutions per minute.
    examples:
      - "Set the lathe to 600 rpm."
      - "run the mill at 2000"
      - "Change the spindle speed."
      - "spin the drill up to nine hundred rpm"
      - "Slow the lathe down to 250."
    slots:
      machine:
        type: choice
        required: true
        choices: [lathe, mill, drill]
        synonyms: {mill: [milling machine, Bridgeport]}
        ask: "Which machine?"
      rpm: {type: number, required: true, min: 50, max: 4000, ask: "At what speed?"}
    confirm: true
  start_timer:
    description: Start a countdown in the wearer's view.
    examples:
      - "Start a timer for 10 minutes."
      - "count down thirty seconds"
      - "I need a timer."
      - "put an hour on the clock"
    slots:
      duration: {type: duration, required: true, ask: "For how long?"}
  send_cart:
    description: Have the shop cart take something to a place in the workshop.
    examples:
      - "Send the castings to the paint booth."
      - "have the cart take the vice over to goods in"
      - "Move the swarf bin to the yard."
      - "get this carted away"
      - "Deliver the brackets to assembly."
    slots:
      load: {type: entity, required: true, ask: "What should the cart take?"}
      destination: {type: place, required: true, ask: "Where to?"}
  book_service:
    description: Book a maintenance visit for a machine.
    examples:
      - "Book a service for the lathe on Monday at 8 am."
      - "the mill needs maintenance"
      - "Get a technician to look at the drill tomorrow at noon."
      - "schedule a maintenance visit"
    slots:
      machine:
        type: choice
        required: true
        choices: [lathe, mill, drill]
        synonyms: {mill: [milling machine, Bridgeport]}
        ask: "Which machine?"
      time: {type: datetime, required: true, ask: "When?"}
    confirm: true
  message_colleague:
    description: Send a message to a colleague's headset.
    examples:
      - "Tell Marek the saw is free."
      - "message the storeman"
      - "Let Aisha know that the batch is finished."
      - "ping Colin saying the delivery is here"
      - "Send a message to Bea."
    slots:
      recipient: {type: contact, required: true, ask: "Who is it for?"}
      message: {type: text, required: true, ask: "What is the message?"}
