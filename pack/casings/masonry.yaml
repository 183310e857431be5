name: masonry
