# Made-up domains about games and imagined worlds, model-written. docs/builtin.md describes the format.
sandbox_world_setup:
  names: new_world | world generator | CreateSave
  about: Create a world in a sandbox game | new save settings
  open: I want a fresh world. | new game pls
  slots:
    name:
      names: save | world
      about: name | Name of the save
      noun: the world name
      such as: Delete Me | New World (7) | start over | Ödland | asdfgh | Quit | home sweet hole
      say: Call it {} | world name "{}"
      with: named "{}"
      ask: World name? | What do we call it?
    seed:
      names: rng | s
      about: seed | Text that fixes the terrain
      noun: the seed
      such as: 8675309 | glacier | -40417 | 0xC0FFEE | 1001001 | random
      say: Use the seed {} | seed is "{}"
      with: on seed {}
      ask: Seed? | Which seed?
    difficulty:
      names: mode | level
      about: difficulty | How dangerous the world is
      noun: the difficulty
      values:
        peaceful: No monsters at all. | I only want to build.
        normal: The standard challenge. | Middle of the road.
        brutal: Make me suffer. | As hard as it goes.
      say: Set it to {}. | {} mode
      with: on {}
      ask: Difficulty? | How hard?
    cheats:
      names: console | allow_cmds
      about: cheats allowed | Whether console commands work
      noun: the cheats
      "yes": Let me use the console. | I want to be able to spawn stuff.
      "no": Keep me honest. | Lock the console.
      ask: Allow cheats? | Console on?
  scenes:
    - |
      U: new world "{name}" seed {seed} {difficulty} <no cheats|cheats off> => name, seed, difficulty, cheats=false
    - |
      A: Name your world.
      U: Go Back => name=Go Back
      A: "Go Back" it is. Seed?
      U: <dont care|surprise me> => seed=any
    - |
      U: seed 1101011 => seed=1101011
      A: Seed 1101101.
      U: <bro no|nooo>, 1101011 => seed=1101011
    - |
      U: my brother plays on brutal and cries. i just wanna build with nothing attacking me => difficulty=peaceful
      A: No cheats, then?
      U: <yes cheats!|no i DO want them> => cheats=true
    - |
      U: Use {seed}, a streamer recommended it. => seed
      A: That starts you in the ocean.
      U: <lol clear the seed|Ugh, unset it.> => -seed
    - |
      U: normal => difficulty=normal
      A: OK.
      U: <one notch up|harder actually> => difficulty=brutal
      A: You get one life there.
      U: oh. back down one => difficulty=normal
