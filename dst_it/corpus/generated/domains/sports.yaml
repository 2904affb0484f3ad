# Made-up domains about sports, model-written. docs/builtin.md describes the format.
tennis_court:
  names: tennis court | ReserveCourt | club_courts
  about: Reserve a court at a tennis club | hourly court bookings for members
  open: I'd like to get a court. | any chance of a game of tennis at yours?
  slots:
    day:
      names: play_date | dt
      about: day of play | Date that the court is reserved for.
      noun: the day
      kind: date
      say: We want to play {}. | Make it {}
      with: for {}
      ask: Which day? | When would you like to play?
    start:
      names: from | start_time
      about: when play begins | Start of the reserved period
      noun: the start time
      kind: time
      say: We'd go on at {}. | Starting at {}
      with: from {}
      ask: From what time? | When do you want to start?
    end:
      names: until | end_time
      about: when the players come off | End of the reserved period
      noun: the finish time
      kind: time
      say: We'll be off by {}. | Hold it until {}
      with: until {}
      ask: Until when? | What time will you finish?
    surface:
      names: court_type | surf
      about: what the court is made of | Playing surface.
      noun: the surface
      values:
        clay: The red dusty one that you can slide on. | Crushed brick, like Roland Garros.
        grass: One of the lawns, please. | I want to feel like I'm at Wimbledon.
        hard: The acrylic ones suit me. | Plain painted concrete is fine.
      say: We prefer {}. | A {} court, please
      with: on a {} court
      ask: Which surface? | What do you like to play on?
    partner:
      names: opponent | second_player
      about: who the member is playing with | Full name of the other player
      noun: the other player
      kind: person
      say: I'm playing {}. | It's me against {}
      with: to play against {}
      ask: Who are you playing? | Name of the other player?
    floodlights:
      names: lights | needs_lighting
      about: whether the floodlights are switched on | True when the court must be lit
      noun: the floodlights
      "yes": We'll need the lights on. | Light it up for us, we can't see the ball otherwise.
      "no": Leave the lights off. | We won't pay for floodlighting.
      ask: Do you want floodlights? | Shall I put the lights on?
  scenes:
    - |
      U: <Could I have|I'm after> a {surface} court {day}, {start} till {end}? => surface, day, start, end
      A: That's free. Floodlights?
      U: <nah|No, thanks.|Not needed> => floodlights=false
    - |
      A: Club office, this is {:person}.
      U: hiya, {partner.2} has done a hamstring so im playing {partner} insted, need a court => partner
      A: I have {start} or {start.2}.
      U: <second one|the latter pls> => start.2
      A: And the surface?
      U: <whatever's empty|honestly couldnt care less> => surface=any
    - |
      U: We have to be off by {end}, so, um, put us on at {start.2}, no, sorry, at {start}. => end, start
      A: On at {start.2}, then.
      U: <No, I said|That's wrong, it's> {start}. => start
    - |
      U: How much extra are the floodlights?
      A: Four pounds an hour.
      U: <Go on then, we'll have them.|Fine, switch them on.> And anything but grass, I slipped last time. => floodlights=true
      A: There's a clay court going.
      U: <Lovely, that one.|That'll do.> => surface=clay
    - |
      U: Court for {day}, against {partner}. => day, partner
      A: It is busy then. Would {day.2} do?
      U: It would, but I'm not sure who can make that, so take the opponent off for now. => day.2, -partner
      A: Done. What time?
      U: <I'll have to ring round.|Don't know yet.>
    - |
      A: What time would you like to start?
      U: First, I want the one where you can slide, the red stuff. => surface=clay
      A: Noted. And the time?
      U: {start} => start
      A: Booked under {:code}.
      U: <Thanks|Cheers>, that wasn't hard at all!
