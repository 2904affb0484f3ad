# Made-up domains about office life, model-written. docs/builtin.md describes the format.
staff_leave_request:
  names: time off | hr_absence | SubmitLeaveRequest
  about: Ask for time away from work | creates an absence record for a manager to approve
  open: I need to book some time off. | how do i put in for leave
  slots:
    leave_type:
      names: absence_cat | reason
      about: which sort of leave is taken | Absence category for payroll.
      noun: the type of leave
      values:
        annual: It comes out of my holiday allowance. | Just ordinary vacation days.
        sick: I'm having an operation and need to recover. | My doctor has signed me off.
        parental: Our baby is due. | I'll be at home with my newborn.
        unpaid: I don't expect any salary for those days. | Dock my wages for it, that's fine.
        bereavement: My grandfather has died. | It's for my aunt's funeral.
      say: It's {} leave. | Put it down as {}
      with: as {} leave
      ask: What kind of leave is it? | How should I record the absence?
    first_day:
      names: from | start_dt
      about: first day away | Date on which the absence begins
      noun: the first day off
      kind: date
      say: I'm off starting {}. | My first day away is {}
      with: starting {}
      ask: When does it start? | What's your first day off?
    last_day:
      names: until | end_dt
      about: last day away | Final date of the absence, inclusive
      noun: the last day off
      kind: date
      say: I'll be out through {}. | My last day off is {}
      with: up to and including {}
      ask: Until when? | What's the final day you'll be away?
    approver:
      names: line_manager | mgr
      about: manager who signs off the request | Who approves it
      noun: the approver
      kind: person
      say: "{} has to approve it. | I report to {}"
      with: for {} to sign off
      ask: Who approves your leave? | Who's your line manager?
    cover:
      names: stand_in | delegate
      about: colleague who looks after the work meanwhile | Person covering during the absence.
      noun: my stand-in
      kind: person
      say: "{} will cover for me. | I'm handing my work to {}"
      with: with {} covering
      ask: Who is covering? | Who picks up your work?
    auto_reply:
      names: ooo | set_out_of_office
      about: whether an out-of-office reply is turned on | True to answer incoming mail automatically
      noun: the out-of-office
      "yes": Switch my out-of-office on. | Anyone who emails should be told I'm away.
      "no": No automatic replies, thanks. | Leave my mailbox as it is.
      ask: Shall I turn on your out-of-office? | Do you want an automatic email reply?
  scenes:
    - |
      U: <Hi|Morning>, I'd like to use some of my vacation days, {first_day} through {last_day}. => leave_type=annual, first_day, last_day
      A: Fine. I have {approver} as your approver, is that still so?
      U: <It is|Yep, same boss>. => approver
      A: And who's covering?
      U: I'll have to ask around.
    - |
      A: People team, {:first name} here.
      U: my nan passed away last night. i cant come in {first_day} => leave_type=bereavement, first_day
      A: I'm so sorry. How long would you like?
      U: <just that one day|only the one day> for now => last_day={first_day}
      A: Of course. Shall I put an automatic reply on your email?
      U: <please|yes that would help> => auto_reply=true
    - |
      U: How many sick days did I take last year?
      A: Our records say {:count}.
      U: Huh. Anyway, new request, {leave_type} leave. {cover} is minding my accounts and {approver} signs it off. => leave_type, cover, approver
      A: So it goes to {cover} for approval?
      U: <No, other way round|You've swapped them>. {approver} approves, {cover} covers. => approver, cover
    - |
      U: So, um, we're having a baby, and I want to be off from {first_day.2}, no, hang on, from {first_day}. => leave_type=parental, first_day
      A: Congratulations! {cover} and {cover.2} are both free to stand in.
      U: <The second one|The latter> knows my projects better. => cover.2
      A: Noted.
      U: Actually don't name a stand-in yet, I haven't spoken to either of them. => -cover
    - |
      A: Leave form. State the type.
      U: <sabbatical|jury duty>
      A: That type is not offered. Annual, sick, parental, unpaid or bereavement?
      U: ugh. unpaid then, ending {last_day} => leave_type=unpaid, last_day
      A: Approver?
      U: <whoever's around|any manager will do> => approver=any
    - |
      U: Please record my absence until {last_day}. {approver} will both approve it and deputise for me. => last_day, approver, cover={approver}
      A: Recorded. An out-of-office message?
      U: <I would rather not|No, thank you>. And kindly extend it to {last_day.2}. => auto_reply=false, last_day.2
      A: That overlaps with the audit.
      U: Ah. Then we shall keep the end date I first gave. => last_day
