# Made-up domains about searching catalogues, model-written. docs/builtin.md describes the format.
secondhand_book_search:
  names: book search | FindUsedBooks | stock_lookup
  about: Search a second-hand bookshop's stock | Finds used books that match the reader's wishes.
  open: I'm hunting for something to read. | can you check your shelves for me
  slots:
    genre:
      names: section | category
      about: kind of book wanted | Shelf section to search.
      noun: the genre
      such as: crime | science fiction | nature writing | military history | poetry | gothic horror | biography | cookery
      say: I'm looking for {}. | How about {}? | Anything in {}?
      with: in the {} section
      ask: What kind of book? | Which section shall I look in?
    author:
      names: writer | by
      about: who wrote the book | Author's name
      noun: the author
      kind: person
      say: Something by {}. | The author is {}
      with: by {}
      ask: Any particular author? | Who's it by?
    binding:
      names: format | cover
      about: how the book is bound | Physical format.
      noun: the binding
      values:
        hardback: One with stiff boards and a dust jacket. | A solid cloth-bound copy.
        paperback: A soft cover I can bend. | A floppy one for my coat pocket.
      say: In {}, please. | It has to be a {}
      with: in {}
      ask: Which binding? | Hard or soft cover?
    price_band:
      names: pricerange | cost
      about: how dear the book may be | Price bracket
      noun: the price range
      values:
        cheap: I've only got small change. | Bargain bin prices.
        moderate: Nothing too dear, but it needn't be rock bottom. | Middle-of-the-road money.
        expensive: Show me the collectors' end. | I want to splash out on something costly.
      say: Something {}. | In the {} price range
      with: in the {} bracket
      ask: What price range? | How much do you want to spend?
    language:
      names: lang | printed_in
      about: language of the text | Edition language.
      noun: the language
      kind: language
      say: It should be in {}. | I read {}
      with: printed in {}
      ask: In which language? | What language do you read?
    book:
      names: title | chosen_title
      about: title of the book the customer names or settles on | Specific book wanted
      noun: the title
      kind: title
      say: I'm after {}. | The book I want is {}
      with: called {}
      ask: Do you have a title in mind? | What's it called?
  scenes:
    - |
      U: <I'm looking for|I want> a {price_band} {genre} book. => price_band, genre
      A: I'm sorry, there is no {genre} in the {price_band} range.
      U: <How about|What about> {genre.2}<?| then?> => genre.2
      A: There are {:count} of those. Any preference on binding?
      U: <It doesn't matter.|No.|I don't care.> => binding=any
      A: {book} is a nice copy.
      U: <What condition is it in?|Who published it?>
    - |
      U: anything by {author} in {language} => author, language
      A: Nothing in {language}, but two in {language.2}.
      U: <i can just about read that, ok|that'll do> => language.2
      A: They are {book} and {book.2}.
      U: <ill have the second|put the second one by for me> => book.2
    - |
      A: Back room, {:first name} speaking.
      U: I've read everything {author.2} ever wrote and need someone new. {genre}, any author. => genre, author=any
      A: Try {book}. It's a moderately priced hardback.
      U: <Is there anything else?|Got another?>
      A: {book.2}, by {:person}.
      U: Hmm, I'll take your first suggestion. => book
    - |
      U: Have you got {book} in hardback? => book, binding=hardback
      A: Only a soft cover.
      U: Are you sure? <Please check again for|I really do want> a hardback. => binding=hardback
      A: Quite sure.
      U: Oh well, the soft one then. => binding=paperback
    - |
      U: {genre}, {author}, and I'm skint so it has to cost next to nothing => genre, author, price_band=cheap
      A: No matches.
      U: <take the author out of the search|try it without the author> => -author
      A: {:number} matches.
      U: <whoa|ha>, where's the shop?
    - |
      A: Do you have a price range in mind?
      U: <Not really|Any price>, but it must be in {language}, it's a present. => price_band=any, language
      A: So, {genre.2} in that language?
      U: I never said {genre.2}. I want {genre}. => genre
      A: Shelf {:count}, by the stairs.
      U: <Thank you, goodbye.|That's all, thanks.>
