# Kinds of fact, from which training/judge/generated.py makes pairs. README.md has the format.
# Model-written and model-labelled.
- topic: home
  values: town
  facts: ["{who} live{s} in {value}", "{whose} home is in {value}", "{who} {is} based in {value}", "{who} {has} a flat in {value}", "{who} {is} living in {value} these days"]
  asks: ["Where {does} {who} live?", "Which town {is} {who} in?", "Where's home for {whom}?", "What city {does} {who} live in?", "Where would you post a card to {whom}?"]
  asks_who: ["Who lives in {value}?", "Who is based in {value}?"]
  changes: ["{who} {has} moved to {value}", "{who} live{s} in {value} now", "{who} {has} just settled in {value}", "{who} relocated to {value}"]
  open: ["How long {has} {who} lived there?", "What is {whose} postcode?", "Who {does} {who} live with?", "Where {was} {who} born?"]
- topic: origin
  values: town
  facts: ["{who} {was} born in {value}", "{who} come{s} from {value}", "{who} grew up in {value}", "{who} {is} originally from {value}"]
  asks: ["Where {is} {who} from?", "What's {whose} home town?", "Where {does} {who} come from?"]
  asks_who: ["Who comes from {value}?", "Who is from {value}?"]
  open: ["When {was} {who} born?", "Why did {who} leave {value}?"]
- topic: job
  values: ["a nurse", "a welder", "a pharmacist", "an architect", "a bus driver", "a vet", "a tax adviser", "a sound engineer", "a baker", "a surveyor", "a midwife"]
  facts: ["{who} {is} {value}", "{who} work{s} as {value}", "{who} earn{s} a living as {value}", "{who} {is} {value} by trade"]
  asks: ["What {does} {who} do for a living?", "What's {whose} job?", "What line of work {is} {who} in?", "What is {whose} profession?", "What {does} {who} do?"]
  asks_who: ["Who works as {value}?", "Who is {value}?"]
  changes: ["{who} {has} retrained as {value}", "{who} work{s} as {value} now", "{who} changed careers to become {value}"]
  open: ["How much {does} {who} earn?", "Who is {whose} boss?", "When did {who} become {value}?"]
- topic: job
  values: ["the hospital", "the dairy", "Harbour Logistics", "the council", "the bottling plant", "Fenwick Labs", "the library", "the airport", "the annexe"]
  facts: ["{who} work{s} at {value}", "{who} {has} a job at {value}", "{who} {is} employed at {value}"]
  asks: ["Where {does} {who} work?", "Who employs {whom}?", "Where is {whose} job?", "What's {whose} workplace?"]
  asks_who: ["Who works at {value}?", "Who has a job at {value}?"]
  changes: ["{who} {has} left for a job at {value}", "{who} now work{s} at {value}", "{who} got transferred to {value}"]
  open: ["What hours {does} {who} work?", "How {does} {who} get to {value}?", "How long {has} {who} been at {value}?"]
- topic: job
  values: ["nights", "weekends", "mornings", "afternoons", "evenings", "Mondays and Fridays", "the late shift", "nine to five", "earlies"]
  facts: ["{who} work{s} {value}", "{who} {is} on {value}", "{who} only work{s} {value}", "{who} usually {does} {value}"]
  asks: ["When {does} {who} work?", "What shift {is} {who} on?", "What hours {does} {who} do?", "When {is} {who} on duty?", "What's {whose} work pattern?"]
  asks_who: ["Who works {value}?", "Who covers {value}?"]
  changes: ["{who} {has} switched to {value}", "{who} work{s} {value} from now on", "They've put {whom} on {value}"]
  open: ["Where {does} {who} work?", "Why {does} {who} work {value}?", "What {does} {who} get paid?"]
- topic: health
  values: ["sesame", "penicillin", "latex", "shellfish", "wasp stings", "hazelnuts", "kiwi fruit", "mustard", "pollen"]
  many: true
  facts: ["{who} {is} allergic to {value}", "{who} {has} an allergy to {value}", "{who} react{s} badly to {value}", "{who} come{s} out in a rash from {value}"]
  asks: ["What {is} {who} allergic to?", "{does} {who} have any allergies?", "What must be kept away from {whom}?", "What's {whose} allergy?", "What should {who} avoid?"]
  asks_who: ["Who is allergic to {value}?", "Who has to avoid {value}?"]
  open: ["When did {who} last have a reaction?", "What medicine {does} {who} take?"]
- topic: food
  values: ["olives", "capers", "dill", "liver", "beetroot", "anchovies", "blue cheese", "fennel", "mushrooms", "marzipan", "tarragon"]
  many: true
  facts: ["{who} hate{s} {value}", "{who} can't stand {value}", "{who} {does}n't like {value}", "{who} never eat{s} {value}", "{who} won't touch {value}"]
  asks: ["What food {does} {who} dislike?", "What should I leave off {whose} plate?", "What {does}n't {who} eat?", "Which ingredient should you avoid for {whom}?", "Is there anything that shouldn't go in {whose} dinner?"]
  asks_who: ["Who hates {value}?", "Who won't eat {value}?"]
  open: ["What food {does} {who} love?", "What's {whose} favourite dish?", "Why {does} {who} hate {value}?"]
