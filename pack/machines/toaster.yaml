name: Toaster
label: To
about: Plods, and gnaws.
note: "Reason for return: does one side only."
figures: {cost: 100, health: 180, speed: 0.2, bite: 60}
