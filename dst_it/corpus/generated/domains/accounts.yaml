# Made-up domains about accounts, complaints and refunds, model-written. docs/builtin.md describes the format.
account_name_change:
  names: name change | update_holder_name | RenameCustomer
  about: Change the name on a customer's account | corrects or replaces the holder's name
  open: The name on my account is out of date. | you've got me down as someone I'm not
  slots:
    old:
      names: current | was
      about: the old name | Name on the account now
      noun: the old name
      such as: May Long | Will Power | Anne-Marie Still | Jon Smyth | Grace Best | Nguyen Thi Ha
      say: You have me as {}. | It currently says {}
      with: currently under {}
      ask: What name do we hold? | Which name is on it now?
    new:
      names: name | to
      about: the new name | Name the account should carry
      noun: the new name
      such as: April Early | Zoë d'Arcy | Đặng Thu Hà | Sunny Day | Ольга Ким | Chance Goodenough
      say: It should be {}. | I go by {} now
      with: changing to {}
      ask: And the new name? | What should it be?
    reason:
      names: why | grounds
      about: reason | Why the name differs
      noun: the reason
      values:
        marriage: We tied the knot last month. | I've just had my wedding.
        divorce: My husband and I have legally split. | The decree came through.
        typo: Someone keyed it in wrong. | It was misspelled from day one.
      say: It's because of a {}. | reason is {}
      with: following a {}
      ask: Why the change? | What's the reason?
  scenes:
    - |
      U: <Hello|Hi>, I'm {new}, formerly {old}, got married in June, please update things. => new, old, reason=marriage
    - |
      A: You're through to {:person}. What name is on the account?
      U: {old} => old
      A: And you'd like?
      U: {new} => new
    - |
      U: Your letters say Katharine Reid. I am Katherine Reid. Somebody's finger slipped. => old=Katharine Reid, new=Katherine Reid, reason=typo
      A: So the new name is Katherine Reed.
      U: <Oh, for pity's sake.|No!> Katherine Reid. => new=Katherine Reid
    - |
      U: If I were to get divorced, would you need to see papers?
      A: Yes, a copy of the order.
      U: <OK, only wondering.|Right. Nothing's decided.>
    - |
      U: put {new} on it, it's for a {reason} => new, reason
      A: The reason will show on your statement.
      U: <Then strike the reason off.|I'd rather you deleted the reason.> => -reason
    - |
      U: My solicitor {:person} said to tell you I'm not {old} any more, though your bills say so. => old
      A: Congratulations on the wedding?
      U: <Quite the opposite.|Ha. The reverse, we've ended it.> => reason=divorce
gym_membership_cancellation:
  names: cancel_membership | gym leavers | EndContract
  about: End a gym membership | handles members who want to leave
  open: I want to quit the gym. | how do i get out of my membership
  slots:
    member:
      names: id | member_no
      about: member id | Number on the membership card
      noun: my member number
      kind: code
      say: My card says {}. | member {}
      with: under number {}
      ask: Member number? | What's on your card?
    branch:
      names: club | town
      about: town | Branch where the member is registered
      noun: the branch
      such as: Reading | Nice | Bath | Sale | Deal | Hope | Saint-Étienne | Battle
      say: I'm at the {} branch. | {} is my club
      with: at {}
      ask: Which branch? | Where do you train?
    reason:
      names: comment | why
      about: the reason | Member's own words on why they leave
      noun: my reason
      such as: I just don't care for it any more | the showers are never hot | changed my mind about running | knee op, 6 months off | too dear at £49/month | moving to São Paulo
      say: Put down "{}". | My reason is {}
      with: giving the reason "{}"
      ask: May I ask why? | Reason for leaving?
    last_day:
      names: end | effective
      about: last day | Date the membership ends
      noun: the end date
      kind: date
      say: End it {}. | I want my last day to be {}
      with: ending {}
      ask: When should it end? | Last day?
  scenes:
    - |
      U: Cancel {member}, {branch} branch, effective {last_day}. Reason: {reason}. <No offers please.|Do not ring me.> => member, branch, last_day, reason
    - |
      A: Which club?
      U: Nice => branch=Nice
      A: Thank you. We could end it {last_day}.
      U: <Nice, do that.|Nice, that works.> => last_day
    - |
      A: Sorry to lose you. Why are you going?
      U: I can't be bothered any more => reason=I can't be bothered any more
      A: What if I moved you to {branch} at half price?
      U: <No. Just cancel.|Still leaving, thanks.>
    - |
      U: finish me {last_day} => last_day
      A: There's a fee of {:amount} if you go then.
      U: <Oof. Take that date off|Ah. Scrub the date>, I'll read my contract first. => -last_day
    - |
      U: I'm reading the card now, it's {member} => member
      A: Reading branch, is that?
      U: <No no|lol no>, {branch} => branch
    - |
      U: My wife's {member.2} and she's staying. Mine's {member}, cancel that. => member
      A: From when?
      U: <Whenever, honestly.|Any day you like.> => last_day=any
