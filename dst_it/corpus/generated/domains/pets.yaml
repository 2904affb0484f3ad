# Made-up domains about animals and their care, model-written. docs/builtin.md describes the format.
vet_appointment:
  names: vet | animal_clinic | BookVetVisit
  about: Book an animal in to see the vet | small animal surgery appointments
  open: I need to see a vet. | hi, can i make an appointment for one of my animals
  slots:
    pet_name:
      names: patient | animal_nm
      about: what the animal is called | Patient's name
      noun: the pet's name
      such as: Biscuit | Sir Pounce | luna | Mr Wiggles | Okra | Captain Fluff | Zsa Zsa
      say: It's for {}. | The patient's called {}
      with: for {}
      ask: What's your pet's name? | Who are we seeing?
    species:
      names: animal | sp
      about: kind of animal | Species of the patient
      noun: the kind of animal
      values:
        dog: He's a Labrador. | She's a little terrier puppy.
        cat: She's a tabby. | He's a Siamese kitten.
        rabbit: She's a lop-eared bunny. | He's our house bunny.
        bird: He's a budgie. | She's an African grey parrot.
        reptile: It's a bearded dragon. | He's a corn snake.
      say: It's a {}. | I'm bringing my {}
      with: for my {}
      ask: What kind of animal? | What species is it?
    signs:
      names: symptoms | presenting
      about: what the owner has noticed | Presenting signs
      noun: the symptoms
      multiple: "true"
      such as: vomiting | limping | sneezing | hair loss | weepy eyes | constant scratching | weight loss
      say: I've noticed {}. | There's been some {}
      with: because of {}
      ask: What have you noticed? | What are the symptoms?
    vet:
      names: clinician | dr
      about: surname of the vet requested | Preferred vet
      noun: the vet
      kind: surname
      say: I'd like Dr {}. | Book us with Dr {}
      with: with Dr {}
      ask: Which vet would you like? | Any particular vet?
    appt_time:
      names: time | slot
      about: time of the appointment | When the animal is seen
      noun: the time
      kind: time
      say: We can come at {}. | {} would be good
      with: at {}
      ask: What time? | When can you come in?
    nervous:
      names: needs_quiet | anxious_flag
      about: whether the animal is frightened at the clinic | True for a nervous patient
      noun: the nervous patient note
      "yes": He shakes with fear in the waiting room. | She panics and may bite.
      "no": He's totally calm at the vet's. | She loves coming in.
      ask: Is your pet nervous at the vet? | Does your pet get anxious here?
  scenes:
    - |
      U: It's {pet_name}, our <beagle|old spaniel>. There's been {signs} and {signs.2} since the weekend and I'm a bit worried. => pet_name, species=dog, signs+signs.2
      A: Any {signs.3}?
      U: <No, none of that.|Not that I've seen.>
      A: Dr {vet} is free at {appt_time}.
      U: We'll be there. => vet, appt_time
    - |
      A: Is this for {pet_name.2}?
      U: No, <the other one|her brother>, {pet_name}. The neighbour's dog chased him and now he's terrified of everything, you included. => pet_name, nervous=true
      A: Poor thing. Remind me what he is?
      U: A ginger tom. => species=cat
    - |
      U: anyone but Dr {vet.2} <pls|please>
      A: Dr {vet} at {appt_time}, or at {appt_time.2}?
      U: <second one|the 2nd time> => vet, appt_time.2
    - |
      U: Do you see <ferrets|goats>? I have one with {signs}. => signs
      A: We can, though I can't pick it on my screen. Which vet?
      U: Whoever, and any time at all. => vet=any, appt_time=any
    - |
      U: My {species} has, um, {signs}, and sort of {signs.2}. => species, signs+signs.2
      A: When did the {signs.2} start?
      U: Actually my wife says I <imagined|made up> that one. But there is {signs.3}. => signs+signs.3
    - |
      U: {appt_time} for {pet_name}, please. Cool as a cucumber at the vet, no trouble. => appt_time, pet_name, nervous=false
      A: Booked.
      U: Oh bother, I've no car then. <Release that time|Cancel the time> and I'll ring back. => -appt_time
      A: Will do.
      U: Sorry to rabbit on. Bye!
