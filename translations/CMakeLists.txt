# English has a file too, for its plurals.
set(compiled)
foreach(language de en)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/tiltyard_${language}.qm)
    add_custom_command(OUTPUT ${file}
        COMMAND Qt6::lrelease -silent ${CMAKE_CURRENT_SOURCE_DIR}/tiltyard_${language}.ts -qm ${file}
        DEPENDS tiltyard_${language}.ts)
    list(APPEND compiled ${file})
endforeach()
tiltyard_embed(translations BASE ${PROJECT_BINARY_DIR} FILES ${compiled})

set(gather $<TARGET_FILE:Qt6::lupdate> -silent -locations none -no-obsolete -extensions cpp,h
    -disable-heuristic similartext -I ${PROJECT_SOURCE_DIR}
    -tr-function-alias QT_TRANSLATE_NOOP+=TY_TEXT,QT_TRANSLATE_N_NOOP+=TY_PLURAL
    ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/widgets ${PROJECT_SOURCE_DIR}/app/editor)

add_custom_target(gather-texts
    COMMAND ${gather} -ts tiltyard_de.ts
    COMMAND ${gather} -pluralonly -ts tiltyard_en.ts
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

# The tests compare the translations with this list of every text in the code.
if(BUILD_TESTING)
    add_test(NAME translations.gather COMMAND ${gather} -target-language de -ts ${CMAKE_CURRENT_BINARY_DIR}/in-code.ts)
    set_tests_properties(translations.gather PROPERTIES FIXTURES_SETUP texts-in-code)
endif()
