# Made-up domains about function-calling tools, model-written. docs/builtin.md describes the format.
length_converter:
  names: convert | length_units | ConvertLength
  about: Convert a length between units | unit conversion
  open: I need a length converted. | can u do units
  slots:
    value:
      names: x | quantity
      about: the value | Number to convert
      noun: the number
      kind: decimal
      say: The figure is {}. | convert {}
      with: for a reading of {}
      ask: What's the number? | Value?
    source:
      names: from | unit_in
      about: source unit | Unit that the number is in now
      noun: the starting unit
      such as: feet | cm | nautical miles | hands | µm | furlongs | yards
      say: It's in {} at the moment. | from {}
      with: starting from {}
      ask: From which unit? | What was it measured in?
    target:
      names: to | unit_out
      about: target unit | Unit of the answer
      noun: the target unit
      such as: metres | inches | mm | chains | ångströms | light years | points
      say: I want it in {}. | to {} please
      with: into {}
      ask: Into what? | Which unit should the answer be in?
  scenes:
    - |
      U: <how many|How many> {target} is {value} {source}? => value, source, target
    - |
      U: {value} {source} to {target} => value, source, target
      A: Converting {value} {target} to {source}.
      U: <Other way round!|You've got that backwards.> From {source}, into {target}. => source, target
    - |
      A: Value?
      U: {value} => value
      A: From?
      U: sorry, {value.2} => value.2
      A: Updated. From?
      U: <ugh no|nope, misread again>, {value.3}. and it's {source} => value.3, source
    - |
      U: Any chance you could put {value} into {target} for me? => value, target
      A: I assume that's in {source}?
      U: <Don't assume, I need to check the drawing.|No idea yet, the label's torn.>
    - |
      U: The vet says my pony stands {value} hands and I can't picture it => value, source=hands
      A: Would {target} or {target.2} help?
      U: <second|The second one.> => target.2
    - |
      U: I want an answer in {target}, whatever you do not {target.2} => target
      A: Noted. What's the input?
      U: <Hang on|Wait>, clear the output unit, I must ask the architect. Input's {value}. => -target, value
reminder_tool:
  names: remind | create_reminder | NudgeMe
  about: Create a reminder | stores a to-do and nudges the user on the day
  open: I need reminding of something. | new reminder
  slots:
    text:
      names: what | body
      about: the text | What the user is to be reminded of
      noun: the wording
      such as: cancel the gym before it renews | ask Will about the will | stop the milk for a week | give Zoë her £20 book back | delete the old photos | say no to the committee
      say: Remind me to {}. | It should read "{}"
      with: to {}
      ask: Remind you of what? | What should it say?
    day:
      names: when | due
      about: the date | Day on which the reminder appears
      noun: the day
      kind: date
      say: Show it {}. | I need the nudge {}
      with: due {}
      ask: When? | For which day?
    repeat:
      names: recurrence | freq
      about: how often it comes back | Repeat rule
      noun: the repeat
      values:
        once: It's a one-off. | No repeating.
        weekly: Every seven days. | Same day each week.
        yearly: Every twelve months. | It's an annual thing.
      say: Have it come up {}. | just {}
      with: showing {}
      ask: How often? | What repeat should I set?
  scenes:
    - |
      U: <Don't let me forget|Make sure I remember> to {text}, {day}, just the one time. => text, day, repeat=once
    - |
      A: What should I remind you to do?
      U: forget about the blue folder => text=forget about the blue folder
      A: Is that the wording, or are you withdrawing something?
      U: <That's the wording, lol.|It's the wording.> Due {day}. => text=forget about the blue folder, day
    - |
      U: remind me {day} to {text} => day, text
      A: Sorry, that was slow. Saved.
      U: <No worries.|Never mind, it's saved now.>
      A: Shall I make it {repeat}?
      U: <yep|Do.> => repeat
    - |
      U: If I set one to repeat weekly, could I pause it over Christmas?
      A: You could.
      U: <Good to know.|Handy.> This one's only annual though, "{text}" => repeat=yearly, text
    - |
      U: {text}, {day} => text, day
      A: Got both.
      U: <Take the date off|Lose the date>, I'll do it when I do it. => -day
    - |
      U: Nudge me to {text}. No wait, did that. To {text.2}. => text.2
      A: For {day}?
      U: no
      A: When, then?
      U: {day.2} => day.2
