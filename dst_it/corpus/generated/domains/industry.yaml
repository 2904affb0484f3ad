# Made-up domains about farms, factories, labs, freight and building sites, model-written. docs/builtin.md describes the format.
field_spray_plan:
  names: crop spraying | agronomy_task | PlanFieldApplication
  about: Plan the spraying of a field | Work order for a crop protection pass.
  open: We've a field wants spraying. | I need to put a job on the sprayer's list
  slots:
    field:
      names: parcel | block
      about: field to be treated | Name of the land parcel
      noun: the field
      such as: Long Meadow | Top Forty | block 7C | Church Piece | river bottom | North Pivot | Hangman's Acre
      say: It's {}. | Send him to {}
      with: on {}
      ask: Which field? | Where's it going on?
    crop:
      names: growing | commodity
      about: crop growing in the field | Current crop.
      noun: the crop
      such as: winter wheat | sugar beet | oilseed rape | soybeans | maize | spring barley | seed potatoes
      say: It's in {} this year. | The crop is {}
      with: over the {}
      ask: What's the crop? | What's growing there?
    product_class:
      names: treatment | chem_type
      about: sort of product applied | Class of agrochemical
      noun: the treatment
      values:
        herbicide: The weeds are taking over. | I need the thistles killed.
        fungicide: There's mildew on the leaves. | We've got blight coming in.
        insecticide: It's crawling with aphids. | Beetles are eating it alive.
        foliar_feed: The plants are pale and hungry. | It needs nutrients through the leaf.
      say: Put on some {}. | It's a {} pass
      with: with {}
      ask: What are you applying? | What's the problem in the crop?
    rate:
      names: l_per_ha | dose
      about: litres of product per hectare | Application rate, L/ha
      noun: the rate
      such as: 1.5 | 0.75 | 4 | 2.25 | 0.33 | three
      say: Go at {} litres a hectare. | Rate is {}
      with: at {} L/ha
      ask: At what rate? | How many litres a hectare?
    hectares:
      names: area | ha
      about: area to treat in hectares | Size of the treated area.
      noun: the area
      kind: decimal
      say: It's {} hectares. | Cover {} ha
      with: across {} hectares
      ask: How many hectares? | What area?
    near_water:
      names: buffer_needed | watercourse
      about: whether the field borders a watercourse | True if a no-spray buffer applies
      noun: the watercourse note
      "yes": There's a brook along the bottom. | It backs on to the river.
      "no": Not a ditch or pond anywhere near. | It's well away from any water.
      ask: Is it next to water? | Does a stream or ditch border it?
  scenes:
    - |
      U: {field} is thick with <docks and nettles|blackgrass>. {hectares} hectares of {crop}, needs doing. => field, product_class=herbicide, hectares, crop
      A: Label rate is {rate}.
      U: <That'll do|Stick to the label>. => rate
    - |
      A: Farm office.
      U: We had {crop.2} in {field} last year but it's {crop} now, and I've found rust on it. => field, crop, product_class=fungicide
      A: Any water nearby?
      U: <Aye|Yep>, the mill stream. => near_water=true
    - |
      U: {product_class} at {rate} on {field} => product_class, rate, field
      A: So {rate} hectares?
      U: no thats the rate. <area is|its> {hectares} ha => rate, hectares
    - |
      U: Do twelve hectares on the near side of the track and eight on the far side. => hectares=20
      A: Start in {field} or {field.2}?
      U: Job's for the first of those. <No ditches there|It's bone dry, no streams>. => field, near_water=false
    - |
      U: Can you spread lime with that rig?
      A: No, liquids only.
      U: Never mind. Greenfly on the {crop}, then, at {rate}. => product_class=insecticide, crop, rate
      A: The agronomist, {:person}, has queried that rate.
      U: <Leave the rate blank|Rub the rate out> till I've rung them. => -rate
    - |
      U: I want to trial the leaf feed somewhere. => product_class=foliar_feed
      A: Which field and crop?
      U: <Any field, any crop|Doesn't matter for either>, so long as it's {hectares} hectares. => field=any, crop=any, hectares
      A: I'll put it on the board.
      U: Champion.
