# Made-up domains about finding and booking a named provider, model-written. docs/builtin.md describes the format.
notary_finder:
  names: notary | notary_directory | FindNotary
  about: Find a notary and reserve a signing | notarial appointments by office and document
  open: I need something notarised. | can you help me find a notary
  slots:
    office:
      names: name | notary_name
      about: name of the notary's office | Practice chosen by the client
      noun: the office
      such as: Harcourt & Bell | Seal Street Notaries | M. Okonjo Notarial | quickstamp | Devereux Lane Partners | Lindqvist and Daughter
      say: I'm looking for {}. | Book me in with {}
      with: at {}
      ask: Which office would you like? | Do you have a notary in mind?
    document:
      names: type | doc_kind
      about: kind of paper to be notarised | Document category
      noun: the document
      values:
        affidavit: I have to swear a written statement. | It's my evidence, given on oath.
        deed: It transfers the house to my son. | The paper conveys a piece of land.
        power of attorney: It lets my sister act for me. | I'm authorising someone to sign on my behalf.
      say: It's for the {}. | My {} needs a seal
      with: for my {}
      ask: What is the document? | What are you having sealed?
    town:
      names: area | location
      about: town to search in | Where the office is
      noun: the town
      kind: city
      say: Somewhere in {}. | I work in {}
      with: in {}
      ask: Which town? | Where should I look?
    day:
      names: book_day | appt_date
      about: day of the signing | Appointment date
      noun: the day
      kind: date
      say: I can come {}. | Make it {}
      with: for {}
      ask: Which day? | When can you come in?
    signers:
      names: people | n_signatories
      about: how many people will sign | Number of signatories
      noun: the number of signers
      kind: count
      say: There are {} signing. | {} of us must sign
      with: with {} signing
      ask: How many will sign? | How many signatories?
    copies:
      names: qty | sealed_copies
      about: number of sealed copies wanted | Certified copy count
      noun: the number of copies
      kind: count
      say: I need {} copies. | Seal {} copies please
      with: with {} copies
      ask: How many copies? | How many should be sealed?
  scenes:
    - |
      U: <Hello|Good morning>, I am looking for a notary in {town} for my {document}. => town, document
      A: I have 9. {office} is above a bakery and has been going since {:year}.
      U: <Sounds fine|That will do>. Book it for {day}, {signers} signing. => office, day, signers
      A: They are full then. Another day?
      U: Try {day.2}. => day.2
      A: Done, reference {:code}.
      U: Thank you, that is all.
    - |
      U: need {copies} sealed copies of something => copies
      A: Which town?
      U: <anywhere|doesnt matter>, i drive => town=any
      A: {office} in {town} is well reviewed.
      U: what do they charge
      A: ${:amount} a seal.
      U: <yikes|ouch>. not them
    - |
      U: Do you have a listing for {office}? That's who I want. => office
      A: Yes, in {town}. They mostly do {document} work.
      U: Mine lets my brother run my affairs while I'm abroad. => document=power of attorney
      A: How many signatories?
      U: <Just him and me|The two of us>, and {copies} copies. => signers=2, copies
      A: And the day?
      U: I'll have to ask him first.
    - |
      A: Notary desk, {:first name} here.
      U: Anyone in {town} open {day}? => town, day
      A: Nobody, I'm afraid.
      U: <How about|Then check> {town.2}? => town.2
      A: Two there, {office} and {office.2}. The second has parking.
      U: The one with parking. => office.2
      A: How many copies?
      U: One for me and one for the court. => copies=2
    - |
      U: I must swear a written statement, and I don't mind which office. => document=affidavit, office=any
      A: Is there a day you prefer?
      U: <No preference|Whenever>. => day=any
      A: {office} is taking bookings. Shall I use them?
      U: Yes please. => office
      A: They're noted.
      U: Could I have their phone number?
    - |
      U: {signers} signers, {copies} copies, {town} => signers, copies, town
      A: Would {office} suit? It's on the ground floor.
      U: They lost my file once. <Anyone else?|Who else is there?>
      A: There's {office.2}, but they can't seat that many.
      U: Then only {signers.2} will sign. Go ahead with them. => signers.2, office.2
      A: Booked.
      U: Oh, and scrap the copy count, I need to check it. => -copies
