# Does a stored note answer a question? Model-written and model-labelled.
# answers: the note holds what is asked. not: it does not, however similar the wording.
- note: "I can't stand coriander."
  answers: ["Which herb should you leave out?", "Do I like coriander?"]
  not: ["Why can't I stand coriander?", "Which herb does my sister hate?"]
- note: "The spare key is under the blue flowerpot."
  answers: ["Where is the spare key?", "I'm locked out, how can I get in?"]
  not: ["Who put the spare key under the flowerpot?", "Where is the spare tyre?"]
- note: "Put Ines down as treasurer."
  answers: ["Who looks after the money?", "What is Ines's role?"]
  not: ["When did Ines become treasurer?", "Who is down as secretary?"]
- note: "i play badminton every thursday"
  answers: ["what sport do i do", "which day do i need my racket"]
  not: ["who do i play badminton with", "what does omar play on thursdays"]
- note: "Press 4 needs greasing every 200 hours."
  answers: ["How often should we lubricate press 4?", "What maintenance does press 4 need?"]
  not: ["How often does press 7 need greasing?", "Which brand of grease does press 4 need?"]
- note: "The patient in bed 9 is allergic to latex."
  answers: ["Which gloves should I avoid for bed 9?", "Does bed 9 have any allergies?"]
  not: ["What is the patient in bed 6 allergic to?", "How old is the patient in bed 9?"]
- note: "Guest wifi password: tealkettle88"
  answers: ["What do visitors type to get online?", "Remind me of the guest wifi password."]
  not: ["What's the staff wifi password?", "How fast is the guest wifi?"]
- note: "Tobin is not allowed to drive the forklift."
  answers: ["Who is barred from the forklift?", "Can Tobin drive the forklift?"]
  not: ["Who is allowed to drive the forklift?", "Why isn't Tobin allowed to drive the forklift?"]
- note: "Maren runs the pottery studio. The pottery studio is on Quay Street."
  answers: ["On which street does Maren work?", "Who runs the place on Quay Street?"]
  not: ["On which street is Dario's studio?", "What time does Maren's studio open?"]
- note: "we've got a tortoise called biscuit"
  answers: ["which pet do we have", "who is biscuit"]
  not: ["how old is our tortoise", "which biscuits should i buy"]
- note: "The red lever cuts power to the conveyor."
  answers: ["What does the red lever do?", "How do I stop the belt?"]
  not: ["What does the green lever do?", "How much power does the conveyor use?"]
- note: "Unsold bread goes to the shelter at closing."
  answers: ["What happens to leftover loaves?", "What do we donate?"]
  not: ["What happens to unsold flowers?", "Who drives the bread to the shelter?"]
- note: "My flight to Porto leaves at 6:40."
  answers: ["When do I take off?", "Where am I flying?"]
  not: ["Which gate does my Porto flight leave from?", "When does my flight to Oslo leave?"]
- note: "The ewes are grazing in the river meadow."
  answers: ["Where are the sheep?", "Which animals are down by the river?"]
  not: ["How many ewes are in the river meadow?", "Where are the heifers grazing?"]
- note: "mr okonedo teaches year eight chemistry"
  answers: ["what subject does mr okonedo take", "year eight chemistry teacher"]
  not: ["who teaches year eight history", "which room does mr okonedo teach in"]
- note: "In my novel, the gardener poisons the duke."
  answers: ["Who is the murderer in my book?", "How does the duke die?"]
  not: ["What is the gardener in my novel called?", "When is my novel due?"]
- note: "Store the enzyme stocks at minus eighty."
  answers: ["How cold should the enzymes be kept?", "Can the enzyme stocks sit at room temperature?"]
  not: ["Who supplies the enzyme stocks?", "What temperature do we store the agar at?"]
- note: "The frost troll is weak to fire arrows."
  answers: ["How do I beat the frost troll?", "What are fire arrows good against?"]
  not: ["Where does the frost troll spawn?", "What is the swamp troll weak to?"]
- note: "Our vet is Dr Halloran. Dr Halloran doesn't work Mondays."
  answers: ["Which day is our vet off?", "Can I see our vet on Monday?"]
  not: ["Which day is our dentist off?", "How much does our vet charge?"]
- note: "i don't eat any animal products"
  answers: ["what diet do i follow", "can you put cheese in my lunch"]
  not: ["when did i stop eating animal products", "what doesn't yusuf eat"]
- note: "Expense claims must be in by the 25th."
  answers: ["What's the deadline for getting reimbursed?", "When are expense claims due?"]
  not: ["Who approves expense claims?", "When must timesheets be in by?"]
- note: "My brother drives a green Skoda."
  answers: ["What car has my brother got?", "Who in the family owns a Skoda?"]
  not: ["What car do I drive?", "Where did my brother buy his Skoda?"]
- note: "Locker 12 opens with 4471."
  answers: ["Combination for locker 12?", "What is 4471 for?"]
  not: ["What does locker 21 open with?", "Whose is locker 12?"]
- note: "I get queasy on boats."
  answers: ["Do I suffer from seasickness?", "Why might a ferry be a bad idea?"]
  not: ["Do I own a boat?", "Does Petra get queasy on boats?"]
- note: "the bins go out on tuesday night"
  answers: ["when do i take out the rubbish", "which chore is on tuesday"]
  not: ["what colour are the bins", "who am i going out with on tuesday"]
- note: "Call me Captain from now on."
  answers: ["How should you address me?", "What's my nickname?"]
  not: ["Who is the team captain?", "Who called me just now?"]
- note: "The new kiln cost 2,300 euros."
  answers: ["How much did we spend on the kiln?", "Was the kiln under two thousand?"]
  not: ["How hot does the new kiln get?", "What did the new wheel cost?"]
- note: "Suvi has the projector. Suvi sits on the fourth floor."
  answers: ["Which floor do I go to for the projector?", "Where does the person with the projector sit?"]
  not: ["Which floor do I go to for the laminator?", "What's the extension of whoever has the projector?"]
