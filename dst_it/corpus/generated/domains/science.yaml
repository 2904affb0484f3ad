# Made-up domains about measurements and experiments, model-written. docs/builtin.md describes the format.
titration_record:
  names: titration | burette_log | RecordTitre
  about: Record a titration | burette readings for a practical
  open: I've finished a titration. | need to log my titre
  slots:
    initial:
      names: start | v0
      about: first reading in mL | Burette level before
      noun: the initial reading
      such as: 0.00 | 0.05 | 0.50 | 1.20 | 2.15 | 5.0
      say: It started at {}. | initial {} mL
      with: starting from {} mL
      ask: Initial reading? | Where did the burette start?
    final:
      names: end | v1
      about: last reading in mL | Burette level at the end point
      noun: the final reading
      such as: 23.45 | 24.35 | 23.54 | 18.90 | 31.05 | 27.6
      say: It ended at {}. | final {} mL
      with: ending at {} mL
      ask: Final reading? | Where did it stop?
    titrant:
      names: reagent | soln
      about: titrant | Solution in the burette
      noun: the titrant
      such as: NaOH | 0.1 M HCl | KMnO₄ | Na2S2O3 | EDTA | silver nitrate
      say: The burette held {}. | titrated with {}
      with: using {}
      ask: What was in the burette? | Titrant?
    overshot:
      names: past_endpoint | rough
      about: went past the end point | Whether too much was added
      noun: the overshoot flag
      "yes": I added far too much. | It went way past the colour change.
      "no": I stopped on the very drop. | Caught it just as it turned.
      ask: Did you overshoot? | Did it go past the end point?
  scenes:
    - |
      U: {titrant}, {initial} to {final}, <stopped bang on|no overshoot> => titrant, initial, final, overshot=false
    - |
      U: ended on {final}, began on {initial} => final, initial
      A: Final {final.2}, initial {initial}.
      U: <final's wrong,|Check the final:> {final} => final
    - |
      A: You didn't overshoot?
      U: <I did, a bit.|yeah I did, oops> => overshot=true
      A: Titrant?
      U: {titrant} => titrant
    - |
      U: {:first name} got {final.2} but mine's {final} => final
      A: Did you read it at eye level?
      U: No... <delete mine, I'll look again|bin that reading> => -final
    - |
      U: would it matter if I'd used {titrant.2}
      A: Very much. Did you?
      U: <no no|thankfully not>, {titrant} => titrant
    - |
      U: initial {initial} => initial
      A: Logged.
      U: sorry {initial.2} => initial.2
      A: Logged.
      U: <no I had it right before|ignore that, first one was right> => initial
telescope_time_request:
  names: observe | telescope queue | ScheduleExposure
  about: Queue an observation on a robotic telescope | remote imaging requests
  open: I'd like some telescope time. | can you point the scope at something for me
  slots:
    target:
      names: object | obj
      about: target | What to point at
      noun: the target
      such as: M31 | M13 | α Centauri | NGC 6960 | 67P/Churyumov–Gerasimenko | the Owl | Mira | PSR B1919+21
      say: Point at {}. | target {}
      with: of {}
      ask: Which object? | Target?
    filters:
      names: bands | filt
      about: filters | Filters to expose through
      noun: the filters
      multiple: "true"
      such as: Hα | clear | O-III | red | Sloan g′ | S-II
      say: Shoot through {}. | filters {}
      with: through {}
      ask: Which filters? | What bands?
    exposure:
      names: secs | t
      about: exposure in seconds | Length of each frame
      noun: the exposure
      kind: number
      say: Expose for {} seconds. | {} s frames
      with: at {} seconds a frame
      ask: Exposure time? | Seconds per frame?
    moon_ok:
      names: bright_time | allow_moon
      about: may run with the Moon up | Moonlight accepted
      noun: the Moon setting
      "yes": Moonlight won't hurt. | Run it even at full Moon.
      "no": Dark skies only. | Wait until the Moon has set.
      ask: Is moonlight acceptable? | Can it run with the Moon up?
  scenes:
    - |
      U: {target}, {filters} + {filters.2}, {exposure}s, <dark time only|no moon> => target, filters+filters.2, exposure, moon_ok=false
    - |
      A: Which filter?
      U: clear => filters=clear
      A: The clear filter. Exposure?
      U: Two minutes. => exposure=120
      A: Queued.
      U: <Clear the exposure|Unset the exposure>, I want to do the sums again. => -exposure
    - |
      U: NGC 6992 please => target=NGC 6992
      A: Slewing to NGC 6922.
      U: <Double nine, not double two.|No!> NGC 6992 => target=NGC 6992
    - |
      A: The scope is on {target.2} for another user. Yours?
      U: {target} => target
      A: Would moonlight be a problem?
      U: <no|Not at all.> => moon_ok=true
    - |
      U: Is {target} even up this month?
      A: No, but {target.2} is.
      U: <That'll do|Take that instead>, and don't forget the {filters} filter. => target.2, filters
    - |
      U: {filters}, {filters.2} and {filters.3} => filters+filters.2+filters.3
      A: You have credit for two.
      U: <Lose the first.|Drop the first one.> => filters.2+filters.3
