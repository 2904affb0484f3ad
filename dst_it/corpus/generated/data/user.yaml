# What a user says in any domain, model-written. A wording is used only where each of its {fields} has a text:
# {noun} is "the colour", {thing} is "colour", {value} is the new value, {old} the one before, and {sentence} a whole sentence.
short answers: >-
  {value} | {value} | {value} | {value} | {value} | {value}. | {value}. | {value}. | {value}, please. | {value} please | {value}, thanks. | {value}, I think. | That would be {value}. | <Oh|Um|Right|OK|Hmm|Well>, {value}. |
  Let's say {value}. | Put {value}. | Probably {value}. | <Sure|Of course>, {value}. | {value}! | Let me see... {value}. | I'd say {value}. | That's {value}. | Put down {value} | Easy: {value}. | One sec. OK, {value}. | {value}, if that helps.
statements: >-
  For {noun}, <put|use|write|enter> {value}. | {thing}: {value} | {thing} {value} | {thing} is {value} | {noun} should be {value}. | Set {noun} to {value}. | Put {value} <down |>for {noun}. | As for {noun}, it's {value}. |
  {value} for {noun}. | Use {value} as {noun}. | You'll need {noun}: {value}. | {thing} = {value} | Please note {value} as {noun}. | In case you need {noun}, it's {value}. | Can you put {value} as {noun}?
wishes: >-
  Could I <get|have> {value} for {noun}? | Can we <do|go with> {value} for {noun}? | Would {value} be possible for {noun}? That's what I'd like. | Any chance of {value} for {noun}? | I'd like {value} for {noun}. |
  For {noun} I'm thinking {value}. | How about {value} for {noun}? | May I have {value} as {noun}? | Could you make {noun} {value}? | I'm after {value} for {noun}. | Let's have {value} for {noun}. |
  I was hoping for {value} as {noun}. | Would you mind putting {value} for {noun}? | Why don't we say {value} for {noun}? | My preference for {noun} is {value}.
two answers: >-
  {first} and {second}. | {first}, {second} | {first}, and {second}. | Sure: {first}, {second}. | {first} / {second} | It's {first}, and then {second}. | {first}; {second} | OK, {first} and {second}, please. | {first}. {second}.
sidesteps: >-
  {sentence} | {sentence} | Before I forget, {sentence} | I'll get to that. {sentence} | <Hang on|Hold on>, first things first. {sentence} | Oh, I should have said: {sentence} | Let me come back to that. {sentence} |
  One thing first: {sentence} | Not sure yet, but {sentence} | I'll have to check that. {sentence} | Just a moment. {sentence} | While I think about it, {sentence} | Ask me again in a minute. {sentence} | Sorry, something else first. {sentence} | By the way, {sentence}
additions: >-
  {sentence} | {sentence} | {sentence} | Also, {sentence} | And {sentence} | Oh, and {sentence} | Plus, {sentence} | One more thing: {sentence} | By the way, {sentence} | While I remember, {sentence} | PS: {sentence}
"yes": >-
  Yes. | Yes | Yes, please. | Yeah. | Yep. | yup | Sure. | Absolutely. | Definitely. | Of course. | Oh yes. | Yes indeed. | Uh-huh. | y | Certainly. | Very much so. | Yeah, I think so. | That's a yes. | Aye. | For sure. | Affirmative. | Mm-hm, yes.
"no": >-
  No. | No | No, thanks. | Nope. | Nah. | n | Not at all. | Definitely not. | No, no. | I don't think so. | Oh, no. | Certainly not. | That's a no. | Not really. | Afraid not. | Negative. | God, no. | Um, no. | Absolutely not. | No way.
yes against expectation: >-
  Actually, yes. | Wrong guess, it's a yes. | Oh, but yes! | Yes, as it happens. | On the contrary, yes. | Well, yes, in fact. | No, put a yes for that. | You'd think not, but yes. | It's a yes, actually.
no as expected: >-
  No. | Right, no. | You guessed right. | Correct, it's a no. | No, indeed. | That's right. | Yeah, no. | Good guess. | Exactly. | Nope. | You assume correctly.
