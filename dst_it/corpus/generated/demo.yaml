# The demo's made-up domains, model-written. docs/builtin.md describes the format.
flowers:
  names: florist
  about: Send a bouquet
  open: I'd like to send some flowers. | Can I order a bouquet?
  slots:
    flower:
      names: stems
      about: kind of flower
      noun: the flowers
      such as: roses | tulips | lilies | daisies | orchids | peonies | sunflowers
      say: I'd like {} in the bouquet. | Make the bouquet with {}.
      with: with {}
      ask: Which flowers? | What shall we put in it?
    size:
      names: bouquet_size
      about: size of the bouquet
      noun: the size
      values:
        small: Just a little posy. | Nothing big.
        medium: Something in between. | The middle size.
        large: The biggest you have. | Make it huge.
      say: A {} bouquet, please. | Make it {}.
      with: in the {} size
      ask: Which size? | How big should it be?
    recipient:
      names: for
      about: person who gets the flowers
      noun: the recipient
      kind: person
      say: They are for {}. | Send them to {}.
      with: for {}
      ask: Who are they for? | Who should get them?
    address:
      names: deliver_to
      about: address to deliver to
      noun: the address
      kind: address
      say: The address is {}. | Take them to {}.
      with: delivered to {}
      ask: Where should they go? | What's the address?
  scenes:
    - |
      A: Petal Post, {:first name} speaking.
      U: <Hi|Hello>, I'd like {flower} sent to {recipient} at {address}. => flower, recipient, address
      A: We're out of those. Would {flower.2} do?
      U: <Yes, fine|They would>, and make it a really big bunch. => flower.2, size=large
haircut:
  names: salon
  about: Book a haircut
  open: I need a haircut. | Can I book an appointment for my hair?
  slots:
    stylist:
      names: with
      about: name of the stylist
      noun: the stylist
      kind: first name
      say: I'd like to see {}. | My stylist is {}.
      with: with {}
      ask: With whom? | Which stylist?
    day:
      names: weekday
      about: day of the visit
      noun: the day
      kind: weekday
      say: I can come on {}. | For me {} is best.
      with: on {}
      ask: Which day? | What day suits you?
    time:
      names: start
      about: time of the visit
      noun: the time
      kind: time
      say: I can be there at {}. | Book it for {}.
      with: at {}
      ask: What time? | When can you be here?
  scenes:
    - |
      U: Is {stylist} free on {day}? I'd like a trim. => stylist, day
      A: At {time} or {time.2}.
      U: <The second|The latter>, please. => time.2
cake:
  names: bakery
  about: Order a cake
  open: I want to order a cake. | Do you bake cakes to order?
  slots:
    flavour:
      names: sponge
      about: flavour of the cake
      noun: the flavour
      such as: chocolate | lemon | carrot | red velvet | coffee and walnut | vanilla
      say: I'd like a {} cake. | The flavour should be {}.
      with: in {}
      ask: Which flavour? | What kind of sponge?
    shape:
      names: tin
      about: shape of the cake
      noun: the shape
      values:
        round: A plain circle. | One without corners.
        square: Four equal sides. | One with right angles.
        heart: The romantic one. | Like a valentine.
      say: Make it {}. | The {} shape, please.
      with: in a {} shape
      ask: Which shape? | What shape should it be?
    customer:
      names: name
      about: name of the person who collects it
      noun: the name
      kind: person
      say: My name is {}. | It will be collected by {}.
      with: under the name {}
      ask: What's your name? | Who will collect it?
  scenes:
    - |
      U: This is {customer}. One {flavour} cake, please. => customer, flavour
      A: Thanks, I'm {:first name}. Which shape?
      U: <Any|Whichever you like>. => shape=any
parcel:
  names: courier
  about: Send a parcel
  open: I have a parcel to send. | Can you ship a box for me?
  slots:
    destination:
      names: to
      about: address that the parcel goes to
      noun: the destination
      kind: address
      say: It's going to {}. | Deliver it to {}.
      with: to {}
      ask: Where is it going? | What's the address?
    speed:
      names: service
      about: how fast it travels
      noun: the service
      values:
        standard: There's no hurry. | The ordinary post will do.
        express: It's urgent. | As fast as you can.
      say: Send it {}. | I want the {} service.
      with: by {} delivery
      ask: Which service? | How fast should it go?
    recipient:
      names: addressee
      about: person who receives the parcel
      noun: the recipient
      kind: person
      say: It's for {}. | Address it to {}.
      with: for {}
      ask: Who is it for? | Who will sign for it?
  scenes:
    - |
      U: A box for {recipient}, at {destination}. => recipient, destination
      A: Your tracking number is {:code}.
      U: Wait, <they've moved|wrong address>. It's {destination.2}. => destination.2