caller_identity_check:
  names: verify | security questions | IdCheck
  about: Confirm who is calling | identity check before account access
  open: I suppose you need to check it's me. | Go on then, ask your security questions.
  slots:
    name:
      names: customer | nm
      about: the customer's name | name
      noun: my name
      such as: Will | May Wong | Justin Case | Renée Faith | Ali Said | Joy | Þóra Jónsdóttir | Sue Me-Young
      say: This is {}. | {} speaking
      with: in the name of {}
      ask: Who am I speaking to? | Name, please?
    postcode:
      names: zip | pc
      about: postcode | Postal code on file
      noun: the postcode
      kind: postcode
      say: Postcode's {}. | I live at {}
      with: postcode {}
      ask: Postcode? | And your postal code?
    memorable:
      names: answer | secret_word
      about: memorable word | Answer to the security question
      noun: my memorable word
      such as: Nothing | Biscuit | forgotten | Mr. Tiddles II | pass | smörgåsbord | Maybe
      say: My memorable word is {}. | the secret one is "{}"
      with: memorable word "{}"
      ask: Your memorable word? | What's your security answer?
    born:
      names: yob | birth_year
      about: year of birth | Year the caller was born
      noun: my birth year
      kind: year
      say: Born in {}. | my birth year is {}
      with: born {}
      ask: Year of birth? | Which year were you born?
  scenes:
    - |
      U: <To save time|Before you ask>: {name}, {postcode}, born {born}, word is {memorable}. => name, postcode, born, memorable
    - |
      A: Hello, I'm May, at our {:postcode} office. And you are?
      U: <Hi May|Morning May>, Will here. => name=Will
      A: Postcode?
      U: Will {postcode} do? That's home. => postcode
    - |
      A: Memorable word?
      U: <I've forgotten.|Haven't a clue.>
      A: The hint is "the cat".
      U: Oh! Trouble. => memorable=Trouble
    - |
      U: it's {postcode} => postcode
      A: That doesn't match.
      U: {postcode.2} then => postcode.2
      A: Nor that.
      U: <We move a lot.|Third time lucky,> {postcode.3} => postcode.3
    - |
      A: Is that not {name}?
      U: <It is, yes.|Yes, speaking.> => name
      A: Customer since {:year}, I see. Year of birth?
      U: {born} => born
    - |
      U: My word is {memorable}. => memorable
      A: Thanks. Your name?
      U: Wait, <disregard that word|ignore the word I gave>, it's for another firm. I'm {name}. => -memorable, name
