if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/cli)
    add_executable(tiltyard-cli)
    tiltyard_sources(tiltyard-cli ${CMAKE_CURRENT_SOURCE_DIR}/cli)
    target_link_libraries(tiltyard-cli PRIVATE tiltyard::exchange)
endif()

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/editor)
    add_executable(tiltyard)
    tiltyard_sources(tiltyard ${CMAKE_CURRENT_SOURCE_DIR}/editor)
    target_link_libraries(tiltyard PRIVATE tiltyard::shell)
endif()

tiltyard_folder_extras()
