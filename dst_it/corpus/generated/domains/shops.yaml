# Made-up domains about shops and made-to-order goods, model-written. docs/builtin.md describes the format.
tailored_shirts:
  names: shirtmaker | mtm_shirt_order | ConfigureShirt
  about: Order dress shirts cut to measure | made-to-measure shirt configurator
  open: I'd like to have some shirts made. | nothing off the peg ever fits me, can you help
  slots:
    fit:
      names: cut | body_shape
      about: how closely the shirt follows the body | Silhouette of the garment.
      noun: the fit
      values:
        slim: I like it close to the body. | Take it right in at the waist, no spare cloth.
        regular: Neither tight nor baggy. | Just the ordinary middle-of-the-road cut.
        relaxed: I want plenty of room to move. | Nice and loose, please.
      say: A {} fit, please. | I usually wear {}
      with: in a {} fit
      ask: How do you like them cut? | Which fit shall we use?
    cloth:
      names: fabric | mat
      about: fabric the shirt is sewn from | Cloth chosen from the swatch book
      noun: the cloth
      such as: poplin | royal oxford | Irish linen | brushed cotton twill | chambray | Sea Island cotton | seersucker
      say: I'll have the {}. | Make it up in {}
      with: in {}
      ask: Which cloth would you like? | Has any fabric caught your eye?
    shade:
      names: colour | body_col
      about: colour of the shirt itself | Main colour, not that of the buttons
      noun: the shirt colour
      kind: colour
      say: The shirt should be {}. | I'd like the body in {}
      with: dyed {}
      ask: What colour for the shirt? | And the main shade?
    button_colour:
      names: buttons | btn_col
      about: colour of the buttons | What shade of button gets sewn on
      noun: the button colour
      kind: colour
      say: Put {} buttons on it. | For the buttons, {}
      with: with {} buttons
      ask: What colour should the buttons be? | Which shade of button?
    quantity:
      names: qty | n_shirts
      about: number of shirts to make | How many pieces are ordered
      noun: the number of shirts
      kind: count
      say: I'll take {}. | Run up {} for me
      with: "{} in all"
      ask: How many shall we make? | How many shirts?
    pocket:
      names: chest_pocket | has_pkt
      about: whether the shirt has a breast pocket | True when a pocket is wanted
      noun: the pocket
      "yes": I need somewhere to clip a pen. | Put a pocket on the chest.
      "no": Keep the front clean, no pocket. | I never use a pocket, leave it off.
      ask: Would you like a breast pocket? | Shall we add a pocket?
  scenes:
    - |
      A: Good morning, {:first name} in the cutting room.
      U: <Good morning|Morning>. I should like {quantity} in {shade} {cloth}, with {button_colour} buttons. => quantity, shade, cloth, button_colour
      A: Very good. A pocket on the chest?
      U: <Heavens, no.|Certainly not.> => pocket=false
    - |
      U: how much is {cloth.2} <these days|per shirt>
      A: It's {:amount} pounds. The {cloth} is about half that.
      U: <cheaper one then|i'll go with the less expensive one> => cloth
      A: And the fit?
      U: my last ones were slim and i couldnt breathe. baggy as you can => fit=relaxed
    - |
      U: I want a shirt in {shade}, buttons to match. => shade, button_colour={shade}, quantity=1
      A: Just the one? There's a discount on pairs.
      U: <Go on, add another.|All right, one more then.> => quantity=2
    - |
      U: Buttons {button_colour}, shirt {shade}. => button_colour, shade
      A: So {button_colour} cloth with {shade} buttons.
      U: <Other way round.|No, you've swapped them.> => shade, button_colour
      A: My apologies. What fabric?
      U: <You're the tailor, any will do.|I honestly have no preference.> => cloth=any
    - |
      A: Most gentlemen of your build take a {fit} fit, with a pocket.
      U: That fit <sounds right|suits me>, but skip the pocket. => fit, pocket=false
      A: Cloth?
      U: I have to ask my wife, she has opinions.
    - |
      U: um so {cloth}, no sorry, {cloth.2}, and uh {button_colour} for the buttons => cloth.2, button_colour
      A: Noted. Those buttons are on back order for {:duration}.
      U: oh <then scrap the button colour|take that button choice off>, I'll have a think => -button_colour
      A: Of course.
      U: thanks, feeling very relaxed about all this
