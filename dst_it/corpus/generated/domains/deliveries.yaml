# Made-up domains about parcels, removals and storage, model-written. docs/builtin.md describes the format.
send_parcel:
  names: parcel booking | ship_label | CreateShipment
  about: Send a parcel to someone | buy a shipping label
  open: I've got a package to send. | need a shipping label
  slots:
    sender:
      names: from_name | shipper
      about: full name of the person sending it | Who the parcel is from
      noun: the sender
      kind: person
      say: It's from {}. | The sender is {}
      with: from {}
      ask: Who's it from? | What's the sender's name?
    recipient:
      names: to_name | consignee
      about: full name of the person receiving it | Who the parcel is addressed to
      noun: the recipient
      kind: person
      say: It's going to {}. | Address it to {}
      with: addressed to {}
      ask: Who's it for? | What's the recipient's name?
    dest_city:
      names: town | to
      about: city it is delivered to | Destination town
      noun: the destination
      kind: city
      say: It needs to get to {}. | Ship it to {}
      with: bound for {}
      ask: Which city is it going to? | Where to?
    kg:
      names: weight | wt_kg
      about: weight in kilograms | Mass of the packed parcel
      noun: the weight
      kind: decimal
      say: It weighs {} kilos. | The scales say {} kg
      with: weighing {} kg
      ask: How heavy is it? | What's the weight in kilos?
    speed:
      names: service_level | svc
      about: how fast it travels | Delivery service
      noun: the service
      values:
        same_day: It has to be there by tonight. | They need it within hours.
        overnight: Get it there for tomorrow morning. | It should arrive when they wake up tomorrow.
        economy: Slow and cheap is fine. | A week or so is OK if it saves money.
      say: Send it {}. | The {} service, please
      with: by {} delivery
      ask: Which service? | How fast does it need to go?
    signature:
      names: signed_for | sig_req
      about: whether someone must sign on delivery | Signature required
      noun: the signature
      "yes": Make sure somebody signs for it. | I want a signed receipt at the door.
      "no": They can just leave it on the step. | Nobody needs to sign.
      ask: Do you want it signed for? | Should we get a signature?
  scenes:
    - |
      U: To {recipient} in {dest_city}, from {sender}, {kg} kilos. => recipient, dest_city, sender, kg
      A: Overnight is {:amount}, economy a third of that.
      U: Her birthday's tomorrow, so <the dear one|the quicker one>. => speed=overnight
    - |
      A: Post counter, {:first name} serving. Sender's name?
      U: {sender}. => sender
      A: And the recipient?
      U: <Also me|Myself>, I'm posting my books ahead to {dest_city}. => recipient={sender}, dest_city
    - |
      U: its {kg} kg, <no wait|hang on> my hand was on the scale, {kg.2} => kg.2
      A: Signed for?
      U: <nah|no its only socks> => signature=false
      A: Service?
      U: any, not fussed => speed=any
    - |
      U: {sender} asked me to send this on their behalf to {recipient}. => sender, recipient
      A: From {recipient}, to {sender}.
      U: <No, the opposite.|Wrong way about.> => sender, recipient
      A: Fixed. Shall I add a signature?
      U: Yes, it's a contract. => signature=true
    - |
      U: Could it get to {dest_city} by tonight? I really need it to. => dest_city, speed=same_day
      A: Yes, for {:amount} plus tax.
      U: <Wow.|Good grief.> Take that service off, I'll ask my boss what she'll pay for. => -speed
    - |
      U: He used to live in {dest_city.2}, now he's in {dest_city}. Name's {recipient}. => dest_city, recipient
      A: Your tracking number is {:code}.
      U: <Thanks.|Cheers.> Prices these days, eh? I blame the economy.
missed_delivery:
  names: redelivery | sorry_we_missed_you | RescheduleDrop
  about: Rearrange a delivery that was missed | second attempts after a calling card
  open: I came home to one of your cards. | I was IN and your driver never knocked.
  slots:
    card_ref:
      names: tracking | barcode
      about: reference printed on the calling card | Parcel tracking number
      noun: the tracking number
      kind: code
      say: The card says {}. | Tracking number {}
      with: for parcel {}
      ask: What's the reference on the card? | Do you have the tracking number?
    retry_day:
      names: day | dow
      about: weekday of the next attempt | Day to try again
      noun: the day
      kind: weekday
      say: Try again on {}. | {} works for me
      with: on {}
      ask: Which day shall we try again? | What day suits?
    day_part:
      names: window | band
      about: part of the day for the attempt | Delivery window
      noun: the time of day
      values:
        morning: Before lunch. | First thing, ahead of the school run.
        afternoon: After lunch but before five. | Some time between one and four.
        evening: Once I'm back from work, after six. | Around dinner time or later.
      say: In the {}, please. | Make it the {}
      with: in the {}
      ask: What part of the day? | Which window do you want?
    safe_place:
      names: leave_at | stash
      about: where to leave it if nobody answers | Safe spot on the property
      noun: the safe place
      such as: porch | blue recycling bin | greenhouse | meter cupboard | log store | mail room | shed round the back
      say: Leave it in the {}. | The {} is safe enough
      with: left in the {} if I'm out
      ask: Is there a safe place? | Where can we leave it?
    neighbour:
      names: alt_recipient | nbr_name
      about: surname of a neighbour who can take it in | Neighbour allowed to accept the parcel
      noun: the neighbour
      kind: surname
      say: Mrs {} next door will take it. | Try the {} household
      with: or with Mr {} next door
      ask: Can a neighbour take it? | What's the neighbour's surname?
  scenes:
    - |
      U: Third time now! Parcel {card_ref}. You came on {retry_day.2} when I'd told you I was out. Come {retry_day}, <after six|once it's past 7pm>. => card_ref, retry_day, day_part=evening
      A: I apologise. Your complaint number is {:code}.
      U: <I'll frame it.|Marvellous.>
    - |
      A: Good morning! When shall we try again?
      U: <Morning!|Good morning to you.> I work from home, so any day, any time. => retry_day=any, day_part=any
      A: And if you miss the bell?
      U: Pop it in the {safe_place}. => safe_place
    - |
      U: Whatever you do, don't give it to Mr {neighbour.2}, we're not speaking. Mrs {neighbour} is fine. => neighbour
      A: Noted.
      U: Oh, she's in hospital, I forgot. <No neighbour, then.|Take her off.> Use the {safe_place}. => -neighbour, safe_place
    - |
      A: I can offer {retry_day} morning or {retry_day.2} afternoon.
      U: <the afternoon one|2nd> => retry_day.2, day_part=afternoon
      A: Confirmed.
      U: argh dentist. give me the other one => retry_day, day_part=morning
    - |
      A: Last time we used the {safe_place}. Same again?
      U: <No, it got soaked there.|God no, a fox got it.>
      A: Somewhere else, then?
      U: The {safe_place.2}. => safe_place.2
    - |
      U: the card is wet, i think it say {card_ref} => card_ref
      A: Found it. Which window?
      U: <midnight|2am> is possible?
      A: Only morning, afternoon or evening.
      U: ok the earliest, {retry_day} => day_part=morning, retry_day
