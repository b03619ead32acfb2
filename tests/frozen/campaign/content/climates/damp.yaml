format: 1
all-year:
  normal: {peaceful: [Mist], harsh: [Rain]}
