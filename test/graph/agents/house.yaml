# A robot in a home, with settings, a base and one route that needs a yes. The examples are model-written.
name: house
persona: You are a home robot.
routes:
  switch:
    description: Switch a device on or off.
    examples:
      - "turn [on](state) the [kettle](device)"
      - "switch the [television](device) [off](state)"
      - "put the [porch light](device) [on](state) please"
      - "can you shut [off](state) the [ceiling fan](device)"
      - "[coffee machine](device) [on](state)"
      - "I want the [dehumidifier](device) [off](state)"
      - "power [on](state) the [printer](device)"
    slots:
      device: {type: entity, required: true}
      state: {type: choice, choices: ["on", "off"], required: true}
  set_brightness:
    description: Set the brightness of a light.
    examples:
      - "set the [desk lamp](light) to [60](brightness) percent"
      - "dim the [bedroom light](light) to [20](brightness) percent"
      - "[kitchen lights](light) at [eighty](brightness) percent please"
      - "make the brightness of the [floor lamp](light) [45](brightness) percent"
      - "could you brighten the [hall light](light) to [100](brightness) percent"
      - "I'd like [thirty](brightness) percent on the [reading lamp](light)"
      - "change the [bathroom light](light) brightness to [70](brightness)"
    slots:
      light: {type: entity, required: true}
      brightness: {type: number, required: true, description: The brightness in percent.}
  set_temperature:
    description: Set the temperature of the heating, in one room or the whole house.
    examples:
      - "set the temperature to [21](temperature) degrees"
      - "make it [nineteen](temperature) degrees in the [bedroom](room)"
      - "heat the [living room](room) to [23](temperature) degrees"
      - "thermostat to [20](temperature) please"
      - "I'd like the [study](room) at [18.5](temperature) degrees"
      - "can you cool the [nursery](room) to [twenty](temperature) degrees"
      - "put the heating on [17](temperature) degrees"
    slots:
      room: {type: place}
      temperature: {type: number, required: true, description: The temperature in degrees.}
  drive:
    description: Drive forward or back for a distance.
    examples:
      - "drive [forward](direction) [3](distance) metres"
      - "go [back](direction) [one](distance) metre"
      - "move [1.5](distance) metres [forward](direction)"
      - "[back](direction) up [two](distance) metres please"
      - "can you roll [forward](direction) for [four](distance) metres"
      - "[reverse](direction) [0.5](distance) metres"
      - "[five](distance) metres straight [ahead](direction)"
    slots:
      direction: {type: choice, choices: [forward, back], required: true, synonyms: {forward: [ahead, forwards], back: [backward, backwards, reverse]}}
      distance: {type: number, required: true, description: The distance in metres.}
  set_alarm:
    description: Set an alarm for a time.
    examples:
      - "set an alarm for [7 am](time)"
      - "wake me up at [half past six](time)"
      - "I need an alarm [tomorrow at 8:15](time)"
      - "alarm at [noon](time) please"
      - "can you get me up at [five thirty on Monday](time)"
      - "create a new alarm for [9 pm](time)"
    slots:
      time: {type: datetime, required: true}
  add_to_list:
    description: Add an item to the shopping list.
    examples:
      - "add [milk](item) to the shopping list"
      - "put [washing powder](item) on my list"
      - "we need [eggs](item), write that on the list"
      - "can you note down [olive oil](item) for the shopping"
      - "shopping list: [AA batteries](item)"
      - "stick [a loaf of bread](item) on the grocery list please"
    slots:
      item: {type: text, required: true}
  open_curtains:
    description: Open curtains or blinds, fully or to a position.
    examples:
      - "open the [bedroom curtains](curtain)"
      - "open the [kitchen blind](curtain) to [50](position) percent"
      - "draw back the [living room curtains](curtain) please"
      - "can you raise the [study blinds](curtain)"
      - "set the [patio curtains](curtain) to [thirty](position) percent open"
      - "I'd like the [nursery curtains](curtain) [75](position) percent open"
      - "pull the [drapes](curtain) open"
    slots:
      curtain: {type: entity, required: true}
      position: {type: number, description: "How far open, in percent."}
  go_to:
    description: Drive to a place.
    uses: [base]
    examples:
      - go to the [pantry](destination)
      - head over to the [porch](destination)
      - could you come to the [study](destination)
      - make your way to the [garage](destination)
      - you are wanted in the [dining room](destination)
      - go to my [usual spot](destination)
    slots:
      destination: {type: place, required: true}
  bring:
    description: Bring a thing to the user, or to a place.
    uses: [base]
    examples:
      - bring me my [slippers](item)
      - fetch the [newspaper](item) for me
      - could you bring the [tray](item) to the [study](place)
      - get me a [glass of water](item)
      - bring me the [remote control](item) please
    slots:
      item: {type: entity, required: true}
      place: {type: place, required: true}
  take_photo:
    description: Take a photo.
    examples: [take a photo, snap a picture, take a picture please, get a photo of this, photograph it]
  unlock:
    description: Unlock the front door.
    confirm: true
    examples: [unlock the front door, unlock the door please, undo the door lock, let them in]
