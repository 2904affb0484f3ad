# Made-up domains about marketing, sales and design, model-written. docs/builtin.md describes the format.
newsletter_blast:
  names: email campaign | SendNewsletter | esp_broadcast
  about: Send a marketing email to a mailing list | One-off broadcast to subscribers.
  open: I want to get a mailout ready. | lets email the list
  slots:
    subject:
      names: subj | headline
      about: subject line of the email | What recipients see in the inbox
      noun: the subject line
      such as: We miss you | Last chance for free shipping | psst... new arrivals | Your spring checklist | Big news inside | 3 ways to sleep better
      say: The subject is "{}". | Use {} as the subject line
      with: with the subject "{}"
      ask: What's the subject line? | What should it say in the inbox?
    segment:
      names: audience | list
      about: which subscribers receive it | Target segment.
      noun: the audience
      values:
        new_signups: People who've only just joined. | Those who subscribed this month.
        lapsed: The ones who haven't bought in ages. | Customers who've drifted away.
        vip: Our biggest spenders. | Only the very best customers.
        everyone: The entire list. | Every last subscriber.
      say: Send it to the {} segment. | The audience is {}
      with: to the {} segment
      ask: Who should get it? | Which segment?
    from_address:
      names: sender | from
      about: address the email comes from | Sender shown in the header
      noun: the sender address
      kind: email
      say: Send it from {}. | The sender should be {}
      with: from {}
      ask: Which address is it from? | Who's the sender?
    reply_address:
      names: reply_to | answers_to
      about: address that receives replies | Reply-To header
      noun: the reply address
      kind: email
      say: Replies go to {}. | If people answer, route it to {}
      with: with replies to {}
      ask: Where should replies go? | What's the reply-to?
    send_day:
      names: go_date | sched_dt
      about: day it goes out | Scheduled send date.
      noun: the send date
      kind: date
      say: Send it {}. | It should go out {}
      with: going out {}
      ask: When should it go? | Which day?
    track_opens:
      names: pixel | open_tracking
      about: whether opens are tracked | True to embed a tracking pixel
      noun: open tracking
      "yes": I want to know who reads it. | Put the pixel in.
      "no": No spying on readers. | Leave the tracking out.
      ask: Track opens? | Do you want to see who opened it?
  scenes:
    - |
      U: "{subject}", to <people who've stopped buying|customers we haven't seen for a year>, going out {send_day}. => subject, segment=lapsed, send_day
      A: From {from_address}, as usual?
      U: Yes, with replies to <the same|that address too>. => from_address, reply_address={from_address}
    - |
      A: In the test, "{subject}" got 12% opens and "{subject.2}" got 31%.
      U: <The winner, obviously|Use the better one>. Whole list. => subject.2, segment=everyone
      A: Keep tracking opens?
      U: <Yep|Sure>. => track_opens=true
    - |
      U: replies to {reply_address}, sender {from_address}, <no pixel|tracking off> => reply_address, from_address, track_opens=false
      A: The reply mailbox is full.
      U: ugh remove it => -reply_address
    - |
      U: Can I send only to left-handed customers? It's for a joke.
      A: We don't hold that. There's new signups, lapsed, VIP or everyone.
      U: <Spoilsport|Pity>. The top spenders, then. => segment=vip
      A: When?
      U: No particular day, any will do. => send_day=any
    - |
      U: Schedule it for {send_day}. => send_day
      A: {:company} usually mail that day too.
      U: Then {send_day.2}. => send_day.2
      A: Moved.
      U: You know what, <why should we dodge them|let them worry about us>. Original date. => send_day
    - |
      U: How did "{subject.2}" do last time?
      A: It had {:percent}% opens.
      U: Right, this one's, um, it's called "{subject}", and it's for the folks who just subscribed. => subject, segment=new_signups
      A: Drafted.
      U: Thanks, everyone will love it.
