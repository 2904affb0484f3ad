# Made-up domains about schools, study and libraries, model-written. docs/builtin.md describes the format.
school_admission:
  names: school admissions | pupil_enrolment | ApplyForSchoolPlace
  about: Apply for a child's place at a school | in-year admissions form
  open: We've just moved and need a school place. | How do I enrol my child?
  slots:
    pupil:
      names: child_name | student_first
      about: first name of the child | Pupil's given name.
      noun: my child's name
      kind: first name
      say: My child is called {}. | The place is for {}
      with: for our {}
      ask: What's your child's first name? | Who is the place for?
    guardian:
      names: parent | responsible_adult
      about: the parent or guardian who applies | Adult with parental responsibility
      noun: the parent's name
      kind: person
      say: I'm the mother, {}. | The guardian is {}
      with: with {} as guardian
      ask: And the parent's full name? | Who has parental responsibility?
    first_choice:
      names: pref_1 | preferred_school
      about: the school wanted most | First preference
      noun: our first choice
      such as: St Aidan's | Larkfield Primary | Moss Lane Academy | the Willows | Holy Trinity C of E | brookside
      say: Our top pick is {}. | We'd love {} above all
      with: ideally at {}
      ask: Which school is your first choice? | Where would you like most?
    second_choice:
      names: pref_2 | fallback_school
      about: the school wanted if the first is full | Second preference
      noun: our second choice
      such as: Kingsmead | Our Lady of Lourdes | Thornhill Community School | parkview | Elm Road Juniors | Westgate
      say: Our backup is {}. | Second choice would be {}
      with: or failing that {}
      ask: And your second choice? | Where else, if that's full?
    year_group:
      names: grade | nc_year
      about: the school year the child joins | Year of entry
      noun: the year group
      values:
        reception: It'll be her very first class, she's never been to school. | The class before the numbered years start.
        year 3: He's going into the first year of juniors. | The class after year two.
        year 7: She's starting secondary. | He'll be going into the first year of high school.
      say: Going into {}. | We need a {} place
      with: in {}
      ask: Which year group? | What class will they join?
    sibling_attends:
      names: has_sibling | sib_link
      about: whether a brother or sister is already at the school | Sibling priority applies
      noun: the sibling link
      "yes": Her big brother already goes there. | We have another one at that school.
      "no": He's an only child. | None of our others go there.
      ask: Is a sibling already there? | Does a brother or sister attend?
  scenes:
    - |
      U: I'm {guardian}, applying for my daughter {pupil}. {first_choice} if possible, otherwise {second_choice}. => guardian, pupil, first_choice, second_choice
      A: That is a long waiting list. The other has spaces.
      U: Then <swap them round|flip the order>. => first_choice={second_choice}, second_choice={first_choice}
    - |
      U: {pupil.2} is already at {first_choice} and I want the little one, {pupil}, to go there too. => pupil, first_choice, sibling_attends=true
      A: Second preference?
      U: <Anywhere really|Doesn't matter>. => second_choice=any
    - |
      A: Admissions, {:person}. Which year group?
      U: He's finishing year six, so <the next one up|the one after>. => year_group=year 7
      A: Siblings at the school?
      U: A cousin, does that count? No brothers or sisters. => sibling_attends=false
    - |
      U: do u have sixth form places
      A: We only handle reception, year 3 and year 7 here.
      U: ah ok. well my youngest {pupil} needs {year_group} <anyway|too> => pupil, year_group
    - |
      A: Nearest to you are {first_choice.2}, which is large, and {first_choice}, which is tiny.
      U: The <small|little> one first. And {second_choice} second. => first_choice, second_choice
      A: The second is being inspected for safety.
      U: Good grief. Cross it out. => -second_choice
    - |
      U: I'm only the neighbour, {:person}, helping with the English. The father is {guardian}. => guardian
      A: And the child is {pupil.2}?
      U: No, {pupil}. => pupil
