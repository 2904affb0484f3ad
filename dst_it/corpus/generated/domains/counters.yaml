# Made-up domains about ordering at counters and kiosks, model-written. docs/builtin.md describes the format.
gelato_hatch:
  names: ice cream | gelato_order | ScoopTill
  about: Order one ice cream at the hatch | flavour, holder and trimmings of a single gelato
  open: An ice cream, please. | are you still scooping?
  slots:
    flavour:
      names: flavor | gusto
      about: flavour of the ice cream itself | Which tub is scooped
      noun: the flavour
      values:
        chocolate: Your ordinary cocoa ice cream. | A scoop of the regular brown cocoa one.
        white chocolate: The ivory one made of cocoa butter. | The tub that tastes like a Milkybar.
        mint choc chip: The toothpaste one with dark flecks. | That tub that tastes of After Eights.
        vanilla: The plain one with the pod seeds. | Your most basic cream-coloured tub.
        salted caramel: The burnt sugar one with sea flakes. | That briny toffee ice cream.
        pistachio: The green nut one. | Scoop me the Sicilian nut.
        rum and raisin: The boozy one with dried fruit. | That tub with the tipsy sultanas.
        lemon sorbet: The sharp yellow water ice. | Something citrus with no dairy.
      say: I'll have {} ice cream. | The {} flavour, please
      with: in {} flavour
      ask: Which flavour? | What can I scoop you?
    holder:
      names: served_in | vessel
      about: what the ice cream is served in | Cone or container
      noun: what it comes in
      values:
        cone: The ordinary wafer cornet. | Just a basic cornet to hold.
        waffle cone: The big crunchy criss-cross cornet. | That freshly rolled grid-pattern thing.
        cup: In a little pot with a spoon. | Put it in cardboard so it can't drip.
      say: In a {}, please. | I'll take a {}
      with: in a {}
      ask: What shall I put it in? | How do you want it served?
    sauce:
      names: drizzle | syrup
      about: sauce poured on top | Drizzle over the scoops
      noun: the sauce
      values:
        chocolate: Pour the cocoa syrup over. | A squirt from the dark brown bottle.
        raspberry: The red berry drizzle. | Squirt the red stuff on.
        honey: Drizzle on what the bees made. | The runny stuff from the hive on top.
      say: Put {} sauce on it. | A drizzle of {}
      with: with {} sauce
      ask: Which sauce? | What shall I drizzle on?
    scoops:
      names: n_scoops | balls
      about: number of scoops | How many balls of ice cream
      noun: the number of scoops
      kind: count
      say: Make it {} scoops. | Scoops, {} please
      with: with {} scoops
      ask: How many scoops? | How many balls would you like?
    toppings:
      names: bits | sprinkle_ons
      about: dry toppings scattered over | Crunchy extras
      noun: the toppings
      multiple: "true"
      such as: sprinkles | crushed hazelnuts | mini marshmallows | cookie crumb | popping candy | toasted coconut
      say: Top it with {}. | Can I get {} over it
      with: topped with {}
      ask: Any toppings? | Anything scattered on?
    whipped:
      names: panna | add_cream
      about: whether whipped cream is added | True for a swirl of cream
      noun: the whipped cream
      "yes": Squirty cream on top too. | Don't forget the whip.
      "no": Hold the whipped cream. | No cream on mine.
      ask: Whipped cream? | Would you like cream on top?
  scenes:
    - |
      U: <double|two scoop> white choc waffle cone, choc sauce => scoops=2, flavour=white chocolate, holder=waffle cone, sauce=chocolate
      A: Two of white chocolate, waffle cone, chocolate sauce?
      U: <Lose|Skip> the sauce, I'm in a clean shirt. => -sauce
    - |
      U: What's left today?
      A: Pistachio, rum and raisin, and lemon sorbet.
      U: <The middle one|Second one>, single scoop, in a cup. => flavour=rum and raisin, scoops=1, holder=cup
    - |
      A: Next!
      U: pistacio w {toppings} n {toppings.2} no cream => flavour=pistachio, toppings+toppings.2, whipped=false
      A: Pistachio with {toppings} and {toppings.2}.
      U: take the {toppings} off actually => toppings.2
    - |
      U: Have you got bubblegum?
      A: Sorry, no. Mint choc chip is popular with children.
      U: She's nodding, so that. <Cup, cone, we don't care|Serve it in whatever>. => flavour=mint choc chip, holder=any
    - |
      U: Chocolate, um, with the raspberry drizzle, and, and whipped cream. => flavour=chocolate, sauce=raspberry, whipped=true
      A: White chocolate, was that?
      U: No, the normal chocolate. => flavour=chocolate
    - |
      U: Triple salted caramel in a plain cone. => scoops=3, flavour=salted caramel, holder=cone
      A: Three might topple off that.
      U: One fewer, then. => scoops=2
      A: Here you go.
      U: Thanks, honey!
