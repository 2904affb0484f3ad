# Made-up domains about finding and hiring equipment, model-written. docs/builtin.md describes the format.
plant_hire_desk:
  names: plant hire | earthmovers | RentMachine
  about: Find and hire a digging machine | compact plant for groundworks
  open: I've got some groundwork to do and need a machine. | plant hire, is it?
  slots:
    model:
      names: name | machine_name
      about: model name of the machine | Which machine is hired
      noun: the model
      such as: Mole 800 | Terrier X2 | Grafter 15 | little ox | Brock KT-30 | Claymaster Compact
      say: I want the {}. | Send me a {}
      with: using the {}
      ask: Which model? | Know which machine you want?
    class:
      names: type | category
      about: kind of machine | Plant category
      noun: the kind of machine
      values:
        digger: Something to scoop out footings. | I've a pond to excavate.
        dumper: Something to cart the spoil about. | I need to shift soil across the site.
        roller: Something to flatten the hardcore. | I've tarmac to compact.
      say: I need a {}. | A small {}
      with: for a {}
      ask: What kind of machine? | What's the job?
    start:
      names: on_hire | from
      about: first day of hire | On-hire date
      noun: the start date
      kind: date
      say: I need it from {}. | Drop it {}
      with: from {}
      ask: From when? | First day?
    days:
      names: duration | n_days
      about: days of hire | Hire length in days
      noun: the number of days
      kind: count
      say: For {} days. | I'll keep it {} days
      with: for {} days
      ask: How many days? | How long for?
    buckets:
      names: attachments | bucket_qty
      about: spare buckets supplied | Number of buckets
      noun: the buckets
      kind: count
      say: Throw in {} buckets. | I'll want {} buckets
      with: with {} buckets
      ask: How many buckets? | Any spare buckets?
    driver:
      names: operated | with_driver
      about: whether a driver comes with it | Operated hire
      noun: the driver
      "yes": Send a man with it. | I'll need somebody to work it.
      "no": I'll drive it myself. | Machine only.
      ask: Want a driver? | Do you need it operated?
  scenes:
    - |
      U: I've a pond to excavate, <what've you got|what do you have>? => class=digger
      A: Four in the yard. The {model} fits through a door and comes with {buckets} buckets.
      U: That's the one. {days} days from {start}. => model, days, start
      A: It's out on another job then.
      U: From {start.2}? => start.2
      A: Yes. Driver?
      U: And miss the fun? No. => driver=false
    - |
      U: {model}, {buckets} buckets, {days} days => model, buckets, days
      A: Can't do that hire length.
      U: {days.2} <then|days then> => days.2
      A: OK. From when?
      U: whenever its free => start=any
      A: Contract {:code}.
      U: sound
    - |
      A: Know which machine you want?
      U: <Any|Don't care which>, as long as it's a {class}. => model=any, class
      A: There's a {model}, diesel, two tonnes.
      U: Will it wreck my lawn?
      A: Thoroughly.
      U: Not that, then.
      A: The {model.2} is half the weight.
      U: Go on, and somebody to work it. => model.2, driver=true
    - |
      U: Need a {class} for {start}. => class, start
      A: None left, sorry.
      U: <What about|Got one for> {start.2}? => start.2
      A: A {model}, at £{:amount}.
      U: Is that with VAT?
      A: Without.
      U: I'll ask the client.
    - |
      U: Had the {model} off you last year, useless. I want the {model.2}. => model.2
      A: That's a {class}. How long?
      U: <A week|Seven days>. => days=7
      A: Buckets?
      U: One wide, one narrow. => buckets=2
      A: Booked.
      U: Good lad.
    - |
      U: Something to flatten hardcore, machine only. => class=roller, driver=false
      A: The {model} is free {start} for {days} days.
      U: I'll take it <from then|for that date>, but for {days.2} days. => model, start, days.2
      A: Have you a ticket for it?
      U: Ah. No. Better send a driver. => driver=true
      A: Added.
      U: Cheers.