private_tutoring:
  names: private tutor | tutor_match | FindTutor
  about: Find a private tutor for a subject | matches learners with tutors
  open: I'm looking for a tutor. | my son needs extra lessons
  slots:
    subject:
      names: topic | subj
      about: what is to be taught | Subject of the lessons
      noun: the subject
      such as: algebra | organic chemistry | English literature | AP Statistics | essay writing | physics | Latin grammar
      say: We need help with {}. | It's {} that's the problem
      with: for {}
      ask: Which subject? | What do they need help with?
    min_rate:
      names: price_floor | rate_from
      about: lowest hourly fee to show | Minimum price per hour.
      noun: the minimum rate
      such as: 15 | 18 | 20 | 22.50 | 25 | 12
      say: Nobody under ${} an hour. | Start the range at £{}
      with: from £{} an hour
      ask: What's the lowest rate you'd consider? | Where should the price range start?
    max_rate:
      names: budget | rate_to
      about: the most they will pay for an hour | Maximum price per hour.
      noun: my top rate
      such as: 35 | 40 | 55 | 60 | 47.50 | 80
      say: I can go up to ${} an hour. | No more than £{}
      with: for at most £{} an hour
      ask: What's your top hourly rate? | How much can you pay at most?
    lesson_day:
      names: weekday | dow
      about: day of the week for lessons | Regular lesson day
      noun: the lesson day
      kind: weekday
      say: "{} is our free evening. | Lessons on {}, please"
      with: every {}
      ask: Which day of the week? | What day is free?
    venue:
      names: mode | lesson_location
      about: where lessons happen | Delivery mode
      noun: where lessons happen
      values:
        online: Over video is best. | We'd do it on a webcam.
        at_home: They'd have to come to us. | Round our kitchen table.
        at_tutors: We can go to their place. | I'll drop him at the teacher's house.
      say: We'd like lessons {}. | Preferably {}
      with: held {}
      ask: Where should lessons be? | Remote, your place or theirs?
  scenes:
    - |
      U: {subject} tutor, between £{min_rate} and £{max_rate} an hour, <over Zoom|by video call>. => subject, min_rate, max_rate, venue=online
      A: Nothing in that range, but there's a keen student who charges less.
      U: <Drop|Remove> the lower limit then. => -min_rate
    - |
      U: She's flying in {subject.2}, top of the class, it's {subject} where she's drowning. => subject
      A: {:person} is free on {lesson_day}, {:person} on {lesson_day.2}.
      U: Whichever day you said <first|to begin with>. => lesson_day
    - |
      A: What day works?
      U: Well I can't pay over ${max_rate}, I'll say that up front. => max_rate
      A: Got it. And the day?
      U: <We're wide open|Any day at all>. => lesson_day=any
    - |
      U: max 30 an hour for {subject} => max_rate=30, subject
      A: The best one is a bit above that.
      U: <ok|fine> could stretch another 5, so 35 => max_rate=35
    - |
      A: How about {lesson_day.2} at the tutor's house?
      U: Their house is <fine|good>, but he has swimming then. {lesson_day}. => venue=at_tutors, lesson_day
      A: Booked.
      U: Thanks, enjoy your {lesson_day.2}.
    - |
      U: Could we meet the tutor in a park or something?
      A: Only online, at yours or at theirs.
      U: Ours, then. And <nobody|no one> under ${min_rate}, the cheap ones were hopeless. => venue=at_home, min_rate
exam_entry:
  names: exam registration | candidate_entries | RegisterForExam
  about: Enter for a public examination | private candidate exam entries
  open: I want to sit an exam with you. | Is exam registration still open?
  slots:
    candidate:
      names: examinee | legal_name
      about: who sits the exam | Candidate's name as on their ID
      noun: the candidate name
      kind: person
      say: My ID says {}. | Enter me as {}
      with: for candidate {}
      ask: Name as on your ID? | Who is sitting it?
    paper:
      names: exam | qualification
      about: the exam to be taken | Paper entered.
      noun: the paper
      such as: GCSE Biology | Bookkeeping Level 2 | A-level Further Maths | business english | Pure Mathematics 1 | Grade 5 Theory
      say: I'm taking {}. | Put me in for {}
      with: in {}
      ask: Which paper? | What exam are you entering?
    centre:
      names: test_city | loc
      about: city where the exam is sat | Test centre location
      noun: the centre
      kind: city
      say: I'll sit it in {}. | The {} centre is closest
      with: at the {} centre
      ask: Which centre? | In which city will you sit it?
    sitting:
      names: date | session_dt
      about: day of the exam | Chosen sitting
      noun: the sitting
      kind: date
      say: I want to sit it {}. | I'll be ready {}
      with: sitting it {}
      ask: Which date? | When do you want to take it?
    arrangements:
      names: accommodations | access_needs
      about: special arrangements the candidate needs | Access arrangements
      noun: the arrangements
      multiple: "true"
      values:
        extra time: I need longer than the others to finish. | I'm allowed an added twenty-five percent on the clock.
        large print: The lettering has to be bigger for me. | I need an enlarged paper.
        scribe: Someone has to write for me. | I'll have to dictate my answers.
        separate room: I can't sit in the hall with everyone. | I need to be on my own.
      say: I'll need {}. | I'm entitled to {}
      with: with {}
      ask: Any access arrangements? | What support do you need on the day?
    resit:
      names: is_retake | repeat_attempt
      about: whether the candidate has taken it before | True for a retake
      noun: the resit box
      "yes": I failed it last summer. | This is my second go.
      "no": I've never sat it before. | First attempt.
      ask: Is this a resit? | Have you taken it before?
  scenes:
    - |
      U: <Third time lucky|Here we go again>, I'm retaking {paper}, in {centre} this time. => resit=true, paper, centre
      A: Name as on your ID?
      U: Everyone calls me {:first name} but the passport says {candidate}. => candidate
    - |
      U: I've broken my writing hand so somebody will have to take dictation. => arrangements=scribe
      A: With a scribe we recommend a separate room and extra time.
      U: The room yes, the time I <don't need|can do without>. => arrangements=scribe+separate room
    - |
      A: There's a seat in {centre.2} {sitting}.
      U: Date is good. But I live now in {centre}, <is possible|can be> there? => sitting, centre
      A: Yes. First attempt?
      U: Yes, first. => resit=false
    - |
      U: whats the pass mark for {paper}
      A: About {:percent}%. Do you want to enter?
      U: <yeah go on|sure>, any centre => paper, centre=any
    - |
      U: This is {:person}, head of year. Please enter my student {candidate}, with {arrangements} and {arrangements.2}. => candidate, arrangements+arrangements.2
      A: Do you have evidence for both?
      U: Only for the first. <Omit|Withdraw> the other. => arrangements
    - |
      U: I'd like to sit it {sitting}. => sitting
      A: The fee is non-refundable once a date is held.
      U: Yikes. <Don't hold one yet|Release that date>, I've barely revised. => -sitting
      A: No date held.
      U: Phew. Wish me luck.
