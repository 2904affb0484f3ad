# Made-up domains about tyres, fuel, washing and inspecting cars, model-written. docs/builtin.md describes the format.
tyre_bay:
  names: tyre fitting | tire_order | FitTyres
  about: Choose tyres and have them fitted | fast-fit tyre job sheet
  open: I need new tyres. | Got time to do some tires today?
  slots:
    size:
      names: tyre_size | dims
      about: size on the sidewall | Width, profile and rim
      noun: the size
      values:
        175/65 R14: One seven five, sixty-five, fourteen. | The size for fourteen-inch rims.
        195/65 R15: One nine five, sixty-five, fifteen. | The size for fifteen-inch rims.
        205/55 R16: Two oh five, fifty-five, sixteen. | Two-oh-fives on a sixteen rim.
        205/55 R17: Two oh five, fifty-five, seventeen. | Two-oh-fives on a seventeen rim.
        215/60 R16: Two fifteen, sixty, sixteen. | The sixty-profile sixteens.
        225/45 R17: Two two five, forty-five, seventeen. | The forty-five profile seventeens.
        225/40 R18: Two two five, forty, eighteen. | The size for eighteen-inch rims.
        255/35 R19: Two five five, thirty-five, nineteen. | The size for nineteen-inch rims.
      say: They're {}. | The sidewall says {}
      with: in {}
      ask: What size? | What's on the sidewall?
    tread:
      names: season | pattern
      about: season the tyre is made for | Tread type
      noun: the tread type
      values:
        summer: Warm-weather rubber. | For the hot months only.
        winter: Snow tyres, no spikes. | Cold-weather rubber without metal pins.
        studded winter: Snow tyres with spikes. | The ones with metal pins for ice.
        all season: One set for the whole year. | I don't want to swap twice a year.
      say: I want {} tyres. | Put {} ones on
      with: with {} tread
      ask: Which tread? | For what season?
    range:
      names: price_band | tier
      about: price range of the brand | Brand tier
      noun: the price range
      values:
        budget: The cheapest that's legal. | Spend as little as possible.
        mid range: Decent but not dear. | Something between cheap and posh.
        premium: The best you've got. | A top brand.
      say: Go {}. | A {} brand
      with: in a {} brand
      ask: What price range? | Which tier of brand?
    corner:
      names: position | which_wheels
      about: wheels that get the tyres | Position on the car
      noun: the position
      values:
        front pair: Both under the bonnet. | The two that steer.
        rear pair: Both at the back. | The two under the boot.
        all four: A complete set. | Every corner.
        spare: The one kept in the boot. | Just the emergency wheel.
      say: Do {}. | Position is {}
      with: for {}
      ask: Which wheels? | Where are they going?
    tracking:
      names: alignment | align
      about: whether the wheels are aligned too | True to set the tracking
      noun: the alignment
      "yes": Do the tracking too. | Line the wheels up while it's in.
      "no": Leave the tracking. | No alignment, it was just done.
      ask: Alignment as well? | Shall we do the tracking?
    arrive:
      names: slot_time | eta
      about: time the car comes in | Fitting time
      noun: the time
      kind: time
      say: I'll be there at {}. | Put me in for {}
      with: at {}
      ask: What time? | When can you get here?
  scenes:
    - |
      U: 205 55 16 <all-seasons|all season>, mid, both fronts => size=205/55 R16, tread=all season, range=mid range, corner=front pair
      A: Front pair, 205/55 R16, mid range all season.
      U: hang on, just looked, theyre 17s => size=205/55 R17
    - |
      U: What have you got for snow?
      A: Winter, or studded winter.
      U: <Studs|The studded>, all round, with tracking. => tread=studded winter, corner=all four, tracking=true
    - |
      A: Tyre bay.
      U: Ran them bald over the winter. Two premium summers on the back, 225/40/18, {arrive}. => range=premium, tread=summer, corner=rear pair, size=225/40 R18, arrive
      A: Premium's {:amount} a corner.
      U: <Ouch|Christ>. Next one down. => range=mid range
    - |
      U: budjet 175 65 14 for the spare, any tread => range=budget, size=175/65 R14, corner=spare, tread=any
      A: I can do {arrive} or {arrive.2}.
      U: <1st|first one> => arrive
    - |
      U: Set of four winters, {size}, no alignment. => corner=all four, tread=winter, size, tracking=false
      A: That size isn't listed for your model.
      U: <Wipe the size|Scratch the size>, I'll go out and read it. => -size
    - |
      U: Can you spare a minute? What's a {size.2} cost?
      A: From {:amount}. Is that yours?
      U: No, my brother's. I need {size}, {range}. => size, range
