if(EMSCRIPTEN)
    include(${CMAKE_CURRENT_LIST_DIR}/js/Build.cmake)
    return()
endif()

# The library that a game links. It shows only the C interface, so it does not clash with the game's own glm.
add_library(tiltyard_shared SHARED $<TARGET_OBJECTS:tiltyard_runtime>)
target_link_libraries(tiltyard_shared PRIVATE tiltyard::sim tiltyard::codec)
target_include_directories(tiltyard_shared INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_LIST_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(tiltyard_shared PROPERTIES
    OUTPUT_NAME tiltyard
    EXPORT_NAME runtime
    VERSION ${PROJECT_VERSION}
    SOVERSION 0
    LINKER_LANGUAGE CXX
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    PUBLIC_HEADER ${CMAKE_CURRENT_LIST_DIR}/tiltyard.h)
target_compile_definitions(tiltyard_runtime PUBLIC TILTYARD_BUILDING)
add_library(Tiltyard::runtime ALIAS tiltyard_shared)
if(MINGW)
    # One file, under the name that engines look for, which needs none of MinGW's own DLLs.
    set_target_properties(tiltyard_shared PROPERTIES PREFIX "")
    target_link_options(tiltyard_shared PRIVATE -static)
endif()

# The library has its own `operator new`, so that a warm world never calls `malloc`. That must stay inside it, together
# with the standard library that calls it. The sanitizers need to see every block.
include(CMakeDependentOption)
cmake_dependent_option(TILTYARD_BLOCK_CACHE "Let each world reuse its memory. Links the C++ library statically" ON
    "CMAKE_SYSTEM_NAME STREQUAL Linux OR MINGW;NOT CMAKE_CXX_FLAGS MATCHES fsanitize" OFF)
if(TILTYARD_BLOCK_CACHE)
    target_sources(tiltyard_shared PRIVATE ${CMAKE_CURRENT_LIST_DIR}/OperatorNew.cpp)
    target_compile_definitions(tiltyard_shared PRIVATE TILTYARD_BLOCK_CACHE)
    target_link_libraries(tiltyard_shared PRIVATE tiltyard_options)
    target_link_options(tiltyard_shared PRIVATE -static-libstdc++)
    if(NOT MINGW)
        file(CONFIGURE OUTPUT exports.map CONTENT "{ global: tiltyard_*; local: *; };\n")
        target_link_options(tiltyard_shared PRIVATE LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map)
    endif()
endif()

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Tiltyard)
# A program written against a release works with every later one, so neither this nor the SOVERSION refuses any.
write_basic_package_version_file(${PROJECT_BINARY_DIR}/TiltyardConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS tiltyard_shared EXPORT Tiltyard
    LIBRARY COMPONENT runtime RUNTIME COMPONENT runtime ARCHIVE COMPONENT runtime PUBLIC_HEADER COMPONENT runtime)
install(EXPORT Tiltyard NAMESPACE Tiltyard:: FILE TiltyardConfig.cmake DESTINATION ${package_folder} COMPONENT runtime)
install(FILES ${PROJECT_BINARY_DIR}/TiltyardConfigVersion.cmake DESTINATION ${package_folder} COMPONENT runtime)
install(DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/example ${CMAKE_CURRENT_LIST_DIR}/csharp
    DESTINATION ${CMAKE_INSTALL_DATADIR}/tiltyard COMPONENT runtime)
