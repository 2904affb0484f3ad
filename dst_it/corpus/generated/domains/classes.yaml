# Made-up domains about finding and joining a class, model-written. docs/builtin.md describes the format.
forge_taster_day:
  names: blacksmith courses | forge_days | BookForgeDay
  about: Find a day course at a smithy | blacksmithing tasters and places
  open: I fancy having a go at blacksmithing. | do you run forge days
  slots:
    forge:
      names: name | smithy
      about: name of the forge | Smithy running the course
      noun: the forge
      such as: Cinder Hill Forge | Hammer & Tongs | Wayland's Yard | red heat | The Bellows Barn | Ironbrook Smithy
      say: I'd like to go to {}. | Book me at {}
      with: at {}
      ask: Which forge? | Any smithy in mind?
    make:
      names: project | type
      about: what is made on the day | Kind of course project
      noun: the project
      such as: fire poker | bottle opener | coat hook | garden trowel | candlestick | door knocker
      say: I want to make a {}. | The {} day
      with: making a {}
      ask: What would you like to make? | Which project?
    date:
      names: day | course_date
      about: day of the course | Course date
      noun: the date
      kind: date
      say: I'm free {}. | Put me on {}
      with: for {}
      ask: Which date? | When would you come?
    smiths:
      names: places | students
      about: people taking part | Anvil places booked
      noun: the number of places
      kind: count
      say: I need {} places. | {} of us will be forging
      with: for {} people
      ask: How many places? | How many are taking part?
    watchers:
      names: spectators | guests
      about: people who only watch | Spectator count
      noun: the spectators
      kind: count
      say: There'll be {} just watching. | Add {} spectators
      with: with {} watching
      ask: Anyone just watching? | How many spectators?
    boots:
      names: borrow_boots | ppe
      about: whether safety boots are lent | Boots needed
      noun: the boots
      "yes": I'll need to borrow boots. | I've only got trainers, so lend me some.
      "no": I have steel toecaps. | We'll bring our own boots.
      ask: Need to borrow boots? | Shall we lend you safety boots?
  scenes:
    - |
      U: Dad's turning {:age} and has always wanted to make a {make}. => make
      A: Three forges teach that. {forge} burns coke and includes lunch.
      U: <Brilliant|Spot on>. One place {date}, and Mum and I will watch. => forge, smiths=1, date, watchers=2
      A: That day is sold out.
      U: {date.2}? => date.2
      A: Got it. Boots?
      U: Yes, he'll need some. => boots=true
    - |
      U: {smiths} places at {forge} => smiths, forge
      A: Which project?
      U: <dont care|anything>, we just want to hit things => make=any
      A: They can't take that group size.
      U: {smiths.2} then => smiths.2
      A: OK. Date?
      U: ill poll the group chat
    - |
      A: Any smithy in mind?
      U: <No, anywhere|Anywhere will do>, for {date}. => forge=any, date
      A: {forge} has a {make} day on.
      U: Is it suitable for a beginner?
      A: It's fairly advanced.
      U: I'd better not.
      A: {forge.2} starts from nothing.
      U: That's me. Book it. => forge.2
    - |
      U: Is there a {make} course {date}? I'd like one. => make, date
      A: No, none.
      U: <Any date, then|I'm flexible on the day>. => date=any
      A: {forge} runs it {date.2}.
      U: Yes to both. {watchers} watching, {smiths} forging. => forge, date.2, watchers, smiths
      A: Reference {:code}.
      U: Thanks!
    - |
      U: What's the difference between {forge} and {forge.2}?
      A: One has gas forges, the second coal.
      U: <Coal, for the romance|Coal, definitely>. Three places. => forge.2, smiths=3
      A: Booked.
      U: My brother's hurt his wrist, so he'll watch instead. => smiths=2, watchers=1
      A: Changed.
      U: He's gutted.
    - |
      U: I made a {make} at {forge} and want to go back there for the {make.2}. => forge, make.2
      A: Welcome back. Is {date} good?
      U: <It is|Yes>. => date
      A: Need to borrow boots?
      U: Bought my own since. => boots=false
      A: See you then.
      U: Looking forward to it.
