set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

string(REPLACE -O2 -O1 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

tiltyard_shared_headers(plain_tests Qt6::Test QTest QTemporaryDir)
tiltyard_shared_headers(widget_tests "Qt6::Test;Qt6::Widgets" QTest QTemporaryDir QApplication QAction QMenu QTreeWidget)

add_library(tiltyard_test_support STATIC)
tiltyard_sources(tiltyard_test_support ${CMAKE_CURRENT_SOURCE_DIR}/support)
target_link_libraries(tiltyard_test_support PUBLIC Qt6::Test tiltyard::model)
target_compile_definitions(tiltyard_test_support PRIVATE TILTYARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Makes a folder the program `test_<folder>`, and each `<Name>Test.cpp` in it a CTest test.
# KIND is `plain` (no display), `offscreen` (widgets, drawn nowhere) or `window` (a real window under Xvfb).
function(tiltyard_tests folder)
    cmake_parse_arguments(arg "" "KIND" "USES;RUNS" ${ARGN})
    file(GLOB_RECURSE suites CONFIGURE_DEPENDS ${folder}/*Test.cpp)
    if(NOT suites)
        return()
    endif()
    cmake_path(GET folder FILENAME name)
    add_executable(test_${name})
    tiltyard_sources(test_${name} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    target_link_libraries(test_${name} PRIVATE tiltyard_test_support ${arg_USES})
    if(arg_KIND STREQUAL "plain")
        target_link_libraries(test_${name} PRIVATE tiltyard_plain_main)
        tiltyard_use_headers(test_${name} plain_tests)
    else()
        target_link_libraries(test_${name} PRIVATE tiltyard_widget_main)
        tiltyard_use_headers(test_${name} widget_tests)
    endif()
    if(arg_RUNS)
        add_dependencies(test_${name} ${arg_RUNS})
    endif()
    if(arg_KIND STREQUAL "window")
        set(launcher ${CMAKE_CURRENT_SOURCE_DIR}/support/on-virtual-screen)
    endif()
    foreach(suite IN LISTS suites)
        cmake_path(GET suite STEM suite)
        add_test(NAME ${name}.${suite} COMMAND ${launcher} $<TARGET_FILE:test_${name}> ${suite})
        set_tests_properties(${name}.${suite} PROPERTIES LABELS ${arg_KIND} TIMEOUT 900 SKIP_RETURN_CODE 77
            ENVIRONMENT TILTYARD_CACHE=${PROJECT_BINARY_DIR}/cache)
        if(arg_KIND STREQUAL "offscreen")
            set_property(TEST ${name}.${suite} APPEND PROPERTY ENVIRONMENT QT_QPA_PLATFORM=offscreen)
        elseif(arg_KIND STREQUAL "window")
            set_tests_properties(${name}.${suite} PROPERTIES RUN_SERIAL ON)
        endif()
    endforeach()
endfunction()

add_library(tiltyard_plain_main OBJECT mains/PlainMain.cpp)
target_link_libraries(tiltyard_plain_main PRIVATE tiltyard_options Qt6::Core)
add_library(tiltyard_widget_main OBJECT mains/WidgetMain.cpp)
target_link_libraries(tiltyard_widget_main PUBLIC Qt6::Widgets PRIVATE tiltyard_options)

get_property(layers GLOBAL PROPERTY TILTYARD_LAYERS)
list(JOIN layers "," layers)
add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLAYERS=${layers}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/support/CheckLayers.cmake)

foreach(folder text geometry model events solids volumes)
    tiltyard_tests(core/${folder} KIND plain USES tiltyard::${folder})
endforeach()

foreach(folder animation flight melee sim codec runtime io)
    tiltyard_tests(core/${folder} KIND plain USES tiltyard::${folder} tiltyard::sim tiltyard::io RUNS tiltyard-import)
endforeach()

# Detour is the peer of our own search, here and in the benchmarks.
find_library(DETOUR_LIBRARY Detour REQUIRED)
add_library(tiltyard_detour_peer STATIC)
tiltyard_sources(tiltyard_detour_peer ${CMAKE_CURRENT_SOURCE_DIR}/detour)
target_link_libraries(tiltyard_detour_peer PUBLIC tiltyard::sim PRIVATE ${DETOUR_LIBRARY} ${RECAST_LIBRARY})
target_include_directories(tiltyard_detour_peer SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
tiltyard_tests(core/navigation KIND plain USES tiltyard::io tiltyard::runtime tiltyard_detour_peer RUNS tiltyard-import)

tiltyard_tests(core/retarget KIND plain USES tiltyard::io RUNS tiltyard-import)

tiltyard_tests(core/posing KIND plain USES tiltyard::checks tiltyard::exchange RUNS tiltyard-import)

foreach(folder validation exchange previews authoring checks reports)
    tiltyard_tests(core/${folder} KIND plain USES tiltyard::${folder} tiltyard::checks RUNS tiltyard-import)
endforeach()

tiltyard_tests(cli KIND plain RUNS tiltyard-cli)

foreach(folder document render tools scene controls inspector workspace flyers level weapons attacks playtest balance
        transfer shell)
    tiltyard_tests(widgets/${folder} KIND offscreen USES tiltyard::${folder})
endforeach()

tiltyard_tests(widgets/viewport KIND window USES tiltyard::viewport tiltyard::io)

tiltyard_tests(journeys KIND window USES tiltyard::shell RUNS tiltyard tiltyard-cli)

# These make sound files and plug in virtual gamepads.
target_link_libraries(test_scene PRIVATE PkgConfig::SndFile)
target_link_libraries(test_playtest PRIVATE SDL2::SDL2)
target_link_libraries(test_journeys PRIVATE SDL2::SDL2)

tiltyard_folder_extras()
