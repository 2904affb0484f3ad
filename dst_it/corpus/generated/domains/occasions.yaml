# Made-up domains about weddings, parties and gifts, model-written. docs/builtin.md describes the format.
wedding_photographer:
  names: wedding photography | photo_enquiry | BookPhotographer
  about: Book a photographer for a wedding | Enquiry form of a wedding photo studio.
  open: We're getting married and need someone to take pictures. | hi! do you shoot weddings?
  slots:
    wedding_date:
      names: big_day | date
      about: day of the wedding | Date to be photographed
      noun: the date
      kind: date
      say: The wedding is {}. | We tie the knot {}
      with: for {}
      ask: When's the big day? | What date?
    venue:
      names: location | where
      about: where the wedding is held | Venue name.
      noun: the venue
      such as: Tithe Barn | St Cuthbert's | the old pump house | Larkfield Town Hall | my uncle's orchard | Glasshouse at Wren Park
      say: It's at {}. | We've booked {}
      with: at {}
      ask: Where is it? | Which venue?
    style:
      names: look | approach
      about: style of photography | How the pictures are taken
      noun: the style
      values:
        documentary: No posing, just catch things as they happen. | Fly on the wall, please.
        traditional: Everyone lined up in proper family groups. | The classic formal portraits our parents had.
        editorial: Like a glossy fashion magazine. | Dramatic, styled, front-cover stuff.
      say: We like the {} look. | Something {}
      with: in a {} style
      ask: What style do you like? | How do you feel about posing?
    hours:
      names: coverage_hrs | hrs
      about: hours of coverage | How many hours the photographer stays.
      noun: the hours
      kind: count
      say: We need {} hours. | Stay for {} hours
      with: for {} hours
      ask: How many hours? | How much coverage?
    products:
      names: deliverables | add_ons
      about: things made from the pictures | Products ordered
      noun: the products
      multiple: "true"
      values:
        album: We'd love a bound book of them. | Something with pages to leaf through.
        prints: Loose paper copies to hand round. | Some six-by-fours for the relatives.
        canvas: One big stretched picture for the wall. | A huge one on fabric over the sofa.
        slideshow: A sequence that plays on a screen. | A rolling montage for the telly.
      say: We'd like the {}. | Include the {}
      with: plus the {}
      ask: Any products? | What would you like made?
    second_shooter:
      names: two_photographers | assistant
      about: whether a second photographer comes | Second shooter booked
      noun: the second photographer
      "yes": Bring a colleague, we're getting ready in different places. | We want two of you there.
      "no": One camera is plenty. | Just you on your own.
      ask: Would you like a second photographer? | Shall I bring a second shooter?
  scenes:
    - |
      U: <Eek, we just set a date!|So, it's official.> {wedding_date} at {venue}, and we both freeze when told to pose, so candid only. => wedding_date, venue, style=documentary
      A: Congratulations! For how long?
      U: From two in the afternoon till ten. => hours=8
    - |
      A: {:company} Studios, how can I help?
      U: You did my sister's at {venue.2}. Ours is at {venue}, and we'd like the album and prints. => venue, products=album+prints
      A: The canvas is half price this month.
      U: <Have that in place of the prints.|Swap the prints for it.> => products=album+canvas
    - |
      U: how much for {hours.2} hours
      A: {:amount} pounds.
      U: <oof|right>. well do {hours}, and only one photographer => hours, second_shooter=false
    - |
      U: We have {venue} for {wedding_date}. => venue, wedding_date
      A: I'm free then.
      U: Oh no, they've just emailed, they double-booked us. Date stays, but <the venue's gone|scrub the venue>. => wedding_date, -venue
    - |
      A: Do you lean towards traditional or editorial?
      U: My mother wants traditional. <We truly have no preference.|Us two, we'd be happy with any style.> => style=any
      A: With over a hundred guests I'd bring a second shooter.
      U: <Makes sense, do.|Please do.> => second_shooter=true
    - |
      U: Six hours, {style}. => hours=6, style
      A: That would end before the first dance.
      U: Add <another two|two more>. => hours=8
      A: Pencilled in.
      U: Thanks, I can picture it already.