first_aid_certificate:
  names: first aid training | cert_courses | FindFirstAidCourse
  about: Find a first aid course for staff | certified training providers and dates
  open: Our first aid certificates are expiring. | I need to get first aid trained.
  slots:
    provider:
      names: name | trainer
      about: training company | Name of the course provider
      noun: the provider
      such as: Ready Hands | Pulse Point Training | Green Box Academy | keep calm ltd | ABC Responders | Marlow Safety
      say: We use {}. | Book with {}
      with: with {}
      ask: Which provider? | Do you have an approved trainer?
    course:
      names: type | syllabus
      about: kind of first aid course | Syllabus taught
      noun: the course
      values:
        workplace: It's for office staff. | The one employers must have.
        paediatric: We look after toddlers. | It's for treating babies and children.
        outdoor: We work miles from any road. | It's for remote hillsides.
      say: The {} course. | We need {} first aid
      with: for {} first aid
      ask: Which course? | What setting is it for?
    town:
      names: area | location
      about: town of the course | Training location
      noun: the town
      kind: city
      say: In {}. | We're based in {}
      with: in {}
      ask: Which town? | Where should it be?
    delegates:
      names: people | seats
      about: people to train | Delegate count
      noun: the number of delegates
      kind: count
      say: We have {} to train. | {} delegates
      with: for {} staff
      ask: How many delegates? | How many need it?
    after:
      names: earliest_date | not_before
      about: earliest acceptable course date | No course before this day
      noun: the earliest date
      kind: date
      say: Not before {}. | We're free from {}
      with: from {} onwards
      ask: What's the earliest date? | From when are they free?
    before:
      names: latest_date | deadline
      about: latest acceptable course date | Must be trained by this day
      noun: the deadline
      kind: date
      say: It must be done by {}. | No later than {}
      with: by {}
      ask: What's the deadline? | By when?
  scenes:
    - |
      U: We look after toddlers and {delegates} staff must requalify by {before}. => course=paediatric, delegates, before
      A: Which town?
      U: <Anywhere|It doesn't matter>, we'll travel. => town=any
      A: {provider} in {town} has a high pass rate.
      U: Please enrol them there. => provider
      A: Done, {:code}.
      U: That's a weight off.
    - |
      U: HR says {provider}, {delegates} seats, nothing before {after}. => provider, delegates, after
      A: They can't seat that number.
      U: <Do|Book> {delegates.2} for now. => delegates.2
      A: Fine. Deadline?
      U: None, any date's OK. => before=any
      A: Booked.
      U: Ta.
    - |
      U: {course} course in {town} <pls|please> => course, town
      A: Twelve providers. {provider} is top of the list.
      U: is it accredited
      A: Only in-house.
      U: no good
      A: {provider.2} is fully accredited.
      U: them => provider.2
    - |
      A: What dates are you considering?
      U: By {before} at the latest, and {after} at the earliest, in {town}. => before, after, town
      A: No courses in that range.
      U: I can <get an extension to|move the deadline to> {before.2}. => before.2
      A: Then {provider} has a {course} course.
      U: Could you email me the syllabus?
      A: Sent.
      U: I'll read it tonight.
    - |
      U: We're foresters, miles from any road. Any trainer will do. => course=outdoor, provider=any
      A: How many?
      U: Two gangs of four. => delegates=8
      A: Nothing in {town}, but {town.2} has one.
      U: {town.2} <is fine|will do>. => town.2
      A: Earliest date?
      U: We're felling until {after}, so from then. => after
    - |
      U: Do {provider} still use those awful dummies?
      A: They've bought new ones.
      U: <All right|Fine>, I'll go with them, just me, by {before}. => provider, delegates=1, before
      A: The {course} course?
      U: No, {course.2}. => course.2
      A: Noted.
      U: Oh, ignore that deadline, I misread my card. => -before
sign_language_lessons:
  names: signing classes | deaf_studies | EnrolSignClass
  about: Find a sign language class | signing courses by level and evening
  open: I'd like to learn to sign. | Are there sign language classes?
  slots:
    course:
      names: name | class_title
      about: title of the class | Course name
      noun: the class
      such as: Talking Hands | Sign Here | Fingers First | signs of life | Silent Supper Circle | Handshape Lab
      say: Enrol me in {}. | I want to join {}
      with: in {}
      ask: Which class? | Do you know the class title?
    focus:
      names: type | strand
      about: kind of signing taught | Course emphasis
      noun: the focus
      such as: fingerspelling | baby signing | conversation | customer service | storytelling | exam practice
      say: I'm interested in {}. | Something on {}
      with: focused on {}
      ask: What focus? | What do you want to work on?
    level:
      names: stage | ability
      about: learner's level | Stage of the course
      noun: the level
      values:
        beginner: I don't know a single sign. | I'm starting from nothing.
        improver: I know the basics. | I did one term already.
        fluent: I sign every day with ease. | I grew up signing.
      say: I'm at {} level. | The {} group
      with: at {} level
      ask: What level? | How much do you know?
    evening:
      names: day | weekday
      about: day the class meets | Class day
      noun: the day
      kind: weekday
      say: I can do {}. | {} is my free night
      with: on {}
      ask: Which day? | What night suits?
    starts_after:
      names: earliest | from_time
      about: earliest the class may start | No start before this
      noun: the earliest start
      kind: time
      say: It can't start before {}. | I get off work at {}
      with: starting after {}
      ask: How early could you start? | Earliest start?
    ends_by:
      names: latest | to_time
      about: latest the class may end | Must be over by this
      noun: the latest finish
      kind: time
      say: It must end by {}. | I have to leave at {}
      with: ending by {}
      ask: How late can you stay? | Latest finish?
  scenes:
    - |
      U: My new grandson is deaf and I don't know a single sign. => level=beginner
      A: We have six classes. {course} meets on {evening} and has a Deaf tutor.
      U: <Sign me up|That's the one for me>. => course
      A: Is {evening} all right?
      U: Yes, provided it's over by {ends_by}. => evening, ends_by
      A: It is.
      U: Thank you, dear.
    - |
      U: i want to join {course} on {evening} => course, evening
      A: That group is full.
      U: <is there a|what about a> {evening.2} one => evening.2
      A: Yes. Earliest you could start?
      U: any time => starts_after=any
      A: Level?
      U: did one term already => level=improver
    - |
      A: What do you want to work on?
      U: {focus}, and nothing starting before {starts_after}. => focus, starts_after
      A: No class fits.
      U: Then the topic <doesn't matter|can be anything>. => focus=any
      A: {course} covers {focus.2}.
      U: How big is the group?
      A: Thirty.
      U: Too big for me.
    - |
      U: A {level} class between {starts_after} and {ends_by}, please. => level, starts_after, ends_by
      A: Which day?
      U: <Any|No preference>. => evening=any
      A: {course} is online; {course.2} is in person.
      U: In person. => course.2
      A: Enrolled, {:code}.
      U: Great.
    - |
      U: What's {course} about?
      A: Mostly {focus}, at {level} level.
      U: I'd prefer {focus.2}. => focus.2
      A: Four classes do that.
      U: <Pick any for me|Surprise me>. => course=any
      A: Latest finish?
      U: The sitter goes at {ends_by}, so then. => ends_by
    - |
      U: I grew up signing but need {focus}. => level=fluent, focus
      A: I suggest {course}.
      U: My sister teaches that. <Awkward|No way>. Is {course.2} open? I'd take that. => course.2
      A: Yes, ending by {ends_by}.
      U: The finish makes no difference to me. => ends_by=any
      A: You're on the register.
      U: Cheers.