paint:
  names: paint_shop
  about: Have paint mixed
  open: I need some paint mixed. | Can I buy paint here?
  slots:
    colour:
      names: shade
      about: colour of the paint
      noun: the colour
      kind: colour
      say: I want it in {}. | The colour is {}.
      with: in {}
      ask: Which colour? | What shade?
    finish:
      names: sheen
      about: how shiny it dries
      noun: the finish
      values:
        matt: No shine at all. | Completely flat.
        satin: Just a slight sheen. | A soft shine.
        gloss: As shiny as possible. | Like a mirror.
      say: A {} finish, please. | Make it {}.
      with: with a {} finish
      ask: Which finish? | How shiny?
    tins:
      names: quantity
      about: number of tins
      noun: the number of tins
      kind: count
      say: I need {} tins. | Give me {} tins.
      with: "{} tins of it"
      ask: How many tins? | How many do you need?
  scenes:
    - |
      U: {tins} tins of {colour} {finish}, please. => tins, colour, finish
      A: So that's {colour.2}?
      U: <No|Not quite>, {colour}. => colour
library:
  names: book_loans
  about: Reserve a library book
  open: I'd like to reserve a book. | Can the library hold a book for me?
  slots:
    title:
      names: book
      about: title of the book
      noun: the title
      kind: title
      say: The book is {}. | It's called {}.
      with: called {}
      ask: Which book? | What's the title?
    branch:
      names: pickup
      about: branch where it is collected
      noun: the branch
      such as: Central | Riverside | Old Town | Hillcrest | North Park | Market Square
      say: I'll collect it at {}. | My branch is {}.
      with: at the {} branch
      ask: Which branch? | Where will you collect it?
    card:
      names: card_number
      about: number of the library card
      noun: my card number
      kind: code
      say: My card is {}. | The card number is {}.
      with: on card {}
      ask: What's your card number? | Which card is it on?
  scenes:
    - |
      U: I loved {title.2}. Now I'd like to borrow {title}. => title
      A: It's in at {branch}. Shall I hold it there?
      U: <Yes, please|Please do>. => branch
plumber:
  names: plumbing
  about: Call out a plumber
  open: I need a plumber. | Can you send someone to look at my pipes?
  slots:
    fixture:
      names: item
      about: what needs mending
      noun: the thing to mend
      such as: kitchen tap | shower | boiler | toilet | radiator | bathroom sink
      say: The {} is broken. | The trouble is with the {}.
      with: for the {}
      ask: What needs mending? | Where is the trouble?
    address:
      names: site
      about: address of the job
      noun: the address
      kind: address
      say: I live at {}. | Come to {}.
      with: at {}
      ask: Where are you? | What's the address?
    urgent:
      names: emergency
      about: whether it is an emergency
      noun: the urgency
      "yes": It's an emergency. | Water is pouring everywhere.
      "no": It can wait. | It isn't urgent.
      ask: Is it an emergency? | Is it urgent?
  scenes:
    - |
      U: <Help|Quick>, the {fixture} has burst and the floor is flooding! => fixture, urgent=true
      A: We're at {:address}. Where are you?
      U: {address} => address
sandwich:
  names: deli
  about: Order a sandwich
  open: I'd like a sandwich. | Can you make me a sandwich?
  slots:
    bread:
      names: loaf
      about: kind of bread
      noun: the bread
      such as: rye | sourdough | ciabatta | wholemeal | focaccia | white bread
      say: Put it on {}. | For the bread, {}.
      with: on {}
      ask: Which bread? | What shall I put it on?
    fillings:
      names: contents
      about: what goes in the sandwich
      noun: the fillings
      multiple: "true"
      such as: cheddar | tomato | ham | pickles | egg | tuna | lettuce | hummus
      say: Fill it with {}. | I want {} in it.
      with: with {}
      ask: Which fillings? | What goes in it?
    toasted:
      names: hot
      about: whether it is toasted
      noun: the toasting
      "yes": Toast it, please. | I want it hot.
      "no": Don't toast it. | Cold is fine.
      ask: Toasted? | Shall I toast it?
  scenes:
    - |
      U: {fillings} and {fillings.2} on {bread}, please. => fillings+fillings.2, bread
      A: Toasted?
      U: <Yes|Please>. And leave out the {fillings}. => toasted=true, fillings.2
