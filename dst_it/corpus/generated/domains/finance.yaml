# Made-up domains about insurance, credit, tax and saving, model-written. docs/builtin.md describes the format.
motor_insurance_quote:
  names: car insurance quote | auto_rating | QuoteMotorPolicy
  about: Get a price for insuring a car | new-business motor quotes
  open: I'd like a quote for my car. | my renewal's gone through the roof, can you beat it
  slots:
    proposer:
      names: main_driver | insured
      about: the person taking out the policy | Policyholder and main driver
      noun: the main driver
      kind: person
      say: The policy's for me, {}. | Main driver is {}
      with: in the name of {}
      ask: Who's the policy for? | Main driver's name?
    named_driver:
      names: additional_driver | driver_2
      about: another person allowed to drive the car | Second driver on the policy.
      noun: the second driver
      kind: person
      say: Add {} as a second driver. | {} will borrow it sometimes
      with: with {} as a named driver
      ask: Who else will drive it? | Any additional driver?
    vehicle:
      names: make_model | car
      about: make and model to be insured | Vehicle description
      noun: the car
      such as: Skoda Octavia | honda jazz | Ford F-150 | Kia Niro hybrid | VW Polo | Volvo XC60 | Citroën Berlingo
      say: It's a {}. | I drive a {}
      with: on a {}
      ask: What's the car? | Make and model?
    cover:
      names: coverage_level | product
      about: how much the policy covers | Level of cover
      noun: the cover
      values:
        third_party: Just the legal minimum. | I only need damage to other people covered.
        fire_and_theft: Cover me if it's stolen or burnt, but not for my own crashes. | The middle tier, in case it's nicked or goes up in flames.
        comprehensive: I want everything covered. | It should pay for my own car even when I'm to blame.
      say: Quote me for {}. | I want {} cover
      with: with {} cover
      ask: What level of cover? | How much protection do you want?
    claim_free_years:
      names: ncb | no_claims
      about: years without a claim | No-claims bonus, in years
      noun: my no-claims years
      kind: count
      say: I've {} years no claims. | Haven't claimed in {} years
      with: with {} years claim-free
      ask: How many years without a claim? | What's your no-claims bonus?
    black_box:
      names: telematics | tracker_ok
      about: whether the driver accepts a device that monitors driving | Telematics opt-in
      noun: the black box
      "yes": Monitor my driving if it brings the price down. | I'll have the tracker fitted.
      "no": I won't be spied on at the wheel. | No gadgets watching how I drive.
      ask: Would you accept a black box? | Can we fit a driving tracker?
  scenes:
    - |
      U: Fully comp on a {vehicle}, {claim_free_years} years no claims, name's {proposer}. => cover=comprehensive, vehicle, claim_free_years, proposer
      A: That's £{:amount}, or less with a black box.
      U: <Not on your life|I'll pay the extra, thanks>. => black_box=false
    - |
      U: I'm selling the {vehicle.2} and need cover on the {vehicle}. My son {named_driver} will drive it a bit. => vehicle, named_driver
      A: He doubles the premium.
      U: He can walk, then. <Take him off|Remove him>. => -named_driver
    - |
      A: Your last renewal notice showed four years claim-free.
      U: And I've done another clean year <since|on top of that>. => claim_free_years=5
      A: Third party is cheapest, then fire and theft, then comprehensive.
      U: The one in the middle. => cover=fire_and_theft
    - |
      U: main driver {proposer.2}, second driver {named_driver} => proposer.2, named_driver
      A: Who does most of the miles?
      U: <tbh|honestly> {proposer} does, so make them main instead. second driver stays => proposer, named_driver
    - |
      U: What does comprehensive <get me|include>, exactly?
      A: Your own car's damage too.
      U: On a rusty old {vehicle}? Bare legal minimum, please. And stick your tracker in, I drive like a nun. => vehicle, cover=third_party, black_box=true
    - |
      A: Hi, I'm {:first name}, the quote assistant. What cover would you like?
      U: Any level, <I just need to be legal|makes no odds>. => cover=any
      A: Years without a claim?
      U: I'd have to dig out the letter.