library_hold:
  names: library reservations | catalogue_holds | PlaceHold
  about: Reserve a library book for collection | hold queue for the public library
  open: Can I reserve a book? | hiya, after something that's out on loan
  slots:
    book:
      names: title | work
      about: title of the book wanted | Item title.
      noun: the title
      kind: title
      say: It's called {}. | I'm after {}
      with: called {}
      ask: What's the title? | Which book?
    author:
      names: written_by | creator
      about: who wrote the book | Author's name
      noun: the author
      kind: person
      say: It's by {}. | {} wrote it
      with: by {}
      ask: Who's it by? | Do you know the author?
    borrower:
      names: patron | cardholder
      about: library member placing the hold | Name on the library card
      noun: the borrower
      kind: person
      say: My card's in the name of {}. | Hold it for {}
      with: on the card of {}
      ask: Whose card is it going on? | Your name, please?
    edition:
      names: format | material_type
      about: physical form of the book | Format wanted
      noun: the format
      values:
        hardback: I like the ones with stiff covers. | The cloth-bound copy, please.
        paperback: A soft cover, so it fits my bag. | The light floppy edition.
        audiobook: I want to listen to it. | The version that's read aloud.
        braille: I read by touch. | The raised-dot edition.
      say: In {}, please. | I'd want the {} version
      with: in {}
      ask: Which format? | What sort of copy?
    branch:
      names: pickup_location | collect_at
      about: library where it will be collected | Pickup branch
      noun: the branch
      such as: Central | Fenwick Road | the Carnegie | northgate | Old Town Reading Rooms | Harbourside
      say: I'll collect from {}. | Send it over to {}
      with: to collect at {}
      ask: Which branch? | Where will you pick it up?
  scenes:
    - |
      U: {borrower} here, could you put by {book} by {author}? => borrower, book, author
      A: Which format?
      U: <Whatever comes back first|Not fussy>. => edition=any
    - |
      U: I've just finished {book.2}, couldn't put it down, burnt the tea and everything, and now I want the sequel, {book}. => book
      A: We have two of that title, one by {author.2} and one by {author}.
      U: <The second|The latter>, I'm sure. => author
    - |
      A: The copy is at {branch.2}. Collect it there?
      U: <Too far|Can't get there>. Could it come to {branch}? => branch
      A: Yes. It's the hardback, is that okay?
      U: Perfect. => edition=hardback
    - |
      U: want {book}, think its by {author} => book, author
      A: No match with that author.
      U: prob got it wrong, <ignore|scrap> the author => -author
      A: Found it.
      U: is there a kindle one
    - |
      U: {:person} recommended something by {author}. I'd like it to listen to while ironing. => author, edition=audiobook
      A: Title?
      U: It's <on the tip of my tongue|gone clean out of my head>.
    - |
      U: Hold {book} on my card, {borrower}. => book, borrower
      A: That card has fines on it.
      U: <Oops|Ah>. Use my wife's, {borrower.2}. => borrower.2
      A: Hers has expired, and your fines are only pennies.
      U: Mine after all, then. => borrower
