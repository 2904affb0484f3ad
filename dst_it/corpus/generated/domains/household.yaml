# Made-up domains about cleaning, appliances and gardens, model-written. docs/builtin.md describes the format.
carpet_shampoo_visit:
  names: carpet cleaning | carpet_job | CleanCarpet
  about: Have a carpet cleaned | method and treatments for one carpet
  open: My carpet's in a state. | do you clean carpets
  slots:
    room:
      names: area | where
      about: room whose carpet is cleaned | Area treated
      noun: the room
      values:
        lounge: The sitting room. | Where the sofa and telly are.
        dining room: Where we eat. | Under the dinner table.
        main bedroom: Where my wife and I sleep. | The master suite.
        spare bedroom: Where guests sleep. | The visitors' room.
        hall: Just inside the front door. | The entrance passage.
        stairs: Only the steps. | The treads and risers, nothing else.
        stairs and landing: The steps and the bit at the top. | The flight plus the upper corridor.
        study: My home office. | Where my desk is.
      say: It's the {}. | Do the {}
      with: in the {}
      ask: Which room? | Where's the carpet?
    method:
      names: process | clean_type
      about: cleaning method | Process used
      noun: the method
      values:
        steam: Hot water extraction. | The scalding vapour machine.
        dry powder: Don't get it wet at all. | The granules you brush in.
        dry foam: The low-moisture lather. | That mousse you vacuum off.
      say: Use {}. | A {} clean
      with: by {}
      ask: Which method? | How should we clean it?
    fibre:
      names: material | pile
      about: what the carpet is made of | Fibre content
      noun: the fibre
      values:
        100% wool: Pure fleece. | It's all from sheep.
        80% wool: It's an eighty-twenty twist. | Mostly fleece with a bit of nylon.
        synthetic: Polypropylene. | It's man-made.
        sisal: Woven plant fibre. | That ropey agave matting.
      say: It's {}. | The label says {}
      with: on {} pile
      ask: What's it made of? | Which fibre?
    after:
      names: treatment | add_on
      about: treatment applied afterwards | Finishing treatment
      noun: the treatment
      values:
        stain guard: Protect it from future spills. | Make liquids bead off it.
        deodoriser: Get rid of the smell. | Freshen it so it doesn't pong.
        moth proofing: Stop larvae eating it. | Something against the grubs.
      say: Add {}. | Finish with {}
      with: plus {}
      ask: Any treatment after? | Which add-on?
    marks:
      names: stains | spots
      about: stains to be removed | Known spills
      noun: the stains
      multiple: "true"
      such as: candle wax | biro | curry | mud | nail varnish | cat sick | shoe polish
      say: There's {} on it. | It's marked with {}
      with: stained with {}
      ask: Any stains? | What's been spilt?
    shift:
      names: move_furniture | lift
      about: whether the cleaners move furniture | True if furniture must be shifted
      noun: the furniture moving
      "yes": You'll have to move the furniture. | Please shift the heavy things.
      "no": I'll clear the room first. | Clean round what's there.
      ask: Shall we move furniture? | Need anything shifted?
  scenes:
    - |
      U: <Stairs n landing|stairs + landing>, 80/20, steam, stainguard => room=stairs and landing, fibre=80% wool, method=steam, after=stain guard
      A: Stairs and landing, steamed and guarded, £{:amount}.
      U: leave the landing out => room=stairs
    - |
      U: It's sisal. What's safe on that? => fibre=sisal
      A: Dry powder or dry foam.
      U: <Powder|The first>, in the spare room. => method=dry powder, room=spare bedroom
    - |
      A: What happened?
      U: The twins ran through the hall and got {marks} and {marks.2} all over the lounge. Just the lounge, it's pure wool. => marks+marks.2, room=lounge, fibre=100% wool
      A: Anything else on it?
      U: Some {marks.3} too. => marks+marks.2+marks.3
    - |
      U: master bed foam + moth, u move furniture => room=main bedroom, method=dry foam, after=moth proofing, shift=true
      A: Moth proofing means keeping pets out for a day.
      U: <cant do that, remove it|impossible, cancel that part> => -after
    - |
      U: The study, synthetic, <whichever method|any method you like>. => room=study, fibre=synthetic, method=any
      A: Shall we shift the desk?
      U: No, I'll do it, if I don't run out of steam. => shift=false
    - |
      U: Will {marks} come out? That's what's on the dining room floor. => marks, room=dining room
      A: Usually. I'd add deodoriser.
      U: Go ahead. => after=deodoriser
