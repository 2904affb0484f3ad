# Made-up domains about hobbies, model-written. docs/builtin.md describes the format.
pottery_firing:
  names: kiln firing | studio_kiln | QueueFiring
  about: Put pots in the queue for the studio kiln | shared kiln bookings for potters
  open: I've got some pots ready for the kiln. | can you fire stuff for non members
  slots:
    firing:
      names: firing_type | programme
      about: kind of firing | Which kiln programme the work goes in.
      noun: the firing
      values:
        bisque: They're bone dry and have never been in a kiln. | It's the first firing, they're still greenware.
        glaze: They've been dipped and need their second go. | I've brushed on the coating, it just needs melting to a shine.
        raku: The one where you pull them out red hot into sawdust. | That smoky Japanese crackle method.
      say: It's a {} firing. | They need to go in the {} load
      with: for a {} firing
      ask: Which firing? | What do they need?
    pieces:
      names: qty | n_pots
      about: how many pieces go in | Count of items
      noun: the number of pieces
      kind: count
      say: I have {} pieces. | There's {} altogether
      with: "{} pieces in all"
      ask: How many pieces? | How many pots are there?
    clay:
      names: clay_body | material
      about: clay the work is made from | Clay body, so that it is not overfired
      noun: the clay
      such as: buff stoneware | porcelain | terracotta | grogged crank | white earthenware | speckled B-17 | paper clay
      say: They're made of {}. | I used {}
      with: in {}
      ask: What clay did you use? | Which clay body?
    mark:
      names: makers_mark | stamp
      about: mark on the base that identifies the potter | What is scratched underneath.
      noun: the mark
      such as: JB | a little fish | three dots | KMW | spiral in a square | owl stamp
      say: My mark is {}. | Look underneath for {}
      with: marked with {}
      ask: How are they marked? | What's on the base?
    food_safe:
      names: tableware | for_food
      about: whether the pieces will hold food | Must be kept away from toxic glazes
      noun: the food-safe option
      "yes": People will be eating off these. | They have to be safe to drink from.
      "no": They're purely ornamental. | Nobody will ever eat out of them.
      ask: Will they be used for food? | Do they need to be food safe?
  scenes:
    - |
      U: Four mugs and a jug in {clay}, never been fired. => pieces=5, clay, firing=bisque
      A: Pop them on the green shelf.
      U: <Oh no|Argh>, I've just knocked the jug off the table. => pieces=4
    - |
      A: Kiln room. What's on the bottom of yours?
      U: It used to be {mark.2} but now I use {mark}. => mark
      A: And are they for the table?
      U: <They're garden gnomes, so no.|No, just to look at.> => food_safe=false
    - |
      U: do you do salt firing? id love that for these
      A: No, the neighbours objected. Raku is the nearest.
      U: <ok raku|yeah that then>, {pieces} pots => firing=raku, pieces
    - |
      U: I think it's {clay}. It was in an unlabelled bucket. => clay
      A: If you're guessing, it could melt on the shelf.
      U: Then <don't write any clay down|cross that out> till I've asked the tutor. => -clay
      A: Ask {:first name}, who mixes it.
      U: Will do, thanks a million.
    - |
      U: {pieces} bowls for my kitchen, to eat soup from, {firing} load please. => pieces, food_safe=true, firing
      A: That's {pieces.2} bowls?
      U: <No, it's|I make it> {pieces}. => pieces
    - |
      A: Which load do you want?
      U: They're only test tiles, <any load that's going|whichever is next>. => firing=any
      A: Are they {clay}, like last time?
      U: <They are|Same, yes>, and they've got {mark} on the back. => clay, mark
yarn_substitution:
  names: knitting helper | yarn_calc | PlanKnittingProject
  about: Work out the yarn for a knitting project | Yarn planner for knitters.
  open: I need help working out wool. | about to cast on something new, help me plan
  slots:
    garment:
      names: project | making
      about: what is being knitted | The item to make
      noun: the project
      such as: cardigan | baby blanket | cabled jumper | pair of socks | lace shawl | bobble hat | tea cosy
      say: I'm knitting a {}. | It's going to be a {}
      with: for a {}
      ask: What are you making? | What's the project?
    weight:
      names: thickness | yarn_wt
      about: thickness of the yarn | Yarn weight class.
      noun: the yarn weight
      values:
        2ply: Cobweb-fine, the thinnest there is. | Barely thicker than sewing thread.
        DK: Double knitting. | The ordinary middling thickness.
        chunky: Really fat yarn that knits up in an evening. | The thickest you've got.
      say: I'm using {}. | It calls for {}
      with: in {} weight
      ask: What weight of yarn? | How thick?
    main_colour:
      names: mc | background
      about: colour of most of the piece | Main colour
      noun: the main colour
      kind: colour
      say: Mostly {}. | The body will be {}
      with: mainly in {}
      ask: Main colour? | What's the background shade?
    contrast_colour:
      names: cc | trim
      about: colour of stripes or edging | Contrast colour
      noun: the contrast colour
      kind: colour
      say: The edging is {}. | I want {} for the stripes
      with: trimmed in {}
      ask: And the contrast? | What colour for the trim?
    avoid:
      names: excluded_fibres | no_fibre
      about: fibres that must not be in the yarn | Fibres to rule out.
      noun: the fibres to avoid
      multiple: "true"
      such as: mohair | acrylic | alpaca | angora | nylon | silk
      say: Nothing with {} in it. | I can't wear {}
      with: without any {}
      ask: Any fibres to avoid? | Is there anything you can't wear?
    yardage:
      names: metres | length_needed
      about: metres of yarn the pattern asks for | Total length required
      noun: the length
      kind: number
      say: The pattern wants {} metres. | I need {} m
      with: needing {} metres
      ask: How many metres does the pattern say? | Total length?
  scenes:
    - |
      U: A {garment}, {contrast_colour} stripes on {main_colour}. => garment, contrast_colour, main_colour
      A: Pretty! Any fibres to steer clear of?
      U: {avoid} <makes me itch|brings me out in a rash>. => avoid
      A: Noted.
      U: Come to think of it, so does {avoid.2}. => avoid+avoid.2
    - |
      U: I finally finished that {garment.2}, only took three winters, and now my niece is hinting about a {garment}, so that's next. => garment
      A: Fine yarn or thick?
      U: <Life's short. The fattest going.|As thick as it comes, I want it done.> => weight=chunky
    - |
      A: How much does the pattern call for?
      U: {yardage.2} for the small, {yardage} for the large. I'm doing the large. => yardage
      A: And which weight?
      U: <pattern says anything goes|it works in any, so I'm not bothered> => weight=any
    - |
      U: {main_colour} with {contrast_colour} cuffs, {weight} => main_colour, contrast_colour, weight
      A: Those two may clash.
      U: <ur right|true>. forget the contrast => -contrast_colour
    - |
      U: No {avoid}, no {avoid.2}, please. => avoid+avoid.2
      A: That leaves a nice one in {main_colour}, for the body.
      U: That shade is <lovely, yes|just right>. And I suppose {avoid} is all right really. => main_colour, avoid.2
    - |
      U: What does DK stand for?
      A: Double knitting. Is that what you want?
      U: <No idea yet.|Not sure, I was just curious.> I know I want it {main_colour}, with edging to match. => main_colour, contrast_colour={main_colour}