any: >-
  I don't mind. | Doesn't matter. | Any. | Whatever <works|you have|is easiest|you like>. | No preference. | I'm easy. | <Anything|Any of them> is fine. | I don't care. | Up to you. | Surprise me. | It's all the same to me. | I'm not fussy. |
  You choose. | Makes no difference. | Not bothered. | I'm flexible. | Whichever. | I have no strong feelings. | Dealer's choice. | Honestly, anything goes. | I'm open to anything. | It really isn't important. | dont care | idc |
  Couldn't care less. | Any will do. | I'll leave that to you. | No particular preference, no. | I'm happy with whatever. | Not picky.
any for a slot: >-
  I don't <mind|care> about {noun}. | Any {thing} <is fine|will do|works>. | {noun} doesn't matter<| to me>. | No preference <on|for|about> {noun}. | I'm <flexible|easy|relaxed> <on|about> {noun}. | You can pick {noun}. |
  Whatever you like for {noun}. | I'm not <fussy|bothered|picky> about {noun}. | {noun} can be anything. | I'll leave {noun} up to you. | As for {noun}, anything goes. | {thing}: any | It makes no difference what {thing} it is. |
  I'm happy with any {thing} at all. | When it comes to {noun}, it's all the same to me. | {thing} isn't important | Surprise me with {noun}.
any for two slots: >-
  I don't <mind|care> about {first} or {second}. | {first} and {second} don't matter. | No preference on {first} or {second}. | You can choose {first} and {second}. | Anything is fine for {first}, and the same goes for {second}. |
  Neither {first} nor {second} matters to me. | I'm flexible on both {first} and {second}. | Whatever works for {first} and {second}.
any for both: >-
  I don't mind about either. | No preference on either. | Anything, for both. | Neither matters. | You pick both. | I'm easy on both counts. | Whatever you like for the two of them. | Don't care and don't care.
minding after all: >-
  Actually, I do mind about {noun}. {sentence} | I said anything, but {sentence} | On reflection I have a preference. {sentence} | I've thought about {noun} again. {sentence} | {sentence} | Turns out I do care. {sentence} |
  Let me be more specific after all. {sentence} | Wait, {sentence} | I know I left {noun} to you, but {sentence} | I've decided now: {sentence}
not knowing: >-
  I don't know yet. | Not sure. | I'll have to check. | Let me get back to you on that. | No idea, sorry. | I haven't decided. | Can I tell you later? | Hmm, I need to ask someone first. | Give me a minute to find out. |
  I can't remember offhand. | Still thinking about {noun}. | I'll confirm {noun} later. | Good question. I'll look it up. | Skip that for now. | dunno yet | I'd have to look. | Can we come back to that? | TBC |
  I haven't got that in front of me. | I can't say yet. | Pass, for the moment. | I'm torn. Let me think.
not knowing yet: >-
  I'm not sure about now. | I'll have to check this time. | I haven't worked out what it'll be now. | Let me get back to you. | Don't put that down, though. | No idea yet for this one. | I need to find out first.
questions back: >-
  Why do you need that? | What do you mean? | Sorry, could you repeat that? | What are the options? | What do most people say? | Does that affect the price? | Do I have to answer now? | What do you mean by {noun}? |
  Can I change {noun} later? | Is {noun} required? | Sorry, I didn't catch that. | Huh? | What would you suggest? | Who gets to see that? | Can you explain the question?
ruling out: >-
  Not {value}. | Anything but {value}, I'll think about what. | Definitely not {value}. | Well, not {value}, that's for sure. | I only know it isn't going to be {value}. | Just don't put {value}. | I don't want {value}. | {value} is out. |
  I'd rather avoid {value}. | {value} won't work. What else is there? | Please, not {value}. | I can rule out {value}. | Something other than {value}. | No {value}, whatever happens. | It can't be {value}. | I'm not keen on {value}.
