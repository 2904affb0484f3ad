# Made-up domains about utilities, plans and memberships, model-written. docs/builtin.md describes the format.
mobile_plan_switch:
  names: phone plan | sim_tariff | ChangeMobilePlan
  about: Choose or change a mobile phone plan | SIM-only tariffs and bolt-ons
  open: I want to look at my phone plan. | think im paying too much for my mobile
  slots:
    data:
      names: allowance | data_tier
      about: monthly data allowance | Size of the data bundle
      noun: the data allowance
      values:
        5GB: The smallest bundle, I'm always on wifi. | Five gigs is plenty.
        50GB: The middle bundle. | Fifty gigs a month.
        unlimited: I never want to run out of data. | No cap at all.
      say: Put me on {}. | {} data, please
      with: with {} data
      ask: How much data do you need? | Which allowance?
    lines:
      names: sims | n_lines
      about: number of phone lines on the plan | How many SIMs
      noun: the number of lines
      kind: count
      say: Lines, we need {}. | Make it a {} line plan
      with: as a {} line plan
      ask: How many lines? | How many SIMs do you need?
    port_number:
      names: keep_number | msisdn
      about: existing number to bring over | Number being ported in
      noun: the number to keep
      kind: phone
      say: I want to keep {}. | Port over {}
      with: keeping {}
      ask: Which number do you want to keep? | What number are we porting?
    old_carrier:
      names: donor | current_network
      about: network the customer is leaving | Previous provider
      noun: my old network
      kind: company
      say: I'm with {} right now. | I'm leaving {}
      with: coming over from {}
      ask: Who are you with now? | Which network are you leaving?
    bolt_ons:
      names: extras | addon_ids
      about: optional extras on the plan | Add-on packs
      noun: the bolt-ons
      multiple: "true"
      values:
        roaming: It has to work when I'm abroad. | I use my phone in other countries a lot.
        hotspot: I want to tether my laptop. | I need to share the connection with my tablet.
        insurance: Cover me if I drop the phone. | I want protection against theft.
        spam filter: Block those scam callers. | Stop the robocalls getting through.
      say: Add {}. | I'd like {} on it
      with: plus {}
      ask: Any bolt-ons? | Would you like any extras?
    esim:
      names: digital_sim | is_esim
      about: whether to issue an eSIM instead of a card | True for eSIM
      noun: the eSIM
      "yes": Just send me a QR code to activate. | My phone has no SIM tray, so it must be digital.
      "no": Post me a plastic SIM. | I want a physical card.
      ask: Would you like an eSIM? | Shall I issue it as an eSIM?
  scenes:
    - |
      U: I'm <fed up with|done with> {old_carrier}. I need {data} for me, my wife and our teenager, and I'm keeping {port_number}. => old_carrier, data, lines=3, port_number
      A: eSIM?
      U: No, our phones are ancient. => esim=false
    - |
      A: Thanks for calling from {port_number.2}. Is that the number you want to keep?
      U: <No, this is my work phone.|Nope, borrowed this one.> It's {port_number}. => port_number
      A: Porting takes {:duration}.
      U: That long? Forget keeping it, nobody rings me anyway. => -port_number
    - |
      A: The Plus plan has 50GB with roaming and hotspot.
      U: <ill take it|sounds good> but with no data cap => data=unlimited, bolt_ons=roaming+hotspot
      A: Anything else?
      U: never go abroad tbh so remove that bit => bolt_ons=hotspot
    - |
      U: Have you got a <20GB|ten gig> plan?
      A: It's 5GB, 50GB or unlimited.
      U: How much is unlimited?
      A: ${:amount} a year.
      U: <Ha. The smallest, then.|No thanks, the little one.> => data=5GB
    - |
      U: I was with {old_carrier.2} years ago, then {old_carrier}, who I'm with now. => old_carrier
      A: Plastic SIM or eSIM?
      U: <My phone takes both, so either.|Whichever.> => esim=any
    - |
      U: Two lines, with insurance. => lines=2, bolt_ons=insurance
      A: Done. Anything else?
      U: Mum wants to join, so <one more line|add a line>, and she gets endless scam calls, can you block those? => lines=3, bolt_ons=insurance+spam filter