house_move:
  names: removals | moving_quote | PlanHouseMove
  about: Hire a crew to move house | household removals estimate
  open: We're moving house. | Looking for movers, can you give me a number?
  slots:
    old_address:
      names: from_addr | load_at
      about: address being moved out of | Where the van is loaded
      noun: the old address
      kind: address
      say: We're leaving {}. | Load up at {}
      with: out of {}
      ask: Where are you moving from? | What's the collection address?
    new_address:
      names: to_addr | unload_at
      about: address being moved into | Where the van is unloaded
      noun: the new address
      kind: address
      say: The new place is {}. | Everything goes to {}
      with: into {}
      ask: Where are you moving to? | What's the delivery address?
    moving_day:
      names: date | move_dt
      about: date of the move | When the crew is needed
      noun: the moving day
      kind: date
      say: We move {}. | Book the crew for {}
      with: moving {}
      ask: When's the move? | What date do you need us?
    bedrooms:
      names: home_size | beds
      about: number of bedrooms to be emptied | Size of the current home in bedrooms
      noun: the number of bedrooms
      kind: count
      say: It's a {} bedroom house. | Bedrooms to clear, {}
      with: for a {} bed home
      ask: How many bedrooms are we clearing? | How many bedrooms do you have now?
    awkward_items:
      names: special_items | bulky
      about: heavy or awkward things to move | Items needing extra hands
      noun: the awkward items
      multiple: "true"
      such as: pool table | hot tub | Welsh dresser | gun safe | treadmill | American fridge | marble statue
      say: There's also the {} to shift. | You'll need extra hands for the {}
      with: including the {}
      ask: Anything heavy or awkward? | Any special items?
    packing:
      names: pack_level | who_packs
      about: how much packing the crew does | Packing service.
      noun: the packing service
      values:
        full: Box up everything for us. | I don't want to wrap a single thing.
        fragile only: Just do the china and glass. | You wrap the breakables, we'll do the rest.
        self: We'll box it all ourselves. | It'll be taped up and waiting when you come.
      say: For packing, {}. | We'll take the {} option
      with: with {} packing
      ask: Who's doing the packing? | Which packing service?
  scenes:
    - |
      U: We get the keys to {new_address} and have to be out of {old_address}, all {moving_day}. => new_address, old_address, moving_day
      A: How many bedrooms are we clearing?
      U: Ours, the twins' room and <the spare|a guest room>. => bedrooms=3
    - |
      A: Anything heavy or awkward?
      U: Apart from my husband? The {awkward_items} and the {awkward_items.2}. => awkward_items+awkward_items.2
      A: The {awkward_items} would need a crane.
      U: <The buyers can keep it.|Then it stays behind.> => awkward_items.2
    - |
      U: Going from a {bedrooms} bed to a {bedrooms.2} bed, and I've done my back in so <you'd have to box everything|I can't pack a thing>. => bedrooms, packing=full
      A: That's {:amount}. Breakables only is much less.
      U: OK, that, and my son can do the rest. => packing=fragile only
    - |
      U: Moving {moving_day}, to {new_address}. => moving_day, new_address
      A: Pencilled in.
      U: You won't believe this, the solicitor's just rung and the sale's collapsed. <Scrub the date and the new address.|Forget that day and that house.> => -moving_day, -new_address
    - |
      A: We're full {moving_day.2}, but I have a crew {moving_day}.
      U: <works for me|ill take it> => moving_day
      A: Collecting from {old_address.2}?
      U: no thats my billing address, collect from {old_address} => old_address
    - |
      U: Are you insured for things like a {awkward_items}? <Just curious, I don't own one.|Asking for a friend.>
      A: Fully. Who's doing the packing?
      U: <We haven't decided.|Still arguing about that.> We're flexible on the date, though, any day. => moving_day=any
