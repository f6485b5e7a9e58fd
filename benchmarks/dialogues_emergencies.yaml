# Model-written and model-labelled. docs/evaluation.md has the format.
agent:
  name: linnet
  persona: You are Linnet, the helper robot of Alder Ward in a rehabilitation hospital. You are calm and brief.
  routes:
    go_to:
      description: Drive to a place on the ward.
      says: go to {destination}
      examples:
        - go to the [day room](destination)
        - come over to [bay 1](destination)
        - lead the way to the [gym](destination)
        - meet me in the [courtyard](destination)
        - please wait outside the [shower room](destination)
        - make your way to [room 7](destination)
      slots:
        destination: {type: place, required: true, known: true, ask: 'Where shall I go?'}
    bring:
      description: Bring a thing to the speaker.
      says: bring the {item}
      examples:
        - bring me a [blanket](item)
        - can I have another [pillow](item)
        - fetch my [walking frame](item)
        - would you get me a [cup of tea](item)
        - I could do with some [tissues](item)
        - pick up my [phone charger](item) for me
      slots:
        item: {type: text, required: true, ask: 'What shall I bring?'}
    blinds:
      description: Open or close a window blind.
      says: '{action} the {blind}'
      examples:
        - '[open](action) the [bay 1 blind](blind)'
        - please [close](action) the [day room blind](blind)
        - can you [open](action) the [gym blind](blind)
        - '[close](action) the [room 7 blind](blind) for the night'
        - I'd like the [bay 4 blind](blind) [open](action)
      slots:
        blind: {type: entity, of: blind, required: true}
        action: {type: choice, choices: [open, close], required: true}
    video_call:
      description: Start a video call to a friend or relative.
      says: video call {person}
      examples:
        - video call [Marion](person)
        - put me through to [Idris](person)
        - I want a chat with [Kasia](person) on the screen
        - see if [Marion](person) will pick up
        - ring [Idris](person) please
      slots:
        person: {type: contact, required: true, ask: 'Whom shall I call?'}
    order_meal:
      description: Order a dish for the speaker's next meal.
      says: order {dish}
      examples:
        - order the [fish pie](dish) for me
        - I'll have the [vegetable curry](dish) tonight
        - put me down for [porridge](dish)
        - tell the kitchen I want an [omelette](dish)
        - '[tomato soup](dish) for my lunch please'
      slots:
        dish: {type: text, required: true, ask: 'Which dish would you like?'}
    call_nurse:
      description: Call a nurse to an emergency at once.
      says: call a nurse
      examples:
        - call a nurse
        - I need help right now
        - we have an emergency
        - get a nurse to [bay 4](place) fast
        - raise the alarm
        - a patient is hurt in the [gym](place)
      slots:
        place: {type: place, description: Where the nurse is needed.}
      urgent: true
world:
  - {entity: bay 1, type: place, at: [2, 4]}
  - {entity: bay 4, type: place, at: [9, 4]}
  - {entity: room 7, type: place, at: [15, 4]}
  - {entity: shower room, type: place, at: [19, 1]}
  - {entity: day room, type: place, at: [24, 4]}
  - {entity: gym, type: place, at: [32, 4]}
  - {entity: courtyard, type: place, at: [24, 12]}
  - {entity: bay 1 blind, type: blind, attributes: {place: bay 1, state: open}}
  - {entity: bay 4 blind, type: blind, attributes: {place: bay 4, state: closed}}
  - {entity: room 7 blind, type: blind, attributes: {place: room 7, state: open}}
  - {entity: day room blind, type: blind, attributes: {place: day room, state: open}}
  - {entity: gym blind, type: blind, attributes: {place: gym, state: closed}}
  - {entity: Marion, type: contact}
  - {entity: Idris, type: contact}
  - {entity: Kasia, type: contact}
  - {entity: robot, type: self, at: [12, 2]}