expense_claim_line:
  names: expenses | AddExpenseItem | spend_claims
  about: Record something an employee bought for work | One line on an expense report.
  open: I've got an expense to put through. | need to claim something back
  slots:
    total:
      names: amt | gross_value
      about: how much was spent | Sum on the receipt, tax included
      noun: the amount
      kind: amount
      say: It came to {}. | The total was {}
      with: totalling {}
      ask: How much was it? | What's the total?
    currency:
      names: ccy | paid_in
      about: currency of the purchase | ISO currency code.
      noun: the currency
      values:
        GBP: It was in pounds sterling. | I paid in British pounds.
        EUR: That's euros. | They charged me in euro.
        USD: It was American dollars. | US dollars, that one.
        JPY: The price is in yen. | I was billed in Japanese money.
      say: The currency is {}. | It was charged in {}
      with: in {}
      ask: Which currency? | What currency were you charged in?
    category:
      names: expense_type | gl_bucket
      about: what sort of thing was bought | Ledger category of the expense
      noun: the category
      values:
        equipment: I had to buy a headset. | It was a second monitor.
        postage: I sent a contract by courier. | Stamps, mostly.
        training: It's the fee for an online course. | I paid to sit a certification exam.
        client_gifts: It was a hamper for a customer. | We got our biggest account a present.
      say: File it under {}. | It counts as {}
      with: under {}
      ask: What was it for? | Which category does it go in?
    merchant:
      names: vendor | bought_from
      about: business that was paid | Seller named on the receipt
      noun: the vendor
      kind: company
      say: I bought it from {}. | The seller was {}
      with: from {}
      ask: Where did you buy it? | Who was the vendor?
    spent_on:
      names: txn_date | when
      about: day of the purchase | Transaction date
      noun: the purchase date
      such as: yesterday | last Tuesday | 14 November | 2026-10-02 | the 3rd of this month | Dec 19
      say: I paid for it {}. | The purchase date was {}
      with: bought {}
      ask: When did you buy it? | What date was that?
    has_receipt:
      names: proof | rcpt
      about: whether the claimant has a receipt | True when proof of purchase exists.
      noun: the receipt
      "yes": I kept the slip. | I can upload the invoice.
      "no": I've lost the receipt. | They never gave me any paperwork.
      ask: Do you have a receipt? | Can you show proof of purchase?
  scenes:
    - |
      U: <Claiming|Putting in for> €{total} for a keyboard I got from {merchant} {spent_on}. => total, currency=EUR, category=equipment, merchant, spent_on
      A: Got the receipt?
      U: It went through the wash, <sadly|I'm afraid>. => has_receipt=false
      A: Then I'll need a signed declaration.
      U: Wait, they emailed a copy! Found it. => has_receipt=true
    - |
      U: What's the most I can claim for client gifts?
      A: Up to {:amount} a year.
      U: Good to know, but this one's <stamps and a parcel|a recorded delivery letter>. {total} quid. => category=postage, total, currency=GBP
    - |
      A: I scanned your receipt and read {total} {currency} at {merchant}. Correct?
      U: Shop and currency are right, but that's the subtotal. <It should be|The real figure is> {total.2}. => merchant, currency, total.2
      A: Amended. Category?
      U: <no clue, pick whichever|Honestly any, finance recodes them all> => category=any
    - |
      U: exam fee, {merchant}, {total} => category=training, merchant, total
      A: Currency?
      U: it was {spent_on} => spent_on
      A: Thanks, and the currency?
      U: <oh sry|oops> yen => currency=JPY
    - |
      U: I want to claim {total} that I spent at {merchant}. => total, merchant
      A: {:person} has already claimed that very purchase.
      U: Oh, <how embarrassing|my mistake>. Wipe it all and I'll do a different one. => -total, -merchant
      A: Cleared. Go ahead.
      U: A box of chocolates for a customer, from {merchant.2}, receipt attached. => category=client_gifts, merchant.2, has_receipt=true
    - |
      A: Accounts, how may I help?
      U: Hello, I am buying something for the office {spent_on} and I pay in Swiss francs. => spent_on
      A: We can't take francs. What did your card statement show?
      U: It shows {total} in US dollars. => total, currency=USD
      A: That works. Your claim is {:code}.
      U: <Thanks a million|A thousand thanks>!
meeting_room_finder:
  names: meeting rooms | ReserveConferenceRoom | rm_booking
  about: Reserve a room in the office for a meeting | conference room calendar
  open: I need somewhere to hold a meeting. | Any conference rooms going?
  slots:
    room:
      names: space | room_nm
      about: name of the meeting room | Which room is reserved.
      noun: the room
      such as: Boardroom | Lovelace | the Fishbowl | 4.12 | Huddle B | north annex | Old Library
      say: I'd like {} if it's free. | Put us in {}
      with: in {}
      ask: Which room? | Is there a room you prefer?
    attendees:
      names: pax | headcount
      about: how many people attend | Number of seats needed
      noun: the headcount
      kind: count
      say: It needs to seat {}. | Headcount is {}
      with: seating {}
      ask: For how many? | How many will be in the room?
    starts:
      names: from | t_start
      about: when the meeting begins | Start time of the reservation
      noun: the start time
      kind: time
      say: We kick off at {}. | I need it from {}
      with: from {}
      ask: From what time? | When does it begin?
    ends:
      names: to | t_end
      about: when the meeting finishes | Time the room is released
      noun: the end time
      kind: time
      say: We'll be out by {}. | Hold it until {}
      with: until {}
      ask: Until when? | When will you finish?
    day:
      names: weekday | on
      about: day of the meeting | Day of the week to reserve
      noun: the day
      kind: weekday
      say: It's on {}. | The meeting is this {}
      with: on {}
      ask: Which day? | What day is the meeting?
    kit:
      names: av_needs | facilities
      about: equipment needed in the room | List of required room features.
      noun: the equipment
      multiple: "true"
      values:
        projector: I have slides to throw on the wall. | We need to beam a presentation.
        whiteboard: We'll want something to draw on. | I need a surface for marker pens.
        webcam: The remote folks have to see us. | It needs a camera for calls.
        hearing_loop: A colleague's hearing aid has to pick up the sound. | We need the induction system for a deaf guest.
      say: It must have {}. | For equipment we need {}
      with: equipped with {}
      ask: Need any equipment? | What should the room have?
  scenes:
    - |
      U: Room for me and <three others|three clients> on {day}, {starts} till {ends}. => attendees=4, day, starts, ends
      A: {room} has no windows, while {room.2} looks over the park.
      U: The one with the view, <obviously|please>. => room.2
      A: Booked.
      U: One more person is joining us, by the way. => attendees=5
    - |
      U: <need|looking for> a room w projector + whiteboard => kit=projector+whiteboard
      A: Any particular one?
      U: <dont care|whatevers free>. webcam too => room=any, kit=projector+whiteboard+webcam
      A: None has all three.
      U: lose the whiteboard then => kit=projector+webcam
    - |
      U: Does {room} have a projector?
      A: It does. It's free on {day} from {starts}. Want it?
      U: <Yes|I'll take it>, only make that {starts.2}. => room, day, starts.2
    - |
      A: Facilities desk.
      U: Last week we got turfed out of {room.2} halfway through, which was mortifying, so this time I want {room}, and I want it right up to {ends}. => room, ends
      A: Sorry about that. Which day?
      U: Not sure, {:first name} is still polling everyone.
      A: I can't hold an end time without a day.
      U: <Then scrap the end time|Fine, take the finish time off> and just note the room. => -ends, room
    - |
      U: It's a one-to-one, just my manager and me, on {day}. => attendees=2, day
      A: I have a gap at {starts}.
      U: <No, that clashes|Can't do that>.
      A: Or at {starts.2}?
      U: <Better|That works>. => starts.2
    - |
      U: We have to be finished by {ends}, uh, starting {starts}, and we need the, the hearing loop thing. => ends, starts, kit=hearing_loop
      A: What day, and which room?
      U: I'm <easy|flexible> on both. => day=any, room=any
      A: I'll send some options.
      U: Great, have a good Friday.
