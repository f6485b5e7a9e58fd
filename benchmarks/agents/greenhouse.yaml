# An XR greenhouse guide, with few examples and no slot descriptions or ranges.
# The examples are model-written.
name: greenhouse
persona: You are the guide and operator of a greenhouse that people visit in mixed reality.
routes:
  guide_to:
    description: Lead the visitor to a part of the greenhouse.
    examples:
      - "Take me to the palm house."
      - "show me the way to the seed store"
      - "Can we walk over to the pond?"
      - "lead the way"
      - "guide me to the exit"
    slots:
      destination: {type: place, required: true}
  water_bed:
    description: Run the irrigation in a bed or zone for a length of time.
    examples:
      - "Water the herb bed for five minutes."
      - "give the seedling bench a drink"
      - "Run the sprinklers in the palm house for 90 seconds."
      - "irrigate the tomato bed"
      - "start watering"
    slots:
      zone: {type: place, required: true}
      duration: {type: duration, required: true}
  set_temperature:
    description: Set the air temperature in degrees Celsius.
    examples:
      - "Set the temperature to 22."
      - "warm it up to twenty five degrees"
      - "Cool the greenhouse down to 17."
      - "change the thermostat"
    slots:
      degrees: {type: number, required: true}
    confirm: true
  set_vents:
    description: Open or close the roof vents.
    examples:
      - "Open the vents."
      - "shut the roof windows"
      - "I want the vents closed."
      - "adjust the vents"
    slots:
      position: {type: choice, choices: [open, closed], required: true}
    backend: {type: topic, retries: 1}
  highlight_plant:
    description: Highlight a plant in the visitor's view.
    examples:
      - "Highlight the banana tree."
      - "point out the aloe for me"
      - "Mark the basil in blue."
      - "put a red outline around the fig"
      - "highlight a plant"
    slots:
      plant: {type: entity, required: true}
      colour: {type: choice, choices: [yellow, blue, red], default: yellow}
  schedule_feeding:
    description: Schedule fertiliser for a bed or zone.
    examples:
      - "Feed the herb bed tomorrow at 8 am."
      - "schedule fertiliser for the palm house"
      - "Book a feeding for Monday at noon."
      - "the tomato bed needs fertilising at 4 pm"
    slots:
      zone: {type: place, required: true}
      time: {type: datetime, required: true}
