# Made-up domains about finding and booking a space, model-written. docs/builtin.md describes the format.
canal_mooring:
  names: moorings | berth_finder | ReserveMooring
  about: Find a mooring for a canal boat | short-term berths on the waterways
  open: I need somewhere to tie up. | any moorings going?
  slots:
    wharf:
      names: name | site
      about: name of the mooring site | Wharf or basin chosen
      noun: the mooring
      such as: Coal Wharf | Heron Basin | Tanner's Cut | lock 14 moorings | Saltway Boatyard | Old Gasworks Arm
      say: I want to moor at {}. | Put us in at {}
      with: at {}
      ask: Which site? | Where would you like to moor?
    berth:
      names: type | mooring_kind
      about: kind of berth | What the boat ties to
      noun: the berth type
      values:
        pontoon: One of the floating jetties. | A walkway that rises with the water.
        towpath: Along the public side of the canal. | On the bank where people walk.
        buoy: Out in the middle on a float. | A swinging one, away from the bank.
      say: A {} berth. | We'd like {} mooring
      with: on a {} berth
      ask: What kind of berth? | What do you want to tie to?
    arrive:
      names: first_day | eta
      about: day the boat arrives | Start of the mooring
      noun: the arrival day
      kind: date
      say: We get in {}. | We'll tie up {}
      with: arriving {}
      ask: When do you arrive? | First day?
    leave:
      names: last_day | etd
      about: day the boat leaves | End of the mooring
      noun: the leaving day
      kind: date
      say: We cast off {}. | We'll be gone {}
      with: leaving {}
      ask: When do you leave? | Last day?
    length:
      names: loa | feet
      about: boat length in feet | Overall length
      noun: the length
      kind: decimal
      say: She's {} feet. | The boat is {} ft long
      with: for a {} ft boat
      ask: How long is she? | Length overall?
    power:
      names: hookup | shore_power
      about: whether mains power is needed | Electric hook-up required
      noun: the hook-up
      "yes": We need to plug in. | It must have mains.
      "no": We run on solar. | No hook-up needed.
      ask: Need shore power? | Do you want a hook-up?
  scenes:
    - |
      U: <Ahoy|Afternoon>, {length} ft narrowboat wanting a berth from {arrive}. => length, arrive
      A: Six sites. {wharf} has {berth} berths and a pump-out.
      U: That'll do us, till {leave}. => wharf, leave
      A: They can't keep you to that date.
      U: We'll cast off {leave.2} instead. => leave.2
      A: Booked, {:code}.
      U: Smashing.
    - |
      U: is there room at {wharf}, id like to go there => wharf
      A: What kind of berth?
      U: <dont mind|whatever>, but we have to plug in => berth=any, power=true
      A: No mains there. {wharf.2} has it.
      U: ok switch => wharf.2
      A: Arriving?
      U: depends on the locks. leaving {leave} for sure => leave
    - |
      A: Where would you like to moor?
      U: <Anywhere|Anywhere at all>, so long as it's a floating jetty. => wharf=any, berth=pontoon
      A: {wharf} has one free, with power.
      U: Is it noisy there?
      A: It's beside a scrapyard.
      U: Not that one, then.
      A: I'll keep looking. Length?
      U: {length} feet. => length
    - |
      U: Leaving {leave}, arriving {arrive}, {berth} please. => leave, arrive, berth
      A: Nothing of that kind is free.
      U: <What about|Try> {berth.2}? => berth.2
      A: Yes, at {wharf}. Reserve it?
      U: Please. => wharf
      A: Shore power?
      U: No, we've panels. => power=false
    - |
      U: We've just come from {wharf} and need the next place along.
      A: That's {wharf.2}, which takes up to {length} ft.
      U: We're {length.2}. Will they squeeze us in? => length.2
      A: They say yes.
      U: <Then book it|Grab it> for {arrive}. => wharf.2, arrive
      A: And out?
      U: Same day, we only need water. => leave={arrive}
    - |
      U: I'd like {wharf} from {arrive}. => wharf, arrive
      A: There's a stoppage then, so it failed.
      U: <Blast|Bother>. From {arrive.2}? => arrive.2
      A: That works. When do you leave?
      U: Any day suits, we're in no hurry. => leave=any
      A: I'll let the warden choose.
      U: Is there a bin store?