this and not that: >-
  Not {other}, {value}. | {value}, not {other}. | {value} rather than {other}. | I don't want {other}. {value}, please. | {other} won't work, so {value}. | Definitely not {other}. Let's say {value}. | {value} instead of the usual {other}. |
  I thought about {other}, but I'll go with {value}. | I'd take {value} over {other}. | {value}. Whatever you do, not {other}. | It was between {other} and {value}, and {value} wins. | People keep telling me {other}, but I want {value}. |
  {other} is no good; make it {value}. | {value}, because {other} is out of the question. | I was going to say {other}, but {value} is better.
self-repairs: >-
  {start}, no wait, {value}. | {start}... sorry, {value}. | {start}, I mean {value}. | {start}. No, {value}. | {start}, or rather {value}. | {start}, scratch that, {value}. | {start} - actually no, {value}. | {start}. Oops, I meant {value}. |
  {start}, hang on, that's wrong, {value}. | {start}, er, make that {value}. | {start}. Sorry, typo: {value} | {start}, no, what am I saying, {value}. | {start}. Correction: {value}. | {start}, well, no, {value} actually. | {start}. Hmm, on second thought, {value}.
spelling out: >-
  {value}, that's {letters}. | {value}. {letters}. | It's {value}, spelled {letters}. | {value}, I'll spell it: {letters}. | {value} ({letters}) | {value}, written {letters}. | {value}. People get it wrong, so: {letters}.
same as a slot: >-
  Same as {noun}. | The same as {noun}, please. | Use what I gave for {noun}. | Make it match {noun}. | It's identical to {noun}. | Just copy {noun}. | Whatever I said for {noun}, same again. | No different from {noun}.
accepting: >-
  Yes, please. | Sounds good. | That works. | Perfect. | OK. | Sure. | Go ahead. | Yes, {value} is fine. | Great, let's do that. | Fine by me. | That'll do. | Why not. | I'll take it. | Deal. | Yeah, go on then. | Lovely. | Suits me. |
  Alright. | Good idea. | I suppose so. | Works for me! | yep | {value} it is. | I can live with that. | No objections. | Can't say no to that. | Not bad, go for it. | Oh, that's even better. | No problem. | Do it.
confirming: >-
  Yes. | That's right. | Correct. | Yep, that's it. | Exactly. | Spot on. | Yes, {value}. | All correct. | You've got it. | Uh-huh. | Confirmed. | Right. | Yes, that's the one. | It is, yes. | Looks good. | That's it, thanks. | Indeed. | yeah | Nothing to change there.
refusing: >-
  No, thanks. | No. | That won't work. | I'd rather not. | Not {value}, no. | Hmm, no. | That's no good for me. | Nah. | I don't think so. | Not really what I had in mind. | I'll pass. | No, not that. | Sorry, that doesn't suit. |
  {value}? No way. | I'm not keen. | Afraid not. | Thanks, but no. | That's not for me. | Nice try, but no. | I wish I could say yes.
denying: >-
  No. | No, that's wrong. | That's not it. | Nope. | No, not {value}. | That's out of date. | That must be someone else's. | Incorrect. | No, that isn't right. | I don't recognise that. | Not any more. | Where did you get that? No. | Wrong, sorry.
keeping: >-
  No, I'll stick with {old}. | No thanks, leave it as it is. | I'd rather keep what I have. | {old} is still what I want. | No, don't change it. | Thanks, but no. | Keep {old}, please. | Tempting, but no. | No, it has to be {old}. |
  I'm happy with my first choice. | Nah, leave it. | Let's not. | No need to switch.
accepting but: >-
  Yes, but make {noun} {value}. | Fine, except {noun} should be {value}. | Almost. {value} instead of {old}, and the rest is good. | All good apart from {noun}: {value}, please. | OK, but can we do {value} for {noun}? |
  Yes to everything but {old}. Make that {value}. | That works if you change {noun} to {value}. | Great, just swap {old} for {value}. | One change, {value} for {noun}. Otherwise perfect. | Keep the rest, but I'd like {value} as {noun}. |
  Go ahead, only with {value} rather than {old}. | Nearly there: {thing} {value}, everything else as you said.
