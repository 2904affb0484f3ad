# Made-up domains about sign-up and intake forms, model-written. docs/builtin.md describes the format.
website_contact_form:
  names: contact | contact_us | EnquiryForm
  about: Leave a message through the website | general contact form
  open: I'd like to leave a message. | is there a human I can write to
  slots:
    name:
      names: from | n
      about: name | the sender's name
      noun: my name
      such as: May | Will Hope | Dee | José Ñáñez | Guy | Mercy O. Adeyemi | さくら
      say: I'm {}. | sign it {}
      with: from {}
      ask: Name? | Who's it from?
    subject:
      names: re | topic
      about: subject | One-line heading
      noun: the subject
      such as: No reply to my last email | Quick question re. sizes | Remove me from the photo | Hello again! | 404 on your jobs page | Thanks for nothing
      say: The subject is "{}" | head it {}
      with: under the subject "{}"
      ask: Subject? | What heading shall I give it?
    message:
      names: body | text
      about: message | What the sender wants to say
      noun: the message
      such as: please call me back, any time is fine | don't worry about the refund | Are you open on the 26th? | your map pin is in a lake | I left a scarf (red) by the till | merci beaucoup à toute l'équipe
      say: The message is "{}" | write {}
      with: saying "{}"
      ask: Your message? | What would you like to say?
  scenes:
    - |
      U: name: {name} / subject: {subject} / message: {message} => name, subject, message
    - |
      A: Hi, I'm Dot, the site assistant. Your name?
      U: Hope => name=Hope
      A: Message?
      U: Hope you are all keeping well => message=Hope you are all keeping well
    - |
      U: <Tell them|Just pass on> "{message}" => message
      A: I'll use "{subject}" as the subject.
      U: <No, use|Rather not. Try> "{subject.2}" => subject.2
    - |
      A: What's the subject?
      U: Scrap that old sign outside => subject=Scrap that old sign outside
      A: Got it. And the message?
      U: <Scrap that subject|Delete the subject>, it sounds rude. => -subject
    - |
      U: May I write on behalf of my aunt {:first name}?
      A: You may. Whose name goes on it?
      U: <Mine,|my own,> {name} => name
      A: Subject?
      U: Anything, you choose. => subject=any
    - |
      U: message is {message} => message
      A: Saved.
      U: <replace with|no, change it to> {message.2} => message.2
      A: Saved.
      U: Last go, promise. "{message.3}" => message.3
conference_badge_form:
  names: badge | delegate_registration | BadgeDetails
  about: Details for a conference name badge | what gets printed on the lanyard
  open: I was told to fill in my badge. | badge details, where do they go?
  slots:
    name:
      names: display | line1
      about: the name | Name as printed
      noun: the badge name
      such as: Dr. Pat Answer | Łukasz Żółć | Mo | Bea Wright-Away | محمد علي | Sky | J.J. Okoro III
      say: Print {} | my badge should say {}
      with: in the name {}
      ask: Name for the badge? | How should your name appear?
    org:
      names: company | line2
      about: organisation | Employer shown under the name
      noun: the organisation
      kind: company
      say: I'm with {}. | I work for {}
      with: from {}
      ask: Organisation? | Who do you work for?
    role:
      names: job | position
      about: job title | What the delegate does
      noun: the job title
      kind: job
      say: Job title {}. | list me as {}
      with: listed as {}
      ask: Job title? | What's your role?
    ask_me:
      names: icebreaker | tagline
      about: conversation starter | Line after "Ask me about"
      noun: the icebreaker
      such as: anything but work | why I quit C++ | starting over at fifty | sourdough & spreadsheets | saying no nicely | my 3 failed start-ups
      say: People can ask me about {}. | icebreaker "{}"
      with: with the icebreaker "{}"
      ask: What should people ask you about? | Icebreaker line?
    photos:
      names: photo_ok | consent
      about: may be photographed | Photo consent
      noun: the photo consent
      "yes": Snap away. | I'm fine being in pictures.
      "no": Keep cameras off me. | I don't want to appear in pictures.
      ask: May we photograph you? | Happy to be in photos?
  scenes:
    - |
      U: {name}, {role} at {org}, ask me about {ask_me}. <No pictures.|Not to be photographed.> => name, role, org, ask_me, photos=false
    - |
      U: It's Zoë Brontë, dots on both => name=Zoë Brontë
      A: Zoe Bronte, thank you.
      U: <Dots!|You dropped the dots.> Zoë Brontë => name=Zoë Brontë
    - |
      A: Last year you were with {org}. Still right?
      U: <Yes|Same place>, but I'm {role} now. => org, role
      A: Do you object to photos?
      U: <no|Not a bit.> => photos=true
    - |
      U: put {org} under my name => org
      A: Done.
      U: Thinking about it, they don't know I'm coming. <Leave the company off.|Blank that line.> => -org
    - |
      A: Finish the line "Ask me about..."
      U: nothing before ten o'clock => ask_me=nothing before ten o'clock
      A: Ha. Job title?
      U: If the promotion comes through it'll be {role.2}, but for now {role}. => role
    - |
      A: This form is run by {:company}. Your name?
      U: <Will it fit if it's long?|Is there a length limit?>
      A: Thirty characters.
      U: {name} => name