pupil_absence:
  names: absence line | attendance_office | ReportPupilAbsence
  about: Tell the school that a child will be away | attendance notifications from parents
  open: I need to report an absence. | One of mine won't be in.
  slots:
    children:
      names: absent_pupils | kids
      about: first names of the children who will be away | Pupils absent.
      noun: the children
      multiple: "true"
      such as: Maisie | Tobias | Anaya | kofi | Jun | Mary-Kate | Ezra | Zainab
      say: "{} won't be in. | Please mark {} absent"
      with: for {}
      ask: Who'll be away? | Which children?
    reason:
      names: absence_code | why
      about: why they are away | Category of absence
      noun: the reason
      values:
        illness: Up all night being sick, I'm afraid. | It's chickenpox.
        bereavement: We have a funeral to go to. | Their grandad has died.
        religious observance: It's Eid. | We'll be keeping Yom Kippur.
        appointment: There's a brace fitting booked. | We've a slot at the eye clinic.
      say: The reason is {}. | Put it down as {}
      with: due to {}
      ask: What's the reason? | May I ask why?
    days_off:
      names: num_days | length
      about: how many school days will be missed | Number of days absent
      noun: the number of days
      kind: count
      say: It'll be {} days. | Expect {} days off
      with: for {} days
      ask: How many days? | How many days will be missed?
    class_teacher:
      names: teacher | form_tutor
      about: surname of the class teacher | Teacher to be told
      noun: the teacher
      kind: surname
      say: The teacher is Mrs {}. | It's Mr {}'s class
      with: from Ms {}'s class
      ask: Who's the teacher? | Whose class?
    send_work:
      names: homework_wanted | catch_up_pack
      about: whether schoolwork should be sent home | True if work is requested
      noun: the schoolwork
      "yes": Could some worksheets come home? | Send the lessons so nobody falls behind.
      "no": No homework, please. | Don't bother sending any work.
      ask: Shall we send work home? | Would you like a catch-up pack?
  scenes:
    - |
      U: Morning, it's Mrs {:surname}. {children} has a stomach bug and won't be in Mr {class_teacher}'s class. => children, reason=illness, class_teacher
      A: Poor thing. Is {children.2} all right?
      U: <Looking green as well|Starting with it too>, I'll keep both home. => children+children.2
    - |
      U: {children} and {children.2} off <thurs and fri|mon and tues>, funeral => children+children.2, days_off=2, reason=bereavement
      A: I'm very sorry. Shall we send work?
      U: no => send_work=false
      A: Of course.
      U: {children.2} wants to come in after all so just {children} => children
    - |
      A: State the number of days.
      U: The whole school week, Monday to Friday. => days_off=5
      A: Friday is a training day and the school is closed.
      U: <One fewer|Knock one off>, then. => days_off=4
    - |
      U: We're taking {children} out to go to a theme park. => children
      A: I have no code for that, I'm afraid. It would be unauthorised.
      U: <So be it|Fair enough>. Send some maths home at least. => send_work=true
    - |
      U: Please tell Miss {class_teacher.2}, oh no, that was last year, Miss {class_teacher}, that we're away for Diwali prayers. => class_teacher, reason=religious observance
      A: How many days?
      U: I'll have to ask my mother-in-law.
    - |
      A: I have {children} away {days_off} days for {reason}. Is that right?
      U: <All correct|Spot on>. => children, days_off, reason
      A: I'll let the head, Mr {:surname}, know.
      U: Ta. Say hello to {children.2} if you see them in the playground.
transcript_order:
  names: transcripts | registrar_docs | OrderAcademicTranscript
  about: Order official copies of a university record | registrar's document service for alumni
  open: I need proof of my grades. | How do alumni get transcripts?
  slots:
    surname_then:
      names: enrolled_as | former_last_name
      about: family name used while studying | Surname on the student record
      noun: the surname I studied under
      kind: surname
      say: Back then I was {}. | I enrolled under {}
      with: filed under {}
      ask: What was your surname as a student? | Which name did you enrol under?
    surname_now:
      names: current_last_name | lname
      about: family name used today | Current legal surname.
      noun: my current surname
      kind: surname
      say: These days I'm {}. | My last name is now {}
      with: though I'm now {}
      ask: What's your surname now? | Current last name?
    graduated:
      names: class_of | grad_yr
      about: year of graduation | Year the degree was awarded
      noun: the graduation year
      kind: year
      say: I graduated in {}. | Class of {}
      with: from the class of {}
      ask: When did you graduate? | Which year did you finish?
    copies:
      names: quantity | n
      about: how many copies | Number of transcripts ordered
      noun: the number of copies
      kind: count
      say: I need {} copies. | Print {} of them
      with: "{} copies"
      ask: How many copies? | How many do you need?
    translate_into:
      names: language | translation
      about: language of a certified translation | Target language
      noun: the translation
      kind: language
      say: It needs translating into {}. | They want it in {}
      with: translated into {}
      ask: Which language should it be in? | Any translation needed?
    sealed:
      names: official_envelope | tamper_seal
      about: whether it comes in a signed, sealed envelope | True for sealed copies
      noun: the seal
      "yes": They won't accept it if it's been opened. | Stamp the envelope shut.
      "no": Loose sheets are fine. | It needn't be sealed.
      ask: Do you need it sealed? | Should it go in a signed envelope?
  scenes:
    - |
      U: I'm Dr {surname_now}, née {surname_then}, class of {graduated}. => surname_now, surname_then, graduated
      A: How many copies?
      U: One each for three universities and <one to keep|one for me>. => copies=4
    - |
      A: Current last name?
      U: {surname_now} => surname_now
      A: And while you were enrolled?
      U: <Never changed it|Same>. => surname_then={surname_now}
    - |
      U: I started in {graduated.2}, took forever, finally walked in {graduated}. => graduated
      A: Found you. Sealed?
      U: <Nah|No need>, it's just for my wall. A single copy. => sealed=false, copies=1
    - |
      U: The ministry asks {copies} copies, in {translate_into}, envelope closed with stamp. => copies, translate_into, sealed=true
      A: Translation costs €{:amount} a page.
      U: <Too much|So expensive>! Cancel the translation, I arrange it myself. => -translate_into
    - |
      U: My adviser was Professor {:surname}, if that helps find me.
      A: I need your own surname at the time. Was it {surname_then.2}?
      U: No, {surname_then}. => surname_then
    - |
      U: {copies.2} copies <pls|please> => copies.2
      A: There's a flat fee for {copies}. Want that?
      U: ok => copies
      A: Order {:code} placed.
      U: signed sealed delivered haha. bye