shared_prep_kitchen:
  names: prep kitchens | commissary_rental | BookKitchenShift
  about: Rent a licensed kitchen by the shift | commissary space for small food makers
  open: I've outgrown my home kitchen. | Looking for commercial kitchen space.
  slots:
    kitchen:
      names: name | facility
      about: name of the kitchen | Commissary selected
      noun: the kitchen
      such as: The Proving Room | Stockpot Commons | Unit 9 Kitchens | mise | Eastside Food Works | Big Whisk
      say: I want to use {}. | Get me into {}
      with: at {}
      ask: Which kitchen? | Any facility in mind?
    setup:
      names: type | station
      about: what the kitchen is fitted for | Kind of production line
      noun: the setup
      such as: baking | canning | chocolate work | fermenting | meat curing | bottling
      say: It must be fitted for {}. | I do {}
      with: set up for {}
      ask: What should it be fitted for? | What kind of production?
    cooks:
      names: people | crew
      about: people working the shift | Crew size
      noun: the crew size
      kind: count
      say: We're a crew of {}. | There'll be {} cooking
      with: for {} cooks
      ask: How many people? | How big is your crew?
    hours:
      names: duration_h | length
      about: length of the shift in hours | Hours rented
      noun: the hours
      kind: count
      say: I need {} hours. | Block out {} hours
      with: for {} hours
      ask: How many hours? | How long a shift?
    shelves:
      names: cooler_shelves | cold_qty
      about: cooler shelves rented | Number of refrigerated shelves
      noun: the shelves
      kind: count
      say: I need {} cooler shelves. | Save me {} shelves
      with: with {} shelves
      ask: How many cooler shelves? | How much cold space?
    day:
      names: shift_day | book_day
      about: day of the shift | Weekday rented
      noun: the day
      kind: weekday
      say: I produce on {}. | Give me {}
      with: on {}
      ask: Which day? | What day do you produce?
  scenes:
    - |
      U: <Hey|Hi there>, I need a kitchen set up for {setup}. => setup
      A: I found 5. {kitchen} has a loading door and free parking.
      U: Book it for {cooks} people, {hours} hours, {day}. => kitchen, cooks, hours, day
      A: They don't have a block that length.
      U: <How about|Can you try> {hours.2}? => hours.2
      A: Success. Confirmation {:code}.
      U: Awesome.
    - |
      U: {kitchen}, {day}, {shelves} shelves => kitchen, day, shelves
      A: How many people?
      U: me plus two helpers => cooks=3
      A: That day is full.
      U: <any day then|day doesnt matter really> => day=any
      A: I can do {day.2}.
      U: deal => day.2
    - |
      A: Any facility in mind?
      U: No, <surprise me|any is fine>. I need {hours} hours. => kitchen=any, hours
      A: {kitchen} is open, mainly used for {setup}.
      U: Is it nut free?
      A: It isn't.
      U: Can't use it, then.
      A: {kitchen.2} is.
      U: Yes, that one. => kitchen.2
    - |
      U: We got a huge order, {:number} jars, so I need space {day} for {setup}. => day, setup
      A: Nothing matches.
      U: We can haul our own gear, so the setup <doesn't matter|can be anything>. => setup=any
      A: Then {kitchen}. It has twelve shelves.
      U: We'll take it, but only {shelves} shelves. => kitchen, shelves
      A: Got it.
      U: You saved my week.
    - |
      U: What's the hourly rate at {kitchen}?
      A: ${:amount}.
      U: And {kitchen.2}?
      A: A little less.
      U: The cheaper one, {hours} hours for {cooks} of us. => kitchen.2, hours, cooks
      A: {cooks} hours, right?
      U: No, {hours} hours. {cooks} is <the crew|how many we are>. => hours, cooks
    - |
      U: Need four hours and {shelves} cooler shelves. => hours=4, shelves
      A: {kitchen} can do it {day}.
      U: <Works for me|Perfect>. => kitchen, day
      A: Cleanup counts toward your time.
      U: Add an hour, then. => hours=5
      A: Done.
      U: And drop the shelves, I'll bring coolers. => -shelves
daylight_photo_studio:
  names: photo studios | shoot_space | StudioHire
  about: Find a studio for a photo shoot | stills studios by backdrop and hours
  open: I need a studio for a shoot. | hiya, do you hire out photo studios
  slots:
    studio:
      names: name | space
      about: studio's name | Space being hired
      noun: the studio
      such as: Northlight Loft | The Tin Shed | f/8 Studios | blank canvas | Studio Marguerite | Glasshouse Two
      say: We want {}. | Pencil in {}
      with: at {}
      ask: Which studio? | Any favourite space?
    backdrop:
      names: look | type
      about: kind of background | Set style
      noun: the backdrop
      such as: infinity cove | bare brick | green screen | raw concrete | wood panelling | blackout
      say: We need {}. | The look is {}
      with: with {}
      ask: What backdrop? | What look are you after?
    area:
      names: district | part_of_town
      about: part of the city | Zone searched
      noun: the area
      values:
        centre: Right in the middle of town. | Downtown, please.
        docklands: Down by the old quays. | Near where the ships used to unload.
        suburbs: Out on the leafy edge of town. | In the residential outskirts.
      say: In the {}. | Look around the {}
      with: in the {}
      ask: Which area? | What part of town?
    get_in:
      names: from | start
      about: time the hire starts | Get-in time
      noun: the start
      kind: time
      say: We load in at {}. | Start us at {}
      with: from {}
      ask: From what time? | When's get-in?
    wrap:
      names: to | end
      about: time the hire ends | Wrap time
      noun: the wrap time
      kind: time
      say: We wrap at {}. | We'll be out by {}
      with: till {}
      ask: Until when? | When do you wrap?
    date:
      names: shoot_date | day
      about: day of the shoot | Hire date
      noun: the date
      kind: date
      say: We shoot {}. | The date is {}
      with: for {}
      ask: Which date? | When's the shoot?
  scenes:
    - |
      U: Looking for somewhere with {backdrop}. => backdrop
      A: Thirteen of those. Which area?
      U: <Anywhere|Doesn't matter>. => area=any
      A: {studio} is in the {area} and has a goods lift.
      U: Love it. {date}, till {wrap}. => studio, date, wrap
      A: From?
      U: {get_in}. => get_in
    - |
      U: client is insisting on {studio} <lol|sigh> => studio
      A: I have it. When?
      U: {get_in} to {wrap}, {date} => get_in, wrap, date
      A: Another shoot overlaps your start.
      U: push the start to {get_in.2} => get_in.2
      A: Confirmed.
      U: legend
    - |
      U: Something down by the old quays, with {backdrop}. => area=docklands, backdrop
      A: I have no such studio.
      U: <Same thing|Same look> in the middle of town? => area=centre, backdrop
      A: One, {studio}.
      U: How high is the ceiling?
      A: Under three metres.
      U: That won't work.
    - |
      A: What look are you after?
      U: <Any|Not bothered>, we bring paper. We must be out by {wrap}. => backdrop=any, wrap
      A: {studio} has {backdrop}; {studio.2} has a roof terrace.
      U: Ooh, the terrace. => studio.2
      A: Date?
      U: Waiting on the model's agent.
      A: I'll pencil it.
      U: Thanks, lovely.
    - |
      U: A studio in the {area} for {date}, any will do. => area, date, studio=any
      A: I tried {studio}, but it's closed that day.
      U: I like that place, though. Try it {date.2}. => studio, date.2
      A: Free from {get_in}.
      U: <We'll start then|Good, start us then>. => get_in
      A: Booking {:code}.
      U: Noted.
    - |
      U: Does {studio} still have the {backdrop}?
      A: No, it moved to {studio.2}.
      U: Then I want {studio.2}, for the {backdrop}. => studio.2, backdrop
      A: Times?
      U: Wrap {wrap}, load in, um, {get_in}, no, {get_in.2}. => wrap, get_in.2
      A: All saved.
      U: <Brilliant|Fab>.
