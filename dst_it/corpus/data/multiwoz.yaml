# MultiWOZ's five domains and 30 slots. The descriptions are model-written for this project.
# Slots stand in the PCDST paper's order of appearance, which `--test schema` uses.
attraction:
  area: {description: part of town, values: [centre, north, south, east, west]}
  type: kind of attraction
  name: name of the attraction
hotel:
  type: {description: kind of lodging, values: [hotel, guesthouse]}
  name: name of the hotel
  area: {description: part of town, values: [centre, north, south, east, west]}
  pricerange: {description: price level, values: [cheap, moderate, expensive]}
  stars: {description: star rating, values: [0, 1, 2, 3, 4, 5]}
  internet: {description: whether it has wifi, values: [yes, no]}
  parking: {description: whether it has parking, values: [yes, no]}
  book day:
    description: day of check-in
    values: &days [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  book people: number of guests
  book stay: number of nights
restaurant:
  area: {description: part of town, values: [centre, north, south, east, west]}
  food: type of cuisine
  pricerange: {description: price level, values: [cheap, moderate, expensive]}
  name: name of the restaurant
  book day: {description: day of the reservation, values: *days}
  book people: number of diners
  book time: time of the reservation
taxi:
  departure: place where the taxi picks up
  destination: place where the taxi drops off
  leaveat: time to leave
  arriveby: time to arrive by
train:
  destination: station where the train arrives
  departure: station where the train leaves
  day: {description: day of travel, values: *days}
  arriveby: time to arrive by
  leaveat: time to leave
  book people: number of tickets
