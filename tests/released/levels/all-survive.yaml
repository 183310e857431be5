format: 1
name: Every Plant on the Smallest Lawn
chapter: dark-ages
columns: 5
rows: 1
sun: 1000
seeds: all
waves: {roster: [Basic], late: [Dragon Imp]}
win: {survive: 90}