salad_kiosk:
  names: salad bar | bowl_builder | BuildSalad
  about: Build a takeaway salad on the kiosk | one boxed salad made to order
  open: I'd like to build a salad. | start new bowl
  slots:
    base:
      names: greens | bed
      about: what the salad is built on | Bottom layer of the box
      noun: the base
      values:
        romaine: Put it on cos lettuce. | The crunchy Caesar leaves underneath.
        baby spinach: Popeye's leaves at the bottom. | Build it on the small soft iron-rich leaves.
        quinoa: On that Andean grain. | Use the little seeds with the curly tails.
      say: Start with {}. | I want {} as the base
      with: on {}
      ask: Which base? | What goes in first?
    dressing:
      names: sauce | drsg
      about: dressing for the salad | What it is dressed with
      noun: the dressing
      values:
        ranch: The full-fat buttermilk dressing. | Regular buttermilk and herb on it.
        light ranch: The diet buttermilk dressing. | Buttermilk and herb, reduced fat.
        blue cheese: The Roquefort one. | Dress it with the Stilton stuff.
        honey mustard: The sweet Dijon one. | That sweet, hot yellow dressing.
        balsamic: The dark Modena vinegar. | Just that syrupy Italian vinegar.
        lemon tahini: The citrus and sesame paste one. | That zesty sesame dressing.
        miso ginger: The Japanese-style dressing. | The fermented soy one with spicy root.
        1000 island: The pink burger-sauce dressing. | The one that goes on a Reuben.
      say: Dress it with {}. | I'll go for the {} dressing
      with: with {} dressing
      ask: Pick a dressing. | How should we dress it?
    amount:
      names: dressing_level | pour
      about: how much dressing goes on | Quantity of dressing
      noun: the amount of dressing
      values:
        light: Barely wet the leaves. | Go easy when you pour.
        regular: The standard pour. | Dress it as much as you normally would.
        heavy: Drown it. | I like it swimming.
      say: A {} pour. | Go {} on the dressing
      with: with a {} pour
      ask: How much dressing? | How generous a pour?
    protein:
      names: main_topping | prot
      about: protein added | The filling item on top
      noun: the protein
      values:
        grilled chicken: Chargrilled poultry on top. | The breast meat without breading.
        crispy chicken: The breaded poultry strips. | Fried tenders on it.
        tofu: Add bean curd. | The soy cubes, please.
        falafel: Add chickpea fritters. | Those fried chickpea balls.
      say: Add {}. | For protein, {}
      with: with {} on top
      ask: Which protein? | What would you like on top?
    chopped:
      names: chop | cut_fine
      about: whether the salad is chopped small | True to run the blade through it
      noun: the chopping
      "yes": Chop it all up. | I want it cut small enough for a spoon.
      "no": Leave the leaves whole. | Don't chop it.
      ask: Do you want it chopped? | Shall we cut it small?
    label:
      names: name_on_box | call_name
      about: name written on the lid | Who collects the box
      noun: the name
      kind: first name
      say: Put {} on the lid. | It's for {}
      with: for {}
      ask: Name for the box? | Who should we call out?
  scenes:
    - |
      U: <chopped|chop it,> romaine crispy chkn lite ranch => chopped=true, base=romaine, protein=crispy chicken, dressing=light ranch
      A: How much dressing?
      U: heavy lol => amount=heavy
    - |
      U: Spinach and tofu with ranch, but <go light on it|only a light pour>. => base=baby spinach, protein=tofu, dressing=ranch, amount=light
      A: REVIEW: baby spinach, tofu, ranch, light pour.
      U: Swap the tofu for falafel. => protein=falafel
    - |
      U: Which dressings are vegan?
      A: Balsamic, lemon tahini, miso ginger.
      U: <Tahini|The lemon one>, over quinoa. Name's {label}. => dressing=lemon tahini, base=quinoa, label
    - |
      A: Welcome. Describe your salad.
      U: It's for my boss {label}, who had blue cheese yesterday and hated it, so thousand island, with the grilled chicken. => label, dressing=1000 island, protein=grilled chicken
      A: Base?
      U: <She didn't say, let me text her|I'll have to ask>.
    - |
      U: falafel, {dressing}, unchopped, any base is fine => protein=falafel, dressing, chopped=false, base=any
      A: Protein adds {:count} dollars.
      U: <remove it then|oh, take that off> => -protein
    - |
      U: Can I get shrimp on a {base} base? => base
      A: No shrimp today. Would grilled chicken do?
      U: Fine. Honey must, regular amount. => protein=grilled chicken, dressing=honey mustard, amount=regular
cheese_wire:
  names: cheese counter | cheesemonger_cut | CutCheese
  about: Have a piece of cheese cut and wrapped | deli counter cheese by weight
  open: I'm after some cheese. | Is anyone on the cheese counter?
  slots:
    cheese:
      names: variety | item
      about: cheese to be cut | Which wheel or block
      noun: the cheese
      such as: Red Leicester | comté | Montgomery cheddar | manchego | Ossau-Iraty | smoked gouda | pecorino romano
      say: Some {}, please. | I'd like a bit of the {}
      with: off the {}
      ask: Which cheese? | What can I cut you?
    maturity:
      names: age | strength
      about: how long it has been aged | Ripeness grade
      noun: the maturity
      values:
        mild: The youngest you have. | Gentle enough for a toddler.
        medium: Middling strength. | Neither bland nor sharp.
        mature: Properly aged, about a year. | The twelve-month wheel.
        extra mature: The very oldest wheel. | So strong it hurts my gums.
      say: The {} one. | I like it {}
      with: in the {} grade
      ask: How strong? | Which age would you like?
    weight:
      names: portion | wt
      about: weight of the piece | Portion size in grams or kilos
      noun: the weight
      values:
        100 g: A tenth of a kilo. | Three and a half ounces.
        150 g: A hundred and fifty grams. | Just over five ounces.
        200 g: A fifth of a kilo. | Seven ounces.
        250 g: A quarter kilo. | Two hundred and fifty grams.
        400 g: Fourteen ounces. | Four hundred grams.
        500 g: Half a kilo. | Five hundred grams.
        750 g: Three quarters of a kilo. | Seven hundred and fifty grams.
        1 kg: A full kilo. | A thousand grams.
      say: About {}. | Weigh me out {}
      with: weighing {}
      ask: How much? | What weight?
    form:
      names: cut | prep
      about: shape it is sold in | How the cheese is cut
      noun: the cut
      values:
        wedge: One triangular piece. | A single pointed chunk for the board.
        sliced: In sheets for sandwiches. | Flat pieces to lay on burgers.
        grated: Shred it for me. | Ready to sprinkle on pasta.
      say: The cut I want is {}. | Prep is {}
      with: "{} style"
      ask: How shall I cut it? | In what form?
    wrap:
      names: packaging | pack
      about: how it is wrapped | Packaging used
      noun: the wrapping
      values:
        wax paper: Fold it in the greaseproof. | The traditional sheet, no plastic.
        vacuum pack: Seal it airtight. | Suck the air out so it keeps.
        own tub: I've brought a container. | Use this box from home.
      say: Wrapping is {}. | Go with {}
      with: using {}
      ask: How shall I wrap it? | What packaging?
    rind_off:
      names: trim | remove_rind
      about: whether the rind is trimmed away | True to take off the crust
      noun: the trimming
      "yes": Trim the rind off. | I don't want the crust.
      "no": Leave the rind on. | I save the rinds for soup.
      ask: Shall I take the rind off? | Trimmed?
  scenes:
    - |
      U: <Half a kilo of|500g> extra mature {cheese}, grated, vac packed. => weight=500 g, maturity=extra mature, cheese, form=grated, wrap=vacuum pack
      A: Five hundred of the mature, grated and sealed.
      U: EXTRA mature. => maturity=extra mature
    - |
      A: Number {:count}, please!
      U: That's me. What ages does the {cheese} come in? I want a wedge of it. => cheese, form=wedge
      A: Mild, medium or mature.
      U: <The strongest of those|The last one>. => maturity=mature
    - |
      U: 200 {cheese} sliced rind off => weight=200 g, cheese, form=sliced, rind_off=true
      A: Anything else?
      U: stick another fifty grams on => weight=250 g
    - |
      U: Is the {cheese.2} pasteurised?
      A: It isn't, but the {cheese} is.
      U: Then that, mild, in this tub I brought. <Any weight|However much is on the board, I don't mind>. => cheese, maturity=mild, wrap=own tub, weight=any
    - |
      U: A kilo wedge of medium {cheese} in paper. => weight=1 kg, form=wedge, maturity=medium, cheese, wrap=wax paper
      A: That comes to £{:amount}.
      U: <Good grief|Blimey>. Halve it. => weight=500 g
    - |
      U: Please, I need {weight} grated, for the lasagne. => weight, form=grated
      A: Grated, {weight}. Of which?
      U: Of {cheese}. But forget the grating, I did not decide yet how to cut. => cheese, -form