dog_exercise_field:
  names: dog fields | secure_paddock | BookDogField
  about: Book a private fenced field for dogs | secure off-lead fields by the session
  open: I need somewhere safe to let the dog off. | do you do those private dog fields
  slots:
    field:
      names: name | site_name
      about: name of the field | Site booked
      noun: the field
      such as: Zoomies Acre | Long Meadow | Fetch Farm | off the lead | Badger's Piece | Top Paddock
      say: We'd like {}. | Book {} for us
      with: at {}
      ask: Which field? | Do you have a favourite site?
    ground:
      names: terrain | type
      about: kind of ground | Terrain of the site
      noun: the terrain
      values:
        grass: Just an open lawn. | Plain green turf.
        woodland: Lots of trees to sniff. | Somewhere under the branches.
        sand: A beachy surface for digging. | Like a big bunker.
      say: We like {}. | Somewhere with {}
      with: with {}
      ask: What terrain? | What sort of ground?
    dogs:
      names: n_dogs | pack
      about: number of dogs | Dogs in the session
      noun: the number of dogs
      kind: count
      say: I'm bringing {} dogs. | The pack is {}
      with: for {} dogs
      ask: How many dogs? | How big is the pack?
    humans:
      names: people | handlers
      about: number of people | Handlers in the session
      noun: the number of people
      kind: count
      say: There'll be {} people. | {} humans
      with: with {} people
      ask: How many people? | How many handlers?
    time:
      names: session | start_at
      about: session start | Time the gate code works from
      noun: the time
      kind: time
      say: The {} session. | We'd come at {}
      with: at {}
      ask: What time? | Which session?
    lit:
      names: floodlights | lighting
      about: whether floodlights are required | True if the field must be lit
      noun: the floodlights
      "yes": It has to be floodlit. | We need the lights on.
      "no": No lights needed. | We can do without floodlights.
      ask: Do you need floodlights? | Should it be lit?
  scenes:
    - |
      U: My lurcher has no recall <whatsoever|at all> and loves trees, so somewhere with lots of them. => dogs=1, ground=woodland
      A: {field} has six-foot fences and floodlights.
      U: Yes please, at {time}. => field, time
      A: Someone has just taken that.
      U: {time.2}? => time.2
      A: Yours. How many people?
      U: Only me. => humans=1
    - |
      U: {dogs} dogs {humans} adults, needs to be lit => dogs, humans, lit=true
      A: What terrain?
      U: <any|they dont care and nor do i> => ground=any
      A: Three fields. {field} is {ground}.
      U: is there a tap
      A: Yes, and bowls.
      U: book it => field
    - |
      A: Field bookings, hello!
      U: It's Biscuit's birthday and we want {field} for {dogs} dogs. => field, dogs
      A: The system refused that number.
      U: We'll <change the guest list|redo the invitations>. {dogs.2}. => dogs.2
      A: Accepted. Which session?
      U: Whichever. => time=any
      A: Floodlights?
      U: No. => lit=false
    - |
      U: Anything with {ground} at {time}? => ground, time
      A: None, sorry.
      U: And with {ground.2}? => ground.2
      A: {field}, next to a sheep farm.
      U: <Sheep? No chance|Not near sheep, no>.
      A: Or {field.2}, with no neighbours.
      U: Much better, we'll have that. => field.2
    - |
      U: I walk dogs for a living and any field is fine. => field=any
      A: How many dogs?
      U: It varies. There's always {humans} of us handling, though. => humans
      A: {field} does a trade rate.
      U: <What's the rate|How much>?
      A: £{:amount} a year.
      U: I'll do the sums and let you know.
    - |
      U: {field} at {time} for our two collies, please. => field, time, dogs=2
      A: And people?
      U: Me, my partner and her mum. => humans=3
      A: Booked.
      U: Oh, her mum's bringing her pug <too|as well>. => dogs=3
      A: Updated. Gate code {:code}.
      U: Thank you!