app_purchase_refund:
  names: refund | digital_refunds | AppStoreRefund
  about: Refund an app bought by mistake | money back on digital purchases
  open: I want my money back on an app. | there's a charge from your store I'm not happy with
  slots:
    app:
      names: title | item
      about: the app | Name of the purchase
      noun: the app
      such as: Never Mind | Undo! | Stop Smoking Pro | Whatever+ | Käsekästchen HD | 2048² | Yes/No Oracle
      say: The app is {} | I bought "{}"
      with: for "{}"
      ask: Which app? | What was the purchase?
    amount:
      names: sum | price
      about: amount | Sum to be refunded
      noun: the amount
      kind: amount
      say: I was charged ${}. | it cost {}
      with: worth ${}
      ask: How much was it? | Amount?
    refund_to:
      names: method | dest
      about: where the refund goes | Refund method
      noun: the refund method
      values:
        card: Back the way I paid, on my Visa. | Onto my Mastercard.
        store_credit: Leave it on my balance here. | I'll spend it on another app.
      say: Refund as {}. | {} please
      with: refunded by {}
      ask: How would you like it back? | Where should the money go?
    opened:
      names: used | was_launched
      about: whether it was opened | The app has been run
      noun: whether I opened it
      "yes": I tried it for a minute. | I did launch it.
      "no": It's never been run. | Didn't even tap the icon.
      ask: Did you open it? | Has it been used?
  scenes:
    - |
      U: My toddler bought {app} for ${amount}, never opened, <any chance of|could I have> it back on my Visa? => app, amount, opened=false, refund_to=card
    - |
      A: Which purchase?
      U: Never Mind => app=Never Mind
      A: The meditation app, yes. You haven't opened it?
      U: <No.|Nope.> => opened=false
    - |
      A: I see {app} at {amount} and {app.2} at {amount.2}.
      U: <The second, all of that sum.|Latter one, in full.> => app.2, amount.2
      A: Sorry about the trouble.
      U: No worries, forget it, these things happen.
    - |
      U: charged 15 twice for {app}, I want both back => amount=30, app
      A: How should we pay it?
      U: by cheque
      A: Only card or store credit.
      U: <either|Makes no odds then.> => refund_to=any
    - |
      U: Store credit's fine. => refund_to=store_credit
      A: Note that it expires in {:duration}.
      U: <Oh. Un-choose that|Hm, take that back> while I think. => -refund_to
    - |
      U: Would it count against me if I'd opened it?
      A: Not within two days.
      U: <Phew, because I did.|Good, as I had a go.> It's "{app}". => opened=true, app
staff_conduct_complaint:
  names: complaint | report_staff | ConductCase
  about: Complain about a member of staff | logs complaints on behaviour in branch
  open: I wish to complain. | someone in your shop was out of order
  slots:
    employee:
      names: who | staff_name
      about: the employee | Person complained about
      noun: the employee's name
      kind: first name
      say: The badge said {}. | It's about {}
      with: about {}
      ask: Who was it? | Did you get their name?
    summary:
      names: details | msg
      about: what happened | Short account of the incident
      noun: the description
      such as: told me to forget it and walked off | rolled their eyes at my mother | said "not my problem" twice | kept us waiting 40+ minutes | hung up mid-sentence | refused to change a £50 note
      say: They {}. | For the record, this person {}
      with: who {}
      ask: What happened? | What did they do?
    outcome:
      names: wants | remedy
      about: what the customer wants | Desired resolution
      noun: the outcome
      values:
        apology: I want to hear them say sorry. | A note of regret would do.
        voucher: Give me money off next time. | Something to spend in the shop.
        callback: Have the manager ring me. | I expect a phone call.
      say: I'm asking for the {}. | {} would settle it
      with: and I expect the {}
      ask: What would put it right? | What outcome do you want?
    anonymous:
      names: anon | hide_name
      about: keep the complainant's name back | Anonymous complaint
      noun: staying anonymous
      "yes": Keep my name out of it. | They mustn't know it was me.
      "no": Tell them who complained. | I'm happy to be named.
      ask: Stay anonymous? | Shall we withhold your name?
  scenes:
    - |
      U: {employee} {summary} and I want the manager on the phone. <Use my name, I don't care who knows.|By all means say it came from me.> => employee, summary, outcome=callback, anonymous=false
    - |
      A: Complaints, {employee.3} speaking.
      U: {employee.2} was lovely, let me say that first. It's {employee} I'm cross with. => employee
      A: What did they do?
      U: said whatever and turned away => summary=said whatever and turned away
    - |
      U: It was {employee}. => employee
      A: We have nobody of that name.
      U: <Then remove it|Cross it out then>, I won't accuse the wrong person. => -employee
    - |
      A: I can offer a voucher.
      U: <Keep your voucher.|I don't want vouchers.>
      A: What would help?
      U: One little word beginning with S, in writing. Sorry. => outcome=apology
    - |
      A: You wouldn't object to being named?
      U: <I would, actually.|Yes I would!> => anonymous=true
    - |
      U: so he, erm, he {summary}, and I thought, well, that's not on => summary
      A: I agree. Your case is {:code}. What outcome would you like?
      U: <I leave that to you.|Any of them, just log it.> => outcome=any