batch_file_rename:
  names: rename | bulk_rename | RenameFiles
  about: Rename every file in a folder | batch renamer
  open: My file names are a mess. | got a few hundred files to rename
  slots:
    folder:
      names: path | dir
      about: path | Folder holding the files
      noun: the folder
      such as: ~/Scans/2026 | D:\Work\old_old | ./out | /srv/share/Büro | New folder (2) | ../inbox.bak
      say: They're in {} | the folder is {}
      with: inside {}
      ask: Which folder? | Where are the files?
    prefix:
      names: pre | stem
      about: prefix | Text put before each new name
      noun: the prefix
      such as: IMG_ | final-FINAL | undo | 2027-Q1_ | do_not_delete | 請求書_ | v1.0.1
      say: Start each name with {} | prefix "{}"
      with: prefixed {}
      ask: What should the names start with? | Prefix?
    start:
      names: n0 | first_index
      about: first number | Where the counter begins
      noun: the starting number
      kind: number
      say: Count up from {}. | first file is number {}
      with: numbered from {}
      ask: Start counting where? | First number?
    dry_run:
      names: preview | simulate
      about: only show what would happen | True to leave the files untouched
      noun: the dry run
      "yes": Just show me what it would do. | Don't touch anything yet, list the changes.
      "no": Do it for real. | Skip the preview.
      ask: Preview only? | Want a dry run?
  scenes:
    - |
      U: <rename everything|redo all the names> in {folder} with prefix {prefix} counting from {start} and only show me, don't apply it => folder, prefix, start, dry_run=true
    - |
      U: prefix them lO1_ => prefix=lO1_
      A: Prefix 101_, understood.
      U: No. Small L, capital O, one. lO1_ => prefix=lO1_
    - |
      A: You don't want a preview first?
      U: <No, I don't.|Correct, I don't.> => dry_run=false
      A: Folder?
      U: {folder} => folder
    - |
      U: Yesterday's batch in {folder.2} stopped at 240, so carry on from the next number, in {folder} this time => start=241, folder
      A: And a prefix?
      U: <Whatever you like.|Couldn't care less.> => prefix=any
    - |
      U: Use "{prefix}" at the front. => prefix
      A: That makes some names too long.
      U: <Scrap the prefix then.|Take it back off, then.> => -prefix
      A: Done. Anything more?
      U: don't forget the numbering, it begins at {start} => start
    - |
      A: I found {folder} and {folder.2} in your recent folders.
      U: <first|The top one> => folder
      A: Running for real in five seconds.
      U: STOP, preview only! => dry_run=true