popup_retail_unit:
  names: pop-up shops | short_lease_retail | FindPopUpSpace
  about: Find a short-term shop space | pop-up retail units and their dates
  open: We want to try a pop-up. | I'm looking for a temporary shop.
  slots:
    unit:
      names: name | listing
      about: name of the retail space | Listing chosen
      noun: the space
      such as: The Corner Window | Arcade No. 5 | Little Mercer | the old chemist | Foundry Row Box | Gallery Passage
      say: We'd like {}. | I'm enquiring to take {}
      with: at {}
      ask: Which space? | Have you seen a listing you like?
    format:
      names: type | unit_kind
      about: kind of retail space | Unit format
      noun: the format
      values:
        kiosk: A little booth in a mall. | Just a hatch to sell from.
        storefront: Our own door onto the street. | A whole shop with a window.
        concession: A corner inside a bigger store. | A few rails in someone else's shop.
      say: A {}. | We picture a {}
      with: as a {}
      ask: What format? | What kind of space?
    city:
      names: market | where
      about: city of the pop-up | Location searched
      noun: the city
      kind: city
      say: We want to be in {}. | Search {}
      with: in {}
      ask: Which city? | Where do you want to trade?
    opening:
      names: first_day | start_date
      about: first trading day | Day the pop-up opens
      noun: the opening day
      kind: date
      say: We open {}. | Launch is {}
      with: opening {}
      ask: When do you open? | First trading day?
    closing:
      names: last_day | end_date
      about: last trading day | Day the pop-up closes
      noun: the closing day
      kind: date
      say: We close {}. | Our final day is {}
      with: closing {}
      ask: When do you close? | Last trading day?
    rent:
      names: max_rent | cap
      about: highest total rent | Rent ceiling in euros
      noun: the rent limit
      kind: amount
      say: Up to €{}. | We can pay {} euros
      with: for under €{}
      ask: What's your rent limit? | How much can you pay?
  scenes:
    - |
      U: We sell candles and want a {format} in {city}. => format, city
      A: 22 listings. Rent limit?
      U: <Not an issue|No limit>, we have a sponsor. => rent=any
      A: {unit} gets {:number} passers-by an hour.
      U: Reserve it from {opening} to {closing}. => unit, opening, closing
      A: The landlord declined that opening day.
      U: Then we open {opening.2}. => opening.2
    - |
      U: I walked past {unit} and I want it. => unit
      A: That's a {format} in {city}, at €{:amount}.
      U: Fine. I'd have to be out <by|on> {closing}. => closing
      A: Opening when?
      U: <Whenever it's free|Any day>. => opening=any
      A: I'll draft the licence.
      U: Exciting!
    - |
      U: {city}, max €{rent} => city, rent
      A: No spaces at that rent.
      U: <anywhere then|ok any city> => city=any
      A: {unit} in {city.2} is within budget.
      U: does it have a stockroom
      A: No.
      U: skip it
    - |
      A: What kind of space?
      U: A few rails inside a bigger store would be plenty. => format=concession
      A: I have {unit}, in a basement, and {unit.2}, by the entrance.
      U: <The entrance, obviously|Not the basement. The other>. => unit.2
      A: It's free from {opening}.
      U: We'll open then and close {closing}. => opening, closing
      A: Held under {:code}.
      U: Merci.
    - |
      U: Our warehouse is in {:city}, but the pop-up should be in {city}, launching {opening}. => city, opening
      A: Format?
      U: We're <open to anything|flexible on that>. => format=any
      A: Would {unit} interest you?
      U: Send me photos first.
      A: Sent.
      U: Just looked. We'll take it. => unit
    - |
      U: Book {unit} until {closing}, at no more than €{rent}. => unit, closing, rent
      A: That run costs more than your limit.
      U: End it {closing.2} instead. => closing.2
      A: Still over.
      U: <Then forget that space|OK, cancel that space>. Show me booths in malls. => -unit, format=kiosk
      A: I'll compile some.
      U: Thanks.
darkroom_sessions:
  names: darkrooms | wet_print_lab | BookDarkroom
  about: Book time in a community darkroom | enlarger bays for photographic printing
  open: I'd like to print my own negatives. | are there still darkrooms anywhere
  slots:
    lab:
      names: name | darkroom
      about: name of the darkroom | Lab booked
      noun: the darkroom
      such as: Safelight | Stop Bath Collective | The Silver Cellar | grain & fog | Latent Image Co-op | Dodge and Burn
      say: I'd like to print at {}. | Get me a bay at {}
      with: at {}
      ask: Which darkroom? | Where would you like to print?
    process:
      names: type | chemistry
      about: printing process | Kind of chemistry provided
      noun: the process
      such as: black and white | RA-4 | cyanotype | lith | platinum | wet plate
      say: I work in {}. | It needs to be set up for {}
      with: for {}
      ask: Which process? | What chemistry do you need?
    bays:
      names: enlargers | qty
      about: enlarger bays reserved | Number of bays
      noun: the number of bays
      kind: count
      say: We need {} bays. | Hold {} enlargers
      with: with {} bays
      ask: How many bays? | How many enlargers?
    hours:
      names: session_len | hrs
      about: hours in the session | Session length
      noun: the hours
      kind: count
      say: I'll be {} hours. | A session of {} hours
      with: for {} hours
      ask: For how many hours? | How long?
    day:
      names: weekday | on
      about: day of the session | Weekday booked
      noun: the day
      kind: weekday
      say: I'm free {}. | {} please
      with: on {}
      ask: Which day? | When are you free?
    technician:
      names: assisted | tech_help
      about: whether a technician helps | Supervised session
      noun: the technician
      "yes": I'll need someone to show me. | Have a technician there.
      "no": I know my way around. | I'd rather work unsupervised.
      ask: Want a technician on hand? | Do you need supervision?
  scenes:
    - |
      U: Where can I do {process}? I'm rusty, so I'll need someone to show me. => process, technician=true
      A: Two places. {lab} has eight bays and opens on {day}.
      U: I'll go there, but <on|make it> {day.2}. => lab, day.2
      A: How long?
      U: {hours} hours. => hours
      A: You're booked.
      U: Can't wait.
    - |
      U: {bays} enlargers at {lab} for my students, {day}. => bays, lab, day
      A: They can't give that number then.
      U: <Would|Might> {bays.2} go through? => bays.2
      A: No, sorry.
      U: Go back to the first number and try {day.2}. => bays, day.2
      A: That's accepted.
      U: Good.
    - |
      A: Which process?
      U: <whatever's mixed|any>, im just experimenting => process=any
      A: {lab} has {process} on this month.
      U: is it members only
      A: Yes, with a joining fee.
      U: nah then
      A: {lab.2} is pay as you go.
      U: yeah that, one bay => lab.2, bays=1
    - |
      U: I need {hours} hours of {process} on {day}. => hours, process, day
      A: No darkroom offers that.
      U: The day <is unimportant|doesn't matter>. => day=any
      A: Then {lab} could.
      U: Please reserve it. => lab
      A: A technician?
      U: After forty years, no. => technician=false
    - |
      U: Is {lab} still going? I learned there in {:year}.
      A: It is, under new owners.
      U: How nice. But {lab.2} is nearer, so book me there. => lab.2
      A: Bays and hours?
      U: {hours} hours, and a bay each for me and my <son|daughter>. => hours, bays=2
      A: Reference {:code}.
      U: Thank you kindly.
    - |
      U: Any darkroom, {day}. => lab=any, day
      A: Do you need supervision?
      U: <Yes|Definitely>. => technician=true
      A: {lab} has someone in for {hours} hours.
      U: I'll take that place, for the whole of that time. => lab, hours
      A: Done.
      U: Should I bring my own paper?