contact_details_update:
  names: update_contact | my details | ProfileContacts
  about: Update the email and phone on an account | edits how we reach a customer
  open: My contact details have changed. | you keep writing to the wrong place
  slots:
    email:
      names: mail | addr
      about: email | New email address
      noun: my email
      kind: email
      say: My email's now {} | write to {}
      with: with the email {}
      ask: New email? | Which address should we use?
    phone:
      names: tel | number
      about: phone | New main phone number
      noun: my number
      kind: phone
      say: My new number is {}. | reach me on {}
      with: main number {}
      ask: New phone number? | Best number for you?
    backup_phone:
      names: tel2 | alt
      about: second phone | Number for account recovery
      noun: the backup number
      kind: phone
      say: As a backup use {}. | recovery number {}
      with: with {} as backup
      ask: A backup number? | Which number for recovery?
    marketing:
      names: opt_in | promos
      about: agrees to offers | Marketing consent
      noun: the marketing consent
      "yes": Do send me your deals. | I like getting the offers.
      "no": No adverts. | Spare me the promotions.
      ask: May we send offers? | Would you like our promotions?
  scenes:
    - |
      U: backup {backup_phone}, main {phone}, email {email}, <and no spam|no promos> => backup_phone, phone, email, marketing=false
    - |
      U: It's rn.amin@example.org => email=rn.amin@example.org
      A: I have m.amin@example.org.
      U: <That's R then N.|r, n, not m.> rn.amin@example.org => email=rn.amin@example.org
    - |
      A: If we're cut off, ring me on {:phone} or write to {:email}.
      U: <Got it.|ok noted>
      A: Your number?
      U: {phone} => phone
      A: And for recovery?
      U: <same|Same one.> => backup_phone={phone}
    - |
      U: Stop using {email.2}, I left that job. {email} from now on. => email
      A: You don't want to miss our offers, surely?
      U: <I'd love to miss them.|I'll survive without.> => marketing=false
    - |
      U: Add {backup_phone} as the spare, it's my boyfriend's. => backup_phone
      A: He would receive your login codes.
      U: Ah. <Delete it.|Better not have it on there.> => -backup_phone
    - |
      U: Don't stop the offers, mind, I only came to change my phone to {phone} => marketing=true, phone
      A: Done. Email too?
      U: <Might do next month.|If I switch provider I'll let you know.>
forum_ban_appeal:
  names: appeal | unban_request | ModerationAppeal
  about: Appeal against a forum suspension | second look at a moderator's decision
  open: I've been banned and I think it's unfair. | why cant i post anymore
  slots:
    handle:
      names: user | nick
      about: username | Suspended account
      noun: my username
      such as: not_me | xX_Il1ad_Xx | nobody | deleted-user7 | ёжик42 | idk | Admin.Jr
      say: I post as {} | my username is {}
      with: for the account {}
      ask: Username? | Which account?
    thread:
      names: topic | where
      about: thread title | Discussion where it happened
      noun: the thread
      such as: cancel culture | Please delete this | Tabs or spaces?? | Unpopular opinions, vol. 9 | [SOLVED] no sound | Who cares anyway
      say: It was in "{}" | the thread is called {}
      with: over the thread "{}"
      ask: Which thread? | Where did it happen?
    statement:
      names: message | plea
      about: message | What the user tells the moderators
      noun: my statement
      such as: I take back what I said | it was a quote, not my view | my brother had my laptop | sorry, won't happen again :( | I was being sarcastic | the link wasn't spam
      say: Tell the mods "{}" | my defence is {}
      with: with the note "{}"
      ask: What do you want to tell the moderators? | Your statement?
  scenes:
    - |
      U: {handle} here, banned over "{thread}". <Pass this on|Tell them>: {statement} => handle, thread, statement
    - |
      A: Your statement for the moderators?
      U: Please ignore my earlier comment => statement=Please ignore my earlier comment
      A: Recorded. Username?
      U: {handle} => handle
    - |
      U: {handle.2} started it, and yet I, {handle}, get the ban => handle
      A: Was this in {thread}?
      U: <no, the other one,|Wrong, it was> {thread.2} => thread.2
    - |
      U: say "{statement}" => statement
      A: Added. Moderator {:username} will read it.
      U: Oh not them. <Pull my statement.|Retract what I wrote.> => -statement
    - |
      U: account is moon__cat => handle=moon__cat
      A: Looking.
      U: sorry one underscore, moon_cat => handle=moon_cat
      A: Not found.
      U: <ugh|OH> it's moon_cat_ => handle=moon_cat_
    - |
      U: If I said I was hacked, would that speed it up?
      A: Only say what's true.
      U: <Fair.|ok ok.> Put I lost my temper and regret it => statement=I lost my temper and regret it
