# Made-up domains about permits, public offices and legal help, model-written. docs/builtin.md describes the format.
resident_parking_permit:
  names: parking permit | cpz_permits | IssueResidentPermit
  about: Get a permit to park on a residential street | controlled parking zone permits
  open: I need a permit to park outside my house. | keep getting fined on my own street, what do i do
  slots:
    resident:
      names: permit_holder | applicant_name
      about: who the permit is issued to | Resident's full name
      noun: the permit holder
      kind: person
      say: Issue it to {}. | I'm the resident, {}
      with: for {}
      ask: Who is the permit for? | Your full name?
    plate:
      names: registration | vrm
      about: number plate of the vehicle | Vehicle registration mark.
      noun: the registration
      such as: KP19 XWD | 7ABC341 | ly68 tfn | B-MK 2291 | RV07 OAK | 221-D-4408
      say: The reg is {}. | My plate's {}
      with: for vehicle {}
      ask: What's the registration? | License plate?
    home:
      names: address | residence
      about: where the resident lives | Home address within the zone
      noun: my address
      kind: address
      say: I live at {}. | The house is {}
      with: at {}
      ask: What's your address? | Where do you live?
    fuel:
      names: engine | emissions_class
      about: what powers the vehicle | Fuel type, sets the price band
      noun: the fuel type
      values:
        petrol: It takes unleaded. | Runs on ordinary gasoline.
        diesel: It's a TDI, the black pump. | It runs on derv.
        electric: It's battery only. | I plug it in and there's no exhaust.
        hybrid: It has both an engine and a battery. | Half fuel, half plug.
      say: It's {}. | A {} car
      with: which is {}
      ask: What does it run on? | Fuel type?
    months:
      names: validity | permit_length
      about: how many months the permit lasts | Permit duration in months
      noun: the permit length
      values:
        "3": Just a quarter. | Ninety days or so will do.
        "6": Half a year. | Two quarters, please.
        "12": The annual one. | A full year.
      say: "{} months, please. | Make it last {} months"
      with: for {} months
      ask: For how long? | Which length of permit?
  scenes:
    - |
      U: Annual permit for {plate}, <please|thanks>. {resident}, {home}. => months=12, plate, resident, home
      A: Fuel?
      U: Unleaded. => fuel=petrol
    - |
      A: We have {plate.2} registered to you, a diesel.
      U: Sold it. The new one's {plate} and it's <all battery|fully electric>. => plate, fuel=electric
      A: Three, six or twelve months?
      U: The shortest, we might move. => months=3
    - |
      U: Your warden, {:person}, has ticketed me twice outside {home}, which is MY HOUSE. => home
      A: I'm sorry. A permit will stop that. How long for?
      U: <I don't care|Whatever>, just make it stop. => months=any
    - |
      U: can i get one for just a weekend
      A: The minimum is three months.
      U: <meh|hmm>, may as well do half a year then. reg {plate} => months=6, plate
    - |
      U: I park round by {home.2} but live at {home}. => home
      A: And the car is {plate}?
      U: Yes. => plate
      A: It's registered to a company, so it may not qualify.
      U: <Take that plate off|Remove it>, I'll check which car we can use. => -plate
    - |
      U: The car belongs to {resident.2}, but permit must be for me, {resident}. Is {fuel}. => resident, fuel
      A: That's fine. It costs £{:amount}.
      U: <Okay|Understood>, thank you very much.
visa_application:
  names: visa application | consular_visas | ApplyForVisa
  about: Apply for permission to live in another country | long-stay visa intake at the consulate
  open: I need to apply for a visa. | Good morning, I have a question for the visa section.
  slots:
    applicant:
      names: passport_name | principal
      about: the person who needs the visa | Name as shown in the passport.
      noun: the applicant's name
      kind: person
      say: My passport reads {}. | The applicant is {}
      with: for {}
      ask: Name as in the passport? | Who is applying?
    citizenship:
      names: nationality | passport_country
      about: country that issued the passport | Country of citizenship
      noun: my citizenship
      kind: country
      say: I'm a citizen of {}. | My passport is from {}
      with: as a citizen of {}
      ask: Which country are you a citizen of? | Who issued your passport?
    living_in:
      names: residence_country | applying_from
      about: country where the applicant lives now | Current country of residence
      noun: where I live
      kind: country
      say: I live in {} at present. | I'm applying from {}
      with: while living in {}
      ask: Where do you live now? | Country of residence?
    category:
      names: visa_class | route
      about: the reason for the visa | Visa category
      noun: the visa type
      values:
        work: I've been offered a job there. | A firm is hiring me.
        study: I have a place at university. | I'm going to do a master's.
        family: I'm joining my wife. | My parents are settled there and I'll live with them.
        investor: I'm putting capital into a business. | I'm buying a stake in a factory.
      say: The {} visa. | I'm applying in the {} category
      with: under the {} route
      ask: What type of visa? | Why are you moving?
    sponsor:
      names: host | guarantor
      about: person who supports the application | Sponsor's full name
      noun: my sponsor
      kind: person
      say: "{} is sponsoring me. | My sponsor is {}"
      with: sponsored by {}
      ask: Who is your sponsor? | Who's backing the application?
    refused_before:
      names: prior_refusal | prev_denied
      about: whether a visa has ever been refused | True if previously denied
      noun: the refusal question
      "yes": I was turned down once. | My last application was rejected.
      "no": I've never been denied. | All my earlier visas were granted.
      ask: Have you ever been refused a visa? | Any previous refusals?
  scenes:
    - |
      U: I am {applicant}, from {citizenship} by passport, but since long time living in {living_in}. => applicant, citizenship, living_in
      A: Purpose of the visa?
      U: I got admission for <PhD|engineering degree>. => category=study
    - |
      A: Country of citizenship?
      U: {citizenship} => citizenship
      A: Country of residence?
      U: <Same|The same, never left> => living_in={citizenship}
      A: Previous refusals?
      U: My brother had one. Me, never. => refused_before=false
    - |
      U: I'm {sponsor}, and I'm sponsoring my husband {applicant} to come and join me. => sponsor, applicant, category=family
      A: Has he ever been refused?
      U: <Once|Yes>, in {:year}, over a missing stamp. => refused_before=true
    - |
      U: Is there a retirement visa?
      A: No. There's work, study, family and investor.
      U: The last might <do|fit>. Put that. => category=investor
    - |
      U: born in {citizenship.2} but gave that passport up, im a citizen of {citizenship} now. got a job offer => citizenship, category=work
      A: Is {sponsor}, who signed the offer, your sponsor?
      U: <yes|yep> => sponsor
      A: Our letter to them bounced.
      U: oh they mustve left. remove them till i find out who took over => -sponsor
    - |
      A: Officer {:surname} here. You live in {living_in.2}, I see.
      U: <Not any more|That's out of date>. {living_in}. => living_in
      A: Amended. Your file is {:code}.
      U: Thank you. Regards to your family.
