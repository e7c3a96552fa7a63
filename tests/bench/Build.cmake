# The benchmarks, which are built only when asked for. Bullet and Embree join in if they are installed.
add_executable(tiltyard-bench EXCLUDE_FROM_ALL)
tiltyard_sources(tiltyard-bench ${CMAKE_CURRENT_LIST_DIR})
target_link_libraries(tiltyard-bench PRIVATE tiltyard::checks tiltyard::exchange tiltyard::reports tiltyard::runtime tiltyard_detour_peer)
set_target_properties(tiltyard-bench PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Bullet MODULE QUIET)
if(BULLET_FOUND)
    target_compile_definitions(tiltyard-bench PRIVATE TILTYARD_WITH_BULLET)
    target_include_directories(tiltyard-bench SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
    target_link_libraries(tiltyard-bench PRIVATE ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
endif()

find_package(embree 3 QUIET)
if(embree_FOUND)
    target_compile_definitions(tiltyard-bench PRIVATE TILTYARD_WITH_EMBREE)
    target_link_libraries(tiltyard-bench PRIVATE embree)
endif()