energy_bill_dispute:
  names: dispute_bill | billing query | EnergyBillChallenge
  about: Challenge an energy bill | billed figure against the real meter
  open: This bill can't be right. | I nearly fainted when I opened your letter.
  slots:
    account:
      names: ref | acct
      about: account number | Reference on the bill
      noun: the account number
      kind: code
      say: The account is {}. | ref {}
      with: on account {}
      ask: Account number? | What's the reference?
    fuel:
      names: supply | type
      about: which supply | Fuel in dispute
      noun: the supply
      values:
        gas: The one that feeds the boiler flame. | The piped stuff for the hob.
        electricity: The one for lights and sockets. | It's the mains power.
      say: It's the {}. | my {} bill
      with: for {}
      ask: Which supply? | Which bill is it?
    billed:
      names: estimate | their_reading
      about: reading on the bill | Meter figure the company used
      noun: the billed reading
      kind: number
      say: The bill has {}. | You estimated {}
      with: billed at {}
      ask: What reading is on the bill? | What did we estimate?
    actual:
      names: reading | real
      about: reading on the meter | Figure the customer sees
      noun: the real reading
      kind: number
      say: The meter shows {}. | I read {} off the dial
      with: when the meter says {}
      ask: What does the meter show? | Your own reading?
    hold:
      names: pause_collection | freeze
      about: pause collection meanwhile | Whether the bill is put on hold
      noun: the hold
      "yes": Don't collect until it's sorted. | Freeze the bill for now.
      "no": Collect as normal and credit me later. | No need to pause it.
      ask: Shall I put it on hold? | Pause collection?
  scenes:
    - |
      U: Meter says {actual}, you say {billed}. {fuel}, account {account}. <Don't you dare collect it.|Freeze it please.> => actual, billed, fuel, account, hold=true
    - |
      A: What does the meter show?
      U: <Hold on|Hold please>, it's under the stairs.
      A: Take your time.
      U: {actual} => actual
    - |
      U: you guessed {billed} and it's really {actual} => billed, actual
      A: So the meter is at {billed}.
      U: <No, that's YOUR number.|That's the bill!> The meter is {actual}. => billed, actual
    - |
      U: The gas is fine for once. It's the other one. => fuel=electricity
      A: Dispute {:code} is open. No need for a hold, then?
      U: <No, no need.|Correct.> => hold=false
    - |
      U: I read it as {actual} => actual
      A: Does the serial end in {:number}?
      U: No... that was next door's meter. <Throw that reading out.|Scratch my reading.> => -actual
    - |
      U: bill says 2400, the dial is 150 under that => billed=2400, actual=2250
      A: Account?
      U: <It's on the fridge at home.|Will have to look.>