invitation_rsvp:
  names: RSVP | guest_reply | RespondToInvitation
  about: Reply to a wedding invitation | collects guests' answers for the couple
  open: I'm replying to the invitation. | Got the card in the post, is this where I answer?
  slots:
    guest:
      names: invitee | reply_from
      about: name of the invited guest | Who is replying.
      noun: my name
      kind: person
      say: This is {}. | The invitation was to {}
      with: from {}
      ask: Your name, please? | Who's replying?
    attending:
      names: coming | accepts
      about: whether the guest will come | True for an acceptance, false for regrets
      noun: my answer
      "yes": Wouldn't miss it for the world. | Count me in. | I accept with pleasure.
      "no": Sadly I can't make it. | Please pass on my regrets.
      ask: Will you be there? | Can you come?
    plus_one:
      names: companion | bringing
      about: name of the guest's companion | Plus-one's full name
      noun: my plus-one
      kind: person
      say: I'm bringing {}. | My plus-one is {}
      with: along with {}
      ask: Who are you bringing? | Name of your plus-one?
    part:
      names: joining_for | segment
      about: part of the day attended | Which portion of the wedding.
      noun: the part of the day
      values:
        ceremony: Only for the vows. | I'll see them say I do and then slip off.
        evening: Just the dancing after dark. | I'll only get there for the party at night.
        all_day: From start to finish. | The vows, the meal, the disco, the lot.
      say: Put me down for {}. | I'll do the {} option
      with: for the {} option
      ask: Which part of the day? | How much of it can you join?
    allergies:
      names: cannot_eat | allergens
      about: foods the guest is allergic to | Allergens for the caterer
      noun: the allergies
      multiple: "true"
      such as: peanuts | shellfish | gluten | sesame | dairy | kiwi fruit | mustard
      say: I'm allergic to {}. | Keep {} off my plate
      with: with an allergy to {}
      ask: Any allergies? | Anything the caterer must avoid?
    invite_code:
      names: code | card_ref
      about: code printed on the invitation | Invitation reference.
      noun: the code
      kind: code
      say: The card says {}. | My code is {}
      with: using code {}
      ask: What's the code on your card? | Invitation code?
  scenes:
    - |
      U: {guest} thanks the happy couple and will be delighted to attend, accompanied by {plus_one}. => guest, attending=true, plus_one
      A: Wonderful. Any allergies?
      U: {allergies}, <rather severely|I regret to say>. => allergies
    - |
      A: You've reached the RSVP line for {:first name} and {:first name}. Code, please.
      U: {invite_code} => invite_code
      A: Is that {guest}?
      U: <yep|tis>. gutted but im abroad that week => guest, attending=false
    - |
      U: I'll be there with {plus_one}, but I'm on shift until seven so only for the disco. => attending=true, plus_one, part=evening
      A: Noted.
      U: Awkward update, we've split up. <Take the name off.|No plus-one now.> => -plus_one
    - |
      U: Is {plus_one.2} going? I need to know before I answer.
      A: I can't share the guest list.
      U: <Hmph.|Figures.> Put me as a no. => attending=false
      A: They'll be sorry.
      U: Oh, all right, I'll come. For the vows and no longer. => attending=true, part=ceremony
    - |
      U: It's {guest}, and I can't have {allergies} or {allergies.2}. => guest, allergies+allergies.2
      A: Thanks. No {allergies} and no {allergies.3}.
      U: Not {allergies.3}, <that's fine|I love that>. The second one was {allergies.2}. => allergies+allergies.2
    - |
      A: Can you make it?
      U: <Try and stop me!|Yes!!> => attending=true
      A: Space is tight. Ceremony or evening?
      U: <Whichever helps them out.|Slot me in wherever.> => part=any
      A: That's kind.
      U: Have a good evening!
bespoke_party_cake:
  names: celebration cakes | cake_commission | OrderCustomCake
  about: Commission a cake for a special day | Bespoke cake orders at a home bakery.
  open: I need a cake made. | Are you the cake lady?
  slots:
    sponge:
      names: flavour | base
      about: flavour of the cake itself | Sponge flavour
      noun: the sponge
      such as: red velvet | lemon and poppy seed | carrot | dark chocolate | coconut | rich fruit | pistachio
      say: The sponge should be {}. | Make the cake itself {}
      with: in {} sponge
      ask: What flavour of sponge? | What kind of cake underneath?
    filling:
      names: between_layers | fill
      about: what goes between the layers | Filling.
      noun: the filling
      such as: raspberry jam | salted caramel | passion fruit curd | whipped cream | hazelnut praline | cream cheese
      say: Fill it with {}. | I'd like {} in the middle
      with: filled with {}
      ask: And the filling? | What goes in the middle?
    tiers:
      names: n_tiers | levels
      about: number of tiers | How many cakes are stacked
      noun: the tiers
      values:
        "1": A single cake, nothing stacked. | Just the one round.
        "2": A small one sitting on a big one. | A double-decker.
        "3": Top, middle and bottom. | A triple stack.
      say: Make it {} high. | Tiers, {}
      with: as a {} tier cake
      ask: How many tiers? | How tall shall we go?
    inscription:
      names: piped_text | wording
      about: words piped on top | Text written on the cake.
      noun: the writing
      such as: Happy Birthday Mum | Still Not Old | well done clever clogs | 25 Glorious Years | Sorry You're Leaving | Mazel Tov
      say: Write {} on it. | It should say {}
      with: saying {}
      ask: What should it say? | Any words on top?
    icing_colour:
      names: colour | frosting
      about: colour of the icing | Outside colour
      noun: the icing colour
      kind: colour
      say: Ice it in {}. | I want {} frosting
      with: iced in {}
      ask: What colour icing? | Colour on the outside?
    candles:
      names: n_candles | cndl
      about: number of candles supplied | Candle count.
      noun: the candles
      kind: count
      say: Put {} candles on. | Candles, {}
      with: with {} candles
      ask: How many candles? | Number of candles?
  scenes:
    - |
      U: {sponge} with {filling} inside, {icing_colour} outside, and pipe {inscription} across the top. => sponge, filling, icing_colour, inscription
      A: Candles?
      U: She's turning six, so one for each year and one for luck. => candles=7
    - |
      A: You tasted the {sponge} and the {sponge.2}. Verdict?
      U: He liked the first, I liked the second, and <I win|I'm paying>. => sponge.2
      A: Filling?
      U: <They were all heavenly, you choose.|Any of them.> => filling=any
    - |
      U: i want 5 tiers like on tv
      A: My oven and my nerves stop at three.
      U: <ok the max then|as high as you go then> => tiers=3
      A: That feeds about 120.
      U: oh theres only 40 of us. knock one off => tiers=2
    - |
      U: Please write {inscription}. => inscription
      A: So that's {inscription.2}.
      U: That's somebody else's order! <Mine is|It should be> {inscription}. => inscription
      A: So sorry.
      U: You've made me nervous now, <leave the writing off|skip the words>. => -inscription
    - |
      U: Last year's was {icing_colour.2} and stained everyone's teeth, so {icing_colour} please, with {candles} candles. => icing_colour, candles
      A: Same {sponge} as last year?
      U: <Oh yes, that was a hit.|Yes, keep that.> => sponge
    - |
      U: Does the {filling} have gelatine in it?
      A: None at all.
      U: Good, that one, in a single round cake. => filling, tiers=1
      A: I'll throw in a box for free.
      U: <Well, that's the icing on the cake.|Sweet, thanks.>