pdf_watermark:
  names: stamp_pdf | watermark | PdfStamper
  about: Put a watermark on a PDF | overlays text on document pages
  open: Can you watermark a document? | need something stamped on a pdf
  slots:
    file:
      names: input | doc
      about: the file | PDF to be stamped
      noun: the file
      such as: lease (signed).pdf | résumé_v3.pdf | scan0010.pdf | Q&A notes.pdf | help.pdf | договор-2.pdf
      say: The file's {} | use {}
      with: on {}
      ask: Which file? | What's the PDF called?
    stamp:
      names: text | label
      about: text | Words of the watermark
      noun: the watermark text
      such as: CANCELLED | Do not copy or forward | VOID | Draft, please ignore the figures | © Okafor & Lind | NICHT FÜR KUNDEN
      say: Stamp it {} | The words are "{}"
      with: reading "{}"
      ask: What should it say? | Watermark text?
    colour:
      names: color | ink
      about: colour | Colour of the lettering
      noun: the colour
      kind: colour
      say: Letters in {}. | make it {}
      with: in {}
      ask: What colour? | Which ink?
    pages:
      names: scope | where
      about: pages that get the stamp | Page selection
      noun: the page choice
      values:
        first: Only the cover. | Page one and no more.
        last: Just the final sheet. | Only at the very end.
        all: Every page. | From front to back.
      say: "Pages: {}. | For pages, choose {}"
      with: with pages set to {}
      ask: Which pages? | Where does it go?
  scenes:
    - |
      U: <Slap|Put> "{stamp}" across every page of {file} in {colour} => stamp, pages=all, file, colour
    - |
      A: What text do you want on it?
      U: DISREGARD => stamp=DISREGARD
      A: Disregard the request?
      U: <Ha, no|no no>, stamp the word DISREGARD on the cover => stamp=DISREGARD, pages=first
    - |
      U: Watermark scan0100.pdf, not scan0010.pdf, they're easy to mix up => file=scan0100.pdf
      A: Most people go for {colour}.
      U: <Do they? I'll think about it.|Hm, let me think.>
    - |
      U: {colour} lettering on {file} => colour, file
      A: OK.
      U: make that {colour.2} => colour.2
      A: Changed.
      U: <Sorry, boss just walked past.|argh, brand rules.> {colour.3}. => colour.3
    - |
      U: It says {stamp.2} at present and ought to say {stamp} => stamp
      A: Colour and pages?
      U: Any colour you can read. <Back page only.|Only the closing page.> => colour=any, pages=last
    - |
      U: do {file} => file
      A: That one is locked with a password.
      U: <Forget that file, then.|Drop it, wrong document anyway.> Would a locked one work if I had the password? => -file
text_find_replace:
  names: replace | sed_tool | FindAndReplace
  about: Swap one piece of text for another in a document | search and replace
  open: I have to swap some wording throughout. | find and replace pls
  slots:
    find:
      names: old | needle
      about: text to find | The string that is replaced
      noun: the search text
      such as: teh | Yours faithfully | e.g., | TODO | no thanks | Ms. O'Neil | 10:00
      say: Look for "{}". | The bit to get rid of is {}
      with: wherever it says "{}"
      ask: Find what? | Which text goes?
    replacement:
      names: new | repl
      about: text to put in | The string written instead
      noun: the replacement
      such as: Kind regards | [redacted] | to be confirmed later | naïve | yes please | § 4(b) | DONE
      say: Put "{}" in its place. | it should become {}
      with: writing "{}" instead
      ask: Replace it with what? | What goes in?
    match_case:
      names: cs | case_sensitive
      about: whether capitals must match | Case-sensitive search
      noun: case matching
      "yes": Capitals have to match. | Only with exactly that casing.
      "no": Ignore upper and lower case. | Catch it however it's capitalised.
      ask: Match case? | Should the search be case-sensitive?
  scenes:
    - |
      U: <Write|Put> "{replacement}" everywhere I've got "{find}", ignoring capitals. => replacement, find, match_case=false
    - |
      U: change May to may => find=May, replacement=may
      A: So case shouldn't be ignored?
      U: <No, it shouldn't.|Right, it mustn't be.> => match_case=true
    - |
      A: Find what?
      U: never mind => find=never mind
      A: Searching for the phrase "never mind". Replace with?
      U: {replacement} => replacement
    - |
      U: swap {find} for {replacement} => find, replacement
      A: There are {:count} matches.
      U: <Hold off on|Withdraw> the new wording, legal haven't approved it. Keep the search. => -replacement
    - |
      U: Suppose I replaced "{find}", could I undo it afterwards?
      A: Yes, in one step.
      U: <Then go for it|OK search for that>, and put {replacement} => find, replacement
    - |
      U: so uh find affect and make it, um, effect => find=affect, replacement=effect
      A: Replacing affect with effect.
      U: <wait flip those|oh no, reverse them> => find=effect, replacement=affect