board_game_night:
  names: games table | tabletop_meetup | HostGameTable
  about: Set up a table at a board game club | tabletop club, list a game for others to join
  open: I want to run a table at the club. | Can I put a game up on the board?
  slots:
    game:
      names: game_title | playing
      about: game to be played | Title of the board game.
      noun: the game
      such as: Harbour Masters | backgammon | Moles of Mars | mahjong | The Last Lighthouse Keeper | spice & steel | Go
      say: I'm bringing {}. | We'll play {}
      with: to play {}
      ask: Which game? | What are you bringing?
    min_players:
      names: min | needs_at_least
      about: fewest players for the table to go ahead | Minimum headcount
      noun: the minimum
      kind: count
      say: It needs at least {}. | No fewer than {} players
      with: with a minimum of {}
      ask: What's the fewest you'd play with? | Minimum players?
    max_players:
      names: max | seats
      about: most players the table takes | Maximum headcount
      noun: the maximum
      kind: count
      say: Cap it at {}. | It seats {} at most
      with: for up to {}
      ask: How many at most? | Maximum players?
    complexity:
      names: heaviness | difficulty
      about: how demanding the rules are | Rules weight shown on the listing.
      noun: the complexity
      values:
        light: You can learn it in two minutes. | Even a toddler could follow it.
        medium: Some thinking, but nothing scary. | Middling, as rules go.
        heavy: The rulebook is sixty pages. | It's a proper brain-burner.
      say: List it as {}. | It's a {} one
      with: rated {}
      ask: How complex is it? | How hard are the rules?
    teach:
      names: newbies_ok | will_teach
      about: whether the host explains the rules | Beginners welcome
      noun: teaching the rules
      "yes": I'll happily explain it to newcomers. | Beginners welcome.
      "no": Only people who already know it. | I'm not going through the rules.
      ask: Will you teach it? | Can first-timers join?
    handle:
      names: host | forum_name
      about: host's name on the club forum | Username of the organiser
      noun: my username
      kind: username
      say: I'm {} on the forum. | Post it as {}
      with: posted as {}
      ask: Your forum name? | Who shall I show as host?
  scenes:
    - |
      U: {game}, three to five players, <noobs welcome|I'll teach>. => game, min_players=3, max_players=5, teach=true
      A: Listed.
      U: Oh, the expansion adds one more seat. => max_players=6
    - |
      A: TableBot here. Who's hosting?
      U: {handle.2} was going to but shes ill so its me, {handle} => handle
      A: Game?
      U: <havent picked|still deciding tbh>
    - |
      U: It only works with exactly {min_players}, no more, no less. => min_players, max_players={min_players}
      A: Understood. Is it hard to learn?
      U: <Last time the rules took two hours.|People have wept over the rulebook.> => complexity=heavy
      A: Will you take beginners?
      U: <Absolutely not.|Not after that, no.> => teach=false
    - |
      U: Put me down for {game}. => game
      A: {handle.2} is already running that. Nobody has {game.2} or {game.3}.
      U: I own <the last one|the second of those>, I'll bring that. => game.3
    - |
      U: up to {max_players} people, and call it {complexity} => max_players, complexity
      A: Minimum?
      U: <dont mind how few|any number, ill play solo if i have to> => min_players=any
      A: OK.
      U: and <take the cap off the listing|delete the max>, i need to count the pieces => -max_players
    - |
      U: Is the light in the back room fixed? I'd like to do {game} there. => game
      A: It is. Still posting as {handle}?
      U: <That's me.|Yep, same name.> => handle
      A: You're table {:count}.
      U: Great, go well!