butcher_sausage_run:
  names: sausages to order | banger_batch | MakeSausages
  about: Have the butcher make up a batch of sausages | custom sausage mix and linking
  open: Do you make sausages to order? | I need a batch of bangers.
  slots:
    meat:
      names: protein | base_meat
      about: meat in the mix | Animal the filling comes from
      noun: the meat
      values:
        pork: Make them from pig. | The usual pig shoulder.
        lamb: Young sheep for the filling. | Make them from sheep.
        venison: Deer, if you have it. | Use the stag that came in.
      say: Make them {}. | I want {} in them
      with: made of {}
      ask: Which meat? | What are we mincing?
    seasoning:
      names: recipe | spice_mix
      about: seasoning recipe | Flavouring mixed into the meat
      noun: the seasoning
      values:
        sage: The Lincolnshire herb. | Just the stuffing herb.
        black pepper: Peppercorns and nothing else. | Only what comes from the table grinder.
        chilli: Fiery, with no sugar. | Straight red-hot heat.
        sweet chilli: Like the Thai dipping sauce. | Sugary with a little kick.
        garlic: Something to keep vampires off. | Loads of crushed cloves from the bulb.
        wild garlic: With ramsons. | Those pungent woodland leaves.
        fennel: The aniseed Italian way. | With those liquorice-tasting seeds.
        apple: With Bramley in. | Put orchard fruit through them.
      say: Season with {}. | The {} recipe
      with: seasoned with {}
      ask: Which seasoning? | What flavour?
    casing:
      names: skin | skins
      about: casing they are stuffed in | Type of sausage skin
      noun: the skins
      values:
        natural: Real gut. | Proper intestine skins.
        collagen: The man-made skins. | Those uniform factory tubes.
        skinless: Nothing round them. | Just shaped, with no outer layer.
      say: Casing, {}. | I prefer {} ones
      with: done {}
      ask: What skins? | Which casing?
    fat:
      names: fat_pct | richness
      about: share of fat in the mix | Fat content
      noun: the fat content
      values:
        10%: As lean as you make them. | A tenth fat.
        20%: A fifth fat. | One part fat to four of lean.
        30%: As fatty as they come. | Your richest mix.
      say: Go {} fat. | Fat at {}
      with: at {} fat
      ask: How much fat? | How rich a mix?
    links:
      names: qty | how_many
      about: number of sausages | Links in the batch
      noun: the quantity
      kind: number
      say: I need {} links. | Make {} of them
      with: "{} links in all"
      ask: How many? | How many links?
    gluten_free:
      names: gf | no_rusk
      about: whether wheat rusk is left out | True for a gluten-free batch
      noun: the gluten-free option
      "yes": They're for a coeliac. | No wheat in them.
      "no": Ordinary rusk is fine. | They needn't be gluten free.
      ask: Gluten free? | Should I leave the rusk out?
  scenes:
    - |
      U: {links} pork n wild garlic, nat skins, GF => links, meat=pork, seasoning=wild garlic, casing=natural, gluten_free=true
      A: The wild's out of season. Ordinary garlic?
      U: <go on then|that'll do> => seasoning=garlic
    - |
      U: What goes with deer? I want venison ones. => meat=venison
      A: Apple, black pepper or sage.
      U: <Pepper|The pepper>, and thirty percent so they aren't dry. => seasoning=black pepper, fat=30%
    - |
      A: Morning, what'll it be?
      U: Skinless lamb and chilli, ten per cent. => casing=skinless, meat=lamb, seasoning=chilli, fat=10%
      A: Skinless lamb chilli at ten. All correct?
      U: Hang on, kids are coming. The sweet one instead. => seasoning=sweet chilli
    - |
      U: Last year's fete had {links.2} and we had loads over, so {links} this time, fennel, <cheapest skins|your cheapest casing>. => links, seasoning=fennel
      A: Cheapest is collagen.
      U: Collagen it is. => casing=collagen
    - |
      U: Twenty percent pork sage links, gluten free. => fat=20%, meat=pork, seasoning=sage, gluten_free=true
      A: Pork and sage, twenty, no rusk.
      U: <Scrub|Cross out> the fat figure, I'll ask my husband. => -fat
    - |
      U: Could you do ostrich?
      A: Only pork, lamb or venison.
      U: Whichever, honestly, so long as it's {seasoning}. => meat=any, seasoning