used_car_search:
  names: used cars | SearchVehicles | forecourt_stock
  about: Search used cars for sale | filters a dealer's second-hand stock
  open: I'm in the market for a used car. | what've you got on the lot
  slots:
    make:
      names: brand | mfr
      about: manufacturer of the car | Vehicle make.
      noun: the make
      such as: Toyota | Skoda | ford | Mercedes-Benz | Kia | Alfa Romeo | Volvo | subaru
      say: I'd like a {}. | How about a {}? | Show me what you have from {}
      with: made by {}
      ask: Any make in mind? | Which brand?
    body:
      names: body_style | shape
      about: shape of the car | Body type
      noun: the body style
      values:
        hatchback: A little runabout with a lift-up boot. | Something small that's easy to park.
        estate: A station wagon. | The long kind with a huge boot for the dogs.
        SUV: Something high up with four-wheel drive. | A big chunky off-roader.
        convertible: The roof has to come down. | I want wind in my hair.
      say: Body style, {}. | I'm after the {} type
      with: in {} form
      ask: What body style? | What sort of car?
    max_price:
      names: budget | price_to
      about: highest price the buyer will pay | Upper price limit.
      noun: the budget
      kind: amount
      say: No more than ${}. | I can go up to {} dollars
      with: under ${}
      ask: What's your budget? | Top price?
    year_from:
      names: oldest | min_year
      about: earliest model year accepted | Model year, lower bound
      noun: the earliest year
      kind: year
      say: Nothing older than {}. | From {} onwards
      with: built in {} or later
      ask: How old can it be? | Earliest year?
    year_to:
      names: newest | max_year
      about: latest model year accepted | Model year, upper bound
      noun: the latest year
      kind: year
      say: Nothing newer than {}. | Up to model year {}
      with: built no later than {}
      ask: Latest year? | How new at most?
    automatic:
      names: auto_gearbox | is_auto
      about: whether the gearbox must be automatic | True for automatic, false for manual.
      noun: the gearbox
      "yes": I can't drive stick. | No clutch pedal, please.
      "no": I want a manual. | I like changing gear myself.
      ask: Do you want an automatic? | Should it be an auto?
    paint:
      names: colour | ext_color
      about: colour of the car | Exterior paint
      noun: the colour
      kind: colour
      say: I'd like it in {}. | Any {} ones?
      with: in {}
      ask: Any colour preference? | What colour?
  scenes:
    - |
      U: <Looking for|Need> a {make}, {year_from} or newer, under ${max_price}. => make, year_from, max_price
      A: Nothing comes up.
      U: <How about|Okay, try> {make.2}, same money? => make.2, max_price
      A: Two. One is {paint}, with {:number} miles since its service.
      U: <How many owners has it had?|Does it have a warranty?>
    - |
      U: My old {make.2} finally died. I need a wagon, and I never learned stick. => body=estate, automatic=true
      A: Make or colour?
      U: <Couldn't care less about either.|Any and any.> => make=any, paint=any
    - |
      A: StockBot. Enter filters.
      U: years {year_from} to {year_to}, {paint}, {body} => year_from, year_to, paint, body
      A: 0 results.
      U: <remove|clear> colour => -paint
      A: 0 results.
      U: <ffs|ugh> remove both years too => -year_from, -year_to
    - |
      U: I've got 8000 to spend on something with a roof that folds down. => max_price=8000, body=convertible
      A: The cheapest is a little over that.
      U: I could stretch another five hundred. => max_price=8500
      A: Then there's one, but it's a manual. Is that what you want?
      U: <Yes, I prefer them.|Manual's exactly what I want.> => automatic=false
    - |
      U: Has to be a {year_from}, the year I got married, nothing earlier or later. => year_from, year_to={year_from}
      A: I have none in {make}, but there are some from {make.2}.
      U: <Fine, show me those.|Let's go with those, then.> => make.2
    - |
      U: do you have any pickups? i want a pickup in {paint} => paint
      A: We don't carry them. The closest would be an SUV.
      U: <sure, search that|eh, alright> => body=SUV
      A: None in {paint}. There's {paint.2} or {paint.3}.
      U: not {paint.2}. the other => paint.3
laptop_finder:
  names: laptop finder | notebook_search | FilterLaptops
  about: Find a laptop that fits the shopper's needs | Product filter for portable computers.
  open: I need a new laptop. | help me pick a computer, there are too many
  slots:
    use:
      names: purpose | workload
      about: what the laptop is mainly for | Main use
      noun: the main use
      values:
        gaming: I want to run the latest shooters on ultra. | High frame rates are everything.
        office: Just spreadsheets and email. | Documents and video calls all day.
        creative: I edit video and big photos. | It's for 3D modelling and illustration.
        study: It's for taking notes in lectures. | I'm off to university with it.
      say: It's for {} use. | Mostly {} stuff
      with: for {} use
      ask: What will you use it for? | Main purpose?
    screen:
      names: display_in | size
      about: screen size in inches | Diagonal of the display.
      noun: the screen size
      values:
        "13": The smallest screen you do. | A thirteen-incher.
        "15": The mid-sized display. | Fifteen inches is right.
        "17": The biggest screen possible. | A seventeen-inch monster.
      say: A {} inch screen. | What about {} inch?
      with: with a {} inch display
      ask: What screen size? | How big a display?
    memory:
      names: ram | mem
      about: amount of RAM | Memory wanted
      noun: the memory
      such as: 8GB | 16 GB | 32 gigs | 64GB | 24 gigabytes | 12gb
      say: I need {} of RAM. | Memory should be {}
      with: with {} of memory
      ask: How much RAM? | Memory?
    storage:
      names: disk | ssd
      about: size of the drive | Storage capacity wanted
      noun: the storage
      such as: 256GB | 512 GB | 1TB | two terabytes | 128 gigs | 4 TB
      say: A {} drive. | I need {} of storage
      with: with a {} SSD
      ask: How much storage? | What size of drive?
    features:
      names: must_have | reqs
      about: features the laptop must have | Required features.
      noun: the must-haves
      multiple: "true"
      such as: touchscreen | backlit keyboard | HDMI port | fingerprint reader | number pad | SD card slot | matte display
      say: It must have {}. | Only ones with {}
      with: with {}
      ask: Any must-have features? | What can't you do without?
    refurbished:
      names: include_refurb | used_ok
      about: whether refurbished machines are included | Show reconditioned stock too
      noun: refurbished models
      "yes": Second-hand is fine if it's been checked. | Include the reconditioned ones.
      "no": Brand new only. | Nothing that someone else has owned.
      ask: Shall I include refurbished ones? | Would you take a reconditioned machine?
  scenes:
    - |
      U: {memory} ram {storage} ssd {screen} inch => memory, storage, screen
      A: No new models match. Include refurbished?
      U: <sure|yeah why not> => refurbished=true
      A: One, from {:company}, at {:amount}.
      U: <battery life?|how heavy is it>
    - |
      U: I cut wedding videos for a living and I can't work without {features} and {features.2}. => use=creative, features+features.2
      A: Nothing has both.
      U: Then I can live without the {features}. => features.2
      A: Now there are {:count}.
      U: <Which is the lightest?|Tell me about the top one.>
    - |
      A: What size of screen would you like?
      U: <I'm not fussed|Makes no difference>, it'll be plugged into a monitor. My current one has {memory.2} and crawls, so {memory}. => screen=any, memory
      A: And storage?
      U: <Whatever comes with it.|Any.> => storage=any
    - |
      U: My grandson is starting college and needs one for his essays. New, mind, and the smallest size. => use=study, refurbished=false, screen=13
      A: Those are sold out.
      U: What about the next size up? => screen=15
    - |
      U: Show me {use} laptops with {features}. => use, features
      A: The top result also has {features.2}.
      U: Oh, I want that. Make it a requirement <too|as well>. => features+features.2
      A: That leaves only one.
      U: <Too narrow.|Hm.> Clear the must-haves. => -features
    - |
      U: Is {storage.2} a lot?
      A: It depends on you. Most people pick {storage}.
      U: I'm most people. <Use that.|Search on that.> => storage
      A: Here's one for gaming, with {memory}.
      U: <Next.|Show me a different one.>