market_stall_pitch:
  names: market pitches | casual_trader | BookPitch
  about: Get a pitch at a street market | casual stall bookings for traders
  open: How do I get a stall? | I want to trade at a market.
  slots:
    market:
      names: name | mkt
      about: name of the market | Market traded at
      noun: the market
      such as: Butter Cross | Corn Exchange Yard | Makers on the Quay | rag row | St Olave's Square | Under the Arches
      say: I want a pitch at {}. | Put me on {}
      with: at {}
      ask: Which market? | Where do you want to stand?
    theme:
      names: type | market_kind
      about: kind of market | What the market is known for
      noun: the kind of market
      such as: craft | flea | vintage | produce | vegan | record
      say: A {} market. | I suit the {} crowd
      with: at a {} market
      ask: What kind of market? | What crowd suits you?
    cover:
      names: shelter | pitch_type
      about: shelter over the pitch | Cover provided
      noun: the cover
      values:
        hall: I need to be inside a building. | Four walls and a roof.
        gazebo: One of your pop-up tents. | Under canvas is what I want.
        open air: Nothing over my head. | Just a bare patch of street.
      say: A {} pitch. | I'd like {}
      with: on a {} pitch
      ask: What cover? | What shelter do you want?
    tables:
      names: trestles | qty
      about: trestle tables needed | Table count
      noun: the tables
      kind: count
      say: I need {} tables. | Give us {} trestles
      with: with {} tables
      ask: How many tables? | How many trestles?
    weeks:
      names: run | n_weeks
      about: weeks in a row | Length of the booking in weeks
      noun: the number of weeks
      kind: count
      say: Book {} weeks. | I'll try it for {} weeks
      with: for {} weeks
      ask: How many weeks? | How long a run?
    day:
      names: trading_day | dow
      about: trading day | Day of the week
      noun: the day
      kind: weekday
      say: I trade {}. | Make it {}
      with: on {}
      ask: Which day? | What day do you trade?
  scenes:
    - |
      U: <Alright|Morning>, any {theme} markets on a {day}? => theme, day
      A: Three. {market} is the busiest, mostly {cover} pitches.
      U: Stick me down for {weeks} weeks. => market, weeks
      A: Can't get you that run.
      U: {weeks.2} then. => weeks.2
      A: Done.
      U: Nice one.
    - |
      U: I make paper lampshades, so I have to be inside a building. => cover=hall
      A: What kind of market?
      U: <Any kind|It doesn't matter>. => theme=any
      A: {market} is a {theme} market with space.
      U: Is there parking for traders?
      A: Free until ten.
      U: Then yes, with {tables} tables. => market, tables
    - |
      U: {market}, {tables} trestles, {weeks} wks => market, tables, weeks
      A: Which day?
      U: {day} => day
      A: Waiting list only.
      U: <wot about|try> {day.2} => day.2
      A: Got you one. Cover?
      U: not fussed => cover=any
    - |
      A: Markets office.
      U: I'm at {market} now and it's dead. Where else is there?
      A: {market.2} runs on {day}.
      U: That's <worse|even deader>.
      A: {market.3} is new and drawing crowds.
      U: I'll give it a fortnight. => market.3, weeks=2
      A: Tables?
      U: A couple. => tables=2
    - |
      U: Hello, I search {theme} market with {cover} pitch. => theme, cover
      A: We have none like that.
      U: Then {theme.2} market is also good. => theme.2
      A: There are two. Which would you like?
      U: <You choose, for me is same|Any one is okay>. => market=any
      A: And the day?
      U: I must ask my boss, I write later.
    - |
      U: Three tables at {market} on {day}, please. => tables=3, market, day
      A: That's £{:amount} with the tables.
      U: <Blimey|Crikey>. One fewer. => tables=2
      A: Would you like one of our gazebos?
      U: Go on, then. => cover=gazebo
      A: Pitch {:code}.
      U: See you there.