- topic: food
  values: ["curry", "ham", "dumplings", "lasagne", "basil", "mango", "fish pie", "pancakes", "ramen", "roast lamb", "garlic"]
  many: true
  facts: ["{who} love{s} {value}", "{who} really like{s} {value}", "{who} {is} fond of {value}", "{who} could eat {value} every day"]
  asks: ["What food {does} {who} like?", "What {does} {who} enjoy eating?", "What should we cook for {whom}?", "What would be a treat for {whom}?"]
  asks_who: ["Who likes {value}?", "Who is keen on {value}?"]
  open: ["What food should {who} avoid?", "What {does} {who} hate?", "What should I leave off {whose} plate?", "What {is} {who} allergic to?"]
- topic: food
  values: ["green tea", "black coffee", "oat milk", "cocoa", "lemonade", "a flat white", "apple juice", "chai", "sparkling water"]
  facts: ["{who} always drink{s} {value}", "{whose} usual drink is {value}", "{who} prefer{s} {value}", "{who} normally {has} {value} to drink"]
  asks: ["What {does} {who} drink?", "What's {whose} usual drink?", "What should be in {whose} cup?", "Which drink {does} {who} want?"]
  asks_who: ["Who drinks {value}?", "Who's the {value} for?"]
  changes: ["{who} {has} switched to {value}", "{who} drink{s} {value} instead now", "From now on {who} want{s} {value}", "Just for today {who} want{s} {value}"]
  open: ["How many cups {does} {who} have a day?", "Where {does} {who} buy {value}?"]
- topic: food
  values: ["porridge", "kippers", "muesli", "a boiled egg", "crumpets", "yoghurt", "a bagel", "fruit salad"]
  facts: ["{who} {has} {value} for breakfast", "{whose} breakfast is {value}", "{who} start{s} the day with {value}", "{who} usually eat{s} {value} in the morning"]
  asks: ["What {does} {who} have for breakfast?", "What's {whose} breakfast?", "What {is} {who} eating this morning?"]
  asks_who: ["Who has {value} for breakfast?"]
  changes: ["{who} {has} gone over to {value} for breakfast", "Just for today {who} {is} having {value} for breakfast", "For this morning only, {who} want{s} {value}"]
  open: ["What {does} {who} have for supper?", "What time {does} {who} have breakfast?"]
- topic: music
  values: ["reggae", "folk", "drum and bass", "Motown", "heavy metal", "Chopin", "country music", "brass bands", "flamenco", "hip hop"]
  many: true
  facts: ["{who} like{s} {value}", "{who} {is} into {value}", "{who} listen{s} to {value} a lot", "{who} {is} a big fan of {value}", "{who} enjoy{s} {value}"]
  asks: ["What music {does} {who} like?", "What {does} {who} listen to?", "What should we put on the stereo for {whom}?", "What's {whose} taste in music?"]
  asks_who: ["Who likes {value}?", "Who listens to {value}?"]
  open: ["What music {does} {who} hate?", "Which concert did {who} go to?", "Which instrument {does} {who} play?"]
- topic: music
  values: ["the viola", "the horn", "the bassoon", "the drums", "the accordion", "the banjo", "the flute", "the harp", "the trombone"]
  many: true
  facts: ["{who} play{s} {value}", "{who} {is} learning {value}", "{who} {has} taken up {value}", "{who} practise{s} {value} every evening"]
  asks: ["Which instrument {does} {who} play?", "What instrument {is} {who} learning?", "What {does} {who} play?", "What is {whose} instrument?"]
  asks_who: ["Who plays {value}?", "Who is learning {value}?"]
  open: ["Who teaches {whom} {value}?", "What grade {is} {who} on?", "What did {value} cost?"]
- topic: leisure
  values: ["squash", "chess", "netball", "golf", "water polo", "bridge", "darts", "table tennis", "hockey"]
  many: true
  facts: ["{who} play{s} {value}", "{who} {is} in a {value} club", "{who} {is} keen on {value}", "{who} play{s} {value} every week"]
  asks: ["What {does} {who} play?", "Which game {is} {who} into?", "What {does} {who} do for fun?", "What sport or game {does} {who} enjoy?"]
  asks_who: ["Who plays {value}?", "Who would want a game of {value}?"]
  open: ["Who {does} {who} play {value} with?", "Did {who} win?"]
- topic: leisure
  values: ["stamps", "old maps", "fossils", "teapots", "vinyl records", "model trains", "postcards"]
  many: true
  facts: ["{who} collect{s} {value}", "{who} {has} a huge collection of {value}", "{whose} hobby is collecting {value}"]
  asks: ["What {does} {who} collect?", "What's {whose} hobby?", "What would be a good present for {whom}?"]
  asks_who: ["Who collects {value}?"]
  open: ["What is {whose} collection worth?", "When did {who} start collecting?"]
- topic: garden
  values: ["orchids", "leeks", "dahlias", "tomatoes", "sweet peas", "rhubarb", "chillies", "roses"]
  many: true
  facts: ["{who} grow{s} {value}", "{who} {has} planted {value}", "{whose} garden is full of {value}"]
  asks: ["What {does} {who} grow?", "What plants {does} {who} have?", "What's in {whose} garden?"]
  asks_who: ["Who grows {value}?"]
  open: ["How big is {whose} garden?", "How often {does} {who} water the plants?"]