cine_lens_rental:
  names: lens rental | camera_glass | RentLens
  about: Find and rent a camera lens | lens inventory with pick-up and return
  open: I'd like to rent a lens. | hey, need some glass for a job
  slots:
    lens:
      names: name | product
      about: name of the lens | Product rented
      noun: the lens
      such as: Orsay Lumen II | Kitano Silk | Vantor Pro-S | old brass 58 | Helix Noctis | Merlin Mk IV
      say: I want the {}. | Reserve the {}
      with: namely the {}
      ask: Which lens? | Any specific one?
    sort:
      names: type | lens_class
      about: kind of lens | Optical category
      noun: the kind of lens
      values:
        macro: I'm shooting insects up close. | It has to focus on tiny things.
        telephoto: My subject is very far away. | I need a lot of reach.
        wide: I have to fit a whole room in. | Give me a huge field of view.
      say: A {} lens. | Something {}
      with: in {}
      ask: What kind of lens? | What are you shooting?
    mount:
      names: fit | camera_mount
      about: camera mount | Fitting the lens must have
      noun: the mount
      such as: PL | EF | Sony E | micro four thirds | Nikon Z | RF
      say: My mount is {}. | It has to fit {}
      with: for {} mount
      ask: Which mount? | What does it need to fit?
    pickup:
      names: out_day | collect
      about: day it is picked up | Start of rental
      noun: the pick-up day
      kind: weekday
      say: I'll grab it {}. | Pick-up {}
      with: picking up {}
      ask: When's pick-up? | What day will you collect?
    dropoff:
      names: back_day | return
      about: day it is returned | End of rental
      noun: the return day
      kind: weekday
      say: I'll bring it back {}. | Return {}
      with: back on {}
      ask: When's it coming back? | Return day?
    waiver:
      names: damage_cover | insured
      about: whether the damage waiver is added | Damage cover taken
      noun: the waiver
      "yes": Add the damage cover. | Cover me in case I drop it.
      "no": I have my own insurance. | Skip the waiver.
      ask: Add the damage waiver? | Do you want cover?
  scenes:
    - |
      U: I'm shooting beetles <super|really> close up, on {mount}. => sort=macro, mount
      A: We have three. The {lens} is stabilized and weather sealed.
      U: Cool, I'll grab it {pickup}. => lens, pickup
      A: Return day?
      U: {dropoff}. => dropoff
      A: Someone has it before that return.
      U: Fine, back {dropoff.2}. => dropoff.2
    - |
      U: do u have the {lens}, i need it til {dropoff} => lens, dropoff
      A: We do, in {mount}.
      U: im on {mount.2} => mount.2
      A: We have that too. Pick-up?
      U: <any day|whenevs> => pickup=any
      A: Waiver?
      U: nope => waiver=false
    - |
      A: Which mount?
      U: <Doesn't matter|Any>, I own every adapter. I want a {sort}. => mount=any, sort
      A: How about the {lens}? It's {mount}, manual focus.
      U: How heavy?
      A: Six pounds.
      U: My gimbal would cry. No.
      A: The {lens.2} is two.
      U: That's more like it, I'll rent that. => lens.2
    - |
      U: A {sort} for {mount}, out {pickup}, back {dropoff}. => sort, mount, pickup, dropoff
      A: Zero available.
      U: <What if I|Say I> collect {pickup.2}? => pickup.2
      A: Then the {lens} is in.
      U: Book it, with damage cover. => lens, waiver=true
      A: Order {:code}.
      U: Sweet.
    - |
      U: I just want to play with something weird. <Surprise me|Any lens you like>. => lens=any
      A: The {lens} is a {sort} with wild flare.
      U: Ha. What's the deposit?
      A: ${:amount}.
      U: OK, I'm in. Out {pickup} and back the same day. => lens, pickup, dropoff={pickup}
      A: Waiver?
      U: At that price, yes. => waiver=true
    - |
      U: My DP asked for the {lens}, so reserve that. => lens
      A: Reserved. Mount?
      U: {mount}. Hang on, she's texting. She <now wants|meant> the {lens.2}. => mount, lens.2
      A: Swapped. Days?
      U: All I know is we return it {dropoff}. => dropoff
      A: I'll leave pick-up open.
      U: Thanks for your patience.
string_instrument_loan:
  names: instrument hire | strings_rental | HireInstrument
  about: Hire a stringed instrument by the month | student and concert instrument rentals
  open: We'd like to hire an instrument rather than buy. | Do you rent instruments?
  slots:
    outfit:
      names: name | model
      about: model name of the instrument | Outfit hired
      noun: the model
      such as: Cremona Scholar | Linden Prelude | Old Mirecourt | bright start | Weiss & Haller No. 3 | Amadi Concert
      say: We'd like the {}. | Her teacher says to get the {}
      with: ideally the {}
      ask: Which model? | Has a model been recommended?
    instrument:
      names: type | family
      about: kind of instrument | What is being learned
      noun: the instrument
      such as: violin | viola | cello | double bass | lever harp | mandolin
      say: It's for {}. | We need a {}
      with: for the {}
      ask: Which instrument? | What's being learned?
    size:
      names: fraction | sz
      about: instrument size | Fractional size
      noun: the size
      values:
        quarter: The smallest you do. | The tiniest one.
        half: The middle of your three sizes. | One up from the smallest.
        full: It's for a grown adult. | The biggest one.
      say: In {} size. | We need {} size
      with: in {} size
      ask: What size? | Which size is needed?
    months:
      names: term | n_months
      about: months of hire | Length of the agreement
      noun: the number of months
      kind: count
      say: For {} months. | We'll try {} months
      with: for {} months
      ask: How many months? | For how long?
    quantity:
      names: qty | instruments
      about: how many instruments | Number hired
      noun: the quantity
      kind: count
      say: We need {} of them. | Quantity {}
      with: with {} in all
      ask: How many instruments? | How many do you need?
    fitting:
      names: try_on | visit_date
      about: day of the fitting in the shop | Appointment to try it
      noun: the fitting day
      kind: date
      say: We can come in {}. | Book the fitting for {}
      with: trying it {}
      ask: When can you come in? | Which day for the fitting?
  scenes:
    - |
      U: The twins have taken up the {instrument}, <heaven help us|I'm afraid>, so one each. => instrument, quantity=2
      A: We have five models. The {outfit} is very hard-wearing.
      U: Say no more. That, for {months} months. => outfit, months
      A: Fitting?
      U: {fitting}. => fitting
      A: The fitter's off that day.
      U: {fitting.2}, then. => fitting.2
    - |
      U: I wish to hire the {outfit}, for myself, a grown man. => outfit, size=full
      A: For how long?
      U: <A year|One year>. => months=12
      A: When can you come in?
      U: It's of no consequence; any day. => fitting=any
      A: I'll write to confirm.
      U: I'm obliged to you.
    - |
      A: Has a model been recommended?
      U: no <any is fine|anything will do>, {size} size {instrument} => outfit=any, size, instrument
      A: There's the {outfit}, usually let for {months} months.
      U: does it come with a case
      A: That's extra.
      U: hmm no
      A: The {outfit.2} includes one.
      U: ok that one => outfit.2
    - |
      U: I'm a head of music and need {quantity} in {size} size for {months} months. => quantity, size, months
      A: Nothing in that size.
      U: We've children of every height, so <any size|size doesn't matter>. => size=any
      A: The {outfit}, then, but not in that quantity.
      U: Put in for {quantity.2} of those. => outfit, quantity.2
      A: Approved.
      U: Wonderful.
    - |
      U: Is the {outfit} better than the {outfit.2}?
      A: Warmer, but dearer.
      U: <I'll have the warmer|The warmer, please>, as a {instrument}. => outfit, instrument
      A: Term?
      U: Six months. No, make it three more than that. => months=9
      A: Agreement {:code}.
      U: Thank you.
    - |
      U: He did {instrument} and hated it, now he wants {instrument.2}. => instrument.2
      A: We've one left, the {outfit}, in {size} size.
      U: Could we come and see what you have {fitting}? No promises. => fitting
      A: Of course. How many months, if so?
      U: <Who knows|No idea>, with him.
      A: We'll decide on the day.
      U: Good plan.
