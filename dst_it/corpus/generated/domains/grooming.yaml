# Made-up domains about beauty, tailoring and fitness, model-written. docs/builtin.md describes the format.
nail_set_design:
  names: nail bar | manicure_spec | DesignNails
  about: Choose a set of nails | system, shape and look of a manicure
  open: I want my nails done. | hiya can i get a new set
  slots:
    shape:
      names: tip_shape | file_to
      about: shape the nails are filed to | Outline of the free edge
      noun: the shape
      values:
        square: Dead straight with sharp corners. | Boxy ends.
        soft square: Straight across with the corners eased. | Boxy, but take the points off.
        round: Follow the curve of my fingertip. | A simple semicircle.
        oval: Egg-shaped. | A long ellipse.
        almond: Tapered like the nut. | Slim sides to a gentle peak.
        coffin: The ballerina ones. | Tapered with a flat end.
        stiletto: Sharp as claws. | Filed to a spike.
        lipstick: Cut on a slant. | A diagonal edge.
      say: File them {}. | I'd like {} shape
      with: filed {}
      ask: What shape? | How shall I file them?
    system:
      names: product | medium
      about: material put on the nails | Nail system
      noun: the product
      values:
        gel: The thin lamp-cured polish. | Shellac-type colour.
        builder gel: BIAB, please. | The thick strengthening overlay from a bottle.
        acrylic: Liquid and powder. | The monomer kind.
      say: Do them in {}. | I always get {}
      with: in {}
      ask: Which system? | What product are we using?
    length:
      names: len | extension
      about: length of the nails | How far past the fingertip
      noun: the length
      values:
        short: Level with my fingertips. | Right down, I'm a nurse.
        long: A good centimetre past the finger. | Well past the tip, but still usable.
        extra long: As far out as you can build. | Absolute talons.
      say: I want them {}. | Length {}
      with: kept {}
      ask: What length? | How far out?
    top:
      names: top_coat | effect
      about: final coat | Surface effect
      noun: the top coat
      values:
        glossy: Wet-look shine. | Clear and shiny on top.
        matte: No shine. | A flat velvety surface.
        chrome: Like a metal mirror. | Rub that metallic powder on.
      say: A {} top coat. | Finish them {}
      with: with a {} top
      ask: Which top coat? | What finish?
    polish:
      names: colour | shade
      about: colour painted on | Polish shade
      noun: the colour
      kind: colour
      say: Paint them {}. | I'm feeling {}
      with: painted {}
      ask: What colour? | Picked a shade?
    soak_off:
      names: removal | old_set_off
      about: whether an old set has to be removed | True if removal is needed first
      noun: the removal
      "yes": My old set needs taking off. | There's product on them to remove.
      "no": They're bare at the moment. | Nothing to take off.
      ask: Do you need a removal? | Anything to soak off?
  scenes:
    - |
      U: <XL|extra long> {polish} coffin acrylics, matte => length=extra long, polish, shape=coffin, system=acrylic, top=matte
      A: Extra long coffin acrylic in matte {polish}, yes?
      U: just long actually i have to type => length=long
    - |
      U: Which shapes suit bitten nails?
      A: Round, soft square or oval.
      U: <The soft one|Soft sq>, short, in builder. => shape=soft square, length=short, system=builder gel
    - |
      A: What are we doing today, hun?
      U: Get these acrylics off, then plain gel, almond, chrome. => soak_off=true, system=gel, shape=almond, top=chrome
      A: Chrome's a fiver more.
      U: <Scrap the chrome|Forget that bit>. => -top
    - |
      U: My lipstick's {polish} and I want them to match. => polish
      A: And the shape?
      U: <Surprise me|You choose>. => shape=any
    - |
      U: glossy stilleto biab, nothing on them atm => top=glossy, shape=stiletto, system=builder gel, soak_off=false
      A: Colour?
      U: how long will it take first?
    - |
      U: Square, {polish}, um, no, {polish.2}, and shiny. => shape=square, polish.2, top=glossy
      A: Here's a swatch.
      U: Hmm. Go back to the first colour. => polish
lash_mapping:
  names: lash extensions | lash_map | ConfigureLashes
  about: Plan a set of eyelash extensions | curl, length and map for a lash client
  open: I'm thinking of getting lashes. | Can we plan my lash set?
  slots:
    longest:
      names: max_length | mm
      about: longest lash in the set | Top length in millimetres
      noun: the length
      values:
        8 mm: Eight at the longest. | Stop at eight mil.
        9 mm: Nine at the longest. | Nothing over nine mil.
        10 mm: A centimetre at most. | Top out at ten.
        11 mm: Up to elevens. | Eleven mil at the peak.
        12 mm: Up to twelves. | Twelve mil tops.
        13 mm: Peak at thirteen. | Thirteens for the longest.
        14 mm: Go up to fourteens. | Fourteen mil at most.
        16 mm: Right up to sixteen. | Sixteens at the peak.
      say: Go up to {}. | Longest {}
      with: up to {}
      ask: How long at the longest? | What top length?
    density:
      names: set_type | fullness
      about: fullness of the set | Technique used
      noun: the fullness
      values:
        classic: One extension on each lash. | Singles only, no fans.
        hybrid: Half singles and half fans. | A mix of the two techniques.
        volume: Ordinary Russian fans. | Fans of three to five.
        mega volume: The densest you can do. | Fans of ten or more.
      say: A {} set. | I want {}
      with: as a {} set
      ask: How full? | Which type of set?
    curl:
      names: curve | curl_code
      about: curl of the extensions | Curl letter
      noun: the curl
      values:
        J: Almost straight. | The least bend you stock.
        C: The standard lift. | The everyday middle bend.
        CC: One notch tighter than standard. | Between the standard and the tightest.
        D: The tightest bend. | As curly as they come.
      say: Use {} curl. | I wear a {} curl
      with: in {} curl
      ask: Which curl? | How curly?
    map:
      names: style | eye_shape
      about: where the length is placed | Styling map
      noun: the style
      values:
        cat eye: Longest at the outer corners. | Winged outwards.
        doll eye: Longest in the middle. | Wide open and round.
        wispy: Spiky and uneven. | Feathery, with bits poking out.
      say: Map it {}. | The {} look
      with: mapped {}
      ask: Which style? | What map?
    gentle_glue:
      names: sensitive | low_fume
      about: whether low-fume glue is used | True for the sensitive adhesive
      noun: the gentle glue
      "yes": Normal glue makes my eyes stream. | Use the sensitive adhesive.
      "no": Regular glue is fine. | I don't need the low-fume one.
      ask: Sensitive glue? | Do you need the low-fume adhesive?
    artist:
      names: tech | with_whom
      about: technician requested | Lash artist's name
      noun: the technician
      kind: first name
      say: I'd like {} to do them. | Put me with {}
      with: done by {}
      ask: Which technician? | Who would you like?
  scenes:
    - |
      U: mega D cat 14s <pls|babe> => density=mega volume, curl=D, map=cat eye, longest=14 mm
      A: Mega volume, D, cat eye, to 14. Your own lashes may not hold that.
      U: ok normal volume => density=volume
    - |
      A: {:first name} here. First time?
      U: Yes. What styles are there?
      A: Cat eye, doll eye and wispy.
      U: <Doll|The second>, classic, nothing past ten mil. => map=doll eye, density=classic, longest=10 mm
    - |
      U: Wispy CC hybrids with {artist}, sensitive glue. => map=wispy, curl=CC, density=hybrid, artist, gentle_glue=true
      A: {artist} is away, but {artist.2} is in.
      U: <Anyone's fine|I don't mind who>. => artist=any
    - |
      U: Twelves in a C curl. => longest=12 mm, curl=C
      A: That's 12 mm, C. Happy?
      U: Knock a millimetre off. => longest=11 mm
    - |
      U: My friend {:first name} has mega and it's too much. Hybrid, J curl, {longest}. => density=hybrid, curl=J, longest
      A: J points down on some eyes.
      U: Then <unpick the curl|leave the curl undecided> until you've seen me. => -curl
    - |
      U: I have a cat, is it a problem for the glue?
      A: No. Do you want the low-fume kind?
      U: No need. {density} {map}, please. => gentle_glue=false, density, map