boarding_kennel:
  names: kennels | dog_boarding | ReserveKennel
  about: Find kennels and board a dog | boarding places for dogs while owners are away
  open: I need somebody to take the dog while I'm away. | hi, looking for kennels
  slots:
    kennel:
      names: name | facility
      about: name of the kennels | Boarding business picked
      noun: the kennels
      such as: Muddy Paws | Barkfield Farm | The Wagging Gate | four legs good | Hollin Top Kennels | Rover's Return
      say: I want {}. | Is there space at {}? I'd like it
      with: at {}
      ask: Which kennels? | Any particular place?
    run:
      names: type | pen_style
      about: sort of pen | Kind of run the dog is kept in
      noun: the pen
      values:
        indoor: He has to be kept inside. | She can't be out in the cold.
        outdoor: He's happiest in the open air. | She's a yard dog and hates being inside.
      say: An {} run please. | It should be {}
      with: with an {} run
      ask: What sort of run? | Inside or out?
    first_day:
      names: from | drop_off
      about: day the dog arrives | First day of boarding
      noun: the drop-off day
      kind: date
      say: I'll bring him {}. | She arrives {}
      with: starting {}
      ask: When do you drop off? | What's the first day?
    last_day:
      names: until | pick_up
      about: day the dog goes home | Last day of boarding
      noun: the pick-up day
      kind: date
      say: I'll fetch him {}. | She comes home {}
      with: until {}
      ask: When will you collect? | What's the last day?
    dogs:
      names: n_dogs | animals
      about: how many dogs board | Dog count
      noun: the number of dogs
      kind: count
      say: I have {} to board. | The dog count is {}
      with: for {} dogs
      ask: How many dogs? | How many are coming?
    walks:
      names: daily_walk | exercise
      about: whether a daily walk is added | True if paid walks are wanted
      noun: the walks
      "yes": He needs walking every day. | Add the daily walk.
      "no": Skip the walks. | She's too old to be walked.
      ask: Add daily walks? | Would you like them walked?
  scenes:
    - |
      U: I need kennels for my pair of spaniels until {last_day}. => dogs=2, last_day
      A: From when?
      U: {first_day}<.|, in the morning.> => first_day
      A: {kennel} has room. It has {run} runs and a paddling pond.
      U: <Lovely|Perfect>, reserve it. => kennel
      A: Daily walks?
      U: Oh yes. => walks=true
    - |
      U: <trying to get|i want to get> my dog into {kennel} => kennel, dogs=1
      A: Certainly. Dates?
      U: collecting {last_day}, dropping off {first_day} => last_day, first_day
      A: That failed, they're full at the end of that stretch.
      U: ok i could fetch her {last_day.2} instead => last_day.2
      A: That worked. {:code}.
      U: <phew|great> thanks
    - |
      A: What sort of run are you after?
      U: <It doesn't matter|Either>, they're tough. There are {dogs}. => run=any, dogs
      A: Eleven kennels match. {kennel} is the closest.
      U: Is someone on site overnight there?
      A: No. At {kennel.2} the owner lives in.
      U: Then that's the one. => kennel.2
      A: When will you collect?
      U: Not sure, but they'd arrive {first_day}. => first_day
    - |
      U: Our greyhound shivers, so he has to be kept inside. => run=indoor, dogs=1
      A: How about {kennel}? Walks are available.
      U: He came back from there with a cough. <No|No thank you>.
      A: Any other you'd like?
      U: Surprise me. => kennel=any
      A: Should I add walks?
      U: No, he'd sleep through them. => walks=false
    - |
      U: {dogs} dogs, {first_day} through {last_day}, {run} run => dogs, first_day, last_day, run
      A: No matches at all.
      U: <Any kind of run then|Fine, whatever run they've got>. => run=any
      A: Then {kennel} could do it, for £{:amount}.
      U: Hmm. Let me talk to my husband.
      A: Of course.
      U: He says take it, with walks. => kennel, walks=true
    - |
      U: What can you tell me about {kennel}? Just curious.
      A: Twenty pens, family run, free from {first_day}.
      U: I'd rather use {kennel.2}, starting {first_day.2}. => kennel.2, first_day.2
      A: So you're collecting {first_day.2}?
      U: No, that's when I <bring them|drop off>. I collect {last_day}. => first_day.2, last_day
      A: Sorry. Corrected.
      U: No harm done.
interpreter_agency:
  names: interpreters | interp_booking | HireInterpreter
  about: Find an interpreter for a meeting | interpreter roster search and assignment
  open: We need an interpreter. | Please, I look for someone to interpret.
  slots:
    interpreter:
      names: name | linguist
      about: the interpreter's name | Who is assigned
      noun: the interpreter
      such as: Amira Haddad | Mr Kowalczyk | Joon-ho Baek | ines carvalho | Mrs Oyelaran | Tomas de la Vega
      say: We'd like {}. | Please send {}
      with: with {}
      ask: Anyone in particular? | Which interpreter?
    field:
      names: specialism | type
      about: subject the interpreter must know | Area of expertise
      noun: the subject
      such as: immigration | patent law | engineering | social work | trade union talks | insurance
      say: The subject is {}. | They must know {}
      with: experienced in {}
      ask: What's the subject? | Which field?
    source:
      names: from_lang | src
      about: language the speaker uses | Language interpreted from
      noun: the speaker's language
      kind: language
      say: The speaker uses {}. | It's out of {}
      with: from {}
      ask: From which language? | What does the speaker use?
    target:
      names: to_lang | tgt
      about: language the listeners need | Language interpreted into
      noun: the listeners' language
      kind: language
      say: Put it into {}. | The listeners need {}
      with: into {}
      ask: Into which language? | What do the listeners understand?
    day:
      names: date | job_day
      about: day of the meeting | Assignment date
      noun: the day
      kind: weekday
      say: We meet on {}. | It's this {}
      with: on {}
      ask: Which day? | When is the meeting?
    start:
      names: time | starts_at
      about: when the meeting begins | Start time
      noun: the start time
      kind: time
      say: We begin at {}. | Have them there for {}
      with: at {}
      ask: What time? | When does it begin?
  scenes:
    - |
      U: I need somebody who can interpret into {target}. => target
      A: From what?
      U: {source}. It's <all about|to do with> {field}. => source, field
      A: Three people qualify. {interpreter} has twelve years' experience.
      U: Book them {day} at {start}, please. => interpreter, day, start
      A: Taken at that hour, sorry.
      U: <Would|Could> {start.2} work? => start.2
    - |
      U: Please, my mother she speak only {source}, the officer must hear in {target}. => source, target
      A: Is a specialism needed?
      U: <Is not important|No matter for this>. => field=any
      A: I suggest {interpreter}, who usually does {field}.
      U: This person has certificate?
      A: Yes, fully certified.
      U: Good, we take. => interpreter
    - |
      U: Is {interpreter} still with you? We want them again. => interpreter
      A: Yes. When?
      U: {start}, {day}. => start, day
      A: They're away. I could offer {interpreter.2}, or another day.
      U: <Another day|Keep the person>, say {day.2}. => day.2
      A: Confirmed, {:code}.
      U: Much obliged.
    - |
      A: Language desk. How can I help?
      U: {field} specialist, out of {source} => field, source
      A: We have none with that combination.
      U: speaker also has decent {source.2}, <use that|search on that> => source.2
      A: One result, {interpreter}, remote only.
      U: remote is useless to us
      A: Shall I widen it?
      U: yes, any field => field=any
    - |
      U: We have a delegation coming on {day} and need an interpreter. => day
      A: Do you have a preferred one?
      U: <Whoever's free|Anyone at all>. => interpreter=any
      A: Languages?
      U: Our staff need {target}; the visitors will present in {source}. => target, source
      A: And the start?
      U: Still being argued about.
    - |
      U: Who do you have for {field}? => field
      A: {interpreter} works from {source}, and {interpreter.2} from {source.2}.
      U: <The first|The former>, please, at {start}. => interpreter, start
      A: Which day?
      U: {day}. Actually take the time off, it may move. => day, -start
      A: Done.
      U: What's your cancellation fee?