self_storage_unit:
  names: self storage | unit_rental | ReserveStorageSpace
  about: Rent a storage unit | lock-up space by the week or month
  open: I've run out of room at home. | Do you have any units free?
  slots:
    unit_size:
      names: size | sz_class
      about: how big a unit is needed | Unit size class
      noun: the unit size
      values:
        S: Just a few boxes' worth. | Your smallest, like a cupboard.
        M: About a van load. | The medium one.
        L: Enough for a whole house of furniture. | The largest you've got.
      say: Size {}, please. | I'll take a size {} unit
      with: in size {}
      ask: What size of unit? | How much space do you need?
    contents:
      names: goods | storing
      about: what will be kept in it | Main contents
      noun: what I'm storing
      such as: vinyl records | tax files | market stall stock | camping gear | antique furniture | theatre costumes | power tools
      say: I'm storing {}. | It's mostly {}
      with: for {}
      ask: What will you be storing? | What's going in it?
    term:
      names: period | rental_len
      about: how long the unit is rented | Length of the rental
      noun: the rental period
      kind: duration
      say: I need it for {}. | Rent it to me for {}
      with: for {}
      ask: How long do you need it? | For what period?
    features:
      names: must_haves | amenities
      about: facilities the unit must have | Required unit features
      noun: the features
      multiple: "true"
      values:
        climate control: It mustn't get damp or freeze. | The temperature has to stay steady.
        drive-up: I want to park right at the door. | I need to back my van straight to it.
        power socket: I have to plug something in. | It needs electricity.
        night access: I'll be coming at 3am sometimes. | I need to get in after dark when the office is shut.
      say: It must have {}. | I'm after one with {}
      with: with {}
      ask: Any features you need? | What must the unit have?
    promo:
      names: voucher | discount_code
      about: promotional code to apply | Offer code
      noun: the promo code
      such as: FIRSTMONTH | box50 | STUDENT-25 | SpringClear | RADIO10 | halfoff8
      say: I have the code {}. | Apply {}, please
      with: using code {}
      ask: Do you have a promo code? | Any voucher to apply?
  scenes:
    - |
      U: I'm off to work in {:country} for {term} and need somewhere for my {contents} for that long. <They can't get damp.|No damp or frost, please.> => term, contents, features=climate control
      A: A medium would hold that.
      U: <OK, that size.|I'll trust you on that.> => unit_size=M
    - |
      U: size L, drive-up + power socket => unit_size=L, features=drive-up+power socket
      A: No large unit has both.
      U: <socket can go|ditch the socket> => features=drive-up
      A: Still none in large, sorry.
      U: one size down then => unit_size=M
    - |
      U: Use code {promo}. => promo
      A: That has expired. {promo.2} is running now.
      U: <Use that one.|Put that on instead.> => promo.2
      A: It does tie you in for a year.
      U: Ah. Remove it. => -promo
    - |
      A: How long do you need it?
      U: Could be {term.2}, you know what builders are like, but <book|put down> {term}. => term
      A: Any features?
      U: Anything with a door is fine, I'm not picky. => features=any
    - |
      U: Is there night access <at your site|there>, in general?
      A: On some units. Do you need it?
      U: <Yes|I do>, I finish work at two in the morning. It's for {contents}. => features=night access, contents
    - |
      A: Your quote: size {unit_size}, for {term}.
      U: <Looks good|All fine>, go ahead. => unit_size, term
      A: Your gate code is {:number}.
      U: Thanks, I'll drive up on {:weekday} and say hello.
pallet_freight:
  names: freight | ltl_booking | BookPalletHaulage
  about: Ship pallets between businesses | less-than-truckload freight
  open: I've got a load that needs hauling. | Freight desk? Need a rate.
  slots:
    origin_zip:
      names: pu_zip | collect_postcode
      about: postal code where the load is collected | Pickup postcode
      noun: the pickup postcode
      kind: postcode
      say: Collect from {}. | Pickup is in {}
      with: out of {}
      ask: Pickup postcode? | Where's it loading?
    dest_zip:
      names: del_zip | deliver_postcode
      about: postal code where the load is delivered | Delivery postcode
      noun: the delivery postcode
      kind: postcode
      say: Deliver to {}. | It tips at {}
      with: going to {}
      ask: Delivery postcode? | Where's it headed?
    pallets:
      names: skids | hu_count
      about: number of pallets | Handling units in the load
      noun: the pallet count
      kind: count
      say: Pallet count is {}. | I've got {} to go
      with: "{} on the pallet count"
      ask: How many pallets? | How many skids?
    gross_kg:
      names: total_weight | gw
      about: total weight in kilograms | Gross weight of the whole load
      noun: the weight
      kind: number
      say: It's {} kilos all in. | Gross weight {} kg
      with: at {} kg gross
      ask: Total weight? | What does it all weigh?
    temp:
      names: trailer | temp_regime
      about: temperature the load travels at | Trailer temperature class
      noun: the temperature
      values:
        ambient: A normal dry trailer will do. | It doesn't need cooling.
        chilled: Keep it at about four degrees. | Fridge temperature, but don't let it ice.
        frozen: It has to stay at minus eighteen. | It's ice cream, it mustn't thaw.
      say: It travels {}. | This is a {} load
      with: kept {}
      ask: What temperature? | Which type of trailer?
    consignee:
      names: receiver | deliver_to_co
      about: business receiving the goods | Company at the delivery end
      noun: the receiving company
      kind: company
      say: The receiver is {}. | It's consigned to {}
      with: for {}
      ask: Who's receiving it? | Which company is it going to?
    tail_lift:
      names: liftgate | needs_lift
      about: whether the truck needs a tail lift | Liftgate required at either end
      noun: the tail lift
      "yes": They've no dock or forklift, so it has to be lowered. | Send a truck with a liftgate.
      "no": There's a forklift at both ends. | Dock to dock, no lift needed.
      ask: Do you need a tail lift? | Liftgate required?
  scenes:
    - |
      U: {pallets} plt, {gross_kg}kg, {origin_zip} to {dest_zip}, {temp} => pallets, gross_kg, origin_zip, dest_zip, temp
      A: Liftgate required?
      U: <negative|no, docks both ends> => tail_lift=false
    - |
      U: {:first name} here from {:company}. Got an order going out to {consignee} in {dest_zip}, loading at {origin_zip}. => consignee, dest_zip, origin_zip
      A: How many pallets?
      U: Three of flour and <two|a couple> of sugar. => pallets=5
      A: Weight?
      U: Two hundred kilos apiece. => gross_kg=1000
    - |
      A: Same as last week, {origin_zip} to {dest_zip}?
      U: <Backwards this time|The reverse>, they're returning it. => origin_zip={dest_zip}, dest_zip={origin_zip}
      A: Trailer?
      U: Not frozen, just cold. => temp=chilled
    - |
      U: Gross is {gross_kg}. => gross_kg
      A: We reweigh, and there's a fee if it's off.
      U: In that case <pull that figure|don't quote me on it, delete it> till the warehouse confirms. => -gross_kg
    - |
      A: Does {consignee} have a forklift? They're the receiver, right?
      U: They are, and <it's a tiny shop, the driver will need to lower it|no they don't, so send a lift>. => consignee, tail_lift=true
      A: What temperature?
      U: It's bricks. Hot, cold, <makes no difference|who cares>. => temp=any
    - |
      U: What's your surcharge on frozen <these days|this month>?
      A: {:percent} percent. Is this load frozen?
      U: No, plain dry goods, I was just wondering. Eight skids. => temp=ambient, pallets=8
      A: Eight, got it.
      U: Warehouse says two aren't ready, so knock those off. => pallets=6