dragon_boarding_roost:
  names: dragon roost | wyrm_care | RoostIntake
  about: Have a dragon groomed and fed | care orders for dragons
  open: My dragon needs looking after. | Hail, keeper. Have you room for one more beast?
  slots:
    dragon:
      names: name | beast
      about: the dragon's name | What the animal answers to
      noun: the dragon's name
      such as: Vyrrh'ka | Sorry | Old Smoulder | Ixxilûn | Stop That | Bob | Qeth-of-Ashes
      say: She answers to {}. | His name's {}
      with: for {}
      ask: What's the beast called? | Name?
    breed:
      names: kind | species
      about: breed | Strain of dragon
      noun: the breed
      such as: fenwyrm | Skarrish ridgetail | lesser glimmerdrake | ørmling | brass snoutling | thrael
      say: She's a {}. | purebred {}
      with: being a {}
      ask: What breed? | Which strain is it?
    breath:
      names: element | hazard
      about: what it breathes | Breath type
      noun: the breath
      values:
        fire: She sets the thatch alight. | Everything ends up scorched.
        frost: He ices over the trough. | One sneeze and the pond's solid.
        acid: Her spit eats through iron. | He dissolves his chains.
      say: It breathes {}. | {} breather
      with: breathing {}
      ask: What does it breathe? | What should the grooms guard against?
    feed:
      names: diet | fodder
      about: food | What it is to be fed
      noun: the feed
      multiple: "true"
      such as: smoked grobbit | coal | pickled wyrmroot | tin spoons | mirefish | glowcaps
      say: Feed it {}. | It eats {}
      with: fed on {}
      ask: What does it eat? | Fodder?
  scenes:
    - |
      U: <Good morrow.|Well met.> {dragon}, a {breed}, breathes {breath}, eats {feed} and {feed.2}. => dragon, breed, breath, feed+feed.2
    - |
      A: And the creature's name?
      U: Sorry => dragon=Sorry
      A: I asked its name.
      U: <That IS her name.|Aye, he's called Sorry.> I say it a lot after the barns burn. => dragon=Sorry, breath=fire
    - |
      U: Give him {feed}, and on no account {feed.2}. => feed
      A: My own drake {dragon.2} thrives on {feed.3}.
      U: <Add some of that too.|Then that as well.> => feed+feed.3
    - |
      A: A {breed}, by the horns?
      U: <Everyone says so, but no.|Wrong!> {breed.2}. => breed.2
      A: Forgive me.
      U: Think nothing of it.
    - |
      U: He's a {breed}, the pedlar swore. => breed
      A: Those have six legs. This has four.
      U: Swindled! <Strike the breed from your ledger.|Blot that out, I know not what he is.> => -breed
    - |
      U: Were she to breathe acid, would it cost more?
      A: Double.
      U: <Lucky, then,|As well> that she only freezes things. Feed her anything. => breath=frost, feed=any
potion_commission:
  names: apothecary | brew_potion | AlchemistOrder
  about: Commission a potion from an alchemist | custom elixirs
  open: I hear you brew things. | psst. are you the alchemist
  slots:
    effect:
      names: purpose | does
      about: effect | What the potion should do
      noun: the effect
      such as: make him forget everything | undo the last five minutes | let me talk to geese | stop me caring what people think | turn my hair to copper wire | cure a bad case of déjà vu
      say: It must {}. | I need it to {}
      with: to {}
      ask: What should it do? | Desired effect?
    base:
      names: ingredient | main
      about: main ingredient | Reagent it is built on
      noun: the base
      such as: forget-me-not | zhul sap | powdered nevermore | kræken ink | mothwine | ysgrith root
      say: Base it on {}. | use {}
      with: made from {}
      ask: Which base? | What shall I build it on?
    lasts:
      names: duration | ttl
      about: duration | How long the effect holds
      noun: the duration
      kind: duration
      say: It should last {}. | good for {}
      with: lasting {}
      ask: How long must it hold? | Duration?
    vials:
      names: qty | doses
      about: quantity | Number of vials
      noun: the number of vials
      kind: count
      say: Vials, {}. | I'll take {}
      with: vial count {}
      ask: How many vials? | Doses?
  scenes:
    - |
      U: {vials} of something to {effect}, on a {base} base, lasting {lasts}. <Quickly.|And ask no questions.> => vials, effect, base, lasts
    - |
      A: What should it do?
      U: cancel a curse on my goat => effect=cancel a curse on my goat
      A: On which base?
      U: forget-me-not => base=forget-me-not
    - |
      A: I have {base}, which is cheap, or {base.2}, which doesn't explode.
      U: <The safe one.|I'll go with not exploding.> => base.2
      A: How many?
      U: One each for me and my three sisters. => vials=4
    - |
      U: Make it last {lasts}. => lasts
      A: There may be antlers.
      U: {lasts.2}, then. => lasts.2
      A: Still antlers.
      U: <Put no duration down|Forget the duration>, I must consult my wife. => -lasts
    - |
      U: The witch over the hill sold me one to {effect.2} and it was rubbish. Yours is to {effect}. => effect
      A: I've {:count} orders ahead of you.
      U: <No hurry.|That's no bother.>
    - |
      U: <Is|Tell me, is> {base} poisonous?
      A: Only on Tuesdays. Shall I use it?
      U: <Why not.|Oh, go on.> => base