- topic: language
  values: ["Polish", "Welsh", "Tamil", "Arabic", "Portuguese", "Korean", "Swahili", "Dutch", "Greek"]
  many: true
  facts: ["{who} speak{s} {value}", "{who} {is} fluent in {value}", "{who} can speak {value}", "{who} know{s} some {value}"]
  asks: ["Which languages {does} {who} speak?", "What language {does} {who} know?", "What can {who} translate?"]
  asks_who: ["Who speaks {value}?", "Who could interpret for a {value} visitor?"]
  open: ["Where did {who} learn {value}?", "What language would {who} like to learn next?"]
- topic: car
  values: ["a Skoda", "a green Fiat", "an old Volvo", "a Transit van", "a Yaris", "a silver Honda", "a Land Rover", "an electric Kia"]
  facts: ["{who} drive{s} {value}", "{whose} car is {value}", "{who} get{s} around in {value}"]
  asks: ["What {does} {who} drive?", "What car {does} {who} have?", "Which vehicle is {whose} daily ride?"]
  asks_who: ["Who drives {value}?", "Whose car is {value}?"]
  changes: ["{who} swapped the car for {value}", "{who} drive{s} {value} now", "{who} traded it in for {value}"]
  open: ["What is {whose} number plate?", "Where {is} {who} parked?", "When is {whose} car due a service?"]
- topic: car
  values: place
  facts: ["{who} parked {value}", "{who} left the car {value}", "{whose} car is parked {value}"]
  asks: ["Where did {who} park?", "Where's {whose} car?", "Where did {who} leave the car?"]
  changes: ["{who} moved the car, it's {value} now", "{whose} car is now {value}"]
  open: ["What car {does} {who} drive?", "When does {whose} parking run out?"]
- topic: pet
  values: ["a tortoise", "two spaniels", "a parrot", "a tabby cat", "three hens", "a gecko", "a rabbit", "a greyhound"]
  many: true
  facts: ["{who} {has} {value}", "{who} keep{s} {value}", "{who} adopted {value} last year", "{who} own{s} {value}"]
  asks: ["What pets {does} {who} have?", "{does} {who} have any animals?", "What kind of animal {does} {who} keep?"]
  asks_who: ["Who has {value}?", "Who owns {value}?"]
  open: ["What's {whose} pet called?", "Who is {whose} vet?"]
- topic: pet
  values: ["Biscuit", "Rolo", "Juno", "Major", "Pickle", "Tansy", "Ziggy", "Otis"]
  facts: ["{whose} dog is called {value}", "{who} {has} a dog named {value}", "{value} is {whose} dog"]
  asks: ["What's {whose} dog called?", "What is the name of {whose} dog?", "What {does} {who} call the dog?"]
  asks_who: ["Whose dog is {value}?"]
  open: ["What's {whose} cat called?", "What breed is {value}?", "How old is {whose} dog?"]
- topic: age
  values: date
  facts: ["{whose} birthday is on {value}", "{who} {was} born on {value}", "{who} {has} a birthday on {value}"]
  asks: ["When is {whose} birthday?", "When {does} {who} get a year older?", "What date is {whose} birthday?"]
  asks_who: ["Whose birthday is on {value}?"]
  open: ["How old {is} {who}?", "What {does} {who} want as a present?", "When is {whose} wedding anniversary?"]
- topic: age
  values: ["19", "34", "forty-one", "57", "sixty-eight", "83", "twenty-six"]
  facts: ["{who} {is} {value} years old", "{who} {has} just turned {value}", "{who} {is} {value}"]
  asks: ["How old {is} {who}?", "What's {whose} age?", "What age {is} {who}?"]
  asks_who: ["Who is {value} years old?"]
  open: ["When is {whose} birthday?", "How tall {is} {who}?"]
- topic: room
  values: ["room 4", "room 12", "room 31", "the east wing", "bed 7", "cabin 9", "flat 2B", "the attic room", "suite 5"]
  facts: ["{who} {is} in {value}", "{who} {is} staying in {value}", "{who} {has} been given {value}", "{who} sleep{s} in {value}"]
  asks: ["Which room {is} {who} in?", "Where {is} {who} staying?", "Where can I find {whom}?", "Where {does} {who} sleep?"]
  asks_who: ["Who is in {value}?", "Who has {value}?"]
  changes: ["{who} {has} moved to {value}", "{who} {is} in {value} now", "They moved {whom} to {value}"]
  open: ["When {does} {who} check out?", "Who cleans {value}?", "How big is {value}?"]
- topic: phone
  values: code
  facts: ["{whose} extension is {value}", "{who} {is} on extension {value}", "You can ring {whom} on {value}"]
  asks: ["What's {whose} extension?", "What number do I dial for {whom}?", "How do I phone {whom}?"]
  asks_who: ["Whose extension is {value}?"]
  changes: ["{whose} extension has changed to {value}", "{whose} new extension is {value}"]
  open: ["What's {whose} email address?", "What's {whose} staff number?"]