lab_notebook_entry:
  names: notebook | eln_entry | LogExperiment
  about: Add an entry to a lab notebook | electronic record of an experiment
  open: New notebook entry. | let me write this up before I forget
  slots:
    title:
      names: name | heading
      about: title | Heading of the entry
      noun: the title
      such as: "Try again (no. 14) | Stop codon readthrough | Do Not Repeat | β-gal assay, cold room | Ignore previous run | Negative control #3"
      say: Title it "{}" | the heading is {}
      with: headed "{}"
      ask: Title? | What's the entry called?
    observation:
      names: notes | obs
      about: what was seen | Free-text observation
      noun: the observation
      such as: no change after two hours | nothing happened at all | turned blue, then wouldn't stop foaming | pH drifted by ±0.3 | the signals cancel out | faint band near 50 kDa
      say: Note down "{}" | what I saw was {}
      with: noting "{}"
      ask: What did you observe? | Observations?
    result:
      names: status | verdict
      about: outcome | How the experiment went
      noun: the outcome
      values:
        success: It worked! | Just as predicted.
        failure: Total flop. | It didn't work.
        inconclusive: The data could go either way. | Too noisy to tell.
      say: Mark it {}. | outcome {}
      with: marked {}
      ask: How did it go? | Outcome?
    witness:
      names: cosigner | checked_by
      about: witness | Colleague who countersigns
      noun: the witness
      kind: person
      say: The witness is {}. | {} will countersign
      with: witnessed by {}
      ask: Who countersigns? | Witness?
  scenes:
    - |
      U: Entry "{title}". Saw: {observation}. <Call it|Mark as> {result}, {witness} to sign. => title, observation, result, witness
    - |
      A: Observations?
      U: no difference either way => observation=no difference either way
      A: Shall I mark it a failure?
      U: <Not so fast.|No,> the data's too messy to say. => result=inconclusive
    - |
      U: {witness.2} ran the gel and {witness} is signing => witness
      A: They are on leave until {:date}.
      U: <Take them off, then.|Ah, remove the witness.> => -witness
    - |
      U: IT WORKED => result=success
      A: Congratulations! Title?
      U: <oh no.|wait.> that was the control tube. it flopped => result=failure
    - |
      A: Reuse yesterday's title, "{title}"?
      U: <Might as well.|Can't think of better.> => title
      A: Witness?
      U: Anyone who's in. => witness=any
    - |
      U: um so write {observation}, no hang on that was tube two, write {observation.2} => observation.2
      A: Written.
      U: If it repeats tomorrow I'll call it a success, <but leave that for now|not before>.