drying_equipment:
  names: dehumidifier hire | flood_drying | RentDryer
  about: Hire machines to dry out a building | drying kit after leaks and plastering
  open: The house is soaking wet. | I need to dry a room out fast
  slots:
    unit:
      names: name | model
      about: model name | Drying unit chosen
      noun: the model
      such as: Sahara 50 | DryFast Cube | Arid Pro | thirsty max | Sirocco D12 | Camel Junior
      say: I want the {}. | Send the {}
      with: using the {}
      ask: Which model? | Any unit in mind?
    machine:
      names: type | equipment
      about: kind of drying machine | Equipment class
      noun: the kind of machine
      such as: desiccant dryer | carpet blower | condenser | heat mat | puddle pump | wet vac
      say: I need a {}. | The builder said a {}
      with: with a {}
      ask: What kind of machine? | Which sort do you need?
    units:
      names: qty | machines
      about: number of machines | Units hired
      noun: the number of machines
      kind: count
      say: Send {} machines. | I'll take {} units
      with: with {} units
      ask: How many machines? | How many units?
    rooms:
      names: wet_rooms | n_rooms
      about: rooms affected | Number of wet rooms
      noun: the number of rooms
      kind: count
      say: It's in {} rooms. | {} rooms are wet
      with: for {} rooms
      ask: How many rooms? | How many rooms are wet?
    nights:
      names: length | n_nights
      about: nights the machines stay | Hire length in nights
      noun: the number of nights
      kind: count
      say: I'll keep them {} nights. | For {} nights
      with: for {} nights
      ask: How many nights? | How long will you keep them?
    deliver_at:
      names: time | eta
      about: delivery time | When the van arrives
      noun: the delivery time
      kind: time
      say: Deliver at {}. | I'm in at {}
      with: delivered at {}
      ask: What time for delivery? | When will someone be in?
  scenes:
    - |
      U: Pipe burst, {rooms} rooms soaked, <help|please help>! => rooms
      A: What kind of machine?
      U: I don't care, anything that dries! => machine=any
      A: The {unit} is a {machine} and very quick.
      U: Send {units} of those at {deliver_at}. => unit, units, deliver_at
      A: No van at that time.
      U: {deliver_at.2}! => deliver_at.2
    - |
      U: The loss adjuster specified the {unit}, for {nights} nights. => unit, nights
      A: How many?
      U: One per room, and it's {rooms} rooms. => rooms, units={rooms}
      A: We can't supply that number.
      U: <Then|Very well,> {units.2} machines. => units.2
      A: Booked, {:code}.
      U: I'll pass that on.
    - |
      U: fresh plaster, need a {machine} => machine
      A: Six models. The {unit} is most popular.
      U: <loud?|is it noisy>
      A: Like a hairdryer.
      U: no good, babys next door
      A: The {unit.2} whispers.
      U: yep one of them => unit.2, units=1
    - |
      A: Drying desk, {:person}.
      U: {nights} nights, {units} machines, {machine} type. => nights, units, machine
      A: We're out of those after the storm.
      U: <Would|Then would> you have a {machine.2} for me? => machine.2
      A: Yes, two models. Which?
      U: Either. => unit=any
      A: Delivery time?
      U: Also whenever. => deliver_at=any
    - |
      U: How much power does the {unit} use?
      A: About {:decimal} kWh a day.
      U: All right, I'll have it. It's the kitchen and the hall. => unit, rooms=2
      A: Most people keep it {nights} nights.
      U: <I'll do the same|Put me down for that>. => nights
      A: Done.
      U: Fingers crossed.
    - |
      U: I need {units} units at {deliver_at} for {nights} nights. => units, deliver_at, nights
      A: That's {nights} units?
      U: <No|Nope>, {units}. => units
      A: Sorry. I've the {unit} in stock.
      U: Let me check that with my landlord.
      A: Sure.
      U: And take the time off, he may want to be here. => -deliver_at