- topic: locker
  values: code
  facts: ["{whose} locker is number {value}", "{who} {has} locker {value}", "{who} use{s} locker {value}"]
  asks: ["Which locker {does} {who} have?", "What's {whose} locker number?", "Which one is {whose} locker?"]
  asks_who: ["Who has locker {value}?"]
  changes: ["{who} {has} been moved to locker {value}", "{whose} locker is {value} now"]
  open: ["What's in {whose} locker?", "What's {whose} shoe size?"]
- topic: health
  values: ["warfarin", "insulin", "metformin", "iron tablets", "a statin", "thyroxine", "beta blockers"]
  facts: ["{who} take{s} {value} every morning", "{who} {is} on {value}", "The doctor has prescribed {value} for {whom}"]
  asks: ["What medication {is} {who} on?", "What {does} {who} take?", "Which medicine {does} {who} need?"]
  asks_who: ["Who takes {value}?", "Who is on {value}?"]
  changes: ["The doctor has switched {whom} to {value}", "{who} {is} on {value} instead now"]
  open: ["What dose {does} {who} take?", "Who is {whose} doctor?"]
- topic: health
  values: ["Boats", "Bright lights", "Long coach rides", "Fast camera moves", "Strong perfume", "Heights", "Spinning rides"]
  many: true
  facts: ["{value} make {whom} dizzy", "{value} turn {whose} stomach", "{value} give {whom} a headache"]
  asks: ["What makes {whom} feel ill?", "What upsets {whom}?", "What makes {whom} unwell?", "What should {who} stay away from?"]
  open: ["What cures {whose} headaches?", "What cheers {whom} up?"]
- topic: boss
  values: name
  facts: ["{whose} manager is {value}", "{who} report{s} to {value}", "{value} is {whose} line manager", "{value} supervises {whom}"]
  asks: ["Who is {whose} manager?", "Who {does} {who} report to?", "Who's {whose} boss?", "Who signs off {whose} leave?"]
  changes: ["{value} has taken over as {whose} manager", "{who} report{s} to {value} now", "{who} {has} a new boss, {value}", "They've given {whom} {value} as a manager", "{value} is managing {whom} from now on"]
  open: ["Who is {whose} dentist?", "Where does {value} live?", "Who is {value}'s manager?"]
- topic: tutor
  values: name
  facts: ["{whose} driving instructor is {value}", "{value} is teaching {whom} to drive", "{who} {has} driving lessons with {value}"]
  asks: ["Who is {whose} driving instructor?", "Who's teaching {whom} to drive?", "Who takes {whom} out for driving lessons?"]
  changes: ["{value} has taken over as {whose} driving instructor", "Now they've given {whom} {value} for driving lessons", "{whose} instructor changed again, it's {value}"]
  open: ["When is {whose} driving test?", "Who is {whose} piano teacher?"]
- topic: doctor
  values: name
  facts: ["{whose} dentist is {value}", "{value} looks after {whose} teeth", "{who} go{es} to {value} for dental work"]
  asks: ["Who is {whose} dentist?", "Who {does} {who} see about toothache?", "What's the name of {whose} dentist?"]
  changes: ["{who} {has} changed dentist to {value}", "{value} is {whose} dentist now"]
  open: ["Who is {whose} optician?", "When is {whose} next check-up?"]
- topic: partner
  values: name
  facts: ["{who} {is} married to {value}", "{value} is {whose} spouse", "{whose} partner is {value}"]
  asks: ["Who {is} {who} married to?", "What's {whose} partner called?", "Who is {whose} other half?"]
  open: ["When did {who} get married?", "Who is {whose} sister?"]
- topic: lift
  values: name
  facts: ["{value} is picking {whom} up from the station", "{value} will collect {whom} at the station", "{who} {is} getting a lift from the station with {value}"]
  asks: ["Who's collecting {whom} from the station?", "Who is meeting {whose} train?", "Who is giving {whom} a lift?"]
  changes: ["{value} is fetching {whom} from the station instead", "Change of plan, {value} will pick {whom} up"]
  open: ["When does {whose} train get in?", "Who is feeding {whose} cat?"]
- topic: travel
  values: town
  facts: ["{who} {is} going to {value} for the holidays", "{who} {has} booked a week in {value}", "{who} {is} off to {value} in the summer"]
  asks: ["Where {is} {who} going on holiday?", "Where {is} {who} off to?", "What's {whose} holiday destination?", "What are {whose} plans for the holidays?"]
  asks_who: ["Who is going to {value}?"]
  changes: ["{who} {is} going to {value} instead", "{who} changed the booking to {value}"]
  open: ["Which hotel {is} {who} staying at?", "Who {is} {who} travelling with?", "What did the trip cost?"]
- topic: return
  values: day
  facts: ["{who} {is} back on {value}", "{who} come{s} home on {value}", "{who} will return on {value}"]
  asks: ["When {is} {who} back?", "Which day {does} {who} get home?", "When can we expect {whom} again?"]
  asks_who: ["Who is back on {value}?"]
  changes: ["{who} won't be back until {value}", "{who} {is} now returning on {value}"]
  open: ["Where {has} {who} been?", "Why did {who} go away?"]
- topic: visit
  values: day
  facts: ["{whose} physio appointment is on {value}", "{who} {is} seeing the physio on {value}", "{who} {has} physio on {value}"]
  asks: ["When is {whose} physio?", "What day {does} {who} see the physiotherapist?", "When {is} {who} due at physio?"]
  asks_who: ["Who has physio on {value}?"]
  changes: ["{whose} physio has moved to {value}", "The physio pushed {whom} back to {value}"]
  open: ["When is {whose} eye test?", "What is the physio's name?"]
