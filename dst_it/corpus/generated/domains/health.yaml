# Made-up domains about health and care, model-written. docs/builtin.md describes the format.
symptom_triage:
  names: symptom checker | nurse_line | RecordSymptoms
  about: Describe an illness so that a nurse can assess it | triage intake, first contact
  open: I'm not feeling right and I'd like some advice. | is this the nurse line
  slots:
    patient:
      names: unwell_person | pt_name
      about: full name of the person who is ill | Who the assessment is for, not always the caller
      noun: the patient's name
      kind: person
      say: It's for {}. | The one who's ill is {}
      with: on behalf of {}
      ask: Who is unwell? | Can I take the patient's full name?
    symptoms:
      names: complaints | sx
      about: what the patient is suffering from now | Current symptoms, in the caller's words
      noun: the symptoms
      multiple: "true"
      such as: dizziness | earache | night sweats | chills | pins and needles | nausea | swollen glands | heartburn
      say: I've been getting {}. | Mostly it's {}
      with: because of {}
      ask: What are the symptoms? | Tell me what you've noticed.
    lasted:
      names: duration | how_long
      about: how long the symptoms have been present | Time since onset.
      noun: how long it's lasted
      kind: duration
      say: It's been going on for {}. | About {} so far
      with: after {} of this
      ask: How long has it been going on? | How long since it began?
    severity:
      names: intensity | grade
      about: how bad the patient feels | Self-rated severity
      noun: the severity
      values:
        mild: I hardly notice it most of the time. | It's only a niggle.
        moderate: It's middling, bad enough to slow me down. | Five out of ten, roughly.
        severe: It's unbearable. | I have never felt this dreadful in my life.
      say: I'd call it {}. | It feels {} to me
      with: and it's {}
      ask: How bad is it? | How would you rate it?
    fever:
      names: has_temperature | febrile
      about: whether the patient has a raised temperature | True when feverish
      noun: the fever
      "yes": I'm burning up. | The thermometer says I'm well over normal.
      "no": My temperature is fine. | No fever at all.
      ask: Is there a fever? | Is the temperature raised?
  scenes:
    - |
      A: Nurse line, you're through to {:person}.
      U: <Hello|Hi>, I'm {patient} and I've had {symptoms} and {symptoms.2} for {lasted}. => patient, symptoms+symptoms.2, lasted
      A: Any fever with that?
      U: <Nope|None> => fever=false
    - |
      U: My name's {patient.2} but I'm ringing about my dad, {patient}. He's burning up. => patient, fever=true
      A: Is he complaining of anything else?
      U: He had {symptoms.2} last winter, that's long gone. <Today|Right now> it's {symptoms}. => symptoms
      A: How severe?
      U: Hang on, I'll go up and ask him.
    - |
      U: {symptoms}, <rly|realy> bad, 10 out of 10 => symptoms, severity=severe
      A: Do you also have {symptoms.2}?
      U: <yeh that too|ya now u mention it> => symptoms+symptoms.2
      A: Noted both.
      U: the first one has stopped actually so take it off => symptoms.2
    - |
      U: um so it's been {lasted.2}, no, sorry, longer or, well, {lasted}, and it's only a niggle really => lasted, severity=mild
      A: Severe, and lasting {lasted}?
      U: <No no|Goodness no>, mild. => severity=mild
    - |
      U: Is {symptoms.2} something that's going round at the moment?
      A: A little. Do you have it?
      U: <I don't|Not me>. Mine is {symptoms}, and I think I have a temperature. => symptoms, fever=true
      A: Have you measured it?
      U: Just did. Huh, completely normal. => fever=false
    - |
      A: Step 1. Patient name.
      U: {patient} => patient
      A: Step 2. Duration of illness.
      U: It is {severity}, this I can say. How long, I am not sure. => severity
      A: Step 3. Confirm details.
      U: Please <remove|delete> my name, I prefer to be anonymous. => -patient