- note: "The shop doesn't take American Express."
  answers: ["Which card don't we accept?", "Can a customer pay by Amex?"]
  not: ["Which cards does the shop take?", "Does the shop take returns?"]
- note: "grandad takes his warfarin after supper"
  answers: ["when does grandad have his blood thinner", "what medication is grandad on"]
  not: ["what dose of warfarin does grandad take", "what does grandad want for supper"]
- note: "Noor and I got married on 14 June."
  answers: ["When is our wedding anniversary?", "Who is my spouse?"]
  not: ["Where did Noor and I get married?", "When is Noor's birthday?"]
- note: "Yellow tags mark parts awaiting inspection."
  answers: ["What does a yellow tag mean?", "How can I spot unchecked components?"]
  not: ["What do orange tags mark?", "Where are the yellow tags kept?"]
- note: "I earn my living fixing people's teeth."
  answers: ["What's my profession?", "Am I a dentist?"]
  not: ["How much do I earn?", "What does my wife do for a living?"]
- note: "Album title: Salt and Static"
  answers: ["What are we calling the record?", "What is Salt and Static?"]
  not: ["How many tracks are on Salt and Static?", "What's the podcast's title?"]
- note: "i parked on level three near the lifts"
  answers: ["where did i leave the car", "remind me which level i'm parked on"]
  not: ["how much is parking on level three", "where did hattie park"]
- note: "The top field was sown with barley."
  answers: ["What crop is growing in the top field?", "Where's the barley?"]
  not: ["When was the top field sown?", "What was the bottom field sown with?"]
- note: "Kasimir is my climbing partner. Kasimir comes from Gdansk."
  answers: ["What's my climbing partner's home town?", "Is the person I climb with from Gdansk?"]
  not: ["Where does my tennis partner come from?", "How old is my climbing partner?"]
- note: "Pupils may not bring phones into the exam hall."
  answers: ["What is banned during exams?", "Are mobiles permitted in the exam hall?"]
  not: ["What may pupils bring into the exam hall?", "How many pupils fit in the exam hall?"]
- note: "Bram owes me forty pounds."
  answers: ["Who still has to pay me back?", "How big is Bram's debt?"]
  not: ["Who do I owe money to?", "What did Bram borrow the forty pounds for?"]
- note: "the small centrifuge is out of order"
  answers: ["which lab equipment is broken", "can i spin my samples in the small one"]
  not: ["when will the small centrifuge be fixed", "is the large centrifuge out of order"]
- note: "I take my coffee black, no sugar."
  answers: ["Should you add milk to my americano?", "How do I like my coffee?"]
  not: ["Which coffee does Leif order?", "Where do I buy my coffee?"]
- note: "Visiting hours on Ward C end at eight."
  answers: ["How late can relatives stay on Ward C?", "When does Ward C visiting finish?"]
  not: ["When do visiting hours on Ward C start?", "When do visiting hours on Ward F end?"]
- note: "Book the Linden room for all client meetings."
  answers: ["Where do we receive customers?", "What is the Linden room for?"]
  not: ["How many seats does the Linden room have?", "Which book am I reading?"]
- note: "My daughter has started cello lessons."
  answers: ["Which instrument is my kid learning?", "Does my daughter do anything musical?"]
  not: ["Which instrument do I play?", "Who gives my daughter cello lessons?"]
- note: "we lost three one to fenwick rovers"
  answers: ["what was the score", "who beat us"]
  not: ["who scored against fenwick rovers", "what did i lose on the train"]
- note: "The passports are in the grey box. The grey box is in the attic."
  answers: ["Which part of the house are the passports in?", "Are our travel documents in the attic?"]
  not: ["Which part of the house is the photo box in?", "Who carried the box with the passports upstairs?"]
- note: "Heights terrify me."
  answers: ["What am I afraid of?", "Do I have a phobia?"]
  not: ["What is my height?", "What terrifies Anouk?"]
- note: "Dunmore Metals supplies our copper wire."
  answers: ["Who do we buy copper wire from?", "What do we get from Dunmore?"]
  not: ["Who supplies our steel sheet?", "What does Dunmore Metals charge for copper wire?"]
- note: "My character is a half-elf bard named Quill."
  answers: ["What class do I play?", "Remind me what my character's called."]
  not: ["What level is my bard?", "What is Jory's character named?"]
- note: "the stopcock is behind the washing machine"
  answers: ["where do i shut off the water", "stopcock location"]
  not: ["what make is the washing machine", "where is the fuse box"]
- note: "The launch slipped because the batteries arrived late."
  answers: ["Why was the release delayed?", "Did the batteries come on time?"]
  not: ["What is the new launch date?", "Who makes the batteries?"]
- note: "Ottilie doesn't drink alcohol."
  answers: ["Who is teetotal?", "Should I pour Ottilie some wine?"]
  not: ["Who drinks alcohol?", "What is Ottilie's favourite drink?"]
- note: "Blood type: O negative, that's mine."
  answers: ["What's my blood group?", "Am I rhesus positive?"]
  not: ["What's my blood pressure?", "What is my son's blood type?"]
- note: "Staff get fifteen percent off everything."
  answers: ["What's the employee discount?", "Do people who work here pay full price?"]
  not: ["What percent do students get off?", "How many days off do staff get?"]
- note: "line two makes the brake pads and gwen supervises line two"
  answers: ["who oversees brake pad production", "what does gwen's line make"]
  not: ["who oversees clutch production", "how many pads does gwen's line make a day"]
- note: "We're staying at the Hotel Miramar in Split."
  answers: ["What's our accommodation in Croatia?", "Which city is the Miramar in?"]
  not: ["How many nights are we staying in Split?", "Where are my parents staying?"]