tableware_hire:
  names: crockery hire | tabletop_rental | HireTableware
  about: Hire plates and cutlery for a function | tableware ranges and delivery days
  open: I haven't nearly enough plates. | Do you hire out crockery?
  slots:
    range:
      names: name | pattern
      about: name of the tableware range | Pattern chosen
      noun: the range
      such as: Willow Lane | Gilt Edge | Nordic Ash | granny's dresser | Riviera Blue | Plain Jane
      say: We'd like {}. | I love the {} range
      with: in the {} range
      ask: Which range? | Is there a pattern you like?
    material:
      names: type | ware
      about: what the plates are made of | Kind of ware
      noun: the material
      such as: bone china | stoneware | enamel | melamine | bamboo | smoked glass
      say: In {}. | We want {} plates
      with: in {}
      ask: What material? | What kind of ware?
    settings:
      names: covers | qty
      about: place settings needed | Number of covers
      noun: the number of settings
      kind: number
      say: We need {} settings. | It's for {} guests
      with: for {} guests
      ask: How many settings? | How many guests?
    deliver:
      names: drop_date | in
      about: day the crates arrive | Delivery date
      noun: the delivery day
      kind: date
      say: Bring it {}. | We need the crates {}
      with: delivered {}
      ask: When should we deliver? | Delivery day?
    fetch:
      names: collect_date | out
      about: day the crates are taken back | Collection date
      noun: the collection day
      kind: date
      say: Take it away {}. | You can fetch it {}
      with: collected {}
      ask: When should we collect? | Collection day?
    dirty:
      names: wash_service | return_unwashed
      about: whether it goes back unwashed | Washing-up service
      noun: the washing-up
      "yes": You can do the washing-up. | We'll send it back dirty.
      "no": We'll wash it ourselves. | It'll come back clean.
      ask: Shall we wash up for you? | Returning it dirty?
  scenes:
    - |
      U: It's my parents' golden wedding, {settings} guests, and I'd like {material}. => settings, material
      A: Four ranges. {range} has a scalloped rim.
      U: <How pretty|Mum would love that>. Deliver it {deliver}. => range, deliver
      A: It's out until after then.
      U: {deliver.2} would just do. => deliver.2
      A: Shall we wash up?
      U: Oh, please. => dirty=true
    - |
      U: {range} x {settings}, collect {fetch} => range, settings, fetch
      A: We can't make up that quantity.
      U: <try|ok> {settings.2} => settings.2
      A: Yes. Delivery?
      U: any day before => deliver=any
      A: Order {:code}.
      U: thx
    - |
      A: What kind of ware?
      U: <It really doesn't matter|Anything>, it's a scout supper. => material=any
      A: {range} is {material} and our cheapest.
      U: What do you charge for breakages?
      A: Full price.
      U: With scouts? Not that one.
      A: {range.2} has breakages included.
      U: Done, and they'll wash it themselves. => range.2, dirty=false
    - |
      U: Anything in {material} for {deliver}? => material, deliver
      A: No, it's all booked.
      U: {material.2} is my second choice. => material.2
      A: We have {range} or {range.2}.
      U: <The last one you said|The second>. => range.2
      A: Collection?
      U: I need to ask the hall.
    - |
      U: Take away {fetch}, bring {deliver}. Pattern's up to you. => fetch, deliver, range=any
      A: How many settings?
      U: We invited {:number} but {settings} are coming. => settings
      A: Returning it dirty?
      U: <Yes|Filthy>. => dirty=true
      A: Booked.
      U: Lovely.
    - |
      U: My friend had {range} at hers. What's it made of?
      A: That one's {material}.
      U: I thought so. I can't copy her, so give me {range.2}. => range.2
      A: We could collect {fetch}.
      U: <Suits me|Fine>. => fetch
      A: And deliver?
      U: Same day, it's only a lunch. => deliver={fetch}
goat_grazing_crew:
  names: goat hire | brush_herds | RentAHerd
  about: Rent a herd of goats to clear scrub | targeted grazing herds for overgrown land
  open: Is it true you rent out goats? | My lot is overgrown and I hear goats help.
  slots:
    herd:
      names: name | outfit
      about: name of the herd | Goat outfit hired
      noun: the herd
      such as: The Munch Bunch | Billy & Co | Hoofed Mowers | chew crew | Nanny State | Ridge Road Browsers
      say: I want {}. | Send over {}
      with: with {}
      ask: Which herd? | Any outfit you've heard of?
    weed:
      names: vegetation | type
      about: kind of growth to clear | Target plant
      noun: the vegetation
      such as: kudzu | poison ivy | blackberry | thistle | buckthorn | dry brush
      say: It's mostly {}. | We're overrun with {}
      with: to clear {}
      ask: What's growing there? | What needs eating?
    goats:
      names: head | qty
      about: number of goats | Herd size
      noun: the number of goats
      kind: count
      say: I'd like {} goats. | Send {} head
      with: with {} goats
      ask: How many goats? | What size herd?
    days:
      names: stay | n_days
      about: days the herd stays | Length of the job
      noun: the number of days
      kind: count
      say: Leave them {} days. | For {} days
      with: for {} days
      ask: How many days? | How long should they stay?
    start:
      names: arrival | from
      about: day the herd arrives | Start date
      noun: the start date
      kind: date
      say: Bring them {}. | Start {}
      with: starting {}
      ask: When should they come? | Start date?
    fence:
      names: fencing | needs_fence
      about: whether temporary fencing is supplied | Fence required
      noun: the fencing
      "yes": You'll have to bring a fence. | It's wide open, so pen them in.
      "no": It's already fenced. | No netting needed.
      ask: Need fencing? | Should we bring a fence?
  scenes:
    - |
      U: <Howdy|Hi>, the {weed} has swallowed my shed. => weed
      A: Three herds eat that. {herd} comes with a guard llama.
      U: Well, I have to see that. {goats} goats, {days} days. => herd, goats, days
      A: When?
      U: {start}. => start
      A: They're kidding then. Literally.
      U: Ha! {start.2}. => start.2
    - |
      U: I follow {herd} online and want them starting {start}. => herd, start
      A: How many goats?
      U: <However many|Any number>, your call. => goats=any
      A: Should we bring a fence?
      U: Yes. => fence=true
      A: Booked as {:code}.
      U: The kids will flip.
    - |
      U: need {weed} gone in {days} days => weed, days
      A: No herd will commit to that length.
      U: <fine|ugh ok> {days.2} days => days.2
      A: {herd} can. They have {goats} goats.
      U: will they eat my roses
      A: First thing.
      U: then i need to think
    - |
      A: Any outfit you've heard of?
      U: A goat's a goat. <Any|Whichever>. => herd=any
      A: {herd} is nearby, mostly on {weed} jobs.
      U: Wait, those are the ones that got loose on the highway. Not them.
      A: {herd.2}, then?
      U: Sure. The lot's already fenced. => herd.2, fence=false
      A: Start date?
      U: No preference. => start=any
    - |
      U: The HOA approved {days} days and {goats} animals. => days, goats
      A: {herd} is available. Reserve?
      U: <Please do|Yes>. => herd
      A: It failed; their trailer isn't set up for that count.
      U: Try {goats.2} animals. => goats.2
      A: That worked.
      U: I'll inform the board.
    - |
      U: We beat the {weed} last year, now it's {weed.2}. => weed.2
      A: {herd} is cheap; {herd.2} is fast.
      U: <Cheap, please|I'll go cheap>, half a dozen goats. => herd, goats=6
      A: For how long?
      U: A day per goat. => days=6
      A: All right.
      U: Do I need to feed them?