repeat_prescription:
  names: prescription refill | rx_repeat | RequestRefill
  about: Order more of a regular medicine | repeat Rx requests for the dispensary
  open: I'm running low on my tablets. | Need a refill, please.
  slots:
    medicine:
      names: drug | item
      about: the medicine to be dispensed again | Drug name, brand or generic
      noun: the medicine
      such as: ramipril | Metformin | levothyroxine | omeprazole | atorvastatin | Vitamin D3 | sertraline | folic acid
      say: I need more {}. | It's my {} that's running out
      with: for my {}
      ask: Which medicine? | What's the name on the box?
    boxes:
      names: qty | packs
      about: number of boxes wanted | Pack count to dispense.
      noun: the number of boxes
      kind: count
      say: "{} boxes should do. | Make it {} packs"
      with: "{} boxes of it"
      ask: How many boxes? | What quantity do you need?
    name_on_label:
      names: prescribed_to | patient_nm
      about: who the prescription is for | Name printed on the dispensing label
      noun: the name on the label
      kind: person
      say: It's prescribed to {}. | I'm the patient, {}
      with: in the name of {}
      ask: Whose prescription is it? | What name goes on the label?
    collector:
      names: picked_up_by | agent_for_pickup
      about: the person who will fetch the medicine | Who collects
      noun: who collects it
      kind: person
      say: "{} will pick it up. | Please hand it to {}"
      with: for {} to collect
      ask: Who's collecting? | Who should we hand it to?
    generic_ok:
      names: allow_substitution | daw_waived
      about: whether an unbranded equivalent is acceptable | True if a generic may be supplied
      noun: the generic option
      "yes": The unbranded sort is fine by me. | Go ahead and substitute a generic.
      "no": It has to be the proper brand. | No substitutes, they upset my stomach.
      ask: Is a generic all right? | May we substitute an unbranded version?
  scenes:
    - |
      U: {name_on_label} here. {boxes} boxes of my {medicine}, <please|if you would>. => name_on_label, boxes, medicine
      A: Who'll be collecting?
      U: <I will|Me, same as always>. => collector={name_on_label}
    - |
      A: Your record shows {medicine.2} and {medicine}. Which is running out?
      U: The <second|last> one. Two boxes. => medicine, boxes=2
      A: We close for refitting next month, by the way.
      U: Then add one more box to be safe. => boxes=3
    - |
      U: {collector} is coming in to fetch a prescription for {name_on_label}. => collector, name_on_label
      A: So the patient is {collector}?
      U: <Other way round|Wrong way about>. {name_on_label} is the patient, {collector} just collects. => name_on_label, collector
      A: Sorry. Is a generic okay?
      U: Yes. => generic_ok=true
    - |
      U: they took me off {medicine.2} and im on {medicine} now, need <sum|some> more => medicine
      A: We only have the generic today. Take that?
      U: <nah|no> ill wait for the real brand => generic_ok=false
      A: Okay, order {:code}.
      U: thx a million
    - |
      U: My neighbour {collector} said she'd pick up my tablets. => collector
      A: Fine. How many packs?
      U: However many you like, <it's all the same to me|I've no preference>. => boxes=any
      A: All right.
      U: She's just texted that she can't. Take her off and I'll find somebody. => -collector
    - |
      U: Do you guys charge for {medicine}?
      A: It's ${:amount} without coverage. Want me to refill it?
      U: <Sure|Go ahead>, a single box, and the no-name kind is fine if it's cheaper. => medicine, boxes=1, generic_ok=true
home_blood_test:
  names: home test kit | postal_pathology | OrderLabKit
  about: Send for a blood test to take at home | mail-in lab panels
  open: I'd like one of your home blood tests. | how do i get a test kit sent out
  slots:
    panels:
      names: tests | markers
      about: what the blood is tested for | Lab panels ordered.
      noun: the tests
      multiple: "true"
      values:
        thyroid: I want my TSH measured. | Check that gland in my neck, it may be underactive.
        iron: I think I might be anaemic, so test that. | I want my ferritin checked.
        cholesterol: I need my LDL and HDL numbers. | Do my lipids.
        glucose: Test me for diabetes. | I want to know my blood sugar.
        liver: I need my ALT and bilirubin done. | I'd like a hepatic function panel.
      say: Test me for {}. | I want {} checked
      with: covering {}
      ask: What should we test for? | Which panels?
    postcode:
      names: ship_zip | delivery_postcode
      about: postcode the kit is sent to | Destination postal code
      noun: the postcode
      kind: postcode
      say: Post it to {}. | I'm at {}
      with: sent to {}
      ask: What's the delivery postcode? | Which postcode is the kit going to?
    results_email:
      names: report_to | mail
      about: email address that receives the results | Where the lab report goes
      noun: the results address
      kind: email
      say: Send the results to {}. | My email is {}
      with: with results to {}
      ask: Where do we email the results? | Your email address?
    birth_year:
      names: yob | born
      about: year the person tested was born | Year of birth, for reference ranges
      noun: my year of birth
      kind: year
      say: I was born in {}. | Year of birth is {}
      with: for someone born in {}
      ask: What year were you born? | Year of birth?
    clinician_notes:
      names: interpreted | add_commentary
      about: whether a written explanation comes with the figures | True if the paid commentary is wanted
      noun: the commentary
      "yes": I'll need someone to write down what it all means. | Add the commentary.
      "no": The raw numbers will do. | I can read a lab report myself.
      ask: Would you like a written explanation too? | Shall I add the commentary?
  scenes:
    - |
      U: I've been so tired, and my sister, who had a thyroid thing, says it's that, but I reckon I'm anaemic, so just test for that. => panels=iron
      A: Many people add glucose.
      U: <Go on then|Why not>, add it. => panels=iron+glucose
      A: Written commentary for £{:amount}?
      U: <Not at that price|No thanks>. => clinician_notes=false
    - |
      U: {panels} kit, {postcode}, born {birth_year} => panels, postcode, birth_year
      A: Email for the report?
      U: {results_email} => results_email
    - |
      U: Can you test for <lead poisoning|vitamin B12>?
      A: Not by post. We do thyroid, iron, cholesterol, glucose and liver.
      U: I'll have the last two. => panels=glucose+liver
      A: Both added.
      U: Swap the sugar one for cholesterol. => panels=cholesterol+liver
    - |
      A: We have {results_email.2} on file for results.
      U: <God no|Please don't>, that's work. Use {results_email}. => results_email
      A: Done. Want the figures explained?
      U: Yes please, it's all Greek to me => clinician_notes=true
    - |
      U: Kit to {postcode}, please. => postcode
      A: It will take {:duration}.
      U: Hm, I may be at my mum's by then. {postcode.2}. => postcode.2
      A: Changed. There's an express option too, if that helps.
      U: Oh, in that case <back to the first postcode|use my own after all>. => postcode
    - |
      U: my last test was in {birth_year.2} and i want {panels} and {panels.2} done now => panels+panels.2
      A: Year of birth {birth_year.2}?
      U: no thats when i was tested <lol|haha>, born {birth_year} => birth_year