picking: >-
  {position}. | {position} | {position}, please. | I'll take {position}. | Let's go with {position}. | {position}, I think. | Hmm, {position}. | <Definitely|Probably> {position}. | Go for {position}. | {position} sounds right. |
  Put me down for {position}. | It's {position}. | Make it {position}. | Oh, {position}, thanks. | I'd say {position}. | Can I have {position}?
picking none: >-
  None of those. | None of them, sorry. | Hmm, I don't like the sound of those. | Is that all there is? | Let me think about those. | What's the difference between them? | No, it's something else. | I can't choose yet.
putting right: >-
  No, {value}, not {wrong}. | I said {value}. | Not {wrong}! {value}. | You've got {noun} wrong, it's {value}. | {wrong}? No, {value}. | Almost. {noun} should be {value}. | That's not what I said for {noun}. | I never said {wrong}. |
  No, {noun} was {value}. | Where did {wrong} come from? It's {value}. | You misheard: {value}. | Wrong {thing}. Check what I told you. | Careful, it's {value} and not {wrong}. | No, please keep {value} as I asked. | {wrong} is a mistake. I told you {value}.
changes of mind: >-
  Actually, {sentence} | Wait, {sentence} | Sorry, I've changed my mind. {sentence} | Change of plan: {sentence} | On second thoughts, {sentence} | Correction: {sentence} | I got something wrong earlier. {sentence} | Hang on, {sentence} |
  I've just checked, and {sentence} | My mistake. {sentence} | You know what, {sentence} | Things have changed. {sentence} | Small update: {sentence} | Come to think of it, {sentence} | Sorry to mess you about, but {sentence} | Oops. {sentence} | {sentence} Sorry for the change.
corrections: >-
  Change {noun} to {value}. | Can you <change|switch|update> {noun} to {value}? | Make {noun} {value} instead. | {value} instead of {old}, please. | Not {old}, {value}. | I said {old}, but I meant {value}. | Swap {old} for {value}. |
  Sorry, {noun} should be {value}, not {old}. | Actually {noun} is {value}. | I gave you the wrong {thing}. It's {value}. | Replace {old} with {value}. | Let's go from {old} to {value}. | Scrap {old}, make it {value}. | New {thing}: {value}. |
  Forget {old}. {value} is what I need. | Could {noun} be {value} rather than {old}? | {old} was a mistake; it's {value}. | About {noun}: {value}, actually. | It's no longer {old}, it's {value} now. | Is it too late to make {noun} {value}? |
  Please correct {noun} from {old} to {value}. | Did I say {old}? I meant {value}. | {thing} should read {value} | I need to amend {noun}. {value}, please. | Ignore what I said about {noun} and put {value}. | Cancel {old} and put {value} in its place.
second thoughts: >-
  Sorry, I meant {value}. | No wait, {value}. | Actually, make that {value}. | Oops, {value}. | Scratch that, {value}. | Hmm, {value} instead. | I mean {value}. | My bad, it's {value}. | Sorry, that last one should be {value}. | Or rather {value}. |
  Hang on, I misspoke. {value}. | Change that to {value}. | Typo, sorry: {value} | On second thought, {value}. | Let me correct that: {value}.
going back: >-
  Go back to what I first said for {noun}. | Actually, the original {thing} was right. | Undo that change to {noun}. | Put {noun} back as it was. | I had {noun} right the first time. | Let's return to {value} for {noun} after all. |
  Revert {noun}, please. | Sorry, can we go back to the earlier {thing}? | Forget the change to {noun}, keep my first answer. | Back to {value} for {noun}, sorry. | I preferred the first {thing}. Use that. | Restore the previous {thing}.
removals: >-
  Forget about {noun}. | <Remove|Delete|Clear|Drop> {noun}<|, please>. | Take {noun} off<| for now>. | Leave {noun} blank<| for now| after all>. | Scratch {noun}. | Can you <remove|clear|erase> {noun}? | Ignore what I said about {noun}. |
  I take back what I said about {noun}. | Please don't record {noun} after all. | Take {old} off, I'll tell you later. | Forget I said {old}. | Cross out {old}. | I'm no longer sure about {noun}, so take it out. | Never mind {noun}, delete that. |
  Unset {noun}. | {noun} I gave you was wrong, and I don't have the right one yet. | Let's leave {noun} out. | Get rid of {noun}. | Strike {old} from the request. | I'd like to withdraw {noun}. | Wipe {noun}; I need to check first. |
  Cancel {old}. | Disregard {old}. | no {thing} for now, remove it | Reset {noun}. | Hold off on {old}, that's up in the air again.