street_fault_report:
  names: report a street problem | fix_my_road | ReportHighwayDefect
  about: Tell the council about something broken in the street | 311 service requests, highways
  open: I want to report something on my road. | Is this the council? Something needs fixing.
  slots:
    defect:
      names: issue | service_code
      about: what is wrong in the street | Type of defect.
      noun: the problem
      values:
        pothole: There's a crater in the tarmac. | The road surface has caved in and it's wrecking tyres.
        streetlight: The lamp's out and it's pitch dark. | The lamppost flickers all night.
        graffiti: Someone's spray-painted the wall. | There are tags all over the underpass.
        blocked_drain: The gully's full and the road floods. | Water won't go down the grate.
        fly_tipping: Somebody dumped a mattress. | There's a heap of builder's rubbish on the verge.
      say: It's a {} problem. | I'm reporting {}
      with: about {}
      ask: What's the problem? | What have you seen?
    where:
      names: location | nearest_address
      about: address closest to the problem | Location of the defect
      noun: the location
      kind: address
      say: It's outside {}. | Right by {}
      with: outside {}
      ask: Where is it? | What's the nearest address?
    reporter:
      names: your_name | informant
      about: who is making the report | Name of the member of the public
      noun: my name
      kind: person
      say: My name's {}. | Reported by {}
      with: from {}
      ask: Can I take your name? | Who's reporting it?
    there_for:
      names: age_of_issue | noticed_for
      about: how long it has been like that | Time since first noticed
      noun: how long it's been there
      kind: duration
      say: It's been like that for {}. | At least {} now
      with: for {} now
      ask: How long has it been like that? | How long ago did you notice?
    dangerous:
      names: safety_risk | urgent
      about: whether it puts people at risk | True if hazardous
      noun: the danger flag
      "yes": Somebody's going to get hurt. | It's a real hazard.
      "no": It's an eyesore, nothing worse. | Nobody's at risk.
      ask: Is it dangerous? | Could anyone be hurt?
  scenes:
    - |
      U: There's a hole in the road you could <bathe|lose a dog> in outside {where}, been there {there_for}, and a child nearly broke her neck. => defect=pothole, where, there_for, dangerous=true
      A: Thank you. Your name?
      U: {reporter}, and I'm copying in Councillor {:person}. => reporter
    - |
      U: i live at {where.2} but the dumped fridge is down at {where} => where, defect=fly_tipping
      A: Is it a danger to anyone?
      U: <nah|no> just ugly => dangerous=false
    - |
      U: You fixed the streetlight, thanks for that. Now the grate's choked with leaves and there's a lake. => defect=blocked_drain
      A: Is this the one already reported at {where}?
      U: <That's the one|Yes, there>. => where
    - |
      U: {reporter} speaking. Lads have sprayed rude words on the substation. => reporter, defect=graffiti
      A: Reports are shown on our public map.
      U: With my name? <Take it off|Make it anonymous>, they know where I live. => -reporter
    - |
      U: There's a <wasps' nest in the park|swan loose on the bypass>.
      A: That's another team, on {:phone}.
      U: Right. While I've got you, the lamp by {where} has been dead for {there_for}. => defect=streetlight, where, there_for
    - |
      A: Logged as {defect}, present for {there_for.2}. Is that accurate?
      U: The category is. But it's been {there_for}. => defect, there_for
      A: Hazardous?
      U: <Hard to say|I couldn't tell you>, I only saw it from the window.