key_cutting_booth:
  names: key cutting | duplicate_key | KeyKiosk
  about: Get copies of a key cut | duplicates from an original key
  open: Can you copy this? | need a key cut mate
  slots:
    blank:
      names: key_type | profile
      about: kind of key | Blank it is cut from
      noun: the key type
      values:
        cylinder: An ordinary Yale sort. | The flat, jagged night latch key.
        mortice: The long Chubb sort. | Round shank with a flag on the end.
        dimple: It has little pits instead of teeth. | Flat with drilled hollows.
        tubular: It's a hollow round barrel. | The circular sort for vending machines.
      say: It's a {} key. | Type is {}
      with: on a {} blank
      ask: What sort of key? | Which type is it?
    metal:
      names: material | finish
      about: metal of the copy | What the blank is made from
      noun: the metal
      values:
        brass: The yellow metal. | That copper and zinc alloy.
        steel: The hard iron alloy. | Something a magnet picks up.
        nickel silver: The pale locksmith's alloy. | The white non-magnetic metal.
      say: Cut it in {}. | I'd like {}
      with: in {}
      ask: Which metal? | What should it be made of?
    cap:
      names: head_colour | cover
      about: colour of the rubber cap | Cap fitted over the head
      noun: the cap
      values:
        red: A cap like a postbox. | Scarlet cover.
        blue: A plain royal cover. | Cobalt cap.
        light blue: A sky-coloured cap. | Powdery, like a baby boy's blanket.
        green: A grass-coloured cover. | Emerald cap.
        neon green: A fluorescent lime cap. | Lime highlighter colour.
        black: A jet cover. | Cap it the colour of coal.
        silver: A metallic grey cap. | A chrome-look cover.
        glow in the dark: A luminous cap. | A cover that shines at night.
      say: Put a {} cap on. | Cap in {}
      with: with a {} cap
      ask: What colour cap? | Which cover?
    copies:
      names: qty | dupes
      about: number of copies | Keys to cut
      noun: the number of copies
      kind: count
      say: Cut me {}. | I need {} of them
      with: times {}
      ask: How many? | How many copies?
    stamp:
      names: marking | stamp_txt
      about: text stamped on the key | Lettering punched in the head
      noun: the stamp
      such as: SHED | do not copy | Unit 4B | back door | GRAN | plant room 2
      say: Stamp it {}. | Mark them {}
      with: stamped {}
      ask: What should the stamp say? | Any marking?
    ring:
      names: split_ring | add_ring
      about: whether a split ring is included | True to put it on a ring
      noun: the ring
      "yes": Put it on a ring. | I'll need a keyring too.
      "no": Loose is fine. | I have a ring already.
      ask: Want a ring? | Shall I add a split ring?
  scenes:
    - |
      U: <Three|3> brass mortice, neon caps. => copies=3, metal=brass, blank=mortice, cap=neon green
      A: Three brass mortice, neon green.
      U: Oh, and one for the cleaner. => copies=4
    - |
      U: nickel silver cyl x{copies} stamped {stamp} => metal=nickel silver, blank=cylinder, copies, stamp
      A: Stamping is extra.
      U: <dont bother with it|no stamp then> => -stamp
    - |
      U: Steel, silver cap, on a ring. => metal=steel, cap=silver, ring=true
      A: Is that a dimple key you've got there?
      U: <Yep|It is>. => blank=dimple
    - |
      U: Mum can never tell her keys apart. What caps have you got?
      A: Red, blue, light blue, or glow in the dark.
      U: The paler blue. One each for her and me. => cap=light blue, copies=2
    - |
      A: Insert key. Detected: tubular. Confirm?
      U: confirm. glow cap, no ring, <any metal|metal doesnt matter> => blank=tubular, cap=glow in the dark, ring=false, metal=any
      A: Summary: tubular, glow in the dark, no ring.
      U: cap black => cap=black
    - |
      U: The original's brass and it bent, so steel ones marked {stamp}, please. => metal=steel, stamp
      A: Ready in {:duration}.
      U: I'll give you a ring if I'm held up. Bye!
photo_booth_panel:
  names: photo booth | booth_session | TakeBoothPhotos
  about: Set up a sitting in the photo booth | booth picture format and print options
  open: I need some photos taken. | how does this booth work
  slots:
    layout:
      names: format | product
      about: format of the photos | Print layout
      noun: the format
      values:
        UK passport: For my British travel document. | The size His Majesty's office wants.
        US passport: The American two-inch square. | For the State Department's booklet.
        driving licence: They're for the DVLA. | For my permit to drive.
        student ID: For my campus card. | The university wants one for my badge.
        strip of 3: Three poses in a column. | A trio, one above the other.
        strip of 4: Four poses in a column. | The classic four-shot ribbon.
        single portrait: One big picture of me. | A lone large headshot.
        16 stickers: The sheet of tiny peel-offs. | Little adhesive ones.
      say: Choose {}. | I need the {} format
      with: as {}
      ask: Which format? | What layout would you like?
    tone:
      names: filter | colour_mode
      about: colour treatment of the picture | Image filter
      noun: the filter
      values:
        colour: True to life, all the hues. | Keep the natural shades.
        black and white: Monochrome. | Greyscale, please.
        sepia: That brown Victorian look. | Tint it like an antique.
      say: Shoot it in {}. | Filter {}
      with: in {}
      ask: Which filter? | How should the picture be toned?
    backdrop:
      names: background | bg
      about: curtain behind the sitter | Background shade
      noun: the background
      values:
        white: Pure snow behind me. | A background like blank paper.
        off white: Cream behind me. | An ivory curtain.
        black: Pitch dark behind me. | A jet curtain.
      say: Background {}. | Use the {} curtain
      with: against {}
      ask: Which background? | What do you want behind you?
    paper:
      names: surface | stock
      about: surface of the print | Paper finish
      noun: the paper
      values:
        gloss: Shiny prints. | The reflective paper.
        matt: No shine on the prints. | Paper that won't show thumbprints.
      say: Print on {}. | I'd like {} paper
      with: on {} paper
      ask: Which paper? | What print finish?
    retouch:
      names: beautify | smooth_skin
      about: whether skin is smoothed | True to retouch the face
      noun: the retouching
      "yes": Hide my spots. | Airbrush me a bit.
      "no": Leave my face as it is. | No touching up.
      ask: Apply retouching? | Would you like skin smoothing?
    send_to:
      names: email | digital_copy_addr
      about: address for the digital copy | Where the file is emailed
      noun: the email address
      kind: email
      say: Send the file to {}. | My email is {}
      with: with a copy to {}
      ask: Where shall I send the file? | Your email?
  scenes:
    - |
      U: <b&w|b/w> 4 strip, white bg, glossy => tone=black and white, layout=strip of 4, backdrop=white, paper=gloss
      A: Strip of 4, black and white, white background, gloss. Start?
      U: wait, bg black => backdrop=black
    - |
      A: Please say what you need.
      U: Passport photos.
      A: UK passport or US passport?
      U: <The American sort|Second>, unretouched, against off-white. => layout=US passport, retouch=false, backdrop=off white
    - |
      U: Stickers! In sepia! And airbrush us! => layout=16 stickers, tone=sepia, retouch=true
      A: Digital copy?
      U: Yes, {send_to}. No wait, that's my work one. {send_to.2}. => send_to.2
    - |
      U: What filters are there?
      A: Colour, black and white, sepia.
      U: <First|The first of those>, matte, for my student card. => tone=colour, paper=matt, layout=student ID
    - |
      U: licence pics, {paper}, email to {send_to} => layout=driving licence, paper, send_to
      A: Emailing signs you up to our newsletter.
      U: <delete my address|ugh, remove the email> => -send_to
    - |
      U: I'm wearing a black jumper, will that matter?
      A: Not at all. Which paper and background?
      U: No preference on either. Just the single portrait. => paper=any, backdrop=any, layout=single portrait