home_care_visits:
  names: home care | domiciliary_rota | ArrangeCareVisits
  about: Arrange for a carer to call on someone at home | care package set-up
  open: We need some help at home for a relative. | I'm asking about carers who come to the house.
  slots:
    client:
      names: cared_for | service_user
      about: the person receiving care | Name of the client
      noun: the client's name
      kind: person
      say: The care is for {}. | It's {} who needs looking after
      with: for {}
      ask: Who needs the care? | What's the client's name?
    next_of_kin:
      names: family_contact | nok
      about: relative we contact about the client | Next of kin, full name.
      noun: the next of kin
      kind: person
      say: Next of kin is {}. | Put {} as the family contact
      with: with {} as next of kin
      ask: Who is next of kin? | Which relative should we keep informed?
    tasks:
      names: help_with | duties
      about: things the carer is to do | Care plan tasks
      noun: the tasks
      multiple: "true"
      such as: showering | getting dressed | laundry | medication prompts | making lunch | shaving | changing the bed
      say: She needs a hand with {}. | The carer would be doing {}
      with: to help with {}
      ask: What should the carer help with? | Which things are a struggle?
    visits_per_week:
      names: frequency | calls_pw
      about: how many visits each week | Weekly number of calls
      noun: the number of visits
      kind: count
      say: "{} visits a week. | We were thinking {} times a week"
      with: "{} times a week"
      ask: How many visits a week? | How often each week?
    arrival:
      names: call_time | at
      about: time of day the carer arrives | Visit start time
      noun: the visit time
      kind: time
      say: Have them come at {}. | {} fits her routine
      with: arriving at {}
      ask: What time should they come? | When in the day is best?
    carer_gender:
      names: staff_pref | carer_sex
      about: gender of carer that the client prefers | Preferred carer gender
      noun: the carer preference
      values:
        female: It has to be a woman. | She'd only let a lady in.
        male: He'd be easier with a man. | Send a bloke if you can.
      say: A {} carer, please. | We'd prefer someone {}
      with: with a {} carer
      ask: Any preference on the carer's gender? | A man or a woman?
  scenes:
    - |
      U: I'm {next_of_kin}, daughter and next of kin of {client}. Mum can't manage {tasks} any more. => next_of_kin, client, tasks
      A: How often would you want us?
      U: <Every weekday|Monday to Friday>, once a day. => visits_per_week=5
      A: And weekends?
      U: Add Saturday too. I do Sundays. => visits_per_week=6
    - |
      A: Do you mind what time, or whether it's a man or a woman?
      U: <Don't mind on either count|Neither matters>, he's always in and he'll chat to anybody. => arrival=any, carer_gender=any
      A: And his name?
      U: {client} => client
    - |
      U: It's for myself, dear. {client}. I need help with {tasks}, {tasks.2} and {tasks.3}. => client, tasks+tasks.2+tasks.3
      A: That would be a long visit, I'm afraid.
      U: Well, my niece can see to {tasks.2}. => tasks+tasks.3
      A: Is she your next of kin?
      U: No, that's my son, {next_of_kin}. => next_of_kin
    - |
      A: I can offer {visits_per_week} calls a week at {arrival.2}.
      U: That many is <fine|about right>, but at {arrival}. => visits_per_week, arrival
      A: It would be with {:first name}, one of our gentlemen.
      U: Oh, not a man. She wouldn't have it. => carer_gender=female
    - |
      U: The district nurse comes at {arrival.2}, so your person should come at {arrival}. => arrival
      A: Understood.
      U: <Actually|Sorry>, the nurse is changing her round. Leave the time blank until I know. => -arrival
    - |
      U: Are your staff police checked?
      A: All of them. Our manager, {:person}, sees to it.
      U: Good. <Twice a week|Tuesdays and Fridays> then, just for {tasks}. => visits_per_week=2, tasks
      A: I'll draw up a plan.
      U: Thanks. Must dash, I've my own laundry to do.
