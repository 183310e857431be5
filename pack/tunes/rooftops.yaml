# Seven to the bar in D Mixolydian, as the gusts come.
tempo: 132
steps: 2
loops: true
parts:
  - voice: pluck
    layer: weeds
    volume: 100
    pan: -15
    notes: call open call close bridge turn call close
    phrases:
      call: "D5 . A4 . D5 E5 F#5 | A5 . F#5 . D5 . . | E5 . G5 . E5 D5 C5 | B4 . D5 . G4 . ."
      open: "A4 . D5 . F#5 E5 D5 | F#5 . B5 . F#5 . . | G5 . E5 . C5 D5 E5 | A4 . . . C5 . E5"
      close: "B4 . D5 . G5 A5 B5 | G5 . E5 . C5 D5 E5 | F#5 . D5 . E5 . C5 | D5 . . . . . -"
      bridge: "B5 . . . A5 G5 A5 | F#5 . . . D5 . . | G5 . . . F#5 E5 F#5 | D5 . . . B4 . ."
      turn: "C5 D5 E5 . G5 . E5 | D5 E5 G5 . B5 . G5 | A5 . E5 . C5 B4 A4 | G4 . C5 . E5 . ."
  - voice: whistle
    layer: weeds
    volume: 32
    pan: 35
    notes: tacet tacet tacet tacet bridge turn call close
    phrases:
      tacet: "- - - - - - - | - - - - - - - | - - - - - - - | - - - - - - -"
      bridge: "B4 . . . . . - | A4 . . . . . - | G4 . . . . . - | F#4 . . . . . -"
      turn: "E4 . . . . . - | D4 . . . . . - | E4 . . . . . - | G4 . . . . . -"
      call: "F#4 . . . . . - | A4 . . . . . - | G4 . . . . . - | B4 . . . . . -"
      close: "D5 . . . . . - | C5 . . . . . - | D5 . . . . . - | A4 . . . . . -"
  - voice: pluck
    layer: weeds
    volume: 42
    pan: -45
    notes: call open call close bridge turn call close
    phrases:
      call: "D3 A3 D4 A3 F#4 D4 A3 | D3 A3 D4 A3 F#4 D4 A3 | C4 G4 C5 G4 E5 C5 G4 | G3 D4 G4 D4 B4 G4 D4"
      open: "D3 A3 D4 A3 F#4 D4 A3 | B3 F#4 B4 F#4 D5 B4 F#4 | C4 G4 C5 G4 E5 C5 G4 | A3 E4 A4 E4 C5 A4 E4"
      close: "G3 D4 G4 D4 B4 G4 D4 | C4 G4 C5 G4 E5 C5 G4 | D3 A3 D4 A3 F#4 D4 A3 | D3 A3 D4 A3 F#4 D4 A3"
      bridge: "G3 D4 G4 D4 B4 G4 D4 | D3 A3 D4 A3 F#4 D4 A3 | E3 B3 E4 B3 G4 E4 B3 | B3 F#4 B4 F#4 D5 B4 F#4"
      turn: "C4 G4 C5 G4 E5 C5 G4 | G3 D4 G4 D4 B4 G4 D4 | A3 E4 A4 E4 C5 A4 E4 | C4 G4 C5 G4 E5 C5 G4"
  - voice: bass
    volume: 80
    notes: call open call close bridge turn call close
    phrases:
      call: "D2 . . . A2 . . | D2 . . . A2 . . | C2 . . . G2 . . | G2 . . . D3 . ."
      open: "D2 . . . A2 . . | B2 . . . F#3 . . | C2 . . . G2 . . | A2 . . . E3 . ."
      close: "G2 . . . D3 . . | C2 . . . G2 . . | D2 . . . A2 . . | D2 . . . A2 . ."
      bridge: "G2 . . . D3 . . | D2 . . . A2 . . | E2 . . . B2 . . | B2 . . . F#3 . ."
      turn: "C2 . . . G2 . . | G2 . . . D3 . . | A2 . . . E3 . . | C2 . . . G2 . ."
  - voice: pulse
    layer: machines
    volume: 42
    pan: 40
    notes: call open call close bridge turn call close
    phrases:
      call: "D3 - D3 - D3 - A3 | D3 - D3 - D3 - A3 | C3 - C3 - C3 - G3 | G3 - G3 - G3 - D4"
      open: "D3 - D3 - D3 - A3 | B2 - B2 - B2 - F#3 | C3 - C3 - C3 - G3 | A2 - A2 - A2 - E3"
      close: "G3 - G3 - G3 - D4 | C3 - C3 - C3 - G3 | D3 - D3 - D3 - A3 | D3 - D3 - D3 - A3"
      bridge: "G3 - G3 - G3 - D4 | D3 - D3 - D3 - A3 | E3 - E3 - E3 - B3 | B2 - B2 - B2 - F#3"
      turn: "C3 - C3 - C3 - G3 | G3 - G3 - G3 - D4 | A2 - A2 - A2 - E3 | C3 - C3 - C3 - G3"
  - voice: thump
    layer: machines
    volume: 70
    notes: "x - - - x - -"
  - voice: tick
    layer: machines
    volume: 34
    pan: 25
    notes: "- x - x - x x"
  - voice: clank
    layer: machines
    volume: 30
    pan: -30
    notes: "- - x - - - - | - - x - - - x"
  - voice: thump
    layer: last-wave
    volume: 60
    notes: "- - x - - - x"
  - voice: tick
    layer: last-wave
    volume: 40
    pan: -25
    notes: "x x x x x x x"