paint_tinting_desk:
  names: paint mixing | tint_machine | MixPaint
  about: Have a tin of paint mixed to a shade | trade counter tinting orders
  open: Can you mix me some paint? | tinter working today?
  slots:
    sheen:
      names: finish | gloss_level
      about: sheen of the dried paint | Finish of the base tin
      noun: the finish
      values:
        matt: Ordinary non-shiny emulsion. | The standard dull finish.
        extra matt: The very flattest you make. | Dead chalky, with zero reflection.
        eggshell: The faint lustre of a hen's egg. | One step up from dull.
        satin: The mid-lustre one for woodwork. | A soft glow on the skirting.
        silk: The lustrous wipeable wall emulsion. | That shimmery vinyl for walls.
        semi gloss: Halfway to fully shiny. | Half shine.
        gloss: Ordinary shiny. | The standard shiny door paint.
        high gloss: Like a mirror. | The shiniest there is.
      say: In {}, please. | Finish is {}
      with: in {}
      ask: What finish? | Which sheen?
    shade:
      names: colour | tint_ref
      about: name or code of the colour | Shade to be matched
      noun: the colour
      such as: RAL 7016 | Harbour Fog | burnt apricot | 10 B 15 | Old Chapel Green | duck egg | NCS S 1502-Y
      say: The colour is {}. | Match it to {}
      with: tinted {}
      ask: What colour? | Got a shade name or code?
    tin:
      names: size | vol
      about: size of the tin | Volume mixed
      noun: the tin size
      values:
        tester: Only enough for a patch. | A little sample pot.
        1 litre: A thousand mil. | About a quart.
        5 litre: Roughly a gallon. | Five thousand mil.
        10 litre: The big trade bucket. | Your largest tub.
      say: A {} tin. | Give me the {}
      with: in the {} size
      ask: What size? | How big a tin?
    binder:
      names: base | chemistry
      about: what the paint is based on | Solvent system
      noun: the base
      values:
        water based: I want to rinse brushes under the tap. | The acrylic kind.
        oil based: The white spirit kind. | Traditional alkyd.
      say: It must be {}. | I use {}
      with: in the {} version
      ask: Water or oil? | Which base?
    strength:
      names: tint_pct | depth
      about: share of the formula's colourant | Tint strength
      noun: the tint strength
      values:
        50%: Half the colourant. | Cut the formula in half.
        100%: The full formula. | Exactly as deep as the chip.
        125%: A quarter more pigment. | Deepen it by a quarter.
      say: Tint at {}. | Do it {} strength
      with: at {}
      ask: What strength? | How deep a tint?
    anti_mould:
      names: fungicide | additive
      about: whether mould inhibitor is added | True to add fungicide
      noun: the mould additive
      "yes": Put the fungicide in. | It needs to resist mildew.
      "no": No additive. | Skip the mould stuff.
      ask: Add mould inhibitor? | Want fungicide in it?
  scenes:
    - |
      U: <5L|five litre> x-matt {shade} half strength => tin=5 litre, sheen=extra matt, shade, strength=50%
      A: Five of extra matt, {shade}, fifty per cent.
      U: Client's just texted. Normal matt. => sheen=matt
    - |
      U: What shiny ones do you do in oil? It has to be oil. => binder=oil based
      A: Semi gloss, gloss and high gloss.
      U: <Semi|The least shiny>, a litre. => sheen=semi gloss, tin=1 litre
    - |
      A: Trade desk, Matt speaking.
      U: Hi Matt. Tester of {shade}, <ta|please>. => tin=tester, shade
      A: Finish?
      U: Makes no odds for a sample. => sheen=any
    - |
      U: 10ltr w/b eggshel + fungicide, 125 tint => tin=10 litre, binder=water based, sheen=eggshell, anti_mould=true, strength=125%
      A: That's a deep tint. Keep it?
      U: <leave the strength blank for now|take the strength off till i check> => -strength
    - |
      U: The hall's in {shade.2} silk and shows every bump, so for the landing I want {shade} in matt. => shade, sheen=matt
      A: Mould inhibitor?
      U: Nah. => anti_mould=false
    - |
      U: Hi-gloss {shade}, full strength, 20 litre drum. => sheen=high gloss, shade, strength=100%
      A: Tins stop at 10 litre.
      U: One of those, then, and satin rather than the gloss. => tin=10 litre, sheen=satin
