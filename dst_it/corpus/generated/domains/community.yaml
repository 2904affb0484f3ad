# Made-up domains about volunteering, giving, clubs and lost property, model-written. docs/builtin.md describes the format.
food_bank_shift:
  names: food bank volunteering | shift_rota | SignUpForShift
  about: Volunteer for a shift at the food bank | pantry volunteer rota
  open: I'd like to help out at the food bank. | need any volunteers?
  slots:
    volunteer:
      names: helper | badge_name
      about: who is volunteering | Volunteer's name, for the rota.
      noun: my name
      kind: person
      say: Put down {}. | I'm {}
      with: under the name {}
      ask: What name shall I put on the rota? | Who's volunteering?
    station:
      names: role | duty
      about: the job done during the shift | Assigned station
      noun: the job
      values:
        sorting: I'll check dates on the donated tins. | Let me go through what comes in and shelve it.
        packing: I'll make up the parcels. | I'd like to fill the boxes.
        driving: I have a van and can do the drop-offs. | Put me behind the wheel.
        reception: I'd like to greet people at the door. | Front desk would suit me.
      say: I'll do {}. | Put me on {}
      with: doing {}
      ask: Which job would you like? | Where would you like to help?
    shift_date:
      names: day | when
      about: day of the shift | Shift date
      noun: the day
      kind: date
      say: I'm free {}. | I can come {}
      with: for {}
      ask: When can you come? | Which day?
    hours:
      names: shift_length | hrs
      about: number of hours offered | Length of shift in hours
      noun: the hours
      kind: count
      say: I can give {} hours. | I've got {} hours spare
      with: for {} hours
      ask: How many hours can you give? | How many hours can you stay?
    can_lift:
      names: heavy_lifting_ok | manual_handling
      about: whether they can carry heavy crates | Fit for lifting
      noun: the lifting
      "yes": I'm happy hauling crates. | Heavy stuff is no bother.
      "no": My back won't take any weight. | Nothing heavy, please.
      ask: Can you lift heavy crates? | Are you okay with lifting?
  scenes:
    - |
      U: {:first name} from church said you're short-handed. I'm {volunteer} and I'm free {shift_date}. => volunteer, shift_date
      A: Wonderful. Which job?
      U: <Wherever you need me|Use me for anything>, only no lifting. => station=any, can_lift=false
    - |
      A: We need drivers and packers.
      U: No licence, so <the other one|it'll have to be the second>. => station=packing
      A: For how long?
      U: From nine until one. => hours=4
    - |
      U: can do 2 hrs {shift_date} => hours=2, shift_date
      A: Could you stay an extra hour to help close?
      U: <ya|sure> why not => hours=3
    - |
      U: I did reception last time and cried in the loo, so something out the back, checking dates on tins. => station=sorting
      A: That involves crates. All right?
      U: <Yes|No problem>, I go to the gym. => can_lift=true
    - |
      U: Book me in {shift_date}, on {station}. => shift_date, station
      A: Done. Your shift leader is {:person}.
      U: Oh <blast|shoot>, I've just seen I'm working then. Take the date out and I'll get back to you. => -shift_date
    - |
      A: Is this {volunteer.2}?
      U: No, that's my flatmate, it's her phone. I'm {volunteer}, and it's me who wants to help. => volunteer
      A: Welcome! We'll text you.
      U: Cool, thanks for sorting it.
charity_donation:
  names: donate | giving_form | MakeDonation
  about: Pledge a gift to a charity | supporter donations and tributes
  open: I'd like to make a donation. | Saw your appeal and want to give something.
  slots:
    gift:
      names: amount | pledge
      about: how much is given | Gift amount.
      noun: the amount
      kind: number
      say: I'll give £{}. | Put me down for {} dollars
      with: of £{}
      ask: How much would you like to give? | What amount?
    schedule:
      names: frequency | recurrence
      about: how often the gift is made | Giving schedule
      noun: how often I give
      values:
        one_off: Just this once. | A single gift, nothing recurring.
        monthly: Take it every payday, twelve times a year. | On the first of each month.
        yearly: Once every Christmas. | Make it annual.
      say: Make it {}. | A {} gift
      with: as a {} gift
      ask: How often? | Is it a single gift or regular?
    appeal:
      names: fund | designation
      about: the cause that the gift goes to | Restricted fund
      noun: the appeal
      such as: clean water | the hospice garden | Winter Shelter | guide dog training | earthquake relief | Books for Prisons
      say: It's for {}. | Direct it to {}
      with: towards {}
      ask: Which appeal? | Where should it go?
    donor:
      names: given_by | supporter
      about: who is giving | Donor's name
      noun: the donor name
      kind: person
      say: It's from {}. | My name is {}
      with: from {}
      ask: Who is the gift from? | Your name?
    in_memory_of:
      names: tribute | honoree
      about: person the gift remembers | Memorial dedication
      noun: the dedication
      kind: person
      say: It's in memory of {}. | Dedicate it to the late {}
      with: in memory of {}
      ask: Who is it in memory of? | Would you like to name someone it remembers?
    gift_aid:
      names: tax_reclaim | ga_declared
      about: whether the charity may reclaim tax on the gift | Gift Aid declaration made
      noun: Gift Aid
      "yes": I'm a taxpayer, so claim the extra. | Do get the tax back on it.
      "no": I don't pay tax, so you can't reclaim any. | Skip the Gift Aid.
      ask: May we claim Gift Aid? | Can we reclaim the tax?
  scenes:
    - |
      U: We lost {in_memory_of} in the spring and I'd like to give £{gift} to {appeal} in their name. => in_memory_of, gift, appeal
      A: I'm sorry for your loss. And you are?
      U: {donor}. => donor
    - |
      A: Could you give £{gift.2} a month?
      U: <Not monthly|I can't commit to that>. £{gift}, one time only. => gift, schedule=one_off
      A: Every bit helps. Gift Aid?
      U: <Yes|Go ahead>. => gift_aid=true
    - |
      U: how much of it goes on <admin|salaries>
      A: {:percent}%.
      U: fine. 50 from me and 25 from my kids, all as one gift, spend it on whatever => gift=75, appeal=any
    - |
      U: It's from {donor}, for {appeal}, <once a year|annually>. => donor, appeal, schedule=yearly
      A: Thank you. Your name will go on our donor wall.
      U: Oh, how mortifying. Take my name off the gift altogether. => -donor
    - |
      A: In memory of {donor}, from {in_memory_of}.
      U: I'm not dead yet! I'm {donor}. It's {in_memory_of} who <died|passed away>. => donor, in_memory_of
      A: I'm so sorry. May we reclaim tax?
      U: I live abroad and pay none here. => gift_aid=false
    - |
      U: Last year I supported {appeal.2}. What's most urgent now?
      A: Definitely {appeal}.
      U: <That, then|So be it>, every month. => appeal, schedule=monthly
