flagfall_sources(
  HOT successor.cpp
  WARM dead.cpp regions.cpp state_set.cpp
  COLD blockade.cpp can_mate.cpp corner.cpp exact_search.cpp forced_mate.cpp playout.cpp priority.cpp
       sketch.cpp sketch_mate.cpp sketch_search.cpp verdict.cpp)
