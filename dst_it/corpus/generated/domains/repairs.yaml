# Made-up domains about trades and repairs, model-written. docs/builtin.md describes the format.
boiler_callout:
  names: heating engineer | gas_callout | DispatchBoilerVisit
  about: Send an engineer to a faulty boiler | domestic heating breakdowns
  open: Something's up with my boiler. | can you get a heating engineer out to me
  slots:
    symptom:
      names: fault | prob_cat
      about: what the boiler is doing wrong | Reported symptom.
      noun: the symptom
      values:
        no_heat: The radiators are stone cold. | We're sitting here in our coats.
        no_hot_water: The shower runs freezing. | The taps never warm up.
        leak: There's a puddle under it. | It's dripping onto the worktop.
        noise: It bangs like a drum. | It whistles and rattles all night.
      say: The trouble is {}. | Log it as {}
      with: reporting {}
      ask: What's it doing? | What have you noticed?
    error_code:
      names: display | err
      about: code shown on the boiler's panel | Fault code on the display
      noun: the error code
      such as: F22 | E119 | EA 227 | L2 | F.75 | a01 | C6
      say: The panel shows {}. | It's flashing {}
      with: showing {}
      ask: Is there a code on the display? | What does the panel say?
    address:
      names: site | job_addr
      about: street address of the property | Where the engineer should go
      noun: the address
      kind: address
      say: I'm at {}. | Send them to {}
      with: at {}
      ask: What's the address? | Where's the property?
    priority:
      names: urgency | sla
      about: how soon someone must come | Response level
      noun: the urgency
      values:
        emergency: Get someone here within the hour. | This can't wait a minute.
        next day: Tomorrow would be soon enough. | We can last one night, no longer.
        routine: No rush, some time this month. | Fit me in when things are quiet.
      say: Book it as {}. | I'd call it {}
      with: on the {} service
      ask: How urgent is it? | How soon do you need us?
    vulnerable:
      names: at_risk | psr_flag
      about: whether anyone frail, ill or very young lives there | True if the household has a vulnerable person
      noun: the vulnerable occupant note
      "yes": There's a newborn in the house. | My frail old dad lives with us.
      "no": We're all fit, healthy adults. | Nobody vulnerable here.
      ask: Is anyone in the home vulnerable? | Does anyone elderly, unwell or very young live there?
  scenes:
    - |
      U: The radiators have been like ice since {:time}, it's flashing {error_code}, and I've a <three-week-old|tiny baby> here. => symptom=no_heat, error_code, vulnerable=true
      A: I'll treat that as an emergency, all right?
      U: <Please.|God, yes.> => priority=emergency
      A: Address?
      U: {address}. => address
    - |
      A: Heating line, {:person} here. What's the address?
      U: Well, I live at {address.2}, but it's my tenant's boiler, at {address}. => address
      A: And the fault?
      U: <He didn't say.|No idea, I only got a text.> I'll ask him.
    - |
      U: what does {error_code} mean, <its on my boiler now|mine is showing it> => error_code
      A: Often low pressure. Is there a leak?
      U: no leak, just a horrible clanking => symptom=noise
      A: Next day is {:amount} pounds, routine is half that.
      U: <cheap one|the half price one> => priority=routine
    - |
      U: It says, hang on, where's my glasses, {error_code}, no, {error_code.2}. => error_code.2
      A: I don't recognise that one.
      U: Oh, I'm looking at the dishwasher. <Cross that out.|Ignore that code.> => -error_code
    - |
      A: Is anyone in the home vulnerable?
      U: <No.|Nope, just me and the dog.> => vulnerable=false
      A: How soon do you need us?
      U: Emergency, routine, <I don't mind which|all the same to me>. I've put a bucket under the drip. => priority=any, symptom=leak
    - |
      A: Visit {:code} is a routine call to {address}.
      U: Address is right, but I need it <bumped up to|moved to> next day. => address, priority=next day
      A: Changed.
      U: Thanks. Sorry to make so much noise about it.