oven_valet:
  names: oven cleaning | cooker_valet | CleanOven
  about: Have an oven stripped and cleaned | dip-tank oven valet
  open: My oven is disgusting. | Can someone come and do the cooker?
  slots:
    oven:
      names: appliance | oven_type
      about: kind of oven | Appliance size
      noun: the oven type
      values:
        single: One ordinary cavity. | Just the one full-size door.
        double: Two cavities, one above the other. | A top and a bottom one.
        compact: The half-height built-in. | The short 45 centimetre one.
        90cm range: The ninety-wide cooker. | The narrower farmhouse-style one.
        110cm range: The one-ten wide cooker. | The wider farmhouse-style one.
        2 oven Aga: The small cast-iron always-on stove. | The cast-iron stove with a pair of chambers.
        4 oven Aga: The big cast-iron always-on stove. | The cast-iron stove with four chambers.
        combi microwave: The one that zaps and bakes. | The nuker with a grill in it.
      say: It's a {}. | We have the {}
      with: on a {}
      ask: What sort of oven? | Which type is it?
    hob:
      names: cooktop | top
      about: hob cleaned as well | Type of hob included
      noun: the hob
      values:
        gas: Do the flame burners too. | Include the rings with pan supports.
        ceramic: Do the glass top that glows red. | Include the radiant glass top.
        induction: Do the magnetic top too. | Include the top that only heats the pan.
      say: Do the {} hob too. | The hob is {}, include it
      with: plus the {} hob
      ask: Which hob shall we include? | What kind of hob?
    grime:
      names: soiling | condition
      about: how dirty it is | Soil level
      noun: the dirt level
      values:
        light: Only a few splashes. | It's barely been used.
        heavy: A year's worth of grease. | Pretty bad, though it doesn't smoke.
        very heavy: It smokes when it's on. | A decade of carbon.
      say: The soiling is {}. | I'd call it {}
      with: with {} soiling
      ask: How dirty is it? | What's the soiling like?
    chemical:
      names: products | agent
      about: cleaning product used | Chemistry
      noun: the product
      values:
        caustic: The strong lye stuff. | Use sodium hydroxide.
        caustic free: No lye in my kitchen. | The fumeless eco paste.
      say: Use {} products. | I want it done {}
      with: using {} cleaner
      ask: Which products? | What cleaner shall we use?
    bulb:
      names: new_lamp | replace_bulb
      about: whether the lamp is replaced | True to fit a new bulb
      noun: the new bulb
      "yes": Put a new lamp in. | Change the bulb while you're there.
      "no": The lamp's fine. | Leave the bulb.
      ask: New bulb? | Shall we change the lamp?
    visit:
      names: day | when
      about: day of the visit | Weekday wanted
      noun: the day
      kind: weekday
      say: Come on {}. | I'm home {}
      with: on {}
      ask: Which day? | When are you in?
  scenes:
    - |
      U: <110|One-ten> range, gas top, v heavy, non-caustic. => oven=110cm range, hob=gas, grime=very heavy, chemical=caustic free
      A: That'll be five hours.
      U: I've just measured, it's the ninety. => oven=90cm range
    - |
      U: It's an Aga.
      A: Two oven or four oven?
      U: <The larger|Four>, lightly soiled, on {visit}. => oven=4 oven Aga, grime=light, visit
    - |
      U: dbl + induction + bulb {visit} => oven=double, hob=induction, bulb=true, visit
      A: Double, induction hob, bulb, {visit}. The hob is 20 extra.
      U: <ill wipe that myself|minus the hob> => -hob
    - |
      A: Sparkle Ovens!
      U: The light's gone and I can't see a single thing in there, so replace that. It's a compact, <any day|whatever day>. => bulb=true, oven=compact, visit=any
      A: Is it very dirty?
      U: Heavy, but not very. => grime=heavy
    - |
      U: Single, ceramic hob, use the caustic. => oven=single, hob=ceramic, chemical=caustic
      A: Any birds in the house? The fumes harm them.
      U: A budgie! The other kind, then. => chemical=caustic free
    - |
      U: Do you do barbecues?
      A: Only indoor appliances. I have {visit} or {visit.2}.
      U: Just the combi then, the latter, no bulb. => oven=combi microwave, visit.2, bulb=false
window_round_signup:
  names: window cleaner | glass_round | JoinWindowRound
  about: Join a window cleaner's round | regular window cleaning terms
  open: I'm looking for a window cleaner. | saw your van, can you add us to the round
  slots:
    every:
      names: frequency | cycle
      about: how often the cleaner calls | Visit interval
      noun: the frequency
      values:
        one-off: Just the once. | A single visit.
        weekly: Every seven days. | Each Monday, say.
        2 weekly: Once a fortnight. | Every fourteen days.
        4 weekly: Every twenty-eight days. | About once a month.
        6 weekly: Every month and a half. | Every forty-two days.
        8 weekly: Every other month. | Every fifty-six days.
        quarterly: Four times a year. | Once each season.
        yearly: Once per annum. | Every twelve months.
      say: Make it {}. | Put us on {}
      with: on a {} basis
      ask: How often? | Which cycle?
    sides:
      names: faces | in_out
      about: which faces of the glass are done | Sides cleaned
      noun: the sides
      values:
        outside: Only the exterior. | Just the weather side.
        inside: Only the interior. | Just the room side.
        inside and outside: Both faces of the glass. | Interior as well as exterior.
      say: Do the {}. | I need {} done
      with: for the {}
      ask: Which sides? | Indoors, outdoors or both?
    property:
      names: house_type | home
      about: kind of building | Property type
      noun: the house type
      values:
        bungalow: It's all on one floor. | A single-storey house.
        terrace: We've neighbours joined on both sides. | A row house.
        semi-detached: We're joined on one side. | One of a pair.
        detached: It stands alone, two storeys. | A two-floor house joined to nobody.
      say: It's a {} property. | House type is {}
      with: on a {} property
      ask: What type of house? | What's the property?
    kit:
      names: method | technique
      about: how the glass is cleaned | Equipment used
      noun: the method
      values:
        pole: The long brush with pure water. | From the ground, no ladders.
        squeegee: The traditional rubber blade. | Ladder and bucket.
      say: Use the {}. | I prefer the {}
      with: by {}
      ask: Which method? | How do you like them done?
    frames:
      names: sills | incl_frames
      about: whether frames and sills are wiped | True to include frames
      noun: the frames
      "yes": Wipe the sills and frames too. | Include the plastic surrounds.
      "no": Glass only. | Leave the frames.
      ask: Frames as well? | Shall I include the sills?
    house:
      names: address | addr
      about: address of the property | Where to call
      noun: the address
      kind: address
      say: We're at {}. | It's {}
      with: at {}
      ask: What's the address? | Where are you?
  scenes:
    - |
      U: Semi, outsides, <4 wkly|four-weekly>, frames too. => property=semi-detached, sides=outside, every=4 weekly, frames=true
      A: Semi, outside with frames, every four weeks.
      U: Stretch it by a fortnight. => every=6 weekly
    - |
      U: How often can you come to {house}? That's us. => house
      A: 2 weekly, 8 weekly or quarterly on that street.
      U: <The rarest|Least often>, in and out. => every=quarterly, sides=inside and outside
    - |
      A: Hello?
      U: You do my sister at {house.2} weekly. I'm the bungalow at {house}, and I just want it once. => property=bungalow, house, every=one-off
      A: Pole or squeegee?
      U: <Whichever|You're the expert>. => kit=any
    - |
      U: detatched, pole, fortnightly, glass only => property=detached, kit=pole, every=2 weekly, frames=false
      A: The pole may drip through old sashes.
      U: <scrap the pole|forget the pole> til youve seen them => -kit
    - |
      U: I'm outside at the moment, can you hear me?
      A: Just about.
      U: Insides only, terraced, trad blade. => sides=inside, property=terrace, kit=squeegee
    - |
      A: Most here have {every}, outside, with frames.
      U: Same for us, bar the frames. => every, sides=outside, frames=false
      A: Grand.
      U: See you then.
