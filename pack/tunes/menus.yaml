# An evening air in D major.
tempo: 88
steps: 2
loops: true
parts:
  - voice: pluck
    layer: weeds
    volume: 100
    pan: -15
    notes: call open call close bridge turn call close
    phrases:
      call: "F#4 . A4 . D5 . | D5 . . C#5 B4 . | B4 . D5 . E5 D5 | A4 . . . F#4 ."
      open: "G4 . B4 . D5 B4 | A4 . . F#4 D4 . | E4 . G4 . B4 G4 | A4 . . . E4 ."
      close: "B4 . D5 . G5 . | E5 . . D5 C#5 . | D5 . A4 . F#4 E4 | D4 . . . - -"
      bridge: "F#5 . . E5 D5 . | C#5 . . . A4 . | B4 . . C#5 D5 E5 | F#5 . . . D5 ."
      turn: "G5 . . F#5 E5 . | D5 . . . B4 . | G4 A4 B4 . D5 . | C#5 . . . A4 ."
  - voice: whistle
    layer: weeds
    volume: 32
    pan: 35
    notes: tacet tacet tacet tacet bridge turn call close
    phrases:
      tacet: "- - - - - - | - - - - - - | - - - - - - | - - - - - -"
      bridge: "B4 . . . . - | A4 . . . . - | B4 . . . . - | A4 . . . . -"
      turn: "G4 . . . . - | F#4 . . . . - | G4 . . . . - | A4 . . . . -"
      call: "F#4 . . . . - | D4 . . . . - | G4 . . . . - | F#4 . . . . -"
      close: "G4 . . . . - | A4 . . . . - | F#4 . . . . - | A4 . . . . -"
  - voice: pluck
    layer: weeds
    volume: 42
    pan: -45
    notes: call open call close bridge turn call close
    phrases:
      call: "- D3 A3 . D4 . | - B3 F#4 . B4 . | - G3 D4 . G4 . | - D3 A3 . D4 ."
      open: "- G3 D4 . G4 . | - D3 A3 . D4 . | - E3 B3 . E4 . | - A3 E4 . A4 ."
      close: "- G3 D4 . G4 . | - A3 E4 . A4 . | - D3 A3 . D4 . | - D3 A3 . D4 ."
      bridge: "- B3 F#4 . B4 . | - F#3 C#4 . F#4 . | - G3 D4 . G4 . | - D3 A3 . D4 ."
      turn: "- E3 B3 . E4 . | - B3 F#4 . B4 . | - G3 D4 . G4 . | - A3 E4 . A4 ."
  - voice: bass
    volume: 80
    notes: call open call close bridge turn call close
    phrases:
      call: "D2 . . . . . | B2 . . . . . | G2 . . . . . | D2 . . . . ."
      open: "G2 . . . . . | D2 . . . . . | E2 . . . . . | A2 . . . . ."
      close: "G2 . . . . . | A2 . . . . . | D2 . . . . . | D2 . . . . ."
      bridge: "B2 . . . . . | F#2 . . . . . | G2 . . . . . | D2 . . . . ."
      turn: "E2 . . . . . | B2 . . . . . | G2 . . . . . | A2 . . . . ."
  - voice: pulse
    layer: machines
    volume: 42
    pan: 40
    notes: call open call close bridge turn call close
    phrases:
      call: "- - - - D3 - | - - - - B2 - | - - - - G3 - | - - - - D3 -"
      open: "- - - - G3 - | - - - - D3 - | - - - - E3 - | - - - - A2 -"
      close: "- - - - G3 - | - - - - A2 - | - - - - D3 - | - - - - D3 -"
      bridge: "- - - - B2 - | - - - - F#3 - | - - - - G3 - | - - - - D3 -"
      turn: "- - - - E3 - | - - - - B2 - | - - - - G3 - | - - - - A2 -"
  - voice: tick
    layer: machines
    volume: 20
    pan: 25
    notes: "- - x - x -"