blood_pressure_diary:
  names: BP diary | vitals_log | LogBloodPressure
  about: Write down a blood pressure reading taken at home | patient-reported vitals entry
  open: I've got a reading to log. | new bp entry
  slots:
    systolic:
      names: top_number | sys
      about: the upper figure of the reading | Systolic pressure in mmHg
      noun: the top number
      such as: 118 | 142 | 135 | 161 | 127 | 109 | 153
      say: The top number was {}. | Systolic {}
      with: with {} on top
      ask: What was the top number? | Systolic?
    diastolic:
      names: bottom_number | dia
      about: the lower figure of the reading | Diastolic pressure in mmHg
      noun: the bottom number
      such as: 76 | 88 | 94 | 69 | 81 | 72 | 90
      say: The bottom one was {}. | Diastolic {}
      with: with {} as the lower figure
      ask: And the bottom number? | Diastolic?
    taken_at:
      names: time | measured
      about: when the reading was taken | Clock time of measurement.
      noun: the time
      kind: time
      say: I took it at {}. | That was at {}
      with: from {}
      ask: What time did you take it? | When was it measured?
    posture:
      names: position | body_pos
      about: how the patient was positioned | Posture during measurement
      noun: my position
      values:
        sitting: I was in my armchair. | I did it on a stool at the kitchen table.
        standing: I was on my feet. | I'd got up and stayed upright for it.
        lying: I was flat on my back. | Did it stretched out in bed.
      say: I was {}. | Took it while {}
      with: taken {}
      ask: What position were you in? | How were you positioned?
    after_medication:
      names: dosed | post_meds
      about: whether the day's tablets had already been taken | True if measured after medication
      noun: the note about my tablets
      "yes": I'd already had my pills. | This was after my dose.
      "no": I hadn't taken anything yet. | That's before my tablets.
      ask: Had you taken your tablets? | Was this after your medication?
  scenes:
    - |
      U: {systolic} over {diastolic} at {taken_at} => systolic, diastolic, taken_at
      A: Was that after your medication?
      U: <before|no, hadn't had it> => after_medication=false
    - |
      U: Yesterday I got {systolic.2} over {diastolic.2}, which gave me a fright, but the one to log is today's, {systolic} over {diastolic}. => systolic, diastolic
      A: Thanks. Sitting down?
      U: <Yes|I was>. => posture=sitting
    - |
      U: okay the bottom says {diastolic} and the top is uh {systolic.2} no wait glasses {systolic} => diastolic, systolic
      A: Logged {systolic} over {diastolic.2}.
      U: <no|not quite> the bottom's {diastolic} => diastolic
    - |
      U: Is {systolic.2} considered high?
      A: It depends on the person. Is that your reading?
      U: It's my husband's. Mine was {systolic}, <in bed, flat out|on my back on the sofa>. => systolic, posture=lying
    - |
      U: Record {systolic}/{diastolic}, pills already taken. => systolic, diastolic, after_medication=true
      A: Recorded.
      U: The cuff was upside down. <Wipe|Bin> both numbers, I'll redo it. => -systolic, -diastolic
      A: Ready when you are.
      U: {systolic.2}/{diastolic.2} => systolic.2, diastolic.2
    - |
      A: Your monitor synced at {taken_at} and at {taken_at.2}. Which is this entry for?
      U: The <first|former>. I was {posture}. => taken_at, posture
      A: Saved. That's a streak of {:count} days.
      U: No pressure, then!
records_release:
  names: medical records request | roi_desk | ReleaseHealthRecords
  about: Ask a hospital for copies of a patient's records | release of information
  open: I need copies of my hospital notes. | Who do I talk to about getting medical records?
  slots:
    data_subject:
      names: whose_records | patient_full_name
      about: the patient whose records are wanted | Name on the chart
      noun: the patient
      kind: person
      say: The records are under {}. | My name is {} and they're my own notes
      with: belonging to {}
      ask: Whose records are they? | What name is on the chart?
    release_to:
      names: recipient_org | third_party
      about: organisation that is to receive the copies | Authorised recipient.
      noun: the recipient
      kind: company
      say: They should go to {}. | I authorise {} to have them
      with: for sending to {}
      ask: Which organisation gets them? | Who are we releasing to?
    from_year:
      names: period_start | since
      about: first year to be covered | Start of the date range
      noun: the first year
      kind: year
      say: Start from {}. | Go back as far as {}
      with: from {} onwards
      ask: How far back? | Starting in which year?
    to_year:
      names: period_end | until
      about: last year to be covered | End of the date range
      noun: the last year
      kind: year
      say: Stop at {}. | Nothing after {}
      with: up to {}
      ask: Up to which year? | Where should the range end?
    medium:
      names: format | output
      about: the form that copies come in | Delivery medium
      noun: the format
      values:
        paper: Print them out. | I want a hard copy.
        disc: Burn it to a CD. | A DVD would suit.
        download: Send a link to the files. | I'll fetch them from the portal.
      say: The {} option, please. | I'll go with {}
      with: in {} form
      ask: What format? | How should we supply them?
  scenes:
    - |
      U: Kindly release the records of {data_subject} for {from_year} to {to_year} to {release_to}. => data_subject, from_year, to_year, release_to
      A: In which format?
      U: <Whichever is least trouble|I leave that entirely to you>. => medium=any
    - |
      A: Which years do you need?
      U: Only {from_year}, <start to finish|just that one year>. => from_year, to_year={from_year}
      A: Paper is ${:amount}. A download is free.
      U: The free one, <obviously|duh>. => medium=download
    - |
      U: This is {:person}, calling from {release_to}. We need my client's notes sent to us. => release_to
      A: Client's name?
      U: {data_subject}. She may also appear as {:surname}, but use the first. => data_subject
    - |
      U: can u fax my notes
      A: We don't fax. Paper, disc or download.
      U: <ugh|fine> print them. up to {to_year}, starting {from_year} => medium=paper, to_year, from_year
    - |
      U: Send my file to {release_to}. I'm {data_subject}. => release_to, data_subject
      A: They'd see everything in it. Are you comfortable with that?
      U: Everything? Then no, <I take back that permission|strike them off>. => -release_to
    - |
      A: Our archive for you begins in {from_year}. Start there?
      U: <Yes|Please do>. => from_year
      A: And end in {to_year.2}?
      U: No, {to_year}, that's when I had the knee done. => to_year
      A: Request {:code} is logged.
      U: Let me find some paper to jot that on. Bye now.
