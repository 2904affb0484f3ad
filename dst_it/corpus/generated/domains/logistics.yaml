# Made-up domains about finding and booking carriers and crews, model-written. docs/builtin.md describes the format.
rush_courier_board:
  names: same-day couriers | rush_jobs | DispatchCourier
  about: Find a courier for an urgent run across town | same-day dispatch board
  open: I need something across town today. | got a rush job
  slots:
    courier:
      names: name | carrier
      about: name of the courier firm | Who takes the job
      noun: the courier
      such as: Quicksilver Dispatch | Pedal Post | Zip & Sign | hot foot | Greyhound Errands | A2B Express
      say: Give it to {}. | I want {}
      with: by {}
      ask: Which courier? | Any firm you prefer?
    vehicle:
      names: type | transport
      about: kind of vehicle | What carries the item
      noun: the vehicle
      values:
        pushbike: Someone pedalling. | A cyclist is fine.
        motorbike: Two wheels and an engine. | A rider on something fast and petrol.
        van: It needs four wheels and a load bay. | It's bulky, so a Transit.
      say: Send a {}. | By {}
      with: by {}
      ask: What vehicle? | What should carry it?
    origin:
      names: from | pickup
      about: address it is collected from | Pick-up point
      noun: the pick-up address
      kind: address
      say: Collect from {}. | It's sitting at {}
      with: from {}
      ask: Where from? | Pick-up address?
    destination:
      names: to | dropoff
      about: address it is taken to | Drop-off point
      noun: the drop-off address
      kind: address
      say: Take it to {}. | It's going to {}
      with: to {}
      ask: Where to? | Drop-off address?
    ready_at:
      names: collect_after | ready
      about: earliest collection time | When the item is ready
      noun: the ready time
      kind: time
      say: It's ready at {}. | Collect after {}
      with: ready at {}
      ask: When is it ready? | Earliest pick-up?
    due_by:
      names: deliver_by | deadline
      about: latest delivery time | When it must arrive
      noun: the deadline
      kind: time
      say: It must be there by {}. | They need it before {}
      with: there by {}
      ask: When must it arrive? | Deadline?
  scenes:
    - |
      U: Contracts have to reach {destination} by {due_by}. => destination, due_by
      A: From where?
      U: {origin}. => origin
      A: Five firms are near. {courier} has a {vehicle} two streets away.
      U: <Send them|Go, go>. => courier
      A: When is it ready?
      U: Any time, it's on reception. => ready_at=any
    - |
      U: {courier} pls, collect after {ready_at} from {origin} => courier, ready_at, origin
      A: They rejected that pick-up time.
      U: {ready_at.2}<?| then> => ready_at.2
      A: Accepted. Where to?
      U: waiting for the address
      A: Job {:code} is on hold.
      U: here it is, {destination} => destination
    - |
      A: What should carry it?
      U: <Doesn't matter|Anything>, it's one key. => vehicle=any
      A: {courier} is £{:amount}.
      U: For a key? No.
      A: {courier.2} is half that.
      U: Do they get a signature?
      A: Always.
      U: Fine, them, to {destination}. => courier.2, destination
    - |
      U: To {destination} from {origin}, by {vehicle}, there by {due_by}. => destination, origin, vehicle, due_by
      A: Nobody can make that.
      U: I rang them; they'll accept {due_by.2}. => due_by.2
      A: Now two can.
      U: <Either|Whichever's nearer, I don't mind>. => courier=any
      A: Dispatching.
      U: Phew.
    - |
      U: It's bulky, so a Transit or similar, leaving {origin}. => vehicle=van, origin
      A: Going to {origin}, got it.
      U: <No|No no>, FROM there. Going to {destination}. => origin, destination
      A: Sorry. {courier} is free. Deadline?
      U: There isn't one, any time. And yes, use them. => due_by=any, courier
      A: Booked.
      U: Thanks.
    - |
      U: Does {courier} carry cakes?
      A: No, but {courier.2} does.
      U: Book the cake people. It's out of the oven and boxed at {ready_at}. => courier.2, ready_at
      A: Addresses?
      U: From {origin} to {destination}. Wait, <swap those|other way round>. => origin={destination}, destination={origin}
      A: Swapped.
      U: Tell them to keep it level.
