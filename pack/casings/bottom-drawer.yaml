name: bottomDrawer
makes: {speed: 80}