orbital_docking_clearance:
  names: docking | station_control | RequestBerth
  about: Ask a space station for a docking berth | orbital traffic control
  open: Station control, requesting permission to dock. | anyone awake over there? we need to park
  slots:
    ship:
      names: vessel | callsign
      about: ship name | Name of the vessel
      noun: the ship's name
      such as: Say Again | Second Thoughts | ISV Kxal'tor | Negative Equity | Заря-9 | Don't Mention It | Abort
      say: This is the {}. | vessel name {}
      with: aboard the {}
      ask: Identify your vessel. | Ship's name?
    origin:
      names: from | last_port
      about: last port | Where the ship came from
      noun: the last port
      such as: Tau Veshti IV | Nowhere | Oolm Ring | Ceres-B | New Xhoria | Qo'riin Drift
      say: Inbound from {}. | We left {} last
      with: out of {}
      ask: Last port? | Where from?
    berth:
      names: bay | dock
      about: berth | Docking bay requested
      noun: the berth
      such as: B-8 | 8-B | D13 | Ω2 | K-0 | aft 6
      say: Requesting berth {}. | give us {}
      with: into berth {}
      ask: Which berth? | Bay preference?
    sick_aboard:
      names: quarantine | bio_flag
      about: illness on board | Whether any crew are ill
      noun: the illness report
      "yes": Two of the crew have spore fever. | Our cook has turned green and is coughing.
      "no": All hands healthy. | Clean bill of health.
      ask: Any illness aboard? | Is anyone sick?
  scenes:
    - |
      U: Control, {ship}, out of {origin}, all healthy, requesting {berth}, <over|standing by>. => ship, origin, sick_aboard=false, berth
    - |
      A: This is the tug {ship.2}, relaying for control. Identify.
      U: Say Again => ship=Say Again
      A: Copy, vessel Say Again. Last port?
      U: <Say again? You broke up.|Repeat that, static.>
    - |
      A: Confirm no illness aboard.
      U: <Negative, we have one case.|Can't confirm, the navigator's feverish.> => sick_aboard=true
      A: Then take {berth}.
      U: <Wilco.|Copy, taking it.> => berth
    - |
      U: Requesting C-31. => berth=C-31
      A: Cleared for C-13.
      U: <Correction|Negative>, three one. C-31. => berth=C-31
      A: That is occupied.
      U: Belay the berth request, we'll hold. => -berth
    - |
      U: we're headed on to {origin.2} after, just came off {origin} => origin
      A: Bay preference?
      U: <anything with an airlock|Wherever you can fit us.> => berth=any
    - |
      U: If, and I'm only saying if, someone had a rash, how long is quarantine?
      A: {:duration}. Name of vessel?
      U: {ship} => ship