- note: "Paint the nursery sage green."
  answers: ["What colour for the baby's room?", "Where is the sage green going?"]
  not: ["What colour should we paint the hallway?", "Who is going to paint the nursery?"]
- note: "I grew up speaking Tagalog."
  answers: ["What's my mother tongue?", "Which language did I use as a child?"]
  not: ["Which town did I grow up in?", "Does my boss speak Tagalog?"]
- note: "Milking starts at half past five."
  answers: ["When are the cows due in the parlour?", "What happens at 5:30?"]
  not: ["How long does milking take?", "When does lambing start?"]
- note: "rafi borrowed my cordless drill"
  answers: ["who has my power tool", "what did i lend rafi"]
  not: ["when will rafi return my drill", "what did i borrow from rafi"]
- note: "Sample B7 tested positive for listeria."
  answers: ["Which specimen was contaminated?", "What was the result for B7?"]
  not: ["What did sample B1 test positive for?", "Who tested sample B7?"]
- note: "The backup job copies the database every midnight."
  answers: ["What does the backup job do?", "How often is our data saved?"]
  not: ["How big is the database?", "Who wrote the backup job?"]
- note: "My sister is married to Teodor. Teodor is a pilot."
  answers: ["What does my brother-in-law do?", "What's my sister's husband's job?"]
  not: ["What's my cousin's husband's job?", "Which airline does my sister's husband fly for?"]
- note: "I wear a size 43 in trainers."
  answers: ["How big are my feet?", "My shoe size?"]
  not: ["What size shirt do I wear?", "Who is my personal trainer?"]
- note: "Never put the cast iron pan in the dishwasher."
  answers: ["What has to be washed by hand?", "Is the skillet dishwasher safe?"]
  not: ["What can go in the dishwasher?", "Where did the cast iron pan come from?"]
- note: "the school trip is to the planetarium"
  answers: ["where is the class outing going", "are the kids visiting the planetarium"]
  not: ["how much is the school trip", "what day is the school trip"]
- note: "Dr Vashti is on call this weekend."
  answers: ["Which doctor do I page on Saturday?", "When is Dr Vashti on call?"]
  not: ["Who is on call on Wednesday?", "What is Dr Vashti's speciality?"]
- note: "I ran my fastest marathon in 3:52."
  answers: ["What's my personal best over 42 kilometres?", "Have I ever broken four hours?"]
  not: ["Where did I run my fastest marathon?", "What's Elka's fastest marathon?"]
- note: "Rejected castings get melted down again."
  answers: ["What happens to castings that fail?", "Do we recycle the bad castings?"]
  not: ["How many castings were rejected?", "What happens to rejected circuit boards?"]
- note: "Emergency contact: my aunt Rosalind"
  answers: ["Who should be phoned if I'm hurt?", "How is Rosalind related to me?"]
  not: ["What is Rosalind's phone number?", "Where is the emergency exit?"]
- note: "i'm saving up for a camper van"
  answers: ["what am i putting money aside for", "which vehicle do i want"]
  not: ["how much have i saved for the van", "what is milo saving up for"]
- note: "The mural is for Brightwell Library. Brightwell Library closes at six."
  answers: ["When does the building with the mural shut?", "Is the mural's venue open at nine tonight?"]
  not: ["When does the building with the sculpture shut?", "Who manages the place the mural is for?"]
- note: "Light bulbs are in aisle 14."
  answers: ["Where do I send someone wanting a bulb?", "What's stocked in aisle 14?"]
  not: ["What's in aisle 4?", "How much are the light bulbs?"]
- note: "I report to Hollis Abara."
  answers: ["Who's my boss?", "Name of my line manager?"]
  not: ["Who does Hollis Abara report to?", "When is my report due?"]
- note: "The goats won't touch the new pellets."
  answers: ["Which feed are the goats refusing?", "Are the goats eating the new pellets?"]
  not: ["What do the goats like eating?", "Where did we buy the new pellets?"]
- note: "keep your replies short and skip the jokes"
  answers: ["how do i want you to talk", "do i want long answers"]
  not: ["what's my favourite joke", "who hasn't replied to my invitation"]
- note: "The silver key unlocks the crypt."
  answers: ["What is the silver key for?", "How do we get into the tomb?"]
  not: ["What does the bronze key unlock?", "Where did we find the silver key?"]
- note: "Our lease runs out next March."
  answers: ["When does the rental contract expire?", "How long have we got left on the lease?"]
  not: ["Who signed our lease?", "When does my passport run out?"]
- note: "Peanuts make Zadie's throat swell up."
  answers: ["What is Zadie allergic to?", "Is satay sauce safe for Zadie?"]
  not: ["What am I allergic to?", "Where is Zadie's adrenaline pen?"]
- note: "The film is shot entirely in black and white."
  answers: ["Is our movie in colour?", "What visual style does the film have?"]
  not: ["Where is the film shot?", "How long is the film?"]
- note: "i cycle to the office"
  answers: ["how do i commute", "do i drive to work"]
  not: ["how far is it to the office", "how does imran get to the office"]
- note: "Bus 31 is driven by Orla. Bus 31 takes the swimming team."
  answers: ["Who drives the swimmers?", "Which team rides with Orla?"]
  not: ["Who drives the chess team?", "When does the swimming team's driver start work?"]
- note: "Torque the flange bolts to 85 newton metres."
  answers: ["How tight should the flange bolts be?", "Flange bolt torque?"]
  not: ["What's the torque for the wheel nuts?", "How many bolts does the flange have?"]
- note: "Mum turns seventy on 2 November."
  answers: ["When is my mother's birthday?", "How old will Mum be?"]
  not: ["When is my birthday?", "What present does Mum want for her seventieth?"]
- note: "Nobody except Farida can sign purchase orders."
  answers: ["Whose approval do I need to buy something?", "Can Colm sign a purchase order?"]
  not: ["Where does Farida file purchase orders?", "Who can sign leave requests?"]
