# For startup.py: 16 slots in 4 domains, and dialogues that move between them. Model-written.
schema:
  flight:
    origin: city that the flight leaves from
    destination: city that the flight goes to
    date: day of the flight
    cabin: {description: class of the seat, values: [economy, business, first]}
  pizza:
    size: {description: size of the pizza, values: [small, medium, large]}
    topping: topping on the pizza
    quantity: number of pizzas
    address: street address to deliver to
  dentist:
    patient: name of the patient
    treatment: what the appointment is for
    day: day of the appointment
    time: time of the appointment
  transfer:
    recipient: person who receives the money
    amount: amount of money to send
    account: {description: account that the money is taken from, values: [checking, savings]}
    reference: note that goes with the payment
dialogues:
  - - {user: "Hi, I need a flight to Lisbon."}
    - {system: "Sure. Where are you flying from?", user: "From Dublin, on the 14th of May."}
    - {system: "There is one at 9:40 for 120 euros. Which cabin would you like?", user: "Economy is fine."}
    - {system: "That is booked. Anything else?", user: "Yes, can you send 60 euros to Marta?"}
    - {system: "From which account?", user: "Take it from savings, and put airport taxi as the note."}
    - {system: "The money is on its way.", user: "Great, thanks for your help."}
  - - {user: "Could I get a dentist's appointment on Thursday?"}
    - {system: "Of course. What is it for?", user: "Just a cleaning. It's for my son, Theo Brandt."}
    - {system: "I have 10:30 or 4 pm.", user: "4 pm, please, he's at school in the morning."}
    - {system: "Theo is down for Thursday at 4 pm.", user: "While I have you, I'd like two large pizzas for tonight."}
    - {system: "What would you like on them?", user: "Mushrooms. Actually, make it three."}
    - {system: "And where should they go?", user: "18 Alder Road."}
  - - {user: "Good evening. Are you still taking orders?"}
    - {system: "We are. What can I get you?", user: "One medium pizza with pepperoni, to 402 Harbour Street."}
    - {system: "It will be there in half an hour.", user: "How much is that going to be?"}
    - {system: "It comes to $14.", user: "OK. I also have to fly from Boston to Denver next Monday."}
    - {system: "Economy is sold out, but there are seats in business.", user: "Hmm, all right, business then."}
    - {system: "Your seat is reserved.", user: "That's all, goodbye."}
  - - {user: "I want to transfer some money to my landlord."}
    - {system: "What is their name, and how much?", user: "Priya Nair, $850, from checking."}
    - {system: "Shall I add a reference?", user: "Yes, write March rent."}
    - {system: "Done. Can I help with anything else?", user: "I've chipped a tooth and I think I need a filling."}
    - {system: "The dentist can see you tomorrow at 8:15. Does that suit you?", user: "Yes, that works."}
    - {system: "Under what name?", user: "Daniel Okafor."}
