add_executable(checksums ${CMAKE_CURRENT_LIST_DIR}/checksums.c)
target_link_libraries(checksums PRIVATE Tiltyard::runtime tiltyard_options)
set_target_properties(checksums PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF AUTOMOC OFF)

if(NOT TILTYARD_RUNTIME_ONLY)
    add_test(NAME platforms.PinnedChecksums COMMAND ${CMAKE_CURRENT_LIST_DIR}/run pinned
        ${PROJECT_BINARY_DIR}/platforms $<TARGET_FILE:tiltyard-cli> $<TARGET_FILE:checksums>)
    set_tests_properties(platforms.PinnedChecksums PROPERTIES
        LABELS plain ENVIRONMENT TILTYARD_CACHE=${PROJECT_BINARY_DIR}/cache)
endif()