dog_grooming:
  names: groomer | pet_salon | BookGroom
  about: Book a dog in for grooming | dog salon services
  open: My dog is a disgrace, can you help? | Do you have any grooming spots?
  slots:
    breed:
      names: dog_type | brd
      about: breed of the dog | Breed or cross
      noun: the breed
      such as: cockapoo | Bernese mountain dog | shih tzu | standard poodle | Westie | husky mix | Old English sheepdog
      say: She's a {}. | I've got a {}
      with: for my {}
      ask: What breed? | What kind of dog is it?
    services:
      names: treatments | svc_list
      about: grooming jobs wanted | Services on the booking
      noun: the services
      multiple: "true"
      values:
        bath: He stinks and needs a good wash. | Shampoo the mud out of her.
        haircut: Take a couple of inches off the coat. | He can't see through his fringe, clip him.
        nails: Her claws click on the floor. | Trim his claws.
        teeth: His breath is awful, give them a brush. | Get the plaque off.
      say: Book {}, please. | We need {}
      with: for {}
      ask: What would you like done? | Which services?
    coat:
      names: coat_state | condition
      about: state the coat is in | Coat condition on arrival
      noun: the state of the coat
      values:
        smooth: A comb goes straight through. | I brush daily, not one knot.
        tangled: There are a few knots behind the ears. | It's a bit knotty in places.
        matted: It's like solid felt. | It's gone into dreadlocks down to the skin.
      say: The coat is {}. | I'd say it's {}
      with: with a {} coat
      ask: What state is the coat in? | Any knots?
    dog_kg:
      names: weight | kg
      about: dog's weight in kilograms | Weight, for pricing
      noun: the weight
      kind: decimal
      say: He weighs {} kilos. | About {} kg
      with: weighing {} kg
      ask: How much does your dog weigh? | Weight in kilos?
    groomer:
      names: stylist | staff
      about: first name of the groomer wanted | Requested member of staff
      noun: the groomer
      kind: first name
      say: We'd like {} to do it. | Book us with {}
      with: with {}
      ask: Any groomer in particular? | Who would you like?
    bandana:
      names: finishing_bow | accessory
      about: whether the dog goes home in a bandana | Free bandana wanted
      noun: the bandana
      "yes": Send him home in one of those little scarves. | She'd love a bandana.
      "no": Nothing round the neck, he eats them. | No dressing up, please.
      ask: Would you like a bandana? | Shall we finish with a bandana?
  scenes:
    - |
      U: My {breed} rolled in something dead and needs <a serious wash|scrubbing>. Do the claws while you're there. => breed, services=bath+nails
      A: Bandana after?
      U: He doesn't deserve one. => bandana=false
    - |
      A: Hi, it's {groomer.2} at Pawfect!
      U: Hi {groomer.2}! <No offence, but|Don't be hurt, but> could we have {groomer}? => groomer
      A: They're away for {:duration}. I could do it?
      U: <Oh, go on then, you do it.|In that case, you, please.> => groomer.2
    - |
      U: rescue {breed}, {dog_kg}kg, fur is <one solid lump|like a felt blanket> => breed, dog_kg, coat=matted
      A: I'd recommend a haircut, bath and teeth.
      U: first two yes, vet does the teeth => services=haircut+bath
    - |
      A: How much does your dog weigh?
      U: The vet wants her at {dog_kg.2}, but she's {dog_kg}. <We don't discuss it.|She likes cheese.> => dog_kg
      A: Any groomer in particular?
      U: You're all lovely, anyone. => groomer=any
    - |
      U: Can you dye him {:colour}?
      A: We don't do dye. There is a free bandana.
      U: <That'll do|OK, that then>, plus nails and teeth. => bandana=true, services=nails+teeth
      A: Nails and teeth.
      U: Leave the nails, I've just looked and they're fine. => services=teeth
    - |
      U: The coat's {coat}, and she's a {breed}. => coat, breed
      A: Is that from her papers?
      U: No, the shelter guessed. <Better remove the breed|Leave the breed blank>, really. => -breed
      A: All booked.
      U: That went smooth. Thanks!
pet_sitter_visits:
  names: pet sitting | drop_in_care | ArrangePetSitter
  about: Have a sitter call in on pets at home | drop-in feeding visits
  open: I need someone to look in on my pets. | Who can feed my animals while I'm in hospital?
  slots:
    cats:
      names: n_cats | felines
      about: number of cats to look after | Cat count
      noun: the number of cats
      kind: count
      say: Cats, we have {}. | It's a {} cat household
      with: in a {} cat household
      ask: How many cats? | How many cats will the sitter be feeding?
    visits_per_day:
      names: frequency | daily_calls
      about: how many times a day the sitter comes | Visits each day
      noun: the visits per day
      kind: count
      say: Visits per day, {}. | Make it {} a day
      with: at {} a day for visits
      ask: How many visits a day? | How often each day?
    first_visit:
      names: from | start_dt
      about: date of the first visit | When the sitting begins
      noun: the first day
      kind: date
      say: Start {}. | The first visit should be {}
      with: from {}
      ask: When's the first visit? | When should we start?
    last_visit:
      names: to | end_dt
      about: date of the last visit | When the sitting ends
      noun: the last day
      kind: date
      say: The last visit is {}. | Carry on until {}
      with: through {}
      ask: When's the last visit? | Until when?
    entry:
      names: access | key_method
      about: how the sitter gets in | Access arrangement
      noun: how the sitter gets in
      values:
        lockbox: There's a little key safe on the wall. | The key's in a coded case by the door.
        concierge: The front desk will let you up. | Ask the doorman.
        smart lock: I'll open the door from my phone. | The door has a keypad and an app.
      say: Use the {}. | Entry is by {}
      with: getting in by {}
      ask: How will the sitter get in? | What about keys?
    chores:
      names: tasks | also_do
      about: other jobs for the sitter | Extra duties on each visit
      noun: the extra jobs
      multiple: "true"
      such as: litter scooping | plant watering | insulin injections | brushing | photo updates | bin duty | laser pointer time
      say: Please include {}. | I'd also need {}
      with: with {} included
      ask: Any other jobs? | What else should the sitter do?
  scenes:
    - |
      U: A mother cat and her <three kittens|litter of three>, breakfast and supper visits, {first_visit} until {last_visit}. => cats=4, visits_per_day=2, first_visit, last_visit
      A: Keys?
      U: <The porter downstairs has one.|The man on the front desk will let you in.> => entry=concierge
    - |
      A: When should we start?
      U: {first_visit}. => first_visit
      A: Until when?
      U: <It's only for that one day.|Same day, I'm back that night.> One visit. => last_visit={first_visit}, visits_per_day=1
    - |
      U: last visit {last_visit}, and i need {chores} and {chores.2} => last_visit, chores+chores.2
      A: Noted.
      U: surgeon now says he cant tell when ill be home, so <remove the end date|no end date yet> => -last_visit
    - |
      A: Last time it was two cats, with entry by lockbox.
      U: We've <gained one|adopted another> since! Lockbox is the same. => cats=3, entry=lockbox
      A: How many visits a day?
      U: They ignore everyone anyway, so any number. => visits_per_day=any
    - |
      U: The key's under the flat stone by the gate.
      A: Our insurer only allows a lockbox, concierge or smart lock.
      U: <I'll buy the first of those.|Right, I'll get a key safe.> => entry=lockbox
    - |
      A: Visits can include {chores} and {chores.2}.
      U: Yes to {chores.2}, no need for the other. => chores.2
      A: {:first name} will be your sitter.
      U: <Lovely.|Great.> Actually, put the other one in as well. => chores.2+chores