agency_shift_finder:
  names: temp shifts | casual_work | ClaimShift
  about: Find and claim a temporary shift | agency shifts at local depots
  open: Any work going this week? | hi looking to pick up a shift
  slots:
    site:
      names: name | employer
      about: name of the workplace | Depot offering the shift
      noun: the workplace
      such as: Northgate Parcels | Fresco Cold Store | Big Box DC | hallam bottling | Orchard Packhouse | Riverside Returns
      say: I want to work at {}. | Put me at {}
      with: at {}
      ask: Which site? | Any workplace you prefer?
    role:
      names: type | job
      about: kind of work | Shift role
      noun: the role
      such as: picking | packing | loading | stocktaking | goods in | sorting
      say: I'd like {}. | I do {}
      with: doing {}
      ask: What kind of work? | Which role?
    day:
      names: shift_day | on
      about: day of the shift | Weekday worked
      noun: the day
      kind: weekday
      say: I'm free {}. | Give me {}
      with: on {}
      ask: Which day? | When can you work?
    clock_in:
      names: earliest_start | from
      about: earliest the worker can start | No start before this
      noun: the earliest start
      kind: time
      say: I can start from {}. | Nothing before {}
      with: starting after {}
      ask: Earliest start? | How early can you be there?
    clock_out:
      names: latest_finish | until
      about: latest the worker can finish | No finish after this
      noun: the latest finish
      kind: time
      say: I must be off by {}. | I can stay until {}
      with: finishing by {}
      ask: Latest finish? | How late can you stay?
    lifting:
      names: heavy_ok | can_lift
      about: whether heavy lifting is acceptable | Worker can lift heavy loads
      noun: the lifting
      "yes": Heavy stuff is no problem. | I can lift all day.
      "no": Light duties only. | My back won't take heavy loads.
      ask: Can you do heavy lifting? | OK with heavy loads?
  scenes:
    - |
      U: any {role} on {day}? gotta be off by {clock_out} for the kids => role, day, clock_out
      A: Seven shifts. {site} pays weekly and has a canteen.
      U: <ill take it|yes pls> => site
      A: Someone just claimed it.
      U: same place {day.2}? => site, day.2
      A: Yours.
      U: ta
    - |
      U: I'd like to go back to {site}, nothing before {clock_in}. => site, clock_in
      A: Which role?
      U: <I'll do anything|Whatever they need>. => role=any
      A: Can you do heavy lifting?
      U: Not since my operation. => lifting=false
      A: They have {day}.
      U: That's good. => day
    - |
      A: Any workplace you prefer?
      U: <Anywhere|Don't care>, rent's due. => site=any
      A: {site} needs {role} from {clock_in}.
      U: Is that the freezing one?
      A: Minus twenty.
      U: OK, not there.
      A: {site.2} is heated.
      U: Claim that. => site.2
    - |
      U: I am student, I can work until {clock_out}, beginning {clock_in}, on {day}. => clock_out, clock_in, day
      A: No shifts fit.
      U: I can <miss my lecture|change my plan> and begin {clock_in.2}. => clock_in.2
      A: Then {site} has one, with heavy loads.
      U: What is the pay?
      A: £{:decimal} an hour.
      U: I accept, and I am strong. => site, lifting=true
    - |
      U: Sick of {role}. Got any {role.2}? => role.2
      A: Which day?
      U: <Any|Any day>, any finish. => day=any, clock_out=any
      A: {site} or {site.2}. The first is nearer.
      U: Nearer. => site
      A: Shift {:code}.
      U: Cheers boss.
    - |
      U: What's {site} like? My mate's there.
      A: Busy, mostly {role}.
      U: <I'll give it a miss|Not for me>. What else is on {day}? => day
      A: Latest finish?
      U: {clock_out}. Hang on, forget the day, I might have an interview. => clock_out, -day
      A: No problem.
      U: I'll message later.
rubble_grab_lorry:
  names: grab hire | muck_away | BookGrabLorry
  about: Find a licensed carrier to lift a heap of waste | grab lorry collections
  open: There's a great heap on my drive that has to go. | need a muck away
  slots:
    haulier:
      names: name | carrier
      about: name of the waste carrier | Haulier booked
      noun: the carrier
      such as: Grab & Go | Muckshift Ltd | O'Dowd Haulage | heap seekers | Clamshell Clearance | T. Singh Aggregates
      say: Use {}. | I want {} to take it
      with: with {}
      ask: Which carrier? | Any firm in mind?
    waste:
      names: type | material
      about: kind of waste | What the heap is
      noun: the waste
      such as: clay | broken concrete | topsoil | old tarmac | brick rubble | tree stumps
      say: It's all {}. | A pile of {}
      with: for {}
      ask: What's in the heap? | What material?
    loads:
      names: qty | trips
      about: lorry loads | Number of loads
      noun: the number of loads
      kind: count
      say: It's about {} loads. | Book {} loads
      with: for {} loads
      ask: How many loads? | How many trips?
    reach:
      names: distance_m | arm_reach
      about: metres from the road to the heap | Reach needed
      noun: the reach
      kind: count
      say: It's {} metres from the kerb. | The arm must reach {} metres
      with: sitting {} metres in
      ask: How far from the road? | What reach?
    day:
      names: date | collection
      about: day of collection | When the lorry comes
      noun: the day
      kind: date
      say: Come {}. | I want it gone {}
      with: for {}
      ask: Which day? | When should they come?
    note:
      names: transfer_note | paperwork
      about: whether a printed waste note is wanted | Paper transfer note
      noun: the waste note
      "yes": I need the note on paper. | Leave me a printed ticket.
      "no": No paper needed. | Don't bother printing anything.
      ask: Want a printed waste note? | Need paperwork left?
  scenes:
    - |
      U: Dug out a basement, {loads} loads of {waste}. => loads, waste
      A: Three carriers. {haulier} runs eight-wheelers and recycles most of it.
      U: <Get them in|Have them come> {day}. => haulier, day
      A: No lorry that day.
      U: {day.2}. => day.2
      A: Booked. Printed note?
      U: Yeah. => note=true
    - |
      U: {haulier}, heap's {reach} metres in, {loads} loads => haulier, reach, loads
      A: They can't work at that reach.
      U: ill <barrow|shift> it so its {reach.2} => reach.2
      A: Fine. Day?
      U: any => day=any
      A: Ticket {:code}.
      U: sorted
    - |
      A: Any firm in mind?
      U: <Anyone legal|Any, so long as they're licensed>. => haulier=any
      A: {haulier} usually carries {waste}.
      U: Weren't they fined for fly-tipping?
      A: In {:year}, yes.
      U: Then certainly not.
      A: {haulier.2} has a clean record.
      U: Book them, and leave me a printed ticket. => haulier.2, note=true
    - |
      U: Who'll take {waste} {day}? => waste, day
      A: No one that day.
      U: <The day doesn't matter|Whenever, then>. => day=any
      A: {haulier}, at £{:amount} a load.
      U: Does that include tipping?
      A: It doesn't.
      U: I'll ring round first.
    - |
      U: One load from the front and two from the back, all {waste}. => loads=3, waste
      A: {haulier} is passing {day}.
      U: <That'll do nicely|Perfect, both>. => haulier, day
      A: How far from the road?
      U: Haven't measured.
      A: Need paperwork left?
      U: No. => note=false
    - |
      U: I thought it was {waste} but it's {waste.2} underneath. I want {haulier}. => waste.2, haulier
      A: They don't take that.
      U: <Who does|Oh. Who does>?
      A: {haulier.2}.
      U: Switch to them, {loads} loads. => haulier.2, loads
      A: Done.
      U: My neighbours will be thrilled.