lobby_visitor_pass:
  names: visitors | PreRegisterGuest | front_desk_log
  about: Register a visitor with reception | Issues a building pass to an outside guest
  open: I have someone coming in to the office. | Can you sort out a visitor badge?
  slots:
    visitor:
      names: guest_nm | badge_name
      about: person who is visiting | Name printed on the pass.
      noun: the visitor's name
      kind: person
      say: The visitor is {}. | Make the badge out to {}
      with: for {}
      ask: What's the visitor's name? | Who is the pass for?
    host:
      names: meeting_with | sponsor
      about: employee being visited | Member of staff responsible for the guest
      noun: the host
      kind: person
      say: "{} is hosting. | They're here to see {}"
      with: hosted by {}
      ask: Who's the host? | Who are they seeing?
    organisation:
      names: org | representing
      about: the visitor's employer | Firm that the guest comes from
      noun: their company
      kind: company
      say: They work for {}. | Our guest is from {}
      with: on behalf of {}
      ask: Which company are they with? | Who do they represent?
    arrival:
      names: eta | expected_at
      about: time the visitor arrives | Expected check-in time
      noun: the arrival time
      kind: time
      say: Expect them at {}. | They should turn up around {}
      with: arriving at {}
      ask: What time are they due? | When should we expect them?
    purpose:
      names: visit_type | why
      about: reason for the visit | Class of visit, which sets the lanyard colour.
      noun: the reason for the visit
      values:
        interview: They've applied for a job with us. | It's a candidate.
        maintenance: They're fixing the lift. | Somebody's coming to service the boiler.
        audit: They'll be inspecting our books. | It's the yearly compliance check.
        personal: It's just my mum dropping by. | A friend wants to see where I work.
      say: The purpose is {}. | Log the visit as {}
      with: logged as {}
      ask: What's the visit for? | What brings them in?
    parking:
      names: needs_bay | car_space
      about: whether a parking space is held | True if the guest needs to park
      noun: the parking space
      "yes": They'll need somewhere to leave the car. | Save them a bay.
      "no": They're coming on foot. | No parking needed.
      ask: Do they need parking? | Shall I hold a space in the car park?
  scenes:
    - |
      A: Good morning, welcome to {:company}.
      U: <Hiya|Morning>. {visitor}, from {organisation}. I've come to fix the air conditioning. => visitor, organisation, purpose=maintenance
      A: Who's your contact here?
      U: It was {host.2} last time, but today's sheet says {host}. => host
      A: Need a bay for the van?
      U: <Go on then|That'd be handy>. => parking=true
    - |
      U: {host} here. I'm expecting {visitor} at {arrival}. => host, visitor, arrival
      A: Right, a badge for {host}.
      U: No, <I work here|I'm the host>! The badge is for {visitor}. => host, visitor
    - |
      U: candidate coming in, {visitor}, <cycling so no parking|walking here so no car space> => purpose=interview, visitor, parking=false
      A: Time?
      U: {arrival} => arrival
      A: Done.
      U: <argh|hm> they just texted, running late, {arrival.2} => arrival.2
    - |
      U: Do visitors have to bring ID?
      A: Only contractors do.
      U: OK. {organisation} are sending someone to go through our accounts. I haven't been told who. => organisation, purpose=audit
      A: {host} or {host.2} could host.
      U: <Either is fine|Makes no difference to me>. => host=any
    - |
      U: Please add {visitor} of {organisation} to the guest list, with a parking spot. => visitor, organisation, parking=true
      A: Added. Is it a business call?
      U: Not at all, it's my cousin coming to say hello. So <leave the company off|delete the employer, really>. => purpose=personal, -organisation
    - |
      A: Yesterday you signed in {visitor} to see {host}. Same again today?
      U: Same host, <different guest|but someone new>. It's {visitor.2}. => host, visitor.2
      A: Parking?
      U: <I'll find out|No idea, let me ask>.
      A: Ring us on {:phone} when you know.
      U: Will do.
