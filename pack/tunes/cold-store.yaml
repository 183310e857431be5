# A slow air in E minor, under falling bells.
tempo: 100
steps: 2
loops: true
parts:
  - voice: pluck
    layer: weeds
    volume: 100
    pan: -15
    notes: call open call close bridge turn call close
    phrases:
      call: "B4 . . E5 . . F#5 G5 | G5 F#5 E5 . B4 . . . | C5 . . E5 . . G5 A5 | F#5 . . . D5 . . ."
      open: "G5 . F#5 E5 B4 . E5 . | D5 . B4 . G4 . B4 . | A4 . C5 E5 A5 . G5 E5 | F#5 . . . D#5 . . ."
      close: "C5 . E5 . A5 . G5 E5 | F#5 . D#5 . B4 . D#5 F#5 | G5 . F#5 . E5 . B4 . | E5 . . . . . - -"
      bridge: "G5 . . . E5 . G5 A5 | B5 . . . G5 . D5 . | E5 . . . C5 . E5 F#5 | G5 . . . E5 . B4 ."
      turn: "C5 E5 G5 . C6 . B5 A5 | G5 . D5 . B4 . D5 . | C5 . A4 . C5 . E5 . | D#5 . . . B4 . . ."
  - voice: whistle
    layer: weeds
    volume: 32
    pan: 35
    notes: tacet tacet tacet tacet bridge turn call close
    phrases:
      tacet: "- - - - - - - - | - - - - - - - - | - - - - - - - - | - - - - - - - -"
      bridge: "G4 . . . . . . - | B4 . . . . . . - | C5 . . . . . . - | B4 . . . . . . -"
      turn: "C5 . . . . . . - | B4 . . . . . . - | C5 . . . . . . - | B4 . . . . . . -"
      call: "G4 . . . . . . - | E4 . . . . . . - | G4 . . . . . . - | F#4 . . . . . . -"
      close: "E4 . . . . . . - | D#4 . . . . . . - | E4 . . . . . . - | G4 . . . . . . -"
  - voice: bell
    layer: weeds
    volume: 26
    pan: -45
    notes: call open call close bridge turn call close
    phrases:
      call: "- - G5 . E5 . B4 . | - - G5 . E5 . B4 . | - - E6 . C6 . G5 . | - - F#5 . D5 . A4 ."
      open: "- - G5 . E5 . B4 . | - - B5 . G5 . D5 . | - - C6 . A5 . E5 . | - - D#6 . B5 . F#5 ."
      close: "- - C6 . A5 . E5 . | - - D#6 . B5 . F#5 . | - - G5 . E5 . B4 . | - - G5 . E5 . B4 ."
      bridge: "- - E6 . C6 . G5 . | - - B5 . G5 . D5 . | - - C6 . A5 . E5 . | - - G5 . E5 . B4 ."
      turn: "- - E6 . C6 . G5 . | - - B5 . G5 . D5 . | - - C6 . A5 . E5 . | - - D#6 . B5 . F#5 ."
  - voice: bass
    volume: 80
    notes: call open call close bridge turn call close
    phrases:
      call: "E2 . . . . . B2 . | E2 . . . . . B2 . | C2 . . . . . G2 . | D2 . . . . . A2 ."
      open: "E2 . . . . . B2 . | G2 . . . . . D3 . | A2 . . . . . E3 . | B2 . . . . . F#3 ."
      close: "A2 . . . . . E3 . | B2 . . . . . F#3 . | E2 . . . . . B2 . | E2 . . . . . B2 ."
      bridge: "C2 . . . . . G2 . | G2 . . . . . D3 . | A2 . . . . . E3 . | E2 . . . . . B2 ."
      turn: "C2 . . . . . G2 . | G2 . . . . . D3 . | A2 . . . . . E3 . | B2 . . . . . F#3 ."
  - voice: pulse
    layer: machines
    volume: 42
    pan: 40
    notes: call open call close bridge turn call close
    phrases:
      call: "E3 . - E3 - E3 . - | E3 . - E3 - E3 . - | C3 . - C3 - C3 . - | D3 . - D3 - D3 . -"
      open: "E3 . - E3 - E3 . - | G3 . - G3 - G3 . - | A2 . - A2 - A2 . - | B2 . - B2 - B2 . -"
      close: "A2 . - A2 - A2 . - | B2 . - B2 - B2 . - | E3 . - E3 - E3 . - | E3 . - E3 - E3 . -"
      bridge: "C3 . - C3 - C3 . - | G3 . - G3 - G3 . - | A2 . - A2 - A2 . - | E3 . - E3 - E3 . -"
      turn: "C3 . - C3 - C3 . - | G3 . - G3 - G3 . - | A2 . - A2 - A2 . - | B2 . - B2 - B2 . -"
  - voice: thump
    layer: machines
    volume: 70
    notes: "x - - - - x - -"
  - voice: tick
    layer: machines
    volume: 34
    pan: 25
    notes: "- - x - - - x -"
  - voice: clank
    layer: machines
    volume: 30
    pan: -30
    notes: "- - - - - - - - | - - - - x - - -"
  - voice: thump
    layer: last-wave
    volume: 60
    notes: "- - x - x - x -"
  - voice: tick
    layer: last-wave
    volume: 40
    pan: -25
    notes: "x x x x x x x x"