horse_transporter:
  names: horse transport | equine_haulage | BookHorsebox
  about: Find a transporter to move horses | horsebox operators between yards
  open: Can you help with moving horses? | Looking for equine transport.
  slots:
    transporter:
      names: name | operator
      about: name of the transport firm | Operator booked
      noun: the transporter
      such as: Steady Hoof Haulage | Canter Carriers | Ffion Rees Equine | box clever | Blue Ribbon Transit | Haynet Express
      say: I'd like {}. | We always use {}
      with: with {}
      ask: Which transporter? | Anyone you trust?
    load:
      names: type | service
      about: kind of journey | Whether the box is shared
      noun: the service
      values:
        private: I want the lorry to ourselves. | No strange horses on board.
        shared: Put him in with others to save money. | A part load is fine.
      say: A {} load. | Make it {}
      with: as a {} load
      ask: What kind of load? | Your own lorry, or with others?
    from_town:
      names: departure | origin
      about: town the horses leave | Loading place
      noun: the loading town
      kind: city
      say: They're stabled in {}. | Load in {}
      with: from {}
      ask: Where are they now? | Loading where?
    to_town:
      names: destination | dest
      about: town the horses go to | Unloading place
      noun: the destination
      kind: city
      say: They're going to {}. | The new yard is in {}
      with: to {}
      ask: Where are they going? | Unloading where?
    horses:
      names: stalls | head
      about: number of horses | Stalls needed
      noun: the number of horses
      kind: count
      say: There are {} to move. | I need {} stalls
      with: for {} horses
      ask: How many horses? | How many stalls?
    date:
      names: day | move_on
      about: day of the move | Travel date
      noun: the date
      kind: date
      say: Move them {}. | It's for {}
      with: for {}
      ask: Which day? | When should they move?
  scenes:
    - |
      U: I've bought a mare in {from_town} and need her brought home. => from_town, horses=1
      A: Where's home?
      U: {to_town}. => to_town
      A: Four firms. {transporter} has cameras and does {load} loads.
      U: <Book them|Yes, them> for {date}. => transporter, date
      A: They're at a show then.
      U: {date.2} instead. => date.2
    - |
      U: {transporter} to {to_town}, {horses} stalls => transporter, to_town, horses
      A: Their lorry isn't set for that number.
      U: <do|make it> {horses.2} => horses.2
      A: Fine. What kind of load?
      U: either => load=any
      A: Loading where?
      U: {from_town} => from_town
    - |
      A: Anyone you trust?
      U: I'm new to this, so <anyone|whoever you like>. He kicks, so no strange horses on board. => transporter=any, load=private, horses=1
      A: {transporter} is based in {from_town}.
      U: Are they patient with bad loaders?
      A: They charge for waiting.
      U: Then no.
      A: {transporter.2} doesn't.
      U: Them, please. => transporter.2
    - |
      U: A {load} load into {to_town} out of {from_town}, {date}. => load, to_town, from_town, date
      A: None running.
      U: <Any date|I'm not tied to the date>. => date=any
      A: {transporter} goes {date.2}.
      U: I'll check with the vet first.
      A: Of course.
      U: Vet's happy. Take it, that day. => transporter, date.2
    - |
      U: I live in {:city}, but the mare and foal are going to {to_town}. => horses=2, to_town
      A: From {from_town}, as last time?
      U: No, they've moved to {from_town.2}. => from_town.2
      A: {transporter} has a foal box.
      U: <Ideal|Just the thing>, reserve it. => transporter
      A: Reference {:code}.
      U: Thank you.
    - |
      U: How much would {transporter} charge, roughly?
      A: Around £{:amount}, less with others aboard.
      U: A part load is fine. Book them from {from_town} to {to_town}. => load=shared, transporter, from_town, to_town
      A: Done.
      U: The sale's fallen through, so <scrub|remove> the destination. There may be another buyer. => -to_town
      A: Removed.
      U: What a day.
document_shredding:
  names: shredding | secure_destruction | ScheduleShredding
  about: Find a firm to destroy confidential material | shredding collections
  open: We have confidential stuff to get rid of. | Need a shredding service.
  slots:
    vendor:
      names: name | company
      about: name of the shredding company | Vendor scheduled
      noun: the vendor
      such as: Confetti Secure | Shred Ahead | Iron Jaw | gone for good | Crosscut Partners | Tatters & Co
      say: We want {}. | Schedule {}
      with: through {}
      ask: Which vendor? | Do you have a preferred company?
    media:
      names: type | material
      about: kind of material to destroy | Media category
      noun: the material
      such as: paper files | hard drives | backup tapes | ID badges | microfiche | old uniforms
      say: It's {}. | We need {} destroyed
      with: for {}
      ask: What's being destroyed? | What kind of material?
    where:
      names: service_mode | method
      about: where the shredding happens | Place of destruction
      noun: the method
      values:
        onsite: Do it in our parking lot. | I want to watch it happen here.
        offsite: Haul it to your plant. | Take it away and do it there.
      say: We need {} shredding. | Do it {}
      with: done {}
      ask: Here or at the plant? | Where should it be shredded?
    boxes:
      names: cartons | box_qty
      about: number of boxes | Boxes to collect
      noun: the boxes
      kind: count
      say: We have {} boxes. | It fills {} cartons
      with: with {} boxes
      ask: How many boxes? | How many cartons?
    sacks:
      names: bags | sack_qty
      about: number of sacks | Sacks to collect
      noun: the sacks
      kind: count
      say: We have {} sacks. | There are {} bags
      with: with {} sacks
      ask: How many sacks? | How many bags?
    time:
      names: arrival | visit_time
      about: time the truck comes | Visit time
      noun: the time
      kind: time
      say: Come at {}. | {} works
      with: at {}
      ask: What time? | When should the truck come?
  scenes:
    - |
      U: We're closing a branch and have {boxes} boxes of {media}. => boxes, media
      A: Eight vendors. {vendor} is bonded and shreds {where}.
      U: <Schedule them|Set them up> for {time}. => vendor, time
      A: That window's unavailable.
      U: Try {time.2}. => time.2
      A: Confirmed, {:code}.
      U: Thank you.
    - |
      U: {vendor}. {sacks} bags, {boxes} boxes. => vendor, sacks, boxes
      A: Here or at the plant?
      U: <Don't care|Either>. => where=any
      A: Time?
      U: {time}. Found more, bags are now {sacks.2}. => time, sacks.2
      A: Updated.
      U: K.
    - |
      A: What kind of material?
      U: {media}, and Legal says I have to watch it happen here. => media, where=onsite
      A: No vendor does that at your premises.
      U: Legal <relents|gave in>. Haul it to the plant. => where=offsite
      A: {vendor} can.
      U: Do they issue a certificate?
      A: They don't.
      U: Then we can't use them.
    - |
      U: clearing my late moms house, {sacks} sacks, any company is fine => sacks, vendor=any
      A: I'm sorry. Any boxes?
      U: <just the one|only one> => boxes=1
      A: {vendor} does home visits at {time}.
      U: ok them but at {time.2} => vendor, time.2
      A: Arranged.
      U: thank you for being nice
    - |
      U: Our contract with {vendor} ended. Who else handles {media}? => media
      A: {vendor.2} and {vendor.3}.
      U: <Which is cheaper|Who's cheaper>?
      A: {vendor.3}.
      U: Go with them. => vendor.3
      A: What time?
      U: We're here all day, whenever. => time=any
    - |
      U: Five boxes and five sacks for {vendor}, {where}. => boxes=5, sacks=5, vendor, where
      A: Declined; they don't take sacks.
      U: We'll repack. <Forget the sacks|Remove the sacks> and add three boxes. => -sacks, boxes=8
      A: Accepted.
      U: Do staples matter?
      A: Not at all.
      U: Great.