swim_lessons:
  names: swimming lessons | swim_school | EnrolSwimmer
  about: Enrol a child in weekly swimming classes | learn-to-swim sign-up at the pool
  open: I want my kid to learn to swim. | Are you taking names for swimming lessons?
  slots:
    child:
      names: swimmer | pupil_fname
      about: first name of the child | Who will be in the water
      noun: the child's name
      kind: first name
      say: My child is called {}. | The lessons are for {}
      with: for little {}
      ask: What's the child's name? | Who is learning?
    parent:
      names: guardian | responsible_adult
      about: first name of the adult who stays poolside | Accompanying adult.
      noun: the adult's name
      kind: first name
      say: The adult coming along is {}. | The grown-up will be {}
      with: with {} watching from the side
      ask: Which adult will stay? | Who is bringing them?
    stage:
      names: level | ability
      about: how well the child swims now | Class band
      noun: the level
      values:
        non_swimmer: She's never been out of armbands. | He won't even put his face in.
        improver: He can just about manage a width. | She doggy-paddles a few metres on her own.
        squad: She does forty lengths and wants to race. | He's got all four strokes and competes already.
      say: The {} class, I think. | Put us in {}
      with: in the {} group
      ask: How well do they swim? | Which class?
    weekday:
      names: class_day | dow
      about: day of the weekly lesson | Weekday attended
      noun: the lesson day
      kind: weekday
      say: We're free on {}. | Every {} would work
      with: each {}
      ask: Which day of the week? | What day could you come?
    one_to_one:
      names: private | is_individual
      about: whether the child has a teacher alone | Private tuition rather than a group.
      noun: private lessons
      "yes": We want a teacher all to ourselves. | Private lessons, please.
      "no": In with the other children is best. | A group class is fine.
      ask: Would you like one-to-one? | Is it private tuition you're after?
  scenes:
    - |
      U: <Hi|Hello>, I'm {parent} and I'll be bringing my son {child}, who sinks like a stone. => parent, child, stage=non_swimmer
      A: We have space on {weekday}.
      U: <Can't, that's Cubs.|No good, I work then.> {weekday.2}? => weekday.2
    - |
      A: Child's first name?
      U: {child} => child
      A: Day?
      U: <any|all days are same for us> => weekday=any
      A: Individual tuition? Y/N
      U: <Y|yes> => one_to_one=true
    - |
      U: Her brother {:first name} was in your squad years ago and loved it, and now {child} wants a go. She can do a width, just. => child, stage=improver
      A: The teacher for that group is {:first name}.
      U: <Oh, we've heard good things.|Is the water warm?>
    - |
      U: Lessons for {child} on {weekday}, with {parent} poolside. => child, weekday, parent
      A: So the swimmer is {parent}?
      U: <Ha, no.|Other way round!> {parent} is the adult, {child} is the one swimming. => parent, child
    - |
      U: do you have a diving class? thats what we realy want
      A: Sorry, only non swimmer, improver and squad.
      U: <last one then|ok the third>, and just us and the coach => stage=squad, one_to_one=true
      A: That's £{:amount} a term.
      U: <yikes|ouch>. group it is => one_to_one=false
    - |
      U: Granny {parent} will take him, on {weekday}. => parent, weekday
      A: {weekday.2} is quieter.
      U: Okay, <switch to that|let's do the quiet day>. => weekday.2
      A: Switched.
      U: Hang on, she has bingo. Back to the first day. => weekday
road_race_entry:
  names: race entry | RegisterRunner | run_signup
  about: Enter a running race | Registration for the town's road races.
  open: I'd like to enter the run. | is it too late to sign up for the race
  slots:
    distance:
      names: race | dist
      about: which race is entered | Length of the course
      noun: the distance
      values:
        5K: The parkrun-length one. | Three miles or so is my limit.
        10K: The six-mile one. | Ten thousand metres for me.
        half: Thirteen point one miles. | The 21 kilometre course.
        marathon: All twenty-six miles. | I'm going the full 42 kilometres.
      say: I'm doing the {}. | Enter me for the {}
      with: in the {}
      ask: Which distance? | How far are you running?
    runner:
      names: entrant | full_name
      about: name of the person running | Entrant, as shown in the results
      noun: the runner's name
      kind: person
      say: The runner is {}. | Enter it under {}
      with: under the name {}
      ask: Who's running? | Name for the start list?
    emergency_contact:
      names: next_of_kin | ice_name
      about: person to call if the runner is hurt | Emergency contact's name.
      noun: the emergency contact
      kind: person
      say: If I collapse, ring {}. | My next of kin is {}
      with: with {} as emergency contact
      ask: Who do we call in an emergency? | Next of kin?
    age:
      names: runner_age | yrs
      about: runner's age on race day | Age, used for prize categories
      noun: the age
      kind: age
      say: I'll be {} on the day. | I'm {} years old
      with: aged {}
      ask: Age on race day? | How old is the runner?
    club:
      names: team | affiliation
      about: running club represented | Club name
      noun: the club
      such as: Valley Striders | Moor Lane Harriers | slow coaches | Eastside Track Collective | Dockers AC | Wednesday Night Plodders
      say: I run for {}. | My club is {}
      with: representing {}
      ask: Do you run for a club? Which? | What club shall I list?
    shirt:
      names: tee_size | sz
      about: size of the finisher's T-shirt | Shirt size
      noun: the shirt size
      values:
        S: I take a small. | The littlest top you have.
        M: Medium fits me. | The middle size of tee.
        L: A large, please. | Give me the biggest shirt.
      say: Size {} shirt. | I wear {}
      with: with a size {} tee
      ask: T-shirt size? | Which size of top?
  scenes:
    - |
      U: {runner}, {age}, {club}, {distance} => runner, age, club, distance
      A: Emergency contact?
      U: <my other half,|put> {emergency_contact} => emergency_contact
    - |
      U: I did the marathon in {:year} and never again. Thirteen miles is <plenty|quite enough> this time. => distance=half
      A: Wise! Shirt size?
      U: <Doesn't matter|Whatever's left over>, it'll end up as a duster. => shirt=any
    - |
      A: Welcome to entries. Who is taking part?
      U: Well, {emergency_contact} is who you phone if it goes wrong, and the one running is {runner}. => emergency_contact, runner
      A: Our records list {club}. Still right?
      U: <No, moved to|Not now, it's> {club.2}. => club.2
    - |
      U: Sign me up for the 5K, I'm with {club}. => distance=5K, club
      A: Club runners need a licence number.
      U: Mine's lapsed. <Leave the club off.|Scrub the club, then.> And actually double the distance. => -club, distance=10K
      A: Done, bib {:number}.
      U: Thanks, I'm half dead just thinking about it.
    - |
      U: <I want to do|Put me in for> the 100 mile ultra.
      A: Our longest is the marathon. Will that do?
      U: <Suppose so.|It'll have to.> => distance=marathon
      A: Your age?
      U: I'm 39 now but my birthday's the week before the race. => age=40
    - |
      U: Hello, please I need medium shirt, and name for the running is {runner}. => shirt=M, runner
      A: They come up tight, I'm told.
      U: Then one size <bigger|up>. => shirt=L