forecourt_prepay:
  names: fuel pump | pay_at_pump | AuthoriseFuel
  about: Authorise a fill at the pump | prepaid fuel on the forecourt
  open: I need fuel. | can you switch my pump on
  slots:
    fuel:
      names: grade | product
      about: fuel dispensed | Nozzle grade
      noun: the fuel
      values:
        unleaded 95: Ordinary petrol. | Regular gasoline.
        super unleaded 98: The high-octane petrol. | The dearer gasoline.
        diesel: Ordinary derv. | The standard black nozzle.
        premium diesel: The dearer derv. | Derv with the cleaning additives.
        E85: The flex-fuel ethanol. | That mostly alcohol blend.
        LPG: Autogas. | The propane mix.
        HVO100: The hydrotreated vegetable oil. | That renewable stuff made from chip fat.
        AdBlue: Exhaust fluid. | The urea stuff.
      say: It takes {}. | Give me {}
      with: of {}
      ask: Which fuel? | What grade?
    pump:
      names: pump_no | bay
      about: number of the pump | Dispenser in use
      noun: the pump
      kind: count
      say: I'm on pump {}. | Number {}
      with: on pump {}
      ask: Which pump? | Where are you parked?
    limit:
      names: preset | cap
      about: where the pump cuts off | Preset amount
      noun: the limit
      values:
        $10: Ten bucks' worth. | Stop at ten dollars.
        $20: Twenty bucks' worth. | Stop at twenty dollars.
        $50: Fifty bucks' worth. | Stop at fifty dollars.
        full tank: Fill her up. | Until it clicks off.
      say: Set it to {}. | Preset {}
      with: up to {}
      ask: How much? | What limit?
    tender:
      names: payment | pay_by
      about: how it is paid for | Payment method
      noun: the payment method
      values:
        cash: I've got notes. | I'll pay in bills.
        card: On my Visa. | I'll tap my debit.
        fuel card: On the firm's fleet plastic. | Charge the company's fleet account.
      say: Paying by {}. | I'll use {}
      with: paying by {}
      ask: How are you paying? | Payment method?
    receipt:
      names: slip | rcpt
      about: form of the receipt | Proof of purchase
      noun: the receipt
      values:
        printed: Give me an ordinary paper slip. | Just the till roll.
        emailed: Send it to my inbox. | A digital copy.
        tax invoice: I need it itemised for VAT. | The kind my accountant can reclaim on.
      say: Receipt, {}. | For the receipt I want {}
      with: receipt {}
      ask: What kind of receipt? | How do you want the receipt?
    into_can:
      names: jerrycan | portable
      about: whether it goes in a portable can | True when not filling a vehicle
      noun: the can option
      "yes": It's for a jerrycan. | I'm filling a container for the mower.
      "no": It's going straight in the car. | No can, just the vehicle.
      ask: Is it for a can? | Are you filling a container?
  scenes:
    - |
      U: <Twenty|20 bucks> on five, super, cash. => limit=$20, pump=5, fuel=super unleaded 98, tender=cash
      A: Twenty of super on five.
      U: Found some more. Add thirty. => limit=$50
    - |
      U: pump {pump} prem diesel fill, fuel card, vat inv => pump, fuel=premium diesel, limit=full tank, tender=fuel card, receipt=tax invoice
      A: That account excludes premium grades.
      U: <bog standard|normal> then => fuel=diesel
    - |
      A: Select a grade.
      U: What are the green options?
      A: E85, HVO100, LPG.
      U: <HVO|The HVO one>, by card, email the receipt. => fuel=HVO100, tender=card, receipt=emailed
    - |
      U: I ran dry ten miles back and walked. Ten dollars of 95 in this can. => limit=$10, fuel=unleaded 95, into_can=true
      A: Which pump?
      U: <Whichever's free|Any of them>. => pump=any
    - |
      U: Ad blue on {pump}, printed receipt. => fuel=AdBlue, pump, receipt=printed
      A: Pump {pump.2}, AdBlue, printed.
      U: It's {pump}. And <forget|never mind> the receipt. => pump, -receipt
    - |
      U: Why's diesel so dear here?
      A: Head office sets it. Is that what you need?
      U: No, autogas, and I'm paying in crypto. => fuel=LPG
wash_tunnel:
  names: car wash | tunnel_programme | StartCarWash
  about: Pick a car wash programme | options for one run through the wash
  open: My car's filthy. | one wash please
  slots:
    programme:
      names: package | wash
      about: wash programme | Package bought
      noun: the programme
      values:
        rinse only: Just water. | Hose it down, no soap.
        bronze: The third-place medal one. | The lowest of the metals.
        silver: The runner-up medal one. | The package named for sterling.
        silver plus: The upgraded sterling package. | The sterling one with extras.
        gold: The winner's medal one. | The yellow metal package.
        gold plus: The upgraded yellow metal package. | The winner's medal one with extras.
        platinum: Your very top package. | The works.
        salt buster: The one for road grit. | That special for de-icer residue.
      say: The {} wash. | Give it the {}
      with: on the {} programme
      ask: Which programme? | What package?
    contact:
      names: method | brush_type
      about: what touches the paint | Washing method
      noun: the method
      values:
        soft cloth: The fabric strips. | Use the felt rollers.
        touchless: Jets alone. | Nothing is to rub my paint.
        hand: Have a person do it. | Bucket and mitt.
      say: Make it a {} wash. | I prefer {}
      with: done {}
      ask: Which method? | How should we wash it?
    sealant:
      names: protection | coat
      about: protective coat applied | Sealant
      noun: the sealant
      values:
        wax: The ordinary cold polish. | Basic unheated carnauba.
        hot wax: The heated polish. | Warm carnauba.
        ceramic: The silica coating. | That glass-hard nano stuff.
      say: Seal it with {}. | Add {}
      with: with {}
      ask: Which sealant? | What protection?
    drying:
      names: dry | dry_mode
      about: how the car is dried | Drying stage
      noun: the drying
      values:
        blower: Use the big fans. | Blast it with air.
        hand: Towel it off. | Have somebody chamois it.
        drip: Leave it wet. | It can dry on the way home.
      say: A {} dry. | Drying by {}
      with: with a {} dry
      ask: How shall we dry it? | Which drying?
    underbody:
      names: chassis_flush | under
      about: whether the underside is jetted | True for the chassis wash
      noun: the underbody wash
      "yes": Do underneath too. | Flush the chassis.
      "no": Skip the underside. | Nothing underneath.
      ask: Underbody too? | Shall we jet the chassis?
    vehicle:
      names: car | model
      about: vehicle being washed | Make and model
      noun: the vehicle
      such as: Skoda Octavia | transit van | Tesla Model 3 | fiat panda | Ford F-150 | Mazda MX-5
      say: It's the {}. | I'm in a {}
      with: for my {}
      ask: Which vehicle? | What are you driving?
  scenes:
    - |
      U: <Gold+|Gold plus> touchless, hot wax, hand dry. => programme=gold plus, contact=touchless, sealant=hot wax, drying=hand
      A: Gold plus, touchless, hot wax, hand dried. That's {:amount}.
      U: Drop the plus. => programme=gold
    - |
      U: It's the silver {vehicle} outside. Bronze, washed by hand, blow dried. => vehicle, programme=bronze, contact=hand, drying=blower
      A: Underbody?
      U: <Why not|Go on>. => underbody=true
    - |
      U: what coatings u got
      A: Wax, hot wax, ceramic.
      U: <last|the 3rd>, w the plat, cloth => sealant=ceramic, programme=platinum, contact=soft cloth
    - |
      A: Say a programme.
      U: Uh, the salt one, with the, the chassis thing, and normal wax. => programme=salt buster, underbody=true, sealant=wax
      A: Salt buster, underbody, wax. Proceed?
      U: <Cancel|Remove> wax. => -sealant
    - |
      U: Just a rinse on the {vehicle}, <dry it however|any drying>. => programme=rinse only, vehicle, drying=any
      A: Fold your mirrors in, please.
      U: Could you give me a hand with that one?
    - |
      U: Silver plus, soft cloth, drip dry, no underbody. => programme=silver plus, contact=soft cloth, drying=drip, underbody=false
      A: Brushes could catch that roof rack.
      U: Jets only, then. => contact=touchless