paid_social_campaign:
  names: online ads | ads_manager | CreateAdSet
  about: Buy adverts on social networks | paid media targeting and budget
  open: I'd like to run some ads. | We need to put money behind a post.
  slots:
    objective:
      names: goal | optimise_for
      about: what the ads should achieve | Campaign objective.
      noun: the objective
      values:
        awareness: I just want people to have heard of us. | Get our name in front of as many as possible.
        traffic: Bring visitors to our site. | I want clicks through to the blog.
        installs: Get people downloading the app. | We need it on more phones.
        sales: I want people actually buying. | It's orders that count.
      say: The goal is {}. | Optimise for {}
      with: aimed at {}
      ask: What's the goal? | What should the ads achieve?
    networks:
      names: channels | placements
      about: networks where the ads appear | Platforms to buy on
      noun: the networks
      multiple: "true"
      such as: Instagram | TikTok | LinkedIn | Pinterest | reddit | Facebook | Snapchat
      say: Run them on {}. | Our people are on {}, so advertise there
      with: on {}
      ask: Which networks? | Where should they appear?
    daily_budget:
      names: spend_cap | per_day
      about: most to spend each day | Daily budget
      noun: the daily budget
      kind: amount
      say: Spend ${} a day. | Cap it at {} daily
      with: at £{} a day
      ask: What's the daily budget? | How much a day?
    youngest:
      names: age_min | from_age
      about: lowest age targeted | Minimum audience age.
      noun: the minimum age
      such as: 18 | 25 | twenty-one | 30 | 35 | 28
      say: Nobody under {}. | Start the age range at {}
      with: for ages {} and up
      ask: What's the youngest age? | From what age?
    oldest:
      names: age_max | to_age
      about: highest age targeted | Maximum audience age.
      noun: the maximum age
      such as: 44 | 65 | fifty | 54 | 39 | 70
      say: Nobody over {}. | End the age range at {}
      with: up to age {}
      ask: What's the oldest age? | Up to what age?
    landing_page:
      names: dest_url | link
      about: page the ad leads to | Click-through URL
      noun: the link
      kind: url
      say: Link to {}. | Clicks should land on {}
      with: linking to {}
      ask: Where should the ad lead? | What's the landing page?
  scenes:
    - |
      U: {networks} and {networks.2}, ages {youngest} to {oldest}, ${daily_budget} <a day|daily>. => networks+networks.2, youngest, oldest, daily_budget
      A: Objective?
      U: Likes don't pay the rent. I want purchases. => objective=sales
    - |
      U: I'm {:age} and I don't really get social media, but my niece says I should be on {networks}, so let's do that. => networks
      A: Great. Who do you want to reach?
      U: <Any age at all|Young or old, I don't mind>. I only want folk to know the shop exists. => youngest=any, oldest=any, objective=awareness
    - |
      U: 40 a day, link {landing_page} => daily_budget=40, landing_page
      A: That page doesn't load.
      U: <typo sry|oops>, {landing_page.2}. and make it half the spend => landing_page.2, daily_budget=20
    - |
      A: I'd suggest {networks}, {networks.2} and {networks.3} at {daily_budget} a day.
      U: Budget's fine. <Everything except|All but> {networks.2}. => daily_budget, networks+networks.3
    - |
      U: Up to {oldest}, and no younger than {youngest}. We're after app downloads. => oldest, youngest, objective=installs
      A: The upper limit cuts your reach by {:percent}%.
      U: <That much? Remove it|Oh, get rid of that limit>. => -oldest
    - |
      U: What does a click cost on {networks}?
      A: About {:count} cents.
      U: <Let me run that past my partner|I'll think about it>. Either way the aim is getting readers to {landing_page}. => objective=traffic, landing_page
crm_lead_capture:
  names: sales leads | crm_add_lead | NewProspect
  about: Add a possible customer to the CRM | Captures a lead's details and origin.
  open: Got a new lead for the system. | I met someone promising, can you log them?
  slots:
    contact:
      names: lead_name | who
      about: name of the prospect | Contact person
      noun: the contact's name
      kind: person
      say: The contact is {}. | I spoke to {}
      with: named {}
      ask: Who's the contact? | What's their name?
    employer:
      names: account | co
      about: company the prospect works for | Lead's organisation.
      noun: their company
      kind: company
      say: They're at {}. | The company is {}
      with: at {}
      ask: Where do they work? | Which company?
    position:
      names: title | job_role
      about: the prospect's job | Occupation of the contact
      noun: their job
      kind: job
      say: Their card says {}. | They're the {} there
      with: working as the {}
      ask: What's their job? | What do they do there?
    direct_line:
      names: phone | tel
      about: the prospect's phone number | Number to call
      noun: their number
      kind: phone
      say: Their number is {}. | You can get them on {}
      with: reachable on {}
      ask: Got a phone number? | What's their direct line?
    source:
      names: channel | origin
      about: how the lead was found | Lead source.
      noun: the source
      values:
        referral: An existing customer put us in touch. | A friend of theirs recommended us.
        trade_show: They stopped by our stand. | We met at the expo.
        website: They filled in our online form. | They came through the contact page.
        cold_call: I rang them out of the blue. | I was dialling down a list.
      say: The source is {}. | It came via {}
      with: via {}
      ask: Where did the lead come from? | How did you find them?
    interest:
      names: rating | temp
      about: how keen the prospect is | Lead temperature
      noun: the rating
      values:
        hot: They're ready to sign. | They want it yesterday.
        warm: They're interested but in no rush. | Curious, though it'll take some work.
        cold: They barely listened. | I doubt they'll ever buy.
      say: Rate them {}. | I'd say it's a {} lead
      with: rated {}
      ask: How keen are they? | How would you rate the lead?
  scenes:
    - |
      U: Just scanned a badge at our booth. {contact}, {position} at {employer}. <Practically had the pen out|Wants a contract today>. => source=trade_show, contact, position, employer, interest=hot
      A: Phone?
      U: <Didn't get one|It's on a card somewhere, I'll look>.
    - |
      U: Our customer {contact.2} passed me the name of {contact}, who's over at {employer}. => contact, employer, source=referral
      A: Adding {contact.2} as a lead.
      U: No, <they already buy from us|that's who referred them>. The lead is {contact}. => contact
    - |
      U: new lead {contact} {direct_line} {interest} => contact, direct_line, interest
      A: That number matches your own mobile.
      U: <lol|oops> delete it => -direct_line
    - |
      A: A web form just came in from {contact} of {employer}. Add it?
      U: <Yes|Go ahead>. => contact, employer, source=website
      A: Rating?
      U: They only wanted the free sticker. Lowest. => interest=cold
    - |
      U: I'm driving so, uh, bear with me, they used to be at {employer.2}, now it's {employer}, and the number's {direct_line}. => employer, direct_line
      A: How did you find them?
      U: <Saw their van|Sat next to them at a wedding>.
      A: I only have referral, trade show, website or cold call.
      U: Put any of them, I don't care. => source=any
    - |
      U: Is {employer} already in the system?
      A: No.
      U: Add them, then. I phoned on spec and got their {position}, who was <mildly interested|fairly open to it, for next year>. => employer, source=cold_call, position, interest=warm
      A: Saved as {:code}.
      U: Cheers. It's cold out here, I'm going in.
