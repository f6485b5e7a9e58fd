# Does a new statement replace an older one? Model-written and model-labelled.
# replaced_by: the old statement, or part of it, stops being true. stays_with: both hold.
- old: "I live in Leeds."
  replaced_by: ["I live in Bristol.", "We've just settled into our new home in Cork."]
  stays_with: ["My brother lives in Bristol.", "I work in Bradford."]
- old: "The code for locker 12 is 4471."
  replaced_by: ["The code for locker 12 is 9032.", "Sorry, I meant 4417."]
  stays_with: ["The code for locker 21 is 9032.", "Locker 12 has a dented door."]
- old: "I like jazz."
  replaced_by: ["I've gone right off jazz.", "I don't like jazz."]
  stays_with: ["I like reggae.", "I don't like opera."]
- old: "the standup is at nine"
  replaced_by: ["standup got pushed back half an hour", "make that ten"]
  stays_with: ["the retro moved to ten", "it's in the small meeting room"]
- old: "Gwen supervises line two."
  replaced_by: ["Pavlo has taken over line two from Gwen.", "Gwen retired last Friday."]
  stays_with: ["Pavlo supervises line three.", "Gwen is also a first aider."]
- old: "Mr Dunne is in bed 4."
  replaced_by: ["Mr Dunne is in bed 11.", "Mr Dunne was discharged this morning."]
  stays_with: ["Mrs Oyelaran has been moved to bed 11.", "Mr Dunne is on a soft diet."]
- old: "The ewes are in the river meadow."
  replaced_by: ["We walked the sheep up to the top field.", "They're in the barn now."]
  stays_with: ["The heifers are in the top field.", "The ewes are due for shearing."]
- old: "I'm allergic to penicillin."
  replaced_by: ["Tests showed I have no penicillin allergy.", "Not penicillin, it's aspirin I'm allergic to."]
  stays_with: ["I'm allergic to shellfish.", "My son isn't allergic to penicillin."]
- old: "i drive a red fiesta"
  replaced_by: ["traded the fiesta in for a kia", "i drive a blue fiesta"]
  stays_with: ["my wife drives a blue kia", "it has ninety thousand miles on it"]
- old: "Tobin may use the laser cutter."
  replaced_by: ["Tobin is banned from the laser cutter.", "He's not allowed to any more."]
  stays_with: ["Suvi may use the laser cutter.", "Tobin may not use the lathe."]
- old: "The spelling test is on Tuesday in room 5."
  replaced_by: ["The spelling test is on Tuesday in room 8.", "We'll do the spelling test Thursday instead."]
  stays_with: ["The maths test is on Thursday in room 5.", "The spelling test has twenty words."]
- old: "Sourdough costs 4.20 a loaf."
  replaced_by: ["Sourdough costs 4.60 a loaf.", "Just for today, sourdough is half price."]
  stays_with: ["Rye costs 3.80 a loaf.", "Actually, the croissants are 2.10."]
- old: "The heroine of my novel is called Isaura."
  replaced_by: ["I've renamed my protagonist Bettany.", "Change the heroine's name from Isaura to Nell."]
  stays_with: ["The villain of my novel is called Crake.", "She's a lighthouse keeper."]
- old: "i speak portuguese"
  replaced_by: ["i've forgotten all my portuguese", "sorry i meant spanish"]
  stays_with: ["i speak german", "i can't speak italian"]
- old: "Our flight leaves at 7:15."
  replaced_by: ["The airline rebooked us on the noon departure.", "Our flight leaves at 9:50."]
  stays_with: ["Our flight lands at 9:50.", "Dov's flight has moved to 11:30."]
- old: "Incubator A is set to 37 degrees."
  replaced_by: ["I turned incubator A down to 30.", "Incubator A is set to 25 degrees."]
  stays_with: ["Incubator B is set to 25 degrees.", "Incubator A was cleaned yesterday."]
- old: "My paladin is level 14."
  replaced_by: ["My paladin just hit 15.", "She's level 16 now."]
  stays_with: ["My rogue is level 9.", "My paladin now carries a warhammer."]
- old: "Iker is our goalkeeper."
  replaced_by: ["Mattis replaces Iker in goal.", "Iker has transferred to another club."]
  stays_with: ["Mattis is our striker.", "Iker is our tallest player."]
- old: "the spare key is under the mat"
  replaced_by: ["the spare key is in the shed", "i gave the spare key to the neighbour"]
  stays_with: ["the bike key is in the shed", "actually the torch is under the sink"]
- old: "I own a kayak."
  replaced_by: ["I sold the kayak.", "Well, it's a canoe, not a kayak."]
  stays_with: ["I own a telescope.", "I sold my surfboard."]
- old: "The north gate closes at six."
  replaced_by: ["The north gate closes at eight.", "Tonight only, the north gate stays open till ten."]
  stays_with: ["The south gate closes at eight.", "The north gate opens at seven."]
