# Made-up domains about everyday errands, model-written. docs/builtin.md describes the format.
shared_shopping_list:
  names: shopping list | AddToList | groceries_todo
  about: Add things to a household shopping list | Keeps the family's lists of things to buy.
  open: I need to put some things on a list. | shopping list
  slots:
    items:
      names: entries | things
      about: things to be added | Items going on the list.
      noun: the items
      multiple: "true"
      such as: bin bags | oat milk | AA batteries | bananas | washing-up liquid | tinned tomatoes | toothpaste | cat litter
      say: Add {}. | We're out of {} | Don't let me forget {}
      with: with {} on it
      ask: What shall I add? | What do you need?
    list:
      names: list_name | target
      about: list that the items go on | Name of the list
      noun: the list
      such as: Weekly Shop | big shop | Camping Weekend | Mum's bits | odds and ends | Christmas
      say: Put it on {}. | Use the {} list
      with: on the {} list
      ask: Which list? | Where should that go?
    buyer:
      names: assignee | who
      about: who is to buy them | Household member assigned.
      noun: who's buying
      kind: first name
      say: Assign it to {}. | That's a job for {}
      with: for {} to get
      ask: Who's buying? | Who should I assign it to?
    shop:
      names: store_type | buy_at
      about: kind of shop to get them from | Where to buy
      noun: the shop
      values:
        supermarket: The big place with trolleys. | At the superstore on the ring road.
        corner_shop: The little place at the end of our street. | From the convenience store.
        market: From the stalls in the square. | Off the outdoor traders.
        online: Just get it delivered. | We'll order it on the web.
      say: File it under {}. | That's a {} purchase
      with: tagged {}
      ask: From where? | Which kind of shop?
    urgent:
      names: starred | priority
      about: whether the entry is flagged as urgent | Pin to the top of the list.
      noun: the urgent flag
      "yes": We need it right away. | Star it and put it at the top.
      "no": It can wait. | No hurry on that.
      ask: Is it urgent? | Shall I star it?
  scenes:
    - |
      U: <add|stick> {items} and {items.2} <to|on> {list} => items+items.2, list
      A: Added.
      U: and {items.3} => items+items.2+items.3
      A: Added.
      U: oh wait there's {items} in the cupboard <take it off|delete that> => items.2+items.3
    - |
      U: {buyer.2} used up all the {items} again, so put it on the list and make {buyer} get it, since {buyer.2} never will. => items, buyer
      A: Urgent?
      U: <Very.|Yes!> => urgent=true
    - |
      U: Add {items}. => items
      A: I've added {items.2}.
      U: <No, not|I didn't say> {items.2}. {items}! => items
      A: Sorry. To {list} or {list.2}?
      U: <Either.|I don't care which.> => list=any
    - |
      A: You usually buy {items} about now. Add it?
      U: <Yes|Good shout>, from the stalls in the square. => items, shop=market
      A: And {items.2}?
      U: <No, we've plenty.|Not this week.>
    - |
      U: What's on {list.2} at the moment?
      A: Just {items.2}.
      U: Okay, leave that. On {list}, put {items}, <no rush|whenever>, it's not urgent. => list, items, urgent=false
    - |
      U: {items} for {buyer} to pick up, {shop} => items, buyer, shop
      A: {buyer} is away this week.
      U: <unassign it|take the name off then> => -buyer
      A: Done.
      U: <ta|thanks>, youre a star
quick_note:
  names: notes | CreateNote | jotter
  about: Save a short note | Takes dictation into the notes app.
  open: Take a note. | i need to jot something down
  slots:
    text:
      names: body | content
      about: what the note says | The note's wording.
      noun: the text
      such as: spare key is under the blue pot | ask about the damp patch | locker 42 sticks | boiler pressure should be 1.5 | idea for a story about twins | Gran takes size 5 slippers
      say: Write down {}. | The note is {}
      with: saying {}
      ask: What should it say? | Go ahead, what's the note?
    heading:
      names: title | note_name
      about: heading of the note | Title shown in the list
      noun: the heading
      kind: title
      say: Title it {}. | Head it {}
      with: titled {}
      ask: What title? | What shall I call it?
    folder:
      names: notebook | save_in
      about: folder the note is kept in | Destination notebook.
      noun: the folder
      such as: House | work stuff | Half-baked Ideas | Health | misc | Evening Class
      say: Save it in {}. | It goes in the {} folder
      with: in the {} folder
      ask: Which folder? | Where shall I keep it?
    tags:
      names: labels | hashtags
      about: tags put on the note | Labels for searching
      noun: the tags
      multiple: "true"
      such as: todo | family | someday | repairs | receipts | follow-up | funny
      say: Tag it {}. | Label it with {}
      with: tagged {}
      ask: Any tags? | How should I label it?
    colour:
      names: card_colour | bg
      about: colour of the note | Background colour of the card.
      noun: the colour
      kind: colour
      say: Make it {}. | Use a {} card
      with: on a {} card
      ask: What colour? | Which background?
    locked:
      names: private | needs_pin
      about: whether the note is locked | Require the PIN to open it
      noun: the lock
      "yes": Nobody else should be able to read it. | Put it behind my PIN.
      "no": Leave it open. | It's no secret, don't lock it.
      ask: Shall I lock it? | Protect it with your PIN?
  scenes:
    - |
      U: <note to self|make a note> {text} => text
      A: Got it. Which folder?
      U: {folder} and uh lock it => folder, locked=true
    - |
      U: New note called {heading} in {folder}, tags {tags} and {tags.2}. => heading, folder, tags+tags.2
      A: And the text?
      U: <It's gone clean out of my head.|Hang on, someone's at the door.>
      A: Take your time.
      U: Right. {text} => text
    - |
      U: Write down, cancel everything and start again. => text=cancel everything and start again
      A: Is that the note, or an instruction?
      U: That's the note, <it's a line for my novel|word for word>. Make it {colour}. => text=cancel everything and start again, colour
    - |
      A: I heard "{text.2}". Save it?
      U: <No, that was the radio.|Nope, wasn't talking to you.> Put {text} => text
      A: Colour?
      U: <Any.|Who cares?> => colour=any
    - |
      U: Tag this one {tags}, and title it {heading}. => tags, heading
      A: You already have a note with that title.
      U: Then <no title|clear the title>. And change the tag to {tags.2}. => -heading, tags.2
    - |
      U: which folder did my last note go in
      A: {folder}.
      U: <same place for this one|put this there too>, name it after the folder => folder, heading={folder}
      A: Lock it?
      U: <nah|no> => locked=false