job_requisition:
  names: open a vacancy | ats_req | CreateJobPosting
  about: Raise a new vacancy for recruiters to fill | headcount request with pay band
  open: We need to hire somebody. | I'd like to get a vacancy opened.
  slots:
    role:
      names: position | job_ttl
      about: job to be filled | Title shown in the advert
      noun: the job title
      kind: job
      say: The role is {}. | We're short of a good {}
      with: for the post of {}
      ask: What's the role? | Which position are you filling?
    pay_min:
      names: salary_floor | band_lo
      about: lowest salary offered | Bottom of the pay range.
      noun: the minimum salary
      such as: 28,000 | 31k | 34500 | 40 grand | 37,250 | thirty thousand
      say: Pay starts at {}. | We'd offer no less than {}
      with: paying at least {}
      ask: What's the bottom of the band? | Minimum salary?
    pay_max:
      names: salary_cap | band_hi
      about: highest salary offered | Top of the pay range.
      noun: the maximum salary
      such as: 52,000 | 60k | 47500 | 75 grand | 68,400 | ninety thousand
      say: We can stretch to {}. | Cap the salary at {}
      with: paying up to {}
      ask: How high can you go? | And the top of the band?
    contract:
      names: emp_type | terms
      about: form of employment | Contract type offered
      noun: the contract type
      values:
        permanent: There's no end date on the job. | We want them to stay for good.
        fixed_term: It's twelve months only. | The post ends when the grant does.
        internship: It's a summer placement for a student. | An undergraduate on work experience.
      say: The contract is {}. | List it as {}
      with: on {} terms
      ask: What sort of contract? | On what terms are they employed?
    base:
      names: office_city | loc
      about: city where the job is based | Work location
      noun: the location
      kind: city
      say: They'd be based in {}. | It's for the {} office
      with: based in {}
      ask: Where's it based? | Which office?
    skills:
      names: must_haves | reqs
      about: abilities that applicants must have | Required skills, as a list
      noun: the required skills
      multiple: "true"
      such as: Excel | negotiation | first aid | SQL | report writing | fluent Portuguese | line management
      say: They must have {}. | We're looking for {} on the CV
      with: requiring {}
      ask: Which skills are essential? | What must applicants be able to do?
  scenes:
    - |
      U: Open a req for one {role} in {base}, <somewhere between|paying between> {pay_min} and {pay_max}. => role, base, pay_min, pay_max
      A: Permanent?
      U: No, it's maternity cover, so it stops after a year. => contract=fixed_term
    - |
      A: Talent team, {:person} speaking.
      U: Our {role} is retiring and I need a replacement. I'm the {:job} here, so hiring's new to me. => role
      A: No problem. Such adverts usually ask for {skills} and {skills.2}.
      U: <Keep both|Both of those>, and add {skills.3}. => skills+skills.2+skills.3
      A: That'll narrow the field a lot.
      U: Hm. We can teach {skills}, so drop that. => skills.2+skills.3
    - |
      U: max {pay_max}, min {pay_min}, {contract} => pay_max, pay_min, contract
      A: Competitors are paying {pay_max.2}.
      U: <ok match them|fine, make that our ceiling> => pay_max.2
      A: Finance will need to approve the change.
      U: oh no not finance. put it back => pay_max
    - |
      U: Could we take on a <freelancer|zero-hours worker>?
      A: I can only raise permanent, fixed-term or internship posts.
      U: The last one, then. They can sit in any city, it's all online. => contract=internship, base=any
    - |
      U: The advert should say {base}, {skills} essential, up to {pay_max}. => base, skills, pay_max
      A: The top figure will be public. Is that OK?
      U: <Yikes, no|Oh, it isn't>. Remove the upper limit altogether. => -pay_max
      A: Removed.
      U: Thanks, you deserve a raise.
    - |
      U: What does the average {role.2} earn these days?
      A: Around {:number} a month.
      U: Too rich for us. We'll hire a junior {role} instead, starting from, er, {pay_min.2}, sorry, {pay_min}. => role, pay_min
      A: In {base}, like the rest of your team?
      U: <Yes|Correct>. => base
candidate_interview_slot:
  names: interviews | ScheduleInterview | hiring_loop
  about: Arrange an interview with a job applicant | Puts one interview round in the diary.
  open: I have an applicant I want to meet. | can u set up an interview
  slots:
    candidate:
      names: applicant | cand
      about: person being interviewed | The applicant's full name
      noun: the candidate
      kind: person
      say: The applicant is {}. | We'd like to interview {}
      with: for {}
      ask: Who's the candidate? | Which applicant?
    panel:
      names: interviewers | assessors
      about: staff who conduct the interview | Everyone on the panel.
      noun: the panel
      multiple: "true"
      such as: Priya | Tom Okafor | Dr. Lindqvist | marta | Jean-Luc | the finance director | Wen
      say: Put {} on the panel. | I want {} asking the questions
      with: led by {}
      ask: Who's interviewing? | Who should sit on the panel?
    medium:
      names: format | how
      about: how the interview is held | Interview channel
      noun: the format
      values:
        phone: We'll just ring them. | Voice only, on their mobile.
        video: Send them a Zoom link. | Cameras on, from home.
        onsite: Have them come to the office. | I want to meet face to face.
      say: Make the format {}. | We'll do it as the {} option
      with: in {} format
      ask: How will you meet? | Phone, video or onsite?
    when:
      names: interview_date | dt
      about: day of the interview | Date to book
      noun: the date
      kind: date
      say: Let's see them {}. | Aim for {}
      with: set for {}
      ask: Which day? | When should it take place?
    length:
      names: dur | block
      about: how long the interview lasts | Time to block out in calendars.
      noun: the length
      such as: 45 minutes | an hour | half an hour | 90 min | two hours | 20 mins
      say: Allow {}. | It should run for {}
      with: lasting {}
      ask: How long do you need? | How much time shall I block?
  scenes:
    - |
      U: {panel} and {panel.2} would like {length} with {candidate}, <in person|here in the building>. => panel+panel.2, length, candidate, medium=onsite
      A: They're both free {when} or {when.2}.
      U: <First option|The former>. => when
    - |
      A: The top scorer is {candidate}, with {candidate.2} just behind.
      U: The top one has taken another job, so book the runner-up. => candidate.2
      A: By video?
      U: Their internet's awful. <Just ring them|Call their landline>. => medium=phone
      A: Which day?
      U: <Whenever they like|Any day suits>. => when=any
    - |
      U: interveiw for {candidate} {when}, panel is {panel} => candidate, when, panel
      A: Policy asks for two interviewers. May I add {panel.2}?
      U: <sure|ya ok> => panel+panel.2
      A: I've just seen that {panel} is away then.
      U: swap them for {panel.3} => panel.2+panel.3
    - |
      U: How long do these things normally take?
      A: Most managers book {length}.
      U: <I'll do likewise|Same for me, then>. Over Teams, with cameras. => length, medium=video
      A: Who is the applicant?
      U: The CV's on my other laptop, give me two minutes.
    - |
      U: {:person} recommended {candidate} to us, so I'd like an interview {when}. => candidate, when
      A: That's {candidate}, {when.2}.
      U: Right person, wrong day. I said {when}. => candidate, when
      A: Sorry. The office is shut then.
      U: <Oh, bother|Typical>. Leave the date blank and I'll come back to you. => -when
    - |
      A: Please give a format and a duration.
      U: {medium}, {length} => medium, length
      A: Would you like {panel} to join?
      U: <Absolutely not|Anyone but them>. Use {panel.2}. => panel.2