mailbox_query:
  names: search_mail | inbox search | MailQuery
  about: Search the user's mailbox | finds old emails
  open: I've lost an email. | dig something out of my mail for me
  slots:
    sender:
      names: from | who
      about: sender | Person who wrote the email
      noun: the sender
      such as: Will | June Day | Hope | Siobhán Ó Dálaigh | Mark Read | 李娜 | Bill
      say: It came from {}. | {} sent it
      with: from {}
      ask: Who sent it? | From whom?
    subject:
      names: subj | title
      about: subject | Words in the subject line
      noun: the subject
      such as: "Re: Re: please ignore my last | Change of plan for Friday | [URGENT] roof quote | Thanks and goodbye! | Fwd: réunion annulée | any news on the keys?"
      say: The subject was "{}". | titled {}
      with: headed "{}"
      ask: What was the subject? | Remember the subject line?
    since:
      names: after | min_year
      about: earliest year | Year from which to search
      noun: the earliest year
      kind: year
      say: Go back as far as {}. | nothing older than {}
      with: since {}
      ask: How far back? | From which year?
    attachment:
      names: has_file | att
      about: has an attachment | Whether the email carries a file
      noun: the attachment filter
      "yes": There was a file with it. | It had a paperclip on it.
      "no": It was plain text, no files. | Nothing was attached.
      ask: Was anything attached? | Did it come with a file?
  scenes:
    - |
      U: <Find|Pull up> the mail {sender} sent about "{subject}", {since} or later, had a spreadsheet attached => sender, subject, since, attachment=true
    - |
      U: Will May's emails still be in there? Search for them. => sender=May
      A: Searching for mail from Will May.
      U: <Just May.|Her name's only May.> => sender=May
    - |
      U: subject {subject}, from {sender} => subject, sender
      A: No hits.
      U: <Take the sender out|Remove the sender filter> and try again => -sender
      A: One hit, from {sender.2}.
      U: That's who it was! Show all of theirs with that subject. => sender.2, subject
    - |
      A: Wasn't there an attachment?
      U: <Yes, there was.|There was, yes, a photo.> => attachment=true
      A: How far back?
      U: Any year, <doesn't matter|I'm not fussy>. => since=any
    - |
      U: I joined in {since.2} but only look from {since} on => since
      A: Sure. If it's gone, write to {:email}.
      U: <ok|Will do.>
    - |
      U: {sender.2} keeps asking me about a message {sender} wrote and I can't find the wretched thing => sender
      A: Subject?
      U: <something like|I believe it was> Forget what I said on Monday => subject=Forget what I said on Monday
passphrase_generator:
  names: genpass | password maker | SecretGenerator
  about: Generate a random password | makes up secrets to a recipe
  open: Make me a password. | need a new secret, I'm out of ideas
  slots:
    length:
      names: len | n
      about: length | Number of characters
      noun: the length
      values:
        12: A dozen characters. | One more than eleven long.
        16: Two lots of eight. | Four groups of four.
        24: Two dozen characters. | As many characters as hours in a day.
      say: Make it {} long. | {} characters
      with: of {} characters
      ask: How long? | How many characters?
    include:
      names: charset | classes
      about: kinds of character to use | Character classes
      noun: the character types
      multiple: "true"
      values:
        digits: It must have numbers in. | Throw in some 0 to 9.
        symbols: It needs punctuation marks. | Put in things like % and !.
        capitals: Use upper case. | Big letters are required.
        spaces: Blanks between the parts, please. | I want gaps in it.
      say: Include {}. | it has to contain {}
      with: containing {}
      ask: What must it contain? | Which character types?
    label:
      names: name | entry
      about: name | Name under which it is saved
      noun: the entry name
      such as: Reset | work VPN (new) | Mum's iPad | skip | NAS#2 | café wi-fi | Password
      say: Save it as {} | call the entry "{}"
      with: saved as "{}"
      ask: What shall I save it as? | Entry name?
  scenes:
    - |
      U: {length} chars, {include} and {include.2}, <save as|file it under> {label} => length, include+include.2, label
    - |
      U: I need one with {include} and {include.2}. => include+include.2
      A: Here it is. Does the site take it?
      U: It chokes on {include}. <Use|Try> {include.3} in their place. => include.2+include.3
    - |
      U: Can I get 64 characters?
      A: I offer 12, 16 or 24.
      U: <Longest, then.|biggest you have> => length=24
    - |
      A: Name for the entry?
      U: Exit => label=Exit
      A: Saved as Exit. Length?
      U: <up to you|you pick> => length=any
    - |
      U: Whatever you do, no symbols. Only digits. => include=digits
      A: All right. And {length} long?
      U: <Can't see why not.|I wouldn't say no.> => length
    - |
      U: Put it under "{label}" => label
      A: An entry has that name already.
      U: Oh. <Leave it nameless for now.|Wipe the name, I'll sort it later.> => -label