home_insurance_claim:
  names: home claim | fnol_property | FileHouseholdClaim
  about: Claim on home insurance for loss or damage | first notice of loss, household
  open: I need to make a claim on my house insurance. | Something awful's happened at home, am I covered?
  slots:
    claimant:
      names: policyholder | reported_by
      about: who is making the claim | Claimant's full name.
      noun: the claimant
      kind: person
      say: This is {}. | The claim is from {}
      with: for {}
      ask: Who am I speaking to? | Name of the claimant?
    policy_number:
      names: policy_ref | pol_no
      about: number of the insurance policy | Policy identifier, from the schedule
      noun: the policy number
      kind: code
      say: Policy {}. | The schedule says {}
      with: on policy {}
      ask: What's the policy number? | Do you have your policy reference?
    peril:
      names: cause | loss_type
      about: what caused the loss | Insured peril
      noun: the cause
      values:
        fire: The chip pan went up in flames. | A candle set the curtains alight.
        theft: We've been burgled. | Someone broke in and cleaned us out.
        water: A pipe burst in the loft. | The bath overflowed through the ceiling.
        accident: I tripped and knocked it all over. | My toddler smashed it without meaning to.
      say: It's a claim for {}. | The cause was {}
      with: caused by {}
      ask: What happened? | What caused it?
    items:
      names: damaged_goods | contents
      about: things lost or damaged | Items claimed for
      noun: the items
      multiple: "true"
      such as: sofa | television | hall carpet | engagement ring | upright piano | MacBook | chest freezer | wardrobe
      say: I'm claiming for the {}. | We've lost the {}
      with: for the {}
      ask: What was lost or damaged? | Which items?
    happened:
      names: date_of_loss | dol
      about: when it happened | Incident date
      noun: the date it happened
      kind: date
      say: Date of loss is {}. | Put the incident down as {}
      with: dated {}
      ask: When did it happen? | Date of the incident?
    estimate:
      names: claim_value | amt
      about: how much is being claimed | Estimated value of the loss
      noun: the estimate
      kind: amount
      say: I reckon £{} altogether. | It comes to about ${}
      with: worth about £{}
      ask: Roughly what's it worth? | How much are you claiming?
  scenes:
    - |
      U: We came home and the back door was <forced|hanging off>, and they've taken the {items} and the {items.2}. => peril=theft, items+items.2
      A: I'm so sorry. Your policy number?
      U: The police reference is {policy_number.2}, oh, you said policy. {policy_number}. => policy_number
    - |
      A: Claims, {:person} speaking.
      U: {claimant}. The washing machine hose split and soaked the {items}. => claimant, peril=water, items
      A: Value?
      U: I paid £{estimate.2} but a new one's £{estimate}, so <that's what I'm claiming|I want the new price>. => estimate
    - |
      U: claiming for {items}, {items.2} and {items.3} => items+items.2+items.3
      A: All beyond repair?
      U: the last one <cleaned up ok|is fine actually>, leave it out => items+items.2
    - |
      U: Moths have eaten my {items}. I want to claim for it. => items
      A: Moths aren't a listed cause. Was there any fire, theft, water or accident?
      U: <No|Nope>, just moths.
    - |
      U: My neighbour {:person} spotted the smoke, thank God. The kitchen's burnt out. Date of it is {happened}. => peril=fire, happened
      A: Shall I put ${estimate} as a first estimate?
      U: <I suppose so|Yes, okay>. => estimate
      A: An assessor could give you an exact one.
      U: Then leave the amount empty until they've been. => -estimate
    - |
      A: I have {claimant}, policy {policy_number}, date of loss {happened.2}.
      U: Name and policy are right. The date should be {happened}. => claimant, policy_number, happened
      A: Your claim number is {:code}.
      U: Thanks. <Water under the bridge now|Onwards and upwards>.
personal_loan:
  names: personal loan | unsecured_lending | ApplyForLoan
  about: Apply to borrow a lump sum | consumer loan origination
  open: I'm thinking of taking out a loan. | can i borrow some money
  slots:
    principal:
      names: loan_amount | borrow
      about: how much to borrow | Sum requested.
      noun: the loan amount
      kind: amount
      say: I'd like to borrow ${}. | I need £{}
      with: of ${}
      ask: How much would you like to borrow? | What size of loan?
    income:
      names: salary | gross_pa
      about: what the borrower earns in a year | Annual income before tax
      noun: my income
      kind: amount
      say: I earn ${} a year. | My salary's £{}
      with: on earnings of ${}
      ask: What do you earn a year? | Annual income?
    term_months:
      names: tenor | repay_over
      about: months over which it is repaid | Loan term in months
      noun: the term
      values:
        "12": I'd clear it in a year. | One year to pay it back.
        "24": Spread it over two years. | A couple of years.
        "36": Three years seems right. | I'd repay across three years.
        "60": Give me five years. | Half a decade to pay.
      say: Over {} months. | A {} month term
      with: over {} months
      ask: Over how long? | What repayment term?
    purpose:
      names: use_of_funds | for
      about: what the money is for | Stated loan purpose
      noun: the purpose
      such as: a new boiler | debt consolidation | our wedding | IVF | a loft conversion | solar panels | vet bills
      say: It's for {}. | The money would go on {}
      with: to pay for {}
      ask: What's it for? | How will you use the money?
    employer:
      names: works_at | emp_name
      about: who the borrower works for | Current employer
      noun: my employer
      kind: company
      say: I work for {}. | I'm on the payroll at {}
      with: as an employee of {}
      ask: Who do you work for? | Current employer?
    homeowner:
      names: owns_home | is_owner
      about: whether the borrower owns their home | True for owner-occupiers
      noun: the homeowner answer
      "yes": The house is mine, with a mortgage. | I own my place outright.
      "no": I'm a tenant. | I live with my parents.
      ask: Do you own your home? | Are you a homeowner?
  scenes:
    - |
      U: I make ${income} a year at {employer} and want ${principal} for {purpose}. => income, employer, principal, purpose
      A: We do 12, 24, 36 or 60 months.
      U: <The longest|As long as possible>. => term_months=60
    - |
      U: Can I pay it back over ten years?
      A: Five is our limit.
      U: Hm. Then I'd rather get it over with. <Two years|A couple of years>. => term_months=24
      A: The payments would be steep.
      U: Add a year. => term_months=36
    - |
      A: Good news, you're pre-approved for £{principal.2}!
      U: That's not the figure I had in mind. £{principal}, <thank you|please>. => principal
      A: Homeowner?
      U: Was, until the divorce. => homeowner=false
    - |
      U: left {employer.2} in the spring, im at {employer} now => employer
      A: Salary?
      U: {income} => income
      A: And how much to borrow?
      U: <a years pay|same as my salary> => principal={income}
    - |
      U: The loan's for {purpose}, and I own my house. => purpose, homeowner=true
      A: The purpose is optional, you know.
      U: Oh, <then I'd prefer not to state it|in that case wipe it>. => -purpose
    - |
      U: What rate would I get on ${principal.2}, just out of interest?
      A: About {:percent}%.
      U: Okay. Apply for ${principal}, and the term can be <whatever you like|anything>. => principal, term_months=any