meter_reading:
  names: meter reading | submit_read | RecordMeterValue
  about: Give the energy company a meter reading | customer-submitted utility reads
  open: I've got a reading for you. | My bill's an estimate and I want it put right.
  slots:
    account_no:
      names: acct | customer_ref
      about: the customer's account reference | Account number from the bill
      noun: the account number
      kind: code
      say: My account is {}. | The bill says account {}
      with: on account {}
      ask: What's your account number? | Can I take the reference from your bill?
    day_read:
      names: rate1 | peak_kwh
      about: reading on the daytime register | Day rate figure
      noun: the day reading
      kind: number
      say: The day rate shows {}. | Daytime is {}
      with: day reading {}
      ask: What's the day reading? | What does the daytime register show?
    night_read:
      names: rate2 | offpeak_kwh
      about: reading on the night register | Night rate figure
      noun: the night reading
      kind: number
      say: The night rate shows {}. | Off-peak is {}
      with: night reading {}
      ask: What's the night reading? | And the off-peak register?
    read_on:
      names: taken | read_dow
      about: weekday the meter was read | Day the figures were taken
      noun: the day I read it
      kind: weekday
      say: I read it on {}. | These are from {}
      with: taken on {}
      ask: Which day did you read it? | When were these taken?
    occasion:
      names: read_type | rsn
      about: why the reading is given | Type of read.
      noun: the reason for the reading
      values:
        opening: I've just moved in. | It's my first day at this property.
        closing: I'm moving out today. | This is for my final bill.
        periodic: It's just my usual monthly one. | Nothing special, the regular quarterly figure.
        dispute: Your estimate is miles off and I'm challenging it. | I don't accept the last bill.
      say: The read type is {}. | Log it as {}
      with: logged as {}
      ask: What's the reading for? | Why are you sending it in?
  scenes:
    - |
      A: Automated readings line. Say your account number.
      U: uh {account_no} => account_no
      A: Say your readings.
      U: night is {night_read} and <um|er> day is {day_read} => night_read, day_read
      A: I heard day, {day_read.2}.
      U: <no|no no no>, {day_read} => day_read
    - |
      U: You've billed me as if the day rate were {day_read.2}. It is {day_read}. <I am contesting this bill.|I refuse to accept that bill.> => day_read, occasion=dispute
      A: When did you read it?
      U: {read_on}, with a torch, on my knees. => read_on
    - |
      U: Hi, we <got the keys|moved in> on {read_on} and I read it straight away. => occasion=opening, read_on
      A: Welcome. The figures?
      U: Day {day_read}. The night one shows the very same, is that normal? => day_read, night_read={day_read}
    - |
      U: day {day_read} night {night_read} => day_read, night_read
      A: Those are far from what we'd expect.
      U: oh no thats flat 2s meter. <delete both|scrap them> => -day_read, -night_read
      A: Deleted.
      U: ours says {day_read.2} for day, cant get the other to show => day_read.2
    - |
      U: What are your opening hours, <in case I need to ring back|by the way>?
      A: Until {:time}. Is this a closing read?
      U: No, we're staying put, it's <the regular one|only the monthly one>. => occasion=periodic
    - |
      A: I've found account {account_no}. Is that yours?
      U: <That's the one.|It is.> I hand the house over tomorrow, so this is for the last bill. => account_no, occasion=closing
      A: Readings?
      U: I left the bit of paper in the van. Two ticks.
broadband_fault:
  names: internet support | line_fault | ReportBroadbandIssue
  about: Report trouble with home internet | broadband technical support line
  open: I need help with my internet. | Is this tech support? Finally.
  slots:
    issue:
      names: symptom | fault_cat
      about: what is wrong with the connection | Fault category
      noun: the problem
      values:
        outage: Nothing loads at all. | We've been completely offline.
        slow: Pages take a minute to open. | It works, but it crawls.
        dropouts: It keeps cutting out and coming back. | I get kicked off every ten minutes.
        weak wifi: There's no signal upstairs. | It only reaches one room.
      say: The problem is {}. | Log it under {}
      with: filed under {}
      ask: What's it doing? | What seems to be wrong?
    light:
      names: led | status_colour
      about: colour of the router's status light | LED colour now showing
      noun: the colour of the light
      kind: colour
      say: The light is {}. | It's glowing {}
      with: with the light showing {}
      ask: What colour is the light? | What's the LED showing?
    began:
      names: since | start_ts
      about: time the trouble started | Onset time
      noun: the start time
      kind: time
      say: It started at {}. | It's been like this since {}
      with: since {}
      ask: When did it start? | What time did you first notice?
    callback_at:
      names: ring_at | cb_time
      about: time a technician should phone back | Requested callback time
      noun: the callback time
      kind: time
      say: Ring me back at {}. | I'm free for a call at {}
      with: and call me at {}
      ask: When can we call you back? | What time suits for a callback?
    mbps:
      names: speed_test | down_rate
      about: measured download speed | Speed test result in Mbps
      noun: the speed test result
      kind: decimal
      say: The test gave {} Mbps. | I'm getting {} megs
      with: testing at {} Mbps
      ask: What does a speed test show? | What download speed are you getting?
    devices:
      names: affected | clients
      about: devices that have the problem | Affected equipment
      noun: the affected devices
      multiple: "true"
      such as: work laptop | smart TV | PlayStation | baby monitor | iPad | printer | video doorbell
      say: It affects the {}. | I see it on the {}
      with: on the {}
      ask: Which devices are affected? | What are you seeing it on?
  scenes:
    - |
      U: I pay for {mbps.2} megs and since {began} I'm getting {mbps}. <It's like treacle.|Everything takes forever.> => began, mbps, issue=slow
      A: On everything?
      U: The {devices} and the {devices.2}. Oddly the {devices.3} is fine. => devices+devices.2
    - |
      A: What colour is the light?
      U: Normally it's {light.2}. <Now|Right now> it's {light}. => light
      A: Please restart the router.
      U: Done. It's back to its normal colour, but I'm still totally offline. => light.2, issue=outage
    - |
      U: call me at {callback_at} pls, its been <on and off|cutting in and out> since {began} => callback_at, issue=dropouts, began
      A: The nearest I have is {callback_at.2}.
      U: <k|fine> => callback_at.2
    - |
      A: I'm {:first name}, sorry for the slow reply. When can we call you?
      U: I'm retired, love, <any time|whenever you like>. => callback_at=any
      A: And what's the trouble?
      U: It's fine by the box but it doesn't reach my {devices} in the back room. => issue=weak wifi, devices
    - |
      U: Speed test says {mbps}. => mbps
      A: Was that over our line?
      U: Oh. No, I was on mobile data. <Disregard that result.|Throw that number out.> => -mbps
    - |
      U: The {devices} and {devices.2} are both playing up. => devices+devices.2
      A: Is the {devices} switched on?
      U: <...No.|Ah. It wasn't.> That one's fine now. => devices.2
      A: Ticket {:code} is open for the other.
      U: Is there an outage map I can look at, for future reference?