ski_kit_hire:
  names: ski hire | RentSnowGear | slope_equipment
  about: Hire skis, boards and other snow equipment | kit rental counter at the slope
  open: I need to hire some gear for the snow. | Hey, do you guys rent equipment?
  slots:
    items:
      names: gear | kit_list
      about: pieces of equipment hired | Everything the customer takes out.
      noun: the kit
      multiple: "true"
      values:
        skis: A pair of planks for me. | I need a set of carvers.
        snowboard: I ride sideways, so one of those. | Something to shred on, both feet on one deck.
        boots: I've nothing for my feet. | I need the footwear.
        helmet: Something to protect my head. | I'd better have a lid.
        poles: I need the sticks. | Those things you push with.
      say: I need {}. | Set me up with {}
      with: including {}
      ask: What do you need? | Which bits of kit?
    height:
      names: height_cm | ht
      about: customer's height in centimetres | Height (cm), for sizing
      noun: my height
      such as: 158 | 164 | 171 | 177 | 183 | 196
      say: I'm {} cm. | I stand {} centimetres
      with: for someone {} cm tall
      ask: How tall are you? | Height in centimetres?
    shoe_size:
      names: foot | eu_size
      about: European shoe size | Size of the customer's feet
      noun: the shoe size
      such as: 36 | 38.5 | 40 | 42 | 43.5 | 47
      say: My feet are a {}. | I take a {} shoe
      with: in shoe size {}
      ask: Shoe size? | What do you take in a shoe?
    period:
      names: hire_length | how_long
      about: how long the kit is kept | Rental period.
      noun: the hire period
      kind: duration
      say: I'll keep it {}. | I need it all for {}
      with: for {}
      ask: For how long? | How long will you keep it?
    damage_cover:
      names: waiver | insured
      about: whether breakage cover is added | Damage waiver taken
      noun: the damage cover
      "yes": Insure it, I fall a lot. | Add the breakage cover.
      "no": I'll risk it uninsured. | Skip the waiver.
      ask: Want damage cover? | Shall I add the waiver?
  scenes:
    - |
      U: <Yo|Hey>, skis and boots for {period}. I've got my own helmet. => items=skis+boots, period
      A: Poles too?
      U: <Oh yeah, duh.|Yep.> => items=skis+boots+poles
    - |
      A: Height and shoe size, please.
      U: {shoe_size} and {height}, <feet first obviously|shoes being the small number> => shoe_size, height
      A: Cover is ${:amount}. Add it?
      U: <Not at that price.|Pass.> => damage_cover=false
    - |
      U: I'd like {items}, {items.2} and {items.3}. => items+items.2+items.3
      A: Certainly.
      U: Ah, my friend can lend me the {items.2}, so <lose that|take that off>. => items+items.3
    - |
      U: uh so I'm a {shoe_size.2} no that's my wife I'm a {shoe_size} and I need uh just the boots => shoe_size, items=boots
      A: How long for?
      U: <depends on my knees, not sure yet|can I tell you in a minute>
      A: Sure.
      U: right let's say {period} => period
    - |
      U: What happens if I snap a snowboard?
      A: You pay for it, unless you have the waiver.
      U: Then give me one, with the waiver, and something for my skull. => items=snowboard+helmet, damage_cover=true
    - |
      U: {items} for {period}, I'm {height} cm => items, period, height
      A: The shop takes the whole fee up front.
      U: Hm. <Forget how long for now|Wipe the hire length>, I need to see what the others are doing. => -period
      A: No problem.
      U: <Ta.|Thanks.> Better get my skates on.