sales_deal_update:
  names: pipeline | UpdateOpportunity | opp_edit
  about: Update a deal in the sales pipeline | stage, value and forecast of an opportunity
  open: I've got news on one of my deals. | pipeline update time
  slots:
    client:
      names: acct | buyer
      about: company we are selling to | Account on the opportunity.
      noun: the client
      kind: company
      say: It's the {} deal. | The buyer is {}
      with: with {}
      ask: Which client? | Whose deal is it?
    rival:
      names: competitor | up_against
      about: company competing for the deal | Main competitor
      noun: the competitor
      kind: company
      say: We're up against {}. | {} are bidding too
      with: against {}
      ask: Who's the competition? | Anyone else bidding?
    stage:
      names: status | phase
      about: how far the deal has got | Pipeline stage
      noun: the stage
      values:
        discovery: We're still finding out what they need. | Only had a first chat.
        proposal: I've sent them our offer. | The quote went out today.
        negotiation: We're haggling over terms. | Their lawyers are marking up the contract.
        won: They signed! | The ink's dry, it's ours.
        lost: They turned us down. | It's dead, they went elsewhere.
      say: Move it to {}. | The stage is {}
      with: now at {}
      ask: What stage is it at? | Where do things stand?
    deal_value:
      names: acv | worth
      about: money the deal would bring | Contract value.
      noun: the value
      kind: amount
      say: It's worth ${}. | Value it at {}
      with: worth €{}
      ask: What's it worth? | Deal value?
    win_chance:
      names: prob | confidence
      about: chance of winning, in percent | Forecast probability
      noun: the probability
      kind: percent
      say: I give it {} percent. | Probability {}%
      with: at {}% likely
      ask: How likely is it? | What are the odds?
    close_by:
      names: close_date | ecd
      about: day it is expected to close | Expected closing date
      noun: the close date
      kind: date
      say: It should close {}. | Expect a decision {}
      with: closing {}
      ask: When will it close? | Expected close date?
  scenes:
    - |
      U: {client} <have my quote|got our offer this morning>, ${deal_value}, and they'll decide {close_by}. {rival} are sniffing round too. => client, stage=proposal, deal_value, close_by, rival
      A: Probability?
      U: <Fifty-fifty|It's a coin toss>. => win_chance=50
    - |
      U: WE GOT {client}!!! signed 5 mins ago => client, stage=won
      A: Congratulations! At the forecast {deal_value}?
      U: <nope|no, ended up at> {deal_value.2} => deal_value.2
    - |
      A: Your {client} deal has been idle for {:duration}. Update it?
      U: Yes, that one. We're arguing about the liability clause. <Call it|Say> {win_chance} percent. => client, stage=negotiation, win_chance
      A: Is {rival} still the competitor?
      U: No, it's {rival.2} now. => rival.2
    - |
      U: Bad day. {rival} beat us to the {client} contract. => rival, client, stage=lost
      A: Marking the {rival} account as lost.
      U: <They're the competitor|They're the ones who beat us>. The account is {client}. => rival, client
    - |
      U: Put 60 percent, closing {close_by}. => win_chance=60, close_by
      A: Your manager will hold you to that.
      U: <Then ten points lower|Knock ten points off>, and take the date out completely. => win_chance=50, -close_by
    - |
      U: How far am I from quota?
      A: You're {:amount} short.
      U: <Grim|Yikes>. Well, I had a very first call with {client}. Too early to put a figure on it. => client, stage=discovery
      A: The form wants a close date.
      U: Any date you like. => close_by=any
market_survey_fieldwork:
  names: market research | panel_survey | LaunchQuestionnaire
  about: Commission a survey of consumers | Fieldwork set-up for a questionnaire.
  open: We'd like to find out what people think. | can I get a survey run
  slots:
    topic:
      names: subject | study_of
      about: what the survey is about | Research topic
      noun: the topic
      such as: pet food packaging | brand recall | working from home | plant-based snacks | our new logo | attitudes to recycling
      say: It's about {}. | We want views on {}
      with: about {}
      ask: What's the topic? | What do you want to learn about?
    completes:
      names: n | sample_size
      about: number of finished responses wanted | Target sample size.
      noun: the sample size
      kind: number
      say: We need {} responses. | Ask {} people
      with: of {} people
      ask: How many responses? | What sample size?
    method:
      names: mode | collection
      about: how people are asked | Data collection method
      noun: the method
      values:
        online: Send them a link. | They can fill it in on the web.
        telephone: Ring them up. | Have interviewers call.
        street: Stop shoppers with a clipboard. | Catch passers-by in town.
        postal: Mail them a paper form. | Use envelopes with a stamp for the reply.
      say: Make it the {} kind. | Use the {} method
      with: by the {} method
      ask: How should we reach people? | Which method?
    country:
      names: market | geo
      about: country where respondents live | Fieldwork market
      noun: the country
      kind: country
      say: Run it in {}. | Respondents should live in {}
      with: in {}
      ask: In which country? | Which market?
    wording_language:
      names: lang | q_locale
      about: language of the questions | Questionnaire language.
      noun: the language
      kind: language
      say: Ask the questions in {}. | The form is in {}
      with: written in {}
      ask: In what language? | What language is the questionnaire in?
    incentive:
      names: reward | thank_you
      about: what respondents get for taking part | Participation incentive
      noun: the incentive
      such as: a gift card | prize draw entry | 200 loyalty points | a free sample | charity donation | a tote bag
      say: Offer them {}. | Each person gets {}
      with: offering {}
      ask: Any incentive? | What do they get for taking part?
  scenes:
    - |
      U: We need {completes} people in {country} asked about {topic}, <by web link|over the internet>. => completes, country, topic, method=online
      A: In which language?
      U: {wording_language}, oddly enough. It's for expats. => wording_language
    - |
      A: Insights team, {:person} here.
      U: We did {country.2} last year, so now it's the turn of {country}. 200 men and 200 women. => country, completes=400
      A: Telephone is quicker, postal is cheaper.
      U: <We're broke, so the cheap one|Cheaper, please>. => method=postal
    - |
      U: survey on {topic}, reward is {incentive} => topic, incentive
      A: Rewards can bias the answers.
      U: <hm ok no reward|fair, scrap the incentive> => -incentive
    - |
      U: Is {completes.2} enough to be statistically sound?
      A: For your purposes I'd recommend {completes}.
      U: <I'll take your advice|Do that number, then>. How you reach them is up to you. => completes, method=any
    - |
      U: Could you run focus groups on {topic}? => topic
      A: We only do questionnaires.
      U: Clipboards outside the shops, then, in {wording_language}. => method=street, wording_language
      A: Shall we offer {incentive}?
      U: <Rather|I'd prefer> {incentive.2}. => incentive.2
    - |
      A: To confirm, {topic}, {completes} responses, in {country}.
      U: <All correct|Yes, exactly>. => topic, completes, country
      A: We start on Monday.
      U: Super. I'll be on the telephone to the board with the good news.