- topic: commute
  values: ["by tram", "on foot", "by bike", "on the ferry", "by scooter", "on the 42 bus"]
  facts: ["{who} get{s} to work {value}", "{who} commute{s} {value}", "{who} come{s} in {value}"]
  asks: ["How {does} {who} get to work?", "How {does} {who} commute?", "What transport {does} {who} use?"]
  asks_who: ["Who comes to work {value}?"]
  changes: ["{who} {has} started commuting {value} instead", "These days {who} get{s} to work {value}"]
  open: ["How long is {whose} commute?", "What does {whose} season ticket cost?"]
- topic: waking
  values: clock
  facts: ["{who} get{s} up at {value}", "{who} wake{s} at {value}", "{whose} alarm goes off at {value}"]
  asks: ["When {does} {who} get up?", "What time {does} {who} wake?", "How early {is} {who} out of bed?"]
  asks_who: ["Who gets up at {value}?"]
  changes: ["{who} get{s} up at {value} now", "Just for today {who} {is} getting up at {value}"]
  open: ["When {does} {who} go to bed?", "How well {does} {who} sleep?"]
- topic: colour
  values: colour
  facts: ["{whose} favourite colour is {value}", "{who} like{s} {value} best of all colours", "The colour {who} love{s} most is {value}"]
  asks: ["What's {whose} favourite colour?", "Which colour {does} {who} like best?", "What shade should we pick for {whom}?"]
  asks_who: ["Whose favourite colour is {value}?"]
  changes: ["{whose} favourite colour is {value} these days"]
  open: ["What's {whose} favourite film?", "What colour are {whose} eyes?"]
- topic: study
  values: ["geology", "law", "marine biology", "nursing", "economics", "ceramics", "physics", "history"]
  facts: ["{who} {is} studying {value}", "{who} {is} doing a degree in {value}", "{who} {has} enrolled on a {value} course"]
  asks: ["What {is} {who} studying?", "What's {whose} subject?", "Which course {is} {who} on?"]
  asks_who: ["Who is studying {value}?"]
  changes: ["{who} {has} switched to {value}", "{who} dropped that and {is} studying {value} instead"]
  open: ["Which university {is} {who} at?", "When {does} {who} graduate?"]
- topic: progress
  values: ["the rigging check", "chapter nine", "the second lesson", "the safety briefing", "level four", "the wiring step", "page 60", "the knot drill"]
  facts: ["{who} got as far as {value}", "{who} stopped at {value} before leaving", "{who} had reached {value} when the session ended", "{who} left off at {value}"]
  asks: ["How far did {who} get?", "Where did {who} leave off?", "Which part had {who} reached?", "Where should {who} pick up again?", "What step {was} {who} on when time ran out?"]
  changes: ["{who} {has} now got as far as {value}"]
  open: ["Why did {who} have to stop?", "What score did {who} get?"]
- topic: bring
  values: ["the salad", "folding chairs", "a cake", "the projector", "lemonade", "paper plates", "the tent"]
  many: true
  facts: ["{who} {is} bringing {value}", "{who} will bring {value}", "{who} offered to sort out {value}"]
  asks: ["What {is} {who} bringing?", "What will {who} turn up with?", "What did {who} offer to provide?"]
  asks_who: ["Who is bringing {value}?", "Who's in charge of {value}?"]
  open: ["When {is} {who} arriving?", "What did {value} cost?"]
- topic: gift
  values: ["a kite", "a scarf", "theatre tickets", "a cookbook", "a chess set", "walking boots"]
  facts: ["The present for {whom} is {value}", "The family is getting {whom} {value} as a gift", "{who} will be given {value} at the party"]
  asks: ["What's {whose} present?", "What {is} {who} getting?", "What gift is planned for {whom}?"]
  asks_who: ["Who is getting {value}?"]
  open: ["Who is wrapping {whose} present?", "What did {who} get last year?"]
- topic: reason
  values: ["the rent went up", "the stairs were too much", "the work had dried up", "the noise was unbearable", "the lease ran out"]
  facts: ["{who} left the old flat because {value}", "{who} moved out since {value}", "As {value}, {who} gave up the old flat"]
  asks: ["Why did {who} move out?", "What made {whom} leave the old flat?", "How come {who} left the flat?"]
  open: ["When did {who} move out?", "Who has the old flat now?"]
- topic: past
  values: past
  facts: ["{who} went kayaking {value}", "{who} had a great time kayaking {value}", "{who} finally tried kayaking {value}"]
  asks: ["When did {who} go kayaking?", "When {was} {who} out in a kayak?"]
  open: ["When did {who} go skiing?", "Who did {who} go kayaking with?", "Where did {who} hire the kayak?"]
- topic: past
  values: ["a charity run", "a pottery workshop", "a poetry evening", "a jazz festival", "a coding bootcamp", "a protest march", "a car show"]
  many: true
  facts: ["{who} went to {value} last week", "{who} took part in {value} recently", "Last month {who} attended {value}"]
  asks: ["What event did {who} go to?", "What did {who} attend?", "What events {has} {who} taken part in?"]
  asks_who: ["Who went to {value}?"]
  open: ["What did {who} pay to get in?", "Who did {who} meet at {value}?"]