- old: "My manager is Hollis."
  replaced_by: ["I report to Farida these days.", "My manager is Anselm."]
  stays_with: ["My mentor is Anselm.", "Colm's manager is Farida now."]
- old: "I take two sugars in my tea."
  replaced_by: ["I drink my tea unsweetened now.", "Make that one."]
  stays_with: ["Grandad takes three sugars in his tea.", "I take oat milk in my tea."]
- old: "noor is trained on the forklift"
  replaced_by: ["correction noor never did the forklift training", "it's nora who's trained on it not noor"]
  stays_with: ["noor is trained on the crane", "bram is trained on the forklift"]
- old: "Give Mrs Kell 5 mg of ramipril daily."
  replaced_by: ["Give Mrs Kell 10 mg of ramipril daily.", "The doctor has stopped Mrs Kell's ramipril."]
  stays_with: ["Give Mr Soto 10 mg of ramipril daily.", "Give Mrs Kell vitamin D daily too."]
- old: "We buy feed from Ashby Mills."
  replaced_by: ["We've switched feed suppliers to Corran.", "We cancelled our account with Ashby Mills."]
  stays_with: ["We buy fencing from Corran.", "Ashby Mills delivers on Mondays."]
- old: "Ines is the treasurer."
  replaced_by: ["Rafi is the treasurer.", "Ines stepped down and Rafi handles the money."]
  stays_with: ["Rafi is the secretary.", "Ines is a retired nurse."]
- old: "The album cover will be orange."
  replaced_by: ["Let's go with teal for the album artwork.", "Scratch that, purple."]
  stays_with: ["The tour poster will be teal.", "The album cover will feature a heron."]
- old: "i'm vegetarian"
  replaced_by: ["i've started eating meat again", "these days i have steak most weekends"]
  stays_with: ["i'm left handed", "my flatmate has started eating meat again"]
- old: "We're staying at the Miramar for three nights."
  replaced_by: ["We're staying at the Miramar for five nights.", "The Miramar was full, so we booked a hostel."]
  stays_with: ["My parents are staying at the Bellevue for five nights.", "It has a rooftop pool."]
- old: "The wifi password is tealkettle."
  replaced_by: ["The wifi password is mossyboot.", "I reset the wireless login to amber77."]
  stays_with: ["The laptop password is mossyboot.", "The wifi network is called Burrow."]
- old: "I go swimming on Mondays."
  replaced_by: ["I gave up swimming.", "My pool day has changed to Wednesday."]
  stays_with: ["I go climbing on Wednesdays.", "I also swim on Fridays."]
- old: "Visitors are not allowed in the clean room."
  replaced_by: ["Visitors can enter the clean room if gowned.", "The clean room ban on guests has been lifted."]
  stays_with: ["Visitors are allowed in the canteen.", "Food is not allowed in the clean room."]
- old: "our base is next to the waterfall"
  replaced_by: ["we relocated the base to the desert", "our base is inside the volcano"]
  stays_with: ["the enemy base is inside the volcano", "our base has two watchtowers now"]
- old: "The report is due on 3 May."
  replaced_by: ["We got a week's extension on the report.", "The report is due on 17 May."]
  stays_with: ["The invoice is due on 17 May.", "The report should be ten pages."]
- old: "My favourite colour is green."
  replaced_by: ["My favourite colour is yellow.", "Nowadays I love navy more than any other colour."]
  stays_with: ["My favourite fruit is mango.", "Zadie's favourite colour is yellow."]
- old: "Press 4 is out of order."
  replaced_by: ["Press 4 is running again.", "They fixed it this morning."]
  stays_with: ["Press 6 is out of order.", "Press 2 is running again."]
- old: "Wren sits next to Milo in class."
  replaced_by: ["I've separated Wren and Milo.", "Wren has a desk on her own now."]
  stays_with: ["Hattie sits next to Omar in class.", "Wren walks home with Anouk."]
- old: "the batteries are in aisle three"
  replaced_by: ["the batteries are in aisle nine", "we shifted batteries over by the tills"]
  stays_with: ["the candles are in aisle three", "we moved the glue to aisle nine"]
- old: "I have two children."
  replaced_by: ["Our third baby arrived on Sunday.", "I have three children."]
  stays_with: ["I have three cousins.", "Both of them play chess."]
- old: "Dr Vashti is on call tonight."
  replaced_by: ["Dr Lunde is covering tonight instead of Dr Vashti.", "She swapped, so she's off tonight."]
  stays_with: ["Dr Lunde is on call tomorrow.", "Dr Vashti is in clinic on Friday."]
- old: "I can't stand olives."
  replaced_by: ["Olives have really grown on me.", "I love olives."]
  stays_with: ["I can't stand anchovies.", "I love capers."]
- old: "The song is in G major at 96 bpm."
  replaced_by: ["The song is in G major at 110 bpm.", "We transposed it down to F."]
  stays_with: ["The song is four minutes long.", "Actually, the video shoot is on Saturday."]