spray_tan_tent:
  names: spray tan | tan_session | SetTanOptions
  about: Set up a spray tan | solution and coverage for one tanning session
  open: I need a tan. | do u do spray tans
  slots:
    dha:
      names: strength | solution_pct
      about: strength of the solution | DHA percentage
      noun: the strength
      values:
        5%: The weakest you stock. | Five per cent.
        6%: Six per cent solution. | The number six bottle.
        8%: Eight per cent solution. | The number eight bottle.
        9%: Nine per cent solution. | The number nine bottle.
        10%: Ten per cent solution. | One tenth DHA.
        12%: Twelve per cent solution. | The number twelve bottle.
        14%: Fourteen per cent solution. | The number fourteen bottle.
        20%: The strongest you stock. | Competition strength.
      say: Use the {}. | I usually have {}
      with: at {}
      ask: What strength? | Which percentage?
    base:
      names: undertone | tone
      about: undertone of the solution | Colour base
      noun: the undertone
      values:
        golden: A warm honey glow. | The yellowy sunlit base.
        olive: The green-based one. | A Mediterranean cast.
        violet: The purple-based one. | The cool plum base.
      say: The {} base. | Go {} in tone
      with: with a {} base
      ask: Which undertone? | What base?
    area:
      names: coverage | zone
      about: parts of the body sprayed | Coverage
      noun: the coverage
      values:
        full body: Head to toe. | Spray all of me.
        upper body: From the waist up. | Just my top half.
        legs: From the hips down. | Only what shows under a skirt.
        face: Only above the chin. | Just cheeks, nose and forehead.
      say: Just do {}. | Coverage is {}
      with: on {}
      ask: Which areas? | Where are we spraying?
    develop:
      names: rinse_time | formula
      about: how long before rinsing | Development speed
      noun: the development time
      values:
        express: I must shower within two hours. | The rapid formula.
        overnight: I'll sleep in it. | The one you rinse next morning.
      say: The {} formula. | I'd prefer {}
      with: in the {} formula
      ask: Which formula? | How soon do you want to rinse?
    shimmer:
      names: sparkle | glitter_finish
      about: whether shimmer powder is dusted on | True for a sparkly finish
      noun: the shimmer
      "yes": Make me sparkle. | Dust the glittery stuff on after.
      "no": Nothing glittery. | Skip the shimmer.
      ask: Shimmer on top? | Would you like the sparkle powder?
    on_day:
      names: date | appt
      about: day of the tan | Session date
      noun: the day
      kind: date
      say: I'll come {}. | Can you do {}?
      with: coming in {}
      ask: Which day? | When would you like it?
  scenes:
    - |
      U: <12|twelve percent> violet express, full bod => dha=12%, base=violet, develop=express, area=full body
      A: Full body, 12% violet express.
      U: drop to 10, i went a bit mahogany last time => dha=10%
    - |
      U: Is the 20% off voucher still valid?
      A: It is!
      U: Lovely. Legs only, golden, {on_day}. => area=legs, base=golden, on_day
    - |
      U: I'm very pale. What strengths would work?
      A: 5%, 6% or 8%.
      U: <The middle one|In between>, overnight, no glitter. => dha=6%, develop=overnight, shimmer=false
    - |
      A: Glow Hut, Olive speaking.
      U: Olive, hi! The party's {on_day.2}, so I'd come {on_day}. Top half, with sparkle. => on_day, area=upper body, shimmer=true
      A: Undertone?
      U: <Whichever|No preference>. => base=any
    - |
      U: rapid olive {dha} face => develop=express, base=olive, dha, area=face
      A: Express can be drying on the face. Keep it?
      U: take that off, ill decide there => -develop
    - |
      A: For a stage show I'd suggest 20%, all over, overnight.
      U: <Perfect|Do that>, except fourteen. => dha=14%, area=full body, develop=overnight
      A: Shimmer?
      U: Obviously. => shimmer=true