phone_screen_fix:
  names: phone repair | handset_bench | CreateDeviceRepair
  about: Get a broken phone or tablet mended | repair kiosk intake
  open: My phone's had an accident. | hi do u fix tablets and phones
  slots:
    model:
      names: device | handset
      about: make and model of the device | Which handset is being repaired
      noun: the model
      such as: iPhone 13 mini | Galaxy S22 | pixel 7a | Fairphone 4 | Redmi Note 12 Pro | iPad Air | moto g54
      say: It's the {}. | I've got the {}
      with: on my {}
      ask: Which model is it? | What device do you have?
    parts:
      names: components | replace
      about: parts that need replacing | Faulty components, one or more
      noun: the parts to replace
      multiple: "true"
      values:
        screen: The glass on the front is shattered. | Half the display has gone black.
        battery: It dies after an hour. | It drops from full to empty in no time.
        charging port: The cable won't stay in. | I have to wiggle the lead to get any power.
        camera: All my photos come out blurry. | The lens is cracked.
        speaker: I can't hear anyone on calls. | The sound is all crackly.
      say: Replace the {}. | It needs work on the {}
      with: to have the {} replaced
      ask: What needs replacing? | Which parts are faulty?
    part_grade:
      names: quality | tier
      about: grade of spare part to use | Source of the spares
      noun: the grade of parts
      values:
        genuine: Only the maker's own parts. | I want official spares.
        aftermarket: A third-party copy is fine. | Use the cheap compatible ones.
        salvaged: Take one out of a dead phone. | Second-hand parts suit me.
      say: Use {} parts. | {} is what I want
      with: using {} parts
      ask: Which grade of parts? | What kind of spares should we use?
    callback:
      names: alt_phone | contact_no
      about: number to ring when it is ready | Contact number during the repair
      noun: the contact number
      kind: phone
      say: Ring {} when it's done. | You can reach me on {}
      with: and call {} afterwards
      ask: What number can we reach you on? | Who do we ring when it's ready?
    backed_up:
      names: has_backup | data_safe
      about: whether the data has been backed up | True if a backup exists
      noun: the backup
      "yes": Everything's in the cloud. | I copied it all to my laptop last night.
      "no": My photos exist only on that phone. | I've never backed it up.
      ask: Is it backed up? | Have you got a copy of your data?
  scenes:
    - |
      U: dropped my {model} <down the stairs|in the car park>, front glass in bits and no sound comes out => model, parts=screen+speaker
      A: Is it backed up?
      U: <lol no|i wish> => backed_up=false
    - |
      A: Genuine is ${:amount}, aftermarket about half that, salvaged cheaper still.
      U: <The cheapest.|Whichever costs least.> => part_grade=salvaged
      A: If you have questions, we're on {:phone}. And your number?
      U: Mine's {callback.2}, but you'll have my phone, won't you. Call my wife on {callback}. => callback
    - |
      U: New battery and camera for the {model}, please. => parts=battery+camera, model
      A: The camera only had a smudge on it.
      U: <How embarrassing.|Ha!> Skip that one, but do the charging port. => parts=battery+charging port
    - |
      U: I'm texting from my {model.2}, the broken one is the {model}. => model
      A: What's wrong with it?
      U: The volume button <fell off|is stuck>.
      A: Sorry, we don't stock buttons.
      U: Never mind, my brother {:first name} might have a go.
    - |
      A: Any preference on parts?
      U: <Don't care|Not bothered>, as long as it works. It all syncs to the cloud, by the way. => part_grade=any, backed_up=true
      A: Aftermarket ones can disable the fingerprint reader.
      U: Oh. Then only official ones. => part_grade=genuine
    - |
      U: Call {callback} when finished. => callback
      A: {callback}, correct?
      U: <Correct.|Yes it is.> => callback
      A: It should be around {:time}.
      U: That is my office, and they don't like personal calls. Please delete the number, I will just come. => -callback
locksmith_visit:
  names: locksmith | lock_job | RequestLocksmith
  about: Call a locksmith to a door | lock opening, changing and mending
  open: I need a locksmith. | Is that the lock people?
  slots:
    job:
      names: service | work_type
      about: what the locksmith must do | Kind of lock job
      noun: the job
      values:
        lockout: I'm on the step and my keys are inside. | The door slammed behind me and I can't get in.
        rekey: My ex still has a key and I want it useless. | We just moved in and don't want the old keys to work.
        extraction: Half my key snapped off in there. | There's a broken bit stuck in the barrel.
        new install: There's no lock on it at all yet. | I want an extra deadbolt fitted.
      say: The job is {}. | Put it down as {}
      with: for the {} service
      ask: What do you need done? | What's happened?
    door:
      names: entry_point | which_door
      about: which door or gate is concerned | Opening to be worked on
      noun: the door
      such as: front door | garage side door | patio slider | shop shutter | garden gate | cellar hatch | back door
      say: It's the {}. | The {} is the one
      with: on the {}
      ask: Which door is it? | Where's the lock?
    zip:
      names: postcode | area
      about: postal code of the property | Used to find the nearest van
      noun: the postcode
      kind: postcode
      say: The postcode is {}. | I'm in {}
      with: in {}
      ask: What's your postcode? | Which postal code are you in?
    spare_keys:
      names: keys | n_cut
      about: number of keys to cut | How many new keys are wanted
      noun: the number of keys
      kind: count
      say: Keys, I'll need {}. | Cut me {}
      with: with {} cut as spares
      ask: How many keys do you want? | How many should we cut?
    has_id:
      names: proof | id_avail
      about: whether the caller can prove they live or work there | Proof of occupancy available
      noun: the proof of address
      "yes": My licence has this address on it. | I can show you a utility bill.
      "no": I've nothing on me with my name on. | I can't prove it, I've no papers.
      ask: Can you show proof of address? | Do you have ID for the property?
  scenes:
    - |
      U: I only popped out to the bins and the {door} <blew shut|slammed>, I'm stood here in my slippers. => door, job=lockout
      A: Do you have ID for the property?
      U: In my dressing gown? <No.|Hardly.> => has_id=false
      A: Postcode?
      U: {zip} => zip
    - |
      U: Need a rekey on the {door}, zip {zip}. => job=rekey, door, zip
      A: How many keys?
      U: One for me, one for each of my two roommates, and <one for the landlord|a spare>. => spare_keys=4
      A: Four it is.
      U: Eh, one fewer. => spare_keys=3
    - |
      A: Which door is it?
      U: Not the {door.2}, that's fine. <It's|The problem's> the {door}. Key's sheared off inside it. => door, job=extraction
      A: {:first name} can be there in {:duration}.
      U: <Lifesaver.|Brilliant, ta.>
    - |
      U: What do you charge for a lockout, <just so I know|out of interest>?
      A: From {:amount}. Are you locked out?
      U: No no. What I want is a lock put on the {door}, it's never had one. => job=new install, door
    - |
      A: I have a job at {zip.2}, keys to cut: {spare_keys}.
      U: The keys are right, but that's my old postcode. <Now it's|We're at> {zip}. => spare_keys, zip
      A: Keys are charged separately.
      U: Are they? Then strike them from the job. => -spare_keys
    - |
      U: hello i have rental contract for show you, is enough? <my area is|postcode> {zip} => has_id=true, zip
      A: That's plenty. How many keys?
      U: <how many you like|any number is ok for me> => spare_keys=any