shift_trade:
  names: rota swap | swap_shift | RosterExchange
  about: Trade a work shift with a colleague | staff rota changes
  open: I can't work one of my shifts. | Is it possible to change the rota?
  slots:
    give_up:
      names: old_day | off
      about: day the employee no longer wants to work | Rostered day being given away.
      noun: the day I'm giving up
      kind: weekday
      say: I can't do {}. | Take me off {}
      with: dropping {}
      ask: Which day can't you work? | What day are you giving away?
    pick_up:
      names: new_day | instead
      about: day the employee works in exchange | Day taken on in return
      noun: the day I'm picking up
      kind: weekday
      say: I'll work {} in return. | Put me on {} instead
      with: picking up {}
      ask: Which day will you work instead? | What can you take in exchange?
    pattern:
      names: shift_band | slot
      about: which shift is wanted on the new day | Part of the day to be worked
      noun: the shift
      values:
        early: I'd like to open up at dawn. | The six a.m. start suits me.
        late: Afternoon into evening is best. | Give me the two-till-ten.
        night: I'll do the graveyard one. | Ten p.m. through to morning is fine.
      say: I want the {} shift. | Put me on the {} one
      with: on the {} shift
      ask: Which shift do you want? | Early, late or night?
    partner:
      names: swap_with | colleague
      about: co-worker on the other side of the swap | First name of the colleague
      noun: who I'm swapping with
      kind: first name
      say: I'm swapping with {}. | The trade is with {}
      with: trading with {}
      ask: Who are you swapping with? | Which colleague?
    recurring:
      names: every_week | perm
      about: whether the swap repeats each week | False for a one-off exchange.
      noun: the weekly repeat
      "yes": Make it a standing arrangement. | It's for every week from now on.
      "no": It's only this once. | Next week I'm back to normal.
      ask: Should this repeat every week? | Is it an ongoing change?
  scenes:
    - |
      U: {partner} takes my {give_up} and I take their {pick_up}, <just this week|as a one-off>. => partner, give_up, pick_up, recurring=false
      A: Which shift will you do?
      U: <Not bothered|Any of them, I'm not fussy>. => pattern=any
    - |
      U: my sons football has moved to {give_up} for good so i need that day off every week => give_up, recurring=true
      A: {partner} can offer {pick_up}, and {partner.2} can offer {pick_up.2}.
      U: ill go with {partner.2} => partner.2, pick_up.2
      A: It's a night shift. All right?
      U: <yeh ok|spose so> => pattern=night
    - |
      U: Do nights pay extra?
      A: Yes, {:percent} percent more.
      U: Not worth it. I'd do {pick_up} on the early, in place of {give_up}. => pick_up, pattern=early, give_up
      A: Swap logged.
      U: <Cheers, good night|Ta, night night>!
    - |
      A: Rota line. Which day are you giving away?
      U: It's, uh, {give_up.2}. No it isn't, I'm looking at the wrong week, {give_up}. => give_up
      A: With whom?
      U: {partner} => partner
      A: That would put them over their legal hours.
      U: <Leave them out of it then|OK, take their name off>. I'll see who else I can find. => -partner
    - |
      U: I have to give away my {give_up} morning, but I'd take the late one that same day. => give_up, pick_up={give_up}, pattern=late
      A: Every week?
      U: <No|Nope>. => recurring=false
    - |
      U: Got any split shifts going?
      A: We don't run those. There's the {pattern} shift on {pick_up}.
      U: That shift's <good|fine>, but on {pick_up.2}. => pattern, pick_up.2
      A: It's taken then, I'm afraid.
      U: All right, the day you first offered. => pick_up