shelter_adoption:
  names: adoption | rehoming_match | FindAdoptablePet
  about: Find a rescue animal to adopt | shelter matching for would-be owners
  open: We're ready to adopt. | I'd like to give a rescue a home.
  slots:
    animal:
      names: looking_for | pet_kind
      about: kind of animal wanted | Type of pet sought
      noun: the kind of animal
      such as: greyhound | kitten | guinea pig | staffie | cockatiel | house rabbit | tortoise
      say: We'd love a {}. | I'm hoping for a {}
      with: ideally a {}
      ask: What kind of animal? | Who are you hoping to meet?
    min_years:
      names: age_from | youngest
      about: youngest the animal may be, in years | Lower age limit
      noun: the minimum age
      kind: count
      say: No younger than {}. | Aged at least {}
      with: aged {} or over
      ask: What's the youngest you'd take? | Minimum age?
    max_years:
      names: age_to | oldest
      about: oldest the animal may be, in years | Upper age limit
      noun: the maximum age
      kind: count
      say: No older than {}. | Aged {} at most
      with: up to age {}
      ask: What's the oldest you'd take? | Maximum age?
    sex:
      names: gender | m_f
      about: sex of the animal wanted | Preferred sex
      noun: the sex
      values:
        male: We'd like a boy. | A little lad, ideally.
        female: We'd like a girl. | A lady, please.
      say: A {}, please. | We'd prefer {}
      with: preferably {}
      ask: Boy or girl? | Any preference on sex?
    energy:
      names: temperament | activity_lvl
      about: how lively the animal should be | Energy level
      noun: the energy level
      values:
        low: A couch potato. | One that naps all day.
        moderate: Playful sometimes, but able to settle. | Neither lazy nor hyper.
        high: One that never stops. | I want a real live wire.
      say: Energy should be {}. | Something with {} energy
      with: with {} energy
      ask: How lively? | What energy level suits you?
    kids_at_home:
      names: has_children | child_household
      about: whether children live in the home | True if the adopter has children at home
      noun: the children question
      "yes": We have a toddler and a six-year-old. | There are kids in the house.
      "no": It's just us two adults. | Our children left home years ago.
      ask: Do any children live with you? | Are there kids at home?
  scenes:
    - |
      U: Since we lost our {animal.2} the house is too quiet. We'd like a {animal}, <a girl|a little lady>, between two and six years old. => animal, sex=female, min_years=2, max_years=6
      A: Any children at home?
      U: Grandchildren visit, but none live here. => kids_at_home=false
    - |
      A: Boy or girl, and how lively?
      U: <Don't mind on either count.|No preference on either.> => sex=any, energy=any
      A: Age?
      U: Nothing over {max_years}. => max_years
    - |
      U: {animal}, max age 3, must be <chill|super lazy>, i have 2 toddlers => animal, max_years=3, energy=low, kids_at_home=true
      A: The only calm one we have is five.
      U: ok raise my limit to that => max_years=5
    - |
      U: I saw a {animal} on your page, is it <still there|adopted yet>? Only being nosy.
      A: Gone, I'm afraid. We do have a {animal.2}.
      U: Oh! Now that I would want. => animal.2
    - |
      U: A male, at least {min_years}. => sex=male, min_years
      A: No matches.
      U: <Let's start over.|Clear the lot.> => -sex, -min_years
      A: Cleared.
      U: I run marathons, so just find me one that can keep up. => energy=high
    - |
      A: Your form asks for a {animal}.
      U: That's right. My <son|little boy> chose, he's four and talks of nothing else. => animal
      A: Does he live with you?
      U: <He does.|Oh yes.> => kids_at_home=true
lost_pet_report:
  names: lost and found pets | stray_register | ReportMissingAnimal
  about: Report a pet that is missing or found | the animal warden's register
  open: I need to report an animal. | Is this the number for the pet register?
  slots:
    status:
      names: report_type | case_kind
      about: whether the animal is missing, taken in or only seen | Type of report
      noun: the type of report
      values:
        missing: Mine got out and hasn't come home. | She slipped her lead and ran off.
        found: I've got someone's pet here in my kitchen. | A stray followed me home and I've kept it in.
        sighted: I saw one running loose but couldn't catch it. | One just dashed past me on its own.
      say: File it as {}. | It's a {} animal report
      with: reported as {}
      ask: What kind of report is this? | Is it yours, or one you've come across?
    creature:
      names: animal | desc
      about: what sort of animal it is | Species or breed
      noun: the kind of animal
      such as: whippet | Maine Coon | ferret | Jack Russell | parakeet | pygmy goat | dachshund
      say: It's a {}. | The animal is a {}
      with: about a {}
      ask: What sort of animal? | What breed or species?
    coat_colour:
      names: colouring | fur
      about: colour of the animal itself | Main coat or feather colour
      noun: its colour
      kind: colour
      say: The coat is {}. | It's mostly {} all over
      with: with a {} coat
      ask: What colour is the animal? | What's its colouring?
    collar_colour:
      names: collar | collar_col
      about: colour of its collar | Collar colour, if it wears one
      noun: the collar colour
      kind: colour
      say: The collar is {}. | It has a {} collar on
      with: wearing a {} collar
      ask: What colour is the collar? | Is there a collar, and what colour?
    place:
      names: last_seen | loc
      about: street address where it was last seen | Location of the latest sighting
      noun: the place
      kind: address
      say: Last seen outside {}. | It was near {}
      with: near {}
      ask: Where was it last seen? | At what address?
    reward:
      names: bounty | reward_amt
      about: money offered for its return | Reward in dollars
      noun: the reward
      kind: amount
      say: I'm offering ${}. | Put a reward of {} dollars
      with: with a ${} reward
      ask: Are you offering a reward? | How much is the reward?
  scenes:
    - |
      U: please help my {creature} <got out|escaped>, {coat_colour} with a {collar_colour} collar, i cant stop shaking => status=missing, creature, coat_colour, collar_colour
      A: Take a breath. Where was it last seen?
      U: we live at {place.2} but someone saw her after that by {place} => place
    - |
      U: There was a {creature} wandering outside {place}, so I've <shut it in my garage|taken it in>. => creature, place, status=found
      A: Is it the {coat_colour.2} one from our posters?
      U: No, this one's {coat_colour}. Is there a reward? => coat_colour
    - |
      A: Are you offering a reward?
      U: ${reward}. No, make it ${reward.2}. => reward.2
      A: Rewards do attract hoax calls.
      U: <Then don't list one.|I hadn't thought of that. Take it off.> => -reward
    - |
      U: I was driving so I couldn't stop, but a {creature} <shot|ran> across the road at {place}. => status=sighted, creature, place
      A: Collar?
      U: <It was too quick to tell.|Couldn't say.>
    - |
      A: I have a {collar_colour} animal with a {coat_colour} collar.
      U: <You've mixed them up.|No, swap those.> => coat_colour, collar_colour
      A: Fixed. Your case number is {:code}.
      U: Thanks, I'm glad I found your number.
    - |
      U: The coat is {coat_colour}, and the collar is <the same colour|exactly the same shade>, so it is hard to see. => coat_colour, collar_colour={coat_colour}
      A: Most owners offer about ${reward}.
      U: Okay, I offer this. He is gone from us three days now. => reward, status=missing