- note: "the lift in block a isn't wheelchair accessible"
  answers: ["which lift can't wheelchair users take", "is the block a elevator accessible"]
  not: ["which lift is wheelchair accessible", "is the lift in block d accessible"]
- note: "I always ask for an aisle seat."
  answers: ["Where do I like to sit on planes?", "Window or aisle for me?"]
  not: ["Which airline do I always use?", "Which seat does Dov ask for?"]
- note: "Acid waste goes in the white drum."
  answers: ["Where do I dispose of used hydrochloric?", "What's the white drum for?"]
  not: ["Who empties the white drum?", "Where does glass waste go?"]
- note: "My thesis is about how bees navigate."
  answers: ["What am I researching?", "Which insect do I study?"]
  not: ["Who supervises my thesis?", "What is Linnea's thesis about?"]
- note: "Coach benched Iker for missing practice."
  answers: ["Why isn't Iker playing?", "Who skipped training?"]
  not: ["Why did Iker miss practice?", "What position does Iker play?"]
- note: "the cat is called mango and mango only eats salmon"
  answers: ["what do i feed the cat", "which fish does our cat like"]
  not: ["what do i feed the dog", "who sold us the cat that eats salmon"]
- note: "Till float: 150 in mixed coins"
  answers: ["How much cash starts in the register?", "Remind me what the float is."]
  not: ["Who counts the till float?", "How much is in the safe?"]
- note: "I do my best thinking before sunrise."
  answers: ["Am I a morning person?", "When am I most productive?"]
  not: ["What time is sunrise?", "Who is my best friend?"]
- note: "Mrs Adeyemi is being discharged on Friday."
  answers: ["When does Mrs Adeyemi go home?", "Which patient leaves on Friday?"]
  not: ["When was Mrs Adeyemi admitted?", "When is Mrs Adler being discharged?"]
- note: "Water the orchids once a week."
  answers: ["How often do the orchids need a drink?", "Do the orchids get watered daily?"]
  not: ["How often do I water the ferns?", "Who gave us the orchids?"]
- note: "Project Heron is led by Anselm. Anselm is based in Lyon."
  answers: ["Which city is Heron's lead in?", "Which project is run from Lyon?"]
  not: ["Which city is Project Egret's lead in?", "What languages does Heron's lead speak?"]
- note: "i've supported harbour city since i was six"
  answers: ["which team am i a fan of", "how long have i followed harbour city"]
  not: ["who does my dad support", "who manages harbour city"]
- note: "The chorus modulates to E minor."
  answers: ["What key is the refrain in?", "What happens in the chorus?"]
  not: ["What key is the bridge in?", "Who sings the chorus?"]
- note: "Three short beeps mean the battery is low."
  answers: ["Why is it beeping three times?", "How will I know it needs charging?"]
  not: ["What does one long beep mean?", "What type of battery does it take?"]
- note: "The tractor runs on red diesel."
  answers: ["What fuel goes in the tractor?", "Can I fill the tractor with petrol?"]
  not: ["What colour is the tractor?", "What does the quad bike run on?"]
- note: "I haven't finished the tax return."
  answers: ["What paperwork is still outstanding?", "Are my taxes done?"]
  not: ["What have I finished?", "How much tax do I owe?"]
- note: "sign wren up for the chess club"
  answers: ["which activity is wren joining", "who wants to do chess"]
  not: ["when does the chess club meet", "which club is wes signed up for"]
- note: "Our guild raids on Sunday evenings."
  answers: ["When is raid night?", "What does the guild do at weekends?"]
  not: ["Who leads our guild?", "What's the weather on Sunday evening?"]
- note: "The fire assembly point is the east car park."
  answers: ["Where do we gather if the alarm sounds?", "Evacuation meeting spot?"]
  not: ["When is the next fire drill?", "How many spaces does the east car park have?"]
- note: "The vaccines are in fridge 2. Fridge 2 is set to four degrees."
  answers: ["At what temperature are the vaccines kept?", "What's being stored at four degrees?"]
  not: ["At what temperature is the plasma kept?", "When was the vaccine fridge last serviced?"]
- note: "I'm a lefty."
  answers: ["Which hand do I write with?", "Am I right-handed?"]
  not: ["What have I got left to do?", "Is Corin a lefty?"]
- note: "the plumber's number is 555 0182"
  answers: ["what do i dial about a leaking pipe", "how can i reach the plumber"]
  not: ["what's the electrician's number", "what's the plumber's name"]
- note: "Late homework loses ten marks a day."
  answers: ["What's the penalty for missing the hand-in?", "What happens to overdue assignments?"]
  not: ["What is today's homework?", "Who handed in late homework?"]
- note: "Sunniva recommended the ramen place on Cole Road."
  answers: ["Who suggested that noodle restaurant?", "Where's the ramen place?"]
  not: ["When does the ramen place open?", "Which film did Sunniva recommend?"]
- note: "You don't need a visa for the Georgia trip."
  answers: ["Is a visa required for Georgia?", "Which trip needs no visa?"]
  not: ["Which trip do I need a visa for?", "Who is coming on the Georgia trip?"]
- note: "Night shift lead: Pavlo Renner"
  answers: ["Who's in charge overnight?", "What does Pavlo do?"]
  not: ["Who is the day shift lead?", "When does the night shift end?"]
- note: "I knit scarves to unwind."
  answers: ["What's my hobby?", "How do I relax?"]
  not: ["Which wool do I knit scarves with?", "What did I have for breakfast?"]
- note: "the honey comes from ashby farm and ashby farm delivers on fridays"
  answers: ["what day does the honey arrive", "when does our honey supplier come"]
  not: ["what day does the cheese arrive", "how many hives does our honey supplier have"]
- note: "The van can carry 900 kilos at most."
  answers: ["What's the van's payload limit?", "Will the van take two tonnes?"]
  not: ["How fast can the van go?", "How much can the trailer carry?"]