dishwasher_showroom:
  names: dishwasher | dw_selector | ChooseDishwasher
  about: Narrow down a new dishwasher | showroom filter for dishwashers
  open: We need a new dishwasher. | help me pick a dishwasher
  slots:
    settings:
      names: capacity | place_settings
      about: how many place settings it holds | Load capacity
      noun: the capacity
      values:
        6 place: The very smallest load. | Crockery for half a dozen.
        9 place: Crockery for nine. | Nine settings.
        10 place: Crockery for ten. | Ten settings.
        12 place: Crockery for a dozen. | Twelve settings.
        13 place: Crockery for thirteen. | A baker's dozen of settings.
        14 place: Crockery for fourteen. | Fourteen settings.
        15 place: Crockery for fifteen. | Fifteen settings.
        16 place: The very biggest load. | Sixteen settings.
      say: A {} model. | It should be {}
      with: in {} size
      ask: What capacity? | How many settings?
    fit:
      names: installation | build
      about: how it sits in the kitchen | Installation type
      noun: the installation type
      values:
        freestanding: It just stands on the floor. | Not built in, full height.
        integrated: Completely hidden behind a cupboard door. | Built in with nothing showing.
        semi integrated: Built in with the controls showing. | A cupboard door below a visible panel.
        countertop: To sit on the worktop. | A little one for beside the sink.
      say: It must be {}. | I want {}
      with: in {} form
      ask: Built in or not? | Which installation?
    front:
      names: colour | fascia
      about: colour of the front | Fascia finish
      noun: the colour
      values:
        white: The classic appliance colour. | Snowy, like the fridge.
        steel: Bright inox. | Ordinary stainless.
        black steel: Dark inox. | Smoked stainless.
        black: Plain jet. | Glossy ebony.
      say: In {}. | A {} front
      with: in {}
      ask: Which colour? | What finish?
    energy:
      names: rating | eff_class
      about: energy class | Efficiency label
      noun: the energy class
      values:
        class A: The most efficient there is. | Top of the energy label.
        class B: Second best on the label. | One below the top rating.
        class D: Fourth on the label. | The least efficient you stock.
      say: Energy {}. | I'd like {}
      with: rated {}
      ask: Which energy class? | How efficient?
    cutlery:
      names: cutlery_holder | forks_in
      about: where cutlery goes | Cutlery storage
      noun: the cutlery holder
      values:
        basket: Forks standing in a caddy. | The lift-out pot for spoons.
        tray: Forks lying in a top drawer. | A third rack for spoons.
      say: With a cutlery {}. | I prefer a {}
      with: with a {}
      ask: Where do you like the cutlery? | Which cutlery holder?
    wifi:
      names: smart | app_control
      about: whether it connects to an app | True for a connected model
      noun: the wifi
      "yes": I want to run it from my phone. | It should be a connected one.
      "no": Nothing with an app. | Keep it off the internet.
      ask: Do you want wifi? | App control?
  scenes:
    - |
      U: <14|fourteen> place semi-int, black steel, A rated, tray => settings=14 place, fit=semi integrated, front=black steel, energy=class A, cutlery=tray
      A: One match, at {:amount}.
      U: yikes. try B => energy=class B
    - |
      U: What sizes do countertops come in? That's all we have room for. => fit=countertop
      A: 6 place and 9 place.
      U: <Bigger|The nine>, white, no wifi. => settings=9 place, front=white, wifi=false
    - |
      A: What do you have now?
      U: A white twelve that leaks. Next one's to be a sixteen, fully integrated, <colour irrelevant|any colour>. => settings=16 place, fit=integrated, front=any
      A: I'll add one to your basket.
      U: Thanks.
    - |
      U: stainless freestander w basket n wifi => front=steel, fit=freestanding, cutlery=basket, wifi=true
      A: No results.
      U: <remove the basket filter|lose the basket> => -cutlery
    - |
      U: Black, thirteen settings, D is fine. => front=black, settings=13 place, energy=class D
      A: Black steel, 13 place, class D.
      U: Not steel. Just black. => front=black
    - |
      U: My wife wants a tray and I want a basket.
      A: Who wins?
      U: She does. {settings}, {front}. => cutlery=tray, settings, front
extractor_hood_spec:
  names: cooker hood | range_hood | SpecifyExtractor
  about: Specify a kitchen extractor | hood style, venting and filter
  open: I need an extractor for the kitchen. | looking at range hoods
  slots:
    style:
      names: hood_type | form
      about: style of the hood | Mounting form
      noun: the style
      values:
        chimney: The classic pyramid with a flue. | An all-metal upturned funnel on the wall.
        glass chimney: A flue with a see-through wing. | The wall funnel with a curved transparent brim.
        angled: The slanted one I won't bang my head on. | Tilted back from the hob.
        island: Hanging over the middle of the room. | Suspended above the central unit.
        canopy: Hidden up inside a cupboard. | An insert for under the mantel.
        telescopic: The pull-out one. | It slides forward to start.
        downdraft: It rises out of the worktop. | The one that sucks downwards.
        ceiling: Flush with the plaster overhead. | A flat panel in the roof of the room.
      say: The {} type. | I'm after the {} style
      with: in {} style
      ask: Which style? | What type of hood?
    span:
      names: width | size
      about: width of the hood | Hood size
      noun: the width
      values:
        60 cm: Twenty-four inches. | Six hundred wide.
        90 cm: Thirty-six inches. | Nine hundred wide.
        120 cm: Four feet. | Twelve hundred wide.
      say: Width {}. | It has to be {}
      with: at {} wide
      ask: How wide? | What width?
    venting:
      names: mode | airflow
      about: where the air goes | Extraction mode
      noun: the venting
      values:
        ducted: Blow it outdoors. | Piped through the wall.
        recirculating: Clean the air and return it. | There's no way to vent outside.
      say: It'll be {}. | Set up as {}
      with: run {}
      ask: Where does the air go? | Which venting?
    grease:
      names: filter | trap
      about: type of grease filter | Filter design
      noun: the filter
      values:
        mesh: The fine metal gauze. | Layered aluminium netting.
        baffle: The slatted professional kind. | Those zigzag channels.
        paper: The throwaway fleece. | Disposable sheets.
      say: With {} filters. | Filter type {}
      with: with {} filters
      ask: Which filter? | What grease trap?
    controls:
      names: switches | ui
      about: how it is operated | Control type
      noun: the controls
      values:
        buttons: Proper clicky switches. | Something I physically push in.
        touch: A flat sensor panel. | Tap-the-glass style.
        remote: With a handset. | From across the room.
      say: Controls, {}. | I'd like {} for controls
      with: worked by {}
      ask: Which controls? | How do you want to operate it?
    haul_away:
      names: recycle_old | disposal
      about: whether the old hood is taken away | True for disposal
      noun: the disposal
      "yes": Take the old one with you. | Get rid of the existing hood.
      "no": I'll dump the old one myself. | There's nothing to take away.
      ask: Shall we take the old one? | Need disposal?
  scenes:
    - |
      U: <900|90cm> glass chimney, recirc, baffles, touch => span=90 cm, style=glass chimney, venting=recirculating, grease=baffle, controls=touch
      A: The glass does show grease. Still want it?
      U: no, the plain chimney => style=chimney
    - |
      U: The hob's on an island. What could go there?
      A: Island, ceiling or downdraft.
      U: <The pop-up one|Downdraught>, twelve hundred, ducted. => style=downdraft, span=120 cm, venting=ducted
    - |
      A: Kitchen department.
      U: The ceiling's gone yellow, so it's time. Sixty telescopic with buttons, and cart the old one off. => span=60 cm, style=telescopic, controls=buttons, haul_away=true
      A: I'll email a quote.
      U: Keep in touch.
    - |
      U: angeld, mesh, remote => style=angled, grease=mesh, controls=remote
      A: No angled model has a remote.
      U: <any controls then|ok dont care about controls> => controls=any
    - |
      U: Canopy, {span}, vented outside. => style=canopy, span, venting=ducted
      A: Is that an external wall?
      U: Hmm. <Cross out the venting|Take the ducting off> until the builder's been. => -venting
    - |
      U: These filter names baffle me.
      A: Paper you throw away. Mesh and baffle you wash.
      U: Throwaway, please. No old hood to collect. => grease=paper, haul_away=false