petition_signature:
  names: sign_petition | petitions | AddSignature
  about: Add a signature to a petition | signs a public campaign
  open: I want to add my signature. | where do I sign
  slots:
    petition:
      names: title | campaign
      about: the petition | Title of the campaign
      noun: the petition
      such as: Stop the Closure | Cancel the Bypass | Leave It As It Is | Save St. Mary's Pool! | No Means No | Bring Back the Night Bins
      say: I'm backing "{}" | the one called {}
      with: for "{}"
      ask: Which petition? | What's it called?
    signer:
      names: name | who
      about: name | Person signing
      noun: the name
      kind: person
      say: Sign it {}. | I'm {}
      with: as {}
      ask: Your name? | Who's signing?
    town:
      names: place | city
      about: town | Where the signer lives
      noun: my town
      such as: March | Why | Normal | Wedding | Split | Boring | Århus | Westward Ho!
      say: I live in {} | my town is {}
      with: living in {}
      ask: Town? | Where do you live?
    public:
      names: show_name | visible
      about: name shown publicly | Whether others see the signature
      noun: showing my name
      "yes": Let everyone see I signed. | Put me on the open list.
      "no": Count me but hide me. | Keep it private.
      ask: Show your name? | Can the signature be public?
  scenes:
    - |
      U: Add {signer} of {town} to "{petition}", <proudly and publicly|name visible> => signer, town, petition, public=true
    - |
      A: Which town do you live in?
      U: Why => town=Why
      A: Why, Arizona, lovely. Which petition?
      U: {petition} => petition
    - |
      U: I moved to March in May => town=March
      A: Thanks. You'd prefer not to be listed publicly?
      U: <Yes, I'd prefer that.|That's right.> => public=false
    - |
      U: sign me up for {petition} => petition
      A: Here is its full text.
      U: Oh, that's not what I thought. <Take that petition off my form.|I'm not backing that one.> => -petition
    - |
      U: How many have signed {petition}?
      A: {:number}. It was started by {:person}.
      U: <Make it one more.|Count me in.> {signer}. => petition, signer
    - |
      U: I work in {town.2} and sleep in {town}, so the second I suppose => town
      A: Public or hidden?
      U: <Either's fine.|Not bothered.> => public=any
beta_tester_signup:
  names: beta | early_access | JoinTestProgram
  about: Join an app's test programme | early access sign-up
  open: Can I try the new version early? | heard you need testers
  slots:
    username:
      names: handle | uid
      about: username | Account to enrol
      noun: my username
      kind: username
      say: My account is {} | enrol {}
      with: as {}
      ask: Username? | Which account?
    platforms:
      names: os | devices
      about: systems to test on | Platforms
      noun: the platforms
      multiple: "true"
      values:
        Android: I've got a Pixel. | On my Samsung phone.
        iOS: I use an iPhone. | On my Apple handset.
        Linux: I run Debian. | My laptop has Fedora.
        Windows: On my Microsoft PC. | I've a Surface.
      say: I can test on {}. | {} for me
      with: on {}
      ask: What will you test on? | Which platforms?
    invite:
      names: code | key
      about: invite code | Code from the invitation
      noun: the invite code
      such as: SKIP-THE-LINE | b3ta_0O0 | NOPE24 | l1l1-I1I1 | friend+1 | RESET
      say: My code is {} | the invite says {}
      with: using code {}
      ask: Invite code? | What code were you sent?
  scenes:
    - |
      U: {username}, code {invite}, {platforms} and {platforms.2}. <lets go|thanks!> => username, invite, platforms+platforms.2
    - |
      A: Enter your invite code.
      U: NOPE24 => invite=NOPE24
      A: Accepted. Are you {username}?
      U: <nope|Nope, not me.>
    - |
      U: iPhone mainly => platforms=iOS
      A: Any others?
      U: My son has a Pixel but he'd never lend it. <Oh, my Ubuntu box.|There's my Debian laptop too.> => platforms=iOS+Linux
    - |
      U: {username.2} gave me the code {invite} => invite
      A: That one's been used.
      U: <Typical. Remove it|Oh well, drop the code> and queue me normally. I'm {username} => -invite, username
    - |
      U: Any chance of testing on my smart fridge?
      A: Not yet. Android, iOS, Linux or Windows.
      U: <All but the last.|everything except Windows> => platforms=Android+iOS+Linux
    - |
      U: code is vv7-WW1 => invite=vv7-WW1
      A: Invalid.
      U: w7-WW1 => invite=w7-WW1
      A: Invalid.
      U: <this font!|one more try,> w7-WWl => invite=w7-WWl