fish_slab:
  names: fishmonger | wet_fish_order | PrepFish
  about: Buy fish prepared at the slab | species and knife work for one fish order
  open: I'd like some fish for tonight. | morning, can you prep something for me?
  slots:
    species:
      names: fish | catch
      about: fish being bought | Species on the slab
      noun: the fish
      values:
        sea bass: The branzino. | What the French call loup de mer.
        sea bream: The dorade. | That gilthead there.
        trout: The freshwater rainbow. | That speckled river fish.
        sea trout: What the Welsh call sewin. | The brownie that has been out in salt water.
        lemon sole: The flatfish with the citrus name. | That flat one named like a fruit.
        Dover sole: The flatfish named for the Kent port. | The dear flat one for meunière.
        mackerel: The stripy blue oily one. | That tiger-striped oily fish.
        salmon: The big pink one. | The fish gravlax is made of.
      say: I'll have {}. | Some of that {}
      with: from the {}
      ask: Which fish? | What takes your fancy?
    prep:
      names: knife_work | cut
      about: how the fish is cut | Preparation
      noun: the cut
      values:
        whole: Leave it in one piece. | Intact, head and all.
        filleted: Take the two sides off the frame. | Off the bone, in two halves.
        butterflied: Open it out like a book. | Split flat but still joined.
        steaks: Cut across the spine. | In thick cross-sections.
      say: For the cut, {}. | Just {}, please
      with: done {}
      ask: How shall I cut it? | What prep?
    source:
      names: origin | method
      about: how it was reared or caught | Provenance
      noun: the source
      values:
        wild: Nothing reared in a pen. | One that swam free.
        farmed: Pen-reared is what I want. | The aquaculture one.
        organic farmed: Reared, but Soil Association certified. | From the chemical-free pens.
      say: The {} one. | I only buy {}
      with: from {} stock
      ask: Which source? | Caught or reared?
    skinned:
      names: skin_off | remove_skin
      about: whether the skin is removed | True to skin it
      noun: the skinning
      "yes": Take the skin off. | I can't stand the skin.
      "no": Skin on. | I want to crisp the skin.
      ask: Shall I skin it? | Skin off?
    fish_count:
      names: qty | pieces
      about: how many fish | Number of fish
      noun: the number of fish
      kind: count
      say: I'll take {}. | Give me {} fish
      with: "{} of them"
      ask: How many fish? | How many do you need?
    collect:
      names: pickup_time | ready_by
      about: time of collection | When the customer comes back
      noun: the collection time
      kind: time
      say: I'll be back at {}. | Have it ready for {}
      with: for {}
      ask: When will you collect? | What time?
  scenes:
    - |
      U: <Two|A brace of> wild bass, butterflied, skin on. => fish_count=2, source=wild, species=sea bass, prep=butterflied, skinned=false
      A: Wild is double the price today.
      U: Farmed, then. => source=farmed
    - |
      U: What flatfish is in?
      A: Lemon sole at nine pounds, Dover at twenty-two.
      U: <The cheaper|Not the dear one, the other>, filleted and skinned. => species=lemon sole, prep=filleted, skinned=true
    - |
      U: organic samon steaks for {collect} => source=organic farmed, species=salmon, prep=steaks, collect
      A: Organic salmon steaks, {collect.2}.
      U: no, {collect} => collect
    - |
      A: Yes, chef?
      U: {fish_count} mack, whole, don't care where from. => fish_count, species=mackerel, prep=whole, source=any
      A: Back for them when?
      U: Depends on the whole morning, really.
    - |
      U: Trout, the sea one, er, filleted, I'll fetch it at {collect}. => species=sea trout, prep=filleted, collect
      A: Sea trout fillets for {collect}.
      U: <Drop the time|Never mind the time>, I'll just wait here. => -collect
    - |
      U: I'm doing it with lemon and capers. Any monkfish?
      A: Sold out. The bream's lovely.
      U: Go on, one each for the four of us. => species=sea bream, fish_count=4
loaf_counter:
  names: bread counter | bakery_loaf | ReserveLoaf
  about: Buy or reserve a loaf and have it sliced | bakery bread orders
  open: I've come for some bread. | can u put a loaf by for me
  slots:
    dough:
      names: bread | loaf_type
      about: kind of bread | Dough the loaf is made of
      noun: the bread
      values:
        white: Plain refined-flour bread. | The ordinary pale yeasted loaf.
        white sourdough: The pale levain loaf. | Wild-yeast bread from refined flour.
        seeded sourdough: The levain with linseed and sunflower. | The wild-yeast one full of pips.
        100% wholemeal: All brown flour, bran and all. | Entirely whole wheat.
        light rye: The pale caraway deli loaf. | That New York pastrami bread.
        dark rye: The pumpernickel sort. | That near-black Baltic bread.
        spelt: The dinkel loaf. | The ancient Roman grain one.
        granary: The malted grain loaf. | Brown with crunchy malted flakes.
      say: A {} loaf. | I'd like the {}
      with: in {}
      ask: Which bread? | What sort of loaf?
    shape:
      names: form | mould
      about: shape of the loaf | How it is formed
      noun: the shape
      values:
        tin: Square-sided for the toaster. | The rectangular kind.
        cob: A round one. | Shaped like a ball.
        bloomer: The long oval with slashes. | Oblong with rounded ends.
      say: Make it a {}. | The {} shape
      with: as a {}
      ask: What shape? | Which shape of loaf?
    slicing:
      names: cut | slice_width
      about: thickness of the slices | Slicer setting
      noun: the slicing
      values:
        uncut: I'll take a knife to it at home. | Keep it away from the machine.
        thin: Dainty slices. | As fine as the machine goes.
        thick: Chunky, for toast. | Generous slices, short of doorsteps.
        extra thick: Proper doorsteps. | The widest setting.
      say: I want it {}. | Slicing, {}
      with: "{} please"
      ask: How do you want it sliced? | Through the slicer?
    bake:
      names: crust | colour
      about: how far the crust is baked | Crust colour
      noun: the crust
      values:
        light: A pale soft crust. | The least browned one.
        golden: A normal honey-brown crust. | Baked to the middle shade.
        dark: Nearly burnt. | A well-fired one.
      say: A {} bake. | I like the crust {}
      with: with a {} crust
      ask: How do you like the crust? | Which bake?
    day:
      names: collect_on | pickup_day
      about: day of collection | Weekday it is put aside for
      noun: the day
      kind: weekday
      say: I'll come on {}. | Save it for {}
      with: for {}
      ask: Which day? | When are you in?
    standing:
      names: weekly | repeat
      about: whether the order repeats weekly | True for a standing order
      noun: the weekly repeat
      "yes": Same again every week. | Make it a regular order.
      "no": Just this once. | It's a one-off.
      ask: Every week? | Shall I make it a standing order?
  scenes:
    - |
      U: Light rye bloomer, dark crust, <sliced thin|thin cut>. => dough=light rye, shape=bloomer, bake=dark, slicing=thin
      A: Dark rye bloomer, thin.
      U: No, light rye. It's the crust that's dark. => dough=light rye, bake=dark
    - |
      U: wholemeal tin xtra thick {day} pls, weekly => dough=100% wholemeal, shape=tin, slicing=extra thick, day, standing=true
      A: Wholemeal tin, extra thick, every {day}. OK?
      U: <just thick|ordinary thick>, last lot jammed the toaster => slicing=thick
    - |
      U: Which sourdoughs do you bake?
      A: A white and a seeded.
      U: With the seeds. Round, and don't slice it. => dough=seeded sourdough, shape=cob, slicing=uncut
    - |
      A: Good morning, Mrs {:surname}. Granary as usual?
      U: Not today, dear. I'll try the spelt, <any shape|whatever shape is there>. => dough=spelt, shape=any
      A: It's getting dark so early, isn't it?
      U: Dark by four!
    - |
      U: Golden white cob for {day}. => bake=golden, dough=white, shape=cob, day
      A: We only have cobs after ten.
      U: <Forget the shape|Strike the cob bit> for now, and make it {day.2}. => -shape, day.2
    - |
      U: Is the {dough.2} vegan?
      A: No, only the {dough} is.
      U: Then I take this one, only one time, not each week. => dough, standing=false
