about: about to spring back