seed_sowing_plan:
  names: sowing planner | veg_plot | PlanSowing
  about: Plan what to sow in a vegetable bed | Makes a sowing calendar for a kitchen garden.
  open: Help me plan my veg patch. | i want to grow something to eat this year
  slots:
    crops:
      names: to_grow | veg
      about: vegetables to be sown | Crops in the plan
      noun: the crops
      multiple: "true"
      such as: runner beans | beetroot | rainbow chard | leeks | Little Gem lettuce | courgettes | purple sprouting broccoli | radishes
      say: I want to grow {}. | Put in {}
      with: with {}
      ask: What would you like to grow? | Which crops?
    soil:
      names: ground | soil_type
      about: kind of soil in the bed | Soil texture.
      noun: the soil
      values:
        clay: It's sticky in winter and like concrete in summer. | You could make pots out of my ground.
        sandy: It's gritty and water runs straight through. | It's basically a beach.
        chalky: It's full of white lumps and very alkaline. | Thin stuff over limestone.
        loam: Dark, crumbly, just about perfect. | Lovely rich stuff like cake crumbs.
      say: My soil is {}. | It's {} round here
      with: on {} soil
      ask: What's your soil like? | Soil type?
    light:
      names: aspect | sun_exposure
      about: how much sun the bed gets | Light level
      noun: the light
      values:
        full_sun: It bakes from dawn to dusk. | Nothing ever casts a shadow on it.
        part_shade: It's bright in the morning only. | The fence blocks it for half the day.
        deep_shade: It never sees a ray. | It's under a huge yew, gloomy all day.
      say: The bed's in {}. | It gets {}
      with: in {}
      ask: How much sun does it get? | Is it a bright spot?
    area:
      names: sq_m | bed_size
      about: size of the bed in square metres | Area (m2)
      noun: the bed size
      kind: decimal
      say: It's {} square metres. | I've got {} sq m to play with
      with: over {} square metres
      ask: How big is the bed? | Area in square metres?
    town:
      names: location | nearest_city
      about: where the garden is | Nearest city, for the growing season.
      noun: the location
      kind: city
      say: I garden in {}. | We're just outside {}
      with: near {}
      ask: Where's the garden? | Nearest city?
    greenhouse:
      names: under_glass | has_greenhouse
      about: whether seedlings can start under cover | Gardener owns a greenhouse
      noun: the greenhouse
      "yes": I can start things off under glass. | I've a little greenhouse.
      "no": Everything has to go straight outside. | I've nowhere under cover.
      ask: Do you have a greenhouse? | Can you start seeds under cover?
  scenes:
    - |
      U: We've just moved from {town.2} to {town} and I've inherited {area} square metres of sticky orange muck you could throw a vase from. => town, area, soil=clay
      A: {crops} and {crops.2} would cope.
      U: <Both, please.|I'll try the pair of them.> => crops+crops.2
    - |
      U: {crops}, {crops.2}, {crops.3} => crops+crops.2+crops.3
      A: That's a squeeze for one bed.
      U: <ditch|lose> the middle one => crops+crops.3
    - |
      A: Have you a greenhouse?
      U: <Had one till the storm.|I wish.> => greenhouse=false
      A: And the light?
      U: Sun until lunch, then the shed's in the way. => light=part_shade
    - |
      U: My neighbour grows wonderful {crops.2} but I can't stand the stuff. {crops} for me. => crops
      A: Is your soil {soil}, like most on that street?
      U: <I believe so, yes.|That's right.> => soil
    - |
      U: um the bed is {area} square metres and it's in {light} => area, light
      A: Is that measured or a guess?
      U: total guess, <scratch the size|take the size out>, I'll get the tape => -area
      A: What would you like to eat?
      U: <oh anything, surprise me|I'm not fussy what> => crops=any
    - |
      U: The ground is pure peat bog, up near {town}. => town
      A: I have no plan for peat. Could you fill a raised bed with loam?
      U: Yes, <plan for that|assume I do>. And I can sow in the greenhouse first. => soil=loam, greenhouse=true
