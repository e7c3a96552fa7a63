add_executable(tiltyard-forge)
tiltyard_sources(tiltyard-forge ${CMAKE_CURRENT_LIST_DIR})
target_link_libraries(tiltyard-forge PRIVATE tiltyard::codec)
set_target_properties(tiltyard-forge PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(forged mannequin dummy flyer sword axe greatAxe hammer mace dagger shield)
list(TRANSFORM forged APPEND .glb)
list(APPEND forged armoury.tiltyard)
list(TRANSFORM forged PREPEND ${CMAKE_CURRENT_BINARY_DIR}/armoury/)
add_custom_command(OUTPUT ${forged}
    COMMAND tiltyard-forge ${CMAKE_CURRENT_BINARY_DIR}/armoury
    DEPENDS tiltyard-forge
    COMMENT "Forging the built-in models")
tiltyard_embed(armoury BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${forged})