test_lane_inspection:
  names: vehicle inspection | roadworthiness_test | BookTestLane
  about: Put a vehicle through an inspection | test station job entry
  open: My vehicle needs inspecting. | test is due, can you fit me in
  slots:
    test:
      names: inspection_type | job
      about: kind of inspection | Test carried out
      noun: the test
      values:
        annual safety: The yearly roadworthiness check. | Its MOT.
        emissions only: Just the smog check. | Nothing but the tailpipe probe.
        safety and emissions: Roadworthiness and smog together. | Both the mechanical and the tailpipe check.
        partial retest: Look again at just what failed. | Recheck only the repaired bits.
        full retest: It failed and needs doing again from scratch. | Redo the whole thing after the fail.
        pre-purchase: I'm thinking of buying it. | A once-over before I pay the seller.
        import: It's just come from abroad. | To register a foreign vehicle.
        120 point: Your longest checklist. | The hundred-and-twenty item one.
      say: It needs the {} test. | Book the {} inspection
      with: for the {} test
      ask: Which inspection? | What test does it need?
    category:
      names: vehicle_class | cls
      about: class of vehicle | Testing category
      noun: the vehicle class
      values:
        car: An ordinary hatchback. | It's a family saloon.
        van: A Transit for work. | It's my delivery Sprinter.
        camper van: It has a bed and a cooker in it. | A motorhome.
        motorcycle: It's a Ducati. | Two wheels and an engine.
      say: It's a {}. | Class is {}
      with: on a {}
      ask: What kind of vehicle? | Which class?
    power:
      names: fuel_type | drivetrain
      about: what powers it | Propulsion
      noun: the fuel type
      values:
        petrol: It burns unleaded. | Plain gasoline engine.
        diesel: It's a TDI. | Runs on derv.
        hybrid: Engine and battery, with no socket. | The self-charging sort.
        plug-in hybrid: It's a PHEV. | It has a tank and a charging lead.
      say: It's {} powered. | Engine is {}
      with: running {}
      ask: What does it run on? | Fuel type?
    attend:
      names: handover | wait_mode
      about: what the owner does meanwhile | Handover arrangement
      noun: the handover
      values:
        wait: I'll sit in reception. | I'll stay while you do it.
        drop off: I'll leave it with you. | You keep the keys and I'll go to work.
        collection: Come and get it from me. | Send a driver for it.
      say: Put me down as {}. | Handover is {}
      with: as a {} job
      ask: Will you stay or leave it? | How do we get the vehicle?
    fix_minor:
      names: auto_repair | preauth
      about: whether small faults are fixed without asking | True to pre-approve minor repairs
      noun: the minor repairs
      "yes": Just fix any little things. | Change bulbs and such without asking.
      "no": Touch nothing without ringing me. | No repairs, only test it.
      ask: May we fix small faults? | Do you pre-approve minor repairs?
    first_reg:
      names: year | model_year
      about: year first registered | Vehicle's year
      noun: the year
      kind: year
      say: It's a {}. | Registered in {}
      with: from {}
      ask: What year is it? | When was it registered?
  scenes:
    - |
      U: {first_reg} diesel camper, annual, <while I wait|I'll wait>. => first_reg, power=diesel, category=camper van, test=annual safety, attend=wait
      A: Annual safety on a diesel van, waiting.
      U: Camper, not a plain van. => category=camper van
    - |
      U: It failed on a wiper. What now?
      A: Either a partial retest or a full retest.
      U: <Partial|The shorter>, obviously. Petrol car. => test=partial retest, power=petrol, category=car
    - |
      U: phev car smog only drop off => power=plug-in hybrid, category=car, test=emissions only, attend=drop off
      A: Your renewal needs safety too. Do both?
      U: <ya|k both> => test=safety and emissions
    - |
      A: Test station, {:first name} speaking.
      U: I sold my van and I'm eyeing a {first_reg} motorbike. Pre-purchase, and don't repair anything. => first_reg, category=motorcycle, test=pre-purchase, fix_minor=false
      A: Wait, drop off or collection?
      U: <Whatever suits you|Any of those>. => attend=any
    - |
      U: Import test, hybrid, year {first_reg}, you collect. => test=import, power=hybrid, first_reg, attend=collection
      A: The papers must show {first_reg}.
      U: Wait, I am not sure of it. Please <delete|remove> the year. => -first_reg
    - |
      U: The 120 on a {power} van, fix the small stuff. => test=120 point, power, category=van, fix_minor=true
      A: Small stuff can reach {:amount}.
      U: In that case ring me first. => fix_minor=false