chimney_sweep_guild:
  names: chimney sweeps | flue_service | SweepSearch
  about: Look up a sweep and arrange a call | guild register of chimney sweeps
  open: The chimney's overdue a clean. | I'm after a sweep
  slots:
    sweep:
      names: firm | name
      about: the sweep's trading name | Firm to attend
      noun: the sweep
      such as: Soot & Sons | Lucky Brush | Top Hat Flues | clean sweep ltd | Ashworth's | Jackdaw Chimney Care
      say: Send {}. | I was told to ask for {}
      with: from {}
      ask: Which firm? | Got a sweep in mind?
    appliance:
      names: kind | fire_type
      about: what the flue serves | Type of fire or stove
      noun: the type of fire
      such as: wood burner | open fire | oil range | inglenook | pellet stove | biomass boiler
      say: It's for the {}. | We have an old {}
      with: for our {}
      ask: What kind of fire is it? | What's under the flue?
    flues:
      names: chimneys | qty
      about: number of flues to sweep | Flue count
      noun: the number of flues
      kind: count
      say: There are {} flues. | Do {} of them
      with: with {} flues
      ask: How many flues? | How many need sweeping?
    storeys:
      names: floors | height_floors
      about: how many storeys the building has | Building height in floors
      noun: the number of storeys
      kind: count
      say: The building has {} storeys. | We're {} floors high
      with: on a {} storey building
      ask: How many storeys? | How tall is the building?
    date:
      names: day | visit
      about: day of the call | Date the sweep attends
      noun: the date
      kind: date
      say: I'm home {}. | Could they come {}?
      with: for {}
      ask: When are you in? | Which date?
    camera:
      names: cctv | inspect
      about: whether a camera goes up the flue | Camera inspection wanted
      noun: the camera check
      "yes": Put a camera up it too. | I'd like the lining filmed.
      "no": No camera needed. | Don't bother filming it.
      ask: Want a camera check? | Shall they film the lining?
  scenes:
    - |
      U: <Hi|Hello>, who can sweep our {appliance}? => appliance
      A: Seven can. {sweep} owns a camera rig and brings dust sheets.
      U: Good, have them come {date}. => sweep, date
      A: Want the camera check?
      U: <Nah|No>. => camera=false
      A: How many flues?
      U: Just the one, but the house is {storeys} storeys. => flues=1, storeys
    - |
      U: A van marked {sweep} did next door. I'd like them. => sweep
      A: They've left the guild, so I can't book them.
      U: Oh. <Anybody, then|Surprise me, then>. => sweep=any
      A: What size of job?
      U: {storeys} floors, {flues} flues. => storeys, flues
      A: {sweep.2} has the ladders for it.
      U: Where are they based?
    - |
      A: When are you in?
      U: {date}, and I want the lining filmed. => date, camera=true
      A: {sweep} is listed. Shall I try?
      U: <Go on|Please do>. => sweep
      A: It bounced, no slots that day.
      U: Ugh. {date.2}? => date.2
      A: Booked as {:code}.
      U: Finally.
    - |
      U: we've {flues} chimneys and birds in all of them => flues
      A: Which date?
      U: <any|whenever, honestly> => date=any
      A: {sweep} is mainly a {appliance} firm but does nests.
      U: id prefer someone else
      A: {sweep.2}, then, who's dearer.
      U: fine by me => sweep.2
    - |
      U: It's a bungalow, so one storey, with the {appliance} in the lounge. => storeys=1, appliance
      A: Did you say {appliance.2}?
      U: No, {appliance}. => appliance
      A: Sorry. {sweep} could call {date}.
      U: Right firm, wrong day. <I need|Make it> {date.2}. => sweep, date.2
      A: Done.
      U: Do I need to move the sofa?
    - |
      U: Is {sweep} any good?
      A: Four stars from {:number} reviews.
      U: Then I'll use them, for {flues} flues, with the camera. => sweep, flues, camera=true
      A: They haven't time for all of that.
      U: Cut it to {flues.2} and <no camera|skip the filming>. => flues.2, camera=false
      A: That fits.
      U: Splendid.