gym_freeze:
  names: gym membership | member_hold | PauseMembership
  about: Put a gym membership on hold | membership freezes at a fitness chain
  open: I need a break from the gym. | can i pause my membership
  slots:
    member:
      names: full_name | mbr_nm
      about: name on the membership | Member whose account is paused
      noun: the member's name
      kind: person
      say: The membership is in the name of {}. | It's for {}
      with: for {}
      ask: What name is the membership in? | Who's the member?
    home_club:
      names: branch | site
      about: town of the member's usual gym | Home club location
      noun: my home club
      kind: city
      say: I train at the {} club. | My gym's the one in {}
      with: at the {} club
      ask: Which club do you use? | Where's your home gym?
    grounds:
      names: reason | hold_code
      about: why the membership is being paused | Freeze reason
      noun: the reason
      values:
        injury: I've torn my hamstring. | My arm's in plaster.
        pregnancy: I'm expecting a baby. | I'm due in eight weeks.
        financial: Money's tight just now. | I've been laid off and can't afford it.
        exams: I've got finals to revise for. | I'm studying flat out for my tests.
      say: Put the reason as {}. | The grounds are {}
      with: on {} grounds
      ask: May I ask why? | What's the reason for the freeze?
    freeze_from:
      names: start | hold_dt
      about: date the pause begins | First frozen day
      noun: the start date
      kind: date
      say: Pause it from {}. | Start the freeze {}
      with: from {}
      ask: When should the freeze start? | From when?
    freeze_for:
      names: length | hold_len
      about: how long the pause lasts | Duration of the freeze
      noun: the length of the freeze
      kind: duration
      say: Freeze it for {}. | I need {} off
      with: for {}
      ask: For how long? | How long a break do you need?
    keep_locker:
      names: locker | retain_lkr
      about: whether the rented locker is kept meanwhile | True to hold on to the locker
      noun: the locker
      "yes": Don't give my locker away. | I'd like my kit to stay where it is.
      "no": I'll clear my locker out. | Someone else can have the locker.
      ask: Do you want to keep your locker? | Shall we hold your locker?
  scenes:
    - |
      U: {member}, {home_club} club. I <did my knee in|wrecked my ankle> at five-a-side and need {freeze_for} off from {freeze_from}. => member, home_club, grounds=injury, freeze_for, freeze_from
      A: Ouch. Keep the locker?
      U: <Yeah.|Please.> => keep_locker=true
    - |
      U: This is {member.2}, ringing for my daughter, {member}. She has her A levels coming up. => member, grounds=exams
      A: For how long?
      U: She says {freeze_for.2}, but I'm the one paying and I say {freeze_for}. => freeze_for
    - |
      A: Is this due to injury?
      U: <No, happier than that.|Nothing like that.> Twins, due in spring! => grounds=pregnancy
      A: Congratulations! From when?
      U: Whenever's simplest for your billing, I don't mind. => freeze_from=any
    - |
      U: freeze from {freeze_from}, keep my locker => freeze_from, keep_locker=true
      A: The locker still costs {:amount} while frozen.
      U: whole point is im <broke|skint>. give it up => grounds=financial, keep_locker=false
    - |
      U: I'm <just bored of it|simply not in the mood lately>, to be honest. Pause from {freeze_from}. => freeze_from
      A: That isn't one of our reasons, so there'd be a fee from that date.
      U: Hm. Withdraw the date while I think. => -freeze_from
    - |
      A: I see visits in {home_club} and {home_club.2}. Which is your home club?
      U: <The first|The former>. I only went to the other for work. => home_club
      A: Would {freeze_for} be long enough?
      U: <Should be.|That'll do.> => freeze_for
