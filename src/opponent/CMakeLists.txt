flagfall_sources(
  HOT alpha_beta.cpp capture.cpp evaluation.cpp judge.cpp move_order.cpp move_picking.cpp pruning.cpp
  WARM endgame.cpp skill.cpp
  COLD pace.cpp search.cpp)