foundation_blender:
  names: custom foundation | complexion_mix | BlendFoundation
  about: Blend a bottle of foundation to match | made-to-order face makeup
  open: I can never find a foundation that matches. | Blend me a base, please.
  slots:
    depth:
      names: shade | skin_depth
      about: how pale or dark the shade is | Shade band
      noun: the shade
      values:
        very fair: The palest you can mix. | I'm practically translucent.
        fair: Second palest on the chart. | Band two of eight.
        light: Third from the pale end. | Band three on your card.
        light medium: Just paler than the middle band. | Band four on your card.
        medium: The middle band. | Number five on the chart.
        tan: Bronzed, just past the middle. | Band six for me.
        deep: Second darkest on the chart. | Band seven of eight.
        very deep: The darkest you can mix. | The richest band of all.
      say: My shade is {}. | I match to {}
      with: in shade {}
      ask: Which shade band? | How pale or dark is your skin?
    coverage:
      names: opacity | cov
      about: how much it hides | Coverage level
      noun: the coverage
      values:
        light: Let my freckles show. | Barely there.
        medium: Even me out without masking me. | Hide some, not all.
        full: Hide everything. | Totally opaque.
      say: I want {} coverage. | Coverage {}
      with: with {} coverage
      ask: How much coverage? | How much should it hide?
    undertone:
      names: cast | hue
      about: undertone of the skin | Warmth of the mix
      noun: the undertone
      values:
        cool: My skin leans pink. | I've a bluish cast.
        neutral: Neither pink nor yellow. | Right between rosy and golden.
        warm: My skin leans yellow. | I've a peachy golden cast.
      say: I'm {} toned. | Undertone is {}
      with: on the {} side
      ask: What's your undertone? | Which way does your skin lean?
    finish:
      names: look | texture
      about: look once it sets | Surface finish
      noun: the finish
      values:
        dewy: I want to glow. | Fresh and a bit wet-looking.
        matte: Kill all shine. | Completely flat.
        soft matte: Mostly shine-free, but not flat. | Velvety, with a little life.
      say: A {} finish. | I like it {}
      with: with a {} finish
      ask: Which finish? | How should it look on?
    spf:
      names: sunscreen | with_spf
      about: whether sunscreen is blended in | True to add sun protection
      noun: the sunscreen
      "yes": Put sun protection in. | I want SPF in it.
      "no": No SPF, it flashes in photos. | I wear separate sunscreen.
      ask: Add SPF? | Do you want sun protection in it?
    boosters:
      names: actives | skincare_adds
      about: skincare ingredients added | Active boosters
      noun: the boosters
      multiple: "true"
      such as: niacinamide | hyaluronic acid | vitamin C | squalane | peptides | zinc PCA
      say: Add {}. | Could you mix in {}?
      with: boosted with {}
      ask: Any boosters? | Which actives?
  scenes:
    - |
      U: <light-med|light medium> warm, full cov, soft matte => depth=light medium, undertone=warm, coverage=full, finish=soft matte
      A: Mixing light medium warm, full, soft matte. Go ahead?
      U: make it properly matte, im oily => finish=matte
    - |
      U: Medium coverage in the light shade, with SPF. => coverage=medium, depth=light, spf=true
      A: Medium shade, light coverage.
      U: You've <flipped them|got those backwards>. => coverage=medium, depth=light
    - |
      U: What can you add for dry skin?
      A: {boosters}, {boosters.2} or {boosters.3}.
      U: First and last. And dewy. => boosters+boosters.3, finish=dewy
    - |
      U: v deep neutral w/ {boosters} => depth=very deep, undertone=neutral, boosters
      A: Boosters cost ${:count} each.
      U: <nvm the booster|ok no boosters> => -boosters
      A: Removed.
      U: cool, fair enough
    - |
      A: Tell me about your skin.
      U: I had a tan all summer but it's gone, so fair now, cool, and <any finish will do|the finish is all the same to me>. => depth=fair, undertone=cool, finish=any
      A: SPF?
      U: No. => spf=false
    - |
      A: The scanner reads you as deep and warm.
      U: Deep is right, but I'm neutral. Sheer coverage. => depth=deep, undertone=neutral, coverage=light
      A: Anything mixed in?
      U: Just {boosters}. => boosters
massage_preferences:
  names: massage | bodywork_card | SetMassage
  about: Say how a massage should be given | therapist's preference card
  open: I could really use a massage. | Can I fill in my treatment card?
  slots:
    focus:
      names: target_area | region
      about: body area to concentrate on | Main area worked
      noun: the focus area
      values:
        neck: I can't turn my head. | Just under my skull is locked.
        neck and shoulders: From my nape out to the tops of my arms. | The whole coat-hanger area.
        upper back: Between the blades. | Around my thoracic spine.
        lower back: My lumbar region. | Just above my belt, behind.
        hips: Round my pelvis. | Glutes and flexors.
        calves: Behind my shins. | Between knee and ankle.
        feet: My soles are killing me. | Heels and arches.
        forearms: Between elbow and wrist. | The muscles I grip with.
      say: Concentrate on my {}. | It's mostly the {}
      with: focusing on the {}
      ask: Where should I focus? | Which area needs it most?
    pressure:
      names: firmness | force
      about: how hard the therapist presses | Pressure level
      noun: the pressure
      values:
        gentle: Barely press. | I bruise easily, so go softly.
        firm: Lean in, but don't hurt me. | A good solid push.
        very firm: As hard as you can. | Use your elbows, I can take it.
      say: I like it {}. | Pressure {}
      with: with {} pressure
      ask: What pressure? | How hard should I go?
    technique:
      names: style | modality
      about: style of massage | Technique
      noun: the style
      values:
        Swedish: The classic long gliding strokes. | That Scandinavian one.
        sports: The athlete's recovery kind. | What runners get after a race.
        hot stone: With the warm pebbles. | The heated basalt one.
      say: A {} massage. | I'd like {}
      with: "{} style"
      ask: Which style? | What kind of massage?
    minutes:
      names: duration | mins
      about: length of the session | Time on the table
      noun: the length
      values:
        30 min: Half an hour. | The shortest session.
        60 min: An hour. | One hour on the table.
        90 min: An hour and a half. | The longest session.
      say: Make it {}. | I have time for {}
      with: for {}
      ask: How long? | Which session length?
    oil:
      names: lotion | blend
      about: oil used | Massage medium
      noun: the oil
      such as: sweet almond | jojoba | arnica | grapeseed | eucalyptus and mint | fractionated coconut
      say: Use {} oil. | I like the {}
      with: using {} oil
      ask: Which oil? | Any oil you prefer?
    silent:
      names: no_chat | quiet_session
      about: whether the client wants no talking | True for a silent session
      noun: the no-talking request
      "yes": Please don't chat. | I want total quiet.
      "no": I'm happy to natter. | Do talk, silence unnerves me.
      ask: Would you like silence? | Shall I keep quiet?
  scenes:
    - |
      U: <90|Ninety minute> sports, v firm, calves. => minutes=90 min, technique=sports, pressure=very firm, focus=calves
      A: I've only an hour free.
      U: That'll have to do. => minutes=60 min
    - |
      A: What brings you in?
      U: I'm on my feet all day at a law firm, but oddly it's my lower back. Gentle Swedish, no chat. => focus=lower back, pressure=gentle, technique=Swedish, silent=true
      A: Oil?
      U: <Any|Whatever's open>. => oil=any
    - |
      U: Which oils have you got?
      A: {oil}, {oil.2}, {oil.3}.
      U: <The last|Third one>, with the stones, half hour. => oil.3, technique=hot stone, minutes=30 min
    - |
      U: firm neck n shldrs {minutes} => pressure=firm, focus=neck and shoulders, minutes
      A: Firm, neck and shoulders, {minutes}. Right?
      U: shoulders are sunburnt actually, only the neck => focus=neck
    - |
      U: Upper back, {technique}, {oil} oil. => focus=upper back, technique, oil
      A: Any allergies?
      U: Good point, <strike that oil|remove the oil> till I've read the label. => -oil
    - |
      U: Do you offer shiatsu?
      A: No, but a firm sports massage is close.
      U: Very well, that. On the hips. => pressure=firm, technique=sports, focus=hips
