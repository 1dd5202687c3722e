flagfall_sources(
  HOT dead.cpp successor.cpp
  WARM state_set.cpp
  COLD blockade.cpp can_mate.cpp corner.cpp exact_search.cpp forced_mate.cpp playout.cpp priority.cpp
       regions.cpp sketch.cpp sketch_mate.cpp sketch_search.cpp verdict.cpp)