two_way_radio_hire:
  names: radio hire | walkie_talkies | RentRadios
  about: Hire walkie-talkies for a crew | two-way radio fleets for short jobs
  open: We need walkie-talkies. | Can I hire radios from you?
  slots:
    handset:
      names: name | model
      about: handset model | Name of the radio
      noun: the handset
      such as: Relay 400 | Foghorn DX | TalkTough Mini | brick 2 | Corvid C7 | Steward Lite
      say: We want the {}. | Quote me the {}
      with: on the {}
      ask: Which handset? | Any model you prefer?
    system:
      names: type | tech
      about: kind of radio system | Radio technology
      noun: the system
      values:
        analogue: The plain old crackly sort. | Old-fashioned FM sets.
        digital: The modern encrypted sort. | DMR sets, please.
        cellular: Ones that use the phone network. | With SIM cards in.
      say: We need {}. | Make them {}
      with: on {}
      ask: What system? | Which kind of radio?
    radios:
      names: qty | handsets
      about: number of radios | Handsets hired
      noun: the number of radios
      kind: count
      say: Send {} radios. | We need {} handsets
      with: with {} radios
      ask: How many radios? | How many handsets?
    earpieces:
      names: headsets | ear_qty
      about: number of earpieces | Earpieces supplied
      noun: the earpieces
      kind: count
      say: Add {} earpieces. | We want {} earpieces
      with: plus {} earpieces
      ask: How many earpieces? | Any earpieces?
    first:
      names: start | from
      about: first day of use | Hire begins
      noun: the first day
      kind: date
      say: We start {}. | Day one is {}
      with: from {}
      ask: First day? | When do you start?
    last:
      names: end | to
      about: last day of use | Hire ends
      noun: the last day
      kind: date
      say: We finish {}. | We're done with them {}
      with: through {}
      ask: Last day? | When do you finish?
  scenes:
    - |
      U: {radios} radios for our marshals, an earpiece with each. => radios, earpieces={radios}
      A: What system?
      U: <No idea what that means, any|Whichever>. => system=any
      A: The {handset} is {system} and waterproof.
      U: Those, from {first} to {last}. => handset, first, last
      A: Booked.
      U: Over and out.
    - |
      U: We had the {handset} before. Same again, <through|until> {last}. => handset, last
      A: Starting?
      U: {first}. => first
      A: The fleet's away on that start date.
      U: We can cope without until {first.2}. => first.2
      A: Confirmed, {:code}.
      U: Roger.
    - |
      A: Which kind of radio?
      U: ones with sim cards, the site is <huge|miles across> => system=cellular
      A: Two models. The {handset} has GPS.
      U: battery life?
      A: Six hours.
      U: too short
      A: The {handset.2} does twenty.
      U: {radios} of those => handset.2, radios
    - |
      U: I need {earpieces} earpieces and {radios} {system} sets. => earpieces, radios, system
      A: No {system} stock at all.
      U: <Then|Go with> {system.2}. => system.2
      A: Any model you prefer?
      U: No. => handset=any
      A: Dates?
      U: Ending {last}. The start's not fixed yet. => last
    - |
      U: What's the range on the {handset}?
      A: Two miles in the open.
      U: Enough. Four for the gate and three for the car park. => handset, radios=7
      A: I can only get five.
      U: <Five it is|I'll take the five>. => radios=5
      A: Earpieces?
      U: Just mine. => earpieces=1
    - |
      U: Radios from {first}, with {earpieces} earpieces. => first, earpieces
      A: I'd recommend the {handset}, with a very loud speaker.
      U: <OK, those|Fine, go with it>. Scrap the earpieces in that case. => handset, -earpieces
      A: Last day {last}?
      U: No, {last.2}. => last.2
      A: Saved.
      U: Many thanks.
office_greenery:
  names: plant rental | interior_planting | LeasePlants
  about: Lease living plants for a workplace | office planting collections with upkeep
  open: Our office looks dead. | We'd like to lease some greenery.
  slots:
    collection:
      names: name | package
      about: name of the planting collection | Package leased
      noun: the collection
      such as: Urban Canopy | Desk Oasis | The Unkillables | lobby jungle | Quiet Green | Kyoto Corner
      say: We'd like {}. | Sign us up for {}
      with: from the {} collection
      ask: Which collection? | Seen a package you like?
    plant:
      names: type | species_group
      about: kind of plant | Plant family wanted
      noun: the kind of plant
      such as: palms | ferns | succulents | trailing ivy | fig trees | bamboo
      say: We like {}. | Mostly {}
      with: with {}
      ask: What kind of plants? | Any favourites?
    light:
      names: exposure | light_level
      about: light in the space | Light level
      noun: the light level
      values:
        low: We're in a windowless basement. | It's gloomy in here.
        medium: We get a bit of daylight. | Neither dark nor sunny.
        bright: It's all glass and sunshine. | Full sun all day.
      say: The light is {}. | It's {} light
      with: for {} light
      ask: How's the light? | How much daylight is there?
    planters:
      names: pots | qty
      about: number of planters | Displays supplied
      noun: the number of planters
      kind: count
      say: We want {} planters. | About {} pots
      with: in {} planters
      ask: How many planters? | How many displays?
    months:
      names: term | lease_months
      about: lease length in months | Contract term
      noun: the term
      kind: count
      say: For {} months. | A {} month lease
      with: for {} months
      ask: How many months? | What term?
    install:
      names: day | install_day
      about: day of installation | When the plants arrive
      noun: the install day
      kind: weekday
      say: Install on {}. | {} is quiet here
      with: installed {}
      ask: Which day to install? | When can we come?
  scenes:
    - |
      U: We're in a windowless basement and morale is <poor|suffering>. => light=low
      A: Two collections survive that. {collection} is mostly {plant}.
      U: Let's do it. {planters} planters, {months} months. => collection, planters, months
      A: Install day?
      U: {install}. => install
      A: The crew's full then.
      U: {install.2}'s fine too. => install.2
    - |
      U: The CEO saw {collection} somewhere and <must have it|now we need it>. => collection
      A: It likes {light} light. How many planters?
      U: One for each of our {planters} floors. => planters
      A: Term?
      U: Doesn't matter. => months=any
      A: I'll send a contract.
      U: To {:email}, please.
    - |
      U: {plant} for {light} light? thats what we want => plant, light
      A: We have no such collection.
      U: ok <any plants|whatever plants>, surprise me => plant=any
      A: {collection}, in concrete pots.
      U: safe for dogs?
      A: Not entirely.
      U: cant then, we have an office dog
    - |
      A: Seen a package you like?
      U: <They all look nice, any|Any of them>. We want {plant}. => collection=any, plant
      A: {collection} has tall ones and {collection.2} small ones.
      U: Small, our ceilings are silly. => collection.2
      A: We're in your area on {install}.
      U: Come then. => install
      A: Great.
      U: Who waters them?
    - |
      U: {months} months of {collection}, {planters} pots. => months, collection, planters
      A: That term was rejected for this package.
      U: <Run it again with|Try> {months.2}. => months.2
      A: Approved. Install day?
      U: Any. => install=any
      A: Lease {:code}.
      U: Perfect.
    - |
      U: Our old supplier's {plant} all died. It's full sun all day here. => light=bright
      A: {collection} thrives in that.
      U: <How much is it|What's it cost>?
      A: £{:amount} a quarter.
      U: We'll trial it for one quarter. => collection, months=3
      A: Planters?
      U: One either side of the door. => planters=2