chandlery_rope_reel:
  names: rope by the metre | cordage_counter | CutRope
  about: Have a length of rope cut from the reel | chandlery cordage sales
  open: I need a bit of rope. | Who does the cutting off the reels?
  slots:
    diameter:
      names: thickness | dia
      about: thickness of the rope | Diameter in millimetres
      noun: the thickness
      values:
        3mm: An eighth of an inch thick. | Three mil.
        4mm: Four mil cord. | Five thirty-seconds thick.
        6mm: Quarter-inch line. | Six mil.
        8mm: Five sixteenths thick. | Eight mil.
        10mm: A centimetre thick. | Three-eighths line.
        12mm: Half-inch line. | Twelve mil.
        16mm: Five-eighths thick. | Sixteen mil.
        24mm: About an inch thick. | Twenty-four mil.
      say: The {} stuff. | It needs to be {}
      with: in {}
      ask: What diameter? | How thick?
    fibre:
      names: material | mat
      about: fibre the rope is made of | Rope material
      noun: the material
      values:
        polyester: The Dacron sort. | Terylene, please.
        nylon: The stretchy polyamide. | The one that gives under shock.
        hemp: Natural fibre. | The old-fashioned plant stuff.
      say: Make it {}. | I want {} rope
      with: made of {}
      ask: Which fibre? | What material?
    lay:
      names: construction | weave
      about: how the rope is built | Construction
      noun: the construction
      values:
        3 strand: The twisted kind. | Traditional laid rope.
        braid: One hollow woven tube. | Woven, with no core.
        double braid: A woven core in a woven cover. | Plaited inside and out.
      say: I'd like {}. | Off the {} reel
      with: in {} construction
      ask: Which construction? | What lay?
    ends:
      names: end_finish | termination
      about: how the ends are finished | End treatment
      noun: the ends
      values:
        heat sealed: Melt the tips. | Use the hot knife.
        whipped: Bind the tips with twine. | Wrap thread round so it won't fray.
        eye splice: Work a loop into the end. | I need a permanent loop.
      say: Ends {}. | For the ends, {}
      with: finished {}
      ask: How shall I finish the ends? | What about the ends?
    metres:
      names: length_m | len
      about: length in metres | How much is cut
      noun: the length
      kind: decimal
      say: Cut me {} metres. | I need {} m
      with: "{} metres long"
      ask: What length? | How many metres?
    colour:
      names: color | shade
      about: colour of the rope | Cover colour
      noun: the colour
      kind: colour
      say: In {}, if you have it. | The {} reel
      with: coloured {}
      ask: What colour? | Which colour reel?
  scenes:
    - |
      U: {metres}m of <12 mil|12mm> three-strand nylon, eye in the end. => metres, diameter=12mm, lay=3 strand, fibre=nylon, ends=eye splice
      A: Splicing takes till {:weekday}.
      U: Just melt them. => ends=heat sealed
    - |
      U: {colour} dbl braid polyester 8 => colour, lay=double braid, fibre=polyester, diameter=8mm
      A: Eight mil. Length?
      U: <not measured yet|skipper's measuring now>
    - |
      U: It's for a stair rail, in hemp. What sizes are there? => fibre=hemp
      A: 10mm, 16mm and 24mm.
      U: <The fattest|Biggest>, whipped. => diameter=24mm, ends=whipped
    - |
      A: Help you?
      U: The old one was 4mm and snapped. Six mil single braid, {metres} metres, any colour. => diameter=6mm, lay=braid, metres, colour=any
      A: Six mil braid, {metres}.
      U: Call it {metres.2}, for the knots. => metres.2
    - |
      U: Whipped {colour} {diameter} nylon. => ends=whipped, colour, diameter, fibre=nylon
      A: I'd have to order that colour in.
      U: <Take the colour off the ticket|Cancel the colour> and I'll look at what you've got. => -colour
    - |
      U: Does {fibre.2} rot?
      A: For your job I'd use {fibre} in {diameter}.
      U: I'll take that, but {diameter.2}. => fibre, diameter.2