kids_party_entertainer:
  names: party entertainer | kids_parties | HireEntertainer
  about: Hire an entertainer for a children's party | agency that sends performers to birthday parties
  open: I need someone to keep a room of children amused. | help, kids party coming up
  slots:
    act:
      names: performer | entertainer_type
      about: kind of entertainer | The act that is booked.
      noun: the act
      values:
        magician: Someone who pulls rabbits out of hats. | Card tricks and vanishing coins.
        clown: Red nose, big shoes, falling over. | The custard pie sort.
        scientist: Slime and fizzy experiments. | Someone in a lab coat making things go bang.
        puppeteer: A Punch and Judy kind of show. | Someone with marionettes.
      say: We'd like the {}. | Send a {}
      with: with a {}
      ask: What sort of act? | Who would they enjoy?
    birthday_child:
      names: star | child_name
      about: first name of the child whose party it is | Birthday child
      noun: the child's name
      kind: first name
      say: It's for {}. | The birthday child is {}
      with: for {}
      ask: Whose birthday is it? | Name of the birthday child?
    turning:
      names: new_age | age
      about: age the child is turning | Age on the birthday.
      noun: the age
      kind: count
      say: They're turning {}. | It's birthday number {}
      with: who's turning {}
      ask: How old will they be? | Turning what age?
    children:
      names: headcount | n_kids
      about: number of children at the party | Size of the audience, birthday child included
      noun: the number of children
      kind: count
      say: There'll be {} children in all. | Expect {} kids
      with: with {} children there
      ask: How many children? | How big is the audience?
    address:
      names: party_at | addr
      about: where the party is | Street address for the performer
      noun: the address
      kind: address
      say: We're at {}. | Come to {}
      with: at {}
      ask: Where's the party? | What address?
    show_time:
      names: on_at | start
      about: time the act begins | Performance start.
      noun: the start time
      kind: time
      say: Start the show at {}. | We want them on at {}
      with: starting at {}
      ask: When should the show start? | What time?
  scenes:
    - |
      U: {birthday_child} is going to be {turning} and there'll be {children} of them altogether, <heaven help me|send help>. => birthday_child, turning, children
      A: How about a clown?
      U: <Absolutely not, nightmares.|Anything but that.> Slime and explosions? => act=scientist
    - |
      A: Giggles Agency, {:first name} here.
      U: hi, {act} to {address} at {show_time} => act, address, show_time
      A: They're at another party until then. {show_time.2}?
      U: <ok|that works> => show_time.2
    - |
      U: My daughter {birthday_child} plus nine friends. She's seven now, eight on the day. => birthday_child, children=10, turning=8
      A: Lovely.
      U: Two have got chickenpox, <so they're out|so not them>. => children=8
    - |
      U: We live at {address.2}, but the party's at Grandma's, {address}. => address
      A: Guests arrive when?
      U: At {show_time.2}, but don't begin till {show_time}. => show_time
      A: And which act?
      U: <Whoever's available.|They'll watch anything.> => act=any
    - |
      U: Can you send a pirate for {birthday_child}? => birthday_child
      A: No pirates, but our magician owns a parrot.
      U: <Close enough!|Ha, book the parrot man.> => act=magician
    - |
      U: A {act} at {show_time}, please. => act, show_time
      A: Is that time definite?
      U: No, the hall hasn't confirmed. <Unset it for now.|Best take it out.> => -show_time
      A: Ring {:phone} when you know.
      U: Magic, thanks.