job_board_search:
  names: job search | vacancies | QueryJobPostings
  about: Search job adverts | Looks through open vacancies for a job seeker.
  open: I'm looking for work. | any jobs going?
  slots:
    role:
      names: job_title | q
      about: job being sought | Occupation to search for
      noun: the job
      kind: job
      say: I want work as a {}. | Search for {} jobs | How about {}?
      with: as a {}
      ask: What kind of job? | Which role are you after?
    city:
      names: location | loc
      about: where the job should be | City searched.
      noun: the location
      kind: city
      say: Look in {}. | What about {}?
      with: in {}
      ask: Where do you want to work? | Which city?
    contract:
      names: employment_type | basis
      about: type of contract | Terms of employment
      noun: the contract type
      values:
        full_time: Forty hours a week. | Monday to Friday, nine to five.
        part_time: Only mornings, while the kids are at school. | Two or three days a week.
        temporary: Just a few months to tide me over. | A short fixed-term stint.
        apprenticeship: I want to learn the trade while I earn. | A trainee scheme with day release at college.
      say: I want {} work. | Only {} positions
      with: on a {} basis
      ask: What sort of contract? | What hours are you after?
    min_pay:
      names: salary_floor | pay_min
      about: lowest pay accepted | Minimum pay, as the seeker states it.
      noun: the minimum pay
      kind: amount
      say: It has to pay at least {}. | Nothing below {}
      with: paying {} or more
      ask: Lowest pay you'd accept? | Minimum salary?
    remote:
      names: wfh | home_based
      about: whether the job must be doable from home | Remote work wanted
      noun: remote working
      "yes": I need to work from home. | No commuting, ever.
      "no": I want to be on site with people. | Not from home, I'd go mad.
      ask: Do you want to work remotely? | Should it be home-based?
    skip_employer:
      names: exclude_company | not_at
      about: employer to leave out of the results | Company whose adverts are hidden.
      noun: the excluded employer
      kind: company
      say: Hide anything from {}. | I won't work for {}
      with: but not at {}
      ask: Any employer to leave out? | Whose adverts should I hide?
  scenes:
    - |
      U: I've been a {role.2} for {:count} years and I've had it. Find me {role} jobs in {city}. => role, city
      A: There are none in {city} at present.
      U: <How about|And in> {city.2}? => city.2
      A: One, with {skip_employer}.
      U: That's who I'm trying to leave! <Hide them.|Filter them out.> => skip_employer
    - |
      A: What kind of work?
      U: <Anything at all|I'll do anything>, as long as it's only a few mornings a week. => role=any, contract=part_time
      A: {:company} wants a {role} in {city}.
      U: <What does it pay?|When's the closing date?>
    - |
      U: {role}, wfh, min {min_pay} => role, remote=true, min_pay
      A: No results. The best on offer is {min_pay.2}.
      U: <fine set it to that|ok use that as the min> => min_pay.2
      A: 1 result.
      U: <any others|thats it?>
    - |
      U: Good day. I am living in {city.2} but I will move to {city}, and there I search for {contract} job. => city, contract
      A: Do you want to work from home?
      U: <No, I like to have colleagues.|No, in the workplace please.> => remote=false
      A: Minimum pay?
      U: I must first see the rents there.
    - |
      U: {role} vacancies in {city}, excluding {skip_employer}. => role, city, skip_employer
      A: All of them are with that company.
      U: <Sigh.|Of course they are.> Unhide them, and look anywhere in the country. => -skip_employer, city=any
    - |
      U: any {role} jobs => role
      A: None today.
      U: {role.2}? => role.2
      A: Three, all needing a degree.
      U: nah go back to my first search and <email me when one turns up|save it> => role
      A: Saved.
      U: <good job|nice work>, bye
podcast_directory:
  names: podcast directory | FindPodcast | show_discovery
  about: Find a podcast to follow | Searches a directory of spoken-word shows.
  open: Recommend me a podcast. | I've run out of shows to follow.
  slots:
    topic:
      names: subject | about_what
      about: what the show is about | Subject searched for.
      noun: the topic
      such as: true crime | beekeeping | ancient Rome | personal finance | parenting teenagers | linguistics | Formula 1 | space exploration
      say: Something about {}. | I'm into {} | What about {}?
      with: on {}
      ask: What subject? | What are you interested in?
    format:
      names: show_type | fmt
      about: how the show is put together | Show format
      noun: the format
      values:
        interview: A different guest answering questions each week. | One host grilling an expert.
        panel: A bunch of regulars arguing round a table. | Four or five people bantering.
        narrative: One story told across a season. | A scripted serial with cliffhangers.
        solo: Just one voice, no guests. | A single person thinking aloud.
      say: I like the {} format. | Try {} shows
      with: in {} format
      ask: What format do you like? | What style of show?
    episode_length:
      names: ep_len | runtime
      about: how long episodes are | Typical episode length.
      noun: the episode length
      values:
        short: Ten minutes, while I brush my teeth and dress. | Bite-sized episodes.
        medium: Around forty minutes. | Half an hour or a bit over.
        long: Three-hour deep dives. | The sort that lasts all afternoon.
      say: I prefer {} episodes. | Make them {}
      with: with {} episodes
      ask: How long should episodes be? | Episode length?
    host:
      names: presenter | hosted_by
      about: who presents the show | Host's name
      noun: the host
      kind: person
      say: One hosted by {}. | Anything {} presents
      with: presented by {}
      ask: Any host you like? | Presented by whom?
    made_in:
      names: origin | country
      about: country the show comes from | Country of production.
      noun: the country
      kind: country
      say: Something made in {}. | Shows from {}, please
      with: from {}
      ask: From which country? | Made where?
    clean:
      names: family_friendly | no_explicit
      about: whether explicit shows are filtered out | Only clean language
      noun: the clean filter
      "yes": No swearing, the kids will hear it. | Keep it suitable for all ages.
      "no": Leave the sweary ones in. | Turn the explicit filter off.
      ask: Shall I filter out explicit shows? | Does it need to be family friendly?
  scenes:
    - |
      U: <I want|Find me> a {format} show about {topic}. => format, topic
      A: I found no {format} show on {topic}.
      U: Any format, then. => format=any
      A: There's {:title}, hosted by {host}.
      U: <How many episodes are there?|Is it still going?>
    - |
      U: something for the school run, so ten mins tops and no effing and blinding => episode_length=short, clean=true
      A: Subject?
      U: {topic} or, no, they've gone off that, {topic.2} => topic.2
    - |
      A: Because you followed {topic.2}, you may like shows by {host}.
      U: <Can't stand that voice.|Not that host, thanks.> Has {host.2} got one? I'd follow that. => host.2
      A: Yes, two.
      U: <What are they called?|Which is newer?>
    - |
      U: I'm homesick. Anything from {made_in}, <on any subject|don't mind what about>. => made_in, topic=any
      A: The top one has a lot of swearing. Filter those out?
      U: <No, that's the sound of home.|God, no.> => clean=false
    - |
      U: {topic}, {episode_length} episodes, from {made_in}. => topic, episode_length, made_in
      A: Nothing fits all three.
      U: <Forget the country.|Scrap where it's from.> => -made_in
      A: Still nothing.
      U: How about {topic.2} instead? => topic.2
    - |
      U: I like it when one story unfolds over weeks. => format=narrative
      A: Try {:title}, about {topic}.
      U: Heard it. But yes, more on that subject. => topic
      A: Then {:title}.
      U: <That's new to me, thanks.|Great, so long!>