glass_tint_shop:
  names: window tinting | tint_job | TintCarGlass
  about: Have car windows tinted | film, darkness and panes for a tint job
  open: I want my windows tinted. | yo how do i get tints
  slots:
    vlt:
      names: darkness | light_pct
      about: share of light let through | Visible light transmission
      noun: the darkness
      values:
        5%: Limo black. | The darkest there is.
        15%: Fifteen percent film. | Let fifteen in a hundred through.
        20%: Let a fifth of the light in. | Twenty percent film.
        25%: Let a quarter of the light in. | Twenty-five percent film.
        35%: Thirty-five percent film. | Let about a third through.
        50%: Let half the light in. | Fifty percent film.
        70%: Seventy percent film. | Block just thirty percent.
        90%: Practically clear. | The lightest there is.
      say: Go {}. | I want {} film
      with: at {}
      ask: How dark? | What percentage?
    film:
      names: film_type | tech
      about: kind of film | Film construction
      noun: the film
      values:
        dyed: The cheap coloured stuff. | Your entry-level roll.
        carbon: The graphite-particle one. | That soot-pigment roll that won't fade.
        ceramic: The standard porcelain-particle one. | The regular non-metal heat blocker.
        nano ceramic: Your top heat-rejecting roll. | The ultra-fine particle one.
      say: Use {}. | The {} film
      with: in {}
      ask: Which film? | What grade of film?
    panes:
      names: windows | glass
      about: windows to be tinted | Panes covered
      noun: the windows
      values:
        front two: Driver's and passenger's doors. | The pair beside the forward seats.
        rear three: Everything behind the driver. | Back doors and tailgate.
        all round: Every side and the back. | The whole car.
        sun strip: A band across the top of the windscreen. | Just the visor brow.
      say: Do the {} job. | Windows, {}
      with: on {}
      ask: Which windows? | What are we covering?
    hue:
      names: tone | cast
      about: colour cast of the film | Film hue
      noun: the hue
      values:
        charcoal: Smoky grey. | A neutral ash tone.
        bronze: A warm brown cast. | Coppery.
        chameleon: The colour-shifting one. | That purple-blue flip.
      say: In {}. | I like the {} look
      with: with a {} cast
      ask: Which hue? | What colour cast?
    strip_old:
      names: remove_existing | peel
      about: whether old film must come off | True if there is tint to remove
      noun: the old film removal
      "yes": There's bubbly old film to peel. | Take the existing tint off first.
      "no": The glass is bare. | It's never been tinted.
      ask: Any old film to remove? | Do we need to strip it first?
    spend:
      names: budget | max_usd
      about: most the customer will pay | Price ceiling
      noun: the budget
      kind: amount
      say: Keep it under ${}. | I can go to {} dollars
      with: for at most ${}
      ask: What's your budget? | How much can you spend?
  scenes:
    - |
      U: <35|thirty five> nano charcoal all around => vlt=35%, film=nano ceramic, hue=charcoal, panes=all round
      A: 35% nano ceramic, charcoal, all round. Lock it in?
      U: regular ceramic, im not rich => film=ceramic
    - |
      U: What's legal on the front two? That's all I want done. => panes=front two
      A: 50%, 70% or 90%.
      U: <The darkest of them|Darkest I can get away with>, carbon. => vlt=50%, film=carbon
    - |
      A: What's on it now?
      U: A peeling 20% that has to come off. I want limo on the rear three, dyed. => strip_old=true, vlt=5%, panes=rear three, film=dyed
      A: Hue?
      U: <Don't care|Whatever's on the roll>. => hue=any
    - |
      U: cameleon sunstrip 70 under ${spend} => hue=chameleon, panes=sun strip, vlt=70%, spend
      A: I can't promise that price.
      U: <forget the cap|no limit then, drop it> => -spend
    - |
      U: I'm 90% sure I want bronze. Yeah, bronze, in twenty-five. => hue=bronze, vlt=25%
      A: Here's the sample.
      U: Ten points darker. => vlt=15%
    - |
      A: The special is 20% carbon, rear three.
      U: I'll take it, but every window. Glass is bare. => vlt=20%, film=carbon, panes=all round, strip_old=false
      A: See you {:weekday}.
      U: Later, man.
alloy_refinishing:
  names: wheel refurbishment | alloy_refurb | RefinishWheels
  about: Have alloy wheels refinished | colour and process for kerbed rims
  open: I've kerbed my alloys. | Do you refinish rims?
  slots:
    colour:
      names: shade | coat_colour
      about: new colour of the wheels | Coating shade
      noun: the colour
      values:
        silver: The plain factory metal shade. | Ordinary bright aluminium paint.
        hyper silver: The extra brilliant metal shade. | That liquid-looking bright metal.
        anthracite: Dark coal grey. | Deep graphite.
        gunmetal: Bluish weapon grey. | The shade of a rifle barrel.
        black: Jet. | Murdered out.
        black chrome: A dark mirror look. | Smoked shiny plating.
        bronze: A brown metal shade. | Like an old statue.
        white: Rally-car snow colour. | The colour of milk.
      say: Do them in {}. | I'm thinking {}
      with: in {}
      ask: What colour? | Which shade?
    process:
      names: method | treatment
      about: refinishing process | How the finish is applied
      noun: the process
      values:
        powder coat: Blast them and bake the dry stuff on. | The electrostatic oven finish.
        diamond cut: Put the faces on the lathe. | The machined face.
        wet paint: Spray them with a gun. | Ordinary liquid spraying.
      say: I want {}. | The {} process
      with: by {}
      ask: Which process? | How should we refinish them?
    lacquer:
      names: clear_coat | sheen
      about: sheen of the clear coat | Top lacquer
      noun: the lacquer
      values:
        gloss: Really shiny. | A wet-look clear.
        satin: Half shine. | A soft sheen.
        matt: No shine at all. | A dead flat clear.
      say: Lacquer in {}. | A {} clear
      with: under {} lacquer
      ask: Which lacquer? | How shiny?
    rim:
      names: diameter | inches
      about: diameter of the wheels | Rim size
      noun: the rim size
      values:
        17 inch: They're seventeens. | Seventeen across.
        18 inch: They're eighteens. | Eighteen across.
        20 inch: They're twenties. | Dubs.
      say: They're {}. | Size is {}
      with: on {} rims
      ask: What size are they? | Which diameter?
    wheels:
      names: qty | n_wheels
      about: number of wheels | Wheels in the job
      noun: the number of wheels
      kind: count
      say: There are {}. | I've {} to do
      with: "{} of them"
      ask: How many wheels? | How many need doing?
    straighten:
      names: buckled | true_up
      about: whether buckles are pressed out | True if straightening is needed
      noun: the straightening
      "yes": One's bent and needs truing. | Press the buckle out too.
      "no": They all run true. | The damage is only cosmetic.
      ask: Any need straightening? | Shall we press out buckles?
  scenes:
    - |
      U: Four 18s, satin <anthra|anthracite>, powder. => wheels=4, rim=18 inch, lacquer=satin, colour=anthracite, process=powder coat
      A: Four eighteens, satin anthracite powder coat.
      U: Plus the spare. => wheels=5
    - |
      U: They're silver now and I'm bored. What dark ones are there?
      A: Gunmetal, black, black chrome.
      U: <The chrome|Chrome one>, glossy. => colour=black chrome, lacquer=gloss
    - |
      U: pair of 20s dia cut hyper, one's buckled so sort that => wheels=2, rim=20 inch, process=diamond cut, colour=hyper silver, straighten=true
      A: They may be too thin to cut again.
      U: <leave the process open|take the cut off the ticket> til youve measured => -process
    - |
      A: Wheel shop.
      U: Matt told me to call you. Bronze on my seventeens, <any process|however you like to apply it>. => colour=bronze, rim=17 inch, process=any
      A: Any bent?
      U: No. => straighten=false
    - |
      U: Matt black chrome, sprayed, {wheels} wheels. => lacquer=matt, colour=black chrome, process=wet paint, wheels
      A: Matt kills the mirror effect.
      U: Then plain black. => colour=black
    - |
      U: Can you do {rim} ones in candy pink? That's my size. => rim
      A: No pink. Nearest to the brochure is {colour}.
      U: No, I'll have {colour.2}. => colour.2