recipe_scaler:
  names: recipe scaler | ScaleRecipe | kitchen_maths
  about: Rescale a recipe and convert its units | adjusts ingredient quantities for home cooks
  open: I need to adjust a recipe. | Can you do some kitchen sums for me?
  slots:
    dish:
      names: recipe | rcp_name
      about: recipe to be rescaled | Name of the dish.
      noun: the recipe
      such as: lentil dal | Nana's fish pie | shakshuka | lemon drizzle cake | mushroom barley soup | jollof rice | pierogi
      say: It's the {} recipe. | I'm making {}
      with: for {}
      ask: Which recipe? | What are you cooking?
    serves_now:
      names: original_yield | from_servings
      about: how many the recipe feeds as written | Servings before scaling
      noun: the original servings
      kind: count
      say: As written it feeds {}. | The book says serves {}
      with: written for {}
      ask: How many does it serve as written? | Original yield?
    serves_wanted:
      names: target_yield | to_servings
      about: how many it should feed | Servings after scaling
      noun: the servings I need
      kind: count
      say: I need it to feed {}. | Scale it to {}
      with: scaled to feed {}
      ask: How many are you feeding? | Scale it to how many?
    units:
      names: measures | unit_system
      about: units for the result | Measurement system of the output.
      noun: the units
      values:
        metric: Grams and millilitres, please. | My scales only do kilos.
        imperial: Pounds and ounces for me. | Give me pints and oz, like my gran used.
        cups: I've no scales, so American volume measures. | Scoops, the way US cookbooks do it.
      say: Show it in {}. | I work in {}
      with: in {}
      ask: Which units? | How do you measure?
    leave_out:
      names: omit | without
      about: ingredients to be left out | Ingredients dropped from the recipe
      noun: the things to leave out
      multiple: "true"
      such as: coriander | eggs | garlic | pine nuts | double cream | chilli flakes | celery
      say: Leave out {}. | I'm skipping {}
      with: minus {}
      ask: Anything to leave out? | Dropping any ingredients?
  scenes:
    - |
      U: My {dish} serves four and I need <double|twice that>. => dish, serves_now=4, serves_wanted=8
      A: Here it is for eight.
      U: Two more have just invited themselves. => serves_wanted=10
    - |
      U: need {serves_wanted} portions, recipie is for {serves_now} => serves_wanted, serves_now
      A: Units?
      U: <grams|g and ml> => units=metric
      A: Anything to omit?
      U: {leave_out}, <kids hate it|ran out> => leave_out
    - |
      A: You last opened {dish} and {dish.2}. One of those?
      U: The first. It's only me tonight. => dish, serves_wanted=1
      A: In which measures?
      U: <I can cope with any.|Makes no odds.> => units=any
    - |
      U: Do {dish} without {leave_out} or {leave_out.2}. => dish, leave_out+leave_out.2
      A: It won't be much good without {leave_out.2}.
      U: <Fine, that can stay in.|Put that one back, then.> => leave_out
      A: Done.
      U: You know what, don't leave anything out. => -leave_out
    - |
      U: Take it from {serves_now} servings to {serves_wanted}. => serves_now, serves_wanted
      A: From {serves_wanted} to {serves_now}, coming up.
      U: <Backwards!|Other way.> It's written for {serves_now} and I want {serves_wanted}. => serves_now, serves_wanted
    - |
      U: How many grams in a cup of flour, roughly?
      A: About 125. Want a whole recipe converted?
      U: Yes, {dish}, but into pounds and ounces. => dish, units=imperial
      A: There you go.
      U: <Lifesaver.|Brilliant.> Piece of cake now.
rpg_character:
  names: character builder | NewAdventurer | pc_sheet
  about: Create a character for a tabletop role-playing game | fills in a fantasy character sheet
  open: I need a new character, mine got eaten. | Let's roll up an adventurer.
  slots:
    character:
      names: char_name | pc
      about: the character's name | Name of the hero in the story.
      noun: the character's name
      such as: Brannoch Ironmoss | Tilly Quickfoot | zeph | Sir Odo the Damp | Vael'thira | Mother Crake | Grub
      say: The character is called {}. | Name them {}
      with: named {}
      ask: What's the character called? | Name of your hero?
    player:
      names: played_by | real_name
      about: first name of the real person playing | Player at the table
      noun: the player's name
      kind: first name
      say: The player is {}. | In real life I'm {}
      with: played by {}
      ask: And your real name? | Who's playing this one?
    class:
      names: role | archetype
      about: the character's profession | Character class.
      noun: the class
      values:
        fighter: I just want to hit things with a big sword. | Heavy armour, front line, no magic.
        wizard: Pointy hat, spellbook, fireballs. | A scholar of the arcane.
        rogue: Someone sneaky who picks locks. | A backstabbing pickpocket.
        cleric: The party needs a healer. | A holy type who patches people up.
        bard: I'll charm everyone with my lute. | A wandering minstrel.
      say: I'll be a {}. | Go with {}
      with: as a {}
      ask: Which class? | What do they do in a fight?
    level:
      names: lvl | starting_level
      about: level the character starts at | Experience level
      noun: the level
      kind: count
      say: We start at level {}. | Level {}
      with: at level {}
      ask: What level? | Where is the party up to in levels?
    skills:
      names: proficiencies | good_at
      about: skills the character is trained in | Trained skills.
      noun: the skills
      multiple: "true"
      such as: stealth | animal handling | herb lore | persuasion | swimming | forgery | ancient history
      say: Train them in {}. | They're good at {}
      with: skilled in {}
      ask: Which skills? | What are they good at?
    gold:
      names: gp | purse
      about: gold pieces at the start | Starting money
      noun: the gold
      kind: number
      say: They start with {} gold. | Put {} gp in the purse
      with: carrying {} gold
      ask: How much gold? | Starting money?
  scenes:
    - |
      U: I'm {player} and I shall be {character}, level {level} {class}! => player, character, level, class
      A: Hail! Skills?
      U: {skills}, {skills.2}. <Obviously.|What else?> => skills+skills.2
    - |
      U: {player.2} is already the wizard so i guess im stuck healing everyone => class=cleric
      A: A noble calling. Level?
      U: rest of the party is 5 and the GM says start one below => level=4
    - |
      A: Need a name? I can offer {character}, {character.2} or {character.3}.
      U: <Ha! The first.|Number one, no contest.> => character
      A: I rolled {gold} gold for you. Keep it?
      U: <Reroll.|Nah, again.>
      A: {gold.2}.
      U: <Keep.|I'll take that.> => gold.2
    - |
      U: can i be a druid
      A: This ruleset has fighter, wizard, rogue, cleric and bard.
      U: <meh, pick any of them|whatever then, random is fine>. just give me {skills} => class=any, skills
    - |
      U: {character}, a {class} with {skills} and {skills.2}. => character, class, skills+skills.2
      A: Done.
      U: Swap {skills} for {skills.3}. => skills.2+skills.3
      A: Swapped.
      U: No, I hate it all. <Blank sheet.|Tear it up and begin again.> => -character, -class, -skills
    - |
      U: This one's for my little brother {player}, he wants to steal things and hide in barrels. => player, class=rogue
      A: So the character is called {player}?
      U: <No, that's my brother.|No no, that's the kid.> The character's {character}. => character