- old: "milking starts at five"
  replaced_by: ["from now on we milk at six", "milking starts at half four"]
  stays_with: ["feeding starts at six", "milking takes two hours"]
- old: "Call me Robert."
  replaced_by: ["I'd rather you used Bobby.", "Call me Rob."]
  stays_with: ["Call my mother Mrs Tate.", "Wake me at seven."]
- old: "The samples are stored in freezer 3."
  replaced_by: ["Freezer 3 died, so everything went into freezer 5.", "Update the sample location to the cold room."]
  stays_with: ["The antibodies are stored in freezer 5.", "They're labelled by date."]
- old: "Leif waters the plants."
  replaced_by: ["Watering is Petra's job now, not Leif's.", "Leif handed the watering over to Jory."]
  stays_with: ["Petra empties the dishwasher.", "Leif feeds the fish."]
- old: "I work at Norvale Bank."
  replaced_by: ["I quit and joined a bakery.", "I work at Tessel Logistics."]
  stays_with: ["My sister works at Tessel Logistics.", "I volunteer at the food bank."]
- old: "training is at millpond park"
  replaced_by: ["just this week we train in the sports hall", "no wait it's at the academy ground"]
  stays_with: ["the match is at the academy ground", "training is at seven"]
- old: "My phone number ends in 0182."
  replaced_by: ["I got a new number ending in 7745.", "My phone number ends in 0128."]
  stays_with: ["My card number ends in 7745.", "I got a new phone case."]
- old: "The daily target is 400 units."
  replaced_by: ["Management raised the quota to 450 a day.", "The daily target is 380 units."]
  stays_with: ["The daily scrap limit is 12 units.", "We made 380 units yesterday."]
- old: "Elodie is engaged to Teodor."
  replaced_by: ["Elodie and Teodor broke up.", "They got married last weekend."]
  stays_with: ["Maren is engaged to Dario.", "Elodie is related to Sunniva."]
- old: "We accept returns within 30 days."
  replaced_by: ["We accept returns within 14 days.", "All sales are final from now on."]
  stays_with: ["We deliver orders within 5 days.", "We accept gift cards."]
- old: "i'm learning the banjo"
  replaced_by: ["i dropped banjo and took up drums", "not banjo i meant mandolin"]
  stays_with: ["i'm learning sign language", "i'm learning the drums as well"]
- old: "The dragon guards the eastern bridge."
  replaced_by: ["We killed the dragon last session.", "The dragon has flown off to the mountains."]
  stays_with: ["A troll guards the western bridge.", "The dragon is immune to poison."]
- old: "My seat is 14C."
  replaced_by: ["They upgraded me to 2A.", "My seat is 22F."]
  stays_with: ["Imran's seat is 14D.", "My gate changed to B7."]
- old: "The thermostat should stay at 19."
  replaced_by: ["Keep the heating at 22 while Gran visits.", "Actually, 20."]
  stays_with: ["The fridge should stay at 4.", "The thermostat is in the hallway."]
- old: "Ms Quill teaches Year 4."
  replaced_by: ["Ms Quill has moved up to Year 6.", "Mr Baptiste took over her class."]
  stays_with: ["Mr Baptiste teaches Year 6.", "Ms Quill runs the choir."]
- old: "bed seven is nil by mouth"
  replaced_by: ["bed seven can eat and drink again", "sorry that's bed eleven not seven"]
  stays_with: ["bed two is nil by mouth", "bed three can eat and drink again"]
- old: "The long field is planted with wheat."
  replaced_by: ["The long field is planted with beans.", "We ploughed up the wheat in the long field."]
  stays_with: ["The short field is planted with beans.", "The long field floods in spring."]
- old: "The project budget is 50,000."
  replaced_by: ["Finance cut us down to 35,000.", "Change the budget from 50,000 to 62,000."]
  stays_with: ["The project deadline has changed to June.", "The Christmas party budget is 2,000."]
- old: "I collect vinyl records."
  replaced_by: ["I stopped collecting and gave my records away.", "I don't collect vinyl any more."]
  stays_with: ["I collect old maps.", "I don't collect stamps any more."]
- old: "Rehearsal is Friday at seven at Orla's."
  replaced_by: ["Rehearsal is Friday at seven at Hamish's.", "Rehearsal's off this week."]
  stays_with: ["The gig is Saturday at nine at the Anchor.", "Bring spare strings to rehearsal."]
- old: "my dentist is dr amari"
  replaced_by: ["my dentist is dr fenn", "i've changed practices and dr fenn does my teeth"]
  stays_with: ["my optician is dr fenn", "he's very good with nervous patients"]
- old: "Use buffer at pH 7.4 for the assay."
  replaced_by: ["Use buffer at pH 6.8 for the assay.", "Correction: the assay needs pH 8."]
  stays_with: ["Use buffer at pH 6.8 for the gel.", "Correction: the centrifuge run takes ten minutes."]