passport_renewal:
  names: passport renewal | passport_office | RenewPassport
  about: Renew or replace a passport | identity document reissue
  open: My passport needs renewing. | how do I get a new passport
  slots:
    bearer:
      names: holder_name | nm
      about: name to be printed in the passport | Bearer's full name.
      noun: the name
      kind: person
      say: It should read {}. | I'm {}
      with: for {}
      ask: What name should it show? | Your full name?
    old_number:
      names: passport_no | prev_doc
      about: number of the passport being replaced | Previous document number
      noun: the old passport number
      kind: code
      say: The old one is number {}. | It has {} on the photo page
      with: replacing {}
      ask: What's the old passport number? | Number of the current one?
    birthplace:
      names: born_in | pob
      about: town or city of birth | Place of birth
      noun: my birthplace
      kind: city
      say: I was born in {}. | Birthplace {}
      with: born in {}
      ask: Where were you born? | Place of birth?
    office:
      names: collect_city | issuing_office
      about: city where the new passport is collected | Collection office
      noun: the collection office
      kind: city
      say: I'll collect it in {}. | The {} office, please
      with: for collection in {}
      ask: Which office will you collect from? | Where will you pick it up?
    speed:
      names: service_level | processing
      about: how fast it is processed | Processing tier
      noun: the service
      values:
        standard: There's no hurry at all. | The ordinary wait is fine.
        one_week: I need it within seven days. | The fast track, a few days.
        same_day: I need it in my hand by tonight. | It has to be done within hours.
      say: The {} service. | I'll pay for {}
      with: on the {} service
      ask: How quickly do you need it? | Which service?
    countersigner:
      names: witness | id_confirmer
      about: who will confirm that the photo is a true likeness | Countersignatory
      noun: the countersigner
      kind: person
      say: "{} will sign my photo. | My countersigner is {}"
      with: countersigned by {}
      ask: Who'll confirm your photo? | Who is countersigning?
  scenes:
    - |
      U: The old one says {bearer.2} but I've changed my name, so the new one should say {bearer}. => bearer
      A: Someone must confirm your photo.
      U: My <old headteacher|boss>, {countersigner}, has offered. => countersigner
    - |
      A: Place of birth?
      U: {birthplace}, and I'll collect it <there too|in the same city>. => birthplace, office={birthplace}
      A: Speed?
      U: Whatever's normal, no rush. => speed=standard
    - |
      U: <HELP|please help> need it by tonight, old number {old_number} => speed=same_day, old_number
      A: Only {office} and {office.2} can do that.
      U: second ones nearer => office.2
      A: It's £{:amount}.
      U: ouch. ok the seven day one instead => speed=one_week
    - |
      U: I grew up in {birthplace.2}, though I was actually born in {birthplace}. Name of {bearer}. => birthplace, bearer
      A: Which office?
      U: I'm on the road for work, so <any is fine|they're all the same to me>. => office=any
    - |
      U: {countersigner} will countersign. => countersigner
      A: Are they related to you?
      U: My cousin. Oh, is that not allowed? <Scratch that|Cross them out>, then. => -countersigner
    - |
      A: Application {old_number.2} is open. Previous passport number?
      U: It's {old_number}. Can I smile in the photo? => old_number
      A: I'm afraid not.
      U: <Standard|Typical>. Bye then.
building_permit:
  names: building permit | planning_portal | SubmitPlanningApplication
  about: Ask permission to build at a house | householder planning applications
  open: I want permission for some building work. | Do I apply here before I start construction?
  slots:
    works:
      names: proposal | scope
      about: what is to be built | Proposed works.
      noun: the works
      multiple: "true"
      such as: rear extension | dormer window | detached garage | porch | raised deck | boundary wall | garden studio
      say: The plans show {}. | The application covers {}
      with: for {}
      ask: What are you building? | What does the work consist of?
    site:
      names: property | site_addr
      about: where the work will be done | Site address
      noun: the site address
      kind: address
      say: The site is {}. | It's at {}
      with: at {}
      ask: What's the site address? | Where's the work?
    height_m:
      names: ridge_height | h
      about: greatest height of the new structure, in metres | Maximum height (m)
      noun: the height
      such as: 2.4 | 3 | 3.75 | 4.2 | two and a half | 5.1
      say: It'll be {} metres high. | Height is {} m
      with: "{} metres tall"
      ask: How high will it be? | Height in metres?
    area_m2:
      names: footprint | sqm
      about: floor area added, in square metres | New floor area (m²)
      noun: the floor area
      kind: decimal
      say: It adds {} square metres. | Floor area is {} sqm
      with: covering {} square metres
      ask: What's the floor area? | How many square metres?
    builder:
      names: contractor | firm
      about: company doing the work | Appointed contractor
      noun: the builder
      kind: company
      say: "{} are building it. | We've hired {}"
      with: built by {}
      ask: Who's the builder? | Which contractor?
    listed:
      names: heritage_protected | is_historic
      about: whether the building is protected as historic | Listed building flag
      noun: the heritage answer
      "yes": It's Grade II. | The house is on the historic register.
      "no": It's a nineties box with no protection. | It isn't listed.
      ask: Is the building listed? | Does it have heritage protection?
  scenes:
    - |
      U: A {works} at {site}, {height_m} metres high and {area_m2} square metres. => works, site, height_m, area_m2
      A: Listed?
      U: <Hardly|No>, it was built in 2004. => listed=false
    - |
      U: Them next door put up a {works.3} without asking anybody, but I do things properly. I want a {works} and a {works.2}. => works+works.2
      A: The second needs no permit.
      U: Then <just the first|only put the first on the form>. => works
    - |
      A: Your drawing shows {height_m.2} metres, but the form says {height_m}.
      U: The <form is right|drawing's out of date, go by the form>. => height_m
      A: Contractor?
      U: Got quotes from {builder.2} and {builder}, went with the latter. => builder
    - |
      U: I'm the architect, office at {site.2}. The client's property is {site}, a protected Georgian terrace. => site, listed=true
      A: Floor area?
      U: <The survey isn't back|I'll have to confirm that>.
    - |
      U: builder is {builder}, doing a {works} => builder, works
      A: That firm's registration has lapsed.
      U: <wow|yikes> ok theyre fired. also add a {works.2} => -builder, works+works.2
    - |
      U: What's the tallest I'm allowed?
      A: On your plot, {height_m} metres.
      U: <We'll go right up to that|Put that down as the height>. => height_m