- note: "I sprained my left ankle at volleyball."
  answers: ["What injury do I have?", "How did I get hurt?"]
  not: ["Who treated my sprained ankle?", "Who won the volleyball?"]
- note: "Use Garamond for all the chapter headings."
  answers: ["Which typeface do the chapter titles get?", "What is Garamond used for?"]
  not: ["What size are the chapter headings?", "How many chapters are there?"]
- note: "Elodie lives in Ghent with her twins."
  answers: ["Does Elodie have children?", "What city is home for Elodie?"]
  not: ["Where do I live?", "What are Elodie's twins called?"]
- note: "Hamish coaches the juniors. The juniors train at Millpond Park."
  answers: ["Where does Hamish's squad practise?", "Who coaches at Millpond Park?"]
  not: ["Where does Greta's squad practise?", "How many players are in Hamish's squad?"]
- note: "we get twenty eight eggs a day from the hens"
  answers: ["how much are the chickens laying", "daily egg count"]
  not: ["how many hens do we have", "what do we charge for eggs"]
- note: "The microscope booking sheet hangs by the door."
  answers: ["Where do I reserve microscope time?", "What's hanging next to the entrance?"]
  not: ["Who has booked the microscope?", "What's the door code?"]
- note: "Horror films give me nightmares, so I avoid them."
  answers: ["Which genre don't I watch?", "Why do I skip scary movies?"]
  not: ["Which films do I enjoy?", "What time do I go to bed?"]
- note: "The sword belongs to Queen Ysolde. Queen Ysolde rules Varn."
  answers: ["Which realm does the sword's owner rule?", "What weapon does Varn's ruler have?"]
  not: ["Which realm does the shield's owner rule?", "Who is the sword's owner married to?"]
- note: "my train gets in at platform six"
  answers: ["where should you meet me at the station", "which platform do i arrive on"]
  not: ["what time does my train get in", "which streaming platform do we use"]
- note: "Refunds over fifty need a manager's signature."
  answers: ["Can I give eighty back without approval?", "When must a manager sign a refund?"]
  not: ["How many refunds did we give today?", "What's the manager's name?"]
# Questions in the words of the note, which must not be taken for a sign of no answer.
- note: "My aunt keeps goats."
  answers: ["what does my aunt keep", "Who keeps goats?"]
  not: ["where does my aunt keep her goats"]
- note: "Ilka Brandt teaches in the annex."
  answers: ["where does Ilka Brandt teach", "Who teaches in the annex?"]
  not: ["what does Ilka Brandt teach"]
- note: "Osk waters the seedlings."
  answers: ["Who waters the seedlings?", "What does Osk do?"]
  not: ["When does Osk water the seedlings?"]
- note: "I collect stamps."
  answers: ["What do I collect?", "do i collect anything"]
  not: ["How many stamps do I have?"]
- note: "I also play the banjo."
  answers: ["What instruments do I play?", "what do i play"]
  not: ["What does my brother play?"]
- note: "The stone troll has 70 armour."
  answers: ["How much armour does the stone troll have?", "how much armour has the stone troll got"]
  not: ["How much armour does the cave troll have?"]
- note: "Cart C4 parks by the lift."
  answers: ["Where does cart C4 park?", "which cart parks by the lift"]
  not: ["Where does cart C40 park?"]
- note: "Mr Pell is afraid of dogs."
  answers: ["what is Mr Pell afraid of", "who's afraid of dogs"]
  not: ["what is Mrs Dunn afraid of"]
- note: "My passport is in the desk."
  answers: ["where's my passport", "any idea where my passport is"]
  not: ["when does my passport expire"]
- note: "The refunds go to Halvard."
  answers: ["who do the refunds go to", "remind me who gets the refunds"]
  not: ["who do the complaints go to"]
- note: "Our vet is called Dr Soames."
  answers: ["Sorry, what's our vet called?", "name of our vet"]
  not: ["What's our dentist called?"]
- note: "Biscuit weighs six kilos."
  answers: ["how much does Biscuit weigh", "Biscuit's weight?"]
  not: ["how old is Biscuit"]
- note: "Ms Orla likes her toast burnt."
  answers: ["any idea how Ms Orla likes her toast", "How does Ms Orla like her toast?"]
  not: ["When does Ms Orla have her toast?"]
- note: "Dita sits on the safety committee."
  answers: ["Who sits on the safety committee?", "Which committee is Dita on?"]
  not: ["Who chairs the budget committee?"]
- note: "My daughter's college is Ashmere."
  answers: ["Which college does my daughter go to?", "what's my daughter's college"]
  not: ["What does my daughter study at college?"]
- note: "My wifi password is [secret]."
  answers: ["what's my wifi password", "Tell me the wifi password."]
  not: ["What's my bank password?"]
- note: "The gate code is [secret]."
  answers: ["What is the gate code?", "code for the gate"]
  not: ["Who changed the gate code?"]
- note: "My seat is number 18."
  answers: ["which seat is mine?", "What is my seat number?"]
  not: ["What is my room number?"]
- note: "The launch is on the ninth of June."
  answers: ["When is the launch?", "what date is the launch"]
  not: ["Where is the launch?"]
- note: "The retreat is in Kelmouth."
  answers: ["where is the retreat", "Which town is the retreat in?"]
  not: ["When is the retreat?"]
- note: "Rule for the night porter: locks the yard at dusk."
  answers: ["What does the night porter do?", "who locks the yard"]
  not: ["What does the day porter do?"]
- note: "Design note on the marsh witch: curses anyone who takes her herbs."
  answers: ["What does the marsh witch do?", "How does the marsh witch behave?"]
  not: ["Where was the marsh witch born?"]
- note: "The cooling fan rattles once the load passes half."
  answers: ["What happens to the cooling fan?", "When does the cooling fan rattle?"]
  not: ["Who fitted the cooling fan?"]