piercing_studio:
  names: piercing | piercing_setup | ChoosePiercing
  about: Pick a piercing and its first jewellery | placement and starter piece
  open: I want to get pierced. | are you taking walk-ins for piercings
  slots:
    placement:
      names: site | spot
      about: where the piercing goes | Anatomical placement
      noun: the placement
      values:
        lobe: The soft bottom of the ear. | The ordinary first earring spot.
        upper lobe: High on the soft part of the ear. | Above my firsts, below the cartilage.
        helix: The outer rim of the ear. | Top back edge, in the cartilage.
        forward helix: The front rim, by my temple. | Where the ear's rim meets my face.
        tragus: The flap over the ear canal. | That nub you press to block noise.
        conch: The bowl of the ear. | The shell part in the middle.
        nostril: The side of my nose. | Through the wing of the nose.
        septum: The middle of my nose. | Like a bull has.
      say: I want my {} done. | A {} piercing
      with: in the {}
      ask: Where's it going? | Which placement?
    piece:
      names: jewellery | style
      about: type of jewellery | Starter piece
      noun: the jewellery
      values:
        stud: A little flat-back post. | Just a dot on a pin.
        hoop: A closed ring. | A little circle.
        horseshoe: The open ring with two balls. | A circular barbell.
      say: Put a {} in. | I'd like a {}
      with: with a {}
      ask: Which jewellery? | What do you want in it?
    metal:
      names: material | alloy
      about: metal of the piece | Jewellery material
      noun: the metal
      values:
        titanium: The plain implant-grade grey metal. | The uncoated lightweight one.
        black titanium: The dark-coated implant metal. | The jet PVD one.
        14k gold: The fourteen carat. | The 585 hallmark.
        18k gold: The eighteen carat. | The 750 hallmark.
      say: In {}. | It has to be {}
      with: in {}
      ask: Which metal? | What material?
    gauge:
      names: thickness | ga
      about: thickness of the post | Wire gauge
      noun: the gauge
      values:
        14g: The thickest post. | One point six mil.
        16g: The middle thickness. | One point two mil.
        18g: The thinnest post. | A one millimetre wire.
      say: Pierce at {}. | Gauge {}
      with: at {}
      ask: What gauge? | How thick a post?
    numbing:
      names: anaesthetic | numb_cream
      about: whether numbing cream is applied | True to numb first
      noun: the numbing cream
      "yes": Numb it first. | I don't want to feel a thing.
      "no": I can take the pain. | Skip the cream.
      ask: Numbing cream? | Want it numbed?
    client_age:
      names: age | yrs
      about: age of the person pierced | Client's age in years
      noun: the age
      kind: age
      say: I'm {}. | Age {}
      with: aged {}
      ask: How old are you? | Your age?
  scenes:
    - |
      U: <fwd|forward> helix, 16g black ti stud => placement=forward helix, gauge=16g, metal=black titanium, piece=stud
      A: Black's out of stock in that size.
      U: plain then => metal=titanium
    - |
      U: 18 gauge 14 carat nostril hoop. => gauge=18g, metal=14k gold, placement=nostril, piece=hoop
      A: 14g in 18k?
      U: No, <swap the numbers|the reverse>. => gauge=18g, metal=14k gold
    - |
      U: I already have my lobes. What else heals quickly?
      A: Upper lobe, septum, or tragus.
      U: The nose one, with a horseshoe, numbed. => placement=septum, piece=horseshoe, numbing=true
    - |
      A: Age first, please.
      U: {client_age}. Conch, <any metal|not bothered which metal>, no cream. => client_age, placement=conch, metal=any, numbing=false
      A: It will sting.
      U: I know.
    - |
      U: An 18k helix hoop. => metal=18k gold, placement=helix, piece=hoop
      A: Eighteen carat hoop in the helix. Rings heal slowly there.
      U: <Take the hoop off the form|Cancel the hoop>, I'll browse the cabinet. => -piece
    - |
      U: belly button, {metal}, {gauge} => metal, gauge
      A: We only do ears and noses.
      U: high lobe then => placement=upper lobe