radiator_merchant:
  names: radiators | rad_order | SupplyRadiator
  about: Order a central heating radiator | plumbers' merchant radiator line
  open: I need a radiator. | got any rads in
  slots:
    pattern:
      names: rad_type | model
      about: construction of the radiator | Radiator type
      noun: the type
      values:
        single panel: A K1. | Type eleven.
        double panel: A K2. | Type twenty-two.
        double panel plus: A P-plus. | Type twenty-one.
        triple panel: A K3. | Type thirty-three.
        2 column: The slimmest old-school tubular one. | Victorian style, two tubes deep.
        4 column: The deepest old-school tubular one. | Victorian style, four tubes deep.
        towel rail: A straight bathroom ladder. | Flat rungs to dry things on.
        curved towel rail: A bowed bathroom ladder. | Arched rungs to dry things on.
      say: A {}. | Type is {}
      with: as a {}
      ask: Which type? | What pattern?
    tall:
      names: height | ht
      about: height of the radiator | Height in millimetres
      noun: the height
      values:
        300 mm: A foot high. | The lowest you do.
        600 mm: Two feet high. | Sixty centimetres tall.
        1800 mm: Six feet high. | The tall vertical one.
      say: Height {}. | It's {} high
      with: at {} high
      ask: What height? | How tall?
    long:
      names: length | width
      about: length along the wall | Horizontal size
      noun: the length
      values:
        600 mm: Two feet along the wall. | Sixty centimetres across.
        1000 mm: A metre long. | A hundred centimetres across.
        1400 mm: One point four metres long. | The longest you do.
      say: Length {}. | It's {} long
      with: at {} long
      ask: What length? | How long?
    coat:
      names: finish | colour
      about: finish of the radiator | Surface colour
      noun: the finish
      values:
        white: The usual snowy enamel. | RAL 9016.
        anthracite: Dark grey. | The charcoal one.
        chrome: Mirror plated. | Shiny like the taps.
      say: In {}. | Finish {}
      with: in {}
      ask: Which finish? | What colour?
    valves:
      names: valve_set | vlv
      about: valves supplied with it | Valve type
      noun: the valves
      values:
        manual: Simple turn-by-hand taps. | Plain wheelheads.
        thermostatic: Ordinary TRVs. | The numbered dial that holds a temperature.
        smart thermostatic: TRVs I run from an app. | The wireless heads.
      say: With {} valves. | Valves {}
      with: with {} valves
      ask: Which valves? | What valve set?
    account:
      names: trade_acct | firm
      about: firm whose account is charged | Trade account name
      noun: the account
      kind: company
      say: Put it on {}. | The account is {}
      with: on the {} account
      ask: Whose account? | Which firm?
  scenes:
    - |
      U: <K2|Double>, 600 high 1000 long, white, TRVs. => pattern=double panel, tall=600 mm, long=1000 mm, coat=white, valves=thermostatic
      A: Double panel, six by ten, white, TRVs.
      U: Make the valves smart ones. => valves=smart thermostatic
    - |
      U: 600 wide 1800 tall anth 2 col => long=600 mm, tall=1800 mm, coat=anthracite, pattern=2 column
      A: Account?
      U: {account} => account
    - |
      U: What do you have for bathrooms?
      A: Towel rail or curved towel rail.
      U: <Curved|The bendy one>, chrome, six hundred both ways. => pattern=curved towel rail, coat=chrome, tall=600 mm, long=600 mm
    - |
      A: Morning.
      U: Job's for {account.2} but charge {account}. P+, 1400, manuals. => account, pattern=double panel plus, long=1400 mm, valves=manual
      A: That account's on stop.
      U: <Take it off the account|No account then>, I'll sort it at the till. => -account
    - |
      U: Is there a manual with it? I want a triple, 300 high, <any colour|colour no object>. => pattern=triple panel, tall=300 mm, coat=any
      A: There's a leaflet. Valves?
      U: I'll ask the plumber.
    - |
      U: Single, metre long, {coat}. => pattern=single panel, long=1000 mm, coat
      A: That won't heat the room. Go double panel, or 1400?
      U: The longer one. => long=1400 mm