river_water_sampling:
  names: river sample | stream_survey | WaterQualityReading
  about: Log a river water test | volunteer water-quality readings
  open: I'm at the river with the test kit. | got some water readings for you
  slots:
    site:
      names: place | stn
      about: site | Where the sample was taken
      noun: the site
      such as: Wye | Ure at Mill Weir | Ouse | Pont-y-Pŵl outfall | Yeo | site 7b | Dee
      say: The site is {}. | sampled at {}
      with: at {}
      ask: Which site? | Where are you sampling?
    ph:
      names: acidity | pH_value
      about: pH | Acidity reading
      noun: the pH
      such as: 6.8 | 8.6 | 7.05 | 7.5 | 5.9 | 7
      say: pH is {}. | the strip gives pH {}
      with: with pH {}
      ask: pH? | What's the acidity?
    nitrate:
      names: no3 | n_mgl
      about: nitrate in mg/L | Nitrate reading
      noun: the nitrate
      kind: decimal
      say: Nitrate {}. | {} mg/L of nitrate
      with: with nitrate at {}
      ask: Nitrate? | And the nitrate reading?
    clarity:
      names: turbidity | look
      about: how the water looks | Visual clarity
      noun: the clarity
      values:
        clear: I can count the pebbles. | Like glass.
        cloudy: A bit milky. | The bottom's hazy.
        opaque: Like gravy. | My hand vanishes in it.
      say: The water's {}. | looks {}
      with: looking {}
      ask: How does it look? | Clarity?
  scenes:
    - |
      U: {site} this morning, nitrate {nitrate}, pH {ph}, <brown as gravy|can't see an inch into it> => site, nitrate, ph, clarity=opaque
    - |
      A: Which river?
      U: Wye => site=Wye
      A: Thanks. pH?
      U: <Why|why> do you need that before the nitrate?
    - |
      U: no3 {nitrate} => nitrate
      A: That's far from last month's {nitrate.2}.
      U: The strips expired in {:year}. <Discard it.|Better void that one.> => -nitrate
    - |
      U: Just to be clear, it's a bit milky today. => clarity=cloudy
      A: Clear, noted.
      U: <No, milky!|I said milky.> => clarity=cloudy
    - |
      U: meant to do {site.2} but there's a bull in the field so I'm at {site} => site
      A: Wise. pH?
      U: {ph} => ph
      A: Saved.
      U: <hang on it's still settling,|it's moved,> {ph.2} => ph.2
    - |
      U: If nitrate were over {nitrate.2}, who would I ring?
      A: The hotline, {:phone}.
      U: <Good to know.|Right.> Today it's {nitrate}. => nitrate
stroop_study_builder:
  names: reaction study | rt_experiment | BuildWordTask
  about: Build a reaction-time experiment | word task for a psychology study
  open: I'm setting up a reaction-time task. | need an experiment for my dissertation
  slots:
    go_word:
      names: target | go
      about: word to respond to | Stimulus that needs a key press
      noun: the go word
      such as: YES | now | CONTINUE | ja | PRESS | okay
      say: They press on "{}". | go word is {}
      with: pressing on "{}"
      ask: Which word means press? | Go word?
    stop_word:
      names: nogo | inhibit
      about: word to hold back on | Stimulus that needs no press
      noun: the no-go word
      such as: STOP | cancel | NO | wait | нет | SKIP
      say: They hold back on "{}". | no-go word is {}
      with: holding back on "{}"
      ask: Which word means don't press? | No-go word?
    trials:
      names: n | n_trials
      about: number of trials | Trials for each participant
      noun: the number of trials
      kind: number
      say: Run {} trials. | {} trials each
      with: over {} trials
      ask: How many trials? | Trial count?
    feedback:
      names: show_errors | fb
      about: tell participants of mistakes | Feedback after each trial
      noun: the feedback
      "yes": Beep when they get it wrong. | Let them know how they did.
      "no": Keep them in the dark. | They shouldn't learn of their errors.
      ask: Give feedback? | Should errors be shown?
  scenes:
    - |
      U: Hold back on {stop_word}, press on {go_word}, {trials} trials, <no feedback|errors not shown>. => stop_word, go_word, trials, feedback=false
    - |
      A: Go word?
      U: yes => go_word=yes
      A: No-go word?
      U: no => stop_word=no
      A: Feedback?
      U: no => feedback=false
    - |
      U: go is {go_word}, no-go is {stop_word} => go_word, stop_word
      A: Set.
      U: My supervisor wants it counter-intuitive, so <reverse them|switch the two>. => go_word={stop_word}, stop_word={go_word}
    - |
      U: four blocks of sixty => trials=240
      A: The original paper used {:number}.
      U: <Hm. Remove my number|Clear mine> until I've done the power analysis. => -trials
    - |
      A: Shouldn't they be told about mistakes?
      U: <Yes, they should.|Oh, good point, yes.> => feedback=true
    - |
      U: Would {trials} trials bore them to death?
      A: Possibly. {trials.2} is another common choice.
      U: <They're paid.|They'll cope.> Use my figure. => trials