piano_tuning:
  names: piano tuner | instrument_service | ScheduleTuning
  about: Arrange for a piano to be tuned | home visits by a piano technician
  open: Our piano sounds dreadful. | I'm looking for a tuner.
  slots:
    instrument:
      names: piano_type | body
      about: kind of keyboard instrument | Form of the instrument
      noun: the type of instrument
      values:
        upright: It's the tall kind that stands against a wall. | The ordinary boxy sort you see in pubs.
        grand: The big wing-shaped one on three legs. | It's a concert model with a lid you prop open.
        harpsichord: It's the baroque thing that plucks its strings. | The kind with quills instead of hammers.
      say: The type is {}. | It's our {}
      with: for our {}
      ask: What kind of instrument is it? | Which type do you have?
    maker:
      names: brand | fallboard_name
      about: who built the instrument | Name above the keys
      noun: the maker
      such as: Bechstein | Yamaha | John Broadwood & Sons | kawai | Blüthner | Petrof | Chappell of London
      say: It's made by {}. | It says {} above the keys
      with: made by {}
      ask: Who's the maker? | What name is above the keys?
    built:
      names: year_made | mfg_yr
      about: year the instrument was made | Year of manufacture
      noun: the year it was built
      kind: year
      say: It was built in {}. | It dates from {}
      with: built in {}
      ask: When was it made? | Do you know its year of manufacture?
    last_tuned:
      names: prev_service | last_yr
      about: year of the most recent tuning | When a tuner last saw it
      noun: the year of the last tuning
      kind: year
      say: It was last tuned in {}. | No tuner has touched it since {}
      with: last tuned in {}
      ask: When was it last tuned? | What year was its last tuning?
    pitch:
      names: a4_hz | reference
      about: reference pitch to tune to, in hertz | Frequency of the A above middle C
      noun: the pitch
      values:
        "415": Low baroque pitch, a semitone down. | The flat early-music standard.
        "440": Standard concert pitch. | The usual modern A.
        "442": Slightly sharp, as continental orchestras like it. | Two hertz above standard.
      say: Tune it to {}. | A at {}, please
      with: at {} hertz
      ask: What pitch do you want? | Which A shall I tune to?
    visit_time:
      names: appt | at
      about: time of the tuner's visit | Arrival time
      noun: the time
      kind: time
      say: Come at {}. | {} suits us
      with: at {}
      ask: What time suits? | When shall I call round?
  scenes:
    - |
      U: I've inherited my aunt's {maker} {instrument}. The label says it was made in {built}, and I doubt it's been tuned since <that very year|the year it was made>. => maker, instrument, built, last_tuned={built}
      A: Then it may need two passes. Would {visit_time} suit?
      U: <Admirably.|That would do nicely.> => visit_time
    - |
      A: When was it last tuned?
      U: I know it was built in {built}. The tuning I'd have to <look up|ask about>. => built
      A: There's often a pencil note inside the lid.
      U: So there is! {last_tuned}. => last_tuned
    - |
      U: School hall {instrument}, needs to be at 432. => instrument
      A: I only offer 415, 440 or 442.
      U: <Highest of those.|The sharpest, then.> => pitch=442
      A: Are you playing with recorders? They'd want standard.
      U: We are, actually. Standard it is. => pitch=440
    - |
      U: my daughter has her lesson at {visit_time.2} so <not then|thats no good>, could you do {visit_time} => visit_time
      A: I can. What pitch?
      U: no idea what that means, <any|whatever you like> => pitch=any
    - |
      U: Last tuned {last_tuned}, made {built}, by {maker}. => last_tuned, built, maker
      A: That firm wasn't trading in {built}.
      U: Then the dealer fibbed. <Strike the build date.|Leave the year of manufacture blank.> => -built
    - |
      A: I could come at {visit_time} or at {visit_time.2}.
      U: <The first.|The former.> => visit_time
      A: It's in the diary.
      U: Grand, thanks a million.