pension_changes:
  names: workplace pension | retirement_acct | UpdatePensionPlan
  about: Change contributions and wishes on a pension | member self-service for a retirement plan
  open: I want to make some changes to my pension. | Hi, it's about my 401k.
  slots:
    member:
      names: saver | account_owner
      about: whose pension it is | Scheme member's name
      noun: the member name
      kind: person
      say: The pension belongs to me, {}. | Member name {}
      with: for member {}
      ask: Whose pension is it? | Your name, please?
    nominee:
      names: beneficiary | leave_to
      about: who gets the pot if the member dies | Nominated beneficiary.
      noun: my beneficiary
      kind: person
      say: If I die it goes to {}. | I nominate {}
      with: leaving it to {}
      ask: Who should inherit it? | Who's your beneficiary?
    contribution:
      names: employee_pct | pay_in
      about: share of salary that the member pays in | Member contribution rate (%)
      noun: my contribution
      kind: percent
      say: I want to put in {}%. | Take {} percent of my pay
      with: paying in {}%
      ask: What percentage will you pay in? | How much of your salary?
    retire_at:
      names: target_age | sra
      about: age at which they plan to retire | Selected retirement age
      noun: my retirement age
      such as: 55 | 60 | 62 | 65 | 67 | sixty-eight | 70
      say: I plan to retire at {}. | I'm stopping work at {}
      with: retiring at {}
      ask: At what age will you retire? | Target retirement age?
    risk:
      names: strategy | fund_profile
      about: how the pot is invested | Investment risk profile
      noun: the risk level
      values:
        cautious: I can't stomach losing any of it. | Keep it as safe as you can.
        balanced: A bit of growth, a bit of safety. | Something middle of the road.
        adventurous: Go all out for growth. | I can ride out big swings for a bigger return.
      say: Move me to the {} fund. | I'm a {} investor
      with: in the {} fund
      ask: How should it be invested? | What's your attitude to risk?
  scenes:
    - |
      U: It's still going to my ex, {nominee.2}, which <won't do|is not on>. Change it to {nominee}. => nominee
      A: Certainly. And you are?
      U: {member}. => member
    - |
      A: You pay {contribution.2}% at present. Your employer would match {contribution}%.
      U: <Then I'll pay what they match|Set mine to the matched rate>. => contribution
      A: Still retiring at {retire_at}?
      U: Yep, if the knees hold. => retire_at
    - |
      U: My father worked until {retire_at.2} and never enjoyed a day of retirement, so I'm going at {retire_at}, and I don't want any gambling with it. => retire_at, risk=cautious
      A: That fund grows very slowly.
      U: One notch riskier, then, <no more|but that's all>. => risk=balanced
    - |
      U: {member}, {contribution}%, {risk} fund => member, contribution, risk
      A: Beneficiary {member}?
      U: i cant inherit from myself <lol|can i>. {nominee} => nominee
    - |
      U: Name {nominee} as beneficiary. => nominee
      A: Done. It overrides your will.
      U: Does it? <Revoke that|Undo it> until I've seen my solicitor. => -nominee
    - |
      U: Can I put it all in gold?
      A: No, we offer three ready-made funds.
      U: Then <you choose|pick for me>, I have no view. => risk=any
      A: Understood.
      U: Very balanced advice, thank you.