driving_licence_update:
  names: driving licence | dmv_records | UpdateDriverLicence
  about: Change the details on a driving licence | driver record amendments
  open: I need to update my driving licence. | DMV? My license info is out of date.
  slots:
    licence_number:
      names: dl_no | driver_id
      about: number on the licence | Driver number.
      noun: the licence number
      kind: code
      say: My licence number is {}. | The card reads {}
      with: on licence {}
      ask: What's your licence number? | Driver number?
    old_address:
      names: moved_from | prev_addr
      about: address now shown on the licence | Previous address
      noun: the old address
      kind: address
      say: It still shows {}. | I used to live at {}
      with: from {}
      ask: What address is on it now? | Where did you move from?
    new_address:
      names: moved_to | curr_addr
      about: address that it should show | New address
      noun: the new address
      kind: address
      say: I've moved to {}. | It should say {}
      with: to {}
      ask: What's the new address? | Where do you live now?
    add_classes:
      names: entitlements | endorsements
      about: vehicle classes to be added | Newly passed categories
      noun: the classes
      multiple: "true"
      values:
        motorcycle: I've passed my test on two wheels. | Add the one for riding a Harley.
        truck: I've qualified for lorries. | I got my HGV.
        tractor: I passed for farm vehicles. | Add the agricultural category.
        trailer: I've passed the towing test. | I'm now allowed to pull a caravan.
      say: Add {} to it. | I've passed for {}
      with: adding {}
      ask: Which classes should be added? | What have you newly passed?
    needs_glasses:
      names: corrective_lenses | vision_code
      about: whether the driver must wear lenses to drive | Eyesight restriction
      noun: the eyesight code
      "yes": I can't read a road sign without my specs. | I drive in contacts.
      "no": My eyesight's perfect unaided. | Had laser surgery, so no more glasses.
      ask: Do you need glasses to drive? | Do you wear corrective lenses at the wheel?
    organ_donor:
      names: donor | donate_organs
      about: whether the licence marks them as an organ donor | Donor registry consent
      noun: the donor mark
      "yes": They can have whatever's useful when I'm gone. | Put me on the donor register.
      "no": I'd rather not donate. | Leave the donor heart off my card.
      ask: Would you like to be an organ donor? | Join the donor register?
  scenes:
    - |
      U: I'm at {new_address} now, not {old_address} like it says on the card. => new_address, old_address
      A: Two quick ones. Glasses for driving? Organ donor?
      U: <No and yes|No to the first, yes to the second>. => needs_glasses=false, organ_donor=true
    - |
      U: Passed my <HGV|lorry test> and the towing one in the same week! Licence {licence_number}. => add_classes=truck+trailer, licence_number
      A: Congratulations. I can only see the lorry pass so far.
      U: Just add that for now. => add_classes=truck
    - |
      A: The licence shows {old_address}. Is that the one you're leaving?
      U: <Yes|Uh-huh>. Moving to {new_address}. => old_address, new_address
      A: Have you completed the move?
      U: No, and the sale's looking shaky. Better not record the new one. => -new_address
    - |
      U: can i add forklift
      A: That isn't a licence class.
      U: <oh|huh>. {add_classes} then, passed that too => add_classes
      A: Organ donor?
      U: need to talk to my family first
    - |
      U: My wife's number is {licence_number.2}, hold on, that's hers, mine's {licence_number}. => licence_number
      A: Thank you. Any change to your eyesight?
      U: As you can tell, I need my glasses for everything now, <driving included|the car too>. => needs_glasses=true
    - |
      A: So that's from {new_address} to {old_address}.
      U: <Backwards|Wrong way round>. I left {old_address} and went to {new_address}. => old_address, new_address
      A: Corrected. Donor register?
      U: Not for me. => organ_donor=false