bookkeeper_match:
  names: bookkeepers | ledger_help | MatchBookkeeper
  about: Match a small business with a bookkeeper | bookkeeping firms and intro calls
  open: My books are a mess. | Looking to outsource our bookkeeping.
  slots:
    practice:
      names: name | provider
      about: bookkeeping practice | Name of the chosen firm
      noun: the practice
      such as: Tally Ho | Black Ink Partners | Nguyen & Frost | shoebox rescue | Double Entry Co | Margin Notes LLP
      say: Connect me with {}. | I'm set on {}
      with: with {}
      ask: Which practice? | Any firm in mind?
    sector:
      names: industry | type
      about: trade the firm must know | Client's line of business
      noun: the sector
      such as: construction | e-commerce | dairy farming | nonprofits | video games | wholesale
      say: We're in {}. | They should understand {}
      with: who knows {}
      ask: What sector? | What line are you in?
    tier:
      names: pricerange | fee_band
      about: level of fees | Price band
      noun: the price band
      values:
        budget: As little as possible. | Money is really tight.
        midrange: Neither cheap nor fancy. | Average fees are fine.
        premium: I'll pay for the very best. | Top of the market, please.
      say: Something {}. | We want a {} firm
      with: in the {} band
      ask: What price band? | How much do you want to spend?
    backlog_from:
      names: first_year | since
      about: first year of books to catch up | Backlog begins in this year
      noun: the first year
      kind: year
      say: Start from {}. | The backlog begins in {}
      with: going back to {}
      ask: From which year? | Where does the backlog start?
    backlog_to:
      names: last_year | through
      about: last year of books to catch up | Backlog ends in this year
      noun: the last year
      kind: year
      say: Stop at {}. | I need them done through {}
      with: up to {}
      ask: Up to which year? | Where should they stop?
    call_time:
      names: time | intro_at
      about: time of the introductory call | When the firm phones
      noun: the call time
      kind: time
      say: Call me at {}. | I can talk at {}
      with: with a call at {}
      ask: When can you talk? | What time for the call?
  scenes:
    - |
      U: I need a {tier} bookkeeper who gets {sector}. => tier, sector
      A: There are 14. Want to narrow it down?
      U: <Just recommend one|What's your top result?>
      A: {practice}, a three-person shop in {:city}.
      U: Set up a call at {call_time}. => practice, call_time
      A: That slot's gone.
      U: {call_time.2} <works too|then>. => call_time.2
    - |
      U: Nothing's been reconciled since {backlog_from}, so start there. => backlog_from
      A: What price band?
      U: <I don't care|Doesn't matter>, I just want to sleep again. => tier=any
      A: {practice} is {tier} and loves a backlog.
      U: Sold. => practice
      A: Where should they stop?
      U: At {backlog_to}. => backlog_to
    - |
      U: {practice}, please. My cousin swears by them. => practice
      A: They're a {sector} specialist. Which years?
      U: Everything up to {backlog_to}. => backlog_to
      A: And starting?
      U: <No idea|Not sure>, I'd have to dig out the boxes.
      A: When can you talk?
      U: Any time at all. => call_time=any
    - |
      U: {sector} business, money is really tight => sector, tier=budget
      A: Zero firms match both.
      U: what if they dont have to know the sector. <any is ok|any will do> => sector=any
      A: Then {practice} comes up.
      U: do they do payroll too
      A: They don't.
      U: pass
    - |
      A: Which years need catching up?
      U: Through {backlog_to}, beginning with {backlog_from}. => backlog_to, backlog_from
      A: {practice} bills hourly, {practice.2} a flat fee.
      U: <I'll take the flat fee|The flat fee people>. => practice.2
      A: Can they call at {call_time}?
      U: Sure. => call_time
      A: All set.
      U: Wait, the first year should be {backlog_from.2}. => backlog_from.2
    - |
      U: We want the very best, whatever it costs. => tier=premium
      A: That would be {practice}, founded {:year}.
      U: Great, go with them. => practice
      A: There's a six-month wait.
      U: <Then take them off|Forget them, then>. Who else knows {sector}? => -practice, sector
      A: I'll email a shortlist.
      U: Appreciate it.
boundary_surveyor:
  names: land surveyors | survey_firms | BookLandSurvey
  about: Hire a surveyor to measure a plot | land survey firm lookup and site dates
  open: I need my land surveyed. | Who do I talk to about a surveyor?
  slots:
    firm:
      names: name | surveyor
      about: surveying company | Name of the firm engaged
      noun: the firm
      such as: True North Geomatics | Chain & Link | Pruitt Land Services | benchmark west | Alvarado Mapping | Plumb Line Associates
      say: I want to hire {}. | Go with {}
      with: through {}
      ask: Which firm? | Any company you prefer?
    survey:
      names: type | product
      about: kind of survey | What is to be measured
      noun: the survey type
      values:
        boundary: I need to know where my line runs. | Find the corners of my lot.
        topographic: I need the contours mapped. | Show every rise and dip.
        utility: Find the buried pipes. | I need to know where cables run underground.
      say: A {} survey. | Make it {}
      with: for a {} survey
      ask: What kind of survey? | What do you need to find out?
    near:
      names: area | city
      about: nearest town to the plot | Site location
      noun: the location
      kind: city
      say: The land's outside {}. | It's near {}
      with: near {}
      ask: Where's the land? | Nearest town?
    acres:
      names: size | acreage
      about: plot size in acres | Area to be surveyed
      noun: the acreage
      kind: decimal
      say: It's {} acres. | About {} acres
      with: on {} acres
      ask: How many acres? | How big is it?
    site_day:
      names: field_date | visit_on
      about: day the crew comes out | Date of the fieldwork
      noun: the site day
      kind: date
      say: Send the crew {}. | They can walk it {}
      with: with the crew out {}
      ask: When can the crew come? | What day for fieldwork?
    report_day:
      names: due | drawings_by
      about: day the drawings are needed | Deadline for the report
      noun: the deadline
      kind: date
      say: I need the drawings by {}. | The report is due {}
      with: with drawings by {}
      ask: When do you need the drawings? | What's your deadline?
  scenes:
    - |
      U: My neighbor's fence looks wrong and I need to know where my line runs. => survey=boundary
      A: Where's the land?
      U: {acres} acres <outside|just past> {near}. => acres, near
      A: Four firms. {firm} has testified in court before.
      U: That's my outfit. Drawings by {report_day}, please. => firm, report_day
      A: When can the crew come?
      U: <Any day|Whenever they like>. => site_day=any
    - |
      U: Can you get {firm} out here {site_day}? => firm, site_day
      A: Sorry, their crew's committed.
      U: <Shoot|Darn>. {site_day.2}? => site_day.2
      A: Yes. And the report?
      U: Same day, if they can. => report_day={site_day.2}
      A: They'll try.
      U: Can't ask for more.
    - |
      U: {survey} survey near {near} => survey, near
      A: I show {firm}, established {:year}, with two crews.
      U: <Licensed?|Are they licensed?>
      A: It lapsed last month.
      U: Then no.
      A: {firm.2} is current.
      U: OK, them. => firm.2
    - |
      A: Do you have a firm in mind?
      U: Nope, <you pick|anyone's fine>. => firm=any
      A: What dates?
      U: The architect wants the report {report_day}, so crew on site {site_day}. => report_day, site_day
      A: What should it show?
      U: Contours, every rise and dip. => survey=topographic
      A: I'll put it out to bid.
      U: Thanks much.
    - |
      U: Before we dig I need the buried pipes found on {acres} acres. => survey=utility, acres
      A: Nobody takes on that size.
      U: Just do the front {acres.2}, then. => acres.2
      A: {firm} will. They're out of {near}.
      U: <Book them|Sign them up> for {site_day}. => firm, site_day
      A: Job {:code}.
      U: Got it.
    - |
      U: The last owner used {firm}. Do they keep old plats?
      A: They do, for thirty years.
      U: Then hire them, with results by {report_day}. => firm, report_day
      A: Crew on site {report_day}, correct?
      U: No, that's <the deadline|when I need the report>. I haven't picked a site day. => report_day
      A: Understood. Location?
      U: {near}. => near