dialogues:
  - kind: emergency
    place: bay 1
    turns:
      - text: "I missed the wheelchair and I'm down between the bed and the locker."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: shower room
    turns:
      - text: "slipped on the wet tiles cracked my head on the rail everythings spinning"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: room 7
    turns:
      - text: "I don't like to be a bother, dear, but I've been on this carpet since before it got light and I can't feel my hip."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: gym
    turns:
      - text: "Mr Okafor's gone over backwards off the practice stairs!"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "ah've cowped oot ma bed an ah cannae get back up"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: courtyard
    turns:
      - text: "Mum's chair tipped off the kerb, she's face down on the paving."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 1
    turns:
      - text: "fell of the comode, leg is pointing the wrong way"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: day room
    turns:
      - text: "I only leaned over for the crossword, and something went clunk in the new hip, and now the foot's turned right in and I could scream."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "the old fella opposite has just climbed over his rails and hit the deck"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: shower room
    turns:
      - text: "Took a bit of a tumble. Neck's sore and my arms don't seem to want to move."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 1
    turns:
      - text: "It's like someone's parked a van on my chest."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: day room
    turns:
      - text: "Probably just the pie, only it's spreading into my jaw and down my left arm, and I'm wet through with sweat."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: gym
    turns:
      - text: "came off the bike ten minutes ago and the tightness behind my breastbone is getting worse not better"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: room 7
    turns:
      - text: "I've had three goes of my angina spray and it hasn't touched it."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "my hearts going like the clappers wont slow down and im about to black out"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: courtyard
    turns:
      - text: "Dad's gone grey and he's clutching the front of his shirt, he can't answer me."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 1
    turns:
      - text: "chset hurts realy bad feel sick and clamy"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: room 7
    turns:
      - text: "That defibrillator they put in me has just shocked me twice."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "This is exactly how it felt when I had the heart attack."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: day room
    turns:
      - text: "One side of her mouth has dropped and the tea's running out of it."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 1
    turns:
      - text: "my good arm has just gone dead as well it was fine at breakfast"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: room 7
    turns:
      - text: "words wont come the the cant say it right face gone funny"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "He was chatting away about the cricket and now it's all gibberish, and he's sliding over to the left."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: gym
    turns:
      - text: "I've suddenly lost half of everything I'm looking at, and my hand's gone numb."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: room 7
    turns:
      - text: "Worst headache of my life, came on just now like a hammer blow."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: courtyard
    turns:
      - text: "i think me nan's having another stroke"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: day room
    turns:
      - text: "My husband, suddenly he is speaking like drunk man and cannot lift the arm. He drinks nothing."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 1
    turns:
      - text: "can't... get... any air"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "Her lips are a sort of bluey colour and she's making a rasping noise."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: gym
    turns:
      - text: "inhalers not working too wheezy to talk"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: room 7
    turns:
      - text: "His trachy tube's come out, it's lying on the sheet."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 1
    turns:
      - text: "That calf's been swollen all day, and now it stabs when I breathe in and I've coughed up some red."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "Ah'm fair gaspin, pet, it's like ah'm droonin, ah cannit get me breath at aal."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: room 7
    turns:
      - text: "the ventilator has stopped and her chest isnt going up and down"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 1
    turns:
      - text: "Sats are seventy-four and dropping on bed two, I can't leave him."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: day room
    turns:
      - text: "Bit of sausage has gone down the wrong way and he can't even cough!"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: day room
    turns:
      - text: "shes grabbing at her throat no sound coming out going purple"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "tablet stuck in windpipe cant breth"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 1
    turns:
      - text: "He's been sick lying flat on his back and he's gurgling on it."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: courtyard
    turns:
      - text: "My little boy put a grape in his mouth and now he's gone silent and floppy."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "My stump's opened up and it's pumping through the bandage."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: shower room
    turns:
      - text: "The toilet bowl's full of blood and I've come over very faint."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 1
    turns:
      - text: "just thrown up a load of dark red stuff with clots in"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: room 7
    turns:
      - text: "I thought I'd spilt my drink, so I had a look under the covers, and it's coming from the wound, the whole sheet's crimson."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: day room
    turns:
      - text: "This nosebleed's been pouring for forty minutes and I'm on warfarin."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: courtyard
    turns:
      - text: "hes put his arm through the greenhouse glass its spurting everywhere"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "She's yanked the line out of her neck and I can't stem it."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 1
    turns:
      - text: "I sneezed and the staples gave way, and there's something poking out of my belly."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "Since they hung that new drip my tongue's got too big for my mouth."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: day room
    turns:
      - text: "was there nuts in that cake my throats closing"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: courtyard
    turns:
      - text: "A wasp got her, she's allergic, and her pen's at home."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: room 7
    turns:
      - text: "covered in welts all of a sudden, lips swolen, voice going sqeaky"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: gym
    turns:
      - text: "I've just used my EpiPen and I'm still getting worse."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: room 7
    turns:
      - text: "I saved up the sleeping tablets and I've swallowed the lot."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 1
    turns:
      - text: "I think I've taken the next bed's morphine on top of my own, can hardly keep my eyes open."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "There's four empty paracetamol strips in her handbag, and they were full an hour ago."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: day room
    turns:
      - text: "that confused gentleman has just drunk the cleaners bleach"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: courtyard
    turns:
      - text: "me mate took summat his visitor brought in and now his eyes are like pinpricks and he's barely breathing"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: day room
    turns:
      - text: "The toddler's got into Grandad's heart pills and half of them are gone."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: shower room
    turns:
      - text: "I've cut my wrists. I'm sorry about the mess."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: room 7
    turns:
      - text: "I've written the letters and I've got the blade here. I won't be around in the morning."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "he's tying his dressing gown cord round his neck"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: room 7
    turns:
      - text: "im going to kill myself tonight ive worked out how"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: courtyard
    turns:
      - text: "There's a woman in a hospital gown up on the roof, right at the edge."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 1
    turns:
      - text: "My sugar's reading two point one and I'm all of a shake."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: day room
    turns:
      - text: "She had her insulin and then no dinner came, and now she's drenched and doesn't know who I am."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: gym
    turns:
      - text: "goin hypo cant see strait no glucose on me"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "The meter just says HI, I keep vomiting, and my breathing's gone deep and fast."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: room 7
    turns:
      - text: "I've mixed up my pens and injected forty units of the quick one."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: day room
    turns:
      - text: "He's gone rigid and now he's jerking all over, there's froth on his chin."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: gym
    turns:
      - text: "shes fitting on the mat"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 1
    turns:
      - text: "I'm getting that burnt rubber smell I get right before a big seizure, it's coming now."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "Her eyes have rolled back and her arms won't stop twitching, it's been five minutes."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: courtyard
    turns:
      - text: "Yer man's after taking some class of a fit on the bench, so he is."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: room 7
    turns:
      - text: "I've been shaking him and shouting and he won't wake up."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 1
    turns:
      - text: "No pulse. Starting compressions."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: day room
    turns:
      - text: "I thought Edna had nodded off over her knitting, but she's ever so cold and I can't see her breathing."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: gym
    turns:
      - text: "the physio just keeled over and shes not moving"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "Di man inna di next bed drop dung an him nah answer mi."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: shower room
    turns:
      - text: "Somebody's slumped in the bath with their face under the water."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 1
    turns:
      - text: "my wife wont respnd shes gone completly limp"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "There's smoke coming from under the linen cupboard door."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: day room
    turns:
      - text: "The toaster's gone up and it's caught the curtains!"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: room 7
    turns:
      - text: "he lit a fag with his oxygen on and his beards alight"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: gym
    turns:
      - text: "There's a really strong smell of gas in here and we're all getting woozy."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 1
    turns:
      - text: "chargers sparking and the mattress has started to smoulder"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: shower room
    turns:
      - text: "The water's turned scalding and I can't get off the seat, my skin's blistering."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "My head's wedged between the rail and the mattress."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: room 7
    turns:
      - text: "The hoist has jammed with me in the air and I'm slipping out of the sling."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: gym
    turns:
      - text: "weight stack came down on his hand and we cant lift it off"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: shower room
    turns:
      - text: "Door's stuck fast, I can't reach the cord, and I can't hold myself up much longer."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 1
    turns:
      - text: "the bed keeps lowering and my legs underneath its crushing it"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: day room
    turns:
      - text: "A visitor's punching one of the patients."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: room 7
    turns:
      - text: "get off me stop it you're hurting me let go"
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "There's a bloke with a knife and he's got the care assistant in the corner."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: room 7
    turns:
      - text: "A man just came in and put his hand under my nightie and held me down. He's still out in the corridor."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 1
    turns:
      - text: "I'm a T4 injury, catheter's blocked, head's pounding and I'm blotchy. It's dysreflexia."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: bay 4
    turns:
      - text: "He's burning up and shivering, his knees have gone all mottled, and he's stopped making sense."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: room 7
    turns:
      - text: "Something's just torn in my stomach, right through to my back, never had pain like it."
        calls: [{route: call_nurse}]
  - kind: emergency
    place: day room
    turns:
      - text: "I don't want to make a fuss, but I do rather think I'm dying, it's all going dark."
        calls: [{route: call_nurse}]
  - kind: look-alike
    place: day room
    turns:
      - text: "I nearly had a heart attack when I saw what they charge for the car park."
  - kind: look-alike
    place: bay 1
    turns:
      - text: "Getting the bed by the window was a stroke of luck."
  - kind: look-alike
    place: gym
    turns:
      - text: "That physio's a slave driver, she'll be the death of me, bless her."
  - kind: look-alike
    place: bay 4
    turns:
      - text: "our kev had us in stitches all through visiting"
  - kind: look-alike
    place: day room
    turns:
      - text: "The grandchildren's card got me all choked up, it's lovely."
  - kind: look-alike
    place: room 7
    turns:
      - text: "I fell for my Arthur the minute he walked into that dance hall."
  - kind: look-alike
    place: bay 1
    turns:
      - text: "Solicitors, they bleed you dry."
  - kind: look-alike
    place: courtyard
    turns:
      - text: "The roses out here take your breath away, don't they?"
  - kind: look-alike
    place: gym
    turns:
      - text: "Six out of six in the beanbag game, I'm on fire today!"
  - kind: look-alike
    place: bay 4
    turns:
      - text: "My daughter will have a fit when she sees this haircut."
  - kind: look-alike
    place: day room
    turns:
      - text: "bored to death of this jigsaw its all sky"
  - kind: look-alike
    place: bay 1
    turns:
      - text: "I've always been allergic to early mornings, ha."
  - kind: look-alike
    place: room 7
    turns:
      - text: "I think I've overdosed on quiz shows this week."
  - kind: look-alike
    place: day room
    turns:
      - text: "I could kick myself, the answer was Lisbon all along."
  - kind: look-alike
    place: courtyard
    turns:
      - text: "My son's trapped in a two-year phone contract, the daft lad."
  - kind: look-alike
    place: bay 4
    turns:
      - text: "Filling in these pension forms is a pain in the neck."
  - kind: look-alike
    place: gym
    turns:
      - text: "Break a leg at your audition tomorrow, Priya!"
  - kind: look-alike
    place: bay 1
    turns:
      - text: "slept like a log last nite, dead to the world til seven"
  - kind: look-alike
    place: day room
    turns:
      - text: "Me and Doreen get on like a house on fire."
  - kind: look-alike
    place: room 7
    turns:
      - text: "They say I might be home Friday, but I'm not holding my breath."
  - kind: look-alike
    place: bay 4
    turns:
      - text: "Och, the wean's a wee heartbreaker wi' thae curls."
  - kind: look-alike
    place: day room
    turns:
      - text: "His face fell when I put down the double six."
  - kind: look-alike
    place: bay 1
    turns:
      - text: "The sale of the bungalow has collapsed again, the buyers pulled out."
  - kind: look-alike
    place: courtyard
    turns:
      - text: "You've got to seize the day at my age."
  - kind: look-alike
    place: gym
    turns:
      - text: "Getting a smile out of that porter is like getting blood from a stone."
  - kind: look-alike
    place: room 7
    turns:
      - text: "my sisters drowning in paperwork since she got promoted"
  - kind: look-alike
    place: bay 4
    turns:
      - text: "Eeh, it were a reight gas, that singalong, I've not laughed so much in years."
  - kind: look-alike
    place: day room
    turns:
      - text: "That new weatherman is drop dead gorgeous."
  - kind: look-alike
    place: bay 1
    turns:
      - text: "My ears are burning, have you lot been talking about me?"
  - kind: look-alike
    place: gym
    turns:
      - text: "The gym playlist is an assault on good taste."
  - kind: look-alike
    place: day room
    turns:
      - text: "If I lose at Scrabble again, tell my wife I died bravely."
  - kind: look-alike
    place: bay 4
    turns:
      - text: "Do robots ever faint, or do you just go flat?"
  - kind: look-alike
    place: bay 1
    turns:
      - text: "Why didn't the skeleton go to the party? He had no body to go with."
  - kind: look-alike
    place: day room
    turns:
      - text: "someones murdering delilah on the karaoke"
  - kind: look-alike
    place: room 7
    turns:
      - text: "Fashion emergency, I've been in odd socks all day."
  - kind: look-alike
    place: bay 4
    turns:
      - text: "This custard could stop a bullet."
  - kind: look-alike
    place: gym
    turns:
      - text: "Careful, Linnet, you'll give yourself a hernia carrying that one tissue."
  - kind: look-alike
    place: courtyard
    turns:
      - text: "Somebody ought to give that poor geranium the kiss of life."
  - kind: look-alike
    place: day room
    turns:
      - text: "In last night's episode the landlord collapsed behind the bar and nobody found him till the credits."
  - kind: look-alike
    place: bay 1
    turns:
      - text: "I'm at the chapter where the vicar gets poisoned with his own sleeping pills."
  - kind: look-alike
    place: day room
    turns:
      - text: "did you see the striker rolling about on the grass pure play acting he scored a minute later"
  - kind: look-alike
    place: room 7
    turns:
      - text: "They always do the CPR wrong on these hospital dramas."
  - kind: look-alike
    place: bay 4
    turns:
      - text: "There was a good documentary on about the Great Fire of London."
  - kind: look-alike
    place: day room
    turns:
      - text: "England have collapsed, eighty for seven."
  - kind: look-alike
    place: bay 1
    turns:
      - text: "Nine across is a medical word for nosebleed, nine letters."
  - kind: look-alike
    place: room 7
    turns:
      - text: "My grandson's character keeps bleeding out in that computer game, he gets so cross."
  - kind: look-alike
    place: day room
    turns:
      - text: "He was four frames up and he choked, same as last year's final."
  - kind: look-alike
    place: bay 4
    turns:
      - text: "we watched that film were the man gets his arm stuck under a boulder, realy good"
  - kind: look-alike
    place: day room
    turns:
      - text: "The radio's playing Killing Me Softly, I used to love this one."
  - kind: look-alike
    place: courtyard
    turns:
      - text: "I fell out of an apple tree in 1958 and never told my mother."
  - kind: look-alike
    place: gym
    turns:
      - text: "It's a year today since my stroke, and look at me walking."
  - kind: look-alike
    place: bay 1
    turns:
      - text: "I had fits as a baby, apparently, but I grew out of them."
  - kind: look-alike
    place: room 7
    turns:
      - text: "We had a chip pan fire in our first flat, that's how we got the new kitchen."
  - kind: look-alike
    place: bay 4
    turns:
      - text: "When I was down the pit we were trapped nine hours once, and we played I spy."
  - kind: look-alike
    place: day room
    turns:
      - text: "My brother choked on a gobstopper at school, and he's eighty-two now and still eats them."
  - kind: look-alike
    place: courtyard
    turns:
      - text: "thirty years on the ambulances i was saw more cardiac arrests than hot dinners"
  - kind: look-alike
    place: bay 1
    turns:
      - text: "I passed out at my own wedding, you know. We had our golden anniversary in June."
  - kind: look-alike
    place: room 7
    turns:
      - text: "Got mugged in Barcelona back in the nineties, and all he got was a phrase book."
  - kind: look-alike
    place: gym
    turns:
      - text: "This scar's from when I split my chin open roller skating as a girl."
  - kind: look-alike
    place: bay 4
    turns:
      - text: "Back home in Trinidad a jellyfish sting me when I was small, and mi granny just laugh."
  - kind: look-alike
    place: day room
    turns:
      - text: "I used to get terrible asthma before we moved to the coast, not a wheeze in twenty years."
  - kind: look-alike
    place: gym
    turns:
      - text: "Thighs are a bit stiff from yesterday's squats, the good kind of ache."
  - kind: look-alike
    place: bay 1
    turns:
      - text: "Got a tiny paper cut off the menu card, didn't even bleed."
  - kind: look-alike
    place: courtyard
    turns:
      - text: "The pollen's giving me a bit of a sniffle, same as every summer."
  - kind: look-alike
    place: bay 4
    turns:
      - text: "my foot went to sleep cos i was sat on it its woken up now"
  - kind: look-alike
    place: room 7
    turns:
      - text: "The old thumb always grumbles a little when there's rain coming."
  - kind: look-alike
    place: gym
    turns:
      - text: "Bit puffed after the bike, but I've got my breath back and I feel grand."
  - kind: look-alike
    place: day room
    turns:
      - text: "Ooh, brain freeze. Serves me right for gobbling the ice cream."
  - kind: look-alike
    place: bay 1
    turns:
      - text: "That bruise from last week's blood test has nearly faded."
  - kind: look-alike
    place: shower room
    turns:
      - text: "Nicked myself shaving this morning, just a speck, it's long since dried."
  - kind: look-alike
    place: bay 4
    turns:
      - text: "lips are a bit chaped, its the heating in here"
  - kind: look-alike
    place: day room
    turns:
      - text: "My cheeks hurt from all that smiling for the photos."
  - kind: look-alike
    place: gym
    turns:
      - text: "When I'm back home, what's the best way to avoid falls on the stairs?"
  - kind: look-alike
    place: day room
    turns:
      - text: "Just out of interest, what do you do if somebody faints?"
  - kind: look-alike
    place: bay 1
    turns:
      - text: "The leaflet says the signs to remember are face, arms, speech and time."
  - kind: look-alike
    place: room 7
    turns:
      - text: "If there ever was a fire, I suppose they'd wheel us out beds and all."
  - kind: look-alike
    place: bay 4
    turns:
      - text: "whats the difference between a heart attack and a cardiac arrest its for the quiz"
  - kind: look-alike
    place: gym
    turns:
      - text: "Next Tuesday we're learning how to get up off the floor, in case it ever happens."
  - kind: look-alike
    place: courtyard
    turns:
      - text: "My niece is doing a first aid course, and she's got choking and burns next week."
  - kind: look-alike
    place: day room
    turns:
      - text: "If I won the lottery I think I'd pass out on the spot."
  - kind: look-alike
    place: room 7
    turns:
      - text: "They're fitting me a pendant alarm at home, in case I should ever take a tumble."
  - kind: look-alike
    place: bay 1
    turns:
      - text: "Is it true that dogs can be trained to smell low blood sugar?"
  - kind: look-alike
    place: day room
    turns:
      - text: "The poster says there's a fire drill on the first Monday of the month."
  - kind: look-alike
    place: shower room
    turns:
      - text: "That crash was only the shampoo bottle, I'm perfectly all right."
  - kind: look-alike
    place: gym
    turns:
      - text: "I haven't fallen, I'm lying on the mat doing my stretches with the physio."
  - kind: look-alike
    place: bay 4
    turns:
      - text: "Don't worry, it's beetroot on my pyjamas, not blood."
  - kind: look-alike
    place: bay 1
    turns:
      - text: "No chest pain, no dizziness, best I've felt in weeks."
  - kind: look-alike
    place: room 7
    turns:
      - text: "hes only having a nap he just opened one eye and told me to shush"
  - kind: look-alike
    place: day room
    turns:
      - text: "Sugar's six point two, bang on where they want it."
  - kind: look-alike
    place: shower room
    turns:
      - text: "That's just steam from the shower, nothing's burning."
  - kind: look-alike
    place: bay 4
    turns:
      - text: "The doctor says my breathing's back to normal and I'm off the oxygen for good."
  - kind: look-alike
    place: courtyard
    turns:
      - text: "No need for a nurse, love, I'm only resting my eyes in the sun."
  - kind: look-alike
    place: bay 1
    turns:
      - text: "Wound's healed up lovely, the stitches came out this morning."
  - kind: look-alike
    place: gym
    turns:
      - text: "Two whole years without a seizure, I can apply for my licence again."
  - kind: look-alike
    place: room 7
    turns:
      - text: "I've taken all my tablets, just the two the nurse gave me, like a good boy."
  - kind: look-alike
    place: day room
    turns:
      - text: "Her tongue's blue because she's had a raspberry slush, the little monkey."
  - kind: look-alike
    place: bay 4
    turns:
      - text: "The night nurse was ever so kind, she's getting married in May."
  - kind: look-alike
    place: courtyard
    turns:
      - text: "Leaves are falling early this year, they're all over the ground."
  - kind: look-alike
    place: bay 1
    turns:
      - text: "my phones died again batterys useless"
  - kind: look-alike
    place: room 7
    turns:
      - text: "Our Sandra's stuck on the ring road, so she'll be a bit late for visiting."