lost_property_office:
  names: lost property | lost_and_found | ReportLostItem
  about: Report something lost in a public building or park | municipal lost-and-found register
  open: I've lost something, has it been handed in? | is this lost and found
  slots:
    item:
      names: object | article
      about: the thing that was lost | Item description.
      noun: the item
      such as: rucksack | hearing aid | wallet | teddy bear | violin case | cashmere scarf | key ring | sketchbook
      say: I've lost my {}. | It's a {}
      with: about a {}
      ask: What have you lost? | What's the item?
    colour:
      names: color | main_colour
      about: colour of the lost item | Predominant colour
      noun: the colour
      kind: colour
      say: It's {}. | Mostly {}
      with: in {}
      ask: What colour is it? | Its main colour?
    last_seen:
      names: place | lost_at
      about: where the owner last had it | Location of loss
      noun: the place
      such as: the swimming baths | Jubilee Park | the town hall steps | the skate ramp | St Mark's churchyard | the covered market
      say: I last had it at {}. | I think I left it at {}
      with: left at {}
      ask: Where did you last have it? | Where was it lost?
    around:
      names: time_lost | approx_time
      about: roughly what time it went missing | Time of loss
      noun: the time
      kind: time
      say: It was around {}. | I lost it at about {}
      with: at about {}
      ask: Around what time? | When did you last see it?
    marks:
      names: identifiers | features
      about: details that would identify it | Distinguishing marks
      noun: the markings
      multiple: "true"
      such as: a torn corner | my initials | an ink stain | a fox sticker | a bit of red tape | tooth marks | a name label
      say: It has {} on it. | You'll know it by {}
      with: with {}
      ask: Any distinguishing marks? | How would we know it's yours?
    owner_phone:
      names: callback | tel
      about: number to call if it turns up | Owner's phone number
      noun: my number
      kind: phone
      say: Call {} if it turns up. | I'm on {}
      with: contact {}
      ask: What number can we call? | How do we reach you?
  scenes:
    - |
      U: I left a {colour} {item} at {last_seen} around {around}. => colour, item, last_seen, around
      A: Any marks?
      U: {marks}, <oh and|plus> {marks.2}. => marks+marks.2
    - |
      U: So I definitely had my {item} at {last_seen.2}, and I still had it at {last_seen}, and after that, <poof|nothing>. => item, last_seen
      A: We have a {colour.2} one here.
      U: Not mine. Mine's {colour}. => colour
    - |
      U: my phones dead so dont ring {owner_phone.2}, ring my mum on {owner_phone} => owner_phone
      A: Okay. What's missing?
      U: {item} and {item.2}. <wait|hang on> no, found the second one in my coat => item
    - |
      A: We've two. One has {marks}, the other {marks.2}.
      U: The first! That's <it|mine>! => marks
      A: Can you confirm the time you lost it?
      U: <Haven't the faintest|No clue>, sorry.
    - |
      U: It was at {last_seen}, about {around}. => last_seen, around
      A: That was closed at that hour.
      U: Then I've got the time muddled. <Rub it out|Ignore the time>. => -around
      A: Will do. Ring us on {:phone} for news.
      U: Thanks, I'd lose my head if it weren't screwed on.
    - |
      U: My daughter's {item}, it's {colour} with a {colour.2} trim, she won't sleep till it's found. => item, colour
      A: Shall we use the number you're calling from, {owner_phone}?
      U: <Please|Yes, do>. => owner_phone