upholstery_workshop:
  names: upholsterers | recover_furniture | FindUpholsterer
  about: Find a workshop to re-cover furniture | upholsterer search with collection and return
  open: I've some furniture that wants re-covering. | any upholsterers on your list?
  slots:
    workshop:
      names: name | maker
      about: name of the workshop | Upholsterer chosen
      noun: the workshop
      such as: Tack & Webbing | The Sprung Seat | Odile Marchand | stuffed | Horsehair House | Button Back Studio
      say: I'd like {} to do it. | Give it to {}
      with: at {}
      ask: Which workshop? | Who should do it?
    piece:
      names: item | furniture_type
      about: kind of furniture | What is being re-covered
      noun: the piece
      such as: wing chair | chaise longue | chesterfield | footstool | dining chair | ottoman
      say: It's my {}. | The {} is threadbare
      with: for my {}
      ask: What's the piece? | What kind of furniture?
    cloth:
      names: fabric | cover
      about: covering material | Fabric to use
      noun: the fabric
      values:
        leather: I want real hide. | Cover it in cowhide.
        velvet: That soft plush pile, please. | Something plush with a sheen.
        linen: A plain flax weave. | Cloth made of flax.
      say: In {}. | I fancy {}
      with: in {}
      ask: Which fabric? | What should it be covered in?
    collect:
      names: pickup_day | out
      about: day the furniture is taken away | Collection day
      noun: the collection day
      kind: weekday
      say: Take it away on {}. | Collect {}
      with: collected on {}
      ask: When can they collect? | Which day should it go?
    bring_back:
      names: return_day | back
      about: day the furniture comes back | Return day
      noun: the return day
      kind: weekday
      say: Bring it back on a {}. | Return it {}
      with: back on {}
      ask: When should it come back? | Which day for the return?
    limit:
      names: budget | max_gbp
      about: most the customer will pay | Spending limit in pounds
      noun: the budget
      kind: amount
      say: No more than £{}. | I can spend {} pounds
      with: under £{}
      ask: What's your budget? | How much can you spend?
  scenes:
    - |
      U: The cat has <murdered|shredded> my {piece}. => piece
      A: Oh dear. Which fabric?
      U: <Surprise me|I truly don't mind>. => cloth=any
      A: {workshop} is known for its {cloth} and has a van.
      U: Then ask them to fetch it {collect}. => workshop, collect
      A: The van's off that day.
      U: {collect.2} will do. => collect.2
    - |
      U: Who works in {cloth} for under £{limit}? => cloth, limit
      A: No one, sadly.
      U: I could stretch to a different figure, say £{limit.2}. => limit.2
      A: That gives us {workshop}.
      U: <Have they a website|Is there a portfolio>?
      A: At {:url}.
      U: Oh, gorgeous. Yes, them. => workshop
    - |
      U: want {workshop} to redo my {piece} => workshop, piece
      A: Days?
      U: back on a {bring_back}, thats when im home => bring_back
      A: And collection?
      U: <dont care|any day>, itll be in the porch => collect=any
      A: Booked.
      U: ta
    - |
      A: May I suggest {workshop}? They did the town hall benches.
      U: <I'd rather not|No thank you>, I've sat on those.
      A: Then {workshop.2}, who restore by hand.
      U: Better. Book them, and I want real hide. => workshop.2, cloth=leather
      A: Out {collect}, back the following {bring_back}?
      U: Out is fine, but return it {bring_back.2}. => collect, bring_back.2
      A: Very good.
      U: Good day.
    - |
      U: Gran's {piece}, in {cloth}, and cost is no object. => piece, cloth, limit=any
      A: Six workshops. {workshop} is nearest.
      U: How long do they take?
      A: About {:duration}.
      U: Hm. I'll <mull it over|have a think>.
      A: Shall I keep the details?
      U: All but the fabric, I've gone off it. => -cloth
    - |
      U: I need a {piece} returned on {bring_back} and picked up on {collect}. => piece, bring_back, collect
      A: Any particular workshop?
      U: <Not fussed|Any>. => workshop=any
      A: Budget?
      U: Last time was £{:amount}, but now £{limit} tops. => limit
      A: I'll ring round.
      U: You're a star.