gift_hamper:
  names: gift hampers | SendHamper | hamper_shop
  about: Put together a hamper and send it as a present | Build-your-own gift basket.
  open: I'd like to send someone a hamper. | need a present, thinking a basket of goodies
  slots:
    recipient:
      names: to | for_whom
      about: who receives the hamper | Recipient's full name
      noun: the recipient
      kind: person
      say: It's going to {}. | Address it to {}
      with: to {}
      ask: Who is it for? | Recipient's name?
    sender:
      names: from | signed
      about: who the gift is from | Name on the gift tag as giver.
      noun: the sender
      kind: person
      say: It's from {}. | Sign the tag {}
      with: from {}
      ask: Who shall I say it's from? | Sender's name?
    contents:
      names: goodies | items
      about: what goes in the basket | Chosen contents
      noun: the contents
      multiple: "true"
      such as: shortbread | fig chutney | smoked almonds | Stilton | heather honey | sea salt fudge | stuffed olives | oatcakes
      say: Put in {}. | They'd love {}
      with: containing {}
      ask: What shall we put in? | Which treats?
    packaging:
      names: container | box_type
      about: what it is packed in | Outer packaging.
      noun: the packaging
      values:
        wicker: The woven picnic-style one. | A proper willow basket with straps.
        crate: The slatted wooden one. | That rustic pine box.
        cardboard: The cheap recyclable carton. | A plain paper box is enough.
      say: Go for the {} one. | Pack it in the {} option
      with: in the {} packaging
      ask: How shall we pack it? | Which container?
    spend:
      names: budget | max_gbp
      about: most the buyer will spend | Budget in pounds
      noun: the budget
      kind: amount
      say: Keep it under £{}. | I can spend {} pounds
      with: for up to £{}
      ask: What's your budget? | How much would you like to spend?
    postcode:
      names: ship_zip | dest_postcode
      about: postcode it is sent to | Delivery postcode.
      noun: the postcode
      kind: postcode
      say: Their postcode is {}. | It's going to postcode {}
      with: delivered to {}
      ask: Their postcode? | Where is it going?
  scenes:
    - |
      U: From {sender} to {recipient}, {contents} and {contents.2}, <max|no more than> £{spend}. => sender, recipient, contents+contents.2, spend
      A: There's room for one more thing.
      U: <Pop in|Add> {contents.3}. => contents+contents.2+contents.3
    - |
      U: {recipient} fed my cat for a month, and {:first name} says a card isn't enough, so here I am, buying a hamper. => recipient
      A: Budget?
      U: <Whatever it takes.|Money's no object.> => spend=any
      A: Wicker, crate or cardboard?
      U: The wooden one. => packaging=crate
    - |
      A: Deliver to your own postcode, {postcode.2}?
      U: <no thats mine|no no>, send to {postcode} => postcode
      A: And sign it {sender}?
      U: yes => sender
    - |
      U: Tag should read to {recipient}, love {sender}. => recipient, sender
      A: Lovely.
      U: Ooh, make it a mystery. <Take the sender off.|Don't say who it's from.> => -sender
    - |
      U: I'd like {contents} and {contents.2} in the willow basket. => contents+contents.2, packaging=wicker
      A: We're out of {contents}. Would {contents.3} do instead?
      U: <It would.|Fine by me.> => contents.2+contents.3
    - |
      U: It is a present for myself, is this strange? My name is {recipient}, and also I am the sender. => recipient, sender={recipient}
      A: Not at all. Our bestseller is £{spend.2}.
      U: <Too much for me.|Is expensive.> My limit is {spend}. => spend
ring_engraving:
  names: engraving | EngraveKeepsake | jeweller_inscriptions
  about: Have a ring or keepsake engraved | inscription orders at the jeweller's bench
  open: I'd like something engraved. | Do you put lettering on jewellery?
  slots:
    item:
      names: piece | object
      about: thing to be engraved | The customer's item.
      noun: the item
      such as: wedding band | pocket watch | hip flask | locket | christening bracelet | fountain pen | signet ring
      say: It's a {}. | I've brought a {}
      with: on a {}
      ask: What's the piece? | What are we engraving?
    text:
      names: inscription | words
      about: words to be cut | Exact inscription
      noun: the inscription
      such as: Always | put it back on | Amor Vincit Omnia | To the moon and back | J & M | No Refunds | my north star
      say: It should read {}. | Engrave the words {}
      with: reading {}
      ask: What should it say? | Your inscription?
    year:
      names: dated | yr
      about: year engraved after the words | Year to add.
      noun: the year
      kind: year
      say: Add the year {}. | Date it {}
      with: dated {}
      ask: Which year should go on it? | What year shall I add?
    lettering:
      names: font | typeface
      about: style of the letters | Engraving font
      noun: the lettering
      values:
        script: Flowing and joined up. | Like elegant handwriting.
        block: Plain capitals, easy to read. | Simple upright letters, no frills.
        gothic: Like a medieval manuscript. | That spiky Old English look.
      say: In {} letters. | I like the {}
      with: in {} lettering
      ask: Which lettering? | What style of letters?
    metal:
      names: material | alloy
      about: metal the item is made of | Metal, which decides the tool.
      noun: the metal
      values:
        gold: It's eighteen carat, the yellow stuff. | The hallmark says 750.
        silver: It's sterling. | It's stamped 925.
        steel: It's stainless. | Same stuff as a kitchen sink.
      say: It's {}. | The metal is {}
      with: made of {}
      ask: What's it made of? | Which metal?
    inside:
      names: concealed | inner_face
      about: whether the words go on the inside | Engrave where it does not show
      noun: the inside placement
      "yes": Put it where only she will see it. | On the inner surface, please.
      "no": On the outside, for all to see. | I want it showing on the front.
      ask: Do you want it on the inside? | Should it be hidden from view?
  scenes:
    - |
      U: A sterling {item}, with {text} in curly joined-up writing. => metal=silver, item, text, lettering=script
      A: On the inside?
      U: <Yes, it's just for us.|Mm-hm.> => inside=true
    - |
      U: We met in {year.2} and married in {year}, and it's the wedding year I want on it. => year
      A: And the words?
      U: <I'm still agonising.|Give me a day on that.>
    - |
      U: {text}, then {year} => text, year
      A: Both won't fit, I'm afraid.
      U: <lose the year|the date can go> => -year
      A: Lettering?
      U: whatever fits => lettering=any
    - |
      A: Is it gold?
      U: <I wish.|Ha, no.> Stainless. It was my grandad's {item}. => metal=steel, item
      A: I see it already says {text.2}.
      U: Leave that be, and add {text} on the outside. => text, inside=false
    - |
      U: Put {text} in {lettering}. => text, lettering
      A: Here's a proof.
      U: Hmm, try {text.2}. => text.2
      A: And here's that.
      U: No, <the first wording was better|I had it right the first time>. => text
    - |
      U: The {item} is titanium, I believe. => item
      A: I'd have to send titanium away. Ask for {:person} at our other shop.
      U: <Will do.|Right.> Thanks, you've been as good as gold.