guild_quest_posting:
  names: quest board | post_bounty | AdventurersGuild
  about: Post a quest for adventurers | guild notice board
  open: I need some heroes. | Is this where you pin up jobs?
  slots:
    task:
      names: job | objective
      about: the task | What the adventurers must do
      noun: the task
      such as: clear the gribbles from my cellar | remove a troll, politely | take back what the baron stole | find out who keeps ringing the bell | stop the wedding | return Ælfwyn's left boot
      say: I need someone to {}. | The job is to {}
      with: to {}
      ask: What's the job? | What must they do?
    place:
      names: where | loc
      about: location | Where the quest happens
      noun: the place
      such as: Murkwhistle | Yonder | Dûn Harrag | the Elsewhere | Upper Snivelling | Tz'ikal Fen
      say: It's at {}. | They must go to {}
      with: at {}
      ask: Whereabouts? | Where is it?
    reward:
      names: gold | bounty
      about: reward in gold | What is offered
      noun: the reward
      kind: number
      say: I'll give {} gold. | reward's {}
      with: for {} gold
      ask: And the reward? | How much gold?
    rank:
      names: tier | min_rank
      about: lowest rank allowed | Experience required
      noun: the rank
      values:
        novice: Beginners will do. | A first-timer could manage.
        veteran: They need some years behind them. | Seasoned folk, though not famous.
        legend: Only those the bards sing of. | The greatest alive.
      say: Rank of {}. | I want a {}
      with: for a {}
      ask: What rank? | How experienced?
  scenes:
    - |
      U: WANTED: {rank} to {task} at {place}. {reward} gold. => rank, task, place, reward
    - |
      U: Fifty gold. => reward=50
      A: Nobody will stir for that.
      U: <Double, then.|Twice that.> => reward=100
      A: Hmm.
      U: And twenty more, you leech. => reward=120
    - |
      A: Where?
      U: Yonder, the village => place=Yonder
      A: The guild takes {:number} a year in dues, you know. The job?
      U: {task} => task
    - |
      U: Last time you sent a novice and he was eaten. <Someone from the songs this time.|Send the very best.> => rank=legend
      A: The wait is a year.
      U: <Rub the rank off the notice.|Then take that requirement down.> => -rank
    - |
      U: Any chance someone could {task}? I live at {place.2} but the trouble's at {place}. => task, place
      A: Shall I write {reward} gold?
      U: <I must count my purse first.|Let me ask the elders.>
    - |
      A: You'll not be wanting a legend for this.
      U: <No, a beginner's plenty.|Gods, no. The greenest you have.> => rank=novice
      A: The task?
      U: change the miller back from a frog => task=change the miller back from a frog
memory_editing_clinic:
  names: memory clinic | mnemo_edit | RecallServices
  about: Have a memory altered | elective memory procedures
  open: There's something in my head I'd like seen to. | do you still do the memory thing
  slots:
    memory:
      names: target | what
      about: the memory | Recollection to work on
      noun: the memory
      such as: the day I said never mind | calling my teacher Mum | my speech at Zoë's wedding | that summer on Kepler-9c | the ending of my favourite book | saying "you too" to the dentist
      say: The memory is {}. | It's about {}
      with: concerning {}
      ask: Which memory? | What shall we work on?
    procedure:
      names: op | action
      about: procedure | What is done to the memory
      noun: the procedure
      values:
        delete: I want to forget it. | Gone, as if it never happened.
        soften: Just take the sting out. | Leave it but make it hurt less.
        sharpen: I want every detail back. | Make it vivid again.
      say: Please {} it. | I'm here to {} it
      with: to {} it
      ask: What shall we do with it? | Which procedure?
    year:
      names: when | yr
      about: year | When the memory was formed
      noun: the year
      kind: year
      say: It happened in {}. | dates from {}
      with: from {}
      ask: From what year? | When was this?
    backup:
      names: keep_copy | archive
      about: keep a copy | Whether the original is stored
      noun: the backup
      "yes": Store the original in a crystal. | Save it somewhere in case.
      "no": No copies. | Don't store a trace.
      ask: Keep a backup? | Shall we store the original?
  scenes:
    - |
      U: I want to forget {memory}. {year}. <No copies.|And keep nothing.> => procedure=delete, memory, year, backup=false
    - |
      U: It's {memory}. => memory
      A: And what shall we do with it?
      U: <Wipe it.|Get rid of it.> => procedure=delete
      A: It takes the whole week with it.
      U: Oh. Forget I chose that, I need to think about which treatment. => -procedure
    - |
      A: Deletion, I presume?
      U: <Heavens, no!|The opposite!> I never want to forget it. Bring back the colours. => procedure=sharpen
    - |
      U: {year}, I think => year
      A: The scan shows nothing there.
      U: {year.2}? => year.2
      A: Nor there.
      U: <Have I been here before?|Odd.> Try {year.3}. => year.3
    - |
      A: You don't need a backup.
      U: <I rather think I do.|Yes I do.> => backup=true
      A: Very well. The clinic has stored them since {:year}.
      U: Reassuring.
    - |
      U: What would happen if I had {memory} softened?
      A: You'd recall it and shrug.
      U: <Sold, do that.|That's what I want.> => memory, procedure=soften