parcel_claim:
  names: parcel claims | loss_damage_form | FileCarrierClaim
  about: Claim compensation from a carrier | claims for parcels that went wrong
  open: I want to make a claim about a parcel. | Your company owes me compensation.
  slots:
    incident:
      names: claim_type | what_happened
      about: what went wrong with the parcel | Ground for the claim
      noun: the type of claim
      values:
        lost: It never turned up anywhere. | Tracking stopped a month ago and nobody can find it.
        damaged: It arrived crushed. | Everything inside was smashed.
        late: It came a week after the promised day. | It got here, but long after the party.
        stolen: My doorbell camera shows a man walking off with it. | Somebody pinched it from the step.
      say: The parcel was {}. | File it as {}
      with: reported {}
      ask: What went wrong? | What's the claim for?
    goods:
      names: contents | item_desc
      about: what was in the parcel | Description of the goods
      noun: the contents
      such as: wedding dress | graphics tablet | set of crystal glasses | signed football shirt | violin bow | pair of hearing aids
      say: It held a {}. | There was a {} inside
      with: containing a {}
      ask: What was inside? | What were the contents?
    goods_value:
      names: item_cost | val_goods
      about: value of the contents | Amount claimed for the goods, without postage
      noun: the value of the goods
      kind: amount
      say: The contents were worth £{}. | The item cost {} pounds
      with: worth £{}
      ask: What were the contents worth? | How much did the item cost?
    postage_paid:
      names: ship_cost | val_post
      about: what was paid for carriage | Postage charge being reclaimed
      noun: the postage
      kind: amount
      say: Postage was £{}. | Shipping came to {} pounds
      with: with £{} paid in postage
      ask: How much was the postage? | What did the shipping cost?
    claimant:
      names: role | party
      about: which side of the shipment the claimant is on | Claimant's role
      noun: my role
      values:
        sender: I'm the one who posted it. | I shipped it to a customer.
        addressee: It was meant to come to me. | I'm the one who was waiting for it.
        agent: I'm acting for a client. | I'm claiming on somebody else's behalf.
      say: I'm the {}. | Put me down as the {}
      with: claiming as the {}
      ask: What's your part in the shipment? | Did you send it, or was it for you?
    evidence:
      names: attachments | docs
      about: proof the claimant can supply | Supporting documents held
      noun: the evidence
      multiple: "true"
      such as: till receipt | photos of the box | proof of posting | eBay invoice | doorbell footage | repair estimate
      say: I can send the {}. | I've got the {}
      with: backed by the {}
      ask: What evidence do you have? | Which documents can you send?
  scenes:
    - |
      U: I posted a {goods} to my niece, £{postage_paid} just to send it, the thing itself was £{goods_value}, and it has <simply vanished|never been seen again>. => claimant=sender, goods, postage_paid, goods_value, incident=lost
      A: What evidence do you have?
      U: The {evidence}. I threw out the {evidence.2}. => evidence
    - |
      A: Claims assistant. Was your parcel lost?
      U: <no it came|nope it arrived>, flat as a pancake. it was addressed to me => incident=damaged, claimant=addressee
      A: Value of the contents?
      U: need to dig out the email
    - |
      U: The goods were £{goods_value}. => goods_value
      A: And the postage?
      U: <Exactly the same, believe it or not.|The same again, daylight robbery.> => postage_paid={goods_value}
      A: Postage is refunded automatically, you needn't claim it.
      U: Then take it off the form. => -postage_paid
    - |
      U: I write on behalf of my client, {:person}. We hold the {evidence} and the {evidence.2}. => claimant=agent, evidence+evidence.2
      A: The {evidence.2} won't be accepted.
      U: <Then substitute|Very well, replace it with> the {evidence.3}. => evidence+evidence.3
    - |
      U: Sorry for the late reply, I lost your email. It's about the {goods}. => goods
      A: Our driver's notes suggest it was taken from your doorstep. Shall I file it as stolen?
      U: <Yes, do.|That's what happened, yes.> => incident=stolen
    - |
      A: I can see a declared value of £{goods_value.2}.
      U: That was <a typo by the seller|the seller's mistake>. I'm claiming £{goods_value}. => goods_value
      A: Claim {:code} is open. Ring {:phone} for updates.
      U: <Right. Bye.|I certainly shall.>