marquee_hire:
  names: marquee hire | party_tents | QuoteMarquee
  about: Hire a marquee for a garden celebration | Quotes for tents and their fittings.
  open: We're having a do in the garden and need cover. | I want a price on a big tent.
  slots:
    structure:
      names: tent_type | model
      about: kind of tent | Structure hired
      noun: the type of tent
      values:
        pole: The old village-fete sort with guy ropes. | Classic white canvas held up in the middle.
        frame: The aluminium clear-span kind. | One with no ropes that can stand on a patio.
        tipi: The giant cone-shaped one. | That Nordic wigwam look.
      say: We'd like the {} style. | A {} tent
      with: in the {} style
      ask: Which type of tent? | What style?
    guests:
      names: pax | capacity
      about: number of guests to shelter | Headcount.
      noun: the guest numbers
      kind: number
      say: We're expecting {} guests. | It has to hold {}
      with: for {} people
      ask: How many guests? | What numbers are you expecting?
    put_up:
      names: build_date | install
      about: day the tent is erected | Installation date
      noun: the set-up day
      kind: date
      say: Put it up {}. | The crew can build it {}
      with: going up {}
      ask: When shall we put it up? | Build day?
    take_down:
      names: strike_date | removal
      about: day the tent is dismantled | Collection date
      noun: the take-down day
      kind: date
      say: Take it away {}. | It can come down {}
      with: coming down {}
      ask: When should it come down? | Collection day?
    fittings:
      names: interior | extras
      about: equipment supplied inside | Fittings added to the quote.
      noun: the fittings
      multiple: "true"
      such as: dance floor | fairy lights | trestle tables | patio heaters | coir matting | ivory lining | small stage
      say: We'll want {} too. | Quote for {}
      with: with {}
      ask: Anything inside it? | Which fittings?
    mains_power:
      names: has_power | electric_on_site
      about: whether mains electricity is within reach | False means a generator is needed
      noun: the power supply
      "yes": You can plug in at the house. | There's a socket right by the lawn.
      "no": There's no electricity for miles. | Nothing to plug into, it's a field.
      ask: Is there mains power nearby? | Can we plug in on site?
  scenes:
    - |
      U: {structure} tent for {guests}, up {put_up}, down {take_down}. => structure, guests, put_up, take_down
      A: Power on site?
      U: <It's a sheep field.|Not unless cows count.> => mains_power=false
    - |
      U: We invited {guests.2} but only {guests} are coming. => guests
      A: When can we build?
      U: It has to be gone by {take_down}, that's the main thing. Put it up <whenever|any day you like>. => take_down, put_up=any
    - |
      A: Our party package has {fittings}, {fittings.2} and {fittings.3}.
      U: I'll have it, <minus|but not> the {fittings.2}. => fittings+fittings.3
      A: Is there a socket we can reach?
      U: <Yep, in the garage.|There is.> => mains_power=true
    - |
      U: Up {put_up} and away the same day, it's only a lunch. => put_up, take_down={put_up}
      A: We can't collect until {take_down.2}.
      U: <If we must.|Oh, very well.> => take_down.2
    - |
      U: we want the cone one with {fittings} => structure=tipi, fittings
      A: That comes to £{:amount}.
      U: <lol no|crikey>. take the extras off and do the old fashioned one with ropes => -fittings, structure=pole
    - |
      U: What's the difference between pole and frame?
      A: A pole tent must be staked into grass. A frame stands on anything.
      U: Ours is all paving, so that settles it. 80 guests, no, plus the ten cousins, 90. => structure=frame, guests=90