prop_house:
  names: prop hire | props_store | ReserveProp
  about: Find and reserve a prop from the store | period props for stage and shoots
  open: I'm dressing a set and need a few things. | is this the prop store
  slots:
    prop:
      names: name | catalogue_title
      about: catalogue name of the prop | Item reserved
      noun: the prop
      such as: Admiral's Pride | The Dowager | Old Faithful | big bertha | Widow's Companion | Lot Seventeen
      say: I want the one called {}. | Reserve {}
      with: listed as {}
      ask: Which catalogue item? | Do you know its name?
    object:
      names: type | category
      about: kind of object | Prop category
      noun: the kind of object
      such as: typewriter | throne | steamer trunk | gramophone | chandelier | pram | telescope
      say: I need a {}. | Have you a {} for me?
      with: for a {}
      ask: What kind of object? | What are you looking for?
    era:
      names: period | style
      about: historical period | Era of the prop
      noun: the period
      values:
        victorian: It's set in the 1870s. | Think Dickens.
        deco: It's set in the Jazz Age. | Think Gatsby.
        postwar: It's set in the early fifties. | Just after rationing.
      say: It should be {}. | The look is {}
      with: in {} style
      ask: What period? | When is it set?
    out:
      names: pickup | from
      about: day the prop leaves the store | Pick-up date
      noun: the pick-up day
      kind: date
      say: We'll collect {}. | I need it from {}
      with: from {}
      ask: When will you collect? | From when?
    back:
      names: return_date | until
      about: day the prop comes back | Return date
      noun: the return day
      kind: date
      say: We'll return it {}. | I need it until {}
      with: until {}
      ask: When's it back? | Until when?
    working:
      names: practical | functional
      about: whether it must really work | Practical prop required
      noun: whether it works
      "yes": It has to really work. | The actor uses it, so no dummies.
      "no": A dummy is what I want. | It's only for show.
      ask: Must it work? | Do you need it practical?
  scenes:
    - |
      U: I need a {object}, <think|very> Gatsby. => object, era=deco
      A: We've eight. The one tagged {prop} is brass and in working order.
      U: Divine. Hold it from {out}. => prop, out
      A: Another company has it then.
      U: From {out.2}, and back {back}. => out.2, back
      A: Held.
      U: You angel.
    - |
      U: catalogue says {prop}, i want that until {back} => prop, back
      A: That's a {era} {object}. Collecting when?
      U: <whenever the van's free, any day|any day is fine> => out=any
      A: Must it work?
      U: no => working=false
      A: Docket {:code}.
      U: ta
    - |
      A: What period?
      U: <It doesn't matter|Any>, it's a dream sequence. A {object}, please. => era=any, object
      A: There's {prop}, rather battered.
      U: Will it go up a spiral staircase?
      A: Not a hope.
      U: Then no.
      A: {prop.2} comes apart.
      U: Yes, that. => prop.2
    - |
      U: A {era} {object} that really works. => era, object, working=true
      A: No working ones.
      U: <Then give me a dummy|A dummy, then>, we'll fake it. => working=false
      A: Three of those. Want descriptions?
      U: No, any of them. => prop=any
      A: Dates?
      U: Back {back}, out {out}. => back, out
    - |
      U: What exactly is {prop}? The photo's missing.
      A: A {object}, {era} period.
      U: Ah. I'm after a {object.2}, actually. => object.2
      A: Try {prop.2}.
      U: <I'll show the director|I'll need the designer to see it> first.
      A: It's popular.
      U: Oh, just reserve it. => prop.2
    - |
      U: Please put {prop} aside from {out} until {back}. => prop, out, back
      A: It's promised elsewhere before your return.
      U: We could strike early and return it {back.2}. => back.2
      A: That's fine. Do you need it practical?
      U: <Yes|We do>. => working=true
      A: We'll test it.
      U: Thanks ever so.