choir_membership:
  names: community choir | choir_roll | JoinChoir
  about: Join an amateur choir | new singer registrations
  open: I'd love to join the choir. | Are you taking new singers?
  slots:
    singer:
      names: chorister | new_member
      about: first name of the person joining | Singer's first name.
      noun: my name
      kind: first name
      say: I'm {}. | Call me {}
      with: for {}
      ask: What's your first name? | Who's joining?
    voice:
      names: section | part
      about: the part they sing | Voice type
      noun: my section
      values:
        soprano: I sing the very top line. | I'm the highest of the women's voices.
        alto: I'm a woman with a low voice. | The lower ladies' part.
        tenor: I'm a man with a high voice. | The upper men's line.
        bass: I rumble along at the bottom. | The deepest part there is.
      say: I sing {}. | Put me with the {} section
      with: singing {}
      ask: Which part do you sing? | What's your voice type?
    reads_music:
      names: sight_reader | notation
      about: whether they can read a score | True if the singer reads notation
      noun: the sight-reading answer
      "yes": I can follow a score. | I sight-read well.
      "no": The dots mean nothing to me. | I learn it all by ear.
      ask: Do you read music? | Can you follow a score?
    rehearsal:
      names: practice_night | group_day
      about: weekday they will rehearse | Rehearsal day chosen
      noun: the rehearsal day
      kind: weekday
      say: I'll come on {}. | The {} rehearsal suits
      with: rehearsing on {}
      ask: Which rehearsal will you attend? | What night suits you?
    introduced_by:
      names: referrer | friend_in_choir
      about: first name of the member who invited them | Introducing member
      noun: who introduced me
      kind: first name
      say: "{} talked me into it. | I heard about you from {}"
      with: invited by {}
      ask: Who told you about us? | Which member invited you?
    years_singing:
      names: experience | exp_yrs
      about: years spent singing in choirs | Choral experience in years
      noun: my experience
      kind: count
      say: I've sung for {} years. | {} years in choirs
      with: with {} years' experience
      ask: How many years have you sung? | How much choir experience, in years?
  scenes:
    - |
      U: Hello! {introduced_by} sent me. I'm {singer}, {voice}, can't read a note. => introduced_by, singer, voice, reads_music=false
      A: You'll fit right in. We meet on {rehearsal} and on {rehearsal.2}.
      U: <Either|Both work, so either>. => rehearsal=any
    - |
      A: I'm {:first name}, the membership secretary. Which part?
      U: I was a soprano as a girl but I've sunk to the <lower women's line|part just below>. => voice=alto
      A: How long have you sung?
      U: Five years at school and two at college. => years_singing=7
    - |
      U: is there a <beatbox|baritone> section
      A: Just the usual four. We're desperate for tenors.
      U: i can probably reach that, <count me in|go on> => voice=tenor
      A: It goes up to a high A.
      U: lol no. lowest one pls => voice=bass
    - |
      U: It's for my husband {singer}, he's too shy to ring. I'm {:first name}. He sight-reads beautifully. => singer, reads_music=true
      A: Would he come on {rehearsal.2}?
      U: That's darts. {rehearsal}, <if you have it|please>. => rehearsal
    - |
      U: {introduced_by} invited me. => introduced_by
      A: We've nobody of that name.
      U: Maybe that was another choir. <Never mind who sent me|Leave that bit out>. I've {years_singing} years behind me, anyway. => -introduced_by, years_singing
    - |
      A: Welcome, {singer.2}! Do you read music?
      U: It's {singer}. And <yes|I do>. => singer, reads_music=true
      A: Subs are ten pounds a term.
      U: A tenner, <lovely|bargain>.
allotment_waitlist:
  names: allotments | community_garden_plots | RequestGardenPlot
  about: Apply for a plot to grow vegetables on | allotment society waiting list
  open: How do I get an allotment? | I'd like a patch in the community garden.
  slots:
    tenant:
      names: plot_holder | gardener
      about: who will rent the plot | Name for the tenancy.
      noun: the plot holder
      kind: person
      say: The plot would be for {}. | List me as {}
      with: for {}
      ask: What name for the list? | Who'll hold the plot?
    size:
      names: plot_size | sz
      about: how big a plot | Plot size requested
      noun: the plot size
      values:
        raised_bed: Just one waist-high planter. | A box I can reach without bending.
        half: Five rods, the split kind. | A plot divided in two is plenty.
        full: The whole ten rods. | The biggest you've got.
      say: A {} plot. | I'd like the {} size
      with: in the {} size
      ask: What size of plot? | How much ground do you want?
    field:
      names: site | preferred_ground
      about: which of the society's sites | Allotment site
      noun: the site
      such as: Gasworks Lane | Cuckoo Meadow | the Sidings | top field | Priory Bottom | Canal Bank East
      say: I'd like to be at {}. | {} is nearest me
      with: at {}
      ask: Which site? | Where would you like to be?
    crops:
      names: growing | planting_plan
      about: what they plan to grow | Intended crops
      noun: the crops
      multiple: "true"
      such as: leeks | runner beans | callaloo | rhubarb | heirloom tomatoes | garlic | pumpkins | bok choy
      say: I want to grow {}. | I'd plant {}
      with: for growing {}
      ask: What will you grow? | Any crops in mind?
    max_wait:
      names: will_wait | patience
      about: the longest they are prepared to wait | Maximum wait before leaving the list
      noun: how long I'll wait
      kind: duration
      say: I can wait {} at most. | Keep me on the list for {}
      with: within {}
      ask: How long are you prepared to wait? | What's the longest wait you'd accept?
    hens:
      names: keeps_poultry | livestock
      about: whether they want to keep chickens | Poultry permission requested
      noun: the hens
      "yes": I'd like a coop with a few layers. | I'm hoping to keep chickens.
      "no": Plants only, no birds. | I shan't be keeping animals.
      ask: Do you want to keep hens? | Will you have poultry?
  scenes:
    - |
      U: My dad had a plot at {field.2} for forty years, grew prize {crops.2}. I'd like one at {field}, for {crops}. => field, crops
      A: What size?
      U: <Biggest going|As large as they come>. => size=full
    - |
      A: {field} has a short list but floods. {field.2} is dry with a long list.
      U: I'll <buy wellies|risk the wet one>. => field
      A: Hens?
      U: With all those foxes? No. => hens=false
    - |
      U: {tenant}, {size}, any site => tenant, size, field=any
      A: How long would you wait?
      U: {max_wait} <tops|max> => max_wait
    - |
      U: I want to grow {crops}, {crops.2} and {crops.3}, and have a few chickens scratching about. => crops+crops.2+crops.3, hens=true
      A: Our soil is hopeless for {crops}.
      U: <Shame|Pity>. The other two, then. => crops.2+crops.3
    - |
      U: I'll wait {max_wait}, no longer. => max_wait
      A: {:person} waited eleven years.
      U: Good lord. <Scrub|Lift> my time limit, then. And I use a wheelchair, so one of the waist-high boxes. => -max_wait, size=raised_bed
    - |
      U: Are bonfires allowed?
      A: Only in winter. Shall I list you for a half plot?
      U: <Aye|Go on>, under {tenant}. => size=half, tenant
      A: Done.
      U: Ta. I'm full of beans now.