bird_sighting_log:
  names: bird log | RecordSighting | field_notes
  about: Record a bird sighting | Adds an observation to a birdwatcher's list.
  open: I've just seen something good! | log a sighting for me
  slots:
    species:
      names: bird | sp
      about: species observed | Common name of the bird
      noun: the species
      such as: redwing | great crested grebe | Cetti's warbler | barn owl | goldcrest | black-tailed godwit | nuthatch
      say: The species is {}. | Put it down as {}
      with: of the {}
      ask: What was it? | Which species?
    individuals:
      names: n | how_many
      about: number of birds seen | Count of individuals.
      noun: the count
      kind: count
      say: I counted {}. | There were {} of them
      with: numbering {}
      ask: How many? | What was the count?
    site:
      names: where | locality
      about: place of the sighting | Site name
      noun: the site
      such as: Cold Ash gravel pits | my back garden | East Hide | the sewage works | Pennard Marsh | St Olave's churchyard
      say: This was at {}. | The site is {}
      with: at {}
      ask: Where was this? | Which site?
    seen_at:
      names: obs_time | time
      about: time of the sighting | When the bird was observed
      noun: the time
      kind: time
      say: I saw it at {}. | It showed at {}
      with: seen at {}
      ask: What time? | When did it show?
    behaviour:
      names: activity | doing
      about: what the bird was doing | Behaviour code.
      noun: the behaviour
      values:
        feeding: It was gobbling berries. | Probing about for worms.
        singing: It was belting out a tune. | In full voice from a post.
        nesting: It was sitting on eggs. | Carrying twigs into a hole.
        flying: It just passed overhead. | On the wing the whole time.
      say: It was {}. | Mark it as {}
      with: while it was {}
      ask: What was it doing? | Any behaviour to note?
    hidden:
      names: sensitive | hide_record
      about: whether the record is kept from the public | Suppress from the public map
      noun: hiding the record
      "yes": Keep this off the public map. | Don't let the twitchers find out.
      "no": Share it with everybody. | It can go on the open list.
      ask: Should I hide this record? | Keep it private?
  scenes:
    - |
      U: <shh|ok whispering>, {species}, a pair, at {site}, on eggs => species, individuals=2, site, behaviour=nesting
      A: Breeding records can be hidden. Shall I?
      U: <god yes|definitely> => hidden=true
    - |
      U: Went out hoping for {species.2}, stood in a ditch for hours, nothing, and then at {seen_at} a lone {species} goes right over my head. => seen_at, species, individuals=1, behaviour=flying
      A: Logged as {:code}.
      U: <Made my week.|Worth the wet socks.>
    - |
      A: Species?
      U: Small, brown, streaky. <Not sure.|Couldn't tell you.>
      A: Could it be {species} or {species.2}? The second was reported nearby.
      U: Just looked at the book, it's the one that was reported. => species.2
    - |
      U: Six {species} at {site}. => individuals=6, species, site
      A: Got them.
      U: <Wait|Hold on>, three more just landed. => individuals=9
      A: Nine.
      U: Looking again, I'm doubting the ID. Take the species off. => -species
    - |
      A: Your phone puts you at {site.2}. Use that?
      U: No, I'm home now. It was {site}, about {seen_at}. => site, seen_at
      A: Public or hidden?
      U: <Either, it's nothing rare.|I don't mind which.> => hidden=any
    - |
      U: {individuals} of them, {behaviour}, and tell the whole county. => individuals, behaviour, hidden=false
      A: Time of {seen_at.2}, from your photo?
      U: The camera clock's wrong. <It was|Put> {seen_at}. => seen_at