aquarium_stocking:
  names: aquarium shop | tank_planner | PlanFishTank
  about: Plan and stock a home aquarium | advice and orders for fishkeepers
  open: I'm setting up a fish tank. | New to fishkeeping, where do I begin?
  slots:
    water:
      names: setup | habitat
      about: kind of water in the tank | Aquarium type
      noun: the type of tank
      values:
        coldwater: No heater, just room temperature. | Unheated, like for goldfish.
        tropical: Heated fresh water. | Warm, but not salty.
        marine: Salt water, like the sea. | I'm building a coral reef.
      say: It's a {} tank. | I'm going {}
      with: as a {} setup
      ask: What kind of tank is it? | Which type of water?
    litres:
      names: volume | cap_l
      about: tank volume in litres | Capacity (L)
      noun: the tank size
      kind: number
      say: It holds {} litres. | The tank is {} L
      with: holding {} litres
      ask: How many litres? | How big is the tank?
    livestock:
      names: fish | species_list
      about: creatures to be ordered | Fish and invertebrates wanted
      noun: the fish
      multiple: "true"
      such as: neon tetras | cherry shrimp | corydoras | clownfish | zebra danios | nerite snails | fancy guppies
      say: I'd like some {}. | Order me {}
      with: stocked with {}
      ask: Which fish would you like? | What do you want living in it?
    substrate:
      names: bottom | bed
      about: what covers the tank floor | Substrate material
      noun: the substrate
      such as: black sand | pea gravel | crushed coral | aqua soil | river pebbles | aragonite
      say: Use {} on the bottom. | For the floor, {}
      with: over {}
      ask: What do you want on the bottom? | Which substrate?
    temp_c:
      names: temperature | setpoint
      about: water temperature in Celsius | Temperature the tank is kept at
      noun: the temperature
      such as: "24 | 25.5 | 18 | twenty-six | 27 | 22.5"
      say: I keep it at {} degrees. | The water is {} Celsius
      with: at {} degrees
      ask: What temperature is it? | How warm is the water?
    cycled:
      names: matured | filter_ready
      about: whether the filter has matured | True once the tank is cycled
      noun: the cycling
      "yes": It's been running two months and ammonia reads zero. | The filter's fully matured.
      "no": I only filled it yesterday. | The filter's brand new, no bacteria yet.
      ask: Is the tank cycled? | Has the filter matured?
  scenes:
    - |
      U: {litres}L {water}, {temp_c}C, {substrate}, fully cycled. <Want|Looking for> {livestock}. => litres, water, temp_c, substrate, cycled=true, livestock
      A: {livestock.2} would go nicely too.
      U: <Not for me.|Pass.>
    - |
      U: My son won a fish at the fair and we <bought a tank this morning|filled a tank an hour ago>. No heater. => cycled=false, water=coldwater
      A: How many litres?
      U: The box says {litres}, and it cost {:amount}, for a free fish. => litres
    - |
      U: I'd like {livestock}, {livestock.2} and {livestock.3}. => livestock+livestock.2+livestock.3
      A: The {livestock.2} won't get on with the others.
      U: <Leave those out.|Then not them.> => livestock+livestock.3
      A: Substrate?
      U: Anything, I'm not fussy. => substrate=any
    - |
      U: is it possible brackish, <half salt|little bit salty>?
      A: We only stock for coldwater, tropical and marine.
      U: then full salt, like ocean => water=marine
      A: Is the tank cycled?
      U: i must test, i tell you tomorrow
    - |
      A: We have {substrate} in stock, and {substrate.2} on order.
      U: The one you've got now. Water's at {temp_c}, <by the way|for the record>. => substrate, temp_c
      A: Is that from a good thermometer?
      U: From my finger. Best forget that number. => -temp_c
    - |
      U: I used to keep {livestock.2} in a {litres.2} litre, but the new tank's {litres} and I fancy {livestock}. => litres, livestock
      A: Has the filter matured?
      U: <Yep.|It has.> Ex-marine, me, I do things by the book. => cycled=true