customs_broker_search:
  names: customs brokers | clearance_agents | AppointBroker
  about: Find a broker to clear goods through customs | clearance agents by lane and commodity
  open: I need help getting goods through customs. | Can you recommend a clearance agent?
  slots:
    broker:
      names: name | agent
      about: name of the brokerage | Agent appointed
      noun: the broker
      such as: Greenlane Clearance | Tariff & Tate | Van Houten Douane | clearly | Meridian Brokers | Sato Trade Services
      say: Appoint {}. | We'd like {}
      with: via {}
      ask: Which broker? | Any agent in mind?
    goods:
      names: commodity | type
      about: kind of goods | Commodity cleared
      noun: the goods
      such as: textiles | machine parts | cosmetics | frozen fish | timber | toys
      say: We ship {}. | It's a load of {}
      with: for {}
      ask: What goods? | Which commodity?
    export_from:
      names: origin | ship_from
      about: country the goods leave | Exporting country
      noun: the origin
      kind: country
      say: They ship from {}. | Our supplier is in {}
      with: from {}
      ask: From which country? | Where do they ship from?
    import_to:
      names: destination | ship_to
      about: country the goods enter | Importing country
      noun: the destination
      kind: country
      say: They're entering {}. | The buyer is in {}
      with: into {}
      ask: Into which country? | Where are they going?
    entries:
      names: declarations | qty
      about: declarations to file | Number of entries
      noun: the number of entries
      kind: count
      say: We have {} entries. | File {} declarations
      with: with {} entries
      ask: How many entries? | How many declarations?
    filing:
      names: date | file_on
      about: day of filing | When entries are lodged
      noun: the filing day
      kind: date
      say: File {}. | Lodge them {}
      with: filing {}
      ask: When should they file? | Filing day?
  scenes:
    - |
      U: We're bringing {goods} into {import_to} for the first time. => goods, import_to
      A: From where?
      U: {export_from}. => export_from
      A: Six brokers. {broker} has its own bonded store.
      U: <Please instruct them|Ask them> to file {filing}. => broker, filing
      A: They have no capacity that day.
      U: {filing.2} is acceptable. => filing.2
    - |
      U: Dear team, kindly appoint {broker} for {entries} entries ex {export_from}. => broker, entries, export_from
      A: They specialise in {goods}. Filing day?
      U: <At their convenience|Any day is agreeable>. => filing=any
      A: They decline that volume.
      U: Kindly revise to {entries.2}. => entries.2
      A: Accepted under {:code}.
      U: Best regards.
    - |
      U: broker for {goods}, {export_from} to {import_to} => goods, export_from, import_to
      A: None on that lane.
      U: we can land it in {import_to.2} instead => import_to.2
      A: Then {broker}.
      U: <fees?|what do they charge>
      A: ${:amount} an entry.
      U: too much
    - |
      A: Which commodity?
      U: We ship all sorts, so <it doesn't matter|any>. => goods=any
      A: {broker} is a big firm; {broker.2} is two people.
      U: Big firms ignore us. The small one. => broker.2
      A: Lane?
      U: The buyer's in {import_to}, the factory's in {export_from}. => import_to, export_from
      A: Appointed.
      U: Good.
    - |
      U: Our container's stuck! Any broker, filing {filing}! => broker=any, filing
      A: Stuck entering where?
      U: {import_to}. Only one declaration. => import_to, entries=1
      A: {broker} answers round the clock.
      U: <Yes, them|Get them>! => broker
      A: They'll call from {:phone}.
      U: Thank you!!
    - |
      U: Is {broker} licensed in {:country}? Just researching.
      A: Yes, mainly for {goods}.
      U: Ours are {goods.2}, leaving {export_from}. => goods.2, export_from
      A: They could do that. Appoint them?
      U: <Not yet|No>, I'd like {broker.2}, whom my accountant knows. => broker.2
      A: Very well.
      U: Thanks for the help.