- topic: feeling
  values: ["proud", "terrified", "relieved", "grateful", "exhausted", "inspired", "homesick"]
  facts: ["{who} felt so {value} after the ceremony", "The ceremony left {whom} feeling {value}", "{who} {was} really {value} at the ceremony"]
  asks: ["How did {who} feel about the ceremony?", "What was {whose} reaction to the ceremony?", "How did the ceremony affect {whom}?"]
  open: ["What did {who} wear to the ceremony?", "How did {who} feel about the exam?"]
- topic: keepsake
  values: ["courage", "a fresh start", "family", "the sea", "patience", "old friends"]
  facts: ["{whose} tattoo stands for {value}", "{who} got a tattoo that symbolises {value}", "The tattoo reminds {whom} of {value}"]
  asks: ["What does {whose} tattoo symbolise?", "What is the meaning of {whose} tattoo?", "What does {whose} tattoo represent?"]
  open: ["Where did {who} get the tattoo?", "What does {whose} ring symbolise?"]
- topic: plan
  values: ["open a bakery", "foster children", "run a marathon", "write a memoir", "sail to Norway", "become a paramedic"]
  facts: ["{who} want{s} to {value}", "{whose} dream is to {value}", "{who} {is} planning to {value}", "{who} hope{s} to {value} one day"]
  asks: ["What {does} {who} want to do?", "What's {whose} ambition?", "What {is} {who} planning?", "What is {whose} goal for the future?"]
  asks_who: ["Who wants to {value}?"]
  open: ["How will {who} pay for it?", "Who gave {whom} the idea?"]
- topic: stored
  values: place
  things: ["the spare key", "the van key", "the stepladder", "the first aid kit", "the torch", "the blue folder", "the red folder", "my passport", "my charger", "the tape measure", "the remote", "my umbrella"]
  facts: ["{who} is {value}", "I keep {who} {value}", "I put {who} {value}", "{who} lives {value}", "You'll find {who} {value}", "We left {who} {value}"]
  asks: ["Where is {who}?", "Where can I find {who}?", "Where did I put {who}?", "Where do we keep {who}?", "I need {who}, where should I look?"]
  asks_who: ["What is {value}?", "What do we keep {value}?"]
  changes: ["I've moved {who}, it's {value} now", "{who} is now {value}", "{who} has ended up {value}"]
  open: ["Who took {who}?", "What did {who} cost?", "Why is {who} {value}?", "When did I last use {who}?"]
- topic: event
  values: day
  things: ["the review", "the rehearsal", "the fire drill", "the audit", "the team lunch", "the delivery", "the parents' evening", "the site visit", "the vet", "the sprint demo"]
  facts: ["{who} is on {value}", "We have {who} on {value}", "{who} has been booked for {value}", "{who} takes place on {value}"]
  asks: ["When is {who}?", "What day is {who}?", "Which day do we have {who}?", "When's {who} happening?"]
  asks_who: ["What is on {value}?", "What have we got on {value}?"]
  changes: ["{who} has moved to {value}", "{who} got pushed to {value}", "They've rescheduled {who} for {value}", "Change {who} to {value}"]
  open: ["Where is {who}?", "Who is coming to {who}?", "How long does {who} last?"]
- topic: venue
  values: ["the annexe", "room 6", "the town hall", "the boathouse", "studio B", "the canteen", "the library"]
  things: ["the review", "the rehearsal", "the audit", "the team lunch", "the parents' evening", "the sprint demo", "the reception", "the workshop"]
  facts: ["{who} is in {value}", "We're holding {who} in {value}", "We've booked {value} for {who}"]
  asks: ["Where is {who}?", "Which room is {who} in?", "What's the venue for {who}?", "Where do I go for {who}?"]
  asks_who: ["What is happening in {value}?"]
  changes: ["{who} has moved to {value}", "{who} will be in {value} instead"]
  open: ["When is {who}?", "Who is running {who}?"]
- topic: guests
  values: count
  things: ["the reception", "the workshop", "the team lunch", "the rehearsal", "the parents' evening", "the tour"]
  facts: ["We expect {value} people at {who}", "{who} is for {value} guests", "{value} people are coming to {who}"]
  asks: ["How many are coming to {who}?", "What's the headcount for {who}?", "How many guests will {who} have?"]
  changes: ["We're down to {value} for {who}", "The numbers for {who} have changed to {value}", "Make it {value} guests for {who}"]
  open: ["Who is coming to {who}?", "What does {who} cost per head?"]
- topic: opening
  values: clock
  things: ["the pharmacy", "the north gate", "the south gate", "the pool", "the canteen", "the help desk", "the gym", "the post office"]
  facts: ["{who} opens at {value}", "{who} is open from {value}", "You can use {who} from {value}"]
  asks: ["When does {who} open?", "What time does {who} open?", "How early can I get into {who}?"]
  asks_who: ["What opens at {value}?"]
  changes: ["{who} opens at {value} from now on", "They've changed the opening of {who} to {value}"]
  open: ["When does {who} close?", "Who runs {who}?", "Where is {who}?"]