- note: "The brass whistle is used to call the ferry."
  answers: ["What is the brass whistle used for?", "what's the whistle for"]
  not: ["Where is the brass whistle kept?"]
- note: "Runa's duty is now stock counts."
  answers: ["What is Runa in charge of now?", "What is Runa's duty?"]
  not: ["What is Piet in charge of now?"]
- note: "On Friday, Joss volunteered for the raffle."
  answers: ["Who volunteered for the raffle?", "What did Joss volunteer for?"]
  not: ["Who volunteered for the cake stall?"]
- note: "Edda is keen on glass blowing."
  answers: ["What is Edda keen on?", "What are Edda's interests?"]
  not: ["Where did Edda learn glass blowing?"]
- note: "The working title of the film is Salt Road."
  answers: ["What is the working title of the film?", "what's the film called"]
  not: ["Who directs the film?"]
- note: "Our biggest worry for the harvest is early frost."
  answers: ["What is our biggest worry for the harvest?", "what could spoil the harvest"]
  not: ["When is the harvest?"]
- note: "The Lantern Keeper is the final villain."
  answers: ["Who is the final villain?", "What role does the Lantern Keeper have?"]
  not: ["Who is the first ally?"]
- note: "The audit depends on the March ledger."
  answers: ["What does the audit depend on?", "What is the March ledger linked to?"]
  not: ["Who carries out the audit?"]
- note: "Wystan is not trained on the lathe."
  answers: ["What is Wystan not trained on?", "Who isn't trained on the lathe?"]
  not: ["Who is trained on the lathe?"]
- note: "Perpetua is trained on the lathe."
  answers: ["Who is trained on the lathe?", "What can Perpetua operate?"]
  not: ["What is Perpetua not trained on?"]
- note: "I don't eat mushrooms."
  answers: ["What don't I eat?", "do i eat mushrooms"]
  not: ["What do I like to eat?"]
- note: "The choir meets on Sundays. Update: The choir has gone over to Tuesdays."
  answers: ["When does the choir meet?", "what day is choir"]
  not: ["Where does the choir meet?"]
- note: "I rent a flat in Leith. Update: I've bought a cottage in Crail."
  answers: ["Where do I live?", "what did i buy"]
  not: ["How much was the cottage?"]
- note: "Just for today, I want the large print."
  answers: ["What print size do I want?", "which print do i want right now"]
  not: ["What language do I want?"]
- note: "I'm getting Noor a kite for her graduation."
  answers: ["What did I say about Noor's graduation present?", "What am I getting Noor?"]
  not: ["What did I say about Noor's job?"]
- note: "My gym is on Cable Street."
  answers: ["What did I say about my gym?", "where is my gym"]
  not: ["What did I say about my doctor?"]
- note: "I take the number 6 tram to work."
  answers: ["What did I say about my commute?", "which tram do i take"]
  not: ["What did I say about my salary?"]
- note: "The solder is in the grey tin. The grey tin is in the loft."
  answers: ["which room is the solder in", "Where do I go for the solder?"]
  not: ["which room is the flux in"]
- note: "Ansa manages the bakery. Ansa's extension is 204."
  answers: ["What is the extension of whoever manages the bakery?", "What does the person on extension 204 manage?"]
  not: ["What is the email of whoever manages the bakery?"]
- note: "Bram owns the tractor. Bram lives in Oxley."
  answers: ["Where does the owner of the tractor live?", "What does the person in Oxley own?"]
  not: ["How old is the tractor?"]
- note: "The urn was dug up at Tarn Hill. The urn is made of clay."
  answers: ["What is the thing from Tarn Hill made of?", "Where was the clay object dug up?"]
  not: ["How tall is the urn?"]
- note: "The statue was carved in Lucca."
  answers: ["Where was the statue carved?", "what was carved in Lucca"]
  not: ["Who carved the statue?"]
- note: "The freezer is set to minus eighteen."
  answers: ["What is the freezer set to?", "freezer temperature"]
  not: ["What is the fridge set to?"]
- note: "My name is Corentin."
  answers: ["What is my name?", "who am i"]
  not: ["What is my surname?"]
- note: "I'm left-footed."
  answers: ["Which foot do I kick with?", "am i left-footed"]
  not: ["Which hand do I write with?"]
- note: "The standup is at 9:15 in the atrium."
  answers: ["What time is the standup?", "where's the standup"]
  not: ["Who runs the standup?"]
- note: "Rosalind likes cricket."
  answers: ["What does Rosalind like?", "what sports is Rosalind into"]
  not: ["What sports do I like?"]
- note: "I like reggae."
  answers: ["What do I like?", "What kind of music do I enjoy?"]
  not: ["What does my cousin like?"]
- note: "The tide tables hang behind the bar."
  answers: ["Where are the tide tables?", "tell me where the tide tables hang"]
  not: ["Who printed the tide tables?"]
- note: "Lot 33 goes to Ferris Farm."
  answers: ["Where does lot 33 go?", "Which lot goes to Ferris Farm?"]
  not: ["Where does lot 38 go?"]
- note: "The boiler is serviced by Quill and Sons."
  answers: ["Who services the boiler?", "who do i ring if the boiler breaks"]
  not: ["How much does the boiler service cost?"]
- note: "Filter: The filter is rinsed every month."
  answers: ["How often is the filter rinsed?", "how do i maintain the filter"]
  not: ["What is the filter made of?"]
- note: "我的雨伞在门后面。"
  answers: ["我的雨伞在哪里？", "雨伞放在哪儿"]
  not: ["我的钱包在哪里？"]
- note: "张伟负责采购。"
  answers: ["谁负责采购？", "张伟负责什么"]
  not: ["张伟住在哪里？"]
- note: "我最喜欢的运动是游泳。"
  answers: ["我最喜欢的运动是什么？", "我喜欢什么运动"]
  not: ["我最喜欢的电影是什么？"]