ruling out the value: >-
  Actually, not {old}. | {old} won't work after all. | I don't want {old} any more. | On second thoughts, no to {old}. | It can't be {old}, I've just realised. | {old} is off. I'll let you know what instead. | I've gone off {old}. |
  Hmm, {old} was wrong. | Turns out {old} is no good. | Sorry, it isn't {old} after all. | We'll have to drop {old}. | I've changed my mind about {old}. Not that.
removing two: >-
  Forget {first} and {second}. | Clear both {first} and {second}. | Take off {first}, and {second} too. | Remove {first} and {second} for now. | Ignore what I said about {first} and {second}. | Leave {first} and {second} blank after all. |
  I need to check {first} and {second}, so delete them.
standing by: >-
  Don't change {noun}. | Keep {noun} as it is. | Don't forget {noun}. | I nearly changed {noun} to {other}, but no, leave it. | Just to be sure, you have {value} for {noun}? | Please don't remove {noun}. | {value} still stands. |
  Make sure it's not {other} for {noun}. | Someone told me to say {other}, but I'm sticking with {value}. | No need to touch {noun}. | What did I give you for {noun}? | You did get {noun}, didn't you? | I'm glad I said {value} and not {other}.
starting over: >-
  Let's start over. | Scrap all that. | Forget everything I said. | Can we start again from scratch? | Clear everything, please. | Wipe it all and begin again. | Reset. | None of that is right any more. Start afresh. | Cancel the whole thing. |
  Delete all of it, I was looking at the wrong notes. | Back to square one, sorry. | Ignore all my answers so far. | Throw that out, clean slate. | start again | I've made a mess of this. Erase the lot.
dropping a topic: >-
  Forget everything about the {subject}. | Scrap the {subject} details, all of them. | Clear what I told you for the {subject}. | Let's start the {subject} from scratch. | Cancel the whole {subject} thing. |
  Wipe the {subject} request, but keep the rest. | Drop the {subject} altogether. | Reset the {subject} part only.
adjusting a count: >-
  For {noun}, make it {step}. | {step} for {noun}, please. | Actually it's {step} than I said for {noun}. | Can you make {noun} {step}? | About {noun}: {step}. | Change of plan on {noun}, it'll be {step}. | I miscounted {noun}. It's {step}.
adding to a list: >-
  Add {value}<| too| as well>. | Also {value}. | Can you add {value} to {noun}? | And {value} on top of that. | Oh, I forgot {value}. | Put {value} on the list too. | {value} as well, please. | Include {value} with the rest. | Throw in {value} too. |
  Besides {old}, I need {value}. | Plus {value}. | One more for {noun}: {value}. | Keep those and add {value}. | Don't forget {value}, too. | Tack on {value}.
taking from a list: >-
  Take off {old}. | Remove {old} from {noun}. | Drop {old}. | Not {old} after all. | Leave out {old}. | Cross {old} off the list. | Actually, skip {old}. | Scratch {old}. | {old} can go. | Minus {old}, please. | I shouldn't have included {old}. |
  Lose {old}. | Can you delete {old}? | Without {old}, on reflection.
keeping one of a list: >-
  For {noun}, just keep {old}. | Only {old}, drop the rest of {noun}. | Cut {noun} down to {old}. | Of those I listed, only {old}. | Remove everything from {noun} except {old}. | Make {noun} {old} and nothing else.
swapping in a list: >-
  Swap {old} for {value}. | {value} instead of {old}. | Replace {old} with {value}. | Take off {old} and add {value}. | Not {old}, I meant {value}. | Change {old} to {value}. | Add {value} and lose {old}. | Put {value} in place of {old}. | Trade {old} for {value}, please.