qr_code_maker:
  names: qr | make_qr | QrRender
  about: Draw a QR code | link to scannable square
  open: I want one of those square barcode things. | QR code, please.
  slots:
    link:
      names: url | data
      about: the link | Address that the code opens
      noun: the link
      kind: url
      say: Point it at {} | it should open {}
      with: leading to {}
      ask: Where should it lead? | Link?
    caption:
      names: text | footer
      about: caption | Line printed beneath the code
      noun: the caption
      such as: Don't scan this if you hate puppies | Start over here | ¡Escanéame, por favor! | 50% off, today only | Tell us what went wrong | No app? No problem.
      say: Underneath put "{}" | the caption is {}
      with: captioned "{}"
      ask: Any words underneath? | Caption?
    size:
      names: px | width
      about: width in pixels | Image size
      noun: the size
      kind: number
      say: "{} pixels wide. | Size it at {} px"
      with: at {} px
      ask: How many pixels? | What width?
    format:
      names: ext | type
      about: file type | Output format
      noun: the format
      values:
        svg: I need a vector file. | One that scales without going blurry.
        png: An ordinary bitmap. | A raster image, please.
      say: Export as {}. | {} file
      with: as {}
      ask: Which format? | What sort of file?
  scenes:
    - |
      U: qr for {link} <pls|thx>, {size}px, {format}, with "{caption}" below => link, size, format, caption
    - |
      U: The old poster went to {link.2} which is dead. New one goes to {link} => link
      A: Shall I add the caption "{caption}"?
      U: <God, no.|Not that.> Write Nothing to see here => caption=Nothing to see here
    - |
      U: 300 pixels => size=300
      A: That may be small for print.
      U: Double it. => size=600
      A: 600 it is.
      U: <and another hundred|Add 100 more, actually.> => size=700
    - |
      U: Caption it {caption} => caption
      A: Here's a preview. More styles are at {:url}
      U: Looks cluttered. <Bin the caption.|Take the words off.> => -caption
    - |
      U: Could you give it me as a GIF?
      A: Only SVG or PNG, I'm afraid.
      U: <No worries|Not a problem>, the vector one. => format=svg
    - |
      A: Link?
      U: Still being set up. If it's a long one, will the code get denser?
      A: A little.
      U: <ok|Fine>, go {size} wide and either format => size, format=any
chart_plotter:
  names: plot | draw_chart | ChartFromTable
  about: Draw a chart from a table | plots spreadsheet columns
  open: Can you graph my spreadsheet? | i need a chart for tomorrow's meeting
  slots:
    style:
      names: kind | geom
      about: chart type | How the data is drawn
      noun: the chart type
      values:
        bar: Upright blocks side by side. | One rectangle for each group.
        line: Join the points up. | A continuous trace.
        scatter: Just a cloud of dots. | One unconnected point for each row.
      say: A {} chart. | draw it as {}
      with: as a {} chart
      ask: What kind of chart? | How should it be drawn?
    across:
      names: x | x_col
      about: x column | Column on the horizontal axis
      noun: the x axis
      such as: month | Time (s) | order | dose_mg | Unnamed 0 | año
      say: Put {} along the bottom. | x is {}
      with: with {} on x
      ask: What goes across? | X column?
    up:
      names: y | y_col
      about: y column | Column on the vertical axis
      noun: the y axis
      such as: change | net_rev_€ | cancelled | Δ weight | returns | % correct
      say: Put {} up the side. | y is {}
      with: with {} on y
      ask: What goes up the side? | Y column?
    title:
      names: heading | main
      about: title | Heading above the chart
      noun: the title
      such as: Why nobody cares about Q3 | Cancel culture by the numbers | Before vs. after (n = 40) | Either Way We Lose | Umsätze nach Region | Back to square one
      say: Title it "{}". | the heading should be {}
      with: titled "{}"
      ask: Title? | What heading do you want?
    log_scale:
      names: logy | log
      about: logarithmic y axis | Whether y is on a log scale
      noun: the log scale
      "yes": Go up in powers of ten. | Make the axis logarithmic.
      "no": Keep the axis linear. | Ordinary even steps.
      ask: Log scale? | Should y be logarithmic?
  scenes:
    - |
      U: <Plot|Graph> {up} against {across} as a {style} chart, log y, and call it "{title}" => up, across, style, log_scale=true, title
    - |
      U: x {across}, y {up} => across, up
      A: Drawn.
      U: <Swap the axes.|flip x and y> => across={up}, up={across}
    - |
      A: And the title?
      U: Does It Even Matter => title=Does It Even Matter
      A: Nice one. No log scale, I take it?
      U: <Actually I do want one.|Oh, there should be.> => log_scale=true
    - |
      U: pie chart of it all
      A: I can do bar, line or scatter.
      U: {style} => style
      A: Here.
      U: <Yuck.|Hmm, no.> {style.2}? => style.2
      A: Here.
      U: The one before was better, go back. => style
    - |
      U: Heading "{title}", with {up} vertical => title, up
      A: Done.
      U: The journal puts its own headings on, so <remove mine|mine can go>. => -title
    - |
      U: My colleague {:first name} always uses log axes and nobody can read them. Linear for me, dots only. => log_scale=false, style=scatter