lift_truck_ticket:
  names: forklift training | operator_tickets | BookTruckCourse
  about: Find a forklift licence course | lift truck operator training centres
  open: I need my forklift ticket. | hello i want learn forklift
  slots:
    centre:
      names: name | school
      about: name of the training centre | Centre attended
      noun: the centre
      such as: Forks Up | Pallet Pro Academy | Mast & Tine | lift right | Dockside Skills | J. Banik Training
      say: I want to train at {}. | Send me to {}
      with: at {}
      ask: Which centre? | Got a school in mind?
    truck:
      names: type | category
      about: kind of truck | Truck category on the licence
      noun: the truck
      such as: counterbalance | reach truck | telehandler | side loader | order picker | pivot steer
      say: It's for {}. | I need the {} ticket
      with: on {}
      ask: Which truck? | What category?
    route:
      names: experience | course_level
      about: course for the trainee's experience | Training route
      noun: the route
      values:
        novice: I've never driven one. | It's my first time.
        refresher: My old ticket has run out. | I just need to renew.
        conversion: I'm licensed on a different truck. | I'm adding a category.
      say: The {} course. | Put me down as {}
      with: as a {}
      ask: Which route? | Have you driven before?
    trainees:
      names: people | candidates
      about: number of trainees | Candidates booked
      noun: the number of trainees
      kind: count
      say: There's {} to train. | {} candidates
      with: for {} trainees
      ask: How many trainees? | How many candidates?
    days:
      names: course_days | length
      about: days of training | Course length
      noun: the number of days
      kind: count
      say: Over {} days. | I can spare {} days
      with: over {} days
      ask: How many days? | How long a course?
    start:
      names: date | begins
      about: first day of the course | Start date
      noun: the start date
      kind: date
      say: Starting {}. | I can begin {}
      with: starting {}
      ask: Starting when? | When can you begin?
  scenes:
    - |
      U: I need {truck} licence for new job. Never I drive before. => truck, route=novice
      A: Four centres. {centre} does it in {days} days.
      U: <Is good|Okay good>, I go there. Start {start}. => centre, start
      A: That intake is full.
      U: {start.2} is possible? => start.2
      A: Yes, you're booked.
      U: Thank you very much.
    - |
      U: {centre}, {trainees} lads, {days} days. => centre, trainees, days
      A: Which route?
      U: Their tickets have all run out. => route=refresher
      A: They won't do that group in that time.
      U: <Make it|Call it> {days.2} days. => days.2
      A: Accepted. Start?
      U: Whenever. => start=any
    - |
      A: Which truck?
      U: <any|doesnt matter>, jobcentre just said get one => truck=any
      A: {centre} has a funded {truck} course.
      U: where is it
      A: {:city}.
      U: too far
      A: {centre.2} is local.
      U: yeah ok, just me => centre.2, trainees=1
    - |
      U: I'm licensed on {truck} and want to add {truck.2}. => route=conversion, truck.2
      A: When?
      U: {start}, {days} days. => start, days
      A: No centres match.
      U: The length <isn't important|doesn't matter>. => days=any
      A: Then {centre}.
      U: Book it. => centre
    - |
      U: What's the pass rate at {centre}?
      A: {:percent} percent.
      U: Hm. I'll use {centre.2}, for {trainees}. => centre.2, trainees
      A: {trainees} days?
      U: <People|Trainees>, not days. => trainees
      A: Sorry. Start date?
      U: I'll check the rota.
    - |
      U: Any centre that can take three {route} candidates. => centre=any, trainees=3, route
      A: {centre} can, from {start}.
      U: <Lovely, do that|Take it>. => centre, start
      A: Booking {:code}.
      U: One's just quit. Knock him off. => trainees=2
      A: Done.
      U: Typical.
beekeeping_school:
  names: bee courses | apiary_lessons | JoinBeeCourse
  about: Find a beekeeping course at a teaching apiary | hands-on hive sessions
  open: I'm thinking of keeping bees. | who teaches beekeeping round here
  slots:
    apiary:
      names: name | site
      about: name of the teaching apiary | Where the course is held
      noun: the apiary
      such as: Clover Bank | The Skep Garden | Waggle Dance Farm | rooftop hives | Abbey Bees | Linden Walk Apiary
      say: I'd like to learn at {}. | Book {}
      with: at {}
      ask: Which apiary? | Any site in mind?
    topic:
      names: type | module
      about: subject of the session | Kind of course
      noun: the topic
      such as: swarm control | queen rearing | honey extraction | wintering | hive building | mite checks
      say: I want to learn {}. | The one on {}
      with: on {}
      ask: Which topic? | What do you want to learn?
    adults:
      names: grown_ups | n_adults
      about: adults attending | Adult places
      noun: the number of adults
      kind: count
      say: We're {} adults. | {} adult places
      with: for {} adults
      ask: How many adults? | Adult places?
    children:
      names: kids | n_juniors
      about: children attending | Junior places
      noun: the number of children
      kind: count
      say: We have {} children. | {} junior places
      with: with {} children
      ask: How many children? | Junior places?
    day:
      names: session_day | when
      about: day of the session | Weekday attended
      noun: the day
      kind: weekday
      say: On {}. | We can come {}
      with: on {}
      ask: Which day? | What day suits?
    suits:
      names: borrow_suit | veil_hire
      about: whether bee suits are lent | Protective suits needed
      noun: the suits
      "yes": We'll need to borrow suits. | Lend me a veil, please.
      "no": I've my own suit. | We have our own veils.
      ask: Need to borrow suits? | Shall we provide veils?
  scenes:
    - |
      U: I need to learn {topic} <urgently|before I lose another colony>. => topic
      A: Two apiaries teach it. {apiary} has twenty hives and lends suits.
      U: One adult there on {day}, please. => apiary, adults=1, day
      A: That session's full.
      U: {day.2}, then. => day.2
      A: Booked. Need a suit?
      U: No. => suits=false
    - |
      U: We buy our honey from {apiary} and would love a course there. => apiary
      A: Which topic?
      U: Oh, <surprise us|anything at all>. => topic=any
      A: Who's coming?
      U: Both parents and {children} kids. => adults=2, children
      A: Shall we provide veils?
      U: Goodness, yes. => suits=true
    - |
      U: {topic} on a {day}? => topic, day
      A: Nothing listed.
      U: <any day then|ok day doesnt matter> => day=any
      A: {apiary} does it on {day.2}.
      U: are their bees calm
      A: Lively, I'd say.
      U: nope nope nope
    - |
      A: Any site in mind?
      U: <Wherever|Anywhere>. It's {children} pupils and {adults} teachers. => apiary=any, children, adults
      A: I tried {apiary}, but they can't suit that many juniors.
      U: Try them with {children.2} pupils. => apiary, children.2
      A: That's accepted.
      U: Is there a risk assessment?
      A: I'll send it.
      U: Thank you.
    - |
      U: Who teaches at {apiary}?
      A: {:person}, mainly {topic}.
      U: And at {apiary.2}?
      A: A retired bee inspector.
      U: <I'll go to the inspector|The inspector, please>, for {topic.2}. => apiary.2, topic.2
      A: Day?
      U: {day}. => day
    - |
      U: Me and my niece, she's nine, on {day}. => adults=1, children=1, day
      A: {apiary} is good with youngsters.
      U: <Book us in|We'll go there>. => apiary
      A: Done, {:code}.
      U: Her mum wants to come too. => adults=2
      A: Added.
      U: Thanks, honey. Sorry, couldn't resist.
