# MultiWOZ's five domains and 30 slots. The descriptions are model-written for this project.
# A slot has values only where MultiWOZ 2.2's own schema makes it categorical, and never a list of names.
# Slots stand in the PCDST paper's order of appearance, which `--test schema` uses.
attraction:
  slots:
    area: {description: part of town, values: &areas [centre, north, south, east, west]}
    type:
      description: kind of attraction
      values: [architecture, boat, cinema, college, concerthall, entertainment, multiple sports, museum, night club,
               park, swimming pool, theatre]
    name: name of the attraction
hotel:
  slots:
    type: {description: kind of lodging, values: [hotel, guesthouse]}
    name: name of the hotel
    area: {description: part of town, values: *areas}
    pricerange: {description: price level, values: &prices [cheap, moderate, expensive]}
    stars: {description: star rating, values: [0, 1, 2, 3, 4, 5]}
    internet: {description: whether it has wifi, values: [yes, no]}
    parking: {description: whether it has parking, values: [yes, no]}
    book day:
      description: day of check-in
      values: &days [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
    book people: {description: number of people, type: number}
    book stay: {description: number of nights or days, type: number}
restaurant:
  slots:
    area: {description: part of town, values: *areas}
    food: type of cuisine
    pricerange: {description: price level, values: *prices}
    name: name of the restaurant
    book day: {description: day of the reservation, values: *days}
    book people: {description: number of people, type: number}
    book time: {description: time of the reservation, type: time}
taxi:
  slots:
    departure: place where the taxi leaves from
    destination: place where the taxi goes to
    leaveat: {description: time to leave, type: time}
    arriveby: {description: time to arrive by, type: time}
train:
  slots:
    destination: place where the train goes to
    departure: place where the train leaves from
    day: {description: day of travel, values: *days}
    arriveby: {description: time to arrive by, type: time}
    leaveat: {description: time to leave, type: time}
    book people: {description: number of people or tickets, type: number}