allotment_vacancies:
  names: allotments | plot_finder | SearchGardenPlots
  about: Find a vacant allotment plot | council list of community garden plots to let
  open: I'd like to find an allotment. | Are there any plots free anywhere?
  slots:
    area:
      names: district | part_of_town
      about: part of town the plot is in | Area of the borough.
      noun: the area
      values:
        north: Up at the top end of town. | The top of the map.
        south: Down at the bottom end of the borough. | The bottom of the map.
        east: On the side where the sun comes up. | Over on the right of the map.
        west: On the sunset side of town. | Over on the left of the map.
        centre: Right in the middle of town. | Downtown.
      say: In the {}, please. | How about the {}? | Somewhere in the {} of town
      with: in the {}
      ask: Which part of town? | What area?
    plot_size:
      names: size | rods
      about: how big the plot is | Plot size
      noun: the plot size
      values:
        starter: Just a tiny patch to learn on. | A couple of raised beds' worth.
        half: Five rods. | Fifty percent of a standard plot.
        full: The whole ten rods. | As big as they come.
      say: A {} plot. | I'd take a {} one
      with: of {} size
      ask: What size of plot? | How much ground do you want?
    facilities:
      names: amenities | site_has
      about: what the site must have | Required facilities.
      noun: the facilities
      multiple: "true"
      such as: water taps | toilets | a shed | parking | wheelchair paths | locked gates | manure deliveries
      say: It needs {}. | Only sites with {}
      with: with {}
      ask: Any facilities you need? | What must the site have?
    max_wait:
      names: wait_limit | queue
      about: longest wait accepted | Maximum time on the waiting list
      noun: the wait
      kind: duration
      say: I can wait {} at most. | No more than {} on the list
      with: free within {}
      ask: How long can you wait? | Longest wait you'd accept?
    hens:
      names: poultry | keeps_chickens
      about: whether the gardener wants to keep hens | Site must allow poultry.
      noun: keeping hens
      "yes": I want to keep a few chickens. | It has to allow poultry.
      "no": I won't be keeping any birds. | Vegetables only, no livestock.
      ask: Will you keep hens? | Do you need poultry to be allowed?
    site:
      names: site_name | field
      about: allotment site the user asks for or chooses | Name of the site
      noun: the site
      such as: Gasworks Lane | Poets' Corner | Cuckoo Field | vicarage meadow | Brickpit Gardens | Long Acre
      say: I'd like a plot at {}. | Put me down for {}
      with: at {}
      ask: Any site in particular? | Which site?
  scenes:
    - |
      U: I'm looking for a {plot_size} plot in the {area}. => plot_size, area
      A: There are no {plot_size} plots in the {area}.
      U: <How about|Then try> the {area.2}<?| of town?> => area.2
      A: {site} has one.
      U: <Can I have the address and phone number?|What's the postcode?>
      A: {:address}, {:postcode}, on {:phone}.
      U: <Thank you, goodbye.|Thanks, I'll go and look.>
    - |
      A: What part of town do you have in mind?
      U: <I don't care.|Any part.|Doesn't matter.> => area=any
      A: And the size?
      U: <Same, anything.|Don't mind that either.> I do need {facilities}. => plot_size=any, facilities
    - |
      U: Me and my four chickens need somewhere within {max_wait}. => hens=true, max_wait
      A: {site} allows them but is on a slope. {site.2} is flat.
      U: <The flat one, with my knees.|Level ground, please.> => site.2
    - |
      U: plot at {site} pls, with {facilities} and {facilities.2} => site, facilities+facilities.2
      A: That site has neither.
      U: <forget that site|ok drop the site>, who does => -site
      A: {site.2}, in the {area}.
      U: whats the rent
    - |
      U: My dad had a full plot in the north and it nearly killed him. I just want a wee patch, bang in the middle of town. => plot_size=starter, area=centre
      A: The wait there is {max_wait}. Can you wait that long?
      U: <Aye, but no longer.|That long, but not a day more.> => max_wait
    - |
      U: Anything in the {area}, within {max_wait}? => area, max_wait
      A: Nothing that soon.
      U: <I'll wait as long as it takes.|Any wait is fine, then.> => max_wait=any
      A: Then {site}. Hens are banned there. Were you planning any?
      U: No, none. I'll take it. => hens=false, site