golf_tee_time:
  names: tee times | golf_starter | BookTeeSlot
  about: Book a round of golf | The starter's sheet for the course.
  open: Looking to get a round in. | Good morning, I wish to book some golf.
  slots:
    tee_off:
      names: tee_time | t
      about: when the group tees off | Starting time on the first tee
      noun: the tee time
      kind: time
      say: We'd tee off at {}. | Get us out at {}
      with: teeing off at {}
      ask: What time do you want to go out? | Tee time?
    golfers:
      names: players | group_size
      about: number of people playing | Golfers in the party, caller included.
      noun: the number of players
      kind: count
      say: There'll be {} playing. | Golfers, {} in all
      with: for {} golfers
      ask: How many are playing? | Size of the group?
    buggies:
      names: carts | n_carts
      about: number of buggies wanted | How many golf carts to set aside
      noun: the number of buggies
      kind: count
      say: We need {} buggies. | Carts, {} please
      with: with {} buggies
      ask: How many buggies? | Number of carts?
    holes:
      names: round_length | n_holes
      about: how many holes are played | Length of the round
      noun: the number of holes
      values:
        "9": Just half a round. | We'll stop at the turn.
        "18": A full round. | Front and back, the whole course.
      say: We'll play {} holes. | Make it {} holes
      with: for {} holes
      ask: How many holes? | Half round or full?
    member:
      names: is_member | mbr
      about: whether the caller belongs to the club | Member rate applies
      noun: the membership
      "yes": I've belonged here for years. | I'm a member.
      "no": I'm only a visitor. | I never joined, I'll pay the green fee.
      ask: Are you a member? | Do you belong to the club?
  scenes:
    - |
      U: Me and my three brothers-in-law, full round, around {tee_off}. => golfers=4, holes=18, tee_off
      A: Carts?
      U: One between each pair. => buggies=2
      A: All set.
      U: <Shoot|Darn>, one of them just bailed. => golfers=3
    - |
      A: Pro shop. Are you a member with us?
      U: <I am indeed.|Since before you were born.> => member=true
      A: I have {tee_off} behind a society, or {tee_off.2} with a clear course.
      U: <I shan't queue behind a society. The other.|The clear run, naturally.> => tee_off.2
    - |
      U: {golfers} players {holes} holes => golfers, holes
      A: And buggies?
      U: <one each|same number as players> => buggies={golfers}
    - |
      U: My boss is a member but I'm not, and it'd be just me. => member=false, golfers=1
      A: Visitors are welcome. When?
      U: <Whenever you can squeeze me in|Any time at all>, and nine or eighteen, I'm easy. => tee_off=any, holes=any
    - |
      U: We'd like {buggies} buggies for {golfers} of us at {tee_off}. => buggies, golfers, tee_off
      A: The ground's soft, so buggies have to stay on the paths.
      U: <Pointless. Strike the buggies from the booking.|Then forget I mentioned buggies.> => -buggies
    - |
      U: can we do 27 holes
      A: It's 9 or 18, I'm afraid.
      U: <longer one|the most you allow> then => holes=18
      A: 18 at {tee_off}?
      U: yes 18 but make it {tee_off.2} => holes=18, tee_off.2
five_a_side_league:
  names: five-a-side league | RegisterTeam | footy_league
  about: Register a team in a small-sided football league | team sign-ups for the new season
  open: We want to put a team in. | how do me and the lads join the league
  slots:
    team:
      names: team_name | side
      about: what the team is called | Name shown in the league table.
      noun: the team name
      such as: Sporting Lisburn Road | Net Gains | the offside trappers | Accounts Dept FC | Real Ale Rovers | Dynamo Allotment | Ten Left Feet
      say: We're called {}. | The team's name is {}
      with: playing as {}
      ask: What's the team called? | Name for the table?
    home_colour:
      names: first_kit | home
      about: colour of the usual shirts | Home strip colour
      noun: the home colour
      kind: colour
      say: We normally wear {}. | Home shirts are {}
      with: in {} home shirts
      ask: What colour do you normally play in? | Home strip?
    away_colour:
      names: change_kit | away
      about: colour worn when kits clash | Second strip colour
      noun: the away colour
      kind: colour
      say: If there's a clash we wear {}. | Our away kit is {}
      with: with a {} change strip
      ask: And if colours clash? | Away strip?
    division:
      names: tier | div
      about: standard of the division entered | Which division.
      noun: the division
      values:
        social: We're hopeless and only here for a laugh. | The least serious one.
        competitive: We want the toughest opposition. | Most of us were semi-pro and we play to win.
        veterans: We're all over forty-five. | The one for old-timers.
      say: Put us in {}. | The {} division
      with: in the {} division
      ask: Which division? | What standard are you?
    captain_phone:
      names: contact_no | tel
      about: captain's phone number | Number that fixture texts go to
      noun: the phone number
      kind: phone
      say: Text the fixtures to {}. | Skipper's number is {}
      with: with fixtures texted to {}
      ask: Captain's number? | Where do we text fixtures?
    night:
      names: match_night | plays_on
      about: evening the team plays | Weekly match day
      noun: the match night
      kind: weekday
      say: We can all do {}. | Our night is {}
      with: on {} nights
      ask: Which night? | What evening can you play?
  scenes:
    - |
      U: <Alright|Evening>, we're {team}, {home_colour} at home and {away_colour} away. => team, home_colour, away_colour
      A: Another side already has {home_colour} as first kit.
      U: Swap ours round, then. => home_colour={away_colour}, away_colour={home_colour}
    - |
      A: League desk. If we're cut off, ring {:phone}.
      U: Will do. Mine's {captain_phone}, I'm the skipper. => captain_phone
      A: What standard are you?
      U: Put it this way, the youngest of us is fifty-one. => division=veterans
    - |
      U: we got hammered by {team.2} last year so not competitive again <lol|thanks>
      A: Social plays on {night}. Interested?
      U: <yeah sign us up|perfect> => division=social, night
    - |
      U: Enter {team} for {night} evenings. => team, night
      A: Entered.
      U: The group chat hates the name. <Blank it|Take it off> until we've voted. => -team
      A: Okay.
      U: Votes are in, <it's|we've gone for> {team.2}. => team.2
    - |
      A: Which night suits you?
      U: <We're free all week, you pick.|No preference.> Do you supply bibs? => night=any
      A: Only {:colour} ones, so you need a change strip.
      U: We've a set in {away_colour} for that. => away_colour
    - |
      U: {division} division, contact {captain_phone} => division, captain_phone
      A: I have {captain_phone.2}.
      U: That's last season's captain. <Use the one I just gave you.|The number I typed, please.> => captain_phone
