add_library(tiltyard_resources INTERFACE)
add_library(tiltyard::resources ALIAS tiltyard_resources)

# Builds the files that match GLOB in this folder, and the generated FILES under BASE, into the programs as `:/<path>`.
function(tiltyard_embed name)
    cmake_parse_arguments(arg "" "BASE" "GLOB;FILES" ${ARGN})
    if(arg_GLOB)
        file(GLOB arg_FILES CONFIGURE_DEPENDS ${arg_GLOB})
        set(arg_BASE ${CMAKE_CURRENT_SOURCE_DIR})
    endif()
    if(arg_FILES)
        # Qt hangs the files on the library as objects of their own, so the library itself has nothing to compile.
        file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
        add_library(tiltyard_embedded_${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp)
        target_link_libraries(tiltyard_embedded_${name} PRIVATE Qt6::Core)
        qt_add_resources(tiltyard_embedded_${name} ${name} PREFIX / BASE ${arg_BASE} FILES ${arg_FILES})
        target_link_libraries(tiltyard_resources INTERFACE tiltyard_embedded_${name})
    endif()
endfunction()

tiltyard_embed(icons GLOB icons/*.svg)
tiltyard_embed(shaders GLOB shaders/*)
tiltyard_embed(samples GLOB samples/*.tiltyard)

tiltyard_folder_extras()