replacing a list: >-
  Change {noun} to just {value}. | Forget what I listed for {noun}. Only {value}. | Replace all of {noun} with {value}. | New list for {noun}: {value}. | For {noun}, {value} and nothing else. | Start {noun} again with {value}. | Make it only {value} for {noun}.
idle questions: >-
  Out of curiosity, how much would {value} be? | What does {value} involve, exactly? | Is {value} popular? Just wondering. | Do many people go for {value}? | What would happen if someone chose {value}? | I'm only asking, but is {value} ever an option? |
  Does {value} cost extra? | What's the difference with {value}? | Hypothetically, would {value} change anything? | Can you tell me more about {value}? Don't put it down. | A friend was asking whether you do {value}. | Why would anyone pick {value} for {noun}? |
  I saw {value} mentioned somewhere. What's that about? | Just for information, is {value} common for {noun}? | Have you had complaints about {value}?
recollections: >-
  Last time it was {value}. | My neighbour went with {value}. | I used to say {value}. | A year ago I'd have said {value}. | My sister always picks {value}. | We had {value} before. | The previous one was {value}. | Your website example shows {value}. |
  A colleague had {value} for hers. | In the past it's been {value}. | Originally somebody suggested {value}. | My ex would have said {value}.
outdated facts: >-
  It used to be {value}. | An old form of mine says {value}, but that's out of date. | Last time it was {value}. | You might have {value} from before, which is wrong now. | It was {value} once. | My brother's was {value}. | Somebody wrote {value} by mistake.
but now: >-
  This time it's {value}. | Now it's {value}. | For me, {value}. | But put {value}. | Mine should be {value}, though. | Today it's {value}. | The one you want is {value}. | In this case, {value}. | Go with {value} here.
taking note: >-
  OK, thanks. | {value}, got it. | Let me write that down: {value}. | Noted. | Good to know. | Did you say {value}? | Thanks, I'll remember that. | Right, {value}. Thanks. | Hang on, getting a pen... {value}. | Understood. | That's useful. |
  {value}? Huh, OK. | I'll make a note. | Fair enough. | Sorry, was that {value}?
greeting by name: >-
  Hi {value}! | Thanks, {value}. | Nice to meet you, {value}. | OK {value}. | {value}, was it? Thanks. | Great, thank you. | Good to know. | {value}, got it. | What a nice name. | I'll remember that: {value}. | I have a cousin called {value}!
new topics: >-
  {sentence} | {sentence} | Yes, something else. {sentence} | Also, {sentence} | One more thing. {sentence} | On a different note, {sentence} | While I have you, {sentence} | Separate matter: {sentence} | Thanks. Next, {sentence} | That's that done. {sentence} |
  Oh, and {sentence} | There is, actually. {sentence} | Unrelated, but {sentence} | Second thing on my list: {sentence} | Before I go, {sentence}
returns: >-
  Back to the {subject}. {sentence} | About the {subject}: {sentence} | Going back to the {subject} for a second. {sentence} | For the {subject}, {sentence} | Sorry, the {subject} again. {sentence} | Regarding the {subject}, {sentence} |
  One thing on the {subject} from earlier. {sentence} | Re the {subject}: {sentence} | {sentence} That's for the {subject}, I mean. | Can we return to the {subject}? {sentence} | This is about the {subject} only. {sentence}
and for a topic: >-
  And for the {subject}, {sentence} | As for the {subject}, {sentence} | Also, about the {subject}: {sentence} | Oh, and on the {subject}, {sentence} | Separately, for the {subject}: {sentence} | For the {subject}, meanwhile, {sentence}
carrying over: >-
  The same {word}. | Same {word} as before. | Same {word} as the {subject}. | Use the {word} I gave you earlier. | The same as for the {subject}. | You already have it, from the {subject}. | Same {word} again, please. | Keep it the same {word} as the other one. |
  The {word} I mentioned before. | Just reuse the {word} from the {subject}. | Let's do the same {word} for both. | As with the {subject}. | Same as earlier. | Match it to the {subject}. | That same {word}.