dictated_message:
  names: messaging | SendMessage | text_someone
  about: Send a message to a contact | hands-free texting
  open: Send a message for me. | I need to text someone.
  slots:
    to:
      names: recipient | contact
      about: who gets the message | Contact to send to.
      noun: the recipient
      kind: first name
      say: Send it to {}. | It's for {}
      with: to {}
      ask: Who to? | Who shall I message?
    copy_to:
      names: cc | also_to
      about: second person who gets a copy | Contact copied in.
      noun: who's copied
      kind: first name
      say: Copy {} in. | Let {} have a copy
      with: copying {}
      ask: Copy anyone in? | Who else should see it?
    message:
      names: body | txt
      about: words to be sent | Message text
      noun: the message
      such as: running ten minutes late | can you feed the cat | I've got your charger | call me when you're up | left the keys with next door | good luck today | we need more milk
      say: Say {}. | The message is {}
      with: saying {}
      ask: What do you want to say? | What's the message?
    channel:
      names: via | app
      about: how the message is sent | Delivery channel.
      noun: how it's sent
      values:
        sms: A plain old text. | As an ordinary text to their mobile.
        email: To their inbox. | With a subject line, to their work address.
        voice_note: As a recording of me speaking. | Send the audio, so they hear me.
      say: Send it by {}. | Use {}
      with: by {}
      ask: How should I send it? | Which way?
    send_at:
      names: scheduled_for | when
      about: time the message goes out | Scheduled sending time
      noun: the sending time
      kind: time
      say: Hold it until {}. | Send it at {}
      with: to go out at {}
      ask: When should it go? | What time shall I send it?
  scenes:
    - |
      U: <Tell|Message> {to} {message} => to, message
      A: Ready to send.
      U: Wait, they'll be asleep. <Hold it till|Make it go at> {send_at}. => send_at
    - |
      U: Send {to} a plain text saying hi from me and {:first name}. No, scrap that wording, say {message}. => to, channel=sms, message
      A: Anyone else?
      U: <cc|Copy in> {copy_to}. => copy_to
    - |
      A: New message from {to}. Reply?
      U: Yes, say see you at noon => to, message=see you at noon
      A: As a text or a recording?
      U: <Whichever.|Either's fine.> => channel=any
    - |
      U: email {to}, cc {copy_to} => channel=email, to, copy_to
      A: To {to}, copying {copy_to}.
      U: <actually flip those|hmm swap them round> => to={copy_to}, copy_to={to}
    - |
      U: Message {to} and copy {copy_to}, saying {message}. => to, copy_to, message
      A: Shall I send it?
      U: <Hang on|Stop>, {copy_to} doesn't need to see that. => -copy_to
      A: Removed.
      U: Read it back to me.
    - |
      U: Did {to.2} ever answer me?
      A: Not yet.
      U: <Typical.|Right.> I'll try {to} instead, at {send_at}, as audio so I sound friendly. => to, send_at, channel=voice_note
      A: At {send_at.2}.
      U: No, {send_at}. => send_at