sofa_builder:
  names: sofa order | upholstery_config | BuildYourSofa
  about: Configure a sofa that is built to order | upholstered seating, options and budget
  open: We need a new couch. | Hi, I'm furnishing a living room from scratch.
  slots:
    shape:
      names: layout | frame_type
      about: overall form of the sofa | Frame layout
      noun: the shape
      values:
        straight: Just a plain run along one wall. | No bends, all the seats in one line.
        corner: It should wrap round where two walls meet. | I'm picturing an L.
        sleeper: Guests need to be able to spend the night on it. | One that folds out into a bed.
      say: The {} model. | We're after a {} one
      with: in the {} version
      ask: What shape are you after? | Which layout works for the room?
    seats:
      names: capacity | seat_ct
      about: how many people it seats | Number of seat places
      noun: the number of seats
      kind: count
      say: It has to seat {}. | Room for {}, please
      with: seating {}
      ask: How many should it seat? | How many seats?
    covering:
      names: upholstery | cover
      about: material it is covered in | Upholstery from the range
      noun: the covering
      such as: velvet | aniline leather | bouclé | jumbo cord | stain-proof basket weave | Harris Tweed | microsuede
      say: Cover it in {}. | We love the {}
      with: covered in {}
      ask: What should we cover it in? | Any thoughts on upholstery?
    min_price:
      names: price_from | lo
      about: lowest price the shopper wants to see | Bottom of the budget range, dollars
      noun: the lowest price
      kind: amount
      say: Nothing cheaper than ${}. | Start from {} dollars
      with: from ${} up
      ask: Where does your range start? | Is there a minimum price?
    max_price:
      names: budget | hi
      about: most the shopper will pay | Price ceiling, dollars
      noun: the top price
      kind: amount
      say: I can't go over ${}. | {} dollars at the very most
      with: for under ${}
      ask: What's the most you'd spend? | What's your ceiling?
    add_ons:
      names: options | accs
      about: accessories ordered with the sofa | Extra pieces, zero or more
      noun: the add-ons
      multiple: "true"
      such as: footstool | arm caps | bolster cushions | brass castors | USB port | spare slipcover | headrest
      say: Throw in the {}. | We'd also like the {}
      with: along with the {}
      ask: Any accessories? | Anything to go with it?
  scenes:
    - |
      U: It needs to fit me, my husband and <the three kids|our three boys>, and fold out into a bed for Grandma. => seats=5, shape=sleeper
      A: Sure. Budget?
      U: No more than ${max_price}, no less than ${min_price}. => max_price, min_price
    - |
      A: Welcome to SofaBot. Describe your ideal sofa.
      U: {shape}, {covering}, with {add_ons} and {add_ons.2} => shape, covering, add_ons+add_ons.2
      A: Saved. Your total is ${:amount}.
      U: <yikes|ouch>. lose the {add_ons} => add_ons.2
      A: Removed.
      U: and swap in {add_ons.3} for the other extra => add_ons.3
    - |
      U: Our old one was {covering.2} and the cat <shredded|destroyed> it in a month, so never again.
      A: {covering} stands up to claws very well.
      U: <Sold.|Then that's what we want.> => covering
    - |
      U: Do you do a round one? I'd love a full circle.
      A: Only straight, corner or sleeper, I'm afraid.
      U: <The middle one|Second one>, I guess. Seating {seats}. => shape=corner, seats
      A: Do you have an upper limit on price?
      U: Money's no object. => max_price=any
    - |
      U: Show me what you have in {covering} from ${min_price} up. => covering, min_price
      A: I found eleven. There's {covering.2} on sale too.
      U: Switch to that, and <drop the minimum|remove the lower limit I gave>. => covering.2, -min_price
      A: That leaves two, both floor models.
      U: Hmm. Back to my first fabric. => covering
    - |
      A: How many seats?
      U: <Does it come apart|Do the legs come off>? Our stairs are really narrow.
      A: Yes. So how many seats?
      U: My neighbor got hers for ${:amount}, and I want to stay under ${max_price}. => max_price
celebration_cake:
  names: cake order | bakery_custom | OrderCelebrationCake
  about: Order a decorated cake from the bakery | bespoke cakes for collection
  open: Could you bake me a cake? | hiya, got a big do coming up and need a cake
  slots:
    sponge:
      names: flavour | base
      about: flavour of the cake itself | Which batter is used
      noun: the flavour
      values:
        chocolate: As much cocoa as you can get into it. | The dark, fudgy one.
        lemon: Something sharp and citrusy. | The zesty yellow one.
        carrot: The spiced one with the grated orange vegetable. | That moist one made from what rabbits eat.
        vanilla: Just a plain classic white sponge. | The simple one with the little black seeds from the pod.
      say: Make it {}. | {} sponge, please
      with: in {} flavour
      ask: Which sponge? | What flavour would you like?
    message:
      names: inscription | piping_txt
      about: words piped on top | Text to write in icing
      noun: the message
      such as: Happy Retirement | Well done Priya | 40 and fabulous | sorry about the shed | Welcome Home Dad | Feliz Cumpleaños | You Did It
      say: Write {} on top. | It should say "{}"
      with: with "{}" piped on it
      ask: What should it say? | Any words on top?
    portions:
      names: serves | pax
      about: how many slices it must give | Number of servings
      noun: the number of portions
      kind: count
      say: It needs to serve {}. | Enough for {}
      with: to feed {}
      ask: How many is it feeding? | How many portions?
    free_from:
      names: allergens | exclude
      about: ingredients that must be left out | Allergens to avoid in the recipe
      noun: the allergens
      multiple: "true"
      values:
        nuts: Almonds and pecans would put her in hospital. | He can't go near a hazelnut or a cashew.
        gluten: One guest is coeliac. | No wheat, barley or rye in it.
        dairy: It can't have milk or butter in. | Nothing that came from a cow.
        egg: Nothing that came out of a hen. | She reacts to both yolks and whites.
      say: It has to be free of {}. | No {} in it, please
      with: made without {}
      ask: Any allergies? | Is there anything we must leave out?
    collect_on:
      names: pickup_date | due
      about: day the cake is collected | When it must be ready
      noun: the collection day
      kind: date
      say: I'll collect it {}. | Have it ready for {}
      with: ready for {}
      ask: When will you pick it up? | What day do you need it?
    candles:
      names: incl_candles | with_candles
      about: whether candles go in the box | Candles supplied, yes or no
      noun: the candles
      "yes": She'll want something to blow out. | Pop some candles in.
      "no": We've a drawer full of candles already. | No candles, thanks.
      ask: Would you like candles? | Shall I put candles in the box?
  scenes:
    - |
      U: So my nephew turns {:age}, and he's mad about dinosaurs, anyway I need a {sponge} cake for {collect_on} saying {message}. => sponge, collect_on, message
      A: Lovely. Candles?
      U: <Oh yes.|Please!> => candles=true
    - |
      A: Any allergies in the party?
      U: <my sister's coeliac|we've got a coeliac coming> => free_from=gluten
      A: No problem. Anyone else?
      U: oh and no nuts, school rules => free_from=gluten+nuts
      A: And how many?
      U: eight kids plus <two adults|me and my partner> => portions=10
    - |
      U: <Anything but|Definitely not> carrot.
      A: How about lemon, ready {collect_on}?
      U: Lemon's good, but I need it {collect_on.2}. => sponge=lemon, collect_on.2
    - |
      U: Please write {message} on the cake. => message
      A: Piping is {:amount} extra.
      U: In that case <cancel the writing|forget the words>, I do it myself at home. => -message
      A: Fine. Which flavour?
      U: For me all are good, <no matter which|it is equal>. => sponge=any
    - |
      A: I have you down for a {sponge} cake serving {portions}. Is that right?
      U: <Spot on.|Yep, both right.> => sponge, portions
      A: Then you're all set.
      U: Well, that was a piece of cake. My lot will go nuts.
    - |
      U: no egg no dairy, <picking up|collecting> {collect_on} => free_from=egg+dairy, collect_on
      A: Our butter-free icing is a bit softer, just so you know.
      U: actually the milk-allergy boy isnt coming so thats fine now. and ive got my own candles => free_from=egg, candles=false