plate_press:
  names: number plates | licence_plate_maker | PressPlates
  about: Have number plates made up | size, lettering and fixing of plates
  open: I need a plate made. | my number plate's cracked
  slots:
    reg:
      names: registration | vrm
      about: characters on the plate | Registration mark
      noun: the registration
      such as: KP19 WXD | b16 dog | YT71 HNE | J4 NET | MV08 ZZR | HGF 412N
      say: The reg is {}. | It should read {}
      with: reading {}
      ask: What's the registration? | Which mark?
    size:
      names: blank | plate_shape
      about: size of the plate | Blank used
      noun: the size
      values:
        standard oblong: The normal car rectangle. | The everyday 520 mil one.
        short oblong: A cut-down rectangle. | Trimmed to fit fewer characters.
        oversize oblong: The big Range Rover rear. | An extra large rectangle.
        4x4 square: The two-line one for a Defender. | Two rows, for my jeep.
        motorcycle: For my Triumph Bonneville. | The nine by seven for two-wheelers.
        US import: To fit an American recess. | Twelve by six, for my Mustang.
        JDM import: To fit a Japanese recess. | For my Skyline from Osaka.
        hex: With the corners cut to points. | The six-sided one.
      say: Size is {}. | The {} blank
      with: on the {} blank
      ask: Which size? | What shape of plate?
    letters:
      names: lettering | digits
      about: style of the characters | Lettering type
      noun: the lettering
      values:
        printed: Ordinary flat characters. | Nothing raised.
        3D gel: Domed resin characters. | The soft bubbly ones.
        4D: Sharp laser-cut blocks, bare. | Plain raised acrylic characters.
        4D gel: Laser-cut blocks with resin on top. | Raised acrylic with a dome.
      say: Letters in {}. | I want {} characters
      with: with {} letters
      ask: Which lettering? | What style of characters?
    which:
      names: position | end
      about: which plates are needed | End of the vehicle
      noun: which plates
      values:
        front: Only the white one. | Just for the nose.
        rear: Only the yellow one. | Just for the tail.
        pair: One for each end. | Both of them.
      say: I need the {}. | Just a {}
      with: for the {}
      ask: Which end? | One or both?
    fixing:
      names: mount | fit_kit
      about: how the plate is attached | Fixing kit
      noun: the fixing
      values:
        screws: Drill it, I'll bolt it on. | Self-tappers with caps.
        sticky pads: Double-sided tape. | I don't want holes, use adhesive.
      say: Fix with {}. | I'll take {}
      with: with {}
      ask: How will you fix it? | Which fitting kit?
    border:
      names: coachline | edge_line
      about: whether a line runs round the edge | True for a border
      noun: the border
      "yes": Put a line round the edge. | I'd like it bordered.
      "no": Borderless. | No line round it.
      ask: With a border? | Want a coachline?
  scenes:
    - |
      U: <pair of|both,> shorts in 4d gel, {reg}, stickies => which=pair, size=short oblong, letters=4D gel, reg, fixing=sticky pads
      A: Pair, short oblong, 4D gel, {reg}, pads.
      U: no gel on top actually just the blocks => letters=4D
    - |
      U: It's an import. What sizes do you keep?
      A: US import or JDM import.
      U: <Japanese|The second>, rear only, printed. => size=JDM import, which=rear, letters=printed
    - |
      A: Reg?
      U: Was {reg.2}, but I've transferred it, so {reg}. Standard front, no border. => reg, size=standard oblong, which=front, border=false
      A: Screws or pads?
      U: <Either|Not fussed>. => fixing=any
    - |
      U: square rear 3d w border n screws => size=4x4 square, which=rear, letters=3D gel, border=true, fixing=screws
      A: Screws add two quid.
      U: <take em off|remove those>, got a jar full => -fixing
    - |
      U: Are hex plates road legal?
      A: If the margins are right.
      U: Too risky. Oversize, please, reading {reg}. => size=oversize oblong, reg
    - |
      U: Motorbike plate, {letters}, {reg}. => size=motorcycle, letters, reg
      A: I have {reg.2}.
      U: That's the last customer's. Mine's {reg}. => reg