drone_pilot_roster:
  names: drone pilots | uav_jobs | HireDroneOperator
  about: Hire a licensed drone operator | aerial imaging crews for hire
  open: I need someone with a drone. | Do you list drone operators?
  slots:
    operator:
      names: name | vendor
      about: drone company's name | Operator engaged
      noun: the operator
      such as: Kestrel Aerial | HoverWorks | Up There Ltd | skyhook imaging | Rotor & Lens | Birdseye 360
      say: We want {}. | Assign {}
      with: using {}
      ask: Which operator? | Any preferred vendor?
    capture:
      names: job_type | kind
      about: kind of imagery needed | What is captured
      noun: the imagery
      such as: thermal imaging | crop mapping | 3D modelling | mast inspection | progress photos | stockpile measurement
      say: We need {}. | The job is {}
      with: for {}
      ask: What sort of imagery? | What's the job?
    site:
      names: address | loc
      about: address of the site | Where the job is
      noun: the site
      kind: address
      say: The site is {}. | It's over {}
      with: at {}
      ask: Where's the site? | What address?
    earliest:
      names: window_open | start_after
      about: earliest start on site | No launch before this time
      noun: the earliest start
      kind: time
      say: Nothing before {}. | They can start from {}
      with: starting after {}
      ask: Earliest start? | When does the window open?
    latest:
      names: window_close | end_by
      about: latest finish on site | Must be packed up by this time
      noun: the latest finish
      kind: time
      say: Wrap up by {}. | They must be gone by {}
      with: ending by {}
      ask: Latest finish? | When does the window close?
    raw:
      names: raw_files | unedited
      about: whether unprocessed files are handed over | Raw data included
      noun: the raw files
      "yes": We want the raw files too. | Hand over everything unprocessed.
      "no": Finished output only. | We don't need the raw data.
      ask: Do you want the raw files? | Include unprocessed data?
  scenes:
    - |
      U: Need {capture} at {site}, <wrapped|done> by {latest}. => capture, site, latest
      A: Earliest start?
      U: <No constraint|Doesn't matter>. => earliest=any
      A: Two operators. {operator} carries five million in cover.
      U: Approved. => operator
      A: Raw files?
      U: Yes. => raw=true
    - |
      U: Procurement says we have to use {operator}. => operator
      A: Found them. They're best known for {capture}.
      U: Ours is {capture.2}, starting no earlier than {earliest}. => capture.2, earliest
      A: The request was declined for that start.
      U: <Resubmit with|Try again from> {earliest.2}. => earliest.2
      A: Accepted, {:code}.
      U: Thanks.
    - |
      U: who does {capture} => capture
      A: Eight firms. {operator} includes raw files as standard.
      U: how big is their drone
      A: Nine kilos.
      U: too heavy for our site. <next|got another>
      A: {operator.2}, under one kilo.
      U: book that for {site} => operator.2, site
    - |
      A: What's your window?
      U: The yard's clear between {earliest} and {latest}. => earliest, latest
      A: No operators are free in it.
      U: We can <shift|move> the end to {latest.2}. => latest.2
      A: {operator} appears now. Hold them?
      U: Not yet, I need sign-off.
      A: Fine.
      U: Meanwhile note we only want finished output. => raw=false
    - |
      U: Any operator, any hour to start, I just need pictures of {site}. => operator=any, earliest=any, site
      A: What kind?
      U: {capture}, <I think|apparently>. => capture
      A: Must they be gone by a certain time?
      U: Gates lock at {latest}, so by then. => latest
      A: I'll post it.
      U: Super.
    - |
      U: What's the difference between {operator} and {operator.2}?
      A: The first is cheaper, the second quicker.
      U: <Quicker wins|Speed matters more>. Send them to {site}. => operator.2, site
      A: Sent.
      U: Sorry, that's head office. It's {site.2}. => site.2
      A: Amended. Raw data as well?
      U: No need. => raw=false
family_history_researcher:
  names: genealogists | ancestry_research | CommissionResearcher
  about: Commission a family history researcher | register of genealogists
  open: I've hit a wall with my family tree. | Could someone trace my ancestors for me?
  slots:
    researcher:
      names: name | genealogist
      about: researcher or agency name | Who takes the commission
      noun: the researcher
      such as: Deep Roots | Hilary Quennell | Kith & Kin Research | twigs and branches | Parish Chest Ltd | Anselm Brandt
      say: I'd like to engage {}. | Please ask {}
      with: by {}
      ask: Which researcher? | Have you someone in mind?
    records:
      names: source_type | archive_kind
      about: kind of records to search | Record class
      noun: the records
      such as: army papers | passenger lists | probate files | baptism registers | workhouse books | land grants
      say: Search the {}. | I think the answer is in {}
      with: in {}
      ask: Which records? | What sources should they try?
    family:
      names: surname | line
      about: surname being traced | Family line of interest
      noun: the surname
      kind: surname
      say: The family name is {}. | I'm tracing the {} line
      with: on the {} side
      ask: Which surname? | Whose line is it?
    left:
      names: origin | from_country
      about: country the family left | Country of emigration
      noun: the country they left
      kind: country
      say: They came from {}. | They left {}
      with: out of {}
      ask: Where did they come from? | Which country did they leave?
    settled:
      names: destination | to_country
      about: country the family settled in | Country of immigration
      noun: the country they settled in
      kind: country
      say: They ended up in {}. | They settled in {}
      with: who moved to {}
      ask: Where did they settle? | Where did they go?
    hours:
      names: block | hrs
      about: hours of research bought | Size of the time block
      noun: the hours
      kind: count
      say: I'll pay for {} hours. | Start with {} hours
      with: for {} hours
      ask: How many hours? | How large a block?
  scenes:
    - |
      U: My {family} grandparents reached {settled} with one suitcase and never spoke of it. I'd like them traced. => family, settled
      A: Where from?
      U: That's <the mystery|what I don't know>.
      A: {researcher} likes such cases and is strong on {records}.
      U: Then I'll have {hours} hours of their time. => researcher, hours
      A: That block isn't on offer.
      U: {hours.2}, then. => hours.2
    - |
      U: Anyone who reads {records}? The family left {left}. => records, left
      A: None for that class of record.
      U: <Any records will do|Whatever records exist, then>. => records=any
      A: Then three. {researcher} lives in {:city}.
      U: Do they charge if they find nothing?
      A: They do.
      U: Not for me, then.
    - |
      U: I heard {researcher} give a talk and want to hire them. => researcher
      A: For which family?
      U: I'm a {:surname}, but it's mother's side, {family}. => family
      A: And their movements?
      U: To {settled}, <from|out of> {left}. => settled, left
      A: How many hours?
      U: A dozen. => hours=12
    - |
      A: Which researcher would you like?
      U: <I wouldn't know one from another, anyone|Any of them>. => researcher=any
      A: What should they look at?
      U: I've done the {records} myself, so {records.2}. => records.2
      A: {researcher} has those indexed.
      U: Marvellous, go ahead with them. => researcher
      A: Commission {:code} is open.
      U: How exciting!
    - |
      U: {family} family, {left} to {settled} => family, left, settled
      A: So they settled in {left}?
      U: other way round. left {left}, settled {settled} => left, settled
      A: Sorry. I have {researcher}, or {researcher.2}, who is newer and cheaper.
      U: <cheaper|the cheap one> => researcher.2
      A: Hours?
      U: {hours} => hours
    - |
      U: I'd like {hours} hours spent on {records}. => hours, records
      A: {researcher} is free. They mostly cover {left}.
      U: My people were from {left.2}. Would that be a problem? => left.2
      A: Not at all.
      U: <Very well|All right>, engage them. => researcher
      A: Done.
      U: Leave the hours blank for now, I'll see what my pension allows. => -hours