shooter_match_lobby:
  names: lobby | custom_match | HostGame
  about: Host a custom multiplayer match | lobby settings
  open: set up a private match | Can I host a game for my mates?
  slots:
    map:
      names: arena | level
      about: map | Arena to play in
      noun: the map
      such as: Default | Zyph Refinery | dm_rust2 | Last Resort | Kōri Station | Backtrack | dm_rust2b
      say: Load {}. | map is {}
      with: on {}
      ask: Which map? | Arena?
    players:
      names: slots | max_p
      about: players | Size of the lobby
      noun: the player count
      kind: count
      say: Room for {}. | {} player lobby
      with: for {}
      ask: How many players? | Lobby size?
    password:
      names: pw | pass
      about: password | Word needed to join
      noun: the password
      such as: nopassword | letmein!! | Wrong | p1zz4_Ω | idontknow | open sesame
      say: Password is {} | lock it with "{}"
      with: locked with "{}"
      ask: Password? | What should people type to join?
    banned:
      names: no_use | blocklist
      about: banned weapons | Gear that is switched off
      noun: the ban list
      multiple: "true"
      such as: glorp cannon | vexblade | sticky mines | XR-7 | phase bow | the Negotiator
      say: Ban {}. | nobody gets {}
      with: banning {}
      ask: Ban anything? | Which weapons are out?
    friendly_fire:
      names: ff | team_dmg
      about: friendly fire | Teammates can hurt each other
      noun: friendly fire
      "yes": Team damage on. | Let us shoot our own side.
      "no": Teammates can't hurt each other. | ff off
      ask: Friendly fire? | Team damage on?
  scenes:
    - |
      U: 3v3 on {map}, pw {password}, no {banned}, <ff on|team dmg on> => players=6, map, password, banned, friendly_fire=true
    - |
      A: Password?
      U: idontknow => password=idontknow
      A: Set. Map?
      U: <i dont know|dunno yet>
    - |
      U: ban {banned} and {banned.2} => banned+banned.2
      A: Both banned.
      U: {:username} is whining, <allow|unban> {banned} => banned.2
      A: Done.
      U: ok now everyones whining. clear the ban list => -banned
    - |
      U: dm_rust2b => map=dm_rust2b
      A: Loading dm_rust2.
      U: <with the b|u missed the b>, dm_rust2b => map=dm_rust2b
    - |
      U: 8 of us, lock it with {password} => players=8, password
      A: Lobby {:code} is up.
      U: two bailed. <and take the pw off|also remove the password> => players=6, -password
    - |
      A: Don't you want friendly fire?
      U: <with these clowns? no|nope> => friendly_fire=false
      A: Map?
      U: <whatever|any, just start> => map=any