trouser_hemming:
  names: trouser alterations | hem_ticket | AlterTrousers
  about: Have a pair of trousers hemmed | alteration ticket for trouser legs
  open: These trousers are too long. | Do you hem pants?
  slots:
    take_up:
      names: shorten_by | amt
      about: how much shorter the legs become | Length removed
      noun: the amount taken up
      values:
        1 cm: Ten millimetres off. | A single centimetre shorter.
        2 cm: Twenty millimetres off. | A couple of centimetres shorter.
        3 cm: Thirty millimetres off. | Three centimetres shorter.
        4 cm: Forty millimetres off. | Four centimetres shorter.
        5 cm: Two inches off. | Fifty millimetres shorter.
        6 cm: Sixty millimetres off. | Six centimetres shorter.
        8 cm: Eighty millimetres off. | Eight centimetres shorter.
        10 cm: Four inches off. | A hundred millimetres shorter.
      say: Take them up {}. | They need {} off
      with: up by {}
      ask: How much off? | By how much?
    hem:
      names: hem_style | bottom
      about: kind of hem | How the bottoms are finished
      noun: the hem
      values:
        blind: No stitches showing. | An invisible finish.
        topstitched: A visible line of sewing. | Machine straight round so it shows.
        original: Keep the factory edge. | Reattach the faded bottom.
        turn-up: I'd like cuffs. | Folded outwards at the ankle.
      say: Give them the {} hem. | Hem style {}
      with: with the {} hem
      ask: What kind of hem? | How shall I finish them?
    leg:
      names: taper | silhouette
      about: reshaping of the leg | Leg width work
      noun: the leg shape
      values:
        original: Leave the width alone. | Don't narrow them.
        slight taper: Narrow them a touch. | A bit less flap at the ankle.
        strong taper: Make them drainpipes. | Narrow them a lot.
      say: Leg shape {}. | For the leg, {}
      with: leg {}
      ask: What about the leg width? | Any narrowing?
    thread:
      names: stitch_colour | cotton
      about: thread used | Colour of the stitching
      noun: the thread
      values:
        matching: Sew in the cloth's own colour. | Stitching that blends in.
        contrast gold: The yellow jeans stitching. | That ochre denim cotton.
      say: Use {} thread. | Thread {}
      with: in {} thread
      ask: Which thread? | What colour stitching?
    kick_tape:
      names: heel_guard | tape
      about: whether heel tape is sewn in | True to protect the hem from shoes
      noun: the heel tape
      "yes": Put heel guards in. | Add that strip that stops shoes fraying them.
      "no": No tape inside. | I don't need heel guards.
      ask: Kick tape? | Shall I add heel guards?
    needed:
      names: due | ready_on
      about: day they must be ready | Due date
      noun: the due date
      kind: date
      say: I need them {}. | Can they be ready {}?
      with: ready {}
      ask: When do you need them? | Due when?
  scenes:
    - |
      U: Up <3|three> cm, orig hem, slight taper, gold thread. => take_up=3 cm, hem=original, leg=slight taper, thread=contrast gold
      A: Stand straight. Pinned at three, how's that?
      U: One more. => take_up=4 cm
    - |
      U: What hems can you do on a suit?
      A: Blind or turn-up.
      U: <The former|First one>, with heel tape, original width. => hem=blind, kick_tape=true, leg=original
    - |
      U: 5cm off turnups matching thread by {needed} => take_up=5 cm, hem=turn-up, thread=matching, needed
      A: That date means a rush fee.
      U: <no deadline then|remove the date> => -needed
    - |
      A: {:surname} Alterations.
      U: The last place took off 8 cm and ruined a pair. These want 2, topstitched, any thread. => take_up=2 cm, hem=topstitched, thread=any
      A: Tape?
      U: <No thanks|Nope>. => kick_tape=false
    - |
      U: Strong taper, blind, {take_up} shorter. => leg=strong taper, hem=blind, take_up
      A: Strong taper, blind hem, {take_up}. You'll struggle over boots.
      U: The gentler taper, then. => leg=slight taper
    - |
      U: Can I just turn up, or must I book?
      A: Just walk in. I could have them done {needed} or {needed.2}.
      U: The second suits. => needed.2
waistcoat_commission:
  names: bespoke waistcoat | vest_order | CommissionWaistcoat
  about: Commission a waistcoat from the tailor | made-to-measure vest details
  open: I should like a waistcoat made. | can you make me a vest
  slots:
    cloth:
      names: fabric | shell
      about: cloth of the front | Outer fabric
      noun: the cloth
      values:
        Harris tweed: The Hebridean handwoven. | That orb-stamped island wool.
        Donegal tweed: The flecked Irish wool. | Irish, with the coloured neps.
        flannel: The soft brushed grey wool. | That fuzzy banker's suiting.
        linen: Woven flax. | The summer cloth that creases.
        silk: A front spun by worms. | Pure mulberry fibre in front.
        moleskin: The suede-like heavy cotton. | That dense brushed farmer's cotton.
        needlecord: Fine-ribbed cotton. | The one with tiny wales.
        super 120s: The fine numbered worsted. | Your smoothest business wool.
      say: Make it in {}. | The front in {}
      with: in {}
      ask: Which cloth? | What fabric for the front?
    back:
      names: rear_panel | back_fabric
      about: material of the back panel | What the back is cut from
      noun: the back
      values:
        silk: The real mulberry stuff behind. | The luxury natural fibre at the rear.
        viscose: Ordinary rayon behind. | The cheap lining material at the rear.
        self: The same cloth all round. | Back to match the front.
      say: A {} back. | Do the back in {}
      with: with a {} back
      ask: And the back? | What goes behind?
    front:
      names: closure | breast
      about: how the front closes | Fastening layout
      noun: the closure
      values:
        single breasted: One row of buttons. | Fastening straight down the middle.
        double breasted: Two rows of buttons. | With the fronts crossing over.
      say: Cut it {}. | I'd like it {}
      with: cut {}
      ask: One row or two? | How should it fasten?
    lapel:
      names: collar | revers
      about: lapel style | Collar on the opening
      noun: the lapel
      values:
        collarless: A bare V. | Nothing folded at the neck.
        notch: The ordinary step collar. | With the little V cut out.
        shawl: One smooth rolled curve. | Rounded like a smoking jacket.
      say: Lapel, {}. | The {} style of neck
      with: with a {} neck
      ask: Which lapel? | What about the collar?
    buttons:
      names: button_material | btn
      about: what the buttons are made of | Button type
      noun: the buttons
      such as: horn | mother of pearl | antique brass | corozo | plaited leather | smoked shell
      say: Buttons in {}. | I fancy {} buttons
      with: with {} buttons
      ask: Which buttons? | What sort of buttons?
    watch_hole:
      names: chain_hole | albert
      about: whether a hole is made for a watch chain | True for a chain buttonhole
      noun: the chain hole
      "yes": I wear a pocket watch, so allow for the chain. | Add the chain hole.
      "no": No chain hole. | I don't own a pocket watch.
      ask: A hole for a watch chain? | Shall I cut a chain hole?
  scenes:
    - |
      U: <DB|Double-breasted> shawl Donegal, silk back. => front=double breasted, lapel=shawl, cloth=Donegal tweed, back=silk
      A: Double breasted Donegal, shawl lapel, silk behind.
      U: On reflection, viscose. Nobody sees it. => back=viscose
    - |
      U: Something in tweed.
      A: Harris or Donegal, sir?
      U: <The Scottish one|The first>, self-backed, {buttons} buttons. => cloth=Harris tweed, back=self, buttons
    - |
      U: sb collarless 120s w chain hole => front=single breasted, lapel=collarless, cloth=super 120s, watch_hole=true
      A: Buttons?
      U: <dealers choice|any> => buttons=any
    - |
      A: Good afternoon, Mr Harris.
      U: Afternoon. My wife's wearing a linen shawl, and I want silk, notched, no chain hole. => cloth=silk, lapel=notch, watch_hole=false
      A: And the back?
      U: Let me think on it.
    - |
      U: Cord, {front}, buttons in {buttons}. => cloth=needlecord, front, buttons
      A: Those buttons are {:duration} away.
      U: <Strike them from the order|Forget those buttons>. => -buttons
    - |
      U: What's hard-wearing?
      A: Moleskin, flannel, or needlecord. Moleskin most of all.
      U: The toughest, then, with a notch lapel. => cloth=moleskin, lapel=notch