personal_data_request:
  names: privacy request | dsar | DataRightsDesk
  about: Ask for personal data to be sent, fixed or erased | privacy rights requests
  open: This is about the data you hold on me. | I have a privacy request.
  slots:
    action:
      names: type | right
      about: what to do with the data | Kind of request
      noun: the request type
      values:
        export: Send me a copy. | I want to see what you hold.
        erase: I want to be forgotten. | Wipe it from your systems.
        rectify: Some of it is wrong and needs fixing. | Put the errors right.
      say: I'm asking you to {} it. | {} my data
      with: to {} it
      ask: What should we do with it? | Which kind of request?
    records:
      names: data | categories
      about: data concerned | Kinds of record covered
      noun: the records
      multiple: "true"
      such as: search history | call recordings | cancelled orders | location logs | deleted messages | CCTV stills
      say: It covers my {}. | I mean the {}
      with: covering {}
      ask: Which records? | What data does it cover?
    email:
      names: login | id
      about: the user's email | Address the account is registered to
      noun: the email
      kind: email
      say: I'm registered as {} | account email {}
      with: for {}
      ask: Which email is the account under? | Registered address?
  scenes:
    - |
      U: <Dear Sirs, kindly|I hereby ask that you> send me a copy of my {records} and {records.2}. My login is {email} => action=export, records+records.2, email
    - |
      U: Forget me. Completely. => action=erase
      A: Which records?
      U: {records} => records
      A: Only those?
      U: <oh and|plus> {records.2} => records+records.2
    - |
      U: Hypothetically, if you erased everything, would I lose my points?
      A: You would.
      U: <Then whatever you do, don't.|Not that, then.> Just fix the mistakes. => action=rectify
    - |
      A: You can also write to our officer at {email.2}.
      U: I did, from {email}, which is my account address. <Silence.|No reply.> => email
    - |
      U: {action} the {records}, {records.2} and {records.3} => action, records+records.2+records.3
      A: The {records.2} will take an extra month.
      U: <Leave those out.|Skip them then.> => records+records.3
    - |
      U: I'd like it all erased. => action=erase
      A: That can't be undone. Confirm?
      U: <Hmm, I withdraw that.|No, take that request back.> I don't know what I want yet. => -action
magazine_subscription_pause:
  names: pause_subscription | magazine holds | SuspendIssues
  about: Pause a magazine subscription | stops issues for a while
  open: The magazines are piling up unread. | can I take a break from my subscription
  slots:
    magazine:
      names: title | pub
      about: title | Magazine to pause
      noun: the magazine
      such as: Enough | Which Way? | Stop Press | Maison & Jardín | Later | OK Computer Weekly | No.
      say: I take {} | it's "{}"
      with: for "{}"
      ask: Which title? | Which magazine do you get?
    length:
      names: for | period
      about: how long | Length of the pause
      noun: the length of the pause
      values:
        1 month: Four weeks or so. | About thirty days.
        3 months: A quarter. | One season.
        6 months: Half a year. | Two quarters.
      say: Pause it for {}. | {} off
      with: for {}
      ask: For how long? | How long a break?
    keep_digital:
      names: online | app_access
      about: keep online access | Digital edition stays on
      noun: the online access
      "yes": I'll still read it on the tablet. | Leave the app working.
      "no": Switch off the website too. | I won't need the app.
      ask: Keep the digital edition? | Do you want online access meanwhile?
  scenes:
    - |
      U: <Pause|Suspend> {magazine} for half a year but don't cut off the app => magazine, length=6 months, keep_digital=true
    - |
      A: Title?
      U: Enough => magazine=Enough
      A: Would {length} do?
      U: <That's enough, yes.|Enough for me, yes.> => length
    - |
      U: I get {magazine} and {magazine.2} from you. The first one carries on, pause the other. => magazine.2
      A: And you won't be needing it online?
      U: <I will, though.|Oh yes I will.> => keep_digital=true
    - |
      U: two years off please
      A: The most is 6 months.
      U: <Fine, the maximum.|that then> => length=6 months
      A: Set.
      U: Actually halve it. => length=3 months
    - |
      U: {length} break => length
      A: Noted.
      U: <Unset the length|Rub out how long>, the hospital hasn't given me dates. => -length
    - |
      A: Am I right that this is about {magazine}?
      U: <Never heard of it.|No, that's not mine.>
      A: Apologies.
      U: No harm done. {magazine.2} => magazine.2