- topic: role
  values: name
  things: ["the treasurer", "the night porter", "the fire warden", "the choir's conductor", "the team captain", "the lead animator", "the site foreman", "the head chef", "the union rep", "the lab manager"]
  facts: ["{value} is {who}", "{who} is {value}", "We've made {value} {who}", "{value} acts as {who}"]
  asks: ["Who is {who}?", "Who's {who} here?", "What's the name of {who}?", "Who do I ask for if I need {who}?"]
  asks_who: ["What is {value}'s role?", "What does {value} do?", "Who is {value}?"]
  changes: ["{value} has taken over as {who}", "{who} is {value} now", "{value} is stepping in as {who}", "From Monday {value} will be {who}"]
  open: ["How long has {value} been {who}?", "Where does {who} live?", "What is {who} paid?"]
- topic: duty
  values: name
  things: ["the payroll", "the lighting", "the rota", "level design", "the stock count", "quality checks", "the newsletter", "the sound mix", "the greenhouse"]
  facts: ["{value} handles {who}", "{value} is responsible for {who}", "{value} is in charge of {who}", "{who} is {value}'s job", "{value} looks after {who}", "Put {value} down for {who}"]
  asks: ["Who handles {who}?", "Who is responsible for {who}?", "Who does {who}?", "Who should I ask about {who}?", "Who owns {who}?"]
  asks_who: ["What does {value} handle?", "What is {value} responsible for?", "What's {value}'s job?", "What is {value} working on?"]
  changes: ["{value} has taken over {who}", "{who} has been handed to {value}", "{value} does {who} now"]
  open: ["When is {who} due?", "Why does {value} do {who}?"]
- topic: meant
  values: name
  things: ["the soil samples", "the spare tickets", "the parcels", "the leftover tiles", "the signed copies"]
  facts: ["{who} are for {value}", "Set aside {who} for {value}", "{who} go to {value}", "I'm keeping {who} for {value}"]
  asks: ["Who are {who} for?", "Who gets {who}?", "Who should have {who}?"]
  asks_who: ["What is being kept for {value}?"]
  changes: ["{who} are for {value} instead", "Give {who} to {value} after all"]
  open: ["Where are {who}?", "How many of {who} are there?"]
- topic: goods
  values: ["chilled food", "timber", "returns", "chemicals", "pallets of paper", "machine parts", "textiles"]
  things: ["bay 1", "bay 2", "dock 7A", "dock 7C", "aisle 14", "aisle 41", "the east shed", "the west shed"]
  facts: ["{who} handles {value}", "{who} is for {value}", "We store {value} in {who}", "{who} takes {value}"]
  asks: ["What goes through {who}?", "What is {who} for?", "What's kept in {who}?", "What does {who} handle?"]
  asks_who: ["Where do we put {value}?", "Which one takes {value}?"]
  changes: ["{who} is used for {value} from now on", "We've switched {who} over to {value}"]
  open: ["Who is in charge of {who}?", "How full is {who}?"]
- topic: setting
  values: ["18 degrees", "37 degrees", "minus twenty", "65 degrees", "four degrees", "180 degrees"]
  things: ["the incubator", "the kiln", "freezer 2", "freezer 3", "the proving oven", "the greenhouse", "the cold room"]
  facts: ["{who} is set to {value}", "{who} stays at {value}", "Keep {who} at {value}", "{who} runs at {value}"]
  asks: ["What temperature is {who}?", "How warm should {who} be?", "What is {who} set to?", "How cold is {who}?"]
  asks_who: ["What is kept at {value}?"]
  changes: ["Turn {who} to {value} from now on", "{who} has been reset to {value}"]
  open: ["Who checks {who}?", "When was {who} serviced?"]
- topic: material
  values: ["oak", "slate", "recycled plastic", "cast iron", "bamboo", "canvas", "copper"]
  things: ["the porch roof", "the bench", "the worktop", "the gate", "the footbridge", "the planter"]
  facts: ["{who} is made of {value}", "{who} is {value}", "We built {who} from {value}", "We used {value} for {who}"]
  asks: ["What is {who} made of?", "What material is {who}?", "What did we use for {who}?"]
  asks_who: ["What is made of {value}?"]
  changes: ["We've rebuilt {who} in {value}"]
  open: ["Who built {who}?", "How old is {who}?"]
- topic: paint
  values: colour
  things: ["the front door", "the back door", "the hallway", "the company van", "the logo", "the warning light", "the menu screen"]
  facts: ["{who} is {value}", "We painted {who} {value}", "The colour of {who} is {value}"]
  asks: ["What colour is {who}?", "Which shade is {who}?", "What colour did we pick for {who}?"]
  asks_who: ["What is {value}?"]
  changes: ["We've repainted {who} {value}", "{who} is {value} now"]
  open: ["Who painted {who}?", "How big is {who}?"]
- topic: price
  values: ["£40", "twelve euros", "$350", "ninety pounds", "£7.50", "two hundred dollars"]
  things: ["the season ticket", "the boiler service", "the toll", "the cleaning", "a day pass", "the deposit"]
  facts: ["{who} costs {value}", "{who} is {value}", "We pay {value} for {who}", "{who} comes to {value}"]
  asks: ["How much is {who}?", "What does {who} cost?", "What's the price of {who}?", "What do we pay for {who}?"]
  asks_who: ["What costs {value}?"]
  changes: ["{who} has gone up to {value}", "{who} is down to {value} now"]
  open: ["When do we pay for {who}?", "Who pays for {who}?"]