life_drawing_group:
  names: drawing classes | atelier_sessions | BookEasel
  about: Find a drawing class and reserve easels | art sessions by medium
  open: I want to get back into drawing. | Any art classes on?
  slots:
    atelier:
      names: name | group
      about: name of the drawing group | Atelier attended
      noun: the group
      such as: The Smudge Room | Line & Wash | Atelier Corot | draw the line | Putty Rubber Society | Vanishing Point
      say: I'd like {}. | Save me an easel at {}
      with: at {}
      ask: Which group? | Any atelier in mind?
    medium:
      names: type | materials
      about: drawing medium | What the class works in
      noun: the medium
      such as: charcoal | pen and ink | pastel | silverpoint | graphite | gouache
      say: I work in {}. | A {} class
      with: in {}
      ask: Which medium? | What do you draw with?
    subject:
      names: genre | motif
      about: what is drawn | Subject of the session
      noun: the subject
      values:
        figure: I want a model posing. | Whole human bodies.
        portrait: I want to draw faces. | Getting a likeness is my aim.
        still life: Bowls of fruit and bottles. | Objects on a table.
      say: I'd like {} drawing. | The {} session
      with: doing {}
      ask: What subject? | What do you want to draw?
    easels:
      names: places | qty
      about: easels reserved | Number of people drawing
      noun: the number of easels
      kind: count
      say: We need {} easels. | {} of us
      with: with {} easels
      ask: How many easels? | How many of you?
    sessions:
      names: block | n_sessions
      about: sessions paid for | Size of the block
      noun: the number of sessions
      kind: count
      say: I'll buy {} sessions. | A block of {}
      with: for {} sessions
      ask: How many sessions? | How large a block?
    time:
      names: start | class_time
      about: time the class starts | Session time
      noun: the time
      kind: time
      say: The {} class. | Around {}
      with: at {}
      ask: What time? | Which sitting?
  scenes:
    - |
      U: I can do everything but faces, so I want to draw those, in {medium}. => subject=portrait, medium
      A: Five groups. {atelier} has north light and a strict tutor.
      U: <Strict is good|Just what I need>. {sessions} sessions at {time}. => atelier, sessions, time
      A: No easel at that sitting.
      U: The {time.2} one? => time.2
      A: Reserved.
      U: Lovely.
    - |
      U: {easels} easels at {atelier}, {sessions} sessions => easels, atelier, sessions
      A: Which medium?
      U: <whatever|we dont mind> => medium=any
      A: They can't fit that group.
      U: {easels.2} easels? => easels.2
      A: Yes. {:code}.
      U: yay
    - |
      A: What do you want to draw?
      U: <Anything|I'm easy>, I just need to get out of the house. => subject=any
      A: {atelier} does {subject} in {medium} at {time}.
      U: Do people chat there?
      A: It's silent.
      U: Not for me.
      A: {atelier.2} never stops talking.
      U: I'll try a single session. => atelier.2, sessions=1
    - |
      U: Is there {subject} in {medium} anywhere? Any group is fine. => subject, medium, atelier=any
      A: I'm afraid not.
      U: <I also have|I could use> {medium.2}. => medium.2
      A: {atelier} offers that.
      U: What does it cost?
      A: £{:amount} a term.
      U: I'll wait for payday.
    - |
      U: A gift for my wife and me, at {atelier}. => easels=2, atelier
      A: They have {subject} at {time}.
      U: That time is right, but we'd want {subject.2}. => time, subject.2
      A: Possible. How many sessions?
      U: <Half a dozen|Six>. => sessions=6
      A: Done.
      U: Don't tell her.
    - |
      U: I gave up {medium}, too messy. {medium.2} now. => medium.2
      A: {atelier} and {atelier.2} both teach it.
      U: <The first|First one>. => atelier
      A: What time?
      U: No preference. Actually no, take me off that group, I want to visit before choosing. => time=any, -atelier
      A: Of course.
      U: Thanks.