- old: "Bram owes me forty pounds."
  replaced_by: ["Bram paid me back.", "He only owes twenty now."]
  stays_with: ["Corin owes me ten pounds.", "Linnea paid me back."]
- old: "The kids can play video games after dinner."
  replaced_by: ["No screens for the children this week.", "The kids can't play video games after dinner."]
  stays_with: ["The kids can read comics after dinner.", "The kids can't play football indoors."]
- old: "Deliveries go to dock 1."
  replaced_by: ["Send all incoming lorries to dock 3 today.", "Deliveries go to dock 2."]
  stays_with: ["Collections go from dock 2.", "Dock 1 has a new ramp."]
- old: "i weigh eighty two kilos"
  replaced_by: ["i'm down to seventy eight", "i weigh eighty five kilos"]
  stays_with: ["i bench seventy kilos", "my dog weighs twenty two kilos"]
- old: "The shop is closed on Sundays."
  replaced_by: ["We open seven days a week now.", "This Sunday only, we're trading until four."]
  stays_with: ["The shop is closed on bank holidays.", "The pharmacy next door opens on Sundays."]
- old: "I've visited Japan."
  replaced_by: ["I misspoke, I've never been to Japan.", "Sorry, that was Korea, not Japan."]
  stays_with: ["I've visited Peru.", "I've never visited China."]
- old: "My desk is on the second floor."
  replaced_by: ["They've put me up on the fifth floor.", "My desk is in the basement."]
  stays_with: ["The printer has moved to the fifth floor.", "My desk is by a window."]
- old: "Kasimir plays Hamlet in our production."
  replaced_by: ["We recast Hamlet, and Yusuf got the part.", "Kasimir has pulled out of the show."]
  stays_with: ["Yusuf plays Horatio in our production.", "Kasimir also paints the scenery."]
- old: "the puppy eats three times a day"
  replaced_by: ["vet says two meals is enough for the pup now", "the puppy eats four times a day"]
  stays_with: ["the cat eats twice a day", "the puppy goes out five times a day"]
- old: "I prefer emails to phone calls."
  replaced_by: ["I prefer phone calls to emails.", "Lately I'd much rather people rang me."]
  stays_with: ["I prefer trains to buses.", "Greta prefers phone calls to emails."]
- old: "There are 26 pupils in my class."
  replaced_by: ["A new girl joined, which makes 27.", "There are 24 pupils in my class."]
  stays_with: ["There are 24 pupils in Mr Eze's class.", "There are 12 laptops in my class."]
- old: "The bull is called Samson."
  replaced_by: ["The bull is called Goliath.", "Oops, his name's Solomon."]
  stays_with: ["The ram is called Goliath.", "The bull is four years old."]
- old: "Ottilie knows Python."
  replaced_by: ["Turns out Ottilie has never programmed.", "I was wrong, she knows Perl, not Python."]
  stays_with: ["Ottilie knows Rust.", "Wes doesn't know Python."]
- old: "game night is at my place"
  replaced_by: ["jory's hosting game night instead", "game night is at the pub"]
  stays_with: ["book club is at the pub", "game night starts at eight"]
- old: "Mrs Aldous needs a walking frame."
  replaced_by: ["Mrs Aldous is walking unaided now.", "She's progressed from the frame to a stick."]
  stays_with: ["Mrs Aldous needs a hearing aid.", "Mr Pruitt no longer needs a walking frame."]
- old: "We're going to Crete in August."
  replaced_by: ["We're going to Malta in August instead.", "The Greek holiday is postponed until October."]
  stays_with: ["We're going to Vienna at Christmas.", "The neighbours are going to Malta in August."]
- old: "Order 5531 ships by air."
  replaced_by: ["Order 5531 ships by sea.", "Put 5531 on a truck, flying's too dear."]
  stays_with: ["Order 5513 ships by sea.", "Order 5531 weighs sixty kilos."]
- old: "I smoke about ten a day."
  replaced_by: ["I haven't touched a cigarette since March.", "I smoke about three a day."]
  stays_with: ["I walk about three miles a day.", "My uncle quit smoking."]
- old: "my alarm is set for six thirty"
  replaced_by: ["just tomorrow wake me at eight instead", "change it to seven"]
  stays_with: ["my son's alarm is set for seven", "my alarm plays birdsong"]
- old: "Anouk has the only stockroom key."
  replaced_by: ["Anouk passed the stockroom key to Dario.", "We cut a second stockroom key for Dario."]
  stays_with: ["Dario has the only safe key.", "Anouk works weekends now."]
- old: "The story is set in 1920s Lisbon."
  replaced_by: ["The story is set in 1960s Lisbon.", "I've shifted the whole plot to Marseille."]
  stays_with: ["The sequel is set in 1940s Tangier.", "The story is told in the first person."]
- old: "Our team wears white shirts at home."
  replaced_by: ["Our new home kit is maroon.", "Our team wears striped shirts at home."]
  stays_with: ["Our team wears black shirts away.", "Our team wears blue socks at home."]