grocery_basket:
  names: groceries | click_and_collect | ShoppingBasketTool
  about: Fill a supermarket basket for collection | weekly food shop, picked in store
  open: I need to do the food shop. | Start a new basket.
  slots:
    items:
      names: basket | skus
      about: products in the basket | Everything on the shopping list
      noun: the shopping list
      multiple: "true"
      such as: bananas | basmati rice | washing-up liquid | mature cheddar | frozen peas | Marmite | free-range chicken thighs | tinned tomatoes
      say: I need {}. | Put {} in the basket
      with: with {} on the list
      ask: What do you need? | What shall I put in the basket?
    branch:
      names: store | loc
      about: town of the store that picks the order | Collection branch
      noun: the store
      kind: city
      say: Use the {} store. | I'll collect from {}
      with: from the {} branch
      ask: Which store? | Where will you collect?
    window_start:
      names: from_time | earliest
      about: earliest time the shopper can collect | Start of the pickup window
      noun: the earliest time
      kind: time
      say: I can't get there before {}. | From {} onwards
      with: no earlier than {}
      ask: What's the earliest you can come? | From what time?
    window_end:
      names: to_time | latest
      about: latest time the shopper can collect | End of the pickup window
      noun: the latest time
      kind: time
      say: It has to be by {}. | {} at the latest
      with: no later than {}
      ask: What's the latest that works? | Until what time?
    substitutes:
      names: allow_subs | swap_ok
      about: whether sold-out items may be replaced | True if the picker can substitute
      noun: substitutions
      "yes": If something's out, give me the nearest thing. | Swaps are fine by me.
      "no": If you haven't got it, just leave it out. | Exactly what I list, no replacements.
      ask: Are substitutions OK? | May we swap anything that's sold out?
  scenes:
    - |
      U: <we're out of|add> {items} and {items.2} => items+items.2
      A: Added.
      U: {items.3} <too|as well> => items+items.2+items.3
      A: Added.
      U: hang on, just found {items.2} at the back of the cupboard, take it off => items+items.3
      A: Done. Store?
      U: {branch} => branch
    - |
      U: I work in {:city} but I'll pick up in {branch}, any time between {window_start} and {window_end}. => branch, window_start, window_end
      A: Are substitutions OK?
      U: Last time you sent shampoo instead of honey. <What do you think?|So, no.> => substitutes=false
    - |
      A: You usually buy {items}. Add it again?
      U: <Not this week.|Nah.>
      A: There's an offer on {items.2}.
      U: <Ooh, go on.|Yes, stick that in.> => items.2
    - |
      U: Get me {items} from the {branch} shop. => items, branch
      A: Done. What else?
      U: Sorry, I was reading last week's list. <Wipe all that, shop included|Clear everything>, I'll start again. => -items, -branch
      A: All cleared.
      U: Right. {items.2}, and swap it for something similar if you must. => items.2, substitutes=true
    - |
      U: What time does the {:city} one <shut|close>?
      A: At {:time}. When could you collect?
      U: Has to be by {window_end}. As early as you like, <no limit that end|I don't care how early>. => window_end, window_start=any
    - |
      A: There's space at {branch} from {window_start}, or at {branch.2} from {window_start.2}.
      U: <The second, please.|I'll take the latter.> => branch.2, window_start.2
      A: Booked, order {:code}.
      U: Great, I was going bananas trying to sort that.
