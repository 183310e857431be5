name: middleDrawer
makes: {speed: 80}
