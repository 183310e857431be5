format: 2
name: First Visit
place: underpass
tarmac: 3
waves: {count: 9, roster: [toaster, kettle]}