deli_sandwich:
  names: sandwich | deli_counter | MakeSub
  about: Build a sandwich to take away | deli counter order with fillings and toppings
  open: Can I get a sandwich? | hey, starving, need lunch to go
  slots:
    bread:
      names: carrier | loaf
      about: what the sandwich is made on | Bread choice
      noun: the bread
      values:
        baguette: On the long French stick. | That crusty Parisian kind of loaf.
        wrap: Roll it up in a tortilla. | Do it burrito style.
        bagel: The round one with the hole. | On one of those boiled rings.
        rye: That dark bread with caraway seeds. | Whatever you'd put a Reuben on.
      say: "{} for the bread. | I'll go with the {}"
      with: on the {}
      ask: What bread? | What do you want it on?
    filling:
      names: protein | main
      about: the main thing inside | Principal filling
      noun: the filling
      such as: pastrami | tuna salad | smoked turkey | falafel | coronation chicken | grilled halloumi | roast beef
      say: Fill it with {}. | Gimme the {}
      with: filled with {}
      ask: What's going in it? | Which filling?
    toppings:
      names: veg | fixins
      about: salad and garnishes added | List of toppings
      noun: the toppings
      multiple: "true"
      such as: pickles | red onion | shredded lettuce | jalapeños | sun-dried tomato | sauerkraut | black olives
      say: Top it with {}. | Load it up with {}
      with: topped with {}
      ask: Any toppings? | What do you want on top?
    size:
      names: sz | portion
      about: how big the sandwich is | Portion size
      noun: the size
      values:
        half: Only a little one, I'm not that hungry. | Your smallest.
        whole: The normal full size. | One standard-sized one, not the mini or the monster.
        giant: The biggest you make. | Go as huge as you can.
      say: Make it a {}. | The {} size
      with: as a {} portion
      ask: What size? | How big?
    toasted:
      names: heat | is_hot
      about: whether it goes in the press | Toast the sandwich?
      noun: the toasting
      "yes": Run it through the grill. | I want it warm and crunchy.
      "no": Leave it cold. | Don't heat it.
      ask: Want it toasted? | Should I put it in the press?
    ticket_name:
      names: name | call_out
      about: name called when it is ready | First name on the order
      noun: the name
      kind: first name
      say: Put it under {}. | Name's {}
      with: for {}
      ask: Name for the order? | Who do I call out?
  scenes:
    - |
      A: Next!
      U: <Yeah lemme get|Gimme> a {size} {filling}, {bread}, toasted. => size, filling, bread, toasted=true
      A: Name?
      U: I'm {:first name}, but {ticket_name} is picking it up so use that. => ticket_name
    - |
      A: The special is {filling} with {toppings} and {toppings.2}.
      U: I'll have that, <hold the|minus the> {toppings.2}. => filling, toppings
      A: Toasted?
      U: <Either way.|Hot, cold, don't care.> => toasted=any
    - |
      U: uh can I do it on like a croissant
      A: We've got baguette, wrap, bagel or rye.
      U: okay the, the last one, and <uh|like> {filling}, wait no {filling.2} => bread=rye, filling.2
    - |
      U: Is the {filling} <spicy|made here>?
      A: It is.
      U: Then no. {filling.2} with {toppings}. => filling.2, toppings
      A: {filling.2} with {toppings.2}, you got it.
      U: {toppings}! Not {toppings.2}. => toppings
    - |
      U: Haven't eaten the whole day, so your <largest|biggest>, with {toppings} and {toppings.2}. => size=giant, toppings+toppings.2
      A: Toppings are a dollar each.
      U: Seriously? Take them both off. => -toppings
    - |
      A: What size for you?
      U: <Cold, please|No heat on it>, it's sitting in my bag till {:time}. => toasted=false
      A: Sure, and the size?
      U: {size}. For {ticket_name}. => size, ticket_name
      A: You're number {:number}.
      U: And that's a wrap. <Thanks!|Have a good one.>
wall_art_prints:
  names: photo prints | print_lab | CreateWallPrint
  about: Have a picture printed for the wall | large-format print jobs
  open: I've got a photo I'd like blown up. | Do you print artwork?
  slots:
    artwork:
      names: image_title | file
      about: title of the uploaded picture | Which image to print
      noun: the picture
      kind: title
      say: Print the one called {}. | The image is "{}"
      with: of the picture called {}
      ask: Which image is it? | What's the picture called?
    paper_size:
      names: format | iso_size
      about: sheet size of the print | ISO size
      noun: the size
      values:
        A4: The size of ordinary printer paper. | Your smallest sheet.
        A3: Twice the size of office paper. | One step up from the smallest.
        A1: Full poster size, your biggest. | As large as you can print.
      say: In {}, please. | {} should fit the wall
      with: at {}
      ask: What size? | How large should it be?
    surface:
      names: substrate | media
      about: material printed on | Paper or panel stock
      noun: the material
      such as: stretched canvas | brushed aluminium | Hahnemühle photo rag | acrylic | satin paper | birch ply
      say: Print it on {}. | I like the look of {}
      with: on {}
      ask: What should we print on? | Which material?
    border_cm:
      names: margin | bdr
      about: width of the white border in centimetres | Unprinted margin (cm)
      noun: the border
      kind: decimal
      say: Leave a {} cm border. | I want {} centimetres of white round it
      with: with a {} cm margin
      ask: How wide a border? | How much margin, in centimetres?
    copies:
      names: run | n
      about: number of prints | Edition size
      noun: the number of copies
      kind: count
      say: Copies, {}. | I need {} printed
      with: in a run of {}
      ask: How many copies? | How many do you need?
    proof_email:
      names: email | proof_to
      about: where the digital proof is sent | Address that approves the proof
      noun: the email for the proof
      kind: email
      say: Send the proof to {}. | I'm at {}
      with: proof to {}
      ask: Where should the proof go? | What's your email?
  scenes:
    - |
      U: For my exhibition I require "{artwork}" at {paper_size} on {surface}, with a border of {border_cm} cm. => artwork, paper_size, surface, border_cm
      A: The proof will come from {:email}. Where to?
      U: <To my gallerist,|Kindly use> {proof_email}. => proof_email
    - |
      A: I see two uploads, "{artwork}" and "{artwork.2}".
      U: <first one|the top one>, the other's blurry => artwork
      A: How many?
      U: one for each of my <three sisters|three aunts> and one for me => copies=4
    - |
      U: Can you do A0?
      A: A1 is our largest.
      U: <That'll have to do.|Fine, that then.> => paper_size=A1
      A: Material?
      U: Whatever's in stock. => surface=any
    - |
      U: {border_cm} cm margin, {surface} => border_cm, surface
      A: A margin like that will crop the image.
      U: try {border_cm.2} => border_cm.2
      A: Still cropped.
      U: <ugh|hm>, delete the margin setting, i'll measure the frame first => -border_cm
    - |
      U: Proof to {proof_email}, please. => proof_email
      A: That address bounced.
      U: Oh, that's my old job. <Use|Try> {proof_email.2}. => proof_email.2
    - |
      A: Shall I repeat your last order, a run of {copies} on {surface}?
      U: Same number, but on {surface.2} this time. => copies, surface.2
      A: And the size?
      U: <Not sure yet, I need to find a tape measure.|Let me get back to you on that.>