- note: "Mi oficina está en Lugo."
  answers: ["¿Dónde está mi oficina?", "¿En qué ciudad trabajo?"]
  not: ["¿Dónde está mi coche?"]
- note: "Mirela hates aubergine."
  answers: ["What should I leave out of Mirela's lunch?", "Anything to avoid when cooking for Mirela?"]
  not: ["What should I cook for Mirela?", "Which music should I avoid playing for Mirela?"]
- note: "i really don't like the smell of lavender"
  answers: ["which scent should you steer clear of", "what shouldn't go in my bath"]
  not: ["which scent do i like", "which roads should i avoid"]
- note: "Prawns make me ill."
  answers: ["What food should I stay away from?", "What should be kept off my plate?"]
  not: ["Which films should I avoid?", "What is my favourite seafood?"]
- note: "My uncle keeps pigeons."
  answers: ["What is my uncle's hobby?", "Who in my family has birds?"]
  not: ["What does my aunt keep?", "What is my cousin's hobby?"]
- note: "Ruben resigned because the hours were too long."
  answers: ["Why did Ruben quit?", "How come Ruben left his job?"]
  not: ["When did Ruben resign?", "Why was Ruben hired?"]
- note: "Everyone calls Nikolai Kolya."
  answers: ["What is Nikolai's nickname?", "Who is Kolya?"]
  not: ["Where does Kolya work?", "What does Nikolai do?"]
- note: "I can't bear marzipan."
  answers: ["Which sweet should you never give me?", "is there a food i dont like"]
  not: ["Is there any music you shouldn't play for me?", "Which films should you avoid showing me?", "What sweet do I love?"]
- note: "I'm rather fond of shortbread."
  answers: ["What biscuit could you bring me?"]
  not: ["What food should you keep away from me?", "What should the cook avoid giving me?", "Which music do I dislike?"]
- note: "i love a long boss fight"
  answers: ["what do i enjoy in games"]
  not: ["what should we avoid when choosing my next level", "what kind of missions do i hate"]
- note: "i play on a laptop"
  answers: ["what do i game on"]
  not: ["what should we steer clear of when picking my next game", "who do i play with"]
- note: "Bagpipes give me a headache."
  answers: ["What music should you not put on for me?"]
  not: ["Which pudding should you avoid serving me?", "Do I play any sport?"]
- note: "My grandson visits after school."
  answers: ["When does my grandson come?"]
  not: ["What should you avoid giving me?", "Who do I go fishing with?"]
- note: "I adore lilies."
  answers: ["Which flowers would please me?"]
  not: ["Which flowers should nobody bring me?", "What am I allergic to?"]
- note: "I'm allergic to mustard."
  answers: ["What are all my allergies?", "List everything I'm allergic to.", "which allergies do i have"]
  not: ["What is my wife allergic to?"]
- note: "I'm also allergic to nickel."
  answers: ["What are all of my allergies?", "tell me the things im allergic to"]
  not: ["What are my hobbies?"]
- note: "we grow chard behind the barn"
  answers: ["what crops do we grow", "which vegetables do we have"]
  not: ["which animals do we keep"]
- note: "priyamvada is one of my trainees"
  answers: ["which trainees do i have", "who are my trainees"]
  not: ["who is my manager"]
- note: "tobiasz is my trainee too"
  answers: ["which trainees do i have", "how many trainees have i got"]
  not: ["which tutors do i have"]
- note: "We have a beagle."
  answers: ["Which pets do we have?", "How many animals do we own?"]
  not: ["Which cars do we own?"]
- note: "the furnace is inspected in march"
  answers: ["when is the furnace checked"]
  not: ["when is the saab due its inspection", "when is the lift inspected"]
- note: "we call the blue saab the countess"
  answers: ["what do we call the saab", "who is the countess"]
  not: ["when is the saab due its inspection"]
- note: "we call the blue saab the countess. the countess is inspected in july"
  answers: ["when is the saab due its inspection"]
  not: ["when is the furnace inspected"]
- note: "The crew call Wojciech Pickle. Pickle works the winch."
  answers: ["What does Wojciech work?", "What is Pickle's real name?"]
  not: ["What does Waldemar work?"]
- note: "Pickle works the winch."
  answers: ["Who works the winch?"]
  not: ["What is Pickle's real name?", "What does Wojciech work?"]
- note: "Leopold's studio is over the chemist."
  answers: ["Where is Leopold's studio?"]
  not: ["Where is the studio of whoever teaches the evening class?", "Where is the studio of the person who made the mural?"]
- note: "Leopold teaches the evening class."
  answers: ["Who takes the evening class?"]
  not: ["Where is the studio of whoever teaches the evening class?"]
- note: "Leopold teaches the evening class. Leopold's studio is over the chemist."
  answers: ["Where is the studio of whoever teaches the evening class?"]
  not: ["Where is the studio of whoever teaches the morning class?"]
- note: "The visitors are staying at the Swan."
  answers: ["Where are the visitors sleeping?"]
  not: ["Who is driving the visitors?", "When do the visitors leave?"]
- note: "Anselm is driving the visitors. The visitors are staying at the Swan."
  answers: ["Who is taking the people who stay at the Swan?"]
  not: ["Who is cooking for the visitors?"]
- note: "The boxes are unpacked, I'm in Truro now."
  answers: ["Where do I live?"]
  not: ["Where is my cousin living?", "And where does my brother live?"]
- note: "roberto in sales owns a kayak"
  answers: ["what does roberto own"]
  not: ["what does roberta own", "what does robert in legal own"]
- note: "Mrs Ainsley phones on Sundays."
  answers: ["When does Mrs Ainsley ring?"]
  not: ["When does Mrs Ainsworth phone?", "When does Mr Ainsley phone?"]
- note: "we lease the yard from the council"
  answers: ["who owns the yard", "who is our landlord for the yard"]
  not: ["who owns the workshop"]