new_starter_kit:
  names: onboarding | ProvisionNewHire | joiner_form
  about: Get things ready for a new employee | first-day checklist for joiners
  open: Someone new is joining my team. | I need to onboard a hire.
  slots:
    legal_name:
      names: employee | full_nm
      about: full name of the joiner | Name as on the contract.
      noun: their full name
      kind: person
      say: The new hire is {}. | The contract is in the name of {}
      with: for {}
      ask: What's their full name? | Who is joining?
    goes_by:
      names: preferred_name | nick
      about: what the joiner likes to be called | Informal name for the directory
      noun: their preferred name
      kind: first name
      say: They go by {}. | Everyone calls them {}
      with: known as {}
      ask: What do they like to be called? | Any preferred name?
    buddy:
      names: mentor | paired_with
      about: colleague who shows the joiner round | First-week buddy
      noun: the buddy
      kind: first name
      say: "{} will show them the ropes. | Pair them up with {}"
      with: with {} as buddy
      ask: Who'll be their buddy? | Who looks after them in week one?
    joins:
      names: start_date | day1
      about: first working day | Date that employment begins
      noun: the start date
      kind: date
      say: They start {}. | Day one is {}
      with: joining {}
      ask: When do they start? | What's their first day?
    laptop:
      names: machine | hw_os
      about: type of computer to issue | Laptop platform.
      noun: the laptop
      values:
        Mac: They've asked for an Apple. | Get them the one from Cupertino.
        Windows: A normal Microsoft PC. | The standard PC build is fine.
        Linux: They want Ubuntu on it. | Something running Fedora.
      say: Order a {} laptop. | They work on {}
      with: with a {} laptop
      ask: Which laptop? | What computer will they use?
    hoodie_size:
      names: swag_sz | size
      about: size of the welcome hoodie | Garment size for the welcome pack
      noun: the hoodie size
      values:
        S: They take a small. | The littlest hoodie you have.
        M: Medium should fit. | A medium top, please.
        L: They wear a large. | Large for the hoodie.
        XL: Extra large, they're very tall. | The biggest size you stock.
      say: Hoodie in {}. | They're a size {}
      with: hoodie size {}
      ask: What size hoodie? | Which size for the welcome top?
  scenes:
    - |
      U: {legal_name} starts {joins}. <Goes by|Prefers to be called> {goes_by}, and {buddy} has volunteered as buddy. => legal_name, joins, goes_by, buddy
      A: Laptop?
      U: I'm on Windows myself, but they'll want a MacBook. => laptop=Mac
    - |
      A: What size hoodie for your new colleague?
      U: <Medium, I'd guess|Probably a medium>. => hoodie_size=M
      A: They come up small.
      U: Then go one size up. => hoodie_size=L
      A: And a buddy?
      U: <Anyone friendly|Whoever has time>. => buddy=any
    - |
      U: new joiner {legal_name}, needs a chromebook => legal_name
      A: We only issue Mac, Windows or Linux.
      U: <third one|last one> i guess => laptop=Linux
      A: HR lists the start as {joins}.
      U: thats out of date, its {joins.2} now => joins.2
    - |
      U: Put {goes_by} as the name on the desk sign, and {buddy} as the mentor. => goes_by, buddy
      A: Done. The preferred name will also go on payslips.
      U: Oh, it's only a joke nickname. <Better remove it|Take it off, then>. => -goes_by
    - |
      U: When I joined in {:year} there wasn't even a chair for me. I'd like to do better by {legal_name}. => legal_name
      A: We will! I have a {laptop} laptop and a size {hoodie_size} hoodie on the shelf.
      U: <Yes to|We'll take> the laptop. I'll have to ask about the size. => laptop
      A: Sure.
      U: Thanks, that's no small help.
    - |
      A: Confirming, start {joins}, buddy {buddy}.
      U: <Both correct|That's all right>. => joins, buddy
      A: Any preference on computer or hoodie size?
      U: They said they don't mind about either. => laptop=any, hoodie_size=any
timesheet_fix:
  names: timesheets | log_hours | AmendTimeEntry
  about: Enter or correct hours worked | Time booking against a project
  open: My timesheet's wrong. | gotta log some hours
  slots:
    project:
      names: job_name | charge_to
      about: project that the time belongs to | Engagement charged for the work.
      noun: the project
      kind: title
      say: It was on {}. | Charge the time to {}
      with: against {}
      ask: Which project? | What should it be charged to?
    normal_hours:
      names: reg_hrs | hours
      about: hours at the standard rate | Regular hours worked, without overtime
      noun: the regular hours
      kind: count
      say: Regular hours were {}. | Log {} at the normal rate
      with: with {} at standard rate
      ask: How many regular hours? | How many hours at the normal rate?
    overtime_hours:
      names: ot | extra_hrs
      about: hours at the overtime rate | Hours beyond the contracted day.
      noun: the overtime
      such as: 1.5 | 2 | 0.75 | three | 4.25 | two and a half
      say: I did {} hours of overtime. | Overtime comes to {}
      with: plus {} hours overtime
      ask: How much overtime? | How many extra hours?
    worked_on:
      names: entry_day | dow
      about: day the hours were worked | Weekday of the entry
      noun: the day
      kind: weekday
      say: This is for {}. | I worked it on {}
      with: for {}
      ask: For which day? | Which day's entry?
    billable:
      names: chargeable | bill_client
      about: whether the client pays for the time | True if the hours go on an invoice
      noun: the billing flag
      "yes": The client pays for this. | It should go on their invoice.
      "no": We're eating the cost. | That was internal, don't charge anyone.
      ask: Is it billable? | Should the client be charged?
  scenes:
    - |
      U: {worked_on}, {project}, {normal_hours} regular and {overtime_hours} OT. => worked_on, project, normal_hours, overtime_hours
      A: Billable?
      U: <Every minute|You bet>. => billable=true
    - |
      U: I did three hours before lunch and four after, all normal rate, on {project}. => normal_hours=7, project
      A: Seven hours logged.
      U: <Knock one off|Make it an hour less>, I forgot I was at the dentist. => normal_hours=6
    - |
      A: Your {worked_on} is empty. Did you work that day?
      U: <Oops, yes|I did, sorry>, let's fill that one in. => worked_on
      A: Your calendar shows {project} and {project.2}.
      U: The first got cancelled so it was all the other one. We were fixing our own mistake, so no charge to them. => project.2, billable=false
    - |
      U: pls add {overtime_hours} hrs overtime for {worked_on} => overtime_hours, worked_on
      A: Overtime needs prior approval from {:person}. Did you get it?
      U: <nope|no lol>. forget the overtime => -overtime_hours
    - |
      U: When's the timesheet deadline?
      A: Every {:weekday} at {:time}.
      U: <Right|OK>. Mine says {normal_hours.2} regular hours and it ought to say {normal_hours}. => normal_hours
      A: So {normal_hours} of overtime?
      U: Not overtime, regular. => normal_hours
    - |
      U: Book my day to {project}, non-billable. => project, billable=false
      A: That code is closed. {project.2} and {project.3} are open.
      U: <Stick it on either|Doesn't matter which>. => project=any
      A: Done.
      U: Thanks, see you Monday.