customer_feedback_form:
  names: feedback survey | nps_response | RecordSatisfaction
  about: Take down a customer's opinion of a shop | One response to the satisfaction survey
  open: I got a text asking for feedback. | I'd like to tell you how my visit went.
  slots:
    branch:
      names: store | outlet_city
      about: city of the shop visited | Branch being rated.
      noun: the branch
      kind: city
      say: It was your {} shop. | I went to the one in {}
      with: at the {} branch
      ask: Which branch did you visit? | Where was the shop?
    score:
      names: stars | csat
      about: overall rating from 1 (worst) to 5 (best) | Satisfaction score
      noun: my rating
      values:
        "1": The lowest mark you've got. | I'd give zero if I could.
        "2": Two stars. | One notch above the worst.
        "3": Right in the middle. | Three stars, so-so.
        "4": One short of full marks. | Four stars from me.
        "5": Full marks. | Top score, faultless.
      say: I'd give it a {}. | Put me down for a {}
      with: rating it {}
      ask: How would you rate us, 1 to 5? | What score would you give?
    liked:
      names: positives | best_bits
      about: things the customer was pleased with | Aspects praised.
      noun: what I liked
      multiple: "true"
      values:
        staff: The assistants were lovely. | Everyone working there was so helpful.
        prices: It was great value. | Everything was cheaper than I expected.
        range: There was so much to choose from. | You stock absolutely everything.
        cleanliness: The place was spotless. | You could eat off that floor.
      say: I liked the {}. | Top of my list was the {}
      with: praising the {}
      ask: What did you like? | What stood out in a good way?
    complaint:
      names: gripe | to_improve
      about: what the customer wants improved | Main negative comment
      noun: my complaint
      such as: long queues | narrow aisles | broken self-checkout | tiny fitting rooms | confusing signs | lack of baskets
      say: Do something about the {}. | I wasn't keen on the {}
      with: apart from the {}
      ask: What could we do better? | Was anything disappointing?
    age:
      names: respondent_age | yrs
      about: the customer's age | Age in years.
      noun: my age
      kind: age
      say: I'm {}. | I've just turned {}
      with: aged {}
      ask: May I ask your age? | How old are you?
    may_contact:
      names: follow_up_ok | opt_in
      about: whether the shop may get in touch about the answers | True if follow-up is allowed
      noun: the follow-up
      "yes": Feel free to get in touch. | I'd welcome a call about it.
      "no": Don't contact me. | This is the last I want to hear of it.
      ask: May we contact you about this? | Is a follow-up call all right?
  scenes:
    - |
      A: Thanks for shopping with us! From 1 to 5, how did we do?
      U: <Four|A four>. Friendly people and very cheap, shame about the {complaint}. => score=4, liked=staff+prices, complaint
      A: May we follow up?
      U: <I'd rather you didn't|No thanks>. => may_contact=false
    - |
      U: I usually go to {branch.2}, which is lovely, but this was {branch} and it gets the worst mark possible. => branch, score=1
      A: I'm sorry. What went wrong?
      U: The {complaint}. I'm {age} years old and I've never seen the like. => complaint, age
      A: Could the manager ring you?
      U: <They'd better|I should hope so>. => may_contact=true
    - |
      U: 10/10
      A: Our scale stops at 5.
      U: <max then|ok the top one>. so clean, so much choice => score=5, liked=cleanliness+range
    - |
      A: How old are you?
      U: Why do you need that?
      A: It's only for statistics.
      U: {age}, then. My husband's {age.2}. => age
      A: Thank you.
      U: Actually I'm not comfortable with that. <Erase my age|Please delete it>. => -age
    - |
      U: A three for {branch}. I liked the range. => score=3, branch, liked=range
      A: Anything else?
      U: Come to think of it, {:first name} on the till was a gem. <Add a star for that|Go up one>. => liked=range+staff, score=4
    - |
      A: You gave a {score} and mentioned the {complaint}. Is that right?
      U: The score is. But I'm mixing you up with another shop, with you it was the {complaint.2}. => score, complaint.2
      A: Changed. May we contact you?
      U: <I don't mind either way|Makes no odds to me>. => may_contact=any
