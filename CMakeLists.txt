cmake_minimum_required(VERSION 3.22)
project(Tiltyard VERSION 0.1.0 LANGUAGES C CXX)

option(TILTYARD_RUNTIME_ONLY "Build only the library that a game links, which needs neither Qt nor Assimp" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)

find_package(glm REQUIRED)
if(NOT TILTYARD_RUNTIME_ONLY)
    find_package(Qt6 6.4 REQUIRED COMPONENTS
        Core Concurrent Widgets Svg 3DCore 3DRender LinguistTools Test)
    # Asking Assimp's package for 5.2 would make it refuse to be 6.
    find_package(assimp REQUIRED)
    if(assimp_VERSION VERSION_LESS 5.2)
        message(FATAL_ERROR "Tiltyard needs Assimp 5.2 or later, and found ${assimp_VERSION}.")
    endif()
    find_package(nlohmann_json 3.11 REQUIRED)
    find_package(SDL2 2.24 REQUIRED)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET sndfile)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

add_library(tiltyard_options INTERFACE)
target_include_directories(tiltyard_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(tiltyard_options INTERFACE TILTYARD_VERSION="${PROJECT_VERSION}")
if(MSVC)
    target_compile_options(tiltyard_options INTERFACE /W4 /fp:precise /utf-8)
else()
    # A fused multiply-add rounds differently, and a simulation must not depend on the processor.
    target_compile_options(tiltyard_options INTERFACE
        -Wall -Wextra -Wpedantic -Wno-missing-field-initializers -ffp-contract=off)
endif()
if(EMSCRIPTEN)
    # Without this, an exception that the C interface turns into a status would stop the program.
    target_compile_options(tiltyard_options INTERFACE -fwasm-exceptions)
    target_link_options(tiltyard_options INTERFACE -fwasm-exceptions)
    set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # The first fires inside every optional that holds a string. The second takes each source of a unity build for a
    # header. The third is GCC 12's alone, for each literal joined to a string (its bug 105651).
    target_compile_options(tiltyard_options INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-Wno-maybe-uninitialized
        -Wno-subobject-linkage $<$<VERSION_LESS:$<CXX_COMPILER_VERSION>,13>:-Wno-restrict>>)
endif()

# Headers that are compiled once for many targets. Those targets must link `library`, and all be optimised or none.
function(tiltyard_shared_headers name library)
    file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
    add_library(tiltyard_headers_${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp)
    target_link_libraries(tiltyard_headers_${name} PRIVATE tiltyard_options glm::glm ${library})
    set(headers algorithm functional map memory optional set span string variant vector glm/gtc/quaternion.hpp ${ARGN})
    list(TRANSFORM headers REPLACE ".+" "<\\0>")
    target_precompile_headers(tiltyard_headers_${name} PRIVATE ${headers})
    set_target_properties(tiltyard_headers_${name} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
endfunction()

function(tiltyard_use_headers target name)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM tiltyard_headers_${name})
    endif()
endfunction()

# Gives `target` every source under `folder`. In a unity build each inner folder is one unit.
# With TILTYARD_COMPILE_HEADERS, a header that has no source of its own is given one that only includes it.
function(tiltyard_sources target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    foreach(file IN LISTS files)
        cmake_path(GET file PARENT_PATH parent)
        file(RELATIVE_PATH group ${PROJECT_SOURCE_DIR} ${parent})
        string(REPLACE "/" "_" group ${group})
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
        cmake_path(REPLACE_EXTENSION file .cpp OUTPUT_VARIABLE source)
        if(TILTYARD_COMPILE_HEADERS AND NOT EXISTS ${source})
            cmake_path(GET source FILENAME source)
            file(CONFIGURE OUTPUT alone/${group}_${source} CONTENT "#include \"${file}\"\n")
            target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/alone/${group}_${source})
        endif()
    endforeach()
    target_sources(${target} PRIVATE ${files})
    target_link_libraries(${target} PRIVATE tiltyard_options)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# Makes a folder of code the library `tiltyard::<folder>`. USES names what its headers need and PRIVATE what only
# its sources need. A folder may use only those declared before it, which the `layers` test holds includes to.
function(tiltyard_library folder)
    cmake_parse_arguments(arg "" "" "USES;PRIVATE" ${ARGN})
    set(target tiltyard_${folder})
    file(RELATIVE_PATH layer ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set_property(GLOBAL APPEND PROPERTY TILTYARD_LAYERS ${layer})
    add_library(${target} STATIC)
    tiltyard_sources(${target} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    if(shared_headers)
        tiltyard_use_headers(${target} ${shared_headers})
    endif()
    add_library(tiltyard::${folder} ALIAS ${target})
endfunction()

# For code that spends its time in the layers below it, where more optimisation would only slow the build.
function(tiltyard_optimise_lightly)
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
    endforeach()
endfunction()

# A folder that needs more than its sources, such as a generator or install rules, says so in its own `Build.cmake`.
macro(tiltyard_folder_extras)
    file(GLOB extras CONFIGURE_DEPENDS */Build.cmake)
    foreach(extra IN LISTS extras)
        include(${extra})
    endforeach()
endmacro()

if(TILTYARD_RUNTIME_ONLY)
    add_subdirectory(core)
    return()
endif()

include(CTest)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
include(resources/desktop/Package.cmake)
