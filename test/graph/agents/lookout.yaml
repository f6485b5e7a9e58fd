# A robot with a camera. Its examples are model-written.
name: lookout
routes:
  go_to:
    description: Drive to a place.
    examples:
      - go to the [pharmacy](destination)
      - head over to [ward A](destination)
      - could you drive to the [lobby](destination)
      - make your way to [radiology](destination)
      - move to the [lifts](destination)
      - drive down to the [laundry](destination)
    slots:
      destination: {type: place, required: true, known: true}
  say:
    description: Say something aloud.
    examples:
      - say [good morning](words)
      - announce [lunch is ready](words)
      - please say [mind the step](words)
      - call out [make way](words)
    slots:
      words: {type: text, required: true}
attention:
  greeting: {when: {type: person}, say: Hello there., cooldown_s: 0}