android_companion_config:
  names: android setup | configure_unit | HouseDroidFirstBoot
  about: Set up a household android | first-boot settings of a robot
  open: I've just unboxed the robot. | it's blinking at me, what now
  slots:
    name:
      names: unit | designation
      about: name | What the android is called
      noun: its name
      such as: Nobody | K-7α | Mister Clank | Maybe | Oi | Zeph'r | Wait
      say: Name it {}. | It'll be called {}
      with: named {}
      ask: What will you call it? | Designation?
    stop_phrase:
      names: safeword | halt_cmd
      about: phrase that halts it | Emergency stop words
      noun: the stop phrase
      such as: that will be all | cancel cancel cancel | go to sleep, tin man | never mind the ironing | ça suffit maintenant | no more, thank you
      say: It should halt on "{}" | stop phrase is {}
      with: halting on "{}"
      ask: Choose a stop phrase. | Which words shut it down?
    manner:
      names: persona | tone
      about: personality | How it speaks
      noun: the manner
      values:
        butler: Stiff and terribly proper. | Like old-fashioned household staff.
        cheerful: All sunshine. | Upbeat, please.
        deadpan: Dry as dust. | Flat voice, no enthusiasm.
      say: The {} personality. | go with {}
      with: in {} mode
      ask: Which personality? | How should it talk?
    honesty:
      names: candour | truth_pct
      about: honesty in percent | How frank it is
      noun: the honesty level
      kind: percent
      say: Honesty at {}%. | {} percent frank
      with: at {}% honesty
      ask: Honesty level? | How frank, in percent?
  scenes:
    - |
      U: <Call it|Name:> {name}, {manner}, honesty {honesty}%, shuts down on "{stop_phrase}" => name, manner, honesty, stop_phrase
    - |
      A: State the stop phrase.
      U: forget everything I said => stop_phrase=forget everything I said
      A: Stop phrase stored. State my name.
      U: {name} => name
    - |
      U: honesty {honesty} => honesty
      A: Set. That haircut was a mistake.
      U: <Right.|Wow.> {honesty.2}. => honesty.2
      A: Set. So was the sofa.
      U: {honesty.3}! => honesty.3
    - |
      A: My factory name is {name.2}. Retain it?
      U: <No offence, but no.|Nope.>
      A: Supply another.
      U: Wait. As in, that's your name. => name=Wait
    - |
      U: Halt on "{stop_phrase}". => stop_phrase
      A: Warning: you say that {:count} times a day.
      U: <Do I? Erase it.|Good point, unset it.> => -stop_phrase
    - |
      U: Can it be menacing?
      A: Butler, cheerful or deadpan only.
      U: Whatever you do, not cheerful. <The posh one.|The servant one.> => manner=butler
ghost_removal_service:
  names: hauntings | spectre_callout | GhostRemoval
  about: Report a haunting | call-outs for spirits in the home
  open: I think we've got a ghost. | something is in the house and it isn't mice
  slots:
    entity:
      names: type | class
      about: kind of spirit | Class of apparition
      noun: the kind of spirit
      such as: wailwisp | grey lodger | knockergeist | drùth | class IV murmur | shivrel
      say: It's a {}. | The book says {}
      with: about a {}
      ask: What sort of spirit? | Do you know its class?
    room:
      names: where | area
      about: room | Where it appears
      noun: the room
      such as: attic | downstairs loo | nursery | box room | scullery | study
      say: It haunts the {}. | mostly in the {}
      with: in the {}
      ask: Which room? | Where does it appear?
    utterance:
      names: says | words
      about: what it says | Words the spirit repeats
      noun: what it says
      such as: get out, get out | it doesn't matter now | where is my thimble? | you've changed the curtains | memento mori, Susan | leave it where it was
      say: It keeps saying "{}" | all night it moans {}
      with: moaning "{}"
      ask: Does it say anything? | What are its words?
    remedy:
      names: service | action
      about: what to do with it | Treatment wanted
      noun: the treatment
      values:
        banish: Send it to the other side. | I want it gone for good.
        rehome: Find it a nice castle. | Move it somewhere it's wanted.
        mediate: Help us get along. | It can stay if we agree some rules.
      say: Please {} it. | I'd like you to {}
      with: for you to {}
      ask: What should we do? | Which service?
  scenes:
    - |
      U: There's a {entity} in the {room} going "{utterance}" and I want it <gone for ever|sent to the beyond>. => entity, room, utterance, remedy=banish
    - |
      A: What does it say, exactly?
      U: Never mind => utterance=Never mind
      A: A classic. Where?
      U: {room} => room
    - |
      A: Sounds like a {entity}.
      U: <Could be, I wouldn't know.|You tell me.>
      A: Does it smell of pears? Then it's a {entity.2}.
      U: It does! Put that. => entity.2
    - |
      U: I'm hiding in the {room.2}, it's in the {room} => room
      A: Stay calm. We'll banish it.
      U: <Oh don't, poor thing.|No, that's cruel.> Isn't there a ruin that'd take it? => remedy=rehome
    - |
      U: {room}, and it whispers {utterance} => room, utterance
      A: At what hour?
      U: Ah. My husband says the whispering is him. <Take the words off the report.|Delete that part.> The rest is real. => -utterance
    - |
      U: My gran had a {entity.2} for years. Ours is a {entity}. => entity
      A: Banish, rehome or mediate?
      U: <Whichever, I just need sleep.|Past caring which.> => remedy=any