store_returns:
  names: returns | rma_desk | StartReturn
  about: Send back something bought from the store | returns and exchanges
  open: I want to send something back. | How do returns work with you?
  slots:
    order_no:
      names: order_id | ref
      about: reference of the original order | Number on the receipt
      noun: the order number
      kind: code
      say: It's order {}. | The receipt says {}
      with: from order {}
      ask: What's the order number? | Can you read me the reference on the receipt?
    product:
      names: item | article
      about: the thing being returned | Product going back
      noun: the item
      such as: walking boots | air fryer | linen duvet cover | denim jacket | cordless drill | kids' wetsuit | desk lamp
      say: I'm returning the {}. | It's about the {}
      with: namely the {}
      ask: Which item is it? | What are you sending back?
    reason:
      names: rsn_code | why
      about: why it is going back | Return reason code.
      noun: the reason
      values:
        damaged: It was in pieces when I opened the box. | There's a big rip right across it.
        wrong_size: It's far too small. | It turned out much too big.
        unwanted: I just changed my mind. | Nothing's the matter with it, I simply don't need it.
        duplicate: I ordered it twice by accident. | Two identical ones turned up.
      say: Put the reason as {}. | Mark it {}
      with: marked as {}
      ask: Why are you returning it? | What was the trouble?
    remedy:
      names: outcome | resolution
      about: what the customer wants in return | Preferred resolution
      noun: what I get back
      values:
        refund: I want my money back. | Put it back on my card.
        exchange: Just swap it for another. | Send me a new one in its place.
        store credit: A voucher would be fine. | Leave the balance on my account to spend later.
      say: I'd prefer {}. | Let's go with {}
      with: for {}
      ask: How would you like it settled? | What would you like us to do?
    bought_on:
      names: purchase_day | dop
      about: day of the week it was bought | Weekday of purchase
      noun: the day I bought it
      kind: weekday
      say: I bought it on {}. | The purchase was on {}
      with: bought on {}
      ask: Which day did you buy it? | What day was the purchase?
    has_packaging:
      names: boxed | orig_pkg
      about: whether the original packaging was kept | True if still in its packaging
      noun: the packaging
      "yes": I've still got the box. | It's all in the original wrapping.
      "no": The box went out with the recycling. | I threw the wrapping away.
      ask: Do you still have the packaging? | Is it in its original box?
  scenes:
    - |
      U: <Absolutely fuming.|Not happy.> Bought the {product} on {bought_on}, opened the parcel and found it all torn and bent. Money back, now. => product, bought_on, reason=damaged, remedy=refund
      A: I'm sorry. Could I offer store credit plus ten percent?
      U: No. I said money back. => remedy=refund
    - |
      A: Enter your order number.
      U: {order_no} => order_no
      A: This order contains: {product}, {product.2}. Which is going back?
      U: <keeping the first, returning the second|the 2nd> => product.2
      A: Original packaging kept?
      U: <y|yes> => has_packaging=true
    - |
      U: The {product} I got from you, too small I'm afraid. The {product.2} I love. => product, reason=wrong_size
      A: Refund or exchange?
      U: <Whichever is less bother for you.|I'm easy either way.> => remedy=any
    - |
      U: What's the <deadline|time limit> for getting a refund, generally?
      A: Thirty days. When did you buy?
      U: It arrived {bought_on.2} but I paid on {bought_on}. My son's already made a fort out of the box. => bought_on, has_packaging=false
    - |
      U: order {order_no}, i clicked twice and <got two|now i have two> => order_no, reason=duplicate
      A: I can't find that one.
      U: oh thats the tracking number, ignore it. ill look for the real one => -order_no
      A: Take your time.
      U: here {order_no.2} => order_no.2
    - |
      A: For the {product}, I can do a voucher today. OK?
      U: <Yes to both, that's the item and a voucher's fine.|That's the item, and a voucher works.> => product, remedy=store credit
      A: Your returns number is {:code}.
      U: Thanks. You're a credit to the store.