gift_magazine:
  names: magazine subscription | gift_sub | GiveSubscription
  about: Give someone a magazine subscription | gift orders for periodicals
  open: I'd like to give a subscription as a present. | Do you do gift subs?
  slots:
    magazine:
      names: publication | title
      about: which magazine | Title subscribed to
      noun: the magazine
      such as: Practical Beekeeper | Loom & Needle | Junior Scientist | The Weekly Crossword | model railway world | Canoe Quarterly
      say: I'd like to give {}. | Make it {}
      with: to {}
      ask: Which magazine? | What title did you have in mind?
    edition:
      names: format | medium
      about: how the magazine is delivered | Edition type
      noun: the format
      values:
        print: A real paper copy through the door. | Something he can hold.
        digital: Just on her tablet. | Online only, no paper.
        bundle: Paper and the app together. | Both on screen and by post.
      say: The {} option. | I'd like {}
      with: in the {} format
      ask: Which format? | Paper, screen or both?
    lang:
      names: language | locale
      about: language of the edition | Which translation is sent
      noun: the language
      kind: language
      say: The {} edition, please. | It should be in {}
      with: in {}
      ask: In which language? | Which language edition?
    issues:
      names: term | n_issues
      about: number of issues paid for | Subscription length in issues
      noun: the number of issues
      kind: count
      say: Issues, let's say {}. | A {} issue subscription
      with: as a {} issue run
      ask: How many issues? | For how many issues?
    reader_email:
      names: recipient_email | gift_to
      about: email of the person getting the gift | Where the gift notice goes
      noun: their email
      kind: email
      say: Their email is {}. | Send the gift notice to {}
      with: announced to {}
      ask: What's the recipient's email? | Where should the gift notice go?
    buyer_email:
      names: payer_email | receipt_to
      about: email of the person paying | Where the receipt goes
      noun: my email
      kind: email
      say: My own email is {}. | Send the receipt to {}
      with: receipt to {}
      ask: What's your own email? | Where should the receipt go?
    auto_renew:
      names: rolling | recur
      about: whether it renews by itself | True for continuous renewal
      noun: auto-renewal
      "yes": Keep it going until I say stop. | Let it roll over.
      "no": It's a one-off, don't charge me again. | Let it lapse at the end.
      ask: Should it renew automatically? | Would you like it to roll over?
  scenes:
    - |
      U: {magazine} for my father-in-law. He <won't touch a screen|hates screens>, so paper, and he reads {lang} better than {lang.2}. => magazine, edition=print, lang
      A: It's quarterly. How many issues?
      U: Two years' worth. => issues=8
    - |
      A: I need two email addresses.
      U: Receipt to {buyer_email}, and <she's|the lucky girl is> at {reader_email}. => buyer_email, reader_email
      A: She'll be told straight away.
      U: <No!|Oh no, don't!> Her birthday's not till {:date}. Take her address out. => -reader_email
    - |
      U: my email is {buyer_email} => buyer_email
      A: And the recipient's?
      U: hes six, <just use mine|same as mine> => reader_email={buyer_email}
      A: Renew automatically?
      U: no => auto_renew=false
    - |
      U: I get {magazine.2} myself. What would suit my aunt?
      A: {magazine} is popular, and comes in print or digital.
      U: <She'd love that.|That's the one.> Either format, she's not fussy. => magazine, edition=any
    - |
      A: The offer is a {issues} issue {edition} subscription, renewing automatically.
      U: Yes to all that <except the renewing|apart from the last bit>, I hate those. => issues, edition, auto_renew=false
      A: Understood.
      U: Can I print the confirmation? I've had issues with your emails.
    - |
      U: Please, {magazine} in {lang}. => magazine, lang
      A: That edition arrives a month late. The {lang.2} one is on time.
      U: Then {lang.2}. => lang.2
      A: Changed.
      U: Sorry, I think again. She will not understand it. <The first language.|Put back as before.> => lang
software_seats:
  names: workspace billing | saas_plan | UpdateTeamSubscription
  about: Change a team's software subscription | seats, tier and billing for a SaaS workspace
  open: I need to change our subscription. | Hi, quick billing thing for our workspace.
  slots:
    tier:
      names: plan | sku
      about: subscription level | Pricing tier
      noun: the plan
      values:
        starter: Just the entry-level one. | Your most basic plan.
        pro: The mid-range plan. | One step up from the bottom.
        enterprise: The top plan with everything. | We need the big-company package.
      say: Move us to {}. | We want the {} plan
      with: on {}
      ask: Which plan? | What tier do you want?
    seats:
      names: licences | qty
      about: number of paid users | Seat count
      noun: the number of seats
      kind: number
      say: We need {} seats. | Set it to {} licences
      with: with {} seats
      ask: How many seats? | How many users?
    cycle:
      names: billing_period | interval
      about: how often the team is billed | Invoice frequency
      noun: the billing cycle
      values:
        monthly: Twelve small bills a year. | Charge us every thirty days or so.
        quarterly: Every three months. | Four invoices a year.
        annual: One bill for the whole year. | We'll pay twelve months up front.
      say: Go with {} billing. | We prefer {}
      with: on {} billing
      ask: How often should we bill you? | Which billing cycle?
    current_owner:
      names: old_admin | from_user
      about: username of the present billing owner | Account handing over ownership
      noun: the current owner
      kind: username
      say: The owner right now is {}. | It's currently under {}
      with: now owned by {}
      ask: Who owns the workspace now? | What's the current owner's username?
    next_owner:
      names: new_admin | to_user
      about: username that should take over billing | Account receiving ownership
      noun: the new owner
      kind: username
      say: Hand it over to {}. | Make {} the owner
      with: handed to {}
      ask: Who should take it over? | What's the new owner's username?
    discount:
      names: pct_off | agreed_disc
      about: discount agreed with sales | Negotiated percentage off list price
      noun: the discount
      kind: percent
      say: We were promised {}% off. | Apply our {} percent discount
      with: at {}% off
      ask: Was a discount agreed? | What percentage did sales offer?
  scenes:
    - |
      U: Per my call with {:person}, we're going to {tier}, {seats} seats, {cycle}, at {discount}% off. => tier, seats, cycle, discount
      A: The note here says {discount.2}%.
      U: <Let me check... you're right, my mistake.|Ah, so does my email. Use yours.> => discount.2
    - |
      U: {next_owner} should take over from {current_owner}, who <left on Friday|has quit>. => next_owner, current_owner
      A: {next_owner} hasn't verified their email.
      U: Give it to {next_owner.2} instead. => next_owner.2
    - |
      A: You have 40 seats today.
      U: <we hired 15, add them|need 15 more> => seats=55
      A: 55. Paying yearly would save you two months.
      U: <ok do it|sure, switch us> => cycle=annual
    - |
      U: Does enterprise come with <SSO|audit logs>?
      A: Yes, and so does pro, for less.
      U: The cheaper of those, then. Finance doesn't care about the billing cycle. => tier=pro, cycle=any
    - |
      U: transfer from {current_owner} to {next_owner} => current_owner, next_owner
      A: That removes the current owner's access to invoices.
      U: hmm <hold off|pause> on naming a successor, clear that. just set seats to {seats} => -next_owner, seats
    - |
      A: You're down for {seats.2} seats on {tier}. Keep both?
      U: Keep the plan, seats should be {seats}. => tier, seats
      A: Updated. Invoice {:code} is on its way.
      U: You're a pro. <Thanks!|Appreciate it.>