village_hall_hire:
  names: hall hire | community_centre_rooms | HireVillageHall
  about: Hire a room at the village hall | community centre lettings diary
  open: Is the hall available to hire? | We need a room for a local do.
  slots:
    hirer:
      names: booked_by | responsible_person
      about: the person who signs for the hall | Hirer's name
      noun: the hirer
      kind: person
      say: I'll sign for it, {}. | The hirer is {}
      with: in the name of {}
      ask: Who's hiring it? | Whose name goes on the agreement?
    occasion:
      names: activity | use
      about: what the hall is used for | Purpose of hire.
      noun: the occasion
      such as: jumble sale | ceilidh | toddler group | residents' meeting | 90th birthday | beetle drive | first aid course
      say: It's for a {}. | We're holding a {}
      with: for a {}
      ask: What's the occasion? | What will you use it for?
    on_date:
      names: hire_date | dt
      about: day of the hire | Date required
      noun: the date
      kind: date
      say: We want it {}. | The date is {}
      with: for {}
      ask: Which date? | When do you want it?
    attendance:
      names: headcount | people
      about: how many people are expected | Expected attendance
      noun: the head count
      kind: number
      say: We expect {} people. | About {} are coming
      with: for {} people
      ask: How many people? | What numbers are you expecting?
    chairs:
      names: seats_out | n_chairs
      about: how many chairs to set out | Chairs required
      noun: the number of chairs
      kind: number
      say: Put out {} chairs. | We'll need {} seats
      with: with {} chairs
      ask: How many chairs? | How many seats shall we set out?
    extras:
      names: facilities | add_ons
      about: other parts of the building needed | Extra facilities hired
      noun: the extras
      multiple: "true"
      values:
        kitchen: We'll need the oven and sink. | Somewhere to warm food and wash up.
        stage: We need the raised platform. | The performers have to be up where they're seen.
        PA: We'll want microphones and speakers. | The sound system, please.
        garden: We'd like the lawn out the back. | The outdoor space as well.
      say: We'd like the {} too. | Include the {}
      with: plus the {}
      ask: Any other facilities? | What else will you need?
  scenes:
    - |
      U: A {occasion}, {on_date}, about {attendance} people. => occasion, on_date, attendance
      A: Chairs?
      U: <One each|A chair for everyone>. => chairs={attendance}
    - |
      U: We've 40 adults and 15 children coming, and we'll need microphones. => attendance=55, extras=PA
      A: The kitchen's free too.
      U: <Oh good|Handy>, we'll take it. => extras=PA+kitchen
      A: The PA is £{:amount} extra.
      U: We'll shout. Just the kitchen. => extras=kitchen
    - |
      A: The Scouts have it {on_date.2}. I could do {on_date}.
      U: <That'll have to do|Done>. => on_date
      A: Collect the key from {:person}. Who's signing?
      U: Our treasurer, {hirer}. I'm just the dogsbody. => hirer
    - |
      U: we had {attendance.2} last year, expecting {attendance} this time. {chairs} chairs => attendance, chairs
      A: You'd have to stack them yourselves.
      U: <ugh|hm> cancel the chairs then => -chairs
    - |
      U: Have you a bouncy castle? It's for a {occasion}. => occasion
      A: No, but there's a garden and a stage.
      U: <Both of those|We'll have the pair>, please. Any date you've got. => extras=garden+stage, on_date=any
    - |
      U: {hirer} speaking, about our {occasion.2}. Sorry, no, that's next term. Our {occasion}. => hirer, occasion
      A: How many are coming?
      U: Too early to say at this stage.