orchard_press_loan:
  names: apple press hire | juicing_kit | BorrowPress
  about: Hire a fruit press for the harvest | presses and mills lent by the orchard group
  open: We've more fruit than we can eat. | I heard you lend out presses?
  slots:
    press:
      names: name | kit_name
      about: name of the press | Which press is lent
      noun: the press
      such as: Old Scrumpy | The Squeezer | Pomona 40 | little pip | Windfall One | Great Bramley
      say: We'd like {}. | Can I book {}?
      with: using {}
      ask: Which press? | Do you know which you want?
    action:
      names: type | mechanism
      about: how the press works | Kind of press
      noun: the kind of press
      values:
        screw: The sort you wind down by hand. | One with a handle to turn.
        hydro: The sort that runs off a hosepipe. | One with a water bladder.
        electric: One that plugs in. | I want a motor to do the work.
      say: The {} kind. | Make it {}
      with: of the {} sort
      ask: What kind of press? | Which mechanism?
    kilos:
      names: weight | kg
      about: kilos of fruit | Crop weight
      noun: the weight
      kind: number
      say: We have {} kilos. | About {} kg
      with: for {} kilos
      ask: How much fruit? | How many kilos?
    day:
      names: loan_day | when
      about: day of the loan | Pressing day
      noun: the day
      kind: weekday
      say: We're pressing on {}. | {} if possible
      with: on {}
      ask: Which day? | When are you pressing?
    take:
      names: pickup_time | out_at
      about: time it is picked up | Collection time
      noun: the pick-up time
      kind: time
      say: I'll fetch it at {}. | Pick-up at {}
      with: fetching it at {}
      ask: When will you fetch it? | Pick-up time?
    give_back:
      names: dropoff_time | in_at
      about: time it is dropped back | Return time
      noun: the return time
      kind: time
      say: I'll have it back at {}. | Drop-off at {}
      with: back at {}
      ask: When will you bring it back? | Drop-off time?
  scenes:
    - |
      U: We've {kilos} kilos of apples and bad backs, so I want a motor to do the work. => kilos, action=electric
      A: Just one, {press}. It's on wheels.
      U: <That's ours|We'll have it> for {day}. => press, day
      A: The school has it then.
      U: {day.2}, fetching at {take}. => day.2, take
      A: In the book.
      U: We'll bring you a bottle.
    - |
      U: Can I book {press}? I'd have it back by {give_back}. => press, give_back
      A: And fetching?
      U: <Any time|Whenever the barn's open>. => take=any
      A: Nobody's there at your return time.
      U: {give_back.2}, then. => give_back.2
      A: Good. Day?
      U: {day}. => day
    - |
      A: What kind of press?
      U: <no preference|dont mind>, never done it before => action=any
      A: {press} is the {action} sort, oak framed.
      U: will it fit in a hatchback
      A: No.
      U: then not that one
      A: {press.2} will.
      U: great ill have it => press.2
    - |
      U: I'd like the {action} type on {day}. => action, day
      A: None free.
      U: The pears will keep. <Any day|Whatever day you have>. => day=any
      A: {press} is free {day.2}.
      U: I'll take it then. => press, day.2
      A: Times?
      U: Back at {give_back}, out at {take}. => give_back, take
    - |
      U: Last autumn we did {:number} kilos. This year it's {kilos}. => kilos
      A: Do you know which press you want?
      U: <Whichever's clean|Any>. => press=any
      A: Fetch at {take}?
      U: I'm milking then. {take.2}. => take.2
      A: Right you are.
      U: Ta-ra.
    - |
      U: Is {press} mended yet?
      A: Yes, it has a new basket.
      U: Glad to hear it. I was only <wondering|being nosy>.
      A: Nothing for yourself?
      U: Oh, go on. Something that runs off a hosepipe, {day}. => action=hydro, day
      A: That's {press.2}.
      U: Put my name on it. => press.2
scaffold_tower_hire:
  names: access hire | towers_and_lifts | HireAccessKit
  about: Hire equipment for working at height | access towers and lifts moved between sites
  open: My ladder won't reach. | Need something to get up high safely.
  slots:
    product:
      names: name | model
      about: product name | Access kit chosen
      noun: the model
      such as: SkyStep 6 | Giraffe Duo | UpRight Slim | steeple jack | Loftmaster | Heron HX
      say: I'd like the {}. | Book the {}
      with: with the {}
      ask: Which model? | Any product in mind?
    access:
      names: type | kit_kind
      about: kind of access equipment | Equipment category
      noun: the kind of equipment
      such as: scaffold tower | scissor lift | cherry picker | podium step | stair platform | roof ladder
      say: I need a {}. | A {} should do it
      with: for a {}
      ask: What kind of kit? | What sort of access?
    reach:
      names: height_m | working_height
      about: working height in metres | Height to be reached
      noun: the height
      kind: count
      say: I need to reach {} metres. | It's {} metres up
      with: reaching {} metres
      ask: How high? | What working height?
    weeks:
      names: period | n_weeks
      about: weeks of hire | Hire period
      noun: the number of weeks
      kind: count
      say: For {} weeks. | I'll need it {} weeks
      with: for {} weeks
      ask: How many weeks? | For how long?
    deliver_to:
      names: drop_address | site_in
      about: address it is delivered to | Drop-off site
      noun: the delivery address
      kind: address
      say: Deliver to {}. | Drop it at {}
      with: delivered to {}
      ask: Where do we deliver? | Drop-off address?
    collect_from:
      names: pickup_address | site_out
      about: address it is collected from afterwards | Pick-up site at the end
      noun: the collection address
      kind: address
      say: Collect it from {}. | It'll end up at {}
      with: collected from {}
      ask: Where do we collect? | Where will it be at the end?
  scenes:
    - |
      U: Painting gables, {reach} metres up, need a {access}. => reach, access
      A: Five fit. The {product} is aluminium and goes up in minutes.
      U: <That'll do|Yep>. Drop it at {deliver_to}. => product, deliver_to
      A: And collect?
      U: Same place. => collect_from={deliver_to}
      A: How long?
      U: A fortnight. => weeks=2
    - |
      U: {product} for {weeks} weeks <pls|mate> => product, weeks
      A: Not available for that period.
      U: {weeks.2}? => weeks.2
      A: Yes. Addresses?
      U: youll be collecting from {collect_from}. ill text where it starts => collect_from
      A: OK, {:code}.
      U: nice
    - |
      A: What sort of access?
      U: <Whatever gets me there|Don't mind>. It's {reach} metres. => access=any, reach
      A: The {product} is a {access}, £{:amount} a week.
      U: Do I need a licence for it?
      A: You do.
      U: No use to me.
      A: The {product.2} needs none.
      U: I'll have that. => product.2
    - |
      U: Got a {access} that does {reach} metres? => access, reach
      A: Not at that height.
      U: <Let me remeasure|Hang on>... it's really {reach.2}. => reach.2
      A: Then there are three.
      U: Any of them. => product=any
      A: Deliver where?
      U: {deliver_to}. => deliver_to
    - |
      U: We finish the job at {collect_from} but start at {deliver_to}. => collect_from, deliver_to
      A: Delivering to {collect_from}, then.
      U: No, <fetch it from there|collect from there>. Deliver to {deliver_to}. => collect_from, deliver_to
      A: Sorry. Would the {product} suit? It folds for moving.
      U: Handy. Yes. => product
      A: Weeks?
      U: Depends on the rain.
    - |
      U: Is the {product} a {access}?
      A: It is, reaching {reach} metres.
      U: Good, <book it|I'll hire it> for {weeks} weeks at {deliver_to}. => product, weeks, deliver_to
      A: Booked.
      U: The client's just postponed. Take that address off, I'll use it elsewhere. => -deliver_to
      A: Removed.
      U: Sorry for the bother.