dry_stone_walling:
  names: rural skills | countryside_courses | BookRuralCraft
  about: Find a course in a countryside craft | rural skills training over several days
  open: I'd like to learn a country craft. | Got any hands-on outdoor courses?
  slots:
    school:
      names: name | host
      about: name of the host | Who runs the course
      noun: the host
      such as: Fellside Skills | The Billhook Trust | Cope & Hearting | green lane crafts | High Intake Farm | Wold Heritage
      say: I'd like to go with {}. | Book {}
      with: with {}
      ask: Which host? | Any school in mind?
    craft:
      names: type | skill
      about: craft taught | Kind of rural skill
      noun: the craft
      such as: dry stone walling | hedge laying | scything | thatching | coppicing | hurdle making
      say: I want to learn {}. | It's {} I'm after
      with: in {}
      ask: Which craft? | What would you like to learn?
    effort:
      names: intensity | pace
      about: how physical the course is | Effort level
      noun: the pace
      values:
        gentle: Go easy, I've a bad back. | Nothing too taxing.
        steady: An ordinary day's work. | Neither soft nor brutal.
        strenuous: Work me till I drop. | I want it really hard.
      say: A {} pace. | Make it {}
      with: at a {} pace
      ask: What pace? | How physical should it be?
    first_day:
      names: from | start_date
      about: first day attended | Course start
      noun: the first day
      kind: date
      say: I can start {}. | From {}
      with: from {}
      ask: First day? | When can you start?
    last_day:
      names: to | end_date
      about: last day attended | Course end
      noun: the last day
      kind: date
      say: I must finish {}. | My last day is {}
      with: ending {}
      ask: Last day? | When must you finish?
    learners:
      names: people | places
      about: number of learners | Places booked
      noun: the number of places
      kind: count
      say: There are {} of us. | {} places
      with: for {}
      ask: How many places? | How many learners?
  scenes:
    - |
      U: We've bought a smallholding and the two of us need to learn {craft}. => learners=2, craft
      A: Three hosts. {school} works at a {effort} pace and supplies tools.
      U: <Good|Right>, book us from {first_day}. => school, first_day
      A: Nothing starts that day.
      U: {first_day.2}, ending {last_day}. => first_day.2, last_day
      A: Booked.
      U: Marvellous.
    - |
      U: {school} please, im off work until {last_day} so finishing then => school, last_day
      A: Which craft?
      U: <any|whatevers on> => craft=any
      A: What pace?
      U: work me till i drop => effort=strenuous
      A: First day?
      U: dont mind => first_day=any
    - |
      A: What would you like to learn?
      U: {craft}, but nothing too taxing at my age. => craft, effort=gentle
      A: No easy courses in that.
      U: <Then perhaps|Let us try> {craft.2}. => craft.2
      A: {school} has one, up on the moor.
      U: Is there any shelter?
      A: None.
      U: I think not, thank you.
    - |
      U: Team away days, {learners} people, {first_day} to {last_day}, any host. => learners, first_day, last_day, school=any
      A: {school} could do {craft}.
      U: <We'll take both|Yes to them and to that>. => school, craft
      A: They've refused the group size.
      U: Resubmit with {learners.2}. => learners.2
      A: Accepted, {:code}.
      U: Excellent.
    - |
      U: Do {school} give a certificate?
      A: No, but {school.2} do.
      U: I need the paper, so <them|the second lot>. => school.2
      A: How physical should it be?
      U: Doesn't matter. => effort=any
      A: It would end {last_day}.
      U: That's fine. => last_day
    - |
      U: I'd like a day of {craft}, starting and ending {first_day}. => craft, first_day, last_day={first_day}
      A: {school} has a taster.
      U: <How many are in a group|What's the group size>?
      A: Up to {learners}.
      U: Fine. One place. => school, learners=1
      A: Bring gloves.
      U: Will do.
coding_night_school:
  names: coding courses | dev_bootcamps | FindBootcamp
  about: Find a part-time programming course | bootcamp catalogue and intake interviews
  open: I want to switch into tech. | looking for a coding course
  slots:
    program:
      names: name | bootcamp
      about: name of the program | Bootcamp chosen
      noun: the program
      such as: Night Owl Code | Rubber Duck Academy | Stack Ladder | hello world school | Second Compile | Byte by Byte
      say: I want to apply to {}. | Sign me up for {}
      with: at {}
      ask: Which program? | Any school on your radar?
    track:
      names: type | subject
      about: kind of programming taught | Course track
      noun: the track
      such as: web development | data analysis | mobile apps | embedded systems | game programming | test automation
      say: I'm into {}. | The {} track
      with: in {}
      ask: Which track? | What do you want to build?
    delivery:
      names: mode | format
      about: how classes are attended | Delivery mode
      noun: the format
      values:
        remote: I want to study from my couch. | All over video.
        campus: I need a real classroom. | Face to face only.
        hybrid: Some at home, some in class. | A mix of both.
      say: I'd like {}. | Make it {}
      with: in {} format
      ask: What format? | How would you attend?
    fee_min:
      names: min_price | floor
      about: lowest tuition to show | Minimum fee in dollars
      noun: the minimum fee
      kind: amount
      say: Nothing under ${}. | Start the range at ${}
      with: from ${} up
      ask: Any minimum fee? | Bottom of your range?
    fee_max:
      names: max_price | ceiling
      about: highest tuition to show | Maximum fee in dollars
      noun: the maximum fee
      kind: amount
      say: Nothing over ${}. | I can pay up to ${}
      with: under ${}
      ask: What's your maximum? | Top of your range?
    interview:
      names: time | intake_call
      about: time of the intake interview | When admissions calls
      noun: the interview time
      kind: time
      say: Interview me at {}. | I can talk at {}
      with: interviewing at {}
      ask: What time for the interview? | When can admissions call?
  scenes:
    - |
      U: {track}, under ${fee_max}, and I want to study from my couch. => track, fee_max, delivery=remote
      A: 17 programs. {program} runs {:duration} and has mentors.
      U: <Cool|Nice>, get me an interview at {interview}. => program, interview
      A: That slot's taken.
      U: {interview.2}? => interview.2
      A: Scheduled.
      U: Now I'm nervous.
    - |
      U: My coworker did {program} and I want in. => program
      A: It's a {delivery} course in {track}. Interview time?
      U: <Whenever|Any time works>. => interview=any
      A: Top of your range?
      U: My employer pays, so no limit. => fee_max=any
      A: Application {:code} is in.
      U: Sweet.
    - |
      U: cheap ones are scams so nothing under ${fee_min} => fee_min
      A: Which track?
      U: {track} => track
      A: {program} costs ${:amount}.
      U: <job guarantee?|do they guarantee a job>
      A: No.
      U: next
    - |
      A: What's your range?
      U: At most ${fee_max}, at least ${fee_min}, {delivery}. => fee_max, fee_min, delivery
      A: No results.
      U: <Any format, then|Format doesn't matter>. And drop the minimum. => delivery=any, -fee_min
      A: Now I have {program} and {program.2}. The second has evening labs.
      U: Evening labs, please. => program.2
      A: Interview at {interview}?
      U: Sure. => interview
    - |
      U: I honestly don't care which track, I just need a real classroom. => track=any, delivery=campus
      A: {program} teaches {track} downtown.
      U: <What are the reviews like|Is it any good>?
      A: Very strong.
      U: Okay, apply for me. => program
      A: When can admissions call?
      U: After my shift, {interview}. => interview
    - |
      U: Apply to {program} for {track}. => program, track
      A: That cohort is closed.
      U: <Their|Try their> {track.2} one? => track.2
      A: Also closed.
      U: Back to my first subject, at any school. => track, program=any
      A: I'll send a list.
      U: Thanks anyway.