livestock_movement_record:
  names: animal movements | ReportStockMove | herd_transfer
  about: Record farm animals moving between holdings | Statutory livestock movement notice
  open: I've some stock to move. | need to report a movement
  slots:
    species:
      names: animal | stock_type
      about: kind of animal moved | Species.
      noun: the species
      values:
        cattle: They're heifers. | A bunch of bullocks.
        sheep: It's ewes and their lambs. | Just some old rams.
        pigs: They're sows. | A batch of young porkers.
        goats: It's nannies and a billy. | They're my Toggenburg milkers.
      say: They're {}. | I'm moving {}
      with: for {}
      ask: What animals? | Which species?
    head:
      names: qty | n_animals
      about: number of animals | Head count in the consignment
      noun: the head count
      kind: number
      say: There's {} of them. | {} head
      with: totalling {} head
      ask: How many head? | How many animals?
    origin:
      names: from_holding | off
      about: holding the animals leave | Premises of departure.
      noun: the holding they leave
      such as: Beck Side Farm | High Fold | Ty Mawr | the Double R Ranch | Glebe Barn | holding 21/304/0017
      say: They're leaving {}. | They come off {}
      with: from {}
      ask: Where are they now? | Which holding are they leaving?
    destination:
      names: to_holding | onto
      about: holding the animals go to | Receiving premises
      noun: where they're going
      such as: Marsh End | Kirkby mart | Willow Creek Feedlot | the county showground | Nether Hall | holding 08/112/0450
      say: They're going to {}. | Drop them at {}
      with: to {}
      ask: Where are they going? | What's the receiving holding?
    move_date:
      names: when | dep_dt
      about: day of the movement | Date of loading
      noun: the date
      kind: date
      say: We load {}. | They go {}
      with: moving {}
      ask: When do they move? | What date?
    vet_checked:
      names: health_cert | inspected
      about: whether a vet has examined them | True if they have been passed fit.
      noun: the vet check
      "yes": The vet passed them this morning. | They've all had their health inspection.
      "no": No vet has seen them. | They haven't been examined yet.
      ask: Has a vet checked them? | Have they been passed fit?
  scenes:
    - |
      U: {head} <ewes|hoggets> going to {destination} from {origin}, {move_date}. => head, species=sheep, destination, origin, move_date
      A: Vet checked?
      U: <Aye, all done|They are>. => vet_checked=true
    - |
      U: It's twenty cows, each with one calf at foot. => species=cattle, head=40
      A: Forty head. From {origin}, your registered holding?
      U: <That's right|Yes>. And two are lame, so they're stopping home. => origin, head=38
    - |
      U: do i have to report alpacas
      A: No, only cattle, sheep, pigs and goats.
      U: ok just the <sows|boars> then, {move_date}, vet hasnt been => species=pigs, move_date, vet_checked=false
    - |
      A: I have them leaving {destination} for {origin}.
      U: <You've got it backwards|Other way about>, love. => origin, destination
      A: Sorry, swapped. Date?
      U: Depends on the haulier. I'll know tonight.
    - |
      U: I bought these {species} off {:person} years back and now I'm selling up. They'll go to {destination}. => species, destination
      A: That site is under a disease standstill.
      U: Is it now? <Take that off the form|Cross that out> and I'll find another buyer. => -destination
    - |
      U: Moving {head} head {move_date}. => head, move_date
      A: The inspector can only attend {move_date.2}.
      U: <We'll go then instead|Shift it to suit him>. => move_date.2
      A: Your licence number is {:code}.
      U: Grand, ta.
factory_production_order:
  names: production orders | mes_work_order | ReleaseBatch
  about: Schedule a production run in a factory | Releases a work order to the shop floor.
  open: I need a run scheduled. | Got a new works order for you.
  slots:
    article:
      names: item | part_desc
      about: what is to be made | Product to manufacture
      noun: the part
      such as: M8 flange nuts | pump housings | 40 mm hinges | brake discs | shelf brackets | drive shaft couplings
      say: We're making {}. | The order is for {}
      with: of {}
      ask: What are we making? | Which part?
    units:
      names: qty | lot_size
      about: how many pieces to make | Order quantity.
      noun: the quantity
      kind: number
      say: Make {} pieces. | Lot size {}
      with: "{} off"
      ask: How many pieces? | What's the lot size?
    line:
      names: cell | work_ctr
      about: production line that runs it | Work centre
      noun: the line
      such as: line 3 | cell B | the old press | L12 | robot bay | east hall line
      say: Run it on {}. | Give it to {}
      with: on {}
      ask: Which line? | Where should it run?
    finish:
      names: coating | surface
      about: surface treatment of the parts | Finish applied after machining.
      noun: the finish
      values:
        galvanised: Dip them in zinc. | They need a hot zinc coat.
        painted: Spray them in the customer's colour. | Two coats of enamel.
        polished: Buff them to a mirror shine. | They should gleam.
        bare: No treatment at all. | Leave the metal as it comes.
      say: They should be {}. | Finish is {}
      with: supplied {}
      ask: What finish? | Any surface treatment?
    start_day:
      names: release | sched_start
      about: day production begins | Planned start date
      noun: the start date
      kind: date
      say: Start cutting {}. | Begin the run {}
      with: starting {}
      ask: When should it start? | What's the release date?
    due_day:
      names: need_by | sched_end
      about: day the parts must be finished | Due date
      noun: the due date
      kind: date
      say: They're due {}. | It has to be finished by {}
      with: due {}
      ask: When are they due? | By when?
  scenes:
    - |
      U: {units} {article}, {finish}, due {due_day}. <Start|Kick off> {start_day}. => units, article, finish, due_day, start_day
      A: Which line?
      U: <Whichever's idle|Any that's free>. => line=any
    - |
      A: Planning, {:first name} here.
      U: {:company} have just doubled their order. It was 300 {article}. => article, units=600
      A: {line} is quicker, but {line.2} makes less scrap.
      U: <Speed matters more|The quick one>. => line
    - |
      U: {article} on {line}, start {start_day} and finish <same day|that same day> => article, line, start_day, due_day={start_day}
      A: Finish?
      U: theyre going outdoors so zinc dip => finish=galvanised
    - |
      U: Can we get them <anodised|chrome plated>?
      A: Not in house.
      U: Then ship them untreated and the customer can sort it. {units} pieces. => finish=bare, units
      A: That's {units.2} pieces, bare.
      U: Bare, yes, but {units}. => finish=bare, units
    - |
      U: Put {article} on {line} for me. => article, line
      A: Done.
      U: Sorry, I was reading last week's sheet. <Scrap all that|Start again>. It's {article.2}, and I haven't got a line yet. => article.2, -line
    - |
      U: What's running on {line} at the moment?
      A: {article.2}, until {start_day}.
      U: Mine can start there that day, then. <I'll confirm numbers later|Quantity to follow>. => line, start_day
      A: Would {due_day} do for completion?
      U: It would. => due_day