mobility_aid_loan:
  names: mobility equipment loan | aids_store | BorrowMobilityAid
  about: Borrow a walking aid or wheelchair during recovery | short-term community equipment issue
  open: I've had an operation and need to borrow some equipment. | do you lend out mobility stuff?
  slots:
    aid:
      names: equipment | item_type
      about: the aid to be borrowed | Type of equipment issued
      noun: the equipment
      values:
        wheelchair: I need something to be pushed around in. | I can't walk at all, so a seat I can propel myself.
        crutches: I need a pair of those elbow sticks. | The two poles you hop along on.
        walking_frame: A Zimmer is what I'm after. | I need a walker to lean on.
        commode: I need a bedside toilet. | One of those seats with a pot underneath.
      say: I'd like to borrow the {}. | The physio said {}
      with: namely the {}
      ask: What do you need to borrow? | Which aid?
    weight_kg:
      names: user_weight | kg
      about: body weight of the person using it, in kilograms | Load the aid must bear (kg)
      noun: the weight
      kind: decimal
      say: I weigh {} kilos. | Weight is {} kg
      with: for someone of {} kg
      ask: What does the user weigh, in kilos? | Weight in kg?
    loan_length:
      names: needed_for | term
      about: how long it will be kept | Loan period.
      noun: the loan period
      kind: duration
      say: I'll need it for {}. | They reckon {}
      with: for {}
      ask: How long for? | How long will you keep it?
    deliver_to:
      names: address | drop_addr
      about: where the aid is delivered | Street address for delivery
      noun: the delivery address
      kind: address
      say: Bring it to {}. | I'm recovering at {}
      with: delivered to {}
      ask: Where shall we bring it? | Delivery address?
    has_stairs:
      names: steps_at_home | stairs
      about: whether there are stairs where it will be used | True if the home has stairs
      noun: the bit about stairs
      "yes": The bedroom's up a steep staircase. | We've got stairs, unfortunately.
      "no": It's a bungalow. | Everything's on one level.
      ask: Are there stairs? | Does the home have a staircase?
  scenes:
    - |
      U: Did my ankle playing netball. <Need|I need> crutches for {loan_length}, delivered to {deliver_to}. => aid=crutches, loan_length, deliver_to
      A: Any stairs there?
      U: Three floors of them, worse luck. => has_stairs=true
    - |
      U: Have you got a hospital bed?
      A: We don't stock beds. I have a commode and a Zimmer frame in today.
      U: The one for <walking|getting about> would help, I'll take that. => aid=walking_frame
      A: Your weight?
      U: I was {weight_kg.2} kilos before hospital, {weight_kg} now. => weight_kg
    - |
      U: I live at {deliver_to.2} but I'll be at my brother's bungalow, {deliver_to}, so send it there. => deliver_to, has_stairs=false
      A: The standard loan is {loan_length}.
      U: <That'll do|Standard is fine>. => loan_length
    - |
      U: {aid} pls, {weight_kg}kg => aid, weight_kg
      A: For how long?
      U: <dunno|no idea> yet, seeing the surgeon {:weekday}
    - |
      U: Wheelchair for {loan_length}. => aid=wheelchair, loan_length
      A: Reserved.
      U: Sorry, I was reading the wrong letter. <Clear all that|Start again from nothing>. => -aid, -loan_length
      A: Cleared. What does the right one say?
      U: It says I'm to have the {aid} for {loan_length.2}. => aid, loan_length.2
    - |
      A: {:first name} can drop it at {deliver_to}, the address on your referral.
      U: Yes, <that's us|that is correct>. => deliver_to
      A: Stairs?
      U: No. => has_stairs=false
      A: Lovely. Get well soon.
      U: One step at a time, eh.