lamp_aisle_helper:
  names: light bulbs | lamp_finder | FindBulb
  about: Find the right light bulb | cap, shape and warmth of a lamp
  open: I need a bulb. | which aisle for lightbulbs, I need help choosing
  slots:
    cap:
      names: fitting | base
      about: fitting of the bulb | Cap code
      noun: the fitting
      values:
        B22: The big bayonet. | Standard push and twist.
        B15: The small bayonet. | The narrow push and twist.
        E27: The big screw. | Standard Edison thread.
        E14: The small screw. | It says SES.
        GU10: Two stubby studs, mains spot. | The twist-lock downlight sort.
        MR16: The twelve-volt spot. | The low-voltage reflector with thin prongs.
        G9: Two wire loops. | The mains capsule with looped legs.
        G4: The tiny two-pin capsule. | Pins four millimetres apart.
      say: The cap is {}. | It takes {}
      with: with the {} cap
      ask: Which fitting? | What cap is it?
    warmth:
      names: colour_temp | cct
      about: colour of the light | Colour temperature
      noun: the light colour
      values:
        extra warm white: Amber, like a flame. | 2200 kelvin.
        warm white: Like an old tungsten lamp. | 2700 kelvin.
        cool white: Crisp, like an office. | 4000 kelvin.
        daylight: Bluish, like noon. | 6500 kelvin.
      say: I want {}. | In {}
      with: in {}
      ask: What colour of light? | How warm?
    output:
      names: brightness | watt_equiv
      about: brightness in old watts | Equivalent wattage
      noun: the brightness
      values:
        25W: The dimmest. | About 250 lumens.
        40W: About 470 lumens. | Like an old forty.
        60W: About 800 lumens. | Like an old sixty.
        100W: The brightest. | About 1500 lumens.
      say: Equal to {}. | Brightness {}
      with: at {}
      ask: How bright? | What wattage?
    envelope:
      names: shape | form
      about: shape of the bulb | Glass shape
      noun: the shape
      values:
        candle: Slim and pointed. | The chandelier shape.
        golf ball: A small sphere. | The little round one.
        globe: A big sphere. | The large round decorative one.
      say: The {} shape. | A {} bulb
      with: in {} shape
      ask: Which shape? | What shape of bulb?
    dimmable:
      names: dims | for_dimmer
      about: whether it works on a dimmer | True for dimmable
      noun: the dimming
      "yes": It's going on a dimmer. | I need to turn it down.
      "no": It's a plain on-off switch. | Non-dimmable.
      ask: Dimmable? | Is it on a dimmer?
    pack:
      names: qty | n_bulbs
      about: number of bulbs | Quantity
      noun: the quantity
      kind: count
      say: I need {}. | Give me {} bulbs
      with: times {}
      ask: How many? | How many bulbs?
  scenes:
    - |
      U: <Five|5> SES candles, warm, 40w, dimmable. => pack=5, cap=E14, envelope=candle, warmth=warm white, output=40W, dimmable=true
      A: Five E14 candles, warm white, 40W, dimmable.
      U: Even warmer, if there is one. => warmth=extra warm white
    - |
      U: It's a bayonet.
      A: B22 is the big one, B15 the small.
      U: <Small|The little one>, golf, twenty-five watt. => cap=B15, envelope=golf ball, output=25W
    - |
      A: Can I help?
      U: The kitchen gets no daylight. Three rows of three GU10s, cool. => pack=9, cap=GU10, warmth=cool white
      A: On a dimmer?
      U: <No|Nope>. => dimmable=false
    - |
      U: e27 globe 100 daylite => cap=E27, envelope=globe, output=100W, warmth=daylight
      A: No globes that bright.
      U: <shape doesnt matter|any shape then> => envelope=any
    - |
      U: {pack} of the {cap}, sixty watt. => pack, cap, output=60W
      A: Check your shade's limit first.
      U: Cool, good tip. <Scratch the wattage|Forget the sixty>. => -output
    - |
      U: I bought {cap.2} by mistake and we ate by candle. It should be {cap}. => cap
      A: How many?
      U: A pair, {warmth}. => pack=2, warmth
turf_farm:
  names: lawn turf | sod_order | OrderTurf
  about: Order turf for a new lawn | grass grade, rolls and laying
  open: I want to turf my garden. | do you sell sod
  slots:
    sward:
      names: grade | grass
      about: grade of grass | Turf variety
      noun: the grass
      values:
        family: For kids and a paddling pool. | The everyday back-garden one.
        family plus: The upgraded back-garden one. | The better version of the everyday one.
        shade: It's under trees. | For a spot that gets little sun.
        deep shade: It gets no sun whatever. | For a pitch-dark north corner.
        ornamental: For looking at, not walking on. | Fine as a bowling green.
        sports: For a rugby pitch. | It has to take studs.
        drought tolerant: I'll never water it. | For parched, sandy ground.
        100% fescue: With no rye in it at all. | The single-species fine-leaved one.
      say: The {} turf. | I'd like {} grade
      with: in {} grade
      ask: Which grass? | What grade of turf?
    area:
      names: sqm | m2
      about: area in square metres | Lawn size
      noun: the area
      kind: number
      say: It's {} square metres. | I need {} m2
      with: for {} square metres
      ask: What area? | How many square metres?
    roll:
      names: format | roll_size
      about: size of the rolls | Roll format
      noun: the roll size
      values:
        standard: Ones I can carry. | A square metre each.
        jumbo: The machine-laid ones. | Those giant reels.
      say: In {} rolls. | Roll size {}
      with: in {} rolls
      ask: Which roll size? | What format?
    service:
      names: labour | install
      about: how much work is included | Service level
      noun: the service
      values:
        supply only: Just drop it off. | I'll put it down myself.
        supply and lay: Put it down on my prepared soil. | The ground's ready, you unroll it.
        strip and lay: Lift the old lawn first. | Rip out what's there and put the new down.
      say: I want {}. | Quote for {}
      with: as {}
      ask: Are we laying it? | Which service?
    underlay:
      names: soil | bed
      about: soil delivered to go beneath | Base layer
      noun: the soil
      values:
        topsoil: Ordinary loam underneath. | Plain earth, as dug.
        screened topsoil: Sieved loam. | Earth with the stones taken out.
        rootzone: The sand and loam mix. | That free-draining seventy-thirty.
      say: Send {} too. | Bed it on {}
      with: over {}
      ask: What soil under it? | Which base?
    feed:
      names: fertiliser | starter_feed
      about: whether starter fertiliser is included | True to add feed
      noun: the fertiliser
      "yes": Add the starter feed. | Include fertiliser.
      "no": No fertiliser. | I've feed in the shed.
      ask: Starter feed? | Want fertiliser with it?
  scenes:
    - |
      U: {area}m2 sports, jumbos, <S&L|supply n lay>, on rootzone => area, sward=sports, roll=jumbo, service=supply and lay, underlay=rootzone
      A: Jumbos need a two metre gate.
      U: wont fit. small rolls => roll=standard
    - |
      U: It's gloomy out there. What copes?
      A: Shade or deep shade.
      U: <Deep|The second>, with screened, and feed. => sward=deep shade, underlay=screened topsoil, feed=true
    - |
      A: Turf farm.
      U: It's a family garden but the kids have left, so ornamental. Take the old grass up and lay it. => sward=ornamental, service=strip and lay
      A: Area?
      U: The plot's {area.2}, the lawn only {area}. => area
    - |
      U: fam plus, supply only, plain topsoil, no feed => sward=family plus, service=supply only, underlay=topsoil, feed=false
      A: The soil comes on a second lorry at extra cost.
      U: <cancel the soil|bin the soil> => -underlay
    - |
      U: Pure fescue, {area} square metres, <rolls any size|either roll size>. => sward=100% fescue, area, roll=any
      A: Fescue hates being walked on.
      U: Then the drought one. => sward=drought tolerant
    - |
      U: Have you plastic grass?
      A: Only real. {sward} is little work.
      U: Okay, this one, {service}. => sward, service