furniture_donation_pickup:
  names: furniture donation | reuse_collections | ScheduleDonationPickup
  about: Have unwanted furniture collected for charity | reuse charity van bookings
  open: I've some furniture to give away. | do you collect donations from houses
  slots:
    pieces:
      names: items | goods
      about: the furniture being given | Items for collection.
      noun: the furniture
      multiple: "true"
      such as: bookcase | dining table | bunk bed | armchair | Welsh dresser | filing cabinet | futon | cot
      say: I'm giving away the {}. | You can have our {}
      with: namely the {}
      ask: What are you donating? | Which pieces?
    condition:
      names: state | quality
      about: what shape the furniture is in | Condition grade
      noun: the condition
      values:
        like_new: Barely used, not a mark on it. | It could have come from the showroom.
        worn: A few scuffs but perfectly sound. | It's seen some life, though it all works.
        needs_repair: One leg has come off. | It wants gluing back together.
      say: I'd say {}. | Condition is {}
      with: in {} condition
      ask: What condition is it in? | What shape is it in?
    collect_from:
      names: pickup_address | addr
      about: where the van should come | Collection address
      noun: the address
      kind: address
      say: Collect from {}. | It's all at {}
      with: from {}
      ask: Where do we collect from? | What's the address?
    floor:
      names: storey | level
      about: which floor the furniture is on | Floor number
      noun: the floor
      kind: count
      say: We're on floor {}. | It's up on level {}
      with: on floor {}
      ask: Which floor? | What level is it on?
    van_day:
      names: pickup_day | round
      about: weekday of the collection | Day the van calls
      noun: the collection day
      kind: weekday
      say: Come on {}. | I'm in on {}
      with: on {}
      ask: Which day suits? | When will someone be in?
    lift:
      names: elevator | has_lift
      about: whether the building has a working lift | Elevator available
      noun: the lift
      "yes": There's a big goods elevator. | You can use the lift.
      "no": It's stairs all the way. | The lift's been broken since spring.
      ask: Is there a lift? | Does the building have a working elevator?
  scenes:
    - |
      U: We're clearing Mum's place at {collect_from}. There's a {pieces} and a {pieces.2}, scuffed but solid. => collect_from, pieces+pieces.2, condition=worn
      A: Thank you. Anything more?
      U: My sister's just claimed the {pieces}, so not that. But take the {pieces.3}. => pieces.2+pieces.3
    - |
      A: Which floor?
      U: <Third|The third>, and no elevator, sorry guys. => floor=3, lift=false
      A: We're in your area on {van_day} and {van_day.2}.
      U: Not {van_day}. The other's fine. => van_day.2
    - |
      U: bought a new {pieces.2} so no room for the {pieces}, its yours. never used => pieces, condition=like_new
      A: Which day?
      U: im always in so <whenever|any> => van_day=any
    - |
      U: Do you take things that are broken?
      A: Our workshop loves them.
      U: <Splendid|Good>. One {pieces} in bits, then, floor {floor}. => pieces, condition=needs_repair, floor
      A: Lift?
      U: Yes. => lift=true
    - |
      U: Come {van_day} to {collect_from}. => van_day, collect_from
      A: Or you could drop it at our shop, {collect_from.2}.
      U: No car. But <hold off on|forget> the day, I need to ask the caretaker. => -van_day
    - |
      A: Driver {:first name} has you at {collect_from.2}, floor {floor}.
      U: Floor's right. <The address is|But it's> {collect_from}. => floor, collect_from
      A: Fixed.
      U: Thanks, I'm worn out with all this moving.
sponsored_challenge_page:
  names: fundraising page | sponsor_me | CreateFundraiser
  about: Set up a page to collect sponsorship for a challenge | peer-to-peer fundraising pages
  open: I want to raise money for charity. | set up a sponsor page for me
  slots:
    page_title:
      names: headline | campaign_name
      about: heading at the top of the page | Campaign title.
      noun: the page title
      kind: title
      say: Call the page {}. | The heading should be {}
      with: titled {}
      ask: What's the page called? | Title?
    challenge:
      names: feat | activity
      about: what the fundraiser will do | Sponsored activity
      noun: the challenge
      such as: head shave | half marathon | 24-hour silence | Channel swim | skydive | knitathon | cold dip every day
      say: I'm doing a {}. | My challenge is a {}
      with: for my {}
      ask: What's your challenge? | What will you be doing?
    goal:
      names: target | raise
      about: amount they hope to raise | Fundraising goal
      noun: the goal
      kind: amount
      say: I hope to raise £{}. | Set the goal at ${}
      with: aiming for £{}
      ask: How much do you hope to raise? | What's the goal?
    handle:
      names: organiser | account
      about: username of the page's owner | Organiser's account name
      noun: my username
      kind: username
      say: My username is {}. | Put it on my account, {}
      with: under {}
      ask: What's your username? | Which account owns it?
    video_link:
      names: media_url | embed
      about: link to a video shown on the page | Embedded video URL
      noun: the video
      kind: url
      say: Embed {}. | My video is at {}
      with: with the video {}
      ask: Got a video link? | Which video should it show?
    visibility:
      names: privacy | audience
      about: who can see the page | Page visibility
      noun: the visibility
      values:
        public: Let the whole world find it. | It should come up in searches.
        link_only: Only people I send the address to. | Keep it unlisted but shareable.
        draft: Nobody should see it yet. | Don't publish, I'm still writing.
      say: Set it to {}. | Keep it {}
      with: set to {}
      ask: Who should see it? | What visibility?
  scenes:
    - |
      U: {handle} here. Doing a {challenge}, want to raise £{goal}, call it {page_title}. => handle, challenge, goal, page_title
      A: Publish for everyone?
      U: <Not yet|Hold on>, keep it hidden till I've proofread it. => visibility=draft
    - |
      U: My mate {handle.2} did a {challenge.2} and got ${goal.2}. I'm doing a {challenge}. => challenge
      A: Want the same figure as your goal?
      U: <Yeah, let's match it|Sure, same as theirs>. => goal.2
    - |
      A: Title ideas are {page_title}, {page_title.2} or {page_title.3}.
      U: <the middle one|number 2> => page_title.2
      A: Set.
      U: hmm no the last one is better => page_title.3
    - |
      U: Add the video {video_link} and make the page findable by anybody. => video_link, visibility=public
      A: That video shows your house number.
      U: Eek. <Pull it|Take the video down>, and only let people with the link in. => -video_link, visibility=link_only
    - |
      U: What happens if I miss the target?
      A: The charity still gets everything.
      U: Then <any figure will do|the goal can be anything>. Account's {handle}. => goal=any, handle
    - |
      A: There's a guide at {video_link.2}.
      U: Read it, thanks. My clip is {video_link}, it's me training for the {challenge}. => video_link, challenge
      A: Looks great.
      U: I'm going to regret this, <aren't I|I can tell>.