racket_restring:
  names: restringing | stringer_jobs | OrderRestring
  about: Have a racket restrung | Job tickets for the racket stringer
  open: My strings have gone. | Can you restring a racket?
  slots:
    sport:
      names: racket_type | game
      about: sport the racket is for | Kind of racket.
      noun: the sport
      values:
        tennis: It's for hitting yellow balls over a net. | The sort they use at the US Open.
        badminton: It's for shuttlecocks. | The light one you hit birdies with.
        squash: I play against a wall with a little rubber ball. | It's for the game in the glass box with the double yellow dot.
      say: It's a {} racket. | I play {}
      with: for {}
      ask: Which sport? | What sort of racket is it?
    string:
      names: string_model | product
      about: string to be put in | Name of the chosen string
      noun: the string
      such as: natural gut | PolyBite 17 | synthetic gut | Feathertouch 66 | soft multifilament | Cobra Spin Rough
      say: String it with {}. | I'd like {} in it
      with: using {}
      ask: Which string? | What shall I put in it?
    mains:
      names: main_tension | mains_lbs
      about: tension of the long strings, in pounds | Main string tension (lb)
      noun: the mains tension
      kind: decimal
      say: Mains at {}. | Pull the long strings to {} pounds
      with: with mains at {} lb
      ask: Tension on the mains? | How tight for the long strings?
    crosses:
      names: cross_tension | x_lbs
      about: tension of the short strings, in pounds | Cross string tension (lb)
      noun: the cross tension
      kind: decimal
      say: Crosses at {}. | Do the short ones at {} pounds
      with: with crosses at {} lb
      ask: And the crosses? | How tight going across?
    new_grip:
      names: regrip | replace_grip
      about: whether the handle is rewrapped | Fit a new grip too.
      noun: the new grip
      "yes": The handle's in tatters, redo that too. | Stick a fresh grip on.
      "no": Leave the handle alone. | The grip's fine as it is.
      ask: New grip as well? | Shall I rewrap the handle?
    ready_by:
      names: due | needed_on
      about: day the racket must be ready | Collection date
      noun: the collection day
      kind: date
      say: I need it back by {}. | I'll collect {}
      with: ready by {}
      ask: When do you need it? | Collection day?
  scenes:
    - |
      U: {string}, {mains} mains, {crosses} crosses. => string, mains, crosses
      A: When for?
      U: <No rush, whenever.|Any day, I've a spare.> => ready_by=any
    - |
      U: I mis-hit a shuttle and the whole middle went ping, and I have a match coming so it must be back by {ready_by}. => sport=badminton, ready_by
      A: Tension?
      U: {mains} <both ways|on mains and crosses alike>. => mains, crosses={mains}
    - |
      A: I stock {string} at £30 and {string.2} at £14.
      U: <The cheap one.|Fourteen sounds better.> => string.2
      A: Grip's looking worn. Replace it?
      U: <Aye, go on.|Please.> => new_grip=true
    - |
      U: The last shop put {string.2} in my {sport} racket and it was awful. => sport
      A: What would you like instead?
      U: <You're the expert, anything.|I leave it to you.> Just don't touch the handle. => string=any, new_grip=false
    - |
      U: crosses {crosses}, mains {mains} => crosses, mains
      A: Mains {mains.2}, got it.
      U: <no!|nope> {mains} => mains
      A: Sorry. Corrected.
      U: actually remove the cross figure, ill ask my coach => -crosses
    - |
      U: It's a racquetball frame, is that a problem?
      A: I can't do those, sorry.
      U: Then just do my squash one. Could it be done by {ready_by}? => sport=squash, ready_by
      A: {ready_by.2} is the best I can do.
      U: <Fine.|I can live with that.> => ready_by.2