contact_lens_reorder:
  names: contact lenses | lens_supply | ReorderLenses
  about: Reorder contact lenses to a prescription | optical resupply orders
  open: I'm nearly out of contacts. | Lens order, please.
  slots:
    left_power:
      names: os_sphere | left_eye
      about: lens strength for the left eye | Sphere, left (OS)
      noun: the left lens
      such as: -1.25 | -3.50 | +2.00 | -0.75 | -5.25 | +1.50
      say: Left eye is {}. | I'm {} in the left
      with: with {} for the left
      ask: What's the left eye? | Left power?
    right_power:
      names: od_sphere | right_eye
      about: lens strength for the right eye | Sphere, right (OD)
      noun: the right lens
      such as: -1.75 | -2.25 | +0.50 | -4.00 | -6.50 | +2.75
      say: Right eye is {}. | It says {} for the right
      with: with {} for the right
      ask: And the right eye? | Right power?
    replacement:
      names: wear_schedule | modality
      about: how often a pair is thrown away | Replacement cycle.
      noun: the lens type
      values:
        daily: The ones you bin every night. | I like a fresh pair each morning.
        fortnightly: I change them every two weeks. | The fourteen-day sort.
        monthly: Each pair lasts me thirty days. | I swap them twelve times a year.
      say: I wear the {} ones. | The {} kind
      with: the {} kind
      ask: How often do you replace them? | Which type do you wear?
    tint:
      names: colour | shade
      about: cosmetic colour of the lenses | Tint, if any
      noun: the tint
      kind: colour
      say: I'd like them tinted {}. | Can I try {} ones?
      with: tinted {}
      ask: Which tint would you like? | Any colour in mind?
    subscribe:
      names: auto_ship | recurring
      about: whether lenses keep coming without a new order | True for a standing order
      noun: the subscription
      "yes": Keep them coming automatically. | Put me on the regular plan.
      "no": Just this once. | I'll order again when I need to.
      ask: Shall I make it a standing order? | Want these sent automatically from now on?
  scenes:
    - |
      U: R {right_power} L {left_power} dailies => right_power, left_power, replacement=daily
      A: Standing order?
      U: <y|yep> => subscribe=true
    - |
      A: Left eye?
      U: {left_power}, and the right's <the same|identical>. => left_power, right_power={left_power}
      A: Would you like a tint?
      U: My eyes are {tint.2}, so {tint} lenses would be a fun change. => tint
    - |
      A: Last time you had {left_power} left and {right_power.2} right. Same again?
      U: Left, yes. The right has gone to {right_power}. => left_power, right_power
      A: Subscribers save {:percent}%.
      U: <I hate subscriptions|Still no>, one order only. => subscribe=false
    - |
      U: I want {tint} lenses for a party, {replacement} ones. => tint, replacement
      A: Tinted ones take {:duration} longer.
      U: <Forget|Never mind> the colour then. => -tint
    - |
      U: What's the difference between monthly and fortnightly?
      A: Monthlies are thicker, fortnightlies are softer on dry eyes.
      U: Softer <sounds good|for me>, I'll take those. => replacement=fortnightly
      A: And a tint?
      U: Any colour, surprise me. => tint=any
    - |
      U: so the box says, hang on, {right_power}, that's the left, no it's got an R on it, that's the right => right_power
      A: And the other box?
      U: <the dog ate it|threw it out>, I'll have to look it up
sick_note:
  names: fit note | sickness_certificate | IssueSickNote
  about: Get a certificate for time off work through illness | med cert requests for employers
  open: Work says I need a sick note. | Can you sign me off?
  slots:
    employee:
      names: certificate_name | who
      about: the person signed off | Full name to appear on the certificate
      noun: the name on the note
      kind: person
      say: Make it out to {}. | I'm {}
      with: made out to {}
      ask: What name goes on the note? | Your full name?
    condition:
      names: reason | dx
      about: illness or injury that keeps them off work | Reason for absence.
      noun: the reason
      such as: shingles | sciatica | work-related stress | tonsillitis | Covid | concussion | carpal tunnel syndrome
      say: I'm off with {}. | They diagnosed {}
      with: because of {}
      ask: What are you off with? | What reason should it give?
    first_day:
      names: off_from | start_dt
      about: first day of absence | Date the certificate starts
      noun: the start date
      kind: date
      say: It should start {}. | Date it from {}
      with: starting {}
      ask: When should it start? | What's the first day off?
    back_at_work:
      names: return_date | end_dt
      about: day they expect to return | Expected return to work
      noun: the return date
      kind: date
      say: I should be back {}. | I'm aiming to return {}
      with: going back {}
      ask: When do you expect to be back? | Return date?
    occupation:
      names: job | role
      about: the work the patient does | Job title
      noun: my job
      kind: job
      say: My job is {}. | Put {} for occupation
      with: for my {} job
      ask: What do you do for work? | Occupation?
    light_duties:
      names: can_work_adjusted | amended_ok
      about: whether they could do easier work meanwhile | True if fit for amended duties
      noun: the light duties
      "yes": I could cope with desk work. | I can do a bit if they go easy on me.
      "no": I can't work in any capacity. | Even sitting at a screen is beyond me.
      ask: Could you manage lighter duties? | Would easier tasks be possible?
  scenes:
    - |
      U: My boss, {:person}, wants a note. I'm {employee} and it's {condition}. => employee, condition
      A: Which dates?
      U: Back {back_at_work}, off from {first_day}. => back_at_work, first_day
    - |
      U: They thought it was {condition.2} but it <turned out to be|is actually> {condition}. => condition
      A: Your employer will see that on the note.
      U: Oh. Leave the reason off, <it's none of their business|please>. => -condition
    - |
      A: Could you manage lighter duties?
      U: I'm a {occupation}, mate, there's no such thing. <So no|No>. => occupation, light_duties=false
      A: I'll put you back at work {back_at_work}, then.
      U: <Sound|Yeah alright>. => back_at_work
    - |
      U: need a note from {first_day} for {condition} => first_day, condition
      A: So you return {first_day}?
      U: no thats when it STARTS. i return {back_at_work} => first_day, back_at_work
    - |
      U: Does a note cost something? I am new in this country.
      A: It's free. What is your job?
      U: Before, at home, {occupation.2}. Here I am working as {occupation}. Small easy tasks I can still do. => occupation, light_duties=true
    - |
      U: I'll be back {back_at_work}. => back_at_work
      A: That may be optimistic. {back_at_work.2} would be safer.
      U: <Okay, you know best|Fine, go with yours>. => back_at_work.2
      A: Although sick pay may stop before then.
      U: Ah. Then the date I said first. => back_at_work