sewing_school:
  names: sewing classes | stitch_workshops | ReserveSewingClass
  about: Find a sewing workshop | dressmaking and mending classes with machines
  open: I own a sewing machine and fear it. | any sewing workshops?
  slots:
    workshop:
      names: name | class_name
      about: title of the workshop | Class booked
      noun: the workshop
      such as: Seams Easy | Pins and Needles | Bobbin Along | sew what | A Stitch in Time | The Unpicker's Hour
      say: Book me on {}. | I'd like the class called {}
      with: on {}
      ask: Which workshop? | Seen a class you like?
    technique:
      names: type | skill
      about: kind of sewing | Technique taught
      noun: the technique
      such as: quilting | visible mending | zips | pattern cutting | embroidery | bag making
      say: I want to learn {}. | Something on {}
      with: about {}
      ask: Which technique? | What would you like to learn?
    seats:
      names: people | places
      about: people attending | Seats booked
      noun: the number of seats
      kind: count
      say: I need {} seats. | We're {}
      with: for {} people
      ask: How many seats? | How many are coming?
    machines:
      names: loan_machines | machine_qty
      about: sewing machines borrowed | Number of studio machines
      noun: the number of machines
      kind: count
      say: We'll borrow {} machines. | Set out {} machines
      with: borrowing {} machines
      ask: How many machines to borrow? | How many studio machines?
    day:
      names: date | class_day
      about: day of the workshop | Class date
      noun: the day
      kind: date
      say: I can do {}. | Make it {}
      with: for {}
      ask: Which day? | When are you free?
    kit:
      names: materials_pack | fabric_included
      about: whether a fabric pack is bought | Materials supplied
      noun: the fabric pack
      "yes": Supply the fabric, please. | I'll buy the pack.
      "no": I've a cupboard full of fabric. | I'll bring my own cloth.
      ask: Want the fabric pack? | Shall we supply materials?
  scenes:
    - |
      U: <Hiya|Hello>, anything on {technique}? => technique
      A: Four classes. {workshop} runs three hours, fabric pack optional.
      U: Book {seats} seats for {day}. => workshop, seats, day
      A: There aren't enough left.
      U: Same number, {day.2}? => seats, day.2
      A: Yes. Machines?
      U: One each. => machines={seats}
    - |
      U: got a voucher for {workshop}, want to use it => workshop
      A: That's our {technique} class. Which day?
      U: <any|whenever theres room> => day=any
      A: Want the fabric pack?
      U: yes => kit=true
      A: Done.
      U: fab x
    - |
      A: What would you like to learn?
      U: <I don't mind|Anything>, it's a hen do. {seats} of us. => technique=any, seats
      A: {workshop} is very thorough and ends with a test.
      U: Ha, no.
      A: {workshop.2} is mostly giggling.
      U: That one. => workshop.2
      A: Shall we supply materials?
      U: Please. => kit=true
    - |
      U: I need {technique} on {day}. => technique, day
      A: We have none that day.
      U: It has to be then. <Is there|What about> {technique.2}? => technique.2
      A: Yes, {workshop}.
      U: Who teaches it?
      A: {:first name}.
      U: Oh, she's good. Put me in; I'll bring my own cloth. => workshop, kit=false
    - |
      U: Four of us for {workshop}. One has her own machine, the rest need yours. => seats=4, workshop, machines=3
      A: Only two machines are free.
      U: <We'll share the two|Two, then>. => machines=2
      A: Day?
      U: {day}. => day
      A: Booking {:code}.
      U: Thank you!
    - |
      U: Is {workshop} for beginners?
      A: It assumes some {technique}.
      U: Then no. <Any other class|Whichever class you like>, on {day}. => workshop=any, day
      A: How many seats?
      U: Just me, and I'll borrow a machine. => seats=1, machines=1
      A: I'll choose one.
      U: Be kind.