farrier_round:
  names: farrier | hoof_care | BookShoeing
  about: Get the farrier out to horses | trimming and shoeing visits to yards
  open: I need the farrier out. | Are you taking on new horses?
  slots:
    horse:
      names: animal | eq_name
      about: name of the horse | Which horse is to be seen
      noun: the horse
      such as: Bramble | Midnight Ledger | Paddy | Duchess of Kirk | tonka | Silver Sixpence | El Capitán
      say: It's for {}. | {} needs seeing to
      with: for {}
      ask: Which horse? | What's the horse called?
    yard:
      names: stables | premises
      about: yard where the horse is kept | Location of the visit
      noun: the yard
      such as: Hollybush Livery | Crow Hill Farm | the old dairy | Lazy K Ranch | Fenwick Equestrian Centre | Manor Stud
      say: We're at {}. | Come to {}
      with: at {}
      ask: Which yard? | Where's the horse kept?
    shoeing:
      names: job | set
      about: what is done to the feet | Farriery service
      noun: the job
      values:
        trim: She goes barefoot, just tidy the hooves. | No shoes, only a rasp round.
        fronts: Shoes on the forefeet only. | Just the two at the head end.
        full set: New shoes all round. | All four need shoeing.
        remedial: The vet's prescribed special corrective shoes. | He needs heart bars for laminitis.
      say: The job is {}. | Put down {}
      with: booked as {}
      ask: What's needed? | What are we doing to the feet?
    hands:
      names: height | hh
      about: height of the horse in hands | Size at the withers
      noun: the height
      such as: 14.2 | 16.1 | fifteen | 12.3 | 17 | 13.1
      say: He stands {} hands. | She's {} hh
      with: standing {} hands
      ask: How big is the horse? | How many hands?
    round_day:
      names: day | visit_dow
      about: weekday of the visit | Day on the farrier's round
      noun: the day
      kind: weekday
      say: Come on {}. | {} is best
      with: on {}
      ask: Which day? | What day suits you?
    kicks:
      names: difficult | handling_risk
      about: whether the horse is hard to handle | True if it kicks or won't stand
      noun: the handling warning
      "yes": Watch the back end, she lashes out. | He won't stand still and he bites.
      "no": He stands like a rock. | She's a perfect lamb with her feet.
      ask: Does the horse kick? | Is it difficult to handle?
  scenes:
    - |
      U: {horse} at {yard}, <all four shod|new shoes on all four>, {round_day} if you can. => horse, yard, shoeing=full set, round_day
      A: Does the horse kick?
      U: <Only the last farrier. So, yes.|I'm afraid so.> => kicks=true
    - |
      A: Still at {yard.2}?
      U: No, we <fell out with them|left>. We're at {yard} now. => yard
      A: I'm over that way on {round_day}.
      U: <That'll do.|Suits me.> => round_day
    - |
      U: {horse.2} was done last week, it's {horse} this time, {hands} hands, good as gold. => horse, hands, kicks=false
      A: Full set?
      U: Not the hinds, just the other two. => shoeing=fronts
    - |
      U: how much is remedial <these days|roughly>
      A: About {:amount}. Has the vet asked for it?
      U: no just wondered. no shoes, only tidy the feet, any day => shoeing=trim, round_day=any
    - |
      U: Book {horse} for {round_day}. => horse, round_day
      A: Will someone be there to hold?
      U: Oh, we're all at a show. <Rub that day out.|Scratch the day.> => -round_day
      A: I could do {round_day.2}.
      U: Perfect. => round_day.2
    - |
      A: How big is the horse?
      U: Sold to me as {hands.2}, but measures {hands}. => hands
      A: They always do. See you soon.
      U: <Ta|Thanks>, you're looking very trim, by the way.
pet_insurance_quote:
  names: pet insurance | animal_cover | QuotePetPolicy
  about: Get a quote to insure a pet | vet-fee cover for animals
  open: I'd like to insure my pet. | Vet bills are scaring me, what do you offer?
  slots:
    pedigree:
      names: breed | animal_type
      about: breed of the insured animal | Breed for rating
      noun: the breed
      such as: French bulldog | ragdoll | border collie | domestic shorthair | Great Dane | Bengal | mongrel
      say: The breed is {}. | He's a {}
      with: for a {}
      ask: What breed is your pet? | Which breed are we covering?
    born:
      names: birth_year | yob
      about: year the pet was born | Animal's year of birth
      noun: the year of birth
      kind: year
      say: She was born in {}. | Year of birth is {}
      with: born in {}
      ask: What year was your pet born? | Year of birth?
    cover:
      names: policy_type | level
      about: what the policy pays for | Level of cover
      noun: the level of cover
      values:
        accident_only: Just injuries, not illness. | Only if he gets hit by a car or the like.
        time_limited: Each illness covered for twelve months is enough. | The kind that stops paying for a condition after a year.
        lifetime: It should keep paying for as long as she lives. | I want chronic things covered forever.
      say: I'd like {} cover. | Quote me for {}
      with: on {} cover
      ask: What level of cover? | Which type of policy?
    excess:
      names: deductible | xs
      about: amount the owner pays on each claim | Fixed excess
      noun: the excess
      kind: amount
      say: Set the excess at £{}. | I'll pay the first {} pounds of a claim
      with: with a £{} excess
      ask: What excess would you like? | How much of each claim can you pay yourself?
    copay:
      names: co_insurance | share_pct
      about: percentage of the rest of the bill the owner pays | Owner's share after the excess
      noun: the co-payment
      kind: percent
      say: I'll take a {}% co-payment. | My share can be {} percent
      with: with a {}% co-pay
      ask: What co-payment percentage? | What share of the bill will you take?
    history:
      names: pre_existing | conditions
      about: illnesses the pet has already had | Pre-existing conditions declared
      noun: the medical history
      multiple: "true"
      such as: hip dysplasia | diabetes | ear infections | heart murmur | pancreatitis | skin allergies | epilepsy
      say: The records show {}. | He's been treated for {}
      with: with a history of {}
      ask: Any existing conditions? | What has your pet been treated for?
    neutered:
      names: fixed | desexed
      about: whether the pet is spayed or castrated | Neutered flag
      noun: the neutering
      "yes": He's had the snip. | She was spayed last year.
      "no": He's still intact. | We plan to breed from her, so she hasn't been done.
      ask: Is your pet neutered? | Has your pet been spayed or castrated?
  scenes:
    - |
      U: {pedigree}, born {born}, <spayed|she's been fixed>, and I want the kind that never stops paying. => pedigree, born, neutered=true, cover=lifetime
      A: Any existing conditions?
      U: Her mother had {history.2}, but she's only ever had {history}. => history
    - |
      A: Option one is a £{excess} excess with {copay}% co-pay. Option two is £{excess.2} with {copay.2}%.
      U: <Option two.|The second.> => excess.2, copay.2
      A: Anything to adjust?
      U: Could I have the excess from option one with it? => excess
    - |
      U: we got him in {born.2} but he was born {born}. had {history} and {history.2} => born, history+history.2
      A: Was the {history} confirmed by a vet?
      U: <no it was a false alarm|turned out not to be that>, take it off => history.2
    - |
      U: I had to claim after an accident with my last dog, so I know the drill. This one's a {pedigree}. => pedigree
      A: What excess and co-payment?
      U: <Any, on both|I'm not bothered about either>, just get me a number. => excess=any, copay=any
    - |
      A: Is your pet neutered?
      U: He's booked in for {:date}, <so not yet|but no>. => neutered=false
      A: Level of cover?
      U: The bare minimum, injuries and nothing else. => cover=accident_only
    - |
      U: Quote {cover} with a {copay} percent co-pay. => cover, copay
      A: On a £{:amount} bill, you'd pay that share on top of the excess.
      U: Oh, I'd misunderstood. <Withdraw the co-pay figure.|Forget that percentage.> => -copay