evening_language_class:
  names: language courses | adult_ed_languages | EnrolLanguageClass
  about: Join an adult class to learn a language | community college enrolment for languages
  open: I fancy learning a language. | Do you run evening classes for adults?
  slots:
    learning:
      names: target_language | course_lang
      about: the language to be learnt | Language taught on the course
      noun: the language
      kind: language
      say: I want to learn {}. | Sign me up for {}
      with: in {}
      ask: Which language would you like to learn? | What do you want to study?
    mother_tongue:
      names: native_language | l1
      about: the learner's first language | Language spoken from birth.
      noun: my first language
      kind: language
      say: I grew up speaking {}. | My native language is {}
      with: as a native {} speaker
      ask: What's your first language? | Which language did you grow up with?
    level:
      names: proficiency | band
      about: how much of the language they already know | Placement level
      noun: my level
      values:
        beginner: I don't know a single word. | I'm starting from scratch.
        intermediate: I get by but make loads of mistakes. | I can hold a simple conversation.
        advanced: I'm nearly fluent. | I read novels in it and just want polish.
      say: I'd say I'm {}. | The {} group
      with: at {} level
      ask: What level are you? | How much do you know already?
    starts_at:
      names: class_time | slot
      about: time the class begins | Preferred start time
      noun: the class time
      kind: time
      say: The {} class suits me. | I could get there for {}
      with: at {}
      ask: What time suits? | Which class time?
    concession:
      names: reduced_fee | discount_eligible
      about: whether the learner qualifies for the lower fee | True for pensioners, students and the unwaged
      noun: the concession
      "yes": I'm a pensioner, so the cheaper rate. | I'm out of work and qualify for the reduction.
      "no": I pay full price. | None of the discounts apply to me.
      ask: Do you qualify for a concession? | Are you eligible for the reduced fee?
  scenes:
    - |
      U: My in-laws only speak {learning} and I only speak {mother_tongue}, so I need to learn theirs, from zero. => learning, mother_tongue, level=beginner
      A: Classes are at {starts_at} and {starts_at.2}.
      U: <The first|First one>, please. => starts_at
    - |
      U: did {learning.2} at school, hated it. wanna try {learning} => learning
      A: Concession?
      U: <i wish|sadly no> => concession=false
    - |
      A: Your test puts you in {level}. Happy with that?
      U: <Yes|Quite happy>. => level
      A: And what time?
      U: I'm retired, so any time at all, and I'll take the pensioners' rate. => starts_at=any, concession=true
    - |
      U: {learning} course please, my own language is {mother_tongue}. => learning, mother_tongue
      A: Enrolling you to study {mother_tongue}.
      U: <That one I know already|Ha, no>! I want to study {learning}. => learning
    - |
      U: Put me in intermediate at {starts_at}. => level=intermediate, starts_at
      A: They debate politics in that group, and write essays.
      U: Oh heavens. <One level down|The one below>. => level=beginner
    - |
      U: Who teaches {learning}?
      A: {:person}. Shall I enrol you?
      U: Not yet, I'm just <nosing about|browsing>.
      A: No problem.
      U: Gracias, as they say!