energy_tariff:
  names: energy switch | tariff_signup | JoinEnergySupplier
  about: Sign a household up to an energy tariff | new supply contracts for gas and power
  open: I'm thinking of switching supplier. | My energy deal's about to run out.
  slots:
    fuel:
      names: supply | commodity
      about: which fuels are being switched | Fuel type
      noun: the fuel
      values:
        electricity: Just the power, we have no mains for the other. | Only what runs the lights and sockets.
        gas: Only what the boiler and hob burn. | Just the piped stuff, not the power.
        dual: Both of them together. | Power and heating fuel on one bill.
      say: It's for {} supply. | {} is what I want to switch
      with: for {} supply
      ask: Which fuels? | What do you want to switch?
    pricing:
      names: tariff_type | rate_kind
      about: how the unit price behaves | Tariff structure
      noun: the type of tariff
      values:
        fixed: I want the price locked in. | No surprises, same rate all year.
        tracker: Let it follow the wholesale market. | I'll gamble on the daily price.
        time_of_use: I want it cheap overnight for charging the car. | Different prices at different hours suits us.
      say: The {} tariff. | I'd like {}
      with: on a {} tariff
      ask: What kind of tariff? | How would you like it priced?
    usage_kwh:
      names: annual_use | eac
      about: yearly consumption in kWh | Estimated annual usage
      noun: my yearly usage
      kind: number
      say: We use {} kWh a year. | Last year came to {} units
      with: using {} kWh a year
      ask: How much do you use a year? | What's your annual consumption?
    occupants:
      names: household | ppl
      about: number of people living in the home | Household size
      noun: the household size
      kind: count
      say: We're a household of {}. | People living here, {}
      with: for a household of {}
      ask: How many people live there? | How big is the household?
    postcode:
      names: zip | supply_pc
      about: postcode of the home | Supply address postal code
      noun: the postcode
      kind: postcode
      say: We're at {}. | Postcode {}
      with: at {}
      ask: What's the postcode? | Where's the property?
    renewable:
      names: green | eco_only
      about: whether the energy must be from renewable sources | Green tariff wanted
      noun: the green option
      "yes": Wind and solar only, please. | I want it carbon free.
      "no": I won't pay extra for green. | Skip the eco option.
      ask: Do you want renewable energy? | Shall I add the green option?
  scenes:
    - |
      U: It's me, my mum and two lodgers at {postcode}, and I want <gas and electric both|both fuels> at a price that can't go up. => occupants=4, postcode, fuel=dual, pricing=fixed
      A: Annual usage?
      U: <Not a clue.|I'd have to find a bill.>
    - |
      A: A typical home uses {usage_kwh} kWh. Shall I go with that?
      U: <No, we're not typical.|That doesn't sound like us.> My statement says {usage_kwh.2}. => usage_kwh.2
      A: Green option?
      U: My kids would never forgive me otherwise. => renewable=true
    - |
      U: just got the boiler fixed and now looking at bills. <electric only|power only, no gas>, i live alone => fuel=electricity, occupants=1
      A: Fixed, tracker or time of use?
      U: not the first two => pricing=time_of_use
    - |
      U: Put me on the tracker. => pricing=tracker
      A: It rose {:percent} percent last winter, just so you know.
      U: <Crikey.|Oh.> Unselect that, I need to read up. => -pricing
    - |
      A: Do you want renewable energy?
      U: Green, brown, <it's all the same to me|I couldn't care less>. Postcode's {postcode}. => renewable=any, postcode
      A: {postcode.2}?
      U: No, {postcode}. => postcode
    - |
      U: Five of us, {fuel} supply, {usage_kwh} a year. => occupants=5, fuel, usage_kwh
      A: Is that likely to change?
      U: Good point, our eldest <moved out last week|has just left home>, so count one less. => occupants=4