fence_yard:
  names: fence panels | fencing_order | BuildFenceRun
  about: Order a run of garden fencing | panels, posts and treatment
  open: The wind took my fence. | I need fencing
  slots:
    panel:
      names: style | panel_type
      about: style of the panels | Panel pattern
      noun: the panel style
      values:
        lap: The cheap wavy horizontal strips. | Basic waney edge.
        closeboard: Overlapping upright boards. | Featheredge.
        picket: Pointed pales with gaps. | The cottage-garden kind.
        slatted: Thin horizontal battens on one face. | Single-sided Venetian.
        double slatted: Thin battens on both faces. | Venetian with the gaps covered from behind.
        square trellis: An upright grid for climbers. | Lattice at right angles.
        diamond trellis: A diagonal grid for climbers. | Lattice on the slant.
        willow hurdle: Woven from withies. | Like basketwork.
      say: I want {} panels. | Go with {}
      with: in {}
      ask: Which panels? | What style?
    high:
      names: height | ht
      about: height of the fence | Panel height
      noun: the height
      values:
        3ft: Waist high. | Ninety centimetres.
        5ft: A metre and a half. | About chin high.
        6ft: One point eight metres. | Above head height.
      say: Make it {}. | Height {}
      with: at {}
      ask: How high? | What height?
    posts:
      names: uprights | post_type
      about: material of the posts | Post type
      noun: the posts
      values:
        timber: Wooden uprights. | Four-by-four softwood uprights.
        concrete: Cast cement uprights. | The heavy grey slotted uprights.
        steel: Galvanised metal uprights. | The slim metal uprights.
      say: Posts in {}. | Use {} posts
      with: on {} posts
      ask: Which posts? | What uprights?
    gravel_board:
      names: kickboard | base_board
      about: board along the ground | Gravel board material
      noun: the gravel boards
      values:
        timber: A wooden plank along the bottom. | Softwood at ground level.
        concrete: A cement slab along the bottom. | Cast stone at ground level.
      say: Gravel boards in {}. | Put {} boards underneath
      with: over {} gravel boards
      ask: Which gravel boards? | What along the bottom?
    treatment:
      names: preservative | treat
      about: how the wood is preserved | Timber treatment
      noun: the treatment
      values:
        dipped: Just dunked in stain. | The cheap surface soak.
        pressure green: Tanalised, the olive shade. | Vacuum treated with no dye.
        pressure brown: Tanalised, the chocolate shade. | Vacuum treated with dark dye.
      say: Treatment {}. | I'd like them {}
      with: treated {}
      ask: Which treatment? | How preserved?
    bays:
      names: panels | qty
      about: number of panels | Bays in the run
      noun: the number of panels
      kind: count
      say: It's {} bays. | I need {} panels
      with: across {} bays
      ask: How many panels? | How many bays?
  scenes:
    - |
      U: <Six|6> bays of 5ft closeboard, concrete posts, timber GBs. => bays=6, high=5ft, panel=closeboard, posts=concrete, gravel_board=timber
      A: Six closeboard at five foot, concrete posts, timber boards.
      U: Boards the same as the posts, actually. => gravel_board=concrete
    - |
      U: Something for climbers?
      A: Square trellis or diamond trellis.
      U: <Diamond|The diagonal>, three foot, the green. => panel=diamond trellis, high=3ft, treatment=pressure green
    - |
      U: dbl slat 6ft brown on steel x{bays} => panel=double slatted, high=6ft, treatment=pressure brown, posts=steel, bays
      A: Double is twice the price.
      U: <single then|one side will do> => panel=slatted
    - |
      A: Yard.
      U: Mrs Brown next door has picket, which I loathe. Dipped lap, <any posts|posts whichever>. => treatment=dipped, panel=lap, posts=any
      A: How many?
      U: Four down the side and three along the back. => bays=7
    - |
      U: Hurdles, wood posts, concrete boards. => panel=willow hurdle, posts=timber, gravel_board=concrete
      A: Concrete boards won't fix to timber posts.
      U: <No boards, then|Strike the boards>. => -gravel_board
    - |
      U: Can I have eight foot {panel}? => panel
      A: Six is our tallest.
      U: That, then. No concrete plans for the date yet. => high=6ft