staff_course_signup:
  names: learning portal | EnrolInTraining | lnd_enrol
  about: Sign an employee up for an in-house course | learning and development enrolments
  open: I'd like to do some training. | How do I get on one of the staff courses?
  slots:
    course:
      names: module | crs_title
      about: course to be taken | Name of the training module.
      noun: the course
      such as: Manual Handling | Giving Difficult Feedback | pivot tables | Fire Warden Refresher | GDPR basics | Leading Without Authority
      say: Sign me up for {}. | I want to take {}
      with: on {}
      ask: Which course? | What would you like to study?
    level:
      names: tier | difficulty
      about: how demanding the class is | Course level
      noun: the level
      values:
        beginner: I've never touched the subject. | Start me from zero.
        intermediate: I know the basics but no more. | Something in the middle.
        advanced: I've done this for years, stretch me. | The hardest class you run.
      say: I'd like the {} class. | My level is {}
      with: at {} level
      ask: At what level? | How much do you know already?
    taught_in:
      names: lang | tuition_language
      about: language of instruction | Language the trainer speaks
      noun: the language
      kind: language
      say: I'd like it taught in {}. | I follow best in {}
      with: in {}
      ask: In which language? | What language should it be taught in?
    staff_no:
      names: emp_id | payroll_ref
      about: the learner's employee number | Staff identifier.
      noun: my staff number
      kind: code
      say: My staff number is {}. | My badge says {}
      with: under employee ID {}
      ask: What's your staff number? | Employee ID, please?
    adjustments:
      names: access_needs | support
      about: accessibility help needed in class | Reasonable adjustments requested
      noun: the adjustments
      multiple: "true"
      values:
        captions: I need the speech shown as text on screen. | Subtitles would help me.
        large_print: I can't read small type. | Blow the handouts up for me.
        step_free: I use a wheelchair. | I can't manage stairs.
      say: I'll need {}. | Please arrange {}
      with: with {} arranged
      ask: Do you need any adjustments? | Anything we should do for access?
    certificate:
      names: cert | wants_diploma
      about: whether a certificate is issued | True if proof of completion is wanted
      noun: the certificate
      "yes": I'd like proof that I passed. | Send me something to frame.
      "no": Skip the certificate. | I don't need any paper for it.
      ask: Would you like a certificate? | Shall we issue proof of completion?
  scenes:
    - |
      U: Good day. I am wanting the course {course}, but in {taught_in} please, I am complete newcomer to this. => course, taught_in, level=beginner
      A: Certainly. Your staff number?
      U: <It is|One moment, it is> {staff_no}. => staff_no
    - |
      A: You're overdue for {course}. Shall I enrol you?
      U: <If I must|Fine, yes>. => course
      A: It's on the third floor.
      U: I'm on crutches, so no stairs. And I'll need subtitles on the videos. => adjustments=step_free+captions
      A: Both noted. The videos have been dropped this year, though.
      U: Then only the stairs thing matters. => adjustments=step_free
    - |
      U: Is {course} any good? {:first name} did the advanced one and hated it.
      A: Reviews are mixed. {course.2} gets five stars.
      U: <I'll have the five-star one|Give me the well-reviewed one>, intermediate. => course.2, level=intermediate
      A: With a certificate?
      U: <Nah|No need>. => certificate=false
    - |
      U: {staff_no}, {course}, {level}, cert pls => staff_no, course, level, certificate=true
      A: I have staff number {staff_no.2}.
      U: <no|wrong>, {staff_no} => staff_no
    - |
      U: I'd like a class in {taught_in}, with the handouts in big type. => taught_in, adjustments=large_print
      A: The next one in that language isn't for {:duration}.
      U: I speak several, so <any language will do|whichever language is fine>. => taught_in=any
      A: And everything is on tablets with zoom now.
      U: In that case cancel the big handouts. => -adjustments
    - |
      U: Put me in the beginner group for {course}. => level=beginner, course
      A: Your quiz score was {:percent} percent. You could move up.
      U: <Go on, one level higher|OK, the next level up>. => level=intermediate
      A: That has homework.
      U: Homework? Put me back where I was. => level=beginner