- old: "The experiment uses twelve mice."
  replaced_by: ["We've increased the cohort to twenty animals.", "Not mice but rats."]
  stays_with: ["The experiment lasts twelve weeks.", "Linnea's separate study uses twenty rats."]
- old: "i'm friends with corin"
  replaced_by: ["corin and i fell out for good", "we're not friends any more"]
  stays_with: ["i'm friends with elka", "corin moved to glasgow"]
- old: "The rent is 900 a month."
  replaced_by: ["The landlord put it up to 975.", "The rent is 1,050 a month."]
  stays_with: ["The electricity is 90 a month.", "The rent is due on the first."]
- old: "Don't send me notifications at weekends."
  replaced_by: ["Weekend alerts are fine from now on.", "This Saturday, do notify me about everything."]
  stays_with: ["Don't send me notifications during meetings.", "Do send me a summary on Mondays."]
- old: "Welders must wear grey overalls."
  replaced_by: ["Welders must wear orange overalls.", "The welding crew's overalls are changing to navy today."]
  stays_with: ["Welders must wear face shields.", "Painters must wear white overalls."]
- old: "The library book is in my rucksack."
  replaced_by: ["I returned the library book.", "It's on the kitchen table now."]
  stays_with: ["My umbrella is in my rucksack.", "The library book is about volcanoes."]
- old: "we sell eggs at the market"
  replaced_by: ["we've packed in the market stall", "eggs are farm gate only from now on"]
  stays_with: ["we sell honey at the market", "we don't sell milk at the market"]
- old: "Surgery for Mr Ilves is Monday with Dr Roake."
  replaced_by: ["Surgery for Mr Ilves is Monday with Dr Penn.", "Mr Ilves's operation was brought forward to Saturday."]
  stays_with: ["Surgery for Ms Tarn is Tuesday with Dr Roake.", "Mr Ilves's eye test moved to Thursday."]
- old: "I main a healer."
  replaced_by: ["I mostly play tank these days.", "I main a sniper."]
  stays_with: ["My cousin mains a sniper.", "I play on the European server."]
- old: "The client contact at Veldt is Sunniva."
  replaced_by: ["Sunniva left Veldt, so talk to Omar.", "The client contact at Veldt is Omar."]
  stays_with: ["The client contact at Brixley is Omar.", "Veldt has moved its office to Utrecht."]
- old: "I'm reading a book about whales."
  replaced_by: ["I finished the whale book last night.", "Actually it's about sharks."]
  stays_with: ["I'm watching a series about sharks.", "Actually, my podcast is about gardening."]
- old: "the bus to school leaves from elm road"
  replaced_by: ["during the roadworks the school bus goes from mill lane", "the bus to school leaves from the square"]
  stays_with: ["the bus to town leaves from the square", "the bus to school leaves at eight"]
- old: "Hattie is an apprentice."
  replaced_by: ["Hattie finished her apprenticeship and is fully qualified.", "She's been promoted to foreman."]
  stays_with: ["Milo is an apprentice.", "Hattie is a keen cyclist."]
- old: "My passport expires in 2027."
  replaced_by: ["I renewed my passport, it's good until 2036.", "My passport expires in 2029."]
  stays_with: ["My driving licence expires in 2029.", "I renewed my gym membership."]
- old: "The living room walls are cream."
  replaced_by: ["We repainted the lounge dark blue.", "The living room walls are terracotta."]
  stays_with: ["We repainted the bathroom dark blue.", "The living room curtains are terracotta."]
- old: "Petra has access to the payroll folder."
  replaced_by: ["Revoke Petra's payroll access.", "Petra can't open the payroll folder any longer."]
  stays_with: ["Petra has access to the contracts folder.", "Leif has no access to the payroll folder."]
- old: "my best 5k time is 24 minutes"
  replaced_by: ["ran a 5k in 23 flat today", "my best 5k time is 22 minutes"]
  stays_with: ["my best 10k time is 52 minutes", "i set it in april"]
- old: "We have eight boxes of pipette tips left."
  replaced_by: ["We've run out of pipette tips.", "We have three boxes of pipette tips left."]
  stays_with: ["We have three boxes of gloves left.", "We've run out of ethanol."]
- old: "The podcast comes out weekly."
  replaced_by: ["We're dropping to one episode a month.", "The podcast comes out fortnightly."]
  stays_with: ["The newsletter comes out monthly.", "The podcast has a new theme tune."]
- old: "Table 6 ordered the risotto and a lemonade."
  replaced_by: ["Table 6 wants gnocchi rather than risotto.", "Swap their lemonade for a cola."]
  stays_with: ["Table 9 ordered the gnocchi and a cola.", "Table 6 ordered garlic bread too."]
- old: "I don't have a driving licence."
  replaced_by: ["I passed my driving test and got my licence!", "I have a driving licence."]
  stays_with: ["I have a fishing licence.", "I don't have a credit card."]