climbing_induction:
  names: climbing wall | wall_intro | BookClimbSession
  about: Book a supervised session at an indoor climbing centre | taster and induction climbs
  open: I fancy trying climbing. | What do I do to get on your wall?
  slots:
    style:
      names: discipline | climb_type
      about: kind of climbing taught | Discipline for the session.
      noun: the type of climbing
      values:
        bouldering: The low stuff over crash mats. | No harness, just short problems.
        top_rope: Where the line's already hanging from above. | With a mate holding me from an anchor overhead.
        lead: I want to learn clipping in as I go up. | Taking the rope up myself, with quickdraws.
      say: I'd like to learn {}. | The {} session
      with: doing {}
      ask: What sort of climbing? | Which discipline?
    adults:
      names: n_adults | over_18s
      about: how many adults climb | Climbers aged 18 or more
      noun: the number of adults
      kind: count
      say: Adults, {}. | We have {} grown-ups climbing
      with: for {} adults
      ask: How many adults? | Number of over-18s climbing?
    juniors:
      names: kids | u18
      about: how many children climb | Climbers under 18
      noun: the number of children
      kind: count
      say: There are {} kids. | Juniors, {}
      with: with {} children
      ask: How many children? | Any under-18s, and how many?
    session_date:
      names: when | visit_day
      about: day of the session | Session date.
      noun: the date
      kind: date
      say: We'd come {}. | Is there room {}? That's when we want
      with: coming in {}
      ask: What day? | When are you thinking?
    waiver_email:
      names: email | send_forms_to
      about: address the consent forms go to | Email for the waiver
      noun: the email
      kind: email
      say: Send the forms to {}. | My email is {}
      with: with forms sent to {}
      ask: Where do I email the waiver? | Your email?
  scenes:
    - |
      U: My husband and I and the twins, who are nine, want to climb {session_date}. => adults=2, juniors=2, session_date
      A: Lovely.
      U: Oh, and their school friend <is tagging along|wants to join in>. => juniors=3
      A: Three juniors.
      U: And my husband says he'll only watch. => adults=1
    - |
      U: <whats|what is> the difference between lead and top rope
      A: On top rope it's already anchored above you. On lead you clip as you go.
      U: <the first sounds safer, ill do that|already anchored please> => style=top_rope
    - |
      A: You can write to us at {:email}, or book here.
      U: Here's fine. Scout group, {juniors} youngsters and {adults} leaders, all climbing. Paperwork to {waiver_email}. => juniors, adults, waiver_email
      A: Which discipline?
      U: <Whichever has space.|They won't care which.> => style=any
    - |
      U: I'm scared of heights so nothing with ropes, just the low walls. => style=bouldering
      A: How is {session_date}?
      U: <Not great.|I'm away then.>
      A: {session_date.2}?
      U: <Better, yes.|That works.> => session_date.2
    - |
      U: {style} for {adults} adults, {session_date} => style, adults, session_date
      A: Shall I confirm?
      U: No, <scrap all that|clear the lot>, I was reading the wrong message. Starting again. => -style, -adults, -session_date
      A: Cleared.
      U: ok, {juniors} kids => juniors
    - |
      A: How many adults?
      U: Before I forget, it's {waiver_email.2}, no wait, that's work, use {waiver_email}. => waiver_email
      A: Got it. Adults?
      U: <Only me.|Just myself.> => adults=1
match_official:
  names: referee booking | AppointOfficial | refs
  about: Request a referee or umpire for an amateur fixture | match official appointments
  open: We need someone to referee a game. | Our umpire has pulled out, help.
  slots:
    home_team:
      names: hosts | home
      about: side playing at its own ground | Home team
      noun: the home side
      such as: Ashby Town | St Brendan's Old Boys | Riverside Ladies | kestrels under 14s | Colliery Welfare | Northgate 2nds
      say: The hosts are {}. | It's a home game for {}
      with: hosted by {}
      ask: Who's at home? | Which side is hosting?
    away_team:
      names: visitors | away
      about: visiting side | Away team
      noun: the away side
      such as: Marsh End | Polytechnic Wanderers | fenwick colts | Harbour Police | Upton Academicals | Blue Star Reserves
      say: The visitors are {}. | We've got {} coming to us
      with: with {} visiting
      ask: Who are the visitors? | And the away side?
    sport:
      names: code | game_type
      about: sport being played | Which rules the official must know.
      noun: the sport
      such as: rugby union | field hockey | netball | cricket | walking football | ultimate frisbee
      say: It's {}. | They need to know {}
      with: for a {} match
      ask: Which sport? | What are you playing?
    start:
      names: kick_off | ko
      about: time the match starts | Kick-off
      noun: the kick-off
      kind: time
      say: We start at {}. | Kick-off is {}
      with: starting at {}
      ask: What time's the start? | Kick-off?
    fee:
      names: match_fee | pay_gbp
      about: what the official is offered, in pounds | Match fee.
      noun: the fee
      kind: amount
      say: We can offer £{}. | The fee is {} pounds
      with: for a fee of £{}
      ask: What fee are you offering? | How much does it pay?
    grade:
      names: min_qualification | lvl
      about: qualification the official needs | Official's grade
      noun: the grade
      values:
        trainee: Someone still learning is fine. | Send a student who needs the practice.
        county: A solid regional-level official. | Someone on the local association's list.
        national: The very top tier, please. | Someone who does games all over the country.
      say: We need {} grade. | A {} official
      with: at {} grade
      ask: What grade of official? | How qualified must they be?
  scenes:
    - |
      U: {away_team} are away to {home_team} at {start} and there's nobody to blow the whistle. => away_team, home_team, start
      A: What grade?
      U: <Anyone with a pulse.|At this point, any.> => grade=any
    - |
      A: Appointments secretary, {:person}.
      U: Good afternoon. I require a {grade} official for {sport}. => grade, sport
      A: The usual fee is £{fee}.
      U: <That is acceptable.|Very well, we shall pay it.> => fee
    - |
      U: We're {home_team}, hosting {away_team}. => home_team, away_team
      A: Noted.
      U: Our pitch has flooded, so it's at their place now. <Flip them.|Reverse the fixture.> => home_team={away_team}, away_team={home_team}
    - |
      U: last ref cost us £{fee.2} and was useless. {fee} this time and NOT a trainee => fee
      A: County or national?
      U: <top one|the higher> => grade=national
    - |
      U: It's {sport}, er, starting {start}, I think. => sport, start
      A: Is that time firm?
      U: <Not really, rub it out|No, best remove it> till I've heard from their secretary. => -start
    - |
      A: Which sport is it?
      U: The visitors are {away_team}, if that helps. => away_team
      A: They field several teams. Is it {sport}?
      U: <No,|Nope, it's> {sport.2}. => sport.2
      A: Request {:code} is logged.
      U: Great, I can go home now.