fulfilment_partner:
  names: fulfilment | third_party_warehouse | Find3PL
  about: Find a warehouse to store and ship online orders | outsourced pick and pack
  open: I can't keep packing orders in my bedroom. | We're looking for a 3PL.
  slots:
    warehouse:
      names: name | partner
      about: name of the fulfilment company | Warehouse partner
      noun: the warehouse
      such as: Shelf Life | Pick Pack Go | Brown Tape Co | boxfox | Dockleaf Logistics | Parcel Barn
      say: We want {}. | Set us up with {}
      with: with {}
      ask: Which warehouse? | Any partner in mind?
    storage:
      names: type | conditions
      about: kind of storage | Conditions the stock needs
      noun: the storage
      values:
        ambient: Room temperature is fine. | Ordinary dry shelves.
        chilled: It has to stay fridge-cold. | Keep it at four degrees.
        secure: It's valuable and needs a locked cage. | High-value stock, so guarded.
      say: We need {} storage. | It must be {}
      with: with {} storage
      ask: What storage? | How must it be kept?
    region:
      names: near | city
      about: city it should be near | Warehouse location
      noun: the location
      kind: city
      say: Near {}. | Our customers are around {}
      with: near {}
      ask: Near where? | Which city?
    skus:
      names: product_lines | n_skus
      about: different products stocked | SKU count
      noun: the number of products
      kind: number
      say: We have {} SKUs. | We sell {} different things
      with: with {} SKUs
      ask: How many SKUs? | How many product lines?
    orders:
      names: volume | monthly_orders
      about: orders a month | Monthly order volume
      noun: the order volume
      kind: number
      say: We ship {} orders a month. | About {} parcels monthly
      with: at {} orders a month
      ask: How many orders a month? | Monthly volume?
    tour:
      names: visit_day | site_visit
      about: day of the site visit | When the client looks round
      noun: the visit day
      kind: weekday
      say: I can visit {}. | Show me round on {}
      with: visiting {}
      ask: Which day to visit? | When can you look round?
  scenes:
    - |
      U: We sell cheese, so it has to stay fridge-cold. {orders} orders a month. => storage=chilled, orders
      A: Near where?
      U: <Anywhere|Location doesn't matter>. => region=any
      A: {warehouse} in {region} ships seven days a week.
      U: Let's go with them. I'll visit {tour}. => warehouse, tour
      A: No visitors that day.
      U: {tour.2}, then. => tour.2
    - |
      U: want to move our stock to {warehouse}. {skus} skus, {orders} orders => warehouse, skus, orders
      A: They won't quote for that many lines.
      U: <we can rework it to|ok say> {skus.2} => skus.2
      A: Accepted. Visit day?
      U: any => tour=any
      A: Enquiry {:code}.
      U: cool
    - |
      A: How must it be kept?
      U: It's socks. <It doesn't matter|However you like>. => storage=any
      A: 30 matches. {warehouse} is a {storage} site with robots.
      U: Will they add handwritten notes?
      A: No.
      U: That's our whole brand, so no.
      A: {warehouse.2} will.
      U: Then they're the one. => warehouse.2
    - |
      U: {storage} storage near {region}, please. => storage, region
      A: Nothing there.
      U: <Second choice is|Then try> {region.2}. => region.2
      A: {warehouse}, which handles {:number} orders a day.
      U: What's their minimum term?
      A: {:duration}.
      U: I'll take that to my cofounder.
    - |
      U: We post {orders} parcels a month from a range of {skus}. Any partner will do. => orders, skus, warehouse=any
      A: So {skus} orders?
      U: No, that's the <range|product count>. Orders are {orders}. => skus, orders
      A: Sorry. Storage?
      U: Watches, so a locked cage. => storage=secure
      A: I'll shortlist.
      U: Appreciated.
    - |
      U: We're leaving {warehouse} after they lost a pallet. Who's near {region}? => region
      A: {warehouse.2}, with open days on {tour}.
      U: <Sign us up|We'll go with them>, and I'll come that day. => warehouse.2, tour
      A: Monthly volume?
      U: It peaked at {orders}, but put {orders.2}. => orders.2
      A: Saved.
      U: Here's hoping.
crane_contract_lift:
  names: crane lifts | contract_lifting | BookCrane
  about: Find a crane firm for a single lift | lifts with crew and road closure
  open: I need something lifted over a house. | Who does crane jobs?
  slots:
    firm:
      names: name | contractor
      about: name of the crane company | Lifting contractor
      noun: the crane firm
      such as: Highhook | Stork Lifting | Jib & Tackle | up and over | Brennan Heavy Lift | Atlas Rigging
      say: We want {}. | Book {}
      with: by {}
      ask: Which firm? | Any contractor in mind?
    crane:
      names: type | rig
      about: kind of crane | Crane class
      noun: the crane type
      such as: spider crane | lorry loader | city crane | crawler | mobile tower | telescopic
      say: We need a {}. | The engineer specified a {}
      with: using a {}
      ask: What kind of crane? | Which rig?
    tonnes:
      names: weight | load_t
      about: weight of the load in tonnes | Load weight
      noun: the weight
      kind: decimal
      say: It weighs {} tonnes. | The load is {} t
      with: weighing {} tonnes
      ask: How heavy? | What's the load weight?
    radius:
      names: reach_m | distance
      about: metres from crane to landing spot | Lift radius
      noun: the radius
      kind: decimal
      say: The radius is {} metres. | It lands {} metres away
      with: at {} metres
      ask: What radius? | How far must it reach?
    closure_from:
      names: road_shut | close_at
      about: time the road closes | Start of the road closure
      noun: the closure start
      kind: time
      say: Shut the road at {}. | The closure begins {}
      with: closing the road at {}
      ask: When does the road close? | Closure from?
    closure_to:
      names: road_open | reopen_at
      about: time the road reopens | End of the road closure
      noun: the reopening time
      kind: time
      say: Reopen at {}. | Traffic must flow again by {}
      with: reopening at {}
      ask: When does it reopen? | Closure until?
  scenes:
    - |
      U: Steel beam, {tonnes} tonnes, landing {radius} metres away. => tonnes, radius
      A: What kind of crane?
      U: <Whatever does it|You're the expert, any>. => crane=any
      A: {firm} would send a {crane} with a banksman.
      U: Book them. Road shuts at {closure_from}. => firm, closure_from
      A: The council refused that hour.
      U: Ask for {closure_from.2}. => closure_from.2
    - |
      U: {firm} please. Traffic has to be moving again by {closure_to}. => firm, closure_to
      A: Closing from?
      U: <Any time|Doesn't matter>. => closure_from=any
      A: Load weight?
      U: The plate says {tonnes}. => tonnes
      A: Lift plan {:code} started.
      U: Good stuff.
    - |
      U: who has a {crane} => crane
      A: Two firms. {firm} is nearest.
      U: <insured for glass?|do they cover breakage>
      A: No.
      U: its a glass roof so no
      A: {firm.2} covers it.
      U: ok them, radius {radius} => firm.2, radius
    - |
      A: Lift details?
      U: {radius} metres, {tonnes} tonnes, by {crane}. => radius, tonnes, crane
      A: No such rig can do that.
      U: <Would|Then would> a {crane.2}? Search that. => crane.2
      A: Yes, {firm} has one.
      U: Get me their method statement before I commit.
      A: Requested.
      U: Thanks.
    - |
      U: Our permit runs until {closure_to}, from {closure_from}. Any contractor. => closure_to, closure_from, firm=any
      A: {firm} is free but can't derig by then.
      U: I'll extend it to {closure_to.2}. <Book them|Take them>. => closure_to.2, firm
      A: Booked. Weight?
      U: Still waiting on the maker.
      A: We'll need it.
      U: I know, I know.
    - |
      U: {firm} lifted my neighbour's shed. Are they dear?
      A: Middling. {firm.2} is cheaper.
      U: I'll stick with <the ones I've seen|the neighbour's lot>. It's {tonnes} tonnes. => firm, tonnes
      A: Radius {tonnes}?
      U: No, that's the weight. Radius is {radius}. => tonnes, radius
      A: Corrected.
      U: Ta.