shed_configurator:
  names: garden shed | shed_builder | ConfigureShed
  about: Configure a garden shed | footprint, roof and cladding of a shed
  open: I'm in the market for a shed. | want to price up a shed
  slots:
    footprint:
      names: size | base_ft
      about: floor size in feet | Shed footprint
      noun: the size
      values:
        4x3: The tiniest you make. | Four by three.
        6x4: Six by four. | Twenty-four square feet.
        6x6: Six foot square. | Six by six.
        7x5: Seven by five. | Thirty-five square feet.
        8x6: Eight by six. | Forty-eight square feet.
        8x8: Eight foot square. | Eight by eight.
        10x8: Ten by eight. | Eighty square feet.
        12x10: The largest you make. | Twelve by ten.
      say: Size {}. | I've room for {}
      with: in {}
      ask: What size? | Which footprint?
    roof:
      names: roof_shape | pitch
      about: shape of the roof | Roof form
      noun: the roof shape
      values:
        apex: Peaked, with the door in the gable. | A ridge running front to back.
        reverse apex: Peaked, with the door under the eaves. | A ridge running side to side.
        pent: One single slope. | Like a lean-to.
      say: Roof shape {}. | I like the {} roof
      with: with the {} roof
      ask: Which roof? | What roof shape?
    covering:
      names: roofing | cover
      about: what the roof is covered with | Roof covering
      noun: the roof covering
      values:
        felt: Ordinary mineral sheet. | The basic gritty roll.
        heavy felt: The thick torch-on sheet. | The beefier gritty roll.
        shingles: Little overlapping tiles. | The tiled look.
        EPDM: A rubber membrane. | The pond-liner stuff.
      say: Cover it in {}. | Roofing, {}
      with: covered in {}
      ask: Which covering? | What goes on the roof?
    walls:
      names: cladding | boards
      about: wall boarding | Cladding profile
      noun: the cladding
      values:
        overlap: Cheap rough boards nailed over each other. | The rustic sawn kind.
        shiplap: Smooth interlocking boards with a scoop. | Planed tongue and groove.
        loglap: Rounded like a cabin. | Boards that look like trunks.
      say: Clad in {}. | Walls {}
      with: clad in {}
      ask: Which cladding? | What boards?
    door:
      names: doors | entry
      about: type of door | Door option
      noun: the door
      values:
        single: One ordinary leaf. | A normal narrow way in.
        double: Two leaves side by side. | Wide enough for the ride-on mower.
        stable: Split into top and bottom halves. | The kind a horse looks over.
      say: A {} door. | Door type {}
      with: with a {} door
      ask: Which door? | What sort of entrance?
    windows:
      names: glazed | has_window
      about: whether it has windows | True for a glazed shed
      noun: the windows
      "yes": I want daylight in it. | With windows.
      "no": Windowless. | Nobody should be able to see in.
      ask: With windows? | Do you want it glazed?
  scenes:
    - |
      U: <8 by 6|8x6> shiplap rev apex, dbl doors, no windows => footprint=8x6, walls=shiplap, roof=reverse apex, door=double, windows=false
      A: 8x6 shiplap, reverse apex, double, windowless. Add to order?
      U: normal apex, just saw the picture => roof=apex
    - |
      U: The old one never felt stable. What roofing lasts?
      A: Heavy felt ten years, shingles fifteen, EPDM thirty.
      U: <Longest lasting|The thirty-year one>, on a pent. => covering=EPDM, roof=pent
    - |
      A: What did you have in mind?
      U: A little loglap hideaway, six square, shingled, stable door, with windows. => walls=loglap, footprint=6x6, covering=shingles, door=stable, windows=true
      A: A desk would be tight.
      U: Two feet more each way, then. => footprint=8x8
    - |
      U: 6 4 overlap felt single => footprint=6x4, walls=overlap, covering=felt, door=single
      A: Roof shape?
      U: <either|dont mind>, but upgrade to the heavy => roof=any, covering=heavy felt
    - |
      U: Ten by eight, {walls}, {roof}. => footprint=10x8, walls, roof
      A: You need two feet clear all round.
      U: <Blank the size|Take the size out> while I double check. => -footprint
    - |
      U: Do you do brick?
      A: Timber only. The display one is a {footprint} in {walls}.
      U: That exact one, with a {door} door. => footprint, walls, door
potting_mix_bay:
  names: compost blending | growing_media | BlendCompost
  about: Have a potting mix blended | nursery's custom compost bay
  open: I need some compost. | can you blend a potting mix
  slots:
    recipe:
      names: mix | base_blend
      about: base compost | Recipe it starts from
      noun: the mix
      values:
        multipurpose: The general one. | Something that does for everything.
        seed: For sowing. | Fine stuff for germinating.
        John Innes 1: The weakest loam recipe. | The loam one for pricking out.
        John Innes 2: The middle loam recipe. | The loam one for potting on.
        John Innes 3: The richest loam recipe. | The loam one for mature shrubs.
        ericaceous: For blueberries. | The acid, lime-free one.
        cactus: For succulents. | For my prickly desert plants.
        citrus: For a lemon tree. | For my potted orange.
      say: The {} mix. | Start from {}
      with: based on {}
      ask: Which mix? | What base compost?
    drainage:
      names: additive | opener
      about: material added for drainage | Drainage additive
      noun: the drainage material
      values:
        grit: Small sharp stones. | The fine crushed granite.
        coarse grit: Big sharp stones. | The chunky crushed granite.
        perlite: The white popcorn bits. | That puffed volcanic glass.
        bark: Pine chips. | Chipped tree skin.
      say: Cut it with {}. | Add {}
      with: cut with {}
      ask: What for drainage? | Which additive?
    share:
      names: ratio | additive_pct
      about: share of the drainage material | Additive proportion
      noun: the proportion
      values:
        10%: One part in ten. | A tenth of the bag.
        25%: One part in four. | A quarter of the bag.
        50%: Half and half. | Equal parts.
      say: Make it {} additive. | About {}
      with: at {}
      ask: What proportion? | How much of it?
    sack:
      names: bag_size | pack
      about: size of the bag | Pack size
      noun: the bag size
      values:
        10 L: The smallest bag. | A bucketful.
        50 L: A normal big sack. | Fifty litres.
        bulk bag: A cubic metre. | The tonne one on a pallet.
      say: In the {} size. | Pack it as {}
      with: packed as {}
      ask: Which bag size? | How big a bag?
    peat_free:
      names: no_peat | pf
      about: whether it is made without peat | True for peat-free
      noun: the peat-free option
      "yes": No peat in it. | Nothing dug from bogs.
      "no": I want the peat version. | Keep the peat in.
      ask: Peat free? | Shall I leave out the peat?
    feeds:
      names: amendments | extras
      about: fertilisers mixed in | Nutrient amendments
      noun: the feeds
      multiple: "true"
      such as: bonemeal | seaweed | worm castings | biochar | hoof and horn | rock dust
      say: Mix in {}. | I'd like {} through it
      with: enriched with {}
      ask: Any feeds? | What shall I enrich it with?
  scenes:
    - |
      U: <JI3|J.I. no 3>, quarter coarse grit, 50 litre, peat free => recipe=John Innes 3, share=25%, drainage=coarse grit, sack=50 L, peat_free=true
      A: Number 3, 25% coarse grit, fifty litres, no peat.
      U: ordinary grit, theyre small pots => drainage=grit
    - |
      U: What can you add for drainage to the cactus mix? I'll have that one. => recipe=cactus
      A: Grit, perlite or bark.
      U: <Perlite|The middle one>, 50%, in a ten. => drainage=perlite, share=50%, sack=10 L
    - |
      U: ericacious bulk, 10% bark, {feeds} + {feeds.2} => recipe=ericaceous, sack=bulk bag, share=10%, drainage=bark, feeds+feeds.2
      A: We're out of {feeds.2}.
      U: <just the other|only the first then> => feeds
    - |
      A: What are you growing?
      U: Everything's gone to seed, so I'm starting over. Multi, with peat, <any size bag|whatever bag you have>. => recipe=multipurpose, peat_free=false, sack=any
      A: Right you are.
      U: Cheers.
    - |
      U: Seed mix with {feeds}. => recipe=seed, feeds
      A: Seedlings don't need feeding.
      U: <Leave it out|Take that out>, then. => -feeds
    - |
      U: John Innes, please.
      A: One, two or three?
      U: Two, two bags, the fifties. => recipe=John Innes 2, sack=50 L