emergency_contact_form:
  names: next of kin | ice_contact | EmergencyContact
  about: Record whom to ring in an emergency | next-of-kin form
  open: I still owe you my emergency contact. | next of kin form pls
  slots:
    name:
      names: contact | person
      about: the contact's name | Whom to ring
      noun: the contact's name
      such as: June | Art Early | Faith Nwosu | Rob | Inès de la Peña | Pat Bell | Précieux
      say: Ring {}. | My contact is {}
      with: naming {}
      ask: Whom should we ring? | Contact's name?
    relationship:
      names: rel | is_my
      about: relationship | How the two are connected
      noun: the relationship
      such as: ex-wife | stepdad | best friend | mother-in-law | other half | twin
      say: That's my {}. | relationship is {}
      with: who is my {}
      ask: Who are they to you? | Relationship?
    phone:
      names: number | tel
      about: phone | The contact's number
      noun: their number
      kind: phone
      say: They're on {}. | their number is {}
      with: on {}
      ask: Their number? | How do we reach them?
    note:
      names: remarks | info
      about: note | What the caller should know
      noun: the note
      such as: ignores unknown numbers, text first | don't tell Mum | works nights so keep trying | speaks only Tagalog | hard of hearing (left ear) | no voicemails please
      say: Add the note "{}" | in remarks put {}
      with: noting "{}"
      ask: Any note for the caller? | Remarks?
  scenes:
    - |
      U: My {relationship} {name}, {phone}. <Note|NB>: {note} => relationship, name, phone, note
    - |
      U: Whatever you do, don't ring {name.2}. Ring {name}. => name
      A: We hold {phone.2}. Is that theirs?
      U: <That's my own!|No that's me.> Theirs is {phone}. => phone
    - |
      A: Contact's name?
      U: June => name=June
      A: Relationship?
      U: aunt => relationship=aunt
      A: Any note?
      U: away every August so try twice => note=away every August so try twice
    - |
      U: Put {name}, on {phone} => name, phone
      A: Have they agreed?
      U: I haven't asked. <Take name and number off until I have.|Best delete both for now.> => -name, -phone
    - |
      A: This is {:person} in personnel, on {:phone}. We lack a contact for you.
      U: <Sorry, been meaning to.|Oops.> Would someone abroad be allowed?
      A: Yes.
      U: Then my {relationship}. => relationship
    - |
      U: it's my, well she was my {relationship.2}, no that's confusing, just write {relationship} => relationship
      A: All right.
      U: And <don't forget|be sure> to add "{note}" => note