carrying over unasked: >-
  For {noun}, use the same {word} as before. | {noun} is the same as for the {subject}. | Take {noun} from the {subject}, same {word}. | Same {word} as the {subject} for {noun}, please. | For {noun}, the {word} I gave earlier. | Make {noun} the same {word} as the other request.
hellos: >-
  Hi. | Hello! | Hey there | Good morning. | Hello? Anyone there? | Hi, how are you? | Good evening, I hope you can help. | Is this a real person? | hiya | Hello, can you hear me? | Afternoon! | Quick question for you. | Hi, have you got a minute? | Yo | Sorry to bother you.
small talk: >-
  No rush. | Sure, take your time. | OK. | How's your day going? | Lovely weather today, isn't it? | Are you a robot? | Thanks for being so patient. | No problem. | Sorry, someone's at the door. One second. | I'm still here. | Ha, computers. |
  You must be busy today. | That's fine, I'll wait. | Mm-hm. | It's pouring here. | Take care, don't break anything! | No worries at all. | Any time. | Doesn't matter, I've got all day. | Forget it, no need to apologise. | I don't mind waiting. | Never mind, these things happen.
goodbyes: >-
  No, that's all. Thanks! | Thanks, take care! | That's everything. | Nothing else, bye. | No thanks. | Cheers, bye! | Great, thank you so much. | That's it for today. | Have a good <weekend|evening|day|one>! | All done. | Perfect, see you. |
  No, I think we're good. | Thanks a million. | You've been a great help. | Nope, all set. | Bye for now. | Good night! | None, thanks. | thx bye | Not right now. | No, forget it, that's plenty. | That'll do, ta. | Thanks, one less thing to worry about. |
  Nothing more. Enjoy your {:weekday}! | No, I must dash, {:first name} is waiting for me. | Ten out of ten, thanks. | I'll leave it there. | No, no changes. Goodbye. | Wonderful. Sorry for taking up your time. | Don't think so. Take it easy.
passing person: >-
  Sorry, {:first name} just walked in and distracted me. | I spoke to someone called {:first name} at your end once. | My neighbour {:person} never stops talking about this sort of thing. | Hang on, {:first name}, I'm on the phone! |
  {:first name} from next door says hello. | You sound just like my old teacher, {:person}. | I was just reading an article by {:person}. | Excuse the noise, {:first name} is hoovering. | Is {:person} still working there? | My cousin {:first name} would find this funny.
passing time: >-
  I've been up since {:time}, so bear with me. | My clock says {:time}, but it's always wrong. | I tried ringing at {:time} the other day and nobody answered. | There's a programme on at {:time} that I mustn't miss. | The neighbours were drilling until {:time} again.
passing date: >-
  I meant to do this {:past date} and forgot. | I've been putting this off since {:past date}. | My aunt's birthday is {:day of the year}, which reminds me to get a card. | Your newsletter from {:day of the year} is still on my fridge.
passing weekday: >-
  It feels like a {:weekday} today. | I tried your site last {:weekday} and it was down. | I never could get the hang of a {:weekday}. | The bins go out on {:weekday}, I must remember.
passing city: >-
  I grew up in {:city}, not that it matters. | My cousin's just moved to {:city}. | Your accent reminds me of {:city}. | I hear it's snowing in {:city}. | I was watching a documentary about {:city}.
passing country: >-
  I've always wanted to see {:country}. | My pen friend in {:country} does all this online. | There was something on the news about {:country}.
passing amount: >-
  I just paid {:amount} for something completely unrelated, so I'm grumpy. | Someone on the radio just won {:amount}, lucky them. | My brother still owes me {:amount}, but that's another story.
passing count: >-
  I've had {:count} coffees already. | I've got {:count} tabs open and I'm lost. | This is attempt number {:count} at getting through. | There are {:count} pigeons staring at me.
passing number: >-
  I was number {:number} in the queue. | I have {:number} unread messages, sorry if I'm slow. | I'm on page {:number} of a very dull book.
passing duration: >-
  I was once on hold somewhere for {:duration}. | It took me {:duration} to find my glasses. | I haven't had a proper break in {:duration}.