kerbside_parking_session:
  names: pay to park | StartParking | meter_app
  about: Start a paid parking session | Pays for a kerbside space by phone.
  open: I've just parked and need to pay. | the meter's broken, can I do it through you
  slots:
    plate:
      names: reg | vrm
      about: number plate of the parked vehicle | Vehicle registration.
      noun: the plate
      such as: KT19 XRB | 7ABC221 | yd68 plo | B-MX 4410 | WN05 HHE | 142-D-9087
      say: The plate is {}. | My reg is {}
      with: for plate {}
      ask: What's the registration? | Number plate?
    zone:
      names: location_no | bay_code
      about: number on the sign by the space | Parking zone number
      noun: the zone
      kind: number
      say: The sign says {}. | I'm in zone {}
      with: in zone {}
      ask: What's the number on the sign? | Which zone?
    stay:
      names: duration | park_for
      about: how long the vehicle stays | Length of the session.
      noun: the length of stay
      kind: duration
      say: I'll be {}. | Give me {}
      with: for {}
      ask: How long are you staying? | For how long?
    vehicle:
      names: vehicle_class | tariff
      about: kind of vehicle | Tariff class
      noun: the vehicle type
      values:
        car: Just an ordinary family saloon. | It's a little hatchback.
        van: I'm in the Transit. | It's my panel-sided work vehicle, full of tools.
        motorcycle: It's my Harley. | Two wheels and an engine.
      say: It's a {}. | Charge me the {} rate
      with: for a {}
      ask: What kind of vehicle? | What are you parking?
    nudge:
      names: expiry_text | remind
      about: whether a text is sent before time runs out | Expiry reminder on.
      noun: the expiry text
      "yes": Warn me before it runs out. | Text me when I'm nearly out of time.
      "no": Don't send me any warnings. | I'll watch the clock myself.
      ask: Want a text before it expires? | Shall I warn you near the end?
    receipt_to:
      names: receipt_email | vat_receipt
      about: email address for the receipt | Where the receipt is sent
      noun: the receipt address
      kind: email
      say: Receipt to {}. | Email the receipt to {}
      with: with the receipt sent to {}
      ask: Where should the receipt go? | Email for the receipt?
  scenes:
    - |
      U: zone {zone}, {stay}, {plate} => zone, stay, plate
      A: Text reminders cost 20p. Want one?
      U: <twenty pence for a text? no|no> => nudge=false
    - |
      A: Welcome back. Parking {plate.2} again?
      U: No, that's in the garage, I've got my brother's Transit. {plate}. => vehicle=van, plate
      A: Zone?
      U: <Hang on, I'll walk to the sign.|Can't see a sign anywhere.>
      A: I'll wait.
      U: {zone} => zone
    - |
      U: I want {stay}, and warn me near the end, I got a £{:amount} fine last time. => stay, nudge=true
      A: The limit here is {stay.2}.
      U: <The limit, then.|Give me the maximum.> => stay.2
    - |
      U: it's uh {zone.2} no sorry that's across the road this side is {zone} => zone
      A: Thank you. Receipt to {receipt_to}?
      U: <yeah|yes that one> => receipt_to
    - |
      U: Is it free for motorcycles?
      A: Half price.
      U: Shame I brought the car. {stay}, receipt to {receipt_to}. => vehicle=car, stay, receipt_to
      A: Done.
      U: Oh, work won't pay for this one. <No receipt.|Scrub the email.> => -receipt_to
    - |
      U: Two wheeler, {plate}, for 40 minutes. => vehicle=motorcycle, plate, stay=40 minutes
      A: Your session number is {:number}.
      U: The queue in here is huge, <make it|change that to> {stay.2}. => stay.2
laundry_bag_pickup:
  names: laundry pickup | wash_and_fold | ScheduleLaundry
  about: Have laundry collected, washed and brought back | Doorstep wash-and-fold service.
  open: I've a mountain of washing. | Can someone come get my laundry?
  slots:
    bags:
      names: n_bags | load_count
      about: number of bags to collect | Bags of laundry
      noun: the number of bags
      kind: count
      say: There are {} bags. | I've filled {}
      with: for {} bags
      ask: How many bags? | How much is there, in bags?
    wash:
      names: temperature | cycle
      about: temperature of the wash | Wash setting.
      noun: the wash temperature
      values:
        cold: Don't heat the water at all. | Straight from the tap, or the colours run.
        warm: The usual forty degrees. | Somewhere in the middle, temperature-wise.
        hot: Boil the lot. | Ninety degrees, we've had a bug in the house.
      say: Wash it {}. | A {} wash
      with: on a {} wash
      ask: What temperature? | How should we wash it?
    collect_on:
      names: pickup_date | from_day
      about: day the bags are collected | Collection date
      noun: the collection day
      kind: date
      say: Collect it {}. | Come for it {}
      with: collected {}
      ask: When shall we collect? | Pickup day?
    return_on:
      names: delivery_date | back_by
      about: day the clean laundry comes back | Return date
      noun: the return day
      kind: date
      say: Bring it back {}. | I need it clean by {}
      with: returned {}
      ask: When do you want it back? | Return day?
    treatments:
      names: extras | finishing
      about: extra treatments | Add-on services.
      noun: the extras
      multiple: "true"
      values:
        ironing: Get the creases out. | I'd like everything pressed.
        starch: I like my collars stiff. | Make the shirts really crisp and rigid.
        softener: Use fabric conditioner. | Put in the stuff that makes towels fluffy.
        stain_removal: There's beetroot down one shirt to shift. | Please tackle the grass marks.
      say: Add {}. | I'd like {} as well
      with: with {}
      ask: Any extras? | Any special treatment?
    leave_at:
      names: safe_spot | drop_place
      about: where the bags are left if nobody is in | Safe place
      noun: the safe place
      such as: the porch | the side gate | reception | the bin store | number 14 | the back step
      say: If I'm out, use {}. | Leave it at {}
      with: left at {}
      ask: Where can we leave it? | Is there a safe place?
  scenes:
    - |
      U: Two bags of mine and one of my son's, collect {collect_on}, back {return_on}. => bags=3, collect_on, return_on
      A: Temperature?
      U: It's rugby kit. <Boil it.|As high as it goes.> => wash=hot
    - |
      U: I need it back by {return_on} for an interview, pressed and with stiff collars. => return_on, treatments=ironing+starch
      A: When can we collect?
      U: <Any day, I'm always in.|Whenever suits your driver.> => collect_on=any
    - |
      A: Suds here! Same as last time, {bags} bags on a {wash} wash?
      U: same wash but {bags.2} bags => wash, bags.2
      A: Safe place?
      U: not {leave_at.2} again, it got soaked. {leave_at} => leave_at
    - |
      U: Could you come {collect_on} and return it the same day? => collect_on, return_on={collect_on}
      A: Same-day is double. Otherwise it's {return_on.2}.
      U: <I'll wait.|The cheaper way, then.> => return_on.2
    - |
      U: {bags} bags with {treatments} and {treatments.2}. => bags, treatments+treatments.2
      A: That's ${:amount}.
      U: <Yeesh.|That much?> No extras. => -treatments
    - |
      U: Leave it at {leave_at}, it's too cold to wait outside. => leave_at
      A: Will do. Do you want softener?
      U: Yes. <Oh, and|Actually> I'll be home after all, so forget the safe place. => treatments=softener, -leave_at
      A: Your driver is {:first name}.
      U: Warm regards to them!