engraved_ring:
  names: ring order | jeweller_bench | CommissionRing
  about: Commission a ring from a jeweller | custom rings, stones and engraving
  open: I'm thinking of having a ring made. | Hello, do you take jewellery commissions?
  slots:
    metal:
      names: alloy | band_material
      about: what the band is made of | Precious metal
      noun: the metal
      values:
        gold: The classic yellow, eighteen carat. | The warm yellow metal.
        silver: Sterling is fine. | The 925 stuff.
        titanium: That very light one they build jets from. | The tough grey metal used for hip implants.
      say: I'd like the band in {}. | It should be {}
      with: in {}
      ask: Which metal? | What should the band be made of?
    stones:
      names: gems | set_with
      about: gemstones set in the ring | Stones, one or more
      noun: the stones
      multiple: "true"
      such as: sapphire | moissanite | black opal | garnet | lab-grown diamond | Whitby jet | peridot
      say: Set it with {}. | I'd love {} in it
      with: set with {}
      ask: Any stones? | Which gems would you like?
    engraved_name:
      names: inner_name | engr_nm
      about: name engraved inside the band | Whose name is cut in the ring
      noun: the engraved name
      kind: first name
      say: Engrave {} inside. | The name in the band should be {}
      with: with {} engraved inside
      ask: What name goes inside? | Which name shall we engrave?
    engraved_year:
      names: year | engr_yr
      about: year engraved inside the band | Year in the inscription
      noun: the engraved year
      kind: year
      say: Put the year {} in it. | Date it {}
      with: dated {}
      ask: Which year shall we engrave? | Is there a year to go inside?
    client:
      names: ordered_by | cust_first
      about: first name of the person ordering | Who is commissioning the piece
      noun: my name
      kind: first name
      say: My name is {}. | I'm {}
      with: ordered by {}
      ask: And your own first name? | Who am I speaking with?
    discreet:
      names: surprise | plain_comms
      about: whether the order must be kept secret | True if messages must not mention the ring
      noun: the secrecy
      "yes": She mustn't find out. | It's a surprise, so keep your messages vague.
      "no": No secret, we chose it together. | He knows all about it.
      ask: Is it a surprise? | Should we keep this quiet?
  scenes:
    - |
      U: Hi, I'm {client}, and I want a {metal} ring with {engraved_name} written inside. <She has no idea|It's top secret>, so be careful. => client, metal, engraved_name, discreet=true
      A: Mum's the word. A year too?
      U: We met in {engraved_year.2}, but put {engraved_year}. => engraved_year
    - |
      A: This is {:first name} at the bench. Who's calling?
      U: {client}. It's a present to myself, <actually|if that's not too sad>. => client
      A: Quite right. What name goes inside?
      U: <My own.|Mine, of course.> => engraved_name={client}
    - |
      U: My grandmother's had {stones.3} in it, but I want {stones}. => stones
      A: {stones.2} would look well on either side of it.
      U: <Oh, lovely, add that.|Yes, let's have both.> => stones+stones.2
      A: Together they come to {:amount}.
      U: Ah. Just the one you suggested, then. => stones.2
    - |
      U: Can it be <platinum|made in palladium>?
      A: We only work gold, silver and titanium.
      U: Not gold, and silver tarnishes. So the remaining one. => metal=titanium
    - |
      U: engrave {engraved_name} {engraved_year} => engraved_name, engraved_year
      A: That's tight on a narrow band.
      U: <lose the year then|ok no year> => -engraved_year
      A: Is it a surprise?
      U: nope => discreet=false
    - |
      A: Which metal and stones did you have in mind?
      U: I know nothing about jewellery, <I've no preference on either|any metal, any stones>. => metal=any, stones=any
      A: I'll sketch a few ideas, then.
      U: You've a heart of gold.
window_blinds:
  names: blinds | shade_quote | MadeToMeasureBlind
  about: Order a blind cut to the size of a window | window coverings by measurement
  open: I need something to cover a window. | after a price on blinds please
  slots:
    style:
      names: blind_type | mech
      about: type of blind | How the blind is constructed.
      noun: the style
      values:
        roller: One flat sheet that winds round a tube. | The simple pull-down sort that springs back up.
        venetian: Horizontal slats that I can tilt. | The kind with thin strips going across.
        roman: Soft fabric that stacks in folds. | The cloth sort that pleats as it goes up.
        vertical: Long strips hanging down, like in an office. | The ones with louvres that run top to bottom.
      say: A {} blind. | I was thinking {}
      with: in the {} style
      ask: Which style? | What sort of blind?
    width_mm:
      names: w | across
      about: width of the window in millimetres | Side-to-side measurement, mm
      noun: the width
      kind: number
      say: It's {} mm wide. | Across, it measures {}
      with: "{} mm wide"
      ask: How wide is it? | What's the width in millimetres?
    drop_mm:
      names: h | length
      about: height of the window in millimetres | Top-to-bottom measurement, mm
      noun: the drop
      kind: number
      say: The drop is {}. | It's {} mm top to bottom
      with: with a drop of {} mm
      ask: What's the drop? | How tall is the window?
    room:
      names: location | label
      about: room the blind is for | Where it will hang
      noun: the room
      such as: nursery | downstairs loo | kitchen | loft conversion | master bedroom | conservatory | study
      say: It's for the {}. | It'll hang in the {}
      with: for the {}
      ask: Which room is it for? | Where's it going?
    blackout:
      names: lined | blocks_light
      about: whether it must shut out all light | Blackout lining wanted
      noun: the blackout lining
      "yes": I need it pitch dark in there. | Not a chink of light, please.
      "no": I'd like some daylight to come through. | No need for blackout.
      ask: Do you want blackout lining? | Should it block all the light?
  scenes:
    - |
      U: {style} for the {room}, {width_mm} wide by {drop_mm} <high|drop> => style, room, width_mm, drop_mm
      A: Blackout?
      U: i work nights and sleep in there all day, so <what do you reckon|definitely> => blackout=true
    - |
      A: What's the width?
      U: Hang on, I'm up a ladder. Top to bottom it's {drop_mm}. => drop_mm
      A: Thanks, and across?
      U: <The same, it's square.|It's a perfect square.> => width_mm={drop_mm}
    - |
      U: You did our {room.2} last year and now it's the turn of the {room}. => room
      A: Welcome back! Same {style} style as before?
      U: <No, we fancy a change.|Not this time.>
      A: There's also {style.2}.
      U: Let's try that. => style.2
    - |
      U: Drop {drop_mm}, width {width_mm}. => drop_mm, width_mm
      A: I heard a width of {width_mm.2}.
      U: <No no|Wrong>, {width_mm}. => width_mm
      A: Is that inside the recess?
      U: Oh. I measured it all wrong, didn't I? Bin both numbers. => -width_mm, -drop_mm
    - |
      U: Are roman ones <hard to clean|machine washable>?
      A: They need dry cleaning. Slatted venetians just wipe down.
      U: The wipeable sort, then. Lined or not, <I'm not fussed|makes no odds>. => style=venetian, blackout=any
    - |
      U: it's erm {width_mm} across, no I tell a lie, {width_mm.2}, and I still want the sun to <come through|filter in> => width_mm.2, blackout=false
      A: Got it. That'd be about {:amount} pounds.
      U: right, I'll drop in and see the samples sometime