duvet_refill_room:
  names: duvet making | quilt_spec | FillDuvet
  about: Have a duvet filled to order | filling, warmth and casing of a quilt
  open: I'd like a new duvet. | can you make up a comforter
  slots:
    tog:
      names: warmth | tog_rating
      about: warmth of the duvet | Tog rating
      noun: the tog
      values:
        2.5 tog: The very coolest you make. | Two and a half.
        4.5 tog: The usual summer weight. | Four and a half.
        7 tog: A seven. | Rated seven for warmth.
        9 tog: A nine. | Rated nine for warmth.
        10.5 tog: Ten and a half. | The usual year-round weight.
        12 tog: A twelve. | Rated twelve for warmth.
        13.5 tog: Thirteen and a half. | The usual winter weight.
        15 tog: The very warmest you make. | A fifteen.
      say: Make it {}. | I sleep best under {}
      with: at {}
      ask: Which tog? | How warm?
    filling:
      names: fill | stuffing
      about: what it is filled with | Filling
      noun: the filling
      values:
        duck feather: Mallard quills. | The heavy quilled stuff from the bird that quacks.
        duck down: Mallard fluff. | The soft under-plumage of the bird that quacks.
        goose down: Gander fluff. | The soft under-plumage of the bird that honks.
        silk: Stuffed with cocoon floss. | Mulberry floss inside.
        microfibre: Something synthetic inside. | Nothing from an animal in it.
      say: Fill it with {}. | I want {} inside
      with: filled with {}
      ask: Which filling? | What goes inside?
    bed:
      names: size | bed_size
      about: size of the bed | Duvet size
      noun: the size
      values:
        single: For a three-foot bed. | A one-person bed.
        double: For a four-foot-six bed. | The ordinary two-person size.
        king: For a five-foot bed. | A 150 centimetre mattress.
        super king: For a six-foot bed. | The biggest size.
      say: It's a {}. | Size {}
      with: in {} size
      ask: What size? | Which bed is it for?
    shell:
      names: casing | cover
      about: fabric of the outer case | Casing cloth
      noun: the casing
      values:
        cotton: A cambric case. | Percale on the outside.
        silk: A case woven from cocoon thread. | Charmeuse on the outside.
        bamboo: A case made from panda food. | That giant-grass viscose outside.
      say: Case it in {}. | A {} shell
      with: in a {} case
      ask: Which casing? | What outer fabric?
    quilting:
      names: stitching | construction
      about: how the filling is held in place | Stitch pattern
      noun: the stitching
      values:
        box: Sewn in squares. | A grid of pockets.
        channel: Sewn in long tubes. | Lengthwise stripes I can shake the fill along.
      say: Use {} stitching. | Quilt it {} style
      with: with {} stitching
      ask: Which stitching? | How should it be quilted?
    mite_proof:
      names: anti_allergy | treated
      about: whether it is treated against dust mites | True for the anti-allergy finish
      noun: the anti-allergy treatment
      "yes": Treat it against mites. | I need the anti-allergy finish.
      "no": Leave it untreated. | No allergy finish.
      ask: Anti-allergy treatment? | Shall we mite-proof it?
  scenes:
    - |
      U: <Superking|Super king> goose, 13.5, boxed, cotton. => bed=super king, filling=goose down, tog=13.5 tog, quilting=box, shell=cotton
      A: That comes to £{:amount}.
      U: Go down a size. => bed=king
    - |
      U: silk fill bamboo case dbl 4.5 => filling=silk, shell=bamboo, bed=double, tog=4.5 tog
      A: Silk case, 4.5 tog, double.
      U: no the silk goes INSIDE, bamboo outside => filling=silk, shell=bamboo
    - |
      U: Duck, I think.
      A: Feather is heavier, down is lighter.
      U: <The light one|Lighter>, ten and a half, channelled. => filling=duck down, tog=10.5 tog, quilting=channel
    - |
      A: Who's it for, Mrs King?
      U: My grandson, who wheezes. A mite-proofed microfibre single, <any stitching|stitched however>. => mite_proof=true, filling=microfibre, bed=single, quilting=any
      A: Tog?
      U: I'll ask his mother. Does it come in a box?
    - |
      U: Duck feather, {tog}, in a silk shell, untreated. => filling=duck feather, tog, shell=silk, mite_proof=false
      A: Quills will poke through silk.
      U: <Cancel the shell|Forget that casing>, I'll come and feel the samples. => -shell
    - |
      U: We roast under our 15 tog. What's cooler than a nine?
      A: 7, 4.5 or 2.5.
      U: The seven, {bed}. => tog=7 tog, bed
