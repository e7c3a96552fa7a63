add_executable(tiltyard-armoury)
tiltyard_sources(tiltyard-armoury ${CMAKE_CURRENT_LIST_DIR})
target_link_libraries(tiltyard-armoury PRIVATE tiltyard::gltf tiltyard::posing)
set_target_properties(tiltyard-armoury PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(generated mannequin dummy flyer sword axe greatAxe hammer mace dagger shield)
list(TRANSFORM generated APPEND .glb)
list(APPEND generated armoury.tiltyard keys.tiltyard)
list(TRANSFORM generated PREPEND ${CMAKE_CURRENT_BINARY_DIR}/armoury/)
add_custom_command(OUTPUT ${generated}
    COMMAND tiltyard-armoury ${CMAKE_CURRENT_BINARY_DIR}/armoury
    DEPENDS tiltyard-armoury
    COMMENT "Generating the built-in models")
tiltyard_embed(armoury BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${generated})