antique_valuer:
  names: valuers | appraisal_desk | BookValuation
  about: Find a valuer for antiques | appraisers by speciality, with appointments
  open: I'd like to know what some old things are worth. | need an appraiser
  slots:
    house:
      names: name | appraiser
      about: valuer or saleroom name | Who gives the valuation
      noun: the valuer
      such as: Gavel & Finch | Pomeroy's | Attic Gold | lot 49 | Westcott Fine Art | Saleh & Strand
      say: I'd like to see {}. | Book {} for me
      with: with {}
      ask: Which valuer? | Any saleroom in mind?
    category:
      names: type | dept
      about: kind of objects | Specialist department
      noun: the category
      such as: silver | medals | porcelain | tin toys | old maps | pocket watches | rugs
      say: It's mostly {}. | I have a box of {}
      with: for {}
      ask: What sort of things? | Which department?
    purpose:
      names: reason | basis
      about: why the valuation is needed | Basis of valuation
      noun: the purpose
      values:
        sale: I want to get rid of them for money. | They're going under the hammer.
        insurance: My policy needs a figure. | It's so they're covered if stolen.
        probate: I'm settling my late aunt's estate. | The executor needs the numbers.
      say: It's for {}. | A {} valuation
      with: for {} purposes
      ask: What's it for? | Why do you need the figure?
    items:
      names: pieces | qty
      about: number of objects | Pieces to be valued
      noun: the number of pieces
      kind: count
      say: There are {} pieces. | I'll bring {} items
      with: with {} pieces
      ask: How many pieces? | How many objects?
    attending:
      names: people | party
      about: people coming to the appointment | Number attending
      noun: the number attending
      kind: count
      say: There'll be {} of us. | {} will attend
      with: with {} attending
      ask: How many are coming? | How many chairs shall we put out?
    slot_time:
      names: time | appt
      about: time of the appointment | When the valuer sees you
      noun: the time
      kind: time
      say: At {}, please. | I can be there for {}
      with: at {}
      ask: What time? | When would suit?
  scenes:
    - |
      U: We're settling Dad's estate and there's a cabinet of {category}. => purpose=probate, category
      A: I'm sorry. {house} is gentle about these things, and central.
      U: Please book {attending} of us in at {slot_time}. => house, attending, slot_time
      A: That time has just gone.
      U: <Then|Perhaps> {slot_time.2}. => slot_time.2
      A: Done. How many pieces?
      U: {items}. => items
    - |
      U: <got|i have> {items} bits of {category} to flog => items, category, purpose=sale
      A: Ten valuers match. Any preference?
      U: <nope|nah, whoever> => house=any
      A: {house} takes {:percent} percent.
      U: is that normal
      A: Fairly.
      U: hm ok ill get back to you
    - |
      U: Put me through to {house}; I want an appointment. => house
      A: I can book it. They chiefly handle {category}. What time?
      U: <It's all the same to me|Any time>. => slot_time=any
      A: How many are coming?
      U: My wife and I, with {items} objects. => attending=2, items
      A: Purpose?
      U: Our policy needs a figure. => purpose=insurance
    - |
      A: Valuations, good afternoon.
      U: Who knows about {category}? => category
      A: There is {house}, who appears on television.
      U: <God, no|Absolutely not>. Somebody discreet.
      A: {house.2} has no shopfront at all.
      U: Ideal. I shall come alone. => house.2, attending=1
      A: At {slot_time}?
      U: Yes. => slot_time
    - |
      U: {house} at {slot_time}, {items} items, {purpose}. => house, slot_time, items, purpose
      A: It won't go through with that many items.
      U: <Make it|Put> {items.2}. => items.2
      A: {items.2} people, fine.
      U: Items! There are {attending} people. => items.2, attending
      A: Fixed. Reference {:code}.
      U: Right.
    - |
      U: Does anyone value {category}? I've inherited some. => category
      A: Nobody on our list.
      U: What about the {category.2}? I'd like those done. => category.2
      A: {house} does, mostly for {purpose}.
      U: What's their <address|postcode>?
      A: {:address}, {:postcode}.
      U: Oh, that's close. I'll go with them. => house
letter_carver:
  names: stone carvers | inscription_orders | FindLetterCutter
  about: Find a mason to carve an inscription | letter cutters for plaques and house signs
  open: I want some words cut in stone. | Looking for a letter carver.
  slots:
    mason:
      names: name | studio
      about: name of the carver's studio | Mason commissioned
      noun: the carver
      such as: Chisel & Serif | Bryn Maddox | The Mallet Yard | set in stone | Ferrante Marmi | Quarry Bank Lettering
      say: I want {} to carve it. | Commission {}
      with: carved by {}
      ask: Which carver? | Whose work do you like?
    stone:
      names: material | type
      about: kind of stone | Material for the piece
      noun: the stone
      such as: slate | granite | Portland stone | sandstone | white marble | basalt
      say: In {}. | I'd like it cut from {}
      with: in {}
      ask: Which stone? | What material?
    width:
      names: w_cm | across
      about: width in centimetres | Horizontal size, cm
      noun: the width
      kind: decimal
      say: It should be {} cm wide. | Make it {} across
      with: at {} cm wide
      ask: How wide? | What width?
    height:
      names: h_cm | tall
      about: height in centimetres | Vertical size, cm
      noun: the height
      kind: decimal
      say: It should be {} cm high. | Make it {} tall
      with: at {} cm high
      ask: How tall? | What height?
    gilded:
      names: gold_leaf | gild
      about: whether letters get gold leaf | Gilding wanted
      noun: the gilding
      "yes": Gild the letters. | I'd love gold leaf in them.
      "no": Leave the letters bare. | No gold, thanks.
      ask: Gilded letters? | Would you like gold leaf?
    meeting:
      names: day | consult_date
      about: day of the design meeting | Consultation date
      noun: the meeting day
      kind: date
      say: I can visit {}. | Let's meet {}
      with: meeting {}
      ask: When can you visit? | Which day for the design meeting?
  scenes:
    - |
      U: I'm after a house sign in {stone}, {width} cm across. => stone, width
      A: Four carvers stock it. {mason} is famous for gilding.
      U: <Can I|Could I> see them {meeting}? => mason, meeting
      A: They're on site that day.
      U: {meeting.2}, then. => meeting.2
      A: Booked. Gold leaf?
      U: No, too showy. => gilded=false
    - |
      A: Which stone?
      U: <Anything|Whatever they have>, it's going behind a shed. => stone=any
      A: Size?
      U: {height} tall by {width} wide. => height, width
      A: {mason} has an offcut of {stone} that big.
      U: Do they deliver?
      A: No.
      U: Then they're no good to me.
    - |
      U: I saw a plaque by {mason} and must have one. => mason
      A: Dimensions?
      U: The gap is {height} cm high, so that. I haven't measured across. => height
      A: When can you visit?
      U: <I'm retired, any day|Any day you like>. => meeting=any
      A: Anything else?
      U: Gold in the letters, like the one I saw. => gilded=true
    - |
      U: {stone}, gilded, who does it => stone, gilded=true
      A: No results.
      U: <try|and> {stone.2}? => stone.2
      A: {mason} and {mason.2}.
      U: which is closer to {:city}
      A: {mason.2}.
      U: that one => mason.2
    - |
      U: The committee wants a tablet {width} wide and the same high. => width, height={width}
      A: A preferred carver?
      U: We have <no preference|no view on that>. => mason=any
      A: I propose {mason}, meeting {meeting}.
      U: Agreed on both. => mason, meeting
      A: Recorded.
      U: One amendment, the height is to be {height.2}. => height.2
    - |
      U: Is {stone} hard to keep clean?
      A: A bit. {mason} would suggest {stone.2}.
      U: I'll take the {stone.2}, but I want {mason.2} to cut it. => stone.2, mason.2
      A: They can see you {meeting}.
      U: <I can't make that|That's no good>. I'll ring back with a day.
      A: Of course.
      U: Bye for now.