homebrew_batch:
  names: brew log | mead_and_cider | StartFermentBatch
  about: Start a record for a home fermentation batch | homebrewer's batch tracker
  open: Starting a new batch today. | I need a fresh page in the brew log.
  slots:
    batch_name:
      names: label | batch
      about: name given to the batch | What goes on the bottle labels.
      noun: the batch name
      kind: title
      say: Call it {}. | The label will say {}
      with: called {}
      ask: What's the batch called? | Name for the label?
    base:
      names: ferment_type | kind
      about: what is being made | Type of ferment
      noun: the type
      values:
        cider: I've pressed a load of apples. | It's windfalls from the orchard.
        mead: It's honey and water. | The Viking stuff, from my own hives.
        beer: Malted barley and hops. | I'm doing a pale ale.
        kombucha: Sweet tea with a scoby on top. | That fizzy fermented tea.
      say: It's {}. | I'm making {}
      with: of {}
      ask: What are you making? | What's in the fermenter?
    litres:
      names: volume | vol_l
      about: size of the batch in litres | Volume (L)
      noun: the volume
      kind: decimal
      say: It's {} litres. | I filled it to {} L
      with: making {} litres
      ask: How many litres? | What volume?
    primary:
      names: ferment_for | stage1_len
      about: time in the first vessel | Length of primary fermentation.
      noun: the fermenting time
      kind: duration
      say: It ferments for {}. | Leave it in the bucket {}
      with: fermenting for {}
      ask: How long in the fermenter? | Length of primary?
    conditioning:
      names: bottle_age | stage2_len
      about: time left to mature in bottles | Length of conditioning.
      noun: the conditioning time
      kind: duration
      say: It conditions for {}. | The bottles rest {}
      with: then bottled for {}
      ask: How long in the bottle? | Conditioning time?
    flavourings:
      names: adjuncts | additions
      about: extra flavours added | Things steeped in the batch
      noun: the flavourings
      multiple: "true"
      such as: root ginger | orange peel | oak chips | blackberries | cinnamon | vanilla pods | juniper
      say: I'm adding {}. | Flavoured with {}
      with: with {} thrown in
      ask: Adding any flavours? | What else is going in?
  scenes:
    - |
      U: {litres} litres of {base}, {primary} in the bucket and then {conditioning} in bottles. => litres, base, primary, conditioning
      A: Name?
      U: <Make one up, I don't care.|Anything you like.> => batch_name=any
    - |
      U: The bees did well, so you can guess what I'm making. With {flavourings}. => base=mead, flavourings
      A: {flavourings.2} would go nicely with it.
      U: <Not a fan.|No, keep it simple.>
      A: Or {flavourings.3}?
      U: Now that I'll add. => flavourings+flavourings.3
    - |
      A: Last batch was {batch_name.2}, {litres} litres.
      U: Same volume, but this one's {batch_name}. => litres, batch_name
      A: Timings?
      U: {primary} <for each stage|to ferment, and as long again to condition>. => primary, conditioning={primary}
    - |
      U: condition for {conditioning}, ferment {primary} => conditioning, primary
      A: Shall I work out the bottling date?
      U: no, and <wipe|clear> the ferment time, ill go by the bubbles => -primary
    - |
      U: I'm doing sauerkraut, can you log that?
      A: Only cider, mead, beer and kombucha.
      U: Well, I've the apple one going too, log that. It's called {batch_name}. => base=cider, batch_name
    - |
      U: so it's {litres.2} litres, well it was till I kicked the tap, it's {litres} now => litres
      A: My condolences. Additions?
      U: {flavourings} and, er, {flavourings.2} => flavourings+flavourings.2
      A: Saved.
      U: <Cheers|Ta>, I owe you a beer.
chess_challenge:
  names: chess challenge | CreateChessGame | new_match
  about: Challenge someone to an online chess game | Sets up a game on the chess server.
  open: I feel like a game of chess. | new game pls
  slots:
    opponent:
      names: vs | challenge_user
      about: account being challenged | Opponent's username.
      noun: the opponent
      kind: username
      say: Challenge {}. | I want to play {}
      with: against {}
      ask: Who do you want to play? | Opponent?
    side:
      names: pieces | my_colour
      about: colour the challenger plays | Side taken by the user
      noun: my side
      values:
        white: I want to move first. | Let me open.
        black: They can have the first move. | I'd sooner go second.
      say: I'll take {}. | Give me {}
      with: playing {}
      ask: Which side? | Which pieces do you want?
    pace:
      names: time_control | tc
      about: how fast the game is | Time control category.
      noun: the time control
      values:
        bullet: One minute each. | The fastest you have.
        blitz: Five minutes a side. | Three minutes with a small increment.
        classical: Ninety minutes each, a proper long sit. | Tournament length, a couple of hours on the clock.
        correspondence: A move every few days. | Like playing by post.
      say: Make it {}. | A {} game
      with: at {} pace
      ask: What time control? | How fast?
    rated:
      names: ranked | affects_elo
      about: whether ratings change | True for a rated game
      noun: the rated setting
      "yes": I want it to count. | Put rating points on the line.
      "no": Just a friendly. | Keep it casual, no points.
      ask: Rated? | Should it count towards your rating?
    min_rating:
      names: elo_floor | lo
      about: lowest rating accepted in an opponent | Rating lower bound
      noun: the lowest rating
      kind: number
      say: Nobody under {}. | They should be at least {}
      with: rated above {}
      ask: Lowest rating you'll play? | Minimum rating?
    max_rating:
      names: elo_cap | hi
      about: highest rating accepted in an opponent | Rating upper bound
      noun: the highest rating
      kind: number
      say: Nobody over {}. | Cap the rating at {}
      with: rated below {}
      ask: Highest rating you'll face? | Maximum rating?
  scenes:
    - |
      U: {pace} vs {opponent}, <casual|unrated> => pace, opponent, rated=false
      A: Side?
      U: <flip a coin|either> => side=any
    - |
      U: Find me anyone between 1200 and 1500. => opponent=any, min_rating=1200, max_rating=1500
      A: Nobody is waiting in that range.
      U: <Raise|Bump> the top by a hundred. => max_rating=1600
      A: Still nobody.
      U: Get rid of the lower limit altogether. => -min_rating
    - |
      A: {opponent} offers a rematch, rated, with you as black.
      U: Accept, but I'm having white <this time|for a change>. => opponent, rated=true, side=white
    - |
      U: I'm {:number} myself, and I'm sick of being crushed, so no one above {max_rating}. => max_rating
      A: How fast?
      U: Not bullet, my hands are too slow. <Five minutes each.|Five a side.> => pace=blitz
    - |
      U: challenge {opponent} => opponent
      A: They are offline. {opponent.2} is on.
      U: k them => opponent.2
      A: Sending. Oh, your first choice just logged in.
      U: <switch back|go back to the first one> => opponent
    - |
      U: Does black really lose more often?
      A: Slightly. Would you like white?
      U: No, I shall take the harder road. And let it count for points. => side=black, rated=true
      A: Game {:code} is ready.
      U: <Wish me luck.|Thank you kindly.>
