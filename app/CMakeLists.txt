add_executable(tiltyard-cli)
tiltyard_sources(tiltyard-cli ${CMAKE_CURRENT_SOURCE_DIR}/cli)
target_link_libraries(tiltyard-cli PRIVATE tiltyard::exchange tiltyard::checks tiltyard::reports)
tiltyard_optimise_lightly(tiltyard-cli)

add_executable(tiltyard)
tiltyard_sources(tiltyard ${CMAKE_CURRENT_SOURCE_DIR}/editor)
target_link_libraries(tiltyard PRIVATE tiltyard::shell)

install(TARGETS tiltyard tiltyard-cli)

set(schema ${CMAKE_CURRENT_BINARY_DIR}/project.schema.json)
add_custom_command(TARGET tiltyard-cli POST_BUILD COMMAND tiltyard-cli schema > ${schema} BYPRODUCTS ${schema})
install(FILES ${schema} DESTINATION ${CMAKE_INSTALL_DATADIR}/tiltyard)

tiltyard_folder_extras()