tax_return:
  names: income tax return | self_assessment | PrepareTaxFiling
  about: Start a personal income tax return | individual filing questionnaire
  open: I need to do my taxes. | Help, the tax deadline's looming.
  slots:
    taxpayer:
      names: filer | primary_name
      about: person whose return it is | Primary taxpayer's legal name
      noun: the taxpayer
      kind: person
      say: The return is for {}. | I'm filing as {}
      with: for {}
      ask: Whose return is this? | Your legal name?
    tax_year:
      names: period | ty
      about: the year being reported | Tax year.
      noun: the tax year
      kind: year
      say: It's for {}. | I still owe you a return for {}
      with: for tax year {}
      ask: Which tax year? | What year are we filing?
    status:
      names: filing_status | marital
      about: how the return is filed | Filing status
      noun: my filing status
      values:
        single: I've never married. | It's only me, no spouse.
        joint: My wife and I file together. | One return for both of us.
        separate: I'm married but we each do our own. | My husband files apart from me.
      say: My status is {}. | Make it a {} return
      with: as a {} return
      ask: What's your filing status? | How are you filing?
    dependants:
      names: num_dependents | deps
      about: number of people the taxpayer supports | Dependants claimed
      noun: the number of dependants
      kind: count
      say: I have {} dependants. | I'm claiming for {} kids
      with: with {} dependants
      ask: How many dependants? | How many people do you support?
    income_sources:
      names: schedules | income_types
      about: kinds of income to declare | Sources of income in the year
      noun: my income sources
      multiple: "true"
      values:
        wages: I get a paycheck from an employer. | I'm on a salary.
        freelance: I invoice my own clients. | I'm self-employed.
        rent: I have a tenant paying me. | I let out a garage.
        dividends: My shares paid out. | I get payouts on my stocks.
      say: I have income from {}. | I need to declare {}
      with: declaring {}
      ask: Where did your income come from? | What do you have to declare?
    deductions:
      names: expenses_total | write_offs
      about: total expenses to be deducted | Sum of allowable deductions
      noun: my deductions
      kind: amount
      say: My expenses came to ${}. | I'm writing off ${}
      with: with ${} in deductions
      ask: What do your deductions total? | How much in expenses?
  scenes:
    - |
      U: Filing for {tax_year}, together with my husband, and we've got the twins plus the baby. => tax_year, status=joint, dependants=3
      A: Any other dependants?
      U: <Oh|Right>, my mother lives with us and we support her. Her too. => dependants=4
    - |
      U: I've got a salaried day job and I do <logos|illustration> for my own clients at night. => income_sources=wages+freelance
      A: Any property income?
      U: My brother has tenants, I don't. But my shares did pay out. => income_sources=wages+freelance+dividends
    - |
      A: Our records show {tax_year.2} filed and {tax_year} outstanding.
      U: Let's do the <missing|late> one. {taxpayer}, unmarried. => tax_year, taxpayer, status=single
    - |
      U: i won ${:amount} at poker, where does that go
      A: That needs a separate form, outside this service.
      U: k. for this one just {income_sources}, expenses ${deductions} => income_sources, deductions
      A: Do you have receipts?
      U: <nope|uh no>. scratch the expenses => -deductions
    - |
      U: My accountant, {:person}, has retired, so it's down to me. I'm {taxpayer}. => taxpayer
      A: Welcome. Deductions?
      U: ${deductions.2}. No, that's the wrong column. ${deductions}. => deductions
    - |
      U: Declare wages and rent. => income_sources=wages+rent
      A: When did the tenancy begin?
      U: Come to think of it, after the year ended. So <not that|drop that one>. => income_sources=wages
      A: Removed.
      U: Great, I understood every single word for once.
lost_card:
  names: lost or stolen card | card_block | ReportMissingCard
  about: Block a missing bank card and get a new one | card cancellation and reissue
  open: I need to stop one of my cards. | URGENT card problem
  slots:
    holder:
      names: name_on_card | embossed_name
      about: name printed on the card | Cardholder
      noun: the cardholder
      kind: person
      say: The card says {}. | I'm the holder, {}
      with: in the name {}
      ask: What name is on the card? | Who's the cardholder?
    last_four:
      names: card_ending | pan_suffix
      about: last four digits of the affected card | Final digits of the card number.
      noun: the last four digits
      such as: 4417 | 0092 | 8830 | 1265 | 7 7 0 4 | 5508 | 3971
      say: It ends in {}. | Last four are {}
      with: ending {}
      ask: What are the last four digits? | Which card number does it end in?
    what_happened:
      names: block_reason | incident
      about: why the card must be blocked | Reason code
      noun: the reason
      values:
        lost: I can't find it anywhere. | It must have dropped out of my pocket.
        stolen: A pickpocket got it. | Someone snatched my purse with it inside.
        damaged: It's snapped in half. | The chip has melted.
        retained: The cash machine swallowed it. | The ATM wouldn't give it back.
      say: It's been {}. | Mark it as {}
      with: which was {}
      ask: What happened to it? | Why are we blocking it?
    last_used_at:
      names: last_merchant | last_genuine_txn
      about: business where the holder last used it | Merchant of the last genuine purchase
      noun: where I last used it
      kind: company
      say: I last used it at {}. | My last purchase was from {}
      with: last used at {}
      ask: Where did you last use it? | What was your last purchase, and who from?
    send_to:
      names: mailing_address | reissue_addr
      about: where the new card is posted | Address for the replacement
      noun: the address
      kind: address
      say: Post the new one to {}. | I'll be at {}
      with: with the new one sent to {}
      ask: Where should the new card go? | Mailing address?
    new_pin:
      names: reset_pin | pin_reissue
      about: whether a new PIN is wanted | True to issue a fresh PIN
      noun: the new PIN
      "yes": Change the PIN too, someone may have seen it. | I want a fresh PIN.
      "no": I'll keep my old PIN. | Leave the PIN as it is.
      ask: Do you want a new PIN? | Shall I reset the PIN as well?
  scenes:
    - |
      U: <Oh god|Help>, a man just ran off with my bag and my card's in it, it ends {last_four}! => what_happened=stolen, last_four
      A: Blocked. Was the PIN written down?
      U: On a sticky note, I know, I know. Give me a new one. => new_pin=true
    - |
      A: I see a debit card ending {last_four} and a credit card ending {last_four.2}.
      U: The <credit card|credit one>. A cash machine ate it. => last_four.2, what_happened=retained
      A: Replacement to {send_to.2}?
      U: We moved. {send_to}. => send_to
    - |
      U: cant find my card. name is {holder} => what_happened=lost, holder
      A: Recent charges are {last_used_at}, then {last_used_at.2}. Which was your last?
      U: the first. <never heard of|dont recognise> the other one => last_used_at
    - |
      U: I'm {:person}, ringing for my mother, {holder}. Her card's been chewed by the puppy. => holder, what_happened=damaged
      A: New PIN?
      U: <Heavens no|Please no>, she'd never learn it. => new_pin=false
    - |
      U: I've lost the one ending {last_four}. => what_happened=lost, last_four
      A: One moment.
      U: Wait! It's in my other coat. <Forget everything I said|Cancel all of that>. => -what_happened, -last_four
    - |
      A: Last used at {last_used_at}, new card to {send_to}. Correct?
      U: <Correct|Yes to both>. => last_used_at, send_to
      A: It will arrive within {:duration}.
      U: I'd be lost without you.