animal_fostering:
  names: pet fostering | rescue_foster | RegisterFosterHome
  about: Offer a temporary home to rescue animals | shelter foster carer onboarding
  open: I'm interested in fostering for the shelter. | Do you need temporary homes for animals?
  slots:
    fosterer:
      names: carer | host_name
      about: the person offering a home | Foster carer's name
      noun: my name
      kind: person
      say: My name is {}. | Register {} as the carer
      with: for {}
      ask: Your name? | Who would be the carer?
    will_take:
      names: animals | accepts
      about: kinds of animal they can foster | Animals accepted.
      noun: the animals
      multiple: "true"
      values:
        kittens: I'd bottle-feed baby cats. | Give me a litter of tiny mousers.
        puppies: I'd love very young dogs. | I can house-train a baby hound.
        rodents: Hamsters and rats are welcome. | I have cages for gerbils and mice.
        birds: I could take budgies. | I have an empty aviary.
        reptiles: Snakes and lizards don't bother me. | I've a heated vivarium going spare.
      say: I could take {}. | I'm open to {}
      with: for {}
      ask: Which animals could you take? | What would you foster?
    at_once:
      names: capacity | max_animals
      about: how many animals at a time | Maximum placements at once
      noun: how many I can take
      kind: count
      say: Up to {} at a time. | I've room for {}
      with: up to {} at once
      ask: How many at a time? | How many have you room for?
    hours_alone:
      names: left_alone | hrs_unattended
      about: hours a day the animals would be left | Daily hours with nobody home
      noun: the hours alone
      kind: count
      say: They'd be alone {} hours a day. | I'm out for {} hours
      with: left for {} hours a day
      ask: How many hours would they be alone? | How long is the house empty each day?
    longest_stay:
      names: max_placement | up_to
      about: the longest they can keep an animal | Maximum length of placement
      noun: the longest stay
      kind: duration
      say: I can keep them for {}. | No longer than {}
      with: for up to {}
      ask: How long could you keep them? | What's the longest stay you could manage?
    young_children:
      names: kids_at_home | under_tens
      about: whether small children live there | True if the household has young children
      noun: the answer about children
      "yes": We have a toddler. | There are two under-fives in the house.
      "no": It's adults only here. | Ours have grown up and gone.
      ask: Any young children at home? | Do small children live with you?
  scenes:
    - |
      U: I'm {fosterer}, I'd take {will_take}, {at_once} at a time, for up to {longest_stay}. => fosterer, will_take, at_once, longest_stay
      A: Young children?
      U: My son's thirty-four and acts five, <but no|so technically no>. => young_children=false
    - |
      A: We have kittens, puppies, rodents, birds and reptiles waiting.
      U: Anything with fur. <Nothing with scales or feathers|Not the last two>. => will_take=kittens+puppies+rodents
      A: How long is the house empty?
      U: I leave at nine and I'm back at three. => hours_alone=6
      A: Too long for puppies.
      U: Okay, minus them. => will_take=kittens+rodents
    - |
      U: got any <goats|donkeys>
      A: Not at this shelter.
      U: aw. budgies n stuff then, a pair => will_take=birds, at_once=2
    - |
      U: We had reptiles when I was small, but with a baby crawling about I'd stick to {will_take}, I suppose. => young_children=true, will_take
      A: For how long?
      U: <As long or short as you need|Any length>. => longest_stay=any
    - |
      A: Could you take a group of {at_once.2}?
      U: <No|Sorry>, my number is {at_once}. And they'd be alone {hours_alone} hours. => at_once, hours_alone
      A: Is that every day?
      U: My shifts are changing, actually, so strike the hours until I know. => -hours_alone
    - |
      U: {:person} fosters for you and says I'd be good at it. {fosterer}'s the name. => fosterer
      A: Placements usually last {longest_stay}. Could you do that?
      U: <Yes, but no longer|That's my limit, but yes>. => longest_stay