house_sitter_request:
  names: house sitter | RequestSitter | home_minding
  about: Find someone to look after the home while the owner is away | House-sitting requests.
  open: I need someone to mind the house. | we're going to be away and the place can't be left
  slots:
    first_day:
      names: start | from
      about: first day of the sit | Date the sitter begins
      noun: the first day
      kind: date
      say: They'd start {}. | We need cover from {}
      with: from {}
      ask: From when? | What's the first day?
    last_day:
      names: end | till
      about: last day of the sit | Date the sitter finishes
      noun: the last day
      kind: date
      say: We're home again {}. | It runs until {}
      with: until {}
      ask: Until when? | When are you back?
    duties:
      names: chores | tasks
      about: jobs the sitter does | Duties during the sit.
      noun: the duties
      multiple: "true"
      such as: feeding the cat | watering the tomatoes | putting the bins out | taking in the post | walking the dog | mowing | shutting the hens in
      say: The job involves {}. | They'd be {}
      with: for {}
      ask: What needs doing? | Which jobs?
    live_in:
      names: overnight | sleeps_over
      about: whether the sitter sleeps at the house | True for live-in, false for visits
      noun: the live-in arrangement
      "yes": I want someone there at night. | They can have the spare bed.
      "no": Popping in once a day is enough. | Visits only, no sleeping here.
      ask: Should they live in? | Do you want them there overnight?
    sitter:
      names: preferred_sitter | who
      about: sitter asked for | Name of the chosen sitter.
      noun: the sitter
      kind: person
      say: I'd like {} to do it. | Ask {}
      with: with {} as sitter
      ask: Anyone in particular? | Which sitter?
    key_holder:
      names: keys_with | neighbour
      about: person who hands over the keys | Who holds the spare key
      noun: the key holder
      kind: person
      say: The keys will be with {}. | They can get the key from {}
      with: with keys held by {}
      ask: Who has the keys? | Who'll let them in?
  scenes:
    - |
      U: {first_day} to {last_day}, mainly {duties} and {duties.2}. => first_day, last_day, duties+duties.2
      A: Live-in?
      U: <No, a daily look-in will do.|Just visits.> => live_in=false
    - |
      U: Could we have {sitter} again? {key_holder} next door has the key. => sitter, key_holder
      A: Booked up, sadly. {sitter.2} is new, and {sitter.3} has fifty reviews.
      U: <The experienced one.|I'll go by the reviews.> => sitter.3
    - |
      A: When does the sit begin?
      U: Well, I'm out of hospital {last_day}, so that's when it ends. => last_day
      A: And the start?
      U: <They haven't told me yet.|I'm waiting for the letter.>
      A: Any preferred sitter?
      U: <Anyone honest.|Whoever you've got.> => sitter=any
    - |
      U: just one day, {first_day}, and they need to sleep here => first_day, last_day={first_day}, live_in=true
      A: Duties?
      U: {duties}. {:first name} is doing {duties.2} so not that => duties
    - |
      U: The key's with {key_holder}, and the jobs are {duties} and {duties.2}. => key_holder, duties+duties.2
      A: So {key_holder} is the sitter?
      U: No, only the key holder. <Oh, and add|I forgot> {duties.3}. => key_holder, duties+duties.2+duties.3
    - |
      U: We need {sitter} from {first_day} until {last_day}. => sitter, first_day, last_day
      A: I'll ask.
      U: Ugh, everything's been postponed. <Wipe both dates|Take the dates off>, I'll send new ones. => -first_day, -last_day