mail_redirect:
  names: mail forwarding | redirect_svc | ForwardMyPost
  about: Have letters sent on to another address | postal redirection orders
  open: I need my mail forwarded. | How do I stop letters going to the wrong place?
  slots:
    names_covered:
      names: addressees | who
      about: first names of the people whose mail is forwarded | Household members included
      noun: the people covered
      multiple: "true"
      such as: Amara | Tobias | Mei Ling | jo | Oluwaseun | Birgit | Santiago | Niamh
      say: Forward everything for {}. | It should cover {}
      with: covering {}
      ask: Whose mail should be forwarded? | Which first names does it cover?
    forward_to:
      names: new_addr | fwd
      about: street address the mail goes on to | Forwarding address
      noun: the forwarding address
      kind: address
      say: Send it on to {}. | Forward it to {}
      with: to {}
      ask: Where should it go? | What's the forwarding address?
    starts:
      names: from_date | eff_dt
      about: first day of forwarding | When the redirection begins
      noun: the start date
      kind: date
      say: Start it {}. | It should begin {}
      with: starting {}
      ask: When should it start? | From what date?
    ends:
      names: until | exp_dt
      about: last day of forwarding | When the redirection stops
      noun: the end date
      kind: date
      say: Stop it {}. | Keep it going until {}
      with: until {}
      ask: When should it stop? | Until what date?
    mail_class:
      names: scope | what
      about: which items are forwarded | Class of mail included
      noun: what gets forwarded
      values:
        letters: Only things in envelopes. | Just the paper post, no boxes.
        parcels: Only the boxes and packages. | Packages yes, envelopes no.
        all: Every last thing that arrives. | Envelopes and packages alike.
      say: For mail type, {}. | Choose {} for the type
      with: set to {}
      ask: Which kinds of mail? | What should we send on?
    tell_senders:
      names: notify | share_addr
      about: whether senders are given the new address | True if the new address may be disclosed
      noun: telling the senders
      "yes": Let whoever writes know where I've gone. | You can pass my new address on.
      "no": Nobody is to learn where I am. | Keep the new address private.
      ask: May we give senders the new address? | Should we notify people who write to you?
  scenes:
    - |
      U: From {starts} until {ends}, send <everything, boxes and envelopes,|absolutely all of it> to {forward_to}. => starts, ends, mail_class=all, forward_to
      A: For whom?
      U: {names_covered} and {names_covered.2}. {names_covered.3} is staying put. => names_covered+names_covered.2
    - |
      A: When should it start?
      U: Well, it has to finish {ends}. The start I <don't know yet|must check>. => ends
      A: Could it be {starts}?
      U: Let me see. Yes, that's OK. => starts
    - |
      U: I've left my partner. Mail for {names_covered} only, and <he must not find out where|no one gets the address>. => names_covered, tell_senders=false
      A: Understood. Any children?
      U: Yes, add {names_covered.2}. => names_covered+names_covered.2
    - |
      U: fwd to {forward_to} till {ends} => forward_to, ends
      A: That comes to {:amount}.
      U: actually <i dont know when im back|my return is up in the air>, delete the end date => -ends
      A: Done. Notify senders?
      U: sure => tell_senders=true
    - |
      U: Letters and parcels are piling up at {forward_to.2}, which I sold. I'm at {forward_to} now. => forward_to
      A: Which kinds should we send on?
      U: <Just envelopes|Only the paper post>, the boxes are the new owner's. => mail_class=letters
    - |
      A: Your order starts {starts} and covers {names_covered} and {names_covered.2}.
      U: <Date's right.|Good on the date.> {names_covered} has made other arrangements, so drop that name. => starts, names_covered.2
      A: May we give senders the new address?
      U: Tell them or don't, I'm indifferent. That's all, thanks. => tell_senders=any
