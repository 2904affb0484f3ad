# The formats of each kind of value, model-written. A format that is listed twice is drawn twice as often.
# {name} is another list here or a part that pools.py makes, and {^name} has capitals. # is a digit.
# {1-12} is a number in that range, {1-12 words} spells it out, and {1-12 02} or {1-9000 ,} formats it as Python does.
pool person: >-
  {full name} | {full name} | {full name} | {full name} | {full name} | {full name} | {full name} | {full name} | {full name} | {full name} |
  {full name} | {full name} | {english given} {english family}-{english family} | {english given} {A}. {english family} |
  {english given} <van|de|von|van der|da|bin|St.> {english family} | {english given} {^syllables} | {^syllables} {english family} | {english given} {^noun}
pool first name: "{given name} | {given name} | {given name} | {given name} | {given name} | {given name} | {given name} | {given name} | {^syllables} | {english given}-<Lee|Ann|Marie|Paul|Jo>"
pool surname: "{family name} | {family name} | {family name} | {family name} | {family name} | {family name} | {family name} | {^syllables} | {english family}-{english family} | {^noun}"
pool company: >-
  {firm} | {firm} | {firm} | {^syllables} | {^syllables} <Ltd|Inc.|GmbH|Labs|Group|Systems|LLC|Logistics|Foods|Media> | {^adjective} {^noun} <Ltd|Co.|Studios|Partners|Trading|Works> |
  {english family} & <Sons|Daughters|Co|Partners> | {A}{A}{A} <Holdings|International|Services|Bank> | {^noun}<soft|ware|ly|Hub|Point|works>
pool city: "{town} | {town} | {town} | {real city} | {real city} | {real city} | {^syllables}<ton|ville|burg|ford|mouth| Falls| Springs>"
pool real city: >-
  London | Paris | New York | São Paulo | Zürich | Kraków | Reykjavík | Málaga | Montréal | Bogotá | Tromsø | İzmir | Łódź | Cape Town | Nairobi | Lagos | Cairo | Mumbai | Osaka | Seoul |
  Ho Chi Minh City | Kuala Lumpur | Auckland | Perth | San Diego | St. Louis | Salt Lake City | Leeds | Bath | Reading | Nice | Split | Cork | Lyon | Porto | Turin | Gdańsk | Tallinn |
  Austin | Boston | Denver | Chicago | Toronto | Lima | Buenos Aires | Stoke-on-Trent | Aix-en-Provence | 's-Hertogenbosch | Düsseldorf | Glasgow | Dublin | Berlin | Madrid | Oslo | LA | NYC
pool country: "{nation} | {nation} | {nation} | {nation} | {everyday country}"
pool everyday country: UK | USA | Germany | France | Spain | Italy | Canada | Japan | India | Brazil | Australia | Austria | Türkiye | Côte d'Ivoire | México | Scotland | Wales | South Korea | UAE | China
pool address: >-
  {street address} | {street address} | {street address} | {street address} | {1-240} {^noun} {road} | {1-99}<a|b|B> {english family} {road} |
  <Flat|Apt|Unit> {1-30}, {1-180} {^noun} {road} | {100-9900} <N|S|E|W|North|West> {nth} <St|Ave|Street>
pool road: Street | Road | Lane | Avenue | Close | Drive | Way | St | Rd | Ave | Crescent | Terrace | Boulevard | Court | Hill | Square
pool postcode: "{postal code} | {postal code} | {postal code} | {A}{A}{1-20} #{A}{A} | ##### | {A}#{A} #{A}#"
pool email: >-
  {given}.{family}@{host} | {given}.{family}@{host} | {given}{1-99}@{host} | {a}{family}@{host} | {given}_{family}@{host} | {username}@{host} | {given}@{host} | {given}+{noun}@{host} |
  {a}.{family}{1960-2009}@{host} | <info|office|hello|accounts|admin>@{site} | {^given}.{^family}@{site} | {given}-{a}@{site} | {given} dot {family} at {noun} dot <com|org|net>
pool host: "{site} | {site} | example.<com|org|net> | <mail|post|inbox|web>.{site} | {noun}mail.{ending}"
pool site: "{family}.{ending} | {adjective}{noun}.{ending} | {syllables}.{ending} | {noun}-{noun}.{ending}"
pool ending: com | com | com | org | net | io | co.uk | de | fr | edu | com.au | nl | ie | co | dev | info
pool url: "{site} | www.{site} | https://{site} | https://www.{site}/{noun} | {site}/{noun}/{10-9999} | http://{noun}.{site} | https://{site}/{adjective}-{noun}?id={1-999} | {site}/~{given}"
pool username: "{given}{1-999} | {given}_{family} | {a}{family} | {adjective}_{noun} | {^adjective}{^noun}{1-99} | {given}.{a} | {syllables}## | the_real_{given} | xX{^noun}Xx | {noun}-{noun} | {family}{a}#"
pool phone: >-
  {phone number} | {phone number} | {phone number} | 07### ###### | 0#### ###### | 555-#### | ({201-989}) ###-#### | {201-989}-###-#### | {201-989}.###.#### | +{1-99} ### ### #### |
  +44 7### ###### | 0########## | 0# ## ## ## ## | {201-989} ### #### | +{30-99}######### | # # # # # # # # # #
