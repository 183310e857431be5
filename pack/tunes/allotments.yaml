# A jig in G major.
tempo: 80
steps: 3
loops: true
parts:
  - voice: pluck
    layer: weeds
    volume: 100
    pan: -15
    notes: call open call close bridge turn call close
    phrases:
      call: "G4 . B4 D5 . B4 | G5 . . D5 . B4 | C5 . E5 G5 F#5 E5 | D5 . . B4 . ."
      open: "G4 . B4 D5 . B4 | E5 . D5 B4 . G4 | A4 B4 C5 E5 . C5 | A4 . . . . D4"
      close: "E5 . C5 G5 . E5 | F#5 E5 D5 A4 B4 C5 | A4 . D5 A4 . F#4 | G4 . . . . -"
      bridge: "B4 . E5 G5 . F#5 | E5 . C5 E5 . G5 | D5 . B4 D5 . G5 | F#5 . . A5 . ."
      turn: "G5 F#5 E5 B4 . E5 | G5 . E5 C5 . E5 | A4 . C5 E5 D5 C5 | A4 . . D5 . ."
  - voice: whistle
    layer: weeds
    volume: 32
    pan: 35
    notes: tacet tacet tacet tacet bridge turn call close
    phrases:
      tacet: "- - - - - - | - - - - - - | - - - - - - | - - - - - -"
      bridge: "G4 . . . . - | E4 . . . . - | D4 . . . . - | F#4 . . . . -"
      turn: "G4 . . . . - | E4 . . . . - | A4 . . . . - | F#4 . . . . -"
      call: "G4 . . . . - | B4 . . . . - | C5 . . . . - | B4 . . . . -"
      close: "C5 . . . . - | D5 . . . . - | A4 . . . . - | B4 . . . . -"
  - voice: pluck
    layer: weeds
    volume: 42
    pan: -45
    notes: call open call close bridge turn call close
    phrases:
      call: "G3 . D4 G4 . D4 | G3 . D4 G4 . D4 | C4 . G4 C5 . G4 | G3 . D4 G4 . D4"
      open: "G3 . D4 G4 . D4 | E3 . B3 E4 . B3 | A3 . E4 A4 . E4 | D3 . A3 D4 . A3"
      close: "C4 . G4 C5 . G4 | D3 . A3 D4 . A3 | D3 . A3 D4 . A3 | G3 . D4 G4 . D4"
      bridge: "E3 . B3 E4 . B3 | C4 . G4 C5 . G4 | G3 . D4 G4 . D4 | D3 . A3 D4 . A3"
      turn: "E3 . B3 E4 . B3 | C4 . G4 C5 . G4 | A3 . E4 A4 . E4 | D3 . A3 D4 . A3"
  - voice: bass
    volume: 80
    notes: call open call close bridge turn call close
    phrases:
      call: "G2 . . D3 . . | G2 . . D3 . . | C2 . . G2 . . | G2 . . D3 . ."
      open: "G2 . . D3 . . | E2 . . B2 . . | A2 . . E3 . . | D2 . . A2 . ."
      close: "C2 . . G2 . . | D2 . . A2 . . | D2 . . A2 . . | G2 . . D3 . ."
      bridge: "E2 . . B2 . . | C2 . . G2 . . | G2 . . D3 . . | D2 . . A2 . ."
      turn: "E2 . . B2 . . | C2 . . G2 . . | A2 . . E3 . . | D2 . . A2 . ."
  - voice: pulse
    layer: machines
    volume: 42
    pan: 40
    notes: call open call close bridge turn call close
    phrases:
      call: "G3 - G3 G3 - D4 | G3 - G3 G3 - D4 | C3 - C3 C3 - G3 | G3 - G3 G3 - D4"
      open: "G3 - G3 G3 - D4 | E3 - E3 E3 - B3 | A2 - A2 A2 - E3 | D3 - D3 D3 - A3"
      close: "C3 - C3 C3 - G3 | D3 - D3 D3 - A3 | D3 - D3 D3 - A3 | G3 - G3 G3 - D4"
      bridge: "E3 - E3 E3 - B3 | C3 - C3 C3 - G3 | G3 - G3 G3 - D4 | D3 - D3 D3 - A3"
      turn: "E3 - E3 E3 - B3 | C3 - C3 C3 - G3 | A2 - A2 A2 - E3 | D3 - D3 D3 - A3"
  - voice: thump
    layer: machines
    volume: 70
    notes: "x - - x - -"
  - voice: tick
    layer: machines
    volume: 34
    pan: 25
    notes: "- - x - - x"
  - voice: clank
    layer: machines
    volume: 30
    pan: -30
    notes: "- - - x - - | - - - x - x"
  - voice: thump
    layer: last-wave
    volume: 60
    notes: "- - x - - x"
  - voice: tick
    layer: last-wave
    volume: 40
    pan: -25
    notes: "x x x x x x"