decorator_quote:
  names: painter and decorator | paint_estimate | QuoteDecorating
  about: Get a price for painting rooms | interior decorating estimates
  open: I'd like a quote for some painting. | The whole place needs freshening up.
  slots:
    rooms:
      names: areas | scope
      about: rooms to be painted | Spaces covered by the estimate
      noun: the rooms
      multiple: "true"
      such as: hallway | box room | lounge | en suite | stairwell | utility room | dining room
      say: I want the {} done. | Quote me for the {}
      with: for the {}
      ask: Which rooms? | What areas need painting?
    current_colour:
      names: existing | from_col
      about: colour on the walls now | Shade being painted over
      noun: the present colour
      kind: colour
      say: The walls are {} at the moment. | You'd be covering up {}
      with: currently {}
      ask: What colour is it now? | What are we painting over?
    new_colour:
      names: target | to_col
      about: colour the walls should become | Shade to apply
      noun: the new colour
      kind: colour
      say: I want it painted {}. | We've settled on {}
      with: to be painted {}
      ask: What colour do you want? | What's the new shade?
    finish:
      names: sheen | lustre
      about: how shiny the paint is | Sheen level
      noun: the finish
      values:
        matt: No shine at all. | Dead flat and chalky.
        eggshell: Just a faint, soft sheen. | Halfway between flat and shiny.
        gloss: I want to see my face in it. | As shiny as possible.
      say: "{} finish, please. | Do it in {}"
      with: in {}
      ask: Which finish? | How much sheen?
    area_sqm:
      names: m2 | wall_area
      about: wall area in square metres | Surface to cover
      noun: the wall area
      kind: number
      say: It's about {} square metres. | I make it {} m2 of wall
      with: covering {} square metres
      ask: How many square metres? | What's the wall area?
    supply_paint:
      names: incl_materials | we_buy
      about: whether the decorator supplies the paint | True if materials are part of the price
      noun: the paint supply
      "yes": You bring the paint. | Include materials in the price.
      "no": I've already bought the tins. | Labour only, I'll get the paint.
      ask: Shall we supply the paint? | Do you want materials included?
  scenes:
    - |
      U: The last owners did the {rooms} in {current_colour} and it <gives me a headache|has to go>. I want {new_colour}. => rooms, current_colour, new_colour
      A: While we're there, the {rooms.2}?
      U: <May as well.|Yes, that too.> => rooms+rooms.2
    - |
      U: {new_colour} over {current_colour}, {finish}, {area_sqm} sqm, labour only => new_colour, current_colour, finish, area_sqm, supply_paint=false
      A: So the walls are {new_colour} now?
      U: <no|nope>, thats what i want. theyre {current_colour} now => new_colour, current_colour
    - |
      A: What colour is it now?
      U: It's {current_colour}, a bit scuffed. => current_colour
      A: And the new shade?
      U: <Same again, just fresh.|Keep it as it is, only cleaner.> => new_colour={current_colour}
      A: Shall we supply the paint?
      U: Please do. => supply_paint=true
    - |
      U: Price for the {rooms}, {rooms.2} and {rooms.3}, please. => rooms+rooms.2+rooms.3
      A: Roughly {:amount}.
      U: <Blimey.|Oof.> I'll do the {rooms} myself, then. => rooms.2+rooms.3
    - |
      U: My husband wants {new_colour.2} but he's been outvoted, it's {new_colour}. => new_colour
      A: Matt, eggshell or gloss?
      U: <Doesn't matter to us.|We can live with any.> => finish=any
      A: I'll write it up.
      U: Wait, he's sulking. Put the colour back to undecided. => -new_colour
    - |
      A: When would you like us to finish?
      U: Before my in-laws come {:date}, <ideally|with luck>.
      A: We can try. Do you know the wall area?
      U: The floor's {area_sqm.2}, the walls come to {area_sqm}. And nothing shiny at all. => area_sqm, finish=matt
garage_service:
  names: auto shop | vehicle_workshop | BookCarRepair
  about: Book a car into the garage | mechanical work on customers' vehicles
  open: My car needs looking at. | Hey, y'all got any openings in the shop?
  slots:
    vehicle:
      names: car | make_model
      about: make and model of the car | Vehicle coming in
      noun: the car
      such as: Honda Civic | Ford F-150 | skoda octavia estate | Subaru Outback | Renault Clio | VW Golf GTI | Prius
      say: I drive a {}. | It's a {}
      with: for my {}
      ask: What do you drive? | Make and model?
    plate:
      names: reg | vrn
      about: registration plate | Licence plate of the vehicle
      noun: the plate
      such as: 7ABC123 | YK19 RFD | b-mw 4471 | LMN 882 | 191-D-30455 | GT66 OXO
      say: The plate is {}. | Registration {}
      with: plate {}
      ask: What's the plate? | Can I have the registration?
    work:
      names: jobs | ops
      about: jobs to be carried out | Line items on the work order
      noun: the work
      multiple: "true"
      such as: oil change | brake pads | wheel alignment | timing belt | AC recharge | clutch replacement | spark plugs
      say: Put it in for {}. | I need you to do the {}
      with: for {}
      ask: What work does it need? | What are we doing to it?
    approve_up_to:
      names: auth_limit | cap
      about: cost the garage may reach without phoning first | Pre-authorised spend in dollars
      noun: the spending limit
      kind: amount
      say: Go ahead with anything up to ${}. | Call me if it passes {} dollars
      with: approved up to ${}
      ask: How much can we spend before calling you? | What limit should I put on it?
    handover:
      names: arrival | intake_mode
      about: how the car gets to the garage | Way the vehicle is handed over
      noun: the handover
      values:
        drop off: I'll leave it with you and go to work. | I'll put the keys through your door and come back later.
        wait: I'll sit in your lobby till it's done. | I'll bring a book and stay.
        tow: It won't move, you'll have to fetch it. | Send the flatbed.
      say: Mark it as {}. | I'll go with the {} option
      with: as a {} job
      ask: How's it getting to us? | Will you leave it, stay, or does it need fetching?
  scenes:
    - |
      U: <Howdy|Hey>, got a {vehicle} dead in my driveway, plate {plate}, you'll have to haul it in. => vehicle, plate, handover=tow
      A: The truck's ${:amount}. What limit on repairs?
      U: ${approve_up_to}, and not a dime more. => approve_up_to
    - |
      A: I have two cars on file, a {vehicle} and a {vehicle.2}.
      U: Sold the first one. <It's the other.|So, the other.> => vehicle.2
      A: It's due for {work} and {work.2}.
      U: Do the {work}. My cousin already did the {work.2}. => work
    - |
      U: {work} please, ill <hang around while you do it|stay with it> => work, handover=wait
      A: That takes about {:duration}.
      U: oh, ill leave it then. do the {work.2} too => handover=drop off, work+work.2
    - |
      U: Last garage charged me ${approve_up_to.2} for {work} and I still don't think they did it.
      A: Want us to redo it?
      U: <Yes.|Yeah, do.> => work
      A: Spending limit?
      U: Whatever it takes, <no limit|I don't care>. => approve_up_to=any
    - |
      A: Plate {plate.2}, is that right?
      U: That's my <wife's|son's>. Mine is {plate}. => plate
      A: Got it. We open at {:time}.
      U: Great, can't wait.
    - |
      U: You're cleared to spend ${approve_up_to} on the {vehicle}. => approve_up_to, vehicle
      A: Thanks, noted.
      U: On second thought, <I take that approval back|scratch that limit> until I've talked to my insurer. => -approve_up_to
