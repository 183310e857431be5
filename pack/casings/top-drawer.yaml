name: topDrawer
makes: {speed: 80}