gym_plan_picker:
  names: gym membership | club_plan | JoinGym
  about: Put together a gym membership | tier, term and add-ons for a new member
  open: I want to join the gym. | thinking of signing up here
  slots:
    tier:
      names: plan | package
      about: membership level | Plan name
      noun: the plan
      values:
        off-peak: Only the quiet daytime hours. | Weekday mornings, when it's empty.
        peak: Including the busy evenings. | The standard all-hours plan.
        peak plus: All hours with the spa thrown in. | The top plan with the sauna.
        weekend: Saturdays and Sundays only. | Just the two days I'm off.
        student: The undergraduate rate. | I want the university discount plan.
        over 60s: The seniors' plan. | The pensioner rate.
        swim only: Just the pool. | I'll do lengths and nothing else.
        classes only: Just the group sessions. | Nothing but the studio timetable.
      say: The {} plan. | Sign me up for {}
      with: on {}
      ask: Which plan? | What level of membership?
    term:
      names: contract | commitment
      about: length of the contract | Minimum term
      noun: the contract
      values:
        rolling: I want to quit whenever I like. | No tie-in.
        6 month: Half a year. | Tie me in for two quarters.
        12 month: A year's contract. | Tie me in for a year.
      say: A {} contract. | Make the term {}
      with: on a {} term
      ask: What term? | How long a contract?
    billing:
      names: pay_cycle | pay
      about: how fees are paid | Payment schedule
      noun: the billing
      values:
        weekly: Charge me every seven days. | Take it each Friday.
        monthly: Twelve payments a year. | Take it on the first, each time.
        upfront: I'll pay it all now. | One lump sum.
      say: I'll pay {}. | Bill me {}
      with: paid {}
      ask: How will you pay? | Which billing cycle?
    locker:
      names: storage | locker_size
      about: private locker rented | Locker size
      noun: the locker
      values:
        half height: The small cubby. | A little one, for shoes.
        full height: The tall one. | One I can hang a suit in.
      say: A {} locker. | Rent me the {} one
      with: with a {} locker
      ask: Which locker? | What size of locker?
    towels:
      names: towel_service | twl
      about: whether towels are provided | True for towel service
      noun: the towel service
      "yes": I want fresh towels provided. | Add towel service.
      "no": I'll bring my own towel. | No towel service.
      ask: Towel service? | Would you like towels included?
    branch:
      names: home_club | site
      about: town of the home club | Branch joined
      noun: the branch
      kind: city
      say: The {} branch. | I'd train in {}
      with: at the {} club
      ask: Which branch? | Where will you train?
  scenes:
    - |
      U: <offpeak|off peak> 12mo paid monthly + towels => tier=off-peak, term=12 month, billing=monthly, towels=true
      A: Off-peak ends at 4 pm. Confirm?
      U: oh no good. peak => tier=peak
    - |
      U: What are the cheap plans?
      A: Swim only is 18, weekend 22, classes only 25.
      U: <The eighteen one|Cheapest>, rolling, in {branch}. => tier=swim only, term=rolling, branch
    - |
      U: Peak plus, six months upfront, tall locker. => tier=peak plus, term=6 month, billing=upfront, locker=full height
      A: With the locker that's {:amount}.
      U: <Ditch|Bin> the locker. => -locker
    - |
      A: Welcome! How can I help?
      U: My grandson's a student here and he nagged me all weekend. The over sixties, please, and I have my own towels. => tier=over 60s, towels=false
      A: Billing?
      U: <As you like|It's all one to me>. => billing=any
    - |
      U: I live in {branch.2} but want the {branch} club. Student, weekly pay, half locker. => branch, tier=student, billing=weekly, locker=half height
      A: Term?
      U: I come maybe weekly, maybe less, I don't know yet.
    - |
      A: Our offer is classes only, 12 month, paid monthly.
      U: Deal, if it's rolling. => tier=classes only, term=rolling, billing=monthly
      A: I can do that.
      U: Great, have a good weekend.