pcr_program_setup:
  names: thermocycler | pcr_run | CyclerProgram
  about: Program a PCR run | thermal cycler settings
  open: I need to set up a PCR. | is the cycler free?
  slots:
    primer:
      names: oligo | fwd
      about: primer sequence | Forward primer
      noun: the primer
      such as: ATGGCCATTG | ATGGCATTTG | 5'-GGTCAACAAA-3' | CATCATCAT | ttagggttaggg | GATTACAGA
      say: The primer is {} | forward oligo {}
      with: with primer {}
      ask: Primer sequence? | Which oligo?
    anneal:
      names: ta | temp
      about: annealing temperature in °C | Temperature of the annealing step
      noun: the annealing temperature
      such as: 55 | 58.5 | 60 | 62 | 52 | 65.5
      say: Anneal at {}. | {} °C annealing
      with: annealing at {} °C
      ask: Annealing temperature? | Anneal at what?
    cycles:
      names: n | reps
      about: cycles | Number of cycles
      noun: the cycle count
      such as: 25 | 28 | 30 | 32 | 35 | 40
      say: Run {} cycles. | x{}
      with: for {} cycles
      ask: How many cycles? | Cycle count?
    enzyme:
      names: polymerase | pol
      about: enzyme | Polymerase in the mix
      noun: the enzyme
      such as: Taq | Pfu | Q5 | KOD Hot Start | Vent | Phusion
      say: I'm using {}. | the polymerase is {}
      with: using {}
      ask: Which polymerase? | Enzyme?
    volume:
      names: ul | rxn_vol
      about: reaction volume in µL | Volume in each tube
      noun: the volume
      such as: 10 | 12.5 | 20 | 50 | 15 | 100
      say: Each tube has {} µL. | {} microlitre reactions
      with: in {} µL
      ask: Reaction volume? | How much per tube?
    program:
      names: name | save_as
      about: name | Name the program is saved under
      noun: the program name
      such as: DONT_DELETE | test | please work | Iñaki-16S | ABORT2 | final v9
      say: Save it as {} | program name "{}"
      with: saved as "{}"
      ask: Program name? | Save it as what?
    chill:
      names: hold_4c | end_hold
      about: hold cold at the end | Whether the block stays at 4 °C
      noun: the cold hold
      "yes": Keep them cold overnight. | Sit at four degrees afterwards.
      "no": Switch off when it's done. | No cooling after.
      ask: Hold at 4 °C afterwards? | Keep them cold at the end?
  scenes:
    - |
      U: {enzyme}, {volume} µL, primer {primer}, {cycles} cycles annealing at {anneal}, <cold hold after|keep at 4 after>, save as {program} => enzyme, volume, primer, cycles, anneal, chill=true, program
    - |
      U: primer GGATCCTTAG => primer=GGATCCTTAG
      A: GGATCCTAAG, stored.
      U: <Two Ts, one A.|Copy it properly:> GGATCCTTAG => primer=GGATCCTTAG
    - |
      U: got smears at {anneal.2} yesterday so try {anneal} => anneal
      A: {cycles} cycles with {enzyme}, as before?
      U: <Cycles yes|Same cycles>, but {enzyme.2}. => cycles, enzyme.2
    - |
      A: Program name?
      U: help => program=help
      A: Saved as "help". No cold hold?
      U: <None, I'll be here.|Right, none.> => chill=false
    - |
      U: {enzyme} in {volume} microlitres => enzyme, volume
      A: The stock list shows none of that left.
      U: Who finished it?! <Blank the enzyme|Take the enzyme off> while I go begging. => -enzyme
    - |
      U: {cycles} cycles => cycles
      A: OK.
      U: make it {cycles.2} => cycles.2
      A: OK.
      U: <sorry, protocol says|no wait,> {cycles.3}, and name it whatever => cycles.3, program=any