cancel_box_service:
  names: cancellations | churn_desk | CancelSubscriptionBox
  about: Cancel or scale back a monthly box | retention line of a subscription box company
  open: I need to talk about my subscription. | Why is there no button for this on the website?
  slots:
    box:
      names: product | sub_name
      about: which subscription box | Name of the box subscribed to
      noun: the box
      such as: Sock of the Month | Razor Refill | Little Makers craft crate | hot sauce club | Seed & Sow | Puzzle Post
      say: It's about {}. | I'm subscribed to {}
      with: regarding {}
      ask: Which box is it? | Which subscription do you mean?
    action:
      names: request | intent
      about: what should happen to the subscription | Requested change
      noun: what happens to it
      values:
        cancel: End it for good. | I never want another one.
        pause: Stop it for a while and start again later. | Just put it on ice for now.
        downgrade: Move me to the smaller, cheaper one. | I'd take a lesser version.
        keep: Leave it running as it is. | I'll stay on after all.
      say: I want to {} it. | Please {} my subscription
      with: and I want to {} it
      ask: What would you like to do? | What should happen to the subscription?
    complaints:
      names: reasons | churn_tags
      about: what the customer is unhappy about | Reasons for leaving, any number
      noun: my reasons
      multiple: "true"
      values:
        price: It costs too much. | I can't justify the money.
        quality: The stuff falls apart. | It's become cheap tat.
        delays: It never arrives on time. | The last one was three weeks late.
        repetition: It's the same things every month. | I keep getting what I already have.
      say: It comes down to {}. | Put {} as the reason
      with: because of {}
      ask: What's put you off? | May I ask why?
    effective:
      names: as_of | eff_date
      about: date the change takes effect | When it applies from
      noun: the effective date
      kind: date
      say: Make it effective {}. | As of {}, please
      with: as of {}
      ask: From what date? | When should that take effect?
    rating:
      names: score | csat
      about: customer's mark for the service, out of twelve | Satisfaction score given
      noun: my score
      kind: count
      say: I'd give it {}. | My score is {}
      with: rating it {}
      ask: How would you score us, out of twelve? | What mark would you give us?
    marketing:
      names: opt_in | may_contact
      about: whether offers may still be sent | Consent to win-back emails
      noun: the offers
      "yes": Do let me know if there's a deal. | You can keep emailing me offers.
      "no": And stop emailing me. | Take me off your mailing list.
      ask: May we send you offers? | Can we stay in touch about deals?
  scenes:
    - |
      U: Cancel {box}. <It's overpriced and always late.|Too dear, and never on time.> => action=cancel, box, complaints=price+delays
      A: What if I paused it for {:duration} instead?
      U: <No.|Nope.>
      A: Or {:percent} percent off?
      U: CANCEL. And no more emails. => action=cancel, marketing=false
    - |
      U: I love {box.2}, don't touch that. It's {box} I want to end, it's the same stuff every time. => box, action=cancel, complaints=repetition
      A: We're relaunching it next month with all new items, and I can make that one free.
      U: <Oh, go on then, I'll stay.|All right, leave it running.> => action=keep
    - |
      A: Before you go, how would you score us out of twelve?
      U: Out of twelve? <Odd.|Who does that?> {rating}. No, {rating.2}. => rating.2
      A: It'll be shown publicly with your name.
      U: Then I retract it. => -rating
    - |
      U: can u <stop it for a bit|put it on hold> from {effective} => action=pause, effective
      A: Sure. Is it the price?
      U: no im just away
      A: May we send you offers?
      U: ya => marketing=true
    - |
      U: The quality's slipped, and so have the deliveries, weeks behind. => complaints=quality+delays
      A: The delays were a postal strike.
      U: <Fair enough, don't count that one.|OK, strike that reason.> I'd still like the smaller box, from any date you like. => complaints=quality, action=downgrade, effective=any
    - |
      A: Your next {box} is billed {effective.2}.
      U: That's the box, yes. I want it <gone|finished> for good as of {effective}. => box, action=cancel, effective
      A: Done, reference {:code}.
      U: Thanks. Keep up the good work, it's nothing personal.
web_hosting_plan:
  names: web hosting | hosting_acct | ProvisionSite
  about: Buy hosting for a website | shared and dedicated hosting sign-up
  open: I need somewhere to host my site. | looking at your hosting packages
  slots:
    site:
      names: domain | fqdn
      about: web address to be hosted | Primary domain
      noun: the site address
      kind: url
      say: The site is {}. | Host {} for me
      with: for {}
      ask: What's the site's address? | Which domain?
    redirect_from:
      names: alias | old_domain
      about: another address that should forward to the site | Domain to redirect
      noun: the redirect
      kind: url
      say: Forward {} to it. | Visitors to {} should be redirected
      with: with {} redirecting to it
      ask: Any address to redirect? | Is there an old domain to forward?
    server:
      names: package | host_type
      about: kind of server | Hosting product
      noun: the server type
      values:
        shared: The cheap one where I'm in with other customers. | I'm happy to split a machine with other sites.
        VPS: A virtual machine of my own. | My own slice, with root, but not a whole box.
        dedicated: A whole physical machine to myself. | Bare metal.
      say: I want {} hosting. | The {} package
      with: on {} hosting
      ask: What type of server? | Which package?
    region:
      names: datacentre | dc
      about: country where the server is kept | Data centre location
      noun: the server location
      kind: country
      say: Host it in {}. | The data has to stay in {}
      with: hosted in {}
      ask: Which country should it be hosted in? | Where do you want the server?
    disk_gb:
      names: storage | quota
      about: disk space in gigabytes | Storage quota (GB)
      noun: the storage
      kind: number
      say: I need {} GB. | Give me {} gigs of disk
      with: with {} GB of storage
      ask: How much storage? | How many gigabytes?
    software:
      names: preinstall | stack
      about: programs installed in advance | One-click installs
      noun: the software
      multiple: "true"
      such as: WordPress | PostgreSQL | node.js | Nextcloud | phpMyAdmin | Redis | Ghost
      say: Install {}. | It should come with {}
      with: running {}
      ask: Anything to preinstall? | What software do you need?
  scenes:
    - |
      U: {server}, {disk_gb}GB, {region}, {software} + {software.2} => server, disk_gb, region, software+software.2
      A: Domain?
      U: <havent bought one yet|tbd>
    - |
      U: We've rebranded, so {redirect_from} should bounce people to {site}. => redirect_from, site
      A: So we host {redirect_from}?
      U: <No, the other one.|Other way.> The old one only forwards. => site, redirect_from
    - |
      A: Docs are at {:url}. Where do you want the server?
      U: I'm based in {region.2} but my customers are in {region}, so <near them|there>. => region
      A: Storage?
      U: It's five pages of text, <any amount|whatever> is fine. => disk_gb=any
    - |
      U: I'm not technical. My nephew said to ask for {software} and <not to share a server|to avoid the shared kind>. => software
      A: That leaves a VPS or, at ten times the price, a dedicated machine.
      U: The cheaper one, please. => server=VPS
    - |
      U: 100 gigs, and forward {redirect_from} to it => disk_gb=100, redirect_from
      A: That domain has expired.
      U: <welp|rip>. drop the redirect. and triple the disk => -redirect_from, disk_gb=300
    - |
      A: The default image has {software}, {software.2} and {software.3}.
      U: <Only the last two|All but the first>, please. => software.2+software.3
      A: Set up.
      U: Thanks, what a dedicated team.