- old: "the irrigation runs at dawn"
  replaced_by: ["we water at dusk instead during the heatwave", "i've shut the irrigation off for winter"]
  stays_with: ["the generator runs at dusk", "the irrigation draws from the pond"]
- old: "Put Yusuf on the morning shift."
  replaced_by: ["Put Yusuf on the night shift.", "On second thoughts, give Yusuf the day off."]
  stays_with: ["Put Elka on the night shift.", "Put Greta on the morning shift too."]
- old: "My laptop is a ThinkPad."
  replaced_by: ["I replaced my laptop with a MacBook.", "My laptop is a Dell."]
  stays_with: ["My monitor is a Dell.", "I replaced my headphones."]
- old: "Zadie wants a scooter for her birthday."
  replaced_by: ["Zadie changed her mind and wants skates.", "She's no longer interested in the scooter."]
  stays_with: ["Zadie also wants a kite.", "Wes wants skates for his birthday."]
- old: "the quiz answer for round one is neptune"
  replaced_by: ["my mistake round one is uranus", "the quiz answer for round one is saturn"]
  stays_with: ["the quiz answer for round two is saturn", "my mistake the quiz prize is a hamper"]
- old: "The ward printer is beside the nurses' station."
  replaced_by: ["They wheeled the ward printer into the office.", "The ward printer is in the corridor."]
  stays_with: ["The crash trolley is beside the nurses' station.", "The ward printer is low on toner."]
- old: "I enjoy hiking."
  replaced_by: ["Honestly, hill walking bores me now.", "I used to enjoy hiking, but not any more."]
  stays_with: ["I enjoy baking.", "My partner hates hiking."]
- old: "People at the club call Henrike Sparrow."
  replaced_by: ["Nobody calls her Sparrow any more, she hates it."]
  stays_with: ["Sparrow rows stroke.", "Henrike joined in May.", "Sparrow has a bad knee."]
- old: "we call the green tractor grumpy"
  replaced_by: ["the green tractor is called cheery now"]
  stays_with: ["grumpy needs new tyres", "grumpy is due an oil change in june"]
- old: "Bartholomew goes by Barty."
  replaced_by: ["He prefers Bart these days."]
  stays_with: ["Barty is our bass player.", "Barty has moved to Perth."]
- old: "The night porter is Caspian."
  replaced_by: ["Ludmila is on nights from now on, Caspian has gone."]
  stays_with: ["Caspian collects stamps.", "Caspian grows chillies, of all things.", "Caspian is off sick today."]
- old: "our new dietitian is called ngozi"
  replaced_by: ["her name is ngoza sorry"]
  stays_with: ["ngozi trained in leeds", "ngozi has two children"]
- old: "The librarian is Mr Ferrant."
  replaced_by: ["The librarian is Ms Quist now."]
  stays_with: ["Mr Ferrant cycles to work.", "The caretaker is Mr Oduya."]
- old: "My cousin's in Tromso."
  replaced_by: ["My cousin has relocated to Bergen."]
  stays_with: ["That's it, the boxes are unpacked, I'm a Glasgow man now.", "I've moved to Split.", "My cousin is getting married."]
- old: "I live in Carlisle."
  replaced_by: ["That's it, the boxes are unpacked, I'm in Truro now.", "we finally completed on the house in whitby and we're in"]
  stays_with: ["My nephew has just settled in Truro."]
- old: "My brother works at the dairy."
  replaced_by: ["He's jacked that in and gone to the brewery."]
  stays_with: ["I've got a new job at the brewery.", "My sister has left the dairy."]
- old: "my dad drives a transit"
  replaced_by: ["dad sold the van and got a berlingo"]
  stays_with: ["got rid of my old banger im in a yaris now", "my mum drives a jazz now"]
- old: "I ride a Brompton."
  replaced_by: ["Sold the bike last week, it's a scooter for me from now on."]
  stays_with: ["My husband has swapped his Raleigh for a Trek.", "My locker is by the lifts."]
- old: "The choir meets on Monday."
  replaced_by: ["The choir has shifted to Thursday."]
  stays_with: ["The choir is singing in the crypt.", "Sorry, the choir is eating in the vestry.", "Petronella conducts the choir."]
- old: "Anselm is driving the visitors."
  replaced_by: ["Sorry, Greta is driving them."]
  stays_with: ["Sorry, the visitors are staying at the Swan.", "The visitors arrive on Friday, actually."]
- old: "The visitors are staying at the Bell."
  replaced_by: ["Sorry, the visitors are staying at the Swan."]
  stays_with: ["No, Greta is driving the visitors.", "The inspectors are staying at the Swan now."]
- old: "the goat is called nettle"
  replaced_by: ["hang on her names thistle"]
  stays_with: ["the goat got out again", "nettle eats anything"]
- old: "I bought a used kiln."
  replaced_by: ["I took the kiln back for a refund."]
  stays_with: ["the kiln came from a school in crewe", "The kiln needs a new element.", "I bought a used wheel."]