parcel_redelivery_errand:
  names: missed parcel | RearrangeDelivery | sorry_we_missed_you
  about: Rearrange a parcel that could not be delivered | Handles the card left by the courier.
  open: I got one of those we-missed-you cards. | you tried to deliver and I was in the shower
  slots:
    card_ref:
      names: tracking | ref
      about: reference on the missed-delivery card | Tracking number.
      noun: the reference
      kind: code
      say: The card says {}. | Tracking is {}
      with: reference {}
      ask: What's the reference? | Tracking number, please?
    action:
      names: option | what_next
      about: what should happen to the parcel | Customer's choice
      noun: what happens to it
      values:
        redeliver: Just bring it round again. | Have another go at my door.
        collect: I'll come and fetch it from the depot. | Hold it and I'll pick it up.
        neighbour: Drop it next door. | The people over the road will take it.
        return: I don't want it any more. | Send it back where it came from.
      say: I choose {}. | The {} option
      with: using the {} option
      ask: What would you like us to do? | What should happen to it?
    day:
      names: new_date | on
      about: day for the new arrangement | Requested date.
      noun: the day
      kind: date
      say: Do it {}. | Let's say {}
      with: for {}
      ask: Which day? | When would suit?
    window:
      names: time_band | part_of_day
      about: part of the day | Time window
      noun: the time of day
      values:
        morning: Before lunch. | First thing, as early as you like.
        afternoon: Between lunch and teatime. | Two-ish or three-ish.
        evening: After I finish work at six. | Once it's getting dark, around eight.
      say: In the {}. | The {} is best
      with: in the {}
      ask: What time of day? | Which window?
    addressee:
      names: name_on_parcel | surname
      about: surname on the parcel | Addressee's last name.
      noun: the name on it
      kind: surname
      say: It's addressed to {}. | The name on it is {}
      with: addressed to {}
      ask: What surname is on it? | Who's it addressed to?
    other_address:
      names: leave_with_addr | alt_address
      about: other address that can take the parcel | Alternative drop-off address
      noun: the other address
      kind: address
      say: It can be left at {}. | The other address is {}
      with: to be left at {}
      ask: Is there another address we can use? | Where else could it go?
  scenes:
    - |
      U: I was IN. Nobody knocked. {card_ref}. Bring it again {day}. => card_ref, action=redeliver, day
      A: I apologise. What time of day?
      U: <Any time, I'll be sat by the door.|Whenever, as long as they knock.> => window=any
    - |
      A: Good morning, you're through to {:first name}.
      U: Morning! It's under my maiden name, {addressee}, though I'm {addressee.2} now. Could next door have it? They're {other_address}. => addressee, action=neighbour, other_address
      A: Of course.
      U: <Have a nice afternoon.|Enjoy your evening.>
    - |
      U: where is the depot
      A: {other_address.2}.
      U: <too far|thats miles away>. just deliver it again, after 6 => action=redeliver, window=evening
      A: {day} or {day.2}?
      U: first one => day
    - |
      U: Reference {card_ref}, I'll fetch it myself {day}. => card_ref, action=collect, day
      A: There's a customs charge of {:amount}.
      U: For socks? <Send it back.|They can have it back.> And scrap the day. => action=return, -day
    - |
      A: Please say the reference.
      U: {card_ref.2}, oh no, that's an old card. {card_ref}. => card_ref
      A: Is the surname {addressee}?
      U: <Correct.|It is.> => addressee
    - |
      U: If I'm out, {other_address} will take it. {window} is best. => other_address, window
      A: They refused a parcel last week.
      U: <Charming. Remove them.|Oh. Don't use that address, then.> => -other_address
pantry_leftovers_log:
  names: freezer log | LogLeftovers | whats_in_the_fridge
  about: Record food that has been put away at home | Keeps track of leftovers and where they are.
  open: I'm putting some food away, make a record. | log some leftovers
  slots:
    food:
      names: item | what
      about: food being stored | Name of the food.
      noun: the food
      such as: chilli | chicken stock | stewed rhubarb | half a lasagne | pesto | cooked rice | leek and potato soup
      say: It's {}. | I'm putting away {}
      with: for the {}
      ask: What is it? | What are you storing?
    portions:
      names: servings | qty
      about: number of portions | How many helpings are stored
      noun: the portions
      kind: count
      say: There's {} portions. | It makes {} helpings
      with: in {} portions
      ask: How many portions? | How much is there?
    place:
      names: storage | kept_in
      about: where the food is kept | Storage place.
      noun: where it's kept
      values:
        fridge: It's chilling next to the milk. | In the refrigerator.
        freezer: It's on ice with the frozen peas. | In the deep freeze.
        cupboard: On the pantry shelf. | In the larder with the tins.
      say: It's in the {}. | I've put it in the {}
      with: in the {}
      ask: Where's it going? | Where have you put it?
    container:
      names: packed_in | tub
      about: what the food is in | Container, so that it can be found
      noun: the container
      such as: blue-lidded tub | jam jar | zip bag | old ice cream box | foil tray | glass dish
      say: Look for the {}. | I used the {}
      with: in the {}
      ask: What's it in? | Which container?
    cooked_on:
      names: made | prep_day
      about: weekday it was cooked | Day made.
      noun: the day it was made
      kind: weekday
      say: I made it on {}. | It was cooked {}
      with: made on {}
      ask: When was it made? | Which day did you cook it?
    eat_by:
      names: use_by | expires
      about: weekday it should be eaten by | Last good day.
      noun: the eat-by day
      kind: weekday
      say: It needs eating by {}. | Good until {}
      with: to be eaten by {}
      ask: Eat by when? | Until which day will it keep?
  scenes:
    - |
      U: {food}, {portions} portions, {container}, going in with the frozen peas => food, portions, container, place=freezer
      A: Logged. When was it made?
      U: {cooked_on} <i think|night> => cooked_on
    - |
      U: I made six helpings of {food} and we ate two, so log the rest. => food, portions=4
      A: Four logged.
      U: <Ah|Hang on>, {:first name} has just taken one for lunch. => portions=3
    - |
      U: Eat by {eat_by}, cooked {cooked_on}. It's the {food}. => eat_by, cooked_on, food
      A: I'd suggest {eat_by.2}, to be safe.
      U: <You know best.|Fine, use that.> => eat_by.2
    - |
      A: You still have {food.2} in the fridge.
      U: <I know, I know.|Don't nag.> This is {food}, and it's going in the same place. => food, place=fridge
      A: What's it in?
      U: The {container}. => container
    - |
      U: Put {food} in the {place}, made {cooked_on}. => food, place, cooked_on
      A: Your calendar says you were out that day.
      U: Then I've no idea. <Delete the day.|Leave the day blank.> => -cooked_on
    - |
      U: can you freeze {food}
      A: Yes, it freezes well.
      U: <cool|great>, log it as frozen then, in the {container.2}, no it doesnt fit, the {container} => food, place=freezer, container