navigation_theory:
  names: navigation school | shorebased_courses | BookSkipperTheory
  about: Find a shore-based boating theory course | chartwork classes and exam sittings
  open: I need some paper qualifications for my boat. | Do you list navigation courses?
  slots:
    school:
      names: name | academy
      about: name of the sea school | School attended
      noun: the school
      such as: Dead Reckoning | Spring Tide Academy | Captain Ferreira's | port & starboard | Leading Lights | Fathom Five
      say: I want {}. | Enrol me with {}
      with: with {}
      ask: Which school? | Any school you favour?
    ticket:
      names: type | qualification
      about: kind of course | Qualification sought
      noun: the course
      such as: chartwork | marine radio | radar | diesel engines | celestial navigation | sea survival
      say: I need {}. | The {} course
      with: for {}
      ask: Which course? | What qualification?
    port:
      names: town | area
      about: town where it is taught | Course location
      noun: the town
      kind: city
      say: In {}. | I'm berthed near {}
      with: in {}
      ask: Which town? | Whereabouts?
    class_day:
      names: lesson_day | taught_on
      about: weekday of the lessons | Teaching day
      noun: the lesson day
      kind: weekday
      say: Lessons on {}. | I can study {}
      with: with lessons on {}
      ask: Which day for lessons? | When can you attend class?
    exam_day:
      names: test_day | assessed_on
      about: weekday of the exam | Assessment day
      noun: the exam day
      kind: weekday
      say: I'll sit it on a {}. | Exam on {}
      with: with the exam on {}
      ask: Which day for the exam? | When would you sit it?
    crew:
      names: students | people
      about: number enrolling | Student count
      noun: the number of students
      kind: count
      say: There are {} of us. | Enrol {}
      with: for {} students
      ask: How many students? | How many are enrolling?
  scenes:
    - |
      U: I need {ticket} in {port} before we sail. => ticket, port
      A: Two schools. {school} is run by a retired harbour pilot.
      U: <Capital|Excellent>. Skipper and mate, lessons on {class_day}. => school, crew=2, class_day
      A: Exam?
      U: {exam_day}. => exam_day
      A: No examiner that day.
      U: {exam_day.2}, then. => exam_day.2
    - |
      U: {school}, sitting the test on a {exam_day} => school, exam_day
      A: Which day for lessons?
      U: <any|not bothered> => class_day=any
      A: They're in {port}. Which course?
      U: {ticket} => ticket
      A: Enrolled, {:code}.
      U: aye aye
    - |
      A: Whereabouts?
      U: <Anywhere|It doesn't matter>, I live aboard. I want {ticket}. => port=any, ticket
      A: {school} in {port} teaches it on {class_day}.
      U: Is their certificate valid abroad?
      A: No.
      U: Worthless to me.
      A: The one from {school.2} is.
      U: Then enrol me there. => school.2
    - |
      U: Exam {exam_day}, classes {class_day}, in {port}. => exam_day, class_day, port
      A: No schools match.
      U: <Try|Look in> {port.2}. => port.2
      A: Three there. Any you favour?
      U: No, any. => school=any
      A: How many students?
      U: {crew}. => crew
    - |
      U: I've passed {ticket}. Next is {ticket.2}, for {crew} of us. => ticket.2, crew
      A: {school} has a simulator. Shall I book?
      U: <Do|Yes>. => school
      A: It failed on numbers.
      U: {crew.2} students, then. => crew.2
      A: Through.
      U: Fair winds.
    - |
      U: Has {school} moved?
      A: Yes, to {port}.
      U: Still handy. I'll go with them, lesson and exam both on {class_day}. => school, class_day, exam_day={class_day}
      A: That's a long day.
      U: True. <Leave the exam day out|Cancel the exam day> until I feel ready. => -exam_day
      A: Done.
      U: Thanks.
speaking_coach:
  names: speaking coaches | presentation_training | BookSpeechCoach
  about: Find a coach for public speaking | one-to-one presentation lessons
  open: I freeze when I have to speak in public. | I'm looking for a speaking coach.
  slots:
    coach:
      names: name | tutor
      about: coach's name | Who gives the lessons
      noun: the coach
      such as: Vivian Achebe | Dr Lund | Marcus St Clair | priya raman | Mrs Featherstone | Teo Baldini
      say: I'd like {}. | Book me with {}
      with: with {}
      ask: Which coach? | Anyone in particular?
    goal:
      names: type | specialty
      about: kind of speaking to work on | Coaching specialty
      noun: the specialty
      such as: investor pitches | stage fright | debating | media interviews | keynotes | voice projection
      say: I need help with {}. | It's for {}
      with: for {}
      ask: What do you want to work on? | Which specialty?
    manner:
      names: style | approach
      about: how feedback is given | Coaching manner
      noun: the style
      values:
        blunt: Don't spare my feelings. | Tell me straight when I'm bad.
        encouraging: I need someone kind. | Lots of praise, please.
        analytical: Give me numbers and replays. | I want it broken down with data.
      say: Someone {}. | I respond to {} teachers
      with: who is {}
      ask: What style suits you? | How do you like feedback?
    lessons:
      names: sessions | qty
      about: number of lessons | Lessons bought
      noun: the number of lessons
      kind: count
      say: I'd like {} lessons. | Start with {}
      with: for {} lessons
      ask: How many lessons? | How many sessions?
    first_lesson:
      names: start | begin_on
      about: day of the first lesson | When coaching begins
      noun: the first lesson
      kind: date
      say: Let's begin {}. | First lesson {}
      with: beginning {}
      ask: When would you begin? | First lesson when?
    big_day:
      names: speech_date | ready_by
      about: day of the real speech | Date the client must be ready
      noun: the speech date
      kind: date
      say: I'm on stage {}. | The talk is {}
      with: for a talk {}
      ask: When's the speech? | When must you be ready?
  scenes:
    - |
      U: I'm on stage {big_day} and need help with {goal}. => big_day, goal
      A: Nine coaches. {coach} is a former actor, quite {manner}.
      U: <OK|Great>, {lessons} lessons with them from {first_lesson}. => coach, lessons, first_lesson
      A: They're booked that day.
      U: Begin {first_lesson.2}. => first_lesson.2
      A: Confirmed.
      U: Deep breaths. Thanks.
    - |
      U: Get me {coach}. => coach
      A: Certainly. They're known for {goal}. When would you begin?
      U: <Irrelevant|Any day>. The board meets {big_day}; that's when I present. => first_lesson=any, big_day
      A: Lessons?
      U: {lessons}. => lessons
      A: They don't sell that package.
      U: {lessons.2}. => lessons.2
    - |
      A: How do you like feedback?
      U: um, I need someone kind, I cry easily => manner=encouraging
      A: {coach} is lovely and teaches in groups.
      U: <oh not groups|groups? no sorry>
      A: {coach.2} is one to one.
      U: how much are they
      A: £{:amount}.
      U: ok, one lesson to see => coach.2, lessons=1
    - |
      U: Someone {manner} who does {goal}. => manner, goal
      A: No one fits both.
      U: Style <doesn't matter|is unimportant>. => manner=any
      A: Then three people do.
      U: Whichever is free {first_lesson} to start. => coach=any, first_lesson
      A: I'll ask them all.
      U: Good.
    - |
      U: My boss trained with {coach}. What are they like?
      A: Very {manner}.
      U: I'd want {manner.2} instead. => manner.2
      A: That's {coach.2}.
      U: <Book them|Let's do it>. Talk's {big_day}, start {first_lesson}. => coach.2, big_day, first_lesson
      A: Reference {:code}.
      U: Wish me luck.
    - |
      U: Don't spare my feelings, I want to get good by {big_day}, when I speak. => manner=blunt, big_day
      A: Which specialty?
      U: <Any|All of it needs work, so any>. => goal=any
      A: {coach} could take you.
      U: Yes. Oh, an email says the talk's postponed, no new date. Clear that. => coach, -big_day
      A: Cleared.
      U: A reprieve!