machine_breakdown_call:
  names: maintenance | cmms_request | ReportEquipmentFault
  about: Report a faulty machine on the shop floor | corrective maintenance work request
  open: One of the machines is playing up. | maintenance? got a problem down here
  slots:
    machine:
      names: asset | equip
      about: machine that is faulty | Equipment name.
      noun: the machine
      such as: palletiser | number 2 lathe | shrink wrapper | CNC mill 5 | air compressor | bottle capper | overhead crane
      say: It's the {}. | The {} has a fault
      with: on the {}
      ask: Which machine? | What's broken?
    symptoms:
      names: signs | observed
      about: what is wrong with it | All symptoms noticed
      noun: the symptoms
      multiple: "true"
      values:
        leak: There's oil all over the floor. | Fluid's dripping out of it.
        noise: It's screeching. | There's a horrible grinding sound.
        overheating: It's too hot to touch. | The temperature gauge is in the red.
        vibration: It's shaking itself to bits. | The whole frame judders.
      say: We're getting {}. | Put down {}
      with: showing {}
      ask: What's it doing? | What have you noticed?
    fault_code:
      names: err | hmi_code
      about: error shown on the display | Code from the control panel
      noun: the error code
      such as: E-47 | F0021 | 0x3A | SRVO-062 | Err 9 | AL.16
      say: The screen says {}. | It's throwing {}
      with: with error {}
      ask: Any error code? | What's on the display?
    trade:
      names: craft | send
      about: sort of technician wanted | Trade to dispatch.
      noun: the technician
      values:
        electrician: Send a sparky. | It needs somebody who does wiring.
        mechanic: Send a fitter with spanners. | It needs somebody for the bearings and gears.
        programmer: Get the PLC person. | It needs somebody to look at the control software.
      say: Send the {}. | We need the {}
      with: for the {}
      ask: Who should I send? | Which trade do you need?
    line_stopped:
      names: downtime | prod_halted
      about: whether production has stopped | True if the line is down
      noun: the stoppage
      "yes": We're at a dead stop. | Nothing's coming off the line.
      "no": We're still running. | It's limping along for now.
      ask: Has production stopped? | Is the line down?
    reported_by:
      names: operator | caller
      about: surname of the person reporting | Who raised the request
      noun: my name
      kind: surname
      say: The name's {}. | Put it down as reported by {}
      with: reported by {}
      ask: Who's calling? | Your surname?
  scenes:
    - |
      U: {reported_by} here. The {machine} is <squealing|howling> and dripping oil, and we've had to stop. => reported_by, machine, symptoms=noise+leak, line_stopped=true
      A: I'll send the mechanic, all right?
      U: <Yes, quick as you like|Yes, hurry>. => trade=mechanic
    - |
      A: Maintenance, {:surname} speaking.
      U: {machine} shows {fault_code}, <still running tho|line still going> => machine, fault_code, line_stopped=false
      A: I'll come by after break.
      U: scratch that its just died. everything stopped => line_stopped=true
    - |
      U: We have a leak and vibration on the {machine}. => symptoms=leak+vibration, machine
      A: What colour is the fluid?
      U: Oh. Somebody's spilled their mop bucket. <No leak|Forget the leak>, but it is running very hot as well. => symptoms=vibration+overheating
    - |
      U: What does {fault_code.2} mean? I saw it in the manual.
      A: Guard door open.
      U: OK, not that. Mine says {fault_code}. I think is wiring, please send person for wiring. => fault_code, trade=electrician
      A: Your name?
      U: {reported_by}. My supervisor is {reported_by.2}. => reported_by
    - |
      A: Is this about the {machine} again?
      U: <No, that's behaving|Not this time>. The {machine.2}. => machine.2
      A: Electrician, mechanic or programmer?
      U: Anybody with a pulse. => trade=any
    - |
      U: Log error {fault_code}, name of {reported_by}. => fault_code, reported_by
      A: That code doesn't exist for this model.
      U: I only glimpsed it. <Better leave the code out|Delete it, I may have misread>. => -fault_code
      A: Request {:code} is open.
      U: Ta. Sorry about the noise, it's the radio.
lab_sample_submission:
  names: sample intake | lims_login | SubmitSpecimenForTesting
  about: Send a sample to an analytical lab | Registers a specimen and its tests.
  open: I've got something I'd like analysed. | need to book a sample in
  slots:
    sample_id:
      names: barcode | ref
      about: label on the sample container | Sample identifier
      noun: the sample ID
      kind: code
      say: It's labelled {}. | Sample ID {}
      with: labelled {}
      ask: What's on the label? | Sample ID?
    matrix:
      names: material | sample_type
      about: what the sample consists of | Sample matrix.
      noun: the sample type
      values:
        water: I drew it from our well. | It's a bottle filled at the tap.
        soil: I dug it out of the allotment. | It's a bag of earth.
        food: It's a jar of our chutney. | Some of the sausages we make.
        air: It's what we breathe in the workshop. | A canister of the room's atmosphere.
      say: It's {}. | The matrix is {}
      with: of {}
      ask: What's the sample made of? | What type of sample is it?
    analytes:
      names: tests | panel
      about: substances to test for | Requested determinands
      noun: the tests
      multiple: "true"
      such as: arsenic | nitrate | E. coli | PFAS | total mercury | benzene | pesticide residues
      say: Test it for {}. | I need figures for {}
      with: checking for {}
      ask: What should we test for? | Which analyses?
    storage_c:
      names: hold_temp | keep_at
      about: storage temperature in Celsius | Temperature at which the sample is held.
      noun: the storage temperature
      such as: -80 | 4 | -20 | minus 70 | 2.5 | -196 | 18
      say: Store it at {}. | It must be held at {} degrees
      with: kept at {} °C
      ask: How should it be stored? | At what temperature?
    turnaround:
      names: tat | results_in
      about: how soon results are needed | Turnaround time
      noun: the turnaround
      such as: 48 hours | five working days | two weeks | 24 h | ten days | a month
      say: I need results within {}. | A turnaround of {} is fine
      with: with results in {}
      ask: How soon do you need results? | What turnaround?
    return_leftover:
      names: send_back | retain
      about: whether unused sample goes back to the client | False means the remainder is destroyed
      noun: the return of leftovers
      "yes": I'd like what's left back. | Post me the remainder.
      "no": Bin the rest. | Destroy it when you're done.
      ask: Do you want the remainder back? | Shall we return what's unused?
  scenes:
    - |
      U: {sample_id}, {matrix}, for {analytes} and {analytes.2}. <Hold|Keep> at {storage_c}. => sample_id, matrix, analytes+analytes.2, storage_c
      A: Turnaround?
      U: <No hurry, whenever|Any, it's not urgent>. => turnaround=any
    - |
      U: We've moved to a cottage with its own borehole and what comes out tastes funny. The neighbours had {analytes} in theirs, so please check mine for that. => matrix=water, analytes
      A: We'd normally add {analytes.2}.
      U: <Yes, add it|Better safe than sorry>. => analytes+analytes.2
    - |
      U: How much is a {analytes} test?
      A: {:number} if you can wait {turnaround}, or double for {turnaround.2}.
      U: I'll have it, at the <cheaper|lower> price. => analytes, turnaround
      A: Return the leftovers?
      U: What would I do with them? No. => return_leftover=false
    - |
      A: I've scanned {sample_id.2}, stored at {storage_c}.
      U: temp is right but <thats the box barcode|you scanned the wrong tube>. its {sample_id} => storage_c, sample_id
    - |
      U: Do you take <blood|hair> samples?
      A: No, we aren't a medical lab.
      U: All right. I also have a core of topsoil, and I'll need that back afterwards. => matrix=soil, return_leftover=true
    - |
      U: Run {analytes}, {analytes.2} and {analytes.3}, storage {storage_c}. => analytes+analytes.2+analytes.3, storage_c
      A: There's only enough material for two tests.
      U: <Lose the middle one|Skip the second>. => analytes+analytes.3
      A: And it'll all be used today, so nothing gets stored.
      U: Then you can delete the storage temperature. => -storage_c
