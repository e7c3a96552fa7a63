# libFuzzer programs, outside the default build. They need clang, and find most when the whole build has
# `-fsanitize=fuzzer-no-link,address,undefined`. The script `run` starts them on seeds.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    add_custom_target(fuzzers)
    foreach(parser Project Csv T3d Bundle Bvh Snapshot)
        string(TOLOWER fuzz_${parser} target)
        add_executable(${target} EXCLUDE_FROM_ALL
            ${CMAKE_CURRENT_LIST_DIR}/${parser}Fuzzer.cpp ${CMAKE_CURRENT_LIST_DIR}/Entry.cpp)
        target_link_libraries(${target} PRIVATE tiltyard_options tiltyard::exchange)
        target_link_options(${target} PRIVATE -fsanitize=fuzzer)
        target_compile_definitions(${target} PRIVATE
            TILTYARD_FUZZ_PROJECT="${PROJECT_SOURCE_DIR}/tests/data/yard.tiltyard")
        set_target_properties(${target} PROPERTIES AUTOMOC OFF)
        add_dependencies(fuzzers ${target})
    endforeach()
endif()