assignment_extension:
  names: deadline extension | mitigating_circs | RequestExtension
  about: Ask for more time on a piece of coursework | extenuating circumstances claims
  open: I'm not going to make my deadline. | Who do I ask about an extension?
  slots:
    student_id:
      names: matric_no | sid
      about: the student's ID | Matriculation number.
      noun: my student number
      kind: code
      say: My student number is {}. | The card says {}
      with: for student {}
      ask: Your student number? | What's the ID on your card?
    module:
      names: course_code | unit
      about: code of the module the work belongs to | Module identifier
      noun: the module code
      kind: code
      say: The module is {}. | It's for course {}
      with: in module {}
      ask: Which module? | What's the course code?
    original_deadline:
      names: due | old_date
      about: when the work is due now | Current deadline
      noun: the current deadline
      kind: date
      say: It's due {}. | The handbook says {}
      with: currently due {}
      ask: When is it due? | What's the present deadline?
    new_deadline:
      names: extend_to | requested_date
      about: the later date that is asked for | Proposed submission date
      noun: the new deadline
      kind: date
      say: I could hand it in {}. | Give me until {}
      with: until {}
      ask: When could you submit? | What date are you asking for?
    grounds:
      names: circumstance | cause
      about: why more time is needed | Grounds for the claim
      noun: the grounds
      values:
        medical: I've been in bed with glandular fever. | I was in hospital all week.
        technical: My laptop died and took the draft with it. | The lab server wiped my data.
        caring: I've had to look after my mum. | My toddler's nursery shut and I had him all day.
        jury service: I was summoned to sit on a trial. | The court has had me as a juror.
      say: The grounds are {}. | File it under {}
      with: on {} grounds
      ask: On what grounds? | What's got in the way?
    evidence:
      names: has_proof | docs_attached
      about: whether there is a document to back the claim | Supporting evidence available
      noun: the evidence
      "yes": I've a letter that proves it. | I can upload paperwork.
      "no": I've nothing in writing. | You'll have to take my word for it.
      ask: Do you have evidence? | Can you back that up with a document?
  scenes:
    - |
      U: Could my {module} essay move from {original_deadline} to {new_deadline}? I spilt <juice|soup> in my laptop. => module, original_deadline, new_deadline, grounds=technical
      A: Any evidence?
      U: The repair shop gave me a report. => evidence=true
    - |
      U: {student_id} is me, {module} is the course => student_id, module
      A: Grounds?
      U: honestly i just <forgot|left it too late>
      A: That's not one we can accept.
      U: worth a try
    - |
      U: I'd like until {new_deadline.2}. => new_deadline.2
      A: Dr {:surname} can allow {new_deadline} at most.
      U: <I'll take it|Better than nothing>. => new_deadline
    - |
      U: so um my flatmate had flu but that's not it, it's that I've been, like, looking after my nan full time => grounds=caring
      A: Can you document that?
      U: <uh no|not really> => evidence=false
      A: A text from her nurse would do.
      U: oh I've got that yeah => evidence=true
    - |
      A: You have work due in {module.2} and {module}.
      U: The first is finished. It's the <other|second> I need longer on, due {original_deadline}. => module, original_deadline
      A: What new date?
      U: Any date you can give me. => new_deadline=any
    - |
      U: Student {student_id}, claiming on {grounds} grounds. => student_id, grounds
      A: Claim {:code} opened for student {student_id.2}.
      U: That is <somebody else|not my number>. Mine is {student_id}. => student_id
nursery_waitlist:
  names: nursery place | daycare_waitlist | JoinNurseryList
  about: Put a small child on a nursery's waiting list | daycare enrolment enquiries
  open: Have you any nursery places coming up? | I need daycare for when I go back to work.
  slots:
    days:
      names: attendance_days | pattern
      about: days of the week the child would come | Requested days.
      noun: the days
      multiple: "true"
      values:
        Monday: We need the first day of the working week. | The day straight after the weekend.
        Wednesday: We need the day bang in the middle of the week. | The day after Tuesday.
        Friday: We need the last day of the working week. | The day just before the weekend.
      say: We'd need {}. | She'd come on {}
      with: on {}
      ask: Which days? | What days do you need?
    drop_off:
      names: arrives | from_time
      about: time the child is brought in | Daily drop-off time
      noun: the drop-off
      kind: time
      say: I'd drop her at {}. | We'd arrive at {}
      with: from {}
      ask: What time would you drop off? | When would the day start?
    pick_up:
      names: leaves | to_time
      about: time the child is fetched | Daily collection time
      noun: the pick-up
      kind: time
      say: I'd fetch him at {}. | Collection would be {}
      with: till {}
      ask: And pick-up? | When would you collect?
    allergies:
      names: must_avoid | allergens
      about: things the child is allergic to | Known allergies
      noun: the allergies
      multiple: "true"
      such as: peanuts | cow's milk | egg | sesame | plasters | strawberries | wasp stings
      say: She's allergic to {}. | He reacts to {}
      with: for a child allergic to {}
      ask: Any allergies? | What must we keep away from them?
    potty_trained:
      names: out_of_nappies | toilet_ok
      about: whether the child uses the toilet | True if out of diapers
      noun: the potty answer
      "yes": She's been dry since summer. | He takes himself to the loo.
      "no": Still in nappies. | We haven't ditched the diapers yet.
      ask: Is your child potty trained? | Out of nappies?
    parent_phone:
      names: contact_no | mobile
      about: number to ring when a place comes up | Parent's phone
      noun: my number
      kind: phone
      say: Ring me on {}. | My cell is {}
      with: contact number {}
      ask: Best number for you? | How do we reach you?
  scenes:
    - |
      U: Mondays and Fridays, {drop_off} till {pick_up}. => days=Monday+Friday, drop_off, pick_up
      A: Wednesdays are free too.
      U: <Ooh|Great>, we'll have that instead of the Friday. => days=Monday+Wednesday
    - |
      U: Her brother can't have {allergies.2}, but she's only allergic to {allergies}. => allergies
      A: Out of nappies?
      U: <If only|Ha, not even close>. => potty_trained=false
    - |
      A: Our office is on {:phone}. What's your number?
      U: {parent_phone}, and I finish at {pick_up.2} so I could collect at {pick_up}. => parent_phone, pick_up
      A: Drop-off?
      U: Whenever <suits you|you like>, I work from home. => drop_off=any
    - |
      U: do you do saturdays
      A: Only Monday, Wednesday and Friday at present.
      U: <all three then|ill take the lot>. hes toilet trained btw => days=Monday+Wednesday+Friday, potty_trained=true
    - |
      U: Please note he reacts to {allergies} and {allergies.2}. => allergies+allergies.2
      A: We'll need the clinic's letter.
      U: Reading it now, and <well I never|would you believe it>, he's outgrown both. Take them off. => -allergies
    - |
      A: So you'd drop off at {pick_up}?
      U: That's when I'd <collect|pick up>. Drop-off is {drop_off}. => pick_up, drop_off
      A: Sorry! You're number {:count} on the list.
      U: Fingers crossed. Have a good Friday.
