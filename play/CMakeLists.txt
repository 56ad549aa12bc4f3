loftwire_layer(play accuracy.cpp bay_plan.cpp club.cpp shape.cpp strike.cpp)
target_link_libraries(loftwire_play PUBLIC loftwire::physics)
