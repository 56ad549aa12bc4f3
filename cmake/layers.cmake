# Sets LOFTWIRE_LAYERS to the layers to build, lowest first. Each links only those before it.

set(LOFTWIRE_LAYERS physics base golf analysis formats protocol config server cli)

set(default_top_layer cli)
if(NOT PROJECT_IS_TOP_LEVEL)
  set(default_top_layer physics)
endif()
set(LOFTWIRE_TOP_LAYER ${default_top_layer}
  CACHE STRING "The highest layer to build. What only higher ones need is not looked for")
set_property(CACHE LOFTWIRE_TOP_LAYER PROPERTY STRINGS ${LOFTWIRE_LAYERS})

# "play" is the released name for the game and its analysis together.
string(REGEX REPLACE "^play$" analysis top_layer "${LOFTWIRE_TOP_LAYER}")
list(FIND LOFTWIRE_LAYERS "${top_layer}" top)
if(top EQUAL -1)
  list(JOIN LOFTWIRE_LAYERS ", " names)
  message(FATAL_ERROR "LOFTWIRE_TOP_LAYER is \"${LOFTWIRE_TOP_LAYER}\", but must be one of ${names}")
endif()
math(EXPR count "${top} + 1")
list(SUBLIST LOFTWIRE_LAYERS 0 ${count} LOFTWIRE_LAYERS)