print_shop_job:
  names: print shop | litho_order | QuotePrintRun
  about: Order printed marketing material | Commercial print job specification.
  open: I need some printing done. | hi do u do print jobs
  slots:
    item:
      names: product | job_type
      about: what is being printed | Printed product
      noun: the item
      such as: flyers | business cards | tri-fold brochures | postcards | door hangers | compliment slips | posters
      say: I need {}. | We're after some {}
      with: for {}
      ask: What are we printing? | Which product?
    run:
      names: copies | qty
      about: number of copies | Length of the print run.
      noun: the quantity
      kind: number
      say: Print {} of them. | {} copies
      with: in a run of {}
      ask: How many? | What quantity?
    paper_gsm:
      names: stock_wt | gsm
      about: paper weight in grams per square metre | Stock weight
      noun: the paper weight
      such as: 350 | 130 | 90 | 250 | 170 | 400
      say: On {} gsm. | Use the {} gram paper
      with: on {} gsm
      ask: What paper weight? | How heavy a stock?
    coating:
      names: lamination | surface
      about: surface of the paper | Coating type.
      noun: the coating
      values:
        gloss: I want them shiny. | Really reflective, like a magazine cover.
        matt: A smooth coat with no shine. | Laminated, but without any glare.
        uncoated: Plain natural paper with nothing on it. | Leave the paper raw so a pen works on it.
      say: I'd like {}. | Make them {}
      with: in {}
      ask: Which coating? | Gloss, matt or uncoated?
    finishing:
      names: post_press | extras
      about: work done after printing | Finishing operations
      noun: the finishing
      multiple: "true"
      such as: rounded corners | gold foil | embossing | perforation | spot UV | hole punching
      say: Add {}. | They should have {}
      with: with {}
      ask: Any finishing? | Any special touches?
    double_sided:
      names: duplex | both_sides
      about: whether both sides are printed | True for front and back
      noun: the double-sided printing
      "yes": There's artwork for the back too. | Print front and reverse.
      "no": Leave the back blank. | One side only.
      ask: Double-sided? | Is there anything on the back?
  scenes:
    - |
      U: {run} {item}, {paper_gsm} gsm, <shiny|nice and glossy>, printed both sides. => run, item, paper_gsm, coating=gloss, double_sided=true
      A: That's {:number}, ready {:weekday}.
      U: <Perfect|Sounds good>.
    - |
      A: Print shop, Matt speaking.
      U: Hi Matt! I need {item} for three offices, 250 each. => item, run=750
      A: Anything on the back?
      U: <Nothing|No>. => double_sided=false
    - |
      U: how much extra is {finishing}
      A: It adds {:count} percent, and so does {finishing.2}.
      U: <both then|ill have both> => finishing+finishing.2
      A: Each also adds a week.
      U: oh no. neither => -finishing
    - |
      U: The last printer gave us {paper_gsm.2} gsm and it felt all wrong. I want {paper_gsm}, and people must be able to write on it, so no coating. => paper_gsm, coating=uncoated
      A: For {item}, as in your email?
      U: <We changed our minds|No, plans changed>, {item.2}. => item.2
    - |
      U: Can you do a velvet finish on {item}? I'd like {run}. => item, run
      A: No velvet, sorry. Gloss, matt or uncoated.
      U: Then <I've no preference|whichever>, and the same goes for the paper weight. => coating=any, paper_gsm=any
    - |
      A: Your proof is {coating}, with {finishing}, {run} copies.
      U: <Approved|All good>, only add {finishing.2} and make it {run.2}. => coating, finishing+finishing.2, run.2
logo_design_brief:
  names: logo design | brand_brief | CommissionIdentity
  about: Brief a designer on a new logo | creative brief for a brand mark
  open: We need a logo. | I'm after a designer for our branding.
  slots:
    brand:
      names: wordmark | biz_name
      about: name that appears in the logo | Business name.
      noun: the brand name
      kind: company
      say: We're called {}. | The logo should read {}
      with: for {}
      ask: What's the business called? | What name goes on it?
    tagline:
      names: strapline | slogan
      about: short phrase under the name | Slogan to set with the logo
      noun: the tagline
      such as: Built to last | small batch since forever | We fix it first time | Think further | good things grow here | Your neighbours in tech
      say: Our slogan is "{}". | Underneath put {}
      with: with the line "{}"
      ask: Is there a tagline? | Any words under the name?
    main_colour:
      names: primary | c1
      about: dominant colour | Primary brand colour
      noun: the main colour
      kind: colour
      say: Mostly {}. | The main colour is {}
      with: mainly in {}
      ask: What's the main colour? | Which colour should dominate?
    accent_colour:
      names: secondary | c2
      about: colour used for small touches | Accent colour.
      noun: the accent colour
      kind: colour
      say: Add a touch of {}. | Highlights in {}
      with: with {} accents
      ask: And an accent colour? | What colour for the details?
    look:
      names: style | vibe
      about: overall character of the design | Visual style
      noun: the style
      values:
        minimal: Strip it back to almost nothing. | Clean lines and lots of space.
        vintage: Like an old tin sign. | It should feel a hundred years old.
        playful: Something that makes kids giggle. | Bouncy and fun.
        luxury: It has to look expensive. | Think high-end jeweller.
      say: Go for a {} look. | The feel is {}
      with: in a {} style
      ask: What style do you like? | How should it feel?
    concepts:
      names: drafts | n_options
      about: number of first designs to present | How many concepts are delivered
      noun: the number of concepts
      kind: count
      say: For first drafts, show me {}. | Concepts, I'd like {}
      with: with {} to choose from
      ask: How many concepts? | How many drafts would you like to see?
  scenes:
    - |
      U: It's for {brand}. Little flashes of {accent_colour} on a mostly {main_colour} design, <very pared back|as simple as possible>. => brand, accent_colour, main_colour, look=minimal
      A: How many concepts?
      U: <A couple|Just a pair>. => concepts=2
    - |
      U: Our rival {brand.2} uses {main_colour.2}, so anything but that. Let's say {main_colour}. => main_colour
      A: {accent_colour} would set it off nicely.
      U: <Ooh, yes|Love it>. => accent_colour
      A: Here's a quick sketch.
      U: Hmm, swap the two colours round. => main_colour={accent_colour}, accent_colour={main_colour}
    - |
      U: logo for {brand}, slogan {tagline} => brand, tagline
      A: The slogan won't be legible at small sizes.
      U: <ok ditch it|leave it off then> => -tagline
    - |
      A: Studio here. Tell me about the feel you want.
      U: Grandad founded us in {:year}, and I'd like it to look as if he'd painted it on the van himself back then. => look=vintage
      A: And the colours?
      U: I'm colour-blind, so <you pick both|main and accent are up to you>. => main_colour=any, accent_colour=any
    - |
      U: Do you do <gothic|graffiti> styles?
      A: Not really. Our basic package is three concepts in one of our four house styles.
      U: Make it one more than that, and <posh|really upmarket>. => concepts=4, look=luxury
    - |
      U: We're torn between "{tagline}" and "{tagline.2}".
      A: The second is snappier.
      U: <Maybe, but the boss wrote the first, so that one|True. Still, we'll use the first>. => tagline
      A: Noted.
      U: Thanks, you're golden.