centrifuge_booking_run:
  names: centrifuge | spin_protocol | CoreFacilityRun
  about: Set up a run on a shared lab centrifuge | spin parameters and user for the instrument log
  open: I need to spin some tubes down. | Is the big centrifuge free?
  slots:
    g_force:
      names: rcf | xg
      about: force of the spin, in multiples of g | Relative centrifugal force.
      noun: the g-force
      kind: number
      say: Spin at {} g. | RCF {}
      with: at {} x g
      ask: At what force? | What RCF?
    run_time:
      names: dur | spin_for
      about: how long it spins | Length of the run
      noun: the run time
      such as: 10 min | 90 seconds | half an hour | five minutes | 2 h | 45 minutes
      say: Run it for {}. | It needs {}
      with: for {}
      ask: For how long? | What run time?
    chamber_c:
      names: temp | t_set
      about: chamber temperature in Celsius | Temperature during the spin
      noun: the temperature
      such as: 4 | -5 | 21 | minus nine | 37 | -2.5
      say: Chamber at {} degrees. | Hold it at {} C
      with: at {} degrees
      ask: What temperature? | How cold should the chamber be?
    tubes:
      names: n_tubes | load
      about: number of tubes loaded | Tube count, blanks included.
      noun: the tube count
      kind: count
      say: Tube count is {}. | I'm loading {}
      with: with a tube count of {}
      ask: How many tubes? | How many positions will you fill?
    rotor:
      names: head | rotor_type
      about: rotor to be fitted | Rotor style
      noun: the rotor
      values:
        fixed_angle: The one that holds tubes at a slant. | Use the solid rotor with tilted holes.
        swing_bucket: The one where the holders fly out flat. | Use the rotor with hinged cups.
        plate: I'm spinning 96-well trays. | It's microtitre trays, not tubes.
      say: Fit the {} rotor. | I need the {} one
      with: in the {} rotor
      ask: Which rotor? | What rotor should be fitted?
    brake:
      names: decel | use_brake
      about: whether the brake slows the rotor | False lets it coast to a stop.
      noun: the brake
      "yes": Stop it quickly at the end. | Brake on.
      "no": Let it coast down. | It's a gradient, so don't brake.
      ask: Use the brake? | Should it brake at the end?
    lab_head:
      names: pi | group
      about: surname of the group leader who is charged | Principal investigator
      noun: the lab
      kind: surname
      say: I'm in the {} lab. | Bill Professor {}
      with: for the {} group
      ask: Whose lab are you in? | Which group is paying?
  scenes:
    - |
      U: {g_force} g, {run_time}, {chamber_c} degrees, <brake off|no brake> => g_force, run_time, chamber_c, brake=false
      A: How many tubes?
      U: five samples plus a blank to balance => tubes=6
    - |
      U: Hi, I'm new. I was with {lab_head.2} for my master's, but I'm in the {lab_head} lab now. => lab_head
      A: Welcome. The swing bucket rotor is fitted. Is that all right?
      U: <My protocol says slanted tubes|I was told to use the tilted one>, sorry. => rotor=fixed_angle
    - |
      A: Saved protocol 1 is {g_force} g for {run_time}. Protocol 2 is {g_force.2} g for {run_time.2}.
      U: The force from <the first|number 1> and the time from the second. => g_force, run_time.2
      A: Temperature?
      U: <Irrelevant|These samples don't care, any>. => chamber_c=any
    - |
      U: Three tubes at {chamber_c}. => tubes=3, chamber_c
      A: That won't balance in this rotor.
      U: I'll add <one of water|a dummy>. => tubes=4
      A: Also, reaching that temperature will take a while.
      U: Forget the temperature setting. => -chamber_c
    - |
      U: What's the top speed on the plate rotor?
      A: {:number} g.
      U: <Hm, OK|Right>. Not that one, then. Hinged buckets, {run_time}, charge it to {lab_head}. => rotor=swing_bucket, run_time, lab_head
    - |
      U: So it's {g_force.2}, wait, that's the rpm, in g it's {g_force}. => g_force
      A: Brake at the end?
      U: <Yeah|Yes>, it's only a pellet. => brake=true
      A: Running.
      U: Back in five, I need a break.
