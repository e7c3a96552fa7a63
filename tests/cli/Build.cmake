# The runtime's example, as C99 against the shared library alone.
add_executable(replay ${PROJECT_SOURCE_DIR}/core/runtime/example/replay.c)
target_link_libraries(replay PRIVATE tiltyard_shared tiltyard_options)
set_target_properties(replay PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF AUTOMOC OFF)
add_dependencies(test_cli replay)

add_test(NAME cli.RuntimePackage COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DGENERATOR=${CMAKE_GENERATOR}
    -DROOT=${PROJECT_SOURCE_DIR} -DCLI=$<TARGET_FILE:tiltyard-cli> -DPROJECT=${PROJECT_SOURCE_DIR}/tests/data/yard.tiltyard
    -DEXAMPLE=${CMAKE_INSTALL_DATADIR}/tiltyard/example -P ${CMAKE_CURRENT_LIST_DIR}/RuntimePackage.cmake)
set_tests_properties(cli.RuntimePackage PROPERTIES LABELS plain ENVIRONMENT TILTYARD_CACHE=${PROJECT_BINARY_DIR}/cache)
