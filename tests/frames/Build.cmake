# The benchmark of the viewport is a program of its own, because it needs a screen.
add_executable(tiltyard-frames EXCLUDE_FROM_ALL)
tiltyard_sources(tiltyard-frames ${CMAKE_CURRENT_LIST_DIR})
target_link_libraries(tiltyard-frames PRIVATE tiltyard::viewport tiltyard::level)