allotment_society:
  names: allotment membership | plot_waitlist | JoinGardenSociety
  about: Join an allotment society and ask for a plot | community garden membership applications
  open: How does one get an allotment? | I'd love to join your community garden.
  slots:
    applicant:
      names: surname | family_nm
      about: applicant's family name | Surname for the waiting list
      noun: my surname
      kind: surname
      say: My surname is {}. | List me as {}
      with: under the name {}
      ask: What's your surname? | What name for the list?
    proposer:
      names: sponsor | referred_by
      about: surname of the member who vouches for them | Existing member proposing the applicant
      noun: my proposer
      kind: surname
      say: Mr {} is proposing me. | Mrs {} will vouch for me
      with: proposed by Dr {}
      ask: Which member is proposing you? | Who'll vouch for you?
    applicant_age:
      names: age | yrs
      about: applicant's age, for the fee band | Age in years
      noun: my age
      kind: age
      say: I'm {}. | I've just turned {}
      with: aged {}
      ask: How old are you? | May I ask your age?
    plot:
      names: plot_size | allocation
      about: size of plot wanted | Plot type
      noun: the plot size
      values:
        raised bed: Just one of those waist-high boxes. | Something I can garden without bending.
        half: Fifty percent of a standard one. | Five rods, not the usual ten.
        full: A whole ten rods. | The biggest patch you let.
      say: The {} option, please. | Put me down for {}
      with: for the {} option
      ask: What size of plot? | How much ground do you want?
    crops:
      names: growing | plans
      about: what the member intends to grow | Planned crops
      noun: the crops
      multiple: "true"
      such as: runner beans | rhubarb | callaloo | new potatoes | gooseberries | pak choi | giant pumpkins
      say: I want to grow {}. | I'm planning on {}
      with: to grow {}
      ask: What will you grow? | Any crops in mind?
    volunteers:
      names: work_parties | will_help
      about: whether they will help on communal work days | True if willing to volunteer
      noun: volunteering
      "yes": Count me in for the work days. | I'm happy to muck in with the shared jobs.
      "no": I've no time for communal jobs. | I'd rather just tend my own patch.
      ask: Will you help at work parties? | Can we call on you to volunteer?
  scenes:
    - |
      A: Membership secretary, {:surname} speaking.
      U: <Good afternoon.|How do you do.> {applicant} here. Old Mr {proposer} said he'd put me forward. => applicant, proposer
      A: Splendid. Your age, for the fee?
      U: {applicant_age}, though my knees feel {applicant_age.2}. => applicant_age
    - |
      U: Back home my mother grew {crops.3}, but here I think {crops} and {crops.2} <will do better|are more realistic>. => crops+crops.2
      A: The slugs get all our {crops}, I warn you.
      U: Then I won't bother with that one. => crops.2
    - |
      A: The wait is six years for a full plot, two for a half, none for a raised bed.
      U: <The one with no wait.|I'll have what's free now.> => plot=raised bed
      A: Will you help at work parties?
      U: If there's cake. So yes. => volunteers=true
    - |
      U: name's {applicant}. my brother's a member, hes proposing me, <same surname|same last name obviously> => applicant, proposer={applicant}
      A: Relatives can't propose, I'm afraid.
      U: ah take him off then => -proposer
    - |
      U: I work full time with half-term to juggle, so I <can't do|have to pass on> the communal days. => volunteers=false
      A: That's fine. What size of plot?
      U: I'd be grateful for any. => plot=any
    - |
      A: So that's a {plot} allocation, growing {crops}.
      U: <Right on both counts|Yes and yes>, and add {crops.2}. => plot, crops+crops.2
      A: You're number {:number} on the list.
      U: I'll tell my grandchildren to expect a call.