vet:
  names: pet_clinic
  about: Book a visit to the vet
  open: My pet needs to see the vet. | Can I book a vet's appointment?
  slots:
    animal:
      names: species
      about: kind of animal
      noun: the animal
      values:
        dog: He's a labrador. | It's for my puppy.
        cat: She's a Siamese. | It's for my kitten.
        rabbit: It's for my bunny. | He has long ears and lives in a hutch.
      say: It's a {}. | I have a {}.
      with: for my {}
      ask: What kind of animal? | What sort of pet is it?
    owner:
      names: client
      about: name of the owner
      noun: my name
      kind: person
      say: My name is {}. | The owner is {}.
      with: under the name {}
      ask: What's your name? | Who is the owner?
    date:
      names: day
      about: date of the visit
      noun: the date
      kind: date
      say: We can come {}. | Book it for {}.
      with: for {}
      ask: Which date? | When can you come?
  scenes:
    - |
      A: Paws Clinic, this is {:person}.
      U: {owner} here. Can I bring my {animal} in {date}? => owner, animal, date
      A: That day is full.
      U: Then <take the date off|forget the date>, I'll ring back. => -date
shirts:
  names: shirt_printing
  about: Order printed T-shirts
  open: I want some T-shirts printed. | Do you print shirts?
  slots:
    size:
      names: fit
      about: size of the shirts
      noun: the size
      values:
        small: The littlest you have. | They're for very slight people.
        medium: The middle size. | Neither big nor little.
        large: The biggest you have. | They need to be roomy.
      say: Make them {}. | I need the {} size.
      with: in {}
      ask: Which size? | What size do you need?
    picture:
      names: design
      about: picture to print
      noun: the picture
      such as: foxes | palm trees | stars | bicycles | owls | lightning bolts
      say: Print {} on them. | I'd like a picture of {}.
      with: with {} on them
      ask: Which picture? | What shall we print?
    email:
      names: contact
      about: e-mail address for the proof
      noun: my email
      kind: email
      say: My email is {}. | Send the proof to {}.
      with: with a proof to {}
      ask: What's your email? | Where do we send the proof?
  scenes:
    - |
      U: {size} shirts with {picture}, not {picture.2}. => size, picture
      A: Send your artwork to {:email}.
      U: <Will do|OK>. Mine is {email}. => email
lessons:
  names: music_school
  about: Sign up for music lessons
  open: I'd like music lessons. | Do you teach music?
  slots:
    instrument:
      names: subject
      about: instrument to learn
      noun: the instrument
      such as: piano | cello | drums | bass guitar | flute | trumpet
      say: I want to learn {}. | The instrument is {}.
      with: on the {}
      ask: Which instrument? | What would you like to play?
    level:
      names: grade
      about: how well the pupil plays
      noun: the level
      values:
        beginner: I've never played a note. | I'm starting from nothing.
        advanced: I've played for twenty years. | I perform professionally.
      say: My level is {}. | Put me in the {} class.
      with: at {} level
      ask: What's your level? | How well do you play?
    pupil:
      names: student
      about: name of the pupil
      noun: the pupil's name
      kind: person
      say: The pupil is {}. | Sign up {}.
      with: for {}
      ask: Who is the pupil? | What name shall I put?
  scenes:
    - |
      U: My friend {:first name} learns {instrument.2} with you. I'd like {instrument}. => instrument
      A: Your name and level?
      U: {pupil}, and I've <never tried it|no experience at all>. => pupil, level=beginner
plants:
  names: garden_centre
  about: Have pot plants delivered
  open: I'd like to order some plants. | Do you deliver pot plants?
  slots:
    plant:
      names: variety
      about: kind of plant
      noun: the plants
      such as: ferns | cacti | geraniums | bamboo | olive trees | herbs
      say: I'd like {}. | Send me some {}.
      with: ideally {}
      ask: Which plants? | What would you like to grow?
    pot:
      names: container
      about: what the pots are made of
      noun: the pots
      values:
        clay: Terracotta ones. | The fired earthenware kind.
        plastic: The light synthetic ones. | Polypropylene is fine.
        metal: Zinc ones. | The steel kind.
      say: Put them in {} pots. | The pots should be {}.
      with: in {} pots
      ask: Which pots? | What kind of pot?
    phone:
      names: contact
      about: number for the driver to ring
      noun: my phone number
      kind: phone
      say: My number is {}. | Ring me on {}.
      with: and my number is {}
      ask: What's your number? | Which number can the driver ring?
  scenes:
    - |
      U: Some {plant} in {pot} pots, please. => plant, pot
      A: The driver will ring from {:phone}. And your number?
      U: <It's|Mine is> {phone}. => phone