stock_order:
  names: share dealing | brokerage | PlaceEquityOrder
  about: Buy or sell shares in a company | retail equity order ticket
  open: I'd like to place a trade. | new order
  slots:
    side:
      names: action | direction
      about: whether shares are bought or sold | Order side.
      noun: the direction
      values:
        buy: I want to pick some up. | I'm adding to my holding.
        sell: I want out of it. | Time to offload them.
      say: It's a {} order. | I want to {}
      with: to {}
      ask: Buying or selling? | Which side?
    stock:
      names: issuer | security
      about: company whose shares are traded | Name of the security
      noun: the stock
      kind: company
      say: The stock is {}. | Shares in {}
      with: in {}
      ask: Which company? | What stock?
    shares:
      names: qty | units
      about: number of shares | Order size
      noun: the number of shares
      kind: number
      say: "{} shares. | Make the size {}"
      with: for {} shares
      ask: How many shares? | What size?
    limit_price:
      names: limit | px
      about: worst price per share at which to deal | Limit price
      noun: the limit
      kind: decimal
      say: Limit {}. | Only deal at ${} or better
      with: with a limit of {}
      ask: What's your limit price? | At what price?
    stop_loss:
      names: stop | exit_px
      about: price at which a losing position is closed | Stop-loss trigger
      noun: the stop
      kind: decimal
      say: Put a stop at {}. | Get me out if it hits ${}
      with: with a stop at {}
      ask: Where do you want the stop? | Stop-loss level?
    good_for:
      names: tif | validity
      about: how long the order stays open | Time in force
      noun: the validity
      values:
        DAY: Let it lapse at the close. | Only until tonight's bell.
        GTC: Leave it open till I cancel. | Keep it working indefinitely.
        FOK: All of it this instant or none. | Fill it completely right now or kill it.
      say: Make it {}. | Time in force {}
      with: marked {}
      ask: How long should it stay open? | Time in force?
  scenes:
    - |
      U: buy {shares} {stock} limit {limit_price} stop {stop_loss} => side=buy, shares, stock, limit_price, stop_loss
      A: Time in force?
      U: <til cancelled|until i pull it> => good_for=GTC
    - |
      U: What's {stock.2} trading at?
      A: ${:decimal}, down today.
      U: Ugh. Leave that alone. <Dump|Get rid of> {shares} of my {stock} instead. => side=sell, shares, stock
    - |
      A: You hold {shares} shares of {stock}.
      U: Sell <the lot|every one of them>. => side=sell, shares, stock
      A: Limit price?
      U: Any price, I don't care. => limit_price=any
    - |
      U: My brother-in-law swears by {stock}, and he's wrong about most things, but I'll buy 200 shares. => stock, side=buy, shares=200
      A: 200. Confirm?
      U: <Halve it|Make it half that>, I've lost my nerve. => shares=100
    - |
      U: Stop at {stop_loss}, limit at {limit_price}. => stop_loss, limit_price
      A: Limit {stop_loss}, stop {limit_price}.
      U: You've <reversed|swapped> them. => stop_loss, limit_price
      A: Fixed, sorry.
      U: You know what, no stop at all. => -stop_loss
    - |
      A: The bid is {limit_price.2} and the ask is {limit_price}.
      U: Set my limit at the ask, <today only|expiring at the close>. => limit_price, good_for=DAY
      A: Order {:code} is ready.
      U: Cheers, good day to you.