poetry_prize_entry:
  names: submit_poem | prize entry | PoetryCompetitionForm
  about: Enter a poem for a prize | competition entry form
  open: I've written something for the prize. | are entries still open?
  slots:
    title:
      names: poem | work
      about: title | Title of the poem
      noun: the title
      such as: Untitled | On Second Thoughts | I Don't Mind | Erase/Rewind | Ode to a Wheelie Bin | «Ещё раз» | and then, nothing
      say: It's called "{}" | the title is {}
      with: entitled "{}"
      ask: Title? | What's the poem called?
    pen_name:
      names: author | by
      about: author | Name it is entered under
      noun: my pen name
      such as: Anon Y. Mouse | No One | e. e. goings | Wren | Séraphine K. | A Reader
      say: Enter it under {} | I write as {}
      with: by {}
      ask: Under what name? | Pen name?
    lines:
      names: length | n_lines
      about: number of lines | Line count
      noun: the line count
      such as: 14 | 8 | 40 | 27 | 33 | 19
      say: It runs to {} lines. | {} lines
      with: in {} lines
      ask: How many lines? | Line count?
    published:
      names: prev_pub | in_print
      about: published before | Whether it has already appeared
      noun: the publication answer
      "yes": It ran in a magazine once. | It's been in an anthology.
      "no": Nobody has seen it. | It's straight from my notebook.
      ask: Has it been published? | Has it appeared anywhere?
  scenes:
    - |
      U: <Submitting|Please accept> "{title}" by {pen_name}, {lines} lines, never printed. => title, pen_name, lines, published=false
    - |
      A: Title?
      U: Let Me Get Back To You => title=Let Me Get Back To You
      A: A fine title. Pen name?
      U: <Let me get back to you on that.|Haven't settled on one.>
    - |
      A: It hasn't appeared elsewhere, has it?
      U: <It has, in the parish newsletter.|Well, yes, once.> => published=true
      A: That's allowed. Length?
      U: {lines} => lines
    - |
      U: Last year {title.2} got nowhere, so this year it's {title} => title
      A: The judge is {:person}. Good luck!
      U: <I'll need it.|Never mind winning, it's the taking part.>
    - |
      U: by {pen_name} => pen_name
      A: Another entrant uses that name.
      U: <How mortifying. Strike it.|Then I give it up.> I'll dream up another. => -pen_name
    - |
      U: title is Stay. => title=Stay
      A: Thanks.
      U: no, it needs the question mark, "Stay?" => title=Stay?
      A: Amended.
      U: <Sorry. Final answer,|Changed again,> Don't Stay => title=Don't Stay
dental_new_patient_form:
  names: new patient | dental_intake | PatientRegistration
  about: Register with a dental practice | first-visit intake form
  open: I'd like to join the practice. | taking new patients?
  slots:
    first:
      names: given | fname
      about: first name | Patient's given name
      noun: the first name
      such as: Will | Summer | Chase | Maëlle | Ji-woo | Grant | Precious
      say: First name {}. | My given name is {}
      with: first name {}
      ask: First name? | Given name?
    last:
      names: family | lname
      about: last name | Patient's surname
      noun: the surname
      such as: Payne | Last | James | Öztürk | St. John | Friday | Ng
      say: Surname {}. | My family name is {}
      with: surname {}
      ask: Surname? | Last name?
    age:
      names: yrs | patient_age
      about: age | Age in years
      noun: the age
      kind: age
      say: I'm {}. | age {}
      with: aged {}
      ask: How old are you? | Age?
    allergies:
      names: reacts_to | allergens
      about: allergies | Things the patient reacts to
      noun: the allergies
      multiple: "true"
      such as: latex | penicillin | nickel | clove oil | chlorhexidine | ibuprofen
      say: I react to {}. | allergic to {}
      with: allergic to {}
      ask: Any allergies? | What do you react to?
    concern:
      names: reason | complaint
      about: main concern | Why the patient is coming
      noun: my concern
      such as: a filling fell out | gums bleed when I floss | nothing hurts, just overdue | chipped a tooth on a crème brûlée | can't chew on the left | grinding at night
      say: The trouble is, {}. | for the concern write "{}"
      with: because of "{}"
      ask: What brings you in? | Main concern?
    nervous:
      names: anxious | needs_time
      about: nervous patient | Whether the patient fears treatment
      noun: the nervous-patient flag
      "yes": Dentists terrify me. | I shake in the chair.
      "no": I could nap through a filling. | Drills don't bother me.
      ask: Are you a nervous patient? | Does treatment worry you?
  scenes:
    - |
      U: {last}, {first}. {age}. Allergic to {allergies}. Coming because {concern}. <Petrified, by the way.|Very scared.> => last, first, age, allergies, concern, nervous=true
    - |
      U: I'm Henry Thomas => first=Henry, last=Thomas
      A: Thanks, Thomas. So Henry is the surname?
      U: <Other way.|Reverse.> Henry first, Thomas last. => first=Henry, last=Thomas
    - |
      A: You're not nervous, are you?
      U: <No worries there.|Nah.> => nervous=false
      A: Allergies?
      U: {allergies}. My dad can't have {allergies.2} but I can. => allergies
      A: Noted.
      U: Oh, don't let me forget {allergies.3}. => allergies+allergies.3
    - |
      U: allergic to {allergies} => allergies
      A: Was that ever tested?
      U: It was, come to think, and came back clear. <Remove it.|Cross it off.> => -allergies
    - |
      A: First name?
      U: Will => first=Will
      A: Age?
      U: <40 next month|I turn 40 in a few weeks> => age=39
    - |
      U: Dr {:surname} retired so here I am, and, well, {concern} => concern
      A: We can help. Surname?
      U: If I'd had X-rays there, could you fetch them?
      A: We could.
      U: <Good.|Lovely.> {last}. => last