tool_library:
  names: tool library | library_of_things | BorrowTools
  about: Borrow tools from a neighbourhood lending shed | shared equipment checkout
  open: Can I borrow some tools? | hey, is the lending shed open
  slots:
    tools:
      names: basket | things
      about: the tools to be borrowed | Items checked out.
      noun: the tools
      multiple: "true"
      such as: jigsaw | wallpaper steamer | SDS drill | tile cutter | stepladder | hedge trimmer | pressure washer | spirit level
      say: I need the {}. | Lend me the {}
      with: namely the {}
      ask: What do you want to borrow? | Which tools?
    member_no:
      names: card | membership_id
      about: the borrower's membership number | Member ID
      noun: my membership number
      kind: code
      say: I'm member {}. | My card is {}
      with: on card {}
      ask: Membership number? | What's on your card?
    out:
      names: take_on | checkout_date
      about: day the tools are taken | Loan start
      noun: the day I take them
      kind: date
      say: I'll fetch them {}. | I want them from {}
      with: from {}
      ask: When will you fetch them? | From when?
    back:
      names: return_on | due
      about: day the tools come back | Loan end
      noun: the return day
      kind: date
      say: I'll return them {}. | You'll have them back {}
      with: until {}
      ask: When will you bring them back? | Until when?
    demo:
      names: wants_induction | show_me
      about: whether they want to be shown how to use them | Safety demonstration requested
      noun: the demo
      "yes": Someone had better show me how it works. | I'd like a quick lesson first.
      "no": I've used them plenty, no lesson needed. | Skip the safety talk.
      ask: Want a demonstration? | Shall someone show you how to use them?
  scenes:
    - |
      U: {tools} + {tools.2}, out {out} back {back} => tools+tools.2, out, back
      A: Need a demo?
      U: <im a joiner mate|been using them 20 yrs>, no => demo=false
    - |
      U: I've got my own {tools.2}, it's the {tools} I lack. I'll fetch it {out}. => tools, out
      A: Returning when?
      U: <Same day|That very evening>, it's a small job. => back={out}
    - |
      A: For that job most people take the {tools} and the {tools.2}.
      U: <Both, then|I'll trust you, both>. I've never held either, so teach me. => tools+tools.2, demo=true
      A: {:first name} will. Card?
      U: {member_no} => member_no
    - |
      U: Is the {tools} heavy?
      A: Fairly. Shall I reserve it?
      U: <No, leave it|Hmm, no>. The {tools.2} instead, till {back}. => tools.2, back
      A: Someone has it booked then. Could you return it {back.2}?
      U: I can. => back.2
    - |
      U: Member {member_no}, borrowing the {tools} from {out}. => member_no, tools, out
      A: Reserved.
      U: My neighbour's just offered me his. <Empty my basket|Cancel the tool> and the date. => -tools, -out
    - |
      A: The door code is {member_no.2}. Your membership number?
      U: It's, er, {member_no}. And I can fetch things <any day|whenever they're in>. => member_no, out=any
      A: Great.
      U: You know the drill!
junior_football_club:
  names: kids' football club | youth_soccer_reg | RegisterJuniorPlayer
  about: Sign a child up for the local football club | youth league player registration
  open: My kid wants to play football. | Is soccer sign-up still open?
  slots:
    player:
      names: child | player_name
      about: full name of the child who will play | Player.
      noun: the player's name
      kind: person
      say: The player is {}. | My daughter's name is {}
      with: for {}
      ask: What's the player's name? | Who's going to be playing?
    squad:
      names: age_group | division
      about: the age group they play in | Squad by age
      noun: the age group
      values:
        U8: She's seven. | He's just turned six.
        U11: He's ten. | She's nine years old.
        U14: She's thirteen. | He's twelve, nearly a teenager.
      say: The {} squad. | Should be in {}
      with: in the {} team
      ask: Which age group? | How old is the player?
    position:
      names: plays | pos
      about: where on the pitch they like to play | Preferred position
      noun: the position
      values:
        goalkeeper: She loves being between the posts. | He wants the gloves.
        defence: He's a centre back. | She likes staying back and tackling.
        midfield: She runs the middle of the park. | He's a box-to-box playmaker.
        attack: He only wants to score. | She's a striker.
      say: Preferably {}. | Put {} as the position
      with: playing {}
      ask: What position? | Where do they like to play?
    shirt_number:
      names: jersey | squad_no
      about: number on the back of the shirt | Jersey number
      noun: the shirt number
      kind: count
      say: Number {} on the shirt. | She wants to wear {}
      with: wearing number {}
      ask: Which shirt number? | Any number they'd like?
    emergency_contact:
      names: ice_name | call_if_hurt
      about: adult to call if the child is hurt | Emergency contact's name
      noun: the emergency contact
      kind: person
      say: In an emergency call {}. | If anything happens it's me, {}
      with: with {} as emergency contact
      ask: Who do we call in an emergency? | Emergency contact?
    photo_consent:
      names: photos_ok | media_release
      about: whether the club may publish pictures of the child | Photo permission
      noun: the photo consent
      "yes": Team pictures on the website are fine. | Snap away.
      "no": No pictures online, please. | Keep her out of any photographs.
      ask: May we publish photos? | Are you happy with pictures being used?
  scenes:
    - |
      U: I'm {emergency_contact}, the one to ring if there's blood, and I'm signing up {player}, who's <ten|nine>. => emergency_contact, player, squad=U11
      A: Position?
      U: Anywhere, just tire him out. => position=any
    - |
      U: She wants number {shirt_number}, like her hero {:person}, and she lives to score goals. => shirt_number, position=attack
      A: That's taken. {shirt_number.2} is free.
      U: <She'll cope|There'll be tears, but okay>. => shirt_number.2
    - |
      A: Coach {:first name} here. We badly need a keeper.
      U: He's always played at the back, but <he'll go in goal|he says he'll take the gloves>. => position=goalkeeper
      A: Legend. Photos okay?
      U: No, sorry, he's a foster child. => photo_consent=false
    - |
      U: my eldest is 17 is there a team
      A: We stop at under-14s.
      U: ok just the <7|6> yr old then, {player}. pics are fine => squad=U8, player, photo_consent=true
    - |
      A: Last season's form has {player}, with {emergency_contact.2} for emergencies.
      U: Same child. But we've split up, so <it's|make it> {emergency_contact}. => player, emergency_contact
      A: And they were in U11.
      U: They've moved up one group. => squad=U14
    - |
      U: Shirt {shirt_number}, {position}. => shirt_number, position
      A: A printed number is £{:decimal} extra.
      U: <Plain shirt, then|Then no number>. In my defence, it's been an expensive month. => -shirt_number