custom_desktop_pc:
  names: pc builder | rig_config | QuoteCustomComputer
  about: Specify a desktop computer to be assembled | custom PC builds
  open: I want a computer built. | yo can u spec me a rig
  slots:
    purpose:
      names: use_case | workload
      about: what the machine is mostly for | Primary workload
      noun: the main use
      values:
        gaming: I want high frame rates in shooters. | It's for playing the latest titles on ultra.
        office: Just spreadsheets and email. | Letters, invoices, a bit of browsing.
        rendering: I turn 3D scenes into images all day. | It'll be chewing through Blender jobs.
      say: It's mainly for {}. | Build it for {}
      with: for {} use
      ask: What will you use it for? | What's the main workload?
    gpu:
      names: graphics_card | vga
      about: graphics card to fit | GPU model
      noun: the graphics card
      such as: RTX 4070 Super | Radeon RX 7800 XT | Arc B580 | 3060 ti | GeForce RTX 5090 | rx 6600
      say: Fit the {}. | I want the {} for graphics
      with: with the {}
      ask: Which graphics card? | Got a GPU in mind?
    memory:
      names: ram | mem_gb
      about: amount of RAM | Installed memory
      noun: the memory
      values:
        16GB: The least RAM you offer. | Sixteen gigs will do.
        32GB: The middle RAM option. | Thirty-two gigs of memory.
        64GB: Max out the RAM. | Sixty-four gigs, please.
      say: Give it {} of RAM. | {} memory
      with: with {} of RAM
      ask: How much memory? | How much RAM do you want?
    peripherals:
      names: bundle | periph
      about: devices supplied with the tower | Accessories to include
      noun: the peripherals
      multiple: "true"
      values:
        monitor: I'll need a screen. | I've no display to plug it into.
        keyboard: I need something to type on. | Include a set of mechanical keys.
        mouse: I need something to point and click with. | Add a pointing device.
        webcam: People need to see me on calls. | Add a little camera for meetings.
      say: Include the {}. | Bundle the {} with it
      with: plus {}
      ask: Any peripherals? | Do you need anything to plug in?
    spend_cap:
      names: budget | max_eur
      about: upper limit on the price in euros | Most the buyer will pay
      noun: the budget
      kind: amount
      say: Keep it under €{}. | I have {} euros
      with: for at most €{}
      ask: What's your budget? | How much can you spend?
    warranty:
      names: cover_period | wty
      about: length of warranty wanted | How long the build is guaranteed
      noun: the warranty
      kind: duration
      say: I want it guaranteed for {}. | Warranty of {}
      with: covered for {}
      ask: How long a warranty? | How long should the cover last?
  scenes:
    - |
      U: <ok so|right> {gpu}, {memory}, under {spend_cap} euro. its for fortnite mostly => gpu, memory, spend_cap, purpose=gaming
      A: That card blows the budget. The {gpu.2} would fit.
      U: nah keep my card, ill <stretch|go> to {spend_cap.2} => gpu, spend_cap.2
    - |
      U: It's for my father, who does nothing but write letters and check his email. He has a monitor but needs a keyboard and a mouse. => purpose=office, peripherals=keyboard+mouse
      A: Any preference on graphics?
      U: <None whatsoever.|Any card at all.> => gpu=any
      A: Anything else?
      U: Oh, a camera, so he can see the grandchildren and they him. => peripherals=keyboard+mouse+webcam
    - |
      A: I've put 32GB in the draft.
      U: <Double it.|Make it twice that.> => memory=64GB
      A: Done. Standard warranty is {warranty}, extended is {warranty.2}.
      U: Standard. => warranty
    - |
      U: My current box has the {gpu.2}. Is the {gpu} <much faster|a big step up>?
      A: For some jobs. What do you run?
      U: {purpose}, nearly all the time. => purpose
      A: Then you'd notice it.
      U: OK, put the new one in. => gpu
    - |
      U: Need monitor and webcam with it, and {warranty} of warranty. => peripherals=monitor+webcam, warranty
      A: Added, at €{:amount}.
      U: <Hmm, steep.|Too much.> I'll reuse my old screen, and take the warranty off. => peripherals=webcam, -warranty
    - |
      U: I want 128GB <of RAM|in it>.
      A: These boards take up to 64GB.
      U: Then I must think about it. Budget is €{spend_cap} in any case. => spend_cap