discount_code_setup:
  names: promo codes | create_coupon | StorePromotion
  about: Create a discount code for an online shop | Coupon rules.
  open: I want to run a promotion. | need a voucher code made
  slots:
    coupon:
      names: code | voucher_txt
      about: text that shoppers type at checkout | The promo code itself
      noun: the code
      such as: WELCOME10 | spring-fling | BFCM27 | THANKYOU | mates_rates | OOPS15
      say: The code is {}. | Shoppers should type {}
      with: with code {}
      ask: What should the code be? | What will shoppers type?
    percent_off:
      names: discount | pct
      about: size of the discount in percent | Percentage taken off.
      noun: the discount
      kind: percent
      say: Take {}% off. | It's {} percent off
      with: for {}% off
      ask: How big a discount? | What percentage off?
    min_basket:
      names: threshold | min_spend
      about: least a shopper must spend | Minimum order value
      noun: the minimum spend
      such as: 50 | 19.99 | 120 | thirty | 75.00 | 200
      say: They have to spend at least ${}. | Minimum basket {}
      with: on orders over £{}
      ask: Is there a minimum spend? | From what order value?
    collections:
      names: applies_to | scope
      about: product groups that it covers | Eligible collections.
      noun: the product groups
      multiple: "true"
      such as: knitwear | candles | garden tools | kids' shoes | clearance | phone cases | bedding
      say: It's valid on {}. | Apply it to {}
      with: on {}
      ask: Which products does it cover? | What does it apply to?
    expires:
      names: valid_until | end_dt
      about: last day the code works | Expiry date
      noun: the expiry date
      kind: date
      say: It ends {}. | Let it run until {}
      with: ending {}
      ask: When does it expire? | What's the last day?
    max_uses:
      names: redemptions | cap
      about: how many times it can be used in all | Total redemption limit
      noun: the usage limit
      kind: number
      say: Only the first {} orders. | Limit it to {} uses
      with: limited to {} uses
      ask: How many uses in all? | Is there a cap on redemptions?
    stackable:
      names: combine | with_other_offers
      about: whether it works alongside other offers | True if it can be combined.
      noun: stacking
      "yes": They can use it on top of other deals. | Let it combine with the sale.
      "no": One offer per order. | It mustn't work with any other code.
      ask: Can it be combined with other offers? | Should it stack?
  scenes:
    - |
      U: {coupon}, {percent_off}% off {collections} when they spend {min_basket}, <ends|good until> {expires}. => coupon, percent_off, collections, min_basket, expires
      A: Combine with other offers?
      U: <Heavens, no|No way>. => stackable=false
    - |
      U: I've a garage full of {collections} and {collections.2} that nobody wants. Half price on both. => collections+collections.2, percent_off=50
      A: You'd lose money on {collections.2}.
      U: <Leave that out|Exclude that one>, then, and put {collections.3} in its place. => collections+collections.3
    - |
      A: Code {coupon.2} has expired. Make a new one?
      U: yeah call it {coupon}, first {max_uses} ppl only => coupon, max_uses
      A: Minimum spend?
      U: <any amount is fine|dont care how much they spend> => min_basket=any
    - |
      U: A quarter off, ending {expires}, usable on top of sale prices. => percent_off=25, expires, stackable=true
      A: Saved.
      U: On reflection, <remove the end date|delete the expiry>. I'll switch it off by hand. => -expires
    - |
      U: How many people used {coupon.2}?
      A: {max_uses} did.
      U: <Use that as the cap|Cap the new one at that> this time. The new code's {coupon.3}, no, sorry, {coupon}. => max_uses, coupon
    - |
      A: Shops like yours offer {percent_off}% above a {min_basket} spend.
      U: I'll copy the percentage, <but|though> with a minimum of {min_basket.2}. => percent_off, min_basket.2
      A: Done.
      U: A hundred percent brilliant, thanks.