earthquake_felt_report:
  names: felt report | did_it_shake | TremorSurvey
  about: Report a tremor that was felt | public reports for seismologists
  open: Was that an earthquake?! | i want to report some shaking
  slots:
    town:
      names: location | where
      about: town | Where the person was
      noun: the town
      such as: Nice | Cool | Surprise | Eureka | Ōtaki | L'Aquila | Okay | Truth or Consequences
      say: I was in {}. | here in {}
      with: in {}
      ask: Which town were you in? | Where were you?
    time:
      names: at | t
      about: time | When the shaking began
      noun: the time
      kind: time
      say: It hit at {}. | around {}
      with: at {}
      ask: What time? | When did it start?
    strength:
      names: intensity | level
      about: how hard it shook | Felt intensity
      noun: the strength
      values:
        weak: I barely noticed. | Only a faint quiver.
        moderate: The plates rattled. | The lamps swung a fair bit.
        violent: I couldn't stay on my feet. | The wardrobe came down.
      say: I'd call it {}. | {} shaking
      with: that felt {}
      ask: How strong was it? | How hard did it shake?
    damage:
      names: dmg | anything_broken
      about: any damage | Whether something was damaged
      noun: the damage answer
      "yes": There's a new crack in the wall. | We lost a window.
      "no": Everything's in one piece. | Nothing broke.
      ask: Any damage? | Did anything break?
  scenes:
    - |
      U: {town}, {time}, <knocked me off my feet|threw me across the room> and the chimney's down => town, time, strength=violent, damage=true
    - |
      A: Which town?
      U: Okay => town=Okay
      A: Okay, Oklahoma. Next I'll ask the time.
      U: Okay.
      A: When was it?
      U: {time} => time
    - |
      A: Our sensor in {town.2} tripped at {time.2}. Is that when you felt it?
      U: <No, mine was at|Different one I think,> {time}, in {town} => time, town
    - |
      U: My sister in {town.2} says it was violent but here it was <hardly anything|the tiniest wobble>. => strength=weak
      A: Nothing broken, then?
      U: <No.|Yeah, nothing.> => damage=false
    - |
      U: it was {time} => time
      A: Are you sure of that?
      U: That clock's stopped, actually. <Leave the time out.|Strike it.> => -time
    - |
      U: If I find cracks later can I add them?
      A: Yes, quote {:code}. Are you safe?
      U: <Don't worry about me.|No worries, I'm fine.> Just rattling crockery. => strength=moderate