loyalty_card_merge:
  names: merge_cards | points merge | LoyaltyMerge
  about: Combine two loyalty cards | moves points to one card and closes the other
  open: I've somehow got two of your cards. | can points be combined?
  slots:
    keep:
      names: primary | into
      about: card to keep | Card that receives the points
      noun: the card to keep
      kind: code
      say: Keep {}. | The one I use is {}
      with: keeping {}
      ask: Which card stays? | Which gets the points?
    close:
      names: duplicate | from
      about: card to close | Card that is shut afterwards
      noun: the card to close
      kind: code
      say: Close {}. | The spare is {}
      with: closing {}
      ask: Which card goes? | Number of the spare?
    surname:
      names: name | last
      about: surname | Cardholder's family name
      noun: the surname
      such as: Right | Close | Card | O'Kay | Müller-Lüdenscheidt | Same | van 't Hof | Young
      say: Surname {}. | My last name is {}
      with: under the surname {}
      ask: Surname? | What's your family name?
  scenes:
    - |
      U: <Cancel|Get rid of> {close} and put its points on {keep}, surname {surname} => close, keep, surname
    - |
      A: Your surname?
      U: Wright => surname=Wright
      A: Right?
      U: <With a W.|W at the front,> Wright. => surname=Wright
    - |
      U: keep {keep}, close {close} => keep, close
      A: The one you're closing has gold status.
      U: <Oh! Other way about, then.|then swap them> => keep={close}, close={keep}
    - |
      A: I see two cards, {keep} and {close}. Which stays?
      U: <Don't mind which stays or which goes.|Keep either, close either, all one to me.> => keep=any, close=any
    - |
      U: The one to shut is LC-80B8. => close=LC-80B8
      A: No such card.
      U: LC-8OB8? => close=LC-8OB8
      A: That belongs to someone else.
      U: <Leave it blank|Remove that number>, I need my glasses. => -close
    - |
      U: my neighbour mrs {:surname} had hers merged so i thought id ask, im {surname} => surname
      A: Of course. Which card stays?
      U: Would I lose my coupons if it were {keep}?
      A: No, they carry over.
      U: <that one then|Good, keep that.> => keep
bereavement_account_closure:
  names: bereavement | close_for_deceased | EstateNotice
  about: Close the phone account of someone who has died | bereavement team intake
  open: I have to tell you that a customer has died. | I'm sorting out someone's affairs after a death.
  slots:
    holder:
      names: deceased | account_name
      about: the account holder | Name of the person who died
      noun: the account holder's name
      kind: person
      say: The account was {}'s. | It's {} who passed away
      with: for the late {}
      ask: Whose account was it? | May I have their name?
    caller:
      names: name | notifier
      about: the caller's name | Person telling us
      noun: my name
      kind: person
      say: My own name is {}. | I'm {}
      with: reported by {}
      ask: And your name? | Who am I speaking with?
    relation:
      names: rel | capacity
      about: who the caller is to the holder | Relationship
      noun: the relationship
      values:
        spouse: We were married forty years. | I'm the widow.
        child: It's my father. | She was my mum.
        executor: The will names me to handle things. | I'm administering the estate.
      say: I'm their {}. | calling as {}
      with: as their {}
      ask: How were you connected? | In what capacity are you calling?
    save_voicemail:
      names: keep_greeting | vm_copy
      about: save the voicemail greeting | Whether a recording is sent
      noun: the voicemail copy
      "yes": I'd like to keep hearing that greeting. | Please save the recording.
      "no": Let the greeting go. | I couldn't bear to have the recording.
      ask: Shall we save the greeting? | Would you like a copy of the voicemail?
  scenes:
    - |
      U: I'm {caller}. My dad, {holder}, died last week. <Whatever you do, don't wipe|Please don't lose> his voicemail greeting. => caller, holder, relation=child, save_voicemail=true
    - |
      A: My name is {:person}, and I'm sorry for your loss.
      U: <Thank you.|That's kind.> It's {holder}. => holder
      A: Thank you, {holder}. And who has died?
      U: No, that's who died. I'm {caller}. => holder, caller
    - |
      A: Are you the spouse?
      U: <No, a neighbour.|Only a friend.>
      A: Do you have a formal role?
      U: The will puts me in charge of the estate. => relation=executor
    - |
      U: Don't bother saving the greeting. => save_voicemail=false
      A: Understood.
      U: <Sorry, don't record an answer on that.|Actually take that answer off.> My sister should decide. => -save_voicemail
    - |
      U: {:person} at the funeral home gave me your number, it's about my wife {holder} => holder, relation=spouse
      A: There's no rush at all.
      U: <Don't worry, I'm all right.|It's fine, go on.>
    - |
      A: Would you not like a copy of the greeting?
      U: <Oh, I would.|Yes, I would, very much.> => save_voicemail=true
      A: Your name?
      U: {caller} => caller