mobile_sharpener:
  names: blade sharpeners | grinder_van | BookSharpener
  about: Find a sharpener who comes to you | mobile grinding rounds for blades
  open: Everything I own is blunt. | know anyone who does sharpening?
  slots:
    grinder:
      names: name | sharpener
      about: name of the sharpening business | Who does the work
      noun: the sharpener
      such as: Keen & Able | Pete Garrow | Whetstone Wagon | the daily grind | Burr Brothers | Second Edge
      say: Get me {}. | I'd like {} to come
      with: by {}
      ask: Which sharpener? | Anyone you prefer?
    blades:
      names: blade_type | kind
      about: kind of blade | What needs an edge
      noun: the kind of blade
      values:
        knives: It's what the chefs chop with. | My cleavers and parers are dull.
        scissors: They're my dressmaking shears. | The pairs I cut cloth with.
        chisels: It's my carving gouges. | The tools I cut mortises with.
      say: It's {}. | I've a roll of {}
      with: for {}
      ask: What needs sharpening? | What kind of blades?
    pieces:
      names: items | qty
      about: number of blades | Pieces to sharpen
      noun: the number of blades
      kind: count
      say: I've {} to be done. | There'll be {} blades
      with: for {} blades
      ask: How many blades? | How many to do?
    day:
      names: visit_day | when
      about: day of the visit | Weekday for the call
      noun: the day
      kind: weekday
      say: Come {}. | {} is best
      with: on {}
      ask: What day? | Which day suits?
    earliest:
      names: not_before | start_after
      about: earliest the sharpener may start | Start no sooner than this
      noun: the earliest start
      kind: time
      say: Not before {}. | I'm there from {}
      with: after {}
      ask: How early can they start? | From what time are you there?
    latest:
      names: done_by | finish_before
      about: latest the work may finish | Must be over by this time
      noun: the latest finish
      kind: time
      say: It has to be over by {}. | I lock up at {}
      with: finished by {}
      ask: When must they be finished? | How late can it run?
  scenes:
    - |
      U: Got {pieces} cleavers that wouldn't cut butter. => pieces, blades=knives
      A: Five vans cover you. {grinder} uses water stones.
      U: <Grand|Champion>. Book that for {day}, done by {latest}. => grinder, day, latest
      A: Can't get that day.
      U: {day.2}, same finish. => day.2, latest
      A: You're in.
      U: Ta.
    - |
      U: I'd like {grinder} round, <any time after|no sooner than> {earliest}. => grinder, earliest
      A: Which day?
      U: <Makes no odds|I don't mind>. => day=any
      A: And how many?
      U: One of mine and two of the apprentice's. => pieces=3
      A: Are they {blades}?
      U: That's right. => blades
    - |
      U: somebody cut wire with my one good pair of dressmaking shears => blades=scissors, pieces=1
      A: Only {grinder} does those. Usually round on a {day}.
      U: are they <careful|insured>
      A: They are.
      U: ok ill think about it
      A: Anything else I can note?
      U: just that id need them back by {latest} => latest
    - |
      A: Sharpening line. What hours can you do?
      U: Finish by {latest}, and don't start before {earliest}. => latest, earliest
      A: Nobody has a gap like that.
      U: Then the finish <doesn't matter|can be whenever>, I'll get cover. => latest=any
      A: Now there's {grinder} or {grinder.2}.
      U: Not {grinder}, always late. The other. => grinder.2
      A: Noted.
      U: Cheers.
    - |
      U: Anyone will do, I'm desperate. {day}, {pieces} blades. => grinder=any, day, pieces
      A: I tried {grinder}, but they won't stop for that number.
      U: Try them with {pieces.2}. => grinder, pieces.2
      A: Accepted. What are they?
      U: Carving gouges, <mostly|all of them>. => blades=chisels
      A: They'll ring from {:phone}.
      U: I'll listen out.
    - |
      U: What do people charge for {blades} these days?
      A: About £{:amount} a set with {grinder}.
      U: Steep. Next door uses {grinder.2}, <I'll have them|put me with them>. => grinder.2
      A: They could start at {earliest}.
      U: No, I'm not there till {earliest.2}. => earliest.2
      A: Is {day} all right?
      U: <Yep|Fine>. => day