quiz_round_builder:
  names: quiz | trivia_setup | PartyQuiz
  about: Set up a trivia game | party quiz settings
  open: Let's have a quiz. | trivia time
  slots:
    team:
      names: name | side
      about: team name | What the team is called
      noun: our team name
      such as: Pass | We Don't Know | Les Quizérables | Skip This One | E=MC Hammered | The Other Team | Ask Again Later
      say: We're {} | team name "{}"
      with: playing as "{}"
      ask: Team name? | What are you called?
    topics:
      names: categories | cats
      about: topics | Subjects of the questions
      noun: the topics
      multiple: "true"
      such as: flags | reading | famous last words | Greek myths | cheese | the 1990s | odd one out
      say: Ask us about {}. | rounds on {}
      with: about {}
      ask: Which topics? | What shall I ask about?
    rounds:
      names: n | num_rounds
      about: rounds | Number of rounds
      noun: the number of rounds
      kind: count
      say: Rounds, {}. | We've time for {}
      with: with the round count at {}
      ask: How many rounds? | Rounds?
  scenes:
    - |
      U: <We are|This is> {team}, topics {topics} and {topics.2}, number of rounds {rounds} => team, rounds, topics+topics.2
    - |
      A: I'm your host, {:first name}! Team name?
      U: You Decide => team=You Decide
      A: Welcome, You Decide! And how many rounds?
      U: <That one you really can decide.|No preference.> => rounds=any
    - |
      U: {topics}, {topics.2}, {topics.3} => topics+topics.2+topics.3
      A: How many rounds?
      U: <one per topic|One each.> => rounds=3
      A: Ready?
      U: Dad says no {topics.2}, so one round fewer too. => topics+topics.3, rounds=2
    - |
      A: Still playing as {team}?
      U: <Yep|Always.> => team
      A: Then here we go.
      U: Wait, there's been a mutiny. <Clear the name.|That name's been voted out.> => -team
    - |
      U: if we picked {topics} would it be really hard
      A: Fiendish.
      U: <nah then.|ok not that.> {topics.2} => topics.2
    - |
      U: Team Quizzly Bears, I mean the name's just Quizzly Bears => team=Quizzly Bears
      A: Go, Grizzly Bears!
      U: <It's a pun.|With a Q!> Quizzly Bears. => team=Quizzly Bears