expo_stand_order:
  names: exhibition stand | booth_build | OrderTradeStand
  about: Order a stand for a trade fair | Exhibitor's booth size, layout and fittings
  open: We're exhibiting and need a stand. | I'd like to sort out our booth.
  slots:
    fair:
      names: show | expo_nm
      about: trade fair being attended | Name of the exhibition.
      noun: the show
      such as: PackTech North | Dental World | AgriForum 2027 | the Toy Trade Fair | BuildEx | Future Textiles Expo
      say: It's for {}. | We're showing at {}
      with: at {}
      ask: Which show? | What fair is it for?
    frontage_m:
      names: width | w_m
      about: width along the aisle in metres | Stand frontage
      noun: the width
      such as: 6 | 4.5 | nine | 12 | 7.5 | 8
      say: Make it {} metres wide. | We want {} m of frontage
      with: "{} metres wide"
      ask: How wide? | How much frontage?
    depth_m:
      names: depth | d_m
      about: distance from front to back in metres | Stand depth
      noun: the depth
      such as: 3 | 2.5 | four | 5 | 2 | 3.5
      say: It's {} metres deep. | Go back {} m
      with: "{} metres deep"
      ask: How deep? | How far back does it go?
    layout:
      names: open_sides | plot_type
      about: how the stand meets the aisles | Booth configuration.
      noun: the layout
      values:
        inline: In a row, with neighbours on both sides. | Open at the front only.
        corner: Where two aisles meet. | Open on two sides.
        island: People should be able to walk all the way round. | Open on all four sides.
      say: We want the {} layout. | Make it the {} type
      with: in the {} layout
      ask: Which layout? | Inline, corner or island?
    fittings:
      names: furniture | hire_items
      about: items hired for the stand | Furniture and fittings
      noun: the fittings
      multiple: "true"
      such as: bar stools | leaflet rack | lockable counter | LED wall | spotlights | blue carpet | display plinths
      say: We'll need {}. | Please include {}
      with: fitted with {}
      ask: What fittings do you need? | Any furniture?
    power:
      names: mains | needs_electric
      about: whether electricity is supplied | True to run power to the stand
      noun: the power supply
      "yes": We'll have things to plug in. | We need sockets.
      "no": Everything runs on batteries. | No electrics needed.
      ask: Do you need power? | Shall we run electricity to it?
  scenes:
    - |
      U: {fair}, {frontage_m} wide by {depth_m} deep, <open all round|aisles on every side>. => fair, frontage_m, depth_m, layout=island
      A: Power?
      U: <Yes|Definitely>, for the demo. => power=true
    - |
      U: At {fair.2} we were stuck by the toilets and saw nobody. For {fair} I want a good spot. => fair
      A: I have an inline near the entrance or a corner at the back.
      U: <Near the entrance|The one by the doors>. => layout=inline
    - |
      U: need {fittings}, {fittings.2} + sockets => fittings+fittings.2, power=true
      A: Sockets are {:number} each.
      U: <robbery|wow>. no power then, well bring batteries. add {fittings.3} => power=false, fittings+fittings.2+fittings.3
    - |
      U: A square stand, please, {depth_m} metres deep and the same across. => depth_m, frontage_m={depth_m}
      A: Layout?
      U: <We're not picky|Whatever's left>. => layout=any
    - |
      A: Last year you had {frontage_m} metres of frontage and {fittings}. Repeat the order?
      U: <Yes, same again|Please>. => frontage_m, fittings
      A: Hire prices have doubled, I should say.
      U: Then no hired items, we'll bring our own. => -fittings
    - |
      U: Could we have a two-storey stand at {fair}? => fair
      A: The ceiling's too low, I'm afraid.
      U: <Oh well|Never mind>. Say 6 metres wide, open on two sides. => frontage_m=6, layout=corner
      A: The plot next door is free too, which would make it 9 wide.
      U: We'll take that as well. => frontage_m=9
creator_sponsorship:
  names: influencer deal | creator_collab | BookSponsoredPost
  about: Hire a social media creator to promote a product | Sponsored content agreement.
  open: We want to work with an influencer. | lets set up a creator collab
  slots:
    creator:
      names: handle | talent
      about: account name of the creator | Influencer's handle
      noun: the creator
      kind: username
      say: We want {}. | Reach out to {}
      with: with {}
      ask: Which creator? | Who do you have in mind?
    product:
      names: promoting | sku_name
      about: product being promoted | What the creator features.
      noun: the product
      such as: overnight face mask | trail shoes | GlowPod lamp | protein granola | budgeting app | cast iron skillet
      say: It's for our {}. | They'll be showing the {}
      with: for our {}
      ask: What's the product? | What are they promoting?
    content_type:
      names: format | deliverable
      about: sort of content to be made | Content format
      noun: the format
      values:
        unboxing: Have them open the parcel on camera. | I want their reaction as the wrapping comes off.
        tutorial: They should show how to use it. | A step-by-step how-to.
        review: We want their honest verdict. | Pros, cons and a score.
        giveaway: Their followers can win one. | Run it as a prize competition.
      say: The format is {}. | We'd like the {} kind of post
      with: in {} format
      ask: What kind of content? | Which format?
    posts:
      names: n_posts | pieces
      about: number of posts | How many pieces of content are owed
      noun: the number of posts
      kind: count
      say: Post count is {}. | We want {} in total on their feed
      with: with a post count of {}
      ask: How many posts? | How many pieces of content?
    fee:
      names: rate | comp
      about: what the creator is paid in all | Flat fee.
      noun: the fee
      kind: amount
      say: Offer ${}. | The fee is {}
      with: for a fee of ${}
      ask: What's the fee? | How much are you offering?
    exclusive:
      names: no_rivals | lockout
      about: whether the creator must avoid competing brands | True for an exclusivity clause
      noun: exclusivity
      "yes": They can't work with our competitors. | We want them to ourselves.
      "no": They're free to promote whoever they like. | No need to tie them down.
      ask: Do you want exclusivity? | Should they be barred from rival brands?
  scenes:
    - |
      U: Get {creator} to do <a how-to|a walkthrough> with our {product}, one post, ${fee}. => creator, content_type=tutorial, product, posts=1, fee
      A: Their agent wants {fee.2}.
      U: <OK, but only if|Fine, provided> they stay away from our rivals. => fee.2, exclusive=true
    - |
      A: {creator} has more followers, while {creator.2} has better engagement.
      U: <Engagement every time|Followers can be bought, so the other one>. => creator.2
      A: How many posts?
      U: One a week for four weeks. => posts=4
    - |
      U: saw {creator.2} do a giveaway for {:company}, so cringe. we want an honest verdict on the {product} => content_type=review, product
      A: From whom?
      U: <anyone rly|dont mind who> => creator=any
    - |
      U: Sign {creator} for {fee}. => creator, fee
      A: They're in the news today, and not in a good way.
      U: Oh no. <Pull their name|Take them off it>. The fee can stay for whoever we find. => -creator, fee
    - |
      U: What does exclusivity usually add?
      A: About {:percent} percent.
      U: <Skip it|We can do without>. Three posts of them opening the box. => exclusive=false, posts=3, content_type=unboxing
      A: They'd rather do one fewer.
      U: Agreed. => posts=2
    - |
      U: Could they do a live cooking marathon with the {product}? => product
      A: Our contracts cover unboxing, tutorial, review or giveaway.
      U: <The last of those|The fourth>. => content_type=giveaway
      A: I'll draft it.
      U: Thanks, I'll review it tonight.