- note: "We get our flour off Pargeter."
  answers: ["Who sells us flour?", "Who is our flour supplier?"]
  not: ["Who sells us eggs?"]
- note: "My nephew runs the stall in Hexham."
  answers: ["Where is my nephew's stall?"]
  not: ["Who sells us flour?", "Who runs the garage?"]
- note: "my aunt lives in sligo"
  answers: ["where is my aunt"]
  not: ["who do i go walking with", "where do i go on holiday"]
- note: "My scooter is yellow."
  answers: ["What colour is my scooter?"]
  not: ["Who services my scooter?", "Where is my scooter?"]
- note: "my surgeon is dr havel Update: my surgeon is now dr osei"
  answers: ["who was my surgeon before", "who did dr osei replace"]
  not: ["who is my dentist"]
- note: "I drive a Micra. Update: I swapped it for a Golf."
  answers: ["What did I drive until I swapped it?", "What do I drive?"]
  not: ["What does my wife drive?"]
- note: "you asked: \"my friend has fainted in the hall, get a first aider\""
  answers: ["Who is coming?", "What did I ask for?"]
  not: ["Where do we keep the bandages?", "Who is the fire marshal?"]
- note: "you asked: \"send for the vet\""
  answers: ["who's on the way"]
  not: ["When does the farrier come?", "What is the vet's number?"]
- note: "The chiropodist comes on Mondays."
  answers: ["Who comes on Mondays?"]
  not: ["Who's coming?", "Who is on the way?"]
- note: "My lodger Ansgar told me that he is allergic to cats."
  answers: ["What is Ansgar allergic to?"]
  not: ["What am I allergic to?"]
- note: "The level of the oil drum is 35."
  answers: ["How full is the oil drum?"]
  not: ["What colour is the oil drum?", "Who filled the oil drum?"]
- note: "The load of the red cart is onions."
  answers: ["What is the red cart carrying?"]
  not: ["How fast is the red cart going?"]
- note: "The red cart is in the packing shed."
  answers: ["Where is the red cart?"]
  not: ["What is the red cart carrying?"]
- note: "I own four guitars."
  answers: ["How many guitars have I got?"]
  not: ["How many pupils have I got?", "How many children do I have?"]
- note: "I've got a pupil called Isaura."
  answers: ["How many pupils have I got?", "which pupils have I got"]
  not: ["How many guitars have I got?"]
- note: "The biggest worry for the launch is the weather."
  answers: ["What might go wrong at the launch?"]
  not: ["What dress code did we agree on?", "What must the brochure show?"]
- note: "The mood of the show should be playful rather than grand."
  answers: ["What tone did we settle on?"]
  not: ["What seating rule did we agree on?", "Which deadline did we set?"]
- note: "my tutor is anouk"
  answers: ["who teaches me"]
  not: ["wheres my tutor from", "where does my tutor live"]
- note: "I can't stand fennel."
  answers: ["Which vegetable should you avoid?", "What should you leave out of my salad?"]
  not: ["Which vegetable do I like?"]
- note: "I love rosemary."
  answers: ["Which herb would I enjoy?"]
  not: ["Which herb should you leave out?", "What seasoning should we avoid?"]
- note: "Gwilym hates anchovies."
  answers: ["What should I keep off Gwilym's toast?"]
  not: ["What should I keep off Marisa's toast?"]
- note: "Marisa loves salami."
  answers: ["What should I put in Marisa's sandwich?"]
  not: ["What should I leave out of Marisa's sandwich?", "What must Marisa avoid?"]
- note: "Oysters make me ill."
  answers: ["Is there anything I should stay away from?"]
  not: ["What is my favourite dish?"]
- note: "I like mackerel."
  answers: ["Which fish do I like?"]
  not: ["Is there any dish I should stay away from?", "What food must I not eat?"]
- note: "Pavel doesn't like westerns."
  answers: ["I'm choosing a DVD for Pavel, what should I avoid?"]
  not: ["I'm choosing a DVD for Runa, what should I avoid?"]
- note: "Runa hates thrillers."
  answers: ["What should I not pick for Runa?"]
  not: ["I'm getting a book for Pavel, what should I steer clear of?"]
- note: "I love noodles."
  answers: ["What meal would I like?"]
  not: ["What meal should I avoid?", "which food do i need to stay off"]
- note: "I enjoy opera."
  answers: ["What music do I enjoy?"]
  not: ["What music should you avoid?"]
- note: "The pliers are in the van."
  answers: ["I'm fixing the fence, where are the pliers?"]
  not: ["I'm hunting for the pliers, what's my shoe size?", "I'm looking for the ladder, what's my phone number?"]
- note: "Matteo drinks chai."
  answers: ["Matteo is popping in, what does he drink?"]
  not: ["I'm after the kettle, what's my address?", "I'm looking for the broom, what's my blood type?"]
- note: "lena holm lives in malmo"
  answers: ["where does lena holm live"]
  not: ["where does lena holt live", "where does lina holm live"]
- note: "Dorothy goes by Dot."
  answers: ["What is Dorothy's nickname?"]
  not: ["Where does Dorothy live?", "What does Dorothy teach?"]
- note: "We all call Reginald Reg."
  answers: ["Who is Reg?", "What's Reg's real name?"]
  not: ["Where does Reg work?", "What does Reginald drive?"]
- note: "Dorothy goes by Dot. Dot lives in the lodge."
  answers: ["Where does Dorothy live?"]
  not: ["Where does Doris live?"]
- note: "My gran is called Philippa. We all call Philippa Pip. Pip breeds canaries."
  answers: ["What does my gran breed?"]
  not: ["What does my aunt breed?"]
- note: "My cousin Yusuf would hate this."
  answers: ["What's my cousin's name?", "what is my cousin called"]
  not: ["What's my nephew's name?"]
- note: "Get me a drink with no milk, since my sister is intolerant."
  answers: ["What is my sister intolerant to?"]
  not: ["What is my brother intolerant to?"]
