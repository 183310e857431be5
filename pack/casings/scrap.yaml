name: scrap