voice_booth:
  names: voice booths | vo_recording | ReserveBooth
  about: Find a booth for spoken-word recording | soundproof rooms for narration and interviews
  open: I need somewhere quiet to record. | Do you have recording booths?
  slots:
    booth:
      names: name | room
      about: name of the recording facility | Facility reserved
      noun: the booth
      such as: Dead Air | The Padded Cell | Plosive Studios | hush box | Room Tone West | Mic Drop Soho
      say: Reserve {}. | I like recording at {}
      with: at {}
      ask: Which facility? | Any booth you prefer?
    project:
      names: type | use
      about: kind of recording | What the booth is used for
      noun: the kind of recording
      such as: audiobook | radio advert | e-learning | oral history | game dialogue | voice reel
      say: It's {} work. | We're recording some {} material
      with: for {} work
      ask: What are you recording? | What kind of project?
    voices:
      names: mics | speakers
      about: people at the microphones | Number of speakers
      noun: the number of speakers
      kind: count
      say: There are {} speaking. | Set up for {} voices
      with: for {} voices
      ask: How many voices? | How many will speak?
    not_before:
      names: earliest | after
      about: earliest acceptable start | Session begins no sooner than this
      noun: the earliest start
      kind: time
      say: I can't start before {}. | Any time after {}
      with: after {}
      ask: What's the earliest you can start? | From when are you free?
    out_by:
      names: latest | before
      about: latest acceptable finish | Session ends no later than this
      noun: the latest finish
      kind: time
      say: I must be finished by {}. | I have to go at {}
      with: done by {}
      ask: When must you finish? | What's your hard stop?
    engineer:
      names: staffed | with_engineer
      about: whether an engineer runs the desk | Engineer included
      noun: the engineer
      "yes": I need someone on the desk. | Include an engineer.
      "no": I'll press the buttons myself. | Just the room, no staff.
      ask: Do you want an engineer? | Should someone run the desk?
  scenes:
    - |
      U: I've {project} work to record and a hard stop at {out_by}. => project, out_by
      A: Seven booths fit. {booth} has a ribbon mic and an engineer on call.
      U: <Book it|Reserve that>, just me speaking. => booth, voices=1
      A: Do you want the engineer?
      U: No. => engineer=false
      A: Reserved.
      U: Thanks, darling.
    - |
      U: {booth} for {voices} voices, after {not_before}. => booth, voices, not_before
      A: When must you finish?
      U: <No limit|Whenever>. => out_by=any
      A: It failed; they can't rig that number.
      U: We'll do it with {voices.2}. => voices.2
      A: Confirmed, {:code}.
      U: Good.
    - |
      A: What kind of project?
      U: {project}, and I'm hopeless with kit so I need someone on the desk. => project, engineer=true
      A: {booth} has a gap at {not_before}.
      U: Is it step-free?
      A: No, third floor.
      U: <That rules it out|Can't do that one>.
      A: {booth.2} is at street level.
      U: That one, please. => booth.2
    - |
      U: need a booth, done by {out_by}, cant start til {not_before} => out_by, not_before
      A: Nothing in that window.
      U: if i skip work i could <start|begin> {not_before.2} => not_before.2
      A: Now four. Preference?
      U: none => booth=any
      A: Engineer?
      U: ya => engineer=true
    - |
      U: My agent mentioned {booth}. What's it like?
      A: Small and dry, popular for {project}.
      U: Mine's {project.2}, but it sounds right. I'll take it. => project.2, booth
      A: How many voices?
      U: Me and <two guests|a pair of guests>. => voices=3
      A: Earliest start?
      U: I'll ask them.
    - |
      U: Any booth, from {not_before} on. => booth=any, not_before
      A: So, finishing by {not_before}.
      U: No, <starting|beginning> then at the earliest. Finishing by {out_by}. => not_before, out_by
      A: Apologies. {booth} is free. Take it?
      U: Yes. => booth
      A: Done.
      U: Actually remove the finish time, my other thing got cancelled. => -out_by
grazing_let:
  names: grazing | pasture_lets | FindGrazing
  about: Rent seasonal grazing for livestock | grass keep offered by landowners
  open: I'm short of grass this year. | Anyone letting grazing?
  slots:
    holding:
      names: farm | name
      about: name of the farm letting the land | Holding chosen
      noun: the farm
      such as: Cold Harbour Farm | Nether Leys | Ty Mawr | glebe fields | Windle Estate | Rushy Bottom
      say: I'm after the keep at {}. | I'll take {}
      with: at {}
      ask: Which farm? | Any holding in mind?
    stock:
      names: animal_type | species
      about: kind of animal to graze | Livestock type
      noun: the stock
      values:
        sheep: It's for my ewes. | I've lambs to finish.
        cattle: It's for heifers. | I've some bullocks to turn out.
        ponies: It's for my Shetlands to trot about in. | They're the children's little mounts.
      say: It's for {}. | I keep {}
      with: for {}
      ask: What stock? | What will you graze?
    head:
      names: count | n_animals
      about: number of animals | Head of stock
      noun: the head count
      kind: number
      say: I have {} head. | There's {} of them
      with: for {} head
      ask: How many head? | How many animals?
    turn_out:
      names: on_date | from
      about: day the animals go on | First day of the let
      noun: the turn-out day
      kind: date
      say: They'd go on {}. | I'll turn out {}
      with: from {}
      ask: When would they go on? | Turn-out date?
    take_off:
      names: off_date | until
      about: day the animals come off | Last day of the let
      noun: the day they come off
      kind: date
      say: They'd come off {}. | I'll gather them {}
      with: until {}
      ask: When would they come off? | Until when?
    checked:
      names: lookering | owner_checks
      about: whether the landowner checks the stock daily | Daily checks included
      noun: the daily checks
      "yes": I want the owner to look them over daily. | Someone there must check on them.
      "no": I'll check them myself. | No need for the owner to look in.
      ask: Should the owner check them daily? | Want daily checks included?
  scenes:
    - |
      U: Need keep for {head} ewes till {take_off}. => head, stock=sheep, take_off
      A: Two lets. {holding} has mains water and new netting.
      U: <Aye|Right>, that'll do. On {turn_out}. => holding, turn_out
      A: They won't have the hay off by then.
      U: {turn_out.2}, then. => turn_out.2
      A: Agreed.
      U: Good enough.
    - |
      U: Is {holding} letting again? I want it if so. => holding
      A: Yes. It had {stock} on last year. What's yours?
      U: {stock.2}, {head} head. => stock.2, head
      A: They won't take that number.
      U: Say {head.2}. => head.2
      A: Fine. Daily checks?
      U: <No|No need>, I pass the gate. => checked=false
    - |
      A: Any holding in mind?
      U: <Anywhere with grass|Anywhere>. It's for heifers. => holding=any, stock=cattle
      A: {holding} is free from {turn_out}.
      U: Does it flood?
      A: Most winters.
      U: I'll leave that one.
      A: When would they come off?
      U: Doesn't matter. => take_off=any
    - |
      U: Off {take_off}, on {turn_out}, and the owner must look them over daily. => take_off, turn_out, checked=true
      A: No one offers checks on those dates.
      U: I'll do my own, <then|I suppose>. => checked=false
      A: Then {holding} or {holding.2}. The first has a handling pen.
      U: The one with the pen. => holding
      A: I'll send the agreement.
      U: By post, mind.
    - |
      U: hi we need a field for the kids two shetlands to trot about in => stock=ponies, head=2
      A: From when?
      U: <whenever|any date really> => turn_out=any
      A: {holding} has a shelter and an owner who lives on site.
      U: aww perfect, yes => holding
      A: Should they check daily?
      U: yes pls => checked=true
    - |
      U: What did {holding} make last season?
      A: £{:amount} for the lot.
      U: Too dear. Put my {stock} on {holding.2} from {turn_out}. => stock, holding.2, turn_out
      A: Until?
      U: {take_off}. => take_off
      A: Entered.
      U: Rub out that end date, <I spoke too soon|I need to see how they grow>. => -take_off