pet_insurance:
  names: pet insurance | animal_cover | InsurePet
  about: Take out insurance for a pet | companion animal policy set-up
  open: I'd like to insure my pet. | how much is pet cover
  slots:
    pet_name:
      names: animal_name | called
      about: what the pet is called | Name of the insured animal
      noun: my pet's name
      such as: Biscuit | Luna | Sir Waffles | pepper | Mochi | Captain Fluff | Otis
      say: She's called {}. | His name is {}
      with: for {}
      ask: What's your pet's name? | Who are we insuring?
    owner:
      names: keeper | customer_first_name
      about: first name of the pet's owner | The human policyholder
      noun: my name
      kind: first name
      say: I'm {}, the owner. | My own name is {}
      with: owned by {}
      ask: And your own first name? | Who's the owner?
    species:
      names: animal | pet_type
      about: what kind of animal | Species.
      noun: the type of animal
      values:
        dog: He's a beagle. | We've just got a spaniel puppy.
        cat: She's a Siamese. | It's a tabby kitten.
        rabbit: A lop-eared bunny. | He lives in a hutch and thumps his back feet.
        horse: She's a chestnut mare. | A sixteen-hand gelding.
      say: It's a {}. | I have a {}
      with: for my {}
      ask: What kind of animal? | Which species?
    pet_age:
      names: years_old | age
      about: the pet's age in years | Animal age
      noun: the pet's age
      kind: count
      say: She's {} years old. | He just turned {}
      with: aged {}
      ask: How old is your pet? | Age in years?
    conditions:
      names: pre_existing | history
      about: health problems the pet already has | Pre-existing conditions
      noun: the existing conditions
      multiple: "true"
      such as: arthritis | a heart murmur | cataracts | diabetes | hip dysplasia | gum disease | skin allergies
      say: The vet has found {}. | She already has {}
      with: with a history of {}
      ask: Any existing conditions? | What has the vet treated before?
    neutered:
      names: fixed | spayed_or_neutered
      about: whether the animal has been neutered | True if sterilised
      noun: the neutering answer
      "yes": He's had the snip. | She was spayed last year.
      "no": He's still entire. | We haven't had her done.
      ask: Is your pet neutered? | Has the animal been fixed?
  scenes:
    - |
      U: Hi, I'm {owner} and this is about {pet_name}, my {pet_age} year old <labrador|greyhound>. => owner, pet_name, pet_age, species=dog
      A: Neutered?
      U: Booked in, but not yet. => neutered=false
    - |
      U: Do you insure <parrots|tortoises>?
      A: Sorry, no.
      U: Pity. Just the {species} then, {pet_name}. => species, pet_name
    - |
      A: Hello {pet_name}! What's your pet called?
      U: {pet_name} IS the pet. I'm {owner}. => pet_name, owner
      A: Apologies. Age?
      U: She was two when we adopted her and that's three years <back|ago>. => pet_age=5
    - |
      U: our old one {pet_name.2} had {conditions.3} and it cost a fortune so i want the new kitten covered => species=cat
      A: Does the kitten have anything already?
      U: {conditions}, and <the vet says|apparently> {conditions.2} => conditions+conditions.2
    - |
      U: He's got {conditions}, and he's been gelded. Lovely old stallion he was, won rosettes for jumping. => conditions, neutered=true, species=horse
      A: Was the condition confirmed?
      U: Actually the second vet ruled it out. <Strike it|Take it off>. => -conditions
    - |
      A: The microchip register says {species}, aged {pet_age.2}.
      U: Right animal, wrong age. {pet_age}. => species, pet_age
      A: That's £{:decimal} a month.
      U: I'll think on it. It's raining cats and dogs, <got to get the washing in|must run>.
remortgage:
  names: remortgage | refi_desk | RefinanceHomeLoan
  about: Move a mortgage to a new deal | home loan refinancing enquiries
  open: My mortgage deal is ending soon. | Thinking about refinancing the house.
  slots:
    property_value:
      names: valuation | home_worth
      about: what the home is worth | Estimated market value.
      noun: the property value
      such as: 285,000 | 410k | half a million | 367,500 | 1.2 million | 320 thousand
      say: The house is worth {}. | It was valued at {}
      with: on a home worth {}
      ask: What's the property worth? | Estimated value?
    balance:
      names: outstanding | still_owed
      about: how much is left to repay | Current mortgage balance
      noun: the balance
      such as: 92,000 | 148k | 201,300 | seventy grand | 175,000 | 64,250
      say: We still owe {}. | There's {} left on it
      with: with {} outstanding
      ask: How much do you still owe? | Outstanding balance?
    lender:
      names: current_provider | existing_lender
      about: who the mortgage is with now | Present lender
      noun: my current lender
      kind: company
      say: We're with {} at the moment. | {} holds the mortgage
      with: currently with {}
      ask: Who's your lender now? | Who is the mortgage with?
    current_rate:
      names: paying_now | old_apr
      about: interest rate paid today | Existing rate (%)
      noun: my current rate
      kind: percent
      say: We're paying {}% now. | My rate is {} percent
      with: now at {}%
      ask: What rate are you on? | Current interest rate?
    rate_type:
      names: product_type | deal
      about: kind of interest rate wanted | New product type
      noun: the type of deal
      values:
        fixed: I want the payment to stay the same each month. | Lock it in, no surprises.
        tracker: One that follows the base rate. | Let it move with the central bank.
        offset: I want my savings set against the debt. | Link it to my savings so I pay less interest.
      say: I'd like a {} deal. | We're leaning to {}
      with: onto a {} deal
      ask: What kind of deal do you want? | Which rate type?
    release_equity:
      names: cash_out | extra_borrowing
      about: whether they want to borrow more against the home | Cash-out refinance flag
      noun: the extra borrowing
      "yes": We'd like to pull some cash out for an extension. | I want to borrow more on top.
      "no": Just a straight swap, no more debt. | We don't need any extra.
      ask: Do you want to borrow more? | Taking any cash out?
  scenes:
    - |
      U: We owe {balance} on a house worth {property_value}, with {lender} at {current_rate}%. => balance, property_value, lender, current_rate
      A: Borrowing any more?
      U: <Not a penny|God, no>. => release_equity=false
    - |
      U: We're on a tracker and I haven't slept since rates went up. I want to know <exactly|to the penny> what I'll pay every month. => rate_type=fixed
      A: We could do {current_rate.2}%. What do you pay today?
      U: {current_rate}%. => current_rate
    - |
      A: What's it worth?
      U: Next door went for {property_value.2}, but the agent says ours is {property_value}. => property_value
      A: And you owe?
      U: My wife does the statements. <I'll ask her|Let me find out>.
    - |
      U: started with {lender.2} but they sold the loan on to {lender} => lender
      A: Fixed, tracker or offset?
      U: <no preference|open to anything> as long as i can take some cash out => rate_type=any, release_equity=true
    - |
      U: What's an offset?
      A: Your savings cut the interest you're charged.
      U: Sounds clever, <I'll have that|go with it>. => rate_type=offset
      A: It needs sizeable savings.
      U: Oh. Back to undecided, then. => -rate_type
    - |
      A: Your credit file shows {balance} owing to {lender}.
      U: <That's about it|Sounds right>, yes. => balance, lender
      A: Our adviser {:person} will ring you.
      U: Grand, that's that fixed.