quit_smoking_plan:
  names: stop smoking service | cessation | StartQuitPlan
  about: Set up a plan for giving up cigarettes | tobacco cessation programme intake
  open: I want to pack in smoking. | ok. time to quit. help
  slots:
    per_day:
      names: daily_cigs | cpd
      about: cigarettes smoked each day at present | Current daily consumption
      noun: my daily count
      kind: count
      say: I smoke {} a day. | I'm on about {} daily
      with: as I'm on {} a day
      ask: How many do you smoke a day? | What's your daily count now?
    quit_day:
      names: target_date | stop_on
      about: the day they will stop | Chosen quit date.
      noun: my quit day
      kind: date
      say: I'm stopping {}. | Let's make {} the big day
      with: stopping {}
      ask: When will you stop? | Have you picked a quit day?
    aids:
      names: nrt | products
      about: nicotine replacements to be supplied | NRT products chosen
      noun: the products
      multiple: "true"
      values:
        patches: I'd like the things you stick on your arm. | Give me the kind that goes through the skin.
        gum: I want something to chew. | The chewy stuff, please.
        lozenges: I'd like the sweets you suck. | The ones that dissolve in your cheek.
        spray: I'd like the mist you squirt in your mouth. | The little pump bottle for me.
      say: I'll try {}. | Send me {}
      with: using {}
      ask: Which products would you like? | What nicotine replacement do you want?
    trigger:
      names: hardest_moment | craving_cue
      about: what most makes them want to smoke | Main trigger
      noun: my trigger
      such as: boredom | deadlines | the school run | pub nights | arguments with my ex | long phone calls
      say: What sets me off is {}. | My weak spot is {}
      with: despite {}
      ask: What makes you reach for one? | What's your biggest trigger?
    buddy:
      names: supporter | quit_partner
      about: first name of a friend who will support them | Nominated supporter
      noun: my buddy
      kind: first name
      say: "{} has promised to keep me honest. | My buddy will be {}"
      with: with {} backing me
      ask: Who'll support you? | Want to name a buddy?
  scenes:
    - |
      A: I'm {:first name}, your quit coach. How many a day?
      U: Three before work and four after. => per_day=7
      A: What brings it on?
      U: <Honestly|Truthfully>? It's {trigger}. => trigger
    - |
      U: I used to get through forty but I'm down to {per_day}, and I'm stopping for good {quit_day}. => per_day, quit_day
      A: We can send patches, gum, lozenges or spray.
      U: All of them <except|bar> the gum, I have dentures. => aids=patches+lozenges+spray
    - |
      U: {buddy.2} smokes like a chimney so no use, {buddy} can be my buddy => buddy
      A: Should I text {buddy} an invite?
      U: <hm|eh> on reflection i'd rather do this alone, no buddy => -buddy
    - |
      U: Can I get <a vape|hypnosis> through you?
      A: Afraid not. How about {aids}?
      U: I'll give it a go. And {aids.2} as backup. => aids+aids.2
      A: Quit day?
      U: Pick any, they'll all be awful. => quit_day=any
    - |
      A: Shall we say {quit_day.2} for stopping?
      U: <Not a chance|No way>, that's my mate's stag do.
      A: {quit_day}?
      U: Deal. => quit_day
    - |
      U: I'm {:first name}, half a dozen a day, mainly down to {trigger}, and I'd like {aids}. => per_day=6, trigger, aids
      A: Great start. It's on its way.
      U: Cheers. I expect there'll be some rough patches.
birth_plan:
  names: birth plan | maternity_prefs | SaveBirthPreferences
  about: Record wishes for labour and delivery | maternity preferences shared with midwives
  open: I'd like to write up my birth plan. | The midwife told me to fill in my preferences.
  slots:
    due:
      names: edd | due_date
      about: when the baby is expected | Estimated date of delivery.
      noun: the due date
      kind: date
      say: I'm due {}. | Baby's expected {}
      with: for a baby due {}
      ask: When are you due? | What date did the scan give?
    setting:
      names: place_of_birth | where
      about: where the mother wants to give birth | Planned birth setting
      noun: the place
      values:
        home: I want to have the baby in my own bedroom. | I'd like to stay at our house for it.
        birth centre: The midwife-led unit appeals. | That cosy place run just by midwives.
        labour ward: I want obstetricians right there. | The hospital delivery suite, for safety.
      say: My choice is {}. | Put {} as the place
      with: with {} as the setting
      ask: Where would you like to give birth? | Which setting do you prefer?
    pain_relief:
      names: analgesia | comfort_measures
      about: kinds of pain relief wanted | Requested analgesia
      noun: the pain relief
      multiple: "true"
      such as: gas and air | epidural | TENS | pethidine | warm water | hypnobirthing | massage
      say: For the pain I'd like {}. | Have {} ready
      with: with {} for the pain
      ask: What pain relief would you like? | How do you want to manage the pain?
    birth_partner:
      names: companion | in_room
      about: who stays with her during labour | Birth partner's first name
      noun: my birth partner
      kind: first name
      say: "{} will be with me. | I want {} in the room"
      with: with {} beside me
      ask: Who'll be with you? | Who's your birth partner?
    cord_cutter:
      names: cuts_cord | cord_by
      about: who is to cut the cord | First name of the person cutting the umbilical cord
      noun: who cuts the cord
      kind: first name
      say: "{} can cut the cord. | Hand the scissors to {}"
      with: and {} cutting the cord
      ask: Who would you like to cut the cord? | Who gets the scissors?
    students_allowed:
      names: trainees_ok | observers
      about: whether trainee midwives may attend | Consent to students being present
      noun: the answer about students
      "yes": Trainees are welcome, they have to learn. | I'm happy for a student to watch.
      "no": I don't want an audience of learners. | Qualified staff only.
      ask: May a student attend? | Are you happy to have trainees present?
  scenes:
    - |
      U: Due {due}, {birth_partner} will be with me, and I want {pain_relief}. => due, birth_partner, pain_relief
      A: Who cuts the cord?
      U: <Same person|My birth partner can>. => cord_cutter={birth_partner}
    - |
      U: I had my first on the labour ward and never again. This one's being born in our living room. => setting=home
      A: Could a student come along?
      U: <Rather not|No, sorry>. => students_allowed=false
    - |
      U: {birth_partner} is my birth partner but faints at blood, so {cord_cutter} should do the cord. => birth_partner, cord_cutter
      A: Noted. Pain relief?
      U: {pain_relief} to begin with, then {pain_relief.2}. <Definitely|Absolutely> not {pain_relief.3}. => pain_relief+pain_relief.2
    - |
      A: Any feelings about where, or who cuts the cord?
      U: <Anywhere, anyone|Wherever and whoever>. I just want it out. => setting=any, cord_cutter=any
      A: Fair enough! Students?
      U: The more the merrier => students_allowed=true
    - |
      U: app said {due.2} but the scan moved it to {due} => due
      A: Updated. Your midwife is {:first name}.
      U: <aw|oh> shes lovely. she delivered my friend {:first name}s twins
    - |
      U: Put down {pain_relief} and the birth centre. => pain_relief, setting=birth centre
      A: Done. There's a class on pain relief next week.
      U: Then <erase|clear> that section and I'll decide after the class. => -pain_relief