childminder_search:
  names: childminders | FindChildcare | minder_register
  about: Search the register of childminders | Finds registered home daycare with a vacancy.
  open: I need to find childcare. | going back to work soon, looking for a childminder
  slots:
    near:
      names: postcode | search_centre
      about: postcode to search around | Centre of the search.
      noun: the postcode
      kind: postcode
      say: Near {}. | Search around {}
      with: close to {}
      ask: Which postcode? | Where should I search?
    radius:
      names: miles | max_dist
      about: furthest distance in miles | Search radius (miles)
      noun: the distance
      kind: count
      say: Within {} miles. | I'd go {} miles at most
      with: within {} miles
      ask: How far would you go? | Within how many miles?
    age_group:
      names: child_age_band | for_age
      about: age group of the child | Age band needing a place.
      noun: the age group
      values:
        baby: She's five months old. | He isn't even crawling yet.
        toddler: He's just turned two. | She's eighteen months and into everything.
        school_age: She's eight and needs collecting after lessons. | He's in Year 3.
      say: I need a {} place. | It's the {} group
      with: for a {} place
      ask: How old is your child? | Which age group?
    days:
      names: days_needed | sessions
      about: days on which care is needed | Weekdays required
      noun: the days
      multiple: "true"
      values:
        Monday: The first day of the working week. | The day after Sunday.
        Tuesday: The second day of the working week. | Tues.
        Wednesday: Right in the middle of the working week. | Weds.
        Thursday: The fourth day of the working week. | Thurs.
        Friday: The last day of the working week. | The day before Saturday.
      say: I need {}. | I work {}
      with: covering {}
      ask: Which days? | What days do you need?
    speaks:
      names: language | carer_lang
      about: language the minder must speak | Language spoken in the setting.
      noun: the language
      kind: language
      say: They should speak {}. | I'd like a {} speaker
      with: who speaks {}
      ask: Any language you'd like spoken? | Which language?
    pet_free:
      names: no_pets | allergy_safe
      about: whether the home must have no animals | Exclude homes with pets
      noun: the pet-free requirement
      "yes": No cats or dogs in the house, she's allergic. | It must be a home without animals.
      "no": Pets are welcome, he adores them. | Include homes with animals.
      ask: Does it need to be pet-free? | Should I rule out homes with animals?
  scenes:
    - |
      U: Within two miles of {near}, Monday to Wednesday, for a six-month-old. => radius=2, near, days=Monday+Tuesday+Wednesday, age_group=baby
      A: Nobody has space.
      U: <Double the distance.|Go twice as far.> => radius=4
      A: {:person} has space, though not on Mondays.
      U: My mum could do that day, so take it off. => days=Tuesday+Wednesday
    - |
      U: We live at {near.2} but near work is better, which is {near}. => near
      A: {:person} is nearby and has a spaniel.
      U: <Ah, no|No good>, fur makes him wheeze. No animals. => pet_free=true
      A: {:person} has none.
      U: <What was the last inspection like?|What's the hourly rate?>
    - |
      A: Family Information Service. What do you need?
      U: someone who speaks {speaks}, {days} and {days.2} => speaks, days+days.2
      A: No {speaks} speakers are listed.
      U: how about {speaks.2}, <thats his dads language|we speak that too> => speaks.2
    - |
      A: How far would you go?
      U: <I drive, so any distance.|Distance is no issue.> => radius=any
      A: Which days?
      U: <My rota isn't out yet.|I'll know next week.> She's two and a half, if that helps. => age_group=toddler
    - |
      U: A {age_group} place, {speaks} speaking, within {radius} miles. => age_group, speaks, radius
      A: There are no matches. Shall I drop the language?
      U: <Yes, do.|Go on.> => -speaks
      A: Now there are {:count}.
      U: Can you text me their numbers?
    - |
      U: Just {days}, after school, he's nine. => days, age_group=school_age
      A: Should I rule out homes with pets?
      U: <No, he'd love a dog about.|No need.> => pet_free=false
      A: I'll send a list by Friday.
      U: <Friday's fine, thanks.|Lovely, speak Friday.>