water_tanker_order:
  names: bulk water | tanker_delivery | OrderWaterTanker
  about: Find a tanker to deliver water in bulk | water carters for tanks and ponds
  open: Our tank's run dry. | Can I get water trucked in?
  slots:
    carter:
      names: name | supplier
      about: name of the water carter | Tanker company
      noun: the carter
      such as: Drought Busters | Wet Wheels | Macca's Water | top up tankers | Clearspring Cartage | Rain Check
      say: I'll go with {}. | Send {}
      with: from {}
      ask: Which carter? | Got a usual supplier?
    quality:
      names: type | grade
      about: kind of water | Water grade
      noun: the water grade
      values:
        potable: It's for the house taps. | We have to cook and wash with it.
        bore: Straight from underground is fine. | Untreated well water.
        recycled: Reclaimed stuff will do. | Treated wastewater, for dust.
      say: We need {} water. | Make it {}
      with: of {} water
      ask: What grade? | What kind of water?
    litres:
      names: volume | qty_l
      about: litres delivered | Volume of water
      noun: the volume
      kind: number
      say: We need {} litres. | Bring {} L
      with: for {} litres
      ask: How many litres? | What volume?
    hose:
      names: hose_m | run
      about: metres of hose needed | Distance from truck to tank
      noun: the hose length
      kind: number
      say: You'll need {} metres of hose. | The tank's {} metres from the gate
      with: with {} metres of hose
      ask: How much hose? | How far is the tank?
    window_start:
      names: after | from_time
      about: earliest delivery time | Window opens
      noun: the earliest time
      kind: time
      say: Any time after {}. | I'm home from {}
      with: after {}
      ask: From what time? | Earliest delivery?
    window_end:
      names: before | to_time
      about: latest delivery time | Window closes
      noun: the latest time
      kind: time
      say: No later than {}. | I head out at {}
      with: before {}
      ask: Until what time? | Latest delivery?
  scenes:
    - |
      U: <G'day|Hi>, need {litres} litres for the house taps. => litres, quality=potable
      A: Three carters. {carter} has a stainless tank and {hose} metres of hose.
      U: Beauty. Get them here before {window_end}. => carter, window_end
      A: They can't make that.
      U: {window_end.2} at a pinch. => window_end.2
      A: Locked in.
      U: Good on ya.
    - |
      U: {carter} again thanks, after {window_start} => carter, window_start
      A: Latest delivery?
      U: <whenever|no limit>, gates open => window_end=any
      A: Volume?
      U: {litres} => litres
      A: They don't do that load size.
      U: {litres.2} then => litres.2
    - |
      A: What kind of water?
      U: <Doesn't matter|Any>, it's for a new lawn. => quality=any
      A: {carter} has {quality} at ${:amount}.
      U: How big's their truck?
      A: A semi.
      U: Won't get up our track.
      A: {carter.2} runs a small one.
      U: Yeah, that one. => carter.2
    - |
      U: {quality} water, with {hose} metres of hose. => quality, hose
      A: No one carries that length.
      U: If they use the back gate it's {hose.2}. => hose.2
      A: Then two can. Got a usual?
      U: <Nah, either|Either's fine>. => carter=any
      A: Window?
      U: Before {window_end}, after {window_start}. => window_end, window_start
    - |
      U: Is {carter} still trading?
      A: Yes, under the son.
      U: Good to know. Don't book yet, I'm <dipping the tank|checking the level>.
      A: Take your time.
      U: Right, {litres} litres from them. => litres, carter
      A: From what time?
      U: Any. => window_start=any
    - |
      U: Roadworks job, reclaimed stuff will do. {hose} metres of hose, {litres} litres. => quality=recycled, hose, litres
      A: {carter} could come from {window_start}.
      U: <Yes to them|They'll do>, but not before {window_start.2}. => carter, window_start.2
      A: Docket {:code}.
      U: Take the hose off, we've got our own. => -hose
      A: Removed.
      U: Cheers.