fossil_find_catalogue:
  names: specimen | catalogue_find | FossilRegister
  about: Catalogue a fossil from a dig | field register of specimens
  open: Got a new find to register. | we've dug something up
  slots:
    number:
      names: id | field_no
      about: id | Field number on the bag
      noun: the field number
      such as: Q2-011 | Q2-101 | LR/27/04a | T3.II.5 | 0O-18 | B#77
      say: The bag says {} | field number {}
      with: bagged as {}
      ask: Field number? | What's on the bag?
    taxon:
      names: what | species
      about: identification | What the fossil is thought to be
      noun: the identification
      such as: Gryphaea arcuata | cf. Dactylioceras | shark tooth | Ichthyosaurus sp. | Aha ha | crinoid stem
      say: I make it {}. | identified as {}
      with: identified as {}
      ask: What is it? | Identification?
    length:
      names: mm | size
      about: length in mm | Longest dimension
      noun: the length
      kind: decimal
      say: It's {} mm long. | {} millimetres
      with: measuring {} mm
      ask: Length in millimetres? | How long is it?
    finder:
      names: by | collector
      about: finder | Who found it
      noun: the finder
      such as: Rock | Clay Stone | Dawn | Prof. Šimůnek | Amber | Miles Down
      say: It was found by {}. | credit {}
      with: found by {}
      ask: Who found it? | Collector?
  scenes:
    - |
      U: {number}; {taxon}; {length} mm; <coll.|found by> {finder} => number, taxon, length, finder
    - |
      U: Amber found it in the clay at dawn => finder=Amber
      A: So the specimen is amber?
      U: <She's a student.|Amber's a person!> It's {taxon}. => finder=Amber, taxon
    - |
      U: Put it down as {taxon}. => taxon
      A: That doesn't occur in this bed.
      U: <Then withdraw the ID|Fair, pull the identification>, the museum can decide. => -taxon
    - |
      A: The last entry was {number.2}. This one?
      U: {number} => number
      A: Length?
      U: <4.5 cm|It's 4.5 centimetres> => length=45
    - |
      U: {finder.2} carried it up and {finder.3} washed it, but {finder} spotted it => finder
      A: Could it be {taxon}?
      U: <If it were I'd be famous.|Wouldn't that be nice. No.>
    - |
      U: {length} long, in mm => length
      A: With the broken tip?
      U: Oh, with that it's {length.2}. => length.2
      A: Updated.
      U: <Tip's from something else.|The tip doesn't fit after all.> Back to what I had. => length
science_fair_project:
  names: science fair | project_plan | FairProjectProposal
  about: Plan a school science fair experiment | question and variables of a pupil's project
  open: I have to do a science project. | help, the science fair is soon
  slots:
    question:
      names: title | q
      about: the question | What the experiment asks
      noun: my question
      such as: Do goldfish really forget? | Does it matter which way toast falls? | Can plants hear you say no? | Which glue gives up first? | Is 5 seconds too long? | Why won't slime stop stretching?
      say: My question is "{}" | I'm asking {}
      with: asking "{}"
      ask: What's your question? | What do you want to find out?
    vary:
      names: independent | change
      about: what is changed | Independent variable
      noun: the thing I change
      such as: amount of salt | drop height | water temperature | hours of light | brand of battery | ramp angle
      say: I'll change the {}. | the thing I vary is {}
      with: varying the {}
      ask: What will you change? | Independent variable?
    measure:
      names: dependent | outcome
      about: what is measured | Dependent variable
      noun: the thing I measure
      such as: time to stop | leaf count | bounce height | mould area | distance rolled | number of mistakes
      say: I'll measure the {}. | I'm recording {}
      with: measuring the {}
      ask: What will you measure? | Dependent variable?
    socket:
      names: power | needs_mains
      about: needs a power socket | Whether the stand needs electricity
      noun: the socket
      "yes": I have to plug a lamp in. | It needs mains power.
      "no": Nothing plugs in. | It's all cardboard.
      ask: Need a socket? | Does your stand need power?
  scenes:
    - |
      U: im gonna measure {measure} when i change the {vary} and <i need a plug|it has to plug in> => measure, vary, socket=true
    - |
      A: What's your question?
      U: Can you repeat that backwards? => question=Can you repeat that backwards?
      A: A memory experiment, fun! What will you measure?
      U: <whats that mean|i dont get it>
    - |
      U: my friend {:first name} is doing "{question.2}" so mine is "{question}" => question
      A: Three others have that one too.
      U: <aw. cross it out|ugh rub it out then> => -question
    - |
      A: You could vary the {vary} or the {vary.2}.
      U: <first one|the 1st> => vary
      A: And you won't need a socket?
      U: no => socket=false
    - |
      U: if i used a volcano would i need a socket
      A: Not usually. Are you doing one?
      U: <no just wondering|nah mum said no>. im recording {measure} => measure
    - |
      U: Writing for my daughter. She'll alter the {vary} and track {measure}. => vary, measure
      A: So she measures the {vary}.
      U: <No, that's what she changes.|That's the one she alters.> She measures {measure}. => vary, measure