pallet_freight_quote:
  names: freight | ltl_quote | BookPalletHaulage
  about: Get pallets hauled by road | Less-than-truckload shipment request.
  open: I've got some freight to shift. | looking for a haulage quote
  slots:
    collect_from:
      names: origin | pu_city
      about: city where the goods are collected | Pickup location
      noun: the collection city
      kind: city
      say: Collect in {}. | The goods are sitting in {}
      with: out of {}
      ask: Where are we collecting? | Pickup city?
    deliver_to:
      names: dest | del_city
      about: city where the goods are delivered | Consignee's location.
      noun: the delivery city
      kind: city
      say: It's bound for {}. | Deliver to {}
      with: to {}
      ask: Where's it going? | Delivery city?
    pallets:
      names: skids | plt
      about: number of pallets | Pallet count
      noun: the pallet count
      kind: count
      say: Pallet count is {}. | For pallet spaces I need {}
      with: with a pallet count of {}
      ask: How many pallets? | How many skids?
    weight_kg:
      names: gross | kgs
      about: total weight in kilograms | Gross mass of the shipment
      noun: the weight
      kind: number
      say: It weighs {} kilos. | {} kg all in
      with: weighing {} kg
      ask: What does it weigh? | Total kilos?
    goods:
      names: commodity | contents
      about: what is being shipped | Description of the cargo.
      noun: the goods
      such as: ceramic tiles | flat-pack wardrobes | dog biscuits | used gearboxes | copier paper | empty glass jars
      say: It's {}. | We're shipping {}
      with: loaded with {}
      ask: What are the goods? | What's on the pallets?
    accessorials:
      names: services | special
      about: extra services needed | Accessorial services
      noun: the extra services
      multiple: "true"
      values:
        tail_lift: They've no forklift to get it off the lorry. | The truck has to lower it to the ground itself.
        call_ahead: The driver must ring before turning up. | Phone them an hour out.
        insurance: I want it covered against damage. | We need to be paid out if it's lost.
      say: Add {}. | We'll need {}
      with: with {}
      ask: Any extra services? | Need anything special?
  scenes:
    - |
      U: {collect_from} to {deliver_to}, {goods}, {weight_kg} kg. => collect_from, deliver_to, goods, weight_kg
      A: How many pallets?
      U: <Half a dozen|Six>. => pallets=6
    - |
      A: {:company} freight desk, at our {:city} depot.
      U: My customer in {deliver_to} wants their {goods}, and it's all in our shed in {collect_from}. => deliver_to, goods, collect_from
      A: Do they have a forklift?
      U: No, so <it'll need lowering off the back|you'll have to bring the lifting platform>. And have the driver phone first. => accessorials=tail_lift+call_ahead
    - |
      U: four pallets, 250 kilos each => pallets=4, weight_kg=1000
      A: That's {:number}, or a little more with insurance.
      U: <with|insured pls> => accessorials=insurance
      A: It doesn't cover used goods.
      U: useless then, take it off => -accessorials
    - |
      U: Do you go as far as {deliver_to.2}? Only asking for next year.
      A: We do.
      U: <Handy|Good>. This load's for {deliver_to}. We've stock in several cities, so collect from whichever you like. => deliver_to, collect_from=any
    - |
      A: Your last shipment was {goods} from {collect_from} to {deliver_to}.
      U: They've rejected it, so I need the same goods <brought back the other way|sent in reverse>. => goods, collect_from={deliver_to}, deliver_to={collect_from}
      A: Weight?
      U: I'll have to get it on the scales.
    - |
      U: Pallets, {pallets}. Weight, {weight_kg}. And can you store them for a month? => pallets, weight_kg
      A: We don't do storage. I have {weight_kg.2} kg, correct?
      U: <No|Not quite>, {weight_kg}. => weight_kg