legal_advice_intake:
  names: free legal advice | law_centre_intake | OpenLegalMatter
  about: Ask a law centre for help with a dispute | pro bono client intake and conflict check
  open: I think I need a lawyer. | is this where you get free legal help
  slots:
    client_name:
      names: advisee | our_client
      about: the person who needs advice | Client
      noun: my name
      kind: person
      say: I'm {}. | The advice is for {}
      with: for {}
      ask: What's your name? | Who needs the advice?
    opponent:
      names: other_party | adverse
      about: the person on the other side | Opposing party, for the conflict check.
      noun: the other party
      kind: person
      say: It's against {}. | The other side is {}
      with: against {}
      ask: Who is the dispute with? | Name of the other party?
    area:
      names: matter_type | practice_area
      about: the field of law | Category of the matter
      noun: the type of case
      values:
        employment: I was sacked for no reason. | My boss hasn't paid me in months.
        housing: My landlord is evicting me. | They won't give my tenancy deposit back.
        family: I want a divorce. | My ex won't let me see the kids.
        debt: Bailiffs are at the door. | I owe more than I can ever repay.
        immigration: My leave to remain is running out. | They're threatening to deport me.
      say: It's a {} matter. | I need advice on {}
      with: about {} law
      ask: What's it about? | Which area of law?
    hearing:
      names: court_date | listed_for
      about: date of any court hearing | Next hearing date
      noun: the hearing date
      kind: date
      say: I'm in court {}. | The hearing is {}
      with: with a hearing {}
      ask: When's the hearing? | What court date have you been given?
    papers:
      names: documents | docs_held
      about: documents the client can bring | Paperwork available
      noun: the documents
      multiple: "true"
      such as: payslips | the contract | text messages | a court summons | photos | solicitor's letters | my diary
      say: I can bring {}. | I've kept {}
      with: bringing {}
      ask: What paperwork do you have? | Which documents can you bring?
    safe_to_call:
      names: voicemail_ok | can_phone
      about: whether it is safe to phone and leave messages | Safe contact by phone
      noun: the phone permission
      "yes": Ring any time and leave a message. | My phone's private, so calling is fine.
      "no": Please don't phone, someone might overhear. | Never leave a voicemail.
      ask: Is it safe to phone you? | May we call and leave a message?
  scenes:
    - |
      U: My landlord, {opponent}, changed the locks while I was at work and I've been on my friend {:first name}'s sofa since. => opponent, area=housing
      A: That's serious. Your name?
      U: <Sorry, yes|Oh, of course>, {client_name}. => client_name
    - |
      A: You're speaking to {:person}, a paralegal. Is it safe to ring you back?
      U: No. He checks my phone. I want to end the marriage. => safe_to_call=false, area=family
      A: Understood. Do you have any documents?
      U: {papers}. He's <taken|hidden> {papers.2}. => papers
    - |
      U: {client_name} v {opponent}, im the first one. unfair dismissal, tribunal {hearing} => client_name, opponent, area=employment, hearing
      A: That's soon.
      U: oh wait <email just came|new letter here>, its postponed with no new date => -hearing
    - |
      U: Do you do <patents|criminal defence>?
      A: No, sorry. Employment, housing, family, debt and immigration only.
      U: Well, I do also have collectors chasing me over three credit cards. Help with that. => area=debt
    - |
      U: I have {papers} and {papers.2}. => papers+papers.2
      A: Do you also have {papers.3}?
      U: <Somewhere, yes|I do>. I'll bring it all. And ring whenever you like. => papers+papers.2+papers.3, safe_to_call=true
    - |
      U: The letter is signed by {opponent.2}, but that is only the lawyer. My quarrel is with {opponent}. => opponent
      A: And the hearing is {hearing.2}?
      U: That's the deadline for papers. The hearing's {hearing}. => hearing