forager_walks:
  names: foraging courses | wild_food | BookForagingClass
  about: Find a class in identifying wild food | foraging tuition by habitat
  open: I'd love to learn what's edible out there. | do you do foraging lessons
  slots:
    teacher:
      names: name | school
      about: name of the foraging school | Who leads the class
      noun: the school
      such as: Hedge & Basket | Wild Larder | Morel Support | nettle and thorn | Oksana's Field School | The Gleaners
      say: I'd like {}. | Book with {}
      with: led by {}
      ask: Which school? | Anyone you'd like to learn from?
    quarry:
      names: type | topic
      about: kind of wild food | What the class looks for
      noun: the kind of food
      such as: fungi | seaweed | berries | spring greens | nuts | edible roots
      say: I'm keen on {}. | Teach me {}
      with: for {}
      ask: What do you want to find? | Which wild food?
    habitat:
      names: area | terrain
      about: landscape of the class | Habitat searched
      noun: the habitat
      values:
        coast: Down by the sea. | Along the shoreline.
        forest: Among the trees. | Deep in the woods.
        urban: Right here in the city. | On streets and waste ground.
      say: The {} one. | I'd prefer the {} class
      with: in the {} group
      ask: Which habitat? | What sort of landscape?
    party:
      names: people | spaces
      about: people attending | Spaces booked
      noun: the number of people
      kind: count
      say: We're {}. | {} spaces please
      with: for {} people
      ask: How many people? | How many spaces?
    miles:
      names: max_walk | distance
      about: most miles the group will walk | Walking limit in miles
      noun: the distance
      kind: count
      say: No more than {} miles. | I can walk {} miles
      with: within {} miles of walking
      ask: How far can you walk? | What's your limit in miles?
    meet_at:
      names: time | start
      about: meeting time | When the class sets off
      noun: the time
      kind: time
      say: Setting off at {}. | The {} start
      with: at {}
      ask: What time? | Which start?
  scenes:
    - |
      U: I'd like to learn {quarry} without poisoning anyone. => quarry
      A: Six schools. {teacher} walks {miles} miles and cooks the haul.
      U: <Yum|Sounds great>. {party} spaces at {meet_at}. => teacher, party, meet_at
      A: That start is full.
      U: {meet_at.2}? => meet_at.2
      A: Booked.
      U: I'll bring a basket.
    - |
      U: read the book by {teacher}, want their class => teacher
      A: Which habitat?
      U: <anywhere|wherever> => habitat=any
      A: How many?
      U: {party}, and {miles} miles max => party, miles
      A: They can't take that party size.
      U: {party.2} then => party.2
    - |
      A: Which wild food?
      U: <Surprise me|Whatever's in season>, but down by the sea. => quarry=any, habitat=coast
      A: {teacher} is doing {quarry} at {meet_at}.
      U: Are dogs allowed?
      A: No.
      U: Then we can't.
      A: {teacher.2} welcomes them.
      U: Perfect, two people and a terrier. => teacher.2, party=2
    - |
      U: A {habitat} class on {quarry}, please. => habitat, quarry
      A: There isn't one.
      U: <Same food, but|Then> {habitat.2}. => habitat.2
      A: {teacher} does that.
      U: Is it legal, what they pick?
      A: Entirely.
      U: I'll talk it over at home.
    - |
      U: My hip allows {miles} miles at most. Any school is fine. => miles, teacher=any
      A: What time?
      U: <I don't mind|Any>. => meet_at=any
      A: {teacher} stays on pavements.
      U: In the city? I'd like that, and them. => habitat=urban, teacher
      A: Just you?
      U: Yes. => party=1
    - |
      U: Which is better for {quarry}? That's my interest. => quarry
      A: {teacher} for science, {teacher.2} for recipes.
      U: <Recipes|I'm greedy, so recipes>. => teacher.2
      A: They set off at {meet_at}. Shall I put that?
      U: Yes, for me and three friends. => meet_at, party=4
      A: {:code} is your reference.
      U: Thanks a bunch.