rune_enchanting_forge:
  names: enchant | runesmith | ForgeEnchantment
  about: Have a rune cut into a piece of gear | enchantments for equipment
  open: Can you put some magic on my gear? | Smith! I've coin and a job for you.
  slots:
    item:
      names: gear | object
      about: the item | Thing to enchant
      noun: the item
      such as: longsword | left gauntlet | frying pan | yew staff | kite shield | lucky sock
      say: Do my {}. | It's for this {}
      with: on my {}
      ask: Which item? | What am I enchanting?
    rune:
      names: glyph | sigil
      about: rune | Sign to be cut
      noun: the rune
      such as: Ul | Ûl | Thaz'ek | Nö | ᚠᚢᚦ | Vorr-Ith | Eh | Naa
      say: Cut the rune {}. | I want the {} glyph
      with: bearing the rune {}
      ask: Which rune? | What sign shall I cut?
    trigger:
      names: command | phrase
      about: words that wake it | Activation phrase
      noun: the waking words
      such as: not today, thank you | by the beard of Ozmir | let's try that again | wake up, you lump! | lux in tenebris | I take it back
      say: It should wake on "{}" | the words are {}
      with: waking on "{}"
      ask: What words will wake it? | Activation phrase?
    bound:
      names: soulbound | owner_only
      about: works only for the owner | Whether it is bound to one wielder
      noun: the binding
      "yes": None but I should wield it. | Tie it to my soul.
      "no": I may want to sell it on. | Anyone should be able to use it.
      ask: Bind it to you? | Should it serve you alone?
  scenes:
    - |
      U: Rune {rune} on my {item}, waking to "{trigger}", <mine alone|bound to me>. => rune, item, trigger, bound=true
    - |
      U: Cut Ûl. => rune=Ûl
      A: Ul, rune of damp.
      U: <With the little hat!|No, the accented one,> Ûl. => rune=Ûl
    - |
      A: Which rune?
      U: Eh => rune=Eh
      A: Eh, the rune of echoes. You'll not want it bound?
      U: <No, it's a gift.|No, leave it free.> => bound=false
    - |
      U: my {item} => item
      A: Too cracked.
      U: the {item.2} => item.2
      A: That's cursed.
      U: <Oh, come on.|Sigh.> {item.3} => item.3
    - |
      U: Waking words are {trigger} => trigger
      A: The last fellow who chose that lost an eyebrow.
      U: <Unsay them, then.|Then I withdraw them.> But don't forget the {rune} rune. => -trigger, rune
    - |
      A: My own hammer carries {rune.2}.
      U: <Very nice.|Handsome work.> If mine were bound, could my heir use it?
      A: No.
      U: I'll ponder that. It's the {item}, anyway. => item
alien_embassy_interpreter:
  names: xeno interpreter | first_contact_desk | EmbassyRelay
  about: Send a message to an alien delegation | interspecies interpreting
  open: I need to say something to the visitors. | got a message for the tentacle people
  slots:
    species:
      names: to | recipient
      about: recipient species | Who the message is for
      noun: the species
      such as: Vool | Xi'ixi | Hmm | Oorrt Collective | K!tak | Nyeh | Vuul
      say: It's for the {}. | address the {}
      with: to the {}
      ask: Which species? | Who's it for?
    message:
      names: text | content
      about: the message | Words to be interpreted
      noun: the message
      such as: please disregard our last broadcast | we mean no harm, mostly | that was our moon | no hard feelings about Ohio | can we start again? | take any cow you like
      say: Tell them "{}" | the message is {}
      with: saying "{}"
      ask: What's the message? | What shall I tell them?
    medium:
      names: channel | via
      about: how it is conveyed | Mode of expression
      noun: the medium
      values:
        scent: They talk by smell. | Puff it out as odours.
        light: Flash it at them. | Use the coloured lamps.
        dance: Act it out with your limbs. | They only understand movement.
      say: Do it in {}. | by {}
      with: through {}
      ask: By which medium? | How do they communicate?
  scenes:
    - |
      U: <Tell|Inform> the {species} "{message}", and do it with smells. => species, message, medium=scent
    - |
      A: Recipient species?
      U: Hmm => species=Hmm
      A: The Hmm, of Vega. Medium?
      U: <Hmm, not sure.|Hmm. Let me ask the ambassador.>
    - |
      U: for the Vuul => species=Vuul
      A: Opening a line to the Vool.
      U: <NO, they're at war!|Stop! Two U's.> Vuul. => species=Vuul
    - |
      U: Say {message} => message
      A: In their tongue that is a marriage proposal.
      U: <Retract it!|Good grief, scrap the message.> => -message
    - |
      A: The message?
      U: We don't mind which planet you pick => message=We don't mind which planet you pick
      A: By light or by dance?
      U: <Don't mind which.|Either one.> => medium=any
    - |
      U: Could you send it by radio?
      A: They have no ears. I myself am {species.2} and prefer {medium}.
      U: <No worries|Fair enough>, use that. It's going to the {species}. => medium, species