cobbler_counter:
  names: shoe repair | cobbler_ticket | MendFootwear
  about: Leave shoes with the cobbler | footwear mending tickets
  open: Can these be saved? | I've brought something in for mending.
  slots:
    footwear:
      names: item | shoe_kind
      about: the shoes being mended | Type of footwear handed in
      noun: the shoes
      such as: brogues | Chelsea boots | stilettos | climbing shoes | Doc Martens | suede loafers | riding boots
      say: They're {}. | It's my {}
      with: on my {}
      ask: What sort of shoes? | What have you brought?
    mend:
      names: repair | op
      about: repair to be done | Main job on the ticket
      noun: the repair
      values:
        resole: There's a hole right through the bottom. | The tread's worn smooth from toe to back.
        reheel: The block at the back has worn down on one side. | The little tips at the back have come off.
        stitching: The seam has come apart. | The thread's gone along the side.
        stretching: They pinch my toes. | They're half a size too tight.
      say: The job is {}. | Just the {}, please
      with: for {}
      ask: What do they need? | What's wrong with them?
    side:
      names: which_foot | lr
      about: which shoe of the pair | Foot affected
      noun: which shoe
      values:
        left: Not the right one, the other. | The one on the same side as my heart.
        right: Not the left, its partner. | The foot I use for the accelerator.
        both: The pair. | Each of them needs it.
      say: "{}, please. | Which foot? {}"
      with: marked {}
      ask: Which shoe? | One or the pair?
    turnaround:
      names: ready_in | tat
      about: how long the customer can leave them | Time allowed for the job
      noun: the turnaround
      kind: duration
      say: I need them back in {}. | You can have {}
      with: back within {}
      ask: How soon do you need them? | How long can you leave them?
    polish:
      names: shine | add_polish
      about: whether they are cleaned and shined too | Add a polish
      noun: the polish
      "yes": Give them a good shine as well. | Buff them up while you're at it.
      "no": I like them scuffed, don't shine them. | I'll clean them myself.
      ask: Would you like them polished? | Shall I give them a shine?
  scenes:
    - |
      U: I've had these {footwear} for {:duration} and the left one lets water in through a hole underneath. => footwear, side=left, mend=resole
      A: I'd do the pair, or you'll walk lopsided.
      U: <Right you are, do that.|Right, makes sense. Do that.> => side=both
    - |
      A: I can have them done in {turnaround}, with a polish.
      U: The timing's fine, <no polish though|but leave the shine>. => turnaround, polish=false
      A: Ticket {:code}.
      U: Cheers. I think I left my umbrella here last time, by the way.
    - |
      U: {footwear}. <Agony.|Killing me.> Too tight, the pair of them. => footwear, mend=stretching, side=both
      A: How soon do you need them?
      U: No hurry, whenever. => turnaround=any
    - |
      U: could you dye my {footwear} {:colour} => footwear
      A: We don't dye, sorry. I see a seam's gone, though.
      U: <oh yeah|so it has>, sew that up then => mend=stitching
      A: Polish?
      U: go on => polish=true
    - |
      U: It's the left, no, sorry, my left facing them, so the right. Needs a reheel. => side=right, mend=reheel
      A: Looking at it, the heel's sound. Something else is clicking.
      U: <Then take the reheel off the ticket|Cancel that job then> and just have a look. => -mend
    - |
      U: I need the {footwear} in {turnaround}, it's for a wedding. => footwear, turnaround
      A: That's a rush fee. {turnaround.2} would be standard.
      U: <I'll pay the fee, keep my deadline.|Never mind the fee, stick with what I said.> => turnaround
roof_survey:
  names: roofer | roof_inspection | RequestRoofRepair
  about: Have a roofer inspect and mend a roof | roofing enquiries and site visits
  open: I think there's a problem with our roof. | Need a roofer, who do I talk to?
  slots:
    covering:
      names: roof_type | material
      about: what the roof is covered with | Roofing material
      noun: the roof covering
      values:
        slate: Thin grey sheets of Welsh stone. | Those flat split-stone pieces.
        tile: The curved terracotta things. | Red baked clay.
        felt: That black bitumen sheet off a roll. | The tarry stuff they torch on.
        thatch: It's made of reeds. | Straw, like a storybook cottage.
      say: The roof is {}. | It's covered in {}
      with: on a {} roof
      ask: What's the roof made of? | What's the covering?
    trouble_spot:
      names: defect_location | where
      about: part of the roof that has failed | Location of the defect
      noun: the trouble spot
      such as: chimney flashing | north valley | ridge | dormer window | gutter over the porch | skylight | gable end
      say: The damage is at the {}. | It's around the {}
      with: near the {}
      ask: Where's the damage? | Which part of the roof?
    storeys:
      names: floors | height
      about: number of floors in the building | Storeys, for planning access
      noun: the number of storeys
      kind: count
      say: Floors, it has {}. | It's a {} storey building
      with: on a {} storey building
      ask: How many storeys? | How many floors has the building?
    owner:
      names: freeholder | bill_to
      about: full name of the property's owner | Person who owns the building
      noun: the owner
      kind: person
      say: It belongs to {}. | The owner is {}
      with: owned by {}
      ask: Who owns the property? | What's the owner's name?
    site_contact:
      names: keyholder | meet
      about: person who will let the roofer in | Contact on site
      noun: the site contact
      kind: person
      say: "{} will let you in. | Ask for {} when you arrive"
      with: with {} meeting you
      ask: Who'll be there to meet us? | Who's the contact on site?
    insurance_claim:
      names: insured_job | is_claim
      about: whether an insurer is paying | True when the work is an insurance claim
      noun: the insurance claim
      "yes": The insurers are footing the bill. | We're claiming on the buildings policy.
      "no": We're paying out of our own pocket. | It's not worth claiming for.
      ask: Is this an insurance claim? | Will an insurer be paying?
  scenes:
    - |
      U: I'm {site_contact}, I'll be the one letting you in, but the house is {owner}'s. <Water's coming in|It's dripping> by the {trouble_spot}. => site_contact, owner, trouble_spot
      A: How many storeys?
      U: It's a bungalow. => storeys=1
    - |
      A: Apex Roofing, {:person}. Who owns the property?
      U: I do. {owner}. => owner
      A: And who'll meet us?
      U: <Me again.|I will.> => site_contact={owner}
      A: Insurance claim?
      U: I haven't read the policy yet.
    - |
      U: Next door has {covering.2} but ours is {covering}. Ground floor plus two above. => covering, storeys=3
      A: Will an insurer be paying?
      U: <They turned us down, so no.|Sadly not.> => insurance_claim=false
    - |
      U: its tin, <corrugated|the wavy kind>. damage is at the {trouble_spot} => trouble_spot
      A: Metal isn't on my list, so I'll leave that blank. Damage at the {trouble_spot.2}?
      U: no the {trouble_spot}!! => trouble_spot
    - |
      U: {site_contact} will meet you, and it's all going through our insurer. => site_contact, insurance_claim=true
      A: We'd come {:date}.
      U: Ah, they're away then. <Take that name off|Remove them as the contact> and I'll find someone. => -site_contact
      A: No problem.
      U: I've felt sick about this all week, so thank you.
    - |
      A: Our records show {owner} as owner of a {covering} roofed property.
      U: <The roof's right|Roof, yes>, but it was sold to {owner.2}. => covering, owner.2
      A: Who should we ask for on the day?
      U: Anyone who answers the door, it doesn't matter. => site_contact=any
