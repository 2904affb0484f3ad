version: "3.1"
slots:
  sauce: {type: categorical, values: [tomato, none], mappings: [{type: from_text}]}
  count: {type: float, mappings: [{type: from_text}]}
  toppings: {type: list, mappings: [{type: from_text}]}
  member: {type: bool, mappings: [{type: from_text}]}
  requested_slot: {type: any, mappings: [{type: custom}]}
forms:
  pizza_form:
    required_slots: [sauce, count, toppings]