focus_group_suite:
  names: viewing facilities | research_suite | BookViewingRoom
  about: Hire a room for observed research sessions | focus group and usability suites
  open: We need a facility for some research groups. | Looking for a room with a one-way mirror.
  slots:
    facility:
      names: name | venue
      about: name of the research facility | Venue selected
      noun: the facility
      such as: Looking Glass | Insight Rooms | Fly on the Wall | verbatim | Candour House | The Listening Post
      say: We want {}. | Please hold {}
      with: at {}
      ask: Which facility? | Do you have a preferred venue?
    layout:
      names: room_type | style
      about: how the room is furnished | Room layout
      noun: the layout
      such as: boardroom | living room | test kitchen | usability lab | mock shop | playroom
      say: We need a {}. | Set it as a {}
      with: with a {}
      ask: Which layout? | How should it be furnished?
    city:
      names: market | location
      about: city of the fieldwork | Where sessions run
      noun: the city
      kind: city
      say: Fieldwork is in {}. | Look in {}
      with: in {}
      ask: Which city? | Where is fieldwork?
    respondents:
      names: participants | front_room
      about: people taking part | Respondents per group
      noun: the respondents
      kind: count
      say: We have {} respondents. | {} taking part
      with: for {} respondents
      ask: How many respondents? | How many take part?
    observers:
      names: clients | back_room
      about: people watching behind the mirror | Observer count
      noun: the observers
      kind: count
      say: There'll be {} watching. | We have {} observers
      with: with {} observers
      ask: How many observers? | How many behind the glass?
    date:
      names: day | session_date
      about: date of the sessions | Day of hire
      noun: the date
      kind: date
      say: Groups run {}. | We need it {}
      with: for {}
      ask: Which date? | When are the groups?
  scenes:
    - |
      U: I need a {layout} in {city}, with {observers} behind the glass. => layout, city, observers
      A: Three match. {facility} streams video and seats ten.
      U: <Please hold it|Let's lock that in> for {date}. => facility, date
      A: It's taken.
      U: {date.2} is our fallback. Use that. => date.2
      A: Held. Respondents?
      U: {respondents}. => respondents
    - |
      U: {facility} again please, {respondents} taking part and {observers} watching. => facility, respondents, observers
      A: Which layout?
      U: <Immaterial|Whatever it's in already>. => layout=any
      A: The back room can't be set for that number.
      U: Change it to {observers.2}. => observers.2
      A: Booked, {:code}.
      U: Thx.
    - |
      A: Which city?
      U: <Any|It doesn't matter>, but it must have a {layout}. => city=any, layout
      A: {facility} in {city} has one.
      U: Do they recruit as well?
      A: They don't.
      U: We'll pass.
      A: {facility.2} does.
      U: Better. Go ahead with them. => facility.2
    - |
      U: anything in {city} for {date}? => city, date
      A: No facilities there.
      U: <nearest big place is|ok try> {city.2} => city.2
      A: {facility}, which is laid out as a {layout}.
      U: send me the rate card, not booking yet
      A: Sent. Numbers?
      U: six respondents, clients tbc => respondents=6
    - |
      U: Eight participants, watched by me and the brand manager. => respondents=8, observers=2
      A: Preferred venue?
      U: <None|No preference>. => facility=any
      A: Date?
      U: {date}. Oh, and one participant has dropped out. => date, respondents=7
      A: I'll send options.
      U: Great.
    - |
      U: Which has the bigger mirror, {facility} or {facility.2}?
      A: {facility}.
      U: That one, <set as|dressed as> a {layout}. => facility, layout
      A: How many respondents?
      U: {respondents}, and the same number observing. => respondents, observers={respondents}
      A: Date?
      U: We're flexible, any. => date=any