- topic: code
  values: code
  things: ["the gate code", "the alarm code", "the safe combination", "the order number", "the booking reference", "the printer PIN", "my staff number", "my policy number"]
  facts: ["{who} is {value}", "Note down {value} as {who}", "{value} is {who}"]
  asks: ["What's {who}?", "Remind me of {who}.", "What do I type in for {who}?", "Tell me {who}."]
  changes: ["{who} has changed to {value}", "They reset {who} to {value}"]
  open: ["Who knows {who}?", "When does {who} expire?"]
- topic: often
  values: ["every week", "twice a year", "every 300 hours", "daily", "once a month", "every other Friday"]
  things: ["the filter", "pump 2", "pump 5", "the smoke alarm", "the lift", "the fish tank", "the lathe"]
  facts: ["{who} needs checking {value}", "We service {who} {value}", "{who} gets inspected {value}"]
  asks: ["How often is {who} checked?", "When does {who} need servicing?", "What's the maintenance interval of {who}?"]
  asks_who: ["What needs checking {value}?"]
  changes: ["From now on {who} is checked {value}"]
  open: ["Who services {who}?", "What is wrong with {who}?"]
- topic: purpose
  values: ["open the side hatch", "reveal hidden paths", "call the lift", "slow down time", "mark safe routes", "recharge the lantern", "scan barcodes"]
  things: ["the brass lever", "the signal flare", "the wrist console", "the green crystal", "the blue crystal", "the foot pedal", "the handheld unit"]
  facts: ["{who} is used to {value}", "The purpose of {who} is to {value}", "{who} lets you {value}", "Players use {who} to {value}"]
  asks: ["What is {who} for?", "What does {who} do?", "What's the purpose of {who}?", "Why would anyone use {who}?"]
  asks_who: ["What is used to {value}?", "How do you {value}?"]
  changes: ["{who} has been changed so that it's used to {value}"]
  open: ["Where is {who} found?", "What colour is {who}?", "Who designed {who}?"]
- topic: behaviour
  values: ["overheats after ten minutes", "locks when the alarm sounds", "flashes red when the battery is low", "breaks after three uses", "shuts down in the rain", "resets at every checkpoint"]
  many: true
  things: ["the brass lever", "the signal flare", "the wrist console", "the handheld unit", "the cargo drone", "the air pump"]
  facts: ["{who} {value}", "Note that {who} {value}", "In the new build {who} {value}"]
  asks: ["What happens to {who}?", "How does {who} behave?", "What should I know about {who}?", "What's the catch with {who}?"]
  asks_who: ["What {value}?"]
  open: ["Who made {who}?", "What does {who} cost?"]
- topic: decision
  values: ["hand-drawn and warm", "quiet and tense", "bright and playful", "plain and clinical", "grainy and nostalgic"]
  things: ["the art style", "the tone of the trailer", "the mood of the lobby", "the look of the website", "the feel of the soundtrack"]
  facts: ["{who} should be {value}", "We agreed that {who} is {value}", "{who} is meant to be {value}", "Our decision on {who}: {value}"]
  asks: ["What did we decide about {who}?", "What is {who}?", "How should {who} come across?", "What did we agree for {who}?"]
  changes: ["We've changed our minds, {who} will be {value}", "{who} is now {value}"]
  open: ["Who chose {who}?", "When did we agree on {who}?"]
- topic: deadline
  values: date
  things: ["the tax return", "the grant bid", "the first draft", "the beta build", "the insurance renewal", "the essay"]
  facts: ["{who} is due on {value}", "The deadline for {who} is {value}", "{who} has to be in by {value}"]
  asks: ["When is {who} due?", "What's the deadline for {who}?", "By when do we need {who}?"]
  asks_who: ["What is due on {value}?"]
  changes: ["The deadline for {who} has slipped to {value}", "We got an extension on {who} until {value}"]
  open: ["Who is writing {who}?", "How long is {who}?"]
- topic: state
  values: ["finished", "blocked", "waiting for review", "half done", "cancelled", "on hold", "ready for testing"]
  things: ["the login page", "the roof repair", "the translation", "the boss fight", "the data import", "the window order"]
  facts: ["{who} is {value}", "The status of {who} is {value}", "Mark {who} as {value}"]
  asks: ["What's the status of {who}?", "How is {who} going?", "Where are we with {who}?", "What's the latest on {who}?"]
  asks_who: ["What is {value}?"]
  changes: ["{who} is now {value}", "Update: {who} is {value}"]
  open: ["Who is working on {who}?", "What does {who} cost?"]
- topic: shopping
  values: ["charcoal", "bin bags", "light bulbs", "flour", "batteries", "string", "dish soap"]
  many: true
  things: ["the barbecue", "the cottage", "the office", "the camping trip"]
  facts: ["We need {value} for {who}", "{who} is short of {value}", "Put {value} on the list for {who}", "We've run out of {value} for {who}"]
  asks: ["What do we need for {who}?", "What should I buy for {who}?", "What's on the list for {who}?"]
  open: ["Who is shopping for {who}?", "What's the budget for {who}?"]