queue_runner:
  names: errand runner | HireRunner | gofer
  about: Send a runner to fetch something and drop it off | On-demand help with small local errands.
  open: I need someone to run an errand. | got anyone free to fetch something?
  slots:
    thing:
      names: item | cargo
      about: what is to be fetched | Item carried.
      noun: the item
      such as: my reading glasses | a signed contract | the spare keys | a violin | a PE kit | two tins of paint | my work lanyard
      say: It's {}. | I need {} fetched
      with: to fetch {}
      ask: What needs fetching? | What's the item?
    fetch_from:
      names: origin | pickup_addr
      about: address where the item is now | Pickup address
      noun: the pickup address
      kind: address
      say: It's at {} now. | Get it from {}
      with: from {}
      ask: Where is it now? | Fetch it from where?
    bring_to:
      names: destination | drop_addr
      about: address the item goes to | Drop-off address
      noun: the drop-off address
      kind: address
      say: Take it to {}. | It needs to reach {}
      with: over to {}
      ask: Where's it going? | Drop-off address?
    deadline:
      names: by | latest
      about: time it must arrive by | Delivery deadline.
      noun: the deadline
      kind: time
      say: It has to be there by {}. | No later than {}
      with: by {}
      ask: By what time? | When must it arrive?
    proof:
      names: confirmation | pod
      about: how the handover is confirmed | Proof of delivery
      noun: the proof of delivery
      values:
        photo: Snap a picture when it's dropped off. | Send me an image of it on the doorstep.
        signature: Have them sign for it. | I want a name written on the slip.
        call: Ring me once it's done. | Phone me afterwards.
      say: Confirm with a {}. | I'd like a {} as proof
      with: confirmed by {}
      ask: How should we confirm? | What proof would you like?
    fragile:
      names: handle_with_care | delicate
      about: whether the item breaks easily | Fragile goods flag.
      noun: the fragile flag
      "yes": Go gently, it breaks easily. | It mustn't be knocked.
      "no": It's indestructible. | They can sling it in a bag.
      ask: Is it fragile? | Does it need careful handling?
  scenes:
    - |
      U: I'm at {bring_to} and like an idiot I've left {thing} at {fetch_from}. Need it by {deadline}. => bring_to, thing, fetch_from, deadline
      A: Fragile?
      U: <Not very.|No.> => fragile=false
    - |
      U: {fetch_from} to {bring_to} => fetch_from, bring_to
      A: Collecting at {bring_to}, dropping at {fetch_from}.
      U: <wrong way round|no, reverse it> => fetch_from, bring_to
    - |
      A: Dispatch. What's the job?
      U: Take {thing} to {bring_to}, and make sure somebody signs. => thing, bring_to, proof=signature
      A: By {deadline} is £18, or by {deadline.2} is £7.
      U: <Seven quid will do.|I'm not paying eighteen. The other.> => deadline.2
    - |
      U: Please fetch {thing} from {fetch_from}, and do be gentle, it won't survive a knock. => thing, fetch_from, fragile=true
      A: Our runner {:first name} says nobody's answering.
      U: <Oh, silly me|Oh dear>, my daughter has it, at {fetch_from.2}. => fetch_from.2
    - |
      A: How would you like the drop-off confirmed?
      U: <However you normally do.|Any way.> It's needed by {deadline}. => proof=any, deadline
      A: That's very tight.
      U: The meeting's just been cancelled, so <lose the deadline|take the time off>. => -deadline
    - |
      U: Do your runners carry things like {thing.2}?
      A: All the time.
      U: Good to know. Today it's only {thing}. Ring me when it's there. => thing, proof=call
      A: Job {:code} is booked.
      U: <Good call using you lot.|Thanks, must run.>