skip_hire:
  names: skip hire | dumpster_drop | OrderWasteContainer
  about: Have a skip delivered and taken away | roll-off containers for rubbish
  open: I've a mountain of rubbish to get rid of. | Need a dumpster dropped off.
  slots:
    yards:
      names: capacity | cu_yd
      about: skip size in cubic yards | Container volume
      noun: the skip size
      values:
        "2": The tiniest one you do. | Just the mini.
        "6": The standard builder's skip. | Your middle size.
        "12": The biggest on the list. | I need the maxi.
      say: A {} yard one. | Make it {} cubic yards
      with: in the {} yard size
      ask: What size of skip? | How many cubic yards?
    waste:
      names: materials | load
      about: what will be thrown in | Waste types in the load
      noun: the waste
      multiple: "true"
      such as: rubble | topsoil | plasterboard | old kitchen units | hedge clippings | carpet | scrap metal
      say: It'll be {}. | I'm chucking {}
      with: for {}
      ask: What's going in it? | What kind of waste?
    placement:
      names: position | site_loc
      about: where the skip will stand | Drop position
      noun: where it goes
      values:
        driveway: Where I normally park, in front of my garage. | On my own paved parking bit.
        road: Out by the kerb. | On the street outside.
        lawn: On the grass. | Stick it on the turf, I'm reseeding anyway.
      say: Put it on the {}. | It can sit on the {}
      with: on the {}
      ask: Where should we put it? | Where will it stand?
    drop_day:
      names: deliver_on | out_day
      about: weekday the empty skip arrives | Delivery day
      noun: the delivery day
      kind: weekday
      say: Bring it {}. | Drop it off on {}
      with: delivered {}
      ask: What day do you want it delivered? | When should it arrive?
    lift_day:
      names: collect_on | back_day
      about: weekday the full skip is taken away | Collection day
      noun: the collection day
      kind: weekday
      say: Take it away {}. | Fetch it on {}
      with: collected {}
      ask: What day should we collect it? | When will it be full?
  scenes:
    - |
      U: <Now then|Ey up>, {yards} yarder on the {placement}, in {drop_day}, out {lift_day}. => yards, placement, drop_day, lift_day
      A: What's going in?
      U: {waste}, bit of {waste.2}. => waste+waste.2
    - |
      U: Can you do a 40 yard?
      A: We have 2, 6 and 12.
      U: <Biggest, then.|Whatever's largest.> Bring it {drop_day}. => yards=12, drop_day
      A: And collection?
      U: Same day, I've got lads helping. => lift_day={drop_day}
    - |
      U: I live on a main road, so it had better go <on the grass|on my bit of turf>. => placement=lawn
      A: The lorry would leave ruts. The driveway's safer.
      U: <Point taken, put it there.|Fine, do that.> => placement=driveway
    - |
      U: its for {waste} and {waste.2} => waste+waste.2
      A: {waste.2} carries a {:amount} surcharge.
      U: ill take that to the tip myself. chuck in {waste.3} <instead|tho> => waste+waste.3
    - |
      A: We could collect on {lift_day}.
      U: <Aye, that'll do.|That's fine.> => lift_day
      A: And delivery?
      U: Any day you're passing. => drop_day=any
      A: Right you are.
      U: Hold on, the builder might overrun. Skip the collection day for now. => -lift_day
    - |
      U: I had the 6 yard last time and it was <half empty|far too big>.
      A: So the size below?
      U: <Exactly.|Yep.> Out by the kerb. => yards=2, placement=road
customs_form:
  names: customs declaration | cn23 | DeclareExport
  about: Fill in the customs form for a parcel going abroad | export declaration details
  open: They told me I need a customs form. | Help me declare a package, please.
  slots:
    category:
      names: export_reason | nature
      about: why the goods are being sent | Category of item, as ticked on the form
      noun: the category
      values:
        gift: It's a birthday present. | It's something for my nan, she's not paying.
        sale: A customer bought it from my shop. | Someone paid me for it online.
        sample: It's a free tester for a possible buyer. | Just a swatch so they can judge the quality.
        return: It's going back to the seller. | I'm sending it back for a refund.
      say: Tick {}. | It counts as a {}
      with: declared as a {}
      ask: Why is it being sent? | Which category applies?
    description:
      names: item | goods_desc
      about: plain description of the goods | What the package contains
      noun: the description
      such as: wool scarves | ceramic mugs | used camera lens | printed circuit boards | loose leaf tea | wooden toys | children's books
      say: Describe it as {}. | The contents are {}
      with: containing {}
      ask: What's in the package? | How would you describe the goods?
    made_in:
      names: origin | coo
      about: country where the goods were made | Country of origin
      noun: the country of origin
      kind: country
      say: The goods were made in {}. | Origin is {}
      with: made in {}
      ask: Where were the goods made? | Country of origin?
    ship_to:
      names: destination | dest_ctry
      about: country the parcel is going to | Importing country
      noun: the destination country
      kind: country
      say: It's going to {}. | I'm sending it to {}
      with: going to {}
      ask: Which country is it going to? | Destination country?
    tariff_code:
      names: hs_code | commodity
      about: harmonised tariff number of the goods | HS code
      noun: the tariff code
      such as: 6214.20 | 691200 | 9002 11 00 | 8534.00.90 | 090240 | 4903.00
      say: The HS code is {}. | Use tariff number {}
      with: under tariff code {}
      ask: Do you know the tariff code? | What's the HS number?
    prepay_duty:
      names: ddp | sender_pays
      about: whether the sender pays import duty in advance | Delivered duty paid
      noun: prepaying the duty
      "yes": I'll cover the taxes so they get no bill. | Charge the duty to me now.
      "no": They can pay the duty when it lands. | Import charges are the buyer's problem.
      ask: Will you prepay the duty? | Do you want to pay the import charges yourself?
  scenes:
    - |
      U: It's {description} for my cousin's wedding in {ship_to}, <a present|from me with love>, and I'd hate for her to get a tax bill, so I'll pay it. => description, ship_to, category=gift, prepay_duty=true
      A: Where were the goods made?
      U: I bought them in {made_in.2}, but the label says {made_in}. => made_in
    - |
      A: Field 4: country of origin.
      U: {made_in} => made_in
      A: Field 5: destination.
      U: <same country|the same>, its going back to the factory for a refund => ship_to={made_in}, category=return
    - |
      U: My buyer asked me to mark it as a gift, but I won't, <she paid for it|it's an order from my shop>. => category=sale
      A: Quite right. Tariff code?
      U: <What on earth is that?|Where do I find one?>
      A: From your listing I'd suggest {tariff_code}.
      U: Use it. => tariff_code
    - |
      U: HS {tariff_code}, to {ship_to}, origin {made_in}. => tariff_code, ship_to, made_in
      A: That code was retired last year.
      U: <Blank it|Clear it>, I'll ask our broker. => -tariff_code
    - |
      A: Will you prepay the duty?
      U: <No.|No, thank you.> => prepay_duty=false
      A: I have the contents as "stuff". Customs won't accept that.
      U: Ha, okay, um, {description}, they're free testers for a distributor. => description, category=sample
    - |
      U: Are there restrictions on posting {description.2} to {ship_to.2}? <For another time.|Not today's parcel, just wondering.>
      A: A few. And today's parcel?
      U: {description}, to {ship_to}. => description, ship_to
      A: Your form is {:code}.
      U: You have a gift for this. <Thanks.|Much obliged.>
