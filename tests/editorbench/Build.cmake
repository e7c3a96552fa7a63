# The benchmarks that need the editor's window, and so a screen. They are built only when asked for.
add_executable(tiltyard-editor-bench EXCLUDE_FROM_ALL
    ${CMAKE_CURRENT_SOURCE_DIR}/bench/Bench.cpp ${CMAKE_CURRENT_SOURCE_DIR}/journeys/Journey.cpp)
tiltyard_sources(tiltyard-editor-bench ${CMAKE_CURRENT_LIST_DIR})
target_link_libraries(tiltyard-editor-bench PRIVATE tiltyard::shell Qt6::Test)
set_target_properties(tiltyard-editor-bench PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_dependencies(tiltyard-editor-bench tiltyard-import)