quick_lube:
  names: oil change | lube_ticket | ChangeOil
  about: Order a drive-through oil change | oil grade and filter for a quick lube
  open: She's due an oil change. | Can I pull into the bay?
  slots:
    viscosity:
      names: weight | sae
      about: viscosity of the oil | SAE grade
      noun: the oil weight
      values:
        0W-20: Zero twenty. | It takes oh-twenty.
        0W-30: Zero thirty. | It takes oh-thirty.
        5W-20: Five twenty. | The cap says five double-u twenty.
        5W-30: Five thirty weight. | The cap says five double-u thirty.
        5W-40: Five forty weight. | The cap says five double-u forty.
        10W-40: Ten forty weight. | The cap says ten double-u forty.
        15W-40: Fifteen forty. | The usual big-rig weight.
        20W-50: Twenty fifty. | The thickest you carry.
      say: It takes {}. | Put {} in
      with: with {}
      ask: What weight? | Which viscosity?
    stock:
      names: oil_type | formulation
      about: kind of oil | Base stock
      noun: the oil type
      values:
        conventional: Plain mineral oil. | Dino juice.
        synthetic blend: Half man-made, half mineral. | The semi.
        full synthetic: Entirely man-made. | The pure lab-made oil.
        high mileage: The one for worn engines. | With the seal conditioners for old cars.
      say: Use {}. | I run {}
      with: in {}
      ask: Which kind of oil? | What formulation?
    filter:
      names: filter_grade | fltr
      about: oil filter fitted | Filter grade
      noun: the filter
      values:
        economy: The cheapest can. | Your house-brand one.
        OEM: The carmaker's own part. | A genuine dealer one.
        extended life: One that lasts longer between changes. | The long-interval can.
      say: An {} filter. | Filter, {}
      with: with an {} filter
      ask: Which filter? | What filter grade?
    top_ups:
      names: fluids | also_fill
      about: other fluids topped up | Extra fluids
      noun: the top-ups
      multiple: "true"
      such as: coolant | washer fluid | brake fluid | power steering | gear oil | battery water
      say: Top up the {}. | Fill my {} too
      with: plus {}
      ask: Any top-ups? | Other fluids?
    flush:
      names: engine_flush | desludge
      about: whether the engine is flushed first | True for a flush
      noun: the flush
      "yes": Flush the sludge out first. | Run the cleaner through it.
      "no": No flush. | Just drain and fill.
      ask: Engine flush today? | Shall we flush it first?
    odometer:
      names: miles_since | interval
      about: miles driven since the last change | Distance on the old oil
      noun: the mileage
      kind: number
      say: It's done {} miles since. | About {} miles on this oil
      with: after {} miles
      ask: How many miles since the last one? | Miles on this oil?
  scenes:
    - |
      U: <5w30|five thirty> full syn, OEM filter, no flush => viscosity=5W-30, stock=full synthetic, filter=OEM, flush=false
      A: Full synthetic 5W-30, OEM. Comes to ${:amount}.
      U: go blend instead => stock=synthetic blend
    - |
      U: I have to be out by five thirty. What does the book allow?
      A: 0W-20 or 5W-20.
      U: <The zero|First>, with the cheap filter. => viscosity=0W-20, filter=economy
    - |
      U: Hi-mileage ten forty, flush it, top off {top_ups} and {top_ups.2}. => stock=high mileage, viscosity=10W-40, flush=true, top_ups+top_ups.2
      A: Your {top_ups} is full but {top_ups.3} is low.
      U: Swap those. => top_ups.2+top_ups.3
    - |
      A: Howdy. How far since the last change?
      U: {odometer} miles. Conventional 20/50, <any filter|whatever filter fits>. => odometer, stock=conventional, viscosity=20W-50, filter=any
      A: Flush?
      U: What's that even do?
    - |
      U: 15-40 blend, long life filter => viscosity=15W-40, stock=synthetic blend, filter=extended life
      A: That weight's unusual for this engine.
      U: <hold off on the weight|clear the weight>, i was thinking of my truck => -viscosity
    - |
      A: Last visit you had {viscosity} {stock}. Same again?
      U: <Yes sir|Yep>, and fill the {top_ups}. => viscosity, stock, top_ups
      A: Pull forward.
      U: Appreciate it.
wiper_finder:
  names: wiper blades | blade_lookup | PickWiper
  about: Pick a replacement wiper blade | parts desk wiper selection
  open: My wipers are smearing. | need a wiper blade
  slots:
    length:
      names: size | blade_len
      about: length of the blade | Blade size in inches
      noun: the length
      values:
        12 in: A foot long. | 300 millimetres.
        14 in: 350 millimetres. | A fourteen-incher.
        16 in: 400 millimetres. | A sixteen-incher.
        18 in: A foot and a half. | 450 millimetres.
        20 in: Half a metre. | A twenty-incher.
        22 in: 550 millimetres. | A twenty-two incher.
        24 in: Two feet long. | 600 millimetres.
        28 in: 700 millimetres. | The longest you stock.
      say: It measures {}. | I need the {} size
      with: at {}
      ask: What length? | How long is the old one?
    build:
      names: blade_style | frame
      about: construction of the blade | Frame style
      noun: the style
      values:
        framed: The old coat-hanger kind. | With the metal skeleton.
        beam: The flat aero kind. | One bendy piece with no skeleton.
        hybrid: A skeleton inside a plastic shell. | The cross between the two.
      say: A {} blade. | I'd like the {} type
      with: in {} style
      ask: Which style? | What construction?
    clip:
      names: arm_fitting | connector
      about: how it attaches to the arm | Connector type
      noun: the fitting
      values:
        hook: The arm ends in a J. | It curls back in a U.
        side pin: A peg sticks out sideways. | It slides on a little lateral stud.
        top button: You press a square above to release it. | There's a push release on the upper face.
      say: It's a {} fitting. | The arm has a {}
      with: with a {} fitting
      ask: Which fitting? | How does it attach?
    place:
      names: position | side
      about: where on the car it goes | Blade position
      noun: the position
      values:
        driver: The one in front of the wheel. | On the side I steer from.
        passenger: The glovebox side. | In front of the other seat.
        rear: For the back window. | The tailgate one.
      say: It's for the {} position. | The {} one
      with: for the {} wiper
      ask: Which wiper? | Where does it go?
    edge:
      names: compound | material
      about: material of the wiping edge | Edge compound
      noun: the material
      values:
        rubber: Plain natural latex. | The basic uncoated edge.
        coated rubber: Latex with graphite on. | The Teflon-treated edge.
        silicone: The water-beading synthetic. | Like bakeware is made of.
      say: In {}. | I want a {} edge
      with: in {}
      ask: Which material? | What edge?
    fit_it:
      names: install | fitting_service
      about: whether staff fit it | True for fitting in the car park
      noun: the fitting service
      "yes": Could someone put it on? | Fit it for me.
      "no": I'll clip it on myself. | Supply only.
      ask: Shall we fit it? | Want it installed?
  scenes:
    - |
      U: <24|twenty four inch> silicone beam, drivers, hook => length=24 in, edge=silicone, build=beam, place=driver, clip=hook
      A: That would overhang on your model.
      U: two inches shorter => length=22 in
    - |
      U: Back wiper. What lengths are there? => place=rear
      A: 12, 14 or 16.
      U: <Shortest|The smallest>, plain rubber, and fit it, would you? => length=12 in, edge=rubber, fit_it=true
    - |
      A: Parts.
      U: I drive a hybrid, if that matters. Passenger side, framed, side pin. => place=passenger, build=framed, clip=side pin
      A: Edge?
      U: <Any|Whatever's nearest>. => edge=any
    - |
      U: 450mm coated hybrid push button, ill fit => length=18 in, edge=coated rubber, build=hybrid, clip=top button, fit_it=false
      A: Sure about the connector? No returns once opened.
      U: <no, blank that|hmm take it off>, ill send a photo => -clip
    - |
      U: The {build.2} ones judder. Anything but those.
      A: Try {build}, in {edge}?
      U: All right, at {length}. => build, edge, length
    - |
      U: Is it heated blades you sell?
      A: We don't. Silicone copes with frost, though.
      U: Then silicone, twenty inches. I let you off the hook! => edge=silicone, length=20 in