greeting_card:
  names: greeting cards | PostACard | card_printer
  about: Print and post a personalised card | cards written and mailed for you
  open: I want to send a card. | forgot to buy a card, can you post one
  slots:
    occasion:
      names: reason | card_category
      about: what the card is for | Occasion.
      noun: the occasion
      values:
        birthday: She's another year older. | He turns fifty next week.
        sympathy: Their father has just died. | It's for someone who's been bereaved.
        new_baby: They've just had a little girl. | My friend gave birth last night.
        retirement: It's his last day after forty years at work. | She's finally drawing her pension.
        thank_you: I want to show I'm grateful. | They did me a huge favour.
      say: It's a {} card. | Something from the {} range
      with: from the {} range
      ask: What's the occasion? | What's the card for?
    dear:
      names: addressee | to_name
      about: first name after Dear | Who the card greets
      noun: who it's to
      kind: first name
      say: Start it Dear {}. | It's to {}
      with: to {}
      ask: Who's it to? | Dear who?
    signed_by:
      names: signatories | from_names
      about: everyone who signs the card | Names at the bottom.
      noun: the signatures
      multiple: "true"
      such as: Auntie Bev | Tomasz | the twins | Grandpa Joe | all at number 9 | Priya | Rufus the dog
      say: Sign it from {}. | It's with love from {}
      with: signed by {}
      ask: Who's it from? | Whose names go at the bottom?
    picture:
      names: front | artwork
      about: picture on the front | Cover design
      noun: the picture
      such as: sleeping fox | hot air balloons | lighthouse | penguin in a scarf | starry sky | vintage tractor
      say: Use the {} design. | I like the {} one
      with: with the {} on the front
      ask: Which design? | What picture on the front?
    country:
      names: destination | ship_country
      about: country the card is mailed to | Destination country, for postage.
      noun: the country
      kind: country
      say: It's going to {}. | They live in {}
      with: posted to {}
      ask: Which country is it going to? | Where do they live?
    handwritten:
      names: pen_written | real_ink
      about: whether the message is written in pen | Pen rather than print
      noun: the handwriting
      "yes": Do it in real ink so it looks like me. | Have it written by pen.
      "no": Printed text is fine. | Just type it.
      ask: Would you like it written in pen? | Handwritten, for a little extra?
  scenes:
    - |
      U: {dear} has had the baby! Card to {country}, from {signed_by} and {signed_by.2}. => dear, occasion=new_baby, country, signed_by+signed_by.2
      A: How lovely. Anyone else?
      U: <Oops|Oh>, {signed_by.3} will sulk if left off. => signed_by+signed_by.2+signed_by.3
    - |
      U: My colleague {dear} lost her husband {:first name} last week and I don't know what to send. => dear, occasion=sympathy
      A: I'm sorry. The {picture} and the {picture.2} are both gentle.
      U: <The first, I think.|The former.> In pen, if you can. => picture, handwritten=true
    - |
      A: Destination?
      U: im in {country.2}, hes in {country} => country
      A: Design?
      U: <he wont even look at it, any|dont care> => picture=any
    - |
      U: {occasion} card with the {picture}. => occasion, picture
      A: Your history shows you sent that design last time.
      U: <Good catch, not that one.|Oh dear, unpick that.> I'll browse. => -picture
    - |
      U: It's for passing a driving test.
      A: We have no range for that, but I can do a blank one. Pen-written for £2?
      U: <No, typed.|Save the two quid.> To {dear.2}, sorry, that's her sister, to {dear}. => handwritten=false, dear
    - |
      U: Sign it {signed_by} and {signed_by.2}. => signed_by+signed_by.2
      A: Done.
      U: Turns out {signed_by} already sent one separately, so <off it comes|remove that name>. => signed_by.2
      A: It goes in today's post.
      U: Thank you, thank you!
speech_drafter:
  names: speech writer | DraftToast | toast_helper
  about: Draft a speech or toast for a celebration | Writes a first draft of a toast.
  open: I have to give a speech and I'm terrified. | write me a toast
  slots:
    honouree:
      names: about_whom | subject
      about: person the speech celebrates | First name of the one being toasted
      noun: who it's about
      kind: first name
      say: It's about {}. | We're toasting {}
      with: in honour of {}
      ask: Who's it about? | Who are you toasting?
    speaker_role:
      names: relation | i_am
      about: speaker's connection to the person | Role of the speaker.
      noun: my role
      such as: best man | maid of honour | older sister | line manager | godfather | oldest friend | next-door neighbour
      say: I'm the {}. | I'm speaking as their {}
      with: as the {}
      ask: How do you know them? | What's your role?
    tone:
      names: mood | register
      about: feel of the speech | Tone to write in
      noun: the tone
      values:
        funny: I want them crying with laughter. | Pack it with jokes.
        heartfelt: Sincere, the sort that needs tissues. | Warm and from the soul.
        formal: Dignified, there'll be a bishop present. | Very proper and ceremonious.
      say: Keep it {}. | I want it {}
      with: in a {} tone
      ask: What tone? | How should it feel?
    minutes:
      names: length_min | mins
      about: length of the speech in minutes | Speaking time.
      noun: the length
      kind: count
      say: I've got {} minutes. | Aim for {} minutes
      with: lasting {} minutes
      ask: How many minutes? | How long do you have?
    mention:
      names: include | anecdotes
      about: stories to work in | Topics that must appear
      noun: the stories to include
      multiple: "true"
      such as: the camping disaster | how we met | the homemade canoe | that terrible perm | night school | the lost passport
      say: Work in {}. | Be sure to mention {}
      with: mentioning {}
      ask: Any stories to include? | What must go in?
    off_limits:
      names: avoid | taboo
      about: subject that must not come up | Topic to keep out.
      noun: the banned subject
      such as: the first marriage | politics | the stag weekend | money | the tattoo | hair loss
      say: Don't mention {}. | Steer clear of {}
      with: avoiding {}
      ask: Anything off limits? | What mustn't I mention?
  scenes:
    - |
      U: I'm {speaker_role} to {honouree}. Get in {mention}, and for pity's sake nothing about {off_limits}. => speaker_role, honouree, mention, off_limits
      A: Length?
      U: <Five minutes tops.|They've given me five minutes.> => minutes=5
    - |
      U: ten minutes, lots of gags => minutes=10, tone=funny
      A: Here's a draft.
      U: <way too long|thats endless>, halve it => minutes=5
      A: Shorter now.
      U: hm the jokes are bad. go sincere instead => tone=heartfelt
    - |
      A: Who's the speech for?
      U: So {honouree.2} is speaking before me and will do {mention.2}, which leaves me {mention}, and it's all for {honouree}. => mention, honouree
      A: Any particular tone?
      U: <Whatever you think works.|I'm open.> => tone=any
    - |
      U: Keep off {off_limits}. => off_limits
      A: Understood.
      U: I've just asked, and apparently that's fair game now. <Lift the ban.|No need to avoid it.> => -off_limits
    - |
      U: Please cover {mention} and {mention.2}, in a {tone} manner. => mention+mention.2, tone
      A: That needs about {minutes} minutes. All right?
      U: <Quite all right.|That is fine.> => minutes
    - |
      U: Can it be all in rhyming slang?
      A: I can do funny, heartfelt or formal.
      U: Funny you should say that, my wife says I should be dignified for once. Do as she says. => tone=formal
      A: And you are?
      U: <Only the|Just the> {speaker_role}. => speaker_role