- old: "The trailer belongs to Aunt Vi."
  replaced_by: ["Aunt Vi gave the trailer to us."]
  stays_with: ["the trailer needs a new bulb", "The trailer is in the top yard."]
- old: "Fenwick is learning the flute."
  replaced_by: ["Fenwick has given up the flute."]
  stays_with: ["Fenwick has taken up the tuba as well.", "Fenwick is learning Welsh."]
- old: "Fenwick has given up the flute."
  replaced_by: ["Fenwick is back playing the flute."]
  stays_with: ["Fenwick has taken up the tuba.", "Fenwick has given up smoking."]
- old: "I'm allergic to sesame."
  replaced_by: ["Turns out I'm not allergic to sesame after all."]
  stays_with: ["Oh, and I'm allergic to wool.", "I'm allergic to aspirin."]
- old: "we keep geese in the orchard"
  replaced_by: ["the geese are down by the pond now"]
  stays_with: ["we keep ducks by the pond", "we keep bees in the orchard"]
- old: "Ximena is one of my apprentices."
  replaced_by: ["Ximena has finished her apprenticeship and left."]
  stays_with: ["Oh and Piotr is also my apprentice.", "Lubna is my apprentice too."]
- old: "At the meeting, Corin took on the signage."
  replaced_by: ["Ailsa has taken the signage off Corin."]
  stays_with: ["At the meeting, Ailsa took on the catering.", "At the meeting, Corin took on the parking."]
- old: "Design note: the lantern is used to reveal footprints."
  replaced_by: ["Correction for the lantern: it now scares bats, and reveals nothing."]
  stays_with: ["Design note: the whistle is used to call the boat.", "Correction for the whistle: it was blue; update it to red."]
- old: "The first level is set in a salt mine."
  replaced_by: ["Change the first level from a salt mine to a lighthouse."]
  stays_with: ["The first level should take ten minutes.", "Change the second level from a farm to a lighthouse."]
- old: "Correction for the compass: it was brass; update it to bone."
  replaced_by: ["Correction for the compass: it was bone; update it to glass."]
  stays_with: ["Correction for the anchor: it was iron; update it to stone."]
- old: "The projector is in the store cupboard."
  replaced_by: ["ive put the projector in room 6"]
  stays_with: ["The projector's remote is missing.", "The screen has been moved to room 6."]
- old: "My dentist is Dr Marlowe."
  replaced_by: ["i see dr achterberg for my teeth now"]
  stays_with: ["My optician is now Dr Achterberg.", "I swim every morning."]
- old: "Mrs Tolliver is on a fluid chart."
  replaced_by: ["Mrs Tolliver is off the fluid chart."]
  stays_with: ["Mrs Tollman is off the fluid chart.", "Mr Tolliver visits at three.", "Mrs Tolliver is diabetic."]
- old: "I take oat milk."
  replaced_by: ["Just for today I'll have whole milk."]
  stays_with: ["Just for today I'm on reception.", "I take the number 9 bus."]
- old: "The generator runs on diesel."
  replaced_by: ["We converted the generator to gas."]
  stays_with: ["The generator is behind the stage.", "The mower runs on petrol now."]
- old: "The banquet is booked into the Rowan Room."
  replaced_by: ["No, I had that wrong, the banquet is in the Alder Room."]
  stays_with: ["The band is Copper Kettle.", "No, I had that wrong, the band is Tin Whistle."]
- old: "Last week Ingeborg volunteered for the window displays."
  replaced_by: ["Update Ingeborg's job from window displays to stock counts."]
  stays_with: ["Update Casimir's job from price labels to stock counts."]
- old: "At the briefing, Tarquin was given the car park."
  replaced_by: ["Change Tarquin's post from the car park to the main gate."]
  stays_with: ["Change Wilma's post from the cloakroom to the main gate."]
- old: "On Monday, Esme took charge of costume repairs."
  replaced_by: ["Switch Esme's duty from costume repairs to wigs."]
  stays_with: ["Switch Jory's duty from lighting cues to wigs."]
- old: "In the planning call, Ravi picked up database backups."
  replaced_by: ["Update Ravi's assignment from database backups to alert tuning."]
  stays_with: ["Update Noemi's assignment from log rotation to alert tuning."]
- old: "For the tour, the boat is used to cross the weir."
  replaced_by: ["Correction for the boat: before it was crossing the weir; make it fishing trips."]
  stays_with: ["Correction for the bus: before it was hourly; make it daily."]
- old: "We agreed that Benedikt looks after the compost."
  replaced_by: ["Move Benedikt from the compost to the seed trays."]
  stays_with: ["Move Alma from the hedges to the seed trays."]
- old: "At handover, Sunil took on the drug round."
  replaced_by: ["Please change Sunil's task from the drug round to discharges."]
  stays_with: ["At handover, Sunil also took on the linen order."]