chore_rota:
  names: chore rota | AssignChore | household_jobs
  about: Put a job on the household rota | Shares out chores among the family.
  open: Let's sort out who does what around here. | add something to the rota
  slots:
    chore:
      names: task | job
      about: job to be done | The chore.
      noun: the chore
      such as: emptying the dishwasher | hoovering the stairs | cleaning the hamster cage | recycling | scrubbing the bath | changing the beds | sweeping the yard
      say: The job is {}. | Put down {}
      with: for {}
      ask: Which chore? | What's the job?
    doer:
      names: assigned_to | owner
      about: who does the chore | Person responsible
      noun: who does it
      kind: first name
      say: Give it to {}. | It's for {} to do
      with: done by {}
      ask: Who's doing it? | Whose job is it?
    checker:
      names: inspected_by | approver
      about: who checks that it was done | Person who signs it off
      noun: who checks it
      kind: first name
      say: Have {} check it. | It gets signed off by {}
      with: checked by {}
      ask: Who checks it? | Who signs it off?
    repeat:
      names: frequency | recurrence
      about: how often it comes round | Repeat interval.
      noun: how often
      values:
        once: It's a one-off. | Just this time, never again.
        daily: Every single day. | Each night before bed.
        weekly: Every seven days. | Each weekend.
        monthly: Twelve times a year. | Every four weeks or so.
      say: Set it to {}. | It needs doing {}
      with: to be done {}
      ask: How often? | Does it repeat?
    points:
      names: reward | stars
      about: points earned for doing it | Reward points
      noun: the points
      kind: count
      say: It's worth {} points. | Give {} stars for it
      with: worth {} points
      ask: How many points? | What's it worth?
    swappable:
      names: can_trade | allow_swap
      about: whether it may be traded with someone else | Swaps permitted.
      noun: swapping
      "yes": They can trade it if they like. | Swaps are allowed.
      "no": No palming it off on anyone. | It can't be traded.
      ask: Can it be swapped? | May they trade it?
  scenes:
    - |
      U: {doer} is on {chore} every night, and {checker} makes sure. => doer, chore, repeat=daily, checker
      A: Points?
      U: Three. <No, it's a grim job, two extra.|Oh, go on, add two to that.> => points=5
    - |
      U: Who has the fewest jobs?
      A: {doer}, with {:count}. {doer.2} has the most.
      U: Then give {chore} to the one who's slacking. => chore, doer
      A: Can it be swapped?
      U: <Not a chance.|Nope.> => swappable=false
    - |
      U: {chore} {repeat} {points} pts => chore, repeat, points
      A: Who does it?
      U: <whoever, dont care|anyone, as long as it gets done> => doer=any
    - |
      U: {checker} should inspect and {doer} should do the work. => checker, doer
      A: Saved.
      U: There's been a protest. They're trading places. => doer={checker}, checker={doer}
    - |
      A: Last week {chore} went to {doer.2}. Same again?
      U: Same job, but it's {doer} this time, and <just the once|as a one-off>. => chore, doer, repeat=once
      A: Who checks?
      U: Let them mark their own work. => checker={doer}
    - |
      U: I want {chore} done every other day, for {points} points. => chore, points
      A: I can do once, daily, weekly or monthly.
      U: Weekly, then. And <ditch|forget> the points, I'm done with bribery. => repeat=weekly, -points
call_screening:
  names: do not disturb | SetQuietMode | focus_mode
  about: Silence the phone for a while, with exceptions | Sets who can get through and what others hear.
  open: I need some peace and quiet. | stop my phone bothering me
  slots:
    quiet_for:
      names: length | dur
      about: how long the phone stays silent | Duration of quiet mode.
      noun: how long
      kind: duration
      say: Keep it quiet for {}. | I need {}
      with: for {}
      ask: For how long? | How long shall I hold your calls?
    let_through:
      names: allow_list | exceptions
      about: callers who can still ring | Contacts that bypass the silence
      noun: the exceptions
      multiple: "true"
      such as: Mum | the school office | Dr Okafor | my boss | the vet | Annika | the plumber
      say: Let {} through. | I'll still take calls from {}
      with: except for {}
      ask: Who can still reach you? | Any exceptions?
    others:
      names: handling | on_call
      about: what happens to other calls | Treatment of blocked calls.
      noun: what happens to other calls
      values:
        voicemail: Let them leave a recorded message. | Send the rest to the answerphone.
        reject: Just hang up on them. | Cut everyone else off.
        forward: Pass them on to another number. | Divert the rest.
      say: For the rest, use {}. | Set other calls to {}
      with: with other calls set to {}
      ask: What about other calls? | What should happen when others ring?
    divert_to:
      names: fwd_number | redirect
      about: number that calls are passed to | Forwarding number
      noun: the forwarding number
      kind: phone
      say: The number to pass them to is {}. | Forwarding number, {}
      with: with {} as the forwarding number
      ask: Which number should they go to? | Forwarding number?
    auto_reply:
      names: away_text | status_msg
      about: text sent automatically to callers | Automatic reply.
      noun: the auto-reply
      such as: in a meeting | driving right now | asleep after a night shift | back soon | writing and ignoring everyone | at the dentist
      say: Reply with {}. | Have it text back {}
      with: replying {}
      ask: What should the auto-reply say? | Any message for callers?
    vibrate:
      names: buzz | haptics
      about: whether the phone still vibrates | Vibration stays on
      noun: vibration
      "yes": It can still buzz. | Keep the vibration on.
      "no": Not even a buzz. | I want it dead still.
      ask: Keep vibration on? | Should it still buzz?
  scenes:
    - |
      U: <Silence everything|No calls> for {quiet_for} unless it's {let_through}. => quiet_for, let_through
      A: Done.
      U: Oh, {let_through.2} might ring too, <allow that|let that through>. => let_through+let_through.2
    - |
      U: divert my calls to {divert_to} and text people {auto_reply} => others=forward, divert_to, auto_reply
      A: That number isn't answering.
      U: ugh <remove it|forget the number>, answerphone then => -divert_to, others=voicemail
    - |
      A: Your calendar shows you're busy for {quiet_for}. Go quiet until it's over?
      U: <Yes|Please>, and not so much as a buzz. => quiet_for, vibrate=false
      A: Your usual exceptions are {let_through} and {let_through.2}.
      U: Only the first today. => let_through
    - |
      U: {let_through.2} has rung me nine times and I've had enough. Hang up on everybody for {quiet_for}. => others=reject, quiet_for
      A: Should it still vibrate?
      U: <Don't care, it'll be in a drawer.|Either way.> => vibrate=any
    - |
      U: Set the reply to {auto_reply}. => auto_reply
      A: Set.
      U: Hm, change it to {auto_reply.2}. => auto_reply.2
      A: Changed.
      U: No, <undo that|the earlier one was better>. => auto_reply
    - |
      U: The baby's down, so, er, quiet for {quiet_for}, buzzing's okay, let {let_through} through. => quiet_for, vibrate=true, let_through
      A: That contact rings very loudly.
      U: <Then no exceptions.|Nobody gets through, then.> => -let_through
      A: All quiet.
      U: <Looking forward to it.|Bliss.>