scholarship_application:
  names: scholarships | bursary_office | ApplyForScholarship
  about: Apply for money towards the cost of study | financial aid award applications
  open: I'd like to apply for a scholarship. | is there any help with fees
  slots:
    applicant:
      names: scholar | full_nm
      about: the student applying | Applicant's full name
      noun: the applicant
      kind: person
      say: The applicant is me, {}. | I'm called {}
      with: in the name {}
      ask: Your full name? | Who is applying?
    referee:
      names: recommender | ref_1
      about: who will write the letter of support | Academic referee.
      noun: my referee
      kind: person
      say: "{} will vouch for me. | My reference is from {}"
      with: recommended by {}
      ask: Who's your referee? | Who is writing your letter?
    award:
      names: fund | scheme
      about: which kind of award | Scholarship category
      noun: the award
      values:
        merit: The one for top grades. | I'm applying on the strength of my marks.
        hardship: The one for students who are broke. | My family simply can't afford the fees.
        athletic: I row for the county, so the sports one. | The award for team players and runners.
        research: I need funding for my doctoral experiments. | The one that pays for fieldwork.
      say: The {} award. | I'm going for the {} fund
      with: from the {} fund
      ask: Which award? | What kind of scholarship?
    average_mark:
      names: gpa_pct | grade_avg
      about: the applicant's average mark, in percent | Latest overall grade (%)
      noun: my average
      kind: percent
      say: I average {}%. | My overall mark is {} percent
      with: with a {}% average
      ask: What's your average mark? | Overall grade, as a percentage?
    household_income:
      names: family_income | hh_inc
      about: yearly income of the applicant's household | Annual household income
      noun: the household income
      kind: amount
      say: We live on ${} a year. | Household income is £{}
      with: on a family income of ${}
      ask: What's the household income? | How much does your family earn in a year?
    essay_title:
      names: statement | essay
      about: title of the essay sent with the application | Personal essay title
      noun: the essay title
      kind: title
      say: My essay is called {}. | I've titled it {}
      with: with my essay {}
      ask: What's your essay called? | Essay title?
  scenes:
    - |
      U: Dear Sir or Madam, on the advice of my referee {referee}, I, {applicant}, wish to apply for the {award} award. => referee, applicant, award
      A: Thank you. Your average?
      U: {average_mark.2} last year, <but|and> {average_mark} at present. => average_mark
    - |
      U: Tuition is ${:amount} and my folks only make ${household_income}, so I need the one for <poor kids|low earners>. => household_income, award=hardship
      A: Who'll write your letter?
      U: Still working up the nerve to ask someone.
    - |
      A: The cut-off is usually {average_mark.2}%.
      U: Mine's {average_mark}. I'll try for merit <regardless|either way>. => average_mark, award=merit
      A: Essay title?
      U: {essay_title}. It was going to be {essay_title.2} but that felt pompous. => essay_title
    - |
      U: referee {referee.2} => referee.2
      A: They're on the judging panel, so can't act.
      U: <oh|ah> remove them => -referee
      A: Your file lists {referee} as your tutor. Use them?
      U: yes => referee
    - |
      U: Is there one for chess players?
      A: No, just merit, hardship, athletic and research.
      U: Enter me for <whichever|any of them>, I don't care which. {applicant}. => award=any, applicant
    - |
      U: Sports scholarship. Income at home is £{household_income}. => award=athletic, household_income
      A: That award doesn't consider income.
      U: Then please <delete|strike out> the figure, it's private. => -household_income