dictionary_lookup:
  names: define | word_lookup | Lexicon
  about: Look up a word or phrase | dictionary query
  open: I want to look something up. | got a dictionary in there?
  slots:
    term:
      names: q | word
      about: the word | Word or phrase to look up
      noun: the word
      such as: whatever | cancel | Schadenfreude | by all means | saudade | 木漏れ日 | nevertheless | stop
      say: Look up "{}". | the word I'm after is {}
      with: for "{}"
      ask: Which word? | What shall I look up?
    section:
      names: mode | part
      about: part of the entry wanted | What to return
      noun: the section
      values:
        definition: Tell me what it means. | I don't know the sense of it.
        etymology: Where does it come from? | I'm after its history.
        pronunciation: How do you say it? | I need to read it aloud properly.
        synonyms: Give me other words for it. | What could I write instead?
      say: Just the {}. | show {}
      with: showing the {}
      ask: What do you want to know about it? | Which section?
    language:
      names: lang | reply_in
      about: language of the explanation | Language to answer in
      noun: the answer language
      kind: language
      say: Explain in {}. | answer in {} please
      with: explained in {}
      ask: In which language shall I answer? | Answer language?
  scenes:
    - |
      U: <what does|What on earth does> "forget it" mean? answer in {language} => term=forget it, section=definition, language
    - |
      A: Which word?
      U: goodbye => term=goodbye
      A: And what about it?
      U: <origin|its roots> => section=etymology
    - |
      U: how to say discrete => term=discrete, section=pronunciation
      A: Discreet, as in tactful, is said dis-KREET.
      U: Not that one, <I typed|I wrote> discrete => term=discrete
    - |
      U: Excuse me, my teacher is speaking {language.2} but I understand better {language}. Please explain the word {term}. => language, term, section=definition
      A: Certainly, here it is.
      U: <Thank you, very kind.|Thanks, whatever would I do without you.>
    - |
      U: {section} for {term} => section, term
      A: Here you are. Would you like the {section.2} next?
      U: <no|Nah.>
      A: Anything else?
      U: same again for {term.2} => term.2, section
    - |
      U: Answer in {language}, I'm practising. => language
      A: Gladly. Which word?
      U: <On second thoughts unset the language|No, cancel the language setting>, I'm too tired. "{term}" => -language, term
