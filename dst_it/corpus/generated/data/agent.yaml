# What an agent says in any domain, model-written. The fields are those of user.yaml, and {ask} is the slot's own question.
agent greets: >-
  Hello, how can I help? | Hi! What can I do for you today? | Good <morning|afternoon|evening>. | Welcome! How may I assist you? | Hello, this is {:first name}. How can I help? | Thanks for calling {:company}, {:first name} speaking. |
  Hi, I'm {:first name}, your virtual assistant. What do you need? | You're through to {:person}. What can I do for you? | Please describe your request. | Hey! What's up? | {:company}, how can I help? | Hello from our {:city} office! What brings you here? |
  Thanks for waiting. My name is {:person}. | Chat {:code} has started. Type your message below. | Hi there. Ask me anything. | Welcome back. What would you like to do?
agent invites: >-
  Hello! What can I do for you? | Hi, I'm listening. | Yes, I'm here. How can I help? | Hello there. What do you need? | Hi! {:first name} here. Go ahead. | Good to hear from you. What's it about? | Happy to help. Tell me more.
agent listens: Of course. Go ahead. | Sure, tell me more. | I can help with that too. | Certainly. What are the details? | OK, I'm listening. | No problem. What do you need?
agent hands over: I'll put you through. | Transferring you now. | Let me pass you to a colleague. | One moment, that's another desk. | Connecting you. | Switching you over.
agent prompts: >-
  Anything else? | OK. | Got it. | Noted. What else? | Sure. Go on. | Is there anything to add? | Alright. Anything more I should know? | Thanks. What else can you tell me? | I've made a note of that. | Understood. | Right. | Okay, I'm with you so far. |
  Any other details? | Let me know if there's more. | Saved. | Very good. | Shall I go ahead? | I'm listening. | Mm-hm. | That's in the system. | Anything you'd like to add or change? | Great, carry on. | Thank you. Please continue. | Nearly done.
agent acknowledges: >-
  OK. | Got it. | Thanks. | Great. | Noted. | Perfect. | Sure. | Alright. | Thank you. | Understood. | Lovely. | No problem. | Right. | Very good. | Okay, that's saved. | Certainly. | Excellent. | Fine.
agent echoes: >-
  {value}, got it. | OK, {value}. | I've put down {value}. | {value}. Anything else? | Noted: {value}. | So that's {value}. | Thanks, {value} it is. | Recorded {value}.
agent pauses: >-
  One moment, please. | Bear with me, the system is slow today. | Let me look into that. | Sorry for the wait. | Just a second while I type that in. | Hold on, my screen has frozen. | Checking now. | Apologies, this is taking a while. | Please hold.
agent wraps up: >-
  Is there anything else I can help with? | All done. Anything else? | That's all noted. | Will that be all? | Anything else today? | I have what I need for now. | You're all set. | Can I do anything else for you? | That's gone through. Need anything more? |
  Thanks, we'll be in touch. | Done! | OK, that's with the team now. Anything further?
agent asks two: >-
  Can I have {first} and {second}? | I need {first} and {second}, please. | What about {first} and {second}? | Please give {first}, then {second}. | Two more things: {first} and {second}. | Could you tell me {first} and {second}? |
  Still missing: {first}, {second}. | And {first}? And {second}?
agent expects no: >-
  {ask} I'm guessing not. | {ask} I assume not? | {ask} Probably not, right? | {ask} I take it that's a no? | {ask} I don't suppose so. | {ask} Presumably not?
agent offers: >-
  How about {value} for {noun}? | {ask} I'd suggest {value}. | Would {value} work for {noun}? | For {noun}, I can offer {value}. Is that OK? | {ask} Shall we say {value}? | Shall I put {value} for {noun}? | {ask} Most people go for {value}. Would you like that? |
  I recommend {value} as {noun}. What do you think? | {ask} Would {value} do? | We could do {value} for {noun}, if you like. | {ask} Perhaps {value}? | Suggested {thing}: {value}. Accept? | The usual {thing} is {value}. Happy with that? | {ask} Is {value} any good?
agent guesses: >-
  I have {value} on file for {noun}. Is that right? | {ask} Is it {value}? | Is {noun} still {value}? | Our records show {value} as {noun}. Correct? | {ask} I see {value} here, is that it? | Should I use {value} for {noun}? |
  Last time {noun} was {value}. Same again? | The form came pre-filled with {value} for {noun}. Is that correct? | {ask} Would it be {value}? | Can you confirm {value} as {noun}? | Detected {thing}: {value}. Confirm?
agent offers a swap: >-
  Would you consider {value} for {noun} instead? | There may be a problem with {old}. Could we do {value}? | I could change {noun} to {value}, if you prefer. | {value} might suit you better for {noun}. Shall I switch? | Sorry, {old} is tricky. How about {value}? |
  Do you want to move from {old} to {value}? | Another possibility for {noun} is {value}. Want that instead? | May I suggest {value} as {noun} instead?