barbell_block:
  names: lifting plan | strength_block | ProgramLift
  about: Program one barbell exercise | sets, tempo and load for a lift
  open: Add a lift to my program. | let's set up the next exercise
  slots:
    lift:
      names: exercise | movement
      about: barbell movement | Exercise programmed
      noun: the lift
      values:
        back squat: Bar on my traps, down and up. | Knee bends with the bar behind my neck.
        front squat: Knee bends with the bar on my collarbones. | Down and up from the clean rack.
        deadlift: Conventional pulls off the floor. | Narrow stance, pick it up from the ground.
        Romanian deadlift: RDLs. | The top-down hamstring hinge.
        sumo deadlift: Wide-stance pulls from the floor. | Pulls with my hands inside my knees.
        bench press: Lying flat and pushing. | The flat chest push.
        incline bench press: The chest push on a slope. | Pushing with the seat at thirty degrees.
        overhead press: Standing, shoulders to lockout. | The military one.
      say: Program {}. | I want to do {}
      with: on {}
      ask: Which lift? | What movement?
    scheme:
      names: sets_reps | volume
      about: sets and repetitions | Rep scheme
      noun: the sets and reps
      values:
        5x5: Five sets of five. | Five fives.
        5x3: Five triples. | Five sets of three.
        3x5: Three sets of five. | Three fives.
        3x10: Three sets of ten. | Three tens.
      say: Do {}. | Scheme is {}
      with: for {}
      ask: Sets and reps? | Which scheme?
    tempo:
      names: speed | cadence
      about: how each rep is paced | Rep tempo
      noun: the tempo
      values:
        paused: Stop dead at the bottom. | Hold two seconds down there.
        slow eccentric: Four seconds on the way down. | Lower it very gradually.
        touch and go: No stopping between reps. | Tap and straight back up.
      say: Reps are {}. | Make them {}
      with: done {}
      ask: What tempo? | How are the reps paced?
    rest:
      names: recovery | rest_gap
      about: rest between sets | Recovery interval
      noun: the rest
      values:
        60s: A minute between sets. | One minute's breather.
        90s: A minute and a half between sets. | Ninety seconds off.
        3 min: A hundred and eighty seconds off. | The longest breather.
      say: Rest {}. | Give me {} between sets
      with: resting {}
      ask: How much rest? | How long between sets?
    load:
      names: pct_1rm | intensity
      about: load as a percentage of the best single | Percent of one-rep max
      noun: the load
      kind: percent
      say: Load it at {}%. | Work at {} percent
      with: at {}% of max
      ask: What percentage? | How heavy?
    belted:
      names: belt | use_belt
      about: whether a belt is worn | True for belted sets
      noun: the belt
      "yes": I'll strap my belt on. | Belted sets.
      "no": Beltless. | No belt for these.
      ask: With a belt? | Will you wear a belt?
  scenes:
    - |
      U: paused <incline|incl bench> 5x3 @{load}% => tempo=paused, lift=incline bench press, scheme=5x3, load
      A: Incline bench press, 5x3 paused at {load}%. Save?
      U: flat, the incline's taken => lift=bench press
    - |
      U: Which hinges can I pick?
      A: Deadlift, Romanian deadlift, sumo deadlift.
      U: <Romanians|RDL>, three tens, slow negatives, beltless. => lift=Romanian deadlift, scheme=3x10, tempo=slow eccentric, belted=false
    - |
      U: OHP 5x5 tng 90s => lift=overhead press, scheme=5x5, tempo=touch and go, rest=90s
      A: Added.
      U: <clear the tempo|delete tempo> and double the rest => -tempo, rest=3 min
    - |
      A: Last week you hit {load.2}%. What now?
      U: My back's tight, so fronts rather than back squats, {load} percent, belt on. => lift=front squat, load, belted=true
      A: Rest?
      U: <Doesn't matter|Anything>. => rest=any
    - |
      U: Sumo, three sets of five, a minute's rest. => lift=sumo deadlift, scheme=3x5, rest=60s
      A: Sumo deadlift 5x3, 60s.
      U: Three BY five. => scheme=3x5
    - |
      U: is {lift.2} bad for knees
      A: Not with good form, though {lift} might suit you better.
      U: k put that in, {scheme} => lift, scheme
insole_lab:
  names: custom insoles | orthotic_spec | BuildInsoles
  about: Specify a pair of sports insoles | footbed build sheet
  open: I'd like insoles made. | my feet hurt when I train, can you make something
  slots:
    sport:
      names: activity | use
      about: activity the insoles are for | Intended sport
      noun: the sport
      values:
        road running: Pounding the pavements. | City marathons.
        trail running: Jogging over fells. | Off-road ultras.
        hiking: Long hill walks. | Rambling in boots.
        football: Soccer. | Playing centre back.
        tennis: Serve and volley on grass. | Singles on clay.
        table tennis: Ping pong. | Bat and celluloid ball.
        skiing: Going down pistes. | For my alpine boots.
        golf: Eighteen holes. | Walking the fairways.
      say: They're for {}. | I do a lot of {}
      with: for {}
      ask: Which sport? | What will you wear them for?
    arch:
      names: arch_height | support
      about: height of the arch support | Arch profile
      noun: the arch
      values:
        low: I'm flat-footed. | My whole sole touches the floor.
        medium: An average instep. | My footprint is the normal shape.
        high: My instep is like a bridge. | Only heel and ball leave a print.
      say: A {} arch. | Arch height {}
      with: with a {} arch
      ask: What arch height? | How are your arches?
    shell:
      names: stiffness | flex
      about: stiffness of the shell | Shell rigidity
      noun: the stiffness
      values:
        flexible: Nice and bendy. | I want to be able to roll them up.
        semi-rigid: Supportive with some give. | Halfway stiff.
        rigid: No give at all. | Stiff as a board.
      say: Make them {}. | A {} shell
      with: on a {} shell
      ask: How stiff? | Which shell?
    cushion:
      names: padding | foam
      about: amount of cushioning | Padding level
      noun: the cushioning
      values:
        low: I like to feel the ground. | Hardly any foam.
        high: Like walking on pillows. | Loads of foam.
      say: Cushioning {}. | I want {} padding
      with: with {} cushioning
      ask: How much cushioning? | How padded?
    shoe:
      names: footwear | shoe_model
      about: shoe they must fit | Make and model of footwear
      noun: the shoe
      such as: Brooks Ghost 15 | hoka speedgoat | Meindl Bhutan | Copa Mundial | asics gel rocket | New Balance 880
      say: They go in my {}. | I wear the {}
      with: to fit the {}
      ask: Which shoe? | What will they go in?
    met_pad:
      names: metatarsal_dome | dome
      about: whether a metatarsal pad is fitted | True for a forefoot dome
      noun: the forefoot pad
      "yes": Add the bump under the forefoot. | I need the metatarsal dome.
      "no": Keep the forefoot flat. | No dome.
      ask: Metatarsal pad? | Do you want a forefoot dome?
  scenes:
    - |
      U: <semi|semi rigid> trail pair, high arch low cush, met pad => shell=semi-rigid, sport=trail running, arch=high, cushion=low, met_pad=true
      A: Trail, semi-rigid, high arch, low cushion, dome.
      U: go fully rigid => shell=rigid
    - |
      U: They're for running.
      A: Road or trail?
      U: <Tarmac|Road>, in my {shoe}, lots of padding. => sport=road running, shoe, cushion=high
    - |
      U: What shells are there?
      A: Flexible, semi-rigid and rigid.
      U: The softest. Low arch, for tennis, the table kind. => shell=flexible, arch=low, sport=table tennis
    - |
      A: What can we build you?
      U: I gave up football and took up golf. Medium arch, no dome, <any padding|cushioning's up to you>. => sport=golf, arch=medium, met_pad=false, cushion=any
      A: Ready {:date}.
      U: High time I did this. Thanks.
    - |
      U: Rigid {sport} insoles for the {shoe}. => shell=rigid, sport, shoe
      A: Trimmed to the {shoe}, they won't fit others.
      U: Then <don't tie them to a shoe|take the shoe off the sheet>. => -shoe
    - |
      A: Your scan suggests a high arch and a forefoot dome.
      U: Yes to the arch, no to the dome. => arch=high, met_pad=false
      A: Sport?
      U: hikeing => sport=hiking