locker_pickup:
  names: parcel locker | apm_divert | DivertToLocker
  about: Divert a parcel to a self-service locker | locker delivery preferences
  open: Can my parcel go to a locker instead? | i'm never home, what are my options
  slots:
    locker_site:
      names: location | apm
      about: which bank of lockers to use | Name of the locker site
      noun: the locker site
      such as: Mill Lane Co-op | Westgate car park | university library | Shell on Route 9 | Harbour Leisure Centre | Aldi Northfield
      say: Use the lockers at {}. | {} is closest to me
      with: at {}
      ask: Which locker site? | Where would you like to collect?
    account:
      names: login | user_id
      about: username in the locker app | App account the parcel is linked to
      noun: my username
      kind: username
      say: My username is {}. | I'm {} on the app
      with: on account {}
      ask: What's your username? | Which account is it under?
    pin_by:
      names: channel | notify_via
      about: how the opening code is sent | Delivery channel for the PIN
      noun: how I get the code
      values:
        sms: Text it to me. | Send a message to my mobile number.
        email: Put it in my inbox. | Send it to my Gmail.
        push: A notification from the app is best. | Make it pop up in the app.
      say: Send the code by {}. | {} is best for the PIN
      with: with the code by {}
      ask: How should we send the code? | Where do you want the PIN?
    hold_days:
      names: keep_for | ttl_days
      about: number of days the parcel stays in the locker | Holding time in days
      noun: the holding time
      kind: count
      say: Days to hold it, {}. | I need a {} day hold
      with: on a {} day hold
      ask: How many days should we hold it? | For how many days?
    low_door:
      names: accessible | easy_reach
      about: whether a compartment near the ground is needed | Easy-reach compartment
      noun: the low compartment
      "yes": I use a wheelchair, so nothing high up. | I can't reach the top rows.
      "no": I can reach the top row fine. | I don't need a low one.
      ask: Do you need a low compartment? | Should it be an easy-reach door?
  scenes:
    - |
      A: Nearest to you are {locker_site}, {locker_site.2} and {locker_site.3}.
      U: <The middle one.|Number two.> And text me the code. => locker_site.2, pin_by=sms
      A: That site is full today.
      U: Last one, then. => locker_site.3
    - |
      U: {account} here, <send it to|divert to> {locker_site} and keep it a week => account, locker_site, hold_days=7
      A: Done.
      U: one extra day pls => hold_days=8
    - |
      U: Last time I had to ask a stranger to get it down, I'm only <four foot ten|little>. Bottom row this time, please. => low_door=true
      A: Of course. How should we send the code?
      U: Not by email, I never look at it.
      A: An app notification?
      U: <That's fine.|All right.> => pin_by=push
    - |
      A: Are you {account.2}?
      U: That's my <flatmate|daughter>, we share the tablet. I'm {account}. => account
      A: Which site, and how do you want the PIN?
      U: No preference for either. => locker_site=any, pin_by=any
    - |
      U: Hold it at {locker_site}, days, let's say {hold_days}. => locker_site, hold_days
      A: There's a fee for setting your own holding time.
      U: <Cheeky.|Of course there is.> Undo the days, then. => -hold_days
    - |
      A: Do you need a low compartment?
      U: <Nope|No>, I'm six foot four. => low_door=false
      A: All set. Type the PIN and the door opens.
      U: Do I push or pull?
art_courier:
  names: fine art shipping | artwork_transit | ArrangeArtTransport
  about: Move a work of art safely between institutions | specialist handling for artworks
  open: We have a work that needs to travel. | I'm calling about transporting a piece of art.
  slots:
    work_title:
      names: piece | obj_title
      about: title of the artwork | Name of the work being moved
      noun: the title
      kind: title
      say: The work is "{}". | It's titled {}
      with: for the piece called {}
      ask: What's the title of the work? | Which piece is it?
    medium:
      names: object_type | form
      about: what kind of artwork it is | Object class, for handling
      noun: the type of work
      values:
        painting: It's oil on canvas. | Acrylics on a stretched linen panel.
        sculpture: It's a bronze figure. | A carved marble bust.
        textile: It's a woven tapestry. | An embroidered quilt.
        photograph: It's a silver gelatin print. | A framed shot from a large-format camera.
      say: It's a {}. | The piece is a {}
      with: which is a {}
      ask: What kind of work is it? | What's the medium?
    lender:
      names: from_org | releasing_party
      about: organisation the work leaves | Who is lending it
      noun: the lender
      kind: company
      say: It's on loan from {}. | Collect it from {}
      with: lent by {}
      ask: Who's lending it? | Who do we collect from?
    borrower:
      names: to_org | receiving_party
      about: organisation the work goes to | Who is borrowing it
      noun: the borrower
      kind: company
      say: "{} is borrowing it. | Deliver it to {}"
      with: on its way to {}
      ask: Who's borrowing it? | Who receives it?
    humidity:
      names: rh | target_rh_pct
      about: relative humidity to hold in transit | Target RH, percent
      noun: the humidity
      kind: percent
      say: Hold it at {}% humidity. | RH should be {} percent
      with: at {}% RH
      ask: What humidity does it need? | Target RH?
    escort:
      names: accompanied | with_courier
      about: whether a member of staff travels with it | True if the work is escorted
      noun: the escort
      "yes": Our registrar will ride along. | It must never be out of our conservator's sight.
      "no": It can travel unaccompanied. | We aren't sending anyone with it.
      ask: Will someone travel with it? | Does it need an escort?
  scenes:
    - |
      U: {borrower} is borrowing "{work_title}", a {medium}, from {lender}. => borrower, work_title, medium, lender
      A: Will someone travel with it?
      U: <The loan agreement insists on it.|Yes, our registrar will.> => escort=true
    - |
      U: It's for the exhibition "{work_title.2}". The work itself is called "{work_title}". => work_title
      A: Is it a painting?
      U: <No, it's carved from oak.|No, a figure cast in bronze.> => medium=sculpture
    - |
      A: We usually hold crates at {humidity}% humidity.
      U: Our conservator specifies {humidity.2}. => humidity.2
      A: That needs a special crate, at {:amount} extra.
      U: She's just said your usual <is acceptable after all|will do>. => humidity
    - |
      U: its a <neon installation|video installation> going to {borrower} => borrower
      A: I have no class for that, so I'll add a note. Humidity?
      U: irrelevant, anything goes. nobody riding with it => humidity=any, escort=false
    - |
      U: Collect from {lender}, deliver to {borrower}. => lender, borrower
      A: {:first name} will draw up the paperwork.
      U: Do wait. The borrower has <just pulled out|withdrawn>, so remove them. We're seeking another venue. => -borrower
    - |
      A: I have a {medium} from {lender.2}.
      U: A {medium}, yes, but they're only the insurer. The lender is {lender}. => medium, lender
      A: Corrected.
      U: <Splendid.|Thank you.> Could you email me a photograph of the crate?
