# The runtime's example, as C99 against the shared library alone.
add_executable(replay ${PROJECT_SOURCE_DIR}/core/runtime/example/replay.c)
target_link_libraries(replay PRIVATE tiltyard_shared tiltyard_options)
set_target_properties(replay PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF AUTOMOC OFF)
add_dependencies(test_cli replay)

add_test(NAME cli.RuntimePackage COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DGENERATOR=${CMAKE_GENERATOR}
    -DROOT=${PROJECT_SOURCE_DIR} -DCLI=$<TARGET_FILE:tiltyard-cli> -DPROJECT=${PROJECT_SOURCE_DIR}/tests/data/yard.tiltyard
    -DEXAMPLE=${CMAKE_INSTALL_DATADIR}/tiltyard/example -P ${CMAKE_CURRENT_LIST_DIR}/RuntimePackage.cmake)
set_tests_properties(cli.RuntimePackage PROPERTIES LABELS plain ENVIRONMENT TILTYARD_CACHE=${PROJECT_BINARY_DIR}/cache)

# It counts the calls of `malloc` by standing in front of glibc's.
include(CheckFunctionExists)
check_function_exists(__libc_malloc TILTYARD_HAS_LIBC_MALLOC)
if(TILTYARD_BLOCK_CACHE AND TILTYARD_HAS_LIBC_MALLOC)
    add_executable(warm_world ${CMAKE_CURRENT_LIST_DIR}/warm_world.c)
    target_link_libraries(warm_world PRIVATE tiltyard_shared tiltyard_options)
    set_target_properties(warm_world PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF AUTOMOC OFF ENABLE_EXPORTS ON)
    add_dependencies(test_cli warm_world)
    add_test(NAME cli.WarmWorld COMMAND warm_world ${PROJECT_SOURCE_DIR}/tests/data/format1/duel.tybundle)
    set_tests_properties(cli.WarmWorld PROPERTIES LABELS plain)
endif()