desk_relocation:
  names: desk move | facilities_move | RelocateWorkstation
  about: Move an employee to another desk | Porter job for an internal office move.
  open: I'm changing desks. | who do I ask about moving my stuff to another spot
  slots:
    from_desk:
      names: current | src
      about: desk being vacated | Where the employee sits now
      noun: my current desk
      such as: 2-114 | B17 | 3F-08 | pod 6 | East 41 | G.22
      say: I'm at {} at the moment. | Collect my things from {}
      with: out of {}
      ask: Where do you sit now? | Which desk are you leaving?
    to_desk:
      names: destination | dst
      about: desk being moved into | Where the employee will sit.
      noun: the new desk
      such as: 5-203 | D04 | 7F-31 | pod 12 | West 9 | M.15
      say: I'm going to {}. | My new spot is {}
      with: over to {}
      ask: Where are you moving to? | Which is the new desk?
    crates:
      names: boxes | n_crates
      about: number of packing crates wanted | How many crates to drop off
      noun: the number of crates
      kind: count
      say: Crates, I'll need {}. | Make the crate count {}
      with: with crates for packing, {} of them
      ask: How many crates? | How many boxes will you fill?
    furniture:
      names: big_items | also_move
      about: large items that go along | Furniture for the porters to carry
      noun: the furniture
      multiple: "true"
      such as: pedestal | orthopaedic chair | filing cabinet | monitor arm | footrest | rubber plant | standing mat
      say: Bring my {} along. | The {} must come too
      with: along with my {}
      ask: Any big items to carry? | What furniture goes with you?
    out_of_hours:
      names: ooh | after_close
      about: whether the move happens outside working hours | True for an evening or weekend move.
      noun: the out-of-hours move
      "yes": Do it once everyone's gone home. | Over the weekend, so nobody's disturbed.
      "no": During the working day is best. | I want it done in office hours while I'm there.
      ask: Should we do it out of hours? | Shall the porters come after closing?
  scenes:
    - |
      U: I'm <off|moving> to {to_desk} from {from_desk}, and my {furniture} is coming with me. => to_desk, from_desk, furniture
      A: Crates?
      U: Two for books and one for everything else. => crates=3
    - |
      U: I can't take another day at {from_desk}, the printer is right in my ear. Get me out. => from_desk
      A: {to_desk} is by the kitchen, and {to_desk.2} is in the quiet zone.
      U: <Quiet zone, please|The quiet one, what do you think>. => to_desk.2
      A: Can we do it after closing?
      U: <Yes|Sure>. => out_of_hours=true
    - |
      A: Move request {:code}. List any large items.
      U: {furniture}, {furniture.2}, {furniture.3} => furniture+furniture.2+furniture.3
      A: The new desk already has the second of those.
      U: <ok leave mine behind|then dont bring that one> => furniture+furniture.3
    - |
      U: four crates to {from_desk} please, thats where i sit => crates=4, from_desk
      A: They're quite small.
      U: <double it|twice as many then> => crates=8
      A: Destination?
      U: boss hasnt decided
    - |
      U: Who's sitting at {to_desk} these days?
      A: {:person}, until the end of the month.
      U: Then I won't push. <Any free desk will do|Put me wherever>, but move me in the daytime so I can supervise. => to_desk=any, out_of_hours=false
    - |
      U: Move me to {to_desk}, with my {furniture}. => to_desk, furniture
      A: So, leaving {to_desk}?
      U: <No, that's where I'm going|That's the new one>. I'm leaving {from_desk}. => to_desk, from_desk
      A: Got it. Large items cost your team {:number} each.
      U: Blimey. No furniture, then, I'll carry it myself. => -furniture
peer_kudos:
  names: kudos | SendRecognition | thanks_wall
  about: Send a colleague a note of recognition | peer-to-peer staff awards
  open: I want to give someone a shout-out. | A teammate deserves some credit.
  slots:
    recipient:
      names: to | nominee
      about: colleague being thanked | Who receives the award.
      noun: the recipient
      kind: person
      say: It's for {}. | I'm nominating {}
      with: to {}
      ask: Who's it for? | Who are you thanking?
    company_value:
      names: badge | pillar
      about: company value that the colleague showed | Award category
      noun: the badge
      values:
        teamwork: They pitched in when the rest of us were drowning. | They always help everyone pull together.
        innovation: They came up with a brilliant new idea. | They invented a whole new way of doing it.
        customer_focus: They went the extra mile for a client. | They turned an angry buyer into a fan.
        courage: They spoke up when no one else dared. | It took guts to tell the board the truth.
      say: Give them the {} badge. | It's for {}
      with: for {}
      ask: Which value did they show? | What badge fits?
    points:
      names: pts | reward
      about: reward points attached | Number of points given
      noun: the points
      kind: number
      say: Attach {} points. | It's worth {} points
      with: with {} points
      ask: How many points? | How big a reward?
    note:
      names: msg | citation
      about: words shown on the card | Message text.
      noun: the message
      such as: you saved the launch | Couldn't have done it without you | absolute legend | thanks for staying late | Best mentor I ever had | we owe you one
      say: Write "{}" on it. | The card should say {}
      with: saying "{}"
      ask: What should the card say? | Any message?
    visibility:
      names: audience | shown_to
      about: who can see the award | Sharing scope of the post
      noun: who sees it
      values:
        private: Only they should see it. | Keep it between the two of us.
        team: Share it with our immediate group. | Just our squad should see.
        company: Let the whole firm know. | Every employee should read this.
      say: Set visibility to {}. | Post it at {} level
      with: with {} visibility
      ask: Who should see it? | How widely shall I share it?
    anonymous:
      names: hide_sender | anon
      about: whether the sender's name is hidden | True to send without a signature
      noun: the anonymity
      "yes": Don't say it came from me. | I'd like to stay a mystery.
      "no": Put my name on it. | They should know I sent it.
      ask: Send it anonymously? | Shall I hide your name?
  scenes:
    - |
      U: <Send|Give> {recipient} {points} points for {company_value}, and write "{note}". => recipient, points, company_value, note
      A: Who should see it?
      U: They're terribly shy, so nobody else. => visibility=private
    - |
      U: So {:person} was off ill and the whole thing was falling apart, and then {recipient} dreamed up this totally new process. I want to thank them for the idea. => recipient, company_value=innovation
      A: Lovely. How about "{note}" for the card?
      U: <Too cheesy|Not my style>. Put "{note.2}". => note.2
    - |
      U: how many points have i got left
      A: You have {points}.
      U: <give the lot|send all of them> to {recipient}, dont say its from me => points, recipient, anonymous=true
      A: Anonymous awards can't be replied to.
      U: oh. sign it then => anonymous=false
    - |
      A: Who made your week?
      U: {recipient}. Is there a badge for being funny? => recipient
      A: No, only teamwork, innovation, customer focus and courage.
      U: <Any of them, they've earned them all|Pick whichever, I don't mind>. => company_value=any
      A: Posting to the entire company, OK?
      U: <Go for it|OK>. => visibility=company
    - |
      U: 50 points to {recipient}, visible to our team. => points=50, recipient, visibility=team
      A: Ready to send.
      U: <Add another 25|Bump it up by 25>. => points=75
      A: Points are taxed as pay, just so you know.
      U: Seriously? Take the points off and send only the card. => -points
    - |
      U: A card for {recipient.2}, sorry, wrong person, for {recipient}. It should read {note}. => recipient, note
      A: Shall I hide your name?
      U: <No|No, why would I>. => anonymous=false
      A: Sent!
      U: Nice teamwork, you and me. Bye!