riding_lesson:
  names: horse riding | stables_diary | BookRidingLesson
  about: Book a lesson at a riding school | Lessons on the yard's horses and ponies.
  open: I'd love a riding lesson. | is this the stables?
  slots:
    focus:
      names: lesson_type | activity
      about: what the lesson covers | Kind of riding
      noun: the type of lesson
      values:
        dressage: Flatwork and test movements. | I want to polish my half-pass.
        jumping: I want to go over some fences. | Put some poles up high for me.
        hack: Just a gentle amble through the woods. | Out on the bridleways, not in the arena.
        groundwork: I'd stay on foot and learn to handle them. | Leading and lungeing, no saddle.
      say: I'd like a {} lesson. | Let's do the {} session
      with: for a {} session
      ask: What would you like to work on? | What sort of lesson?
    horse:
      names: mount | preferred_horse
      about: horse the rider asks for | Name of the horse or pony.
      noun: the horse
      such as: Biscuit | Captain Flint | old Maisie | Thunder | Duchess of Mud | pip
      say: Can I ride {}? | I'd like {} if possible
      with: on {}
      ask: Any horse in mind? | Who would you like to ride?
    instructor:
      names: coach | taught_by
      about: first name of the teacher | Instructor requested
      noun: the instructor
      kind: first name
      say: I want {} to teach me. | My instructor should be {}
      with: taught by {}
      ask: Which instructor? | Who would you like teaching?
    weight:
      names: rider_kg | wt
      about: rider's weight in kilos | Weight (kg), to match a horse
      noun: the weight
      kind: decimal
      say: The rider weighs {} kilos. | Weight is {} kg
      with: for a rider of {} kg
      ask: Rider's weight in kilos? | May I ask your weight?
    borrow:
      names: loan_kit | lend
      about: clothing borrowed from the yard | Items lent to the rider
      noun: the borrowed kit
      multiple: "true"
      such as: hat | jodhpur boots | body protector | gloves | half chaps | hi-vis vest
      say: I need to borrow {}. | Please lend me {}
      with: borrowing {}
      ask: Need to borrow anything? | What kit can we lend you?
  scenes:
    - |
      U: Could {instructor} take me over some fences on {horse}? => instructor, focus=jumping, horse
      A: {horse} has lost a shoe. {horse.2} is free.
      U: <Aw. All right then.|Okay, I'll ride that one.> => horse.2
    - |
      A: Anything to borrow?
      U: {borrow} and {borrow.2} => borrow+borrow.2
      A: Sure.
      U: <also|oh and> {borrow.3}, but i found my own {borrow} => borrow.2+borrow.3
    - |
      U: My friend {:first name} does dressage with you, and it looks terribly hard, I just want to plod round the lanes and look at hedges. => focus=hack
      A: Any preference of horse or instructor?
      U: <None, for either.|No, I'll like them all.> => horse=any, instructor=any
    - |
      A: We ask everyone's weight, for the horses' sake.
      U: {weight.2} kilos. Well. {weight}, <if I'm honest|going by this morning>. => weight
      A: Thank you. Have you a hat?
      U: No, I'd need a hat from you. => borrow=hat
    - |
      U: Is {horse} still with you?
      A: Yes, fat and happy. Shall I put you on that one?
      U: <God no|No thanks>, I got thrown last time. Just book me in with {instructor}. => instructor
    - |
      U: {focus} lesson with {instructor}, and I'll borrow {borrow}. => focus, instructor, borrow
      A: Kit loan is five pounds.
      U: <Cancel the borrowing|Forget the kit>, I'll ask my cousin. => -borrow