passing phone: >-
  I got a missed call from {:phone}, was that you? | I tried {:phone} first, but it was a wrong number. | Is {:phone} your helpline?
passing email: >-
  I got some spam from {:email}, I hope that's not you. | Is {:email} your support address? | I wrote to {:email} once and it bounced.
passing code: >-
  Your page flashed up error {:code} before, but it's gone now. | The chat window says session {:code}, whatever that is. | There's a sticker on my desk saying {:code}, no idea why.
passing colour: >-
  I like the {:colour} on your website, by the way. | The sky's gone a strange {:colour} here. | I've just spilt tea on my {:colour} socks.
passing company: >-
  You're quicker than {:company}, I'll say that. | I keep getting adverts for {:company}. | A van from {:company} is blocking my window.
passing address: >-
  I just got someone else's post, for {:address}. | There are roadworks outside {:address}, apparently.
rambling: >-
  Sorry if this is a bit long, I never know how much to say with these things. | It's been one of those weeks where nothing goes the way you planned it. | I would have done this on the website, but it kept logging me out halfway through. |
  The kettle has just boiled, so if I go quiet for a moment that's why. | I'm typing this on my phone, which has a crack right across the middle of the screen. | My mother always said that if you want a thing done you should ask a busy person. |
  I did write all of this down on the back of an envelope, and of course I can't find it now. | We've had the builders in next door for what feels like forever, and the dust gets everywhere. | I'm not very good with technology, as you can probably tell by now. |
  Honestly, I thought this would be far more complicated than it's turning out to be. | Everybody I've asked has a different opinion, which hasn't helped in the slightest. | I read a few reviews beforehand, some glowing and some frankly unhinged. |
  It was raining sideways this morning and now there isn't a cloud in the sky. | Anyway, where was I, I've lost my thread completely. | I know you probably hear this sort of thing all day long, so thank you for listening. |
  There was a time when you could just walk in somewhere and talk to a person. | I've been meaning to sort this out for ages, but life keeps getting in the way. | Work has been absolutely relentless, with meetings about meetings and then a meeting to discuss those. |
  The radio is on in the background and they're playing the same song yet again. | I slept badly, so forgive me if I repeat myself or stop making sense. | To cut a long story short, although I realise it's too late for that, here we are. |
  My friend says I overthink everything, and I've been wondering all day what she meant. | I had a look at what other places do and came away more confused than before. | The signal here comes and goes depending on which way I'm facing. |
  I promised myself I'd get through my whole to-do list today, and this is the second item. | Somebody has parked across the end of the road again and everyone is hooting. | I don't want to be a nuisance, I really don't, I just like to get things right. |
  It's funny how the small jobs end up taking longer than the big ones. | I was halfway through making lunch when I remembered that I hadn't done this. | The last time I filled in anything like this, it vanished the moment I pressed the button. |
  You wouldn't believe the morning I've had, but I won't bore you with all of it. | My glasses are somewhere in this house and I suspect they're on my head. | I keep a notebook for this kind of thing, though my handwriting is beyond even me. |
  Prices seem to go up every time I blink, but that's hardly your fault. | We watched a film last night that went on forever and then simply stopped without an ending. | I've started going for a walk every morning, which is supposed to clear the mind. |
  If any of this is in the wrong order, do feel free to shuffle it about. | The battery is getting low, so I'll try to be quick, though that's not my strong point. | My grandfather would have had something to say about all these forms and passwords. |
  There's a pigeon on the windowsill that has been judging me for some time. | I did try to get someone else to deal with this, but they all looked suddenly busy. | Not that it's relevant, but the tomatoes have done remarkably well this year. |
  I always feel I should apologise to machines, just in case they remember later. | We had a power cut earlier and every clock in the place is blinking at me. | I suppose what I'm trying to say is that I'd like it to go smoothly for once. |
  People tell me I go on a bit, and I'm beginning to see their point. | The washing machine is making that noise again, the one that sounds like a helicopter. | I nearly gave up and left it, but then I thought no, get it over with. |
  It's taken three cups of tea to work up the energy for this. | I gather you're short-staffed at the moment, like everybody else.