puppy_training:
  names: dog training | obedience_class | EnrolDogCourse
  about: Enrol a dog in training | classes and sessions with a dog trainer
  open: My dog needs to learn some manners. | Do you run training classes?
  slots:
    behaviours:
      names: problems | focus
      about: habits the owner wants to fix | Behaviours to work on
      noun: the things to work on
      multiple: "true"
      values:
        pulling: He drags me down the street. | My arm's nearly out of its socket on walks.
        barking: She yaps at everything that passes. | The neighbours complain about the noise.
        recall: He won't come back when I call. | Off the lead she just vanishes.
        chewing: He's eaten two sofas. | She destroys all our shoes.
        jumping up: He flattens visitors at the door. | She plants her paws on everyone's chest.
      say: We need help with {}. | I want to work on {}
      with: to work on {}
      ask: What would you like to work on? | What's the dog getting up to?
    months_old:
      names: age_months | pup_age
      about: dog's age in months | Age (months)
      noun: the dog's age
      kind: count
      say: In months, she's {}. | He's a {} month old
      with: for a {} month old
      ask: How many months old? | What's the dog's age in months?
    format:
      names: class_type | mode
      about: how the training is given | Lesson format
      noun: the format
      values:
        group: In with other dogs and owners. | A class, so he can socialise.
        private: Just us and the trainer, in person. | One to one at our house.
        online: Over video call. | We'd do it by Zoom.
      say: We'd like {} lessons. | {} would suit us
      with: in {} lessons
      ask: Which format? | How would you like the lessons?
    handler:
      names: attendee | who_brings
      about: person who will train the dog in lessons | Handler's full name
      noun: the handler
      kind: person
      say: "{} will be handling him. | Put {} as the handler"
      with: handled by {}
      ask: Who'll be handling the dog? | What's the handler's name?
    cue_language:
      names: commands_in | lang
      about: language the commands are given in | Language of the dog's cues
      noun: the language of the commands
      kind: language
      say: We give commands in {}. | Teach the cues in {}
      with: with commands in {}
      ask: What language do you use with the dog? | Which language for the commands?
    reward:
      names: motivator | treat
      about: what the dog will work for | Favourite reward
      noun: the reward
      such as: cheese | tennis balls | dried sprats | belly rubs | liver cake | squeaky toys | peanut butter
      say: He'll do anything for {}. | Use {} as the reward
      with: rewarded with {}
      ask: What does your dog love most? | What's the best reward?
  scenes:
    - |
      U: She's <half a year old|six months>, tows me along like a sledge and never comes when called. => months_old=6, behaviours=pulling+recall
      A: Any barking?
      U: <Not a peep.|No, she's silent.>
      A: What does she love most?
      U: {reward}. She turns her nose up at {reward.2}. => reward
    - |
      U: I'm {handler.2} and I'm paying, but it's {handler} who'll bring him. => handler
      A: Group class?
      U: He's scared of other dogs, so <one to one, face to face|better just us and you in the room>. => format=private
    - |
      U: we speak {cue_language.2} at home but the breeder started him in {cue_language} so <stick with that|keep that> => cue_language
      A: Sure. Which format?
      U: any really => format=any
    - |
      A: You ticked chewing and barking on the form.
      U: The chewing's <stopped|sorted itself out>. Still barks, and now he leaps on guests. => behaviours=barking+jumping up
      A: And he's four months?
      U: He was when I filled it in. Add two. => months_old=6
    - |
      U: Can I send her away to you for a fortnight?
      A: We only teach with the owner: group, private or online.
      U: <The last one|By video>, then. Handler is {handler}. => format=online, handler
      A: They'd need to attend every week.
      U: Ah, that won't work with their shifts. Take the name off. => -handler
    - |
      A: We normally reward with {reward}. Is that OK?
      U: <It upsets his stomach.|Not a good idea with him.> Use {reward.2}. => reward.2
      A: Noted. See you {:weekday}.
      U: Great. I found you online, as I recall, very good reviews.