reefer_container_booking:
  names: reefer booking | ocean_cold_chain | BookRefrigeratedContainer
  about: Book a refrigerated sea container | temperature-controlled ocean freight
  open: I need to ship something cold by sea. | We'd like to book a reefer.
  slots:
    cargo:
      names: commodity | product
      about: perishable goods in the container | Cargo description.
      noun: the cargo
      such as: frozen prawns | table grapes | butter | avocados | vaccine vials | beef quarters | blueberries
      say: The cargo is {}. | We export {}
      with: full of {}
      ask: What's the cargo? | What are you shipping?
    set_point:
      names: carry_temp | degc
      about: carriage temperature in Celsius | Reefer set point, may be below zero
      noun: the set point
      such as: -18 | -0.5 | +5.5 | -25 | 13.3 | minus 30 | -1.4
      say: Carry it at {} degrees. | Set point {}
      with: at {} °C
      ask: At what temperature? | What's the set point?
    box_size:
      names: equipment | ctr_type
      about: size of the container | Container length
      noun: the container size
      values:
        20ft: The short box is enough. | A single TEU.
        40ft: The standard long box. | A forty-footer.
        45ft: The very longest you have. | A forty-five footer.
      say: We need a {}. | Make it the {} unit
      with: in a {} box
      ask: What size of container? | Which box length?
    export_country:
      names: pol_country | from
      about: country the container leaves | Country of loading.
      noun: the country of origin
      kind: country
      say: It ships from {}. | We load in {}
      with: out of {}
      ask: From which country? | Where is it loaded?
    import_country:
      names: pod_country | to
      about: country the container goes to | Country of discharge
      noun: the destination country
      kind: country
      say: The buyer is in {}. | It discharges in {}
      with: bound for {}
      ask: To which country? | Where is it discharged?
    shipper:
      names: exporter | consignor
      about: company sending the goods | Shipper on the bill of lading
      noun: the shipper
      kind: company
      say: The shipper is {}. | {} is sending it
      with: shipped by {}
      ask: Who is the shipper? | Who's sending it?
    consignee:
      names: receiver | cnee
      about: company receiving the goods | Consignee on the bill of lading.
      noun: the consignee
      kind: company
      say: Consign it to {}. | The receiver is {}
      with: consigned to {}
      ask: Who is the consignee? | Who receives it?
  scenes:
    - |
      U: Dear sirs, we are {shipper} and wish to send {cargo} to our esteemed client {consignee} in {import_country}. => shipper, cargo, consignee, import_country
      A: Gladly. At what temperature?
      U: <Kindly maintain|Strictly> {set_point}. => set_point
    - |
      U: 1x{box_size} {cargo}, {export_country} to {import_country}, {set_point}C => box_size, cargo, export_country, import_country, set_point
      A: That size is scarce this month.
      U: <any size then|ill take whatever size u have> => box_size=any
    - |
      A: The draft shows {consignee} as shipper and {shipper} as consignee.
      U: <That's reversed|Swap them>, please, or customs will have a fit. => shipper, consignee
    - |
      U: Our last load went at {set_point.2} and arrived ruined. What do you advise for this lot of {cargo}? => cargo
      A: Our specialist says {set_point}.
      U: <We'll go with that|Fine, use it>. The shortest box will do. => set_point, box_size=20ft
    - |
      U: It's from {shipper} to ourselves, same company at both ends, loading in {export_country}. => shipper, consignee={shipper}, export_country
      A: Going to {import_country}, as usual?
      U: <Not this time|No>. {import_country.2}. => import_country.2
    - |
      U: Have you got 10ft reefers?
      A: Only 20, 40 and 45.
      U: Forty, then, for {consignee} to receive. => box_size=40ft, consignee
      A: They're on credit hold with us.
      U: News to me. <Remove them for now|Leave the consignee empty> while I make some calls. => -consignee
ready_mix_concrete_order:
  names: concrete | readymix_dispatch | OrderConcretePour
  about: Order ready-mixed concrete for a building site | Batch plant delivery ticket
  open: I need some concrete. | is that the batching plant?
  slots:
    volume_m3:
      names: cubes | qty
      about: volume in cubic metres | Quantity ordered, m³.
      noun: the volume
      kind: decimal
      say: I need {} cubic metres. | Send {} cube
      with: "{} cubic metres of it"
      ask: How many cubic metres? | How much do you need?
    grade:
      names: mix | strength_class
      about: strength class, from C15 (weakest) to C40 (strongest) | Concrete grade
      noun: the grade
      values:
        C15: Your weakest mix will do. | Fifteen newton.
        C25: The middle strength. | Twenty-five newton.
        C40: The strongest you batch. | Forty newton.
      say: Make it {}. | The engineer specified {}
      with: in {}
      ask: What grade? | Which strength?
    site:
      names: deliver_to | addr
      about: street address of the site | Where the truck goes.
      noun: the site address
      kind: address
      say: The site's at {}. | Bring it to {}
      with: to {}
      ask: Where's the site? | Delivery address?
    pour_day:
      names: date | del_day
      about: day of the pour | Delivery date
      noun: the pour day
      kind: date
      say: We're pouring {}. | I want it {}
      with: for {}
      ask: Which day's the pour? | When do you want it?
    first_truck:
      names: on_site_at | eta
      about: time the first truck arrives | Requested arrival time
      noun: the arrival time
      kind: time
      say: First wagon at {}. | Be here for {}
      with: arriving {}
      ask: What time on site? | When should the first truck arrive?
    admixtures:
      names: additives | admix
      about: things added to the mix | List of admixtures.
      noun: the additives
      multiple: "true"
      such as: fibres | retarder | waterproofer | air entrainer | black pigment | superplasticiser
      say: Put {} in it. | It needs {}
      with: with {} mixed in
      ask: Any additives? | Anything in the mix?
    pump:
      names: needs_pump | boom
      about: whether a concrete pump is needed | True if the truck can't discharge directly
      noun: the pump
      "yes": It has to go over the house, so send the boom. | We'll need it pumped.
      "no": He can back right up and chute it. | We'll barrow it ourselves.
      ask: Do you need a pump? | Shall I book the pump too?
  scenes:
    - |
      U: <Alright mate|Morning>, {volume_m3} cube of {grade} to {site}, {pour_day}. => volume_m3, grade, site, pour_day
      A: I can do {first_truck} or {first_truck.2}.
      U: <First one|The first>. No pump, we've got barrows. => first_truck, pump=false
    - |
      U: It's two slabs, three cubic metres each. => volume_m3=6
      A: People usually order a bit over.
      U: <Add one for luck|One extra, then>. => volume_m3=7
      A: What grade?
      U: It's only for a shed, any grade. => grade=any
    - |
      U: strongest mix w {admixtures} and {admixtures.2} => grade=C40, admixtures+admixtures.2
      A: We're out of {admixtures.2}. I have {admixtures.3}.
      U: <no just go without|nah, only the first then> => admixtures
    - |
      A: Is it for {site}, like your account says?
      U: That's our office, you'd fill the car park! <The job's at|Go to> {site.2}. => site.2
      A: Can the truck get close?
      U: Not a chance, it'll have to be pumped. => pump=true
    - |
      U: Book me {pour_day} at {first_truck}. => pour_day, first_truck
      A: Booked. Has the inspector passed your steel?
      U: Ah. No. <Take the day and time off|Cancel the date and the time> until he's been. => -pour_day, -first_truck
    - |
      U: What do you charge for C40 with {admixtures}?
      A: {:number} a cube. Plain C25 is a good deal less.
      U: The cheaper one, then, <about|say> {volume_m3} cubic metres. => grade=C25, volume_m3
      A: Ticket {:code}.
      U: Lovely, catch you tomorrow.