rescue_pet_search:
  names: pet adoption | rehoming_search | BrowseAdoptables
  about: Search a shelter's animals for one to adopt | Lists rescue animals that suit a household.
  open: We're thinking of adopting. | who's looking for a home at the moment?
  slots:
    species:
      names: animal | type
      about: kind of animal wanted | Species.
      noun: the kind of animal
      values:
        dog: Something that barks and needs walking. | We'd love a canine companion.
        cat: Something that purrs. | A moggy.
        rabbit: A bunny. | Long ears, lives in a hutch.
        parrot: A bird that can talk. | Something with feathers, like a macaw.
      say: We'd like a {}. | How about a {}?
      with: ideally a {}
      ask: What kind of animal? | What are you hoping for?
    temperament:
      names: personality | energy
      about: character of the animal | Temperament sought
      noun: the temperament
      such as: calm | playful | independent | very cuddly | bold and curious | gentle | lazy
      say: One that's {}. | We'd suit someone {}
      with: that's {}
      ask: What sort of personality? | What temperament would suit you?
    max_age:
      names: age_limit | oldest_yrs
      about: oldest the animal may be, in years | Upper age limit.
      noun: the age limit
      kind: count
      say: No older than {}. | Up to {} years old
      with: aged {} or under
      ask: How old at most? | Any age limit?
    coat:
      names: colour | colouring
      about: colour of the animal | Coat or plumage
      noun: the colouring
      such as: ginger | black and white | brindle | grey | sandy | pure white | tortoiseshell
      say: I've always wanted a {} one. | Colour, {}
      with: with {} colouring
      ask: Any colour in mind? | What colouring?
    children:
      names: kids_at_home | child_safe
      about: whether children live in the home | Animal must be good with children.
      noun: the bit about children
      "yes": We've two little ones at home. | It has to be safe around my kids.
      "no": It's an adults-only house. | No kids here.
      ask: Are there children at home? | Do you have kids living with you?
    meet:
      names: animal_name | shortlisted
      about: name of the animal the user wants to meet | Animal chosen for a visit
      noun: the one to meet
      such as: Pickle | Mr Darcy | luna | Captain Wiggles | Noodle | Big Brenda | Ziggy
      say: We'd like to meet {}. | Book us a visit with {}
      with: to meet {}
      ask: Who would you like to meet? | Has anyone caught your eye?
  scenes:
    - |
      U: A {temperament} {species}, no older than {max_age}. => temperament, species, max_age
      A: None that young. The older ones get overlooked, you know.
      U: <Oh, don't. Any age, then.|Now I feel bad. Age doesn't matter.> => max_age=any
      A: There's {meet}.
      U: <Tell me more.|What's the story there?>
      A: Owner moved abroad. Would you like to meet?
      U: <Yes please.|We would.> => meet
    - |
      U: Our old dog passed in the spring and we can't face another, so maybe something that purrs. The twins are four. => species=cat, children=true
      A: {meet} and {meet.2} are both good with little ones. The second is {coat}.
      U: We'll come and see the first. => meet
    - |
      U: do u have tortoises
      A: Only dogs, cats, rabbits and parrots.
      U: <bunny then|ok a bunny>, {coat} if poss => species=rabbit, coat
      A: None in that colour.
      U: {coat.2}? => coat.2
    - |
      U: I saw {meet} on your page and I want to visit. => meet
      A: Adopted this morning, I'm afraid.
      U: <Aw, good. Cancel that, then.|Oh! Take that name off.> Who else is {temperament}? That's what I'm after. => -meet, temperament
    - |
      A: Any children in the home?
      U: <Grown and gone.|They left years ago.> => children=false
      A: Species? Colour?
      U: I'm open to any creature in any colour, so long as it's {temperament}. => species=any, coat=any, temperament
    - |
      U: A {species}, please. => species
      A: Here's {meet}, aged {max_age.2}.
      U: <Anyone else?|Next one, please.>
      A: {meet.2}, who's {temperament}.
      U: Hmm. Actually my wife's saying a {species.2}. <Search that.|Look for those instead.> => species.2
evening_course_search:
  names: course finder | adult_learning | SearchProspectus
  about: Search a college's short courses for adults | Prospectus lookup.
  open: I'd like to take a class of some kind. | What courses are you running this term?
  slots:
    subject:
      names: course_topic | field
      about: what the course teaches | Subject of study
      noun: the subject
      such as: bookkeeping | life drawing | sign language | basic plumbing | philosophy | Python programming | upholstery | first aid
      say: I want to learn {}. | Is there anything on {}? | Try {}
      with: in {}
      ask: What would you like to study? | Which subject?
    level:
      names: difficulty | lvl
      about: how advanced the course is | Course level.
      noun: the level
      values:
        beginner: I'm starting from zero. | I don't know the first thing about it.
        intermediate: I've got the basics and want the next step. | I did a year of it already.
        advanced: I'm nearly professional. | Give me the hardest class.
      say: At {} level. | The {} class
      with: at {} level
      ask: What level? | How much do you know already?
    evening:
      names: day | meets_on
      about: day the class meets | Day of the week
      noun: the day
      kind: weekday
      say: I'm free on {}. | What about {}?
      with: on a {}
      ask: Which day suits you? | What day are you free?
    delivery:
      names: mode | taught_how
      about: how the course is taught | Mode of attendance.
      noun: the way it's taught
      values:
        classroom: I want to be in a room with real people. | Face to face at the college.
        online: From my sofa, over video. | I'd log in from home.
        blended: Some weeks in person, some from home. | A mix of the two.
      say: I'd prefer {}. | Only {} courses
      with: as a {} course
      ask: How would you like to attend? | In person or from home?
    earliest_start:
      names: not_before | starts_after
      about: earliest time the class may begin | Class starts at or after this time
      noun: the earliest start
      kind: time
      say: Nothing starting before {}. | I can't get there until {}
      with: starting no earlier than {}
      ask: How early could you start? | From what time are you free?
    latest_finish:
      names: done_by | ends_before
      about: latest time the class may end | Class ends at or before this time
      noun: the latest finish
      kind: time
      say: It has to be over by {}. | I must leave by {}
      with: finishing by {}
      ask: When must it finish? | How late can you stay?
  scenes:
    - |
      U: <Is there|I'd like> a {subject} class on {evening}<?|, please.> => subject, evening
      A: It isn't offered that day.
      U: <What about|Could you try> {evening.2}? => evening.2
      A: Yes, course {:code}, with {:person}.
      U: <How much is it and how many weeks?|Which room is that in?>
    - |
      U: I need to be out by {latest_finish} for the babysitter and I can't arrive before {earliest_start}. => latest_finish, earliest_start
      A: Subject?
      U: <Honestly anything|Whatever's on>, I just need to be in a room with other adults. => subject=any, delivery=classroom
    - |
      U: did beginners {subject} last yr, want the one after => subject, level=intermediate
      A: That is online only. Is that all right?
      U: <yeah fine|works for me> => delivery=online
    - |
      A: Prospectus search. Please state a subject.
      U: {subject}, {level}, {evening}. => subject, level, evening
      A: No course matches. Please change a criterion.
      U: How about {subject.2}? => subject.2
      A: No course matches.
      U: <Oh, for goodness' sake.|Useless.> Reset the whole search. => -subject, -level, -evening
    - |
      U: {subject}, never done it before, after {earliest_start}. => subject, level=beginner, earliest_start
      A: The only one starts at {earliest_start.2}.
      U: I could manage from then <at a push|if I ask my boss>. => earliest_start.2
      A: Does the day matter?
      U: <No.|Not a bit.> => evening=any
    - |
      U: What does blended mean?
      A: Alternate weeks at college and at home.
      U: That'd suit me. Done by {latest_finish}, though. => delivery=blended, latest_finish
      A: I have {subject} and {subject.2}.
      U: <My sister does the first, so the other.|The second sounds more me.> => subject.2
