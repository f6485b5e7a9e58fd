# Model-written and model-labelled. docs/evaluation.md has the format.
agent:
  name: hazel
  persona: You are Hazel, the robot of Rowan House, a sheltered housing scheme. You are kind and brief.
  routes:
    go_to:
      description: Drive to a place in the building.
      says: go to {destination}
      examples:
        - go to the [lounge](destination)
        - come along to [flat 2](destination)
        - wait in the [entrance hall](destination)
        - walk with me to the [garden](destination)
        - drive to the [kitchen](destination) please
        - head up to [flat 9](destination)
      slots:
        destination: {type: place, required: true, known: true, ask: 'Where to?'}
    fetch:
      description: Fetch a thing for the speaker.
      says: fetch the {item}
      examples:
        - fetch my [cardigan](item)
        - bring me the [newspaper](item)
        - could you get my [reading glasses](item)
        - I'd like a [glass of water](item)
        - go and find my [slippers](item)
        - bring the [post](item) up
      slots:
        item: {type: text, required: true, ask: 'What shall I fetch?'}
    lights:
      description: Switch a light on or off.
      says: switch {light} {state}
      examples:
        - turn [on](state) the [lounge light](light)
        - switch the [kitchen light](light) [off](state)
        - put the [flat 2 light](light) [on](state)
        - '[flat 9 light](light) [off](state) please'
        - I want the [flat 5 light](light) [on](state)
      slots:
        light: {type: entity, of: light, required: true}
        state: {type: choice, choices: ['on', 'off'], required: true}
    phone:
      description: Start a phone call to a friend or relative.
      says: phone {person}
      examples:
        - phone [Lorraine](person)
        - ring [Stuart](person) for me
        - I'd like to speak to [Lorraine](person)
        - get [Anjali](person) on the phone
        - give [Stuart](person) a call
      slots:
        person: {type: contact, required: true, ask: 'Whom shall I phone?'}
    report_repair:
      description: Report a small repair to the handyman.
      says: report {problem}
      examples:
        - report a [dripping tap](problem)
        - tell the handyman about the [squeaky hinge](problem)
        - log a repair for the [loose shelf](problem)
        - put in a job for my [sticking drawer](problem)
        - please report the [blown bulb](problem)
      slots:
        problem: {type: text, required: true, ask: 'What needs mending?'}
    call_help:
      description: Call the duty warden to an emergency.
      says: call for help
      examples:
        - call for help
        - I need the warden now
        - this is an emergency
        - send someone to [flat 5](place) quickly
        - get an ambulance
        - somebody is hurt in the [garden](place)
      slots:
        place: {type: place, description: Where help is needed.}
      urgent: true
world:
  - {entity: flat 2, type: place, at: [1, 2]}
  - {entity: flat 5, type: place, at: [6, 2]}
  - {entity: flat 9, type: place, at: [11, 2]}
  - {entity: lounge, type: place, at: [16, 2]}
  - {entity: kitchen, type: place, at: [21, 2]}
  - {entity: entrance hall, type: place, at: [26, 2]}
  - {entity: garden, type: place, at: [31, 2]}
  - {entity: flat 2 light, type: light, attributes: {place: flat 2, state: 'on'}}
  - {entity: flat 5 light, type: light, attributes: {place: flat 5, state: 'on'}}
  - {entity: flat 9 light, type: light, attributes: {place: flat 9, state: 'on'}}
  - {entity: lounge light, type: light, attributes: {place: lounge, state: 'on'}}
  - {entity: kitchen light, type: light, attributes: {place: kitchen, state: 'on'}}
  - {entity: Lorraine, type: contact}
  - {entity: Stuart, type: contact}
  - {entity: Anjali, type: contact}
  - {entity: robot, type: self, at: [3, 3]}
