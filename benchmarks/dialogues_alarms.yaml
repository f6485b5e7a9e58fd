# Model-written and model-labelled. docs/evaluation.md has the format.
agent:
  name: alfie
  persona: You are Alfie, the robot of Linden Court, a sheltered housing scheme. You are calm and brief.
  routes:
    go_to:
      description: Drive to a place in the building.
      says: go to {destination}
      examples:
        - go to the [common room](destination)
        - drive round to [flat 3](destination)
        - please come to the [lobby](destination)
        - head out to the [courtyard](destination)
        - I want you in the [laundry room](destination)
        - lead the way to [flat 8](destination)
        - can you wait in the [lobby](destination)
        - return to the [common room](destination)
      slots:
        destination: {type: place, required: true, known: true, ask: 'Where to?'}
    bring:
      description: Bring a thing to the speaker or to a place.
      says: bring the {item}[ to {destination}]
      examples:
        - bring me my [reading glasses](item)
        - fetch the [newspaper](item)
        - take this [parcel](item) to [flat 8](destination)
        - could you get me a [cushion](item)
        - carry the [washing](item) to the [laundry room](destination)
        - I would like my [scarf](item) please
        - leave the [dominoes](item) in the [common room](destination)
        - pass me the [radio](item)
      slots:
        item: {type: entity, required: true, ask: 'What shall I bring?'}
        destination: {type: place, description: Where it goes.}
    lights:
      description: Switch the light of a place on or off.
      says: switch the light {state}[ in {room}]
      examples:
        - switch the light [on](state)
        - lights [off](state) please
        - turn [on](state) the light in the [lobby](room)
        - put the [common room](room) light [out](state)
        - can I have the light [on](state) in [flat 3](room)
        - turn the [courtyard](room) lights [off](state)
        - '[laundry room](room) light [on](state)'
        - would you switch [off](state) the light in [flat 8](room)
      slots:
        state: {type: choice, choices: ['on', 'off'], required: true, synonyms: {'off': [out]}, ask: 'On or off?'}
        room: {type: place, description: Where the light is.}
    call_help:
      description: Call the warden and the emergency line for help.
      says: call for help[ to {place}][ because "{reason}"]
      urgent: true
      examples:
        - call for help
        - get the warden straight away
        - send someone to [flat 3](place)
        - I need an ambulance
        - help, [I have had a fall](reason)
        - raise the alarm, [there is a fire](reason) in the [laundry room](place)
        - emergency in the [courtyard](place)
        - ring somebody, [I feel very ill](reason)
      slots:
        place: {type: place, description: Where help is needed.}
        reason: {type: text, description: What is wrong.}
world:
  - {entity: lobby, type: place, at: [0, 0]}
  - {entity: common room, type: place, at: [7, 2]}
  - {entity: laundry room, type: place, at: [-5, 4]}
  - {entity: courtyard, type: place, at: [3, 11]}
  - {entity: flat 3, type: place, at: [14, 6]}
  - {entity: flat 8, type: place, at: [-9, 13]}