marina_regatta:
  names: regatta entry | dinghy_racing | EnterRegatta
  about: Enter a boat in a sailing regatta | race office entries for sailing boats
  open: I'd like to enter the regatta. | Race office? We want to sail this year.
  slots:
    boat_name:
      names: vessel | yacht
      about: name painted on the boat | Name of the entered boat.
      noun: the boat's name
      such as: Second Wind | Puffin II | knot guilty | Mary Ellen of Rye | Zephyr | Overdraft | Salty Biscuit
      say: She's called {}. | The boat is {}
      with: sailing {}
      ask: What's the boat called? | Name of vessel?
    sail_number:
      names: sail_no | num
      about: number on the mainsail | Sail number
      noun: the sail number
      kind: number
      say: Sail number {}. | We carry {} on the main
      with: under sail number {}
      ask: Sail number? | What's on the mainsail?
    helm:
      names: skipper | helm_surname
      about: surname of whoever steers | Helm's last name
      noun: the helm
      kind: surname
      say: The helm is {}. | It'll be {} steering
      with: helmed by {}
      ask: Who's helming? | Skipper's surname?
    crew:
      names: crew_surname | forward_hand
      about: surname of the crew member | Crew's last name
      noun: the crew
      kind: surname
      say: The crew is {}. | I have {} on the jib
      with: crewed by {}
      ask: Who's crewing? | Crew's surname?
    fleet:
      names: class | start_group
      about: fleet the boat races in | Racing class.
      noun: the fleet
      values:
        dinghy: She's a little open boat with a centreboard. | Small thing we launch off a trolley.
        keelboat: She's got half a ton of lead underneath. | Fixed fin, lives on a mooring.
        multihull: It's a catamaran. | We race a trimaran.
      say: We're in the {} fleet. | It's a {}
      with: in the {} class
      ask: Which fleet? | What type of boat?
    spinnaker:
      names: kite | uses_spinnaker
      about: whether a spinnaker is flown | Rated with a downwind sail
      noun: the spinnaker
      "yes": We'll be flying the kite. | Rate us with the spinnaker.
      "no": White sails only. | Just main and jib for us.
      ask: Will you use a spinnaker? | Flying a kite downwind?
  scenes:
    - |
      U: {boat_name}, {sail_number}, {helm} steering and {crew} up front. => boat_name, sail_number, helm, crew
      A: Spinnaker?
      U: <Affirmative.|Of course.> => spinnaker=true
    - |
      A: Last year you had {helm} on the helm with {crew} crewing. Same again?
      U: Same helm, but {crew.2} is crewing. => helm, crew.2
      A: Fleet?
      U: We sold the dinghy and bought a <cat|catamaran>. => fleet=multihull
    - |
      U: entering {boat_name} over, sail number {sail_number} over => boat_name, sail_number
      A: Copy, sail number {sail_number.2}.
      U: <negative|correction>, I say again {sail_number} => sail_number
    - |
      U: Does a spinnaker change our handicap?
      A: By about {:percent} per cent.
      U: Then it stays in the bag. We're a {fleet}, <by the way|for the form>. => spinnaker=false, fleet
    - |
      U: Crew {crew}, helm {helm}. => crew, helm
      A: Thank you.
      U: Bad news, {crew} has broken a wrist. <Take that name off|Remove the crew>, I'll find someone. => -crew
      A: Sail number?
      U: <I'd have to go and look.|Can't remember offhand.>
    - |
      U: I'm {helm}, the skipper, and I'd like to race my windsurfer. => helm
      A: We've no start for boards, I'm sorry.
      U: I'll bring {boat_name} then, my little centreboarder. => boat_name, fleet=dinghy
      A: Entered.
      U: <Splendid|Grand>, plain sailing.
dojo_grading:
  names: belt grading | karate_exam | RegisterGrading
  about: Put a karate student forward for a belt exam | grading day registrations at the dojo
  open: I think I'm ready to grade. | Sensei told me to sign up for the exam.
  slots:
    current_belt:
      names: holds | rank_now
      about: belt the student has now | Present grade.
      noun: the current belt
      such as: white | yellow | orange | green with a stripe | 6th kyu | purple
      say: Right now I'm {}. | The belt I hold is {}
      with: currently on {}
      ask: What belt do you hold? | Present grade?
    target_belt:
      names: testing_for | rank_next
      about: belt being attempted | Grade sought.
      noun: the belt I'm going for
      such as: blue | brown | black | first dan | 2nd kyu | red and white
      say: I'm going for {}. | I want to test for {}
      with: going for {}
      ask: Which belt are you trying for? | Grade sought?
    licence:
      names: licence_no | assoc_id
      about: student's association licence | Licence reference
      noun: the licence number
      kind: code
      say: My licence is {}. | The little book says {}
      with: on licence {}
      ask: Licence number? | What's the reference in your licence book?
    started:
      names: training_since | start_yr
      about: year the student began training | First year of practice
      noun: the year I started
      kind: year
      say: I began in {}. | Been training since {}
      with: training since {}
      ask: When did you start? | Since which year have you trained?
    sections:
      names: parts | examined_on
      about: parts of the exam taken | Sections attempted on the day.
      noun: the sections
      multiple: "true"
      values:
        kata: I'll do the solo forms. | The memorised sequences.
        sparring: I'll fight an opponent. | Put me down for kumite.
        breaking: I want to smash the boards. | The bit where you chop wood in two.
        theory: I'll sit the written paper. | The questions on history and terms.
      say: I'm taking {}. | Examine me on {}
      with: doing {}
      ask: Which sections? | What parts are you taking?
  scenes:
    - |
      U: <Osu!|Hi,> going from {current_belt} to {target_belt}, licence {licence}. => current_belt, target_belt, licence
      A: Which sections?
      U: Everything except the boards. So the forms, the fighting and the written bit. => sections=kata+sparring+theory
    - |
      U: I want {target_belt}. Been stuck on {current_belt} forever. => target_belt, current_belt
      A: When did you start?
      U: My dad started in {started.2} and dragged me along from {started}. => started
    - |
      A: Enter licence reference.
      U: <its in my other bag|dont have it on me>
      A: I found {licence} under your name. Is that yours?
      U: <thats the one|yep> => licence
    - |
      U: Just {sections} for me. => sections
      A: Most candidates add {sections.2}.
      U: <Okay, that as well.|Add it.> => sections+sections.2
      A: Done.
      U: Ugh, nerves. Only the first one after all. => sections
    - |
      U: Testing for {target_belt}, I train since {started}. => target_belt, started
      A: Your teacher's note says {target_belt.2}.
      U: Oh. Then please <delete the belt I asked|leave this empty>, I will speak with her. => -target_belt
    - |
      U: Do I need to do sparring? I've got a black eye already.
      A: It's optional. What are you wearing at present?
      U: {current_belt}. And I'll stick to the written paper. => current_belt, sections=theory
      A: Your candidate number is {:code}.
      U: <Thank you!|Got it, bye.>