livestock_feed:
  names: feed merchant | agri_feed_order | OrderAnimalFeed
  about: Order feed for farm animals | feed mill sales desk
  open: Need to put a feed order in. | Morning, is that the mill?
  slots:
    stock:
      names: species | for_animals
      about: animals the feed is for | Class of livestock
      noun: the animals
      values:
        poultry: It's for the laying hens. | For my ducks and chickens.
        sheep: It's for the ewes. | For the lambs and their mothers.
        cattle: It's for the milking herd. | For the bullocks.
        pigs: It's for the sows. | I'm fattening weaners for pork.
      say: It's for {}. | I'm feeding {}
      with: for {}
      ask: What stock is it for? | Which animals?
    head:
      names: herd_size | n_animals
      about: how many animals are fed | Head of stock
      noun: the number of animals
      kind: number
      say: I've got {} head. | There are {} of them
      with: for {} head
      ask: How many head? | How many animals?
    order_kg:
      names: quantity | kgs
      about: kilograms of feed ordered | Order weight
      noun: the quantity
      kind: number
      say: Send {} kilos. | I'll take {} kg
      with: "{} kg of it"
      ask: How many kilos? | What quantity?
    protein:
      names: cp | protein_pct
      about: protein content of the ration | Crude protein, percent
      noun: the protein level
      kind: percent
      say: I want {}% protein. | The {} percent ration
      with: at {}% protein
      ask: What protein level? | Which percentage?
    form:
      names: texture | presentation
      about: physical form of the feed | How the feed is milled
      noun: the form
      values:
        pellets: Pressed into those little cylinders. | The compressed nuts.
        mash: Ground down to a meal. | Loose and floury.
        whole grain: Leave the corn unmilled. | Straight kernels, not ground.
      say: As {}, please. | They do best on {}
      with: as {}
      ask: What form do you want it in? | How should it be milled?
    organic:
      names: certified | is_org
      about: whether it must be certified organic | Organic ration required
      noun: the organic option
      "yes": We're Soil Association certified, so it has to comply. | Organic only.
      "no": Conventional is fine. | I'm not paying the organic premium.
      ask: Does it need to be organic? | Certified organic?
  scenes:
    - |
      U: {order_kg} kilo of {form} for {head} <ewes|ewes and lambs>, {protein} percent. => order_kg, form, head, stock=sheep, protein
      A: Organic?
      U: <No.|At your prices? No.> => organic=false
    - |
      A: Same as last month, 500 kilos for the pigs?
      U: Pigs, aye, but <double it|twice that>, they've farrowed. => stock=pigs, order_kg=1000
      A: Pellets or mash?
      U: They'd eat the bag. Either. => form=any
    - |
      U: We sold the cattle last spring, so it's only the hens now. Had sixty, <fox took ten|lost ten to a fox>. => stock=poultry, head=50
      A: I'd suggest {protein}% protein.
      U: You know best, go with that. => protein
    - |
      U: anything for <alpacas|llamas>? need {order_kg}kg => order_kg
      A: We don't mill for those, sorry.
      U: cancel that amount then => -order_kg
    - |
      A: That's {head} kilos for {order_kg} head.
      U: <You've got that backwards.|Other way about, lad.> => head, order_kg
      A: So I have. Anything else?
      U: The inspector's due, so it must be the certified organic. => organic=true
    - |
      U: {protein}% in {form}. => protein, form
      A: We've only {protein.2}% ready today. Yours would take {:duration}.
      U: <I'll take what's ready.|Can't wait, send today's.> => protein.2
      A: It'll be with you by {:time}.
      U: Good, I'll be in for my bangers and mash by then.
microchip_keeper:
  names: microchip database | chip_registry | TransferPetChip
  about: Change the keeper recorded on a pet's microchip | pet chip record updates
  open: I need to update a microchip. | The chip details are wrong, how do I change them?
  slots:
    chip:
      names: chip_no | transponder_id
      about: number of the microchip | Chip ID
      noun: the chip number
      such as: "985112004567321 | 900 164 001 882 910 | 956000012003477 | AVID 041-220-873 | 0A01-7F3C-22 | 981020033419058"
      say: The chip is {}. | It scans as {}
      with: on chip {}
      ask: What's the chip number? | Can you read me the number?
    old_keeper:
      names: previous_owner | from
      about: person on the record until now | Outgoing keeper
      noun: the previous keeper
      kind: person
      say: It's registered to {} at present. | The last owner was {}
      with: away from {}
      ask: Who's on the record now? | Who was the previous keeper?
    new_keeper:
      names: new_owner | to
      about: person who will be on the record | Incoming keeper
      noun: the new keeper
      kind: person
      say: Register it to {}. | The new owner is {}
      with: over to {}
      ask: Who's the new keeper? | Whose name should go on it?
    how:
      names: transfer_reason | basis
      about: how the animal changed hands | Basis of the transfer.
      noun: the reason for the transfer
      values:
        purchase: I paid a breeder for her. | Money changed hands.
        adoption: He came from a rescue centre. | We got her from the shelter.
        inheritance: She was left to me in a will. | His owner died and he passed to me.
        separation: We split up and I kept the dog. | It was settled in the divorce.
      say: It was by {}. | Put {} as the reason
      with: following the {}
      ask: How did the animal change hands? | What's the reason for the transfer?
    day_phone:
      names: main_phone | tel1
      about: first number to ring if the pet is found | Primary contact number
      noun: the main number
      kind: phone
      say: The main number is {}. | Ring {} first
      with: main number {}
      ask: What's the main contact number? | Which number should finders try first?
    backup_phone:
      names: second_phone | tel2
      about: number to try if the first fails | Backup contact number
      noun: the backup number
      kind: phone
      say: As a backup, use {}. | If there's no answer, try {}
      with: backup {}
      ask: Is there a backup number? | Who should we try second?
  scenes:
    - |
      U: My aunt, {old_keeper}, <passed away|died in March> and left me her cat. I'm {new_keeper}. => old_keeper, how=inheritance, new_keeper
      A: I'm sorry. Do you have the chip number?
      U: It's somewhere in her papers. I'll look.
    - |
      A: Registry, {:person} speaking. Contact numbers, please.
      U: Use {backup_phone} only if you can't get me on {day_phone}. => backup_phone, day_phone
      A: Done.
      U: On second thoughts I never answer mine. <Swap them round.|Reverse the order.> => day_phone={backup_phone}, backup_phone={day_phone}
    - |
      U: chip {chip}, to {new_keeper} from {old_keeper} => chip, new_keeper, old_keeper
      A: Was it a purchase?
      U: <no, rescue|nope, from the dogs home> => how=adoption
    - |
      A: The record shows {old_keeper}, with backup number {backup_phone.2}.
      U: That's my ex, yes. I got the dog <in the divorce|when we split>. Change the backup to {backup_phone}. => old_keeper, how=separation, backup_phone
      A: Has that person agreed to be listed?
      U: Not yet. Leave the backup empty. => -backup_phone
    - |
      U: It's {chip}, oh no, sorry, that's the other dog's card, it's {chip.2}. => chip.2
      A: And the new keeper?
      U: We bought him for our daughter but she's only nine, so <me|put me>, {new_keeper}. => how=purchase, new_keeper
    - |
      A: Main contact number?
      U: {day_phone} => day_phone
      A: And a backup?
      U: <I have only the one, put it twice.|Just repeat that one.> => backup_phone={day_phone}
      A: Saved. If he strays, finders call us on {:phone}.
      U: <Good to know.|Let's hope not.>