footwell_mats:
  names: car mats | tailored_mats | ConfigureMats
  about: Order tailored floor mats for a car | pile, edging and heel pad of a mat set
  open: I want some mats for my car. | do you make fitted floor mats
  slots:
    edging:
      names: binding | trim
      about: trim sewn round the edge | Edge binding
      noun: the edging
      values:
        black: Jet cloth round the edge. | Bind them in coal-coloured fabric.
        black leather: Jet hide round the edge. | Bind them in the darkest cowhide.
        tan leather: Saddle-brown hide round the edge. | Bind them in caramel cowhide.
        grey: Slate cloth round the edge. | An ash-coloured border.
        red: Solid scarlet round the edge. | A plain crimson border.
        red stripe: A border with a scarlet line through it. | Crimson-banded edges.
        blue: Solid cobalt round the edge. | A plain sapphire border.
        blue stripe: A border with a cobalt line through it. | Sapphire-banded edges.
      say: Edge them in {}. | Trim in {}
      with: with {} edging
      ask: Which edging? | What trim?
    body:
      names: mat_colour | main_colour
      about: colour of the mat itself | Main shade
      noun: the mat colour
      values:
        black: The mats themselves jet. | Coal-coloured underfoot.
        grey: The mats themselves slate. | Ash-coloured underfoot.
        beige: The mats themselves sand. | Oatmeal underfoot.
      say: Make the mats {}. | I want {} mats
      with: in {}
      ask: What colour mats? | Which main shade?
    grade:
      names: material | pile
      about: material and weight | Mat grade
      noun: the material
      values:
        600g carpet: The lighter pile. | Your thinner tufted one.
        900g velour: The thick plush. | Your luxury pile.
        rubber: Something I can hose down. | Waterproof, for muddy boots.
      say: In {}. | I'll have the {}
      with: made of {}
      ask: Which material? | What grade?
    pieces:
      names: set | coverage
      about: which mats are in the set | Set contents
      noun: the set
      values:
        driver only: Just under the pedals. | One for my own feet.
        4 piece: Every footwell. | Fronts and rears.
        4 piece with boot: Every footwell and the trunk. | Fronts, rears and the luggage area.
      say: The {} set. | I need {}
      with: as the {} set
      ask: Which set? | How many pieces?
    heel_pad:
      names: reinforced | pad
      about: whether a heel pad is welded in | True for a wear patch
      noun: the heel pad
      "yes": Reinforce it under my heel. | Add the wear patch.
      "no": No heel pad. | Leave the patch off.
      ask: Heel pad? | Want the wear patch?
    stitched:
      names: embroidery | logo_text
      about: text embroidered on the mats | Stitched lettering
      noun: the embroidery
      such as: GTI | Big Dave | wipe your feet | Cooper S | R.J.M. | quattro
      say: Embroider {} on them. | Have them say {}
      with: embroidered {}
      ask: Any embroidery? | What should they say?
  scenes:
    - |
      U: Grey velour, black trim, <four piece|4pc>, heel pad. => body=grey, grade=900g velour, edging=black, pieces=4 piece, heel_pad=true
      A: Grey velour four-piece, black edge, pad. Order?
      U: Make the edge leather, same colour. => edging=black leather
    - |
      U: grey edge on blk rubber, drivers only => edging=grey, body=black, grade=rubber, pieces=driver only
      A: Grey mat, black edge.
      U: <no!! opposite|backwards> => edging=grey, body=black
    - |
      U: What sporty trims do you do?
      A: Red, red stripe, blue, blue stripe.
      U: The stripy blue, on the 600, saying {stitched}. => edging=blue stripe, grade=600g carpet, stitched
    - |
      A: Tell me about the car.
      U: It's red with black leather seats. I'd like beige mats, the set including the boot, <any edging|edging as you see fit>. => body=beige, pieces=4 piece with boot, edging=any
      A: Heel pad?
      U: No, thank you. => heel_pad=false
    - |
      U: Tan-edged {grade} with {stitched} on. => edging=tan leather, grade, stitched
      A: Embroidered sets can't be returned.
      U: <Lose the lettering|No writing, then>. => -stitched
    - |
      U: Does rubber smell?
      A: For a week or so.
      U: The plush ones, then, black on black. => grade=900g velour, body=black, edging=black