maker_bench:
  names: workshop benches | open_workshop | BookBench
  about: Rent a bench and machines in an open workshop | makerspace day passes
  open: I've a project and no shed. | can i rent workshop space by the day
  slots:
    space:
      names: name | makerspace
      about: name of the workshop | Makerspace used
      noun: the workshop
      such as: Sawdust Union | The Tinker Yard | Kerf | bodgers hall | Fab Depot 3 | Swarf & Shavings
      say: I want a bench at {}. | Book {}
      with: at {}
      ask: Which workshop? | Which space do you use?
    trade:
      names: shop_type | kind
      about: kind of workshop | Material the shop is equipped for
      noun: the kind of shop
      values:
        wood: I'm building with oak planks. | It's a joinery project.
        metal: I'm working in steel. | There's brass to cut and weld.
        electronics: I've circuit boards to solder. | I'm debugging an amplifier.
      say: The {} shop. | It's a {} project
      with: in the {} shop
      ask: What kind of shop? | What are you working in?
    machines:
      names: equipment | kit
      about: machines to reserve | Equipment needed
      noun: the machines
      multiple: "true"
      such as: lathe | bandsaw | laser cutter | pillar drill | CNC router | belt sander
      say: I need the {}. | Reserve the {}
      with: with the {}
      ask: Which machines? | What equipment do you need?
    start:
      names: first_day | from
      about: first day at the bench | Start day
      noun: the start day
      kind: weekday
      say: I'd start {}. | Beginning {}
      with: from {}
      ask: Starting which day? | When do you begin?
    days:
      names: n_days | length
      about: number of days | Days of bench time
      noun: the number of days
      kind: count
      say: I need {} days. | It'll take {} days
      with: for {} days
      ask: How many days? | For how long?
    people:
      names: passes | makers
      about: people using the bench | Passes needed
      noun: the number of people
      kind: count
      say: We are {}. | I need {} passes
      with: for {} people
      ask: How many people? | How many passes?
  scenes:
    - |
      U: I'm making an oak table and need a {machines} and a {machines.2}. => trade=wood, machines+machines.2
      A: {space} has both, plus a {machines.3}.
      U: <Great|Ideal>, {days} days from {start}. => space, days, start
      A: No bench for that whole stretch.
      U: What about {days.2} days? => days.2
      A: That went through.
      U: Cheers.
    - |
      U: {people} people {days} days at {space} => people, days, space
      A: Starting?
      U: <whenever|dont care> => start=any
      A: Machines?
      U: {machines} => machines
      A: Reserved.
      U: oh and the {machines.2} => machines+machines.2
    - |
      A: What are you working in?
      U: Steel, mostly. It's a gate. => trade=metal
      A: Four shops. {space} is open all night.
      U: Do they make you sit an induction?
      A: A full day of it.
      U: <No thanks|Forget that>. Who doesn't?
      A: {space.2}.
      U: Put me in there {start}. => space.2, start
    - |
      U: Need a {trade} shop with a {machines} and a {machines.2}. => trade, machines+machines.2
      A: None has both.
      U: I can live without the {machines}. => machines.2
      A: Then five do. Any preference?
      U: <Surprise me|Any of them>. => space=any
      A: How many passes?
      U: Me and my dad. => people=2
    - |
      U: Our robot team has boards to solder, starting {start}. => trade=electronics, start
      A: {space} is the one for that, in {:city}.
      U: OK, {people} passes there. => space, people
      A: They're shut that day.
      U: <Start us|Then from> {start.2}, for a week. => start.2, days=7
      A: Booking {:code}.
      U: Woo!
    - |
      U: Has {space} got a {machines}? Only asking.
      A: Yes, a new one.
      U: Hm, tempting. All right, book me in there with it. => space, machines
      A: How many days?
      U: Just the one, <on my own|by myself>. => days=1, people=1
      A: Done.
      U: Do I bring goggles?
sprung_floor_rehearsal:
  names: rehearsal rooms | dance_space | FindRehearsalSpace
  about: Find a room for dance or movement rehearsal | rehearsal floors by the hour
  open: Our troupe needs a place to practise. | I'm hunting for rehearsal space.
  slots:
    room:
      names: name | space_name
      about: name of the rehearsal space | Space hired
      noun: the space
      such as: The Drill Shed | Pivot Studios | Barre None | upstairs at ruby's | Chapel Works | Five Six Seven Eight
      say: We'd like {}. | Can we have {}?
      with: at {}
      ask: Which space? | Is there a room you like?
    style:
      names: discipline | type
      about: kind of dance the floor must suit | Discipline rehearsed
      noun: the discipline
      such as: tap | ballet | flamenco | breaking | bhangra | aerial hoop | stage combat
      say: We do {}. | The floor must suit {}
      with: for {}
      ask: What discipline? | What will you rehearse?
    dancers:
      names: people | cast
      about: number of dancers | People in the room
      noun: the number of dancers
      kind: count
      say: We're {} dancers. | A cast of {}
      with: for {} dancers
      ask: How many dancers? | How big is the cast?
    begin:
      names: from | in_at
      about: time the rehearsal begins | Start of hire
      noun: the start
      kind: time
      say: We start at {}. | Let us in at {}
      with: from {}
      ask: From when? | What time do you start?
    finish:
      names: until | out_at
      about: time the rehearsal ends | End of hire
      noun: the finish
      kind: time
      say: We stop at {}. | Keep it until {}
      with: until {}
      ask: Until when? | What time do you finish?
    mirrors:
      names: mirrored | needs_mirrors
      about: whether a mirror wall is required | Mirrors needed
      noun: the mirrors
      "yes": We have to see ourselves. | Mirrors are a must.
      "no": We don't want mirrors. | Bare walls, please.
      ask: Do you need mirrors? | Should it have a mirror wall?
  scenes:
    - |
      U: Who'll let {dancers} of us do {style}? => dancers, style
      A: Just {room}. It has mirrors and a piano.
      U: <We'll have it|Yes please>, until {finish}. => room, finish
      A: From?
      U: {begin}. => begin
      A: There's a class in at that start.
      U: {begin.2}, then. => begin.2
    - |
      U: can we get {room} from {begin} => room, begin
      A: Until?
      U: <whenever they kick us out|any time, dont mind> => finish=any
      A: How many?
      U: its a duet => dancers=2
      A: Booked.
      U: ty!!
    - |
      A: Do you need mirrors?
      U: <Yes|Absolutely>, it's {style}. => mirrors=true, style
      A: Nine rooms. {room} is cheapest.
      U: What's the floor?
      A: Lino on concrete.
      U: Our knees say no.
      A: {room.2} is sprung maple.
      U: Our knees say yes. => room.2
    - |
      U: A mirrored room, finishing {finish}, starting {begin}. => mirrors=true, finish, begin
      A: No match.
      U: Mirrors or not, <I don't care|either way is fine>. => mirrors=any
      A: Then {room}, usually used for {style}.
      U: I'll run it past the choreographer.
      A: I can hold it an hour.
      U: She's replied, book it. => room
    - |
      U: We lost our slot at {room}, so anywhere you've got. => room=any
      A: Discipline and numbers?
      U: {style}, ten dancers. No, two are injured, <so take them off|so without them>. => style, dancers=8
      A: Mirror wall?
      U: No, it distracts them. => mirrors=false
      A: I'll ring back.
      U: I'm on {:phone}.
    - |
      U: Please reserve {room} for {dancers}, ending at {finish}. => room, dancers, finish
      A: The caretaker can't lock up then.
      U: <Is|Then is> {finish.2} <possible|all right>, do you think? => finish.2
      A: Yes. Start at {begin} as usual?
      U: As usual. => begin
      A: Reference {:code}.
      U: Bless you.