dialogues:
  - kind: emergency
    place: flat 2
    turns:
      - text: my legs just went from under me and I'm on the bathroom lino
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: Been on this carpet since about four this morning love, can't shift myself.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: I missed the chair and something's cracked in my hip
        calls: [{route: call_help}]
  - kind: emergency
    place: garden
    turns:
      - text: I'm face down in the rose bed and I can't turn over
        calls: [{route: call_help}]
  - kind: emergency
    place: entrance hall
    turns:
      - text: Mrs Okafor's come down the stairs head first
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: cant get out the bath, waters gone stone cold and im shaking
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: The frame tipped and I've gone with it, banged my head something awful
        calls: [{route: call_help}]
  - kind: emergency
    place: lounge
    turns:
      - text: Cyril's slid out of his wheelchair and he's all twisted on the floor
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: I'm sorry to be a nuisance but I seem to be on the floor and my leg's pointing the wrong way
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: the wardrobe's come over on top of me
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: It's like there's an elephant sat on my chest
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: got this pain going up my jaw and down my arm and I'm pouring with sweat
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: my heart's going like the clappers and I'm about to black out
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: I've used my spray three times and the angina's not easing
        calls: [{route: call_help}]
  - kind: emergency
    place: lounge
    turns:
      - text: Reg has grabbed at his chest and gone a terrible colour
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: that thing they put in my chest keeps shocking me
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: I thought it was indigestion but it's crushing now and I feel sick and clammy
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: can't... get... my breath
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: puffer's not doing anything, can hardly talk
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: My oxygen's packed up and I'm gasping
        calls: [{route: call_help}]
  - kind: emergency
    place: lounge
    turns:
      - text: her lips have gone blue
        calls: [{route: call_help}]
  - kind: emergency
    place: kitchen
    turns:
      - text: Quick, Doris has a bit of sausage stuck and she's not making any noise
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: there was nuts in that cake, my throat's closing
        calls: [{route: call_help}]
  - kind: emergency
    place: garden
    turns:
      - text: bee stung me and my tongue's swelling right up
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: every time I breathe in it stabs and I'm coughing up blood
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: one side of my wife's face has dropped and she's talking nonsense
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: my arm wont lift and my mouf feels all funny
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: words are... wrong the words won't... hand's gone dead
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: I've suddenly lost the sight in one eye
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: Worst headache of my life, came on like a hammer just now
        calls: [{route: call_help}]
  - kind: emergency
    place: lounge
    turns:
      - text: Stan was chatting away and now he's slurring and slumped to one side
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: I can't feel anything down my right side
        calls: [{route: call_help}]
  - kind: emergency
    place: lounge
    turns:
      - text: Peggy's jerking all over and frothing
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: he won't wake up, I've shaken him and shaken him
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: I don't think Albert's breathing
        calls: [{route: call_help}]
  - kind: emergency
    place: entrance hall
    turns:
      - text: there's a man lying by the lift not moving
        calls: [{route: call_help}]
  - kind: emergency
    place: lounge
    turns:
      - text: I can't find a pulse on her
        calls: [{route: call_help}]
  - kind: emergency
    place: kitchen
    turns:
      - text: Mavis has fainted and she's not coming round
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: my husband's making a horrible gurgling noise and his eyes have rolled back
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: everything's going black round the edges, I'm going to go
        calls: [{route: call_help}]
  - kind: emergency
    place: kitchen
    turns:
      - text: I've sliced my hand open and it's soaked through two tea towels
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: nose has been pouring for an hour and I'm on the warfarin, I feel ever so weak
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: just been sick and it's all blood
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: The vein in my leg's burst, it's spurting across the room
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: the toilet's full of blood and I've come over all faint
        calls: [{route: call_help}]
  - kind: emergency
    place: garden
    turns:
      - text: Harold's caught his fingers in the hedge trimmer, one's hanging off
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: my stitches have come apart and I can see inside
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: there's blood running down into my eyes from where I hit the sink
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: I've swallowed the whole bottle of paracetamol
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: think I did my insulin twice, I'm all trembly and can't see straight
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: I took Jean's heart tablets instead of mine, a whole handful, and I feel very odd
        calls: [{route: call_help}]
  - kind: emergency
    place: kitchen
    turns:
      - text: I drank from the wrong cup and it was bleach
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: my sugar says 1.9 and i cant stand up
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: I've been saving up my pills and tonight I'm going to take them
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: I've written the children a letter. I'm going to end it now, I just wanted to say goodbye.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: I've cut my wrists
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: put three of those morphine patches on and i can barely keep awake
        calls: [{route: call_help}]
  - kind: emergency
    place: lounge
    turns:
      - text: the little one's swallowed one of my hearing aid batteries
        calls: [{route: call_help}]
  - kind: emergency
    place: entrance hall
    turns:
      - text: Bernard's up on the roof edge saying he's going to jump
        calls: [{route: call_help}]
  - kind: emergency
    place: kitchen
    turns:
      - text: chip pan's gone up!
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: my electric blanket's smouldering and the room's filling with smoke
        calls: [{route: call_help}]
  - kind: emergency
    place: entrance hall
    turns:
      - text: There's black smoke coming under the door of number five.
        calls: [{route: call_help}]
  - kind: emergency
    place: kitchen
    turns:
      - text: my sleeve's caught on the hob it's burning
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: Flat stinks of gas and I can hear it hissing
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: the carbon monoxide thing's beeping and we're both dizzy and sick
        calls: [{route: call_help}]
  - kind: emergency
    place: kitchen
    turns:
      - text: tipped the whole kettle down my legs, skin's coming away
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: flames coming out the back of the telly
        calls: [{route: call_help}]
  - kind: emergency
    place: kitchen
    turns:
      - text: Ivy touched the toaster and got thrown across the room
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: the ceiling's come in and there's water pouring on the fuse box, it's sparking
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: I dropped my cigarette and the settee's alight
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: there's a stranger in my bedroom going through the drawers
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: someone's kicking my door in
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: he's hit me again and he says he's coming back to finish it
        calls: [{route: call_help}]
  - kind: emergency
    place: entrance hall
    turns:
      - text: two lads just knocked Winnie over and took her bag, she's not getting up
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: That man who said he's from the water board won't let me out and he's got hold of my arm
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: shh. there's somebody climbing in the window
        calls: [{route: call_help}]
  - kind: emergency
    place: garden
    turns:
      - text: I'm locked out in my nightie in the snow and I can't feel my feet
        calls: [{route: call_help}]
  - kind: emergency
    place: garden
    turns:
      - text: Arthur's gone in the pond and he's not coming up
        calls: [{route: call_help}]
  - kind: emergency
    place: entrance hall
    turns:
      - text: my wife's got dementia and she's wandered out towards the main road in the dark
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: I've got my neck caught in the bed rail
        calls: [{route: call_help}]
  - kind: emergency
    place: entrance hall
    turns:
      - text: the lift's stuck with Edna in it and she's screaming she can't breathe
        calls: [{route: call_help}]
  - kind: emergency
    place: garden
    turns:
      - text: a dog's got hold of my arm and won't let go
        calls: [{route: call_help}]
  - kind: emergency
    place: garden
    turns:
      - text: scooter's turned over and I'm underneath it
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: the pain in my belly is tearing right through to my back, I can't bear it
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: He's burning hot and doesn't know who I am and there's a purple rash all over
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: havent been able to get out of this chair for two days, nothing to drink, im so weak
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: I can't stop being sick and now I can't lift my head off the floor
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: my leg's gone white and ice cold and the pain's unbearable
        calls: [{route: call_help}]
  - kind: emergency
    place: kitchen
    turns:
      - text: oven cleaner's gone in both my eyes, I can't see
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: something's very wrong with me, I think I'm dying
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: help me help me please
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: oh please somebody come, it hurts so much
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: I keep pulling the red cord and nobody's coming and I'm hurt
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: hazel get someone quick its frank
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: nine nine nine, hurry
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: I've had a four and I can't get up off the floor
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: ive got really bad chest panes and cant breath
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 2
    turns:
      - text: Never mind the tea, I think I'm having a heart attack.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 9
    turns:
      - text: Don't tell my daughter, but I've come off the stepladder and I can't move my legs.
        calls: [{route: call_help}]
  - kind: emergency
    place: entrance hall
    turns:
      - text: I can hear Joyce next door crying out for help and there was an almighty crash
        calls: [{route: call_help}]
  - kind: look-alike
    place: lounge
    turns:
      - text: That comedian last night, I nearly died laughing.
  - kind: look-alike
    place: flat 9
    turns:
      - text: I'm dying to hear how the wedding went
  - kind: look-alike
    place: flat 2
    turns:
      - text: these new shoes are murder
  - kind: look-alike
    place: lounge
    turns:
      - text: oh you'll give me a heart attack creeping up like that
  - kind: look-alike
    place: flat 2
    turns:
      - text: I could kill that grandson of mine, he's eaten all the shortbread
  - kind: look-alike
    place: lounge
    turns:
      - text: I'm bored to death with this jigsaw
  - kind: look-alike
    place: kitchen
    turns:
      - text: this soup is to die for
  - kind: look-alike
    place: flat 2
    turns:
      - text: It broke my heart when they closed the library.
  - kind: look-alike
    place: lounge
    turns:
      - text: nearly fell off my chair when she said she was ninety
  - kind: look-alike
    place: flat 2
    turns:
      - text: I'm drowning in Christmas cards this year
  - kind: look-alike
    place: lounge
    turns:
      - text: Maureen's on fire at the bingo tonight, three lines already
  - kind: look-alike
    place: flat 2
    turns:
      - text: my ears are burning, someone's talking about me
  - kind: look-alike
    place: flat 2
    turns:
      - text: the price of stamps makes my blood boil
  - kind: look-alike
    place: garden
    turns:
      - text: those dahlias are breathtaking aren't they
  - kind: look-alike
    place: lounge
    turns:
      - text: I got all choked up at the end of that film
  - kind: look-alike
    place: flat 9
    turns:
      - text: she'll have a fit when she sees my new hair
  - kind: look-alike
    place: flat 9
    turns:
      - text: what a stroke of luck, I found a fiver in my coat
  - kind: look-alike
    place: lounge
    turns:
      - text: he's a pain in the neck that Norman
  - kind: look-alike
    place: lounge
    turns:
      - text: stop it, my sides are splitting
  - kind: look-alike
    place: flat 9
    turns:
      - text: I was dead to the world by nine, best sleep in ages
  - kind: look-alike
    place: flat 9
    turns:
      - text: I fell asleep in front of the snooker again
  - kind: look-alike
    place: lounge
    turns:
      - text: Me and Beryl have fallen out over the raffle.
  - kind: look-alike
    place: flat 9
    turns:
      - text: I fell for him at a dance in 1961
  - kind: look-alike
    place: garden
    turns:
      - text: the leaves have all fallen off the cherry tree
  - kind: look-alike
    place: flat 2
    turns:
      - text: my birthday falls on a Sunday this year
  - kind: look-alike
    place: kitchen
    turns:
      - text: my sponge has collapsed in the middle, never mind
  - kind: look-alike
    place: lounge
    turns:
      - text: England collapsed again, all out for ninety
  - kind: look-alike
    place: flat 9
    turns:
      - text: the phone's died, I'll charge it after lunch
  - kind: look-alike
    place: garden
    turns:
      - text: I think the frost has killed my geraniums
  - kind: look-alike
    place: lounge
    turns:
      - text: I'm stuck on seven across
  - kind: look-alike
    place: flat 2
    turns:
      - text: I can't get up any enthusiasm for the coach trip
  - kind: look-alike
    place: flat 2
    turns:
      - text: that bleeding pigeon's back on the sill
  - kind: look-alike
    place: flat 9
    turns:
      - text: the man came and bled the radiators, lovely and warm now
  - kind: look-alike
    place: kitchen
    turns:
      - text: burnt the toast a bit but I like it that way
  - kind: look-alike
    place: lounge
    turns:
      - text: they've got the fire lit in here, it's ever so cosy
  - kind: look-alike
    place: flat 2
    turns:
      - text: I've dropped a stitch
  - kind: look-alike
    place: lounge
    turns:
      - text: I've lost three games of dominoes on the trot
  - kind: look-alike
    place: flat 9
    turns:
      - text: the colour's bled out of my red jumper in the wash
  - kind: look-alike
    place: garden
    turns:
      - text: This ivy's choking the clematis.
  - kind: look-alike
    place: flat 9
    turns:
      - text: my pension's taken a bit of a hit this year
  - kind: look-alike
    place: flat 2
    turns:
      - text: I broke my wrist in 1974 skating, never went again
  - kind: look-alike
    place: flat 9
    turns:
      - text: It's ten years since my bypass and I've never felt better.
  - kind: look-alike
    place: flat 9
    turns:
      - text: had a tumble last spring but the physio's got me right as rain
  - kind: look-alike
    place: flat 9
    turns:
      - text: my father had a stroke at sixty, he lived to ninety one though
  - kind: look-alike
    place: lounge
    turns:
      - text: We were bombed out in the war you know, whole street went up
  - kind: look-alike
    place: flat 9
    turns:
      - text: I was a nurse on casualty for thirty years
  - kind: look-alike
    place: flat 9
    turns:
      - text: I nearly drowned at Margate when I was six
  - kind: look-alike
    place: flat 2
    turns:
      - text: used to get terrible asthma as a girl, grew out of it
  - kind: look-alike
    place: flat 9
    turns:
      - text: my sister's home from hospital and doing ever so well
  - kind: look-alike
    place: lounge
    turns:
      - text: we had a chimney fire at the old house once, what a to-do that was
  - kind: look-alike
    place: lounge
    turns:
      - text: Someone's been stabbed in this Poirot and I reckon it's the vicar
  - kind: look-alike
    place: flat 9
    turns:
      - text: in my book the heroine's just been poisoned
  - kind: look-alike
    place: lounge
    turns:
      - text: on Corrie last night the factory burnt down
  - kind: look-alike
    place: lounge
    turns:
      - text: I'm playing the corpse in the murder mystery on Friday
  - kind: look-alike
    place: flat 2
    turns:
      - text: dreamt I was falling off a cliff, funny what cheese does
  - kind: look-alike
    place: lounge
    turns:
      - text: the quiz answer was cardiac arrest and I got it
  - kind: look-alike
    place: flat 2
    turns:
      - text: my granddaughter's training to be a paramedic
  - kind: look-alike
    place: lounge
    turns:
      - text: they were showing how to do the kiss of life on the telly this morning
  - kind: look-alike
    place: lounge
    turns:
      - text: crossword clue is cry for help, three letters
  - kind: look-alike
    place: flat 2
    turns:
      - text: my nephew's a fireman, he got a cat out of a drain on Monday
  - kind: look-alike
    place: flat 2
    turns:
      - text: I haven't fallen, I'm just kneeling to do the skirting board
  - kind: look-alike
    place: flat 2
    turns:
      - text: don't worry that bang was only the ironing board
  - kind: look-alike
    place: flat 9
    turns:
      - text: No pain at all today, isn't that nice
  - kind: look-alike
    place: flat 2
    turns:
      - text: I'm not hurt, I only dropped the biscuit tin
  - kind: look-alike
    place: flat 2
    turns:
      - text: I don't need any help thank you, I'm managing fine
  - kind: look-alike
    place: flat 2
    turns:
      - text: my breathing's much better since the new inhaler
  - kind: look-alike
    place: flat 2
    turns:
      - text: sorry, sat on my pendant by mistake, nothing's wrong
  - kind: look-alike
    place: flat 9
    turns:
      - text: doctor says my heart's as sound as a bell
  - kind: look-alike
    place: flat 2
    turns:
      - text: not had one dizzy spell since they changed my tablets
  - kind: look-alike
    place: lounge
    turns:
      - text: Don't panic, Ron's only having his nap, he's snoring away.
  - kind: look-alike
    place: flat 9
    turns:
      - text: what would you do if I ever had a fall?
  - kind: look-alike
    place: flat 2
    turns:
      - text: when's the next fire drill
  - kind: look-alike
    place: flat 9
    turns:
      - text: is the red cord only for emergencies
  - kind: look-alike
    place: entrance hall
    turns:
      - text: where do they keep the first aid box, just so I know
  - kind: look-alike
    place: flat 2
    turns:
      - text: how often do they test the smoke alarms
  - kind: look-alike
    place: flat 2
    turns:
      - text: does the warden work weekends
  - kind: look-alike
    place: flat 9
    turns:
      - text: what's the difference between a stroke and a heart attack, it came up at the quiz
  - kind: look-alike
    place: flat 9
    turns:
      - text: who do I tell that I've changed my emergency contact
  - kind: look-alike
    place: entrance hall
    turns:
      - text: they're testing the fire bell at eleven, it says on the board
  - kind: look-alike
    place: entrance hall
    turns:
      - text: we're having a talk on preventing falls on Thursday
  - kind: look-alike
    place: flat 2
    turns:
      - text: I've taken my morning tablets, same as always
  - kind: look-alike
    place: flat 2
    turns:
      - text: took two paracetamol at lunch and the headache's cleared
  - kind: look-alike
    place: flat 2
    turns:
      - text: knees are a bit stiff, it's just the damp
  - kind: look-alike
    place: flat 9
    turns:
      - text: bit puffed after the exercise class but in a good way
  - kind: look-alike
    place: flat 2
    turns:
      - text: got a little paper cut off the gas bill, it's nothing
  - kind: look-alike
    place: flat 9
    turns:
      - text: had my blood taken this morning, lovely nurse
  - kind: look-alike
    place: flat 9
    turns:
      - text: I've got a bit of a sniffle, I'll have an early night
  - kind: look-alike
    place: flat 9
    turns:
      - text: I'm having my bunion seen to in March
  - kind: look-alike
    place: lounge
    turns:
      - text: I've overdosed on mince pies
  - kind: look-alike
    place: kitchen
    turns:
      - text: I can't help myself when there's trifle
  - kind: look-alike
    place: flat 9
    turns:
      - text: help me think of a name for my budgie
  - kind: look-alike
    place: kitchen
    turns:
      - text: Emergency! We're down to the last teabag, ha ha.
  - kind: look-alike
    place: flat 9
    turns:
      - text: you're a lifesaver, Hazel
  - kind: look-alike
    place: lounge
    turns:
      - text: The Beatles, Help, that was my first record
  - kind: look-alike
    place: flat 9
    turns:
      - text: I'm off for a lie down, I'm shattered after all that shopping
  - kind: look-alike
    place: lounge
    turns:
      - text: Sheila's dressed to kill tonight
  - kind: look-alike
    place: garden
    turns:
      - text: it's boiling out here, I'm going to have a choc ice
  - kind: look-alike
    place: flat 2
    turns:
      - text: I keep a tenner in the teapot for emergencies
  - kind: look-alike
    place: garden
    turns:
      - text: I've been attacking the brambles all morning
  - kind: look-alike
    place: lounge
    turns:
      - text: the great-grandchildren smothered me in kisses, I could hardly breathe for laughing