billboard_space_hire:
  names: outdoor advertising | ooh_media | ReservePosterSite
  about: Rent outdoor advertising space | Out-of-home media booking
  open: I'd like to put our ad up somewhere big. | who do I talk to about billboards
  slots:
    town:
      names: market | city
      about: city where the advert is shown | Location of the sites.
      noun: the city
      kind: city
      say: We want to be seen in {}. | Put it up in {}
      with: in {}
      ask: In which city? | Where do you want to advertise?
    site_type:
      names: format | panel_kind
      about: sort of advertising site | Outdoor format
      noun: the type of site
      values:
        roadside: Where drivers will see it. | Beside the motorway.
        mall: Inside a shopping centre. | In among the shops, indoors.
        stadium: Around the football pitch. | Where the fans see it on match day.
        mural: Painted on the side of a building. | Have an artist do a whole wall.
      say: We want {} sites. | Go for the {} format
      with: on {} sites
      ask: What kind of site? | Which format?
    panels:
      names: faces | n_sites
      about: number of panels | How many faces are rented
      noun: the number of panels
      kind: count
      say: For panels, we'll take {}. | Site count is {}
      with: with a panel count of {}
      ask: How many panels? | How many sites?
    goes_up:
      names: in_charge | posting_dt
      about: day the advert first appears | Start date of the display.
      noun: the start date
      kind: date
      say: It should go up {}. | We launch {}
      with: from {}
      ask: When should it go up? | What's the start date?
    stays_for:
      names: period | run_len
      about: how long the advert is displayed | Length of the booking
      noun: the display period
      such as: two weeks | a month | 10 days | six weeks | one quarter | a full year
      say: Leave it up for {}. | Book it for {}
      with: for {}
      ask: For how long? | How long should it stay up?
    campaign:
      names: creative | artwork_nm
      about: name of the campaign or artwork | Creative title.
      noun: the campaign name
      kind: title
      say: The campaign is called {}. | Use the artwork named {}
      with: for the {} campaign
      ask: What's the campaign called? | Which artwork?
    lit:
      names: illuminated | night_lighting
      about: whether the site must be lit after dark | True for illuminated panels
      noun: the lighting
      "yes": It has to be visible at night. | We want it floodlit.
      "no": Daylight only is fine. | Unlit will do.
      ask: Should it be lit? | Do you need it illuminated?
  scenes:
    - |
      U: The {campaign} campaign goes up {goes_up} in {town}, for {stays_for}, <by the ring road|next to the highway>. => campaign, goes_up, town, stays_for, site_type=roadside
      A: Lit?
      U: <Yes|Of course>, people drive home in the dark. => lit=true
    - |
      U: We're based in {town.2}, but the new shop is in {town}, so that's where we need it. => town
      A: I've five panels in the shopping centre there.
      U: <I'll take all but one|Give me four of those>. => site_type=mall, panels=4
    - |
      U: how much for a blimp
      A: We don't have one. Roadside, mall, stadium or mural.
      U: painted wall sounds <cool|sick>. just the one, no lights => site_type=mural, panels=1, lit=false
    - |
      A: Sites come free {goes_up}, or {goes_up.2} at a discount.
      U: <The discounted date|I like a discount>. => goes_up.2
      A: The minimum hire is {stays_for}.
      U: The minimum's all we want. => stays_for
    - |
      U: Book {town}, artwork {campaign}. => town, campaign
      A: That's artwork {campaign.2}?
      U: <No, that's last year's|No, the new one>, {campaign}. => campaign
      A: I don't have that file.
      U: Then leave the artwork blank until the agency sends it. => -campaign
    - |
      U: We want to be pitchside, two at each end of the ground. => site_type=stadium, panels=4
      A: Which city, and from when?
      U: <Any city and any date|Wherever and whenever>, it's a national brand. => town=any, goes_up=any
      A: I'll email options from {:email}.
      U: Lovely, speak in two weeks.