grant_database:
  names: funding finder | SearchGrants | grants_db
  about: Search for grants that an organisation could apply for | Database of open funding calls.
  open: We need to find some funding. | Are there any grants open at the moment?
  slots:
    applicant:
      names: org_type | who_applies
      about: kind of body applying | Applicant type.
      noun: the applicant type
      values:
        charity: We're a registered non-profit. | We're a voluntary body with trustees.
        business: We're a small limited company. | It's a start-up that aims to turn a profit.
        school: We teach three hundred primary pupils. | I'm the head teacher here.
        individual: It's only me, no organisation. | I'm applying in my own name.
      say: We'd apply under {}. | Applicant type is {}
      with: open to {} applicants
      ask: Who would be applying? | What kind of organisation are you?
    themes:
      names: causes | keywords
      about: causes the money is for | Funding themes searched
      noun: the themes
      multiple: "true"
      such as: youth work | river restoration | digital skills | heritage | mental health | renewable energy | adult literacy
      say: It's for {}. | Search under {}
      with: for {}
      ask: What's the money for? | Which themes?
    min_award:
      names: at_least | amt_min
      about: smallest grant of interest | Award size, lower bound.
      noun: the minimum award
      kind: amount
      say: We need at least €{}. | Ignore anything under {}
      with: worth at least €{}
      ask: Smallest useful amount? | Minimum award?
    max_award:
      names: at_most | amt_max
      about: largest grant of interest | Award size, upper bound.
      noun: the maximum award
      kind: amount
      say: Nothing over €{}. | We couldn't handle more than {}
      with: worth up to €{}
      ask: Largest amount you'd go for? | Maximum award?
    country:
      names: territory | work_in
      about: country where the work takes place | Eligible country
      noun: the country
      kind: country
      say: The project is in {}. | It must cover {}
      with: for work in {}
      ask: Where's the project? | Which country?
    match:
      names: cofunding_pct | own_share
      about: largest share the applicant can pay itself | Match funding available (%)
      noun: the match funding
      kind: percent
      say: We can put in {}% ourselves. | Our own share could be {} percent
      with: with up to {}% match funding
      ask: What share could you fund yourselves? | How much match funding, in percent?
  scenes:
    - |
      U: We're a registered non-profit doing {themes} in {country}, seeking between {min_award} and {max_award}. => applicant=charity, themes, country, min_award, max_award
      A: No open calls match.
      U: <Suppose we add|Please add> {themes.2}, we do some of that. => themes+themes.2
      A: One, from the {:surname} Foundation.
      U: <When does it close?|What is their success rate?>
    - |
      U: Head office is in {country.2}, though the money would be spent in {country}. => country
      A: Most funders there want you to pay {match}% yourselves. Can you?
      U: <Just about, yes.|We can.> => match
    - |
      U: its just me, no org. anything for {themes} => applicant=individual, themes
      A: Minimum amount?
      U: <ill take anything|no minimum, any size helps> => min_award=any
      A: Nothing for {themes}.
      U: how about {themes.2} instead => themes.2
    - |
      A: Your saved search is for {themes} and {themes.2}, from €{min_award}. Run it?
      U: Yes, but raise the floor to {min_award.2}. => themes+themes.2, min_award.2
      A: {:count} results.
      U: <Read me the first.|Sort them by deadline.>
    - |
      U: Last year we won {max_award.2} and drowned in reporting. Cap it at {max_award}. => max_award
      A: That excludes the {:company} fund, which has very light reporting.
      U: <In that case remove the cap.|Oh. Delete the ceiling, then.> => -max_award
    - |
      U: We're a parish council, and we could find {match}% ourselves. => match
      A: Councils aren't covered. Could a local school or charity front it?
      U: The primary would, <search as them|let's do it through them>. => applicant=school
      A: Two funds are open.
      U: <Marvellous.|Now we're in business.>