- old: "My uncle rides a Honda."
  replaced_by: ["He's swapped the Honda for a Guzzi."]
  stays_with: ["Got rid of the bike on Sunday, so it's the bus for me from here on.", "I've traded up, it's a Ducati for me now."]
- old: "My mother's in Lisbon."
  replaced_by: ["She has gone back to Porto for good."]
  stays_with: ["Well, the removal van's gone, I'm settled in Ghent now."]
- old: "My partner works at the docks."
  replaced_by: ["My partner has started at the airport instead."]
  stays_with: ["Handed in my notice, so it's the museum for me from now on."]
- old: "I work at the tannery."
  replaced_by: ["Handed in my notice, so it's the museum for me from now on."]
  stays_with: ["My partner has started at the airport."]
- old: "I live in Kendal."
  replaced_by: ["Well, the removal van's gone, I'm settled in Ghent now."]
  stays_with: ["My mother has gone back to Porto for good."]
- old: "I cleaned the gutters today."
  replaced_by: ["Sorry, I meant I cleaned the drains."]
  stays_with: ["Yesterday I oiled the gate.", "I mowed the lawn this morning."]
- old: "Yesterday we dipped the sheep."
  replaced_by: ["No wait, that was the day before."]
  stays_with: ["We wormed the lambs today.", "Last week we dipped the rams."]
- old: "I saw a heron this morning."
  replaced_by: ["Correction, it was an egret."]
  stays_with: ["I saw an otter yesterday.", "I fed the ducks this afternoon."]
- old: "Our plumber is Mr Gask."
  replaced_by: ["Ms Rudd has taken over as our plumber."]
  stays_with: ["Mr Gask has moved to Poole.", "Mr Gask is on holiday now."]
- old: "Imogen is the chair."
  replaced_by: ["Declan has taken over as chair."]
  stays_with: ["Imogen has moved house.", "Declan has taken over as secretary."]
- old: "Lazlo is our goalkeeper."
  replaced_by: ["Femi has replaced him as goalkeeper."]
  stays_with: ["Lazlo has switched jobs."]
- old: "My tutor is Dr Bell."
  replaced_by: ["My tutor is Dr Shaw now."]
  stays_with: ["Dr Bell has moved to the north wing."]
- old: "The optician is on Wednesday at 2pm."
  replaced_by: ["No wait, it's Saturday."]
  stays_with: ["No wait, it's the green one."]
- old: "The gutter needs a clean."
  replaced_by: ["Actually it's been done."]
  stays_with: ["No wait, it's Saturday.", "Sorry, make that 5pm."]
- old: "The shed needs a coat of paint."
  replaced_by: ["I've painted the shed now."]
  stays_with: ["Hang on, it's Monday.", "no sorry half past six"]
- old: "The tap in bay 3 is dripping."
  replaced_by: ["I've fixed the tap in bay 3."]
  stays_with: ["I've fixed the tap in bay 4.", "I turned the tap in bay 7 off."]
- old: "The printer on floor 2 is jammed."
  replaced_by: ["I cleared the printer on floor 2."]
  stays_with: ["I cleared the printer on floor 1.", "We restarted the printer on floor 5."]
- old: "Freezer 1 is full."
  replaced_by: ["We emptied freezer 1."]
  stays_with: ["We emptied freezer 2.", "I unplugged freezer 6."]
- old: "The heater in cabin 9 doesn't work."
  replaced_by: ["They replaced the heater in cabin 9."]
  stays_with: ["I put the heater in cabin 8 on.", "They replaced the heater in cabin 19."]
- old: "Dock 4 is closed."
  replaced_by: ["I've opened dock 4 again."]
  stays_with: ["I've opened dock 2.", "Pia locked dock 5."]
- old: "The blind in ward 11 is stuck."
  replaced_by: ["I freed the blind in ward 11."]
  stays_with: ["I pulled the blind in ward 12 down."]
- old: "I have a rabbit called Clover."
  replaced_by: ["My rabbit is called Hazel now."]
  stays_with: ["I also have a rabbit called Bramble.", "I have a rabbit called Pepper as well."]
- old: "I have a cousin named Ravi."
  replaced_by: ["Sorry, my cousin is named Rafi."]
  stays_with: ["I also have a cousin named Mina."]
- old: "Friends call Winifred Freddie."
  replaced_by: ["Winifred goes by Win these days."]
  stays_with: ["Freddie has moved to Ludlow.", "Freddie has switched to the night shift.", "Freddie's desk is now by the window."]
- old: "Everyone calls Augustus Gus."
  replaced_by: ["Nobody calls him Gus now."]
  stays_with: ["Gus has changed to bay 7.", "Gus has been transferred to the Leeds depot.", "Gus now drives the blue van."]
- old: "People call Philippa Pip."
  replaced_by: ["Philippa is known as Pippa now."]
  stays_with: ["Pip has moved to flat 9.", "Pip's shift has been changed to Tuesday."]