perfume_organ:
  names: perfume blending | scent_bar | ComposeFragrance
  about: Compose a personal fragrance | notes and strength of one bespoke bottle
  open: I'd love to make my own perfume. | Can I design a scent?
  slots:
    opening:
      names: top_note | head
      about: note smelt first | Top note
      noun: the top note
      values:
        orange: Open on the ordinary Valencia fruit. | Start with plain sweet navel peel.
        blood orange: Open on the crimson Sicilian citrus. | Start with the red-fleshed Moro.
        bergamot: Open on that green Calabrian citrus. | Start with the classic cologne fruit.
        pink pepper: Open on rosy spice berries. | Start with baies roses.
        black pepper: Open on the table spice. | Start with dark cracked corns.
        sea salt: Open like ocean spray. | A briny start.
        fig: Open on the fruit whose leaf Adam wore. | Start with that seedy purple Greek fruit.
        vanilla: Open on the custard pod. | Start with the sweet Madagascan bean.
      say: Open with {}. | Top note {}
      with: opening on {}
      ask: Which top note? | What should you smell first?
    drydown:
      names: base_note | fond
      about: note that lingers | Base note
      noun: the base note
      values:
        vanilla: Let it fade to custard. | End on the sweet pod.
        musk: End on something animal and skin-like. | A dirty, furry trail.
        white musk: Let it fade to clean laundry. | A soapy fresh-sheets trail.
        oud: End on agarwood. | That smoky Arabian wood underneath.
      say: A base of {}. | Dry down to {}
      with: over {}
      ask: Which base note? | What should linger?
    strength:
      names: concentration | conc
      about: concentration of the oils | Fragrance strength
      noun: the strength
      values:
        eau de toilette: The lightest dilution. | Weak enough for the office.
        eau de parfum: The middle dilution. | Around fifteen per cent oils.
        extrait: The most potent. | As concentrated as you go.
      say: Make it an {}. | I want {} strength
      with: as an {}
      ask: What strength? | Which concentration?
    applicator:
      names: top | dispenser
      about: how it is applied | Bottle fitting
      noun: the applicator
      values:
        spray: With an atomiser. | I like to mist it on.
        rollerball: The kind that glides on the wrist. | With the little marble in the neck.
      say: A {}, please. | Fit a {}
      with: in a {}
      ask: Which applicator? | How will you apply it?
    label:
      names: scent_name | title
      about: name printed on the bottle | What the perfume is called
      noun: the name
      kind: title
      say: Call it {}. | The label should read {}
      with: named {}
      ask: What will you call it? | Name for the label?
    alcohol_free:
      names: oil_carrier | no_ethanol
      about: whether it is made without alcohol | True for an oil carrier
      noun: the alcohol-free option
      "yes": No ethanol in it. | Blend it in oil, spirit stings me.
      "no": The usual alcohol is fine. | Blend it in spirit as normal.
      ask: Alcohol free? | Should I leave out the alcohol?
  scenes:
    - |
      U: <EDP|eau de parfum> spray, pink pep over white musk => strength=eau de parfum, applicator=spray, opening=pink pepper, drydown=white musk
      A: Smell the strip. Shall I bottle it?
      U: too sweet, the other pepper => opening=black pepper
    - |
      U: Vanilla underneath, fig on top, as a roll-on. => drydown=vanilla, opening=fig, applicator=rollerball
      A: And its name?
      U: {label}. => label
    - |
      U: Which citruses do you have?
      A: Orange, blood orange, bergamot.
      U: <The blood one|Number two>, with oud, extrait, no alcohol. => opening=blood orange, drydown=oud, strength=extrait, alcohol_free=true
    - |
      A: Bonjour. What are we making?
      U: My ex wore oud, so never that. Salt EDT on plain musk, called {label}. => opening=sea salt, strength=eau de toilette, drydown=musk, label
      A: Printing {label}.
      U: Stop, it's cringe. <No name for now|Wipe the name>. => -label
    - |
      U: vanila top note, <any base|base can be whatever> => opening=vanilla, drydown=any
      A: Alcohol free?
      U: nah => alcohol_free=false
    - |
      U: Could it open on petrol?
      A: Alas, no. {opening} is striking, though.
      U: Sold. {strength}, {applicator}. => opening, strength, applicator
