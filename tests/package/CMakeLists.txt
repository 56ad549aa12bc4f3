foreach(way installed fetched)
  add_test(NAME PhysicsPackage.${way} COMMAND "${CMAKE_COMMAND}" -DWAY=${way}
    "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DBUILD=${PROJECT_BINARY_DIR}" "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/${way}"
    "-DGENERATOR=${CMAKE_GENERATOR}" "-DCOMPILER=${CMAKE_CXX_COMPILER}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/use_physics.cmake")
  set_tests_properties(PhysicsPackage.${way} PROPERTIES LABELS package TIMEOUT 300)
endforeach()