site_work_permit:
  names: permit to work | ptw | IssueSitePermit
  about: Get a permit for hazardous work on a building site | Safety authorisation for one task.
  open: I need a permit before my lads can start. | who signs off dangerous jobs round here
  slots:
    hazard:
      names: permit_type | work_class
      about: sort of hazardous work | Permit category
      noun: the permit type
      values:
        hot_work: We'll be welding. | There's torch cutting and sparks.
        confined_space: Someone has to go down the manhole. | We're climbing inside the tank.
        excavation: We're digging a trench. | The digger's breaking ground.
        roof_access: We need to get up on top of the building. | We'll be out on the slates.
      say: It's for {}. | I need the {} permit
      with: for {}
      ask: What sort of work is it? | Which permit do you need?
    location:
      names: where | work_area
      about: place on the site | Area covered by the permit.
      noun: the location
      such as: block C | east stair core | grid line F7 | loading bay | plot 14 | plant compound
      say: We're working at {}. | The location is {}
      with: at {}
      ask: Whereabouts on site? | Which area?
    contractor:
      names: firm | subbie
      about: company doing the work | Subcontractor's name
      noun: the contractor
      kind: company
      say: We're with {}. | {} are doing the job
      with: by {}
      ask: Which firm are you with? | Who's the contractor?
    crew:
      names: workers | gang_size
      about: number of people covered | Size of the work party
      noun: the crew size
      kind: count
      say: It's a crew of {}. | Put {} on the permit
      with: for a crew of {}
      ask: How many in the crew? | How many people?
    valid_from:
      names: opens | t0
      about: time the permit takes effect | Start of validity.
      noun: the start time
      kind: time
      say: We start at {}. | Open it from {}
      with: from {}
      ask: From what time? | When do you start?
    valid_to:
      names: closes | t1
      about: time the permit runs out | End of validity
      noun: the end time
      kind: time
      say: We'll be done by {}. | Let it run to {}
      with: until {}
      ask: Until what time? | When will you be finished?
    briefed:
      names: toolbox_talk | rams_read
      about: whether the crew has had the safety briefing | True once everyone is briefed
      noun: the briefing
      "yes": They all sat through the toolbox talk. | Everyone's signed the method statement.
      "no": They haven't had the talk yet. | Nobody's been briefed.
      ask: Has the crew been briefed? | Have they had the toolbox talk?
  scenes:
    - |
      U: {contractor}. Me and <my apprentice|one other> are welding at {location}, {valid_from} to {valid_to}. => contractor, crew=2, hazard=hot_work, location, valid_from, valid_to
      A: Both briefed?
      U: <First thing, yeah|We are>. => briefed=true
    - |
      A: Site office. {:person}, safety manager.
      U: We finished the trench at {location.2} yesterday. Today somebody must crawl into the sewer at {location}. => hazard=confined_space, location
      A: That takes at least three people.
      U: <Three it is|OK, I put that many>. => crew=3
    - |
      U: do i need a permit for painting
      A: No.
      U: <sweet|ok>. but we are going up on the roof after, till {valid_to} => hazard=roof_access, valid_to
      A: Had the toolbox talk?
      U: whats that? so no => briefed=false
    - |
      U: Crew of five from {contractor}, starting {valid_from}. => crew=5, contractor, valid_from
      A: Two of them have expired cards.
      U: <Send those two home|They're off the job, then>. => crew=3
      A: And I can't sign until {valid_from.2}.
      U: We'll start then, I suppose. => valid_from.2
    - |
      A: Reading back. {hazard}, {location}, ending {valid_to}.
      U: Type and place are <right|spot on>. Ending's {valid_to.2}. => hazard, location, valid_to.2
    - |
      U: We're digging for drains, and {contractor} will do it. => hazard=excavation, contractor
      A: Their insurance has lapsed.
      U: <Strike them off it|Take their name off>, I'll get another firm. => -contractor
      A: Start time?
      U: Any time that suits you. => valid_from=any