life_cover:
  names: life insurance | term_life | QuoteLifeCover
  about: Price a policy that pays out on death | term assurance illustrations
  open: I suppose I ought to get life insurance. | We've had a baby and want some protection in place.
  slots:
    life_assured:
      names: covered_person | insured_life
      about: the person whose life is covered | Life assured, full name
      noun: the person covered
      kind: person
      say: It's on my own life, I'm {}. | Cover {}
      with: on the life of {}
      ask: Whose life is to be covered? | Who are we insuring?
    age:
      names: age_last_birthday | alb
      about: age of the person covered | Age in whole years.
      noun: the age
      kind: age
      say: I'm {}. | Age {} last birthday
      with: at age {}
      ask: How old is the person covered? | Age last birthday?
    payout:
      names: sum_assured | face_value
      about: amount paid on death | Death benefit
      noun: the payout
      kind: amount
      say: It should pay out ${}. | I want £{} of cover
      with: paying out ${}
      ask: How much should it pay out? | What sum do you want insured?
    monthly_budget:
      names: max_premium | per_month
      about: the most they can pay each month | Premium ceiling, monthly
      noun: my monthly budget
      kind: decimal
      say: I can afford ${} a month. | Keep it under £{} monthly
      with: for under ${} a month
      ask: What can you spend a month? | Monthly budget?
    smoker:
      names: tobacco_use | nicotine
      about: whether the person has smoked in the past year | Smoker rates apply
      noun: the smoking answer
      "yes": I get through a pack a day. | I do have the odd cigar.
      "no": I've never touched tobacco. | I gave up ten years ago.
      ask: Have you smoked in the past year? | Do you use tobacco?
    risky_hobbies:
      names: hazardous_pursuits | avocations
      about: dangerous pastimes to declare | High-risk activities
      noun: my hobbies
      multiple: "true"
      such as: scuba diving | paragliding | caving | motocross | ice climbing | amateur boxing | BASE jumping
      say: I do {}. | At weekends I'm into {}
      with: allowing for {}
      ask: Any dangerous hobbies? | What risky sports do you do?
  scenes:
    - |
      U: {life_assured}, {age}, non-smoker, after £{payout} of cover. => life_assured, age, smoker=false, payout
      A: Hazardous hobbies?
      U: Does {risky_hobbies} count? <I go most weekends|I do a lot of that>. => risky_hobbies
    - |
      U: I'm {age.2} but the policy's for my husband, {life_assured}, who is {age}. => life_assured, age
      A: Does he smoke?
      U: He says not. I found the packet yesterday. So <yes|that's a yes>. => smoker=true
    - |
      A: ${payout.2} of cover is our basic plan, ${payout} is our popular one.
      U: The popular one, if it's under ${monthly_budget} a month. => payout, monthly_budget
      A: It's slightly over.
      U: Oh, <forget the budget|scrap my limit>, it's for the kids. => -monthly_budget
    - |
      U: tried {risky_hobbies.3} once at 18, never again. i do {risky_hobbies} and {risky_hobbies.2} tho => risky_hobbies+risky_hobbies.2
      A: The first of those two triples the price.
      U: <welp|right>, consider it given up as of today => risky_hobbies.2
    - |
      A: Tobacco in the last twelve months?
      U: <No|Never>. => smoker=false
      A: Monthly budget?
      U: Cost is no object, any premium is acceptable. => monthly_budget=any
    - |
      U: Would it pay out if I were abducted by aliens?
      A: Only with a death certificate. May I take a name?
      U: <Fair enough|Noted>. {life_assured}, and it's me you'd be covering. => life_assured