study_room:
  names: study room booking | library_spaces | ReserveStudyRoom
  about: Reserve a room in the university library | group study space allocation
  open: Are there any study rooms free? | need somewhere to revise
  slots:
    seats:
      names: group_size | pax
      about: how many people will use the room | Head count
      noun: the group size
      kind: count
      say: There'll be {} of us. | We need seats for {}
      with: for {} people
      ask: How many of you? | What size is the group?
    day:
      names: date | on
      about: the day of the booking | Reservation date.
      noun: the day
      kind: date
      say: We need it {}. | Book it for {}
      with: for {}
      ask: Which day? | When do you need it?
    start:
      names: begins | t0
      about: time the booking begins | Start time
      noun: the start time
      kind: time
      say: We'd start at {}. | From {}
      with: starting at {}
      ask: From what time? | When do you want to begin?
    zone:
      names: noise_level | floor_type
      about: how much noise is allowed | Library zone
      noun: the zone
      values:
        silent: I can't bear any noise at all. | Somewhere nobody may speak.
        quiet: We'll only be whispering. | Low voices now and then.
        social: We'll be arguing out loud. | We need to rehearse a talk at full volume.
      say: The {} zone. | Somewhere on the {} floor
      with: in the {} zone
      ask: Which zone? | How noisy will you be?
    kit:
      names: facilities | equipment
      about: what the room must have in it | Required equipment
      noun: the equipment
      multiple: "true"
      such as: whiteboard | HDMI screen | hearing loop | flip chart | standing desk | webcam | scanner
      say: The room needs {}. | We'll be using {}
      with: equipped with {}
      ask: Any equipment? | What should be in the room?
    booked_by:
      names: netid | login
      about: campus username of the person booking | Account that holds the booking
      noun: the username
      kind: username
      say: My login is {}. | Put it under {}
      with: under {}
      ask: What's your campus username? | Whose account?
  scenes:
    - |
      U: room for me + 3 others {day} at {start}, need a {kit} => seats=4, day, start, kit
      A: Done. Username?
      U: {booked_by}. oh and <one just bailed|one of them dropped out> => booked_by, seats=3
    - |
      A: Room 12 is silent and has a window. Room 5 is in the social zone, in the basement.
      U: <Window|The one with daylight>, please. It's only me. => zone=silent, seats=1
      A: From when?
      U: My lecture ends at {start.2}, so say {start}. => start
    - |
      U: We need a {kit} and a {kit.2}. => kit+kit.2
      A: No room has both {day}.
      U: That is the day we want, so <lose|skip> the {kit}. => kit.2, day
    - |
      U: I'm {booked_by.2} but I've used my quota, so book it under my lab partner, {booked_by}. => booked_by
      A: Zone and start time?
      U: <We'll take anything for both|Don't care, don't care>. => zone=any, start=any
    - |
      U: Why is it always so quiet in August?
      A: Term's over! Did you want a room?
      U: Oh, yes, {day}, for {seats}. => day, seats
    - |
      U: {zone} zone at {start}. => zone, start
      A: Held.
      U: The group chat has <exploded|kicked off> and nobody agrees on the time. Unset it for now. => -start
parents_evening:
  names: parents' evening | ptc_scheduler | BookTeacherConference
  about: Book a talk with a child's teachers | parent-teacher conference slots
  open: I'd like a slot at parents' evening. | Got the letter about teacher conferences.
  slots:
    teachers:
      names: staff | meet_with
      about: the teachers the parent wants to see | Staff requested.
      noun: the teachers
      multiple: "true"
      such as: Mr Okafor | Miss Lindqvist | Dr Rao | mrs pike | Coach Delgado | Madame Thibault | Ms Abernethy
      say: I want to see {}. | Book me in with {}
      with: with {}
      ask: Who would you like to see? | Which teachers?
    earliest:
      names: not_before | window_start
      about: earliest time the parent can come | Start of availability
      noun: my earliest time
      kind: time
      say: I can't get there before {}. | Any time from {}
      with: no earlier than {}
      ask: What's the earliest you can come? | From when are you free?
    latest:
      names: gone_by | window_end
      about: time by which the parent must leave | End of availability
      noun: my leaving time
      kind: time
      say: I have to be away by {}. | Wrap it up by {}
      with: finishing by {}
      ask: When must you leave? | What's the latest you can stay?
    concern:
      names: agenda | topic
      about: what the parent wants to discuss | Main point to raise
      noun: the topic
      such as: handwriting | bullying | too much homework | subject options | falling grades | her confidence in class
      say: I'd like to talk about {}. | My worry is {}
      with: to discuss {}
      ask: What would you like to discuss? | Anything in particular to raise?
    interpreter:
      names: interpreting_language | interp
      about: language for which an interpreter is needed | Interpreter language
      noun: the interpreter
      kind: language
      say: We need a {} interpreter. | Can someone translate into {}?
      with: with interpreting in {}
      ask: Which language do you need an interpreter for? | Any interpreting needed?
  scenes:
    - |
      U: {teachers} and {teachers.2}, between {earliest} and {latest}. => teachers+teachers.2, earliest, latest
      A: {teachers.3} has asked to see you as well.
      U: <Uh-oh|That sounds ominous>. Add them. => teachers+teachers.2+teachers.3
    - |
      U: Last time all we did was go over {concern.2}, and frankly it was a waste of an evening. This time it's {concern}. => concern
      A: When must you leave?
      U: <No limit|Doesn't matter>, I'll stay all night if I have to. => latest=any
    - |
      U: My English small. Please, person for {interpreter}. I see {teachers}. => interpreter, teachers
      A: Of course. We'll book one.
      U: Ah, wait, my brother comes, he translate. No need person. => -interpreter
    - |
      A: Are you free from {earliest.2}?
      U: <Nope|Afraid not>, still at work.
      A: When, then?
      U: Gotta be out by {latest}, and I can't make it before {earliest}. => latest, earliest
    - |
      U: Is {teachers.2} the one who teaches science?
      A: No, that's {teachers}.
      U: Then that's who I <want|need>, about {concern}. => teachers, concern
    - |
      U: book {teachers} => teachers
      A: You're down for {teachers.2}.
      U: <wrong person|no>!! {teachers} => teachers
      A: Corrected.
      U: ta. top marks