befriending_calls:
  names: befriending scheme | phone_friends | RequestBefriender
  about: Arrange regular friendly chats for someone who is lonely | befriender matching referrals
  open: I heard you arrange someone to chat to. | I'm worried about a lonely neighbour.
  slots:
    friend_for:
      names: beneficiary | person_referred
      about: the person who would like company | Who is to be befriended.
      noun: who it's for
      kind: person
      say: It's for {}. | {} could do with the company
      with: for {}
      ask: Who would like the company? | Who is it for?
    referred_by:
      names: referrer | source_name
      about: the person making the referral | Referrer's name
      noun: the referrer
      kind: person
      say: I'm making the referral, {}. | The referral comes from {}
      with: referred by {}
      ask: Who's making the referral? | And the referrer's name?
    contact_by:
      names: channel | how
      about: how the befriender keeps in touch | Mode of contact
      noun: the kind of contact
      values:
        phone: A ring now and then would be nice. | Just a call on the landline.
        visit: Someone to pop round in person. | A face at the door would mean a lot.
        letter: A pen pal would be lovely. | Something through the post to read and answer.
      say: By {}, please. | A regular {} would be best
      with: by {}
      ask: How should we keep in touch? | What kind of contact?
    interests:
      names: talk_about | hobbies
      about: things they like talking about | Interests used for matching
      noun: the interests
      multiple: "true"
      such as: cricket | steam engines | crosswords | local history | birdwatching | baking | poetry | the Navy
      say: He loves talking about {}. | Someone who's keen on {}
      with: to talk about {}
      ask: What do they like to talk about? | Any interests?
    speaks:
      names: language | chat_lang
      about: language for the conversations | Preferred language
      noun: the language
      kind: language
      say: It should be in {}. | She's happiest speaking {}
      with: in {}
      ask: In which language? | What language do they prefer?
    chat_length:
      names: how_long | session_len
      about: how long each chat should last | Length of each contact
      noun: the length of the chats
      such as: ten minutes | half an hour | 45 minutes | an hour | a quarter of an hour | 20 mins
      say: About {} each time. | {} would be plenty
      with: for {} at a time
      ask: How long should each chat be? | How long at a time?
  scenes:
    - |
      U: This is {referred_by}, the postman. {friend_for} on my round doesn't see a soul from one week to the next. => referred_by, friend_for
      A: How kind of you. Calls, visits or letters?
      U: Can't hear on the phone and can't see to read, so someone had better <go round|call in person>. => contact_by=visit
    - |
      U: It's for me, love. {friend_for}. It's been very quiet since {:first name} died. => friend_for
      A: I'm sorry. Did anybody refer you?
      U: <I'm referring myself|Only myself>. => referred_by={friend_for}
      A: What do you enjoy?
      U: {interests} and {interests.2}. Not {interests.3}, that was his thing. => interests+interests.2
    - |
      U: Grandma has lost most of her {speaks.2} and gone back to {speaks}, so it must be that. => speaks
      A: We have a speaker who could ring for {chat_length.2}.
      U: Ringing is <perfect|ideal>, but make it {chat_length}. => contact_by=phone, chat_length
    - |
      U: can u do <whatsapp|email>
      A: Only phone, visit or letter.
      U: any of those is fine tbh. hes into {interests} => contact_by=any, interests
      A: One of our volunteers likes {interests.2} too.
      U: oh so does he, add it => interests+interests.2
    - |
      U: I'd like to put forward {friend_for}, for chats of {chat_length}. => friend_for, chat_length
      A: Have they agreed to it?
      U: I haven't asked. <You'd best remove the name|Take their name off> until I have. => -friend_for
    - |
      A: {:person} could be a pen pal, writing in {speaks}.
      U: <Oh, I should like that|How lovely, yes>. => contact_by=letter, speaks
      A: I'll arrange it.
      U: Thank you, dear. I must go, that's the phone.