appliance_warranty:
  names: appliance repair | whitegoods_claim | LogWarrantyRepair
  about: Report a broken household appliance to its maker | warranty repairs for white goods
  open: One of your machines has packed up. | I wish to report a fault with an appliance.
  slots:
    appliance:
      names: product_line | unit
      about: which machine has failed | Appliance category
      noun: the appliance
      values:
        washer: The thing that does my laundry. | My clothes are stuck in it, soaking in suds.
        fridge: The milk keeps going warm in it. | It's what keeps our food cold.
        oven: I can't bake or roast anything. | The thing I cook the Sunday joint in.
        dishwasher: The plates come out dirty. | The machine that cleans the pots and cutlery.
      say: It's the {}. | My {} has broken
      with: about my {}
      ask: Which appliance? | What kind of machine is it?
    serial:
      names: sn | serial_number
      about: serial number on the rating plate | Unit serial
      noun: the serial number
      kind: code
      say: The serial is {}. | The sticker reads {}
      with: serial {}
      ask: What's the serial number? | Can you read me the sticker inside the door?
    retailer:
      names: sold_by | dealer
      about: shop that sold it | Original seller
      noun: the retailer
      kind: company
      say: I got it from {}. | {} sold it to me
      with: bought from {}
      ask: Where did you buy it? | Who was the retailer?
    owned_for:
      names: unit_age | since_purchase
      about: how long the customer has had it | Time since purchase
      noun: how long I've had it
      kind: duration
      say: I've had it {}. | It's only {} old
      with: owned for {}
      ask: How long have you had it? | How old is it?
    visit_date:
      names: engineer_day | appt_dt
      about: date for the technician's visit | Day of the repair appointment
      noun: the visit date
      kind: date
      say: Send someone {}. | I'm home {}
      with: with a visit {}
      ask: When can the technician come? | What day are you in?
    tried_reset:
      names: power_cycled | reset_done
      about: whether it has been switched off and on again | True if a reset was attempted
      noun: the reset
      "yes": I've unplugged it and plugged it back in. | Did the off and on thing twice.
      "no": I haven't touched the plug. | I've not tried resetting it.
      ask: Have you tried a reset? | Did you switch it off and on again?
  scenes:
    - |
      U: {owned_for}. That's how long I've had this {appliance} from {retailer}, and it's dead. And before you ask, <yes, I turned it off and on|I did reset it>. => owned_for, appliance, retailer, tried_reset=true
      A: I'm sorry. We can come {visit_date}.
      U: <Useless.|No good.> I'm at work.
      A: Or {visit_date.2}?
      U: Fine. => visit_date.2
    - |
      A: Step 1 of 3. Serial number?
      U: there's two numbers, model {:code} and S/N {serial} => serial
      A: Step 2 of 3. Have you tried a reset?
      U: <n|not yet> => tried_reset=false
      A: Please try one now.
      U: done, still broken => tried_reset=true
    - |
      U: The {appliance.2} is wonderful, no complaints. It's the {appliance}, it's been <beeping|humming> for {:duration}. => appliance
      A: How long have you owned it?
      U: About {owned_for}. => owned_for
    - |
      U: Do you <mend|cover> toasters?
      A: Only large appliances.
      U: Pity. Well, the thing that chills the food is playing up too. Any day will do for the visit. => appliance=fridge, visit_date=any
    - |
      U: Book the technician for {visit_date}, serial {serial}. => visit_date, serial
      A: Booked under case {:code}.
      U: Sorry, my shifts just changed. <Unbook that day|Drop the date>, I'll call when I know. => -visit_date
    - |
      A: That serial was sold through {retailer}. Does that sound right?
      U: I thought it was {retailer.2}, but <no, you're right|yes, now I think of it, that's the one>. => retailer
      A: Good, then it's covered.
      U: What a relief!