lent_things_tracker:
  names: lending log | TrackLoanedItem | who_has_my_stuff
  about: Keep a record of things lent to or borrowed from friends | Remembers who has what.
  open: I keep forgetting who has whose things. | new entry in the lending log
  slots:
    object:
      names: item | thing
      about: thing that changed hands | Item on loan.
      noun: the item
      such as: cordless drill | stepladder | fondue set | camping stove | pressure washer | sewing machine | roof box
      say: It's the {}. | The item is a {}
      with: for the {}
      ask: What's the item? | What changed hands?
    direction:
      names: lent_or_borrowed | dir
      about: which way the loan went | Whether the user gave or received it
      noun: the direction
      values:
        lent: It's mine and they've got it. | I handed mine over.
        borrowed: It's theirs and I've got it. | They let me take theirs home.
      say: Mark it as {}. | It's something I {}
      with: marked as {}
      ask: Is it yours or theirs? | Which way did it go?
    friend:
      names: other_party | with_whom
      about: the other person in the loan | Friend's name.
      noun: the person
      kind: person
      say: The other person is {}. | Put it against {}
      with: under the name {}
      ask: Who's the other person? | With whom?
    due:
      names: return_by | back_on
      about: day it should go back to its owner | Agreed return date
      noun: the return date
      kind: date
      say: It's due back {}. | We agreed on {}
      with: due back {}
      ask: When's it due back? | Did you agree a return day?
    condition:
      names: state | wear
      about: state of the item at handover | Condition when it changed hands.
      noun: the condition
      values:
        mint: It's never been out of the box. | Not a mark on it.
        worn: A few scuffs, but it works. | It's seen plenty of use.
        damaged: The handle was already cracked. | A bit had snapped off beforehand.
      say: Condition is {}. | Note it as {}
      with: in {} condition
      ask: What state is it in? | Condition?
    worth:
      names: value | replacement_cost
      about: what it would cost to replace | Replacement value
      noun: the value
      kind: amount
      say: It's worth about £{}. | A new one costs {}
      with: worth £{}
      ask: What's it worth? | Replacement cost?
  scenes:
    - |
      U: {friend} has just walked off with my {object} and swears I'll have it back {due}. => friend, direction=lent, object, due
      A: Condition?
      U: <Still had the tags on.|Brand new, for now.> => condition=mint
    - |
      U: I've got a {object} belonging to {friend}, and for the record it was cracked before I touched it. => object, friend, direction=borrowed, condition=damaged
      A: When must it go back?
      U: <They said any time.|Whenever, apparently.> => due=any
    - |
      U: {object}, {friend} => object, friend
      A: So you lent it out?
      U: <no other way|nope its theirs> => direction=borrowed
    - |
      U: Does {friend.2} still have my {object.2}?
      A: That came back last month.
      U: Good. Now log the {object} going out to {friend}. It cost me {worth.2} but a new one's {worth}. => object, direction=lent, friend, worth
    - |
      A: What's the item worth?
      U: <Dunno|No clue>, but it's due back {due}. => due
      A: Similar ones sell for £{worth}. Use that?
      U: <Sounds about right.|Sure.> => worth
      A: Saved.
      U: Feels petty, pricing it. Take the value off. => -worth
    - |
      U: The {object} is due {due}, condition {condition}. => object, due, condition
      A: Recorded.
      U: We've just agreed on {due.2} instead. => due.2
      A: Updated.
      U: <Thanks, I'm worn out.|Cheers, you're worth your weight.>