pool code: >-
  {A}{A}-##### | {A}{A}{A}-### | {A}###### | {A}{A}##{A}{A} | {A}#{A}#{A}# | {1-9}##### | {1-9}####### | {1-9}###-#### | {A}{A}{A}{A}## | <ORD|INV|REF|TK|ID|PO|CS>-{2019-2029}-#### |
  {A}{A}/####/{A} | {a}{a}##{a}### | {1-9}#{A}-{A}{A}# | {A}-### | 00#### | {A}{A} ### ### | {A}{A}{A}_#### | {1-9}##-#######-### | {A} {A} # # # # | # # # {A} # # | {A}{A}{A} ### |
  {A} {A} {0-9 words} {0-9 words} {0-9 words} | {A}{A}#########{A}{A} | {1-9}### #### ####
pool count: "{2-6} | {2-6} | {2-12} | {2-12} | {1-12} | {2-6 words} | {2-6 words} | {2-12 words} | {1-12 words}"
pool number: "{13-99} | {13-99} | {13-99} | {100-999} | {10-99}0 | {2-9}0 | {1000-5000} | {1000-5000 ,} | {13-99 words} | {2-9 words} hundred | {1-9}00"
pool amount: >-
  {5-99} | {20-999} | {2-99}0 | {1-40}00 | {1-99}.<99|50|95|25> | {1-499}.## | {1000-9999 ,} | {1-95},000 | {1-9},{1-9}50 | {1-95}000 | {100-900},000 | {1-9}.{1-9} million | {2-90}k |
  {13-99 words} | {2-9 words} hundred | {2-20 words} thousand | {1000-20000 ,}.## | {2-9 words} hundred and fifty | {2-40} thousand
pool decimal: "{0-9}.{1-9} | {1-99}.{1-9} | {1-30}.5 | {1-20}.<25|75> | {1-40}.#{1-9} | {2-60} | {1-9 words} point {1-9 words} | {1-9 words} and a half"
pool percent: "{1-99} | {1-9}0 | {1-9}5 | {1-20}.{1-9} | {2-30} | {2-60 words}"
pool year: "{1950-2030} | {1995-2028} | {2010-2027}"
pool age: "{18-90} | {18-60} | {4-17} | {5-80 words}"
pool time: >-
  {1-12}:{minutes} {half of day} | {1-12}:{minutes} {half of day} | {1-12}:{minutes}<am|pm> | {1-12} {half of day} | {1-12} {half of day} | {1-12}<am|pm> | {1-12}<am|pm> | {6-23 02}:{minutes} |
  {13-23}:{minutes} | {0-23 02}:{0-59 02} | {7-12}:{minutes} | {1-12}.{minutes}<am|pm| pm> | {1-12 words} <am|pm> | {1-12} o'clock | {1-12 words} o'clock | <noon|midday|midnight|noon> |
  <half past|quarter past|quarter to|ten past|twenty to> {1-12 words} | {6-11} in the morning | {1-5 words} in the afternoon | {5-9}<|:30> in the evening | {1-12 words} <thirty|fifteen|forty-five>< am| pm|>
pool minutes: 00 | 00 | 30 | 30 | 30 | 15 | 45 | 15 | 45 | 10 | 20 | 40 | 50 | 05 | 25 | 55
pool half of day: am | pm | pm | pm | AM | PM | a.m. | p.m.
pool date: >-
  {day of the year} | {day of the year} | {day of the year} | {day of the year} | {day of the year} | {day of the year} | <the |>{nth} of <next|this> month | the {nth} | tomorrow | <today|tomorrow|the day after tomorrow> |
  next {weekday} | next {weekday} | this {weekday} | {weekday} | {weekday} | {weekday} the {nth} | {month} {1-28}, {2025-2030} | {1-28} {month} {2025-2030} | {2025-2030}-{1-12 02}-{1-28 02} |
  {13-28}/{1-12 02}/{2025-2030} | {1-12}/{13-28}/{2025-2030} | {month} {nth} {2025-2030} | <{weekday} next week|Christmas Eve|New Year's Day|this weekend|Easter Monday>
pool past date: >-
  {day of the year} | {day of the year} | {day of the year} | {day of the year} | yesterday | last {weekday} | last {weekday} | the {nth} | {weekday} | {nth} of last month | {month} {1-28}, {2015-2026} |
  {1-28} {month} {2015-2026} | {2015-2026}-{1-12 02}-{1-28 02} | {13-28}/{1-12 02}/{2015-2026}
pool birth date: >-
  {month} {1-28}, {1940-2015} | {1-28} {month} {1940-2015} | {nth} of {month} {1940-2015} | {1940-2015}-{1-12 02}-{1-28 02} | {13-28}/{1-12 02}/{1940-2015} | {1-12 02}/{13-28}/{1940-2015} |
  {13-28}.{1-12 02}.{1940-2015} | {1-28} {mon} {1940-2015}