wildlife_rescue_line:
  names: wildlife rescue | casualty_intake | ReportInjuredWildlife
  about: Get help for a wild animal in trouble | wildlife hospital helpline
  open: There's a wild animal here that needs help. | Not sure if you're the right people, it's about some wildlife.
  slots:
    casualty:
      names: species | animal
      about: wild animal needing help | Species reported
      noun: the animal
      such as: hedgehog | tawny owl | fox cub | swan | pipistrelle bat | grass snake | herring gull
      say: It's a {}. | I think it's a {}
      with: about a {}
      ask: What animal is it? | Do you know the species?
    trouble:
      names: condition | cause
      about: what has happened to it | Reason for the call
      noun: what's wrong with it
      values:
        injured: It's bleeding. | It's dragging one leg.
        orphaned: It's a baby and the mother is dead. | It's tiny and no parent has come for two days.
        trapped: It's caught in netting. | It's stuck down a drain.
        oiled: It's covered in black diesel. | It's coated in slick from the spill.
      say: It seems to be {}. | It's {}, poor thing
      with: that looks {}
      ask: What's wrong with it? | What's happened to it?
    how_many:
      names: count | n
      about: number of animals in trouble | Casualty count
      noun: the number of animals
      kind: count
      say: I count {}. | I can see {} in all
      with: "{} in total"
      ask: How many are there? | How many need help?
    town:
      names: nearest_town | area
      about: town nearest to the animal | Where the casualty is
      noun: the town
      kind: city
      say: It's just outside {}. | The nearest town is {}
      with: near {}
      ask: What's the nearest town? | Where is it?
    contained:
      names: boxed | secured
      about: whether the finder has it in a container | True if already caught
      noun: whether it's contained
      "yes": I've got it in a shoebox. | It's safe in my cat carrier.
      "no": It's still out in the open. | I daren't pick it up.
      ask: Have you got it contained? | Is it in a box?
    transport:
      names: pickup | who_drives
      about: how it gets to the hospital | Transport arrangement
      noun: the transport
      values:
        finder brings: I can drive it over to you. | Give me your address and I'll come.
        volunteer collects: I've no car, someone will have to fetch it. | Can you send somebody out?
      say: Mark it as {}. | Let's say {}
      with: marked {}
      ask: How will it get to us? | Can you bring it, or should we come?
  scenes:
    - |
      U: There's a {casualty} <tangled in the football net|stuck in a fence> near {town} and I can't get close, please send someone. => casualty, trouble=trapped, town, contained=false, transport=volunteer collects
      A: {:first name} is on the way.
      U: <Thank you so much.|Oh, thank goodness.>
    - |
      U: Found three babies, the mum's dead on the road. They're in a shoebox. => how_many=3, trouble=orphaned, contained=true
      A: Check around for more.
      U: <You were right, two more!|Oh! Another two.> => how_many=5
      A: Can you bring them?
      U: Getting my keys. => transport=finder brings
    - |
      U: its a {casualty} i think, <bleeding a bit|got a nasty cut> => casualty, trouble=injured
      A: From your photo, that's a {casualty.2}.
      U: oh ok go with that, im a city person => casualty.2
    - |
      A: We're based in {town.2}. Where are you?
      U: I live in {town.3}, but the animal's at my work, in {town}. => town
      A: Can you bring it, or should we come?
      U: <Either works for me.|Whichever's easier for you.> => transport=any
    - |
      A: Is it in a box?
      U: <Yes.|It is, yes.> I'll drive it over. => contained=true, transport=finder brings
      A: Keep the lid on.
      U: Too late, it's out and under the shed. Forget me driving, I don't know what we'll do. => contained=false, -transport
    - |
      U: A {casualty} is sitting in my garden, just the one. It looks <a bit sad|rather bored>. => casualty, how_many=1
      A: Is it injured?
      U: I can't tell from here. I'll fetch my glasses.