simple_will:
  names: will writing | estate_docs | DraftWill
  about: Draw up a simple will | last will and testament questionnaire
  open: It's time I made a will. | I'd like to get my affairs in order.
  slots:
    testator:
      names: will_maker | declarant
      about: the person whose will it is | Testator's full legal name.
      noun: my name
      kind: person
      say: It's my will, and I'm {}. | The will is for {}
      with: for {}
      ask: Whose will is it? | Your full legal name?
    executor:
      names: personal_rep | administered_by
      about: who will carry out the will | Appointed executor
      noun: my executor
      kind: person
      say: I appoint {} as executor. | {} can handle the paperwork when I'm gone
      with: with {} as executor
      ask: Who'll be your executor? | Who should carry out your wishes?
    heir:
      names: main_beneficiary | residue_to
      about: who inherits most of the estate | Residuary beneficiary
      noun: my heir
      kind: person
      say: Everything goes to {}. | I'm leaving it all to {}
      with: leaving everything to {}
      ask: Who inherits? | Who gets the bulk of the estate?
    charity_share:
      names: legacy_pct | to_charity
      about: percentage of the estate left to charity | Charitable share (%)
      noun: the charity share
      kind: percent
      say: Give {}% to charity. | {} percent should go to good causes
      with: with {}% to charity
      ask: What share goes to charity? | What percentage would you leave to good causes?
    funeral:
      names: remains | disposition
      about: what is to be done with the body | Funeral wish
      noun: my funeral wish
      values:
        burial: Lay me in the churchyard. | I want a grave beside my husband.
        cremation: Scatter my ashes at sea. | I'll end up in an urn, thanks.
        medical science: Let the anatomy students have me. | My body's going to the university.
      say: My wish is {}. | Put down {}
      with: specifying {}
      ask: Any funeral wishes? | What should happen to your remains?
  scenes:
    - |
      U: I, {testator}, being of sound mind, leave the lot to {heir}. => testator, heir
      A: And as executor?
      U: <The same person|They can do that as well>, they may as well earn it. => executor={heir}
    - |
      U: My old will left everything to {heir.2}, who hasn't visited once in nine years. It's to be {heir} now. => heir
      A: It named {executor} as executor. Keep that?
      U: <Yes|Oh yes>, good as gold, that one. => executor
    - |
      A: Burial, cremation or medical science?
      U: <I'll be dead, I don't mind|Surprise me>. => funeral=any
      A: Some clients leave {charity_share.2}% to charity.
      U: I'll do {charity_share}. => charity_share
    - |
      U: executor {executor}, heir {heir}, ashes <on the allotment|under the apple tree> => executor, heir, funeral=cremation
      A: Has the executor agreed?
      U: havent asked. leave that blank for now actually => -executor
    - |
      U: Could I be frozen?
      A: That's not something this will can arrange.
      U: Then let the <trainee surgeons|anatomists> learn on me. => funeral=medical science
      A: Very generous.
      U: Hmm, my daughter's pulling a face. A plain grave, then. => funeral=burial
    - |
      U: I'm typing for my grandad, {testator}. I'm {:first name}. He says {charity_share} percent to charity. => testator, charity_share
      A: And who inherits the rest?
      U: He's <nodded off|gone for a nap>. We'll come back to it.
foi_request:
  names: freedom of information | public_records | SubmitFoiRequest
  about: Ask a public body to disclose its records | FOIA request logging
  open: I'd like to make a freedom of information request. | How do I get hold of public records?
  slots:
    topic:
      names: records_sought | subject_matter
      about: what the records are about | Subject of the request.
      noun: the subject
      such as: councillors' expenses | sewage discharges | CCTV contracts | school exclusions | the stadium land sale | tree felling | consultants' fees
      say: I want everything on {}. | It concerns {}
      with: about {}
      ask: What records do you want? | What's the subject?
    department:
      names: agency | held_by
      about: the office that holds the records | Department addressed
      noun: the department
      such as: Environmental Health | the Mayor's Office | procurement | Parks and Leisure | Children's Services | Internal Audit
      say: Send it to {}. | I believe {} holds them
      with: held by {}
      ask: Which department? | Who holds the records?
    since:
      names: earliest_year | from_yr
      about: earliest year to search | Start year of the search
      noun: the start year
      kind: year
      say: Search from {}. | Everything since {}
      with: since {}
      ask: From which year? | How far back should we look?
    record_types:
      names: doc_kinds | material
      about: kinds of record wanted | Record types in scope
      noun: the record types
      multiple: "true"
      values:
        emails: I want what's in their inboxes. | The electronic correspondence.
        minutes: The notes taken at meetings. | I want the official record of each committee session.
        invoices: The bills that suppliers sent in. | I want to see what they were billed.
        maps: The site plans and charts. | Any cartography they hold.
      say: I'm after {}. | Limit it to {}
      with: including {}
      ask: What kinds of record? | Which types of document?
    fee_cap:
      names: max_fee | cost_limit
      about: the most the requester will pay | Fee limit before we must ask again
      noun: the fee limit
      kind: number
      say: I'll pay up to ${}. | Don't go over {} dollars in fees
      with: for no more than ${}
      ask: What's the most you'll pay in fees? | Fee limit?
    requester:
      names: asked_by | correspondent
      about: who is asking | Requester's name
      noun: the requester
      kind: person
      say: The request is from {}. | Sign it {}
      with: from {}
      ask: Who is making the request? | Your name?
  scenes:
    - |
      U: {requester}, freelance reporter. I want emails and minutes on {topic} from {since} on. => requester, record_types=emails+minutes, topic, since
      A: Searching emails is costly.
      U: <Fine|Very well>, invoices in place of those. => record_types=minutes+invoices
    - |
      U: I asked {department.2} about {topic} and got the brush-off. I still want it. => topic
      A: Those files sit with {department}.
      U: <Address it to them|Send it there>, then. => department
    - |
      A: The fee might reach ${fee_cap.2}.
      U: <Absolutely not|You're joking>. ${fee_cap} and not a cent over. => fee_cap
      A: Which years?
      U: Start wherever you like. => since=any
    - |
      U: can i get phone recordings of {:person}
      A: We keep only emails, minutes, invoices and maps.
      U: <gimme|ill take> everything except the maps => record_types=emails+minutes+invoices
    - |
      U: Records on {topic}, held by {department}. => topic, department
      A: Those were published last week.
      U: Were they? <Start afresh|Clean slate>, then. {topic.2}, and I don't know who holds that. => topic.2, -department
    - |
      A: Information officer {:person} has your request. Name for the reply?
      U: {requester}. How long will it take? => requester
      A: Up to {:duration}.
      U: I'll be counting the minutes.