pen_pal_profile:
  names: pen pals | penfriend_signup | LetterMatchProfile
  about: Sign up to be matched with a pen pal | profile for a letter exchange
  open: I'd love someone to write to. | hello, I am wanting a letter friend
  slots:
    language:
      names: lang | writes_in
      about: language | Language of the letters
      noun: the language
      kind: language
      say: I want to write in {}. | letters in {}
      with: writing in {}
      ask: In which language? | What will you write in?
    youngest:
      names: min | age_from
      about: minimum age | Lowest age of a match
      noun: the minimum age
      such as: 21 | 25 | 30 | 35 | 38 | 40
      say: Nobody under {}. | at least {} years old
      with: no younger than {}
      ask: Youngest you'd write to? | Minimum age?
    oldest:
      names: max | age_to
      about: maximum age | Highest age of a match
      noun: the maximum age
      such as: 45 | 52 | 60 | 68 | 75 | 90
      say: Nobody over {}. | {} at the oldest
      with: no older than {}
      ask: Oldest you'd write to? | Maximum age?
    bio:
      names: about_me | intro
      about: bio | One line about the member
      noun: my intro
      such as: easy-going, up for anything | I never know what to write here | retired vet & bad painter | två katter och en trädgård | slow to reply but worth it | no small talk, please!
      say: My intro is "{}" | for the bio put {}
      with: with the intro "{}"
      ask: A line about yourself? | Bio?
  scenes:
    - |
      U: Someone {youngest} to {oldest} who writes {language}. <Bio|About me>: {bio} => youngest, oldest, language, bio
    - |
      A: One line about you?
      U: happy with whatever life brings => bio=happy with whatever life brings
      A: And the language?
      U: <happy with whatever|Whichever, I have a dictionary.> => language=any
    - |
      U: I am {:age} years, my mother tongue {language.2}, but I wish practise {language}. => language
      A: Any age range?
      U: Not more than {oldest}, <and not less than|and from> {youngest}. => oldest, youngest
    - |
      U: max {oldest} => oldest
      A: That leaves three matches.
      U: <Remove the upper limit I gave.|Delete the maximum.> => -oldest
    - |
      A: Many people write "{bio}". Use that?
      U: <That's not me at all.|Hardly.>
      A: Your own, then?
      U: {bio.2} => bio.2
    - |
      U: Would I get more matches if I said {language}?
      A: About twice as many.
      U: <Tempting, but no.|Still,> {language.2}, and I don't care how young or old. => language.2, youngest=any, oldest=any