leaflet_drop:
  names: leaflet distribution | door_drops | BookDoorDrop
  about: Find a team to put leaflets through doors | door-to-door distribution rounds
  open: I've a garage full of flyers. | Who delivers leaflets?
  slots:
    team:
      names: name | distributor
      about: name of the distribution firm | Team booked
      noun: the distributor
      such as: Letterbox Legion | Shoe Leather Ltd | Flap & Go | every door | Doormat Media | Pavement Pounders
      say: We'd like {}. | Use {}
      with: through {}
      ask: Which distributor? | Any team in mind?
    plan:
      names: type | drop_kind
      about: kind of drop | Whether leaflets go alone
      noun: the kind of drop
      values:
        solus: Ours must land on its own. | No other flyers with it.
        bundled: It can go in with other people's. | Share the round to cut the cost.
        newspaper: Tuck it inside the free weekly. | As an insert in the local rag.
      say: A {} drop. | Make it {}
      with: as a {} drop
      ask: What kind of drop? | How should it be delivered?
    district:
      names: area | postcode
      about: postcode to cover | Centre of the round
      noun: the area
      kind: postcode
      say: Around {}. | Cover {}
      with: around {}
      ask: Which postcode? | What area?
    leaflets:
      names: qty | doors
      about: number of leaflets | Doors to reach
      noun: the quantity
      kind: number
      say: I have {} leaflets. | Do {} doors
      with: for {} doors
      ask: How many leaflets? | How many doors?
    begin:
      names: first_day | not_before
      about: first day of delivery | Round starts
      noun: the first day
      kind: date
      say: Start {}. | They can begin {}
      with: starting {}
      ask: When can they start? | First day?
    finish:
      names: last_day | complete_by
      about: last day of delivery | Round must be complete
      noun: the last day
      kind: date
      say: Finish by {}. | All out by {}
      with: finished by {}
      ask: When must it be finished? | Last day?
  scenes:
    - |
      U: My shop opens soon and I need {leaflets} flyers out by {finish}. => leaflets, finish
      A: What area?
      U: {district}. => district
      A: Five teams. {team} tracks its walkers and mostly does {plan} drops.
      U: <Book them|They'll do>, starting {begin}. => team, begin
      A: No walkers that day.
      U: {begin.2}, then. => begin.2
    - |
      U: {team}, {plan}, {leaflets} doors => team, plan, leaflets
      A: They rejected that quantity.
      U: <how about|try> {leaflets.2} => leaflets.2
      A: Fine. Which postcode?
      U: anywhere, its an online shop => district=any
      A: Order {:code}.
      U: ace
    - |
      A: Any team in mind?
      U: <No, any|Whoever's reliable>. Ours must land on its own, though. => team=any, plan=solus
      A: {team} covers {district}.
      U: I found a bundle of theirs in a hedge once. No.
      A: {team.2} sends photos as proof.
      U: That's better. Them. => team.2
      A: First day?
      U: When the printer delivers. I'll let you know.
    - |
      U: A {plan} drop around {district}, done by {finish}, from {begin}. => plan, district, finish, begin
      A: Nothing matches.
      U: <Any kind of drop, then|The kind doesn't matter>. => plan=any
      A: {team} has a {plan.2} round going.
      U: What would it cost?
      A: £{:amount}.
      U: I'll ask the treasurer.
    - |
      U: We did {district} last month. Now {district.2}, with {team}. => district.2, team
      A: When can they start?
      U: <Whenever|Any day>, as long as it's all out by {finish}. => begin=any, finish
      A: Same {leaflets} as before?
      U: Yes. => leaflets
      A: Booked.
      U: Super.
    - |
      U: Could it be tucked inside the free weekly? I'd like that. => plan=newspaper
      A: Only {team} does it. The next issue is {begin}.
      U: <Go ahead|Do it>, all on that one day. => team, begin, finish={begin}
      A: How many?
      U: I printed {leaflets} but keep some back, so {leaflets.2}. => leaflets.2
      A: Noted.
      U: Thanks very much.
container_unloading_gang:
  names: devanning crews | unload_labour | HireUnloadingCrew
  about: Find a crew to unload shipping containers | hand unloading gangs by the job
  open: I've freight arriving and no hands. | Need a crew to unload.
  slots:
    crew:
      names: name | gang
      about: name of the labour firm | Crew hired
      noun: the crew
      such as: Many Hands | Heave Ho | Kovac Dock Labor | strong backs inc | Box Breakers | Tailgate Team
      say: Get me {}. | We want {}
      with: with {}
      ask: Which crew? | Any outfit you like?
    cargo:
      names: type | freight
      about: kind of cargo | What is inside
      noun: the cargo
      such as: loose cartons | tires | rice sacks | flat-pack furniture | carpet rolls | floor tiles
      say: It's full of {}. | The cargo is {}
      with: for {}
      ask: What's inside? | What kind of cargo?
    containers:
      names: cans | qty
      about: number of containers | Containers to unload
      noun: the number of containers
      kind: count
      say: There are {} containers. | We've got {} cans coming
      with: for {} containers
      ask: How many containers? | How many cans?
    workers:
      names: people | hands
      about: number of workers | Crew size
      noun: the crew size
      kind: count
      say: Send {} workers. | I need {} hands
      with: with {} workers
      ask: How many workers? | What crew size?
    door:
      names: dock_no | bay
      about: dock door number | Which bay the container is at
      noun: the door
      kind: count
      say: It's at door {}. | Use bay {}
      with: at door {}
      ask: Which door? | What bay number?
    start:
      names: time | report_at
      about: time the crew reports | Start time
      noun: the start time
      kind: time
      say: Have them here at {}. | Start at {}
      with: at {}
      ask: What time? | When should they report?
    wrap:
      names: palletize | shrink_wrap
      about: whether goods are palletized and wrapped | Palletizing included
      noun: the wrapping
      "yes": Stack it on pallets and wrap it. | We need it palletized.
      "no": Just leave it on the floor. | No wrapping.
      ask: Palletize it? | Should they wrap it?
  scenes:
    - |
      U: Got {containers} containers of {cargo} <landing|showing up> at door {door}. => containers, cargo, door
      A: Four crews. {crew} brings its own conveyor.
      U: Send {workers} of their guys at {start}. => crew, workers, start
      A: They can't staff that hour.
      U: {start.2}. => start.2
      A: Confirmed. Palletize?
      U: Yep. => wrap=true
    - |
      U: {crew}, {workers} hands, {containers} cans => crew, workers, containers
      A: They don't send that crew size.
      U: <fine|ok> {workers.2} => workers.2
      A: Good. Which door?
      U: any, theyre all empty => door=any
      A: Job {:code}.
      U: 10-4
    - |
      A: Any outfit you like?
      U: <Whoever shows up|Anybody>. It's {cargo}. => crew=any, cargo
      A: {crew} normally sends {workers}.
      U: Do they carry workers' comp?
      A: Not currently.
      U: Hard no.
      A: {crew.2} does.
      U: Book it. => crew.2
    - |
      U: Anyone for {cargo} at {start}? => cargo, start
      A: No crews then.
      U: The driver's dropping it, so <any time works|time doesn't matter>. => start=any
      A: {crew} has an opening at {start.2}.
      U: What's the rate?
      A: ${:amount} a container.
      U: Let me run it by my boss.
    - |
      U: Two containers, three workers on each, no wrapping. => containers=2, workers=6, wrap=false
      A: {crew} or {crew.2}? The latter is quicker.
      U: <Quicker|The fast one>. Bay {door}. => crew.2, door
      A: {door} containers, got it.
      U: No, that's the bay. Still two containers. => door, containers=2
      A: Fixed.
      U: Thanks.
    - |
      U: How'd {crew} do here last time?
      A: Finished early, at door {door}.
      U: Then them again, but door {door.2}, at {start}. => crew, door.2, start
      A: How many containers?
      U: It was four, <but one missed the ship|but customs held one>. => containers=3
      A: Should they wrap it?
      U: I'll find out.