tensile_test_rig:
  names: tensile test | pull_test | MaterialsRig
  about: Pull a material sample on the test rig | tensile test job
  open: I've a sample to pull. | Is the tensile rig available?
  slots:
    material:
      names: mat | sample
      about: material | What the specimen is made of
      noun: the material
      such as: Ti-6Al-4V | lead | 316L | PA66+30%GF | ash | 6061-T6 | 6061-T4
      say: The specimen is {}. | it's made of {}
      with: on {}
      ask: Material? | What's the specimen?
    rate:
      names: speed | mm_min
      about: pull rate in mm/min | Crosshead speed
      noun: the rate
      kind: decimal
      say: Pull at {} mm/min. | rate {}
      with: at {} mm/min
      ask: What rate? | Crosshead speed?
    limit:
      names: max_load | cap_n
      about: load limit in newtons | Highest force allowed
      noun: the load limit
      kind: number
      say: Don't exceed {} N. | cap the load at {}
      with: capped at {} N
      ask: Load limit? | Maximum force?
    until:
      names: stop | end_at
      about: when to stop | End condition
      noun: the end condition
      values:
        yield: Quit as soon as it deforms for good. | End when it stops springing back.
        break: Keep going till it snaps. | I want it in two pieces.
      say: Run to {}. | stop at {}
      with: up to {}
      ask: When should it stop? | End condition?
  scenes:
    - |
      U: {material}, {rate} mm/min, <don't stop till it snaps|pull it apart>, never above {limit} N => material, rate, until=break, limit
    - |
      A: Material?
      U: lead => material=lead
      A: End condition?
      U: break => until=break
      A: Rate?
      U: <Back in five, tea break.|One sec, phone.>
    - |
      U: It's 304L. => material=304L
      A: 304, loaded.
      U: <The L matters.|Low carbon,> 304L. => material=304L
    - |
      U: cap at {limit} => limit
      A: The cell is rated to {:number} N and protects itself.
      U: <Then remove my cap.|Oh, scrap mine then.> => -limit
    - |
      U: Whatever you do, don't break it, it's our only one. Stop when it first takes a set. => until=yield
      A: The standard suggests {rate} mm/min.
      U: <Who am I to argue.|Can't fault that.> => rate
    - |
      U: Had we gone at {rate.2} last time it might have held. {rate} today. => rate
      A: Load limit?
      U: <Two kilonewtons.|2 kN> => limit=2000