balloon_bar:
  names: balloon counter | inflate_balloons | BalloonOrder
  about: Get party balloons filled at the counter | balloon type, fill and ribbon
  open: Do you blow up balloons here? | I need balloons, help
  slots:
    shade:
      names: balloon_colour | col
      about: colour of the balloons | Balloon shade
      noun: the balloon colour
      values:
        gold: Balloons like a first-place medal. | The bullion-coloured ones.
        rose gold: The coppery blush metallic. | That pinkish metal shade.
        silver: Balloons like a runner-up's medal. | The chrome-looking ones.
        hot pink: Fuchsia balloons. | Bright magenta ones.
        baby pink: The palest blush, not metallic. | Pastel, for a newborn girl.
        navy: Very dark blue ones. | Midnight blue balloons.
        clear: See-through ones. | Transparent balloons.
        white: Snowy balloons. | The milk-coloured ones.
      say: I want {} balloons. | The {} ones
      with: in {}
      ask: What colour balloons? | Which shade?
    shape:
      names: style | form
      about: shape of the balloons | Balloon outline
      noun: the shape
      values:
        round: Ordinary ball-shaped. | Plain spheres.
        heart: The Valentine shape. | Shaped like the love symbol.
        star: The five-pointed ones. | Like the thing atop a Christmas tree.
      say: The {} shape. | Make them {} ones
      with: "{} shaped"
      ask: Which shape? | What shape do you fancy?
    fill:
      names: gas | inflation
      about: what they are filled with | Inflation
      noun: the fill
      values:
        helium: They have to float. | I want them on the ceiling.
        air: Just use the pump, they needn't float. | Blown up, but no gas.
        uninflated: Leave them flat. | I'll blow them up at home.
      say: Fill is {}. | I'll go with {}
      with: "{} for the fill"
      ask: How should I fill them? | Which fill?
    ribbon:
      names: string | tail
      about: colour of the ribbon | Ribbon tied on
      noun: the ribbon
      values:
        gold: Gilt strings. | Tie them with the yellow metallic.
        white: Snowy strings. | Tie them with the milk-coloured reel.
        black: Jet strings. | Tie them with the darkest reel.
      say: Use {} ribbon. | Strings in {}
      with: on {} ribbon
      ask: Which ribbon? | What colour strings?
    number:
      names: qty | count
      about: number of balloons | Size of the bunch
      noun: the number
      kind: count
      say: I need {}. | A bunch of {}
      with: "{} in the bunch"
      ask: How many? | How big a bunch?
    weighted:
      names: add_weight | anchor
      about: whether a weight is tied on | True for a table weight
      noun: the weight
      "yes": Tie a weight on. | They need something to hold them down.
      "no": No weight. | I'll tie them to a chair myself.
      ask: Do you want a weight? | Shall I anchor them?
  scenes:
    - |
      U: <Half a dozen|Six> rose gold helium hearts on white ribbon. => number=6, shade=rose gold, fill=helium, shape=heart, ribbon=white
      A: Six rose gold hearts, helium, white ribbon.
      U: Ooh, gold ribbon would be nicer. => ribbon=gold
    - |
      U: gold ribbon white stars x{number} weighted => ribbon=gold, shade=white, shape=star, number, weighted=true
      A: Gold stars on white?
      U: <other way round|no, reverse that> => shade=white, ribbon=gold
    - |
      A: Hiya, Rose here, what's the occasion?
      U: Hi Rose, golden wedding. What pinks do you have?
      A: Hot or baby.
      U: <The softer one|Baby>, round, just air. => shade=baby pink, shape=round, fill=air
    - |
      U: Navy ones, flat in the packet, with black ribbon. => shade=navy, fill=uninflated, ribbon=black
      A: Ribbon is sold by the roll with those.
      U: Leave it out. => -ribbon
    - |
      U: Eight clear floaty ones, <shape's up to you|any shape>. => number=8, shade=clear, fill=helium, shape=any
      A: Weight?
      U: No. And two less, my car's tiny. => weighted=false, number=6
    - |
      U: My son wants dinosaur shapes in {shade}. => shade
      A: Only round, heart or star, I'm afraid.
      U: Stars, bless your heart. => shape=star
refill_taps:
  names: refill station | zero_waste_tap | DispenseRefill
  about: Refill a bottle with soap or cleaner | package-free liquid dispenser
  open: I've come for a refill. | how do i use the taps
  slots:
    liquid:
      names: product | tap
      about: liquid dispensed | Which tap is opened
      noun: the product
      values:
        hand soap: The stuff for the pump by the basin. | For washing my fingers.
        body wash: Shower gel. | What I lather up with in the bath.
        dish soap: Washing-up liquid. | For doing the plates in the sink.
        bio laundry: Clothes detergent with enzymes. | The enzyme one for the washing machine.
        non-bio laundry: Enzyme-free clothes detergent. | Washing machine liquid without enzymes.
        fabric softener: Conditioner for clothes. | The stuff that makes towels fluffy.
        floor cleaner: For the mop bucket. | Something to do the lino with.
        white vinegar: The clear acetic stuff. | That pickle-smelling descaler.
      say: I need {}. | Fill it with {}
      with: of {}
      ask: Which product? | What are you refilling?
    scent:
      names: fragrance | smell
      about: fragrance of the liquid | Scent variant
      noun: the scent
      values:
        unscented: No perfume at all. | The one that smells of nothing.
        lime: The green citrus, alone. | Just the sour green fruit smell.
        lime and basil: The citrus and herb blend. | Green fruit with the pesto leaf.
        cedar: The woody one. | The pencil-shavings smell.
      say: The {} one. | Scent, {}
      with: in {}
      ask: Which scent? | What fragrance?
    volume:
      names: ml | fill_size
      about: amount dispensed | Fill volume
      noun: the amount
      values:
        250 ml: A quarter litre. | About half a pint.
        500 ml: Half a litre. | Roughly a pint.
        2 l: Two thousand mil. | A couple of litres.
      say: Give me {}. | Stop at {}
      with: "{} of it"
      ask: How much? | What volume?
    bottle:
      names: container | vessel
      about: container filled | Bottle used
      noun: the bottle
      values:
        own: I brought one from home. | Use this old one of mine.
        glass: Sell me the amber jar kind. | The breakable one from your shelf.
        aluminium: Sell me a metal one. | One of your tin flasks.
      say: Bottle, {}. | I'll go with {} for the bottle
      with: "{} bottle"
      ask: Which bottle? | What's it going in?
    concentrate:
      names: conc | undiluted
      about: whether it is the concentrate | True for the kind diluted at home
      noun: the concentrate option
      "yes": I'll water it down myself. | The concentrated version.
      "no": Ready to use, please. | Already diluted.
      ask: Concentrate? | Do you want it undiluted?
    member:
      names: loyalty_no | card_id
      about: loyalty card number | Member reference
      noun: the card number
      kind: code
      say: My card is {}. | Points to {}
      with: on card {}
      ask: Card number? | What's your member reference?
  scenes:
    - |
      U: <2L|two litres> nonbio unscented conc own bottle => volume=2 l, liquid=non-bio laundry, scent=unscented, concentrate=true, bottle=own
      A: Your bottle is too small for that.
      U: 500 then => volume=500 ml
    - |
      U: What does the hand soap come in? That's what I'm after. => liquid=hand soap
      A: Lime, lime and basil, or cedar.
      U: <The basil|The herby one>, in glass. => scent=lime and basil, bottle=glass
    - |
      A: Scan or say your card.
      U: {member}. Quarter litre of lime dish. => member, volume=250 ml, scent=lime, liquid=dish soap
      A: Card expired.
      U: Oh, <do it without|take the card off>. => -member
    - |
      U: Got anything for lime scale on a glass door?
      A: White vinegar works well.
      U: That, in an ali bottle, ready diluted. => liquid=white vinegar, bottle=aluminium, concentrate=false
    - |
      U: softner, {volume}, <any smell|not fussed on scent> => liquid=fabric softener, volume, scent=any
      A: Dispense {volume} of fabric softener?
      U: stop sorry wrong bottle, its the bio i need => liquid=bio laundry
    - |
      U: Cedar body wash, half litre, new glass bottle. => scent=cedar, liquid=body wash, volume=500 ml, bottle=glass
      A: Try the {scent.2} too, it's on offer.
      U: Maybe next time.