credit_report_dispute:
  names: credit file correction | bureau_disputes | DisputeCreditEntry
  about: Challenge a wrong entry on a credit report | consumer disputes at a credit bureau
  open: There's a mistake on my credit report. | Your file on me is wrong and it's costing me.
  slots:
    consumer:
      names: file_owner | complainant
      about: whose credit file it is | Consumer's full name
      noun: my name
      kind: person
      say: The file is mine, {}. | I am {}
      with: on the file of {}
      ask: Whose report is it? | Full name?
    creditor:
      names: furnisher | reported_by
      about: company that put the entry on the file | Data furnisher.
      noun: the creditor
      kind: company
      say: The entry is from {}. | It's the {} account
      with: from {}
      ask: Which company reported it? | Who's the creditor?
    error:
      names: dispute_reason | whats_wrong
      about: what is wrong with the entry | Basis of dispute
      noun: the reason
      values:
        not_mine: I never opened that account. | It belongs to some other person entirely.
        already_paid: I settled that ages ago. | It shows as owing but I cleared it.
        duplicate: The same debt is listed twice. | It appears two times over.
        too_old: It should have dropped off by now. | That's past the six-year limit.
      say: My reason is {}. | Flag it as {}
      with: as {}
      ask: What's wrong with it? | Why are you disputing it?
    opened:
      names: account_year | since
      about: year the disputed account is shown as opened | Opening year on the entry
      noun: the year
      kind: year
      say: It's shown as opened in {}. | The entry dates from {}
      with: dating from {}
      ask: What year does it show? | When was it supposedly opened?
    freeze:
      names: lock_file | security_freeze
      about: whether to block new credit checks meanwhile | True to freeze the file
      noun: the freeze
      "yes": Lock my file until this is sorted. | Don't let anyone open anything new.
      "no": Leave my file open, I'm applying for things. | No need to lock it.
      ask: Shall I freeze your file? | Do you want new credit blocked for now?
    reply_to:
      names: contact_email | notify
      about: email address for the outcome | Where the decision is sent
      noun: my email
      kind: email
      say: Write to me at {}. | Send the outcome to {}
      with: replying to {}
      ask: Where should we send the result? | Email?
  scenes:
    - |
      U: There's a {creditor} account from {opened} on my report and I've never dealt with them in my life. => creditor, opened, error=not_mine
      A: That may be fraud. Freeze your file?
      U: <Yes, immediately|Do it>. => freeze=true
    - |
      U: You've mixed me up with {consumer.2}. I am {consumer}. That debt is theirs! => consumer, error=not_mine
      A: I do apologise. You can send proof to {reply_to.2}.
      U: Fine. And you answer me at {reply_to}, <promptly|this week>. => reply_to
    - |
      A: I see defaults from {creditor.2} and {creditor}.
      U: First one's fair, sadly. The second I <paid off|cleared> in {opened.2}. => creditor, error=already_paid
      A: It shows as opened in {opened}. Is that the one?
      U: That's it. => opened
    - |
      U: my score is just too low, can u bump it
      A: I can only look into specific errors.
      U: <well|ok> {creditor} is on there twice => creditor, error=duplicate
    - |
      U: Lock the file and email me on {reply_to}. => freeze=true, reply_to
      A: A lock would hold up any mortgage application.
      U: Ah, I have one going through. <Don't lock it|Keep it open>. => freeze=false
      A: All right.
      U: And lose that email address, it's been hacked. => -reply_to
    - |
      U: It's, um, {creditor.2}, no, they changed their name, on the report it's {creditor}, and it's ancient, it ought to have expired. => creditor, error=too_old
      A: Dispute {:code} is open.
      U: <Credit where it's due|I'll give you this>, that was quick.
savings_pot:
  names: savings goal | pots | CreateSavingsGoal
  about: Set up a named pot to save towards something | goal-based saving in a banking app
  open: I want to start saving for something. | make me a new pot
  slots:
    label:
      names: pot_name | goal_title
      about: what the pot is called | Display name of the goal.
      noun: the pot's name
      such as: Rainy Day | new kitchen | Christmas | Do Not Touch | sabbatical fund | Baby No. 2 | guitar money
      say: Call it {}. | Name the pot {}
      with: called {}
      ask: What shall we call it? | Name for the pot?
    target:
      names: goal_amount | aim
      about: total to be saved | Savings target
      noun: the target
      kind: amount
      say: I'm aiming for £{}. | I want to reach ${}
      with: with a target of £{}
      ask: How much do you want to save in all? | What's the target?
    weekly:
      names: instalment | per_week
      about: sum put aside each week | Weekly saving
      noun: the weekly amount
      kind: number
      say: Set aside £{} a week. | I can spare {} weekly
      with: saving {} a week
      ask: How much each week? | What can you put by weekly?
    by_when:
      names: deadline | goal_date
      about: when the target should be reached | Target date
      noun: the deadline
      kind: date
      say: I need it by {}. | The deadline is {}
      with: by {}
      ask: By when? | When do you need the money?
    access:
      names: withdrawal_terms | account_type
      about: how easily money can be taken out | Access terms
      noun: the access terms
      values:
        instant: I have to be able to dip in whenever. | No waiting to get my cash.
        notice: I can give a month's warning before withdrawing. | Make me wait thirty days to get at it.
        locked: Don't let me near it until the end. | No withdrawals whatsoever.
      say: The {} option. | Make it the {} type
      with: on {} terms
      ask: What access do you want? | How easily should you get at it?
    colour:
      names: theme | icon_color
      about: colour of the pot in the app | Tile colour
      noun: the colour
      kind: colour
      say: Make it {}. | I'd like a {} icon
      with: in {}
      ask: Pick a colour? | What colour should the tile be?
  scenes:
    - |
      U: new pot, {label}, £{target} by {by_when} => label, target, by_when
      A: Colour?
      U: <idc|literally any> => colour=any
    - |
      U: I can put away 20 a week. => weekly=20
      A: You'd get there sooner with a little more.
      U: <All right|Go on>, double it. => weekly=40
      A: Nice!
      U: Who am I kidding. What I said before. => weekly=20
    - |
      A: Instant pays {:percent}%, notice a bit more, and locked pays best.
      U: <Best rate|The top payer>, please. I have no willpower anyway. => access=locked
      A: Name?
      U: I've already got one called {label.2}, so {label}. => label
    - |
      U: I've ${target.2} sitting elsewhere, but this one starts from nothing and needs to hit ${target}, at {weekly} a week. => target, weekly
      A: Shall I set the deadline as {by_when}?
      U: <No, deadlines stress me out|Not for now>.
    - |
      U: A {colour} pot, due {by_when}. => colour, by_when
      A: Your other pot is {colour} as well.
      U: Then {colour.2}. And <ditch|remove> the date. => colour.2, -by_when
    - |
      A: From your spending, I suggest a pot named {label} with £{weekly} a week.
      U: <Love it|Good idea>, so long as I can get the money out the moment I need it. => label, weekly, access=instant
      A: Created.
      U: You're golden.