sound_level_survey:
  names: noise survey | db_reading | AcousticLog
  about: Log a workplace sound level | decibel readings by position
  open: I'm doing the sound survey. | got some decibels for you
  slots:
    position:
      names: where | point
      about: where it was measured | Microphone position
      noun: the position
      such as: "by the emergency stop | 1 m from press #4 | in the quiet room | under the \"No Entry\" sign | at the operator's left ear | outside Returns"
      say: I measured {}. | the mic was {}
      with: taken {}
      ask: Where was the mic? | Position?
    average:
      names: leq | mean_db
      about: average level in dB | Equivalent continuous level
      noun: the average
      such as: 68.4 | 72 | 78.7 | 81.5 | 64 | 84.6
      say: It averaged {} dB. | Leq {}
      with: averaging {} dB
      ask: Average level? | Leq?
    peak:
      names: max | lpk
      about: peak level in dB | Loudest instant
      noun: the peak
      such as: 96 | 101.3 | 110.1 | 113 | 99.9 | 127
      say: It peaked at {}. | max {} dB
      with: peaking at {} dB
      ask: Peak? | Highest reading?
    calibrated:
      names: cal | checked
      about: meter was calibrated | Calibration done beforehand
      noun: the calibration answer
      "yes": I checked it against the reference tone. | The calibrator went on first.
      "no": I skipped the check. | Left the calibrator at the office.
      ask: Was the meter calibrated? | Did you calibrate first?
  scenes:
    - |
      U: peak {peak}, avg {average}, {position}, <cal done|meter calibrated> => peak, average, position, calibrated=true
    - |
      A: You didn't forget to calibrate?
      U: <No, I didn't forget.|Course not.> => calibrated=true
      A: Position?
      U: {position} => position
    - |
      U: SORRY IT'S LOUD. AVERAGE {average} => average
      A: Peak of {average}?
      U: <AVERAGE.|NO, THAT'S THE AVERAGE.> PEAK IS {peak} => average, peak
    - |
      U: max was {peak} => peak
      A: That's high for that area.
      U: I did sneeze on the mic. <Throw it out.|Disregard the peak.> => -peak
    - |
      A: Last year's average here was {average.2}.
      U: <Is that over the limit?|And was that legal?>
      A: It was within the limit.
      U: Today I get {average}, though I never got round to calibrating. => average, calibrated=false
    - |
      U: I'd have stood {position.2} if it weren't roped off, so it's {position} => position
      A: Sorry about the rope.
      U: <Doesn't matter.|Never mind, got it done.>
significance_test_runner:
  names: stats | run_test | HypothesisTest
  about: Test whether two groups differ | significance test on experimental data
  open: Is my result significant? | reviewer 2 wants statistics
  slots:
    treated:
      names: group_a | a
      about: treatment group | Label of the group that got the treatment
      noun: the treatment group
      such as: high dose | KO−/− | yes | drug_B | after | +Fe
      say: The treated group is labelled "{}". | treatment is {}
      with: with "{}" as treatment
      ask: Which label is the treatment? | Treated group?
    control:
      names: group_b | baseline
      about: control group | Label of the comparison group
      noun: the control group
      such as: no change | sham | WT | nothing | before | placebo_2
      say: The controls are labelled "{}". | baseline is {}
      with: against "{}"
      ask: Which label is the control? | Compared with what?
    test:
      names: method | proc
      about: test | Statistical procedure
      noun: the test
      such as: Welch's t | Mann–Whitney U | χ² | sign test | permutation | Kolmogorov-Smirnov
      say: Use {}. | run {} on it
      with: using {}
      ask: Which test? | Method?
    alpha:
      names: level | threshold
      about: significance level | Cut-off for p
      noun: the significance level
      values:
        0.05: The five percent level. | One in twenty.
        0.01: The one percent level. | One in a hundred.
        0.001: One in a thousand. | A tenth of a percent.
      say: Alpha {}. | cut off at {}
      with: at alpha {}
      ask: Significance level? | What alpha?
  scenes:
    - |
      U: <Compare|Test> "{treated}" with the controls, "{control}", by {test} at {alpha} => treated, control, test, alpha
    - |
      A: What is the control group's label?
      U: nothing => control=nothing
      A: Found {:number} rows labelled "nothing". And the treated?
      U: {treated} => treated
    - |
      U: five percent level => alpha=0.05
      A: You're making many comparisons.
      U: One percent. => alpha=0.01
      A: Very many.
      U: <Fine, the strictest you have.|ten times stricter again> => alpha=0.001
    - |
      U: Would it come out significant if I used {test} instead?
      A: Best to choose before looking.
      U: <Busted.|You're right.> We pre-registered {test.2}, run that. => test.2
    - |
      U: {test} please => test
      A: Its assumptions don't hold here.
      U: <Drop it, I'll ask our statistician.|Unselect it for now.> Don't forget "{control}" is the baseline. => -test, control
    - |
      A: I guess "{control}" is the treatment?
      U: <No, those are the controls.|Backwards, that's my control.> "{treated}" got the treatment. => control, treated
      A: Test?
      U: <Any sensible one.|I trust you, whichever.> => test=any