wood_cut_list:
  names: timber cutting | cut_list | OrderCutBoards
  about: Have boards cut to size for a woodworking project | makerspace saw service
  open: I need some wood cut. | Could someone run a few boards through the saw for me?
  slots:
    timber:
      names: wood | stock
      about: kind of wood | Timber or sheet material to cut.
      noun: the wood
      such as: birch ply | European oak | walnut | MDF | reclaimed pine | western red cedar | ash
      say: Use {}. | I'd like it in {}
      with: out of {}
      ask: Which wood? | What material?
    length:
      names: len_mm | L
      about: length of each board in millimetres | Size along the grain (mm)
      noun: the length
      kind: number
      say: Each one {} long. | Length is {} mm
      with: "{} mm long"
      ask: How long? | Length in millimetres?
    width:
      names: wid_mm | W
      about: width of each board in millimetres | Size across the grain (mm)
      noun: the width
      kind: number
      say: Make them {} wide. | Width is {} mm
      with: "{} mm wide"
      ask: How wide? | Width in millimetres?
    boards:
      names: qty | pcs
      about: number of boards | How many identical pieces.
      noun: the quantity
      kind: count
      say: I need {} of them. | Cut {} pieces
      with: "{} off"
      ask: How many? | Quantity?
    edge:
      names: edge_profile | finish
      about: shape given to the edges | Edge treatment
      noun: the edges
      values:
        square: Leave them sharp, straight off the saw. | Plain ninety-degree edges.
        rounded: Soft curved edges so the baby can't get hurt. | Give them a bullnose.
        bevelled: Take the edges off at forty-five degrees. | A chamfer all along.
      say: Edges {}, please. | I want them {}
      with: with {} edges
      ask: How do you want the edges? | Edge profile?
    offcuts:
      names: keep_scraps | return_waste
      about: whether leftovers are handed back | Customer keeps the offcuts
      noun: the offcuts
      "yes": Save me the leftovers. | I'll take the scraps home.
      "no": Bin whatever's left. | I've no use for the waste.
      ask: Do you want the offcuts? | Keep the scraps?
  scenes:
    - |
      U: {boards} bits of {timber}, {width} wide by {length} long. => boards, timber, width, length
      A: Offcuts?
      U: <Aye, they'll do for kindling.|Yes please.> => offcuts=true
    - |
      U: I'm building two bookcases with four shelves apiece, so I need all the shelves cut. => boards=8
      A: What length?
      U: The gap's 800, and I want them 2 mm under. => length=798
    - |
      A: We have {timber} at £{:amount} a sheet, or {timber.2}, which doesn't warp.
      U: The one that stays flat. Pieces {length} long and the same across. => timber.2, length, width={length}
      A: Edges?
      U: <They'll be hidden, so whatever.|Don't care.> => edge=any
    - |
      U: length {length} width {width} => length, width
      A: Width {width.2}, confirmed.
      U: <what? no.|read it again.> {width} => width
      A: Apologies.
      U: measure twice they say. take both sizes off, im going to recheck => -length, -width
    - |
      U: Is {timber.2} any good outdoors?
      A: Not for long. {timber} would be my pick.
      U: <I'll trust you.|Go with your pick.> It's a toddler's bench, so curve the edges. => timber, edge=rounded
    - |
      U: Can you put a fancy ogee moulding on? That's what I'd like.
      A: We only do square, rounded or bevelled.
      U: <Chamfer it, then.|The angled one will do.> And chuck the waste. => edge=bevelled, offcuts=false
      A: Pay at the desk.
      U: Fine, then we're square.
aquarium_setup:
  names: fish tank planner | aquascape | PlanAquarium
  about: Plan the stocking of a home aquarium | Checks that fish suit a tank.
  open: I'm setting up a fish tank. | got an empty aquarium and no clue
  slots:
    capacity:
      names: tank_litres | size_l
      about: how much water the tank holds, in litres | Tank volume
      noun: the tank size
      kind: number
      say: It holds {} litres. | The tank is {} L
      with: holding {} litres
      ask: How big is the tank? | How many litres?
    water:
      names: setup_type | environment
      about: kind of water | Type of aquarium.
      noun: the water type
      values:
        coldwater: No heater, just fresh water at room temperature. | Unheated, straight from the tap.
        tropical: Fresh water, kept nice and warm. | A heated Amazon river sort of thing.
        marine: Salt water, with corals. | I want a little reef.
      say: It'll be {}. | A {} setup
      with: as a {} tank
      ask: What kind of water? | Which type of setup?
    livestock:
      names: fish | stock_list
      about: animals to be kept | Species wanted in the tank
      noun: the fish
      multiple: "true"
      such as: neon tetras | cherry shrimp | guppies | corydoras | zebra danios | nerite snails | clown loaches
      say: I'd like to keep {}. | Stock it with {}
      with: for {}
      ask: What do you want to keep? | Which fish?
    substrate:
      names: bottom | floor_material
      about: what covers the tank floor | Substrate.
      noun: the substrate
      such as: pea gravel | black sand | aqua soil | crushed coral | river pebbles | slate chips
      say: The bottom will be {}. | I'm laying {}
      with: over {}
      ask: What's going on the bottom? | Which substrate?
    live_plants:
      names: planted | real_plants
      about: whether real plants are grown | True for a planted tank
      noun: the live plants
      "yes": I want real greenery growing in it. | Heavily planted, please.
      "no": Plastic weeds will do. | Nothing that needs pruning.
      ask: Will you have live plants? | Is it a planted tank?
    water_change:
      names: weekly_change_pct | wc
      about: share of the water changed each week | Weekly water change (%)
      noun: the water change
      kind: percent
      say: I'll change {}% a week. | I can swap {} percent of the water weekly
      with: changing {}% weekly
      ask: How much water will you change weekly? | Weekly change, in percent?
  scenes:
    - |
      U: {capacity} litres, heated freshwater, {substrate}, and I'm dreaming of {livestock}. => capacity, water=tropical, substrate, livestock
      A: They'd like company. {livestock.2}?
      U: <Ooh, yes.|The more the merrier.> => livestock+livestock.2
    - |
      U: When I was a kid we had {livestock.2} in a bowl, poor things. I'd like to do it properly, with real plants. => live_plants=true
      A: Good for you. Tank size?
      U: <Haven't bought it yet.|That depends what fits in the alcove.>
    - |
      A: Your plan has no fish yet.
      U: add {livestock} and {livestock.2} => livestock+livestock.2
      A: Warning, the first will bully the second.
      U: <remove the bully|get rid of the aggressive ones> => livestock.2
    - |
      U: The shop said change {water_change.2}% a week, but realistically I'll do {water_change}. => water_change
      A: And what goes on the floor?
      U: <No strong feelings.|Whatever you'd use.> => substrate=any
    - |
      U: I want a reef in my {capacity} litre tank. => water=marine, capacity
      A: Expect to spend around {:amount} on equipment.
      U: <Good grief.|How much?!> Forget the salt water, I'll think about what type later. => -water
    - |
      A: Will there be live plants?
      U: <no|nope>, i kill everything green => live_plants=false
      A: Then I suggest {substrate} and a {water_change}% weekly change.
      U: ok to the change but i already bought {substrate.2} => water_change, substrate.2
