# Under Emscripten the runtime is a static library for a game in C or C++, and a module for the npm package, which is
# gathered in `package` in the build folder.
add_library(Tiltyard::runtime ALIAS tiltyard_runtime)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH runtime)
target_include_directories(tiltyard_runtime INTERFACE ${runtime})

# The module has no files to open, so it needs next to nothing of its host.
file(READ ${runtime}/tiltyard.h header)
string(REGEX MATCHALL "tiltyard_[a-z_]+\\(" exports "${header}")
list(TRANSFORM exports REPLACE "(.*)\\(" "_\\1")
list(REMOVE_ITEM exports _tiltyard_bundle_open _tiltyard_bundle_changed)
list(JOIN exports , exports)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${runtime}/tiltyard.h)

add_executable(tiltyard_module ${CMAKE_CURRENT_LIST_DIR}/module.c)
target_link_libraries(tiltyard_module PRIVATE tiltyard_runtime tiltyard_options)
set_target_properties(tiltyard_module PROPERTIES
    OUTPUT_NAME tiltyard SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/package)
# The undefined symbols are the level's callbacks, which JavaScript supplies.
target_link_options(tiltyard_module PRIVATE -O1 --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB
    -sEXPORTED_FUNCTIONS=_malloc,_free,_tiltyard_host_callback,${exports}
    -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)

foreach(file package.json README.md index.js index.d.ts native.js generated.js generated.d.ts)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/${file} ${PROJECT_BINARY_DIR}/package/${file} COPYONLY)
endforeach()