noise_complaint:
  names: noise complaint | nuisance_team | LogNoiseNuisance
  about: Complain to the council about noise | statutory nuisance case log
  open: I can't take this racket any more. | I wish to complain about noise.
  slots:
    source:
      names: noise_type | sound
      about: what is making the noise | Nature of the noise.
      noun: the noise
      such as: barking | drilling | a crowing cockerel | shouting | an extractor fan | revving engines | drum practice
      say: The noise is {}. | I'm plagued by {}
      with: about {}
      ask: What's the noise? | What can you hear?
    coming_from:
      names: offending_address | premises
      about: address where the noise is made | Premises complained of
      noun: where it's coming from
      kind: address
      say: It's coming from {}. | The culprits are at {}
      with: coming from {}
      ask: Where's it coming from? | Which property is making it?
    heard_at:
      names: my_address | affected_address
      about: address of the person complaining | Complainant's home
      noun: my own address
      kind: address
      say: I'm at {}. | My own house is {}
      with: heard from {}
      ask: And where do you live? | Your own address?
    starts:
      names: onset | from
      about: time the noise usually begins | Usual start time
      noun: when it starts
      kind: time
      say: It kicks off at {}. | It begins around {}
      with: starting at {}
      ask: When does it start? | What time does it begin?
    stops:
      names: ends | until
      about: time the noise usually ends | Usual end time
      noun: when it stops
      kind: time
      say: It doesn't stop till {}. | It dies down about {}
      with: until {}
      ask: When does it stop? | How late does it go on?
    how_often:
      names: frequency | recurrence
      about: how often it happens | Frequency of disturbance
      noun: how often it happens
      values:
        once: It's never happened before this. | This is the first time.
        weekly: Every Saturday without fail. | Each weekend, regular as clockwork.
        daily: Seven days a week. | There isn't a day without it.
      say: It happens {}. | Put the frequency as {}
      with: happening {}
      ask: How often? | How frequently does it happen?
    spoke_to_them:
      names: tried_talking | informal_approach
      about: whether they have raised it with the neighbour | True if approached directly
      noun: whether I've spoken to them
      "yes": I've knocked and asked nicely. | We had words over the fence.
      "no": I'm too scared to go round. | I haven't said anything to them.
      ask: Have you spoken to them? | Did you raise it with them yourself?
  scenes:
    - |
      U: It's {source} from {starts} to {stops}, every <blessed|single> day, at {coming_from}. => source, starts, stops, how_often=daily, coming_from
      A: Have you spoken to them?
      U: Till I'm blue in the face. => spoke_to_them=true
    - |
      A: Address, please.
      U: Mine or theirs? I'm {heard_at}, they're {coming_from}. => heard_at, coming_from
      A: Thanks. Have you approached them?
      U: <No|Not yet>. => spoke_to_them=false
    - |
      U: i could live with {source.2}, its {source} thats doing my head in => source
      A: When does it start?
      U: i get in at {starts.2} and it starts at {starts}, every <sunday|friday> => starts, how_often=weekly
    - |
      U: It's from {coming_from}. => coming_from
      A: That house is empty, according to our records.
      U: Then it must be echoing from somewhere else. <Don't put that address|Delete that>, I'd hate to accuse the wrong people. => -coming_from
    - |
      A: Your diary sheet says it ends at {stops}.
      U: <That's right|Correct>. What can you actually do to them? => stops
      A: Fine them up to £{:amount}.
      U: Music to my ears.
    - |
      U: Sorry to bother you, it's only happened the one time, but there's {source} and I'm at {heard_at} with a newborn. => how_often=once, source, heard_at
      A: So the noise is at {heard_at}?
      U: No, that's <me|where I live>. I can't tell where it's from. => heard_at