costume_hire:
  names: fancy dress | costume_shop | ReserveCostume
  about: Reserve a costume for a party | Fancy dress hire.
  open: I've been invited to a fancy dress thing. | yo, I need a costume
  slots:
    costume:
      names: outfit | character
      about: costume reserved | What the customer dresses as
      noun: the costume
      such as: Roman centurion | flapper | giant banana | vampire | 1970s disco king | highwayman | astronaut
      say: I want to go as a {}. | The {} outfit, please
      with: as a {}
      ask: What do you want to go as? | Which costume?
    backup:
      names: second_choice | fallback
      about: costume to use if the first is out | Reserve choice.
      noun: my second choice
      such as: gorilla | medieval monk | mad hatter | scarecrow | lobster | Viking
      say: Failing that, the {}. | My second choice is the {}
      with: or else the {}
      ask: And if that's out? | Second choice?
    size:
      names: fit | sz
      about: size of the costume | Garment size
      noun: the size
      values:
        child: It's for my six-year-old. | To fit a little one at primary school.
        standard: An average adult build. | Regular grown-up fit.
        plus: I'm a very big bloke. | The roomiest cut you do, I'm a 3XL.
      say: In {} size. | I need the {} fit
      with: in the {} size
      ask: What size? | Who does it need to fit?
    props:
      names: accessories | bits
      about: accessories taken with it | Props.
      noun: the props
      multiple: "true"
      such as: wig | plastic sword | feather boa | false moustache | cape | face paint | top hat
      say: Throw in the {}. | I'll take the {} too
      with: with the {}
      ask: Any props? | Accessories?
    collect:
      names: out_day | pickup
      about: weekday the costume is collected | Day out
      noun: the collection day
      kind: weekday
      say: I'll fetch it on {}. | Collecting {}
      with: collecting on {}
      ask: Which day will you collect? | When are you picking it up?
    bring_back:
      names: return_day | due_back
      about: weekday the costume comes back | Day in
      noun: the return day
      kind: weekday
      say: I'll return it on {}. | You'll have it back {}
      with: back on {}
      ask: When will you return it? | Back which day?
  scenes:
    - |
      U: {costume} if you have it, {backup} if not. {collect} to {bring_back}. => costume, backup, collect, bring_back
      A: Size?
      U: <I'm built like a wardrobe.|Biggest you've got.> => size=plus
    - |
      U: My mate's going as a {costume.2}, so not that. What else is there?
      A: A {costume} or a {costume.3}. The first lights up.
      U: <Lights up?! Yes.|The glowing one, obviously.> => costume
    - |
      U: {costume} for my little boy, hes 5, with {props} and {props.2} => costume, size=child, props+props.2
      A: The {props} isn't suitable for under-eights.
      U: ok <not that|leave that one> => props.2
    - |
      A: When do you need it?
      U: Back on {bring_back}, and I'd get it on {collect}. => bring_back, collect
      A: We're closed this {bring_back}. {bring_back.2}?
      U: <Sure.|No bother.> => bring_back.2
    - |
      U: I'd like the {costume}, with the {backup} in reserve. => costume, backup
      A: Your first choice came back torn.
      U: Then make the reserve my first choice, and I won't have a second. => costume={backup}, -backup
    - |
      U: The party's in an hour, I'll wear <literally anything|whatever you've got>. Average adult. => costume=any, size=standard
      A: Returning when?
      U: <Depends how the night goes.|Can I let you know?>
      A: Fine. Deposit's {:amount}.
      U: You're a superhero.