trial_screening:
  names: clinical study sign-up | trial_prescreen | ScreenParticipant
  about: See whether someone can take part in a medical study | research participant pre-screening
  open: I saw your poster about a study. | Are you still looking for people for the trial?
  slots:
    participant:
      names: subject_name | candidate
      about: name of the person who would take part | Prospective participant
      noun: my name
      kind: person
      say: My name's {}. | Sign up {}, that's me
      with: under the name {}
      ask: May I have your name? | Who would be taking part?
    age:
      names: age_years | yrs
      about: the participant's age now | Age at screening.
      noun: my age
      kind: age
      say: I'm {} years old. | I turned {} this year
      with: aged {}
      ask: How old are you? | Your age?
    age_at_diagnosis:
      names: onset_age | dx_age
      about: how old they were when diagnosed | Age at first diagnosis
      noun: the age I was diagnosed
      kind: age
      say: I was diagnosed at {}. | They found it when I was {}
      with: having been diagnosed at {}
      ask: How old were you when diagnosed? | At what age was it found?
    study:
      names: protocol | trial_area
      about: the study applied for | Condition under study
      noun: the study
      values:
        asthma: The one for people who wheeze. | I'd like the inhaler trial.
        eczema: The itchy skin one. | I'm here for the dermatitis cream trial.
        insomnia: The one for people who can't sleep. | I lie awake all night, so that trial.
        migraine: The one about blinding headaches. | The trial for head pain with aura.
      say: The {} study. | I'm interested in the {} trial
      with: for the {} study
      ask: Which study? | Which trial caught your eye?
    current_meds:
      names: conmeds | taking
      about: medicines the participant takes at present | Concomitant medication list
      noun: my medicines
      multiple: "true"
      such as: warfarin | ibuprofen | St John's wort | insulin | cetirizine | fish oil | beta blockers
      say: I take {}. | I'm currently on {}
      with: though I take {}
      ask: What medicines do you take? | Are you on anything at present?
    overnight_ok:
      names: can_stay | inpatient_consent
      about: whether they can spend nights at the research unit | True if overnight monitoring is possible
      noun: the overnight stays
      "yes": I can sleep at the unit if needed. | Nights are no obstacle.
      "no": I have to be home every night. | Daytime sessions only for me.
      ask: Could you stay overnight? | Are nights at the unit possible?
  scenes:
    - |
      U: I'm {participant}, {age}, and I'd like to join the {study} study. => participant, age, study
      A: How old were you at diagnosis?
      U: The age I am now, it was <only last week|just days ago>. => age_at_diagnosis={age}
    - |
      A: Current medication?
      U: {current_meds}. I stopped {current_meds.2} <ages ago|in the spring>. => current_meds
      A: Supplements and occasional things count as well.
      U: Oh, then {current_meds.3} too. => current_meds+current_meds.3
    - |
      U: {:person} from my choir did your eczema trial and raved about it. I'm after the <sleep|can't-sleep> one myself. => study=insomnia
      A: That involves nights at the unit. All right?
      U: Might as well be awake there as at home. Yes. => overnight_ok=true
    - |
      U: diagnosed at {age_at_diagnosis}, now {age} => age_at_diagnosis, age
      A: Age {age.2}, thank you.
      U: {age}!! => age
    - |
      U: Anything going for arthritis?
      A: Not at present. Only asthma, eczema, insomnia and migraine.
      U: I've had all four, so <any of them|whichever needs people>. No overnights though, I've a cat. => study=any, overnight_ok=false
    - |
      A: The lead investigator is Dr {:person}. And you are?
      U: {participant}. How much does it pay? => participant
      A: Up to £{:amount}.
      U: <Hm|Right>. Let me talk it over at home.