portable_toilet_hire:
  names: portable toilets | loo_hire | OrderWelfareUnits
  about: Hire portable toilets for a site or gathering | temporary washroom units
  open: Bit awkward, but I need to hire toilets. | do you do portable loos
  slots:
    supplier:
      names: name | firm
      about: name of the hire firm | Supplier chosen
      noun: the supplier
      such as: Royal Flush | Loos on the Loose | Privy Council | spend a penny | Field Relief Ltd | Thunderbox Bros
      say: Use {}. | We'd like {}
      with: from {}
      ask: Which supplier? | Any firm you prefer?
    grade:
      names: type | unit_type
      about: kind of unit | Toilet category
      noun: the kind of unit
      values:
        standard: The ordinary plastic cubicle. | The usual builder's box.
        luxury: The posh trailer with mirrors. | Something fit for wedding guests.
        accessible: It must take a wheelchair. | With a ramp and grab rails.
        composting: The sawdust sort. | No chemicals, the eco kind.
      say: We need {} units. | The {} ones
      with: in the {} range
      ask: What kind of unit? | Which grade?
    cubicles:
      names: qty | units
      about: number of cubicles | Units ordered
      noun: the number of cubicles
      kind: count
      say: We need {} cubicles. | Send {}
      with: with {} cubicles
      ask: How many cubicles? | How many units?
    days:
      names: length | n_days
      about: days on site | Hire length
      noun: the number of days
      kind: count
      say: For {} days. | They stay {} days
      with: for {} days
      ask: How many days? | How long on site?
    crowd:
      names: people | headcount
      about: people using them | Expected attendance
      noun: the headcount
      kind: number
      say: We expect {} people. | It's a crowd of {}
      with: for {} people
      ask: How many people? | What's the headcount?
    from_day:
      names: delivery | start
      about: day they are delivered | First day on site
      noun: the delivery day
      kind: date
      say: Bring them {}. | We need them from {}
      with: from {}
      ask: From when? | Delivery day?
  scenes:
    - |
      U: Garden wedding, {crowd} people, and the bride wants the posh trailer with mirrors. => crowd, grade=luxury
      A: Two firms. {supplier} includes hand cream.
      U: <That settles it|Book them>. From {from_day}. => supplier, from_day
      A: They're fully out that day.
      U: They could come {from_day.2} and just sit there. => from_day.2
      A: Confirmed.
      U: What a relief.
    - |
      U: one builders box, {days} days, <any firm|dont care who from> => cubicles=1, grade=standard, days, supplier=any
      A: {supplier} is cheapest.
      U: do they empty it weekly
      A: Yes.
      U: go on then => supplier
      A: From when?
      U: {from_day} => from_day
    - |
      U: The council told us to use {supplier}. We need {cubicles} for {days} days. => supplier, cubicles, days
      A: Which grade?
      U: <It doesn't matter|Any>. => grade=any
      A: They declined that quantity.
      U: Ask for {cubicles.2}. => cubicles.2
      A: Accepted, {:code}.
      U: Thank you.
    - |
      A: Welfare hire, how can I help?
      U: Who has {grade} units for {from_day}? => grade, from_day
      A: Nobody.
      U: <And|Then how about> {grade.2}? => grade.2
      A: {supplier} has {cubicles} left.
      U: They left ours a month last time. No.
      A: {supplier.2} also has some.
      U: Them, please. => supplier.2
    - |
      U: How many would {crowd} people need? That's our crowd. => crowd
      A: I'd say {cubicles}.
      U: <OK, that many|We'll go with that>, for Saturday and Sunday. => cubicles, days=2
      A: {supplier} is local and does {grade} ones.
      U: I'll put it to the committee.
      A: Right.
      U: We meet tomorrow, so speak soon.
    - |
      U: We need one that takes a wheelchair, from {supplier}. => cubicles=1, grade=accessible, supplier
      A: Delivery day?
      U: <Whenever suits them|No preference>. => from_day=any
      A: For how long?
      U: {days} days, while our bathroom's redone. Better have a second one for the builders. => days, cubicles=2
      A: Two it is.
      U: Lovely, thanks.