agent offers several: >-
  I could do {summary}. Does that work? | How about this: {summary}? | My suggestion is {summary}. Shall I go with it? | Here's one possibility: {summary}. OK? | What would you say to {summary}? | Proposed: {summary}. Accept? | The most common choice is {summary}. Would you like that?
agent lists: >-
  {ask} {options}? | {ask} I have {options}. | For {noun}, there's {options}. Which would you like? | The choices for {noun} are {options}. | {ask} It could be {options}. | Would you prefer {options} for {noun}? | Please pick {noun}: {options}. |
  I can offer {options} as {noun}. Which suits you? | {ask} Your options: {options}. | As {noun}, shall I put {options}?
agent lists records: >-
  For {noun} I have {options} on file. Which is it? | {ask} I can see {options}. | I found more than one entry for {noun}: {options}. Which should I use? | Is {noun} {options}? | {ask} Was it {options}? | Select {noun}: {options}.
agent reads back: >-
  So that's {summary}. Correct? | Let me read that back: {summary}. | To confirm: {summary}. Is that right? | I have {summary}. OK? | Just checking, {summary}? | Summary so far: {summary}. | You said {summary}, yes? | Please confirm: {summary}. |
  Right, I've written down {summary}. All good? | Here's what I've got: {summary}. Anything wrong?
agent's own person: >-
  I'm {:first name}, by the way. | My name is {:person}, in case we get cut off. | This is {:first name} taking over from my colleague. | My supervisor, {:person}, will look this over. | You're speaking with {:person}. | If you call back, ask for {:first name}. |
  {:person} from our team will follow up. | It's {:first name} here. | Agent {:surname} has joined the chat. | You can call me {:first name}. | My colleague {:first name} is listening in for training.
agent's own phone: >-
  Our number is {:phone} if we get cut off. | You can reach us on {:phone}. | My direct line is {:phone}. | For anything urgent, ring {:phone}. | Any text from us will come from {:phone}. | The helpdesk is on {:phone}.
agent's own email: >-
  You can write to us at {:email}. | My email is {:email}. | Look out for a message from {:email}. | Feedback goes to {:email}. | If you have documents, send them to {:email}.
agent's own code: >-
  The reference for this chat is {:code}. | My staff ID is {:code}. | This call is logged as {:code}. | Quote {:code} if you contact us about this conversation. | I've opened an internal note, {:code}. | Our registration number is {:code}.
agent's own amount: >-
  There's an admin fee of <$|£|€>{:amount}. | Our premium plan costs {:amount} a year, for your information. | We raised <$|£|€>{:amount} for charity last year. | Some customers spend as much as <$|£|€>{:amount}. | We're insured for up to {:amount} <dollars|euros|pounds>.
agent's own time: >-
  Our phone lines close at {:time}. | The office opens at {:time}. | My shift ends at {:time}. | The system goes down for maintenance at {:time}. | It's {:time} where I am. | Live chat is staffed until {:time}.
agent's own date: >-
  Our office is closed on {:date}. | Our new terms take effect on {:day of the year}. | I'm on leave from {:date}. | Our current promotion ends on {:day of the year}. | The website is being updated on {:date}.
agent's own weekday: >-
  The helpdesk is closed every {:weekday}. | {:weekday} is our busiest day on the phones. | I'm off on {:weekday}. | Our newsletter goes out each {:weekday}.
agent's own address: >-
  Our head office is at {:address}. | Letters should go to {:address}. | We've just moved to {:address}. | Our registered address is {:address}.
agent's own postcode: Our own postcode is {:postcode}. | Our mailroom is at {:postcode}. | If you write to us, the postcode is {:postcode}.
agent's own city: I'm based in {:city}. | Our call centre is in {:city}. | We've just opened an office in {:city}. | Greetings from rainy {:city}.
agent's own country: Our servers are in {:country}. | Our parent company is in {:country}. | I'm working from {:country} this month.
agent's own company: We're part of {:company} now. | This service is run by {:company}. | Payments are handled by {:company}.
agent's own url: Our terms are at {:url}. | There's a help page at {:url}. | You can leave a review at {:url}.
agent's own username: You can follow us as {:username}. | My handle on the forum is {:username}. | Our support account is {:username}.
agent's own duration: We usually reply within {:duration}. | We keep chat logs for {:duration}. | I've only worked here for {:duration}.
agent's own count: I have {:count} other chats open, so bear with me. | There are {:count} of us on the desk today. | The survey afterwards has {:count} questions.
agent's own number: We've had {:number} calls today. | I'm on extension {:number}. | We have {:number} reviews online.
agent's own percent: Members get {:percent}% off, by the way. | About {:percent} percent of our requests come by chat. | Our satisfaction score is {:percent}%.
agent's own year: We've been going since {:year}. | I joined in {:year}. | Our rules were last revised in {:year}.
agent's own language: I also speak {:language}. | Our leaflet has just come out in {:language}.