therapist_directory:
  names: counsellor directory | FindTherapist | practitioner_search
  about: Search a directory of counsellors | Matches a client with therapists who have openings.
  open: I think I'd like to talk to someone. | I'm trying to find a therapist.
  slots:
    concern:
      names: speciality | help_with
      about: what the client wants help with | Area of specialism.
      noun: what it's about
      such as: anxiety | grief | work stress | sleep problems | relationship trouble | low confidence | phobias
      say: I need help with {}. | Someone who knows about {}
      with: specialising in {}
      ask: What would you like help with? | What's it about, if you don't mind saying?
    gender:
      names: therapist_gender | sex
      about: preferred gender of the therapist | Practitioner gender
      noun: the therapist's gender
      values:
        female: I'd rather talk to a woman. | A lady, please.
        male: I'd find it easier with a man. | Another bloke, ideally.
        nonbinary: Someone who's neither a man nor a woman. | An enby therapist if there is one.
      say: A {} therapist. | I'd prefer someone {}
      with: who is {}
      ask: Any preference on gender? | Who would you feel comfortable with?
    setting:
      names: session_mode | via
      about: how sessions take place | Session medium.
      noun: how we meet
      values:
        in_person: I want to sit in the same room. | Face to face.
        video: On a webcam. | Over my laptop, where we can see each other.
        phone: Just voice calls. | They could ring me, no cameras.
      say: I'd like {} sessions. | What about {}?
      with: offering {} sessions
      ask: How would you like to meet? | What kind of sessions?
    fee_cap:
      names: max_fee | per_session
      about: most the client can pay per session | Fee limit
      noun: the fee limit
      kind: amount
      say: I can afford ${} a session. | Up to {} each time
      with: charging under ${}
      ask: What can you afford per session? | Fee limit?
    insurer:
      names: insurance | plan_provider
      about: insurer the therapist must accept | Client's insurance company.
      noun: the insurer
      kind: company
      say: I'm covered by {}. | They need to take {}
      with: who accepts {}
      ask: Who's your insurer? | Which insurance should they take?
    experience:
      names: min_years | yrs_practising
      about: fewest years in practice | Minimum experience in years
      noun: the years of experience
      kind: count
      say: At least {} years in practice. | They should have {} years behind them
      with: with {} years' experience or more
      ask: How many years of experience at least? | How experienced should they be?
  scenes:
    - |
      U: I'd like a woman who deals with {concern} and takes {insurer}. => gender=female, concern, insurer
      A: I don't have anyone who fits all of that.
      U: <I guess gender isn't important.|Okay, any gender.> => gender=any
      A: {:person} has an opening.
      U: <Could I get their number?|Where did they train?>
    - |
      U: um, so my doctor thought it was {concern.2} but I, I think really it's {concern}, that's what I want to work on => concern
      A: That's fine. How would you like to meet?
      U: not on camera, and I can't get out much, so <just calls|they could ring me> => setting=phone
    - |
      U: {setting}, max ${fee_cap}, a decade of experience minimum => setting, fee_cap, experience=10
      A: No matches at that fee.
      U: <half the experience then|cut the years in half> => experience=5
      A: Two matches.
      U: <who's closer|details on both pls>
    - |
      A: Our form shows {insurer.2} as your insurer.
      U: That was my old job. It's {insurer} now. => insurer
      A: Nobody here accepts them, I'm sorry.
      U: <Take the insurance off|Forget insurance>, I'll pay myself, up to {fee_cap}. => -insurer, fee_cap
    - |
      U: Someone {gender}, face to face. => gender, setting=in_person
      A: The waiting list is {:duration}. Video is quicker.
      U: <Okay, try that.|Let's see video.> => setting=video
      A: {:person} could start this week.
      U: No, I know I won't open up on a screen. Back to what I said before. => setting=in_person
    - |
      A: What would you like help with?
      U: <I'd rather not say yet.|Can I skip that one?>
      A: Of course. Any limit on fees or experience?
      U: <Any fee, and newly qualified or veteran, I don't mind.|Neither matters to me.> => fee_cap=any, experience=any
      A: I'll send a list.
      U: Thanks. That's a weight off.
archive_photo_search:
  names: picture archive | SearchOldPhotographs | local_history_images
  about: Search a record office's old photographs | catalogue of historical images
  open: I'm looking for old photographs. | Could you search the picture collection for me?
  slots:
    subject:
      names: depicts | keyword
      about: what the picture shows | Subject keyword.
      noun: the subject
      such as: cotton mills | street markets | the great flood | fishing boats | school classes | coronation parties | shop fronts
      say: Pictures of {}. | Anything showing {}? | How about {}?
      with: showing {}
      ask: Pictures of what? | What subject?
    place:
      names: town | taken_in
      about: where the picture was taken | Place depicted
      noun: the place
      kind: city
      say: Taken in {}. | Try {}
      with: taken in {}
      ask: Of which town? | Taken where?
    after:
      names: date_from | earliest
      about: earliest year of the picture | Start of the date range.
      noun: the start year
      kind: year
      say: From {} on. | No earlier than {}
      with: from {} onwards
      ask: From which year? | Earliest year?
    before:
      names: date_to | latest
      about: latest year of the picture | End of the date range.
      noun: the end year
      kind: year
      say: Up to {}. | No later than {}
      with: up to {}
      ask: Up to which year? | Latest year?
    photographer:
      names: creator | taken_by
      about: surname of whoever took the picture | Photographer's surname
      noun: the photographer
      kind: surname
      say: The photographer was {}. | Ones taken by {}
      with: photographed by {}
      ask: Do you know the photographer? | Taken by whom?
    medium:
      names: format | object_type
      about: physical form of the original | Type of original.
      noun: the format
      values:
        glass_plate: Those heavy, breakable old negatives. | The fragile panes from a bellows camera.
        postcard: The ones people put a stamp on and mailed. | With a message and address on the back.
        slide: The little mounted transparencies. | The sort you put in a carousel projector.
      say: In {} form. | Search the {} collection
      with: in the {} collection
      ask: Which format? | What kind of original?
    digitised:
      names: online_only | scanned
      about: whether results are limited to scanned items | Only images viewable online
      noun: the scanned-only filter
      "yes": Only ones I can see from home. | Just what's been scanned.
      "no": Include the unscanned boxes, I can come in. | Search the lot, online or not.
      ask: Only those that are online? | Shall I limit it to scanned items?
  scenes:
    - |
      U: {subject} in {place}, between {after} and {before}. => subject, place, after, before
      A: Nothing is catalogued.
      U: <What if we try|How about> {place.2}? => place.2
      A: One item, reference {:code}.
      U: <Is there a caption?|Who donated it?>
    - |
      U: My grandmother, a Mrs {:surname}, always said a man called {photographer} took her picture, and I'd love to see his work. I'm overseas so I can't visit. => photographer
      A: Only scanned ones, then?
      U: <Yes, it'll have to be.|Please.> => digitised=true
    - |
      U: {subject}, just the 1950s => subject, after=1950, before=1959
      A: No results.
      U: <push the end out|extend the end> by ten years => before=1969
      A: {:count} results.
      U: <show me another|next page>
    - |
      A: Search room. What format are you interested in?
      U: <Any, I'm after the content.|All formats.> It has to be {after} exactly, that year alone. => medium=any, after, before={after}
      A: And the place?
      U: {place}, though it may have been spelled differently. => place
    - |
      U: I collect the ones people mailed with a stamp. Any by {photographer}? => medium=postcard, photographer
      A: Most are unattributed, so a name finds little.
      U: <Strike the name.|Leave the photographer out, then.> Search on {subject}. => -photographer, subject
    - |
      U: up to {before}, starting {after}, {medium} => before, after, medium
      A: Two online, and more in boxes that you would have to come in for.
      U: <i live round the corner, include those|add the boxes> => digitised=false
      A: They're mostly of {subject}.
      U: <interesting|huh>. what time do you open