birth_registration:
  names: register a birth | vital_records | RegisterBirth
  about: Enter a new baby in the civil register | birth registration and certificates
  open: We need to register our baby. | I've just become a dad, what's the paperwork?
  slots:
    given_name:
      names: baby_first_name | forename
      about: the baby's first name | Child's given name.
      noun: the first name
      kind: first name
      say: We're calling the baby {}. | First name {}
      with: named {}
      ask: What's the baby's first name? | What have you called the little one?
    middle_name:
      names: second_name | mname
      about: the baby's middle name | Child's middle name
      noun: the middle name
      kind: first name
      say: The middle name is {}. | With {} in the middle
      with: middle name {}
      ask: And a middle name? | What's the second name?
    family_name:
      names: baby_surname | last
      about: surname the baby will have | Child's family name
      noun: the surname
      kind: surname
      say: The surname will be {}. | Baby takes the name {}
      with: with the surname {}
      ask: Which surname will the baby have? | Family name?
    informant:
      names: registering_parent | declared_by
      about: the parent who is registering the birth | Informant's full name
      noun: the parent's name
      kind: person
      say: I'm the father, {}. | It's being registered by {}
      with: registered by {}
      ask: Who is registering the birth? | Your own full name?
    born_in:
      names: district | birth_city
      about: town where the baby was born | Place of birth
      noun: the birthplace
      kind: city
      say: The birth was in {}. | She arrived in {}
      with: born in {}
      ask: Where was the baby born? | In which town?
    certificates:
      names: num_certs | copies
      about: number of certificates wanted | Certified copies to print
      noun: the number of certificates
      kind: count
      say: We'd like {} certificates. | {} copies, please
      with: with {} certificates
      ask: How many certificates? | How many copies would you like?
  scenes:
    - |
      U: The baby is {given_name} {middle_name} {family_name}, born in {born_in}. => given_name, middle_name, family_name, born_in
      A: Lovely. Certificates?
      U: One for us and one for each set of grandparents, <both sides|hers and mine>. => certificates=3
    - |
      U: First name {given_name}, middle name {middle_name}, after my gran. => given_name, middle_name
      A: Final answer? It's hard to change.
      U: My wife's saying <switch them|they sound better the other way round>. Do that. => given_name={middle_name}, middle_name={given_name}
    - |
      A: Registrar {:person}. And you are?
      U: {informant}, the mother. Baby will have her father's name, {family_name}, <not mine|rather than mine>. => informant, family_name
      A: First name?
      U: We're torn between {given_name} and {given_name.2}.
      A: I do need one.
      U: The second, then. => given_name.2
    - |
      U: we live in {born_in.2} but he came early while we were at a wedding in {born_in} <lol|of all places> => born_in
      A: Most people take {certificates} certificates.
      U: <sounds good|ok do that> => certificates
    - |
      U: {given_name}, with {middle_name} as a middle name. Big sister {given_name.2} chose it. => given_name, middle_name
      A: Have you checked the initials?
      U: Oh dear. <No middle name|Drop the middle one>. => -middle_name
    - |
      A: Surname {family_name.2}, two certificates?
      U: Two is right. The surname is {family_name}. => certificates=2, family_name
      A: Corrected. Congratulations!
      U: <Thanks|Cheers>, we've had about three hours' sleep.
street_trading_licence:
  names: street trading licence | vendor_permits | LicenseStreetTrader
  about: Get a licence to sell goods in a public place | sidewalk vendor permitting
  open: I want to start selling on the street, legally. | What do I need for a market pitch?
  slots:
    licensee:
      names: trader | proprietor
      about: the person who will hold the licence | Licensee's name.
      noun: the licence holder
      kind: person
      say: The licence is for me, {}. | Put it in the name of {}
      with: held by {}
      ask: Who will hold the licence? | Your name?
    trading_name:
      names: dba | business
      about: name shown on the stall | Trading name
      noun: the business name
      kind: company
      say: We trade as {}. | The sign will say {}
      with: trading as {}
      ask: What's the business called? | Trading name?
    goods:
      names: commodities | selling
      about: what will be sold | Goods authorised for sale
      noun: the goods
      multiple: "true"
      such as: phone cases | second-hand books | silver jewellery | umbrellas | honey | woolly hats | pottery | soap
      say: I'll be selling {}. | My stock is {}
      with: to sell {}
      ask: What will you sell? | Which goods?
    unit:
      names: stall_type | structure
      about: what the trader sells from | Type of trading unit
      noun: the type of stall
      values:
        table: Just a folding trestle. | I lay things out on a board with legs.
        gazebo: A pop-up canopy. | One of those square tents.
        cart: I push a barrow. | A little hand-wheeled wagon.
        van: I sell out of my Transit. | From the side hatch of my vehicle.
      say: I'll use a {}. | From a {}
      with: from a {}
      ask: What will you trade from? | What sort of stall?
    market_day:
      names: trading_day | day
      about: day of the week they will trade | Licensed day
      noun: the trading day
      kind: weekday
      say: I want to trade on {}. | Every {}
      with: each {}
      ask: Which day will you trade? | What day of the week?
    needs_power:
      names: electric_hookup | mains
      about: whether the pitch needs electricity | True if a power point is required
      noun: the power supply
      "yes": I'll have lights to plug in. | I need a socket.
      "no": Everything runs on batteries. | No electrics needed.
      ask: Do you need electricity? | Will you want a power point?
  scenes:
    - |
      U: {licensee}, trading as {trading_name}. {goods} and {goods.2} off a <barrow|handcart>. => licensee, trading_name, goods+goods.2, unit=cart
      A: There's already a stall selling {goods.2}.
      U: I'll do {goods.3} instead of that, then. => goods+goods.3
    - |
      A: There's a pitch with power on {market_day} and one without on {market_day.2}.
      U: I've got lamps to run, so the one with <power|the socket>. => market_day, needs_power=true
    - |
      U: I worked ten years on the stall of {licensee.2}. Now I want own licence. My name {licensee}. => licensee
      A: Good for you. Which day?
      U: Any day is <good|okay> for me. => market_day=any
    - |
      U: Can I just sell off a blanket on the ground?
      A: No. Table, gazebo, cart or van.
      U: <Something with a canvas roof|The tent thing>, then. No electrics. => unit=gazebo, needs_power=false
    - |
      U: business name {trading_name}, selling {goods} => trading_name, goods
      A: That name is already registered to someone else.
      U: <argh|noo>. blank it, ill think of another => -trading_name
    - |
      A: Renewing as before, a {unit} every {market_day.2}?
      U: Same setup, but {market_day} from now on. => unit, market_day
      A: The committee meets on {market_day.2} to approve it.
      U: <Righto|Fine by me>.