towbar_fitters:
  names: towbar fitting | hitch_install | QuoteTowbar
  about: Specify a towbar for a car | hitch, electrics and rating
  open: I need a towbar put on. | Do you install hitches?
  slots:
    tows:
      names: load | purpose
      about: what will be towed or carried | Intended load
      noun: what you tow
      values:
        caravan: Our touring home on wheels. | The tourer we sleep in.
        box trailer: An enclosed cargo unit. | A lockable goods unit with a roof.
        boat trailer: My dinghy. | I launch a RIB at weekends.
        horse trailer: My daughter's pony. | Two mares to shows.
        plant trailer: A mini digger. | Site machinery.
        trailer tent: Our fold-out canvas camper. | The pop-up we camp in.
        car transporter: My track-day racer. | Broken-down motors.
        cycle carrier: Just a rack for bikes. | Only the family's bicycles.
      say: It's for a {}. | I've bought a {}
      with: for a {}
      ask: What will you tow? | What's it for?
    neck:
      names: bar_type | style
      about: style of the towbar | Neck design
      noun: the bar type
      values:
        fixed flange: The bolt-on ball on a faceplate. | The permanent one with a bolted plate.
        fixed swan neck: The slim curved one that stays on. | A permanent one-piece curve.
        detachable swan neck: One I can unclip and stow. | The removable curved one.
        retractable: It should fold under the bumper. | The kind that swings away.
      say: A {} bar. | I'd go for {}
      with: in {} style
      ask: Which type of bar? | What style?
    socket:
      names: electrics | plug
      about: trailer socket | Electrical connector
      noun: the socket
      values:
        7 pin: One basic lights-only plug. | A single 12N.
        twin 7 pin: The old two-plug setup. | 12N and 12S side by side.
        13 pin: The modern Euro plug. | One plug that runs the fridge too.
      say: Electrics are {}. | Fit a {} socket
      with: with {} electrics
      ask: Which socket? | What electrics?
    loom:
      names: wiring | harness
      about: kind of wiring kit | Harness type
      noun: the wiring
      values:
        universal: The generic splice-in kit. | A bypass relay will do.
        dedicated: The kit made for my model. | Vehicle-specific plug and play.
      say: Use {} wiring. | A {} loom
      with: on a {} loom
      ask: Which wiring kit? | What loom?
    mass:
      names: kg | max_load
      about: weight of the load in kilos | Laden mass
      noun: the weight
      kind: number
      say: It weighs {} kg. | About {} kilos laden
      with: weighing {} kg
      ask: How heavy is it? | Laden weight?
    mobile:
      names: at_home | on_site
      about: whether the fitter comes to the customer | True for mobile fitting
      noun: the home visit
      "yes": Fit it on my drive. | Can your man come to me?
      "no": I'll bring it to the workshop. | I'll come to you.
      ask: Do you want us to come to you? | Mobile fitting?
  scenes:
    - |
      U: <Detach|Detachable> swan, 13 pin dedicated, for a {mass} kg van. Caravan, I mean. => neck=detachable swan neck, socket=13 pin, loom=dedicated, mass, tows=caravan
      A: Detachable is ninety more.
      U: Same shape but fixed, then. => neck=fixed swan neck
    - |
      U: What electrics are there?
      A: 7 pin, twin 7 pin, 13 pin.
      U: <Twins|The twin>, universal, on a flange. => socket=twin 7 pin, loom=universal, neck=fixed flange
    - |
      A: {:company} towbars.
      U: We sold the boat and got a trailer tent. Single seven, done at our house. => tows=trailer tent, socket=7 pin, mobile=true
      A: Bar style?
      U: <I've no view|Any of them>. => neck=any
    - |
      U: retractible for horse trailer {mass}kg => neck=retractable, tows=horse trailer, mass
      A: Is {mass} with the horse in?
      U: dunno. <ignore that figure|scrap the weight> => -mass
    - |
      U: It's {mass.2} kilos empty and {mass} laden, a plant trailer. => mass, tows=plant trailer
      A: Shall we come to your yard?
      U: No, I'll drive over. => mobile=false
    - |
      A: For bikes most people take a cycle carrier on a fixed swan neck with 7 pin.
      U: That's me, only <thirteen|13> pin. => tows=cycle carrier, neck=fixed swan neck, socket=13 pin
      A: Job {:code}.
      U: Ta.
starter_battery_desk:
  names: car battery | battery_swap | SupplyBattery
  about: Choose a replacement starter battery | 12 volt battery specification
  open: My battery's dead. | car wont turn over, need a new battery
  slots:
    capacity:
      names: amp_hours | ah
      about: capacity of the battery | Rating in amp hours
      noun: the capacity
      values:
        40 Ah: The smallest you carry. | Forty amp hours.
        45 Ah: Forty-five amp hours. | The label says forty-five.
        52 Ah: Fifty-two amp hours. | The label says fifty-two.
        60 Ah: Sixty amp hours. | The label says sixty.
        70 Ah: Seventy amp hours. | The label says seventy.
        74 Ah: Seventy-four amp hours. | The label says seventy-four.
        95 Ah: Ninety-five amp hours. | The label says ninety-five.
        110 Ah: The biggest you carry. | A hundred and ten amp hours.
      say: I need {}. | It's rated {}
      with: rated {}
      ask: What capacity? | How many amp hours?
    cells:
      names: technology | chem
      about: battery technology | Cell construction
      noun: the type
      values:
        flooded: The basic wet kind. | Ordinary lead acid.
        enhanced flooded: An EFB. | The beefed-up wet one for stop-start.
        AGM: The glass mat kind. | The one with acid soaked into fibreglass.
      say: It has to be {}. | Type {}
      with: in {}
      ask: Which technology? | What type is it?
    positive:
      names: polarity | terminal_side
      about: side of the positive post | Terminal layout
      noun: the terminal side
      values:
        left: Plus is on the nine o'clock side. | Negative is to starboard.
        right: Plus is on the three o'clock side. | Negative is to port.
      say: Positive on the {}. | The plus post is {}
      with: with positive {}
      ask: Which side is positive? | Where's the plus post?
    cover:
      names: warranty | guarantee
      about: length of the guarantee | Warranty term
      noun: the guarantee
      values:
        2 year: Twenty-four months' cover. | The shortest warranty.
        3 year: Thirty-six months' cover. | The middle warranty.
        5 year: Sixty months' cover. | The longest warranty.
      say: The {} guarantee. | I want {} cover
      with: with a {} guarantee
      ask: Which guarantee? | How long a warranty?
    trade_in:
      names: core_return | old_unit
      about: whether the old battery is handed in | True if the core is returned
      noun: the trade-in
      "yes": You can have the dead one. | I'll hand the old one in.
      "no": I'm keeping the old one. | I've no core to return.
      ask: Handing in the old one? | Any core to return?
    stranded_at:
      names: location | deliver_to
      about: where the car is standing | Address for delivery
      noun: the address
      kind: address
      say: The car's at {}. | Bring it to {}
      with: brought to {}
      ask: Where's the car? | Which address?
  scenes:
    - |
      U: <70ah|seventy amp> AGM, pos right, 5yr, core back => capacity=70 Ah, cells=AGM, positive=right, cover=5 year, trade_in=true
      A: 70 Ah AGM, right hand positive, five year. All good?
      U: 3yr, selling it soon => cover=3 year
    - |
      U: Right, I left the lights on and the road's flooded, so I'm stuck at {stranded_at}. => stranded_at
      A: Your model takes a 52, 60 or 74.
      U: <Biggest|The strongest>, EFB. => capacity=74 Ah, cells=enhanced flooded
    - |
      A: Which side is positive?
      U: No idea, but it's a basic wet forty-five. => cells=flooded, capacity=45 Ah
      A: Could you look?
      U: One sec. It's on the left. => positive=left
    - |
      U: 95 {cells} to {stranded_at}, <any warranty|warranty whatever> => capacity=95 Ah, cells, stranded_at, cover=any
      A: Delivery is three hours.
      U: scrap the address, my mate will fetch it => -stranded_at
    - |
      U: The last one was {capacity.2} and feeble. Give me {capacity}, two-year. => capacity, cover=2 year
      A: Old one coming back?
      U: <No|Nope>, it runs my fence. => trade_in=false
    - |
      U: Do you have lithium?
      A: No, AGM is the best we carry.
      U: Then this, 110, plus pole at left. => cells=AGM, capacity=110 Ah, positive=left