pool day of the year: "{month} {nth} | {month} {nth} | {month} {1-28} | {1-28} {month} | {nth} {month} | the {nth} of {month} | {mon} {1-28} | {1-28} {mon} | {weekday} {nth} {month} | <March|April|June|July|October|December> <30th|29th|30> | {1-12}/{13-28}"
pool month name: January | February | March | April | May | June | July | August | September | October | November | December
pool weekday: Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
pool duration: >-
  {2-12} <days|weeks|months|hours> | {2-12 words} <days|weeks|months|hours> | {2-6 words} <days|weeks|hours|years> | <10|15|20|30|45|90> <minutes|mins> | one <hour|day|week|month|year> |
  <an hour|a week|a month|half an hour|a fortnight|an hour and a half|half a day> | {1-4}.5 hours | <24|36|48|72> <hours|hrs> | {13-90} days
pool title: >-
  The {^adjective} {^noun} | {^noun} of the {^noun} | {adjective} {noun} | {^adjective} {^noun}s | One {^noun} for {english given} | {english given}'s {^noun} | {^syllables} | {^noun} {2-9} |
  {noun} <ideas|notes|plan|stuff|mix|list> | <Q1|Q2|Q3|Q4|Spring|Autumn|Summer> {^noun} <Review|Plan|Report> | <Don't|Never|Always> <Look at|Wake|Follow|Forget> the {^noun} | Project {^noun} |
  <when|where|why|how> the {noun} <sleeps|ends|fell|sings> | {^noun} and {^noun} | {^noun}: The {^adjective} Years | <No|One More|Any|Another|Yes to the> {^noun} | <Back to|Night in|Letters from> {real city} |
  my {adjective} {noun} | {^adjective} {^noun} {2020-2030}
pool colour: "{plain colour} | {plain colour} | {fancy colour} | {fancy colour} | <dark|light|pale|bright|deep|matt|dusty> {plain colour}"
pool plain colour: red | blue | green | yellow | black | white | grey | gray | pink | purple | orange | brown
pool fancy colour: >-
  navy | teal | burgundy | cream | silver | gold | beige | turquoise | lilac | olive | coral | charcoal | ivory | maroon | mustard | mint green | sky blue | rose gold | off-white | forest green |
  magenta | indigo | khaki | terracotta | duck-egg blue | gunmetal | peach | plum | ochre | royal blue | taupe | crimson | lavender | sage | racing green | copper | écru
pool language: "{tongue} | {everyday language} | {everyday language}"
pool everyday language: >-
  English | Spanish | French | German | Italian | Mandarin | Cantonese | Japanese | Korean | Arabic | Hindi | Polish | Dutch | Brazilian Portuguese | Turkish | Swahili | Ukrainian | Welsh | Tagalog | Farsi |
  Swiss German | Greek | Urdu | Vietnamese | Español | Français
pool job: "{occupation} | {occupation} | {everyday job} | <senior|junior|trainee|freelance|head> {everyday job}"
pool everyday job: nurse | teacher | plumber | chef | accountant | software engineer | electrician | cashier | lawyer | farmer | designer | carpenter | data analyst | midwife | barista | lorry driver | architect | cleaner
pool made-up name: "{^syllables} | {^syllables} | {^syllables} {^syllables} | {^adjective} {^noun} | {^syllables} {^noun} | {english family} {^noun} | {^syllables} {A}{1-90} | {^syllables} <Plus|Pro|Classic|Mini|II>"
pool syllables: "{onset}{vowel}{onset}{vowel}{coda} | {onset}{vowel}{coda}{onset}{vowel} | {onset}{vowel}{onset}{vowel}{onset}{vowel} | {onset}{vowel}{coda}<a|o|ix|el|en|ia|us|y>"
pool onset: b | br | c | ch | d | dr | f | g | gl | h | j | k | kr | l | m | n | p | qu | r | s | sh | st | t | tr | v | w | z
pool vowel: a | a | a | e | e | e | i | i | o | o | o | u | u | ai | ou | ee | y | ea | io
pool coda: n | r | l | s | x | m | th | nd | k | sk | v | t
pool adjective: >-
  silent | golden | broken | little | wild | hidden | last | happy | lazy | electric | northern | quiet | crimson | early | bright | frozen | lucky | hollow | secret | slow | brave | distant | velvet | rainy |
  tiny | endless | simple | urban | bitter | paper | open | restless | sunny | crooked | gentle | iron | lost | modern | salty | strange
pool noun: >-
  river | garden | harbour | fox | lantern | mountain | window | orchard | bridge | comet | meadow | anchor | robin | forest | engine | island | mirror | tiger | castle | willow | summit | pebble | falcon | maple |
  kettle | shadow | valley | compass | otter | beacon | storm | station | market | cedar | planet | badger | chapel | spring | mill | heron | rocket | candle | violin | desert | tower | acorn | stone | field | wolf | cloud
