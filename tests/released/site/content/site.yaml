title: A released site
description: Written with the first release.
base_url: https://example.org/lessons/
language: en
paper: a4
count_from: 1
palette: [light, dark]
theme:
  footer: Free to copy.
  colours:
    accent: "#005a9c"
extra:
  school: Hillside