incoming_parts_inspection:
  names: quality check | qc_record | LogInspectionResult
  about: Record the inspection of a delivered batch | goods-in quality control report
  open: I've got an inspection to write up. | logging QC results
  slots:
    lot:
      names: batch_no | lot_id
      about: batch that was inspected | Lot number on the delivery.
      noun: the lot number
      kind: code
      say: It's lot {}. | The batch is marked {}
      with: for lot {}
      ask: Which lot? | What's the batch number?
    checked:
      names: sample_n | inspected_qty
      about: number of pieces examined | Sample size
      noun: the sample size
      kind: number
      say: I checked {} pieces. | Sample size was {}
      with: on a sample of {}
      ask: How many did you check? | Sample size?
    failed:
      names: rejects | nok
      about: number of pieces found bad | Count of nonconforming parts
      noun: the reject count
      kind: count
      say: "{} failed. | The reject count is {}"
      with: with {} rejected
      ask: How many failed? | How many were bad?
    deviation_mm:
      names: worst_dev | delta
      about: largest error from the drawing, in mm | Worst measured deviation. Negative means undersize.
      noun: the deviation
      such as: -0.04 | +0.12 | -1.5 | 0.008 | -0.35 | +2.1
      say: The worst was out by {} mm. | Deviation {}
      with: off by {} mm
      ask: What was the worst deviation? | How far out were they?
    defects:
      names: findings | flaw_types
      about: flaws that were seen | Defect types found
      noun: the defects
      multiple: "true"
      such as: burrs | porosity | hairline cracks | rust spots | crossed threads | flaking plating | warping
      say: I found {}. | They've got {}
      with: showing {}
      ask: What defects did you see? | What was wrong with them?
    disposition:
      names: verdict | action
      about: what happens to the batch | Usage decision.
      noun: the decision
      values:
        accept: They're good enough, book them in. | Release the lot to stores.
        rework: We can fix them up here. | Have the shop put them right.
        return: Send them back to the supplier. | They're going back where they came from.
        scrap: Throw the lot in the skip. | They're only fit for melting down.
      say: My decision is {}. | Mark it {}
      with: marked {}
      ask: What do we do with the batch? | What's your decision?
  scenes:
    - |
      U: Lot {lot}, {failed} bad out of {checked}, <mostly|all> {defects}. => lot, failed, checked, defects
      A: Decision?
      U: Back on the lorry to whoever made them. => disposition=return
    - |
      U: checked {checked}, <none failed|not one bad>, book em in => checked, failed=0, disposition=accept
      A: Recorded.
      U: hold on found two duds at the bottom of the box, worst is {deviation_mm} => failed=2, deviation_mm
    - |
      A: The gauge sent a worst reading of {deviation_mm}. Use it?
      U: <Yes|Go ahead>. => deviation_mm
      A: That gauge is overdue for calibration, I now see.
      U: Then the figure's worthless. <Delete it|Take it out>. => -deviation_mm
    - |
      U: The previous batch, {lot.2}, was perfect, which makes it odd that {lot} has {defects} and {defects.2}. => lot, defects+defects.2
      A: Any {defects.3}?
      U: <None|No, none of that>.
      A: Rework or scrap?
      U: Either, it costs about the same. => disposition=any
    - |
      U: Three failed on size and four on finish, all different parts. => failed=7
      A: So seven were inspected?
      U: <Seven failed|No, that's the rejects>. I inspected {checked}. => failed=7, checked
    - |
      U: Put {defects} and {defects.2}, and we'll sort them out in our own shop. => defects+defects.2, disposition=rework
      A: {:person} looked and says the first is just dirt.
      U: <Fair enough, remove it|So it is. Only the other, then>. => defects.2
      A: Saved.
      U: Great, I'll return the gauge on my way out.
grain_store_intake:
  names: weighbridge | grain_ticket | RecordHarvestDelivery
  about: Book a load of grain into the co-op store | Weighbridge ticket for one harvest delivery.
  open: I've a trailer on the bridge. | Load coming in for the store.
  slots:
    grower:
      names: member | supplier_nm
      about: farmer whose grain it is | Co-op member credited with the load
      noun: the grower
      kind: person
      say: It belongs to {}. | Credit it to {}
      with: grown by {}
      ask: Whose grain is it? | Which member?
    grain:
      names: commodity | crop
      about: type of grain | Commodity delivered.
      noun: the grain
      values:
        wheat: It's the usual stuff for white bread flour. | This lot's durum, for pasta.
        barley: It's for the maltings. | It's the brewers' crop, Maris Otter.
        oats: It's going for porridge. | It's what they roll for flapjacks.
        maize: It's corn off the cob. | A load of yellow corn.
      say: It's {}. | I've brought {}
      with: of {}
      ask: What's on board? | Which grain?
    tonnes:
      names: net_wt | t
      about: net weight in tonnes | Weight of the load without the vehicle
      noun: the weight
      kind: decimal
      say: It's {} tonnes net. | The load is {} t
      with: weighing {} tonnes
      ask: What's the net weight? | How many tonnes?
    moisture:
      names: mc | h2o_pct
      about: moisture content in percent | Moisture reading.
      noun: the moisture
      such as: 14.5 | 17 | 12.8 | nineteen | 15.2 | 21.4
      say: Moisture's {} percent. | The meter read {}
      with: at {}% moisture
      ask: What's the moisture? | How wet is it?
    harvest_year:
      names: season | crop_yr
      about: year in which it was harvested | Crop year
      noun: the harvest year
      such as: 2026 | 2025 | 2027 | 2024 | 2023 | 2028
      say: It's the {} harvest. | We cut it in {}
      with: from the {} harvest
      ask: Which harvest is it from? | What crop year?
    organic:
      names: bio | certified_org
      about: whether the load is certified organic | True keeps it in the organic bins
      noun: the organic status
      "yes": We're certified, it's never seen a spray. | It has to go in the organic bin.
      "no": It's conventional. | We used the usual chemicals on it.
      ask: Is it organic? | Does it have organic certification?
  scenes:
    - |
      U: I'm {:first name}, just the driver. It's {grain} for {grower}, {tonnes} tonnes. => grain, grower, tonnes
      A: My probe says {moisture} percent. Agreed?
      U: <If that's what it says|Agreed>. => moisture
    - |
      A: You weigh 30 tonnes full and 12 empty.
      U: So put down the difference. It's <malting stuff|for the brewery's malt>, conventional. => tonnes=18, grain=barley, organic=false
    - |
      U: {harvest_year} crop, {moisture} moisture, organic => harvest_year, moisture, organic=true
      A: Your certificate only starts the season after.
      U: <ah. ordinary then|right, not organic> => organic=false
    - |
      U: Are you taking <linseed|field beans> this year?
      A: No, only the four cereals.
      U: I'll fetch the porridge crop instead. Name's {grower}, been a member since {:year}. => grain=oats, grower
    - |
      U: Put it to {grower}, and my meter gave {moisture}. => grower, moisture
      A: We charge for drying on your figure or ours, whichever is higher.
      U: In that case <forget I gave you a reading|scrub my reading>. => -moisture
      A: Done. That's for {grower.2}?
      U: No, that's next door. {grower}. => grower
    - |
      A: Which harvest is this?
      U: {tonnes} tonnes. => tonnes
      A: And the year?
      U: <Sorry, can't hear over the engine|What? Oh>. {harvest_year}. => harvest_year
      A: Tip in pit {:count}, please.
      U: Righto.