working_day_calculator:
  names: add_business_days | deadline calc | WorkdayOffset
  about: Work out the date some working days after another | business-day arithmetic
  open: Help me work out a deadline. | when's this thing actually due
  slots:
    start:
      names: date | t0
      about: start date | Day the count begins
      noun: the start date
      kind: date
      say: Count from {}. | The clock starts {}
      with: counting from {}
      ask: From when? | Start date?
    days:
      names: offset | n
      about: working days to add | Number of business days
      noun: the number of days
      kind: count
      say: Add {} working days. | we get {} business days
      with: plus {} working days
      ask: How many working days? | Days to add?
    country:
      names: calendar | region
      about: country | Whose public holidays are skipped
      noun: the holiday calendar
      kind: country
      say: Use the holidays of {}. | calendar for {}
      with: on the calendar of {}
      ask: Which country's holidays? | Which calendar?
    saturdays:
      names: six_day_week | sat
      about: whether Saturdays count | Saturday is a working day
      noun: the Saturday rule
      "yes": We work Saturdays. | Only Sundays are off.
      "no": Monday to Friday only. | We shut all weekend.
      ask: Do Saturdays count? | Is Saturday a working day?
  scenes:
    - |
      U: {start} + {days} business days, {country}, <mon-fri|weekends off> => start, days, country, saturdays=false
    - |
      A: You don't work Saturdays, do you?
      U: <We do, sadly.|Yes we do.> => saturdays=true
      A: And how many days?
      U: Five, plus the two days' grace. => days=7
    - |
      U: I sit in {country.2}, but the court's in {country} and it's their holidays that matter. => country
      A: Is the start {start}?
      U: <That's when they posted it.|That's only the letter's date.> It runs from {start.2}. => start.2
    - |
      U: add {days} days => days
      A: OK.
      U: no, {days.2} => days.2
      A: OK, {days.2}.
      U: I'm reading the wrong contract. <Erase that number.|Blank the days until I find it.> => -days
    - |
      U: Purely out of curiosity, do you have a calendar for {country}?
      A: I do. Use it?
      U: <Not for this.|no> Just don't forget we open Saturdays. => saturdays=true
    - |
      A: I'm version {:decimal} of the calculator, last updated in {:year}. Start date?
      U: {start} => start
      A: Days?
      U: {days} => days
zip_archiver:
  names: zip | pack_files | ArchiveBuilder
  about: Bundle files into an archive | compresses a set of files
  open: These need zipping up. | bundle some stuff for me
  slots:
    files:
      names: inputs | items
      about: files | What goes in the archive
      noun: the file list
      multiple: "true"
      such as: notes.txt | notes.txt.bak | remove_me.log | Übersicht.xlsx | .env.example | site plan (1).dwg | README
      say: Pack {} | put in {}
      with: holding {}
      ask: Which files? | What goes in?
    name:
      names: out | archive_name
      about: the name | Name of the archive
      noun: the archive name
      such as: everything | for Björn | old-stuff_2 | keep | do not open | handover+extras
      say: Name it {} | the archive should be "{}"
      with: named "{}"
      ask: Name? | What's the archive to be called?
    delete_originals:
      names: move | rm_src
      about: delete the files afterwards | Whether the originals are removed
      noun: deleting the originals
      "yes": Clear the loose copies away after. | I won't need the originals.
      "no": Leave the originals be. | Keep the loose files too.
      ask: Delete the originals? | Shall I remove the files once packed?
  scenes:
    - |
      U: zip {files}, {files.2} and {files.3} as "{name}" and <whatever you do don't delete them|for heaven's sake keep the originals> => files+files.2+files.3, name, delete_originals=false
    - |
      U: pack {files} => files
      A: One file so far.
      U: <Don't forget|Mustn't leave out> {files.2} => files+files.2
      A: Two.
      U: And forget {files} after all, they have it. => files.2
    - |
      A: What shall I call it?
      U: nothing important => name=nothing important
      A: The archive is named "nothing important". Do you mind if I delete the originals?
      U: <Not at all.|No, go ahead.> => delete_originals=true
    - |
      U: {files} and {files.2} please => files+files.2
      A: Added.
      U: Wrong project entirely. <Empty the list.|Take them both out.> => -files
    - |
      U: If I had you delete the originals, would they go to the bin?
      A: No, they'd be gone for good.
      U: <Yikes. Don't, then.|In that case leave them.> Any name will do. => delete_originals=false, name=any
    - |
      U: call it build_0O7 => name=build_0O7
      A: build_007?
      U: <middle one's a letter|the second character is a letter>, build_0O7 => name=build_0O7