guest_wifi_portal:
  names: wifi signup | captive_portal | GetOnline
  about: Register for a shopping centre's free wi-fi | captive portal form
  open: how do I get on the wifi | It says I have to register to get online.
  slots:
    email:
      names: id | e
      about: email | Address for the access link
      noun: the email
      kind: email
      say: Use {} | email's {}
      with: as {}
      ask: EMAIL (required) | Your email?
    device:
      names: hostname | dev
      about: device name | What the device calls itself
      noun: the device name
      such as: Not Your Phone | Léa's iPad (2) | DESKTOP-0O1IL | unknown | help | 小米 14
      say: It shows up as {} | my device is "{}"
      with: on "{}"
      ask: DEVICE NAME | What's your device called?
    terms:
      names: tos | agreed
      about: accepts the terms | Terms of use accepted
      noun: the terms
      "yes": I agree to the small print. | Tick the box.
      "no": I'm not signing up to those conditions. | I decline.
      ask: Do you accept the terms? | ACCEPT TERMS? (Y/N)
  scenes:
    - |
      U: {email}, device {device}, <yes to the terms|terms accepted>, just connect me => email, device, terms=true
    - |
      A: ACCEPT TERMS?
      U: <yeah yeah whatever|sure, whatever> => terms=true
      A: DEVICE NAME
      U: unknown, that's literally what I named it => device=unknown
    - |
      A: ENTER EMAIL, E.G. {email.2}
      U: <why do you need it|what for?>
      A: TO SEND YOUR ACCESS LINK
      U: {email} => email
    - |
      U: {email} => email
      A: ADDRESSES ARE SHARED WITH PARTNERS. ACCEPT?
      U: <No. And delete my email.|absolutely not, take my address back out> => terms=false, -email
    - |
      A: NEARBY DEVICES: 1 {device} 2 {device.2} 3 {device.3}
      U: <3|the last> => device.3
      A: SELECTED {device.3}
      U: oops thats my daughters, 1 => device
    - |
      U: If I accept, do you track which shops I go in?
      A: NO LOCATION DATA IS KEPT
      U: <Then I've no objection.|Can't say no to that.> => terms=true
household_census_return:
  names: census | household_form | CensusReturn
  about: Fill in a household's census return | who lives at an address
  open: I've had the census letter. | Apparently I get fined if I don't do this form.
  slots:
    address:
      names: addr | street
      about: address | Number and street of the home
      noun: the address
      kind: address
      say: We're at {}. | the house is {}
      with: at {}
      ask: Address? | Which address is this for?
    adults:
      names: n_adults | over_18
      about: adults | Residents aged 18 or more
      noun: the number of adults
      kind: count
      say: Adults, {}. | We have {} over eighteen
      with: with {} over eighteen
      ask: How many adults? | Residents over eighteen?
    children:
      names: kids | under_18
      about: children | Residents under 18
      noun: the number of children
      kind: count
      say: Children, {}. | We have {} under eighteen
      with: with {} under eighteen
      ask: How many children? | Residents under eighteen?
    tenure:
      names: own_rent | status
      about: how the home is held | Tenure
      noun: the tenure
      values:
        owned: It's ours, paid off. | The deeds are in my name.
        rented: We pay a landlord. | We're tenants.
        tied: It comes with my job. | My employer houses us.
      say: The place is {}. | mark it {}
      with: in a home that's {}
      ask: Do you own or rent? | How is the home held?
    faith:
      names: religion | belief
      about: religion | Voluntary question on belief
      noun: the religion
      such as: Quaker | Bahá'í | Jedi | lapsed Catholic | Sikh | Humanist
      say: For religion put {}. | I'd say {}
      with: religion {}
      ask: Religion? It's optional. | Do you wish to state a belief?
  scenes:
    - |
      U: {address}: me, my husband and the twins, who are six. <We're tenants.|Landlord owns it.> => address, adults=2, children=2, tenure=rented
    - |
      U: three adults => adults=3
      A: Include anyone away at college.
      U: One more then. => adults=4
      A: And any relatives who live in.
      U: <Blimey, Gran too.|Oh, and Gran, forgot her.> => adults=5
    - |
      A: Religion? You may skip it.
      U: {faith} => faith
      A: Recorded.
      U: <On reflection that's private. Erase it.|Actually I'd like that one left empty.> => -faith
    - |
      A: Our office is at {:address}, should you prefer paper. Is this for {address}?
      U: That's across the road. <We're|Ours is> {address.2}. => address.2
    - |
      U: If the baby comes before census day, does she count?
      A: Yes, you'd amend it then.
      U: <OK. So far|Right, for now> it's {children} under eighteen and {adults} over. => children, adults
    - |
      A: You don't own the property?
      U: <I do!|Yes I do, outright.> Used to rent it, mind. => tenure=owned