yacht_delivery_skipper:
  names: boat delivery | delivery_skippers | HireDeliveryCrew
  about: Find a skipper to move a boat between harbours | professional boat deliveries
  open: My boat's in the wrong place. | I need a vessel delivered.
  slots:
    outfit:
      names: name | company
      about: name of the delivery company | Skippers engaged
      noun: the company
      such as: Rhumb Line Deliveries | Safe Passage | Salt & Miles | point to point | Halyard Marine | Skipper Nyberg
      say: I want {}. | Engage {}
      with: by {}
      ask: Which company? | Any skipper in mind?
    vessel:
      names: type | boat_kind
      about: kind of boat | Vessel category
      noun: the kind of boat
      such as: catamaran | ketch | motor cruiser | trawler | sloop | Dutch barge
      say: She's a {}. | It's my {}
      with: for a {}
      ask: What kind of boat? | What is she?
    lying:
      names: from_port | origin
      about: harbour the boat is in now | Departure port
      noun: the departure port
      kind: city
      say: She's lying in {}. | Take her out of {}
      with: from {}
      ask: Where is she now? | From which port?
    bound:
      names: to_port | destination
      about: harbour the boat must reach | Arrival port
      noun: the destination
      kind: city
      say: I want her in {}. | Bring her to {}
      with: to {}
      ask: Where's she going? | To which port?
    sail_on:
      names: depart | leave_date
      about: day the boat sets off | Departure date
      noun: the sailing day
      kind: date
      say: She can leave {}. | Set off {}
      with: leaving {}
      ask: When can she leave? | Departure day?
    arrive_by:
      names: due | arrive_date
      about: day the boat must arrive by | Arrival deadline
      noun: the arrival day
      kind: date
      say: She must be in by {}. | I need her there {}
      with: arriving by {}
      ask: When must she arrive? | Arrival deadline?
  scenes:
    - |
      U: I've bought a {vessel} and want her in {bound} by {arrive_by}. => vessel, bound, arrive_by
      A: Where is she now?
      U: {lying}. => lying
      A: Three companies. {outfit} sails with a crew of three.
      U: <Engage them|They'll do>. => outfit
      A: They can't promise that arrival.
      U: {arrive_by.2} at the outside. => arrive_by.2
    - |
      U: The broker recommends {outfit}, so them, leaving {lying} {sail_on}. => outfit, lying, sail_on
      A: When must she arrive?
      U: <No hurry, whenever|It doesn't matter>. => arrive_by=any
      A: No skipper is free on your sailing day.
      U: Set off {sail_on.2}, then. => sail_on.2
      A: Contract {:code}.
      U: Splendid.
    - |
      U: need someone who knows a {vessel} => vessel
      A: {outfit} has done dozens, out of {lying}.
      U: can i come along
      A: They don't take owners.
      U: <then no|dealbreaker>
      A: {outfit.2} does.
      U: perfect, them, to {bound} => outfit.2, bound
    - |
      A: What's the passage?
      U: Into {bound}, out of {lying}. Any company. => bound, lying, outfit=any
      A: Nobody is insured for that route.
      U: <Take her only as far as|Then make it> {bound.2}. => bound.2
      A: That's possible. Departure day?
      U: Any. => sail_on=any
      A: I'll gather quotes.
      U: Much obliged.
    - |
      U: What does {outfit} charge a mile?
      A: €{:decimal}, plus fuel.
      U: Reasonable. Book them to arrive {arrive_by}, sailing {sail_on}. => outfit, arrive_by, sail_on
      A: Sailing {arrive_by}?
      U: <Arriving|No, arriving> then. Sailing {sail_on}. => arrive_by, sail_on
      A: Understood.
      U: Good.
    - |
      U: I sold the {vessel}. It's the {vessel.2} that needs fetching from {lying}. => vessel.2, lying
      A: {outfit} is there now and could leave {sail_on}.
      U: <Yes to both|Grab them, that day>. => outfit, sail_on
      A: Booked.
      U: The yard says her engine's in bits. Take the date off for now. => -sail_on
      A: Done.
      U: Boats, eh?
