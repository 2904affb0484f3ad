# The phrase book of orders.py, model-written. "_" stands for the value.
# Pizza is held out: none of its values occurs in another domain.
go on: ["Anything else?", "Noted. What else?", Got it., Sure. Go on.]
change: ["Sorry, I changed my mind.", "Wait, one correction.", "Actually, no."]
domains:
  pizza:
    open: [I want to order a pizza., "Hi, can I get a pizza?", One pizza please.]
    slots:
      size: {is: size of the pizza, one of: [small, medium, large], ask: "Which size?", say: [Make it _., A _ one please., I'd like the _ size.]}
      topping: {is: topping on the pizza, such as: [mushrooms, pepperoni, olives, spinach, ham, anchovies, pineapple], ask: "Which topping?", say: [Put _ on it., I'd like _ as the topping., With _ on top.]}
      address: {is: address to deliver to, such as: [14 Birch Lane, 90 Canal Street, 27 Abbey Close, 61 Quarry Road, 38 Fern Drive], ask: "Where do we deliver?", say: [Deliver it to _., My address is _., Bring it to _.]}
  flowers:
    open: [I'd like to send some flowers., "Can I order a bouquet?"]
    slots:
      flower: {is: kind of flower, such as: [roses, tulips, lilies, daisies, orchids, peonies, sunflowers, irises], ask: "Which flowers?", say: [I'd like _., Use _ please., Make it with _.]}
      colour: {is: colour of the bouquet, one of: [red, white, yellow, pink], ask: "Which colour?", say: [Make it _., A _ bouquet please., The colour should be _.]}
      recipient: {is: person who gets the flowers, such as: [Maria, Aunt Jo, Dr Okafor, Priya, Tom Becker, Grandma, Lena], ask: "Who are they for?", say: [They are for _., Send them to _., _ should get them.]}
      street: {is: street to deliver to, such as: [5 Mill Way, 203 King Avenue, 8 Harbour Row, 72 Oak Terrace, 119 Station Hill], ask: "Where should they go?", say: [Take them to _., The address is _., Leave them at _.]}
  coffee:
    open: [I need a drink to go., "Hello, can I order something hot?"]
    slots:
      drink: {is: drink to make, such as: [latte, flat white, mocha, cappuccino, green tea, cortado, hot chocolate], ask: "Which drink?", say: [A _ please., I'll have a _., Give me a _.]}
      cup: {is: size of the cup, one of: [short, tall, grande], ask: "Which cup?", say: [Make it _., In a _ cup., The _ size please.]}
      syrup: {is: syrup to add, such as: [vanilla, caramel, hazelnut, cinnamon, maple, coconut], ask: "Any syrup?", say: [Add some _., With _ in it., Put _ syrup in.]}
  haircut:
    open: [I need a haircut., "Can I book an appointment for my hair?"]
    slots:
      stylist: {is: name of the stylist, such as: [Nadia, Marco, Yuki, Sam, Olga, Dev, Chloe], ask: "With whom?", say: [I'd like to see _., With _ please., _ usually does it.]}
      day: {is: day of the visit, one of: [Monday, Wednesday, Friday, Saturday], ask: "Which day?", say: [On _., _ suits me., Let's do _.]}
      time: {is: time of the visit, such as: ["9:30", "11:00", "13:15", "15:45", "17:00", noon], ask: "What time?", say: [At _., I can come at _., _ would be good.]}
  car rental:
    open: [I want to rent a car., "Do you have a car for hire?"]
    slots:
      city: {is: city to pick the car up in, such as: [Lisbon, Denver, Osaka, Leeds, Cape Town, Turin, San Diego], ask: "In which city?", say: [I'll collect it in _., In _ please., I'm staying in _.]}
      gearbox: {is: kind of gearbox, one of: [manual, automatic], ask: "Which gearbox?", say: [It must be _., I only drive _., The _ kind please.]}
      extra: {is: extra to include, such as: [a child seat, snow chains, a roof box, a bike rack, insurance], ask: "Any extras?", say: [Include _., I also need _., With _ as an extra.]}
      days: {is: number of days, such as: [2, 3, 4, 6, 10, 12], ask: "For how long?", say: [For _ days., I need it _ days., _ days in all.]}
  cinema:
    open: [I'd like cinema tickets., "Can I book seats for a film?"]
    slots:
      film: {is: title of the film, such as: [Night Train, The Last Orchard, Blue Harvest, Paper Moons, Iron Coast, Winter Song], ask: "Which film?", say: [We want to see _., The film is _., For _ please.]}
      row: {is: where to sit, one of: [front, middle, back], ask: "Where do you want to sit?", say: [In the _., We like the _ row., Seat us at the _.]}
      snack: {is: snack to order, such as: [popcorn, nachos, pretzels, ice cream, peanuts, gummy bears], ask: "Any snack?", say: [Add _., We'll have _ too., With some _.]}
  repair:
    open: [Something broke at home., "Can you send someone for a repair?"]
    slots:
      appliance: {is: thing that is broken, such as: [dishwasher, boiler, fridge, washing machine, oven, dryer, freezer], ask: "What is broken?", say: [It's the _., My _ stopped working., The _ is dead.]}
      urgency: {is: how urgent it is, one of: [low, normal, high], ask: "How urgent is it?", say: [Mark it as _., The priority is _., I'd say _ urgency.]}
      location: {is: where the customer lives, such as: [3 Elm Court, 410 Park Boulevard, 56 Church Walk, 22 River Bank, 9 Castle Gate], ask: "Where are you?", say: [I live at _., Come to _., We are at _.]}
  sandwich:
    open: [I'd like a sandwich., "Could you make me lunch?"]
    slots:
      bread: {is: type of bread, one of: [rye, sourdough, baguette], ask: "Which bread?", say: [On _., Use _ please., I prefer _.]}
      filling: {is: filling of the sandwich, such as: [tuna, roast beef, egg salad, falafel, turkey, avocado, cheddar], ask: "Which filling?", say: [Fill it with _., I'd like _ inside., With _ please.]}
      sauce: {is: sauce to spread, such as: [mustard, pesto, mayo, hummus, ketchup, chutney], ask: "Any sauce?", say: [Spread some _., Put _ on it., And _ as the sauce.]}