club_kit_printing:
  names: team kit | garment_print_job | PrintClubWear
  about: Get clothing printed for a team or club | bulk printed garments
  open: Our club needs new kit. | Do you put logos on clothing?
  slots:
    garment:
      names: product | blank
      about: type of clothing to print | Base garment
      noun: the garment
      values:
        hoodies: Warm tops you can pull over your head when it rains. | Sweatshirts with the drawstring bit for your head.
        polos: Short sleeves with a collar and three buttons. | Golf-style shirts.
        caps: Something with a peak to keep the sun off. | Baseball hats.
        vests: Sleeveless tops for running. | Singlets, please.
      say: We want {}. | Print it on {}
      with: on {}
      ask: What are we printing on? | Which garment?
    team_name:
      names: front_text | club
      about: club name printed on the chest | Wording on the front
      noun: the team name
      such as: Otley Otters | Real Sosobad | St Brendan's Rowing | the quizzly bears | Northside Harriers | FC Kreuzberg 09
      say: The front should read {}. | We're called {}
      with: saying {}
      ask: What's the team called? | What goes on the front?
    adult_qty:
      names: adults | qty_sr
      about: number in adult sizes | Count of senior garments
      noun: the number of adult sizes
      kind: count
      say: In adult sizes, {}. | We need {} for the grown-ups
      with: with {} in adult sizes
      ask: How many in adult sizes? | How many for the seniors?
    junior_qty:
      names: kids | qty_jr
      about: number in children's sizes | Count of junior garments
      noun: the number of junior sizes
      kind: count
      say: In junior sizes, {}. | We need {} for the children
      with: with {} in kids' sizes
      ask: How many in junior sizes? | How many for the children?
    sponsor:
      names: back_logo | spnsr
      about: business whose logo goes on the back | Sponsor to be printed
      noun: the sponsor
      kind: company
      say: Put the {} logo on the back. | We're sponsored by {}
      with: with {} on the back
      ask: Is there a sponsor? | Whose logo goes on the back?
    stitched:
      names: embroider | emb_flag
      about: whether the badge is embroidered instead of printed | True for embroidery
      noun: the embroidery
      "yes": We'd like the badge sewn in thread. | Embroider it, it lasts longer.
      "no": Plain ink is fine for the badge. | No stitching, just print it.
      ask: Do you want the badge embroidered? | Shall we stitch the badge?
  scenes:
    - |
      U: <Alright mate|Hiya>, {garment} for {team_name}, {junior_qty} junior and {adult_qty} adult. => garment, team_name, junior_qty, adult_qty
      A: Badge stitched?
      U: <Aye.|Yeah, why not.> => stitched=true
    - |
      U: {sponsor.2} dropped us after we lost every match, so it's {sponsor} on the back now. => sponsor
      A: Have they signed off the artwork?
      U: They haven't signed anything, come to think of it. <Leave the sponsor off for now.|Better take them off.> => -sponsor
    - |
      A: How many adult sizes?
      U: Six players and <the coach|our physio>. => adult_qty=7
      A: And juniors?
      U: Same again. => junior_qty=7
      A: Seven and seven.
      U: Oh, two more kids <joined|signed up> last night, add them. => junior_qty=9
    - |
      U: We want <socks|scarves> with {team_name} on. => team_name
      A: We can't print those. Caps or vests?
      U: The hats. And just ink, we're skint. => garment=caps, stitched=false
    - |
      A: Our starter pack is {garment}, {adult_qty} adult size, embroidered.
      U: <Perfect|Ideal>, except make it {adult_qty.2}. => garment, adult_qty.2, stitched=true
      A: Will do. Good luck this season.
      U: Ta, we play {team_name} next and they're terrifying.
    - |
      U: name on frnt is {team_name}, {sponsor} on back => team_name, sponsor
      A: Embroidered or printed?
      U: <dont mind|either tbh> => stitched=any
      A: Quantities?
      U: will count heads at training
butcher_counter:
  names: butcher | meat_preorder | ReserveCut
  about: Reserve a cut of meat, prepared to order | butcher's order book
  open: Can I put in an order for some meat? | Morning! I've people coming and need something to roast.
  slots:
    cut:
      names: joint | product
      about: the piece of meat wanted | Cut and animal
      noun: the cut
      such as: lamb shoulder | rib of beef | pork belly | venison haunch | brisket | smoked gammon | turkey crown
      say: I'd like the {}. | Save me some {}
      with: some {}
      ask: What cut would you like? | What can I get you?
    weight_lb:
      names: weight | lbs
      about: weight in pounds | How heavy the piece should be (lb)
      noun: the weight
      kind: decimal
      say: About {} pounds. | Cut me {} lb
      with: weighing {} lb
      ask: What weight? | How many pounds?
    prep:
      names: butchery | instructions
      about: work the butcher does on it | Preparation steps requested
      noun: the preparation
      multiple: "true"
      values:
        boned: Take the skeleton bits out for me. | I want only meat, nothing hard to carve around.
        trimmed: Cut the extra fat off. | Get rid of the gristle and sinew.
        tied: Put string round it so it holds. | Truss it up for me.
        marinated: Let it soak in your herb mix. | Steep it overnight in something tasty.
      say: I'd like it {}. | Could I have it {}?
      with: all {}
      ask: How would you like it prepared? | Anything you want done to it?
    ready_day:
      names: day | collect_dow
      about: weekday of collection | Day the customer calls in for it
      noun: the day
      kind: weekday
      say: I'll be in on {}. | Have it ready {}
      with: for {}
      ask: Which day will you fetch it? | When do you want it?
    surname:
      names: name | cust
      about: family name written on the parcel | Customer surname
      noun: the name
      kind: surname
      say: The name is {}. | Put it under {}
      with: under {}
      ask: What name is it? | Surname for the book?
  scenes:
    - |
      U: Hello dear, it's Mrs {surname}. The family's descending on {ready_day.2}, all of them, even the vegetarian, so I'll fetch some {cut} on {ready_day}. => surname, cut, ready_day
      A: What weight, Mrs {surname}?
      U: <Oh, what would you say?|What do you think, for nine?>
      A: I'd go for {weight_lb} pounds.
      U: Then that's what I'll have. => weight_lb
    - |
      U: {weight_lb} lb {cut}, boned and tied. => weight_lb, cut, prep=boned+tied
      A: Fat left on?
      U: <No, cut it off.|Take it off, doctor's orders.> => prep=boned+tied+trimmed
    - |
      A: The {cut} is from our own farm, and the {cut.2} is imported.
      U: <The local one.|Your own, of course.> => cut
      A: Which day?
      U: I pass the shop daily so any is fine. => ready_day=any
    - |
      U: Please, I want {cut} marinated, for {ready_day}. => cut, prep=marinated, ready_day
      A: The marinade has mustard in it.
      U: Ah, my wife cannot eat this. <Cancel the marinade.|Then do not do that.> => -prep
    - |
      A: That's for {surname.2}, collecting {ready_day}?
      U: Right day, wrong name. <It's|I'm> {surname}. => ready_day, surname
      A: Sorry! Stay for a chat?
      U: Can't, I'm tied up till {:time}.
    - |
      U: Put me down for {cut}. => cut
      A: We have {cut.2} on special, you know.
      U: <Ooh, that instead.|Go on, switch it.> => cut.2
      A: It does need six hours in the oven.
      U: Six! No, what I said before. {weight_lb} pounds of it. => cut, weight_lb