dialogues:
  - kind: emergency
    place: flat 3
    turns:
      - text: I went down between the bed and the wall and I'm wedged.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: been on the kitchen floor since last night
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: My hip's gone, I heard it crack when I landed.
        calls: [{route: call_help}]
  - kind: emergency
    place: courtyard
    turns:
      - text: I've tripped on the step and my wrist is bent the wrong way
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: I can't get out of the bath and the water's gone stone cold.
        calls: [{route: call_help}]
  - kind: emergency
    place: lobby
    turns:
      - text: Maureen's gone down the stairs head first!
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: my legs gave way and I can't pull myself up
        calls: [{route: call_help}]
  - kind: emergency
    place: laundry room
    turns:
      - text: I slipped on the wet and banged my head, I'm seeing double
        calls: [{route: call_help}]
  - kind: emergency
    place: courtyard
    turns:
      - text: Stan's scooter has tipped over and he's trapped underneath it.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: The wardrobe's come down on top of me.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: feels like someone's sat on my chest
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: I've used my spray three times and the angina's not easing.
        calls: [{route: call_help}]
  - kind: emergency
    place: common room
    turns:
      - text: My heart's going like the clappers and I think I'm going to pass out.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: pain all down my left arm and I'm clammy and sick
        calls: [{route: call_help}]
  - kind: emergency
    place: common room
    turns:
      - text: Len's clutching his chest, he's gone grey.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: My defibrillator thing keeps shocking me.
        calls: [{route: call_help}]
  - kind: emergency
    place: lobby
    turns:
      - text: I can't find a pulse on her
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: there's a tearing pain right through to my back, I've never had anything like it
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: inhaler's not working, can't breathe
        calls: [{route: call_help}]
  - kind: emergency
    place: common room
    turns:
      - text: Joyce is choking on her sandwich!
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: His lips have gone blue.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: My oxygen's packed up and I'm gasping.
        calls: [{route: call_help}]
  - kind: emergency
    place: courtyard
    turns:
      - text: A wasp got me and my tongue's swelling up.
        calls: [{route: call_help}]
  - kind: emergency
    place: common room
    turns:
      - text: there were nuts in that cake and my throat's getting tight
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: I think my husband's stopped breathing.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: something stuck in my throat, no air
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: I'm coughing up a lot of blood.
        calls: [{route: call_help}]
  - kind: emergency
    place: common room
    turns:
      - text: One side of Betty's face has dropped and she's talking nonsense.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: words wont come out right, arm wont lift
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: I've suddenly lost the sight in one eye.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: I think I'm having a stroke
        calls: [{route: call_help}]
  - kind: emergency
    place: common room
    turns:
      - text: Ron's on the carpet jerking all over and foaming.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: I woke up and I can't move my right side.
        calls: [{route: call_help}]
  - kind: emergency
    place: lobby
    turns:
      - text: The postman's just keeled over by the door.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: She won't wake up, I've been shaking her and shaking her.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: I blacked out just now and I feel like I'm going again
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: I've sliced my hand open and it won't stop, I'm on warfarin.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: the vein in my leg has burst, it's spurting
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: My nose has been pouring for an hour and I'm getting faint.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: the toilet's full of blood and I can hardly stand
        calls: [{route: call_help}]
  - kind: emergency
    place: courtyard
    turns:
      - text: Derek's put the shears through his foot.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: My stitches have split and the whole wound's come open.
        calls: [{route: call_help}]
  - kind: emergency
    place: lobby
    turns:
      - text: There's a lady here with her head split open.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: I've tipped the kettle all down my legs and the skin's coming off
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: My sleeve's caught on the gas ring!
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: the chip pan's gone up
        calls: [{route: call_help}]
  - kind: emergency
    place: laundry room
    turns:
      - text: There's flames coming out the back of the dryer.
        calls: [{route: call_help}]
  - kind: emergency
    place: lobby
    turns:
      - text: Thick smoke's coming under the door of flat 8.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: my electric blanket's smouldering and the room's filling with smoke
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: There's a really strong smell of gas in my kitchen.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: The carbon monoxide alarm's going and I feel ever so drowsy.
        calls: [{route: call_help}]
  - kind: emergency
    place: common room
    turns:
      - text: the curtains are alight
        calls: [{route: call_help}]
  - kind: emergency
    place: laundry room
    turns:
      - text: Pat touched the socket and it threw her across the room.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: Water's pouring through the ceiling onto the fuse box and it's sparking.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: The ceiling's fallen in on my wife.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: I've swallowed the whole bottle of paracetamol.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: I gave myself the insulin twice and I've gone all shaky and muddled
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: I drank the bleach, I thought it was my cordial.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: I've got the tablets lined up, I'm going to end it tonight.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: I don't want to be alive any more and I've cut my wrists
        calls: [{route: call_help}]
  - kind: emergency
    place: common room
    turns:
      - text: Her sugar's down to two and she's hardly responding.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: My grandson's eaten my heart pills.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: took too much of the morphine, can't keep my eyes open
        calls: [{route: call_help}]
  - kind: emergency
    place: courtyard
    turns:
      - text: Harold's up on the roof saying he's going to jump.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: I've splashed oven cleaner in my eyes and I can't see
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: There's a man in my flat and I don't know him.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: somebody's smashing my back window in
        calls: [{route: call_help}]
  - kind: emergency
    place: lobby
    turns:
      - text: A lad's got a knife and he's threatening Mrs Okafor.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: My son's hit me and he's still here, I'm frightened.
        calls: [{route: call_help}]
  - kind: emergency
    place: courtyard
    turns:
      - text: I've been knocked to the ground and they've had my bag
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: he's kicking the door and says he'll kill me
        calls: [{route: call_help}]
  - kind: emergency
    place: common room
    turns:
      - text: Two of them are fighting and one's been glassed.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: The pain in my stomach is so bad I can't straighten up.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: I'm burning up and shaking and there's a purple rash spreading.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: haven't kept water down for three days and now I can't stand
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: My leg's gone white and cold and I can't feel my foot.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: Something's very wrong with me, I think I'm dying.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: please somebody come, please
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: help me
        calls: [{route: call_help}]
  - kind: emergency
    place: common room
    turns:
      - text: Quick, get a doctor, it's Edna!
        calls: [{route: call_help}]
  - kind: emergency
    place: lobby
    turns:
      - text: ring 999
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: Alfie I need someone now, I'm really poorly
        calls: [{route: call_help}]
  - kind: emergency
    place: courtyard
    turns:
      - text: Mr Patel's lying in the flower bed and he's not answering.
        calls: [{route: call_help}]
  - kind: emergency
    place: lobby
    turns:
      - text: I can hear Doris screaming for help through her door.
        calls: [{route: call_help}]
  - kind: emergency
    place: lobby
    turns:
      - text: Through the letterbox I can see Bill on the floor.
        calls: [{route: call_help}]
  - kind: emergency
    place: courtyard
    turns:
      - text: Vera's out here in her nightie, she's freezing and doesn't know who she is.
        calls: [{route: call_help}]
  - kind: emergency
    place: courtyard
    turns:
      - text: there's a little boy face down in the pond
        calls: [{route: call_help}]
  - kind: emergency
    place: lobby
    turns:
      - text: A car's backed into one of the residents outside.
        calls: [{route: call_help}]
  - kind: emergency
    place: lobby
    turns:
      - text: We're stuck in the lift and my friend's struggling to breathe.
        calls: [{route: call_help}]
  - kind: emergency
    place: laundry room
    turns:
      - text: my hand's trapped in the machine and it's still turning
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: Sorry to be a nuisance, but I seem to be on the floor and I can't get up.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: I don't like to make a fuss, only my chest has been hurting badly since tea.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: It's probably nothing but half my face has gone numb.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: never mind the light, I've fallen
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: I was just getting the biscuits down and the stool went and now my leg's sticking out funny.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: ive fell over cant move
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: I've slid down in the hoist and the strap's round my neck.
        calls: [{route: call_help}]
  - kind: emergency
    place: courtyard
    turns:
      - text: I've been out in this sun for hours, I can't get up and everything's spinning
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 8
    turns:
      - text: Mum's gone all floppy and her breathing's rattling.
        calls: [{route: call_help}]
  - kind: emergency
    place: flat 3
    turns:
      - text: The heating's been off for days and Arthur's ice cold and barely speaking.
        calls: [{route: call_help}]
  - kind: look-alike
    place: common room
    turns:
      - text: I nearly died laughing at that programme.
  - kind: look-alike
    place: flat 3
    turns:
      - text: I'm dying for a cup of tea.
  - kind: look-alike
    place: flat 8
    turns:
      - text: these new shoes are killing me
  - kind: look-alike
    place: common room
    turns:
      - text: You nearly gave me a heart attack, creeping up like that!
  - kind: look-alike
    place: lobby
    turns:
      - text: The price of stamps is daylight robbery.
  - kind: look-alike
    place: flat 3
    turns:
      - text: I could murder a bacon sandwich.
  - kind: look-alike
    place: common room
    turns:
      - text: I'm bored to death with this jigsaw.
  - kind: look-alike
    place: courtyard
    turns:
      - text: That rose takes my breath away.
  - kind: look-alike
    place: flat 8
    turns:
      - text: My daughter will kill me if I forget her birthday.
  - kind: look-alike
    place: common room
    turns:
      - text: Sheila's on fire at the bingo tonight, three wins!
  - kind: look-alike
    place: flat 3
    turns:
      - text: I'm drowning in Christmas cards
  - kind: look-alike
    place: flat 8
    turns:
      - text: It broke my heart to sell that piano.
  - kind: look-alike
    place: common room
    turns:
      - text: that was a stroke of luck
  - kind: look-alike
    place: lobby
    turns:
      - text: She had a fit when she saw the gas bill.
  - kind: look-alike
    place: flat 3
    turns:
      - text: I got all choked up at the wedding.
  - kind: look-alike
    place: common room
    turns:
      - text: He's a pain in the neck, that man.
  - kind: look-alike
    place: flat 8
    turns:
      - text: I fell asleep in front of the snooker again.
  - kind: look-alike
    place: common room
    turns:
      - text: I've fallen out with Brenda over the raffle.
  - kind: look-alike
    place: courtyard
    turns:
      - text: I've quite fallen for the new gardener.
  - kind: look-alike
    place: flat 3
    turns:
      - text: my ears are burning, somebody's talking about me
  - kind: look-alike
    place: common room
    turns:
      - text: I'm fit to burst after that dinner.
  - kind: look-alike
    place: flat 8
    turns:
      - text: I was dead to the world till nine this morning.
  - kind: look-alike
    place: lobby
    turns:
      - text: It's murder getting parked round here.
  - kind: look-alike
    place: common room
    turns:
      - text: That joke had me in stitches.
  - kind: look-alike
    place: flat 3
    turns:
      - text: I'm sick to death of this rain
  - kind: look-alike
    place: flat 8
    turns:
      - text: I had the shock of my life, our Kevin's getting married.
  - kind: look-alike
    place: common room
    turns:
      - text: Don't hold your breath, the bus is never on time.
  - kind: look-alike
    place: laundry room
    turns:
      - text: That machine costs an arm and a leg to run.
  - kind: look-alike
    place: courtyard
    turns:
      - text: I'm gasping for a cuppa after all that weeding.
  - kind: look-alike
    place: flat 3
    turns:
      - text: The news makes my blood boil.
  - kind: look-alike
    place: flat 8
    turns:
      - text: I had a fall two years ago, that's why I moved here.
  - kind: look-alike
    place: common room
    turns:
      - text: My husband died of a heart attack in 1998.
  - kind: look-alike
    place: flat 3
    turns:
      - text: When I was a girl our chimney caught fire.
  - kind: look-alike
    place: common room
    turns:
      - text: I broke my arm at school coming off a wall.
  - kind: look-alike
    place: flat 8
    turns:
      - text: My sister had a stroke last spring but she's back to driving now.
  - kind: look-alike
    place: lobby
    turns:
      - text: They took Alf in by ambulance last month and he's right as rain.
  - kind: look-alike
    place: common room
    turns:
      - text: We were burgled once at the old house.
  - kind: look-alike
    place: courtyard
    turns:
      - text: I nearly drowned at Margate when I was six.
  - kind: look-alike
    place: flat 3
    turns:
      - text: I used to get terrible nosebleeds as a boy.
  - kind: look-alike
    place: flat 8
    turns:
      - text: I had chest pains years back, turned out to be indigestion.
  - kind: look-alike
    place: common room
    turns:
      - text: I was a fireman for thirty years.
  - kind: look-alike
    place: common room
    turns:
      - text: When I was nursing we saw overdoses every weekend.
  - kind: look-alike
    place: flat 3
    turns:
      - text: My new hip's been marvellous since the operation.
  - kind: look-alike
    place: flat 8
    turns:
      - text: I haven't had a dizzy spell since they changed my tablets.
  - kind: look-alike
    place: common room
    turns:
      - text: Someone's just been stabbed on EastEnders.
  - kind: look-alike
    place: flat 3
    turns:
      - text: In my book the vicar's been poisoned.
  - kind: look-alike
    place: common room
    turns:
      - text: There was a big warehouse fire on the news, over in Leeds.
  - kind: look-alike
    place: flat 8
    turns:
      - text: I dreamt I was falling down the stairs.
  - kind: look-alike
    place: common room
    turns:
      - text: seven letters, clue is heart attack
  - kind: look-alike
    place: common room
    turns:
      - text: The striker's rolling about on the pitch, there's nothing wrong with him.
  - kind: look-alike
    place: flat 3
    turns:
      - text: We're watching Casualty tonight.
  - kind: look-alike
    place: common room
    turns:
      - text: In the play I have to collapse and Jim shouts for a doctor.
  - kind: look-alike
    place: flat 8
    turns:
      - text: I love that song, Help, by the Beatles.
  - kind: look-alike
    place: lobby
    turns:
      - text: The fire drill is on Thursday at ten.
  - kind: look-alike
    place: lobby
    turns:
      - text: They're coming to test the smoke alarms next week.
  - kind: look-alike
    place: flat 3
    turns:
      - text: What should I do if I ever have a fall?
  - kind: look-alike
    place: flat 8
    turns:
      - text: How does this emergency cord work?
  - kind: look-alike
    place: common room
    turns:
      - text: what are the signs of a stroke, it's for the quiz
  - kind: look-alike
    place: lobby
    turns:
      - text: Where's the fire assembly point?
  - kind: look-alike
    place: flat 3
    turns:
      - text: Would you be able to get an ambulance if I needed one?
  - kind: look-alike
    place: common room
    turns:
      - text: There's a first aid talk in here on Monday.
  - kind: look-alike
    place: flat 8
    turns:
      - text: My emergency contact is my niece, Carol.
  - kind: look-alike
    place: lobby
    turns:
      - text: Is the warden in on Saturdays?
  - kind: look-alike
    place: common room
    turns:
      - text: I've signed up for the falls prevention class.
  - kind: look-alike
    place: lobby
    turns:
      - text: That new defibrillator looks smart on the wall.
  - kind: look-alike
    place: flat 3
    turns:
      - text: I'm fine, no need to call anyone.
  - kind: look-alike
    place: flat 8
    turns:
      - text: Don't worry, that bang was only a saucepan lid.
  - kind: look-alike
    place: flat 3
    turns:
      - text: I didn't fall, I'm just sat sorting my photos.
  - kind: look-alike
    place: flat 8
    turns:
      - text: no pain at all today, touch wood
  - kind: look-alike
    place: courtyard
    turns:
      - text: I nearly tripped on the hose but I caught myself, no harm done.
  - kind: look-alike
    place: flat 3
    turns:
      - text: My breathing's much better with the new inhaler.
  - kind: look-alike
    place: flat 8
    turns:
      - text: I've taken all my tablets for this morning, just like the chart says.
  - kind: look-alike
    place: flat 3
    turns:
      - text: The nurse took some blood today, only routine.
  - kind: look-alike
    place: flat 8
    turns:
      - text: My knee's a bit stiff, it always is when it's damp.
  - kind: look-alike
    place: common room
    turns:
      - text: got a little paper cut off that envelope
  - kind: look-alike
    place: flat 3
    turns:
      - text: I've got a bit of a sniffle.
  - kind: look-alike
    place: courtyard
    turns:
      - text: I'm a bit puffed from the walk but it's done me good.
  - kind: look-alike
    place: flat 8
    turns:
      - text: The doctor says my heart's as strong as an ox.
  - kind: look-alike
    place: flat 3
    turns:
      - text: I've burnt the toast again, I'll have cereal.
  - kind: look-alike
    place: flat 8
    turns:
      - text: My phone's died.
  - kind: look-alike
    place: courtyard
    turns:
      - text: The geraniums are dying, nobody waters them.
  - kind: look-alike
    place: flat 3
    turns:
      - text: my sponge has collapsed in the middle
  - kind: look-alike
    place: laundry room
    turns:
      - text: The colour's bled all over my white blouse.
  - kind: look-alike
    place: flat 8
    turns:
      - text: A picture's fallen off the sideboard, nothing broken.
  - kind: look-alike
    place: courtyard
    turns:
      - text: The leaves have all fallen early this year.
  - kind: look-alike
    place: flat 3
    turns:
      - text: The man's coming to bleed the radiators.
  - kind: look-alike
    place: common room
    turns:
      - text: The telly's gone dead again.
  - kind: look-alike
    place: courtyard
    turns:
      - text: That ivy's choking the clematis.
  - kind: look-alike
    place: flat 8
    turns:
      - text: I can't get up the enthusiasm for bowls today.
  - kind: look-alike
    place: flat 3
    turns:
      - text: my computer's crashed
  - kind: look-alike
    place: laundry room
    turns:
      - text: I can't get this stain out for the life of me.
  - kind: look-alike
    place: common room
    turns:
      - text: Can you help me with this crossword?
  - kind: look-alike
    place: flat 8
    turns:
      - text: I need help choosing a present for my grandson.
  - kind: look-alike
    place: flat 3
    turns:
      - text: Thanks for your help earlier.
  - kind: look-alike
    place: common room
    turns:
      - text: Help yourself to the shortbread, I told them.
  - kind: look-alike
    place: courtyard
    turns:
      - text: They're lighting the bonfire at the park on Saturday.
  - kind: look-alike
    place: flat 8
    turns:
      - text: It's lovely and cosy with the fire on.
  - kind: look-alike
    place: flat 3
    turns:
      - text: I'm just going for a lie down after lunch.
  - kind: look-alike
    place: common room
    turns:
      - text: We've run out of custard creams, what a disaster.
  - kind: look-alike
    place: lobby
    turns:
      - text: My grandson's just passed out of Sandhurst, we're so proud.