professional_register:
  names: institute renewal | prof_body_dues | RenewProfessionalMembership
  about: Renew membership of a professional institute | yearly dues and register details
  open: My renewal notice has come. | I'm writing about my institute membership.
  slots:
    grade:
      names: level | mbr_class
      about: class of membership | Membership grade
      noun: the grade
      values:
        student: I'm still at university. | I haven't finished my degree.
        associate: I'm qualified but only just starting out. | The junior working grade.
        fellow: The most senior grade. | The top rank, with the F after my name.
        retired: I've stopped working for good. | I'm drawing my pension now.
      say: Renew me at {} grade. | My grade should be {}
      with: at {} grade
      ask: Which grade? | At what level are you renewing?
    role:
      names: job_title | occupation
      about: the member's present job | Occupation shown on the register
      noun: my job title
      kind: job
      say: My job title is {}. | List me as {}
      with: listed as {}
      ask: What's your current job? | What title should the register show?
    employer:
      names: firm | org
      about: where the member works now | Current employer
      noun: my employer
      kind: company
      say: I work at {}. | My employer is {}
      with: working at {}
      ask: Who do you work for? | Where are you employed?
    qualified:
      names: qual_year | admitted
      about: year the member qualified | Year of qualification
      noun: the year I qualified
      kind: year
      say: I qualified in {}. | I passed the exams in {}
      with: qualified in {}
      ask: When did you qualify? | What year did you pass?
    cpd_hours:
      names: training_hrs | cpd
      about: hours of training logged this year | Continuing development hours declared
      noun: my training hours
      kind: number
      say: I've logged {} hours. | Declare {} hours of training
      with: with {} training hours
      ask: How many training hours this year? | What's your CPD total?
    listed:
      names: public_profile | in_directory
      about: whether they appear in the public directory | True to be searchable by the public
      noun: the directory listing
      "yes": I want clients to be able to look me up. | Show me in the directory.
      "no": Keep me out of the public list. | I'd rather not be searchable.
      ask: Do you want to be in the directory? | May we list you publicly?
  scenes:
    - |
      A: We have you as {role.2} at {employer.2}.
      U: <Both out of date.|That's ancient history.> I'm now {role} at {employer}. => role, employer
      A: Updated. May we list you publicly?
      U: <By all means.|Certainly.> => listed=true
    - |
      A: How many training hours this year?
      U: Twenty at the conference and <fifteen|another 15> online. => cpd_hours=35
      A: Mentoring counts too.
      U: Then add five. => cpd_hours=40
    - |
      U: I joined in {qualified.2} but qualified in {qualified}, and last month I <hung up my boots for good|took my pension>. => qualified, grade=retired
      A: Congratulations. {:first name} will send the new card.
      U: He's a good fellow, give him my regards.
    - |
      U: renew as {grade}, employer {employer} => grade, employer
      A: Your employer will be sent a copy.
      U: <oh dont|pls no>, remove the employer. and hide me from the directory => -employer, listed=false
    - |
      U: What would I need to become a fellow, <one day|eventually>?
      A: Ten years in practice. You're eligible for associate now.
      U: Renew me as that. => grade=associate
      A: Directory?
      U: <No strong feelings.|In or out, I don't mind.> => listed=any
    - |
      U: I should like to be made an honorary life member. I qualified in {qualified}. => qualified
      A: That's by invitation only. Your log shows {cpd_hours} hours, shall I declare that?
      U: <If you would.|Please do.> => cpd_hours
water_bill_help:
  names: water bill support | arrears_plan | SetUpInstalments
  about: Agree instalments on an unpaid water bill | water company hardship line
  open: I'm struggling with my water bill. | I got a red letter from you and I'm worried.
  slots:
    arrears:
      names: balance | owed
      about: total amount overdue | Outstanding balance
      noun: the amount owed
      kind: amount
      say: I owe ${}. | The letter says I'm {} dollars behind
      with: on a balance of ${}
      ask: How much is outstanding? | What balance does the letter show?
    instalment:
      names: can_pay | inst_amt
      about: amount paid each time | Size of each instalment
      noun: the instalment
      kind: amount
      say: I can manage ${} a time. | Make each one {} dollars
      with: paying ${} each time
      ask: How much can you manage each time? | What instalment is affordable?
    frequency:
      names: every | freq
      about: how often an instalment is paid | Instalment interval
      noun: how often I pay
      values:
        weekly: Every seven days. | Each Friday when my wages come.
        fortnightly: Every two weeks. | Every other Friday.
        monthly: On the first of each month. | Twelve times a year.
      say: I'll pay {}. | {} is easiest
      with: paid {}
      ask: How often can you pay? | What interval works?
    first_due:
      names: start_date | first_pmt
      about: date of the first instalment | When the plan begins
      noun: the first due date
      kind: date
      say: I can start {}. | Make the first one due {}
      with: starting {}
      ask: When can you start? | What date for the first one?
    letter_lang:
      names: language | corr_lang
      about: language for letters about the plan | Preferred correspondence language
      noun: the language of the letters
      kind: language
      say: Write to me in {}. | I'd like the letters in {}
      with: with letters in {}
      ask: Which language should we write in? | What language do you prefer for letters?
    on_benefits:
      names: low_income | assistance
      about: whether the customer receives income support | True if on state benefits
      noun: the benefits question
      "yes": I'm on welfare at the moment. | We get income support.
      "no": I don't get any government help. | I earn just too much to claim anything.
      ask: Do you receive any benefits? | Are you on income support?
  scenes:
    - |
      U: I could do ${instalment} <every other week|every two weeks> toward the ${arrears} I owe. => instalment, frequency=fortnightly, arrears
      A: Starting {first_due}?
      U: I don't get paid till {first_due.2}, so then. => first_due.2
    - |
      U: Sorry, my English not so good. My son speak {letter_lang.2} but for me letters in {letter_lang} <is better|please>. => letter_lang
      A: Of course. Do you receive any benefits?
      U: Yes, since the factory close. => on_benefits=true
    - |
      A: I can offer ${instalment} weekly or ${instalment.2} monthly.
      U: <The weekly one.|The first.> => instalment, frequency=weekly
      A: When can you start?
      U: Any date, <I just want it sorted|you pick>. => first_due=any
    - |
      U: first letter said {arrears.2} but the <new one|latest> says {arrears} => arrears
      A: That's correct. What can you manage?
      U: 30 a month => instalment=30, frequency=monthly
      A: That's just below our minimum.
      U: ten more then => instalment=40
    - |
      U: Put me down for ${instalment}, from {first_due}. => instalment, first_due
      A: Please only agree to what you can really afford.
      U: You're right, I was guessing. <Erase the amount|Take that figure back> until I've done a budget. => -instalment
    - |
      A: Are you on income support?
      U: My sister is, <but not me|I'm not>. Can I just pay once a year? => on_benefits=false
      A: It has to be weekly, fortnightly or monthly.
      U: Whichever's least often. => frequency=monthly