tree_surgery:
  names: tree surgeon | arborist_job | QuoteTreeWork
  about: Get an arborist to work on trees | pruning, felling and stump quotes
  open: I've got a tree that's worrying me. | Do you do garden tree work?
  slots:
    species:
      names: tree | sp
      about: kind of tree | Species, as the customer names it
      noun: the kind of tree
      such as: sycamore | copper beech | leylandii | weeping willow | monkey puzzle | Scots pine | silver birch
      say: It's a {}. | I'm told it's {}
      with: on a {}
      ask: What kind of tree is it? | Do you know the species?
    operation:
      names: task | work
      about: what is to be done to the tree | Arboricultural operation
      noun: the work
      values:
        fell: I want it gone altogether. | Bring the whole thing down.
        prune: Just tidy the branches. | Cut it back a bit to let light in.
        stump grinding: Only the base is left and I want it chewed out. | Get rid of the bit still in the ground.
        inspection: Just tell me if it's safe. | I only need a report on its health.
      say: Put it down as {}. | The job I want is {}
      with: listed as {}
      ask: What would you like done? | What work does it need?
    height_m:
      names: ht | metres_tall
      about: height of the tree in metres | Estimated height (m)
      noun: the height
      kind: decimal
      say: It's about {} metres tall. | It stands {} m
      with: about {} metres high
      ask: How tall is it? | Roughly what height, in metres?
    clearance_m:
      names: dist_to_house | gap
      about: distance from the nearest building in metres | How far the trunk is from the house
      noun: the distance from the house
      kind: decimal
      say: It's {} metres from the house. | There's {} m between it and the wall
      with: standing {} m from the house
      ask: How far is it from the house? | What's the gap to the nearest building?
    protected:
      names: tpo | has_order
      about: whether a preservation order covers the tree | Legally protected tree
      noun: the preservation order
      "yes": The council has it listed. | There's a preservation order on it.
      "no": The council says there are no restrictions. | I checked, it isn't protected.
      ask: Is it protected? | Is there a preservation order on it?
    arisings:
      names: waste | timber_disposal
      about: what happens to the cut wood | Handling of the cuttings
      noun: what happens to the wood
      values:
        removed: Take it all away with you. | I don't want a twig left behind.
        logged: Cut it up for my stove. | Leave it as firewood.
        chipped: Shred it for mulch. | Put it through the machine for my borders.
      say: I'd like the wood {}. | Have the cuttings {}
      with: with the wood {}
      ask: What shall we do with the wood? | And the cuttings?
  scenes:
    - |
      U: There's a {species} {clearance_m} metres from my kitchen, {height_m} metres tall, and I want it <out completely|down to the ground>. => species, clearance_m, height_m, operation=fell
      A: Is it protected?
      U: <I wouldn't know.|How would I find out?>
      A: The council's map shows an order on it.
      U: So it is, I see it now. Just trim it, then. => protected=true, operation=prune
    - |
      U: A branch fell off our {species} and <nearly hit the postman|squashed the shed>. Can someone just check it's safe? => species, operation=inspection
      A: Of course. Height?
      U: Maybe {height_m}, no, more like {height_m.2} metres. => height_m.2
    - |
      A: We can take the wood away, log it or chip it.
      U: We've just had a wood burner put in, so <the second|firewood please>. => arisings=logged
      A: It would need two years to dry.
      U: Oh. Cart it off, then. => arisings=removed
    - |
      U: the {species.2} is the neighbours, mine is the {species}. no tpo => species, protected=false
      A: What shall we do with the wood?
      U: <up to you|dont care> => arisings=any
    - |
      A: So it's {clearance_m} metres tall and {height_m} from the house?
      U: <Reverse those.|You have them back to front.> => height_m, clearance_m
      A: Thanks. And the species?
      U: You've got me stumped there.
    - |
      U: It's a {species}, I believe, and I'd like it pruned. => species, operation=prune
      A: From your photo, it isn't one of those.
      U: Then <disregard what I called it|rub out the species>, I'm no botanist. => -species
clock_restoration:
  names: clockmaker | horology_intake | RestoreTimepiece
  about: Have an old clock or watch restored | horological workshop intake
  open: I have an old timepiece that's stopped. | Might you look at a family heirloom for me?
  slots:
    piece:
      names: timepiece | obj
      about: type of clock or watch | The object left for repair
      noun: the piece
      such as: carriage clock | grandfather clock | half hunter pocket watch | cuckoo clock | ship's chronometer | Seamaster | mantel clock
      say: It's a {}. | I have a {}
      with: for a {}
      ask: What sort of piece is it? | What have you got?
    origin:
      names: made_in | ctry
      about: country where it was made | Country of manufacture
      noun: the country it's from
      kind: country
      say: It was made in {}. | The dial says it's from {}
      with: made in {}
      ask: Where was it made? | Which country is it from?
    treatments:
      names: services | todo
      about: restoration work wanted | Treatments to carry out
      noun: the work
      multiple: "true"
      values:
        cleaning: Get the old oil and dust out of the works. | It's filthy inside, give it a bath.
        regulation: It gains ten minutes a day. | Make it keep proper time.
        new glass: The cover over the dial is cracked. | The crystal is smashed.
        regilding: The gold has rubbed off the case. | Put the gilt back on.
      say: I'd like {}. | Please quote for {}
      with: needing {}
      ask: What would you like done? | Which work shall we quote for?
    insured_value:
      names: valuation | val
      about: sum it is insured for while in the workshop | Declared worth in pounds
      noun: the insured value
      kind: amount
      say: Insure it for £{}. | It's worth {} pounds
      with: valued at £{}
      ask: What should we insure it for? | What's it worth?
    keep_old_parts:
      names: return_parts | retain
      about: whether replaced parts are given back | True if the owner wants the old parts
      noun: keeping the old parts
      "yes": I want every original screw back. | Bag up whatever you take out for me.
      "no": Throw away whatever you replace. | I've no use for the worn bits.
      ask: Would you like the old parts back? | Shall we save what we replace for you?
  scenes:
    - |
      U: My grandfather carried this {piece} all the way from {origin.2}, though it was made in {origin}, and now it <loses an hour a day|runs terribly slow>. => piece, origin, treatments=regulation
      A: I'd advise a cleaning as well.
      U: <By all means.|Do that too.> => treatments=regulation+cleaning
    - |
      A: What should we insure it for?
      U: I paid {insured_value.2} at a boot fair, but the man on the telly said {insured_value}. <Use his figure.|Go by him.> => insured_value
      A: We'd need a written valuation for that.
      U: Leave the value out until I've got one. => -insured_value
    - |
      U: {piece}. new glass, regilding, cleaning. old bits back <pls|please> => piece, treatments=new glass+regilding+cleaning, keep_old_parts=true
      A: Collectors tend to prefer the worn gilt.
      U: ok leave the gold alone => treatments=new glass+cleaning
    - |
      U: Is regilding <very dear|expensive>?
      A: From £{:amount}. Shall I add it?
      U: <Goodness, no.|Not at that price.>
      A: Where was the piece made?
      U: {origin}, according to the back plate. => origin
    - |
      A: Would you like the old parts back?
      U: <It's all one to me.|Keep them, return them, I don't mind.> => keep_old_parts=any
      A: It will take about {:duration}.
      U: No matter. I must dash, I've the cleaning to do.
    - |
      A: Your docket says {piece}, insured for £{insured_value}.
      U: <Quite correct.|Yes to both.> And you can bin anything you swap out. => piece, insured_value, keep_old_parts=false
      A: Very well.
      U: On reflection, change the cover to £{insured_value.2}. => insured_value.2