firewood_drop:
  names: log delivery | solid_fuel_round | DeliverFirewood
  about: Get firewood brought to the house | deliveries of logs by the bag
  open: The woodpile's getting low. | Are you still delivering logs?
  slots:
    timber:
      names: wood | species
      about: kind of wood | Timber the logs are cut from
      noun: the wood
      such as: oak | ash | mixed hardwood | hornbeam | larch | apple wood | red gum
      say: I'd like {}. | Bring me {}
      with: of {}
      ask: Which wood? | What timber do you burn?
    dryness:
      names: seasoning | moisture
      about: how the logs were dried | Moisture grade
      noun: the dryness
      values:
        kiln dried: The oven-baked ones. | The driest you have, done in the heated chamber.
        seasoned: The ones left in the open air a couple of years. | Naturally air-dried.
        green: Fresh cut, I'll dry them myself. | Still wet from felling is fine.
      say: I want them {}. | The {} ones
      with: all {}
      ask: How dry do you want them? | Which moisture grade?
    bags:
      names: qty | bulk_bags
      about: number of bulk bags | Quantity in builder's bags
      noun: the number of bags
      kind: count
      say: Bags, {} please. | I'll have {} of the big bags
      with: "{} of the bulk bags"
      ask: How many bags? | What quantity?
    log_cm:
      names: length | cut_len
      about: length of each log in centimetres | Cut length (cm)
      noun: the log length
      kind: number
      say: Cut them to {} cm. | My firebox takes {} centimetres
      with: cut to {} cm
      ask: What length of log? | How long should they be, in centimetres?
    directions:
      names: landmark | find_us
      about: landmark that helps the driver find the house | What the driver should look for
      noun: the landmark
      such as: red barn | cattle grid | old phone box | white gate with the bell | chapel | second wind turbine
      say: Look for the {}. | We're just past the {}
      with: just by the {}
      ask: How will the driver find you? | Any landmark?
    stacking:
      names: stack_it | stack_svc
      about: whether the driver stacks the logs | Stacking service wanted
      noun: the stacking
      "yes": Could he pile them neatly in the shed? | I can't lift them, so please stack them.
      "no": Just tip them in a heap. | I'll stack them, it's good exercise.
      ask: Would you like them stacked? | Shall the driver stack them?
  scenes:
    - |
      U: We got through {bags.2} last winter, but this time I want {bags}, {timber}, {dryness}. => bags, timber, dryness
      A: Shall the driver stack them?
      U: At eighty-four? <I should think so.|Yes please, dear.> => stacking=true
    - |
      A: How will the driver find you?
      U: Satnav takes you to the {directions.2}, <which is wrong|ignore that>. Look for the {directions}. => directions
      A: Got it.
      U: And tell him just to dump them, the kids can pile them up. => stacking=false
    - |
      U: half a dozen bags {timber}, {log_cm}cm => bags=6, timber, log_cm
      A: We're out of that. There's {timber.2}.
      U: <ok that|fine>, but only half as many => timber.2, bags=3
    - |
      U: What's the difference between seasoned and kiln dried?
      A: The first is air-dried and cheaper, the second lights faster.
      U: <I'm hopeless at lighting fires, so the second.|The one that lights faster, please.> => dryness=kiln dried
      A: Which wood?
      U: It all burns. <Any.|Whatever you have.> => timber=any
    - |
      U: Cut to {log_cm} centimetres, please. => log_cm
      A: Are you sure that fits your stove?
      U: <Now you've got me doubting.|Hmm, not really.> Forget the length until I've measured. => -log_cm
    - |
      A: Last time you had {timber}, {dryness}. Again?
      U: <The same, yes.|Just like last time.> Two bags for us and one for next door. => timber, dryness, bags=3
      A: See you {:weekday}.
      U: Lovely. I'm a bit green at all this country living, so thanks for your patience.