crossword_maker:
  names: crossword maker | GeneratePuzzle | xword
  about: Make a custom crossword | puzzle generator for newsletters and classrooms
  open: Make me a crossword. | I need a puzzle for the newsletter.
  slots:
    theme:
      names: topic | subject
      about: what the answers are about | Theme of the puzzle.
      noun: the theme
      such as: volcanoes | Greek myths | kitchen utensils | the Tudors | deep sea creatures | office jargon | cheeses of the world
      say: Base it on {}. | The theme is {}
      with: about {}
      ask: What theme? | What should it be about?
    clue_style:
      names: style | clue_type
      about: how the clues are written | Style of clue
      noun: the clue style
      values:
        quick: Simple definitions, no tricks. | Just plain synonyms.
        cryptic: Anagrams and devious wordplay. | The fiendish kind where nothing means what it says.
        picture: Use drawings, they can't read yet. | Little images in place of written hints.
      say: I want {} clues. | Make it a {} one
      with: with {} clues
      ask: What style of clue? | How should the clues work?
    clue_language:
      names: clues_in | src_lang
      about: language of the clues | Language the solver reads
      noun: the clue language
      kind: language
      say: Write the clues in {}. | Hints should be {}
      with: clued in {}
      ask: Clues in which language? | What language will they read?
    answer_language:
      names: answers_in | grid_lang
      about: language of the words in the grid | Language the solver writes
      noun: the answer language
      kind: language
      say: The answers should be in {}. | Fill the grid with {} words
      with: with answers in {}
      ask: Answers in which language? | What language goes in the grid?
    grid:
      names: dimensions | grid_size
      about: size of the grid | Squares across and down.
      noun: the grid size
      values:
        5x5: A tiny mini one. | Five squares each way.
        13x13: Thirteen across and down. | The mid-sized grid.
        21x21: A giant weekend jumbo. | The biggest grid you do.
      say: Use a {} grid. | Size {}
      with: on a {} grid
      ask: What size of grid? | How big?
    solution:
      names: answer_key | include_key
      about: whether the solution is printed | Attach the filled grid
      noun: the answer key
      "yes": Put the solution on the back. | I'll need the filled-in version too.
      "no": No solution, they'd only cheat. | Leave the key out.
      ask: Include the solution? | Do you want an answer key?
  scenes:
    - |
      U: For my class, they read {clue_language} clues and write the {answer_language} word. Topic is {theme}. => clue_language, answer_language, theme
      A: Here's a draft.
      U: Too easy. <Flip the languages.|Do the languages the other way round.> => clue_language={answer_language}, answer_language={clue_language}
    - |
      U: <Quick|Small> question, can you do anagrams and wordplay? My father will accept nothing less. => clue_style=cryptic
      A: Certainly. Theme?
      U: <Any, he knows everything.|Dealer's choice.> => theme=any
    - |
      A: Popular themes today are {theme} and {theme.2}.
      U: neither, we did those. {theme.3}, {grid} => theme.3, grid
      A: Answer key?
      U: <y|yes obviously> => solution=true
    - |
      U: A jumbo one, all in {clue_language}, clues and answers. => grid=21x21, clue_language, answer_language={clue_language}
      A: That won't fit on one page.
      U: <Next size down.|One smaller, then.> => grid=13x13
    - |
      U: Something on {theme} with {clue_style} clues. => theme, clue_style
      A: I can find only nine words for that.
      U: Drop the theme, <I'll come up with another|let me think>. => -theme
      A: Okay.
      U: Oh, nine's enough, put it back. => theme
    - |
      U: It's for four-year-olds, so drawings for clues, and the teeniest grid. => clue_style=picture, grid=5x5
      A: With the solution?
      U: I think I can manage without. => solution=false
      A: It's ready at {:url}.
      U: <That was quick!|Wow, quick work.>