naming_ceremony:
  names: naming ceremony | celebrant_booking | BookCelebrant
  about: Book a celebrant for a baby's naming day | Arranges a welcome ceremony for a child.
  open: We'd like a naming day for our baby. | Do you do something like a christening, without the church?
  slots:
    baby:
      names: child_given_name | infant
      about: name being given to the child | The baby's first name
      noun: the baby's name
      kind: first name
      say: The baby is {}. | We're naming the little one {}
      with: for baby {}
      ask: What's the baby called? | What name are you giving?
    family_name:
      names: surname | last_nm
      about: child's surname for the certificate | Family name.
      noun: the surname
      kind: surname
      say: The surname is {}. | Put {} as the family name
      with: surname {}
      ask: And the surname? | Family name for the certificate?
    guideparents:
      names: mentors | sponsors
      about: adults who make promises to the child | Names of the guideparents
      noun: the guideparents
      multiple: "true"
      such as: Uncle Femi | Rosalind | Dev Malhotra | cousin Ines | Big Steve | Hannah Oyelaran
      say: We've asked {} to make the promises. | For guideparents, put {}
      with: with {} standing for the child
      ask: Who are the guideparents? | Who'll make the promises?
    ritual:
      names: symbolic_act | centrepiece
      about: symbolic act during the ceremony | Chosen ritual.
      noun: the ritual
      values:
        tree_planting: We'd like to put a sapling in the ground. | Digging in a little oak that grows with her.
        candle: Everyone passes on a flame. | Something with lighting a wick.
        time_capsule: Guests seal up letters to open at eighteen. | A box of keepsakes to be opened years from now.
      say: We like the {} idea. | Let's do the {}
      with: with the {} ritual
      ask: Any symbolic act? | Which ritual appeals?
    language:
      names: conducted_in | lang
      about: language the ceremony is led in | Ceremony language
      noun: the language
      kind: language
      say: Please lead it in {}. | We want it spoken in {}
      with: in {}
      ask: In which language? | What language should I use?
    religious:
      names: with_blessing | faith_content
      about: whether prayers or blessings are included | Any religious content
      noun: the blessing
      "yes": Do include a prayer. | We'd like God to get a mention.
      "no": Keep it entirely secular. | No prayers at all.
      ask: Would you like a blessing included? | Should there be any religious element?
  scenes:
    - |
      U: Our daughter is {baby} {family_name}, named after my gran, and we're firm atheists, so no prayers. => baby, family_name, religious=false
      A: Beautiful. Guideparents?
      U: {guideparents} and {guideparents.2}. => guideparents+guideparents.2
    - |
      A: I'm {:person}, one of the celebrants. Which language would you like?
      U: At home we are speaking {language.2}, but the grandparents know only {language}, so <this one|use theirs>. => language
      A: And a blessing?
      U: <Yes, they will be glad.|Yes please.> => religious=true
    - |
      U: I'm {family_name.2}, my partner's {family_name}, and the baby takes my partner's name. => family_name
      A: First name?
      U: <Would you believe we haven't decided?|Still arguing.>
    - |
      U: we want to bury a box of letters for when {baby} is grown up => ritual=time_capsule, baby
      A: Some families plant a tree.
      U: <aw|oh> thats nicer, do that instead => ritual=tree_planting
      A: Do you own the garden?
      U: ah. no. <drop the ritual for now|take the ritual out> => -ritual
    - |
      U: {guideparents} has said yes to being a guideparent. => guideparents
      A: Anyone else?
      U: We asked {guideparents.2}, who said no, and {guideparents.3}, who <cried and said yes|is thrilled to>. => guideparents+guideparents.3
    - |
      A: So the certificate will say {baby.2}.
      U: That's the big sibling! The baby's {baby}. => baby
      A: Forgive me. Any wishes on ritual or language?
      U: <We're relaxed about both.|Either of those can be whatever you like.> => ritual=any, language=any
      A: Then we're done.
      U: Bless you, thanks.
class_reunion:
  names: reunion planner | alumni_reunion | SetUpReunion
  about: Set up a school reunion and invite old classmates | alumni office's reunion notices
  open: I'm trying to get my old class back together. | How does one go about organising a reunion?
  slots:
    school:
      names: institution | alma_mater
      about: school the class attended | Name of the school.
      noun: the school
      such as: Hillcrest High | St Agnes Grammar | Fernbank Comprehensive | lakeview tech | Queen Maud's School for Girls | Dunmore Academy
      say: We went to {}. | It's for {}
      with: for {}
      ask: Which school? | Where were you all at school?
    class_of:
      names: leaving_year | cohort
      about: year the class left | Graduation year
      noun: the leaving year
      kind: year
      say: We're the class of {}. | We left in {}
      with: class of {}
      ask: Which year did you leave? | Class of when?
    host_city:
      names: held_in | town
      about: city where the reunion happens | Reunion location.
      noun: the city
      kind: city
      say: We'll hold it in {}. | Let's meet in {}
      with: held in {}
      ask: Where will it be held? | Which city?
    dress:
      names: dress_code | attire
      about: what people should wear | Dress code on the notice
      noun: the dress code
      values:
        casual: Jeans and trainers. | Come as you are.
        black_tie: Tuxedos and ballgowns. | Dinner jackets, the full works.
        school_uniform: Everyone squeezes into their old blazers. | What we had to wear in lessons.
      say: Dress is {}. | Tell them {}
      with: with a {} dress code
      ask: Dress code? | What should people wear?
    partners:
      names: spouses_invited | plus_ones
      about: whether partners may come | Guests may bring a partner.
      noun: inviting partners
      "yes": Other halves are welcome. | Bring your husbands and wives.
      "no": Classmates only. | Leave the spouses at home.
      ask: Are partners invited? | Can people bring someone?
    page:
      names: link | info_url
      about: web page with the details | Link printed on the notice
      noun: the link
      kind: url
      say: Details are at {}. | Point people to {}
      with: linking to {}
      ask: Is there a web page? Which? | What link should I include?
  scenes:
    - |
      U: {school}, class of {class_of}, meeting in {host_city}. <Go Badgers!|Can you believe it?> => school, class_of, host_city
      A: Partners too?
      U: <They'd be bored stiff. No.|Nah.> => partners=false
    - |
      U: We started in 1990 and left seven years later. => class_of=1997
      A: And where will you meet?
      U: I'm in {host_city.2} these days but most of them never left {host_city}, so there. => host_city
    - |
      A: Alumni office. Our own page is {:url}, shall I link that?
      U: No, we've made our own, {page}. => page
      A: It doesn't load.
      U: <Typical. Leave the link off.|Remove it till I've fixed it.> => -page
    - |
      U: tuxes and gowns, and wives and husbands can come => dress=black_tie, partners=true
      A: Formal events get fewer replies.
      U: <fair|hmm ok>, jeans then => dress=casual
    - |
      U: I was expelled from {school.2}, so it's the {school} lot I'm gathering. => school
      A: The {class_of} leavers?
      U: <No, that was my brother's year.|Wrong year.> {class_of.2}. => class_of.2
    - |
      A: Which city, and what dress code?
      U: <Anywhere|Any city>, we're scattered all over. But I insist on the old blazers and ties. => host_city=any, dress=school_uniform
      A: I'll draft the notice.
      U: <Top of the class, you are.|Much obliged.>