pest_treatment:
  names: pest control | exterminator | BookPestVisit
  about: Get rid of an infestation | pest control visits to homes and businesses
  open: We've got unwelcome visitors. | ugh. i need an exterminator
  slots:
    pest:
      names: target | critter
      about: creature causing the trouble | Pest to be treated
      noun: the pest
      values:
        mice: Something small and furry is nibbling the cereal boxes. | Tiny droppings, and squeaking behind the wall.
        wasps: Yellow and black stinging things have built a paper nest. | Angry striped insects, not bees, keep flying in.
        moths: Something's eating holes in my jumpers. | Little fluttery things are ruining the wool carpet.
        termites: Insects are hollowing out the beams. | There are mud tubes and the wood's been eaten.
      say: We've got {}. | It's {}, I'm sure of it
      with: to deal with {}
      ask: What's the pest? | What have you seen?
    seen_in:
      names: zones | sightings
      about: places where the pest has been seen | Affected areas
      noun: the affected areas
      multiple: "true"
      such as: attic | pantry | crawl space | airing cupboard | stockroom | garage | guest bedroom
      say: They're in the {}. | I've seen them in the {}
      with: in the {}
      ask: Where have you seen them? | Which areas are affected?
    method:
      names: approach | tx
      about: how they are to be dealt with | Treatment method
      noun: the method
      values:
        humane: I don't want anything killed. | Move them on without hurting them.
        chemical: Use the strongest poison you have. | Spray them.
        heat: Cook them out with high temperatures. | Use those big hot-air blowers.
      say: Use the {} treatment. | I'd prefer the {} method
      with: by the {} method
      ask: Which method would you like? | How do you want them dealt with?
    going_on_for:
      names: onset | how_long
      about: how long the problem has lasted | Time since the first sighting
      noun: how long it's been going on
      kind: duration
      say: It's been going on for {}. | I first noticed {} ago
      with: for the past {}
      ask: How long has it been going on? | When did you first notice?
    unmarked_van:
      names: discreet_visit | no_livery
      about: whether to come in a van with no logo | Unbranded vehicle requested
      noun: the unmarked van
      "yes": I don't want the neighbours knowing who you are. | Please come in a plain van.
      "no": Your normal van with the logo is fine. | No need for a disguise.
      ask: Would you like an unmarked van? | Should we come in a plain vehicle?
  scenes:
    - |
      U: {pest} in the {seen_in} for {going_on_for} now, and I <can't sleep|am losing my mind>. => pest, seen_in, going_on_for
      A: Anywhere else?
      U: The {seen_in.2}. I checked the {seen_in.3} and that's clear. => seen_in+seen_in.2
    - |
      U: I run a shop, so customers <mustn't|can't> see a pest van outside. => unmarked_van=true
      A: Understood. What have you seen?
      U: We had wasps last summer, but this is little grey rodents with long tails, thumb-sized. => pest=mice
      A: We'd normally lay poison.
      U: <Absolutely not.|No.> Catch them and let them go. => method=humane
    - |
      U: do u do <pigeons|raccoons>
      A: No, only mice, wasps, moths and termites.
      U: ah ok. might have the last one too, can u treat for that => pest=termites
    - |
      A: For moths I'd suggest heat. It's ${:amount}.
      U: Moths is what we have, yes. <Let's do that.|Go with your suggestion.> => pest=moths, method=heat
      A: The house has to be empty for {:duration}.
      U: That's a problem. Take the method off till I've spoken to my mother. => -method
    - |
      A: How do you want them dealt with?
      U: I don't care how, and I don't care what van you come in, <just come|just get rid of them>. => method=any, unmarked_van=any
      A: How long has it been?
      U: Uh, {going_on_for}, well, no, {going_on_for.2} if I'm honest. => going_on_for.2
    - |
      U: They are in the {seen_in} and the {seen_in.2}. => seen_in+seen_in.2
      A: Could you send photos of both?
      U: I looked again, in the {seen_in} it was only <fluff|old crumbs>. Sorry for that. => seen_in.2
      A: No worries. Plain van?
      U: <Not necessary.|No need.> => unmarked_van=false