club_name_registration:
  names: register_society | new student club | SocietyForm
  about: Register a new student society | form for founding a club
  open: We want to start a society. | how do u found a club here
  slots:
    name:
      names: society | title
      about: name | What the society is called
      noun: the society's name
      such as: The Undecided | Ctrl+Z | Anything Goes | Amigos del Ñandú | Not the Chess Club | Pause | Δ Society
      say: We're calling it {} | the name is "{}"
      with: called "{}"
      ask: What's it called? | Society name?
    purpose:
      names: aim | description
      about: purpose | What the society is for
      noun: the aim
      such as: to do nothing, together | to cancel student debt | to mend clothes for free | to argue about maps | to learn Go (the game) | to change people's minds on moths
      say: Our aim is {}. | We exist {}
      with: founded {}
      ask: What's its aim? | What is it for?
    president:
      names: chair | lead
      about: president | Student in charge
      noun: the president
      kind: person
      say: The president is {}. | {} will chair it
      with: chaired by {}
      ask: Who's president? | Who leads it?
    treasurer:
      names: finance | money_person
      about: treasurer | Student who keeps the accounts
      noun: the treasurer
      kind: person
      say: The treasurer is {}. | {} does the books
      with: with {} as treasurer
      ask: Who's treasurer? | Who keeps the accounts?
  scenes:
    - |
      U: "{name}", set up {purpose}. {treasurer} <on the money|keeps the books>, {president} in charge. => name, purpose, treasurer, president
    - |
      A: Name of the society?
      U: No Idea => name=No Idea
      A: Is that really the name?
      U: <Yep, it's a quiz team.|It is. We do quizzes.> => name=No Idea
    - |
      U: {president} is president => president
      A: Treasurer?
      U: <also them|Same person.> => treasurer={president}
      A: The rules forbid that.
      U: Then empty the treasurer box till we've voted. => -treasurer
    - |
      A: I'm {:person}, societies officer. Your aim?
      U: {purpose} => purpose
      A: There's a similar club, {name.2}.
      U: We split from them. <Ours is|We're> {name} => name
    - |
      U: chair {president}, treasurer {treasurer} => president, treasurer
      A: Entered.
      U: <They've just texted, they want to trade.|Sorry, switch those two.> => president={treasurer}, treasurer={president}
    - |
      U: Would "{name}" get past the committee, in theory?
      A: Probably not.
      U: <Thought so.|Worth a try.> Register {name.2} => name.2
blood_donor_signup:
  names: donor registration | give_blood | DonorEnrol
  about: Register as a blood donor | first-time donor form
  open: I'd like to become a donor. | been meaning to give blood for years
  slots:
    group:
      names: type | abo
      about: blood group | Donor's blood type, if known
      noun: my blood group
      such as: A+ | A- | O neg | AB+ | B positive | O+ | AB-
      say: I'm {} | my group is {}
      with: with group {}
      ask: Blood group? | Do you know your type?
    weight:
      names: kg | wt
      about: weight in kg | Donor's weight
      noun: my weight
      such as: 58 | 64.5 | 71 | 83 | 96 | 102
      say: I weigh {} kilos. | {} kg
      with: weighing {} kg
      ask: Your weight in kilos? | What do you weigh?
    tattoo:
      names: recent_ink | tattoo_4m
      about: tattoo in the last four months | Recently tattooed
      noun: the tattoo answer
      "yes": I got inked three weeks ago. | My newest tattoo is still healing.
      "no": Not a drop of ink on me. | My only tattoo is ten years old.
      ask: Any tattoo in the last four months? | Been tattooed lately?
    day:
      names: pref_day | weekday
      about: preferred day | Weekday that suits for donating
      noun: the day
      kind: weekday
      say: I'm free on {}. | {} suits
      with: on a {}
      ask: Which weekday suits? | Preferred day?
  scenes:
    - |
      U: <Sign me up:|New donor,> {group}, {weight} kg, no tattoos, {day} is best => group, weight, tattoo=false, day
    - |
      A: No tattoos in the last four months?
      U: <Yes, none.|Correct.> => tattoo=false
      A: Day?
      U: <any|I'm retired, they're all the same to me.> => day=any
    - |
      U: I'm B- => group=B-
      A: Group B, thanks.
      U: The dash is a minus, <it matters|keep it>. B- => group=B-
    - |
      U: I think I'm {group} => group
      A: Was that from a test?
      U: No, that's just what my mother is. <Better take it off.|Scrub it, you'll test me anyway.> => -group
    - |
      U: Say I got a tattoo next summer, would I be barred?
      A: For four months. We have sessions on {day} and {day.2}.
      U: Anything but {day}, so the other. => day.2
    - |
      A: Weight?
      U: <Rude! I was|Ha. Used to be> {weight.2}, now {weight}. => weight
      A: Sorry, we have to ask.
      U: Don't worry about it.
