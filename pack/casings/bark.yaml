name: bark
