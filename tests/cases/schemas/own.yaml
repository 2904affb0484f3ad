order_pizza:
  description: Order a pizza
  slots:
    size: {description: size of the pizza, values: [small, large], required: true}
    count: {description: number of pizzas, type: number}
